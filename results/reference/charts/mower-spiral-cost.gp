# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, std-map,\nboost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 2000. 3668."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.018046:16348]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 8.1692e+03 6.0542e+06 1.6348e+04 1
6.4000e+04 4.5926e+03 6.0542e+06 7.2954e+03 2
4.0000e+06 7.8075e+01 6.0542e+06 7.8075e+01 0
4.0000e+06 2.7954e+00 6.0542e+06 2.4160e+00 0
4.0000e+06 1.9293e+01 6.0542e+06 2.7186e+01 0
4.0000e+06 3.5810e+00 6.0542e+06 5.4138e+00 0
4.0000e+06 2.1969e+00 6.0542e+06 1.0781e+00 0
4.0000e+06 1.0961e+01 6.0542e+06 1.2132e+01 0
4.0000e+06 2.0115e-01 6.0542e+06 2.0115e-01 0
4.0000e+06 2.7781e-02 6.0542e+06 2.7015e-02 0
4.0000e+06 3.4525e-02 6.0542e+06 6.0536e-02 0
1.0000e+06 8.4483e+01 6.0542e+06 3.2556e+03 3
2.0000e+06 3.5719e+01 6.0542e+06 1.4528e+03 4
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 15.736 14.937 16.403
8 13.098 12.434 16.799
16 12.936 12.372 13.62
32 16.564 15.839 16.906
64 24.266 21.345 26.643
125 39.906 37.751 41.443
250 117.88 110.13 135.97
500 231.98 218.63 260.44
1000 385.8 358.02 497.24
2000 711.56 669.15 898.18
4000 1356.7 1304.6 1387.5
8000 2454.8 2334.9 3086.8
16000 4507.9 4083 4745.6
32000 8169.2 7573.4 11088


4 12.348 11.938 12.87
8 10.702 10.327 14.186
16 11.734 11.362 12.262
32 12.117 11.767 12.623
64 12.497 11.573 13.235
125 14.985 14.245 15.748
250 19.973 18.69 29.495
500 35.055 33.111 49.889
1000 70.133 67.663 109.26
2000 135.18 129.34 215.27
4000 256.3 246.63 258.38
8000 529.84 501.83 882.92
16000 1106.4 1048.4 1191.5
32000 2195.2 2104.3 2444.2
64000 4592.6 4331.5 5012.5


4 29.421 28.266 31.108
8 21.333 20.451 26.199
16 16.918 16.379 17.722
32 15.439 14.822 16.095
64 13.727 12.674 16.589
125 13.386 12.84 13.967
250 13.752 12.849 17.792
500 14.678 13.937 19.746
1000 15.678 15.007 21.343
2000 17.353 16.652 25.639
4000 17.989 17.426 18.475
8000 18.725 17.226 27.776
16000 18.497 17.183 28.654
32000 18.513 16.865 31.5
64000 20.944 20.328 33.753
125000 32.087 29.818 41.051
250000 33.101 30.991 37.885
500000 51.033 37.621 69.124
1000000 74.143 67.953 85.463
4000000 78.075 72.929 93.915


4 15.282 14.639 15.548
8 9.0184 8.9466 12.012
16 5.4937 5.3341 5.7325
32 3.7514 3.5924 3.9085
64 2.5173 2.3279 2.6571
125 2.0105 1.9226 2.1154
250 1.5297 1.4575 1.7305
500 1.3661 1.306 1.4769
1000 1.2152 1.1681 1.4281
2000 1.2326 1.1479 1.5799
4000 1.2466 1.2012 1.2745
8000 1.1716 1.1393 1.5697
16000 1.1428 1.0557 1.4441
32000 0.99415 0.93036 1.3879
64000 0.96994 0.81705 1.4819
125000 0.82456 0.75275 0.95472
250000 0.97785 0.90655 1.101
500000 1.1754 1.1552 1.4894
1000000 1.4826 1.3442 1.5811
2000000 2.4401 2.0213 3.0879
4000000 2.7954 2.6601 3.3221


4 15.864 15.209 16.101
8 9.7333 9.2985 15.116
16 6.7662 6.5716 9.2095
32 4.8308 4.6001 4.9642
64 3.4425 3.285 3.6033
125 2.9873 2.8838 3.1502
250 2.471 2.3129 3.91
500 2.2637 2.1632 3.8891
1000 2.2291 2.0683 3.4627
2000 2.9779 2.7334 4.5595
4000 3.0425 2.8945 3.8824
8000 3.0888 2.8977 4.8715
16000 3.0524 2.9157 3.3287
32000 3.351 3.0038 4.5682
64000 3.1654 3.0748 4.8714
125000 3.7416 3.581 6.3023
250000 5.9505 5.1357 9.5826
500000 12.188 8.689 16.064
1000000 15.381 14.316 19.287
2000000 17.473 15.931 25.062
4000000 19.293 17.208 20.758


4 26.942 25.304 29.565
8 15.585 14.988 23.782
16 9.8307 9.4715 10.304
32 6.8368 6.5836 7.0601
64 4.6878 4.5023 4.8822
125 3.9146 3.7805 4.1169
250 3.3531 3.1031 4.1189
500 3.0073 2.8793 4.4569
1000 2.7479 2.6234 3.9447
2000 2.5903 2.4821 3.2516
4000 2.476 2.4067 2.5731
8000 2.4562 2.3453 3.8354
16000 2.5014 2.3496 3.6962
32000 2.5017 2.2513 3.7488
64000 2.4934 2.3742 3.8026
125000 2.4582 2.3003 3.6857
250000 2.5663 2.4187 3.8288
500000 2.8161 2.6102 2.9842
1000000 3.4615 3.1613 4.0267
2000000 3.7955 3.4384 5.2505
4000000 3.581 3.4393 4.1242


4 14.938 14.629 15.541
8 10.566 10.361 13.435
16 7.4405 7.1566 7.7805
32 5.9477 5.6973 6.2215
64 4.1956 4.0211 4.3871
125 3.9124 3.7946 4.1704
250 3.1624 3.0232 4.2742
500 2.9182 2.7778 3.8049
1000 2.8535 2.7553 4.0708
2000 2.8911 2.59 3.7816
4000 2.5844 2.4755 2.6465
8000 2.4714 2.199 3.2965
16000 2.1918 2.1343 3.2543
32000 2.0793 1.9428 2.6579
64000 1.9832 1.8551 2.041
125000 1.9137 1.7854 2.7643
250000 1.8989 1.7365 2.0545
500000 2.0607 2.0119 2.1004
1000000 2.2027 2.1038 2.2261
2000000 2.251 1.9644 2.5983
4000000 2.1969 2.1215 2.7581


4 27.154 25.979 29.241
8 23.316 22.424 34.774
16 15.358 14.687 16.744
32 16.962 16.19 17.696
64 12.516 11.578 12.827
125 14.256 13.702 14.522
250 12.078 11.33 17.826
500 13.192 12.6 23.882
1000 11.591 11.083 19.176
2000 12.786 12.284 20.688
4000 11.336 11.073 11.568
8000 12.087 11.655 14.725
16000 11.349 10.424 15.654
32000 12.585 11.103 21.569
64000 11.838 10.783 18.477
125000 11.965 11.401 21.613
250000 11.431 10.941 17.425
500000 12.308 11.964 13.088
1000000 10.948 10.527 11.454
2000000 12.153 11.01 12.601
4000000 10.961 10.06 11.405


4 36.203 34.772 49.905
8 24.275 23.233 35.562
16 15.809 15.139 16.556
32 12.31 11.848 12.88
64 8.3702 7.7653 8.6957
125 7.5702 7.2804 7.9591
250 6.1777 5.8184 8.6363
500 5.3009 5.0844 7.9838
1000 6.133 5.8858 10.36
2000 4.9634 4.7403 7.1676
4000 3.522 3.4261 3.5701
8000 2.7614 2.6084 4.1891
16000 1.9366 1.8401 2.0565
32000 1.5366 1.416 1.5984
64000 1.1297 1.1006 1.7909
125000 0.90017 0.84176 1.4387
250000 0.658 0.61215 1.0291
500000 0.49657 0.49271 0.51719
1000000 0.37223 0.35587 0.37571
2000000 0.28102 0.25459 0.29072
4000000 0.20115 0.19181 0.21094


4 72.128 69.61 75.412
8 42.139 40.865 57.146
16 24.069 23.135 25.208
32 15.136 14.549 15.534
64 8.8871 8.4567 12.772
125 6.3023 6.1518 6.725
250 4.2506 3.9035 5.6232
500 2.8598 2.731 3.7775
1000 1.9376 1.8495 2.9425
2000 1.3233 1.2571 1.7911
4000 0.91485 0.87853 1.0278
8000 0.64911 0.60831 0.96636
16000 0.45923 0.41725 0.67393
32000 0.32216 0.28176 0.47201
64000 0.22381 0.21223 0.31032
125000 0.1567 0.15245 0.22
250000 0.11223 0.10355 0.123
500000 0.079073 0.078396 0.085218
1000000 0.058065 0.053312 0.073156
2000000 0.03955 0.039082 0.041837
4000000 0.027781 0.026607 0.037206


4 5.2093 4.9997 5.2354
8 11.513 11.165 16.383
16 6.8817 6.629 7.203
32 4.5498 4.3664 4.6147
64 2.9673 2.8728 3.0157
125 2.2612 2.1634 2.3809
250 1.7232 1.6199 2.6548
500 1.4725 1.4055 1.742
1000 1.2932 1.237 1.3123
2000 1.3094 1.1946 1.7217
4000 1.354 1.2958 1.4198
8000 0.92116 0.87577 1.4621
16000 0.62489 0.58482 0.90903
32000 0.41718 0.37329 0.55461
64000 0.28556 0.27206 0.29678
125000 0.20515 0.19866 0.22132
250000 0.14425 0.13333 0.15805
500000 0.10112 0.096053 0.10915
1000000 0.070749 0.067997 0.074574
2000000 0.049159 0.045361 0.051938
4000000 0.034525 0.033205 0.036078


4 54.173 52.234 57.3
8 39.842 37.752 54.95
16 37.909 36.507 39.804
32 32.071 30.832 33.539
64 29.253 26.994 30.64
125 28.965 28.029 30.643
250 70.173 67.797 74.253
500 52.907 49.709 80.848
1000 51.738 49.187 82.412
2000 50.195 47.612 80.479
4000 44.702 43.081 45.31
8000 44.143 42.777 73.288
16000 44.137 42.466 67.205
32000 44.437 41.322 48.431
64000 52.681 44.119 80.001
125000 64.971 60.997 74.363
250000 90.265 82.381 100.01
500000 70.78 65.532 80.596
1000000 84.483 77.482 88.35


4 26.157 24.921 27.171
8 20.067 19.126 25.025
16 15.609 15.061 15.914
32 11.381 11.103 11.6
64 9.8958 9.5002 11.696
125 8.5935 8.2285 8.7197
250 7.9788 7.367 8.4145
500 8.3107 7.9271 9.3167
1000 7.1113 6.8078 8.9156
2000 4.9388 4.6326 7.2358
4000 4.7277 4.4692 5.1047
8000 4.7725 4.6294 8.3468
16000 5.055 4.5833 7.0964
32000 5.3833 5.048 10.448
64000 5.5113 5.2305 14.159
125000 7.7815 7.1912 13.331
250000 15.525 13.48 32.767
500000 20.551 18.806 21.997
1000000 32.026 29.039 34.95
2000000 35.719 31.637 42.953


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
