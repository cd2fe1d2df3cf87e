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
set label "tiles takes 3.00 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "2.50 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042turns\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(188.8) to screen x(193.0), y(188.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(188.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(161.7) to screen x(193.0), y(161.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(161.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(134.5) to screen x(193.0), y(134.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(134.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(188.8) to screen x(324.0), y(188.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(161.7) to screen x(324.0), y(161.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(134.5) to screen x(324.0), y(134.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(188.8) to screen x(455.0), y(188.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(161.7) to screen x(455.0), y(161.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(134.5) to screen x(455.0), y(134.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(188.8) to screen x(586.0), y(188.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(161.7) to screen x(586.0), y(161.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(134.5) to screen x(586.0), y(134.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(337.3) to screen x(193.0), y(337.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(337.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(310.2) to screen x(193.0), y(310.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(310.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(283.0) to screen x(193.0), y(283.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(283.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(337.3) to screen x(324.0), y(337.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(310.2) to screen x(324.0), y(310.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(283.0) to screen x(324.0), y(283.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(337.3) to screen x(455.0), y(337.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(310.2) to screen x(455.0), y(310.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(283.0) to screen x(455.0), y(283.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(337.3) to screen x(586.0), y(337.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(310.2) to screen x(586.0), y(310.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(283.0) to screen x(586.0), y(283.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(485.8) to screen x(193.0), y(485.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(485.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(458.7) to screen x(193.0), y(458.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(458.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(431.5) to screen x(193.0), y(431.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(431.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(485.8) to screen x(324.0), y(485.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(458.7) to screen x(324.0), y(458.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(431.5) to screen x(324.0), y(431.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(485.8) to screen x(455.0), y(485.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(458.7) to screen x(455.0), y(458.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(431.5) to screen x(455.0), y(431.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(485.8) to screen x(586.0), y(485.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(458.7) to screen x(586.0), y(458.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(431.5) to screen x(586.0), y(431.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(634.3) to screen x(193.0), y(634.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(634.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(607.2) to screen x(193.0), y(607.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(607.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(580.0) to screen x(193.0), y(580.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(580.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.467734216e+00:4.588847968e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 14.2 ns at 4 steps; 10.7 ns at 8 steps; 12.4 ns at 16 steps; 19.4 ns at 32 steps; 32.4 ns at 64 steps; 48.8 ns at 125 steps; 84.7 ns at 250 steps; 143 ns at 500 steps; 273 ns at 1,000 steps; 473 ns at 2,000 steps; 846 ns at 4,000 steps; 1.71 µs at 8,000 steps; 2.80 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 13.1 ns at 4 steps; 9.30 ns at 8 steps; 10.3 ns at 16 steps; 10.2 ns at 32 steps; 11.0 ns at 64 steps; 14.2 ns at 125 steps; 21.4 ns at 250 steps; 34.3 ns at 500 steps; 60.8 ns at 1,000 steps; 108 ns at 2,000 steps; 198 ns at 4,000 steps; 378 ns at 8,000 steps; 733 ns at 16,000 steps; 1.48 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 23.7 ns at 4 steps; 15.3 ns at 8 steps; 13.0 ns at 16 steps; 14.6 ns at 32 steps; 15.2 ns at 64 steps; 15.5 ns at 125 steps; 17.3 ns at 250 steps; 18.5 ns at 500 steps; 19.9 ns at 1,000 steps; 22.1 ns at 2,000 steps; 23.3 ns at 4,000 steps; 25.0 ns at 8,000 steps; 26.2 ns at 16,000 steps; 26.9 ns at 32,000 steps; 28.8 ns at 64,000 steps; 29.6 ns at 125,000 steps; 31.0 ns at 250,000 steps; 32.9 ns at 500,000 steps; 42.0 ns at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 14.9 ns at 4 steps; 8.69 ns at 8 steps; 6.20 ns at 16 steps; 4.93 ns at 32 steps; 4.31 ns at 64 steps; 3.94 ns at 125 steps; 3.85 ns at 250 steps; 3.61 ns at 500 steps; 3.70 ns at 1,000 steps; 3.87 ns at 2,000 steps; 3.97 ns at 4,000 steps; 4.66 ns at 8,000 steps; 4.55 ns at 16,000 steps; 4.86 ns at 32,000 steps; 5.36 ns at 64,000 steps; 5.10 ns at 125,000 steps; 6.31 ns at 250,000 steps; 6.65 ns at 500,000 steps; 8.61 ns at 1,000,000 steps; 9.01 ns at 2,000,000 steps; 10.3 ns at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 17.9 ns at 4 steps; 10.6 ns at 8 steps; 6.47 ns at 16 steps; 4.01 ns at 32 steps; 3.19 ns at 64 steps; 2.96 ns at 125 steps; 2.75 ns at 250 steps; 2.60 ns at 500 steps; 2.41 ns at 1,000 steps; 2.52 ns at 2,000 steps; 2.59 ns at 4,000 steps; 2.81 ns at 8,000 steps; 2.96 ns at 16,000 steps; 3.37 ns at 32,000 steps; 3.98 ns at 64,000 steps; 4.02 ns at 125,000 steps; 4.25 ns at 250,000 steps; 4.46 ns at 500,000 steps; 5.67 ns at 1,000,000 steps; 9.97 ns at 2,000,000 steps; 12.9 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 25.1 ns at 4 steps; 13.2 ns at 8 steps; 7.88 ns at 16 steps; 5.48 ns at 32 steps; 4.22 ns at 64 steps; 3.69 ns at 125 steps; 3.21 ns at 250 steps; 2.88 ns at 500 steps; 2.66 ns at 1,000 steps; 2.59 ns at 2,000 steps; 2.55 ns at 4,000 steps; 2.52 ns at 8,000 steps; 2.55 ns at 16,000 steps; 2.55 ns at 32,000 steps; 2.50 ns at 64,000 steps; 2.63 ns at 125,000 steps; 2.69 ns at 250,000 steps; 2.66 ns at 500,000 steps; 2.79 ns at 1,000,000 steps; 2.89 ns at 2,000,000 steps; 3.00 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 10.3 ns at 4 steps; 5.47 ns at 8 steps; 3.60 ns at 16 steps; 3.04 ns at 32 steps; 3.06 ns at 64 steps; 4.35 ns at 125 steps; 6.57 ns at 250 steps; 10.7 ns at 500 steps; 18.7 ns at 1,000 steps; 34.9 ns at 2,000 steps; 66.4 ns at 4,000 steps; 129 ns at 8,000 steps; 255 ns at 16,000 steps; 512 ns at 32,000 steps; 1.06 µs at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 21.3 ns at 4 steps; 10.8 ns at 8 steps; 7.12 ns at 16 steps; 5.27 ns at 32 steps; 4.40 ns at 64 steps; 4.44 ns at 125 steps; 4.43 ns at 250 steps; 4.35 ns at 500 steps; 4.34 ns at 1,000 steps; 4.34 ns at 2,000 steps; 4.40 ns at 4,000 steps; 4.41 ns at 8,000 steps; 4.44 ns at 16,000 steps; 4.49 ns at 32,000 steps; 4.54 ns at 64,000 steps; 4.56 ns at 125,000 steps; 4.50 ns at 250,000 steps; 4.57 ns at 500,000 steps; 4.63 ns at 1,000,000 steps; 4.86 ns at 2,000,000 steps; 5.89 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 28.1 ns at 4 steps; 14.9 ns at 8 steps; 9.04 ns at 16 steps; 6.59 ns at 32 steps; 6.12 ns at 64 steps; 7.74 ns at 125 steps; 19.2 ns at 250 steps; 27.4 ns at 500 steps; 32.2 ns at 1,000 steps; 38.2 ns at 2,000 steps; 43.5 ns at 4,000 steps; 50.0 ns at 8,000 steps; 56.7 ns at 16,000 steps; 61.6 ns at 32,000 steps; 67.1 ns at 64,000 steps; 73.2 ns at 125,000 steps; 78.6 ns at 250,000 steps; 84.8 ns at 500,000 steps; 93.1 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 61.5 ns at 4 steps; 35.6 ns at 8 steps; 23.0 ns at 16 steps; 16.7 ns at 32 steps; 11.7 ns at 64 steps; 10.3 ns at 125 steps; 9.23 ns at 250 steps; 8.44 ns at 500 steps; 8.62 ns at 1,000 steps; 8.77 ns at 2,000 steps; 8.95 ns at 4,000 steps; 9.21 ns at 8,000 steps; 9.47 ns at 16,000 steps; 9.91 ns at 32,000 steps; 10.1 ns at 64,000 steps; 10.8 ns at 125,000 steps; 11.7 ns at 250,000 steps; 12.1 ns at 500,000 steps; 13.2 ns at 1,000,000 steps; 14.7 ns at 2,000,000 steps; 16.1 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 5.11 ns at 4 steps; 2.59 ns at 8 steps; 2.63 ns at 16 steps; 4.07 ns at 32 steps; 4.55 ns at 64 steps; 4.26 ns at 125 steps; 3.98 ns at 250 steps; 3.78 ns at 500 steps; 3.75 ns at 1,000 steps; 3.83 ns at 2,000 steps; 3.83 ns at 4,000 steps; 4.03 ns at 8,000 steps; 4.90 ns at 16,000 steps; 5.03 ns at 32,000 steps; 3.10 ns at 64,000 steps; 3.13 ns at 125,000 steps; 3.21 ns at 250,000 steps; 3.20 ns at 500,000 steps; 3.32 ns at 1,000,000 steps; 3.44 ns at 2,000,000 steps; 3.53 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 46.2 ns at 4 steps; 36.0 ns at 8 steps; 37.6 ns at 16 steps; 36.6 ns at 32 steps; 35.2 ns at 64 steps; 32.7 ns at 125 steps; 61.1 ns at 250 steps; 49.7 ns at 500 steps; 49.2 ns at 1,000 steps; 45.6 ns at 2,000 steps; 43.8 ns at 4,000 steps; 38.7 ns at 8,000 steps; 42.7 ns at 16,000 steps; 44.7 ns at 32,000 steps; 45.4 ns at 64,000 steps; 44.0 ns at 125,000 steps; 44.1 ns at 250,000 steps; 54.0 ns at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 21.8 ns at 4 steps; 15.9 ns at 8 steps; 12.9 ns at 16 steps; 10.7 ns at 32 steps; 9.74 ns at 64 steps; 9.10 ns at 125 steps; 9.04 ns at 250 steps; 9.03 ns at 500 steps; 8.21 ns at 1,000 steps; 7.17 ns at 2,000 steps; 7.40 ns at 4,000 steps; 7.71 ns at 8,000 steps; 8.09 ns at 16,000 steps; 8.69 ns at 32,000 steps; 9.73 ns at 64,000 steps; 10.7 ns at 125,000 steps; 11.7 ns at 250,000 steps; 15.0 ns at 500,000 steps; 22.1 ns at 1,000,000 steps; 30.4 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 14.192 11.832 16.11
8 10.666 10.046 12.451
16 12.388 12.211 20.972
32 19.4 18.599 22.416
64 32.405 30.107 37.018
125 48.784 45.407 60.054
250 84.666 72.857 109.31
500 142.56 118.65 175.85
1000 273.04 213.66 326.09
2000 473.01 392.31 562.81
4000 845.84 799.08 973.49
8000 1706 1498.5 2964.5
16000 2799.6 2685.7 3151.7


4 13.119 11.257 14.551
8 9.2981 8.5069 11.478
16 10.324 9.3944 11.762
32 10.214 8.9956 11.396
64 10.968 10.645 11.515
125 14.241 13.983 15.147
250 21.417 20.424 39.873
500 34.264 33.778 37.121
1000 60.772 59.607 62.852
2000 107.84 106.6 112.49
4000 197.65 197.23 200.57
8000 377.65 372.97 385.34
16000 732.92 728.37 752.72
32000 1478 1433 2031


4 23.704 21.899 25.982
8 15.299 14.714 17.663
16 13.005 12.772 14.421
32 14.624 14.488 15.621
64 15.206 15.106 15.423
125 15.511 15.34 16.64
250 17.316 16.788 23.813
500 18.455 17.955 20.652
1000 19.855 19.619 20.191
2000 22.07 21.52 26.715
4000 23.334 22.664 24.239
8000 25.04 23.991 25.919
16000 26.16 25.381 28.713
32000 26.899 26.281 30.002
64000 28.816 27.385 37.201
125000 29.563 28.431 30.65
250000 31.016 30.056 31.802
500000 32.905 31.825 36.635
1000000 42.016 38.417 45.752


4 14.857 12.852 16.686
8 8.6897 7.7969 10.061
16 6.1997 5.9686 7.0827
32 4.9277 4.767 5.2366
64 4.3087 4.1878 4.9486
125 3.9405 3.8359 4.1077
250 3.8503 3.6099 5.561
500 3.613 3.5548 3.6781
1000 3.7048 3.6562 3.764
2000 3.8688 3.7965 4.0432
4000 3.9747 3.8967 4.1578
8000 4.659 4.1045 7.747
16000 4.5538 4.2557 6.5008
32000 4.8569 4.3773 16.411
64000 5.3558 4.5862 12.195
125000 5.0984 4.394 9.1303
250000 6.3086 4.5718 12.501
500000 6.6456 6.0299 8.6661
1000000 8.6079 6.6047 48.071
2000000 9.0141 8.3311 10.606
4000000 10.267 7.6086 25.585


4 17.9 15.297 19.609
8 10.595 9.4158 11.886
16 6.4655 5.6183 9.5739
32 4.0061 3.8306 4.9568
64 3.191 3.0569 3.2881
125 2.9568 2.8816 3.3149
250 2.7476 2.6869 3.1139
500 2.598 2.5354 2.9242
1000 2.4058 2.3751 2.5141
2000 2.5166 2.4703 3.7107
4000 2.5871 2.5398 2.8009
8000 2.8141 2.6875 2.9535
16000 2.9597 2.8801 3.2243
32000 3.3668 3.2477 3.6387
64000 3.9824 3.78 4.7865
125000 4.0166 3.9135 5.2349
250000 4.2549 4.1519 4.5104
500000 4.4554 4.217 4.8022
1000000 5.6741 5.0402 6.2631
2000000 9.9652 7.8367 12.052
4000000 12.949 12.313 15.304


4 25.051 21.489 30.109
8 13.238 11.524 15.757
16 7.8809 7.2582 8.9461
32 5.4783 5.1453 5.8399
64 4.2157 4.1102 4.6005
125 3.6907 3.6175 3.8823
250 3.2063 3.1446 3.5016
500 2.8826 2.8453 3.2029
1000 2.6631 2.6018 2.7289
2000 2.5939 2.5398 2.6506
4000 2.5492 2.4947 2.5955
8000 2.5223 2.4514 2.6199
16000 2.546 2.4859 2.7239
32000 2.5503 2.4983 2.6695
64000 2.4951 2.4501 3.7511
125000 2.6251 2.4867 3.3869
250000 2.6906 2.5943 3.0706
500000 2.6642 2.5773 2.8511
1000000 2.7892 2.6536 3.1265
2000000 2.8851 2.7099 3.0702
4000000 3.0015 2.8577 3.1797


4 10.278 9.1502 11.364
8 5.4675 4.7408 6.5201
16 3.5953 3.2397 5.2716
32 3.042 2.6336 3.1871
64 3.0614 2.9286 3.4457
125 4.3528 3.9581 4.7232
250 6.568 6.2542 11.415
500 10.665 10.53 12.659
1000 18.691 18.366 19.695
2000 34.875 34.146 40.865
4000 66.374 64.56 70.983
8000 129.39 125.73 133.38
16000 255 249.51 258.24
32000 511.56 502.15 534.77
64000 1059.5 1038.3 1095.1


4 21.315 19.35 30.431
8 10.849 10.725 12.791
16 7.1217 6.9011 8.4813
32 5.2719 5.1192 5.6986
64 4.4011 4.3288 4.7113
125 4.4417 4.4039 4.8372
250 4.4308 4.3262 7.4089
500 4.3519 4.2944 4.6994
1000 4.3369 4.2711 4.4521
2000 4.3418 4.2981 6.5473
4000 4.4011 4.3312 4.5579
8000 4.4077 4.3262 4.5673
16000 4.4377 4.3487 5.0501
32000 4.4912 4.3535 4.7733
64000 4.5386 4.3488 4.9158
125000 4.5606 4.3982 6.1343
250000 4.4952 4.4491 4.72
500000 4.5701 4.4151 4.8209
1000000 4.6323 4.4682 5.115
2000000 4.8628 4.6658 5.1834
4000000 5.8948 5.6602 6.2599


4 28.057 25.368 33.158
8 14.906 14.112 18.117
16 9.0379 8.8599 9.9767
32 6.5939 6.5261 7.3109
64 6.1246 6.0964 6.1646
125 7.7372 7.5009 7.9168
250 19.203 18.017 20.249
500 27.434 26.567 28.344
1000 32.161 31.471 33.035
2000 38.157 37.475 40.274
4000 43.524 42.639 45.229
8000 49.993 48.939 51.523
16000 56.691 54.161 60.924
32000 61.563 59.649 63.905
64000 67.109 64.691 70.835
125000 73.164 71.298 95.728
250000 78.58 77.244 81.012
500000 84.836 83.117 90.125
1000000 93.083 90.907 105.57


4 61.503 59.861 69.596
8 35.6 34.606 38.007
16 22.98 22.805 26.288
32 16.698 16.362 17.531
64 11.74 11.622 11.965
125 10.3 10.164 10.642
250 9.2285 8.9619 9.7058
500 8.437 8.2894 8.6249
1000 8.6218 8.4753 8.8905
2000 8.7728 8.536 9.0576
4000 8.949 8.7898 9.201
8000 9.212 8.95 9.3813
16000 9.4672 9.0899 10.979
32000 9.9077 9.3854 10.885
64000 10.053 9.6149 11.567
125000 10.845 10.332 13.006
250000 11.724 10.72 12.306
500000 12.055 11.495 14.214
1000000 13.239 12.537 15.952
2000000 14.687 13.608 16.771
4000000 16.085 15.256 17.263


4 5.1088 4.7862 6.2128
8 2.5903 2.3755 2.9198
16 2.628 2.5574 2.757
32 4.0716 3.9906 4.2295
64 4.5482 4.4434 4.9299
125 4.2633 4.1697 4.3701
250 3.9765 3.8122 4.8848
500 3.7828 3.7195 3.8986
1000 3.7537 3.7233 3.7859
2000 3.835 3.7164 3.9888
4000 3.8316 3.7119 3.9656
8000 4.0335 3.8731 4.151
16000 4.9037 3.7921 5.6429
32000 5.0271 3.1673 5.8878
64000 3.1031 2.9607 3.3976
125000 3.1284 3.0394 3.2726
250000 3.2073 3.1487 3.6232
500000 3.2014 3.1285 3.4089
1000000 3.3244 3.1906 3.6583
2000000 3.4432 3.2773 3.6676
4000000 3.5335 3.4177 3.7165


4 46.186 40.991 55.9
8 35.98 33.344 46.547
16 37.618 32.313 61.173
32 36.603 33.248 47.79
64 35.158 33.71 39.394
125 32.696 31.499 35.707
250 61.062 57.517 66.315
500 49.674 47.198 53.307
1000 49.199 47.923 54.762
2000 45.572 44.123 49.618
4000 43.835 42.387 46.693
8000 38.731 38.09 43.276
16000 42.746 39.89 59.156
32000 44.732 42.278 48.955
64000 45.365 43.04 71.421
125000 43.995 42.4 47.668
250000 44.102 38.587 51.058
500000 53.97 44.793 61.641


4 21.833 21.756 24.306
8 15.862 15.83 17.644
16 12.9 12.807 15.366
32 10.66 10.593 11.998
64 9.7447 9.6828 9.8722
125 9.1027 9.075 9.2586
250 9.0362 8.9855 9.1888
500 9.0292 8.9512 9.0987
1000 8.2076 8.1129 8.3475
2000 7.17 7.0901 7.3619
4000 7.3963 7.2774 7.4703
8000 7.7139 7.6487 8.0664
16000 8.089 7.9174 10.688
32000 8.6866 8.5016 9.4721
64000 9.7347 9.3031 14.02
125000 10.67 10.439 11.023
250000 11.717 11.312 12.773
500000 14.97 13.361 17.592
1000000 22.108 19.308 28.78
2000000 30.375 23.852 35.107


4 10.278 9.1502 11.364
8 5.4675 4.7408 6.5201
16 3.5953 3.2397 5.2716
32 3.042 2.6336 3.1871
64 3.0614 2.9286 3.4457
125 2.9568 2.8816 3.3149
250 2.7476 2.6869 3.1139
500 2.598 2.5354 2.9242
1000 2.4058 2.3751 2.5141
2000 2.5166 2.4703 3.7107
4000 2.5492 2.4947 2.5955
8000 2.5223 2.4514 2.6199
16000 2.546 2.4859 2.7239
32000 2.5503 2.4983 2.6695
64000 2.4951 2.4501 3.7511
125000 2.6251 2.4867 3.3869
250000 2.6906 2.5943 3.0706
500000 2.6642 2.5773 2.8511
1000000 2.7892 2.6536 3.1265
2000000 2.8851 2.7099 3.0702
4000000 3.0015 2.8577 3.1797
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
