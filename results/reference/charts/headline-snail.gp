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

array Colour[2]
array Tip[2]
set label "formula is 2.8x faster than walk at N = 999" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail, \042square\042 inputs: time per cell. Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(381.2), y(230.6) to screen x(381.2), y(279.7) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "walk" at screen x(522.5), y(86.7) left front font sized(16) tc rgb orange
set arrow from screen x(498.2), y(86.7) to screen x(519.5), y(86.7) nohead back lc rgb orange
set label "formula" at screen x(522.5), y(280.1) left front font sized(16) tc rgb blue
set arrow from screen x(498.2), y(280.1) to screen x(519.5), y(280.1) nohead back lc rgb blue
set label "2.8x faster" at screen x(389.2), y(255.1) left front font sized(16) tc rgb ink
set label "1.31 ns" at screen x(320.2), y(245.3) left front font sized(14) tc rgb ink
set label "0.465 ns" at screen x(350.3), y(294.4) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(306.8) to screen x(506.5), y(306.8) nohead back lc rgb rule
set label "0" at screen x(70.0), y(306.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(248.6) to screen x(506.5), y(248.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(248.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(190.4) to screen x(506.5), y(190.4) nohead back lc rgb rule
set label "2 ns" at screen x(70.0), y(190.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(132.2) to screen x(506.5), y(132.2) nohead back lc rgb rule
set label "3 ns" at screen x(70.0), y(132.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(74.1) to screen x(506.5), y(74.1) nohead back lc rgb rule
set label "4 ns" at screen x(70.0), y(74.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.8) to screen x(506.5), y(306.8) nohead back lc rgb grey
set arrow from screen x(147.4), y(306.8) to screen x(147.4), y(310.8) nohead back lc rgb grey
set label "10" at screen x(147.4), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(264.3), y(306.8) to screen x(264.3), y(310.8) nohead back lc rgb grey
set label "100" at screen x(264.3), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(381.3), y(306.8) to screen x(381.3), y(310.8) nohead back lc rgb grey
set label "1,000" at screen x(381.3), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(498.2), y(306.8) to screen x(498.2), y(310.8) nohead back lc rgb grey
set label "10,000" at screen x(486.2), y(320.8) center front font sized(14) tc rgb grey
set label "N" at screen x(300.0), y(339.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
unset logscale y; set yrange [0.000000000e+00:4.048173645e+00]
$panels << END
78.0 506.5 71.2 306.8
END
Colour[1] = orange; Tip[1] = "walk: 2.44 ns at N = 3; 1.55 ns at N = 7; 1.35 ns at N = 15; 1.26 ns at N = 31; 1.39 ns at N = 63; 1.41 ns at N = 125; 1.28 ns at N = 251; 1.47 ns at N = 499; 1.31 ns at N = 999; 2.93 ns at N = 2,001; 3.46 ns at N = 4,999; 3.78 ns at N = 9,999"
Colour[2] = blue; Tip[2] = "formula: 2.52 ns at N = 3; 1.03 ns at N = 7; 0.576 ns at N = 15; 0.483 ns at N = 31; 0.468 ns at N = 63; 0.462 ns at N = 125; 0.476 ns at N = 251; 0.490 ns at N = 499; 0.465 ns at N = 999; 0.454 ns at N = 2,001; 0.456 ns at N = 4,999; 0.457 ns at N = 9,999"
set label "walk: walk along the spiral, in O(N²). formula: compute each cell on its own," at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "in O(N²). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

$data << END
3 2.4437 2.3387 2.5099
7 1.5479 1.5188 1.5817
15 1.3453 1.3062 1.5853
31 1.2643 1.2052 1.6942
63 1.3861 1.3543 1.5618
125 1.4069 1.3627 1.4602
251 1.2802 1.2504 1.9812
499 1.4734 1.2513 2.1534
999 1.3091 1.2429 1.4801
2001 2.9293 2.2651 3.4475
4999 3.4596 3.262 3.5405
9999 3.7833 3.6836 4.0365


3 2.5196 2.4287 2.541
7 1.0343 1.005 1.0448
15 0.57571 0.56664 0.59338
31 0.48326 0.4756 0.49907
63 0.46818 0.45811 0.47918
125 0.46162 0.44967 0.47625
251 0.47593 0.46323 0.56004
499 0.48977 0.47026 0.54897
999 0.46523 0.45551 0.486
2001 0.45401 0.43302 0.46977
4999 0.45561 0.44257 0.4882
9999 0.45743 0.45121 0.48774


3 1.4699 1.4283 1.4938
7 0.54363 0.53021 0.55157
15 0.30555 0.30133 0.31383
31 0.18493 0.17706 0.18974
63 0.099844 0.097214 0.10382
125 0.059626 0.057983 0.061447
251 0.034967 0.03068 0.059942
499 0.030056 0.022759 0.032914
999 0.033297 0.028078 0.045368
2001 0.049622 0.030188 0.084784
4999 0.11228 0.07867 0.1232
9999 0.10821 0.062294 0.13585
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
