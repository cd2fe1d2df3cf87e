# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 69. 210."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [5.9437:1.8489e+09]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.1749e+08 1.0876e+07 1.8489e+09
1.2500e+05 7.6071e+08 1.0876e+07 5.8713e+08
1.0000e+06 3.0778e+07 1.0876e+07 1.8799e+07
3.2000e+04 1.6874e+07 1.0876e+07 1.8645e+08
4.0000e+06 5.4555e+07 1.0876e+07 1.8943e+06
4.0000e+06 1.6161e+07 1.0876e+07 6.0114e+05
4.0000e+06 2.4466e+06 1.0876e+07 1.9071e+05
4.0000e+06 2.5404e+04 1.0876e+07 6.0774e+03
4.0000e+06 4.1670e+05 1.0876e+07 6.0485e+04
4.0000e+06 6.3491e+04 1.0876e+07 1.9176e+04
4.0000e+06 1.8207e+03 1.0876e+07 1.9253e+03
1.0000e+06 1.6889e+08 1.0876e+07 5.9206e+07
2.0000e+06 6.4257e+07 1.0876e+07 5.9681e+06
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 41.098 33.602 60.282
8 81.768 56.921 106.14
16 175.35 135.57 206.18
32 520.26 335.2 572.05
64 1447.8 1006.9 1660
125 4739 3415.3 5692.7
250 17902 11315 20531
500 54042 42644 75994
1000 2.6556e+05 1.4725e+05 2.9997e+05
2000 1.0105e+06 5.7706e+05 1.1299e+06
4000 2.6034e+06 2.3316e+06 4.3352e+06
8000 1.0093e+07 9.0492e+06 1.7553e+07
16000 3.8978e+07 3.6162e+07 6.8591e+07
32000 2.1749e+08 1.4692e+08 2.8286e+08


4 43.756 33.954 59.022
8 81.542 58.906 105.81
16 165.34 126.25 207.74
32 401.97 240.19 458.65
64 695.12 491.76 877.94
125 1977.3 1275.2 2294.8
250 5696.5 3316.7 6198.1
500 14241 11049 21205
1000 62859 39050 77716
2000 2.1613e+05 1.5769e+05 2.818e+05
4000 7.0267e+05 5.9931e+05 1.1582e+06
8000 3.5898e+06 2.4873e+06 4.4841e+06
16000 1.1182e+07 9.5936e+06 1.7706e+07
32000 6.2027e+07 3.8629e+07 6.7398e+07
125000 7.6071e+08 7.1944e+08 1.063e+09


4 71.787 59.625 110.04
8 104.35 91.557 164.7
16 195.93 145.69 248.69
32 439.12 263.6 491.18
64 560.82 515.19 802.96
125 1520.5 1127.9 1631.3
250 2379.8 1786.8 3181.1
500 4056.8 3597.1 6722.6
1000 13234 7263.2 14434
2000 26916 15001 29316
4000 35498 30761 60209
8000 98663 66831 1.2773e+05
16000 1.434e+05 1.3251e+05 2.572e+05
32000 5.0827e+05 3.024e+05 5.5877e+05
64000 1.05e+06 6.2759e+05 1.1447e+06
125000 1.313e+06 1.2597e+06 2.217e+06
250000 4.4789e+06 2.6537e+06 5.0448e+06
500000 1.1057e+07 6.2236e+06 1.3719e+07
1000000 3.0778e+07 2.2312e+07 5.0144e+07


4 39.11 34.751 52.412
8 43.305 40.698 62.209
16 64.3 51.977 78.914
32 124.31 94.037 144.02
64 208.32 151.17 233.35
125 373.6 281.85 436.47
250 742.49 684.64 1045.5
500 2495.2 2093.1 3201.1
1000 12490 8584 15595
2000 44016 34466 48135
4000 2.0762e+05 1.6876e+05 3.6731e+05
8000 8.3944e+05 6.7025e+05 1.7026e+06
16000 4.1683e+06 1.1041e+06 4.7727e+06
32000 1.6874e+07 1.4776e+07 2.0931e+07


4 51.496 47.83 79.33
8 79.612 58.182 100.24
16 111.15 75.938 126.73
32 194.75 155.47 214.17
64 245.42 193.24 328.79
125 491.44 321.5 556.87
250 904.28 545.94 1015.4
500 1315.7 1056.9 1802.8
1000 3477.9 2024.3 3919.5
2000 5630.9 4030 7458.7
4000 8687.3 8143.3 13888
8000 22901 16260 28725
16000 39101 36725 64610
32000 1.2035e+05 86253 1.3728e+05
64000 2.8076e+05 2.1051e+05 3.173e+05
125000 3.7411e+05 3.081e+05 4.4119e+05
250000 7.245e+05 6.5196e+05 9.7964e+05
500000 1.7348e+06 1.3066e+06 2.1766e+06
1000000 1.3855e+07 7.7541e+06 1.6931e+07
2000000 2.3092e+07 1.738e+07 3.0314e+07
4000000 5.4555e+07 4.8405e+07 6.1036e+07


4 80.953 71.122 109.99
8 93.034 77.605 129.52
16 110.97 98.897 159.04
32 225.94 173.21 245.99
64 244.55 215.5 348.46
125 482.32 349.46 573.59
250 720.67 600.22 899.54
500 1310.7 1124.7 1724.2
1000 2923.6 2212 3625.6
2000 5639.2 4253.1 6142.1
4000 8976.8 8166.6 11619
8000 18679 16246 25305
16000 34036 32704 47213
32000 84820 66326 95510
64000 1.6348e+05 1.3594e+05 1.7922e+05
125000 3.0869e+05 2.5701e+05 3.5094e+05
250000 5.6443e+05 5.1458e+05 7.5122e+05
500000 1.7943e+06 1.2326e+06 2.6468e+06
1000000 5.3261e+06 3.9642e+06 6.4196e+06
2000000 8.667e+06 6.0744e+06 9.5325e+06
4000000 1.6161e+07 1.201e+07 2.0795e+07


4 33.988 28.662 45.233
8 44.94 37.712 60.987
16 66.14 47.317 74.012
32 114.32 75.151 130.58
64 148.46 109.63 187.62
125 265.23 170.25 301.9
250 462.19 333.52 599.13
500 1028 759.83 1405.2
1000 3773.3 2200.9 4251.1
2000 3978.7 2285 4456.6
4000 6748.6 6260.1 10702
8000 33629 19597 37020
16000 66234 64045 1.2648e+05
32000 1.1212e+05 63106 1.226e+05
64000 3.7081e+05 2.4553e+05 4.2869e+05
125000 57285 55476 1.059e+05
250000 1.4363e+05 1.0908e+05 2.0979e+05
500000 3.8201e+05 2.148e+05 4.0579e+05
1000000 7.7493e+05 4.266e+05 8.208e+05
2000000 8.9012e+05 8.4256e+05 1.614e+06
4000000 2.4466e+06 1.6829e+06 3.2863e+06


4 62.306 53.39 86.89
8 79.792 65.771 121.23
16 115.86 81.078 132.16
32 176.17 108.12 190.34
64 152.38 123.95 231.93
125 245.94 171.52 285.42
250 358.48 247.27 392.03
500 434.03 353.3 639.3
1000 826.91 553.62 1130.2
2000 966.91 630.81 1099.2
4000 994.99 933.59 1646.2
8000 1704.8 1643.9 2881.3
16000 3262.5 3121.2 5608.7
32000 4610 3297.4 6035.9
64000 10245 8077.7 13027
125000 4849.2 4341 8158.5
250000 6658.5 6221.5 10172
500000 11563 8624.1 15765
1000000 14778 12383 22953
2000000 17552 17121 28802
4000000 25404 24740 43187


4 96.019 87.65 137.22
8 132.9 113.08 182.17
16 154.18 128.98 202.74
32 288.98 202.41 299.22
64 335.53 271.34 423.63
125 582.47 442.42 639.73
250 951.99 782.14 1110.5
500 2080 1480.7 2446.3
1000 4727 3182.1 5338.6
2000 5636.5 3874 6276.5
4000 8188 7032.1 11371
8000 16260 15192 26475
16000 32980 32038 54029
32000 47885 33327 55598
64000 1.1302e+05 89348 1.3439e+05
125000 61633 43572 65552
250000 70345 65282 1.1076e+05
500000 1.4854e+05 98397 1.6826e+05
1000000 1.8261e+05 1.4843e+05 2.3963e+05
2000000 2.2544e+05 2.24e+05 3.5361e+05
4000000 4.167e+05 3.3741e+05 5.5603e+05


4 220.56 200.04 282.38
8 290.78 281.57 342.37
16 372.33 342.15 387.02
32 461.8 446.2 487.5
64 520.68 496.75 565.38
125 645.24 595.62 688.05
250 773.68 660.96 867.32
500 1126.6 856.12 1258.1
1000 1754.4 1246.7 1861
2000 1892.6 1418.5 2134.3
4000 2381.4 1992 3013.2
8000 4267.3 3453.4 5185.4
16000 6687.1 6327.3 9529.3
32000 9342.9 6702.5 10238
64000 19865 15904 22813
125000 9784.5 8969.6 12961
250000 16194 12789 18540
500000 23106 17882 27065
1000000 33833 25334 39377
2000000 36546 35618 48328
4000000 63491 50678 78600


4 12.286 10.338 17.797
8 16.996 14.365 23.545
16 21.332 16.079 25.123
32 30.06 19.419 33.201
64 28.425 20.888 39.063
125 36.709 24.601 45.926
250 41.953 29.054 53.131
500 42.883 36.839 64.805
1000 76.944 51.798 95.989
2000 83.185 57.268 92.414
4000 83.958 78.535 140.04
8000 151.9 129.13 211.99
16000 244.5 233.76 411.58
32000 293.49 243.67 403.21
64000 712.11 573.92 869.89
125000 340.67 313.52 567.18
250000 480.64 442.92 879
500000 953.95 683.47 1109.5
1000000 1156.8 890.33 1741.8
2000000 1252.5 1245.6 1779.4
4000000 1820.7 1732.5 3479.5


4 163.79 151.65 218.76
8 282.96 258.42 340.81
16 553.3 481.99 681.53
32 1330.2 945.74 1427.4
64 2091.3 1787 2685.5
125 4855 3722.1 5102.2
250 12296 10299 14713
500 27333 21334 31685
1000 55088 40629 60852
2000 1.1215e+05 78603 1.202e+05
4000 1.8997e+05 1.59e+05 2.3914e+05
8000 3.1842e+05 3.034e+05 4.7561e+05
16000 6.4533e+05 6.0326e+05 9.5773e+05
32000 1.8553e+06 1.2953e+06 2.0762e+06
64000 4.0883e+06 2.7919e+06 4.5556e+06
125000 7.4897e+06 5.4475e+06 8.6066e+06
250000 2.0505e+07 1.1709e+07 3.0708e+07
500000 6.95e+07 5.3024e+07 9.5765e+07
1000000 1.6889e+08 1.2307e+08 2.0461e+08


4 81.457 76.977 88.273
8 115.03 108.32 124.49
16 179.4 163.9 191.92
32 284.75 272.15 298.53
64 494.12 469.36 530.69
125 919.6 859.92 971.75
250 1688.8 1545.4 1748
500 3091.8 2889.1 3365.6
1000 5251.8 4441.6 6766.2
2000 10718 6951.7 11650
4000 19965 14416 24381
8000 29473 28164 49207
16000 63028 59946 1.0611e+05
32000 2.0584e+05 1.1887e+05 2.2442e+05
64000 4.3046e+05 2.6753e+05 4.782e+05
125000 6.8489e+05 5.7689e+05 1.149e+06
250000 2.2796e+06 1.4866e+06 3.1642e+06
500000 1.0963e+07 7.2286e+06 1.3485e+07
1000000 2.9592e+07 1.7633e+07 3.585e+07
2000000 6.4257e+07 4.1328e+07 1.1508e+08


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
