# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 758.000

# The look that all charts share. Sizes are in pixels, from the top left corner. The white ground
# keeps a chart readable on a dark page.
if (!exists("format")) { format = "svg" }
if (!exists("zoom")) { zoom = format eq "png" ? 2. : 1. }  # doubled for sharp text

x(pixels) = pixels / width
y(pixels) = 1 - pixels / height
sized(pixels) = sprintf("sans-serif,%.2f", pixels * (format eq "svg" ? zoom : 0.75))
wide = floor(zoom * width + 0.5)
high = floor(zoom * height + 0.5)
if (format eq "png") {
    set terminal pngcairo size wide, high font sized(16) fontscale zoom linewidth zoom \
        pointscale zoom noenhanced background "white"
}
if (format eq "pdf") {
    set terminal pdfcairo size wide / 96., high / 96. font sized(16) fontscale 0.75 * zoom \
        linewidth 1.5 * zoom pointscale 0.75 * zoom noenhanced background "white"
}
if (format eq "svg") {
    set terminal svg size wide, high font sized(16) linewidth zoom noenhanced background "white"
}

# From the palettes of Okabe and Ito and of Paul Tol, which the colour-blind can tell apart. No
# chart needs them, since each line and box has its name.
array Palette[11] = [0xC85200, 0x2A7FBA, 0x00805D, 0xB0558A, 0x08519C, \
                     0x9C6800, 0x882255, 0x74741A, 0x332288, 0x7A4A0A, 0x222222]
colour(style) = Palette[style % 11 + 1]
ink = 0x1C1C1C; grey = 0x5C5C5C; rule = 0xE4E4E4; white = 0xFFFFFF
blue = 0x08519C; orange = 0xC85200

# That share of a colour, on white.
channel(rgb, unit, share) = unit * floor(255 - share * (255 - rgb / unit % 256))
tint(rgb, share) = channel(rgb, 65536, share) + channel(rgb, 256, share) + channel(rgb, 1, share)

unset key
unset tics
unset border

array Colour[13]
array Tip[13]
set label "crossings takes 0.365 ns per step at 4,000,000 steps," at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "and 0.350 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042laps\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(194.1) to screen x(193.0), y(194.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(194.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(153.5) to screen x(193.0), y(153.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(153.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(194.1) to screen x(324.0), y(194.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(153.5) to screen x(324.0), y(153.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(194.1) to screen x(455.0), y(194.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(153.5) to screen x(455.0), y(153.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(194.1) to screen x(586.0), y(194.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(153.5) to screen x(586.0), y(153.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(342.6) to screen x(193.0), y(342.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(342.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(302.0) to screen x(193.0), y(302.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(302.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(342.6) to screen x(324.0), y(342.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(302.0) to screen x(324.0), y(302.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(342.6) to screen x(455.0), y(342.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(302.0) to screen x(455.0), y(302.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(342.6) to screen x(586.0), y(342.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(302.0) to screen x(586.0), y(302.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(491.1) to screen x(193.0), y(491.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(491.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(450.5) to screen x(193.0), y(450.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(450.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(491.1) to screen x(324.0), y(491.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(450.5) to screen x(324.0), y(450.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(491.1) to screen x(455.0), y(491.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(450.5) to screen x(455.0), y(450.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(491.1) to screen x(586.0), y(491.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(450.5) to screen x(586.0), y(450.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(639.6) to screen x(193.0), y(639.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(639.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(599.0) to screen x(193.0), y(599.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(599.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.389043918e-01:6.626981064e+03]
$panels << END
78.0 193.0 116.5 211.5
209.0 324.0 116.5 211.5
340.0 455.0 116.5 211.5
471.0 586.0 116.5 211.5
78.0 193.0 265.0 360.0
209.0 324.0 265.0 360.0
340.0 455.0 265.0 360.0
471.0 586.0 265.0 360.0
78.0 193.0 413.5 508.5
209.0 324.0 413.5 508.5
340.0 455.0 413.5 508.5
471.0 586.0 413.5 508.5
78.0 193.0 562.0 657.0
END
Colour[1] = colour(0); Tip[1] = "pairwise: 13.6 ns at 4 steps; 10.2 ns at 8 steps; 10.5 ns at 16 steps; 14.8 ns at 32 steps; 26.8 ns at 64 steps; 40.2 ns at 125 steps; 71.9 ns at 250 steps; 136 ns at 500 steps; 255 ns at 1,000 steps; 523 ns at 2,000 steps; 970 ns at 4,000 steps; 1.79 µs at 8,000 steps; 3.42 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 10.7 ns at 4 steps; 8.53 ns at 8 steps; 9.21 ns at 16 steps; 12.0 ns at 32 steps; 17.9 ns at 64 steps; 33.2 ns at 125 steps; 63.5 ns at 250 steps; 88.3 ns at 500 steps; 114 ns at 1,000 steps; 158 ns at 2,000 steps; 248 ns at 4,000 steps; 427 ns at 8,000 steps; 800 ns at 16,000 steps; 1.68 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 22.3 ns at 4 steps; 15.5 ns at 8 steps; 11.9 ns at 16 steps; 11.1 ns at 32 steps; 10.8 ns at 64 steps; 10.0 ns at 125 steps; 10.7 ns at 250 steps; 11.0 ns at 500 steps; 12.3 ns at 1,000 steps; 12.5 ns at 2,000 steps; 12.7 ns at 4,000 steps; 12.8 ns at 8,000 steps; 13.1 ns at 16,000 steps; 13.7 ns at 32,000 steps; 13.9 ns at 64,000 steps; 13.7 ns at 125,000 steps; 14.3 ns at 250,000 steps; 17.1 ns at 500,000 steps; 26.8 ns at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 13.5 ns at 4 steps; 8.42 ns at 8 steps; 6.10 ns at 16 steps; 4.92 ns at 32 steps; 4.57 ns at 64 steps; 3.71 ns at 125 steps; 2.85 ns at 250 steps; 3.16 ns at 500 steps; 2.96 ns at 1,000 steps; 2.63 ns at 2,000 steps; 2.43 ns at 4,000 steps; 2.36 ns at 8,000 steps; 2.44 ns at 16,000 steps; 2.88 ns at 32,000 steps; 6.71 ns at 64,000 steps; 9.30 ns at 125,000 steps; 16.4 ns at 250,000 steps; 87.0 ns at 500,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 14.8 ns at 4 steps; 10.7 ns at 8 steps; 6.83 ns at 16 steps; 5.44 ns at 32 steps; 4.92 ns at 64 steps; 5.37 ns at 125 steps; 4.58 ns at 250 steps; 3.90 ns at 500 steps; 3.62 ns at 1,000 steps; 3.55 ns at 2,000 steps; 3.54 ns at 4,000 steps; 3.85 ns at 8,000 steps; 4.12 ns at 16,000 steps; 4.21 ns at 32,000 steps; 4.85 ns at 64,000 steps; 5.06 ns at 125,000 steps; 5.18 ns at 250,000 steps; 5.42 ns at 500,000 steps; 6.65 ns at 1,000,000 steps; 9.16 ns at 2,000,000 steps; 10.9 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 25.6 ns at 4 steps; 17.6 ns at 8 steps; 13.6 ns at 16 steps; 9.71 ns at 32 steps; 8.06 ns at 64 steps; 5.71 ns at 125 steps; 3.65 ns at 250 steps; 2.79 ns at 500 steps; 2.64 ns at 1,000 steps; 2.43 ns at 2,000 steps; 2.32 ns at 4,000 steps; 2.31 ns at 8,000 steps; 2.45 ns at 16,000 steps; 2.54 ns at 32,000 steps; 2.55 ns at 64,000 steps; 2.84 ns at 125,000 steps; 3.03 ns at 250,000 steps; 3.24 ns at 500,000 steps; 3.30 ns at 1,000,000 steps; 3.51 ns at 2,000,000 steps; 3.85 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 12.6 ns at 4 steps; 12.7 ns at 8 steps; 17.8 ns at 16 steps; 30.6 ns at 32 steps; 59.7 ns at 64 steps; 66.7 ns at 125 steps; 50.9 ns at 250 steps; 47.9 ns at 500 steps; 53.8 ns at 1,000 steps; 69.7 ns at 2,000 steps; 103 ns at 4,000 steps; 164 ns at 8,000 steps; 291 ns at 16,000 steps; 547 ns at 32,000 steps; 1.06 µs at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 31.1 ns at 4 steps; 25.2 ns at 8 steps; 24.1 ns at 16 steps; 24.6 ns at 32 steps; 25.1 ns at 64 steps; 19.1 ns at 125 steps; 13.6 ns at 250 steps; 10.5 ns at 500 steps; 9.60 ns at 1,000 steps; 8.38 ns at 2,000 steps; 7.76 ns at 4,000 steps; 7.36 ns at 8,000 steps; 7.20 ns at 16,000 steps; 7.28 ns at 32,000 steps; 7.14 ns at 64,000 steps; 7.09 ns at 125,000 steps; 7.06 ns at 250,000 steps; 7.11 ns at 500,000 steps; 7.20 ns at 1,000,000 steps; 7.40 ns at 2,000,000 steps; 8.25 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 36.3 ns at 4 steps; 30.1 ns at 8 steps; 32.6 ns at 16 steps; 44.3 ns at 32 steps; 90.3 ns at 64 steps; 68.0 ns at 125 steps; 33.9 ns at 250 steps; 17.1 ns at 500 steps; 8.10 ns at 1,000 steps; 4.29 ns at 2,000 steps; 2.34 ns at 4,000 steps; 1.39 ns at 8,000 steps; 0.888 ns at 16,000 steps; 0.651 ns at 32,000 steps; 0.582 ns at 64,000 steps; 0.489 ns at 125,000 steps; 0.443 ns at 250,000 steps; 0.417 ns at 500,000 steps; 0.407 ns at 1,000,000 steps; 0.404 ns at 2,000,000 steps; 0.428 ns at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 72.8 ns at 4 steps; 59.1 ns at 8 steps; 58.0 ns at 16 steps; 74.4 ns at 32 steps; 119 ns at 64 steps; 97.0 ns at 125 steps; 48.7 ns at 250 steps; 24.5 ns at 500 steps; 11.7 ns at 1,000 steps; 6.08 ns at 2,000 steps; 3.26 ns at 4,000 steps; 1.88 ns at 8,000 steps; 1.15 ns at 16,000 steps; 0.861 ns at 32,000 steps; 0.647 ns at 64,000 steps; 0.478 ns at 125,000 steps; 0.425 ns at 250,000 steps; 0.375 ns at 500,000 steps; 0.350 ns at 1,000,000 steps; 0.350 ns at 2,000,000 steps; 0.365 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 18.7 ns at 4 steps; 11.7 ns at 8 steps; 7.93 ns at 16 steps; 6.28 ns at 32 steps; 5.47 ns at 64 steps; 4.29 ns at 125 steps; 3.21 ns at 250 steps; 3.36 ns at 500 steps; 1.91 ns at 1,000 steps; 1.54 ns at 2,000 steps; 1.06 ns at 4,000 steps; 0.647 ns at 8,000 steps; 0.457 ns at 16,000 steps; 0.363 ns at 32,000 steps; 0.310 ns at 64,000 steps; 0.327 ns at 125,000 steps; 0.276 ns at 250,000 steps; 0.271 ns at 500,000 steps; 0.269 ns at 1,000,000 steps; 0.269 ns at 2,000,000 steps; 0.271 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 38.6 ns at 4 steps; 21.8 ns at 8 steps; 15.9 ns at 16 steps; 11.0 ns at 32 steps; 9.21 ns at 64 steps; 6.75 ns at 125 steps; 7.40 ns at 250 steps; 6.19 ns at 500 steps; 6.81 ns at 1,000 steps; 6.03 ns at 2,000 steps; 5.78 ns at 4,000 steps; 5.91 ns at 8,000 steps; 6.10 ns at 16,000 steps; 6.14 ns at 32,000 steps; 6.54 ns at 64,000 steps; 7.02 ns at 125,000 steps; 6.73 ns at 250,000 steps; 7.79 ns at 500,000 steps; 8.98 ns at 1,000,000 steps; 9.91 ns at 2,000,000 steps; 11.5 ns at 4,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 25.3 ns at 4 steps; 17.1 ns at 8 steps; 12.7 ns at 16 steps; 10.7 ns at 32 steps; 9.62 ns at 64 steps; 7.15 ns at 125 steps; 5.30 ns at 250 steps; 5.03 ns at 500 steps; 4.76 ns at 1,000 steps; 4.55 ns at 2,000 steps; 4.44 ns at 4,000 steps; 4.56 ns at 8,000 steps; 4.78 ns at 16,000 steps; 5.18 ns at 32,000 steps; 5.38 ns at 64,000 steps; 6.79 ns at 125,000 steps; 7.69 ns at 250,000 steps; 8.52 ns at 500,000 steps; 12.0 ns at 1,000,000 steps; 15.0 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 13.642 11.932 16.357
8 10.156 9.3219 11.97
16 10.492 10.101 12.97
32 14.757 14.372 20.193
64 26.843 23.911 30.877
125 40.243 37.091 51.187
250 71.918 61.692 86.448
500 135.89 124.36 166.24
1000 254.89 232.24 307
2000 523.14 477.5 620.8
4000 970.26 894.12 1149.6
8000 1792.5 1676.5 2053.5
16000 3420.1 2990.8 3845


4 10.693 10.005 12.748
8 8.5348 8.1555 11.172
16 9.2081 9.0625 9.8679
32 11.996 11.853 15.074
64 17.924 17.32 18.092
125 33.207 31.991 34.901
250 63.528 62.758 65.061
500 88.279 87.631 94.283
1000 114.01 111.92 114.64
2000 157.96 156.97 161.19
4000 248.08 246.39 249.67
8000 427.34 423.92 432.51
16000 799.57 796.71 850.75
32000 1683.7 1650.9 1761.6


4 22.256 21.702 26.032
8 15.484 14.668 17.873
16 11.884 11.693 12.839
32 11.092 10.842 12.087
64 10.774 10.637 12.006
125 10.01 9.8468 10.089
250 10.694 10.062 10.74
500 10.991 10.748 11.622
1000 12.338 11.917 12.448
2000 12.464 11.97 13.058
4000 12.652 11.985 13.069
8000 12.777 12.495 13.733
16000 13.055 11.951 13.761
32000 13.69 12.802 23.225
64000 13.943 13.055 14.718
125000 13.681 13.248 14.052
250000 14.336 14.141 14.713
500000 17.085 15.601 18.04
1000000 26.75 25.844 27.946


4 13.497 13.093 17.392
8 8.4233 8.3397 10.103
16 6.1022 6.0842 6.7218
32 4.9194 4.9025 5.4105
64 4.5695 4.5529 4.5861
125 3.7119 3.6619 3.7527
250 2.8491 2.8303 2.8941
500 3.155 3.1033 4.0056
1000 2.9637 2.9418 2.9812
2000 2.6262 2.6087 2.6494
4000 2.4261 2.4108 2.4389
8000 2.3616 2.3462 2.3889
16000 2.4404 2.4283 3.5879
32000 2.8809 2.7486 3.9033
64000 6.7059 5.3054 7.8475
125000 9.2951 4.2308 11.398
250000 16.398 15.719 17.114
500000 86.981 86.203 88.381


4 14.824 13.726 17.563
8 10.676 10.389 11.943
16 6.8334 6.7868 7.0903
32 5.4353 5.4093 6.4755
64 4.9205 4.8886 4.9849
125 5.3744 5.3376 5.4314
250 4.5764 4.5285 4.6731
500 3.902 3.888 3.9285
1000 3.6159 3.6018 3.6543
2000 3.5479 3.5298 3.5804
4000 3.5385 3.5166 3.5641
8000 3.8485 3.789 3.9365
16000 4.1224 3.98 5.8685
32000 4.2074 4.108 6.2173
64000 4.8494 4.8039 5.0836
125000 5.0575 4.9438 5.1437
250000 5.1788 5.1305 5.2774
500000 5.4219 5.2209 5.6551
1000000 6.6517 6.4188 7.0022
2000000 9.1606 8.3729 9.4579
4000000 10.869 10.264 13.196


4 25.621 24.88 30.361
8 17.577 17.178 18.552
16 13.591 13.516 13.892
32 9.7091 9.6456 10.712
64 8.0551 7.9856 8.1947
125 5.7085 5.6318 5.7984
250 3.6544 3.6243 3.7057
500 2.7946 2.7746 3.0977
1000 2.6356 2.6199 2.7038
2000 2.4333 2.4108 2.499
4000 2.3209 2.3106 2.3457
8000 2.3053 2.2949 2.3168
16000 2.4493 2.4208 2.6713
32000 2.5391 2.4819 2.7461
64000 2.5472 2.5113 2.6794
125000 2.8373 2.7023 2.9834
250000 3.0253 3.0047 3.0667
500000 3.237 3.1912 3.3167
1000000 3.3017 3.2158 3.3355
2000000 3.5131 3.3008 3.8898
4000000 3.8513 3.7235 4.4214


4 12.572 11.997 16.606
8 12.657 12.592 15.346
16 17.845 17.81 19.838
32 30.599 30.539 36.409
64 59.702 59.321 64.213
125 66.749 65.973 68.862
250 50.872 49.817 52.092
500 47.883 46.739 49.813
1000 53.779 52.906 56.863
2000 69.681 68.889 71.451
4000 102.56 100.66 104.24
8000 163.55 161.72 168.41
16000 291.07 288.49 298.14
32000 546.88 543.55 568.67
64000 1060.2 1053.1 1076.7


4 31.078 31.004 35.41
8 25.173 25.096 25.554
16 24.146 24.064 24.263
32 24.614 24.522 27.216
64 25.131 25.061 25.299
125 19.124 19.04 19.187
250 13.587 13.534 13.671
500 10.496 10.423 10.665
1000 9.6041 9.512 9.6906
2000 8.3832 8.3388 8.4149
4000 7.7642 7.7276 7.7863
8000 7.3594 7.3307 7.4221
16000 7.1976 7.129 7.2311
32000 7.275 7.0457 11.713
64000 7.1358 6.9773 7.5108
125000 7.0851 6.9586 7.1326
250000 7.063 7.016 7.0941
500000 7.105 7.0544 7.1993
1000000 7.2034 7.0745 7.2563
2000000 7.4032 7.2113 7.7129
4000000 8.2503 8.1447 8.4392


4 36.336 35.868 41.248
8 30.134 29.999 31.044
16 32.636 32.512 32.842
32 44.282 44.059 44.802
64 90.285 89.615 95.347
125 67.961 67.708 68.27
250 33.904 33.64 34.579
500 17.107 17.044 17.211
1000 8.0971 8.0645 8.1509
2000 4.2871 4.2379 4.3194
4000 2.3413 2.3281 2.3569
8000 1.3865 1.3781 1.4001
16000 0.88791 0.8826 0.90131
32000 0.65103 0.63934 0.84066
64000 0.58157 0.57702 0.64481
125000 0.48896 0.48619 0.50871
250000 0.44335 0.44215 0.45738
500000 0.4172 0.41566 0.43055
1000000 0.40717 0.40437 0.41755
2000000 0.40431 0.39726 0.42071
4000000 0.42772 0.41893 0.47308


4 72.755 68.722 74.324
8 59.064 57.589 63.293
16 57.996 57.575 58.741
32 74.364 74.172 74.797
64 119.17 118.87 119.52
125 97.045 96.889 97.303
250 48.666 48.546 48.848
500 24.477 24.418 24.7
1000 11.703 11.668 11.733
2000 6.0842 6.0658 6.1941
4000 3.2589 3.2379 3.3006
8000 1.876 1.8104 1.9098
16000 1.1547 1.0685 1.7594
32000 0.86084 0.73697 1.2912
64000 0.64714 0.60864 0.78164
125000 0.4779 0.47345 0.51537
250000 0.42536 0.41017 0.4926
500000 0.37523 0.36903 0.43538
1000000 0.34987 0.34446 0.36256
2000000 0.34951 0.33926 0.36729
4000000 0.36518 0.35368 0.39139


4 18.67 18.511 21.309
8 11.676 11.622 12.072
16 7.9328 7.9027 8.4264
32 6.28 6.2435 6.3944
64 5.4671 5.4389 5.5154
125 4.2893 4.2756 4.3262
250 3.2098 3.1703 3.3237
500 3.3573 3.3199 3.4045
1000 1.9136 1.8898 2.0301
2000 1.5448 1.5116 1.6137
4000 1.0573 1.0523 1.0652
8000 0.64697 0.64521 0.67549
16000 0.45673 0.45535 0.82366
32000 0.36339 0.3566 0.3947
64000 0.31033 0.3063 0.3218
125000 0.32681 0.31908 0.34023
250000 0.27644 0.27544 0.29103
500000 0.27063 0.26778 0.27682
1000000 0.26946 0.26837 0.2711
2000000 0.26915 0.2655 0.30114
4000000 0.27106 0.26715 0.29202


4 38.562 37.961 45.894
8 21.757 21.619 24.516
16 15.894 15.717 16.474
32 10.999 10.847 14.961
64 9.2127 9.1653 9.317
125 6.7514 6.6913 6.8503
250 7.3977 7.3129 7.5999
500 6.185 6.1096 6.3419
1000 6.8134 6.7069 6.8979
2000 6.0307 5.9305 6.1058
4000 5.7828 5.7076 5.8723
8000 5.9124 5.8216 6.1991
16000 6.1027 6.0201 6.2968
32000 6.142 6.0877 6.7235
64000 6.5378 6.3012 7.026
125000 7.0176 6.8988 7.1654
250000 6.7301 6.6375 6.9119
500000 7.7933 7.3563 12.336
1000000 8.9812 7.784 9.8187
2000000 9.9119 9.6459 11.353
4000000 11.503 10.513 12.7


4 25.272 25.192 25.574
8 17.092 17.041 17.178
16 12.749 12.72 12.783
32 10.679 10.649 10.703
64 9.6192 9.5967 9.6377
125 7.1462 7.1277 7.1691
250 5.2993 5.2755 5.3188
500 5.0338 5.0156 5.1291
1000 4.7649 4.737 4.7783
2000 4.5464 4.5273 6.8366
4000 4.4399 4.422 4.521
8000 4.5573 4.5072 4.6136
16000 4.7793 4.6738 7.4245
32000 5.18 4.8783 8.0633
64000 5.378 5.0064 8.9956
125000 6.7865 6.6429 7.0075
250000 7.6887 7.5547 7.8104
500000 8.519 8.3222 8.857
1000000 11.955 11.634 12.828
2000000 15.016 14.381 19.091


4 10.693 10.005 12.748
8 8.5348 8.1555 11.172
16 6.1022 6.0842 6.7218
32 4.9194 4.9025 5.4105
64 4.5695 4.5529 4.5861
125 3.7119 3.6619 3.7527
250 2.8491 2.8303 2.8941
500 2.7946 2.7746 3.0977
1000 2.6356 2.6199 2.7038
2000 2.4333 2.4108 2.499
4000 2.3209 2.3106 2.3457
8000 1.3865 1.3781 1.4001
16000 0.88791 0.8826 0.90131
32000 0.65103 0.63934 0.84066
64000 0.58157 0.57702 0.64481
125000 0.4779 0.47345 0.51537
250000 0.42536 0.41017 0.4926
500000 0.37523 0.36903 0.43538
1000000 0.34987 0.34446 0.36256
2000000 0.34951 0.33926 0.36729
4000000 0.36518 0.35368 0.39139
END

# A block of $data is a line: the size, the median, and the two ends of its interval. The last
# block is the grey line behind each panel. A row of $panels has its left, right, top and bottom.
array Marker[5] = [7, 5, 9, 13, 11]
marker(i) = Marker[(i - 1) % 5 * alone + 1]
edge(panel, side) = word($panels[panel], side) + 0
lines = |Tip|; panels = |$panels|; alone = panels == 1
set multiplot
do for [p = 1:panels] {
    set margins at screen x(edge(p, 1)), at screen x(edge(p, 2)), \
        at screen y(edge(p, 4)), at screen y(edge(p, 3))
    first = alone ? 1 : p
    last = alone ? lines : p
    # A browser shows a title under the pointer. The wide, clear stroke is there to be pointed at.
    plot for [i = 1:1 - alone] $data index lines using 1:2 with lines linecolor rgb 0xB0B0B0 \
             title "the fastest", \
         for [i = first:last] $data index i - 1 using 1:3:4 with filledcurves \
             fillcolor rgb Colour[i] fillstyle transparent solid 0.2 noborder title "95% interval", \
         for [i = first:last] $data index i - 1 using 1:2 with linespoints linecolor rgb Colour[i] \
             linewidth 2.2 pointtype marker(i) \
             pointsize (alone ? 0.55 : 0.2) title "median", \
         for [i = first:last] $data index i - 1 using 1:2 with lines linewidth 12 \
             linecolor rgb 0xFF000000 + Colour[i] title Tip[i] noenhanced
    unset label
    unset arrow
}
unset multiplot
