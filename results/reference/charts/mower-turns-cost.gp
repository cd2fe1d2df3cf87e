# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep."
note_lines = 3
width = 540
height = 580
crossovers = " 2000. 58688."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.96292:11556]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 7.6447e+03 6.0542e+06 1.1556e+04 1
6.4000e+04 3.7836e+03 6.0542e+06 6.6504e+03 2
2.0000e+06 4.5887e+01 6.0542e+06 1.2676e+03 5
4.0000e+06 6.3912e+00 6.0542e+06 5.9283e+00 0
4.0000e+06 1.3131e+01 6.0542e+06 1.7899e+01 0
4.0000e+06 5.5843e+00 6.0542e+06 1.9635e+00 0
1.2500e+05 1.6051e+03 6.0542e+06 3.8273e+03 3
4.0000e+06 8.7032e+00 6.0542e+06 1.0301e+01 0
1.0000e+06 8.7923e+01 6.0542e+06 2.2026e+03 4
4.0000e+06 1.5528e+01 6.0542e+06 3.1102e+01 0
4.0000e+06 5.8643e+00 6.0542e+06 3.4117e+00 0
4.0000e+06 8.8907e+01 6.0542e+06 9.3907e+01 0
4.0000e+06 3.5001e+01 6.0542e+06 5.4044e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 10.545 8.6066 15.324
8 9.6428 7.321 11.272
16 10.506 8.8783 13.112
32 20.449 16.166 24.549
64 36.676 25.133 39.362
125 54.329 40.764 61.364
250 90.528 70.431 105.57
500 122.39 106.6 168.1
1000 211.32 185.23 358.18
2000 542.04 357.55 653.09
4000 1109.6 686.46 1219.5
8000 2024 1604.9 2235.5
16000 2775.9 2492.3 4629.6
32000 7644.7 5077.1 8858.4


4 9.5327 8.8914 14.187
8 11.247 7.1835 11.8
16 8.1541 7.4464 12.85
32 8.5829 7.5335 13.37
64 14.434 9.4601 16.306
125 18.754 12.096 20.664
250 21.951 16.66 35.437
500 36.829 26.991 50.731
1000 61.585 45.825 77.533
2000 133.83 83.961 157.06
4000 249.47 163.3 298.55
8000 495.62 323.24 546.56
16000 901.23 669.67 1201.4
32000 1609.8 1206.6 2372.4
64000 3783.6 2599 4794.5


4 17.222 15.098 25.561
8 12.144 11.358 18.822
16 10.533 9.7496 15.75
32 15.483 12.044 19.024
64 19.441 14.119 20.508
125 17.363 14.739 20.839
250 20.598 15.234 21.779
500 21.075 17.274 24.74
1000 21.534 17.968 25.952
2000 24.359 20.309 27.876
4000 24.795 20.64 29.726
8000 28.154 22.387 30.842
16000 24.476 22.502 33.25
32000 28.088 22.547 34.823
64000 34.436 24.223 51.81
125000 34.07 25.53 36.552
250000 36.052 27.155 39.278
500000 40.366 36.535 46.121
1000000 45.801 36.804 54.895
2000000 45.887 38.769 51.616


4 10.208 8.7062 13.03
8 6.7741 5.1869 7.5692
16 3.2655 3.111 4.4396
32 4.1796 3.426 5.1178
64 4.3564 3.2279 4.5325
125 3.6036 2.8131 4.034
250 3.2578 2.7102 4.2455
500 3.0652 2.7318 4.0577
1000 3.1626 2.7725 4.102
2000 3.5241 3.0883 4.1588
4000 3.8692 3.0422 4.3658
8000 3.6741 3.0899 4.4055
16000 3.4035 3.2633 4.4849
32000 4.4699 3.4594 4.7757
64000 4.9217 3.9112 5.2581
125000 4.3502 3.7505 5.5363
250000 5.2342 4.2708 6.0703
500000 6.6603 5.8945 8.5118
1000000 6.6674 5.4162 7.4896
2000000 6.9928 5.4046 7.6409
4000000 6.3912 5.5666 8.1037


4 13 11.962 19.526
8 8.4007 7.3825 11.336
16 4.5534 4.313 7.3594
32 4.9957 3.4182 6.7578
64 4.9461 3.2363 5.4346
125 4.6716 3.1856 5.1116
250 4.0328 2.8375 4.8215
500 3.0203 2.7765 4.5486
1000 3.09 2.8228 4.844
2000 3.7724 2.9526 5.0477
4000 4.504 3.1985 4.9216
8000 4.8536 3.532 5.3898
16000 4.0615 3.5921 5.896
32000 5.8241 4.2701 6.7694
64000 5.3631 4.4103 6.7099
125000 5.812 4.9563 7.5066
250000 6.7342 5.3978 7.1403
500000 7.2892 5.9962 8.2069
1000000 7.7427 6.8419 10.286
2000000 11.398 8.716 13.861
4000000 13.131 10.526 15.406


4 19.549 17.031 25.647
8 14 9.4978 15.24
16 7.1982 5.3678 9.1542
32 7.6815 5.3435 8.696
64 6.8199 4.8128 7.2991
125 5.4234 3.9353 5.8176
250 4.1787 3.5375 5.9002
500 3.9868 3.4409 5.3101
1000 4.3385 3.0772 4.8883
2000 4.2467 3.0301 4.7717
4000 3.6592 2.9401 4.4505
8000 3.9258 3.1224 4.4655
16000 3.0693 2.9447 4.4602
32000 3.6887 2.9948 4.5385
64000 4.0899 3.1267 5.099
125000 3.4858 2.9738 4.8426
250000 4.448 3.41 4.657
500000 4.6066 3.5323 5.1293
1000000 4.4971 3.7993 5.7357
2000000 5.0167 3.6444 6.5679
4000000 5.5843 3.8658 6.5976


4 8.4287 7.3025 10.518
8 5.4213 4.3198 6.1193
16 3.3933 2.4729 3.803
32 3.0833 2.2877 4.1774
64 5.2906 4.4287 5.6155
125 7.0738 6.5555 8.6822
250 11.624 9.6745 12.865
500 16.079 14.417 19.55
1000 23.592 21.865 33.69
2000 51.875 38.305 54.828
4000 75.424 58.341 96.468
8000 137.16 106.37 175.05
16000 223.97 183.66 332.12
32000 425.37 331.75 663.19
64000 1123.7 700.26 1258.5
125000 1605.1 1386.2 2207.2


4 14.919 13.11 20.809
8 10.366 7.6579 12.155
16 5.6705 4.3693 7.8049
32 5.9662 4.7963 8.6694
64 7.4607 5.6858 8.4737
125 7.6893 6.4829 9.4773
250 7.74 5.9878 9.8672
500 6.8325 5.8944 9.3304
1000 7.3552 5.7398 9.5854
2000 7.2757 5.7971 9.0823
4000 7.5708 5.6916 8.5418
8000 6.9693 5.6665 8.1707
16000 5.6483 5.4401 8.3995
32000 8.0882 5.4549 8.6001
64000 7.8467 5.4634 9.4302
125000 5.8308 5.3224 8.2488
250000 8.2942 7.2125 9.1341
500000 8.7516 7.3928 9.002
1000000 6.8257 6.0076 8.8331
2000000 7.9638 6.0041 8.882
4000000 8.7032 6.5962 9.5836


4 23.919 21.86 34.952
8 15.292 11.778 19.739
16 7.3003 6.9992 10.773
32 6.3243 5.1992 8.4123
64 7.0809 4.8912 7.4128
125 7.8672 6.5587 9.1911
250 21.173 16.298 23.831
500 27.572 23.747 32.911
1000 33.059 28.263 39.596
2000 42.722 36.014 47.606
4000 49.757 40.09 53.33
8000 52.712 45.227 60.94
16000 57.355 47.859 66.806
32000 67.284 51.805 74.833
64000 80.273 58.562 118.54
125000 78.625 67.431 91.979
250000 93.177 76.532 97.298
500000 98.326 78.65 106.8
1000000 87.923 82.504 116.42


4 56.194 50.603 67.762
8 35.015 31.446 40.859
16 21.867 20.26 23.031
32 14.43 13.747 15.004
64 10.827 9.3419 11.206
125 8.3211 7.5504 9.8329
250 7.4428 6.7072 9.0551
500 7.1886 6.5518 8.4155
1000 7.2397 7.0377 9.1026
2000 8.3654 7.0952 8.9403
4000 7.9829 7.2282 9.1615
8000 8.037 7.126 8.5871
16000 8.1691 7.2288 9.6622
32000 8.942 7.5961 10.07
64000 9.3437 7.8659 10.655
125000 9.277 8.2446 10.929
250000 12.001 10.063 12.916
500000 12.725 10.57 13.589
1000000 12.024 10.964 16.227
2000000 14.596 12.432 16.337
4000000 15.528 13.123 18.764


4 2.514 2.2776 3.9531
8 2.162 1.4658 2.726
16 1.3376 1.2561 1.8481
32 2.4816 1.7042 3.3081
64 4.5205 3.4233 5.15
125 3.9073 3.0826 4.376
250 3.1929 2.771 4.8855
500 3.5829 2.8415 4.3734
1000 3.2705 2.8473 4.2517
2000 3.9414 3.0629 4.4401
4000 3.9247 3.126 4.3045
8000 3.9533 3.3803 4.4133
16000 4.1454 3.3181 4.5787
32000 3.702 3.3741 5.6526
64000 4.403 3.389 5.2614
125000 4.0713 3.3612 5.4044
250000 5.236 4.1693 5.8861
500000 5.1849 3.8318 5.5622
1000000 5.0469 3.9836 6.0889
2000000 5.6766 4.0146 8.1273
4000000 5.8643 4.6648 7.1933


4 43.318 38.417 54.589
8 40.938 31.492 45.563
16 32.691 29.747 42.047
32 33.274 30.964 43.636
64 39.678 29.754 42.553
125 36.381 29.651 40.956
250 54.214 50.134 70.213
500 47.343 41.429 59.275
1000 45.748 43.394 63.964
2000 51.606 38.693 58.456
4000 51.53 38.324 57.424
8000 48.967 37.888 54.416
16000 38.537 36.192 53
32000 48.044 38.078 55.936
64000 50.895 38.115 100.22
125000 53.09 35.072 74.419
250000 56.342 42.025 69.343
500000 79.789 66.992 89.276
1000000 83.428 53.293 93.88
2000000 85.824 75.39 127.02
4000000 88.907 73.653 113.17


4 20.637 20.231 22.45
8 14.125 13.434 14.711
16 11.11 10.141 11.648
32 9.5158 8.9316 10.486
64 9.2121 8.1905 9.696
125 8.0549 7.3329 9.2534
250 7.7269 7.2022 8.5437
500 7.2407 6.8436 8.4732
1000 6.7273 5.981 8.5902
2000 7.3548 5.5677 8.0521
4000 7.6801 5.4814 7.9876
8000 8.0467 6.1757 9.0087
16000 6.6085 5.9887 9.2399
32000 8.161 6.6114 9.9853
64000 8.5071 6.8111 11.619
125000 9.3016 7.0749 11.39
250000 12.511 9.7097 15.883
500000 22.697 15.067 24.455
1000000 23.323 16.992 32.791
2000000 28.845 22.48 40.938
4000000 35.001 31.198 58.365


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
