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
set label "tiles is fastest at 4,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042planted\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(176.7) to screen x(193.0), y(176.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(176.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(149.8) to screen x(193.0), y(149.8) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(149.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(122.8) to screen x(193.0), y(122.8) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(122.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(95.8) to screen x(193.0), y(95.8) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(95.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(176.7) to screen x(324.0), y(176.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(149.8) to screen x(324.0), y(149.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(122.8) to screen x(324.0), y(122.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(95.8) to screen x(324.0), y(95.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(176.7) to screen x(455.0), y(176.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(149.8) to screen x(455.0), y(149.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(122.8) to screen x(455.0), y(122.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(95.8) to screen x(455.0), y(95.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(176.7) to screen x(586.0), y(176.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(149.8) to screen x(586.0), y(149.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(122.8) to screen x(586.0), y(122.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(95.8) to screen x(586.0), y(95.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(325.2) to screen x(193.0), y(325.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(325.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(298.3) to screen x(193.0), y(298.3) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(298.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(271.3) to screen x(193.0), y(271.3) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(271.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(244.3) to screen x(193.0), y(244.3) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(244.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(325.2) to screen x(324.0), y(325.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(298.3) to screen x(324.0), y(298.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(271.3) to screen x(324.0), y(271.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(244.3) to screen x(324.0), y(244.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(325.2) to screen x(455.0), y(325.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(298.3) to screen x(455.0), y(298.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(271.3) to screen x(455.0), y(271.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(244.3) to screen x(455.0), y(244.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(325.2) to screen x(586.0), y(325.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(298.3) to screen x(586.0), y(298.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(271.3) to screen x(586.0), y(271.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(244.3) to screen x(586.0), y(244.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(473.7) to screen x(193.0), y(473.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(473.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(446.8) to screen x(193.0), y(446.8) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(446.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(419.8) to screen x(193.0), y(419.8) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(419.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(392.8) to screen x(193.0), y(392.8) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(392.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(473.7) to screen x(324.0), y(473.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(446.8) to screen x(324.0), y(446.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(419.8) to screen x(324.0), y(419.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(392.8) to screen x(324.0), y(392.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(473.7) to screen x(455.0), y(473.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(446.8) to screen x(455.0), y(446.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(419.8) to screen x(455.0), y(419.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(392.8) to screen x(455.0), y(392.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(473.7) to screen x(586.0), y(473.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(446.8) to screen x(586.0), y(446.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(419.8) to screen x(586.0), y(419.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(392.8) to screen x(586.0), y(392.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(622.2) to screen x(193.0), y(622.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(622.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(595.3) to screen x(193.0), y(595.3) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(595.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(568.3) to screen x(193.0), y(568.3) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(568.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(541.3) to screen x(193.0), y(541.3) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(541.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.528821729e+01:1.678103412e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 50.3 ns at 4 steps; 77.8 ns at 8 steps; 208 ns at 16 steps; 647 ns at 32 steps; 1.76 µs at 64 steps; 4.89 µs at 125 steps; 16.7 µs at 250 steps; 59.8 µs at 500 steps; 203 µs at 1,000 steps; 761 µs at 2,000 steps; 2.70 ms at 4,000 steps; 11.8 ms at 8,000 steps; 41.9 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 41.4 ns at 4 steps; 73.6 ns at 8 steps; 159 ns at 16 steps; 299 ns at 32 steps; 649 ns at 64 steps; 1.54 µs at 125 steps; 4.30 µs at 250 steps; 15.2 µs at 500 steps; 56.2 µs at 1,000 steps; 205 µs at 2,000 steps; 767 µs at 4,000 steps; 2.95 ms at 8,000 steps; 11.6 ms at 16,000 steps; 46.4 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 88.8 ns at 4 steps; 126 ns at 8 steps; 235 ns at 16 steps; 493 ns at 32 steps; 879 ns at 64 steps; 1.48 µs at 125 steps; 2.80 µs at 250 steps; 5.64 µs at 500 steps; 11.4 µs at 1,000 steps; 24.5 µs at 2,000 steps; 52.3 µs at 4,000 steps; 112 µs at 8,000 steps; 215 µs at 16,000 steps; 496 µs at 32,000 steps; 835 µs at 64,000 steps; 1.59 ms at 125,000 steps; 3.33 ms at 250,000 steps; 8.05 ms at 500,000 steps; 25.3 ms at 1,000,000 steps; 62.0 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 54.1 ns at 4 steps; 68.0 ns at 8 steps; 103 ns at 16 steps; 166 ns at 32 steps; 278 ns at 64 steps; 481 ns at 125 steps; 1.03 µs at 250 steps; 2.84 µs at 500 steps; 12.5 µs at 1,000 steps; 57.4 µs at 2,000 steps; 269 µs at 4,000 steps; 3.76 ms at 8,000 steps; 32.4 ms at 16,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 59.4 ns at 4 steps; 75.9 ns at 8 steps; 94.2 ns at 16 steps; 126 ns at 32 steps; 186 ns at 64 steps; 356 ns at 125 steps; 660 ns at 250 steps; 1.26 µs at 500 steps; 2.40 µs at 1,000 steps; 4.73 µs at 2,000 steps; 10.0 µs at 4,000 steps; 21.1 µs at 8,000 steps; 44.2 µs at 16,000 steps; 108 µs at 32,000 steps; 234 µs at 64,000 steps; 488 µs at 125,000 steps; 1.02 ms at 250,000 steps; 2.17 ms at 500,000 steps; 5.21 ms at 1,000,000 steps; 18.8 ms at 2,000,000 steps; 55.1 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 101 ns at 4 steps; 117 ns at 8 steps; 124 ns at 16 steps; 166 ns at 32 steps; 244 ns at 64 steps; 380 ns at 125 steps; 654 ns at 250 steps; 1.21 µs at 500 steps; 2.26 µs at 1,000 steps; 4.36 µs at 2,000 steps; 8.67 µs at 4,000 steps; 17.2 µs at 8,000 steps; 35.0 µs at 16,000 steps; 75.5 µs at 32,000 steps; 139 µs at 64,000 steps; 277 µs at 125,000 steps; 606 µs at 250,000 steps; 1.25 ms at 500,000 steps; 2.44 ms at 1,000,000 steps; 4.91 ms at 2,000,000 steps; 10.2 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 50.0 ns at 4 steps; 69.0 ns at 8 steps; 83.2 ns at 16 steps; 115 ns at 32 steps; 189 ns at 64 steps; 380 ns at 125 steps; 1.03 µs at 250 steps; 3.33 µs at 500 steps; 11.1 µs at 1,000 steps; 36.8 µs at 2,000 steps; 153 µs at 4,000 steps; 606 µs at 8,000 steps; 2.26 ms at 16,000 steps; 10.4 ms at 32,000 steps; 41.2 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 124 ns at 4 steps; 149 ns at 8 steps; 164 ns at 16 steps; 198 ns at 32 steps; 253 ns at 64 steps; 381 ns at 125 steps; 578 ns at 250 steps; 983 ns at 500 steps; 1.70 µs at 1,000 steps; 3.04 µs at 2,000 steps; 6.28 µs at 4,000 steps; 12.4 µs at 8,000 steps; 23.5 µs at 16,000 steps; 51.8 µs at 32,000 steps; 103 µs at 64,000 steps; 197 µs at 125,000 steps; 391 µs at 250,000 steps; 798 µs at 500,000 steps; 1.60 ms at 1,000,000 steps; 3.41 ms at 2,000,000 steps; 11.7 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 145 ns at 4 steps; 173 ns at 8 steps; 195 ns at 16 steps; 247 ns at 32 steps; 379 ns at 64 steps; 750 ns at 125 steps; 1.89 µs at 250 steps; 6.46 µs at 500 steps; 14.2 µs at 1,000 steps; 29.5 µs at 2,000 steps; 67.4 µs at 4,000 steps; 166 µs at 8,000 steps; 350 µs at 16,000 steps; 842 µs at 32,000 steps; 1.88 ms at 64,000 steps; 4.03 ms at 125,000 steps; 8.86 ms at 250,000 steps; 19.3 ms at 500,000 steps; 41.9 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 292 ns at 4 steps; 336 ns at 8 steps; 394 ns at 16 steps; 556 ns at 32 steps; 685 ns at 64 steps; 983 ns at 125 steps; 1.50 µs at 250 steps; 2.49 µs at 500 steps; 4.35 µs at 1,000 steps; 7.66 µs at 2,000 steps; 15.2 µs at 4,000 steps; 28.8 µs at 8,000 steps; 54.8 µs at 16,000 steps; 122 µs at 32,000 steps; 266 µs at 64,000 steps; 434 µs at 125,000 steps; 880 µs at 250,000 steps; 1.80 ms at 500,000 steps; 3.60 ms at 1,000,000 steps; 7.42 ms at 2,000,000 steps; 19.8 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 74.7 ns at 4 steps; 90.7 ns at 8 steps; 130 ns at 16 steps; 196 ns at 32 steps; 313 ns at 64 steps; 524 ns at 125 steps; 850 ns at 250 steps; 1.43 µs at 500 steps; 2.60 µs at 1,000 steps; 5.02 µs at 2,000 steps; 10.4 µs at 4,000 steps; 20.6 µs at 8,000 steps; 39.9 µs at 16,000 steps; 90.0 µs at 32,000 steps; 167 µs at 64,000 steps; 329 µs at 125,000 steps; 719 µs at 250,000 steps; 1.46 ms at 500,000 steps; 2.88 ms at 1,000,000 steps; 5.88 ms at 2,000,000 steps; 11.9 ms at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 153 ns at 4 steps; 258 ns at 8 steps; 536 ns at 16 steps; 1.08 µs at 32 steps; 2.17 µs at 64 steps; 3.98 µs at 125 steps; 14.6 µs at 250 steps; 25.8 µs at 500 steps; 50.3 µs at 1,000 steps; 101 µs at 2,000 steps; 203 µs at 4,000 steps; 368 µs at 8,000 steps; 869 µs at 16,000 steps; 1.78 ms at 32,000 steps; 3.85 ms at 64,000 steps; 7.32 ms at 125,000 steps; 15.1 ms at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 101 ns at 4 steps; 134 ns at 8 steps; 204 ns at 16 steps; 340 ns at 32 steps; 608 ns at 64 steps; 1.10 µs at 125 steps; 2.13 µs at 250 steps; 4.10 µs at 500 steps; 7.35 µs at 1,000 steps; 11.7 µs at 2,000 steps; 24.2 µs at 4,000 steps; 50.6 µs at 8,000 steps; 105 µs at 16,000 steps; 230 µs at 32,000 steps; 518 µs at 64,000 steps; 1.19 ms at 125,000 steps; 2.70 ms at 250,000 steps; 7.26 ms at 500,000 steps; 20.3 ms at 1,000,000 steps; 55.4 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 50.284 47.527 59.281
8 77.792 73.319 103.79
16 208.27 206.41 220.32
32 646.92 631.03 736.65
64 1763.7 1736.1 2008.7
125 4885.6 4657.2 6037.1
250 16679 14086 18774
500 59769 48540 72502
1000 2.0323e+05 1.744e+05 2.3153e+05
2000 7.6074e+05 6.637e+05 9.2848e+05
4000 2.7045e+06 2.5832e+06 3.2238e+06
8000 1.1753e+07 1.0224e+07 1.3974e+07
16000 4.1945e+07 4.0516e+07 4.5428e+07


4 41.368 39.707 55.689
8 73.646 68.945 85.558
16 158.8 156.79 183.85
32 298.8 297.39 342.29
64 648.56 640.33 676.54
125 1543.3 1517.2 1582.1
250 4303.1 4263.7 4598.2
500 15189 15088 15295
1000 56184 56008 56807
2000 2.0521e+05 2.0216e+05 2.0962e+05
4000 7.6702e+05 7.5949e+05 7.8337e+05
8000 2.9518e+06 2.9374e+06 2.9908e+06
16000 1.1584e+07 1.154e+07 1.9503e+07
32000 4.64e+07 4.5489e+07 4.8e+07


4 88.841 85.711 103.85
8 125.91 118.48 142.26
16 235.26 234.1 252.91
32 493.32 487.68 532.46
64 879.06 867.34 908.73
125 1481.6 1445.7 1501.8
250 2801 2755 2872.4
500 5640.2 5415.2 7856
1000 11425 10928 11847
2000 24512 22809 25937
4000 52306 50535 57200
8000 1.1245e+05 1.0313e+05 1.1788e+05
16000 2.1455e+05 1.9666e+05 2.388e+05
32000 4.9644e+05 4.5081e+05 5.673e+05
64000 8.3483e+05 7.8423e+05 8.7498e+05
125000 1.5859e+06 1.5407e+06 1.6456e+06
250000 3.3287e+06 3.2626e+06 3.4252e+06
500000 8.0515e+06 7.7305e+06 8.7188e+06
1000000 2.5326e+07 2.4064e+07 3.0383e+07
2000000 6.2017e+07 5.8188e+07 6.7661e+07


4 54.103 52.269 59.306
8 67.973 65.566 79.174
16 102.98 101.71 111.55
32 165.69 163.79 167.62
64 278.46 276.84 281.45
125 480.55 477.55 482.07
250 1033.9 1019.6 1075.3
500 2841.9 2804.7 3074.2
1000 12528 11415 13664
2000 57392 46328 87109
4000 2.6869e+05 1.8904e+05 3.3762e+05
8000 3.7568e+06 3.302e+06 4.2793e+06
16000 3.2439e+07 1.7888e+07 4.7647e+07


4 59.38 55.104 73.051
8 75.893 68.939 94.703
16 94.222 92.918 113.38
32 125.89 124.64 146.59
64 186.03 183.06 203.66
125 356.49 351.99 380.24
250 659.99 650.75 681.28
500 1264.1 1253.3 1290.2
1000 2398.9 2359.4 2421.4
2000 4730.1 4685 4856.6
4000 9996.4 9838.5 10362
8000 21147 20925 21456
16000 44228 43151 45455
32000 1.083e+05 1.0528e+05 1.1422e+05
64000 2.3373e+05 2.3119e+05 2.481e+05
125000 4.8785e+05 4.7277e+05 5.0499e+05
250000 1.0231e+06 9.9824e+05 1.0493e+06
500000 2.1709e+06 2.1121e+06 2.2847e+06
1000000 5.2107e+06 4.9989e+06 7.0301e+06
2000000 1.8771e+07 1.736e+07 2.2757e+07
4000000 5.5126e+07 4.8585e+07 6.0769e+07


4 100.74 99.759 123.13
8 116.66 109.54 133.34
16 124.35 123.19 138.89
32 165.73 164.22 188.55
64 244.22 242.94 253.88
125 379.58 375.86 384.7
250 654.2 647.94 657.48
500 1214.8 1203.2 1271.1
1000 2257.4 2249.8 2276.8
2000 4360.7 4341.9 4400.8
4000 8668.9 8626.2 8801.5
8000 17241 17120 17322
16000 34996 34590 35748
32000 75495 70862 81313
64000 1.3946e+05 1.3852e+05 1.4692e+05
125000 2.7654e+05 2.7345e+05 2.7931e+05
250000 6.0582e+05 5.9823e+05 6.1755e+05
500000 1.2501e+06 1.2339e+06 1.33e+06
1000000 2.4377e+06 2.3928e+06 2.467e+06
2000000 4.9103e+06 4.8138e+06 5.1966e+06
4000000 1.0156e+07 9.8524e+06 1.0726e+07


4 49.984 47.916 55.918
8 69.031 68.263 82.503
16 83.163 82.358 101.53
32 114.68 112.62 134.12
64 189.05 188.27 200.78
125 379.82 377.73 458.2
250 1026.7 1006.9 1103
500 3326.5 3231.7 3839.7
1000 11129 10654 11392
2000 36825 35036 42004
4000 1.5283e+05 1.47e+05 1.5911e+05
8000 6.0618e+05 5.5432e+05 6.6749e+05
16000 2.263e+06 2.2531e+06 2.2726e+06
32000 1.038e+07 1.0323e+07 1.0951e+07
64000 4.1202e+07 4.0999e+07 4.1585e+07


4 124.18 124.01 142.19
8 148.69 147.83 164.58
16 164.34 163.08 183.76
32 198.05 196.18 224.23
64 252.99 251.84 259.33
125 381.26 377.2 384.39
250 578.12 572.48 581.41
500 982.78 977.47 1041.9
1000 1698.5 1675 1744.6
2000 3044.1 3008 3167.1
4000 6284.2 6144 6574.8
8000 12380 12314 13204
16000 23547 23115 24187
32000 51817 50488 54947
64000 1.0275e+05 99126 1.0718e+05
125000 1.9721e+05 1.9398e+05 2.0054e+05
250000 3.9131e+05 3.8579e+05 4.0433e+05
500000 7.9763e+05 7.9085e+05 8.1214e+05
1000000 1.6033e+06 1.5693e+06 1.6531e+06
2000000 3.4149e+06 3.2469e+06 3.5754e+06
4000000 1.1747e+07 1.0572e+07 1.3096e+07


4 144.94 143.47 150.56
8 172.72 169.86 180.4
16 195.08 193.27 197.87
32 246.9 244.99 250.8
64 378.57 374.38 390.01
125 749.8 725.41 760.48
250 1885.2 1837.2 1967.6
500 6460.5 6359.2 6902.6
1000 14157 13673 14485
2000 29479 28672 32325
4000 67418 64421 70402
8000 1.6606e+05 1.5155e+05 1.7225e+05
16000 3.5037e+05 3.4294e+05 3.5949e+05
32000 8.4175e+05 8.3363e+05 8.6917e+05
64000 1.8755e+06 1.8621e+06 1.9563e+06
125000 4.0288e+06 3.9799e+06 4.103e+06
250000 8.8637e+06 8.7626e+06 9.0928e+06
500000 1.9286e+07 1.9064e+07 1.9621e+07
1000000 4.1872e+07 4.13e+07 4.2421e+07


4 292.23 278.2 298.85
8 335.89 321.74 346.5
16 393.71 384.45 408.12
32 555.76 545.85 579.1
64 684.83 673.36 702
125 982.66 964.31 1002.5
250 1499.3 1443.8 1563.6
500 2487.9 2467.8 2532.9
1000 4352.8 4242.9 4631.2
2000 7660.1 7363.8 7829.8
4000 15193 13185 15991
8000 28784 27463 31780
16000 54849 52310 75467
32000 1.2241e+05 1.1938e+05 1.2701e+05
64000 2.6633e+05 2.6254e+05 2.7816e+05
125000 4.3429e+05 4.2761e+05 4.4738e+05
250000 8.8039e+05 8.7003e+05 8.9714e+05
500000 1.7971e+06 1.7784e+06 1.8356e+06
1000000 3.598e+06 3.5612e+06 3.7536e+06
2000000 7.4161e+06 7.2337e+06 7.8599e+06
4000000 1.9823e+07 1.784e+07 2.1388e+07


4 74.729 74.085 81.043
8 90.675 87.936 100.62
16 130.03 128.4 136.13
32 196.16 193.5 199.34
64 312.86 311.62 315.39
125 524.46 521.84 528.1
250 849.56 843.47 889.02
500 1434.1 1419.2 1491.6
1000 2597.1 2541.1 2651.8
2000 5021.9 5004.4 5107
4000 10378 9502.8 10467
8000 20564 20384 21034
16000 39913 39298 40406
32000 89979 85440 95495
64000 1.6671e+05 1.652e+05 1.9546e+05
125000 3.2894e+05 3.2618e+05 3.3118e+05
250000 7.1856e+05 7.0313e+05 7.2155e+05
500000 1.4645e+06 1.4459e+06 1.4785e+06
1000000 2.8811e+06 2.8328e+06 2.9281e+06
2000000 5.8764e+06 5.6707e+06 6.1178e+06
4000000 1.1939e+07 1.1511e+07 1.4297e+07


4 153.16 151.35 183.12
8 258.21 245.37 307.46
16 536.47 517.02 640.33
32 1079.1 1037.3 1295.5
64 2173.5 2113.2 2371.2
125 3980.6 3933.4 4217.5
250 14572 13804 14883
500 25793 25312 29332
1000 50318 49280 53227
2000 1.0143e+05 1.0003e+05 1.0642e+05
4000 2.0334e+05 1.9972e+05 2.1283e+05
8000 3.6847e+05 3.5705e+05 3.9257e+05
16000 8.694e+05 8.5735e+05 8.8507e+05
32000 1.7756e+06 1.7499e+06 1.8581e+06
64000 3.8463e+06 3.8039e+06 3.9404e+06
125000 7.3248e+06 7.2312e+06 7.6596e+06
250000 1.5058e+07 1.4705e+07 1.6123e+07


4 101.07 100.71 102.17
8 133.85 133.61 136.04
16 203.8 203.26 206.01
32 340.48 339.72 341.95
64 608.24 605.58 610.78
125 1104.9 1101.6 1114
250 2133.5 2128.7 2146.6
500 4104.1 4097.7 4124.3
1000 7354.2 7303.1 7419.5
2000 11750 11664 11825
4000 24173 23912 25017
8000 50580 50334 50926
16000 1.051e+05 1.0411e+05 1.0788e+05
32000 2.3014e+05 2.2349e+05 3.2381e+05
64000 5.1754e+05 5.0475e+05 5.3217e+05
125000 1.1867e+06 1.1221e+06 1.2078e+06
250000 2.6984e+06 2.5559e+06 2.7549e+06
500000 7.2598e+06 6.3432e+06 8.6807e+06
1000000 2.0277e+07 1.8539e+07 2.3697e+07
2000000 5.5363e+07 4.8415e+07 6.9276e+07


4 41.368 39.707 55.689
8 67.973 65.566 79.174
16 83.163 82.358 101.53
32 114.68 112.62 134.12
64 186.03 183.06 203.66
125 356.49 351.99 380.24
250 578.12 572.48 581.41
500 982.78 977.47 1041.9
1000 1698.5 1675 1744.6
2000 3044.1 3008 3167.1
4000 6284.2 6144 6574.8
8000 12380 12314 13204
16000 23547 23115 24187
32000 51817 50488 54947
64000 1.0275e+05 99126 1.0718e+05
125000 1.9721e+05 1.9398e+05 2.0054e+05
250000 3.9131e+05 3.8579e+05 4.0433e+05
500000 7.9763e+05 7.9085e+05 8.1214e+05
1000000 1.6033e+06 1.5693e+06 1.6531e+06
2000000 3.4149e+06 3.2469e+06 3.5754e+06
4000000 1.0156e+07 9.8524e+06 1.0726e+07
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
