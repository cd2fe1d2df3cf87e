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
set label "crossings takes 0.0250 ns per step at 4,000,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042spiral\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(172.1) to screen x(193.0), y(172.1) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(172.1) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(172.1) to screen x(324.0), y(172.1) nohead back lc rgb rule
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
set arrow from screen x(340.0), y(172.1) to screen x(455.0), y(172.1) nohead back lc rgb rule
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
set arrow from screen x(471.0), y(172.1) to screen x(586.0), y(172.1) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(320.6) to screen x(193.0), y(320.6) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(320.6) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(320.6) to screen x(324.0), y(320.6) nohead back lc rgb rule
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
set arrow from screen x(340.0), y(320.6) to screen x(455.0), y(320.6) nohead back lc rgb rule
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
set arrow from screen x(471.0), y(320.6) to screen x(586.0), y(320.6) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(469.1) to screen x(193.0), y(469.1) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(469.1) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(469.1) to screen x(324.0), y(469.1) nohead back lc rgb rule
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
set arrow from screen x(340.0), y(469.1) to screen x(455.0), y(469.1) nohead back lc rgb rule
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
set arrow from screen x(471.0), y(469.1) to screen x(586.0), y(469.1) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(617.6) to screen x(193.0), y(617.6) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(617.6) right front font sized(14) tc rgb grey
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
set logscale y; set yrange [1.102561273e-02:6.910494923e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 13.7 ns at 4 steps; 10.1 ns at 8 steps; 8.95 ns at 16 steps; 11.9 ns at 32 steps; 19.5 ns at 64 steps; 41.3 ns at 125 steps; 80.7 ns at 250 steps; 162 ns at 500 steps; 327 ns at 1,000 steps; 484 ns at 2,000 steps; 837 ns at 4,000 steps; 1.78 µs at 8,000 steps; 3.04 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 12.4 ns at 4 steps; 8.85 ns at 8 steps; 10.7 ns at 16 steps; 9.73 ns at 32 steps; 10.1 ns at 64 steps; 12.0 ns at 125 steps; 17.1 ns at 250 steps; 30.3 ns at 500 steps; 55.9 ns at 1,000 steps; 102 ns at 2,000 steps; 190 ns at 4,000 steps; 370 ns at 8,000 steps; 724 ns at 16,000 steps; 1.47 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 24.3 ns at 4 steps; 15.3 ns at 8 steps; 11.8 ns at 16 steps; 11.0 ns at 32 steps; 9.72 ns at 64 steps; 8.83 ns at 125 steps; 8.90 ns at 250 steps; 9.48 ns at 500 steps; 10.4 ns at 1,000 steps; 11.5 ns at 2,000 steps; 12.2 ns at 4,000 steps; 12.6 ns at 8,000 steps; 12.4 ns at 16,000 steps; 14.5 ns at 32,000 steps; 13.7 ns at 64,000 steps; 13.9 ns at 125,000 steps; 14.6 ns at 250,000 steps; 17.2 ns at 500,000 steps; 29.0 ns at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 15.7 ns at 4 steps; 9.03 ns at 8 steps; 5.29 ns at 16 steps; 3.50 ns at 32 steps; 2.18 ns at 64 steps; 1.68 ns at 125 steps; 1.43 ns at 250 steps; 1.23 ns at 500 steps; 1.23 ns at 1,000 steps; 1.20 ns at 2,000 steps; 0.965 ns at 4,000 steps; 0.887 ns at 8,000 steps; 0.869 ns at 16,000 steps; 0.998 ns at 32,000 steps; 1.04 ns at 64,000 steps; 0.919 ns at 125,000 steps; 1.03 ns at 250,000 steps; 0.985 ns at 500,000 steps; 0.962 ns at 1,000,000 steps; 0.991 ns at 2,000,000 steps; 1.59 ns at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 16.6 ns at 4 steps; 9.02 ns at 8 steps; 5.93 ns at 16 steps; 4.24 ns at 32 steps; 2.89 ns at 64 steps; 2.27 ns at 125 steps; 1.82 ns at 250 steps; 1.58 ns at 500 steps; 1.45 ns at 1,000 steps; 1.42 ns at 2,000 steps; 1.48 ns at 4,000 steps; 1.62 ns at 8,000 steps; 1.74 ns at 16,000 steps; 2.09 ns at 32,000 steps; 2.54 ns at 64,000 steps; 2.81 ns at 125,000 steps; 2.66 ns at 250,000 steps; 2.90 ns at 500,000 steps; 3.92 ns at 1,000,000 steps; 6.75 ns at 2,000,000 steps; 10.0 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 28.3 ns at 4 steps; 16.6 ns at 8 steps; 11.1 ns at 16 steps; 7.34 ns at 32 steps; 4.44 ns at 64 steps; 3.15 ns at 125 steps; 2.48 ns at 250 steps; 2.44 ns at 500 steps; 2.13 ns at 1,000 steps; 2.01 ns at 2,000 steps; 1.94 ns at 4,000 steps; 1.91 ns at 8,000 steps; 1.91 ns at 16,000 steps; 1.98 ns at 32,000 steps; 1.96 ns at 64,000 steps; 1.96 ns at 125,000 steps; 2.01 ns at 250,000 steps; 2.04 ns at 500,000 steps; 2.13 ns at 1,000,000 steps; 2.17 ns at 2,000,000 steps; 2.34 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 12.1 ns at 4 steps; 7.80 ns at 8 steps; 5.28 ns at 16 steps; 4.68 ns at 32 steps; 3.36 ns at 64 steps; 3.17 ns at 125 steps; 2.61 ns at 250 steps; 2.62 ns at 500 steps; 2.43 ns at 1,000 steps; 2.25 ns at 2,000 steps; 2.15 ns at 4,000 steps; 2.06 ns at 8,000 steps; 2.01 ns at 16,000 steps; 2.01 ns at 32,000 steps; 2.08 ns at 64,000 steps; 1.95 ns at 125,000 steps; 1.99 ns at 250,000 steps; 1.92 ns at 500,000 steps; 1.92 ns at 1,000,000 steps; 1.92 ns at 2,000,000 steps; 1.91 ns at 4,000,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 24.2 ns at 4 steps; 17.0 ns at 8 steps; 10.0 ns at 16 steps; 7.57 ns at 32 steps; 5.37 ns at 64 steps; 4.94 ns at 125 steps; 4.09 ns at 250 steps; 3.63 ns at 500 steps; 3.46 ns at 1,000 steps; 3.27 ns at 2,000 steps; 3.09 ns at 4,000 steps; 2.96 ns at 8,000 steps; 2.86 ns at 16,000 steps; 2.89 ns at 32,000 steps; 2.90 ns at 64,000 steps; 2.79 ns at 125,000 steps; 2.82 ns at 250,000 steps; 2.76 ns at 500,000 steps; 2.74 ns at 1,000,000 steps; 2.78 ns at 2,000,000 steps; 2.75 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 32.7 ns at 4 steps; 20.8 ns at 8 steps; 13.3 ns at 16 steps; 9.92 ns at 32 steps; 6.97 ns at 64 steps; 5.93 ns at 125 steps; 4.83 ns at 250 steps; 4.14 ns at 500 steps; 5.12 ns at 1,000 steps; 4.16 ns at 2,000 steps; 3.03 ns at 4,000 steps; 2.41 ns at 8,000 steps; 1.83 ns at 16,000 steps; 1.49 ns at 32,000 steps; 1.12 ns at 64,000 steps; 0.854 ns at 125,000 steps; 0.632 ns at 250,000 steps; 0.482 ns at 500,000 steps; 0.359 ns at 1,000,000 steps; 0.275 ns at 2,000,000 steps; 0.200 ns at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 64.0 ns at 4 steps; 38.3 ns at 8 steps; 22.5 ns at 16 steps; 14.1 ns at 32 steps; 8.66 ns at 64 steps; 5.18 ns at 125 steps; 3.43 ns at 250 steps; 2.23 ns at 500 steps; 1.51 ns at 1,000 steps; 1.07 ns at 2,000 steps; 0.732 ns at 4,000 steps; 0.535 ns at 8,000 steps; 0.368 ns at 16,000 steps; 0.268 ns at 32,000 steps; 0.176 ns at 64,000 steps; 0.128 ns at 125,000 steps; 0.120 ns at 250,000 steps; 0.0892 ns at 500,000 steps; 0.0538 ns at 1,000,000 steps; 0.0368 ns at 2,000,000 steps; 0.0250 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 4.56 ns at 4 steps; 10.7 ns at 8 steps; 6.48 ns at 16 steps; 4.16 ns at 32 steps; 2.59 ns at 64 steps; 1.90 ns at 125 steps; 1.53 ns at 250 steps; 1.28 ns at 500 steps; 1.22 ns at 1,000 steps; 1.09 ns at 2,000 steps; 1.50 ns at 4,000 steps; 0.882 ns at 8,000 steps; 0.621 ns at 16,000 steps; 0.443 ns at 32,000 steps; 0.313 ns at 64,000 steps; 0.267 ns at 125,000 steps; 0.170 ns at 250,000 steps; 0.115 ns at 500,000 steps; 0.0777 ns at 1,000,000 steps; 0.0546 ns at 2,000,000 steps; 0.0392 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 51.8 ns at 4 steps; 34.9 ns at 8 steps; 33.8 ns at 16 steps; 31.9 ns at 32 steps; 28.4 ns at 64 steps; 30.2 ns at 125 steps; 61.4 ns at 250 steps; 46.0 ns at 500 steps; 45.5 ns at 1,000 steps; 43.9 ns at 2,000 steps; 39.7 ns at 4,000 steps; 38.0 ns at 8,000 steps; 44.0 ns at 16,000 steps; 45.7 ns at 32,000 steps; 44.8 ns at 64,000 steps; 49.2 ns at 125,000 steps; 53.7 ns at 250,000 steps; 57.7 ns at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 24.2 ns at 4 steps; 18.0 ns at 8 steps; 13.9 ns at 16 steps; 11.2 ns at 32 steps; 9.75 ns at 64 steps; 8.45 ns at 125 steps; 7.98 ns at 250 steps; 7.74 ns at 500 steps; 7.01 ns at 1,000 steps; 5.37 ns at 2,000 steps; 5.45 ns at 4,000 steps; 5.56 ns at 8,000 steps; 5.76 ns at 16,000 steps; 6.20 ns at 32,000 steps; 7.22 ns at 64,000 steps; 8.42 ns at 125,000 steps; 9.58 ns at 250,000 steps; 13.7 ns at 500,000 steps; 19.0 ns at 1,000,000 steps; 26.3 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "std-map, boost-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 13.704 12.005 14.478
8 10.085 8.4344 11.76
16 8.9523 8.4381 10.603
32 11.87 11.776 14.176
64 19.484 18.548 23.404
125 41.286 35.904 64.478
250 80.68 72.783 98.932
500 162.33 133.43 196.78
1000 326.69 241.01 378.12
2000 484.16 444.13 619.41
4000 836.9 814.57 876.84
8000 1775.9 1596.5 2045.1
16000 3044.7 2908.2 3240.7


4 12.384 11.225 13.817
8 8.847 7.8274 10.74
16 10.728 9.4287 11.97
32 9.7292 8.8909 18.193
64 10.143 9.6926 11.196
125 11.954 11.645 21.153
250 17.056 16.698 18.396
500 30.326 30.062 30.951
1000 55.852 55.721 58.807
2000 102.07 101.03 106.06
4000 190.41 189.47 198.66
8000 369.55 367.82 374.65
16000 723.7 720.18 769.84
32000 1472.1 1441.7 1537.1


4 24.346 22.611 25.215
8 15.261 14.282 18.216
16 11.84 11.242 13.583
32 11.005 10.037 16.027
64 9.7158 9.0092 11.243
125 8.8324 8.3907 15.737
250 8.8967 8.7859 10.162
500 9.4791 9.3075 10.119
1000 10.363 10.1 10.876
2000 11.473 11.246 12.511
4000 12.249 11.884 14.059
8000 12.57 11.833 16.455
16000 12.404 12.149 14.091
32000 14.528 13.199 22.206
64000 13.704 13.047 14.226
125000 13.855 13.228 14.833
250000 14.619 13.879 15.555
500000 17.183 15.695 22.622
1000000 28.981 25.895 35.226


4 15.711 14.416 17.084
8 9.0299 7.6479 9.6281
16 5.2943 4.4634 5.6583
32 3.5022 3.0246 3.6587
64 2.1837 2.0376 2.3758
125 1.6791 1.5798 2.6237
250 1.426 1.2786 2.0643
500 1.2313 1.1196 1.3907
1000 1.2338 1.1093 1.3726
2000 1.2018 1.0463 1.2711
4000 0.96478 0.95714 1.109
8000 0.88687 0.88254 0.95096
16000 0.86859 0.8265 1.2605
32000 0.99752 0.79119 1.2977
64000 1.0385 0.88119 1.2512
125000 0.91852 0.8294 1.285
250000 1.0288 0.82483 1.3344
500000 0.98471 0.84983 1.2384
1000000 0.96199 0.88368 1.1788
2000000 0.99137 0.95465 1.5783
4000000 1.5887 1.3318 2.554


4 16.617 15.001 18.161
8 9.0185 7.8502 10.294
16 5.9298 5.3474 8.3826
32 4.24 3.5337 5.4431
64 2.8904 2.6706 3.191
125 2.2686 2.0802 3.387
250 1.8222 1.7715 2.3175
500 1.583 1.5786 1.7991
1000 1.4518 1.4458 1.582
2000 1.421 1.4052 1.5774
4000 1.4793 1.4672 1.5861
8000 1.6249 1.598 1.7351
16000 1.7417 1.7107 1.9405
32000 2.0866 2.0056 3.0038
64000 2.5365 2.4815 2.8104
125000 2.8146 2.7386 2.9497
250000 2.6556 2.5951 2.878
500000 2.8978 2.8192 2.9274
1000000 3.9162 3.4903 4.5264
2000000 6.7539 5.6445 7.8926
4000000 10.046 8.193 12.818


4 28.316 26.727 35.883
8 16.586 15.117 20.037
16 11.13 10.444 13.302
32 7.3413 7.0957 10.968
64 4.4443 4.2192 4.7464
125 3.15 3.0495 5.0163
250 2.4781 2.4615 2.5804
500 2.4364 2.4208 2.4684
1000 2.1253 2.1171 2.2317
2000 2.0116 2.0025 2.0814
4000 1.9402 1.9299 1.9649
8000 1.9051 1.8936 1.9999
16000 1.9058 1.8259 1.9944
32000 1.9821 1.9338 2.9681
64000 1.9587 1.918 2.0373
125000 1.957 1.9244 2.05
250000 2.0054 1.9393 2.1145
500000 2.0438 2.0293 2.0682
1000000 2.1339 2.0808 2.3717
2000000 2.1682 2.0943 2.592
4000000 2.3406 2.2486 2.4227


4 12.098 11.179 14.198
8 7.8009 7.0126 8.8535
16 5.2789 4.7898 6.2368
32 4.68 3.9824 5.8165
64 3.3622 3.0182 4.0081
125 3.165 2.8348 5.4271
250 2.6062 2.4946 3.0094
500 2.6218 2.4997 2.8672
1000 2.4343 2.3907 2.8102
2000 2.253 2.2486 2.3031
4000 2.1546 2.1496 2.2849
8000 2.0645 2.062 2.2436
16000 2.0116 2.007 2.5322
32000 2.0136 1.9646 3.2492
64000 2.0828 1.9839 2.7985
125000 1.947 1.9388 2.2503
250000 1.9914 1.9238 2.0625
500000 1.917 1.8948 2.0689
1000000 1.918 1.8917 3.4599
2000000 1.9177 1.9002 1.9731
4000000 1.9094 1.896 1.9916


4 24.176 22.175 39.914
8 17.004 16.686 20.133
16 10.01 9.8946 11.053
32 7.5738 7.5121 8.2348
64 5.3726 5.35 5.6882
125 4.9433 4.9286 7.9236
250 4.0917 4.0727 4.4446
500 3.6278 3.6074 3.6775
1000 3.4624 3.4546 3.5754
2000 3.2686 3.263 3.3457
4000 3.0924 3.0857 3.1065
8000 2.964 2.9612 3.1854
16000 2.8559 2.8523 2.9192
32000 2.8851 2.8191 3.129
64000 2.8993 2.8306 3.1722
125000 2.7918 2.7766 2.836
250000 2.8186 2.7426 2.9599
500000 2.7622 2.7484 2.7955
1000000 2.7364 2.7265 2.9662
2000000 2.7761 2.7294 5.075
4000000 2.7521 2.7317 4.9304


4 32.668 31.149 34.315
8 20.759 20.601 22.389
16 13.273 13.159 13.992
32 9.9233 9.8489 10.353
64 6.9659 6.9361 9.913
125 5.9295 5.8817 9.5279
250 4.8316 4.804 5.2023
500 4.1387 4.1139 4.2211
1000 5.1187 5.0851 5.2568
2000 4.1618 4.1258 4.2874
4000 3.0297 3.0081 3.1153
8000 2.4124 2.387 2.598
16000 1.8278 1.7709 1.9351
32000 1.4886 1.4176 1.6249
64000 1.1199 1.095 1.2469
125000 0.854 0.83043 0.93119
250000 0.6315 0.6176 0.67539
500000 0.48192 0.46706 0.52767
1000000 0.3592 0.34517 0.38694
2000000 0.27515 0.2652 0.28713
4000000 0.20023 0.19551 0.21157


4 63.96 61.177 69.956
8 38.274 37.265 38.769
16 22.524 21.389 23.268
32 14.078 13.617 19.329
64 8.6625 8.3256 8.8736
125 5.1785 4.9856 5.3476
250 3.4302 3.2511 3.7176
500 2.2342 2.1772 2.2874
1000 1.5148 1.4896 1.5605
2000 1.0722 1.0655 1.1779
4000 0.7322 0.72624 0.75958
8000 0.53481 0.52474 0.5648
16000 0.36806 0.36456 0.39136
32000 0.2679 0.25558 0.40774
64000 0.17596 0.17386 0.19003
125000 0.12812 0.12605 0.13145
250000 0.12004 0.11338 0.13108
500000 0.089167 0.087544 0.094478
1000000 0.053752 0.052758 0.060103
2000000 0.036809 0.036202 0.051751
4000000 0.025024 0.024581 0.035151


4 4.5591 4.2999 5.0952
8 10.72 10.469 12.817
16 6.483 6.084 6.9186
32 4.1607 3.9126 4.4461
64 2.5895 2.5266 3.1897
125 1.9023 1.861 3.3156
250 1.527 1.4402 1.6581
500 1.2752 1.2229 1.3605
1000 1.2165 1.1582 1.4354
2000 1.0855 1.0789 1.3357
4000 1.5044 1.4953 1.521
8000 0.88191 0.87413 0.96346
16000 0.62115 0.61666 0.62861
32000 0.44327 0.43279 0.45377
64000 0.31293 0.29768 0.33094
125000 0.2669 0.25327 0.28077
250000 0.17034 0.15958 0.17714
500000 0.11485 0.11341 0.12063
1000000 0.077697 0.076894 0.084077
2000000 0.054625 0.053745 0.055394
4000000 0.039158 0.037227 0.057826


4 51.807 44.963 67.597
8 34.861 33.245 41.553
16 33.768 31.33 40.995
32 31.898 27.739 36.261
64 28.425 26.843 30.891
125 30.192 25.901 48.973
250 61.353 59.401 82.918
500 46.022 45.315 51.657
1000 45.512 44.348 47.593
2000 43.924 43.169 45.535
4000 39.722 39.111 41.661
8000 37.957 36.684 41.649
16000 43.958 43.202 45.781
32000 45.674 44.486 48.021
64000 44.801 43.155 47.828
125000 49.239 46.194 63.032
250000 53.739 46.438 77.83
500000 57.725 49.875 64.235


4 24.165 24.12 27.804
8 18.037 18.033 18.09
16 13.916 13.893 14.681
32 11.165 11.137 12.403
64 9.752 9.7393 9.9035
125 8.4461 8.4371 8.5195
250 7.9784 7.9449 8.1502
500 7.7436 7.7258 7.9023
1000 7.0075 6.9186 7.1841
2000 5.3691 5.3143 5.5059
4000 5.4524 5.3907 5.5999
8000 5.5645 5.5273 5.6444
16000 5.7618 5.7126 6.2091
32000 6.1969 6.0942 6.3535
64000 7.2244 6.8785 7.683
125000 8.4212 8.2441 9.1381
250000 9.5848 9.3382 10.249
500000 13.693 11.872 19.085
1000000 18.958 16.425 22.674
2000000 26.336 22.092 32.415


4 12.098 11.179 14.198
8 7.8009 7.0126 8.8535
16 5.2943 4.4634 5.6583
32 3.5022 3.0246 3.6587
64 2.1837 2.0376 2.3758
125 1.6791 1.5798 2.6237
250 1.426 1.2786 2.0643
500 1.2313 1.1196 1.3907
1000 1.2338 1.1093 1.3726
2000 1.0722 1.0655 1.1779
4000 0.7322 0.72624 0.75958
8000 0.53481 0.52474 0.5648
16000 0.36806 0.36456 0.39136
32000 0.2679 0.25558 0.40774
64000 0.17596 0.17386 0.19003
125000 0.12812 0.12605 0.13145
250000 0.12004 0.11338 0.13108
500000 0.089167 0.087544 0.094478
1000000 0.053752 0.052758 0.060103
2000000 0.036809 0.036202 0.051751
4000000 0.025024 0.024581 0.035151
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
