# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nboxes, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 3363. 5657."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.16673:14921]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 9.3636e+03 1.0876e+07 1.4921e+04
6.4000e+04 2.8380e+03 1.0876e+07 3.9016e+03
2.0000e+06 3.7362e+01 1.0876e+07 3.5495e+01
1.0000e+06 1.6022e+01 1.0876e+07 1.3575e+02
4.0000e+06 1.1158e+01 1.0876e+07 9.2811e+00
4.0000e+06 4.8792e+00 1.0876e+07 4.7459e+00
2.5000e+05 4.1135e+03 1.0876e+07 7.6300e+03
2.0000e+06 2.8352e+01 1.0876e+07 1.8150e+01
4.0000e+06 4.0315e-01 1.0876e+07 4.5597e-01
4.0000e+06 4.8092e-01 1.0876e+07 8.9170e-01
4.0000e+06 3.4099e-01 1.0876e+07 2.3316e-01
4.0000e+06 2.7695e+01 1.0876e+07 6.9414e+01
2.0000e+06 5.1319e+01 1.0876e+07 4.5876e+02
END
right_characters = 21
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep, O(N log² N)", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1]
$data << END
4 15.56 10.847 16.963
8 12.263 8.1606 13.577
16 13.846 8.6417 14.75
32 19.15 11.772 20.657
64 31.217 26.081 34.849
125 54.291 31.388 57.949
250 97.098 85.403 104.96
500 156.69 106.4 175.65
1000 276.57 202.51 347.5
2000 508.9 351.25 643.49
4000 1074.5 737.92 1376.1
8000 2044.3 1461.4 2943
16000 3563.7 2636.8 5640
32000 9363.6 5465 10806


4 15.77 10.045 16.81
8 13.579 8.3211 14.23
16 11.599 8.8984 15.223
32 17.724 11.143 18.793
64 27.433 22.577 29.437
125 44.67 24.582 48.772
250 82.169 49.247 100.26
500 91.534 67.98 124.71
1000 143.52 86.944 162.88
2000 134.08 125.22 208.28
4000 227.84 190.99 373.54
8000 471.55 344.45 992.95
16000 971.99 672 1196.3
32000 2094 1370.7 2234.7
64000 2838 2604.5 4279.1


4 28.525 20.555 31.203
8 21.246 13.546 21.969
16 14.547 10.839 19.919
32 17.214 10.179 19.685
64 18.132 15.947 19.709
125 15.148 9.4116 17.227
250 16.334 10.143 17.311
500 15.227 8.85 16.265
1000 17.142 9.8908 18.663
2000 16.525 9.9638 17.754
4000 16.914 10.304 19.926
8000 17.599 9.8638 19.459
16000 10.671 10.206 20.025
32000 19.363 11.182 20.186
64000 14.964 11.565 22.104
125000 20.654 12.592 22.36
250000 18.776 12.508 24.061
500000 29.715 24.041 45.726
1000000 36.955 30.983 60.448
2000000 37.362 32.246 44.993


4 14.74 9.8438 15.821
8 9.4862 6.3082 10.206
16 7.1684 4.8131 7.9745
32 5.565 4.0264 6.1646
64 5.1595 3.9061 5.4155
125 4.2853 2.971 4.5179
250 3.1027 2.2329 3.4874
500 2.9136 2.3724 3.3254
1000 3.1016 2.3696 3.3471
2000 2.5442 2.0303 2.7451
4000 2.4536 1.8448 2.7825
8000 2.2086 1.8013 2.8421
16000 2.1459 1.8204 2.5695
32000 2.8239 2.0851 3.0094
64000 2.5589 2.3037 3.3356
125000 3.5119 2.7854 5.8378
250000 5.9749 4.7451 7.6252
500000 9.0829 7.9178 9.9333
1000000 16.022 13.565 17.755


4 20.552 13.813 22.409
8 14.09 9.0295 15.092
16 9.0494 6.7935 12.106
32 9.886 5.9954 10.522
64 9.1848 8.6834 9.9779
125 7.7855 4.6286 8.5209
250 6.6623 3.9336 6.8061
500 5.2636 3.1105 5.7167
1000 4.9959 3.1221 5.4219
2000 3.841 2.9297 5.1997
4000 3.9673 2.8554 5.392
8000 3.9872 3.1214 5.3109
16000 4.123 3.4701 5.3389
32000 4.9806 3.6352 5.3536
64000 3.7894 3.555 5.7247
125000 5.0648 3.737 6.4292
250000 4.8357 3.7626 5.8767
500000 6.2892 4.2183 7.7209
1000000 8.0331 7.6237 8.9254
2000000 7.5235 5.6977 10.015
4000000 11.158 9.0587 15.163


4 29.455 25.492 31.922
8 18.826 11.55 19.698
16 13.783 8.4684 15.041
32 10.185 7.0119 11.033
64 10.162 9.1937 10.67
125 7.7961 5.1939 8.3399
250 5.2408 4.8302 5.9313
500 3.9177 2.633 4.6343
1000 4.1699 2.8857 4.3751
2000 3.4932 2.6968 4.0394
4000 3.3963 2.5053 4.1452
8000 2.7996 2.5144 3.8474
16000 2.6491 2.4841 3.7334
32000 3.4889 2.607 3.6898
64000 2.8927 2.6278 4.0781
125000 3.162 2.6143 4.2869
250000 3.1918 2.816 4.0765
500000 4.124 3.1564 4.3512
1000000 4.2663 3.7782 4.4681
2000000 4.492 3.0277 5.5689
4000000 4.8792 3.4442 5.6756


4 16.346 10.668 18.394
8 13.671 10.699 17.933
16 21.728 13.821 24.729
32 36.183 22.557 41.202
64 68.745 60.07 75.481
125 74.76 51.606 81.25
250 60.158 43.043 66.85
500 53.824 44.689 59.874
1000 63.91 51.46 70.321
2000 79.033 64.123 90.408
4000 125.96 93.082 139.94
8000 159.18 130.56 219.51
16000 276.27 208.87 401.37
32000 626.99 399.51 735.22
64000 856.25 760.77 1287.7
125000 1825.4 1430.7 2424.3
250000 4113.5 2855.3 5564.3


4 44.207 38.42 47.422
8 50.851 33.594 54.593
16 53.835 36.122 64.489
32 58.218 48.329 62.913
64 63.059 57.679 67.276
125 61.286 39.239 64.773
250 40.506 27.134 48.092
500 29.968 22.195 32.308
1000 26.021 19.594 27.496
2000 20.025 18.021 26.001
4000 20.739 16.447 24.788
8000 17.942 15.192 23.038
16000 16.435 14.767 21.192
32000 20.313 14.613 22.533
64000 15.619 13.854 22.958
125000 18.277 14.956 24.369
250000 21.312 14.957 30.91
500000 23.91 20.454 26.593
1000000 25.844 23.556 30.285
2000000 28.352 18.54 32.563


4 45.657 30.207 49.929
8 35.572 25.929 37.32
16 29.871 27.807 40.334
32 53.191 39.226 54.488
64 114.15 107.96 119.78
125 87.173 57.932 88.561
250 41.636 28.869 46.598
500 20.43 15.271 21.446
1000 9.6684 6.8932 10.225
2000 4.2898 3.5458 5.1306
4000 2.3485 1.9327 2.9242
8000 1.442 1.0594 1.6538
16000 0.678 0.65443 1.023
32000 0.68394 0.46908 0.75198
64000 0.40039 0.3674 0.64104
125000 0.46052 0.3361 0.55114
250000 0.33926 0.29457 0.46101
500000 0.43076 0.30457 0.47669
1000000 0.3989 0.28202 0.45961
2000000 0.34602 0.2715 0.40249
4000000 0.40315 0.2824 0.46493


4 77.44 68.823 84.299
8 58.37 49.67 61.504
16 59.825 47.165 65.327
32 81.122 60.403 83.134
64 133.21 125.86 135.69
125 106.77 79.068 112.32
250 55.635 43.103 57.142
500 26.482 19.886 28.145
1000 12.597 9.6397 12.945
2000 5.5576 4.8673 6.6606
4000 3.0797 2.6643 4.0159
8000 1.7769 1.508 2.1476
16000 1.0843 0.91471 1.2949
32000 0.83994 0.63403 0.90341
64000 0.58992 0.46225 0.73781
125000 0.53952 0.40834 0.617
250000 0.38575 0.35767 0.55036
500000 0.494 0.3625 0.52204
1000000 0.47019 0.34407 0.49347
2000000 0.46269 0.32237 0.50496
4000000 0.48092 0.33812 0.5457


4 19.7 17.705 20.886
8 12.309 8.3969 13.17
16 7.3788 5.9305 9.6002
32 6.7023 5.8437 7.4608
64 6.2496 5.7223 6.5687
125 4.9599 3.4526 5.5257
250 3.4899 3.1534 3.7682
500 3.2886 2.5255 3.656
1000 1.8132 1.2106 2.1034
2000 1.5484 1.0084 1.7987
4000 2.824 2.0202 3.4984
8000 1.3544 1.1606 1.7925
16000 0.76802 0.68525 1.1487
32000 0.70318 0.664 0.77479
64000 0.52724 0.34666 0.64467
125000 0.42192 0.29906 0.51713
250000 0.33688 0.25644 0.42674
500000 0.379 0.24751 0.41656
1000000 0.37024 0.24724 0.39696
2000000 0.33471 0.23023 0.39469
4000000 0.34099 0.2397 0.39136


4 46.266 37.3 50.773
8 21.768 16.733 24.401
16 16.391 11.102 18.104
32 9.5543 6.5358 10.227
64 7.1801 6.9634 7.8687
125 6.4439 4.6339 6.9504
250 8.9426 6.8442 9.1522
500 6.6882 4.9443 7.1957
1000 7.4786 5.8324 7.9566
2000 6.7676 5.1845 7.7234
4000 6.6792 4.9721 7.584
8000 6.4061 4.9272 7.6001
16000 5.3222 4.9203 7.3737
32000 7.035 5.1162 7.5126
64000 6.6043 5.3154 8.0992
125000 5.8542 5.3748 7.9671
250000 6.9882 5.6353 8.5328
500000 10.847 7.7534 15.688
1000000 9.5139 8.0993 10.638
2000000 13.689 8.4308 18.711
4000000 27.695 17.378 28.92


4 23.323 21.743 24.292
8 15.044 14.831 15.533
16 10.479 9.8722 11.38
32 8.3896 6.9355 8.6574
64 7.6344 6.9587 8.0682
125 6.7415 4.8871 7.1853
250 5.9907 4.5314 6.2097
500 5.1406 3.8537 5.8965
1000 5.347 3.9243 5.716
2000 5.174 3.785 5.4524
4000 4.6953 3.6409 5.7255
8000 4.8609 3.5637 5.5815
16000 4.1188 3.8172 6.1991
32000 5.8672 5.5451 6.0228
64000 4.252 3.981 6.6824
125000 6.4049 4.4645 7.4696
250000 7.6431 4.8551 9.4599
500000 11.052 7.4731 12.951
1000000 13.03 7.7807 22.344
2000000 51.319 17.729 56.727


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
