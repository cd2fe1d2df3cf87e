# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1297. 2828."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.01688:4720.6]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 3.0547e+03 6.0542e+06 4.7206e+03 1
3.2000e+04 1.4409e+03 6.0542e+06 2.2574e+03 2
2.0000e+06 3.2297e+01 6.0542e+06 5.1622e+02 4
4.0000e+06 1.4135e+00 6.0542e+06 6.1325e-01 0
4.0000e+06 8.1038e+00 6.0542e+06 1.1727e+01 0
4.0000e+06 2.3222e+00 6.0542e+06 2.6817e+00 0
4.0000e+06 1.9069e+00 6.0542e+06 1.2824e+00 0
4.0000e+06 2.7344e+00 6.0542e+06 5.6080e+00 0
4.0000e+06 1.9492e-01 6.0542e+06 1.9492e-01 0
4.0000e+06 2.4858e-02 6.0542e+06 2.4410e-02 0
4.0000e+06 3.7438e-02 6.0542e+06 5.1045e-02 0
5.0000e+05 5.0565e+01 6.0542e+06 1.0795e+03 3
2.0000e+06 2.3292e+01 6.0542e+06 2.4685e+02 5
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 12.089 11.381 14.386
8 8.6074 8.197 10.828
16 8.4332 8.324 9.8523
32 11.821 11.728 12.672
64 18.563 18.471 20.988
125 36.056 35.728 41.894
250 73.086 72.717 88.486
500 138.54 132.82 179.92
1000 293.65 238.01 341.94
2000 453.68 425.14 504.89
4000 900.5 805.61 1032.8
8000 1660.6 1560.8 1949.9
16000 3054.7 2929.2 3310.2


4 10.392 9.6195 12.354
8 8.177 7.7129 9.7138
16 9.6136 9.3163 10.83
32 8.94 8.8982 10.216
64 9.6498 9.5638 10.331
125 11.755 11.608 12.075
250 16.819 16.654 17.095
500 30.243 30.07 30.365
1000 55.886 55.737 56.553
2000 101.67 100.86 102.91
4000 193.45 189.88 196.27
8000 368.43 366.67 370.35
16000 722.27 719.41 726
32000 1440.9 1421.7 1513.8


4 22.09 21.225 26.371
8 14.11 13.741 16.571
16 11.264 11.061 13.535
32 9.9329 9.744 10.926
64 8.9821 8.92 9.1653
125 8.3548 8.1322 8.6599
250 8.7653 8.7239 8.8731
500 9.4298 8.9375 9.5282
1000 10.286 10.02 10.46
2000 11.355 10.945 11.856
4000 11.923 11.745 12.867
8000 12.431 12.31 12.868
16000 12.783 11.733 13.786
32000 13.134 12.583 13.47
64000 13.62 13.067 14.456
125000 13.45 13.269 13.892
250000 13.969 13.685 14.16
500000 16.078 15.41 18.308
1000000 26.731 25.598 30.44
2000000 32.297 30.348 33.165


4 14.004 12.711 16.198
8 7.6899 7.5031 8.3448
16 4.5209 4.4042 4.9217
32 2.9865 2.9345 3.2362
64 2.0511 2.0157 2.4102
125 1.5848 1.5654 1.6694
250 1.2823 1.2711 1.3691
500 1.1166 1.1121 1.163
1000 1.1694 1.0983 1.4029
2000 1.0506 1.0422 1.1827
4000 0.95752 0.95464 0.99114
8000 0.88851 0.8829 0.96471
16000 0.84627 0.8215 1.2107
32000 0.97839 0.79397 1.4286
64000 0.91304 0.83172 1.1426
125000 0.87167 0.81569 1.1254
250000 0.85522 0.83344 0.95992
500000 0.84883 0.82168 0.88227
1000000 0.89451 0.86794 1.0799
2000000 0.90731 0.86686 1.0434
4000000 1.4135 1.1371 1.9302


4 14.149 13.06 17.374
8 8.075 7.388 9.2926
16 5.4437 5.3148 6.4589
32 3.5599 3.525 3.9737
64 2.5898 2.5692 2.8191
125 2.0792 2.0707 2.3588
250 1.7664 1.7596 1.851
500 1.5783 1.5755 1.588
1000 1.4474 1.4432 1.4891
2000 1.4129 1.4033 1.4209
4000 1.4724 1.4659 1.4896
8000 1.6216 1.6093 1.8554
16000 1.7423 1.7163 1.7814
32000 2.0756 2.0263 2.1928
64000 2.4995 2.4771 2.7907
125000 2.7759 2.633 2.8953
250000 2.6395 2.5871 2.6828
500000 2.8455 2.8017 2.9717
1000000 3.6774 3.4334 3.83
2000000 5.9328 5.4364 6.7564
4000000 8.1038 7.2232 9.4169


4 25.089 23.459 29.313
8 15.315 14.967 16.518
16 10.702 10.286 11.599
32 7.0936 7.0656 7.392
64 4.2242 4.1903 4.4314
125 3.0745 3.0607 3.1189
250 2.454 2.4446 2.5141
500 2.4261 2.4158 2.4352
1000 2.1218 2.1184 2.1428
2000 2.0003 1.9931 2.0175
4000 1.932 1.9143 1.9418
8000 1.9227 1.8898 2.345
16000 1.9114 1.8478 1.953
32000 1.8748 1.8535 2.6963
64000 1.9425 1.8796 2.1348
125000 1.9495 1.9099 2.0325
250000 1.9789 1.9603 2.0704
500000 2.0425 2.0308 2.0534
1000000 2.127 2.1124 2.2786
2000000 2.1312 2.0929 2.3913
4000000 2.3222 2.2327 2.3879


4 10.482 9.7332 12.707
8 6.9839 6.9064 8.3596
16 4.8318 4.7739 6.1204
32 3.9813 3.9747 4.3008
64 3.0175 3.0094 3.5605
125 2.8381 2.8328 2.9938
250 2.4987 2.4947 2.8766
500 2.5097 2.491 2.583
1000 2.392 2.3864 2.4871
2000 2.2511 2.2492 2.2624
4000 2.1522 2.1503 2.2067
8000 2.0652 2.062 2.2742
16000 2.0069 2.005 2.2887
32000 1.9971 1.9959 2.3475
64000 1.9812 1.9795 2.3356
125000 1.9394 1.9383 1.9539
250000 1.9087 1.9077 1.9486
500000 1.9223 1.8979 1.9286
1000000 1.9049 1.8981 1.9148
2000000 1.9064 1.8969 1.9172
4000000 1.9069 1.8966 2.302


4 22.191 22.161 24.267
8 16.689 16.659 18.318
16 9.934 9.9005 11.194
32 7.5084 7.4979 7.5637
64 5.3557 5.3444 5.3744
125 4.9464 4.9306 4.9712
250 4.0961 4.0758 4.1684
500 3.6215 3.6143 3.6331
1000 3.464 3.4583 3.4777
2000 3.2648 3.2604 3.2711
4000 3.0871 3.0852 3.0952
8000 3.013 2.9955 3.0327
16000 2.8541 2.8503 2.8579
32000 2.8262 2.8184 2.9327
64000 2.8266 2.8189 2.9745
125000 2.7829 2.7758 2.8654
250000 2.752 2.7373 2.808
500000 2.7485 2.7385 2.7713
1000000 2.7329 2.7236 2.7563
2000000 2.7401 2.722 2.7507
4000000 2.7344 2.7284 2.7474


4 31.408 31.095 34.017
8 20.746 20.608 21.183
16 13.288 13.186 13.636
32 9.9006 9.8289 10.411
64 6.9593 6.9374 7.0062
125 5.9058 5.8835 5.9511
250 4.8338 4.8159 4.8609
500 4.1418 4.1115 4.1591
1000 5.1346 5.0951 5.2831
2000 4.1581 4.129 4.1936
4000 3.0257 3.0144 3.0376
8000 2.402 2.3864 2.4859
16000 1.7764 1.7689 1.7834
32000 1.4069 1.386 2.1916
64000 1.1032 1.0801 1.227
125000 0.84594 0.83019 0.85857
250000 0.61864 0.61046 0.63387
500000 0.46488 0.46205 0.47211
1000000 0.3534 0.34346 0.37045
2000000 0.26586 0.26018 0.28418
4000000 0.19492 0.1906 0.20745


4 62.418 59.248 67.19
8 37.864 35.699 38.471
16 22.682 21.111 24.31
32 13.737 13.384 15.652
64 8.3112 8.0441 8.6374
125 5.0495 4.9368 5.4095
250 3.3382 3.2092 3.6294
500 2.2251 2.1891 2.2643
1000 1.5053 1.4859 1.524
2000 1.0716 1.0635 1.0955
4000 0.73187 0.72598 0.76531
8000 0.52975 0.52449 0.60225
16000 0.36406 0.36042 0.40013
32000 0.25531 0.25154 0.27698
64000 0.17328 0.17251 0.19297
125000 0.12571 0.12515 0.12942
250000 0.12091 0.11177 0.1304
500000 0.081054 0.07967 0.086024
1000000 0.05317 0.052198 0.055855
2000000 0.036188 0.035301 0.037796
4000000 0.024858 0.024073 0.026347


4 4.4023 4.3275 4.7387
8 10.415 10.244 11.707
16 6.1768 5.9526 10.843
32 3.897 3.8543 4.3442
64 2.5253 2.5116 2.8002
125 1.8688 1.8535 1.9199
250 1.4335 1.4233 1.4496
500 1.2185 1.2123 1.3478
1000 1.1661 1.1517 1.2551
2000 1.0857 1.0789 1.42
4000 1.4981 1.4884 1.5354
8000 0.88172 0.87541 0.95341
16000 0.61368 0.60902 0.64453
32000 0.43727 0.43206 0.46608
64000 0.29885 0.29629 0.48162
125000 0.2659 0.24798 0.28301
250000 0.16964 0.15874 0.17749
500000 0.11409 0.11333 0.11946
1000000 0.077891 0.076433 0.078958
2000000 0.053601 0.052815 0.054913
4000000 0.037438 0.036762 0.037831


4 44.989 42.557 51.932
8 33.067 32.706 37.303
16 31.938 31.349 36.759
32 27.906 27.22 29.456
64 26.759 26.453 28.195
125 26.049 25.804 26.396
250 59.858 59.024 61.866
500 45.453 44.967 48.21
1000 44.796 44.086 47.489
2000 43.522 43.123 45.796
4000 41.867 40.803 43.213
8000 37.781 36.403 42.842
16000 44.447 43.635 47.346
32000 45.155 44.335 47.598
64000 44.419 43.681 46.657
125000 45.866 45.416 51.614
250000 48.372 46.373 61.23
500000 50.565 48.959 56.583


4 24.21 24.16 24.495
8 18.063 18.041 18.245
16 13.93 13.9 14.276
32 11.147 11.141 11.159
64 9.7542 9.7386 9.7671
125 8.4521 8.4458 8.6177
250 7.9811 7.9522 8.0482
500 7.7413 7.7257 7.7557
1000 6.9909 6.9556 7.0665
2000 5.3015 5.2931 5.3557
4000 5.4132 5.3819 5.5204
8000 5.6301 5.5311 6.2834
16000 5.7286 5.7119 5.8735
32000 6.111 6.0576 6.3056
64000 7.0685 6.7653 7.2987
125000 8.3255 7.9668 8.6287
250000 9.4362 8.9466 9.5818
500000 12.555 11.579 14.651
1000000 18.132 16.728 19.947
2000000 23.292 22.954 26.65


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
