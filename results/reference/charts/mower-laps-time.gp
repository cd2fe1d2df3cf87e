# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nboxes, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 3084. 5188."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [22.737:4.6744e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 5.0487e+07 1.0876e+07 4.6744e+08
6.4000e+04 2.7038e+08 1.0876e+07 1.7515e+08
2.0000e+06 6.8884e+07 1.0876e+07 3.4481e+06
1.0000e+06 1.5455e+07 1.0876e+07 9.2095e+06
4.0000e+06 2.9622e+07 1.0876e+07 1.8033e+05
4.0000e+06 1.4302e+07 1.0876e+07 6.7331e+04
6.4000e+04 6.8091e+07 1.0876e+07 6.5629e+07
2.0000e+06 4.6108e+07 1.0876e+07 1.2903e+06
4.0000e+06 1.4239e+06 1.0876e+07 2.5116e+04
4.0000e+06 1.3833e+06 1.0876e+07 9.3596e+03
4.0000e+06 9.3511e+05 1.0876e+07 3.4840e+03
4.0000e+06 6.1950e+07 1.0876e+07 4.8256e+05
2.0000e+06 5.3791e+07 1.0876e+07 2.4588e+07
END
right_characters = 21
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep, O(N log² N)", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1]
$data << END
4 42.984 40.726 68.72
8 94.006 63.649 109.21
16 219.4 138.36 238.99
32 567.94 361.92 681.61
64 1525.5 1165 2119.2
125 6620.1 4004.8 7013.9
250 20014 13391 25660
500 86711 53137 90251
1000 3.0235e+05 1.9064e+05 3.429e+05
2000 1.1799e+06 7.7062e+05 1.294e+06
4000 4.8646e+06 2.7362e+06 5.5324e+06
8000 1.2553e+07 1.1285e+07 1.9657e+07
16000 5.0487e+07 3.9935e+07 8.7439e+07


4 39.514 38.519 67.576
8 90.607 67.209 110.88
16 231.23 149.86 258.82
32 617.4 345.1 661.97
64 1384.5 1001.3 1822.8
125 5666.8 3223.3 6065.8
250 16948 11162 21584
500 60423 33529 65166
1000 1.5361e+05 85764 1.6098e+05
2000 3.2984e+05 2.4128e+05 4.5285e+05
4000 9.7899e+05 7.3989e+05 1.4158e+06
8000 3.892e+06 2.72e+06 5.0313e+06
16000 1.3535e+07 1.0648e+07 1.9471e+07
32000 5.7333e+07 4.3449e+07 7.075e+07
64000 2.7038e+08 1.6768e+08 2.9024e+08


4 74.149 68.442 127.71
8 123.6 110.03 181.48
16 283.9 183.19 315.7
32 580.37 325.56 656.69
64 947 623.7 1199
125 1929.3 1188.5 2243.4
250 2513.2 2225.5 4053.1
500 8280.9 4346.6 8813.9
1000 16981 9837.6 18386
2000 28228 19689 37010
4000 63690 39842 74180
8000 80448 77809 1.4555e+05
16000 1.889e+05 1.5983e+05 3.2256e+05
32000 3.8207e+05 3.4104e+05 6.6049e+05
64000 1.2122e+06 7.1849e+05 1.3644e+06
125000 1.6558e+06 1.4706e+06 2.7912e+06
250000 3.456e+06 3.2513e+06 5.8032e+06
500000 1.0999e+07 7.6254e+06 1.5892e+07
1000000 3.5192e+07 2.6876e+07 4.5247e+07
2000000 6.8884e+07 6.1283e+07 8.0186e+07


4 38.765 36.619 61.85
8 55.533 49.85 74.398
16 113.13 79.097 124.12
32 187.69 128.82 209.62
64 250.25 233.38 346.75
125 562.12 396.88 577.66
250 715.11 533.09 819.9
500 1550.8 1128.3 1719.4
1000 2904.6 2327.4 3469.3
2000 5488.5 3993.1 5941.4
4000 8666.9 7233.2 11155
8000 15468 14124 20865
16000 30188 29047 44752
32000 76866 64316 98529
64000 1.9071e+05 1.4718e+05 2.0734e+05
125000 3.9268e+05 3.5137e+05 5.2968e+05
250000 1.3182e+06 1.1514e+06 1.5487e+06
500000 4.5199e+06 3.7104e+06 5.854e+06
1000000 1.5455e+07 1.2692e+07 1.95e+07


4 59.146 50.138 91.122
8 117.37 70.3 121.24
16 163.29 108.48 196.68
32 272.72 190.25 352.37
64 499.72 363.5 605.42
125 900.73 589.51 1032.6
250 1525.4 932.34 1662.6
500 2726.1 1586.2 2878.8
1000 4903.2 2952.7 5642.4
2000 8759 5796.4 10472
4000 18044 11403 21097
8000 25327 24530 42694
16000 58013 54940 87466
32000 1.1772e+05 1.148e+05 1.797e+05
64000 3.2112e+05 2.29e+05 3.7348e+05
125000 4.8626e+05 4.5078e+05 6.7962e+05
250000 1.0077e+06 9.4066e+05 1.4839e+06
500000 2.245e+06 2.0114e+06 3.0688e+06
1000000 5.739e+06 5.3692e+06 8.229e+06
2000000 1.3163e+07 1.1409e+07 1.7276e+07
4000000 2.9622e+07 2.2969e+07 6.6334e+07


4 85.875 72.691 131.05
8 98.645 92.154 153.68
16 204.8 136.25 239.59
32 293.55 223.59 404.75
64 438.64 416.15 683.95
125 814.45 658.54 1036.4
250 1345.7 856.45 1441.2
500 2081.3 1318.6 2414.3
1000 4210 2874.8 4898.4
2000 7485.9 5245.6 8565.3
4000 11864 9836.2 15694
8000 20148 19655 31709
16000 51109 39744 64389
32000 92946 83176 1.2608e+05
64000 2.3075e+05 1.6838e+05 2.4442e+05
125000 3.9493e+05 3.2933e+05 4.9591e+05
250000 7.3664e+05 7.0818e+05 1.0116e+06
500000 1.6878e+06 1.4754e+06 2.0736e+06
1000000 3.8551e+06 2.9739e+06 4.3578e+06
2000000 6.619e+06 5.9731e+06 9.4238e+06
4000000 1.4302e+07 1.2184e+07 2.0419e+07


4 49.647 38.717 79.76
8 94.848 86.408 135.49
16 334.68 223.31 386.04
32 1200.2 711.57 1289.9
64 3818.3 2658.2 4368.8
125 9277.5 6634.6 10787
250 14270 11311 15647
500 28131 21726 30442
1000 68258 50873 73731
2000 1.4457e+05 1.231e+05 1.8959e+05
4000 4.7491e+05 3.6339e+05 5.7681e+05
8000 1.1401e+06 1.0535e+06 1.5563e+06
16000 4.3629e+06 3.5125e+06 6.4516e+06
32000 1.4724e+07 1.2836e+07 2.453e+07
64000 6.8091e+07 4.8965e+07 9.2436e+07


4 106.1 101.68 168.81
8 300.55 267.63 396.43
16 828.29 600.01 1015.2
32 1765.5 1238.5 2236.4
64 3051.6 2660 4361.5
125 6710.6 4982.9 8224.3
250 8416.7 6971.1 10288
500 15106 10370 16930
1000 26443 18802 30556
2000 46960 34884 52561
4000 80335 62685 94523
8000 1.2777e+05 1.2083e+05 1.6711e+05
16000 2.6693e+05 2.3361e+05 3.7762e+05
32000 5.0051e+05 4.4782e+05 7.0076e+05
64000 1.2126e+06 8.9696e+05 1.4247e+06
125000 1.9207e+06 1.8029e+06 2.7608e+06
250000 3.9603e+06 3.6694e+06 5.6996e+06
500000 8.4199e+06 7.6451e+06 1.2022e+07
1000000 1.9654e+07 1.7135e+07 2.6998e+07
2000000 4.6108e+07 3.7705e+07 5.9592e+07


4 118.79 114.74 193.15
8 240.32 201.57 305.26
16 597.35 480.32 694.62
32 1636.3 1307.8 1873.5
64 6713.1 4800.4 7446.4
125 9912.6 7192 11356
250 9529.4 7166.7 10522
500 10480 6957.1 11609
1000 9947.8 6762.7 11151
2000 7512.3 6941.3 11038
4000 10523 7693.9 11887
8000 8669.7 8460.7 12678
16000 10907 10504 17114
32000 17531 14816 23510
64000 32436 23487 39031
125000 48279 39907 63320
250000 77959 74015 1.2146e+05
500000 1.9871e+05 1.4501e+05 2.2437e+05
1000000 3.0728e+05 2.7742e+05 4.3504e+05
2000000 6.244e+05 5.4461e+05 8.5438e+05
4000000 1.4239e+06 1.0803e+06 1.8509e+06


4 249.15 239.8 353.23
8 412.99 388 492.96
16 940.83 761.1 1033.7
32 2546 1971.7 2933
64 6746.2 6044.3 8284.1
125 13482 10163 14180
250 12750 9984.5 13591
500 13445 9679.2 14469
1000 12089 9504.4 14185
2000 13079 9558.6 14370
4000 13877 10495 14631
8000 12370 11922 17069
16000 15170 14487 20800
32000 23808 19472 30560
64000 35197 29659 47476
125000 52369 49397 69670
250000 93412 89418 1.3254e+05
500000 2.0298e+05 1.7334e+05 2.6399e+05
1000000 3.4168e+05 3.2878e+05 4.9604e+05
2000000 6.9009e+05 6.4467e+05 1.0167e+06
4000000 1.3833e+06 1.2751e+06 2.1182e+06


4 49.736 46.664 85.205
8 69.084 66.732 103.56
16 140.12 99.293 162.55
32 217.65 155.64 259.59
64 355.3 272.15 412.91
125 604.29 420.6 687.31
250 801.96 608.13 932.11
500 1768.5 1181.9 1940
1000 1838.4 1189.6 2345.9
2000 3309.8 1990.8 3932.2
4000 11070 7966.3 13099
8000 11371 9031.8 14875
16000 16627 10960 19144
32000 18090 14844 25040
64000 26062 22235 36524
125000 37635 36219 60011
250000 67347 64246 1.1351e+05
500000 1.421e+05 1.2172e+05 2.0605e+05
1000000 2.4467e+05 2.3361e+05 3.1764e+05
2000000 4.7956e+05 4.6014e+05 6.7319e+05
4000000 9.3511e+05 9.1114e+05 1.6458e+06


4 137.81 128.77 203.87
8 182.96 133.81 203.65
16 277.15 184.97 294.76
32 314.36 208.03 342.79
64 392.59 322.44 480.67
125 803.04 605.58 875.59
250 2075.8 1455.9 2315.1
500 3627.5 2470.1 3720.1
1000 8079.6 5752.1 8593
2000 12928 10143 14847
4000 25996 19447 29806
8000 43367 39936 61297
16000 86801 79069 1.2211e+05
32000 1.9665e+05 1.6204e+05 2.3862e+05
64000 4.6119e+05 3.2855e+05 5.1548e+05
125000 7.1852e+05 6.4989e+05 9.6357e+05
250000 1.5082e+06 1.4222e+06 2.223e+06
500000 4.4607e+06 3.58e+06 6.4172e+06
1000000 8.9504e+06 7.4093e+06 1.0725e+07
2000000 2.8391e+07 2.0394e+07 3.505e+07
4000000 6.195e+07 4.7157e+07 1.2631e+08


4 96.655 93.948 100.23
8 121.01 115.54 126.05
16 173.18 160.54 187.23
32 268.85 227.33 303.13
64 472.63 393.7 524.75
125 850.66 609.13 954.72
250 1272.6 1010.9 1539.9
500 2745.7 1884.6 3057.8
1000 5447.7 3855.7 6730.2
2000 7919.2 7251.2 11838
4000 20981 14572 23611
8000 29908 28942 47156
16000 74250 60901 96784
32000 1.3366e+05 1.2582e+05 1.9861e+05
64000 3.2216e+05 2.5794e+05 4.1911e+05
125000 6.679e+05 5.3303e+05 9.0917e+05
250000 1.3487e+06 1.2554e+06 2.1342e+06
500000 4.4068e+06 3.1617e+06 5.7875e+06
1000000 1.0609e+07 6.7147e+06 1.2922e+07
2000000 5.3791e+07 2.7994e+07 9.2493e+07


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 4 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_width")) {
    width = canvas_width; height = canvas_height; font_size = canvas_font_size; zoom = canvas_zoom
    heading = canvas_heading; heading_lines = canvas_heading_lines
    note = canvas_note; note_lines = canvas_note_lines
}

pen = font_size / 14
sized(share) = sprintf("sans-serif,%.1f", font_size * share * (format eq "svg" ? 1 : 0.75))
if (format eq "png") {
    set terminal pngcairo size zoom * width, zoom * height font sized(1) fontscale zoom \
        linewidth zoom * pen pointscale zoom noenhanced background "white"
}
if (format eq "pdf") {
    set terminal pdfcairo size width / 96., height / 96. font sized(1) fontscale 0.75 \
        linewidth 1.5 * pen noenhanced background "white"
}
if (format eq "svg") {
    set terminal svg size width, height font sized(1) linewidth pen noenhanced background "white"
}
set pointsize pen

# Colours from the palettes of Okabe and Ito and of Paul Tol, which the colour-blind can tell
# apart. Each has its own marker as well. Yardsticks, and lines that matter less, are grey.
array Colour[11] = [0xD55E00, 0x3C9BD5, 0xB87A00, 0xCC79A7, 0x0072B2, \
                    0x009E73, 0x882255, 0x888822, 0x332288, 0x7A4A0A, 0x000000]
array Marker[10] = [7, 6, 9, 5, 13, 11, 4, 8, 12, 10]
array YardstickMarker[3] = [1, 2, 3]
colour(i) = Faint[i] ? 0xB4B4B4 : Yardstick[i] ? 0x808080 : Colour[Style[i] % 11 + 1]
ink(i) = Faint[i] || Yardstick[i] ? 0x707070 : colour(i)
marker(i) = Yardstick[i] ? YardstickMarker[Style[i] % 3 + 1] \
                         : Marker[(Style[i] + Style[i] / 10 * 3) % 10 + 1]
dashes(i) = Yardstick[i] ? 2 + Style[i] % 3 : 1

across(characters) = characters * 0.58 * font_size / width
up(lines) = lines * font_size / height
top_lines = 1.4 + 1.3 * heading_lines
foot_lines = 0.5 + 1.1 * note_lines + 1.25 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(1.1 * note_lines - 0.3) left font sized(0.9) textcolor rgb "#505050"
set tmargin at screen 1 - up(top_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 4.3 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
key_x(i) = across(2) + 0.96 * ((i - 1) % key_columns) / key_columns
key_y(i) = up(foot_lines - 0.7 - 1.25 * ((i - 1) / key_columns))
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label "" at screen key_x(i), key_y(i) \
        point pointtype marker(i) pointsize 0.85 * pen linewidth 1.5 linecolor rgb colour(i)
    set label Label[i] at screen key_x(i) + across(1.2), key_y(i) left
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: size, median, and the two ends of its interval.
set label y_label at screen across(1.4), graph 0.5 center rotate by 90
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
}
if (exists("judge_limit")) {
    set tmargin at screen 1 - up(top_lines + 1)
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back linecolor rgb "#808080"
    # The label slides along its line's top, so that it stays above the plot.
    set label judge_label at judge_limit, graph 1 center font sized(0.9) textcolor rgb "#505050" \
        offset (0.5 - judge_share) * 0.7 * strlen(judge_label), 0.5
}
end(i, column) = word($ends[i], column) + 0
do for [i = 1:|Label|] {
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.8 dashtype 3 \
        linecolor rgb ink(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
