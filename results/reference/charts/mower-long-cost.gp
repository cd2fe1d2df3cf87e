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
set label "boxes takes 31.0 ns per move at 1,000,000 moves, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "22.8 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042long\042 inputs: time per move (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "crossings" at screen x(503.8), y(225.6) left front font sized(16) tc rgb colour(9)
set arrow from screen x(479.9), y(225.6) to screen x(500.8), y(225.6) nohead back lc rgb colour(9)
set label "auto" at screen x(503.8), y(245.6) left front font sized(16) tc rgb colour(10)
set arrow from screen x(479.9), y(242.7) to screen x(500.8), y(245.6) nohead back lc rgb colour(10)
set label "boxes" at screen x(503.8), y(265.6) left front font sized(16) tc rgb colour(7)
set arrow from screen x(479.9), y(255.0) to screen x(500.8), y(265.6) nohead back lc rgb colour(7)
set label "segments" at screen x(315.6), y(106.9) left front font sized(16) tc rgb colour(6)
set label "sweep" at screen x(413.7), y(172.5) left front font sized(16) tc rgb colour(8)
set arrow from screen x(78.0), y(268.5) to screen x(487.8), y(268.5) nohead back lc rgb rule
set label "20 ns" at screen x(70.0), y(268.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(240.4) to screen x(487.8), y(240.4) nohead back lc rgb rule
set label "50 ns" at screen x(70.0), y(240.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(219.1) to screen x(487.8), y(219.1) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(219.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(197.8) to screen x(487.8), y(197.8) nohead back lc rgb rule
set label "200 ns" at screen x(70.0), y(197.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(169.7) to screen x(487.8), y(169.7) nohead back lc rgb rule
set label "500 ns" at screen x(70.0), y(169.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(148.5) to screen x(487.8), y(148.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(148.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(127.2) to screen x(487.8), y(127.2) nohead back lc rgb rule
set label "2 µs" at screen x(70.0), y(127.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(99.1) to screen x(487.8), y(99.1) nohead back lc rgb rule
set label "5 µs" at screen x(70.0), y(99.1) right front font sized(14) tc rgb grey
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
set logscale y; set yrange [1.007577074e+01:5.716579473e+03]
$panels << END
78.0 487.8 95.0 289.5
END
Colour[1] = colour(6); Tip[1] = "segments: 14.9 ns at 16 moves; 24.2 ns at 32 moves; 42.1 ns at 64 moves; 73.7 ns at 128 moves; 134 ns at 256 moves; 249 ns at 500 moves; 499 ns at 1,000 moves; 960 ns at 2,000 moves; 1.90 µs at 4,000 moves; 3.87 µs at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 22.8 ns at 16 moves; 23.0 ns at 32 moves; 23.0 ns at 64 moves; 23.4 ns at 128 moves; 23.4 ns at 256 moves; 23.2 ns at 500 moves; 23.7 ns at 1,000 moves; 23.9 ns at 2,000 moves; 23.7 ns at 4,000 moves; 24.1 ns at 8,000 moves; 24.1 ns at 16,000 moves; 24.1 ns at 32,000 moves; 24.1 ns at 64,000 moves; 24.3 ns at 125,000 moves; 24.7 ns at 250,000 moves; 25.8 ns at 500,000 moves; 31.0 ns at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 31.4 ns at 16 moves; 43.4 ns at 32 moves; 119 ns at 64 moves; 143 ns at 128 moves; 167 ns at 256 moves; 194 ns at 500 moves; 225 ns at 1,000 moves; 250 ns at 2,000 moves; 282 ns at 4,000 moves; 312 ns at 8,000 moves; 348 ns at 16,000 moves; 375 ns at 32,000 moves; 415 ns at 64,000 moves; 457 ns at 125,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 113 ns at 16 moves; 97.2 ns at 32 moves; 72.5 ns at 64 moves; 59.9 ns at 128 moves; 57.9 ns at 256 moves; 58.1 ns at 500 moves; 50.9 ns at 1,000 moves; 48.8 ns at 2,000 moves; 53.6 ns at 4,000 moves; 53.5 ns at 8,000 moves; 60.2 ns at 16,000 moves; 59.3 ns at 32,000 moves; 64.0 ns at 64,000 moves; 65.1 ns at 125,000 moves; 66.8 ns at 250,000 moves; 71.5 ns at 500,000 moves; 80.9 ns at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 17.3 ns at 16 moves; 26.9 ns at 32 moves; 25.2 ns at 64 moves; 26.9 ns at 128 moves; 26.3 ns at 256 moves; 26.1 ns at 500 moves; 26.3 ns at 1,000 moves; 26.5 ns at 2,000 moves; 26.5 ns at 4,000 moves; 27.5 ns at 8,000 moves; 28.1 ns at 16,000 moves; 28.2 ns at 32,000 moves; 28.4 ns at 64,000 moves; 28.6 ns at 125,000 moves; 29.6 ns at 250,000 moves; 39.1 ns at 500,000 moves; 46.3 ns at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(347.8) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep (too slow" at screen x(14.0), y(365.2) left front font sized(14) tc rgb grey
set label "to go on)." at screen x(14.0), y(382.8) left front font sized(14) tc rgb grey

$data << END
16 14.872 14.807 16.817
32 24.185 23.953 28.94
64 42.134 41.992 45.569
128 73.742 73.311 94.419
256 134.07 133.34 135.44
500 248.75 247.1 288.74
1000 498.56 483.91 631.27
2000 959.54 955.49 966.66
4000 1904.5 1900.9 1947.3
8000 3872.9 3816.7 3936.4


16 22.776 22.565 23.282
32 22.995 22.639 23.199
64 23.029 22.939 23.302
128 23.44 23.329 23.727
256 23.391 23.192 25.059
500 23.228 23.172 23.557
1000 23.659 23.197 24.646
2000 23.905 23.554 24.16
4000 23.733 23.585 24.114
8000 24.075 23.841 24.77
16000 24.122 23.855 25.872
32000 24.103 23.905 24.434
64000 24.073 23.812 24.809
125000 24.262 24.061 24.818
250000 24.741 24.325 27.675
500000 25.838 25.341 31.779
1000000 31.038 30.403 33.357


16 31.431 31.129 31.671
32 43.377 42.927 43.908
64 119.35 118.73 120.09
128 142.77 141.83 147.14
256 166.99 165.51 169.42
500 193.69 191.23 197.15
1000 224.52 221.7 233.36
2000 250.17 244.68 261.45
4000 282.19 275.61 296.06
8000 312.46 307.25 315.45
16000 348 342.96 352.77
32000 374.57 372.42 380.95
64000 415.29 409.86 430.91
125000 457.12 446.94 518.31


16 112.6 109.15 113.37
32 97.198 90.338 100.86
64 72.498 70.198 72.983
128 59.861 56.031 60.936
256 57.918 53.59 58.939
500 58.131 50.952 59.832
1000 50.912 47.186 56.09
2000 48.822 47.965 51.452
4000 53.582 51.862 56.117
8000 53.486 52.285 59.88
16000 60.203 58.866 63.303
32000 59.29 56.652 64.209
64000 63.988 61.299 65.686
125000 65.13 63.551 67.12
250000 66.815 61.918 73.792
500000 71.501 66.587 76.12
1000000 80.93 77.339 84.012


16 17.314 17.132 17.998
32 26.895 26.439 27.208
64 25.232 25.137 25.42
128 26.877 26.596 27.794
256 26.278 26.155 26.765
500 26.104 26.021 26.746
1000 26.298 26.106 28.537
2000 26.453 26.224 27.043
4000 26.48 26.204 27.192
8000 27.545 27.324 28.367
16000 28.101 27.553 43.269
32000 28.181 27.66 28.797
64000 28.43 28.061 29.251
125000 28.553 28.173 29.065
250000 29.587 29.134 32.524
500000 39.099 34.011 42.228
1000000 46.338 44.503 48.893


16 14.872 14.807 16.817
32 22.995 22.639 23.199
64 23.029 22.939 23.302
128 23.44 23.329 23.727
256 23.391 23.192 25.059
500 23.228 23.172 23.557
1000 23.659 23.197 24.646
2000 23.905 23.554 24.16
4000 23.733 23.585 24.114
8000 24.075 23.841 24.77
16000 24.122 23.855 25.872
32000 24.103 23.905 24.434
64000 24.073 23.812 24.809
125000 24.262 24.061 24.818
250000 24.741 24.325 27.675
500000 25.838 25.341 31.779
1000000 31.038 30.403 33.357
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
