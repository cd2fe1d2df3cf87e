# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 75. 162."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [6.3034:4.7558e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 1.7678e+08 1.0876e+07 5.6805e+07
6.4000e+04 1.8489e+08 1.0876e+07 4.7558e+08
2.0000e+06 6.0249e+07 1.0876e+07 2.3434e+06
3.2000e+04 1.6366e+07 1.0876e+07 1.6436e+08
4.0000e+06 5.9029e+07 1.0876e+07 8.0936e+05
4.0000e+06 1.8096e+07 1.0876e+07 2.7944e+05
4.0000e+06 2.3417e+06 1.0876e+07 9.6445e+04
4.0000e+06 3.3263e+04 1.0876e+07 3.9539e+03
4.0000e+06 4.9487e+05 1.0876e+07 3.3272e+04
4.0000e+06 6.4180e+04 1.0876e+07 1.1473e+04
4.0000e+06 2.2340e+03 1.0876e+07 1.3619e+03
5.0000e+05 9.8427e+07 1.0876e+07 1.9631e+07
2.0000e+06 8.9677e+07 1.0876e+07 6.7832e+06
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 58.659 36.111 64.305
8 89.939 58.05 103.14
16 180.23 130.26 200.64
32 507.21 324.25 567.48
64 1653.4 1321.2 1840.7
125 5534.7 3628.1 6093.1
250 17935 11255 21320
500 69321 42665 80081
1000 2.6473e+05 1.5814e+05 2.8146e+05
2000 9.8025e+05 5.9857e+05 1.0722e+06
4000 3.3129e+06 2.2776e+06 4.7141e+06
8000 1.5796e+07 9.179e+06 1.915e+07
16000 6.488e+07 3.734e+07 7.4871e+07
32000 1.7678e+08 1.5164e+08 2.8462e+08


4 56.828 34.556 58.562
8 98.357 59.757 104.65
16 191.09 125.34 202.79
32 419.81 238.17 438.25
64 844.58 514.76 933.76
125 2111.6 1155.1 2362.8
250 5894.2 3335.6 6383.8
500 19134 10964 21708
1000 69059 40718 73523
2000 2.6722e+05 1.6944e+05 2.9301e+05
4000 1.0401e+06 6.0493e+05 1.0994e+06
8000 4.1913e+06 2.5629e+06 4.6277e+06
16000 1.6739e+07 1.0038e+07 1.8614e+07
32000 4.5061e+07 4.0168e+07 6.4975e+07
64000 1.8489e+08 1.5766e+08 2.1149e+08


4 103.01 66.236 109.63
8 149.12 94.574 159.54
16 218.4 142.15 234.96
32 456.01 256.62 474.01
64 879.28 535.15 961.16
125 1585.1 947.71 1720.8
250 3051.5 1887.2 3425.1
500 5929.2 3682.3 7119.8
1000 12883 7423.9 14113
2000 26826 16403 27991
4000 58792 32302 62370
8000 1.1648e+05 68244 1.277e+05
16000 2.3872e+05 1.3379e+05 2.5643e+05
32000 4.2355e+05 2.9284e+05 5.4638e+05
64000 6.4806e+05 6.2016e+05 1.1764e+06
125000 2.2306e+06 1.2495e+06 2.296e+06
250000 4.6699e+06 2.9162e+06 4.8603e+06
500000 1.1687e+07 7.0083e+06 1.6365e+07
1000000 3.0865e+07 2.3691e+07 4.1212e+07
2000000 6.0249e+07 5.0381e+07 9.6748e+07


4 51.824 47.258 55.94
8 59.303 41.989 66.006
16 71.337 50.522 83.521
32 128.92 94.188 146.26
64 209.43 158.8 230.77
125 394.21 294 449.91
250 1004.8 705.98 1099.5
500 2802.6 2134.4 3241
1000 11565 8904 12977
2000 42883 38702 46210
4000 2.3108e+05 1.8826e+05 2.9342e+05
8000 1.1646e+06 7.0545e+05 1.4343e+06
16000 3.6489e+06 1.3426e+06 5.2433e+06
32000 1.6366e+07 1.4619e+07 1.9028e+07


4 77.682 48.671 82.114
8 91.912 57.799 98.535
16 95.602 70.046 125.07
32 197.07 114.28 209.02
64 312.65 201.86 344.31
125 531.08 337.14 581.88
250 848.11 555.93 1034.3
500 1693.1 1063.3 2025.6
1000 3334.6 2099.8 3697.7
2000 6666.5 4447.6 7265.4
4000 11194 8159.7 14892
8000 25987 16915 29298
16000 55528 37954 62331
32000 98638 88362 1.3022e+05
64000 2.4173e+05 1.9482e+05 3.2764e+05
125000 4.5126e+05 3.0179e+05 4.7628e+05
250000 9.1493e+05 7.9925e+05 9.9462e+05
500000 1.9328e+06 1.4912e+06 2.2378e+06
1000000 1.7266e+07 1.0883e+07 2.0798e+07
2000000 2.6056e+07 2.3844e+07 3.3224e+07
4000000 5.9029e+07 4.9826e+07 9.1359e+07


4 105.85 71.649 109.56
8 119.33 75.053 130.95
16 141.92 91.312 155.21
32 225.01 140.52 242.26
64 324.39 223.9 367.48
125 519.34 351.39 567.11
250 821.25 594.11 919.57
500 1502.8 1177.1 1838.4
1000 3013.6 2279.1 3289.3
2000 5673.3 4356.1 6064.6
4000 11065 8322.4 11803
8000 21406 16967 22251
16000 43209 33044 46930
32000 68820 66857 89626
64000 1.4702e+05 1.3123e+05 1.965e+05
125000 3.3691e+05 2.569e+05 3.5608e+05
250000 7.1255e+05 5.4326e+05 7.5147e+05
500000 1.8133e+06 1.3901e+06 2.2977e+06
1000000 4.3853e+06 3.7348e+06 4.7682e+06
2000000 8.3315e+06 6.0291e+06 9.4979e+06
4000000 1.8096e+07 1.3307e+07 2.6095e+07


4 45.349 31.6 47.113
8 58.989 38.837 67.667
16 68.306 46.48 78.887
32 121.54 71.449 130.37
64 164.17 106.45 193.49
125 290.83 192.81 320.2
250 564.95 346.19 659.18
500 1239.3 803.85 1411.2
1000 3597.4 2247.9 3992.8
2000 3883.1 2396 4197
4000 10637 6262.1 11826
8000 34193 20077 38949
16000 1.118e+05 64752 1.223e+05
32000 64615 61414 1.1221e+05
64000 2.5027e+05 2.4042e+05 4.5492e+05
125000 96298 55870 1.0543e+05
250000 1.8543e+05 1.1163e+05 2.0709e+05
500000 3.8141e+05 2.1778e+05 4.3496e+05
1000000 7.4964e+05 4.265e+05 8.0358e+05
2000000 1.5592e+06 8.8797e+05 1.6708e+06
4000000 2.3417e+06 1.6988e+06 3.2453e+06


4 82.833 57.126 93.499
8 112.7 66.647 130.01
16 109.49 78.833 135.69
32 172.21 105.37 187.44
64 213.24 126.04 237.05
125 281.32 181.38 299.88
250 399.81 248.82 445.56
500 560.7 360.56 656.18
1000 905.97 563.99 955.46
2000 1043.8 661.58 1088.9
4000 1242.3 930.68 1565.5
8000 2607.4 1697.9 2921.1
16000 4408.6 3168 5185.4
32000 4313 3447.9 5126.5
64000 9859.5 7690.3 14154
125000 6632.3 4433.9 7438.5
250000 8998.7 6474.9 10045
500000 13096 8666 15914
1000000 17603 12332 20704
2000000 26778 17268 29998
4000000 33263 24662 36166


4 140.17 94.785 149.03
8 171.49 117.77 181.84
16 175.82 126.38 199.85
32 269.87 256.62 291.35
64 390.06 278.41 416.71
125 625.5 443.66 656.94
250 1075.9 796.93 1183
500 2121.9 1509.1 2471.1
1000 4532.1 3275.6 4775.5
2000 5679.9 3972.7 6250.5
4000 10562 7369 11732
8000 21854 15479 23473
16000 40877 32855 48349
32000 45610 33566 53079
64000 1.1582e+05 88792 1.5328e+05
125000 62218 43473 70180
250000 97175 66850 1.0154e+05
500000 1.4002e+05 99798 1.7111e+05
1000000 2.1467e+05 1.494e+05 2.2737e+05
2000000 3.3468e+05 2.5137e+05 3.6385e+05
4000000 4.9487e+05 3.3732e+05 5.7492e+05


4 270.4 230.35 283.29
8 320.91 283.34 340.57
16 359.35 333.41 380.4
32 457.08 439.87 485.68
64 512.23 487.45 552.69
125 673.2 587.56 706.76
250 801.11 702.77 891.1
500 1118.8 904.25 1212.2
1000 1626.1 1289.6 1771.1
2000 1946.3 1489.2 2036
4000 2777.8 2099.9 3029.5
8000 4838.7 3557.9 5122
16000 8110.6 6479.1 9148.2
32000 6941.4 6725.8 10104
64000 16232 15328 23313
125000 11902 9257 13363
250000 17812 13367 18358
500000 24263 17879 27776
1000000 32914 25631 36696
2000000 49902 35868 55110
4000000 64180 51974 70882


4 16.285 10.532 18.022
8 23.368 14.521 25.759
16 20.114 15.736 26.977
32 27.788 18.758 31.921
64 29.387 21.593 36.484
125 38.2 24.302 43.673
250 46.108 29.624 49.849
500 52.932 36.764 62.296
1000 74.746 52.77 83.039
2000 82.094 59.016 97.802
4000 110.49 79.557 133.54
8000 187.96 131.42 221.1
16000 305.13 237.54 347.34
32000 333.32 253.51 373.3
64000 595.33 550.88 925.24
125000 473.16 317.37 547.68
250000 607.12 459.92 658.31
500000 893.99 629.42 1550.7
1000000 1101 888.95 1326.2
2000000 1727.5 1248.5 1805
4000000 2234 1748 2721.1


4 208.63 160.73 222.06
8 331.67 269.2 368.81
16 604.27 463.79 645.72
32 1322.8 904.53 1413.9
64 2324.8 1775 2603.1
125 4894.7 3418.1 5247
250 14177 11325 15622
500 28575 21556 31720
1000 56299 44233 58096
2000 1.1495e+05 1.0014e+05 1.209e+05
4000 2.2702e+05 1.6096e+05 2.3521e+05
8000 4.5677e+05 3.1883e+05 5.0475e+05
16000 8.5266e+05 6.2537e+05 9.1732e+05
32000 1.7961e+06 1.3175e+06 1.9909e+06
64000 3.174e+06 2.633e+06 5.3528e+06
125000 9.0073e+06 5.6758e+06 1.35e+07
250000 2.4731e+07 1.6655e+07 3.1577e+07
500000 9.8427e+07 6.6379e+07 1.0638e+08


4 84.189 78.872 86.809
8 117.12 114.14 122.8
16 178.61 160.56 184.65
32 282.51 270.74 299.07
64 505.37 482.37 521.97
125 939.4 848.58 976.12
250 1651.6 1555.7 1775.3
500 3157 2879.5 3396.6
1000 5682 4347.3 5906.3
2000 10776 10210 11547
4000 21734 14399 23367
8000 44634 28852 49508
16000 97489 62703 1.0622e+05
32000 1.2831e+05 1.2049e+05 2.0706e+05
64000 2.9158e+05 2.7017e+05 4.7666e+05
125000 1.0045e+06 5.8736e+05 1.1756e+06
250000 3.0712e+06 2.098e+06 4.7004e+06
500000 1.3906e+07 8.6768e+06 1.555e+07
1000000 3.1722e+07 1.9113e+07 3.4328e+07
2000000 8.9677e+07 6.1256e+07 1.1448e+08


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
