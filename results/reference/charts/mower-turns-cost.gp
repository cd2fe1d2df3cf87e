# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1682. 7336."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.9196:3620.3]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 2.8432e+03 6.0542e+06 3.6203e+03 1
3.2000e+04 1.4387e+03 6.0542e+06 2.3231e+03 2
1.0000e+06 3.9754e+01 6.0542e+06 3.9387e+02 6
4.0000e+06 1.0452e+01 6.0542e+06 9.0693e+00 0
4.0000e+06 1.1784e+01 6.0542e+06 1.4134e+01 0
4.0000e+06 2.8593e+00 6.0542e+06 2.3963e+00 0
6.4000e+04 1.0361e+03 6.0542e+06 1.4907e+03 3
4.0000e+06 5.6567e+00 6.0542e+06 5.8197e+00 0
1.0000e+06 9.0741e+01 6.0542e+06 6.1380e+02 5
4.0000e+06 1.4624e+01 6.0542e+06 2.2026e+01 0
4.0000e+06 3.3637e+00 6.0542e+06 3.7344e+00 0
5.0000e+05 4.4382e+01 6.0542e+06 9.5655e+02 4
2.0000e+06 2.5037e+01 6.0542e+06 2.5274e+02 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 12.923 11.785 15.037
8 10.173 9.8163 18.002
16 12.341 12.092 12.686
32 18.68 18.301 19.952
64 31.877 29.834 34.303
125 45.854 44.841 55.788
250 74.846 71.839 101.74
500 131.69 120.35 149.74
1000 242.96 220.48 326.45
2000 420.04 394.56 550.17
4000 820.73 742.65 877.07
8000 1504.7 1455.9 1575.4
16000 2843.2 2701 2924.4


4 11.514 10.565 14.464
8 8.4513 8.2012 10.187
16 9.2675 8.9707 11.702
32 9.1836 8.9707 10.331
64 10.68 10.561 12.118
125 14.157 13.89 14.253
250 20.441 20.172 20.755
500 34.347 33.998 35.02
1000 61.297 60.739 62.837
2000 107.64 106.44 109.4
4000 197.49 194.62 201.4
8000 375.43 373.45 381.86
16000 730.99 728.01 739.25
32000 1438.7 1430.6 1544.8


4 20.344 19.893 23.757
8 14.371 14.139 15.59
16 12.659 12.628 14.11
32 14.504 14.291 15.41
64 15.222 15.01 15.451
125 15.312 15.227 15.527
250 16.986 16.75 17.232
500 18.122 17.776 18.715
1000 20.216 19.497 20.403
2000 21.779 21.264 23.317
4000 23.263 22.968 24.558
8000 24.584 23.893 24.805
16000 25.875 25.189 26.006
32000 27.595 26.447 29.956
64000 28.045 27.47 29.039
125000 28.597 28.345 28.687
250000 30.33 30.122 31.041
500000 31.247 30.637 31.805
1000000 39.754 37.716 45.446


4 12.023 11.524 15.395
8 8.0602 7.7454 11.737
16 5.9782 5.8474 7.3689
32 4.7866 4.7068 4.9244
64 4.1753 4.1377 4.3644
125 3.8397 3.8084 4.1684
250 3.6236 3.5867 3.6814
500 3.5892 3.5504 3.6456
1000 3.7633 3.6644 3.9268
2000 3.7899 3.7339 3.8867
4000 3.9158 3.876 4.0607
8000 4.0236 3.9661 4.3031
16000 4.4508 4.4031 4.8396
32000 4.5283 4.3668 4.6321
64000 16.792 7.956 25.804
125000 5.0362 4.937 5.35
250000 6.847 5.1406 7.0154
500000 7.0323 6.2611 8.707
1000000 8.0165 7.5388 8.9389
2000000 9.4729 9.0997 9.8081
4000000 10.452 9.7608 30.793


4 14.722 14.418 18.465
8 9.5937 9.2266 11.275
16 5.6824 5.5745 6.7424
32 3.8754 3.7657 4.4633
64 2.9994 2.9587 3.0607
125 2.8719 2.8397 2.9468
250 2.6722 2.6487 2.7464
500 2.5777 2.5517 2.6249
1000 2.4032 2.3763 2.4866
2000 2.4621 2.4427 2.4859
4000 2.5388 2.5241 2.5842
8000 2.7865 2.7608 3.0363
16000 2.8829 2.8353 2.9549
32000 3.363 3.1559 4.8923
64000 3.8103 3.751 4.0567
125000 4.0378 3.9859 4.5154
250000 4.1608 4.1123 4.2208
500000 4.2413 4.1827 4.383
1000000 4.8852 4.5372 5.8547
2000000 8.305 7.407 9.1098
4000000 11.784 11.297 12.582


4 21.796 20.198 25.368
8 11.904 11.374 14.297
16 7.3437 7.2201 8.524
32 5.1602 5.086 5.4198
64 4.1393 4.1046 4.2054
125 3.6312 3.5504 3.6582
250 3.1371 3.0977 3.1834
500 2.876 2.8265 2.9104
1000 2.6776 2.6437 2.7264
2000 2.536 2.5078 2.5999
4000 2.5244 2.5035 2.5742
8000 2.5287 2.508 2.5883
16000 2.4878 2.464 2.5517
32000 2.5674 2.5195 2.8203
64000 2.4939 2.4657 2.742
125000 2.5175 2.4826 2.6988
250000 2.6556 2.6063 2.6962
500000 2.6418 2.5906 2.6888
1000000 2.6865 2.6132 2.9743
2000000 2.7886 2.7317 2.8195
4000000 2.8593 2.8145 3.0915


4 9.2489 7.9988 10.221
8 4.9669 4.7877 6.0277
16 3.2616 3.1607 3.8785
32 2.6197 2.5762 3.1357
64 2.9192 2.8866 3.0583
125 3.9562 3.9374 4.0275
250 6.2812 6.2455 6.9543
500 10.415 10.257 10.774
1000 18.533 17.933 31.434
2000 34.028 33.808 34.455
4000 65.763 64.919 69.376
8000 126.99 125.39 131.37
16000 249.49 246.77 254
32000 511.75 502.29 926.75
64000 1036.1 1017.6 1065.2


4 19.575 19.251 21.034
8 10.891 10.687 19.205
16 6.9864 6.9166 7.6745
32 5.1005 5.0666 5.311
64 4.3591 4.3325 4.3889
125 4.4321 4.4001 4.4847
250 4.4333 4.3594 4.5235
500 4.2664 4.2317 4.3037
1000 4.3378 4.2799 6.6312
2000 4.3181 4.2724 4.3688
4000 4.3879 4.3431 4.4746
8000 4.4248 4.3751 4.5041
16000 4.4414 4.3964 4.4878
32000 4.4316 4.3832 4.6093
64000 4.4716 4.4026 4.618
125000 4.4717 4.3392 4.5705
250000 4.4709 4.441 4.4948
500000 4.445 4.4098 4.4819
1000000 4.4956 4.4183 4.5493
2000000 4.6912 4.5391 4.7645
4000000 5.6567 5.5556 5.906


4 26.044 25.001 32.05
8 14.209 13.994 15.505
16 8.9176 8.8257 9.3832
32 6.5691 6.4928 6.7018
64 6.1206 6.0588 6.1685
125 7.8884 7.6913 8.067
250 18.717 17.197 20.167
500 26.894 26.59 27.168
1000 32.148 31.629 33.68
2000 37.887 37.225 38.798
4000 43.671 42.626 44.753
8000 49.834 48.676 50.722
16000 54.967 53.232 56.028
32000 61.773 60.158 63.608
64000 65.613 65.262 68.445
125000 71.283 70.768 75.255
250000 77.526 76.872 78.671
500000 82.348 81.631 84.619
1000000 90.741 89.904 100.9


4 61.51 58.098 65.649
8 35.453 33.798 35.791
16 22.832 22.613 24.184
32 16.692 16.219 16.952
64 11.694 11.338 11.931
125 10.336 10.031 10.481
250 9.0711 9.0053 9.403
500 8.3444 8.2162 8.4578
1000 8.6196 8.5136 8.752
2000 8.6903 8.5078 8.769
4000 8.9797 8.8384 9.3018
8000 9.0711 8.834 9.6387
16000 9.1971 9.1559 9.2887
32000 9.8275 9.6534 10.107
64000 9.8908 9.7882 10.652
125000 10.39 10.35 10.512
250000 11.204 11.093 11.253
500000 11.855 11.839 12.037
1000000 12.59 12.301 14.224
2000000 13.464 12.875 13.986
4000000 14.624 14.358 15.063


4 4.6065 4.0598 5.3352
8 2.447 2.3793 2.7517
16 2.5932 2.5517 2.7375
32 4.0234 3.9136 4.4989
64 4.4574 4.3982 4.6211
125 4.1603 4.1158 4.2004
250 3.8494 3.8247 3.8961
500 3.7264 3.7057 3.8278
1000 3.7455 3.7214 3.8478
2000 3.809 3.7764 3.9424
4000 3.8156 3.7733 3.8879
8000 4.1521 4.0176 4.2417
16000 3.8359 3.7924 4.1196
32000 3.4513 3.4042 3.5696
64000 3.0048 2.9783 3.5889
125000 3.0302 2.9862 3.1035
250000 3.1996 3.1747 3.2328
500000 3.1515 3.1083 3.2302
1000000 3.2097 3.1596 3.4245
2000000 3.3253 3.271 3.4301
4000000 3.3637 3.342 3.4781


4 42.611 39.587 55.591
8 33.737 32.798 39.774
16 33.476 32.111 45.424
32 33.227 32.539 40.437
64 32.951 32.325 34.039
125 31.334 30.938 32.511
250 58.383 57.286 61.593
500 47.858 46.33 49.623
1000 49.401 48.374 51.851
2000 44.984 42.65 46.159
4000 42.811 41.186 45.43
8000 38.656 36.102 44.142
16000 43.361 40.711 46.347
32000 44.301 40.511 68.772
64000 45.998 45.543 47.929
125000 44.123 43.393 46.256
250000 41.589 41.082 43.382
500000 44.382 42.561 52.465


4 21.873 21.807 22.191
8 15.898 15.861 16.46
16 12.833 12.808 12.901
32 10.614 10.588 10.636
64 9.7515 9.6966 9.7745
125 9.101 9.0718 9.1324
250 8.9939 8.9431 9.079
500 9.0001 8.9568 9.0377
1000 8.2358 8.1984 8.4484
2000 7.1309 7.0376 7.2524
4000 7.2896 7.2129 7.429
8000 7.6885 7.6137 7.8673
16000 8.0545 7.9801 8.7693
32000 8.7588 8.6086 12.546
64000 9.6027 9.0158 9.833
125000 10.492 10.085 10.923
250000 11.577 11.067 11.803
500000 13.857 13.297 15.445
1000000 21.115 18.298 23.748
2000000 25.037 23.366 28.602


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
