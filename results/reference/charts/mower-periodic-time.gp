# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 64. 149."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [7.0497:5.3994e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.7518e+08 6.0542e+06 5.3994e+08 1
6.4000e+04 2.4778e+08 6.0542e+06 6.4281e+07 3
2.0000e+06 5.4438e+07 6.0542e+06 2.6391e+06 6
3.2000e+04 1.7215e+07 6.0542e+06 1.8630e+08 2
4.0000e+06 5.7007e+07 6.0542e+06 9.1010e+05 0
4.0000e+06 1.5989e+07 6.0542e+06 3.1376e+05 0
4.0000e+06 2.8820e+06 6.0542e+06 1.0814e+05 0
4.0000e+06 3.5719e+04 6.0542e+06 4.4166e+03 0
4.0000e+06 4.3330e+05 6.0542e+06 3.7256e+04 0
4.0000e+06 6.7000e+04 6.0542e+06 1.2830e+04 0
4.0000e+06 2.0220e+03 6.0542e+06 1.5196e+03 0
5.0000e+05 7.2835e+07 6.0542e+06 2.2179e+07 4
2.0000e+06 7.4369e+07 6.0542e+06 7.6512e+06 5
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 60.084 47.483 69.992
8 92.129 59.023 104.61
16 177.47 131.09 222.01
32 442.33 328.78 575.32
64 1301.3 1008.1 1701.3
125 3710.4 3356.5 5774
250 14680 11484 19993
500 60713 39497 75502
1000 1.8158e+05 1.526e+05 2.9263e+05
2000 9.7942e+05 6.348e+05 1.1589e+06
4000 2.6814e+06 2.4068e+06 4.4619e+06
8000 1.4924e+07 1.0326e+07 1.6803e+07
16000 5.5182e+07 3.6624e+07 6.8479e+07
32000 1.7518e+08 1.4538e+08 2.7879e+08


4 58.051 38.343 64.828
8 98.68 58.828 109.21
16 164 121.23 218.38
32 376.18 232.94 434.05
64 789.53 504.74 1021
125 2008.3 1182.4 2337.7
250 3665.4 3241.3 5513.6
500 14436 11465 19003
1000 41538 39809 68826
2000 2.4944e+05 1.6956e+05 3.0105e+05
4000 6.9127e+05 6.0928e+05 1.0502e+06
8000 4.0127e+06 2.6164e+06 5.5266e+06
16000 1.4631e+07 1.0191e+07 1.8553e+07
32000 4.6892e+07 3.844e+07 7.0587e+07
64000 2.4778e+08 1.6228e+08 3.23e+08


4 103.18 90.212 110.88
8 131.91 94.433 167.82
16 196.1 144.85 254.22
32 339.3 261.19 478.32
64 573.27 516.7 933.99
125 1471.8 921.65 1691.9
250 2597.9 1895.4 3194.1
500 4826.5 3628.4 6818
1000 7660.4 7435.6 13173
2000 27298 16370 29590
4000 36633 31863 62912
8000 98705 66438 1.2661e+05
16000 2.1323e+05 1.3832e+05 2.4777e+05
32000 5.3482e+05 2.9328e+05 6.0568e+05
64000 8.9359e+05 6.296e+05 1.5493e+06
125000 1.8834e+06 1.3059e+06 2.4304e+06
250000 3.3045e+06 2.5801e+06 5.1561e+06
500000 9.8111e+06 6.9974e+06 1.4169e+07
1000000 2.4239e+07 2.2309e+07 2.9634e+07
2000000 5.4438e+07 4.8351e+07 7.2561e+07


4 53.369 46.588 58.011
8 55.16 41.216 66.476
16 63.779 51.547 79.444
32 119.54 71.4 129.79
64 175.76 150.03 247.42
125 360.55 267.41 427.47
250 892.37 695.26 1034.6
500 2456.3 2097.2 3281
1000 9241.9 8623.4 13129
2000 41283 34830 49486
4000 1.9792e+05 1.7776e+05 2.5477e+05
8000 9.7575e+05 6.7617e+05 1.3972e+06
16000 4.0153e+06 1.1338e+06 4.7893e+06
32000 1.7215e+07 1.4647e+07 2.1384e+07


4 77.383 67.417 81.432
8 91.692 59.953 102.71
16 104.11 73.865 131.96
32 176.75 111.46 212.01
64 311.59 196.75 355.02
125 409.55 316.33 572.21
250 818.56 549.79 1041.4
500 1668.3 1047.8 2015.2
1000 2385.8 2054.3 3727.4
2000 6314.2 4381.3 7273.6
4000 9550.4 8232.2 13905
8000 26521 18108 29263
16000 58652 37273 65756
32000 1.2584e+05 87252 1.4872e+05
64000 3.1557e+05 1.9673e+05 3.8663e+05
125000 3.8614e+05 3.0526e+05 4.6425e+05
250000 7.315e+05 6.9119e+05 1.0346e+06
500000 1.8636e+06 1.3178e+06 2.3927e+06
1000000 1.227e+07 9.6246e+06 1.7036e+07
2000000 2.4318e+07 2.221e+07 3.054e+07
4000000 5.7007e+07 4.9368e+07 6.1565e+07


4 107.08 82.305 112.54
8 112.07 77.229 141.03
16 136.68 87.449 163.21
32 176.19 136.31 233.53
64 253.64 215.66 390.74
125 428.39 347.82 585.36
250 757.88 589.58 907.52
500 1429.3 1115.1 1778
1000 2433.3 2204.4 3851.9
2000 5746.6 4649.7 6280.6
4000 9495.3 8506.3 12056
8000 21562 16477 22489
16000 43068 32734 48259
32000 70023 66168 95372
64000 1.5236e+05 1.3392e+05 1.9433e+05
125000 3.1004e+05 2.5545e+05 3.663e+05
250000 6.3948e+05 5.326e+05 8.1715e+05
500000 1.6246e+06 1.1986e+06 2.8785e+06
1000000 4.4202e+06 3.3382e+06 5.3198e+06
2000000 7.9317e+06 5.7815e+06 9.3386e+06
4000000 1.5989e+07 1.322e+07 1.8637e+07


4 44.278 34.28 53.649
8 62.328 38.06 67.419
16 64.111 44.774 80.317
32 104.27 68.312 134.2
64 156.45 106.03 181.63
125 242.52 168.84 301.22
250 452.85 342.94 628.81
500 1213.7 778.96 1402.2
1000 2659.6 2233.1 4518.2
2000 3730 2486.1 4384.5
4000 7004.6 6344.6 11551
8000 32455 19640 36258
16000 92610 64103 1.2609e+05
32000 84457 61424 1.31e+05
64000 3.1854e+05 2.3593e+05 4.6548e+05
125000 73551 56024 1.0321e+05
250000 1.8453e+05 1.0999e+05 2.0889e+05
500000 2.1854e+05 2.1486e+05 4.0076e+05
1000000 6.268e+05 4.4191e+05 7.3006e+05
2000000 9.1735e+05 8.5234e+05 1.7369e+06
4000000 2.882e+06 1.6778e+06 3.3747e+06


4 88.145 68.623 102.67
8 95.418 67.258 130.15
16 95.418 72.417 140.48
32 138.86 100.03 180.55
64 153.53 125.87 224.19
125 212.43 165 303.15
250 317.28 236.41 405.24
500 450.34 353.32 614.97
1000 675.93 553.17 891.29
2000 899.22 638.19 1091.3
4000 1007.2 952.5 1749.9
8000 2098.3 1649.1 3112.9
16000 4209.3 3113.7 5678.2
32000 3524.9 3278 5933.7
64000 8765.8 7711.5 14017
125000 5915.8 4568.5 7227.2
250000 6546.2 6196.1 10797
500000 10464 8635.7 15905
1000000 13364 12511 20667
2000000 18185 17500 28488
4000000 35719 24892 45800


4 133.03 96.814 148.22
8 169.29 112.15 193.62
16 182.68 127.84 213.86
32 264.16 188.96 301.23
64 299.29 270.24 412.86
125 574.14 430.42 684.39
250 1010.2 786.17 1155.9
500 1958.8 1490.1 2365.3
1000 3339.7 3168.5 4839.4
2000 5367.7 4093.5 6306.6
4000 8595.8 7137.8 11744
8000 23447 15629 24620
16000 41802 32554 52854
32000 42092 33297 58404
64000 1.3988e+05 88978 1.5321e+05
125000 46030 43535 69747
250000 78220 66794 1.1139e+05
500000 1.4515e+05 97590 1.7085e+05
1000000 1.7358e+05 1.5689e+05 2.4186e+05
2000000 2.4153e+05 2.2421e+05 3.653e+05
4000000 4.333e+05 3.4012e+05 5.5247e+05


4 275.36 251.55 297.74
8 310.19 283.05 366.42
16 375.55 336.62 391.41
32 456.3 429.68 503.61
64 496.22 474.22 582.68
125 612.06 569.2 697.24
250 755.26 680.72 827.58
500 990.83 860.38 1166.1
1000 1328.1 1218.7 1838.9
2000 1921.9 1486.6 2124.4
4000 2569 2049.2 3087.1
8000 4853.6 3802.1 5291.5
16000 7877.8 6315.5 9289.5
32000 8351.6 6699.5 10740
64000 21732 15502 25205
125000 11302 9682.5 13404
250000 13987 12644 19238
500000 21448 17822 28532
1000000 26898 26155 35805
2000000 38679 35844 51379
4000000 67000 51732 76819


4 17.351 11.784 19.928
8 19.492 14.361 26.272
16 18.948 15.706 28.58
32 30.073 18.932 35.921
64 24.01 21.002 33.486
125 25.696 24.078 45.907
250 33.533 29.296 47.73
500 41.719 36.949 56.263
1000 53.622 51.343 83.436
2000 80.819 59.939 89.658
4000 109.12 80.671 155.35
8000 191.02 130.75 263.26
16000 313.9 234.26 421.12
32000 262.66 243.16 482.15
64000 665.59 561.8 880.54
125000 390.27 321.86 459.32
250000 469.63 448.34 743.78
500000 887.15 620.74 1592.2
1000000 925.84 880.47 1423.6
2000000 1313.9 1274 1886.3
4000000 2022 1736.7 3083.7


4 206.77 183.06 226.3
8 297.85 256.01 382.76
16 616.72 482.69 705.82
32 1155.8 932.75 1385.8
64 1979.3 1726 2570.4
125 4327.2 3406.9 5111.1
250 14967 11061 15613
500 25646 21614 32209
1000 43413 39402 58254
2000 1.1447e+05 81585 1.2141e+05
4000 1.7751e+05 1.5869e+05 2.4636e+05
8000 4.3714e+05 3.1943e+05 4.7732e+05
16000 8.1702e+05 6.1239e+05 9.697e+05
32000 1.4963e+06 1.2563e+06 2.2784e+06
64000 4.019e+06 2.6711e+06 5.6156e+06
125000 8.3035e+06 5.6822e+06 1.3608e+07
250000 1.9414e+07 1.4064e+07 3.0853e+07
500000 7.2835e+07 5.0452e+07 1.1475e+08


4 89.489 81.2 92.75
8 117.67 108.73 131.64
16 173.28 160.38 186.79
32 281.41 273.27 299.93
64 480.13 472.5 521.67
125 897.71 831.55 1005.5
250 1618.9 1553.4 1789.2
500 3037.4 2782.1 3423.5
1000 4540.5 4199.4 6660.1
2000 10641 6850.6 11807
4000 18328 13825 24560
8000 44327 28824 49134
16000 85519 60572 1.0699e+05
32000 1.9725e+05 1.1944e+05 2.2352e+05
64000 4.4329e+05 2.6154e+05 5.3573e+05
125000 8.3083e+05 5.8718e+05 1.2325e+06
250000 2.9783e+06 1.8289e+06 3.6314e+06
500000 9.948e+06 7.1073e+06 1.5487e+07
1000000 2.6827e+07 1.7223e+07 3.175e+07
2000000 7.4369e+07 4.5965e+07 8.3894e+07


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
