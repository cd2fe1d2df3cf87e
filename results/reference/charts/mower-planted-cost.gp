# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, planted: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments. Cut short (too large): grid."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 125. 177."
x_label = "steps"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.0053:7282.1]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.4062e+03 5.7484e+04 6.2131e+03
1.2500e+05 4.4726e+03 2.2455e+05 3.8918e+03
4.0000e+06 3.5831e+01 7.1855e+06 3.1213e+01
3.2000e+04 3.1271e+02 5.7484e+04 3.7764e+02
4.0000e+06 7.9802e+00 7.1855e+06 8.9073e+00
4.0000e+06 6.2276e+00 7.1855e+06 5.5794e+00
2.5000e+05 1.3165e+03 4.4910e+05 1.3165e+03
4.0000e+06 2.0731e+00 7.1855e+06 2.0731e+00
4.0000e+06 6.0303e+01 7.1855e+06 7.9552e+01
4.0000e+06 2.8566e+02 7.1855e+06 2.3655e+02
4.0000e+06 5.7263e+01 7.1855e+06 4.9830e+01
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments, O(moves²)", "boxes, O(moves²)", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1]
$data << END
4 8.4344 8.2012 8.5409
8 9.0566 6.9083 11.225
16 15.473 14.225 15.916
32 20.581 19.473 23.517
64 24.501 24.048 24.572
125 36.689 36.453 37.38
250 66.677 65.015 67.587
500 104.34 101.69 150.12
1000 202.57 199.28 209.83
2000 366.8 356.73 588.23
4000 1077.8 1062 1123
8000 1282 1243.7 1310.9
16000 2482.1 2410.4 2589
32000 5406.2 5349.8 5662.6


4 8.5548 8.4183 8.6873
8 8.3896 7.2614 11.297
16 10.746 10.531 11.098
32 5.6653 5.5561 9.5135
64 5.812 5.7168 5.9237
125 7.3696 7.2259 7.7264
250 11.335 11.217 11.843
500 17.618 17.054 29.613
1000 39.189 39.041 40.341
2000 74.898 73.076 100.4
4000 214.04 131.69 221.55
8000 262.97 260.22 266.18
16000 502.15 489.77 514.38
32000 1064.1 1039.2 1131.7
64000 2103.5 2057.4 2135.4
125000 4472.6 4356.2 4601


4 17.829 17.558 18.681
8 12.578 12.112 18.225
16 17.671 17.219 17.902
32 15.974 14.883 18.484
64 13.163 12.946 13.413
125 11.154 11.096 11.259
250 11.645 11.043 11.918
500 10.546 9.8672 14.023
1000 11.373 11.117 11.829
2000 11.182 10.837 12.317
4000 15.935 11.253 16.169
8000 12.372 11.651 15.93
16000 11.47 11.176 11.67
32000 13.807 13.486 18.148
64000 13.251 13.036 13.807
125000 11.706 11.033 11.996
250000 12.295 11.993 12.616
500000 14.563 14.369 15.819
1000000 25.568 24.695 27.108
2000000 24.878 23.966 25.406
4000000 35.831 33.413 36.781


4 8.8094 8.6058 9.202
8 6.3092 5.616 8.6394
16 6.2537 5.8497 6.331
32 4.6257 4.4132 5.0275
64 4.1545 4.1109 4.1938
125 3.3252 3.2473 3.3662
250 3.3982 3.3316 3.5304
500 4.3449 4.1334 5.3326
1000 6.7567 6.7056 7.4733
2000 15.023 14.564 17.189
4000 34.199 26.835 36.842
8000 110.99 101.58 121.67
16000 154.43 151.58 159.05
32000 312.71 309.77 322.86


4 10.209 9.9395 10.347
8 8.5634 7.5208 11.585
16 7.6684 7.4071 7.8284
32 4.4646 4.1857 5.7411
64 3.4439 3.416 3.488
125 3.2123 3.1911 3.2497
250 3.0812 2.9848 3.1638
500 2.5424 2.475 3.385
1000 2.5902 2.5678 2.9052
2000 2.638 2.4511 3.5029
4000 3.4592 2.4719 3.763
8000 2.9017 2.8058 3.5055
16000 2.77 2.737 2.8278
32000 3.8673 3.7202 4.2783
64000 4.1638 4.0685 4.316
125000 4.359 4.1287 4.6108
250000 5.1474 4.6945 5.6122
500000 5.688 5.435 5.9504
1000000 6.9458 6.7528 7.0832
2000000 6.4428 6.3795 6.5089
4000000 7.9802 7.5973 8.2293


4 15.022 14.632 15.77
8 10.727 9.4222 14.574
16 9.8287 9.6059 9.8614
32 6.199 5.8625 7.4625
64 4.952 4.877 4.9981
125 3.8441 3.729 3.9285
250 3.6669 3.597 3.7796
500 3.2264 3.1299 4.0688
1000 3.2456 3.1668 3.4341
2000 3.0673 2.9585 4.1571
4000 3.7251 2.8105 4.0126
8000 3.3358 3.1808 3.5536
16000 3.1005 3.0718 3.2189
32000 3.4 3.2816 3.4239
64000 3.393 3.281 3.5159
125000 3.3308 3.2907 3.4411
250000 3.7008 3.5718 4.2876
500000 4.4958 4.0935 4.8404
1000000 4.9886 4.8192 5.3355
2000000 4.6439 4.4735 4.7808
4000000 6.2276 5.6653 6.6466


4 10.992 10.683 11.19
8 9.133 7.111 11.026
16 6.5289 6.4656 6.6359
32 3.3957 3.1744 4.3231
64 2.6738 2.5715 2.7393
125 2.7198 2.7049 2.8
250 3.9002 3.8062 4.0326
500 5.2721 5.173 7.4143
1000 9.1802 8.8811 9.6514
2000 14.351 13.675 21.808
4000 31.735 24.496 35.142
8000 46.286 42.775 51.742
16000 76.034 68.504 85.58
32000 144.54 137.61 151.81
64000 351.81 341.84 382.88
125000 601.4 570.84 646.31
250000 1316.5 1262.1 1363.4


4 24.132 23.289 25.119
8 18.532 17.412 26.862
16 16.245 16.125 16.54
32 6.791 5.8186 8.1049
64 4.7722 4.7195 4.8858
125 2.9186 2.8632 2.9832
250 2.4291 2.3823 2.4898
500 1.804 1.7283 2.4478
1000 1.7201 1.6727 1.7623
2000 1.5607 1.4809 2.1508
4000 1.953 1.3605 2.0875
8000 1.4879 1.3809 1.8865
16000 1.3131 1.2928 1.3399
32000 1.379 1.3515 1.4903
64000 1.5787 1.4995 1.5963
125000 1.3984 1.3786 1.4903
250000 1.3633 1.3294 1.4193
500000 1.5565 1.4496 1.6469
1000000 1.5742 1.4901 1.6631
2000000 1.4679 1.4487 1.5908
4000000 2.0731 1.6324 2.2008


4 23.876 22.74 24.752
8 18.661 15.163 20.873
16 12.099 11.904 12.353
32 5.6468 5.5033 6.9816
64 4.2511 4.1995 4.379
125 4.4249 4.3567 4.5517
250 6.2957 6.1351 6.4391
500 10.885 10.157 13.604
1000 12.188 11.964 12.552
2000 13.628 12.536 18.121
4000 17.679 13.312 19.521
8000 16.558 16.087 20.201
16000 17.275 17.062 17.458
32000 20.604 20.293 23.227
64000 25.891 25.513 26.659
125000 25.645 25.347 25.83
250000 27.822 27.556 28.088
500000 31.832 31.639 32.502
1000000 34.799 34.652 36.234
2000000 37.759 37.44 38.122
4000000 60.303 53.262 61.597


4 26.02 25.16 26.267
8 20.178 18.893 31.935
16 36.463 35.836 37.523
32 23.597 23.129 34.518
64 22.682 22.299 23.105
125 21.774 21.598 22.032
250 44.343 43.555 45.501
500 39.649 38.695 54.617
1000 40.597 39.67 42.257
2000 40.86 39.185 59.709
4000 57.099 38.092 59.199
8000 39.686 38.753 47.556
16000 38.325 37.301 38.857
32000 43.829 43.083 45.311
64000 45.502 43.668 47.829
125000 56.298 51.882 59.357
250000 62.884 55.713 71.268
500000 118.48 109.67 126.76
1000000 156.16 146.52 223.3
2000000 180.05 173.86 183.12
4000000 285.66 253.74 290.41


4 19.158 18.769 19.648
8 11.081 10.852 12.687
16 11.071 10.965 11.505
32 7.9325 7.8501 8.9021
64 7.428 7.331 7.6063
125 6.9788 6.7439 7.0116
250 7.1745 6.9997 7.435
500 6.2238 6.0906 6.8751
1000 5.8828 5.7958 6.0725
2000 4.1578 3.9111 5.793
4000 6.0639 4.3891 6.7257
8000 4.0615 3.9776 4.3402
16000 4.1668 4.1103 4.2749
32000 5.4338 5.039 5.9953
64000 9.2924 8.8565 9.9638
125000 8.2833 6.7089 12.264
250000 11.846 9.6974 12.734
500000 13.356 12.476 14.259
1000000 16.456 16.018 17.425
2000000 18.648 17.211 19.984
4000000 57.263 34.844 58.435


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 2 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
if (exists("x_label")) { height = height + font_size * (1.2 * key_lines + note_lines) }
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_heading")) { heading = canvas_heading; heading_lines = canvas_heading_lines }
if (exists("canvas_font_size")) { font_size = canvas_font_size }
if (exists("canvas_width")) { width = canvas_width; height = canvas_height; zoom = 1 }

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
array Colour[11] = [0xD55E00, 0xB87A00, 0x3C9BD5, 0xCC79A7, 0x0072B2, \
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
foot_lines = 0.5 + note_lines + 1.2 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(note_lines - 0.2) left font sized(0.85) textcolor rgb "#505050"
set tmargin at screen 1 - up(1.3 + 1.3 * heading_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 3.7 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label Label[i] left offset 0.6, -0.1 \
        at screen across(2) + 0.96 * ((i - 1) % key_columns) / key_columns, \
           screen up(foot_lines - 0.5 - 1.2 * ((i - 1) / key_columns)) \
        point pointtype marker(i) pointsize pen linewidth 1.5 linecolor rgb colour(i)
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: size, median, and the two ends of its interval.
set label y_label at screen across(1.6), graph 0.5 center rotate by 90
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
}
if (judge_limit > 0) {
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back linecolor rgb "#808080"
    set label judge_label at judge_limit, graph 1 right offset -0.5, -0.4 font sized(0.85) \
        textcolor rgb "#505050"
}
end(i, column) = word($ends[i], column) + 0
do for [i = 1:|Label|] {
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.5 \
        linecolor rgb colour(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
