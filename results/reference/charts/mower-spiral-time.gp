# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1682. 3084."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [12.077:4.9749e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.3610e+08 1.0876e+07 4.9749e+08
3.2000e+04 5.9436e+07 1.0876e+07 1.7867e+08
1.0000e+06 3.6270e+07 1.0876e+07 6.4171e+07
4.0000e+06 1.2940e+07 1.0876e+07 3.8202e+05
4.0000e+06 5.5014e+07 1.0876e+07 1.0654e+06
4.0000e+06 1.1330e+07 1.0876e+07 4.9023e+04
4.0000e+06 9.8531e+06 1.0876e+07 1.3690e+05
4.0000e+06 5.3594e+07 1.0876e+07 2.9696e+06
4.0000e+06 8.5349e+05 1.0876e+07 1.7541e+04
4.0000e+06 9.8872e+04 1.0876e+07 2.2400e+03
4.0000e+06 1.2932e+05 1.0876e+07 6.2712e+03
2.0000e+06 1.2499e+08 1.0876e+07 8.2738e+06
2.0000e+06 8.3083e+07 1.0876e+07 2.3045e+07
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep", "crossings, O(N²)", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 61.649 54.659 65.261
8 84.547 58.388 95.665
16 175.48 113.1 188.1
32 452.18 326.13 477.73
64 1600.6 1234.6 1688.6
125 4994.8 3613.3 5735.2
250 16908 11155 28527
500 78711 53103 93302
1000 3.2469e+05 2.2272e+05 3.5964e+05
2000 1.3077e+06 9.2335e+05 1.4957e+06
4000 5.26e+06 3.7183e+06 6.68e+06
8000 2.1422e+07 1.4045e+07 2.9707e+07
16000 6.7331e+07 4.7131e+07 8.1579e+07
32000 2.361e+08 1.9342e+08 3.0288e+08


4 60.903 57.121 65.268
8 90.005 58.691 103.11
16 207.43 125.44 215.06
32 398.52 239.23 432.88
64 907.83 785.31 1019.9
125 2109.7 1544.9 2330.1
250 4847.7 3282.7 6890
500 18475 11426 20580
1000 69167 39315 70918
2000 2.4483e+05 1.7855e+05 2.8021e+05
4000 9.7239e+05 6.2584e+05 1.1156e+06
8000 4.2893e+06 2.5089e+06 4.6149e+06
16000 1.6085e+07 1.0046e+07 1.8134e+07
32000 5.9436e+07 4.1266e+07 7.1487e+07


4 111.39 106.33 120.67
8 120.8 96.707 160.35
16 244.42 146.73 253.95
32 429.16 259.22 465.9
64 850.79 558.83 915.31
125 1508.6 966.1 1681.6
250 2457.5 1806.7 3401.4
500 5235.4 3732 6730.5
1000 13207 8292.9 14337
2000 27557 17189 31096
4000 64334 38008 73146
8000 1.3722e+05 77655 1.4895e+05
16000 2.7671e+05 1.5958e+05 3.1018e+05
32000 4.6055e+05 3.3674e+05 6.2164e+05
64000 1.2034e+06 7.4916e+05 1.346e+06
125000 2.604e+06 1.4716e+06 2.7255e+06
250000 5.3869e+06 3.7707e+06 7.8872e+06
500000 1.4525e+07 1.095e+07 1.7079e+07
1000000 3.627e+07 3.4936e+07 4.8415e+07


4 58.188 52.294 61.483
8 64.398 43.588 71.302
16 84.791 54.632 90.379
32 115.4 80.574 127.25
64 169.08 159.26 184.54
125 259.79 235.71 280.43
250 349.1 259.54 454.5
500 766.84 446.87 806.58
1000 1294.5 779.01 1412.1
2000 2323.4 1441.6 2471.4
4000 4245.7 2718.3 5142.2
8000 8937.1 5364.5 10046
16000 13977 10846 19726
32000 36088 20916 39424
64000 65311 41364 79268
125000 1.3201e+05 78617 1.5086e+05
250000 2.805e+05 1.6932e+05 3.0374e+05
500000 5.4831e+05 3.2489e+05 5.9562e+05
1000000 1.3112e+06 1.1201e+06 2.6404e+06
2000000 4.6707e+06 1.7948e+06 7.1411e+06
4000000 1.294e+07 7.9619e+06 1.4884e+07


4 81.688 71.87 85.86
8 87.163 58.882 100.74
16 121.9 75.415 132.42
32 190.46 111.47 208.34
64 298.58 262.34 317.18
125 473.88 305.13 537.74
250 724.22 526.93 931.41
500 1503.3 946.96 1615.2
1000 2872.9 1879.1 3125.1
2000 5537.4 3750.6 5785.4
4000 11202 7398.6 12729
8000 22644 15026 23730
16000 46120 31577 50249
32000 80063 72423 1.1054e+05
64000 1.5952e+05 1.3436e+05 1.8959e+05
125000 3.5673e+05 2.6697e+05 3.8456e+05
250000 7.044e+05 5.4225e+05 7.6662e+05
500000 1.6112e+06 1.2554e+06 1.7397e+06
1000000 1.1272e+07 7.5578e+06 1.3645e+07
2000000 2.5878e+07 1.9667e+07 2.8629e+07
4000000 5.5014e+07 5.0185e+07 5.6125e+07


4 115.53 103.55 121.73
8 114.38 85.137 144.94
16 171.42 103.79 181.43
32 227.94 183.67 249.38
64 334.03 298.21 351.01
125 490.44 362.5 503.61
250 711.21 552.17 874.85
500 1345.6 1111.4 1539.1
1000 2598.4 1974.1 2802.9
2000 4670.2 3603.4 4946.6
4000 9010 6968.4 9904.8
8000 18431 13931 19159
16000 35735 27092 42117
32000 59733 52962 76637
64000 1.4217e+05 1.0775e+05 1.5892e+05
125000 2.8869e+05 2.0797e+05 3.0127e+05
250000 5.8032e+05 4.2181e+05 6.3486e+05
500000 1.2463e+06 8.9366e+05 1.3694e+06
1000000 2.5048e+06 2.3697e+06 2.877e+06
2000000 5.2156e+06 3.9736e+06 7.4772e+06
4000000 1.133e+07 8.7988e+06 1.3532e+07


4 55.669 49.688 64.346
8 69.403 47.033 82.237
16 108.96 71.522 121.67
32 165.11 120.58 185.82
64 270.23 249.83 290.72
125 489 322.66 541.76
250 704.85 517.79 921.04
500 1428.2 904.6 1574.4
1000 2906.5 1699.5 3107.8
2000 5671 3283.7 5982.7
4000 10809 6608.2 12520
8000 21384 12563 24039
16000 41051 28138 47329
32000 87042 46572 94794
64000 1.4874e+05 96093 1.8048e+05
125000 3.1853e+05 1.7699e+05 3.5308e+05
250000 6.1548e+05 3.5519e+05 7.0573e+05
500000 1.275e+06 7.6755e+05 1.4032e+06
1000000 2.4982e+06 1.5275e+06 2.9723e+06
2000000 3.3813e+06 2.9074e+06 8.2625e+06
4000000 9.8531e+06 8.1289e+06 1.0981e+07


4 106.09 93.376 113.21
8 168.34 130.52 214.79
16 273.13 175.68 306.1
32 608.36 401.27 693.66
64 1006 852.95 1087.8
125 2067.8 1509.8 2389.5
250 3848.6 2385.6 4183.1
500 7830.7 5206.8 9123.6
1000 13166 8937 15176
2000 28266 20473 32085
4000 50165 37655 59455
8000 1.2117e+05 78399 1.3245e+05
16000 1.7868e+05 1.4064e+05 2.6212e+05
32000 4.5036e+05 3.1685e+05 5.5867e+05
64000 8.3436e+05 5.9307e+05 9.4992e+05
125000 1.9047e+06 1.1826e+06 2.11e+06
250000 3.4581e+06 2.3124e+06 4.2657e+06
500000 7.848e+06 4.9055e+06 8.8402e+06
1000000 1.335e+07 1.0635e+07 1.5341e+07
2000000 2.3133e+07 1.9634e+07 3.4876e+07
4000000 5.3594e+07 4.0016e+07 6.2889e+07


4 157.75 151.97 165.34
8 168.58 136.79 209.68
16 252.95 174.46 271.84
32 380.54 275.91 428.94
64 534.4 513.55 566.17
125 927.83 713.06 954.43
250 1370 1091.2 1591.9
500 2439.5 1817.4 2689.6
1000 6401 4381.3 6637.5
2000 9472 6883.5 9875.7
4000 14238 10020 15820
8000 22782 15643 24169
16000 34169 24177 39512
32000 45776 36604 63482
64000 74983 57200 85219
125000 1.1974e+05 85392 1.2859e+05
250000 1.6038e+05 1.2446e+05 1.907e+05
500000 2.8955e+05 1.958e+05 3.1593e+05
1000000 3.7225e+05 2.8816e+05 4.4816e+05
2000000 5.3539e+05 4.3242e+05 6.4577e+05
4000000 8.5349e+05 6.4489e+05 1.0111e+06


4 288.47 272.41 316.25
8 294.7 252.1 323.3
16 370.17 280.31 386.37
32 458.35 340.52 492.63
64 580.36 534.4 619.99
125 746.29 626.39 798.34
250 950.33 695.34 1062.7
500 1278 927.98 1385.4
1000 1795.6 1228.5 1965.5
2000 2312.1 1722.2 2489.8
4000 3303.2 2466.3 3764.5
8000 4726.6 3424.3 4940.6
16000 6698.9 4643.8 7628.5
32000 8938.2 6606.9 10029
64000 11218 9832.5 13416
125000 17846 13111 18956
250000 25762 19220 27146
500000 35819 26264 37653
1000000 49102 37876 52842
2000000 56384 51950 70996
4000000 98872 72878 1.0808e+05


4 22.526 19.837 23.828
8 79.14 60.202 91.217
16 104.88 68.544 111.52
32 139.97 93.137 154.09
64 192.87 173.55 212.19
125 284.61 195.75 331.13
250 381.55 275.87 491.77
500 693.76 466.32 814.91
1000 1285.6 851.82 1474.1
2000 2485.3 1529.2 2630.5
4000 5155.7 3695.7 6058.4
8000 7099.2 4894.6 7708.9
16000 9668.5 6676.7 10789
32000 10469 8961.4 13361
64000 17673 13401 19163
125000 24886 17989 26668
250000 34098 24391 36270
500000 49605 35763 50638
1000000 66382 51159 70505
2000000 84456 68352 99738
4000000 1.2932e+05 94846 1.4851e+05


4 213.48 164.71 222.67
8 281.83 253.33 332.71
16 636.35 481.02 695.54
32 1086.1 831.96 1273.5
64 2285.6 2035.9 2388.5
125 4307.9 3461.4 4705
250 14900 12168 18483
500 26814 21813 29284
1000 55434 39145 64402
2000 1.0826e+05 82935 1.1183e+05
4000 2.0398e+05 1.5752e+05 2.2373e+05
8000 4.2964e+05 3.0283e+05 4.565e+05
16000 8.6625e+05 6.0051e+05 9.2946e+05
32000 1.7353e+06 1.2766e+06 1.8829e+06
64000 3.4951e+06 2.6084e+06 4.457e+06
125000 8.4802e+06 5.3205e+06 1.1238e+07
250000 2.1377e+07 1.4038e+07 2.541e+07
500000 3.8269e+07 2.8085e+07 4.6521e+07
1000000 8.6708e+07 8.1654e+07 9.7597e+07
2000000 1.2499e+08 9.9403e+07 1.7191e+08


4 93.579 88.281 101.8
8 129.47 124.04 132.62
16 204.32 191.01 212.99
32 309.25 299.37 318.04
64 552.35 529.53 595.83
125 810.53 786.42 843.73
250 1503.5 1359 1583.7
500 2910.6 2799.9 3180.7
1000 5502.9 4156.8 5701.4
2000 10376 6767.1 11023
4000 21742 14335 23424
8000 45495 28367 47472
16000 91845 58959 1.0292e+05
32000 1.6467e+05 1.2213e+05 2.1642e+05
64000 4.136e+05 2.741e+05 4.8372e+05
125000 9.9322e+05 5.9824e+05 1.2435e+06
250000 4.6118e+06 3.0137e+06 5.9214e+06
500000 1.2339e+07 9.3579e+06 1.5122e+07
1000000 3.4713e+07 2.0564e+07 4.1925e+07
2000000 8.3083e+07 4.5786e+07 1.2179e+08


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
