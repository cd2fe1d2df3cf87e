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
set label "crossings is fastest or tied from about 2,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042spiral\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(185.0) to screen x(193.0), y(185.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(185.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(159.6) to screen x(193.0), y(159.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(159.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(134.3) to screen x(193.0), y(134.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(134.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(108.9) to screen x(193.0), y(108.9) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(108.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(185.0) to screen x(324.0), y(185.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(159.6) to screen x(324.0), y(159.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(134.3) to screen x(324.0), y(134.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(108.9) to screen x(324.0), y(108.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(185.0) to screen x(455.0), y(185.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(159.6) to screen x(455.0), y(159.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(134.3) to screen x(455.0), y(134.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(108.9) to screen x(455.0), y(108.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(185.0) to screen x(586.0), y(185.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(159.6) to screen x(586.0), y(159.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(134.3) to screen x(586.0), y(134.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(108.9) to screen x(586.0), y(108.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(333.5) to screen x(193.0), y(333.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(333.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(308.1) to screen x(193.0), y(308.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(308.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(282.8) to screen x(193.0), y(282.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(282.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(257.4) to screen x(193.0), y(257.4) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(257.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(333.5) to screen x(324.0), y(333.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(308.1) to screen x(324.0), y(308.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(282.8) to screen x(324.0), y(282.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(257.4) to screen x(324.0), y(257.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(333.5) to screen x(455.0), y(333.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(308.1) to screen x(455.0), y(308.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(282.8) to screen x(455.0), y(282.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(257.4) to screen x(455.0), y(257.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(333.5) to screen x(586.0), y(333.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(308.1) to screen x(586.0), y(308.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(282.8) to screen x(586.0), y(282.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(257.4) to screen x(586.0), y(257.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(482.0) to screen x(193.0), y(482.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(482.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(456.6) to screen x(193.0), y(456.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(456.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(431.3) to screen x(193.0), y(431.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(431.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(405.9) to screen x(193.0), y(405.9) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(405.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(482.0) to screen x(324.0), y(482.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(456.6) to screen x(324.0), y(456.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(431.3) to screen x(324.0), y(431.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(405.9) to screen x(324.0), y(405.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(482.0) to screen x(455.0), y(482.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(456.6) to screen x(455.0), y(456.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(431.3) to screen x(455.0), y(431.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(405.9) to screen x(455.0), y(405.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(482.0) to screen x(586.0), y(482.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(456.6) to screen x(586.0), y(456.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(431.3) to screen x(586.0), y(431.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(405.9) to screen x(586.0), y(405.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(630.5) to screen x(193.0), y(630.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(630.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(605.1) to screen x(193.0), y(605.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(605.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(579.8) to screen x(193.0), y(579.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(579.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(554.4) to screen x(193.0), y(554.4) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(554.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [6.112660761e+00:1.860801132e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 48.4 ns at 4 steps; 68.9 ns at 8 steps; 135 ns at 16 steps; 378 ns at 32 steps; 1.19 µs at 64 steps; 4.51 µs at 125 steps; 18.3 µs at 250 steps; 69.3 µs at 500 steps; 294 µs at 1,000 steps; 907 µs at 2,000 steps; 3.60 ms at 4,000 steps; 13.3 ms at 8,000 steps; 48.9 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 41.6 ns at 4 steps; 65.4 ns at 8 steps; 154 ns at 16 steps; 286 ns at 32 steps; 618 ns at 64 steps; 1.47 µs at 125 steps; 4.20 µs at 250 steps; 15.1 µs at 500 steps; 55.9 µs at 1,000 steps; 203 µs at 2,000 steps; 774 µs at 4,000 steps; 2.95 ms at 8,000 steps; 11.6 ms at 16,000 steps; 46.1 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 88.4 ns at 4 steps; 113 ns at 8 steps; 180 ns at 16 steps; 318 ns at 32 steps; 575 ns at 64 steps; 1.04 µs at 125 steps; 2.19 µs at 250 steps; 4.71 µs at 500 steps; 10.3 µs at 1,000 steps; 22.7 µs at 2,000 steps; 47.7 µs at 4,000 steps; 99.4 µs at 8,000 steps; 205 µs at 16,000 steps; 420 µs at 32,000 steps; 872 µs at 64,000 steps; 1.68 ms at 125,000 steps; 3.49 ms at 250,000 steps; 8.04 ms at 500,000 steps; 26.7 ms at 1,000,000 steps; 64.6 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 56.0 ns at 4 steps; 61.5 ns at 8 steps; 72.3 ns at 16 steps; 95.6 ns at 32 steps; 131 ns at 64 steps; 198 ns at 125 steps; 321 ns at 250 steps; 558 ns at 500 steps; 1.17 µs at 1,000 steps; 2.10 µs at 2,000 steps; 3.83 µs at 4,000 steps; 7.11 µs at 8,000 steps; 13.5 µs at 16,000 steps; 31.3 µs at 32,000 steps; 58.4 µs at 64,000 steps; 109 µs at 125,000 steps; 214 µs at 250,000 steps; 424 µs at 500,000 steps; 895 µs at 1,000,000 steps; 1.81 ms at 2,000,000 steps; 5.65 ms at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 56.6 ns at 4 steps; 64.6 ns at 8 steps; 87.1 ns at 16 steps; 114 ns at 32 steps; 166 ns at 64 steps; 260 ns at 125 steps; 442 ns at 250 steps; 789 ns at 500 steps; 1.45 µs at 1,000 steps; 2.83 µs at 2,000 steps; 5.89 µs at 4,000 steps; 13.0 µs at 8,000 steps; 27.9 µs at 16,000 steps; 66.4 µs at 32,000 steps; 160 µs at 64,000 steps; 347 µs at 125,000 steps; 660 µs at 250,000 steps; 1.42 ms at 500,000 steps; 3.68 ms at 1,000,000 steps; 11.9 ms at 2,000,000 steps; 32.4 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 100 ns at 4 steps; 123 ns at 8 steps; 171 ns at 16 steps; 227 ns at 32 steps; 270 ns at 64 steps; 384 ns at 125 steps; 613 ns at 250 steps; 1.21 µs at 500 steps; 2.12 µs at 1,000 steps; 4.00 µs at 2,000 steps; 7.73 µs at 4,000 steps; 15.4 µs at 8,000 steps; 30.6 µs at 16,000 steps; 60.0 µs at 32,000 steps; 124 µs at 64,000 steps; 244 µs at 125,000 steps; 495 µs at 250,000 steps; 1.02 ms at 500,000 steps; 2.13 ms at 1,000,000 steps; 4.26 ms at 2,000,000 steps; 9.29 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 41.9 ns at 4 steps; 55.9 ns at 8 steps; 77.3 ns at 16 steps; 127 ns at 32 steps; 193 ns at 64 steps; 355 ns at 125 steps; 625 ns at 250 steps; 1.25 µs at 500 steps; 2.39 µs at 1,000 steps; 4.50 µs at 2,000 steps; 8.61 µs at 4,000 steps; 16.5 µs at 8,000 steps; 32.1 µs at 16,000 steps; 63.9 µs at 32,000 steps; 127 µs at 64,000 steps; 242 µs at 125,000 steps; 477 µs at 250,000 steps; 961 µs at 500,000 steps; 1.90 ms at 1,000,000 steps; 3.81 ms at 2,000,000 steps; 7.63 ms at 4,000,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 88.8 ns at 4 steps; 134 ns at 8 steps; 159 ns at 16 steps; 240 ns at 32 steps; 343 ns at 64 steps; 618 ns at 125 steps; 1.02 µs at 250 steps; 1.81 µs at 500 steps; 3.46 µs at 1,000 steps; 6.53 µs at 2,000 steps; 12.3 µs at 4,000 steps; 24.1 µs at 8,000 steps; 45.7 µs at 16,000 steps; 90.4 µs at 32,000 steps; 181 µs at 64,000 steps; 348 µs at 125,000 steps; 688 µs at 250,000 steps; 1.37 ms at 500,000 steps; 2.73 ms at 1,000,000 steps; 5.48 ms at 2,000,000 steps; 10.9 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 126 ns at 4 steps; 166 ns at 8 steps; 213 ns at 16 steps; 317 ns at 32 steps; 445 ns at 64 steps; 738 ns at 125 steps; 1.21 µs at 250 steps; 2.07 µs at 500 steps; 5.13 µs at 1,000 steps; 8.32 µs at 2,000 steps; 12.1 µs at 4,000 steps; 19.2 µs at 8,000 steps; 28.4 µs at 16,000 steps; 45.0 µs at 32,000 steps; 70.6 µs at 64,000 steps; 106 µs at 125,000 steps; 155 µs at 250,000 steps; 232 µs at 500,000 steps; 353 µs at 1,000,000 steps; 532 µs at 2,000,000 steps; 780 µs at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 250 ns at 4 steps; 303 ns at 8 steps; 363 ns at 16 steps; 440 ns at 32 steps; 532 ns at 64 steps; 631 ns at 125 steps; 835 ns at 250 steps; 1.11 µs at 500 steps; 1.51 µs at 1,000 steps; 2.14 µs at 2,000 steps; 2.93 µs at 4,000 steps; 4.24 µs at 8,000 steps; 5.83 µs at 16,000 steps; 8.17 µs at 32,000 steps; 11.1 µs at 64,000 steps; 15.7 µs at 125,000 steps; 30.2 µs at 250,000 steps; 40.5 µs at 500,000 steps; 53.2 µs at 1,000,000 steps; 72.4 µs at 2,000,000 steps; 99.4 µs at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 17.6 ns at 4 steps; 83.3 ns at 8 steps; 98.8 ns at 16 steps; 125 ns at 32 steps; 162 ns at 64 steps; 234 ns at 125 steps; 358 ns at 250 steps; 609 ns at 500 steps; 1.17 µs at 1,000 steps; 2.17 µs at 2,000 steps; 5.99 µs at 4,000 steps; 7.05 µs at 8,000 steps; 9.82 µs at 16,000 steps; 14.0 µs at 32,000 steps; 19.1 µs at 64,000 steps; 33.2 µs at 125,000 steps; 42.4 µs at 250,000 steps; 57.0 µs at 500,000 steps; 77.9 µs at 1,000,000 steps; 107 µs at 2,000,000 steps; 150 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 180 ns at 4 steps; 265 ns at 8 steps; 511 ns at 16 steps; 893 ns at 32 steps; 1.71 µs at 64 steps; 3.26 µs at 125 steps; 15.0 µs at 250 steps; 22.7 µs at 500 steps; 44.8 µs at 1,000 steps; 87.0 µs at 2,000 steps; 167 µs at 4,000 steps; 302 µs at 8,000 steps; 711 µs at 16,000 steps; 1.44 ms at 32,000 steps; 2.84 ms at 64,000 steps; 5.73 ms at 125,000 steps; 12.1 ms at 250,000 steps; 25.3 ms at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 96.8 ns at 4 steps; 145 ns at 8 steps; 223 ns at 16 steps; 357 ns at 32 steps; 624 ns at 64 steps; 1.06 µs at 125 steps; 2.00 µs at 250 steps; 3.87 µs at 500 steps; 6.99 µs at 1,000 steps; 10.6 µs at 2,000 steps; 21.7 µs at 4,000 steps; 45.0 µs at 8,000 steps; 91.7 µs at 16,000 steps; 196 µs at 32,000 steps; 452 µs at 64,000 steps; 1.04 ms at 125,000 steps; 2.36 ms at 250,000 steps; 6.28 ms at 500,000 steps; 18.1 ms at 1,000,000 steps; 46.6 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 48.355 45.524 57.546
8 68.859 65.576 86.625
16 134.93 133.18 157.64
32 378.27 375.3 405.5
64 1188 1182.1 1343.2
125 4507 4466 5236.7
250 18271 18179 22122
500 69269 66411 89959
1000 2.9365e+05 2.3801e+05 3.4194e+05
2000 9.0736e+05 8.5028e+05 1.0098e+06
4000 3.602e+06 3.2224e+06 4.131e+06
8000 1.3285e+07 1.2487e+07 1.5599e+07
16000 4.8875e+07 4.6867e+07 5.2963e+07


4 41.57 38.478 49.418
8 65.416 61.703 77.711
16 153.82 149.06 173.28
32 286.08 284.74 326.93
64 617.59 612.08 661.19
125 1469.4 1451 1509.4
250 4204.8 4163.6 4273.8
500 15121 15035 15182
1000 55886 55737 56554
2000 2.0333e+05 2.0172e+05 2.0582e+05
4000 7.7381e+05 7.5952e+05 7.8506e+05
8000 2.9474e+06 2.9334e+06 2.9628e+06
16000 1.1556e+07 1.1511e+07 1.1616e+07
32000 4.6108e+07 4.5496e+07 4.844e+07


4 88.361 84.899 105.49
8 112.88 109.93 132.57
16 180.22 176.98 216.56
32 317.85 311.81 349.62
64 574.85 570.88 586.58
125 1044.4 1016.5 1082.5
250 2191.3 2181 2218.3
500 4714.9 4468.8 4764.1
1000 10286 10020 10460
2000 22710 21890 23712
4000 47693 46978 51470
8000 99447 98480 1.0294e+05
16000 2.0452e+05 1.8773e+05 2.2057e+05
32000 4.203e+05 4.0267e+05 4.3103e+05
64000 8.717e+05 8.3632e+05 9.2516e+05
125000 1.6812e+06 1.6586e+06 1.7365e+06
250000 3.4923e+06 3.4213e+06 3.5399e+06
500000 8.0392e+06 7.705e+06 9.1541e+06
1000000 2.6731e+07 2.5598e+07 3.044e+07
2000000 6.4593e+07 6.0696e+07 6.6329e+07


4 56.016 50.844 64.792
8 61.519 60.024 66.758
16 72.335 70.466 78.747
32 95.569 93.905 103.56
64 131.27 129 154.25
125 198.11 195.68 208.67
250 320.57 317.78 342.27
500 558.29 556.05 581.49
1000 1169.4 1098.3 1402.9
2000 2101.2 2084.4 2365.4
4000 3830.1 3818.6 3964.6
8000 7108 7063.2 7717.7
16000 13540 13144 19371
32000 31308 25407 45716
64000 58434 53230 73128
125000 1.0896e+05 1.0196e+05 1.4067e+05
250000 2.1381e+05 2.0836e+05 2.3998e+05
500000 4.2442e+05 4.1084e+05 4.4114e+05
1000000 8.9451e+05 8.6794e+05 1.0799e+06
2000000 1.8146e+06 1.7337e+06 2.0868e+06
4000000 5.6542e+06 4.5486e+06 7.7209e+06


4 56.595 52.24 69.495
8 64.6 59.104 74.341
16 87.099 85.037 103.34
32 113.92 112.8 127.16
64 165.75 164.43 180.42
125 259.9 258.84 294.85
250 441.6 439.89 462.75
500 789.14 787.75 794
1000 1447.4 1443.2 1489.1
2000 2825.9 2806.5 2841.8
4000 5889.8 5863.5 5958.3
8000 12972 12874 14843
16000 27877 27461 28503
32000 66420 64842 70171
64000 1.5996e+05 1.5854e+05 1.786e+05
125000 3.4699e+05 3.2913e+05 3.6191e+05
250000 6.5989e+05 6.4677e+05 6.7071e+05
500000 1.4227e+06 1.4009e+06 1.4858e+06
1000000 3.6774e+06 3.4334e+06 3.83e+06
2000000 1.1866e+07 1.0873e+07 1.3513e+07
4000000 3.2415e+07 2.8893e+07 3.7667e+07


4 100.36 93.835 117.25
8 122.52 119.74 132.14
16 171.23 164.58 185.58
32 226.99 226.1 236.54
64 270.35 268.18 283.61
125 384.32 382.59 389.87
250 613.49 611.14 628.52
500 1213 1207.9 1217.6
1000 2121.8 2118.4 2142.8
2000 4000.6 3986.2 4035
4000 7728.1 7657 7767.2
8000 15381 15118 18760
16000 30582 29565 31248
32000 59992 59311 86281
64000 1.2432e+05 1.203e+05 1.3663e+05
125000 2.4368e+05 2.3874e+05 2.5407e+05
250000 4.9473e+05 4.9008e+05 5.1759e+05
500000 1.0213e+06 1.0154e+06 1.0267e+06
1000000 2.127e+06 2.1124e+06 2.2786e+06
2000000 4.2624e+06 4.1858e+06 4.7825e+06
4000000 9.2889e+06 8.9306e+06 9.5515e+06


4 41.928 38.933 50.826
8 55.871 55.251 66.877
16 77.31 76.382 97.927
32 127.4 127.19 137.63
64 193.12 192.6 227.87
125 354.77 354.1 374.23
250 624.69 623.67 719.16
500 1254.9 1245.5 1291.5
1000 2392 2386.4 2487.1
2000 4502.2 4498.4 4524.8
4000 8608.8 8601 8826.8
8000 16521 16496 18194
16000 32110 32080 36619
32000 63908 63870 75121
64000 1.268e+05 1.2669e+05 1.4948e+05
125000 2.4243e+05 2.4228e+05 2.4424e+05
250000 4.7718e+05 4.7693e+05 4.8715e+05
500000 9.6114e+05 9.4897e+05 9.643e+05
1000000 1.9049e+06 1.8981e+06 1.9148e+06
2000000 3.8127e+06 3.7938e+06 3.8345e+06
4000000 7.6276e+06 7.5862e+06 9.2082e+06


4 88.765 88.643 97.067
8 133.51 133.27 146.55
16 158.94 158.41 179.11
32 240.27 239.93 242.04
64 342.76 342.04 343.96
125 618.3 616.32 621.4
250 1024 1018.9 1042.1
500 1810.7 1807.2 1816.5
1000 3464 3458.3 3477.8
2000 6529.7 6520.9 6542.2
4000 12348 12341 12381
8000 24104 23964 24262
16000 45666 45605 45726
32000 90440 90189 93846
64000 1.809e+05 1.8041e+05 1.9037e+05
125000 3.4786e+05 3.4697e+05 3.5818e+05
250000 6.88e+05 6.8432e+05 7.02e+05
500000 1.3743e+06 1.3692e+06 1.3856e+06
1000000 2.7329e+06 2.7236e+06 2.7563e+06
2000000 5.4803e+06 5.4439e+06 5.5014e+06
4000000 1.0937e+07 1.0914e+07 1.099e+07


4 125.63 124.38 136.07
8 165.97 164.87 169.46
16 212.61 210.98 218.18
32 316.82 314.52 333.16
64 445.4 443.99 448.4
125 738.22 735.44 743.89
250 1208.4 1204 1215.2
500 2070.9 2055.8 2079.5
1000 5134.6 5095.1 5283.1
2000 8316.2 8258 8387.1
4000 12103 12058 12150
8000 19216 19091 19887
16000 28423 28303 28534
32000 45020 44353 70131
64000 70608 69129 78527
125000 1.0574e+05 1.0377e+05 1.0732e+05
250000 1.5466e+05 1.5262e+05 1.5847e+05
500000 2.3244e+05 2.3102e+05 2.3605e+05
1000000 3.534e+05 3.4346e+05 3.7046e+05
2000000 5.3172e+05 5.2036e+05 5.6836e+05
4000000 7.7966e+05 7.6241e+05 8.298e+05


4 249.67 236.99 268.76
8 302.91 285.59 307.76
16 362.9 337.77 388.95
32 439.57 428.3 500.88
64 531.92 514.82 552.8
125 631.18 617.1 676.19
250 834.54 802.3 907.34
500 1112.6 1094.6 1132.1
1000 1505.3 1485.9 1524
2000 2143.2 2127.1 2191
4000 2927.5 2903.9 3061.2
8000 4238 4195.9 4818
16000 5825 5766.8 6402
32000 8170 8049.3 8863.3
64000 11090 11041 12350
125000 15714 15643 16177
250000 30228 27943 32601
500000 40527 39835 43012
1000000 53170 52198 55855
2000000 72376 70603 75592
4000000 99431 96290 1.0539e+05


4 17.609 17.31 18.955
8 83.321 81.954 93.653
16 98.828 95.241 173.49
32 124.7 123.34 139.02
64 161.62 160.74 179.21
125 233.6 231.69 239.98
250 358.38 355.83 362.39
500 609.26 606.16 673.88
1000 1166.1 1151.7 1255.1
2000 2171.4 2157.8 2839.9
4000 5992.5 5953.8 6141.5
8000 7053.8 7003.3 7627.3
16000 9818.9 9744.4 10312
32000 13993 13826 14915
64000 19126 18963 30824
125000 33238 30998 35376
250000 42410 39684 44373
500000 57047 56666 59732
1000000 77891 76433 78958
2000000 1.072e+05 1.0563e+05 1.0983e+05
4000000 1.4975e+05 1.4705e+05 1.5132e+05


4 179.96 170.23 207.73
8 264.54 261.65 298.42
16 511.01 501.58 588.14
32 892.99 871.05 942.6
64 1712.6 1693 1804.5
125 3256.1 3225.4 3299.5
250 14965 14756 15467
500 22727 22484 24105
1000 44796 44086 47489
2000 87044 86246 91592
4000 1.6747e+05 1.6321e+05 1.7285e+05
8000 3.0224e+05 2.9122e+05 3.4274e+05
16000 7.1114e+05 6.9816e+05 7.5754e+05
32000 1.445e+06 1.4187e+06 1.5231e+06
64000 2.8428e+06 2.7956e+06 2.9861e+06
125000 5.7332e+06 5.677e+06 6.4518e+06
250000 1.2093e+07 1.1593e+07 1.5308e+07
500000 2.5282e+07 2.4479e+07 2.8292e+07


4 96.841 96.639 97.982
8 144.5 144.33 145.96
16 222.87 222.4 228.41
32 356.71 356.52 357.1
64 624.27 623.27 625.09
125 1056.5 1055.7 1077.2
250 1995.3 1988.1 2012.1
500 3870.6 3862.8 3877.9
1000 6990.9 6955.6 7066.5
2000 10603 10586 10711
4000 21653 21528 22082
8000 45041 44249 50267
16000 91657 91391 93976
32000 1.9555e+05 1.9384e+05 2.0178e+05
64000 4.5238e+05 4.3298e+05 4.6712e+05
125000 1.0407e+06 9.9585e+05 1.0786e+06
250000 2.359e+06 2.2367e+06 2.3955e+06
500000 6.2773e+06 5.7895e+06 7.3256e+06
1000000 1.8132e+07 1.6728e+07 1.9947e+07
2000000 4.6584e+07 4.5909e+07 5.3299e+07


4 41.57 38.478 49.418
8 55.871 55.251 66.877
16 72.335 70.466 78.747
32 95.569 93.905 103.56
64 131.27 129 154.25
125 198.11 195.68 208.67
250 320.57 317.78 342.27
500 558.29 556.05 581.49
1000 1169.4 1098.3 1402.9
2000 2101.2 2084.4 2365.4
4000 2927.5 2903.9 3061.2
8000 4238 4195.9 4818
16000 5825 5766.8 6402
32000 8170 8049.3 8863.3
64000 11090 11041 12350
125000 15714 15643 16177
250000 30228 27943 32601
500000 40527 39835 43012
1000000 53170 52198 55855
2000000 72376 70603 75592
4000000 99431 96290 1.0539e+05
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
