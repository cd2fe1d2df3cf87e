# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, grid, segments,\nstd-map."
note_lines = 3
width = 540
height = 580
crossovers = " 64. 125."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [10.221:2.5507e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 4.0922e+07 6.0542e+06 9.4057e+07 2
3.2000e+04 4.5951e+07 6.0542e+06 3.4684e+07 3
4.0000e+06 1.3626e+08 6.0542e+06 1.7380e+06 0
8.0000e+03 5.5644e+06 6.0542e+06 2.5507e+08 1
4.0000e+06 4.9214e+07 6.0542e+06 2.3597e+05 0
4.0000e+06 8.3964e+06 6.0542e+06 8.6901e+04 0
1.2500e+05 3.1961e+05 6.0542e+06 1.2789e+07 4
4.0000e+06 3.1626e+04 6.0542e+06 4.3291e+03 0
4.0000e+06 5.5478e+05 6.0542e+06 3.1990e+04 0
4.0000e+06 7.3725e+04 6.0542e+06 1.1771e+04 0
4.0000e+06 2.3633e+03 6.0542e+06 1.5913e+03 0
2.5000e+05 1.3427e+07 6.0542e+06 4.7151e+06 5
4.0000e+06 1.3102e+08 6.0542e+06 6.4050e+05 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 51.098 49.139 60.089
8 83.515 80.911 103.24
16 168.42 166.48 174.29
32 403.18 400.2 507.11
64 1441.2 1328.4 1842.9
125 4468.8 3990.5 5355.6
250 15073 12980 19190
500 46690 45766 58931
1000 1.806e+05 1.6799e+05 2.3743e+05
2000 6.7412e+05 6.5694e+05 9.3137e+05
4000 3.0601e+06 2.5557e+06 3.6419e+06
8000 1.1449e+07 1.0597e+07 1.3891e+07
16000 4.0922e+07 4.0326e+07 4.4983e+07


4 50.262 43.634 56.002
8 73.084 71.819 87.134
16 151.38 145.03 168.51
32 281.46 278.58 351.91
64 616.94 610.22 651.17
125 1470.2 1454.9 1584.5
250 4199.3 4174 4231.9
500 15129 15032 15941
1000 55985 55765 56593
2000 2.0426e+05 2.0259e+05 2.1466e+05
4000 7.6022e+05 7.5899e+05 7.8267e+05
8000 2.9448e+06 2.9334e+06 2.9537e+06
16000 1.1571e+07 1.1507e+07 1.1647e+07
32000 4.5951e+07 4.5471e+07 4.7456e+07


4 85.052 84.214 99.089
8 127.46 123.43 154.63
16 187.27 185.32 212.23
32 342.81 333.9 365.58
64 665.77 651.13 715.83
125 1164.2 1129.1 1305.4
250 2275.9 2183.3 2409.8
500 4568.9 4291.5 4872.7
1000 9077.6 8702.5 10388
2000 20195 18424 24712
4000 40584 38648 45983
8000 87985 79984 97147
16000 1.8022e+05 1.6654e+05 1.9622e+05
32000 4.0433e+05 3.8076e+05 4.4988e+05
64000 8.3343e+05 8.0348e+05 8.9552e+05
125000 1.6008e+06 1.5404e+06 1.7116e+06
250000 3.3565e+06 3.059e+06 3.4115e+06
500000 7.8896e+06 7.3383e+06 8.6197e+06
1000000 2.6589e+07 2.4403e+07 2.9607e+07
2000000 6.4874e+07 5.7316e+07 6.7591e+07
4000000 1.3626e+08 1.2865e+08 1.5393e+08


4 51.794 50.476 61.527
8 68.352 64.541 81.006
16 85.045 83.201 94.75
32 127.87 126.24 146.61
64 244.64 240.57 246.66
125 397.85 395.19 435.66
250 919.62 907.95 1077.8
500 2804.4 2740.3 3296.6
1000 16801 15096 18329
2000 91270 64458 1.6157e+05
4000 2.8151e+05 2.5742e+05 3.475e+05
8000 5.5644e+06 4.9971e+06 6.14e+06


4 65.892 59.77 73.502
8 76.973 74.408 91.695
16 94.078 91.82 107.12
32 124.72 121.3 131.59
64 188.41 185.95 191.92
125 350.73 345.02 361.7
250 612.47 608.48 619.75
500 1169.3 1150.4 1196
1000 2166.3 2095.5 2190
2000 4312 4148.6 4570.2
4000 9072.8 8675.5 9432.2
8000 18634 16880 19787
16000 42570 37674 45803
32000 93376 81880 1.1006e+05
64000 2.2207e+05 2.0226e+05 2.6247e+05
125000 4.503e+05 4.1688e+05 5.2411e+05
250000 9.9824e+05 8.7169e+05 1.2981e+06
500000 2.1561e+06 1.7523e+06 2.5625e+06
1000000 5.7907e+06 4.129e+06 6.8276e+06
2000000 1.6769e+07 1.4389e+07 2.3127e+07
4000000 4.9214e+07 4.6259e+07 5.1352e+07


4 88.916 84.031 107.18
8 108.66 97.37 111.22
16 113.56 111.43 121.91
32 149.26 146.52 167.81
64 209.13 207.95 217.13
125 328.32 326.16 337.91
250 554.94 548.06 561.36
500 1021.3 1016 1055.7
1000 1925.6 1904.6 1938.8
2000 3674.8 3638.2 3715.8
4000 7227.3 7159.6 7268.6
8000 14076 13986 14463
16000 28605 27820 29025
32000 57703 56328 58750
64000 1.1519e+05 1.1118e+05 1.2334e+05
125000 2.2925e+05 2.2311e+05 2.389e+05
250000 4.745e+05 4.6726e+05 4.8941e+05
500000 9.7184e+05 9.3876e+05 1.0043e+06
1000000 2.5901e+06 1.9665e+06 2.8975e+06
2000000 4.1224e+06 3.8499e+06 4.4872e+06
4000000 8.3964e+06 8.1495e+06 8.9026e+06


4 38.228 36.256 45.874
8 54.333 49.911 67.029
16 63.568 60.049 79.137
32 95.239 93.317 114.15
64 149.82 140.78 177.25
125 260.37 251.95 272.16
250 464.59 462.12 496.65
500 973.73 911.99 1073
1000 2115.9 1929.8 2263.1
2000 4033.9 3785.8 4212.2
4000 7977.8 7939.7 8502.9
8000 16443 16289 16823
16000 32635 32494 33266
32000 64623 64083 67046
64000 1.2166e+05 1.2115e+05 1.2587e+05
125000 3.1961e+05 3.1725e+05 3.2739e+05


4 84.382 83.024 93.113
8 105.37 103.09 115.4
16 116.15 114.54 127.07
32 150.07 148.02 165.72
64 181.54 179.62 185.75
125 234.04 226.91 260.8
250 307.1 295.7 313.9
500 408.57 402.15 430.16
1000 552.16 543.91 571.85
2000 744.38 732.45 779.8
4000 1022.3 990.93 1041.8
8000 1386.6 1347.9 1439.7
16000 1927.7 1872.7 2134.8
32000 2675 2512.7 3391.2
64000 3946.5 3621.9 4772.4
125000 5554.8 4831.4 6538
250000 7552.8 6717.8 8708.5
500000 11007 8793.5 13931
1000000 15180 13012 20023
2000000 23997 18260 26113
4000000 31626 26599 36326


4 110.54 109.47 133.89
8 143.67 140.57 150.62
16 161.25 158.87 166.4
32 230.06 226.05 236.32
64 330.96 325.57 357.27
125 528.49 506.27 547.98
250 941.81 931.81 961.14
500 1632.1 1550.3 1845.2
1000 2968.3 2581.5 3400.2
2000 5141 4358.8 6123
4000 8108.5 7262.5 10232
8000 12858 11223 14584
16000 19815 16971 23069
32000 29715 25899 33867
64000 43577 38471 50953
125000 67435 56254 68681
250000 94046 86787 1.0408e+05
500000 1.4533e+05 1.3026e+05 1.5731e+05
1000000 2.2232e+05 1.9152e+05 2.4324e+05
2000000 3.3971e+05 3.2993e+05 3.5939e+05
4000000 5.5478e+05 5.5134e+05 5.6292e+05


4 248.31 243.42 258.59
8 320.39 314.31 342.47
16 381.34 375.46 393.92
32 494.74 488.82 517.71
64 579.06 570.24 591.31
125 753.99 733.09 770.98
250 935.12 919.84 978.7
500 1251.8 1226.5 1304.1
1000 1654.5 1596.6 1704.7
2000 2188.9 2095.6 2380.1
4000 2773.2 2669.7 3201.7
8000 4063 3838.2 4697.5
16000 5686.5 5223 6560
32000 7868.1 6790.5 9299.8
64000 10730 10216 12978
125000 14359 12850 18877
250000 21744 17815 25506
500000 29047 25741 35624
1000000 40114 35302 53045
2000000 66844 42491 76346
4000000 73725 67044 94633


4 17.545 16.551 21.023
8 24.585 23.86 28.417
16 27.045 25.738 30.204
32 31.842 30.515 32.821
64 35.7 32.71 37.718
125 38.963 29.567 42.284
250 34.835 34.638 35.073
500 54.272 52.649 78.847
1000 63.205 62.392 63.82
2000 78.521 77.067 80.475
4000 99.814 97.457 101.14
8000 130.06 126.51 132.97
16000 174.52 166.99 178.94
32000 235.79 225.8 242.05
64000 319.27 306.15 339.54
125000 442.6 435.84 460
250000 612.01 589.94 631.72
500000 841.6 813.09 908.34
1000000 1205.4 1157.8 1235.8
2000000 1561.9 1485.2 1686.9
4000000 2363.3 2063.1 2436.4


4 173.6 163.45 219.13
8 281.84 272.31 341.68
16 514.9 505.55 587.49
32 1048.4 1020.4 1296
64 1954.6 1923.5 2066.3
125 3846.5 3784.3 4054
250 12001 11519 13308
500 24037 23399 26181
1000 45978 44878 48364
2000 92503 90139 95954
4000 1.8291e+05 1.787e+05 1.9295e+05
8000 3.3192e+05 3.2003e+05 3.5859e+05
16000 7.8144e+05 7.593e+05 8.3271e+05
32000 1.5858e+06 1.4417e+06 1.6437e+06
64000 3.3956e+06 3.2439e+06 3.5367e+06
125000 6.2576e+06 6.0187e+06 6.6559e+06
250000 1.3427e+07 1.2332e+07 1.3873e+07


4 91.367 90.841 91.756
8 133.89 133.48 134.27
16 205.23 204.47 206.16
32 331.89 330.95 334.34
64 588 584.57 590.72
125 1071.2 1063.9 1074.1
250 2071.3 2047.2 2081.4
500 3912.3 3871.5 3967.8
1000 6983.9 6796.4 7055.9
2000 10950 10711 11240
4000 21978 21444 22342
8000 44510 44266 45579
16000 91657 90721 93265
32000 1.9432e+05 1.8936e+05 2.0151e+05
64000 4.4097e+05 4.3021e+05 4.6655e+05
125000 1.0225e+06 9.9139e+05 1.0732e+06
250000 2.4643e+06 2.1683e+06 2.6158e+06
500000 6.3821e+06 6.0194e+06 7.3381e+06
1000000 1.7638e+07 1.5991e+07 1.9756e+07
2000000 5.2487e+07 4.4021e+07 6.0568e+07
4000000 1.3102e+08 1.2323e+08 1.5751e+08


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
