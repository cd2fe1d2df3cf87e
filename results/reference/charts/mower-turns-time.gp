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
set arrow from screen x(78.0), y(185.8) to screen x(193.0), y(185.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(185.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(160.8) to screen x(193.0), y(160.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(160.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(135.7) to screen x(193.0), y(135.7) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(135.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(110.7) to screen x(193.0), y(110.7) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(110.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(185.8) to screen x(324.0), y(185.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(160.8) to screen x(324.0), y(160.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(135.7) to screen x(324.0), y(135.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(110.7) to screen x(324.0), y(110.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(185.8) to screen x(455.0), y(185.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(160.8) to screen x(455.0), y(160.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(135.7) to screen x(455.0), y(135.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(110.7) to screen x(455.0), y(110.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(185.8) to screen x(586.0), y(185.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(160.8) to screen x(586.0), y(160.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(135.7) to screen x(586.0), y(135.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(110.7) to screen x(586.0), y(110.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(334.3) to screen x(193.0), y(334.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(334.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(309.3) to screen x(193.0), y(309.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(309.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(284.2) to screen x(193.0), y(284.2) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(284.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(259.2) to screen x(193.0), y(259.2) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(259.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(334.3) to screen x(324.0), y(334.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(309.3) to screen x(324.0), y(309.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(284.2) to screen x(324.0), y(284.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(259.2) to screen x(324.0), y(259.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(334.3) to screen x(455.0), y(334.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(309.3) to screen x(455.0), y(309.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(284.2) to screen x(455.0), y(284.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(259.2) to screen x(455.0), y(259.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(334.3) to screen x(586.0), y(334.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(309.3) to screen x(586.0), y(309.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(284.2) to screen x(586.0), y(284.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(259.2) to screen x(586.0), y(259.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(482.8) to screen x(193.0), y(482.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(482.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(457.8) to screen x(193.0), y(457.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(457.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(432.7) to screen x(193.0), y(432.7) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(432.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(407.7) to screen x(193.0), y(407.7) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(407.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(482.8) to screen x(324.0), y(482.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(457.8) to screen x(324.0), y(457.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(432.7) to screen x(324.0), y(432.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(407.7) to screen x(324.0), y(407.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(482.8) to screen x(455.0), y(482.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(457.8) to screen x(455.0), y(457.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(432.7) to screen x(455.0), y(432.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(407.7) to screen x(455.0), y(407.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(482.8) to screen x(586.0), y(482.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(457.8) to screen x(586.0), y(457.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(432.7) to screen x(586.0), y(432.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(407.7) to screen x(586.0), y(407.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(631.3) to screen x(193.0), y(631.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(631.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(606.3) to screen x(193.0), y(606.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(606.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(581.2) to screen x(193.0), y(581.2) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(581.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(556.2) to screen x(193.0), y(556.2) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(556.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [6.986932386e+00:2.722472523e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 56.8 ns at 4 steps; 85.3 ns at 8 steps; 198 ns at 16 steps; 621 ns at 32 steps; 2.07 µs at 64 steps; 6.10 µs at 125 steps; 21.2 µs at 250 steps; 71.3 µs at 500 steps; 273 µs at 1,000 steps; 946 µs at 2,000 steps; 3.38 ms at 4,000 steps; 13.6 ms at 8,000 steps; 44.8 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 52.5 ns at 4 steps; 74.4 ns at 8 steps; 165 ns at 16 steps; 327 ns at 32 steps; 702 ns at 64 steps; 1.78 µs at 125 steps; 5.35 µs at 250 steps; 17.1 µs at 500 steps; 60.8 µs at 1,000 steps; 216 µs at 2,000 steps; 791 µs at 4,000 steps; 3.02 ms at 8,000 steps; 11.7 ms at 16,000 steps; 47.3 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 94.8 ns at 4 steps; 122 ns at 8 steps; 208 ns at 16 steps; 468 ns at 32 steps; 973 ns at 64 steps; 1.94 µs at 125 steps; 4.33 µs at 250 steps; 9.23 µs at 500 steps; 19.9 µs at 1,000 steps; 44.1 µs at 2,000 steps; 93.3 µs at 4,000 steps; 200 µs at 8,000 steps; 419 µs at 16,000 steps; 861 µs at 32,000 steps; 1.84 ms at 64,000 steps; 3.70 ms at 125,000 steps; 7.75 ms at 250,000 steps; 16.5 ms at 500,000 steps; 42.0 ms at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 59.4 ns at 4 steps; 69.5 ns at 8 steps; 99.2 ns at 16 steps; 158 ns at 32 steps; 276 ns at 64 steps; 493 ns at 125 steps; 963 ns at 250 steps; 1.81 µs at 500 steps; 3.70 µs at 1,000 steps; 7.74 µs at 2,000 steps; 15.9 µs at 4,000 steps; 37.3 µs at 8,000 steps; 72.9 µs at 16,000 steps; 155 µs at 32,000 steps; 343 µs at 64,000 steps; 637 µs at 125,000 steps; 1.58 ms at 250,000 steps; 3.32 ms at 500,000 steps; 8.61 ms at 1,000,000 steps; 18.0 ms at 2,000,000 steps; 41.1 ms at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 71.6 ns at 4 steps; 84.8 ns at 8 steps; 103 ns at 16 steps; 128 ns at 32 steps; 204 ns at 64 steps; 370 ns at 125 steps; 687 ns at 250 steps; 1.30 µs at 500 steps; 2.41 µs at 1,000 steps; 5.03 µs at 2,000 steps; 10.3 µs at 4,000 steps; 22.5 µs at 8,000 steps; 47.4 µs at 16,000 steps; 108 µs at 32,000 steps; 255 µs at 64,000 steps; 502 µs at 125,000 steps; 1.06 ms at 250,000 steps; 2.23 ms at 500,000 steps; 5.67 ms at 1,000,000 steps; 19.9 ms at 2,000,000 steps; 51.8 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 100 ns at 4 steps; 106 ns at 8 steps; 126 ns at 16 steps; 175 ns at 32 steps; 270 ns at 64 steps; 461 ns at 125 steps; 802 ns at 250 steps; 1.44 µs at 500 steps; 2.66 µs at 1,000 steps; 5.19 µs at 2,000 steps; 10.2 µs at 4,000 steps; 20.2 µs at 8,000 steps; 40.7 µs at 16,000 steps; 81.6 µs at 32,000 steps; 160 µs at 64,000 steps; 328 µs at 125,000 steps; 673 µs at 250,000 steps; 1.33 ms at 500,000 steps; 2.79 ms at 1,000,000 steps; 5.77 ms at 2,000,000 steps; 12.0 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 41.1 ns at 4 steps; 43.7 ns at 8 steps; 57.5 ns at 16 steps; 97.3 ns at 32 steps; 196 ns at 64 steps; 544 ns at 125 steps; 1.64 µs at 250 steps; 5.33 µs at 500 steps; 18.7 µs at 1,000 steps; 69.7 µs at 2,000 steps; 265 µs at 4,000 steps; 1.04 ms at 8,000 steps; 4.08 ms at 16,000 steps; 16.4 ms at 32,000 steps; 67.8 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 85.3 ns at 4 steps; 86.8 ns at 8 steps; 114 ns at 16 steps; 169 ns at 32 steps; 282 ns at 64 steps; 555 ns at 125 steps; 1.11 µs at 250 steps; 2.18 µs at 500 steps; 4.34 µs at 1,000 steps; 8.68 µs at 2,000 steps; 17.6 µs at 4,000 steps; 35.3 µs at 8,000 steps; 71.0 µs at 16,000 steps; 144 µs at 32,000 steps; 290 µs at 64,000 steps; 570 µs at 125,000 steps; 1.12 ms at 250,000 steps; 2.29 ms at 500,000 steps; 4.63 ms at 1,000,000 steps; 9.73 ms at 2,000,000 steps; 23.6 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 112 ns at 4 steps; 119 ns at 8 steps; 145 ns at 16 steps; 211 ns at 32 steps; 392 ns at 64 steps; 967 ns at 125 steps; 4.80 µs at 250 steps; 13.7 µs at 500 steps; 32.2 µs at 1,000 steps; 76.3 µs at 2,000 steps; 174 µs at 4,000 steps; 400 µs at 8,000 steps; 907 µs at 16,000 steps; 1.97 ms at 32,000 steps; 4.29 ms at 64,000 steps; 9.15 ms at 125,000 steps; 19.6 ms at 250,000 steps; 42.4 ms at 500,000 steps; 93.1 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 246 ns at 4 steps; 285 ns at 8 steps; 368 ns at 16 steps; 534 ns at 32 steps; 751 ns at 64 steps; 1.29 µs at 125 steps; 2.31 µs at 250 steps; 4.22 µs at 500 steps; 8.62 µs at 1,000 steps; 17.5 µs at 2,000 steps; 35.8 µs at 4,000 steps; 73.7 µs at 8,000 steps; 151 µs at 16,000 steps; 317 µs at 32,000 steps; 643 µs at 64,000 steps; 1.36 ms at 125,000 steps; 2.93 ms at 250,000 steps; 6.03 ms at 500,000 steps; 13.2 ms at 1,000,000 steps; 29.4 ms at 2,000,000 steps; 64.3 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 20.4 ns at 4 steps; 20.7 ns at 8 steps; 42.0 ns at 16 steps; 130 ns at 32 steps; 291 ns at 64 steps; 533 ns at 125 steps; 994 ns at 250 steps; 1.89 µs at 500 steps; 3.75 µs at 1,000 steps; 7.67 µs at 2,000 steps; 15.3 µs at 4,000 steps; 32.3 µs at 8,000 steps; 78.5 µs at 16,000 steps; 161 µs at 32,000 steps; 199 µs at 64,000 steps; 391 µs at 125,000 steps; 802 µs at 250,000 steps; 1.60 ms at 500,000 steps; 3.32 ms at 1,000,000 steps; 6.89 ms at 2,000,000 steps; 14.1 ms at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 185 ns at 4 steps; 288 ns at 8 steps; 602 ns at 16 steps; 1.17 µs at 32 steps; 2.25 µs at 64 steps; 4.09 µs at 125 steps; 15.3 µs at 250 steps; 24.8 µs at 500 steps; 49.2 µs at 1,000 steps; 91.1 µs at 2,000 steps; 175 µs at 4,000 steps; 310 µs at 8,000 steps; 684 µs at 16,000 steps; 1.43 ms at 32,000 steps; 2.90 ms at 64,000 steps; 5.50 ms at 125,000 steps; 11.0 ms at 250,000 steps; 27.0 ms at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 87.3 ns at 4 steps; 127 ns at 8 steps; 206 ns at 16 steps; 341 ns at 32 steps; 624 ns at 64 steps; 1.14 µs at 125 steps; 2.26 µs at 250 steps; 4.51 µs at 500 steps; 8.21 µs at 1,000 steps; 14.3 µs at 2,000 steps; 29.6 µs at 4,000 steps; 61.7 µs at 8,000 steps; 129 µs at 16,000 steps; 278 µs at 32,000 steps; 623 µs at 64,000 steps; 1.33 ms at 125,000 steps; 2.93 ms at 250,000 steps; 7.48 ms at 500,000 steps; 22.1 ms at 1,000,000 steps; 60.8 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 56.769 47.328 64.439
8 85.329 80.366 99.607
16 198.2 195.38 335.55
32 620.8 595.17 717.3
64 2073.9 1926.8 2369.1
125 6098 5675.8 7506.8
250 21167 18214 27326
500 71279 59326 87924
1000 2.7304e+05 2.1366e+05 3.2609e+05
2000 9.4602e+05 7.8462e+05 1.1256e+06
4000 3.3834e+06 3.1963e+06 3.894e+06
8000 1.3648e+07 1.1988e+07 2.3716e+07
16000 4.4793e+07 4.2971e+07 5.0426e+07


4 52.476 45.027 58.203
8 74.385 68.055 91.822
16 165.18 150.31 188.19
32 326.85 287.86 364.68
64 701.93 681.28 736.94
125 1780.1 1747.9 1893.4
250 5354.3 5106.1 9968.3
500 17132 16889 18561
1000 60772 59606 62852
2000 2.1567e+05 2.1321e+05 2.2497e+05
4000 7.9059e+05 7.8891e+05 8.0227e+05
8000 3.0212e+06 2.9838e+06 3.0827e+06
16000 1.1727e+07 1.1654e+07 1.2043e+07
32000 4.7297e+07 4.5856e+07 6.4992e+07


4 94.817 87.596 103.93
8 122.39 117.72 141.3
16 208.07 204.35 230.74
32 467.96 463.61 499.86
64 973.19 966.81 987.07
125 1938.8 1917.5 2080
250 4329.1 4197.1 5953.3
500 9227.6 8977.5 10326
1000 19855 19618 20191
2000 44140 43041 53430
4000 93338 90655 96956
8000 2.0032e+05 1.9192e+05 2.0735e+05
16000 4.1856e+05 4.0609e+05 4.594e+05
32000 8.6076e+05 8.4099e+05 9.6005e+05
64000 1.8442e+06 1.7526e+06 2.3808e+06
125000 3.6953e+06 3.5539e+06 3.8312e+06
250000 7.754e+06 7.514e+06 7.9506e+06
500000 1.6452e+07 1.5913e+07 1.8317e+07
1000000 4.2016e+07 3.8417e+07 4.5752e+07


4 59.428 51.41 66.742
8 69.518 62.375 80.488
16 99.194 95.498 113.32
32 157.69 152.54 167.57
64 275.76 268.02 316.71
125 492.57 479.49 513.46
250 962.58 902.47 1390.2
500 1806.5 1777.4 1839.1
1000 3704.8 3656.2 3764
2000 7737.6 7593 8086.4
4000 15899 15587 16631
8000 37272 32836 61976
16000 72861 68092 1.0401e+05
32000 1.5542e+05 1.4007e+05 5.2516e+05
64000 3.4277e+05 2.9352e+05 7.8047e+05
125000 6.3731e+05 5.4925e+05 1.1413e+06
250000 1.5771e+06 1.1429e+06 3.1253e+06
500000 3.3228e+06 3.015e+06 4.3331e+06
1000000 8.6079e+06 6.6047e+06 4.8071e+07
2000000 1.8028e+07 1.6662e+07 2.1212e+07
4000000 4.1066e+07 3.0435e+07 1.0234e+08


4 71.6 61.19 78.434
8 84.762 75.326 95.085
16 103.45 89.893 153.18
32 128.2 122.58 158.62
64 204.22 195.64 210.44
125 369.6 360.2 414.37
250 686.91 671.73 778.48
500 1299 1267.7 1462.1
1000 2405.8 2375.1 2514.1
2000 5033.2 4940.5 7421.5
4000 10348 10159 11204
8000 22512 21500 23628
16000 47355 46082 51589
32000 1.0774e+05 1.0392e+05 1.1644e+05
64000 2.5487e+05 2.4192e+05 3.0634e+05
125000 5.0208e+05 4.8919e+05 6.5436e+05
250000 1.0637e+06 1.038e+06 1.1276e+06
500000 2.2277e+06 2.1085e+06 2.4011e+06
1000000 5.6741e+06 5.0402e+06 6.2631e+06
2000000 1.993e+07 1.5673e+07 2.4103e+07
4000000 5.1797e+07 4.9252e+07 6.1215e+07


4 100.2 85.954 120.44
8 105.9 92.19 126.06
16 126.09 116.13 143.14
32 175.31 164.65 186.88
64 269.8 263.05 294.43
125 461.33 452.19 485.29
250 801.57 786.16 875.39
500 1441.3 1422.7 1601.5
1000 2663.1 2601.8 2728.9
2000 5187.9 5079.5 5301.1
4000 10197 9978.8 10382
8000 20178 19612 20959
16000 40736 39774 43582
32000 81608 79947 85424
64000 1.5969e+05 1.568e+05 2.4007e+05
125000 3.2814e+05 3.1083e+05 4.2336e+05
250000 6.7266e+05 6.4859e+05 7.6764e+05
500000 1.3321e+06 1.2886e+06 1.4256e+06
1000000 2.7892e+06 2.6536e+06 3.1265e+06
2000000 5.7702e+06 5.4198e+06 6.1403e+06
4000000 1.2006e+07 1.1431e+07 1.2719e+07


4 41.112 36.601 45.458
8 43.74 37.927 52.161
16 57.525 51.835 84.345
32 97.343 84.274 101.99
64 195.93 187.43 220.53
125 544.1 494.76 590.4
250 1642 1563.5 2853.6
500 5332.6 5264.8 6329.5
1000 18691 18366 19695
2000 69749 68292 81731
4000 2.655e+05 2.5824e+05 2.8393e+05
8000 1.0351e+06 1.0058e+06 1.067e+06
16000 4.0801e+06 3.9922e+06 4.1318e+06
32000 1.637e+07 1.6069e+07 1.7113e+07
64000 6.781e+07 6.6452e+07 7.0084e+07


4 85.259 77.399 121.72
8 86.793 85.802 102.33
16 113.95 110.42 135.7
32 168.7 163.81 182.36
64 281.67 277.04 301.52
125 555.22 550.48 604.65
250 1107.7 1081.6 1852.2
500 2176 2147.2 2349.7
1000 4336.9 4271.1 4452.1
2000 8683.7 8596.1 13095
4000 17604 17325 18232
8000 35261 34610 36538
16000 71003 69580 80802
32000 1.4372e+05 1.3931e+05 1.5275e+05
64000 2.9047e+05 2.7832e+05 3.1461e+05
125000 5.7007e+05 5.4977e+05 7.6679e+05
250000 1.1238e+06 1.1123e+06 1.18e+06
500000 2.285e+06 2.2076e+06 2.4104e+06
1000000 4.6323e+06 4.4682e+06 5.115e+06
2000000 9.7257e+06 9.3316e+06 1.0367e+07
4000000 2.3579e+07 2.2641e+07 2.5039e+07


4 112.23 101.47 132.63
8 119.25 112.9 144.94
16 144.61 141.76 159.63
32 211.01 208.84 233.95
64 391.97 390.17 394.54
125 967.14 937.62 989.59
250 4800.8 4504.2 5062.2
500 13717 13283 14172
1000 32161 31471 33034
2000 76313 74951 80548
4000 1.741e+05 1.7056e+05 1.8091e+05
8000 3.9995e+05 3.9151e+05 4.1218e+05
16000 9.0706e+05 8.6658e+05 9.7478e+05
32000 1.97e+06 1.9088e+06 2.045e+06
64000 4.295e+06 4.1403e+06 4.5335e+06
125000 9.1455e+06 8.9123e+06 1.1966e+07
250000 1.9645e+07 1.9311e+07 2.0253e+07
500000 4.2418e+07 4.1559e+07 4.5063e+07
1000000 9.3083e+07 9.0907e+07 1.0557e+08


4 246.01 239.45 278.38
8 284.8 276.85 304.06
16 367.69 364.87 420.61
32 534.35 523.57 561
64 751.36 743.79 765.78
125 1287.4 1270.6 1330.3
250 2307.1 2240.5 2426.5
500 4218.5 4144.7 4312.5
1000 8621.8 8475.2 8890.5
2000 17546 17072 18115
4000 35796 35159 36804
8000 73696 71600 75051
16000 1.5148e+05 1.4544e+05 1.7566e+05
32000 3.1705e+05 3.0033e+05 3.4831e+05
64000 6.434e+05 6.1535e+05 7.403e+05
125000 1.3556e+06 1.2915e+06 1.6257e+06
250000 2.931e+06 2.68e+06 3.0765e+06
500000 6.0276e+06 5.7473e+06 7.1072e+06
1000000 1.3239e+07 1.2537e+07 1.5952e+07
2000000 2.9374e+07 2.7216e+07 3.3542e+07
4000000 6.4341e+07 6.1023e+07 6.9052e+07


4 20.435 19.145 24.851
8 20.723 19.004 23.358
16 42.049 40.919 44.112
32 130.29 127.7 135.34
64 291.09 284.38 315.51
125 532.91 521.21 546.26
250 994.12 953.05 1221.2
500 1891.4 1859.8 1949.3
1000 3753.7 3723.2 3785.9
2000 7670 7432.8 7977.6
4000 15326 14848 15862
8000 32268 30985 33208
16000 78459 60674 90287
32000 1.6087e+05 1.0135e+05 1.8841e+05
64000 1.986e+05 1.8948e+05 2.1745e+05
125000 3.9105e+05 3.7992e+05 4.0908e+05
250000 8.0183e+05 7.8718e+05 9.058e+05
500000 1.6007e+06 1.5643e+06 1.7045e+06
1000000 3.3244e+06 3.1906e+06 3.6583e+06
2000000 6.8863e+06 6.5546e+06 7.3352e+06
4000000 1.4134e+07 1.3671e+07 1.4866e+07


4 184.74 163.96 223.6
8 287.84 266.75 372.37
16 601.89 517.01 978.77
32 1171.3 1063.9 1529.3
64 2250.1 2157.5 2521.2
125 4087 3937.4 4463.3
250 15266 14379 16579
500 24837 23599 26653
1000 49199 47923 54762
2000 91144 88246 99236
4000 1.7534e+05 1.6955e+05 1.8677e+05
8000 3.0985e+05 3.0472e+05 3.462e+05
16000 6.8394e+05 6.3824e+05 9.465e+05
32000 1.4314e+06 1.3529e+06 1.5665e+06
64000 2.9034e+06 2.7546e+06 4.5709e+06
125000 5.4994e+06 5.3e+06 5.9586e+06
250000 1.1026e+07 9.6467e+06 1.2765e+07
500000 2.6985e+07 2.2397e+07 3.082e+07


4 87.333 87.024 97.226
8 126.9 126.64 141.15
16 206.39 204.91 245.86
32 341.13 338.98 383.95
64 623.66 619.7 631.82
125 1137.8 1134.4 1157.3
250 2259.1 2246.4 2297.2
500 4514.6 4475.6 4549.4
1000 8207.6 8112.9 8347.5
2000 14340 14180 14724
4000 29585 29110 29881
8000 61711 61190 64531
16000 1.2942e+05 1.2668e+05 1.7102e+05
32000 2.7797e+05 2.7205e+05 3.0311e+05
64000 6.2302e+05 5.954e+05 8.9726e+05
125000 1.3338e+06 1.3049e+06 1.3778e+06
250000 2.9293e+06 2.828e+06 3.1932e+06
500000 7.4849e+06 6.6805e+06 8.7959e+06
1000000 2.2108e+07 1.9308e+07 2.878e+07
2000000 6.0751e+07 4.7704e+07 7.0214e+07


4 41.112 36.601 45.458
8 43.74 37.927 52.161
16 57.525 51.835 84.345
32 97.343 84.274 101.99
64 195.93 187.43 220.53
125 369.6 360.2 414.37
250 686.91 671.73 778.48
500 1299 1267.7 1462.1
1000 2405.8 2375.1 2514.1
2000 5033.2 4940.5 7421.5
4000 10197 9978.8 10382
8000 20178 19612 20959
16000 40736 39774 43582
32000 81608 79947 85424
64000 1.5969e+05 1.568e+05 2.4007e+05
125000 3.2814e+05 3.1083e+05 4.2336e+05
250000 6.7266e+05 6.4859e+05 7.6764e+05
500000 1.3321e+06 1.2886e+06 1.4256e+06
1000000 2.7892e+06 2.6536e+06 3.1265e+06
2000000 5.7702e+06 5.4198e+06 6.1403e+06
4000000 1.2006e+07 1.1431e+07 1.2719e+07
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
