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
set label "tiles is fastest or tied from about 250 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042random\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(185.7) to screen x(193.0), y(185.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(185.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(160.6) to screen x(193.0), y(160.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(160.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(135.6) to screen x(193.0), y(135.6) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(135.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(110.6) to screen x(193.0), y(110.6) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(110.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(185.7) to screen x(324.0), y(185.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(160.6) to screen x(324.0), y(160.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(135.6) to screen x(324.0), y(135.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(110.6) to screen x(324.0), y(110.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(185.7) to screen x(455.0), y(185.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(160.6) to screen x(455.0), y(160.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(135.6) to screen x(455.0), y(135.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(110.6) to screen x(455.0), y(110.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(185.7) to screen x(586.0), y(185.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(160.6) to screen x(586.0), y(160.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(135.6) to screen x(586.0), y(135.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(110.6) to screen x(586.0), y(110.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(334.2) to screen x(193.0), y(334.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(334.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(309.1) to screen x(193.0), y(309.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(309.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(284.1) to screen x(193.0), y(284.1) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(284.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(259.1) to screen x(193.0), y(259.1) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(259.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(334.2) to screen x(324.0), y(334.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(309.1) to screen x(324.0), y(309.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(284.1) to screen x(324.0), y(284.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(259.1) to screen x(324.0), y(259.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(334.2) to screen x(455.0), y(334.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(309.1) to screen x(455.0), y(309.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(284.1) to screen x(455.0), y(284.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(259.1) to screen x(455.0), y(259.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(334.2) to screen x(586.0), y(334.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(309.1) to screen x(586.0), y(309.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(284.1) to screen x(586.0), y(284.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(259.1) to screen x(586.0), y(259.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(482.7) to screen x(193.0), y(482.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(482.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(457.6) to screen x(193.0), y(457.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(457.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(432.6) to screen x(193.0), y(432.6) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(432.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(407.6) to screen x(193.0), y(407.6) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(407.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(482.7) to screen x(324.0), y(482.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(457.6) to screen x(324.0), y(457.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(432.6) to screen x(324.0), y(432.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(407.6) to screen x(324.0), y(407.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(482.7) to screen x(455.0), y(482.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(457.6) to screen x(455.0), y(457.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(432.6) to screen x(455.0), y(432.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(407.6) to screen x(455.0), y(407.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(482.7) to screen x(586.0), y(482.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(457.6) to screen x(586.0), y(457.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(432.6) to screen x(586.0), y(432.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(407.6) to screen x(586.0), y(407.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(631.2) to screen x(193.0), y(631.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(631.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(606.1) to screen x(193.0), y(606.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(606.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(581.1) to screen x(193.0), y(581.1) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(581.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(556.1) to screen x(193.0), y(556.1) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(556.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [6.808334465e+00:2.684351045e+08]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 53.0 ns at 4 steps; 88.2 ns at 8 steps; 214 ns at 16 steps; 652 ns at 32 steps; 2.11 µs at 64 steps; 6.33 µs at 125 steps; 21.5 µs at 250 steps; 78.1 µs at 500 steps; 271 µs at 1,000 steps; 938 µs at 2,000 steps; 3.40 ms at 4,000 steps; 13.5 ms at 8,000 steps; 46.3 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 53.4 ns at 4 steps; 77.0 ns at 8 steps; 174 ns at 16 steps; 352 ns at 32 steps; 852 ns at 64 steps; 2.30 µs at 125 steps; 6.65 µs at 250 steps; 20.1 µs at 500 steps; 66.5 µs at 1,000 steps; 222 µs at 2,000 steps; 809 µs at 4,000 steps; 3.05 ms at 8,000 steps; 11.8 ms at 16,000 steps; 47.5 ms at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 92.1 ns at 4 steps; 129 ns at 8 steps; 216 ns at 16 steps; 494 ns at 32 steps; 1.03 µs at 64 steps; 2.01 µs at 125 steps; 4.42 µs at 250 steps; 9.47 µs at 500 steps; 20.3 µs at 1,000 steps; 44.7 µs at 2,000 steps; 94.3 µs at 4,000 steps; 200 µs at 8,000 steps; 414 µs at 16,000 steps; 882 µs at 32,000 steps; 1.82 ms at 64,000 steps; 3.66 ms at 125,000 steps; 7.48 ms at 250,000 steps; 16.5 ms at 500,000 steps; 41.2 ms at 1,000,000 steps; 91.7 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 58.8 ns at 4 steps; 72.0 ns at 8 steps; 108 ns at 16 steps; 174 ns at 32 steps; 299 ns at 64 steps; 541 ns at 125 steps; 1.02 µs at 250 steps; 1.97 µs at 500 steps; 4.02 µs at 1,000 steps; 8.22 µs at 2,000 steps; 16.7 µs at 4,000 steps; 35.0 µs at 8,000 steps; 73.7 µs at 16,000 steps; 149 µs at 32,000 steps; 301 µs at 64,000 steps; 659 µs at 125,000 steps; 1.34 ms at 250,000 steps; 3.93 ms at 500,000 steps; 10.9 ms at 1,000,000 steps; 19.4 ms at 2,000,000 steps; 38.3 ms at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 73.2 ns at 4 steps; 86.3 ns at 8 steps; 108 ns at 16 steps; 144 ns at 32 steps; 223 ns at 64 steps; 433 ns at 125 steps; 795 ns at 250 steps; 1.48 µs at 500 steps; 2.91 µs at 1,000 steps; 5.87 µs at 2,000 steps; 11.9 µs at 4,000 steps; 25.4 µs at 8,000 steps; 52.2 µs at 16,000 steps; 121 µs at 32,000 steps; 263 µs at 64,000 steps; 536 µs at 125,000 steps; 1.09 ms at 250,000 steps; 2.34 ms at 500,000 steps; 5.97 ms at 1,000,000 steps; 20.5 ms at 2,000,000 steps; 51.6 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 104 ns at 4 steps; 114 ns at 8 steps; 130 ns at 16 steps; 177 ns at 32 steps; 274 ns at 64 steps; 477 ns at 125 steps; 807 ns at 250 steps; 1.50 µs at 500 steps; 2.79 µs at 1,000 steps; 5.38 µs at 2,000 steps; 10.7 µs at 4,000 steps; 21.2 µs at 8,000 steps; 42.3 µs at 16,000 steps; 84.8 µs at 32,000 steps; 168 µs at 64,000 steps; 334 µs at 125,000 steps; 690 µs at 250,000 steps; 1.41 ms at 500,000 steps; 2.89 ms at 1,000,000 steps; 5.93 ms at 2,000,000 steps; 12.1 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 42.6 ns at 4 steps; 51.0 ns at 8 steps; 68.9 ns at 16 steps; 120 ns at 32 steps; 256 ns at 64 steps; 648 ns at 125 steps; 1.87 µs at 250 steps; 5.92 µs at 500 steps; 19.6 µs at 1,000 steps; 71.7 µs at 2,000 steps; 270 µs at 4,000 steps; 1.05 ms at 8,000 steps; 4.08 ms at 16,000 steps; 16.8 ms at 32,000 steps; 66.7 ms at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 85.1 ns at 4 steps; 92.9 ns at 8 steps; 122 ns at 16 steps; 189 ns at 32 steps; 333 ns at 64 steps; 657 ns at 125 steps; 1.30 µs at 250 steps; 2.55 µs at 500 steps; 5.15 µs at 1,000 steps; 10.3 µs at 2,000 steps; 20.9 µs at 4,000 steps; 42.1 µs at 8,000 steps; 84.0 µs at 16,000 steps; 169 µs at 32,000 steps; 340 µs at 64,000 steps; 671 µs at 125,000 steps; 1.33 ms at 250,000 steps; 2.66 ms at 500,000 steps; 5.55 ms at 1,000,000 steps; 11.4 ms at 2,000,000 steps; 26.4 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 114 ns at 4 steps; 125 ns at 8 steps; 152 ns at 16 steps; 236 ns at 32 steps; 446 ns at 64 steps; 1.11 µs at 125 steps; 4.87 µs at 250 steps; 14.0 µs at 500 steps; 32.1 µs at 1,000 steps; 77.1 µs at 2,000 steps; 174 µs at 4,000 steps; 391 µs at 8,000 steps; 867 µs at 16,000 steps; 1.91 ms at 32,000 steps; 4.19 ms at 64,000 steps; 9.01 ms at 125,000 steps; 19.0 ms at 250,000 steps; 41.6 ms at 500,000 steps; 91.1 ms at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 249 ns at 4 steps; 285 ns at 8 steps; 370 ns at 16 steps; 547 ns at 32 steps; 791 ns at 64 steps; 1.38 µs at 125 steps; 2.44 µs at 250 steps; 4.40 µs at 500 steps; 8.94 µs at 1,000 steps; 17.9 µs at 2,000 steps; 36.3 µs at 4,000 steps; 74.3 µs at 8,000 steps; 153 µs at 16,000 steps; 312 µs at 32,000 steps; 684 µs at 64,000 steps; 1.34 ms at 125,000 steps; 2.76 ms at 250,000 steps; 6.25 ms at 500,000 steps; 13.6 ms at 1,000,000 steps; 29.5 ms at 2,000,000 steps; 64.0 ms at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 19.9 ns at 4 steps; 28.2 ns at 8 steps; 37.3 ns at 16 steps; 53.8 ns at 32 steps; 52.5 ns at 64 steps; 54.2 ns at 125 steps; 57.4 ns at 250 steps; 93.9 ns at 500 steps; 171 ns at 1,000 steps; 325 ns at 2,000 steps; 630 ns at 4,000 steps; 1.22 µs at 8,000 steps; 2.40 µs at 16,000 steps; 4.78 µs at 32,000 steps; 9.48 µs at 64,000 steps; 18.6 µs at 125,000 steps; 37.5 µs at 250,000 steps; 74.4 µs at 500,000 steps; 150 µs at 1,000,000 steps; 302 µs at 2,000,000 steps; 625 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 188 ns at 4 steps; 298 ns at 8 steps; 539 ns at 16 steps; 979 ns at 32 steps; 1.92 µs at 64 steps; 3.63 µs at 125 steps; 12.0 µs at 250 steps; 20.7 µs at 500 steps; 42.2 µs at 1,000 steps; 75.3 µs at 2,000 steps; 145 µs at 4,000 steps; 271 µs at 8,000 steps; 597 µs at 16,000 steps; 1.16 ms at 32,000 steps; 2.35 ms at 64,000 steps; 4.70 ms at 125,000 steps; 9.32 ms at 250,000 steps; 19.5 ms at 500,000 steps; 46.8 ms at 1,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 87.8 ns at 4 steps; 129 ns at 8 steps; 208 ns at 16 steps; 349 ns at 32 steps; 639 ns at 64 steps; 1.16 µs at 125 steps; 2.28 µs at 250 steps; 4.47 µs at 500 steps; 7.97 µs at 1,000 steps; 14.5 µs at 2,000 steps; 29.3 µs at 4,000 steps; 60.9 µs at 8,000 steps; 127 µs at 16,000 steps; 271 µs at 32,000 steps; 601 µs at 64,000 steps; 1.27 ms at 125,000 steps; 2.76 ms at 250,000 steps; 7.29 ms at 500,000 steps; 21.5 ms at 1,000,000 steps; 55.1 ms at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 52.991 49.491 58.137
8 88.168 85.07 97.012
16 213.63 210.36 239.1
32 652.47 634.36 759.67
64 2107.6 1953.3 2419.7
125 6331.6 5680.7 7079.5
250 21520 18236 25320
500 78089 61568 93195
1000 2.7093e+05 2.1214e+05 3.2579e+05
2000 9.3791e+05 8.6712e+05 1.4621e+06
4000 3.3953e+06 2.9315e+06 4.1041e+06
8000 1.3531e+07 1.1319e+07 1.4399e+07
16000 4.6321e+07 4.4074e+07 4.7851e+07


4 53.354 48.315 55.379
8 77.04 70.685 85.589
16 174.37 154.77 193.53
32 351.9 337.45 412.88
64 852.11 834.88 919.58
125 2302.1 2230.9 2460.2
250 6654.1 6279.5 7152.2
500 20120 19610 21334
1000 66501 64348 68154
2000 2.2233e+05 2.1945e+05 2.3196e+05
4000 8.0914e+05 7.9856e+05 8.3557e+05
8000 3.0523e+06 3.0103e+06 3.16e+06
16000 1.1774e+07 1.1699e+07 1.7965e+07
32000 4.7465e+07 4.6531e+07 5.0759e+07


4 92.098 83.756 96.738
8 129.29 119 142.16
16 216.12 211.59 241.46
32 494.12 492.51 514.26
64 1025.8 1014.1 1226.2
125 2005.3 1988.5 2121.7
250 4423.5 4323 4538.9
500 9473.6 9335.2 10001
1000 20306 19989 21519
2000 44716 43196 46283
4000 94342 92613 97693
8000 1.9954e+05 1.9016e+05 2.1242e+05
16000 4.1386e+05 4.0481e+05 4.4477e+05
32000 8.8206e+05 8.5789e+05 9.6403e+05
64000 1.8207e+06 1.7706e+06 1.9244e+06
125000 3.6607e+06 3.5326e+06 3.7815e+06
250000 7.4763e+06 7.3749e+06 9.4094e+06
500000 1.6491e+07 1.557e+07 1.7805e+07
1000000 4.122e+07 3.7661e+07 4.7223e+07
2000000 9.1713e+07 8.8925e+07 1.0727e+08


4 58.832 52.452 63.57
8 72.024 68.268 77.128
16 108.02 105.03 114.12
32 174.13 169.98 197.53
64 299.42 296.24 303.45
125 540.5 534.83 563.86
250 1015.8 997.81 1080.8
500 1966.2 1949 2014.1
1000 4020 3948 4075.8
2000 8220.5 8060.1 8343.1
4000 16657 16343 17170
8000 34996 33899 36413
16000 73730 69770 1.3151e+05
32000 1.4883e+05 1.4327e+05 1.6635e+05
64000 3.0054e+05 2.8933e+05 2.0809e+06
125000 6.5913e+05 6.0412e+05 9.6871e+05
250000 1.343e+06 1.1851e+06 3.1998e+06
500000 3.93e+06 2.5133e+06 5.5322e+06
1000000 1.0926e+07 5.7968e+06 5.4632e+07
2000000 1.9435e+07 1.6576e+07 2.8295e+08
4000000 3.8254e+07 3.0041e+07 3.3957e+08


4 73.191 63.186 80.242
8 86.338 81.402 93.625
16 107.91 100.95 129.02
32 144.49 138.98 152.45
64 223.46 217.29 240.37
125 433.03 415.38 453.97
250 794.69 765.66 908.58
500 1480 1460.2 1546.3
1000 2908.6 2745.8 3189.8
2000 5868.5 5684.5 6711.4
4000 11934 11654 12997
8000 25352 24336 26370
16000 52168 49774 56015
32000 1.2141e+05 1.145e+05 1.3102e+05
64000 2.6345e+05 2.419e+05 3.0173e+05
125000 5.3631e+05 5.0958e+05 5.6124e+05
250000 1.0908e+06 1.0494e+06 1.152e+06
500000 2.3376e+06 2.1351e+06 2.4143e+06
1000000 5.9676e+06 5.5052e+06 7.1691e+06
2000000 2.0536e+07 1.8521e+07 2.4448e+07
4000000 5.1648e+07 4.8289e+07 5.6657e+07


4 103.88 89.19 149.52
8 114.47 97.774 130.49
16 130.41 123.18 148.08
32 176.85 170.93 193.14
64 274.08 269.1 294.8
125 477.5 458.05 663.2
250 806.99 794.92 832.2
500 1501.9 1468.7 1539.8
1000 2792.8 2739.5 2869.1
2000 5375.7 5274.9 5644.2
4000 10679 10520 11474
8000 21198 20860 22953
16000 42293 41377 45457
32000 84849 82685 1.0261e+05
64000 1.6792e+05 1.6505e+05 1.782e+05
125000 3.3387e+05 3.2695e+05 3.9154e+05
250000 6.9034e+05 6.7667e+05 7.1388e+05
500000 1.4058e+06 1.3639e+06 1.4354e+06
1000000 2.8855e+06 2.8156e+06 3.1799e+06
2000000 5.9328e+06 5.655e+06 6.2955e+06
4000000 1.2122e+07 1.175e+07 1.2846e+07


4 42.577 37.531 46.057
8 51.003 46.274 58.773
16 68.878 60.308 79.65
32 120.42 109.41 132.36
64 256.44 240.89 285.62
125 647.74 614.75 793.59
250 1872.6 1788.8 2197.7
500 5924.9 5659 7139.9
1000 19628 19041 22562
2000 71709 68308 85540
4000 2.7035e+05 2.6089e+05 2.8113e+05
8000 1.0526e+06 1.0131e+06 1.1408e+06
16000 4.0847e+06 4.0193e+06 4.2691e+06
32000 1.6789e+07 1.6185e+07 2.9144e+07
64000 6.6678e+07 6.5597e+07 6.9807e+07


4 85.113 78.683 93.711
8 92.923 88.061 107.46
16 121.74 120.65 145.48
32 189.29 184.34 203.13
64 333.06 322.28 351.73
125 657.25 638.71 833.98
250 1297.5 1278.7 1408.6
500 2550.3 2510.3 2721.1
1000 5150.9 5057.6 5291.1
2000 10300 10202 10775
4000 20908 20471 21778
8000 42094 41197 43566
16000 84017 82415 91662
32000 1.6928e+05 1.6552e+05 1.7484e+05
64000 3.3953e+05 3.2609e+05 3.4831e+05
125000 6.7135e+05 6.5505e+05 6.9014e+05
250000 1.3273e+06 1.3193e+06 1.3641e+06
500000 2.6558e+06 2.6432e+06 2.7264e+06
1000000 5.5549e+06 5.2912e+06 6.2865e+06
2000000 1.1381e+07 1.0991e+07 1.2304e+07
4000000 2.6424e+07 2.5797e+07 2.9315e+07


4 114.08 107.4 124.05
8 125.17 115.43 138.4
16 152.48 147.68 167.88
32 235.87 229.97 244.33
64 445.58 443.07 464.79
125 1110.8 1063.2 1438
250 4865.1 4580.1 5125.9
500 13962 13584 14204
1000 32140 31242 34079
2000 77123 73465 80030
4000 1.7374e+05 1.6986e+05 1.7994e+05
8000 3.9145e+05 3.8156e+05 4.0433e+05
16000 8.6661e+05 8.5167e+05 9.273e+05
32000 1.9133e+06 1.8516e+06 1.9755e+06
64000 4.1949e+06 4.0711e+06 4.4592e+06
125000 9.0065e+06 8.6238e+06 9.3506e+06
250000 1.8976e+07 1.88e+07 1.9472e+07
500000 4.1616e+07 4.0594e+07 4.3384e+07
1000000 9.1065e+07 8.7193e+07 9.938e+07


4 249.4 232.98 327.68
8 285.25 280.28 299.46
16 369.99 365.36 387.28
32 546.9 541.21 557.85
64 791.29 782.44 806.44
125 1379.7 1339.5 1447.9
250 2440 2353.4 2603.1
500 4404.5 4363.8 4529.1
1000 8939.3 8774.9 9245.7
2000 17884 17449 18569
4000 36281 35547 36690
8000 74327 72746 87569
16000 1.5296e+05 1.4674e+05 1.6134e+05
32000 3.1193e+05 3.0189e+05 3.4827e+05
64000 6.8445e+05 6.1509e+05 7.1244e+05
125000 1.3369e+06 1.2606e+06 1.3983e+06
250000 2.761e+06 2.7278e+06 3.0583e+06
500000 6.2476e+06 5.8249e+06 7.3587e+06
1000000 1.3645e+07 1.282e+07 1.5354e+07
2000000 2.9475e+07 2.6066e+07 3.2487e+07
4000000 6.3996e+07 6.199e+07 6.8552e+07


4 19.927 18.35 21.505
8 28.206 24.912 30.105
16 37.329 35.617 39.917
32 53.811 51.819 55.552
64 52.457 49.18 54.13
125 54.203 47.245 64.434
250 57.397 56.41 65.341
500 93.911 92.71 94.853
1000 170.72 169.28 175.52
2000 324.96 322.94 336.93
4000 630.49 623.65 647.75
8000 1223.2 1211.9 1289.2
16000 2397.8 2373.7 2598.7
32000 4777.6 4747.3 7133.3
64000 9480 9446.2 9642.9
125000 18586 18433 19189
250000 37515 37269 38061
500000 74420 74090 74730
1000000 1.4987e+05 1.4802e+05 1.6495e+05
2000000 3.0232e+05 2.9627e+05 3.0986e+05
4000000 6.252e+05 5.9581e+05 7.0572e+05


4 188.36 165.8 242.05
8 297.58 266.4 334.14
16 538.57 491.41 811.31
32 979.05 932.15 1142.2
64 1924.3 1806.8 2042.9
125 3632.9 3354.6 4676.8
250 11977 11600 18214
500 20666 19541 23335
1000 42208 39204 45475
2000 75260 73150 77658
4000 1.4474e+05 1.385e+05 1.5008e+05
8000 2.7095e+05 2.528e+05 2.913e+05
16000 5.9744e+05 5.5122e+05 6.2696e+05
32000 1.1586e+06 1.0875e+06 1.2184e+06
64000 2.3508e+06 2.1881e+06 3.6767e+06
125000 4.705e+06 4.4671e+06 4.9641e+06
250000 9.321e+06 8.7516e+06 1.2062e+07
500000 1.9499e+07 1.8041e+07 2.486e+07
1000000 4.6785e+07 4.2591e+07 6.0751e+07


4 87.809 87.543 88
8 128.81 127.95 130.33
16 207.77 207.07 215.59
32 348.69 346.47 361.08
64 639.27 634.07 647.98
125 1163.8 1154.6 1172.1
250 2279.9 2258.7 2424.7
500 4468.3 4444.6 4532.9
1000 7969.9 7837.8 8095.2
2000 14452 14308 14889
4000 29345 28964 29896
8000 60932 60168 62772
16000 1.2674e+05 1.2539e+05 1.3414e+05
32000 2.7124e+05 2.65e+05 2.9534e+05
64000 6.0094e+05 5.8511e+05 8.5389e+05
125000 1.2652e+06 1.2296e+06 1.3085e+06
250000 2.7602e+06 2.6191e+06 3.0211e+06
500000 7.2902e+06 6.2358e+06 7.7784e+06
1000000 2.1454e+07 1.9247e+07 2.805e+07
2000000 5.5068e+07 5.1237e+07 7.5355e+07


4 42.577 37.531 46.057
8 51.003 46.274 58.773
16 68.878 60.308 79.65
32 120.42 109.41 132.36
64 223.46 217.29 240.37
125 433.03 415.38 453.97
250 794.69 765.66 908.58
500 1480 1460.2 1546.3
1000 2792.8 2739.5 2869.1
2000 5375.7 5274.9 5644.2
4000 10679 10520 11474
8000 21198 20860 22953
16000 42293 41377 45457
32000 84849 82685 1.0261e+05
64000 1.6792e+05 1.6505e+05 1.782e+05
125000 3.3387e+05 3.2695e+05 3.9154e+05
250000 6.9034e+05 6.7667e+05 7.1388e+05
500000 1.4058e+06 1.3639e+06 1.4354e+06
1000000 2.8855e+06 2.8156e+06 3.1799e+06
2000000 5.9328e+06 5.655e+06 6.2955e+06
4000000 1.2122e+07 1.175e+07 1.2846e+07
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
