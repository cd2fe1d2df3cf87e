# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1682. 7336."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [10.096:1.9811e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 4.5491e+07 6.0542e+06 1.9811e+08 1
3.2000e+04 4.6037e+07 6.0542e+06 7.4609e+07 2
1.0000e+06 3.9754e+07 6.0542e+06 1.4982e+06 6
4.0000e+06 4.1809e+07 6.0542e+06 2.9779e+04 0
4.0000e+06 4.7134e+07 6.0542e+06 7.9427e+04 0
4.0000e+06 1.1437e+07 6.0542e+06 1.5577e+03 0
6.4000e+04 6.6309e+07 6.0542e+06 2.8097e+07 3
4.0000e+06 2.2627e+07 6.0542e+06 1.1152e+04 0
1.0000e+06 9.0741e+07 6.0542e+06 3.9823e+06 5
4.0000e+06 5.8495e+07 6.0542e+06 2.1162e+05 0
4.0000e+06 1.3455e+07 6.0542e+06 4.1707e+03 0
5.0000e+05 2.2191e+07 6.0542e+06 1.0580e+07 4
2.0000e+06 5.0075e+07 6.0542e+06 5.6331e+05 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 51.691 47.139 60.148
8 81.387 78.531 144.02
16 197.46 193.48 202.97
32 597.77 585.63 638.46
64 2040.1 1909.4 2195.4
125 5731.7 5605.1 6973.5
250 18711 17960 25435
500 65846 60173 74870
1000 2.4296e+05 2.2048e+05 3.2645e+05
2000 8.4008e+05 7.8911e+05 1.1003e+06
4000 3.2829e+06 2.9706e+06 3.5083e+06
8000 1.2038e+07 1.1647e+07 1.2603e+07
16000 4.5491e+07 4.3216e+07 4.6791e+07


4 46.057 42.258 57.855
8 67.61 65.61 81.495
16 148.28 143.53 187.23
32 293.87 287.06 330.59
64 683.55 675.92 775.55
125 1769.7 1736.2 1781.6
250 5110.2 5043 5188.8
500 17174 16999 17510
1000 61297 60739 62837
2000 2.1527e+05 2.1289e+05 2.188e+05
4000 7.8997e+05 7.7849e+05 8.056e+05
8000 3.0034e+06 2.9876e+06 3.0549e+06
16000 1.1696e+07 1.1648e+07 1.1828e+07
32000 4.6037e+07 4.5779e+07 4.9433e+07


4 81.376 79.573 95.027
8 114.97 113.11 124.72
16 202.54 202.05 225.76
32 464.12 457.32 493.12
64 974.18 960.63 988.88
125 1914 1903.4 1940.9
250 4246.6 4187.5 4308.1
500 9061.2 8888.2 9357.5
1000 20216 19497 20403
2000 43558 42527 46634
4000 93052 91872 98234
8000 1.9667e+05 1.9114e+05 1.9844e+05
16000 4.14e+05 4.0303e+05 4.161e+05
32000 8.8305e+05 8.4631e+05 9.5861e+05
64000 1.7949e+06 1.758e+06 1.8585e+06
125000 3.5746e+06 3.5431e+06 3.5859e+06
250000 7.5824e+06 7.5306e+06 7.7604e+06
500000 1.5623e+07 1.5319e+07 1.5902e+07
1000000 3.9754e+07 3.7716e+07 4.5446e+07


4 48.09 46.097 61.581
8 64.482 61.963 93.893
16 95.651 93.558 117.9
32 153.17 150.62 157.58
64 267.22 264.82 279.32
125 479.96 476.05 521.05
250 905.91 896.69 920.34
500 1794.6 1775.2 1822.8
1000 3763.3 3664.4 3926.8
2000 7579.9 7467.8 7773.4
4000 15663 15504 16243
8000 32189 31728 34425
16000 71213 70450 77433
32000 1.4491e+05 1.3974e+05 1.4823e+05
64000 1.0747e+06 5.0918e+05 1.6514e+06
125000 6.2952e+05 6.1713e+05 6.6875e+05
250000 1.7117e+06 1.2852e+06 1.7538e+06
500000 3.5161e+06 3.1306e+06 4.3535e+06
1000000 8.0165e+06 7.5388e+06 8.9389e+06
2000000 1.8946e+07 1.8199e+07 1.9616e+07
4000000 4.1809e+07 3.9043e+07 1.2317e+08


4 58.886 57.672 73.86
8 76.749 73.813 90.198
16 90.918 89.192 107.88
32 124.01 120.5 142.83
64 191.96 189.36 195.88
125 358.99 354.96 368.35
250 668.05 662.17 686.61
500 1288.8 1275.8 1312.4
1000 2403.2 2376.3 2486.6
2000 4924.2 4885.4 4971.9
4000 10155 10096 10337
8000 22292 22086 24290
16000 46126 45365 47278
32000 1.0762e+05 1.0099e+05 1.5655e+05
64000 2.4386e+05 2.4006e+05 2.5963e+05
125000 5.0472e+05 4.9824e+05 5.6443e+05
250000 1.0402e+06 1.0281e+06 1.0552e+06
500000 2.1207e+06 2.0913e+06 2.1915e+06
1000000 4.8852e+06 4.5372e+06 5.8547e+06
2000000 1.661e+07 1.4814e+07 1.822e+07
4000000 4.7134e+07 4.5189e+07 5.0328e+07


4 87.183 80.792 101.47
8 95.231 90.991 114.37
16 117.5 115.52 136.38
32 165.12 162.75 173.43
64 264.92 262.69 269.15
125 453.9 443.8 457.27
250 784.28 774.42 795.86
500 1438 1413.2 1455.2
1000 2677.6 2643.8 2726.4
2000 5072 5015.6 5199.8
4000 10098 10014 10297
8000 20230 20064 20706
16000 39805 39424 40827
32000 82157 80624 90249
64000 1.5961e+05 1.5781e+05 1.7549e+05
125000 3.1469e+05 3.1032e+05 3.3735e+05
250000 6.6389e+05 6.5157e+05 6.7405e+05
500000 1.3209e+06 1.2953e+06 1.3444e+06
1000000 2.6865e+06 2.6132e+06 2.9743e+06
2000000 5.5772e+06 5.4635e+06 5.639e+06
4000000 1.1437e+07 1.1258e+07 1.2366e+07


4 36.996 31.995 40.883
8 39.735 38.302 48.222
16 52.186 50.571 62.057
32 83.831 82.439 100.34
64 186.83 184.74 195.73
125 494.52 492.17 503.44
250 1570.3 1561.4 1738.6
500 5207.4 5128.5 5387
1000 18533 17934 31434
2000 68057 67617 68909
4000 2.6305e+05 2.5968e+05 2.7751e+05
8000 1.0159e+06 1.0031e+06 1.051e+06
16000 3.9919e+06 3.9483e+06 4.0639e+06
32000 1.6376e+07 1.6073e+07 2.9656e+07
64000 6.6309e+07 6.5125e+07 6.817e+07


4 78.299 77.003 84.134
8 87.125 85.494 153.64
16 111.78 110.66 122.79
32 163.22 162.13 169.95
64 278.98 277.28 280.89
125 554.01 550.02 560.59
250 1108.3 1089.9 1130.9
500 2133.2 2115.8 2151.8
1000 4337.8 4279.9 6631.2
2000 8636.1 8544.9 8737.6
4000 17552 17372 17898
8000 35399 35001 36033
16000 71063 70342 71804
32000 1.4181e+05 1.4026e+05 1.475e+05
64000 2.8618e+05 2.8177e+05 2.9555e+05
125000 5.5897e+05 5.424e+05 5.7131e+05
250000 1.1177e+06 1.1103e+06 1.1237e+06
500000 2.2225e+06 2.2049e+06 2.241e+06
1000000 4.4956e+06 4.4183e+06 4.5493e+06
2000000 9.3825e+06 9.0781e+06 9.529e+06
4000000 2.2627e+07 2.2222e+07 2.3624e+07


4 104.17 100 128.2
8 113.67 111.95 124.04
16 142.68 141.21 150.13
32 210.21 207.77 214.46
64 391.72 387.76 394.78
125 986.06 961.41 1008.4
250 4679.2 4299.2 5041.7
500 13447 13295 13584
1000 32148 31629 33680
2000 75775 74450 77596
4000 1.7469e+05 1.705e+05 1.7901e+05
8000 3.9867e+05 3.8941e+05 4.0578e+05
16000 8.7947e+05 8.5172e+05 8.9645e+05
32000 1.9767e+06 1.9251e+06 2.0354e+06
64000 4.1992e+06 4.1768e+06 4.3805e+06
125000 8.9104e+06 8.846e+06 9.4068e+06
250000 1.9381e+07 1.9218e+07 1.9668e+07
500000 4.1174e+07 4.0816e+07 4.231e+07
1000000 9.0741e+07 8.9904e+07 1.009e+08


4 246.04 232.39 262.6
8 283.63 270.38 286.33
16 365.32 361.8 386.95
32 534.15 519.01 542.48
64 748.42 725.6 763.58
125 1292 1253.9 1310.1
250 2267.8 2251.3 2350.8
500 4172.2 4108.1 4228.9
1000 8619.6 8513.6 8752
2000 17381 17016 17538
4000 35919 35354 37207
8000 72568 70672 77110
16000 1.4715e+05 1.4649e+05 1.4862e+05
32000 3.1448e+05 3.0891e+05 3.2342e+05
64000 6.3301e+05 6.2644e+05 6.817e+05
125000 1.2987e+06 1.2937e+06 1.314e+06
250000 2.8011e+06 2.7732e+06 2.8133e+06
500000 5.9273e+06 5.9194e+06 6.0187e+06
1000000 1.259e+07 1.2301e+07 1.4224e+07
2000000 2.6928e+07 2.5749e+07 2.7971e+07
4000000 5.8495e+07 5.7431e+07 6.0253e+07


4 18.426 16.239 21.341
8 19.576 19.034 22.013
16 41.491 40.827 43.8
32 128.75 125.24 143.96
64 285.27 281.49 295.75
125 520.04 514.48 525.05
250 962.34 956.17 974.02
500 1863.2 1852.8 1913.9
1000 3745.5 3721.4 3847.8
2000 7618 7552.9 7884.8
4000 15262 15093 15552
8000 33217 32141 33934
16000 61375 60678 65913
32000 1.1044e+05 1.0893e+05 1.1423e+05
64000 1.9231e+05 1.9061e+05 2.2969e+05
125000 3.7878e+05 3.7328e+05 3.8794e+05
250000 7.999e+05 7.9367e+05 8.082e+05
500000 1.5757e+06 1.5542e+06 1.6151e+06
1000000 3.2097e+06 3.1596e+06 3.4245e+06
2000000 6.6505e+06 6.5419e+06 6.8602e+06
4000000 1.3455e+07 1.3368e+07 1.3912e+07


4 170.44 158.35 222.37
8 269.89 262.38 318.19
16 535.62 513.77 726.78
32 1063.3 1041.3 1294
64 2108.8 2068.8 2178.5
125 3916.8 3867.2 4063.9
250 14596 14321 15398
500 23929 23165 24812
1000 49401 48374 51851
2000 89968 85300 92318
4000 1.7124e+05 1.6474e+05 1.8172e+05
8000 3.0925e+05 2.8882e+05 3.5314e+05
16000 6.9378e+05 6.5138e+05 7.4155e+05
32000 1.4176e+06 1.2964e+06 2.2007e+06
64000 2.9439e+06 2.9148e+06 3.0674e+06
125000 5.5154e+06 5.4242e+06 5.7819e+06
250000 1.0397e+07 1.0271e+07 1.0846e+07
500000 2.2191e+07 2.128e+07 2.6233e+07


4 87.492 87.226 88.765
8 127.18 126.88 131.68
16 205.32 204.93 206.42
32 339.65 338.8 340.36
64 624.1 620.58 625.57
125 1137.6 1134 1141.5
250 2248.5 2235.8 2269.7
500 4500 4478.4 4518.8
1000 8235.8 8198.4 8448.4
2000 14262 14075 14505
4000 29158 28852 29716
8000 61508 60910 62938
16000 1.2887e+05 1.2768e+05 1.4031e+05
32000 2.8028e+05 2.7548e+05 4.0148e+05
64000 6.1457e+05 5.7701e+05 6.2931e+05
125000 1.3115e+06 1.2606e+06 1.3654e+06
250000 2.8942e+06 2.7668e+06 2.9509e+06
500000 6.9285e+06 6.6484e+06 7.7224e+06
1000000 2.1115e+07 1.8298e+07 2.3748e+07
2000000 5.0075e+07 4.6732e+07 5.7204e+07


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 4 }
if (!exists("key_columns")) { key_columns = 0; key_lines = 0 }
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
    number = end(i, 5) ? word($ends[i], 5) : ""
    set label number at end(i, 1), end(i, 2) center offset 0, 0.6 front font sized(0.8) textcolor rgb ink(i)
    set label (end(i, 5) ? number . ". " : "") . Label[i] at end(i, 3), end(i, 4) left offset 0.4, 0 \
        front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
