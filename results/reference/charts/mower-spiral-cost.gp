# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1682. 3084."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.012276:14047]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 7.3781e+03 1.0876e+07 1.4047e+04
3.2000e+04 1.8574e+03 1.0876e+07 6.1831e+03
1.0000e+06 3.6270e+01 1.0876e+07 2.3560e+02
4.0000e+06 3.2351e+00 1.0876e+07 3.8927e+00
4.0000e+06 1.3754e+01 1.0876e+07 8.8437e+00
4.0000e+06 2.8325e+00 1.0876e+07 7.5420e-01
4.0000e+06 2.4633e+00 1.0876e+07 1.7134e+00
4.0000e+06 1.3398e+01 1.0876e+07 2.0092e+01
4.0000e+06 2.1337e-01 1.0876e+07 1.8631e-01
4.0000e+06 2.4718e-02 1.0876e+07 1.8504e-02
4.0000e+06 3.2329e-02 1.0876e+07 4.2038e-02
2.0000e+06 6.2496e+01 1.0876e+07 4.5646e+01
2.0000e+06 4.1542e+01 1.0876e+07 1.0370e+02
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep", "crossings, O(N²)", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 15.412 13.665 16.315
8 10.568 7.2985 11.958
16 10.967 7.0689 11.756
32 14.131 10.192 14.929
64 25.01 19.291 26.384
125 39.958 28.906 45.881
250 67.631 44.621 114.11
500 157.42 106.21 186.6
1000 324.69 222.72 359.64
2000 653.84 461.67 747.85
4000 1315 929.59 1670
8000 2677.8 1755.6 3713.4
16000 4208.2 2945.7 5098.7
32000 7378.1 6044.3 9465


4 15.226 14.28 16.317
8 11.251 7.3364 12.889
16 12.964 7.8397 13.441
32 12.454 7.476 13.527
64 14.185 12.271 15.936
125 16.878 12.359 18.641
250 19.391 13.131 27.56
500 36.949 22.851 41.161
1000 69.167 39.315 70.918
2000 122.42 89.275 140.1
4000 243.1 156.46 278.9
8000 536.16 313.61 576.86
16000 1005.3 627.86 1133.4
32000 1857.4 1289.6 2234


4 27.848 26.583 30.168
8 15.1 12.088 20.043
16 15.276 9.1705 15.872
32 13.411 8.1006 14.559
64 13.294 8.7317 14.302
125 12.069 7.7288 13.453
250 9.8302 7.2269 13.606
500 10.471 7.4639 13.461
1000 13.207 8.2929 14.337
2000 13.779 8.5945 15.548
4000 16.083 9.502 18.287
8000 17.153 9.7069 18.619
16000 17.295 9.9739 19.387
32000 14.392 10.523 19.426
64000 18.803 11.706 21.032
125000 20.832 11.773 21.804
250000 21.548 15.083 31.549
500000 29.05 21.9 34.158
1000000 36.27 34.936 48.415


4 14.547 13.074 15.371
8 8.0497 5.4485 8.9128
16 5.2994 3.4145 5.6487
32 3.6061 2.5179 3.9766
64 2.6419 2.4884 2.8834
125 2.0783 1.8857 2.2434
250 1.3964 1.0381 1.818
500 1.5337 0.89373 1.6132
1000 1.2945 0.77901 1.4121
2000 1.1617 0.72082 1.2357
4000 1.0614 0.67958 1.2855
8000 1.1171 0.67057 1.2557
16000 0.87357 0.67788 1.2329
32000 1.1278 0.65363 1.232
64000 1.0205 0.64631 1.2386
125000 1.0561 0.62894 1.2069
250000 1.122 0.67729 1.215
500000 1.0966 0.64979 1.1912
1000000 1.3112 1.1201 2.6404
2000000 2.3353 0.89738 3.5705
4000000 3.2351 1.9905 3.721


4 20.422 17.967 21.465
8 10.895 7.3602 12.592
16 7.6185 4.7134 8.2762
32 5.9518 3.4834 6.5105
64 4.6654 4.099 4.956
125 3.791 2.441 4.3019
250 2.8969 2.1077 3.7256
500 3.0067 1.8939 3.2304
1000 2.8729 1.8791 3.1251
2000 2.7687 1.8753 2.8927
4000 2.8004 1.8497 3.1821
8000 2.8306 1.8783 2.9663
16000 2.8825 1.9736 3.1406
32000 2.502 2.2632 3.4544
64000 2.4925 2.0994 2.9624
125000 2.8538 2.1357 3.0765
250000 2.8176 2.169 3.0665
500000 3.2224 2.5108 3.4795
1000000 11.272 7.5578 13.645
2000000 12.939 9.8335 14.315
4000000 13.754 12.546 14.031


4 28.882 25.888 30.433
8 14.297 10.642 18.118
16 10.714 6.487 11.34
32 7.1232 5.7396 7.793
64 5.2192 4.6595 5.4845
125 3.9235 2.9 4.0289
250 2.8448 2.2087 3.4994
500 2.6912 2.2227 3.0783
1000 2.5984 1.9741 2.8029
2000 2.3351 1.8017 2.4733
4000 2.2525 1.7421 2.4762
8000 2.3039 1.7413 2.3948
16000 2.2335 1.6932 2.6323
32000 1.8666 1.655 2.3949
64000 2.2215 1.6835 2.4831
125000 2.3095 1.6638 2.4101
250000 2.3213 1.6872 2.5394
500000 2.4927 1.7873 2.7387
1000000 2.5048 2.3697 2.877
2000000 2.6078 1.9868 3.7386
4000000 2.8325 2.1997 3.3829


4 13.917 12.422 16.087
8 8.6753 5.8791 10.28
16 6.8098 4.4702 7.6041
32 5.1596 3.7683 5.807
64 4.2223 3.9037 4.5425
125 3.912 2.5812 4.3341
250 2.8194 2.0712 3.6842
500 2.8564 1.8092 3.1488
1000 2.9065 1.6995 3.1078
2000 2.8355 1.6418 2.9913
4000 2.7022 1.6521 3.1301
8000 2.673 1.5704 3.0049
16000 2.5657 1.7586 2.9581
32000 2.7201 1.4554 2.9623
64000 2.3241 1.5015 2.82
125000 2.5483 1.4159 2.8246
250000 2.4619 1.4208 2.8229
500000 2.5501 1.5351 2.8064
1000000 2.4982 1.5275 2.9723
2000000 1.6906 1.4537 4.1313
4000000 2.4633 2.0322 2.7453


4 26.523 23.344 28.303
8 21.042 16.315 26.848
16 17.071 10.98 19.131
32 19.011 12.54 21.677
64 15.718 13.327 16.997
125 16.543 12.078 19.116
250 15.395 9.5423 16.732
500 15.661 10.414 18.247
1000 13.166 8.937 15.176
2000 14.133 10.236 16.042
4000 12.541 9.4138 14.864
8000 15.146 9.7999 16.556
16000 11.167 8.79 16.383
32000 14.074 9.9016 17.458
64000 13.037 9.2668 14.843
125000 15.238 9.4612 16.88
250000 13.832 9.2496 17.063
500000 15.696 9.811 17.68
1000000 13.35 10.635 15.341
2000000 11.567 9.8171 17.438
4000000 13.398 10.004 15.722


4 39.437 37.994 41.335
8 21.072 17.098 26.21
16 15.809 10.904 16.99
32 11.892 8.6223 13.404
64 8.35 8.0242 8.8464
125 7.4226 5.7045 7.6355
250 5.48 4.3648 6.3675
500 4.879 3.6347 5.3791
1000 6.401 4.3813 6.6375
2000 4.736 3.4417 4.9378
4000 3.5595 2.5049 3.9551
8000 2.8478 1.9553 3.0211
16000 2.1355 1.5111 2.4695
32000 1.4305 1.1439 1.9838
64000 1.1716 0.89375 1.3316
125000 0.95789 0.68314 1.0287
250000 0.64152 0.49782 0.76282
500000 0.5791 0.3916 0.63186
1000000 0.37225 0.28816 0.44816
2000000 0.2677 0.21621 0.32289
4000000 0.21337 0.16122 0.25278


4 72.118 68.102 79.063
8 36.837 31.513 40.413
16 23.135 17.52 24.148
32 14.323 10.641 15.395
64 9.0681 8.3501 9.6873
125 5.9703 5.0112 6.3867
250 3.8013 2.7813 4.2509
500 2.5561 1.856 2.7707
1000 1.7956 1.2285 1.9655
2000 1.1561 0.86108 1.2449
4000 0.8258 0.61657 0.94113
8000 0.59082 0.42804 0.61758
16000 0.41868 0.29024 0.47678
32000 0.27932 0.20646 0.3134
64000 0.17528 0.15363 0.20962
125000 0.14276 0.10489 0.15165
250000 0.10305 0.076881 0.10858
500000 0.071639 0.052528 0.075305
1000000 0.049102 0.037877 0.052842
2000000 0.028192 0.025975 0.035498
4000000 0.024718 0.01822 0.027019


4 5.6315 4.9592 5.9571
8 9.8925 7.5252 11.402
16 6.5552 4.284 6.9702
32 4.3742 2.9105 4.8154
64 3.0135 2.7117 3.3155
125 2.2768 1.566 2.649
250 1.5262 1.1035 1.9671
500 1.3875 0.93264 1.6298
1000 1.2856 0.85182 1.4741
2000 1.2427 0.76459 1.3153
4000 1.2889 0.92392 1.5146
8000 0.8874 0.61183 0.96362
16000 0.60428 0.41729 0.67431
32000 0.32716 0.28004 0.41754
64000 0.27615 0.20939 0.29942
125000 0.19909 0.14392 0.21335
250000 0.13639 0.097564 0.14508
500000 0.09921 0.071527 0.10128
1000000 0.066382 0.051159 0.070505
2000000 0.042228 0.034176 0.049869
4000000 0.032329 0.023711 0.037128


4 53.37 41.178 55.666
8 35.228 31.666 41.588
16 39.772 30.064 43.471
32 33.94 25.999 39.796
64 35.712 31.81 37.321
125 34.463 27.691 37.64
250 59.599 48.672 73.934
500 53.629 43.626 58.567
1000 55.434 39.145 64.401
2000 54.132 41.468 55.916
4000 50.996 39.38 55.932
8000 53.705 37.853 57.062
16000 54.14 37.532 58.091
32000 54.229 39.895 58.839
64000 54.61 40.757 69.64
125000 67.842 42.564 89.9
250000 85.508 56.152 101.64
500000 76.539 56.17 93.043
1000000 86.708 81.654 97.597
2000000 62.496 49.701 85.955


4 23.395 22.07 25.45
8 16.184 15.505 16.578
16 12.77 11.938 13.312
32 9.6642 9.3553 9.9387
64 8.6305 8.274 9.3098
125 6.4843 6.2914 6.7499
250 6.014 5.4361 6.3347
500 5.8212 5.5997 6.3615
1000 5.5029 4.1568 5.7014
2000 5.1879 3.3835 5.5115
4000 5.4355 3.5837 5.8559
8000 5.6869 3.5459 5.934
16000 5.7403 3.6849 6.4325
32000 5.1458 3.8167 6.763
64000 6.4624 4.2829 7.5581
125000 7.9457 4.7859 9.9478
250000 18.447 12.055 23.686
500000 24.678 18.716 30.245
1000000 34.713 20.564 41.925
2000000 41.542 22.893 60.897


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
