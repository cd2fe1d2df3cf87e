# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, spiral: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 125000. 176777."
x_label = "steps"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [18.716:9.6316e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.3197e+08 5.7484e+04 1.4879e+08
1.2500e+05 5.4690e+08 2.2455e+05 9.6316e+08
4.0000e+06 1.3178e+08 7.1855e+06 5.8482e+07
4.0000e+06 7.8350e+06 7.1855e+06 1.3950e+06
4.0000e+06 2.1195e+07 7.1855e+06 3.5500e+06
4.0000e+06 7.7054e+06 7.1855e+06 5.4813e+05
4.0000e+06 5.9535e+06 7.1855e+06 2.1535e+05
4.0000e+06 3.3569e+07 7.1855e+06 9.0333e+06
4.0000e+06 6.7061e+05 7.1855e+06 8.4602e+04
4.0000e+06 3.3217e+08 7.1855e+06 3.7857e+08
4.0000e+06 1.2875e+08 7.1855e+06 2.2985e+07
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 32.91 31.862 51.739
8 47.951 46.814 52.546
16 99.194 96.754 119.24
32 254.38 242.6 266.96
64 840.78 812.14 881.39
125 2696.9 2683.2 2727.9
250 11649 11503 11747
500 50775 50193 51502
1000 2.2861e+05 2.2468e+05 2.3749e+05
2000 9.2011e+05 9.0898e+05 9.2934e+05
4000 4.5631e+06 3.5137e+06 5.2256e+06
8000 1.4734e+07 1.3367e+07 1.6689e+07
16000 5.3618e+07 5.2201e+07 5.7386e+07
32000 2.3197e+08 2.2016e+08 3.0624e+08


4 31.809 30.935 33.754
8 47.869 47.201 51.759
16 89.623 85.715 106.46
32 159.66 154.85 181.1
64 349.55 341.3 352.91
125 828.52 816.77 848.05
250 2531.9 2476.7 2557
500 8543.9 8414.1 8657.6
1000 36446 36142 37590
2000 1.465e+05 1.4403e+05 1.5436e+05
4000 7.4322e+05 5.36e+05 8.4637e+05
8000 3.0541e+06 2.0309e+06 3.3858e+06
16000 8.2676e+06 8.1828e+06 8.5482e+06
32000 3.4673e+07 3.3332e+07 5.3444e+07
64000 1.3764e+08 1.3091e+08 2.3227e+08
125000 5.469e+08 5.3772e+08 5.8271e+08


4 68.954 67.741 99.174
8 87.762 86.441 108.84
16 130.4 127.24 140.53
32 244.07 237.12 263.52
64 433.94 425.32 437.13
125 728.17 710.16 738.86
250 1590.6 1578.3 1661.3
500 3534.1 3416.4 3574.2
1000 7879.1 7606.4 8062.3
2000 18969 18339 21586
4000 52312 40390 66712
8000 1.1751e+05 83851 1.2658e+05
16000 1.7717e+05 1.6908e+05 1.8385e+05
32000 4.199e+05 3.9976e+05 5.7827e+05
64000 1.2185e+06 8.3314e+05 1.3731e+06
125000 1.6513e+06 1.6126e+06 1.7673e+06
250000 3.6474e+06 3.5728e+06 3.7502e+06
500000 8.7765e+06 8.4119e+06 1.0629e+07
1000000 4.4267e+07 2.7369e+07 4.6075e+07
2000000 6.227e+07 5.601e+07 9.4734e+07
4000000 1.3178e+08 1.2598e+08 1.3392e+08


4 35.001 34.11 36.655
8 38.759 38.352 40.427
16 48.741 48.256 51.406
32 62.905 61.871 65.925
64 88.889 87.75 90.857
125 123.74 122.22 125.95
250 201.81 196.9 208.07
500 334.38 326.91 349.2
1000 703.78 688.78 718.28
2000 1482.6 1419.4 1537.8
4000 3598.1 3007.8 4437
8000 7240.5 5194.5 7829.7
16000 9909 9512.2 10362
32000 20314 19047 23418
64000 57744 35926 61069
125000 62104 59913 66287
250000 1.4232e+05 1.2804e+05 1.4576e+05
500000 2.9825e+05 2.7683e+05 4.472e+05
1000000 1.2049e+06 8.2168e+05 2.1002e+06
2000000 3.2651e+06 2.9256e+06 4.1396e+06
4000000 7.835e+06 7.544e+06 8.3936e+06


4 39.001 37.559 42.796
8 50.14 47.624 60.323
16 61.817 60.882 64.492
32 110.67 108.36 115.45
64 191.06 189.07 193.92
125 327.8 325.47 332.56
250 557.34 543.49 574.51
500 997.39 960.31 1004.2
1000 1850.9 1822.8 1933
2000 3809.6 3735.2 3846.5
4000 8951.5 7599.3 10525
8000 21394 15117 22252
16000 32241 30934 33780
32000 73848 69166 99148
64000 1.8263e+05 1.3676e+05 1.9441e+05
125000 2.5572e+05 2.5172e+05 2.6815e+05
250000 6.8624e+05 6.4988e+05 7.9128e+05
500000 2.1221e+06 1.9974e+06 2.2617e+06
1000000 6.3495e+06 5.4695e+06 6.3941e+06
2000000 1.2301e+07 1.0917e+07 1.246e+07
4000000 2.1195e+07 2.0658e+07 2.1864e+07


4 58.719 58.236 63.769
8 72.63 70.332 76.636
16 89.589 88.995 90.384
32 123.06 121.17 126.03
64 186.58 184.81 190.94
125 278.45 274.38 283.39
250 494.98 490.38 498.88
500 980.35 957.05 991.82
1000 1683.6 1645.9 1737.7
2000 3234.7 3162 3269.1
4000 7334.9 6455.7 9085
8000 17334 12324 17887
16000 23927 23568 24701
32000 52369 49074 56239
64000 1.4358e+05 97765 1.5104e+05
125000 1.7849e+05 1.7408e+05 1.8651e+05
250000 3.7299e+05 3.667e+05 3.8492e+05
500000 8.1085e+05 7.8156e+05 9.5054e+05
1000000 2.3706e+06 1.6735e+06 2.5437e+06
2000000 5.4058e+06 3.735e+06 5.6286e+06
4000000 7.7054e+06 7.51e+06 7.8213e+06


4 41.082 38.637 53.78
8 49.705 47.89 51.464
16 65.07 63.842 68.325
32 105.24 103.39 107.84
64 163.94 159.1 168.7
125 286.85 278.17 293.56
250 506.99 479.35 531.97
500 949.81 941.58 963.69
1000 1950.5 1880.7 2020.2
2000 3908.9 3727.6 4973.5
4000 8995.5 7293.3 11454
8000 20269 13438 22063
16000 26155 25514 26630
32000 56703 53601 64070
64000 1.6738e+05 1.0327e+05 1.7485e+05
125000 1.8001e+05 1.6731e+05 1.8288e+05
250000 3.8251e+05 3.6801e+05 4.0033e+05
500000 8.1558e+05 7.2555e+05 1.1201e+06
1000000 2.4521e+06 1.6655e+06 2.586e+06
2000000 4.9487e+06 3.1039e+06 5.2323e+06
4000000 5.9535e+06 5.7144e+06 6.2659e+06


4 65.784 64.287 88.88
8 110.98 109.38 114.48
16 161.78 153.53 164.15
32 343.74 331.33 355.72
64 564.71 557.26 572.47
125 1198.4 1163.1 1229.7
250 2032.5 2008.4 2092.3
500 4446.6 4313.6 4627.9
1000 8019.7 7750.6 8122
2000 18824 17961 20354
4000 35719 33158 47209
8000 1.0399e+05 74259 1.1249e+05
16000 1.2935e+05 1.2755e+05 1.3242e+05
32000 3.0956e+05 3.0102e+05 3.402e+05
64000 8.3831e+05 5.5412e+05 8.7106e+05
125000 1.091e+06 1.0521e+06 1.1062e+06
250000 2.0647e+06 2.0164e+06 2.1005e+06
500000 4.8353e+06 4.4848e+06 5.4646e+06
1000000 1.2338e+07 8.8817e+06 1.2536e+07
2000000 2.9796e+07 1.7687e+07 3.0826e+07
4000000 3.3569e+07 3.3087e+07 4.1593e+07


4 84.059 82.896 120.89
8 107.95 106.25 115.57
16 143.51 142.23 145.14
32 227.96 220.77 232.37
64 338.29 333.22 341.93
125 568.26 566.71 576.25
250 941.47 920.21 963.44
500 1597.6 1570.2 1612
1000 3746 3692.2 3930.1
2000 6244.7 6199.6 6429
4000 12978 9557.9 13980
8000 20091 14564 20928
16000 22240 21790 22869
32000 37677 36049 49233
64000 77524 53383 80900
125000 78987 77268 81370
250000 1.2479e+05 1.19e+05 1.2697e+05
500000 1.9187e+05 1.8349e+05 2.157e+05
1000000 3.8824e+05 2.8316e+05 3.998e+05
2000000 6.0485e+05 4.4033e+05 6.2817e+05
4000000 6.7061e+05 6.5195e+05 7.1155e+05


4 112.2 111.79 118.19
8 157.99 154.76 164.9
16 305.72 300.66 328.67
32 529.76 518.76 541.56
64 1042.4 1022.8 1060.7
125 1914.3 1899.3 1943.2
250 9404.6 9318.4 9484.1
500 15368 15054 15509
1000 29383 28964 30721
2000 58517 58008 59262
4000 1.213e+05 1.0895e+05 1.7776e+05
8000 3.427e+05 2.2223e+05 3.4752e+05
16000 4.5129e+05 4.4214e+05 4.6845e+05
32000 1.043e+06 9.9725e+05 1.3476e+06
64000 3.2439e+06 2.0563e+06 3.3513e+06
125000 4.4748e+06 4.1129e+06 4.6894e+06
250000 1.22e+07 1.1981e+07 1.2759e+07
500000 2.2736e+07 2.0719e+07 2.4542e+07
1000000 7.7408e+07 5.1282e+07 8.765e+07
2000000 8.5741e+07 8.1385e+07 1.2016e+08
4000000 3.3217e+08 3.2397e+08 3.6361e+08


4 63.949 62.597 66.806
8 97.737 95.584 100.77
16 152.34 151.3 162.36
32 245.65 242.46 254.93
64 474.91 472.78 478.05
125 791.88 785.88 796.88
250 1547.1 1534.2 1569.4
500 2999.4 2958.6 3016.4
1000 5034.2 4901.5 5165.1
2000 5920.6 5424.4 6723.7
4000 11632 10924 15191
8000 33888 22614 35634
16000 49333 48580 50354
32000 1.7926e+05 1.5547e+05 2.1639e+05
64000 8.2091e+05 4.6562e+05 9.3332e+05
125000 1.3219e+06 6.4319e+05 1.5504e+06
250000 3.0489e+06 2.9717e+06 3.2451e+06
500000 6.6563e+06 6.2216e+06 8.1523e+06
1000000 2.4671e+07 1.5263e+07 2.7263e+07
2000000 5.7879e+07 3.982e+07 6.8458e+07
4000000 1.2875e+08 1.2148e+08 1.5511e+08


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
