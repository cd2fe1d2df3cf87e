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
set label "crossings takes 40.5 ns per move at 1,000,000 moves," at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "and 19.3 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042meander\042 inputs: time per move (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "auto" at screen x(503.8), y(231.7) left front font sized(16) tc rgb colour(10)
set arrow from screen x(479.9), y(231.7) to screen x(500.8), y(231.7) nohead back lc rgb colour(10)
set label "crossings" at screen x(503.8), y(251.7) left front font sized(16) tc rgb colour(9)
set arrow from screen x(479.9), y(247.2) to screen x(500.8), y(251.7) nohead back lc rgb colour(9)
set label "segments" at screen x(340.3), y(106.9) left front font sized(16) tc rgb colour(6)
set label "boxes" at screen x(249.2), y(97.7) left front font sized(16) tc rgb colour(7)
set label "sweep" at screen x(438.4), y(193.1) left front font sized(16) tc rgb colour(8)
set arrow from screen x(78.0), y(285.7) to screen x(487.8), y(285.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(285.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(222.4) to screen x(487.8), y(222.4) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(222.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(159.1) to screen x(487.8), y(159.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(159.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(95.8) to screen x(487.8), y(95.8) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(95.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(289.5) to screen x(487.8), y(289.5) nohead back lc rgb grey
set arrow from screen x(151.3), y(289.5) to screen x(151.3), y(293.5) nohead back lc rgb grey
set label "100" at screen x(151.3), y(303.5) center front font sized(14) tc rgb grey
set arrow from screen x(233.4), y(289.5) to screen x(233.4), y(293.5) nohead back lc rgb grey
set label "1,000" at screen x(233.4), y(303.5) center front font sized(14) tc rgb grey
set arrow from screen x(315.6), y(289.5) to screen x(315.6), y(293.5) nohead back lc rgb grey
set label "10,000" at screen x(315.6), y(303.5) center front font sized(14) tc rgb grey
set arrow from screen x(397.7), y(289.5) to screen x(397.7), y(293.5) nohead back lc rgb grey
set label "100,000" at screen x(397.7), y(303.5) center front font sized(14) tc rgb grey
set arrow from screen x(479.9), y(289.5) to screen x(479.9), y(293.5) nohead back lc rgb grey
set label "1M" at screen x(479.9), y(303.5) center front font sized(14) tc rgb grey
set label "moves (N)" at screen x(300.0), y(322.2) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [8.699700518e+00:1.028506067e+04]
$panels << END
78.0 487.8 95.0 289.5
END
Colour[1] = colour(6); Tip[1] = "segments: 13.4 ns at 16 moves; 22.0 ns at 32 moves; 35.8 ns at 64 moves; 62.5 ns at 128 moves; 115 ns at 256 moves; 215 ns at 500 moves; 423 ns at 1,000 moves; 844 ns at 2,000 moves; 1.73 µs at 4,000 moves; 3.34 µs at 8,000 moves; 6.66 µs at 16,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 19.9 ns at 16 moves; 28.5 ns at 32 moves; 50.9 ns at 64 moves; 92.9 ns at 128 moves; 176 ns at 256 moves; 334 ns at 500 moves; 661 ns at 1,000 moves; 1.33 µs at 2,000 moves; 2.66 µs at 4,000 moves; 5.21 µs at 8,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 21.8 ns at 16 moves; 28.6 ns at 32 moves; 55.6 ns at 64 moves; 66.3 ns at 128 moves; 79.7 ns at 256 moves; 94.4 ns at 500 moves; 117 ns at 1,000 moves; 137 ns at 2,000 moves; 156 ns at 4,000 moves; 169 ns at 8,000 moves; 191 ns at 16,000 moves; 217 ns at 32,000 moves; 241 ns at 64,000 moves; 267 ns at 125,000 moves; 290 ns at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 56.3 ns at 16 moves; 41.0 ns at 32 moves; 27.3 ns at 64 moves; 23.8 ns at 128 moves; 23.2 ns at 256 moves; 21.7 ns at 500 moves; 20.9 ns at 1,000 moves; 20.2 ns at 2,000 moves; 19.9 ns at 4,000 moves; 19.3 ns at 8,000 moves; 19.5 ns at 16,000 moves; 21.0 ns at 32,000 moves; 20.5 ns at 64,000 moves; 21.8 ns at 125,000 moves; 24.1 ns at 250,000 moves; 30.5 ns at 500,000 moves; 40.5 ns at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 15.7 ns at 16 moves; 23.2 ns at 32 moves; 52.0 ns at 64 moves; 48.3 ns at 128 moves; 41.2 ns at 256 moves; 33.7 ns at 500 moves; 33.6 ns at 1,000 moves; 32.7 ns at 2,000 moves; 32.0 ns at 4,000 moves; 31.6 ns at 8,000 moves; 31.9 ns at 16,000 moves; 33.6 ns at 32,000 moves; 33.8 ns at 64,000 moves; 36.1 ns at 125,000 moves; 44.2 ns at 250,000 moves; 56.2 ns at 500,000 moves; 71.2 ns at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(347.8) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, boxes, sweep (too" at screen x(14.0), y(365.2) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(382.8) left front font sized(14) tc rgb grey

$data << END
16 13.433 13.133 13.857
32 21.956 21.515 22.289
64 35.803 34.996 36.518
128 62.5 61.289 64.194
256 115.22 111.66 118.44
500 214.52 211.41 220.43
1000 423.47 417.81 432.95
2000 844.19 820.51 865.88
4000 1733.2 1667.3 2068.8
8000 3338.5 3193.9 3537.3
16000 6660.9 6315 7843.6


16 19.908 19.404 20.322
32 28.486 27.783 28.929
64 50.947 49.814 52.016
128 92.858 90.658 95.592
256 176.4 171.56 180.5
500 333.52 329.64 342.64
1000 660.83 648.28 680.81
2000 1325.5 1297.5 1379.9
4000 2656.1 2610.3 2904.9
8000 5207.5 5007.5 5347.6


16 21.81 20.963 22.288
32 28.624 28.002 28.985
64 55.555 54.393 57.323
128 66.271 64.745 67.985
256 79.727 76.934 81.828
500 94.437 92.993 98.006
1000 117.01 112.14 121.15
2000 136.85 131.92 145.14
4000 156.27 149.94 163.56
8000 169.18 166.66 174.76
16000 191.1 178.33 196.54
32000 216.63 208.71 230.08
64000 240.95 228.4 250.93
125000 266.53 248.17 281.14
250000 289.8 274.83 328.58


16 56.264 53.538 57.809
32 41.042 39.822 42.465
64 27.295 26.714 28.175
128 23.784 23.275 24.549
256 23.241 22.577 23.586
500 21.685 21.324 22
1000 20.933 20.561 21.345
2000 20.227 19.855 20.776
4000 19.922 19.396 23.373
8000 19.286 18.479 19.595
16000 19.543 18.71 20.692
32000 20.96 19.818 21.686
64000 20.514 19.637 21.753
125000 21.842 20.928 23.283
250000 24.109 22.694 29.758
500000 30.476 26.91 33.871
1000000 40.517 36.924 42.225


16 15.69 15.15 16.172
32 23.15 22.711 23.782
64 51.99 50.451 53.045
128 48.281 47.325 49.453
256 41.157 39.919 42.524
500 33.678 32.809 34.207
1000 33.592 33.169 34.755
2000 32.699 31.623 33.29
4000 32.027 31.667 33.057
8000 31.599 30.213 32.274
16000 31.942 30.034 33.731
32000 33.564 32.072 35.291
64000 33.798 32.037 35.445
125000 36.125 34.239 38.622
250000 44.206 36.502 55.967
500000 56.21 54.164 61.902
1000000 71.177 67.924 79.152


16 13.433 13.133 13.857
32 21.956 21.515 22.289
64 27.295 26.714 28.175
128 23.784 23.275 24.549
256 23.241 22.577 23.586
500 21.685 21.324 22
1000 20.933 20.561 21.345
2000 20.227 19.855 20.776
4000 19.922 19.396 23.373
8000 19.286 18.479 19.595
16000 19.543 18.71 20.692
32000 20.96 19.818 21.686
64000 20.514 19.637 21.753
125000 21.842 20.928 23.283
250000 24.109 22.694 29.758
500000 30.476 26.91 33.871
1000000 40.517 36.924 42.225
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
