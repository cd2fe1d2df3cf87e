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
set label "boxes is fastest from about 90 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042periodic\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(183.5) to screen x(193.0), y(183.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(183.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(159.4) to screen x(193.0), y(159.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(159.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(135.3) to screen x(193.0), y(135.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(135.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(111.3) to screen x(193.0), y(111.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(111.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(183.5) to screen x(324.0), y(183.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(159.4) to screen x(324.0), y(159.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(135.3) to screen x(324.0), y(135.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(111.3) to screen x(324.0), y(111.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(183.5) to screen x(455.0), y(183.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(159.4) to screen x(455.0), y(159.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(135.3) to screen x(455.0), y(135.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(111.3) to screen x(455.0), y(111.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(183.5) to screen x(586.0), y(183.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(159.4) to screen x(586.0), y(159.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(135.3) to screen x(586.0), y(135.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(111.3) to screen x(586.0), y(111.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(332.0) to screen x(193.0), y(332.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(332.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(307.9) to screen x(193.0), y(307.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(307.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(283.8) to screen x(193.0), y(283.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(283.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(259.8) to screen x(193.0), y(259.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(259.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(332.0) to screen x(324.0), y(332.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(307.9) to screen x(324.0), y(307.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(283.8) to screen x(324.0), y(283.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(259.8) to screen x(324.0), y(259.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(332.0) to screen x(455.0), y(332.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(307.9) to screen x(455.0), y(307.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(283.8) to screen x(455.0), y(283.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(259.8) to screen x(455.0), y(259.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(332.0) to screen x(586.0), y(332.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(307.9) to screen x(586.0), y(307.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(283.8) to screen x(586.0), y(283.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(259.8) to screen x(586.0), y(259.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(480.5) to screen x(193.0), y(480.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(480.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(456.4) to screen x(193.0), y(456.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(456.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(432.3) to screen x(193.0), y(432.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(432.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(408.3) to screen x(193.0), y(408.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(408.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(480.5) to screen x(324.0), y(480.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(456.4) to screen x(324.0), y(456.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(432.3) to screen x(324.0), y(432.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(408.3) to screen x(324.0), y(408.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(480.5) to screen x(455.0), y(480.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(456.4) to screen x(455.0), y(456.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(432.3) to screen x(455.0), y(432.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(408.3) to screen x(455.0), y(408.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(480.5) to screen x(586.0), y(480.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(456.4) to screen x(586.0), y(456.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(432.3) to screen x(586.0), y(432.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(408.3) to screen x(586.0), y(408.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(629.0) to screen x(193.0), y(629.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(629.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(604.9) to screen x(193.0), y(604.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(604.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(580.8) to screen x(193.0), y(580.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(580.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(556.8) to screen x(193.0), y(556.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(556.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [4.395014672e+00:3.482245952e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 37.9 ns at 4 steps; 60.2 ns at 8 steps; 117 ns at 16 steps; 291 ns at 32 steps; 948 ns at 64 steps; 3.63 µs at 125 steps; 13.7 µs at 250 steps; 47.6 µs at 500 steps; 165 µs at 1,000 steps; 608 µs at 2,000 steps; 2.32 ms at 4,000 steps; 9.11 ms at 8,000 steps; 36.0 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 31.5 ns at 4 steps; 50.0 ns at 8 steps; 84.7 ns at 16 steps; 160 ns at 32 steps; 329 ns at 64 steps; 797 ns at 125 steps; 2.37 µs at 250 steps; 7.83 µs at 500 steps; 32.0 µs at 1,000 steps; 126 µs at 2,000 steps; 471 µs at 4,000 steps; 1.80 ms at 8,000 steps; 7.24 ms at 16,000 steps; 28.4 ms at 32,000 steps; 111 ms at 64,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 61.3 ns at 4 steps; 90.0 ns at 8 steps; 128 ns at 16 steps; 220 ns at 32 steps; 461 ns at 64 steps; 831 ns at 125 steps; 1.65 µs at 250 steps; 3.14 µs at 500 steps; 6.19 µs at 1,000 steps; 12.8 µs at 2,000 steps; 25.4 µs at 4,000 steps; 53.7 µs at 8,000 steps; 110 µs at 16,000 steps; 238 µs at 32,000 steps; 530 µs at 64,000 steps; 1.04 ms at 125,000 steps; 2.17 ms at 250,000 steps; 5.39 ms at 500,000 steps; 21.6 ms at 1,000,000 steps; 53.3 ms at 2,000,000 steps; 114 ms at 4,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 38.4 ns at 4 steps; 48.3 ns at 8 steps; 59.0 ns at 16 steps; 85.8 ns at 32 steps; 156 ns at 64 steps; 272 ns at 125 steps; 597 ns at 250 steps; 1.73 µs at 500 steps; 5.89 µs at 1,000 steps; 34.3 µs at 2,000 steps; 160 µs at 4,000 steps; 2.74 ms at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 44.4 ns at 4 steps; 56.6 ns at 8 steps; 71.1 ns at 16 steps; 93.7 ns at 32 steps; 139 ns at 64 steps; 242 ns at 125 steps; 441 ns at 250 steps; 908 ns at 500 steps; 1.66 µs at 1,000 steps; 3.13 µs at 2,000 steps; 6.59 µs at 4,000 steps; 13.7 µs at 8,000 steps; 31.0 µs at 16,000 steps; 58.6 µs at 32,000 steps; 144 µs at 64,000 steps; 274 µs at 125,000 steps; 569 µs at 250,000 steps; 1.30 ms at 500,000 steps; 4.85 ms at 1,000,000 steps; 15.2 ms at 2,000,000 steps; 31.1 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 65.4 ns at 4 steps; 77.3 ns at 8 steps; 88.4 ns at 16 steps; 117 ns at 32 steps; 163 ns at 64 steps; 254 ns at 125 steps; 425 ns at 250 steps; 767 ns at 500 steps; 1.44 µs at 1,000 steps; 2.72 µs at 2,000 steps; 5.32 µs at 4,000 steps; 10.2 µs at 8,000 steps; 20.1 µs at 16,000 steps; 40.1 µs at 32,000 steps; 79.6 µs at 64,000 steps; 155 µs at 125,000 steps; 313 µs at 250,000 steps; 648 µs at 500,000 steps; 1.56 ms at 1,000,000 steps; 2.64 ms at 2,000,000 steps; 6.04 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 27.4 ns at 4 steps; 38.8 ns at 8 steps; 46.9 ns at 16 steps; 76.9 ns at 32 steps; 124 ns at 64 steps; 211 ns at 125 steps; 458 ns at 250 steps; 895 ns at 500 steps; 1.84 µs at 1,000 steps; 3.65 µs at 2,000 steps; 7.10 µs at 4,000 steps; 14.5 µs at 8,000 steps; 28.8 µs at 16,000 steps; 54.8 µs at 32,000 steps; 117 µs at 64,000 steps; 270 µs at 125,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 60.8 ns at 4 steps; 76.7 ns at 8 steps; 85.7 ns at 16 steps; 110 ns at 32 steps; 134 ns at 64 steps; 166 ns at 125 steps; 231 ns at 250 steps; 295 ns at 500 steps; 407 ns at 1,000 steps; 544 ns at 2,000 steps; 750 ns at 4,000 steps; 1.04 µs at 8,000 steps; 1.41 µs at 16,000 steps; 1.98 µs at 32,000 steps; 2.74 µs at 64,000 steps; 3.90 µs at 125,000 steps; 5.51 µs at 250,000 steps; 7.96 µs at 500,000 steps; 11.1 µs at 1,000,000 steps; 13.8 µs at 2,000,000 steps; 23.5 µs at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 77.4 ns at 4 steps; 103 ns at 8 steps; 117 ns at 16 steps; 164 ns at 32 steps; 239 ns at 64 steps; 367 ns at 125 steps; 685 ns at 250 steps; 1.15 µs at 500 steps; 2.02 µs at 1,000 steps; 3.42 µs at 2,000 steps; 5.64 µs at 4,000 steps; 9.12 µs at 8,000 steps; 13.4 µs at 16,000 steps; 19.9 µs at 32,000 steps; 30.6 µs at 64,000 steps; 44.1 µs at 125,000 steps; 69.0 µs at 250,000 steps; 98.7 µs at 500,000 steps; 152 µs at 1,000,000 steps; 199 µs at 2,000,000 steps; 334 µs at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 182 ns at 4 steps; 241 ns at 8 steps; 282 ns at 16 steps; 383 ns at 32 steps; 446 ns at 64 steps; 553 ns at 125 steps; 632 ns at 250 steps; 815 ns at 500 steps; 1.02 µs at 1,000 steps; 1.28 µs at 2,000 steps; 1.70 µs at 4,000 steps; 2.42 µs at 8,000 steps; 3.20 µs at 16,000 steps; 4.73 µs at 32,000 steps; 6.45 µs at 64,000 steps; 9.64 µs at 125,000 steps; 12.7 µs at 250,000 steps; 18.3 µs at 500,000 steps; 24.9 µs at 1,000,000 steps; 33.8 µs at 2,000,000 steps; 52.1 µs at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 13.4 ns at 4 steps; 18.4 ns at 8 steps; 19.4 ns at 16 steps; 23.5 ns at 32 steps; 25.8 ns at 64 steps; 27.4 ns at 125 steps; 32.6 ns at 250 steps; 40.8 ns at 500 steps; 46.9 ns at 1,000 steps; 54.6 ns at 2,000 steps; 65.0 ns at 4,000 steps; 82.4 ns at 8,000 steps; 107 ns at 16,000 steps; 139 ns at 32,000 steps; 184 ns at 64,000 steps; 249 ns at 125,000 steps; 342 ns at 250,000 steps; 474 ns at 500,000 steps; 640 ns at 1,000,000 steps; 813 ns at 2,000,000 steps; 1.22 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 117 ns at 4 steps; 190 ns at 8 steps; 360 ns at 16 steps; 712 ns at 32 steps; 1.33 µs at 64 steps; 2.70 µs at 125 steps; 7.97 µs at 250 steps; 16.4 µs at 500 steps; 31.1 µs at 1,000 steps; 61.2 µs at 2,000 steps; 121 µs at 4,000 steps; 240 µs at 8,000 steps; 504 µs at 16,000 steps; 1.02 ms at 32,000 steps; 2.17 ms at 64,000 steps; 4.43 ms at 125,000 steps; 15.4 ms at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 62.9 ns at 4 steps; 92.7 ns at 8 steps; 145 ns at 16 steps; 238 ns at 32 steps; 433 ns at 64 steps; 806 ns at 125 steps; 1.56 µs at 250 steps; 2.91 µs at 500 steps; 4.55 µs at 1,000 steps; 5.59 µs at 2,000 steps; 10.5 µs at 4,000 steps; 21.3 µs at 8,000 steps; 46.9 µs at 16,000 steps; 97.7 µs at 32,000 steps; 225 µs at 64,000 steps; 475 µs at 125,000 steps; 1.32 ms at 250,000 steps; 4.95 ms at 500,000 steps; 14.0 ms at 1,000,000 steps; 34.4 ms at 2,000,000 steps; 113 ms at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, grid," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "segments, std-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 37.914 37.106 39.582
8 60.19 59.113 62.194
16 116.67 110.53 120
32 291.25 284.31 299.8
64 948.18 933.83 1014.3
125 3632.6 3493.4 3672.8
250 13697 13104 13923
500 47606 46182 48539
1000 1.6488e+05 1.5903e+05 1.7409e+05
2000 6.0776e+05 5.9165e+05 6.1734e+05
4000 2.3243e+06 2.2424e+06 2.4146e+06
8000 9.1101e+06 8.5495e+06 1.2914e+07
16000 3.6002e+07 3.4387e+07 3.6763e+07


4 31.505 30.487 32.165
8 49.974 48.19 50.93
16 84.66 83.825 87.205
32 159.64 156.9 165.37
64 328.87 324.04 346.04
125 797.05 769.51 814.89
250 2367 2285.2 2432.6
500 7829.2 7518 12466
1000 31997 30689 33887
2000 1.2568e+05 1.2062e+05 1.2954e+05
4000 4.7147e+05 4.5382e+05 4.9235e+05
8000 1.8049e+06 1.7177e+06 2.2421e+06
16000 7.2391e+06 6.9798e+06 7.3434e+06
32000 2.8399e+07 2.7556e+07 2.9598e+07
64000 1.1106e+08 1.05e+08 1.1723e+08


4 61.34 59.578 63.786
8 89.983 87.719 92.363
16 128.06 125.7 133.5
32 220.12 214.44 228.94
64 461.01 450.35 477.92
125 831.47 811.12 848.53
250 1646.5 1571.9 1700.8
500 3135.9 3042.4 4450.8
1000 6191.9 5938.8 6651.9
2000 12786 12332 13228
4000 25417 24758 26862
8000 53704 51019 57653
16000 1.0984e+05 1.0557e+05 1.215e+05
32000 2.3802e+05 2.308e+05 2.4765e+05
64000 5.2972e+05 4.8182e+05 6.1461e+05
125000 1.0414e+06 9.9748e+05 1.1374e+06
250000 2.1748e+06 2.044e+06 2.2465e+06
500000 5.3906e+06 4.6961e+06 7.1976e+06
1000000 2.1617e+07 1.7821e+07 2.517e+07
2000000 5.3346e+07 4.0358e+07 6.6194e+07
4000000 1.1398e+08 1.0474e+08 1.3885e+08


4 38.418 36.575 39.596
8 48.335 46.334 49.134
16 58.952 57.372 62.034
32 85.837 83.122 88.942
64 155.51 150.82 166.05
125 271.84 262.03 276.27
250 596.75 588.38 619.98
500 1728.2 1674 1796.3
1000 5888.4 5765.8 6300.2
2000 34326 27086 40146
4000 1.6003e+05 1.1282e+05 2.0645e+05
8000 2.7364e+06 2.3716e+06 3.0493e+06


4 44.37 41.967 45.727
8 56.62 54.018 57.998
16 71.099 69 72.816
32 93.69 90.192 95.418
64 139.05 135.16 145.3
125 242.12 235.11 250.52
250 441.28 411.55 453.48
500 907.8 865.34 1174.4
1000 1660.4 1616.3 1726.4
2000 3129.3 3023 3245.4
4000 6593.7 6351.4 6720.5
8000 13716 12150 18839
16000 30989 26622 32479
32000 58643 53663 66064
64000 1.4391e+05 1.2522e+05 2.1051e+05
125000 2.7412e+05 2.5897e+05 3.3053e+05
250000 5.6853e+05 5.0947e+05 6.866e+05
500000 1.3005e+06 1.0463e+06 1.4749e+06
1000000 4.8458e+06 4.0614e+06 7.6369e+06
2000000 1.5215e+07 1.0659e+07 1.9525e+07
4000000 3.1128e+07 2.9095e+07 3.5993e+07


4 65.44 62.722 67.502
8 77.315 74.317 79.691
16 88.434 85.979 90.531
32 116.86 113.49 118.31
64 162.84 159.48 171.09
125 254.21 247.09 264.22
250 424.61 411.7 439.41
500 766.51 731.77 775.94
1000 1435.1 1383 1479
2000 2716.8 2611.7 2798.1
4000 5324.1 5094.1 5525.9
8000 10229 9651.4 17190
16000 20052 19602 20856
32000 40068 38918 55289
64000 79648 74316 85906
125000 1.5486e+05 1.5196e+05 1.5949e+05
250000 3.1317e+05 2.9583e+05 3.2697e+05
500000 6.4781e+05 6.2081e+05 6.8273e+05
1000000 1.565e+06 1.3244e+06 1.8955e+06
2000000 2.6437e+06 2.4782e+06 3.4662e+06
4000000 6.0383e+06 5.5238e+06 6.9741e+06


4 27.401 26.633 27.833
8 38.779 37.597 39.142
16 46.886 45.103 47.471
32 76.902 75.936 77.735
64 124.21 120.3 129.87
125 211.18 194.43 231.12
250 458.42 413.4 490.64
500 895.28 858.24 944.31
1000 1837.3 1706.6 1921.7
2000 3651 3267.7 3856.7
4000 7098.9 6912.8 7296.2
8000 14473 13770 15180
16000 28752 27227 29393
32000 54775 52744 57021
64000 1.1673e+05 1.0999e+05 1.2267e+05
125000 2.6961e+05 2.5789e+05 2.8304e+05


4 60.824 59.522 62.411
8 76.709 73.89 78.874
16 85.707 83.857 86.551
32 109.52 106.62 111.05
64 134.04 130.28 140.77
125 165.76 163.37 175.85
250 230.67 221.83 238.76
500 294.89 284.85 423.45
1000 407.06 381.19 419.95
2000 544.03 525.31 555.88
4000 749.66 717.46 763.64
8000 1041.1 945.68 1692.7
16000 1411.4 1315.5 1443.4
32000 1979.8 1876.9 2542.8
64000 2742.9 2402.3 3538.8
125000 3900.3 3543.1 5437.6
250000 5505.9 4694.8 6512.7
500000 7956.4 6600.4 8957.1
1000000 11057 9510.5 13423
2000000 13793 12426 21012
4000000 23508 19073 28904


4 77.448 74.838 80.181
8 103.12 99.082 105.17
16 116.84 114.47 118.16
32 164.14 161.25 167.08
64 238.73 234.51 245.72
125 367.27 340.42 394.66
250 684.66 634.61 701.14
500 1146.4 1007.9 1445.3
1000 2015.7 1804.4 2355.9
2000 3416.8 2962.5 4043.8
4000 5640.8 5056.2 6752.3
8000 9116 7396.4 13029
16000 13427 11376 16139
32000 19863 17369 24618
64000 30562 25605 37207
125000 44062 38637 54561
250000 68996 64877 73870
500000 98670 80486 1.1294e+05
1000000 1.5167e+05 1.3412e+05 1.723e+05
2000000 1.9915e+05 1.8031e+05 2.4667e+05
4000000 3.3415e+05 2.8375e+05 3.6094e+05


4 181.57 175.64 188.26
8 241.26 231.48 246.34
16 281.91 276.63 286.65
32 382.58 371.44 387.41
64 445.95 433.17 462.74
125 552.54 527.03 570.15
250 632.43 600.11 649.25
500 815.12 780.04 1037.8
1000 1022.9 992.84 1045
2000 1275.5 1241.6 1343.7
4000 1698.3 1658.2 1791.7
8000 2419.3 2206.8 3136.3
16000 3198.3 3011.5 4028.1
32000 4732.6 4256.4 5479.7
64000 6450.8 5372 7798.3
125000 9640.5 7986.1 10939
250000 12702 11414 15571
500000 18270 15188 22618
1000000 24920 22149 30877
2000000 33784 29589 46481
4000000 52094 43553 59497


4 13.427 12.34 13.787
8 18.37 17.805 19.278
16 19.406 18.966 20.304
32 23.466 22.799 23.937
64 25.75 24.292 34.948
125 27.382 26.577 28.594
250 32.603 31.173 33.831
500 40.781 39.158 48.447
1000 46.896 44.185 49.325
2000 54.57 53.03 55.895
4000 64.959 63.37 67.95
8000 82.449 78.92 102.48
16000 106.55 102.78 113.35
32000 138.62 137.28 152.48
64000 184.37 171.71 200.2
125000 248.88 238.91 264.55
250000 341.65 327.62 359.54
500000 474.42 456.91 494.79
1000000 640.31 615.72 672.78
2000000 812.89 782.76 1041.8
4000000 1220.8 1134.1 1306.4


4 117.39 113.31 121.95
8 189.95 181.64 196.33
16 360.16 347.35 365.37
32 711.67 684.73 721.91
64 1327.6 1268.4 1349.2
125 2704.6 2635.1 2785.7
250 7975 7687.2 8268.9
500 16354 16145 17050
1000 31084 29579 32311
2000 61249 58915 62753
4000 1.2114e+05 1.1579e+05 1.8938e+05
8000 2.4023e+05 2.1368e+05 3.8156e+05
16000 5.0382e+05 4.7655e+05 5.2938e+05
32000 1.0156e+06 8.7014e+05 1.077e+06
64000 2.1719e+06 1.8653e+06 2.2543e+06
125000 4.4321e+06 4.0994e+06 5.8075e+06
250000 1.5436e+07 1.1546e+07 2.3376e+07


4 62.895 59.85 64.674
8 92.701 88.607 100.18
16 145.13 142.05 154.27
32 238.36 231.75 241.52
64 433.39 421.95 461.25
125 805.62 774.43 827.41
250 1562.7 1522.7 1608.3
500 2906.3 2768.8 3009.6
1000 4552.1 4283.3 4661.2
2000 5589.6 5303.1 5707
4000 10539 10138 10850
8000 21336 20317 22585
16000 46900 46226 48585
32000 97722 92035 1.1066e+05
64000 2.2516e+05 1.976e+05 3.0124e+05
125000 4.7519e+05 4.2938e+05 5.8643e+05
250000 1.3151e+06 1.0666e+06 1.6814e+06
500000 4.9467e+06 4.5209e+06 6.0673e+06
1000000 1.4049e+07 1.2929e+07 1.5968e+07
2000000 3.442e+07 3.0896e+07 6.034e+07
4000000 1.1264e+08 1.0074e+08 1.3874e+08


4 27.401 26.633 27.833
8 38.779 37.597 39.142
16 46.886 45.103 47.471
32 76.902 75.936 77.735
64 124.21 120.3 129.87
125 165.76 163.37 175.85
250 230.67 221.83 238.76
500 294.89 284.85 423.45
1000 407.06 381.19 419.95
2000 544.03 525.31 555.88
4000 749.66 717.46 763.64
8000 1041.1 945.68 1692.7
16000 1411.4 1315.5 1443.4
32000 1979.8 1876.9 2542.8
64000 2742.9 2402.3 3538.8
125000 3900.3 3543.1 5437.6
250000 5505.9 4694.8 6512.7
500000 7956.4 6600.4 8957.1
1000000 11057 9510.5 13423
2000000 13793 12426 21012
4000000 23508 19073 28904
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
