# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 82. 229."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [6.3496:1.9107e+09]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 5.9206e+07 1.0876e+07 1.9107e+09
6.4000e+04 1.8304e+08 1.0876e+07 6.2924e+07
1.0000e+06 3.0708e+07 1.0876e+07 6.6087e+05
3.2000e+04 1.8460e+07 1.0876e+07 6.1247e+08
4.0000e+06 6.0409e+07 1.0876e+07 2.1116e+05
4.0000e+06 2.4721e+07 1.0876e+07 2.1490e+04
2.5000e+05 8.7757e+08 1.0876e+07 1.9633e+08
4.0000e+06 1.0319e+07 1.0876e+07 6.8435e+03
1.0000e+06 6.4001e+07 1.0876e+07 6.4566e+06
4.0000e+06 2.4400e+07 1.0876e+07 6.7403e+04
4.0000e+06 5.8750e+05 1.0876e+07 2.1765e+03
1.0000e+06 1.7001e+08 1.0876e+07 2.0161e+07
2.0000e+06 8.1014e+07 1.0876e+07 2.0665e+06
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 57.335 39.774 63.908
8 87.853 54.623 91.973
16 200.64 136.9 221.6
32 551.2 530.82 595.79
64 1695.7 1108.2 1937
125 5615.3 3721.8 5904.5
250 18152 11946 21952
500 68481 41690 76214
1000 2.5521e+05 1.4987e+05 2.8699e+05
2000 9.5833e+05 5.7032e+05 1.1357e+06
4000 4.1261e+06 2.3161e+06 4.7693e+06
8000 1.3366e+07 9.2494e+06 1.8983e+07
16000 5.9206e+07 4.6604e+07 6.8535e+07


4 54.759 47.157 55.534
8 85.809 54.581 96.364
16 194.82 120.1 212.18
32 386.14 226.06 406
64 872.79 553.85 932.59
125 2179.4 1252.6 2389.9
250 5915.2 3307.7 6897.4
500 18945 11121 20069
1000 58874 39575 69842
2000 2.4564e+05 1.5939e+05 2.8481e+05
4000 1.0277e+06 6.1153e+05 1.1465e+06
8000 3.4457e+06 2.488e+06 5.0795e+06
16000 1.6119e+07 1.1301e+07 1.8734e+07
32000 6.6454e+07 3.8881e+07 7.1642e+07
64000 1.8304e+08 1.5434e+08 2.7841e+08


4 99.271 91.484 105.83
8 137.45 86.54 148.67
16 236.88 140.8 247.63
32 482.5 302.76 517.89
64 951.03 574.6 1003.5
125 1705.2 1090.5 1947.8
250 3334.2 2178 3711.7
500 7000.1 4854.3 7509.9
1000 14603 9798.5 16305
2000 29591 19069 32272
4000 69350 42025 72978
8000 1.321e+05 85235 1.4729e+05
16000 2.782e+05 1.9292e+05 3.133e+05
32000 4.8704e+05 3.9099e+05 6.3079e+05
64000 1.0406e+06 8.4492e+05 1.3945e+06
125000 2.2712e+06 1.406e+06 2.5022e+06
250000 4.1702e+06 2.6725e+06 5.3072e+06
500000 1.1041e+07 7.3492e+06 1.3439e+07
1000000 3.0708e+07 2.3506e+07 3.2935e+07


4 48.167 42.927 54.82
8 50.227 38.842 58.339
16 73.005 48.808 81.814
32 156.09 106.1 169.62
64 280.35 213.65 302.62
125 525.04 420.76 584.37
250 1282.9 1062.1 1598
500 4114.9 3115.7 4560
1000 15599 12228 17596
2000 53795 45676 59645
4000 3.47e+05 2.4247e+05 6.5805e+05
8000 1.2515e+06 9.0333e+05 1.4562e+06
16000 4.9872e+06 4.431e+06 6.1723e+06
32000 1.846e+07 1.4553e+07 1.9757e+07


4 75.068 66.745 82.378
8 78.661 55.202 90.183
16 114.8 69.15 121.62
32 185.49 117.71 195.45
64 311.58 196.43 331.48
125 595.09 361.73 623.1
250 949.38 624.13 1157.7
500 1986.1 1228.6 2080.2
1000 3634 2277.3 4189.3
2000 6909.2 4884.5 7429.7
4000 15378 9865.1 17047
8000 26059 19011 33862
16000 67821 47329 75229
32000 1.1888e+05 97197 1.4755e+05
64000 2.9657e+05 2.7048e+05 3.7402e+05
125000 6.7792e+05 5.1423e+05 7.0775e+05
250000 1.0678e+06 1.0199e+06 1.5922e+06
500000 3.1295e+06 2.5421e+06 3.4758e+06
1000000 9.9439e+06 6.8035e+06 4.0441e+07
2000000 3.0251e+07 2.4928e+07 3.7619e+07
4000000 6.0409e+07 5.1335e+07 6.5898e+07


4 95.995 90.461 102.96
8 104.05 70.065 114.41
16 143.9 83.17 156.23
32 245.59 224.53 267.69
64 385.04 275.66 419.48
125 647.73 464.27 733.13
250 1103.3 833.74 1244.9
500 2312.3 1705.6 2502.8
1000 4398 3196.8 4838
2000 8085.1 6411.5 8831.3
4000 16588 12650 17653
8000 29154 24710 35613
16000 67878 56115 76422
32000 1.2274e+05 1.0315e+05 1.4656e+05
64000 2.4322e+05 2.0674e+05 2.9188e+05
125000 5.5891e+05 4.7737e+05 6.432e+05
250000 9.2191e+05 8.5627e+05 1.3446e+06
500000 2.8703e+06 2.5136e+06 3.23e+06
1000000 6.0107e+06 4.6112e+06 7.7652e+06
2000000 1.1521e+07 9.6334e+06 1.5456e+07
4000000 2.4721e+07 1.7786e+07 2.8464e+07


4 40.658 37.06 48.094
8 42.725 31.166 50.027
16 57.629 38.37 68.104
32 101.65 81.322 112.93
64 199.56 129.09 205.93
125 493.64 306.72 535.66
250 1347.6 881.11 1704
500 4787.1 3006.6 5193.1
1000 18819 10979 19891
2000 69257 41569 84187
4000 2.6734e+05 1.5738e+05 3.1989e+05
8000 8.6289e+05 6.0197e+05 1.2068e+06
16000 4.2361e+06 2.7636e+06 4.7128e+06
32000 1.7541e+07 9.9863e+06 1.9343e+07
64000 5.3218e+07 3.7546e+07 7.6268e+07
125000 2.6432e+08 1.7188e+08 2.8217e+08
250000 8.7757e+08 6.2053e+08 1.0996e+09


4 78.914 65.459 84.1
8 83.633 55.967 98.777
16 108.25 66.095 123.21
32 159.97 107.84 179.04
64 238.08 170.8 271.12
125 463.39 282.36 504.18
250 759.68 505.63 877.76
500 1458.8 983.57 1665.4
1000 2843.4 1805.4 3139.3
2000 5272.9 3577.3 5522.6
4000 11891 7289.6 12815
8000 17799 13960 22623
16000 43639 29697 49039
32000 71448 56001 98552
64000 1.6199e+05 1.1819e+05 1.7698e+05
125000 3.2768e+05 2.2607e+05 3.6031e+05
250000 4.5797e+05 4.3722e+05 7.9464e+05
500000 1.3809e+06 8.8274e+05 1.5261e+06
1000000 3.1725e+06 2.5663e+06 3.8607e+06
2000000 5.7447e+06 3.9939e+06 7.3365e+06
4000000 1.0319e+07 7.8452e+06 1.6307e+07


4 129.18 103.05 136.98
8 135.69 96.125 146.68
16 171.4 113.3 182.97
32 239.81 224.73 265.02
64 427.09 310.72 443.03
125 1026.3 721.54 1097
250 3716.2 2563.9 4197.2
500 9857.1 7085.3 10635
1000 24035 16174 25475
2000 54325 37072 62367
4000 1.2376e+05 82893 1.3588e+05
8000 2.6215e+05 1.8796e+05 2.905e+05
16000 5.9564e+05 5.0443e+05 6.8431e+05
32000 1.1651e+06 9.2268e+05 1.4118e+06
64000 2.9175e+06 2.0553e+06 3.1732e+06
125000 6.7981e+06 4.6075e+06 7.0156e+06
250000 1.1018e+07 9.9707e+06 1.5213e+07
500000 2.6476e+07 2.2367e+07 3.4146e+07
1000000 6.4001e+07 4.9845e+07 8.1137e+07


4 257.94 244.95 274.97
8 293.27 254.86 311.23
16 352.86 320.2 368.89
32 441.67 424.83 452.06
64 585.93 529.01 612.41
125 920.58 702.1 1025.1
250 1505.3 1119.5 1699.4
500 2768.4 2028.4 2928.7
1000 5318.5 3755.3 5679.5
2000 9701.5 7220.9 10643
4000 18482 14383 21637
8000 35974 28203 39307
16000 74564 59354 80995
32000 1.5098e+05 1.1245e+05 1.631e+05
64000 2.7808e+05 2.2351e+05 3.1556e+05
125000 5.9724e+05 4.4607e+05 6.2568e+05
250000 1.0018e+06 8.8505e+05 1.3818e+06
500000 2.6444e+06 1.8417e+06 2.7864e+06
1000000 5.5237e+06 3.7841e+06 8.8128e+06
2000000 1.0789e+07 8.6045e+06 1.3533e+07
4000000 2.44e+07 1.9565e+07 3.3736e+07


4 15.396 13.238 16.104
8 16.858 11.033 19.156
16 20.986 14.504 25.806
32 27.479 23.929 32.287
64 32.488 22.668 40.277
125 47.335 32.682 54.587
250 67.707 50.228 78.4
500 96.808 80.959 127.58
1000 173.61 149.42 214.06
2000 354.81 277.6 392.46
4000 720.11 538.97 884.87
8000 1465.4 1033.6 1683.9
16000 2714.5 2093.3 3337.1
32000 5416.3 4185.2 6912.2
64000 9874.1 8294.6 14776
125000 21608 15858 25806
250000 39122 31307 56873
500000 78933 63044 99828
1000000 1.8056e+05 1.2757e+05 2.9705e+05
2000000 3.0659e+05 2.5892e+05 4.0614e+05
4000000 5.875e+05 5.1197e+05 8.2478e+05


4 199.01 160.33 217.19
8 321.11 257.54 347.3
16 601.45 453.76 696.61
32 1290.8 1197.1 1388.8
64 2509.5 1843.5 2707.3
125 5120.2 3854 5642.8
250 16487 13087 18472
500 31338 23537 34299
1000 61354 47142 65018
2000 1.1645e+05 95429 1.2982e+05
4000 2.5881e+05 1.7806e+05 2.734e+05
8000 5.0982e+05 3.5781e+05 5.4419e+05
16000 1.0107e+06 7.8429e+05 1.0871e+06
32000 2.0043e+06 1.4406e+06 2.2966e+06
64000 4.509e+06 3.2792e+06 1.391e+07
125000 1.0627e+07 6.3769e+06 1.2783e+07
250000 2.1633e+07 1.2996e+07 4.1813e+07
500000 8.0884e+07 6.9858e+07 1.0137e+08
1000000 1.7001e+08 1.395e+08 2.14e+08


4 84.508 79.219 87.753
8 113.26 104.38 118.11
16 180.13 156.43 189.74
32 297.53 284.24 310
64 545.38 505.9 575.18
125 1008.8 921.51 1087.2
250 1852.3 1701.5 2063.3
500 3519.5 3317.7 3702.4
1000 6526.5 5156.9 7070.2
2000 12894 9187.9 13847
4000 26905 18571 29629
8000 52803 37419 62766
16000 1.2115e+05 80331 1.3079e+05
32000 2.5138e+05 1.6368e+05 2.795e+05
64000 4.715e+05 3.5084e+05 5.9195e+05
125000 1.4223e+06 8.0705e+05 1.5875e+06
250000 2.7338e+06 1.734e+06 6.7229e+06
500000 1.2993e+07 8.1919e+06 1.514e+07
1000000 2.7802e+07 2.2471e+07 4.2748e+07
2000000 8.1014e+07 5.6909e+07 1.2117e+08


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
