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
set label "boxes takes 0.00744 ns per step at 4,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042periodic\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(178.7) to screen x(193.0), y(178.7) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(178.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(153.7) to screen x(193.0), y(153.7) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(153.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(128.7) to screen x(193.0), y(128.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(128.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(103.8) to screen x(193.0), y(103.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(103.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(178.7) to screen x(324.0), y(178.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(153.7) to screen x(324.0), y(153.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(128.7) to screen x(324.0), y(128.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(103.8) to screen x(324.0), y(103.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(178.7) to screen x(455.0), y(178.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(153.7) to screen x(455.0), y(153.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(128.7) to screen x(455.0), y(128.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(103.8) to screen x(455.0), y(103.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(178.7) to screen x(586.0), y(178.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(153.7) to screen x(586.0), y(153.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(128.7) to screen x(586.0), y(128.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(103.8) to screen x(586.0), y(103.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(327.2) to screen x(193.0), y(327.2) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(327.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(302.2) to screen x(193.0), y(302.2) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(302.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(277.2) to screen x(193.0), y(277.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(277.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(252.3) to screen x(193.0), y(252.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(252.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(327.2) to screen x(324.0), y(327.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(302.2) to screen x(324.0), y(302.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(277.2) to screen x(324.0), y(277.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(252.3) to screen x(324.0), y(252.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(327.2) to screen x(455.0), y(327.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(302.2) to screen x(455.0), y(302.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(277.2) to screen x(455.0), y(277.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(252.3) to screen x(455.0), y(252.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(327.2) to screen x(586.0), y(327.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(302.2) to screen x(586.0), y(302.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(277.2) to screen x(586.0), y(277.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(252.3) to screen x(586.0), y(252.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(475.7) to screen x(193.0), y(475.7) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(475.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(450.7) to screen x(193.0), y(450.7) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(450.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(425.7) to screen x(193.0), y(425.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(425.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(400.8) to screen x(193.0), y(400.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(400.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(475.7) to screen x(324.0), y(475.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(450.7) to screen x(324.0), y(450.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(425.7) to screen x(324.0), y(425.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(400.8) to screen x(324.0), y(400.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(475.7) to screen x(455.0), y(475.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(450.7) to screen x(455.0), y(450.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(425.7) to screen x(455.0), y(425.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(400.8) to screen x(455.0), y(400.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(475.7) to screen x(586.0), y(475.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(450.7) to screen x(586.0), y(450.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(425.7) to screen x(586.0), y(425.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(400.8) to screen x(586.0), y(400.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(624.2) to screen x(193.0), y(624.2) nohead back lc rgb rule
set label "1 ps" at screen x(70.0), y(624.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(599.2) to screen x(193.0), y(599.2) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(599.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(574.2) to screen x(193.0), y(574.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(574.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(549.3) to screen x(193.0), y(549.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(549.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.880269576e-04:7.622780133e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 13.9 ns at 4 steps; 11.1 ns at 8 steps; 10.8 ns at 16 steps; 14.0 ns at 32 steps; 26.6 ns at 64 steps; 41.2 ns at 125 steps; 67.1 ns at 250 steps; 105 ns at 500 steps; 215 ns at 1,000 steps; 409 ns at 2,000 steps; 799 ns at 4,000 steps; 1.62 µs at 8,000 steps; 2.60 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 14.0 ns at 4 steps; 10.9 ns at 8 steps; 10.7 ns at 16 steps; 9.61 ns at 32 steps; 10.1 ns at 64 steps; 12.2 ns at 125 steps; 17.2 ns at 250 steps; 30.3 ns at 500 steps; 56.2 ns at 1,000 steps; 102 ns at 2,000 steps; 191 ns at 4,000 steps; 368 ns at 8,000 steps; 725 ns at 16,000 steps; 1.44 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 23.1 ns at 4 steps; 16.5 ns at 8 steps; 12.8 ns at 16 steps; 11.1 ns at 32 steps; 10.9 ns at 64 steps; 9.82 ns at 125 steps; 9.64 ns at 250 steps; 9.24 ns at 500 steps; 9.47 ns at 1,000 steps; 10.9 ns at 2,000 steps; 10.7 ns at 4,000 steps; 11.0 ns at 8,000 steps; 11.6 ns at 16,000 steps; 13.1 ns at 32,000 steps; 13.1 ns at 64,000 steps; 13.0 ns at 125,000 steps; 13.4 ns at 250,000 steps; 17.3 ns at 500,000 steps; 31.0 ns at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 14.1 ns at 4 steps; 9.45 ns at 8 steps; 5.85 ns at 16 steps; 4.30 ns at 32 steps; 3.87 ns at 64 steps; 3.22 ns at 125 steps; 3.98 ns at 250 steps; 5.69 ns at 500 steps; 16.4 ns at 1,000 steps; 40.9 ns at 2,000 steps; 88.4 ns at 4,000 steps; 790 ns at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 18.4 ns at 4 steps; 11.1 ns at 8 steps; 6.67 ns at 16 steps; 4.13 ns at 32 steps; 3.22 ns at 64 steps; 2.85 ns at 125 steps; 2.61 ns at 250 steps; 2.33 ns at 500 steps; 2.15 ns at 1,000 steps; 2.22 ns at 2,000 steps; 2.28 ns at 4,000 steps; 2.37 ns at 8,000 steps; 2.74 ns at 16,000 steps; 3.04 ns at 32,000 steps; 3.59 ns at 64,000 steps; 3.68 ns at 125,000 steps; 3.65 ns at 250,000 steps; 4.17 ns at 500,000 steps; 5.10 ns at 1,000,000 steps; 9.57 ns at 2,000,000 steps; 14.8 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 24.9 ns at 4 steps; 14.4 ns at 8 steps; 7.86 ns at 16 steps; 4.89 ns at 32 steps; 3.31 ns at 64 steps; 2.69 ns at 125 steps; 2.29 ns at 250 steps; 2.07 ns at 500 steps; 1.93 ns at 1,000 steps; 1.85 ns at 2,000 steps; 1.81 ns at 4,000 steps; 1.77 ns at 8,000 steps; 1.78 ns at 16,000 steps; 1.84 ns at 32,000 steps; 1.82 ns at 64,000 steps; 1.84 ns at 125,000 steps; 1.93 ns at 250,000 steps; 1.93 ns at 500,000 steps; 2.53 ns at 1,000,000 steps; 2.15 ns at 2,000,000 steps; 2.18 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 11.3 ns at 4 steps; 7.03 ns at 8 steps; 4.51 ns at 16 steps; 3.25 ns at 32 steps; 2.48 ns at 64 steps; 2.13 ns at 125 steps; 2.02 ns at 250 steps; 1.96 ns at 500 steps; 2.09 ns at 1,000 steps; 2.02 ns at 2,000 steps; 2.02 ns at 4,000 steps; 2.07 ns at 8,000 steps; 2.07 ns at 16,000 steps; 2.08 ns at 32,000 steps; 1.95 ns at 64,000 steps; 2.57 ns at 125,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 22.0 ns at 4 steps; 13.8 ns at 8 steps; 7.32 ns at 16 steps; 4.77 ns at 32 steps; 2.92 ns at 64 steps; 1.98 ns at 125 steps; 1.31 ns at 250 steps; 0.821 ns at 500 steps; 0.555 ns at 1,000 steps; 0.374 ns at 2,000 steps; 0.257 ns at 4,000 steps; 0.176 ns at 8,000 steps; 0.122 ns at 16,000 steps; 0.0853 ns at 32,000 steps; 0.0625 ns at 64,000 steps; 0.0457 ns at 125,000 steps; 0.0306 ns at 250,000 steps; 0.0237 ns at 500,000 steps; 0.0152 ns at 1,000,000 steps; 0.0105 ns at 2,000,000 steps; 0.00744 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 31.5 ns at 4 steps; 18.7 ns at 8 steps; 10.3 ns at 16 steps; 7.22 ns at 32 steps; 5.19 ns at 64 steps; 4.32 ns at 125 steps; 3.87 ns at 250 steps; 3.23 ns at 500 steps; 2.99 ns at 1,000 steps; 2.56 ns at 2,000 steps; 2.09 ns at 4,000 steps; 1.66 ns at 8,000 steps; 1.25 ns at 16,000 steps; 0.917 ns at 32,000 steps; 0.709 ns at 64,000 steps; 0.553 ns at 125,000 steps; 0.400 ns at 250,000 steps; 0.312 ns at 500,000 steps; 0.220 ns at 1,000,000 steps; 0.153 ns at 2,000,000 steps; 0.115 ns at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 61.6 ns at 4 steps; 40.0 ns at 8 steps; 24.1 ns at 16 steps; 15.4 ns at 32 steps; 9.03 ns at 64 steps; 5.92 ns at 125 steps; 3.81 ns at 250 steps; 2.51 ns at 500 steps; 1.66 ns at 1,000 steps; 1.11 ns at 2,000 steps; 0.703 ns at 4,000 steps; 0.506 ns at 8,000 steps; 0.362 ns at 16,000 steps; 0.245 ns at 32,000 steps; 0.170 ns at 64,000 steps; 0.114 ns at 125,000 steps; 0.0835 ns at 250,000 steps; 0.0636 ns at 500,000 steps; 0.0423 ns at 1,000,000 steps; 0.0288 ns at 2,000,000 steps; 0.0200 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 4.82 ns at 4 steps; 3.24 ns at 8 steps; 1.78 ns at 16 steps; 1.01 ns at 32 steps; 0.565 ns at 64 steps; 0.319 ns at 125 steps; 0.141 ns at 250 steps; 0.108 ns at 500 steps; 0.0643 ns at 1,000 steps; 0.0395 ns at 2,000 steps; 0.0253 ns at 4,000 steps; 0.0165 ns at 8,000 steps; 0.0109 ns at 16,000 steps; 0.00748 ns at 32,000 steps; 0.00512 ns at 64,000 steps; 0.00357 ns at 125,000 steps; 0.00244 ns at 250,000 steps; 0.00172 ns at 500,000 steps; 0.00118 ns at 1,000,000 steps; 0.000806 ns at 2,000,000 steps; 0.000551 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 48.8 ns at 4 steps; 38.9 ns at 8 steps; 34.0 ns at 16 steps; 34.3 ns at 32 steps; 32.4 ns at 64 steps; 32.6 ns at 125 steps; 50.7 ns at 250 steps; 48.0 ns at 500 steps; 47.1 ns at 1,000 steps; 46.6 ns at 2,000 steps; 45.5 ns at 4,000 steps; 41.9 ns at 8,000 steps; 48.7 ns at 16,000 steps; 50.6 ns at 32,000 steps; 54.3 ns at 64,000 steps; 53.2 ns at 125,000 steps; 55.8 ns at 250,000 steps; 101 ns at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 22.8 ns at 4 steps; 16.8 ns at 8 steps; 12.8 ns at 16 steps; 10.4 ns at 32 steps; 9.24 ns at 64 steps; 8.62 ns at 125 steps; 8.30 ns at 250 steps; 7.83 ns at 500 steps; 6.98 ns at 1,000 steps; 5.48 ns at 2,000 steps; 5.46 ns at 4,000 steps; 5.64 ns at 8,000 steps; 5.74 ns at 16,000 steps; 6.05 ns at 32,000 steps; 7.17 ns at 64,000 steps; 8.33 ns at 125,000 steps; 9.91 ns at 250,000 steps; 14.3 ns at 500,000 steps; 20.1 ns at 1,000,000 steps; 26.2 ns at 2,000,000 steps; 41.8 ns at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "grid, segments, std-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 13.865 12.688 16.684
8 11.083 10.465 12.783
16 10.803 10.553 11.01
32 14.026 12.66 16.437
64 26.599 20.917 38.115
125 41.18 34.672 48.553
250 67.104 60.119 102.43
500 104.77 96.375 130.85
1000 215.43 179.94 240.28
2000 408.85 330.49 464.5
4000 798.65 651.15 850
8000 1624.8 1319.7 1813.1
16000 2599.9 2531.5 2894.2


4 13.987 11.979 15.611
8 10.893 9.0869 12.11
16 10.747 9.0337 11.584
32 9.6069 9.029 9.9958
64 10.094 9.6553 11.128
125 12.242 11.661 13.156
250 17.212 16.813 18.752
500 30.324 30.061 31.385
1000 56.241 55.765 58.412
2000 101.93 101.05 105.46
4000 191.15 189.81 200.69
8000 367.98 366.65 387.44
16000 725.46 721.37 780.51
32000 1439 1428.9 1487.4


4 23.104 21.424 25.918
8 16.533 15.955 19.553
16 12.756 11.852 14.679
32 11.121 10.775 12.475
64 10.929 10.313 11.491
125 9.8172 9.1584 10.348
250 9.6408 9.1269 10.324
500 9.2389 8.9198 9.7661
1000 9.4684 8.8851 10.86
2000 10.919 10.081 11.736
4000 10.682 9.9687 11.516
8000 11.044 9.7311 13.243
16000 11.574 10.841 13.021
32000 13.077 11.868 13.721
64000 13.142 12.48 13.775
125000 12.964 12.518 15.112
250000 13.36 12.851 13.682
500000 17.338 14.917 21.09
1000000 30.957 24.867 34.458


4 14.104 12.748 16.488
8 9.4527 8.2302 10.685
16 5.8452 5.4153 7.3441
32 4.298 4.0978 4.9931
64 3.8716 3.8428 4.0614
125 3.2226 3.1397 3.3488
250 3.9797 3.6825 4.4396
500 5.6948 5.5142 6.5464
1000 16.388 15.462 17.882
2000 40.945 35.113 70.452
4000 88.374 67.908 98.919
8000 790.44 653.95 961.47


4 18.444 15.028 20.076
8 11.077 9.333 14.807
16 6.6735 5.8712 8.8045
32 4.1328 3.8717 4.4595
64 3.2173 2.9674 3.4747
125 2.8506 2.7464 4.3907
250 2.6055 2.4997 3.8629
500 2.3303 2.3124 2.455
1000 2.149 2.1032 2.2988
2000 2.2228 2.1158 2.2791
4000 2.2797 2.1135 2.4598
8000 2.3665 2.145 2.5171
16000 2.7362 2.4496 2.9561
32000 3.0434 2.7302 3.472
64000 3.5879 3.2647 5.0252
125000 3.6825 3.4261 4.1339
250000 3.6476 3.5299 4.5555
500000 4.1722 3.675 4.9314
1000000 5.1022 4.7755 6.5627
2000000 9.5702 8.1343 11.604
4000000 14.838 10.789 21.912


4 24.947 22.328 29.469
8 14.358 12.519 20.355
16 7.856 7.0675 9.0076
32 4.8874 4.596 5.375
64 3.3056 3.2562 4.0751
125 2.691 2.6286 4.2092
250 2.2877 2.2242 2.3325
500 2.0651 2.0396 2.1314
1000 1.9267 1.9027 1.9803
2000 1.8492 1.8276 1.8818
4000 1.8108 1.8006 1.8241
8000 1.7739 1.7542 1.916
16000 1.7794 1.7404 1.8277
32000 1.8384 1.7824 1.9238
64000 1.8224 1.7562 1.8774
125000 1.8399 1.8209 1.9439
250000 1.9302 1.8727 2.016
500000 1.9277 1.8651 2.102
1000000 2.5262 2.11 3.0031
2000000 2.1468 2.0476 2.2767
4000000 2.1762 2.0565 2.3321


4 11.262 9.6474 12.349
8 7.0343 6.4683 8.459
16 4.5122 4.0462 4.5934
32 3.2544 2.9581 3.5531
64 2.4756 2.3607 3.0357
125 2.1333 1.8378 3.1065
250 2.0247 1.619 2.6064
500 1.9605 1.7375 2.4917
1000 2.0881 1.9291 2.2506
2000 2.0194 1.895 2.1326
4000 2.0155 1.994 2.0656
8000 2.0677 2.0411 2.2713
16000 2.0672 2.0418 2.1676
32000 2.076 2.0134 2.162
64000 1.9473 1.907 2.0227
125000 2.5732 2.5582 2.6668


4 22.05 20.832 22.971
8 13.789 13.066 14.501
16 7.3193 7.2126 8.6822
32 4.7719 4.6801 5.1678
64 2.9155 2.8503 3.1071
125 1.9812 1.8786 3.1227
250 1.3066 1.2549 1.3996
500 0.82101 0.7983 0.8532
1000 0.5547 0.54658 0.56969
2000 0.37405 0.36559 0.38609
4000 0.25746 0.24692 0.26144
8000 0.17632 0.16884 0.18871
16000 0.12212 0.11744 0.13368
32000 0.085268 0.079064 0.10987
64000 0.062536 0.058021 0.069101
125000 0.04566 0.039042 0.054502
250000 0.030571 0.027934 0.037069
500000 0.023651 0.021167 0.027266
1000000 0.015215 0.013277 0.019249
2000000 0.010472 0.0091006 0.013071
4000000 0.0074384 0.0066406 0.0094093


4 31.469 29.011 47.81
8 18.657 17.601 20.347
16 10.299 10.034 10.519
32 7.2168 7.1495 7.3034
64 5.1935 5.1566 5.3695
125 4.3194 3.7889 4.5604
250 3.8727 3.5331 4.3166
500 3.2274 3.1057 3.5547
1000 2.9937 2.599 3.4435
2000 2.5646 2.2938 3.0174
4000 2.0879 1.836 2.5738
8000 1.6584 1.437 1.8928
16000 1.2452 1.0667 1.4323
32000 0.9173 0.80061 1.0688
64000 0.70908 0.63828 0.76641
125000 0.55266 0.45132 0.61591
250000 0.40025 0.34883 0.49322
500000 0.31184 0.26344 0.31933
1000000 0.22006 0.19829 0.24335
2000000 0.15298 0.14542 0.17201
4000000 0.11506 0.10431 0.14132


4 61.564 59.517 70.683
8 40.028 39.64 42.316
16 24.134 23.865 26.905
32 15.393 15.249 15.935
64 9.0302 8.9274 9.3445
125 5.9246 5.7314 6.1002
250 3.8131 3.6249 4.1365
500 2.5071 2.4446 2.5621
1000 1.6569 1.6131 1.6919
2000 1.112 1.0636 1.2
4000 0.70274 0.69024 0.79669
8000 0.50627 0.47624 0.59109
16000 0.36171 0.33573 0.45108
32000 0.24472 0.22203 0.28395
64000 0.17029 0.15927 0.20818
125000 0.11416 0.10546 0.14746
250000 0.083497 0.071458 0.10024
500000 0.063555 0.058027 0.073753
1000000 0.042334 0.036548 0.052129
2000000 0.028762 0.025832 0.034664
4000000 0.019991 0.017142 0.022949


4 4.8198 4.4788 5.433
8 3.2372 3.1339 3.4971
16 1.7824 1.6656 1.919
32 1.0068 0.94422 1.5578
64 0.56494 0.54201 0.81379
125 0.31948 0.30557 0.34415
250 0.14093 0.13687 0.14533
500 0.10799 0.10526 0.10876
1000 0.064269 0.063567 0.06492
2000 0.0395 0.038685 0.040565
4000 0.02531 0.024139 0.025756
8000 0.016536 0.015871 0.017126
16000 0.010933 0.010468 0.012068
32000 0.0074832 0.0070248 0.0086358
64000 0.0051237 0.0048447 0.0058797
125000 0.0035735 0.0035029 0.0036511
250000 0.0024362 0.0022308 0.0025543
500000 0.0017194 0.0016223 0.0018226
1000000 0.0011817 0.0010835 0.0013615
2000000 0.00080605 0.0007194 0.00085543
4000000 0.00055128 0.00051217 0.00073569


4 48.845 41.078 57.348
8 38.873 34.688 57.135
16 34.041 31.772 40.457
32 34.347 32.072 36.646
64 32.397 29.823 37.33
125 32.605 30.656 36.542
250 50.691 47.761 54.878
500 48.018 46.858 50.818
1000 47.075 45.211 48.417
2000 46.596 45.084 49.33
4000 45.532 44.739 46.171
8000 41.866 39.788 46.733
16000 48.674 47.663 51.254
32000 50.574 47.769 53.873
64000 54.349 51.182 60.111
125000 53.22 49.454 71.268
250000 55.794 52.075 85.384
500000 101.23 68.861 180.86


4 22.848 22.733 25.752
8 16.752 16.624 16.811
16 12.834 12.783 14.463
32 10.372 10.344 11.055
64 9.2432 9.1643 9.7629
125 8.6215 8.546 9.1709
250 8.2974 8.174 8.6005
500 7.8264 7.7684 8.185
1000 6.9802 6.8192 7.3107
2000 5.4752 5.325 5.5905
4000 5.4613 5.3742 5.5404
8000 5.6404 5.5663 5.8238
16000 5.7394 5.6967 6.0795
32000 6.0541 5.9252 6.3398
64000 7.1706 6.7221 8.109
125000 8.3287 7.635 8.7047
250000 9.9143 9.5117 11.78
500000 14.289 11.583 20.596
1000000 20.13 16.741 23.261
2000000 26.209 23.954 33.72
4000000 41.805 37.355 52.525


4 11.262 9.6474 12.349
8 7.0343 6.4683 8.459
16 4.5122 4.0462 4.5934
32 3.2544 2.9581 3.5531
64 2.4756 2.3607 3.0357
125 1.9812 1.8786 3.1227
250 1.3066 1.2549 1.3996
500 0.82101 0.7983 0.8532
1000 0.5547 0.54658 0.56969
2000 0.37405 0.36559 0.38609
4000 0.25746 0.24692 0.26144
8000 0.17632 0.16884 0.18871
16000 0.12212 0.11744 0.13368
32000 0.085268 0.079064 0.10987
64000 0.062536 0.058021 0.069101
125000 0.04566 0.039042 0.054502
250000 0.030571 0.027934 0.037069
500000 0.023651 0.021167 0.027266
1000000 0.015215 0.013277 0.019249
2000000 0.010472 0.0091006 0.013071
4000000 0.0074384 0.0066406 0.0094093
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
