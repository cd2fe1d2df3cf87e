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
set label "tiles takes 3.00 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "2.62 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042random\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(209.0) to screen x(193.0), y(209.0) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(209.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(170.1) to screen x(193.0), y(170.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(170.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(131.2) to screen x(193.0), y(131.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(131.2) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(131.2) to screen x(324.0), y(131.2) nohead back lc rgb rule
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
set arrow from screen x(340.0), y(131.2) to screen x(455.0), y(131.2) nohead back lc rgb rule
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
set arrow from screen x(471.0), y(131.2) to screen x(586.0), y(131.2) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(279.7) to screen x(193.0), y(279.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(279.7) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(279.7) to screen x(324.0), y(279.7) nohead back lc rgb rule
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
set arrow from screen x(340.0), y(279.7) to screen x(455.0), y(279.7) nohead back lc rgb rule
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
set arrow from screen x(471.0), y(279.7) to screen x(586.0), y(279.7) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(428.2) to screen x(193.0), y(428.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(428.2) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(428.2) to screen x(324.0), y(428.2) nohead back lc rgb rule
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
set arrow from screen x(340.0), y(428.2) to screen x(455.0), y(428.2) nohead back lc rgb rule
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
set arrow from screen x(471.0), y(428.2) to screen x(586.0), y(428.2) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(576.7) to screen x(193.0), y(576.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(576.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [7.393369376e-02:5.703786516e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 13.1 ns at 4 steps; 10.7 ns at 8 steps; 13.3 ns at 16 steps; 20.0 ns at 32 steps; 30.6 ns at 64 steps; 47.1 ns at 125 steps; 80.1 ns at 250 steps; 126 ns at 500 steps; 235 ns at 1,000 steps; 435 ns at 2,000 steps; 762 ns at 4,000 steps; 1.64 µs at 8,000 steps; 2.86 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 12.3 ns at 4 steps; 8.79 ns at 8 steps; 9.79 ns at 16 steps; 10.7 ns at 32 steps; 13.1 ns at 64 steps; 17.9 ns at 125 steps; 24.9 ns at 250 steps; 39.0 ns at 500 steps; 65.5 ns at 1,000 steps; 112 ns at 2,000 steps; 201 ns at 4,000 steps; 381 ns at 8,000 steps; 735 ns at 16,000 steps; 1.46 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 21.7 ns at 4 steps; 14.6 ns at 8 steps; 13.1 ns at 16 steps; 15.3 ns at 32 steps; 15.8 ns at 64 steps; 15.9 ns at 125 steps; 17.3 ns at 250 steps; 18.9 ns at 500 steps; 20.3 ns at 1,000 steps; 22.2 ns at 2,000 steps; 22.9 ns at 4,000 steps; 24.5 ns at 8,000 steps; 25.8 ns at 16,000 steps; 27.1 ns at 32,000 steps; 28.4 ns at 64,000 steps; 28.0 ns at 125,000 steps; 30.0 ns at 250,000 steps; 31.6 ns at 500,000 steps; 39.2 ns at 1,000,000 steps; 44.6 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 13.0 ns at 4 steps; 8.20 ns at 8 steps; 6.54 ns at 16 steps; 5.27 ns at 32 steps; 4.58 ns at 64 steps; 4.35 ns at 125 steps; 4.00 ns at 250 steps; 3.92 ns at 500 steps; 4.02 ns at 1,000 steps; 4.05 ns at 2,000 steps; 4.13 ns at 4,000 steps; 4.43 ns at 8,000 steps; 4.39 ns at 16,000 steps; 4.65 ns at 32,000 steps; 4.49 ns at 64,000 steps; 10.2 ns at 125,000 steps; 7.56 ns at 250,000 steps; 6.43 ns at 500,000 steps; 10.5 ns at 1,000,000 steps; 9.17 ns at 2,000,000 steps; 8.11 ns at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 16.8 ns at 4 steps; 10.2 ns at 8 steps; 6.35 ns at 16 steps; 4.36 ns at 32 steps; 3.39 ns at 64 steps; 3.30 ns at 125 steps; 3.13 ns at 250 steps; 2.93 ns at 500 steps; 2.82 ns at 1,000 steps; 2.86 ns at 2,000 steps; 2.97 ns at 4,000 steps; 3.07 ns at 8,000 steps; 3.28 ns at 16,000 steps; 3.79 ns at 32,000 steps; 3.92 ns at 64,000 steps; 4.31 ns at 125,000 steps; 4.19 ns at 250,000 steps; 4.55 ns at 500,000 steps; 5.77 ns at 1,000,000 steps; 9.11 ns at 2,000,000 steps; 12.4 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 22.3 ns at 4 steps; 12.0 ns at 8 steps; 7.89 ns at 16 steps; 5.29 ns at 32 steps; 4.24 ns at 64 steps; 3.68 ns at 125 steps; 3.18 ns at 250 steps; 2.99 ns at 500 steps; 2.81 ns at 1,000 steps; 2.71 ns at 2,000 steps; 2.65 ns at 4,000 steps; 2.70 ns at 8,000 steps; 2.67 ns at 16,000 steps; 2.65 ns at 32,000 steps; 2.66 ns at 64,000 steps; 2.62 ns at 125,000 steps; 2.72 ns at 250,000 steps; 2.77 ns at 500,000 steps; 2.84 ns at 1,000,000 steps; 2.92 ns at 2,000,000 steps; 3.00 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 9.49 ns at 4 steps; 5.45 ns at 8 steps; 3.86 ns at 16 steps; 3.35 ns at 32 steps; 3.78 ns at 64 steps; 4.94 ns at 125 steps; 7.21 ns at 250 steps; 11.5 ns at 500 steps; 19.7 ns at 1,000 steps; 36.3 ns at 2,000 steps; 66.3 ns at 4,000 steps; 133 ns at 8,000 steps; 260 ns at 16,000 steps; 520 ns at 32,000 steps; 1.04 µs at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 19.8 ns at 4 steps; 11.1 ns at 8 steps; 7.51 ns at 16 steps; 5.83 ns at 32 steps; 5.07 ns at 64 steps; 5.14 ns at 125 steps; 5.10 ns at 250 steps; 5.11 ns at 500 steps; 5.17 ns at 1,000 steps; 5.15 ns at 2,000 steps; 5.17 ns at 4,000 steps; 5.24 ns at 8,000 steps; 5.27 ns at 16,000 steps; 5.31 ns at 32,000 steps; 5.35 ns at 64,000 steps; 5.24 ns at 125,000 steps; 5.25 ns at 250,000 steps; 5.26 ns at 500,000 steps; 5.32 ns at 1,000,000 steps; 5.54 ns at 2,000,000 steps; 6.57 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 26.4 ns at 4 steps; 14.9 ns at 8 steps; 9.49 ns at 16 steps; 7.32 ns at 32 steps; 6.99 ns at 64 steps; 8.92 ns at 125 steps; 19.0 ns at 250 steps; 27.5 ns at 500 steps; 32.8 ns at 1,000 steps; 38.3 ns at 2,000 steps; 42.9 ns at 4,000 steps; 49.1 ns at 8,000 steps; 55.5 ns at 16,000 steps; 61.4 ns at 32,000 steps; 64.8 ns at 64,000 steps; 69.7 ns at 125,000 steps; 75.0 ns at 250,000 steps; 82.3 ns at 500,000 steps; 87.2 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 62.3 ns at 4 steps; 35.6 ns at 8 steps; 23.1 ns at 16 steps; 17.1 ns at 32 steps; 12.4 ns at 64 steps; 10.9 ns at 125 steps; 9.65 ns at 250 steps; 8.77 ns at 500 steps; 8.99 ns at 1,000 steps; 8.99 ns at 2,000 steps; 9.08 ns at 4,000 steps; 9.20 ns at 8,000 steps; 9.51 ns at 16,000 steps; 10.1 ns at 32,000 steps; 9.97 ns at 64,000 steps; 10.3 ns at 125,000 steps; 11.2 ns at 250,000 steps; 12.1 ns at 500,000 steps; 12.9 ns at 1,000,000 steps; 14.2 ns at 2,000,000 steps; 16.0 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 4.52 ns at 4 steps; 3.11 ns at 8 steps; 2.27 ns at 16 steps; 1.63 ns at 32 steps; 0.795 ns at 64 steps; 0.395 ns at 125 steps; 0.228 ns at 250 steps; 0.187 ns at 500 steps; 0.171 ns at 1,000 steps; 0.162 ns at 2,000 steps; 0.157 ns at 4,000 steps; 0.154 ns at 8,000 steps; 0.151 ns at 16,000 steps; 0.150 ns at 32,000 steps; 0.148 ns at 64,000 steps; 0.148 ns at 125,000 steps; 0.149 ns at 250,000 steps; 0.148 ns at 500,000 steps; 0.149 ns at 1,000,000 steps; 0.148 ns at 2,000,000 steps; 0.152 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 42.5 ns at 4 steps; 33.9 ns at 8 steps; 31.3 ns at 16 steps; 29.8 ns at 32 steps; 27.9 ns at 64 steps; 26.8 ns at 125 steps; 48.1 ns at 250 steps; 40.3 ns at 500 steps; 41.4 ns at 1,000 steps; 37.2 ns at 2,000 steps; 35.3 ns at 4,000 steps; 33.9 ns at 8,000 steps; 37.0 ns at 16,000 steps; 35.7 ns at 32,000 steps; 37.0 ns at 64,000 steps; 39.0 ns at 125,000 steps; 37.4 ns at 250,000 steps; 36.2 ns at 500,000 steps; 43.7 ns at 1,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 22.0 ns at 4 steps; 16.1 ns at 8 steps; 13.0 ns at 16 steps; 10.9 ns at 32 steps; 9.95 ns at 64 steps; 9.30 ns at 125 steps; 9.04 ns at 250 steps; 8.85 ns at 500 steps; 7.93 ns at 1,000 steps; 7.19 ns at 2,000 steps; 7.26 ns at 4,000 steps; 7.48 ns at 8,000 steps; 7.95 ns at 16,000 steps; 8.62 ns at 32,000 steps; 9.23 ns at 64,000 steps; 9.98 ns at 125,000 steps; 10.6 ns at 250,000 steps; 12.7 ns at 500,000 steps; 18.2 ns at 1,000,000 steps; 25.8 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 13.056 12.294 16.027
8 10.741 10.34 11.593
16 13.295 13.058 14.152
32 20.014 19.683 21.466
64 30.64 29.843 33.991
125 47.137 44.086 54.217
250 80.121 69.147 102.67
500 126.07 116.32 170.53
1000 235.11 203.79 302.16
2000 434.81 383.82 510.46
4000 761.94 736.56 791.8
8000 1637.2 1343.8 1825.2
16000 2858 2734.8 2965


4 12.252 10.523 14.634
8 8.7932 8.4821 10.625
16 9.7946 9.6044 12.079
32 10.704 10.557 11.522
64 13.133 12.963 13.397
125 17.862 17.399 19.737
250 24.941 24.655 25.676
500 38.997 38.561 41.639
1000 65.47 64.478 66.773
2000 112.29 110.46 114.97
4000 201.38 200.34 202.93
8000 380.67 376.18 384.95
16000 735.23 732.41 755.44
32000 1463.7 1436.9 1567.1


4 21.7 20.083 26.479
8 14.56 14.301 16.631
16 13.126 12.935 13.312
32 15.319 15.077 15.648
64 15.799 15.629 15.919
125 15.935 15.871 16.133
250 17.296 17.223 18.344
500 18.876 18.369 19.252
1000 20.325 19.955 20.804
2000 22.214 21.457 22.354
4000 22.897 22.506 23.349
8000 24.522 23.602 26.585
16000 25.829 25.513 26.499
32000 27.105 26.442 28.981
64000 28.42 28.11 30.405
125000 28.043 27.841 28.323
250000 29.982 29.577 31.45
500000 31.618 31.202 34.246
1000000 39.179 37.045 42.289
2000000 44.635 40.599 49.777


4 12.98 12.53 14.055
8 8.1993 7.9162 9.5556
16 6.5355 6.3937 6.7672
32 5.2747 5.1898 5.6584
64 4.5827 4.5329 4.6249
125 4.3488 4.2999 4.4502
250 4.0016 3.9536 4.1008
500 3.9158 3.8553 3.9994
1000 4.0182 3.943 4.0764
2000 4.0501 3.9699 4.4239
4000 4.1268 4.0739 4.1546
8000 4.4297 4.2644 4.6031
16000 4.3864 4.3334 4.5659
32000 4.6525 4.505 5.722
64000 4.4937 4.4491 5.1835
125000 10.175 5.5563 13.553
250000 7.5585 5.051 8.6957
500000 6.4299 4.8092 6.8169
1000000 10.465 10.179 11.225
2000000 9.1682 8.7257 9.5475
4000000 8.1147 7.8895 8.4944


4 16.818 14.928 18.343
8 10.202 9.9425 11.531
16 6.3458 6.2062 7.225
32 4.3551 4.2778 4.7001
64 3.3936 3.3369 3.5085
125 3.299 3.2623 3.3544
250 3.1271 3.047 3.3175
500 2.928 2.8986 2.9656
1000 2.8194 2.7564 3.0338
2000 2.861 2.8141 3.0639
4000 2.974 2.9261 3.0614
8000 3.0689 2.9849 3.2661
16000 3.2828 3.0896 3.4346
32000 3.7898 3.6609 3.887
64000 3.9153 3.7923 4.2174
125000 4.3073 4.1939 4.4269
250000 4.1853 4.1194 4.3501
500000 4.5451 4.285 4.6617
1000000 5.7704 5.4359 6.447
2000000 9.1125 7.8248 10.65
4000000 12.399 11.34 14.035


4 22.256 20.793 25.757
8 12.05 11.588 15.085
16 7.8929 7.5981 9.6894
32 5.2929 5.2386 5.5916
64 4.2361 4.1835 4.3557
125 3.6838 3.6412 3.767
250 3.1769 3.1522 3.2836
500 2.9928 2.9355 3.0502
1000 2.8075 2.7778 2.8811
2000 2.7133 2.6631 2.8297
4000 2.6515 2.6262 2.7026
8000 2.7006 2.6615 2.7852
16000 2.6735 2.6383 2.8583
32000 2.6517 2.5557 3.8688
64000 2.658 2.5993 2.8496
125000 2.6223 2.5942 2.6542
250000 2.7172 2.6989 2.7651
500000 2.7712 2.7596 2.8157
1000000 2.8396 2.7935 2.8739
2000000 2.9188 2.8203 3.0341
4000000 3.0005 2.9711 3.2643


4 9.488 8.248 10.513
8 5.4499 5.0997 6.2871
16 3.8625 3.7769 4.5092
32 3.3498 3.2812 3.7981
64 3.7836 3.7301 3.9211
125 4.944 4.8823 5.3362
250 7.2053 7.1653 8.3582
500 11.511 11.385 12.633
1000 19.661 19.428 22.04
2000 36.312 34.363 37.942
4000 66.299 64.719 69.54
8000 132.92 130.09 146.06
16000 260.17 254.56 267.81
32000 520.47 504.51 769.45
64000 1038.8 1015.7 1060.1


4 19.82 19.587 21.817
8 11.078 11.015 12.508
16 7.5121 7.4015 8.1709
32 5.8303 5.7645 6.3534
64 5.0692 5.0126 5.1371
125 5.1378 5.0695 5.7414
250 5.0973 5.0495 5.1609
500 5.109 5.0702 5.1627
1000 5.165 5.1315 5.4721
2000 5.1493 5.0914 5.2123
4000 5.1719 5.1484 5.2435
8000 5.2427 5.2004 5.3839
16000 5.2736 5.2304 5.3231
32000 5.3128 5.2564 5.7358
64000 5.3463 5.243 5.5684
125000 5.2368 5.1853 5.3687
250000 5.2545 5.2137 5.3497
500000 5.2574 5.2181 5.3461
1000000 5.3183 5.2585 7.1633
2000000 5.5402 5.3425 5.7395
4000000 6.5713 6.4077 7.205


4 26.383 25.46 35.348
8 14.929 14.268 17.476
16 9.487 9.343 10.227
32 7.3162 7.1495 7.8214
64 6.9862 6.9129 7.079
125 8.9204 8.8059 9.9713
250 19.008 18.505 19.499
500 27.537 26.476 28.196
1000 32.795 32.341 33.947
2000 38.262 35.864 42.388
4000 42.857 41.538 44.266
8000 49.07 47.596 51.046
16000 55.539 54.752 56.962
32000 61.423 58.94 64.73
64000 64.846 64.233 67.337
125000 69.663 68.952 70.403
250000 74.972 74.526 76.997
500000 82.283 81.357 83.067
1000000 87.216 86.985 90.059


4 62.301 57.165 65.099
8 35.597 34.005 37.463
16 23.072 22.67 23.775
32 17.096 16.945 17.45
64 12.353 12.15 12.623
125 10.905 10.729 11.722
250 9.6456 9.5386 9.7689
500 8.768 8.7163 8.916
1000 8.9921 8.8512 9.2781
2000 8.9883 8.9392 9.1085
4000 9.0764 8.9593 9.1605
8000 9.2023 8.9812 9.702
16000 9.5111 9.4452 9.9198
32000 10.067 9.6803 10.515
64000 9.9702 9.8882 10.599
125000 10.337 10.28 10.553
250000 11.21 11.108 11.388
500000 12.095 11.923 12.314
1000000 12.946 12.498 13.379
2000000 14.187 13.408 14.79
4000000 16.024 15.703 16.656


4 4.5208 4.0095 4.933
8 3.108 3.0314 3.5562
16 2.269 2.1297 2.406
32 1.6323 1.5912 1.6994
64 0.79474 0.76431 0.83395
125 0.39524 0.3782 0.42229
250 0.22773 0.22643 0.25048
500 0.18736 0.18658 0.18854
1000 0.17097 0.17035 0.17176
2000 0.16238 0.16224 0.1633
4000 0.15677 0.15662 0.15709
8000 0.15377 0.15358 0.1573
16000 0.15101 0.1509 0.15111
32000 0.14973 0.14955 0.15458
64000 0.14811 0.1478 0.15284
125000 0.14755 0.14738 0.14769
250000 0.14904 0.1484 0.14984
500000 0.14832 0.14812 0.149
1000000 0.14852 0.14798 0.16127
2000000 0.14831 0.148 0.15277
4000000 0.15237 0.14827 0.16559


4 42.549 39.633 48.949
8 33.911 32.542 40.858
16 31.337 30.261 34.885
32 29.778 29.306 33.119
64 27.895 27.555 28.595
125 26.835 26.297 28.75
250 48.074 45.411 51.01
500 40.333 38.418 41.521
1000 41.445 39.558 45.691
2000 37.237 35.539 38.753
4000 35.322 33.467 36.423
8000 33.937 31.205 37.781
16000 37.048 33.647 40.348
32000 35.711 34.226 37.501
64000 36.968 36.67 41.065
125000 39.017 38.367 40.458
250000 37.368 36.542 38.303
500000 36.154 35.189 41.084
1000000 43.678 39.766 47.388


4 22.018 21.886 25.207
8 16.127 16.029 16.17
16 13.025 12.951 13.123
32 10.886 10.847 11.18
64 9.9485 9.9249 10.025
125 9.3002 9.2558 9.9205
250 9.0404 9.0114 9.1327
500 8.8519 8.8073 8.9652
1000 7.928 7.8647 8.0056
2000 7.1947 7.1133 7.3087
4000 7.2621 7.2217 7.3419
8000 7.479 7.4477 7.5568
16000 7.9499 7.819 7.9913
32000 8.6228 8.3663 11.509
64000 9.234 8.9529 9.7378
125000 9.979 9.8398 10.176
250000 10.597 10.438 10.717
500000 12.695 12.081 14.086
1000000 18.246 17.264 19.798
2000000 25.786 22.599 34.931


4 9.488 8.248 10.513
8 5.4499 5.0997 6.2871
16 3.8625 3.7769 4.5092
32 3.3498 3.2812 3.7981
64 3.3936 3.3369 3.5085
125 3.299 3.2623 3.3544
250 3.1271 3.047 3.3175
500 2.928 2.8986 2.9656
1000 2.8194 2.7564 3.0338
2000 2.7133 2.6631 2.8297
4000 2.6515 2.6262 2.7026
8000 2.7006 2.6615 2.7852
16000 2.6735 2.6383 2.8583
32000 2.6517 2.5557 3.8688
64000 2.658 2.5993 2.8496
125000 2.6223 2.5942 2.6542
250000 2.7172 2.6989 2.7651
500000 2.7712 2.7596 2.8157
1000000 2.8396 2.7935 2.8739
2000000 2.9188 2.8203 3.0341
4000000 3.0005 2.9711 3.2643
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
