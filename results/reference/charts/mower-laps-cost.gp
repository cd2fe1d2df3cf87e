# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nboxes. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 3363. 6169."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.16659:15919]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 8.9948e+03 6.0542e+06 1.5919e+04 1
3.2000e+04 2.1242e+03 6.0542e+06 8.1089e+03 2
2.0000e+06 3.5649e+01 6.0542e+06 1.0717e+03 5
1.0000e+06 1.5182e+01 6.0542e+06 2.1040e+03 4
4.0000e+06 9.4682e+00 6.0542e+06 9.4682e+00 0
4.0000e+06 4.4431e+00 6.0542e+06 4.4431e+00 0
1.2500e+05 2.4788e+03 6.0542e+06 4.1305e+03 3
2.0000e+06 2.5137e+01 6.0542e+06 5.4593e+02 6
4.0000e+06 3.3412e-01 6.0542e+06 4.5823e-01 0
4.0000e+06 4.3630e-01 6.0542e+06 8.9959e-01 0
4.0000e+06 2.9698e-01 6.0542e+06 2.3341e-01 0
4.0000e+06 2.0201e+01 6.0542e+06 1.9776e+01 0
4.0000e+06 3.8007e+01 6.0542e+06 3.8824e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1]
$data << END
4 14.085 10.551 17.331
8 12.817 8.0626 14.126
16 8.8816 8.4324 15.461
32 18.571 11.365 20.9
64 26.396 18.212 33.114
125 51.686 29.983 58.324
250 62.346 53.648 94.797
500 128.09 109.54 184.88
1000 284.76 194.74 367.12
2000 511.05 361.41 678.99
4000 1183.2 707.15 1474.5
8000 1777.1 1502.2 2729.5
16000 3856.1 2866.5 5358.3
32000 8994.8 5617.2 11507


4 15.012 9.8022 17.863
8 14.058 8.3559 15.202
16 9.4437 8.8902 16.057
32 16.906 10.864 20.527
64 17.327 15.878 28.069
125 44.614 25.27 47.889
250 51.898 44.915 88.706
500 95.657 66.565 128.17
1000 146.24 88.036 165.59
2000 185.06 123.86 223.48
4000 320.24 188.41 361.24
8000 411.49 338.88 648.9
16000 1048.6 678.03 1421.6
32000 2124.2 1334.1 2755.9


4 27.446 19.463 33.189
8 21.563 14.158 24.395
16 12.747 11.084 20.257
32 16.546 10.071 19.308
64 10.333 9.7591 18.624
125 16.345 9.3096 17.421
250 9.6812 8.7942 16.923
500 12.642 8.7524 17.964
1000 17.368 10.043 19.889
2000 16.244 10.289 18.275
4000 16.243 10.107 18.988
8000 11.474 9.7261 19.223
16000 18.387 10.048 19.685
32000 17.932 10.698 21.088
64000 17.962 11.873 22.952
125000 17.614 11.673 21.379
250000 22.375 15.076 24.571
500000 22.935 15.579 30.528
1000000 32.473 25.729 40.12
2000000 35.649 27.924 39.995


4 13.749 9.4892 16.791
8 10.039 6.4617 11.423
16 5.0992 4.8999 7.5072
32 5.6399 4.016 6.7132
64 3.8108 3.6618 5.5239
125 4.2261 3.0228 4.6093
250 2.2904 2.1463 3.3493
500 2.9017 2.248 3.3728
1000 3.0645 2.3308 3.4156
2000 2.7532 2.0004 3.0058
4000 2.5956 1.8268 2.7191
8000 2.0831 1.7623 2.8419
16000 2.2776 1.8136 2.9012
32000 2.6877 2.0311 2.8987
64000 3.3237 2.3742 3.5184
125000 3.6589 2.7095 4.9812
250000 6.2642 5.1836 7.5112
500000 9.4044 7.3381 11.831
1000000 15.182 12.176 18.038


4 21.208 13.346 23.156
8 14.579 8.9898 15.527
16 8.0104 6.9271 11.639
32 9.4551 5.9173 11.796
64 6.2875 5.8046 9.9461
125 7.7108 4.715 8.6067
250 4.0345 3.7535 6.9756
500 5.1139 3.1539 5.7184
1000 5.1574 3.1636 5.5692
2000 4.9009 2.9228 5.4078
4000 4.9517 2.8372 5.3988
8000 4.0349 3.075 5.5256
16000 4.3783 3.4614 5.3244
32000 5.1288 3.7284 5.8155
64000 5.0362 3.5901 5.8801
125000 5.3538 3.7848 6.162
250000 5.5695 3.781 6.1052
500000 5.9096 4.0226 7.233
1000000 6.5356 5.4702 8.9058
2000000 7.8304 5.8701 10.699
4000000 9.4682 5.8818 12.325


4 28.756 19.766 33.249
8 17.996 11.809 21.256
16 8.8643 8.4128 13.945
32 8.4041 6.958 11.877
64 6.684 6.4262 10.985
125 7.6414 5.1215 8.567
250 4.1445 3.3205 5.3896
500 3.9373 2.5972 4.5543
1000 3.9971 3.0031 4.5412
2000 3.7652 2.6109 4.1611
4000 3.5305 2.5558 3.9627
8000 2.7588 2.4371 3.8243
16000 3.4508 2.5103 4.0813
32000 3.4309 2.6165 3.9615
64000 3.8154 2.6394 4.3453
125000 3.6319 2.6051 4.0523
250000 3.3171 2.8013 4.1793
500000 3.935 2.8947 4.2614
1000000 3.2384 3.0131 4.5064
2000000 4.3345 2.9911 5.2086
4000000 4.4431 3.0667 7.2821


4 16.211 10.064 18.855
8 17.237 10.869 19.313
16 14.563 13.79 22.617
32 33.982 22.058 39.609
64 47.108 40.068 68.804
125 76.35 50.513 82.323
250 47.773 43.105 64.144
500 53.484 45.859 58.759
1000 62.205 50.392 70.275
2000 85.191 64.157 95.809
4000 124.27 87.963 143.54
8000 170.84 134.48 224.48
16000 355.16 224.82 405.23
32000 571.2 397.22 848.4
64000 1139.8 758.01 1504.5
125000 2478.8 1577.3 2740.4


4 41.123 26.636 49.644
8 48.809 34.198 60.903
16 39.465 36.382 55.577
32 54.07 39.422 67.017
64 45.397 40.748 69.893
125 54.577 37.872 69.552
250 33.039 27.935 41.017
500 30.215 22.093 34.162
1000 26.242 18.92 30.019
2000 22.786 17.857 26.975
4000 21.058 16.066 25.066
8000 19.298 16.062 23.754
16000 20.727 14.614 25.23
32000 21.671 14.212 24.117
64000 21.17 14.073 24.994
125000 20.37 15.283 22.232
250000 20.617 14.999 27.231
500000 21.05 15.211 29.485
1000000 22.031 17.491 27.067
2000000 25.137 18.63 30.293


4 41.469 29.561 48.91
8 37.235 26.078 41.097
16 29.947 28.141 37.731
32 50.854 38.996 58.897
64 81.069 74.982 118.34
125 84.417 56.285 94.438
250 30.243 27.954 43.86
500 17.256 14.218 22.516
1000 7.9501 6.7988 10.412
2000 5.0709 3.5084 5.6837
4000 2.3094 1.9309 2.9785
8000 1.3077 1.0571 1.6448
16000 0.81429 0.65973 1.1072
32000 0.70924 0.46306 0.81105
64000 0.56244 0.3669 0.64612
125000 0.48517 0.31879 0.52887
250000 0.43661 0.30063 0.49896
500000 0.33493 0.2841 0.4434
1000000 0.36915 0.28329 0.42132
2000000 0.31228 0.27862 0.49495
4000000 0.33412 0.27555 0.59025


4 80.023 62.791 86.715
8 59.84 49.199 63.567
16 50.21 47.355 63.815
32 81.845 60.679 89.25
64 101.85 95.931 132.98
125 100.87 80.019 115.08
250 43.562 39.443 57.104
500 23.394 20.098 30.776
1000 12.286 9.678 13.726
2000 6.5983 4.7995 6.996
4000 3.47 2.644 3.6658
8000 1.7344 1.4991 2.3059
16000 1.0685 0.90461 1.3765
32000 0.83152 0.60848 0.90498
64000 0.65329 0.46251 0.76695
125000 0.5399 0.42265 0.60097
250000 0.53222 0.36048 0.57065
500000 0.41883 0.34013 0.52933
1000000 0.34728 0.32865 0.51681
2000000 0.3539 0.32105 0.49141
4000000 0.4363 0.32727 0.57057


4 19.191 12.499 22.41
8 12.602 8.4562 14.061
16 6.2269 6.0567 8.8306
32 5.8158 4.8727 8.3209
64 4.4593 4.2663 6.9846
125 4.8398 3.3906 5.5701
250 2.6963 2.2949 3.4774
500 3.0272 2.5103 3.7399
1000 1.7795 1.2653 2.3135
2000 1.5826 1.0016 1.9401
4000 2.8629 2.0358 3.5619
8000 1.4475 1.1232 1.9801
16000 1.0723 0.68289 1.2461
32000 0.6569 0.46577 0.82709
64000 0.42566 0.34659 0.6453
125000 0.39585 0.29869 0.52035
250000 0.40108 0.25995 0.44292
500000 0.35579 0.24318 0.42135
1000000 0.29248 0.23668 0.38809
2000000 0.31868 0.23046 0.44415
4000000 0.29698 0.23393 0.65937


4 47.335 34.151 51.801
8 25.273 18.145 26.78
16 12.465 11.614 17.114
32 7.9088 6.5142 10.793
64 5.3774 5.0291 7.703
125 5.7338 4.5224 7.1474
250 6.9045 5.7932 9.1276
500 6.6919 4.8358 7.8646
1000 7.3176 5.8832 8.4484
2000 7.2163 5.0425 7.7654
4000 6.659 5.0122 7.1723
8000 6.976 4.9978 8.0056
16000 6.1372 4.9523 7.6551
32000 7.176 5.0984 8.2041
64000 7.5985 5.232 8.0611
125000 7.4442 6.0335 8.1911
250000 7.9202 5.5523 8.4927
500000 10.905 7.6203 15.224
1000000 8.2652 7.413 10.74
2000000 13.445 8.8657 16.567
4000000 20.201 8.917 29.291


4 24.627 22.914 25.449
8 15.54 14.906 16.219
16 10.416 9.6063 11.829
32 8.4719 6.8851 9.4368
64 6.4802 6.0421 7.9606
125 7.1106 4.7889 7.5414
250 4.916 4.0648 6.0053
500 4.8096 3.7261 6.7689
1000 4.8307 3.9232 5.9491
2000 5.4997 3.7981 6.2879
4000 4.5512 3.6489 6.3315
8000 4.2702 3.6023 5.8786
16000 5.709 3.9038 6.5421
32000 5.853 3.9959 6.2571
64000 5.6637 4.065 6.4995
125000 6.7378 4.4558 7.8712
250000 8.6589 5.4822 9.172
500000 10.115 6.5061 11.528
1000000 9.8092 7.8434 14.592
2000000 19.699 12.61 43.359
4000000 38.007 26.078 69.156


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
