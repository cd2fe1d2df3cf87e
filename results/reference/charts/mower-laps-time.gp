# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, segments,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 2828. 4000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [24.712:5.8991e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.0223e+08 6.0542e+06 5.8991e+08 1
6.4000e+04 2.9157e+08 6.0542e+06 2.1907e+08 2
4.0000e+06 2.8380e+08 6.0542e+06 4.1611e+06 0
1.0000e+06 1.1661e+08 6.0542e+06 3.0208e+07 4
4.0000e+06 8.2301e+07 6.0542e+06 1.5433e+06 0
4.0000e+06 3.0326e+07 6.0542e+06 7.8408e+04 0
6.4000e+04 9.8570e+07 6.0542e+06 8.1354e+07 3
4.0000e+06 4.5972e+07 6.0542e+06 2.1187e+05 0
4.0000e+06 2.3731e+06 6.0542e+06 1.0708e+04 0
4.0000e+06 2.4618e+06 6.0542e+06 2.8990e+04 0
4.0000e+06 1.6292e+06 6.0542e+06 3.9509e+03 0
4.0000e+06 8.1227e+07 6.0542e+06 5.7203e+05 0
2.0000e+06 6.1189e+07 6.0542e+06 1.1214e+07 5
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1]
$data << END
4 52.043 50.68 79.532
8 92.427 86.856 99.875
16 215.04 208.11 299.75
32 671.06 638.25 938.2
64 2194.7 2136 2711.4
125 6928 6812.8 9366.9
250 24556 23967 31456
500 67385 66446 76102
1000 2.3489e+05 2.2263e+05 4.3844e+05
2000 8.6663e+05 8.2549e+05 9.2911e+05
4000 3.2544e+06 3.1398e+06 3.8836e+06
8000 1.5391e+07 1.3958e+07 2.1236e+07
16000 5.7873e+07 4.9604e+07 7.5145e+07
32000 2.0223e+08 1.9973e+08 2.4323e+08


4 41.036 39.968 72.97
8 74.695 73.212 80.615
16 180.9 172.88 283.33
32 487.96 460.45 769.2
64 1422.1 1397.8 2279
125 4544.6 4471.2 5465
250 16969 16723 30386
500 48812 46652 52053
1000 1.2326e+05 1.1612e+05 2.0198e+05
2000 3.3732e+05 3.1974e+05 3.6413e+05
4000 1.0638e+06 1.0252e+06 1.1579e+06
8000 3.9577e+06 3.8737e+06 6.8552e+06
16000 1.6844e+07 1.571e+07 3.0098e+07
32000 6.354e+07 6.2465e+07 8.2194e+07
64000 2.9157e+08 2.5982e+08 3.6474e+08


4 91.585 86.802 120.36
8 129.64 122.3 199.59
16 211.41 190.86 327.79
32 358.04 352.83 377.79
64 688.31 667.05 1234.6
125 1280.5 1221.3 1520.8
250 2626.3 2559.1 4008
500 5932.3 5744.6 8482.2
1000 13287 12906 21300
2000 24995 24513 25985
4000 50378 48654 52198
8000 1.0492e+05 98915 1.9288e+05
16000 2.0652e+05 1.9831e+05 4.8215e+05
32000 4.4681e+05 4.3248e+05 8.298e+05
64000 1.2804e+06 1.191e+06 1.4621e+06
125000 2.9044e+06 2.6541e+06 3.5744e+06
250000 6.8518e+06 5.81e+06 7.8615e+06
500000 2.24e+07 1.8281e+07 2.9186e+07
1000000 6.5211e+07 5.6379e+07 7.8405e+07
2000000 1.3907e+08 1.241e+08 1.552e+08
4000000 2.838e+08 2.5028e+08 3.2521e+08


4 53.288 51.313 80.98
8 66.35 65.168 71.288
16 102.72 95.528 159.86
32 156.79 156.09 171.43
64 288.11 277.52 578.07
125 466.23 452.8 482.8
250 738.42 716.18 1145.3
500 1669.1 1588.5 1780.1
1000 3139.8 3012.7 3358.5
2000 5550.4 5303.5 6324.4
4000 10420 10013 10749
8000 20622 19781 22504
16000 41644 40264 70887
32000 87127 85196 1.2466e+05
64000 2.4765e+05 2.3823e+05 2.7256e+05
125000 7.7439e+05 6.8176e+05 1.3376e+06
250000 8.7575e+06 7.2589e+06 1.3326e+07
500000 3.1324e+07 2.6449e+07 3.6019e+07
1000000 1.1661e+08 1.0209e+08 1.2874e+08


4 55.441 53.083 88.726
8 84.746 80.072 89.176
16 158.3 147.99 227.88
32 205.06 199.77 420.49
64 390.35 370.44 480.55
125 638.51 625.97 681.65
250 1221.7 1208.2 2109
500 2340.1 2223 2455.9
1000 4157.9 4033.7 4469.3
2000 9046.3 8746.3 14306
4000 18585 18321 19507
8000 37648 37372 42613
16000 81270 79219 1.4426e+05
32000 1.6402e+05 1.6059e+05 2.4969e+05
64000 3.4303e+05 3.3882e+05 3.5825e+05
125000 7.1203e+05 6.842e+05 1.0043e+06
250000 2.5098e+06 2.0862e+06 2.9594e+06
500000 6.2105e+06 5.7682e+06 7.878e+06
1000000 1.3708e+07 1.2531e+07 1.8657e+07
2000000 3.5094e+07 3.2483e+07 5.278e+07
4000000 8.2301e+07 7.2391e+07 9.4798e+07


4 107.15 100.46 127.43
8 149.48 142.94 256.81
16 230.67 221.26 327.16
32 347.4 337.7 475.87
64 676.28 652.31 1118.4
125 852.99 817.46 1737.1
250 1084.1 1031.6 1950.8
500 1641.4 1574.2 1843.1
1000 2982.9 2912 4731.3
2000 5652.1 5459.3 6255.2
4000 11070 10693 11868
8000 21823 21397 22867
16000 44394 43419 51426
32000 90820 90461 1.0718e+05
64000 1.8448e+05 1.8391e+05 1.8885e+05
125000 3.8598e+05 3.6782e+05 5.8188e+05
250000 7.6492e+05 7.458e+05 8.7324e+05
500000 1.8429e+06 1.7522e+06 1.9527e+06
1000000 4.6129e+06 4.4746e+06 7.9506e+06
2000000 1.0693e+07 9.5541e+06 1.9551e+07
4000000 3.0326e+07 2.1979e+07 3.7782e+07


4 52.613 51.085 82.247
8 112.22 109.34 127.73
16 327.36 318.37 349.92
32 1135.4 1106.5 2592.4
64 4285.9 4147.8 4586
125 10008 9543.1 15703
250 15953 15196 23047
500 28545 27359 30552
1000 63862 61906 84409
2000 1.681e+05 1.6436e+05 1.8625e+05
4000 5.0935e+05 4.9046e+05 5.3287e+05
8000 1.7678e+06 1.718e+06 2.8008e+06
16000 6.7829e+06 6.4008e+06 7.1166e+06
32000 2.4468e+07 2.3972e+07 4.6681e+07
64000 9.857e+07 9.3471e+07 1.2312e+08


4 125.17 118.03 232.56
8 212 202.96 388.66
16 446.54 406.35 775.47
32 837.14 813.46 1375.3
64 1714.7 1671.2 1837.9
125 2585.2 2487.2 4746.2
250 3706.8 3554.5 5999.2
500 5658.6 5586.9 7522.1
1000 10504 10438 15361
2000 18333 18113 19640
4000 34343 33468 35926
8000 64853 62646 1.0998e+05
16000 1.2635e+05 1.225e+05 1.5071e+05
32000 2.5146e+05 2.4611e+05 4.4146e+05
64000 4.9337e+05 4.9178e+05 5.416e+05
125000 9.7886e+05 9.6261e+05 1.4917e+06
250000 2.1062e+06 2.0098e+06 2.5611e+06
500000 4.7863e+06 4.4313e+06 6.8842e+06
1000000 9.7499e+06 9.0764e+06 1.6258e+07
2000000 1.9552e+07 1.8644e+07 2.1494e+07
4000000 4.5972e+07 4.1196e+07 6.6577e+07


4 141.46 139.97 157.82
8 241.17 235.1 257.61
16 545.4 516.41 676.69
32 1545.2 1514.5 2510.9
64 5962.6 5768.6 8526.8
125 8639.6 8427.9 13634
250 8722.1 8484.8 17296
500 9007.4 8576 9788.9
1000 8235.1 8166.6 13593
2000 8704.4 8553.3 9605.1
4000 9705.7 9399.3 10450
8000 11243 11033 12259
16000 14566 14254 25134
32000 20676 20616 31508
64000 33460 33393 38065
125000 57758 57456 99867
250000 1.0724e+05 1.07e+05 1.1767e+05
500000 2.1975e+05 2.0645e+05 3.7062e+05
1000000 4.4674e+05 4.1555e+05 7.0012e+05
2000000 8.6868e+05 8.2445e+05 1.2632e+06
4000000 2.3731e+06 1.9401e+06 2.8872e+06


4 302.06 293.62 349.4
8 498.76 471.46 598.08
16 1033.6 974.64 1096.1
32 2620.6 2561.5 2765.6
64 8610.9 8508.2 14172
125 14308 13829 15279
250 14297 13864 21663
500 14676 13965 21392
1000 13374 13285 18906
2000 13958 13762 15195
4000 14957 14646 15543
8000 16662 16349 17622
16000 20623 19548 32942
32000 26101 25837 36219
64000 38762 38670 38844
125000 63026 62762 66830
250000 1.1336e+05 1.1244e+05 1.2426e+05
500000 2.1677e+05 2.1305e+05 2.908e+05
1000000 4.347e+05 4.2059e+05 7.0471e+05
2000000 8.5164e+05 8.3194e+05 1.312e+06
4000000 2.4618e+06 2.0361e+06 3.4142e+06


4 80.729 75.171 122.37
8 102.09 97.35 164.9
16 141.1 132.2 155.51
32 208.93 203.97 409.38
64 348.89 346.83 386.01
125 555.38 540.55 931.34
250 863.31 814.88 1315.8
500 1806.3 1714.4 1905.1
1000 2008.3 1931.2 2184
2000 3119.1 2954.4 3436.6
4000 4501 4401.8 4884.3
8000 5849.4 5719.3 6387.5
16000 8666.9 8572.8 13665
32000 14640 14466 23594
64000 26064 25961 27732
125000 47386 47012 87566
250000 90989 90290 1.0273e+05
500000 1.8207e+05 1.7742e+05 2.2253e+05
1000000 3.7644e+05 3.5703e+05 7.6557e+05
2000000 7.4438e+05 7.0145e+05 1.0518e+06
4000000 1.6292e+06 1.4251e+06 3.0243e+06


4 167.03 158.99 271.66
8 168.3 161.1 178.61
16 249.75 233.81 381.35
32 271.86 248.83 537.27
64 414.09 398.49 787.25
125 751.72 721.54 1328.2
250 2185.3 2091.2 3525
500 3394.3 3213.3 4118.8
1000 7252.8 6890.6 10131
2000 12190 11929 18242
4000 23532 22746 27320
8000 47390 46838 51396
16000 1.0054e+05 92969 1.8048e+05
32000 1.9297e+05 1.8965e+05 2.2916e+05
64000 4.0213e+05 3.949e+05 4.1616e+05
125000 8.2769e+05 7.9174e+05 1.2886e+06
250000 1.9554e+06 1.7499e+06 2.3049e+06
500000 6.2779e+06 4.893e+06 7.2816e+06
1000000 1.2315e+07 1.0296e+07 2.11e+07
2000000 2.6586e+07 2.6204e+07 3.4359e+07
4000000 8.1227e+07 7.2127e+07 9.6259e+07


4 84.09 81.201 89.4
8 121.42 115.22 132.5
16 190.73 175.88 225.01
32 270.36 261.22 453.07
64 531.28 514.73 564.78
125 858.68 817.99 901.76
250 1427.8 1361.7 2458.5
500 2775 2667.9 2943.3
1000 5158.1 4951.1 7754.5
2000 9636.3 9359.3 11128
4000 18586 18247 19957
8000 37959 36523 61060
16000 79906 76754 1.244e+05
32000 1.643e+05 1.5773e+05 3.0261e+05
64000 3.2847e+05 3.2181e+05 3.618e+05
125000 6.6143e+05 6.4719e+05 1.0095e+06
250000 1.9416e+06 1.6884e+06 2.1572e+06
500000 4.8464e+06 4.5035e+06 7.7762e+06
1000000 2.1109e+07 1.4778e+07 5.1135e+07
2000000 6.1189e+07 5.1189e+07 8.5059e+07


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
