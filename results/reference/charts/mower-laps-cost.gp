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
set label "sweep takes 0.460 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "0.407 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042laps\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(194.1) to screen x(193.0), y(194.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(194.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(153.3) to screen x(193.0), y(153.3) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(153.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(194.1) to screen x(324.0), y(194.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(153.3) to screen x(324.0), y(153.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(194.1) to screen x(455.0), y(194.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(153.3) to screen x(455.0), y(153.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(194.1) to screen x(586.0), y(194.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(153.3) to screen x(586.0), y(153.3) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(301.8) to screen x(193.0), y(301.8) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(301.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(342.6) to screen x(324.0), y(342.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(301.8) to screen x(324.0), y(301.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(342.6) to screen x(455.0), y(342.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(301.8) to screen x(455.0), y(301.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(342.6) to screen x(586.0), y(342.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(301.8) to screen x(586.0), y(301.8) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(450.3) to screen x(193.0), y(450.3) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(450.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(491.1) to screen x(324.0), y(491.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(450.3) to screen x(324.0), y(450.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(491.1) to screen x(455.0), y(491.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(450.3) to screen x(455.0), y(450.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(491.1) to screen x(586.0), y(491.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(450.3) to screen x(586.0), y(450.3) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(598.8) to screen x(193.0), y(598.8) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(598.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.411054656e-01:6.305357077e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 14.2 ns at 4 steps; 11.5 ns at 8 steps; 12.6 ns at 16 steps; 17.2 ns at 32 steps; 29.8 ns at 64 steps; 49.2 ns at 125 steps; 88.3 ns at 250 steps; 140 ns at 500 steps; 272 ns at 1,000 steps; 584 ns at 2,000 steps; 974 ns at 4,000 steps; 1.95 µs at 8,000 steps; 3.27 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 11.7 ns at 4 steps; 10.1 ns at 8 steps; 9.86 ns at 16 steps; 12.4 ns at 32 steps; 18.7 ns at 64 steps; 35.1 ns at 125 steps; 70.4 ns at 250 steps; 90.4 ns at 500 steps; 115 ns at 1,000 steps; 160 ns at 2,000 steps; 248 ns at 4,000 steps; 429 ns at 8,000 steps; 806 ns at 16,000 steps; 1.70 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 25.1 ns at 4 steps; 16.5 ns at 8 steps; 14.1 ns at 16 steps; 11.2 ns at 32 steps; 11.1 ns at 64 steps; 10.5 ns at 125 steps; 10.9 ns at 250 steps; 11.1 ns at 500 steps; 12.4 ns at 1,000 steps; 12.5 ns at 2,000 steps; 12.9 ns at 4,000 steps; 12.7 ns at 8,000 steps; 12.9 ns at 16,000 steps; 13.9 ns at 32,000 steps; 14.1 ns at 64,000 steps; 13.9 ns at 125,000 steps; 14.9 ns at 250,000 steps; 17.0 ns at 500,000 steps; 29.6 ns at 1,000,000 steps; 36.0 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 16.0 ns at 4 steps; 9.40 ns at 8 steps; 6.80 ns at 16 steps; 4.98 ns at 32 steps; 4.57 ns at 64 steps; 3.77 ns at 125 steps; 2.93 ns at 250 steps; 3.16 ns at 500 steps; 2.97 ns at 1,000 steps; 2.63 ns at 2,000 steps; 2.43 ns at 4,000 steps; 2.36 ns at 8,000 steps; 2.56 ns at 16,000 steps; 3.00 ns at 32,000 steps; 5.44 ns at 64,000 steps; 6.83 ns at 125,000 steps; 19.3 ns at 250,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 17.0 ns at 4 steps; 11.4 ns at 8 steps; 7.45 ns at 16 steps; 5.62 ns at 32 steps; 5.03 ns at 64 steps; 5.47 ns at 125 steps; 4.64 ns at 250 steps; 3.96 ns at 500 steps; 3.64 ns at 1,000 steps; 3.59 ns at 2,000 steps; 3.58 ns at 4,000 steps; 3.85 ns at 8,000 steps; 4.21 ns at 16,000 steps; 4.29 ns at 32,000 steps; 4.96 ns at 64,000 steps; 5.14 ns at 125,000 steps; 5.21 ns at 250,000 steps; 5.55 ns at 500,000 steps; 6.77 ns at 1,000,000 steps; 9.76 ns at 2,000,000 steps; 12.4 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 29.3 ns at 4 steps; 19.4 ns at 8 steps; 13.7 ns at 16 steps; 9.72 ns at 32 steps; 8.07 ns at 64 steps; 5.77 ns at 125 steps; 3.76 ns at 250 steps; 2.82 ns at 500 steps; 2.67 ns at 1,000 steps; 2.46 ns at 2,000 steps; 2.36 ns at 4,000 steps; 2.33 ns at 8,000 steps; 2.50 ns at 16,000 steps; 2.50 ns at 32,000 steps; 2.59 ns at 64,000 steps; 2.77 ns at 125,000 steps; 3.10 ns at 250,000 steps; 3.29 ns at 500,000 steps; 3.35 ns at 1,000,000 steps; 3.61 ns at 2,000,000 steps; 4.32 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 14.1 ns at 4 steps; 14.0 ns at 8 steps; 20.8 ns at 16 steps; 33.1 ns at 32 steps; 60.0 ns at 64 steps; 71.5 ns at 125 steps; 53.6 ns at 250 steps; 48.1 ns at 500 steps; 56.6 ns at 1,000 steps; 68.8 ns at 2,000 steps; 105 ns at 4,000 steps; 163 ns at 8,000 steps; 296 ns at 16,000 steps; 550 ns at 32,000 steps; 1.07 µs at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 33.6 ns at 4 steps; 25.6 ns at 8 steps; 24.1 ns at 16 steps; 24.6 ns at 32 steps; 25.2 ns at 64 steps; 19.3 ns at 125 steps; 13.7 ns at 250 steps; 10.5 ns at 500 steps; 9.62 ns at 1,000 steps; 8.34 ns at 2,000 steps; 7.87 ns at 4,000 steps; 7.41 ns at 8,000 steps; 7.25 ns at 16,000 steps; 7.17 ns at 32,000 steps; 7.13 ns at 64,000 steps; 7.11 ns at 125,000 steps; 7.12 ns at 250,000 steps; 7.16 ns at 500,000 steps; 7.34 ns at 1,000,000 steps; 7.65 ns at 2,000,000 steps; 8.56 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 36.1 ns at 4 steps; 30.2 ns at 8 steps; 32.6 ns at 16 steps; 44.3 ns at 32 steps; 92.0 ns at 64 steps; 69.5 ns at 125 steps; 34.4 ns at 250 steps; 17.2 ns at 500 steps; 8.13 ns at 1,000 steps; 4.29 ns at 2,000 steps; 2.35 ns at 4,000 steps; 1.39 ns at 8,000 steps; 0.919 ns at 16,000 steps; 0.678 ns at 32,000 steps; 0.612 ns at 64,000 steps; 0.500 ns at 125,000 steps; 0.464 ns at 250,000 steps; 0.424 ns at 500,000 steps; 0.407 ns at 1,000,000 steps; 0.420 ns at 2,000,000 steps; 0.460 ns at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 72.2 ns at 4 steps; 59.8 ns at 8 steps; 58.7 ns at 16 steps; 74.4 ns at 32 steps; 119 ns at 64 steps; 97.3 ns at 125 steps; 48.8 ns at 250 steps; 24.5 ns at 500 steps; 11.7 ns at 1,000 steps; 6.14 ns at 2,000 steps; 3.28 ns at 4,000 steps; 1.86 ns at 8,000 steps; 1.18 ns at 16,000 steps; 0.756 ns at 32,000 steps; 0.724 ns at 64,000 steps; 0.527 ns at 125,000 steps; 0.473 ns at 250,000 steps; 0.392 ns at 500,000 steps; 0.365 ns at 1,000,000 steps; 0.393 ns at 2,000,000 steps; 0.402 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 20.9 ns at 4 steps; 12.7 ns at 8 steps; 8.29 ns at 16 steps; 6.32 ns at 32 steps; 5.48 ns at 64 steps; 4.32 ns at 125 steps; 3.29 ns at 250 steps; 3.36 ns at 500 steps; 2.03 ns at 1,000 steps; 1.60 ns at 2,000 steps; 1.07 ns at 4,000 steps; 0.646 ns at 8,000 steps; 0.463 ns at 16,000 steps; 0.371 ns at 32,000 steps; 0.331 ns at 64,000 steps; 0.337 ns at 125,000 steps; 0.302 ns at 250,000 steps; 0.278 ns at 500,000 steps; 0.272 ns at 1,000,000 steps; 0.279 ns at 2,000,000 steps; 0.284 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 41.9 ns at 4 steps; 22.9 ns at 8 steps; 16.3 ns at 16 steps; 11.0 ns at 32 steps; 9.31 ns at 64 steps; 6.88 ns at 125 steps; 7.54 ns at 250 steps; 6.33 ns at 500 steps; 6.88 ns at 1,000 steps; 6.13 ns at 2,000 steps; 5.89 ns at 4,000 steps; 5.89 ns at 8,000 steps; 6.23 ns at 16,000 steps; 6.56 ns at 32,000 steps; 6.63 ns at 64,000 steps; 7.12 ns at 125,000 steps; 6.84 ns at 250,000 steps; 7.89 ns at 500,000 steps; 9.28 ns at 1,000,000 steps; 11.3 ns at 2,000,000 steps; 17.3 ns at 4,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 25.2 ns at 4 steps; 17.1 ns at 8 steps; 12.7 ns at 16 steps; 10.7 ns at 32 steps; 9.66 ns at 64 steps; 7.16 ns at 125 steps; 5.31 ns at 250 steps; 5.04 ns at 500 steps; 4.79 ns at 1,000 steps; 4.59 ns at 2,000 steps; 4.48 ns at 4,000 steps; 4.60 ns at 8,000 steps; 4.97 ns at 16,000 steps; 4.98 ns at 32,000 steps; 5.55 ns at 64,000 steps; 6.85 ns at 125,000 steps; 8.01 ns at 250,000 steps; 8.67 ns at 500,000 steps; 12.5 ns at 1,000,000 steps; 22.9 ns at 2,000,000 steps; 37.8 ns at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 14.154 12.759 15.097
8 11.519 9.4992 13.1
16 12.622 10.08 13.345
32 17.213 14.803 19.67
64 29.792 26.118 35.483
125 49.205 41.056 77.397
250 88.282 64.78 94.804
500 140.28 124.29 165.16
1000 272.14 237.27 328.1
2000 584.04 550.94 661.72
4000 973.58 940.97 1102.3
8000 1948.4 1740.7 2213.7
16000 3267.2 3050.4 3750.6


4 11.708 11.516 14.299
8 10.097 8.1596 11.291
16 9.863 9.1118 10.714
32 12.447 11.82 13.746
64 18.689 17.874 19.86
125 35.121 32.122 35.966
250 70.425 63.464 79.683
500 90.373 87.705 103.8
1000 114.81 113.57 124.22
2000 159.97 157.3 164.91
4000 247.89 246.28 256.15
8000 428.72 425.64 438.12
16000 806.28 797.69 875.49
32000 1699.5 1664.1 1809.8


4 25.142 23.046 28.118
8 16.474 15.411 19.335
16 14.143 11.895 14.656
32 11.248 10.927 12.455
64 11.067 10.795 12.961
125 10.548 10.054 11.185
250 10.887 10.717 12.203
500 11.097 10.964 11.796
1000 12.36 11.976 13.011
2000 12.473 12.244 13.525
4000 12.943 12.502 16.582
8000 12.747 12.427 14.617
16000 12.913 12.084 15.309
32000 13.906 12.96 15.902
64000 14.067 13.434 22.104
125000 13.938 13.638 14.78
250000 14.852 14.332 15.445
500000 16.99 16.378 21.367
1000000 29.648 26.669 35.645
2000000 35.965 32.684 41.515


4 16.044 14.053 17.536
8 9.4042 8.3769 9.9728
16 6.8009 6.0913 7.5466
32 4.9812 4.9091 5.2899
64 4.5739 4.5536 4.7777
125 3.7658 3.732 3.7971
250 2.9274 2.856 3.0119
500 3.1612 3.1252 3.2912
1000 2.9728 2.9586 3.0294
2000 2.6281 2.6161 2.7339
4000 2.4258 2.4108 2.5711
8000 2.3622 2.3275 2.5579
16000 2.5567 2.4812 3.9295
32000 3.0014 2.6666 3.7029
64000 5.4433 3.8273 17.1
125000 6.8255 3.9381 9.7731
250000 19.288 15.142 23.213


4 16.968 14.877 18.252
8 11.396 10.412 12.581
16 7.4473 6.8114 8.2874
32 5.6194 5.4083 5.9142
64 5.0273 4.9474 9.4045
125 5.4681 5.3501 7.2016
250 4.6381 4.5341 5.7546
500 3.9552 3.9036 4.2461
1000 3.6399 3.6175 3.9981
2000 3.5927 3.5361 3.6938
4000 3.5811 3.5066 3.9205
8000 3.8485 3.7501 4.0739
16000 4.2129 4.0351 4.4533
32000 4.2932 4.1957 4.8075
64000 4.9599 4.819 6.6944
125000 5.1423 4.9796 5.4792
250000 5.2105 5.0746 5.4913
500000 5.55 5.3973 6.1198
1000000 6.7686 6.6701 7.3317
2000000 9.7563 9.0594 10.02
4000000 12.358 11.307 18.032


4 29.301 26.109 31.42
8 19.447 17.575 30.034
16 13.656 13.27 15.482
32 9.7186 9.6599 10.309
64 8.0679 7.9912 8.5595
125 5.7746 5.7194 6.0907
250 3.7551 3.6375 5.5579
500 2.8174 2.7746 2.9349
1000 2.67 2.6412 2.7032
2000 2.4558 2.4158 2.5723
4000 2.3569 2.3287 2.3744
8000 2.3275 2.3018 2.4502
16000 2.4993 2.3975 2.6589
32000 2.5017 2.4596 2.7332
64000 2.591 2.4487 3.0413
125000 2.766 2.6544 3.0156
250000 3.0992 3.0204 3.3049
500000 3.285 3.2028 3.3278
1000000 3.3463 3.2535 3.7752
2000000 3.6085 3.3995 4.0994
4000000 4.3202 3.5951 6.8882


4 14.087 12.877 17.441
8 14.048 13.039 15.777
16 20.841 17.866 21.855
32 33.078 30.573 37.042
64 59.95 59.517 69.419
125 71.55 66.493 78.048
250 53.644 51.674 60.122
500 48.052 47.057 52.59
1000 56.573 53.891 60.296
2000 68.834 67.517 70.843
4000 104.71 100.32 111.69
8000 163.29 160.92 175.51
16000 295.99 287.62 313.32
32000 550.05 529.92 647
64000 1073.2 1038.4 1092.4


4 33.584 31.079 36.191
8 25.618 25.208 28.617
16 24.127 24.082 26.255
32 24.578 24.462 24.885
64 25.184 25.143 26.492
125 19.314 19.071 20.354
250 13.719 13.522 14.782
500 10.549 10.485 10.682
1000 9.6191 9.5748 10.014
2000 8.341 8.2713 8.6581
4000 7.8688 7.784 8.102
8000 7.4101 7.2918 7.5717
16000 7.2524 7.1239 7.6926
32000 7.1708 7.0526 7.9856
64000 7.1338 6.9627 7.3317
125000 7.1119 7.0193 7.4026
250000 7.1169 7.0952 7.372
500000 7.1573 7.0949 7.2288
1000000 7.3369 7.2676 8.3007
2000000 7.6469 7.3233 7.8837
4000000 8.5577 8.2993 15.211


4 36.064 35.845 41.047
8 30.158 29.999 45.031
16 32.619 32.475 44.089
32 44.298 44.234 44.581
64 91.985 90.139 95.317
125 69.489 67.881 73.779
250 34.42 33.802 36.894
500 17.156 16.984 17.641
1000 8.1283 8.0508 8.4696
2000 4.2909 4.2473 4.3945
4000 2.3538 2.3419 2.3964
8000 1.3889 1.3738 1.4713
16000 0.9192 0.89513 1.5714
32000 0.67767 0.64318 0.72856
64000 0.61232 0.52536 0.74047
125000 0.49961 0.46487 0.52362
250000 0.46351 0.45068 0.47473
500000 0.42422 0.41726 0.43333
1000000 0.40722 0.40197 0.43085
2000000 0.42039 0.403 0.4683
4000000 0.45951 0.43326 0.69993


4 72.228 69.466 80.005
8 59.795 55.966 78.708
16 58.694 57.854 59.146
32 74.415 74.154 74.889
64 119.18 118.97 119.41
125 97.312 97.032 142.15
250 48.756 48.596 54.141
500 24.494 24.438 26.716
1000 11.7 11.669 12.424
2000 6.1431 6.0732 6.4202
4000 3.2752 3.258 3.3939
8000 1.8604 1.8128 2.0188
16000 1.1788 1.0739 1.3228
32000 0.75564 0.69978 1.3376
64000 0.72425 0.62461 0.77913
125000 0.52707 0.49364 0.57893
250000 0.47321 0.43854 0.5471
500000 0.39183 0.36673 0.44059
1000000 0.36533 0.34698 0.48157
2000000 0.39277 0.33331 0.46925
4000000 0.402 0.3827 0.7974


4 20.873 19.541 21.13
8 12.743 11.714 19.583
16 8.2881 7.9256 9.3639
32 6.3233 6.276 6.4392
64 5.4778 5.4565 5.645
125 4.3165 4.2986 4.5091
250 3.2915 3.1916 3.4314
500 3.3588 3.3262 3.4314
1000 2.0297 1.9229 2.1509
2000 1.5971 1.5166 1.6926
4000 1.0686 1.0585 1.0895
8000 0.64571 0.64283 0.69981
16000 0.46318 0.45248 0.5042
32000 0.37106 0.3564 0.64276
64000 0.33084 0.30724 0.42234
125000 0.33663 0.31851 0.35787
250000 0.30215 0.29074 0.33527
500000 0.27817 0.26832 0.29878
1000000 0.27232 0.26813 0.31922
2000000 0.27877 0.27098 0.32735
4000000 0.28404 0.27568 0.6353


4 41.946 38.719 45.1
8 22.873 21.764 35.982
16 16.278 15.786 17.928
32 10.998 10.891 13.336
64 9.3053 9.2018 12.581
125 6.877 6.7408 9.4589
250 7.5363 7.33 7.8476
500 6.3268 6.1873 6.4145
1000 6.8838 6.7539 7.5385
2000 6.1337 6.0131 6.8146
4000 5.8923 5.7608 6.3279
8000 5.8913 5.809 6.5529
16000 6.2288 6.0538 6.7984
32000 6.5562 6.2279 6.809
64000 6.6262 6.4076 7.4236
125000 7.1224 6.7974 7.4414
250000 6.842 6.6267 7.0085
500000 7.8863 7.2632 11.825
1000000 9.2846 7.6958 10.1
2000000 11.286 8.9767 16.89
4000000 17.318 12.15 31.38


4 25.242 25.177 25.635
8 17.096 17.043 19.026
16 12.743 12.711 12.962
32 10.678 10.655 11.14
64 9.6574 9.6102 9.7571
125 7.1628 7.1503 8.7552
250 5.309 5.2831 5.6944
500 5.0429 5.0094 5.1979
1000 4.7931 4.757 5.0833
2000 4.5949 4.5072 4.7396
4000 4.4753 4.4267 4.6437
8000 4.5955 4.5148 4.851
16000 4.9709 4.7094 8.3826
32000 4.9837 4.8428 6.3885
64000 5.5461 5.3054 6.1908
125000 6.8524 6.6135 7.2548
250000 8.0141 7.6166 8.7648
500000 8.6737 8.3958 10.315
1000000 12.546 12.15 15.67
2000000 22.862 16.576 36.01
4000000 37.828 35.917 57.745


4 11.708 11.516 14.299
8 9.4042 8.3769 9.9728
16 6.8009 6.0913 7.5466
32 4.9812 4.9091 5.2899
64 4.5739 4.5536 4.7777
125 3.7658 3.732 3.7971
250 2.9274 2.856 3.0119
500 2.8174 2.7746 2.9349
1000 2.67 2.6412 2.7032
2000 2.4558 2.4158 2.5723
4000 2.3569 2.3287 2.3744
8000 1.3889 1.3738 1.4713
16000 0.9192 0.89513 1.5714
32000 0.67767 0.64318 0.72856
64000 0.61232 0.52536 0.74047
125000 0.49961 0.46487 0.52362
250000 0.46351 0.45068 0.47473
500000 0.39183 0.36673 0.44059
1000000 0.36533 0.34698 0.48157
2000000 0.39277 0.33331 0.46925
4000000 0.402 0.3827 0.7974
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
