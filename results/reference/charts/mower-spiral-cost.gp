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
set label "crossings takes 0.0249 ns per step at 4,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042spiral\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(172.0) to screen x(193.0), y(172.0) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(172.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(139.3) to screen x(193.0), y(139.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(139.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(106.5) to screen x(193.0), y(106.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(106.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(172.0) to screen x(324.0), y(172.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(139.3) to screen x(324.0), y(139.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(106.5) to screen x(324.0), y(106.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(172.0) to screen x(455.0), y(172.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(139.3) to screen x(455.0), y(139.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(106.5) to screen x(455.0), y(106.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(172.0) to screen x(586.0), y(172.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(139.3) to screen x(586.0), y(139.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(106.5) to screen x(586.0), y(106.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(320.5) to screen x(193.0), y(320.5) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(320.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(287.8) to screen x(193.0), y(287.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(287.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(255.0) to screen x(193.0), y(255.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(255.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(320.5) to screen x(324.0), y(320.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(287.8) to screen x(324.0), y(287.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(255.0) to screen x(324.0), y(255.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(320.5) to screen x(455.0), y(320.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(287.8) to screen x(455.0), y(287.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(255.0) to screen x(455.0), y(255.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(320.5) to screen x(586.0), y(320.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(287.8) to screen x(586.0), y(287.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(255.0) to screen x(586.0), y(255.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(469.0) to screen x(193.0), y(469.0) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(469.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(436.3) to screen x(193.0), y(436.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(436.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(403.5) to screen x(193.0), y(403.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(403.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(469.0) to screen x(324.0), y(469.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(436.3) to screen x(324.0), y(436.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(403.5) to screen x(324.0), y(403.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(469.0) to screen x(455.0), y(469.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(436.3) to screen x(455.0), y(436.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(403.5) to screen x(455.0), y(403.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(469.0) to screen x(586.0), y(469.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(436.3) to screen x(586.0), y(436.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(403.5) to screen x(586.0), y(403.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(617.5) to screen x(193.0), y(617.5) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(617.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(584.8) to screen x(193.0), y(584.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(584.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(552.0) to screen x(193.0), y(552.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(552.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.094451655e-02:6.937937550e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 12.1 ns at 4 steps; 8.61 ns at 8 steps; 8.43 ns at 16 steps; 11.8 ns at 32 steps; 18.6 ns at 64 steps; 36.1 ns at 125 steps; 73.1 ns at 250 steps; 139 ns at 500 steps; 294 ns at 1,000 steps; 454 ns at 2,000 steps; 901 ns at 4,000 steps; 1.66 µs at 8,000 steps; 3.05 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 10.4 ns at 4 steps; 8.18 ns at 8 steps; 9.61 ns at 16 steps; 8.94 ns at 32 steps; 9.65 ns at 64 steps; 11.8 ns at 125 steps; 16.8 ns at 250 steps; 30.2 ns at 500 steps; 55.9 ns at 1,000 steps; 102 ns at 2,000 steps; 193 ns at 4,000 steps; 368 ns at 8,000 steps; 722 ns at 16,000 steps; 1.44 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 22.1 ns at 4 steps; 14.1 ns at 8 steps; 11.3 ns at 16 steps; 9.93 ns at 32 steps; 8.98 ns at 64 steps; 8.35 ns at 125 steps; 8.77 ns at 250 steps; 9.43 ns at 500 steps; 10.3 ns at 1,000 steps; 11.4 ns at 2,000 steps; 11.9 ns at 4,000 steps; 12.4 ns at 8,000 steps; 12.8 ns at 16,000 steps; 13.1 ns at 32,000 steps; 13.6 ns at 64,000 steps; 13.4 ns at 125,000 steps; 14.0 ns at 250,000 steps; 16.1 ns at 500,000 steps; 26.7 ns at 1,000,000 steps; 32.3 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 14.0 ns at 4 steps; 7.69 ns at 8 steps; 4.52 ns at 16 steps; 2.99 ns at 32 steps; 2.05 ns at 64 steps; 1.58 ns at 125 steps; 1.28 ns at 250 steps; 1.12 ns at 500 steps; 1.17 ns at 1,000 steps; 1.05 ns at 2,000 steps; 0.958 ns at 4,000 steps; 0.889 ns at 8,000 steps; 0.846 ns at 16,000 steps; 0.978 ns at 32,000 steps; 0.913 ns at 64,000 steps; 0.872 ns at 125,000 steps; 0.855 ns at 250,000 steps; 0.849 ns at 500,000 steps; 0.895 ns at 1,000,000 steps; 0.907 ns at 2,000,000 steps; 1.41 ns at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 14.1 ns at 4 steps; 8.07 ns at 8 steps; 5.44 ns at 16 steps; 3.56 ns at 32 steps; 2.59 ns at 64 steps; 2.08 ns at 125 steps; 1.77 ns at 250 steps; 1.58 ns at 500 steps; 1.45 ns at 1,000 steps; 1.41 ns at 2,000 steps; 1.47 ns at 4,000 steps; 1.62 ns at 8,000 steps; 1.74 ns at 16,000 steps; 2.08 ns at 32,000 steps; 2.50 ns at 64,000 steps; 2.78 ns at 125,000 steps; 2.64 ns at 250,000 steps; 2.85 ns at 500,000 steps; 3.68 ns at 1,000,000 steps; 5.93 ns at 2,000,000 steps; 8.10 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 25.1 ns at 4 steps; 15.3 ns at 8 steps; 10.7 ns at 16 steps; 7.09 ns at 32 steps; 4.22 ns at 64 steps; 3.07 ns at 125 steps; 2.45 ns at 250 steps; 2.43 ns at 500 steps; 2.12 ns at 1,000 steps; 2.00 ns at 2,000 steps; 1.93 ns at 4,000 steps; 1.92 ns at 8,000 steps; 1.91 ns at 16,000 steps; 1.87 ns at 32,000 steps; 1.94 ns at 64,000 steps; 1.95 ns at 125,000 steps; 1.98 ns at 250,000 steps; 2.04 ns at 500,000 steps; 2.13 ns at 1,000,000 steps; 2.13 ns at 2,000,000 steps; 2.32 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 10.5 ns at 4 steps; 6.98 ns at 8 steps; 4.83 ns at 16 steps; 3.98 ns at 32 steps; 3.02 ns at 64 steps; 2.84 ns at 125 steps; 2.50 ns at 250 steps; 2.51 ns at 500 steps; 2.39 ns at 1,000 steps; 2.25 ns at 2,000 steps; 2.15 ns at 4,000 steps; 2.07 ns at 8,000 steps; 2.01 ns at 16,000 steps; 2.00 ns at 32,000 steps; 1.98 ns at 64,000 steps; 1.94 ns at 125,000 steps; 1.91 ns at 250,000 steps; 1.92 ns at 500,000 steps; 1.90 ns at 1,000,000 steps; 1.91 ns at 2,000,000 steps; 1.91 ns at 4,000,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 22.2 ns at 4 steps; 16.7 ns at 8 steps; 9.93 ns at 16 steps; 7.51 ns at 32 steps; 5.36 ns at 64 steps; 4.95 ns at 125 steps; 4.10 ns at 250 steps; 3.62 ns at 500 steps; 3.46 ns at 1,000 steps; 3.26 ns at 2,000 steps; 3.09 ns at 4,000 steps; 3.01 ns at 8,000 steps; 2.85 ns at 16,000 steps; 2.83 ns at 32,000 steps; 2.83 ns at 64,000 steps; 2.78 ns at 125,000 steps; 2.75 ns at 250,000 steps; 2.75 ns at 500,000 steps; 2.73 ns at 1,000,000 steps; 2.74 ns at 2,000,000 steps; 2.73 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 31.4 ns at 4 steps; 20.7 ns at 8 steps; 13.3 ns at 16 steps; 9.90 ns at 32 steps; 6.96 ns at 64 steps; 5.91 ns at 125 steps; 4.83 ns at 250 steps; 4.14 ns at 500 steps; 5.13 ns at 1,000 steps; 4.16 ns at 2,000 steps; 3.03 ns at 4,000 steps; 2.40 ns at 8,000 steps; 1.78 ns at 16,000 steps; 1.41 ns at 32,000 steps; 1.10 ns at 64,000 steps; 0.846 ns at 125,000 steps; 0.619 ns at 250,000 steps; 0.465 ns at 500,000 steps; 0.353 ns at 1,000,000 steps; 0.266 ns at 2,000,000 steps; 0.195 ns at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 62.4 ns at 4 steps; 37.9 ns at 8 steps; 22.7 ns at 16 steps; 13.7 ns at 32 steps; 8.31 ns at 64 steps; 5.05 ns at 125 steps; 3.34 ns at 250 steps; 2.23 ns at 500 steps; 1.51 ns at 1,000 steps; 1.07 ns at 2,000 steps; 0.732 ns at 4,000 steps; 0.530 ns at 8,000 steps; 0.364 ns at 16,000 steps; 0.255 ns at 32,000 steps; 0.173 ns at 64,000 steps; 0.126 ns at 125,000 steps; 0.121 ns at 250,000 steps; 0.0811 ns at 500,000 steps; 0.0532 ns at 1,000,000 steps; 0.0362 ns at 2,000,000 steps; 0.0249 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 4.40 ns at 4 steps; 10.4 ns at 8 steps; 6.18 ns at 16 steps; 3.90 ns at 32 steps; 2.53 ns at 64 steps; 1.87 ns at 125 steps; 1.43 ns at 250 steps; 1.22 ns at 500 steps; 1.17 ns at 1,000 steps; 1.09 ns at 2,000 steps; 1.50 ns at 4,000 steps; 0.882 ns at 8,000 steps; 0.614 ns at 16,000 steps; 0.437 ns at 32,000 steps; 0.299 ns at 64,000 steps; 0.266 ns at 125,000 steps; 0.170 ns at 250,000 steps; 0.114 ns at 500,000 steps; 0.0779 ns at 1,000,000 steps; 0.0536 ns at 2,000,000 steps; 0.0374 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 45.0 ns at 4 steps; 33.1 ns at 8 steps; 31.9 ns at 16 steps; 27.9 ns at 32 steps; 26.8 ns at 64 steps; 26.0 ns at 125 steps; 59.9 ns at 250 steps; 45.5 ns at 500 steps; 44.8 ns at 1,000 steps; 43.5 ns at 2,000 steps; 41.9 ns at 4,000 steps; 37.8 ns at 8,000 steps; 44.4 ns at 16,000 steps; 45.2 ns at 32,000 steps; 44.4 ns at 64,000 steps; 45.9 ns at 125,000 steps; 48.4 ns at 250,000 steps; 50.6 ns at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 24.2 ns at 4 steps; 18.1 ns at 8 steps; 13.9 ns at 16 steps; 11.1 ns at 32 steps; 9.75 ns at 64 steps; 8.45 ns at 125 steps; 7.98 ns at 250 steps; 7.74 ns at 500 steps; 6.99 ns at 1,000 steps; 5.30 ns at 2,000 steps; 5.41 ns at 4,000 steps; 5.63 ns at 8,000 steps; 5.73 ns at 16,000 steps; 6.11 ns at 32,000 steps; 7.07 ns at 64,000 steps; 8.33 ns at 125,000 steps; 9.44 ns at 250,000 steps; 12.6 ns at 500,000 steps; 18.1 ns at 1,000,000 steps; 23.3 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 12.089 11.381 14.386
8 8.6074 8.197 10.828
16 8.4332 8.324 9.8523
32 11.821 11.728 12.672
64 18.563 18.471 20.988
125 36.056 35.728 41.894
250 73.086 72.717 88.486
500 138.54 132.82 179.92
1000 293.65 238.01 341.94
2000 453.68 425.14 504.89
4000 900.5 805.61 1032.8
8000 1660.6 1560.8 1949.9
16000 3054.7 2929.2 3310.2


4 10.392 9.6195 12.354
8 8.177 7.7129 9.7138
16 9.6136 9.3163 10.83
32 8.94 8.8982 10.216
64 9.6498 9.5638 10.331
125 11.755 11.608 12.075
250 16.819 16.654 17.095
500 30.243 30.07 30.365
1000 55.886 55.737 56.553
2000 101.67 100.86 102.91
4000 193.45 189.88 196.27
8000 368.43 366.67 370.35
16000 722.27 719.41 726
32000 1440.9 1421.7 1513.8


4 22.09 21.225 26.371
8 14.11 13.741 16.571
16 11.264 11.061 13.535
32 9.9329 9.744 10.926
64 8.9821 8.92 9.1653
125 8.3548 8.1322 8.6599
250 8.7653 8.7239 8.8731
500 9.4298 8.9375 9.5282
1000 10.286 10.02 10.46
2000 11.355 10.945 11.856
4000 11.923 11.745 12.867
8000 12.431 12.31 12.868
16000 12.783 11.733 13.786
32000 13.134 12.583 13.47
64000 13.62 13.067 14.456
125000 13.45 13.269 13.892
250000 13.969 13.685 14.16
500000 16.078 15.41 18.308
1000000 26.731 25.598 30.44
2000000 32.297 30.348 33.165


4 14.004 12.711 16.198
8 7.6899 7.5031 8.3448
16 4.5209 4.4042 4.9217
32 2.9865 2.9345 3.2362
64 2.0511 2.0157 2.4102
125 1.5848 1.5654 1.6694
250 1.2823 1.2711 1.3691
500 1.1166 1.1121 1.163
1000 1.1694 1.0983 1.4029
2000 1.0506 1.0422 1.1827
4000 0.95752 0.95464 0.99114
8000 0.88851 0.8829 0.96471
16000 0.84627 0.8215 1.2107
32000 0.97839 0.79397 1.4286
64000 0.91304 0.83172 1.1426
125000 0.87167 0.81569 1.1254
250000 0.85522 0.83344 0.95992
500000 0.84883 0.82168 0.88227
1000000 0.89451 0.86794 1.0799
2000000 0.90731 0.86686 1.0434
4000000 1.4135 1.1371 1.9302


4 14.149 13.06 17.374
8 8.075 7.388 9.2926
16 5.4437 5.3148 6.4589
32 3.5599 3.525 3.9737
64 2.5898 2.5692 2.8191
125 2.0792 2.0707 2.3588
250 1.7664 1.7596 1.851
500 1.5783 1.5755 1.588
1000 1.4474 1.4432 1.4891
2000 1.4129 1.4033 1.4209
4000 1.4724 1.4659 1.4896
8000 1.6216 1.6093 1.8554
16000 1.7423 1.7163 1.7814
32000 2.0756 2.0263 2.1928
64000 2.4995 2.4771 2.7907
125000 2.7759 2.633 2.8953
250000 2.6395 2.5871 2.6828
500000 2.8455 2.8017 2.9717
1000000 3.6774 3.4334 3.83
2000000 5.9328 5.4364 6.7564
4000000 8.1038 7.2232 9.4169


4 25.089 23.459 29.313
8 15.315 14.967 16.518
16 10.702 10.286 11.599
32 7.0936 7.0656 7.392
64 4.2242 4.1903 4.4314
125 3.0745 3.0607 3.1189
250 2.454 2.4446 2.5141
500 2.4261 2.4158 2.4352
1000 2.1218 2.1184 2.1428
2000 2.0003 1.9931 2.0175
4000 1.932 1.9143 1.9418
8000 1.9227 1.8898 2.345
16000 1.9114 1.8478 1.953
32000 1.8748 1.8535 2.6963
64000 1.9425 1.8796 2.1348
125000 1.9495 1.9099 2.0325
250000 1.9789 1.9603 2.0704
500000 2.0425 2.0308 2.0534
1000000 2.127 2.1124 2.2786
2000000 2.1312 2.0929 2.3913
4000000 2.3222 2.2327 2.3879


4 10.482 9.7332 12.707
8 6.9839 6.9064 8.3596
16 4.8318 4.7739 6.1204
32 3.9813 3.9747 4.3008
64 3.0175 3.0094 3.5605
125 2.8381 2.8328 2.9938
250 2.4988 2.4947 2.8766
500 2.5097 2.491 2.583
1000 2.392 2.3864 2.4871
2000 2.2511 2.2492 2.2624
4000 2.1522 2.1503 2.2067
8000 2.0652 2.062 2.2742
16000 2.0069 2.005 2.2887
32000 1.9971 1.9959 2.3475
64000 1.9812 1.9795 2.3356
125000 1.9394 1.9383 1.9539
250000 1.9087 1.9077 1.9486
500000 1.9223 1.8979 1.9286
1000000 1.9049 1.8981 1.9148
2000000 1.9064 1.8969 1.9172
4000000 1.9069 1.8966 2.302


4 22.191 22.161 24.267
8 16.689 16.659 18.318
16 9.934 9.9005 11.194
32 7.5084 7.4979 7.5637
64 5.3557 5.3444 5.3744
125 4.9464 4.9306 4.9712
250 4.0961 4.0758 4.1684
500 3.6215 3.6143 3.6331
1000 3.464 3.4583 3.4777
2000 3.2648 3.2604 3.2711
4000 3.0871 3.0852 3.0952
8000 3.013 2.9955 3.0327
16000 2.8541 2.8503 2.8579
32000 2.8262 2.8184 2.9327
64000 2.8266 2.8189 2.9745
125000 2.7829 2.7758 2.8654
250000 2.752 2.7373 2.808
500000 2.7485 2.7385 2.7713
1000000 2.7329 2.7236 2.7563
2000000 2.7401 2.722 2.7507
4000000 2.7344 2.7284 2.7474


4 31.408 31.095 34.017
8 20.746 20.608 21.183
16 13.288 13.186 13.636
32 9.9006 9.8289 10.411
64 6.9593 6.9374 7.0062
125 5.9058 5.8835 5.9511
250 4.8338 4.8159 4.8609
500 4.1418 4.1115 4.1591
1000 5.1346 5.0951 5.2831
2000 4.1581 4.129 4.1936
4000 3.0257 3.0144 3.0376
8000 2.402 2.3864 2.4859
16000 1.7764 1.7689 1.7834
32000 1.4069 1.386 2.1916
64000 1.1032 1.0801 1.227
125000 0.84594 0.83019 0.85857
250000 0.61864 0.61046 0.63387
500000 0.46488 0.46205 0.47211
1000000 0.3534 0.34346 0.37045
2000000 0.26586 0.26018 0.28418
4000000 0.19492 0.1906 0.20745


4 62.418 59.248 67.19
8 37.864 35.699 38.471
16 22.682 21.111 24.31
32 13.737 13.384 15.652
64 8.3112 8.0441 8.6374
125 5.0495 4.9368 5.4095
250 3.3382 3.2092 3.6294
500 2.2251 2.1891 2.2643
1000 1.5053 1.4859 1.524
2000 1.0716 1.0635 1.0955
4000 0.73187 0.72598 0.76531
8000 0.52975 0.52449 0.60225
16000 0.36406 0.36042 0.40013
32000 0.25531 0.25154 0.27698
64000 0.17328 0.17251 0.19297
125000 0.12571 0.12515 0.12942
250000 0.12091 0.11177 0.1304
500000 0.081054 0.07967 0.086024
1000000 0.053169 0.052198 0.055855
2000000 0.036188 0.035301 0.037796
4000000 0.024858 0.024073 0.026347


4 4.4023 4.3275 4.7387
8 10.415 10.244 11.707
16 6.1768 5.9526 10.843
32 3.897 3.8543 4.3442
64 2.5253 2.5116 2.8002
125 1.8688 1.8535 1.9199
250 1.4335 1.4233 1.4496
500 1.2185 1.2123 1.3478
1000 1.1661 1.1517 1.2551
2000 1.0857 1.0789 1.42
4000 1.4981 1.4884 1.5354
8000 0.88172 0.87541 0.95341
16000 0.61368 0.60903 0.64453
32000 0.43727 0.43206 0.46608
64000 0.29885 0.29629 0.48162
125000 0.2659 0.24798 0.28301
250000 0.16964 0.15874 0.17749
500000 0.11409 0.11333 0.11946
1000000 0.077891 0.076433 0.078958
2000000 0.053601 0.052815 0.054913
4000000 0.037438 0.036761 0.037831


4 44.989 42.557 51.932
8 33.067 32.706 37.303
16 31.938 31.349 36.759
32 27.906 27.22 29.456
64 26.759 26.453 28.195
125 26.049 25.804 26.396
250 59.858 59.024 61.866
500 45.453 44.967 48.21
1000 44.796 44.086 47.489
2000 43.522 43.123 45.796
4000 41.867 40.803 43.213
8000 37.781 36.403 42.842
16000 44.447 43.635 47.346
32000 45.155 44.335 47.598
64000 44.419 43.681 46.657
125000 45.866 45.416 51.614
250000 48.372 46.373 61.23
500000 50.565 48.959 56.583


4 24.21 24.16 24.495
8 18.063 18.041 18.245
16 13.93 13.9 14.276
32 11.147 11.141 11.159
64 9.7542 9.7386 9.7671
125 8.4521 8.4458 8.6177
250 7.9811 7.9522 8.0482
500 7.7413 7.7257 7.7557
1000 6.9909 6.9556 7.0665
2000 5.3015 5.2931 5.3557
4000 5.4132 5.3819 5.5204
8000 5.6301 5.5311 6.2834
16000 5.7286 5.7119 5.8735
32000 6.111 6.0576 6.3056
64000 7.0685 6.7653 7.2987
125000 8.3255 7.9668 8.6287
250000 9.4362 8.9466 9.5818
500000 12.555 11.579 14.651
1000000 18.132 16.728 19.947
2000000 23.292 22.954 26.65


4 10.392 9.6195 12.354
8 6.9839 6.9064 8.3596
16 4.5209 4.4042 4.9217
32 2.9865 2.9345 3.2362
64 2.0511 2.0157 2.4102
125 1.5848 1.5654 1.6694
250 1.2823 1.2711 1.3691
500 1.1166 1.1121 1.163
1000 1.1694 1.0983 1.4029
2000 1.0506 1.0422 1.1827
4000 0.73187 0.72598 0.76531
8000 0.52975 0.52449 0.60225
16000 0.36406 0.36042 0.40013
32000 0.25531 0.25154 0.27698
64000 0.17328 0.17251 0.19297
125000 0.12571 0.12515 0.12942
250000 0.12091 0.11177 0.1304
500000 0.081054 0.07967 0.086024
1000000 0.053169 0.052198 0.055855
2000000 0.036188 0.035301 0.037796
4000000 0.024858 0.024073 0.026347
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
