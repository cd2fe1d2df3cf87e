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
set label "boxes is fastest from about 130 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042periodic\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(184.9) to screen x(193.0), y(184.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(184.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(160.7) to screen x(193.0), y(160.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(160.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(136.5) to screen x(193.0), y(136.5) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(136.5) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(184.9) to screen x(324.0), y(184.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(160.7) to screen x(324.0), y(160.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(136.5) to screen x(324.0), y(136.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(112.3) to screen x(324.0), y(112.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(184.9) to screen x(455.0), y(184.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(160.7) to screen x(455.0), y(160.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(136.5) to screen x(455.0), y(136.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(112.3) to screen x(455.0), y(112.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(184.9) to screen x(586.0), y(184.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(160.7) to screen x(586.0), y(160.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(136.5) to screen x(586.0), y(136.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(112.3) to screen x(586.0), y(112.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(333.4) to screen x(193.0), y(333.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(333.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(309.2) to screen x(193.0), y(309.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(309.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(285.0) to screen x(193.0), y(285.0) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(285.0) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(333.4) to screen x(324.0), y(333.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(309.2) to screen x(324.0), y(309.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(285.0) to screen x(324.0), y(285.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(260.8) to screen x(324.0), y(260.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(333.4) to screen x(455.0), y(333.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(309.2) to screen x(455.0), y(309.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(285.0) to screen x(455.0), y(285.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(260.8) to screen x(455.0), y(260.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(333.4) to screen x(586.0), y(333.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(309.2) to screen x(586.0), y(309.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(285.0) to screen x(586.0), y(285.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(260.8) to screen x(586.0), y(260.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(481.9) to screen x(193.0), y(481.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(481.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(457.7) to screen x(193.0), y(457.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(457.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(433.5) to screen x(193.0), y(433.5) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(433.5) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(481.9) to screen x(324.0), y(481.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(457.7) to screen x(324.0), y(457.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(433.5) to screen x(324.0), y(433.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(409.3) to screen x(324.0), y(409.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(481.9) to screen x(455.0), y(481.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(457.7) to screen x(455.0), y(457.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(433.5) to screen x(455.0), y(433.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(409.3) to screen x(455.0), y(409.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(481.9) to screen x(586.0), y(481.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(457.7) to screen x(586.0), y(457.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(433.5) to screen x(586.0), y(433.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(409.3) to screen x(586.0), y(409.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(630.4) to screen x(193.0), y(630.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(630.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(606.2) to screen x(193.0), y(606.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(606.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(582.0) to screen x(193.0), y(582.0) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(582.0) right front font sized(14) tc rgb grey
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
set logscale y; set yrange [5.778986962e+00:4.136882025e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 51.1 ns at 4 steps; 83.5 ns at 8 steps; 168 ns at 16 steps; 403 ns at 32 steps; 1.44 µs at 64 steps; 4.47 µs at 125 steps; 15.1 µs at 250 steps; 46.7 µs at 500 steps; 181 µs at 1,000 steps; 674 µs at 2,000 steps; 3.06 ms at 4,000 steps; 11.4 ms at 8,000 steps; 40.9 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 50.3 ns at 4 steps; 73.1 ns at 8 steps; 151 ns at 16 steps; 281 ns at 32 steps; 617 ns at 64 steps; 1.47 µs at 125 steps; 4.20 µs at 250 steps; 15.1 µs at 500 steps; 56.0 µs at 1,000 steps; 204 µs at 2,000 steps; 760 µs at 4,000 steps; 2.94 ms at 8,000 steps; 11.6 ms at 16,000 steps; 46.0 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 85.1 ns at 4 steps; 127 ns at 8 steps; 187 ns at 16 steps; 343 ns at 32 steps; 666 ns at 64 steps; 1.16 µs at 125 steps; 2.28 µs at 250 steps; 4.57 µs at 500 steps; 9.08 µs at 1,000 steps; 20.2 µs at 2,000 steps; 40.6 µs at 4,000 steps; 88.0 µs at 8,000 steps; 180 µs at 16,000 steps; 404 µs at 32,000 steps; 833 µs at 64,000 steps; 1.60 ms at 125,000 steps; 3.36 ms at 250,000 steps; 7.89 ms at 500,000 steps; 26.6 ms at 1,000,000 steps; 64.9 ms at 2,000,000 steps; 136 ms at 4,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 51.8 ns at 4 steps; 68.4 ns at 8 steps; 85.0 ns at 16 steps; 128 ns at 32 steps; 245 ns at 64 steps; 398 ns at 125 steps; 920 ns at 250 steps; 2.80 µs at 500 steps; 16.8 µs at 1,000 steps; 91.3 µs at 2,000 steps; 282 µs at 4,000 steps; 5.56 ms at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 65.9 ns at 4 steps; 77.0 ns at 8 steps; 94.1 ns at 16 steps; 125 ns at 32 steps; 188 ns at 64 steps; 351 ns at 125 steps; 612 ns at 250 steps; 1.17 µs at 500 steps; 2.17 µs at 1,000 steps; 4.31 µs at 2,000 steps; 9.07 µs at 4,000 steps; 18.6 µs at 8,000 steps; 42.6 µs at 16,000 steps; 93.4 µs at 32,000 steps; 222 µs at 64,000 steps; 450 µs at 125,000 steps; 998 µs at 250,000 steps; 2.16 ms at 500,000 steps; 5.79 ms at 1,000,000 steps; 16.8 ms at 2,000,000 steps; 49.2 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 88.9 ns at 4 steps; 109 ns at 8 steps; 114 ns at 16 steps; 149 ns at 32 steps; 209 ns at 64 steps; 328 ns at 125 steps; 555 ns at 250 steps; 1.02 µs at 500 steps; 1.93 µs at 1,000 steps; 3.67 µs at 2,000 steps; 7.23 µs at 4,000 steps; 14.1 µs at 8,000 steps; 28.6 µs at 16,000 steps; 57.7 µs at 32,000 steps; 115 µs at 64,000 steps; 229 µs at 125,000 steps; 474 µs at 250,000 steps; 972 µs at 500,000 steps; 2.59 ms at 1,000,000 steps; 4.12 ms at 2,000,000 steps; 8.40 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 38.2 ns at 4 steps; 54.3 ns at 8 steps; 63.6 ns at 16 steps; 95.2 ns at 32 steps; 150 ns at 64 steps; 260 ns at 125 steps; 465 ns at 250 steps; 974 ns at 500 steps; 2.12 µs at 1,000 steps; 4.03 µs at 2,000 steps; 7.98 µs at 4,000 steps; 16.4 µs at 8,000 steps; 32.6 µs at 16,000 steps; 64.6 µs at 32,000 steps; 122 µs at 64,000 steps; 320 µs at 125,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 84.4 ns at 4 steps; 105 ns at 8 steps; 116 ns at 16 steps; 150 ns at 32 steps; 182 ns at 64 steps; 234 ns at 125 steps; 307 ns at 250 steps; 409 ns at 500 steps; 552 ns at 1,000 steps; 744 ns at 2,000 steps; 1.02 µs at 4,000 steps; 1.39 µs at 8,000 steps; 1.93 µs at 16,000 steps; 2.67 µs at 32,000 steps; 3.95 µs at 64,000 steps; 5.55 µs at 125,000 steps; 7.55 µs at 250,000 steps; 11.0 µs at 500,000 steps; 15.2 µs at 1,000,000 steps; 24.0 µs at 2,000,000 steps; 31.6 µs at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 111 ns at 4 steps; 144 ns at 8 steps; 161 ns at 16 steps; 230 ns at 32 steps; 331 ns at 64 steps; 528 ns at 125 steps; 942 ns at 250 steps; 1.63 µs at 500 steps; 2.97 µs at 1,000 steps; 5.14 µs at 2,000 steps; 8.11 µs at 4,000 steps; 12.9 µs at 8,000 steps; 19.8 µs at 16,000 steps; 29.7 µs at 32,000 steps; 43.6 µs at 64,000 steps; 67.4 µs at 125,000 steps; 94.0 µs at 250,000 steps; 145 µs at 500,000 steps; 222 µs at 1,000,000 steps; 340 µs at 2,000,000 steps; 555 µs at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 248 ns at 4 steps; 320 ns at 8 steps; 381 ns at 16 steps; 495 ns at 32 steps; 579 ns at 64 steps; 754 ns at 125 steps; 935 ns at 250 steps; 1.25 µs at 500 steps; 1.65 µs at 1,000 steps; 2.19 µs at 2,000 steps; 2.77 µs at 4,000 steps; 4.06 µs at 8,000 steps; 5.69 µs at 16,000 steps; 7.87 µs at 32,000 steps; 10.7 µs at 64,000 steps; 14.4 µs at 125,000 steps; 21.7 µs at 250,000 steps; 29.0 µs at 500,000 steps; 40.1 µs at 1,000,000 steps; 66.8 µs at 2,000,000 steps; 73.7 µs at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 17.5 ns at 4 steps; 24.6 ns at 8 steps; 27.0 ns at 16 steps; 31.8 ns at 32 steps; 35.7 ns at 64 steps; 39.0 ns at 125 steps; 34.8 ns at 250 steps; 54.3 ns at 500 steps; 63.2 ns at 1,000 steps; 78.5 ns at 2,000 steps; 99.8 ns at 4,000 steps; 130 ns at 8,000 steps; 175 ns at 16,000 steps; 236 ns at 32,000 steps; 319 ns at 64,000 steps; 443 ns at 125,000 steps; 612 ns at 250,000 steps; 842 ns at 500,000 steps; 1.21 µs at 1,000,000 steps; 1.56 µs at 2,000,000 steps; 2.36 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 174 ns at 4 steps; 282 ns at 8 steps; 515 ns at 16 steps; 1.05 µs at 32 steps; 1.95 µs at 64 steps; 3.85 µs at 125 steps; 12.0 µs at 250 steps; 24.0 µs at 500 steps; 46.0 µs at 1,000 steps; 92.5 µs at 2,000 steps; 183 µs at 4,000 steps; 332 µs at 8,000 steps; 781 µs at 16,000 steps; 1.59 ms at 32,000 steps; 3.40 ms at 64,000 steps; 6.26 ms at 125,000 steps; 13.4 ms at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 91.4 ns at 4 steps; 134 ns at 8 steps; 205 ns at 16 steps; 332 ns at 32 steps; 588 ns at 64 steps; 1.07 µs at 125 steps; 2.07 µs at 250 steps; 3.91 µs at 500 steps; 6.98 µs at 1,000 steps; 11.0 µs at 2,000 steps; 22.0 µs at 4,000 steps; 44.5 µs at 8,000 steps; 91.7 µs at 16,000 steps; 194 µs at 32,000 steps; 441 µs at 64,000 steps; 1.02 ms at 125,000 steps; 2.46 ms at 250,000 steps; 6.38 ms at 500,000 steps; 17.6 ms at 1,000,000 steps; 52.5 ms at 2,000,000 steps; 131 ms at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, grid," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "segments, std-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 51.098 49.139 60.089
8 83.515 80.911 103.24
16 168.42 166.48 174.29
32 403.18 400.2 507.11
64 1441.2 1328.4 1842.9
125 4468.8 3990.5 5355.6
250 15073 12980 19190
500 46690 45766 58931
1000 1.806e+05 1.6799e+05 2.3743e+05
2000 6.7412e+05 6.5694e+05 9.3137e+05
4000 3.0601e+06 2.5557e+06 3.6419e+06
8000 1.1449e+07 1.0597e+07 1.3891e+07
16000 4.0922e+07 4.0326e+07 4.4983e+07


4 50.262 43.634 56.002
8 73.084 71.819 87.134
16 151.38 145.03 168.51
32 281.46 278.58 351.91
64 616.94 610.22 651.17
125 1470.2 1454.9 1584.5
250 4199.3 4174 4231.9
500 15129 15032 15941
1000 55985 55765 56593
2000 2.0426e+05 2.0259e+05 2.1466e+05
4000 7.6022e+05 7.5899e+05 7.8267e+05
8000 2.9448e+06 2.9334e+06 2.9537e+06
16000 1.1571e+07 1.1507e+07 1.1647e+07
32000 4.5951e+07 4.5471e+07 4.7456e+07


4 85.052 84.214 99.089
8 127.46 123.43 154.63
16 187.27 185.32 212.23
32 342.81 333.9 365.58
64 665.77 651.13 715.83
125 1164.2 1129.1 1305.4
250 2275.9 2183.3 2409.8
500 4568.9 4291.5 4872.7
1000 9077.6 8702.5 10388
2000 20195 18424 24712
4000 40584 38648 45983
8000 87985 79984 97147
16000 1.8022e+05 1.6654e+05 1.9622e+05
32000 4.0433e+05 3.8076e+05 4.4988e+05
64000 8.3343e+05 8.0348e+05 8.9552e+05
125000 1.6008e+06 1.5404e+06 1.7116e+06
250000 3.3565e+06 3.059e+06 3.4115e+06
500000 7.8896e+06 7.3383e+06 8.6197e+06
1000000 2.6589e+07 2.4403e+07 2.9607e+07
2000000 6.4874e+07 5.7316e+07 6.7591e+07
4000000 1.3626e+08 1.2865e+08 1.5393e+08


4 51.794 50.476 61.527
8 68.352 64.541 81.006
16 85.045 83.201 94.75
32 127.87 126.24 146.61
64 244.64 240.57 246.66
125 397.85 395.19 435.66
250 919.62 907.95 1077.8
500 2804.4 2740.3 3296.6
1000 16801 15096 18329
2000 91270 64458 1.6157e+05
4000 2.8151e+05 2.5742e+05 3.475e+05
8000 5.5644e+06 4.9971e+06 6.14e+06


4 65.892 59.77 73.502
8 76.973 74.408 91.695
16 94.078 91.82 107.12
32 124.72 121.3 131.59
64 188.41 185.95 191.92
125 350.73 345.02 361.7
250 612.47 608.48 619.75
500 1169.3 1150.4 1196
1000 2166.3 2095.5 2190
2000 4312 4148.6 4570.2
4000 9072.8 8675.5 9432.2
8000 18634 16880 19787
16000 42570 37674 45803
32000 93376 81880 1.1006e+05
64000 2.2207e+05 2.0226e+05 2.6247e+05
125000 4.503e+05 4.1688e+05 5.2411e+05
250000 9.9824e+05 8.7169e+05 1.2981e+06
500000 2.1561e+06 1.7523e+06 2.5625e+06
1000000 5.7907e+06 4.129e+06 6.8276e+06
2000000 1.6769e+07 1.4389e+07 2.3127e+07
4000000 4.9214e+07 4.6259e+07 5.1352e+07


4 88.916 84.031 107.18
8 108.66 97.37 111.22
16 113.56 111.43 121.91
32 149.26 146.52 167.81
64 209.13 207.95 217.13
125 328.32 326.16 337.91
250 554.94 548.06 561.36
500 1021.3 1016 1055.7
1000 1925.6 1904.6 1938.8
2000 3674.8 3638.2 3715.8
4000 7227.3 7159.6 7268.6
8000 14076 13986 14463
16000 28605 27820 29025
32000 57703 56328 58750
64000 1.1519e+05 1.1118e+05 1.2334e+05
125000 2.2925e+05 2.2311e+05 2.389e+05
250000 4.745e+05 4.6726e+05 4.8941e+05
500000 9.7184e+05 9.3876e+05 1.0043e+06
1000000 2.5901e+06 1.9665e+06 2.8975e+06
2000000 4.1224e+06 3.8499e+06 4.4872e+06
4000000 8.3964e+06 8.1495e+06 8.9026e+06


4 38.228 36.256 45.874
8 54.333 49.911 67.029
16 63.568 60.049 79.137
32 95.239 93.317 114.15
64 149.82 140.78 177.25
125 260.37 251.95 272.16
250 464.59 462.12 496.65
500 973.73 911.99 1073
1000 2115.9 1929.8 2263.1
2000 4033.9 3785.8 4212.2
4000 7977.8 7939.7 8502.9
8000 16443 16289 16823
16000 32635 32494 33266
32000 64623 64083 67046
64000 1.2166e+05 1.2115e+05 1.2587e+05
125000 3.1961e+05 3.1725e+05 3.2739e+05


4 84.382 83.024 93.113
8 105.37 103.09 115.4
16 116.15 114.54 127.07
32 150.07 148.02 165.72
64 181.54 179.62 185.75
125 234.04 226.91 260.8
250 307.1 295.7 313.9
500 408.57 402.15 430.16
1000 552.16 543.91 571.85
2000 744.38 732.45 779.8
4000 1022.3 990.93 1041.8
8000 1386.6 1347.9 1439.7
16000 1927.7 1872.7 2134.8
32000 2675 2512.7 3391.2
64000 3946.5 3621.9 4772.4
125000 5554.8 4831.4 6538
250000 7552.8 6717.8 8708.5
500000 11007 8793.5 13931
1000000 15180 13012 20023
2000000 23997 18260 26113
4000000 31626 26599 36326


4 110.54 109.47 133.89
8 143.67 140.57 150.62
16 161.25 158.87 166.4
32 230.06 226.05 236.32
64 330.96 325.57 357.27
125 528.49 506.27 547.98
250 941.81 931.81 961.14
500 1632.1 1550.3 1845.2
1000 2968.3 2581.5 3400.2
2000 5141 4358.8 6123
4000 8108.5 7262.5 10232
8000 12858 11223 14584
16000 19815 16971 23069
32000 29715 25899 33867
64000 43577 38471 50953
125000 67435 56254 68681
250000 94046 86787 1.0408e+05
500000 1.4533e+05 1.3026e+05 1.5731e+05
1000000 2.2232e+05 1.9152e+05 2.4324e+05
2000000 3.3971e+05 3.2993e+05 3.5939e+05
4000000 5.5478e+05 5.5134e+05 5.6292e+05


4 248.31 243.42 258.59
8 320.39 314.31 342.47
16 381.34 375.46 393.92
32 494.74 488.82 517.71
64 579.06 570.24 591.31
125 753.99 733.09 770.98
250 935.12 919.84 978.7
500 1251.8 1226.5 1304.1
1000 1654.5 1596.6 1704.7
2000 2188.9 2095.6 2380.1
4000 2773.2 2669.7 3201.7
8000 4063 3838.2 4697.5
16000 5686.5 5223 6560
32000 7868.1 6790.5 9299.8
64000 10730 10216 12978
125000 14359 12850 18877
250000 21744 17815 25506
500000 29047 25741 35624
1000000 40114 35302 53045
2000000 66844 42491 76346
4000000 73725 67044 94633


4 17.545 16.551 21.023
8 24.585 23.86 28.417
16 27.045 25.738 30.204
32 31.842 30.515 32.821
64 35.7 32.71 37.718
125 38.963 29.567 42.284
250 34.835 34.638 35.073
500 54.272 52.649 78.847
1000 63.205 62.392 63.82
2000 78.521 77.067 80.475
4000 99.814 97.457 101.14
8000 130.06 126.51 132.97
16000 174.52 166.99 178.94
32000 235.79 225.8 242.05
64000 319.27 306.15 339.54
125000 442.6 435.84 460
250000 612.01 589.94 631.72
500000 841.6 813.09 908.34
1000000 1205.4 1157.8 1235.8
2000000 1561.9 1485.2 1686.9
4000000 2363.3 2063.1 2436.4


4 173.6 163.45 219.13
8 281.84 272.31 341.68
16 514.9 505.55 587.49
32 1048.4 1020.4 1296
64 1954.6 1923.5 2066.3
125 3846.5 3784.3 4054
250 12001 11519 13308
500 24037 23399 26181
1000 45978 44878 48364
2000 92503 90139 95954
4000 1.8291e+05 1.787e+05 1.9295e+05
8000 3.3192e+05 3.2003e+05 3.5859e+05
16000 7.8144e+05 7.593e+05 8.3271e+05
32000 1.5858e+06 1.4417e+06 1.6437e+06
64000 3.3956e+06 3.2439e+06 3.5367e+06
125000 6.2576e+06 6.0187e+06 6.6559e+06
250000 1.3427e+07 1.2332e+07 1.3873e+07


4 91.367 90.841 91.756
8 133.89 133.48 134.27
16 205.23 204.47 206.16
32 331.89 330.95 334.34
64 588 584.57 590.72
125 1071.2 1063.9 1074.1
250 2071.3 2047.2 2081.4
500 3912.3 3871.5 3967.8
1000 6983.9 6796.4 7055.9
2000 10950 10711 11240
4000 21978 21444 22342
8000 44510 44266 45579
16000 91657 90721 93265
32000 1.9432e+05 1.8936e+05 2.0151e+05
64000 4.4097e+05 4.3021e+05 4.6655e+05
125000 1.0225e+06 9.9139e+05 1.0732e+06
250000 2.4643e+06 2.1683e+06 2.6158e+06
500000 6.3821e+06 6.0194e+06 7.3381e+06
1000000 1.7638e+07 1.5991e+07 1.9756e+07
2000000 5.2487e+07 4.4021e+07 6.0568e+07
4000000 1.3102e+08 1.2323e+08 1.5751e+08


4 38.228 36.256 45.874
8 54.333 49.911 67.029
16 63.568 60.049 79.137
32 95.239 93.317 114.15
64 149.82 140.78 177.25
125 234.04 226.91 260.8
250 307.1 295.7 313.9
500 408.57 402.15 430.16
1000 552.16 543.91 571.85
2000 744.38 732.45 779.8
4000 1022.3 990.93 1041.8
8000 1386.6 1347.9 1439.7
16000 1927.7 1872.7 2134.8
32000 2675 2512.7 3391.2
64000 3946.5 3621.9 4772.4
125000 5554.8 4831.4 6538
250000 7552.8 6717.8 8708.5
500000 11007 8793.5 13931
1000000 15180 13012 20023
2000000 23997 18260 26113
4000000 31626 26599 36326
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
