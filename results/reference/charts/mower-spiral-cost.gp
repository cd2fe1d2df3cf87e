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
set label "crossings takes 0.0157 ns per step at 4,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042spiral\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(185.0) to screen x(193.0), y(185.0) nohead back lc rgb rule
set label "0.01 ns" at screen x(70.0), y(185.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(153.4) to screen x(193.0), y(153.4) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(153.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(121.8) to screen x(193.0), y(121.8) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(121.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(185.0) to screen x(324.0), y(185.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(153.4) to screen x(324.0), y(153.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(121.8) to screen x(324.0), y(121.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(185.0) to screen x(455.0), y(185.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(153.4) to screen x(455.0), y(153.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(121.8) to screen x(455.0), y(121.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(185.0) to screen x(586.0), y(185.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(153.4) to screen x(586.0), y(153.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(121.8) to screen x(586.0), y(121.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(333.5) to screen x(193.0), y(333.5) nohead back lc rgb rule
set label "0.01 ns" at screen x(70.0), y(333.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(301.9) to screen x(193.0), y(301.9) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(301.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(270.3) to screen x(193.0), y(270.3) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(270.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(333.5) to screen x(324.0), y(333.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(301.9) to screen x(324.0), y(301.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(270.3) to screen x(324.0), y(270.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(333.5) to screen x(455.0), y(333.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(301.9) to screen x(455.0), y(301.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(270.3) to screen x(455.0), y(270.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(333.5) to screen x(586.0), y(333.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(301.9) to screen x(586.0), y(301.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(270.3) to screen x(586.0), y(270.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(482.0) to screen x(193.0), y(482.0) nohead back lc rgb rule
set label "0.01 ns" at screen x(70.0), y(482.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(450.4) to screen x(193.0), y(450.4) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(450.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(418.8) to screen x(193.0), y(418.8) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(418.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(482.0) to screen x(324.0), y(482.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(450.4) to screen x(324.0), y(450.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(418.8) to screen x(324.0), y(418.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(482.0) to screen x(455.0), y(482.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(450.4) to screen x(455.0), y(450.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(418.8) to screen x(455.0), y(418.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(482.0) to screen x(586.0), y(482.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(450.4) to screen x(586.0), y(450.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(418.8) to screen x(586.0), y(418.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(630.5) to screen x(193.0), y(630.5) nohead back lc rgb rule
set label "0.01 ns" at screen x(70.0), y(630.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(598.9) to screen x(193.0), y(598.9) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(598.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(567.3) to screen x(193.0), y(567.3) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(567.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [6.706721233e-03:6.835762512e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 8.37 ns at 4 steps; 6.02 ns at 8 steps; 6.00 ns at 16 steps; 7.84 ns at 32 steps; 12.0 ns at 64 steps; 20.5 ns at 125 steps; 44.1 ns at 250 steps; 98.4 ns at 500 steps; 218 ns at 1,000 steps; 420 ns at 2,000 steps; 798 ns at 4,000 steps; 1.54 µs at 8,000 steps; 2.92 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 6.47 ns at 4 steps; 5.00 ns at 8 steps; 5.33 ns at 16 steps; 5.13 ns at 32 steps; 5.17 ns at 64 steps; 6.37 ns at 125 steps; 9.35 ns at 250 steps; 15.8 ns at 500 steps; 32.4 ns at 1,000 steps; 64.5 ns at 2,000 steps; 118 ns at 4,000 steps; 225 ns at 8,000 steps; 455 ns at 16,000 steps; 890 ns at 32,000 steps; 1.76 µs at 64,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 16.3 ns at 4 steps; 10.3 ns at 8 steps; 7.69 ns at 16 steps; 6.40 ns at 32 steps; 5.65 ns at 64 steps; 5.01 ns at 125 steps; 5.25 ns at 250 steps; 5.64 ns at 500 steps; 6.25 ns at 1,000 steps; 6.95 ns at 2,000 steps; 7.51 ns at 4,000 steps; 7.95 ns at 8,000 steps; 8.10 ns at 16,000 steps; 8.76 ns at 32,000 steps; 9.02 ns at 64,000 steps; 9.32 ns at 125,000 steps; 9.68 ns at 250,000 steps; 12.3 ns at 500,000 steps; 22.9 ns at 1,000,000 steps; 26.8 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 9.50 ns at 4 steps; 5.47 ns at 8 steps; 3.19 ns at 16 steps; 2.07 ns at 32 steps; 1.36 ns at 64 steps; 1.01 ns at 125 steps; 0.796 ns at 250 steps; 0.626 ns at 500 steps; 0.616 ns at 1,000 steps; 0.651 ns at 2,000 steps; 0.604 ns at 4,000 steps; 0.550 ns at 8,000 steps; 0.525 ns at 16,000 steps; 0.501 ns at 32,000 steps; 0.468 ns at 64,000 steps; 0.443 ns at 125,000 steps; 0.458 ns at 250,000 steps; 0.472 ns at 500,000 steps; 0.478 ns at 1,000,000 steps; 0.470 ns at 2,000,000 steps; 0.727 ns at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 9.32 ns at 4 steps; 5.21 ns at 8 steps; 3.77 ns at 16 steps; 2.55 ns at 32 steps; 1.86 ns at 64 steps; 1.51 ns at 125 steps; 1.30 ns at 250 steps; 1.22 ns at 500 steps; 1.12 ns at 1,000 steps; 1.06 ns at 2,000 steps; 1.05 ns at 4,000 steps; 1.17 ns at 8,000 steps; 1.23 ns at 16,000 steps; 1.31 ns at 32,000 steps; 1.64 ns at 64,000 steps; 1.87 ns at 125,000 steps; 1.74 ns at 250,000 steps; 2.14 ns at 500,000 steps; 3.16 ns at 1,000,000 steps; 4.88 ns at 2,000,000 steps; 5.31 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 19.9 ns at 4 steps; 11.7 ns at 8 steps; 7.51 ns at 16 steps; 5.31 ns at 32 steps; 3.16 ns at 64 steps; 2.31 ns at 125 steps; 1.85 ns at 250 steps; 1.80 ns at 500 steps; 1.63 ns at 1,000 steps; 1.52 ns at 2,000 steps; 1.45 ns at 4,000 steps; 1.41 ns at 8,000 steps; 1.40 ns at 16,000 steps; 1.39 ns at 32,000 steps; 1.38 ns at 64,000 steps; 1.43 ns at 125,000 steps; 1.43 ns at 250,000 steps; 1.53 ns at 500,000 steps; 1.58 ns at 1,000,000 steps; 1.60 ns at 2,000,000 steps; 1.79 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 6.76 ns at 4 steps; 4.78 ns at 8 steps; 3.32 ns at 16 steps; 2.93 ns at 32 steps; 3.02 ns at 64 steps; 3.03 ns at 125 steps; 2.66 ns at 250 steps; 2.41 ns at 500 steps; 2.22 ns at 1,000 steps; 2.05 ns at 2,000 steps; 1.91 ns at 4,000 steps; 1.83 ns at 8,000 steps; 1.77 ns at 16,000 steps; 1.73 ns at 32,000 steps; 1.69 ns at 64,000 steps; 1.66 ns at 125,000 steps; 1.63 ns at 250,000 steps; 1.67 ns at 500,000 steps; 1.62 ns at 1,000,000 steps; 1.64 ns at 2,000,000 steps; 1.63 ns at 4,000,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 15.9 ns at 4 steps; 11.9 ns at 8 steps; 7.41 ns at 16 steps; 5.93 ns at 32 steps; 4.36 ns at 64 steps; 4.13 ns at 125 steps; 3.51 ns at 250 steps; 3.21 ns at 500 steps; 3.18 ns at 1,000 steps; 3.05 ns at 2,000 steps; 2.87 ns at 4,000 steps; 2.80 ns at 8,000 steps; 2.70 ns at 16,000 steps; 2.66 ns at 32,000 steps; 2.61 ns at 64,000 steps; 2.58 ns at 125,000 steps; 2.55 ns at 250,000 steps; 2.60 ns at 500,000 steps; 2.56 ns at 1,000,000 steps; 2.58 ns at 2,000,000 steps; 2.54 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 22.0 ns at 4 steps; 14.5 ns at 8 steps; 9.41 ns at 16 steps; 7.17 ns at 32 steps; 5.09 ns at 64 steps; 4.29 ns at 125 steps; 3.43 ns at 250 steps; 2.96 ns at 500 steps; 3.53 ns at 1,000 steps; 2.85 ns at 2,000 steps; 2.10 ns at 4,000 steps; 1.67 ns at 8,000 steps; 1.26 ns at 16,000 steps; 0.988 ns at 32,000 steps; 0.738 ns at 64,000 steps; 0.565 ns at 125,000 steps; 0.415 ns at 250,000 steps; 0.326 ns at 500,000 steps; 0.239 ns at 1,000,000 steps; 0.181 ns at 2,000,000 steps; 0.133 ns at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 43.4 ns at 4 steps; 25.8 ns at 8 steps; 14.7 ns at 16 steps; 9.05 ns at 32 steps; 5.45 ns at 64 steps; 3.67 ns at 125 steps; 2.30 ns at 250 steps; 1.61 ns at 500 steps; 1.08 ns at 1,000 steps; 0.770 ns at 2,000 steps; 0.519 ns at 4,000 steps; 0.390 ns at 8,000 steps; 0.258 ns at 16,000 steps; 0.185 ns at 32,000 steps; 0.124 ns at 64,000 steps; 0.0890 ns at 125,000 steps; 0.0604 ns at 250,000 steps; 0.0569 ns at 500,000 steps; 0.0324 ns at 1,000,000 steps; 0.0227 ns at 2,000,000 steps; 0.0157 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 3.74 ns at 4 steps; 8.22 ns at 8 steps; 4.53 ns at 16 steps; 2.87 ns at 32 steps; 1.87 ns at 64 steps; 1.31 ns at 125 steps; 0.954 ns at 250 steps; 0.734 ns at 500 steps; 0.681 ns at 1,000 steps; 0.682 ns at 2,000 steps; 1.07 ns at 4,000 steps; 0.816 ns at 8,000 steps; 0.543 ns at 16,000 steps; 0.399 ns at 32,000 steps; 0.216 ns at 64,000 steps; 0.159 ns at 125,000 steps; 0.112 ns at 250,000 steps; 0.0801 ns at 500,000 steps; 0.0552 ns at 1,000,000 steps; 0.0391 ns at 2,000,000 steps; 0.0274 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 30.7 ns at 4 steps; 21.8 ns at 8 steps; 21.5 ns at 16 steps; 18.8 ns at 32 steps; 17.3 ns at 64 steps; 17.5 ns at 125 steps; 40.6 ns at 250 steps; 31.3 ns at 500 steps; 30.2 ns at 1,000 steps; 27.8 ns at 2,000 steps; 26.6 ns at 4,000 steps; 26.3 ns at 8,000 steps; 27.3 ns at 16,000 steps; 28.2 ns at 32,000 steps; 27.8 ns at 64,000 steps; 28.9 ns at 125,000 steps; 54.9 ns at 250,000 steps; 46.0 ns at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 16.8 ns at 4 steps; 12.2 ns at 8 steps; 9.97 ns at 16 steps; 7.71 ns at 32 steps; 6.83 ns at 64 steps; 5.94 ns at 125 steps; 5.75 ns at 250 steps; 5.68 ns at 500 steps; 5.19 ns at 1,000 steps; 2.50 ns at 2,000 steps; 2.45 ns at 4,000 steps; 2.56 ns at 8,000 steps; 2.83 ns at 16,000 steps; 2.98 ns at 32,000 steps; 3.23 ns at 64,000 steps; 3.59 ns at 125,000 steps; 4.90 ns at 250,000 steps; 10.1 ns at 500,000 steps; 14.1 ns at 1,000,000 steps; 17.6 ns at 2,000,000 steps; 25.3 ns at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "std-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 8.3741 8.1899 8.5517
8 6.0152 5.8618 6.2073
16 6.0027 5.7517 6.2632
32 7.838 7.5169 7.9558
64 11.997 11.694 12.093
125 20.502 19.755 21.152
250 44.115 43.218 45.972
500 98.437 96.147 102.84
1000 217.88 210.58 221.97
2000 420.4 409.44 435.05
4000 798.07 761.5 824.01
8000 1536.3 1454.1 1587.7
16000 2923.2 2800.7 3662.5


4 6.4657 6.3452 6.7775
8 4.9994 4.8967 5.0991
16 5.326 5.1658 5.4017
32 5.1254 5.0668 5.2898
64 5.1652 5.0607 5.3011
125 6.3708 6.1948 6.6154
250 9.3517 9.1108 9.8253
500 15.812 15.428 16.223
1000 32.419 31.467 33.837
2000 64.467 62.921 68.913
4000 117.68 113.98 120.1
8000 225.22 217.77 235.16
16000 454.94 436.99 470.03
32000 890.02 861.05 926.77
64000 1761 1657.7 1842.9


4 16.283 15.581 16.538
8 10.273 9.9691 10.49
16 7.6851 7.4901 7.8442
32 6.4012 6.2631 6.5073
64 5.655 5.5245 5.7536
125 5.0119 4.8354 5.2316
250 5.2544 5.0983 5.4319
500 5.6368 5.4638 5.8149
1000 6.2532 5.9946 6.5172
2000 6.9463 6.6218 7.421
4000 7.5066 7.2021 7.7278
8000 7.9522 7.6064 11.413
16000 8.095 7.6946 8.6161
32000 8.7562 8.1859 13.481
64000 9.0156 8.5562 10.995
125000 9.3154 8.9006 10.052
250000 9.6824 9.1604 10.289
500000 12.262 10.503 19.414
1000000 22.942 21.846 24.918
2000000 26.768 25.544 29.56


4 9.5037 9.0934 9.6891
8 5.4676 5.2108 5.5237
16 3.1892 3.1091 3.2779
32 2.0747 2.0154 2.1204
64 1.3555 1.3273 1.3913
125 1.0063 0.96221 1.0448
250 0.79596 0.75675 0.83188
500 0.62575 0.61531 0.66924
1000 0.61609 0.6054 0.64184
2000 0.65079 0.62944 0.67488
4000 0.60415 0.58126 0.63169
8000 0.55034 0.51365 0.5879
16000 0.52475 0.4983 0.58074
32000 0.50142 0.48253 0.51703
64000 0.46781 0.44284 0.48509
125000 0.44266 0.42495 0.4663
250000 0.45802 0.43854 0.48833
500000 0.47172 0.43853 0.52909
1000000 0.47774 0.44558 0.68069
2000000 0.47021 0.44289 0.62929
4000000 0.72742 0.59576 0.85834


4 9.318 8.8747 9.6403
8 5.2119 5.0671 5.3812
16 3.7666 3.6486 3.8491
32 2.5497 2.4761 2.5772
64 1.8641 1.8071 1.8891
125 1.5144 1.4749 1.5693
250 1.3026 1.2669 1.3426
500 1.2231 1.2069 1.2575
1000 1.1154 1.0972 1.1436
2000 1.0602 1.0373 1.0923
4000 1.0533 1.0071 1.0669
8000 1.1712 1.1012 1.5614
16000 1.2274 1.1627 1.2819
32000 1.3112 1.25 1.3486
64000 1.6403 1.5648 2.2915
125000 1.8693 1.703 1.9588
250000 1.7368 1.6301 2.0956
500000 2.1447 1.7493 2.7344
1000000 3.1579 2.9485 3.8763
2000000 4.8838 4.5718 5.5129
4000000 5.3072 5.1871 6.831


4 19.931 19.098 20.597
8 11.743 11.305 12.01
16 7.5141 7.3121 7.5875
32 5.3075 5.1942 5.4455
64 3.1622 3.0013 3.7262
125 2.3122 2.2353 3.3788
250 1.8509 1.7814 1.9754
500 1.7983 1.7745 1.8453
1000 1.6322 1.6056 1.6919
2000 1.5229 1.5073 1.5849
4000 1.4509 1.4083 1.4911
8000 1.4142 1.3726 1.969
16000 1.4038 1.3452 1.459
32000 1.3913 1.3326 2.014
64000 1.3753 1.3127 2.1973
125000 1.426 1.3643 1.4722
250000 1.43 1.3759 1.4998
500000 1.5255 1.3825 1.9398
1000000 1.5826 1.5244 1.7655
2000000 1.6034 1.4722 2.592
4000000 1.7852 1.6071 3.0138


4 6.7583 6.6155 7.0035
8 4.7794 4.6728 4.8585
16 3.3233 3.2386 3.3979
32 2.9328 2.8501 2.9803
64 3.0183 2.935 3.1259
125 3.0292 2.9382 3.1084
250 2.6624 2.617 2.7586
500 2.4071 2.3647 2.4906
1000 2.2243 2.1939 2.3197
2000 2.0549 2.0024 2.1206
4000 1.9103 1.8364 1.9554
8000 1.8334 1.7539 1.8521
16000 1.7679 1.6987 1.8057
32000 1.7258 1.6766 1.7689
64000 1.6876 1.5742 2.3214
125000 1.6597 1.5687 1.7174
250000 1.6336 1.6 1.7362
500000 1.6728 1.5537 1.7684
1000000 1.6247 1.5881 1.7188
2000000 1.6379 1.5802 1.7009
4000000 1.6309 1.5574 2.4857


4 15.856 15.325 16.144
8 11.859 11.435 12.056
16 7.4129 7.2174 7.5703
32 5.9288 5.7654 6.2946
64 4.3628 4.2957 4.5136
125 4.1321 4.0154 4.2639
250 3.5133 3.412 3.6861
500 3.2148 3.1623 3.3168
1000 3.1817 3.1509 3.2724
2000 3.0458 2.9519 3.1434
4000 2.8655 2.7723 2.9456
8000 2.8029 2.6896 3.3957
16000 2.7003 2.5801 2.8305
32000 2.664 2.5807 2.7397
64000 2.609 2.4784 3.3952
125000 2.5759 2.4416 2.6864
250000 2.5468 2.5003 2.6807
500000 2.6017 2.4256 2.763
1000000 2.563 2.4629 2.6577
2000000 2.5764 2.4877 2.7281
4000000 2.545 2.4177 3.4307


4 22.006 21.515 22.35
8 14.478 13.943 14.874
16 9.4111 9.146 9.5111
32 7.168 7.0412 7.3561
64 5.0935 4.9356 5.1839
125 4.2901 4.1538 4.3978
250 3.4263 3.3744 3.5691
500 2.9582 2.9238 3.0533
1000 3.534 3.4496 3.6373
2000 2.8508 2.7717 2.9369
4000 2.1032 2.0199 2.1313
8000 1.6719 1.6418 2.1451
16000 1.2635 1.1827 1.3082
32000 0.98767 0.95143 1.0216
64000 0.73751 0.68917 0.76739
125000 0.56532 0.54553 0.5831
250000 0.4147 0.40921 0.43325
500000 0.32634 0.30563 0.34888
1000000 0.2392 0.23281 0.24349
2000000 0.18061 0.17524 0.19116
4000000 0.13275 0.12538 0.14283


4 43.357 41.93 45.564
8 25.76 25.381 27.465
16 14.739 14.379 14.996
32 9.0464 8.8357 9.1594
64 5.451 5.3811 5.6484
125 3.668 3.5753 3.7851
250 2.3031 2.2509 2.3691
500 1.6099 1.5774 1.6687
1000 1.08 1.0531 1.1113
2000 0.77033 0.75461 0.78077
4000 0.51934 0.50776 0.53353
8000 0.38982 0.37543 0.3986
16000 0.2577 0.24369 0.2674
32000 0.18496 0.18032 0.19063
64000 0.12386 0.11702 0.16759
125000 0.089013 0.085821 0.093382
250000 0.06043 0.059017 0.063601
500000 0.056914 0.045406 0.064294
1000000 0.032418 0.031988 0.034212
2000000 0.022742 0.021853 0.02339
4000000 0.015683 0.014476 0.016973


4 3.7425 3.6731 3.9362
8 8.2244 7.9886 8.3777
16 4.5329 4.3586 4.5648
32 2.8712 2.7833 2.8961
64 1.8697 1.8347 1.9254
125 1.306 1.2612 1.3713
250 0.9543 0.92785 0.98723
500 0.73423 0.70864 0.7766
1000 0.68103 0.67236 0.69741
2000 0.68184 0.66501 0.73335
4000 1.0748 1.0403 1.1063
8000 0.81597 0.7945 0.9925
16000 0.54344 0.52421 0.56234
32000 0.3988 0.38464 0.42053
64000 0.21571 0.20465 0.28555
125000 0.15903 0.15155 0.17057
250000 0.11154 0.10836 0.11854
500000 0.080079 0.074008 0.10532
1000000 0.055243 0.053429 0.056765
2000000 0.039126 0.037611 0.040881
4000000 0.027435 0.025157 0.035871


4 30.732 29.762 31.959
8 21.822 21.205 22.713
16 21.512 20.894 22.304
32 18.767 18.171 19.02
64 17.271 16.718 17.713
125 17.469 16.822 17.888
250 40.579 39.634 42.54
500 31.308 30.735 32.294
1000 30.234 29.611 31.4
2000 27.766 27.189 28.523
4000 26.58 25.597 27.406
8000 26.285 24.919 26.985
16000 27.341 26.177 29.199
32000 28.201 26.956 28.902
64000 27.836 25.852 29.065
125000 28.919 28.023 31.755
250000 54.852 43.114 69.493
500000 46.044 38.354 56.066


4 16.847 15.329 18.39
8 12.232 11.738 13.519
16 9.967 9.4594 10.486
32 7.7079 7.493 8.1553
64 6.8268 6.6412 6.9385
125 5.9414 5.8213 6.1235
250 5.7483 5.6866 5.9051
500 5.681 5.6341 5.8294
1000 5.1893 4.9805 5.3718
2000 2.5024 2.4556 2.6158
4000 2.4508 2.3686 2.5426
8000 2.5607 2.4543 2.6132
16000 2.8251 2.7009 2.9131
32000 2.9779 2.8715 3.0862
64000 3.2309 3.0478 5.448
125000 3.5917 3.4213 3.8091
250000 4.8958 4.3128 5.56
500000 10.137 9.0245 11.653
1000000 14.055 13.201 19.084
2000000 17.58 16.773 22.558
4000000 25.299 21.457 29.956


4 6.4657 6.3452 6.7775
8 4.7794 4.6728 4.8585
16 3.1892 3.1091 3.2779
32 2.0747 2.0154 2.1204
64 1.3555 1.3273 1.3913
125 1.0063 0.96221 1.0448
250 0.79596 0.75675 0.83188
500 0.62575 0.61531 0.66924
1000 0.61609 0.6054 0.64184
2000 0.65079 0.62944 0.67488
4000 0.51934 0.50776 0.53353
8000 0.38982 0.37543 0.3986
16000 0.2577 0.24369 0.2674
32000 0.18496 0.18032 0.19063
64000 0.12386 0.11702 0.16759
125000 0.089013 0.085821 0.093382
250000 0.06043 0.059017 0.063601
500000 0.056914 0.045406 0.064294
1000000 0.032418 0.031988 0.034212
2000000 0.022742 0.021853 0.02339
4000000 0.015683 0.014476 0.016973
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
