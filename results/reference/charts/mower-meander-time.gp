# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 455.000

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
set label "crossings is fastest from about 60 moves" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042meander\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(186.8) to screen x(236.7), y(186.8) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(186.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(157.5) to screen x(236.7), y(157.5) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(157.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(128.3) to screen x(236.7), y(128.3) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(128.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(99.0) to screen x(236.7), y(99.0) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(99.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(236.7), y(187.8) nohead back lc rgb grey
set arrow from screen x(106.4), y(187.8) to screen x(106.4), y(191.8) nohead back lc rgb grey
set label "100" at screen x(106.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(187.8) to screen x(170.0), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(187.8) to screen x(233.6), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(201.8) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(80.0) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(186.8) to screen x(411.3), y(186.8) nohead back lc rgb rule
set arrow from screen x(252.7), y(157.5) to screen x(411.3), y(157.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(128.3) to screen x(411.3), y(128.3) nohead back lc rgb rule
set arrow from screen x(252.7), y(99.0) to screen x(411.3), y(99.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(187.8) to screen x(411.3), y(187.8) nohead back lc rgb grey
set arrow from screen x(281.0), y(187.8) to screen x(281.0), y(191.8) nohead back lc rgb grey
set label "100" at screen x(281.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(187.8) to screen x(344.7), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(187.8) to screen x(408.3), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(201.8) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(80.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(186.8) to screen x(586.0), y(186.8) nohead back lc rgb rule
set arrow from screen x(427.3), y(157.5) to screen x(586.0), y(157.5) nohead back lc rgb rule
set arrow from screen x(427.3), y(128.3) to screen x(586.0), y(128.3) nohead back lc rgb rule
set arrow from screen x(427.3), y(99.0) to screen x(586.0), y(99.0) nohead back lc rgb rule
set arrow from screen x(427.3), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(455.7), y(187.8) to screen x(455.7), y(191.8) nohead back lc rgb grey
set label "100" at screen x(455.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(187.8) to screen x(519.3), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(187.8) to screen x(582.9), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(201.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(335.3) to screen x(236.7), y(335.3) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(335.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.0) to screen x(236.7), y(306.0) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(306.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(276.8) to screen x(236.7), y(276.8) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(276.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(247.5) to screen x(236.7), y(247.5) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(247.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(236.7), y(336.2) nohead back lc rgb grey
set arrow from screen x(106.4), y(336.2) to screen x(106.4), y(340.2) nohead back lc rgb grey
set label "100" at screen x(106.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(336.2) to screen x(170.0), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(336.2) to screen x(233.6), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(350.2) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(228.5) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(335.3) to screen x(411.3), y(335.3) nohead back lc rgb rule
set arrow from screen x(252.7), y(306.0) to screen x(411.3), y(306.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(276.8) to screen x(411.3), y(276.8) nohead back lc rgb rule
set arrow from screen x(252.7), y(247.5) to screen x(411.3), y(247.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(336.2) to screen x(411.3), y(336.2) nohead back lc rgb grey
set arrow from screen x(281.0), y(336.2) to screen x(281.0), y(340.2) nohead back lc rgb grey
set label "100" at screen x(281.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(336.2) to screen x(344.7), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(336.2) to screen x(408.3), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(350.2) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [8.582706972e+01:2.668866438e+08]
$panels << END
78.0 236.7 92.8 187.8
252.7 411.3 92.8 187.8
427.3 586.0 92.8 187.8
78.0 236.7 241.2 336.2
252.7 411.3 241.2 336.2
END
Colour[1] = colour(6); Tip[1] = "segments: 215 ns at 16 moves; 703 ns at 32 moves; 2.29 µs at 64 moves; 8.00 µs at 128 moves; 29.5 µs at 256 moves; 107 µs at 500 moves; 423 µs at 1,000 moves; 1.69 ms at 2,000 moves; 6.93 ms at 4,000 moves; 26.7 ms at 8,000 moves; 107 ms at 16,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 319 ns at 16 moves; 912 ns at 32 moves; 3.26 µs at 64 moves; 11.9 µs at 128 moves; 45.2 µs at 256 moves; 167 µs at 500 moves; 661 µs at 1,000 moves; 2.65 ms at 2,000 moves; 10.6 ms at 4,000 moves; 41.7 ms at 8,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 349 ns at 16 moves; 916 ns at 32 moves; 3.56 µs at 64 moves; 8.48 µs at 128 moves; 20.4 µs at 256 moves; 47.2 µs at 500 moves; 117 µs at 1,000 moves; 274 µs at 2,000 moves; 625 µs at 4,000 moves; 1.35 ms at 8,000 moves; 3.06 ms at 16,000 moves; 6.93 ms at 32,000 moves; 15.4 ms at 64,000 moves; 33.3 ms at 125,000 moves; 72.4 ms at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 900 ns at 16 moves; 1.31 µs at 32 moves; 1.75 µs at 64 moves; 3.04 µs at 128 moves; 5.95 µs at 256 moves; 10.8 µs at 500 moves; 20.9 µs at 1,000 moves; 40.5 µs at 2,000 moves; 79.7 µs at 4,000 moves; 154 µs at 8,000 moves; 313 µs at 16,000 moves; 671 µs at 32,000 moves; 1.31 ms at 64,000 moves; 2.73 ms at 125,000 moves; 6.03 ms at 250,000 moves; 15.2 ms at 500,000 moves; 40.5 ms at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 251 ns at 16 moves; 741 ns at 32 moves; 3.33 µs at 64 moves; 6.18 µs at 128 moves; 10.5 µs at 256 moves; 16.8 µs at 500 moves; 33.6 µs at 1,000 moves; 65.4 µs at 2,000 moves; 128 µs at 4,000 moves; 253 µs at 8,000 moves; 511 µs at 16,000 moves; 1.07 ms at 32,000 moves; 2.16 ms at 64,000 moves; 4.52 ms at 125,000 moves; 11.1 ms at 250,000 moves; 28.1 ms at 500,000 moves; 71.2 ms at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, boxes, sweep (too" at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(437.5) left front font sized(14) tc rgb grey

$data << END
16 214.93 210.13 221.71
32 702.6 688.48 713.24
64 2291.4 2239.8 2337.1
128 8000 7845 8216.8
256 29496 28584 30322
500 1.0726e+05 1.057e+05 1.1021e+05
1000 4.2347e+05 4.1781e+05 4.3296e+05
2000 1.6884e+06 1.641e+06 1.7318e+06
4000 6.9327e+06 6.6692e+06 8.2752e+06
8000 2.6708e+07 2.5551e+07 2.8298e+07
16000 1.0657e+08 1.0104e+08 1.255e+08


16 318.53 310.46 325.16
32 911.54 889.05 925.72
64 3260.6 3188.1 3329
128 11886 11604 12236
256 45159 43919 46209
500 1.6676e+05 1.6482e+05 1.7132e+05
1000 6.6083e+05 6.4828e+05 6.808e+05
2000 2.6509e+06 2.595e+06 2.7598e+06
4000 1.0624e+07 1.0441e+07 1.1619e+07
8000 4.166e+07 4.006e+07 4.2781e+07


16 348.96 335.41 356.61
32 915.98 896.05 927.52
64 3555.5 3481.1 3668.7
128 8482.7 8287.3 8702
256 20410 19695 20948
500 47218 46496 49003
1000 1.1701e+05 1.1214e+05 1.2115e+05
2000 2.7369e+05 2.6384e+05 2.9029e+05
4000 6.2509e+05 5.9976e+05 6.5426e+05
8000 1.3535e+06 1.3333e+06 1.3981e+06
16000 3.0575e+06 2.8533e+06 3.1447e+06
32000 6.9321e+06 6.6788e+06 7.3626e+06
64000 1.5421e+07 1.4618e+07 1.6059e+07
125000 3.3316e+07 3.1021e+07 3.5142e+07
250000 7.245e+07 6.8707e+07 8.2146e+07


16 900.23 856.61 924.94
32 1313.4 1274.3 1358.9
64 1746.9 1709.7 1803.2
128 3044.3 2979.2 3142.3
256 5949.7 5779.7 6038
500 10842 10662 11000
1000 20933 20561 21345
2000 40455 39710 41552
4000 79689 77586 93490
8000 1.5429e+05 1.4784e+05 1.5676e+05
16000 3.1269e+05 2.9936e+05 3.3106e+05
32000 6.7073e+05 6.3418e+05 6.9396e+05
64000 1.3129e+06 1.2568e+06 1.3922e+06
125000 2.7303e+06 2.616e+06 2.9103e+06
250000 6.0273e+06 5.6735e+06 7.4394e+06
500000 1.5238e+07 1.3455e+07 1.6936e+07
1000000 4.0517e+07 3.6924e+07 4.2225e+07


16 251.03 242.4 258.76
32 740.8 726.76 761.01
64 3327.3 3228.9 3394.9
128 6180 6057.6 6330
256 10536 10219 10886
500 16839 16404 17104
1000 33592 33169 34755
2000 65398 63245 66579
4000 1.2811e+05 1.2667e+05 1.3223e+05
8000 2.5279e+05 2.417e+05 2.582e+05
16000 5.1108e+05 4.8054e+05 5.397e+05
32000 1.074e+06 1.0263e+06 1.1293e+06
64000 2.163e+06 2.0504e+06 2.2685e+06
125000 4.5156e+06 4.2799e+06 4.8277e+06
250000 1.1052e+07 9.1254e+06 1.3992e+07
500000 2.8105e+07 2.7082e+07 3.0951e+07
1000000 7.1177e+07 6.7924e+07 7.9152e+07


16 214.93 210.13 221.71
32 702.6 688.48 713.24
64 1746.9 1709.7 1803.2
128 3044.3 2979.2 3142.3
256 5949.7 5779.7 6038
500 10842 10662 11000
1000 20933 20561 21345
2000 40455 39710 41552
4000 79689 77586 93490
8000 1.5429e+05 1.4784e+05 1.5676e+05
16000 3.1269e+05 2.9936e+05 3.3106e+05
32000 6.7073e+05 6.3418e+05 6.9396e+05
64000 1.3129e+06 1.2568e+06 1.3922e+06
125000 2.7303e+06 2.616e+06 2.9103e+06
250000 6.0273e+06 5.6735e+06 7.4394e+06
500000 1.5238e+07 1.3455e+07 1.6936e+07
1000000 4.0517e+07 3.6924e+07 4.2225e+07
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
