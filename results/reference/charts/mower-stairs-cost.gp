# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 75. 125."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.091585:5736.2]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 2.5493e+03 1.0876e+07 5.7362e+03
3.2000e+04 1.5852e+03 1.0876e+07 2.9954e+03
2.0000e+06 2.9286e+01 1.0876e+07 4.9893e+01
3.2000e+04 5.5814e+02 1.0876e+07 1.5642e+03
4.0000e+06 1.3775e+01 1.0876e+07 1.3605e+01
4.0000e+06 5.0451e+00 1.0876e+07 7.1047e+00
2.5000e+05 2.8056e+03 1.0876e+07 8.1683e+02
4.0000e+06 2.0553e+00 1.0876e+07 1.9374e+00
2.0000e+06 5.6333e+01 1.0876e+07 9.5545e+01
4.0000e+06 4.8209e+00 1.0876e+07 3.7101e+00
4.0000e+06 1.4598e-01 1.0876e+07 1.5550e-01
5.0000e+05 1.4524e+02 1.0876e+07 4.2655e+02
2.0000e+06 2.8006e+01 1.0876e+07 2.6054e+01
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 10.062 8.48 14.672
8 11.686 7.4965 12.297
16 13.023 8.7838 13.778
32 17.533 12.661 19.742
64 26.715 16.874 28.201
125 40.191 26.76 48.148
250 63.581 46.156 82.052
500 116.63 79.212 154.59
1000 247.32 147.39 284.95
2000 510.41 283.24 552.63
4000 821.58 576.34 1127.3
8000 1201.7 1146.6 2060
16000 2549.3 2303.8 4196.3


4 10.948 8.5167 13.898
8 10.744 7.0222 11.906
16 11.529 7.5005 12.531
32 12.166 7.2208 13.61
64 12.751 7.6608 14.639
125 13.5 9.6604 18.899
250 16.785 13.616 24.951
500 23.261 21.399 42.084
1000 65.68 39.249 77.155
2000 138.52 78.062 157.12
4000 213.01 148.96 303.47
8000 358.82 310.85 612.22
16000 695.39 614.83 1133.5
32000 1585.2 1204.9 2189.9


4 23.281 15.678 25.785
8 16.132 11.075 18.547
16 13.649 8.9103 15.637
32 14.425 9.7456 16.859
64 14.922 9.0907 16.304
125 12.837 8.4987 14.622
250 10.467 8.6052 14.145
500 11.766 8.7473 15.206
1000 14.396 9.2524 15.882
2000 15.029 9.1247 16.443
4000 13.701 10.252 18.261
8000 12.136 10.939 16.892
16000 15.005 11.156 17.629
32000 14.937 10.992 20.878
64000 14.931 12.51 19.365
125000 13.949 10.042 18.549
250000 10.951 10.823 17.371
500000 20.235 14.097 28.769
1000000 22.931 18.56 35.177
2000000 29.286 25.297 55.503


4 9.7053 8.6047 12.591
8 6.3669 4.9845 7.3684
16 4.3669 3.1822 5.0327
32 4.7705 3.3482 5.428
64 4.3129 3.3236 4.6827
125 4.1255 3.255 4.7679
250 4.5973 4.2101 6.1274
500 7.2196 6.1385 9.1013
1000 15.609 12.55 17.378
2000 28.922 22.539 31.478
4000 73.917 55.941 96.462
8000 141.17 112.24 155.86
16000 272.98 220.44 351.15
32000 558.14 461.4 675.46


4 16.453 12.174 19.384
8 10.595 7.2758 11.331
16 6.5294 4.4523 7.414
32 5.8794 3.4457 6.5773
64 4.8492 3.0703 5.3181
125 4.5082 2.7873 4.9408
250 3.1366 2.3496 4.2432
500 2.7981 2.2513 4.4474
1000 3.6826 2.2602 4.1067
2000 3.713 2.2021 4.0898
4000 3.5878 2.279 4.0501
8000 3.3622 2.468 4.2554
16000 3.0105 2.4345 4.3416
32000 3.9354 3.0587 5.1135
64000 4.6646 4.2624 5.9326
125000 4.5296 3.7898 5.7792
250000 4.4301 4.0598 5.9315
500000 6.0967 4.5377 7.2689
1000000 8.1139 5.1229 11.323
2000000 12.606 9.9102 15.712
4000000 13.775 12.099 16.39


4 23.092 16.904 25.356
8 13.119 9.021 14.974
16 9.0202 6.1979 9.6283
32 7.5173 4.8401 8.4138
64 6.1774 4.244 6.4011
125 5.0521 3.6529 5.904
250 3.5519 3.3532 5.3103
500 3.7715 3.2071 5.1208
1000 4.321 3.1687 5.0921
2000 4.2191 3.0905 5.1231
4000 3.3603 3.0466 4.9546
8000 3.1577 3.0285 4.3959
16000 3.4 3.0792 4.3242
32000 4.0233 3.212 4.7537
64000 3.5614 3.3069 4.6033
125000 3.7971 3.2048 4.6077
250000 4.1495 3.4728 4.9644
500000 5.0543 3.7848 5.9256
1000000 4.9167 4.221 6.9823
2000000 4.4649 4.0432 7.8813
4000000 5.0451 4.0379 8.3904


4 9.2581 7.2357 9.9135
8 5.2036 3.9763 6.2358
16 3.4586 2.3634 4.0828
32 3.0089 1.7808 3.5189
64 3.0448 1.9847 3.2689
125 3.1627 2.4423 4.28
250 4.6867 3.4914 6.2161
500 8.7551 5.7202 10.925
1000 18.059 13.194 20.187
2000 35.672 19.865 39.011
4000 43.592 39.608 77.477
8000 83.796 75.081 139.14
16000 184.87 152.27 297.74
32000 414.16 294.86 558.9
64000 711.9 621.91 1106.5
125000 1548.7 1209.2 2139.9
250000 2805.6 2380.8 3517.8


4 17.804 13.5 20.391
8 9.7044 7.0723 11.114
16 6.6668 4.1511 7.6116
32 4.7302 2.8491 5.6814
64 3.768 2.3612 4.4736
125 3.2258 2.2105 3.9213
250 2.1619 1.9832 3.5844
500 2.3394 1.9104 3.4142
1000 2.8011 1.7767 3.4292
2000 2.7696 1.7598 3.248
4000 2.1397 1.7736 3.4075
8000 1.8103 1.7497 2.7845
16000 1.8288 1.7544 2.88
32000 2.0986 1.738 3.1457
64000 1.9066 1.7564 2.7645
125000 1.7747 1.7528 2.882
250000 1.803 1.7516 3.1935
500000 2.1135 1.7981 2.8998
1000000 1.8814 1.788 3.1219
2000000 1.942 1.8517 3.6862
4000000 2.0553 1.8647 3.693


4 24.175 21.809 32.767
8 14.593 11.728 18.115
16 10.387 7.0442 11.754
32 7.7088 5.1121 8.2864
64 6.7739 4.8131 7.3489
125 7.7744 5.926 8.6869
250 12.201 10.385 16.711
500 18.179 13.922 22.105
1000 22.971 16.136 27.06
2000 29.227 18.799 30.814
4000 24.822 20.646 36.242
8000 25.407 23.738 35.024
16000 27.084 26.223 38.261
32000 30.805 28.739 40.29
64000 35.932 32.394 49.767
125000 37.768 35.487 56.866
250000 53.149 39.896 62.248
500000 55.07 46.103 72.464
1000000 50.181 46.816 77.893
2000000 56.333 52.932 84.509


4 59.556 50.386 68.883
8 36.215 31.182 37.811
16 21.914 20.563 23.129
32 13.955 13.213 14.187
64 9.2096 8.2798 10.031
125 6.6569 5.5172 7.9208
250 4.8629 4.4424 6.4925
500 4.3605 3.9609 5.869
1000 5.1479 3.7352 5.4795
2000 5.0042 3.6091 5.5198
4000 4.098 3.6182 5.2975
8000 3.7034 3.5723 5.4559
16000 3.7119 3.5208 4.7176
32000 3.9621 3.5032 5.0935
64000 3.7468 3.6116 4.9719
125000 3.9262 3.5141 4.6465
250000 3.6754 3.5539 5.2079
500000 4.3978 3.6885 5.196
1000000 4.7075 3.6704 5.5316
2000000 4.5919 4.12 6.4032
4000000 4.8209 4.5473 7.3148


4 3.3122 2.2519 3.8707
8 1.7181 1.3976 2.3679
16 1.3046 0.91561 1.5803
32 0.81879 0.57464 1.0601
64 0.50589 0.35491 0.66072
125 0.37337 0.25722 0.42608
250 0.21103 0.19865 0.35676
500 0.1927 0.15825 0.26225
1000 0.20586 0.144 0.28735
2000 0.18866 0.13609 0.26286
4000 0.14929 0.13106 0.23199
8000 0.14023 0.12927 0.19946
16000 0.13422 0.12875 0.20876
32000 0.14972 0.12829 0.23071
64000 0.13286 0.12839 0.23898
125000 0.12949 0.12596 0.20593
250000 0.12698 0.12519 0.25148
500000 0.14893 0.12674 0.18392
1000000 0.13019 0.12575 0.22867
2000000 0.13134 0.12607 0.20134
4000000 0.14598 0.12596 0.20806


4 43.436 37.758 52.407
8 37.354 31.87 43.536
16 39.601 29.547 43.232
32 41.576 30.728 45.541
64 40.147 29.382 42.298
125 36.791 30.572 42.944
250 58.359 54.439 75.55
500 47.688 45.048 68.115
1000 60.532 47.216 66.688
2000 64.641 43.455 68.125
4000 53.99 44.552 69.58
8000 47.393 44.309 66.807
16000 45.696 44.031 66.617
32000 61.428 46.515 73.469
64000 60.006 48.009 69.716
125000 58.579 47.911 85.274
250000 75.899 53.506 99.531
500000 145.24 92.844 215.06


4 20.63 19.452 21.67
8 13.807 13.286 14.577
16 11.224 10.244 11.786
32 9.3449 8.9047 9.6981
64 8.4261 7.9022 8.9262
125 7.9509 7.4955 8.2242
250 7.399 6.9817 7.8184
500 6.7755 6.3026 7.6909
1000 6.7821 5.3727 7.2284
2000 6.4604 4.5885 7.2323
4000 5.6687 4.4872 7.5159
8000 4.964 4.6463 7.5093
16000 5.0673 4.8603 7.4862
32000 5.368 5.0698 8.5565
64000 7.2582 5.3832 8.9671
125000 8.4858 5.7695 9.7619
250000 11.52 7.3664 16.061
500000 23.577 14.209 31.912
1000000 24.205 18.363 39.484
2000000 28.006 22.758 51.829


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
