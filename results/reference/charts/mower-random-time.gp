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
set label "tiles is fastest or tied from about 500 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042random\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(183.5) to screen x(193.0), y(183.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(183.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(158.8) to screen x(193.0), y(158.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(158.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(134.1) to screen x(193.0), y(134.1) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(134.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(109.4) to screen x(193.0), y(109.4) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(109.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(183.5) to screen x(324.0), y(183.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(158.8) to screen x(324.0), y(158.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(134.1) to screen x(324.0), y(134.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(109.4) to screen x(324.0), y(109.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(183.5) to screen x(455.0), y(183.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(158.8) to screen x(455.0), y(158.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(134.1) to screen x(455.0), y(134.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(109.4) to screen x(455.0), y(109.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(183.5) to screen x(586.0), y(183.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(158.8) to screen x(586.0), y(158.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(134.1) to screen x(586.0), y(134.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(109.4) to screen x(586.0), y(109.4) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(307.3) to screen x(193.0), y(307.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(307.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(282.6) to screen x(193.0), y(282.6) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(282.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(257.9) to screen x(193.0), y(257.9) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(257.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(332.0) to screen x(324.0), y(332.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(307.3) to screen x(324.0), y(307.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(282.6) to screen x(324.0), y(282.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(257.9) to screen x(324.0), y(257.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(332.0) to screen x(455.0), y(332.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(307.3) to screen x(455.0), y(307.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(282.6) to screen x(455.0), y(282.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(257.9) to screen x(455.0), y(257.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(332.0) to screen x(586.0), y(332.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(307.3) to screen x(586.0), y(307.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(282.6) to screen x(586.0), y(282.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(257.9) to screen x(586.0), y(257.9) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(455.8) to screen x(193.0), y(455.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(455.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(431.1) to screen x(193.0), y(431.1) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(431.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(406.4) to screen x(193.0), y(406.4) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(406.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(480.5) to screen x(324.0), y(480.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(455.8) to screen x(324.0), y(455.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(431.1) to screen x(324.0), y(431.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(406.4) to screen x(324.0), y(406.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(480.5) to screen x(455.0), y(480.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(455.8) to screen x(455.0), y(455.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(431.1) to screen x(455.0), y(431.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(406.4) to screen x(455.0), y(406.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(480.5) to screen x(586.0), y(480.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(455.8) to screen x(586.0), y(455.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(431.1) to screen x(586.0), y(431.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(406.4) to screen x(586.0), y(406.4) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(604.3) to screen x(193.0), y(604.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(604.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(579.6) to screen x(193.0), y(579.6) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(579.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(554.9) to screen x(193.0), y(554.9) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(554.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [4.556929250e+00:2.245752676e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 37.5 ns at 4 steps; 62.0 ns at 8 steps; 171 ns at 16 steps; 548 ns at 32 steps; 1.77 µs at 64 steps; 5.28 µs at 125 steps; 17.9 µs at 250 steps; 59.3 µs at 500 steps; 203 µs at 1,000 steps; 717 µs at 2,000 steps; 2.66 ms at 4,000 steps; 9.93 ms at 8,000 steps; 39.4 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 29.1 ns at 4 steps; 46.1 ns at 8 steps; 93.3 ns at 16 steps; 200 ns at 32 steps; 528 ns at 64 steps; 1.43 µs at 125 steps; 4.44 µs at 250 steps; 13.2 µs at 500 steps; 43.7 µs at 1,000 steps; 149 µs at 2,000 steps; 507 µs at 4,000 steps; 1.89 ms at 8,000 steps; 7.41 ms at 16,000 steps; 29.0 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 57.1 ns at 4 steps; 84.4 ns at 8 steps; 158 ns at 16 steps; 402 ns at 32 steps; 896 ns at 64 steps; 1.75 µs at 125 steps; 3.91 µs at 250 steps; 8.41 µs at 500 steps; 17.9 µs at 1,000 steps; 38.6 µs at 2,000 steps; 79.9 µs at 4,000 steps; 166 µs at 8,000 steps; 345 µs at 16,000 steps; 734 µs at 32,000 steps; 1.53 ms at 64,000 steps; 3.07 ms at 125,000 steps; 6.60 ms at 250,000 steps; 15.0 ms at 500,000 steps; 37.4 ms at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 37.2 ns at 4 steps; 47.6 ns at 8 steps; 88.2 ns at 16 steps; 155 ns at 32 steps; 275 ns at 64 steps; 482 ns at 125 steps; 916 ns at 250 steps; 1.79 µs at 500 steps; 3.69 µs at 1,000 steps; 7.51 µs at 2,000 steps; 15.0 µs at 4,000 steps; 30.4 µs at 8,000 steps; 60.7 µs at 16,000 steps; 127 µs at 32,000 steps; 246 µs at 64,000 steps; 538 µs at 125,000 steps; 1.13 ms at 250,000 steps; 3.07 ms at 500,000 steps; 8.41 ms at 1,000,000 steps; 14.4 ms at 2,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 44.2 ns at 4 steps; 59.7 ns at 8 steps; 76.7 ns at 16 steps; 104 ns at 32 steps; 159 ns at 64 steps; 305 ns at 125 steps; 570 ns at 250 steps; 1.11 µs at 500 steps; 2.10 µs at 1,000 steps; 4.12 µs at 2,000 steps; 8.32 µs at 4,000 steps; 17.7 µs at 8,000 steps; 35.7 µs at 16,000 steps; 75.0 µs at 32,000 steps; 169 µs at 64,000 steps; 364 µs at 125,000 steps; 800 µs at 250,000 steps; 1.79 ms at 500,000 steps; 5.34 ms at 1,000,000 steps; 15.4 ms at 2,000,000 steps; 35.1 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 61.7 ns at 4 steps; 71.3 ns at 8 steps; 96.2 ns at 16 steps; 136 ns at 32 steps; 218 ns at 64 steps; 351 ns at 125 steps; 611 ns at 250 steps; 1.11 µs at 500 steps; 2.10 µs at 1,000 steps; 3.95 µs at 2,000 steps; 7.71 µs at 4,000 steps; 15.0 µs at 8,000 steps; 30.4 µs at 16,000 steps; 62.4 µs at 32,000 steps; 119 µs at 64,000 steps; 238 µs at 125,000 steps; 486 µs at 250,000 steps; 1.04 ms at 500,000 steps; 2.21 ms at 1,000,000 steps; 4.49 ms at 2,000,000 steps; 9.33 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 24.2 ns at 4 steps; 30.9 ns at 8 steps; 44.0 ns at 16 steps; 83.0 ns at 32 steps; 227 ns at 64 steps; 596 ns at 125 steps; 1.72 µs at 250 steps; 5.26 µs at 500 steps; 17.6 µs at 1,000 steps; 64.6 µs at 2,000 steps; 237 µs at 4,000 steps; 910 µs at 8,000 steps; 3.59 ms at 16,000 steps; 14.6 ms at 32,000 steps; 56.9 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 58.2 ns at 4 steps; 65.9 ns at 8 steps; 90.7 ns at 16 steps; 143 ns at 32 steps; 270 ns at 64 steps; 533 ns at 125 steps; 1.11 µs at 250 steps; 2.20 µs at 500 steps; 4.46 µs at 1,000 steps; 8.96 µs at 2,000 steps; 17.4 µs at 4,000 steps; 35.5 µs at 8,000 steps; 70.6 µs at 16,000 steps; 141 µs at 32,000 steps; 264 µs at 64,000 steps; 550 µs at 125,000 steps; 1.09 ms at 250,000 steps; 2.27 ms at 500,000 steps; 4.67 ms at 1,000,000 steps; 9.69 ms at 2,000,000 steps; 20.5 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 71.9 ns at 4 steps; 83.6 ns at 8 steps; 111 ns at 16 steps; 181 ns at 32 steps; 370 ns at 64 steps; 865 ns at 125 steps; 4.16 µs at 250 steps; 12.2 µs at 500 steps; 28.4 µs at 1,000 steps; 66.5 µs at 2,000 steps; 149 µs at 4,000 steps; 330 µs at 8,000 steps; 731 µs at 16,000 steps; 1.61 ms at 32,000 steps; 3.57 ms at 64,000 steps; 7.66 ms at 125,000 steps; 16.4 ms at 250,000 steps; 35.8 ms at 500,000 steps; 75.7 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 183 ns at 4 steps; 212 ns at 8 steps; 277 ns at 16 steps; 437 ns at 32 steps; 656 ns at 64 steps; 1.04 µs at 125 steps; 1.92 µs at 250 steps; 3.53 µs at 500 steps; 7.43 µs at 1,000 steps; 14.9 µs at 2,000 steps; 29.8 µs at 4,000 steps; 59.7 µs at 8,000 steps; 121 µs at 16,000 steps; 254 µs at 32,000 steps; 535 µs at 64,000 steps; 1.05 ms at 125,000 steps; 2.24 ms at 250,000 steps; 5.17 ms at 500,000 steps; 11.2 ms at 1,000,000 steps; 25.3 ms at 2,000,000 steps; 53.0 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 13.5 ns at 4 steps; 17.2 ns at 8 steps; 25.2 ns at 16 steps; 32.1 ns at 32 steps; 37.7 ns at 64 steps; 37.3 ns at 125 steps; 44.4 ns at 250 steps; 64.3 ns at 500 steps; 106 ns at 1,000 steps; 187 ns at 2,000 steps; 345 ns at 4,000 steps; 673 ns at 8,000 steps; 1.30 µs at 16,000 steps; 2.58 µs at 32,000 steps; 4.98 µs at 64,000 steps; 9.79 µs at 125,000 steps; 19.7 µs at 250,000 steps; 39.9 µs at 500,000 steps; 78.3 µs at 1,000,000 steps; 160 µs at 2,000,000 steps; 311 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 110 ns at 4 steps; 179 ns at 8 steps; 352 ns at 16 steps; 697 ns at 32 steps; 1.29 µs at 64 steps; 2.40 µs at 125 steps; 8.90 µs at 250 steps; 14.3 µs at 500 steps; 31.0 µs at 1,000 steps; 53.6 µs at 2,000 steps; 98.3 µs at 4,000 steps; 196 µs at 8,000 steps; 407 µs at 16,000 steps; 816 µs at 32,000 steps; 1.66 ms at 64,000 steps; 3.27 ms at 125,000 steps; 7.21 ms at 250,000 steps; 25.2 ms at 500,000 steps; 52.7 ms at 1,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 63.6 ns at 4 steps; 89.3 ns at 8 steps; 154 ns at 16 steps; 269 ns at 32 steps; 495 ns at 64 steps; 890 ns at 125 steps; 1.79 µs at 250 steps; 3.56 µs at 500 steps; 6.41 µs at 1,000 steps; 11.2 µs at 2,000 steps; 22.0 µs at 4,000 steps; 45.4 µs at 8,000 steps; 92.0 µs at 16,000 steps; 194 µs at 32,000 steps; 400 µs at 64,000 steps; 827 µs at 125,000 steps; 2.06 ms at 250,000 steps; 5.80 ms at 500,000 steps; 16.2 ms at 1,000,000 steps; 42.9 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 37.513 35.804 38.207
8 61.995 59.857 64.085
16 171.28 165.12 194.07
32 548.16 537.39 562.21
64 1766.9 1743.3 1794.6
125 5282.4 5082 5454.6
250 17900 17372 23359
500 59346 57652 61199
1000 2.0347e+05 1.9582e+05 2.1083e+05
2000 7.174e+05 6.9172e+05 7.6776e+05
4000 2.6573e+06 2.4828e+06 2.8136e+06
8000 9.9335e+06 9.717e+06 1.0678e+07
16000 3.9437e+07 3.6868e+07 4.9823e+07


4 29.146 27.827 30.209
8 46.098 45.251 47.524
16 93.299 90.165 96.424
32 199.55 196.42 204.6
64 528.31 512.69 536.36
125 1429.7 1365.9 1517.1
250 4436 4224.4 4634.1
500 13224 13019 13504
1000 43710 41797 44540
2000 1.4912e+05 1.4603e+05 1.5348e+05
4000 5.0735e+05 4.985e+05 5.2059e+05
8000 1.8906e+06 1.8306e+06 1.9413e+06
16000 7.4097e+06 7.1529e+06 8.1086e+06
32000 2.8984e+07 2.7389e+07 3.1194e+07


4 57.094 54.94 59.752
8 84.424 81.037 88.211
16 157.52 151.72 163.69
32 401.75 394.09 413.74
64 896.41 867.63 911.12
125 1750.5 1639.2 1853
250 3909 3840.9 4088.8
500 8411.2 8133.7 8702.6
1000 17860 17594 18805
2000 38573 37842 39599
4000 79932 78648 81862
8000 1.6617e+05 1.6296e+05 1.6753e+05
16000 3.4529e+05 3.3068e+05 4.1449e+05
32000 7.3375e+05 7.049e+05 7.6282e+05
64000 1.5337e+06 1.4778e+06 1.6368e+06
125000 3.0693e+06 2.9863e+06 3.25e+06
250000 6.5998e+06 6.2305e+06 7.3153e+06
500000 1.4977e+07 1.4345e+07 1.5395e+07
1000000 3.7394e+07 3.4519e+07 4.1384e+07


4 37.207 35.218 38.115
8 47.635 44.956 51.321
16 88.239 84.651 92.85
32 155.47 153.09 157.95
64 274.59 268.88 281.34
125 481.54 451.15 501.68
250 915.66 895.08 945.47
500 1794.5 1747.6 1869
1000 3692.7 3579.7 3827.6
2000 7510 7245.9 7645.1
4000 15018 14379 15418
8000 30448 29054 31092
16000 60680 59700 66720
32000 1.2736e+05 1.2227e+05 1.3131e+05
64000 2.4588e+05 2.2995e+05 9.9176e+05
125000 5.3816e+05 4.882e+05 5.677e+05
250000 1.1255e+06 9.7538e+05 2.4304e+06
500000 3.0725e+06 2.2015e+06 4.066e+06
1000000 8.4148e+06 4.9889e+06 1.1443e+08
2000000 1.4448e+07 1.3059e+07 2.0494e+07


4 44.168 41.822 44.952
8 59.725 57.524 62.046
16 76.735 73.963 80.881
32 103.57 100.03 105.5
64 158.88 155.15 163.72
125 304.63 290.68 325.24
250 570.48 541.75 612.03
500 1107.4 1073.8 1141.4
1000 2102.5 1991.8 2178.2
2000 4124.2 4068.6 4455.4
4000 8323.5 7982.2 8670.5
8000 17698 16905 18372
16000 35748 33981 41483
32000 74992 69655 81050
64000 1.6877e+05 1.521e+05 1.7489e+05
125000 3.639e+05 3.3551e+05 3.8471e+05
250000 7.9997e+05 6.9493e+05 8.3547e+05
500000 1.7941e+06 1.4953e+06 1.9961e+06
1000000 5.336e+06 4.2232e+06 8.9921e+06
2000000 1.5409e+07 1.4824e+07 1.6452e+07
4000000 3.5078e+07 3.195e+07 6.0907e+07


4 61.665 59.174 63.57
8 71.321 68.82 73.829
16 96.157 91.418 97.945
32 136.19 132 139.66
64 217.89 212.12 223.54
125 350.83 340.35 366.48
250 610.68 596.5 621.41
500 1109.8 1082.6 1148.6
1000 2099.4 2015.5 2160.1
2000 3946.6 3860.8 4109.9
4000 7707.8 7486 7957
8000 15028 14777 15748
16000 30378 28464 32220
32000 62368 57166 69685
64000 1.1916e+05 1.1272e+05 1.2409e+05
125000 2.3825e+05 2.2367e+05 2.5236e+05
250000 4.8578e+05 4.6371e+05 5.1964e+05
500000 1.0425e+06 9.6951e+05 1.1544e+06
1000000 2.2139e+06 1.9585e+06 2.4924e+06
2000000 4.4936e+06 4.3336e+06 4.8437e+06
4000000 9.3345e+06 8.7674e+06 2.5151e+07


4 24.197 23.178 25.581
8 30.926 29.918 31.255
16 43.966 43.031 45.095
32 82.962 79.936 87.14
64 227.46 221.65 235.19
125 596.48 561.31 608.8
250 1723.1 1669.1 1761.5
500 5257.7 5144.6 5392.7
1000 17632 17318 18560
2000 64574 62253 66234
4000 2.3742e+05 2.2649e+05 2.4548e+05
8000 9.1021e+05 8.786e+05 9.5156e+05
16000 3.5927e+06 3.4853e+06 3.7175e+06
32000 1.4558e+07 1.387e+07 1.5116e+07
64000 5.6916e+07 5.4311e+07 6.0343e+07


4 58.169 55.57 59.692
8 65.898 63.002 66.986
16 90.702 87.232 93.134
32 143.15 139.94 146.09
64 270.24 265.16 273.33
125 532.75 509.98 561.77
250 1106.4 1050.2 1124.5
500 2198.9 2155.4 2264
1000 4460.4 4344.7 4514.2
2000 8964 8713 9265
4000 17396 16960 17846
8000 35540 33820 35774
16000 70646 68652 75142
32000 1.4129e+05 1.3659e+05 1.4612e+05
64000 2.643e+05 2.5002e+05 2.8545e+05
125000 5.4972e+05 5.2612e+05 5.9438e+05
250000 1.091e+06 1.0615e+06 1.1828e+06
500000 2.2721e+06 2.1104e+06 2.3402e+06
1000000 4.6689e+06 4.4179e+06 5.0873e+06
2000000 9.687e+06 9.3804e+06 1.0001e+07
4000000 2.0526e+07 1.9758e+07 3.048e+07


4 71.948 70.592 75.388
8 83.553 80.576 84.576
16 111.08 109.22 115.05
32 181.37 175.79 185.6
64 370.35 356.29 412.18
125 864.96 808.16 894.14
250 4161.6 3876.6 4854.6
500 12188 11819 12586
1000 28403 27556 30424
2000 66524 64847 70225
4000 1.4905e+05 1.4004e+05 1.5237e+05
8000 3.2977e+05 3.0788e+05 3.3522e+05
16000 7.3079e+05 7.1213e+05 7.4308e+05
32000 1.6072e+06 1.5414e+06 1.66e+06
64000 3.5652e+06 3.4251e+06 3.7791e+06
125000 7.6596e+06 7.3329e+06 7.9832e+06
250000 1.6397e+07 1.5815e+07 1.7292e+07
500000 3.5817e+07 3.4759e+07 3.672e+07
1000000 7.5684e+07 7.344e+07 8.8911e+07


4 182.64 174.83 188.3
8 212.16 202.77 217.03
16 277.31 268.48 282.77
32 437.35 426.49 448.26
64 656.22 651.86 680.03
125 1042.2 1010.5 1065.3
250 1919.4 1828.8 1963.3
500 3529 3476.4 3642.6
1000 7434.7 7260.2 7732.2
2000 14905 14473 15370
4000 29761 28790 30486
8000 59722 58993 60586
16000 1.2055e+05 1.164e+05 1.4664e+05
32000 2.5354e+05 2.4325e+05 2.6717e+05
64000 5.3526e+05 4.8408e+05 5.6335e+05
125000 1.0538e+06 9.96e+05 1.1331e+06
250000 2.241e+06 2.0652e+06 2.4612e+06
500000 5.1685e+06 4.8699e+06 5.4573e+06
1000000 1.12e+07 1.0778e+07 1.4265e+07
2000000 2.531e+07 2.4795e+07 2.6579e+07
4000000 5.3006e+07 4.908e+07 7.913e+07


4 13.522 12.411 14.19
8 17.183 16.196 18.44
16 25.199 23.344 27.643
32 32.09 31.256 34.208
64 37.713 36.255 39.996
125 37.337 34.72 41.892
250 44.414 42.825 45.332
500 64.282 63.527 66.054
1000 105.58 103.49 111.25
2000 186.59 184.62 192.7
4000 344.97 332.56 354.68
8000 672.56 650.19 686.21
16000 1298.1 1271.9 1412.1
32000 2576.8 2464.8 2654.3
64000 4976.2 4811.8 5335.3
125000 9787.7 9427.2 10090
250000 19686 19028 20631
500000 39940 37736 41912
1000000 78302 74121 90524
2000000 1.5994e+05 1.5349e+05 1.6801e+05
4000000 3.1089e+05 2.9942e+05 5.7819e+05


4 109.71 106.1 112.24
8 179.24 171.53 182.65
16 351.96 341 359.37
32 697.27 675.89 710.81
64 1287.1 1253.6 1328.5
125 2403.5 2279.9 2524.5
250 8895.9 8642.8 9098.2
500 14290 14063 14812
1000 30985 29834 31739
2000 53614 52245 55390
4000 98262 94072 1.0324e+05
8000 1.9606e+05 1.8759e+05 2.1182e+05
16000 4.0687e+05 3.8114e+05 6.2677e+05
32000 8.1583e+05 7.5494e+05 8.5137e+05
64000 1.6616e+06 1.5118e+06 1.8265e+06
125000 3.2735e+06 2.9672e+06 3.4611e+06
250000 7.2107e+06 5.9534e+06 1.4462e+07
500000 2.522e+07 1.8257e+07 2.8665e+07
1000000 5.27e+07 3.8668e+07 7.4792e+07


4 63.576 58.866 74.165
8 89.324 85.735 92.027
16 153.79 149.1 160.39
32 269.04 260.24 272.87
64 495.31 483.08 512.27
125 890.12 856.82 913.78
250 1788.4 1759.7 1847.5
500 3562.8 3499.9 3699.3
1000 6408 6231.1 6738.2
2000 11178 10918 11586
4000 22022 21116 22694
8000 45430 44066 47015
16000 91998 88009 97646
32000 1.9386e+05 1.8442e+05 2.0615e+05
64000 3.9978e+05 3.861e+05 4.2839e+05
125000 8.2682e+05 7.726e+05 9.6324e+05
250000 2.0597e+06 1.7558e+06 2.1848e+06
500000 5.8037e+06 5.5362e+06 6.597e+06
1000000 1.6226e+07 1.494e+07 3.2276e+07
2000000 4.2939e+07 3.9797e+07 4.5668e+07


4 24.197 23.178 25.581
8 30.926 29.918 31.255
16 43.966 43.031 45.095
32 82.962 79.936 87.14
64 158.88 155.15 163.72
125 304.63 290.68 325.24
250 570.48 541.75 612.03
500 1107.4 1073.8 1141.4
1000 2102.5 1991.8 2178.2
2000 3946.6 3860.8 4109.9
4000 7707.8 7486 7957
8000 15028 14777 15748
16000 30378 28464 32220
32000 62368 57166 69685
64000 1.1916e+05 1.1272e+05 1.2409e+05
125000 2.3825e+05 2.2367e+05 2.5236e+05
250000 4.8578e+05 4.6371e+05 5.1964e+05
500000 1.0425e+06 9.6951e+05 1.1544e+06
1000000 2.2139e+06 1.9585e+06 2.4924e+06
2000000 4.4936e+06 4.3336e+06 4.8437e+06
4000000 9.3345e+06 8.7674e+06 2.5151e+07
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
