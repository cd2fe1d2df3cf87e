# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 75. 125."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [5.187:1.5272e+09]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 4.0789e+07 1.0876e+07 1.5272e+09
3.2000e+04 5.0728e+07 1.0876e+07 4.9018e+08
2.0000e+06 5.8572e+07 1.0876e+07 1.6645e+06
3.2000e+04 1.7861e+07 1.0876e+07 1.5733e+08
4.0000e+06 5.5101e+07 1.0876e+07 1.7052e+05
4.0000e+06 2.0180e+07 1.0876e+07 5.4500e+04
2.5000e+05 7.0140e+08 1.0876e+07 5.0490e+07
4.0000e+06 8.2210e+06 1.0876e+07 5.5477e+03
2.0000e+06 1.1267e+08 1.0876e+07 5.1940e+06
4.0000e+06 1.9283e+07 1.0876e+07 1.7399e+04
4.0000e+06 5.8392e+05 1.0876e+07 1.7666e+03
5.0000e+05 7.2619e+07 1.0876e+07 1.6198e+07
2.0000e+06 5.6011e+07 1.0876e+07 5.3300e+05
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 40.249 33.92 58.686
8 93.489 59.972 98.374
16 208.37 140.54 220.44
32 561.05 405.16 631.74
64 1709.8 1079.9 1804.9
125 5023.9 3345 6018.5
250 15895 11539 20513
500 58313 39606 77293
1000 2.4732e+05 1.4739e+05 2.8495e+05
2000 1.0208e+06 5.6647e+05 1.1053e+06
4000 3.2863e+06 2.3054e+06 4.5093e+06
8000 9.6136e+06 9.1732e+06 1.648e+07
16000 4.0789e+07 3.6861e+07 6.7141e+07


4 43.791 34.067 55.591
8 85.948 56.177 95.249
16 184.47 120.01 200.49
32 389.33 231.07 435.52
64 816.07 490.29 936.9
125 1687.5 1207.5 2362.4
250 4196.3 3404 6237.8
500 11630 10699 21042
1000 65680 39249 77155
2000 2.7703e+05 1.5612e+05 3.1425e+05
4000 8.5203e+05 5.9586e+05 1.2139e+06
8000 2.8706e+06 2.4868e+06 4.8977e+06
16000 1.1126e+07 9.8373e+06 1.8136e+07
32000 5.0728e+07 3.8556e+07 7.0077e+07


4 93.125 62.71 103.14
8 129.05 88.599 148.38
16 218.38 142.57 250.19
32 461.59 311.86 539.48
64 955.03 581.81 1043.5
125 1604.7 1062.3 1827.8
250 2616.7 2151.3 3536.3
500 5883.2 4373.7 7602.8
1000 14396 9252.4 15882
2000 30058 18249 32887
4000 54805 41007 73044
8000 97084 87511 1.3514e+05
16000 2.4008e+05 1.785e+05 2.8206e+05
32000 4.7799e+05 3.5174e+05 6.6811e+05
64000 9.5559e+05 8.0062e+05 1.2394e+06
125000 1.7437e+06 1.2552e+06 2.3186e+06
250000 2.7378e+06 2.7056e+06 4.3427e+06
500000 1.0118e+07 7.0486e+06 1.4384e+07
1000000 2.2931e+07 1.856e+07 3.5177e+07
2000000 5.8572e+07 5.0594e+07 1.1101e+08


4 38.821 34.419 50.365
8 50.935 39.876 58.948
16 69.871 50.916 80.523
32 152.66 107.14 173.7
64 276.02 212.71 299.69
125 515.69 406.88 595.99
250 1149.3 1052.5 1531.9
500 3609.8 3069.3 4550.6
1000 15609 12550 17378
2000 57845 45078 62956
4000 2.9567e+05 2.2376e+05 3.8585e+05
8000 1.1294e+06 8.979e+05 1.2469e+06
16000 4.3676e+06 3.5271e+06 5.6184e+06
32000 1.7861e+07 1.4765e+07 2.1615e+07


4 65.813 48.696 77.537
8 84.756 58.207 90.647
16 104.47 71.237 118.62
32 188.14 110.26 210.47
64 310.35 196.5 340.36
125 563.53 348.42 617.6
250 784.14 587.4 1060.8
500 1399 1125.6 2223.7
1000 3682.6 2260.2 4106.7
2000 7426.1 4404.2 8179.6
4000 14351 9116 16201
8000 26898 19744 34043
16000 48168 38952 69466
32000 1.2593e+05 97878 1.6363e+05
64000 2.9854e+05 2.7279e+05 3.7969e+05
125000 5.662e+05 4.7372e+05 7.224e+05
250000 1.1075e+06 1.015e+06 1.4829e+06
500000 3.0484e+06 2.2688e+06 3.6344e+06
1000000 8.1139e+06 5.1229e+06 1.1323e+07
2000000 2.5211e+07 1.982e+07 3.1425e+07
4000000 5.5101e+07 4.8395e+07 6.5561e+07


4 92.369 67.615 101.43
8 104.95 72.168 119.79
16 144.32 99.167 154.05
32 240.55 154.88 269.24
64 395.35 271.61 409.67
125 631.51 456.62 738
250 887.97 838.3 1327.6
500 1885.8 1603.5 2560.4
1000 4321 3168.7 5092.1
2000 8438.3 6181 10246
4000 13441 12187 19818
8000 25262 24228 35167
16000 54400 49268 69187
32000 1.2875e+05 1.0278e+05 1.5212e+05
64000 2.2793e+05 2.1164e+05 2.9461e+05
125000 4.7463e+05 4.006e+05 5.7596e+05
250000 1.0374e+06 8.6819e+05 1.2411e+06
500000 2.5271e+06 1.8924e+06 2.9628e+06
1000000 4.9167e+06 4.221e+06 6.9823e+06
2000000 8.9297e+06 8.0863e+06 1.5763e+07
4000000 2.018e+07 1.6151e+07 3.3561e+07


4 37.033 28.943 39.654
8 41.628 31.81 49.886
16 55.338 37.815 65.324
32 96.286 56.984 112.6
64 194.86 127.02 209.21
125 395.33 305.29 535
250 1171.7 872.85 1554
500 4377.6 2860.1 5462.4
1000 18059 13194 20187
2000 71344 39730 78022
4000 1.7437e+05 1.5843e+05 3.0991e+05
8000 6.7037e+05 6.0064e+05 1.1131e+06
16000 2.9579e+06 2.4363e+06 4.7639e+06
32000 1.3253e+07 9.4355e+06 1.7885e+07
64000 4.5561e+07 3.9802e+07 7.0817e+07
125000 1.9358e+08 1.5115e+08 2.6749e+08
250000 7.014e+08 5.9519e+08 8.7946e+08


4 71.215 54.001 81.562
8 77.635 56.578 88.909
16 106.67 66.417 121.79
32 151.37 91.171 181.8
64 241.15 151.11 286.31
125 403.22 276.31 490.17
250 540.47 495.79 896.11
500 1169.7 955.22 1707.1
1000 2801.1 1776.7 3429.2
2000 5539.1 3519.6 6496.1
4000 8558.9 7094.6 13630
8000 14483 13998 22276
16000 29261 28070 46080
32000 67155 55615 1.0066e+05
64000 1.2202e+05 1.1241e+05 1.7693e+05
125000 2.2184e+05 2.191e+05 3.6026e+05
250000 4.5076e+05 4.3791e+05 7.9837e+05
500000 1.0567e+06 8.9905e+05 1.4499e+06
1000000 1.8814e+06 1.788e+06 3.1219e+06
2000000 3.884e+06 3.7034e+06 7.3724e+06
4000000 8.221e+06 7.4589e+06 1.4772e+07


4 96.701 87.234 131.07
8 116.75 93.821 144.92
16 166.19 112.71 188.06
32 246.68 163.59 265.17
64 433.53 308.04 470.33
125 971.8 740.75 1085.9
250 3050.2 2596.3 4177.9
500 9089.3 6961 11053
1000 22971 16136 27060
2000 58454 37597 61627
4000 99288 82584 1.4497e+05
8000 2.0326e+05 1.899e+05 2.8019e+05
16000 4.3335e+05 4.1957e+05 6.1218e+05
32000 9.8575e+05 9.1966e+05 1.2893e+06
64000 2.2996e+06 2.0732e+06 3.1851e+06
125000 4.721e+06 4.4359e+06 7.1082e+06
250000 1.3287e+07 9.9739e+06 1.5562e+07
500000 2.7535e+07 2.3051e+07 3.6232e+07
1000000 5.0181e+07 4.6816e+07 7.7893e+07
2000000 1.1267e+08 1.0586e+08 1.6902e+08


4 238.22 201.54 275.53
8 289.72 249.45 302.49
16 350.62 329 370.06
32 446.55 422.83 453.97
64 589.41 529.91 641.99
125 832.11 689.65 990.1
250 1215.7 1110.6 1623.1
500 2180.3 1980.4 2934.5
1000 5147.9 3735.2 5479.5
2000 10008 7218.1 11040
4000 16392 14473 21190
8000 29627 28579 43647
16000 59390 56332 75482
32000 1.2679e+05 1.121e+05 1.6299e+05
64000 2.3979e+05 2.3114e+05 3.182e+05
125000 4.9078e+05 4.3926e+05 5.8082e+05
250000 9.1885e+05 8.8848e+05 1.302e+06
500000 2.1989e+06 1.8442e+06 2.598e+06
1000000 4.7075e+06 3.6704e+06 5.5316e+06
2000000 9.1837e+06 8.24e+06 1.2806e+07
4000000 1.9283e+07 1.8189e+07 2.9259e+07


4 13.249 9.0076 15.483
8 13.745 11.181 18.943
16 20.874 14.65 25.284
32 26.201 18.388 33.923
64 32.377 22.714 42.286
125 46.671 32.153 53.261
250 52.758 49.663 89.191
500 96.352 79.127 131.12
1000 205.86 144 287.35
2000 377.33 272.17 525.72
4000 597.15 524.26 927.94
8000 1121.8 1034.2 1595.6
16000 2147.5 2060.1 3340.1
32000 4791 4105.3 7382.7
64000 8503.1 8217.2 15295
125000 16186 15745 25742
250000 31746 31299 62869
500000 74462 63368 91962
1000000 1.3019e+05 1.2575e+05 2.2866e+05
2000000 2.6269e+05 2.5214e+05 4.0268e+05
4000000 5.8392e+05 5.0383e+05 8.3225e+05


4 173.74 151.03 209.63
8 298.83 254.96 348.29
16 633.61 472.74 691.71
32 1330.4 983.28 1457.3
64 2569.4 1880.5 2707.1
125 4598.9 3821.5 5368
250 14590 13610 18887
500 23844 22524 34057
1000 60532 47216 66688
2000 1.2928e+05 86909 1.3625e+05
4000 2.1596e+05 1.7821e+05 2.7832e+05
8000 3.7914e+05 3.5447e+05 5.3446e+05
16000 7.3114e+05 7.0449e+05 1.0659e+06
32000 1.9657e+06 1.4885e+06 2.351e+06
64000 3.8404e+06 3.0726e+06 4.4619e+06
125000 7.3224e+06 5.9889e+06 1.0659e+07
250000 1.8975e+07 1.3376e+07 2.4883e+07
500000 7.2619e+07 4.6422e+07 1.0753e+08


4 82.521 77.806 86.682
8 110.45 106.29 116.62
16 179.59 163.91 188.58
32 299.04 284.95 310.34
64 539.27 505.74 571.28
125 993.87 936.93 1028
250 1849.7 1745.4 1954.6
500 3387.8 3151.3 3845.5
1000 6782.1 5372.7 7228.4
2000 12921 9177.1 14465
4000 22675 17949 30064
8000 39712 37171 60075
16000 81076 77764 1.1978e+05
32000 1.7178e+05 1.6223e+05 2.7381e+05
64000 4.6452e+05 3.4452e+05 5.7389e+05
125000 1.0607e+06 7.2118e+05 1.2202e+06
250000 2.8799e+06 1.8416e+06 4.0153e+06
500000 1.1788e+07 7.1044e+06 1.5956e+07
1000000 2.4205e+07 1.8363e+07 3.9484e+07
2000000 5.6011e+07 4.5517e+07 1.0366e+08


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
