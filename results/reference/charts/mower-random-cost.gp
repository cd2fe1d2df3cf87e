# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 177. 2000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.10948:3991.5]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 2.8580e+03 6.0542e+06 3.9915e+03 1
3.2000e+04 1.4637e+03 6.0542e+06 2.1518e+03 2
2.0000e+06 4.4635e+01 6.0542e+06 1.8173e+02 6
4.0000e+06 8.1147e+00 6.0542e+06 7.9516e+00 0
4.0000e+06 1.2399e+01 6.0542e+06 1.4750e+01 0
4.0000e+06 3.0005e+00 6.0542e+06 2.3109e+00 0
6.4000e+04 1.0388e+03 6.0542e+06 1.1600e+03 3
4.0000e+06 6.5713e+00 6.0542e+06 4.2866e+00 0
1.0000e+06 8.7216e+01 6.0542e+06 6.2534e+02 4
4.0000e+06 1.6024e+01 6.0542e+06 2.7361e+01 0
4.0000e+06 1.5237e-01 6.0542e+06 1.5237e-01 0
1.0000e+06 4.3678e+01 6.0542e+06 3.3711e+02 5
2.0000e+06 2.5786e+01 6.0542e+06 9.7970e+01 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 13.056 12.294 16.027
8 10.741 10.34 11.593
16 13.295 13.058 14.152
32 20.014 19.683 21.466
64 30.64 29.843 33.991
125 47.137 44.086 54.217
250 80.121 69.147 102.67
500 126.07 116.32 170.53
1000 235.11 203.79 302.16
2000 434.81 383.82 510.46
4000 761.94 736.56 791.8
8000 1637.2 1343.8 1825.2
16000 2858 2734.8 2965


4 12.252 10.523 14.634
8 8.7932 8.4821 10.625
16 9.7946 9.6044 12.079
32 10.704 10.557 11.522
64 13.133 12.963 13.397
125 17.862 17.399 19.737
250 24.941 24.655 25.676
500 38.997 38.561 41.639
1000 65.47 64.478 66.772
2000 112.29 110.46 114.97
4000 201.38 200.34 202.93
8000 380.67 376.18 384.95
16000 735.23 732.41 755.44
32000 1463.7 1436.9 1567.1


4 21.7 20.083 26.479
8 14.56 14.301 16.631
16 13.126 12.935 13.312
32 15.319 15.077 15.648
64 15.799 15.629 15.919
125 15.935 15.871 16.133
250 17.296 17.223 18.344
500 18.876 18.369 19.252
1000 20.325 19.955 20.804
2000 22.214 21.456 22.354
4000 22.897 22.506 23.349
8000 24.522 23.602 26.585
16000 25.829 25.513 26.499
32000 27.105 26.442 28.981
64000 28.42 28.11 30.405
125000 28.043 27.841 28.323
250000 29.982 29.577 31.45
500000 31.618 31.202 34.246
1000000 39.179 37.045 42.289
2000000 44.635 40.599 49.777


4 12.98 12.53 14.055
8 8.1993 7.9162 9.5556
16 6.5355 6.3937 6.7672
32 5.2747 5.1898 5.6584
64 4.5827 4.5329 4.6249
125 4.3488 4.2999 4.4502
250 4.0016 3.9536 4.1008
500 3.9158 3.8553 3.9994
1000 4.0182 3.943 4.0764
2000 4.0501 3.9699 4.4239
4000 4.1268 4.0739 4.1546
8000 4.4297 4.2644 4.6031
16000 4.3864 4.3334 4.5659
32000 4.6525 4.505 5.722
64000 4.4937 4.4491 5.1835
125000 10.175 5.5563 13.553
250000 7.5585 5.051 8.6957
500000 6.4299 4.8092 6.8169
1000000 10.465 10.179 11.225
2000000 9.1682 8.7257 9.5475
4000000 8.1147 7.8895 8.4944


4 16.818 14.928 18.343
8 10.202 9.9425 11.531
16 6.3458 6.2062 7.225
32 4.3551 4.2778 4.7001
64 3.3936 3.3369 3.5085
125 3.299 3.2623 3.3544
250 3.1271 3.047 3.3175
500 2.928 2.8986 2.9656
1000 2.8194 2.7564 3.0338
2000 2.861 2.8141 3.0639
4000 2.974 2.9261 3.0614
8000 3.0689 2.9849 3.2661
16000 3.2828 3.0896 3.4346
32000 3.7898 3.6609 3.887
64000 3.9153 3.7923 4.2174
125000 4.3073 4.1939 4.4269
250000 4.1853 4.1194 4.3501
500000 4.5451 4.285 4.6617
1000000 5.7704 5.4359 6.447
2000000 9.1125 7.8248 10.65
4000000 12.399 11.34 14.035


4 22.256 20.793 25.757
8 12.05 11.588 15.085
16 7.8929 7.5981 9.6894
32 5.2929 5.2386 5.5916
64 4.2361 4.1835 4.3557
125 3.6838 3.6412 3.767
250 3.1769 3.1522 3.2836
500 2.9928 2.9355 3.0502
1000 2.8075 2.7778 2.8811
2000 2.7133 2.6631 2.8297
4000 2.6515 2.6262 2.7026
8000 2.7006 2.6615 2.7852
16000 2.6735 2.6383 2.8583
32000 2.6517 2.5557 3.8688
64000 2.658 2.5993 2.8496
125000 2.6223 2.5942 2.6542
250000 2.7172 2.6989 2.7651
500000 2.7712 2.7596 2.8157
1000000 2.8396 2.7935 2.8739
2000000 2.9188 2.8203 3.0341
4000000 3.0005 2.9711 3.2643


4 9.488 8.248 10.513
8 5.4499 5.0997 6.2871
16 3.8625 3.7769 4.5092
32 3.3498 3.2812 3.7981
64 3.7836 3.7301 3.9211
125 4.944 4.8823 5.3362
250 7.2053 7.1653 8.3582
500 11.511 11.385 12.633
1000 19.661 19.428 22.04
2000 36.312 34.363 37.942
4000 66.299 64.719 69.54
8000 132.92 130.09 146.06
16000 260.17 254.56 267.81
32000 520.47 504.51 769.45
64000 1038.8 1015.7 1060.1


4 19.82 19.587 21.817
8 11.078 11.015 12.508
16 7.5121 7.4015 8.1709
32 5.8303 5.7645 6.3534
64 5.0692 5.0126 5.1371
125 5.1377 5.0695 5.7414
250 5.0973 5.0495 5.1609
500 5.109 5.0702 5.1627
1000 5.165 5.1315 5.4721
2000 5.1493 5.0914 5.2123
4000 5.1719 5.1484 5.2435
8000 5.2427 5.2004 5.3839
16000 5.2736 5.2304 5.3231
32000 5.3128 5.2564 5.7358
64000 5.3463 5.243 5.5684
125000 5.2368 5.1853 5.3687
250000 5.2545 5.2137 5.3497
500000 5.2574 5.2181 5.3461
1000000 5.3183 5.2585 7.1633
2000000 5.5402 5.3425 5.7395
4000000 6.5713 6.4077 7.205


4 26.383 25.46 35.348
8 14.929 14.268 17.476
16 9.487 9.343 10.227
32 7.3162 7.1495 7.8214
64 6.9862 6.9129 7.079
125 8.9204 8.8059 9.9713
250 19.008 18.505 19.499
500 27.537 26.476 28.196
1000 32.795 32.341 33.947
2000 38.262 35.864 42.388
4000 42.857 41.538 44.266
8000 49.07 47.596 51.046
16000 55.539 54.752 56.962
32000 61.423 58.94 64.73
64000 64.846 64.233 67.337
125000 69.663 68.952 70.403
250000 74.972 74.526 76.997
500000 82.283 81.357 83.067
1000000 87.216 86.985 90.059


4 62.301 57.165 65.099
8 35.597 34.005 37.463
16 23.072 22.67 23.775
32 17.096 16.945 17.45
64 12.353 12.15 12.623
125 10.905 10.729 11.722
250 9.6456 9.5386 9.7689
500 8.768 8.7163 8.916
1000 8.9921 8.8512 9.2781
2000 8.9883 8.9392 9.1085
4000 9.0764 8.9593 9.1605
8000 9.2023 8.9812 9.702
16000 9.5111 9.4452 9.9198
32000 10.067 9.6803 10.515
64000 9.9702 9.8882 10.599
125000 10.337 10.28 10.553
250000 11.21 11.108 11.388
500000 12.095 11.923 12.314
1000000 12.946 12.498 13.379
2000000 14.187 13.408 14.79
4000000 16.024 15.703 16.656


4 4.5208 4.0095 4.933
8 3.108 3.0314 3.5562
16 2.269 2.1297 2.406
32 1.6323 1.5912 1.6994
64 0.79474 0.76431 0.83395
125 0.39524 0.3782 0.42229
250 0.22773 0.22643 0.25048
500 0.18736 0.18658 0.18854
1000 0.17097 0.17035 0.17176
2000 0.16238 0.16224 0.1633
4000 0.15677 0.15662 0.15709
8000 0.15377 0.15358 0.1573
16000 0.15101 0.1509 0.15111
32000 0.14973 0.14955 0.15458
64000 0.14811 0.1478 0.15284
125000 0.14755 0.14738 0.14769
250000 0.14904 0.1484 0.14984
500000 0.14832 0.14812 0.149
1000000 0.14852 0.14798 0.16127
2000000 0.14831 0.148 0.15277
4000000 0.15237 0.14827 0.16559


4 42.549 39.633 48.949
8 33.911 32.542 40.858
16 31.337 30.261 34.885
32 29.778 29.306 33.119
64 27.895 27.555 28.595
125 26.835 26.297 28.75
250 48.074 45.411 51.01
500 40.333 38.418 41.521
1000 41.445 39.558 45.691
2000 37.237 35.539 38.753
4000 35.322 33.467 36.423
8000 33.937 31.205 37.781
16000 37.048 33.647 40.348
32000 35.711 34.226 37.501
64000 36.968 36.67 41.065
125000 39.017 38.367 40.458
250000 37.368 36.542 38.303
500000 36.154 35.189 41.084
1000000 43.678 39.766 47.388


4 22.018 21.886 25.207
8 16.127 16.029 16.17
16 13.025 12.951 13.123
32 10.886 10.847 11.18
64 9.9485 9.9249 10.025
125 9.3002 9.2558 9.9205
250 9.0404 9.0114 9.1327
500 8.8519 8.8073 8.9652
1000 7.928 7.8647 8.0056
2000 7.1947 7.1133 7.3087
4000 7.2621 7.2217 7.3419
8000 7.479 7.4477 7.5568
16000 7.9499 7.819 7.9913
32000 8.6228 8.3663 11.509
64000 9.234 8.9529 9.7378
125000 9.979 9.8398 10.176
250000 10.597 10.438 10.717
500000 12.695 12.081 14.086
1000000 18.246 17.264 19.798
2000000 25.786 22.599 34.931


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
