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
set label "tiles takes 2.33 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "1.86 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042random\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(203.6) to screen x(193.0), y(203.6) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(203.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(166.6) to screen x(193.0), y(166.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(166.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(129.6) to screen x(193.0), y(129.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(129.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(203.6) to screen x(324.0), y(203.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(166.6) to screen x(324.0), y(166.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(129.6) to screen x(324.0), y(129.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(203.6) to screen x(455.0), y(203.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(166.6) to screen x(455.0), y(166.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(129.6) to screen x(455.0), y(129.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(203.6) to screen x(586.0), y(203.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(166.6) to screen x(586.0), y(166.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(129.6) to screen x(586.0), y(129.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(352.1) to screen x(193.0), y(352.1) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(352.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(315.1) to screen x(193.0), y(315.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(315.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(278.1) to screen x(193.0), y(278.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(278.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(352.1) to screen x(324.0), y(352.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(315.1) to screen x(324.0), y(315.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(278.1) to screen x(324.0), y(278.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(352.1) to screen x(455.0), y(352.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(315.1) to screen x(455.0), y(315.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(278.1) to screen x(455.0), y(278.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(352.1) to screen x(586.0), y(352.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(315.1) to screen x(586.0), y(315.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(278.1) to screen x(586.0), y(278.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(500.6) to screen x(193.0), y(500.6) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(500.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(463.6) to screen x(193.0), y(463.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(463.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(426.6) to screen x(193.0), y(426.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(426.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(500.6) to screen x(324.0), y(500.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(463.6) to screen x(324.0), y(463.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(426.6) to screen x(324.0), y(426.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(500.6) to screen x(455.0), y(500.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(463.6) to screen x(455.0), y(463.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(426.6) to screen x(455.0), y(426.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(500.6) to screen x(586.0), y(500.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(463.6) to screen x(586.0), y(463.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(426.6) to screen x(586.0), y(426.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(649.1) to screen x(193.0), y(649.1) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(649.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(612.1) to screen x(193.0), y(612.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(612.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(575.1) to screen x(193.0), y(575.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(575.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [3.762405973e-02:5.091739257e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 9.38 ns at 4 steps; 7.75 ns at 8 steps; 10.7 ns at 16 steps; 17.1 ns at 32 steps; 27.6 ns at 64 steps; 42.3 ns at 125 steps; 71.6 ns at 250 steps; 119 ns at 500 steps; 203 ns at 1,000 steps; 359 ns at 2,000 steps; 664 ns at 4,000 steps; 1.24 µs at 8,000 steps; 2.46 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 7.29 ns at 4 steps; 5.76 ns at 8 steps; 5.83 ns at 16 steps; 6.24 ns at 32 steps; 8.25 ns at 64 steps; 11.4 ns at 125 steps; 17.7 ns at 250 steps; 26.4 ns at 500 steps; 43.7 ns at 1,000 steps; 74.6 ns at 2,000 steps; 127 ns at 4,000 steps; 236 ns at 8,000 steps; 463 ns at 16,000 steps; 906 ns at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 14.3 ns at 4 steps; 10.6 ns at 8 steps; 9.84 ns at 16 steps; 12.6 ns at 32 steps; 14.0 ns at 64 steps; 14.0 ns at 125 steps; 15.6 ns at 250 steps; 16.8 ns at 500 steps; 17.9 ns at 1,000 steps; 19.3 ns at 2,000 steps; 20.0 ns at 4,000 steps; 20.8 ns at 8,000 steps; 21.6 ns at 16,000 steps; 22.9 ns at 32,000 steps; 24.0 ns at 64,000 steps; 24.6 ns at 125,000 steps; 26.4 ns at 250,000 steps; 30.0 ns at 500,000 steps; 37.4 ns at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 9.30 ns at 4 steps; 5.95 ns at 8 steps; 5.51 ns at 16 steps; 4.86 ns at 32 steps; 4.29 ns at 64 steps; 3.85 ns at 125 steps; 3.66 ns at 250 steps; 3.59 ns at 500 steps; 3.69 ns at 1,000 steps; 3.75 ns at 2,000 steps; 3.75 ns at 4,000 steps; 3.81 ns at 8,000 steps; 3.79 ns at 16,000 steps; 3.98 ns at 32,000 steps; 3.84 ns at 64,000 steps; 4.31 ns at 125,000 steps; 4.50 ns at 250,000 steps; 6.14 ns at 500,000 steps; 8.41 ns at 1,000,000 steps; 7.22 ns at 2,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 11.0 ns at 4 steps; 7.47 ns at 8 steps; 4.80 ns at 16 steps; 3.24 ns at 32 steps; 2.48 ns at 64 steps; 2.44 ns at 125 steps; 2.28 ns at 250 steps; 2.21 ns at 500 steps; 2.10 ns at 1,000 steps; 2.06 ns at 2,000 steps; 2.08 ns at 4,000 steps; 2.21 ns at 8,000 steps; 2.23 ns at 16,000 steps; 2.34 ns at 32,000 steps; 2.64 ns at 64,000 steps; 2.91 ns at 125,000 steps; 3.20 ns at 250,000 steps; 3.59 ns at 500,000 steps; 5.34 ns at 1,000,000 steps; 7.70 ns at 2,000,000 steps; 8.77 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 15.4 ns at 4 steps; 8.92 ns at 8 steps; 6.01 ns at 16 steps; 4.26 ns at 32 steps; 3.40 ns at 64 steps; 2.81 ns at 125 steps; 2.44 ns at 250 steps; 2.22 ns at 500 steps; 2.10 ns at 1,000 steps; 1.97 ns at 2,000 steps; 1.93 ns at 4,000 steps; 1.88 ns at 8,000 steps; 1.90 ns at 16,000 steps; 1.95 ns at 32,000 steps; 1.86 ns at 64,000 steps; 1.91 ns at 125,000 steps; 1.94 ns at 250,000 steps; 2.08 ns at 500,000 steps; 2.21 ns at 1,000,000 steps; 2.25 ns at 2,000,000 steps; 2.33 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 6.05 ns at 4 steps; 3.87 ns at 8 steps; 2.75 ns at 16 steps; 2.59 ns at 32 steps; 3.55 ns at 64 steps; 4.77 ns at 125 steps; 6.89 ns at 250 steps; 10.5 ns at 500 steps; 17.6 ns at 1,000 steps; 32.3 ns at 2,000 steps; 59.4 ns at 4,000 steps; 114 ns at 8,000 steps; 225 ns at 16,000 steps; 455 ns at 32,000 steps; 889 ns at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 14.5 ns at 4 steps; 8.24 ns at 8 steps; 5.67 ns at 16 steps; 4.47 ns at 32 steps; 4.22 ns at 64 steps; 4.26 ns at 125 steps; 4.43 ns at 250 steps; 4.40 ns at 500 steps; 4.46 ns at 1,000 steps; 4.48 ns at 2,000 steps; 4.35 ns at 4,000 steps; 4.44 ns at 8,000 steps; 4.42 ns at 16,000 steps; 4.42 ns at 32,000 steps; 4.13 ns at 64,000 steps; 4.40 ns at 125,000 steps; 4.36 ns at 250,000 steps; 4.54 ns at 500,000 steps; 4.67 ns at 1,000,000 steps; 4.84 ns at 2,000,000 steps; 5.13 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 18.0 ns at 4 steps; 10.4 ns at 8 steps; 6.94 ns at 16 steps; 5.67 ns at 32 steps; 5.79 ns at 64 steps; 6.92 ns at 125 steps; 16.6 ns at 250 steps; 24.4 ns at 500 steps; 28.4 ns at 1,000 steps; 33.3 ns at 2,000 steps; 37.3 ns at 4,000 steps; 41.2 ns at 8,000 steps; 45.7 ns at 16,000 steps; 50.2 ns at 32,000 steps; 55.7 ns at 64,000 steps; 61.3 ns at 125,000 steps; 65.6 ns at 250,000 steps; 71.6 ns at 500,000 steps; 75.7 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 45.7 ns at 4 steps; 26.5 ns at 8 steps; 17.3 ns at 16 steps; 13.7 ns at 32 steps; 10.3 ns at 64 steps; 8.34 ns at 125 steps; 7.68 ns at 250 steps; 7.06 ns at 500 steps; 7.43 ns at 1,000 steps; 7.45 ns at 2,000 steps; 7.44 ns at 4,000 steps; 7.47 ns at 8,000 steps; 7.53 ns at 16,000 steps; 7.92 ns at 32,000 steps; 8.36 ns at 64,000 steps; 8.43 ns at 125,000 steps; 8.96 ns at 250,000 steps; 10.3 ns at 500,000 steps; 11.2 ns at 1,000,000 steps; 12.7 ns at 2,000,000 steps; 13.3 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 3.38 ns at 4 steps; 2.15 ns at 8 steps; 1.57 ns at 16 steps; 1.00 ns at 32 steps; 0.589 ns at 64 steps; 0.299 ns at 125 steps; 0.178 ns at 250 steps; 0.129 ns at 500 steps; 0.106 ns at 1,000 steps; 0.0933 ns at 2,000 steps; 0.0862 ns at 4,000 steps; 0.0841 ns at 8,000 steps; 0.0811 ns at 16,000 steps; 0.0805 ns at 32,000 steps; 0.0778 ns at 64,000 steps; 0.0783 ns at 125,000 steps; 0.0787 ns at 250,000 steps; 0.0799 ns at 500,000 steps; 0.0783 ns at 1,000,000 steps; 0.0800 ns at 2,000,000 steps; 0.0777 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 27.4 ns at 4 steps; 22.4 ns at 8 steps; 22.0 ns at 16 steps; 21.8 ns at 32 steps; 20.1 ns at 64 steps; 19.2 ns at 125 steps; 35.6 ns at 250 steps; 28.6 ns at 500 steps; 31.0 ns at 1,000 steps; 26.8 ns at 2,000 steps; 24.6 ns at 4,000 steps; 24.5 ns at 8,000 steps; 25.4 ns at 16,000 steps; 25.5 ns at 32,000 steps; 26.0 ns at 64,000 steps; 26.2 ns at 125,000 steps; 28.8 ns at 250,000 steps; 50.4 ns at 500,000 steps; 52.7 ns at 1,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 15.9 ns at 4 steps; 11.2 ns at 8 steps; 9.61 ns at 16 steps; 8.41 ns at 32 steps; 7.74 ns at 64 steps; 7.12 ns at 125 steps; 7.15 ns at 250 steps; 7.13 ns at 500 steps; 6.41 ns at 1,000 steps; 5.59 ns at 2,000 steps; 5.51 ns at 4,000 steps; 5.68 ns at 8,000 steps; 5.75 ns at 16,000 steps; 6.06 ns at 32,000 steps; 6.25 ns at 64,000 steps; 6.61 ns at 125,000 steps; 8.24 ns at 250,000 steps; 11.6 ns at 500,000 steps; 16.2 ns at 1,000,000 steps; 21.5 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 9.3783 8.951 9.5517
8 7.7493 7.4821 8.0107
16 10.705 10.32 12.129
32 17.13 16.793 17.569
64 27.607 27.239 28.041
125 42.259 40.656 43.636
250 71.6 69.49 93.435
500 118.69 115.3 122.4
1000 203.47 195.82 210.83
2000 358.7 345.86 383.88
4000 664.32 620.7 703.41
8000 1241.7 1214.6 1334.7
16000 2464.8 2304.2 3113.9


4 7.2866 6.9567 7.5522
8 5.7622 5.6564 5.9405
16 5.8312 5.6353 6.0265
32 6.236 6.1381 6.3939
64 8.2548 8.0107 8.3807
125 11.437 10.927 12.137
250 17.744 16.898 18.536
500 26.448 26.037 27.008
1000 43.71 41.797 44.54
2000 74.562 73.014 76.74
4000 126.84 124.62 130.15
8000 236.33 228.82 242.66
16000 463.11 447.06 506.79
32000 905.76 855.9 974.81


4 14.273 13.735 14.938
8 10.553 10.13 11.026
16 9.8448 9.4825 10.231
32 12.555 12.315 12.929
64 14.006 13.557 14.236
125 14.004 13.114 14.824
250 15.636 15.364 16.355
500 16.822 16.267 17.405
1000 17.86 17.595 18.805
2000 19.286 18.921 19.8
4000 19.983 19.662 20.465
8000 20.771 20.37 20.941
16000 21.581 20.668 25.906
32000 22.93 22.028 23.838
64000 23.965 23.091 25.575
125000 24.554 23.891 26
250000 26.399 24.922 29.261
500000 29.954 28.69 30.79
1000000 37.394 34.519 41.384


4 9.3017 8.8045 9.5288
8 5.9543 5.6195 6.4151
16 5.5149 5.2907 5.8032
32 4.8584 4.7841 4.9359
64 4.2905 4.2013 4.3959
125 3.8523 3.6092 4.0134
250 3.6627 3.5803 3.7819
500 3.5891 3.4952 3.7381
1000 3.6927 3.5797 3.8276
2000 3.755 3.6229 3.8226
4000 3.7544 3.5947 3.8544
8000 3.806 3.6317 3.8865
16000 3.7925 3.7313 4.17
32000 3.9801 3.821 4.1033
64000 3.8418 3.593 15.496
125000 4.3053 3.9056 4.5416
250000 4.502 3.9015 9.7217
500000 6.145 4.403 8.132
1000000 8.4148 4.9889 114.43
2000000 7.2242 6.5294 10.247


4 11.042 10.456 11.238
8 7.4657 7.1906 7.7557
16 4.796 4.6227 5.0551
32 3.2366 3.1259 3.2968
64 2.4824 2.4242 2.5582
125 2.4371 2.3254 2.6019
250 2.2819 2.167 2.4481
500 2.2148 2.1476 2.2828
1000 2.1025 1.9918 2.1783
2000 2.0621 2.0343 2.2277
4000 2.0809 1.9956 2.1676
8000 2.2123 2.1131 2.2966
16000 2.2343 2.1238 2.5927
32000 2.3435 2.1767 2.5328
64000 2.637 2.3765 2.7327
125000 2.9112 2.6841 3.0777
250000 3.1999 2.7797 3.3419
500000 3.5881 2.9906 3.9923
1000000 5.336 4.2231 8.9921
2000000 7.7046 7.4119 8.2258
4000000 8.7695 7.9875 15.227


4 15.416 14.793 15.893
8 8.9151 8.6025 9.2286
16 6.0098 5.7136 6.1216
32 4.2559 4.1251 4.3643
64 3.4045 3.3143 3.4928
125 2.8067 2.7228 2.9319
250 2.4427 2.386 2.4856
500 2.2196 2.1651 2.2971
1000 2.0994 2.0155 2.1601
2000 1.9733 1.9304 2.0549
4000 1.9269 1.8715 1.9892
8000 1.8784 1.8471 1.9685
16000 1.8986 1.779 2.0138
32000 1.949 1.7864 2.1777
64000 1.8619 1.7612 1.9388
125000 1.906 1.7894 2.0189
250000 1.9431 1.8548 2.0786
500000 2.0849 1.939 2.3087
1000000 2.2139 1.9585 2.4924
2000000 2.2468 2.1668 2.4219
4000000 2.3336 2.1919 6.2877


4 6.0491 5.7946 6.3951
8 3.8657 3.7398 3.9069
16 2.7479 2.6894 2.8184
32 2.5926 2.498 2.7231
64 3.5541 3.4633 3.6749
125 4.7718 4.4905 4.8704
250 6.8925 6.6763 7.0461
500 10.515 10.289 10.785
1000 17.632 17.317 18.56
2000 32.287 31.127 33.117
4000 59.355 56.623 61.369
8000 113.78 109.83 118.94
16000 224.54 217.83 232.35
32000 454.93 433.44 472.36
64000 889.3 848.61 942.86


4 14.542 13.893 14.923
8 8.2373 7.8753 8.3732
16 5.6689 5.452 5.8209
32 4.4734 4.373 4.5653
64 4.2225 4.1431 4.2707
125 4.262 4.0799 4.4942
250 4.4256 4.2006 4.4979
500 4.3978 4.3108 4.5279
1000 4.4604 4.3447 4.5142
2000 4.482 4.3565 4.6325
4000 4.349 4.24 4.4616
8000 4.4426 4.2275 4.4717
16000 4.4153 4.2908 4.6964
32000 4.4152 4.2685 4.5662
64000 4.1297 3.9066 4.4601
125000 4.3978 4.2089 4.755
250000 4.3641 4.2459 4.7311
500000 4.5442 4.2207 4.6804
1000000 4.6689 4.4179 5.0873
2000000 4.8435 4.6902 5.0003
4000000 5.1316 4.9395 7.62


4 17.987 17.648 18.847
8 10.444 10.072 10.572
16 6.9426 6.826 7.1906
32 5.6677 5.4936 5.8
64 5.7868 5.567 6.4402
125 6.9197 6.4653 7.1531
250 16.646 15.506 19.418
500 24.376 23.638 25.173
1000 28.403 27.556 30.424
2000 33.262 32.423 35.112
4000 37.263 35.011 38.093
8000 41.222 38.486 41.903
16000 45.674 44.508 46.442
32000 50.224 48.17 51.875
64000 55.706 53.517 59.048
125000 61.277 58.663 63.865
250000 65.589 63.259 69.169
500000 71.634 69.518 73.44
1000000 75.684 73.44 88.911


4 45.661 43.708 47.075
8 26.52 25.346 27.129
16 17.332 16.78 17.673
32 13.667 13.328 14.008
64 10.253 10.185 10.626
125 8.3374 8.0842 8.5227
250 7.6776 7.3152 7.8533
500 7.058 6.9529 7.2853
1000 7.4347 7.2602 7.7322
2000 7.4524 7.2364 7.6852
4000 7.4403 7.1976 7.6214
8000 7.4652 7.3741 7.5732
16000 7.5347 7.2751 9.1653
32000 7.923 7.6016 8.3492
64000 8.3634 7.5638 8.8023
125000 8.4307 7.968 9.0648
250000 8.9639 8.2606 9.8449
500000 10.337 9.7398 10.915
1000000 11.2 10.778 14.265
2000000 12.655 12.397 13.29
4000000 13.251 12.27 19.783


4 3.3804 3.1029 3.5476
8 2.1479 2.0245 2.305
16 1.5749 1.459 1.7277
32 1.0028 0.97676 1.069
64 0.58926 0.56649 0.62494
125 0.29869 0.27776 0.33514
250 0.17766 0.1713 0.18133
500 0.12856 0.12705 0.13211
1000 0.10558 0.10349 0.11125
2000 0.093295 0.092309 0.096351
4000 0.086242 0.08314 0.088669
8000 0.084069 0.081274 0.085777
16000 0.081131 0.079494 0.088257
32000 0.080526 0.077026 0.082948
64000 0.077753 0.075184 0.083364
125000 0.078301 0.075417 0.080724
250000 0.078743 0.076114 0.082524
500000 0.079879 0.075472 0.083824
1000000 0.078302 0.074121 0.090524
2000000 0.079969 0.076744 0.084006
4000000 0.077723 0.074854 0.14455


4 27.427 26.526 28.061
8 22.405 21.442 22.831
16 21.997 21.312 22.461
32 21.79 21.121 22.213
64 20.11 19.588 20.759
125 19.228 18.239 20.196
250 35.584 34.571 36.393
500 28.579 28.126 29.624
1000 30.985 29.834 31.739
2000 26.807 26.122 27.695
4000 24.565 23.518 25.81
8000 24.508 23.449 26.478
16000 25.43 23.821 39.173
32000 25.495 23.592 26.605
64000 25.962 23.622 28.54
125000 26.188 23.738 27.689
250000 28.843 23.814 57.85
500000 50.439 36.514 57.331
1000000 52.7 38.668 74.792


4 15.894 14.716 18.541
8 11.165 10.717 11.503
16 9.6117 9.3186 10.025
32 8.4076 8.1324 8.5273
64 7.7393 7.5481 8.0043
125 7.121 6.8546 7.3102
250 7.1535 7.0387 7.3898
500 7.1256 6.9998 7.3986
1000 6.408 6.2311 6.7382
2000 5.589 5.4588 5.793
4000 5.5054 5.2791 5.6734
8000 5.6787 5.5082 5.8769
16000 5.7499 5.5006 6.1029
32000 6.0581 5.7633 6.4421
64000 6.2465 6.0328 6.6936
125000 6.6145 6.1808 7.7059
250000 8.2388 7.0232 8.739
500000 11.607 11.072 13.194
1000000 16.226 14.94 32.276
2000000 21.469 19.898 22.834


4 6.0491 5.7946 6.3951
8 3.8657 3.7398 3.9069
16 2.7479 2.6894 2.8184
32 2.5926 2.498 2.7231
64 2.4824 2.4242 2.5582
125 2.4371 2.3254 2.6019
250 2.2819 2.167 2.4481
500 2.2148 2.1476 2.2828
1000 2.1025 1.9918 2.1783
2000 1.9733 1.9304 2.0549
4000 1.9269 1.8715 1.9892
8000 1.8784 1.8471 1.9685
16000 1.8986 1.779 2.0138
32000 1.949 1.7864 2.1777
64000 1.8619 1.7612 1.9388
125000 1.906 1.7894 2.0189
250000 1.9431 1.8548 2.0786
500000 2.0849 1.939 2.3087
1000000 2.2139 1.9585 2.4924
2000000 2.2468 2.1668 2.4219
4000000 2.3336 2.1919 6.2877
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
