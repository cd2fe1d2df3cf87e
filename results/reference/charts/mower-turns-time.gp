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
set label "tiles is fastest or tied from about 8,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042turns\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(182.5) to screen x(193.0), y(182.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(182.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(158.2) to screen x(193.0), y(158.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(158.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(133.9) to screen x(193.0), y(133.9) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(133.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(109.6) to screen x(193.0), y(109.6) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(109.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(182.5) to screen x(324.0), y(182.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(158.2) to screen x(324.0), y(158.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(133.9) to screen x(324.0), y(133.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(109.6) to screen x(324.0), y(109.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(182.5) to screen x(455.0), y(182.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(158.2) to screen x(455.0), y(158.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(133.9) to screen x(455.0), y(133.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(109.6) to screen x(455.0), y(109.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(182.5) to screen x(586.0), y(182.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(158.2) to screen x(586.0), y(158.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(133.9) to screen x(586.0), y(133.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(109.6) to screen x(586.0), y(109.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(331.0) to screen x(193.0), y(331.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(331.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.7) to screen x(193.0), y(306.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(306.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(282.4) to screen x(193.0), y(282.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(282.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(258.1) to screen x(193.0), y(258.1) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(258.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(331.0) to screen x(324.0), y(331.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(306.7) to screen x(324.0), y(306.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(282.4) to screen x(324.0), y(282.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(258.1) to screen x(324.0), y(258.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(331.0) to screen x(455.0), y(331.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(306.7) to screen x(455.0), y(306.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(282.4) to screen x(455.0), y(282.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(258.1) to screen x(455.0), y(258.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(331.0) to screen x(586.0), y(331.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(306.7) to screen x(586.0), y(306.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(282.4) to screen x(586.0), y(282.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(258.1) to screen x(586.0), y(258.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(479.5) to screen x(193.0), y(479.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(479.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(455.2) to screen x(193.0), y(455.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(455.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(430.9) to screen x(193.0), y(430.9) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(430.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(406.6) to screen x(193.0), y(406.6) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(406.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(479.5) to screen x(324.0), y(479.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(455.2) to screen x(324.0), y(455.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(430.9) to screen x(324.0), y(430.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(406.6) to screen x(324.0), y(406.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(479.5) to screen x(455.0), y(479.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(455.2) to screen x(455.0), y(455.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(430.9) to screen x(455.0), y(430.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(406.6) to screen x(455.0), y(406.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(479.5) to screen x(586.0), y(479.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(455.2) to screen x(586.0), y(455.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(430.9) to screen x(586.0), y(430.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(406.6) to screen x(586.0), y(406.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(628.0) to screen x(193.0), y(628.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(628.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(603.7) to screen x(193.0), y(603.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(603.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(579.4) to screen x(193.0), y(579.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(579.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(555.1) to screen x(193.0), y(555.1) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(555.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [3.696009956e+00:2.462847609e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 37.0 ns at 4 steps; 59.4 ns at 8 steps; 155 ns at 16 steps; 506 ns at 32 steps; 1.70 µs at 64 steps; 5.47 µs at 125 steps; 18.0 µs at 250 steps; 58.6 µs at 500 steps; 210 µs at 1,000 steps; 733 µs at 2,000 steps; 2.68 ms at 4,000 steps; 10.6 ms at 8,000 steps; 39.0 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 28.4 ns at 4 steps; 44.7 ns at 8 steps; 81.9 ns at 16 steps; 165 ns at 32 steps; 389 ns at 64 steps; 1.06 µs at 125 steps; 3.21 µs at 250 steps; 10.3 µs at 500 steps; 38.5 µs at 1,000 steps; 139 µs at 2,000 steps; 491 µs at 4,000 steps; 1.86 ms at 8,000 steps; 7.41 ms at 16,000 steps; 28.7 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 57.9 ns at 4 steps; 84.1 ns at 8 steps; 149 ns at 16 steps; 381 ns at 32 steps; 841 ns at 64 steps; 1.69 µs at 125 steps; 3.72 µs at 250 steps; 8.13 µs at 500 steps; 18.0 µs at 1,000 steps; 38.7 µs at 2,000 steps; 78.8 µs at 4,000 steps; 169 µs at 8,000 steps; 349 µs at 16,000 steps; 716 µs at 32,000 steps; 1.56 ms at 64,000 steps; 3.16 ms at 125,000 steps; 6.69 ms at 250,000 steps; 14.6 ms at 500,000 steps; 37.6 ms at 1,000,000 steps; 81.5 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 35.7 ns at 4 steps; 43.2 ns at 8 steps; 72.8 ns at 16 steps; 137 ns at 32 steps; 242 ns at 64 steps; 423 ns at 125 steps; 814 ns at 250 steps; 1.63 µs at 500 steps; 3.41 µs at 1,000 steps; 7.02 µs at 2,000 steps; 14.2 µs at 4,000 steps; 30.7 µs at 8,000 steps; 62.4 µs at 16,000 steps; 128 µs at 32,000 steps; 253 µs at 64,000 steps; 506 µs at 125,000 steps; 1.22 ms at 250,000 steps; 2.49 ms at 500,000 steps; 7.11 ms at 1,000,000 steps; 13.9 ms at 2,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 41.8 ns at 4 steps; 57.7 ns at 8 steps; 67.6 ns at 16 steps; 92.2 ns at 32 steps; 144 ns at 64 steps; 263 ns at 125 steps; 487 ns at 250 steps; 950 ns at 500 steps; 1.83 µs at 1,000 steps; 3.58 µs at 2,000 steps; 7.14 µs at 4,000 steps; 16.0 µs at 8,000 steps; 32.9 µs at 16,000 steps; 68.9 µs at 32,000 steps; 152 µs at 64,000 steps; 328 µs at 125,000 steps; 710 µs at 250,000 steps; 1.63 ms at 500,000 steps; 6.00 ms at 1,000,000 steps; 14.6 ms at 2,000,000 steps; 38.5 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 60.4 ns at 4 steps; 68.9 ns at 8 steps; 89.1 ns at 16 steps; 129 ns at 32 steps; 214 ns at 64 steps; 355 ns at 125 steps; 595 ns at 250 steps; 1.10 µs at 500 steps; 2.05 µs at 1,000 steps; 3.97 µs at 2,000 steps; 7.65 µs at 4,000 steps; 15.0 µs at 8,000 steps; 30.5 µs at 16,000 steps; 60.8 µs at 32,000 steps; 116 µs at 64,000 steps; 235 µs at 125,000 steps; 476 µs at 250,000 steps; 1.00 ms at 500,000 steps; 2.10 ms at 1,000,000 steps; 4.30 ms at 2,000,000 steps; 9.27 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 23.4 ns at 4 steps; 28.4 ns at 8 steps; 39.2 ns at 16 steps; 62.1 ns at 32 steps; 165 ns at 64 steps; 488 ns at 125 steps; 1.48 µs at 250 steps; 4.82 µs at 500 steps; 17.1 µs at 1,000 steps; 62.8 µs at 2,000 steps; 231 µs at 4,000 steps; 908 µs at 8,000 steps; 3.70 ms at 16,000 steps; 14.7 ms at 32,000 steps; 56.2 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 57.0 ns at 4 steps; 63.2 ns at 8 steps; 82.2 ns at 16 steps; 122 ns at 32 steps; 218 ns at 64 steps; 435 ns at 125 steps; 844 ns at 250 steps; 1.73 µs at 500 steps; 3.51 µs at 1,000 steps; 6.98 µs at 2,000 steps; 13.8 µs at 4,000 steps; 27.6 µs at 8,000 steps; 55.1 µs at 16,000 steps; 112 µs at 32,000 steps; 210 µs at 64,000 steps; 433 µs at 125,000 steps; 890 µs at 250,000 steps; 1.85 ms at 500,000 steps; 3.71 ms at 1,000,000 steps; 7.61 ms at 2,000,000 steps; 17.0 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 73.5 ns at 4 steps; 81.3 ns at 8 steps; 102 ns at 16 steps; 152 ns at 32 steps; 289 ns at 64 steps; 714 ns at 125 steps; 3.77 µs at 250 steps; 11.6 µs at 500 steps; 28.3 µs at 1,000 steps; 66.3 µs at 2,000 steps; 148 µs at 4,000 steps; 337 µs at 8,000 steps; 760 µs at 16,000 steps; 1.66 ms at 32,000 steps; 3.69 ms at 64,000 steps; 7.89 ms at 125,000 steps; 17.0 ms at 250,000 steps; 37.0 ms at 500,000 steps; 79.6 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 181 ns at 4 steps; 210 ns at 8 steps; 268 ns at 16 steps; 399 ns at 32 steps; 594 ns at 64 steps; 939 ns at 125 steps; 1.65 µs at 250 steps; 3.25 µs at 500 steps; 7.09 µs at 1,000 steps; 14.4 µs at 2,000 steps; 28.5 µs at 4,000 steps; 58.9 µs at 8,000 steps; 120 µs at 16,000 steps; 245 µs at 32,000 steps; 512 µs at 64,000 steps; 1.08 ms at 125,000 steps; 2.27 ms at 250,000 steps; 5.04 ms at 500,000 steps; 11.6 ms at 1,000,000 steps; 24.6 ms at 2,000,000 steps; 51.8 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 11.2 ns at 4 steps; 14.5 ns at 8 steps; 27.7 ns at 16 steps; 96.0 ns at 32 steps; 204 ns at 64 steps; 368 ns at 125 steps; 614 ns at 250 steps; 1.16 µs at 500 steps; 2.13 µs at 1,000 steps; 4.19 µs at 2,000 steps; 8.34 µs at 4,000 steps; 17.8 µs at 8,000 steps; 34.0 µs at 16,000 steps; 66.9 µs at 32,000 steps; 129 µs at 64,000 steps; 256 µs at 125,000 steps; 532 µs at 250,000 steps; 1.10 ms at 500,000 steps; 2.35 ms at 1,000,000 steps; 4.87 ms at 2,000,000 steps; 10.2 ms at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 110 ns at 4 steps; 179 ns at 8 steps; 373 ns at 16 steps; 768 ns at 32 steps; 1.52 µs at 64 steps; 2.85 µs at 125 steps; 10.4 µs at 250 steps; 17.2 µs at 500 steps; 38.1 µs at 1,000 steps; 64.7 µs at 2,000 steps; 119 µs at 4,000 steps; 233 µs at 8,000 steps; 479 µs at 16,000 steps; 1.01 ms at 32,000 steps; 2.01 ms at 64,000 steps; 3.76 ms at 125,000 steps; 11.0 ms at 250,000 steps; 30.2 ms at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 61.8 ns at 4 steps; 88.4 ns at 8 steps; 146 ns at 16 steps; 252 ns at 32 steps; 463 ns at 64 steps; 846 ns at 125 steps; 1.68 µs at 250 steps; 3.43 µs at 500 steps; 6.51 µs at 1,000 steps; 10.7 µs at 2,000 steps; 21.0 µs at 4,000 steps; 45.1 µs at 8,000 steps; 91.7 µs at 16,000 steps; 190 µs at 32,000 steps; 406 µs at 64,000 steps; 822 µs at 125,000 steps; 1.95 ms at 250,000 steps; 4.98 ms at 500,000 steps; 16.2 ms at 1,000,000 steps; 41.2 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 37.028 35.603 38.923
8 59.449 57.387 86.073
16 154.56 145.52 162.13
32 506.35 494.76 516.23
64 1696.1 1661.9 1735
125 5469.9 5202.2 5945.2
250 17983 17366 18454
500 58590 56870 73109
1000 2.0984e+05 1.9774e+05 2.1551e+05
2000 7.3257e+05 6.9627e+05 7.598e+05
4000 2.6849e+06 2.5991e+06 2.9453e+06
8000 1.0584e+07 9.8813e+06 1.2654e+07
16000 3.8963e+07 3.7491e+07 4.1868e+07


4 28.369 27.305 29.581
8 44.746 42.864 46.835
16 81.921 79.783 83.634
32 165.48 162.04 168.72
64 388.92 372.71 394.43
125 1062.4 1028.5 1111.6
250 3208.7 3118.2 3291.6
500 10332 10053 10663
1000 38457 36825 39821
2000 1.3923e+05 1.347e+05 1.4709e+05
4000 4.9066e+05 4.7707e+05 5.0665e+05
8000 1.864e+06 1.7798e+06 1.9092e+06
16000 7.4136e+06 7.2269e+06 7.7246e+06
32000 2.8705e+07 2.7362e+07 2.9329e+07


4 57.905 55.222 60.428
8 84.05 82.012 89.463
16 149.21 145.25 153.86
32 380.69 372.11 384.87
64 840.91 827.14 869.29
125 1687.4 1629.8 1712.3
250 3721.8 3553.9 3865.2
500 8128.3 7837.6 10147
1000 18010 17353 18407
2000 38676 37724 40233
4000 78830 75523 81218
8000 1.6877e+05 1.6091e+05 1.7586e+05
16000 3.4936e+05 3.3012e+05 3.6873e+05
32000 7.1596e+05 6.8218e+05 7.5179e+05
64000 1.5576e+06 1.4793e+06 1.604e+06
125000 3.1627e+06 3.0068e+06 3.2731e+06
250000 6.6869e+06 6.3415e+06 7.4867e+06
500000 1.4613e+07 1.3487e+07 1.6834e+07
1000000 3.7573e+07 3.5865e+07 4.474e+07
2000000 8.1477e+07 7.2928e+07 9.5284e+07


4 35.745 34.226 36.74
8 43.234 41.253 61.136
16 72.753 69.22 75.712
32 137.2 132.21 141.03
64 241.98 234.27 250.66
125 422.78 414.91 437.61
250 814.1 787.27 838.59
500 1632.7 1565.8 1887.2
1000 3414.2 3343.8 3546.6
2000 7017.3 6866.5 7239.5
4000 14194 13836 14534
8000 30695 29560 46360
16000 62374 57786 76131
32000 1.2831e+05 1.1599e+05 3.8544e+05
64000 2.53e+05 2.3065e+05 3.7376e+05
125000 5.055e+05 4.6707e+05 9.3625e+05
250000 1.2206e+06 1.0218e+06 2.0554e+06
500000 2.4853e+06 2.2694e+06 2.8941e+06
1000000 7.1117e+06 4.9502e+06 7.6657e+06
2000000 1.3879e+07 1.1987e+07 4.4635e+07


4 41.77 40.136 44.828
8 57.691 54.286 73.993
16 67.564 65.405 68.694
32 92.242 90.104 94.531
64 143.69 139.61 145.06
125 262.7 254.75 382.05
250 486.9 469.3 539.42
500 950.48 901.66 1046.8
1000 1826.8 1731.3 1920.4
2000 3580.4 3456.2 3794.4
4000 7144.4 7115.5 7451
8000 16042 15098 16740
16000 32884 31898 34643
32000 68932 64857 72810
64000 1.5238e+05 1.4233e+05 1.6777e+05
125000 3.2764e+05 3.1128e+05 3.7654e+05
250000 7.0985e+05 6.9034e+05 8.0538e+05
500000 1.6324e+06 1.4038e+06 1.7999e+06
1000000 6.0041e+06 3.8693e+06 7.3009e+06
2000000 1.4649e+07 1.3831e+07 1.5892e+07
4000000 3.8524e+07 3.2244e+07 4.1451e+07


4 60.411 58.056 62.4
8 68.939 66.32 72.637
16 89.094 86.411 92.003
32 128.91 127.02 134.01
64 214.26 210.19 220.37
125 355.42 343.09 486.59
250 594.71 551.92 614.34
500 1100.9 1013.7 1527.3
1000 2048.3 1998 2151.3
2000 3966.6 3818.1 4133.6
4000 7646.4 7403.5 7854
8000 14990 14707 15474
16000 30476 28554 31046
32000 60819 58300 84262
64000 1.1573e+05 1.0872e+05 1.339e+05
125000 2.3523e+05 2.1924e+05 2.8062e+05
250000 4.7621e+05 4.5248e+05 5.6301e+05
500000 1.0014e+06 9.5785e+05 1.0497e+06
1000000 2.1006e+06 1.9968e+06 2.2646e+06
2000000 4.2997e+06 4.1638e+06 4.5892e+06
4000000 9.2698e+06 8.4994e+06 1.0132e+07


4 23.362 22.604 34.466
8 28.442 27.74 29.918
16 39.158 38.111 40.005
32 62.063 60.607 63.484
64 165.36 160.08 169.17
125 488.18 470.77 507.39
250 1478.5 1434.3 1517.6
500 4815.8 4633.3 5436.5
1000 17098 16790 17576
2000 62815 61632 67137
4000 2.3109e+05 2.2567e+05 2.4844e+05
8000 9.0764e+05 8.7225e+05 9.3936e+05
16000 3.7024e+06 3.5169e+06 3.7704e+06
32000 1.4669e+07 1.3799e+07 1.6249e+07
64000 5.6175e+07 5.2915e+07 6.1144e+07


4 57.012 54.734 59.426
8 63.151 61.647 66.381
16 82.17 80.181 83.353
32 121.98 118.13 126.09
64 217.63 209.87 222.85
125 435.26 410.22 458.27
250 844.46 824.05 871.62
500 1727.4 1645.6 1808.6
1000 3514.6 3413.3 3710.5
2000 6981 6870.2 7170.8
4000 13804 13200 14239
8000 27601 26590 28562
16000 55125 53624 58641
32000 1.1186e+05 1.0881e+05 1.37e+05
64000 2.1039e+05 2.0073e+05 2.174e+05
125000 4.3267e+05 4.2002e+05 4.5151e+05
250000 8.9024e+05 8.4963e+05 9.1085e+05
500000 1.855e+06 1.7182e+06 1.9848e+06
1000000 3.7071e+06 3.5113e+06 4.1885e+06
2000000 7.6138e+06 7.2711e+06 8.2508e+06
4000000 1.6985e+07 1.6212e+07 1.8151e+07


4 73.5 69.463 108.19
8 81.281 76.915 87.807
16 102.34 100.33 105.34
32 152.46 149.16 155.31
64 288.93 282.26 296.92
125 714.04 693.77 745.1
250 3766.8 3668.5 3987.9
500 11612 11446 13653
1000 28275 27875 28851
2000 66339 65127 69732
4000 1.4802e+05 1.4416e+05 1.542e+05
8000 3.3708e+05 3.2166e+05 3.5156e+05
16000 7.6035e+05 7.012e+05 7.8703e+05
32000 1.6557e+06 1.5835e+06 1.7184e+06
64000 3.6866e+06 3.378e+06 3.7768e+06
125000 7.8937e+06 7.4751e+06 8.1002e+06
250000 1.6985e+07 1.598e+07 1.7632e+07
500000 3.6974e+07 3.4845e+07 3.8898e+07
1000000 7.9574e+07 7.6565e+07 8.6502e+07


4 180.54 172.49 194.16
8 210.27 202.77 217.18
16 267.95 256.11 277.81
32 399.15 389.85 406.29
64 594.48 578.86 614.4
125 938.55 897.52 950.95
250 1653.2 1613.8 1728.4
500 3252 3151 3377.5
1000 7090.2 7039.2 7264.2
2000 14438 14131 14886
4000 28454 27987 29832
8000 58900 56309 60150
16000 1.1992e+05 1.1471e+05 1.2382e+05
32000 2.4543e+05 2.3461e+05 2.8153e+05
64000 5.1179e+05 4.6178e+05 5.5719e+05
125000 1.0801e+06 9.9637e+05 1.18e+06
250000 2.2659e+06 2.0188e+06 2.4733e+06
500000 5.0423e+06 4.5889e+06 5.34e+06
1000000 1.1578e+07 1.0521e+07 1.2558e+07
2000000 2.4578e+07 2.2131e+07 2.6139e+07
4000000 5.1814e+07 4.9172e+07 5.4703e+07


4 11.172 10.525 13.91
8 14.5 13.402 15.891
16 27.73 27.007 31.335
32 95.98 93.369 101.77
64 203.9 198.21 210.79
125 368.36 346.06 381.19
250 613.66 584.48 641.27
500 1155.6 1066.6 1403.3
1000 2127.5 2060 2194.6
2000 4185.6 4104.9 4464.1
4000 8335 7971.8 8840.8
8000 17834 17220 19514
16000 34006 32188 35262
32000 66936 62346 72331
64000 1.2864e+05 1.2367e+05 1.4338e+05
125000 2.5597e+05 2.4551e+05 3.0905e+05
250000 5.3227e+05 5.1246e+05 6.1958e+05
500000 1.0964e+06 1.0709e+06 1.2159e+06
1000000 2.3539e+06 2.1248e+06 3.111e+06
2000000 4.8657e+06 4.4253e+06 5.0596e+06
4000000 1.0159e+07 9.4176e+06 1.2144e+07


4 110.38 106.7 176.7
8 179.37 174.59 189.67
16 373.22 362.09 380.82
32 768.11 750.87 781.65
64 1515.4 1473.6 1544.1
125 2847.1 2713.3 3152
250 10432 10110 10850
500 17236 16698 18017
1000 38146 36459 39295
2000 64685 63179 66672
4000 1.1932e+05 1.1292e+05 1.2189e+05
8000 2.3253e+05 2.1704e+05 2.4864e+05
16000 4.7891e+05 4.4424e+05 5.0131e+05
32000 1.0084e+06 8.732e+05 1.076e+06
64000 2.0092e+06 1.7439e+06 2.1839e+06
125000 3.7607e+06 3.631e+06 4.1257e+06
250000 1.098e+07 8.2275e+06 1.5409e+07
500000 3.0217e+07 2.0589e+07 3.5692e+07


4 61.85 58.714 74.435
8 88.44 84.332 98.381
16 146.19 140.34 152.73
32 252.22 247.1 259.53
64 463.29 453.2 471.46
125 845.56 804.8 904.72
250 1676.4 1623.7 1728.8
500 3429.3 3322.8 3488.3
1000 6513.2 6302.6 6772.4
2000 10727 10503 11447
4000 21028 20718 22406
8000 45102 43400 46189
16000 91735 88963 95827
32000 1.8998e+05 1.7754e+05 2.0348e+05
64000 4.0624e+05 3.8979e+05 4.5843e+05
125000 8.2201e+05 7.6933e+05 9.291e+05
250000 1.9511e+06 1.7148e+06 2.0941e+06
500000 4.9812e+06 4.4847e+06 5.6902e+06
1000000 1.6249e+07 1.2658e+07 2.2764e+07
2000000 4.1239e+07 3.4276e+07 5.8681e+07


4 23.362 22.604 34.466
8 28.442 27.74 29.918
16 39.158 38.111 40.005
32 62.063 60.607 63.484
64 143.69 139.61 145.06
125 262.7 254.75 382.05
250 486.9 469.3 539.42
500 950.48 901.66 1046.8
1000 1826.8 1731.3 1920.4
2000 3580.4 3456.2 3794.4
4000 7144.4 7115.5 7451
8000 14990 14707 15474
16000 30476 28554 31046
32000 60819 58300 84262
64000 1.1573e+05 1.0872e+05 1.339e+05
125000 2.3523e+05 2.1924e+05 2.8062e+05
250000 4.7621e+05 4.5248e+05 5.6301e+05
500000 1.0014e+06 9.5785e+05 1.0497e+06
1000000 2.1006e+06 1.9968e+06 2.2646e+06
2000000 4.2997e+06 4.1638e+06 4.5892e+06
4000000 9.2698e+06 8.4994e+06 1.0132e+07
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
