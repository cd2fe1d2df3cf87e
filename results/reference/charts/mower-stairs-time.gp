# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 69. 125."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [10.711:4.979e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 5.5514e+07 6.0542e+06 4.9790e+08 1
6.4000e+04 2.9050e+08 6.0542e+06 6.3780e+07 3
1.0000e+06 7.8505e+07 6.0542e+06 2.9194e+06 6
3.2000e+04 1.9199e+08 6.0542e+06 1.7820e+08 2
4.0000e+06 7.8698e+07 6.0542e+06 1.3287e+05 0
4.0000e+06 5.8692e+07 6.0542e+06 1.6852e+04 0
6.4000e+04 5.5576e+07 6.0542e+06 2.2824e+07 4
4.0000e+06 1.9021e+07 6.0542e+06 5.9903e+03 0
2.0000e+06 1.7063e+08 6.0542e+06 1.0432e+06 7
4.0000e+06 5.9147e+07 6.0542e+06 4.7346e+04 0
4.0000e+06 9.9470e+05 6.0542e+06 2.1266e+03 0
5.0000e+05 9.9104e+07 6.0542e+06 8.1648e+06 5
2.0000e+06 7.2565e+07 6.0542e+06 3.7247e+05 8
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 65.966 65.169 76.708
8 108.08 103.16 125.67
16 268.45 258.21 281.66
32 699.37 681.45 898.07
64 2184.8 2031.6 2237
125 6956.8 6719.5 9219.2
250 21425 20112 28174
500 69713 66384 97543
1000 2.5208e+05 2.3019e+05 3.7913e+05
2000 9.1697e+05 8.654e+05 1.3122e+06
4000 3.5412e+06 3.5078e+06 3.6914e+06
8000 1.4257e+07 1.3318e+07 2.3989e+07
16000 5.5514e+07 5.1311e+07 5.7734e+07


4 52.253 50.206 66.622
8 84.58 80.182 89.258
16 186.79 179.8 189.39
32 380.38 364.69 455.6
64 816.1 754.32 825.43
125 1894.3 1774.3 2657
250 5126.6 4761.9 6788.3
500 17507 16257 23897
1000 70091 66942 1.1055e+05
2000 2.6803e+05 2.5796e+05 3.8752e+05
4000 9.8954e+05 9.7782e+05 1.3427e+06
8000 4.205e+06 3.7961e+06 6.0305e+06
16000 1.7551e+07 1.6509e+07 2.5118e+07
32000 7.1519e+07 6.7218e+07 7.4483e+07
64000 2.905e+08 2.7942e+08 3.0209e+08


4 105.77 101.34 107.4
8 154.35 147.51 167.54
16 269.19 258.34 306.65
32 557.88 531.28 790.62
64 1022.6 970.26 1493.4
125 1907.6 1816 2552.6
250 3705.2 3520 3867.4
500 7942.6 7442.2 10654
1000 16426 15513 24834
2000 33994 31250 50852
4000 72062 70938 78353
8000 1.5291e+05 1.3737e+05 2.1839e+05
16000 2.9622e+05 2.3168e+05 3.2838e+05
32000 6.3641e+05 5.8801e+05 7.4658e+05
64000 1.6574e+06 1.1825e+06 1.7907e+06
125000 3.9634e+06 3.8272e+06 4.7059e+06
250000 8.4677e+06 7.7964e+06 9.3938e+06
500000 2.6122e+07 1.64e+07 4.0223e+07
1000000 7.8505e+07 6.1419e+07 8.4179e+07


4 56.988 54.42 70.429
8 66.284 62.833 71.846
16 111.21 108 114.33
32 197.46 182.81 238.58
64 328.76 308.93 341.42
125 613.96 589.01 623.37
250 2213.2 2057 2298.8
500 8206.3 7867.6 8627.8
1000 30602 28431 39512
2000 2.1266e+05 1.9707e+05 2.742e+05
4000 1.6882e+06 1.2385e+06 2.4387e+06
8000 1.2994e+07 1.1028e+07 1.3688e+07
16000 4.6424e+07 4.3194e+07 5.1327e+07
32000 1.9199e+08 1.7036e+08 2.155e+08


4 69.632 67.855 76.154
8 78.385 74.875 83.678
16 111.54 106.47 117.11
32 160.15 152.55 247.41
64 269.14 261.78 433.59
125 537.25 470.85 738.75
250 892.41 828.17 996.91
500 1723.3 1609.7 2552.4
1000 3459.4 3255.8 6392.6
2000 7919.5 7326 12811
4000 16810 16518 23363
8000 39324 37405 50017
16000 79078 70909 81175
32000 1.7848e+05 1.601e+05 2.5298e+05
64000 4.6065e+05 4.2104e+05 4.7772e+05
125000 8.9338e+05 8.7308e+05 1.1788e+06
250000 2.1315e+06 1.9216e+06 2.5477e+06
500000 6.338e+06 4.8229e+06 8.927e+06
1000000 1.7299e+07 1.4051e+07 2.0919e+07
2000000 3.8408e+07 3.4253e+07 4.0951e+07
4000000 7.8698e+07 7.4576e+07 9.4607e+07


4 97.854 93.481 123.74
8 111.33 107.74 140.83
16 159.68 157.92 169.47
32 275.56 249.17 395.12
64 426.68 400.75 450.51
125 751.34 713 922.41
250 1357.3 1298.1 1433.8
500 2687.7 2569.3 3316.2
1000 5317.4 4960.3 8675.4
2000 11473 10856 15596
4000 22809 22049 25150
8000 46874 43882 59670
16000 92255 83101 96190
32000 1.8994e+05 1.8077e+05 1.9148e+05
64000 3.9376e+05 3.8302e+05 4.3772e+05
125000 8.486e+05 8.1291e+05 1.2261e+06
250000 2.1639e+06 1.7239e+06 2.4322e+06
500000 6.1593e+06 4.6141e+06 7.2654e+06
1000000 1.4346e+07 1.3483e+07 1.629e+07
2000000 2.8776e+07 2.4915e+07 3.1849e+07
4000000 5.8692e+07 5.0605e+07 6.7603e+07


4 49.298 48.506 60.863
8 57.712 54.136 61.009
16 78.003 73.455 91.537
32 107.25 102.18 144.62
64 199.84 191.74 210.43
125 466.81 442.11 646.62
250 1359 1251.3 1602.8
500 4992.3 4791.7 5203.2
1000 17591 16538 23623
2000 63436 58382 84628
4000 2.2213e+05 2.1159e+05 2.3243e+05
8000 8.9206e+05 7.7771e+05 9.267e+05
16000 3.4824e+06 2.8384e+06 3.8145e+06
32000 1.3209e+07 1.1e+07 1.4038e+07
64000 5.5576e+07 5.1674e+07 5.9386e+07


4 84.129 80.37 85.673
8 97.11 91.696 118.95
16 123.69 118.9 160.04
32 190.26 156.75 261.96
64 245.63 225.14 377.56
125 407.63 386.95 573.5
250 714.84 683.88 746.27
500 1320 1259.7 1374.2
1000 2609.1 2464.8 4516.9
2000 5100.4 4788.7 7943.7
4000 10002 9731.1 13942
8000 19966 19070 28624
16000 38513 34556 39564
32000 75953 69038 1.5439e+05
64000 1.5424e+05 1.4502e+05 2.4586e+05
125000 3.169e+05 3.0347e+05 5.9778e+05
250000 6.2693e+05 5.8823e+05 9.9071e+05
500000 1.3948e+06 1.2957e+06 2.8453e+06
1000000 4.0908e+06 3.6851e+06 6.0518e+06
2000000 8.5483e+06 7.3509e+06 9.8868e+06
4000000 1.9021e+07 1.6804e+07 2.1578e+07


4 122.62 117.97 172.77
8 133.09 126.77 142.39
16 170.38 162.95 179.15
32 246.73 235.72 389.04
64 435.16 417.55 605.58
125 1027.7 981.29 1593.1
250 3616.2 3461.6 4815.4
500 9771.6 9147.8 15596
1000 22356 20897 36877
2000 48586 47969 75418
4000 1.1127e+05 1.0784e+05 1.1989e+05
8000 2.5289e+05 2.3525e+05 3.672e+05
16000 5.5027e+05 5.3941e+05 5.6905e+05
32000 1.2092e+06 1.1379e+06 1.9168e+06
64000 2.6274e+06 2.5355e+06 4.6632e+06
125000 6.11e+06 5.6536e+06 9.7763e+06
250000 1.3518e+07 1.3025e+07 1.4066e+07
500000 3.2814e+07 3.0361e+07 3.5504e+07
1000000 7.2639e+07 6.8449e+07 7.7936e+07
2000000 1.7063e+08 1.5423e+08 1.9648e+08


4 285.25 274.74 299.2
8 323.1 309.7 344.46
16 405.13 389.71 519.6
32 561.21 532.87 750.72
64 813.95 785.16 1013.3
125 1309.2 1274.6 1497.1
250 1902.1 1812.3 2040.4
500 3078.1 2839.3 4214.9
1000 5847 5309.6 8863
2000 11238 10210 16634
4000 21788 20826 33050
8000 44948 41726 60573
16000 92593 85953 99653
32000 1.8679e+05 1.8034e+05 1.8941e+05
64000 3.6261e+05 3.2892e+05 4.8223e+05
125000 7.0563e+05 6.9838e+05 1.1014e+06
250000 1.5499e+06 1.4978e+06 1.7061e+06
500000 4.4054e+06 3.9491e+06 6.4181e+06
1000000 1.0737e+07 9.9061e+06 1.1091e+07
2000000 2.6157e+07 2.3715e+07 2.8147e+07
4000000 5.9147e+07 5.6706e+07 6.6545e+07


4 18.188 17.653 18.689
8 20.426 19.783 27.484
16 26.26 25.361 38.061
32 33.171 29.739 56.014
64 40.774 38.6 54.246
125 52.914 49.825 81.92
250 81.253 76.376 83.405
500 144.23 138.53 151.23
1000 267.44 250.55 521.95
2000 526.95 486.43 1071.8
4000 992.73 989.41 1035.4
8000 2054.7 1819.1 2123
16000 4068.3 3592.4 4071.3
32000 7917.3 7745.4 8091.9
64000 15487 15465 19362
125000 30116 30055 37089
250000 59892 57504 62499
500000 1.2246e+05 1.1505e+05 1.5079e+05
1000000 2.3963e+05 2.299e+05 4.0272e+05
2000000 4.9215e+05 4.6881e+05 5.1162e+05
4000000 9.947e+05 9.5607e+05 2.4325e+06


4 198.02 190.64 200.96
8 328.94 311.92 430.48
16 637.62 608.91 847.12
32 1349.1 1290.5 1910.4
64 2452.5 2353.8 2584.2
125 5011.4 4825 5148.2
250 18518 17197 19516
500 32311 30684 46296
1000 63703 60446 92849
2000 1.2704e+05 1.2338e+05 1.8603e+05
4000 2.5617e+05 2.4988e+05 2.7888e+05
8000 5.114e+05 4.6578e+05 5.5002e+05
16000 1.0366e+06 9.3129e+05 1.0765e+06
32000 2.0618e+06 2.0195e+06 2.3197e+06
64000 4.4517e+06 4.2722e+06 4.7638e+06
125000 1.1723e+07 1.0728e+07 1.3056e+07
250000 3.702e+07 3.3257e+07 4.0312e+07
500000 9.9104e+07 8.8967e+07 1.0958e+08


4 95.18 91.604 95.826
8 132.09 121.77 138.36
16 224.98 214.55 274.73
32 376.76 348.76 491.44
64 645.31 612.83 691.36
125 1226.2 1115.2 1507.6
250 2275.3 2096.5 2418.2
500 4562.7 4150.4 5507.9
1000 8333.9 7918 10292
2000 13379 11969 18564
4000 26189 25345 27833
8000 52501 51214 54794
16000 1.0938e+05 1.0075e+05 1.1525e+05
32000 2.274e+05 2.1422e+05 2.4107e+05
64000 4.3548e+05 4.2409e+05 4.6187e+05
125000 1.1063e+06 1.0462e+06 2.7549e+06
250000 3.4202e+06 3.1156e+06 4.2e+06
500000 1.0177e+07 8.9561e+06 1.1661e+07
1000000 3.2051e+07 2.7947e+07 3.4144e+07
2000000 7.2565e+07 6.0356e+07 8.7771e+07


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
