# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nboxes, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 3084. 5188."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.16831:7395.8]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 3.1554e+03 1.0876e+07 7.3958e+03
6.4000e+04 4.2247e+03 1.0876e+07 3.9435e+03
2.0000e+06 3.4442e+01 1.0876e+07 4.3408e+01
1.0000e+06 1.5455e+01 1.0876e+07 8.1411e+01
4.0000e+06 7.4055e+00 1.0876e+07 6.5803e+00
4.0000e+06 3.5754e+00 1.0876e+07 3.5086e+00
6.4000e+04 1.0639e+03 1.0876e+07 2.1026e+03
2.0000e+06 2.3054e+01 1.0876e+07 2.3145e+01
4.0000e+06 3.5598e-01 1.0876e+07 8.1077e-01
4.0000e+06 3.4582e-01 1.0876e+07 4.3230e-01
4.0000e+06 2.3378e-01 1.0876e+07 2.3050e-01
4.0000e+06 1.5487e+01 1.0876e+07 1.2341e+01
2.0000e+06 2.6896e+01 1.0876e+07 1.5268e+02
END
right_characters = 21
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep, O(N log² N)", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1]
$data << END
4 10.746 10.182 17.18
8 11.751 7.9562 13.651
16 13.713 8.6472 14.937
32 17.748 11.31 21.3
64 23.835 18.204 33.113
125 52.961 32.039 56.111
250 80.056 53.566 102.64
500 173.42 106.27 180.5
1000 302.35 190.64 342.9
2000 589.97 385.31 647.02
4000 1216.2 684.05 1383.1
8000 1569.1 1410.6 2457.2
16000 3155.4 2495.9 5464.9


4 9.8785 9.6298 16.894
8 11.326 8.4012 13.86
16 14.452 9.3664 16.176
32 19.294 10.784 20.686
64 21.633 15.645 28.481
125 45.334 25.786 48.526
250 67.791 44.648 86.336
500 120.85 67.059 130.33
1000 153.61 85.764 160.98
2000 164.92 120.64 226.43
4000 244.75 184.97 353.94
8000 486.51 340 628.92
16000 845.96 665.53 1217
32000 1791.7 1357.8 2210.9
64000 4224.7 2620.1 4534.9


4 18.537 17.11 31.929
8 15.45 13.754 22.685
16 17.744 11.45 19.731
32 18.137 10.174 20.521
64 14.797 9.7453 18.734
125 15.435 9.508 17.947
250 10.053 8.9018 16.212
500 16.562 8.6931 17.628
1000 16.981 9.8376 18.386
2000 14.114 9.8446 18.505
4000 15.923 9.9604 18.545
8000 10.056 9.7261 18.194
16000 11.806 9.9896 20.16
32000 11.94 10.658 20.64
64000 18.941 11.226 21.319
125000 13.247 11.765 22.33
250000 13.824 13.005 23.213
500000 21.999 15.251 31.784
1000000 35.192 26.876 45.247
2000000 34.442 30.641 40.093


4 9.6911 9.1548 15.462
8 6.9416 6.2312 9.2997
16 7.0708 4.9436 7.7572
32 5.8652 4.0258 6.5506
64 3.9101 3.6466 5.4179
125 4.497 3.175 4.6213
250 2.8604 2.1324 3.2796
500 3.1017 2.2566 3.4388
1000 2.9046 2.3274 3.4693
2000 2.7442 1.9966 2.9707
4000 2.1667 1.8083 2.7889
8000 1.9336 1.7655 2.6081
16000 1.8867 1.8155 2.797
32000 2.4021 2.0099 3.079
64000 2.9799 2.2997 3.2397
125000 3.1414 2.811 4.2374
250000 5.2729 4.6057 6.1949
500000 9.0399 7.4208 11.708
1000000 15.455 12.692 19.5


4 14.786 12.535 22.78
8 14.671 8.7875 15.154
16 10.205 6.7801 12.293
32 8.5224 5.9453 11.011
64 7.8081 5.6796 9.4597
125 7.2059 4.7161 8.2612
250 6.1017 3.7293 6.6504
500 5.4523 3.1723 5.7577
1000 4.9032 2.9527 5.6424
2000 4.3795 2.8982 5.2358
4000 4.511 2.8506 5.2744
8000 3.1659 3.0662 5.3368
16000 3.6258 3.4338 5.4666
32000 3.6789 3.5875 5.6157
64000 5.0175 3.5781 5.8356
125000 3.8901 3.6062 5.437
250000 4.0308 3.7626 5.9354
500000 4.49 4.0228 6.1375
1000000 5.739 5.3692 8.229
2000000 6.5814 5.7047 8.638
4000000 7.4055 5.7423 16.583


4 21.469 18.173 32.762
8 12.331 11.519 19.21
16 12.8 8.5155 14.975
32 9.1734 6.9873 12.649
64 6.8538 6.5024 10.687
125 6.5156 5.2683 8.2912
250 5.3829 3.4258 5.7648
500 4.1626 2.6372 4.8286
1000 4.21 2.8748 4.8984
2000 3.743 2.6228 4.2827
4000 2.9659 2.4591 3.9234
8000 2.5186 2.4568 3.9636
16000 3.1943 2.484 4.0243
32000 2.9046 2.5993 3.9399
64000 3.6054 2.6309 3.819
125000 3.1594 2.6346 3.9673
250000 2.9465 2.8327 4.0465
500000 3.3755 2.9509 4.1473
1000000 3.8551 2.9739 4.3578
2000000 3.3095 2.9866 4.7119
4000000 3.5754 3.0459 5.1048


4 12.412 9.6793 19.94
8 11.856 10.801 16.936
16 20.918 13.957 24.127
32 37.507 22.236 40.31
64 59.66 41.534 68.263
125 74.22 53.077 86.294
250 57.079 45.245 62.588
500 56.263 43.452 60.883
1000 68.258 50.873 73.731
2000 72.285 61.548 94.796
4000 118.73 90.847 144.2
8000 142.51 131.68 194.54
16000 272.68 219.53 403.23
32000 460.12 401.13 766.56
64000 1063.9 765.08 1444.3


4 26.524 25.42 42.203
8 37.569 33.454 49.554
16 51.768 37.501 63.45
32 55.172 38.702 69.889
64 47.681 41.563 68.149
125 53.685 39.863 65.794
250 33.667 27.884 41.15
500 30.211 20.741 33.86
1000 26.443 18.802 30.556
2000 23.48 17.442 26.281
4000 20.084 15.671 23.631
8000 15.972 15.104 20.889
16000 16.683 14.6 23.601
32000 15.641 13.994 21.899
64000 18.947 14.015 22.26
125000 15.366 14.423 22.087
250000 15.841 14.678 22.798
500000 16.84 15.29 24.045
1000000 19.654 17.135 26.998
2000000 23.054 18.853 29.796


4 29.698 28.684 48.287
8 30.04 25.196 38.157
16 37.334 30.02 43.414
32 51.133 40.87 58.546
64 104.89 75.007 116.35
125 79.301 57.536 90.848
250 38.118 28.667 42.088
500 20.961 13.914 23.218
1000 9.9478 6.7627 11.151
2000 3.7561 3.4707 5.5188
4000 2.6308 1.9235 2.9716
8000 1.0837 1.0576 1.5848
16000 0.68167 0.65651 1.0696
32000 0.54785 0.46301 0.73469
64000 0.50681 0.36698 0.60986
125000 0.38623 0.31925 0.50656
250000 0.31184 0.29606 0.48584
500000 0.39742 0.29001 0.44875
1000000 0.30728 0.27742 0.43504
2000000 0.3122 0.27231 0.42719
4000000 0.35598 0.27007 0.46274


4 62.288 59.95 88.308
8 51.623 48.5 61.62
16 58.802 47.569 64.604
32 79.563 61.615 91.657
64 105.41 94.442 129.44
125 107.85 81.301 113.44
250 51.001 39.938 54.364
500 26.89 19.358 28.937
1000 12.089 9.5044 14.185
2000 6.5395 4.7793 7.1849
4000 3.4694 2.6238 3.6578
8000 1.5462 1.4903 2.1336
16000 0.94813 0.90541 1.3
32000 0.744 0.60848 0.95502
64000 0.54996 0.46342 0.74181
125000 0.41895 0.39518 0.55736
250000 0.37365 0.35767 0.53017
500000 0.40595 0.34668 0.52799
1000000 0.34168 0.32878 0.49604
2000000 0.34505 0.32233 0.50835
4000000 0.34582 0.31877 0.52955


4 12.434 11.666 21.301
8 8.6355 8.3416 12.945
16 8.7575 6.2058 10.159
32 6.8017 4.8636 8.1122
64 5.5516 4.2523 6.4517
125 4.8343 3.3648 5.4985
250 3.2078 2.4325 3.7284
500 3.5369 2.3637 3.88
1000 1.8384 1.1896 2.3459
2000 1.6549 0.99538 1.9661
4000 2.7675 1.9916 3.2749
8000 1.4214 1.129 1.8594
16000 1.0392 0.685 1.1965
32000 0.56532 0.46387 0.78251
64000 0.40722 0.34742 0.57069
125000 0.30108 0.28975 0.48009
250000 0.26939 0.25698 0.45404
500000 0.2842 0.24344 0.4121
1000000 0.24467 0.23361 0.31764
2000000 0.23978 0.23007 0.3366
4000000 0.23378 0.22778 0.41145


4 34.453 32.193 50.967
8 22.87 16.726 25.456
16 17.322 11.561 18.422
32 9.8237 6.5011 10.712
64 6.1342 5.0382 7.5105
125 6.4243 4.8446 7.0047
250 8.303 5.8236 9.2603
500 7.255 4.9402 7.4403
1000 8.0796 5.7521 8.593
2000 6.4638 5.0716 7.4236
4000 6.4989 4.8618 7.4515
8000 5.4209 4.992 7.6621
16000 5.4251 4.9418 7.632
32000 6.1452 5.0638 7.4569
64000 7.2061 5.1336 8.0543
125000 5.7482 5.1991 7.7086
250000 6.0328 5.6887 8.8919
500000 8.9214 7.16 12.834
1000000 8.9504 7.4093 10.725
2000000 14.196 10.197 17.525
4000000 15.487 11.789 31.578


4 24.164 23.487 25.058
8 15.127 14.443 15.756
16 10.824 10.034 11.702
32 8.4017 7.1039 9.4727
64 7.3848 6.1516 8.1993
125 6.8053 4.8731 7.6378
250 5.0904 4.0435 6.1598
500 5.4914 3.7691 6.1155
1000 5.4477 3.8557 6.7302
2000 3.9596 3.6256 5.9191
4000 5.2454 3.6429 5.9028
8000 3.7385 3.6177 5.8945
16000 4.6406 3.8063 6.049
32000 4.177 3.932 6.2067
64000 5.0338 4.0304 6.5486
125000 5.3432 4.2643 7.2734
250000 5.395 5.0216 8.5369
500000 8.8137 6.3234 11.575
1000000 10.609 6.7147 12.922
2000000 26.896 13.997 46.246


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
