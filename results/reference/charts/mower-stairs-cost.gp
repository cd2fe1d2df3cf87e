# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 69. 125."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.1648:9174.9]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 3.4697e+03 6.0542e+06 9.1749e+03 1
6.4000e+04 4.5390e+03 6.0542e+06 2.5368e+03 3
1.0000e+06 7.8505e+01 6.0542e+06 3.6883e+02 6
3.2000e+04 5.9997e+03 6.0542e+06 4.8244e+03 2
4.0000e+06 1.9675e+01 6.0542e+06 3.1304e+01 0
4.0000e+06 1.4673e+01 6.0542e+06 8.6554e+00 0
6.4000e+04 8.6837e+02 6.0542e+06 1.3339e+03 4
4.0000e+06 4.7551e+00 6.0542e+06 4.5513e+00 0
2.0000e+06 8.5317e+01 6.0542e+06 1.9394e+02 7
4.0000e+06 1.4787e+01 6.0542e+06 1.6461e+01 0
4.0000e+06 2.4867e-01 6.0542e+06 2.4867e-01 0
5.0000e+05 1.9821e+02 6.0542e+06 7.0143e+02 5
2.0000e+06 3.6283e+01 6.0542e+06 1.0198e+02 8
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 16.492 16.292 19.177
8 13.51 12.895 15.709
16 16.778 16.138 17.604
32 21.855 21.295 28.065
64 34.138 31.744 34.953
125 55.655 53.756 73.754
250 85.699 80.446 112.7
500 139.43 132.77 195.09
1000 252.08 230.19 379.13
2000 458.48 432.7 656.12
4000 885.3 876.94 922.86
8000 1782.2 1664.8 2998.6
16000 3469.7 3206.9 3608.3


4 13.063 12.551 16.656
8 10.572 10.023 11.157
16 11.674 11.238 11.837
32 11.887 11.396 14.238
64 12.752 11.786 12.897
125 15.154 14.194 21.256
250 20.507 19.048 27.153
500 35.014 32.514 47.793
1000 70.091 66.942 110.55
2000 134.01 128.98 193.76
4000 247.39 244.46 335.66
8000 525.63 474.52 753.81
16000 1097 1031.8 1569.9
32000 2235 2100.6 2327.6
64000 4539 4366 4720.2


4 26.442 25.335 26.85
8 19.294 18.439 20.942
16 16.824 16.146 19.166
32 17.434 16.602 24.707
64 15.979 15.16 23.335
125 15.261 14.528 20.421
250 14.821 14.08 15.47
500 15.885 14.884 21.307
1000 16.426 15.513 24.834
2000 16.997 15.625 25.426
4000 18.016 17.735 19.588
8000 19.114 17.171 27.299
16000 18.514 14.48 20.524
32000 19.888 18.375 23.331
64000 25.896 18.476 27.98
125000 31.707 30.618 37.648
250000 33.871 31.186 37.575
500000 52.245 32.8 80.447
1000000 78.505 61.419 84.179


4 14.247 13.605 17.607
8 8.2854 7.8542 8.9808
16 6.9504 6.7499 7.1457
32 6.1707 5.7129 7.4557
64 5.1369 4.827 5.3346
125 4.9117 4.7121 4.987
250 8.8528 8.228 9.1951
500 16.413 15.735 17.256
1000 30.602 28.431 39.512
2000 106.33 98.533 137.1
4000 422.05 309.61 609.67
8000 1624.3 1378.5 1711
16000 2901.5 2699.6 3208
32000 5999.7 5323.8 6734.2


4 17.408 16.964 19.039
8 9.7981 9.3594 10.46
16 6.9713 6.6541 7.3197
32 5.0046 4.7672 7.7317
64 4.2053 4.0903 6.7749
125 4.298 3.7668 5.91
250 3.5696 3.3127 3.9876
500 3.4467 3.2193 5.1048
1000 3.4594 3.2557 6.3926
2000 3.9598 3.663 6.4057
4000 4.2025 4.1296 5.8408
8000 4.9155 4.6756 6.2521
16000 4.9424 4.4318 5.0735
32000 5.5775 5.0032 7.9055
64000 7.1976 6.5787 7.4644
125000 7.147 6.9846 9.4306
250000 8.5261 7.6864 10.191
500000 12.676 9.6458 17.854
1000000 17.299 14.051 20.919
2000000 19.204 17.127 20.476
4000000 19.675 18.644 23.652


4 24.464 23.37 30.934
8 13.916 13.467 17.604
16 9.9802 9.8701 10.592
32 8.6111 7.7867 12.348
64 6.6669 6.2617 7.0392
125 6.0108 5.704 7.3793
250 5.4294 5.1926 5.7353
500 5.3754 5.1387 6.6324
1000 5.3174 4.9603 8.6754
2000 5.7366 5.4279 7.7981
4000 5.7022 5.5122 6.2876
8000 5.8593 5.4852 7.4587
16000 5.7659 5.1938 6.0119
32000 5.9357 5.6492 5.9838
64000 6.1526 5.9847 6.8394
125000 6.7888 6.5033 9.8084
250000 8.6556 6.8957 9.7289
500000 12.319 9.2282 14.531
1000000 14.346 13.483 16.29
2000000 14.388 12.457 15.925
4000000 14.673 12.651 16.901


4 12.324 12.126 15.216
8 7.214 6.767 7.6262
16 4.8752 4.5909 5.721
32 3.3514 3.193 4.5195
64 3.1225 2.996 3.288
125 3.7345 3.5369 5.1729
250 5.4362 5.0052 6.4113
500 9.9846 9.5835 10.406
1000 17.591 16.538 23.623
2000 31.718 29.191 42.314
4000 55.532 52.897 58.107
8000 111.51 97.214 115.84
16000 217.65 177.4 238.41
32000 412.79 343.75 438.7
64000 868.37 807.41 927.91


4 21.032 20.092 21.418
8 12.139 11.462 14.868
16 7.7307 7.4312 10.002
32 5.9455 4.8985 8.1861
64 3.8379 3.5178 5.8994
125 3.261 3.0956 4.588
250 2.8594 2.7355 2.9851
500 2.6399 2.5195 2.7484
1000 2.6091 2.4647 4.5169
2000 2.5502 2.3944 3.9719
4000 2.5004 2.4328 3.4856
8000 2.4957 2.3837 3.578
16000 2.4071 2.1597 2.4728
32000 2.3735 2.1574 4.8247
64000 2.41 2.266 3.8415
125000 2.5352 2.4278 4.7822
250000 2.5077 2.3529 3.9628
500000 2.7897 2.5915 5.6906
1000000 4.0908 3.6851 6.0518
2000000 4.2742 3.6755 4.9434
4000000 4.7551 4.2011 5.3944


4 30.654 29.493 43.192
8 16.636 15.846 17.799
16 10.649 10.184 11.197
32 7.7102 7.3662 12.157
64 6.7994 6.5242 9.4621
125 8.2216 7.8503 12.745
250 14.465 13.847 19.262
500 19.543 18.296 31.193
1000 22.356 20.897 36.877
2000 24.293 23.985 37.709
4000 27.817 26.96 29.971
8000 31.612 29.406 45.899
16000 34.392 33.713 35.566
32000 37.786 35.559 59.899
64000 41.053 39.616 72.862
125000 48.88 45.229 78.21
250000 54.071 52.099 56.262
500000 65.627 60.722 71.008
1000000 72.639 68.449 77.936
2000000 85.317 77.117 98.238


4 71.314 68.684 74.8
8 40.388 38.713 43.058
16 25.321 24.357 32.475
32 17.538 16.652 23.46
64 12.718 12.268 15.833
125 10.474 10.197 11.977
250 7.6085 7.2493 8.1614
500 6.1561 5.6786 8.4298
1000 5.847 5.3096 8.863
2000 5.6192 5.1049 8.3169
4000 5.4469 5.2064 8.2626
8000 5.6186 5.2157 7.5716
16000 5.7871 5.372 6.2283
32000 5.8372 5.6356 5.9189
64000 5.6657 5.1394 7.5349
125000 5.6451 5.587 8.8108
250000 6.1997 5.9913 6.8243
500000 8.8108 7.8982 12.836
1000000 10.737 9.9061 11.091
2000000 13.078 11.858 14.073
4000000 14.787 14.176 16.636


4 4.5469 4.4133 4.6723
8 2.5533 2.4729 3.4355
16 1.6413 1.5851 2.3788
32 1.0366 0.92935 1.7504
64 0.6371 0.60312 0.84759
125 0.42331 0.3986 0.65536
250 0.32501 0.3055 0.33362
500 0.28846 0.27705 0.30245
1000 0.26744 0.25055 0.52195
2000 0.26348 0.24321 0.53588
4000 0.24818 0.24735 0.25886
8000 0.25684 0.22738 0.26538
16000 0.25427 0.22452 0.25446
32000 0.24742 0.24204 0.25287
64000 0.24199 0.24164 0.30252
125000 0.24093 0.24044 0.29671
250000 0.23957 0.23002 0.25
500000 0.24493 0.23009 0.30158
1000000 0.23963 0.2299 0.40272
2000000 0.24607 0.23441 0.25581
4000000 0.24867 0.23902 0.60813


4 49.505 47.661 50.239
8 41.117 38.99 53.811
16 39.851 38.057 52.945
32 42.161 40.329 59.699
64 38.32 36.777 40.378
125 40.091 38.6 41.186
250 74.072 68.788 78.066
500 64.622 61.369 92.591
1000 63.703 60.446 92.849
2000 63.519 61.69 93.014
4000 64.043 62.47 69.72
8000 63.925 58.222 68.752
16000 64.785 58.205 67.279
32000 64.43 63.109 72.489
64000 69.558 66.753 74.434
125000 93.78 85.827 104.45
250000 148.08 133.03 161.25
500000 198.21 177.93 219.16


4 23.795 22.901 23.956
8 16.511 15.221 17.294
16 14.061 13.41 17.171
32 11.774 10.899 15.357
64 10.083 9.5754 10.803
125 9.8099 8.9214 12.061
250 9.1011 8.3861 9.6728
500 9.1254 8.3008 11.016
1000 8.3339 7.918 10.292
2000 6.6894 5.9843 9.2821
4000 6.5472 6.3361 6.9583
8000 6.5627 6.4018 6.8493
16000 6.8364 6.2966 7.2029
32000 7.1063 6.6943 7.5335
64000 6.8044 6.6264 7.2168
125000 8.8506 8.3693 22.04
250000 13.681 12.462 16.8
500000 20.354 17.912 23.323
1000000 32.051 27.947 34.144
2000000 36.283 30.178 43.885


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
