# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, grid,\nsegments, sweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 69. 105. 19. 250. 2181015. 3363586."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [7.7267:1.6723e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 4.3234e+07 6.0542e+06 6.2587e+07 2
3.2000e+04 4.6132e+07 6.0542e+06 2.3423e+07 3
2.0000e+06 6.1896e+07 6.0542e+06 4.5805e+05 7
8.0000e+03 6.9958e+06 6.0542e+06 1.6723e+08 1
4.0000e+06 5.5776e+07 6.0542e+06 6.3800e+04 0
4.0000e+06 1.0380e+07 6.0542e+06 3.2903e+03 0
6.4000e+04 6.6163e+07 6.0542e+06 8.7646e+06 4
4.0000e+06 1.2756e+07 6.0542e+06 8.8501e+03 0
1.0000e+06 5.5435e+07 6.0542e+06 1.2258e+06 6
4.0000e+06 2.2211e+07 6.0542e+06 2.3775e+04 0
4.0000e+06 6.1372e+05 6.0542e+06 1.2216e+03 0
2.5000e+05 1.5206e+07 6.0542e+06 3.2786e+06 5
2.0000e+06 5.6052e+07 6.0542e+06 1.7103e+05 8
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 48.745 46.956 57.233
8 78.391 76.257 89.924
16 179.42 176.05 189.32
32 454.89 449.84 561.57
64 1560.8 1430.3 1779.9
125 4329.9 4196.7 5702.3
250 15108 13470 20309
500 50673 46434 64671
1000 2.0621e+05 1.7079e+05 2.3224e+05
2000 6.9346e+05 6.5732e+05 9.2265e+05
4000 2.6652e+06 2.5678e+06 2.7811e+06
8000 1.0832e+07 1.0265e+07 1.1605e+07
16000 4.3234e+07 4.0287e+07 4.8066e+07


4 44.118 41.068 57.745
8 67.641 65.457 89.711
16 145.97 142.74 164.21
32 295.93 276.3 351.88
64 617.8 610.66 658.06
125 1490 1465 1539
250 4246.4 4213.6 4575.5
500 15205 15135 15328
1000 56641 56035 57865
2000 2.0449e+05 2.0411e+05 2.0789e+05
4000 7.6573e+05 7.6072e+05 7.7641e+05
8000 2.9536e+06 2.9396e+06 2.9708e+06
16000 1.1538e+07 1.1509e+07 1.2022e+07
32000 4.6132e+07 4.5517e+07 4.6962e+07


4 81.599 79.113 98.875
8 113.04 109.29 128.11
16 190.31 188.16 216.32
32 378.12 372.31 405.01
64 711.7 701.57 746.22
125 1262.8 1242 1305.6
250 2596.1 2533.8 2725.5
500 5492.2 5290.7 5619.4
1000 11343 11084 12050
2000 24180 22773 27333
4000 53452 49868 55530
8000 1.1637e+05 1.0248e+05 1.2887e+05
16000 2.2425e+05 1.9681e+05 2.5483e+05
32000 5.2325e+05 4.7111e+05 5.7209e+05
64000 8.475e+05 7.817e+05 9.3437e+05
125000 1.6504e+06 1.5543e+06 1.7861e+06
250000 3.4319e+06 3.2516e+06 3.4978e+06
500000 7.6259e+06 7.3299e+06 8.3718e+06
1000000 2.6328e+07 2.2992e+07 2.7799e+07
2000000 6.1896e+07 5.8209e+07 6.7452e+07


4 50.267 47.306 61.778
8 60.209 58.864 74.866
16 90.277 87.665 99.332
32 148.28 147.13 189.26
64 278.28 276.72 279.61
125 534.87 532.64 540.07
250 1356.2 1349.6 1586.6
500 4021.7 3981.8 4320
1000 22912 20831 25534
2000 1.0403e+05 88722 1.1343e+05
4000 3.6827e+05 3.405e+05 4.5398e+05
8000 6.9958e+06 6.8253e+06 7.4063e+06


4 62.625 57.827 71.692
8 76.25 74.101 87.933
16 93.622 89.07 105.09
32 120.47 117.63 141.33
64 186.13 182.54 217.09
125 353.83 350.27 366.55
250 667.66 660.31 683.47
500 1278.7 1271.8 1295.2
1000 2363.8 2333.1 2389.4
2000 4888 4819 4950.5
4000 10328 10259 10437
8000 21198 20809 21671
16000 45401 44699 47042
32000 1.0911e+05 1.0795e+05 1.1056e+05
64000 2.4572e+05 2.3615e+05 2.5537e+05
125000 5.0551e+05 4.8956e+05 5.3604e+05
250000 1.042e+06 1.0191e+06 1.0723e+06
500000 2.2209e+06 2.1613e+06 2.2557e+06
1000000 5.2272e+06 4.8878e+06 6.1345e+06
2000000 1.856e+07 1.5865e+07 2.409e+07
4000000 5.5776e+07 5.2755e+07 6.2967e+07


4 85.992 79.936 102.33
8 90.139 89.128 115.1
16 110.79 107.46 131.44
32 145.57 144.33 164.41
64 212.44 211.08 216.73
125 344.9 343.77 355.35
250 623.11 619.44 636.05
500 1201.8 1193.8 1209.8
1000 2307.2 2295.5 2329.4
2000 4484.8 4458.4 4543.5
4000 8948 8909.2 9002
8000 17818 17754 17868
16000 36158 36008 37380
32000 73954 73057 76624
64000 2.0127e+05 1.9788e+05 2.1901e+05
125000 3.9018e+05 3.8626e+05 4.0189e+05
250000 8.0439e+05 7.9251e+05 8.425e+05
500000 1.6663e+06 1.6428e+06 1.72e+06
1000000 2.5604e+06 2.4929e+06 2.6761e+06
2000000 5.1364e+06 5.0445e+06 5.2974e+06
4000000 1.038e+07 1.0193e+07 1.1767e+07


4 36.953 32.073 44.498
8 39.33 37.328 52.547
16 52.938 50.24 55.653
32 82.748 76.058 93.375
64 164.95 162.91 176.61
125 413.35 408.66 444.42
250 1375.6 1367.3 1409.5
500 4726.7 4697.6 4791.4
1000 17188 16965 17978
2000 66600 65681 67294
4000 2.542e+05 2.4888e+05 2.6362e+05
8000 1.0218e+06 1.0021e+06 1.0656e+06
16000 4.0754e+06 4.0278e+06 4.1325e+06
32000 1.6197e+07 1.5878e+07 1.713e+07
64000 6.6163e+07 6.5339e+07 1.0369e+08


4 77.896 76.485 92.311
8 85.648 84.549 92.254
16 105.57 104.31 114.74
32 139.73 136.9 151.44
64 199.93 198.65 203.06
125 352.11 338.84 379.3
250 583.2 578.89 598.94
500 1071.7 1068.2 1089.6
1000 2020.1 2007.5 2044.5
2000 3951.8 3929.9 3980
4000 7868.6 7832.2 7907.2
8000 15626 15559 16000
16000 32895 31840 33102
32000 64448 62975 69557
64000 1.2865e+05 1.246e+05 1.3222e+05
125000 2.5066e+05 2.481e+05 2.7598e+05
250000 5.0114e+05 4.9409e+05 5.0815e+05
500000 1.0071e+06 9.9192e+05 1.0183e+06
1000000 2.0366e+06 1.9986e+06 2.1904e+06
2000000 4.4341e+06 4.1608e+06 4.7457e+06
4000000 1.2756e+07 1.233e+07 1.3599e+07


4 105.36 100.95 122.18
8 113.14 112.19 132.94
16 142.4 140.45 147.61
32 203.09 201.75 208.06
64 366.45 364.4 370.62
125 823.96 816.3 831.02
250 3059.7 2984 3436.4
500 8075.4 8031 8135.2
1000 18694 18374 19347
2000 43034 42465 46223
4000 97608 96842 99762
8000 2.2453e+05 2.204e+05 2.2897e+05
16000 5.0652e+05 4.8309e+05 5.1529e+05
32000 1.1233e+06 1.1022e+06 1.1686e+06
64000 2.5025e+06 2.464e+06 2.6769e+06
125000 5.3956e+06 5.2563e+06 5.5528e+06
250000 1.1737e+07 1.1529e+07 1.198e+07
500000 2.5123e+07 2.4992e+07 2.6109e+07
1000000 5.5435e+07 5.4211e+07 5.9984e+07


4 246.32 234.48 260.21
8 283.17 271.98 288.25
16 362.18 357.65 377.45
32 491.12 485.15 513.43
64 647.89 634.18 665.98
125 1031.1 1010.1 1057.6
250 1671.3 1633.7 1681.9
500 2844.1 2806.2 2890.4
1000 5307.4 5231.7 5345
2000 10152 9928.8 10899
4000 18223 17275 19945
8000 34803 33513 39258
16000 66996 66395 68338
32000 1.3756e+05 1.3404e+05 1.5978e+05
64000 2.8114e+05 2.778e+05 3.1429e+05
125000 5.4188e+05 5.3606e+05 5.9069e+05
250000 1.1136e+06 1.1069e+06 1.1409e+06
500000 2.2402e+06 2.2137e+06 2.284e+06
1000000 4.5329e+06 4.4916e+06 4.6184e+06
2000000 9.485e+06 9.1169e+06 9.7621e+06
4000000 2.2211e+07 2.1403e+07 2.3678e+07


4 13.958 12.462 17.487
8 18.239 17.278 21.493
16 25.246 23.933 27.958
32 28.907 27.733 30.393
64 34.937 34.136 36.621
125 44.004 42.845 45.367
250 56.052 55.543 61.678
500 92.719 92.565 93.462
1000 169.8 169.13 170.52
2000 323.41 322.82 326.21
4000 627.93 626.85 628.63
8000 1217.2 1216.5 1218.6
16000 2409.6 2406.5 2412.6
32000 4772.2 4769.3 4774.8
64000 9462.1 9455.5 15531
125000 18469 18452 18493
250000 37250 37170 37741
500000 74214 74049 74551
1000000 1.4835e+05 1.479e+05 1.5329e+05
2000000 2.9662e+05 2.9586e+05 3.0578e+05
4000000 6.1372e+05 5.9256e+05 6.2616e+05


4 169.65 156.24 210.43
8 268.78 260.18 311.81
16 520.08 507.83 647.98
32 1074.4 1042 1223.1
64 2112 2048.6 2191.3
125 4067.3 3996.7 4556.6
250 15146 14391 15945
500 26300 25791 27370
1000 49995 49483 52201
2000 1.0251e+05 1.0083e+05 1.0955e+05
4000 2.0877e+05 2.0356e+05 2.1403e+05
8000 3.7e+05 3.6536e+05 3.938e+05
16000 8.772e+05 8.7136e+05 9.2022e+05
32000 1.8011e+06 1.7722e+06 1.8555e+06
64000 3.7637e+06 3.7352e+06 3.9051e+06
125000 7.263e+06 7.182e+06 7.6247e+06
250000 1.5206e+07 1.4465e+07 1.6275e+07


4 87.358 87.104 88.674
8 126.76 126.45 127.83
16 204.91 204.53 210.3
32 332.3 331.63 333.49
64 600.14 598.93 601.96
125 1097.2 1095 1101.4
250 2134.9 2128.7 2147.2
500 4173.1 4160.6 4208.2
1000 7644 7568.6 7763.1
2000 12279 12185 12485
4000 25081 24892 25328
8000 52551 52052 53170
16000 1.1049e+05 1.0989e+05 1.1229e+05
32000 2.3556e+05 2.3261e+05 2.4398e+05
64000 5.3273e+05 5.2167e+05 5.9344e+05
125000 1.2168e+06 1.1917e+06 1.251e+06
250000 2.7846e+06 2.7192e+06 2.964e+06
500000 7.1644e+06 6.7691e+06 8.0015e+06
1000000 2.0979e+07 1.966e+07 2.2502e+07
2000000 5.6052e+07 4.945e+07 6.9989e+07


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
