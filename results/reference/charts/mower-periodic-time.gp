# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Cut short (to save time): pairwise,\npairwise-simd, sort, std-map, boost-map. Cut short (too large):\ngrid."
note_lines = 3
width = 540
height = 580
crossovers = ""
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [8.9436:3.9116e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.6483e+08 6.0542e+06 3.9116e+08 1
3.2000e+04 6.1870e+07 6.0542e+06 4.9757e+07 3
1.0000e+06 6.3168e+07 6.0542e+06 6.3277e+06 5
3.2000e+04 1.5819e+08 6.0542e+06 1.3951e+08 2
4.0000e+06 6.9401e+07 6.0542e+06 8.0415e+05 0
4.0000e+06 1.2730e+07 6.0542e+06 2.8656e+05 0
4.0000e+06 4.1110e+06 6.0542e+06 1.0208e+05 0
4.0000e+06 2.7379e+04 6.0542e+06 4.6035e+03 0
4.0000e+06 3.8013e+05 6.0542e+06 3.6350e+04 0
4.0000e+06 6.6064e+04 6.0542e+06 1.2939e+04 0
4.0000e+06 2.5291e+03 6.0542e+06 1.6371e+03 0
5.0000e+05 8.7953e+07 6.0542e+06 1.7745e+07 4
2.0000e+06 6.0491e+07 6.0542e+06 2.2560e+06 6
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 55.394 54.717 58.984
8 97.338 95.692 137.89
16 183.23 177.8 191.63
32 452.72 436.9 482.06
64 1572.7 1482 2512.9
125 4806.5 4684.6 7517.6
250 15480 14948 17274
500 52197 49320 83021
1000 1.8854e+05 1.7547e+05 3.9329e+05
2000 6.9071e+05 6.5794e+05 8.4289e+05
4000 2.7871e+06 2.5872e+06 3.1099e+06
8000 1.0882e+07 1.0315e+07 1.1547e+07
16000 4.3567e+07 4.2122e+07 4.5058e+07
32000 1.6483e+08 1.6243e+08 2.3774e+08


4 45.908 44.178 49.707
8 77.704 73.686 83.593
16 152.33 142.72 157.15
32 294 281.57 490.62
64 603.52 593.29 1230.3
125 1468.8 1413.2 2916.9
250 4464 4206.2 9072
500 15557 14801 17627
1000 60867 57815 1.2243e+05
2000 2.3181e+05 2.2059e+05 3.6651e+05
4000 8.7127e+05 8.4114e+05 9.7377e+05
8000 3.6626e+06 3.5332e+06 3.7568e+06
16000 1.6095e+07 1.5233e+07 1.6542e+07
32000 6.187e+07 6.0792e+07 6.8148e+07


4 86.043 84.949 123.21
8 133.47 125.7 224.84
16 197.01 187.13 212.62
32 376.43 366.87 414.82
64 716.97 691.07 1394.1
125 1247.5 1186.2 2494.1
250 2333 2273.9 2565.5
500 4538.2 4403.1 7058.8
1000 9270 8751.1 16268
2000 19239 18539 24041
4000 41736 39595 44998
8000 83951 81946 90793
16000 1.7319e+05 1.6818e+05 1.8869e+05
32000 4.2245e+05 3.9899e+05 4.773e+05
64000 1.4321e+06 1.162e+06 1.9136e+06
125000 2.7796e+06 2.4659e+06 3.0166e+06
250000 6.3059e+06 5.9255e+06 8.2475e+06
500000 2.2075e+07 1.3736e+07 3.6105e+07
1000000 6.3168e+07 5.1026e+07 7.3947e+07


4 48.297 47.345 53.595
8 66.734 63.943 76.993
16 88.077 81.917 95.309
32 135.84 130.57 150.44
64 202.17 192.15 335.74
125 313.96 306.01 531.05
250 885.99 844.93 967.97
500 3490.5 3452.8 3883.5
1000 14584 13166 21198
2000 1.3244e+05 98733 1.4972e+05
4000 8.4021e+05 5.8436e+05 1.4187e+06
8000 9.8916e+06 8.5447e+06 1.2011e+07
16000 4.4712e+07 4.0969e+07 4.8681e+07
32000 1.5819e+08 1.4986e+08 1.8139e+08


4 61.44 59.779 67.903
8 79.873 75.165 122.28
16 104.13 98.084 107.16
32 127.57 120.65 136.31
64 195 184.96 383.23
125 339.87 326.45 659.51
250 601.32 568.51 1126.1
500 1098.8 1025 2051.6
1000 2099.1 1965.5 2221.7
2000 4406.3 4133 4916.5
4000 10323 9575.6 12779
8000 21195 20373 21880
16000 58446 53145 63682
32000 1.1909e+05 1.1466e+05 1.5707e+05
64000 2.2642e+05 2.1019e+05 3.4383e+05
125000 4.2303e+05 3.9733e+05 4.6531e+05
250000 1.2576e+06 1.0632e+06 2.3634e+06
500000 4.7247e+06 4.1295e+06 8.3128e+06
1000000 1.7616e+07 1.4609e+07 2.6734e+07
2000000 2.9132e+07 2.4445e+07 3.4297e+07
4000000 6.9401e+07 6.0785e+07 9.1477e+07


4 94 90.193 101.72
8 115.2 107.14 157.61
16 128.66 123.8 136.88
32 167.93 162.45 185.09
64 235.81 228.74 504.89
125 358.46 344.61 707.13
250 624.55 599.21 760.58
500 1125.1 1102.2 1220.1
1000 2212.3 2088.8 3320
2000 4204.3 3968.6 6325.7
4000 8154.3 7801.6 9013.1
8000 15850 15188 17279
16000 32521 31194 35783
32000 62524 61064 67003
64000 1.3555e+05 1.2587e+05 2.2921e+05
125000 2.555e+05 2.4463e+05 2.7119e+05
250000 5.2762e+05 5.0509e+05 5.8971e+05
500000 1.0398e+06 1.0174e+06 2.0015e+06
1000000 3.261e+06 3.0646e+06 6.4825e+06
2000000 6.5077e+06 5.3173e+06 9.1582e+06
4000000 1.273e+07 1.1857e+07 2.1256e+07


4 39.852 38.184 43.418
8 56.672 53.491 63.095
16 66.826 63.472 69.508
32 105.31 102 120.41
64 160.69 155.7 352.51
125 282.54 268.63 644.78
250 623.74 604.88 707.84
500 1467.4 1372.3 1534.9
1000 4521.4 4244.2 7683.8
2000 4670.6 4345.5 5402.3
4000 12851 12194 14045
8000 41977 38316 46118
16000 1.395e+05 1.3415e+05 1.6419e+05
32000 1.2972e+05 1.2208e+05 1.4532e+05
64000 5.3904e+05 4.9998e+05 1.0999e+06
125000 1.1949e+05 1.0941e+05 1.3135e+05
250000 2.2575e+05 2.154e+05 2.3766e+05
500000 4.318e+05 4.269e+05 9.941e+05
1000000 9.7577e+05 8.9221e+05 2.2874e+06
2000000 2.0206e+06 1.9672e+06 3.6444e+06
4000000 4.111e+06 4.0412e+06 8.5346e+06


4 80.285 77.619 85.232
8 104.16 100.35 116.21
16 117.63 113.71 125.58
32 146.14 142.52 161.51
64 177.89 169.86 412.8
125 218.72 213.12 479.14
250 313.27 290.52 444.07
500 440.03 417.92 822.86
1000 648.4 622.47 1064.7
2000 734.06 723.44 861.15
4000 1095.6 1060.4 1204.4
8000 1868.8 1829.7 2016.5
16000 3613.4 3424.7 4037.8
32000 3660.4 3589.8 3830.3
64000 8869.2 8420.3 18482
125000 4747.2 4600.5 5414.4
250000 6566.7 6473.1 7185.6
500000 9288.9 9236.3 15869
1000000 13899 13263 30284
2000000 20610 18715 42932
4000000 27379 26340 63160


4 115.5 110.85 127.4
8 148.87 139.76 225.69
16 163.31 158.1 179.36
32 233.75 226.32 251.83
64 341.61 322.44 619.6
125 517.35 511.94 1036.4
250 955.27 936.86 1576
500 1894.1 1761.5 3483.2
1000 3999.1 3702.2 5998.9
2000 4772.9 4605.9 7692.3
4000 8762.6 8301.8 9512.6
8000 18275 17648 19497
16000 39398 37208 42049
32000 38586 38091 39683
64000 1.0413e+05 1.0215e+05 1.8414e+05
125000 49746 47898 54591
250000 74098 73791 82837
500000 1.0923e+05 1.0898e+05 1.7089e+05
1000000 1.7353e+05 1.6762e+05 3.889e+05
2000000 2.5693e+05 2.4826e+05 4.5545e+05
4000000 3.8013e+05 3.7526e+05 7.873e+05


4 239.59 236.23 250.43
8 306.86 299.62 322.9
16 365.76 346.35 387.66
32 476.67 459.77 530.92
64 576.56 560.04 870.88
125 760.65 734.76 1100.5
250 968.46 928.03 1106.1
500 1247.2 1203.5 1393
1000 1730.1 1672.6 2434.9
2000 1994.8 1916.3 2196.7
4000 2732.6 2658.7 2904.9
8000 4633.1 4464.9 6418.1
16000 8271.1 8024.1 9258
32000 9053.5 8554.4 9461.1
64000 20728 19406 34399
125000 12219 11366 14435
250000 15847 15463 24842
500000 22931 22139 41875
1000000 32543 31085 59393
2000000 48519 44522 83656
4000000 66064 64031 1.1108e+05


4 15.293 14.715 16.503
8 21.904 19.847 36.753
16 21.78 21.323 24.544
32 29.6 28.073 41.235
64 32.959 31.93 61.495
125 37.041 34.663 76.508
250 43.573 42.218 49.527
500 54.728 53.51 61.179
1000 78.026 74.343 114.33
2000 85.936 84.459 97.165
4000 124.71 117.31 180.12
8000 199.11 194.59 212.65
16000 364.65 345.61 407.7
32000 370.78 364.44 666.64
64000 867.17 824.13 1248.2
125000 498.68 468.7 516.54
250000 663.86 650.48 727.39
500000 916.73 913.14 1375.2
1000000 1326.5 1275.4 2841.5
2000000 1852.3 1794 2525.7
4000000 2529.1 2523.6 5268.1


4 171.75 164.05 180.52
8 287.75 275.5 301.16
16 540.79 513.09 564.71
32 1072.7 1046.1 1175.3
64 1989.4 1923.5 4152.8
125 3858.5 3809.9 8048.3
250 11075 10834 12667
500 23332 22535 24913
1000 44971 43078 76586
2000 88107 85278 97685
4000 1.7629e+05 1.7244e+05 1.8741e+05
8000 3.6095e+05 3.4059e+05 3.7863e+05
16000 7.0679e+05 6.7346e+05 7.9356e+05
32000 1.4605e+06 1.4099e+06 1.5449e+06
64000 3.7456e+06 3.3616e+06 6.7541e+06
125000 1.0782e+07 9.9553e+06 1.6326e+07
250000 3.0829e+07 2.6428e+07 3.8961e+07
500000 8.7953e+07 8.1977e+07 1.3484e+08


4 81.024 78.575 113.88
8 117.68 111.52 176.94
16 170.88 166.58 184.47
32 287.57 274.61 303.6
64 550.95 524.06 755.51
125 950.32 930.53 1420.9
250 1870.1 1756.3 2271.3
500 3216.6 3110.8 4622.1
1000 5434.8 4884.6 6266.2
2000 8656.3 7994.2 9656.3
4000 16536 15863 17398
8000 32995 31937 36997
16000 70917 68098 81251
32000 1.4251e+05 1.4053e+05 1.5163e+05
64000 3.4832e+05 3.2421e+05 6.2071e+05
125000 7.7941e+05 7.2869e+05 1.0692e+06
250000 3.1341e+06 2.3692e+06 4.1757e+06
500000 8.5679e+06 7.8035e+06 1.7613e+07
1000000 2.5563e+07 2.1116e+07 4.2713e+07
2000000 6.0491e+07 4.9437e+07 8.563e+07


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
