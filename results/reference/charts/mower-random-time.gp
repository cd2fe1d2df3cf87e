# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, random: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 250. 354. 841. 1000."
x_label = "steps"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [15.705:9.9532e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 1.6906e+08 5.7484e+04 8.8622e+06
1.2500e+05 5.3748e+08 2.2455e+05 3.8717e+08
4.0000e+06 1.8641e+08 7.1855e+06 2.2786e+07
4.0000e+06 2.5375e+07 7.1855e+06 2.0252e+05
4.0000e+06 3.1115e+07 7.1855e+06 1.3401e+06
4.0000e+06 1.7954e+07 7.1855e+06 7.8706e+04
2.5000e+05 5.8208e+08 4.4910e+05 9.9532e+08
4.0000e+06 3.0484e+07 7.1855e+06 5.2100e+05
4.0000e+06 4.3620e+08 7.1855e+06 1.5061e+08
4.0000e+06 2.1751e+08 7.1855e+06 5.8583e+07
4.0000e+06 1.1346e+08 7.1855e+06 3.4464e+06
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles, O(steps)", "segments", "boxes", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 35.727 34.675 37.757
8 56.184 55.615 58.288
16 176.84 166.99 235.61
32 660.79 633.68 701.58
64 1945.7 1923.3 2011.9
125 6081.7 5784.1 6267.4
250 19343 19072 19690
500 63185 62523 63713
1000 2.136e+05 2.0699e+05 2.1904e+05
2000 9.796e+05 8.3887e+05 1.1184e+06
4000 4.7554e+06 4.3116e+06 5.0667e+06
8000 1.102e+07 1.0775e+07 1.1603e+07
16000 4.3283e+07 4.2276e+07 4.875e+07
32000 1.6906e+08 1.6614e+08 1.7825e+08


4 29.689 28.551 33.211
8 45.962 45.087 46.534
16 93.733 90.24 158.2
32 241.06 228.44 261.12
64 598.5 579.09 646.42
125 1681.7 1634.7 1755.1
250 4932.9 4764.8 5099
500 14447 13956 14823
1000 47186 45930 48848
2000 1.7549e+05 1.7135e+05 2.1944e+05
4000 8.5467e+05 6.1321e+05 9.9354e+05
8000 2.2146e+06 2.1533e+06 2.2742e+06
16000 8.7539e+06 8.5826e+06 9.0072e+06
32000 3.2839e+07 3.1875e+07 3.7539e+07
64000 1.429e+08 1.3597e+08 2.1561e+08
125000 5.3748e+08 5.2723e+08 5.8292e+08


4 57.009 55.774 59.601
8 80.412 78.925 81.996
16 152.93 144.11 213.95
32 514.27 483.12 523.62
64 994.55 980.53 1027.9
125 2077.7 1996.3 2145.9
250 4357.3 4301.4 4434.7
500 9444.7 9243.1 9588.9
1000 20302 19429 20619
2000 47638 46574 49364
4000 1.1668e+05 1.108e+05 1.2225e+05
8000 2.0136e+05 1.9483e+05 2.0375e+05
16000 4.2643e+05 4.2137e+05 4.4223e+05
32000 8.8501e+05 8.5865e+05 9.0016e+05
64000 2.0708e+06 2.0006e+06 2.1667e+06
125000 3.8768e+06 3.7678e+06 4.0499e+06
250000 8.185e+06 8.0613e+06 8.3094e+06
500000 2.5904e+07 2.1329e+07 2.6749e+07
1000000 4.6137e+07 4.5843e+07 4.6501e+07
2000000 9.3727e+07 9.0621e+07 9.9865e+07
4000000 1.8641e+08 1.8111e+08 2.0776e+08


4 30.455 29.823 31.15
8 35.598 34.447 36.099
16 77.15 75.682 103.84
32 160.36 154.55 172.29
64 281.14 276.81 293.42
125 537.7 513.07 548.99
250 980.91 976.42 1011.8
500 1872 1831.9 1912.4
1000 3765.4 3674.3 3941.9
2000 8895.8 8686.9 9802.7
4000 19920 18908 20309
8000 35550 34560 36388
16000 71115 69018 76448
32000 1.459e+05 1.4242e+05 1.5517e+05
64000 3.1331e+05 3.0601e+05 3.2055e+05
125000 6.8045e+05 6.5304e+05 7.561e+05
250000 1.4848e+06 1.3317e+06 1.7086e+06
500000 3.7044e+06 3.4098e+06 4.0162e+06
1000000 7.1357e+06 6.9318e+06 7.4108e+06
2000000 1.3507e+07 1.2964e+07 1.5965e+07
4000000 2.5375e+07 2.4936e+07 3.0017e+07


4 42.051 41.5 43.648
8 48.026 47.085 48.981
16 69.665 67.421 104.98
32 156.41 149.02 161.27
64 274.06 269 284.19
125 540.54 514.99 559.84
250 925.37 907.59 972.64
500 1766.6 1743.2 1798.2
1000 3562.8 3466.1 3674
2000 8032.4 7847.3 8807.3
4000 21605 17673 22484
8000 35306 33744 36339
16000 71633 68928 74895
32000 1.4959e+05 1.456e+05 1.5848e+05
64000 3.3329e+05 3.267e+05 3.4464e+05
125000 6.8384e+05 6.7036e+05 7.2305e+05
250000 1.5743e+06 1.5344e+06 1.6745e+06
500000 4.1192e+06 3.5652e+06 4.3129e+06
1000000 8.3206e+06 8.2136e+06 8.4036e+06
2000000 1.6028e+07 1.4883e+07 1.894e+07
4000000 3.1115e+07 2.8295e+07 3.7876e+07


4 52.888 52.236 54.438
8 60.18 59.822 60.593
16 94.896 93.233 144.3
32 195.97 193.26 203.95
64 323.95 315.68 336.86
125 554.82 542.71 567.37
250 1007.9 976.37 1039.1
500 1815.7 1802.6 1861
1000 3383.8 3289.8 3499.5
2000 7534.2 7162.7 9481.5
4000 18604 14060 19301
8000 27387 26345 27836
16000 54431 52836 57240
32000 1.1059e+05 1.0793e+05 1.1413e+05
64000 2.2542e+05 2.2185e+05 2.3539e+05
125000 4.28e+05 4.2155e+05 4.4167e+05
250000 9.3434e+05 8.7829e+05 9.5774e+05
500000 2.4985e+06 1.9391e+06 2.6463e+06
1000000 4.1229e+06 4.0213e+06 4.3027e+06
2000000 8.7616e+06 8.1925e+06 1.1652e+07
4000000 1.7954e+07 1.7219e+07 2.7849e+07


4 26.57 26.113 27.789
8 26.915 26.531 28.323
16 53.387 49.652 74.49
32 180.38 172.21 184.05
64 460.75 421.24 475.52
125 1276.1 1207.4 1324.3
250 3052.4 2988.3 3264.5
500 8328.3 8248.7 8443.9
1000 24893 23821 25366
2000 86189 83662 95693
4000 3.4703e+05 2.7041e+05 3.6447e+05
8000 8.1574e+05 7.9983e+05 8.7302e+05
16000 3.402e+06 3.1987e+06 3.831e+06
32000 1.0619e+07 1.0508e+07 1.0987e+07
64000 4.258e+07 4.0911e+07 7.1835e+07
125000 1.3296e+08 1.2878e+08 1.3732e+08
250000 5.8208e+08 5.6347e+08 5.9862e+08


4 48.684 47.249 50.797
8 58.664 58.029 60.193
16 94.177 93.069 140.16
32 228.72 216.71 241.98
64 425.06 410.98 442.85
125 908.39 881.36 925.03
250 1782.7 1752 1820.2
500 3494.4 3441 3535
1000 6923.9 6754.1 7209.6
2000 15970 15622 17498
4000 38875 35025 40356
8000 60988 59382 62339
16000 1.2084e+05 1.1829e+05 1.2427e+05
32000 2.4046e+05 2.3853e+05 2.4553e+05
64000 5.1463e+05 5.0692e+05 5.4785e+05
125000 9.8106e+05 9.4425e+05 1.0072e+06
250000 1.9715e+06 1.9096e+06 2.0429e+06
500000 5.3917e+06 4.6139e+06 5.449e+06
1000000 7.9631e+06 7.9001e+06 8.0724e+06
2000000 1.5557e+07 1.4841e+07 2.0893e+07
4000000 3.0484e+07 2.9783e+07 4.4005e+07


4 69.958 68.752 85.478
8 75.643 75.399 78.088
16 103.48 100.24 152.38
32 199 192.77 206.87
64 394.74 387.58 442.08
125 1024.2 981.53 1041.4
250 4594.8 4451.9 4708
500 12918 12741 13109
1000 29927 29276 31107
2000 77791 75481 81485
4000 1.9456e+05 1.7145e+05 2.0115e+05
8000 3.748e+05 3.6657e+05 3.8352e+05
16000 8.4934e+05 8.3546e+05 8.7275e+05
32000 1.8211e+06 1.8006e+06 1.8553e+06
64000 4.2675e+06 4.2217e+06 4.4369e+06
125000 8.5375e+06 8.4657e+06 8.6148e+06
250000 1.8753e+07 1.8514e+07 1.8972e+07
500000 5.0906e+07 4.1319e+07 5.2734e+07
1000000 8.9683e+07 8.9055e+07 9.0845e+07
2000000 1.987e+08 1.8998e+08 2.2688e+08
4000000 4.362e+08 4.1748e+08 5.2855e+08


4 101.81 100.33 105.31
8 155.89 155.25 159.83
16 330.17 316.56 541.44
32 716.03 690.53 737.71
64 1295.2 1269.9 1429.1
125 2485.9 2391 2556.2
250 9419.7 9180.7 9781.5
500 15198 14971 15346
1000 31931 31341 33360
2000 64485 62973 86830
4000 1.6216e+05 1.4098e+05 1.668e+05
8000 2.1308e+05 2.1043e+05 2.1956e+05
16000 4.2821e+05 4.1846e+05 4.3932e+05
32000 8.3972e+05 8.3341e+05 8.4795e+05
64000 1.7968e+06 1.7753e+06 1.9426e+06
125000 3.8931e+06 3.7627e+06 4.1064e+06
250000 8.2777e+06 7.7386e+06 8.6891e+06
500000 3.4069e+07 2.887e+07 3.5559e+07
1000000 5.8609e+07 5.6824e+07 6.1031e+07
2000000 1.351e+08 1.2857e+08 1.7075e+08
4000000 2.1751e+08 2.0993e+08 2.5892e+08


4 59.037 58.345 59.892
8 84.269 83.691 87.141
16 153.68 148.12 165.27
32 300.57 287.75 313.47
64 551.89 538.75 569.4
125 1003.7 989.1 1032.1
250 1951.2 1891.1 2010
500 3848.4 3774.9 3875.3
1000 6599.8 6387.5 6674.2
2000 13235 12839 14932
4000 31959 26856 33024
8000 54855 52048 56277
16000 1.1782e+05 1.1062e+05 1.2821e+05
32000 2.5977e+05 2.3549e+05 2.9594e+05
64000 6.8727e+05 6.4697e+05 7.0946e+05
125000 1.6787e+06 1.554e+06 1.7818e+06
250000 3.4772e+06 2.876e+06 3.6819e+06
500000 1.0284e+07 8.1618e+06 1.0621e+07
1000000 1.9963e+07 1.909e+07 2.0353e+07
2000000 5.0784e+07 4.7159e+07 6.06e+07
4000000 1.1346e+08 1.0872e+08 1.1807e+08


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 2 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
if (exists("x_label")) { height = height + font_size * (1.2 * key_lines + note_lines) }
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_heading")) { heading = canvas_heading; heading_lines = canvas_heading_lines }
if (exists("canvas_font_size")) { font_size = canvas_font_size }
if (exists("canvas_width")) { width = canvas_width; height = canvas_height; zoom = 1 }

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
array Colour[11] = [0xD55E00, 0xB87A00, 0x3C9BD5, 0xCC79A7, 0x0072B2, \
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
foot_lines = 0.5 + note_lines + 1.2 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(note_lines - 0.2) left font sized(0.85) textcolor rgb "#505050"
set tmargin at screen 1 - up(1.3 + 1.3 * heading_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 3.7 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label Label[i] left offset 0.6, -0.1 \
        at screen across(2) + 0.96 * ((i - 1) % key_columns) / key_columns, \
           screen up(foot_lines - 0.5 - 1.2 * ((i - 1) / key_columns)) \
        point pointtype marker(i) pointsize pen linewidth 1.5 linecolor rgb colour(i)
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: size, median, and the two ends of its interval.
set label y_label at screen across(1.6), graph 0.5 center rotate by 90
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
}
if (judge_limit > 0) {
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back linecolor rgb "#808080"
    set label judge_label at judge_limit, graph 1 right offset -0.5, -0.4 font sized(0.85) \
        textcolor rgb "#505050"
}
end(i, column) = word($ends[i], column) + 0
do for [i = 1:|Label|] {
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.5 \
        linecolor rgb colour(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
