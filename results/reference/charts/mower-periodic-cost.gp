# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, grid, segments,\nstd-map."
note_lines = 3
width = 540
height = 580
crossovers = " 64. 125."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.00032387:4477.4]
set ytics ("0.001 ns" 0.001, "0.01 ns" 0.01, "0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 12
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 2.5576e+03 6.0542e+06 1.7021e+03 2
3.2000e+04 1.4360e+03 6.0542e+06 6.4708e+02 3
4.0000e+06 3.4064e+01 6.0542e+06 3.5551e+01 0
8.0000e+03 6.9555e+02 6.0542e+06 4.4774e+03 1
4.0000e+06 1.2304e+01 6.0542e+06 5.1379e+00 0
4.0000e+06 2.0991e+00 6.0542e+06 1.9532e+00 0
1.2500e+05 2.5569e+00 6.0542e+06 2.4599e+02 4
4.0000e+06 7.9065e-03 6.0542e+06 7.4430e-03 0
4.0000e+06 1.3870e-01 6.0542e+06 1.3870e-01 0
4.0000e+06 1.8431e-02 6.0542e+06 1.9579e-02 0
4.0000e+06 5.9081e-04 6.0542e+06 5.9081e-04 0
2.5000e+05 5.3707e+01 6.0542e+06 9.3517e+01 5
4.0000e+06 3.2755e+01 6.0542e+06 1.3515e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 12.774 12.285 15.022
8 10.439 10.114 12.905
16 10.526 10.405 10.893
32 12.599 12.506 15.847
64 22.519 20.756 28.795
125 35.75 31.924 42.845
250 60.29 51.921 76.761
500 93.379 91.531 117.86
1000 180.6 167.99 237.43
2000 337.06 328.47 465.69
4000 765.02 638.93 910.47
8000 1431.2 1324.7 1736.4
16000 2557.6 2520.4 2811.4


4 12.565 10.908 14
8 9.1355 8.9773 10.892
16 9.4614 9.0642 10.532
32 8.7956 8.7055 10.997
64 9.6397 9.5348 10.175
125 11.762 11.639 12.676
250 16.797 16.696 16.928
500 30.258 30.064 31.883
1000 55.985 55.765 56.593
2000 102.13 101.3 107.33
4000 190.06 189.75 195.67
8000 368.1 366.67 369.21
16000 723.19 719.16 727.93
32000 1436 1421 1483


4 21.263 21.053 24.772
8 15.932 15.429 19.329
16 11.704 11.582 13.264
32 10.713 10.434 11.424
64 10.403 10.174 11.185
125 9.3132 9.0329 10.443
250 9.1038 8.7332 9.6392
500 9.1378 8.583 9.7454
1000 9.0776 8.7025 10.388
2000 10.098 9.2122 12.356
4000 10.146 9.662 11.496
8000 10.998 9.9981 12.143
16000 11.264 10.409 12.264
32000 12.635 11.899 14.059
64000 13.022 12.554 13.992
125000 12.806 12.324 13.693
250000 13.426 12.236 13.646
500000 15.779 14.677 17.239
1000000 26.589 24.403 29.607
2000000 32.437 28.658 33.796
4000000 34.064 32.162 38.483


4 12.949 12.619 15.382
8 8.544 8.0676 10.126
16 5.3153 5.2001 5.9219
32 3.996 3.9451 4.5816
64 3.8225 3.7589 3.8541
125 3.1828 3.1615 3.4853
250 3.6785 3.6318 4.3112
500 5.6088 5.4805 6.5931
1000 16.801 15.095 18.329
2000 45.635 32.229 80.787
4000 70.378 64.355 86.875
8000 695.55 624.63 767.5


4 16.473 14.943 18.375
8 9.6216 9.3011 11.462
16 5.8799 5.7387 6.6951
32 3.8974 3.7906 4.1123
64 2.944 2.9054 2.9988
125 2.8058 2.7601 2.8936
250 2.4499 2.4339 2.479
500 2.3387 2.3007 2.3919
1000 2.1663 2.0955 2.19
2000 2.156 2.0743 2.2851
4000 2.2682 2.1689 2.3581
8000 2.3292 2.11 2.4734
16000 2.6606 2.3546 2.8627
32000 2.918 2.5587 3.4393
64000 3.4698 3.1603 4.1011
125000 3.6024 3.3351 4.1928
250000 3.993 3.4868 5.1923
500000 4.3121 3.5047 5.1249
1000000 5.7907 4.129 6.8276
2000000 8.3847 7.1945 11.564
4000000 12.304 11.565 12.838


4 22.229 21.008 26.796
8 13.583 12.171 13.902
16 7.0972 6.9644 7.6195
32 4.6643 4.5789 5.2442
64 3.2677 3.2492 3.3926
125 2.6265 2.6092 2.7033
250 2.2197 2.1923 2.2454
500 2.0427 2.0319 2.1113
1000 1.9256 1.9046 1.9388
2000 1.8374 1.8191 1.8579
4000 1.8068 1.7899 1.8172
8000 1.7595 1.7483 1.8079
16000 1.7878 1.7388 1.814
32000 1.8032 1.7603 1.8359
64000 1.7999 1.7372 1.9271
125000 1.834 1.7849 1.9112
250000 1.898 1.869 1.9577
500000 1.9437 1.8775 2.0086
1000000 2.5901 1.9665 2.8975
2000000 2.0612 1.9249 2.2436
4000000 2.0991 2.0374 2.2256


4 9.5569 9.0639 11.468
8 6.7916 6.2389 8.3787
16 3.973 3.7531 4.9461
32 2.9762 2.9162 3.5671
64 2.341 2.1997 2.7696
125 2.083 2.0156 2.1772
250 1.8584 1.8485 1.9866
500 1.9475 1.824 2.1461
1000 2.1159 1.9298 2.2631
2000 2.0169 1.8929 2.1061
4000 1.9945 1.9849 2.1257
8000 2.0554 2.0361 2.1028
16000 2.0397 2.0309 2.0791
32000 2.0195 2.0026 2.0952
64000 1.9009 1.893 1.9668
125000 2.5569 2.538 2.6191


4 21.096 20.756 23.278
8 13.172 12.886 14.425
16 7.2593 7.1589 7.9419
32 4.6896 4.6257 5.1789
64 2.8366 2.8065 2.9023
125 1.8723 1.8153 2.0864
250 1.2284 1.1828 1.2556
500 0.81713 0.80431 0.86032
1000 0.55216 0.54391 0.57185
2000 0.37219 0.36622 0.3899
4000 0.25558 0.24773 0.26044
8000 0.17332 0.16848 0.17996
16000 0.12048 0.11705 0.13343
32000 0.083592 0.078523 0.10597
64000 0.061663 0.056592 0.074568
125000 0.044438 0.038651 0.052304
250000 0.030211 0.026871 0.034834
500000 0.022014 0.017587 0.027862
1000000 0.01518 0.013012 0.020023
2000000 0.011998 0.0091298 0.013056
4000000 0.0079065 0.0066496 0.0090816


4 27.636 27.368 33.473
8 17.959 17.571 18.827
16 10.078 9.9291 10.4
32 7.1895 7.0642 7.3848
64 5.1713 5.0871 5.5823
125 4.2279 4.0501 4.3838
250 3.7673 3.7272 3.8446
500 3.2641 3.1005 3.6904
1000 2.9683 2.5815 3.4002
2000 2.5705 2.1794 3.0615
4000 2.0271 1.8156 2.5579
8000 1.6073 1.4028 1.823
16000 1.2384 1.0607 1.4418
32000 0.9286 0.80934 1.0583
64000 0.6809 0.60112 0.79615
125000 0.53948 0.45003 0.54945
250000 0.37618 0.34715 0.4163
500000 0.29067 0.26051 0.31462
1000000 0.22232 0.19152 0.24324
2000000 0.16986 0.16497 0.17969
4000000 0.1387 0.13783 0.14073


4 62.078 60.855 64.647
8 40.049 39.289 42.809
16 23.834 23.466 24.62
32 15.461 15.276 16.178
64 9.0478 8.91 9.2392
125 6.0319 5.8647 6.1679
250 3.7405 3.6794 3.9148
500 2.5035 2.453 2.6082
1000 1.6545 1.5966 1.7047
2000 1.0945 1.0478 1.1901
4000 0.69329 0.66743 0.80042
8000 0.50788 0.47978 0.58719
16000 0.35541 0.32644 0.41
32000 0.24588 0.2122 0.29062
64000 0.16766 0.15963 0.20278
125000 0.11487 0.1028 0.15102
250000 0.086974 0.071261 0.10202
500000 0.058094 0.051481 0.071248
1000000 0.040114 0.035302 0.053045
2000000 0.033422 0.021245 0.038173
4000000 0.018431 0.016761 0.023658


4 4.3864 4.1378 5.2556
8 3.0731 2.9825 3.5521
16 1.6903 1.6086 1.8877
32 0.99506 0.9536 1.0257
64 0.55781 0.51109 0.58935
125 0.31171 0.23654 0.33827
250 0.13934 0.13855 0.14029
500 0.10854 0.1053 0.1577
1000 0.063205 0.062392 0.06382
2000 0.039261 0.038534 0.040237
4000 0.024953 0.024364 0.025285
8000 0.016257 0.015814 0.016622
16000 0.010907 0.010437 0.011183
32000 0.0073685 0.0070562 0.0075641
64000 0.0049886 0.0047836 0.0053052
125000 0.0035408 0.0034867 0.00368
250000 0.002448 0.0023597 0.0025269
500000 0.0016832 0.0016262 0.0018167
1000000 0.0012054 0.0011578 0.0012358
2000000 0.00078097 0.0007426 0.00084346
4000000 0.00059081 0.00051577 0.00060909


4 43.401 40.861 54.781
8 35.23 34.038 42.71
16 32.181 31.597 36.718
32 32.763 31.888 40.501
64 30.541 30.055 32.286
125 30.772 30.274 32.432
250 48.002 46.077 53.233
500 48.074 46.798 52.362
1000 45.978 44.878 48.364
2000 46.252 45.069 47.977
4000 45.727 44.674 48.238
8000 41.49 40.004 44.823
16000 48.84 47.456 52.045
32000 49.555 45.053 51.364
64000 53.056 50.685 55.261
125000 50.061 48.149 53.247
250000 53.707 49.328 55.491


4 22.842 22.71 22.939
8 16.736 16.685 16.784
16 12.827 12.779 12.885
32 10.372 10.342 10.448
64 9.1875 9.134 9.2299
125 8.5695 8.5108 8.5926
250 8.285 8.1887 8.3256
500 7.8246 7.743 7.9357
1000 6.9839 6.7964 7.0559
2000 5.4751 5.3554 5.6202
4000 5.4944 5.3609 5.5855
8000 5.5637 5.5332 5.6974
16000 5.7286 5.6701 5.8291
32000 6.0726 5.9174 6.2971
64000 6.8902 6.722 7.2899
125000 8.1803 7.9311 8.5855
250000 9.8572 8.6731 10.463
500000 12.764 12.039 14.676
1000000 17.638 15.991 19.756
2000000 26.243 22.01 30.284
4000000 32.755 30.807 39.377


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
