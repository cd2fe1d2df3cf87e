# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, hash,\nsegments, sweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 2828. 64000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [5.6435:5.0801e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 6.8788e+07 1.0876e+07 5.0801e+08
3.2000e+04 6.1372e+07 1.0876e+07 1.7510e+08
2.0000e+06 9.3543e+07 1.0876e+07 8.4868e+05
4.0000e+06 2.9941e+07 1.0876e+07 1.1771e+04
2.0000e+06 2.6335e+07 1.0876e+07 2.9174e+05
4.0000e+06 1.9708e+07 1.0876e+07 1.3754e+03
1.2500e+05 2.4696e+08 1.0876e+07 6.0351e+07
4.0000e+06 3.4101e+07 1.0876e+07 3.4363e+04
2.0000e+06 2.2875e+08 1.0876e+07 2.4667e+06
4.0000e+06 6.6746e+07 1.0876e+07 1.0018e+05
4.0000e+06 2.5419e+07 1.0876e+07 4.0266e+03
5.0000e+05 4.7485e+07 1.0876e+07 2.0797e+07
2.0000e+06 9.5247e+07 1.0876e+07 7.1644e+06
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 55.031 34.402 61.252
8 86.146 56.393 97.922
16 211.82 154.01 232.75
32 632.22 532.24 755.21
64 2271.9 2019.3 2443.1
125 7155.2 5650.5 7377.2
250 19874 15879 28731
500 82144 53882 90222
1000 2.5936e+05 1.9305e+05 3.3256e+05
2000 1.1649e+06 6.8019e+05 1.2574e+06
4000 3.6381e+06 2.5775e+06 6.0804e+06
8000 1.6436e+07 1.1868e+07 2.0269e+07
16000 6.8788e+07 4.2434e+07 7.7785e+07


4 52.376 34.281 57.636
8 87.578 55.642 97.342
16 197.1 122.11 216.15
32 401.74 245.69 444.39
64 1011.8 883.99 1073.5
125 2401 1627.6 2711.8
250 6772.2 4248.5 7906.5
500 21286 13086 23073
1000 68487 46807 79010
2000 2.5005e+05 1.7066e+05 3.1127e+05
4000 8.5448e+05 6.2559e+05 1.1383e+06
8000 4.2739e+06 2.6845e+06 4.5066e+06
16000 1.5807e+07 9.8719e+06 1.8589e+07
32000 6.1372e+07 4.3737e+07 7.33e+07


4 99.051 62.471 110.69
8 144.83 89.689 159.37
16 252.26 156.44 272.08
32 546.58 381.23 612.81
64 1320.3 971.74 1380.3
125 2406.5 2220.9 2520.7
250 5068.5 3794.4 5522
500 11122 8702.6 12268
1000 23577 18394 26275
2000 51271 38576 55201
4000 98325 81004 1.3005e+05
8000 2.3082e+05 1.7395e+05 2.4182e+05
16000 4.6046e+05 3.5061e+05 4.9894e+05
32000 1.0065e+06 8.311e+05 1.0555e+06
64000 2.1438e+06 1.5415e+06 2.3907e+06
125000 4.3606e+06 3.259e+06 4.5783e+06
250000 9.5788e+06 6.9547e+06 1.0458e+07
500000 2.1836e+07 1.7186e+07 2.729e+07
1000000 4.8085e+07 3.9575e+07 6.8677e+07
2000000 9.3543e+07 8.2631e+07 1.1386e+08


4 48.129 35.069 56.472
8 53.992 40.201 57.865
16 75.367 48.862 90.746
32 149.94 110.58 166.08
64 283.1 260.96 303.93
125 474.29 432.47 515.87
250 866.21 657.33 966.59
500 1753 1365.6 1994.4
1000 3472.2 2889.4 3951.4
2000 7498.4 5802.2 8352.4
4000 14298 11971 16571
8000 31226 24612 33699
16000 67526 52947 71858
32000 1.3694e+05 1.1345e+05 1.467e+05
64000 3.1191e+05 2.3757e+05 3.4423e+05
125000 5.5428e+05 4.6482e+05 6.5682e+05
250000 1.3338e+06 1.1027e+06 1.4745e+06
500000 3.9938e+06 3.316e+06 5.4356e+06
1000000 6.7113e+06 6.1629e+06 8.5042e+06
2000000 1.5116e+07 1.1572e+07 1.8069e+07
4000000 2.9941e+07 2.3594e+07 3.1465e+07


4 73.052 48.402 77.237
8 82.585 57.845 93.44
16 117.97 77.347 124.9
32 189.06 120.12 209.14
64 337 213.11 365.03
125 579.83 404.29 631.57
250 1086.4 669.27 1233.5
500 2099.3 1429.4 2451
1000 3641.2 2914.3 4784.1
2000 8782.5 6096.5 9788.8
4000 16612 12558 19724
8000 38304 27979 43049
16000 87756 58234 97385
32000 1.9168e+05 1.3913e+05 2.0265e+05
64000 3.8202e+05 2.8563e+05 4.1972e+05
125000 8.3083e+05 6.0619e+05 8.7978e+05
250000 1.755e+06 1.2804e+06 1.8184e+06
500000 3.8591e+06 3.6555e+06 6.463e+06
1000000 8.7277e+06 7.3007e+06 1.0752e+07
2000000 2.6335e+07 2.2131e+07 3.2175e+07


4 94.3 66.244 103.91
8 109.99 71.723 113.9
16 152.22 96.462 159.94
32 239.41 171.96 277.64
64 433.58 319.93 455.62
125 690.52 530.75 729.61
250 1223.5 865.44 1332.8
500 2403.1 1706.9 2639.2
1000 4247.4 3197.7 4649.4
2000 8460.7 5967.1 8841.2
4000 14401 11909 17873
8000 32053 24250 34112
16000 62264 47127 70359
32000 1.3357e+05 96852 1.4666e+05
64000 2.6681e+05 1.9699e+05 2.8846e+05
125000 5.1771e+05 3.7883e+05 5.9498e+05
250000 1.0947e+06 8.0811e+05 1.2755e+06
500000 2.293e+06 2.201e+06 2.5103e+06
1000000 5.2155e+06 4.0221e+06 6.3617e+06
2000000 8.8235e+06 8.2412e+06 1.9692e+07
4000000 1.9708e+07 1.5672e+07 2.862e+07


4 41.063 30.079 44.236
8 44.549 35.738 47.369
16 61.188 39.512 73.721
32 110.41 87.635 131.71
64 354.8 283.58 379.6
125 1003.2 852.89 1092.1
250 3008.4 2383.3 3262.4
500 9290.3 6987.1 10286
1000 29369 21531 33029
2000 96740 77131 1.0485e+05
4000 3.1912e+05 2.5617e+05 4.2555e+05
8000 1.2166e+06 9.1853e+05 1.4933e+06
16000 5.1959e+06 3.2277e+06 5.6674e+06
32000 1.8638e+07 1.2451e+07 2.4292e+07
64000 7.1113e+07 4.4931e+07 8.4334e+07
125000 2.4696e+08 1.7038e+08 3.0252e+08


4 76.101 53.317 86.251
8 84.899 57.146 92.525
16 121.32 73.283 142.86
32 232.35 162.71 255.24
64 545.17 486.27 577.28
125 1134.5 1014.2 1163.3
250 2149.9 1499.9 2332.2
500 4234.7 2990.2 4446.2
1000 8018 5784.5 8832.6
2000 15221 11255 17628
4000 26409 21768 32585
8000 61983 44210 66692
16000 1.2402e+05 86503 1.3251e+05
32000 2.4811e+05 1.8073e+05 2.6856e+05
64000 4.8719e+05 3.5552e+05 5.6099e+05
125000 8.1839e+05 6.7448e+05 1.0525e+06
250000 2.1379e+06 1.5452e+06 2.4575e+06
500000 4.4872e+06 3.137e+06 4.7086e+06
1000000 7.7362e+06 6.3025e+06 1.1546e+07
2000000 1.5522e+07 1.3037e+07 2.1645e+07
4000000 3.4101e+07 2.607e+07 3.891e+07


4 130.16 88.633 144.92
8 139.68 93.763 147.94
16 174.61 111.88 182.45
32 250.22 169.5 261.38
64 437.13 417.65 470.7
125 1085.2 893.93 1172.6
250 5344.9 4111.8 5893.9
500 15225 12463 16731
1000 33602 28188 38475
2000 84194 68669 92762
4000 1.657e+05 1.5435e+05 2.0897e+05
8000 4.4341e+05 3.4405e+05 4.8018e+05
16000 9.8897e+05 7.6623e+05 1.1057e+06
32000 2.1214e+06 1.9805e+06 2.2818e+06
64000 4.8712e+06 3.9859e+06 5.4002e+06
125000 1.0378e+07 7.9646e+06 1.0995e+07
250000 2.3858e+07 1.8556e+07 2.5895e+07
500000 4.9711e+07 4.3755e+07 5.3888e+07
1000000 1.0282e+08 8.3953e+07 1.2054e+08
2000000 2.2875e+08 1.837e+08 2.8969e+08


4 259.9 214.86 283.54
8 299.4 245.55 311.29
16 357.47 336.56 377.74
32 455.4 443.61 479.57
64 713.72 673.63 726.48
125 1085.3 970.21 1173.9
250 2022.7 1663.2 2254.3
500 4010.9 3281.7 4345.5
1000 8477.1 7052.1 8804.9
2000 16523 14143 17233
4000 31294 28355 35752
8000 66678 58393 69942
16000 1.422e+05 1.2083e+05 1.4806e+05
32000 2.885e+05 2.4169e+05 2.9635e+05
64000 6.0762e+05 5.1853e+05 6.6398e+05
125000 1.2694e+06 1.0566e+06 1.3039e+06
250000 2.8918e+06 2.299e+06 3.786e+06
500000 6.7229e+06 6.1158e+06 7.8282e+06
1000000 1.4231e+07 1.2288e+07 1.7922e+07
2000000 3.2265e+07 2.5391e+07 3.5621e+07
4000000 6.6746e+07 5.5399e+07 7.0858e+07


4 15.2 9.477 16.015
8 17.465 11.587 19.92
16 32.242 21.546 35.183
32 89.547 69.048 106.04
64 280.36 233.6 312.08
125 498.11 441.18 518.48
250 825.25 711.33 1083.6
500 1876.7 1466.5 2148.7
1000 3576.8 2897.4 4335.9
2000 7012.7 6046.2 8678.3
4000 16320 12300 17436
8000 32929 25351 34798
16000 70084 53875 73644
32000 1.4891e+05 1.1311e+05 1.5947e+05
64000 2.957e+05 2.2395e+05 3.4126e+05
125000 5.0904e+05 4.2105e+05 6.8258e+05
250000 1.2094e+06 9.0374e+05 1.4167e+06
500000 2.5921e+06 1.9519e+06 2.7695e+06
1000000 5.3437e+06 4.3087e+06 6.9965e+06
2000000 1.2052e+07 9.1493e+06 1.3481e+07
4000000 2.5419e+07 1.7958e+07 3.3154e+07


4 198.94 150.83 215.22
8 325.99 250.67 356.02
16 688.43 494.95 725.09
32 1278.8 994.43 1384
64 2618.9 2426 2801.5
125 4862.7 3826.7 5227.1
250 16552 12633 17714
500 29122 21115 30215
1000 59194 44554 63828
2000 1.0649e+05 78236 1.179e+05
4000 1.5444e+05 1.4795e+05 2.1725e+05
8000 4.146e+05 2.906e+05 4.4521e+05
16000 8.2027e+05 5.6704e+05 8.6909e+05
32000 1.556e+06 1.1514e+06 1.7332e+06
64000 3.3904e+06 2.4167e+06 3.5263e+06
125000 6.6073e+06 5.0388e+06 7.9538e+06
250000 1.8493e+07 1.152e+07 2.3433e+07
500000 4.7485e+07 3.7169e+07 5.8335e+07


4 82.937 79.087 88.115
8 116.58 104.85 118.9
16 185.11 170.62 196.6
32 296.52 285.94 309
64 584.57 547.65 608.15
125 1012.9 940.07 1072.9
250 1882.6 1772.1 2115.6
500 3907.2 3709.8 4232.6
1000 7528.8 5912.2 8286.8
2000 14688 10329 16144
4000 24553 21947 32083
8000 64180 46634 69632
16000 1.3319e+05 95400 1.459e+05
32000 2.8583e+05 2.1852e+05 3.0099e+05
64000 6.3619e+05 6.0584e+05 6.7437e+05
125000 1.2915e+06 9.0248e+05 1.3746e+06
250000 4.6202e+06 2.6722e+06 6.846e+06
500000 1.1743e+07 8.6157e+06 1.3805e+07
1000000 2.4561e+07 1.9304e+07 3.6205e+07
2000000 9.5247e+07 5.9636e+07 1.0259e+08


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
