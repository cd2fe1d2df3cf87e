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
set label "boxes takes 23.4 ns per move at 1,000,000 moves, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "17.3 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042long\042 inputs: time per move (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "crossings" at screen x(503.8), y(235.0) left front font sized(16) tc rgb colour(9)
set arrow from screen x(479.9), y(235.0) to screen x(500.8), y(235.0) nohead back lc rgb colour(9)
set label "auto" at screen x(503.8), y(259.5) left front font sized(16) tc rgb colour(10)
set arrow from screen x(479.9), y(264.7) to screen x(500.8), y(259.5) nohead back lc rgb colour(10)
set label "boxes" at screen x(503.8), y(279.5) left front font sized(16) tc rgb colour(7)
set arrow from screen x(479.9), y(265.0) to screen x(500.8), y(279.5) nohead back lc rgb colour(7)
set label "segments" at screen x(340.3), y(106.9) left front font sized(16) tc rgb colour(6)
set label "sweep" at screen x(413.7), y(186.2) left front font sized(16) tc rgb colour(8)
set arrow from screen x(78.0), y(288.6) to screen x(487.8), y(288.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(288.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(224.5) to screen x(487.8), y(224.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(224.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(160.3) to screen x(487.8), y(160.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(160.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(96.1) to screen x(487.8), y(96.1) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(96.1) right front font sized(14) tc rgb grey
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
set logscale y; set yrange [9.698778824e+00:1.041095284e+04]
$panels << END
78.0 487.8 95.0 289.5
END
Colour[1] = colour(6); Tip[1] = "segments: 14.9 ns at 16 moves; 24.7 ns at 32 moves; 39.5 ns at 64 moves; 68.1 ns at 128 moves; 122 ns at 256 moves; 224 ns at 500 moves; 444 ns at 1,000 moves; 866 ns at 2,000 moves; 1.78 µs at 4,000 moves; 3.38 µs at 8,000 moves; 6.78 µs at 16,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 18.0 ns at 16 moves; 17.3 ns at 32 moves; 17.9 ns at 64 moves; 18.2 ns at 128 moves; 18.8 ns at 256 moves; 18.6 ns at 500 moves; 18.8 ns at 1,000 moves; 18.7 ns at 2,000 moves; 18.6 ns at 4,000 moves; 18.2 ns at 8,000 moves; 17.7 ns at 16,000 moves; 19.4 ns at 32,000 moves; 19.0 ns at 64,000 moves; 19.7 ns at 125,000 moves; 21.1 ns at 250,000 moves; 21.0 ns at 500,000 moves; 23.4 ns at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 23.4 ns at 16 moves; 31.7 ns at 32 moves; 99.8 ns at 64 moves; 121 ns at 128 moves; 144 ns at 256 moves; 164 ns at 500 moves; 190 ns at 1,000 moves; 212 ns at 2,000 moves; 244 ns at 4,000 moves; 260 ns at 8,000 moves; 288 ns at 16,000 moves; 329 ns at 32,000 moves; 362 ns at 64,000 moves; 395 ns at 125,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 65.8 ns at 16 moves; 54.4 ns at 32 moves; 40.9 ns at 64 moves; 37.7 ns at 128 moves; 38.3 ns at 256 moves; 38.6 ns at 500 moves; 39.5 ns at 1,000 moves; 39.5 ns at 2,000 moves; 40.9 ns at 4,000 moves; 40.8 ns at 8,000 moves; 43.5 ns at 16,000 moves; 46.2 ns at 32,000 moves; 47.3 ns at 64,000 moves; 52.3 ns at 125,000 moves; 58.9 ns at 250,000 moves; 62.1 ns at 500,000 moves; 68.5 ns at 1,000,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 16.8 ns at 16 moves; 26.0 ns at 32 moves; 18.8 ns at 64 moves; 19.0 ns at 128 moves; 19.5 ns at 256 moves; 18.9 ns at 500 moves; 19.3 ns at 1,000 moves; 19.4 ns at 2,000 moves; 19.3 ns at 4,000 moves; 18.8 ns at 8,000 moves; 18.8 ns at 16,000 moves; 19.9 ns at 32,000 moves; 19.3 ns at 64,000 moves; 20.0 ns at 125,000 moves; 21.5 ns at 250,000 moves; 21.7 ns at 500,000 moves; 23.6 ns at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(347.8) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep (too slow" at screen x(14.0), y(365.2) left front font sized(14) tc rgb grey
set label "to go on)." at screen x(14.0), y(382.8) left front font sized(14) tc rgb grey

$data << END
16 14.887 14.389 15.649
32 24.655 24.042 25.147
64 39.533 38.204 40.082
128 68.133 65.757 69.401
256 122.39 119.37 126.63
500 223.74 220.14 231.94
1000 443.88 434.33 455.44
2000 865.74 848.97 890.75
4000 1781.7 1681.9 2183.4
8000 3378.9 3165.6 3466.7
16000 6782.5 6288 7469.2


16 18.013 17.164 18.425
32 17.253 16.61 17.997
64 17.924 17.354 18.202
128 18.225 17.344 18.841
256 18.81 17.792 19.515
500 18.556 17.666 18.88
1000 18.769 17.711 19.659
2000 18.749 17.944 19.255
4000 18.63 17.544 23.883
8000 18.239 17.307 19.379
16000 17.744 16.707 19.269
32000 19.416 18.934 20.011
64000 18.996 18.088 20.589
125000 19.66 18.496 20.49
250000 21.075 20.181 21.829
500000 20.957 20.382 21.652
1000000 23.378 22.749 29.971


16 23.402 22.345 24.091
32 31.707 30.63 32.775
64 99.775 98.085 101.8
128 121.46 117.86 123.73
256 143.86 140.33 147.15
500 163.77 158.72 169.19
1000 189.84 184.7 192.66
2000 212.2 204.67 219.74
4000 243.72 226.54 268.25
8000 260.09 246.98 269.53
16000 288.15 267.23 299.94
32000 328.54 324.85 342.5
64000 361.64 335.78 381.14
125000 395.34 372.07 408.3


16 65.838 63.299 67.178
32 54.449 53.197 57.65
64 40.878 40.466 42.731
128 37.74 36.814 39.218
256 38.322 37.072 39.016
500 38.648 38.036 39.869
1000 39.453 38.835 41.222
2000 39.533 38.634 40.681
4000 40.858 39.247 44.6
8000 40.818 39.292 41.881
16000 43.47 38.569 48.829
32000 46.225 44.043 49.015
64000 47.281 43.877 49.759
125000 52.296 50.221 56.529
250000 58.867 55.386 63.204
500000 62.068 59.218 68.88
1000000 68.517 63.202 72.585


16 16.846 16.443 17.56
32 26.023 25.313 26.21
64 18.83 18.091 19.568
128 19.02 18.216 20.128
256 19.459 18.633 20.405
500 18.89 18.059 19.442
1000 19.326 18.972 20.314
2000 19.436 18.686 20.125
4000 19.322 18.508 24.488
8000 18.757 17.969 19.711
16000 18.814 16.122 19.407
32000 19.87 19.453 20.871
64000 19.339 18.901 20.937
125000 20.038 19.405 21.015
250000 21.502 20.861 22.421
500000 21.748 21.027 27.757
1000000 23.647 23.047 51.082


16 14.887 14.389 15.649
32 17.253 16.61 17.997
64 17.924 17.354 18.202
128 18.225 17.344 18.841
256 18.81 17.792 19.515
500 18.556 17.666 18.88
1000 18.769 17.711 19.659
2000 18.749 17.944 19.255
4000 18.63 17.544 23.883
8000 18.239 17.307 19.379
16000 17.744 16.707 19.269
32000 19.416 18.934 20.011
64000 18.996 18.088 20.589
125000 19.66 18.496 20.49
250000 21.075 20.181 21.829
500000 20.957 20.382 21.652
1000000 23.378 22.749 29.971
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
