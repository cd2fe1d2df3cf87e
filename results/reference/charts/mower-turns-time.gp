# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 2000. 38055."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [5.3751:1.7321e+09]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.2768e+08 1.0876e+07 1.7321e+09
3.2000e+04 5.5798e+07 1.0876e+07 5.5336e+08
2.0000e+06 8.7238e+07 1.0876e+07 5.7553e+06
4.0000e+06 2.6190e+07 1.0876e+07 1.8818e+04
4.0000e+06 4.8999e+07 1.0876e+07 1.8626e+05
4.0000e+06 1.9557e+07 1.0876e+07 1.8914e+03
2.5000e+05 7.6359e+08 1.0876e+07 1.7679e+08
4.0000e+06 3.0027e+07 1.0876e+07 5.9240e+04
1.0000e+06 8.7000e+07 1.0876e+07 1.8033e+07
4.0000e+06 5.5888e+07 1.0876e+07 5.8502e+05
4.0000e+06 2.2150e+07 1.0876e+07 5.9700e+03
5.0000e+05 3.4068e+07 1.0876e+07 5.6472e+07
2.0000e+06 5.9872e+07 1.0876e+07 1.8357e+06
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 36.337 34.341 59.004
8 86.864 55.715 96.887
16 196.89 154.43 218.74
32 716.15 520.55 753.95
64 2162.9 1644.9 2435.8
125 7422.4 4885.6 8109.4
250 18040 15869 27249
500 76875 52472 91281
1000 2.4546e+05 1.8235e+05 3.2775e+05
2000 8.2239e+05 6.6408e+05 1.2229e+06
4000 3.7613e+06 2.7322e+06 4.8827e+06
8000 1.4691e+07 1.0544e+07 1.8541e+07
16000 4.1329e+07 3.7899e+07 7.1731e+07
32000 2.2768e+08 1.5194e+08 2.7792e+08


4 42.368 34.431 56.581
8 86.875 58.931 94.787
16 196.54 127.66 208.91
32 347.48 240.63 422.57
64 919.02 557.16 999.19
125 2484.9 2132.3 2703.2
250 5440.3 4172.3 7278.7
500 21031 12939 23609
1000 61282 45978 80873
2000 2.1794e+05 1.6551e+05 3.1039e+05
4000 6.8692e+05 6.1936e+05 1.2474e+06
8000 2.938e+06 2.5372e+06 4.3274e+06
16000 1.3739e+07 1.0015e+07 1.8324e+07
32000 5.5798e+07 4.1384e+07 6.841e+07


4 82.493 61.385 104.77
8 144.09 86.021 149.5
16 244.18 166.34 257.62
32 551.07 380.6 587.76
64 1152.9 875.05 1321.9
125 2463.4 1792.6 2712.2
250 4519.7 3916.5 5369.2
500 11038 8144.6 11937
1000 21354 18201 25199
2000 43441 38239 56106
4000 94293 83132 1.1612e+05
8000 1.867e+05 1.7439e+05 2.349e+05
16000 4.1425e+05 3.5895e+05 4.8903e+05
32000 9.9822e+05 7.261e+05 1.19e+06
64000 2.0714e+06 1.6283e+06 2.244e+06
125000 4.2536e+06 3.135e+06 4.4683e+06
250000 7.0667e+06 6.5815e+06 9.3175e+06
500000 1.8786e+07 1.4542e+07 2.1697e+07
1000000 4.2303e+07 3.7178e+07 5.1542e+07
2000000 8.7238e+07 7.516e+07 9.9995e+07


4 44.743 36.896 50.811
8 54.404 42.199 57.83
16 73.823 53.823 81.258
32 150.18 114.1 168.89
64 236.33 205.85 300.24
125 467.88 348.68 534.55
250 693.98 656.8 1014.1
500 1733.7 1346.4 2013.8
1000 3276.8 2791.6 3891
2000 6159.6 5730.3 8088.2
4000 13376 11870 17063
8000 27562 24839 32746
16000 55405 52136 70203
32000 1.1421e+05 1.0985e+05 1.4292e+05
64000 2.8122e+05 2.3932e+05 4.9797e+05
125000 5.1648e+05 4.6273e+05 6.3085e+05
250000 1.0559e+06 9.9084e+05 1.3352e+06
500000 3.1343e+06 2.6118e+06 3.9347e+06
1000000 6.2915e+06 5.5168e+06 8.8857e+06
2000000 1.3432e+07 1.1087e+07 1.5581e+07
4000000 2.619e+07 2.2242e+07 3.2798e+07


4 61.404 48.377 77.097
8 83.401 55.752 91.899
16 118.54 80.79 122.04
32 184.3 109.88 204.68
64 310.05 204.33 352.16
125 568.93 399.14 656.78
250 729.86 672.83 1158
500 2173.9 1353 2366.7
1000 4363.2 2804.8 4693.6
2000 6705 5842.1 9882.7
4000 15653 12460 19985
8000 27576 26370 40859
16000 61055 57830 90878
32000 1.6172e+05 1.3492e+05 2.129e+05
64000 3.5554e+05 2.9718e+05 4.4785e+05
125000 8.2344e+05 6.1978e+05 9.8008e+05
250000 1.3749e+06 1.2569e+06 1.779e+06
500000 3.4821e+06 2.7597e+06 3.9178e+06
1000000 7.8158e+06 6.1132e+06 1.1107e+07
2000000 2.1495e+07 1.5282e+07 2.8661e+07
4000000 4.8999e+07 4.451e+07 5.4331e+07


4 82.163 66.95 106.76
8 110.63 72.329 117.09
16 143.57 98.085 164.06
32 250.04 169.68 273.17
64 375.86 301.88 468.81
125 705.73 500.82 780.71
250 970.62 925.03 1416.2
500 2439.3 1669.3 2656.9
1000 4127.3 3032 4902.8
2000 6514.8 6081.1 9409
4000 15235 12002 18433
8000 25440 23330 34138
16000 54801 47322 73235
32000 1.1796e+05 96128 1.375e+05
64000 2.4541e+05 1.9485e+05 3.1721e+05
125000 4.9356e+05 3.766e+05 5.9958e+05
250000 8.3083e+05 7.8669e+05 1.0912e+06
500000 1.8385e+06 1.6196e+06 2.4729e+06
1000000 3.7934e+06 3.4243e+06 5.7805e+06
2000000 8.3848e+06 7.5654e+06 1.0224e+07
4000000 1.9557e+07 1.5617e+07 2.4508e+07


4 33.078 29.606 41.455
8 44.851 32.167 49.251
16 58.553 47.194 63.659
32 114.59 69.923 125.27
64 339.82 265.07 378.98
125 1063.5 798.53 1133.5
250 2614.5 2344.3 3208.9
500 8847.7 7045.7 10461
1000 24770 21754 30757
2000 75956 65036 1.0881e+05
4000 3.2425e+05 2.319e+05 3.9646e+05
8000 9.1701e+05 8.0513e+05 1.4048e+06
16000 3.7642e+06 2.6916e+06 5.326e+06
32000 1.2865e+07 1.0916e+07 2.1174e+07
64000 7.3767e+07 4.5195e+07 7.9722e+07
125000 2.2775e+08 1.7168e+08 3.0274e+08
250000 7.6359e+08 6.9875e+08 9.9487e+08


4 68.102 51.485 83.122
8 86.511 57.043 94.882
16 110.94 74.247 135.07
32 212.09 154.87 254.35
64 437.35 365.02 616.16
125 1124.3 782.39 1293.8
250 1597.8 1495.8 2430.6
500 3798.7 2879.3 4660.1
1000 7204.8 5673.2 8704.4
2000 12226 11340 18393
4000 23592 21776 31364
8000 46546 43493 61794
16000 90666 86044 1.2612e+05
32000 2.0109e+05 1.7353e+05 2.5193e+05
64000 4.7958e+05 3.5342e+05 5.9665e+05
125000 8.1644e+05 6.7164e+05 1.1259e+06
250000 1.4735e+06 1.44e+06 1.5894e+06
500000 3.7703e+06 2.9705e+06 4.3363e+06
1000000 7.2417e+06 6.0036e+06 9.3031e+06
2000000 1.2971e+07 1.2284e+07 1.7129e+07
4000000 3.0027e+07 2.5077e+07 3.7061e+07


4 112.05 88.364 141.18
8 139.67 95.401 149.87
16 174.18 129.19 184.07
32 249.31 165.78 265.22
64 381.62 315.18 505.77
125 1111.7 747.69 1192.1
250 4328.4 4034.8 5658.1
500 15684 11946 17192
1000 34586 28632 39468
2000 76832 65029 94630
4000 1.6294e+05 1.5713e+05 2.0949e+05
8000 3.5526e+05 3.4597e+05 4.8149e+05
16000 8.1262e+05 7.6563e+05 1.0066e+06
32000 2.1685e+06 1.6851e+06 2.2878e+06
64000 4.7054e+06 3.8602e+06 5.4911e+06
125000 1.0369e+07 7.8767e+06 1.3165e+07
250000 1.8218e+07 1.7339e+07 2.3649e+07
500000 4.7062e+07 3.769e+07 5.0579e+07
1000000 8.7e+07 8.2845e+07 1.1619e+08


4 246.5 199.32 268.68
8 297.76 239.88 314.15
16 353.11 341.14 376.8
32 463.96 445.14 474.45
64 645.37 613.86 721.94
125 1102 910.25 1240.6
250 1739.7 1649.8 2210.5
500 3764.1 3170.9 4155.4
1000 7900.4 7046.3 9078.7
2000 14563 13776 18493
4000 31718 28750 37554
8000 62637 56597 70909
16000 1.2751e+05 1.1569e+05 1.4453e+05
32000 2.5239e+05 2.4033e+05 2.9481e+05
64000 6.0287e+05 5.1134e+05 6.9964e+05
125000 1.1435e+06 1.0318e+06 1.3441e+06
250000 2.3413e+06 2.2857e+06 2.778e+06
500000 6.0109e+06 4.9193e+06 6.7533e+06
1000000 1.28e+07 1.0749e+07 1.4913e+07
2000000 2.8079e+07 2.5123e+07 3.3499e+07
4000000 5.5888e+07 5.193e+07 6.9607e+07


4 14.297 9.358 16.139
8 17.758 11.382 19.543
16 32.139 21.611 35.254
32 94.101 53.233 112.21
64 271.62 205.58 312.9
125 530.33 371.15 580.09
250 765.75 695.11 1061.4
500 1590.4 1432.8 2061.6
1000 3751 2881.7 4261.2
2000 7468.8 5950.3 8856.4
4000 15043 12239 17524
8000 31389 25647 34416
16000 65608 53598 74750
32000 1.2505e+05 1.0834e+05 1.524e+05
64000 2.8236e+05 2.1937e+05 3.4339e+05
125000 5.5935e+05 4.234e+05 6.8443e+05
250000 9.2478e+05 8.8418e+05 1.312e+06
500000 2.428e+06 1.8202e+06 2.9218e+06
1000000 4.092e+06 3.8543e+06 6.2836e+06
2000000 9.3341e+06 8.198e+06 1.26e+07
4000000 2.215e+07 1.8095e+07 2.7766e+07


4 198.68 157.99 215.16
8 335.87 251.66 353.83
16 690.42 518.45 720.31
32 1285.7 952.02 1381.1
64 2517.2 1925 2840.4
125 4839.4 3531.7 5358.6
250 13491 12668 17435
500 28716 20473 31244
1000 47063 44583 62164
2000 92422 77100 1.1532e+05
4000 1.8724e+05 1.4766e+05 2.286e+05
8000 3.1506e+05 2.9006e+05 4.259e+05
16000 7.0921e+05 5.7202e+05 9.3147e+05
32000 1.3985e+06 1.0946e+06 1.8533e+06
64000 3.2193e+06 2.3547e+06 4.0061e+06
125000 6.5048e+06 4.5241e+06 7.3023e+06
250000 1.0772e+07 9.4084e+06 1.7986e+07
500000 3.4068e+07 2.4398e+07 5.459e+07


4 82.353 77.64 86.762
8 114.08 104.84 119.34
16 180.62 173.78 199.84
32 309.06 283.22 322.65
64 566.48 523.99 606.29
125 1010.1 963.86 1099.7
250 1874.5 1764.1 1978.8
500 3856.7 3343.8 4305.2
1000 7643.8 6248.5 8210
2000 13971 10275 16598
4000 26303 21934 33839
8000 53667 45593 67173
16000 1.1572e+05 95624 1.4392e+05
32000 2.1424e+05 2.0753e+05 3.0292e+05
64000 5.983e+05 4.3425e+05 6.154e+05
125000 1.09e+06 9.0863e+05 1.4277e+06
250000 2.398e+06 2.2562e+06 3.2508e+06
500000 9.3578e+06 6.0594e+06 1.2682e+07
1000000 2.3213e+07 1.7654e+07 3.5744e+07
2000000 5.9872e+07 4.12e+07 8.7545e+07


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
