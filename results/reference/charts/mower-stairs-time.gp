# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, segments, sweep,\nstd-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 82. 125."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [5.3902:5.0541e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.6569e+08 6.0542e+06 5.0541e+08 1
6.4000e+04 2.2126e+08 6.0542e+06 5.9597e+07 3
4.0000e+06 1.3126e+08 6.0542e+06 2.8298e+05 0
3.2000e+04 1.8589e+07 6.0542e+06 1.7355e+08 2
4.0000e+06 5.9969e+07 6.0542e+06 9.6853e+04 0
4.0000e+06 2.3997e+07 6.0542e+06 1.1309e+04 0
1.2500e+05 2.1706e+08 6.0542e+06 2.0462e+07 4
4.0000e+06 1.2484e+07 6.0542e+06 3.8574e+03 0
1.0000e+06 5.8845e+07 6.0542e+06 2.4093e+06 6
4.0000e+06 2.6638e+07 6.0542e+06 3.3115e+04 0
4.0000e+06 7.4422e+05 6.0542e+06 1.3139e+03 0
5.0000e+05 6.6341e+07 6.0542e+06 7.0230e+06 5
4.0000e+06 2.3582e+08 6.0542e+06 8.2603e+05 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 50.504 34.594 65.679
8 90.093 55.958 103.56
16 191.19 139.7 223.46
32 562.04 379.44 614.95
64 1739 1089 1836.5
125 5834.9 3498.5 6361.8
250 18876 13510 20643
500 62970 41520 73691
1000 1.6815e+05 1.4934e+05 2.8568e+05
2000 9.5518e+05 6.0003e+05 1.1829e+06
4000 2.9995e+06 2.3804e+06 4.3622e+06
8000 1.045e+07 9.2459e+06 1.6702e+07
16000 4.1101e+07 3.6378e+07 5.1482e+07
32000 1.6569e+08 1.4234e+08 2.663e+08


4 44.603 32.85 57.274
8 91.384 57.439 99.293
16 154.73 120.07 215.15
32 396.45 225.47 413.85
64 853.71 541.89 942.27
125 2329.6 1271 2444.2
250 5524.1 3375.3 6726.2
500 11758 11031 19419
1000 42473 39594 68756
2000 2.4234e+05 1.5847e+05 2.9222e+05
4000 6.7019e+05 6.1286e+05 9.959e+05
8000 3.4818e+06 2.5031e+06 4.4211e+06
16000 1.0997e+07 9.7595e+06 1.6349e+07
32000 4.5181e+07 3.823e+07 7.7981e+07
64000 2.2126e+08 1.5698e+08 3.0062e+08


4 94.359 62.838 104.1
8 131.91 85.449 155.12
16 156.88 142.39 254.4
32 481.36 309.19 516.49
64 932.95 590.23 960.48
125 1814.3 1131 1951.6
250 3430.1 2343 3757.7
500 6434.4 4439.4 7298.6
1000 10600 9355 15513
2000 24820 18574 34187
4000 57898 42907 66696
8000 95800 87532 1.3887e+05
16000 1.8447e+05 1.7112e+05 2.9222e+05
32000 5.0438e+05 3.5291e+05 7.1705e+05
64000 1.1437e+06 6.6593e+05 1.4703e+06
125000 1.7644e+06 1.253e+06 2.5112e+06
250000 4.5366e+06 2.8119e+06 4.9975e+06
500000 1.0143e+07 7.4436e+06 1.4092e+07
1000000 2.9524e+07 2.1214e+07 4.5332e+07
2000000 5.6134e+07 5.0205e+07 8.1086e+07
4000000 1.3126e+08 1.1818e+08 1.6647e+08


4 45.039 34.553 55.659
8 54.205 40.348 63.28
16 60.37 50.021 83.97
32 157.89 122.7 164.83
64 273.37 216.18 301.23
125 550.68 407.88 615.58
250 1389.4 1087 1774.2
500 3521.8 3159.2 4763.7
1000 14082 12514 17392
2000 59151 45772 65300
4000 2.2583e+05 1.9748e+05 2.8036e+05
8000 1.1946e+06 9.3746e+05 1.7015e+06
16000 3.9578e+06 3.7108e+06 4.9325e+06
32000 1.8589e+07 1.3604e+07 2.9543e+07


4 73.27 49.062 80.188
8 84.958 56.979 93.841
16 78.768 69.371 125.44
32 195.49 114.31 200.15
64 310.79 195.33 343.76
125 595.59 360.54 620.74
250 783.33 607.05 1220.6
500 1879.8 1296.9 2060.2
1000 2376.8 2198.9 3991.6
2000 6628.6 4504.9 7879.7
4000 12153 9663.6 14969
8000 20549 18645 22624
16000 48736 39882 69083
32000 1.2661e+05 95898 1.6017e+05
64000 3.3663e+05 2.6961e+05 4.0145e+05
125000 5.9339e+05 4.7245e+05 8.1059e+05
250000 1.3195e+06 1.0196e+06 1.5111e+06
500000 2.8438e+06 2.3529e+06 3.6422e+06
1000000 9.5959e+06 7.1144e+06 1.3213e+07
2000000 2.4964e+07 2.1668e+07 2.8931e+07
4000000 5.9969e+07 5.134e+07 6.6384e+07


4 99.173 67.18 105.42
8 89.119 72.715 117.08
16 117.63 85.885 157.87
32 250.38 157.06 260.8
64 392.93 270.35 431.53
125 667.91 457.48 705.51
250 1178.8 863.21 1431.9
500 2080.4 1692.2 2523.2
1000 3173.3 3077.5 4370.3
2000 6825.8 6227.9 9273.6
4000 14153 12662 17098
8000 25916 24597 34369
16000 55402 49215 74468
32000 1.381e+05 1.045e+05 1.5597e+05
64000 2.7376e+05 2.048e+05 3.1389e+05
125000 5.0359e+05 3.996e+05 7.213e+05
250000 9.7126e+05 8.7279e+05 1.2333e+06
500000 2.4693e+06 1.9356e+06 4.0722e+06
1000000 5.7478e+06 4.5699e+06 6.7216e+06
2000000 9.2769e+06 8.0611e+06 1.3399e+07
4000000 2.3997e+07 1.6392e+07 2.8279e+07


4 34.707 28.944 46.345
8 37.913 30.888 49.7
16 57.943 37.397 67.542
32 100.83 58.593 107.63
64 203.94 130.66 213.78
125 516.12 315.92 548.53
250 1346.6 906.38 1552.4
500 3860.7 3076.9 5469.2
1000 13682 10859 20064
2000 61416 42078 81737
4000 2.5305e+05 1.6869e+05 3.0217e+05
8000 6.4092e+05 6.0534e+05 1.0811e+06
16000 3.4055e+06 2.4706e+06 4.5724e+06
32000 1.2183e+07 9.3924e+06 1.8383e+07
64000 6.4808e+07 3.8148e+07 7.8628e+07
125000 2.1706e+08 1.5809e+08 2.5935e+08


4 71.888 51.911 86.219
8 76.999 57.527 95.863
16 81.297 64.715 114.9
32 156.19 91.66 177.32
64 241.03 154.18 283.63
125 424.96 280.08 515.97
250 829.2 520.92 924.65
500 1361.7 976.5 1761.9
1000 2040.2 1809.2 2869.2
2000 4197.3 3538.7 6240.7
4000 9757.9 7377.8 11608
8000 14452 13976 21710
16000 29665 27942 42397
32000 90602 55673 98529
64000 1.6578e+05 1.127e+05 2.0568e+05
125000 3.1987e+05 2.1939e+05 4.4287e+05
250000 6.485e+05 4.445e+05 7.9891e+05
500000 1.1795e+06 8.8141e+05 1.5858e+06
1000000 2.6213e+06 1.7805e+06 3.3272e+06
2000000 5.0848e+06 3.9652e+06 7.1618e+06
4000000 1.2484e+07 1.0778e+07 1.3885e+07


4 106.69 88.183 140.94
8 116.68 92.183 158.47
16 135.09 111.81 172.1
32 238.25 175.19 267.99
64 384.17 310.01 468.72
125 981.82 740.95 1089.9
250 3772.3 2617.8 4181.8
500 9378 7084.1 11128
1000 18366 16026 26509
2000 49237 36216 60312
4000 90048 81601 1.1878e+05
8000 2.0747e+05 1.8781e+05 2.5159e+05
16000 4.4978e+05 4.1478e+05 6.698e+05
32000 1.0762e+06 9.0392e+05 1.6259e+06
64000 2.6604e+06 2.0469e+06 3.2945e+06
125000 6.2768e+06 4.7432e+06 7.7526e+06
250000 1.3701e+07 1.0159e+07 1.6513e+07
500000 2.7593e+07 2.2812e+07 3.7833e+07
1000000 5.8845e+07 4.9676e+07 7.9185e+07


4 235.76 197.84 273.42
8 276.64 250.68 311.62
16 344.77 320.6 372.79
32 432.76 416.85 465.74
64 608.94 535.92 658.87
125 892.96 717.78 1031.5
250 1398.9 1122.9 1660.2
500 2560.5 2018.6 3071.8
1000 3928.9 3755.5 5298.2
2000 7975.2 7326.7 11413
4000 17762 15360 20549
8000 30153 28515 38337
16000 59451 57819 72280
32000 1.4176e+05 1.1169e+05 1.6804e+05
64000 2.7432e+05 2.2767e+05 3.4777e+05
125000 5.7321e+05 4.3801e+05 6.8489e+05
250000 1.1645e+06 8.9873e+05 1.2924e+06
500000 2.4369e+06 1.8198e+06 3.2184e+06
1000000 4.8533e+06 4.0857e+06 8.5375e+06
2000000 9.0857e+06 8.3265e+06 1.2273e+07
4000000 2.6638e+07 2.4892e+07 2.9613e+07


4 11.162 9.062 16.045
8 14.358 11.233 20.296
16 15.498 14.502 23.551
32 28.422 18.538 35.174
64 35.698 24.028 43.065
125 44.602 32.126 53.187
250 62.926 49.571 81.46
500 95.572 80.545 134.91
1000 148.66 145.5 201.71
2000 358.78 273.52 445.3
4000 570.53 525.8 819.71
8000 1078.2 1033.7 1767.4
16000 2209.5 2061.5 3127.1
32000 4875 4095.2 9190.4
64000 12026 8135.6 16692
125000 16184 15645 28542
250000 37478 31609 54753
500000 86925 64621 1.1149e+05
1000000 1.4896e+05 1.2667e+05 2.51e+05
2000000 2.8093e+05 2.5375e+05 4.4112e+05
4000000 7.4422e+05 5.0752e+05 1.2024e+06


4 170.23 159.06 216.5
8 298.56 250.49 366.65
16 503.24 473.47 715.3
32 1344.5 984.8 1432.6
64 2289.5 1998 2715.4
125 5186.5 3734.2 5687.7
250 16912 12868 18414
500 30884 23489 34005
1000 48654 43525 63975
2000 1.019e+05 90573 1.3628e+05
4000 2.1464e+05 1.9338e+05 2.6927e+05
8000 3.8769e+05 3.637e+05 5.1707e+05
16000 7.8094e+05 7.0907e+05 1.0342e+06
32000 1.8803e+06 1.4667e+06 2.4116e+06
64000 4.793e+06 3.018e+06 5.2556e+06
125000 1.0034e+07 5.9798e+06 1.4191e+07
250000 2.4306e+07 1.4107e+07 3.9627e+07
500000 6.6341e+07 3.7796e+07 1.137e+08


4 83.777 78.232 89.02
8 113.02 105.08 122.6
16 167.37 156.9 192.49
32 304.19 292.96 314.33
64 551.76 529.71 568.29
125 998.88 922.7 1061.7
250 1947.1 1695.1 2034
500 3325.4 3209.9 4025.8
1000 5419.6 5272.4 7250.8
2000 10264 9149.4 14316
4000 24748 18892 30316
8000 46465 37730 59267
16000 86674 77141 1.2461e+05
32000 1.637e+05 1.5944e+05 2.6446e+05
64000 5.682e+05 3.5146e+05 6.5191e+05
125000 8.4612e+05 7.2557e+05 1.3102e+06
250000 3.1646e+06 1.9362e+06 4.2159e+06
500000 1.0443e+07 8.3799e+06 1.6071e+07
1000000 3.1165e+07 2.1599e+07 3.7415e+07
2000000 6.5312e+07 5.1223e+07 8.003e+07
4000000 2.3582e+08 1.3801e+08 2.7251e+08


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
