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
set label "boxes takes 0.00791 ns per step at 4,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042periodic\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(179.0) to screen x(193.0), y(179.0) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(179.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(153.9) to screen x(193.0), y(153.9) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(153.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(128.8) to screen x(193.0), y(128.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(128.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(103.7) to screen x(193.0), y(103.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(103.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(179.0) to screen x(324.0), y(179.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(153.9) to screen x(324.0), y(153.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(128.8) to screen x(324.0), y(128.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(103.7) to screen x(324.0), y(103.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(179.0) to screen x(455.0), y(179.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(153.9) to screen x(455.0), y(153.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(128.8) to screen x(455.0), y(128.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(103.7) to screen x(455.0), y(103.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(179.0) to screen x(586.0), y(179.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(153.9) to screen x(586.0), y(153.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(128.8) to screen x(586.0), y(128.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(103.7) to screen x(586.0), y(103.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(327.5) to screen x(193.0), y(327.5) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(327.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(302.4) to screen x(193.0), y(302.4) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(302.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(277.3) to screen x(193.0), y(277.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(277.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(252.2) to screen x(193.0), y(252.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(252.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(327.5) to screen x(324.0), y(327.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(302.4) to screen x(324.0), y(302.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(277.3) to screen x(324.0), y(277.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(252.2) to screen x(324.0), y(252.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(327.5) to screen x(455.0), y(327.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(302.4) to screen x(455.0), y(302.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(277.3) to screen x(455.0), y(277.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(252.2) to screen x(455.0), y(252.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(327.5) to screen x(586.0), y(327.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(302.4) to screen x(586.0), y(302.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(277.3) to screen x(586.0), y(277.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(252.2) to screen x(586.0), y(252.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(476.0) to screen x(193.0), y(476.0) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(476.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(450.9) to screen x(193.0), y(450.9) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(450.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(425.8) to screen x(193.0), y(425.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(425.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(400.7) to screen x(193.0), y(400.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(400.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(476.0) to screen x(324.0), y(476.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(450.9) to screen x(324.0), y(450.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(425.8) to screen x(324.0), y(425.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(400.7) to screen x(324.0), y(400.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(476.0) to screen x(455.0), y(476.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(450.9) to screen x(455.0), y(450.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(425.8) to screen x(455.0), y(425.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(400.7) to screen x(455.0), y(400.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(476.0) to screen x(586.0), y(476.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(450.9) to screen x(586.0), y(450.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(425.8) to screen x(586.0), y(425.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(400.7) to screen x(586.0), y(400.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(624.5) to screen x(193.0), y(624.5) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(624.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(599.4) to screen x(193.0), y(599.4) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(599.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(574.3) to screen x(193.0), y(574.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(574.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(549.2) to screen x(193.0), y(549.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(549.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [2.027234601e-04:7.453830607e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 12.8 ns at 4 steps; 10.4 ns at 8 steps; 10.5 ns at 16 steps; 12.6 ns at 32 steps; 22.5 ns at 64 steps; 35.8 ns at 125 steps; 60.3 ns at 250 steps; 93.4 ns at 500 steps; 181 ns at 1,000 steps; 337 ns at 2,000 steps; 765 ns at 4,000 steps; 1.43 µs at 8,000 steps; 2.56 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 12.6 ns at 4 steps; 9.14 ns at 8 steps; 9.46 ns at 16 steps; 8.80 ns at 32 steps; 9.64 ns at 64 steps; 11.8 ns at 125 steps; 16.8 ns at 250 steps; 30.3 ns at 500 steps; 56.0 ns at 1,000 steps; 102 ns at 2,000 steps; 190 ns at 4,000 steps; 368 ns at 8,000 steps; 723 ns at 16,000 steps; 1.44 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 21.3 ns at 4 steps; 15.9 ns at 8 steps; 11.7 ns at 16 steps; 10.7 ns at 32 steps; 10.4 ns at 64 steps; 9.31 ns at 125 steps; 9.10 ns at 250 steps; 9.14 ns at 500 steps; 9.08 ns at 1,000 steps; 10.1 ns at 2,000 steps; 10.1 ns at 4,000 steps; 11.0 ns at 8,000 steps; 11.3 ns at 16,000 steps; 12.6 ns at 32,000 steps; 13.0 ns at 64,000 steps; 12.8 ns at 125,000 steps; 13.4 ns at 250,000 steps; 15.8 ns at 500,000 steps; 26.6 ns at 1,000,000 steps; 32.4 ns at 2,000,000 steps; 34.1 ns at 4,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 12.9 ns at 4 steps; 8.54 ns at 8 steps; 5.32 ns at 16 steps; 4.00 ns at 32 steps; 3.82 ns at 64 steps; 3.18 ns at 125 steps; 3.68 ns at 250 steps; 5.61 ns at 500 steps; 16.8 ns at 1,000 steps; 45.6 ns at 2,000 steps; 70.4 ns at 4,000 steps; 696 ns at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 16.5 ns at 4 steps; 9.62 ns at 8 steps; 5.88 ns at 16 steps; 3.90 ns at 32 steps; 2.94 ns at 64 steps; 2.81 ns at 125 steps; 2.45 ns at 250 steps; 2.34 ns at 500 steps; 2.17 ns at 1,000 steps; 2.16 ns at 2,000 steps; 2.27 ns at 4,000 steps; 2.33 ns at 8,000 steps; 2.66 ns at 16,000 steps; 2.92 ns at 32,000 steps; 3.47 ns at 64,000 steps; 3.60 ns at 125,000 steps; 3.99 ns at 250,000 steps; 4.31 ns at 500,000 steps; 5.79 ns at 1,000,000 steps; 8.38 ns at 2,000,000 steps; 12.3 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 22.2 ns at 4 steps; 13.6 ns at 8 steps; 7.10 ns at 16 steps; 4.66 ns at 32 steps; 3.27 ns at 64 steps; 2.63 ns at 125 steps; 2.22 ns at 250 steps; 2.04 ns at 500 steps; 1.93 ns at 1,000 steps; 1.84 ns at 2,000 steps; 1.81 ns at 4,000 steps; 1.76 ns at 8,000 steps; 1.79 ns at 16,000 steps; 1.80 ns at 32,000 steps; 1.80 ns at 64,000 steps; 1.83 ns at 125,000 steps; 1.90 ns at 250,000 steps; 1.94 ns at 500,000 steps; 2.59 ns at 1,000,000 steps; 2.06 ns at 2,000,000 steps; 2.10 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 9.56 ns at 4 steps; 6.79 ns at 8 steps; 3.97 ns at 16 steps; 2.98 ns at 32 steps; 2.34 ns at 64 steps; 2.08 ns at 125 steps; 1.86 ns at 250 steps; 1.95 ns at 500 steps; 2.12 ns at 1,000 steps; 2.02 ns at 2,000 steps; 1.99 ns at 4,000 steps; 2.06 ns at 8,000 steps; 2.04 ns at 16,000 steps; 2.02 ns at 32,000 steps; 1.90 ns at 64,000 steps; 2.56 ns at 125,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 21.1 ns at 4 steps; 13.2 ns at 8 steps; 7.26 ns at 16 steps; 4.69 ns at 32 steps; 2.84 ns at 64 steps; 1.87 ns at 125 steps; 1.23 ns at 250 steps; 0.817 ns at 500 steps; 0.552 ns at 1,000 steps; 0.372 ns at 2,000 steps; 0.256 ns at 4,000 steps; 0.173 ns at 8,000 steps; 0.120 ns at 16,000 steps; 0.0836 ns at 32,000 steps; 0.0617 ns at 64,000 steps; 0.0444 ns at 125,000 steps; 0.0302 ns at 250,000 steps; 0.0220 ns at 500,000 steps; 0.0152 ns at 1,000,000 steps; 0.0120 ns at 2,000,000 steps; 0.00791 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 27.6 ns at 4 steps; 18.0 ns at 8 steps; 10.1 ns at 16 steps; 7.19 ns at 32 steps; 5.17 ns at 64 steps; 4.23 ns at 125 steps; 3.77 ns at 250 steps; 3.26 ns at 500 steps; 2.97 ns at 1,000 steps; 2.57 ns at 2,000 steps; 2.03 ns at 4,000 steps; 1.61 ns at 8,000 steps; 1.24 ns at 16,000 steps; 0.929 ns at 32,000 steps; 0.681 ns at 64,000 steps; 0.539 ns at 125,000 steps; 0.376 ns at 250,000 steps; 0.291 ns at 500,000 steps; 0.222 ns at 1,000,000 steps; 0.170 ns at 2,000,000 steps; 0.139 ns at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 62.1 ns at 4 steps; 40.0 ns at 8 steps; 23.8 ns at 16 steps; 15.5 ns at 32 steps; 9.05 ns at 64 steps; 6.03 ns at 125 steps; 3.74 ns at 250 steps; 2.50 ns at 500 steps; 1.65 ns at 1,000 steps; 1.09 ns at 2,000 steps; 0.693 ns at 4,000 steps; 0.508 ns at 8,000 steps; 0.355 ns at 16,000 steps; 0.246 ns at 32,000 steps; 0.168 ns at 64,000 steps; 0.115 ns at 125,000 steps; 0.0870 ns at 250,000 steps; 0.0581 ns at 500,000 steps; 0.0401 ns at 1,000,000 steps; 0.0334 ns at 2,000,000 steps; 0.0184 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 4.39 ns at 4 steps; 3.07 ns at 8 steps; 1.69 ns at 16 steps; 0.995 ns at 32 steps; 0.558 ns at 64 steps; 0.312 ns at 125 steps; 0.139 ns at 250 steps; 0.109 ns at 500 steps; 0.0632 ns at 1,000 steps; 0.0393 ns at 2,000 steps; 0.0250 ns at 4,000 steps; 0.0163 ns at 8,000 steps; 0.0109 ns at 16,000 steps; 0.00737 ns at 32,000 steps; 0.00499 ns at 64,000 steps; 0.00354 ns at 125,000 steps; 0.00245 ns at 250,000 steps; 0.00168 ns at 500,000 steps; 0.00121 ns at 1,000,000 steps; 0.000781 ns at 2,000,000 steps; 0.000591 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 43.4 ns at 4 steps; 35.2 ns at 8 steps; 32.2 ns at 16 steps; 32.8 ns at 32 steps; 30.5 ns at 64 steps; 30.8 ns at 125 steps; 48.0 ns at 250 steps; 48.1 ns at 500 steps; 46.0 ns at 1,000 steps; 46.3 ns at 2,000 steps; 45.7 ns at 4,000 steps; 41.5 ns at 8,000 steps; 48.8 ns at 16,000 steps; 49.6 ns at 32,000 steps; 53.1 ns at 64,000 steps; 50.1 ns at 125,000 steps; 53.7 ns at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 22.8 ns at 4 steps; 16.7 ns at 8 steps; 12.8 ns at 16 steps; 10.4 ns at 32 steps; 9.19 ns at 64 steps; 8.57 ns at 125 steps; 8.29 ns at 250 steps; 7.82 ns at 500 steps; 6.98 ns at 1,000 steps; 5.48 ns at 2,000 steps; 5.49 ns at 4,000 steps; 5.56 ns at 8,000 steps; 5.73 ns at 16,000 steps; 6.07 ns at 32,000 steps; 6.89 ns at 64,000 steps; 8.18 ns at 125,000 steps; 9.86 ns at 250,000 steps; 12.8 ns at 500,000 steps; 17.6 ns at 1,000,000 steps; 26.2 ns at 2,000,000 steps; 32.8 ns at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, grid," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "segments, std-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 12.774 12.285 15.022
8 10.439 10.114 12.905
16 10.526 10.405 10.893
32 12.599 12.506 15.847
64 22.519 20.756 28.795
125 35.75 31.924 42.845
250 60.29 51.921 76.761
500 93.379 91.531 117.86
1000 180.6 167.99 237.43
2000 337.06 328.47 465.69
4000 765.02 638.93 910.47
8000 1431.2 1324.7 1736.4
16000 2557.6 2520.4 2811.4


4 12.565 10.908 14
8 9.1355 8.9773 10.892
16 9.4614 9.0642 10.532
32 8.7956 8.7055 10.997
64 9.6397 9.5348 10.175
125 11.762 11.639 12.676
250 16.797 16.696 16.928
500 30.258 30.064 31.883
1000 55.985 55.765 56.593
2000 102.13 101.3 107.33
4000 190.06 189.75 195.67
8000 368.1 366.67 369.21
16000 723.19 719.16 727.93
32000 1436 1421 1483


4 21.263 21.053 24.772
8 15.932 15.429 19.329
16 11.704 11.582 13.264
32 10.713 10.434 11.424
64 10.403 10.174 11.185
125 9.3132 9.0329 10.443
250 9.1038 8.7332 9.6392
500 9.1378 8.583 9.7454
1000 9.0776 8.7025 10.388
2000 10.098 9.2123 12.356
4000 10.146 9.662 11.496
8000 10.998 9.9981 12.143
16000 11.264 10.409 12.264
32000 12.635 11.899 14.059
64000 13.022 12.554 13.992
125000 12.806 12.324 13.693
250000 13.426 12.236 13.646
500000 15.779 14.677 17.239
1000000 26.589 24.403 29.607
2000000 32.437 28.658 33.796
4000000 34.064 32.162 38.483


4 12.949 12.619 15.382
8 8.544 8.0676 10.126
16 5.3153 5.2001 5.9219
32 3.996 3.9451 4.5816
64 3.8225 3.7589 3.8541
125 3.1828 3.1615 3.4853
250 3.6785 3.6318 4.3112
500 5.6088 5.4805 6.5931
1000 16.801 15.095 18.329
2000 45.635 32.229 80.787
4000 70.378 64.355 86.875
8000 695.55 624.63 767.5


4 16.473 14.943 18.375
8 9.6216 9.3011 11.462
16 5.8799 5.7387 6.6951
32 3.8974 3.7906 4.1123
64 2.944 2.9054 2.9988
125 2.8058 2.7601 2.8936
250 2.4499 2.4339 2.479
500 2.3387 2.3007 2.3919
1000 2.1663 2.0955 2.19
2000 2.156 2.0743 2.2851
4000 2.2682 2.1689 2.3581
8000 2.3292 2.11 2.4734
16000 2.6606 2.3546 2.8627
32000 2.918 2.5587 3.4393
64000 3.4698 3.1603 4.1011
125000 3.6024 3.3351 4.1928
250000 3.993 3.4868 5.1923
500000 4.3121 3.5047 5.1249
1000000 5.7907 4.129 6.8276
2000000 8.3847 7.1945 11.564
4000000 12.304 11.565 12.838


4 22.229 21.008 26.796
8 13.583 12.171 13.902
16 7.0972 6.9644 7.6195
32 4.6643 4.5789 5.2442
64 3.2677 3.2492 3.3926
125 2.6265 2.6092 2.7033
250 2.2197 2.1923 2.2454
500 2.0427 2.0319 2.1113
1000 1.9256 1.9046 1.9388
2000 1.8374 1.8191 1.8579
4000 1.8068 1.7899 1.8172
8000 1.7595 1.7483 1.8079
16000 1.7878 1.7388 1.814
32000 1.8032 1.7603 1.8359
64000 1.7999 1.7372 1.9271
125000 1.834 1.7849 1.9112
250000 1.898 1.869 1.9577
500000 1.9437 1.8775 2.0086
1000000 2.5901 1.9665 2.8975
2000000 2.0612 1.9249 2.2436
4000000 2.0991 2.0374 2.2256


4 9.5569 9.0639 11.468
8 6.7916 6.2389 8.3787
16 3.973 3.7531 4.9461
32 2.9762 2.9162 3.5671
64 2.341 2.1997 2.7696
125 2.083 2.0156 2.1772
250 1.8584 1.8485 1.9866
500 1.9475 1.824 2.1461
1000 2.1159 1.9298 2.2631
2000 2.0169 1.8929 2.1061
4000 1.9945 1.9849 2.1257
8000 2.0554 2.0361 2.1028
16000 2.0397 2.0309 2.0791
32000 2.0195 2.0026 2.0952
64000 1.9009 1.893 1.9668
125000 2.5569 2.538 2.6191


4 21.096 20.756 23.278
8 13.172 12.886 14.425
16 7.2593 7.1589 7.9419
32 4.6896 4.6257 5.1789
64 2.8366 2.8065 2.9023
125 1.8723 1.8153 2.0864
250 1.2284 1.1828 1.2556
500 0.81713 0.80431 0.86032
1000 0.55216 0.54391 0.57185
2000 0.37219 0.36622 0.3899
4000 0.25558 0.24773 0.26044
8000 0.17332 0.16848 0.17996
16000 0.12048 0.11705 0.13343
32000 0.083592 0.078523 0.10597
64000 0.061663 0.056592 0.074568
125000 0.044438 0.038651 0.052304
250000 0.030211 0.026871 0.034834
500000 0.022014 0.017587 0.027862
1000000 0.01518 0.013012 0.020023
2000000 0.011998 0.0091298 0.013056
4000000 0.0079065 0.0066496 0.0090816


4 27.636 27.368 33.473
8 17.959 17.571 18.827
16 10.078 9.9291 10.4
32 7.1895 7.0642 7.3848
64 5.1713 5.0871 5.5823
125 4.2279 4.0501 4.3838
250 3.7673 3.7272 3.8446
500 3.2641 3.1005 3.6904
1000 2.9683 2.5815 3.4002
2000 2.5705 2.1794 3.0615
4000 2.0271 1.8156 2.5579
8000 1.6073 1.4028 1.823
16000 1.2384 1.0607 1.4418
32000 0.9286 0.80934 1.0583
64000 0.6809 0.60112 0.79615
125000 0.53948 0.45003 0.54945
250000 0.37618 0.34715 0.4163
500000 0.29067 0.26051 0.31462
1000000 0.22232 0.19152 0.24324
2000000 0.16986 0.16497 0.17969
4000000 0.1387 0.13783 0.14073


4 62.078 60.855 64.647
8 40.049 39.289 42.809
16 23.834 23.466 24.62
32 15.461 15.276 16.178
64 9.0478 8.91 9.2392
125 6.0319 5.8647 6.1679
250 3.7405 3.6794 3.9148
500 2.5035 2.453 2.6082
1000 1.6545 1.5966 1.7047
2000 1.0945 1.0478 1.1901
4000 0.69329 0.66743 0.80042
8000 0.50788 0.47978 0.58719
16000 0.35541 0.32644 0.41
32000 0.24588 0.2122 0.29062
64000 0.16766 0.15963 0.20278
125000 0.11487 0.1028 0.15102
250000 0.086974 0.071261 0.10202
500000 0.058094 0.051481 0.071248
1000000 0.040114 0.035302 0.053045
2000000 0.033422 0.021245 0.038173
4000000 0.018431 0.016761 0.023658


4 4.3864 4.1378 5.2556
8 3.0731 2.9825 3.5521
16 1.6903 1.6086 1.8877
32 0.99506 0.9536 1.0257
64 0.55781 0.51109 0.58935
125 0.31171 0.23654 0.33827
250 0.13934 0.13855 0.14029
500 0.10854 0.1053 0.1577
1000 0.063205 0.062392 0.06382
2000 0.039261 0.038534 0.040237
4000 0.024953 0.024364 0.025285
8000 0.016257 0.015814 0.016622
16000 0.010907 0.010437 0.011183
32000 0.0073685 0.0070562 0.0075641
64000 0.0049886 0.0047836 0.0053052
125000 0.0035408 0.0034867 0.00368
250000 0.002448 0.0023597 0.0025269
500000 0.0016832 0.0016262 0.0018167
1000000 0.0012054 0.0011578 0.0012358
2000000 0.00078097 0.0007426 0.00084346
4000000 0.00059081 0.00051577 0.00060909


4 43.401 40.861 54.781
8 35.23 34.038 42.71
16 32.181 31.597 36.718
32 32.763 31.888 40.501
64 30.541 30.055 32.286
125 30.772 30.274 32.432
250 48.002 46.077 53.233
500 48.074 46.798 52.362
1000 45.978 44.878 48.364
2000 46.252 45.069 47.977
4000 45.727 44.674 48.238
8000 41.49 40.004 44.823
16000 48.84 47.456 52.045
32000 49.555 45.053 51.364
64000 53.056 50.685 55.261
125000 50.061 48.149 53.247
250000 53.707 49.328 55.491


4 22.842 22.71 22.939
8 16.736 16.685 16.784
16 12.827 12.779 12.885
32 10.372 10.342 10.448
64 9.1875 9.134 9.2299
125 8.5695 8.5108 8.5926
250 8.285 8.1887 8.3256
500 7.8246 7.743 7.9357
1000 6.9839 6.7964 7.0559
2000 5.4751 5.3554 5.6202
4000 5.4944 5.3609 5.5855
8000 5.5637 5.5332 5.6974
16000 5.7286 5.6701 5.8291
32000 6.0726 5.9174 6.2971
64000 6.8902 6.722 7.2899
125000 8.1803 7.9311 8.5855
250000 9.8572 8.6731 10.463
500000 12.764 12.039 14.676
1000000 17.638 15.991 19.756
2000000 26.243 22.01 30.284
4000000 32.755 30.807 39.377


4 9.5569 9.0639 11.468
8 6.7916 6.2389 8.3787
16 3.973 3.7531 4.9461
32 2.9762 2.9162 3.5671
64 2.341 2.1997 2.7696
125 1.8723 1.8153 2.0864
250 1.2284 1.1828 1.2556
500 0.81713 0.80431 0.86032
1000 0.55216 0.54391 0.57185
2000 0.37219 0.36622 0.3899
4000 0.25558 0.24773 0.26044
8000 0.17332 0.16848 0.17996
16000 0.12048 0.11705 0.13343
32000 0.083592 0.078523 0.10597
64000 0.061663 0.056592 0.074568
125000 0.044438 0.038651 0.052304
250000 0.030211 0.026871 0.034834
500000 0.022014 0.017587 0.027862
1000000 0.01518 0.013012 0.020023
2000000 0.011998 0.0091298 0.013056
4000000 0.0079065 0.0066496 0.0090816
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
