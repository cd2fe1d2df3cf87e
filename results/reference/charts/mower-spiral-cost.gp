# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map."
note_lines = 2
width = 540
height = 560
crossovers = " 1414. 3363."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.012321:15591]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 7.2709e+03 6.0542e+06 1.5591e+04 1
6.4000e+04 3.7011e+03 6.0542e+06 6.8222e+03 2
2.0000e+06 3.5789e+01 6.0542e+06 1.3062e+03 4
4.0000e+06 2.7033e+00 6.0542e+06 2.2765e+00 0
4.0000e+06 1.3258e+01 6.0542e+06 2.7173e+01 0
4.0000e+06 3.0530e+00 6.0542e+06 5.2027e+00 0
4.0000e+06 2.6696e+00 6.0542e+06 9.9615e-01 0
4.0000e+06 1.3177e+01 6.0542e+06 1.1890e+01 0
4.0000e+06 2.1647e-01 6.0542e+06 2.1647e-01 0
4.0000e+06 2.5033e-02 6.0542e+06 1.8627e-02 0
4.0000e+06 3.1288e-02 6.0542e+06 4.2569e-02 0
2.0000e+06 5.6516e+01 6.0542e+06 2.9852e+03 3
4.0000e+06 6.1502e+01 6.0542e+06 6.2100e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 12.687 9.7539 17.135
8 9.4654 7.4164 12.723
16 10.187 7.1019 11.895
32 12.088 10.084 15.79
64 24.281 17.071 26.515
125 39.107 24.628 46.949
250 51.713 45.242 76.847
500 151.56 128.82 176.95
1000 234.62 210.7 346.3
2000 625.11 392.97 731.34
4000 1309.2 980.97 1480.3
8000 2325.7 1773.2 2799.4
16000 4466.2 3459.6 5336.4
32000 7270.9 5288.9 10476


4 14.642 8.8829 16.596
8 10.038 7.1591 13.146
16 10.135 7.7593 14.029
32 12.024 7.3035 13.487
64 11.472 8.0099 15.119
125 16.775 9.2072 18.179
250 17.453 13.577 25.597
500 32.922 23.491 40.609
1000 45.24 39.345 69.968
2000 105.2 77.389 142.22
4000 182.66 150.06 238.12
8000 484.48 321.82 543.34
16000 1013.8 599.94 1334.4
32000 1572.6 1216.2 2209.9
64000 3701.1 2808.3 4697.9


4 17.893 16.156 29.189
8 12.928 12.273 19.899
16 14.343 9.1561 16.271
32 10.746 8.0714 14.664
64 13.113 8.1029 14.124
125 11.706 7.1175 12.834
250 7.899 7.2216 13.219
500 12.308 7.6599 13.557
1000 8.7016 7.7525 14.669
2000 13.664 8.1435 16.294
4000 13.609 9.1775 16.506
8000 16.707 9.6021 18.253
16000 18.353 9.6635 22.442
32000 10.754 10.381 20.264
64000 20.138 11.002 21.973
125000 19.86 11.652 21.898
250000 17.157 12.305 23.283
500000 16.825 14.613 26.697
1000000 31.426 25.549 42.839
2000000 35.789 28.767 41.064


4 11.879 9.0497 16.926
8 6.2877 5.491 8.9645
16 5.2505 3.4377 5.9549
32 3.584 2.3139 4.0033
64 2.6274 1.6778 2.8472
125 1.9642 1.2731 2.1966
250 1.2515 1.03 1.7784
500 1.4468 0.90715 1.5532
1000 0.81614 0.78051 1.3555
2000 1.1546 0.72373 1.2843
4000 1.0649 0.67721 1.1928
8000 0.87668 0.6659 1.1897
16000 1.1489 0.65951 1.1814
32000 0.77144 0.65691 1.3654
64000 1.1206 0.66368 1.3169
125000 1.0155 0.63094 1.1963
250000 0.99769 0.62978 1.2238
500000 0.83061 0.6313 1.1761
1000000 0.9006 0.6474 2.2322
2000000 1.269 0.69123 1.8695
4000000 2.7033 0.81447 3.4376


4 12.68 12.288 20.639
8 7.6527 7.2615 13.091
16 7.5668 4.5909 8.4284
32 4.0887 3.3893 6.3646
64 4.4588 2.864 5.0548
125 3.8575 2.3057 4.0844
250 2.5196 2.0927 3.7527
500 3.1297 2.0602 3.4879
1000 1.9493 1.8733 3.1738
2000 2.8897 1.8225 3.1179
4000 2.3092 1.8149 2.9358
8000 2.6021 1.8195 2.9747
16000 2.9504 1.923 3.2877
32000 2.4655 2.3018 3.5282
64000 2.7843 2.0089 3.2825
125000 2.7919 2.0957 3.1942
250000 2.8316 2.118 3.1452
500000 2.5451 2.2709 3.4135
1000000 7.2722 3.6512 12.718
2000000 11.896 10.293 14.1
4000000 13.258 11.111 14.879


4 26.947 17.981 31.556
8 11.656 10.711 18.079
16 9.1393 6.6258 12.071
32 6.8754 4.5499 8.0506
64 5.1883 3.3646 5.3996
125 3.755 2.641 4.1689
250 2.5422 2.2335 3.5706
500 2.7282 2.1782 3.1447
1000 1.9686 1.87 2.6006
2000 2.2921 1.771 2.858
4000 2.1851 1.7347 2.5672
8000 2.2026 1.6808 2.4435
16000 2.442 1.6622 2.6536
32000 1.7737 1.653 2.1969
64000 2.3753 1.6414 2.6237
125000 2.1771 1.6881 2.5157
250000 2.1084 1.6958 2.4021
500000 1.9318 1.6851 2.6112
1000000 2.1919 1.7211 2.7669
2000000 2.2321 1.8379 2.9799
4000000 3.053 1.9856 3.692


4 11.448 8.4586 14.746
8 7.2728 6.0619 10.834
16 6.4292 4.4964 7.763
32 4.5405 3.79 5.9465
64 3.9428 2.8906 4.4739
125 3.8606 2.4664 4.1549
250 2.7008 2.1019 3.7365
500 3.0027 1.8618 3.2469
1000 1.7855 1.6884 2.8643
2000 1.8207 1.625 3.0783
4000 2.5862 1.5983 3.0459
8000 2.2207 1.584 2.7803
16000 2.6456 1.4861 2.8904
32000 1.5509 1.46 2.9628
64000 2.5669 1.5823 3.0348
125000 1.935 1.4218 2.7326
250000 2.1852 1.4207 2.6926
500000 2.4052 1.3995 2.8916
1000000 1.4764 1.4017 2.8116
2000000 1.6621 1.481 2.8213
4000000 2.6696 1.45 2.861


4 22.501 15.379 28.193
8 20.3 16.233 27.693
16 12.576 10.806 20.306
32 18.715 12.35 21.262
64 14.251 10.604 17.308
125 15.689 10.842 20.079
250 11.586 9.4053 16.697
500 13.509 10.026 17.428
1000 9.4892 8.9882 13.168
2000 15.651 9.9394 17.073
4000 11.464 9.0131 15.506
8000 14.274 9.5838 18.255
16000 13.716 8.6293 16.684
32000 9.7783 9.5672 18.564
64000 13.077 9.1082 16.559
125000 13.816 9.7171 17.303
250000 11.733 8.9451 15.445
500000 13.931 9.7837 18.483
1000000 11.166 8.7131 18.462
2000000 11.706 9.7271 17.513
4000000 13.177 9.2133 16.403


4 27.844 25.482 44.151
8 17.556 17.075 25.255
16 14.86 10.77 18.1
32 11.002 8.3932 12.219
64 7.7279 6.4321 9.0873
125 7.0618 5.2895 8.2864
250 4.4855 4.2543 6.1092
500 4.5958 3.779 5.3846
1000 4.2892 4.1161 6.1954
2000 3.8652 3.3532 5.4489
4000 3.3668 2.4596 4.1185
8000 2.7576 1.9483 3.0764
16000 2.0604 1.4421 2.3924
32000 1.3009 1.1327 1.9308
64000 1.3077 1.0738 1.4538
125000 1.0029 0.66639 1.1437
250000 0.67935 0.49702 0.77796
500000 0.41096 0.37942 0.58998
1000000 0.3444 0.28048 0.42862
2000000 0.23236 0.21658 0.34814
4000000 0.21647 0.16189 0.26791


4 57.467 51.716 74.93
8 37.226 30.967 42.171
16 22.524 17.445 25.861
32 14.088 10.609 16.753
64 8.9584 6.6367 9.5052
125 6.1039 4.2855 6.5761
250 3.9368 2.7815 4.215
500 2.5224 1.8589 2.6799
1000 1.3006 1.2408 1.7243
2000 1.0446 0.84535 1.3349
4000 0.78942 0.60006 0.86606
8000 0.57221 0.4196 0.60691
16000 0.41286 0.28844 0.45355
32000 0.21786 0.20604 0.33603
64000 0.2104 0.18245 0.23178
125000 0.14117 0.10474 0.15923
250000 0.098433 0.075493 0.10864
500000 0.05606 0.052411 0.076692
1000000 0.042876 0.036137 0.057626
2000000 0.027499 0.025935 0.039025
4000000 0.025033 0.018339 0.026615


4 3.6434 3.4943 6.1087
8 9.2568 6.9867 12.001
16 5.5775 4.2429 7.4666
32 3.5724 2.8139 4.7712
64 2.8685 1.9412 3.2986
125 2.1136 1.4202 2.5484
250 1.3682 1.1188 1.935
500 1.4122 0.95152 1.6828
1000 0.84112 0.81046 1.4087
2000 0.93662 0.73845 1.4117
4000 1.1749 0.90785 1.4669
8000 0.84629 0.60395 0.9571
16000 0.60178 0.41678 0.7028
32000 0.28972 0.28498 0.43567
64000 0.2992 0.20329 0.32428
125000 0.20347 0.14161 0.2388
250000 0.12981 0.097792 0.14446
500000 0.092523 0.068067 0.10967
1000000 0.065813 0.047854 0.081942
2000000 0.04052 0.033696 0.053064
4000000 0.031288 0.023674 0.039585


4 52.698 42.242 58.473
8 33.861 31.419 44.698
16 33.513 28.391 43.471
32 28.549 26.039 37.92
64 33.265 25.869 37.327
125 32.096 24.178 37.296
250 54.44 50.131 69.858
500 52.366 41.855 59.096
1000 39.885 37.282 56.651
2000 46.885 37.994 59.539
4000 48.259 38.007 56.477
8000 52.733 37.767 55.305
16000 52.921 37.03 63.949
32000 43.408 37.371 56.884
64000 59.691 50.922 62.772
125000 60.235 41.357 74.966
250000 77.952 55.062 93.631
500000 63.806 51.226 81.002
1000000 82.716 57.593 102.87
2000000 56.516 47.382 73.214


4 23.046 20.711 24.993
8 16.301 15.639 17.079
16 12.366 11.5 14.306
32 9.7778 9.4243 10.764
64 8.6044 8.2957 8.9349
125 6.4702 6.143 7.0769
250 5.7439 5.3724 6.7197
500 5.8369 5.5286 6.6472
1000 4.3181 4.1047 5.3717
2000 4.5012 3.3791 6.0525
4000 4.8621 3.479 5.6361
8000 4.5953 3.5572 5.9962
16000 6.1767 3.6511 6.7829
32000 4.3031 3.7626 7.5392
64000 7.1574 6.039 8.3039
125000 8.4398 4.7107 9.0798
250000 13.104 6.9521 20.572
500000 18.528 12.712 26.236
1000000 22.562 15.951 34.366
2000000 25.069 20.508 48.454
4000000 61.502 28.863 67.443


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
