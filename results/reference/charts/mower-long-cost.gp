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
set label "boxes takes 33.0 ns per move at 1,000,000 moves, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "22.9 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042long\042 inputs: time per move (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "crossings" at screen x(503.8), y(224.7) left front font sized(16) tc rgb colour(9)
set arrow from screen x(479.9), y(224.7) to screen x(500.8), y(224.7) nohead back lc rgb colour(9)
set label "auto" at screen x(503.8), y(244.7) left front font sized(16) tc rgb colour(10)
set arrow from screen x(479.9), y(240.4) to screen x(500.8), y(244.7) nohead back lc rgb colour(10)
set label "boxes" at screen x(503.8), y(264.7) left front font sized(16) tc rgb colour(7)
set arrow from screen x(479.9), y(254.5) to screen x(500.8), y(264.7) nohead back lc rgb colour(7)
set label "segments" at screen x(315.6), y(106.9) left front font sized(16) tc rgb colour(6)
set label "sweep" at screen x(413.7), y(172.5) left front font sized(16) tc rgb colour(8)
set arrow from screen x(78.0), y(270.0) to screen x(487.8), y(270.0) nohead back lc rgb rule
set label "20 ns" at screen x(70.0), y(270.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(241.6) to screen x(487.8), y(241.6) nohead back lc rgb rule
set label "50 ns" at screen x(70.0), y(241.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(220.2) to screen x(487.8), y(220.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(220.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(198.7) to screen x(487.8), y(198.7) nohead back lc rgb rule
set label "200 ns" at screen x(70.0), y(198.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(170.4) to screen x(487.8), y(170.4) nohead back lc rgb rule
set label "500 ns" at screen x(70.0), y(170.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(149.0) to screen x(487.8), y(149.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(149.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(127.5) to screen x(487.8), y(127.5) nohead back lc rgb rule
set label "2 µs" at screen x(70.0), y(127.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(99.2) to screen x(487.8), y(99.2) nohead back lc rgb rule
set label "5 µs" at screen x(70.0), y(99.2) right front font sized(14) tc rgb grey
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
set logscale y; set yrange [1.064007156e+01:5.722369854e+03]
$panels << END
78.0 487.8 95.0 289.5
END
Colour[1] = colour(6); Tip[1] = "segments: 15.7 ns at 16 moves; 26.9 ns at 32 moves; 45.3 ns at 64 moves; 78.3 ns at 128 moves; 142 ns at 256 moves; 261 ns at 500 moves; 505 ns at 1,000 moves; 974 ns at 2,000 moves; 1.93 µs at 4,000 moves; 3.89 µs at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 22.9 ns at 16 moves; 23.2 ns at 32 moves; 23.2 ns at 64 moves; 23.3 ns at 128 moves; 23.4 ns at 256 moves; 23.6 ns at 500 moves; 23.6 ns at 1,000 moves; 24.7 ns at 2,000 moves; 24.4 ns at 4,000 moves; 24.1 ns at 8,000 moves; 24.5 ns at 16,000 moves; 24.2 ns at 32,000 moves; 24.3 ns at 64,000 moves; 24.4 ns at 125,000 moves; 25.2 ns at 250,000 moves; 26.6 ns at 500,000 moves; 33.0 ns at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 31.4 ns at 16 moves; 43.4 ns at 32 moves; 119 ns at 64 moves; 142 ns at 128 moves; 168 ns at 256 moves; 197 ns at 500 moves; 225 ns at 1,000 moves; 258 ns at 2,000 moves; 286 ns at 4,000 moves; 313 ns at 8,000 moves; 356 ns at 16,000 moves; 388 ns at 32,000 moves; 422 ns at 64,000 moves; 467 ns at 125,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 112 ns at 16 moves; 96.1 ns at 32 moves; 72.1 ns at 64 moves; 60.0 ns at 128 moves; 58.1 ns at 256 moves; 58.1 ns at 500 moves; 50.7 ns at 1,000 moves; 50.0 ns at 2,000 moves; 51.9 ns at 4,000 moves; 56.0 ns at 8,000 moves; 59.0 ns at 16,000 moves; 63.5 ns at 32,000 moves; 64.5 ns at 64,000 moves; 67.6 ns at 125,000 moves; 72.4 ns at 250,000 moves; 77.3 ns at 500,000 moves; 86.5 ns at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 18.2 ns at 16 moves; 27.0 ns at 32 moves; 25.3 ns at 64 moves; 26.7 ns at 128 moves; 26.3 ns at 256 moves; 26.4 ns at 500 moves; 26.5 ns at 1,000 moves; 26.7 ns at 2,000 moves; 26.6 ns at 4,000 moves; 27.4 ns at 8,000 moves; 28.4 ns at 16,000 moves; 28.6 ns at 32,000 moves; 28.8 ns at 64,000 moves; 28.9 ns at 125,000 moves; 32.1 ns at 250,000 moves; 42.0 ns at 500,000 moves; 52.1 ns at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(347.8) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep (too slow" at screen x(14.0), y(365.2) left front font sized(14) tc rgb grey
set label "to go on)." at screen x(14.0), y(382.8) left front font sized(14) tc rgb grey

$data << END
16 15.654 14.832 17.814
32 26.925 23.817 40.652
64 45.273 41.992 52.03
128 78.287 73.363 99.712
256 141.91 133.83 219.69
500 261.36 252.24 302.32
1000 505.26 491.79 551.88
2000 974.31 957.75 1114.5
4000 1927 1900.8 2103.6
8000 3889.6 3845.3 4098.4


16 22.893 22.591 23.911
32 23.18 22.655 38.374
64 23.162 22.99 24.734
128 23.321 23.128 23.932
256 23.366 23.231 24.765
500 23.552 23.099 25.965
1000 23.62 23.384 25.076
2000 24.66 23.843 27.551
4000 24.437 24.097 24.736
8000 24.139 23.54 25.374
16000 24.482 24.096 38.333
32000 24.245 23.937 24.872
64000 24.276 23.966 25.092
125000 24.396 24.039 26.318
250000 25.173 24.733 27.666
500000 26.65 26.204 28.821
1000000 33.026 31.282 35.397


16 31.418 31.275 31.658
32 43.438 42.938 61.807
64 119.5 118.5 121.89
128 142.39 141.08 209.91
256 168.46 164.71 220.97
500 196.64 191.04 254.06
1000 224.71 221.7 234.04
2000 257.57 245.63 309
4000 286.22 272.26 288.75
8000 313.28 306.11 341.71
16000 355.94 346.76 495.18
32000 387.96 378.71 543.43
64000 421.87 415.19 432.15
125000 467.08 439.48 503.86


16 112.24 111.3 114.79
32 96.14 94.749 98.401
64 72.062 68.295 73.581
128 60.021 58.719 77.959
256 58.085 56.927 61.926
500 58.087 53.219 64.284
1000 50.657 47.679 53.24
2000 49.983 49.012 62.642
4000 51.895 49.652 54.758
8000 56 53.021 58.378
16000 58.952 55.91 70.647
32000 63.465 56.97 66.567
64000 64.461 58.024 69.192
125000 67.56 58.403 71.933
250000 72.423 66.269 84.8
500000 77.281 69.134 83.133
1000000 86.495 77.423 95.527


16 18.185 17.548 20.439
32 26.972 26.416 44.022
64 25.265 25.17 26.147
128 26.737 26.444 41.936
256 26.323 26.025 28.143
500 26.391 25.969 28.524
1000 26.532 26.286 31.002
2000 26.661 26.129 38.968
4000 26.612 26.115 27.352
8000 27.404 26.922 29.687
16000 28.376 27.863 41.303
32000 28.577 28.172 31.993
64000 28.777 28.2 29.491
125000 28.946 28.18 30.53
250000 32.131 29.772 40.155
500000 41.991 39.486 46.958
1000000 52.094 48.016 54.607


16 15.654 14.832 17.814
32 23.18 22.655 38.374
64 23.162 22.99 24.734
128 23.321 23.128 23.932
256 23.366 23.231 24.765
500 23.552 23.099 25.965
1000 23.62 23.384 25.076
2000 24.66 23.843 27.551
4000 24.437 24.097 24.736
8000 24.139 23.54 25.374
16000 24.482 24.096 38.333
32000 24.245 23.937 24.872
64000 24.276 23.966 25.092
125000 24.396 24.039 26.318
250000 25.173 24.733 27.666
500000 26.65 26.204 28.821
1000000 33.026 31.282 35.397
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
