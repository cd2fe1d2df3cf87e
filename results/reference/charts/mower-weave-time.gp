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
set label "boxes is fastest from about 30 moves" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042weave\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(173.0) to screen x(236.7), y(173.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(173.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(142.9) to screen x(236.7), y(142.9) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(142.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(112.8) to screen x(236.7), y(112.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(112.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(236.7), y(187.8) nohead back lc rgb grey
set arrow from screen x(106.4), y(187.8) to screen x(106.4), y(191.8) nohead back lc rgb grey
set label "100" at screen x(106.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(187.8) to screen x(170.0), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(187.8) to screen x(233.6), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(201.8) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(80.0) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(173.0) to screen x(411.3), y(173.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(142.9) to screen x(411.3), y(142.9) nohead back lc rgb rule
set arrow from screen x(252.7), y(112.8) to screen x(411.3), y(112.8) nohead back lc rgb rule
set arrow from screen x(252.7), y(187.8) to screen x(411.3), y(187.8) nohead back lc rgb grey
set arrow from screen x(281.0), y(187.8) to screen x(281.0), y(191.8) nohead back lc rgb grey
set label "100" at screen x(281.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(187.8) to screen x(344.7), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(187.8) to screen x(408.3), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(201.8) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(80.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(173.0) to screen x(586.0), y(173.0) nohead back lc rgb rule
set arrow from screen x(427.3), y(142.9) to screen x(586.0), y(142.9) nohead back lc rgb rule
set arrow from screen x(427.3), y(112.8) to screen x(586.0), y(112.8) nohead back lc rgb rule
set arrow from screen x(427.3), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(455.7), y(187.8) to screen x(455.7), y(191.8) nohead back lc rgb grey
set label "100" at screen x(455.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(187.8) to screen x(519.3), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(187.8) to screen x(582.9), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(201.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(321.5) to screen x(236.7), y(321.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(321.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(291.4) to screen x(236.7), y(291.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(291.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(261.3) to screen x(236.7), y(261.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(261.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(236.7), y(336.2) nohead back lc rgb grey
set arrow from screen x(106.4), y(336.2) to screen x(106.4), y(340.2) nohead back lc rgb grey
set label "100" at screen x(106.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(336.2) to screen x(170.0), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(336.2) to screen x(233.6), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(350.2) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(228.5) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(321.5) to screen x(411.3), y(321.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(291.4) to screen x(411.3), y(291.4) nohead back lc rgb rule
set arrow from screen x(252.7), y(261.3) to screen x(411.3), y(261.3) nohead back lc rgb rule
set arrow from screen x(252.7), y(336.2) to screen x(411.3), y(336.2) nohead back lc rgb grey
set arrow from screen x(281.0), y(336.2) to screen x(281.0), y(340.2) nohead back lc rgb grey
set label "100" at screen x(281.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(336.2) to screen x(344.7), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(336.2) to screen x(408.3), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(350.2) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [1.041430787e+02:2.165309686e+08]
$panels << END
78.0 236.7 92.8 187.8
252.7 411.3 92.8 187.8
427.3 586.0 92.8 187.8
78.0 236.7 241.2 336.2
252.7 411.3 241.2 336.2
END
Colour[1] = colour(6); Tip[1] = "segments: 254 ns at 16 moves; 831 ns at 32 moves; 3.18 µs at 64 moves; 12.2 µs at 128 moves; 45.9 µs at 256 moves; 169 µs at 500 moves; 676 µs at 1,000 moves; 2.66 ms at 2,000 moves; 10.6 ms at 4,000 moves; 42.6 ms at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 353 ns at 16 moves; 683 ns at 32 moves; 1.35 µs at 64 moves; 2.69 µs at 128 moves; 5.33 µs at 256 moves; 10.0 µs at 500 moves; 20.8 µs at 1,000 moves; 44.0 µs at 2,000 moves; 92.3 µs at 4,000 moves; 169 µs at 8,000 moves; 344 µs at 16,000 moves; 691 µs at 32,000 moves; 1.38 ms at 64,000 moves; 2.67 ms at 125,000 moves; 5.47 ms at 250,000 moves; 12.5 ms at 500,000 moves; 29.8 ms at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 486 ns at 16 moves; 1.30 µs at 32 moves; 5.32 µs at 64 moves; 12.4 µs at 128 moves; 29.2 µs at 256 moves; 66.0 µs at 500 moves; 155 µs at 1,000 moves; 352 µs at 2,000 moves; 794 µs at 4,000 moves; 1.76 ms at 8,000 moves; 3.90 ms at 16,000 moves; 8.72 ms at 32,000 moves; 18.8 ms at 64,000 moves; 39.8 ms at 125,000 moves; 87.5 ms at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 1.74 µs at 16 moves; 2.61 µs at 32 moves; 4.54 µs at 64 moves; 11.4 µs at 128 moves; 33.3 µs at 256 moves; 106 µs at 500 moves; 382 µs at 1,000 moves; 1.45 ms at 2,000 moves; 5.67 ms at 4,000 moves; 22.3 ms at 8,000 moves; 88.6 ms at 16,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 297 ns at 16 moves; 780 ns at 32 moves; 1.47 µs at 64 moves; 3.08 µs at 128 moves; 6.06 µs at 256 moves; 11.4 µs at 500 moves; 23.4 µs at 1,000 moves; 46.6 µs at 2,000 moves; 102 µs at 4,000 moves; 193 µs at 8,000 moves; 403 µs at 16,000 moves; 821 µs at 32,000 moves; 1.65 ms at 64,000 moves; 3.21 ms at 125,000 moves; 6.67 ms at 250,000 moves; 18.6 ms at 500,000 moves; 45.0 ms at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep, crossings" at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey
set label "(too slow to go on)." at screen x(14.0), y(437.5) left front font sized(14) tc rgb grey

$data << END
16 254.43 253.83 283.59
32 830.96 828.94 889.63
64 3176.1 3166.2 3402.6
128 12200 12177 16417
256 45895 45806 56509
500 1.6871e+05 1.6851e+05 1.7389e+05
1000 6.7586e+05 6.659e+05 6.9811e+05
2000 2.6633e+06 2.6458e+06 2.8679e+06
4000 1.0594e+07 1.0556e+07 1.1425e+07
8000 4.2572e+07 4.2137e+07 4.2734e+07


16 353.28 350.84 355.22
32 682.7 680.8 686.7
64 1345.7 1342.8 1355.2
128 2685.5 2677.4 2701.2
256 5332.8 5313.9 5442.2
500 10046 10029 10081
1000 20774 20622 22105
2000 43974 42723 52138
4000 92251 87824 95684
8000 1.6907e+05 1.6687e+05 2.7689e+05
16000 3.4376e+05 3.4127e+05 3.5121e+05
32000 6.9064e+05 6.7654e+05 7.4672e+05
64000 1.3809e+06 1.3717e+06 1.4179e+06
125000 2.674e+06 2.6168e+06 2.8676e+06
250000 5.4693e+06 5.2145e+06 5.8112e+06
500000 1.2469e+07 1.1992e+07 1.2975e+07
1000000 2.9825e+07 2.8856e+07 3.0057e+07


16 486.22 482.16 491.04
32 1300.6 1293 1312
64 5318.8 5289.9 5347.3
128 12426 12395 12802
256 29222 29074 30708
500 66032 65069 66888
1000 1.5466e+05 1.5072e+05 1.6199e+05
2000 3.5192e+05 3.462e+05 3.6717e+05
4000 7.9445e+05 7.8498e+05 8.3302e+05
8000 1.7614e+06 1.7362e+06 1.7851e+06
16000 3.9004e+06 3.8617e+06 4.2179e+06
32000 8.7204e+06 8.5678e+06 9.5238e+06
64000 1.8812e+07 1.8614e+07 1.9289e+07
125000 3.9793e+07 3.9566e+07 4.1273e+07
250000 8.7544e+07 8.6264e+07 9.2661e+07


16 1738.2 1731.6 1754.3
32 2612.6 2474.6 2689
64 4539.5 4501.5 4602.9
128 11434 11414 11674
256 33266 33167 34014
500 1.0574e+05 1.0555e+05 1.0651e+05
1000 3.8238e+05 3.8013e+05 3.8881e+05
2000 1.4503e+06 1.4431e+06 1.4591e+06
4000 5.6667e+06 5.654e+06 5.695e+06
8000 2.2255e+07 2.2212e+07 2.2368e+07
16000 8.863e+07 8.8352e+07 9.1157e+07


16 296.82 294.29 309.02
32 779.89 772.18 793.98
64 1474.3 1467.7 1494.7
128 3083.3 3072 3113.5
256 6060.2 6044.5 6194.4
500 11428 11383 11604
1000 23364 23183 23956
2000 46643 45405 48115
4000 1.0198e+05 99552 1.0369e+05
8000 1.9331e+05 1.9194e+05 1.9545e+05
16000 4.0266e+05 3.9913e+05 4.0922e+05
32000 8.2052e+05 8.1258e+05 8.5106e+05
64000 1.651e+06 1.6394e+06 1.668e+06
125000 3.206e+06 3.163e+06 3.2833e+06
250000 6.6652e+06 6.4841e+06 8.9243e+06
500000 1.8575e+07 1.6016e+07 1.9544e+07
1000000 4.5013e+07 4.331e+07 4.6415e+07


16 254.43 253.83 283.59
32 682.7 680.8 686.7
64 1345.7 1342.8 1355.2
128 2685.5 2677.4 2701.2
256 5332.8 5313.9 5442.2
500 10046 10029 10081
1000 20774 20622 22105
2000 43974 42723 52138
4000 92251 87824 95684
8000 1.6907e+05 1.6687e+05 2.7689e+05
16000 3.4376e+05 3.4127e+05 3.5121e+05
32000 6.9064e+05 6.7654e+05 7.4672e+05
64000 1.3809e+06 1.3717e+06 1.4179e+06
125000 2.674e+06 2.6168e+06 2.8676e+06
250000 5.4693e+06 5.2145e+06 5.8112e+06
500000 1.2469e+07 1.1992e+07 1.2975e+07
1000000 2.9825e+07 2.8856e+07 3.0057e+07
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
