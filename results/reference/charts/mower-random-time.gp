# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1542. 3084."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [8.2188:8.9091e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.8602e+08 6.0542e+06 8.9091e+08 1
3.2000e+04 6.4518e+07 6.0542e+06 3.0325e+08 2
1.0000e+06 7.2387e+07 6.0542e+06 1.1952e+07 5
4.0000e+06 4.2859e+07 6.0542e+06 5.3943e+04 0
4.0000e+06 6.2978e+07 6.0542e+06 1.5915e+05 0
4.0000e+06 1.7766e+07 6.0542e+06 6.1758e+03 0
1.2500e+05 3.6294e+08 6.0542e+06 1.0322e+08 3
4.0000e+06 3.5068e+07 6.0542e+06 1.8263e+04 0
1.0000e+06 1.0608e+08 6.0542e+06 3.5129e+07 4
4.0000e+06 7.7200e+07 6.0542e+06 4.6907e+05 0
4.0000e+06 7.9248e+05 6.0542e+06 2.0856e+03 0
2.0000e+06 1.1456e+08 6.0542e+06 4.0643e+06 6
2.0000e+06 6.7123e+07 6.0542e+06 1.3813e+06 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 51.493 50.619 54.746
8 91.921 88.922 97.612
16 242.37 227.48 371.61
32 779.55 750.43 1094.8
64 2524.9 2372.5 3353.9
125 7083.6 6860.6 7557.5
250 22498 21401 32992
500 69017 68178 1.1226e+05
1000 2.3495e+05 2.2699e+05 2.7866e+05
2000 8.609e+05 7.7713e+05 1.5824e+06
4000 3.1492e+06 2.827e+06 3.8652e+06
8000 1.2793e+07 1.1849e+07 2.4418e+07
16000 4.8958e+07 4.4166e+07 7.681e+07
32000 1.8602e+08 1.7103e+08 2.4444e+08


4 42.971 42.364 46.718
8 73.358 71.335 78.432
16 157.36 155.32 298.23
32 355.74 340.96 596.34
64 947.32 890.6 1625.7
125 2432.8 2358.4 2542.7
250 7204.6 6850.9 8874.7
500 21794 20864 37405
1000 72374 69479 79256
2000 2.4704e+05 2.4066e+05 4.379e+05
4000 9.1114e+05 8.702e+05 1.0486e+06
8000 3.7189e+06 3.6109e+06 6.8865e+06
16000 1.6174e+07 1.5317e+07 2.7004e+07
32000 6.4518e+07 6.1561e+07 6.9517e+07


4 79.637 77.799 85.558
8 119.29 116.29 124.96
16 232 217.9 392.78
32 578.46 553.16 811.42
64 1249.2 1160.7 1923.7
125 2330.5 2273.9 2444.3
250 5425.5 4979.3 6868.5
500 10878 10663 17443
1000 23473 22598 24453
2000 50429 48721 74056
4000 1.0575e+05 1.0213e+05 1.3665e+05
8000 2.2673e+05 2.1242e+05 3.596e+05
16000 4.8493e+05 4.4906e+05 6.7184e+05
32000 1.0652e+06 9.3589e+05 1.4205e+06
64000 2.3084e+06 2.1657e+06 2.822e+06
125000 4.5501e+06 4.3758e+06 5.6904e+06
250000 1.1051e+07 9.7719e+06 1.1873e+07
500000 3.0482e+07 2.6553e+07 3.3062e+07
1000000 7.2387e+07 6.8585e+07 7.8336e+07


4 46.459 45.26 48.096
8 59.102 57.044 62.719
16 110.95 105.26 157.75
32 188.81 181.69 247.47
64 333.79 324.41 463.3
125 575.74 561.77 614.62
250 1108.3 1062.2 1308.2
500 2163.9 2097.4 2834.1
1000 4305.7 4228.6 4893.1
2000 9073.4 8824.1 11393
4000 18708 18200 25742
8000 38273 37361 49559
16000 77454 74115 96742
32000 1.5444e+05 1.5273e+05 1.8213e+05
64000 3.2158e+05 3.0614e+05 4.0875e+05
125000 8.3924e+05 7.9058e+05 9.7779e+05
250000 1.8046e+06 1.6367e+06 2.3516e+06
500000 4.0866e+06 3.8337e+06 5.1364e+06
1000000 1.663e+07 1.3992e+07 1.937e+07
2000000 2.6686e+07 2.2895e+07 2.9261e+07
4000000 4.2859e+07 4.1177e+07 5.2246e+07


4 62.124 61.266 67.457
8 83.614 81.701 109.92
16 118.78 111.69 178.82
32 143.05 137.34 218.12
64 243.25 227.44 434.36
125 429.73 424.56 456.2
250 829.08 782.03 1413.8
500 1599.7 1431.5 2688.8
1000 2943.8 2735.2 3316.9
2000 6063.8 5824.4 10294
4000 13873 12947 20614
8000 28657 27263 46775
16000 60849 55842 87497
32000 1.1681e+05 1.1519e+05 1.2661e+05
64000 2.5146e+05 2.474e+05 2.6049e+05
125000 5.8225e+05 5.7209e+05 6.5419e+05
250000 1.6304e+06 1.5066e+06 2.6486e+06
500000 5.5619e+06 5.1199e+06 5.9092e+06
1000000 1.246e+07 1.1466e+07 1.6097e+07
2000000 2.8815e+07 2.5519e+07 3.1439e+07
4000000 6.2978e+07 5.8282e+07 7.7456e+07


4 89.547 86.287 97.379
8 101.25 96.771 122.23
16 146.21 126.84 259.73
32 190.12 182.36 347.26
64 307.79 291.9 569.17
125 487.26 474.11 500.89
250 847.29 814.31 1411.2
500 1590.6 1537.1 3338.7
1000 2990.3 2939.5 3476.4
2000 6003.4 5657.2 11267
4000 11978 11126 23036
8000 22414 21934 24567
16000 48829 45031 87640
32000 91106 88778 95626
64000 1.8424e+05 1.8083e+05 3.0559e+05
125000 3.5602e+05 3.5178e+05 6.7033e+05
250000 7.7576e+05 7.3288e+05 8.1212e+05
500000 1.6095e+06 1.5597e+06 1.8576e+06
1000000 3.7002e+06 3.5852e+06 6.0731e+06
2000000 8.194e+06 7.3253e+06 1.4539e+07
4000000 1.7766e+07 1.6547e+07 2.0719e+07


4 33.8 32.973 35.8
8 41.401 40.379 43.031
16 62.282 59.306 101.15
32 110.86 107.04 147.42
64 268.14 258.98 434.02
125 698.83 681.85 746.19
250 2205.3 2095 3316
500 7180.6 6929.1 15183
1000 25095 24551 42639
2000 92773 91069 1.0793e+05
4000 3.5673e+05 3.3687e+05 4.0172e+05
8000 1.4075e+06 1.3396e+06 3.0991e+06
16000 5.949e+06 5.7048e+06 1.2258e+07
32000 2.3857e+07 2.2708e+07 2.5203e+07
64000 9.3924e+07 9.1066e+07 1.0193e+08
125000 3.6294e+08 3.5093e+08 5.2775e+08


4 72.428 71.179 76.27
8 86.372 82.938 88.278
16 123.54 114.08 223.01
32 184.8 178.47 393.36
64 345.67 325.61 705.82
125 666.7 656.79 731.85
250 1414.1 1330.2 2325.2
500 2773.9 2650.7 3608.7
1000 5526.3 5354.5 7923.5
2000 11326 10751 18622
4000 22254 21383 24660
8000 45012 43721 74551
16000 93066 88318 1.4299e+05
32000 1.8044e+05 1.7827e+05 1.9081e+05
64000 3.5815e+05 3.5011e+05 5.3903e+05
125000 7.0774e+05 6.8822e+05 7.5305e+05
250000 1.5023e+06 1.455e+06 1.828e+06
500000 3.4879e+06 3.3262e+06 5.5267e+06
1000000 7.4559e+06 7.0675e+06 8.2667e+06
2000000 1.6505e+07 1.4665e+07 2.1604e+07
4000000 3.5068e+07 3.2469e+07 3.9381e+07


4 103.65 102.44 108.02
8 120.89 117.59 190.9
16 186.67 145.52 290.13
32 234.77 228.28 421.76
64 474.95 457.93 592.56
125 1143.5 1117.8 1247.3
250 5500.5 5218.6 7741.9
500 15680 15045 24093
1000 36251 35072 42298
2000 84247 80223 1.215e+05
4000 1.8966e+05 1.8572e+05 2.1048e+05
8000 4.4342e+05 4.208e+05 6.6905e+05
16000 1.0116e+06 9.5071e+05 1.4776e+06
32000 2.0885e+06 2.0377e+06 2.1258e+06
64000 4.7735e+06 4.5076e+06 7.2467e+06
125000 9.9207e+06 9.5979e+06 1.3987e+07
250000 2.2993e+07 2.1259e+07 2.4873e+07
500000 4.7433e+07 4.6163e+07 7.2321e+07
1000000 1.0608e+08 9.9113e+07 1.1185e+08


4 228.18 223.04 238.44
8 261.63 253.9 290.04
16 344.04 331.96 623.1
32 536.09 525.52 837.27
64 876.51 848.04 1261.1
125 1480.7 1462.6 1559.7
250 2629.8 2539.1 2736.6
500 4774.2 4569.3 4915.3
1000 9479.5 9191.4 10717
2000 19157 18393 26641
4000 37397 36825 40774
8000 76822 76212 1.1414e+05
16000 1.6162e+05 1.5594e+05 2.174e+05
32000 3.3105e+05 3.2423e+05 3.7244e+05
64000 7.2517e+05 7.1918e+05 7.536e+05
125000 1.3671e+06 1.3381e+06 1.4125e+06
250000 3.2845e+06 3.1301e+06 4.3156e+06
500000 7.4238e+06 7.072e+06 1.0545e+07
1000000 1.6227e+07 1.4997e+07 1.7614e+07
2000000 3.3374e+07 3.1442e+07 4.6694e+07
4000000 7.72e+07 7.1928e+07 9.0649e+07


4 14.083 13.874 15.475
8 19.928 19.49 21.67
16 27.833 25.517 53.324
32 39.328 37.288 71.77
64 46.4 43.269 89.877
125 47.145 46.29 51.27
250 75.068 70.794 144.67
500 122.23 118.29 251.81
1000 221.85 215.05 281.57
2000 422.74 403.47 631.53
4000 827.62 777.29 1456.5
8000 1538.2 1502.2 2530.2
16000 3079.8 2979.8 5581.5
32000 6176 5879.4 10599
64000 11984 11700 22376
125000 22734 22719 47496
250000 45384 45270 71393
500000 92332 90371 99999
1000000 1.8806e+05 1.8497e+05 2.1513e+05
2000000 3.9117e+05 3.686e+05 5.5244e+05
4000000 7.9248e+05 7.3507e+05 8.9013e+05


4 154.61 151.21 176.91
8 260.28 256.19 294.37
16 511.63 492.42 980.36
32 1015.4 968.46 1724.8
64 1925.6 1825.1 3452.1
125 3451.3 3363.1 4235.3
250 12170 11775 19775
500 19673 19103 36926
1000 41250 40454 50460
2000 76187 71607 1.2484e+05
4000 1.4549e+05 1.3955e+05 1.8333e+05
8000 2.8316e+05 2.7566e+05 5.3183e+05
16000 5.7261e+05 5.3072e+05 9.4992e+05
32000 1.0847e+06 9.8566e+05 2.0558e+06
64000 2.2291e+06 2.0714e+06 2.5522e+06
125000 4.9995e+06 4.764e+06 6.5017e+06
250000 1.2674e+07 1.0606e+07 1.9181e+07
500000 2.8051e+07 2.5563e+07 4.3302e+07
1000000 5.7526e+07 5.5156e+07 6.4379e+07
2000000 1.1456e+08 1.0358e+08 1.2232e+08


4 78.689 77.678 82.154
8 107.14 102.49 137.89
16 191.8 175.29 287.14
32 324.34 302.94 477.73
64 647.63 610.46 899.82
125 1128 1095.4 1190.7
250 2233.5 2127.7 2553.2
500 4349.8 4078.9 5989.1
1000 7618 7380.4 8524.4
2000 14582 13549 22089
4000 28144 27729 44101
8000 58280 56813 99710
16000 1.2525e+05 1.1992e+05 1.8721e+05
32000 2.5354e+05 2.4705e+05 2.8744e+05
64000 5.3476e+05 5.2467e+05 5.9454e+05
125000 1.1985e+06 1.1361e+06 1.3266e+06
250000 3.7029e+06 3.174e+06 5.8725e+06
500000 1.0631e+07 9.9643e+06 1.5397e+07
1000000 2.7593e+07 2.6039e+07 3.2185e+07
2000000 6.7123e+07 5.577e+07 7.1016e+07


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
