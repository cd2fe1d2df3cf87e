# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map."
note_lines = 3
width = 540
height = 580
crossovers = " 649. 105737."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.089785:12505]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.3952e+03 1.0876e+07 1.2505e+04
6.4000e+04 2.9175e+03 1.0876e+07 6.2304e+03
2.0000e+06 4.3033e+01 1.0876e+07 4.6339e+01
4.0000e+06 6.1219e+00 1.0876e+07 2.8551e+00
4.0000e+06 1.1103e+01 1.0876e+07 1.1502e+01
4.0000e+06 4.8541e+00 1.0876e+07 1.4225e+00
2.5000e+05 3.2879e+03 1.0876e+07 3.1041e+03
4.0000e+06 7.4313e+00 1.0876e+07 5.7306e+00
1.0000e+06 9.9989e+01 1.0876e+07 1.8669e+02
4.0000e+06 1.6809e+01 1.0876e+07 2.3087e+01
4.0000e+06 1.3141e-01 1.0876e+07 1.2720e-01
5.0000e+05 5.9427e+01 1.0876e+07 3.7471e+02
4.0000e+06 3.9402e+01 1.0876e+07 9.3010e+01
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 10.638 8.3975 15.072
8 11.074 8.4012 12.415
16 10.529 9.2236 16.029
32 22.299 17.878 24.879
64 35.144 26.095 38.648
125 58.864 40.918 65.008
250 89.768 72.596 102.36
500 133.34 109.42 172
1000 286.28 193.47 329.54
2000 566.59 345.1 623.39
4000 1037.9 631.08 1317.5
8000 2094.3 1357 2438.9
16000 2995.9 2464.9 4442.8
32000 5395.2 5259.9 8943.7


4 13.62 8.3865 14.636
8 10.629 7.0876 11.239
16 8.387 7.8165 13.873
32 11.43 8.5968 14.83
64 17.122 10.806 18.537
125 23.835 14.283 25.822
250 23.409 21.486 33.184
500 35.171 30.314 52.785
1000 81.99 57.027 88.956
2000 145.37 90.562 167.27
4000 198.72 156.72 289.78
8000 507.98 324.84 585.68
16000 863.29 617.68 1166.8
32000 1737.3 1291.7 2282.8
64000 2917.5 2512.9 4036.7


4 19.26 15.513 26.871
8 16.787 11.352 18.695
16 10.658 9.61 17.597
32 17.138 13.676 18.982
64 18.629 14.222 20.918
125 20.564 15.173 21.646
250 20.456 16.615 22.229
500 18.93 16.403 22.924
1000 24.535 18.342 26.103
2000 26.951 21.028 28.624
4000 23.18 20.392 29.191
8000 28.231 20.802 30.516
16000 25.173 22.238 30.777
32000 26.005 22.822 34.987
64000 30.949 25.302 35.112
125000 31.576 25.058 38.428
250000 31.26 26.23 41.203
500000 39.945 30.188 48.531
1000000 47.505 38.112 51.196
2000000 43.033 38.153 48.963


4 9.2144 8.6121 12.868
8 7.0278 5.1037 7.2654
16 3.6363 3.1118 4.9818
32 4.6563 3.7206 5.5735
64 4.8367 3.6288 5.2674
125 4.1829 3.2148 4.8444
250 3.8548 3.1682 4.1533
500 3.4655 3.0595 4.1731
1000 3.9718 3.1074 4.3585
2000 4.0258 3.1866 4.5661
4000 3.8776 3.1743 4.5031
8000 4.0512 3.2485 4.5636
16000 3.4497 3.3017 4.403
32000 3.7037 3.559 4.7536
64000 3.795 3.5424 4.6196
125000 4.4305 3.7211 5.4468
250000 4.4173 3.8669 5.5404
500000 6.2875 4.4082 6.7395
1000000 7.4715 5.7271 9.6562
2000000 6.9702 5.3686 7.8663
4000000 6.1219 5.1096 7.2871


4 15.049 12.013 20.126
8 10.071 7.013 11.462
16 5.8159 4.685 8.0888
32 5.2636 4.0458 7.0069
64 5.8331 3.8828 6.3749
125 5.6749 3.6732 6.2236
250 5.0355 3.7252 5.4016
500 3.6932 3.285 5.4741
1000 5.2812 3.5191 5.5125
2000 5.2094 3.7403 5.7263
4000 4.6522 3.5559 5.6698
8000 5.4779 3.6893 5.8826
16000 4.0834 3.9354 6.0865
32000 4.9083 4.5347 6.906
64000 4.4845 4.3485 6.6207
125000 5.6894 4.6113 6.7883
250000 6.3745 5.0726 7.3142
500000 7.2914 5.8042 8.7561
1000000 9.2977 6.7978 11.454
2000000 11.195 8.481 11.842
4000000 11.103 8.5746 13.511


4 17.612 16.547 25.892
8 12.957 9.5173 14.448
16 6.758 5.803 9.9376
32 7.2344 5.3884 8.4152
64 6.0307 4.5842 7.0887
125 5.6719 3.955 6.2385
250 4.9483 3.8045 5.255
500 3.846 3.4583 5.3337
1000 4.5019 3.2762 4.9381
2000 4.5439 3.1808 4.7981
4000 3.2936 2.9766 4.6773
8000 4.1775 2.9794 4.7416
16000 3.0582 2.9593 4.3561
32000 3.6824 3.0186 4.7488
64000 3.0805 2.9463 4.6448
125000 3.6277 3.0286 4.7261
250000 3.3295 3.1538 4.7711
500000 4.3933 3.243 5.2701
1000000 4.1711 3.3218 5.8155
2000000 5.0348 3.5551 6.7195
4000000 4.8541 3.9278 6.1932


4 8.4598 7.2575 10.965
8 5.6796 4.2076 6.0555
16 2.8184 2.5901 4.1341
32 4.6873 3.7507 5.6893
64 6.5346 5.2314 7.3917
125 9.1793 7.176 10.337
250 11.962 11.35 13.454
500 16.274 14.132 19.597
1000 28.901 21.502 32.256
2000 52.145 33.294 55.986
4000 86.535 53.965 96.291
8000 154.65 99.418 186.19
16000 209.64 188.91 331.28
32000 407.38 356.73 671.09
64000 890.25 686.31 1299.1
125000 1696.4 1338.2 2228.7
250000 3287.9 2738.3 4400.8


4 19.085 12.929 21.449
8 11.463 7.4714 12.465
16 6.6721 4.8452 9.1762
32 7.219 5.3438 8.2869
64 8.3264 5.8783 9.5274
125 8.2015 5.9587 9.6308
250 8.079 6.5797 9.2686
500 7.1682 6.1018 8.7958
1000 8.6878 6.2767 9.4745
2000 8.9415 6.1589 9.825
4000 8.2391 6.1486 9.5064
8000 7.2021 6.2153 9.4594
16000 6.527 6.2744 9.3168
32000 6.7709 6.4002 9.9694
64000 6.4347 6.3308 9.1305
125000 7.1365 6.3249 9.0495
250000 6.8473 6.5238 9.3917
500000 9.4653 6.7972 10.833
1000000 9.5185 6.8403 10.379
2000000 8.6275 6.681 10.515
4000000 7.4313 6.7574 10.107


4 31.796 21.411 36.985
8 16.34 11.435 18.296
16 7.574 6.7544 10.572
32 7.6026 5.401 8.5437
64 7.8582 5.6019 8.6637
125 10.138 7.4684 10.896
250 21.548 18.237 23.275
500 25.726 24.664 33.835
1000 37.915 29.376 39.478
2000 43.306 34.732 46.409
4000 42.655 37.964 50.748
8000 55.151 42.195 60.155
16000 50.668 47.044 64.979
32000 60.777 53.7 75.42
64000 60.675 57.825 77.721
125000 73.637 61.701 85.044
250000 79.083 67.841 94.348
500000 90.633 76.28 112.64
1000000 99.989 79.751 111.99


4 61.558 50.399 70.756
8 35.093 30.124 38.734
16 20.263 19.565 23.099
32 15.112 14.182 16.182
64 11.078 10.474 12.376
125 10.203 8.2501 11.224
250 8.5259 7.5458 9.6665
500 7.9665 6.7676 8.389
1000 9.0085 7.1324 9.4328
2000 8.733 7.3311 9.2015
4000 7.4285 7.0089 8.8169
8000 8.7543 7.4032 9.4664
16000 7.7864 7.5402 9.6482
32000 8.6425 7.8569 10.463
64000 9.1891 8.8257 10.636
125000 9.459 8.2115 11.397
250000 11.668 9.3765 12.601
500000 13.455 10.298 15.656
1000000 14.75 10.92 16.865
2000000 14.429 12.284 17.171
4000000 16.809 13.702 18.133


4 3.6596 2.7086 4.4517
8 2.6964 1.802 2.9908
16 1.1735 1.0976 1.7582
32 0.99315 0.73321 1.2745
64 0.68053 0.43721 0.84652
125 0.36934 0.25646 0.50238
250 0.26721 0.20456 0.3587
500 0.17989 0.1585 0.24093
1000 0.21353 0.14472 0.28153
2000 0.18135 0.13683 0.23942
4000 0.1478 0.13119 0.21973
8000 0.17545 0.13015 0.20885
16000 0.13336 0.1289 0.19616
32000 0.14668 0.12867 0.23232
64000 0.14542 0.12754 0.20773
125000 0.15729 0.12663 0.19038
250000 0.12719 0.12554 0.17614
500000 0.17329 0.12648 0.21886
1000000 0.15754 0.12691 0.24502
2000000 0.14184 0.12711 0.21838
4000000 0.13141 0.12613 0.20285


4 46.438 37.352 51.919
8 37.682 30.705 42.758
16 28.759 27.638 37.222
32 34.428 26.409 39.231
64 34.326 25.051 37.774
125 33.624 24.652 36.504
250 52.38 42.795 57.1
500 39.508 34.821 47.223
1000 48.592 36.582 52.969
2000 46.582 32.85 49.306
4000 41.569 31.131 46.649
8000 37.505 29.759 46.797
16000 35.519 28.875 43.154
32000 34.734 29.201 47.089
64000 31.616 28.04 51.759
125000 43.022 31.538 62.598
250000 41.385 32.422 74.665
500000 59.427 37.413 82.322


4 20.353 18.817 21.289
8 14.157 13.142 14.487
16 10.941 9.7527 11.796
32 9.4175 8.6998 9.9573
64 8.9556 8.1319 9.9623
125 8.617 7.2516 9.0343
250 8.0941 6.8925 8.5389
500 7.1336 6.6743 8.4356
1000 7.1737 6.0665 8.0641
2000 7.7607 5.9626 8.2171
4000 5.6374 5.4571 8.176
8000 7.8446 5.7145 8.6845
16000 6.7448 6.1727 8.9252
32000 7.6559 6.6215 9.6244
64000 7.4448 7.043 12.625
125000 9.3909 7.116 10.736
250000 8.8224 8.1066 18.838
500000 19.12 13.25 23.888
1000000 27.719 16.527 33.097
2000000 27.983 22.041 46.756
4000000 39.402 29.988 50.538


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
