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
set label "sweep takes 0.228 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "0.215 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042laps\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(209.4) to screen x(193.0), y(209.4) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(209.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(170.6) to screen x(193.0), y(170.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(170.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(131.7) to screen x(193.0), y(131.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(131.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(209.4) to screen x(324.0), y(209.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(170.6) to screen x(324.0), y(170.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(131.7) to screen x(324.0), y(131.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(209.4) to screen x(455.0), y(209.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(170.6) to screen x(455.0), y(170.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(131.7) to screen x(455.0), y(131.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(209.4) to screen x(586.0), y(209.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(170.6) to screen x(586.0), y(170.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(131.7) to screen x(586.0), y(131.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(357.9) to screen x(193.0), y(357.9) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(357.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(319.1) to screen x(193.0), y(319.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(319.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(280.2) to screen x(193.0), y(280.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(280.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(357.9) to screen x(324.0), y(357.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(319.1) to screen x(324.0), y(319.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(280.2) to screen x(324.0), y(280.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(357.9) to screen x(455.0), y(357.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(319.1) to screen x(455.0), y(319.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(280.2) to screen x(455.0), y(280.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(357.9) to screen x(586.0), y(357.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(319.1) to screen x(586.0), y(319.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(280.2) to screen x(586.0), y(280.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(506.4) to screen x(193.0), y(506.4) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(506.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(467.6) to screen x(193.0), y(467.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(467.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(428.7) to screen x(193.0), y(428.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(428.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(506.4) to screen x(324.0), y(506.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(467.6) to screen x(324.0), y(467.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(428.7) to screen x(324.0), y(428.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(506.4) to screen x(455.0), y(506.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(467.6) to screen x(455.0), y(467.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(428.7) to screen x(455.0), y(428.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(506.4) to screen x(586.0), y(506.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(467.6) to screen x(586.0), y(467.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(428.7) to screen x(586.0), y(428.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(654.9) to screen x(193.0), y(654.9) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(654.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(616.1) to screen x(193.0), y(616.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(616.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(577.2) to screen x(193.0), y(577.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(577.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [7.835765482e-02:6.083858142e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 8.59 ns at 4 steps; 6.86 ns at 8 steps; 7.66 ns at 16 steps; 10.1 ns at 32 steps; 16.7 ns at 64 steps; 31.1 ns at 125 steps; 53.9 ns at 250 steps; 95.7 ns at 500 steps; 179 ns at 1,000 steps; 363 ns at 2,000 steps; 818 ns at 4,000 steps; 1.68 µs at 8,000 steps; 3.05 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 6.88 ns at 4 steps; 5.60 ns at 8 steps; 5.37 ns at 16 steps; 6.79 ns at 32 steps; 9.80 ns at 64 steps; 15.5 ns at 125 steps; 36.8 ns at 250 steps; 50.0 ns at 500 steps; 67.9 ns at 1,000 steps; 99.0 ns at 2,000 steps; 153 ns at 4,000 steps; 265 ns at 8,000 steps; 508 ns at 16,000 steps; 949 ns at 32,000 steps; 1.96 µs at 64,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 16.9 ns at 4 steps; 10.8 ns at 8 steps; 8.04 ns at 16 steps; 7.28 ns at 32 steps; 6.98 ns at 64 steps; 6.23 ns at 125 steps; 6.62 ns at 250 steps; 6.53 ns at 500 steps; 7.95 ns at 1,000 steps; 8.11 ns at 2,000 steps; 7.84 ns at 4,000 steps; 7.97 ns at 8,000 steps; 8.10 ns at 16,000 steps; 8.68 ns at 32,000 steps; 9.30 ns at 64,000 steps; 9.44 ns at 125,000 steps; 10.2 ns at 250,000 steps; 12.7 ns at 500,000 steps; 23.4 ns at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 9.78 ns at 4 steps; 6.14 ns at 8 steps; 4.63 ns at 16 steps; 3.83 ns at 32 steps; 3.73 ns at 64 steps; 3.01 ns at 125 steps; 2.32 ns at 250 steps; 2.85 ns at 500 steps; 2.83 ns at 1,000 steps; 2.49 ns at 2,000 steps; 2.24 ns at 4,000 steps; 2.16 ns at 8,000 steps; 2.14 ns at 16,000 steps; 2.23 ns at 32,000 steps; 2.49 ns at 64,000 steps; 3.30 ns at 125,000 steps; 9.93 ns at 250,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 9.55 ns at 4 steps; 7.49 ns at 8 steps; 4.91 ns at 16 steps; 3.84 ns at 32 steps; 3.69 ns at 64 steps; 3.48 ns at 125 steps; 3.35 ns at 250 steps; 3.12 ns at 500 steps; 2.83 ns at 1,000 steps; 2.79 ns at 2,000 steps; 2.71 ns at 4,000 steps; 2.83 ns at 8,000 steps; 3.09 ns at 16,000 steps; 3.14 ns at 32,000 steps; 3.46 ns at 64,000 steps; 3.58 ns at 125,000 steps; 3.93 ns at 250,000 steps; 4.42 ns at 500,000 steps; 5.69 ns at 1,000,000 steps; 6.59 ns at 2,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 19.3 ns at 4 steps; 12.1 ns at 8 steps; 8.31 ns at 16 steps; 6.48 ns at 32 steps; 5.43 ns at 64 steps; 4.06 ns at 125 steps; 2.77 ns at 250 steps; 2.15 ns at 500 steps; 2.02 ns at 1,000 steps; 1.92 ns at 2,000 steps; 1.82 ns at 4,000 steps; 1.79 ns at 8,000 steps; 1.80 ns at 16,000 steps; 1.86 ns at 32,000 steps; 1.88 ns at 64,000 steps; 1.92 ns at 125,000 steps; 1.96 ns at 250,000 steps; 2.22 ns at 500,000 steps; 2.29 ns at 1,000,000 steps; 2.61 ns at 2,000,000 steps; 3.17 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 8.70 ns at 4 steps; 9.59 ns at 8 steps; 15.0 ns at 16 steps; 27.5 ns at 32 steps; 55.5 ns at 64 steps; 62.8 ns at 125 steps; 49.8 ns at 250 steps; 45.3 ns at 500 steps; 52.9 ns at 1,000 steps; 72.3 ns at 2,000 steps; 106 ns at 4,000 steps; 170 ns at 8,000 steps; 317 ns at 16,000 steps; 594 ns at 32,000 steps; 1.12 µs at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 22.5 ns at 4 steps; 18.5 ns at 8 steps; 18.2 ns at 16 steps; 18.6 ns at 32 steps; 18.7 ns at 64 steps; 14.2 ns at 125 steps; 10.5 ns at 250 steps; 8.76 ns at 500 steps; 8.24 ns at 1,000 steps; 7.04 ns at 2,000 steps; 6.43 ns at 4,000 steps; 6.05 ns at 8,000 steps; 5.97 ns at 16,000 steps; 5.79 ns at 32,000 steps; 5.51 ns at 64,000 steps; 5.75 ns at 125,000 steps; 5.78 ns at 250,000 steps; 5.96 ns at 500,000 steps; 6.25 ns at 1,000,000 steps; 6.32 ns at 2,000,000 steps; 6.76 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 24.7 ns at 4 steps; 21.6 ns at 8 steps; 23.4 ns at 16 steps; 32.1 ns at 32 steps; 62.0 ns at 64 steps; 46.4 ns at 125 steps; 23.2 ns at 250 steps; 12.1 ns at 500 steps; 5.88 ns at 1,000 steps; 3.03 ns at 2,000 steps; 1.60 ns at 4,000 steps; 0.915 ns at 8,000 steps; 0.567 ns at 16,000 steps; 0.394 ns at 32,000 steps; 0.286 ns at 64,000 steps; 0.271 ns at 125,000 steps; 0.243 ns at 250,000 steps; 0.233 ns at 500,000 steps; 0.216 ns at 1,000,000 steps; 0.215 ns at 2,000,000 steps; 0.228 ns at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 51.6 ns at 4 steps; 40.9 ns at 8 steps; 41.7 ns at 16 steps; 52.1 ns at 32 steps; 81.5 ns at 64 steps; 65.1 ns at 125 steps; 32.8 ns at 250 steps; 16.9 ns at 500 steps; 8.13 ns at 1,000 steps; 4.30 ns at 2,000 steps; 2.23 ns at 4,000 steps; 1.26 ns at 8,000 steps; 0.756 ns at 16,000 steps; 0.502 ns at 32,000 steps; 0.393 ns at 64,000 steps; 0.321 ns at 125,000 steps; 0.279 ns at 250,000 steps; 0.264 ns at 500,000 steps; 0.258 ns at 1,000,000 steps; 0.245 ns at 2,000,000 steps; 0.267 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 14.7 ns at 4 steps; 9.43 ns at 8 steps; 7.00 ns at 16 steps; 5.33 ns at 32 steps; 4.75 ns at 64 steps; 3.57 ns at 125 steps; 2.64 ns at 250 steps; 3.07 ns at 500 steps; 1.60 ns at 1,000 steps; 1.35 ns at 2,000 steps; 0.637 ns at 4,000 steps; 0.391 ns at 8,000 steps; 0.307 ns at 16,000 steps; 0.230 ns at 32,000 steps; 0.189 ns at 64,000 steps; 0.172 ns at 125,000 steps; 0.164 ns at 250,000 steps; 0.160 ns at 500,000 steps; 0.158 ns at 1,000,000 steps; 0.161 ns at 2,000,000 steps; 0.156 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 29.1 ns at 4 steps; 14.5 ns at 8 steps; 10.3 ns at 16 steps; 5.32 ns at 32 steps; 4.10 ns at 64 steps; 3.99 ns at 125 steps; 6.07 ns at 250 steps; 4.89 ns at 500 steps; 5.48 ns at 1,000 steps; 4.80 ns at 2,000 steps; 4.39 ns at 4,000 steps; 4.42 ns at 8,000 steps; 4.48 ns at 16,000 steps; 4.58 ns at 32,000 steps; 4.57 ns at 64,000 steps; 4.60 ns at 125,000 steps; 4.70 ns at 250,000 steps; 5.31 ns at 500,000 steps; 5.86 ns at 1,000,000 steps; 7.85 ns at 2,000,000 steps; 13.2 ns at 4,000,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 17.2 ns at 4 steps; 11.4 ns at 8 steps; 8.46 ns at 16 steps; 6.28 ns at 32 steps; 4.88 ns at 64 steps; 4.20 ns at 125 steps; 3.87 ns at 250 steps; 4.02 ns at 500 steps; 3.97 ns at 1,000 steps; 3.73 ns at 2,000 steps; 3.56 ns at 4,000 steps; 3.57 ns at 8,000 steps; 3.66 ns at 16,000 steps; 3.65 ns at 32,000 steps; 3.71 ns at 64,000 steps; 3.86 ns at 125,000 steps; 4.70 ns at 250,000 steps; 5.47 ns at 500,000 steps; 9.11 ns at 1,000,000 steps; 16.4 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, hash, segments, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 8.5887 8.3532 8.7967
8 6.8582 6.7159 7.0987
16 7.6576 7.4232 8.1944
32 10.078 9.8475 10.477
64 16.691 16.308 18.522
125 31.058 29.698 32.387
250 53.878 50.731 55.269
500 95.67 92.198 96.91
1000 178.84 167.43 205.86
2000 362.61 339.81 388.22
4000 817.57 762.71 849.5
8000 1683.9 1567.7 1733.3
16000 3047.3 2808.7 3248.4


4 6.8768 6.6596 6.9918
8 5.6037 5.3677 5.7663
16 5.3736 5.2678 5.4765
32 6.7908 6.5014 6.9598
64 9.7951 9.4378 9.9851
125 15.501 14.99 15.874
250 36.786 35.65 38.057
500 50.013 48.02 51.27
1000 67.851 64.506 69.561
2000 98.953 96.687 102.26
4000 152.75 144.33 160.08
8000 265.07 254.25 284.73
16000 507.93 477.79 812.56
32000 948.54 909.34 1012.8
64000 1955 1855.2 2100.2


4 16.899 16.286 17.304
8 10.84 10.474 11.194
16 8.0367 7.9198 8.1526
32 7.2818 7.0183 7.451
64 6.9817 6.7282 7.0999
125 6.2306 6.0309 6.4866
250 6.6214 6.295 6.8953
500 6.5301 6.2111 6.8289
1000 7.949 7.3985 12.339
2000 8.1088 7.7265 8.4092
4000 7.8374 7.684 8.2599
8000 7.969 7.6496 8.487
16000 8.1026 7.7879 12.46
32000 8.6769 8.1946 9.2766
64000 9.3043 8.3872 14.161
125000 9.4422 8.9822 10.05
250000 10.157 9.5825 10.756
500000 12.691 10.732 15.332
1000000 23.438 22.185 26.365


4 9.781 9.478 9.9918
8 6.144 5.9911 6.3205
16 4.6291 4.5136 4.71
32 3.8344 3.7336 3.8854
64 3.7284 3.6323 3.8263
125 3.0101 2.9344 3.1146
250 2.3228 2.2565 2.4374
500 2.8514 2.6978 3.0201
1000 2.828 2.6877 2.9463
2000 2.4862 2.4143 2.5588
4000 2.2365 2.1808 2.3109
8000 2.1595 2.0694 2.2064
16000 2.1372 2.0456 2.2753
32000 2.2349 2.1097 2.3958
64000 2.4943 2.1617 12.847
125000 3.2962 2.563 7.2678
250000 9.9282 9.0117 11.401


4 9.5526 9.3056 10.093
8 7.493 7.2546 7.7098
16 4.9122 4.7698 5.0229
32 3.8408 3.7021 3.857
64 3.6893 3.5303 3.7368
125 3.4818 3.3782 3.5704
250 3.35 3.2129 3.4351
500 3.1194 3.0276 3.1848
1000 2.8311 2.6458 2.9043
2000 2.7851 2.7316 2.8511
4000 2.7115 2.6652 2.8355
8000 2.8305 2.7391 2.8887
16000 3.0858 2.8962 3.1653
32000 3.1434 3.0455 3.2514
64000 3.4586 3.2511 3.7023
125000 3.5807 3.4757 3.8027
250000 3.9287 3.5307 4.349
500000 4.4168 4.1245 4.8443
1000000 5.6944 5.321 6.2331
2000000 6.5948 6.1029 7.6144


4 19.267 18.984 20.627
8 12.125 11.725 12.331
16 8.308 8.0684 8.4719
32 6.4826 6.3109 6.6686
64 5.4337 5.3342 5.619
125 4.0617 3.9459 4.1713
250 2.7654 2.6827 2.7961
500 2.147 2.0768 2.1552
1000 2.0165 1.9154 2.0562
2000 1.9203 1.8728 1.9616
4000 1.8162 1.7908 1.8766
8000 1.7886 1.7063 1.8414
16000 1.8043 1.7125 2.1187
32000 1.857 1.8052 1.9667
64000 1.8757 1.7748 1.9977
125000 1.9159 1.8181 2.0058
250000 1.9581 1.8735 2.056
500000 2.2159 2.082 2.3187
1000000 2.2944 2.223 2.4482
2000000 2.6106 2.3508 2.8336
4000000 3.1741 2.4906 6.8146


4 8.6982 8.5156 8.9664
8 9.5859 9.2305 9.7775
16 14.998 14.78 15.451
32 27.513 26.575 27.944
64 55.55 53.79 57.252
125 62.782 60.916 64.863
250 49.796 48.531 50.904
500 45.319 44.423 46.94
1000 52.926 50.659 55.706
2000 72.314 70.663 75.423
4000 105.81 103.63 108.45
8000 170.27 164.13 179.41
16000 316.75 296.08 356.09
32000 594.13 558.04 615.47
64000 1124.6 1042.7 1189.9


4 22.453 21.844 22.976
8 18.459 18.123 18.812
16 18.246 17.852 18.661
32 18.569 18.003 18.779
64 18.732 18.422 19.336
125 14.154 13.73 14.636
250 10.505 10.207 10.979
500 8.7588 8.5912 8.9153
1000 8.2392 7.7684 8.3712
2000 7.0405 6.8759 7.2828
4000 6.4255 6.2061 6.5949
8000 6.0509 5.8712 6.3001
16000 5.9669 5.7518 7.1582
32000 5.7898 5.5689 6.1035
64000 5.5085 5.2261 5.9254
125000 5.7495 5.4779 6.2917
250000 5.7789 5.6324 6.2587
500000 5.9648 5.7484 6.3699
1000000 6.2501 5.9487 6.391
2000000 6.3197 5.9791 6.5805
4000000 6.7644 6.3184 7.4411


4 24.713 24.397 25.824
8 21.604 20.812 22.147
16 23.367 22.58 23.634
32 32.08 31.098 32.469
64 62.034 60.894 63.75
125 46.444 44.931 47.437
250 23.238 22.5 23.585
500 12.116 11.763 12.441
1000 5.8844 5.6221 6.054
2000 3.0286 2.9563 3.1253
4000 1.6039 1.5592 1.6713
8000 0.91475 0.86194 0.96434
16000 0.56719 0.54429 0.74408
32000 0.3936 0.37525 0.42972
64000 0.28616 0.27249 0.33628
125000 0.27053 0.2628 0.29332
250000 0.24254 0.23227 0.26051
500000 0.23268 0.21582 0.30562
1000000 0.21641 0.20935 0.22996
2000000 0.21517 0.20119 0.23399
4000000 0.2278 0.21703 0.24352


4 51.605 49.937 54.109
8 40.878 39.596 42.024
16 41.69 40.689 41.944
32 52.061 50.51 53.346
64 81.49 77.885 83.761
125 65.113 63.658 66.547
250 32.843 31.786 33.682
500 16.88 16.246 17.628
1000 8.1312 7.8487 8.4964
2000 4.2952 4.1826 4.4742
4000 2.2328 2.1663 2.2866
8000 1.2601 1.1935 1.2816
16000 0.75644 0.7281 0.80312
32000 0.50208 0.47627 0.51357
64000 0.39318 0.35595 0.43064
125000 0.32064 0.30157 0.3337
250000 0.27896 0.27265 0.30273
500000 0.26384 0.25212 0.27493
1000000 0.25838 0.24853 0.26746
2000000 0.2449 0.23134 0.25778
4000000 0.26735 0.23972 0.28958


4 14.668 14.167 14.876
8 9.4259 9.191 9.609
16 7.0019 6.8278 7.1715
32 5.3272 5.2327 5.3958
64 4.7459 4.5812 4.8541
125 3.5675 3.4583 3.6417
250 2.6389 2.5414 2.7541
500 3.0668 2.9388 3.2129
1000 1.5952 1.4979 1.6932
2000 1.3466 1.26 1.4534
4000 0.63733 0.58374 0.71744
8000 0.39134 0.38245 0.43752
16000 0.30665 0.2849 0.31598
32000 0.22956 0.21856 0.24078
64000 0.18915 0.17612 0.20273
125000 0.17196 0.16677 0.18307
250000 0.16386 0.15588 0.17125
500000 0.15962 0.15359 0.16925
1000000 0.15812 0.15218 0.18087
2000000 0.16075 0.15123 0.16468
4000000 0.15644 0.14908 0.16579


4 29.138 27.976 29.792
8 14.545 14.039 14.915
16 10.272 10.015 10.488
32 5.3185 5.1128 5.4073
64 4.1023 4.0542 4.2288
125 3.9931 3.8257 4.0542
250 6.0675 5.7993 6.3419
500 4.8888 4.8184 4.9999
1000 5.4801 5.2134 5.7123
2000 4.804 4.6476 4.9123
4000 4.3884 4.2663 4.5186
8000 4.4229 4.1762 4.6788
16000 4.4791 4.3552 7.1279
32000 4.5801 4.2914 5.8907
64000 4.5685 4.328 6.8901
125000 4.6026 4.4659 4.6777
250000 4.6973 4.4378 4.8567
500000 5.3123 4.7677 8.3181
1000000 5.8566 5.1548 6.3367
2000000 7.8478 6.6123 8.8819
4000000 13.194 9.1448 26.085


4 17.197 16.409 20.394
8 11.418 10.969 13.099
16 8.4557 8.1448 9.1582
32 6.2775 6.0838 6.3948
64 4.8794 4.7271 4.9899
125 4.1969 4.1006 4.3189
250 3.8673 3.7268 4.0022
500 4.0179 3.8144 4.1825
1000 3.9665 3.6867 5.0556
2000 3.7253 3.5998 3.9253
4000 3.5632 3.38 3.7794
8000 3.5675 3.3944 3.6611
16000 3.6558 3.4633 5.2378
32000 3.6504 3.4965 4.7918
64000 3.7065 3.4098 6.3114
125000 3.862 3.6148 4.0712
250000 4.6969 4.1716 5.0625
500000 5.4669 5.0829 6.1091
1000000 9.1118 7.2823 10.306
2000000 16.395 11.581 24.657


4 6.8768 6.6596 6.9918
8 5.6037 5.3677 5.7663
16 4.6291 4.5136 4.71
32 3.8408 3.7021 3.857
64 3.6893 3.5303 3.7368
125 3.0101 2.9344 3.1146
250 2.3228 2.2565 2.4374
500 2.147 2.0768 2.1552
1000 2.0165 1.9154 2.0562
2000 1.9203 1.8728 1.9616
4000 1.6039 1.5592 1.6713
8000 0.91475 0.86194 0.96434
16000 0.56719 0.54429 0.74408
32000 0.3936 0.37525 0.42972
64000 0.28616 0.27249 0.33628
125000 0.27053 0.2628 0.29332
250000 0.24254 0.23227 0.26051
500000 0.23268 0.21582 0.30562
1000000 0.21641 0.20935 0.22996
2000000 0.21517 0.20119 0.23399
4000000 0.2278 0.21703 0.24352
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
