# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 69. 149."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [12.126:5.0305e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.2451e+08 6.0542e+06 5.0305e+08 1
6.4000e+04 2.9671e+08 6.0542e+06 6.4371e+07 3
1.0000e+06 7.2477e+07 6.0542e+06 8.2353e+06 5
3.2000e+04 1.8762e+08 6.0542e+06 1.7995e+08 2
4.0000e+06 8.0611e+07 6.0542e+06 1.0529e+06 0
4.0000e+06 5.3805e+07 6.0542e+06 3.7632e+05 0
4.0000e+06 2.5844e+06 6.0542e+06 1.3446e+05 0
4.0000e+06 3.3339e+04 6.0542e+06 6.1194e+03 0
4.0000e+06 4.3135e+05 6.0542e+06 4.8027e+04 0
4.0000e+06 7.9303e+04 6.0542e+06 1.7147e+04 0
4.0000e+06 3.2832e+03 6.0542e+06 2.1829e+03 0
1.0000e+06 2.1866e+08 6.0542e+06 2.3025e+07 4
2.0000e+06 6.9361e+07 6.0542e+06 2.9449e+06 6
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 69.074 67.489 74.856
8 115.82 111.52 139.97
16 243.88 235.2 285.53
32 610.78 595.47 742.47
64 2146.5 1983.7 2791.9
125 6348.2 6251.7 6875.8
250 21101 19171 29517
500 71652 65832 96892
1000 2.5217e+05 2.4349e+05 2.6099e+05
2000 9.4257e+05 9.1248e+05 9.6946e+05
4000 3.7051e+06 3.5979e+06 3.8401e+06
8000 1.3985e+07 1.3328e+07 2.0452e+07
16000 5.6564e+07 5.2567e+07 5.9256e+07
32000 2.2451e+08 2.1334e+08 2.3134e+08


4 56.473 54.186 76.897
8 92.746 90.002 120.99
16 194.03 191.41 242.14
32 372.89 367.94 392.98
64 815.51 777.55 1042.9
125 1811.7 1741.9 1886.8
250 5188.2 4849.3 7220.9
500 17832 17088 24267
1000 70499 69253 73733
2000 2.7193e+05 2.6046e+05 2.9005e+05
4000 1.0278e+06 9.8289e+05 1.3924e+06
8000 4.1703e+06 3.8626e+06 7.2671e+06
16000 1.765e+07 1.645e+07 1.8478e+07
32000 6.8454e+07 6.6701e+07 8.1018e+07
64000 2.9671e+08 2.8606e+08 3.062e+08


4 112.79 108.24 113.89
8 169.79 163.75 185.98
16 267.43 257.3 356.96
32 524.62 495.05 689.79
64 959.26 912.38 1298.8
125 1678.6 1627.6 1759.6
250 3467 3174.9 5202.1
500 6750.9 6366.7 9133.3
1000 13125 12675 13385
2000 26484 25710 27648
4000 56162 53879 62175
8000 1.1438e+05 1.0922e+05 1.5963e+05
16000 2.3352e+05 2.1527e+05 3.4353e+05
32000 5.1934e+05 4.6111e+05 8.2621e+05
64000 1.282e+06 1.1131e+06 1.4022e+06
125000 3.9448e+06 3.7218e+06 4.209e+06
250000 8.2823e+06 7.6947e+06 9.8401e+06
500000 2.2536e+07 1.7142e+07 4.0063e+07
1000000 7.2477e+07 6.6414e+07 8.432e+07


4 59.611 58.763 62.247
8 77.524 75.904 100.34
16 104.62 103.18 132.61
32 166.53 158.85 196.9
64 251.78 241.55 304.05
125 398.58 384.86 418.57
250 1262.9 1192.6 1857.7
500 6149.8 5675 6639.7
1000 22910 22111 23950
2000 1.7389e+05 1.5316e+05 1.9593e+05
4000 1.3948e+06 8.1665e+05 1.6766e+06
8000 1.1487e+07 1.8728e+06 1.4531e+07
16000 4.5186e+07 4.0598e+07 5.6886e+07
32000 1.8762e+08 1.6172e+08 1.9673e+08


4 72.17 70.207 76.914
8 83.937 79.786 87.108
16 116.62 112.02 150.74
32 157.48 150.64 234.52
64 274.7 253.31 419.9
125 438.16 420.37 477.53
250 810.18 765.38 1211.6
500 1591.2 1414.5 2210.7
1000 2938.2 2839.2 4066.2
2000 6884.6 6514 7113.5
4000 15157 14337 19282
8000 29646 27668 31548
16000 66264 63185 68824
32000 1.438e+05 1.3449e+05 2.0948e+05
64000 3.7989e+05 3.364e+05 5.9457e+05
125000 5.6434e+05 5.454e+05 5.8728e+05
250000 1.6265e+06 1.4796e+06 3.1149e+06
500000 4.9417e+06 3.7221e+06 9.0452e+06
1000000 2.17e+07 1.9007e+07 3.1049e+07
2000000 3.5941e+07 3.2955e+07 4.1021e+07
4000000 8.0611e+07 7.146e+07 9.7537e+07


4 105.14 100.65 109.13
8 127.07 122.87 163.47
16 159.61 153.18 229.35
32 227.15 216.48 312.71
64 338.83 320.24 500.39
125 555.94 533.89 583.52
250 1014.7 922.33 1556
500 1719 1632.5 2582
1000 3033.8 3005.2 3339.7
2000 6920.5 6642.3 7145.7
4000 13965 13237 14340
8000 28828 26664 42018
16000 54793 52195 60812
32000 1.1193e+05 1.0065e+05 1.6124e+05
64000 2.6026e+05 2.3665e+05 2.7146e+05
125000 5.712e+05 5.5678e+05 6.1513e+05
250000 1.3129e+06 1.1812e+06 2.0587e+06
500000 5.3547e+06 3.9838e+06 6.4354e+06
1000000 1.2435e+07 1.0203e+07 1.3567e+07
2000000 2.6078e+07 2.1916e+07 3.0772e+07
4000000 5.3805e+07 4.623e+07 6.7492e+07


4 56.242 54.576 68.369
8 75.626 72.039 77.61
16 87.972 85.301 109.39
32 128.13 124.58 131.08
64 187.42 170.42 250.65
125 280.62 266.46 289.64
250 566.58 517.14 741.05
500 1221.3 1171.4 1420.9
1000 3593.4 3461.6 4723.5
2000 3816.7 3614.2 4316.5
4000 9748.5 9170.3 11230
8000 28540 26373 37909
16000 83980 77447 1.3532e+05
32000 78257 72772 1.2148e+05
64000 2.8986e+05 2.6377e+05 3.3683e+05
125000 82517 76643 87123
250000 1.5491e+05 1.4018e+05 2.2063e+05
500000 3.001e+05 2.724e+05 3.2082e+05
1000000 6.3069e+05 5.7144e+05 9.0232e+05
2000000 1.2354e+06 1.1727e+06 1.306e+06
4000000 2.5844e+06 2.4483e+06 4.6707e+06


4 94.569 90.723 110.84
8 123.13 120.65 163.88
16 137.18 131.6 201.51
32 176.05 168.41 255.73
64 218.57 196.68 312.37
125 260.2 253.47 279.5
250 362.87 326.09 545.38
500 507.87 480.22 742.13
1000 780.39 742.78 787.29
2000 910.44 873.59 927.15
4000 1345.1 1291.1 1410.3
8000 2367 2266.7 3630.8
16000 4318.9 4207.7 6933.6
32000 4708.9 4104.7 6981.2
64000 10793 10016 11384
125000 6111.7 5888 8645.9
250000 8251.3 7896.5 9564.1
500000 11952 11454 22300
1000000 16331 15122 27646
2000000 23871 22838 41075
4000000 33339 31278 55302


4 135.08 133.26 180.04
8 171.04 164.36 240.24
16 195.65 188.14 293.15
32 273.53 271.23 393.46
64 403.32 372.92 586.91
125 616.6 588.89 639.77
250 1153.4 1065.1 1806.9
500 2179.9 2072.2 3053.7
1000 4464.2 4330.6 4551.2
2000 5672.9 5452.4 8271.6
4000 10124 9671.6 10725
8000 21424 19754 36767
16000 44372 40719 44998
32000 43545 40169 46198
64000 1.2145e+05 1.1168e+05 2.1069e+05
125000 55883 53128 61037
250000 85254 81830 95116
500000 1.3095e+05 1.1957e+05 2.3047e+05
1000000 1.9343e+05 1.7852e+05 2.1208e+05
2000000 2.7971e+05 2.6985e+05 2.936e+05
4000000 4.3135e+05 4.1263e+05 7.9746e+05


4 297.88 293.49 344.96
8 379.35 375.05 415.26
16 436.2 415.71 576.71
32 587.9 563.12 729.12
64 701.13 650.78 921.73
125 914.38 887.41 964.51
250 1258.4 1118.4 1391.7
500 1660.2 1547.8 1811.5
1000 2036.6 2014.7 2142.1
2000 2366.5 2281.7 2499.4
4000 3249.9 3064.6 4022.9
8000 5385.7 4945.9 6736.1
16000 9916.5 9340.7 14641
32000 10299 9362.2 10569
64000 24582 21416 31847
125000 13899 13082 20163
250000 18995 18299 27317
500000 28421 24291 41890
1000000 39380 36162 57465
2000000 54940 51488 57708
4000000 79303 74615 1.2381e+05


4 20.866 19.922 28.325
8 27.334 25.797 39.762
16 27.007 25.995 42.193
32 34.479 33.247 44.356
64 39.112 37.094 57.822
125 39.31 38.111 41.593
250 49.607 45.785 102.23
500 62.91 59.34 85.253
1000 88.293 84.595 88.932
2000 101.4 96.856 133.53
4000 145.59 139.59 186.41
8000 242.82 227.62 398.79
16000 436.06 418.33 537.02
32000 469.71 424.13 607.34
64000 1101.6 974.79 1102.7
125000 591.99 579.43 645.68
250000 839.84 796.14 1240.1
500000 1185.3 1132.2 1232
1000000 1728.2 1654.3 2714.9
2000000 2335 2235.9 2431.5
4000000 3283.2 3152.9 4111.5


4 211.38 203.22 273.94
8 342.13 330.23 488.21
16 651.6 606.54 892.74
32 1293.1 1230.9 1674.3
64 2390.2 2162.5 3575
125 4624.8 4414.5 5088.1
250 13056 12249 21551
500 29052 27555 41878
1000 52842 51837 57934
2000 1.0638e+05 1.016e+05 1.084e+05
4000 2.1135e+05 2.0183e+05 3.2983e+05
8000 4.069e+05 3.8491e+05 6.7702e+05
16000 7.9204e+05 7.6487e+05 8.3593e+05
32000 1.6644e+06 1.5104e+06 1.7455e+06
64000 3.9284e+06 3.464e+06 1.0665e+07
125000 1.4588e+07 1.1561e+07 1.8736e+07
250000 3.7747e+07 3.5202e+07 4.2919e+07
500000 1.2192e+08 1.0753e+08 1.3452e+08
1000000 2.1866e+08 1.9984e+08 2.3658e+08


4 99.063 94.928 125.1
8 146.91 140.65 160.46
16 227.87 219.89 272.61
32 346.68 330.66 417.89
64 643.07 607.33 812.8
125 1130.8 1103.9 1211.1
250 2237.9 2002.6 2658.5
500 4075.8 3827 5062.1
1000 6955.8 6702.7 7315.3
2000 9542.4 9277.1 9968.6
4000 19412 18236 20902
8000 38690 36478 66796
16000 81125 78947 1.5774e+05
32000 1.6941e+05 1.5508e+05 1.7605e+05
64000 3.5553e+05 3.1884e+05 7.4424e+05
125000 9.8251e+05 9.1566e+05 1.0585e+06
250000 3.7176e+06 3.2003e+06 4.0607e+06
500000 1.1349e+07 9.1438e+06 1.9681e+07
1000000 2.8083e+07 2.3533e+07 5.4383e+07
2000000 6.9361e+07 6.3617e+07 1.0121e+08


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
