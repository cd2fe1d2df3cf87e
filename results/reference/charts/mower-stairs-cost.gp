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
set label "tiles takes 2.59 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "2.23 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042stairs\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(209.0) to screen x(193.0), y(209.0) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(209.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(169.9) to screen x(193.0), y(169.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(169.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(130.8) to screen x(193.0), y(130.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(130.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(209.0) to screen x(324.0), y(209.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(169.9) to screen x(324.0), y(169.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(130.8) to screen x(324.0), y(130.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(209.0) to screen x(455.0), y(209.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(169.9) to screen x(455.0), y(169.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(130.8) to screen x(455.0), y(130.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(209.0) to screen x(586.0), y(209.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(169.9) to screen x(586.0), y(169.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(130.8) to screen x(586.0), y(130.8) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(318.4) to screen x(193.0), y(318.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(318.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(279.3) to screen x(193.0), y(279.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(279.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(357.5) to screen x(324.0), y(357.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(318.4) to screen x(324.0), y(318.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(279.3) to screen x(324.0), y(279.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(357.5) to screen x(455.0), y(357.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(318.4) to screen x(455.0), y(318.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(279.3) to screen x(455.0), y(279.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(357.5) to screen x(586.0), y(357.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(318.4) to screen x(586.0), y(318.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(279.3) to screen x(586.0), y(279.3) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(466.9) to screen x(193.0), y(466.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(466.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(427.8) to screen x(193.0), y(427.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(427.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(506.0) to screen x(324.0), y(506.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(466.9) to screen x(324.0), y(466.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(427.8) to screen x(324.0), y(427.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(506.0) to screen x(455.0), y(506.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(466.9) to screen x(455.0), y(466.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(427.8) to screen x(455.0), y(427.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(506.0) to screen x(586.0), y(506.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(466.9) to screen x(586.0), y(466.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(427.8) to screen x(586.0), y(427.8) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(615.4) to screen x(193.0), y(615.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(615.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(576.3) to screen x(193.0), y(576.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(576.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [7.433124195e-02:5.371056747e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 12.2 ns at 4 steps; 9.80 ns at 8 steps; 11.2 ns at 16 steps; 14.2 ns at 32 steps; 24.4 ns at 64 steps; 34.6 ns at 125 steps; 60.4 ns at 250 steps; 101 ns at 500 steps; 206 ns at 1,000 steps; 347 ns at 2,000 steps; 666 ns at 4,000 steps; 1.35 µs at 8,000 steps; 2.70 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 11.0 ns at 4 steps; 8.46 ns at 8 steps; 9.12 ns at 16 steps; 9.25 ns at 32 steps; 9.65 ns at 64 steps; 11.9 ns at 125 steps; 17.0 ns at 250 steps; 30.4 ns at 500 steps; 56.6 ns at 1,000 steps; 102 ns at 2,000 steps; 191 ns at 4,000 steps; 369 ns at 8,000 steps; 721 ns at 16,000 steps; 1.44 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 20.4 ns at 4 steps; 14.1 ns at 8 steps; 11.9 ns at 16 steps; 11.8 ns at 32 steps; 11.1 ns at 64 steps; 10.1 ns at 125 steps; 10.4 ns at 250 steps; 11.0 ns at 500 steps; 11.3 ns at 1,000 steps; 12.1 ns at 2,000 steps; 13.4 ns at 4,000 steps; 14.5 ns at 8,000 steps; 14.0 ns at 16,000 steps; 16.4 ns at 32,000 steps; 13.2 ns at 64,000 steps; 13.2 ns at 125,000 steps; 13.7 ns at 250,000 steps; 15.3 ns at 500,000 steps; 26.3 ns at 1,000,000 steps; 30.9 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 12.6 ns at 4 steps; 7.53 ns at 8 steps; 5.64 ns at 16 steps; 4.63 ns at 32 steps; 4.35 ns at 64 steps; 4.28 ns at 125 steps; 5.42 ns at 250 steps; 8.04 ns at 500 steps; 22.9 ns at 1,000 steps; 52.0 ns at 2,000 steps; 92.1 ns at 4,000 steps; 874 ns at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 15.7 ns at 4 steps; 9.53 ns at 8 steps; 5.85 ns at 16 steps; 3.76 ns at 32 steps; 2.91 ns at 64 steps; 2.83 ns at 125 steps; 2.67 ns at 250 steps; 2.56 ns at 500 steps; 2.36 ns at 1,000 steps; 2.44 ns at 2,000 steps; 2.58 ns at 4,000 steps; 2.65 ns at 8,000 steps; 2.84 ns at 16,000 steps; 3.41 ns at 32,000 steps; 3.84 ns at 64,000 steps; 4.04 ns at 125,000 steps; 4.17 ns at 250,000 steps; 4.44 ns at 500,000 steps; 5.23 ns at 1,000,000 steps; 9.28 ns at 2,000,000 steps; 13.9 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 21.5 ns at 4 steps; 11.3 ns at 8 steps; 6.92 ns at 16 steps; 4.55 ns at 32 steps; 3.32 ns at 64 steps; 2.76 ns at 125 steps; 2.49 ns at 250 steps; 2.40 ns at 500 steps; 2.31 ns at 1,000 steps; 2.24 ns at 2,000 steps; 2.24 ns at 4,000 steps; 2.23 ns at 8,000 steps; 2.26 ns at 16,000 steps; 2.31 ns at 32,000 steps; 3.14 ns at 64,000 steps; 3.12 ns at 125,000 steps; 3.22 ns at 250,000 steps; 3.33 ns at 500,000 steps; 2.56 ns at 1,000,000 steps; 2.57 ns at 2,000,000 steps; 2.59 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 9.24 ns at 4 steps; 4.92 ns at 8 steps; 3.31 ns at 16 steps; 2.59 ns at 32 steps; 2.58 ns at 64 steps; 3.31 ns at 125 steps; 5.50 ns at 250 steps; 9.45 ns at 500 steps; 17.2 ns at 1,000 steps; 33.3 ns at 2,000 steps; 63.6 ns at 4,000 steps; 128 ns at 8,000 steps; 255 ns at 16,000 steps; 506 ns at 32,000 steps; 1.03 µs at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 19.5 ns at 4 steps; 10.7 ns at 8 steps; 6.60 ns at 16 steps; 4.37 ns at 32 steps; 3.12 ns at 64 steps; 2.82 ns at 125 steps; 2.33 ns at 250 steps; 2.14 ns at 500 steps; 2.02 ns at 1,000 steps; 1.98 ns at 2,000 steps; 1.97 ns at 4,000 steps; 1.95 ns at 8,000 steps; 2.06 ns at 16,000 steps; 2.01 ns at 32,000 steps; 2.01 ns at 64,000 steps; 2.01 ns at 125,000 steps; 2.00 ns at 250,000 steps; 2.01 ns at 500,000 steps; 2.04 ns at 1,000,000 steps; 2.22 ns at 2,000,000 steps; 3.19 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 26.3 ns at 4 steps; 14.1 ns at 8 steps; 8.90 ns at 16 steps; 6.35 ns at 32 steps; 5.73 ns at 64 steps; 6.59 ns at 125 steps; 12.2 ns at 250 steps; 16.2 ns at 500 steps; 18.7 ns at 1,000 steps; 21.5 ns at 2,000 steps; 24.4 ns at 4,000 steps; 28.1 ns at 8,000 steps; 31.7 ns at 16,000 steps; 35.1 ns at 32,000 steps; 39.1 ns at 64,000 steps; 43.2 ns at 125,000 steps; 46.9 ns at 250,000 steps; 50.2 ns at 500,000 steps; 55.4 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 61.6 ns at 4 steps; 35.4 ns at 8 steps; 22.6 ns at 16 steps; 15.3 ns at 32 steps; 10.1 ns at 64 steps; 8.25 ns at 125 steps; 6.69 ns at 250 steps; 5.69 ns at 500 steps; 5.31 ns at 1,000 steps; 5.08 ns at 2,000 steps; 4.56 ns at 4,000 steps; 4.35 ns at 8,000 steps; 4.19 ns at 16,000 steps; 4.30 ns at 32,000 steps; 4.39 ns at 64,000 steps; 4.34 ns at 125,000 steps; 4.45 ns at 250,000 steps; 4.48 ns at 500,000 steps; 4.53 ns at 1,000,000 steps; 4.74 ns at 2,000,000 steps; 5.55 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 3.49 ns at 4 steps; 2.28 ns at 8 steps; 1.58 ns at 16 steps; 0.903 ns at 32 steps; 0.546 ns at 64 steps; 0.352 ns at 125 steps; 0.224 ns at 250 steps; 0.185 ns at 500 steps; 0.170 ns at 1,000 steps; 0.162 ns at 2,000 steps; 0.157 ns at 4,000 steps; 0.152 ns at 8,000 steps; 0.151 ns at 16,000 steps; 0.149 ns at 32,000 steps; 0.148 ns at 64,000 steps; 0.148 ns at 125,000 steps; 0.149 ns at 250,000 steps; 0.148 ns at 500,000 steps; 0.148 ns at 1,000,000 steps; 0.148 ns at 2,000,000 steps; 0.153 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 42.4 ns at 4 steps; 33.6 ns at 8 steps; 32.5 ns at 16 steps; 33.6 ns at 32 steps; 33.0 ns at 64 steps; 32.5 ns at 125 steps; 60.6 ns at 250 steps; 52.6 ns at 500 steps; 50.0 ns at 1,000 steps; 51.3 ns at 2,000 steps; 52.2 ns at 4,000 steps; 46.2 ns at 8,000 steps; 54.8 ns at 16,000 steps; 56.3 ns at 32,000 steps; 58.8 ns at 64,000 steps; 58.1 ns at 125,000 steps; 60.8 ns at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 21.8 ns at 4 steps; 15.8 ns at 8 steps; 12.8 ns at 16 steps; 10.4 ns at 32 steps; 9.38 ns at 64 steps; 8.78 ns at 125 steps; 8.54 ns at 250 steps; 8.35 ns at 500 steps; 7.64 ns at 1,000 steps; 6.14 ns at 2,000 steps; 6.27 ns at 4,000 steps; 6.57 ns at 8,000 steps; 6.91 ns at 16,000 steps; 7.36 ns at 32,000 steps; 8.32 ns at 64,000 steps; 9.73 ns at 125,000 steps; 11.1 ns at 250,000 steps; 14.3 ns at 500,000 steps; 21.0 ns at 1,000,000 steps; 28.0 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 12.186 11.739 14.308
8 9.7988 9.5321 11.24
16 11.214 11.003 11.832
32 14.215 14.057 17.549
64 24.387 22.349 27.811
125 34.639 33.574 45.618
250 60.43 53.881 81.235
500 101.35 92.868 129.34
1000 206.21 170.79 232.24
2000 346.73 328.66 461.33
4000 666.3 641.96 695.26
8000 1354 1283.1 1450.7
16000 2702.1 2517.9 3004.2


4 11.03 10.267 14.436
8 8.4551 8.1822 11.214
16 9.1231 8.9214 10.263
32 9.2477 8.6343 10.996
64 9.6531 9.5415 10.282
125 11.92 11.72 12.312
250 16.986 16.854 18.302
500 30.41 30.269 30.656
1000 56.641 56.035 57.865
2000 102.25 102.05 103.94
4000 191.43 190.18 194.1
8000 369.21 367.45 371.35
16000 721.1 719.33 751.36
32000 1441.6 1422.4 1467.5


4 20.4 19.778 24.719
8 14.13 13.661 16.013
16 11.894 11.76 13.52
32 11.816 11.635 12.657
64 11.12 10.962 11.66
125 10.102 9.9362 10.444
250 10.385 10.135 10.902
500 10.984 10.581 11.239
1000 11.343 11.084 12.05
2000 12.09 11.386 13.666
4000 13.363 12.467 13.883
8000 14.547 12.811 16.108
16000 14.016 12.3 15.927
32000 16.352 14.722 17.878
64000 13.242 12.214 14.6
125000 13.203 12.435 14.288
250000 13.727 13.006 13.991
500000 15.252 14.66 16.744
1000000 26.328 22.992 27.799
2000000 30.948 29.105 33.726


4 12.567 11.826 15.444
8 7.5262 7.3581 9.3582
16 5.6423 5.4791 6.2083
32 4.6338 4.5979 5.9144
64 4.3482 4.3238 4.3689
125 4.279 4.2611 4.3206
250 5.4249 5.3982 6.3463
500 8.0434 7.9637 8.6399
1000 22.913 20.831 25.535
2000 52.015 44.361 56.717
4000 92.066 85.124 113.5
8000 874.47 853.17 925.79


4 15.656 14.457 17.923
8 9.5312 9.2626 10.992
16 5.8514 5.5669 6.5682
32 3.7647 3.6759 4.4166
64 2.9083 2.8523 3.392
125 2.8307 2.8021 2.9324
250 2.6706 2.6412 2.7339
500 2.5573 2.5435 2.5904
1000 2.3638 2.3331 2.3894
2000 2.444 2.4095 2.4752
4000 2.582 2.5648 2.6092
8000 2.6497 2.6011 2.7089
16000 2.8375 2.7937 2.9401
32000 3.4098 3.3735 3.4549
64000 3.8394 3.6899 3.9901
125000 4.0441 3.9165 4.2884
250000 4.168 4.0763 4.2891
500000 4.4417 4.3226 4.5115
1000000 5.2272 4.8878 6.1345
2000000 9.2802 7.9323 12.045
4000000 13.944 13.189 15.742


4 21.498 19.984 25.583
8 11.267 11.141 14.387
16 6.9242 6.7161 8.215
32 4.5491 4.5102 5.1377
64 3.3193 3.2981 3.3864
125 2.7592 2.7501 2.8428
250 2.4924 2.4777 2.5442
500 2.4036 2.3876 2.4196
1000 2.3072 2.2955 2.3294
2000 2.2424 2.2292 2.2717
4000 2.237 2.2273 2.2505
8000 2.2273 2.2192 2.2336
16000 2.2599 2.2505 2.3363
32000 2.311 2.283 2.3945
64000 3.1449 3.0919 3.422
125000 3.1215 3.0901 3.2151
250000 3.2176 3.17 3.37
500000 3.3325 3.2856 3.44
1000000 2.5604 2.4929 2.6761
2000000 2.5682 2.5222 2.6487
4000000 2.5949 2.5483 2.9418


4 9.2382 8.0183 11.125
8 4.9162 4.666 6.5684
16 3.3086 3.14 3.4783
32 2.5859 2.3768 2.918
64 2.5774 2.5454 2.7595
125 3.3068 3.2693 3.5554
250 5.5025 5.4691 5.6381
500 9.4533 9.3952 9.5827
1000 17.188 16.965 17.978
2000 33.3 32.84 33.647
4000 63.551 62.219 65.906
8000 127.73 125.27 133.2
16000 254.71 251.74 258.28
32000 506.14 496.18 535.3
64000 1033.8 1020.9 1620.1


4 19.474 19.121 23.078
8 10.706 10.569 11.532
16 6.5983 6.5192 7.1712
32 4.3665 4.2782 4.7326
64 3.124 3.1039 3.1728
125 2.8168 2.7107 3.0344
250 2.3328 2.3156 2.3958
500 2.1434 2.1364 2.1791
1000 2.0201 2.0075 2.0445
2000 1.9759 1.9649 1.99
4000 1.9672 1.9581 1.9768
8000 1.9533 1.9449 2
16000 2.0559 1.99 2.0689
32000 2.014 1.968 2.1737
64000 2.0102 1.9469 2.0659
125000 2.0052 1.9848 2.2078
250000 2.0046 1.9763 2.0326
500000 2.0143 1.9838 2.0367
1000000 2.0366 1.9986 2.1904
2000000 2.2171 2.0804 2.3728
4000000 3.1891 3.0826 3.3997


4 26.341 25.238 30.545
8 14.143 14.024 16.618
16 8.9002 8.778 9.2259
32 6.3464 6.3047 6.502
64 5.7257 5.6938 5.7909
125 6.5917 6.5304 6.6482
250 12.239 11.936 13.746
500 16.151 16.062 16.271
1000 18.694 18.374 19.347
2000 21.517 21.232 23.112
4000 24.402 24.21 24.941
8000 28.066 27.55 28.622
16000 31.658 30.193 32.205
32000 35.102 34.443 36.518
64000 39.102 38.5 41.827
125000 43.164 42.05 44.423
250000 46.946 46.115 47.92
500000 50.246 49.984 52.218
1000000 55.435 54.211 59.984


4 61.579 58.62 65.053
8 35.396 33.997 36.031
16 22.636 22.353 23.59
32 15.348 15.161 16.045
64 10.123 9.909 10.406
125 8.2492 8.0808 8.4609
250 6.6854 6.5347 6.7276
500 5.6882 5.6124 5.7809
1000 5.3074 5.2317 5.345
2000 5.0758 4.9644 5.4496
4000 4.5557 4.3187 4.9862
8000 4.3503 4.1891 4.9073
16000 4.1873 4.1497 4.2711
32000 4.2987 4.1888 4.9931
64000 4.3928 4.3406 4.9108
125000 4.335 4.2885 4.7255
250000 4.4542 4.4277 4.5637
500000 4.4805 4.4274 4.5681
1000000 4.5329 4.4916 4.6183
2000000 4.7425 4.5585 4.8811
4000000 5.5529 5.3507 5.9195


4 3.4894 3.1156 4.3718
8 2.2799 2.1598 2.6867
16 1.5779 1.4958 1.7474
32 0.90333 0.86664 0.94977
64 0.54589 0.53338 0.5722
125 0.35203 0.34276 0.36294
250 0.22421 0.22217 0.24671
500 0.18544 0.18513 0.18692
1000 0.1698 0.16913 0.17052
2000 0.1617 0.16141 0.16311
4000 0.15698 0.15671 0.15716
8000 0.15215 0.15206 0.15232
16000 0.1506 0.1504 0.15079
32000 0.14913 0.14904 0.14921
64000 0.14785 0.14774 0.24268
125000 0.14775 0.14761 0.14794
250000 0.149 0.14868 0.15096
500000 0.14843 0.1481 0.1491
1000000 0.14835 0.1479 0.15329
2000000 0.14831 0.14793 0.15289
4000000 0.15343 0.14814 0.15654


4 42.412 39.059 52.607
8 33.598 32.523 38.976
16 32.505 31.739 40.499
32 33.575 32.564 38.221
64 33.001 32.009 34.239
125 32.538 31.974 36.453
250 60.584 57.563 63.781
500 52.6 51.583 54.739
1000 49.995 49.483 52.201
2000 51.256 50.417 54.773
4000 52.194 50.891 53.507
8000 46.25 45.669 49.225
16000 54.825 54.46 57.514
32000 56.286 55.383 57.985
64000 58.808 58.362 61.017
125000 58.104 57.456 60.997
250000 60.825 57.86 65.101


4 21.84 21.776 22.168
8 15.845 15.807 15.979
16 12.807 12.783 13.144
32 10.384 10.363 10.422
64 9.3771 9.3582 9.4056
125 8.7774 8.7598 8.8109
250 8.5397 8.5147 8.5886
500 8.3462 8.3213 8.4164
1000 7.644 7.5686 7.7631
2000 6.1393 6.0927 6.2423
4000 6.2702 6.2229 6.3319
8000 6.5689 6.5066 6.6462
16000 6.9055 6.8679 7.0182
32000 7.3612 7.2689 7.6244
64000 8.3239 8.1511 9.2725
125000 9.7342 9.5333 10.008
250000 11.138 10.877 11.856
500000 14.329 13.538 16.003
1000000 20.979 19.66 22.502
2000000 28.026 24.725 34.995


4 9.2382 8.0183 11.125
8 4.9162 4.666 6.5684
16 3.3086 3.14 3.4783
32 2.5859 2.3768 2.918
64 2.5774 2.5454 2.7595
125 2.7592 2.7501 2.8428
250 2.3328 2.3156 2.3958
500 2.1434 2.1364 2.1791
1000 2.0201 2.0075 2.0445
2000 1.9759 1.9649 1.99
4000 1.9672 1.9581 1.9768
8000 1.9533 1.9449 2
16000 2.0559 1.99 2.0689
32000 2.014 1.968 2.1737
64000 2.0102 1.9469 2.0659
125000 2.0052 1.9848 2.2078
250000 2.0046 1.9763 2.0326
500000 2.0143 1.9838 2.0367
1000000 2.0366 1.9986 2.1904
2000000 2.2171 2.0804 2.3728
4000000 2.5949 2.5483 2.9418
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
