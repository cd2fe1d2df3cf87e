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
set label "hash is 96x faster than pairwise at 1,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042turns\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(354.7), y(164.7) to screen x(354.7), y(234.3) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "pairwise" at screen x(513.7), y(85.7) left front font sized(16) tc rgb orange
set arrow from screen x(489.6), y(85.7) to screen x(510.7), y(85.7) nohead back lc rgb orange
set label "hash" at screen x(513.7), y(189.8) left front font sized(16) tc rgb blue
set arrow from screen x(489.6), y(189.8) to screen x(510.7), y(189.8) nohead back lc rgb blue
set label "96x faster" at screen x(362.7), y(185.6) left front font sized(16) tc rgb ink
set label "243 µs" at screen x(296.9), y(149.9) left front font sized(14) tc rgb ink
set label "2.40 µs" at screen x(362.7), y(249.1) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(282.3) to screen x(497.7), y(282.3) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(282.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(247.6) to screen x(497.7), y(247.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(247.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(212.8) to screen x(497.7), y(212.8) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(212.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(178.1) to screen x(497.7), y(178.1) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(178.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(143.3) to screen x(497.7), y(143.3) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(143.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(108.6) to screen x(497.7), y(108.6) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(108.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(73.8) to screen x(497.7), y(73.8) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(73.8) right front font sized(14) tc rgb grey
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
set logscale y; set yrange [1.982907416e+01:1.185892446e+08]
$panels << END
78.0 497.7 71.2 306.8
END
Colour[1] = orange; Tip[1] = "pairwise: 51.7 ns at 4 steps; 81.4 ns at 8 steps; 197 ns at 16 steps; 598 ns at 32 steps; 2.04 µs at 64 steps; 5.73 µs at 125 steps; 18.7 µs at 250 steps; 65.8 µs at 500 steps; 243 µs at 1,000 steps; 840 µs at 2,000 steps; 3.28 ms at 4,000 steps; 12.0 ms at 8,000 steps; 45.5 ms at 16,000 steps"
Colour[2] = blue; Tip[2] = "hash: 58.9 ns at 4 steps; 76.7 ns at 8 steps; 90.9 ns at 16 steps; 124 ns at 32 steps; 192 ns at 64 steps; 359 ns at 125 steps; 668 ns at 250 steps; 1.29 µs at 500 steps; 2.40 µs at 1,000 steps; 4.92 µs at 2,000 steps; 10.2 µs at 4,000 steps; 22.3 µs at 8,000 steps; 46.1 µs at 16,000 steps"
set label "pairwise: compare every pair of steps, in O(T²). hash: hash table of last" at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "visits, in O(T). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

$data << END
4 51.691 47.139 60.148
8 81.387 78.531 144.02
16 197.46 193.48 202.97
32 597.77 585.63 638.46
64 2040.1 1909.4 2195.4
125 5731.7 5605.1 6973.5
250 18711 17960 25435
500 65846 60173 74870
1000 2.4296e+05 2.2048e+05 3.2645e+05
2000 8.4008e+05 7.8911e+05 1.1003e+06
4000 3.2829e+06 2.9706e+06 3.5083e+06
8000 1.2038e+07 1.1647e+07 1.2603e+07
16000 4.5491e+07 4.3216e+07 4.6791e+07


4 58.886 57.672 73.86
8 76.749 73.813 90.198
16 90.918 89.192 107.88
32 124.01 120.5 142.83
64 191.96 189.36 195.88
125 358.99 354.96 368.35
250 668.05 662.17 686.61
500 1288.8 1275.8 1312.4
1000 2403.2 2376.3 2486.6
2000 4924.2 4885.4 4971.9
4000 10155 10096 10337
8000 22292 22086 24290
16000 46126 45365 47278


4 36.996 31.995 40.883
8 39.735 38.302 48.222
16 52.186 50.571 62.057
32 83.831 82.439 100.34
64 186.83 184.74 195.73
125 358.99 354.96 368.35
250 668.05 662.17 686.61
500 1288.8 1275.8 1312.4
1000 2403.2 2376.3 2486.6
2000 4924.2 4885.4 4971.9
4000 10098 10014 10297
8000 20230 20064 20706
16000 39805 39424 40827
32000 82157 80624 90249
64000 1.5961e+05 1.5781e+05 1.7549e+05
125000 3.1469e+05 3.1032e+05 3.3735e+05
250000 6.6389e+05 6.5157e+05 6.7405e+05
500000 1.3209e+06 1.2953e+06 1.3444e+06
1000000 2.6865e+06 2.6132e+06 2.9743e+06
2000000 5.5772e+06 5.4635e+06 5.639e+06
4000000 1.1437e+07 1.1258e+07 1.2366e+07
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
