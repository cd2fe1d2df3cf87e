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
set arrow from screen x(479.9), y(93.1) to screen x(500.8), y(104.7) nohead back lc rgb colour(10)
set label "boxes" at screen x(503.8), y(124.7) left front font sized(16) tc rgb colour(7)
set arrow from screen x(479.9), y(99.1) to screen x(500.8), y(124.7) nohead back lc rgb colour(7)
set label "segments" at screen x(217.4), y(83.1) left front font sized(16) tc rgb colour(6)
set label "sweep" at screen x(342.0), y(73.9) left front font sized(16) tc rgb colour(8)
set arrow from screen x(78.0), y(289.4) to screen x(487.8), y(289.4) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(289.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(254.7) to screen x(487.8), y(254.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(254.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(220.1) to screen x(487.8), y(220.1) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(220.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(185.4) to screen x(487.8), y(185.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(185.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(150.8) to screen x(487.8), y(150.8) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(150.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(116.1) to screen x(487.8), y(116.1) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(116.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(81.5) to screen x(487.8), y(81.5) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(81.5) right front font sized(14) tc rgb grey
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
set logscale y; set yrange [9.756225896e+01:1.973882934e+08]
$panels << END
78.0 487.8 71.2 289.8
END
Colour[1] = colour(6); Tip[1] = "segments: 238 ns at 16 moves; 774 ns at 32 moves; 2.70 µs at 64 moves; 9.44 µs at 128 moves; 34.3 µs at 256 moves; 124 µs at 500 moves; 499 µs at 1,000 moves; 1.92 ms at 2,000 moves; 7.62 ms at 4,000 moves; 31.0 ms at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 364 ns at 16 moves; 736 ns at 32 moves; 1.47 µs at 64 moves; 3.00 µs at 128 moves; 5.99 µs at 256 moves; 11.6 µs at 500 moves; 23.7 µs at 1,000 moves; 47.8 µs at 2,000 moves; 94.9 µs at 4,000 moves; 193 µs at 8,000 moves; 386 µs at 16,000 moves; 771 µs at 32,000 moves; 1.54 ms at 64,000 moves; 3.03 ms at 125,000 moves; 6.19 ms at 250,000 moves; 12.9 ms at 500,000 moves; 31.0 ms at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 503 ns at 16 moves; 1.39 µs at 32 moves; 7.64 µs at 64 moves; 18.3 µs at 128 moves; 42.8 µs at 256 moves; 96.8 µs at 500 moves; 225 µs at 1,000 moves; 500 µs at 2,000 moves; 1.13 ms at 4,000 moves; 2.50 ms at 8,000 moves; 5.57 ms at 16,000 moves; 12.0 ms at 32,000 moves; 26.6 ms at 64,000 moves; 57.1 ms at 125,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 1.80 µs at 16 moves; 3.11 µs at 32 moves; 4.64 µs at 64 moves; 7.66 µs at 128 moves; 14.8 µs at 256 moves; 29.1 µs at 500 moves; 50.9 µs at 1,000 moves; 97.6 µs at 2,000 moves; 214 µs at 4,000 moves; 428 µs at 8,000 moves; 963 µs at 16,000 moves; 1.90 ms at 32,000 moves; 4.10 ms at 64,000 moves; 8.14 ms at 125,000 moves; 16.7 ms at 250,000 moves; 35.8 ms at 500,000 moves; 80.9 ms at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 277 ns at 16 moves; 861 ns at 32 moves; 1.61 µs at 64 moves; 3.44 µs at 128 moves; 6.73 µs at 256 moves; 13.1 µs at 500 moves; 26.3 µs at 1,000 moves; 52.9 µs at 2,000 moves; 106 µs at 4,000 moves; 220 µs at 8,000 moves; 450 µs at 16,000 moves; 902 µs at 32,000 moves; 1.82 ms at 64,000 moves; 3.57 ms at 125,000 moves; 7.40 ms at 250,000 moves; 19.5 ms at 500,000 moves; 46.3 ms at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(348.0) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep (too slow" at screen x(14.0), y(365.5) left front font sized(14) tc rgb grey
set label "to go on)." at screen x(14.0), y(383.0) left front font sized(14) tc rgb grey

$data << END
16 237.95 236.92 269.07
32 773.93 766.51 926.07
64 2696.6 2687.5 2916.4
128 9439 9383.8 12086
256 34321 34135 34672
500 1.2437e+05 1.2355e+05 1.4437e+05
1000 4.9856e+05 4.8391e+05 6.3127e+05
2000 1.9191e+06 1.911e+06 1.9333e+06
4000 7.6182e+06 7.6035e+06 7.7891e+06
8000 3.0983e+07 3.0534e+07 3.1491e+07


16 364.41 361.04 372.51
32 735.83 724.45 742.36
64 1473.9 1468.1 1491.4
128 3000.3 2986.1 3037.1
256 5988.2 5937.1 6415
500 11614 11586 11779
1000 23659 23197 24646
2000 47810 47108 48320
4000 94933 94342 96456
8000 1.926e+05 1.9073e+05 1.9816e+05
16000 3.8596e+05 3.8168e+05 4.1395e+05
32000 7.7131e+05 7.6495e+05 7.819e+05
64000 1.5407e+06 1.524e+06 1.5878e+06
125000 3.0327e+06 3.0076e+06 3.1023e+06
250000 6.1851e+06 6.0813e+06 6.9187e+06
500000 1.2919e+07 1.267e+07 1.5889e+07
1000000 3.1038e+07 3.0403e+07 3.3357e+07


16 502.9 498.07 506.73
32 1388 1373.7 1405
64 7638.3 7598.5 7686.1
128 18275 18154 18834
256 42750 42370 43372
500 96844 95614 98575
1000 2.2452e+05 2.217e+05 2.3336e+05
2000 5.0035e+05 4.8937e+05 5.229e+05
4000 1.1288e+06 1.1024e+06 1.1842e+06
8000 2.4997e+06 2.458e+06 2.5236e+06
16000 5.568e+06 5.4873e+06 5.6444e+06
32000 1.1986e+07 1.1917e+07 1.219e+07
64000 2.6579e+07 2.6231e+07 2.7578e+07
125000 5.7141e+07 5.5868e+07 6.4789e+07


16 1801.6 1746.4 1814
32 3110.3 2890.8 3227.4
64 4639.9 4492.7 4670.9
128 7662.3 7171.9 7799.9
256 14827 13719 15088
500 29065 25476 29916
1000 50912 47186 56090
2000 97644 95930 1.029e+05
4000 2.1433e+05 2.0745e+05 2.2447e+05
8000 4.2789e+05 4.1828e+05 4.7904e+05
16000 9.6325e+05 9.4186e+05 1.0128e+06
32000 1.8973e+06 1.8128e+06 2.0547e+06
64000 4.0952e+06 3.9232e+06 4.2039e+06
125000 8.1413e+06 7.9438e+06 8.39e+06
250000 1.6704e+07 1.548e+07 1.8448e+07
500000 3.5751e+07 3.3294e+07 3.806e+07
1000000 8.093e+07 7.7339e+07 8.4012e+07


16 277.02 274.11 287.96
32 860.65 846.06 870.66
64 1614.9 1608.7 1626.9
128 3440.2 3404.3 3557.6
256 6727.1 6695.6 6851.8
500 13052 13010 13373
1000 26298 26106 28537
2000 52907 52449 54086
4000 1.0592e+05 1.0482e+05 1.0877e+05
8000 2.2036e+05 2.1859e+05 2.2694e+05
16000 4.4962e+05 4.4085e+05 6.923e+05
32000 9.0178e+05 8.8513e+05 9.2151e+05
64000 1.8195e+06 1.7959e+06 1.872e+06
125000 3.5691e+06 3.5216e+06 3.6331e+06
250000 7.3967e+06 7.2835e+06 8.131e+06
500000 1.9549e+07 1.7006e+07 2.1114e+07
1000000 4.6338e+07 4.4503e+07 4.8893e+07


16 237.95 236.92 269.07
32 735.83 724.45 742.36
64 1473.9 1468.1 1491.4
128 3000.3 2986.1 3037.1
256 5988.2 5937.1 6415
500 11614 11586 11779
1000 23659 23197 24646
2000 47810 47108 48320
4000 94933 94342 96456
8000 1.926e+05 1.9073e+05 1.9816e+05
16000 3.8596e+05 3.8168e+05 4.1395e+05
32000 7.7131e+05 7.6495e+05 7.819e+05
64000 1.5407e+06 1.524e+06 1.5878e+06
125000 3.0327e+06 3.0076e+06 3.1023e+06
250000 6.1851e+06 6.0813e+06 6.9187e+06
500000 1.2919e+07 1.267e+07 1.5889e+07
1000000 3.1038e+07 3.0403e+07 3.3357e+07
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
