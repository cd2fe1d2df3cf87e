# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 162. 250."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.1126:7132.6]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 5.1380e+03 6.0542e+06 7.1326e+03 1
6.4000e+04 3.8975e+03 6.0542e+06 2.5432e+03 3
2.0000e+06 6.8665e+01 6.0542e+06 5.4147e+02 6
3.2000e+04 3.4938e+03 6.0542e+06 4.2591e+03 2
4.0000e+06 1.7299e+01 6.0542e+06 1.7299e+01 0
4.0000e+06 3.7786e+00 6.0542e+06 3.4532e+00 0
6.4000e+04 1.3272e+03 6.0542e+06 1.5186e+03 4
4.0000e+06 3.2546e+00 6.0542e+06 2.0620e+00 0
2.0000e+06 6.2301e+01 6.0542e+06 3.2333e+02 7
4.0000e+06 7.5572e+00 6.0542e+06 9.6850e+00 0
4.0000e+06 4.2913e+00 6.0542e+06 5.7831e+00 0
5.0000e+05 1.6739e+02 6.0542e+06 9.0680e+02 5
2.0000e+06 3.0426e+01 6.0542e+06 1.9307e+02 8
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 13.356 12.624 19.011
8 11.825 11.398 12.797
16 17.644 16.891 19.858
32 26.701 25.241 33.895
64 34.395 33.135 36.698
125 47.086 46.065 52.001
250 68.44 66.466 107.57
500 109.27 105.38 144.89
1000 190.42 183.04 212.22
2000 355.22 334.81 745.18
4000 699.24 654.4 742.02
8000 1342.4 1292.4 2651.4
16000 2694 2564.1 3046.2
32000 5138 5092.7 5565.5


4 10.367 9.9962 17.039
8 9.6085 9.3291 10.692
16 10.561 10.198 11.279
32 9.6498 9.4031 18.101
64 10.261 9.9093 13.499
125 12.215 11.94 13.391
250 18.739 17.06 30.216
500 31.812 30.227 46.279
1000 59.344 58.33 62.475
2000 117.58 110.88 218.38
4000 226.41 211.49 235.1
8000 460.38 444.47 815.86
16000 1007.4 942.8 1044.4
32000 1944 1913.4 2194.1
64000 3897.5 3837.6 4721.2


4 22.9 21.723 41.297
8 16.615 15.799 17.31
16 17.794 16.89 19.021
32 17.789 17.565 27.57
64 15.968 15.597 19.889
125 13.997 13.317 20.341
250 13.009 12.345 18.54
500 12.939 11.965 20.472
1000 12.643 11.882 13.251
2000 13.019 12.064 26.046
4000 13.916 13.327 14.61
8000 14.016 13.688 23.787
16000 14.338 13.747 19.952
32000 16.492 14.278 17.739
64000 24.765 20.833 35.428
125000 22.652 20.829 30.294
250000 26.312 21.318 36.75
500000 47.587 37.015 70.571
1000000 65.101 53.123 73.495
2000000 68.665 62.311 87.612


4 13.107 12.864 26.597
8 8.0748 7.7711 8.515
16 6.8418 6.4786 7.203
32 6.0158 5.6453 8.1447
64 4.4963 4.3487 4.9252
125 3.5898 3.5413 4.0446
250 3.6866 3.4285 4.4185
500 6.8005 6.7314 7.7351
1000 12.096 11.603 14.372
2000 44.175 39.382 57.786
4000 118 83.087 175.02
8000 884.14 614.47 1302.4
16000 2115.3 1863.1 2615
32000 3493.8 3131.9 4415.7


4 14.138 13.381 27.458
8 8.7542 8.3431 9.1439
16 6.7009 6.2747 7.4115
32 4.1197 3.8548 8.1301
64 3.0674 2.9208 3.7647
125 2.9647 2.8481 5.3459
250 2.6101 2.5146 4.3801
500 2.3477 2.2499 2.5872
1000 2.2659 2.1173 3.6462
2000 2.2544 2.1326 4.8272
4000 2.7381 2.544 2.9055
8000 2.9616 2.8426 4.0333
16000 3.0116 2.9111 3.3299
32000 3.3695 3.2919 3.4985
64000 3.6234 3.4607 6.2175
125000 4.1191 3.9385 4.9882
250000 6.5301 5.1388 8.2808
500000 9.454 8.0518 17.757
1000000 12.326 11.331 17.1
2000000 15.077 13.712 17.731
4000000 17.299 15.663 19.668


4 26.741 25.223 39.797
8 15.895 15.148 17.301
16 9.0329 8.502 9.5724
32 5.8007 5.6487 11.725
64 4.2241 4.1562 4.4905
125 3.4768 3.3044 5.2887
250 2.95 2.7935 5.0039
500 2.6791 2.5694 4.2139
1000 2.5892 2.4633 4.791
2000 2.4713 2.358 4.9341
4000 2.4118 2.3154 2.567
8000 2.4548 2.3743 3.6976
16000 2.4614 2.3811 2.6272
32000 2.3973 2.3569 2.4581
64000 2.5702 2.4762 4.3199
125000 2.5001 2.4447 2.884
250000 3.0627 2.5077 4.9156
500000 3.4051 2.6289 7.0121
1000000 3.0922 2.8895 3.2647
2000000 3.5589 3.3989 4.4503
4000000 3.7786 3.4733 4.149


4 13.099 12.705 16.596
8 9.6355 9.3124 10.205
16 6 5.6394 6.278
32 4.1009 3.9808 6.4884
64 3.3652 3.2849 4.1725
125 3.6748 3.5968 3.8556
250 4.9666 4.6695 7.9977
500 7.9417 7.8173 8.589
1000 14.185 13.318 15.963
2000 26.857 24.388 57.508
4000 47.751 41.727 53.844
8000 105.79 87.517 159.38
16000 214.4 110.66 360.04
32000 308.29 219.04 648.84
64000 1327.2 910.99 1822.7


4 30.848 29.634 32.386
8 19.434 18.396 20.088
16 10.627 10.351 16.265
32 6.536 6.112 13.334
64 3.9973 3.8817 4.4179
125 3.0875 2.9884 3.3663
250 2.5063 2.3122 3.9642
500 2.0938 1.9309 3.5267
1000 1.7751 1.6846 1.9151
2000 1.589 1.5412 3.6697
4000 1.5013 1.4487 1.5962
8000 1.5381 1.5117 1.6654
16000 1.5201 1.4905 1.6183
32000 1.4317 1.4259 2.3044
64000 1.7878 1.7049 4.7141
125000 1.6083 1.5703 1.8562
250000 1.7327 1.6295 3.3247
500000 1.8142 1.6729 3.5402
1000000 2.2439 1.826 2.8804
2000000 3.2242 2.9016 3.8425
4000000 3.2546 2.9561 3.7743


4 36.879 35.002 38.119
8 22.122 20.885 22.967
16 12.512 11.921 13.036
32 7.7737 7.4785 14.828
64 5.8392 5.7205 6.2532
125 6.1064 5.8919 6.258
250 7.9986 7.5513 12.804
500 13.391 12.969 14.38
1000 14.195 13.66 15.628
2000 15.369 14.488 32.682
4000 16.876 16.014 17.872
8000 19.994 18.98 26.057
16000 22.213 20.85 25.196
32000 21.838 16.123 37.593
64000 35.331 27.681 74.631
125000 32.001 30.755 40.117
250000 40.266 36.226 63.14
500000 48.096 42.711 78.918
1000000 48.073 45.034 50.457
2000000 62.301 51.157 101.82


4 75.167 73.332 129.03
8 41.368 40.195 42.765
16 23.923 23.295 26.868
32 16.765 16.078 24.708
64 11.117 10.899 13.5
125 8.3508 8.1345 8.7149
250 5.8151 5.6047 7.4144
500 4.5128 4.4454 4.7961
1000 4.0144 3.8246 4.4362
2000 3.6904 3.4901 6.9725
4000 3.4962 3.3205 3.7191
8000 3.5728 3.3945 4.8939
16000 3.6511 3.5001 5.7963
32000 3.3435 3.288 4.8436
64000 4.0517 3.9489 7.9103
125000 3.7971 3.655 3.9783
250000 4.1025 3.8758 6.5048
500000 4.7713 4.2551 7.5412
1000000 5.5222 4.8042 5.9117
2000000 6.4243 5.736 11.233
4000000 7.5572 6.8193 9.562


4 19.834 18.775 39.651
8 12.152 11.471 13.231
16 9.1004 8.5156 9.8814
32 6.7626 6.5639 10.051
64 5.1314 4.9932 5.4349
125 4.0518 3.875 4.2933
250 3.4447 3.2037 5.338
500 3.1233 2.9184 5.0145
1000 2.9617 2.7752 3.1944
2000 2.8843 2.6451 5.9484
4000 2.5598 2.4831 2.741
8000 2.7604 2.599 5.1654
16000 2.8062 2.6122 3.1316
32000 2.4956 2.4743 2.6643
64000 3.0532 2.8792 4.8951
125000 2.9026 2.849 3.2247
250000 3.6756 2.9018 5.0409
500000 3.2895 3.0984 5.6516
1000000 3.6428 3.2479 4.1635
2000000 4.0076 3.7143 4.3473
4000000 4.2913 3.9092 4.6112


4 41.468 39.634 74.437
8 32.725 31.197 53.862
16 36.341 34.443 40.752
32 36.22 33.462 64.296
64 35.053 33.487 55.665
125 33.864 32.394 50.546
250 58.012 55.706 60.989
500 54.072 50.207 92.445
1000 49.846 48.744 52.027
2000 51.301 48.948 85.423
4000 52.717 49.957 55.529
8000 53.339 50.355 96.046
16000 53.236 49.933 98.37
32000 52.213 49.899 56.66
64000 61.725 58.63 112.9
125000 81.683 72.313 94.479
250000 133.66 123.83 229.5
500000 167.39 152.47 279.01


4 21.776 20.43 33.196
8 14.876 14.26 16.082
16 11.106 10.634 12.864
32 10.894 9.2412 14.898
64 8.9377 8.8349 11.041
125 8.4446 8.119 8.9998
250 7.8206 7.4656 9.7057
500 7.1209 6.9684 8.0959
1000 5.9733 5.6758 6.3242
2000 5.0578 4.9084 10.131
4000 5.2848 4.8658 5.4295
8000 5.1175 5.0574 8.964
16000 5.4343 5.208 5.8576
32000 5.5129 5.4579 5.8061
64000 6.3243 6.1616 12.602
125000 7.2415 6.7711 14.435
250000 17.434 14.046 30.546
500000 19.621 16.813 38.215
1000000 25.759 23.515 37.883
2000000 30.426 27.879 39.31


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
