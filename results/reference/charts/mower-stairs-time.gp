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
set label "mower, \042stairs\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(182.4) to screen x(193.0), y(182.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(182.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(158.2) to screen x(193.0), y(158.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(158.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(134.0) to screen x(193.0), y(134.0) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(134.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(109.8) to screen x(193.0), y(109.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(109.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(182.4) to screen x(324.0), y(182.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(158.2) to screen x(324.0), y(158.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(134.0) to screen x(324.0), y(134.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(109.8) to screen x(324.0), y(109.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(182.4) to screen x(455.0), y(182.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(158.2) to screen x(455.0), y(158.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(134.0) to screen x(455.0), y(134.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(109.8) to screen x(455.0), y(109.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(182.4) to screen x(586.0), y(182.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(158.2) to screen x(586.0), y(158.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(134.0) to screen x(586.0), y(134.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(109.8) to screen x(586.0), y(109.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(330.9) to screen x(193.0), y(330.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(330.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.7) to screen x(193.0), y(306.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(306.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(282.5) to screen x(193.0), y(282.5) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(282.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(258.3) to screen x(193.0), y(258.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(258.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(330.9) to screen x(324.0), y(330.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(306.7) to screen x(324.0), y(306.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(282.5) to screen x(324.0), y(282.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(258.3) to screen x(324.0), y(258.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(330.9) to screen x(455.0), y(330.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(306.7) to screen x(455.0), y(306.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(282.5) to screen x(455.0), y(282.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(258.3) to screen x(455.0), y(258.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(330.9) to screen x(586.0), y(330.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(306.7) to screen x(586.0), y(306.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(282.5) to screen x(586.0), y(282.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(258.3) to screen x(586.0), y(258.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(479.4) to screen x(193.0), y(479.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(479.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(455.2) to screen x(193.0), y(455.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(455.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(431.0) to screen x(193.0), y(431.0) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(431.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(406.8) to screen x(193.0), y(406.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(406.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(479.4) to screen x(324.0), y(479.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(455.2) to screen x(324.0), y(455.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(431.0) to screen x(324.0), y(431.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(406.8) to screen x(324.0), y(406.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(479.4) to screen x(455.0), y(479.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(455.2) to screen x(455.0), y(455.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(431.0) to screen x(455.0), y(431.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(406.8) to screen x(455.0), y(406.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(479.4) to screen x(586.0), y(479.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(455.2) to screen x(586.0), y(455.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(431.0) to screen x(586.0), y(431.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(406.8) to screen x(586.0), y(406.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(627.9) to screen x(193.0), y(627.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(627.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(603.7) to screen x(193.0), y(603.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(603.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(579.5) to screen x(193.0), y(579.5) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(579.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(555.3) to screen x(193.0), y(555.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(555.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [3.599805808e+00:2.540568800e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 36.7 ns at 4 steps; 57.0 ns at 8 steps; 133 ns at 16 steps; 368 ns at 32 steps; 1.07 µs at 64 steps; 3.78 µs at 125 steps; 13.7 µs at 250 steps; 47.5 µs at 500 steps; 167 µs at 1,000 steps; 605 µs at 2,000 steps; 2.31 ms at 4,000 steps; 9.19 ms at 8,000 steps; 36.3 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 28.3 ns at 4 steps; 43.6 ns at 8 steps; 81.2 ns at 16 steps; 157 ns at 32 steps; 328 ns at 64 steps; 811 ns at 125 steps; 2.33 µs at 250 steps; 7.90 µs at 500 steps; 32.2 µs at 1,000 steps; 127 µs at 2,000 steps; 474 µs at 4,000 steps; 1.82 ms at 8,000 steps; 7.27 ms at 16,000 steps; 28.7 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 57.6 ns at 4 steps; 80.9 ns at 8 steps; 135 ns at 16 steps; 287 ns at 32 steps; 539 ns at 64 steps; 966 ns at 125 steps; 1.91 µs at 250 steps; 3.98 µs at 500 steps; 8.06 µs at 1,000 steps; 17.3 µs at 2,000 steps; 37.0 µs at 4,000 steps; 77.9 µs at 8,000 steps; 160 µs at 16,000 steps; 320 µs at 32,000 steps; 853 µs at 64,000 steps; 1.60 ms at 125,000 steps; 3.32 ms at 250,000 steps; 7.46 ms at 500,000 steps; 24.5 ms at 1,000,000 steps; 55.0 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 36.2 ns at 4 steps; 41.0 ns at 8 steps; 61.0 ns at 16 steps; 121 ns at 32 steps; 226 ns at 64 steps; 416 ns at 125 steps; 945 ns at 250 steps; 2.67 µs at 500 steps; 8.71 µs at 1,000 steps; 38.6 µs at 2,000 steps; 149 µs at 4,000 steps; 3.65 ms at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 41.6 ns at 4 steps; 56.0 ns at 8 steps; 68.2 ns at 16 steps; 89.9 ns at 32 steps; 138 ns at 64 steps; 257 ns at 125 steps; 455 ns at 250 steps; 894 ns at 500 steps; 1.67 µs at 1,000 steps; 3.16 µs at 2,000 steps; 6.74 µs at 4,000 steps; 14.3 µs at 8,000 steps; 29.1 µs at 16,000 steps; 61.7 µs at 32,000 steps; 142 µs at 64,000 steps; 338 µs at 125,000 steps; 681 µs at 250,000 steps; 1.49 ms at 500,000 steps; 4.93 ms at 1,000,000 steps; 15.6 ms at 2,000,000 steps; 36.7 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 60.8 ns at 4 steps; 66.1 ns at 8 steps; 83.3 ns at 16 steps; 112 ns at 32 steps; 165 ns at 64 steps; 266 ns at 125 steps; 471 ns at 250 steps; 902 ns at 500 steps; 1.77 µs at 1,000 steps; 3.32 µs at 2,000 steps; 6.60 µs at 4,000 steps; 13.0 µs at 8,000 steps; 26.4 µs at 16,000 steps; 52.8 µs at 32,000 steps; 142 µs at 64,000 steps; 272 µs at 125,000 steps; 556 µs at 250,000 steps; 1.22 ms at 500,000 steps; 1.79 ms at 1,000,000 steps; 3.70 ms at 2,000,000 steps; 7.73 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 23.5 ns at 4 steps; 27.8 ns at 8 steps; 38.2 ns at 16 steps; 56.8 ns at 32 steps; 140 ns at 64 steps; 431 ns at 125 steps; 1.29 µs at 250 steps; 4.29 µs at 500 steps; 15.4 µs at 1,000 steps; 57.3 µs at 2,000 steps; 221 µs at 4,000 steps; 854 µs at 8,000 steps; 3.54 ms at 16,000 steps; 13.9 ms at 32,000 steps; 55.8 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 56.9 ns at 4 steps; 61.8 ns at 8 steps; 77.6 ns at 16 steps; 100 ns at 32 steps; 147 ns at 64 steps; 259 ns at 125 steps; 426 ns at 250 steps; 794 ns at 500 steps; 1.50 µs at 1,000 steps; 2.86 µs at 2,000 steps; 5.71 µs at 4,000 steps; 11.3 µs at 8,000 steps; 22.6 µs at 16,000 steps; 44.9 µs at 32,000 steps; 89.0 µs at 64,000 steps; 178 µs at 125,000 steps; 352 µs at 250,000 steps; 712 µs at 500,000 steps; 1.45 ms at 1,000,000 steps; 3.20 ms at 2,000,000 steps; 8.35 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 71.8 ns at 4 steps; 79.8 ns at 8 steps; 103 ns at 16 steps; 147 ns at 32 steps; 268 ns at 64 steps; 600 ns at 125 steps; 2.06 µs at 250 steps; 5.64 µs at 500 steps; 13.1 µs at 1,000 steps; 29.5 µs at 2,000 steps; 67.3 µs at 4,000 steps; 152 µs at 8,000 steps; 338 µs at 16,000 steps; 761 µs at 32,000 steps; 1.68 ms at 64,000 steps; 3.70 ms at 125,000 steps; 8.12 ms at 250,000 steps; 17.9 ms at 500,000 steps; 38.9 ms at 1,000,000 steps; 83.8 ms at 2,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 181 ns at 4 steps; 206 ns at 8 steps; 261 ns at 16 steps; 366 ns at 32 steps; 495 ns at 64 steps; 664 ns at 125 steps; 983 ns at 250 steps; 1.71 µs at 500 steps; 3.31 µs at 1,000 steps; 6.30 µs at 2,000 steps; 12.2 µs at 4,000 steps; 24.3 µs at 8,000 steps; 48.6 µs at 16,000 steps; 96.1 µs at 32,000 steps; 196 µs at 64,000 steps; 377 µs at 125,000 steps; 755 µs at 250,000 steps; 1.53 ms at 500,000 steps; 3.24 ms at 1,000,000 steps; 6.88 ms at 2,000,000 steps; 15.2 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 10.9 ns at 4 steps; 13.5 ns at 8 steps; 18.9 ns at 16 steps; 22.1 ns at 32 steps; 28.8 ns at 64 steps; 35.4 ns at 125 steps; 43.3 ns at 250 steps; 63.6 ns at 500 steps; 105 ns at 1,000 steps; 185 ns at 2,000 steps; 345 ns at 4,000 steps; 669 ns at 8,000 steps; 1.32 µs at 16,000 steps; 2.61 µs at 32,000 steps; 5.05 µs at 64,000 steps; 9.71 µs at 125,000 steps; 19.5 µs at 250,000 steps; 40.0 µs at 500,000 steps; 78.7 µs at 1,000,000 steps; 156 µs at 2,000,000 steps; 313 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 111 ns at 4 steps; 178 ns at 8 steps; 356 ns at 16 steps; 763 ns at 32 steps; 1.45 µs at 64 steps; 2.91 µs at 125 steps; 10.1 µs at 250 steps; 19.1 µs at 500 steps; 36.2 µs at 1,000 steps; 72.6 µs at 2,000 steps; 146 µs at 4,000 steps; 265 µs at 8,000 steps; 599 µs at 16,000 steps; 1.25 ms at 32,000 steps; 2.59 ms at 64,000 steps; 5.40 ms at 125,000 steps; 20.1 ms at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 63.0 ns at 4 steps; 86.9 ns at 8 steps; 147 ns at 16 steps; 241 ns at 32 steps; 441 ns at 64 steps; 793 ns at 125 steps; 1.51 µs at 250 steps; 2.96 µs at 500 steps; 5.71 µs at 1,000 steps; 7.76 µs at 2,000 steps; 15.4 µs at 4,000 steps; 31.8 µs at 8,000 steps; 66.7 µs at 16,000 steps; 141 µs at 32,000 steps; 291 µs at 64,000 steps; 601 µs at 125,000 steps; 1.91 ms at 250,000 steps; 5.44 ms at 500,000 steps; 14.8 ms at 1,000,000 steps; 38.7 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 36.686 34.833 57.81
8 57.01 55.339 58.383
16 133.36 131.21 141.68
32 368.16 355.47 373.48
64 1072.8 1042.6 1641.4
125 3779.3 3684.9 3948.4
250 13682 13088 13985
500 47496 45808 48492
1000 1.6684e+05 1.6204e+05 1.8497e+05
2000 6.047e+05 5.9894e+05 6.1877e+05
4000 2.312e+06 2.2297e+06 2.4013e+06
8000 9.1918e+06 8.9892e+06 9.4886e+06
16000 3.6316e+07 3.4803e+07 4.9381e+07


4 28.338 27.441 47.433
8 43.573 42.395 44.389
16 81.206 78.592 82.683
32 156.88 153.37 163.02
64 328.19 321.52 334.82
125 810.89 787.73 866.49
250 2326 2229.2 2381.2
500 7898.5 7553.2 8052.4
1000 32250 30752 35207
2000 1.2716e+05 1.2218e+05 1.2924e+05
4000 4.7406e+05 4.5487e+05 8.2936e+05
8000 1.8198e+06 1.7502e+06 1.8681e+06
16000 7.2714e+06 7.0086e+06 7.4116e+06
32000 2.8712e+07 2.7385e+07 3.0368e+07


4 57.629 54.863 86.347
8 80.902 78.226 82.317
16 135.09 130.59 140.76
32 287.49 273.87 293.4
64 539.24 530.21 765.6
125 966.28 941.32 989.92
250 1907.9 1864 1997.7
500 3978.3 3560.6 4312.4
1000 8060.1 7343.6 12158
2000 17289 15599 18211
4000 36999 32405 40909
8000 77852 66166 82067
16000 1.5985e+05 1.4054e+05 1.762e+05
32000 3.1956e+05 2.3448e+05 4.0505e+05
64000 8.5317e+05 5.4303e+05 1.0589e+06
125000 1.5952e+06 1.0524e+06 1.7185e+06
250000 3.318e+06 2.2524e+06 3.6138e+06
500000 7.4629e+06 6.0305e+06 7.8902e+06
1000000 2.4504e+07 2.1584e+07 2.6733e+07
2000000 5.5046e+07 4.2401e+07 6.18e+07


4 36.184 35.469 50.65
8 40.957 39.662 42.132
16 61.037 59.905 63.377
32 121.24 117.88 125.55
64 225.68 221.89 271.12
125 415.5 405.92 427.2
250 945.16 891.95 979.44
500 2672.7 2559.4 2722.5
1000 8714.5 8503.9 11684
2000 38638 37750 39288
4000 1.487e+05 1.4458e+05 1.7317e+05
8000 3.651e+06 3.3646e+06 3.7994e+06


4 41.573 40.39 45.234
8 55.986 54.617 57.485
16 68.159 66.219 68.979
32 89.875 88.424 91.511
64 137.69 133.32 189.92
125 257.1 247.48 276.89
250 454.59 431.27 471.94
500 894 861.91 995.56
1000 1673.4 1604.9 2247.1
2000 3157.1 3107.1 3436.5
4000 6735 6569.8 6998
8000 14261 13500 14706
16000 29073 27521 30777
32000 61662 58691 75109
64000 1.4168e+05 1.3323e+05 1.5515e+05
125000 3.3767e+05 2.9687e+05 3.4638e+05
250000 6.8121e+05 6.2674e+05 8.214e+05
500000 1.4861e+06 1.3345e+06 1.681e+06
1000000 4.9266e+06 4.0103e+06 5.721e+06
2000000 1.5638e+07 1.441e+07 1.7012e+07
4000000 3.6709e+07 3.5324e+07 3.9779e+07


4 60.758 58.19 100.44
8 66.138 64.932 68.394
16 83.253 80.884 85.416
32 112.47 109.28 114.76
64 164.52 159.24 186.6
125 266.33 259.92 278.07
250 471.1 450.67 477.59
500 901.83 869.75 917.03
1000 1766.7 1686.9 2453.6
2000 3318 3228.6 3453.9
4000 6596 6484.8 6832.8
8000 13044 12674 13430
16000 26360 25398 26991
32000 52784 51496 69905
64000 1.4182e+05 1.3216e+05 1.4661e+05
125000 2.7198e+05 2.5812e+05 2.8677e+05
250000 5.5593e+05 5.3658e+05 7.6547e+05
500000 1.2201e+06 1.0956e+06 1.2654e+06
1000000 1.7893e+06 1.7425e+06 1.9347e+06
2000000 3.7027e+06 3.4547e+06 3.7948e+06
4000000 7.7271e+06 7.4116e+06 8.5091e+06


4 23.487 22.806 37.088
8 27.825 27.49 28.449
16 38.233 37.369 39.269
32 56.819 55.833 58.048
64 139.51 133.24 141.01
125 430.61 422.98 451.45
250 1286.3 1234 1317.3
500 4285.2 4148.5 4376.1
1000 15393 14626 15738
2000 57323 54581 59205
4000 2.2056e+05 2.1717e+05 2.245e+05
8000 8.5448e+05 8.4398e+05 8.9732e+05
16000 3.535e+06 3.3916e+06 3.6857e+06
32000 1.3906e+07 1.3521e+07 1.5022e+07
64000 5.5822e+07 5.1649e+07 5.8319e+07


4 56.899 54.31 84.266
8 61.818 60.031 62.383
16 77.612 75.007 78.709
32 100.42 97.391 101.74
64 146.8 141.41 218.92
125 258.79 250.53 266.73
250 425.95 405.91 433.3
500 793.53 749.56 799.03
1000 1495.1 1432.2 1506.6
2000 2856.6 2783.7 2921.9
4000 5708.6 5479.1 8375
8000 11269 10952 11478
16000 22607 22033 24271
32000 44887 42883 48052
64000 89048 83685 1.3647e+05
125000 1.7782e+05 1.69e+05 2.1132e+05
250000 3.5191e+05 3.44e+05 3.7213e+05
500000 7.1225e+05 6.7067e+05 7.651e+05
1000000 1.451e+06 1.3975e+06 1.6137e+06
2000000 3.2044e+06 3.0433e+06 3.6958e+06
4000000 8.3457e+06 7.9872e+06 9.2201e+06


4 71.836 69.128 117.58
8 79.8 76.485 83.329
16 103.06 99.292 104.91
32 146.87 143.7 149.49
64 268.22 260.79 274.29
125 600.43 577.42 630.95
250 2057.1 1991.2 2093.1
500 5642 5427.3 5670.4
1000 13069 12281 18038
2000 29470 28870 30257
4000 67307 64866 69714
8000 1.5199e+05 1.4732e+05 1.562e+05
16000 3.3786e+05 3.2314e+05 3.5962e+05
32000 7.6098e+05 7.4251e+05 7.7661e+05
64000 1.6798e+06 1.5983e+06 2.5435e+06
125000 3.6988e+06 3.4939e+06 3.8187e+06
250000 8.1176e+06 7.8892e+06 1.1564e+07
500000 1.7915e+07 1.7371e+07 1.8857e+07
1000000 3.8881e+07 3.8148e+07 4.0358e+07
2000000 8.3752e+07 8.1429e+07 9.144e+07


4 181.21 172.05 246.25
8 205.66 199.69 210.16
16 261.48 251.6 269.42
32 366.48 358.36 379.84
64 495.5 478.88 508.44
125 664.16 646.98 682.97
250 982.55 939.69 998.2
500 1712.1 1690 1759.2
1000 3305.6 3177.3 3369.4
2000 6295.6 6005.2 6362.1
4000 12201 11953 12671
8000 24259 23520 24778
16000 48560 47307 50201
32000 96063 93150 1.184e+05
64000 1.9595e+05 1.7823e+05 2.0844e+05
125000 3.7667e+05 3.6463e+05 3.8917e+05
250000 7.5454e+05 7.2996e+05 8.1653e+05
500000 1.5298e+06 1.4572e+06 1.6021e+06
1000000 3.2397e+06 3.0554e+06 3.5429e+06
2000000 6.8764e+06 6.3402e+06 7.2119e+06
4000000 1.5191e+07 1.4577e+07 1.6744e+07


4 10.92 10.485 11.898
8 13.549 12.833 14.839
16 18.939 18.41 19.919
32 22.103 21.241 22.579
64 28.783 28.034 29.901
125 35.388 34.165 37.244
250 43.313 41.88 44.206
500 63.566 61.919 64.591
1000 104.79 100.64 106.94
2000 184.98 178.13 188.39
4000 344.91 337.27 366.61
8000 669.2 648.78 684.42
16000 1316.7 1273.4 1377.7
32000 2605.7 2518.3 2753.3
64000 5049.8 4729 5231.3
125000 9713.9 9421.7 10100
250000 19463 18641 20581
500000 39970 38026 41491
1000000 78723 77266 84457
2000000 1.5634e+05 1.4463e+05 1.6692e+05
4000000 3.134e+05 3.0306e+05 3.4114e+05


4 110.9 107.08 181.89
8 177.87 173.37 180.27
16 356 348.82 371.1
32 762.89 748.87 777.38
64 1453.9 1394.8 1501.7
125 2913.7 2837.6 2979.9
250 10059 9463.3 11239
500 19052 18121 25309
1000 36167 34725 53997
2000 72594 70819 73918
4000 1.4642e+05 1.4331e+05 1.492e+05
8000 2.6506e+05 2.54e+05 3.0283e+05
16000 5.9896e+05 5.8359e+05 6.6191e+05
32000 1.2454e+06 1.2208e+06 1.3326e+06
64000 2.5933e+06 2.5028e+06 3.1472e+06
125000 5.3993e+06 5.0422e+06 5.7223e+06
250000 2.0141e+07 1.3083e+07 3.0797e+07


4 63.005 59.875 75.89
8 86.85 84.774 88.942
16 146.74 139.05 150.01
32 240.94 235.5 248.69
64 440.84 424.8 517.37
125 793.18 768.73 817.94
250 1506.6 1464.1 1534.6
500 2963.3 2851.4 3019.5
1000 5707 5425.6 5772.9
2000 7757.2 7547.6 8035.8
4000 15392 15180 16530
8000 31792 30180 32784
16000 66739 64146 72208
32000 1.4061e+05 1.3318e+05 1.8897e+05
64000 2.9073e+05 2.7143e+05 4.5615e+05
125000 6.0059e+05 5.6779e+05 6.4136e+05
250000 1.9074e+06 1.509e+06 2.3086e+06
500000 5.4365e+06 4.8453e+06 5.8752e+06
1000000 1.483e+07 1.3709e+07 1.6505e+07
2000000 3.8718e+07 3.2083e+07 5.0373e+07


4 23.487 22.806 37.088
8 27.825 27.49 28.449
16 38.233 37.369 39.269
32 56.819 55.833 58.048
64 137.69 133.32 189.92
125 258.79 250.53 266.73
250 425.95 405.91 433.3
500 793.53 749.56 799.03
1000 1495.1 1432.2 1506.6
2000 2856.6 2783.7 2921.9
4000 5708.6 5479.1 8375
8000 11269 10952 11478
16000 22607 22033 24271
32000 44887 42883 48052
64000 89048 83685 1.3647e+05
125000 1.7782e+05 1.69e+05 2.1132e+05
250000 3.5191e+05 3.44e+05 3.7213e+05
500000 7.1225e+05 6.7067e+05 7.651e+05
1000000 1.451e+06 1.3975e+06 1.6137e+06
2000000 3.2044e+06 3.0433e+06 3.6958e+06
4000000 7.7271e+06 7.4116e+06 8.5091e+06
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
