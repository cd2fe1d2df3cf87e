# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 420.000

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

array Colour[7]
array Tip[7]
set label "threads is fastest from about N = 500" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "walk" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(11)
set arrow from screen x(78.0), y(187.1) to screen x(193.0), y(187.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(187.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(156.1) to screen x(193.0), y(156.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(156.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(125.2) to screen x(193.0), y(125.2) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(125.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(94.2) to screen x(193.0), y(94.2) nohead back lc rgb rule
set label "1 s" at screen x(70.0), y(94.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(96.6), y(187.8) to screen x(96.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(96.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(187.8) to screen x(159.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(201.8) center front font sized(14) tc rgb grey
set label "formula" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(12)
set arrow from screen x(209.0), y(187.1) to screen x(324.0), y(187.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(156.1) to screen x(324.0), y(156.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(125.2) to screen x(324.0), y(125.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(94.2) to screen x(324.0), y(94.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(227.6), y(187.8) to screen x(227.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(227.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(187.8) to screen x(290.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(201.8) center front font sized(14) tc rgb grey
set label "rings" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(13)
set arrow from screen x(340.0), y(187.1) to screen x(455.0), y(187.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(156.1) to screen x(455.0), y(156.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(125.2) to screen x(455.0), y(125.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(94.2) to screen x(455.0), y(94.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(358.6), y(187.8) to screen x(358.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(358.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(187.8) to screen x(421.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(201.8) center front font sized(14) tc rgb grey
set label "rows" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(14)
set arrow from screen x(471.0), y(187.1) to screen x(586.0), y(187.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(156.1) to screen x(586.0), y(156.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(125.2) to screen x(586.0), y(125.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(94.2) to screen x(586.0), y(94.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(489.6), y(187.8) to screen x(489.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(489.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(187.8) to screen x(552.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(201.8) center front font sized(14) tc rgb grey
set label "threads" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(15)
set arrow from screen x(78.0), y(335.6) to screen x(193.0), y(335.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(335.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(304.6) to screen x(193.0), y(304.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(304.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(273.7) to screen x(193.0), y(273.7) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(273.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(242.7) to screen x(193.0), y(242.7) nohead back lc rgb rule
set label "1 s" at screen x(70.0), y(242.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(96.6), y(336.2) to screen x(96.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(96.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(336.2) to screen x(159.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(350.2) center front font sized(14) tc rgb grey
set label "auto" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(10)
set arrow from screen x(209.0), y(335.6) to screen x(324.0), y(335.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(304.6) to screen x(324.0), y(304.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(273.7) to screen x(324.0), y(273.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(242.7) to screen x(324.0), y(242.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(227.6), y(336.2) to screen x(227.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(227.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(336.2) to screen x(290.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(350.2) center front font sized(14) tc rgb grey
set label "[memset]" at screen x(340.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(335.6) to screen x(455.0), y(335.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(304.6) to screen x(455.0), y(304.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(273.7) to screen x(455.0), y(273.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(242.7) to screen x(455.0), y(242.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(358.6), y(336.2) to screen x(358.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(358.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(336.2) to screen x(421.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(350.2) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [8.592896149e-01:1.390787735e+09]
$panels << END
78.0 193.0 92.8 187.8
209.0 324.0 92.8 187.8
340.0 455.0 92.8 187.8
471.0 586.0 92.8 187.8
78.0 193.0 241.2 336.2
209.0 324.0 241.2 336.2
340.0 455.0 241.2 336.2
END
Colour[1] = colour(11); Tip[1] = "walk: 22.0 ns at N = 3; 75.8 ns at N = 7; 303 ns at N = 15; 1.21 µs at N = 31; 5.50 µs at N = 63; 22.0 µs at N = 125; 80.7 µs at N = 251; 367 µs at N = 499; 1.31 ms at N = 999; 11.7 ms at N = 2,001; 86.5 ms at N = 4,999; 378 ms at N = 9,999"
Colour[2] = colour(12); Tip[2] = "formula: 22.7 ns at N = 3; 50.7 ns at N = 7; 130 ns at N = 15; 464 ns at N = 31; 1.86 µs at N = 63; 7.21 µs at N = 125; 30.0 µs at N = 251; 122 µs at N = 499; 464 µs at N = 999; 1.82 ms at N = 2,001; 11.4 ms at N = 4,999; 45.7 ms at N = 9,999"
Colour[3] = colour(13); Tip[3] = "rings: 13.2 ns at N = 3; 26.6 ns at N = 7; 68.7 ns at N = 15; 218 ns at N = 31; 784 ns at N = 63; 3.43 µs at N = 125; 15.6 µs at N = 251; 65.6 µs at N = 499; 303 µs at N = 999; 3.13 ms at N = 2,001; 28.7 ms at N = 4,999; 165 ms at N = 9,999"
Colour[4] = colour(14); Tip[4] = "rows: 20.3 ns at N = 3; 41.0 ns at N = 7; 85.1 ns at N = 15; 178 ns at N = 31; 396 ns at N = 63; 932 ns at N = 125; 2.55 µs at N = 251; 10.4 µs at N = 499; 44.8 µs at N = 999; 308 µs at N = 2,001; 3.17 ms at N = 4,999; 12.3 ms at N = 9,999"
Colour[5] = colour(15); Tip[5] = "threads: 597 ns at N = 3; 616 ns at N = 7; 654 ns at N = 15; 697 ns at N = 31; 833 ns at N = 63; 1.36 µs at N = 125; 2.20 µs at N = 251; 7.48 µs at N = 499; 33.2 µs at N = 999; 199 µs at N = 2,001; 2.81 ms at N = 4,999; 10.8 ms at N = 9,999"
Colour[6] = colour(10); Tip[6] = "auto: 20.5 ns at N = 3; 41.1 ns at N = 7; 85.3 ns at N = 15; 179 ns at N = 31; 395 ns at N = 63; 937 ns at N = 125; 2.53 µs at N = 251; 7.43 µs at N = 499; 39.6 µs at N = 999; 184 µs at N = 2,001; 2.81 ms at N = 4,999; 11.0 ms at N = 9,999"
Colour[7] = grey; Tip[7] = "memset: 3.16 ns at N = 3; 3.43 ns at N = 7; 5.28 ns at N = 15; 32.0 ns at N = 31; 111 ns at N = 63; 422 ns at N = 125; 1.72 µs at N = 251; 6.87 µs at N = 499; 34.4 µs at N = 999; 139 µs at N = 2,001; 2.52 ms at N = 4,999; 11.4 ms at N = 9,999"
set label "Bands: 95% intervals. " at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey

$data << END
3 21.993 21.048 22.589
7 75.849 74.423 77.503
15 302.69 293.9 356.69
31 1215 1158.2 1628.1
63 5501.6 5375.3 6198.8
125 21983 21292 22815
251 80651 78777 1.2482e+05
499 3.6687e+05 3.1157e+05 5.362e+05
999 1.3065e+06 1.2404e+06 1.4772e+06
2001 1.1729e+07 9.0695e+06 1.3804e+07
4999 8.6454e+07 8.1516e+07 8.8476e+07
9999 3.7826e+08 3.6829e+08 4.0356e+08


3 22.676 21.858 22.869
7 50.681 49.246 51.193
15 129.53 127.49 133.51
31 464.42 457.06 479.6
63 1858.2 1818.2 1901.9
125 7212.8 7026.1 7441.5
251 29984 29184 35283
499 1.2195e+05 1.171e+05 1.3669e+05
999 4.643e+05 4.546e+05 4.8503e+05
2001 1.8178e+06 1.7338e+06 1.881e+06
4999 1.1386e+07 1.106e+07 1.22e+07
9999 4.5734e+07 4.5112e+07 4.8764e+07


3 13.229 12.855 13.445
7 26.638 25.98 27.027
15 68.748 67.798 70.611
31 218.26 214.34 227.51
63 783.98 770.82 804.52
125 3433.2 3375.6 3512.1
251 15626 14956 18799
499 65609 62774 74591
999 3.0318e+05 2.9582e+05 3.2687e+05
2001 3.1296e+06 2.2243e+06 3.434e+06
4999 2.8744e+07 2.7724e+07 3.041e+07
9999 1.6467e+08 1.5968e+08 1.736e+08


3 20.31 19.719 20.6
7 41.007 39.705 41.726
15 85.138 83.423 88.972
31 177.71 170.16 182.34
63 396.28 385.84 412.06
125 931.66 905.99 960.12
251 2547.4 2481.8 4278.4
499 10367 9489.5 13224
999 44842 42593 48573
2001 3.0766e+05 2.2767e+05 4.0176e+05
4999 3.1663e+06 2.9906e+06 3.6127e+06
9999 1.2281e+07 1.0743e+07 1.5717e+07


3 597.06 581.65 623.2
7 615.54 580.6 650.73
15 654.07 632.07 759.07
31 697.5 675.74 743.86
63 833.1 797.28 1099.1
125 1363 1132.7 2292.3
251 2202.9 1932.9 3776.4
499 7483.9 5667 8195.7
999 33230 28022 45277
2001 1.9869e+05 1.2087e+05 3.3948e+05
4999 2.8058e+06 1.966e+06 3.0789e+06
9999 1.0819e+07 6.2282e+06 1.3582e+07


3 20.451 19.818 20.649
7 41.106 39.987 41.985
15 85.291 82.951 89.434
31 179.44 173.73 184.61
63 394.75 383.96 407.61
125 937.42 899.2 962.71
251 2533.7 2484.3 4049.5
499 7427.2 5643.6 10061
999 39559 27172 46810
2001 1.8387e+05 1.119e+05 3.4593e+05
4999 2.8071e+06 1.9506e+06 2.8898e+06
9999 1.1017e+07 6.6756e+06 1.2393e+07


3 3.1595 3.0575 3.7086
7 3.4286 3.3768 3.6506
15 5.2847 5.2071 5.4197
31 31.982 30.876 32.782
63 111.3 109.13 113.53
125 421.58 414.97 433.74
251 1715 1653.6 2348.3
499 6871 6573.8 9188.9
999 34406 33980 36495
2001 1.3884e+05 1.3168e+05 1.443e+05
4999 2.5178e+06 2.3628e+06 3.4295e+06
9999 1.1404e+07 1.0467e+07 1.3133e+07


3 13.229 12.855 13.445
7 26.638 25.98 27.027
15 68.748 67.798 70.611
31 177.71 170.16 182.34
63 396.28 385.84 412.06
125 931.66 905.99 960.12
251 2202.9 1932.9 3776.4
499 7483.9 5667 8195.7
999 33230 28022 45277
2001 1.9869e+05 1.2087e+05 3.3948e+05
4999 2.8058e+06 1.966e+06 3.0789e+06
9999 1.0819e+07 6.2282e+06 1.3582e+07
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
