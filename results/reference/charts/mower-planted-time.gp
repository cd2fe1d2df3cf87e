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
set label "tiles or boxes is fastest at 4,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042planted\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(177.9) to screen x(193.0), y(177.9) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(177.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(150.5) to screen x(193.0), y(150.5) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(150.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(123.2) to screen x(193.0), y(123.2) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(123.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(95.9) to screen x(193.0), y(95.9) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(95.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(177.9) to screen x(324.0), y(177.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(150.5) to screen x(324.0), y(150.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(123.2) to screen x(324.0), y(123.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(95.9) to screen x(324.0), y(95.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(177.9) to screen x(455.0), y(177.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(150.5) to screen x(455.0), y(150.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(123.2) to screen x(455.0), y(123.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(95.9) to screen x(455.0), y(95.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(177.9) to screen x(586.0), y(177.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(150.5) to screen x(586.0), y(150.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(123.2) to screen x(586.0), y(123.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(95.9) to screen x(586.0), y(95.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(326.4) to screen x(193.0), y(326.4) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(326.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(299.0) to screen x(193.0), y(299.0) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(299.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(271.7) to screen x(193.0), y(271.7) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(271.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(244.4) to screen x(193.0), y(244.4) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(244.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(326.4) to screen x(324.0), y(326.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(299.0) to screen x(324.0), y(299.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(271.7) to screen x(324.0), y(271.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(244.4) to screen x(324.0), y(244.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(326.4) to screen x(455.0), y(326.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(299.0) to screen x(455.0), y(299.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(271.7) to screen x(455.0), y(271.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(244.4) to screen x(455.0), y(244.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(326.4) to screen x(586.0), y(326.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(299.0) to screen x(586.0), y(299.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(271.7) to screen x(586.0), y(271.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(244.4) to screen x(586.0), y(244.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(474.9) to screen x(193.0), y(474.9) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(474.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(447.5) to screen x(193.0), y(447.5) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(447.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(420.2) to screen x(193.0), y(420.2) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(420.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(392.9) to screen x(193.0), y(392.9) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(392.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(474.9) to screen x(324.0), y(474.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(447.5) to screen x(324.0), y(447.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(420.2) to screen x(324.0), y(420.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(392.9) to screen x(324.0), y(392.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(474.9) to screen x(455.0), y(474.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(447.5) to screen x(455.0), y(447.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(420.2) to screen x(455.0), y(420.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(392.9) to screen x(455.0), y(392.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(474.9) to screen x(586.0), y(474.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(447.5) to screen x(586.0), y(447.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(420.2) to screen x(586.0), y(420.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(392.9) to screen x(586.0), y(392.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(623.4) to screen x(193.0), y(623.4) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(623.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(596.0) to screen x(193.0), y(596.0) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(596.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(568.7) to screen x(193.0), y(568.7) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(568.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(541.4) to screen x(193.0), y(541.4) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(541.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.891420094e+01:1.698605011e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 57.3 ns at 4 steps; 91.5 ns at 8 steps; 211 ns at 16 steps; 653 ns at 32 steps; 2.00 µs at 64 steps; 6.67 µs at 125 steps; 19.3 µs at 250 steps; 62.0 µs at 500 steps; 245 µs at 1,000 steps; 926 µs at 2,000 steps; 3.01 ms at 4,000 steps; 12.2 ms at 8,000 steps; 44.0 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 50.6 ns at 4 steps; 84.2 ns at 8 steps; 175 ns at 16 steps; 312 ns at 32 steps; 692 ns at 64 steps; 1.58 µs at 125 steps; 4.40 µs at 250 steps; 15.2 µs at 500 steps; 56.8 µs at 1,000 steps; 205 µs at 2,000 steps; 777 µs at 4,000 steps; 2.96 ms at 8,000 steps; 11.6 ms at 16,000 steps; 47.0 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 100 ns at 4 steps; 133 ns at 8 steps; 240 ns at 16 steps; 501 ns at 32 steps; 882 ns at 64 steps; 1.49 µs at 125 steps; 2.88 µs at 250 steps; 5.65 µs at 500 steps; 12.0 µs at 1,000 steps; 24.5 µs at 2,000 steps; 49.6 µs at 4,000 steps; 108 µs at 8,000 steps; 230 µs at 16,000 steps; 471 µs at 32,000 steps; 1.07 ms at 64,000 steps; 2.02 ms at 125,000 steps; 4.24 ms at 250,000 steps; 9.86 ms at 500,000 steps; 30.4 ms at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 63.9 ns at 4 steps; 78.2 ns at 8 steps; 108 ns at 16 steps; 168 ns at 32 steps; 281 ns at 64 steps; 483 ns at 125 steps; 1.13 µs at 250 steps; 2.87 µs at 500 steps; 12.2 µs at 1,000 steps; 62.9 µs at 2,000 steps; 274 µs at 4,000 steps; 4.13 ms at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 69.3 ns at 4 steps; 80.4 ns at 8 steps; 104 ns at 16 steps; 137 ns at 32 steps; 200 ns at 64 steps; 361 ns at 125 steps; 667 ns at 250 steps; 1.26 µs at 500 steps; 2.37 µs at 1,000 steps; 4.80 µs at 2,000 steps; 10.1 µs at 4,000 steps; 21.0 µs at 8,000 steps; 44.5 µs at 16,000 steps; 115 µs at 32,000 steps; 258 µs at 64,000 steps; 509 µs at 125,000 steps; 1.05 ms at 250,000 steps; 2.27 ms at 500,000 steps; 5.46 ms at 1,000,000 steps; 21.8 ms at 2,000,000 steps; 63.6 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 118 ns at 4 steps; 121 ns at 8 steps; 136 ns at 16 steps; 175 ns at 32 steps; 247 ns at 64 steps; 382 ns at 125 steps; 658 ns at 250 steps; 1.22 µs at 500 steps; 2.28 µs at 1,000 steps; 4.43 µs at 2,000 steps; 8.65 µs at 4,000 steps; 17.2 µs at 8,000 steps; 36.2 µs at 16,000 steps; 76.6 µs at 32,000 steps; 146 µs at 64,000 steps; 287 µs at 125,000 steps; 591 µs at 250,000 steps; 1.25 ms at 500,000 steps; 2.50 ms at 1,000,000 steps; 5.03 ms at 2,000,000 steps; 10.4 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 60.8 ns at 4 steps; 81.9 ns at 8 steps; 99.5 ns at 16 steps; 134 ns at 32 steps; 205 ns at 64 steps; 384 ns at 125 steps; 1.07 µs at 250 steps; 3.26 µs at 500 steps; 11.0 µs at 1,000 steps; 38.7 µs at 2,000 steps; 149 µs at 4,000 steps; 597 µs at 8,000 steps; 2.41 ms at 16,000 steps; 10.1 ms at 32,000 steps; 38.6 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 139 ns at 4 steps; 151 ns at 8 steps; 166 ns at 16 steps; 204 ns at 32 steps; 256 ns at 64 steps; 386 ns at 125 steps; 582 ns at 250 steps; 992 ns at 500 steps; 1.71 µs at 1,000 steps; 3.20 µs at 2,000 steps; 6.17 µs at 4,000 steps; 12.3 µs at 8,000 steps; 24.5 µs at 16,000 steps; 51.7 µs at 32,000 steps; 99.0 µs at 64,000 steps; 186 µs at 125,000 steps; 378 µs at 250,000 steps; 767 µs at 500,000 steps; 1.56 ms at 1,000,000 steps; 3.32 ms at 2,000,000 steps; 10.6 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 145 ns at 4 steps; 173 ns at 8 steps; 196 ns at 16 steps; 248 ns at 32 steps; 378 ns at 64 steps; 741 ns at 125 steps; 1.93 µs at 250 steps; 6.45 µs at 500 steps; 14.1 µs at 1,000 steps; 30.2 µs at 2,000 steps; 69.3 µs at 4,000 steps; 161 µs at 8,000 steps; 363 µs at 16,000 steps; 838 µs at 32,000 steps; 1.83 ms at 64,000 steps; 3.84 ms at 125,000 steps; 8.66 ms at 250,000 steps; 18.8 ms at 500,000 steps; 40.1 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 291 ns at 4 steps; 336 ns at 8 steps; 390 ns at 16 steps; 561 ns at 32 steps; 683 ns at 64 steps; 990 ns at 125 steps; 1.51 µs at 250 steps; 2.46 µs at 500 steps; 4.33 µs at 1,000 steps; 7.91 µs at 2,000 steps; 15.1 µs at 4,000 steps; 28.0 µs at 8,000 steps; 54.3 µs at 16,000 steps; 118 µs at 32,000 steps; 241 µs at 64,000 steps; 412 µs at 125,000 steps; 848 µs at 250,000 steps; 1.75 ms at 500,000 steps; 3.56 ms at 1,000,000 steps; 7.00 ms at 2,000,000 steps; 19.7 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 78.9 ns at 4 steps; 92.0 ns at 8 steps; 132 ns at 16 steps; 198 ns at 32 steps; 318 ns at 64 steps; 525 ns at 125 steps; 873 ns at 250 steps; 1.43 µs at 500 steps; 2.66 µs at 1,000 steps; 5.07 µs at 2,000 steps; 10.3 µs at 4,000 steps; 20.7 µs at 8,000 steps; 42.0 µs at 16,000 steps; 89.2 µs at 32,000 steps; 169 µs at 64,000 steps; 331 µs at 125,000 steps; 686 µs at 250,000 steps; 1.46 ms at 500,000 steps; 2.95 ms at 1,000,000 steps; 5.82 ms at 2,000,000 steps; 11.9 ms at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 168 ns at 4 steps; 282 ns at 8 steps; 593 ns at 16 steps; 1.18 µs at 32 steps; 2.38 µs at 64 steps; 4.50 µs at 125 steps; 14.6 µs at 250 steps; 25.6 µs at 500 steps; 50.9 µs at 1,000 steps; 101 µs at 2,000 steps; 206 µs at 4,000 steps; 369 µs at 8,000 steps; 878 µs at 16,000 steps; 1.80 ms at 32,000 steps; 3.88 ms at 64,000 steps; 7.55 ms at 125,000 steps; 15.2 ms at 250,000 steps; 50.0 ms at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 101 ns at 4 steps; 134 ns at 8 steps; 204 ns at 16 steps; 341 ns at 32 steps; 610 ns at 64 steps; 1.11 µs at 125 steps; 2.14 µs at 250 steps; 4.11 µs at 500 steps; 7.35 µs at 1,000 steps; 11.9 µs at 2,000 steps; 24.1 µs at 4,000 steps; 50.5 µs at 8,000 steps; 106 µs at 16,000 steps; 227 µs at 32,000 steps; 545 µs at 64,000 steps; 1.20 ms at 125,000 steps; 2.81 ms at 250,000 steps; 7.69 ms at 500,000 steps; 23.0 ms at 1,000,000 steps; 60.1 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 57.28 54.175 59.857
8 91.542 75.615 101.99
16 210.52 206.94 224.57
32 653.02 637.68 742.37
64 2000.1 1783.6 2156.7
125 6665.9 5134.7 7974.6
250 19261 15352 22152
500 62014 49489 74072
1000 2.4485e+05 1.9165e+05 2.8477e+05
2000 9.2618e+05 7.0836e+05 9.6192e+05
4000 3.0141e+06 2.7172e+06 3.6141e+06
8000 1.221e+07 1.0338e+07 1.3011e+07
16000 4.3975e+07 4.1178e+07 7.573e+07


4 50.553 43.691 52.15
8 84.219 70.253 88.335
16 174.96 159.87 193.48
32 311.58 299.04 360.46
64 692.2 648.57 845.53
125 1575.8 1526.6 2810.5
250 4401.2 4295.1 5212.6
500 15240 15091 16321
1000 56817 56002 90630
2000 2.0463e+05 2.0223e+05 2.1247e+05
4000 7.7699e+05 7.6448e+05 7.8908e+05
8000 2.9579e+06 2.9343e+06 3.191e+06
16000 1.1606e+07 1.1522e+07 1.2694e+07
32000 4.6976e+07 4.5997e+07 5.0657e+07


4 100.37 93.324 103.73
8 133.41 122.86 192.03
16 240.41 235.79 285.02
32 500.72 489.24 531.64
64 882.27 874.03 949.49
125 1486.5 1460.9 1588.2
250 2884.9 2780.1 3070.3
500 5650.8 5424.6 6164.2
1000 11957 11163 13042
2000 24479 23641 26216
4000 49555 45919 55970
8000 1.0754e+05 94976 1.3046e+05
16000 2.2955e+05 2.1031e+05 3.4391e+05
32000 4.7065e+05 4.2489e+05 6.6048e+05
64000 1.0723e+06 8.3692e+05 1.1483e+06
125000 2.0197e+06 1.6983e+06 2.35e+06
250000 4.2411e+06 3.4962e+06 4.5255e+06
500000 9.8591e+06 7.5585e+06 1.4146e+07
1000000 3.0401e+07 2.6332e+07 3.6046e+07


4 63.86 58.642 65.082
8 78.212 66.863 83.828
16 107.52 103.1 121.63
32 167.83 165.8 172.86
64 280.79 279.08 304.17
125 482.66 476.36 504.7
250 1127.8 1031.8 1212.1
500 2872.4 2744.8 3403.6
1000 12176 10644 16202
2000 62861 58746 1.007e+05
4000 2.7364e+05 2.3477e+05 4.8385e+05
8000 4.1253e+06 3.6219e+06 4.5274e+06


4 69.292 63.808 75.673
8 80.383 69.518 93.317
16 103.64 93.253 158.06
32 136.61 127.18 192.14
64 200.5 186.87 221.26
125 360.76 356.69 542.27
250 666.79 657.48 750.47
500 1262.7 1247.9 1444.3
1000 2370.8 2336.2 2743.2
2000 4798.9 4716.4 5040.9
4000 10095 9886 11597
8000 20952 20618 22262
16000 44488 43632 51657
32000 1.1452e+05 1.0761e+05 1.2536e+05
64000 2.5802e+05 2.4036e+05 2.9114e+05
125000 5.0881e+05 4.998e+05 5.4587e+05
250000 1.0473e+06 1.0247e+06 1.0795e+06
500000 2.265e+06 2.119e+06 2.9702e+06
1000000 5.4607e+06 5.0245e+06 6.4888e+06
2000000 2.1796e+07 1.9201e+07 3.5485e+07
4000000 6.3553e+07 5.6338e+07 7.4538e+07


4 118.46 103.45 135.84
8 121.13 111.98 138.03
16 135.94 126.76 148.93
32 174.94 165.95 259.61
64 246.78 241.45 273.43
125 381.85 379.3 612.88
250 657.8 654.34 708.05
500 1217.6 1202.9 1249.5
1000 2275.5 2236.7 3160.9
2000 4434 4334.4 4485.9
4000 8646.1 8538.5 8929.2
8000 17185 17062 17814
16000 36227 34527 39480
32000 76610 74410 92841
64000 1.4609e+05 1.3976e+05 1.8589e+05
125000 2.8713e+05 2.7831e+05 3.519e+05
250000 5.9128e+05 5.656e+05 7.5998e+05
500000 1.2475e+06 1.1294e+06 1.4794e+06
1000000 2.4993e+06 2.416e+06 2.6849e+06
2000000 5.03e+06 4.8688e+06 6.3055e+06
4000000 1.0381e+07 9.6683e+06 1.6356e+07


4 60.772 50.128 67.442
8 81.938 68.665 86.93
16 99.514 82.503 110.08
32 133.82 120.59 151.41
64 205.44 188.67 231.87
125 384.08 381.34 457.5
250 1069.2 1022.4 1189.9
500 3257.5 3090.8 3518.8
1000 10970 10709 12385
2000 38749 36845 42440
4000 1.4909e+05 1.4128e+05 1.8143e+05
8000 5.973e+05 5.4551e+05 6.2532e+05
16000 2.4083e+06 2.2157e+06 3.0817e+06
32000 1.0136e+07 8.2443e+06 1.0879e+07
64000 3.8614e+07 3.1781e+07 4.2755e+07


4 139.04 124.98 156.41
8 150.97 148.02 250.93
16 165.98 163.75 181.28
32 204.41 197.5 216.65
64 255.74 252.92 437.66
125 386.43 379.14 622.34
250 582.02 575.47 1032.4
500 991.69 970.88 1055.4
1000 1711.3 1667.5 2922.4
2000 3197.9 3057.1 3436.5
4000 6166.5 5923.8 6787.8
8000 12308 11603 13144
16000 24464 23749 29112
32000 51697 46768 84906
64000 98980 87905 1.0908e+05
125000 1.8648e+05 1.684e+05 2.2042e+05
250000 3.7844e+05 3.4225e+05 3.9327e+05
500000 7.6662e+05 6.2551e+05 9.8375e+05
1000000 1.5564e+06 1.4325e+06 1.6818e+06
2000000 3.3224e+06 2.9037e+06 3.7216e+06
4000000 1.0643e+07 6.7397e+06 1.3411e+07


4 144.51 143.56 163.66
8 172.85 170.32 187.09
16 195.56 193.42 282.18
32 247.84 245.7 285.91
64 377.79 374.06 608.86
125 740.84 723.15 1081.7
250 1930.8 1863.1 2001.4
500 6454.3 6333.9 6755.7
1000 14128 13815 16547
2000 30209 29063 32700
4000 69254 66761 75356
8000 1.6135e+05 1.5181e+05 1.7022e+05
16000 3.6305e+05 3.4502e+05 4.4932e+05
32000 8.3835e+05 7.7096e+05 8.9585e+05
64000 1.8262e+06 1.5631e+06 1.9168e+06
125000 3.8372e+06 3.2758e+06 4.8745e+06
250000 8.6613e+06 7.3367e+06 1.3251e+07
500000 1.8841e+07 1.5542e+07 2.0274e+07
1000000 4.0147e+07 3.7562e+07 4.3722e+07


4 291.43 276.21 321.64
8 336.42 323.02 456.36
16 390.41 386.57 411.44
32 561.13 548.15 598.39
64 683.04 673.85 875.64
125 990.08 958.05 1274
250 1509.9 1418.9 1580.8
500 2457.9 2361.3 2547
1000 4332.2 4168.4 5640.6
2000 7906.1 7316.2 8305.6
4000 15122 13550 16491
8000 27996 26106 32796
16000 54305 51378 65256
32000 1.1827e+05 1.0869e+05 1.414e+05
64000 2.4077e+05 2.177e+05 2.7318e+05
125000 4.1245e+05 3.6597e+05 4.6881e+05
250000 8.479e+05 7.8326e+05 9.0282e+05
500000 1.7518e+06 1.4094e+06 1.8433e+06
1000000 3.5623e+06 3.2747e+06 3.987e+06
2000000 6.9965e+06 6.1288e+06 7.6623e+06
4000000 1.9692e+07 1.4377e+07 2.7337e+07


4 78.944 77.667 92.521
8 92.003 89.863 100.03
16 132.31 128.96 133.57
32 197.98 196.07 215.89
64 318.34 311.38 509.76
125 524.97 518.38 545.63
250 872.81 842.52 1238.2
500 1432.8 1387 1496.6
1000 2658.2 2619.2 3690.7
2000 5068.3 4943.1 5336.4
4000 10341 9623.2 10890
8000 20666 20138 22782
16000 42037 40530 45852
32000 89184 83163 92487
64000 1.6852e+05 1.6554e+05 2.1117e+05
125000 3.3096e+05 3.2376e+05 4.0274e+05
250000 6.86e+05 6.6295e+05 8.7138e+05
500000 1.4571e+06 1.3176e+06 1.683e+06
1000000 2.9465e+06 2.7972e+06 3.045e+06
2000000 5.8171e+06 5.7191e+06 7.6054e+06
4000000 1.1949e+07 1.1307e+07 1.8972e+07


4 167.62 158.03 197.05
8 281.78 246.31 343.51
16 593.06 518.68 651.13
32 1179.9 1077.1 1321.9
64 2379.8 2112.8 2554.6
125 4502 3944.3 5946
250 14565 13848 17658
500 25618 25336 27488
1000 50897 49773 78080
2000 1.0124e+05 99783 1.127e+05
4000 2.0598e+05 2.0264e+05 2.1293e+05
8000 3.6852e+05 3.5649e+05 4.0607e+05
16000 8.7786e+05 8.5185e+05 1.3972e+06
32000 1.7977e+06 1.754e+06 1.9016e+06
64000 3.8812e+06 3.8208e+06 4.0683e+06
125000 7.5459e+06 7.3345e+06 9.536e+06
250000 1.5183e+07 1.4856e+07 2.2115e+07
500000 5.0047e+07 3.7837e+07 1.1309e+08


4 101.03 100.86 103.4
8 133.86 133.48 134.3
16 203.5 202.89 241.4
32 341.44 339.36 407.35
64 610.14 606.01 664.05
125 1108.2 1104.6 1162.1
250 2139.3 2128.7 2260.7
500 4113.1 4098.9 4163.1
1000 7351.3 7309.9 7851.6
2000 11887 11687 12068
4000 24123 23907 24990
8000 50540 50270 52162
16000 1.0614e+05 1.0457e+05 1.0928e+05
32000 2.2731e+05 2.2327e+05 2.4841e+05
64000 5.4538e+05 5.2428e+05 5.5238e+05
125000 1.195e+06 1.1544e+06 1.2178e+06
250000 2.8095e+06 2.7297e+06 3.2742e+06
500000 7.6922e+06 6.459e+06 1.2316e+07
1000000 2.3015e+07 2.0131e+07 2.6231e+07
2000000 6.0105e+07 5.1883e+07 7.2787e+07


4 50.553 43.691 52.15
8 78.212 66.863 83.828
16 99.514 82.503 110.08
32 133.82 120.59 151.41
64 200.5 186.87 221.26
125 360.76 356.69 542.27
250 582.02 575.47 1032.4
500 991.69 970.88 1055.4
1000 1711.3 1667.5 2922.4
2000 3197.9 3057.1 3436.5
4000 6166.5 5923.8 6787.8
8000 12308 11603 13144
16000 24464 23749 29112
32000 51697 46768 84906
64000 98980 87905 1.0908e+05
125000 1.8648e+05 1.684e+05 2.2042e+05
250000 3.7844e+05 3.4225e+05 3.9327e+05
500000 7.6662e+05 6.2551e+05 9.8375e+05
1000000 1.5564e+06 1.4325e+06 1.6818e+06
2000000 3.3224e+06 2.9037e+06 3.7216e+06
4000000 1.0643e+07 6.7397e+06 1.3411e+07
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
