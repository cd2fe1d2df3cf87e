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
set label "boxes is fastest from about 250 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042planted\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(187.4) to screen x(193.0), y(187.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(187.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(162.4) to screen x(193.0), y(162.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(162.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(137.3) to screen x(193.0), y(137.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(137.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(112.2) to screen x(193.0), y(112.2) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(112.2) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(137.3) to screen x(324.0), y(137.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(112.2) to screen x(324.0), y(112.2) nohead back lc rgb rule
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
set arrow from screen x(340.0), y(137.3) to screen x(455.0), y(137.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(112.2) to screen x(455.0), y(112.2) nohead back lc rgb rule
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
set arrow from screen x(471.0), y(137.3) to screen x(586.0), y(137.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(112.2) to screen x(586.0), y(112.2) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(285.8) to screen x(193.0), y(285.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(285.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(260.7) to screen x(193.0), y(260.7) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(260.7) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(285.8) to screen x(324.0), y(285.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(260.7) to screen x(324.0), y(260.7) nohead back lc rgb rule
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
set arrow from screen x(340.0), y(285.8) to screen x(455.0), y(285.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(260.7) to screen x(455.0), y(260.7) nohead back lc rgb rule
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
set arrow from screen x(471.0), y(285.8) to screen x(586.0), y(285.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(260.7) to screen x(586.0), y(260.7) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(434.3) to screen x(193.0), y(434.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(434.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(409.2) to screen x(193.0), y(409.2) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(409.2) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(434.3) to screen x(324.0), y(434.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(409.2) to screen x(324.0), y(409.2) nohead back lc rgb rule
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
set arrow from screen x(340.0), y(434.3) to screen x(455.0), y(434.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(409.2) to screen x(455.0), y(409.2) nohead back lc rgb rule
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
set arrow from screen x(471.0), y(434.3) to screen x(586.0), y(434.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(409.2) to screen x(586.0), y(409.2) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(582.8) to screen x(193.0), y(582.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(582.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(557.7) to screen x(193.0), y(557.7) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(557.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [9.435231962e+00:3.565066988e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 34.5 ns at 4 steps; 56.1 ns at 8 steps; 148 ns at 16 steps; 544 ns at 32 steps; 1.45 µs at 64 steps; 4.27 µs at 125 steps; 14.4 µs at 250 steps; 49.4 µs at 500 steps; 171 µs at 1,000 steps; 620 µs at 2,000 steps; 2.38 ms at 4,000 steps; 9.27 ms at 8,000 steps; 36.7 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 27.5 ns at 4 steps; 47.7 ns at 8 steps; 96.9 ns at 16 steps; 176 ns at 32 steps; 353 ns at 64 steps; 826 ns at 125 steps; 2.41 µs at 250 steps; 7.91 µs at 500 steps; 31.9 µs at 1,000 steps; 126 µs at 2,000 steps; 475 µs at 4,000 steps; 1.82 ms at 8,000 steps; 7.30 ms at 16,000 steps; 28.4 ms at 32,000 steps; 111 ms at 64,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 68.1 ns at 4 steps; 89.6 ns at 8 steps; 177 ns at 16 steps; 408 ns at 32 steps; 736 ns at 64 steps; 1.20 µs at 125 steps; 2.22 µs at 250 steps; 4.21 µs at 500 steps; 8.39 µs at 1,000 steps; 16.8 µs at 2,000 steps; 36.5 µs at 4,000 steps; 76.0 µs at 8,000 steps; 156 µs at 16,000 steps; 318 µs at 32,000 steps; 766 µs at 64,000 steps; 1.50 ms at 125,000 steps; 3.16 ms at 250,000 steps; 7.67 ms at 500,000 steps; 24.3 ms at 1,000,000 steps; 56.3 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 39.2 ns at 4 steps; 49.2 ns at 8 steps; 76.4 ns at 16 steps; 147 ns at 32 steps; 240 ns at 64 steps; 385 ns at 125 steps; 748 ns at 250 steps; 1.87 µs at 500 steps; 5.58 µs at 1,000 steps; 27.0 µs at 2,000 steps; 95.4 µs at 4,000 steps; 2.18 ms at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 38.6 ns at 4 steps; 49.7 ns at 8 steps; 69.7 ns at 16 steps; 97.6 ns at 32 steps; 137 ns at 64 steps; 255 ns at 125 steps; 469 ns at 250 steps; 918 ns at 500 steps; 1.68 µs at 1,000 steps; 3.16 µs at 2,000 steps; 6.77 µs at 4,000 steps; 14.2 µs at 8,000 steps; 29.1 µs at 16,000 steps; 61.9 µs at 32,000 steps; 150 µs at 64,000 steps; 312 µs at 125,000 steps; 700 µs at 250,000 steps; 1.64 ms at 500,000 steps; 5.56 ms at 1,000,000 steps; 15.4 ms at 2,000,000 steps; 37.8 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 77.4 ns at 4 steps; 95.8 ns at 8 steps; 96.8 ns at 16 steps; 132 ns at 32 steps; 194 ns at 64 steps; 294 ns at 125 steps; 494 ns at 250 steps; 915 ns at 500 steps; 1.71 µs at 1,000 steps; 3.24 µs at 2,000 steps; 6.41 µs at 4,000 steps; 12.4 µs at 8,000 steps; 25.3 µs at 16,000 steps; 50.2 µs at 32,000 steps; 98.7 µs at 64,000 steps; 200 µs at 125,000 steps; 407 µs at 250,000 steps; 886 µs at 500,000 steps; 1.73 ms at 1,000,000 steps; 3.54 ms at 2,000,000 steps; 7.47 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 34.7 ns at 4 steps; 53.1 ns at 8 steps; 64.3 ns at 16 steps; 90.1 ns at 32 steps; 168 ns at 64 steps; 389 ns at 125 steps; 979 ns at 250 steps; 2.88 µs at 500 steps; 9.57 µs at 1,000 steps; 33.2 µs at 2,000 steps; 133 µs at 4,000 steps; 501 µs at 8,000 steps; 2.07 ms at 16,000 steps; 8.58 ms at 32,000 steps; 31.2 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 90.3 ns at 4 steps; 109 ns at 8 steps; 122 ns at 16 steps; 149 ns at 32 steps; 192 ns at 64 steps; 288 ns at 125 steps; 429 ns at 250 steps; 721 ns at 500 steps; 1.26 µs at 1,000 steps; 2.27 µs at 2,000 steps; 4.46 µs at 4,000 steps; 8.60 µs at 8,000 steps; 17.3 µs at 16,000 steps; 35.0 µs at 32,000 steps; 66.4 µs at 64,000 steps; 132 µs at 125,000 steps; 267 µs at 250,000 steps; 546 µs at 500,000 steps; 1.13 ms at 1,000,000 steps; 2.43 ms at 2,000,000 steps; 5.94 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 101 ns at 4 steps; 124 ns at 8 steps; 142 ns at 16 steps; 182 ns at 32 steps; 276 ns at 64 steps; 524 ns at 125 steps; 1.35 µs at 250 steps; 4.65 µs at 500 steps; 9.96 µs at 1,000 steps; 21.2 µs at 2,000 steps; 49.4 µs at 4,000 steps; 108 µs at 8,000 steps; 249 µs at 16,000 steps; 573 µs at 32,000 steps; 1.17 ms at 64,000 steps; 2.60 ms at 125,000 steps; 5.93 ms at 250,000 steps; 13.2 ms at 500,000 steps; 28.4 ms at 1,000,000 steps; 63.5 ms at 2,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 208 ns at 4 steps; 237 ns at 8 steps; 286 ns at 16 steps; 430 ns at 32 steps; 528 ns at 64 steps; 669 ns at 125 steps; 903 ns at 250 steps; 1.45 µs at 500 steps; 2.67 µs at 1,000 steps; 4.82 µs at 2,000 steps; 9.57 µs at 4,000 steps; 18.6 µs at 8,000 steps; 38.6 µs at 16,000 steps; 79.1 µs at 32,000 steps; 158 µs at 64,000 steps; 281 µs at 125,000 steps; 573 µs at 250,000 steps; 1.19 ms at 500,000 steps; 2.50 ms at 1,000,000 steps; 5.34 ms at 2,000,000 steps; 12.8 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 59.0 ns at 4 steps; 70.4 ns at 8 steps; 96.3 ns at 16 steps; 131 ns at 32 steps; 200 ns at 64 steps; 415 ns at 125 steps; 565 ns at 250 steps; 821 ns at 500 steps; 1.41 µs at 1,000 steps; 2.51 µs at 2,000 steps; 4.72 µs at 4,000 steps; 9.31 µs at 8,000 steps; 18.6 µs at 16,000 steps; 37.4 µs at 32,000 steps; 70.3 µs at 64,000 steps; 140 µs at 125,000 steps; 283 µs at 250,000 steps; 588 µs at 500,000 steps; 1.18 ms at 1,000,000 steps; 2.47 ms at 2,000,000 steps; 6.21 ms at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 116 ns at 4 steps; 171 ns at 8 steps; 367 ns at 16 steps; 770 ns at 32 steps; 1.52 µs at 64 steps; 2.83 µs at 125 steps; 9.78 µs at 250 steps; 18.4 µs at 500 steps; 35.7 µs at 1,000 steps; 71.2 µs at 2,000 steps; 143 µs at 4,000 steps; 268 µs at 8,000 steps; 590 µs at 16,000 steps; 1.23 ms at 32,000 steps; 2.57 ms at 64,000 steps; 5.40 ms at 125,000 steps; 19.2 ms at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 68.9 ns at 4 steps; 91.1 ns at 8 steps; 145 ns at 16 steps; 248 ns at 32 steps; 445 ns at 64 steps; 798 ns at 125 steps; 1.56 µs at 250 steps; 2.99 µs at 500 steps; 5.27 µs at 1,000 steps; 7.06 µs at 2,000 steps; 14.0 µs at 4,000 steps; 28.9 µs at 8,000 steps; 63.1 µs at 16,000 steps; 128 µs at 32,000 steps; 274 µs at 64,000 steps; 584 µs at 125,000 steps; 1.69 ms at 250,000 steps; 5.54 ms at 500,000 steps; 14.8 ms at 1,000,000 steps; 35.7 ms at 2,000,000 steps; 122 ms at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 34.532 33.139 35.451
8 56.078 53.614 57.817
16 147.9 145.59 158.04
32 543.71 529.61 559.42
64 1450.7 1430.9 1528.9
125 4274.4 4109.8 4379.9
250 14405 13956 18393
500 49437 47257 50012
1000 1.71e+05 1.622e+05 1.7402e+05
2000 6.2041e+05 5.9899e+05 6.6344e+05
4000 2.3789e+06 2.2517e+06 2.5718e+06
8000 9.2668e+06 8.8346e+06 9.4888e+06
16000 3.6688e+07 3.4853e+07 3.7755e+07


4 27.544 26.498 28.375
8 47.682 46.474 49.799
16 96.894 95.281 98.714
32 176.09 174.62 186.59
64 353.09 345.79 366.03
125 826.27 806.52 852.28
250 2406.3 2292.8 3152.2
500 7914.3 7648.6 8193.8
1000 31920 30821 34029
2000 1.263e+05 1.2318e+05 1.3311e+05
4000 4.7474e+05 4.5594e+05 7.4398e+05
8000 1.8206e+06 1.7363e+06 1.8616e+06
16000 7.2995e+06 6.9729e+06 7.6083e+06
32000 2.8425e+07 2.7182e+07 2.9611e+07
64000 1.1118e+08 1.0466e+08 1.1993e+08


4 68.06 64.994 70.076
8 89.598 85.844 91.205
16 176.77 169.8 183.96
32 407.99 400.81 431.19
64 735.6 723.18 771.64
125 1199.1 1160.1 1236
250 2216.2 2142.8 2325.1
500 4208.7 3908.3 4477.1
1000 8393.6 7526.8 8961.1
2000 16782 15302 18372
4000 36486 32070 40544
8000 75971 63604 80365
16000 1.5601e+05 1.4351e+05 1.6541e+05
32000 3.1808e+05 2.3843e+05 4.477e+05
64000 7.6588e+05 5.1178e+05 8.3552e+05
125000 1.5021e+06 1.0849e+06 1.622e+06
250000 3.1603e+06 2.5065e+06 3.307e+06
500000 7.6661e+06 5.8558e+06 1.0223e+07
1000000 2.4319e+07 2.2414e+07 2.9655e+07
2000000 5.6315e+07 4.6046e+07 6.4092e+07


4 39.198 37.694 40.212
8 49.179 47.316 51.288
16 76.406 73.046 81.186
32 146.73 139.14 151.66
64 240.18 234.07 247.09
125 384.87 368.2 398.48
250 747.68 721.25 769.44
500 1872.7 1797.1 2227.4
1000 5584.3 5299.8 5699.8
2000 26953 22837 39569
4000 95398 83126 1.4201e+05
8000 2.1845e+06 1.6795e+06 2.3376e+06


4 38.645 37.311 40.777
8 49.659 47.727 50.664
16 69.663 67.793 71.327
32 97.571 94.841 99.352
64 137.45 135.77 185.88
125 255.35 246.39 263.12
250 469.14 454.28 504.66
500 918.39 861.28 979.62
1000 1675.6 1566.8 1797.7
2000 3164.1 3004.6 4606.4
4000 6770.2 6605 9384
8000 14201 13315 14686
16000 29078 28252 42834
32000 61868 58297 64597
64000 1.496e+05 1.3907e+05 1.6018e+05
125000 3.1166e+05 2.8721e+05 3.5284e+05
250000 6.9965e+05 6.5892e+05 7.5058e+05
500000 1.6377e+06 1.2753e+06 1.7666e+06
1000000 5.5551e+06 4.3904e+06 6.7092e+06
2000000 1.5427e+07 1.4832e+07 1.9977e+07
4000000 3.7781e+07 3.631e+07 4.6063e+07


4 77.37 74.853 81.647
8 95.778 91.021 98.137
16 96.762 93.04 98.621
32 131.79 127.42 135.6
64 194.19 190.2 200.18
125 293.84 286.36 309.37
250 493.55 477.12 518.89
500 915.42 878.16 1144.5
1000 1707.5 1618 1785.2
2000 3237.9 3093.4 3308.9
4000 6409.6 6046.8 6662.5
8000 12418 11973 12654
16000 25262 23966 38618
32000 50170 47831 52449
64000 98743 93479 1.2878e+05
125000 2.0002e+05 1.8428e+05 2.2752e+05
250000 4.0745e+05 3.7088e+05 4.9026e+05
500000 8.8597e+05 7.7434e+05 1.2919e+06
1000000 1.7266e+06 1.6402e+06 1.9058e+06
2000000 3.5419e+06 3.2992e+06 4.5814e+06
4000000 7.4728e+06 6.4854e+06 8.5109e+06


4 34.71 33.443 35.603
8 53.107 51.762 53.705
16 64.334 62.538 65.22
32 90.134 88.363 91.78
64 168.09 165.45 174.5
125 389.41 373.76 391.76
250 978.8 932.17 1007.9
500 2879.6 2786 3081.8
1000 9571.4 8990.4 9981.1
2000 33232 30088 35932
4000 1.3282e+05 1.2242e+05 1.4589e+05
8000 5.0114e+05 4.7039e+05 5.6239e+05
16000 2.0698e+06 1.952e+06 2.3393e+06
32000 8.5818e+06 7.2283e+06 9.454e+06
64000 3.1199e+07 2.1566e+07 3.7102e+07


4 90.272 87.254 92.4
8 109.09 105.72 110.26
16 121.71 118.53 125.34
32 149 144.98 154.77
64 191.63 189.88 197.78
125 288.24 279.79 291.91
250 428.99 410.14 445.36
500 721.23 692.91 764.9
1000 1264.5 1207.5 1284.4
2000 2265.7 2217.8 2382
4000 4456.6 4251.5 4678.4
8000 8603.4 8154.1 8968.4
16000 17317 16332 18322
32000 35026 31778 38134
64000 66404 54603 76084
125000 1.3202e+05 1.1449e+05 1.4808e+05
250000 2.6683e+05 2.2744e+05 3.2452e+05
500000 5.4574e+05 4.5641e+05 6.1664e+05
1000000 1.1251e+06 9.7102e+05 1.4943e+06
2000000 2.4292e+06 1.9691e+06 2.6567e+06
4000000 5.9392e+06 4.2615e+06 8.8261e+06


4 101.44 98.682 105.97
8 124.06 119.51 127.57
16 141.84 138.84 144.32
32 181.78 176.72 187.2
64 275.89 272.04 287.67
125 523.75 497.77 546.29
250 1346.9 1242 1695.6
500 4654.2 4546.4 5968.1
1000 9956.9 9523.5 10328
2000 21242 19995 21868
4000 49378 46941 64215
8000 1.0784e+05 1.0135e+05 1.1296e+05
16000 2.4903e+05 2.3339e+05 2.7095e+05
32000 5.725e+05 5.2631e+05 6.6845e+05
64000 1.1703e+06 9.2933e+05 1.3996e+06
125000 2.6026e+06 2.2165e+06 2.9963e+06
250000 5.9325e+06 5.0654e+06 8.6369e+06
500000 1.3232e+07 1.0973e+07 1.6903e+07
1000000 2.8385e+07 2.2908e+07 3.2145e+07
2000000 6.347e+07 5.4673e+07 6.9687e+07


4 208.11 200.3 221.24
8 236.86 226.96 243.88
16 285.51 279.59 293.09
32 429.74 415.44 434.82
64 527.91 519.21 539.2
125 669.09 649.17 677.5
250 902.61 853 919.17
500 1449 1425.5 1756.4
1000 2666.8 2521.9 2754.8
2000 4819.7 4694.5 5176.4
4000 9567.3 8909.4 10272
8000 18554 17788 19758
16000 38627 35877 41746
32000 79142 72598 88312
64000 1.5846e+05 1.3297e+05 1.9172e+05
125000 2.8053e+05 2.4213e+05 3.1651e+05
250000 5.7327e+05 4.7653e+05 6.1844e+05
500000 1.1899e+06 9.5494e+05 1.2965e+06
1000000 2.5026e+06 2.0743e+06 2.9704e+06
2000000 5.3446e+06 4.333e+06 5.6437e+06
4000000 1.28e+07 9.1066e+06 1.7397e+07


4 58.956 56.915 59.979
8 70.4 67.944 71.269
16 96.305 94.439 100.91
32 130.53 125.98 133.86
64 200.46 197.14 207.35
125 415.11 404.82 428.45
250 565.3 549.11 590.88
500 820.59 778.03 847.22
1000 1405.2 1322.6 1472.8
2000 2513.3 2394.1 2551.2
4000 4715.6 4504.9 4870.2
8000 9312.8 8721.1 9629.4
16000 18621 17444 19445
32000 37361 34098 40517
64000 70315 57906 80761
125000 1.4025e+05 1.2046e+05 1.5786e+05
250000 2.8302e+05 2.3979e+05 3.4127e+05
500000 5.8792e+05 4.8588e+05 8.8696e+05
1000000 1.1837e+06 9.9789e+05 1.4195e+06
2000000 2.4696e+06 2.0657e+06 2.7696e+06
4000000 6.206e+06 4.5723e+06 1.009e+07


4 116.26 109.74 119.41
8 170.76 163.69 173.55
16 366.63 353.64 375.3
32 769.86 744.83 788.48
64 1520 1475.5 2393.4
125 2825.5 2756.7 2873.5
250 9781.9 9240.8 10466
500 18398 17841 18770
1000 35716 33863 36588
2000 71206 69301 75105
4000 1.4348e+05 1.3964e+05 1.4838e+05
8000 2.6817e+05 2.5295e+05 2.8992e+05
16000 5.9035e+05 5.7816e+05 6.4722e+05
32000 1.2287e+06 1.1781e+06 1.8381e+06
64000 2.5745e+06 2.4749e+06 2.8068e+06
125000 5.3966e+06 5.0913e+06 6.3126e+06
250000 1.9237e+07 1.385e+07 2.6692e+07


4 68.893 65.308 82.899
8 91.11 86.805 94.289
16 145.1 139.08 152.61
32 247.62 242.59 266.21
64 444.74 430.2 539
125 798.42 773.5 819.59
250 1560.5 1511.9 1629
500 2991.7 2859.6 3016.3
1000 5268.8 5012.5 5406.2
2000 7061.8 6735 7409.8
4000 13975 13530 14880
8000 28871 27717 29414
16000 63089 59869 65658
32000 1.279e+05 1.2008e+05 1.4235e+05
64000 2.745e+05 2.491e+05 3.161e+05
125000 5.8407e+05 5.2989e+05 6.6426e+05
250000 1.6944e+06 1.3056e+06 2.0313e+06
500000 5.5399e+06 4.6608e+06 6.0788e+06
1000000 1.4844e+07 1.4094e+07 1.9598e+07
2000000 3.5737e+07 3.4679e+07 4.9409e+07
4000000 1.2212e+08 9.874e+07 1.4708e+08


4 27.544 26.498 28.375
8 47.682 46.474 49.799
16 64.334 62.538 65.22
32 90.134 88.363 91.78
64 137.45 135.77 185.88
125 255.35 246.39 263.12
250 428.99 410.14 445.36
500 721.23 692.91 764.9
1000 1264.5 1207.5 1284.4
2000 2265.7 2217.8 2382
4000 4456.6 4251.5 4678.4
8000 8603.4 8154.1 8968.4
16000 17317 16332 18322
32000 35026 31778 38134
64000 66404 54603 76084
125000 1.3202e+05 1.1449e+05 1.4808e+05
250000 2.6683e+05 2.2744e+05 3.2452e+05
500000 5.4574e+05 4.5641e+05 6.1664e+05
1000000 1.1251e+06 9.7102e+05 1.4943e+06
2000000 2.4292e+06 1.9691e+06 2.6567e+06
4000000 5.9392e+06 4.2615e+06 8.8261e+06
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
