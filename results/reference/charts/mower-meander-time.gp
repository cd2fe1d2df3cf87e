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
set label "crossings is fastest from about 90 moves" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042meander\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(187.2) to screen x(236.7), y(187.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(187.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(157.7) to screen x(236.7), y(157.7) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(157.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(128.2) to screen x(236.7), y(128.2) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(128.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(98.8) to screen x(236.7), y(98.8) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(98.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(236.7), y(187.8) nohead back lc rgb grey
set arrow from screen x(106.4), y(187.8) to screen x(106.4), y(191.8) nohead back lc rgb grey
set label "100" at screen x(106.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(187.8) to screen x(170.0), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(187.8) to screen x(233.6), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(201.8) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(80.0) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(187.2) to screen x(411.3), y(187.2) nohead back lc rgb rule
set arrow from screen x(252.7), y(157.7) to screen x(411.3), y(157.7) nohead back lc rgb rule
set arrow from screen x(252.7), y(128.2) to screen x(411.3), y(128.2) nohead back lc rgb rule
set arrow from screen x(252.7), y(98.8) to screen x(411.3), y(98.8) nohead back lc rgb rule
set arrow from screen x(252.7), y(187.8) to screen x(411.3), y(187.8) nohead back lc rgb grey
set arrow from screen x(281.0), y(187.8) to screen x(281.0), y(191.8) nohead back lc rgb grey
set label "100" at screen x(281.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(187.8) to screen x(344.7), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(187.8) to screen x(408.3), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(201.8) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(80.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(187.2) to screen x(586.0), y(187.2) nohead back lc rgb rule
set arrow from screen x(427.3), y(157.7) to screen x(586.0), y(157.7) nohead back lc rgb rule
set arrow from screen x(427.3), y(128.2) to screen x(586.0), y(128.2) nohead back lc rgb rule
set arrow from screen x(427.3), y(98.8) to screen x(586.0), y(98.8) nohead back lc rgb rule
set arrow from screen x(427.3), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(455.7), y(187.8) to screen x(455.7), y(191.8) nohead back lc rgb grey
set label "100" at screen x(455.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(187.8) to screen x(519.3), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(187.8) to screen x(582.9), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(201.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(335.7) to screen x(236.7), y(335.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(335.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.2) to screen x(236.7), y(306.2) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(306.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(276.7) to screen x(236.7), y(276.7) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(276.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(247.3) to screen x(236.7), y(247.3) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(247.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(236.7), y(336.2) nohead back lc rgb grey
set arrow from screen x(106.4), y(336.2) to screen x(106.4), y(340.2) nohead back lc rgb grey
set label "100" at screen x(106.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(336.2) to screen x(170.0), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(336.2) to screen x(233.6), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(350.2) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(228.5) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(335.7) to screen x(411.3), y(335.7) nohead back lc rgb rule
set arrow from screen x(252.7), y(306.2) to screen x(411.3), y(306.2) nohead back lc rgb rule
set arrow from screen x(252.7), y(276.7) to screen x(411.3), y(276.7) nohead back lc rgb rule
set arrow from screen x(252.7), y(247.3) to screen x(411.3), y(247.3) nohead back lc rgb rule
set arrow from screen x(252.7), y(336.2) to screen x(411.3), y(336.2) nohead back lc rgb grey
set arrow from screen x(281.0), y(336.2) to screen x(281.0), y(340.2) nohead back lc rgb grey
set label "100" at screen x(281.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(336.2) to screen x(344.7), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(336.2) to screen x(408.3), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(350.2) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [9.177022187e+01:2.557973328e+08]
$panels << END
78.0 236.7 92.8 187.8
252.7 411.3 92.8 187.8
427.3 586.0 92.8 187.8
78.0 236.7 241.2 336.2
252.7 411.3 241.2 336.2
END
Colour[1] = colour(6); Tip[1] = "segments: 228 ns at 16 moves; 695 ns at 32 moves; 2.71 µs at 64 moves; 9.70 µs at 128 moves; 34.2 µs at 256 moves; 127 µs at 500 moves; 500 µs at 1,000 moves; 1.91 ms at 2,000 moves; 7.77 ms at 4,000 moves; 30.8 ms at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 394 ns at 16 moves; 1.06 µs at 32 moves; 3.52 µs at 64 moves; 12.5 µs at 128 moves; 46.9 µs at 256 moves; 174 µs at 500 moves; 702 µs at 1,000 moves; 2.77 ms at 2,000 moves; 11.0 ms at 4,000 moves; 43.8 ms at 8,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 476 ns at 16 moves; 1.26 µs at 32 moves; 5.30 µs at 64 moves; 12.8 µs at 128 moves; 30.5 µs at 256 moves; 72.8 µs at 500 moves; 174 µs at 1,000 moves; 401 µs at 2,000 moves; 888 µs at 4,000 moves; 1.98 ms at 8,000 moves; 4.43 ms at 16,000 moves; 9.84 ms at 32,000 moves; 21.3 ms at 64,000 moves; 45.6 ms at 125,000 moves; 103 ms at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 1.58 µs at 16 moves; 2.43 µs at 32 moves; 3.37 µs at 64 moves; 5.50 µs at 128 moves; 10.0 µs at 256 moves; 18.8 µs at 500 moves; 36.8 µs at 1,000 moves; 70.5 µs at 2,000 moves; 137 µs at 4,000 moves; 278 µs at 8,000 moves; 572 µs at 16,000 moves; 1.14 ms at 32,000 moves; 2.33 ms at 64,000 moves; 4.60 ms at 125,000 moves; 9.71 ms at 250,000 moves; 23.4 ms at 500,000 moves; 57.5 ms at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 269 ns at 16 moves; 1.30 µs at 32 moves; 3.90 µs at 64 moves; 8.54 µs at 128 moves; 14.0 µs at 256 moves; 26.5 µs at 500 moves; 51.4 µs at 1,000 moves; 97.6 µs at 2,000 moves; 195 µs at 4,000 moves; 393 µs at 8,000 moves; 812 µs at 16,000 moves; 1.65 ms at 32,000 moves; 3.43 ms at 64,000 moves; 6.81 ms at 125,000 moves; 14.6 ms at 250,000 moves; 36.5 ms at 500,000 moves; 99.8 ms at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, boxes, sweep (too" at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(437.5) left front font sized(14) tc rgb grey

$data << END
16 228.28 210.64 274.05
32 694.73 670.41 1007.3
64 2712.4 2454.4 3023.3
128 9696.2 8862.8 10662
256 34151 32989 62998
500 1.271e+05 1.2114e+05 2.2448e+05
1000 4.9992e+05 4.8194e+05 5.5096e+05
2000 1.9089e+06 1.9025e+06 1.996e+06
4000 7.7714e+06 7.5991e+06 8.0026e+06
8000 3.0761e+07 3.0532e+07 3.2493e+07


16 393.68 391.45 417.38
32 1059.9 1057.3 2045.1
64 3524.4 3518.3 3568.1
128 12523 12513 12615
256 46880 46844 90907
500 1.7414e+05 1.7369e+05 1.8028e+05
1000 7.0235e+05 6.8667e+05 1.1601e+06
2000 2.7655e+06 2.7391e+06 2.8637e+06
4000 1.1006e+07 1.089e+07 1.1472e+07
8000 4.3756e+07 4.3574e+07 4.5998e+07


16 476.46 475.23 483.3
32 1261.2 1256.8 1283.4
64 5299.3 5285.5 5406.9
128 12774 12482 12991
256 30459 29858 31876
500 72828 71882 1.171e+05
1000 1.7369e+05 1.6772e+05 1.8505e+05
2000 4.0093e+05 3.8882e+05 4.326e+05
4000 8.8803e+05 8.7484e+05 9.1676e+05
8000 1.9823e+06 1.9247e+06 2.0389e+06
16000 4.4288e+06 4.3214e+06 4.528e+06
32000 9.8373e+06 9.6171e+06 1.2705e+07
64000 2.1261e+07 2.0821e+07 2.1529e+07
125000 4.558e+07 4.4921e+07 4.9437e+07
250000 1.0283e+08 9.9485e+07 1.1245e+08


16 1579.7 1372 1643.8
32 2429 2299.1 2464.6
64 3369.9 3311.7 3470.9
128 5497 5441.7 5632.5
256 10032 9948.7 10508
500 18822 18200 25546
1000 36771 36634 38549
2000 70462 66159 75942
4000 1.3704e+05 1.3233e+05 1.3998e+05
8000 2.7834e+05 2.7089e+05 2.9263e+05
16000 5.7191e+05 5.448e+05 6.0922e+05
32000 1.1433e+06 1.1144e+06 1.2099e+06
64000 2.3308e+06 2.2387e+06 2.4165e+06
125000 4.5959e+06 4.443e+06 4.7914e+06
250000 9.7073e+06 9.1556e+06 1.4153e+07
500000 2.3411e+07 1.9866e+07 2.6184e+07
1000000 5.7499e+07 5.3369e+07 6.9519e+07


16 269.25 251.73 313.76
32 1300.3 1242.8 1391.6
64 3898.2 3822.6 4053.8
128 8537.4 8493 8669.6
256 14025 13896 14853
500 26468 25953 38393
1000 51381 50615 53490
2000 97601 95078 1.0214e+05
4000 1.9496e+05 1.8968e+05 2.0467e+05
8000 3.9339e+05 3.8453e+05 4.2457e+05
16000 8.1181e+05 7.9236e+05 8.9573e+05
32000 1.6468e+06 1.6215e+06 1.729e+06
64000 3.4279e+06 3.2661e+06 3.5155e+06
125000 6.8064e+06 6.6744e+06 7.6107e+06
250000 1.458e+07 1.3795e+07 1.8509e+07
500000 3.6471e+07 3.3062e+07 4.2315e+07
1000000 9.9809e+07 9.4758e+07 1.1946e+08


16 228.28 210.64 274.05
32 694.73 670.41 1007.3
64 2712.4 2454.4 3023.3
128 5497 5441.7 5632.5
256 10032 9948.7 10508
500 18822 18200 25546
1000 36771 36634 38549
2000 70462 66159 75942
4000 1.3704e+05 1.3233e+05 1.3998e+05
8000 2.7834e+05 2.7089e+05 2.9263e+05
16000 5.7191e+05 5.448e+05 6.0922e+05
32000 1.1433e+06 1.1144e+06 1.2099e+06
64000 2.3308e+06 2.2387e+06 2.4165e+06
125000 4.5959e+06 4.443e+06 4.7914e+06
250000 9.7073e+06 9.1556e+06 1.4153e+07
500000 2.3411e+07 1.9866e+07 2.6184e+07
1000000 5.7499e+07 5.3369e+07 6.9519e+07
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
