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
set label "boxes takes 22.8 ns per move at 1,000,000 moves, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "15.5 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042weave\042 inputs: time per move (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "segments" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(6)
set arrow from screen x(78.0), y(209.2) to screen x(236.7), y(209.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(209.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(176.6) to screen x(236.7), y(176.6) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(176.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(143.9) to screen x(236.7), y(143.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(143.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(236.7), y(211.5) nohead back lc rgb grey
set arrow from screen x(106.4), y(211.5) to screen x(106.4), y(215.5) nohead back lc rgb grey
set label "100" at screen x(106.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(211.5) to screen x(170.0), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(211.5) to screen x(233.6), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(225.5) center front font sized(14) tc rgb grey
set label "boxes" at screen x(252.7), y(103.8) left front font sized(14) tc rgb colour(7)
set arrow from screen x(252.7), y(209.2) to screen x(411.3), y(209.2) nohead back lc rgb rule
set arrow from screen x(252.7), y(176.6) to screen x(411.3), y(176.6) nohead back lc rgb rule
set arrow from screen x(252.7), y(143.9) to screen x(411.3), y(143.9) nohead back lc rgb rule
set arrow from screen x(252.7), y(211.5) to screen x(411.3), y(211.5) nohead back lc rgb grey
set arrow from screen x(281.0), y(211.5) to screen x(281.0), y(215.5) nohead back lc rgb grey
set label "100" at screen x(281.0), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(211.5) to screen x(344.7), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(211.5) to screen x(408.3), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(225.5) center front font sized(14) tc rgb grey
set label "sweep" at screen x(427.3), y(103.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(427.3), y(209.2) to screen x(586.0), y(209.2) nohead back lc rgb rule
set arrow from screen x(427.3), y(176.6) to screen x(586.0), y(176.6) nohead back lc rgb rule
set arrow from screen x(427.3), y(143.9) to screen x(586.0), y(143.9) nohead back lc rgb rule
set arrow from screen x(427.3), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(455.7), y(211.5) to screen x(455.7), y(215.5) nohead back lc rgb grey
set label "100" at screen x(455.7), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(519.3), y(211.5) to screen x(519.3), y(215.5) nohead back lc rgb grey
set label "10k" at screen x(519.3), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(582.9), y(211.5) to screen x(582.9), y(215.5) nohead back lc rgb grey
set label "1M" at screen x(578.9), y(225.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(9)
set arrow from screen x(78.0), y(357.7) to screen x(236.7), y(357.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(357.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(325.1) to screen x(236.7), y(325.1) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(325.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(292.4) to screen x(236.7), y(292.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(292.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(236.7), y(360.0) nohead back lc rgb grey
set arrow from screen x(106.4), y(360.0) to screen x(106.4), y(364.0) nohead back lc rgb grey
set label "100" at screen x(106.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(170.0), y(360.0) to screen x(170.0), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(170.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(233.6), y(360.0) to screen x(233.6), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(229.5), y(374.0) center front font sized(14) tc rgb grey
set label "auto" at screen x(252.7), y(252.2) left front font sized(14) tc rgb colour(10)
set arrow from screen x(252.7), y(357.7) to screen x(411.3), y(357.7) nohead back lc rgb rule
set arrow from screen x(252.7), y(325.1) to screen x(411.3), y(325.1) nohead back lc rgb rule
set arrow from screen x(252.7), y(292.4) to screen x(411.3), y(292.4) nohead back lc rgb rule
set arrow from screen x(252.7), y(360.0) to screen x(411.3), y(360.0) nohead back lc rgb grey
set arrow from screen x(281.0), y(360.0) to screen x(281.0), y(364.0) nohead back lc rgb grey
set label "100" at screen x(281.0), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(344.7), y(360.0) to screen x(344.7), y(364.0) nohead back lc rgb grey
set label "10k" at screen x(344.7), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(408.3), y(360.0) to screen x(408.3), y(364.0) nohead back lc rgb grey
set label "1M" at screen x(404.2), y(374.0) center front font sized(14) tc rgb grey
set label "moves (N); the grey line is the fastest" at screen x(300.0), y(400.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [8.514808089e+00:6.919168591e+03]
$panels << END
78.0 236.7 116.5 211.5
252.7 411.3 116.5 211.5
427.3 586.0 116.5 211.5
78.0 236.7 265.0 360.0
252.7 411.3 265.0 360.0
END
Colour[1] = colour(6); Tip[1] = "segments: 12.8 ns at 16 moves; 25.2 ns at 32 moves; 47.0 ns at 64 moves; 83.7 ns at 128 moves; 159 ns at 256 moves; 294 ns at 500 moves; 578 ns at 1,000 moves; 1.16 µs at 2,000 moves; 2.32 µs at 4,000 moves; 4.59 µs at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 16.7 ns at 16 moves; 16.0 ns at 32 moves; 15.9 ns at 64 moves; 15.8 ns at 128 moves; 16.3 ns at 256 moves; 15.5 ns at 500 moves; 15.8 ns at 1,000 moves; 15.6 ns at 2,000 moves; 16.1 ns at 4,000 moves; 15.9 ns at 8,000 moves; 16.0 ns at 16,000 moves; 16.5 ns at 32,000 moves; 16.5 ns at 64,000 moves; 15.9 ns at 125,000 moves; 16.8 ns at 250,000 moves; 19.0 ns at 500,000 moves; 22.8 ns at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 22.3 ns at 16 moves; 29.3 ns at 32 moves; 56.7 ns at 64 moves; 67.9 ns at 128 moves; 80.8 ns at 256 moves; 93.8 ns at 500 moves; 108 ns at 1,000 moves; 123 ns at 2,000 moves; 139 ns at 4,000 moves; 154 ns at 8,000 moves; 170 ns at 16,000 moves; 201 ns at 32,000 moves; 218 ns at 64,000 moves; 233 ns at 125,000 moves; 249 ns at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 63.3 ns at 16 moves; 51.6 ns at 32 moves; 45.1 ns at 64 moves; 56.9 ns at 128 moves; 89.0 ns at 256 moves; 146 ns at 500 moves; 260 ns at 1,000 moves; 491 ns at 2,000 moves; 980 ns at 4,000 moves; 1.89 µs at 8,000 moves; 3.71 µs at 16,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 15.1 ns at 16 moves; 26.6 ns at 32 moves; 16.9 ns at 64 moves; 16.6 ns at 128 moves; 16.8 ns at 256 moves; 16.0 ns at 500 moves; 16.3 ns at 1,000 moves; 16.2 ns at 2,000 moves; 16.5 ns at 4,000 moves; 16.4 ns at 8,000 moves; 16.3 ns at 16,000 moves; 16.6 ns at 32,000 moves; 16.9 ns at 64,000 moves; 16.4 ns at 125,000 moves; 17.2 ns at 250,000 moves; 19.5 ns at 500,000 moves; 23.2 ns at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep, crossings" at screen x(14.0), y(443.8) left front font sized(14) tc rgb grey
set label "(too slow to go on)." at screen x(14.0), y(461.2) left front font sized(14) tc rgb grey

$data << END
16 12.848 12.312 13.396
32 25.175 24.517 25.998
64 47.039 45.823 48.145
128 83.736 81.708 84.724
256 159.25 154.91 162.22
500 294.4 290.87 300.57
1000 578.37 566.6 596.52
2000 1159.1 1130.4 1189.4
4000 2322.6 2270.5 2411.3
8000 4585.4 4402.6 5518.3


16 16.671 16.157 17.044
32 16.016 15.52 16.444
64 15.854 15.522 16.312
128 15.844 15.491 16.103
256 16.3 15.809 16.568
500 15.46 15.203 15.907
1000 15.784 15.48 16.281
2000 15.598 15.325 16.094
4000 16.071 15.781 16.854
8000 15.924 15.402 16.209
16000 16.025 15.076 16.72
32000 16.542 15.586 17.142
64000 16.478 15.785 17.109
125000 15.899 15.744 17.139
250000 16.831 15.744 18.669
500000 19.039 18.486 20.059
1000000 22.816 22.236 29.569


16 22.321 21.482 23.13
32 29.313 28.495 29.773
64 56.677 55.853 58.182
128 67.862 66.833 68.957
256 80.804 78.529 82.875
500 93.763 92.231 95.612
1000 108.08 106.25 110.73
2000 123.26 121.47 127.45
4000 138.71 134.56 142.51
8000 154.07 146.41 159.97
16000 169.55 157.95 181.11
32000 200.53 193.77 214.26
64000 218.49 207.8 224.68
125000 233.49 223.84 256.89
250000 248.81 240.07 275.14


16 63.323 60.37 64.544
32 51.63 50.589 52.488
64 45.06 44.102 46.438
128 56.866 55.667 58.216
256 89.032 87.57 91.795
500 146.45 143.68 149.09
1000 260.13 255.65 265.16
2000 491.36 480.2 507.44
4000 980.07 959.76 1023.8
8000 1892.5 1813.5 1905.7
16000 3712.3 3547.2 3854.5


16 15.131 14.663 15.776
32 26.627 25.686 27.142
64 16.872 16.465 17.297
128 16.589 16.211 16.785
256 16.784 16.321 17.021
500 16.009 15.748 16.3
1000 16.306 16.037 16.649
2000 16.192 15.824 16.55
4000 16.532 16.233 17.101
8000 16.373 15.429 16.679
16000 16.285 15.541 17.42
32000 16.562 16.386 17.329
64000 16.859 16.391 17.608
125000 16.401 15.587 16.909
250000 17.164 15.937 18.493
500000 19.535 19.042 20.5
1000000 23.22 22.337 27.44


16 12.848 12.312 13.396
32 16.016 15.52 16.444
64 15.854 15.522 16.312
128 15.844 15.491 16.103
256 16.3 15.809 16.568
500 15.46 15.203 15.907
1000 15.784 15.48 16.281
2000 15.598 15.325 16.094
4000 16.071 15.781 16.854
8000 15.924 15.402 16.209
16000 16.025 15.076 16.72
32000 16.542 15.586 17.142
64000 16.478 15.785 17.109
125000 15.899 15.744 17.139
250000 16.831 15.744 18.669
500000 19.039 18.486 20.059
1000000 22.816 22.236 29.569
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
