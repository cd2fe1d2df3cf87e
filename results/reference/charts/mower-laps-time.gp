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
set label "sweep is fastest from about 4,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042laps\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(187.4) to screen x(193.0), y(187.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(187.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(162.4) to screen x(193.0), y(162.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(162.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(137.4) to screen x(193.0), y(137.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(137.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(112.3) to screen x(193.0), y(112.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(112.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(187.4) to screen x(324.0), y(187.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(162.4) to screen x(324.0), y(162.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(137.4) to screen x(324.0), y(137.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(112.3) to screen x(324.0), y(112.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(187.4) to screen x(455.0), y(187.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(162.4) to screen x(455.0), y(162.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(137.4) to screen x(455.0), y(137.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(112.3) to screen x(455.0), y(112.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(187.4) to screen x(586.0), y(187.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(162.4) to screen x(586.0), y(162.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(137.4) to screen x(586.0), y(137.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(112.3) to screen x(586.0), y(112.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(335.9) to screen x(193.0), y(335.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(335.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(310.9) to screen x(193.0), y(310.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(310.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(285.9) to screen x(193.0), y(285.9) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(285.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(260.8) to screen x(193.0), y(260.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(260.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(335.9) to screen x(324.0), y(335.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(310.9) to screen x(324.0), y(310.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(285.9) to screen x(324.0), y(285.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(260.8) to screen x(324.0), y(260.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(335.9) to screen x(455.0), y(335.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(310.9) to screen x(455.0), y(310.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(285.9) to screen x(455.0), y(285.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(260.8) to screen x(455.0), y(260.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(335.9) to screen x(586.0), y(335.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(310.9) to screen x(586.0), y(310.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(285.9) to screen x(586.0), y(285.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(260.8) to screen x(586.0), y(260.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(484.4) to screen x(193.0), y(484.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(484.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(459.4) to screen x(193.0), y(459.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(459.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(434.4) to screen x(193.0), y(434.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(434.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(409.3) to screen x(193.0), y(409.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(409.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(484.4) to screen x(324.0), y(484.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(459.4) to screen x(324.0), y(459.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(434.4) to screen x(324.0), y(434.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(409.3) to screen x(324.0), y(409.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(484.4) to screen x(455.0), y(484.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(459.4) to screen x(455.0), y(459.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(434.4) to screen x(455.0), y(434.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(409.3) to screen x(455.0), y(409.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(484.4) to screen x(586.0), y(484.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(459.4) to screen x(586.0), y(459.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(434.4) to screen x(586.0), y(434.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(409.3) to screen x(586.0), y(409.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(632.9) to screen x(193.0), y(632.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(632.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(607.9) to screen x(193.0), y(607.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(607.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(582.9) to screen x(193.0), y(582.9) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(582.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(557.8) to screen x(193.0), y(557.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(557.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [9.405821276e+00:3.659154730e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 34.4 ns at 4 steps; 54.9 ns at 8 steps; 123 ns at 16 steps; 322 ns at 32 steps; 1.07 µs at 64 steps; 3.88 µs at 125 steps; 13.5 µs at 250 steps; 47.8 µs at 500 steps; 179 µs at 1,000 steps; 725 µs at 2,000 steps; 3.27 ms at 4,000 steps; 13.5 ms at 8,000 steps; 48.8 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 27.5 ns at 4 steps; 44.8 ns at 8 steps; 86.0 ns at 16 steps; 217 ns at 32 steps; 627 ns at 64 steps; 1.94 µs at 125 steps; 9.20 µs at 250 steps; 25.0 µs at 500 steps; 67.9 µs at 1,000 steps; 198 µs at 2,000 steps; 611 µs at 4,000 steps; 2.12 ms at 8,000 steps; 8.13 ms at 16,000 steps; 30.4 ms at 32,000 steps; 125 ms at 64,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 67.6 ns at 4 steps; 86.7 ns at 8 steps; 129 ns at 16 steps; 233 ns at 32 steps; 447 ns at 64 steps; 779 ns at 125 steps; 1.66 µs at 250 steps; 3.27 µs at 500 steps; 7.95 µs at 1,000 steps; 16.2 µs at 2,000 steps; 31.3 µs at 4,000 steps; 63.8 µs at 8,000 steps; 130 µs at 16,000 steps; 278 µs at 32,000 steps; 595 µs at 64,000 steps; 1.18 ms at 125,000 steps; 2.54 ms at 250,000 steps; 6.35 ms at 500,000 steps; 23.4 ms at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 39.1 ns at 4 steps; 49.2 ns at 8 steps; 74.1 ns at 16 steps; 123 ns at 32 steps; 239 ns at 64 steps; 376 ns at 125 steps; 581 ns at 250 steps; 1.43 µs at 500 steps; 2.83 µs at 1,000 steps; 4.97 µs at 2,000 steps; 8.95 µs at 4,000 steps; 17.3 µs at 8,000 steps; 34.2 µs at 16,000 steps; 71.5 µs at 32,000 steps; 160 µs at 64,000 steps; 412 µs at 125,000 steps; 2.48 ms at 250,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 38.2 ns at 4 steps; 59.9 ns at 8 steps; 78.6 ns at 16 steps; 123 ns at 32 steps; 236 ns at 64 steps; 435 ns at 125 steps; 838 ns at 250 steps; 1.56 µs at 500 steps; 2.83 µs at 1,000 steps; 5.57 µs at 2,000 steps; 10.8 µs at 4,000 steps; 22.6 µs at 8,000 steps; 49.4 µs at 16,000 steps; 101 µs at 32,000 steps; 221 µs at 64,000 steps; 448 µs at 125,000 steps; 982 µs at 250,000 steps; 2.21 ms at 500,000 steps; 5.69 ms at 1,000,000 steps; 13.2 ms at 2,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 77.1 ns at 4 steps; 97.0 ns at 8 steps; 133 ns at 16 steps; 207 ns at 32 steps; 348 ns at 64 steps; 508 ns at 125 steps; 691 ns at 250 steps; 1.07 µs at 500 steps; 2.02 µs at 1,000 steps; 3.84 µs at 2,000 steps; 7.26 µs at 4,000 steps; 14.3 µs at 8,000 steps; 28.9 µs at 16,000 steps; 59.4 µs at 32,000 steps; 120 µs at 64,000 steps; 239 µs at 125,000 steps; 490 µs at 250,000 steps; 1.11 ms at 500,000 steps; 2.29 ms at 1,000,000 steps; 5.22 ms at 2,000,000 steps; 12.7 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 34.8 ns at 4 steps; 76.7 ns at 8 steps; 240 ns at 16 steps; 880 ns at 32 steps; 3.56 µs at 64 steps; 7.85 µs at 125 steps; 12.4 µs at 250 steps; 22.7 µs at 500 steps; 52.9 µs at 1,000 steps; 145 µs at 2,000 steps; 423 µs at 4,000 steps; 1.36 ms at 8,000 steps; 5.07 ms at 16,000 steps; 19.0 ms at 32,000 steps; 72.0 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 89.8 ns at 4 steps; 148 ns at 8 steps; 292 ns at 16 steps; 594 ns at 32 steps; 1.20 µs at 64 steps; 1.77 µs at 125 steps; 2.63 µs at 250 steps; 4.38 µs at 500 steps; 8.24 µs at 1,000 steps; 14.1 µs at 2,000 steps; 25.7 µs at 4,000 steps; 48.4 µs at 8,000 steps; 95.5 µs at 16,000 steps; 185 µs at 32,000 steps; 353 µs at 64,000 steps; 719 µs at 125,000 steps; 1.44 ms at 250,000 steps; 2.98 ms at 500,000 steps; 6.25 ms at 1,000,000 steps; 12.6 ms at 2,000,000 steps; 27.1 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 98.9 ns at 4 steps; 173 ns at 8 steps; 374 ns at 16 steps; 1.03 µs at 32 steps; 3.97 µs at 64 steps; 5.81 µs at 125 steps; 5.81 µs at 250 steps; 6.06 µs at 500 steps; 5.88 µs at 1,000 steps; 6.06 µs at 2,000 steps; 6.42 µs at 4,000 steps; 7.32 µs at 8,000 steps; 9.08 µs at 16,000 steps; 12.6 µs at 32,000 steps; 18.3 µs at 64,000 steps; 33.8 µs at 125,000 steps; 60.6 µs at 250,000 steps; 116 µs at 500,000 steps; 216 µs at 1,000,000 steps; 430 µs at 2,000,000 steps; 911 µs at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 206 ns at 4 steps; 327 ns at 8 steps; 667 ns at 16 steps; 1.67 µs at 32 steps; 5.22 µs at 64 steps; 8.14 µs at 125 steps; 8.21 µs at 250 steps; 8.44 µs at 500 steps; 8.13 µs at 1,000 steps; 8.59 µs at 2,000 steps; 8.93 µs at 4,000 steps; 10.1 µs at 8,000 steps; 12.1 µs at 16,000 steps; 16.1 µs at 32,000 steps; 25.2 µs at 64,000 steps; 40.1 µs at 125,000 steps; 69.7 µs at 250,000 steps; 132 µs at 500,000 steps; 258 µs at 1,000,000 steps; 490 µs at 2,000,000 steps; 1.07 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 58.7 ns at 4 steps; 75.4 ns at 8 steps; 112 ns at 16 steps; 170 ns at 32 steps; 304 ns at 64 steps; 446 ns at 125 steps; 660 ns at 250 steps; 1.53 µs at 500 steps; 1.60 µs at 1,000 steps; 2.69 µs at 2,000 steps; 2.55 µs at 4,000 steps; 3.13 µs at 8,000 steps; 4.91 µs at 16,000 steps; 7.35 µs at 32,000 steps; 12.1 µs at 64,000 steps; 21.5 µs at 125,000 steps; 41.0 µs at 250,000 steps; 79.8 µs at 500,000 steps; 158 µs at 1,000,000 steps; 322 µs at 2,000,000 steps; 626 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 117 ns at 4 steps; 116 ns at 8 steps; 164 ns at 16 steps; 170 ns at 32 steps; 263 ns at 64 steps; 499 ns at 125 steps; 1.52 µs at 250 steps; 2.44 µs at 500 steps; 5.48 µs at 1,000 steps; 9.61 µs at 2,000 steps; 17.6 µs at 4,000 steps; 35.4 µs at 8,000 steps; 71.7 µs at 16,000 steps; 147 µs at 32,000 steps; 292 µs at 64,000 steps; 575 µs at 125,000 steps; 1.17 ms at 250,000 steps; 2.66 ms at 500,000 steps; 5.86 ms at 1,000,000 steps; 15.7 ms at 2,000,000 steps; 52.8 ms at 4,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 68.8 ns at 4 steps; 91.3 ns at 8 steps; 135 ns at 16 steps; 201 ns at 32 steps; 312 ns at 64 steps; 525 ns at 125 steps; 967 ns at 250 steps; 2.01 µs at 500 steps; 3.97 µs at 1,000 steps; 7.45 µs at 2,000 steps; 14.3 µs at 4,000 steps; 28.5 µs at 8,000 steps; 58.5 µs at 16,000 steps; 117 µs at 32,000 steps; 237 µs at 64,000 steps; 483 µs at 125,000 steps; 1.17 ms at 250,000 steps; 2.73 ms at 500,000 steps; 9.11 ms at 1,000,000 steps; 32.8 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, hash, segments, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 34.355 33.413 35.187
8 54.865 53.727 56.789
16 122.52 118.77 131.11
32 322.48 315.12 335.26
64 1068.2 1043.7 1185.4
125 3882.3 3712.2 4048.4
250 13469 12683 13817
500 47835 46099 48455
1000 1.7884e+05 1.6743e+05 2.0586e+05
2000 7.2522e+05 6.7961e+05 7.7645e+05
4000 3.2703e+06 3.0509e+06 3.398e+06
8000 1.3471e+07 1.2541e+07 1.3867e+07
16000 4.8756e+07 4.4939e+07 5.1975e+07


4 27.507 26.639 27.967
8 44.83 42.941 46.13
16 85.977 84.284 87.624
32 217.31 208.05 222.71
64 626.89 604.02 639.05
125 1937.6 1873.8 1984.2
250 9196.4 8912.5 9514.2
500 25006 24010 25635
1000 67851 64506 69561
2000 1.9791e+05 1.9337e+05 2.0452e+05
4000 6.11e+05 5.7731e+05 6.4034e+05
8000 2.1206e+06 2.034e+06 2.2779e+06
16000 8.1269e+06 7.6446e+06 1.3001e+07
32000 3.0353e+07 2.9099e+07 3.241e+07
64000 1.2512e+08 1.1873e+08 1.3441e+08


4 67.596 65.143 69.214
8 86.72 83.792 89.551
16 128.59 126.72 130.44
32 233.02 224.58 238.43
64 446.83 430.6 454.4
125 778.83 753.86 810.82
250 1655.4 1573.8 1723.8
500 3265 3105.6 3414.5
1000 7949 7398.5 12339
2000 16218 15453 16818
4000 31350 30736 33040
8000 63752 61197 67896
16000 1.2964e+05 1.2461e+05 1.9936e+05
32000 2.7766e+05 2.6223e+05 2.9685e+05
64000 5.9548e+05 5.3678e+05 9.0631e+05
125000 1.1803e+06 1.1228e+06 1.2563e+06
250000 2.5393e+06 2.3956e+06 2.6891e+06
500000 6.3455e+06 5.3661e+06 7.6659e+06
1000000 2.3438e+07 2.2185e+07 2.6365e+07


4 39.124 37.912 39.967
8 49.152 47.929 50.564
16 74.066 72.217 75.36
32 122.7 119.48 124.33
64 238.62 232.47 244.88
125 376.26 366.8 389.33
250 580.71 564.12 609.34
500 1425.7 1348.9 1510.1
1000 2828 2687.8 2946.3
2000 4972.4 4828.5 5117.6
4000 8945.9 8723 9243.8
8000 17276 16555 17651
16000 34196 32730 36404
32000 71518 67511 76664
64000 1.5963e+05 1.3835e+05 8.2221e+05
125000 4.1202e+05 3.2038e+05 9.0848e+05
250000 2.482e+06 2.2529e+06 2.8502e+06


4 38.21 37.222 40.374
8 59.944 58.037 61.678
16 78.595 76.317 80.366
32 122.91 118.47 123.42
64 236.11 225.94 239.16
125 435.23 422.27 446.3
250 837.5 803.22 858.78
500 1559.7 1513.8 1592.4
1000 2831.1 2645.8 2904.3
2000 5570.2 5463.1 5702.2
4000 10846 10661 11342
8000 22644 21913 23110
16000 49373 46339 50645
32000 1.0059e+05 97456 1.0404e+05
64000 2.2135e+05 2.0807e+05 2.3694e+05
125000 4.4758e+05 4.3447e+05 4.7534e+05
250000 9.8218e+05 8.8268e+05 1.0873e+06
500000 2.2084e+06 2.0623e+06 2.4222e+06
1000000 5.6944e+06 5.321e+06 6.2331e+06
2000000 1.319e+07 1.2206e+07 1.5229e+07


4 77.069 75.936 82.508
8 96.998 93.799 98.648
16 132.93 129.09 135.55
32 207.44 201.95 213.4
64 347.76 341.39 359.62
125 507.71 493.23 521.41
250 691.35 670.69 699.02
500 1073.5 1038.4 1077.6
1000 2016.5 1915.4 2056.2
2000 3840.7 3745.5 3923.2
4000 7264.6 7163 7506.2
8000 14308 13650 14732
16000 28868 27400 33900
32000 59423 57766 62935
64000 1.2004e+05 1.1359e+05 1.2785e+05
125000 2.3949e+05 2.2726e+05 2.5072e+05
250000 4.8953e+05 4.6837e+05 5.1401e+05
500000 1.1079e+06 1.041e+06 1.1594e+06
1000000 2.2944e+06 2.223e+06 2.4482e+06
2000000 5.2212e+06 4.7016e+06 5.6672e+06
4000000 1.2696e+07 9.9623e+06 2.7258e+07


4 34.793 34.062 35.866
8 76.687 73.844 78.22
16 239.96 236.48 247.22
32 880.41 850.39 894.21
64 3555.2 3442.6 3664.1
125 7847.7 7614.6 8107.9
250 12449 12133 12726
500 22660 22212 23470
1000 52926 50659 55706
2000 1.4463e+05 1.4133e+05 1.5085e+05
4000 4.2324e+05 4.1451e+05 4.3382e+05
8000 1.3622e+06 1.3131e+06 1.4353e+06
16000 5.068e+06 4.7373e+06 5.6975e+06
32000 1.9012e+07 1.7857e+07 1.9695e+07
64000 7.1974e+07 6.673e+07 7.6155e+07


4 89.811 87.376 91.902
8 147.67 144.99 150.5
16 291.93 285.64 298.58
32 594.22 576.1 600.94
64 1198.8 1179 1237.5
125 1769.3 1716.2 1829.5
250 2626.4 2551.9 2744.9
500 4379.4 4295.6 4457.6
1000 8239.2 7768.4 8371.2
2000 14081 13752 14566
4000 25702 24824 26380
8000 48407 46970 50400
16000 95470 92029 1.1453e+05
32000 1.8527e+05 1.7821e+05 1.9531e+05
64000 3.5254e+05 3.3447e+05 3.7923e+05
125000 7.1868e+05 6.8473e+05 7.8646e+05
250000 1.4447e+06 1.4081e+06 1.5647e+06
500000 2.9824e+06 2.8742e+06 3.1849e+06
1000000 6.2501e+06 5.9487e+06 6.391e+06
2000000 1.2639e+07 1.1958e+07 1.3161e+07
4000000 2.7058e+07 2.5274e+07 2.9765e+07


4 98.852 97.589 103.3
8 172.83 166.5 177.18
16 373.88 361.27 378.15
32 1026.6 995.13 1039
64 3970.2 3897.2 4080
125 5805.6 5616.4 5929.6
250 5809.5 5624.9 5896.2
500 6058.1 5881.6 6220.4
1000 5884.4 5622.1 6054
2000 6057.2 5912.5 6250.6
4000 6415.8 6236.8 6685.2
8000 7318 6895.5 7714.7
16000 9075.1 8708.6 11905
32000 12595 12008 13751
64000 18314 17440 21522
125000 33816 32850 36665
250000 60636 58067 65127
500000 1.1634e+05 1.0791e+05 1.5281e+05
1000000 2.1641e+05 2.0935e+05 2.2996e+05
2000000 4.3034e+05 4.0237e+05 4.6798e+05
4000000 9.112e+05 8.681e+05 9.7409e+05


4 206.42 199.75 216.44
8 327.03 316.77 336.19
16 667.05 651.02 671.1
32 1666 1616.3 1707.1
64 5215.4 4984.6 5360.7
125 8139.1 7957.2 8318.4
250 8210.6 7946.5 8420.5
500 8439.9 8122.9 8813.9
1000 8131.2 7848.7 8496.4
2000 8590.3 8365.1 8948.4
4000 8931 8665.2 9146.2
8000 10081 9548.4 10253
16000 12103 11650 12850
32000 16066 15241 16434
64000 25164 22780 27561
125000 40080 37696 41712
250000 69739 68162 75682
500000 1.3192e+05 1.2606e+05 1.3746e+05
1000000 2.5838e+05 2.4853e+05 2.6746e+05
2000000 4.898e+05 4.6269e+05 5.1557e+05
4000000 1.0694e+06 9.5888e+05 1.1583e+06


4 58.673 56.668 59.504
8 75.408 73.528 76.872
16 112.03 109.24 114.74
32 170.47 167.45 172.66
64 303.74 293.2 310.66
125 445.94 432.28 455.21
250 659.73 635.34 688.53
500 1533.4 1469.4 1606.4
1000 1595.2 1497.9 1693.2
2000 2693.2 2520 2906.9
4000 2549.3 2334.9 2869.8
8000 3130.7 3059.6 3500.2
16000 4906.4 4558.3 5055.6
32000 7346 6994 7705
64000 12105 11271 12975
125000 21495 20847 22884
250000 40966 38969 42813
500000 79810 76794 84626
1000000 1.5812e+05 1.5218e+05 1.8087e+05
2000000 3.215e+05 3.0246e+05 3.2935e+05
4000000 6.2576e+05 5.9634e+05 6.6318e+05


4 116.55 111.91 119.17
8 116.36 112.31 119.32
16 164.34 160.24 167.81
32 170.19 163.61 173.03
64 262.55 259.47 270.64
125 499.14 478.21 506.77
250 1516.9 1449.8 1585.5
500 2444.4 2409.2 2500
1000 5480.1 5213.4 5712.2
2000 9608.1 9295.1 9824.6
4000 17554 17065 18074
8000 35383 33410 37430
16000 71665 69684 1.1405e+05
32000 1.4656e+05 1.3732e+05 1.885e+05
64000 2.9239e+05 2.7699e+05 4.4097e+05
125000 5.7532e+05 5.5823e+05 5.8471e+05
250000 1.1743e+06 1.1094e+06 1.2142e+06
500000 2.6562e+06 2.3839e+06 4.159e+06
1000000 5.8566e+06 5.1548e+06 6.3367e+06
2000000 1.5696e+07 1.3225e+07 1.7764e+07
4000000 5.2774e+07 3.6579e+07 1.0434e+08


4 68.79 65.634 81.575
8 91.344 87.753 104.79
16 135.29 130.32 146.53
32 200.88 194.68 204.63
64 312.28 302.53 319.36
125 524.61 512.57 539.87
250 966.84 931.69 1000.5
500 2008.9 1907.2 2091.2
1000 3966.5 3686.7 5055.6
2000 7450.6 7199.5 7850.5
4000 14253 13520 15118
8000 28540 27155 29288
16000 58492 55413 83805
32000 1.1681e+05 1.1189e+05 1.5334e+05
64000 2.3721e+05 2.1822e+05 4.0393e+05
125000 4.8275e+05 4.5184e+05 5.089e+05
250000 1.1742e+06 1.0429e+06 1.2656e+06
500000 2.7334e+06 2.5414e+06 3.0545e+06
1000000 9.1118e+06 7.2823e+06 1.0306e+07
2000000 3.279e+07 2.3161e+07 4.9314e+07


4 27.507 26.639 27.967
8 44.83 42.941 46.13
16 74.066 72.217 75.36
32 122.91 118.47 123.42
64 236.11 225.94 239.16
125 376.26 366.8 389.33
250 580.71 564.12 609.34
500 1073.5 1038.4 1077.6
1000 2016.5 1915.4 2056.2
2000 3840.7 3745.5 3923.2
4000 6415.8 6236.8 6685.2
8000 7318 6895.5 7714.7
16000 9075.1 8708.6 11905
32000 12595 12008 13751
64000 18314 17440 21522
125000 33816 32850 36665
250000 60636 58067 65127
500000 1.1634e+05 1.0791e+05 1.5281e+05
1000000 2.1641e+05 2.0935e+05 2.2996e+05
2000000 4.3034e+05 4.0237e+05 4.6798e+05
4000000 9.112e+05 8.681e+05 9.7409e+05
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
