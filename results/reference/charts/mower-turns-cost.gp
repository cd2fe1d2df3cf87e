# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, segments, sweep."
note_lines = 2
width = 540
height = 560
crossovers = " 2828. 6169."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.5632:9419.6]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 5.7180e+03 6.0542e+06 9.4196e+03 1
6.4000e+04 3.9320e+03 6.0542e+06 5.6452e+03 2
4.0000e+06 7.5269e+01 6.0542e+06 1.2543e+02 0
4.0000e+06 1.2882e+01 6.0542e+06 9.6967e+00 0
4.0000e+06 1.5083e+01 6.0542e+06 1.6180e+01 0
4.0000e+06 4.0075e+00 6.0542e+06 2.0872e+00 0
1.2500e+05 2.9310e+03 6.0542e+06 3.3832e+03 3
4.0000e+06 7.2236e+00 6.0542e+06 5.8113e+00 0
1.0000e+06 1.0714e+02 6.0542e+06 2.0275e+03 4
4.0000e+06 1.7257e+01 6.0542e+06 2.6998e+01 0
4.0000e+06 4.7198e+00 6.0542e+06 3.4827e+00 0
4.0000e+06 6.1772e+01 6.0542e+06 7.5169e+01 0
4.0000e+06 3.5682e+01 6.0542e+06 4.5049e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 13.191 12.807 18.638
8 11.927 10.747 17.869
16 14.034 13.619 14.977
32 28.584 23.701 30.489
64 40.824 39.097 50.987
125 61 57.843 67.597
250 99.521 88.867 134.17
500 144.54 139.68 208.05
1000 246.37 225.6 388.99
2000 433.76 404.8 776.81
4000 817.33 782.07 1460.5
8000 1512.1 1444 2706
16000 2928.7 2822.4 5649.4
32000 5718 5419.3 7362.9


4 10.595 10.316 11.33
8 9.2192 8.3523 18.447
16 9.0938 8.8335 10.423
32 12.327 9.3095 16.561
64 10.87 10.53 19.771
125 14.461 14.319 15.585
250 22.569 21.154 40.097
500 35.779 34.711 38.555
1000 66.972 63.107 104.97
2000 123.8 115.55 128.68
4000 227.96 216.13 374.93
8000 480.71 446.6 639.96
16000 982.93 952.14 1209.6
32000 1969 1928.1 2372.5
64000 3932 3868.5 5669


4 20.556 19.66 32.729
8 15.846 14.375 28.582
16 13.771 13.158 15.167
32 21.809 17.275 25.942
64 18.13 17.448 26.754
125 18.236 17.684 20.713
250 20.549 19.648 28.433
500 21.707 20.828 23.833
1000 22.88 22.317 29.402
2000 25.17 24.352 26.464
4000 28.519 25.555 36.856
8000 28.184 26.751 35.776
16000 28.582 28.006 37.548
32000 32.438 31.026 46.472
64000 35.301 33.307 45.115
125000 36.791 35.88 40.046
250000 40.656 39.197 49.881
500000 57.938 52.681 76.318
1000000 74.64 65.072 80.697
4000000 75.269 71.182 91.068


4 11.804 11.286 16.481
8 7.8983 7.2104 12.255
16 6.1557 5.9427 6.8085
32 6.2404 5.6116 7.4651
64 4.7264 4.5489 6.5588
125 4.1529 4.0448 4.5054
250 4.1651 3.8866 5.0592
500 4.0499 3.8364 4.2515
1000 4.1237 4.0387 4.5517
2000 4.3735 4.252 5.4102
4000 4.5158 4.4291 5.5844
8000 4.8376 4.5008 5.0967
16000 5.0169 4.7426 5.7728
32000 5.2203 5.0985 5.5653
64000 6.1737 5.9541 8.2099
125000 6.599 6.4519 7.4564
250000 8.1552 7.5477 10.061
500000 10.575 9.4239 11.888
1000000 11.153 10.37 13.151
2000000 13.053 12.105 14.326
4000000 12.882 11.769 15.844


4 15.181 14.519 21.604
8 10.616 9.6763 17.807
16 6.255 5.9129 6.5184
32 4.5243 3.8175 6.2968
64 3.2126 2.9994 5.66
125 2.9928 2.8597 3.1001
250 2.8299 2.6002 5.2911
500 2.5977 2.3827 2.7458
1000 2.3556 2.2717 3.1824
2000 2.5094 2.4082 2.7021
4000 2.928 2.7745 4.5747
8000 3.2449 3.0993 3.5285
16000 3.8009 3.2389 5.2421
32000 3.51 3.3308 3.617
64000 3.8326 3.7251 6.1207
125000 4.4276 4.2706 5.4915
250000 6.7773 5.931 12.062
500000 9.9049 8.791 11
1000000 11.631 10.328 14.073
2000000 14.815 12.082 19.817
4000000 15.083 14.08 18.379


4 22.337 21.294 37.682
8 12.655 11.791 27.217
16 7.87 7.5872 8.4823
32 7.8198 5.6212 9.3779
64 4.591 4.477 7.4387
125 3.9371 3.7567 4.2361
250 3.4911 3.2544 6.7712
500 3.1666 3.0065 3.4405
1000 3.0126 2.8756 4.2323
2000 2.8893 2.7267 5.1531
4000 2.8714 2.697 5.1575
8000 2.8314 2.7387 3.6517
16000 2.8098 2.6997 4.673
32000 2.7932 2.7521 3.3353
64000 2.8525 2.7611 4.4927
125000 2.8191 2.734 3.0367
250000 2.9668 2.8973 5.5864
500000 3.2552 3.0735 5.1491
1000000 3.6635 3.4445 4.0846
2000000 3.8592 3.5678 4.1104
4000000 4.0075 3.7564 4.7605


4 8.5444 8.2086 13.225
8 5.4087 4.9315 10.768
16 3.47 3.3026 3.6131
32 3.8931 2.7885 5.7059
64 3.2624 3.1102 5.8821
125 4.6236 4.4621 5.0708
250 7.5123 7.269 15.015
500 12.967 12.688 14.498
1000 23.555 23.098 33.333
2000 46.248 42.736 76.745
4000 88.139 83.783 121.8
8000 187.85 177.98 289.69
16000 381.56 351.18 569.34
32000 722.84 707.18 1416.3
64000 1439.6 1420.8 1503.3
125000 2931 2769.3 3050.4


4 18.067 17.671 27.873
8 10.918 9.9696 22.972
16 7.027 6.8312 7.5789
32 7.0391 5.1089 11.475
64 4.3573 4.2432 8.684
125 4.5306 4.3628 4.8803
250 4.5831 4.3827 8.5086
500 4.2666 4.201 4.7304
1000 4.3757 4.279 7.5417
2000 4.3479 4.265 7.3056
4000 4.5365 4.283 6.2979
8000 4.6563 4.3769 5.8121
16000 4.5168 4.3551 6.335
32000 4.4449 4.4006 7.839
64000 4.4636 4.4199 4.8573
125000 4.4926 4.4105 4.9772
250000 4.8777 4.7045 8.4745
500000 5.4173 5.0749 8.3201
1000000 6.2541 5.9781 6.9074
2000000 6.6932 6.0486 7.333
4000000 7.2236 6.862 11.041


4 25.612 25.209 44.997
8 15.713 14 31.008
16 9.1302 8.7171 9.6836
32 9.4215 6.7033 11.315
64 6.1411 5.9152 9.6455
125 8.1736 7.6164 8.7144
250 21.272 20.324 29.764
500 32.021 29.698 41.598
1000 36.827 35.213 48.359
2000 42.244 40.716 66.196
4000 51.426 47.751 69.099
8000 55.575 54.054 65.484
16000 61.397 58.758 85.976
32000 66.928 64.152 103.61
64000 74.79 71.195 106.39
125000 79.723 78.515 85.607
250000 90.723 87.481 130.04
500000 97.815 92.723 105.49
1000000 107.14 101.31 121.53


4 58.516 56.51 87.927
8 34.201 32.082 61.464
16 21.255 20.236 23.454
32 18.986 15.6 23.172
64 12.612 12.145 16.267
125 11.194 10.951 12.04
250 9.8601 9.5134 13.296
500 8.9618 8.4845 9.5429
1000 9.1326 8.8827 11.523
2000 9.2901 8.9156 9.9685
4000 9.2334 9.12 12.146
8000 9.481 9.1245 10.143
16000 9.6992 9.3266 13.096
32000 9.8764 9.6252 13.593
64000 10.304 10.154 12.906
125000 10.84 10.678 11.394
250000 13.441 12.415 17.636
500000 13.471 13.229 14.746
1000000 14.588 14.081 15.856
2000000 15.746 15.441 17.346
4000000 17.257 16.736 18.987


4 3.3252 3.2082 4.7709
8 2.3027 2.0044 4.0794
16 2.0793 1.9999 2.1154
32 4.791 4.2087 6.0497
64 4.9575 4.8507 7.2959
125 4.7035 4.3956 4.9375
250 4.4927 4.1706 5.9795
500 4.2984 4.0217 5.0212
1000 4.115 4.056 5.5027
2000 4.3869 4.1736 4.6446
4000 4.4397 4.2677 5.7404
8000 4.4872 4.4459 4.8361
16000 4.7091 4.0988 6.5755
32000 3.9474 3.6137 6.4337
64000 3.2673 3.2419 3.4722
125000 3.2725 3.2258 3.6044
250000 3.4207 3.3874 4.2045
500000 3.8622 3.643 4.4682
1000000 4.1603 3.9335 4.4189
2000000 4.3092 4.0662 5.0456
4000000 4.7198 4.4559 7.4076


4 40.927 38.827 68.444
8 35.565 32.41 71.863
16 35.039 32.967 42.321
32 50.617 34.635 63.362
64 34.506 33.173 61.591
125 33.383 31.621 36.369
250 60.909 57.6 95.783
500 48.123 46.619 52.542
1000 51.948 50.39 77.801
2000 45.332 43.725 78.829
4000 43.821 41.606 76.304
8000 42.757 41.755 52.61
16000 44.037 39.5 79.763
32000 44.603 37.856 70.269
64000 43.167 40.332 75.922
125000 48.55 45.678 61.931
250000 61.002 54.328 99.221
500000 66.131 63.383 73.941
1000000 66.97 61.885 87.002
2000000 73.941 67.909 78.207
4000000 61.772 59.933 76.913


4 19.838 19.158 27.245
8 13.48 12.815 24.613
16 11.126 10.555 11.464
32 12.918 9.4416 14.389
64 9.3758 9.1798 12.557
125 8.9254 8.5805 9.6408
250 8.9696 8.2742 11.409
500 8.3433 8.1339 9.5017
1000 7.579 7.3983 9.9041
2000 6.8395 6.6406 10.861
4000 6.9442 6.7061 9.1007
8000 7.5211 7.1499 9.7372
16000 7.5911 7.4069 11.8
32000 8.1526 7.7963 8.5447
64000 8.3473 8.1202 9.2175
125000 9.3367 9.128 10.362
250000 13.324 12.593 26.176
500000 18.494 16.099 19.975
1000000 27.817 22.805 38.245
2000000 32.112 26.733 34.562
4000000 35.682 30.948 43.684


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
