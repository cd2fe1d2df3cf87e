# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map."
note_lines = 3
width = 540
height = 580
crossovers = " 649. 105737."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [6.2317:1.9128e+09]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 1.7264e+08 1.0876e+07 1.9128e+09
6.4000e+04 1.8672e+08 1.0876e+07 6.1219e+08
2.0000e+06 8.6065e+07 1.0876e+07 2.0495e+06
4.0000e+06 2.4488e+07 1.0876e+07 2.1193e+04
4.0000e+06 4.4411e+07 1.0876e+07 2.0882e+05
4.0000e+06 1.9416e+07 1.0876e+07 6.7398e+03
2.5000e+05 8.2197e+08 1.0876e+07 1.9593e+08
4.0000e+06 2.9725e+07 1.0876e+07 6.6560e+04
1.0000e+06 9.9989e+07 1.0876e+07 2.0057e+07
4.0000e+06 6.7234e+07 1.0876e+07 6.5448e+05
4.0000e+06 5.2565e+05 1.0876e+07 2.1407e+03
5.0000e+05 2.9713e+07 1.0876e+07 6.2697e+07
4.0000e+06 1.5761e+08 1.0876e+07 6.4134e+06
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 42.552 33.59 60.29
8 88.594 67.209 99.317
16 168.47 147.58 256.46
32 713.56 572.1 796.14
64 2249.2 1670.1 2473.4
125 7358 5114.8 8126
250 22442 18149 25589
500 66670 54708 85999
1000 2.8628e+05 1.9347e+05 3.2954e+05
2000 1.1332e+06 6.902e+05 1.2468e+06
4000 4.1516e+06 2.5243e+06 5.2701e+06
8000 1.6754e+07 1.0856e+07 1.9511e+07
16000 4.7934e+07 3.9438e+07 7.1085e+07
32000 1.7264e+08 1.6832e+08 2.862e+08


4 54.481 33.546 58.544
8 85.035 56.701 89.914
16 134.19 125.06 221.97
32 365.76 275.1 474.56
64 1095.8 691.55 1186.4
125 2979.4 1785.4 3227.8
250 5852.2 5371.6 8296
500 17586 15157 26393
1000 81990 57027 88956
2000 2.9074e+05 1.8112e+05 3.3454e+05
4000 7.9488e+05 6.2687e+05 1.1591e+06
8000 4.0638e+06 2.5988e+06 4.6854e+06
16000 1.3813e+07 9.883e+06 1.8669e+07
32000 5.5593e+07 4.1333e+07 7.3049e+07
64000 1.8672e+08 1.6083e+08 2.5835e+08


4 77.039 62.05 107.48
8 134.29 90.814 149.56
16 170.52 153.76 281.55
32 548.43 437.63 607.43
64 1192.2 910.2 1338.8
125 2570.5 1896.6 2705.8
250 5113.9 4153.6 5557.2
500 9465.1 8201.4 11462
1000 24535 18342 26103
2000 53903 42056 57248
4000 92720 81570 1.1676e+05
8000 2.2585e+05 1.6642e+05 2.4413e+05
16000 4.0276e+05 3.558e+05 4.9243e+05
32000 8.3217e+05 7.3031e+05 1.1196e+06
64000 1.9807e+06 1.6193e+06 2.2471e+06
125000 3.947e+06 3.1323e+06 4.8036e+06
250000 7.8149e+06 6.5576e+06 1.0301e+07
500000 1.9973e+07 1.5094e+07 2.4265e+07
1000000 4.7505e+07 3.8112e+07 5.1196e+07
2000000 8.6065e+07 7.6305e+07 9.7926e+07


4 36.858 34.448 51.473
8 56.223 40.83 58.124
16 58.181 49.789 79.708
32 149 119.06 178.35
64 309.55 232.25 337.11
125 522.87 401.85 605.55
250 963.7 792.05 1038.3
500 1732.7 1529.7 2086.6
1000 3971.8 3107.4 4358.5
2000 8051.6 6373.3 9132.2
4000 15510 12697 18012
8000 32409 25988 36509
16000 55195 52827 70448
32000 1.1852e+05 1.1389e+05 1.5211e+05
64000 2.4288e+05 2.2671e+05 2.9566e+05
125000 5.5381e+05 4.6514e+05 6.8085e+05
250000 1.1043e+06 9.6673e+05 1.3851e+06
500000 3.1438e+06 2.2041e+06 3.3698e+06
1000000 7.4715e+06 5.7271e+06 9.6562e+06
2000000 1.394e+07 1.0737e+07 1.5733e+07
4000000 2.4488e+07 2.0438e+07 2.9148e+07


4 60.196 48.05 80.506
8 80.567 56.104 91.699
16 93.055 74.96 129.42
32 168.44 129.47 224.22
64 373.32 248.5 407.99
125 709.37 459.14 777.95
250 1258.9 931.29 1350.4
500 1846.6 1642.5 2737
1000 5281.2 3519.1 5512.5
2000 10419 7480.5 11453
4000 18609 14224 22679
8000 43823 29515 47061
16000 65334 62967 97383
32000 1.5707e+05 1.4511e+05 2.2099e+05
64000 2.8701e+05 2.783e+05 4.2373e+05
125000 7.1117e+05 5.7642e+05 8.4853e+05
250000 1.5936e+06 1.2681e+06 1.8286e+06
500000 3.6457e+06 2.9021e+06 4.3781e+06
1000000 9.2977e+06 6.7978e+06 1.1454e+07
2000000 2.2389e+07 1.6962e+07 2.3685e+07
4000000 4.4411e+07 3.4298e+07 5.4045e+07


4 70.449 66.188 103.57
8 103.66 76.139 115.58
16 108.13 92.848 159
32 231.5 172.43 269.29
64 385.96 293.39 453.68
125 708.99 494.37 779.81
250 1237.1 951.12 1313.8
500 1923 1729.2 2666.9
1000 4501.9 3276.2 4938.1
2000 9087.8 6361.7 9596.3
4000 13174 11907 18709
8000 33420 23835 37933
16000 48931 47349 69698
32000 1.1784e+05 96596 1.5196e+05
64000 1.9715e+05 1.8857e+05 2.9727e+05
125000 4.5346e+05 3.7857e+05 5.9076e+05
250000 8.3237e+05 7.8845e+05 1.1928e+06
500000 2.1967e+06 1.6215e+06 2.635e+06
1000000 4.1711e+06 3.3218e+06 5.8155e+06
2000000 1.007e+07 7.1102e+06 1.3439e+07
4000000 1.9416e+07 1.5711e+07 2.4773e+07


4 33.839 29.03 43.861
8 45.436 33.661 48.444
16 45.094 41.441 66.146
32 149.99 120.02 182.06
64 418.21 334.81 473.07
125 1147.4 897 1292.1
250 2990.5 2837.6 3363.6
500 8137 7066.2 9798.7
1000 28901 21502 32256
2000 1.0429e+05 66587 1.1197e+05
4000 3.4614e+05 2.1586e+05 3.8516e+05
8000 1.2372e+06 7.9534e+05 1.4895e+06
16000 3.3542e+06 3.0225e+06 5.3005e+06
32000 1.3036e+07 1.1415e+07 2.1475e+07
64000 5.6976e+07 4.3924e+07 8.314e+07
125000 2.1205e+08 1.6728e+08 2.7859e+08
250000 8.2197e+08 6.8459e+08 1.1002e+09


4 76.338 51.718 85.794
8 91.701 59.771 99.724
16 106.75 77.522 146.82
32 231.01 171 265.18
64 532.89 376.21 609.76
125 1025.2 744.83 1203.9
250 2019.7 1644.9 2317.2
500 3584.1 3050.9 4397.9
1000 8687.8 6276.7 9474.5
2000 17883 12318 19650
4000 32956 24595 38025
8000 57616 49722 75675
16000 1.0443e+05 1.0039e+05 1.4907e+05
32000 2.1667e+05 2.0481e+05 3.1902e+05
64000 4.1182e+05 4.0517e+05 5.8435e+05
125000 8.9206e+05 7.9062e+05 1.1312e+06
250000 1.7118e+06 1.631e+06 2.3479e+06
500000 4.7326e+06 3.3986e+06 5.4166e+06
1000000 9.5185e+06 6.8403e+06 1.0379e+07
2000000 1.7255e+07 1.3362e+07 2.1031e+07
4000000 2.9725e+07 2.703e+07 4.0429e+07


4 127.18 85.645 147.94
8 130.72 91.479 146.37
16 121.18 108.07 169.15
32 243.28 172.83 273.4
64 502.92 358.52 554.48
125 1267.3 933.55 1362
250 5386.9 4559.1 5818.9
500 12863 12332 16917
1000 37915 29376 39478
2000 86611 69464 92818
4000 1.7062e+05 1.5186e+05 2.0299e+05
8000 4.4121e+05 3.3756e+05 4.8124e+05
16000 8.1068e+05 7.5271e+05 1.0397e+06
32000 1.9449e+06 1.7184e+06 2.4135e+06
64000 3.8832e+06 3.7008e+06 4.9742e+06
125000 9.2046e+06 7.7127e+06 1.063e+07
250000 1.9771e+07 1.696e+07 2.3587e+07
500000 4.5317e+07 3.814e+07 5.6319e+07
1000000 9.9989e+07 7.9751e+07 1.1199e+08


4 246.23 201.59 283.02
8 280.75 240.99 309.88
16 324.21 313.04 369.59
32 483.58 453.83 517.82
64 708.97 670.33 792.09
125 1275.4 1031.3 1403
250 2131.5 1886.5 2416.6
500 3983.2 3383.8 4194.5
1000 9008.5 7132.4 9432.8
2000 17466 14662 18403
4000 29714 28036 35268
8000 70034 59226 75731
16000 1.2458e+05 1.2064e+05 1.5437e+05
32000 2.7656e+05 2.5142e+05 3.3481e+05
64000 5.881e+05 5.6485e+05 6.8071e+05
125000 1.1824e+06 1.0264e+06 1.4246e+06
250000 2.9169e+06 2.3441e+06 3.1502e+06
500000 6.7276e+06 5.1489e+06 7.8278e+06
1000000 1.475e+07 1.092e+07 1.6865e+07
2000000 2.8857e+07 2.4567e+07 3.4343e+07
4000000 6.7234e+07 5.4808e+07 7.2531e+07


4 14.638 10.834 17.807
8 21.571 14.416 23.926
16 18.775 17.562 28.131
32 31.781 23.463 40.785
64 43.554 27.981 54.177
125 46.167 32.057 62.798
250 66.803 51.14 89.675
500 89.944 79.249 120.46
1000 213.53 144.72 281.53
2000 362.69 273.65 478.85
4000 591.19 524.75 878.91
8000 1403.6 1041.2 1670.8
16000 2133.7 2062.4 3138.5
32000 4693.6 4117.5 7434.2
64000 9306.6 8162.9 13295
125000 19661 15829 23798
250000 31796 31385 44034
500000 86644 63240 1.0943e+05
1000000 1.5754e+05 1.2691e+05 2.4502e+05
2000000 2.8367e+05 2.5422e+05 4.3677e+05
4000000 5.2565e+05 5.045e+05 8.1141e+05


4 185.75 149.41 207.68
8 301.46 245.64 342.06
16 460.15 442.21 595.54
32 1101.7 845.1 1255.4
64 2196.9 1603.2 2417.5
125 4203 3081.4 4563.1
250 13095 10699 14275
500 19754 17410 23611
1000 48592 36582 52969
2000 93164 65700 98611
4000 1.6628e+05 1.2452e+05 1.866e+05
8000 3.0004e+05 2.3807e+05 3.7437e+05
16000 5.6831e+05 4.62e+05 6.9046e+05
32000 1.1115e+06 9.3442e+05 1.5068e+06
64000 2.0234e+06 1.7946e+06 3.3126e+06
125000 5.3778e+06 3.9423e+06 7.8247e+06
250000 1.0346e+07 8.1056e+06 1.8666e+07
500000 2.9713e+07 1.8707e+07 4.1161e+07


4 81.41 75.268 85.156
8 113.26 105.14 115.9
16 175.05 156.04 188.73
32 301.36 278.39 318.63
64 573.16 520.44 637.59
125 1077.1 906.45 1129.3
250 2023.5 1723.1 2134.7
500 3566.8 3337.2 4217.8
1000 7173.7 6066.5 8064.1
2000 15521 11925 16434
4000 22550 21828 32704
8000 62757 45716 69476
16000 1.0792e+05 98763 1.428e+05
32000 2.4499e+05 2.1189e+05 3.0798e+05
64000 4.7647e+05 4.5075e+05 8.0797e+05
125000 1.1739e+06 8.895e+05 1.3421e+06
250000 2.2056e+06 2.0267e+06 4.7095e+06
500000 9.5601e+06 6.6249e+06 1.1944e+07
1000000 2.7719e+07 1.6527e+07 3.3097e+07
2000000 5.5966e+07 4.4082e+07 9.3511e+07
4000000 1.5761e+08 1.1995e+08 2.0215e+08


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
