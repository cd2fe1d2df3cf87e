# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 595. 8000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [11.822:5.0388e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 5.8509e+07 6.0542e+06 5.0388e+08 1
6.4000e+04 2.9917e+08 6.0542e+06 1.8121e+08 2
1.0000e+06 8.8422e+07 6.0542e+06 2.3434e+07 4
4.0000e+06 4.8637e+07 6.0542e+06 5.0054e+04 0
4.0000e+06 6.3869e+07 6.0542e+06 1.3978e+05 0
4.0000e+06 2.7910e+07 6.0542e+06 6.3963e+03 0
6.4000e+04 7.6109e+07 6.0542e+06 6.5170e+07 3
4.0000e+06 4.7132e+07 6.0542e+06 1.7904e+04 0
2.0000e+06 2.7006e+08 6.0542e+06 8.4236e+06 5
4.0000e+06 9.2288e+07 6.0542e+06 3.8992e+05 0
4.0000e+06 9.9034e+05 6.0542e+06 2.2821e+03 0
2.0000e+06 1.2856e+08 6.0542e+06 3.0266e+06 6
2.0000e+06 7.3136e+07 6.0542e+06 1.0868e+06 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 75.813 65.746 84.408
8 114.1 109.86 119.76
16 319.33 297.55 398.18
32 1061.8 996.16 1259.8
64 3493.3 3218.1 4085
125 9469.7 8822.4 10873
250 29102 28688 30303
500 91735 88866 95632
1000 3.0683e+05 2.9408e+05 3.328e+05
2000 1.1291e+06 1.0545e+06 1.6052e+06
4000 4.1066e+06 3.9768e+06 4.2964e+06
8000 1.6426e+07 1.5621e+07 1.6632e+07
16000 5.8509e+07 5.4934e+07 8.8554e+07


4 63.763 52.475 73.621
8 91.39 87.917 118.24
16 210.58 191.34 254.97
32 489.89 452.86 636.34
64 1237.9 1182 1483.8
125 3193.3 3014.8 4274.6
250 8990.6 8638.2 11178
500 26370 25634 27278
1000 89521 82374 1.4267e+05
2000 3.02e+05 2.8192e+05 4.7673e+05
4000 1.0433e+06 1.0233e+06 1.0855e+06
8000 4.3552e+06 4.112e+06 6.9508e+06
16000 1.8046e+07 1.5565e+07 2.8219e+07
32000 7.3371e+07 6.6509e+07 7.5874e+07
64000 2.9917e+08 2.9328e+08 3.0647e+08


4 122.96 103.74 140.26
8 157.82 151.68 207.7
16 299.15 272.88 399.81
32 833.88 746.07 1038.2
64 1622.4 1559.6 1999.7
125 3121.7 2997.8 3952.9
250 7099 6993.4 8204.7
500 14899 14536 15188
1000 31564 30265 43100
2000 69129 63860 89420
4000 1.411e+05 1.3916e+05 1.473e+05
8000 3.0624e+05 2.9444e+05 3.1462e+05
16000 6.4587e+05 5.5648e+05 8.1158e+05
32000 1.3334e+06 1.2823e+06 1.5048e+06
64000 2.9806e+06 2.7522e+06 4.1064e+06
125000 6.2412e+06 5.638e+06 7.4377e+06
250000 1.2633e+07 1.2297e+07 1.4423e+07
500000 3.4478e+07 2.8358e+07 4.4244e+07
1000000 8.8422e+07 7.1211e+07 1.0848e+08


4 74.065 56.604 81.345
8 75.063 71.602 86.043
16 137.66 128.88 166.06
32 257.03 229.12 288.05
64 416.37 396.48 494.48
125 722.29 675.99 836.87
250 1387.9 1323.6 1435.8
500 2660.4 2626.8 2762.2
1000 5418.7 5124 5640.2
2000 11664 10717 15076
4000 26268 23489 31693
8000 51032 49068 51483
16000 1.017e+05 93080 1.3253e+05
32000 2.0519e+05 1.837e+05 2.8501e+05
64000 4.0963e+05 3.771e+05 5.1302e+05
125000 1.2027e+06 9.9133e+05 1.47e+06
250000 2.1169e+06 1.9934e+06 2.4841e+06
500000 4.9385e+06 4.5797e+06 5.7877e+06
1000000 1.6645e+07 1.4207e+07 2.3331e+07
2000000 2.684e+07 2.1799e+07 3.1545e+07
4000000 4.8637e+07 4.256e+07 5.7193e+07


4 87.493 71.479 102.19
8 84.803 82.272 91.412
16 122.05 112.06 168.32
32 210.21 200.57 313.9
64 400.63 369.5 515.28
125 693.32 633.8 944.87
250 1342.8 1294.7 1406.3
500 2705.5 2593.4 2825.3
1000 5425.6 5059 8001.9
2000 12559 12007 18491
4000 25901 25423 27468
8000 57273 54206 75257
16000 1.1243e+05 1.0577e+05 1.6137e+05
32000 2.43e+05 2.1601e+05 3.7253e+05
64000 4.7326e+05 4.2641e+05 6.019e+05
125000 1.0461e+06 9.8092e+05 1.461e+06
250000 2.3042e+06 2.0883e+06 2.4693e+06
500000 6.2538e+06 5.237e+06 7.2561e+06
1000000 1.4679e+07 1.2349e+07 1.7472e+07
2000000 3.1238e+07 2.8191e+07 3.4179e+07
4000000 6.3869e+07 5.6535e+07 7.1886e+07


4 132.96 99.748 147.04
8 116.35 110.18 145.41
16 179.79 167.61 240.9
32 297.46 280.98 409.12
64 572.4 465.54 688.97
125 831.71 787.91 1082.2
250 1550.6 1521.8 1788.7
500 2837.1 2748.5 2956.6
1000 5501.7 5169.9 7003.9
2000 11171 10277 15575
4000 21560 20972 34465
8000 44167 42205 44719
16000 83789 77400 1.2714e+05
32000 1.7284e+05 1.6533e+05 2.5664e+05
64000 3.3306e+05 3.1131e+05 4.5948e+05
125000 6.576e+05 6.2897e+05 1.009e+06
250000 1.3525e+06 1.2919e+06 1.4218e+06
500000 2.987e+06 2.6329e+06 3.517e+06
1000000 6.6022e+06 5.9154e+06 1.0287e+07
2000000 1.3552e+07 1.202e+07 2.068e+07
4000000 2.791e+07 2.5355e+07 2.9138e+07


4 59.814 49.859 68.614
8 59.864 57.365 77.863
16 100.28 94.021 124.41
32 260.15 228.72 302.7
64 636.26 592.55 794.79
125 1558.6 1492.7 1906.5
250 4524.5 4328.8 4701.7
500 12471 12345 13003
1000 38136 35470 42032
2000 1.1821e+05 1.0957e+05 1.4947e+05
4000 3.7489e+05 3.5139e+05 4.7601e+05
8000 1.3587e+06 1.2126e+06 1.4333e+06
16000 4.8174e+06 4.3345e+06 8.2925e+06
32000 1.7603e+07 1.7107e+07 2.0344e+07
64000 7.6109e+07 6.3082e+07 8.7282e+07


4 106.96 84.739 119.03
8 105.11 100.37 140.36
16 153.16 145.41 210.8
32 285.71 275.36 403.7
64 617.99 567.36 862.73
125 1135.8 1079.6 1690.2
250 2389.5 2285.2 2489.1
500 4593.5 4539 4858.4
1000 9280.9 8989.8 9652.6
2000 19468 18225 26819
4000 37971 36724 43811
8000 77914 74539 78421
16000 1.5634e+05 1.4717e+05 2.0816e+05
32000 3.152e+05 3.04e+05 5.0578e+05
64000 6.2667e+05 5.665e+05 9.3966e+05
125000 1.2076e+06 1.139e+06 1.3178e+06
250000 2.5932e+06 2.4208e+06 2.6804e+06
500000 5.6948e+06 5.0976e+06 9.0579e+06
1000000 1.1163e+07 1.0598e+07 1.7029e+07
2000000 2.2615e+07 2.1373e+07 2.8672e+07
4000000 4.7132e+07 4.4482e+07 5.2157e+07


4 173.55 125.17 183.27
8 137.82 134.76 196.79
16 173.21 162.22 261.14
32 286.31 271.33 444.15
64 716.94 569.31 846.36
125 1423.2 1345.2 1980.7
250 6980.5 6809.3 8490.7
500 19582 19292 20362
1000 45923 43958 60297
2000 1.1222e+05 1.0188e+05 1.5246e+05
4000 2.5094e+05 2.3568e+05 3.3414e+05
8000 5.6881e+05 5.5032e+05 6.12e+05
16000 1.2297e+06 1.1176e+06 1.3021e+06
32000 2.7745e+06 2.4581e+06 3.6534e+06
64000 6.2318e+06 5.5152e+06 8.393e+06
125000 1.2287e+07 1.1674e+07 1.7735e+07
250000 2.6663e+07 2.5308e+07 2.7859e+07
500000 5.8755e+07 5.7095e+07 6.5395e+07
1000000 1.2551e+08 1.1699e+08 1.3084e+08
2000000 2.7006e+08 2.4802e+08 3.0453e+08


4 360.44 283.55 395.03
8 323.77 311.37 345.68
16 426.92 396.96 560.26
32 795.38 660.63 850.91
64 1150.9 1090.3 1355.1
125 1930.6 1811.7 2136.7
250 3483.7 3322.5 3722.9
500 5841.2 5732.7 6083
1000 11779 11346 13084
2000 24519 22752 29955
4000 47885 47306 57860
8000 1.0478e+05 97388 1.0918e+05
16000 2.0855e+05 1.7632e+05 2.6899e+05
32000 4.2264e+05 3.9076e+05 5.6807e+05
64000 9.6187e+05 8.8357e+05 1.0986e+06
125000 1.7219e+06 1.6343e+06 2.3449e+06
250000 3.9457e+06 3.8091e+06 4.2059e+06
500000 9.3504e+06 8.1697e+06 1.0846e+07
1000000 1.928e+07 1.8076e+07 2.0938e+07
2000000 4.129e+07 3.763e+07 5.2258e+07
4000000 9.2288e+07 8.5092e+07 9.6558e+07


4 26.921 19.437 30.476
8 25.751 24.749 26.967
16 32.488 29.237 46.662
32 50.227 43.228 82.483
64 63.206 48.875 89.102
125 53.832 49.02 98.991
250 83.839 83.387 112.35
500 139.68 138.71 145.65
1000 261.89 250.06 274.1
2000 526.33 491.08 962.51
4000 1013.7 952.73 1395.4
8000 2063.4 1976.4 2069.8
16000 3986.4 3743.3 8279.8
32000 7792.9 7783.7 8844.2
64000 16119 14833 20399
125000 30673 28803 37543
250000 61264 57527 65432
500000 1.2233e+05 1.1049e+05 1.307e+05
1000000 2.3974e+05 2.2128e+05 5.5883e+05
2000000 4.8146e+05 4.3584e+05 1.1043e+06
4000000 9.9034e+05 9.3639e+05 1.2991e+06


4 262.63 194.96 286.77
8 322.79 307.3 447.43
16 622.45 569.98 894.9
32 1333.4 1157.7 1738.7
64 2371.7 2104.5 3199.1
125 4308 3942 6199
250 15401 14926 19246
500 24282 23844 25164
1000 52642 47953 72340
2000 95416 89132 1.301e+05
4000 1.8201e+05 1.6847e+05 2.735e+05
8000 3.5571e+05 3.4095e+05 3.6453e+05
16000 6.8068e+05 6.2295e+05 1.0091e+06
32000 1.3802e+06 1.1319e+06 2.2184e+06
64000 2.6965e+06 2.6418e+06 4.233e+06
125000 5.9755e+06 5.4297e+06 1.1072e+07
250000 1.353e+07 1.2672e+07 1.4822e+07
500000 3.084e+07 2.8371e+07 3.3227e+07
1000000 6.6904e+07 5.6892e+07 7.293e+07
2000000 1.2856e+08 1.2183e+08 1.4281e+08


4 112.62 98.057 128.85
8 135.18 129.76 151.77
16 234.41 216.73 296.92
32 409.15 389.48 521.81
64 777.96 732.54 1022.8
125 1355.3 1295.2 1693.7
250 2718.2 2626.2 3313.9
500 5199.2 5083.6 5369.1
1000 10021 9441.4 10575
2000 18267 16392 24281
4000 35211 33213 53952
8000 74685 71164 1.0534e+05
16000 1.5562e+05 1.3214e+05 2.4207e+05
32000 3.1342e+05 2.8539e+05 3.2575e+05
64000 6.3274e+05 6.0358e+05 6.8797e+05
125000 1.4423e+06 1.3302e+06 2.3089e+06
250000 4.0691e+06 3.6449e+06 4.772e+06
500000 1.291e+07 1.1228e+07 1.4707e+07
1000000 3.4264e+07 2.964e+07 3.7354e+07
2000000 7.3136e+07 6.6688e+07 8.2043e+07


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
