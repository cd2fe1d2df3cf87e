# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, grid,\nsegments, sweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 69. 105. 19. 250. 2181015. 3363586."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.10961:4045.6]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 2.7021e+03 6.0542e+06 2.1794e+03 2
3.2000e+04 1.4416e+03 6.0542e+06 1.1740e+03 3
2.0000e+06 3.0948e+01 6.0542e+06 9.8871e+01 7
8.0000e+03 8.7447e+02 6.0542e+06 4.0456e+03 1
4.0000e+06 1.3944e+01 6.0542e+06 1.3944e+01 0
4.0000e+06 2.5949e+00 6.0542e+06 1.9295e+00 0
6.4000e+04 1.0338e+03 6.0542e+06 6.3245e+02 4
4.0000e+06 3.1891e+00 6.0542e+06 3.5818e+00 0
1.0000e+06 5.5435e+01 6.0542e+06 1.8354e+02 6
4.0000e+06 5.5529e+00 6.0542e+06 6.6490e+00 0
4.0000e+06 1.5343e-01 6.0542e+06 1.5343e-01 0
2.5000e+05 6.0825e+01 6.0542e+06 3.4070e+02 5
2.0000e+06 2.8026e+01 6.0542e+06 5.3262e+01 8
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 12.186 11.739 14.308
8 9.7988 9.5321 11.24
16 11.214 11.003 11.832
32 14.215 14.057 17.549
64 24.387 22.349 27.811
125 34.639 33.574 45.618
250 60.43 53.881 81.235
500 101.35 92.868 129.34
1000 206.21 170.79 232.24
2000 346.73 328.66 461.33
4000 666.3 641.96 695.26
8000 1354 1283.1 1450.7
16000 2702.1 2517.9 3004.2


4 11.03 10.267 14.436
8 8.4551 8.1822 11.214
16 9.1231 8.9214 10.263
32 9.2477 8.6343 10.996
64 9.6531 9.5415 10.282
125 11.92 11.72 12.312
250 16.986 16.854 18.302
500 30.41 30.269 30.656
1000 56.641 56.035 57.865
2000 102.25 102.05 103.94
4000 191.43 190.18 194.1
8000 369.21 367.45 371.35
16000 721.1 719.33 751.36
32000 1441.6 1422.4 1467.5


4 20.4 19.778 24.719
8 14.13 13.661 16.013
16 11.894 11.76 13.52
32 11.816 11.635 12.657
64 11.12 10.962 11.66
125 10.102 9.9362 10.444
250 10.385 10.135 10.902
500 10.984 10.581 11.239
1000 11.343 11.084 12.05
2000 12.09 11.386 13.666
4000 13.363 12.467 13.883
8000 14.547 12.811 16.108
16000 14.016 12.3 15.927
32000 16.352 14.722 17.878
64000 13.242 12.214 14.6
125000 13.203 12.435 14.288
250000 13.727 13.006 13.991
500000 15.252 14.66 16.744
1000000 26.328 22.992 27.799
2000000 30.948 29.105 33.726


4 12.567 11.826 15.444
8 7.5262 7.3581 9.3582
16 5.6423 5.4791 6.2083
32 4.6338 4.5979 5.9144
64 4.3482 4.3238 4.3689
125 4.279 4.2611 4.3206
250 5.4249 5.3982 6.3463
500 8.0434 7.9637 8.6399
1000 22.913 20.831 25.535
2000 52.015 44.361 56.717
4000 92.066 85.124 113.5
8000 874.47 853.17 925.79


4 15.656 14.457 17.923
8 9.5312 9.2626 10.992
16 5.8514 5.5669 6.5682
32 3.7647 3.6759 4.4166
64 2.9083 2.8523 3.392
125 2.8307 2.8021 2.9324
250 2.6706 2.6412 2.7339
500 2.5573 2.5435 2.5904
1000 2.3638 2.3331 2.3894
2000 2.444 2.4095 2.4752
4000 2.582 2.5648 2.6092
8000 2.6497 2.6011 2.7089
16000 2.8375 2.7937 2.9401
32000 3.4098 3.3735 3.4549
64000 3.8394 3.6899 3.9901
125000 4.0441 3.9165 4.2884
250000 4.168 4.0763 4.2891
500000 4.4417 4.3226 4.5115
1000000 5.2272 4.8878 6.1345
2000000 9.2802 7.9323 12.045
4000000 13.944 13.189 15.742


4 21.498 19.984 25.583
8 11.267 11.141 14.387
16 6.9242 6.7161 8.215
32 4.5491 4.5102 5.1377
64 3.3193 3.2981 3.3864
125 2.7592 2.7501 2.8428
250 2.4924 2.4777 2.5442
500 2.4036 2.3876 2.4196
1000 2.3072 2.2955 2.3294
2000 2.2424 2.2292 2.2717
4000 2.237 2.2273 2.2505
8000 2.2273 2.2192 2.2336
16000 2.2599 2.2505 2.3363
32000 2.311 2.283 2.3945
64000 3.1449 3.0919 3.422
125000 3.1215 3.0901 3.2151
250000 3.2176 3.17 3.37
500000 3.3325 3.2856 3.44
1000000 2.5604 2.4929 2.6761
2000000 2.5682 2.5222 2.6487
4000000 2.5949 2.5483 2.9418


4 9.2382 8.0183 11.125
8 4.9162 4.666 6.5684
16 3.3086 3.14 3.4783
32 2.5859 2.3768 2.918
64 2.5774 2.5454 2.7595
125 3.3068 3.2693 3.5554
250 5.5025 5.4691 5.6381
500 9.4533 9.3952 9.5827
1000 17.188 16.965 17.978
2000 33.3 32.84 33.647
4000 63.551 62.219 65.906
8000 127.73 125.27 133.2
16000 254.71 251.74 258.28
32000 506.14 496.18 535.3
64000 1033.8 1020.9 1620.1


4 19.474 19.121 23.078
8 10.706 10.569 11.532
16 6.5983 6.5192 7.1712
32 4.3665 4.2782 4.7326
64 3.124 3.1039 3.1728
125 2.8168 2.7107 3.0344
250 2.3328 2.3156 2.3958
500 2.1434 2.1364 2.1791
1000 2.0201 2.0075 2.0445
2000 1.9759 1.9649 1.99
4000 1.9672 1.9581 1.9768
8000 1.9533 1.9449 2
16000 2.0559 1.99 2.0689
32000 2.014 1.968 2.1737
64000 2.0102 1.9469 2.0659
125000 2.0052 1.9848 2.2078
250000 2.0046 1.9763 2.0326
500000 2.0143 1.9838 2.0367
1000000 2.0366 1.9986 2.1904
2000000 2.2171 2.0804 2.3728
4000000 3.1891 3.0826 3.3997


4 26.341 25.238 30.545
8 14.143 14.024 16.618
16 8.9002 8.778 9.2259
32 6.3464 6.3047 6.502
64 5.7257 5.6938 5.7909
125 6.5917 6.5304 6.6482
250 12.239 11.936 13.746
500 16.151 16.062 16.27
1000 18.694 18.374 19.347
2000 21.517 21.232 23.112
4000 24.402 24.21 24.941
8000 28.066 27.55 28.622
16000 31.658 30.193 32.205
32000 35.102 34.443 36.518
64000 39.102 38.5 41.827
125000 43.164 42.05 44.423
250000 46.946 46.115 47.92
500000 50.246 49.984 52.218
1000000 55.435 54.211 59.984


4 61.579 58.62 65.053
8 35.396 33.997 36.031
16 22.636 22.353 23.59
32 15.348 15.161 16.045
64 10.123 9.909 10.406
125 8.2492 8.0808 8.4609
250 6.6854 6.5347 6.7276
500 5.6882 5.6124 5.7809
1000 5.3074 5.2317 5.345
2000 5.0758 4.9644 5.4496
4000 4.5557 4.3187 4.9862
8000 4.3503 4.1891 4.9073
16000 4.1873 4.1497 4.2711
32000 4.2987 4.1888 4.9931
64000 4.3928 4.3406 4.9108
125000 4.335 4.2885 4.7255
250000 4.4542 4.4277 4.5637
500000 4.4805 4.4274 4.5681
1000000 4.5329 4.4916 4.6184
2000000 4.7425 4.5585 4.8811
4000000 5.5529 5.3507 5.9195


4 3.4894 3.1156 4.3718
8 2.2799 2.1598 2.6867
16 1.5779 1.4958 1.7474
32 0.90333 0.86664 0.94977
64 0.54589 0.53338 0.5722
125 0.35203 0.34276 0.36294
250 0.22421 0.22217 0.24671
500 0.18544 0.18513 0.18692
1000 0.1698 0.16913 0.17052
2000 0.1617 0.16141 0.16311
4000 0.15698 0.15671 0.15716
8000 0.15215 0.15206 0.15232
16000 0.1506 0.1504 0.15079
32000 0.14913 0.14904 0.14921
64000 0.14785 0.14774 0.24268
125000 0.14775 0.14761 0.14794
250000 0.149 0.14868 0.15096
500000 0.14843 0.1481 0.1491
1000000 0.14835 0.1479 0.15329
2000000 0.14831 0.14793 0.15289
4000000 0.15343 0.14814 0.15654


4 42.412 39.059 52.607
8 33.598 32.523 38.976
16 32.505 31.739 40.499
32 33.575 32.564 38.221
64 33.001 32.009 34.239
125 32.538 31.974 36.453
250 60.584 57.563 63.781
500 52.6 51.583 54.739
1000 49.995 49.483 52.201
2000 51.256 50.417 54.773
4000 52.194 50.891 53.507
8000 46.25 45.669 49.225
16000 54.825 54.46 57.514
32000 56.286 55.383 57.985
64000 58.808 58.362 61.017
125000 58.104 57.456 60.997
250000 60.825 57.86 65.101


4 21.84 21.776 22.168
8 15.845 15.807 15.979
16 12.807 12.783 13.144
32 10.384 10.363 10.422
64 9.3771 9.3582 9.4056
125 8.7774 8.7598 8.8109
250 8.5397 8.5147 8.5886
500 8.3462 8.3212 8.4164
1000 7.644 7.5686 7.7631
2000 6.1393 6.0927 6.2423
4000 6.2702 6.2229 6.3319
8000 6.5689 6.5066 6.6462
16000 6.9055 6.8679 7.0182
32000 7.3612 7.2689 7.6244
64000 8.3239 8.1511 9.2725
125000 9.7342 9.5333 10.008
250000 11.138 10.877 11.856
500000 14.329 13.538 16.003
1000000 20.979 19.66 22.502
2000000 28.026 24.725 34.995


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
