# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 2828. 4000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.34262:11892]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 8.7728e+03 6.0542e+06 1.1892e+04 1
6.4000e+04 4.8742e+03 6.0542e+06 6.4294e+03 2
2.0000e+06 8.3840e+01 6.0542e+06 1.0161e+03 5
1.0000e+06 1.1003e+02 6.0542e+06 1.8793e+03 4
4.0000e+06 2.1278e+01 6.0542e+06 1.3230e+01 0
4.0000e+06 5.8274e+00 6.0542e+06 5.8274e+00 0
6.4000e+04 1.1757e+03 6.0542e+06 3.4761e+03 3
4.0000e+06 2.6646e+01 6.0542e+06 4.5260e+01 0
4.0000e+06 8.0067e-01 6.0542e+06 1.5941e+00 0
4.0000e+06 7.9170e-01 6.0542e+06 8.6186e-01 0
4.0000e+06 4.9088e-01 6.0542e+06 4.6597e-01 0
4.0000e+06 2.5842e+01 6.0542e+06 2.4470e+01 0
2.0000e+06 3.7034e+01 6.0542e+06 5.4933e+02 6
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1]
$data << END
4 15.805 15.267 16.127
8 13.924 13.266 14.696
16 16.618 16.159 17.785
32 24.282 23.442 24.993
64 39.702 38.268 52.267
125 70.112 68.505 72.333
250 117.58 110.07 143.96
500 221.84 204.94 265.48
1000 333.77 310.29 390.69
2000 712.86 601.6 935.85
4000 1200.8 1075.8 1371.6
8000 2471.2 2262.7 3786.1
16000 4570.7 3829.7 5060.9
32000 8772.8 8418.9 8846.1


4 12.894 12.555 19.293
8 12.721 12.271 13.193
16 15.732 14.773 16.453
32 21.456 20.858 21.983
64 31.871 31.013 38.636
125 52.881 51.644 54.815
250 101.18 87.643 124.68
500 140.5 135.46 145.84
1000 160.17 157.09 170.96
2000 213.4 201.13 290.61
4000 313.21 299.3 329.29
8000 579.79 566.36 610.77
16000 1177.6 1119.6 1310.2
32000 2312.4 2125.6 2411
64000 4874.2 4740.2 5308.7


4 30.754 29.581 30.951
8 23.003 22.326 25.215
16 19.362 18.676 19.599
32 17.718 17.599 18.479
64 17.195 16.448 25.817
125 17.134 16.522 17.46
250 17.506 15.976 23.486
500 18.487 17.962 19.057
1000 20.246 19.605 20.771
2000 20.023 18.898 28.027
4000 19.217 18.422 25.34
8000 18.805 18.043 19.617
16000 19.252 18.019 20.646
32000 19.44 17.406 26.75
64000 23.778 20.225 35.448
125000 32.203 31.361 45.478
250000 37.516 33.973 39.028
500000 56.712 37.342 63.541
1000000 73.933 63.475 84.194
2000000 83.84 70.563 87.306


4 15.42 14.84 15.528
8 9.5344 9.132 10.081
16 6.9163 6.6181 6.9493
32 5.4651 5.2568 8.0544
64 4.5314 4.359 7.9234
125 4.2208 4.0447 4.2383
250 3.5581 3.3132 5.3474
500 4.0466 3.9117 4.1694
1000 3.9252 3.7637 3.9802
2000 3.5822 3.4211 5.0747
4000 3.3594 3.2298 4.3401
8000 3.2156 3.0232 3.3382
16000 3.3634 3.1452 5.0723
32000 3.7242 3.3325 4.522
64000 4.7763 4.3849 6.8237
125000 10.553 8.2491 14.052
250000 34.011 30.363 38.519
500000 61.073 57.244 69.555
1000000 110.03 103.39 124.46


4 17.103 16.43 17.375
8 12.041 11.707 12.741
16 9.694 9.2713 10.206
32 8.3668 8.2713 8.6973
64 7.5841 7.2759 12.248
125 6.2987 6.1029 6.7829
250 4.7644 4.5533 7.9677
500 4.1368 3.948 4.2627
1000 3.8891 3.7093 3.9856
2000 6.8918 4.1989 7.752
4000 4.3274 4.2388 4.6417
8000 4.5477 4.1892 4.6356
16000 5.1811 4.9506 8.2685
32000 5.1206 4.8122 5.4376
64000 4.7961 4.5866 8.3085
125000 5.4986 5.1835 9.0441
250000 6.3053 5.3489 6.9893
500000 7.8959 6.7171 8.7173
1000000 12.251 11.216 16.033
2000000 16.093 13.741 24.99
4000000 21.278 20.156 26.652


4 26.659 25.79 36.932
8 17.278 16.448 23.747
16 13.377 12.848 13.975
32 11.375 11.001 12.201
64 9.8619 9.6488 13.885
125 8.1597 7.917 8.5294
250 5.9737 5.4491 9.3899
500 5.6976 5.3479 5.9929
1000 5.3002 5.1017 5.4192
2000 5.0792 4.8915 7.1314
4000 4.7196 4.5717 4.9483
8000 4.5749 4.3458 4.753
16000 4.6143 4.4771 4.816
32000 4.4662 4.1357 6.7308
64000 4.4704 4.3305 9.0238
125000 4.4314 4.3738 6.4129
250000 4.5761 4.4988 4.7407
500000 5.0467 4.6325 5.1913
1000000 5.3585 5.0081 7.0764
2000000 5.4827 4.9563 7.3788
4000000 5.8274 5.5515 6.2658


4 17.967 17.334 18.284
8 17.239 16.588 18.617
16 21.419 20.6 21.781
32 32.636 31.176 33.8
64 57.746 54.04 63.353
125 80.486 77.248 83.201
250 80.295 74.759 104.89
500 80.587 77.07 83.099
1000 94.158 90.285 97.692
2000 124.81 118.81 162.05
4000 166.57 158.32 176.68
8000 244.74 227.84 248.13
16000 378.98 361.23 406.78
32000 604.46 570.14 667.59
64000 1175.7 1061.5 1246


4 38.147 36.42 38.791
8 44.376 42.404 46.611
16 47.312 45.227 48.269
32 50.207 48.802 51.994
64 50.448 48.363 99.19
125 52.007 50.639 54.232
250 40.208 38.105 59.837
500 33.205 31.217 46.06
1000 28.689 27.597 29.609
2000 25.76 25.134 38.192
4000 23.132 21.961 24.639
8000 21.257 20.541 22.411
16000 20.784 18.779 21.65
32000 20.685 17.959 29.594
64000 19.518 17.836 20.702
125000 20.565 19.873 35.91
250000 22.487 20.871 23.415
500000 22.831 21.744 23.716
1000000 23.906 21.933 27.392
2000000 25.308 23.706 27.513
4000000 26.646 24.634 29.225


4 41.888 40.158 42.384
8 36.197 34.993 38.244
16 40.261 39.583 41.87
32 56.525 55.282 58.289
64 108.51 101.42 167.5
125 82.597 79.484 84.208
250 41.302 38.038 61.883
500 20.991 20.124 30.255
1000 9.9658 9.5738 10.037
2000 5.2756 5.0621 7.659
4000 2.9638 2.843 3.1127
8000 1.7344 1.6658 1.8116
16000 1.194 1.1618 1.2227
32000 0.88285 0.8129 0.91985
64000 0.72856 0.70233 0.75929
125000 0.66701 0.65129 0.91436
250000 0.61447 0.61147 0.66606
500000 0.59378 0.56857 0.6212
1000000 0.58411 0.56001 0.63518
2000000 0.63036 0.5995 0.71502
4000000 0.80067 0.69603 0.99057


4 85.04 81.8 103.88
8 69.016 65.687 92.209
16 73.073 70.281 76.345
32 98.282 94.312 99.954
64 153.62 144.5 228.88
125 131.55 126.5 133.59
250 66.367 60.751 89.393
500 33.158 31.603 33.34
1000 15.438 15.017 15.765
2000 8.4925 7.8498 10.686
4000 4.275 4.2333 4.621
8000 2.4697 2.344 2.5572
16000 1.5954 1.4755 1.6467
32000 1.0819 0.97518 1.3735
64000 0.83575 0.78846 0.90145
125000 0.72669 0.6971 0.88186
250000 0.66039 0.63307 0.71442
500000 0.60352 0.57888 0.63234
1000000 0.60114 0.58151 0.70771
2000000 0.60264 0.57279 0.76072
4000000 0.7917 0.70429 0.82587


4 19.909 19.052 22.604
8 12.696 12.17 17.51
16 8.7654 8.4147 8.8428
32 6.7826 6.5131 7.0948
64 5.6778 5.3612 10.228
125 4.856 4.7357 4.9486
250 4.0048 3.6823 5.5768
500 4.3745 4.1952 5.5655
1000 2.3979 2.2788 2.5191
2000 2.3975 1.8824 3.1639
4000 4.1112 3.9601 7.0915
8000 1.7611 1.6351 1.8834
16000 1.1103 1.0725 1.1773
32000 0.77336 0.73838 0.83557
64000 0.66459 0.58977 1.1672
125000 0.55835 0.55541 0.84015
250000 0.52256 0.51061 0.73138
500000 0.4908 0.46059 0.51222
1000000 0.47892 0.47499 0.50417
2000000 0.49834 0.46097 0.72558
4000000 0.49088 0.46857 0.53063


4 48.276 46.467 50.393
8 22.278 21.609 23.844
16 18.042 17.283 18.498
32 9.1004 8.8246 9.2204
64 6.8742 6.4547 11.951
125 7.3093 7.0463 7.3355
250 11.558 10.352 14.103
500 8.3271 8.0949 8.5867
1000 8.7855 8.7099 9.2243
2000 10.172 7.6727 11.842
4000 7.3108 7.0865 8.8435
8000 7.4306 7.01 8.2918
16000 7.6867 7.0382 8.1525
32000 7.6721 7.1251 8.1508
64000 7.9051 7.5398 11.302
125000 7.9527 7.6712 12.361
250000 9.0306 8.7445 10.304
500000 12.107 11.133 16.256
1000000 14.816 12.758 22.194
2000000 17.111 15.629 19.34
4000000 25.842 21.632 30.198


4 26.947 26.01 27.385
8 18.861 18.294 19.63
16 14.837 14.115 15.027
32 11.656 11.077 13.651
64 8.715 8.2638 11.001
125 7.0058 6.6757 7.6213
250 6.2076 5.6128 9.16
500 6.3262 6.0537 6.9852
1000 6.2852 5.9822 6.5321
2000 6.0421 5.7268 9.1177
4000 5.5848 5.372 6.0194
8000 5.4861 5.302 8.4967
16000 5.6252 5.3954 5.9551
32000 6.0015 5.4145 7.6354
64000 5.9972 5.4676 8.7896
125000 5.9198 5.6845 9.2333
250000 5.8708 5.8028 6.4301
500000 10.767 10.085 11.168
1000000 19.39 16.546 23.254
2000000 37.034 29.426 41.91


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
