# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, segments, sweep."
note_lines = 2
width = 540
height = 560
crossovers = " 2828. 6169."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [7.6582:6.3894e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.8298e+08 6.0542e+06 6.3894e+08 1
6.4000e+04 2.5165e+08 6.0542e+06 2.2098e+08 2
4.0000e+06 3.0107e+08 6.0542e+06 9.1349e+06 0
4.0000e+06 5.1528e+07 6.0542e+06 4.4621e+04 0
4.0000e+06 6.0331e+07 6.0542e+06 1.2959e+05 0
4.0000e+06 1.6030e+07 6.0542e+06 1.8079e+03 0
1.2500e+05 3.6638e+08 6.0542e+06 7.6423e+07 3
4.0000e+06 2.8894e+07 6.0542e+06 1.5345e+04 0
1.0000e+06 1.0714e+08 6.0542e+06 2.6426e+07 4
4.0000e+06 6.9027e+07 6.0542e+06 3.7598e+05 0
4.0000e+06 1.8879e+07 6.0542e+06 5.2707e+03 0
4.0000e+06 2.4709e+08 6.0542e+06 3.1562e+06 0
4.0000e+06 1.4273e+08 6.0542e+06 1.0898e+06 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 52.764 51.228 74.553
8 95.419 85.975 142.95
16 224.54 217.9 239.64
32 914.68 758.42 975.63
64 2612.7 2502.2 3263.1
125 7625 7230.4 8449.6
250 24880 22217 33541
500 72270 69838 1.0402e+05
1000 2.4637e+05 2.256e+05 3.8899e+05
2000 8.6752e+05 8.096e+05 1.5536e+06
4000 3.2693e+06 3.1283e+06 5.8419e+06
8000 1.2097e+07 1.1552e+07 2.1648e+07
16000 4.6859e+07 4.5159e+07 9.039e+07
32000 1.8298e+08 1.7342e+08 2.3561e+08


4 42.378 41.265 45.319
8 73.753 66.818 147.57
16 145.5 141.34 166.77
32 394.46 297.9 529.96
64 695.71 673.94 1265.3
125 1807.6 1789.9 1948.1
250 5642.2 5288.5 10024
500 17890 17356 19277
1000 66972 63107 1.0497e+05
2000 2.476e+05 2.311e+05 2.5737e+05
4000 9.1185e+05 8.6453e+05 1.4997e+06
8000 3.8457e+06 3.5728e+06 5.1197e+06
16000 1.5727e+07 1.5234e+07 1.9354e+07
32000 6.3008e+07 6.17e+07 7.5921e+07
64000 2.5165e+08 2.4758e+08 3.6282e+08


4 82.226 78.641 130.92
8 126.76 115 228.65
16 220.34 210.53 242.67
32 697.89 552.78 830.13
64 1160.3 1116.7 1712.2
125 2279.5 2210.5 2589.1
250 5137.2 4912 7108.2
500 10853 10414 11917
1000 22880 22317 29402
2000 50341 48705 52929
4000 1.1408e+05 1.0222e+05 1.4742e+05
8000 2.2547e+05 2.1401e+05 2.8621e+05
16000 4.5731e+05 4.481e+05 6.0077e+05
32000 1.038e+06 9.9285e+05 1.4871e+06
64000 2.2593e+06 2.1316e+06 2.8874e+06
125000 4.5989e+06 4.485e+06 5.0058e+06
250000 1.0164e+07 9.7992e+06 1.247e+07
500000 2.8969e+07 2.6341e+07 3.8159e+07
1000000 7.464e+07 6.5072e+07 8.0697e+07
4000000 3.0107e+08 2.8473e+08 3.6427e+08


4 47.217 45.146 65.924
8 63.186 57.684 98.038
16 98.491 95.083 108.94
32 199.69 179.57 238.88
64 302.49 291.13 419.76
125 519.11 505.6 563.17
250 1041.3 971.65 1264.8
500 2025 1918.2 2125.8
1000 4123.7 4038.7 4551.7
2000 8747 8504.1 10820
4000 18063 17716 22337
8000 38701 36006 40774
16000 80270 75881 92364
32000 1.6705e+05 1.6315e+05 1.7809e+05
64000 3.9512e+05 3.8106e+05 5.2543e+05
125000 8.2488e+05 8.0649e+05 9.3205e+05
250000 2.0388e+06 1.8869e+06 2.5154e+06
500000 5.2875e+06 4.7119e+06 5.9442e+06
1000000 1.1153e+07 1.037e+07 1.3151e+07
2000000 2.6106e+07 2.4211e+07 2.8653e+07
4000000 5.1528e+07 4.7074e+07 6.3376e+07


4 60.724 58.075 86.416
8 84.932 77.41 142.46
16 100.08 94.606 104.29
32 144.78 122.16 201.5
64 205.61 191.96 362.24
125 374.1 357.46 387.51
250 707.47 650.06 1322.8
500 1298.8 1191.4 1372.9
1000 2355.6 2271.7 3182.4
2000 5018.9 4816.3 5404.2
4000 11712 11098 18299
8000 25959 24794 28228
16000 60814 51823 83873
32000 1.1232e+05 1.0659e+05 1.1574e+05
64000 2.4529e+05 2.3841e+05 3.9172e+05
125000 5.5345e+05 5.3383e+05 6.8643e+05
250000 1.6943e+06 1.4828e+06 3.0155e+06
500000 4.9525e+06 4.3955e+06 5.5001e+06
1000000 1.1631e+07 1.0328e+07 1.4073e+07
2000000 2.963e+07 2.4164e+07 3.9634e+07
4000000 6.0331e+07 5.6321e+07 7.3517e+07


4 89.347 85.175 150.73
8 101.24 94.324 217.73
16 125.92 121.39 135.72
32 250.23 179.88 300.09
64 293.83 286.53 476.08
125 492.13 469.59 529.52
250 872.78 813.61 1692.8
500 1583.3 1503.2 1720.2
1000 3012.6 2875.6 4232.3
2000 5778.7 5453.5 10306
4000 11485 10788 20630
8000 22651 21909 29213
16000 44957 43195 74768
32000 89383 88067 1.0673e+05
64000 1.8256e+05 1.7671e+05 2.8753e+05
125000 3.5239e+05 3.4175e+05 3.7958e+05
250000 7.417e+05 7.2432e+05 1.3966e+06
500000 1.6276e+06 1.5367e+06 2.5745e+06
1000000 3.6635e+06 3.4445e+06 4.0846e+06
2000000 7.7184e+06 7.1356e+06 8.2209e+06
4000000 1.603e+07 1.5026e+07 1.9042e+07


4 34.178 32.834 52.901
8 43.27 39.452 86.144
16 55.519 52.841 57.81
32 124.58 89.232 182.59
64 208.79 199.06 376.45
125 577.95 557.77 633.86
250 1878.1 1817.3 3753.6
500 6483.5 6344.1 7249.1
1000 23555 23098 33333
2000 92496 85472 1.5349e+05
4000 3.5256e+05 3.3513e+05 4.872e+05
8000 1.5028e+06 1.4238e+06 2.3175e+06
16000 6.105e+06 5.6188e+06 9.1094e+06
32000 2.3131e+07 2.263e+07 4.5323e+07
64000 9.2132e+07 9.093e+07 9.6211e+07
125000 3.6638e+08 3.4617e+08 3.813e+08


4 72.269 70.685 111.49
8 87.348 79.757 183.77
16 112.43 109.3 121.26
32 225.25 163.48 367.19
64 278.87 271.56 555.78
125 566.32 545.35 610.04
250 1145.8 1095.7 2127.2
500 2133.3 2100.5 2365.2
1000 4375.7 4279 7541.7
2000 8695.8 8529.9 14611
4000 18146 17132 25192
8000 37250 35015 46496
16000 72268 69681 1.0136e+05
32000 1.4224e+05 1.4082e+05 2.5085e+05
64000 2.8567e+05 2.8287e+05 3.1086e+05
125000 5.6157e+05 5.5132e+05 6.2215e+05
250000 1.2194e+06 1.1761e+06 2.1186e+06
500000 2.7087e+06 2.5375e+06 4.16e+06
1000000 6.2541e+06 5.9781e+06 6.9074e+06
2000000 1.3386e+07 1.2097e+07 1.4666e+07
4000000 2.8894e+07 2.7448e+07 4.4165e+07


4 102.45 100.84 179.99
8 125.71 112 248.07
16 146.08 139.47 154.94
32 301.49 214.51 362.09
64 393.03 378.57 617.31
125 1021.7 952.05 1089.3
250 5317.9 5080.9 7441.1
500 16011 14849 20799
1000 36827 35213 48359
2000 84488 81431 1.3239e+05
4000 2.057e+05 1.9101e+05 2.7639e+05
8000 4.446e+05 4.3243e+05 5.2387e+05
16000 9.8235e+05 9.4013e+05 1.3756e+06
32000 2.1417e+06 2.0529e+06 3.3155e+06
64000 4.7866e+06 4.5565e+06 6.8089e+06
125000 9.9654e+06 9.8144e+06 1.0701e+07
250000 2.2681e+07 2.187e+07 3.2509e+07
500000 4.8908e+07 4.6362e+07 5.2745e+07
1000000 1.0714e+08 1.0131e+08 1.2153e+08


4 234.06 226.04 351.71
8 273.61 256.66 491.71
16 340.07 323.77 375.26
32 607.55 499.2 741.5
64 807.19 777.28 1041.1
125 1399.3 1368.8 1505
250 2465 2378.4 3323.9
500 4480.9 4242.3 4771.4
1000 9132.6 8882.8 11523
2000 18580 17831 19937
4000 36934 36480 48582
8000 75848 72996 81142
16000 1.5519e+05 1.4923e+05 2.0953e+05
32000 3.1604e+05 3.0801e+05 4.3499e+05
64000 6.5943e+05 6.4987e+05 8.26e+05
125000 1.355e+06 1.3348e+06 1.4243e+06
250000 3.3603e+06 3.1037e+06 4.409e+06
500000 6.7353e+06 6.6147e+06 7.3732e+06
1000000 1.4588e+07 1.4081e+07 1.5856e+07
2000000 3.1493e+07 3.0881e+07 3.4692e+07
4000000 6.9027e+07 6.6944e+07 7.5947e+07


4 13.301 12.833 19.083
8 18.422 16.035 32.635
16 33.269 31.998 33.846
32 153.31 134.68 193.59
64 317.28 310.44 466.94
125 587.94 549.45 617.19
250 1123.2 1042.6 1494.9
500 2149.2 2010.9 2510.6
1000 4115 4056 5502.7
2000 8773.8 8347.2 9289.1
4000 17759 17071 22961
8000 35898 35567 38689
16000 75346 65581 1.0521e+05
32000 1.2632e+05 1.1564e+05 2.0588e+05
64000 2.0911e+05 2.0748e+05 2.2222e+05
125000 4.0906e+05 4.0323e+05 4.5054e+05
250000 8.5518e+05 8.4685e+05 1.0511e+06
500000 1.9311e+06 1.8215e+06 2.2341e+06
1000000 4.1603e+06 3.9335e+06 4.4189e+06
2000000 8.6183e+06 8.1324e+06 1.0091e+07
4000000 1.8879e+07 1.7824e+07 2.963e+07


4 163.71 155.31 273.78
8 284.52 259.28 574.9
16 560.62 527.47 677.14
32 1619.7 1108.3 2027.6
64 2208.4 2123 3941.8
125 4172.9 3952.6 4546.2
250 15227 14400 23946
500 24062 23309 26271
1000 51948 50390 77801
2000 90664 87449 1.5766e+05
4000 1.7528e+05 1.6643e+05 3.0522e+05
8000 3.4206e+05 3.3404e+05 4.2088e+05
16000 7.0459e+05 6.3199e+05 1.2762e+06
32000 1.4273e+06 1.2114e+06 2.2486e+06
64000 2.7627e+06 2.5813e+06 4.859e+06
125000 6.0688e+06 5.7097e+06 7.7414e+06
250000 1.525e+07 1.3582e+07 2.4805e+07
500000 3.3065e+07 3.1692e+07 3.697e+07
1000000 6.697e+07 6.1885e+07 8.7002e+07
2000000 1.4788e+08 1.3582e+08 1.5641e+08
4000000 2.4709e+08 2.3973e+08 3.0765e+08


4 79.353 76.63 108.98
8 107.84 102.52 196.91
16 178.01 168.88 183.42
32 413.37 302.13 460.44
64 600.05 587.5 803.64
125 1115.7 1072.6 1205.1
250 2242.4 2068.5 2852.2
500 4171.7 4066.9 4750.9
1000 7579 7398.3 9904.1
2000 13679 13281 21722
4000 27777 26824 36403
8000 60169 57199 77898
16000 1.2146e+05 1.1851e+05 1.888e+05
32000 2.6088e+05 2.4948e+05 2.7343e+05
64000 5.3423e+05 5.1969e+05 5.8992e+05
125000 1.1671e+06 1.141e+06 1.2953e+06
250000 3.3311e+06 3.1484e+06 6.544e+06
500000 9.2471e+06 8.0496e+06 9.9877e+06
1000000 2.7817e+07 2.2805e+07 3.8245e+07
2000000 6.4225e+07 5.3466e+07 6.9125e+07
4000000 1.4273e+08 1.2379e+08 1.7474e+08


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
