# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 400.000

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

array Colour[3]
array Tip[3]
set label "formula is fastest from about N = 50" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-locate, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "walk" at screen x(522.5), y(86.8) left front font sized(16) tc rgb colour(11)
set arrow from screen x(498.2), y(86.8) to screen x(519.5), y(86.8) nohead back lc rgb colour(11)
set label "rings" at screen x(522.5), y(228.4) left front font sized(16) tc rgb colour(13)
set arrow from screen x(498.2), y(228.4) to screen x(519.5), y(228.4) nohead back lc rgb colour(13)
set label "formula" at screen x(522.5), y(297.7) left front font sized(16) tc rgb colour(12)
set arrow from screen x(498.2), y(297.7) to screen x(519.5), y(297.7) nohead back lc rgb colour(12)
set arrow from screen x(78.0), y(296.6) to screen x(506.5), y(296.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(296.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(263.5) to screen x(506.5), y(263.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(263.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(230.5) to screen x(506.5), y(230.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(230.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(197.4) to screen x(506.5), y(197.4) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(197.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(164.3) to screen x(506.5), y(164.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(164.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(131.2) to screen x(506.5), y(131.2) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(131.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(98.1) to screen x(506.5), y(98.1) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(98.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(324.8) to screen x(506.5), y(324.8) nohead back lc rgb grey
set arrow from screen x(147.4), y(324.8) to screen x(147.4), y(328.8) nohead back lc rgb grey
set label "10" at screen x(147.4), y(338.8) center front font sized(14) tc rgb grey
set arrow from screen x(264.3), y(324.8) to screen x(264.3), y(328.8) nohead back lc rgb grey
set label "100" at screen x(264.3), y(338.8) center front font sized(14) tc rgb grey
set arrow from screen x(381.3), y(324.8) to screen x(381.3), y(328.8) nohead back lc rgb grey
set label "1,000" at screen x(381.3), y(338.8) center front font sized(14) tc rgb grey
set arrow from screen x(498.2), y(324.8) to screen x(498.2), y(328.8) nohead back lc rgb grey
set label "10,000" at screen x(486.2), y(338.8) center front font sized(14) tc rgb grey
set label "N" at screen x(300.0), y(357.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [1.415031274e+00:6.462959188e+07]
$panels << END
78.0 506.5 71.2 324.8
END
Colour[1] = colour(11); Tip[1] = "walk: 4.61 ns at N = 3; 23.6 ns at N = 7; 70.7 ns at N = 15; 303 ns at N = 31; 1.30 µs at N = 63; 4.44 µs at N = 125; 16.4 µs at N = 251; 66.4 µs at N = 499; 261 µs at N = 999; 936 µs at N = 2,001; 6.50 ms at N = 4,999; 21.9 ms at N = 9,999"
Colour[2] = colour(13); Tip[2] = "rings: 4.32 ns at N = 3; 4.18 ns at N = 7; 4.91 ns at N = 15; 6.50 ns at N = 31; 16.0 ns at N = 63; 21.4 ns at N = 125; 40.5 ns at N = 251; 70.4 ns at N = 499; 131 ns at N = 999; 236 ns at N = 2,001; 576 ns at N = 4,999; 1.16 µs at N = 9,999"
Colour[3] = colour(12); Tip[3] = "formula: 9.34 ns at N = 3; 9.27 ns at N = 7; 9.17 ns at N = 15; 9.19 ns at N = 31; 9.21 ns at N = 63; 9.20 ns at N = 125; 9.24 ns at N = 251; 9.29 ns at N = 499; 9.13 ns at N = 999; 9.05 ns at N = 2,001; 8.87 ns at N = 4,999; 9.30 ns at N = 9,999"
set label "Bands: 95% intervals. " at screen x(14.0), y(383.0) left front font sized(14) tc rgb grey

$data << END
3 4.6088 4.3344 4.7182
7 23.6 22.36 24.342
15 70.684 67.905 73.309
31 302.89 296.45 317.24
63 1297.1 1263.9 1346
125 4440.5 4184.5 4938.1
251 16398 15115 18614
499 66376 57630 72297
999 2.6101e+05 2.3178e+05 2.8643e+05
2001 9.3605e+05 7.8371e+05 1.0975e+06
4999 6.4953e+06 5.7624e+06 7.26e+06
9999 2.1883e+07 1.8108e+07 3.2266e+07


3 4.3243 4.1983 4.4711
7 4.1792 4.0823 4.2349
15 4.9109 4.7448 4.9882
31 6.4988 6.3856 6.7202
63 15.958 14.943 17.334
125 21.374 19.912 22.352
251 40.549 38.696 41.924
499 70.407 68.255 73.792
999 131.2 126.85 135.5
2001 236.16 227.95 256.66
4999 576.33 554.45 605.18
9999 1155.6 1129.4 1239.3


3 9.3401 8.9867 9.4676
7 9.2712 9.0593 9.3586
15 9.175 8.9706 9.4341
31 9.1857 9.0136 9.4579
63 9.2075 9.0509 9.5711
125 9.1987 9.0186 9.4412
251 9.2363 9.0414 9.4693
499 9.2873 9.0567 9.8061
999 9.1349 8.9721 9.4666
2001 9.0533 8.3943 9.2587
4999 8.8708 8.6216 9.2124
9999 9.2956 8.6894 12.563


3 4.3243 4.1983 4.4711
7 4.1792 4.0823 4.2349
15 4.9109 4.7448 4.9882
31 6.4988 6.3856 6.7202
63 9.2075 9.0509 9.5711
125 9.1987 9.0186 9.4412
251 9.2363 9.0414 9.4693
499 9.2873 9.0567 9.8061
999 9.1349 8.9721 9.4666
2001 9.0533 8.3943 9.2587
4999 8.8708 8.6216 9.2124
9999 9.2956 8.6894 12.563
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
