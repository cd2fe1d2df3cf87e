# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 595. 8000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.16075:7503]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 3.6568e+03 6.0542e+06 7.5030e+03 1
6.4000e+04 4.6745e+03 6.0542e+06 3.9864e+03 2
1.0000e+06 8.8422e+01 6.0542e+06 1.1253e+03 4
4.0000e+06 1.2159e+01 6.0542e+06 1.2979e+01 0
4.0000e+06 1.5967e+01 6.0542e+06 2.4428e+01 0
4.0000e+06 6.9775e+00 6.0542e+06 3.6638e+00 0
6.4000e+04 1.1892e+03 6.0542e+06 2.1180e+03 3
4.0000e+06 1.1783e+01 6.0542e+06 6.8958e+00 0
2.0000e+06 1.3503e+02 6.0542e+06 5.9790e+02 5
4.0000e+06 2.3072e+01 6.0542e+06 4.5977e+01 0
4.0000e+06 2.4759e-01 6.0542e+06 2.4759e-01 0
2.0000e+06 6.4279e+01 6.0542e+06 3.1767e+02 6
2.0000e+06 3.6568e+01 6.0542e+06 1.6878e+02 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 18.953 16.436 21.102
8 14.263 13.733 14.97
16 19.958 18.597 24.886
32 33.18 31.13 39.368
64 54.582 50.283 63.828
125 75.757 70.579 86.982
250 116.41 114.75 121.21
500 183.47 177.73 191.26
1000 306.83 294.08 332.8
2000 564.54 527.23 802.61
4000 1026.6 994.2 1074.1
8000 2053.2 1952.6 2079
16000 3656.8 3433.4 5534.6


4 15.941 13.119 18.405
8 11.424 10.99 14.78
16 13.161 11.959 15.935
32 15.309 14.152 19.885
64 19.342 18.469 23.185
125 25.546 24.119 34.197
250 35.962 34.553 44.71
500 52.739 51.267 54.555
1000 89.521 82.374 142.67
2000 151 140.96 238.37
4000 260.83 255.83 271.37
8000 544.4 514 868.85
16000 1127.8 972.78 1763.7
32000 2292.8 2078.4 2371.1
64000 4674.5 4582.5 4788.6


4 30.741 25.935 35.066
8 19.728 18.96 25.962
16 18.697 17.055 24.988
32 26.059 23.315 32.443
64 25.351 24.368 31.245
125 24.973 23.982 31.623
250 28.396 27.974 32.819
500 29.798 29.073 30.375
1000 31.564 30.265 43.1
2000 34.564 31.93 44.71
4000 35.275 34.79 36.825
8000 38.28 36.805 39.328
16000 40.367 34.78 50.724
32000 41.668 40.073 47.026
64000 46.572 43.004 64.162
125000 49.93 45.104 59.502
250000 50.531 49.186 57.692
500000 68.957 56.717 88.488
1000000 88.422 71.211 108.48


4 18.516 14.151 20.336
8 9.3829 8.9503 10.755
16 8.604 8.0547 10.379
32 8.0321 7.16 9.0015
64 6.5058 6.195 7.7262
125 5.7784 5.4079 6.695
250 5.5516 5.2943 5.7433
500 5.3209 5.2537 5.5243
1000 5.4187 5.124 5.6402
2000 5.8318 5.3587 7.5382
4000 6.567 5.8722 7.9233
8000 6.379 6.1335 6.4354
16000 6.3564 5.8175 8.2833
32000 6.4123 5.7405 8.9067
64000 6.4005 5.8922 8.016
125000 9.6216 7.9306 11.76
250000 8.4677 7.9735 9.9363
500000 9.8769 9.1593 11.575
1000000 16.645 14.207 23.331
2000000 13.42 10.9 15.772
4000000 12.159 10.64 14.298


4 21.873 17.87 25.547
8 10.6 10.284 11.427
16 7.6281 7.0039 10.52
32 6.5691 6.2679 9.8094
64 6.2598 5.7734 8.0513
125 5.5466 5.0704 7.559
250 5.3712 5.1789 5.6251
500 5.411 5.1867 5.6505
1000 5.4256 5.059 8.0019
2000 6.2793 6.0036 9.2456
4000 6.4752 6.3559 6.8669
8000 7.1591 6.7757 9.4072
16000 7.0268 6.6104 10.085
32000 7.5938 6.7502 11.642
64000 7.3946 6.6626 9.4047
125000 8.3687 7.8474 11.688
250000 9.217 8.3531 9.8773
500000 12.508 10.474 14.512
1000000 14.679 12.349 17.472
2000000 15.619 14.096 17.089
4000000 15.967 14.134 17.972


4 33.239 24.937 36.761
8 14.544 13.772 18.176
16 11.237 10.476 15.057
32 9.2956 8.7808 12.785
64 8.9438 7.2741 10.765
125 6.6537 6.3033 8.6579
250 6.2024 6.0871 7.1548
500 5.6742 5.4971 5.9132
1000 5.5017 5.1699 7.0039
2000 5.5856 5.1383 7.7873
4000 5.39 5.2429 8.6163
8000 5.5209 5.2757 5.5899
16000 5.2368 4.8375 7.9464
32000 5.4013 5.1665 8.0199
64000 5.204 4.8641 7.1794
125000 5.2608 5.0317 8.0723
250000 5.4101 5.1677 5.6871
500000 5.974 5.2659 7.0341
1000000 6.6022 5.9154 10.287
2000000 6.7762 6.0101 10.34
4000000 6.9775 6.3389 7.2845


4 14.954 12.465 17.154
8 7.483 7.1706 9.7328
16 6.2677 5.8763 7.7757
32 8.1297 7.1475 9.4593
64 9.9415 9.2587 12.419
125 12.469 11.942 15.252
250 18.098 17.315 18.807
500 24.942 24.69 26.006
1000 38.136 35.47 42.032
2000 59.105 54.783 74.736
4000 93.723 87.847 119
8000 169.84 151.58 179.17
16000 301.08 270.91 518.28
32000 550.09 534.59 635.74
64000 1189.2 985.65 1363.8


4 26.741 21.185 29.757
8 13.139 12.547 17.545
16 9.5726 9.0881 13.175
32 8.9284 8.6049 12.616
64 9.6562 8.8649 13.48
125 9.086 8.637 13.522
250 9.5582 9.1407 9.9565
500 9.1869 9.0779 9.7169
1000 9.2809 8.9898 9.6526
2000 9.7339 9.1127 13.409
4000 9.4927 9.1809 10.953
8000 9.7392 9.3174 9.8026
16000 9.7716 9.1984 13.01
32000 9.8499 9.5 15.806
64000 9.7916 8.8515 14.682
125000 9.6605 9.1118 10.543
250000 10.373 9.683 10.722
500000 11.39 10.195 18.116
1000000 11.163 10.598 17.029
2000000 11.307 10.686 14.336
4000000 11.783 11.121 13.039


4 43.387 31.293 45.819
8 17.228 16.844 24.599
16 10.825 10.139 16.321
32 8.9472 8.4791 13.88
64 11.202 8.8955 13.224
125 11.385 10.762 15.845
250 27.922 27.237 33.963
500 39.164 38.585 40.723
1000 45.923 43.958 60.297
2000 56.109 50.938 76.231
4000 62.735 58.92 83.535
8000 71.102 68.79 76.5
16000 76.855 69.852 81.379
32000 86.705 76.817 114.17
64000 97.371 86.175 131.14
125000 98.292 93.39 141.88
250000 106.65 101.23 111.44
500000 117.51 114.19 130.79
1000000 125.51 116.99 130.84
2000000 135.03 124.01 152.27


4 90.11 70.889 98.757
8 40.472 38.921 43.21
16 26.682 24.81 35.016
32 24.856 20.645 26.591
64 17.982 17.036 21.173
125 15.445 14.493 17.094
250 13.935 13.29 14.892
500 11.682 11.465 12.166
1000 11.779 11.347 13.084
2000 12.259 11.376 14.977
4000 11.971 11.827 14.465
8000 13.097 12.173 13.648
16000 13.034 11.02 16.812
32000 13.207 12.211 17.752
64000 15.029 13.806 17.165
125000 13.776 13.075 18.759
250000 15.783 15.236 16.824
500000 18.701 16.339 21.693
1000000 19.28 18.076 20.938
2000000 20.645 18.815 26.129
4000000 23.072 21.273 24.14


4 6.7303 4.8591 7.6191
8 3.2188 3.0937 3.3709
16 2.0305 1.8273 2.9164
32 1.5696 1.3509 2.5776
64 0.9876 0.76367 1.3922
125 0.43065 0.39216 0.79193
250 0.33536 0.33355 0.4494
500 0.27936 0.27742 0.2913
1000 0.26189 0.25006 0.2741
2000 0.26316 0.24554 0.48125
4000 0.25343 0.23818 0.34886
8000 0.25793 0.24705 0.25872
16000 0.24915 0.23396 0.51749
32000 0.24353 0.24324 0.27638
64000 0.25185 0.23177 0.31874
125000 0.24538 0.23043 0.30034
250000 0.24506 0.23011 0.26173
500000 0.24466 0.22097 0.2614
1000000 0.23974 0.22128 0.55883
2000000 0.24073 0.21792 0.55214
4000000 0.24759 0.2341 0.32477


4 65.657 48.739 71.693
8 40.348 38.413 55.928
16 38.903 35.624 55.931
32 41.668 36.179 54.334
64 37.058 32.882 49.986
125 34.464 31.536 49.592
250 61.602 59.705 76.984
500 48.564 47.688 50.329
1000 52.642 47.953 72.34
2000 47.708 44.566 65.049
4000 45.503 42.118 68.376
8000 44.464 42.619 45.566
16000 42.542 38.934 63.067
32000 43.131 35.371 69.326
64000 42.133 41.279 66.141
125000 47.804 43.437 88.575
250000 54.122 50.69 59.29
500000 61.679 56.742 66.455
1000000 66.904 56.892 72.93
2000000 64.279 60.914 71.407


4 28.156 24.514 32.212
8 16.898 16.221 18.971
16 14.651 13.546 18.557
32 12.786 12.171 16.307
64 12.156 11.446 15.981
125 10.843 10.362 13.55
250 10.873 10.505 13.256
500 10.398 10.167 10.738
1000 10.021 9.4414 10.575
2000 9.1334 8.1962 12.14
4000 8.8027 8.3032 13.488
8000 9.3356 8.8955 13.168
16000 9.7265 8.2589 15.129
32000 9.7945 8.9183 10.18
64000 9.8865 9.4309 10.75
125000 11.538 10.642 18.471
250000 16.277 14.58 19.088
500000 25.821 22.457 29.414
1000000 34.264 29.64 37.354
2000000 36.568 33.344 41.022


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
