# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 2828. 4000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [31.33:5.446e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.8073e+08 6.0542e+06 5.4460e+08 1
6.4000e+04 3.1195e+08 6.0542e+06 2.0609e+08 2
2.0000e+06 1.6768e+08 6.0542e+06 1.1163e+07 5
1.0000e+06 1.1003e+08 6.0542e+06 2.9510e+07 4
4.0000e+06 8.5112e+07 6.0542e+06 2.2741e+05 0
4.0000e+06 2.3309e+07 6.0542e+06 8.5754e+04 0
6.4000e+04 7.5246e+07 6.0542e+06 7.7992e+07 3
4.0000e+06 1.0658e+08 6.0542e+06 1.5953e+06 0
4.0000e+06 3.2027e+06 6.0542e+06 3.2306e+04 0
4.0000e+06 3.1668e+06 6.0542e+06 1.2158e+04 0
4.0000e+06 1.9635e+06 6.0542e+06 4.5708e+03 0
4.0000e+06 1.0337e+08 6.0542e+06 6.0255e+05 0
2.0000e+06 7.4068e+07 6.0542e+06 4.2212e+06 6
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1]
$data << END
4 63.219 61.067 64.508
8 111.39 106.13 117.57
16 265.88 258.55 284.55
32 777.01 750.15 799.79
64 2540.9 2449.2 3345.1
125 8763.9 8563.1 9041.6
250 29396 27518 35990
500 1.1092e+05 1.0247e+05 1.3274e+05
1000 3.3377e+05 3.1029e+05 3.9069e+05
2000 1.4257e+06 1.2032e+06 1.8717e+06
4000 4.8033e+06 4.3034e+06 5.4866e+06
8000 1.977e+07 1.8102e+07 3.0289e+07
16000 7.3131e+07 6.1274e+07 8.0974e+07
32000 2.8073e+08 2.6941e+08 2.8308e+08


4 51.576 50.22 77.172
8 101.77 98.168 105.54
16 251.71 236.37 263.25
32 686.61 667.45 703.45
64 2039.7 1984.8 2472.7
125 6610.1 6455.5 6851.8
250 25295 21911 31171
500 70248 67729 72920
1000 1.6017e+05 1.5709e+05 1.7096e+05
2000 4.2679e+05 4.0225e+05 5.8121e+05
4000 1.2529e+06 1.1972e+06 1.3171e+06
8000 4.6383e+06 4.5308e+06 4.8862e+06
16000 1.8841e+07 1.7914e+07 2.0964e+07
32000 7.3998e+07 6.8019e+07 7.7151e+07
64000 3.1195e+08 3.0338e+08 3.3976e+08


4 123.01 118.33 123.8
8 184.03 178.61 201.72
16 309.79 298.81 313.58
32 566.98 563.17 591.34
64 1100.5 1052.7 1652.3
125 2141.7 2065.3 2182.5
250 4376.5 3994 5871.5
500 9243.5 8981.2 9528.5
1000 20246 19605 20771
2000 40046 37795 56055
4000 76868 73686 1.0136e+05
8000 1.5044e+05 1.4435e+05 1.5693e+05
16000 3.0803e+05 2.883e+05 3.3033e+05
32000 6.2207e+05 5.5698e+05 8.56e+05
64000 1.5218e+06 1.2944e+06 2.2686e+06
125000 4.0254e+06 3.9201e+06 5.6848e+06
250000 9.3789e+06 8.4933e+06 9.7571e+06
500000 2.8356e+07 1.8671e+07 3.1771e+07
1000000 7.3933e+07 6.3475e+07 8.4194e+07
2000000 1.6768e+08 1.4113e+08 1.7461e+08


4 61.681 59.36 62.111
8 76.275 73.056 80.649
16 110.66 105.89 111.19
32 174.88 168.22 257.74
64 290.01 278.97 507.1
125 527.6 505.59 529.78
250 889.51 828.3 1336.9
500 2023.3 1955.8 2084.7
1000 3925.2 3763.7 3980.2
2000 7164.4 6842.2 10149
4000 13438 12919 17361
8000 25725 24185 26706
16000 53815 50324 81157
32000 1.1917e+05 1.0664e+05 1.447e+05
64000 3.0568e+05 2.8064e+05 4.3672e+05
125000 1.3191e+06 1.0311e+06 1.7565e+06
250000 8.5027e+06 7.5908e+06 9.6298e+06
500000 3.0536e+07 2.8622e+07 3.4777e+07
1000000 1.1003e+08 1.0339e+08 1.2446e+08


4 68.414 65.718 69.5
8 96.326 93.656 101.92
16 155.1 148.34 163.29
32 267.74 264.68 278.31
64 485.39 465.66 783.86
125 787.34 762.86 847.86
250 1191.1 1138.3 1991.9
500 2068.4 1974 2131.4
1000 3889.1 3709.3 3985.6
2000 13784 8397.8 15504
4000 17309 16955 18567
8000 36381 33513 37085
16000 82898 79210 1.323e+05
32000 1.6386e+05 1.5399e+05 1.74e+05
64000 3.0695e+05 2.9354e+05 5.3174e+05
125000 6.8732e+05 6.4793e+05 1.1305e+06
250000 1.5763e+06 1.3372e+06 1.7473e+06
500000 3.9479e+06 3.3585e+06 4.3587e+06
1000000 1.2251e+07 1.1216e+07 1.6033e+07
2000000 3.2186e+07 2.7481e+07 4.9981e+07
4000000 8.5112e+07 8.0626e+07 1.0661e+08


4 106.64 103.16 147.73
8 138.23 131.59 189.98
16 214.03 205.57 223.6
32 364.01 352.03 390.42
64 631.16 617.52 888.62
125 1020 989.62 1066.2
250 1493.4 1362.3 2347.5
500 2848.8 2673.9 2996.4
1000 5300.2 5101.7 5419.2
2000 10158 9783 14263
4000 18878 18287 19793
8000 36599 34767 38024
16000 73829 71633 77057
32000 1.4292e+05 1.3234e+05 2.1539e+05
64000 2.8611e+05 2.7715e+05 5.7752e+05
125000 5.5392e+05 5.4672e+05 8.0162e+05
250000 1.144e+06 1.1247e+06 1.1852e+06
500000 2.5233e+06 2.3163e+06 2.5956e+06
1000000 5.3585e+06 5.0081e+06 7.0764e+06
2000000 1.0965e+07 9.9126e+06 1.4758e+07
4000000 2.3309e+07 2.2206e+07 2.5063e+07


4 71.869 69.335 73.136
8 137.91 132.7 148.94
16 342.71 329.6 348.49
32 1044.3 997.64 1081.6
64 3695.7 3458.6 4054.6
125 10061 9656 10400
250 20074 18690 26221
500 40293 38535 41550
1000 94158 90286 97692
2000 2.4963e+05 2.3763e+05 3.241e+05
4000 6.6627e+05 6.333e+05 7.0674e+05
8000 1.9579e+06 1.8228e+06 1.985e+06
16000 6.0637e+06 5.7796e+06 6.5084e+06
32000 1.9343e+07 1.8245e+07 2.1363e+07
64000 7.5246e+07 6.7935e+07 7.9744e+07


4 152.59 145.68 155.16
8 355.01 339.23 372.89
16 756.99 723.63 772.31
32 1606.6 1561.7 1663.8
64 3228.7 3095.2 6348.1
125 6500.9 6329.9 6779
250 10052 9526.2 14959
500 16602 15608 23030
1000 28689 27597 29609
2000 51520 50268 76384
4000 92529 87846 98556
8000 1.7006e+05 1.6433e+05 1.7929e+05
16000 3.3254e+05 3.0046e+05 3.464e+05
32000 6.6191e+05 5.7468e+05 9.47e+05
64000 1.2491e+06 1.1415e+06 1.3249e+06
125000 2.5706e+06 2.4841e+06 4.4887e+06
250000 5.6216e+06 5.2177e+06 5.8537e+06
500000 1.1416e+07 1.0872e+07 1.1858e+07
1000000 2.3906e+07 2.1933e+07 2.7392e+07
2000000 5.0615e+07 4.7412e+07 5.5027e+07
4000000 1.0658e+08 9.8537e+07 1.169e+08


4 167.55 160.63 169.54
8 289.58 279.95 305.95
16 644.17 633.32 669.93
32 1808.8 1769 1865.2
64 6944.8 6490.6 10720
125 10325 9935.4 10526
250 10326 9509.6 15471
500 10495 10062 15128
1000 9965.8 9573.8 10037
2000 10551 10124 15318
4000 11855 11372 12451
8000 13875 13326 14493
16000 19104 18589 19562
32000 28251 26013 29435
64000 46628 44949 48594
125000 83376 81412 1.143e+05
250000 1.5362e+05 1.5287e+05 1.6652e+05
500000 2.9689e+05 2.8428e+05 3.106e+05
1000000 5.8411e+05 5.6001e+05 6.3518e+05
2000000 1.2607e+06 1.199e+06 1.43e+06
4000000 3.2027e+06 2.7841e+06 3.9623e+06


4 340.16 327.2 415.52
8 552.13 525.49 737.67
16 1169.2 1124.5 1221.5
32 3145 3018 3198.5
64 9831.8 9248.1 14648
125 16443 15813 16699
250 16592 15188 22348
500 16579 15801 16670
1000 15438 15017 15765
2000 16985 15700 21373
4000 17100 16933 18484
8000 19758 18752 20457
16000 25527 23608 26348
32000 34620 31206 43952
64000 53488 50462 57692
125000 90837 87137 1.1023e+05
250000 1.651e+05 1.5827e+05 1.786e+05
500000 3.0176e+05 2.8944e+05 3.1617e+05
1000000 6.0114e+05 5.8151e+05 7.077e+05
2000000 1.2053e+06 1.1456e+06 1.5214e+06
4000000 3.1668e+06 2.8172e+06 3.3035e+06


4 79.635 76.209 90.416
8 101.57 97.36 140.08
16 140.25 134.64 141.48
32 217.04 208.42 227.03
64 363.38 343.11 654.61
125 607 591.96 618.57
250 1001.2 920.58 1394.2
500 2187.2 2097.6 2782.7
1000 2397.9 2278.8 2519.1
2000 4795 3764.8 6327.8
4000 16445 15840 28366
8000 14089 13081 15067
16000 17764 17160 18836
32000 24747 23628 26738
64000 42533 37745 74701
125000 69794 69426 1.0502e+05
250000 1.3064e+05 1.2765e+05 1.8284e+05
500000 2.454e+05 2.303e+05 2.5611e+05
1000000 4.7892e+05 4.7499e+05 5.0417e+05
2000000 9.9669e+05 9.2194e+05 1.4512e+06
4000000 1.9635e+06 1.8743e+06 2.1225e+06


4 193.1 185.87 201.57
8 178.22 172.87 190.75
16 288.67 276.53 295.97
32 291.21 282.39 295.05
64 439.95 413.1 764.85
125 913.66 880.79 916.94
250 2889.4 2588 3525.7
500 4163.6 4047.4 4293.3
1000 8785.5 8709.9 9224.3
2000 20345 15345 23683
4000 29243 28346 35374
8000 59445 56080 66335
16000 1.2299e+05 1.1261e+05 1.3044e+05
32000 2.4551e+05 2.28e+05 2.6083e+05
64000 5.0592e+05 4.8255e+05 7.2334e+05
125000 9.9408e+05 9.5891e+05 1.5451e+06
250000 2.2577e+06 2.1861e+06 2.5761e+06
500000 6.0534e+06 5.5663e+06 8.128e+06
1000000 1.4816e+07 1.2758e+07 2.2194e+07
2000000 3.4221e+07 3.1258e+07 3.8679e+07
4000000 1.0337e+08 8.6528e+07 1.2079e+08


4 107.79 104.04 109.54
8 150.89 146.35 157.04
16 237.39 225.83 240.44
32 372.98 354.47 436.83
64 557.76 528.88 704.06
125 875.73 834.47 952.66
250 1551.9 1403.2 2290
500 3163.1 3026.9 3492.6
1000 6285.2 5982.2 6532.1
2000 12084 11454 18235
4000 22339 21488 24077
8000 43888 42416 67974
16000 90003 86327 95282
32000 1.9205e+05 1.7326e+05 2.4433e+05
64000 3.8382e+05 3.4993e+05 5.6253e+05
125000 7.3997e+05 7.1057e+05 1.1542e+06
250000 1.4677e+06 1.4507e+06 1.6075e+06
500000 5.3834e+06 5.0426e+06 5.584e+06
1000000 1.939e+07 1.6546e+07 2.3254e+07
2000000 7.4068e+07 5.8852e+07 8.382e+07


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
