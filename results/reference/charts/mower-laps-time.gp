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
set label "crossings is fastest or tied from about 130,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042laps\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(177.0) to screen x(193.0), y(177.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(177.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(150.1) to screen x(193.0), y(150.1) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(150.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(123.2) to screen x(193.0), y(123.2) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(123.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(96.3) to screen x(193.0), y(96.3) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(96.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(177.0) to screen x(324.0), y(177.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(150.1) to screen x(324.0), y(150.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(123.2) to screen x(324.0), y(123.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(96.3) to screen x(324.0), y(96.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(177.0) to screen x(455.0), y(177.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(150.1) to screen x(455.0), y(150.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(123.2) to screen x(455.0), y(123.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(96.3) to screen x(455.0), y(96.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(177.0) to screen x(586.0), y(177.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(150.1) to screen x(586.0), y(150.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(123.2) to screen x(586.0), y(123.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(96.3) to screen x(586.0), y(96.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(325.5) to screen x(193.0), y(325.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(325.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(298.6) to screen x(193.0), y(298.6) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(298.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(271.7) to screen x(193.0), y(271.7) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(271.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(244.8) to screen x(193.0), y(244.8) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(244.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(325.5) to screen x(324.0), y(325.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(298.6) to screen x(324.0), y(298.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(271.7) to screen x(324.0), y(271.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(244.8) to screen x(324.0), y(244.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(325.5) to screen x(455.0), y(325.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(298.6) to screen x(455.0), y(298.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(271.7) to screen x(455.0), y(271.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(244.8) to screen x(455.0), y(244.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(325.5) to screen x(586.0), y(325.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(298.6) to screen x(586.0), y(298.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(271.7) to screen x(586.0), y(271.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(244.8) to screen x(586.0), y(244.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(474.0) to screen x(193.0), y(474.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(474.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(447.1) to screen x(193.0), y(447.1) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(447.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(420.2) to screen x(193.0), y(420.2) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(420.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(393.3) to screen x(193.0), y(393.3) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(393.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(474.0) to screen x(324.0), y(474.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(447.1) to screen x(324.0), y(447.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(420.2) to screen x(324.0), y(420.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(393.3) to screen x(324.0), y(393.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(474.0) to screen x(455.0), y(474.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(447.1) to screen x(455.0), y(447.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(420.2) to screen x(455.0), y(420.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(393.3) to screen x(455.0), y(393.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(474.0) to screen x(586.0), y(474.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(447.1) to screen x(586.0), y(447.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(420.2) to screen x(586.0), y(420.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(393.3) to screen x(586.0), y(393.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(622.5) to screen x(193.0), y(622.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(622.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(595.6) to screen x(193.0), y(595.6) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(595.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(568.7) to screen x(193.0), y(568.7) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(568.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(541.8) to screen x(193.0), y(541.8) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(541.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.574458974e+01:1.843262237e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 54.6 ns at 4 steps; 81.2 ns at 8 steps; 168 ns at 16 steps; 472 ns at 32 steps; 1.72 µs at 64 steps; 5.03 µs at 125 steps; 18.0 µs at 250 steps; 67.9 µs at 500 steps; 255 µs at 1,000 steps; 1.05 ms at 2,000 steps; 3.88 ms at 4,000 steps; 14.3 ms at 8,000 steps; 54.7 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 42.8 ns at 4 steps; 68.3 ns at 8 steps; 147 ns at 16 steps; 384 ns at 32 steps; 1.15 µs at 64 steps; 4.15 µs at 125 steps; 15.9 µs at 250 steps; 44.1 µs at 500 steps; 114 µs at 1,000 steps; 316 µs at 2,000 steps; 992 µs at 4,000 steps; 3.42 ms at 8,000 steps; 12.8 ms at 16,000 steps; 53.9 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 89.0 ns at 4 steps; 124 ns at 8 steps; 190 ns at 16 steps; 355 ns at 32 steps; 690 ns at 64 steps; 1.25 µs at 125 steps; 2.67 µs at 250 steps; 5.50 µs at 500 steps; 12.3 µs at 1,000 steps; 24.9 µs at 2,000 steps; 50.6 µs at 4,000 steps; 102 µs at 8,000 steps; 209 µs at 16,000 steps; 438 µs at 32,000 steps; 892 µs at 64,000 steps; 1.71 ms at 125,000 steps; 3.58 ms at 250,000 steps; 8.54 ms at 500,000 steps; 26.8 ms at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 54.0 ns at 4 steps; 67.4 ns at 8 steps; 97.6 ns at 16 steps; 157 ns at 32 steps; 292 ns at 64 steps; 464 ns at 125 steps; 712 ns at 250 steps; 1.58 µs at 500 steps; 2.96 µs at 1,000 steps; 5.25 µs at 2,000 steps; 9.70 µs at 4,000 steps; 18.9 µs at 8,000 steps; 39.0 µs at 16,000 steps; 92.2 µs at 32,000 steps; 429 µs at 64,000 steps; 1.16 ms at 125,000 steps; 4.10 ms at 250,000 steps; 43.5 ms at 500,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 59.3 ns at 4 steps; 85.4 ns at 8 steps; 109 ns at 16 steps; 174 ns at 32 steps; 315 ns at 64 steps; 672 ns at 125 steps; 1.14 µs at 250 steps; 1.95 µs at 500 steps; 3.62 µs at 1,000 steps; 7.10 µs at 2,000 steps; 14.2 µs at 4,000 steps; 30.8 µs at 8,000 steps; 66.0 µs at 16,000 steps; 135 µs at 32,000 steps; 310 µs at 64,000 steps; 632 µs at 125,000 steps; 1.29 ms at 250,000 steps; 2.71 ms at 500,000 steps; 6.65 ms at 1,000,000 steps; 18.3 ms at 2,000,000 steps; 43.5 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 102 ns at 4 steps; 141 ns at 8 steps; 217 ns at 16 steps; 311 ns at 32 steps; 516 ns at 64 steps; 714 ns at 125 steps; 914 ns at 250 steps; 1.40 µs at 500 steps; 2.64 µs at 1,000 steps; 4.87 µs at 2,000 steps; 9.28 µs at 4,000 steps; 18.4 µs at 8,000 steps; 39.2 µs at 16,000 steps; 81.3 µs at 32,000 steps; 163 µs at 64,000 steps; 355 µs at 125,000 steps; 756 µs at 250,000 steps; 1.62 ms at 500,000 steps; 3.30 ms at 1,000,000 steps; 7.03 ms at 2,000,000 steps; 15.4 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 50.3 ns at 4 steps; 101 ns at 8 steps; 286 ns at 16 steps; 979 ns at 32 steps; 3.82 µs at 64 steps; 8.34 µs at 125 steps; 12.7 µs at 250 steps; 23.9 µs at 500 steps; 53.8 µs at 1,000 steps; 139 µs at 2,000 steps; 410 µs at 4,000 steps; 1.31 ms at 8,000 steps; 4.66 ms at 16,000 steps; 17.5 ms at 32,000 steps; 67.9 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 124 ns at 4 steps; 201 ns at 8 steps; 386 ns at 16 steps; 788 ns at 32 steps; 1.61 µs at 64 steps; 2.39 µs at 125 steps; 3.40 µs at 250 steps; 5.25 µs at 500 steps; 9.60 µs at 1,000 steps; 16.8 µs at 2,000 steps; 31.1 µs at 4,000 steps; 58.9 µs at 8,000 steps; 115 µs at 16,000 steps; 233 µs at 32,000 steps; 457 µs at 64,000 steps; 886 µs at 125,000 steps; 1.77 ms at 250,000 steps; 3.55 ms at 500,000 steps; 7.20 ms at 1,000,000 steps; 14.8 ms at 2,000,000 steps; 33.0 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 145 ns at 4 steps; 241 ns at 8 steps; 522 ns at 16 steps; 1.42 µs at 32 steps; 5.78 µs at 64 steps; 8.50 µs at 125 steps; 8.48 µs at 250 steps; 8.55 µs at 500 steps; 8.10 µs at 1,000 steps; 8.57 µs at 2,000 steps; 9.37 µs at 4,000 steps; 11.1 µs at 8,000 steps; 14.2 µs at 16,000 steps; 20.8 µs at 32,000 steps; 37.2 µs at 64,000 steps; 61.1 µs at 125,000 steps; 111 µs at 250,000 steps; 209 µs at 500,000 steps; 407 µs at 1,000,000 steps; 809 µs at 2,000,000 steps; 1.71 ms at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 291 ns at 4 steps; 473 ns at 8 steps; 928 ns at 16 steps; 2.38 µs at 32 steps; 7.63 µs at 64 steps; 12.1 µs at 125 steps; 12.2 µs at 250 steps; 12.2 µs at 500 steps; 11.7 µs at 1,000 steps; 12.2 µs at 2,000 steps; 13.0 µs at 4,000 steps; 15.0 µs at 8,000 steps; 18.5 µs at 16,000 steps; 27.5 µs at 32,000 steps; 41.4 µs at 64,000 steps; 59.7 µs at 125,000 steps; 106 µs at 250,000 steps; 188 µs at 500,000 steps; 350 µs at 1,000,000 steps; 699 µs at 2,000,000 steps; 1.46 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 74.7 ns at 4 steps; 93.4 ns at 8 steps; 127 ns at 16 steps; 201 ns at 32 steps; 350 ns at 64 steps; 536 ns at 125 steps; 802 ns at 250 steps; 1.68 µs at 500 steps; 1.91 µs at 1,000 steps; 3.09 µs at 2,000 steps; 4.23 µs at 4,000 steps; 5.18 µs at 8,000 steps; 7.31 µs at 16,000 steps; 11.6 µs at 32,000 steps; 19.9 µs at 64,000 steps; 40.9 µs at 125,000 steps; 69.1 µs at 250,000 steps; 135 µs at 500,000 steps; 269 µs at 1,000,000 steps; 538 µs at 2,000,000 steps; 1.08 ms at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 154 ns at 4 steps; 174 ns at 8 steps; 254 ns at 16 steps; 352 ns at 32 steps; 590 ns at 64 steps; 844 ns at 125 steps; 1.85 µs at 250 steps; 3.09 µs at 500 steps; 6.81 µs at 1,000 steps; 12.1 µs at 2,000 steps; 23.1 µs at 4,000 steps; 47.3 µs at 8,000 steps; 97.6 µs at 16,000 steps; 197 µs at 32,000 steps; 418 µs at 64,000 steps; 877 µs at 125,000 steps; 1.68 ms at 250,000 steps; 3.90 ms at 500,000 steps; 8.98 ms at 1,000,000 steps; 19.8 ms at 2,000,000 steps; 46.0 ms at 4,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 101 ns at 4 steps; 137 ns at 8 steps; 204 ns at 16 steps; 342 ns at 32 steps; 616 ns at 64 steps; 893 ns at 125 steps; 1.32 µs at 250 steps; 2.52 µs at 500 steps; 4.76 µs at 1,000 steps; 9.09 µs at 2,000 steps; 17.8 µs at 4,000 steps; 36.5 µs at 8,000 steps; 76.5 µs at 16,000 steps; 166 µs at 32,000 steps; 344 µs at 64,000 steps; 848 µs at 125,000 steps; 1.92 ms at 250,000 steps; 4.26 ms at 500,000 steps; 12.0 ms at 1,000,000 steps; 30.0 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 54.567 47.727 65.428
8 81.25 74.575 95.759
16 167.87 161.61 207.52
32 472.21 459.89 646.18
64 1718 1530.3 1976.2
125 5030.4 4636.4 6398.4
250 17980 15423 21612
500 67944 62179 83122
1000 2.5489e+05 2.3224e+05 3.07e+05
2000 1.0463e+06 9.5499e+05 1.2416e+06
4000 3.881e+06 3.5765e+06 4.5985e+06
8000 1.434e+07 1.3412e+07 1.6428e+07
16000 5.4721e+07 4.7853e+07 6.152e+07


4 42.772 40.02 50.993
8 68.278 65.244 89.375
16 147.33 145 157.89
32 383.86 379.31 482.37
64 1147.1 1108.5 1157.9
125 4150.9 3998.9 4362.7
250 15882 15689 16265
500 44139 43815 47142
1000 1.1401e+05 1.1192e+05 1.1464e+05
2000 3.1592e+05 3.1394e+05 3.2238e+05
4000 9.9232e+05 9.8558e+05 9.9866e+05
8000 3.4187e+06 3.3914e+06 3.4601e+06
16000 1.2793e+07 1.2747e+07 1.3612e+07
32000 5.388e+07 5.2829e+07 5.637e+07


4 89.026 86.808 104.13
8 123.87 117.35 142.98
16 190.14 187.09 205.43
32 354.95 346.94 386.79
64 689.54 680.74 768.42
125 1251.2 1230.9 1261.1
250 2673.5 2515.5 2685.1
500 5495.5 5374.1 5810.9
1000 12338 11917 12448
2000 24928 23940 26116
4000 50609 47942 52278
8000 1.0222e+05 99962 1.0987e+05
16000 2.0887e+05 1.9122e+05 2.2017e+05
32000 4.3807e+05 4.0965e+05 7.4321e+05
64000 8.9237e+05 8.3553e+05 9.4196e+05
125000 1.7101e+06 1.656e+06 1.7566e+06
250000 3.5839e+06 3.5353e+06 3.6782e+06
500000 8.5426e+06 7.8006e+06 9.0199e+06
1000000 2.675e+07 2.5844e+07 2.7946e+07


4 53.99 52.372 69.568
8 67.386 66.718 80.821
16 97.635 97.347 107.55
32 157.42 156.88 173.14
64 292.45 291.38 293.51
125 463.99 457.73 469.09
250 712.27 707.58 723.53
500 1577.5 1551.7 2002.8
1000 2963.7 2941.8 2981.2
2000 5252.4 5217.4 5298.8
4000 9704.5 9643 9755.8
8000 18893 18770 19111
16000 39046 38853 57406
32000 92188 87955 1.249e+05
64000 4.2918e+05 3.3955e+05 5.0224e+05
125000 1.1619e+06 5.2885e+05 1.4248e+06
250000 4.0994e+06 3.9297e+06 4.2786e+06
500000 4.3491e+07 4.3101e+07 4.419e+07


4 59.295 54.905 70.253
8 85.408 83.116 95.546
16 109.33 108.59 113.45
32 173.93 173.1 207.22
64 314.91 312.87 319.04
125 671.8 667.2 678.92
250 1144.1 1132.1 1168.3
500 1951 1944 1964.2
1000 3615.9 3601.8 3654.3
2000 7095.8 7059.6 7160.9
4000 14154 14066 14256
8000 30788 30312 31492
16000 65958 63680 93896
32000 1.3464e+05 1.3146e+05 1.9895e+05
64000 3.1036e+05 3.0745e+05 3.2535e+05
125000 6.3219e+05 6.1797e+05 6.4297e+05
250000 1.2947e+06 1.2826e+06 1.3194e+06
500000 2.711e+06 2.6104e+06 2.8275e+06
1000000 6.6517e+06 6.4188e+06 7.0022e+06
2000000 1.8321e+07 1.6746e+07 1.8916e+07
4000000 4.3476e+07 4.1055e+07 5.2784e+07


4 102.48 99.518 121.45
8 140.61 137.42 148.42
16 217.46 216.26 222.28
32 310.69 308.66 342.78
64 515.52 511.08 524.46
125 713.57 703.98 724.8
250 913.59 906.08 926.42
500 1397.3 1387.3 1548.8
1000 2635.6 2619.9 2703.8
2000 4866.7 4821.5 4998
4000 9283.6 9242.2 9382.8
8000 18442 18360 18534
16000 39188 38733 42740
32000 81252 79420 87876
64000 1.6302e+05 1.6072e+05 1.7148e+05
125000 3.5466e+05 3.3779e+05 3.7292e+05
250000 7.5632e+05 7.5119e+05 7.6668e+05
500000 1.6185e+06 1.5956e+06 1.6584e+06
1000000 3.3017e+06 3.2158e+06 3.3355e+06
2000000 7.0262e+06 6.6015e+06 7.7795e+06
4000000 1.5405e+07 1.4894e+07 1.7685e+07


4 50.287 47.987 66.425
8 101.26 100.74 122.77
16 285.51 284.95 317.42
32 979.17 977.26 1165.1
64 3820.9 3796.5 4109.6
125 8343.6 8246.7 8607.7
250 12718 12454 13023
500 23942 23370 24907
1000 53779 52906 56863
2000 1.3936e+05 1.3778e+05 1.429e+05
4000 4.1023e+05 4.0264e+05 4.1697e+05
8000 1.3084e+06 1.2938e+06 1.3473e+06
16000 4.6571e+06 4.6158e+06 4.7702e+06
32000 1.75e+07 1.7393e+07 1.8197e+07
64000 6.7851e+07 6.7397e+07 6.8909e+07


4 124.31 124.02 141.64
8 201.39 200.77 204.44
16 386.33 385.02 388.2
32 787.65 784.71 870.9
64 1608.4 1603.9 1619.1
125 2390.5 2380 2398.4
250 3396.9 3383.4 3417.8
500 5248.1 5211.3 5332.3
1000 9604.1 9512 9690.6
2000 16766 16678 16830
4000 31057 30910 31145
8000 58876 58646 59376
16000 1.1516e+05 1.1406e+05 1.157e+05
32000 2.328e+05 2.2546e+05 3.7481e+05
64000 4.5669e+05 4.4655e+05 4.8069e+05
125000 8.8563e+05 8.6983e+05 8.9157e+05
250000 1.7658e+06 1.754e+06 1.7735e+06
500000 3.5525e+06 3.5272e+06 3.5996e+06
1000000 7.2034e+06 7.0745e+06 7.2563e+06
2000000 1.4806e+07 1.4423e+07 1.5426e+07
4000000 3.3001e+07 3.2579e+07 3.3757e+07


4 145.34 143.47 164.99
8 241.07 239.99 248.35
16 522.18 520.2 525.47
32 1417 1409.9 1433.7
64 5778.3 5735.4 6102.2
125 8495.1 8463.5 8533.7
250 8476 8410 8644.7
500 8553.3 8522.1 8605.3
1000 8097.1 8064.5 8150.9
2000 8574.2 8475.9 8638.8
4000 9365.2 9312.5 9427.8
8000 11092 11025 11201
16000 14207 14122 14421
32000 20833 20459 26901
64000 37220 36929 41268
125000 61120 60774 63589
250000 1.1084e+05 1.1054e+05 1.1434e+05
500000 2.086e+05 2.0783e+05 2.1527e+05
1000000 4.0717e+05 4.0437e+05 4.1755e+05
2000000 8.0862e+05 7.9452e+05 8.4143e+05
4000000 1.7109e+06 1.6757e+06 1.8923e+06


4 291.02 274.89 297.3
8 472.51 460.71 506.35
16 927.93 921.2 939.86
32 2379.7 2373.5 2393.5
64 7626.8 7607.8 7649.3
125 12131 12111 12163
250 12167 12137 12212
500 12238 12209 12350
1000 11703 11668 11733
2000 12168 12132 12388
4000 13036 12952 13202
8000 15008 14483 15278
16000 18475 17096 28151
32000 27547 23583 41317
64000 41417 38953 50025
125000 59737 59181 64421
250000 1.0634e+05 1.0254e+05 1.2315e+05
500000 1.8762e+05 1.8452e+05 2.1769e+05
1000000 3.4987e+05 3.4446e+05 3.6256e+05
2000000 6.9902e+05 6.7852e+05 7.3459e+05
4000000 1.4607e+06 1.4147e+06 1.5655e+06


4 74.682 74.043 85.236
8 93.407 92.979 96.572
16 126.93 126.44 134.82
32 200.96 199.79 204.62
64 349.9 348.09 352.98
125 536.16 534.45 540.78
250 802.44 792.58 830.94
500 1678.6 1660 1702.2
1000 1913.6 1889.8 2030.1
2000 3089.6 3023.2 3227.4
4000 4229.3 4209.1 4260.9
8000 5175.8 5161.7 5403.9
16000 7307.7 7285.6 13179
32000 11628 11411 12630
64000 19861 19604 20595
125000 40851 39885 42529
250000 69111 68860 72757
500000 1.3531e+05 1.3389e+05 1.3841e+05
1000000 2.6946e+05 2.6837e+05 2.711e+05
2000000 5.383e+05 5.31e+05 6.0229e+05
4000000 1.0842e+06 1.0686e+06 1.1681e+06


4 154.25 151.84 183.58
8 174.06 172.95 196.13
16 254.31 251.48 263.59
32 351.97 347.11 478.76
64 589.61 586.58 596.29
125 843.93 836.41 856.29
250 1849.4 1828.2 1900
500 3092.5 3054.8 3170.9
1000 6813.4 6706.9 6897.9
2000 12061 11861 12212
4000 23131 22830 23489
8000 47299 46572 49593
16000 97644 96321 1.0075e+05
32000 1.9654e+05 1.9481e+05 2.1515e+05
64000 4.1842e+05 4.0328e+05 4.4966e+05
125000 8.7719e+05 8.6235e+05 8.9568e+05
250000 1.6825e+06 1.6594e+06 1.728e+06
500000 3.8966e+06 3.6782e+06 6.1681e+06
1000000 8.9812e+06 7.784e+06 9.8187e+06
2000000 1.9824e+07 1.9292e+07 2.2706e+07
4000000 4.6013e+07 4.2051e+07 5.0801e+07


4 101.09 100.77 102.3
8 136.74 136.33 137.42
16 203.98 203.52 204.53
32 341.74 340.76 342.5
64 615.63 614.19 616.81
125 893.27 890.97 896.13
250 1324.8 1318.9 1329.7
500 2516.9 2507.8 2564.5
1000 4764.9 4737 4778.3
2000 9092.8 9054.5 13673
4000 17760 17688 18084
8000 36458 36058 36909
16000 76469 74781 1.1879e+05
32000 1.6576e+05 1.561e+05 2.5802e+05
64000 3.4419e+05 3.2041e+05 5.7572e+05
125000 8.4831e+05 8.3036e+05 8.7593e+05
250000 1.9222e+06 1.8887e+06 1.9526e+06
500000 4.2595e+06 4.1611e+06 4.4285e+06
1000000 1.1955e+07 1.1634e+07 1.2828e+07
2000000 3.0031e+07 2.8762e+07 3.8182e+07


4 42.772 40.02 50.993
8 68.278 65.244 89.375
16 97.635 97.347 107.55
32 157.42 156.88 173.14
64 292.45 291.38 293.51
125 463.99 457.73 469.09
250 712.27 707.58 723.53
500 1397.3 1387.3 1548.8
1000 2635.6 2619.9 2703.8
2000 4866.7 4821.5 4998
4000 9283.6 9242.2 9382.8
8000 11092 11025 11201
16000 14207 14122 14421
32000 20833 20459 26901
64000 37220 36929 41268
125000 59737 59181 64421
250000 1.0634e+05 1.0254e+05 1.2315e+05
500000 1.8762e+05 1.8452e+05 2.1769e+05
1000000 3.4987e+05 3.4446e+05 3.6256e+05
2000000 6.9902e+05 6.7852e+05 7.3459e+05
4000000 1.4607e+06 1.4147e+06 1.5655e+06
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
