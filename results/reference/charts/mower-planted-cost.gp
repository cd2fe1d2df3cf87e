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
set label "boxes takes 1.48 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "1.04 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042planted\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(206.1) to screen x(193.0), y(206.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(206.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(181.1) to screen x(193.0), y(181.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(181.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(156.2) to screen x(193.0), y(156.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(156.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(131.3) to screen x(193.0), y(131.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(131.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(206.1) to screen x(324.0), y(206.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(181.1) to screen x(324.0), y(181.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(156.2) to screen x(324.0), y(156.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(131.3) to screen x(324.0), y(131.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(206.1) to screen x(455.0), y(206.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(181.1) to screen x(455.0), y(181.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(156.2) to screen x(455.0), y(156.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(131.3) to screen x(455.0), y(131.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(206.1) to screen x(586.0), y(206.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(181.1) to screen x(586.0), y(181.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(156.2) to screen x(586.0), y(156.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(131.3) to screen x(586.0), y(131.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(354.6) to screen x(193.0), y(354.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(354.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(329.6) to screen x(193.0), y(329.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(329.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(304.7) to screen x(193.0), y(304.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(304.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(279.8) to screen x(193.0), y(279.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(279.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(354.6) to screen x(324.0), y(354.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(329.6) to screen x(324.0), y(329.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(304.7) to screen x(324.0), y(304.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(279.8) to screen x(324.0), y(279.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(354.6) to screen x(455.0), y(354.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(329.6) to screen x(455.0), y(329.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(304.7) to screen x(455.0), y(304.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(279.8) to screen x(455.0), y(279.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(354.6) to screen x(586.0), y(354.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(329.6) to screen x(586.0), y(329.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(304.7) to screen x(586.0), y(304.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(279.8) to screen x(586.0), y(279.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(503.1) to screen x(193.0), y(503.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(503.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(478.1) to screen x(193.0), y(478.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(478.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(453.2) to screen x(193.0), y(453.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(453.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(428.3) to screen x(193.0), y(428.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(428.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(503.1) to screen x(324.0), y(503.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(478.1) to screen x(324.0), y(478.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(453.2) to screen x(324.0), y(453.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(428.3) to screen x(324.0), y(428.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(503.1) to screen x(455.0), y(503.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(478.1) to screen x(455.0), y(478.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(453.2) to screen x(455.0), y(453.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(428.3) to screen x(455.0), y(428.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(503.1) to screen x(586.0), y(503.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(478.1) to screen x(586.0), y(478.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(453.2) to screen x(586.0), y(453.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(428.3) to screen x(586.0), y(428.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(651.6) to screen x(193.0), y(651.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(651.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(626.6) to screen x(193.0), y(626.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(626.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(601.7) to screen x(193.0), y(601.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(601.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(576.8) to screen x(193.0), y(576.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(576.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [6.052164462e-01:3.931039772e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 8.63 ns at 4 steps; 7.01 ns at 8 steps; 9.24 ns at 16 steps; 17.0 ns at 32 steps; 22.7 ns at 64 steps; 34.2 ns at 125 steps; 57.6 ns at 250 steps; 98.9 ns at 500 steps; 171 ns at 1,000 steps; 310 ns at 2,000 steps; 595 ns at 4,000 steps; 1.16 µs at 8,000 steps; 2.29 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 6.89 ns at 4 steps; 5.96 ns at 8 steps; 6.06 ns at 16 steps; 5.50 ns at 32 steps; 5.52 ns at 64 steps; 6.61 ns at 125 steps; 9.63 ns at 250 steps; 15.8 ns at 500 steps; 31.9 ns at 1,000 steps; 63.1 ns at 2,000 steps; 119 ns at 4,000 steps; 228 ns at 8,000 steps; 456 ns at 16,000 steps; 888 ns at 32,000 steps; 1.74 µs at 64,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 17.0 ns at 4 steps; 11.2 ns at 8 steps; 11.0 ns at 16 steps; 12.7 ns at 32 steps; 11.5 ns at 64 steps; 9.59 ns at 125 steps; 8.86 ns at 250 steps; 8.42 ns at 500 steps; 8.39 ns at 1,000 steps; 8.39 ns at 2,000 steps; 9.12 ns at 4,000 steps; 9.50 ns at 8,000 steps; 9.75 ns at 16,000 steps; 9.94 ns at 32,000 steps; 12.0 ns at 64,000 steps; 12.0 ns at 125,000 steps; 12.6 ns at 250,000 steps; 15.3 ns at 500,000 steps; 24.3 ns at 1,000,000 steps; 28.2 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 9.80 ns at 4 steps; 6.15 ns at 8 steps; 4.78 ns at 16 steps; 4.59 ns at 32 steps; 3.75 ns at 64 steps; 3.08 ns at 125 steps; 2.99 ns at 250 steps; 3.75 ns at 500 steps; 5.58 ns at 1,000 steps; 13.5 ns at 2,000 steps; 23.8 ns at 4,000 steps; 273 ns at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 9.66 ns at 4 steps; 6.21 ns at 8 steps; 4.35 ns at 16 steps; 3.05 ns at 32 steps; 2.15 ns at 64 steps; 2.04 ns at 125 steps; 1.88 ns at 250 steps; 1.84 ns at 500 steps; 1.68 ns at 1,000 steps; 1.58 ns at 2,000 steps; 1.69 ns at 4,000 steps; 1.78 ns at 8,000 steps; 1.82 ns at 16,000 steps; 1.93 ns at 32,000 steps; 2.34 ns at 64,000 steps; 2.49 ns at 125,000 steps; 2.80 ns at 250,000 steps; 3.28 ns at 500,000 steps; 5.56 ns at 1,000,000 steps; 7.71 ns at 2,000,000 steps; 9.45 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 19.3 ns at 4 steps; 12.0 ns at 8 steps; 6.05 ns at 16 steps; 4.12 ns at 32 steps; 3.03 ns at 64 steps; 2.35 ns at 125 steps; 1.97 ns at 250 steps; 1.83 ns at 500 steps; 1.71 ns at 1,000 steps; 1.62 ns at 2,000 steps; 1.60 ns at 4,000 steps; 1.55 ns at 8,000 steps; 1.58 ns at 16,000 steps; 1.57 ns at 32,000 steps; 1.54 ns at 64,000 steps; 1.60 ns at 125,000 steps; 1.63 ns at 250,000 steps; 1.77 ns at 500,000 steps; 1.73 ns at 1,000,000 steps; 1.77 ns at 2,000,000 steps; 1.87 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 8.68 ns at 4 steps; 6.64 ns at 8 steps; 4.02 ns at 16 steps; 2.82 ns at 32 steps; 2.63 ns at 64 steps; 3.12 ns at 125 steps; 3.92 ns at 250 steps; 5.76 ns at 500 steps; 9.57 ns at 1,000 steps; 16.6 ns at 2,000 steps; 33.2 ns at 4,000 steps; 62.6 ns at 8,000 steps; 129 ns at 16,000 steps; 268 ns at 32,000 steps; 487 ns at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 22.6 ns at 4 steps; 13.6 ns at 8 steps; 7.61 ns at 16 steps; 4.66 ns at 32 steps; 2.99 ns at 64 steps; 2.31 ns at 125 steps; 1.72 ns at 250 steps; 1.44 ns at 500 steps; 1.26 ns at 1,000 steps; 1.13 ns at 2,000 steps; 1.11 ns at 4,000 steps; 1.08 ns at 8,000 steps; 1.08 ns at 16,000 steps; 1.09 ns at 32,000 steps; 1.04 ns at 64,000 steps; 1.06 ns at 125,000 steps; 1.07 ns at 250,000 steps; 1.09 ns at 500,000 steps; 1.13 ns at 1,000,000 steps; 1.21 ns at 2,000,000 steps; 1.48 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 25.4 ns at 4 steps; 15.5 ns at 8 steps; 8.87 ns at 16 steps; 5.68 ns at 32 steps; 4.31 ns at 64 steps; 4.19 ns at 125 steps; 5.39 ns at 250 steps; 9.31 ns at 500 steps; 9.96 ns at 1,000 steps; 10.6 ns at 2,000 steps; 12.3 ns at 4,000 steps; 13.5 ns at 8,000 steps; 15.6 ns at 16,000 steps; 17.9 ns at 32,000 steps; 18.3 ns at 64,000 steps; 20.8 ns at 125,000 steps; 23.7 ns at 250,000 steps; 26.5 ns at 500,000 steps; 28.4 ns at 1,000,000 steps; 31.7 ns at 2,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 52.0 ns at 4 steps; 29.6 ns at 8 steps; 17.8 ns at 16 steps; 13.4 ns at 32 steps; 8.25 ns at 64 steps; 5.35 ns at 125 steps; 3.61 ns at 250 steps; 2.90 ns at 500 steps; 2.67 ns at 1,000 steps; 2.41 ns at 2,000 steps; 2.39 ns at 4,000 steps; 2.32 ns at 8,000 steps; 2.41 ns at 16,000 steps; 2.47 ns at 32,000 steps; 2.48 ns at 64,000 steps; 2.24 ns at 125,000 steps; 2.29 ns at 250,000 steps; 2.38 ns at 500,000 steps; 2.50 ns at 1,000,000 steps; 2.67 ns at 2,000,000 steps; 3.20 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 14.7 ns at 4 steps; 8.80 ns at 8 steps; 6.02 ns at 16 steps; 4.08 ns at 32 steps; 3.13 ns at 64 steps; 3.32 ns at 125 steps; 2.26 ns at 250 steps; 1.64 ns at 500 steps; 1.41 ns at 1,000 steps; 1.26 ns at 2,000 steps; 1.18 ns at 4,000 steps; 1.16 ns at 8,000 steps; 1.16 ns at 16,000 steps; 1.17 ns at 32,000 steps; 1.10 ns at 64,000 steps; 1.12 ns at 125,000 steps; 1.13 ns at 250,000 steps; 1.18 ns at 500,000 steps; 1.18 ns at 1,000,000 steps; 1.23 ns at 2,000,000 steps; 1.55 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 29.1 ns at 4 steps; 21.3 ns at 8 steps; 22.9 ns at 16 steps; 24.1 ns at 32 steps; 23.8 ns at 64 steps; 22.6 ns at 125 steps; 39.1 ns at 250 steps; 36.8 ns at 500 steps; 35.7 ns at 1,000 steps; 35.6 ns at 2,000 steps; 35.9 ns at 4,000 steps; 33.5 ns at 8,000 steps; 36.9 ns at 16,000 steps; 38.4 ns at 32,000 steps; 40.2 ns at 64,000 steps; 43.2 ns at 125,000 steps; 76.9 ns at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 17.2 ns at 4 steps; 11.4 ns at 8 steps; 9.07 ns at 16 steps; 7.74 ns at 32 steps; 6.95 ns at 64 steps; 6.39 ns at 125 steps; 6.24 ns at 250 steps; 5.98 ns at 500 steps; 5.27 ns at 1,000 steps; 3.53 ns at 2,000 steps; 3.49 ns at 4,000 steps; 3.61 ns at 8,000 steps; 3.94 ns at 16,000 steps; 4.00 ns at 32,000 steps; 4.29 ns at 64,000 steps; 4.67 ns at 125,000 steps; 6.78 ns at 250,000 steps; 11.1 ns at 500,000 steps; 14.8 ns at 1,000,000 steps; 17.9 ns at 2,000,000 steps; 30.5 ns at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 8.633 8.2848 8.8626
8 7.0097 6.7017 7.2271
16 9.2439 9.0991 9.8775
32 16.991 16.55 17.482
64 22.668 22.357 23.889
125 34.196 32.878 35.039
250 57.618 55.825 73.571
500 98.874 94.514 100.02
1000 171 162.2 174.02
2000 310.2 299.5 331.72
4000 594.73 562.93 642.96
8000 1158.4 1104.3 1186.1
16000 2293 2178.3 2359.7


4 6.886 6.6245 7.0939
8 5.9602 5.8093 6.2248
16 6.0559 5.9551 6.1696
32 5.5027 5.4568 5.8309
64 5.517 5.403 5.7192
125 6.6102 6.4521 6.8182
250 9.6253 9.1714 12.609
500 15.829 15.297 16.388
1000 31.92 30.821 34.029
2000 63.148 61.589 66.557
4000 118.69 113.98 186
8000 227.58 217.03 232.71
16000 456.22 435.81 475.52
32000 888.28 849.45 925.36
64000 1737.1 1635.3 1873.8


4 17.015 16.248 17.519
8 11.2 10.731 11.401
16 11.048 10.612 11.498
32 12.75 12.525 13.475
64 11.494 11.3 12.057
125 9.5924 9.2806 9.8881
250 8.8648 8.5712 9.3002
500 8.4174 7.8166 8.9542
1000 8.3936 7.5268 8.9611
2000 8.3912 7.6508 9.1862
4000 9.1215 8.0176 10.136
8000 9.4964 7.9504 10.046
16000 9.7508 8.9693 10.338
32000 9.9401 7.451 13.991
64000 11.967 7.9966 13.055
125000 12.017 8.6789 12.976
250000 12.641 10.026 13.228
500000 15.332 11.712 20.445
1000000 24.319 22.414 29.655
2000000 28.157 23.023 32.046


4 9.7995 9.4235 10.053
8 6.1473 5.9145 6.4109
16 4.7754 4.5654 5.0741
32 4.5854 4.348 4.7394
64 3.7528 3.6574 3.8607
125 3.0789 2.9456 3.1879
250 2.9907 2.885 3.0777
500 3.7453 3.5941 4.4548
1000 5.5843 5.2998 5.6998
2000 13.476 11.418 19.785
4000 23.849 20.782 35.502
8000 273.07 209.94 292.2


4 9.6612 9.3278 10.194
8 6.2074 5.9659 6.333
16 4.3539 4.2371 4.4579
32 3.0491 2.9638 3.1047
64 2.1476 2.1214 2.9043
125 2.0428 1.9711 2.105
250 1.8766 1.8171 2.0186
500 1.8368 1.7226 1.9592
1000 1.6756 1.5668 1.7977
2000 1.5821 1.5023 2.3032
4000 1.6926 1.6513 2.346
8000 1.7752 1.6644 1.8358
16000 1.8174 1.7657 2.6771
32000 1.9334 1.8218 2.0187
64000 2.3376 2.1729 2.5028
125000 2.4933 2.2977 2.8227
250000 2.7986 2.6357 3.0023
500000 3.2753 2.5507 3.5332
1000000 5.5551 4.3904 6.7092
2000000 7.7135 7.4158 9.9884
4000000 9.4452 9.0776 11.516


4 19.343 18.713 20.412
8 11.972 11.378 12.267
16 6.0476 5.815 6.1638
32 4.1184 3.9818 4.2374
64 3.0343 2.9719 3.1277
125 2.3507 2.2909 2.4749
250 1.9742 1.9085 2.0756
500 1.8308 1.7563 2.289
1000 1.7075 1.618 1.7852
2000 1.619 1.5467 1.6545
4000 1.6024 1.5117 1.6656
8000 1.5523 1.4966 1.5817
16000 1.5789 1.4979 2.4136
32000 1.5678 1.4947 1.639
64000 1.5429 1.4606 2.0122
125000 1.6001 1.4743 1.8202
250000 1.6298 1.4835 1.961
500000 1.7719 1.5487 2.5839
1000000 1.7266 1.6402 1.9058
2000000 1.7709 1.6496 2.2907
4000000 1.8682 1.6213 2.1277


4 8.6775 8.3608 8.9006
8 6.6383 6.4702 6.7131
16 4.0209 3.9087 4.0762
32 2.8167 2.7613 2.8681
64 2.6264 2.5852 2.7266
125 3.1153 2.9901 3.1341
250 3.9152 3.7287 4.0316
500 5.7592 5.5721 6.1636
1000 9.5714 8.9904 9.9811
2000 16.616 15.044 17.966
4000 33.205 30.605 36.472
8000 62.642 58.799 70.299
16000 129.36 122 146.21
32000 268.18 225.88 295.44
64000 487.49 336.96 579.72


4 22.568 21.813 23.1
8 13.637 13.216 13.782
16 7.6069 7.4082 7.8336
32 4.6562 4.5308 4.8366
64 2.9942 2.9669 3.0903
125 2.3059 2.2383 2.3353
250 1.716 1.6406 1.7814
500 1.4425 1.3858 1.5298
1000 1.2645 1.2075 1.2844
2000 1.1328 1.1089 1.191
4000 1.1142 1.0629 1.1696
8000 1.0754 1.0193 1.121
16000 1.0823 1.0208 1.1451
32000 1.0945 0.99305 1.1917
64000 1.0376 0.85317 1.1888
125000 1.0562 0.91593 1.1846
250000 1.0673 0.90976 1.2981
500000 1.0915 0.91282 1.2333
1000000 1.1251 0.97102 1.4943
2000000 1.2146 0.98457 1.3283
4000000 1.4848 1.0654 2.2065


4 25.359 24.67 26.492
8 15.507 14.939 15.946
16 8.8653 8.6772 9.0197
32 5.6808 5.5224 5.85
64 4.3108 4.2507 4.4948
125 4.19 3.9822 4.3703
250 5.3874 4.968 6.7826
500 9.3084 9.0928 11.936
1000 9.9569 9.5235 10.328
2000 10.621 9.9974 10.934
4000 12.345 11.735 16.054
8000 13.48 12.669 14.12
16000 15.564 14.587 16.934
32000 17.891 16.447 20.889
64000 18.286 14.521 21.869
125000 20.821 17.732 23.97
250000 23.73 20.262 34.548
500000 26.463 21.947 33.806
1000000 28.385 22.908 32.145
2000000 31.735 27.336 34.843


4 52.028 50.075 55.311
8 29.608 28.37 30.486
16 17.844 17.475 18.318
32 13.429 12.982 13.588
64 8.2485 8.1127 8.425
125 5.3527 5.1934 5.42
250 3.6104 3.412 3.6767
500 2.8981 2.8511 3.5128
1000 2.6668 2.5219 2.7548
2000 2.4098 2.3472 2.5882
4000 2.3918 2.2273 2.5681
8000 2.3193 2.2234 2.4697
16000 2.4142 2.2423 2.6092
32000 2.4732 2.2687 2.7597
64000 2.4759 2.0776 2.9955
125000 2.2443 1.9371 2.5321
250000 2.2931 1.9061 2.4738
500000 2.3797 1.9099 2.593
1000000 2.5026 2.0743 2.9704
2000000 2.6723 2.1665 2.8218
4000000 3.2 2.2767 4.3494


4 14.739 14.229 14.995
8 8.7999 8.493 8.9087
16 6.0191 5.9024 6.3072
32 4.079 3.9369 4.183
64 3.1322 3.0802 3.2398
125 3.3209 3.2386 3.4276
250 2.2612 2.1964 2.3635
500 1.6412 1.5561 1.6944
1000 1.4052 1.3226 1.4728
2000 1.2567 1.197 1.2756
4000 1.1789 1.1262 1.2175
8000 1.1641 1.0901 1.2037
16000 1.1638 1.0902 1.2153
32000 1.1675 1.0656 1.2662
64000 1.0987 0.90478 1.2619
125000 1.122 0.96369 1.2628
250000 1.1321 0.95915 1.3651
500000 1.1758 0.97175 1.7739
1000000 1.1837 0.99789 1.4195
2000000 1.2348 1.0328 1.3848
4000000 1.5515 1.1431 2.5226


4 29.066 27.434 29.853
8 21.345 20.461 21.694
16 22.914 22.102 23.456
32 24.058 23.276 24.64
64 23.75 23.055 37.396
125 22.604 22.053 22.988
250 39.128 36.963 41.866
500 36.795 35.681 37.54
1000 35.716 33.863 36.588
2000 35.603 34.651 37.552
4000 35.871 34.91 37.094
8000 33.521 31.618 36.24
16000 36.897 36.135 40.451
32000 38.398 36.816 57.439
64000 40.227 38.67 43.857
125000 43.172 40.731 50.501
250000 76.948 55.402 106.77


4 17.223 16.327 20.725
8 11.389 10.851 11.786
16 9.0689 8.6925 9.5382
32 7.7382 7.5809 8.319
64 6.9491 6.7219 8.4219
125 6.3874 6.188 6.5567
250 6.2421 6.0477 6.5159
500 5.9833 5.7192 6.0327
1000 5.2687 5.0125 5.4062
2000 3.5309 3.3675 3.7049
4000 3.4937 3.3826 3.7199
8000 3.6088 3.4646 3.6767
16000 3.9431 3.7418 4.1036
32000 3.997 3.7525 4.4485
64000 4.289 3.8922 4.9391
125000 4.6725 4.2391 5.3141
250000 6.7776 5.2223 8.1252
500000 11.08 9.3217 12.158
1000000 14.844 14.094 19.598
2000000 17.869 17.34 24.705
4000000 30.531 24.685 36.769


4 6.886 6.6245 7.0939
8 5.9602 5.8093 6.2248
16 4.0209 3.9087 4.0762
32 2.8167 2.7613 2.8681
64 2.1476 2.1214 2.9043
125 2.0428 1.9711 2.105
250 1.716 1.6406 1.7814
500 1.4425 1.3858 1.5298
1000 1.2645 1.2075 1.2844
2000 1.1328 1.1089 1.191
4000 1.1142 1.0629 1.1696
8000 1.0754 1.0193 1.121
16000 1.0823 1.0208 1.1451
32000 1.0945 0.99305 1.1917
64000 1.0376 0.85317 1.1888
125000 1.0562 0.91593 1.1846
250000 1.0673 0.90976 1.2981
500000 1.0915 0.91282 1.2333
1000000 1.1251 0.97102 1.4943
2000000 1.2146 0.98457 1.3283
4000000 1.4848 1.0654 2.2065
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
