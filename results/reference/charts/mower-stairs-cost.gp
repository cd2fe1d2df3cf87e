# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 82. 229."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.09148:6020.8]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 3.7003e+03 1.0876e+07 6.0208e+03
6.4000e+04 2.8600e+03 1.0876e+07 8.4989e+02
1.0000e+06 3.0708e+01 1.0876e+07 3.8327e+01
3.2000e+04 5.7686e+02 1.0876e+07 3.1349e+03
4.0000e+06 1.5102e+01 1.0876e+07 1.6686e+01
4.0000e+06 6.1804e+00 1.0876e+07 4.5237e+00
2.5000e+05 3.5103e+03 1.0876e+07 1.6323e+03
4.0000e+06 2.5797e+00 1.0876e+07 2.3554e+00
1.0000e+06 6.4001e+01 1.0876e+07 1.4137e+02
4.0000e+06 6.1000e+00 1.0876e+07 8.6880e+00
4.0000e+06 1.4688e-01 1.0876e+07 1.4317e-01
1.0000e+06 1.7001e+02 1.0876e+07 2.7152e+02
2.0000e+06 4.0507e+01 1.0876e+07 7.3610e+01
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 14.334 9.9434 15.977
8 10.982 6.8278 11.497
16 12.54 8.5565 13.85
32 17.225 16.588 18.619
64 26.495 17.316 30.265
125 44.923 29.775 47.236
250 72.607 47.783 87.807
500 136.96 83.38 152.43
1000 255.21 149.87 286.99
2000 479.17 285.16 567.87
4000 1031.5 579.03 1192.3
8000 1670.7 1156.2 2372.8
16000 3700.3 2912.7 4283.4


4 13.69 11.789 13.884
8 10.726 6.8226 12.046
16 12.176 7.5063 13.261
32 12.067 7.0643 12.687
64 13.637 8.6539 14.572
125 17.435 10.021 19.12
250 23.661 13.231 27.59
500 37.89 22.242 40.137
1000 58.874 39.575 69.842
2000 122.82 79.697 142.4
4000 256.92 152.88 286.62
8000 430.72 311 634.94
16000 1007.4 706.29 1170.9
32000 2076.7 1215 2238.8
64000 2860 2411.5 4350.2


4 24.818 22.871 26.458
8 17.182 10.818 18.584
16 14.805 8.8 15.477
32 15.078 9.4613 16.184
64 14.86 8.9782 15.68
125 13.642 8.7242 15.582
250 13.337 8.7119 14.847
500 14 9.7087 15.02
1000 14.603 9.7985 16.305
2000 14.796 9.5346 16.136
4000 17.338 10.506 18.245
8000 16.512 10.654 18.412
16000 17.387 12.058 19.581
32000 15.22 12.219 19.712
64000 16.259 13.202 21.789
125000 18.17 11.248 20.018
250000 16.681 10.69 21.229
500000 22.082 14.698 26.878
1000000 30.708 23.506 32.935


4 12.042 10.732 13.705
8 6.2784 4.8553 7.2924
16 4.5628 3.0505 5.1134
32 4.8779 3.3155 5.3007
64 4.3805 3.3383 4.7284
125 4.2003 3.3661 4.675
250 5.1316 4.2482 6.3919
500 8.2297 6.2314 9.1201
1000 15.599 12.228 17.596
2000 26.897 22.838 29.823
4000 86.751 60.617 164.51
8000 156.44 112.92 182.02
16000 311.7 276.94 385.77
32000 576.86 454.78 617.4


4 18.767 16.686 20.595
8 9.8326 6.9002 11.273
16 7.1749 4.3219 7.601
32 5.7967 3.6784 6.1079
64 4.8684 3.0692 5.1795
125 4.7607 2.8938 4.9848
250 3.7975 2.4965 4.6306
500 3.9722 2.4573 4.1604
1000 3.634 2.2773 4.1893
2000 3.4546 2.4422 3.7148
4000 3.8445 2.4663 4.2618
8000 3.2574 2.3763 4.2327
16000 4.2388 2.9581 4.7018
32000 3.715 3.0374 4.6108
64000 4.6339 4.2263 5.844
125000 5.4234 4.1138 5.662
250000 4.2711 4.0795 6.3687
500000 6.259 5.0843 6.9516
1000000 9.9439 6.8035 40.441
2000000 15.126 12.464 18.81
4000000 15.102 12.834 16.474


4 23.999 22.615 25.739
8 13.007 8.7582 14.301
16 8.9936 5.1982 9.7643
32 7.6748 7.0167 8.3653
64 6.0162 4.3071 6.5545
125 5.1819 3.7141 5.865
250 4.413 3.335 4.9796
500 4.6246 3.4113 5.0056
1000 4.398 3.1968 4.838
2000 4.0426 3.2058 4.4157
4000 4.147 3.1626 4.4133
8000 3.6443 3.0887 4.4516
16000 4.2424 3.5072 4.7764
32000 3.8357 3.2235 4.5801
64000 3.8003 3.2304 4.5606
125000 4.4713 3.819 5.1456
250000 3.6877 3.4251 5.3785
500000 5.7406 5.0272 6.46
1000000 6.0107 4.6112 7.7652
2000000 5.7607 4.8167 7.7282
4000000 6.1804 4.4464 7.1161


4 10.164 9.2651 12.023
8 5.3407 3.8958 6.2534
16 3.6018 2.3981 4.2565
32 3.1767 2.5413 3.5291
64 3.1182 2.0171 3.2177
125 3.9491 2.4537 4.2853
250 5.3906 3.5244 6.8161
500 9.5742 6.0133 10.386
1000 18.819 10.979 19.891
2000 34.628 20.785 42.094
4000 66.834 39.345 79.972
8000 107.86 75.246 150.86
16000 264.76 172.72 294.55
32000 548.17 312.07 604.48
64000 831.52 586.65 1191.7
125000 2114.6 1375 2257.4
250000 3510.3 2482.1 4398.4


4 19.728 16.365 21.025
8 10.454 6.9959 12.347
16 6.7658 4.1309 7.7004
32 4.999 3.37 5.5949
64 3.7199 2.6688 4.2362
125 3.7071 2.2589 4.0334
250 3.0387 2.0225 3.511
500 2.9176 1.9671 3.3308
1000 2.8434 1.8054 3.1393
2000 2.6365 1.7887 2.7613
4000 2.9727 1.8224 3.2038
8000 2.2249 1.745 2.8279
16000 2.7275 1.8561 3.0649
32000 2.2327 1.75 3.0797
64000 2.531 1.8467 2.7653
125000 2.6215 1.8085 2.8824
250000 1.8319 1.7489 3.1786
500000 2.7618 1.7655 3.0522
1000000 3.1725 2.5663 3.8607
2000000 2.8724 1.9969 3.6683
4000000 2.5797 1.9613 4.0768


4 32.296 25.763 34.245
8 16.962 12.016 18.335
16 10.712 7.0815 11.435
32 7.494 7.0228 8.2818
64 6.6733 4.8551 6.9224
125 8.2106 5.7723 8.776
250 14.865 10.256 16.789
500 19.714 14.171 21.27
1000 24.035 16.174 25.475
2000 27.163 18.536 31.183
4000 30.939 20.723 33.971
8000 32.769 23.495 36.313
16000 37.228 31.527 42.769
32000 36.411 28.834 44.117
64000 45.585 32.114 49.581
125000 54.385 36.86 56.124
250000 44.074 39.883 60.851
500000 52.951 44.735 68.291
1000000 64.001 49.845 81.137


4 64.486 61.237 68.744
8 36.659 31.858 38.904
16 22.054 20.013 23.056
32 13.802 13.276 14.127
64 9.1552 8.2659 9.569
125 7.3646 5.6168 8.2008
250 6.0212 4.4782 6.7977
500 5.5368 4.0568 5.8573
1000 5.3185 3.7553 5.6795
2000 4.8507 3.6105 5.3215
4000 4.6205 3.5957 5.4091
8000 4.4967 3.5254 4.9134
16000 4.6602 3.7096 5.0622
32000 4.7181 3.5141 5.0968
64000 4.3451 3.4924 4.9307
125000 4.7779 3.5686 5.0055
250000 4.0074 3.5402 5.5271
500000 5.2888 3.6833 5.5728
1000000 5.5237 3.7841 8.8128
2000000 5.3945 4.3022 6.7667
4000000 6.1 4.8914 8.4339


4 3.8489 3.3096 4.0261
8 2.1072 1.3792 2.3945
16 1.3116 0.9065 1.6129
32 0.85871 0.74778 1.009
64 0.50762 0.35419 0.62933
125 0.37868 0.26146 0.4367
250 0.27083 0.20091 0.3136
500 0.19362 0.16192 0.25516
1000 0.17361 0.14942 0.21406
2000 0.17741 0.1388 0.19623
4000 0.18003 0.13474 0.22122
8000 0.18317 0.1292 0.21049
16000 0.16965 0.13083 0.20857
32000 0.16926 0.13079 0.21601
64000 0.15428 0.1296 0.23087
125000 0.17286 0.12686 0.20645
250000 0.15649 0.12523 0.22749
500000 0.15787 0.12609 0.19966
1000000 0.18056 0.12757 0.29705
2000000 0.1533 0.12946 0.20307
4000000 0.14688 0.12799 0.20619


4 49.752 40.082 54.297
8 40.139 32.193 43.412
16 37.591 28.36 43.538
32 40.336 37.409 43.401
64 39.21 28.805 42.301
125 40.961 30.832 45.142
250 65.95 52.349 73.888
500 62.676 47.075 68.599
1000 61.354 47.142 65.018
2000 58.226 47.714 64.912
4000 64.702 44.516 68.35
8000 63.727 44.727 68.024
16000 63.17 49.018 67.944
32000 62.636 45.018 71.77
64000 70.453 51.237 217.34
125000 85.016 51.015 102.26
250000 86.533 51.984 167.25
500000 161.77 139.72 202.75
1000000 170.01 139.5 214


4 21.127 19.805 21.938
8 14.158 13.048 14.764
16 11.258 9.7771 11.858
32 9.2979 8.8824 9.6874
64 8.5216 7.9046 8.9872
125 8.0704 7.3721 8.6974
250 7.4091 6.806 8.2531
500 7.0389 6.6355 7.4048
1000 6.5265 5.1569 7.0702
2000 6.447 4.5939 6.9236
4000 6.7264 4.6427 7.4073
8000 6.6004 4.6773 7.8457
16000 7.5719 5.0207 8.1743
32000 7.8557 5.1151 8.7344
64000 7.3672 5.4818 9.2492
125000 11.378 6.4564 12.7
250000 10.935 6.936 26.892
500000 25.986 16.384 30.28
1000000 27.802 22.471 42.748
2000000 40.507 28.455 60.587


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
