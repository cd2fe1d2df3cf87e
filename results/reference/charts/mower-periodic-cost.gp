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
set label "boxes takes 0.00588 ns per step at 4,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042periodic\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(175.7) to screen x(193.0), y(175.7) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(175.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(151.4) to screen x(193.0), y(151.4) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(151.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(127.1) to screen x(193.0), y(127.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(127.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(102.9) to screen x(193.0), y(102.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(102.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(175.7) to screen x(324.0), y(175.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(151.4) to screen x(324.0), y(151.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(127.1) to screen x(324.0), y(127.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(102.9) to screen x(324.0), y(102.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(175.7) to screen x(455.0), y(175.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(151.4) to screen x(455.0), y(151.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(127.1) to screen x(455.0), y(127.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(102.9) to screen x(455.0), y(102.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(175.7) to screen x(586.0), y(175.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(151.4) to screen x(586.0), y(151.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(127.1) to screen x(586.0), y(127.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(102.9) to screen x(586.0), y(102.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(324.2) to screen x(193.0), y(324.2) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(324.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(299.9) to screen x(193.0), y(299.9) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(299.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(275.6) to screen x(193.0), y(275.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(275.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(251.4) to screen x(193.0), y(251.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(251.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(324.2) to screen x(324.0), y(324.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(299.9) to screen x(324.0), y(299.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(275.6) to screen x(324.0), y(275.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(251.4) to screen x(324.0), y(251.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(324.2) to screen x(455.0), y(324.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(299.9) to screen x(455.0), y(299.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(275.6) to screen x(455.0), y(275.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(251.4) to screen x(455.0), y(251.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(324.2) to screen x(586.0), y(324.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(299.9) to screen x(586.0), y(299.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(275.6) to screen x(586.0), y(275.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(251.4) to screen x(586.0), y(251.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(472.7) to screen x(193.0), y(472.7) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(472.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(448.4) to screen x(193.0), y(448.4) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(448.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(424.1) to screen x(193.0), y(424.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(424.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(399.9) to screen x(193.0), y(399.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(399.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(472.7) to screen x(324.0), y(472.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(448.4) to screen x(324.0), y(448.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(424.1) to screen x(324.0), y(424.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(399.9) to screen x(324.0), y(399.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(472.7) to screen x(455.0), y(472.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(448.4) to screen x(455.0), y(448.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(424.1) to screen x(455.0), y(424.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(399.9) to screen x(455.0), y(399.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(472.7) to screen x(586.0), y(472.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(448.4) to screen x(586.0), y(448.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(424.1) to screen x(586.0), y(424.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(399.9) to screen x(586.0), y(399.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(621.2) to screen x(193.0), y(621.2) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(621.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(596.9) to screen x(193.0), y(596.9) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(596.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(572.6) to screen x(193.0), y(572.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(572.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(548.4) to screen x(193.0), y(548.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(548.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.008945369e-04:6.806645097e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 9.48 ns at 4 steps; 7.52 ns at 8 steps; 7.29 ns at 16 steps; 9.10 ns at 32 steps; 14.8 ns at 64 steps; 29.1 ns at 125 steps; 54.8 ns at 250 steps; 95.2 ns at 500 steps; 165 ns at 1,000 steps; 304 ns at 2,000 steps; 581 ns at 4,000 steps; 1.14 µs at 8,000 steps; 2.25 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 7.88 ns at 4 steps; 6.25 ns at 8 steps; 5.29 ns at 16 steps; 4.99 ns at 32 steps; 5.14 ns at 64 steps; 6.38 ns at 125 steps; 9.47 ns at 250 steps; 15.7 ns at 500 steps; 32.0 ns at 1,000 steps; 62.8 ns at 2,000 steps; 118 ns at 4,000 steps; 226 ns at 8,000 steps; 452 ns at 16,000 steps; 887 ns at 32,000 steps; 1.74 µs at 64,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 15.3 ns at 4 steps; 11.2 ns at 8 steps; 8.00 ns at 16 steps; 6.88 ns at 32 steps; 7.20 ns at 64 steps; 6.65 ns at 125 steps; 6.59 ns at 250 steps; 6.27 ns at 500 steps; 6.19 ns at 1,000 steps; 6.39 ns at 2,000 steps; 6.35 ns at 4,000 steps; 6.71 ns at 8,000 steps; 6.86 ns at 16,000 steps; 7.44 ns at 32,000 steps; 8.28 ns at 64,000 steps; 8.33 ns at 125,000 steps; 8.70 ns at 250,000 steps; 10.8 ns at 500,000 steps; 21.6 ns at 1,000,000 steps; 26.7 ns at 2,000,000 steps; 28.5 ns at 4,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 9.60 ns at 4 steps; 6.04 ns at 8 steps; 3.68 ns at 16 steps; 2.68 ns at 32 steps; 2.43 ns at 64 steps; 2.17 ns at 125 steps; 2.39 ns at 250 steps; 3.46 ns at 500 steps; 5.89 ns at 1,000 steps; 17.2 ns at 2,000 steps; 40.0 ns at 4,000 steps; 342 ns at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 11.1 ns at 4 steps; 7.08 ns at 8 steps; 4.44 ns at 16 steps; 2.93 ns at 32 steps; 2.17 ns at 64 steps; 1.94 ns at 125 steps; 1.77 ns at 250 steps; 1.82 ns at 500 steps; 1.66 ns at 1,000 steps; 1.56 ns at 2,000 steps; 1.65 ns at 4,000 steps; 1.71 ns at 8,000 steps; 1.94 ns at 16,000 steps; 1.83 ns at 32,000 steps; 2.25 ns at 64,000 steps; 2.19 ns at 125,000 steps; 2.27 ns at 250,000 steps; 2.60 ns at 500,000 steps; 4.85 ns at 1,000,000 steps; 7.61 ns at 2,000,000 steps; 7.78 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 16.4 ns at 4 steps; 9.66 ns at 8 steps; 5.53 ns at 16 steps; 3.65 ns at 32 steps; 2.54 ns at 64 steps; 2.03 ns at 125 steps; 1.70 ns at 250 steps; 1.53 ns at 500 steps; 1.44 ns at 1,000 steps; 1.36 ns at 2,000 steps; 1.33 ns at 4,000 steps; 1.28 ns at 8,000 steps; 1.25 ns at 16,000 steps; 1.25 ns at 32,000 steps; 1.24 ns at 64,000 steps; 1.24 ns at 125,000 steps; 1.25 ns at 250,000 steps; 1.30 ns at 500,000 steps; 1.56 ns at 1,000,000 steps; 1.32 ns at 2,000,000 steps; 1.51 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 6.85 ns at 4 steps; 4.85 ns at 8 steps; 2.93 ns at 16 steps; 2.40 ns at 32 steps; 1.94 ns at 64 steps; 1.69 ns at 125 steps; 1.83 ns at 250 steps; 1.79 ns at 500 steps; 1.84 ns at 1,000 steps; 1.83 ns at 2,000 steps; 1.77 ns at 4,000 steps; 1.81 ns at 8,000 steps; 1.80 ns at 16,000 steps; 1.71 ns at 32,000 steps; 1.82 ns at 64,000 steps; 2.16 ns at 125,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 15.2 ns at 4 steps; 9.59 ns at 8 steps; 5.36 ns at 16 steps; 3.42 ns at 32 steps; 2.09 ns at 64 steps; 1.33 ns at 125 steps; 0.923 ns at 250 steps; 0.590 ns at 500 steps; 0.407 ns at 1,000 steps; 0.272 ns at 2,000 steps; 0.187 ns at 4,000 steps; 0.130 ns at 8,000 steps; 0.0882 ns at 16,000 steps; 0.0619 ns at 32,000 steps; 0.0429 ns at 64,000 steps; 0.0312 ns at 125,000 steps; 0.0220 ns at 250,000 steps; 0.0159 ns at 500,000 steps; 0.0111 ns at 1,000,000 steps; 0.00690 ns at 2,000,000 steps; 0.00588 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 19.4 ns at 4 steps; 12.9 ns at 8 steps; 7.30 ns at 16 steps; 5.13 ns at 32 steps; 3.73 ns at 64 steps; 2.94 ns at 125 steps; 2.74 ns at 250 steps; 2.29 ns at 500 steps; 2.02 ns at 1,000 steps; 1.71 ns at 2,000 steps; 1.41 ns at 4,000 steps; 1.14 ns at 8,000 steps; 0.839 ns at 16,000 steps; 0.621 ns at 32,000 steps; 0.478 ns at 64,000 steps; 0.352 ns at 125,000 steps; 0.276 ns at 250,000 steps; 0.197 ns at 500,000 steps; 0.152 ns at 1,000,000 steps; 0.0996 ns at 2,000,000 steps; 0.0835 ns at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 45.4 ns at 4 steps; 30.2 ns at 8 steps; 17.6 ns at 16 steps; 12.0 ns at 32 steps; 6.97 ns at 64 steps; 4.42 ns at 125 steps; 2.53 ns at 250 steps; 1.63 ns at 500 steps; 1.02 ns at 1,000 steps; 0.638 ns at 2,000 steps; 0.425 ns at 4,000 steps; 0.302 ns at 8,000 steps; 0.200 ns at 16,000 steps; 0.148 ns at 32,000 steps; 0.101 ns at 64,000 steps; 0.0771 ns at 125,000 steps; 0.0508 ns at 250,000 steps; 0.0365 ns at 500,000 steps; 0.0249 ns at 1,000,000 steps; 0.0169 ns at 2,000,000 steps; 0.0130 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 3.36 ns at 4 steps; 2.30 ns at 8 steps; 1.21 ns at 16 steps; 0.733 ns at 32 steps; 0.402 ns at 64 steps; 0.219 ns at 125 steps; 0.130 ns at 250 steps; 0.0816 ns at 500 steps; 0.0469 ns at 1,000 steps; 0.0273 ns at 2,000 steps; 0.0162 ns at 4,000 steps; 0.0103 ns at 8,000 steps; 0.00666 ns at 16,000 steps; 0.00433 ns at 32,000 steps; 0.00288 ns at 64,000 steps; 0.00199 ns at 125,000 steps; 0.00137 ns at 250,000 steps; 0.000949 ns at 500,000 steps; 0.000640 ns at 1,000,000 steps; 0.000406 ns at 2,000,000 steps; 0.000305 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 29.3 ns at 4 steps; 23.7 ns at 8 steps; 22.5 ns at 16 steps; 22.2 ns at 32 steps; 20.7 ns at 64 steps; 21.6 ns at 125 steps; 31.9 ns at 250 steps; 32.7 ns at 500 steps; 31.1 ns at 1,000 steps; 30.6 ns at 2,000 steps; 30.3 ns at 4,000 steps; 30.0 ns at 8,000 steps; 31.5 ns at 16,000 steps; 31.7 ns at 32,000 steps; 33.9 ns at 64,000 steps; 35.5 ns at 125,000 steps; 61.7 ns at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 15.7 ns at 4 steps; 11.6 ns at 8 steps; 9.07 ns at 16 steps; 7.45 ns at 32 steps; 6.77 ns at 64 steps; 6.44 ns at 125 steps; 6.25 ns at 250 steps; 5.81 ns at 500 steps; 4.55 ns at 1,000 steps; 2.79 ns at 2,000 steps; 2.63 ns at 4,000 steps; 2.67 ns at 8,000 steps; 2.93 ns at 16,000 steps; 3.05 ns at 32,000 steps; 3.52 ns at 64,000 steps; 3.80 ns at 125,000 steps; 5.26 ns at 250,000 steps; 9.89 ns at 500,000 steps; 14.0 ns at 1,000,000 steps; 17.2 ns at 2,000,000 steps; 28.2 ns at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, grid," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "segments, std-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 9.4784 9.2766 9.8956
8 7.5238 7.3891 7.7742
16 7.2917 6.9082 7.4998
32 9.1014 8.8847 9.3689
64 14.815 14.591 15.848
125 29.061 27.948 29.382
250 54.786 52.417 55.693
500 95.211 92.365 97.078
1000 164.88 159.03 174.09
2000 303.88 295.83 308.67
4000 581.07 560.59 603.64
8000 1138.8 1068.7 1614.2
16000 2250.1 2149.2 2297.7


4 7.8764 7.6216 8.0414
8 6.2468 6.0238 6.3662
16 5.2912 5.2391 5.4503
32 4.9888 4.9032 5.1678
64 5.1386 5.0632 5.4068
125 6.3764 6.1561 6.5191
250 9.468 9.1408 9.7306
500 15.658 15.036 24.931
1000 31.997 30.689 33.887
2000 62.843 60.309 64.771
4000 117.87 113.46 123.09
8000 225.61 214.72 280.27
16000 452.44 436.24 458.96
32000 887.48 861.13 924.94
64000 1735.3 1640.6 1831.7


4 15.335 14.895 15.947
8 11.248 10.965 11.545
16 8.0036 7.8565 8.3439
32 6.8786 6.7012 7.1543
64 7.2032 7.0367 7.4674
125 6.6518 6.489 6.7883
250 6.5861 6.2876 6.8033
500 6.2717 6.0848 8.9015
1000 6.1919 5.9388 6.6519
2000 6.393 6.1662 6.6141
4000 6.3542 6.1896 6.7154
8000 6.7129 6.3774 7.2066
16000 6.8649 6.5982 7.5935
32000 7.4382 7.2124 7.739
64000 8.2768 7.5285 9.6032
125000 8.3313 7.9798 9.0994
250000 8.6993 8.176 8.986
500000 10.781 9.3922 14.395
1000000 21.617 17.821 25.17
2000000 26.673 20.179 33.097
4000000 28.496 26.186 34.713


4 9.6044 9.1438 9.899
8 6.0419 5.7917 6.1417
16 3.6845 3.5857 3.8771
32 2.6824 2.5976 2.7794
64 2.4299 2.3566 2.5945
125 2.1747 2.0962 2.2101
250 2.387 2.3535 2.4799
500 3.4564 3.3479 3.5926
1000 5.8884 5.7658 6.3002
2000 17.163 13.543 20.073
4000 40.007 28.204 51.612
8000 342.06 296.45 381.16


4 11.092 10.492 11.432
8 7.0775 6.7523 7.2497
16 4.4437 4.3125 4.551
32 2.9278 2.8185 2.9818
64 2.1726 2.1119 2.2702
125 1.9369 1.8809 2.0042
250 1.7651 1.6462 1.8139
500 1.8156 1.7307 2.3487
1000 1.6604 1.6163 1.7264
2000 1.5646 1.5115 1.6227
4000 1.6484 1.5878 1.6801
8000 1.7145 1.5187 2.3549
16000 1.9368 1.6639 2.0299
32000 1.8326 1.677 2.0645
64000 2.2486 1.9565 3.2893
125000 2.193 2.0717 2.6442
250000 2.2741 2.0379 2.7464
500000 2.6011 2.0926 2.9499
1000000 4.8458 4.0614 7.6369
2000000 7.6074 5.3295 9.7625
4000000 7.7821 7.2737 8.9983


4 16.36 15.68 16.875
8 9.6644 9.2896 9.9614
16 5.5271 5.3737 5.6582
32 3.652 3.5466 3.6973
64 2.5444 2.4918 2.6733
125 2.0337 1.9767 2.1138
250 1.6984 1.6468 1.7576
500 1.533 1.4635 1.5519
1000 1.4351 1.383 1.479
2000 1.3584 1.3059 1.399
4000 1.331 1.2735 1.3815
8000 1.2787 1.2064 2.1488
16000 1.2533 1.2252 1.3035
32000 1.2521 1.2162 1.7278
64000 1.2445 1.1612 1.3423
125000 1.2389 1.2157 1.2759
250000 1.2527 1.1833 1.3079
500000 1.2956 1.2416 1.3655
1000000 1.565 1.3244 1.8955
2000000 1.3219 1.2391 1.7331
4000000 1.5096 1.381 1.7435


4 6.8504 6.6583 6.9582
8 4.8474 4.6996 4.8928
16 2.9304 2.8189 2.9669
32 2.4032 2.373 2.4292
64 1.9407 1.8797 2.0293
125 1.6894 1.5554 1.849
250 1.8337 1.6536 1.9626
500 1.7906 1.7165 1.8886
1000 1.8373 1.7066 1.9217
2000 1.8255 1.6338 1.9284
4000 1.7747 1.7282 1.824
8000 1.8091 1.7213 1.8975
16000 1.797 1.7017 1.837
32000 1.7117 1.6482 1.7819
64000 1.8239 1.7186 1.9168
125000 2.1568 2.0631 2.2643


4 15.206 14.88 15.603
8 9.5886 9.2363 9.8593
16 5.3567 5.241 5.4094
32 3.4226 3.3319 3.4703
64 2.0943 2.0356 2.1995
125 1.3261 1.307 1.4068
250 0.92268 0.88733 0.95504
500 0.58978 0.56971 0.84691
1000 0.40706 0.3812 0.41995
2000 0.27202 0.26265 0.27794
4000 0.18742 0.17936 0.19091
8000 0.13014 0.11821 0.21159
16000 0.088213 0.082218 0.090215
32000 0.061868 0.058654 0.079464
64000 0.042859 0.037536 0.055294
125000 0.031202 0.028345 0.043501
250000 0.022024 0.018779 0.026051
500000 0.015913 0.013201 0.017914
1000000 0.011057 0.0095105 0.013423
2000000 0.0068966 0.0062132 0.010506
4000000 0.0058769 0.0047681 0.0072261


4 19.362 18.71 20.045
8 12.89 12.385 13.146
16 7.3023 7.1543 7.3851
32 5.1293 5.0391 5.2212
64 3.7302 3.6643 3.8394
125 2.9381 2.7234 3.1572
250 2.7386 2.5384 2.8046
500 2.2928 2.0159 2.8907
1000 2.0157 1.8044 2.3559
2000 1.7084 1.4813 2.0219
4000 1.4102 1.264 1.6881
8000 1.1395 0.92454 1.6286
16000 0.83921 0.71099 1.0087
32000 0.62071 0.54279 0.7693
64000 0.47753 0.40007 0.58136
125000 0.3525 0.3091 0.43648
250000 0.27598 0.25951 0.29548
500000 0.19734 0.16097 0.22588
1000000 0.15167 0.13412 0.1723
2000000 0.099576 0.090153 0.12333
4000000 0.083538 0.070938 0.090234


4 45.392 43.911 47.066
8 30.158 28.934 30.793
16 17.62 17.289 17.915
32 11.956 11.607 12.106
64 6.9679 6.7683 7.2303
125 4.4203 4.2163 4.5612
250 2.5297 2.4004 2.597
500 1.6302 1.5601 2.0755
1000 1.0229 0.99284 1.045
2000 0.63776 0.62078 0.67183
4000 0.42458 0.41454 0.44792
8000 0.30241 0.27585 0.39204
16000 0.19989 0.18822 0.25176
32000 0.14789 0.13301 0.17124
64000 0.10079 0.083937 0.12185
125000 0.077124 0.063889 0.087511
250000 0.050809 0.045654 0.062286
500000 0.036539 0.030377 0.045237
1000000 0.02492 0.022149 0.030877
2000000 0.016892 0.014795 0.023241
4000000 0.013023 0.010888 0.014874


4 3.3568 3.0849 3.4467
8 2.2962 2.2257 2.4097
16 1.2129 1.1854 1.269
32 0.73331 0.71247 0.74802
64 0.40235 0.37956 0.54606
125 0.21905 0.21261 0.22875
250 0.13041 0.12469 0.13532
500 0.081562 0.078316 0.096895
1000 0.046896 0.044185 0.049325
2000 0.027285 0.026515 0.027948
4000 0.01624 0.015842 0.016988
8000 0.010306 0.009865 0.01281
16000 0.0066591 0.0064236 0.0070842
32000 0.0043318 0.00429 0.0047649
64000 0.0028807 0.0026829 0.0031281
125000 0.0019911 0.0019112 0.0021164
250000 0.0013666 0.0013105 0.0014382
500000 0.00094883 0.00091383 0.00098957
1000000 0.00064031 0.00061572 0.00067278
2000000 0.00040644 0.00039138 0.00052089
4000000 0.00030521 0.00028352 0.0003266


4 29.346 28.327 30.488
8 23.743 22.705 24.541
16 22.51 21.709 22.836
32 22.24 21.398 22.56
64 20.744 19.818 21.081
125 21.637 21.081 22.286
250 31.9 30.749 33.076
500 32.707 32.29 34.101
1000 31.084 29.579 32.311
2000 30.625 29.457 31.377
4000 30.284 28.947 47.346
8000 30.028 26.71 47.696
16000 31.489 29.784 33.086
32000 31.738 27.192 33.657
64000 33.937 29.146 35.224
125000 35.457 32.795 46.46
250000 61.743 46.182 93.503


4 15.724 14.962 16.168
8 11.588 11.076 12.523
16 9.0706 8.8779 9.6416
32 7.4486 7.2422 7.5474
64 6.7717 6.593 7.207
125 6.4449 6.1954 6.6193
250 6.2509 6.0909 6.4334
500 5.8126 5.5377 6.0192
1000 4.5521 4.2833 4.6612
2000 2.7948 2.6516 2.8535
4000 2.6348 2.5344 2.7125
8000 2.667 2.5397 2.8232
16000 2.9312 2.8891 3.0366
32000 3.0538 2.8761 3.458
64000 3.5182 3.0876 4.7069
125000 3.8015 3.4351 4.6915
250000 5.2603 4.2664 6.7257
500000 9.8934 9.0419 12.135
1000000 14.049 12.929 15.968
2000000 17.21 15.448 30.17
4000000 28.161 25.186 34.686


4 6.8504 6.6583 6.9582
8 4.8474 4.6996 4.8928
16 2.9304 2.8189 2.9669
32 2.4032 2.373 2.4292
64 1.9407 1.8797 2.0293
125 1.3261 1.307 1.4068
250 0.92268 0.88733 0.95504
500 0.58978 0.56971 0.84691
1000 0.40706 0.3812 0.41995
2000 0.27202 0.26265 0.27794
4000 0.18742 0.17936 0.19091
8000 0.13014 0.11821 0.21159
16000 0.088213 0.082218 0.090215
32000 0.061868 0.058654 0.079464
64000 0.042859 0.037536 0.055294
125000 0.031202 0.028345 0.043501
250000 0.022024 0.018779 0.026051
500000 0.015913 0.013201 0.017914
1000000 0.011057 0.0095105 0.013423
2000000 0.0068966 0.0062132 0.010506
4000000 0.0058769 0.0047681 0.0072261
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
