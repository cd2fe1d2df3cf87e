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

array Colour[5]
array Tip[5]
set label "boxes is fastest from about 30 moves" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042long\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "crossings" at screen x(503.8), y(84.7) left front font sized(16) tc rgb colour(9)
set arrow from screen x(479.9), y(84.7) to screen x(500.8), y(84.7) nohead back lc rgb colour(9)
set label "auto" at screen x(503.8), y(104.7) left front font sized(16) tc rgb colour(10)
set arrow from screen x(479.9), y(92.3) to screen x(500.8), y(104.7) nohead back lc rgb colour(10)
set label "boxes" at screen x(503.8), y(124.7) left front font sized(16) tc rgb colour(7)
set arrow from screen x(479.9), y(99.1) to screen x(500.8), y(124.7) nohead back lc rgb colour(7)
set label "segments" at screen x(217.4), y(84.0) left front font sized(16) tc rgb colour(6)
set label "sweep" at screen x(342.0), y(74.6) left front font sized(16) tc rgb colour(8)
set arrow from screen x(78.0), y(255.5) to screen x(487.8), y(255.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(255.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(220.9) to screen x(487.8), y(220.9) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(220.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(186.3) to screen x(487.8), y(186.3) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(186.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(151.7) to screen x(487.8), y(151.7) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(151.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(117.1) to screen x(487.8), y(117.1) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(117.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(82.5) to screen x(487.8), y(82.5) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(82.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(289.8) to screen x(487.8), y(289.8) nohead back lc rgb grey
set arrow from screen x(151.3), y(289.8) to screen x(151.3), y(293.8) nohead back lc rgb grey
set label "100" at screen x(151.3), y(303.8) center front font sized(14) tc rgb grey
set arrow from screen x(233.4), y(289.8) to screen x(233.4), y(293.8) nohead back lc rgb grey
set label "1,000" at screen x(233.4), y(303.8) center front font sized(14) tc rgb grey
set arrow from screen x(315.6), y(289.8) to screen x(315.6), y(293.8) nohead back lc rgb grey
set label "10,000" at screen x(315.6), y(303.8) center front font sized(14) tc rgb grey
set arrow from screen x(397.7), y(289.8) to screen x(397.7), y(293.8) nohead back lc rgb grey
set label "100,000" at screen x(397.7), y(303.8) center front font sized(14) tc rgb grey
set arrow from screen x(479.9), y(289.8) to screen x(479.9), y(293.8) nohead back lc rgb grey
set label "1M" at screen x(479.9), y(303.8) center front font sized(14) tc rgb grey
set label "moves (N)" at screen x(300.0), y(322.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [1.025786839e+02:2.111865699e+08]
$panels << END
78.0 487.8 71.2 289.8
END
Colour[1] = colour(6); Tip[1] = "segments: 250 ns at 16 moves; 862 ns at 32 moves; 2.90 µs at 64 moves; 10.0 µs at 128 moves; 36.3 µs at 256 moves; 131 µs at 500 moves; 505 µs at 1,000 moves; 1.95 ms at 2,000 moves; 7.71 ms at 4,000 moves; 31.1 ms at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 366 ns at 16 moves; 742 ns at 32 moves; 1.48 µs at 64 moves; 2.99 µs at 128 moves; 5.98 µs at 256 moves; 11.8 µs at 500 moves; 23.6 µs at 1,000 moves; 49.3 µs at 2,000 moves; 97.7 µs at 4,000 moves; 193 µs at 8,000 moves; 392 µs at 16,000 moves; 776 µs at 32,000 moves; 1.55 ms at 64,000 moves; 3.05 ms at 125,000 moves; 6.29 ms at 250,000 moves; 13.3 ms at 500,000 moves; 33.0 ms at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 503 ns at 16 moves; 1.39 µs at 32 moves; 7.65 µs at 64 moves; 18.2 µs at 128 moves; 43.1 µs at 256 moves; 98.3 µs at 500 moves; 225 µs at 1,000 moves; 515 µs at 2,000 moves; 1.14 ms at 4,000 moves; 2.51 ms at 8,000 moves; 5.70 ms at 16,000 moves; 12.4 ms at 32,000 moves; 27.0 ms at 64,000 moves; 58.4 ms at 125,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 1.80 µs at 16 moves; 3.08 µs at 32 moves; 4.61 µs at 64 moves; 7.68 µs at 128 moves; 14.9 µs at 256 moves; 29.0 µs at 500 moves; 50.7 µs at 1,000 moves; 100 µs at 2,000 moves; 208 µs at 4,000 moves; 448 µs at 8,000 moves; 943 µs at 16,000 moves; 2.03 ms at 32,000 moves; 4.13 ms at 64,000 moves; 8.44 ms at 125,000 moves; 18.1 ms at 250,000 moves; 38.6 ms at 500,000 moves; 86.5 ms at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 291 ns at 16 moves; 863 ns at 32 moves; 1.62 µs at 64 moves; 3.42 µs at 128 moves; 6.74 µs at 256 moves; 13.2 µs at 500 moves; 26.5 µs at 1,000 moves; 53.3 µs at 2,000 moves; 106 µs at 4,000 moves; 219 µs at 8,000 moves; 454 µs at 16,000 moves; 914 µs at 32,000 moves; 1.84 ms at 64,000 moves; 3.62 ms at 125,000 moves; 8.03 ms at 250,000 moves; 21.0 ms at 500,000 moves; 52.1 ms at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(348.0) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep (too slow" at screen x(14.0), y(365.5) left front font sized(14) tc rgb grey
set label "to go on)." at screen x(14.0), y(383.0) left front font sized(14) tc rgb grey

$data << END
16 250.46 237.31 285.02
32 861.62 762.14 1300.9
64 2897.5 2687.5 3329.9
128 10021 9390.4 12763
256 36328 34260 56241
500 1.3068e+05 1.2612e+05 1.5116e+05
1000 5.0526e+05 4.9179e+05 5.5188e+05
2000 1.9486e+06 1.9155e+06 2.2289e+06
4000 7.7078e+06 7.6031e+06 8.4145e+06
8000 3.1117e+07 3.0763e+07 3.2787e+07


16 366.29 361.46 382.58
32 741.75 724.98 1228
64 1482.3 1471.3 1583
128 2985.1 2960.3 3063.3
256 5981.8 5947.2 6339.9
500 11776 11550 12982
1000 23620 23384 25076
2000 49320 47687 55102
4000 97747 96388 98943
8000 1.9311e+05 1.8832e+05 2.03e+05
16000 3.917e+05 3.8553e+05 6.1332e+05
32000 7.7586e+05 7.66e+05 7.9591e+05
64000 1.5537e+06 1.5338e+06 1.6059e+06
125000 3.0495e+06 3.0049e+06 3.2898e+06
250000 6.2932e+06 6.1832e+06 6.9165e+06
500000 1.3325e+07 1.3102e+07 1.441e+07
1000000 3.3026e+07 3.1282e+07 3.5397e+07


16 502.68 500.4 506.52
32 1390 1374 1977.8
64 7647.8 7583.8 7800.8
128 18225 18059 26869
256 43127 42166 56569
500 98322 95522 1.2703e+05
1000 2.2471e+05 2.217e+05 2.3404e+05
2000 5.1514e+05 4.9125e+05 6.1801e+05
4000 1.1449e+06 1.089e+06 1.155e+06
8000 2.5062e+06 2.4489e+06 2.7337e+06
16000 5.6951e+06 5.5481e+06 7.9228e+06
32000 1.2415e+07 1.2119e+07 1.739e+07
64000 2.6999e+07 2.6572e+07 2.7658e+07
125000 5.8385e+07 5.4935e+07 6.2983e+07


16 1795.9 1780.8 1836.7
32 3076.5 3032 3148.8
64 4612 4370.9 4709.2
128 7682.7 7516 9978.7
256 14870 14573 15853
500 29043 26610 32142
1000 50657 47679 53240
2000 99967 98024 1.2528e+05
4000 2.0758e+05 1.9861e+05 2.1903e+05
8000 4.48e+05 4.2417e+05 4.6703e+05
16000 9.4323e+05 8.9456e+05 1.1304e+06
32000 2.0309e+06 1.823e+06 2.1302e+06
64000 4.1255e+06 3.7135e+06 4.4283e+06
125000 8.445e+06 7.3003e+06 8.9916e+06
250000 1.8106e+07 1.6567e+07 2.12e+07
500000 3.864e+07 3.4567e+07 4.1567e+07
1000000 8.6495e+07 7.7423e+07 9.5527e+07


16 290.96 280.77 327.02
32 863.1 845.32 1408.7
64 1617 1610.9 1673.4
128 3422.4 3384.8 5367.8
256 6738.6 6662.5 7204.5
500 13196 12984 14262
1000 26532 26286 31002
2000 53323 52258 77936
4000 1.0645e+05 1.0446e+05 1.0941e+05
8000 2.1923e+05 2.1537e+05 2.375e+05
16000 4.5401e+05 4.4581e+05 6.6085e+05
32000 9.1447e+05 9.0152e+05 1.0238e+06
64000 1.8417e+06 1.8048e+06 1.8874e+06
125000 3.6182e+06 3.5225e+06 3.8163e+06
250000 8.0326e+06 7.4429e+06 1.0039e+07
500000 2.0996e+07 1.9743e+07 2.3479e+07
1000000 5.2094e+07 4.8016e+07 5.4607e+07


16 250.46 237.31 285.02
32 741.75 724.98 1228
64 1482.3 1471.3 1583
128 2985.1 2960.3 3063.3
256 5981.8 5947.2 6339.9
500 11776 11550 12982
1000 23620 23384 25076
2000 49320 47687 55102
4000 97747 96388 98943
8000 1.9311e+05 1.8832e+05 2.03e+05
16000 3.917e+05 3.8553e+05 6.1332e+05
32000 7.7586e+05 7.66e+05 7.9591e+05
64000 1.5537e+06 1.5338e+06 1.6059e+06
125000 3.0495e+06 3.0049e+06 3.2898e+06
250000 6.2932e+06 6.1832e+06 6.9165e+06
500000 1.3325e+07 1.3102e+07 1.441e+07
1000000 3.3026e+07 3.1282e+07 3.5397e+07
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
