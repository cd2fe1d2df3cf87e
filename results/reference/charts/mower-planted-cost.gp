# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, hash,\nsegments, sweep, std-map, boost-map. Cut short (too large):\ngrid."
note_lines = 4
width = 540
height = 600
crossovers = " 125. 210."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.0012:11822]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.5580e+03 1.0876e+07 1.1822e+04
6.4000e+04 2.8878e+03 1.0876e+07 6.8100e+03
2.0000e+06 3.3166e+01 1.0876e+07 2.1062e+01
3.2000e+04 2.4501e+02 1.0876e+07 2.2598e+03
2.0000e+06 1.4974e+01 1.0876e+07 3.6562e+01
4.0000e+06 6.1377e+00 1.0876e+07 9.3620e+00
2.5000e+05 2.3774e+03 1.0876e+07 3.9229e+03
4.0000e+06 2.4679e+00 1.0876e+07 1.7896e+00
2.0000e+06 5.5867e+01 1.0876e+07 6.3470e+01
4.0000e+06 5.2072e+00 1.0876e+07 5.3930e+00
4.0000e+06 2.9780e+00 1.0876e+07 3.1066e+00
1.0000e+06 1.9134e+02 1.0876e+07 1.9127e+02
2.0000e+06 4.3759e+01 1.0876e+07 1.1018e+02
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 14.568 10.829 16.172
8 9.1247 7.5922 12.593
16 12.712 9.4033 15.369
32 23.949 18.447 26.1
64 31.982 22.992 36.233
125 50.33 32.392 54.138
250 80.508 50.041 86.077
500 141.52 97.463 151.37
1000 262.64 158.3 296.11
2000 500.27 301.59 559.84
4000 1097.7 652.54 1153.9
8000 2083.3 1199 2346.4
16000 3223 2496 4425.3
32000 5558 4562.2 9066.4


4 15.228 9.7802 16.741
8 12.835 8.5381 13.476
16 10.613 8.2178 14.349
32 13.39 8.125 13.876
64 13.773 8.7788 16.781
125 17.017 10.063 20.385
250 23.899 13.707 26.487
500 38.173 22.552 41.087
1000 60.436 40.198 72.83
2000 129.07 78.668 146.78
4000 263.2 166.19 292.37
8000 547.58 503.84 586.65
16000 808.31 603.06 1045.3
32000 1558.4 1226.1 2187.7
64000 2887.8 2589.3 3991.4


4 27.993 19.008 30.435
8 19.843 13.431 20.763
16 14.568 11.424 16.9
32 19.376 15.46 21.512
64 17.097 12.823 19.495
125 15.293 10.418 17.476
250 14.585 9.9914 16.251
500 14.26 10.036 15.454
1000 14.753 9.5353 16.348
2000 15.019 9.6715 16.121
4000 17.35 11.709 18.311
8000 17.729 10.439 18.424
16000 13.96 9.5281 19.118
32000 18.299 10.907 20.158
64000 12.327 10.397 14.899
125000 17.236 10.089 19.973
250000 18.68 11.925 20.913
500000 23.701 15.236 53.231
1000000 33.453 22.758 36.432
2000000 33.166 24.774 38.173


4 13.665 10.351 15.979
8 8.0599 5.5768 8.6451
16 4.6471 3.2556 5.8287
32 5.0022 3.7473 5.6438
64 4.4279 3.438 4.81
125 3.6823 2.8429 4.3112
250 4.0688 3.0836 4.8608
500 5.8311 4.3453 6.2738
1000 9.4434 7.326 10.508
2000 17.715 14.236 20.33
4000 35.455 29.511 47.861
8000 114.43 98.129 168.31
16000 174.43 87.049 294.54
32000 245.01 180.26 492.87


4 20.006 12.87 21.212
8 12.685 8.3406 13.357
16 8.1026 5.0658 8.8902
32 6.1986 4.3166 7.0671
64 4.9984 3.4389 5.4358
125 4.525 2.8913 5.3788
250 3.7763 2.4349 4.6318
500 3.7641 2.5614 4.2182
1000 3.5327 2.3359 3.9602
2000 3.4974 2.3508 3.834
4000 3.74 3.514 4.0322
8000 3.7499 2.3533 4.1747
16000 3.4382 2.506 4.5068
32000 4.0396 3.093 5.0826
64000 4.2463 3.7748 5.9593
125000 4.1994 3.5486 5.4008
250000 5.5421 3.9897 5.9257
500000 6.1341 4.4523 6.6214
1000000 7.7724 7.07 11.665
2000000 14.974 12.312 15.951


4 27.985 19.002 30.211
8 15.912 10.964 16.928
16 7.7921 6.1887 10.376
32 8.0486 5.5996 9.3716
64 6.4035 5.0334 7.0189
125 5.1241 3.6182 5.8554
250 4.4151 3.2058 5.0208
500 4.2105 3.3237 4.5067
1000 3.8558 2.8012 4.217
2000 3.6506 2.7945 4.205
4000 3.7336 2.5386 4.1296
8000 3.719 2.5864 4.236
16000 3.6712 2.755 4.0801
32000 3.7 2.8131 4.182
64000 3.2957 3.0941 4.2518
125000 3.9216 2.9192 5.4222
250000 4.4822 3.2972 4.7503
500000 5.519 4.0132 10.368
1000000 5.9434 4.4407 6.2001
2000000 6.0624 4.8545 7.2366
4000000 6.1377 4.8997 7.4495


4 15.614 9.7514 18.683
8 10.049 6.4745 11.208
16 5.5134 3.9014 7.5035
32 5.0299 3.8338 5.4624
64 3.71 2.695 4.0161
125 3.6012 2.4294 4.1344
250 4.6965 2.7919 5.2088
500 6.7211 4.2996 7.5118
1000 12.013 6.9349 12.816
2000 20.304 13.018 22.89
4000 39.151 25.546 45.913
8000 77.411 50.587 100.23
16000 155.52 46.329 274.89
32000 206.13 99.337 273.44
64000 599.44 373.39 1043.9
125000 990.32 741.17 1453.5
250000 2377.4 1634.4 3602.2


4 41.597 26.546 46.511
8 28.49 19.705 31.136
16 14.333 10.529 17.973
32 9.4114 6.2171 11.028
64 5.9795 3.8945 6.8461
125 4.568 2.5556 5.0095
250 3.3818 2.0191 3.7151
500 2.9301 1.9421 3.1069
1000 2.4739 1.5717 2.6285
2000 2.1415 1.409 2.4738
4000 2.1123 1.3686 2.3449
8000 2.0972 1.4377 2.3299
16000 1.8738 1.3671 2.4034
32000 1.6835 1.3055 2.1453
64000 1.6567 1.5579 2.4907
125000 1.9253 1.422 2.4448
250000 1.9438 1.4458 2.4129
500000 1.9697 1.5037 2.5602
1000000 1.9036 1.4481 2.5936
2000000 2.3644 1.6392 5.247
4000000 2.4679 1.6328 3.1497


4 41.898 32.714 45.344
8 25.608 17.819 27.221
16 12.819 9.8434 15.047
32 8.7962 6.5727 9.9027
64 6.9337 5.0566 7.2408
125 6.9963 4.9034 7.3045
250 8.7725 6.282 9.4069
500 15.622 11.212 16.616
1000 17.421 11.684 17.761
2000 18.885 13.173 19.739
4000 22.156 18.629 24.256
8000 24.636 17.06 26.195
16000 25.264 18.034 31.605
32000 22.14 17.191 28.671
64000 31.791 24.629 46.206
125000 37.762 27.396 53.566
250000 43.423 30.518 53.772
500000 50.638 39.39 54.673
1000000 51.762 36.439 55.607
2000000 55.867 43.883 59.076


4 75.965 62.434 84.918
8 41.856 35.548 44.54
16 22.574 19.62 24.69
32 15.226 14.432 16.793
64 9.4746 8.6284 10.023
125 7.0645 5.2799 7.6931
250 5.1976 3.8425 5.4623
500 4.4111 3.4851 4.8185
1000 4.1558 3.0085 4.3045
2000 3.8083 2.8664 4.0496
4000 3.778 3.6396 4.0959
8000 3.7108 2.7273 3.9053
16000 3.0495 2.6953 3.726
32000 3.0696 2.5811 3.7235
64000 3.2859 3.0775 4.3533
125000 3.1388 2.8006 4.0325
250000 3.9162 2.9119 4.6993
500000 3.8707 2.998 4.4995
1000000 4.321 3.1035 6.2937
2000000 4.3935 3.5405 4.9141
4000000 5.2072 3.8328 5.8823


4 18.193 12.092 20.499
8 10.258 7.3205 11.788
16 6.1479 3.9662 7.2563
32 5.8642 5.1939 6.5894
64 4.8423 3.6188 5.3159
125 4.6722 2.9797 5.1852
250 4.0526 2.6276 4.8349
500 3.0725 2.1821 3.7355
1000 3.095 1.8977 3.238
2000 2.6464 1.7919 2.978
4000 2.5217 1.6399 2.9575
8000 2.5617 1.7071 2.7586
16000 2.2309 1.6764 2.7524
32000 1.8918 1.5824 2.6831
64000 1.9799 1.8859 3.0074
125000 1.8544 1.7347 3.545
250000 2.3268 1.726 2.8307
500000 2.6644 1.7993 3.1981
1000000 2.6585 1.7739 3.0289
2000000 2.7688 1.9601 3.2822
4000000 2.978 1.9774 3.8698


4 45.158 33.124 48.584
8 37.429 29.62 39.002
16 35.832 29.067 41.66
32 42.298 35.201 44.681
64 41.352 31.582 45.034
125 39.165 29.622 43.548
250 63.575 51.155 74.639
500 60.196 45.57 66.436
1000 58.926 46.423 63.759
2000 62.196 44.022 64.684
4000 62.654 44.641 70.791
8000 63.847 54.401 68.804
16000 59.25 44.035 69.638
32000 56.767 43.414 69.193
64000 61.115 48.798 93.323
125000 69.438 48.287 130.42
250000 107.1 52.325 164.17
500000 194.45 134.09 262.26
1000000 191.34 140.5 210.83


4 22.806 21.999 24.145
8 14.105 13.762 14.986
16 11.092 10.487 11.986
32 9.7195 9.1355 10.425
64 8.6954 8.1873 9.1714
125 7.7719 7.55 8.2343
250 7.4201 6.793 8.19
500 6.7678 6.3495 7.089
1000 6.2764 5.0138 6.6025
2000 6.072 4.2893 6.5454
4000 6.5245 4.4309 7.1696
8000 6.5483 4.5625 7.4277
16000 6.9192 4.6099 7.6046
32000 5.3939 4.7117 8.0054
64000 7.1548 5.3476 8.8046
125000 8.2673 5.61 12.905
250000 14.184 10.319 26.388
500000 29.858 17.313 52.121
1000000 34.6 19.877 47.977
2000000 43.759 33.584 53.64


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
