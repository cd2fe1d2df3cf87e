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
set label "crossings takes 57.5 ns per move at 1,000,000 moves," at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "and 34.3 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042meander\042 inputs: time per move (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(210.6) to screen x(236.7), y(210.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(210.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(178.4) to screen x(236.7), y(178.4) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(178.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(146.1) to screen x(236.7), y(146.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(146.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(236.7), y(211.5) nohead back lc rgb grey
set arrow from screen x(106.4), y(211.5) to screen x(106.4), y(215.5) nohead back lc rgb grey
set label "100" at screen x(106.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(211.5) to screen x(170.0), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(211.5) to screen x(233.6), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(225.5) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(103.8) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(210.6) to screen x(411.3), y(210.6) nohead back lc rgb rule
set arrow from screen x(252.7), y(178.4) to screen x(411.3), y(178.4) nohead back lc rgb rule
set arrow from screen x(252.7), y(146.1) to screen x(411.3), y(146.1) nohead back lc rgb rule
set arrow from screen x(252.7), y(211.5) to screen x(411.3), y(211.5) nohead back lc rgb grey
set arrow from screen x(281.0), y(211.5) to screen x(281.0), y(215.5) nohead back lc rgb grey
set label "100" at screen x(281.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(211.5) to screen x(344.7), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(211.5) to screen x(408.3), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(225.5) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(103.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(210.6) to screen x(586.0), y(210.6) nohead back lc rgb rule
set arrow from screen x(427.3), y(178.4) to screen x(586.0), y(178.4) nohead back lc rgb rule
set arrow from screen x(427.3), y(146.1) to screen x(586.0), y(146.1) nohead back lc rgb rule
set arrow from screen x(427.3), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(455.7), y(211.5) to screen x(455.7), y(215.5) nohead back lc rgb grey
set label "100" at screen x(455.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(211.5) to screen x(519.3), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(211.5) to screen x(582.9), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(225.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(359.1) to screen x(236.7), y(359.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(359.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(326.9) to screen x(236.7), y(326.9) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(326.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(294.6) to screen x(236.7), y(294.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(294.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(236.7), y(360.0) nohead back lc rgb grey
set arrow from screen x(106.4), y(360.0) to screen x(106.4), y(364.0) nohead back lc rgb grey
set label "100" at screen x(106.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(360.0) to screen x(170.0), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(360.0) to screen x(233.6), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(374.0) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(252.2) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(359.1) to screen x(411.3), y(359.1) nohead back lc rgb rule
set arrow from screen x(252.7), y(326.9) to screen x(411.3), y(326.9) nohead back lc rgb rule
set arrow from screen x(252.7), y(294.6) to screen x(411.3), y(294.6) nohead back lc rgb rule
set arrow from screen x(252.7), y(360.0) to screen x(411.3), y(360.0) nohead back lc rgb grey
set arrow from screen x(281.0), y(360.0) to screen x(281.0), y(364.0) nohead back lc rgb grey
set label "100" at screen x(281.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(360.0) to screen x(344.7), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(360.0) to screen x(408.3), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(374.0) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(400.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [9.407769676e+00:8.294715139e+03]
$panels << END
78.0 236.7 116.5 211.5
252.7 411.3 116.5 211.5
427.3 586.0 116.5 211.5
78.0 236.7 265.0 360.0
252.7 411.3 265.0 360.0
END
Colour[1] = colour(6); Tip[1] = "segments: 14.3 ns at 16 moves; 21.7 ns at 32 moves; 42.4 ns at 64 moves; 75.8 ns at 128 moves; 133 ns at 256 moves; 254 ns at 500 moves; 500 ns at 1,000 moves; 954 ns at 2,000 moves; 1.94 µs at 4,000 moves; 3.85 µs at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 24.6 ns at 16 moves; 33.1 ns at 32 moves; 55.1 ns at 64 moves; 97.8 ns at 128 moves; 183 ns at 256 moves; 348 ns at 500 moves; 702 ns at 1,000 moves; 1.38 µs at 2,000 moves; 2.75 µs at 4,000 moves; 5.47 µs at 8,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 29.8 ns at 16 moves; 39.4 ns at 32 moves; 82.8 ns at 64 moves; 99.8 ns at 128 moves; 119 ns at 256 moves; 146 ns at 500 moves; 174 ns at 1,000 moves; 200 ns at 2,000 moves; 222 ns at 4,000 moves; 248 ns at 8,000 moves; 277 ns at 16,000 moves; 307 ns at 32,000 moves; 332 ns at 64,000 moves; 365 ns at 125,000 moves; 411 ns at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 98.7 ns at 16 moves; 75.9 ns at 32 moves; 52.7 ns at 64 moves; 42.9 ns at 128 moves; 39.2 ns at 256 moves; 37.6 ns at 500 moves; 36.8 ns at 1,000 moves; 35.2 ns at 2,000 moves; 34.3 ns at 4,000 moves; 34.8 ns at 8,000 moves; 35.7 ns at 16,000 moves; 35.7 ns at 32,000 moves; 36.4 ns at 64,000 moves; 36.8 ns at 125,000 moves; 38.8 ns at 250,000 moves; 46.8 ns at 500,000 moves; 57.5 ns at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 16.8 ns at 16 moves; 40.6 ns at 32 moves; 60.9 ns at 64 moves; 66.7 ns at 128 moves; 54.8 ns at 256 moves; 52.9 ns at 500 moves; 51.4 ns at 1,000 moves; 48.8 ns at 2,000 moves; 48.7 ns at 4,000 moves; 49.2 ns at 8,000 moves; 50.7 ns at 16,000 moves; 51.5 ns at 32,000 moves; 53.6 ns at 64,000 moves; 54.5 ns at 125,000 moves; 58.3 ns at 250,000 moves; 72.9 ns at 500,000 moves; 99.8 ns at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, boxes, sweep (too" at screen x(14.0), y(443.8) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(461.2) left front font sized(14) tc rgb grey

$data << END
16 14.267 13.165 17.128
32 21.71 20.95 31.479
64 42.381 38.349 47.239
128 75.752 69.241 83.293
256 133.4 128.86 246.09
500 254.21 242.28 448.96
1000 499.93 481.94 550.96
2000 954.45 951.23 998.01
4000 1942.8 1899.8 2000.7
8000 3845.1 3816.5 4061.7


16 24.605 24.466 26.086
32 33.122 33.042 63.911
64 55.069 54.973 55.752
128 97.833 97.761 98.556
256 183.12 182.99 355.11
500 348.27 347.38 360.56
1000 702.35 686.67 1160.1
2000 1382.8 1369.5 1431.8
4000 2751.4 2722.4 2868.1
8000 5469.5 5446.7 5749.8


16 29.779 29.702 30.207
32 39.411 39.276 40.105
64 82.802 82.586 84.483
128 99.796 97.514 101.49
256 118.98 116.63 124.52
500 145.66 143.76 234.19
1000 173.69 167.72 185.05
2000 200.47 194.41 216.3
4000 222.01 218.71 229.19
8000 247.79 240.59 254.87
16000 276.8 270.08 283
32000 307.42 300.54 397.03
64000 332.2 325.33 336.39
125000 364.64 359.36 395.49
250000 411.34 397.94 449.78


16 98.732 85.749 102.74
32 75.906 71.847 77.019
64 52.655 51.745 54.232
128 42.945 42.513 44.004
256 39.189 38.862 41.046
500 37.643 36.401 51.092
1000 36.771 36.634 38.549
2000 35.231 33.08 37.971
4000 34.259 33.083 34.996
8000 34.792 33.861 36.579
16000 35.744 34.05 38.076
32000 35.73 34.826 37.811
64000 36.419 34.98 37.758
125000 36.767 35.544 38.331
250000 38.829 36.623 56.613
500000 46.822 39.732 52.367
1000000 57.499 53.369 69.519


16 16.828 15.733 19.61
32 40.634 38.838 43.489
64 60.909 59.729 63.341
128 66.698 66.352 67.731
256 54.785 54.282 58.019
500 52.936 51.905 76.787
1000 51.381 50.615 53.49
2000 48.8 47.539 51.068
4000 48.74 47.419 51.167
8000 49.174 48.066 53.071
16000 50.738 49.522 55.983
32000 51.462 50.672 54.032
64000 53.561 51.034 54.93
125000 54.451 53.396 60.885
250000 58.318 55.178 74.037
500000 72.942 66.124 84.63
1000000 99.809 94.758 119.46


16 14.267 13.165 17.128
32 21.71 20.95 31.479
64 42.381 38.349 47.239
128 42.945 42.513 44.004
256 39.189 38.862 41.046
500 37.643 36.401 51.092
1000 36.771 36.634 38.549
2000 35.231 33.08 37.971
4000 34.259 33.083 34.996
8000 34.792 33.861 36.579
16000 35.744 34.05 38.076
32000 35.73 34.826 37.811
64000 36.419 34.98 37.758
125000 36.767 35.544 38.331
250000 38.829 36.623 56.613
500000 46.822 39.732 52.367
1000000 57.499 53.369 69.519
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
