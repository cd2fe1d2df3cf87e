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
set arrow from screen x(78.0), y(186.7) to screen x(236.7), y(186.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(186.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(157.3) to screen x(236.7), y(157.3) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(157.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(128.0) to screen x(236.7), y(128.0) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(128.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(98.6) to screen x(236.7), y(98.6) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(98.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(236.7), y(187.8) nohead back lc rgb grey
set arrow from screen x(106.4), y(187.8) to screen x(106.4), y(191.8) nohead back lc rgb grey
set label "100" at screen x(106.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(187.8) to screen x(170.0), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(187.8) to screen x(233.6), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(201.8) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(80.0) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(186.7) to screen x(411.3), y(186.7) nohead back lc rgb rule
set arrow from screen x(252.7), y(157.3) to screen x(411.3), y(157.3) nohead back lc rgb rule
set arrow from screen x(252.7), y(128.0) to screen x(411.3), y(128.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(98.6) to screen x(411.3), y(98.6) nohead back lc rgb rule
set arrow from screen x(252.7), y(187.8) to screen x(411.3), y(187.8) nohead back lc rgb grey
set arrow from screen x(281.0), y(187.8) to screen x(281.0), y(191.8) nohead back lc rgb grey
set label "100" at screen x(281.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(187.8) to screen x(344.7), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(187.8) to screen x(408.3), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(201.8) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(80.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(186.7) to screen x(586.0), y(186.7) nohead back lc rgb rule
set arrow from screen x(427.3), y(157.3) to screen x(586.0), y(157.3) nohead back lc rgb rule
set arrow from screen x(427.3), y(128.0) to screen x(586.0), y(128.0) nohead back lc rgb rule
set arrow from screen x(427.3), y(98.6) to screen x(586.0), y(98.6) nohead back lc rgb rule
set arrow from screen x(427.3), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(455.7), y(187.8) to screen x(455.7), y(191.8) nohead back lc rgb grey
set label "100" at screen x(455.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(187.8) to screen x(519.3), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(187.8) to screen x(582.9), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(201.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(335.2) to screen x(236.7), y(335.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(335.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(305.8) to screen x(236.7), y(305.8) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(305.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(276.5) to screen x(236.7), y(276.5) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(276.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(247.1) to screen x(236.7), y(247.1) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(247.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(236.7), y(336.2) nohead back lc rgb grey
set arrow from screen x(106.4), y(336.2) to screen x(106.4), y(340.2) nohead back lc rgb grey
set label "100" at screen x(106.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(336.2) to screen x(170.0), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(336.2) to screen x(233.6), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(350.2) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(228.5) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(335.2) to screen x(411.3), y(335.2) nohead back lc rgb rule
set arrow from screen x(252.7), y(305.8) to screen x(411.3), y(305.8) nohead back lc rgb rule
set arrow from screen x(252.7), y(276.5) to screen x(411.3), y(276.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(247.1) to screen x(411.3), y(247.1) nohead back lc rgb rule
set arrow from screen x(252.7), y(336.2) to screen x(411.3), y(336.2) nohead back lc rgb grey
set arrow from screen x(281.0), y(336.2) to screen x(281.0), y(340.2) nohead back lc rgb grey
set label "100" at screen x(281.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(336.2) to screen x(344.7), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(336.2) to screen x(408.3), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(350.2) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [8.449383102e+01:2.497989372e+08]
$panels << END
78.0 236.7 92.8 187.8
252.7 411.3 92.8 187.8
427.3 586.0 92.8 187.8
78.0 236.7 241.2 336.2
252.7 411.3 241.2 336.2
END
Colour[1] = colour(6); Tip[1] = "segments: 211 ns at 16 moves; 675 ns at 32 moves; 2.46 µs at 64 moves; 8.84 µs at 128 moves; 33.0 µs at 256 moves; 121 µs at 500 moves; 488 µs at 1,000 moves; 1.91 ms at 2,000 moves; 7.60 ms at 4,000 moves; 30.6 ms at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 393 ns at 16 moves; 1.06 µs at 32 moves; 3.52 µs at 64 moves; 12.5 µs at 128 moves; 46.9 µs at 256 moves; 174 µs at 500 moves; 689 µs at 1,000 moves; 2.74 ms at 2,000 moves; 10.9 ms at 4,000 moves; 43.9 ms at 8,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 477 ns at 16 moves; 1.26 µs at 32 moves; 5.29 µs at 64 moves; 12.5 µs at 128 moves; 29.9 µs at 256 moves; 71.9 µs at 500 moves; 168 µs at 1,000 moves; 394 µs at 2,000 moves; 867 µs at 4,000 moves; 1.95 ms at 8,000 moves; 4.33 ms at 16,000 moves; 9.62 ms at 32,000 moves; 21.0 ms at 64,000 moves; 44.7 ms at 125,000 moves; 100 ms at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 1.58 µs at 16 moves; 2.44 µs at 32 moves; 3.34 µs at 64 moves; 5.46 µs at 128 moves; 9.93 µs at 256 moves; 18.4 µs at 500 moves; 36.6 µs at 1,000 moves; 68.8 µs at 2,000 moves; 133 µs at 4,000 moves; 267 µs at 8,000 moves; 554 µs at 16,000 moves; 1.13 ms at 32,000 moves; 2.27 ms at 64,000 moves; 4.45 ms at 125,000 moves; 9.16 ms at 250,000 moves; 20.7 ms at 500,000 moves; 50.6 ms at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 251 ns at 16 moves; 1.25 µs at 32 moves; 3.83 µs at 64 moves; 8.49 µs at 128 moves; 13.9 µs at 256 moves; 26.2 µs at 500 moves; 50.9 µs at 1,000 moves; 95.5 µs at 2,000 moves; 192 µs at 4,000 moves; 385 µs at 8,000 moves; 799 µs at 16,000 moves; 1.62 ms at 32,000 moves; 3.30 ms at 64,000 moves; 6.55 ms at 125,000 moves; 14.0 ms at 250,000 moves; 33.6 ms at 500,000 moves; 87.7 ms at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, boxes, sweep (too" at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(437.5) left front font sized(14) tc rgb grey

$data << END
16 210.94 210.58 254.21
32 675.47 668.36 755.76
64 2455.4 2453.4 2994.2
128 8840.6 8833.7 10741
256 33008 32988 33927
500 1.2112e+05 1.2107e+05 1.2454e+05
1000 4.8753e+05 4.779e+05 5.6528e+05
2000 1.9089e+06 1.8936e+06 3.3478e+06
4000 7.5998e+06 7.5622e+06 8.3356e+06
8000 3.0642e+07 3.0453e+07 3.0917e+07


16 392.86 391.7 394.36
32 1060.5 1056.2 1067.1
64 3523.1 3518 3658.3
128 12516 12506 12530
256 46893 46848 47118
500 1.7367e+05 1.7355e+05 1.7416e+05
1000 6.8922e+05 6.8626e+05 7.0635e+05
2000 2.7409e+06 2.7287e+06 2.7488e+06
4000 1.093e+07 1.0888e+07 1.1359e+07
8000 4.3902e+07 4.3539e+07 4.4714e+07


16 476.9 473.88 482.88
32 1261.4 1256.7 1268.2
64 5292.3 5273.7 5620.2
128 12493 12436 12894
256 29949 29809 32880
500 71924 69721 76982
1000 1.6831e+05 1.6492e+05 1.743e+05
2000 3.9365e+05 3.8173e+05 4.1808e+05
4000 8.6703e+05 8.5853e+05 9.1688e+05
8000 1.9462e+06 1.9091e+06 1.971e+06
16000 4.3276e+06 4.2824e+06 4.577e+06
32000 9.6249e+06 9.5204e+06 1.057e+07
64000 2.1004e+07 2.0813e+07 2.1301e+07
125000 4.4724e+07 4.4635e+07 4.5973e+07
250000 1.0006e+08 9.7985e+07 1.1663e+08


16 1582.6 1575.9 1606.8
32 2444.4 2423.7 2453.6
64 3336.8 3297.9 3470.2
128 5460.9 5425.9 5654.4
256 9934.1 9878.5 10296
500 18445 18296 19511
1000 36562 35857 37426
2000 68796 67701 73013
4000 1.33e+05 1.3139e+05 1.3739e+05
8000 2.67e+05 2.6496e+05 2.8274e+05
16000 5.5447e+05 5.4563e+05 5.9488e+05
32000 1.1297e+06 1.1082e+06 1.2305e+06
64000 2.2684e+06 2.238e+06 2.3072e+06
125000 4.4505e+06 4.39e+06 4.5956e+06
250000 9.1639e+06 8.7497e+06 9.4659e+06
500000 2.0725e+07 1.9589e+07 2.3484e+07
1000000 5.0598e+07 4.8112e+07 5.3098e+07


16 251.37 250.77 279.02
32 1250.3 1241.2 1393.1
64 3833.8 3812.8 4399.8
128 8489.8 8462 8690.9
256 13910 13874 14259
500 26195 25939 26876
1000 50913 50144 51642
2000 95514 92694 1.0007e+05
4000 1.9172e+05 1.871e+05 2.0173e+05
8000 3.8451e+05 3.7624e+05 3.9628e+05
16000 7.9939e+05 7.8365e+05 8.1689e+05
32000 1.62e+06 1.6029e+06 1.6767e+06
64000 3.296e+06 3.2774e+06 3.3324e+06
125000 6.5497e+06 6.4661e+06 6.8277e+06
250000 1.4001e+07 1.3653e+07 1.778e+07
500000 3.3633e+07 3.1162e+07 3.5769e+07
1000000 8.7669e+07 8.1092e+07 1.0772e+08


16 210.94 210.58 254.21
32 675.47 668.36 755.76
64 2455.4 2453.4 2994.2
128 5460.9 5425.9 5654.4
256 9934.1 9878.5 10296
500 18445 18296 19511
1000 36562 35857 37426
2000 68796 67701 73013
4000 1.33e+05 1.3139e+05 1.3739e+05
8000 2.67e+05 2.6496e+05 2.8274e+05
16000 5.5447e+05 5.4563e+05 5.9488e+05
32000 1.1297e+06 1.1082e+06 1.2305e+06
64000 2.2684e+06 2.238e+06 2.3072e+06
125000 4.4505e+06 4.39e+06 4.5956e+06
250000 9.1639e+06 8.7497e+06 9.4659e+06
500000 2.0725e+07 1.9589e+07 2.3484e+07
1000000 5.0598e+07 4.8112e+07 5.3098e+07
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
