# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, segments, sweep,\nstd-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 89. 229."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [23.929:4.5363e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.2564e+08 6.0542e+06 1.7100e+08 2
1.6000e+04 1.0500e+07 6.0542e+06 4.5363e+08 1
4.0000e+06 1.4850e+08 6.0542e+06 4.8810e+05 0
3.2000e+04 8.2235e+06 6.0542e+06 6.4460e+07 3
4.0000e+06 5.7375e+07 6.0542e+06 1.8343e+05 0
4.0000e+06 2.0077e+07 6.0542e+06 6.8869e+04 0
6.4000e+04 4.6102e+07 6.0542e+06 2.4295e+07 4
4.0000e+06 7.7139e+06 6.0542e+06 3.6200e+03 0
2.0000e+06 9.0924e+07 6.0542e+06 3.4477e+06 6
4.0000e+06 1.9960e+07 6.0542e+06 2.5829e+04 0
4.0000e+06 1.1149e+07 6.0542e+06 9.6755e+03 0
5.0000e+05 8.2332e+07 6.0542e+06 9.1542e+06 5
4.0000e+06 1.8251e+08 6.0542e+06 1.2977e+06 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 59.786 43.26 70.708
8 88.914 61.312 106.21
16 167.33 148.93 232.58
32 636.46 550.06 793.53
64 1808 1518.4 2152.3
125 5813.2 4646.1 6712.8
250 17311 12690 22708
500 57795 45078 80888
1000 1.7667e+05 1.573e+05 3.0547e+05
2000 1.0047e+06 6.0848e+05 1.1709e+06
4000 4.3023e+06 2.5012e+06 4.8273e+06
8000 1.5937e+07 1.0347e+07 1.6998e+07
16000 5.4825e+07 3.6303e+07 7.0134e+07
32000 2.2564e+08 1.4507e+08 2.8231e+08


4 43.66 38.989 69.813
8 111.94 68.075 114.45
16 137.86 132.52 224.25
32 267.74 251.79 455.05
64 730.17 537.55 945.12
125 2335.5 1271 2457.2
250 4943.7 3483.4 6555.6
500 11958 10927 21989
1000 55713 39427 77721
2000 2.5122e+05 1.5868e+05 2.9686e+05
4000 7.9314e+05 6.3203e+05 1.1092e+06
8000 4.0481e+06 2.5175e+06 4.9513e+06
16000 1.05e+07 9.2041e+06 2.6966e+07


4 112.96 74.241 126.45
8 153.28 110.21 182.14
16 190.08 183.23 261.84
32 451.21 420 663.92
64 911.22 768.71 1232.8
125 1889 1320.5 2221.6
250 2715.9 2420.5 3646.4
500 5315.5 4722.6 8417.4
1000 12583 9711.6 16365
2000 29219 19831 35734
4000 66403 41498 71844
8000 1.3447e+05 89069 1.4499e+05
16000 1.7759e+05 1.6302e+05 3.0718e+05
32000 5.8261e+05 4.022e+05 6.9224e+05
64000 1.1361e+06 6.7504e+05 1.4183e+06
125000 2.1201e+06 1.3591e+06 2.4263e+06
250000 4.5997e+06 2.7528e+06 6.8297e+06
500000 8.5661e+06 6.4319e+06 1.1215e+07
1000000 2.7855e+07 2.2339e+07 3.9124e+07
2000000 5.6206e+07 5.2714e+07 7.4369e+07
4000000 1.485e+08 1.2478e+08 1.6797e+08


4 61.03 38.451 63.852
8 66.549 46.106 75.374
16 59.85 53.456 89.714
32 125.53 117.48 181.61
64 216.78 207.94 295.1
125 428.86 354.26 513.55
250 821.13 770.87 1155.4
500 2176.1 2080.1 3076.2
1000 9151.6 7252.6 11247
2000 35022 27639 41947
4000 1.3571e+05 1.1746e+05 1.6793e+05
8000 9.4844e+05 7.0911e+05 1.2264e+06
16000 3.057e+06 1.4833e+06 6.2909e+06
32000 8.2235e+06 5.4038e+06 1.3613e+07


4 82.481 52.549 88.86
8 108.73 68.979 116.78
16 83.813 77.513 137.35
32 132.82 122.59 212.64
64 237.62 218.33 332.76
125 598.15 373.12 669.83
250 872.15 623.25 1089.4
500 1521.7 1202.6 2277
1000 2514.9 2382.4 3920.6
2000 5777.5 4571.2 8171.4
4000 13802 9468.9 16012
8000 30299 19216 33660
16000 46077 39004 65791
32000 1.2969e+05 1.0028e+05 1.6183e+05
64000 3.2482e+05 2.3386e+05 3.5804e+05
125000 5.5819e+05 4.6171e+05 6.8095e+05
250000 1.3162e+06 1.0729e+06 1.4567e+06
500000 2.9486e+06 2.2677e+06 3.2804e+06
1000000 7.6463e+06 6.5355e+06 8.4109e+06
2000000 2.4045e+07 1.9971e+07 2.9596e+07
4000000 5.7375e+07 5.3852e+07 7.5479e+07


4 115.76 74.76 127.49
8 128.53 87.488 148.88
16 103.39 94.584 149.99
32 186.1 173.66 284.94
64 365.95 289.91 433.18
125 647.01 481.8 732.08
250 959.13 808 1305.6
500 1609.2 1521.2 2496.3
1000 3069.5 2882.5 4664.9
2000 7166.4 5530 8771.3
4000 12790 10347 16248
8000 30427 27593 33720
16000 54438 42549 78604
32000 1.1715e+05 94205 1.6425e+05
64000 2.2144e+05 2.0023e+05 2.8784e+05
125000 4.64e+05 3.7331e+05 5.3304e+05
250000 9.9964e+05 7.9296e+05 1.1539e+06
500000 2.5103e+06 1.7716e+06 2.6647e+06
1000000 6.003e+06 4.5069e+06 7.2503e+06
2000000 1.0582e+07 9.4124e+06 1.2196e+07
4000000 2.0077e+07 1.5629e+07 2.5981e+07


4 65.86 40.109 73.08
8 90.435 70.329 98.77
16 68.905 64.048 120.06
32 115.74 105.07 159.99
64 223.79 171.36 267.47
125 494.3 336.55 540.39
250 782.14 703.72 1345.4
500 2158.7 2041.8 4160.6
1000 9987.2 7169.2 12862
2000 39260 25508 46217
4000 1.2524e+05 92827 1.8026e+05
8000 6.005e+05 3.839e+05 7.1584e+05
16000 1.7404e+06 7.6268e+05 2.5183e+06
32000 6.3074e+06 5.5415e+06 1.02e+07
64000 4.6102e+07 2.7881e+07 6.7248e+07


4 162.83 111.53 190.47
8 222.82 153.76 270.24
16 174.95 171.32 297.21
32 203.53 186.31 312.12
64 309.72 243.8 430.1
125 411.08 323.04 610.38
250 545.37 510.53 1001
500 949.77 872.54 1429.9
1000 1613.8 1544.2 2737.8
2000 3959.8 2840.4 5141.5
4000 6842.8 5667.2 9326.3
8000 18090 11184 20309
16000 23004 21656 40606
32000 51081 41707 80104
64000 1.2918e+05 99302 1.6946e+05
125000 2.5097e+05 1.874e+05 2.7936e+05
250000 3.8058e+05 3.5571e+05 5.6609e+05
500000 1.1222e+06 7.1645e+05 1.3508e+06
1000000 1.634e+06 1.4686e+06 2.5334e+06
2000000 3.3358e+06 3.0617e+06 4.8788e+06
4000000 7.7139e+06 6.1166e+06 1.068e+07


4 173.01 115.79 196.17
8 213.59 144.81 226.57
16 163.99 156.86 257.24
32 216.01 201.8 322.98
64 337.49 318.71 458.14
125 835.42 661.35 935.04
250 1676.9 1564 2433.5
500 5830.7 5494 8858
1000 13054 12136 19647
2000 31419 25576 41733
4000 80957 60964 94408
8000 1.9392e+05 1.3041e+05 2.1776e+05
16000 3.5335e+05 3.297e+05 4.7528e+05
32000 7.7916e+05 4.8034e+05 1.0782e+06
64000 2.3991e+06 1.9355e+06 3.084e+06
125000 4.8275e+06 3.5224e+06 5.3684e+06
250000 9.7166e+06 8.0163e+06 1.2197e+07
500000 2.4602e+07 1.6495e+07 2.8483e+07
1000000 4.4449e+07 3.8564e+07 5.5041e+07
2000000 9.0924e+07 7.9981e+07 1.2842e+08


4 316.58 262.23 340.07
8 362.46 307.14 394.6
16 329.71 314.06 417.21
32 481.79 457.29 526.93
64 620.42 551.05 646.39
125 878.35 687.3 961.23
250 1087.8 1017.9 1399.9
500 1845 1677.2 2450.5
1000 3677.5 3016 4590.1
2000 7559.4 5558.1 8976.2
4000 14814 11006 15601
8000 29043 21880 32675
16000 47897 42904 65788
32000 1.0508e+05 82668 1.3885e+05
64000 2.4396e+05 1.9826e+05 2.8669e+05
125000 4.2173e+05 3.5503e+05 4.8749e+05
250000 8.1176e+05 7.0997e+05 1.0159e+06
500000 1.7975e+06 1.4361e+06 2.3452e+06
1000000 3.8117e+06 3.2438e+06 4.5198e+06
2000000 8.3117e+06 6.2637e+06 1.1811e+07
4000000 1.996e+07 1.5034e+07 2.3202e+07


4 72.807 49.884 84.315
8 77.542 58.378 101.64
16 66.848 64.048 105.32
32 143.25 133.29 214.46
64 234.11 226.84 316.86
125 524.73 381.45 676.36
250 711 650.24 1162.2
500 1184.4 1116.2 1674.2
1000 2008.6 1898.8 3320.1
2000 5237.7 3438.9 6419.5
4000 9250.8 6698.4 11961
8000 19363 13542 23805
16000 30198 26333 49843
32000 60998 50790 95542
64000 1.6846e+05 1.2088e+05 2.0394e+05
125000 2.9682e+05 2.1876e+05 3.4182e+05
250000 5.728e+05 4.3295e+05 8.1066e+05
500000 1.3078e+06 8.6784e+05 1.5189e+06
1000000 2.3682e+06 1.8304e+06 3.3221e+06
2000000 4.3787e+06 3.8282e+06 5.9212e+06
4000000 1.1149e+07 7.6977e+06 1.5835e+07


4 189.35 137.36 202.18
8 306.39 244.38 353.03
16 518.48 476.44 720.25
32 1103.7 988.11 1441.3
64 2476.6 2002.9 2837.2
125 4895.5 3915.7 5420.2
250 14312 12797 17744
500 26045 22774 35064
1000 54555 43507 66314
2000 1.1533e+05 86836 1.3488e+05
4000 2.465e+05 1.8048e+05 2.7158e+05
8000 4.9496e+05 3.5213e+05 5.5356e+05
16000 8.0884e+05 6.672e+05 1.0511e+06
32000 1.8343e+06 1.4432e+06 2.3132e+06
64000 4.1684e+06 3.1681e+06 5.6394e+06
125000 8.1289e+06 6.3779e+06 9.5932e+06
250000 2.1933e+07 1.4166e+07 3.7221e+07
500000 8.2332e+07 6.0102e+07 1.0993e+08


4 97.337 93.391 100.36
8 119.73 111.31 127.7
16 175.57 168.3 191.7
32 300.46 285.78 356.69
64 546.09 508.89 562.33
125 1012.7 954.21 1136.4
250 1838.3 1696 2000
500 3263.8 3032.4 3778
1000 5067.3 4889.2 6979.9
2000 11065 8314.2 14309
4000 22572 17097 29018
8000 53198 38469 57913
16000 88732 74783 1.1942e+05
32000 2.2849e+05 1.5147e+05 2.9322e+05
64000 4.6581e+05 3.4658e+05 6.0065e+05
125000 9.7938e+05 7.1083e+05 1.2595e+06
250000 3.6254e+06 2.0361e+06 4.3847e+06
500000 9.8653e+06 7.8453e+06 1.4895e+07
1000000 2.3141e+07 1.9442e+07 3.523e+07
2000000 8.097e+07 5.9225e+07 1.0955e+08
4000000 1.8251e+08 1.4377e+08 2.5977e+08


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
