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
set label "tiles is fastest from about 3,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042stairs\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(183.7) to screen x(193.0), y(183.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(183.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(158.8) to screen x(193.0), y(158.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(158.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(133.8) to screen x(193.0), y(133.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(133.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(108.8) to screen x(193.0), y(108.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(108.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(183.7) to screen x(324.0), y(183.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(158.8) to screen x(324.0), y(158.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(133.8) to screen x(324.0), y(133.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(108.8) to screen x(324.0), y(108.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(183.7) to screen x(455.0), y(183.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(158.8) to screen x(455.0), y(158.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(133.8) to screen x(455.0), y(133.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(108.8) to screen x(455.0), y(108.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(183.7) to screen x(586.0), y(183.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(158.8) to screen x(586.0), y(158.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(133.8) to screen x(586.0), y(133.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(108.8) to screen x(586.0), y(108.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(332.2) to screen x(193.0), y(332.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(332.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(307.3) to screen x(193.0), y(307.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(307.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(282.3) to screen x(193.0), y(282.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(282.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(257.3) to screen x(193.0), y(257.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(257.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(332.2) to screen x(324.0), y(332.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(307.3) to screen x(324.0), y(307.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(282.3) to screen x(324.0), y(282.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(257.3) to screen x(324.0), y(257.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(332.2) to screen x(455.0), y(332.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(307.3) to screen x(455.0), y(307.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(282.3) to screen x(455.0), y(282.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(257.3) to screen x(455.0), y(257.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(332.2) to screen x(586.0), y(332.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(307.3) to screen x(586.0), y(307.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(282.3) to screen x(586.0), y(282.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(257.3) to screen x(586.0), y(257.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(480.7) to screen x(193.0), y(480.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(480.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(455.8) to screen x(193.0), y(455.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(455.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(430.8) to screen x(193.0), y(430.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(430.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(405.8) to screen x(193.0), y(405.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(405.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(480.7) to screen x(324.0), y(480.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(455.8) to screen x(324.0), y(455.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(430.8) to screen x(324.0), y(430.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(405.8) to screen x(324.0), y(405.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(480.7) to screen x(455.0), y(480.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(455.8) to screen x(455.0), y(455.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(430.8) to screen x(455.0), y(430.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(405.8) to screen x(455.0), y(405.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(480.7) to screen x(586.0), y(480.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(455.8) to screen x(586.0), y(455.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(430.8) to screen x(586.0), y(430.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(405.8) to screen x(586.0), y(405.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(629.2) to screen x(193.0), y(629.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(629.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(604.3) to screen x(193.0), y(604.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(604.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(579.3) to screen x(193.0), y(579.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(579.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(554.3) to screen x(193.0), y(554.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(554.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [4.758866113e+00:1.940532569e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 48.7 ns at 4 steps; 78.4 ns at 8 steps; 179 ns at 16 steps; 455 ns at 32 steps; 1.56 µs at 64 steps; 4.33 µs at 125 steps; 15.1 µs at 250 steps; 50.7 µs at 500 steps; 206 µs at 1,000 steps; 693 µs at 2,000 steps; 2.67 ms at 4,000 steps; 10.8 ms at 8,000 steps; 43.2 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 44.1 ns at 4 steps; 67.6 ns at 8 steps; 146 ns at 16 steps; 296 ns at 32 steps; 618 ns at 64 steps; 1.49 µs at 125 steps; 4.25 µs at 250 steps; 15.2 µs at 500 steps; 56.6 µs at 1,000 steps; 204 µs at 2,000 steps; 766 µs at 4,000 steps; 2.95 ms at 8,000 steps; 11.5 ms at 16,000 steps; 46.1 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 81.6 ns at 4 steps; 113 ns at 8 steps; 190 ns at 16 steps; 378 ns at 32 steps; 712 ns at 64 steps; 1.26 µs at 125 steps; 2.60 µs at 250 steps; 5.49 µs at 500 steps; 11.3 µs at 1,000 steps; 24.2 µs at 2,000 steps; 53.5 µs at 4,000 steps; 116 µs at 8,000 steps; 224 µs at 16,000 steps; 523 µs at 32,000 steps; 847 µs at 64,000 steps; 1.65 ms at 125,000 steps; 3.43 ms at 250,000 steps; 7.63 ms at 500,000 steps; 26.3 ms at 1,000,000 steps; 61.9 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 50.3 ns at 4 steps; 60.2 ns at 8 steps; 90.3 ns at 16 steps; 148 ns at 32 steps; 278 ns at 64 steps; 535 ns at 125 steps; 1.36 µs at 250 steps; 4.02 µs at 500 steps; 22.9 µs at 1,000 steps; 104 µs at 2,000 steps; 368 µs at 4,000 steps; 7.00 ms at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 62.6 ns at 4 steps; 76.2 ns at 8 steps; 93.6 ns at 16 steps; 120 ns at 32 steps; 186 ns at 64 steps; 354 ns at 125 steps; 668 ns at 250 steps; 1.28 µs at 500 steps; 2.36 µs at 1,000 steps; 4.89 µs at 2,000 steps; 10.3 µs at 4,000 steps; 21.2 µs at 8,000 steps; 45.4 µs at 16,000 steps; 109 µs at 32,000 steps; 246 µs at 64,000 steps; 506 µs at 125,000 steps; 1.04 ms at 250,000 steps; 2.22 ms at 500,000 steps; 5.23 ms at 1,000,000 steps; 18.6 ms at 2,000,000 steps; 55.8 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 86.0 ns at 4 steps; 90.1 ns at 8 steps; 111 ns at 16 steps; 146 ns at 32 steps; 212 ns at 64 steps; 345 ns at 125 steps; 623 ns at 250 steps; 1.20 µs at 500 steps; 2.31 µs at 1,000 steps; 4.48 µs at 2,000 steps; 8.95 µs at 4,000 steps; 17.8 µs at 8,000 steps; 36.2 µs at 16,000 steps; 74.0 µs at 32,000 steps; 201 µs at 64,000 steps; 390 µs at 125,000 steps; 804 µs at 250,000 steps; 1.67 ms at 500,000 steps; 2.56 ms at 1,000,000 steps; 5.14 ms at 2,000,000 steps; 10.4 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 37.0 ns at 4 steps; 39.3 ns at 8 steps; 52.9 ns at 16 steps; 82.7 ns at 32 steps; 165 ns at 64 steps; 413 ns at 125 steps; 1.38 µs at 250 steps; 4.73 µs at 500 steps; 17.2 µs at 1,000 steps; 66.6 µs at 2,000 steps; 254 µs at 4,000 steps; 1.02 ms at 8,000 steps; 4.08 ms at 16,000 steps; 16.2 ms at 32,000 steps; 66.2 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 77.9 ns at 4 steps; 85.6 ns at 8 steps; 106 ns at 16 steps; 140 ns at 32 steps; 200 ns at 64 steps; 352 ns at 125 steps; 583 ns at 250 steps; 1.07 µs at 500 steps; 2.02 µs at 1,000 steps; 3.95 µs at 2,000 steps; 7.87 µs at 4,000 steps; 15.6 µs at 8,000 steps; 32.9 µs at 16,000 steps; 64.4 µs at 32,000 steps; 129 µs at 64,000 steps; 251 µs at 125,000 steps; 501 µs at 250,000 steps; 1.01 ms at 500,000 steps; 2.04 ms at 1,000,000 steps; 4.43 ms at 2,000,000 steps; 12.8 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 105 ns at 4 steps; 113 ns at 8 steps; 142 ns at 16 steps; 203 ns at 32 steps; 366 ns at 64 steps; 824 ns at 125 steps; 3.06 µs at 250 steps; 8.08 µs at 500 steps; 18.7 µs at 1,000 steps; 43.0 µs at 2,000 steps; 97.6 µs at 4,000 steps; 225 µs at 8,000 steps; 507 µs at 16,000 steps; 1.12 ms at 32,000 steps; 2.50 ms at 64,000 steps; 5.40 ms at 125,000 steps; 11.7 ms at 250,000 steps; 25.1 ms at 500,000 steps; 55.4 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 246 ns at 4 steps; 283 ns at 8 steps; 362 ns at 16 steps; 491 ns at 32 steps; 648 ns at 64 steps; 1.03 µs at 125 steps; 1.67 µs at 250 steps; 2.84 µs at 500 steps; 5.31 µs at 1,000 steps; 10.2 µs at 2,000 steps; 18.2 µs at 4,000 steps; 34.8 µs at 8,000 steps; 67.0 µs at 16,000 steps; 138 µs at 32,000 steps; 281 µs at 64,000 steps; 542 µs at 125,000 steps; 1.11 ms at 250,000 steps; 2.24 ms at 500,000 steps; 4.53 ms at 1,000,000 steps; 9.49 ms at 2,000,000 steps; 22.2 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 14.0 ns at 4 steps; 18.2 ns at 8 steps; 25.2 ns at 16 steps; 28.9 ns at 32 steps; 34.9 ns at 64 steps; 44.0 ns at 125 steps; 56.1 ns at 250 steps; 92.7 ns at 500 steps; 170 ns at 1,000 steps; 323 ns at 2,000 steps; 628 ns at 4,000 steps; 1.22 µs at 8,000 steps; 2.41 µs at 16,000 steps; 4.77 µs at 32,000 steps; 9.46 µs at 64,000 steps; 18.5 µs at 125,000 steps; 37.2 µs at 250,000 steps; 74.2 µs at 500,000 steps; 148 µs at 1,000,000 steps; 297 µs at 2,000,000 steps; 614 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 170 ns at 4 steps; 269 ns at 8 steps; 520 ns at 16 steps; 1.07 µs at 32 steps; 2.11 µs at 64 steps; 4.07 µs at 125 steps; 15.1 µs at 250 steps; 26.3 µs at 500 steps; 50.0 µs at 1,000 steps; 103 µs at 2,000 steps; 209 µs at 4,000 steps; 370 µs at 8,000 steps; 877 µs at 16,000 steps; 1.80 ms at 32,000 steps; 3.76 ms at 64,000 steps; 7.26 ms at 125,000 steps; 15.2 ms at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 87.4 ns at 4 steps; 127 ns at 8 steps; 205 ns at 16 steps; 332 ns at 32 steps; 600 ns at 64 steps; 1.10 µs at 125 steps; 2.13 µs at 250 steps; 4.17 µs at 500 steps; 7.64 µs at 1,000 steps; 12.3 µs at 2,000 steps; 25.1 µs at 4,000 steps; 52.6 µs at 8,000 steps; 110 µs at 16,000 steps; 236 µs at 32,000 steps; 533 µs at 64,000 steps; 1.22 ms at 125,000 steps; 2.78 ms at 250,000 steps; 7.16 ms at 500,000 steps; 21.0 ms at 1,000,000 steps; 56.1 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 48.745 46.956 57.233
8 78.391 76.257 89.924
16 179.42 176.05 189.32
32 454.89 449.84 561.57
64 1560.8 1430.3 1779.9
125 4329.9 4196.7 5702.3
250 15108 13470 20309
500 50673 46434 64671
1000 2.0621e+05 1.7079e+05 2.3224e+05
2000 6.9346e+05 6.5732e+05 9.2265e+05
4000 2.6652e+06 2.5678e+06 2.7811e+06
8000 1.0832e+07 1.0265e+07 1.1605e+07
16000 4.3234e+07 4.0287e+07 4.8066e+07


4 44.118 41.068 57.745
8 67.641 65.457 89.711
16 145.97 142.74 164.21
32 295.93 276.3 351.88
64 617.8 610.66 658.06
125 1490 1465 1539
250 4246.4 4213.6 4575.5
500 15205 15135 15328
1000 56641 56035 57865
2000 2.0449e+05 2.0411e+05 2.0789e+05
4000 7.6573e+05 7.6072e+05 7.7641e+05
8000 2.9536e+06 2.9396e+06 2.9708e+06
16000 1.1538e+07 1.1509e+07 1.2022e+07
32000 4.6132e+07 4.5517e+07 4.6962e+07


4 81.599 79.113 98.875
8 113.04 109.29 128.11
16 190.31 188.16 216.32
32 378.12 372.31 405.01
64 711.7 701.57 746.22
125 1262.8 1242 1305.6
250 2596.1 2533.8 2725.5
500 5492.2 5290.7 5619.4
1000 11343 11084 12050
2000 24180 22773 27333
4000 53452 49868 55530
8000 1.1637e+05 1.0248e+05 1.2887e+05
16000 2.2425e+05 1.9681e+05 2.5483e+05
32000 5.2325e+05 4.7111e+05 5.7209e+05
64000 8.475e+05 7.817e+05 9.3437e+05
125000 1.6504e+06 1.5543e+06 1.7861e+06
250000 3.4319e+06 3.2516e+06 3.4978e+06
500000 7.6259e+06 7.3299e+06 8.3718e+06
1000000 2.6328e+07 2.2992e+07 2.7799e+07
2000000 6.1896e+07 5.8209e+07 6.7452e+07


4 50.267 47.306 61.778
8 60.209 58.864 74.866
16 90.277 87.665 99.332
32 148.28 147.13 189.26
64 278.28 276.72 279.61
125 534.87 532.64 540.07
250 1356.2 1349.6 1586.6
500 4021.7 3981.8 4320
1000 22912 20831 25534
2000 1.0403e+05 88722 1.1343e+05
4000 3.6827e+05 3.405e+05 4.5398e+05
8000 6.9958e+06 6.8253e+06 7.4063e+06


4 62.625 57.827 71.692
8 76.25 74.101 87.933
16 93.622 89.07 105.09
32 120.47 117.63 141.33
64 186.13 182.54 217.09
125 353.83 350.27 366.55
250 667.66 660.31 683.47
500 1278.7 1271.8 1295.2
1000 2363.8 2333.1 2389.4
2000 4888 4819 4950.5
4000 10328 10259 10437
8000 21198 20809 21671
16000 45401 44699 47042
32000 1.0911e+05 1.0795e+05 1.1056e+05
64000 2.4572e+05 2.3615e+05 2.5537e+05
125000 5.0551e+05 4.8956e+05 5.3604e+05
250000 1.042e+06 1.0191e+06 1.0723e+06
500000 2.2209e+06 2.1613e+06 2.2557e+06
1000000 5.2272e+06 4.8878e+06 6.1345e+06
2000000 1.856e+07 1.5865e+07 2.409e+07
4000000 5.5776e+07 5.2755e+07 6.2967e+07


4 85.992 79.936 102.33
8 90.139 89.128 115.1
16 110.79 107.46 131.44
32 145.57 144.33 164.41
64 212.44 211.08 216.73
125 344.9 343.77 355.35
250 623.11 619.44 636.05
500 1201.8 1193.8 1209.8
1000 2307.2 2295.5 2329.4
2000 4484.8 4458.4 4543.5
4000 8948 8909.2 9002
8000 17818 17754 17868
16000 36158 36008 37380
32000 73954 73057 76624
64000 2.0127e+05 1.9788e+05 2.1901e+05
125000 3.9018e+05 3.8626e+05 4.0189e+05
250000 8.0439e+05 7.9251e+05 8.425e+05
500000 1.6663e+06 1.6428e+06 1.72e+06
1000000 2.5604e+06 2.4929e+06 2.6761e+06
2000000 5.1364e+06 5.0445e+06 5.2974e+06
4000000 1.038e+07 1.0193e+07 1.1767e+07


4 36.953 32.073 44.498
8 39.33 37.328 52.547
16 52.938 50.24 55.653
32 82.748 76.058 93.375
64 164.95 162.91 176.61
125 413.35 408.66 444.42
250 1375.6 1367.3 1409.5
500 4726.7 4697.6 4791.4
1000 17188 16965 17978
2000 66600 65681 67294
4000 2.542e+05 2.4888e+05 2.6362e+05
8000 1.0218e+06 1.0021e+06 1.0656e+06
16000 4.0754e+06 4.0278e+06 4.1325e+06
32000 1.6197e+07 1.5878e+07 1.713e+07
64000 6.6163e+07 6.5339e+07 1.0369e+08


4 77.896 76.485 92.311
8 85.648 84.549 92.254
16 105.57 104.31 114.74
32 139.73 136.9 151.44
64 199.93 198.65 203.06
125 352.11 338.84 379.3
250 583.2 578.89 598.94
500 1071.7 1068.2 1089.6
1000 2020.1 2007.5 2044.5
2000 3951.8 3929.9 3980
4000 7868.6 7832.2 7907.2
8000 15626 15559 16000
16000 32895 31840 33102
32000 64448 62975 69557
64000 1.2865e+05 1.246e+05 1.3222e+05
125000 2.5066e+05 2.481e+05 2.7598e+05
250000 5.0114e+05 4.9409e+05 5.0815e+05
500000 1.0071e+06 9.9192e+05 1.0183e+06
1000000 2.0366e+06 1.9986e+06 2.1904e+06
2000000 4.4341e+06 4.1608e+06 4.7457e+06
4000000 1.2756e+07 1.233e+07 1.3599e+07


4 105.36 100.95 122.18
8 113.14 112.19 132.94
16 142.4 140.45 147.61
32 203.09 201.75 208.06
64 366.45 364.4 370.62
125 823.96 816.3 831.02
250 3059.7 2984 3436.4
500 8075.4 8031 8135.2
1000 18694 18374 19347
2000 43034 42465 46223
4000 97608 96842 99762
8000 2.2453e+05 2.204e+05 2.2897e+05
16000 5.0652e+05 4.8309e+05 5.1529e+05
32000 1.1233e+06 1.1022e+06 1.1686e+06
64000 2.5025e+06 2.464e+06 2.6769e+06
125000 5.3956e+06 5.2563e+06 5.5528e+06
250000 1.1737e+07 1.1529e+07 1.198e+07
500000 2.5123e+07 2.4992e+07 2.6109e+07
1000000 5.5435e+07 5.4211e+07 5.9984e+07


4 246.32 234.48 260.21
8 283.17 271.98 288.25
16 362.18 357.65 377.45
32 491.12 485.15 513.43
64 647.89 634.18 665.98
125 1031.1 1010.1 1057.6
250 1671.3 1633.7 1681.9
500 2844.1 2806.2 2890.4
1000 5307.4 5231.7 5345
2000 10152 9928.8 10899
4000 18223 17275 19945
8000 34803 33513 39258
16000 66996 66395 68338
32000 1.3756e+05 1.3404e+05 1.5978e+05
64000 2.8114e+05 2.778e+05 3.1429e+05
125000 5.4188e+05 5.3606e+05 5.9069e+05
250000 1.1136e+06 1.1069e+06 1.1409e+06
500000 2.2402e+06 2.2137e+06 2.284e+06
1000000 4.5329e+06 4.4916e+06 4.6184e+06
2000000 9.485e+06 9.1169e+06 9.7621e+06
4000000 2.2211e+07 2.1403e+07 2.3678e+07


4 13.958 12.462 17.487
8 18.239 17.278 21.493
16 25.246 23.933 27.958
32 28.907 27.733 30.393
64 34.937 34.136 36.621
125 44.004 42.845 45.367
250 56.052 55.543 61.678
500 92.719 92.565 93.462
1000 169.8 169.13 170.52
2000 323.41 322.82 326.21
4000 627.93 626.85 628.63
8000 1217.2 1216.5 1218.6
16000 2409.6 2406.5 2412.6
32000 4772.2 4769.3 4774.8
64000 9462.1 9455.5 15531
125000 18469 18452 18493
250000 37250 37170 37741
500000 74214 74049 74551
1000000 1.4835e+05 1.479e+05 1.5329e+05
2000000 2.9662e+05 2.9586e+05 3.0578e+05
4000000 6.1372e+05 5.9256e+05 6.2616e+05


4 169.65 156.24 210.43
8 268.78 260.18 311.81
16 520.08 507.83 647.98
32 1074.4 1042 1223.1
64 2112 2048.6 2191.3
125 4067.3 3996.7 4556.6
250 15146 14391 15945
500 26300 25791 27370
1000 49995 49483 52201
2000 1.0251e+05 1.0083e+05 1.0955e+05
4000 2.0877e+05 2.0356e+05 2.1403e+05
8000 3.7e+05 3.6536e+05 3.938e+05
16000 8.772e+05 8.7136e+05 9.2022e+05
32000 1.8011e+06 1.7722e+06 1.8555e+06
64000 3.7637e+06 3.7352e+06 3.9051e+06
125000 7.263e+06 7.182e+06 7.6247e+06
250000 1.5206e+07 1.4465e+07 1.6275e+07


4 87.358 87.104 88.674
8 126.76 126.45 127.83
16 204.91 204.53 210.3
32 332.3 331.63 333.49
64 600.14 598.93 601.96
125 1097.2 1095 1101.4
250 2134.9 2128.7 2147.2
500 4173.1 4160.6 4208.2
1000 7644 7568.6 7763.1
2000 12279 12185 12485
4000 25081 24892 25328
8000 52551 52052 53170
16000 1.1049e+05 1.0989e+05 1.1229e+05
32000 2.3556e+05 2.3261e+05 2.4398e+05
64000 5.3273e+05 5.2167e+05 5.9344e+05
125000 1.2168e+06 1.1917e+06 1.251e+06
250000 2.7846e+06 2.7192e+06 2.964e+06
500000 7.1644e+06 6.7691e+06 8.0015e+06
1000000 2.0979e+07 1.966e+07 2.2502e+07
2000000 5.6052e+07 4.945e+07 6.9989e+07


4 36.953 32.073 44.498
8 39.33 37.328 52.547
16 52.938 50.24 55.653
32 82.748 76.058 93.375
64 164.95 162.91 176.61
125 344.9 343.77 355.35
250 583.2 578.89 598.94
500 1071.7 1068.2 1089.6
1000 2020.1 2007.5 2044.5
2000 3951.8 3929.9 3980
4000 7868.6 7832.2 7907.2
8000 15626 15559 16000
16000 32895 31840 33102
32000 64448 62975 69557
64000 1.2865e+05 1.246e+05 1.3222e+05
125000 2.5066e+05 2.481e+05 2.7598e+05
250000 5.0114e+05 4.9409e+05 5.0815e+05
500000 1.0071e+06 9.9192e+05 1.0183e+06
1000000 2.0366e+06 1.9986e+06 2.1904e+06
2000000 4.4341e+06 4.1608e+06 4.7457e+06
4000000 1.038e+07 1.0193e+07 1.1767e+07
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
