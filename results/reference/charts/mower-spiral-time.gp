# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map."
note_lines = 2
width = 540
height = 560
crossovers = " 1414. 3363."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [8.395:5.5811e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.3267e+08 6.0542e+06 5.5811e+08 1
6.4000e+04 2.3687e+08 6.0542e+06 1.9481e+08 2
2.0000e+06 7.1578e+07 6.0542e+06 2.3734e+07 4
4.0000e+06 1.0813e+07 6.0542e+06 1.2230e+05 0
4.0000e+06 5.3033e+07 6.0542e+06 2.8891e+06 0
4.0000e+06 1.2212e+07 6.0542e+06 3.5112e+05 0
4.0000e+06 1.0678e+07 6.0542e+06 4.2570e+04 0
4.0000e+06 5.2707e+07 6.0542e+06 1.0074e+06 0
4.0000e+06 8.6588e+05 6.0542e+06 1.4807e+04 0
4.0000e+06 1.0013e+05 6.0542e+06 1.7869e+03 0
4.0000e+06 1.2515e+05 6.0542e+06 5.1460e+03 0
2.0000e+06 1.1303e+08 6.0542e+06 6.8002e+07 3
4.0000e+06 2.4601e+08 6.0542e+06 8.2820e+06 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 50.749 39.016 68.54
8 75.723 59.331 101.78
16 162.99 113.63 190.32
32 386.8 322.68 505.29
64 1554 1092.6 1697
125 4888.3 3078.4 5868.6
250 12928 11310 19212
500 75781 64411 88474
1000 2.3462e+05 2.107e+05 3.463e+05
2000 1.2502e+06 7.8594e+05 1.4627e+06
4000 5.2369e+06 3.9239e+06 5.9211e+06
8000 1.8606e+07 1.4186e+07 2.2395e+07
16000 7.146e+07 5.5354e+07 8.5383e+07
32000 2.3267e+08 1.6925e+08 3.3522e+08


4 58.567 35.531 66.385
8 80.307 57.273 105.17
16 162.17 124.15 224.47
32 384.75 233.71 431.59
64 734.2 512.63 967.59
125 2096.9 1150.9 2272.3
250 4363.4 3394.2 6399.2
500 16461 11746 20304
1000 45240 39345 69968
2000 2.104e+05 1.5478e+05 2.8444e+05
4000 7.3065e+05 6.0023e+05 9.5248e+05
8000 3.8759e+06 2.5745e+06 4.3467e+06
16000 1.6221e+07 9.5991e+06 2.1351e+07
32000 5.0324e+07 3.8919e+07 7.0715e+07
64000 2.3687e+08 1.7973e+08 3.0067e+08


4 71.574 64.623 116.76
8 103.43 98.183 159.19
16 229.49 146.5 260.34
32 343.88 258.28 469.24
64 839.25 518.58 903.94
125 1463.3 889.69 1604.3
250 1974.8 1805.4 3304.7
500 6154 3829.9 6778.5
1000 8701.6 7752.5 14669
2000 27329 16287 32588
4000 54435 36710 66023
8000 1.3366e+05 76817 1.4603e+05
16000 2.9365e+05 1.5462e+05 3.5908e+05
32000 3.4412e+05 3.3219e+05 6.4844e+05
64000 1.2888e+06 7.041e+05 1.4063e+06
125000 2.4825e+06 1.4565e+06 2.7373e+06
250000 4.2893e+06 3.0764e+06 5.8208e+06
500000 8.4127e+06 7.3064e+06 1.3349e+07
1000000 3.1426e+07 2.5549e+07 4.2839e+07
2000000 7.1578e+07 5.7534e+07 8.2127e+07


4 47.517 36.199 67.704
8 50.302 43.928 71.716
16 84.008 55.004 95.279
32 114.69 74.046 128.11
64 168.16 107.38 182.22
125 245.52 159.14 274.57
250 312.87 257.5 444.6
500 723.41 453.57 776.58
1000 816.14 780.51 1355.5
2000 2309.1 1447.5 2568.5
4000 4259.4 2708.8 4771.1
8000 7013.4 5327.2 9517.5
16000 18382 10552 18902
32000 24686 21021 43691
64000 71718 42476 84280
125000 1.2694e+05 78868 1.4953e+05
250000 2.4942e+05 1.5744e+05 3.0594e+05
500000 4.153e+05 3.1565e+05 5.8806e+05
1000000 9.006e+05 6.474e+05 2.2322e+06
2000000 2.5379e+06 1.3825e+06 3.7389e+06
4000000 1.0813e+07 3.2579e+06 1.375e+07


4 50.719 49.15 82.554
8 61.222 58.092 104.73
16 121.07 73.454 134.85
32 130.84 108.46 203.67
64 285.36 183.3 323.51
125 482.19 288.22 510.55
250 629.89 523.18 938.17
500 1564.9 1030.1 1743.9
1000 1949.3 1873.3 3173.8
2000 5779.3 3645 6235.9
4000 9236.7 7259.6 11743
8000 20817 14556 23798
16000 47206 30769 52603
32000 78895 73657 1.129e+05
64000 1.782e+05 1.2857e+05 2.1008e+05
125000 3.4899e+05 2.6196e+05 3.9927e+05
250000 7.079e+05 5.295e+05 7.8631e+05
500000 1.2726e+06 1.1355e+06 1.7068e+06
1000000 7.2722e+06 3.6512e+06 1.2718e+07
2000000 2.3793e+07 2.0585e+07 2.8201e+07
4000000 5.3033e+07 4.4445e+07 5.9515e+07


4 107.79 71.923 126.22
8 93.247 85.684 144.63
16 146.23 106.01 193.14
32 220.01 145.6 257.62
64 332.05 215.34 345.58
125 469.38 330.13 521.11
250 635.56 558.38 892.65
500 1364.1 1089.1 1572.3
1000 1968.6 1870 2600.6
2000 4584.2 3542.1 5715.9
4000 8740.6 6938.7 10269
8000 17620 13446 19548
16000 39072 26595 42457
32000 56757 52896 70300
64000 1.5202e+05 1.0505e+05 1.6792e+05
125000 2.7214e+05 2.1101e+05 3.1447e+05
250000 5.271e+05 4.2395e+05 6.0051e+05
500000 9.6592e+05 8.4254e+05 1.3056e+06
1000000 2.1919e+06 1.7211e+06 2.7669e+06
2000000 4.4643e+06 3.6757e+06 5.9598e+06
4000000 1.2212e+07 7.9423e+06 1.4768e+07


4 45.793 33.834 58.983
8 58.182 48.495 86.672
16 102.87 71.943 124.21
32 145.3 121.28 190.29
64 252.34 185 286.33
125 482.57 308.3 519.36
250 675.2 525.48 934.12
500 1501.3 930.88 1623.5
1000 1785.5 1688.4 2864.3
2000 3641.3 3250 6156.6
4000 10345 6393.1 12184
8000 17765 12672 22242
16000 42329 23778 46246
32000 49629 46720 94811
64000 1.6428e+05 1.0127e+05 1.9423e+05
125000 2.4188e+05 1.7772e+05 3.4158e+05
250000 5.463e+05 3.5517e+05 6.7315e+05
500000 1.2026e+06 6.9976e+05 1.4458e+06
1000000 1.4764e+06 1.4017e+06 2.8116e+06
2000000 3.3243e+06 2.962e+06 5.6426e+06
4000000 1.0678e+07 5.7998e+06 1.1444e+07


4 90.002 61.518 112.77
8 162.4 129.87 221.55
16 201.22 172.9 324.89
32 598.88 395.2 680.39
64 912.08 678.64 1107.7
125 1961.2 1355.3 2509.9
250 2896.5 2351.3 4174.2
500 6754.5 5012.8 8714
1000 9489.2 8988.2 13168
2000 31302 19879 34146
4000 45856 36052 62024
8000 1.1419e+05 76670 1.4604e+05
16000 2.1945e+05 1.3807e+05 2.6695e+05
32000 3.1291e+05 3.0615e+05 5.9405e+05
64000 8.3691e+05 5.8293e+05 1.0598e+06
125000 1.727e+06 1.2146e+06 2.1629e+06
250000 2.9332e+06 2.2363e+06 3.8612e+06
500000 6.9657e+06 4.8919e+06 9.2415e+06
1000000 1.1166e+07 8.7131e+06 1.8462e+07
2000000 2.3411e+07 1.9454e+07 3.5025e+07
4000000 5.2707e+07 3.6853e+07 6.5611e+07


4 111.38 101.93 176.61
8 140.45 136.6 202.04
16 237.75 172.32 289.6
32 352.05 268.58 391.02
64 494.58 411.66 581.59
125 882.73 661.18 1035.8
250 1121.4 1063.6 1527.3
500 2297.9 1889.5 2692.3
1000 4289.2 4116.1 6195.4
2000 7730.4 6706.4 10898
4000 13467 9838.3 16474
8000 22060 15586 24611
16000 32966 23074 38278
32000 41630 36246 61784
64000 83695 68722 93044
125000 1.2536e+05 83299 1.4297e+05
250000 1.6984e+05 1.2425e+05 1.9449e+05
500000 2.0548e+05 1.8971e+05 2.9499e+05
1000000 3.444e+05 2.8048e+05 4.2862e+05
2000000 4.6472e+05 4.3316e+05 6.9629e+05
4000000 8.6588e+05 6.4754e+05 1.0716e+06


4 229.87 206.87 299.72
8 297.81 247.74 337.37
16 360.39 279.12 413.77
32 450.82 339.49 536.09
64 573.34 424.75 608.33
125 762.99 535.68 822.01
250 984.19 695.38 1053.7
500 1261.2 929.43 1339.9
1000 1300.6 1240.8 1724.3
2000 2089.1 1690.7 2669.9
4000 3157.7 2400.2 3464.2
8000 4577.7 3356.8 4855.3
16000 6605.8 4615 7256.9
32000 6971.5 6593.2 10753
64000 13466 11676 14834
125000 17646 13093 19903
250000 24608 18873 27160
500000 28030 26206 38346
1000000 42876 36137 57626
2000000 54998 51871 78051
4000000 1.0013e+05 73354 1.0646e+05


4 14.574 13.977 24.435
8 74.054 55.894 96.007
16 89.239 67.887 119.46
32 114.32 90.046 152.68
64 183.58 124.23 211.11
125 264.21 177.53 318.55
250 342.06 279.69 483.75
500 706.09 475.76 841.4
1000 841.12 810.46 1408.8
2000 1873.2 1476.9 2823.3
4000 4699.7 3631.4 5867.7
8000 6770.3 4831.6 7656.8
16000 9628.5 6668.5 11245
32000 9271 9119.4 13942
64000 19148 13010 20754
125000 25434 17701 29850
250000 32453 24448 36114
500000 46262 34033 54836
1000000 65813 47854 81942
2000000 81041 67391 1.0613e+05
4000000 1.2515e+05 94696 1.5834e+05


4 210.79 168.97 233.89
8 270.89 251.35 357.59
16 536.2 454.26 695.53
32 913.56 833.23 1213.4
64 2129 1655.6 2388.9
125 4012 3022.3 4662.1
250 13610 12533 17465
500 26183 20928 29548
1000 39885 37282 56652
2000 93770 75989 1.1908e+05
4000 1.9304e+05 1.5203e+05 2.2591e+05
8000 4.2187e+05 3.0214e+05 4.4244e+05
16000 8.4674e+05 5.9248e+05 1.0232e+06
32000 1.389e+06 1.1959e+06 1.8203e+06
64000 3.8202e+06 3.259e+06 4.0174e+06
125000 7.5293e+06 5.1697e+06 9.3707e+06
250000 1.9488e+07 1.3766e+07 2.3408e+07
500000 3.1903e+07 2.5613e+07 4.0501e+07
1000000 8.2716e+07 5.7593e+07 1.0287e+08
2000000 1.1303e+08 9.4763e+07 1.4643e+08


4 92.186 82.845 99.973
8 130.4 125.11 136.63
16 197.86 184 228.9
32 312.89 301.58 344.45
64 550.68 530.92 571.84
125 808.77 767.88 884.62
250 1436 1343.1 1679.9
500 2918.5 2764.3 3323.6
1000 4318.1 4104.7 5371.7
2000 9002.5 6758.3 12105
4000 19448 13916 22544
8000 36762 28458 47970
16000 98828 58417 1.0853e+05
32000 1.377e+05 1.204e+05 2.4125e+05
64000 4.5807e+05 3.865e+05 5.3145e+05
125000 1.055e+06 5.8884e+05 1.135e+06
250000 3.2759e+06 1.738e+06 5.1431e+06
500000 9.264e+06 6.3562e+06 1.3118e+07
1000000 2.2562e+07 1.5951e+07 3.4366e+07
2000000 5.0138e+07 4.1015e+07 9.6908e+07
4000000 2.4601e+08 1.1545e+08 2.6977e+08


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
