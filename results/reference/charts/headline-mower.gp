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

array Colour[2]
array Tip[2]
set label "hash is 105x faster than pairwise at 1,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042turns\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(354.7), y(163.3) to screen x(354.7), y(235.3) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "pairwise" at screen x(513.7), y(85.7) left front font sized(16) tc rgb orange
set arrow from screen x(489.6), y(85.7) to screen x(510.7), y(85.7) nohead back lc rgb orange
set label "hash" at screen x(513.7), y(190.0) left front font sized(16) tc rgb blue
set arrow from screen x(489.6), y(190.0) to screen x(510.7), y(190.0) nohead back lc rgb blue
set label "105x faster" at screen x(362.7), y(184.9) left front font sized(16) tc rgb ink
set label "273 µs" at screen x(296.9), y(148.6) left front font sized(14) tc rgb ink
set label "2.41 µs" at screen x(362.7), y(250.0) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(283.7) to screen x(497.7), y(283.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(283.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(248.6) to screen x(497.7), y(248.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(248.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(213.6) to screen x(497.7), y(213.6) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(213.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(178.6) to screen x(497.7), y(178.6) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(178.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(143.6) to screen x(497.7), y(143.6) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(143.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(108.5) to screen x(497.7), y(108.5) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(108.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(73.5) to screen x(497.7), y(73.5) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(73.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.8) to screen x(497.7), y(306.8) nohead back lc rgb grey
set arrow from screen x(130.7), y(306.8) to screen x(130.7), y(310.8) nohead back lc rgb grey
set label "10" at screen x(130.7), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(242.7), y(306.8) to screen x(242.7), y(310.8) nohead back lc rgb grey
set label "100" at screen x(242.7), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(354.7), y(306.8) to screen x(354.7), y(310.8) nohead back lc rgb grey
set label "1,000" at screen x(354.7), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(466.7), y(306.8) to screen x(466.7), y(310.8) nohead back lc rgb grey
set label "10,000" at screen x(466.7), y(320.8) center front font sized(14) tc rgb grey
set label "steps (T)" at screen x(300.0), y(339.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.388588179e+00:1.888692181e+04]
set logscale y; set yrange [2.194387780e+01:1.158809997e+08]
$panels << END
78.0 497.7 71.2 306.8
END
Colour[1] = orange; Tip[1] = "pairwise: 56.8 ns at 4 steps; 85.3 ns at 8 steps; 198 ns at 16 steps; 621 ns at 32 steps; 2.07 µs at 64 steps; 6.10 µs at 125 steps; 21.2 µs at 250 steps; 71.3 µs at 500 steps; 273 µs at 1,000 steps; 946 µs at 2,000 steps; 3.38 ms at 4,000 steps; 13.6 ms at 8,000 steps; 44.8 ms at 16,000 steps"
Colour[2] = blue; Tip[2] = "hash: 71.6 ns at 4 steps; 84.8 ns at 8 steps; 103 ns at 16 steps; 128 ns at 32 steps; 204 ns at 64 steps; 370 ns at 125 steps; 687 ns at 250 steps; 1.30 µs at 500 steps; 2.41 µs at 1,000 steps; 5.03 µs at 2,000 steps; 10.3 µs at 4,000 steps; 22.5 µs at 8,000 steps; 47.4 µs at 16,000 steps"
set label "pairwise: compare every pair of steps, in O(T²). hash: hash table of last" at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "visits, in O(T). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

$data << END
4 56.769 47.328 64.439
8 85.329 80.366 99.607
16 198.2 195.38 335.55
32 620.8 595.17 717.3
64 2073.9 1926.8 2369.1
125 6098 5675.8 7506.8
250 21167 18214 27326
500 71279 59326 87924
1000 2.7304e+05 2.1366e+05 3.2609e+05
2000 9.4602e+05 7.8462e+05 1.1256e+06
4000 3.3834e+06 3.1963e+06 3.894e+06
8000 1.3648e+07 1.1988e+07 2.3716e+07
16000 4.4793e+07 4.2971e+07 5.0426e+07


4 71.6 61.19 78.434
8 84.762 75.326 95.085
16 103.45 89.893 153.18
32 128.2 122.58 158.62
64 204.22 195.64 210.44
125 369.6 360.2 414.37
250 686.91 671.73 778.48
500 1299 1267.7 1462.1
1000 2405.8 2375.1 2514.1
2000 5033.2 4940.5 7421.5
4000 10348 10159 11204
8000 22512 21500 23628
16000 47355 46082 51589


4 41.112 36.601 45.458
8 43.74 37.927 52.161
16 57.525 51.835 84.345
32 97.343 84.274 101.99
64 195.93 187.43 220.53
125 369.6 360.2 414.37
250 686.91 671.73 778.48
500 1299 1267.7 1462.1
1000 2405.8 2375.1 2514.1
2000 5033.2 4940.5 7421.5
4000 10197 9978.8 10382
8000 20178 19612 20959
16000 40736 39774 43582
32000 81608 79947 85424
64000 1.5969e+05 1.568e+05 2.4007e+05
125000 3.2814e+05 3.1083e+05 4.2336e+05
250000 6.7266e+05 6.4859e+05 7.6764e+05
500000 1.3321e+06 1.2886e+06 1.4256e+06
1000000 2.7892e+06 2.6536e+06 3.1265e+06
2000000 5.7702e+06 5.4198e+06 6.1403e+06
4000000 1.2006e+07 1.1431e+07 1.2719e+07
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
