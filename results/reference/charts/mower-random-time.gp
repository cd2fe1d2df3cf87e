# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1189. 125000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [6.8527:5.0041e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 1.8119e+08 1.0876e+07 6.0803e+07
6.4000e+04 2.0784e+08 1.0876e+07 5.0041e+08
2.0000e+06 9.9763e+07 1.0876e+07 8.9473e+05
4.0000e+06 2.6494e+07 1.0876e+07 1.3001e+04
4.0000e+06 4.6802e+07 1.0876e+07 1.0808e+05
4.0000e+06 2.2229e+07 1.0876e+07 4.5007e+03
6.4000e+04 6.7975e+07 1.0876e+07 1.7443e+08
4.0000e+06 3.6379e+07 1.0876e+07 3.7509e+04
1.0000e+06 1.0214e+08 1.0876e+07 2.1191e+07
4.0000e+06 7.2285e+07 1.0876e+07 3.1112e+05
4.0000e+06 6.4497e+05 1.0876e+07 1.5559e+03
1.0000e+06 7.1120e+07 1.0876e+07 2.5710e+06
2.0000e+06 8.0091e+07 1.0876e+07 7.3830e+06
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 55.988 42.309 64.61
8 88.5 57.894 93.684
16 186.52 150.84 242.97
32 724.74 629.34 822.4
64 2257.5 1705.4 2714.1
125 7011.6 5157.9 7894
250 24807 16546 26540
500 81134 55334 89585
1000 2.8462e+05 1.9261e+05 3.3151e+05
2000 1.0478e+06 6.8309e+05 1.149e+06
4000 4.6213e+06 2.7912e+06 7.3887e+06
8000 1.4896e+07 1.13e+07 1.9344e+07
16000 5.5904e+07 3.8789e+07 7.4517e+07
32000 1.8119e+08 1.546e+08 2.8702e+08


4 52.264 47.622 57.674
8 84.474 54.957 91.552
16 158.28 124.25 205.86
32 420.92 294.9 461.55
64 1056 736.75 1256.5
125 2778.5 1845.8 3084
250 8033.3 5321.7 8840.2
500 23654 15461 25621
1000 78101 50902 87052
2000 2.708e+05 1.7372e+05 3.0879e+05
4000 1.062e+06 6.798e+05 1.1531e+06
8000 3.5977e+06 2.5879e+06 4.5555e+06
16000 1.6062e+07 1.055e+07 1.8247e+07
32000 4.6191e+07 3.9197e+07 6.8516e+07
64000 2.0784e+08 1.7203e+08 2.9976e+08


4 94.956 65.782 106.25
8 138.39 88.912 152.08
16 222.74 159.76 272.53
32 581.5 406.41 608.65
64 1189 900.93 1292.7
125 2407.7 1906.6 2630.5
250 5630.7 4230.3 5924.1
500 10144 8439.1 12414
1000 24654 19718 26202
2000 49488 40247 54827
4000 1.1406e+05 83722 1.1561e+05
8000 1.9804e+05 1.7448e+05 2.448e+05
16000 4.6493e+05 3.5294e+05 5.6536e+05
32000 8.9086e+05 7.3419e+05 1.0547e+06
64000 2.1397e+06 1.5996e+06 2.214e+06
125000 3.9748e+06 3.1569e+06 4.6736e+06
250000 9.4564e+06 7.486e+06 1.1742e+07
500000 2.2335e+07 1.8363e+07 2.4744e+07
1000000 4.4573e+07 3.8802e+07 5.315e+07
2000000 9.9763e+07 7.9587e+07 1.1122e+08


4 46.474 35.849 58.591
8 54.792 40.429 58.598
16 65.774 50.16 81.701
32 162.37 132.15 174.36
64 294.19 241.17 332.29
125 509.6 410.76 564.38
250 994.78 749.82 1092.5
500 1884.8 1541.6 2203.3
1000 3811.9 3158.5 4288.5
2000 7774.6 6205.2 8404.1
4000 16613 12906 18083
8000 29871 26221 35288
16000 59428 53284 66928
32000 1.1567e+05 1.114e+05 1.4677e+05
64000 2.6857e+05 2.3048e+05 2.889e+05
125000 5.6345e+05 4.7162e+05 6.205e+05
250000 1.3888e+06 1.0542e+06 1.6098e+06
500000 3.4597e+06 2.798e+06 3.9553e+06
1000000 7.3843e+06 6.1105e+06 8.0219e+06
2000000 1.3844e+07 1.0694e+07 1.5764e+07
4000000 2.6494e+07 2.3625e+07 2.7625e+07


4 71.48 57.793 79.948
8 82.113 53.948 90.912
16 99.614 69.703 126.6
32 210.83 139.04 222.46
64 369.52 249.55 393.11
125 675.27 480.54 702.76
250 1269.9 830.84 1364.9
500 2363.9 1681.8 2770.4
1000 4670 3385.4 5203.5
2000 9732.1 7032.5 10760
4000 21706 15657 22856
8000 41094 30084 47427
16000 91163 64047 98172
32000 1.5147e+05 1.3921e+05 2.0919e+05
64000 3.7225e+05 2.8307e+05 4.1607e+05
125000 7.3637e+05 6.0078e+05 8.5544e+05
250000 1.7328e+06 1.3291e+06 1.9494e+06
500000 3.9028e+06 3.1884e+06 4.6374e+06
1000000 8.9355e+06 7.4265e+06 1.035e+07
2000000 2.2572e+07 1.8361e+07 2.6233e+07
4000000 4.6802e+07 3.8777e+07 5.5377e+07


4 96.658 73.997 107.49
8 100.83 70.71 111.75
16 128.71 89.899 161.8
32 253.83 181.16 263.58
64 400.64 296.11 439.65
125 684.93 503.27 745.93
250 1273.9 875.38 1383.4
500 2294.5 1740.1 2479
1000 4306.2 3178.6 4637.3
2000 7608.9 6208.6 8872.2
4000 16458 11993 18141
8000 29413 23768 34284
16000 63071 48275 73252
32000 1.0495e+05 97265 1.455e+05
64000 2.5538e+05 1.9181e+05 2.7496e+05
125000 5.2322e+05 3.8143e+05 5.5092e+05
250000 1.0788e+06 7.911e+05 1.2981e+06
500000 2.2715e+06 1.9703e+06 2.6515e+06
1000000 4.6711e+06 4.0957e+06 5.0728e+06
2000000 1.1181e+07 7.5233e+06 1.2861e+07
4000000 2.2229e+07 1.6865e+07 2.7519e+07


4 40.772 30.013 47.853
8 46.387 33.169 49.693
16 63.733 43.331 68.346
32 155.44 115.8 177.03
64 402.04 359.24 460.74
125 1110.3 924.95 1219.5
250 3113.3 2418.1 3539.3
500 8984.5 7117.5 9795.4
1000 29479 21698 33012
2000 95447 62058 1.0259e+05
4000 3.5904e+05 2.3828e+05 3.9242e+05
8000 8.6156e+05 7.7668e+05 1.3449e+06
16000 4.4271e+06 3.3307e+06 5.574e+06
32000 1.4726e+07 1.0626e+07 2.026e+07
64000 6.7975e+07 4.5421e+07 8.4096e+07


4 77.703 66.085 90.618
8 87.48 58.764 93.071
16 116.78 79.078 150.2
32 251.11 220.41 269.76
64 488.21 380.18 542.15
125 1035.9 775.13 1120.3
250 2173.4 1498.5 2358.6
500 4079.7 3119.4 4477.2
1000 8013.4 6168.5 8944.3
2000 13590 12218 17784
4000 33964 26330 37571
8000 68769 50175 74562
16000 1.3722e+05 1.0124e+05 1.5525e+05
32000 2.1935e+05 2.0541e+05 3.0857e+05
64000 5.3379e+05 4.1594e+05 6.1575e+05
125000 1.0413e+06 8.0199e+05 1.1829e+06
250000 2.4577e+06 2.0393e+06 2.7618e+06
500000 4.9033e+06 3.6361e+06 5.5007e+06
1000000 9.1971e+06 6.8574e+06 1.0372e+07
2000000 1.8692e+07 1.5012e+07 2.5046e+07
4000000 3.6379e+07 2.933e+07 4.1368e+07


4 122.42 88.017 135.31
8 134.97 92.883 144.34
16 165.49 110.4 181.07
32 252.69 231.34 280.44
64 495.8 371.28 532.17
125 1202.5 962.58 1270.4
250 5589.8 4252.8 5913.1
500 15625 12349 16751
1000 36690 29078 38243
2000 80223 67736 88302
4000 1.9315e+05 1.5787e+05 2.0608e+05
8000 4.0699e+05 3.4326e+05 4.4928e+05
16000 9.9131e+05 7.8383e+05 1.0344e+06
32000 1.934e+06 1.6351e+06 2.2932e+06
64000 4.4744e+06 3.9181e+06 5.121e+06
125000 1.0169e+07 7.9753e+06 1.0922e+07
250000 2.3442e+07 1.7374e+07 3.0272e+07
500000 5.0531e+07 4.8372e+07 5.8718e+07
1000000 1.0214e+08 8.3644e+07 1.1285e+08


4 254.58 244.82 271.73
8 285.53 235.5 306.02
16 344.01 314.23 374.01
32 474.7 452.01 514.98
64 712.98 677.13 792.29
125 1208.4 1108.8 1351.5
250 2309.7 1813.5 2489.7
500 4043.4 3476.4 4398.9
1000 8627 7319.1 9294.4
2000 15323 14428 17516
4000 35144 29324 36147
8000 67201 59349 73089
16000 1.4598e+05 1.2485e+05 1.5462e+05
32000 2.6596e+05 2.4908e+05 3.1517e+05
64000 6.5858e+05 5.576e+05 7.1124e+05
125000 1.2266e+06 1.0547e+06 1.3174e+06
250000 3.0698e+06 2.3969e+06 3.8061e+06
500000 7.1351e+06 6.3753e+06 8.7055e+06
1000000 1.5187e+07 1.281e+07 1.7455e+07
2000000 3.2268e+07 2.5546e+07 3.649e+07
4000000 7.2285e+07 5.7744e+07 7.8687e+07


4 16.129 11.44 19.103
8 20.89 13.726 22.89
16 22.214 17.788 31.174
32 35.422 27.153 42.027
64 43.279 28.39 48.359
125 42.547 32.328 52.516
250 72.687 49.227 78.922
500 114.64 79.669 134.5
1000 188.13 146.36 237.59
2000 286.7 274.44 452.72
4000 709.15 541.57 853.61
8000 1155.3 1039.5 1696.5
16000 2677.8 2058.3 3098.9
32000 4862.5 4108.4 6199.5
64000 9022.2 8127.1 11414
125000 19539 15850 22938
250000 41333 32283 53121
500000 87256 65725 1.0474e+05
1000000 1.8126e+05 1.287e+05 2.1279e+05
2000000 3.7138e+05 2.5239e+05 4.1808e+05
4000000 6.4497e+05 5.0412e+05 8.518e+05


4 190.38 163.29 208.21
8 303.47 244.06 319.73
16 536.75 442.8 635.39
32 1131.8 1023.8 1241.6
64 2115.9 1739.2 2410.9
125 4028.5 3347.1 4402.9
250 14108 9973.1 15266
500 22663 17722 25401
1000 45634 36780 54064
2000 81842 66902 91706
4000 1.7609e+05 1.2719e+05 1.9125e+05
8000 3.1434e+05 2.4292e+05 3.686e+05
16000 6.8851e+05 4.8251e+05 7.2018e+05
32000 1.014e+06 9.4069e+05 1.3881e+06
64000 2.4152e+06 1.9134e+06 2.9592e+06
125000 5.0756e+06 4.1837e+06 6.6087e+06
250000 1.3527e+07 8.4256e+06 2.5761e+07
500000 3.7051e+07 2.5024e+07 4.4342e+07
1000000 7.112e+07 5.4859e+07 8.7831e+07


4 84.52 76.434 88.036
8 114.31 103.54 119.25
16 173.74 157.27 192.11
32 304.94 283.08 314.79
64 575.86 530.64 596.78
125 1038.2 929.86 1082.3
250 2063.3 1731.4 2158.1
500 3700.9 3458.7 3991.9
1000 7312 5782.2 7797.6
2000 13269 10692 14766
4000 31236 22592 33433
8000 55764 45885 65450
16000 1.2597e+05 1.0073e+05 1.3665e+05
32000 2.1438e+05 2.0444e+05 2.9447e+05
64000 4.9149e+05 4.5633e+05 6.1957e+05
125000 1.2105e+06 9.2447e+05 1.5149e+06
250000 3.7184e+06 2.9321e+06 5.352e+06
500000 1.1528e+07 8.5437e+06 1.6497e+07
1000000 2.568e+07 2.1266e+07 2.805e+07
2000000 8.0091e+07 4.2379e+07 9.8289e+07


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 4 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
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
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.8 dashtype 3 \
        linecolor rgb ink(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
