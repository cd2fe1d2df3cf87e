# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 69. 210."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.0002614:14646]
set ytics ("0.001 ns" 0.001, "0.01 ns" 0.01, "0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 12
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 6.7966e+03 1.0876e+07 1.4646e+04
1.2500e+05 6.0857e+03 1.0876e+07 5.1277e+03
1.0000e+06 3.0778e+01 1.0876e+07 9.7770e+01
3.2000e+04 5.2730e+02 1.0876e+07 1.7953e+03
4.0000e+06 1.3639e+01 1.0876e+07 1.1985e+01
4.0000e+06 4.0403e+00 1.0876e+07 3.8745e+00
4.0000e+06 6.1164e-01 1.0876e+07 7.3970e-01
4.0000e+06 6.3510e-03 1.0876e+07 5.1711e-03
4.0000e+06 1.0417e-01 1.0876e+07 9.9376e-02
4.0000e+06 1.5873e-02 1.0876e+07 1.4770e-02
4.0000e+06 4.5517e-04 1.0876e+07 4.4178e-04
1.0000e+06 1.6889e+02 1.0876e+07 2.8012e+02
2.0000e+06 3.2129e+01 1.0876e+07 3.4231e+01
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 10.274 8.4006 15.07
8 10.221 7.1151 13.267
16 10.959 8.4733 12.886
32 16.258 10.475 17.877
64 22.622 15.732 25.938
125 37.912 27.322 45.541
250 71.61 45.26 82.123
500 108.08 85.288 151.99
1000 265.56 147.25 299.97
2000 505.25 288.53 564.95
4000 650.85 582.91 1083.8
8000 1261.7 1131.1 2194.2
16000 2436.1 2260.1 4286.9
32000 6796.6 4591.3 8839.3


4 10.939 8.4886 14.755
8 10.193 7.3632 13.227
16 10.334 7.8908 12.984
32 12.561 7.506 14.333
64 10.861 7.6837 13.718
125 15.819 10.201 18.359
250 22.786 13.267 24.793
500 28.482 22.099 42.41
1000 62.859 39.05 77.716
2000 108.06 78.844 140.9
4000 175.67 149.83 289.55
8000 448.72 310.92 560.51
16000 698.85 599.6 1106.6
32000 1938.3 1207.1 2106.2
125000 6085.7 5755.5 8504.2


4 17.947 14.906 27.51
8 13.044 11.445 20.587
16 12.246 9.1057 15.543
32 13.722 8.2377 15.349
64 8.7628 8.0499 12.546
125 12.164 9.0235 13.051
250 9.519 7.147 12.725
500 8.1136 7.1941 13.445
1000 13.234 7.2632 14.434
2000 13.458 7.5004 14.658
4000 8.8746 7.6901 15.052
8000 12.333 8.3539 15.966
16000 8.9627 8.2817 16.075
32000 15.883 9.4501 17.462
64000 16.406 9.8062 17.887
125000 10.504 10.078 17.736
250000 17.916 10.615 20.179
500000 22.113 12.447 27.438
1000000 30.778 22.312 50.144


4 9.7775 8.6879 13.103
8 5.4132 5.0872 7.7762
16 4.0187 3.2485 4.9321
32 3.8846 2.9386 4.5007
64 3.2551 2.362 3.6461
125 2.9888 2.2548 3.4918
250 2.97 2.7386 4.1819
500 4.9904 4.1862 6.4021
1000 12.49 8.584 15.595
2000 22.008 17.233 24.067
4000 51.905 42.19 91.829
8000 104.93 83.782 212.82
16000 260.52 69.003 298.29
32000 527.3 461.75 654.1


4 12.874 11.958 19.832
8 9.9515 7.2728 12.53
16 6.9468 4.7462 7.9207
32 6.086 4.8585 6.6928
64 3.8347 3.0193 5.1373
125 3.9315 2.572 4.4549
250 3.6171 2.1837 4.0616
500 2.6315 2.1138 3.6056
1000 3.4779 2.0243 3.9195
2000 2.8154 2.015 3.7293
4000 2.1718 2.0358 3.4721
8000 2.8626 2.0324 3.5906
16000 2.4438 2.2953 4.0382
32000 3.7609 2.6954 4.2901
64000 4.3869 3.2893 4.9579
125000 2.9929 2.4648 3.5295
250000 2.898 2.6078 3.9186
500000 3.4697 2.6132 4.3531
1000000 13.855 7.7541 16.931
2000000 11.546 8.6901 15.157
4000000 13.639 12.101 15.259


4 20.238 17.78 27.496
8 11.629 9.7007 16.19
16 6.9354 6.1811 9.9397
32 7.0607 5.4127 7.6872
64 3.8212 3.3672 5.4447
125 3.8586 2.7957 4.5887
250 2.8827 2.4009 3.5982
500 2.6214 2.2493 3.4484
1000 2.9236 2.212 3.6256
2000 2.8196 2.1266 3.0711
4000 2.2442 2.0416 2.9047
8000 2.3349 2.0307 3.1631
16000 2.1273 2.044 2.9508
32000 2.6506 2.0727 2.9847
64000 2.5543 2.124 2.8003
125000 2.4695 2.0561 2.8075
250000 2.2577 2.0583 3.0049
500000 3.5885 2.4651 5.2935
1000000 5.3261 3.9642 6.4196
2000000 4.3335 3.0372 4.7663
4000000 4.0403 3.0025 5.1989


4 8.497 7.1656 11.308
8 5.6175 4.7141 7.6233
16 4.1337 2.9573 4.6257
32 3.5726 2.3485 4.0808
64 2.3197 1.713 2.9316
125 2.1219 1.362 2.4152
250 1.8488 1.3341 2.3965
500 2.0559 1.5197 2.8104
1000 3.7733 2.2009 4.2511
2000 1.9893 1.1425 2.2283
4000 1.6872 1.565 2.6754
8000 4.2037 2.4496 4.6276
16000 4.1396 4.0028 7.9047
32000 3.5039 1.9721 3.8313
64000 5.7939 3.8363 6.6983
125000 0.45828 0.44381 0.84722
250000 0.57454 0.43633 0.83915
500000 0.76402 0.4296 0.81159
1000000 0.77493 0.4266 0.8208
2000000 0.44506 0.42128 0.80702
4000000 0.61164 0.42073 0.82156


4 15.576 13.347 21.722
8 9.9739 8.2214 15.154
16 7.2415 5.0674 8.26
32 5.5052 3.3789 5.9482
64 2.3809 1.9368 3.6238
125 1.9675 1.3721 2.2834
250 1.4339 0.98907 1.5681
500 0.86807 0.7066 1.2786
1000 0.82691 0.55363 1.1302
2000 0.48345 0.3154 0.54958
4000 0.24875 0.2334 0.41155
8000 0.2131 0.20549 0.36016
16000 0.2039 0.19507 0.35054
32000 0.14406 0.10304 0.18862
64000 0.16008 0.12621 0.20355
125000 0.038794 0.034728 0.065268
250000 0.026634 0.024886 0.040687
500000 0.023125 0.017248 0.031531
1000000 0.014778 0.012383 0.022953
2000000 0.0087758 0.0085605 0.014401
4000000 0.006351 0.006185 0.010797


4 24.005 21.912 34.305
8 16.612 14.135 22.771
16 9.6366 8.0613 12.671
32 9.0305 6.3252 9.3508
64 5.2427 4.2397 6.6191
125 4.6597 3.5394 5.1178
250 3.808 3.1286 4.4418
500 4.16 2.9614 4.8927
1000 4.727 3.1821 5.3386
2000 2.8182 1.937 3.1383
4000 2.047 1.758 2.8427
8000 2.0324 1.899 3.3093
16000 2.0612 2.0024 3.3768
32000 1.4964 1.0415 1.7374
64000 1.7659 1.3961 2.0998
125000 0.49307 0.34857 0.52442
250000 0.28138 0.26113 0.44302
500000 0.29708 0.19679 0.33652
1000000 0.18261 0.14843 0.23963
2000000 0.11272 0.112 0.1768
4000000 0.10417 0.084353 0.13901


4 55.141 50.011 70.596
8 36.347 35.196 42.796
16 23.271 21.384 24.189
32 14.431 13.944 15.234
64 8.1356 7.7617 8.8341
125 5.1619 4.765 5.5044
250 3.0947 2.6438 3.4693
500 2.2532 1.7123 2.5162
1000 1.7544 1.2467 1.861
2000 0.9463 0.70925 1.0671
4000 0.59535 0.49801 0.75329
8000 0.53341 0.43167 0.64818
16000 0.41795 0.39546 0.59558
32000 0.29197 0.20945 0.31995
64000 0.31039 0.24849 0.35646
125000 0.078276 0.071757 0.10369
250000 0.064778 0.051156 0.074161
500000 0.046211 0.035763 0.054129
1000000 0.033833 0.025334 0.039377
2000000 0.018273 0.017809 0.024164
4000000 0.015873 0.01267 0.01965


4 3.0715 2.5844 4.4492
8 2.1245 1.7957 2.9431
16 1.3332 1.0049 1.5702
32 0.93938 0.60683 1.0375
64 0.44415 0.32638 0.61036
125 0.29367 0.19681 0.3674
250 0.16781 0.11622 0.21252
500 0.085765 0.073678 0.12961
1000 0.076944 0.051798 0.095989
2000 0.041592 0.028634 0.046207
4000 0.02099 0.019634 0.035011
8000 0.018987 0.016141 0.026499
16000 0.015281 0.01461 0.025724
32000 0.0091715 0.0076148 0.0126
64000 0.011127 0.0089675 0.013592
125000 0.0027253 0.0025082 0.0045374
250000 0.0019225 0.0017717 0.003516
500000 0.0019079 0.0013669 0.002219
1000000 0.0011568 0.00089033 0.0017418
2000000 0.00062623 0.00062278 0.00088968
4000000 0.00045517 0.00043311 0.00086989


4 40.947 37.912 54.691
8 35.37 32.302 42.601
16 34.581 30.124 42.596
32 41.57 29.554 44.607
64 32.676 27.922 41.961
125 38.84 29.776 40.818
250 49.183 41.196 58.851
500 54.666 42.668 63.369
1000 55.088 40.629 60.852
2000 56.075 39.301 60.099
4000 47.492 39.749 59.785
8000 39.803 37.924 59.451
16000 40.333 37.704 59.858
32000 57.979 40.477 64.882
64000 63.88 43.624 71.182
125000 59.917 43.58 68.853
250000 82.019 46.838 122.83
500000 139 106.05 191.53
1000000 168.89 123.07 204.61


4 20.364 19.244 22.068
8 14.379 13.54 15.561
16 11.213 10.244 11.995
32 8.8986 8.5048 9.3289
64 7.7207 7.3338 8.292
125 7.3568 6.8793 7.774
250 6.7551 6.1817 6.9922
500 6.1835 5.7781 6.7312
1000 5.2518 4.4416 6.7662
2000 5.3591 3.4759 5.8248
4000 4.9912 3.6041 6.0952
8000 3.6841 3.5205 6.1509
16000 3.9392 3.7467 6.6319
32000 6.4324 3.7148 7.013
64000 6.7259 4.1802 7.4718
125000 5.4791 4.6151 9.1917
250000 9.1183 5.9464 12.657
500000 21.926 14.457 26.971
1000000 29.592 17.633 35.85
2000000 32.129 20.664 57.542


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
