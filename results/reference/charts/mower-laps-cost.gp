# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, laps: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments. Cut short (too large): grid."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 2828. 4000."
x_label = "steps"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.18746:9739.7]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 6.9787e+03 5.7484e+04 6.9787e+03
6.4000e+04 2.3418e+03 1.1497e+05 1.8095e+03
4.0000e+06 3.4851e+01 7.1855e+06 4.9891e+01
1.0000e+06 1.3768e+01 1.7964e+06 8.9836e+00
4.0000e+06 6.5787e+00 7.1855e+06 5.0729e+00
4.0000e+06 4.8856e+00 7.1855e+06 2.8646e+00
2.5000e+05 2.4760e+03 4.4910e+05 3.2044e+03
4.0000e+06 2.6106e+01 7.1855e+06 2.8173e+01
4.0000e+06 3.3339e-01 7.1855e+06 3.3339e-01
4.0000e+06 1.8104e+01 7.1855e+06 1.5909e+01
4.0000e+06 3.5384e+01 7.1855e+06 8.8351e+01
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 8.4719 8.4154 8.7686
8 6.8746 6.8042 7.1375
16 7.7262 7.5843 7.887
32 10.721 10.487 11.346
64 18.053 17.544 18.749
125 32.407 31.983 32.613
250 57.45 56.967 58.935
500 102.16 101.8 102.99
1000 202.77 196.24 207.66
2000 430.28 412.12 515.57
4000 1419.2 921.58 1493.4
8000 2008.2 1850.4 2617.2
16000 3421.6 3356.7 3619.2
32000 6978.7 6857.4 7162.8


4 8.6702 8.6431 8.7522
8 7.3211 7.2293 7.4864
16 6.9094 6.8229 7.0638
32 8.4846 8.3058 8.8493
64 11.944 11.506 12.373
125 17.108 16.818 17.508
250 40.11 39.554 41.023
500 53.717 52.974 54.459
1000 78.621 77.445 79.773
2000 121.41 112.53 128.03
4000 289.63 285.72 293.77
8000 304.35 299.3 327.34
16000 571.09 542.07 595.44
32000 1110.8 1100.3 1210.5
64000 2341.8 2257.5 2564.3


4 17.998 17.856 18.643
8 12.91 12.78 13.024
16 9.989 9.8788 10.173
32 9.9875 9.6708 10.206
64 9.8143 9.6998 10.035
125 8.7175 8.5709 8.8203
250 8.8147 8.6376 9.0124
500 9.2384 8.9888 9.4179
1000 11.576 11.158 11.789
2000 10.909 10.668 12.352
4000 16.761 15.559 17.438
8000 11.793 10.781 14.401
16000 11.132 10.55 11.414
32000 12.838 12.225 19.823
64000 17.202 13.274 19.566
125000 13.055 12.717 13.899
250000 15.97 14.077 21.428
500000 15.286 15.127 15.945
1000000 25.647 24.258 28.488
2000000 36.918 28.599 41.677
4000000 34.851 33.678 37.33


4 9.0565 8.9714 9.4393
8 5.878 5.8243 5.9047
16 4.5388 4.4878 4.6458
32 3.8651 3.8249 4.0317
64 3.9334 3.869 3.9607
125 3.0317 2.9893 3.0525
250 2.3469 2.2785 2.403
500 3.0409 2.9386 3.1225
1000 3.0785 3.0363 3.0982
2000 2.6328 2.5705 2.9253
4000 2.9729 2.8734 3.1088
8000 2.3396 2.2294 2.5449
16000 2.1581 2.1445 2.249
32000 2.5045 2.4716 2.9972
64000 3.492 3.0341 3.5882
125000 3.7574 3.5833 4.9594
250000 5.537 5.1397 6.2014
500000 7.9535 7.7076 8.2234
1000000 13.768 13.513 14.068


4 10.391 10.297 10.596
8 8.0442 7.9075 8.2239
16 5.8918 5.8109 6.1667
32 6.3504 6.1737 6.5979
64 5.9558 5.9219 6.1329
125 5.0137 4.8864 5.0945
250 3.6635 3.6323 3.788
500 3.0871 3.0458 3.0988
1000 3.0158 2.9474 3.3024
2000 2.9958 2.8003 3.5387
4000 4.3734 4.0937 4.4727
8000 2.9124 2.8213 3.2327
16000 3.0468 2.9573 3.117
32000 3.6517 3.2557 5.1503
64000 4.3562 3.296 4.7565
125000 3.2438 3.103 3.6384
250000 4.6338 3.6661 5.2024
500000 4.346 4.1904 4.4856
1000000 4.3332 4.1472 4.5902
2000000 5.9824 5.402 7.38
4000000 6.5787 5.4133 6.8026


4 15.108 15.07 15.867
8 9.9387 9.7977 10.205
16 7.4621 7.3704 7.5609
32 6.575 6.4446 6.7347
64 6.2279 5.9883 6.3607
125 4.8794 4.8194 4.9903
250 3.6637 3.6312 3.7672
500 3.6887 3.6609 3.7561
1000 3.5996 3.5596 3.6522
2000 3.3337 3.2535 3.9967
4000 4.2804 3.943 4.3917
8000 3.0507 2.9795 3.1623
16000 2.8839 2.8271 2.977
32000 3.1987 3.1126 4.3865
64000 3.6022 3.1039 4.0919
125000 3.1075 2.9534 3.1492
250000 4.0496 3.1897 4.2338
500000 3.2559 3.1284 3.2736
1000000 3.377 3.3207 3.6217
2000000 4.2023 3.3644 4.8342
4000000 4.8856 3.9343 5.1606


4 11.062 10.898 11.453
8 9.9936 9.8165 10.461
16 13.598 13.111 14.217
32 22.166 21.915 22.44
64 44.151 43.767 44.733
125 53.402 52.624 53.913
250 49.065 48.647 50.097
500 51.878 51.129 52.933
1000 65.058 63.56 73.038
2000 81.068 78.264 84.501
4000 142.36 132.96 148.48
8000 159.2 150.87 166.48
16000 228 216.77 238.89
32000 419.22 402.07 428.76
64000 717.01 683.07 855.87
125000 1540.2 1221.8 2163.4
250000 2476 2422.6 2641.7


4 24.46 24.154 25.561
8 29.451 28.959 29.801
16 31.309 30.14 32.124
32 34.773 34.348 35.508
64 36.014 35.696 36.591
125 34.824 34.318 35.58
250 27.93 27.398 28.624
500 23.696 23.362 23.82
1000 21.811 21.598 22.032
2000 19.87 19.531 20.553
4000 23.42 22.099 24.638
8000 16.564 16.305 17.289
16000 15.813 15.362 16.137
32000 17.558 16.702 23.636
64000 18.947 16.034 21.786
125000 16.077 15.598 17.407
250000 19.474 15.836 22.412
500000 16.156 15.867 16.294
1000000 18.119 17.543 19.182
2000000 29.299 22.061 30.843
4000000 26.106 24.014 34.002


4 24.679 23.748 24.977
8 21.054 20.794 21.246
16 23.658 23.509 23.963
32 34.38 34.088 35.3
64 66.536 65.636 68.174
125 48.461 48.039 48.965
250 25.314 25.004 25.669
500 13.082 12.968 13.184
1000 6.8844 6.7122 6.9695
2000 3.4325 3.3301 3.6316
4000 2.5231 2.4203 2.6696
8000 1.0553 1.0335 1.0961
16000 0.60712 0.60205 0.63789
32000 0.46355 0.45447 0.63545
64000 0.43194 0.34525 0.49435
125000 0.28897 0.28832 0.31363
250000 0.34591 0.27914 0.38469
500000 0.264 0.25999 0.26761
1000000 0.25754 0.2549 0.27132
2000000 0.31496 0.26291 0.3832
4000000 0.33339 0.27992 0.35966


4 26.724 26.57 27.339
8 13.123 12.723 13.358
16 9.4955 9.2825 9.6224
32 5.0373 4.974 5.2595
64 4.3618 4.2632 4.4415
125 3.9204 3.877 3.9865
250 6.6911 6.4751 7.0941
500 5.1545 5.0571 5.2979
1000 6.2586 6.1126 6.5652
2000 5.3793 5.1314 6.1649
4000 8.0407 7.3246 8.3898
8000 5.31 5.0721 5.9494
16000 5.0551 4.9553 5.3011
32000 5.4554 5.2754 5.8354
64000 7.3667 5.2412 8.2421
125000 5.4641 5.149 6.3842
250000 7.5701 5.5008 8.4619
500000 5.9671 5.8944 6.094
1000000 7.063 6.8195 7.7912
2000000 13.039 8.4222 16.553
4000000 18.104 16.099 29.697


4 19.383 19.319 19.476
8 12.738 12.638 13.004
16 9.0026 8.9319 9.2265
32 6.794 6.6748 7.0713
64 5.6332 5.5652 5.7462
125 4.3831 4.3185 4.4249
250 4.1234 4.0984 4.2158
500 4.6434 4.5512 4.6736
1000 4.6773 4.5094 4.7752
2000 4.3542 4.2832 5.1031
4000 5.6339 5.3493 5.8293
8000 4.2231 3.8776 5.1822
16000 4.0313 3.9107 4.1778
32000 4.8387 4.7103 5.2855
64000 6.209 4.8141 7.0883
125000 5.3318 5.1121 5.9071
250000 8.3324 6.2741 9.9228
500000 7.1975 7.0183 7.4112
1000000 9.9531 7.6447 11.032
2000000 37.482 28.122 40.14
4000000 35.384 34.368 58.789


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
