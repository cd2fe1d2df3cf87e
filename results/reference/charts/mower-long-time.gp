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
set label "boxes is fastest from about 23 moves" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042long\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(187.5) to screen x(236.7), y(187.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(187.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(158.0) to screen x(236.7), y(158.0) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(158.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(128.6) to screen x(236.7), y(128.6) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(128.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(99.1) to screen x(236.7), y(99.1) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(99.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(236.7), y(187.8) nohead back lc rgb grey
set arrow from screen x(106.4), y(187.8) to screen x(106.4), y(191.8) nohead back lc rgb grey
set label "100" at screen x(106.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(187.8) to screen x(170.0), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(187.8) to screen x(233.6), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(201.8) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(80.0) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(187.5) to screen x(411.3), y(187.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(158.0) to screen x(411.3), y(158.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(128.6) to screen x(411.3), y(128.6) nohead back lc rgb rule
set arrow from screen x(252.7), y(99.1) to screen x(411.3), y(99.1) nohead back lc rgb rule
set arrow from screen x(252.7), y(187.8) to screen x(411.3), y(187.8) nohead back lc rgb grey
set arrow from screen x(281.0), y(187.8) to screen x(281.0), y(191.8) nohead back lc rgb grey
set label "100" at screen x(281.0), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(187.8) to screen x(344.7), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(187.8) to screen x(408.3), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(201.8) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(80.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(187.5) to screen x(586.0), y(187.5) nohead back lc rgb rule
set arrow from screen x(427.3), y(158.0) to screen x(586.0), y(158.0) nohead back lc rgb rule
set arrow from screen x(427.3), y(128.6) to screen x(586.0), y(128.6) nohead back lc rgb rule
set arrow from screen x(427.3), y(99.1) to screen x(586.0), y(99.1) nohead back lc rgb rule
set arrow from screen x(427.3), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(455.7), y(187.8) to screen x(455.7), y(191.8) nohead back lc rgb grey
set label "100" at screen x(455.7), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(187.8) to screen x(519.3), y(191.8) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(187.8) to screen x(582.9), y(191.8) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(201.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(336.0) to screen x(236.7), y(336.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(336.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.5) to screen x(236.7), y(306.5) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(306.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(277.1) to screen x(236.7), y(277.1) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(277.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(247.6) to screen x(236.7), y(247.6) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(247.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(236.7), y(336.2) nohead back lc rgb grey
set arrow from screen x(106.4), y(336.2) to screen x(106.4), y(340.2) nohead back lc rgb grey
set label "100" at screen x(106.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(336.2) to screen x(170.0), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(336.2) to screen x(233.6), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(350.2) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(228.5) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(336.0) to screen x(411.3), y(336.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(306.5) to screen x(411.3), y(306.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(277.1) to screen x(411.3), y(277.1) nohead back lc rgb rule
set arrow from screen x(252.7), y(247.6) to screen x(411.3), y(247.6) nohead back lc rgb rule
set arrow from screen x(252.7), y(336.2) to screen x(411.3), y(336.2) nohead back lc rgb grey
set arrow from screen x(281.0), y(336.2) to screen x(281.0), y(340.2) nohead back lc rgb grey
set label "100" at screen x(281.0), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(336.2) to screen x(344.7), y(340.2) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(336.2) to screen x(408.3), y(340.2) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(350.2) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [9.568349675e+01:2.701534150e+08]
$panels << END
78.0 236.7 92.8 187.8
252.7 411.3 92.8 187.8
427.3 586.0 92.8 187.8
78.0 236.7 241.2 336.2
252.7 411.3 241.2 336.2
END
Colour[1] = colour(6); Tip[1] = "segments: 238 ns at 16 moves; 789 ns at 32 moves; 2.53 µs at 64 moves; 8.72 µs at 128 moves; 31.3 µs at 256 moves; 112 µs at 500 moves; 444 µs at 1,000 moves; 1.73 ms at 2,000 moves; 7.13 ms at 4,000 moves; 27.0 ms at 8,000 moves; 109 ms at 16,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 288 ns at 16 moves; 552 ns at 32 moves; 1.15 µs at 64 moves; 2.33 µs at 128 moves; 4.82 µs at 256 moves; 9.28 µs at 500 moves; 18.8 µs at 1,000 moves; 37.5 µs at 2,000 moves; 74.5 µs at 4,000 moves; 146 µs at 8,000 moves; 284 µs at 16,000 moves; 621 µs at 32,000 moves; 1.22 ms at 64,000 moves; 2.46 ms at 125,000 moves; 5.27 ms at 250,000 moves; 10.5 ms at 500,000 moves; 23.4 ms at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 374 ns at 16 moves; 1.01 µs at 32 moves; 6.39 µs at 64 moves; 15.5 µs at 128 moves; 36.8 µs at 256 moves; 81.9 µs at 500 moves; 190 µs at 1,000 moves; 424 µs at 2,000 moves; 975 µs at 4,000 moves; 2.08 ms at 8,000 moves; 4.61 ms at 16,000 moves; 10.5 ms at 32,000 moves; 23.1 ms at 64,000 moves; 49.4 ms at 125,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 1.05 µs at 16 moves; 1.74 µs at 32 moves; 2.62 µs at 64 moves; 4.83 µs at 128 moves; 9.81 µs at 256 moves; 19.3 µs at 500 moves; 39.5 µs at 1,000 moves; 79.1 µs at 2,000 moves; 163 µs at 4,000 moves; 327 µs at 8,000 moves; 696 µs at 16,000 moves; 1.48 ms at 32,000 moves; 3.03 ms at 64,000 moves; 6.54 ms at 125,000 moves; 14.7 ms at 250,000 moves; 31.0 ms at 500,000 moves; 68.5 ms at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 270 ns at 16 moves; 833 ns at 32 moves; 1.21 µs at 64 moves; 2.43 µs at 128 moves; 4.98 µs at 256 moves; 9.45 µs at 500 moves; 19.3 µs at 1,000 moves; 38.9 µs at 2,000 moves; 77.3 µs at 4,000 moves; 150 µs at 8,000 moves; 301 µs at 16,000 moves; 636 µs at 32,000 moves; 1.24 ms at 64,000 moves; 2.50 ms at 125,000 moves; 5.38 ms at 250,000 moves; 10.9 ms at 500,000 moves; 23.6 ms at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep (too slow" at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey
set label "to go on)." at screen x(14.0), y(437.5) left front font sized(14) tc rgb grey

$data << END
16 238.2 230.22 250.38
32 788.95 769.34 804.7
64 2530.1 2445.1 2565.3
128 8721 8416.9 8883.3
256 31332 30558 32418
500 1.1187e+05 1.1007e+05 1.1597e+05
1000 4.4388e+05 4.3433e+05 4.5544e+05
2000 1.7315e+06 1.6979e+06 1.7815e+06
4000 7.127e+06 6.7277e+06 8.7334e+06
8000 2.7031e+07 2.5325e+07 2.7733e+07
16000 1.0852e+08 1.0061e+08 1.1951e+08


16 288.21 274.63 294.81
32 552.08 531.51 575.92
64 1147.2 1110.7 1164.9
128 2332.8 2220 2411.7
256 4815.4 4554.8 4995.7
500 9278.2 8833 9440.2
1000 18769 17711 19659
2000 37497 35888 38509
4000 74521 70175 95530
8000 1.4591e+05 1.3846e+05 1.5503e+05
16000 2.839e+05 2.6731e+05 3.083e+05
32000 6.2133e+05 6.0589e+05 6.4036e+05
64000 1.2158e+06 1.1576e+06 1.3177e+06
125000 2.4575e+06 2.312e+06 2.5613e+06
250000 5.2689e+06 5.0452e+06 5.4574e+06
500000 1.0478e+07 1.0191e+07 1.0826e+07
1000000 2.3378e+07 2.2749e+07 2.9971e+07


16 374.42 357.52 385.45
32 1014.6 980.14 1048.8
64 6385.6 6277.4 6515.1
128 15546 15086 15838
256 36829 35925 37670
500 81882 79361 84596
1000 1.8984e+05 1.847e+05 1.9266e+05
2000 4.244e+05 4.0934e+05 4.3948e+05
4000 9.7487e+05 9.0616e+05 1.073e+06
8000 2.0807e+06 1.9759e+06 2.1562e+06
16000 4.6104e+06 4.2758e+06 4.799e+06
32000 1.0513e+07 1.0395e+07 1.096e+07
64000 2.3145e+07 2.149e+07 2.4393e+07
125000 4.9418e+07 4.6509e+07 5.1038e+07


16 1053.4 1012.8 1074.9
32 1742.4 1702.3 1844.8
64 2616.2 2589.8 2734.8
128 4830.7 4712.2 5019.9
256 9810.4 9490.5 9988
500 19324 19018 19935
1000 39453 38835 41222
2000 79066 77268 81363
4000 1.6343e+05 1.5699e+05 1.784e+05
8000 3.2655e+05 3.1433e+05 3.3505e+05
16000 6.9552e+05 6.171e+05 7.8126e+05
32000 1.4792e+06 1.4094e+06 1.5685e+06
64000 3.026e+06 2.8081e+06 3.1846e+06
125000 6.5369e+06 6.2777e+06 7.0661e+06
250000 1.4717e+07 1.3846e+07 1.5801e+07
500000 3.1034e+07 2.9609e+07 3.444e+07
1000000 6.8517e+07 6.3202e+07 7.2585e+07


16 269.53 263.08 280.96
32 832.74 810.01 838.74
64 1205.1 1157.8 1252.3
128 2434.6 2331.6 2576.4
256 4981.5 4770.1 5223.8
500 9445 9029.4 9720.8
1000 19326 18972 20314
2000 38871 37371 40250
4000 77288 74030 97951
8000 1.5006e+05 1.4375e+05 1.5769e+05
16000 3.0103e+05 2.5794e+05 3.1051e+05
32000 6.3583e+05 6.2251e+05 6.6787e+05
64000 1.2377e+06 1.2097e+06 1.3399e+06
125000 2.5048e+06 2.4256e+06 2.6268e+06
250000 5.3755e+06 5.2153e+06 5.6051e+06
500000 1.0874e+07 1.0513e+07 1.3879e+07
1000000 2.3647e+07 2.3047e+07 5.1082e+07


16 238.2 230.22 250.38
32 552.08 531.51 575.92
64 1147.2 1110.7 1164.9
128 2332.8 2220 2411.7
256 4815.4 4554.8 4995.7
500 9278.2 8833 9440.2
1000 18769 17711 19659
2000 37497 35888 38509
4000 74521 70175 95530
8000 1.4591e+05 1.3846e+05 1.5503e+05
16000 2.839e+05 2.6731e+05 3.083e+05
32000 6.2133e+05 6.0589e+05 6.4036e+05
64000 1.2158e+06 1.1576e+06 1.3177e+06
125000 2.4575e+06 2.312e+06 2.5613e+06
250000 5.2689e+06 5.0452e+06 5.4574e+06
500000 1.0478e+07 1.0191e+07 1.0826e+07
1000000 2.3378e+07 2.2749e+07 2.9971e+07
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
