# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 734.000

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
set label "tiles is fastest or tied from about 2,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042turns\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(185.2) to screen x(193.0), y(185.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(185.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(160.3) to screen x(193.0), y(160.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(160.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(135.4) to screen x(193.0), y(135.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(135.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(110.5) to screen x(193.0), y(110.5) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(110.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(185.2) to screen x(324.0), y(185.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(160.3) to screen x(324.0), y(160.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(135.4) to screen x(324.0), y(135.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(110.5) to screen x(324.0), y(110.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(185.2) to screen x(455.0), y(185.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(160.3) to screen x(455.0), y(160.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(135.4) to screen x(455.0), y(135.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(110.5) to screen x(455.0), y(110.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(185.2) to screen x(586.0), y(185.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(160.3) to screen x(586.0), y(160.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(135.4) to screen x(586.0), y(135.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(110.5) to screen x(586.0), y(110.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(333.7) to screen x(193.0), y(333.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(333.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(308.8) to screen x(193.0), y(308.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(308.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(283.9) to screen x(193.0), y(283.9) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(283.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(259.0) to screen x(193.0), y(259.0) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(259.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(333.7) to screen x(324.0), y(333.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(308.8) to screen x(324.0), y(308.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(283.9) to screen x(324.0), y(283.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(259.0) to screen x(324.0), y(259.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(333.7) to screen x(455.0), y(333.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(308.8) to screen x(455.0), y(308.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(283.9) to screen x(455.0), y(283.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(259.0) to screen x(455.0), y(259.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(333.7) to screen x(586.0), y(333.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(308.8) to screen x(586.0), y(308.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(283.9) to screen x(586.0), y(283.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(259.0) to screen x(586.0), y(259.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(482.2) to screen x(193.0), y(482.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(482.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(457.3) to screen x(193.0), y(457.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(457.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(432.4) to screen x(193.0), y(432.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(432.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(407.5) to screen x(193.0), y(407.5) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(407.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(482.2) to screen x(324.0), y(482.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(457.3) to screen x(324.0), y(457.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(432.4) to screen x(324.0), y(432.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(407.5) to screen x(324.0), y(407.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(482.2) to screen x(455.0), y(482.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(457.3) to screen x(455.0), y(457.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(432.4) to screen x(455.0), y(432.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(407.5) to screen x(455.0), y(407.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(482.2) to screen x(586.0), y(482.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(457.3) to screen x(586.0), y(457.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(432.4) to screen x(586.0), y(432.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(407.5) to screen x(586.0), y(407.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(630.7) to screen x(193.0), y(630.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(630.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(605.8) to screen x(193.0), y(605.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(605.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(580.9) to screen x(193.0), y(580.9) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(580.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(556.0) to screen x(193.0), y(556.0) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(556.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [6.265568402e+00:2.668524445e+08]
$panels << END
78.0 193.0 92.8 187.8
209.0 324.0 92.8 187.8
340.0 455.0 92.8 187.8
471.0 586.0 92.8 187.8
78.0 193.0 241.2 336.2
209.0 324.0 241.2 336.2
340.0 455.0 241.2 336.2
471.0 586.0 241.2 336.2
78.0 193.0 389.8 484.8
209.0 324.0 389.8 484.8
340.0 455.0 389.8 484.8
471.0 586.0 389.8 484.8
78.0 193.0 538.2 633.2
END
Colour[1] = colour(0); Tip[1] = "pairwise: 51.7 ns at 4 steps; 81.4 ns at 8 steps; 197 ns at 16 steps; 598 ns at 32 steps; 2.04 µs at 64 steps; 5.73 µs at 125 steps; 18.7 µs at 250 steps; 65.8 µs at 500 steps; 243 µs at 1,000 steps; 840 µs at 2,000 steps; 3.28 ms at 4,000 steps; 12.0 ms at 8,000 steps; 45.5 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 46.1 ns at 4 steps; 67.6 ns at 8 steps; 148 ns at 16 steps; 294 ns at 32 steps; 684 ns at 64 steps; 1.77 µs at 125 steps; 5.11 µs at 250 steps; 17.2 µs at 500 steps; 61.3 µs at 1,000 steps; 215 µs at 2,000 steps; 790 µs at 4,000 steps; 3.00 ms at 8,000 steps; 11.7 ms at 16,000 steps; 46.0 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 81.4 ns at 4 steps; 115 ns at 8 steps; 203 ns at 16 steps; 464 ns at 32 steps; 974 ns at 64 steps; 1.91 µs at 125 steps; 4.25 µs at 250 steps; 9.06 µs at 500 steps; 20.2 µs at 1,000 steps; 43.6 µs at 2,000 steps; 93.1 µs at 4,000 steps; 197 µs at 8,000 steps; 414 µs at 16,000 steps; 883 µs at 32,000 steps; 1.79 ms at 64,000 steps; 3.57 ms at 125,000 steps; 7.58 ms at 250,000 steps; 15.6 ms at 500,000 steps; 39.8 ms at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 48.1 ns at 4 steps; 64.5 ns at 8 steps; 95.7 ns at 16 steps; 153 ns at 32 steps; 267 ns at 64 steps; 480 ns at 125 steps; 906 ns at 250 steps; 1.79 µs at 500 steps; 3.76 µs at 1,000 steps; 7.58 µs at 2,000 steps; 15.7 µs at 4,000 steps; 32.2 µs at 8,000 steps; 71.2 µs at 16,000 steps; 145 µs at 32,000 steps; 1.07 ms at 64,000 steps; 630 µs at 125,000 steps; 1.71 ms at 250,000 steps; 3.52 ms at 500,000 steps; 8.02 ms at 1,000,000 steps; 18.9 ms at 2,000,000 steps; 41.8 ms at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 58.9 ns at 4 steps; 76.7 ns at 8 steps; 90.9 ns at 16 steps; 124 ns at 32 steps; 192 ns at 64 steps; 359 ns at 125 steps; 668 ns at 250 steps; 1.29 µs at 500 steps; 2.40 µs at 1,000 steps; 4.92 µs at 2,000 steps; 10.2 µs at 4,000 steps; 22.3 µs at 8,000 steps; 46.1 µs at 16,000 steps; 108 µs at 32,000 steps; 244 µs at 64,000 steps; 505 µs at 125,000 steps; 1.04 ms at 250,000 steps; 2.12 ms at 500,000 steps; 4.89 ms at 1,000,000 steps; 16.6 ms at 2,000,000 steps; 47.1 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 87.2 ns at 4 steps; 95.2 ns at 8 steps; 117 ns at 16 steps; 165 ns at 32 steps; 265 ns at 64 steps; 454 ns at 125 steps; 784 ns at 250 steps; 1.44 µs at 500 steps; 2.68 µs at 1,000 steps; 5.07 µs at 2,000 steps; 10.1 µs at 4,000 steps; 20.2 µs at 8,000 steps; 39.8 µs at 16,000 steps; 82.2 µs at 32,000 steps; 160 µs at 64,000 steps; 315 µs at 125,000 steps; 664 µs at 250,000 steps; 1.32 ms at 500,000 steps; 2.69 ms at 1,000,000 steps; 5.58 ms at 2,000,000 steps; 11.4 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 37.0 ns at 4 steps; 39.7 ns at 8 steps; 52.2 ns at 16 steps; 83.8 ns at 32 steps; 187 ns at 64 steps; 495 ns at 125 steps; 1.57 µs at 250 steps; 5.21 µs at 500 steps; 18.5 µs at 1,000 steps; 68.1 µs at 2,000 steps; 263 µs at 4,000 steps; 1.02 ms at 8,000 steps; 3.99 ms at 16,000 steps; 16.4 ms at 32,000 steps; 66.3 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 78.3 ns at 4 steps; 87.1 ns at 8 steps; 112 ns at 16 steps; 163 ns at 32 steps; 279 ns at 64 steps; 554 ns at 125 steps; 1.11 µs at 250 steps; 2.13 µs at 500 steps; 4.34 µs at 1,000 steps; 8.64 µs at 2,000 steps; 17.6 µs at 4,000 steps; 35.4 µs at 8,000 steps; 71.1 µs at 16,000 steps; 142 µs at 32,000 steps; 286 µs at 64,000 steps; 559 µs at 125,000 steps; 1.12 ms at 250,000 steps; 2.22 ms at 500,000 steps; 4.50 ms at 1,000,000 steps; 9.38 ms at 2,000,000 steps; 22.6 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 104 ns at 4 steps; 114 ns at 8 steps; 143 ns at 16 steps; 210 ns at 32 steps; 392 ns at 64 steps; 986 ns at 125 steps; 4.68 µs at 250 steps; 13.4 µs at 500 steps; 32.1 µs at 1,000 steps; 75.8 µs at 2,000 steps; 175 µs at 4,000 steps; 399 µs at 8,000 steps; 879 µs at 16,000 steps; 1.98 ms at 32,000 steps; 4.20 ms at 64,000 steps; 8.91 ms at 125,000 steps; 19.4 ms at 250,000 steps; 41.2 ms at 500,000 steps; 90.7 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 246 ns at 4 steps; 284 ns at 8 steps; 365 ns at 16 steps; 534 ns at 32 steps; 748 ns at 64 steps; 1.29 µs at 125 steps; 2.27 µs at 250 steps; 4.17 µs at 500 steps; 8.62 µs at 1,000 steps; 17.4 µs at 2,000 steps; 35.9 µs at 4,000 steps; 72.6 µs at 8,000 steps; 147 µs at 16,000 steps; 314 µs at 32,000 steps; 633 µs at 64,000 steps; 1.30 ms at 125,000 steps; 2.80 ms at 250,000 steps; 5.93 ms at 500,000 steps; 12.6 ms at 1,000,000 steps; 26.9 ms at 2,000,000 steps; 58.5 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 18.4 ns at 4 steps; 19.6 ns at 8 steps; 41.5 ns at 16 steps; 129 ns at 32 steps; 285 ns at 64 steps; 520 ns at 125 steps; 962 ns at 250 steps; 1.86 µs at 500 steps; 3.75 µs at 1,000 steps; 7.62 µs at 2,000 steps; 15.3 µs at 4,000 steps; 33.2 µs at 8,000 steps; 61.4 µs at 16,000 steps; 110 µs at 32,000 steps; 192 µs at 64,000 steps; 379 µs at 125,000 steps; 800 µs at 250,000 steps; 1.58 ms at 500,000 steps; 3.21 ms at 1,000,000 steps; 6.65 ms at 2,000,000 steps; 13.5 ms at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 170 ns at 4 steps; 270 ns at 8 steps; 536 ns at 16 steps; 1.06 µs at 32 steps; 2.11 µs at 64 steps; 3.92 µs at 125 steps; 14.6 µs at 250 steps; 23.9 µs at 500 steps; 49.4 µs at 1,000 steps; 90.0 µs at 2,000 steps; 171 µs at 4,000 steps; 309 µs at 8,000 steps; 694 µs at 16,000 steps; 1.42 ms at 32,000 steps; 2.94 ms at 64,000 steps; 5.52 ms at 125,000 steps; 10.4 ms at 250,000 steps; 22.2 ms at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 87.5 ns at 4 steps; 127 ns at 8 steps; 205 ns at 16 steps; 340 ns at 32 steps; 624 ns at 64 steps; 1.14 µs at 125 steps; 2.25 µs at 250 steps; 4.50 µs at 500 steps; 8.24 µs at 1,000 steps; 14.3 µs at 2,000 steps; 29.2 µs at 4,000 steps; 61.5 µs at 8,000 steps; 129 µs at 16,000 steps; 280 µs at 32,000 steps; 615 µs at 64,000 steps; 1.31 ms at 125,000 steps; 2.89 ms at 250,000 steps; 6.93 ms at 500,000 steps; 21.1 ms at 1,000,000 steps; 50.1 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 51.691 47.139 60.148
8 81.387 78.531 144.02
16 197.46 193.48 202.97
32 597.77 585.63 638.46
64 2040.1 1909.4 2195.4
125 5731.7 5605.1 6973.5
250 18711 17960 25435
500 65846 60173 74870
1000 2.4296e+05 2.2048e+05 3.2645e+05
2000 8.4008e+05 7.8911e+05 1.1003e+06
4000 3.2829e+06 2.9706e+06 3.5083e+06
8000 1.2038e+07 1.1647e+07 1.2603e+07
16000 4.5491e+07 4.3216e+07 4.6791e+07


4 46.057 42.258 57.855
8 67.61 65.61 81.495
16 148.28 143.53 187.23
32 293.87 287.06 330.59
64 683.55 675.92 775.55
125 1769.7 1736.2 1781.6
250 5110.2 5043 5188.8
500 17174 16999 17510
1000 61297 60739 62837
2000 2.1527e+05 2.1289e+05 2.188e+05
4000 7.8997e+05 7.7849e+05 8.056e+05
8000 3.0034e+06 2.9876e+06 3.0549e+06
16000 1.1696e+07 1.1648e+07 1.1828e+07
32000 4.6037e+07 4.5779e+07 4.9433e+07


4 81.376 79.573 95.027
8 114.97 113.11 124.72
16 202.54 202.05 225.76
32 464.12 457.32 493.12
64 974.18 960.63 988.88
125 1914 1903.4 1940.9
250 4246.6 4187.5 4308.1
500 9061.2 8888.2 9357.5
1000 20216 19497 20403
2000 43558 42527 46634
4000 93052 91872 98234
8000 1.9667e+05 1.9114e+05 1.9844e+05
16000 4.14e+05 4.0303e+05 4.161e+05
32000 8.8305e+05 8.4631e+05 9.5861e+05
64000 1.7949e+06 1.758e+06 1.8585e+06
125000 3.5746e+06 3.5431e+06 3.5859e+06
250000 7.5824e+06 7.5306e+06 7.7604e+06
500000 1.5623e+07 1.5319e+07 1.5902e+07
1000000 3.9754e+07 3.7716e+07 4.5446e+07


4 48.09 46.097 61.581
8 64.482 61.963 93.893
16 95.651 93.558 117.9
32 153.17 150.62 157.58
64 267.22 264.82 279.32
125 479.96 476.05 521.05
250 905.91 896.69 920.34
500 1794.6 1775.2 1822.8
1000 3763.3 3664.4 3926.8
2000 7579.9 7467.8 7773.4
4000 15663 15504 16243
8000 32189 31728 34425
16000 71213 70450 77433
32000 1.4491e+05 1.3974e+05 1.4823e+05
64000 1.0747e+06 5.0918e+05 1.6514e+06
125000 6.2952e+05 6.1713e+05 6.6875e+05
250000 1.7117e+06 1.2852e+06 1.7538e+06
500000 3.5161e+06 3.1306e+06 4.3535e+06
1000000 8.0165e+06 7.5388e+06 8.9389e+06
2000000 1.8946e+07 1.8199e+07 1.9616e+07
4000000 4.1809e+07 3.9043e+07 1.2317e+08


4 58.886 57.672 73.86
8 76.749 73.813 90.198
16 90.918 89.192 107.88
32 124.01 120.5 142.83
64 191.96 189.36 195.88
125 358.99 354.96 368.35
250 668.05 662.17 686.61
500 1288.8 1275.8 1312.4
1000 2403.2 2376.3 2486.6
2000 4924.2 4885.4 4971.9
4000 10155 10096 10337
8000 22292 22086 24290
16000 46126 45365 47278
32000 1.0762e+05 1.0099e+05 1.5655e+05
64000 2.4386e+05 2.4006e+05 2.5963e+05
125000 5.0472e+05 4.9824e+05 5.6443e+05
250000 1.0402e+06 1.0281e+06 1.0552e+06
500000 2.1207e+06 2.0913e+06 2.1915e+06
1000000 4.8852e+06 4.5372e+06 5.8547e+06
2000000 1.661e+07 1.4814e+07 1.822e+07
4000000 4.7134e+07 4.5189e+07 5.0328e+07


4 87.183 80.792 101.47
8 95.231 90.991 114.37
16 117.5 115.52 136.38
32 165.12 162.75 173.43
64 264.92 262.69 269.15
125 453.9 443.8 457.27
250 784.28 774.42 795.86
500 1438 1413.2 1455.2
1000 2677.6 2643.8 2726.4
2000 5072 5015.6 5199.8
4000 10098 10014 10297
8000 20230 20064 20706
16000 39805 39424 40827
32000 82157 80624 90249
64000 1.5961e+05 1.5781e+05 1.7549e+05
125000 3.1469e+05 3.1032e+05 3.3735e+05
250000 6.6389e+05 6.5157e+05 6.7405e+05
500000 1.3209e+06 1.2953e+06 1.3444e+06
1000000 2.6865e+06 2.6132e+06 2.9743e+06
2000000 5.5772e+06 5.4635e+06 5.639e+06
4000000 1.1437e+07 1.1258e+07 1.2366e+07


4 36.996 31.995 40.883
8 39.735 38.302 48.222
16 52.186 50.571 62.057
32 83.831 82.439 100.34
64 186.83 184.74 195.73
125 494.52 492.17 503.44
250 1570.3 1561.4 1738.6
500 5207.4 5128.5 5387
1000 18533 17934 31434
2000 68057 67617 68909
4000 2.6305e+05 2.5968e+05 2.7751e+05
8000 1.0159e+06 1.0031e+06 1.051e+06
16000 3.9919e+06 3.9483e+06 4.0639e+06
32000 1.6376e+07 1.6073e+07 2.9656e+07
64000 6.6309e+07 6.5125e+07 6.817e+07


4 78.299 77.003 84.134
8 87.125 85.494 153.64
16 111.78 110.66 122.79
32 163.22 162.13 169.95
64 278.98 277.28 280.89
125 554.01 550.02 560.59
250 1108.3 1089.9 1130.9
500 2133.2 2115.8 2151.8
1000 4337.8 4279.9 6631.2
2000 8636.1 8544.9 8737.6
4000 17552 17372 17898
8000 35399 35001 36033
16000 71063 70342 71804
32000 1.4181e+05 1.4026e+05 1.475e+05
64000 2.8618e+05 2.8177e+05 2.9555e+05
125000 5.5897e+05 5.424e+05 5.7131e+05
250000 1.1177e+06 1.1103e+06 1.1237e+06
500000 2.2225e+06 2.2049e+06 2.241e+06
1000000 4.4956e+06 4.4183e+06 4.5493e+06
2000000 9.3825e+06 9.0781e+06 9.529e+06
4000000 2.2627e+07 2.2222e+07 2.3624e+07


4 104.17 100 128.2
8 113.67 111.95 124.04
16 142.68 141.21 150.13
32 210.21 207.77 214.46
64 391.72 387.76 394.78
125 986.06 961.41 1008.4
250 4679.2 4299.2 5041.7
500 13447 13295 13584
1000 32148 31629 33680
2000 75775 74450 77596
4000 1.7469e+05 1.705e+05 1.7901e+05
8000 3.9867e+05 3.8941e+05 4.0578e+05
16000 8.7947e+05 8.5172e+05 8.9645e+05
32000 1.9767e+06 1.9251e+06 2.0354e+06
64000 4.1992e+06 4.1768e+06 4.3805e+06
125000 8.9104e+06 8.846e+06 9.4068e+06
250000 1.9381e+07 1.9218e+07 1.9668e+07
500000 4.1174e+07 4.0816e+07 4.231e+07
1000000 9.0741e+07 8.9904e+07 1.009e+08


4 246.04 232.39 262.6
8 283.63 270.38 286.33
16 365.32 361.8 386.95
32 534.15 519.01 542.48
64 748.42 725.6 763.58
125 1292 1253.9 1310.1
250 2267.8 2251.3 2350.8
500 4172.2 4108.1 4228.9
1000 8619.6 8513.6 8752
2000 17381 17016 17538
4000 35919 35354 37207
8000 72568 70672 77110
16000 1.4715e+05 1.4649e+05 1.4862e+05
32000 3.1448e+05 3.0891e+05 3.2342e+05
64000 6.3301e+05 6.2644e+05 6.817e+05
125000 1.2987e+06 1.2937e+06 1.314e+06
250000 2.8011e+06 2.7732e+06 2.8133e+06
500000 5.9273e+06 5.9194e+06 6.0187e+06
1000000 1.259e+07 1.2301e+07 1.4224e+07
2000000 2.6928e+07 2.5749e+07 2.7971e+07
4000000 5.8495e+07 5.7431e+07 6.0253e+07


4 18.426 16.239 21.341
8 19.576 19.034 22.013
16 41.491 40.827 43.8
32 128.75 125.24 143.96
64 285.27 281.49 295.75
125 520.04 514.48 525.05
250 962.34 956.17 974.02
500 1863.2 1852.8 1913.9
1000 3745.5 3721.4 3847.8
2000 7618 7552.9 7884.8
4000 15262 15093 15552
8000 33217 32141 33934
16000 61375 60678 65913
32000 1.1044e+05 1.0893e+05 1.1423e+05
64000 1.9231e+05 1.9061e+05 2.2969e+05
125000 3.7878e+05 3.7328e+05 3.8794e+05
250000 7.999e+05 7.9367e+05 8.082e+05
500000 1.5757e+06 1.5542e+06 1.6151e+06
1000000 3.2097e+06 3.1596e+06 3.4245e+06
2000000 6.6505e+06 6.5419e+06 6.8602e+06
4000000 1.3455e+07 1.3368e+07 1.3912e+07


4 170.44 158.35 222.37
8 269.89 262.38 318.19
16 535.62 513.77 726.78
32 1063.3 1041.3 1294
64 2108.8 2068.8 2178.5
125 3916.8 3867.2 4063.9
250 14596 14321 15398
500 23929 23165 24812
1000 49401 48374 51851
2000 89968 85300 92318
4000 1.7124e+05 1.6474e+05 1.8172e+05
8000 3.0925e+05 2.8882e+05 3.5314e+05
16000 6.9378e+05 6.5138e+05 7.4155e+05
32000 1.4176e+06 1.2964e+06 2.2007e+06
64000 2.9439e+06 2.9148e+06 3.0674e+06
125000 5.5154e+06 5.4242e+06 5.7819e+06
250000 1.0397e+07 1.0271e+07 1.0846e+07
500000 2.2191e+07 2.128e+07 2.6233e+07


4 87.492 87.226 88.765
8 127.18 126.88 131.68
16 205.32 204.93 206.42
32 339.65 338.8 340.36
64 624.1 620.58 625.57
125 1137.6 1134 1141.5
250 2248.5 2235.8 2269.7
500 4500 4478.4 4518.8
1000 8235.8 8198.4 8448.4
2000 14262 14075 14505
4000 29158 28852 29716
8000 61508 60910 62938
16000 1.2887e+05 1.2768e+05 1.4031e+05
32000 2.8028e+05 2.7548e+05 4.0148e+05
64000 6.1457e+05 5.7701e+05 6.2931e+05
125000 1.3115e+06 1.2606e+06 1.3654e+06
250000 2.8942e+06 2.7668e+06 2.9509e+06
500000 6.9285e+06 6.6484e+06 7.7224e+06
1000000 2.1115e+07 1.8298e+07 2.3748e+07
2000000 5.0075e+07 4.6732e+07 5.7204e+07


4 36.996 31.995 40.883
8 39.735 38.302 48.222
16 52.186 50.571 62.057
32 83.831 82.439 100.34
64 186.83 184.74 195.73
125 358.99 354.96 368.35
250 668.05 662.17 686.61
500 1288.8 1275.8 1312.4
1000 2403.2 2376.3 2486.6
2000 4924.2 4885.4 4971.9
4000 10098 10014 10297
8000 20230 20064 20706
16000 39805 39424 40827
32000 82157 80624 90249
64000 1.5961e+05 1.5781e+05 1.7549e+05
125000 3.1469e+05 3.1032e+05 3.3735e+05
250000 6.6389e+05 6.5157e+05 6.7405e+05
500000 1.3209e+06 1.2953e+06 1.3444e+06
1000000 2.6865e+06 2.6132e+06 2.9743e+06
2000000 5.5772e+06 5.4635e+06 5.639e+06
4000000 1.1437e+07 1.1258e+07 1.2366e+07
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
