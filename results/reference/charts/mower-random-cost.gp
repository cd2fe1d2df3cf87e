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
set label "tiles takes 3.03 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "2.62 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042random\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(209.0) to screen x(193.0), y(209.0) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(209.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(170.1) to screen x(193.0), y(170.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(170.1) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(209.0) to screen x(324.0), y(209.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(170.1) to screen x(324.0), y(170.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(131.3) to screen x(324.0), y(131.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(209.0) to screen x(455.0), y(209.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(170.1) to screen x(455.0), y(170.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(131.3) to screen x(455.0), y(131.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(209.0) to screen x(586.0), y(209.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(170.1) to screen x(586.0), y(170.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(131.3) to screen x(586.0), y(131.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(357.5) to screen x(193.0), y(357.5) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(357.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(318.6) to screen x(193.0), y(318.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(318.6) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(357.5) to screen x(324.0), y(357.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(318.6) to screen x(324.0), y(318.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(279.8) to screen x(324.0), y(279.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(357.5) to screen x(455.0), y(357.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(318.6) to screen x(455.0), y(318.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(279.8) to screen x(455.0), y(279.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(357.5) to screen x(586.0), y(357.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(318.6) to screen x(586.0), y(318.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(279.8) to screen x(586.0), y(279.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(506.0) to screen x(193.0), y(506.0) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(506.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(467.1) to screen x(193.0), y(467.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(467.1) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(506.0) to screen x(324.0), y(506.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(467.1) to screen x(324.0), y(467.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(428.3) to screen x(324.0), y(428.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(506.0) to screen x(455.0), y(506.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(467.1) to screen x(455.0), y(467.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(428.3) to screen x(455.0), y(428.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(506.0) to screen x(586.0), y(506.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(467.1) to screen x(586.0), y(467.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(428.3) to screen x(586.0), y(428.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(654.5) to screen x(193.0), y(654.5) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(654.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(615.6) to screen x(193.0), y(615.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(615.6) right front font sized(14) tc rgb grey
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
set logscale y; set yrange [7.417448058e-02:5.781334040e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 13.2 ns at 4 steps; 11.0 ns at 8 steps; 13.4 ns at 16 steps; 20.4 ns at 32 steps; 32.9 ns at 64 steps; 50.7 ns at 125 steps; 86.1 ns at 250 steps; 156 ns at 500 steps; 271 ns at 1,000 steps; 469 ns at 2,000 steps; 849 ns at 4,000 steps; 1.69 µs at 8,000 steps; 2.90 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 13.3 ns at 4 steps; 9.63 ns at 8 steps; 10.9 ns at 16 steps; 11.0 ns at 32 steps; 13.3 ns at 64 steps; 18.4 ns at 125 steps; 26.6 ns at 250 steps; 40.2 ns at 500 steps; 66.5 ns at 1,000 steps; 111 ns at 2,000 steps; 202 ns at 4,000 steps; 382 ns at 8,000 steps; 736 ns at 16,000 steps; 1.48 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 23.0 ns at 4 steps; 16.2 ns at 8 steps; 13.5 ns at 16 steps; 15.4 ns at 32 steps; 16.0 ns at 64 steps; 16.0 ns at 125 steps; 17.7 ns at 250 steps; 18.9 ns at 500 steps; 20.3 ns at 1,000 steps; 22.4 ns at 2,000 steps; 23.6 ns at 4,000 steps; 24.9 ns at 8,000 steps; 25.9 ns at 16,000 steps; 27.6 ns at 32,000 steps; 28.4 ns at 64,000 steps; 29.3 ns at 125,000 steps; 29.9 ns at 250,000 steps; 33.0 ns at 500,000 steps; 41.2 ns at 1,000,000 steps; 45.9 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 14.7 ns at 4 steps; 9.00 ns at 8 steps; 6.75 ns at 16 steps; 5.44 ns at 32 steps; 4.68 ns at 64 steps; 4.32 ns at 125 steps; 4.06 ns at 250 steps; 3.93 ns at 500 steps; 4.02 ns at 1,000 steps; 4.11 ns at 2,000 steps; 4.16 ns at 4,000 steps; 4.37 ns at 8,000 steps; 4.61 ns at 16,000 steps; 4.65 ns at 32,000 steps; 4.70 ns at 64,000 steps; 5.27 ns at 125,000 steps; 5.37 ns at 250,000 steps; 7.86 ns at 500,000 steps; 10.9 ns at 1,000,000 steps; 9.72 ns at 2,000,000 steps; 9.56 ns at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 18.3 ns at 4 steps; 10.8 ns at 8 steps; 6.74 ns at 16 steps; 4.52 ns at 32 steps; 3.49 ns at 64 steps; 3.46 ns at 125 steps; 3.18 ns at 250 steps; 2.96 ns at 500 steps; 2.91 ns at 1,000 steps; 2.93 ns at 2,000 steps; 2.98 ns at 4,000 steps; 3.17 ns at 8,000 steps; 3.26 ns at 16,000 steps; 3.79 ns at 32,000 steps; 4.12 ns at 64,000 steps; 4.29 ns at 125,000 steps; 4.36 ns at 250,000 steps; 4.68 ns at 500,000 steps; 5.97 ns at 1,000,000 steps; 10.3 ns at 2,000,000 steps; 12.9 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 26.0 ns at 4 steps; 14.3 ns at 8 steps; 8.15 ns at 16 steps; 5.53 ns at 32 steps; 4.28 ns at 64 steps; 3.82 ns at 125 steps; 3.23 ns at 250 steps; 3.00 ns at 500 steps; 2.79 ns at 1,000 steps; 2.69 ns at 2,000 steps; 2.67 ns at 4,000 steps; 2.65 ns at 8,000 steps; 2.64 ns at 16,000 steps; 2.65 ns at 32,000 steps; 2.62 ns at 64,000 steps; 2.67 ns at 125,000 steps; 2.76 ns at 250,000 steps; 2.81 ns at 500,000 steps; 2.89 ns at 1,000,000 steps; 2.97 ns at 2,000,000 steps; 3.03 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 10.6 ns at 4 steps; 6.38 ns at 8 steps; 4.30 ns at 16 steps; 3.76 ns at 32 steps; 4.01 ns at 64 steps; 5.18 ns at 125 steps; 7.49 ns at 250 steps; 11.8 ns at 500 steps; 19.6 ns at 1,000 steps; 35.9 ns at 2,000 steps; 67.6 ns at 4,000 steps; 132 ns at 8,000 steps; 255 ns at 16,000 steps; 525 ns at 32,000 steps; 1.04 µs at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 21.3 ns at 4 steps; 11.6 ns at 8 steps; 7.61 ns at 16 steps; 5.92 ns at 32 steps; 5.20 ns at 64 steps; 5.26 ns at 125 steps; 5.19 ns at 250 steps; 5.10 ns at 500 steps; 5.15 ns at 1,000 steps; 5.15 ns at 2,000 steps; 5.23 ns at 4,000 steps; 5.26 ns at 8,000 steps; 5.25 ns at 16,000 steps; 5.29 ns at 32,000 steps; 5.31 ns at 64,000 steps; 5.37 ns at 125,000 steps; 5.31 ns at 250,000 steps; 5.31 ns at 500,000 steps; 5.55 ns at 1,000,000 steps; 5.69 ns at 2,000,000 steps; 6.61 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 28.5 ns at 4 steps; 15.6 ns at 8 steps; 9.53 ns at 16 steps; 7.37 ns at 32 steps; 6.96 ns at 64 steps; 8.89 ns at 125 steps; 19.5 ns at 250 steps; 27.9 ns at 500 steps; 32.1 ns at 1,000 steps; 38.6 ns at 2,000 steps; 43.4 ns at 4,000 steps; 48.9 ns at 8,000 steps; 54.2 ns at 16,000 steps; 59.8 ns at 32,000 steps; 65.5 ns at 64,000 steps; 72.1 ns at 125,000 steps; 75.9 ns at 250,000 steps; 83.2 ns at 500,000 steps; 91.1 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 62.3 ns at 4 steps; 35.7 ns at 8 steps; 23.1 ns at 16 steps; 17.1 ns at 32 steps; 12.4 ns at 64 steps; 11.0 ns at 125 steps; 9.76 ns at 250 steps; 8.81 ns at 500 steps; 8.94 ns at 1,000 steps; 8.94 ns at 2,000 steps; 9.07 ns at 4,000 steps; 9.29 ns at 8,000 steps; 9.56 ns at 16,000 steps; 9.75 ns at 32,000 steps; 10.7 ns at 64,000 steps; 10.7 ns at 125,000 steps; 11.0 ns at 250,000 steps; 12.5 ns at 500,000 steps; 13.6 ns at 1,000,000 steps; 14.7 ns at 2,000,000 steps; 16.0 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 4.98 ns at 4 steps; 3.53 ns at 8 steps; 2.33 ns at 16 steps; 1.68 ns at 32 steps; 0.820 ns at 64 steps; 0.434 ns at 125 steps; 0.230 ns at 250 steps; 0.188 ns at 500 steps; 0.171 ns at 1,000 steps; 0.162 ns at 2,000 steps; 0.158 ns at 4,000 steps; 0.153 ns at 8,000 steps; 0.150 ns at 16,000 steps; 0.149 ns at 32,000 steps; 0.148 ns at 64,000 steps; 0.149 ns at 125,000 steps; 0.150 ns at 250,000 steps; 0.149 ns at 500,000 steps; 0.150 ns at 1,000,000 steps; 0.151 ns at 2,000,000 steps; 0.156 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 47.1 ns at 4 steps; 37.2 ns at 8 steps; 33.7 ns at 16 steps; 30.6 ns at 32 steps; 30.1 ns at 64 steps; 29.1 ns at 125 steps; 47.9 ns at 250 steps; 41.3 ns at 500 steps; 42.2 ns at 1,000 steps; 37.6 ns at 2,000 steps; 36.2 ns at 4,000 steps; 33.9 ns at 8,000 steps; 37.3 ns at 16,000 steps; 36.2 ns at 32,000 steps; 36.7 ns at 64,000 steps; 37.6 ns at 125,000 steps; 37.3 ns at 250,000 steps; 39.0 ns at 500,000 steps; 46.8 ns at 1,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 22.0 ns at 4 steps; 16.1 ns at 8 steps; 13.0 ns at 16 steps; 10.9 ns at 32 steps; 9.99 ns at 64 steps; 9.31 ns at 125 steps; 9.12 ns at 250 steps; 8.94 ns at 500 steps; 7.97 ns at 1,000 steps; 7.23 ns at 2,000 steps; 7.34 ns at 4,000 steps; 7.62 ns at 8,000 steps; 7.92 ns at 16,000 steps; 8.48 ns at 32,000 steps; 9.39 ns at 64,000 steps; 10.1 ns at 125,000 steps; 11.0 ns at 250,000 steps; 14.6 ns at 500,000 steps; 21.5 ns at 1,000,000 steps; 27.5 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 13.248 12.373 14.534
8 11.021 10.634 12.127
16 13.352 13.148 14.944
32 20.39 19.824 23.74
64 32.931 30.52 37.808
125 50.653 45.445 56.636
250 86.081 72.943 101.28
500 156.18 123.14 186.39
1000 270.93 212.14 325.79
2000 468.95 433.56 731.04
4000 848.81 732.87 1026
8000 1691.4 1414.9 1799.9
16000 2895 2754.6 2990.7


4 13.339 12.079 13.845
8 9.63 8.8356 10.699
16 10.898 9.6734 12.096
32 10.997 10.545 12.902
64 13.314 13.045 14.368
125 18.417 17.847 19.682
250 26.616 25.118 28.609
500 40.239 39.219 42.669
1000 66.501 64.348 68.154
2000 111.16 109.73 115.98
4000 202.28 199.64 208.89
8000 381.54 376.29 395
16000 735.86 731.21 1122.8
32000 1483.3 1454.1 1586.2


4 23.024 20.939 24.185
8 16.161 14.875 17.771
16 13.508 13.224 15.091
32 15.441 15.391 16.071
64 16.029 15.846 19.16
125 16.042 15.908 16.973
250 17.694 17.292 18.156
500 18.947 18.67 20.003
1000 20.306 19.989 21.519
2000 22.358 21.598 23.142
4000 23.585 23.153 24.423
8000 24.942 23.77 26.553
16000 25.866 25.301 27.798
32000 27.564 26.809 30.126
64000 28.449 27.666 30.068
125000 29.286 28.261 30.252
250000 29.905 29.5 37.638
500000 32.982 31.14 35.611
1000000 41.22 37.661 47.223
2000000 45.856 44.462 53.636


4 14.708 13.113 15.892
8 9.0031 8.5335 9.641
16 6.7514 6.5642 7.1324
32 5.4417 5.3119 6.1727
64 4.6784 4.6287 4.7414
125 4.324 4.2786 4.5109
250 4.0633 3.9912 4.3231
500 3.9323 3.8979 4.0282
1000 4.02 3.948 4.0758
2000 4.1102 4.0301 4.1716
4000 4.1643 4.0858 4.2924
8000 4.3744 4.2374 4.5516
16000 4.6081 4.3606 8.2193
32000 4.6509 4.4772 5.1985
64000 4.696 4.5208 32.514
125000 5.273 4.833 7.7497
250000 5.3721 4.7403 12.799
500000 7.86 5.0266 11.064
1000000 10.926 5.7967 54.632
2000000 9.7173 8.2879 141.47
4000000 9.5636 7.5102 84.891


4 18.298 15.796 20.06
8 10.792 10.175 11.703
16 6.7444 6.3096 8.0638
32 4.5153 4.343 4.7641
64 3.4915 3.3951 3.7557
125 3.4643 3.3231 3.6318
250 3.1787 3.0626 3.6343
500 2.9599 2.9205 3.0927
1000 2.9086 2.7458 3.1898
2000 2.9343 2.8422 3.3557
4000 2.9834 2.9136 3.2492
8000 3.1691 3.0419 3.2962
16000 3.2605 3.1109 3.5009
32000 3.7941 3.5783 4.0945
64000 4.1164 3.7797 4.7145
125000 4.2905 4.0766 4.4899
250000 4.3633 4.1978 4.6078
500000 4.6752 4.2702 4.8286
1000000 5.9676 5.5052 7.1691
2000000 10.268 9.2603 12.224
4000000 12.912 12.072 14.164


4 25.97 22.297 37.379
8 14.308 12.222 16.311
16 8.1509 7.6989 9.255
32 5.5266 5.3417 6.0355
64 4.2824 4.2047 4.6062
125 3.82 3.6644 5.3056
250 3.228 3.1797 3.3288
500 3.0038 2.9374 3.0796
1000 2.7927 2.7395 2.8691
2000 2.6878 2.6374 2.8221
4000 2.6697 2.6299 2.8685
8000 2.6497 2.6074 2.8691
16000 2.6433 2.5861 2.8411
32000 2.6515 2.5839 3.2066
64000 2.6238 2.5789 2.7844
125000 2.671 2.6156 3.1324
250000 2.7614 2.7067 2.8555
500000 2.8115 2.7277 2.8709
1000000 2.8855 2.8156 3.1799
2000000 2.9664 2.8275 3.1477
4000000 3.0305 2.9375 3.2116


4 10.644 9.3826 11.514
8 6.3753 5.7843 7.3466
16 4.3049 3.7692 4.9781
32 3.7633 3.4191 4.1362
64 4.0069 3.7639 4.4627
125 5.1819 4.918 6.3487
250 7.4904 7.1553 8.7909
500 11.85 11.318 14.28
1000 19.628 19.041 22.562
2000 35.855 34.154 42.77
4000 67.588 65.222 70.282
8000 131.57 126.64 142.59
16000 255.29 251.2 266.82
32000 524.66 505.77 910.75
64000 1041.8 1025 1090.7


4 21.278 19.671 23.428
8 11.615 11.008 13.432
16 7.609 7.5408 9.0928
32 5.9152 5.7606 6.3479
64 5.2041 5.0357 5.4958
125 5.258 5.1097 6.6719
250 5.1901 5.1146 5.6344
500 5.1005 5.0207 5.4421
1000 5.1509 5.0576 5.2911
2000 5.15 5.1008 5.3876
4000 5.227 5.1178 5.4446
8000 5.2617 5.1496 5.4458
16000 5.2511 5.1509 5.7289
32000 5.2901 5.1725 5.4637
64000 5.3051 5.0952 5.4424
125000 5.3708 5.2404 5.5212
250000 5.3093 5.2772 5.4562
500000 5.3115 5.2863 5.4528
1000000 5.5549 5.2912 6.2865
2000000 5.6905 5.4955 6.1519
4000000 6.6061 6.4492 7.3288


4 28.521 26.85 31.014
8 15.647 14.429 17.3
16 9.53 9.2299 10.492
32 7.371 7.1866 7.6354
64 6.9621 6.9229 7.2623
125 8.8863 8.5053 11.504
250 19.46 18.32 20.504
500 27.925 27.168 28.407
1000 32.14 31.242 34.079
2000 38.562 36.733 40.015
4000 43.435 42.466 44.984
8000 48.931 47.695 50.542
16000 54.163 53.229 57.956
32000 59.792 57.863 61.734
64000 65.545 63.61 69.675
125000 72.052 68.991 74.805
250000 75.903 75.2 77.89
500000 83.232 81.187 86.768
1000000 91.065 87.193 99.38


4 62.35 58.244 81.92
8 35.656 35.035 37.433
16 23.125 22.835 24.205
32 17.09 16.913 17.433
64 12.364 12.226 12.601
125 11.038 10.716 11.583
250 9.7599 9.4137 10.412
500 8.809 8.7276 9.0583
1000 8.9393 8.7749 9.2457
2000 8.9421 8.7247 9.2843
4000 9.0703 8.8867 9.1725
8000 9.2909 9.0933 10.946
16000 9.56 9.1716 10.084
32000 9.748 9.4341 10.884
64000 10.695 9.6108 11.132
125000 10.695 10.085 11.187
250000 11.044 10.911 12.233
500000 12.495 11.65 14.717
1000000 13.645 12.82 15.354
2000000 14.738 13.033 16.244
4000000 15.999 15.498 17.138


4 4.9818 4.5875 5.3764
8 3.5257 3.114 3.7631
16 2.3331 2.2261 2.4948
32 1.6816 1.6193 1.736
64 0.81964 0.76844 0.84578
125 0.43362 0.37796 0.51548
250 0.22959 0.22564 0.26136
500 0.18782 0.18542 0.18971
1000 0.17072 0.16928 0.17552
2000 0.16248 0.16147 0.16847
4000 0.15762 0.15591 0.16194
8000 0.1529 0.15149 0.16116
16000 0.14986 0.14835 0.16242
32000 0.1493 0.14835 0.22292
64000 0.14812 0.1476 0.15067
125000 0.14869 0.14747 0.15351
250000 0.15006 0.14908 0.15224
500000 0.14884 0.14818 0.14946
1000000 0.14987 0.14802 0.16495
2000000 0.15116 0.14813 0.15493
4000000 0.1563 0.14895 0.17643


4 47.091 41.45 60.511
8 37.198 33.3 41.768
16 33.66 30.713 50.707
32 30.595 29.13 35.695
64 30.067 28.232 31.921
125 29.063 26.837 37.415
250 47.908 46.401 72.856
500 41.332 39.082 46.67
1000 42.209 39.204 45.475
2000 37.63 36.575 38.829
4000 36.185 34.625 37.52
8000 33.869 31.599 36.412
16000 37.34 34.452 39.185
32000 36.205 33.985 38.075
64000 36.731 34.19 57.449
125000 37.64 35.737 39.713
250000 37.284 35.006 48.25
500000 38.998 36.081 49.719
1000000 46.785 42.591 60.751


4 21.952 21.886 22
8 16.101 15.994 16.292
16 12.986 12.942 13.474
32 10.896 10.827 11.284
64 9.9886 9.9073 10.125
125 9.3103 9.2367 9.3769
250 9.1195 9.035 9.6989
500 8.9365 8.8891 9.0657
1000 7.9699 7.8378 8.0952
2000 7.2258 7.154 7.4446
4000 7.3362 7.2411 7.474
8000 7.6165 7.5211 7.8466
16000 7.9209 7.8366 8.3839
32000 8.4762 8.2812 9.2292
64000 9.3897 9.1423 13.342
125000 10.122 9.8368 10.468
250000 11.041 10.476 12.085
500000 14.58 12.472 15.557
1000000 21.454 19.247 28.05
2000000 27.534 25.619 37.677


4 10.644 9.3826 11.514
8 6.3753 5.7843 7.3466
16 4.3049 3.7692 4.9781
32 3.7633 3.4191 4.1362
64 3.4915 3.3951 3.7557
125 3.4643 3.3231 3.6318
250 3.1787 3.0626 3.6343
500 2.9599 2.9205 3.0927
1000 2.7927 2.7395 2.8691
2000 2.6878 2.6374 2.8221
4000 2.6697 2.6299 2.8685
8000 2.6497 2.6074 2.8691
16000 2.6433 2.5861 2.8411
32000 2.6515 2.5839 3.2066
64000 2.6238 2.5789 2.7844
125000 2.671 2.6156 3.1324
250000 2.7614 2.7067 2.8555
500000 2.8115 2.7277 2.8709
1000000 2.8855 2.8156 3.1799
2000000 2.9664 2.8275 3.1477
4000000 3.0305 2.9375 3.2116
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
