# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 758.000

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
set label "tiles takes 2.32 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "1.81 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042turns\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(185.5) to screen x(193.0), y(185.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(185.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(159.0) to screen x(193.0), y(159.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(159.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(132.6) to screen x(193.0), y(132.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(132.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(185.5) to screen x(324.0), y(185.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(159.0) to screen x(324.0), y(159.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(132.6) to screen x(324.0), y(132.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(185.5) to screen x(455.0), y(185.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(159.0) to screen x(455.0), y(159.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(132.6) to screen x(455.0), y(132.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(185.5) to screen x(586.0), y(185.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(159.0) to screen x(586.0), y(159.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(132.6) to screen x(586.0), y(132.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(334.0) to screen x(193.0), y(334.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(334.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(307.5) to screen x(193.0), y(307.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(307.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(281.1) to screen x(193.0), y(281.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(281.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(334.0) to screen x(324.0), y(334.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(307.5) to screen x(324.0), y(307.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(281.1) to screen x(324.0), y(281.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(334.0) to screen x(455.0), y(334.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(307.5) to screen x(455.0), y(307.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(281.1) to screen x(455.0), y(281.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(334.0) to screen x(586.0), y(334.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(307.5) to screen x(586.0), y(307.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(281.1) to screen x(586.0), y(281.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(482.5) to screen x(193.0), y(482.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(482.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(456.0) to screen x(193.0), y(456.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(456.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(429.6) to screen x(193.0), y(429.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(429.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(482.5) to screen x(324.0), y(482.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(456.0) to screen x(324.0), y(456.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(429.6) to screen x(324.0), y(429.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(482.5) to screen x(455.0), y(482.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(456.0) to screen x(455.0), y(456.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(429.6) to screen x(455.0), y(429.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(482.5) to screen x(586.0), y(482.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(456.0) to screen x(586.0), y(456.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(429.6) to screen x(586.0), y(429.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(631.0) to screen x(193.0), y(631.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(631.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(604.5) to screen x(193.0), y(604.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(604.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(578.1) to screen x(193.0), y(578.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(578.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [1.043514392e+00:4.044564107e+03]
$panels << END
78.0 193.0 116.5 211.5
209.0 324.0 116.5 211.5
340.0 455.0 116.5 211.5
471.0 586.0 116.5 211.5
78.0 193.0 265.0 360.0
209.0 324.0 265.0 360.0
340.0 455.0 265.0 360.0
471.0 586.0 265.0 360.0
78.0 193.0 413.5 508.5
209.0 324.0 413.5 508.5
340.0 455.0 413.5 508.5
471.0 586.0 413.5 508.5
78.0 193.0 562.0 657.0
END
Colour[1] = colour(0); Tip[1] = "pairwise: 9.26 ns at 4 steps; 7.43 ns at 8 steps; 9.66 ns at 16 steps; 15.8 ns at 32 steps; 26.5 ns at 64 steps; 43.8 ns at 125 steps; 71.9 ns at 250 steps; 117 ns at 500 steps; 210 ns at 1,000 steps; 366 ns at 2,000 steps; 671 ns at 4,000 steps; 1.32 µs at 8,000 steps; 2.44 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 7.09 ns at 4 steps; 5.59 ns at 8 steps; 5.12 ns at 16 steps; 5.17 ns at 32 steps; 6.08 ns at 64 steps; 8.50 ns at 125 steps; 12.8 ns at 250 steps; 20.7 ns at 500 steps; 38.5 ns at 1,000 steps; 69.6 ns at 2,000 steps; 123 ns at 4,000 steps; 233 ns at 8,000 steps; 463 ns at 16,000 steps; 897 ns at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 14.5 ns at 4 steps; 10.5 ns at 8 steps; 9.33 ns at 16 steps; 11.9 ns at 32 steps; 13.1 ns at 64 steps; 13.5 ns at 125 steps; 14.9 ns at 250 steps; 16.3 ns at 500 steps; 18.0 ns at 1,000 steps; 19.3 ns at 2,000 steps; 19.7 ns at 4,000 steps; 21.1 ns at 8,000 steps; 21.8 ns at 16,000 steps; 22.4 ns at 32,000 steps; 24.3 ns at 64,000 steps; 25.3 ns at 125,000 steps; 26.7 ns at 250,000 steps; 29.2 ns at 500,000 steps; 37.6 ns at 1,000,000 steps; 40.7 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 8.94 ns at 4 steps; 5.40 ns at 8 steps; 4.55 ns at 16 steps; 4.29 ns at 32 steps; 3.78 ns at 64 steps; 3.38 ns at 125 steps; 3.26 ns at 250 steps; 3.27 ns at 500 steps; 3.41 ns at 1,000 steps; 3.51 ns at 2,000 steps; 3.55 ns at 4,000 steps; 3.84 ns at 8,000 steps; 3.90 ns at 16,000 steps; 4.01 ns at 32,000 steps; 3.95 ns at 64,000 steps; 4.04 ns at 125,000 steps; 4.88 ns at 250,000 steps; 4.97 ns at 500,000 steps; 7.11 ns at 1,000,000 steps; 6.94 ns at 2,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 10.4 ns at 4 steps; 7.21 ns at 8 steps; 4.22 ns at 16 steps; 2.88 ns at 32 steps; 2.25 ns at 64 steps; 2.10 ns at 125 steps; 1.95 ns at 250 steps; 1.90 ns at 500 steps; 1.83 ns at 1,000 steps; 1.79 ns at 2,000 steps; 1.79 ns at 4,000 steps; 2.01 ns at 8,000 steps; 2.06 ns at 16,000 steps; 2.15 ns at 32,000 steps; 2.38 ns at 64,000 steps; 2.62 ns at 125,000 steps; 2.84 ns at 250,000 steps; 3.26 ns at 500,000 steps; 6.00 ns at 1,000,000 steps; 7.32 ns at 2,000,000 steps; 9.63 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 15.1 ns at 4 steps; 8.62 ns at 8 steps; 5.57 ns at 16 steps; 4.03 ns at 32 steps; 3.35 ns at 64 steps; 2.84 ns at 125 steps; 2.38 ns at 250 steps; 2.20 ns at 500 steps; 2.05 ns at 1,000 steps; 1.98 ns at 2,000 steps; 1.91 ns at 4,000 steps; 1.87 ns at 8,000 steps; 1.90 ns at 16,000 steps; 1.90 ns at 32,000 steps; 1.81 ns at 64,000 steps; 1.88 ns at 125,000 steps; 1.90 ns at 250,000 steps; 2.00 ns at 500,000 steps; 2.10 ns at 1,000,000 steps; 2.15 ns at 2,000,000 steps; 2.32 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 5.84 ns at 4 steps; 3.56 ns at 8 steps; 2.45 ns at 16 steps; 1.94 ns at 32 steps; 2.58 ns at 64 steps; 3.91 ns at 125 steps; 5.91 ns at 250 steps; 9.63 ns at 500 steps; 17.1 ns at 1,000 steps; 31.4 ns at 2,000 steps; 57.8 ns at 4,000 steps; 113 ns at 8,000 steps; 231 ns at 16,000 steps; 458 ns at 32,000 steps; 878 ns at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 14.3 ns at 4 steps; 7.89 ns at 8 steps; 5.14 ns at 16 steps; 3.81 ns at 32 steps; 3.40 ns at 64 steps; 3.48 ns at 125 steps; 3.38 ns at 250 steps; 3.45 ns at 500 steps; 3.51 ns at 1,000 steps; 3.49 ns at 2,000 steps; 3.45 ns at 4,000 steps; 3.45 ns at 8,000 steps; 3.45 ns at 16,000 steps; 3.50 ns at 32,000 steps; 3.29 ns at 64,000 steps; 3.46 ns at 125,000 steps; 3.56 ns at 250,000 steps; 3.71 ns at 500,000 steps; 3.71 ns at 1,000,000 steps; 3.81 ns at 2,000,000 steps; 4.25 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 18.4 ns at 4 steps; 10.2 ns at 8 steps; 6.40 ns at 16 steps; 4.76 ns at 32 steps; 4.51 ns at 64 steps; 5.71 ns at 125 steps; 15.1 ns at 250 steps; 23.2 ns at 500 steps; 28.3 ns at 1,000 steps; 33.2 ns at 2,000 steps; 37.0 ns at 4,000 steps; 42.1 ns at 8,000 steps; 47.5 ns at 16,000 steps; 51.7 ns at 32,000 steps; 57.6 ns at 64,000 steps; 63.1 ns at 125,000 steps; 67.9 ns at 250,000 steps; 73.9 ns at 500,000 steps; 79.6 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 45.1 ns at 4 steps; 26.3 ns at 8 steps; 16.7 ns at 16 steps; 12.5 ns at 32 steps; 9.29 ns at 64 steps; 7.51 ns at 125 steps; 6.61 ns at 250 steps; 6.50 ns at 500 steps; 7.09 ns at 1,000 steps; 7.22 ns at 2,000 steps; 7.11 ns at 4,000 steps; 7.36 ns at 8,000 steps; 7.50 ns at 16,000 steps; 7.67 ns at 32,000 steps; 8.00 ns at 64,000 steps; 8.64 ns at 125,000 steps; 9.06 ns at 250,000 steps; 10.1 ns at 500,000 steps; 11.6 ns at 1,000,000 steps; 12.3 ns at 2,000,000 steps; 13.0 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 2.79 ns at 4 steps; 1.81 ns at 8 steps; 1.73 ns at 16 steps; 3.00 ns at 32 steps; 3.19 ns at 64 steps; 2.95 ns at 125 steps; 2.45 ns at 250 steps; 2.31 ns at 500 steps; 2.13 ns at 1,000 steps; 2.09 ns at 2,000 steps; 2.08 ns at 4,000 steps; 2.23 ns at 8,000 steps; 2.13 ns at 16,000 steps; 2.09 ns at 32,000 steps; 2.01 ns at 64,000 steps; 2.05 ns at 125,000 steps; 2.13 ns at 250,000 steps; 2.19 ns at 500,000 steps; 2.35 ns at 1,000,000 steps; 2.43 ns at 2,000,000 steps; 2.54 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 27.6 ns at 4 steps; 22.4 ns at 8 steps; 23.3 ns at 16 steps; 24.0 ns at 32 steps; 23.7 ns at 64 steps; 22.8 ns at 125 steps; 41.7 ns at 250 steps; 34.5 ns at 500 steps; 38.1 ns at 1,000 steps; 32.3 ns at 2,000 steps; 29.8 ns at 4,000 steps; 29.1 ns at 8,000 steps; 29.9 ns at 16,000 steps; 31.5 ns at 32,000 steps; 31.4 ns at 64,000 steps; 30.1 ns at 125,000 steps; 43.9 ns at 250,000 steps; 60.4 ns at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 15.5 ns at 4 steps; 11.1 ns at 8 steps; 9.14 ns at 16 steps; 7.88 ns at 32 steps; 7.24 ns at 64 steps; 6.76 ns at 125 steps; 6.71 ns at 250 steps; 6.86 ns at 500 steps; 6.51 ns at 1,000 steps; 5.36 ns at 2,000 steps; 5.26 ns at 4,000 steps; 5.64 ns at 8,000 steps; 5.73 ns at 16,000 steps; 5.94 ns at 32,000 steps; 6.35 ns at 64,000 steps; 6.58 ns at 125,000 steps; 7.80 ns at 250,000 steps; 9.96 ns at 500,000 steps; 16.2 ns at 1,000,000 steps; 20.6 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 9.2569 8.9006 9.7308
8 7.4311 7.1734 10.759
16 9.6601 9.0951 10.133
32 15.824 15.461 16.132
64 26.501 25.967 27.11
125 43.759 41.617 47.562
250 71.932 69.464 73.814
500 117.18 113.74 146.22
1000 209.84 197.74 215.51
2000 366.28 348.13 379.9
4000 671.22 649.77 736.32
8000 1323 1235.2 1581.7
16000 2435.2 2343.2 2616.7


4 7.0923 6.8263 7.3951
8 5.5933 5.3581 5.8544
16 5.12 4.9865 5.2271
32 5.1711 5.0638 5.2726
64 6.0768 5.8236 6.1629
125 8.499 8.2279 8.8925
250 12.835 12.473 13.166
500 20.663 20.106 21.326
1000 38.457 36.825 39.821
2000 69.614 67.35 73.545
4000 122.66 119.27 126.66
8000 233 222.47 238.65
16000 463.35 451.68 482.79
32000 897.03 855.07 916.53


4 14.476 13.806 15.107
8 10.506 10.252 11.183
16 9.3259 9.0781 9.6162
32 11.897 11.628 12.027
64 13.139 12.924 13.583
125 13.499 13.038 13.698
250 14.887 14.216 15.461
500 16.257 15.675 20.295
1000 18.01 17.353 18.407
2000 19.338 18.862 20.117
4000 19.708 18.881 20.305
8000 21.096 20.114 21.982
16000 21.835 20.633 23.046
32000 22.374 21.318 23.493
64000 24.338 23.114 25.063
125000 25.301 24.054 26.185
250000 26.748 25.366 29.947
500000 29.225 26.974 33.667
1000000 37.573 35.865 44.74
2000000 40.738 36.464 47.642


4 8.9364 8.5566 9.185
8 5.4042 5.1566 7.6419
16 4.5471 4.3262 4.732
32 4.2875 4.1316 4.4073
64 3.7809 3.6604 3.9165
125 3.3822 3.3193 3.5009
250 3.2564 3.1491 3.3544
500 3.2655 3.1316 3.7744
1000 3.4142 3.3438 3.5466
2000 3.5087 3.4333 3.6198
4000 3.5484 3.4589 3.6336
8000 3.8369 3.695 5.795
16000 3.8984 3.6116 4.7582
32000 4.0098 3.6246 12.045
64000 3.9532 3.604 5.84
125000 4.044 3.7365 7.49
250000 4.8823 4.0871 8.2218
500000 4.9707 4.5388 5.7882
1000000 7.1117 4.9502 7.6657
2000000 6.9393 5.9933 22.317


4 10.442 10.034 11.207
8 7.2113 6.7858 9.2491
16 4.2228 4.0878 4.2934
32 2.8826 2.8157 2.9541
64 2.2452 2.1814 2.2666
125 2.1016 2.038 3.0564
250 1.9476 1.8772 2.1577
500 1.901 1.8033 2.0937
1000 1.8268 1.7313 1.9204
2000 1.7902 1.7281 1.8972
4000 1.7861 1.7789 1.8628
8000 2.0053 1.8873 2.0924
16000 2.0553 1.9936 2.1652
32000 2.1541 2.0268 2.2753
64000 2.3809 2.224 2.6214
125000 2.6212 2.4903 3.0123
250000 2.8394 2.7614 3.2215
500000 3.2647 2.8075 3.5998
1000000 6.0041 3.8693 7.3009
2000000 7.3243 6.9155 7.9459
4000000 9.6311 8.061 10.363


4 15.103 14.514 15.6
8 8.6174 8.29 9.0797
16 5.5684 5.4007 5.7502
32 4.0285 3.9693 4.1879
64 3.3478 3.2843 3.4432
125 2.8433 2.7447 3.8927
250 2.3788 2.2077 2.4574
500 2.2017 2.0274 3.0546
1000 2.0483 1.998 2.1513
2000 1.9833 1.9091 2.0668
4000 1.9116 1.8509 1.9635
8000 1.8738 1.8384 1.9342
16000 1.9047 1.7846 1.9404
32000 1.9006 1.8219 2.6332
64000 1.8083 1.6988 2.0922
125000 1.8818 1.7539 2.245
250000 1.9048 1.8099 2.252
500000 2.0028 1.9157 2.0995
1000000 2.1006 1.9968 2.2646
2000000 2.1498 2.0819 2.2946
4000000 2.3175 2.1248 2.5331


4 5.8405 5.6511 8.6165
8 3.5553 3.4675 3.7397
16 2.4473 2.3819 2.5003
32 1.9395 1.894 1.9839
64 2.5838 2.5012 2.6433
125 3.9055 3.7662 4.0591
250 5.9141 5.7373 6.0703
500 9.6317 9.2666 10.873
1000 17.098 16.79 17.576
2000 31.408 30.816 33.568
4000 57.772 56.416 62.109
8000 113.46 109.03 117.42
16000 231.4 219.81 235.65
32000 458.4 431.22 507.79
64000 877.73 826.8 955.37


4 14.253 13.683 14.857
8 7.8939 7.7058 8.2976
16 5.1356 5.0113 5.2096
32 3.8119 3.6916 3.9404
64 3.4004 3.2793 3.4821
125 3.4821 3.2818 3.6661
250 3.3778 3.2962 3.4865
500 3.4549 3.2912 3.6172
1000 3.5146 3.4133 3.7105
2000 3.4905 3.4351 3.5854
4000 3.4511 3.2999 3.5597
8000 3.4502 3.3237 3.5703
16000 3.4453 3.3515 3.6651
32000 3.4957 3.4004 4.2814
64000 3.2874 3.1364 3.3969
125000 3.4614 3.3601 3.6121
250000 3.561 3.3985 3.6434
500000 3.7099 3.4364 3.9696
1000000 3.7071 3.5113 4.1885
2000000 3.8069 3.6356 4.1254
4000000 4.2462 4.0531 4.5376


4 18.375 17.366 27.049
8 10.16 9.6143 10.976
16 6.396 6.2708 6.5838
32 4.7642 4.6611 4.8534
64 4.5145 4.4103 4.6394
125 5.7123 5.5502 5.9608
250 15.067 14.674 15.952
500 23.223 22.891 27.305
1000 28.275 27.875 28.851
2000 33.169 32.564 34.866
4000 37.005 36.041 38.55
8000 42.135 40.207 43.946
16000 47.522 43.825 49.19
32000 51.741 49.484 53.7
64000 57.603 52.782 59.013
125000 63.15 59.801 64.801
250000 67.941 63.921 70.528
500000 73.948 69.69 77.796
1000000 79.574 76.565 86.502


4 45.136 43.123 48.54
8 26.283 25.346 27.148
16 16.747 16.007 17.363
32 12.473 12.183 12.697
64 9.2887 9.0447 9.5999
125 7.5084 7.1801 7.6076
250 6.613 6.4553 6.9134
500 6.5041 6.3019 6.7551
1000 7.0903 7.0393 7.2642
2000 7.2189 7.0656 7.443
4000 7.1134 6.9967 7.458
8000 7.3626 7.0386 7.5187
16000 7.4951 7.1696 7.7387
32000 7.6697 7.3316 8.7978
64000 7.9968 7.2153 8.7061
125000 8.6408 7.9709 9.44
250000 9.0637 8.0752 9.8931
500000 10.085 9.1777 10.68
1000000 11.578 10.521 12.558
2000000 12.289 11.066 13.069
4000000 12.954 12.293 13.676


4 2.793 2.6312 3.4776
8 1.8125 1.6752 1.9863
16 1.7332 1.6879 1.9584
32 2.9994 2.9178 3.1803
64 3.186 3.0971 3.2936
125 2.9468 2.7685 3.0495
250 2.4546 2.3379 2.5651
500 2.3112 2.1332 2.8067
1000 2.1275 2.06 2.1946
2000 2.0928 2.0524 2.2321
4000 2.0838 1.9929 2.2102
8000 2.2293 2.1526 2.4392
16000 2.1254 2.0118 2.2039
32000 2.0918 1.9483 2.2604
64000 2.01 1.9324 2.2404
125000 2.0477 1.964 2.4724
250000 2.1291 2.0499 2.4783
500000 2.1928 2.1419 2.4319
1000000 2.3539 2.1248 3.111
2000000 2.4328 2.2126 2.5298
4000000 2.5399 2.3544 3.0359


4 27.594 26.676 44.174
8 22.421 21.824 23.709
16 23.326 22.631 23.801
32 24.004 23.465 24.427
64 23.678 23.025 24.126
125 22.777 21.706 25.216
250 41.73 40.442 43.402
500 34.472 33.395 36.034
1000 38.146 36.459 39.295
2000 32.342 31.59 33.336
4000 29.83 28.231 30.472
8000 29.067 27.13 31.079
16000 29.932 27.765 31.332
32000 31.514 27.288 33.624
64000 31.394 27.248 34.124
125000 30.085 29.048 33.006
250000 43.921 32.91 61.638
500000 60.433 41.179 71.385


4 15.462 14.678 18.609
8 11.055 10.542 12.298
16 9.1366 8.7709 9.5456
32 7.8819 7.7218 8.1104
64 7.2389 7.0812 7.3666
125 6.7645 6.4384 7.2378
250 6.7056 6.4947 6.9154
500 6.8587 6.6456 6.9767
1000 6.5132 6.3026 6.7724
2000 5.3636 5.2516 5.7236
4000 5.2569 5.1796 5.6016
8000 5.6378 5.425 5.7736
16000 5.7334 5.5602 5.9892
32000 5.9368 5.5483 6.3588
64000 6.3475 6.0905 7.163
125000 6.5761 6.1546 7.4328
250000 7.8046 6.8592 8.3765
500000 9.9625 8.9694 11.38
1000000 16.249 12.658 22.764
2000000 20.619 17.138 29.341


4 5.8405 5.6511 8.6165
8 3.5553 3.4675 3.7397
16 2.4473 2.3819 2.5003
32 1.9395 1.894 1.9839
64 2.2452 2.1814 2.2666
125 2.1016 2.038 3.0564
250 1.9476 1.8772 2.1577
500 1.901 1.8033 2.0937
1000 1.8268 1.7313 1.9204
2000 1.7902 1.7281 1.8972
4000 1.7861 1.7789 1.8628
8000 1.8738 1.8384 1.9342
16000 1.9047 1.7846 1.9404
32000 1.9006 1.8219 2.6332
64000 1.8083 1.6988 2.0922
125000 1.8818 1.7539 2.245
250000 1.9048 1.8099 2.252
500000 2.0028 1.9157 2.0995
1000000 2.1006 1.9968 2.2646
2000000 2.1498 2.0819 2.2946
4000000 2.3175 2.1248 2.5331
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
