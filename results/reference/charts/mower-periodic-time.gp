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
set label "boxes is fastest or tied from about 130 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042periodic\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(185.3) to screen x(193.0), y(185.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(185.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(161.3) to screen x(193.0), y(161.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(161.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(137.3) to screen x(193.0), y(137.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(137.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(113.3) to screen x(193.0), y(113.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(113.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(185.3) to screen x(324.0), y(185.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(161.3) to screen x(324.0), y(161.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(137.3) to screen x(324.0), y(137.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(113.3) to screen x(324.0), y(113.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(185.3) to screen x(455.0), y(185.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(161.3) to screen x(455.0), y(161.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(137.3) to screen x(455.0), y(137.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(113.3) to screen x(455.0), y(113.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(185.3) to screen x(586.0), y(185.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(161.3) to screen x(586.0), y(161.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(137.3) to screen x(586.0), y(137.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(113.3) to screen x(586.0), y(113.3) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(309.8) to screen x(193.0), y(309.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(309.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(285.8) to screen x(193.0), y(285.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(285.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(261.8) to screen x(193.0), y(261.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(261.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(333.8) to screen x(324.0), y(333.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(309.8) to screen x(324.0), y(309.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(285.8) to screen x(324.0), y(285.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(261.8) to screen x(324.0), y(261.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(333.8) to screen x(455.0), y(333.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(309.8) to screen x(455.0), y(309.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(285.8) to screen x(455.0), y(285.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(261.8) to screen x(455.0), y(261.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(333.8) to screen x(586.0), y(333.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(309.8) to screen x(586.0), y(309.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(285.8) to screen x(586.0), y(285.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(261.8) to screen x(586.0), y(261.8) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(458.3) to screen x(193.0), y(458.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(458.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(434.3) to screen x(193.0), y(434.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(434.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(410.3) to screen x(193.0), y(410.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(410.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(482.3) to screen x(324.0), y(482.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(458.3) to screen x(324.0), y(458.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(434.3) to screen x(324.0), y(434.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(410.3) to screen x(324.0), y(410.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(482.3) to screen x(455.0), y(482.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(458.3) to screen x(455.0), y(458.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(434.3) to screen x(455.0), y(434.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(410.3) to screen x(455.0), y(410.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(482.3) to screen x(586.0), y(482.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(458.3) to screen x(586.0), y(458.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(434.3) to screen x(586.0), y(434.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(410.3) to screen x(586.0), y(410.3) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(606.8) to screen x(193.0), y(606.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(606.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(582.8) to screen x(193.0), y(582.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(582.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(558.8) to screen x(193.0), y(558.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(558.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [6.301112323e+00:5.116433698e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 55.5 ns at 4 steps; 88.7 ns at 8 steps; 173 ns at 16 steps; 449 ns at 32 steps; 1.70 µs at 64 steps; 5.15 µs at 125 steps; 16.8 µs at 250 steps; 52.4 µs at 500 steps; 215 µs at 1,000 steps; 818 µs at 2,000 steps; 3.19 ms at 4,000 steps; 13.0 ms at 8,000 steps; 41.6 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 55.9 ns at 4 steps; 87.1 ns at 8 steps; 172 ns at 16 steps; 307 ns at 32 steps; 646 ns at 64 steps; 1.53 µs at 125 steps; 4.30 µs at 250 steps; 15.2 µs at 500 steps; 56.2 µs at 1,000 steps; 204 µs at 2,000 steps; 765 µs at 4,000 steps; 2.94 ms at 8,000 steps; 11.6 ms at 16,000 steps; 46.0 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 92.4 ns at 4 steps; 132 ns at 8 steps; 204 ns at 16 steps; 356 ns at 32 steps; 699 ns at 64 steps; 1.23 µs at 125 steps; 2.41 µs at 250 steps; 4.62 µs at 500 steps; 9.47 µs at 1,000 steps; 21.8 µs at 2,000 steps; 42.7 µs at 4,000 steps; 88.4 µs at 8,000 steps; 185 µs at 16,000 steps; 418 µs at 32,000 steps; 841 µs at 64,000 steps; 1.62 ms at 125,000 steps; 3.34 ms at 250,000 steps; 8.67 ms at 500,000 steps; 31.0 ms at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 56.4 ns at 4 steps; 75.6 ns at 8 steps; 93.5 ns at 16 steps; 138 ns at 32 steps; 248 ns at 64 steps; 403 ns at 125 steps; 995 ns at 250 steps; 2.85 µs at 500 steps; 16.4 µs at 1,000 steps; 81.9 µs at 2,000 steps; 353 µs at 4,000 steps; 6.32 ms at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 73.8 ns at 4 steps; 88.6 ns at 8 steps; 107 ns at 16 steps; 132 ns at 32 steps; 206 ns at 64 steps; 356 ns at 125 steps; 651 ns at 250 steps; 1.17 µs at 500 steps; 2.15 µs at 1,000 steps; 4.45 µs at 2,000 steps; 9.12 µs at 4,000 steps; 18.9 µs at 8,000 steps; 43.8 µs at 16,000 steps; 97.4 µs at 32,000 steps; 230 µs at 64,000 steps; 460 µs at 125,000 steps; 912 µs at 250,000 steps; 2.09 ms at 500,000 steps; 5.10 ms at 1,000,000 steps; 19.1 ms at 2,000,000 steps; 59.4 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 99.8 ns at 4 steps; 115 ns at 8 steps; 126 ns at 16 steps; 156 ns at 32 steps; 212 ns at 64 steps; 336 ns at 125 steps; 572 ns at 250 steps; 1.03 µs at 500 steps; 1.93 µs at 1,000 steps; 3.70 µs at 2,000 steps; 7.24 µs at 4,000 steps; 14.2 µs at 8,000 steps; 28.5 µs at 16,000 steps; 58.8 µs at 32,000 steps; 117 µs at 64,000 steps; 230 µs at 125,000 steps; 483 µs at 250,000 steps; 964 µs at 500,000 steps; 2.53 ms at 1,000,000 steps; 4.29 ms at 2,000,000 steps; 8.70 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 45.0 ns at 4 steps; 56.3 ns at 8 steps; 72.2 ns at 16 steps; 104 ns at 32 steps; 158 ns at 64 steps; 267 ns at 125 steps; 506 ns at 250 steps; 980 ns at 500 steps; 2.09 µs at 1,000 steps; 4.04 µs at 2,000 steps; 8.06 µs at 4,000 steps; 16.5 µs at 8,000 steps; 33.1 µs at 16,000 steps; 66.4 µs at 32,000 steps; 125 µs at 64,000 steps; 322 µs at 125,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 88.2 ns at 4 steps; 110 ns at 8 steps; 117 ns at 16 steps; 153 ns at 32 steps; 187 ns at 64 steps; 248 ns at 125 steps; 327 ns at 250 steps; 411 ns at 500 steps; 555 ns at 1,000 steps; 748 ns at 2,000 steps; 1.03 µs at 4,000 steps; 1.41 µs at 8,000 steps; 1.95 µs at 16,000 steps; 2.73 µs at 32,000 steps; 4.00 µs at 64,000 steps; 5.71 µs at 125,000 steps; 7.64 µs at 250,000 steps; 11.8 µs at 500,000 steps; 15.2 µs at 1,000,000 steps; 20.9 µs at 2,000,000 steps; 29.8 µs at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 126 ns at 4 steps; 149 ns at 8 steps; 165 ns at 16 steps; 231 ns at 32 steps; 332 ns at 64 steps; 540 ns at 125 steps; 968 ns at 250 steps; 1.61 µs at 500 steps; 2.99 µs at 1,000 steps; 5.13 µs at 2,000 steps; 8.35 µs at 4,000 steps; 13.3 µs at 8,000 steps; 19.9 µs at 16,000 steps; 29.4 µs at 32,000 steps; 45.4 µs at 64,000 steps; 69.1 µs at 125,000 steps; 100 µs at 250,000 steps; 156 µs at 500,000 steps; 220 µs at 1,000,000 steps; 306 µs at 2,000,000 steps; 460 µs at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 246 ns at 4 steps; 320 ns at 8 steps; 386 ns at 16 steps; 493 ns at 32 steps; 578 ns at 64 steps; 741 ns at 125 steps; 953 ns at 250 steps; 1.25 µs at 500 steps; 1.66 µs at 1,000 steps; 2.22 µs at 2,000 steps; 2.81 µs at 4,000 steps; 4.05 µs at 8,000 steps; 5.79 µs at 16,000 steps; 7.83 µs at 32,000 steps; 10.9 µs at 64,000 steps; 14.3 µs at 125,000 steps; 20.9 µs at 250,000 steps; 31.8 µs at 500,000 steps; 42.3 µs at 1,000,000 steps; 57.5 µs at 2,000,000 steps; 80.0 µs at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 19.3 ns at 4 steps; 25.9 ns at 8 steps; 28.5 ns at 16 steps; 32.2 ns at 32 steps; 36.2 ns at 64 steps; 39.9 ns at 125 steps; 35.2 ns at 250 steps; 54.0 ns at 500 steps; 64.3 ns at 1,000 steps; 79.0 ns at 2,000 steps; 101 ns at 4,000 steps; 132 ns at 8,000 steps; 175 ns at 16,000 steps; 239 ns at 32,000 steps; 328 ns at 64,000 steps; 447 ns at 125,000 steps; 609 ns at 250,000 steps; 860 ns at 500,000 steps; 1.18 µs at 1,000,000 steps; 1.61 µs at 2,000,000 steps; 2.21 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 195 ns at 4 steps; 311 ns at 8 steps; 545 ns at 16 steps; 1.10 µs at 32 steps; 2.07 µs at 64 steps; 4.08 µs at 125 steps; 12.7 µs at 250 steps; 24.0 µs at 500 steps; 47.1 µs at 1,000 steps; 93.2 µs at 2,000 steps; 182 µs at 4,000 steps; 335 µs at 8,000 steps; 779 µs at 16,000 steps; 1.62 ms at 32,000 steps; 3.48 ms at 64,000 steps; 6.65 ms at 125,000 steps; 13.9 ms at 250,000 steps; 50.6 ms at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 91.4 ns at 4 steps; 134 ns at 8 steps; 205 ns at 16 steps; 332 ns at 32 steps; 592 ns at 64 steps; 1.08 µs at 125 steps; 2.07 µs at 250 steps; 3.91 µs at 500 steps; 6.98 µs at 1,000 steps; 11.0 µs at 2,000 steps; 21.8 µs at 4,000 steps; 45.1 µs at 8,000 steps; 91.8 µs at 16,000 steps; 194 µs at 32,000 steps; 459 µs at 64,000 steps; 1.04 ms at 125,000 steps; 2.48 ms at 250,000 steps; 7.14 ms at 500,000 steps; 20.1 ms at 1,000,000 steps; 52.4 ms at 2,000,000 steps; 167 ms at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, std-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 55.462 50.754 66.736
8 88.667 83.723 102.26
16 172.85 168.85 176.15
32 448.84 405.13 525.99
64 1702.3 1338.7 2439.4
125 5147.5 4334 6069.1
250 16776 15030 25608
500 52386 48187 65423
1000 2.1543e+05 1.7994e+05 2.4028e+05
2000 8.177e+05 6.6098e+05 9.29e+05
4000 3.1946e+06 2.6046e+06 3.4e+06
8000 1.2999e+07 1.0557e+07 1.4505e+07
16000 4.1599e+07 4.0504e+07 4.6308e+07


4 55.949 47.915 62.445
8 87.141 72.695 96.881
16 171.95 144.54 185.35
32 307.42 288.93 319.87
64 645.99 617.94 712.16
125 1530.2 1457.6 1644.5
250 4303.1 4203.3 4688
500 15162 15031 15693
1000 56240 55765 58412
2000 2.0386e+05 2.0211e+05 2.1091e+05
4000 7.6459e+05 7.5924e+05 8.0276e+05
8000 2.9439e+06 2.9332e+06 3.0995e+06
16000 1.1607e+07 1.1542e+07 1.2488e+07
32000 4.6048e+07 4.5726e+07 4.7597e+07


4 92.415 85.697 103.67
8 132.26 127.64 156.42
16 204.1 189.63 234.86
32 355.86 344.8 399.19
64 699.43 660.02 735.42
125 1227.1 1144.8 1293.5
250 2410.2 2281.7 2580.9
500 4619.4 4459.9 4883
1000 9468.4 8885.1 10860
2000 21837 20161 23471
4000 42728 39875 46063
8000 88352 77848 1.0595e+05
16000 1.8519e+05 1.7345e+05 2.0834e+05
32000 4.1847e+05 3.7978e+05 4.3907e+05
64000 8.4107e+05 7.9874e+05 8.816e+05
125000 1.6205e+06 1.5648e+06 1.889e+06
250000 3.34e+06 3.2127e+06 3.4205e+06
500000 8.6691e+06 7.4586e+06 1.0545e+07
1000000 3.0957e+07 2.4867e+07 3.4458e+07


4 56.416 50.991 65.951
8 75.621 65.841 85.48
16 93.523 86.645 117.51
32 137.54 131.13 159.78
64 247.78 245.94 259.93
125 402.82 392.46 418.6
250 994.91 920.62 1109.9
500 2847.4 2757.1 3273.2
1000 16388 15462 17882
2000 81890 70227 1.409e+05
4000 3.535e+05 2.7163e+05 3.9568e+05
8000 6.3235e+06 5.2316e+06 7.6917e+06


4 73.776 60.113 80.303
8 88.614 74.664 118.45
16 106.78 93.939 140.87
32 132.25 123.89 142.7
64 205.91 189.92 222.38
125 356.33 343.3 548.84
250 651.37 624.92 965.72
500 1165.2 1156.2 1227.5
1000 2149 2103.2 2298.8
2000 4445.6 4231.6 4558.2
4000 9118.6 8453.9 9839.2
8000 18932 17160 20136
16000 43780 39193 47297
32000 97390 87368 1.111e+05
64000 2.2963e+05 2.0894e+05 3.2161e+05
125000 4.6031e+05 4.2826e+05 5.1674e+05
250000 9.1189e+05 8.8248e+05 1.1389e+06
500000 2.0861e+06 1.8375e+06 2.4657e+06
1000000 5.1022e+06 4.7755e+06 6.5627e+06
2000000 1.914e+07 1.6269e+07 2.3208e+07
4000000 5.9353e+07 4.3155e+07 8.7647e+07


4 99.789 89.314 117.87
8 114.86 100.16 162.84
16 125.7 113.08 144.12
32 156.4 147.07 172
64 211.56 208.4 260.81
125 336.37 328.58 526.15
250 571.94 556.05 583.12
500 1032.6 1019.8 1065.7
1000 1926.7 1902.7 1980.3
2000 3698.3 3655.3 3763.6
4000 7243.3 7202.3 7296.3
8000 14191 14034 15328
16000 28470 27847 29243
32000 58830 57037 61563
64000 1.1663e+05 1.124e+05 1.2015e+05
125000 2.2999e+05 2.2761e+05 2.4299e+05
250000 4.8256e+05 4.6817e+05 5.0401e+05
500000 9.6385e+05 9.3254e+05 1.051e+06
1000000 2.5262e+06 2.11e+06 3.0031e+06
2000000 4.2936e+06 4.0951e+06 4.5533e+06
4000000 8.7048e+06 8.226e+06 9.3284e+06


4 45.047 38.59 49.397
8 56.274 51.746 67.672
16 72.196 64.74 73.494
32 104.14 94.659 113.7
64 158.44 151.08 194.28
125 266.67 229.73 388.31
250 506.17 404.76 651.6
500 980.26 868.74 1245.9
1000 2088.1 1929.1 2250.6
2000 4038.8 3790 4265.2
4000 8062 7976 8262.4
8000 16542 16329 18170
16000 33075 32668 34681
32000 66430 64429 69184
64000 1.2463e+05 1.2205e+05 1.2945e+05
125000 3.2165e+05 3.1978e+05 3.3335e+05


4 88.199 83.326 91.884
8 110.31 104.52 116.01
16 117.11 115.4 138.91
32 152.7 149.76 165.37
64 186.59 182.42 198.85
125 247.65 234.82 390.34
250 326.64 313.72 349.89
500 410.51 399.15 426.6
1000 554.7 546.58 569.69
2000 748.11 731.18 772.18
4000 1029.9 987.69 1045.7
8000 1410.6 1350.7 1509.7
16000 1953.9 1879.1 2138.8
32000 2728.6 2530 3515.9
64000 4002.3 3713.4 4422.5
125000 5707.5 4880.2 6812.8
250000 7642.6 6983.5 9267.3
500000 11826 10583 13633
1000000 15215 13277 19249
2000000 20943 18201 26143
4000000 29753 26562 37637


4 125.88 116.04 191.24
8 149.26 140.81 162.77
16 164.78 160.54 168.3
32 230.94 228.78 233.71
64 332.38 330.02 343.65
125 539.92 473.62 570.05
250 968.18 883.28 1079.2
500 1613.7 1552.9 1777.3
1000 2993.7 2599 3443.5
2000 5129.2 4587.5 6034.7
4000 8351.5 7344 10295
8000 13268 11496 15142
16000 19923 17067 22916
32000 29354 25620 34202
64000 45381 40850 49051
125000 69083 56415 76989
250000 1.0006e+05 87209 1.233e+05
500000 1.5592e+05 1.3172e+05 1.5966e+05
1000000 2.2006e+05 1.9829e+05 2.4335e+05
2000000 3.0596e+05 2.9083e+05 3.4402e+05
4000000 4.6023e+05 4.1726e+05 5.6529e+05


4 246.25 238.07 282.73
8 320.22 317.12 338.53
16 386.15 381.84 430.47
32 492.59 487.96 509.92
64 577.93 571.35 598.05
125 740.57 716.42 762.52
250 953.27 906.23 1034.1
500 1253.5 1222.3 1281
1000 1656.9 1613.1 1691.9
2000 2224 2127.1 2400
4000 2810.9 2760.9 3186.7
8000 4050.2 3809.9 4728.7
16000 5787.4 5371.7 7217.2
32000 7830.9 7105.1 9086.4
64000 10899 10193 13323
125000 14270 13182 18433
250000 20874 17864 25061
500000 31777 29013 36876
1000000 42334 36548 52129
2000000 57523 51663 69329
4000000 79964 68567 91796


4 19.279 17.915 21.732
8 25.897 25.071 27.977
16 28.518 26.65 30.704
32 32.218 30.215 49.849
64 36.156 34.689 52.082
125 39.934 38.197 43.019
250 35.232 34.217 36.332
500 53.995 52.629 54.377
1000 64.269 63.568 64.92
2000 79 77.37 81.13
4000 101.24 96.555 103.02
8000 132.28 126.97 137.01
16000 174.93 167.49 193.09
32000 239.46 224.79 276.35
64000 327.91 310.06 376.3
125000 446.69 437.86 456.38
250000 609.04 557.71 638.59
500000 859.71 811.13 911.32
1000000 1181.7 1083.5 1361.5
2000000 1612.1 1438.8 1710.9
4000000 2205.1 2048.7 2942.7


4 195.38 164.31 229.39
8 310.98 277.5 457.08
16 544.66 508.35 647.32
32 1099.1 1026.3 1172.7
64 2073.4 1908.7 2389.1
125 4075.6 3832 4567.8
250 12673 11940 13720
500 24009 23429 25409
1000 47075 45211 48417
2000 93191 90167 98660
4000 1.8213e+05 1.7896e+05 1.8468e+05
8000 3.3493e+05 3.1831e+05 3.7387e+05
16000 7.7878e+05 7.6261e+05 8.2007e+05
32000 1.6184e+06 1.5286e+06 1.7239e+06
64000 3.4783e+06 3.2756e+06 3.8471e+06
125000 6.6525e+06 6.1817e+06 8.9085e+06
250000 1.3948e+07 1.3019e+07 2.1346e+07
500000 5.0617e+07 3.443e+07 9.0429e+07


4 91.394 90.933 103.01
8 134.02 132.99 134.49
16 205.34 204.53 231.41
32 331.9 331.02 353.77
64 591.57 586.51 624.82
125 1077.7 1068.2 1146.4
250 2074.3 2043.5 2150.1
500 3913.2 3884.2 4092.5
1000 6980.2 6819.2 7310.7
2000 10950 10650 11181
4000 21845 21497 22162
8000 45123 44530 46591
16000 91830 91146 97272
32000 1.9373e+05 1.8961e+05 2.0288e+05
64000 4.5892e+05 4.3021e+05 5.1898e+05
125000 1.0411e+06 9.5438e+05 1.0881e+06
250000 2.4786e+06 2.3779e+06 2.9451e+06
500000 7.1444e+06 5.7913e+06 1.0298e+07
1000000 2.013e+07 1.6741e+07 2.3261e+07
2000000 5.2418e+07 4.7908e+07 6.7441e+07
4000000 1.6722e+08 1.4942e+08 2.101e+08


4 45.047 38.59 49.397
8 56.274 51.746 67.672
16 72.196 64.74 73.494
32 104.14 94.659 113.7
64 158.44 151.08 194.28
125 247.65 234.82 390.34
250 326.64 313.72 349.89
500 410.51 399.15 426.6
1000 554.7 546.58 569.69
2000 748.11 731.18 772.18
4000 1029.9 987.69 1045.7
8000 1410.6 1350.7 1509.7
16000 1953.9 1879.1 2138.8
32000 2728.6 2530 3515.9
64000 4002.3 3713.4 4422.5
125000 5707.5 4880.2 6812.8
250000 7642.6 6983.5 9267.3
500000 11826 10583 13633
1000000 15215 13277 19249
2000000 20943 18201 26143
4000000 29753 26562 37637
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
