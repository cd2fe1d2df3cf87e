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
set label "tiles takes 1.93 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "1.63 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042stairs\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(203.6) to screen x(193.0), y(203.6) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(203.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(166.3) to screen x(193.0), y(166.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(166.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(129.0) to screen x(193.0), y(129.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(129.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(203.6) to screen x(324.0), y(203.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(166.3) to screen x(324.0), y(166.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(129.0) to screen x(324.0), y(129.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(203.6) to screen x(455.0), y(203.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(166.3) to screen x(455.0), y(166.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(129.0) to screen x(455.0), y(129.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(203.6) to screen x(586.0), y(203.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(166.3) to screen x(586.0), y(166.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(129.0) to screen x(586.0), y(129.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(352.1) to screen x(193.0), y(352.1) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(352.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(314.8) to screen x(193.0), y(314.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(314.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(277.5) to screen x(193.0), y(277.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(277.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(352.1) to screen x(324.0), y(352.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(314.8) to screen x(324.0), y(314.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(277.5) to screen x(324.0), y(277.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(352.1) to screen x(455.0), y(352.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(314.8) to screen x(455.0), y(314.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(277.5) to screen x(455.0), y(277.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(352.1) to screen x(586.0), y(352.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(314.8) to screen x(586.0), y(314.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(277.5) to screen x(586.0), y(277.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(500.6) to screen x(193.0), y(500.6) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(500.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(463.3) to screen x(193.0), y(463.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(463.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(426.0) to screen x(193.0), y(426.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(426.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(500.6) to screen x(324.0), y(500.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(463.3) to screen x(324.0), y(463.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(426.0) to screen x(324.0), y(426.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(500.6) to screen x(455.0), y(500.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(463.3) to screen x(455.0), y(463.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(426.0) to screen x(455.0), y(426.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(500.6) to screen x(586.0), y(500.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(463.3) to screen x(586.0), y(463.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(426.0) to screen x(586.0), y(426.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(649.1) to screen x(193.0), y(649.1) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(649.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(611.8) to screen x(193.0), y(611.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(611.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(574.5) to screen x(193.0), y(574.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(574.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [3.783560204e-02:4.661828600e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 9.17 ns at 4 steps; 7.13 ns at 8 steps; 8.34 ns at 16 steps; 11.5 ns at 32 steps; 16.8 ns at 64 steps; 30.2 ns at 125 steps; 54.7 ns at 250 steps; 95.0 ns at 500 steps; 167 ns at 1,000 steps; 302 ns at 2,000 steps; 578 ns at 4,000 steps; 1.15 µs at 8,000 steps; 2.27 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 7.08 ns at 4 steps; 5.45 ns at 8 steps; 5.08 ns at 16 steps; 4.90 ns at 32 steps; 5.13 ns at 64 steps; 6.49 ns at 125 steps; 9.30 ns at 250 steps; 15.8 ns at 500 steps; 32.2 ns at 1,000 steps; 63.6 ns at 2,000 steps; 119 ns at 4,000 steps; 227 ns at 8,000 steps; 454 ns at 16,000 steps; 897 ns at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 14.4 ns at 4 steps; 10.1 ns at 8 steps; 8.44 ns at 16 steps; 8.98 ns at 32 steps; 8.43 ns at 64 steps; 7.73 ns at 125 steps; 7.63 ns at 250 steps; 7.96 ns at 500 steps; 8.06 ns at 1,000 steps; 8.64 ns at 2,000 steps; 9.25 ns at 4,000 steps; 9.73 ns at 8,000 steps; 9.99 ns at 16,000 steps; 9.99 ns at 32,000 steps; 13.3 ns at 64,000 steps; 12.8 ns at 125,000 steps; 13.3 ns at 250,000 steps; 14.9 ns at 500,000 steps; 24.5 ns at 1,000,000 steps; 27.5 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 9.05 ns at 4 steps; 5.12 ns at 8 steps; 3.81 ns at 16 steps; 3.79 ns at 32 steps; 3.53 ns at 64 steps; 3.32 ns at 125 steps; 3.78 ns at 250 steps; 5.35 ns at 500 steps; 8.71 ns at 1,000 steps; 19.3 ns at 2,000 steps; 37.2 ns at 4,000 steps; 456 ns at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 10.4 ns at 4 steps; 7.00 ns at 8 steps; 4.26 ns at 16 steps; 2.81 ns at 32 steps; 2.15 ns at 64 steps; 2.06 ns at 125 steps; 1.82 ns at 250 steps; 1.79 ns at 500 steps; 1.67 ns at 1,000 steps; 1.58 ns at 2,000 steps; 1.68 ns at 4,000 steps; 1.78 ns at 8,000 steps; 1.82 ns at 16,000 steps; 1.93 ns at 32,000 steps; 2.21 ns at 64,000 steps; 2.70 ns at 125,000 steps; 2.72 ns at 250,000 steps; 2.97 ns at 500,000 steps; 4.93 ns at 1,000,000 steps; 7.82 ns at 2,000,000 steps; 9.18 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 15.2 ns at 4 steps; 8.27 ns at 8 steps; 5.20 ns at 16 steps; 3.51 ns at 32 steps; 2.57 ns at 64 steps; 2.13 ns at 125 steps; 1.88 ns at 250 steps; 1.80 ns at 500 steps; 1.77 ns at 1,000 steps; 1.66 ns at 2,000 steps; 1.65 ns at 4,000 steps; 1.63 ns at 8,000 steps; 1.65 ns at 16,000 steps; 1.65 ns at 32,000 steps; 2.22 ns at 64,000 steps; 2.18 ns at 125,000 steps; 2.22 ns at 250,000 steps; 2.44 ns at 500,000 steps; 1.79 ns at 1,000,000 steps; 1.85 ns at 2,000,000 steps; 1.93 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 5.87 ns at 4 steps; 3.48 ns at 8 steps; 2.39 ns at 16 steps; 1.78 ns at 32 steps; 2.18 ns at 64 steps; 3.44 ns at 125 steps; 5.15 ns at 250 steps; 8.57 ns at 500 steps; 15.4 ns at 1,000 steps; 28.7 ns at 2,000 steps; 55.1 ns at 4,000 steps; 107 ns at 8,000 steps; 221 ns at 16,000 steps; 435 ns at 32,000 steps; 872 ns at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 14.2 ns at 4 steps; 7.73 ns at 8 steps; 4.85 ns at 16 steps; 3.14 ns at 32 steps; 2.29 ns at 64 steps; 2.07 ns at 125 steps; 1.70 ns at 250 steps; 1.59 ns at 500 steps; 1.50 ns at 1,000 steps; 1.43 ns at 2,000 steps; 1.43 ns at 4,000 steps; 1.41 ns at 8,000 steps; 1.41 ns at 16,000 steps; 1.40 ns at 32,000 steps; 1.39 ns at 64,000 steps; 1.42 ns at 125,000 steps; 1.41 ns at 250,000 steps; 1.42 ns at 500,000 steps; 1.45 ns at 1,000,000 steps; 1.60 ns at 2,000,000 steps; 2.09 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 18.0 ns at 4 steps; 9.97 ns at 8 steps; 6.44 ns at 16 steps; 4.59 ns at 32 steps; 4.19 ns at 64 steps; 4.80 ns at 125 steps; 8.23 ns at 250 steps; 11.3 ns at 500 steps; 13.1 ns at 1,000 steps; 14.7 ns at 2,000 steps; 16.8 ns at 4,000 steps; 19.0 ns at 8,000 steps; 21.1 ns at 16,000 steps; 23.8 ns at 32,000 steps; 26.2 ns at 64,000 steps; 29.6 ns at 125,000 steps; 32.5 ns at 250,000 steps; 35.8 ns at 500,000 steps; 38.9 ns at 1,000,000 steps; 41.9 ns at 2,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 45.3 ns at 4 steps; 25.7 ns at 8 steps; 16.3 ns at 16 steps; 11.5 ns at 32 steps; 7.74 ns at 64 steps; 5.31 ns at 125 steps; 3.93 ns at 250 steps; 3.42 ns at 500 steps; 3.31 ns at 1,000 steps; 3.15 ns at 2,000 steps; 3.05 ns at 4,000 steps; 3.03 ns at 8,000 steps; 3.04 ns at 16,000 steps; 3.00 ns at 32,000 steps; 3.06 ns at 64,000 steps; 3.01 ns at 125,000 steps; 3.02 ns at 250,000 steps; 3.06 ns at 500,000 steps; 3.24 ns at 1,000,000 steps; 3.44 ns at 2,000,000 steps; 3.80 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 2.73 ns at 4 steps; 1.69 ns at 8 steps; 1.18 ns at 16 steps; 0.691 ns at 32 steps; 0.450 ns at 64 steps; 0.283 ns at 125 steps; 0.173 ns at 250 steps; 0.127 ns at 500 steps; 0.105 ns at 1,000 steps; 0.0925 ns at 2,000 steps; 0.0862 ns at 4,000 steps; 0.0836 ns at 8,000 steps; 0.0823 ns at 16,000 steps; 0.0814 ns at 32,000 steps; 0.0789 ns at 64,000 steps; 0.0777 ns at 125,000 steps; 0.0779 ns at 250,000 steps; 0.0799 ns at 500,000 steps; 0.0787 ns at 1,000,000 steps; 0.0782 ns at 2,000,000 steps; 0.0783 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 27.7 ns at 4 steps; 22.2 ns at 8 steps; 22.2 ns at 16 steps; 23.8 ns at 32 steps; 22.7 ns at 64 steps; 23.3 ns at 125 steps; 40.2 ns at 250 steps; 38.1 ns at 500 steps; 36.2 ns at 1,000 steps; 36.3 ns at 2,000 steps; 36.6 ns at 4,000 steps; 33.1 ns at 8,000 steps; 37.4 ns at 16,000 steps; 38.9 ns at 32,000 steps; 40.5 ns at 64,000 steps; 43.2 ns at 125,000 steps; 80.6 ns at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 15.8 ns at 4 steps; 10.9 ns at 8 steps; 9.17 ns at 16 steps; 7.53 ns at 32 steps; 6.89 ns at 64 steps; 6.35 ns at 125 steps; 6.03 ns at 250 steps; 5.93 ns at 500 steps; 5.71 ns at 1,000 steps; 3.88 ns at 2,000 steps; 3.85 ns at 4,000 steps; 3.97 ns at 8,000 steps; 4.17 ns at 16,000 steps; 4.39 ns at 32,000 steps; 4.54 ns at 64,000 steps; 4.80 ns at 125,000 steps; 7.63 ns at 250,000 steps; 10.9 ns at 500,000 steps; 14.8 ns at 1,000,000 steps; 19.4 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 9.1715 8.7083 14.452
8 7.1263 6.9174 7.2978
16 8.3351 8.2005 8.8551
32 11.505 11.109 11.671
64 16.762 16.29 25.647
125 30.234 29.479 31.587
250 54.728 52.352 55.939
500 94.991 91.617 96.985
1000 166.84 162.04 184.97
2000 302.35 299.47 309.39
4000 578 557.42 600.32
8000 1149 1123.7 1186.1
16000 2269.7 2175.2 3086.3


4 7.0844 6.8602 11.858
8 5.4467 5.2994 5.5487
16 5.0754 4.912 5.1677
32 4.9025 4.7928 5.0944
64 5.128 5.0237 5.2316
125 6.4871 6.3019 6.9319
250 9.3041 8.9169 9.5249
500 15.797 15.106 16.105
1000 32.249 30.752 35.207
2000 63.578 61.091 64.619
4000 118.51 113.72 207.34
8000 227.47 218.77 233.52
16000 454.46 438.04 463.22
32000 897.25 855.77 948.99


4 14.407 13.716 21.587
8 10.113 9.7782 10.29
16 8.4433 8.1622 8.7976
32 8.984 8.5584 9.1686
64 8.4257 8.2845 11.963
125 7.7302 7.5306 7.9194
250 7.6317 7.4561 7.9908
500 7.9565 7.1212 8.6248
1000 8.0601 7.3436 12.158
2000 8.6444 7.7994 9.1056
4000 9.2496 8.1012 10.227
8000 9.7315 8.2708 10.258
16000 9.9906 8.784 11.013
32000 9.9861 7.3275 12.658
64000 13.331 8.4848 16.545
125000 12.762 8.4191 13.748
250000 13.272 9.0094 14.455
500000 14.926 12.061 15.78
1000000 24.504 21.584 26.733
2000000 27.523 21.2 30.9


4 9.0459 8.8672 12.662
8 5.1196 4.9578 5.2665
16 3.8148 3.744 3.9611
32 3.7887 3.6839 3.9236
64 3.5262 3.4671 4.2363
125 3.324 3.2474 3.4176
250 3.7807 3.5678 3.9178
500 5.3455 5.1189 5.445
1000 8.7145 8.5039 11.684
2000 19.319 18.875 19.644
4000 37.174 36.144 43.292
8000 456.37 420.57 474.93


4 10.393 10.098 11.309
8 6.9982 6.8272 7.1857
16 4.26 4.1387 4.3112
32 2.8086 2.7632 2.8597
64 2.1513 2.0831 2.9676
125 2.0568 1.9799 2.2151
250 1.8183 1.7251 1.8878
500 1.788 1.7238 1.9911
1000 1.6734 1.6049 2.2471
2000 1.5786 1.5536 1.7183
4000 1.6838 1.6424 1.7495
8000 1.7826 1.6875 1.8383
16000 1.8171 1.7201 1.9236
32000 1.9269 1.8341 2.3472
64000 2.2138 2.0817 2.4243
125000 2.7013 2.375 2.771
250000 2.7248 2.507 3.2856
500000 2.9721 2.669 3.362
1000000 4.9266 4.0103 5.721
2000000 7.819 7.2049 8.5061
4000000 9.1772 8.8309 9.9449


4 15.19 14.547 25.111
8 8.2672 8.1165 8.5492
16 5.2033 5.0553 5.3385
32 3.5147 3.4149 3.5862
64 2.5707 2.4881 2.9156
125 2.1307 2.0794 2.2246
250 1.8844 1.8027 1.9104
500 1.8037 1.7395 1.8341
1000 1.7667 1.6869 2.4536
2000 1.659 1.6143 1.7269
4000 1.649 1.6212 1.7082
8000 1.6306 1.5843 1.6788
16000 1.6475 1.5874 1.6869
32000 1.6495 1.6093 2.1845
64000 2.2159 2.065 2.2908
125000 2.1759 2.065 2.2941
250000 2.2237 2.1463 3.0619
500000 2.4403 2.1912 2.5308
1000000 1.7893 1.7425 1.9347
2000000 1.8514 1.7273 1.8974
4000000 1.9318 1.8529 2.1273


4 5.8718 5.7015 9.272
8 3.4781 3.4363 3.5561
16 2.3896 2.3356 2.4543
32 1.7756 1.7448 1.814
64 2.1798 2.0819 2.2033
125 3.4448 3.3838 3.6116
250 5.1452 4.9361 5.2691
500 8.5703 8.297 8.7522
1000 15.393 14.626 15.739
2000 28.662 27.291 29.602
4000 55.139 54.292 56.125
8000 106.81 105.5 112.16
16000 220.94 211.97 230.36
32000 434.56 422.53 469.44
64000 872.22 807.01 911.24


4 14.225 13.577 21.066
8 7.7273 7.5038 7.7978
16 4.8508 4.6879 4.9193
32 3.1382 3.0435 3.1794
64 2.2937 2.2096 3.4207
125 2.0703 2.0042 2.1338
250 1.7038 1.6236 1.7332
500 1.5871 1.4991 1.5981
1000 1.4951 1.4322 1.5066
2000 1.4283 1.3919 1.4609
4000 1.4272 1.3698 2.0938
8000 1.4086 1.3689 1.4347
16000 1.4129 1.3771 1.5169
32000 1.4027 1.3401 1.5016
64000 1.3914 1.3076 2.1324
125000 1.4225 1.352 1.6905
250000 1.4077 1.376 1.4885
500000 1.4245 1.3413 1.5302
1000000 1.451 1.3975 1.6137
2000000 1.6022 1.5217 1.8479
4000000 2.0864 1.9968 2.305


4 17.959 17.282 29.394
8 9.975 9.5606 10.416
16 6.4413 6.2058 6.5572
32 4.5897 4.4906 4.6716
64 4.1909 4.0749 4.2858
125 4.8034 4.6194 5.0476
250 8.2283 7.9649 8.3725
500 11.284 10.855 11.341
1000 13.069 12.281 18.038
2000 14.735 14.435 15.128
4000 16.827 16.216 17.428
8000 18.998 18.415 19.525
16000 21.117 20.196 22.476
32000 23.781 23.203 24.269
64000 26.246 24.973 39.741
125000 29.59 27.951 30.55
250000 32.471 31.557 46.256
500000 35.83 34.743 37.714
1000000 38.881 38.148 40.358
2000000 41.876 40.715 45.72


4 45.303 43.014 61.563
8 25.707 24.961 26.27
16 16.343 15.725 16.839
32 11.452 11.199 11.87
64 7.7421 7.4824 7.9444
125 5.3133 5.1759 5.4638
250 3.9302 3.7588 3.9928
500 3.4242 3.3801 3.5184
1000 3.3056 3.1773 3.3694
2000 3.1478 3.0026 3.1811
4000 3.0502 2.9882 3.1678
8000 3.0323 2.94 3.0972
16000 3.035 2.9567 3.1376
32000 3.002 2.9109 3.6999
64000 3.0617 2.7848 3.2569
125000 3.0134 2.9171 3.1134
250000 3.0182 2.9198 3.2661
500000 3.0596 2.9145 3.2041
1000000 3.2397 3.0554 3.5429
2000000 3.4382 3.1701 3.6059
4000000 3.7978 3.6442 4.1859


4 2.7299 2.6214 2.9744
8 1.6936 1.6041 1.8549
16 1.1837 1.1506 1.245
32 0.69071 0.66377 0.70561
64 0.44973 0.43802 0.4672
125 0.28311 0.27332 0.29795
250 0.17325 0.16752 0.17683
500 0.12713 0.12384 0.12918
1000 0.10479 0.10064 0.10694
2000 0.092492 0.089066 0.094194
4000 0.086227 0.084319 0.091654
8000 0.08365 0.081098 0.085552
16000 0.082295 0.07959 0.086105
32000 0.081428 0.078695 0.086041
64000 0.078903 0.07389 0.081739
125000 0.077711 0.075373 0.080804
250000 0.077852 0.074562 0.082324
500000 0.079939 0.076052 0.082982
1000000 0.078723 0.077266 0.084457
2000000 0.078169 0.072314 0.08346
4000000 0.078349 0.075765 0.085284


4 27.724 26.771 45.473
8 22.234 21.671 22.534
16 22.25 21.801 23.194
32 23.84 23.402 24.293
64 22.717 21.794 23.465
125 23.31 22.701 23.84
250 40.235 37.853 44.956
500 38.104 36.243 50.618
1000 36.167 34.725 53.997
2000 36.297 35.41 36.959
4000 36.606 35.828 37.301
8000 33.133 31.75 37.854
16000 37.435 36.474 41.369
32000 38.917 38.149 41.645
64000 40.521 39.106 49.175
125000 43.195 40.338 45.779
250000 80.566 52.332 123.19


4 15.751 14.969 18.973
8 10.856 10.597 11.118
16 9.1711 8.6904 9.3758
32 7.5293 7.3595 7.7716
64 6.8881 6.6374 8.0839
125 6.3454 6.1498 6.5435
250 6.0265 5.8563 6.1385
500 5.9267 5.7029 6.039
1000 5.707 5.4256 5.7729
2000 3.8786 3.7738 4.0179
4000 3.8479 3.795 4.1324
8000 3.974 3.7725 4.0979
16000 4.1712 4.0091 4.513
32000 4.3942 4.1619 5.9054
64000 4.5427 4.2412 7.1273
125000 4.8047 4.5423 5.1308
250000 7.6296 6.0358 9.2345
500000 10.873 9.6905 11.75
1000000 14.83 13.709 16.505
2000000 19.359 16.042 25.186


4 5.8718 5.7015 9.272
8 3.4781 3.4363 3.5561
16 2.3896 2.3356 2.4543
32 1.7756 1.7448 1.814
64 2.1513 2.0831 2.9676
125 2.0703 2.0042 2.1338
250 1.7038 1.6236 1.7332
500 1.5871 1.4991 1.5981
1000 1.4951 1.4322 1.5066
2000 1.4283 1.3919 1.4609
4000 1.4272 1.3698 2.0938
8000 1.4086 1.3689 1.4347
16000 1.4129 1.3771 1.5169
32000 1.4027 1.3401 1.5016
64000 1.3914 1.3076 2.1324
125000 1.4225 1.352 1.6905
250000 1.4077 1.376 1.4885
500000 1.4245 1.3413 1.5302
1000000 1.451 1.3975 1.6137
2000000 1.6022 1.5217 1.8479
4000000 1.9318 1.8529 2.1273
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
