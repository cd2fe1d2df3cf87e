# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, segments, sweep,\nstd-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 82. 125."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.089696:11612]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 5.1777e+03 6.0542e+06 1.1612e+04 1
6.4000e+04 3.4572e+03 6.0542e+06 2.9073e+03 3
4.0000e+06 3.2815e+01 6.0542e+06 3.5005e+01 0
3.2000e+04 5.8090e+02 6.0542e+06 5.8103e+03 2
4.0000e+06 1.4992e+01 6.0542e+06 1.7515e+01 0
4.0000e+06 5.9994e+00 6.0542e+06 4.3851e+00 0
1.2500e+05 1.7364e+03 6.0542e+06 1.4547e+03 4
4.0000e+06 3.1210e+00 6.0542e+06 2.1942e+00 0
1.0000e+06 5.8845e+01 6.0542e+06 3.6420e+02 6
4.0000e+06 6.6596e+00 6.0542e+06 8.7639e+00 0
4.0000e+06 1.8605e-01 6.0542e+06 1.8605e-01 0
5.0000e+05 1.3268e+02 6.0542e+06 7.2787e+02 5
4.0000e+06 5.8956e+01 6.0542e+06 6.9958e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 12.626 8.6486 16.42
8 11.262 6.9947 12.946
16 11.949 8.731 13.966
32 17.564 11.858 19.217
64 27.171 17.016 28.696
125 46.679 27.988 50.895
250 75.505 54.039 82.572
500 125.94 83.041 147.38
1000 168.15 149.34 285.68
2000 477.59 300.02 591.47
4000 749.88 595.1 1090.6
8000 1306.2 1155.7 2087.8
16000 2568.8 2273.6 3217.6
32000 5177.7 4448.1 8322


4 11.151 8.2125 14.319
8 11.423 7.1799 12.412
16 9.6705 7.5045 13.447
32 12.389 7.0459 12.933
64 13.339 8.4671 14.723
125 18.637 10.168 19.554
250 22.097 13.501 26.905
500 23.516 22.062 38.838
1000 42.473 39.594 68.756
2000 121.17 79.234 146.11
4000 167.55 153.22 248.98
8000 435.23 312.89 552.64
16000 687.34 609.97 1021.8
32000 1411.9 1194.7 2436.9
64000 3457.2 2452.8 4697.2


4 23.59 15.709 26.025
8 16.488 10.681 19.39
16 9.8052 8.8997 15.9
32 15.042 9.6622 16.14
64 14.577 9.2224 15.007
125 14.514 9.0482 15.612
250 13.721 9.372 15.031
500 12.869 8.8787 14.597
1000 10.6 9.355 15.513
2000 12.41 9.287 17.094
4000 14.474 10.727 16.674
8000 11.975 10.941 17.359
16000 11.529 10.695 18.264
32000 15.762 11.028 22.408
64000 17.871 10.405 22.973
125000 14.115 10.024 20.09
250000 18.146 11.248 19.99
500000 20.286 14.887 28.185
1000000 29.524 21.214 45.332
2000000 28.067 25.102 40.543
4000000 32.815 29.544 41.618


4 11.26 8.6384 13.915
8 6.7757 5.0435 7.91
16 3.7731 3.1263 5.2481
32 4.934 3.8344 5.1511
64 4.2714 3.3778 4.7067
125 4.4054 3.2631 4.9246
250 5.5574 4.3482 7.0967
500 7.0436 6.3184 9.5274
1000 14.082 12.514 17.392
2000 29.576 22.886 32.65
4000 56.458 49.371 70.089
8000 149.33 117.18 212.68
16000 247.36 231.92 308.28
32000 580.9 425.12 923.21


4 18.317 12.266 20.047
8 10.62 7.1224 11.73
16 4.923 4.3357 7.8397
32 6.1091 3.5721 6.2546
64 4.8561 3.052 5.3713
125 4.7647 2.8843 4.9659
250 3.1333 2.4282 4.8823
500 3.7597 2.5938 4.1204
1000 2.3768 2.1989 3.9916
2000 3.3143 2.2524 3.9399
4000 3.0382 2.4159 3.7422
8000 2.5686 2.3307 2.828
16000 3.046 2.4926 4.3177
32000 3.9566 2.9968 5.0052
64000 5.2598 4.2126 6.2727
125000 4.7471 3.7796 6.4847
250000 5.2779 4.0782 6.0446
500000 5.6876 4.7058 7.2844
1000000 9.5959 7.1144 13.213
2000000 12.482 10.834 14.466
4000000 14.992 12.835 16.596


4 24.793 16.795 26.355
8 11.14 9.0894 14.635
16 7.3518 5.3678 9.8667
32 7.8244 4.9083 8.1499
64 6.1395 4.2242 6.7426
125 5.3433 3.6599 5.6441
250 4.7153 3.4528 5.7277
500 4.1608 3.3843 5.0464
1000 3.1733 3.0775 4.3703
2000 3.4129 3.1139 4.6368
4000 3.5382 3.1655 4.2746
8000 3.2395 3.0747 4.2961
16000 3.4627 3.0759 4.6543
32000 4.3156 3.2657 4.8741
64000 4.2775 3.1999 4.9046
125000 4.0287 3.1968 5.7704
250000 3.885 3.4912 4.9332
500000 4.9386 3.8711 8.1443
1000000 5.7478 4.5699 6.7216
2000000 4.6384 4.0305 6.6995
4000000 5.9994 4.0981 7.0696


4 8.6767 7.2361 11.586
8 4.7391 3.8609 6.2125
16 3.6214 2.3373 4.2214
32 3.151 1.831 3.3633
64 3.1865 2.0416 3.3403
125 4.1289 2.5274 4.3882
250 5.3864 3.6255 6.2096
500 7.7213 6.1538 10.938
1000 13.682 10.859 20.064
2000 30.708 21.039 40.869
4000 63.264 42.172 75.542
8000 80.115 75.668 135.14
16000 212.85 154.42 285.77
32000 380.71 293.51 574.46
64000 1012.6 596.06 1228.6
125000 1736.4 1264.7 2074.8


4 17.972 12.978 21.555
8 9.6249 7.1909 11.983
16 5.081 4.0447 7.1809
32 4.8809 2.8644 5.5414
64 3.7661 2.4091 4.4318
125 3.3997 2.2406 4.1277
250 3.3168 2.0837 3.6986
500 2.7233 1.953 3.5238
1000 2.0402 1.8092 2.8692
2000 2.0987 1.7693 3.1203
4000 2.4395 1.8444 2.9021
8000 1.8065 1.747 2.7138
16000 1.8541 1.7463 2.6498
32000 2.8313 1.7398 3.079
64000 2.5903 1.7609 3.2137
125000 2.559 1.7551 3.543
250000 2.594 1.778 3.1956
500000 2.359 1.7628 3.1715
1000000 2.6213 1.7805 3.3272
2000000 2.5424 1.9826 3.5809
4000000 3.121 2.6946 3.4712


4 26.673 22.046 35.235
8 14.585 11.523 19.809
16 8.4433 6.9879 10.756
32 7.4454 5.4748 8.3746
64 6.0027 4.8439 7.3238
125 7.8545 5.9276 8.7194
250 15.089 10.471 16.727
500 18.756 14.168 22.256
1000 18.366 16.026 26.509
2000 24.618 18.108 30.156
4000 22.512 20.4 29.695
8000 25.934 23.476 31.448
16000 28.111 25.924 41.863
32000 33.632 28.247 50.809
64000 41.569 31.983 51.477
125000 50.214 37.946 62.021
250000 54.806 40.638 66.053
500000 55.186 45.625 75.667
1000000 58.845 49.676 79.185


4 58.939 49.461 68.354
8 34.58 31.335 38.953
16 21.548 20.037 23.299
32 13.524 13.026 14.554
64 9.5147 8.3738 10.295
125 7.1437 5.7422 8.2522
250 5.5956 4.4916 6.6409
500 5.121 4.0371 6.1436
1000 3.9289 3.7555 5.2982
2000 3.9876 3.6633 5.7063
4000 4.4406 3.8399 5.1374
8000 3.7691 3.5643 4.7921
16000 3.7157 3.6137 4.5175
32000 4.4299 3.4903 5.2513
64000 4.2863 3.5573 5.4339
125000 4.5857 3.5041 5.4791
250000 4.6582 3.5949 5.1696
500000 4.8738 3.6397 6.4368
1000000 4.8533 4.0857 8.5375
2000000 4.5428 4.1633 6.1363
4000000 6.6596 6.2231 7.4033


4 2.7905 2.2655 4.0113
8 1.7947 1.4041 2.537
16 0.96862 0.90638 1.472
32 0.8882 0.57932 1.0992
64 0.55778 0.37544 0.67288
125 0.35682 0.25701 0.42549
250 0.2517 0.19828 0.32584
500 0.19114 0.16109 0.26982
1000 0.14866 0.1455 0.20171
2000 0.17939 0.13676 0.22265
4000 0.14263 0.13145 0.20493
8000 0.13477 0.12921 0.22092
16000 0.13809 0.12884 0.19544
32000 0.15235 0.12798 0.2872
64000 0.18791 0.12712 0.26082
125000 0.12948 0.12516 0.22833
250000 0.14991 0.12644 0.21901
500000 0.17385 0.12924 0.22297
1000000 0.14896 0.12667 0.251
2000000 0.14047 0.12687 0.22056
4000000 0.18605 0.12688 0.30061


4 42.557 39.765 54.126
8 37.32 31.311 45.832
16 31.453 29.592 44.706
32 42.016 30.775 44.77
64 35.773 31.219 42.429
125 41.492 29.874 45.501
250 67.647 51.473 73.658
500 61.768 46.979 68.01
1000 48.654 43.525 63.975
2000 50.95 45.286 68.141
4000 53.659 48.346 67.317
8000 48.461 45.462 64.633
16000 48.809 44.317 64.637
32000 58.761 45.835 75.361
64000 74.89 47.156 82.118
125000 80.271 47.838 113.53
250000 97.223 56.427 158.51
500000 132.68 75.591 227.39


4 20.944 19.558 22.255
8 14.127 13.135 15.325
16 10.461 9.8065 12.031
32 9.5059 9.155 9.8228
64 8.6212 8.2768 8.8795
125 7.991 7.3816 8.4938
250 7.7884 6.7805 8.1359
500 6.6508 6.4198 8.0517
1000 5.4196 5.2725 7.2508
2000 5.1318 4.5747 7.1581
4000 6.1869 4.7229 7.5791
8000 5.8081 4.7162 7.4084
16000 5.4171 4.8213 7.7884
32000 5.1155 4.9824 8.2644
64000 8.8782 5.4915 10.186
125000 6.769 5.8046 10.481
250000 12.659 7.7447 16.864
500000 20.887 16.76 32.143
1000000 31.165 21.599 37.415
2000000 32.656 25.612 40.015
4000000 58.956 34.503 68.129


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
