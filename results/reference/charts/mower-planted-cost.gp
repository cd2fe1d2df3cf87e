# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, grid,\nsegments, sweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 32. 125. 136. 250. 2828427. 4000000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.1491:3744]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 2.6216e+03 6.0542e+06 3.7440e+03 1
3.2000e+04 1.4500e+03 6.0542e+06 1.4456e+03 3
2.0000e+06 3.1008e+01 6.0542e+06 2.1551e+02 7
1.6000e+04 2.0274e+03 6.0542e+06 2.3264e+03 2
4.0000e+06 1.3781e+01 6.0542e+06 1.3781e+01 0
4.0000e+06 2.5390e+00 6.0542e+06 1.5874e+00 0
6.4000e+04 6.4378e+02 6.0542e+06 8.9827e+02 4
4.0000e+06 2.9369e+00 6.0542e+06 2.5546e+00 0
1.0000e+06 4.1872e+01 6.0542e+06 3.4683e+02 6
4.0000e+06 4.9557e+00 6.0542e+06 6.6162e+00 0
4.0000e+06 2.9848e+00 6.0542e+06 4.1112e+00 0
2.5000e+05 6.0233e+01 6.0542e+06 5.5816e+02 5
2.0000e+06 2.7682e+01 6.0542e+06 1.3391e+02 8
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 12.571 11.882 14.82
8 9.724 9.1649 12.974
16 13.017 12.901 13.77
32 20.216 19.72 23.02
64 27.558 27.127 31.386
125 39.085 37.257 48.297
250 66.715 56.346 75.094
500 119.54 97.079 145
1000 203.23 174.4 231.53
2000 380.37 331.85 464.24
4000 676.13 645.81 805.96
8000 1469.1 1278 1746.7
16000 2621.6 2532.2 2839.2


4 10.342 9.9267 13.922
8 9.2058 8.6181 10.695
16 9.9253 9.7991 11.491
32 9.3377 9.2933 10.697
64 10.134 10.005 10.571
125 12.347 12.137 12.657
250 17.212 17.055 18.393
500 30.379 30.175 30.591
1000 56.184 56.008 56.807
2000 102.6 101.08 104.81
4000 191.76 189.87 195.84
8000 368.97 367.17 373.85
16000 723.98 721.24 1218.9
32000 1450 1421.5 1500


4 22.21 21.428 25.963
8 15.739 14.81 17.782
16 14.704 14.631 15.807
32 15.416 15.24 16.639
64 13.735 13.552 14.199
125 11.852 11.565 12.015
250 11.204 11.02 11.49
500 11.28 10.83 15.712
1000 11.425 10.928 11.847
2000 12.256 11.405 12.969
4000 13.077 12.634 14.3
8000 14.057 12.891 14.735
16000 13.41 12.291 14.925
32000 15.514 14.088 17.728
64000 13.044 12.254 13.672
125000 12.687 12.326 13.165
250000 13.315 13.051 13.701
500000 16.103 15.461 17.438
1000000 25.326 24.064 30.383
2000000 31.008 29.094 33.83


4 13.526 13.067 14.826
8 8.4966 8.1957 9.8967
16 6.4365 6.3569 6.9722
32 5.1779 5.1183 5.2382
64 4.351 4.3256 4.3976
125 3.8444 3.8204 3.8566
250 4.1356 4.0783 4.3012
500 5.6838 5.6093 6.1484
1000 12.528 11.415 13.664
2000 28.696 23.164 43.554
4000 67.172 47.26 84.405
8000 469.6 412.75 534.92
16000 2027.4 1118 2977.9


4 14.845 13.776 18.263
8 9.4866 8.6174 11.838
16 5.8889 5.8073 7.0865
32 3.9342 3.895 4.5808
64 2.9067 2.8604 3.1822
125 2.8519 2.8159 3.0419
250 2.64 2.603 2.7251
500 2.5282 2.5066 2.5805
1000 2.3989 2.3594 2.4214
2000 2.3651 2.3425 2.4283
4000 2.4991 2.4596 2.5904
8000 2.6433 2.6156 2.6819
16000 2.7642 2.6969 2.8409
32000 3.3845 3.2899 3.5695
64000 3.652 3.6124 3.8766
125000 3.9028 3.7821 4.0399
250000 4.0923 3.993 4.1973
500000 4.3417 4.2243 4.5694
1000000 5.2107 4.9989 7.0301
2000000 9.3853 8.6802 11.378
4000000 13.781 12.146 15.192


4 25.185 24.94 30.782
8 14.583 13.692 16.667
16 7.7721 7.6991 8.6804
32 5.1791 5.132 5.8921
64 3.8159 3.7959 3.9668
125 3.0366 3.0069 3.0776
250 2.6168 2.5918 2.6299
500 2.4296 2.4064 2.5423
1000 2.2574 2.2498 2.2767
2000 2.1803 2.1709 2.2004
4000 2.1672 2.1566 2.2004
8000 2.1552 2.14 2.1652
16000 2.1872 2.1619 2.2343
32000 2.3592 2.2144 2.541
64000 2.179 2.1644 2.2955
125000 2.2123 2.1876 2.2345
250000 2.4233 2.3929 2.4702
500000 2.5001 2.4678 2.66
1000000 2.4377 2.3928 2.467
2000000 2.4551 2.4069 2.5983
4000000 2.539 2.4631 2.6815


4 12.496 11.979 13.979
8 8.6288 8.5329 10.313
16 5.1977 5.1474 6.3458
32 3.5838 3.5194 4.1913
64 2.954 2.9417 3.1371
125 3.0385 3.0219 3.6656
250 4.1068 4.0276 4.412
500 6.6531 6.4634 7.6793
1000 11.129 10.654 11.392
2000 18.413 17.518 21.002
4000 38.208 36.75 39.777
8000 75.772 69.289 83.436
16000 141.44 140.82 142.04
32000 324.38 322.59 342.21
64000 643.78 640.6 649.77


4 31.046 31.003 35.548
8 18.586 18.479 20.572
16 10.271 10.192 11.485
32 6.1892 6.1306 7.0072
64 3.953 3.9349 4.052
125 3.0501 3.0176 3.0751
250 2.3125 2.2899 2.3256
500 1.9656 1.9549 2.0838
1000 1.6985 1.675 1.7446
2000 1.522 1.504 1.5836
4000 1.5711 1.536 1.6437
8000 1.5475 1.5393 1.6505
16000 1.4717 1.4447 1.5117
32000 1.6193 1.5778 1.7171
64000 1.6054 1.5488 1.6747
125000 1.5777 1.5519 1.6043
250000 1.5652 1.5432 1.6173
500000 1.5953 1.5817 1.6243
1000000 1.6033 1.5693 1.6531
2000000 1.7074 1.6235 1.7877
4000000 2.9369 2.643 3.2741


4 36.234 35.867 37.639
8 21.59 21.232 22.55
16 12.192 12.08 12.367
32 7.7155 7.6559 7.8376
64 5.9152 5.8497 6.0939
125 5.9984 5.8033 6.0839
250 7.5406 7.3487 7.8704
500 12.921 12.718 13.805
1000 14.157 13.673 14.485
2000 14.739 14.336 16.163
4000 16.854 16.105 17.601
8000 20.757 18.944 21.531
16000 21.898 21.434 22.468
32000 26.305 26.051 27.161
64000 29.305 29.095 30.567
125000 32.23 31.839 32.824
250000 35.455 35.051 36.371
500000 38.573 38.128 39.241
1000000 41.872 41.3 42.421


4 73.058 69.55 74.712
8 41.986 40.217 43.313
16 24.607 24.028 25.507
32 17.368 17.058 18.097
64 10.7 10.521 10.969
125 7.8613 7.7145 8.0198
250 5.9972 5.7752 6.2542
500 4.9759 4.9355 5.0658
1000 4.3528 4.2429 4.6312
2000 3.83 3.6819 3.9149
4000 3.7981 3.2962 3.9977
8000 3.5979 3.4328 3.9726
16000 3.4281 3.2694 4.7167
32000 3.8255 3.7305 3.969
64000 4.1614 4.1022 4.3463
125000 3.4743 3.4209 3.579
250000 3.5215 3.4801 3.5886
500000 3.5943 3.5567 3.6712
1000000 3.598 3.5612 3.7536
2000000 3.708 3.6169 3.93
4000000 4.9557 4.4601 5.347


4 18.682 18.521 20.261
8 11.334 10.992 12.577
16 8.1269 8.0252 8.5078
32 6.1299 6.047 6.2293
64 4.8885 4.8691 4.928
125 4.1957 4.1747 4.2248
250 3.3982 3.3739 3.5561
500 2.8682 2.8384 2.9831
1000 2.5971 2.5411 2.6518
2000 2.5109 2.5022 2.5535
4000 2.5946 2.3757 2.6168
8000 2.5704 2.5479 2.6293
16000 2.4946 2.4561 2.5253
32000 2.8118 2.67 2.9842
64000 2.6048 2.5812 3.054
125000 2.6315 2.6095 2.6495
250000 2.8742 2.8125 2.8862
500000 2.929 2.8917 2.957
1000000 2.8811 2.8328 2.9281
2000000 2.9382 2.8353 3.0589
4000000 2.9848 2.8778 3.5743


4 38.29 37.837 45.779
8 32.276 30.671 38.432
16 33.529 32.314 40.02
32 33.721 32.414 40.483
64 33.961 33.019 37.05
125 31.845 31.468 33.74
250 58.286 55.218 59.53
500 51.587 50.625 58.664
1000 50.318 49.28 53.227
2000 50.715 50.016 53.212
4000 50.834 49.93 53.207
8000 46.059 44.631 49.071
16000 54.338 53.585 55.317
32000 55.488 54.684 58.065
64000 60.099 59.436 61.569
125000 58.598 57.849 61.277
250000 60.233 58.818 64.494


4 25.269 25.178 25.543
8 16.731 16.702 17.005
16 12.738 12.704 12.876
32 10.64 10.616 10.686
64 9.5037 9.4621 9.5435
125 8.8391 8.8127 8.9124
250 8.5342 8.5148 8.5863
500 8.2082 8.1954 8.2486
1000 7.3542 7.3031 7.4195
2000 5.8748 5.8322 5.9123
4000 6.0432 5.9781 6.2542
8000 6.3225 6.2918 6.3657
16000 6.5689 6.5071 6.7423
32000 7.1919 6.984 10.119
64000 8.0866 7.8867 8.3151
125000 9.4932 8.9764 9.6627
250000 10.794 10.224 11.02
500000 14.52 12.686 17.361
1000000 20.277 18.539 23.697
2000000 27.682 24.207 34.638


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
