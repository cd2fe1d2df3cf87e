# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map."
note_lines = 3
width = 540
height = 580
crossovers = " 707. 64000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [6.5114:5.0377e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.9340e+08 6.0542e+06 5.0377e+08 1
6.4000e+04 2.6102e+08 6.0542e+06 1.7492e+08 2
2.0000e+06 8.5058e+07 6.0542e+06 2.5388e+06 6
4.0000e+06 2.6780e+07 6.0542e+06 1.2601e+04 0
4.0000e+06 4.4989e+07 6.0542e+06 1.0553e+05 0
4.0000e+06 2.1942e+07 6.0542e+06 4.3466e+03 0
1.2500e+05 2.0247e+08 6.0542e+06 6.0738e+07 3
4.0000e+06 3.4801e+07 6.0542e+06 3.6487e+04 0
1.0000e+06 9.0433e+07 6.0542e+06 2.1087e+07 4
4.0000e+06 7.0054e+07 6.0542e+06 3.0490e+05 0
4.0000e+06 6.3423e+05 6.0542e+06 1.4973e+03 0
2.0000e+06 1.4200e+08 6.0542e+06 7.3184e+06 5
4.0000e+06 1.5014e+08 6.0542e+06 8.8015e+05 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 44.705 33.881 61.061
8 92.109 58.725 111.11
16 189.1 151.76 251.43
32 565.71 552.34 792.62
64 2139.7 1730.6 2515.6
125 7191.4 5236.2 7736.1
250 22992 15806 25998
500 66337 53593 87773
1000 2.807e+05 1.8543e+05 3.1823e+05
2000 9.3696e+05 6.9847e+05 1.2469e+06
4000 3.7633e+06 2.9131e+06 4.8602e+06
8000 1.4502e+07 1.0432e+07 1.9071e+07
16000 4.7976e+07 4.0658e+07 7.0797e+07
32000 1.934e+08 1.7e+08 2.6952e+08


4 43.379 33.404 57.099
8 86.024 56.192 102.1
16 171.52 126.41 228.09
32 276.62 268.27 445.74
64 1031.2 728.01 1162.4
125 2891.3 1883.7 3084.2
250 7522 5042.8 8974.3
500 17147 15423 26890
1000 73440 49926 91578
2000 2.5544e+05 1.7344e+05 3.2893e+05
4000 9.5782e+05 6.6186e+05 1.1245e+06
8000 4.2681e+06 2.5981e+06 4.9524e+06
16000 1.5039e+07 1.1249e+07 1.9461e+07
32000 5.0209e+07 4.0881e+07 6.2822e+07
64000 2.6102e+08 1.5548e+08 3.0128e+08


4 65.478 61.429 102.83
8 148.48 89.542 162.83
16 210.54 159.76 266.57
32 428.92 409.52 588.2
64 1040.4 900.67 1387.2
125 2597.2 1923.6 2690.8
250 4855.1 3818.4 5686.5
500 9160.7 8252.6 12172
1000 22851 17814 26945
2000 44411 39205 58559
4000 1.0689e+05 83308 1.1713e+05
8000 2.3832e+05 1.804e+05 2.5927e+05
16000 4.6564e+05 4.2085e+05 5.3962e+05
32000 8.103e+05 7.3979e+05 9.8403e+05
64000 1.9975e+06 1.593e+06 2.3777e+06
125000 4.3148e+06 3.0746e+06 6.9368e+06
250000 8.9779e+06 6.8001e+06 9.6677e+06
500000 1.948e+07 1.7575e+07 2.431e+07
1000000 4.4508e+07 3.779e+07 5.0492e+07
2000000 8.5058e+07 7.8244e+07 1.1973e+08


4 35.94 34.517 49.189
8 52.913 40.502 63.693
16 63.476 49.764 75.99
32 124.65 118.37 163.4
64 295.91 235.76 336.04
125 549.87 423.57 588.84
250 1023.9 822.45 1121
500 1596 1528.6 2136
1000 3773.5 3045.5 5020.9
2000 7678.6 6272.9 9255
4000 16234 12915 17554
8000 32889 26254 36331
16000 69312 55199 73502
32000 1.2479e+05 1.1188e+05 1.4086e+05
64000 2.5519e+05 2.241e+05 2.9817e+05
125000 5.731e+05 4.652e+05 9.1445e+05
250000 1.2405e+06 1.023e+06 1.3878e+06
500000 2.7311e+06 2.3604e+06 3.1712e+06
1000000 7.3043e+06 5.7318e+06 8.2715e+06
2000000 1.1927e+07 1.03e+07 1.4356e+07
4000000 2.678e+07 2.0077e+07 3.1447e+07


4 52.952 48.581 75.772
8 88.212 57.419 99.317
16 75.2 69.987 126.75
32 136.8 130.36 215.08
64 310.03 248.7 404.5
125 704.05 469.09 735.52
250 1248.8 819.6 1433.2
500 1868.2 1646.6 2623.5
1000 4578.3 3500.1 5868.2
2000 10499 7064.7 11916
4000 19890 14514 23134
8000 44584 29685 46481
16000 83013 64825 98043
32000 1.4998e+05 1.428e+05 2.042e+05
64000 3.1698e+05 2.7884e+05 4.3445e+05
125000 7.2829e+05 5.9136e+05 1.1937e+06
250000 1.6583e+06 1.3187e+06 1.8496e+06
500000 3.9285e+06 3.0542e+06 4.1319e+06
1000000 8.2271e+06 6.4791e+06 1.07e+07
2000000 2.1582e+07 1.7994e+07 2.3897e+07
4000000 4.4989e+07 3.7535e+07 4.9904e+07


4 69.043 66.674 101.19
8 108.35 70.931 129.1
16 121.7 83.723 149.54
32 175.95 170.84 269.79
64 379.17 296.9 457.44
125 697.18 511.25 748.84
250 1182.2 891.58 1323.1
500 1810 1716 2746
1000 4125.3 3081.6 5038.9
2000 7122 6110.9 9555.2
4000 16959 13401 18522
8000 32360 23899 36907
16000 60972 48021 76185
32000 1.1043e+05 98209 1.3283e+05
64000 2.102e+05 1.9023e+05 2.8336e+05
125000 4.6083e+05 3.8132e+05 6.2411e+05
250000 1.0696e+06 8.3866e+05 1.1581e+06
500000 2.1871e+06 1.7529e+06 2.4092e+06
1000000 4.3176e+06 3.2936e+06 5.4794e+06
2000000 7.78e+06 7.374e+06 1.1668e+07
4000000 2.1942e+07 1.5484e+07 2.6514e+07


4 33.214 29.686 42.619
8 41.891 33.262 55.116
16 49.878 42.282 68.786
32 119.86 112.33 153
64 385.48 341.08 447.42
125 1191.8 939.76 1227.8
250 3243.5 2425.5 3523.5
500 8278.5 7110.9 10080
1000 28303 22208 31920
2000 91967 66189 1.1378e+05
4000 3.155e+05 2.4122e+05 3.6561e+05
8000 1.2996e+06 8.8538e+05 1.4803e+06
16000 5.0157e+06 3.3504e+06 5.5573e+06
32000 1.5839e+07 1.1397e+07 1.9941e+07
64000 7.7705e+07 4.3495e+07 9.1562e+07
125000 2.0247e+08 1.6898e+08 2.8592e+08


4 64.343 53.309 84.904
8 87.437 59.39 117.23
16 126.58 79.605 152.84
32 176.28 171.23 226.74
64 491.77 373.37 581.65
125 1092.8 747.4 1182.1
250 1963.5 1478.5 2253
500 3269.3 3056.8 4964.7
1000 8078.8 6117 10111
2000 14077 12637 19213
4000 33262 25201 37013
8000 69026 50564 77471
16000 1.132e+05 1.0136e+05 1.4838e+05
32000 2.2607e+05 2.0471e+05 2.7838e+05
64000 4.7526e+05 4.0488e+05 5.9144e+05
125000 9.5565e+05 7.9018e+05 1.3366e+06
250000 2.1918e+06 1.7332e+06 2.595e+06
500000 4.6112e+06 3.5235e+06 4.8878e+06
1000000 9.4167e+06 6.8087e+06 1.062e+07
2000000 1.5438e+07 1.3722e+07 2.1647e+07
4000000 3.4801e+07 2.751e+07 4.0034e+07


4 110.64 90.085 135.69
8 146.06 93.694 165.22
16 121.84 109.39 185.74
32 180.18 171.06 279.55
64 471.91 367.67 554.47
125 1246 936.63 1306.5
250 5476.2 4093.9 6022.7
500 13385 12179 15934
1000 32608 28552 41323
2000 84840 64436 95190
4000 1.9109e+05 1.5405e+05 2.1206e+05
8000 4.4486e+05 3.5657e+05 5.1178e+05
16000 8.3919e+05 7.643e+05 1.0318e+06
32000 1.8371e+06 1.6346e+06 2.1962e+06
64000 5.031e+06 3.6043e+06 6.6579e+06
125000 9.3803e+06 7.7363e+06 1.1958e+07
250000 2.2633e+07 1.7259e+07 2.4108e+07
500000 4.4894e+07 3.9111e+07 5.3459e+07
1000000 9.0433e+07 7.866e+07 1.1539e+08


4 263.06 196.98 280.24
8 301.13 236.76 319.25
16 370.16 337.21 386.62
32 475.52 444.94 495.95
64 698.62 658.35 790.57
125 1256.2 1041.8 1340.9
250 2323.6 2089.2 2453.7
500 4027.2 3427 4672.8
1000 7995.4 7125.9 9594.2
2000 15908 14481 19054
4000 30675 28330 36808
8000 70139 58532 76622
16000 1.3198e+05 1.2174e+05 1.4688e+05
32000 2.8103e+05 2.6115e+05 3.3888e+05
64000 6.6566e+05 5.5273e+05 7.9329e+05
125000 1.231e+06 1.0197e+06 1.3888e+06
250000 3.0553e+06 2.506e+06 3.1774e+06
500000 7.0816e+06 5.8764e+06 8.22e+06
1000000 1.4096e+07 1.1327e+07 1.6099e+07
2000000 2.9902e+07 2.6433e+07 4.2927e+07
4000000 7.0054e+07 6.3124e+07 8.4242e+07


4 11.819 10.888 16.832
8 22.712 14.377 25.97
16 24.103 17.634 33.005
32 23.968 23.365 34.154
64 42.658 28.543 49.075
125 45.602 32.586 53.323
250 74.012 49.053 81.876
500 97.254 79.051 135.08
1000 186.04 144.99 231.75
2000 302.73 274.93 422.01
4000 704.58 546.54 876.43
8000 1380.6 1040.3 1808.1
16000 2564.2 2080.2 3302.7
32000 4223.3 4112.5 5099.6
64000 10451 8121.1 17161
125000 21663 15776 33291
250000 36955 31793 45556
500000 81595 63905 1.0713e+05
1000000 1.4298e+05 1.2668e+05 2.0364e+05
2000000 2.6643e+05 2.5239e+05 3.9142e+05
4000000 6.3423e+05 5.0616e+05 9.6653e+05


4 165.34 149.84 210.75
8 321.81 245.56 366.15
16 536.38 452.15 656.67
32 939.3 878.04 1204.5
64 2122.9 1644.1 2441.1
125 4138.2 3410 4544.7
250 13425 10272 14380
500 19196 17150 26489
1000 44054 34701 51770
2000 75325 65781 93615
4000 1.7513e+05 1.4676e+05 1.9422e+05
8000 3.4708e+05 2.4849e+05 3.6823e+05
16000 6.5929e+05 4.8856e+05 7.2368e+05
32000 9.9207e+05 9.1638e+05 1.3037e+06
64000 2.6478e+06 1.8374e+06 3.0025e+06
125000 5.7477e+06 4.0269e+06 8.3893e+06
250000 1.2158e+07 1.0132e+07 1.9284e+07
500000 3.226e+07 2.298e+07 3.6392e+07
1000000 6.992e+07 4.153e+07 7.6191e+07
2000000 1.42e+08 1.1504e+08 1.7935e+08


4 81.429 79.748 85.117
8 117.72 103.73 129.66
16 180.63 161.18 196.66
32 290.66 281.78 321.29
64 592.13 513.14 643.34
125 1038.3 956.64 1108.8
250 1941 1860.5 2220.7
500 3546.9 3352.6 4414.8
1000 6929 5719.7 8749.7
2000 12194 10965 16496
4000 28769 22452 33259
8000 60800 48022 71318
16000 1.2453e+05 1.0223e+05 1.4624e+05
32000 2.4023e+05 2.101e+05 2.6776e+05
64000 5.0227e+05 4.5134e+05 6.6617e+05
125000 1.0074e+06 9.0753e+05 1.4008e+06
250000 3.1174e+06 2.5491e+06 3.8997e+06
500000 9.1321e+06 7.0916e+06 1.202e+07
1000000 2.6434e+07 1.5272e+07 3.0036e+07
2000000 6.4846e+07 4.9257e+07 9.6544e+07
4000000 1.5014e+08 1.3011e+08 1.8817e+08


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
