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
set label "crossings is fastest or tied from about 2,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042spiral\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(185.3) to screen x(193.0), y(185.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(185.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(159.5) to screen x(193.0), y(159.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(159.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(133.7) to screen x(193.0), y(133.7) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(133.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(107.9) to screen x(193.0), y(107.9) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(107.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(185.3) to screen x(324.0), y(185.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(159.5) to screen x(324.0), y(159.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(133.7) to screen x(324.0), y(133.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(107.9) to screen x(324.0), y(107.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(185.3) to screen x(455.0), y(185.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(159.5) to screen x(455.0), y(159.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(133.7) to screen x(455.0), y(133.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(107.9) to screen x(455.0), y(107.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(185.3) to screen x(586.0), y(185.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(159.5) to screen x(586.0), y(159.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(133.7) to screen x(586.0), y(133.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(107.9) to screen x(586.0), y(107.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(333.8) to screen x(193.0), y(333.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(333.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(308.0) to screen x(193.0), y(308.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(308.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(282.2) to screen x(193.0), y(282.2) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(282.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(256.4) to screen x(193.0), y(256.4) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(256.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(333.8) to screen x(324.0), y(333.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(308.0) to screen x(324.0), y(308.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(282.2) to screen x(324.0), y(282.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(256.4) to screen x(324.0), y(256.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(333.8) to screen x(455.0), y(333.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(308.0) to screen x(455.0), y(308.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(282.2) to screen x(455.0), y(282.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(256.4) to screen x(455.0), y(256.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(333.8) to screen x(586.0), y(333.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(308.0) to screen x(586.0), y(308.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(282.2) to screen x(586.0), y(282.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(256.4) to screen x(586.0), y(256.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(482.3) to screen x(193.0), y(482.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(482.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(456.5) to screen x(193.0), y(456.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(456.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(430.7) to screen x(193.0), y(430.7) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(430.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(404.9) to screen x(193.0), y(404.9) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(404.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(482.3) to screen x(324.0), y(482.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(456.5) to screen x(324.0), y(456.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(430.7) to screen x(324.0), y(430.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(404.9) to screen x(324.0), y(404.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(482.3) to screen x(455.0), y(482.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(456.5) to screen x(455.0), y(456.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(430.7) to screen x(455.0), y(430.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(404.9) to screen x(455.0), y(404.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(482.3) to screen x(586.0), y(482.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(456.5) to screen x(586.0), y(456.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(430.7) to screen x(586.0), y(430.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(404.9) to screen x(586.0), y(404.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(630.8) to screen x(193.0), y(630.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(630.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(605.0) to screen x(193.0), y(605.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(605.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(579.2) to screen x(193.0), y(579.2) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(579.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(553.4) to screen x(193.0), y(553.4) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(553.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [6.437108190e+00:1.492191551e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 54.8 ns at 4 steps; 80.7 ns at 8 steps; 143 ns at 16 steps; 380 ns at 32 steps; 1.25 µs at 64 steps; 5.16 µs at 125 steps; 20.2 µs at 250 steps; 81.2 µs at 500 steps; 327 µs at 1,000 steps; 968 µs at 2,000 steps; 3.35 ms at 4,000 steps; 14.2 ms at 8,000 steps; 48.7 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 49.5 ns at 4 steps; 70.8 ns at 8 steps; 172 ns at 16 steps; 311 ns at 32 steps; 649 ns at 64 steps; 1.49 µs at 125 steps; 4.26 µs at 250 steps; 15.2 µs at 500 steps; 55.9 µs at 1,000 steps; 204 µs at 2,000 steps; 762 µs at 4,000 steps; 2.96 ms at 8,000 steps; 11.6 ms at 16,000 steps; 47.1 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 97.4 ns at 4 steps; 122 ns at 8 steps; 189 ns at 16 steps; 352 ns at 32 steps; 622 ns at 64 steps; 1.10 µs at 125 steps; 2.22 µs at 250 steps; 4.74 µs at 500 steps; 10.4 µs at 1,000 steps; 22.9 µs at 2,000 steps; 49.0 µs at 4,000 steps; 101 µs at 8,000 steps; 198 µs at 16,000 steps; 465 µs at 32,000 steps; 877 µs at 64,000 steps; 1.73 ms at 125,000 steps; 3.65 ms at 250,000 steps; 8.59 ms at 500,000 steps; 29.0 ms at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 62.8 ns at 4 steps; 72.2 ns at 8 steps; 84.7 ns at 16 steps; 112 ns at 32 steps; 140 ns at 64 steps; 210 ns at 125 steps; 357 ns at 250 steps; 616 ns at 500 steps; 1.23 µs at 1,000 steps; 2.40 µs at 2,000 steps; 3.86 µs at 4,000 steps; 7.09 µs at 8,000 steps; 13.9 µs at 16,000 steps; 31.9 µs at 32,000 steps; 66.5 µs at 64,000 steps; 115 µs at 125,000 steps; 257 µs at 250,000 steps; 492 µs at 500,000 steps; 962 µs at 1,000,000 steps; 1.98 ms at 2,000,000 steps; 6.35 ms at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 66.5 ns at 4 steps; 72.1 ns at 8 steps; 94.9 ns at 16 steps; 136 ns at 32 steps; 185 ns at 64 steps; 284 ns at 125 steps; 456 ns at 250 steps; 791 ns at 500 steps; 1.45 µs at 1,000 steps; 2.84 µs at 2,000 steps; 5.92 µs at 4,000 steps; 13.0 µs at 8,000 steps; 27.9 µs at 16,000 steps; 66.8 µs at 32,000 steps; 162 µs at 64,000 steps; 352 µs at 125,000 steps; 664 µs at 250,000 steps; 1.45 ms at 500,000 steps; 3.92 ms at 1,000,000 steps; 13.5 ms at 2,000,000 steps; 40.2 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 113 ns at 4 steps; 133 ns at 8 steps; 178 ns at 16 steps; 235 ns at 32 steps; 284 ns at 64 steps; 394 ns at 125 steps; 620 ns at 250 steps; 1.22 µs at 500 steps; 2.13 µs at 1,000 steps; 4.02 µs at 2,000 steps; 7.76 µs at 4,000 steps; 15.2 µs at 8,000 steps; 30.5 µs at 16,000 steps; 63.4 µs at 32,000 steps; 125 µs at 64,000 steps; 245 µs at 125,000 steps; 501 µs at 250,000 steps; 1.02 ms at 500,000 steps; 2.13 ms at 1,000,000 steps; 4.34 ms at 2,000,000 steps; 9.36 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 48.4 ns at 4 steps; 62.4 ns at 8 steps; 84.5 ns at 16 steps; 150 ns at 32 steps; 215 ns at 64 steps; 396 ns at 125 steps; 652 ns at 250 steps; 1.31 µs at 500 steps; 2.43 µs at 1,000 steps; 4.51 µs at 2,000 steps; 8.62 µs at 4,000 steps; 16.5 µs at 8,000 steps; 32.2 µs at 16,000 steps; 64.4 µs at 32,000 steps; 133 µs at 64,000 steps; 243 µs at 125,000 steps; 498 µs at 250,000 steps; 959 µs at 500,000 steps; 1.92 ms at 1,000,000 steps; 3.84 ms at 2,000,000 steps; 7.64 ms at 4,000,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 96.7 ns at 4 steps; 136 ns at 8 steps; 160 ns at 16 steps; 242 ns at 32 steps; 344 ns at 64 steps; 618 ns at 125 steps; 1.02 µs at 250 steps; 1.81 µs at 500 steps; 3.46 µs at 1,000 steps; 6.54 µs at 2,000 steps; 12.4 µs at 4,000 steps; 23.7 µs at 8,000 steps; 45.7 µs at 16,000 steps; 92.3 µs at 32,000 steps; 186 µs at 64,000 steps; 349 µs at 125,000 steps; 705 µs at 250,000 steps; 1.38 ms at 500,000 steps; 2.74 ms at 1,000,000 steps; 5.55 ms at 2,000,000 steps; 11.0 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 131 ns at 4 steps; 166 ns at 8 steps; 212 ns at 16 steps; 318 ns at 32 steps; 446 ns at 64 steps; 741 ns at 125 steps; 1.21 µs at 250 steps; 2.07 µs at 500 steps; 5.12 µs at 1,000 steps; 8.32 µs at 2,000 steps; 12.1 µs at 4,000 steps; 19.3 µs at 8,000 steps; 29.2 µs at 16,000 steps; 47.6 µs at 32,000 steps; 71.7 µs at 64,000 steps; 107 µs at 125,000 steps; 158 µs at 250,000 steps; 241 µs at 500,000 steps; 359 µs at 1,000,000 steps; 550 µs at 2,000,000 steps; 801 µs at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 256 ns at 4 steps; 306 ns at 8 steps; 360 ns at 16 steps; 450 ns at 32 steps; 554 ns at 64 steps; 647 ns at 125 steps; 858 ns at 250 steps; 1.12 µs at 500 steps; 1.51 µs at 1,000 steps; 2.14 µs at 2,000 steps; 2.93 µs at 4,000 steps; 4.28 µs at 8,000 steps; 5.89 µs at 16,000 steps; 8.57 µs at 32,000 steps; 11.3 µs at 64,000 steps; 16.0 µs at 125,000 steps; 30.0 µs at 250,000 steps; 44.6 µs at 500,000 steps; 53.8 µs at 1,000,000 steps; 73.6 µs at 2,000,000 steps; 100 µs at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 18.2 ns at 4 steps; 85.8 ns at 8 steps; 104 ns at 16 steps; 133 ns at 32 steps; 166 ns at 64 steps; 238 ns at 125 steps; 382 ns at 250 steps; 638 ns at 500 steps; 1.22 µs at 1,000 steps; 2.17 µs at 2,000 steps; 6.02 µs at 4,000 steps; 7.06 µs at 8,000 steps; 9.94 µs at 16,000 steps; 14.2 µs at 32,000 steps; 20.0 µs at 64,000 steps; 33.4 µs at 125,000 steps; 42.6 µs at 250,000 steps; 57.4 µs at 500,000 steps; 77.7 µs at 1,000,000 steps; 109 µs at 2,000,000 steps; 157 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 207 ns at 4 steps; 279 ns at 8 steps; 540 ns at 16 steps; 1.02 µs at 32 steps; 1.82 µs at 64 steps; 3.77 µs at 125 steps; 15.3 µs at 250 steps; 23.0 µs at 500 steps; 45.5 µs at 1,000 steps; 87.8 µs at 2,000 steps; 159 µs at 4,000 steps; 304 µs at 8,000 steps; 703 µs at 16,000 steps; 1.46 ms at 32,000 steps; 2.87 ms at 64,000 steps; 6.15 ms at 125,000 steps; 13.4 ms at 250,000 steps; 28.9 ms at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 96.7 ns at 4 steps; 144 ns at 8 steps; 223 ns at 16 steps; 357 ns at 32 steps; 624 ns at 64 steps; 1.06 µs at 125 steps; 1.99 µs at 250 steps; 3.87 µs at 500 steps; 7.01 µs at 1,000 steps; 10.7 µs at 2,000 steps; 21.8 µs at 4,000 steps; 44.5 µs at 8,000 steps; 92.2 µs at 16,000 steps; 198 µs at 32,000 steps; 462 µs at 64,000 steps; 1.05 ms at 125,000 steps; 2.40 ms at 250,000 steps; 6.85 ms at 500,000 steps; 19.0 ms at 1,000,000 steps; 52.7 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 54.815 48.02 57.91
8 80.681 67.476 94.076
16 143.24 135.01 169.65
32 379.84 376.84 453.63
64 1247 1187.1 1497.8
125 5160.8 4488 8059.7
250 20170 18196 24733
500 81164 66712 98392
1000 3.2669e+05 2.4101e+05 3.7812e+05
2000 9.6832e+05 8.8826e+05 1.2388e+06
4000 3.3476e+06 3.2583e+06 3.5074e+06
8000 1.4208e+07 1.2772e+07 1.6361e+07
16000 4.8715e+07 4.6531e+07 5.1851e+07


4 49.537 44.901 55.269
8 70.776 62.619 85.918
16 171.65 150.86 191.53
32 311.33 284.51 582.16
64 649.17 620.33 716.56
125 1494.3 1455.7 2644.2
250 4264.1 4174.5 4599
500 15163 15031 15476
1000 55852 55721 58807
2000 2.0414e+05 2.0205e+05 2.1213e+05
4000 7.6166e+05 7.5789e+05 7.9465e+05
8000 2.9564e+06 2.9425e+06 2.9972e+06
16000 1.1579e+07 1.1523e+07 1.2317e+07
32000 4.7106e+07 4.6134e+07 4.9187e+07


4 97.384 90.443 100.86
8 122.09 114.25 145.73
16 189.44 179.88 217.33
32 352.17 321.18 512.85
64 621.81 576.59 719.55
125 1104 1048.8 1967.1
250 2224.2 2196.5 2540.4
500 4739.6 4653.7 5059.5
1000 10363 10100 10876
2000 22946 22492 25022
4000 48997 47534 56235
8000 1.0056e+05 94662 1.3164e+05
16000 1.9846e+05 1.9439e+05 2.2545e+05
32000 4.6488e+05 4.2237e+05 7.106e+05
64000 8.7704e+05 8.3502e+05 9.1046e+05
125000 1.7318e+06 1.6535e+06 1.8542e+06
250000 3.6547e+06 3.4696e+06 3.8887e+06
500000 8.5915e+06 7.8477e+06 1.1311e+07
1000000 2.8981e+07 2.5895e+07 3.5226e+07


4 62.845 57.665 68.338
8 72.239 61.183 77.024
16 84.708 71.415 90.534
32 112.07 96.786 117.08
64 139.76 130.4 152.05
125 209.89 197.48 327.96
250 356.5 319.66 516.08
500 615.66 559.81 695.38
1000 1233.8 1109.3 1372.6
2000 2403.7 2092.6 2542.2
4000 3859.1 3828.6 4435.9
8000 7095 7060.3 7607.7
16000 13897 13224 20168
32000 31920 25318 41528
64000 66465 56396 80080
125000 1.1482e+05 1.0368e+05 1.6062e+05
250000 2.5721e+05 2.0621e+05 3.336e+05
500000 4.9235e+05 4.2492e+05 6.1921e+05
1000000 9.6199e+05 8.8368e+05 1.1788e+06
2000000 1.9827e+06 1.9093e+06 3.1566e+06
4000000 6.3548e+06 5.3273e+06 1.0216e+07


4 66.469 60.002 72.644
8 72.148 62.802 82.35
16 94.877 85.558 134.12
32 135.68 113.08 174.18
64 184.99 170.92 204.22
125 283.58 260.02 423.38
250 455.54 442.88 579.38
500 791.48 789.31 899.53
1000 1451.8 1445.8 1582
2000 2842 2810.3 3154.8
4000 5917.4 5868.8 6344.5
8000 12999 12784 13881
16000 27868 27371 31048
32000 66770 64180 96120
64000 1.6234e+05 1.5882e+05 1.7987e+05
125000 3.5182e+05 3.4232e+05 3.6871e+05
250000 6.6389e+05 6.4877e+05 7.1949e+05
500000 1.4489e+06 1.4096e+06 1.4637e+06
1000000 3.9162e+06 3.4903e+06 4.5264e+06
2000000 1.3508e+07 1.1289e+07 1.5785e+07
4000000 4.0184e+07 3.2772e+07 5.1273e+07


4 113.26 106.91 143.53
8 132.69 120.93 160.3
16 178.09 167.1 212.84
32 234.92 227.06 350.96
64 284.43 270.03 303.77
125 393.75 381.19 627.03
250 619.52 615.38 645.11
500 1218.2 1210.4 1234.2
1000 2125.3 2117.1 2231.7
2000 4023.2 4005 4162.8
4000 7760.8 7719.5 7859.5
8000 15241 15148 16000
16000 30492 29215 31910
32000 63429 61883 94978
64000 1.2536e+05 1.2275e+05 1.3038e+05
125000 2.4462e+05 2.4055e+05 2.5625e+05
250000 5.0136e+05 4.8483e+05 5.2863e+05
500000 1.0219e+06 1.0147e+06 1.0341e+06
1000000 2.1339e+06 2.0808e+06 2.3717e+06
2000000 4.3364e+06 4.1886e+06 5.184e+06
4000000 9.3625e+06 8.9943e+06 9.6907e+06


4 48.394 44.718 56.791
8 62.407 56.101 70.828
16 84.463 76.637 99.789
32 149.76 127.44 186.13
64 215.18 193.16 256.52
125 395.63 354.34 678.38
250 651.55 623.66 752.34
500 1310.9 1249.8 1433.6
1000 2434.2 2390.7 2810.2
2000 4506 4497.1 4606.1
4000 8618.5 8598.5 9139.8
8000 16516 16496 17949
16000 32185 32112 40516
32000 64436 62868 1.0397e+05
64000 1.333e+05 1.2697e+05 1.7911e+05
125000 2.4338e+05 2.4235e+05 2.8129e+05
250000 4.9785e+05 4.8095e+05 5.1563e+05
500000 9.5851e+05 9.474e+05 1.0345e+06
1000000 1.918e+06 1.8917e+06 3.4599e+06
2000000 3.8354e+06 3.8003e+06 3.9462e+06
4000000 7.6375e+06 7.5841e+06 7.9665e+06


4 96.704 88.701 159.66
8 136.03 133.49 161.06
16 160.17 158.31 176.84
32 242.36 240.39 263.51
64 343.85 342.4 364.04
125 617.92 616.08 990.45
250 1022.9 1018.2 1111.2
500 1813.9 1803.7 1838.8
1000 3462.4 3454.6 3575.4
2000 6537.2 6526 6691.4
4000 12370 12343 12426
8000 23712 23690 25483
16000 45695 45636 46708
32000 92324 90210 1.0013e+05
64000 1.8555e+05 1.8116e+05 2.0302e+05
125000 3.4897e+05 3.4708e+05 3.545e+05
250000 7.0465e+05 6.8566e+05 7.3999e+05
500000 1.3811e+06 1.3742e+06 1.3977e+06
1000000 2.7364e+06 2.7265e+06 2.9662e+06
2000000 5.5521e+06 5.4589e+06 1.015e+07
4000000 1.1008e+07 1.0927e+07 1.9722e+07


4 130.67 124.59 137.26
8 166.08 164.8 179.11
16 212.37 210.55 223.87
32 317.55 315.16 331.29
64 445.82 443.91 634.43
125 741.19 735.21 1191
250 1207.9 1201 1300.6
500 2069.4 2057 2110.6
1000 5118.7 5085.1 5256.8
2000 8323.7 8251.6 8574.9
4000 12119 12032 12461
8000 19299 19096 20784
16000 29245 28335 30962
32000 47634 45362 51997
64000 71674 70081 79801
125000 1.0675e+05 1.038e+05 1.164e+05
250000 1.5788e+05 1.544e+05 1.6885e+05
500000 2.4096e+05 2.3353e+05 2.6384e+05
1000000 3.592e+05 3.4517e+05 3.8694e+05
2000000 5.503e+05 5.304e+05 5.7426e+05
4000000 8.0091e+05 7.8204e+05 8.4627e+05


4 255.84 244.71 279.82
8 306.2 298.12 310.16
16 360.39 342.23 372.29
32 450.48 435.74 618.54
64 554.4 532.84 567.91
125 647.31 623.2 668.45
250 857.55 812.77 929.41
500 1117.1 1088.6 1143.7
1000 1514.8 1489.6 1560.5
2000 2144.5 2131 2355.8
4000 2928.8 2904.9 3038.3
8000 4278.5 4197.9 4518.4
16000 5889 5833 6261.8
32000 8572.7 8178.7 13048
64000 11262 11127 12162
125000 16016 15757 16431
250000 30011 28344 32771
500000 44584 43772 47239
1000000 53752 52758 60103
2000000 73618 72405 1.035e+05
4000000 1.001e+05 98324 1.406e+05


4 18.236 17.2 20.381
8 85.763 83.753 102.54
16 103.73 97.344 110.7
32 133.14 125.2 142.27
64 165.73 161.7 204.14
125 237.79 232.62 414.45
250 381.75 360.05 414.53
500 637.6 611.44 680.27
1000 1216.5 1158.2 1435.4
2000 2171 2157.8 2671.5
4000 6017.5 5981.2 6084
8000 7055.2 6993 7707.7
16000 9938.4 9866.6 10058
32000 14184 13849 14521
64000 20028 19051 21180
125000 33362 31659 35096
250000 42585 39895 44284
500000 57423 56706 60313
1000000 77696 76894 84077
2000000 1.0925e+05 1.0749e+05 1.1079e+05
4000000 1.5663e+05 1.4891e+05 2.313e+05


4 207.23 179.85 270.39
8 278.89 265.96 332.43
16 540.29 501.28 655.91
32 1020.7 887.65 1160.4
64 1819.2 1717.9 1977
125 3774 3237.6 6121.7
250 15338 14850 20730
500 23011 22658 25828
1000 45512 44348 47593
2000 87847 86337 91071
4000 1.5889e+05 1.5644e+05 1.6664e+05
8000 3.0366e+05 2.9347e+05 3.3319e+05
16000 7.0333e+05 6.9122e+05 7.325e+05
32000 1.4616e+06 1.4235e+06 1.5367e+06
64000 2.8673e+06 2.7619e+06 3.061e+06
125000 6.1549e+06 5.7742e+06 7.8789e+06
250000 1.3435e+07 1.161e+07 1.9457e+07
500000 2.8862e+07 2.4938e+07 3.2118e+07


4 96.66 96.48 111.22
8 144.29 144.26 144.72
16 222.66 222.28 234.89
32 357.29 356.4 396.89
64 624.13 623.32 633.82
125 1055.8 1054.6 1064.9
250 1994.6 1986.2 2037.5
500 3871.8 3862.9 3951.2
1000 7007.5 6918.6 7184.1
2000 10738 10629 11012
4000 21810 21563 22400
8000 44516 44218 45156
16000 92188 91402 99346
32000 1.983e+05 1.9502e+05 2.0331e+05
64000 4.6236e+05 4.4023e+05 4.9171e+05
125000 1.0526e+06 1.0305e+06 1.1423e+06
250000 2.3962e+06 2.3346e+06 2.5623e+06
500000 6.8463e+06 5.9358e+06 9.5424e+06
1000000 1.8958e+07 1.6425e+07 2.2674e+07
2000000 5.2672e+07 4.4183e+07 6.483e+07


4 48.394 44.718 56.791
8 62.407 56.101 70.828
16 84.708 71.415 90.534
32 112.07 96.786 117.08
64 139.76 130.4 152.05
125 209.89 197.48 327.96
250 356.5 319.66 516.08
500 615.66 559.81 695.38
1000 1233.8 1109.3 1372.6
2000 2144.5 2131 2355.8
4000 2928.8 2904.9 3038.3
8000 4278.5 4197.9 4518.4
16000 5889 5833 6261.8
32000 8572.7 8178.7 13048
64000 11262 11127 12162
125000 16016 15757 16431
250000 30011 28344 32771
500000 44584 43772 47239
1000000 53752 52758 60103
2000000 73618 72405 1.035e+05
4000000 1.001e+05 98324 1.406e+05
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
