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
set label "tiles takes 2.86 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "2.49 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042turns\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(188.9) to screen x(193.0), y(188.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(188.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(161.8) to screen x(193.0), y(161.8) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(161.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(134.6) to screen x(193.0), y(134.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(134.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(188.9) to screen x(324.0), y(188.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(161.8) to screen x(324.0), y(161.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(134.6) to screen x(324.0), y(134.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(188.9) to screen x(455.0), y(188.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(161.8) to screen x(455.0), y(161.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(134.6) to screen x(455.0), y(134.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(188.9) to screen x(586.0), y(188.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(161.8) to screen x(586.0), y(161.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(134.6) to screen x(586.0), y(134.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(337.4) to screen x(193.0), y(337.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(337.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(310.3) to screen x(193.0), y(310.3) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(310.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(283.1) to screen x(193.0), y(283.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(283.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(337.4) to screen x(324.0), y(337.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(310.3) to screen x(324.0), y(310.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(283.1) to screen x(324.0), y(283.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(337.4) to screen x(455.0), y(337.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(310.3) to screen x(455.0), y(310.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(283.1) to screen x(455.0), y(283.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(337.4) to screen x(586.0), y(337.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(310.3) to screen x(586.0), y(310.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(283.1) to screen x(586.0), y(283.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(485.9) to screen x(193.0), y(485.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(485.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(458.8) to screen x(193.0), y(458.8) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(458.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(431.6) to screen x(193.0), y(431.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(431.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(485.9) to screen x(324.0), y(485.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(458.8) to screen x(324.0), y(458.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(431.6) to screen x(324.0), y(431.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(485.9) to screen x(455.0), y(485.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(458.8) to screen x(455.0), y(458.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(431.6) to screen x(455.0), y(431.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(485.9) to screen x(586.0), y(485.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(458.8) to screen x(586.0), y(458.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(431.6) to screen x(586.0), y(431.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(634.4) to screen x(193.0), y(634.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(634.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(607.3) to screen x(193.0), y(607.3) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(607.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(580.1) to screen x(193.0), y(580.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(580.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.464475693e+00:4.665741415e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 12.9 ns at 4 steps; 10.2 ns at 8 steps; 12.3 ns at 16 steps; 18.7 ns at 32 steps; 31.9 ns at 64 steps; 45.9 ns at 125 steps; 74.8 ns at 250 steps; 132 ns at 500 steps; 243 ns at 1,000 steps; 420 ns at 2,000 steps; 821 ns at 4,000 steps; 1.50 µs at 8,000 steps; 2.84 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 11.5 ns at 4 steps; 8.45 ns at 8 steps; 9.27 ns at 16 steps; 9.18 ns at 32 steps; 10.7 ns at 64 steps; 14.2 ns at 125 steps; 20.4 ns at 250 steps; 34.3 ns at 500 steps; 61.3 ns at 1,000 steps; 108 ns at 2,000 steps; 197 ns at 4,000 steps; 375 ns at 8,000 steps; 731 ns at 16,000 steps; 1.44 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 20.3 ns at 4 steps; 14.4 ns at 8 steps; 12.7 ns at 16 steps; 14.5 ns at 32 steps; 15.2 ns at 64 steps; 15.3 ns at 125 steps; 17.0 ns at 250 steps; 18.1 ns at 500 steps; 20.2 ns at 1,000 steps; 21.8 ns at 2,000 steps; 23.3 ns at 4,000 steps; 24.6 ns at 8,000 steps; 25.9 ns at 16,000 steps; 27.6 ns at 32,000 steps; 28.0 ns at 64,000 steps; 28.6 ns at 125,000 steps; 30.3 ns at 250,000 steps; 31.2 ns at 500,000 steps; 39.8 ns at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 12.0 ns at 4 steps; 8.06 ns at 8 steps; 5.98 ns at 16 steps; 4.79 ns at 32 steps; 4.18 ns at 64 steps; 3.84 ns at 125 steps; 3.62 ns at 250 steps; 3.59 ns at 500 steps; 3.76 ns at 1,000 steps; 3.79 ns at 2,000 steps; 3.92 ns at 4,000 steps; 4.02 ns at 8,000 steps; 4.45 ns at 16,000 steps; 4.53 ns at 32,000 steps; 16.8 ns at 64,000 steps; 5.04 ns at 125,000 steps; 6.85 ns at 250,000 steps; 7.03 ns at 500,000 steps; 8.02 ns at 1,000,000 steps; 9.47 ns at 2,000,000 steps; 10.5 ns at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 14.7 ns at 4 steps; 9.59 ns at 8 steps; 5.68 ns at 16 steps; 3.88 ns at 32 steps; 3.00 ns at 64 steps; 2.87 ns at 125 steps; 2.67 ns at 250 steps; 2.58 ns at 500 steps; 2.40 ns at 1,000 steps; 2.46 ns at 2,000 steps; 2.54 ns at 4,000 steps; 2.79 ns at 8,000 steps; 2.88 ns at 16,000 steps; 3.36 ns at 32,000 steps; 3.81 ns at 64,000 steps; 4.04 ns at 125,000 steps; 4.16 ns at 250,000 steps; 4.24 ns at 500,000 steps; 4.89 ns at 1,000,000 steps; 8.31 ns at 2,000,000 steps; 11.8 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 21.8 ns at 4 steps; 11.9 ns at 8 steps; 7.34 ns at 16 steps; 5.16 ns at 32 steps; 4.14 ns at 64 steps; 3.63 ns at 125 steps; 3.14 ns at 250 steps; 2.88 ns at 500 steps; 2.68 ns at 1,000 steps; 2.54 ns at 2,000 steps; 2.52 ns at 4,000 steps; 2.53 ns at 8,000 steps; 2.49 ns at 16,000 steps; 2.57 ns at 32,000 steps; 2.49 ns at 64,000 steps; 2.52 ns at 125,000 steps; 2.66 ns at 250,000 steps; 2.64 ns at 500,000 steps; 2.69 ns at 1,000,000 steps; 2.79 ns at 2,000,000 steps; 2.86 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 9.25 ns at 4 steps; 4.97 ns at 8 steps; 3.26 ns at 16 steps; 2.62 ns at 32 steps; 2.92 ns at 64 steps; 3.96 ns at 125 steps; 6.28 ns at 250 steps; 10.4 ns at 500 steps; 18.5 ns at 1,000 steps; 34.0 ns at 2,000 steps; 65.8 ns at 4,000 steps; 127 ns at 8,000 steps; 249 ns at 16,000 steps; 512 ns at 32,000 steps; 1.04 µs at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 19.6 ns at 4 steps; 10.9 ns at 8 steps; 6.99 ns at 16 steps; 5.10 ns at 32 steps; 4.36 ns at 64 steps; 4.43 ns at 125 steps; 4.43 ns at 250 steps; 4.27 ns at 500 steps; 4.34 ns at 1,000 steps; 4.32 ns at 2,000 steps; 4.39 ns at 4,000 steps; 4.42 ns at 8,000 steps; 4.44 ns at 16,000 steps; 4.43 ns at 32,000 steps; 4.47 ns at 64,000 steps; 4.47 ns at 125,000 steps; 4.47 ns at 250,000 steps; 4.44 ns at 500,000 steps; 4.50 ns at 1,000,000 steps; 4.69 ns at 2,000,000 steps; 5.66 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 26.0 ns at 4 steps; 14.2 ns at 8 steps; 8.92 ns at 16 steps; 6.57 ns at 32 steps; 6.12 ns at 64 steps; 7.89 ns at 125 steps; 18.7 ns at 250 steps; 26.9 ns at 500 steps; 32.1 ns at 1,000 steps; 37.9 ns at 2,000 steps; 43.7 ns at 4,000 steps; 49.8 ns at 8,000 steps; 55.0 ns at 16,000 steps; 61.8 ns at 32,000 steps; 65.6 ns at 64,000 steps; 71.3 ns at 125,000 steps; 77.5 ns at 250,000 steps; 82.3 ns at 500,000 steps; 90.7 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 61.5 ns at 4 steps; 35.5 ns at 8 steps; 22.8 ns at 16 steps; 16.7 ns at 32 steps; 11.7 ns at 64 steps; 10.3 ns at 125 steps; 9.07 ns at 250 steps; 8.34 ns at 500 steps; 8.62 ns at 1,000 steps; 8.69 ns at 2,000 steps; 8.98 ns at 4,000 steps; 9.07 ns at 8,000 steps; 9.20 ns at 16,000 steps; 9.83 ns at 32,000 steps; 9.89 ns at 64,000 steps; 10.4 ns at 125,000 steps; 11.2 ns at 250,000 steps; 11.9 ns at 500,000 steps; 12.6 ns at 1,000,000 steps; 13.5 ns at 2,000,000 steps; 14.6 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 4.61 ns at 4 steps; 2.45 ns at 8 steps; 2.59 ns at 16 steps; 4.02 ns at 32 steps; 4.46 ns at 64 steps; 4.16 ns at 125 steps; 3.85 ns at 250 steps; 3.73 ns at 500 steps; 3.75 ns at 1,000 steps; 3.81 ns at 2,000 steps; 3.82 ns at 4,000 steps; 4.15 ns at 8,000 steps; 3.84 ns at 16,000 steps; 3.45 ns at 32,000 steps; 3.00 ns at 64,000 steps; 3.03 ns at 125,000 steps; 3.20 ns at 250,000 steps; 3.15 ns at 500,000 steps; 3.21 ns at 1,000,000 steps; 3.33 ns at 2,000,000 steps; 3.36 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 42.6 ns at 4 steps; 33.7 ns at 8 steps; 33.5 ns at 16 steps; 33.2 ns at 32 steps; 33.0 ns at 64 steps; 31.3 ns at 125 steps; 58.4 ns at 250 steps; 47.9 ns at 500 steps; 49.4 ns at 1,000 steps; 45.0 ns at 2,000 steps; 42.8 ns at 4,000 steps; 38.7 ns at 8,000 steps; 43.4 ns at 16,000 steps; 44.3 ns at 32,000 steps; 46.0 ns at 64,000 steps; 44.1 ns at 125,000 steps; 41.6 ns at 250,000 steps; 44.4 ns at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 21.9 ns at 4 steps; 15.9 ns at 8 steps; 12.8 ns at 16 steps; 10.6 ns at 32 steps; 9.75 ns at 64 steps; 9.10 ns at 125 steps; 8.99 ns at 250 steps; 9.00 ns at 500 steps; 8.24 ns at 1,000 steps; 7.13 ns at 2,000 steps; 7.29 ns at 4,000 steps; 7.69 ns at 8,000 steps; 8.05 ns at 16,000 steps; 8.76 ns at 32,000 steps; 9.60 ns at 64,000 steps; 10.5 ns at 125,000 steps; 11.6 ns at 250,000 steps; 13.9 ns at 500,000 steps; 21.1 ns at 1,000,000 steps; 25.0 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 12.923 11.785 15.037
8 10.173 9.8163 18.002
16 12.341 12.092 12.686
32 18.68 18.301 19.952
64 31.877 29.834 34.303
125 45.854 44.841 55.788
250 74.846 71.839 101.74
500 131.69 120.35 149.74
1000 242.96 220.48 326.45
2000 420.04 394.56 550.17
4000 820.73 742.65 877.07
8000 1504.7 1455.9 1575.4
16000 2843.2 2701 2924.4


4 11.514 10.565 14.464
8 8.4513 8.2012 10.187
16 9.2675 8.9707 11.702
32 9.1836 8.9707 10.331
64 10.68 10.561 12.118
125 14.157 13.89 14.253
250 20.441 20.172 20.755
500 34.347 33.998 35.02
1000 61.297 60.739 62.837
2000 107.64 106.45 109.4
4000 197.49 194.62 201.4
8000 375.43 373.45 381.86
16000 730.99 728.01 739.25
32000 1438.7 1430.6 1544.8


4 20.344 19.893 23.757
8 14.371 14.139 15.59
16 12.659 12.628 14.11
32 14.504 14.291 15.41
64 15.222 15.01 15.451
125 15.312 15.227 15.527
250 16.986 16.75 17.232
500 18.122 17.776 18.715
1000 20.216 19.497 20.403
2000 21.779 21.264 23.317
4000 23.263 22.968 24.559
8000 24.584 23.893 24.805
16000 25.875 25.189 26.006
32000 27.595 26.447 29.957
64000 28.045 27.47 29.039
125000 28.597 28.345 28.687
250000 30.33 30.122 31.041
500000 31.247 30.637 31.805
1000000 39.754 37.716 45.446


4 12.023 11.524 15.395
8 8.0602 7.7454 11.737
16 5.9782 5.8474 7.3689
32 4.7866 4.7068 4.9244
64 4.1753 4.1377 4.3644
125 3.8397 3.8084 4.1684
250 3.6236 3.5867 3.6814
500 3.5893 3.5504 3.6456
1000 3.7633 3.6644 3.9268
2000 3.7899 3.7339 3.8867
4000 3.9158 3.876 4.0608
8000 4.0236 3.9661 4.3031
16000 4.4508 4.4031 4.8396
32000 4.5283 4.3668 4.6321
64000 16.792 7.956 25.804
125000 5.0362 4.937 5.35
250000 6.847 5.1406 7.0154
500000 7.0323 6.2611 8.707
1000000 8.0165 7.5388 8.9389
2000000 9.4729 9.0997 9.8081
4000000 10.452 9.7608 30.793


4 14.722 14.418 18.465
8 9.5937 9.2266 11.275
16 5.6824 5.5745 6.7424
32 3.8754 3.7657 4.4633
64 2.9994 2.9587 3.0607
125 2.8719 2.8397 2.9468
250 2.6722 2.6487 2.7464
500 2.5777 2.5517 2.6249
1000 2.4032 2.3763 2.4866
2000 2.4621 2.4427 2.4859
4000 2.5388 2.5241 2.5842
8000 2.7865 2.7608 3.0363
16000 2.8829 2.8353 2.9549
32000 3.363 3.1559 4.8923
64000 3.8103 3.751 4.0567
125000 4.0378 3.9859 4.5154
250000 4.1608 4.1123 4.2208
500000 4.2413 4.1827 4.383
1000000 4.8852 4.5372 5.8547
2000000 8.305 7.407 9.1098
4000000 11.784 11.297 12.582


4 21.796 20.198 25.368
8 11.904 11.374 14.297
16 7.3437 7.2201 8.524
32 5.1602 5.086 5.4198
64 4.1393 4.1046 4.2054
125 3.6312 3.5504 3.6582
250 3.1371 3.0977 3.1834
500 2.876 2.8265 2.9104
1000 2.6776 2.6438 2.7264
2000 2.536 2.5078 2.5999
4000 2.5244 2.5035 2.5742
8000 2.5287 2.508 2.5883
16000 2.4878 2.464 2.5517
32000 2.5674 2.5195 2.8203
64000 2.4939 2.4657 2.742
125000 2.5175 2.4826 2.6988
250000 2.6556 2.6063 2.6962
500000 2.6418 2.5906 2.6888
1000000 2.6865 2.6132 2.9743
2000000 2.7886 2.7317 2.8195
4000000 2.8593 2.8145 3.0915


4 9.2489 7.9988 10.221
8 4.9669 4.7877 6.0277
16 3.2616 3.1607 3.8785
32 2.6197 2.5762 3.1357
64 2.9192 2.8866 3.0583
125 3.9562 3.9374 4.0275
250 6.2812 6.2455 6.9543
500 10.415 10.257 10.774
1000 18.533 17.933 31.434
2000 34.028 33.808 34.455
4000 65.763 64.919 69.376
8000 126.99 125.39 131.37
16000 249.49 246.77 254
32000 511.75 502.29 926.75
64000 1036.1 1017.6 1065.2


4 19.575 19.251 21.034
8 10.891 10.687 19.205
16 6.9864 6.9166 7.6745
32 5.1005 5.0666 5.311
64 4.3591 4.3325 4.3889
125 4.4321 4.4001 4.4847
250 4.4333 4.3594 4.5235
500 4.2664 4.2317 4.3037
1000 4.3378 4.2799 6.6312
2000 4.3181 4.2724 4.3688
4000 4.3879 4.3431 4.4746
8000 4.4248 4.3751 4.5041
16000 4.4414 4.3964 4.4878
32000 4.4316 4.3832 4.6093
64000 4.4716 4.4026 4.618
125000 4.4717 4.3392 4.5705
250000 4.4709 4.441 4.4948
500000 4.445 4.4098 4.4819
1000000 4.4956 4.4183 4.5493
2000000 4.6912 4.5391 4.7645
4000000 5.6567 5.5556 5.906


4 26.044 25.001 32.05
8 14.209 13.994 15.505
16 8.9176 8.8257 9.3832
32 6.5691 6.4928 6.7018
64 6.1206 6.0588 6.1685
125 7.8884 7.6913 8.067
250 18.717 17.197 20.167
500 26.894 26.59 27.168
1000 32.148 31.629 33.68
2000 37.887 37.225 38.798
4000 43.671 42.626 44.753
8000 49.834 48.676 50.722
16000 54.967 53.232 56.028
32000 61.773 60.158 63.608
64000 65.613 65.262 68.445
125000 71.283 70.768 75.255
250000 77.526 76.872 78.671
500000 82.348 81.631 84.619
1000000 90.741 89.904 100.9


4 61.51 58.098 65.649
8 35.453 33.798 35.791
16 22.832 22.613 24.184
32 16.692 16.219 16.952
64 11.694 11.338 11.931
125 10.336 10.031 10.481
250 9.0711 9.0053 9.403
500 8.3444 8.2162 8.4578
1000 8.6196 8.5136 8.752
2000 8.6903 8.5078 8.769
4000 8.9797 8.8384 9.3018
8000 9.0711 8.834 9.6387
16000 9.1971 9.1559 9.2887
32000 9.8275 9.6534 10.107
64000 9.8908 9.7882 10.652
125000 10.39 10.35 10.512
250000 11.204 11.093 11.253
500000 11.855 11.839 12.037
1000000 12.59 12.301 14.224
2000000 13.464 12.875 13.986
4000000 14.624 14.358 15.063


4 4.6065 4.0598 5.3352
8 2.447 2.3793 2.7517
16 2.5932 2.5517 2.7375
32 4.0234 3.9136 4.4989
64 4.4574 4.3982 4.6211
125 4.1603 4.1158 4.2004
250 3.8494 3.8247 3.8961
500 3.7264 3.7057 3.8278
1000 3.7455 3.7214 3.8478
2000 3.809 3.7764 3.9424
4000 3.8156 3.7733 3.8879
8000 4.1521 4.0177 4.2417
16000 3.8359 3.7924 4.1196
32000 3.4513 3.4042 3.5696
64000 3.0048 2.9783 3.5889
125000 3.0302 2.9862 3.1035
250000 3.1996 3.1747 3.2328
500000 3.1515 3.1083 3.2302
1000000 3.2097 3.1596 3.4245
2000000 3.3253 3.271 3.4301
4000000 3.3637 3.342 3.4781


4 42.611 39.587 55.591
8 33.737 32.798 39.774
16 33.476 32.111 45.424
32 33.227 32.539 40.437
64 32.951 32.325 34.039
125 31.334 30.938 32.511
250 58.383 57.286 61.593
500 47.858 46.33 49.623
1000 49.401 48.374 51.851
2000 44.984 42.65 46.159
4000 42.811 41.186 45.43
8000 38.656 36.102 44.142
16000 43.361 40.711 46.347
32000 44.301 40.511 68.772
64000 45.998 45.543 47.929
125000 44.123 43.393 46.256
250000 41.589 41.082 43.382
500000 44.382 42.561 52.465


4 21.873 21.807 22.191
8 15.898 15.861 16.46
16 12.833 12.808 12.901
32 10.614 10.588 10.636
64 9.7515 9.6966 9.7745
125 9.101 9.0718 9.1324
250 8.9939 8.9431 9.079
500 9.0001 8.9568 9.0377
1000 8.2358 8.1984 8.4484
2000 7.1309 7.0376 7.2524
4000 7.2896 7.2129 7.429
8000 7.6885 7.6137 7.8673
16000 8.0545 7.9801 8.7693
32000 8.7588 8.6086 12.546
64000 9.6027 9.0158 9.833
125000 10.492 10.085 10.923
250000 11.577 11.067 11.803
500000 13.857 13.297 15.445
1000000 21.115 18.298 23.748
2000000 25.037 23.366 28.602


4 9.2489 7.9988 10.221
8 4.9669 4.7877 6.0277
16 3.2616 3.1607 3.8785
32 2.6197 2.5762 3.1357
64 2.9192 2.8866 3.0583
125 2.8719 2.8397 2.9468
250 2.6722 2.6487 2.7464
500 2.5777 2.5517 2.6249
1000 2.4032 2.3763 2.4866
2000 2.4621 2.4427 2.4859
4000 2.5244 2.5035 2.5742
8000 2.5287 2.508 2.5883
16000 2.4878 2.464 2.5517
32000 2.5674 2.5195 2.8203
64000 2.4939 2.4657 2.742
125000 2.5175 2.4826 2.6988
250000 2.6556 2.6063 2.6962
500000 2.6418 2.5906 2.6888
1000000 2.6865 2.6132 2.9743
2000000 2.7886 2.7317 2.8195
4000000 2.8593 2.8145 3.0915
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
