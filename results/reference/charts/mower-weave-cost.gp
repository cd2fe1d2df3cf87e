# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 478.000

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
set label "boxes takes 31.6 ns per move at 1,000,000 moves, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "20.2 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042weave\042 inputs: time per move (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(181.0) to screen x(236.7), y(181.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(181.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(147.5) to screen x(236.7), y(147.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(147.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(236.7), y(211.5) nohead back lc rgb grey
set arrow from screen x(106.4), y(211.5) to screen x(106.4), y(215.5) nohead back lc rgb grey
set label "100" at screen x(106.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(211.5) to screen x(170.0), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(211.5) to screen x(233.6), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(225.5) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(103.8) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(181.0) to screen x(411.3), y(181.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(147.5) to screen x(411.3), y(147.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(211.5) to screen x(411.3), y(211.5) nohead back lc rgb grey
set arrow from screen x(281.0), y(211.5) to screen x(281.0), y(215.5) nohead back lc rgb grey
set label "100" at screen x(281.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(211.5) to screen x(344.7), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(211.5) to screen x(408.3), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(225.5) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(103.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(181.0) to screen x(586.0), y(181.0) nohead back lc rgb rule
set arrow from screen x(427.3), y(147.5) to screen x(586.0), y(147.5) nohead back lc rgb rule
set arrow from screen x(427.3), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(455.7), y(211.5) to screen x(455.7), y(215.5) nohead back lc rgb grey
set label "100" at screen x(455.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(211.5) to screen x(519.3), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(211.5) to screen x(582.9), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(225.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(329.5) to screen x(236.7), y(329.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(329.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(296.0) to screen x(236.7), y(296.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(296.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(236.7), y(360.0) nohead back lc rgb grey
set arrow from screen x(106.4), y(360.0) to screen x(106.4), y(364.0) nohead back lc rgb grey
set label "100" at screen x(106.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(360.0) to screen x(170.0), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(360.0) to screen x(233.6), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(374.0) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(252.2) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(329.5) to screen x(411.3), y(329.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(296.0) to screen x(411.3), y(296.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(360.0) to screen x(411.3), y(360.0) nohead back lc rgb grey
set arrow from screen x(281.0), y(360.0) to screen x(281.0), y(364.0) nohead back lc rgb grey
set label "100" at screen x(281.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(360.0) to screen x(344.7), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(360.0) to screen x(408.3), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(374.0) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(400.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [1.226394891e+01:8.400931896e+03]
$panels << END
78.0 236.7 116.5 211.5
252.7 411.3 116.5 211.5
427.3 586.0 116.5 211.5
78.0 236.7 265.0 360.0
252.7 411.3 265.0 360.0
END
Colour[1] = colour(6); Tip[1] = "segments: 18.3 ns at 16 moves; 27.7 ns at 32 moves; 49.8 ns at 64 moves; 98.9 ns at 128 moves; 191 ns at 256 moves; 347 ns at 500 moves; 692 ns at 1,000 moves; 1.37 µs at 2,000 moves; 2.75 µs at 4,000 moves; 5.42 µs at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 22.1 ns at 16 moves; 21.3 ns at 32 moves; 21.1 ns at 64 moves; 21.0 ns at 128 moves; 20.8 ns at 256 moves; 20.2 ns at 500 moves; 21.1 ns at 1,000 moves; 20.5 ns at 2,000 moves; 21.5 ns at 4,000 moves; 21.9 ns at 8,000 moves; 22.1 ns at 16,000 moves; 21.9 ns at 32,000 moves; 21.9 ns at 64,000 moves; 21.5 ns at 125,000 moves; 22.9 ns at 250,000 moves; 25.9 ns at 500,000 moves; 31.6 ns at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 30.4 ns at 16 moves; 40.7 ns at 32 moves; 84.3 ns at 64 moves; 98.0 ns at 128 moves; 118 ns at 256 moves; 134 ns at 500 moves; 162 ns at 1,000 moves; 183 ns at 2,000 moves; 202 ns at 4,000 moves; 224 ns at 8,000 moves; 255 ns at 16,000 moves; 278 ns at 32,000 moves; 298 ns at 64,000 moves; 331 ns at 125,000 moves; 357 ns at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 109 ns at 16 moves; 83.6 ns at 32 moves; 70.8 ns at 64 moves; 89.4 ns at 128 moves; 130 ns at 256 moves; 212 ns at 500 moves; 388 ns at 1,000 moves; 730 ns at 2,000 moves; 1.43 µs at 4,000 moves; 2.79 µs at 8,000 moves; 5.63 µs at 16,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 19.0 ns at 16 moves; 24.3 ns at 32 moves; 23.1 ns at 64 moves; 24.1 ns at 128 moves; 23.7 ns at 256 moves; 23.2 ns at 500 moves; 23.7 ns at 1,000 moves; 23.1 ns at 2,000 moves; 24.0 ns at 4,000 moves; 24.3 ns at 8,000 moves; 25.9 ns at 16,000 moves; 25.9 ns at 32,000 moves; 26.1 ns at 64,000 moves; 25.9 ns at 125,000 moves; 31.0 ns at 250,000 moves; 40.7 ns at 500,000 moves; 49.2 ns at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep, crossings" at screen x(14.0), y(443.8) left front font sized(14) tc rgb grey
set label "(too slow to go on)." at screen x(14.0), y(461.2) left front font sized(14) tc rgb grey

$data << END
16 18.313 15.892 25.126
32 27.739 25.937 29.298
64 49.825 49.509 57.265
128 98.89 95.191 160.62
256 190.57 179.19 211.83
500 346.62 337.14 401.45
1000 692.29 668.06 753.67
2000 1371.1 1336.6 1420.6
4000 2746.2 2655.9 2860.3
8000 5417.6 5298.1 5744.5


16 22.142 22.01 24.489
32 21.296 21.23 21.656
64 21.135 20.977 21.741
128 21.007 20.898 35.003
256 20.831 20.77 22.178
500 20.218 20.081 20.523
1000 21.056 20.729 21.954
2000 20.544 20.349 21.655
4000 21.473 20.802 23.587
8000 21.925 21.356 22.505
16000 22.089 21.366 34.46
32000 21.867 21.585 35.6
64000 21.857 21.674 23.24
125000 21.459 20.875 21.984
250000 22.857 20.957 27.265
500000 25.939 25.057 30.328
1000000 31.564 30.394 35.237


16 30.366 30.206 42.003
32 40.716 40.513 41.122
64 84.329 82.993 86.161
128 97.981 96.78 100.55
256 118.08 114.17 178.32
500 134.49 130.69 141.41
1000 161.52 156.72 170.74
2000 183.19 176.54 191.3
4000 201.95 198.42 214.28
8000 224.41 221.33 235.83
16000 255.22 248.03 372.74
32000 278.33 274.01 294.16
64000 298.47 293.7 303.83
125000 331.31 322.83 347.85
250000 357.25 347.44 395.41


16 108.66 101.66 112.62
32 83.552 77.517 85.202
64 70.821 70.482 72.205
128 89.409 89.126 123.48
256 130.33 130.02 167.74
500 211.94 211.23 220.87
1000 388.16 381.43 399.68
2000 729.68 725.9 743.28
4000 1427.6 1415.9 1470.5
8000 2790.2 2778.3 2896.8
16000 5626.1 5516.1 7523.2


16 19.002 18.392 24.053
32 24.336 24.198 24.828
64 23.057 22.964 23.783
128 24.091 24.002 24.279
256 23.687 23.56 40.478
500 23.202 22.766 25.027
1000 23.681 23.237 24.41
2000 23.128 22.893 23.76
4000 23.998 23.675 24.78
8000 24.308 24.164 25.766
16000 25.868 24.957 43.492
32000 25.912 25.596 27.245
64000 26.101 25.741 26.556
125000 25.937 25.526 26.569
250000 30.98 26.33 39.644
500000 40.733 37.391 49.212
1000000 49.236 46.608 53.897


16 18.313 15.892 25.126
32 21.296 21.23 21.656
64 21.135 20.977 21.741
128 21.007 20.898 35.003
256 20.831 20.77 22.178
500 20.218 20.081 20.523
1000 21.056 20.729 21.954
2000 20.544 20.349 21.655
4000 21.473 20.802 23.587
8000 21.925 21.356 22.505
16000 22.089 21.366 34.46
32000 21.867 21.585 35.6
64000 21.857 21.674 23.24
125000 21.459 20.875 21.984
250000 22.857 20.957 27.265
500000 25.939 25.057 30.328
1000000 31.564 30.394 35.237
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
