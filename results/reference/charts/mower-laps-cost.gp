# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, grid,\nsegments, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 354. 500. 3668. 6727. 89443. 1000000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.19918:5125.3]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 3.4201e+03 6.0542e+06 5.1253e+03 1
3.2000e+04 1.6837e+03 6.0542e+06 2.8202e+03 2
1.0000e+06 2.6750e+01 6.0542e+06 4.6985e+02 5
5.0000e+05 8.6981e+01 6.0542e+06 8.5389e+02 4
4.0000e+06 1.0869e+01 6.0542e+06 1.0703e+01 0
4.0000e+06 3.8513e+00 6.0542e+06 3.2405e+00 0
6.4000e+04 1.0602e+03 6.0542e+06 1.5518e+03 3
4.0000e+06 8.2503e+00 6.0542e+06 5.8891e+00 0
4.0000e+06 4.2772e-01 6.0542e+06 8.8682e-01 0
4.0000e+06 3.6518e-01 6.0542e+06 4.8797e-01 0
4.0000e+06 2.7106e-01 6.0542e+06 2.6851e-01 0
4.0000e+06 1.1503e+01 6.0542e+06 1.9451e+01 0
2.0000e+06 1.5016e+01 6.0542e+06 2.5854e+02 6
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1]
$data << END
4 13.642 11.932 16.357
8 10.156 9.3219 11.97
16 10.492 10.101 12.97
32 14.757 14.372 20.193
64 26.843 23.911 30.877
125 40.243 37.091 51.187
250 71.918 61.692 86.448
500 135.89 124.36 166.24
1000 254.89 232.24 307
2000 523.14 477.5 620.8
4000 970.26 894.12 1149.6
8000 1792.5 1676.5 2053.5
16000 3420.1 2990.8 3845


4 10.693 10.005 12.748
8 8.5348 8.1555 11.172
16 9.2081 9.0625 9.8679
32 11.996 11.853 15.074
64 17.924 17.32 18.092
125 33.207 31.991 34.901
250 63.528 62.758 65.061
500 88.279 87.631 94.283
1000 114.01 111.92 114.64
2000 157.96 156.97 161.19
4000 248.08 246.39 249.67
8000 427.34 423.92 432.51
16000 799.57 796.71 850.75
32000 1683.7 1650.9 1761.6


4 22.256 21.702 26.032
8 15.484 14.668 17.873
16 11.884 11.693 12.839
32 11.092 10.842 12.087
64 10.774 10.637 12.006
125 10.01 9.8468 10.089
250 10.694 10.062 10.74
500 10.991 10.748 11.622
1000 12.338 11.917 12.448
2000 12.464 11.97 13.058
4000 12.652 11.985 13.069
8000 12.777 12.495 13.733
16000 13.055 11.951 13.761
32000 13.69 12.802 23.225
64000 13.943 13.055 14.718
125000 13.681 13.248 14.052
250000 14.336 14.141 14.713
500000 17.085 15.601 18.04
1000000 26.75 25.844 27.946


4 13.497 13.093 17.392
8 8.4233 8.3397 10.103
16 6.1022 6.0842 6.7218
32 4.9194 4.9025 5.4105
64 4.5695 4.5529 4.5861
125 3.7119 3.6619 3.7527
250 2.8491 2.8303 2.8941
500 3.155 3.1033 4.0056
1000 2.9637 2.9418 2.9812
2000 2.6262 2.6087 2.6494
4000 2.4261 2.4108 2.4389
8000 2.3616 2.3462 2.3889
16000 2.4404 2.4283 3.5879
32000 2.8809 2.7486 3.9033
64000 6.7059 5.3054 7.8475
125000 9.2951 4.2308 11.398
250000 16.398 15.719 17.114
500000 86.981 86.203 88.381


4 14.824 13.726 17.563
8 10.676 10.389 11.943
16 6.8334 6.7868 7.0903
32 5.4353 5.4093 6.4755
64 4.9205 4.8886 4.9849
125 5.3744 5.3376 5.4314
250 4.5764 4.5285 4.6731
500 3.902 3.888 3.9285
1000 3.6159 3.6018 3.6543
2000 3.5479 3.5298 3.5804
4000 3.5385 3.5166 3.5641
8000 3.8485 3.789 3.9365
16000 4.1224 3.98 5.8685
32000 4.2074 4.108 6.2173
64000 4.8494 4.8039 5.0836
125000 5.0575 4.9438 5.1437
250000 5.1788 5.1305 5.2774
500000 5.4219 5.2209 5.6551
1000000 6.6517 6.4188 7.0022
2000000 9.1606 8.3729 9.4579
4000000 10.869 10.264 13.196


4 25.621 24.88 30.361
8 17.577 17.178 18.552
16 13.591 13.516 13.892
32 9.7091 9.6456 10.712
64 8.0551 7.9856 8.1947
125 5.7085 5.6318 5.7984
250 3.6544 3.6243 3.7057
500 2.7946 2.7746 3.0977
1000 2.6356 2.6199 2.7038
2000 2.4333 2.4108 2.499
4000 2.3209 2.3106 2.3457
8000 2.3053 2.2949 2.3168
16000 2.4493 2.4208 2.6713
32000 2.5391 2.4819 2.7461
64000 2.5472 2.5113 2.6794
125000 2.8373 2.7023 2.9834
250000 3.0253 3.0047 3.0667
500000 3.237 3.1912 3.3167
1000000 3.3017 3.2158 3.3355
2000000 3.5131 3.3008 3.8898
4000000 3.8513 3.7235 4.4214


4 12.572 11.997 16.606
8 12.657 12.592 15.346
16 17.845 17.81 19.838
32 30.599 30.539 36.409
64 59.702 59.321 64.213
125 66.749 65.973 68.862
250 50.872 49.817 52.092
500 47.883 46.739 49.813
1000 53.779 52.906 56.863
2000 69.681 68.888 71.451
4000 102.56 100.66 104.24
8000 163.55 161.72 168.41
16000 291.07 288.49 298.14
32000 546.88 543.55 568.67
64000 1060.2 1053.1 1076.7


4 31.078 31.004 35.41
8 25.173 25.096 25.554
16 24.146 24.064 24.263
32 24.614 24.522 27.216
64 25.131 25.061 25.299
125 19.124 19.04 19.187
250 13.587 13.534 13.671
500 10.496 10.423 10.665
1000 9.6041 9.512 9.6906
2000 8.3832 8.3388 8.4149
4000 7.7642 7.7276 7.7863
8000 7.3594 7.3307 7.4221
16000 7.1976 7.129 7.2311
32000 7.275 7.0457 11.713
64000 7.1358 6.9773 7.5108
125000 7.0851 6.9586 7.1326
250000 7.063 7.016 7.0941
500000 7.105 7.0544 7.1993
1000000 7.2034 7.0745 7.2563
2000000 7.4032 7.2113 7.7129
4000000 8.2503 8.1447 8.4392


4 36.336 35.868 41.248
8 30.134 29.999 31.044
16 32.636 32.512 32.842
32 44.282 44.059 44.802
64 90.285 89.615 95.347
125 67.961 67.708 68.269
250 33.904 33.64 34.579
500 17.107 17.044 17.211
1000 8.0971 8.0645 8.1509
2000 4.2871 4.2379 4.3194
4000 2.3413 2.3281 2.3569
8000 1.3865 1.3781 1.4001
16000 0.88791 0.8826 0.90131
32000 0.65103 0.63934 0.84066
64000 0.58157 0.57702 0.64481
125000 0.48896 0.48619 0.50871
250000 0.44335 0.44215 0.45738
500000 0.4172 0.41566 0.43055
1000000 0.40717 0.40437 0.41755
2000000 0.40431 0.39726 0.42071
4000000 0.42772 0.41893 0.47308


4 72.755 68.722 74.324
8 59.064 57.589 63.293
16 57.996 57.575 58.741
32 74.364 74.172 74.797
64 119.17 118.87 119.52
125 97.045 96.889 97.303
250 48.666 48.546 48.848
500 24.477 24.418 24.7
1000 11.703 11.668 11.733
2000 6.0842 6.0658 6.1941
4000 3.2589 3.2379 3.3006
8000 1.876 1.8104 1.9098
16000 1.1547 1.0685 1.7594
32000 0.86084 0.73697 1.2912
64000 0.64714 0.60864 0.78164
125000 0.4779 0.47345 0.51537
250000 0.42536 0.41017 0.4926
500000 0.37523 0.36903 0.43538
1000000 0.34987 0.34446 0.36256
2000000 0.34951 0.33926 0.36729
4000000 0.36518 0.35368 0.39139


4 18.67 18.511 21.309
8 11.676 11.622 12.072
16 7.9328 7.9027 8.4264
32 6.28 6.2435 6.3944
64 5.4671 5.4389 5.5154
125 4.2893 4.2756 4.3262
250 3.2098 3.1703 3.3237
500 3.3573 3.3199 3.4045
1000 1.9136 1.8898 2.0301
2000 1.5448 1.5116 1.6137
4000 1.0573 1.0523 1.0652
8000 0.64697 0.64521 0.67549
16000 0.45673 0.45535 0.82366
32000 0.36339 0.3566 0.3947
64000 0.31033 0.3063 0.3218
125000 0.32681 0.31908 0.34023
250000 0.27644 0.27544 0.29103
500000 0.27063 0.26778 0.27682
1000000 0.26946 0.26837 0.2711
2000000 0.26915 0.2655 0.30114
4000000 0.27106 0.26715 0.29202


4 38.562 37.961 45.894
8 21.757 21.619 24.516
16 15.894 15.717 16.474
32 10.999 10.847 14.961
64 9.2127 9.1653 9.317
125 6.7514 6.6913 6.8503
250 7.3977 7.3129 7.5999
500 6.185 6.1096 6.3419
1000 6.8134 6.7069 6.8979
2000 6.0307 5.9305 6.1057
4000 5.7828 5.7076 5.8723
8000 5.9124 5.8216 6.1991
16000 6.1027 6.0201 6.2968
32000 6.142 6.0877 6.7235
64000 6.5378 6.3012 7.026
125000 7.0176 6.8988 7.1654
250000 6.7301 6.6375 6.9119
500000 7.7933 7.3563 12.336
1000000 8.9812 7.784 9.8187
2000000 9.9119 9.6459 11.353
4000000 11.503 10.513 12.7


4 25.272 25.192 25.574
8 17.092 17.041 17.178
16 12.749 12.72 12.783
32 10.679 10.649 10.703
64 9.6192 9.5967 9.6377
125 7.1462 7.1277 7.1691
250 5.2993 5.2755 5.3187
500 5.0338 5.0156 5.1291
1000 4.7649 4.737 4.7783
2000 4.5464 4.5273 6.8366
4000 4.4399 4.422 4.521
8000 4.5573 4.5072 4.6136
16000 4.7793 4.6738 7.4245
32000 5.18 4.8783 8.0633
64000 5.378 5.0064 8.9956
125000 6.7865 6.6429 7.0075
250000 7.6887 7.5547 7.8104
500000 8.519 8.3222 8.857
1000000 11.955 11.634 12.828
2000000 15.016 14.381 19.091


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
