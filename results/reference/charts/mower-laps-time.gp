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
set label "sweep or crossings is fastest from about 130,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042laps\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(177.7) to screen x(193.0), y(177.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(177.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(152.1) to screen x(193.0), y(152.1) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(152.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(126.5) to screen x(193.0), y(126.5) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(126.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(100.9) to screen x(193.0), y(100.9) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(100.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(177.7) to screen x(324.0), y(177.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(152.1) to screen x(324.0), y(152.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(126.5) to screen x(324.0), y(126.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(100.9) to screen x(324.0), y(100.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(177.7) to screen x(455.0), y(177.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(152.1) to screen x(455.0), y(152.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(126.5) to screen x(455.0), y(126.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(100.9) to screen x(455.0), y(100.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(177.7) to screen x(586.0), y(177.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(152.1) to screen x(586.0), y(152.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(126.5) to screen x(586.0), y(126.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(100.9) to screen x(586.0), y(100.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(326.2) to screen x(193.0), y(326.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(326.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(300.6) to screen x(193.0), y(300.6) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(300.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(275.0) to screen x(193.0), y(275.0) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(275.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(249.4) to screen x(193.0), y(249.4) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(249.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(326.2) to screen x(324.0), y(326.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(300.6) to screen x(324.0), y(300.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(275.0) to screen x(324.0), y(275.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(249.4) to screen x(324.0), y(249.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(326.2) to screen x(455.0), y(326.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(300.6) to screen x(455.0), y(300.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(275.0) to screen x(455.0), y(275.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(249.4) to screen x(455.0), y(249.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(326.2) to screen x(586.0), y(326.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(300.6) to screen x(586.0), y(300.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(275.0) to screen x(586.0), y(275.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(249.4) to screen x(586.0), y(249.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(474.7) to screen x(193.0), y(474.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(474.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(449.1) to screen x(193.0), y(449.1) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(449.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(423.5) to screen x(193.0), y(423.5) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(423.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(397.9) to screen x(193.0), y(397.9) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(397.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(474.7) to screen x(324.0), y(474.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(449.1) to screen x(324.0), y(449.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(423.5) to screen x(324.0), y(423.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(397.9) to screen x(324.0), y(397.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(474.7) to screen x(455.0), y(474.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(449.1) to screen x(455.0), y(449.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(423.5) to screen x(455.0), y(423.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(397.9) to screen x(455.0), y(397.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(474.7) to screen x(586.0), y(474.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(449.1) to screen x(586.0), y(449.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(423.5) to screen x(586.0), y(423.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(397.9) to screen x(586.0), y(397.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(623.2) to screen x(193.0), y(623.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(623.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(597.6) to screen x(193.0), y(597.6) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(597.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(572.0) to screen x(193.0), y(572.0) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(572.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(546.4) to screen x(193.0), y(546.4) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(546.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.640141891e+01:4.320455779e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 56.6 ns at 4 steps; 92.2 ns at 8 steps; 202 ns at 16 steps; 551 ns at 32 steps; 1.91 µs at 64 steps; 6.15 µs at 125 steps; 22.1 µs at 250 steps; 70.1 µs at 500 steps; 272 µs at 1,000 steps; 1.17 ms at 2,000 steps; 3.89 ms at 4,000 steps; 15.6 ms at 8,000 steps; 52.3 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 46.8 ns at 4 steps; 80.8 ns at 8 steps; 158 ns at 16 steps; 398 ns at 32 steps; 1.20 µs at 64 steps; 4.39 µs at 125 steps; 17.6 µs at 250 steps; 45.2 µs at 500 steps; 115 µs at 1,000 steps; 320 µs at 2,000 steps; 992 µs at 4,000 steps; 3.43 ms at 8,000 steps; 12.9 ms at 16,000 steps; 54.4 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 101 ns at 4 steps; 132 ns at 8 steps; 226 ns at 16 steps; 360 ns at 32 steps; 708 ns at 64 steps; 1.32 µs at 125 steps; 2.72 µs at 250 steps; 5.55 µs at 500 steps; 12.4 µs at 1,000 steps; 24.9 µs at 2,000 steps; 51.8 µs at 4,000 steps; 102 µs at 8,000 steps; 207 µs at 16,000 steps; 445 µs at 32,000 steps; 900 µs at 64,000 steps; 1.74 ms at 125,000 steps; 3.71 ms at 250,000 steps; 8.49 ms at 500,000 steps; 29.6 ms at 1,000,000 steps; 71.9 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 64.2 ns at 4 steps; 75.2 ns at 8 steps; 109 ns at 16 steps; 159 ns at 32 steps; 293 ns at 64 steps; 471 ns at 125 steps; 732 ns at 250 steps; 1.58 µs at 500 steps; 2.97 µs at 1,000 steps; 5.26 µs at 2,000 steps; 9.70 µs at 4,000 steps; 18.9 µs at 8,000 steps; 40.9 µs at 16,000 steps; 96.0 µs at 32,000 steps; 348 µs at 64,000 steps; 853 µs at 125,000 steps; 4.82 ms at 250,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 67.9 ns at 4 steps; 91.2 ns at 8 steps; 119 ns at 16 steps; 180 ns at 32 steps; 322 ns at 64 steps; 684 ns at 125 steps; 1.16 µs at 250 steps; 1.98 µs at 500 steps; 3.64 µs at 1,000 steps; 7.19 µs at 2,000 steps; 14.3 µs at 4,000 steps; 30.8 µs at 8,000 steps; 67.4 µs at 16,000 steps; 137 µs at 32,000 steps; 317 µs at 64,000 steps; 643 µs at 125,000 steps; 1.30 ms at 250,000 steps; 2.78 ms at 500,000 steps; 6.77 ms at 1,000,000 steps; 19.5 ms at 2,000,000 steps; 49.4 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 117 ns at 4 steps; 156 ns at 8 steps; 219 ns at 16 steps; 311 ns at 32 steps; 516 ns at 64 steps; 722 ns at 125 steps; 939 ns at 250 steps; 1.41 µs at 500 steps; 2.67 µs at 1,000 steps; 4.91 µs at 2,000 steps; 9.43 µs at 4,000 steps; 18.6 µs at 8,000 steps; 40.0 µs at 16,000 steps; 80.1 µs at 32,000 steps; 166 µs at 64,000 steps; 346 µs at 125,000 steps; 775 µs at 250,000 steps; 1.64 ms at 500,000 steps; 3.35 ms at 1,000,000 steps; 7.22 ms at 2,000,000 steps; 17.3 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 56.3 ns at 4 steps; 112 ns at 8 steps; 333 ns at 16 steps; 1.06 µs at 32 steps; 3.84 µs at 64 steps; 8.94 µs at 125 steps; 13.4 µs at 250 steps; 24.0 µs at 500 steps; 56.6 µs at 1,000 steps; 138 µs at 2,000 steps; 419 µs at 4,000 steps; 1.31 ms at 8,000 steps; 4.74 ms at 16,000 steps; 17.6 ms at 32,000 steps; 68.7 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 134 ns at 4 steps; 205 ns at 8 steps; 386 ns at 16 steps; 786 ns at 32 steps; 1.61 µs at 64 steps; 2.41 µs at 125 steps; 3.43 µs at 250 steps; 5.27 µs at 500 steps; 9.62 µs at 1,000 steps; 16.7 µs at 2,000 steps; 31.5 µs at 4,000 steps; 59.3 µs at 8,000 steps; 116 µs at 16,000 steps; 229 µs at 32,000 steps; 457 µs at 64,000 steps; 889 µs at 125,000 steps; 1.78 ms at 250,000 steps; 3.58 ms at 500,000 steps; 7.34 ms at 1,000,000 steps; 15.3 ms at 2,000,000 steps; 34.2 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 144 ns at 4 steps; 241 ns at 8 steps; 522 ns at 16 steps; 1.42 µs at 32 steps; 5.89 µs at 64 steps; 8.69 µs at 125 steps; 8.61 µs at 250 steps; 8.58 µs at 500 steps; 8.13 µs at 1,000 steps; 8.58 µs at 2,000 steps; 9.42 µs at 4,000 steps; 11.1 µs at 8,000 steps; 14.7 µs at 16,000 steps; 21.7 µs at 32,000 steps; 39.2 µs at 64,000 steps; 62.5 µs at 125,000 steps; 116 µs at 250,000 steps; 212 µs at 500,000 steps; 407 µs at 1,000,000 steps; 841 µs at 2,000,000 steps; 1.84 ms at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 289 ns at 4 steps; 478 ns at 8 steps; 939 ns at 16 steps; 2.38 µs at 32 steps; 7.63 µs at 64 steps; 12.2 µs at 125 steps; 12.2 µs at 250 steps; 12.2 µs at 500 steps; 11.7 µs at 1,000 steps; 12.3 µs at 2,000 steps; 13.1 µs at 4,000 steps; 14.9 µs at 8,000 steps; 18.9 µs at 16,000 steps; 24.2 µs at 32,000 steps; 46.4 µs at 64,000 steps; 65.9 µs at 125,000 steps; 118 µs at 250,000 steps; 196 µs at 500,000 steps; 365 µs at 1,000,000 steps; 786 µs at 2,000,000 steps; 1.61 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 83.5 ns at 4 steps; 102 ns at 8 steps; 133 ns at 16 steps; 202 ns at 32 steps; 351 ns at 64 steps; 540 ns at 125 steps; 823 ns at 250 steps; 1.68 µs at 500 steps; 2.03 µs at 1,000 steps; 3.19 µs at 2,000 steps; 4.27 µs at 4,000 steps; 5.17 µs at 8,000 steps; 7.41 µs at 16,000 steps; 11.9 µs at 32,000 steps; 21.2 µs at 64,000 steps; 42.1 µs at 125,000 steps; 75.5 µs at 250,000 steps; 139 µs at 500,000 steps; 272 µs at 1,000,000 steps; 558 µs at 2,000,000 steps; 1.14 ms at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 168 ns at 4 steps; 183 ns at 8 steps; 260 ns at 16 steps; 352 ns at 32 steps; 596 ns at 64 steps; 860 ns at 125 steps; 1.88 µs at 250 steps; 3.16 µs at 500 steps; 6.88 µs at 1,000 steps; 12.3 µs at 2,000 steps; 23.6 µs at 4,000 steps; 47.1 µs at 8,000 steps; 99.7 µs at 16,000 steps; 210 µs at 32,000 steps; 424 µs at 64,000 steps; 890 µs at 125,000 steps; 1.71 ms at 250,000 steps; 3.94 ms at 500,000 steps; 9.28 ms at 1,000,000 steps; 22.6 ms at 2,000,000 steps; 69.3 ms at 4,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 101 ns at 4 steps; 137 ns at 8 steps; 204 ns at 16 steps; 342 ns at 32 steps; 618 ns at 64 steps; 895 ns at 125 steps; 1.33 µs at 250 steps; 2.52 µs at 500 steps; 4.79 µs at 1,000 steps; 9.19 µs at 2,000 steps; 17.9 µs at 4,000 steps; 36.8 µs at 8,000 steps; 79.5 µs at 16,000 steps; 159 µs at 32,000 steps; 355 µs at 64,000 steps; 857 µs at 125,000 steps; 2.00 ms at 250,000 steps; 4.34 ms at 500,000 steps; 12.5 ms at 1,000,000 steps; 45.7 ms at 2,000,000 steps; 151 ms at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 56.616 51.035 60.388
8 92.155 75.994 104.8
16 201.95 161.28 213.52
32 550.81 473.69 629.42
64 1906.7 1671.6 2270.9
125 6150.6 5131.9 9674.6
250 22070 16195 23701
500 70139 62146 82580
1000 2.7214e+05 2.3727e+05 3.281e+05
2000 1.1681e+06 1.1019e+06 1.3234e+06
4000 3.8943e+06 3.7639e+06 4.4093e+06
8000 1.5587e+07 1.3926e+07 1.771e+07
16000 5.2275e+07 4.8807e+07 6.001e+07


4 46.831 46.063 57.194
8 80.775 65.277 90.324
16 157.81 145.79 171.42
32 398.29 378.24 439.88
64 1196.1 1143.9 1271
125 4390.1 4015.2 4495.8
250 17606 15866 19921
500 45186 43852 51901
1000 1.1481e+05 1.1357e+05 1.2422e+05
2000 3.1995e+05 3.1459e+05 3.2981e+05
4000 9.9158e+05 9.8514e+05 1.0246e+06
8000 3.4298e+06 3.4051e+06 3.5049e+06
16000 1.29e+07 1.2763e+07 1.4008e+07
32000 5.4383e+07 5.3252e+07 5.7914e+07


4 100.57 92.183 112.47
8 131.79 123.29 154.68
16 226.3 190.33 234.49
32 359.92 349.68 398.55
64 708.32 690.91 829.51
125 1318.5 1256.8 1398.1
250 2721.8 2679.1 3050.6
500 5548.7 5481.8 5897.8
1000 12360 11976 13011
2000 24946 24488 27049
4000 51774 50007 66326
8000 1.0198e+05 99416 1.1693e+05
16000 2.0661e+05 1.9334e+05 2.4494e+05
32000 4.4499e+05 4.1471e+05 5.0887e+05
64000 9.003e+05 8.598e+05 1.4147e+06
125000 1.7422e+06 1.7048e+06 1.8475e+06
250000 3.713e+06 3.5829e+06 3.8613e+06
500000 8.4949e+06 8.1888e+06 1.0684e+07
1000000 2.9648e+07 2.6669e+07 3.5645e+07
2000000 7.193e+07 6.5368e+07 8.303e+07


4 64.178 56.212 70.143
8 75.234 67.015 79.783
16 108.81 97.462 120.75
32 159.4 157.09 169.28
64 292.73 291.43 305.77
125 470.73 466.5 474.64
250 731.84 714 752.97
500 1580.6 1562.6 1645.6
1000 2972.8 2958.6 3029.4
2000 5256.1 5232.2 5467.8
4000 9703.1 9643 10284
8000 18898 18620 20464
16000 40907 39699 62872
32000 96046 85330 1.1849e+05
64000 3.4837e+05 2.4495e+05 1.0944e+06
125000 8.5319e+05 4.9226e+05 1.2216e+06
250000 4.8221e+06 3.7854e+06 5.8033e+06


4 67.873 59.506 73.009
8 91.165 83.295 100.65
16 119.16 108.98 132.6
32 179.82 173.07 189.25
64 321.74 316.64 601.89
125 683.51 668.76 900.2
250 1159.5 1133.5 1438.6
500 1977.6 1951.8 2123.1
1000 3639.9 3617.5 3998.1
2000 7185.3 7072.1 7387.6
4000 14324 14026 15682
8000 30788 30001 32592
16000 67406 64561 71253
32000 1.3738e+05 1.3426e+05 1.5384e+05
64000 3.1744e+05 3.0842e+05 4.2844e+05
125000 6.4279e+05 6.2245e+05 6.849e+05
250000 1.3026e+06 1.2686e+06 1.3728e+06
500000 2.775e+06 2.6986e+06 3.0599e+06
1000000 6.7686e+06 6.6701e+06 7.3317e+06
2000000 1.9513e+07 1.8119e+07 2.0039e+07
4000000 4.9431e+07 4.5228e+07 7.213e+07


4 117.2 104.44 125.68
8 155.58 140.6 240.27
16 218.5 212.32 247.71
32 311 309.12 329.89
64 516.35 511.44 547.81
125 721.82 714.93 761.34
250 938.78 909.38 1389.5
500 1408.7 1387.3 1467.4
1000 2670 2641.2 2703.2
2000 4911.6 4831.5 5144.6
4000 9427.6 9315 9497.8
8000 18620 18414 19602
16000 39989 38360 42542
32000 80055 78707 87464
64000 1.6582e+05 1.5671e+05 1.9464e+05
125000 3.4575e+05 3.3179e+05 3.7695e+05
250000 7.7479e+05 7.551e+05 8.2623e+05
500000 1.6425e+06 1.6014e+06 1.6639e+06
1000000 3.3463e+06 3.2535e+06 3.7752e+06
2000000 7.2171e+06 6.7991e+06 8.1988e+06
4000000 1.7281e+07 1.4381e+07 2.7553e+07


4 56.347 51.507 69.766
8 112.38 104.31 126.21
16 333.46 285.86 349.68
32 1058.5 978.32 1185.3
64 3836.8 3809.1 4442.8
125 8943.7 8311.7 9756
250 13411 12918 15030
500 24026 23528 26295
1000 56573 53891 60296
2000 1.3767e+05 1.3503e+05 1.4169e+05
4000 4.1884e+05 4.0128e+05 4.4675e+05
8000 1.3063e+06 1.2874e+06 1.4041e+06
16000 4.7358e+06 4.602e+06 5.0131e+06
32000 1.7602e+07 1.6958e+07 2.0704e+07
64000 6.8685e+07 6.6456e+07 6.9916e+07


4 134.33 124.32 144.76
8 204.95 201.67 228.94
16 386.04 385.31 420.08
32 786.48 782.79 796.32
64 1611.8 1609.1 1695.5
125 2414.3 2383.9 2544.2
250 3429.7 3380.4 3695.6
500 5274.5 5242.7 5341.2
1000 9619.1 9574.8 10014
2000 16682 16543 17316
4000 31475 31136 32408
8000 59281 58334 60574
16000 1.1604e+05 1.1398e+05 1.2308e+05
32000 2.2947e+05 2.2568e+05 2.5554e+05
64000 4.5656e+05 4.4562e+05 4.6923e+05
125000 8.8899e+05 8.7742e+05 9.2532e+05
250000 1.7792e+06 1.7738e+06 1.843e+06
500000 3.5787e+06 3.5474e+06 3.6144e+06
1000000 7.3369e+06 7.2676e+06 8.3007e+06
2000000 1.5294e+07 1.4647e+07 1.5767e+07
4000000 3.4231e+07 3.3197e+07 6.0843e+07


4 144.26 143.38 164.19
8 241.27 239.99 360.25
16 521.9 519.6 705.42
32 1417.5 1415.5 1426.6
64 5887 5768.9 6100.3
125 8686.1 8485.1 9222.3
250 8605.1 8450.5 9223.4
500 8578 8491.9 8820.4
1000 8128.3 8050.8 8469.6
2000 8581.8 8494.6 8789
4000 9415.2 9367.5 9585.5
8000 11111 10990 11771
16000 14707 14322 25143
32000 21686 20582 23314
64000 39188 33623 47390
125000 62452 58109 65453
250000 1.1588e+05 1.1267e+05 1.1868e+05
500000 2.1211e+05 2.0863e+05 2.1667e+05
1000000 4.0722e+05 4.0197e+05 4.3085e+05
2000000 8.4079e+05 8.0599e+05 9.366e+05
4000000 1.8381e+06 1.733e+06 2.7997e+06


4 288.91 277.87 320.02
8 478.36 447.73 629.66
16 939.1 925.67 946.34
32 2381.3 2372.9 2396.5
64 7627.4 7613.9 7641.9
125 12164 12129 17769
250 12189 12149 13535
500 12247 12219 13358
1000 11700 11669 12424
2000 12286 12146 12840
4000 13101 13032 13576
8000 14883 14502 16150
16000 18861 17182 21165
32000 24180 22393 42802
64000 46352 39975 49864
125000 65884 61705 72366
250000 1.183e+05 1.0964e+05 1.3678e+05
500000 1.9592e+05 1.8336e+05 2.2029e+05
1000000 3.6533e+05 3.4698e+05 4.8157e+05
2000000 7.8554e+05 6.6662e+05 9.385e+05
4000000 1.608e+06 1.5308e+06 3.1896e+06


4 83.494 78.165 84.518
8 101.95 93.714 156.66
16 132.61 126.81 149.82
32 202.35 200.83 206.05
64 350.58 349.22 361.28
125 539.57 537.33 563.63
250 822.87 797.89 857.84
500 1679.4 1663.1 1715.7
1000 2029.7 1922.9 2150.9
2000 3194.1 3033.2 3385.2
4000 4274.5 4233.9 4358.1
8000 5165.6 5142.6 5598.5
16000 7410.9 7239.6 8067.2
32000 11874 11405 20568
64000 21174 19664 27030
125000 42079 39814 44734
250000 75536 72686 83817
500000 1.3909e+05 1.3416e+05 1.4939e+05
1000000 2.7232e+05 2.6813e+05 3.1922e+05
2000000 5.5755e+05 5.4197e+05 6.547e+05
4000000 1.1361e+06 1.1027e+06 2.5412e+06


4 167.78 154.88 180.4
8 182.98 174.11 287.86
16 260.45 252.58 286.85
32 351.94 348.51 426.76
64 595.54 588.91 805.21
125 859.62 842.59 1182.4
250 1884.1 1832.5 1961.9
500 3163.4 3093.7 3207.2
1000 6883.8 6753.9 7538.5
2000 12267 12026 13629
4000 23569 23043 25311
8000 47130 46472 52424
16000 99662 96861 1.0877e+05
32000 2.098e+05 1.9929e+05 2.1789e+05
64000 4.2408e+05 4.1009e+05 4.7511e+05
125000 8.903e+05 8.4967e+05 9.3017e+05
250000 1.7105e+06 1.6567e+06 1.7521e+06
500000 3.9431e+06 3.6316e+06 5.9126e+06
1000000 9.2846e+06 7.6958e+06 1.01e+07
2000000 2.2573e+07 1.7953e+07 3.378e+07
4000000 6.9272e+07 4.8599e+07 1.2552e+08


4 100.97 100.71 102.54
8 136.77 136.34 152.21
16 203.89 203.37 207.4
32 341.69 340.95 356.49
64 618.07 615.05 624.46
125 895.35 893.79 1094.4
250 1327.3 1320.8 1423.6
500 2521.5 2504.7 2599
1000 4793.1 4757 5083.3
2000 9189.8 9014.5 9479.2
4000 17901 17707 18575
8000 36764 36118 38808
16000 79534 75351 1.3412e+05
32000 1.5948e+05 1.5497e+05 2.0443e+05
64000 3.5495e+05 3.3955e+05 3.9621e+05
125000 8.5655e+05 8.2669e+05 9.0685e+05
250000 2.0035e+06 1.9042e+06 2.1912e+06
500000 4.3369e+06 4.1979e+06 5.1576e+06
1000000 1.2546e+07 1.215e+07 1.567e+07
2000000 4.5725e+07 3.3151e+07 7.2019e+07
4000000 1.5131e+08 1.4367e+08 2.3098e+08


4 46.831 46.063 57.194
8 75.234 67.015 79.783
16 108.81 97.462 120.75
32 159.4 157.09 169.28
64 292.73 291.43 305.77
125 470.73 466.5 474.64
250 731.84 714 752.97
500 1408.7 1387.3 1467.4
1000 2670 2641.2 2703.2
2000 4911.6 4831.5 5144.6
4000 9427.6 9315 9497.8
8000 11111 10990 11771
16000 14707 14322 25143
32000 21686 20582 23314
64000 39188 33623 47390
125000 62452 58109 65453
250000 1.1588e+05 1.1267e+05 1.1868e+05
500000 1.9592e+05 1.8336e+05 2.2029e+05
1000000 3.6533e+05 3.4698e+05 4.8157e+05
2000000 7.8554e+05 6.6662e+05 9.385e+05
4000000 1.608e+06 1.5308e+06 3.1896e+06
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
