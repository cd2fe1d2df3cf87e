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
set label "tiles is fastest from about 4,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042stairs\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(184.6) to screen x(193.0), y(184.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(184.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(159.5) to screen x(193.0), y(159.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(159.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(134.5) to screen x(193.0), y(134.5) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(134.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(109.5) to screen x(193.0), y(109.5) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(109.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(184.6) to screen x(324.0), y(184.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(159.5) to screen x(324.0), y(159.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(134.5) to screen x(324.0), y(134.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(109.5) to screen x(324.0), y(109.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(184.6) to screen x(455.0), y(184.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(159.5) to screen x(455.0), y(159.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(134.5) to screen x(455.0), y(134.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(109.5) to screen x(455.0), y(109.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(184.6) to screen x(586.0), y(184.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(159.5) to screen x(586.0), y(159.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(134.5) to screen x(586.0), y(134.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(109.5) to screen x(586.0), y(109.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(333.1) to screen x(193.0), y(333.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(333.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(308.0) to screen x(193.0), y(308.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(308.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(283.0) to screen x(193.0), y(283.0) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(283.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(258.0) to screen x(193.0), y(258.0) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(258.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(333.1) to screen x(324.0), y(333.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(308.0) to screen x(324.0), y(308.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(283.0) to screen x(324.0), y(283.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(258.0) to screen x(324.0), y(258.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(333.1) to screen x(455.0), y(333.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(308.0) to screen x(455.0), y(308.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(283.0) to screen x(455.0), y(283.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(258.0) to screen x(455.0), y(258.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(333.1) to screen x(586.0), y(333.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(308.0) to screen x(586.0), y(308.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(283.0) to screen x(586.0), y(283.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(258.0) to screen x(586.0), y(258.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(481.6) to screen x(193.0), y(481.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(481.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(456.5) to screen x(193.0), y(456.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(456.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(431.5) to screen x(193.0), y(431.5) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(431.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(406.5) to screen x(193.0), y(406.5) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(406.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(481.6) to screen x(324.0), y(481.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(456.5) to screen x(324.0), y(456.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(431.5) to screen x(324.0), y(431.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(406.5) to screen x(324.0), y(406.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(481.6) to screen x(455.0), y(481.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(456.5) to screen x(455.0), y(456.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(431.5) to screen x(455.0), y(431.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(406.5) to screen x(455.0), y(406.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(481.6) to screen x(586.0), y(481.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(456.5) to screen x(586.0), y(456.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(431.5) to screen x(586.0), y(431.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(406.5) to screen x(586.0), y(406.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(630.1) to screen x(193.0), y(630.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(630.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(605.0) to screen x(193.0), y(605.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(605.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(580.0) to screen x(193.0), y(580.0) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(580.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(555.0) to screen x(193.0), y(555.0) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(555.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [5.550892400e+00:2.198664660e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 56.1 ns at 4 steps; 86.7 ns at 8 steps; 184 ns at 16 steps; 499 ns at 32 steps; 1.80 µs at 64 steps; 5.00 µs at 125 steps; 17.0 µs at 250 steps; 64.1 µs at 500 steps; 208 µs at 1,000 steps; 788 µs at 2,000 steps; 2.96 ms at 4,000 steps; 11.9 ms at 8,000 steps; 41.8 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 55.6 ns at 4 steps; 85.1 ns at 8 steps; 164 ns at 16 steps; 316 ns at 32 steps; 637 ns at 64 steps; 1.50 µs at 125 steps; 4.43 µs at 250 steps; 15.3 µs at 500 steps; 56.1 µs at 1,000 steps; 204 µs at 2,000 steps; 773 µs at 4,000 steps; 2.95 ms at 8,000 steps; 11.7 ms at 16,000 steps; 46.4 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 94.1 ns at 4 steps; 128 ns at 8 steps; 208 ns at 16 steps; 391 ns at 32 steps; 727 ns at 64 steps; 1.30 µs at 125 steps; 2.74 µs at 250 steps; 5.46 µs at 500 steps; 11.5 µs at 1,000 steps; 24.6 µs at 2,000 steps; 54.6 µs at 4,000 steps; 112 µs at 8,000 steps; 230 µs at 16,000 steps; 493 µs at 32,000 steps; 1.13 ms at 64,000 steps; 2.18 ms at 125,000 steps; 4.50 ms at 250,000 steps; 10.2 ms at 500,000 steps; 31.8 ms at 1,000,000 steps; 75.1 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 59.6 ns at 4 steps; 69.8 ns at 8 steps; 97.1 ns at 16 steps; 157 ns at 32 steps; 281 ns at 64 steps; 537 ns at 125 steps; 1.51 µs at 250 steps; 4.33 µs at 500 steps; 24.3 µs at 1,000 steps; 101 µs at 2,000 steps; 498 µs at 4,000 steps; 7.62 ms at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 72.5 ns at 4 steps; 86.4 ns at 8 steps; 103 ns at 16 steps; 129 ns at 32 steps; 203 ns at 64 steps; 365 ns at 125 steps; 673 ns at 250 steps; 1.31 µs at 500 steps; 2.42 µs at 1,000 steps; 4.93 µs at 2,000 steps; 10.3 µs at 4,000 steps; 21.3 µs at 8,000 steps; 45.3 µs at 16,000 steps; 110 µs at 32,000 steps; 268 µs at 64,000 steps; 535 µs at 125,000 steps; 1.06 ms at 250,000 steps; 2.21 ms at 500,000 steps; 5.19 ms at 1,000,000 steps; 21.6 ms at 2,000,000 steps; 59.3 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 96.4 ns at 4 steps; 101 ns at 8 steps; 128 ns at 16 steps; 154 ns at 32 steps; 220 ns at 64 steps; 347 ns at 125 steps; 628 ns at 250 steps; 1.21 µs at 500 steps; 2.32 µs at 1,000 steps; 4.49 µs at 2,000 steps; 9.00 µs at 4,000 steps; 18.0 µs at 8,000 steps; 36.2 µs at 16,000 steps; 75.2 µs at 32,000 steps; 203 µs at 64,000 steps; 400 µs at 125,000 steps; 839 µs at 250,000 steps; 1.70 ms at 500,000 steps; 2.63 ms at 1,000,000 steps; 5.29 ms at 2,000,000 steps; 10.7 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 41.0 ns at 4 steps; 47.1 ns at 8 steps; 57.7 ns at 16 steps; 90.3 ns at 32 steps; 179 ns at 64 steps; 449 ns at 125 steps; 1.50 µs at 250 steps; 4.81 µs at 500 steps; 18.0 µs at 1,000 steps; 66.4 µs at 2,000 steps; 258 µs at 4,000 steps; 1.02 ms at 8,000 steps; 4.08 ms at 16,000 steps; 16.4 ms at 32,000 steps; 66.6 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 83.8 ns at 4 steps; 92.7 ns at 8 steps; 107 ns at 16 steps; 141 ns at 32 steps; 202 ns at 64 steps; 351 ns at 125 steps; 588 ns at 250 steps; 1.09 µs at 500 steps; 2.04 µs at 1,000 steps; 3.96 µs at 2,000 steps; 7.94 µs at 4,000 steps; 15.6 µs at 8,000 steps; 31.5 µs at 16,000 steps; 66.2 µs at 32,000 steps; 129 µs at 64,000 steps; 253 µs at 125,000 steps; 512 µs at 250,000 steps; 1.01 ms at 500,000 steps; 2.08 ms at 1,000,000 steps; 4.83 ms at 2,000,000 steps; 13.6 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 115 ns at 4 steps; 123 ns at 8 steps; 143 ns at 16 steps; 203 ns at 32 steps; 367 ns at 64 steps; 825 ns at 125 steps; 3.07 µs at 250 steps; 8.23 µs at 500 steps; 18.9 µs at 1,000 steps; 42.9 µs at 2,000 steps; 98.7 µs at 4,000 steps; 228 µs at 8,000 steps; 508 µs at 16,000 steps; 1.16 ms at 32,000 steps; 2.56 ms at 64,000 steps; 5.46 ms at 125,000 steps; 11.9 ms at 250,000 steps; 25.7 ms at 500,000 steps; 55.4 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 246 ns at 4 steps; 283 ns at 8 steps; 365 ns at 16 steps; 491 ns at 32 steps; 651 ns at 64 steps; 1.03 µs at 125 steps; 1.68 µs at 250 steps; 2.85 µs at 500 steps; 5.33 µs at 1,000 steps; 10.1 µs at 2,000 steps; 18.4 µs at 4,000 steps; 37.8 µs at 8,000 steps; 68.1 µs at 16,000 steps; 142 µs at 32,000 steps; 289 µs at 64,000 steps; 552 µs at 125,000 steps; 1.13 ms at 250,000 steps; 2.26 ms at 500,000 steps; 4.66 ms at 1,000,000 steps; 9.75 ms at 2,000,000 steps; 22.9 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 16.3 ns at 4 steps; 20.9 ns at 8 steps; 25.7 ns at 16 steps; 28.9 ns at 32 steps; 36.0 ns at 64 steps; 44.1 ns at 125 steps; 56.5 ns at 250 steps; 93.8 ns at 500 steps; 171 ns at 1,000 steps; 323 ns at 2,000 steps; 628 ns at 4,000 steps; 1.21 µs at 8,000 steps; 2.41 µs at 16,000 steps; 4.79 µs at 32,000 steps; 9.50 µs at 64,000 steps; 18.5 µs at 125,000 steps; 37.4 µs at 250,000 steps; 74.4 µs at 500,000 steps; 150 µs at 1,000,000 steps; 300 µs at 2,000,000 steps; 653 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 183 ns at 4 steps; 296 ns at 8 steps; 585 ns at 16 steps; 1.16 µs at 32 steps; 2.33 µs at 64 steps; 4.52 µs at 125 steps; 15.6 µs at 250 steps; 27.0 µs at 500 steps; 50.6 µs at 1,000 steps; 103 µs at 2,000 steps; 206 µs at 4,000 steps; 372 µs at 8,000 steps; 873 µs at 16,000 steps; 1.79 ms at 32,000 steps; 3.87 ms at 64,000 steps; 7.47 ms at 125,000 steps; 15.5 ms at 250,000 steps; 46.8 ms at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 87.1 ns at 4 steps; 127 ns at 8 steps; 205 ns at 16 steps; 333 ns at 32 steps; 604 ns at 64 steps; 1.10 µs at 125 steps; 2.14 µs at 250 steps; 4.21 µs at 500 steps; 7.64 µs at 1,000 steps; 12.4 µs at 2,000 steps; 25.1 µs at 4,000 steps; 52.5 µs at 8,000 steps; 111 µs at 16,000 steps; 240 µs at 32,000 steps; 543 µs at 64,000 steps; 1.27 ms at 125,000 steps; 3.06 ms at 250,000 steps; 8.51 ms at 500,000 steps; 23.3 ms at 1,000,000 steps; 60.6 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 56.075 50.573 58.594
8 86.671 79.538 88.244
16 183.5 179.3 210.79
32 498.62 448.65 569.11
64 1801.8 1439.1 2024.5
125 5003.2 4253.6 7305.8
250 16955 15012 20524
500 64092 46662 68494
1000 2.0798e+05 1.8651e+05 2.5435e+05
2000 7.8847e+05 6.5798e+05 9.6602e+05
4000 2.9611e+06 2.6591e+06 3.4053e+06
8000 1.1905e+07 1.0722e+07 1.4683e+07
16000 4.1787e+07 4.0276e+07 4.4198e+07


4 55.552 45.052 59.549
8 85.084 68.302 91.265
16 164.33 146.05 208.93
32 315.62 276.8 350.47
64 637.1 616.35 724.92
125 1504.6 1468.2 1607
250 4430.4 4230.7 4795.7
500 15303 15121 15715
1000 56133 55988 57317
2000 2.0439e+05 2.0263e+05 2.136e+05
4000 7.7338e+05 7.6492e+05 7.9234e+05
8000 2.951e+06 2.9427e+06 2.9876e+06
16000 1.1658e+07 1.1562e+07 1.2095e+07
32000 4.6383e+07 4.5834e+07 4.7659e+07


4 94.131 86.428 107.33
8 127.73 116.47 145.62
16 207.56 192.31 349.1
32 391.22 381.84 582.77
64 726.73 710.95 831.18
125 1301.1 1278.3 1519.5
250 2741.2 2582.3 2960.1
500 5456.6 5179.3 6186.8
1000 11512 10269 12091
2000 24562 23371 27994
4000 54558 50070 60560
8000 1.122e+05 1.0017e+05 1.2854e+05
16000 2.2971e+05 2.1186e+05 2.6434e+05
32000 4.9323e+05 3.9557e+05 5.1926e+05
64000 1.125e+06 8.1113e+05 1.3198e+06
125000 2.1758e+06 1.6722e+06 2.7462e+06
250000 4.499e+06 3.4734e+06 4.6731e+06
500000 1.016e+07 7.6917e+06 1.2679e+07
1000000 3.1819e+07 2.4936e+07 3.5875e+07
2000000 7.5098e+07 5.9537e+07 8.7499e+07


4 59.616 52.14 62.758
8 69.839 63.269 76.177
16 97.133 89.741 114.05
32 157.22 149.33 189.16
64 281.35 277.72 286.78
125 537.21 531.55 562.86
250 1509.6 1357.7 1684.7
500 4329.7 3998.8 4381.7
1000 24341 19406 26983
2000 1.0143e+05 86818 1.1101e+05
4000 4.979e+05 4.0056e+05 5.34e+05
8000 7.6188e+06 6.8578e+06 8.4612e+06


4 72.546 66.832 78.468
8 86.366 77.915 96.887
16 103.42 89.436 115.03
32 128.91 119 150.95
64 203.04 185.22 223.06
125 364.79 356.05 392.3
250 672.67 659.83 772.7
500 1312.9 1283 1336.9
1000 2419.2 2367.6 2506.6
2000 4928.7 4830.4 5590.5
4000 10276 10019 11256
8000 21312 21005 23454
16000 45264 44092 49473
32000 1.099e+05 1.0608e+05 1.3374e+05
64000 2.6764e+05 2.3576e+05 3.2351e+05
125000 5.353e+05 5.0349e+05 6.5147e+05
250000 1.0635e+06 1.0447e+06 1.1918e+06
500000 2.21e+06 2.1592e+06 2.5001e+06
1000000 5.1909e+06 4.5882e+06 6.3676e+06
2000000 2.161e+07 1.7909e+07 2.562e+07
4000000 5.9336e+07 5.8424e+07 6.9746e+07


4 96.397 92.494 105.14
8 101.43 89.679 113.26
16 127.95 110.91 147.84
32 154.44 145.04 171.45
64 219.57 211.8 239.61
125 347.09 345.26 612.31
250 627.59 622.89 671.27
500 1208.5 1205.4 1227.9
1000 2320.2 2305.6 2417.7
2000 4489.7 4470.8 4641.1
4000 8999.4 8944.2 9227.2
8000 17994 17828 18294
16000 36182 35798 39594
32000 75196 73017 81433
64000 2.0323e+05 1.9751e+05 2.1316e+05
125000 3.9962e+05 3.8765e+05 4.1112e+05
250000 8.3899e+05 8.2246e+05 8.9722e+05
500000 1.6997e+06 1.6769e+06 1.8548e+06
1000000 2.6292e+06 2.5325e+06 2.9057e+06
2000000 5.294e+06 5.0341e+06 5.5936e+06
4000000 1.0677e+07 1.0354e+07 1.2483e+07


4 41.01 37.31 45.452
8 47.092 39.597 53.709
16 57.654 51.011 67.377
32 90.337 77.613 96.189
64 178.76 163.9 199.58
125 449.32 413.43 801.5
250 1497.6 1382.9 2421.9
500 4812.6 4671.5 5295.2
1000 18001 17212 19924
2000 66358 65240 69926
4000 2.5812e+05 2.494e+05 2.7003e+05
8000 1.0196e+06 9.8117e+05 1.1077e+06
16000 4.0822e+06 4.024e+06 4.2566e+06
32000 1.639e+07 1.5952e+07 2.0606e+07
64000 6.6627e+07 6.5387e+07 6.8659e+07


4 83.774 77.705 87.205
8 92.718 84.716 101.78
16 107.32 105.05 128.59
32 140.52 137.06 153.37
64 201.94 199.65 219.49
125 350.58 341.34 395.66
250 587.81 582.81 620.23
500 1089.1 1074.2 1142.8
1000 2042.9 2013.2 2093.3
2000 3955.6 3929.9 4152.9
4000 7942.4 7849.8 9139.5
8000 15601 15459 15955
16000 31464 30928 34004
32000 66174 62226 70402
64000 1.2881e+05 1.2448e+05 1.912e+05
125000 2.5265e+05 2.4531e+05 2.5659e+05
250000 5.1234e+05 4.9476e+05 5.6191e+05
500000 1.0148e+06 9.956e+05 1.0494e+06
1000000 2.0849e+06 1.973e+06 2.398e+06
2000000 4.8325e+06 4.0898e+06 5.2006e+06
4000000 1.3602e+07 1.327e+07 1.4985e+07


4 115.37 103.98 124.66
8 122.96 112.75 141.82
16 143.24 140.32 160.87
32 202.9 201.78 204.66
64 366.91 363.64 368.53
125 824.59 819.43 919.85
250 3070.1 2991.1 3341.4
500 8234.8 8090.4 8556.8
1000 18929 18566 19417
2000 42882 42219 45529
4000 98689 96734 1.0327e+05
8000 2.2838e+05 2.2115e+05 2.4708e+05
16000 5.0787e+05 4.8849e+05 5.63e+05
32000 1.1614e+06 1.0773e+06 1.1991e+06
64000 2.5559e+06 2.4764e+06 2.6037e+06
125000 5.4633e+06 5.2771e+06 5.5859e+06
250000 1.1853e+07 1.1517e+07 1.2193e+07
500000 2.5712e+07 2.5061e+07 2.8569e+07
1000000 5.5438e+07 5.4038e+07 7.0809e+07


4 246.27 232.67 261.16
8 283.26 280.92 305.4
16 364.74 359.48 412.88
32 491.46 486.09 506.7
64 651.44 628.49 666.47
125 1027.2 1005.6 1054.6
250 1677.9 1647.3 1738.6
500 2849.9 2823.1 2950.5
1000 5328.4 5149.1 5485.9
2000 10105 9848.5 10582
4000 18397 16967 20118
8000 37834 34196 41191
16000 68118 67256 70151
32000 1.4238e+05 1.3476e+05 1.4914e+05
64000 2.893e+05 2.7506e+05 3.1642e+05
125000 5.52e+05 5.3492e+05 6.4917e+05
250000 1.1283e+06 1.11e+06 1.2424e+06
500000 2.2591e+06 2.2283e+06 2.337e+06
1000000 4.6583e+06 4.4945e+06 5.2031e+06
2000000 9.7543e+06 9.1041e+06 1.0267e+07
4000000 2.2899e+07 2.2269e+07 2.6094e+07


4 16.252 15.284 17.689
8 20.864 17.928 22.068
16 25.674 24.692 28.178
32 28.876 28.148 30.259
64 35.994 34.513 38.294
125 44.105 43.487 46.244
250 56.532 55.504 62.775
500 93.766 92.47 96.858
1000 170.62 169.32 175.34
2000 323.36 321.27 335.46
4000 628.49 623.79 633.36
8000 1213.1 1207.5 1235.5
16000 2409.2 2390.3 2595.2
32000 4787.7 4752 7234.3
64000 9496.1 9392.9 9893.2
125000 18458 18387 19006
250000 37390 37210 39264
500000 74359 74239 75983
1000000 1.4981e+05 1.4755e+05 2.1959e+05
2000000 3.0009e+05 2.9544e+05 3.2447e+05
4000000 6.5278e+05 6.0724e+05 7.4858e+05


4 182.81 167.5 202.21
8 296.08 262.32 336.93
16 584.73 509.93 803.11
32 1162.6 1053.2 1302.8
64 2328.7 2056.8 2493.9
125 4518.6 4100.4 4988.6
250 15633 14251 17207
500 27013 25910 27622
1000 50599 50211 52656
2000 1.0285e+05 1.0133e+05 1.0889e+05
4000 2.0647e+05 2.0551e+05 2.2323e+05
8000 3.7219e+05 3.607e+05 3.9777e+05
16000 8.7329e+05 8.5869e+05 9.2245e+05
32000 1.7917e+06 1.7517e+06 1.892e+06
64000 3.869e+06 3.7817e+06 4.0582e+06
125000 7.4739e+06 7.2501e+06 9.6156e+06
250000 1.5527e+07 1.4713e+07 1.709e+07
500000 4.675e+07 3.4931e+07 5.5628e+07


4 87.096 86.997 87.869
8 126.61 126.3 127.76
16 205.02 204.37 230.71
32 333 331.96 359.58
64 603.89 599.22 610.31
125 1096.6 1094 1133.2
250 2135.1 2123 2332.1
500 4212.2 4169.8 4309.6
1000 7644.9 7579.2 7703.8
2000 12357 12165 17100
4000 25083 24880 25912
8000 52498 52158 57162
16000 1.1073e+05 1.0952e+05 1.2059e+05
32000 2.4039e+05 2.3356e+05 3.4968e+05
64000 5.4319e+05 5.3607e+05 6.3289e+05
125000 1.2677e+06 1.1992e+06 1.3715e+06
250000 3.0567e+06 2.754e+06 3.5092e+06
500000 8.5053e+06 7.4331e+06 1.1551e+07
1000000 2.3278e+07 1.9812e+07 2.9703e+07
2000000 6.0625e+07 5.023e+07 7.1815e+07


4 41.01 37.31 45.452
8 47.092 39.597 53.709
16 57.654 51.011 67.377
32 90.337 77.613 96.189
64 178.76 163.9 199.58
125 347.09 345.26 612.31
250 587.81 582.81 620.23
500 1089.1 1074.2 1142.8
1000 2042.9 2013.2 2093.3
2000 3955.6 3929.9 4152.9
4000 7942.4 7849.8 9139.5
8000 15601 15459 15955
16000 31464 30928 34004
32000 66174 62226 70402
64000 1.2881e+05 1.2448e+05 1.912e+05
125000 2.5265e+05 2.4531e+05 2.5659e+05
250000 5.1234e+05 4.9476e+05 5.6191e+05
500000 1.0148e+06 9.956e+05 1.0494e+06
1000000 2.0849e+06 1.973e+06 2.398e+06
2000000 4.8325e+06 4.0898e+06 5.2006e+06
4000000 1.0677e+07 1.0354e+07 1.2483e+07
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
