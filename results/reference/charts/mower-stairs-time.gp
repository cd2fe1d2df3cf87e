# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, stairs: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments, std-map. Cut short (too large):\ngrid."
note_lines = 3
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 75. 105."
x_label = "steps"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [15.336:6.4203e+09]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.2488e+08 5.7484e+04 2.7995e+08
6.4000e+04 1.3271e+08 1.1497e+05 3.4677e+07
4.0000e+06 1.1853e+08 7.1855e+06 1.2204e+07
3.2000e+04 1.8211e+07 5.7484e+04 5.3169e+05
4.0000e+06 2.9943e+07 7.1855e+06 4.2945e+06
4.0000e+06 1.9762e+07 7.1855e+06 1.5111e+06
5.0000e+05 2.5482e+09 8.9819e+05 6.4203e+09
4.0000e+06 8.0776e+06 7.1855e+06 1.8705e+05
4.0000e+06 2.4813e+08 7.1855e+06 7.9538e+08
2.0000e+06 4.1623e+08 3.5928e+06 2.2598e+09
4.0000e+06 1.4248e+08 7.1855e+06 9.8531e+07
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(moves²)", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 49.58 36.548 53.514
8 53.779 52.522 55.695
16 207.04 139.15 221.85
32 407.36 402.16 418.06
64 1162.8 1143.2 1174.2
125 4143.7 4132.9 4186.3
250 15172 14495 19717
500 53127 52112 72089
1000 1.7174e+05 1.7085e+05 1.7375e+05
2000 6.9373e+05 6.8489e+05 7.1946e+05
4000 4.363e+06 2.7083e+06 4.4955e+06
8000 9.9002e+06 9.7361e+06 1.057e+07
16000 3.9456e+07 3.8603e+07 3.9593e+07
32000 2.2488e+08 1.6919e+08 2.7538e+08


4 45.565 29.816 47.807
8 43.259 42.683 44.449
16 117.99 81.974 165.57
32 160.98 157.96 169.36
64 330.36 324.85 341.55
125 865.01 857.93 881.34
250 2520.5 2397.5 4541.3
500 8911.6 8681.8 17067
1000 35092 34834 35413
2000 1.4731e+05 1.4459e+05 1.5267e+05
4000 8.7595e+05 8.7033e+05 8.9026e+05
8000 2.0141e+06 2.0046e+06 2.0214e+06
16000 7.9384e+06 7.8347e+06 7.9661e+06
32000 4.8875e+07 3.3551e+07 6.1295e+07
64000 1.3271e+08 1.2976e+08 1.43e+08


4 81.504 58.43 89.847
8 77.241 76.709 78.314
16 210.63 149.38 217.05
32 324.82 319.51 352.64
64 595.33 589.89 608.05
125 1128.6 1115.4 1154.4
250 2305.3 2179.6 3143.9
500 4974.7 4873.9 5266.4
1000 9672.1 9613.3 9761.4
2000 21677 20980 22092
4000 66803 62392 69179
8000 92553 91085 93763
16000 1.8968e+05 1.8455e+05 1.9545e+05
32000 6.8675e+05 6.462e+05 7.0292e+05
64000 8.6195e+05 8.4462e+05 8.8739e+05
125000 1.9794e+06 1.9485e+06 2.0464e+06
250000 2.7406e+06 2.6777e+06 2.866e+06
500000 6.95e+06 6.6653e+06 7.302e+06
1000000 1.8727e+07 1.8425e+07 1.9088e+07
2000000 5.7835e+07 4.9447e+07 6.5356e+07
4000000 1.1853e+08 1.1515e+08 1.2076e+08


4 45.401 32.988 48.072
8 33.795 33.347 34.161
16 64.977 54.042 83.753
32 133.66 129.34 137.83
64 248.84 246.18 252.32
125 456.56 447.71 464.47
250 1026.6 1012.6 1281
500 2998 2938.5 3529.4
1000 9353.8 9023.5 9601.3
2000 46472 44866 48650
4000 2.4336e+05 2.0272e+05 2.5993e+05
8000 1.0565e+06 1.0411e+06 1.0981e+06
16000 3.7835e+06 3.7066e+06 3.8076e+06
32000 1.8211e+07 1.723e+07 1.9919e+07


4 56.319 40.966 62.354
8 44.567 43.746 45.469
16 103.06 61.381 106.94
32 112.91 111.72 119.57
64 205.59 200.55 220.11
125 398.73 393.92 410.96
250 710.37 673.73 982.54
500 1349.4 1298.7 1612.2
1000 2387.1 2365.5 2508.6
2000 5055.7 4906.7 5359
4000 15076 14064 15819
8000 21696 21138 22679
16000 44920 44366 45517
32000 1.5199e+05 1.1665e+05 1.593e+05
64000 3.1749e+05 3.1133e+05 3.2891e+05
125000 7.3061e+05 7.0974e+05 7.8995e+05
250000 1.3032e+06 1.2043e+06 1.4049e+06
500000 3.1111e+06 2.7024e+06 3.3503e+06
1000000 6.1106e+06 6.0014e+06 6.2261e+06
2000000 1.5007e+07 1.4272e+07 1.57e+07
4000000 2.9943e+07 2.9706e+07 3.0659e+07


4 78.834 56.011 87.486
8 59.13 58.368 60.821
16 139.84 89.478 142.36
32 172.2 169.77 179.74
64 306.76 298.88 311.93
125 498.73 492.08 509.61
250 933.56 897.46 1156.6
500 1734 1712.7 2468.4
1000 3121.1 3100.3 3159.5
2000 6795.3 6674 6935.6
4000 18392 18056 18701
8000 25930 25594 26893
16000 53054 52373 53477
32000 1.6571e+05 1.6335e+05 1.7463e+05
64000 2.5283e+05 2.4557e+05 2.6453e+05
125000 6.5963e+05 6.3819e+05 7.264e+05
250000 1.1091e+06 1.03e+06 1.1984e+06
500000 2.3826e+06 2.1936e+06 3.2537e+06
1000000 4.7108e+06 4.6613e+06 4.7667e+06
2000000 9.8549e+06 9.433e+06 1.0321e+07
4000000 1.9762e+07 1.9247e+07 2.0279e+07


4 38.008 28.542 40.78
8 27.437 26.898 27.934
16 60.125 39.817 63.409
32 61.702 60.008 63.946
64 120.51 118.09 124.62
125 315.86 308.86 322.03
250 1084.8 1019.5 1531.8
500 3812.9 3709.5 4908.5
1000 11445 10971 12046
2000 47323 46625 48460
4000 2.3172e+05 2.1909e+05 2.4549e+05
8000 6.1306e+05 5.8092e+05 6.4516e+05
16000 2.1967e+06 1.8506e+06 2.3221e+06
32000 1.2621e+07 8.4954e+06 1.4555e+07
64000 3.0628e+07 2.8953e+07 3.4305e+07
125000 2.2317e+08 1.9624e+08 2.2819e+08
250000 5.4212e+08 5.3651e+08 5.516e+08
500000 2.5482e+09 2.4434e+09 3.6605e+09


4 65.356 53.141 70.396
8 53.769 53.357 55.47
16 110.42 72.914 113.82
32 96.892 96.402 97.965
64 146.98 145.38 148.06
125 281.42 276.94 282.75
250 516.92 501.75 786.78
500 1022.4 962.6 1526.9
1000 1716.7 1694.4 1734.6
2000 3652.4 3542.8 3769
4000 10606 10068 11097
8000 13519 13383 13595
16000 27289 27072 27814
32000 90508 64105 94057
64000 1.1548e+05 1.1329e+05 1.2562e+05
125000 3.3744e+05 3.263e+05 3.4999e+05
250000 4.3724e+05 4.3092e+05 4.3996e+05
500000 9.8086e+05 9.3657e+05 1.109e+06
1000000 1.8319e+06 1.7893e+06 1.893e+06
2000000 3.8078e+06 3.7843e+06 3.9353e+06
4000000 8.0776e+06 7.7996e+06 8.2643e+06


4 99.193 76.281 106
8 73.225 72.587 74.99
16 131.81 96.896 151.93
32 140.34 138.78 142.48
64 256.46 254.91 257.86
125 652.83 650.36 660.93
250 2287.3 2222.9 3102
500 6353.4 6244.4 9530.1
1000 13453 13349 13868
2000 34468 33954 35562
4000 1.0885e+05 1.0589e+05 1.1215e+05
8000 1.6924e+05 1.6655e+05 1.7182e+05
16000 3.8674e+05 3.7927e+05 3.9192e+05
32000 1.3949e+06 9.1933e+05 1.4279e+06
64000 2.0083e+06 1.9947e+06 2.0294e+06
125000 6.2479e+06 6.1604e+06 6.3587e+06
250000 9.4365e+06 9.3395e+06 9.4917e+06
500000 2.0892e+07 2.056e+07 2.2935e+07
1000000 4.3649e+07 4.335e+07 4.3941e+07
2000000 1.0297e+08 9.8846e+07 1.0638e+08
4000000 2.4813e+08 2.4447e+08 2.5222e+08


4 150.76 106.91 166.26
8 159.71 157.67 162.02
16 436.41 326.61 575.85
32 721.24 717.06 732.48
64 1335.9 1312.8 1352.3
125 2839.4 2825.9 2866.4
250 11012 10645 14298
500 20386 20149 31171
1000 36668 36431 36732
2000 82721 80805 86142
4000 2.4104e+05 2.3228e+05 2.4295e+05
8000 3.0358e+05 3.0144e+05 3.0666e+05
16000 6.3321e+05 6.2587e+05 6.3715e+05
32000 2.4371e+06 2.2922e+06 2.5164e+06
64000 2.9632e+06 2.8875e+06 3.1142e+06
125000 1.0077e+07 9.2321e+06 1.0642e+07
250000 1.5201e+07 1.4132e+07 1.5526e+07
500000 7.2341e+07 6.1806e+07 1.1861e+08
1000000 1.0881e+08 1.0514e+08 1.1311e+08
2000000 4.1623e+08 3.7462e+08 4.2462e+08


4 67.897 58.257 70.946
8 84.25 81.994 84.735
16 161.25 138.76 176
32 245.87 241.31 249.81
64 453.22 447.14 457.95
125 837.81 830.93 865.64
250 1587.7 1560 1886.1
500 3189.5 3160.1 3967.3
1000 5608.9 5555.2 5809.2
2000 9080.6 8914.4 9425.6
4000 25132 22242 26716
8000 34143 33357 35024
16000 93818 82384 97388
32000 4.3027e+05 3.2994e+05 4.6734e+05
64000 6.2926e+05 5.9558e+05 6.7856e+05
125000 2.1013e+06 1.7012e+06 2.5653e+06
250000 3.1625e+06 2.5285e+06 3.2519e+06
500000 7.0993e+06 6.7909e+06 7.7981e+06
1000000 1.4164e+07 1.3763e+07 1.4613e+07
2000000 5.6619e+07 4.4223e+07 6.5863e+07
4000000 1.4248e+08 1.3321e+08 1.4597e+08


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 2 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
if (exists("x_label")) { height = height + font_size * (1.2 * key_lines + note_lines) }
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_heading")) { heading = canvas_heading; heading_lines = canvas_heading_lines }
if (exists("canvas_font_size")) { font_size = canvas_font_size }
if (exists("canvas_width")) { width = canvas_width; height = canvas_height; zoom = 1 }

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
array Colour[11] = [0xD55E00, 0xB87A00, 0x3C9BD5, 0xCC79A7, 0x0072B2, \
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
foot_lines = 0.5 + note_lines + 1.2 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(note_lines - 0.2) left font sized(0.85) textcolor rgb "#505050"
set tmargin at screen 1 - up(1.3 + 1.3 * heading_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 3.7 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label Label[i] left offset 0.6, -0.1 \
        at screen across(2) + 0.96 * ((i - 1) % key_columns) / key_columns, \
           screen up(foot_lines - 0.5 - 1.2 * ((i - 1) / key_columns)) \
        point pointtype marker(i) pointsize pen linewidth 1.5 linecolor rgb colour(i)
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: size, median, and the two ends of its interval.
set label y_label at screen across(1.6), graph 0.5 center rotate by 90
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
}
if (judge_limit > 0) {
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back linecolor rgb "#808080"
    set label judge_label at judge_limit, graph 1 right offset -0.5, -0.4 font sized(0.85) \
        textcolor rgb "#505050"
}
end(i, column) = word($ends[i], column) + 0
do for [i = 1:|Label|] {
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.5 \
        linecolor rgb colour(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
