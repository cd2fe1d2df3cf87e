# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nstd-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 125. 210."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [23.273:4.7784e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 6.4751e+07 1.0876e+07 4.7784e+08
6.4000e+04 2.5964e+08 1.0876e+07 1.7935e+08
1.0000e+06 2.9398e+07 1.0876e+07 3.5542e+06
3.2000e+04 7.1468e+06 1.0876e+07 9.4780e+06
4.0000e+06 5.4391e+07 1.0876e+07 1.8663e+05
4.0000e+06 1.8039e+07 1.0876e+07 6.9756e+04
1.2500e+05 1.0644e+08 1.0876e+07 2.5263e+07
4.0000e+06 6.8786e+06 1.0876e+07 3.6170e+03
4.0000e+06 1.9068e+08 1.0876e+07 1.3320e+06
4.0000e+06 1.6141e+07 1.0876e+07 2.6044e+04
4.0000e+06 9.4473e+06 1.0876e+07 9.7119e+03
5.0000e+05 6.7205e+07 1.0876e+07 6.7318e+07
4.0000e+06 1.6625e+08 1.0876e+07 4.9880e+05
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 45.197 41.003 62.466
8 65.019 57.124 103.72
16 201.36 162.21 227.98
32 786.65 561.22 819.47
64 1991.9 1419.7 2240.9
125 5522.5 3932.8 6841.6
250 19385 12505 22206
500 56443 43830 76771
1000 2.3185e+05 1.5573e+05 2.9733e+05
2000 1.0289e+06 6.7984e+05 1.1867e+06
4000 2.5447e+06 2.3394e+06 4.4744e+06
8000 1.0511e+07 9.1272e+06 1.7671e+07
16000 6.4751e+07 3.6131e+07 7.3369e+07


4 49.205 39.148 65.19
8 69.674 65.314 112.13
16 208.11 135.08 227.3
32 410.51 257.03 442.68
64 724.77 536.63 1011.9
125 1724.6 1272.5 2298.5
250 5968.6 3430.7 6452.3
500 12476 10960 20851
1000 57535 39137 73982
2000 2.4121e+05 1.5497e+05 2.9783e+05
4000 7.0382e+05 6.1364e+05 1.0475e+06
8000 2.949e+06 2.4229e+06 4.4546e+06
16000 1.667e+07 9.106e+06 1.7515e+07
32000 5.279e+07 3.9201e+07 7.8159e+07
64000 2.5964e+08 1.8256e+08 2.9671e+08


4 78.266 71.943 116.34
8 114.52 101.56 177.71
16 264.36 186.39 291.58
32 615.4 428.59 665.77
64 1009.7 793.9 1160.2
125 1759.9 1344.3 2113.1
250 3541.9 2424.6 3904.1
500 6368.6 4678.8 7943.3
1000 12962 9488.8 16335
2000 24922 18725 34194
4000 55228 40730 71007
8000 1.2056e+05 82312 1.4475e+05
16000 2.8558e+05 1.7786e+05 3.1331e+05
32000 5.9988e+05 3.4856e+05 6.5002e+05
64000 1.2011e+06 9.801e+05 1.3916e+06
125000 1.4409e+06 1.2604e+06 2.4824e+06
250000 3.815e+06 2.8316e+06 5.2938e+06
500000 9.2591e+06 6.922e+06 1.2427e+07
1000000 2.9398e+07 2.3309e+07 3.6483e+07


4 45.821 37.48 60.664
8 48.531 43.157 73.994
16 80.819 57.615 95.372
32 149.96 115.5 177.01
64 245.21 209.49 297.9
125 457.97 357.72 534.18
250 1071.2 776.23 1171.4
500 2882.6 2062.7 3062.3
1000 9562.3 7223.8 10571
2000 35525 30027 39336
4000 1.2256e+05 1.1308e+05 1.3762e+05
8000 8.6301e+05 6.3029e+05 1.3142e+06
16000 3.6458e+06 1.6545e+06 5.8854e+06
32000 7.1468e+06 6.0628e+06 1.7505e+07


4 53.559 50.449 81.882
8 69.896 63.693 113.93
16 127.01 83.298 140.4
32 213.68 123.03 220.19
64 239.44 210.71 344.97
125 493.2 360.96 623.48
250 939.76 604.55 1093.4
500 1634.6 1160.2 2137.8
1000 3722.1 2289 4056.7
2000 6765.7 4489.9 7728.3
4000 11385 9274.6 16317
8000 23926 18527 33115
16000 65548 39087 72355
32000 1.4776e+05 98875 1.6872e+05
64000 3.0813e+05 2.4005e+05 3.6806e+05
125000 5.0835e+05 4.6214e+05 6.9197e+05
250000 1.1623e+06 1.0032e+06 1.4564e+06
500000 2.243e+06 2.0774e+06 3.1038e+06
1000000 9.679e+06 5.7196e+06 1.0549e+07
2000000 2.6081e+07 2.2191e+07 3.04e+07
4000000 5.4391e+07 5.0643e+07 6.1748e+07


4 80.704 75.674 114.48
8 89.88 82.021 145
16 146.76 113.97 174.4
32 270.07 176.45 283.05
64 406.52 292.67 444.58
125 576.51 465.99 682.72
250 1140.3 920.39 1282.8
500 1933.8 1499.2 2381.4
1000 3533.8 2855.8 4443.4
2000 6868.6 5393.8 8289.1
4000 11054 9946.4 16622
8000 22638 20074 32631
16000 62426 42912 69795
32000 1.1514e+05 91456 1.4576e+05
64000 2.4909e+05 1.9838e+05 3.1663e+05
125000 4.2446e+05 3.7082e+05 5.8446e+05
250000 8.7265e+05 7.9011e+05 1.1543e+06
500000 2.4565e+06 1.85e+06 6.1904e+06
1000000 5.9643e+06 5.4429e+06 7.4319e+06
2000000 1.0434e+07 8.6296e+06 1.3574e+07
4000000 1.8039e+07 1.5928e+07 2.9313e+07


4 50.617 38.962 71.994
8 64.909 48.627 97.142
16 100 66.413 111.66
32 160.25 114.12 170.8
64 225.23 178.27 264.78
125 385.42 311.33 558.32
250 1139.3 978.93 1269.7
500 2959.4 2089.4 3810.3
1000 11641 6867.1 12891
2000 37183 23837 47175
4000 1.1542e+05 92013 1.5829e+05
8000 4.8061e+05 3.4606e+05 6.8342e+05
16000 2.4221e+06 1.3197e+06 4.2634e+06
32000 5.8812e+06 2.9731e+06 1.6199e+07
64000 5.0846e+07 3.8671e+07 6.3126e+07
125000 1.0644e+08 9.4598e+07 1.6924e+08


4 114.75 104.7 165.38
8 157.7 147.92 260.94
16 244.77 171.59 275.3
32 304.78 201.39 339.8
64 375.43 235.53 444.84
125 508.69 316.73 575.91
250 858.01 512.44 966.44
500 1171.7 870.95 1724.5
1000 1684.7 1538.1 2906.8
2000 3707.7 2801 4769.7
4000 5703.5 5452.1 8857.8
8000 11691 11049 17066
16000 35834 21694 38861
32000 47796 41744 79694
64000 1.4506e+05 99738 1.7622e+05
125000 2.2658e+05 1.7954e+05 3.0179e+05
250000 3.7387e+05 3.5431e+05 5.7189e+05
500000 7.8262e+05 7.1159e+05 1.1831e+06
1000000 2.25e+06 1.602e+06 2.8437e+06
2000000 3.6345e+06 2.981e+06 5.2779e+06
4000000 6.8786e+06 6.0852e+06 1.0146e+07


4 125.16 116.87 185.57
8 144.21 136.8 216.61
16 225.62 158.95 242.6
32 285.88 206.95 316.42
64 424.44 319.61 470.05
125 832.51 604.76 941.82
250 2281.4 1551 2465.3
500 6665.9 5385.5 8498.9
1000 15642 11710 18751
2000 37659 25843 40440
4000 59884 57961 85210
8000 1.4209e+05 1.3443e+05 2.4632e+05
16000 4.6803e+05 3.1421e+05 5.0379e+05
32000 8.3695e+05 4.8427e+05 1.2726e+06
64000 2.3711e+06 1.9773e+06 3.0645e+06
125000 4.5852e+06 3.4361e+06 5.8148e+06
250000 8.9272e+06 7.5665e+06 1.1642e+07
500000 2.0193e+07 1.6642e+07 2.6398e+07
1000000 5.1215e+07 3.9975e+07 5.9523e+07
4000000 1.9068e+08 1.8077e+08 2.7387e+08


4 269.32 243.75 325.19
8 291.41 271.82 364.62
16 388.67 319.51 402.01
32 494.15 477.35 511.74
64 584.4 548.49 655.36
125 793.99 686.16 886.03
250 1361.7 953.67 1448.7
500 1838.7 1624.6 2422.7
1000 3565.5 2960.2 4578.5
2000 6953.3 5436.9 8342
4000 11324 10538 15765
8000 25629 21618 33043
16000 60268 43021 65862
32000 89747 82553 1.1829e+05
64000 2.523e+05 2.1414e+05 2.9333e+05
125000 3.8961e+05 3.4874e+05 5.0012e+05
250000 7.6953e+05 7.0596e+05 9.9744e+05
500000 1.5059e+06 1.4405e+06 2.0806e+06
1000000 4.0366e+06 3.3181e+06 4.8481e+06
2000000 7.7681e+06 6.095e+06 1.112e+07
4000000 1.6141e+07 1.4799e+07 2.2153e+07


4 52.52 46.754 76.84
8 61.891 54.649 95.469
16 96.139 70.305 110.05
32 192.68 130.81 204.03
64 281.9 225.57 334.29
125 502.51 380.89 666.78
250 1008.6 651 1186.6
500 1134.7 1061.8 2005.9
1000 2283.4 1856.1 3369
2000 4789.6 3407.1 5710.5
4000 7139.4 6563.8 13276
8000 14132 13417 23044
16000 37869 26418 47120
32000 80260 50758 91341
64000 1.6066e+05 1.2323e+05 2.165e+05
125000 2.2358e+05 2.1728e+05 3.6266e+05
250000 5.1887e+05 4.3294e+05 7.3556e+05
500000 9.4503e+05 8.6861e+05 1.334e+06
1000000 2.4439e+06 1.9382e+06 3.2642e+06
2000000 4.0808e+06 3.6205e+06 6.0758e+06
4000000 9.4473e+06 7.2662e+06 1.2816e+07


4 141.96 133.33 186.16
8 249.48 226.66 333.94
16 658.76 487.62 693.19
32 1296.2 966.4 1412.8
64 2339.8 2039 2705.1
125 4383.8 3682.7 5233.2
250 16782 13020 17846
500 28065 22607 35106
1000 57054 42935 67213
2000 1.1158e+05 87682 1.3388e+05
4000 2.2332e+05 1.8417e+05 2.7379e+05
8000 3.8148e+05 3.4175e+05 5.2696e+05
16000 9.3961e+05 6.9496e+05 1.116e+06
32000 1.7384e+06 1.4142e+06 2.3048e+06
64000 4.5119e+06 3.3821e+06 4.7583e+06
125000 9.1333e+06 5.9928e+06 1.7008e+07
250000 1.6919e+07 1.3261e+07 2.8978e+07
500000 6.7205e+07 4.2482e+07 1.076e+08


4 95.914 93.479 100.73
8 113.1 104.85 119.24
16 184.97 172.56 192.1
32 304.68 287.4 326.75
64 547.48 513.08 589.8
125 1001.6 902.03 1032.3
250 1858.2 1662 1975.6
500 3572.2 3053.4 3800.1
1000 5886.4 4883.8 7094.4
2000 10241 8182.6 13118
4000 19490 17214 28559
8000 38189 34691 58480
16000 1.1677e+05 73647 1.2437e+05
32000 1.9914e+05 1.5018e+05 2.5813e+05
64000 5.4313e+05 5.0219e+05 6.0462e+05
125000 9.0469e+05 6.9282e+05 1.3344e+06
250000 2.3241e+06 1.8235e+06 3.9379e+06
500000 8.4984e+06 5.8011e+06 1.598e+07
1000000 3.2947e+07 2.1451e+07 3.6082e+07
2000000 7.2336e+07 4.5788e+07 1.0217e+08
4000000 1.6625e+08 1.3771e+08 2.6755e+08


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
