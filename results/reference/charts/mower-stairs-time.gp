# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 4. 125. 545254. 2000000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [7.5196:9.7876e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.6661e+08 6.0542e+06 9.7876e+08 1
6.4000e+04 2.6901e+08 6.0542e+06 1.1098e+08 3
1.0000e+06 6.3637e+07 6.0542e+06 1.4224e+06 7
3.2000e+04 1.6392e+08 6.0542e+06 3.2958e+08 2
4.0000e+06 6.5842e+07 6.0542e+06 1.6040e+05 0
4.0000e+06 1.5044e+07 6.0542e+06 6.0263e+03 0
1.2500e+05 3.7512e+08 6.0542e+06 3.7365e+07 4
4.0000e+06 1.8054e+07 6.0542e+06 1.8014e+04 0
1.0000e+06 6.6583e+07 6.0542e+06 4.2308e+06 6
4.0000e+06 3.9885e+07 6.0542e+06 5.3784e+04 0
4.0000e+06 7.6150e+05 6.0542e+06 2.0134e+03 0
5.0000e+05 7.5078e+07 6.0542e+06 1.2576e+07 5
4.0000e+06 1.5049e+08 6.0542e+06 4.7787e+05 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 52.129 50.657 55.884
8 90.97 85.729 110.98
16 196.95 186.48 286.54
32 530.56 500.84 594.53
64 1678.4 1562.6 1778.1
125 5057.6 4940.4 5455.5
250 16034 15587 25463
500 51838 51018 98680
1000 1.8229e+05 1.7837e+05 1.9721e+05
2000 6.8074e+05 6.6305e+05 1.4444e+06
4000 2.7275e+06 2.5682e+06 5.6731e+06
8000 1.1763e+07 1.0341e+07 2.267e+07
16000 4.2743e+07 4.0787e+07 4.4764e+07
32000 1.6661e+08 1.6294e+08 2.0598e+08


4 42.043 41.256 45.803
8 70.833 67.472 78.909
16 143.56 138.75 265.74
32 286.73 278.36 306.15
64 611.5 591.52 1092.7
125 1501.5 1445.9 2787.2
250 4462.3 4302.6 7302.7
500 15783 15380 31610
1000 59239 57813 66458
2000 2.2465e+05 2.2032e+05 2.4311e+05
4000 8.5952e+05 8.4085e+05 1.6242e+06
8000 3.6846e+06 3.5239e+06 6.4047e+06
16000 1.6141e+07 1.5108e+07 2.6228e+07
32000 6.3535e+07 6.0989e+07 6.7749e+07
64000 2.6901e+08 2.4551e+08 2.8736e+08


4 81.807 78.108 87.488
8 119.93 114.44 127.98
16 206.37 194.73 310.56
32 427.17 404.64 586.54
64 773.43 742.78 909.87
125 1386 1358.4 1441.8
250 2984.6 2753.1 4614.8
500 5690.2 5548.7 11520
1000 11879 11690 13146
2000 24746 24253 38294
4000 59136 55212 1.0612e+05
8000 1.1693e+05 1.1297e+05 2.0924e+05
16000 2.4282e+05 2.2706e+05 2.6152e+05
32000 5.8606e+05 4.996e+05 7.2201e+05
64000 1.764e+06 1.221e+06 2.3154e+06
125000 2.828e+06 2.5168e+06 3.8985e+06
250000 6.7807e+06 5.8197e+06 7.9745e+06
500000 2.093e+07 1.4426e+07 2.8525e+07
1000000 6.3637e+07 5.713e+07 6.938e+07


4 45.853 44.903 49.168
8 56.789 55.775 61.477
16 93.012 86.535 127.13
32 169.62 161.51 178.36
64 267.98 253.41 288.02
125 485.22 462.31 598.27
250 1545.4 1490.2 1808.7
500 5274.8 5138.3 7262.5
1000 20838 18864 24328
2000 1.5655e+05 1.3807e+05 1.8619e+05
4000 1.4545e+06 1.1137e+06 1.8319e+06
8000 1.2171e+07 1.0756e+07 1.6136e+07
16000 4.6614e+07 4.3668e+07 1.3428e+08
32000 1.6392e+08 1.5494e+08 1.8036e+08


4 60.29 58.503 64.667
8 81.625 77.993 90.486
16 105.72 96.266 167.08
32 129.42 119.1 142.44
64 192.38 185.76 328.28
125 356.86 346.46 382.31
250 671.37 636.13 1184.3
500 1215.3 1166.8 2528.6
1000 2211.5 2170 2638.9
2000 4542 4456.3 5398.2
4000 11252 10706 18573
8000 24926 22631 38847
16000 49520 47998 51365
32000 1.0934e+05 1.0627e+05 1.1874e+05
64000 2.5225e+05 2.424e+05 3.8667e+05
125000 5.2925e+05 5.0553e+05 7.9102e+05
250000 1.3848e+06 1.2584e+06 1.7642e+06
500000 4.4009e+06 3.5901e+06 7.316e+06
1000000 1.2463e+07 1.1229e+07 1.3878e+07
2000000 2.841e+07 2.5988e+07 4.8948e+07
4000000 6.5842e+07 6.0662e+07 8.4339e+07


4 88.854 84.182 92.755
8 99.457 92.964 114.41
16 120.97 114.71 212.72
32 169.21 160.79 262.05
64 240.53 232.3 419.73
125 393.35 376.36 435.28
250 727.88 690.23 1242.2
500 1389 1320 3068
1000 2657.1 2609.9 2866.8
2000 5107.1 5054.1 5560.6
4000 10666 9978.2 15434
8000 20902 19852 39328
16000 42293 40210 49040
32000 83154 81005 91999
64000 1.6689e+05 1.6165e+05 3.1841e+05
125000 3.2966e+05 3.2177e+05 5.9944e+05
250000 6.8661e+05 6.5408e+05 7.1378e+05
500000 1.4035e+06 1.3465e+06 2.0219e+06
1000000 3.3296e+06 3.1284e+06 3.6608e+06
2000000 7.2017e+06 6.8019e+06 7.9488e+06
4000000 1.5044e+07 1.4177e+07 2.4405e+07


4 33.885 32.729 36.024
8 41.321 39.721 46.313
16 54.17 52.145 91.135
32 88.289 83.211 95.033
64 188.43 174.88 223.75
125 500.36 477.43 554.67
250 1614.1 1498.6 2708.3
500 5890.5 5655.6 14374
1000 22422 21063 24955
2000 85472 80561 93792
4000 3.4111e+05 3.1236e+05 3.6748e+05
8000 1.4183e+06 1.3255e+06 3.0151e+06
16000 5.8257e+06 5.6485e+06 6.4064e+06
32000 2.3561e+07 2.2352e+07 4.8169e+07
64000 9.4467e+07 9.1152e+07 1.3171e+08
125000 3.7512e+08 3.5138e+08 5.768e+08


4 72.491 70.756 79.522
8 83.59 79.354 92.243
16 105.56 100.21 198.46
32 135.83 132.16 152.44
64 200.86 192.67 348.5
125 334.31 329.14 351.48
250 604.13 581.73 1110.5
500 1048 1040.9 2666.5
1000 2037.4 1996.3 2204.7
2000 3979.3 3888.8 6384.4
4000 7895.4 7636.8 18037
8000 16664 15587 34207
16000 32164 31124 36080
32000 64187 61930 1.1844e+05
64000 1.2718e+05 1.244e+05 1.3379e+05
125000 2.534e+05 2.4823e+05 4.631e+05
250000 5.3598e+05 5.1483e+05 5.773e+05
500000 1.0917e+06 1.0421e+06 2.3973e+06
1000000 3.4959e+06 3.1524e+06 3.7466e+06
2000000 7.8657e+06 6.6959e+06 1.1104e+07
4000000 1.8054e+07 1.7115e+07 2.3242e+07


4 105.36 101.71 110.55
8 121.42 113.72 135.03
16 148.16 139.37 263.73
32 203.53 198.25 216.35
64 368.3 358.23 609.08
125 861.35 837.12 918.17
250 3120.3 3033.7 5451.5
500 8104.4 7967.2 17708
1000 18544 18339 20265
2000 41896 41538 73322
4000 99752 93899 1.0372e+05
8000 2.2525e+05 2.1299e+05 4.3073e+05
16000 4.8694e+05 4.7781e+05 5.1081e+05
32000 1.2011e+06 1.0421e+06 2.3783e+06
64000 2.4347e+06 2.3683e+06 3.1627e+06
125000 5.9537e+06 5.1142e+06 1.1305e+07
250000 1.2945e+07 1.2275e+07 1.7383e+07
500000 2.7576e+07 2.6802e+07 5.5992e+07
1000000 6.6583e+07 6.0277e+07 7.7106e+07


4 229.79 224.08 238.47
8 264.82 254.52 294.16
16 427.5 315.7 560.86
32 458.06 438.4 484.41
64 690.73 656.15 857.79
125 1079.6 1059.9 1118.2
250 1582.2 1536 2208.6
500 2698.8 2640.4 4691.7
1000 4947.1 4837.1 5821.5
2000 9413.6 9165.5 13439
4000 18966 17746 33648
8000 38355 36296 68231
16000 72784 71288 83894
32000 1.4763e+05 1.4465e+05 2.1307e+05
64000 2.945e+05 2.9179e+05 3.2123e+05
125000 5.7906e+05 5.7265e+05 9.5864e+05
250000 1.3189e+06 1.2531e+06 1.4686e+06
500000 3.0964e+06 2.7751e+06 4.4995e+06
1000000 7.423e+06 6.8961e+06 8.1778e+06
2000000 1.5875e+07 1.4688e+07 1.8567e+07
4000000 3.9885e+07 3.6863e+07 4.5028e+07


4 12.953 12.76 14.05
8 16.31 15.215 22.883
16 21.463 19.889 33.704
32 28.482 27.056 43.636
64 37.147 34.607 58.456
125 47.174 46.235 49.441
250 74.2 70.548 122.84
500 120.19 118 243.13
1000 216.36 214.89 237.13
2000 405.96 403.97 566.91
4000 801.55 775.47 1405.5
8000 1628.7 1512.7 3010.6
16000 3061.2 2951.6 5954.3
32000 5899.7 5841.8 6470
64000 12027 11618 23298
125000 22771 22527 40682
250000 46001 44882 49784
500000 90754 89705 1.852e+05
1000000 1.9745e+05 1.8704e+05 2.1026e+05
2000000 3.9191e+05 3.6719e+05 4.0593e+05
4000000 7.615e+05 7.3548e+05 2.0329e+06


4 159 155.42 168.2
8 275.63 258.44 320.22
16 539.83 510.38 983.54
32 1132.2 1097.2 1190.1
64 2151.7 2076.6 3587.5
125 4266.5 4063.9 4730.9
250 15460 14660 22810
500 25678 25473 49410
1000 50050 48992 54033
2000 1.011e+05 98839 1.5955e+05
4000 2.149e+05 2.0443e+05 3.9923e+05
8000 4.4801e+05 4.1058e+05 7.5976e+05
16000 9.0294e+05 8.1975e+05 1.5178e+06
32000 1.7453e+06 1.6587e+06 2.0957e+06
64000 3.8279e+06 3.5752e+06 7.3173e+06
125000 1.0545e+07 8.2037e+06 1.9606e+07
250000 2.9469e+07 2.4873e+07 3.3196e+07
500000 7.5078e+07 6.5535e+07 8.2726e+07


4 79.117 76.216 85.837
8 105.42 102.83 113.13
16 176.15 163.78 262.96
32 293.49 278.86 336.39
64 593.49 555.42 647.2
125 1033.8 1000.7 1221.6
250 1973 1864.6 2714.1
500 3722.3 3582.3 5801.1
1000 6267.5 6144.5 6805.6
2000 10916 10791 11552
4000 22162 21244 25583
8000 44672 42875 81699
16000 93527 89014 1.5536e+05
32000 1.9979e+05 1.8907e+05 2.2998e+05
64000 4.2503e+05 3.9965e+05 4.6254e+05
125000 1.3635e+06 9.2625e+05 3.1837e+06
250000 3.5875e+06 3.2059e+06 4.0725e+06
500000 8.8713e+06 7.9021e+06 1.6633e+07
1000000 2.7255e+07 2.4107e+07 2.9301e+07
2000000 6.198e+07 5.3125e+07 7.6026e+07
4000000 1.5049e+08 1.3404e+08 2.8691e+08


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
