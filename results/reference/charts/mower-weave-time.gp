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
set label "boxes is fastest from about 29 moves" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042weave\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(173.8) to screen x(236.7), y(173.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(173.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(143.4) to screen x(236.7), y(143.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(143.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(113.1) to screen x(236.7), y(113.1) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(113.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(236.7), y(187.8) nohead back lc rgb grey
set arrow from screen x(106.4), y(187.8) to screen x(106.4), y(191.8) nohead back lc rgb grey
set label "100" at screen x(106.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(187.8) to screen x(170.0), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(187.8) to screen x(233.6), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(201.8) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(80.0) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(173.8) to screen x(411.3), y(173.8) nohead back lc rgb rule
set arrow from screen x(252.7), y(143.4) to screen x(411.3), y(143.4) nohead back lc rgb rule
set arrow from screen x(252.7), y(113.1) to screen x(411.3), y(113.1) nohead back lc rgb rule
set arrow from screen x(252.7), y(187.8) to screen x(411.3), y(187.8) nohead back lc rgb grey
set arrow from screen x(281.0), y(187.8) to screen x(281.0), y(191.8) nohead back lc rgb grey
set label "100" at screen x(281.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(187.8) to screen x(344.7), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(187.8) to screen x(408.3), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(201.8) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(80.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(173.8) to screen x(586.0), y(173.8) nohead back lc rgb rule
set arrow from screen x(427.3), y(143.4) to screen x(586.0), y(143.4) nohead back lc rgb rule
set arrow from screen x(427.3), y(113.1) to screen x(586.0), y(113.1) nohead back lc rgb rule
set arrow from screen x(427.3), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(455.7), y(187.8) to screen x(455.7), y(191.8) nohead back lc rgb grey
set label "100" at screen x(455.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(187.8) to screen x(519.3), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(187.8) to screen x(582.9), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(201.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(322.3) to screen x(236.7), y(322.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(322.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(291.9) to screen x(236.7), y(291.9) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(291.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(261.6) to screen x(236.7), y(261.6) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(261.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(236.7), y(336.2) nohead back lc rgb grey
set arrow from screen x(106.4), y(336.2) to screen x(106.4), y(340.2) nohead back lc rgb grey
set label "100" at screen x(106.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(336.2) to screen x(170.0), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(336.2) to screen x(233.6), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(350.2) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(228.5) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(322.3) to screen x(411.3), y(322.3) nohead back lc rgb rule
set arrow from screen x(252.7), y(291.9) to screen x(411.3), y(291.9) nohead back lc rgb rule
set arrow from screen x(252.7), y(261.6) to screen x(411.3), y(261.6) nohead back lc rgb rule
set arrow from screen x(252.7), y(336.2) to screen x(411.3), y(336.2) nohead back lc rgb grey
set arrow from screen x(281.0), y(336.2) to screen x(281.0), y(340.2) nohead back lc rgb grey
set label "100" at screen x(281.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(336.2) to screen x(344.7), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(336.2) to screen x(408.3), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(350.2) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [1.209902336e+02:2.179954588e+08]
$panels << END
78.0 236.7 92.8 187.8
252.7 411.3 92.8 187.8
427.3 586.0 92.8 187.8
78.0 236.7 241.2 336.2
252.7 411.3 241.2 336.2
END
Colour[1] = colour(6); Tip[1] = "segments: 293 ns at 16 moves; 888 ns at 32 moves; 3.19 µs at 64 moves; 12.7 µs at 128 moves; 48.8 µs at 256 moves; 173 µs at 500 moves; 692 µs at 1,000 moves; 2.74 ms at 2,000 moves; 11.0 ms at 4,000 moves; 43.3 ms at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 354 ns at 16 moves; 681 ns at 32 moves; 1.35 µs at 64 moves; 2.69 µs at 128 moves; 5.33 µs at 256 moves; 10.1 µs at 500 moves; 21.1 µs at 1,000 moves; 41.1 µs at 2,000 moves; 85.9 µs at 4,000 moves; 175 µs at 8,000 moves; 353 µs at 16,000 moves; 700 µs at 32,000 moves; 1.40 ms at 64,000 moves; 2.68 ms at 125,000 moves; 5.71 ms at 250,000 moves; 13.0 ms at 500,000 moves; 31.6 ms at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 486 ns at 16 moves; 1.30 µs at 32 moves; 5.40 µs at 64 moves; 12.5 µs at 128 moves; 30.2 µs at 256 moves; 67.2 µs at 500 moves; 162 µs at 1,000 moves; 366 µs at 2,000 moves; 808 µs at 4,000 moves; 1.80 ms at 8,000 moves; 4.08 ms at 16,000 moves; 8.91 ms at 32,000 moves; 19.1 ms at 64,000 moves; 41.4 ms at 125,000 moves; 89.3 ms at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 1.74 µs at 16 moves; 2.67 µs at 32 moves; 4.53 µs at 64 moves; 11.4 µs at 128 moves; 33.4 µs at 256 moves; 106 µs at 500 moves; 388 µs at 1,000 moves; 1.46 ms at 2,000 moves; 5.71 ms at 4,000 moves; 22.3 ms at 8,000 moves; 90.0 ms at 16,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 304 ns at 16 moves; 779 ns at 32 moves; 1.48 µs at 64 moves; 3.08 µs at 128 moves; 6.06 µs at 256 moves; 11.6 µs at 500 moves; 23.7 µs at 1,000 moves; 46.3 µs at 2,000 moves; 96.0 µs at 4,000 moves; 194 µs at 8,000 moves; 414 µs at 16,000 moves; 829 µs at 32,000 moves; 1.67 ms at 64,000 moves; 3.24 ms at 125,000 moves; 7.75 ms at 250,000 moves; 20.4 ms at 500,000 moves; 49.2 ms at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep, crossings" at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey
set label "(too slow to go on)." at screen x(14.0), y(437.5) left front font sized(14) tc rgb grey

$data << END
16 293 254.27 402.01
32 887.66 829.99 937.54
64 3188.8 3168.5 3665
128 12658 12184 20559
256 48786 45873 54228
500 1.7331e+05 1.6857e+05 2.0073e+05
1000 6.9229e+05 6.6806e+05 7.5367e+05
2000 2.7421e+06 2.6731e+06 2.8411e+06
4000 1.0985e+07 1.0624e+07 1.1441e+07
8000 4.3341e+07 4.2385e+07 4.5956e+07


16 354.27 352.16 391.82
32 681.46 679.35 692.99
64 1352.6 1342.5 1391.4
128 2688.9 2675 4480.3
256 5332.7 5317 5677.7
500 10109 10040 10261
1000 21056 20729 21954
2000 41087 40697 43311
4000 85891 83206 94346
8000 1.754e+05 1.7085e+05 1.8004e+05
16000 3.5342e+05 3.4185e+05 5.5136e+05
32000 6.9975e+05 6.9072e+05 1.1392e+06
64000 1.3989e+06 1.3871e+06 1.4874e+06
125000 2.6823e+06 2.6093e+06 2.748e+06
250000 5.7141e+06 5.2392e+06 6.8163e+06
500000 1.2969e+07 1.2529e+07 1.5164e+07
1000000 3.1564e+07 3.0394e+07 3.5237e+07


16 485.85 483.29 672.04
32 1302.9 1296.4 1315.9
64 5397.1 5311.6 5514.3
128 12542 12388 12870
256 30228 29228 45649
500 67243 65342 70706
1000 1.6152e+05 1.5672e+05 1.7074e+05
2000 3.6638e+05 3.5307e+05 3.8259e+05
4000 8.078e+05 7.9369e+05 8.5711e+05
8000 1.7952e+06 1.7707e+06 1.8866e+06
16000 4.0835e+06 3.9685e+06 5.9638e+06
32000 8.9066e+06 8.7684e+06 9.4133e+06
64000 1.9102e+07 1.8797e+07 1.9445e+07
125000 4.1413e+07 4.0353e+07 4.3482e+07
250000 8.9311e+07 8.686e+07 9.8853e+07


16 1738.6 1626.5 1801.9
32 2673.6 2480.5 2726.5
64 4532.6 4510.8 4621.1
128 11444 11408 15806
256 33363 33285 42942
500 1.0597e+05 1.0561e+05 1.1044e+05
1000 3.8816e+05 3.8143e+05 3.9968e+05
2000 1.4594e+06 1.4518e+06 1.4866e+06
4000 5.7105e+06 5.6637e+06 5.8819e+06
8000 2.2322e+07 2.2227e+07 2.3174e+07
16000 9.0017e+07 8.8257e+07 1.2037e+08


16 304.03 294.27 384.85
32 778.75 774.35 794.5
64 1475.7 1469.7 1522.1
128 3083.6 3072.2 3107.8
256 6063.8 6031.3 10362
500 11601 11383 12513
1000 23681 23237 24410
2000 46257 45786 47519
4000 95990 94698 99121
8000 1.9446e+05 1.9331e+05 2.0613e+05
16000 4.1388e+05 3.9931e+05 6.9587e+05
32000 8.2917e+05 8.1907e+05 8.7184e+05
64000 1.6705e+06 1.6474e+06 1.6996e+06
125000 3.2421e+06 3.1908e+06 3.3211e+06
250000 7.745e+06 6.5825e+06 9.911e+06
500000 2.0366e+07 1.8695e+07 2.4606e+07
1000000 4.9236e+07 4.6608e+07 5.3897e+07


16 293 254.27 402.01
32 681.46 679.35 692.99
64 1352.6 1342.5 1391.4
128 2688.9 2675 4480.3
256 5332.7 5317 5677.7
500 10109 10040 10261
1000 21056 20729 21954
2000 41087 40697 43311
4000 85891 83206 94346
8000 1.754e+05 1.7085e+05 1.8004e+05
16000 3.5342e+05 3.4185e+05 5.5136e+05
32000 6.9975e+05 6.9072e+05 1.1392e+06
64000 1.3989e+06 1.3871e+06 1.4874e+06
125000 2.6823e+06 2.6093e+06 2.748e+06
250000 5.7141e+06 5.2392e+06 6.8163e+06
500000 1.2969e+07 1.2529e+07 1.5164e+07
1000000 3.1564e+07 3.0394e+07 3.5237e+07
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
