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
set label "tiles is fastest or tied from about 250 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042random\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(185.1) to screen x(193.0), y(185.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(185.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(160.2) to screen x(193.0), y(160.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(160.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(135.3) to screen x(193.0), y(135.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(135.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(110.4) to screen x(193.0), y(110.4) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(110.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(185.1) to screen x(324.0), y(185.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(160.2) to screen x(324.0), y(160.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(135.3) to screen x(324.0), y(135.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(110.4) to screen x(324.0), y(110.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(185.1) to screen x(455.0), y(185.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(160.2) to screen x(455.0), y(160.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(135.3) to screen x(455.0), y(135.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(110.4) to screen x(455.0), y(110.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(185.1) to screen x(586.0), y(185.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(160.2) to screen x(586.0), y(160.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(135.3) to screen x(586.0), y(135.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(110.4) to screen x(586.0), y(110.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(333.6) to screen x(193.0), y(333.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(333.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(308.7) to screen x(193.0), y(308.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(308.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(283.8) to screen x(193.0), y(283.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(283.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(258.9) to screen x(193.0), y(258.9) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(258.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(333.6) to screen x(324.0), y(333.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(308.7) to screen x(324.0), y(308.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(283.8) to screen x(324.0), y(283.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(258.9) to screen x(324.0), y(258.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(333.6) to screen x(455.0), y(333.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(308.7) to screen x(455.0), y(308.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(283.8) to screen x(455.0), y(283.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(258.9) to screen x(455.0), y(258.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(333.6) to screen x(586.0), y(333.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(308.7) to screen x(586.0), y(308.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(283.8) to screen x(586.0), y(283.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(258.9) to screen x(586.0), y(258.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(482.1) to screen x(193.0), y(482.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(482.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(457.2) to screen x(193.0), y(457.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(457.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(432.3) to screen x(193.0), y(432.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(432.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(407.4) to screen x(193.0), y(407.4) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(407.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(482.1) to screen x(324.0), y(482.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(457.2) to screen x(324.0), y(457.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(432.3) to screen x(324.0), y(432.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(407.4) to screen x(324.0), y(407.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(482.1) to screen x(455.0), y(482.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(457.2) to screen x(455.0), y(457.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(432.3) to screen x(455.0), y(432.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(407.4) to screen x(455.0), y(407.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(482.1) to screen x(586.0), y(482.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(457.2) to screen x(586.0), y(457.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(432.3) to screen x(586.0), y(432.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(407.4) to screen x(586.0), y(407.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(630.6) to screen x(193.0), y(630.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(630.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(605.7) to screen x(193.0), y(605.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(605.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(580.8) to screen x(193.0), y(580.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(580.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(555.9) to screen x(193.0), y(555.9) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(555.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [6.148062742e+00:2.625730016e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 52.2 ns at 4 steps; 85.9 ns at 8 steps; 213 ns at 16 steps; 640 ns at 32 steps; 1.96 µs at 64 steps; 5.89 µs at 125 steps; 20.0 µs at 250 steps; 63.0 µs at 500 steps; 235 µs at 1,000 steps; 870 µs at 2,000 steps; 3.05 ms at 4,000 steps; 13.1 ms at 8,000 steps; 45.7 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 49.0 ns at 4 steps; 70.3 ns at 8 steps; 157 ns at 16 steps; 343 ns at 32 steps; 841 ns at 64 steps; 2.23 µs at 125 steps; 6.24 µs at 250 steps; 19.5 µs at 500 steps; 65.5 µs at 1,000 steps; 225 µs at 2,000 steps; 806 µs at 4,000 steps; 3.05 ms at 8,000 steps; 11.8 ms at 16,000 steps; 46.8 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 86.8 ns at 4 steps; 116 ns at 8 steps; 210 ns at 16 steps; 490 ns at 32 steps; 1.01 µs at 64 steps; 1.99 µs at 125 steps; 4.32 µs at 250 steps; 9.44 µs at 500 steps; 20.3 µs at 1,000 steps; 44.4 µs at 2,000 steps; 91.6 µs at 4,000 steps; 196 µs at 8,000 steps; 413 µs at 16,000 steps; 867 µs at 32,000 steps; 1.82 ms at 64,000 steps; 3.51 ms at 125,000 steps; 7.50 ms at 250,000 steps; 15.8 ms at 500,000 steps; 39.2 ms at 1,000,000 steps; 89.3 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 51.9 ns at 4 steps; 65.6 ns at 8 steps; 105 ns at 16 steps; 169 ns at 32 steps; 293 ns at 64 steps; 544 ns at 125 steps; 1.00 µs at 250 steps; 1.96 µs at 500 steps; 4.02 µs at 1,000 steps; 8.10 µs at 2,000 steps; 16.5 µs at 4,000 steps; 35.4 µs at 8,000 steps; 70.2 µs at 16,000 steps; 149 µs at 32,000 steps; 288 µs at 64,000 steps; 1.27 ms at 125,000 steps; 1.89 ms at 250,000 steps; 3.21 ms at 500,000 steps; 10.5 ms at 1,000,000 steps; 18.3 ms at 2,000,000 steps; 32.5 ms at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 67.3 ns at 4 steps; 81.6 ns at 8 steps; 102 ns at 16 steps; 139 ns at 32 steps; 217 ns at 64 steps; 412 ns at 125 steps; 782 ns at 250 steps; 1.46 µs at 500 steps; 2.82 µs at 1,000 steps; 5.72 µs at 2,000 steps; 11.9 µs at 4,000 steps; 24.6 µs at 8,000 steps; 52.5 µs at 16,000 steps; 121 µs at 32,000 steps; 251 µs at 64,000 steps; 538 µs at 125,000 steps; 1.05 ms at 250,000 steps; 2.27 ms at 500,000 steps; 5.77 ms at 1,000,000 steps; 18.2 ms at 2,000,000 steps; 49.6 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 89.0 ns at 4 steps; 96.4 ns at 8 steps; 126 ns at 16 steps; 169 ns at 32 steps; 271 ns at 64 steps; 460 ns at 125 steps; 794 ns at 250 steps; 1.50 µs at 500 steps; 2.81 µs at 1,000 steps; 5.43 µs at 2,000 steps; 10.6 µs at 4,000 steps; 21.6 µs at 8,000 steps; 42.8 µs at 16,000 steps; 84.9 µs at 32,000 steps; 170 µs at 64,000 steps; 328 µs at 125,000 steps; 679 µs at 250,000 steps; 1.39 ms at 500,000 steps; 2.84 ms at 1,000,000 steps; 5.84 ms at 2,000,000 steps; 12.0 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 38.0 ns at 4 steps; 43.6 ns at 8 steps; 61.8 ns at 16 steps; 107 ns at 32 steps; 242 ns at 64 steps; 618 ns at 125 steps; 1.80 µs at 250 steps; 5.76 µs at 500 steps; 19.7 µs at 1,000 steps; 72.6 µs at 2,000 steps; 265 µs at 4,000 steps; 1.06 ms at 8,000 steps; 4.16 ms at 16,000 steps; 16.7 ms at 32,000 steps; 66.5 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 79.3 ns at 4 steps; 88.6 ns at 8 steps; 120 ns at 16 steps; 187 ns at 32 steps; 324 ns at 64 steps; 642 ns at 125 steps; 1.27 µs at 250 steps; 2.55 µs at 500 steps; 5.17 µs at 1,000 steps; 10.3 µs at 2,000 steps; 20.7 µs at 4,000 steps; 41.9 µs at 8,000 steps; 84.4 µs at 16,000 steps; 170 µs at 32,000 steps; 342 µs at 64,000 steps; 655 µs at 125,000 steps; 1.31 ms at 250,000 steps; 2.63 ms at 500,000 steps; 5.32 ms at 1,000,000 steps; 11.1 ms at 2,000,000 steps; 26.3 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 106 ns at 4 steps; 119 ns at 8 steps; 152 ns at 16 steps; 234 ns at 32 steps; 447 ns at 64 steps; 1.12 µs at 125 steps; 4.75 µs at 250 steps; 13.8 µs at 500 steps; 32.8 µs at 1,000 steps; 76.5 µs at 2,000 steps; 171 µs at 4,000 steps; 393 µs at 8,000 steps; 889 µs at 16,000 steps; 1.97 ms at 32,000 steps; 4.15 ms at 64,000 steps; 8.71 ms at 125,000 steps; 18.7 ms at 250,000 steps; 41.1 ms at 500,000 steps; 87.2 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 249 ns at 4 steps; 285 ns at 8 steps; 369 ns at 16 steps; 547 ns at 32 steps; 791 ns at 64 steps; 1.36 µs at 125 steps; 2.41 µs at 250 steps; 4.38 µs at 500 steps; 8.99 µs at 1,000 steps; 18.0 µs at 2,000 steps; 36.3 µs at 4,000 steps; 73.6 µs at 8,000 steps; 152 µs at 16,000 steps; 322 µs at 32,000 steps; 638 µs at 64,000 steps; 1.29 ms at 125,000 steps; 2.80 ms at 250,000 steps; 6.05 ms at 500,000 steps; 12.9 ms at 1,000,000 steps; 28.4 ms at 2,000,000 steps; 64.1 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 18.1 ns at 4 steps; 24.9 ns at 8 steps; 36.3 ns at 16 steps; 52.2 ns at 32 steps; 50.9 ns at 64 steps; 49.4 ns at 125 steps; 56.9 ns at 250 steps; 93.7 ns at 500 steps; 171 ns at 1,000 steps; 325 ns at 2,000 steps; 627 ns at 4,000 steps; 1.23 µs at 8,000 steps; 2.42 µs at 16,000 steps; 4.79 µs at 32,000 steps; 9.48 µs at 64,000 steps; 18.4 µs at 125,000 steps; 37.3 µs at 250,000 steps; 74.2 µs at 500,000 steps; 149 µs at 1,000,000 steps; 297 µs at 2,000,000 steps; 609 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 170 ns at 4 steps; 271 ns at 8 steps; 501 ns at 16 steps; 953 ns at 32 steps; 1.79 µs at 64 steps; 3.35 µs at 125 steps; 12.0 µs at 250 steps; 20.2 µs at 500 steps; 41.4 µs at 1,000 steps; 74.5 µs at 2,000 steps; 141 µs at 4,000 steps; 271 µs at 8,000 steps; 593 µs at 16,000 steps; 1.14 ms at 32,000 steps; 2.37 ms at 64,000 steps; 4.88 ms at 125,000 steps; 9.34 ms at 250,000 steps; 18.1 ms at 500,000 steps; 43.7 ms at 1,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 88.1 ns at 4 steps; 129 ns at 8 steps; 208 ns at 16 steps; 348 ns at 32 steps; 637 ns at 64 steps; 1.16 µs at 125 steps; 2.26 µs at 250 steps; 4.43 µs at 500 steps; 7.93 µs at 1,000 steps; 14.4 µs at 2,000 steps; 29.0 µs at 4,000 steps; 59.8 µs at 8,000 steps; 127 µs at 16,000 steps; 276 µs at 32,000 steps; 591 µs at 64,000 steps; 1.25 ms at 125,000 steps; 2.65 ms at 250,000 steps; 6.35 ms at 500,000 steps; 18.2 ms at 1,000,000 steps; 51.6 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 52.223 49.178 64.106
8 85.932 82.717 92.743
16 212.72 208.93 226.43
32 640.44 629.86 686.9
64 1961 1910 2175.4
125 5892.1 5510.7 6777.1
250 20030 17287 25668
500 63033 58159 85266
1000 2.3511e+05 2.0379e+05 3.0216e+05
2000 8.6961e+05 7.6763e+05 1.0209e+06
4000 3.0478e+06 2.9462e+06 3.1672e+06
8000 1.3097e+07 1.075e+07 1.4602e+07
16000 4.5728e+07 4.3756e+07 4.7441e+07


4 49.009 42.093 58.535
8 70.346 67.857 85.003
16 156.71 153.67 193.26
32 342.54 337.83 368.71
64 840.5 829.6 857.41
125 2232.7 2174.9 2467.2
250 6235.2 6163.8 6419
500 19499 19281 20819
1000 65470 64478 66772
2000 2.2459e+05 2.2091e+05 2.2994e+05
4000 8.0554e+05 8.0134e+05 8.1173e+05
8000 3.0454e+06 3.0094e+06 3.0796e+06
16000 1.1764e+07 1.1718e+07 1.2087e+07
32000 4.684e+07 4.5982e+07 5.0146e+07


4 86.798 80.332 105.92
8 116.48 114.41 133.05
16 210.01 206.96 213
32 490.22 482.47 500.74
64 1011.1 1000.3 1018.8
125 1991.8 1983.8 2016.6
250 4323.9 4305.7 4585.9
500 9438.2 9184.8 9625.8
1000 20325 19955 20804
2000 44429 42913 44707
4000 91586 90024 93396
8000 1.9618e+05 1.8882e+05 2.1268e+05
16000 4.1326e+05 4.0821e+05 4.2398e+05
32000 8.6735e+05 8.4616e+05 9.2739e+05
64000 1.8189e+06 1.799e+06 1.9459e+06
125000 3.5053e+06 3.4801e+06 3.5404e+06
250000 7.4954e+06 7.3942e+06 7.8625e+06
500000 1.5809e+07 1.5601e+07 1.7123e+07
1000000 3.9179e+07 3.7045e+07 4.2289e+07
2000000 8.9271e+07 8.1197e+07 9.9553e+07


4 51.919 50.121 56.222
8 65.594 63.33 76.444
16 104.57 102.3 108.28
32 168.79 166.07 181.07
64 293.29 290.1 296
125 543.6 537.49 556.27
250 1000.4 988.41 1025.2
500 1957.9 1927.7 1999.7
1000 4018.2 3943 4076.4
2000 8100.2 7939.9 8847.8
4000 16507 16296 16618
8000 35438 34115 36825
16000 70182 69334 73055
32000 1.4888e+05 1.4416e+05 1.831e+05
64000 2.876e+05 2.8474e+05 3.3174e+05
125000 1.2718e+06 6.9454e+05 1.6942e+06
250000 1.8896e+06 1.2627e+06 2.1739e+06
500000 3.2149e+06 2.4046e+06 3.4085e+06
1000000 1.0465e+07 1.0179e+07 1.1225e+07
2000000 1.8336e+07 1.7451e+07 1.9095e+07
4000000 3.2459e+07 3.1558e+07 3.3977e+07


4 67.271 59.714 73.372
8 81.618 79.54 92.247
16 101.53 99.3 115.6
32 139.36 136.89 150.4
64 217.19 213.56 224.54
125 412.37 407.79 419.3
250 781.77 761.75 829.38
500 1464 1449.3 1482.8
1000 2819.4 2756.4 3033.8
2000 5722 5628.1 6127.9
4000 11896 11704 12246
8000 24551 23880 26129
16000 52524 49433 54953
32000 1.2127e+05 1.1715e+05 1.2438e+05
64000 2.5058e+05 2.427e+05 2.6992e+05
125000 5.3841e+05 5.2423e+05 5.5336e+05
250000 1.0463e+06 1.0299e+06 1.0875e+06
500000 2.2726e+06 2.1425e+06 2.3308e+06
1000000 5.7704e+06 5.4359e+06 6.447e+06
2000000 1.8225e+07 1.565e+07 2.1299e+07
4000000 4.9596e+07 4.5361e+07 5.6141e+07


4 89.022 83.174 103.03
8 96.399 92.701 120.68
16 126.29 121.57 155.03
32 169.37 167.63 178.93
64 271.11 267.74 278.76
125 460.48 455.15 470.88
250 794.22 788.05 820.89
500 1496.4 1467.8 1525.1
1000 2807.5 2777.8 2881.1
2000 5426.6 5326.1 5659.4
4000 10606 10505 10810
8000 21604 21292 22282
16000 42776 42213 45733
32000 84854 81783 1.238e+05
64000 1.7011e+05 1.6635e+05 1.8237e+05
125000 3.2778e+05 3.2428e+05 3.3178e+05
250000 6.7929e+05 6.7472e+05 6.9127e+05
500000 1.3856e+06 1.3798e+06 1.4078e+06
1000000 2.8396e+06 2.7935e+06 2.8739e+06
2000000 5.8377e+06 5.6405e+06 6.0682e+06
4000000 1.2002e+07 1.1885e+07 1.3057e+07


4 37.952 32.992 42.051
8 43.599 40.797 50.297
16 61.801 60.43 72.147
32 107.19 105 121.54
64 242.15 238.73 250.95
125 618 610.29 667.03
250 1801.3 1791.3 2089.5
500 5755.3 5692.7 6316.5
1000 19661 19428 22040
2000 72625 68725 75885
4000 2.652e+05 2.5888e+05 2.7816e+05
8000 1.0634e+06 1.0407e+06 1.1685e+06
16000 4.1627e+06 4.0729e+06 4.2849e+06
32000 1.6655e+07 1.6144e+07 2.4622e+07
64000 6.6482e+07 6.5006e+07 6.7845e+07


4 79.279 78.347 87.268
8 88.627 88.122 100.07
16 120.19 118.42 130.73
32 186.57 184.46 203.31
64 324.43 320.8 328.78
125 642.22 633.69 717.67
250 1274.3 1262.4 1290.2
500 2554.5 2535.1 2581.4
1000 5165 5131.5 5472.1
2000 10299 10183 10425
4000 20688 20594 20974
8000 41941 41603 43071
16000 84378 83687 85170
32000 1.7001e+05 1.6821e+05 1.8354e+05
64000 3.4216e+05 3.3555e+05 3.5638e+05
125000 6.546e+05 6.4816e+05 6.7109e+05
250000 1.3136e+06 1.3034e+06 1.3374e+06
500000 2.6287e+06 2.609e+06 2.6731e+06
1000000 5.3183e+06 5.2585e+06 7.1633e+06
2000000 1.108e+07 1.0685e+07 1.1479e+07
4000000 2.6285e+07 2.5631e+07 2.882e+07


4 105.53 101.84 141.39
8 119.44 114.15 139.81
16 151.79 149.49 163.63
32 234.12 228.78 250.29
64 447.12 442.43 453.06
125 1115 1100.7 1246.4
250 4751.9 4626.3 4874.6
500 13768 13238 14098
1000 32795 32341 33947
2000 76525 71727 84776
4000 1.7143e+05 1.6615e+05 1.7706e+05
8000 3.9256e+05 3.8076e+05 4.0837e+05
16000 8.8862e+05 8.7602e+05 9.114e+05
32000 1.9655e+06 1.8861e+06 2.0714e+06
64000 4.1501e+06 4.1109e+06 4.3095e+06
125000 8.7079e+06 8.6191e+06 8.8004e+06
250000 1.8743e+07 1.8632e+07 1.9249e+07
500000 4.1142e+07 4.0678e+07 4.1533e+07
1000000 8.7216e+07 8.6985e+07 9.0059e+07


4 249.2 228.66 260.4
8 284.77 272.04 299.71
16 369.15 362.72 380.41
32 547.06 542.25 558.39
64 790.58 777.59 807.85
125 1363.1 1341.1 1465.3
250 2411.4 2384.6 2442.2
500 4384 4358.2 4458
1000 8992.1 8851.2 9278.1
2000 17977 17878 18217
4000 36306 35837 36642
8000 73618 71850 77616
16000 1.5218e+05 1.5112e+05 1.5872e+05
32000 3.2215e+05 3.0977e+05 3.3648e+05
64000 6.3809e+05 6.3285e+05 6.7832e+05
125000 1.2921e+06 1.2849e+06 1.3191e+06
250000 2.8026e+06 2.777e+06 2.8471e+06
500000 6.0473e+06 5.9616e+06 6.1569e+06
1000000 1.2946e+07 1.2498e+07 1.3379e+07
2000000 2.8373e+07 2.6816e+07 2.958e+07
4000000 6.4097e+07 6.2811e+07 6.6626e+07


4 18.083 16.038 19.732
8 24.864 24.252 28.449
16 36.304 34.075 38.496
32 52.233 50.919 54.382
64 50.863 48.916 53.373
125 49.405 47.275 52.786
250 56.932 56.608 62.619
500 93.679 93.288 94.269
1000 170.97 170.35 171.76
2000 324.77 324.48 326.6
4000 627.09 626.46 628.35
8000 1230.1 1228.7 1258.4
16000 2416.2 2414.3 2417.8
32000 4791.5 4785.7 4946.6
64000 9479.3 9459.3 9781.6
125000 18444 18423 18461
250000 37260 37099 37461
500000 74158 74058 74501
1000000 1.4852e+05 1.4798e+05 1.6127e+05
2000000 2.9662e+05 2.96e+05 3.0554e+05
4000000 6.0946e+05 5.9307e+05 6.6237e+05


4 170.2 158.53 195.8
8 271.29 260.34 326.86
16 501.39 484.17 558.17
32 952.88 937.78 1059.8
64 1785.3 1763.5 1830.1
125 3354.3 3287.1 3593.8
250 12019 11353 12752
500 20166 19209 20760
1000 41445 39558 45691
2000 74475 71078 77506
4000 1.4129e+05 1.3387e+05 1.4569e+05
8000 2.7149e+05 2.4964e+05 3.0225e+05
16000 5.9277e+05 5.3836e+05 6.4556e+05
32000 1.1428e+06 1.0952e+06 1.2e+06
64000 2.366e+06 2.3469e+06 2.6281e+06
125000 4.8772e+06 4.7958e+06 5.0573e+06
250000 9.3419e+06 9.1356e+06 9.5758e+06
500000 1.8077e+07 1.7594e+07 2.0542e+07
1000000 4.3678e+07 3.9766e+07 4.7388e+07


4 88.072 87.546 100.83
8 129.02 128.23 129.36
16 208.39 207.22 209.97
32 348.36 347.1 357.77
64 636.7 635.19 641.59
125 1162.5 1157 1240.1
250 2260.1 2252.8 2283.2
500 4426 4403.7 4482.6
1000 7928 7864.7 8005.6
2000 14390 14227 14617
4000 29048 28887 29368
8000 59832 59582 60454
16000 1.272e+05 1.251e+05 1.2786e+05
32000 2.7593e+05 2.6772e+05 3.683e+05
64000 5.9097e+05 5.7298e+05 6.2322e+05
125000 1.2474e+06 1.23e+06 1.272e+06
250000 2.6493e+06 2.6096e+06 2.6792e+06
500000 6.3477e+06 6.0406e+06 7.0432e+06
1000000 1.8246e+07 1.7264e+07 1.9798e+07
2000000 5.1572e+07 4.5197e+07 6.9861e+07


4 37.952 32.992 42.051
8 43.599 40.797 50.297
16 61.801 60.43 72.147
32 107.19 105 121.54
64 217.19 213.56 224.54
125 412.37 407.79 419.3
250 781.77 761.75 829.38
500 1464 1449.3 1482.8
1000 2819.4 2756.4 3033.8
2000 5426.6 5326.1 5659.4
4000 10606 10505 10810
8000 21604 21292 22282
16000 42776 42213 45733
32000 84854 81783 1.238e+05
64000 1.7011e+05 1.6635e+05 1.8237e+05
125000 3.2778e+05 3.2428e+05 3.3178e+05
250000 6.7929e+05 6.7472e+05 6.9127e+05
500000 1.3856e+06 1.3798e+06 1.4078e+06
1000000 2.8396e+06 2.7935e+06 2.8739e+06
2000000 5.8377e+06 5.6405e+06 6.0682e+06
4000000 1.2002e+07 1.1885e+07 1.3057e+07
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
