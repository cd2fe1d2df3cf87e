# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 2000. 38055."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.0383:11298]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 7.1149e+03 1.0876e+07 1.1298e+04
3.2000e+04 1.7437e+03 1.0876e+07 6.5397e+03
2.0000e+06 4.3619e+01 1.0876e+07 7.9059e+01
4.0000e+06 6.5476e+00 1.0876e+07 5.1367e+00
4.0000e+06 1.2250e+01 1.0876e+07 1.5332e+01
4.0000e+06 4.8893e+00 1.0876e+07 1.7210e+00
2.5000e+05 3.0544e+03 1.0876e+07 3.7853e+03
4.0000e+06 7.5067e+00 1.0876e+07 8.8744e+00
1.0000e+06 8.7000e+01 1.0876e+07 1.3659e+02
4.0000e+06 1.3972e+01 1.0876e+07 2.6488e+01
4.0000e+06 5.5376e+00 1.0876e+07 2.9733e+00
5.0000e+05 6.8136e+01 1.0876e+07 3.5434e+02
2.0000e+06 2.9936e+01 1.0876e+07 4.5761e+01
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 9.0844 8.5851 14.751
8 10.858 6.9644 12.111
16 12.306 9.6518 13.671
32 22.38 16.267 23.561
64 33.795 25.702 38.059
125 59.379 39.084 64.875
250 72.158 63.476 109
500 153.75 104.94 182.56
1000 245.46 182.35 327.75
2000 411.2 332.04 611.45
4000 940.32 683.06 1220.7
8000 1836.3 1318 2317.6
16000 2583.1 2368.7 4483.2
32000 7114.9 4748.1 8684.9


4 10.592 8.6078 14.145
8 10.859 7.3663 11.848
16 12.284 7.9785 13.057
32 10.859 7.5197 13.205
64 14.36 8.7057 15.612
125 19.879 17.058 21.625
250 21.761 16.689 29.115
500 42.062 25.878 47.217
1000 61.282 45.978 80.873
2000 108.97 82.754 155.2
4000 171.73 154.84 311.86
8000 367.25 317.15 540.93
16000 858.68 625.94 1145.2
32000 1743.7 1293.3 2137.8


4 20.623 15.346 26.191
8 18.012 10.753 18.688
16 15.261 10.396 16.102
32 17.221 11.894 18.368
64 18.014 13.673 20.654
125 19.707 14.34 21.698
250 18.079 15.666 21.477
500 22.076 16.289 23.874
1000 21.354 18.201 25.199
2000 21.721 19.12 28.053
4000 23.573 20.783 29.031
8000 23.338 21.799 29.363
16000 25.89 22.434 30.564
32000 31.194 22.691 37.186
64000 32.366 25.442 35.063
125000 34.028 25.08 35.746
250000 28.267 26.326 37.27
500000 37.572 29.083 43.394
1000000 42.303 37.178 51.542
2000000 43.619 37.58 49.998


4 11.186 9.2239 12.703
8 6.8004 5.2749 7.2288
16 4.614 3.3639 5.0786
32 4.6932 3.5655 5.2779
64 3.6926 3.2164 4.6912
125 3.7431 2.7894 4.2764
250 2.7759 2.6272 4.0562
500 3.4675 2.6928 4.0276
1000 3.2768 2.7915 3.891
2000 3.0798 2.8652 4.0441
4000 3.3441 2.9674 4.2656
8000 3.4453 3.1049 4.0933
16000 3.4628 3.2585 4.3877
32000 3.5691 3.4328 4.4662
64000 4.394 3.7394 7.7808
125000 4.1318 3.7018 5.0468
250000 4.2236 3.9633 5.3409
500000 6.2686 5.2236 7.8694
1000000 6.2915 5.5168 8.8857
2000000 6.7161 5.5435 7.7907
4000000 6.5476 5.5605 8.1995


4 15.351 12.094 19.274
8 10.425 6.969 11.487
16 7.4086 5.0493 7.6273
32 5.7595 3.4336 6.3962
64 4.8445 3.1927 5.5024
125 4.5515 3.1932 5.2542
250 2.9194 2.6913 4.6321
500 4.3478 2.7059 4.7334
1000 4.3632 2.8048 4.6936
2000 3.3525 2.9211 4.9414
4000 3.9132 3.115 4.9962
8000 3.447 3.2963 5.1074
16000 3.816 3.6144 5.6799
32000 5.0538 4.2161 6.653
64000 5.5553 4.6435 6.9976
125000 6.5875 4.9583 7.8406
250000 5.4995 5.0275 7.1161
500000 6.9643 5.5194 7.8356
1000000 7.8158 6.1132 11.107
2000000 10.747 7.6409 14.33
4000000 12.25 11.128 13.583


4 20.541 16.738 26.689
8 13.828 9.0411 14.637
16 8.973 6.1303 10.254
32 7.8136 5.3024 8.5364
64 5.8728 4.7169 7.3252
125 5.6459 4.0066 6.2457
250 3.8825 3.7001 5.6649
500 4.8785 3.3387 5.3138
1000 4.1273 3.032 4.9028
2000 3.2574 3.0405 4.7045
4000 3.8088 3.0006 4.6082
8000 3.18 2.9163 4.2673
16000 3.4251 2.9576 4.5772
32000 3.6861 3.004 4.2969
64000 3.8345 3.0445 4.9564
125000 3.9485 3.0128 4.7967
250000 3.3233 3.1468 4.3646
500000 3.677 3.2392 4.9457
1000000 3.7934 3.4243 5.7805
2000000 4.1924 3.7827 5.1119
4000000 4.8893 3.9041 6.1271


4 8.2696 7.4016 10.364
8 5.6063 4.0209 6.1563
16 3.6595 2.9496 3.9787
32 3.5811 2.1851 3.9148
64 5.3098 4.1417 5.9216
125 8.5082 6.3882 9.0676
250 10.458 9.3772 12.836
500 17.695 14.091 20.922
1000 24.77 21.754 30.757
2000 37.978 32.518 54.403
4000 81.062 57.975 99.114
8000 114.63 100.64 175.6
16000 235.26 168.23 332.88
32000 402.03 341.11 661.7
64000 1152.6 706.17 1245.7
125000 1822 1373.5 2421.9
250000 3054.4 2795 3979.5


4 17.025 12.871 20.78
8 10.814 7.1304 11.86
16 6.9336 4.6404 8.4421
32 6.6277 4.8398 7.9484
64 6.8336 5.7034 9.6275
125 8.9947 6.2591 10.351
250 6.3914 5.983 9.7225
500 7.5973 5.7587 9.3203
1000 7.2048 5.6732 8.7043
2000 6.1129 5.67 9.1963
4000 5.898 5.444 7.8411
8000 5.8183 5.4366 7.7243
16000 5.6666 5.3777 7.8823
32000 6.2842 5.4228 7.8728
64000 7.4935 5.5222 9.3227
125000 6.5315 5.3731 9.0068
250000 5.8942 5.7599 6.3576
500000 7.5405 5.9409 8.6727
1000000 7.2417 6.0036 9.3031
2000000 6.4853 6.1418 8.5647
4000000 7.5067 6.2693 9.2654


4 28.013 22.091 35.294
8 17.459 11.925 18.734
16 10.886 8.0745 11.505
32 7.791 5.1806 8.2881
64 5.9628 4.9248 7.9027
125 8.8934 5.9815 9.5371
250 17.314 16.139 22.632
500 31.368 23.892 34.385
1000 34.586 28.632 39.468
2000 38.416 32.514 47.315
4000 40.735 39.283 52.373
8000 44.407 43.246 60.186
16000 50.789 47.852 62.915
32000 67.767 52.661 71.492
64000 73.522 60.315 85.799
125000 82.951 63.013 105.32
250000 72.871 69.354 94.594
500000 94.123 75.381 101.16
1000000 87 82.845 116.19


4 61.626 49.829 67.17
8 37.22 29.985 39.269
16 22.069 21.321 23.55
32 14.499 13.91 14.826
64 10.084 9.5916 11.28
125 8.8157 7.282 9.9252
250 6.9588 6.599 8.8422
500 7.5281 6.3417 8.3109
1000 7.9004 7.0463 9.0787
2000 7.2814 6.888 9.2463
4000 7.9295 7.1876 9.3886
8000 7.8296 7.0746 8.8637
16000 7.9693 7.2305 9.0329
32000 7.8872 7.5103 9.2129
64000 9.4198 7.9896 10.932
125000 9.148 8.2542 10.753
250000 9.3651 9.1427 11.112
500000 12.022 9.8386 13.507
1000000 12.8 10.749 14.913
2000000 14.039 12.562 16.75
4000000 13.972 12.983 17.402


4 3.5744 2.3395 4.0347
8 2.2198 1.4228 2.4428
16 2.0087 1.3507 2.2034
32 2.9407 1.6635 3.5067
64 4.244 3.2123 4.889
125 4.2426 2.9692 4.6407
250 3.063 2.7804 4.2454
500 3.1807 2.8657 4.1232
1000 3.751 2.8817 4.2612
2000 3.7344 2.9751 4.4282
4000 3.7607 3.0598 4.3809
8000 3.9236 3.2059 4.302
16000 4.1005 3.3499 4.6719
32000 3.9079 3.3857 4.7626
64000 4.4119 3.4277 5.3654
125000 4.4748 3.3872 5.4754
250000 3.6991 3.5367 5.2479
500000 4.856 3.6405 5.8435
1000000 4.092 3.8543 6.2836
2000000 4.667 4.099 6.3
4000000 5.5376 4.5237 6.9415


4 49.67 39.498 53.791
8 41.984 31.457 44.229
16 43.151 32.403 45.019
32 40.177 29.751 43.158
64 39.331 30.078 44.381
125 38.715 28.253 42.869
250 53.965 50.673 69.739
500 57.432 40.947 62.489
1000 47.063 44.583 62.164
2000 46.211 38.55 57.659
4000 46.809 36.915 57.149
8000 39.382 36.257 53.238
16000 44.325 35.751 58.217
32000 43.702 34.207 57.915
64000 50.302 36.792 62.596
125000 52.038 36.193 58.418
250000 43.089 37.633 71.946
500000 68.136 48.797 109.18


4 20.588 19.41 21.691
8 14.26 13.105 14.917
16 11.289 10.861 12.49
32 9.658 8.8506 10.083
64 8.8513 8.1874 9.4733
125 8.0811 7.7109 8.7977
250 7.4981 7.0564 7.9152
500 7.7134 6.6875 8.6104
1000 7.6438 6.2485 8.21
2000 6.9856 5.1374 8.2988
4000 6.5758 5.4836 8.4598
8000 6.7084 5.6991 8.3966
16000 7.2325 5.9765 8.9953
32000 6.6951 6.4854 9.4662
64000 9.3484 6.7852 9.6156
125000 8.7203 7.2691 11.422
250000 9.592 9.025 13.003
500000 18.716 12.119 25.364
1000000 23.213 17.654 35.744
2000000 29.936 20.6 43.772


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
