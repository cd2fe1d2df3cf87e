# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, turns: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 500. 545. 1414. 2000. 500. 4362."
x_label = "steps"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [15.858:1.072e+09]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 1.8074e+08 5.7484e+04 2.4206e+07
3.2000e+04 3.9797e+07 5.7484e+04 3.6359e+06
4.0000e+06 2.2971e+08 7.1855e+06 6.2447e+07
4.0000e+06 2.9968e+07 7.1855e+06 5.4588e+05
4.0000e+06 3.3126e+07 7.1855e+06 1.4089e+06
4.0000e+06 1.9582e+07 7.1855e+06 8.1902e+04
2.5000e+05 6.3768e+08 4.4910e+05 1.0720e+09
4.0000e+06 2.9668e+07 7.1855e+06 2.1146e+05
4.0000e+06 5.1186e+08 7.1855e+06 4.1557e+08
4.0000e+06 4.5786e+08 7.1855e+06 1.6110e+08
4.0000e+06 1.3424e+08 7.1855e+06 9.3818e+06
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid, O(area)", "hash, O(steps)", "tiles, O(steps)", "segments", "boxes", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1]
$data << END
4 53.292 53.051 53.708
8 54.147 52.811 55.007
16 155.51 146.64 163.23
32 583.75 568.38 591.28
64 1920.1 1874 2100.4
125 5802.9 5777.3 5827.7
250 19399 19058 20921
500 65578 64950 66112
1000 2.1935e+05 2.1208e+05 2.5033e+05
2000 8.3351e+05 8.2452e+05 8.5449e+05
4000 3.0935e+06 2.9947e+06 3.8738e+06
8000 1.0936e+07 1.0764e+07 1.1201e+07
16000 4.2491e+07 4.1392e+07 4.3181e+07
32000 1.8074e+08 1.7347e+08 1.9622e+08


4 45.68 44.993 46.472
8 43.363 42.888 44.09
16 80.737 79.25 83.3
32 168.88 165.62 172.79
64 432.22 414.6 443.96
125 1177.6 1168.9 1199.3
250 3607.8 3538.9 3751.5
500 11563 11435 11685
1000 40387 40026 45296
2000 1.5972e+05 1.5864e+05 1.6389e+05
4000 6.3229e+05 5.6534e+05 7.1991e+05
8000 2.0506e+06 2.0299e+06 2.0574e+06
16000 8.1462e+06 8.0398e+06 8.3766e+06
32000 3.9797e+07 3.3646e+07 5.412e+07


4 84.847 84.341 87.103
8 80.186 78.029 81.398
16 141.48 138.77 144.06
32 442.02 438.87 449.08
64 983.77 965.71 1018.1
125 1964 1943 1993.9
250 4331.3 4279.4 4467.2
500 9523.6 9326.2 9849.1
1000 19913 19771 20241
2000 46597 45766 47752
4000 1.0459e+05 95702 1.1556e+05
8000 1.984e+05 1.943e+05 2.0173e+05
16000 4.1892e+05 4.1285e+05 4.2819e+05
32000 9.2756e+05 9.142e+05 9.5827e+05
64000 2.0523e+06 2.0401e+06 2.1336e+06
125000 3.8319e+06 3.7928e+06 3.8457e+06
250000 8.2769e+06 8.0957e+06 8.3498e+06
500000 1.9193e+07 1.8818e+07 1.9422e+07
1000000 4.5692e+07 4.4855e+07 4.7558e+07
2000000 9.7068e+07 9.4168e+07 1.027e+08
4000000 2.2971e+08 1.9003e+08 2.8574e+08


4 44.181 43.965 46.071
8 33.697 33.31 34.517
16 59.339 57.516 60.46
32 133.61 132.13 135.71
64 261.4 256.64 265.42
125 456.46 451.7 473.25
250 873.1 852.41 897.15
500 1708.7 1685.6 1727.8
1000 3384.6 3361.6 3541.4
2000 7747.3 7649.6 7969.6
4000 17075 16949 19093
8000 31982 31296 33723
16000 70686 68573 77172
32000 1.895e+05 1.7715e+05 2.0371e+05
64000 3.8885e+05 3.5719e+05 4.028e+05
125000 7.4387e+05 7.0303e+05 7.8583e+05
250000 1.6121e+06 1.5564e+06 1.6428e+06
500000 3.5738e+06 3.4198e+06 3.6419e+06
1000000 6.8563e+06 6.7455e+06 7.1976e+06
2000000 1.349e+07 1.307e+07 1.4364e+07
4000000 2.9968e+07 2.8024e+07 3.4634e+07


4 59.258 58.032 60.236
8 43.846 43.434 45.073
16 59.68 59.191 61.299
32 116.03 114.77 121.58
64 225.63 223.61 231.5
125 430.99 425.3 443.09
250 792.13 775.36 831.38
500 1578.6 1546.2 1632.9
1000 3116.3 3042.9 3456.8
2000 7059.8 6804.7 7413.3
4000 15660 14577 16751
8000 29989 29750 31287
16000 66539 64515 69700
32000 1.6849e+05 1.6394e+05 1.779e+05
64000 3.4876e+05 3.3835e+05 3.5995e+05
125000 6.9303e+05 6.805e+05 7.265e+05
250000 1.5079e+06 1.4449e+06 1.6261e+06
500000 3.4752e+06 3.2637e+06 3.7449e+06
1000000 7.6317e+06 7.4117e+06 7.733e+06
2000000 1.556e+07 1.495e+07 1.7171e+07
4000000 3.3126e+07 3.1372e+07 3.9344e+07


4 79.926 79.175 81.825
8 59.512 59.089 60.814
16 87.288 86.085 88.788
32 180.65 176.09 182.19
64 329.45 322.45 339.86
125 550.21 543.59 563.52
250 950.22 941.14 1015.1
500 1814.5 1800.4 1835.7
1000 3283.5 3240 3380.4
2000 7089.6 6947.2 7338.9
4000 14239 13627 16157
8000 26354 25920 26874
16000 52651 51313 53814
32000 1.1867e+05 1.1488e+05 1.2707e+05
64000 2.3766e+05 2.2942e+05 2.4703e+05
125000 4.3595e+05 4.2615e+05 4.4883e+05
250000 8.99e+05 8.7983e+05 9.0829e+05
500000 1.9678e+06 1.8828e+06 2.0408e+06
1000000 4.1214e+06 3.9654e+06 4.2537e+06
2000000 8.6104e+06 8.2165e+06 9.2028e+06
4000000 1.9582e+07 1.8511e+07 2.7572e+07


4 38.984 38.519 40.19
8 26.758 26.415 27.04
16 41.581 39.648 43.813
32 99.99 97.971 102.99
64 375.07 356.56 389.31
125 1025.9 998 1062.7
250 2932.2 2863 3082.3
500 8390.7 8294.7 8702.9
1000 25043 24224 26870
2000 85962 82601 86720
4000 3.0453e+05 2.616e+05 3.2359e+05
8000 8.255e+05 7.8224e+05 8.8185e+05
16000 2.7894e+06 2.6982e+06 2.8878e+06
32000 1.2102e+07 1.0646e+07 1.2782e+07
64000 4.2854e+07 4.0969e+07 4.7008e+07
125000 1.5025e+08 1.4587e+08 1.5693e+08
250000 6.3768e+08 6.2835e+08 6.4184e+08


4 68.481 67.793 69.576
8 54.111 53.841 55.357
16 79.362 77.733 81.03
32 165.47 161.12 169.91
64 447.73 436.12 482.24
125 925.69 914.01 952.78
250 1911.7 1849.7 2140.9
500 3598.9 3552 3629.3
1000 6740 6675.8 7217
2000 14477 14352 14829
4000 29650 27786 31480
8000 53458 52733 55234
16000 1.0924e+05 1.0552e+05 1.1879e+05
32000 2.2821e+05 2.2246e+05 2.3152e+05
64000 4.6579e+05 4.5818e+05 4.8637e+05
125000 8.672e+05 8.4846e+05 8.9928e+05
250000 1.7454e+06 1.6995e+06 1.7917e+06
500000 3.5385e+06 3.4719e+06 3.5961e+06
1000000 7.1554e+06 7.0277e+06 7.221e+06
2000000 1.351e+07 1.3232e+07 1.4651e+07
4000000 2.9668e+07 2.8108e+07 4.0922e+07


4 102.51 100.82 103.13
8 74.019 72.582 74.859
16 92.536 92.04 94.741
32 150.47 146.4 151.6
64 314.99 308.96 330.52
125 793.52 784.25 796.64
250 4295.3 4186.7 4391.2
500 12770 12599 13073
1000 29195 28918 29793
2000 75781 75323 76337
4000 1.8437e+05 1.6958e+05 2.0192e+05
8000 3.7902e+05 3.7631e+05 3.8037e+05
16000 8.3172e+05 8.1951e+05 8.5202e+05
32000 1.9757e+06 1.9313e+06 2.0818e+06
64000 4.3929e+06 4.3418e+06 4.4578e+06
125000 8.691e+06 8.6637e+06 8.816e+06
250000 1.9236e+07 1.907e+07 1.9462e+07
500000 4.212e+07 4.1583e+07 4.6433e+07
1000000 9.3192e+07 9.2323e+07 9.725e+07
2000000 2.0412e+08 2.0127e+08 2.1668e+08
4000000 5.1186e+08 4.6108e+08 6.4359e+08


4 163.47 160.31 166.19
8 158.78 156.05 161.27
16 329.49 324.39 344.57
32 739.94 733.6 766.31
64 1462 1455.4 1480
125 2779.7 2766.3 2806.2
250 11251 11116 11564
500 18415 18247 18736
1000 39345 38159 41617
2000 73413 71890 75652
4000 1.4522e+05 1.3164e+05 1.6461e+05
8000 2.5371e+05 2.5094e+05 2.5716e+05
16000 5.1087e+05 5.0191e+05 5.2547e+05
32000 1.0916e+06 1.0716e+06 1.1254e+06
64000 2.3338e+06 2.291e+06 2.4642e+06
125000 4.373e+06 4.282e+06 4.4174e+06
250000 9.3851e+06 8.912e+06 1.0632e+07
500000 2.9779e+07 2.9344e+07 3.0235e+07
1000000 7.4291e+07 7.0327e+07 7.7451e+07
2000000 1.9535e+08 1.8303e+08 2.0929e+08
4000000 4.5786e+08 3.2871e+08 4.9672e+08


4 65.448 64.883 66.651
8 83.789 81.713 84.913
16 138.21 134.29 139.98
32 260.47 257.54 263.64
64 520.63 507.12 536.69
125 901.35 897.93 909.22
250 1869 1836.2 1904.5
500 3811.6 3748.7 3915.9
1000 6602.5 6453.7 6735.7
2000 12031 11890 12569
4000 26551 25514 30558
8000 51232 50106 53053
16000 1.1478e+05 1.1014e+05 1.2767e+05
32000 2.8433e+05 2.5436e+05 3.1067e+05
64000 6.4928e+05 6.1755e+05 6.8067e+05
125000 1.3475e+06 1.2592e+06 1.5271e+06
250000 3.0406e+06 2.762e+06 3.2669e+06
500000 7.0849e+06 6.8694e+06 7.2856e+06
1000000 1.722e+07 1.6929e+07 1.7925e+07
2000000 6.0329e+07 5.4921e+07 6.6102e+07
4000000 1.3424e+08 1.296e+08 2.1283e+08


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
