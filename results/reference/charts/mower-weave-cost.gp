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
set label "boxes takes 29.8 ns per move at 1,000,000 moves, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "20.1 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042weave\042 inputs: time per move (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(179.5) to screen x(236.7), y(179.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(179.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(146.7) to screen x(236.7), y(146.7) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(146.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(236.7), y(211.5) nohead back lc rgb grey
set arrow from screen x(106.4), y(211.5) to screen x(106.4), y(215.5) nohead back lc rgb grey
set label "100" at screen x(106.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(211.5) to screen x(170.0), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(211.5) to screen x(233.6), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(225.5) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(103.8) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(179.5) to screen x(411.3), y(179.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(146.7) to screen x(411.3), y(146.7) nohead back lc rgb rule
set arrow from screen x(252.7), y(211.5) to screen x(411.3), y(211.5) nohead back lc rgb grey
set arrow from screen x(281.0), y(211.5) to screen x(281.0), y(215.5) nohead back lc rgb grey
set label "100" at screen x(281.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(211.5) to screen x(344.7), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(211.5) to screen x(408.3), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(225.5) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(103.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(179.5) to screen x(586.0), y(179.5) nohead back lc rgb rule
set arrow from screen x(427.3), y(146.7) to screen x(586.0), y(146.7) nohead back lc rgb rule
set arrow from screen x(427.3), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(455.7), y(211.5) to screen x(455.7), y(215.5) nohead back lc rgb grey
set label "100" at screen x(455.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(211.5) to screen x(519.3), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(211.5) to screen x(582.9), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(225.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(328.0) to screen x(236.7), y(328.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(328.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(295.2) to screen x(236.7), y(295.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(295.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(236.7), y(360.0) nohead back lc rgb grey
set arrow from screen x(106.4), y(360.0) to screen x(106.4), y(364.0) nohead back lc rgb grey
set label "100" at screen x(106.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(360.0) to screen x(170.0), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(360.0) to screen x(233.6), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(374.0) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(252.2) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(328.0) to screen x(411.3), y(328.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(295.2) to screen x(411.3), y(295.2) nohead back lc rgb rule
set arrow from screen x(252.7), y(360.0) to screen x(411.3), y(360.0) nohead back lc rgb grey
set arrow from screen x(281.0), y(360.0) to screen x(281.0), y(364.0) nohead back lc rgb grey
set label "100" at screen x(281.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(360.0) to screen x(344.7), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(360.0) to screen x(408.3), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(374.0) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(400.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [1.055626854e+01:8.344494561e+03]
$panels << END
78.0 236.7 116.5 211.5
252.7 411.3 116.5 211.5
427.3 586.0 116.5 211.5
78.0 236.7 265.0 360.0
252.7 411.3 265.0 360.0
END
Colour[1] = colour(6); Tip[1] = "segments: 15.9 ns at 16 moves; 26.0 ns at 32 moves; 49.6 ns at 64 moves; 95.3 ns at 128 moves; 179 ns at 256 moves; 337 ns at 500 moves; 676 ns at 1,000 moves; 1.33 µs at 2,000 moves; 2.65 µs at 4,000 moves; 5.32 µs at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 22.1 ns at 16 moves; 21.3 ns at 32 moves; 21.0 ns at 64 moves; 21.0 ns at 128 moves; 20.8 ns at 256 moves; 20.1 ns at 500 moves; 20.8 ns at 1,000 moves; 22.0 ns at 2,000 moves; 23.1 ns at 4,000 moves; 21.1 ns at 8,000 moves; 21.5 ns at 16,000 moves; 21.6 ns at 32,000 moves; 21.6 ns at 64,000 moves; 21.4 ns at 125,000 moves; 21.9 ns at 250,000 moves; 24.9 ns at 500,000 moves; 29.8 ns at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 30.4 ns at 16 moves; 40.6 ns at 32 moves; 83.1 ns at 64 moves; 97.1 ns at 128 moves; 114 ns at 256 moves; 132 ns at 500 moves; 155 ns at 1,000 moves; 176 ns at 2,000 moves; 199 ns at 4,000 moves; 220 ns at 8,000 moves; 244 ns at 16,000 moves; 273 ns at 32,000 moves; 294 ns at 64,000 moves; 318 ns at 125,000 moves; 350 ns at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 109 ns at 16 moves; 81.6 ns at 32 moves; 70.9 ns at 64 moves; 89.3 ns at 128 moves; 130 ns at 256 moves; 211 ns at 500 moves; 382 ns at 1,000 moves; 725 ns at 2,000 moves; 1.42 µs at 4,000 moves; 2.78 µs at 8,000 moves; 5.54 µs at 16,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 18.6 ns at 16 moves; 24.4 ns at 32 moves; 23.0 ns at 64 moves; 24.1 ns at 128 moves; 23.7 ns at 256 moves; 22.9 ns at 500 moves; 23.4 ns at 1,000 moves; 23.3 ns at 2,000 moves; 25.5 ns at 4,000 moves; 24.2 ns at 8,000 moves; 25.2 ns at 16,000 moves; 25.6 ns at 32,000 moves; 25.8 ns at 64,000 moves; 25.6 ns at 125,000 moves; 26.7 ns at 250,000 moves; 37.1 ns at 500,000 moves; 45.0 ns at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep, crossings" at screen x(14.0), y(443.8) left front font sized(14) tc rgb grey
set label "(too slow to go on)." at screen x(14.0), y(461.2) left front font sized(14) tc rgb grey

$data << END
16 15.902 15.864 17.724
32 25.967 25.904 27.801
64 49.627 49.471 53.165
128 95.314 95.13 128.26
256 179.28 178.93 220.74
500 337.42 337.02 347.77
1000 675.86 665.9 698.11
2000 1331.6 1322.9 1433.9
4000 2648.5 2639 2856.1
8000 5321.5 5267.1 5341.8


16 22.08 21.927 22.201
32 21.334 21.275 21.459
64 21.026 20.981 21.175
128 20.981 20.917 21.103
256 20.831 20.757 21.259
500 20.092 20.057 20.162
1000 20.774 20.622 22.105
2000 21.987 21.362 26.069
4000 23.063 21.956 23.921
8000 21.134 20.859 34.612
16000 21.485 21.329 21.951
32000 21.582 21.142 23.335
64000 21.577 21.433 22.154
125000 21.392 20.935 22.941
250000 21.877 20.858 23.245
500000 24.937 23.983 25.949
1000000 29.825 28.856 30.057


16 30.389 30.135 30.69
32 40.643 40.407 40.999
64 83.107 82.655 83.552
128 97.076 96.835 100.02
256 114.15 113.57 119.95
500 132.06 130.14 133.78
1000 154.66 150.72 161.99
2000 175.96 173.1 183.59
4000 198.61 196.25 208.26
8000 220.18 217.03 223.14
16000 243.78 241.36 263.62
32000 272.51 267.74 297.62
64000 293.94 290.84 301.39
125000 318.34 316.52 330.18
250000 350.17 345.05 370.64


16 108.64 108.22 109.64
32 81.645 77.333 84.03
64 70.93 70.337 71.92
128 89.329 89.176 91.204
256 129.95 129.56 132.87
500 211.48 211.11 213.02
1000 382.38 380.13 388.81
2000 725.13 721.53 729.56
4000 1416.7 1413.5 1423.8
8000 2781.9 2776.5 2796
16000 5539.4 5522 5697.3


16 18.551 18.393 19.314
32 24.372 24.131 24.812
64 23.037 22.933 23.355
128 24.088 24 24.324
256 23.673 23.611 24.197
500 22.856 22.767 23.208
1000 23.364 23.183 23.956
2000 23.322 22.703 24.058
4000 25.496 24.888 25.923
8000 24.164 23.992 24.431
16000 25.166 24.945 25.576
32000 25.641 25.393 26.596
64000 25.797 25.616 26.062
125000 25.648 25.304 26.267
250000 26.661 25.936 35.697
500000 37.15 32.033 39.089
1000000 45.013 43.31 46.415


16 15.902 15.864 17.724
32 21.334 21.275 21.459
64 21.026 20.981 21.175
128 20.981 20.917 21.103
256 20.831 20.757 21.259
500 20.092 20.057 20.162
1000 20.774 20.622 22.105
2000 21.987 21.362 26.069
4000 23.063 21.956 23.921
8000 21.134 20.859 34.612
16000 21.485 21.329 21.951
32000 21.582 21.142 23.335
64000 21.577 21.433 22.154
125000 21.392 20.935 22.941
250000 21.877 20.858 23.245
500000 24.937 23.983 25.949
1000000 29.825 28.856 30.057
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
