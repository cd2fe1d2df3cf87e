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
set label "tiles takes 2.67 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "2.24 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042stairs\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(209.0) to screen x(193.0), y(209.0) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(209.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(169.8) to screen x(193.0), y(169.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(169.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(130.5) to screen x(193.0), y(130.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(130.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(209.0) to screen x(324.0), y(209.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(169.8) to screen x(324.0), y(169.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(130.5) to screen x(324.0), y(130.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(209.0) to screen x(455.0), y(209.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(169.8) to screen x(455.0), y(169.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(130.5) to screen x(455.0), y(130.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(209.0) to screen x(586.0), y(209.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(169.8) to screen x(586.0), y(169.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(130.5) to screen x(586.0), y(130.5) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(318.3) to screen x(193.0), y(318.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(318.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(279.0) to screen x(193.0), y(279.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(279.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(357.5) to screen x(324.0), y(357.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(318.3) to screen x(324.0), y(318.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(279.0) to screen x(324.0), y(279.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(357.5) to screen x(455.0), y(357.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(318.3) to screen x(455.0), y(318.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(279.0) to screen x(455.0), y(279.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(357.5) to screen x(586.0), y(357.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(318.3) to screen x(586.0), y(318.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(279.0) to screen x(586.0), y(279.0) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(466.8) to screen x(193.0), y(466.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(466.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(427.5) to screen x(193.0), y(427.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(427.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(506.0) to screen x(324.0), y(506.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(466.8) to screen x(324.0), y(466.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(427.5) to screen x(324.0), y(427.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(506.0) to screen x(455.0), y(506.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(466.8) to screen x(455.0), y(466.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(427.5) to screen x(455.0), y(427.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(506.0) to screen x(586.0), y(506.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(466.8) to screen x(586.0), y(466.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(427.5) to screen x(586.0), y(427.5) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(615.3) to screen x(193.0), y(615.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(615.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(576.0) to screen x(193.0), y(576.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(576.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [7.446250836e-02:5.179079924e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 14.0 ns at 4 steps; 10.8 ns at 8 steps; 11.5 ns at 16 steps; 15.6 ns at 32 steps; 28.2 ns at 64 steps; 40.0 ns at 125 steps; 67.8 ns at 250 steps; 128 ns at 500 steps; 208 ns at 1,000 steps; 394 ns at 2,000 steps; 740 ns at 4,000 steps; 1.49 µs at 8,000 steps; 2.61 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 13.9 ns at 4 steps; 10.6 ns at 8 steps; 10.3 ns at 16 steps; 9.86 ns at 32 steps; 9.95 ns at 64 steps; 12.0 ns at 125 steps; 17.7 ns at 250 steps; 30.6 ns at 500 steps; 56.1 ns at 1,000 steps; 102 ns at 2,000 steps; 193 ns at 4,000 steps; 369 ns at 8,000 steps; 729 ns at 16,000 steps; 1.45 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 23.5 ns at 4 steps; 16.0 ns at 8 steps; 13.0 ns at 16 steps; 12.2 ns at 32 steps; 11.4 ns at 64 steps; 10.4 ns at 125 steps; 11.0 ns at 250 steps; 10.9 ns at 500 steps; 11.5 ns at 1,000 steps; 12.3 ns at 2,000 steps; 13.6 ns at 4,000 steps; 14.0 ns at 8,000 steps; 14.4 ns at 16,000 steps; 15.4 ns at 32,000 steps; 17.6 ns at 64,000 steps; 17.4 ns at 125,000 steps; 18.0 ns at 250,000 steps; 20.3 ns at 500,000 steps; 31.8 ns at 1,000,000 steps; 37.5 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 14.9 ns at 4 steps; 8.73 ns at 8 steps; 6.07 ns at 16 steps; 4.91 ns at 32 steps; 4.40 ns at 64 steps; 4.30 ns at 125 steps; 6.04 ns at 250 steps; 8.66 ns at 500 steps; 24.3 ns at 1,000 steps; 50.7 ns at 2,000 steps; 124 ns at 4,000 steps; 952 ns at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 18.1 ns at 4 steps; 10.8 ns at 8 steps; 6.46 ns at 16 steps; 4.03 ns at 32 steps; 3.17 ns at 64 steps; 2.92 ns at 125 steps; 2.69 ns at 250 steps; 2.63 ns at 500 steps; 2.42 ns at 1,000 steps; 2.46 ns at 2,000 steps; 2.57 ns at 4,000 steps; 2.66 ns at 8,000 steps; 2.83 ns at 16,000 steps; 3.43 ns at 32,000 steps; 4.18 ns at 64,000 steps; 4.28 ns at 125,000 steps; 4.25 ns at 250,000 steps; 4.42 ns at 500,000 steps; 5.19 ns at 1,000,000 steps; 10.8 ns at 2,000,000 steps; 14.8 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 24.1 ns at 4 steps; 12.7 ns at 8 steps; 8.00 ns at 16 steps; 4.83 ns at 32 steps; 3.43 ns at 64 steps; 2.78 ns at 125 steps; 2.51 ns at 250 steps; 2.42 ns at 500 steps; 2.32 ns at 1,000 steps; 2.24 ns at 2,000 steps; 2.25 ns at 4,000 steps; 2.25 ns at 8,000 steps; 2.26 ns at 16,000 steps; 2.35 ns at 32,000 steps; 3.18 ns at 64,000 steps; 3.20 ns at 125,000 steps; 3.36 ns at 250,000 steps; 3.40 ns at 500,000 steps; 2.63 ns at 1,000,000 steps; 2.65 ns at 2,000,000 steps; 2.67 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 10.3 ns at 4 steps; 5.89 ns at 8 steps; 3.60 ns at 16 steps; 2.82 ns at 32 steps; 2.79 ns at 64 steps; 3.59 ns at 125 steps; 5.99 ns at 250 steps; 9.63 ns at 500 steps; 18.0 ns at 1,000 steps; 33.2 ns at 2,000 steps; 64.5 ns at 4,000 steps; 127 ns at 8,000 steps; 255 ns at 16,000 steps; 512 ns at 32,000 steps; 1.04 µs at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 20.9 ns at 4 steps; 11.6 ns at 8 steps; 6.71 ns at 16 steps; 4.39 ns at 32 steps; 3.16 ns at 64 steps; 2.80 ns at 125 steps; 2.35 ns at 250 steps; 2.18 ns at 500 steps; 2.04 ns at 1,000 steps; 1.98 ns at 2,000 steps; 1.99 ns at 4,000 steps; 1.95 ns at 8,000 steps; 1.97 ns at 16,000 steps; 2.07 ns at 32,000 steps; 2.01 ns at 64,000 steps; 2.02 ns at 125,000 steps; 2.05 ns at 250,000 steps; 2.03 ns at 500,000 steps; 2.08 ns at 1,000,000 steps; 2.42 ns at 2,000,000 steps; 3.40 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 28.8 ns at 4 steps; 15.4 ns at 8 steps; 8.95 ns at 16 steps; 6.34 ns at 32 steps; 5.73 ns at 64 steps; 6.60 ns at 125 steps; 12.3 ns at 250 steps; 16.5 ns at 500 steps; 18.9 ns at 1,000 steps; 21.4 ns at 2,000 steps; 24.7 ns at 4,000 steps; 28.5 ns at 8,000 steps; 31.7 ns at 16,000 steps; 36.3 ns at 32,000 steps; 39.9 ns at 64,000 steps; 43.7 ns at 125,000 steps; 47.4 ns at 250,000 steps; 51.4 ns at 500,000 steps; 55.4 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 61.6 ns at 4 steps; 35.4 ns at 8 steps; 22.8 ns at 16 steps; 15.4 ns at 32 steps; 10.2 ns at 64 steps; 8.22 ns at 125 steps; 6.71 ns at 250 steps; 5.70 ns at 500 steps; 5.33 ns at 1,000 steps; 5.05 ns at 2,000 steps; 4.60 ns at 4,000 steps; 4.73 ns at 8,000 steps; 4.26 ns at 16,000 steps; 4.45 ns at 32,000 steps; 4.52 ns at 64,000 steps; 4.42 ns at 125,000 steps; 4.51 ns at 250,000 steps; 4.52 ns at 500,000 steps; 4.66 ns at 1,000,000 steps; 4.88 ns at 2,000,000 steps; 5.72 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 4.06 ns at 4 steps; 2.61 ns at 8 steps; 1.60 ns at 16 steps; 0.902 ns at 32 steps; 0.562 ns at 64 steps; 0.353 ns at 125 steps; 0.226 ns at 250 steps; 0.188 ns at 500 steps; 0.171 ns at 1,000 steps; 0.162 ns at 2,000 steps; 0.157 ns at 4,000 steps; 0.152 ns at 8,000 steps; 0.151 ns at 16,000 steps; 0.150 ns at 32,000 steps; 0.148 ns at 64,000 steps; 0.148 ns at 125,000 steps; 0.150 ns at 250,000 steps; 0.149 ns at 500,000 steps; 0.150 ns at 1,000,000 steps; 0.150 ns at 2,000,000 steps; 0.163 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 45.7 ns at 4 steps; 37.0 ns at 8 steps; 36.5 ns at 16 steps; 36.3 ns at 32 steps; 36.4 ns at 64 steps; 36.1 ns at 125 steps; 62.5 ns at 250 steps; 54.0 ns at 500 steps; 50.6 ns at 1,000 steps; 51.4 ns at 2,000 steps; 51.6 ns at 4,000 steps; 46.5 ns at 8,000 steps; 54.6 ns at 16,000 steps; 56.0 ns at 32,000 steps; 60.5 ns at 64,000 steps; 59.8 ns at 125,000 steps; 62.1 ns at 250,000 steps; 93.5 ns at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 21.8 ns at 4 steps; 15.8 ns at 8 steps; 12.8 ns at 16 steps; 10.4 ns at 32 steps; 9.44 ns at 64 steps; 8.77 ns at 125 steps; 8.54 ns at 250 steps; 8.42 ns at 500 steps; 7.64 ns at 1,000 steps; 6.18 ns at 2,000 steps; 6.27 ns at 4,000 steps; 6.56 ns at 8,000 steps; 6.92 ns at 16,000 steps; 7.51 ns at 32,000 steps; 8.49 ns at 64,000 steps; 10.1 ns at 125,000 steps; 12.2 ns at 250,000 steps; 17.0 ns at 500,000 steps; 23.3 ns at 1,000,000 steps; 30.3 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 14.019 12.643 14.649
8 10.834 9.9423 11.031
16 11.469 11.206 13.174
32 15.582 14.02 17.785
64 28.152 22.486 31.632
125 40.026 34.029 58.446
250 67.818 60.05 82.097
500 128.18 93.325 136.99
1000 207.98 186.51 254.35
2000 394.23 328.99 483.01
4000 740.27 664.77 851.33
8000 1488.1 1340.2 1835.3
16000 2611.7 2517.2 2762.4


4 13.888 11.263 14.887
8 10.635 8.5377 11.408
16 10.27 9.1284 13.058
32 9.863 8.6499 10.952
64 9.9547 9.6305 11.327
125 12.037 11.745 12.856
250 17.722 16.923 19.183
500 30.606 30.242 31.43
1000 56.133 55.988 57.317
2000 102.2 101.31 106.8
4000 193.34 191.23 198.08
8000 368.88 367.84 373.45
16000 728.63 722.6 755.93
32000 1449.5 1432.3 1489.3


4 23.533 21.607 26.833
8 15.967 14.559 18.203
16 12.972 12.019 21.819
32 12.226 11.933 18.212
64 11.355 11.109 12.987
125 10.408 10.227 12.156
250 10.965 10.329 11.84
500 10.913 10.359 12.374
1000 11.512 10.269 12.091
2000 12.281 11.685 13.997
4000 13.639 12.518 15.14
8000 14.025 12.522 16.068
16000 14.357 13.241 16.521
32000 15.414 12.362 16.227
64000 17.579 12.674 20.622
125000 17.407 13.377 21.97
250000 17.996 13.893 18.692
500000 20.321 15.383 25.358
1000000 31.819 24.936 35.875
2000000 37.549 29.769 43.75


4 14.904 13.035 15.69
8 8.7299 7.9087 9.5221
16 6.0708 5.6088 7.1284
32 4.913 4.6667 5.9114
64 4.396 4.3394 4.4809
125 4.2977 4.2524 4.5029
250 6.0383 5.4308 6.7389
500 8.6594 7.9975 8.7634
1000 24.341 19.406 26.983
2000 50.713 43.409 55.506
4000 124.47 100.14 133.5
8000 952.35 857.23 1057.6


4 18.137 16.708 19.617
8 10.796 9.7393 12.111
16 6.4636 5.5897 7.1894
32 4.0286 3.7188 4.7173
64 3.1725 2.8941 3.4853
125 2.9183 2.8484 3.1384
250 2.6907 2.6393 3.0908
500 2.6259 2.5661 2.6738
1000 2.4192 2.3676 2.5066
2000 2.4643 2.4152 2.7953
4000 2.5689 2.5048 2.814
8000 2.664 2.6256 2.9317
16000 2.829 2.7557 3.0921
32000 3.4342 3.315 4.1794
64000 4.1819 3.6838 5.0548
125000 4.2824 4.0279 5.2118
250000 4.2538 4.1787 4.7671
500000 4.4201 4.3183 5.0003
1000000 5.1909 4.5882 6.3676
2000000 10.805 8.9546 12.81
4000000 14.834 14.606 17.436


4 24.099 23.123 26.284
8 12.678 11.21 14.158
16 7.997 6.9318 9.2399
32 4.8261 4.5326 5.3578
64 3.4308 3.3093 3.7439
125 2.7768 2.7621 4.8985
250 2.5103 2.4916 2.6851
500 2.417 2.4108 2.4558
1000 2.3203 2.3056 2.4177
2000 2.2448 2.2354 2.3206
4000 2.2498 2.2361 2.3068
8000 2.2492 2.2286 2.2868
16000 2.2614 2.2374 2.4746
32000 2.3499 2.2818 2.5448
64000 3.1755 3.0861 3.3306
125000 3.197 3.1012 3.289
250000 3.356 3.2898 3.5889
500000 3.3995 3.3539 3.7095
1000000 2.6292 2.5325 2.9057
2000000 2.647 2.5171 2.7968
4000000 2.6693 2.5885 3.1206


4 10.253 9.3275 11.363
8 5.8866 4.9496 6.7136
16 3.6034 3.1882 4.211
32 2.823 2.4254 3.0059
64 2.7931 2.561 3.1184
125 3.5946 3.3074 6.412
250 5.9903 5.5316 9.6875
500 9.6252 9.343 10.591
1000 18.001 17.212 19.924
2000 33.179 32.62 34.963
4000 64.53 62.349 67.508
8000 127.45 122.65 138.46
16000 255.14 251.5 266.04
32000 512.2 498.51 643.93
64000 1041.1 1021.7 1072.8


4 20.943 19.426 21.801
8 11.59 10.589 12.722
16 6.7073 6.5654 8.0369
32 4.3914 4.2831 4.7928
64 3.1553 3.1196 3.4296
125 2.8046 2.7308 3.1653
250 2.3512 2.3313 2.4809
500 2.1782 2.1484 2.2855
1000 2.0429 2.0132 2.0933
2000 1.9778 1.9649 2.0764
4000 1.9856 1.9624 2.2849
8000 1.9502 1.9324 1.9944
16000 1.9665 1.933 2.1252
32000 2.0679 1.9446 2.2001
64000 2.0127 1.945 2.9875
125000 2.0212 1.9625 2.0527
250000 2.0494 1.979 2.2477
500000 2.0295 1.9912 2.0989
1000000 2.0849 1.973 2.398
2000000 2.4162 2.0449 2.6003
4000000 3.4005 3.3174 3.7463


4 28.842 25.994 31.164
8 15.37 14.094 17.728
16 8.9526 8.7702 10.055
32 6.3406 6.3056 6.3957
64 5.7329 5.6819 5.7583
125 6.5967 6.5554 7.3588
250 12.28 11.964 13.365
500 16.47 16.181 17.114
1000 18.929 18.566 19.417
2000 21.441 21.11 22.764
4000 24.672 24.184 25.819
8000 28.547 27.644 30.885
16000 31.742 30.531 35.187
32000 36.292 33.667 37.472
64000 39.936 38.694 40.683
125000 43.706 42.217 44.688
250000 47.413 46.067 48.772
500000 51.423 50.121 57.138
1000000 55.438 54.038 70.809


4 61.567 58.167 65.29
8 35.407 35.115 38.175
16 22.796 22.467 25.805
32 15.358 15.19 15.834
64 10.179 9.8202 10.414
125 8.2178 8.0451 8.4371
250 6.7117 6.5892 6.9543
500 5.6997 5.6462 5.9011
1000 5.3284 5.1491 5.4859
2000 5.0523 4.9242 5.2912
4000 4.5993 4.2417 5.0294
8000 4.7293 4.2745 5.1489
16000 4.2573 4.2035 4.3844
32000 4.4493 4.2114 4.6606
64000 4.5204 4.2977 4.9441
125000 4.416 4.2794 5.1933
250000 4.5133 4.44 4.9697
500000 4.5181 4.4566 4.674
1000000 4.6583 4.4945 5.2031
2000000 4.8771 4.5521 5.1335
4000000 5.7247 5.5674 6.5236


4 4.0629 3.821 4.4222
8 2.608 2.241 2.7585
16 1.6046 1.5433 1.7611
32 0.90237 0.87964 0.94559
64 0.56241 0.53926 0.59835
125 0.35284 0.3479 0.36995
250 0.22613 0.22202 0.2511
500 0.18753 0.18494 0.19372
1000 0.17062 0.16932 0.17534
2000 0.16168 0.16064 0.16773
4000 0.15712 0.15595 0.15834
8000 0.15164 0.15093 0.15444
16000 0.15058 0.14939 0.1622
32000 0.14962 0.1485 0.22607
64000 0.14838 0.14676 0.15458
125000 0.14766 0.1471 0.15205
250000 0.14956 0.14884 0.15706
500000 0.14872 0.14848 0.15197
1000000 0.14981 0.14755 0.21959
2000000 0.15004 0.14772 0.16223
4000000 0.1632 0.15181 0.18715


4 45.703 41.875 50.554
8 37.01 32.79 42.117
16 36.546 31.871 50.195
32 36.333 32.914 40.714
64 36.386 32.138 38.967
125 36.149 32.803 39.909
250 62.533 57.002 68.829
500 54.027 51.821 55.244
1000 50.599 50.211 52.656
2000 51.424 50.666 54.444
4000 51.617 51.377 55.808
8000 46.524 45.087 49.721
16000 54.581 53.668 57.653
32000 55.992 54.742 59.125
64000 60.453 59.089 63.409
125000 59.791 58 76.924
250000 62.106 58.85 68.359
500000 93.5 69.862 111.26


4 21.774 21.749 21.967
8 15.826 15.788 15.97
16 12.814 12.773 14.419
32 10.406 10.374 11.237
64 9.4358 9.3629 9.5361
125 8.773 8.7522 9.0656
250 8.5402 8.4922 9.3283
500 8.4245 8.3397 8.6193
1000 7.6449 7.5793 7.7038
2000 6.1785 6.0826 8.5497
4000 6.2708 6.2199 6.4779
8000 6.5623 6.5197 7.1452
16000 6.9205 6.8453 7.5366
32000 7.512 7.2987 10.928
64000 8.4874 8.376 9.8889
125000 10.142 9.5936 10.972
250000 12.227 11.016 14.037
500000 17.011 14.866 23.103
1000000 23.278 19.812 29.703
2000000 30.313 25.115 35.907


4 10.253 9.3275 11.363
8 5.8866 4.9496 6.7136
16 3.6034 3.1882 4.211
32 2.823 2.4254 3.0059
64 2.7931 2.561 3.1184
125 2.7768 2.7621 4.8985
250 2.3512 2.3313 2.4809
500 2.1782 2.1484 2.2855
1000 2.0429 2.0132 2.0933
2000 1.9778 1.9649 2.0764
4000 1.9856 1.9624 2.2849
8000 1.9502 1.9324 1.9944
16000 1.9665 1.933 2.1252
32000 2.0679 1.9446 2.2001
64000 2.0127 1.945 2.9875
125000 2.0212 1.9625 2.0527
250000 2.0494 1.979 2.2477
500000 2.0295 1.9912 2.0989
1000000 2.0849 1.973 2.398
2000000 2.4162 2.0449 2.6003
4000000 2.6693 2.5885 3.1206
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
