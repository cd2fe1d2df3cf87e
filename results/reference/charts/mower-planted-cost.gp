# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nstd-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 125. 210."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.0208:5924.7]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 4.0470e+03 1.0876e+07 5.9247e+03
6.4000e+04 4.0569e+03 1.0876e+07 3.5585e+03
1.0000e+06 2.9398e+01 1.0876e+07 9.8304e+01
3.2000e+04 2.2334e+02 1.0876e+07 1.9190e+02
4.0000e+06 1.3598e+01 1.0876e+07 1.3942e+01
4.0000e+06 4.5097e+00 1.0876e+07 6.2837e+00
1.2500e+05 8.5155e+02 1.0876e+07 1.1016e+03
4.0000e+06 1.7197e+00 1.0876e+07 1.3615e+00
4.0000e+06 4.7669e+01 1.0876e+07 5.9044e+01
4.0000e+06 4.0353e+00 1.0876e+07 3.7741e+00
4.0000e+06 2.3618e+00 1.0876e+07 2.2668e+00
5.0000e+05 1.3441e+02 1.0876e+07 1.8341e+03
4.0000e+06 4.1563e+01 1.0876e+07 3.5463e+01
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 11.299 10.251 15.617
8 8.1273 7.1404 12.965
16 12.585 10.138 14.249
32 24.583 17.538 25.608
64 31.124 22.183 35.014
125 44.18 31.463 54.733
250 77.542 50.018 88.825
500 112.89 87.66 153.54
1000 231.85 155.73 297.33
2000 514.47 339.92 593.35
4000 636.17 584.85 1118.6
8000 1313.9 1140.9 2208.9
16000 4047 2258.2 4585.5


4 12.301 9.7869 16.297
8 8.7093 8.1643 14.017
16 13.007 8.4427 14.206
32 12.828 8.0321 13.834
64 11.324 8.3848 15.811
125 13.797 10.18 18.388
250 23.875 13.723 25.809
500 24.952 21.92 41.702
1000 57.535 39.137 73.982
2000 120.61 77.484 148.91
4000 175.96 153.41 261.87
8000 368.62 302.86 556.83
16000 1041.9 569.12 1094.7
32000 1649.7 1225 2442.5
64000 4056.9 2852.5 4636


4 19.566 17.986 29.084
8 14.315 12.695 22.214
16 16.523 11.649 18.224
32 19.231 13.393 20.805
64 15.777 12.405 18.128
125 14.08 10.754 16.905
250 14.168 9.6985 15.616
500 12.737 9.3575 15.887
1000 12.962 9.4888 16.335
2000 12.461 9.3625 17.097
4000 13.807 10.182 17.752
8000 15.07 10.289 18.094
16000 17.849 11.116 19.582
32000 18.746 10.892 20.313
64000 18.767 15.314 21.743
125000 11.527 10.084 19.859
250000 15.26 11.326 21.175
500000 18.518 13.844 24.855
1000000 29.398 23.309 36.483


4 11.455 9.3701 15.166
8 6.0663 5.3947 9.2493
16 5.0512 3.601 5.9607
32 4.6862 3.6093 5.5316
64 3.8314 3.2732 4.6546
125 3.6637 2.8618 4.2735
250 4.2849 3.1049 4.6856
500 5.7653 4.1254 6.1246
1000 9.5623 7.2238 10.571
2000 17.763 15.014 19.668
4000 30.64 28.269 34.404
8000 107.88 78.786 164.28
16000 227.86 103.41 367.84
32000 223.34 189.46 547.03


4 13.39 12.612 20.471
8 8.737 7.9617 14.241
16 7.9378 5.2061 8.775
32 6.6777 3.8447 6.8808
64 3.7413 3.2923 5.3902
125 3.9456 2.8877 4.9878
250 3.759 2.4182 4.3734
500 3.2691 2.3205 4.2756
1000 3.7221 2.289 4.0567
2000 3.3828 2.2449 3.8641
4000 2.8461 2.3186 4.0792
8000 2.9907 2.3159 4.1394
16000 4.0967 2.4429 4.5222
32000 4.6175 3.0898 5.2726
64000 4.8145 3.7508 5.7509
125000 4.0668 3.6971 5.5358
250000 4.6492 4.0127 5.8256
500000 4.4861 4.1549 6.2076
1000000 9.679 5.7196 10.549
2000000 13.041 11.095 15.2
4000000 13.598 12.661 15.437


4 20.176 18.918 28.62
8 11.235 10.253 18.125
16 9.1724 7.1234 10.9
32 8.4397 5.514 8.8453
64 6.3518 4.573 6.9466
125 4.6121 3.7279 5.4617
250 4.5613 3.6816 5.1311
500 3.8675 2.9985 4.7629
1000 3.5338 2.8558 4.4434
2000 3.4343 2.6969 4.1446
4000 2.7635 2.4866 4.1556
8000 2.8297 2.5092 4.0789
16000 3.9016 2.682 4.3622
32000 3.5982 2.858 4.5551
64000 3.892 3.0997 4.9474
125000 3.3957 2.9666 4.6757
250000 3.4906 3.1604 4.6171
500000 4.9131 3.6999 12.381
1000000 5.9643 5.4429 7.4319
2000000 5.2168 4.3148 6.7872
4000000 4.5097 3.982 7.3282


4 12.654 9.7405 17.999
8 8.1136 6.0784 12.143
16 6.2502 4.1508 6.9788
32 5.0079 3.5661 5.3374
64 3.5193 2.7855 4.1372
125 3.0833 2.4906 4.4665
250 4.5573 3.9157 5.079
500 5.9189 4.1788 7.6206
1000 11.641 6.8671 12.891
2000 18.591 11.919 23.587
4000 28.855 23.003 39.573
8000 60.076 43.258 85.427
16000 151.38 82.483 266.46
32000 183.79 92.91 506.23
64000 794.47 604.23 986.34
125000 851.55 756.79 1354


4 28.688 26.175 41.344
8 19.712 18.49 32.617
16 15.298 10.725 17.206
32 9.5245 6.2935 10.619
64 5.8661 3.6801 6.9506
125 4.0696 2.5339 4.6072
250 3.4321 2.0497 3.8657
500 2.3435 1.7419 3.4489
1000 1.6847 1.5381 2.9068
2000 1.8539 1.4005 2.3848
4000 1.4259 1.363 2.2144
8000 1.4614 1.3811 2.1333
16000 2.2396 1.3559 2.4288
32000 1.4936 1.3045 2.4904
64000 2.2666 1.5584 2.7535
125000 1.8127 1.4363 2.4143
250000 1.4955 1.4172 2.2876
500000 1.5652 1.4232 2.3661
1000000 2.25 1.602 2.8437
2000000 1.8172 1.4905 2.639
4000000 1.7197 1.5213 2.5365


4 31.29 29.218 46.392
8 18.026 17.1 27.076
16 14.101 9.9345 15.163
32 8.9337 6.4671 9.8881
64 6.6319 4.9939 7.3445
125 6.6601 4.8381 7.5345
250 9.1257 6.2041 9.8614
500 13.332 10.771 16.998
1000 15.642 11.71 18.751
2000 18.83 12.921 20.22
4000 14.971 14.49 21.302
8000 17.761 16.804 30.79
16000 29.252 19.638 31.487
32000 26.155 15.133 39.768
64000 37.049 30.895 47.882
125000 36.681 27.489 46.518
250000 35.709 30.266 46.569
500000 40.386 33.283 52.796
1000000 51.215 39.975 59.523
4000000 47.669 45.193 68.468


4 67.33 60.938 81.297
8 36.426 33.978 45.578
16 24.292 19.97 25.126
32 15.442 14.917 15.992
64 9.1312 8.5701 10.24
125 6.3519 5.4893 7.0883
250 5.4468 3.8147 5.7949
500 3.6774 3.2492 4.8454
1000 3.5655 2.9602 4.5785
2000 3.4767 2.7184 4.171
4000 2.831 2.6344 3.9414
8000 3.2036 2.7023 4.1304
16000 3.7668 2.6888 4.1164
32000 2.8046 2.5798 3.6964
64000 3.9422 3.3459 4.5833
125000 3.1169 2.7899 4.001
250000 3.0781 2.8238 3.9898
500000 3.0118 2.8809 4.1613
1000000 4.0366 3.3181 4.8481
2000000 3.8841 3.0475 5.5598
4000000 4.0353 3.6998 5.5382


4 13.13 11.689 19.21
8 7.7364 6.8311 11.934
16 6.0087 4.3941 6.8782
32 6.0213 4.0878 6.3761
64 4.4047 3.5245 5.2232
125 4.0201 3.0471 5.3342
250 4.0343 2.604 4.7463
500 2.2695 2.1236 4.0118
1000 2.2834 1.8561 3.369
2000 2.3948 1.7035 2.8552
4000 1.7849 1.6409 3.3189
8000 1.7665 1.6771 2.8805
16000 2.3668 1.6511 2.945
32000 2.5081 1.5862 2.8544
64000 2.5103 1.9254 3.3828
125000 1.7886 1.7383 2.9013
250000 2.0755 1.7318 2.9423
500000 1.8901 1.7372 2.6681
1000000 2.4439 1.9382 3.2642
2000000 2.0404 1.8102 3.0379
4000000 2.3618 1.8165 3.204


4 35.489 33.332 46.54
8 31.185 28.333 41.743
16 41.173 30.476 43.324
32 40.508 30.2 44.15
64 36.559 31.859 42.268
125 35.071 29.462 41.865
250 67.127 52.079 71.382
500 56.129 45.214 70.213
1000 57.054 42.935 67.213
2000 55.788 43.841 66.938
4000 55.83 46.044 68.448
8000 47.686 42.719 65.87
16000 58.726 43.435 69.747
32000 54.325 44.194 72.026
64000 70.498 52.845 74.348
125000 73.066 47.942 136.07
250000 67.677 53.043 115.91
500000 134.41 84.964 215.21


4 23.979 23.37 25.183
8 14.137 13.106 14.905
16 11.56 10.785 12.006
32 9.5212 8.9811 10.211
64 8.5544 8.0169 9.2157
125 8.0128 7.2162 8.2583
250 7.4326 6.648 7.9023
500 7.1444 6.1068 7.6002
1000 5.8864 4.8838 7.0944
2000 5.1206 4.0913 6.559
4000 4.8725 4.3035 7.1398
8000 4.7736 4.3364 7.31
16000 7.2983 4.6029 7.7731
32000 6.2232 4.6932 8.0666
64000 8.4864 7.8467 9.4471
125000 7.2375 5.5426 10.675
250000 9.2965 7.2939 15.752
500000 16.997 11.602 31.959
1000000 32.947 21.451 36.082
2000000 36.168 22.894 51.086
4000000 41.563 34.429 66.887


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
