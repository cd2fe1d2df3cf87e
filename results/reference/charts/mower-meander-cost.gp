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
set label "crossings takes 50.6 ns per move at 1,000,000 moves," at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "and 33.2 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042meander\042 inputs: time per move (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(209.5) to screen x(236.7), y(209.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(209.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(177.7) to screen x(236.7), y(177.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(177.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(145.9) to screen x(236.7), y(145.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(145.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(236.7), y(211.5) nohead back lc rgb grey
set arrow from screen x(106.4), y(211.5) to screen x(106.4), y(215.5) nohead back lc rgb grey
set label "100" at screen x(106.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(211.5) to screen x(170.0), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(211.5) to screen x(233.6), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(225.5) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(103.8) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(209.5) to screen x(411.3), y(209.5) nohead back lc rgb rule
set arrow from screen x(252.7), y(177.7) to screen x(411.3), y(177.7) nohead back lc rgb rule
set arrow from screen x(252.7), y(145.9) to screen x(411.3), y(145.9) nohead back lc rgb rule
set arrow from screen x(252.7), y(211.5) to screen x(411.3), y(211.5) nohead back lc rgb grey
set arrow from screen x(281.0), y(211.5) to screen x(281.0), y(215.5) nohead back lc rgb grey
set label "100" at screen x(281.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(211.5) to screen x(344.7), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(211.5) to screen x(408.3), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(225.5) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(103.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(209.5) to screen x(586.0), y(209.5) nohead back lc rgb rule
set arrow from screen x(427.3), y(177.7) to screen x(586.0), y(177.7) nohead back lc rgb rule
set arrow from screen x(427.3), y(145.9) to screen x(586.0), y(145.9) nohead back lc rgb rule
set arrow from screen x(427.3), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(455.7), y(211.5) to screen x(455.7), y(215.5) nohead back lc rgb grey
set label "100" at screen x(455.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(211.5) to screen x(519.3), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(211.5) to screen x(582.9), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(225.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(358.0) to screen x(236.7), y(358.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(358.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(326.2) to screen x(236.7), y(326.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(326.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(294.4) to screen x(236.7), y(294.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(294.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(236.7), y(360.0) nohead back lc rgb grey
set arrow from screen x(106.4), y(360.0) to screen x(106.4), y(364.0) nohead back lc rgb grey
set label "100" at screen x(106.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(360.0) to screen x(170.0), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(360.0) to screen x(233.6), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(374.0) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(252.2) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(358.0) to screen x(411.3), y(358.0) nohead back lc rgb rule
set arrow from screen x(252.7), y(326.2) to screen x(411.3), y(326.2) nohead back lc rgb rule
set arrow from screen x(252.7), y(294.4) to screen x(411.3), y(294.4) nohead back lc rgb rule
set arrow from screen x(252.7), y(360.0) to screen x(411.3), y(360.0) nohead back lc rgb grey
set arrow from screen x(281.0), y(360.0) to screen x(281.0), y(364.0) nohead back lc rgb grey
set label "100" at screen x(281.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(360.0) to screen x(344.7), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(360.0) to screen x(408.3), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(374.0) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(400.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [8.643250889e+00:8.370554199e+03]
$panels << END
78.0 236.7 116.5 211.5
252.7 411.3 116.5 211.5
427.3 586.0 116.5 211.5
78.0 236.7 265.0 360.0
252.7 411.3 265.0 360.0
END
Colour[1] = colour(6); Tip[1] = "segments: 13.2 ns at 16 moves; 21.1 ns at 32 moves; 38.4 ns at 64 moves; 69.1 ns at 128 moves; 129 ns at 256 moves; 242 ns at 500 moves; 488 ns at 1,000 moves; 954 ns at 2,000 moves; 1.90 µs at 4,000 moves; 3.83 µs at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 24.6 ns at 16 moves; 33.1 ns at 32 moves; 55.0 ns at 64 moves; 97.8 ns at 128 moves; 183 ns at 256 moves; 347 ns at 500 moves; 689 ns at 1,000 moves; 1.37 µs at 2,000 moves; 2.73 µs at 4,000 moves; 5.49 µs at 8,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 29.8 ns at 16 moves; 39.4 ns at 32 moves; 82.7 ns at 64 moves; 97.6 ns at 128 moves; 117 ns at 256 moves; 144 ns at 500 moves; 168 ns at 1,000 moves; 197 ns at 2,000 moves; 217 ns at 4,000 moves; 243 ns at 8,000 moves; 270 ns at 16,000 moves; 301 ns at 32,000 moves; 328 ns at 64,000 moves; 358 ns at 125,000 moves; 400 ns at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 98.9 ns at 16 moves; 76.4 ns at 32 moves; 52.1 ns at 64 moves; 42.7 ns at 128 moves; 38.8 ns at 256 moves; 36.9 ns at 500 moves; 36.6 ns at 1,000 moves; 34.4 ns at 2,000 moves; 33.2 ns at 4,000 moves; 33.4 ns at 8,000 moves; 34.7 ns at 16,000 moves; 35.3 ns at 32,000 moves; 35.4 ns at 64,000 moves; 35.6 ns at 125,000 moves; 36.7 ns at 250,000 moves; 41.4 ns at 500,000 moves; 50.6 ns at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 15.7 ns at 16 moves; 39.1 ns at 32 moves; 59.9 ns at 64 moves; 66.3 ns at 128 moves; 54.3 ns at 256 moves; 52.4 ns at 500 moves; 50.9 ns at 1,000 moves; 47.8 ns at 2,000 moves; 47.9 ns at 4,000 moves; 48.1 ns at 8,000 moves; 50.0 ns at 16,000 moves; 50.6 ns at 32,000 moves; 51.5 ns at 64,000 moves; 52.4 ns at 125,000 moves; 56.0 ns at 250,000 moves; 67.3 ns at 500,000 moves; 87.7 ns at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, boxes, sweep (too" at screen x(14.0), y(443.8) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(461.2) left front font sized(14) tc rgb grey

$data << END
16 13.184 13.161 15.888
32 21.108 20.886 23.617
64 38.366 38.334 46.784
128 69.067 69.013 83.911
256 128.94 128.86 132.53
500 242.23 242.13 249.09
1000 487.53 477.9 565.27
2000 954.47 946.8 1673.9
4000 1900 1890.5 2083.9
8000 3830.3 3806.6 3864.6


16 24.554 24.481 24.648
32 33.14 33.005 33.346
64 55.049 54.97 57.161
128 97.779 97.701 97.894
256 183.17 183 184.06
500 347.34 347.09 348.32
1000 689.22 686.26 706.35
2000 1370.4 1364.3 1374.4
4000 2732.6 2722.1 2839.8
8000 5487.8 5442.3 5589.2


16 29.806 29.617 30.18
32 39.417 39.271 39.63
64 82.693 82.402 87.815
128 97.605 97.153 100.74
256 116.99 116.44 128.44
500 143.85 139.44 153.96
1000 168.31 164.92 174.3
2000 196.82 190.86 209.04
4000 216.76 214.63 229.22
8000 243.28 238.64 246.38
16000 270.47 267.65 286.06
32000 300.78 297.51 330.31
64000 328.19 325.2 332.82
125000 357.79 357.08 367.78
250000 400.24 391.94 466.51


16 98.915 98.494 100.42
32 76.389 75.742 76.676
64 52.138 51.529 54.221
128 42.663 42.389 44.175
256 38.805 38.588 40.22
500 36.889 36.592 39.021
1000 36.562 35.857 37.426
2000 34.398 33.85 36.507
4000 33.249 32.848 34.347
8000 33.375 33.12 35.342
16000 34.654 34.102 37.18
32000 35.304 34.632 38.454
64000 35.443 34.969 36.05
125000 35.604 35.12 36.765
250000 36.655 34.999 37.863
500000 41.45 39.177 46.967
1000000 50.598 48.112 53.098


16 15.711 15.673 17.439
32 39.072 38.789 43.534
64 59.903 59.574 68.748
128 66.327 66.11 67.898
256 54.337 54.196 55.699
500 52.389 51.878 53.753
1000 50.913 50.144 51.642
2000 47.757 46.347 50.034
4000 47.929 46.774 50.432
8000 48.064 47.03 49.535
16000 49.962 48.978 51.056
32000 50.626 50.09 52.398
64000 51.5 51.21 52.069
125000 52.397 51.729 54.621
250000 56.006 54.613 71.121
500000 67.266 62.324 71.539
1000000 87.669 81.092 107.72


16 13.184 13.161 15.888
32 21.108 20.886 23.617
64 38.366 38.334 46.784
128 42.663 42.389 44.175
256 38.805 38.588 40.22
500 36.889 36.592 39.021
1000 36.562 35.857 37.426
2000 34.398 33.85 36.507
4000 33.249 32.848 34.347
8000 33.375 33.12 35.342
16000 34.654 34.102 37.18
32000 35.304 34.632 38.454
64000 35.443 34.969 36.05
125000 35.604 35.12 36.765
250000 36.655 34.999 37.863
500000 41.45 39.177 46.967
1000000 50.598 48.112 53.098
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
