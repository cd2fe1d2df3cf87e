# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1542. 3084."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.1313:10515]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 5.8133e+03 6.0542e+06 1.0515e+04 1
3.2000e+04 2.0162e+03 6.0542e+06 5.4120e+03 2
1.0000e+06 7.2387e+01 6.0542e+06 7.3795e+02 5
4.0000e+06 1.0715e+01 6.0542e+06 1.0486e+01 0
4.0000e+06 1.5745e+01 6.0542e+06 2.0373e+01 0
4.0000e+06 4.4415e+00 6.0542e+06 2.7780e+00 0
1.2500e+05 2.9035e+03 6.0542e+06 2.7856e+03 3
4.0000e+06 8.7671e+00 6.0542e+06 5.3972e+00 0
1.0000e+06 1.0608e+02 6.0542e+06 1.4337e+03 4
4.0000e+06 1.9300e+01 6.0542e+06 3.9582e+01 0
4.0000e+06 1.9812e-01 6.0542e+06 1.9812e-01 0
2.0000e+06 5.7281e+01 6.0542e+06 3.7983e+02 6
2.0000e+06 3.3562e+01 6.0542e+06 1.9550e+02 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 12.873 12.655 13.687
8 11.49 11.115 12.202
16 15.148 14.217 23.226
32 24.361 23.451 34.212
64 39.452 37.07 52.404
125 56.669 54.885 60.46
250 89.992 85.604 131.97
500 138.03 136.36 224.52
1000 234.95 226.99 278.66
2000 430.45 388.57 791.23
4000 787.3 706.74 966.29
8000 1599.1 1481.1 3052.2
16000 3059.9 2760.4 4800.6
32000 5813.3 5344.8 7638.7


4 10.743 10.591 11.68
8 9.1698 8.9169 9.804
16 9.8351 9.7074 18.639
32 11.117 10.655 18.636
64 14.802 13.916 25.402
125 19.462 18.867 20.342
250 28.818 27.404 35.499
500 43.588 41.727 74.81
1000 72.374 69.479 79.256
2000 123.52 120.33 218.95
4000 227.79 217.55 262.15
8000 464.86 451.36 860.81
16000 1010.8 957.33 1687.7
32000 2016.2 1923.8 2172.4


4 19.909 19.45 21.39
8 14.911 14.536 15.62
16 14.5 13.619 24.549
32 18.077 17.286 25.357
64 19.518 18.136 30.057
125 18.644 18.191 19.554
250 21.702 19.917 27.474
500 21.756 21.326 34.886
1000 23.473 22.598 24.453
2000 25.214 24.36 37.028
4000 26.437 25.533 34.163
8000 28.342 26.553 44.95
16000 30.308 28.066 41.99
32000 33.286 29.247 44.392
64000 36.069 33.839 44.093
125000 36.4 35.007 45.523
250000 44.204 39.088 47.491
500000 60.964 53.107 66.125
1000000 72.387 68.585 78.336


4 11.615 11.315 12.024
8 7.3878 7.1305 7.8398
16 6.9343 6.5788 9.8593
32 5.9003 5.6779 7.7335
64 5.2154 5.0689 7.239
125 4.6059 4.4942 4.917
250 4.4333 4.2487 5.233
500 4.3278 4.1949 5.6681
1000 4.3057 4.2286 4.8931
2000 4.5367 4.412 5.6967
4000 4.6771 4.5499 6.4355
8000 4.7841 4.6701 6.1948
16000 4.8409 4.6322 6.0464
32000 4.8262 4.7727 5.6914
64000 5.0246 4.7834 6.3867
125000 6.7139 6.3247 7.8223
250000 7.2182 6.5467 9.4063
500000 8.1732 7.6673 10.273
1000000 16.63 13.992 19.37
2000000 13.343 11.448 14.63
4000000 10.715 10.294 13.061


4 15.531 15.317 16.864
8 10.452 10.213 13.74
16 7.4238 6.9805 11.176
32 4.4702 4.2917 6.8163
64 3.8007 3.5538 6.7869
125 3.4379 3.3965 3.6496
250 3.3163 3.1281 5.655
500 3.1994 2.8631 5.3777
1000 2.9438 2.7353 3.3169
2000 3.0319 2.9122 5.1468
4000 3.4683 3.2368 5.1536
8000 3.5821 3.4078 5.8469
16000 3.8031 3.4901 5.4685
32000 3.6504 3.5997 3.9564
64000 3.929 3.8656 4.0702
125000 4.658 4.5767 5.2335
250000 6.5215 6.0265 10.594
500000 11.124 10.24 11.818
1000000 12.46 11.466 16.097
2000000 14.408 12.76 15.719
4000000 15.745 14.57 19.364


4 22.387 21.572 24.345
8 12.657 12.096 15.278
16 9.138 7.9278 16.233
32 5.9412 5.6987 10.852
64 4.8092 4.561 8.8933
125 3.8981 3.7929 4.0071
250 3.3892 3.2572 5.6448
500 3.1811 3.0743 6.6774
1000 2.9903 2.9395 3.4764
2000 3.0017 2.8286 5.6337
4000 2.9944 2.7814 5.7591
8000 2.8018 2.7418 3.0709
16000 3.0518 2.8144 5.4775
32000 2.8471 2.7743 2.9883
64000 2.8787 2.8254 4.7748
125000 2.8482 2.8143 5.3626
250000 3.103 2.9315 3.2485
500000 3.2189 3.1193 3.7153
1000000 3.7002 3.5852 6.0731
2000000 4.097 3.6626 7.2695
4000000 4.4415 4.1368 5.1798


4 8.4499 8.2432 8.95
8 5.1751 5.0473 5.3789
16 3.8927 3.7066 6.3219
32 3.4643 3.3451 4.6069
64 4.1897 4.0466 6.7815
125 5.5906 5.4548 5.9695
250 8.8211 8.3802 13.264
500 14.361 13.858 30.366
1000 25.095 24.551 42.639
2000 46.386 45.534 53.966
4000 89.184 84.217 100.43
8000 175.93 167.45 387.39
16000 371.81 356.55 766.13
32000 745.54 709.61 787.61
64000 1467.6 1422.9 1592.6
125000 2903.5 2807.4 4222


4 18.107 17.795 19.067
8 10.797 10.367 11.035
16 7.7211 7.1301 13.938
32 5.7751 5.5771 12.292
64 5.4011 5.0876 11.028
125 5.3336 5.2543 5.8548
250 5.6566 5.3208 9.3009
500 5.5477 5.3015 7.2173
1000 5.5263 5.3545 7.9235
2000 5.6631 5.3754 9.3109
4000 5.5634 5.3458 6.1649
8000 5.6265 5.4652 9.3188
16000 5.8166 5.5198 8.9367
32000 5.6386 5.5711 5.9629
64000 5.596 5.4705 8.4223
125000 5.6619 5.5058 6.0244
250000 6.0094 5.8202 7.3122
500000 6.9758 6.6524 11.053
1000000 7.4559 7.0675 8.2667
2000000 8.2527 7.3326 10.802
4000000 8.7671 8.1174 9.8452


4 25.913 25.609 27.005
8 15.111 14.699 23.862
16 11.667 9.095 18.133
32 7.3365 7.1338 13.18
64 7.4211 7.1552 9.2588
125 9.1477 8.9428 9.9781
250 22.002 20.874 30.968
500 31.359 30.09 48.186
1000 36.251 35.072 42.298
2000 42.123 40.111 60.75
4000 47.416 46.43 52.621
8000 55.428 52.6 83.632
16000 63.226 59.42 92.348
32000 65.267 63.677 66.431
64000 74.586 70.431 113.23
125000 79.365 76.783 111.9
250000 91.973 85.038 99.491
500000 94.867 92.326 144.64
1000000 106.08 99.113 111.85


4 57.045 55.76 59.609
8 32.703 31.738 36.255
16 21.502 20.748 38.944
32 16.753 16.423 26.165
64 13.696 13.251 19.704
125 11.846 11.701 12.478
250 10.519 10.156 10.947
500 9.5483 9.1385 9.8307
1000 9.4795 9.1914 10.717
2000 9.5784 9.1964 13.32
4000 9.3493 9.2061 10.193
8000 9.6027 9.5265 14.268
16000 10.101 9.7464 13.588
32000 10.345 10.132 11.639
64000 11.331 11.237 11.775
125000 10.937 10.705 11.3
250000 13.138 12.52 17.262
500000 14.848 14.144 21.091
1000000 16.227 14.997 17.614
2000000 16.687 15.721 23.347
4000000 19.3 17.982 22.662


4 3.5207 3.4686 3.8687
8 2.491 2.4363 2.7087
16 1.7396 1.5948 3.3327
32 1.229 1.1653 2.2428
64 0.72499 0.67608 1.4043
125 0.37716 0.37032 0.41016
250 0.30027 0.28318 0.57868
500 0.24446 0.23658 0.50361
1000 0.22185 0.21505 0.28157
2000 0.21137 0.20173 0.31576
4000 0.20691 0.19432 0.36412
8000 0.19228 0.18777 0.31628
16000 0.19249 0.18623 0.34884
32000 0.193 0.18373 0.33122
64000 0.18725 0.18281 0.34962
125000 0.18187 0.18175 0.37997
250000 0.18154 0.18108 0.28557
500000 0.18466 0.18074 0.2
1000000 0.18806 0.18497 0.21513
2000000 0.19558 0.1843 0.27622
4000000 0.19812 0.18377 0.22253


4 38.653 37.802 44.228
8 32.535 32.024 36.796
16 31.977 30.776 61.273
32 31.73 30.264 53.899
64 30.087 28.517 53.939
125 27.611 26.905 33.882
250 48.681 47.1 79.101
500 39.346 38.207 73.851
1000 41.25 40.454 50.46
2000 38.093 35.803 62.419
4000 36.373 34.887 45.833
8000 35.395 34.458 66.479
16000 35.788 33.17 59.37
32000 33.896 30.802 64.243
64000 34.829 32.366 39.878
125000 39.996 38.112 52.014
250000 50.695 42.424 76.722
500000 56.102 51.126 86.604
1000000 57.526 55.156 64.379
2000000 57.281 51.792 61.162


4 19.672 19.419 20.538
8 13.393 12.812 17.236
16 11.987 10.956 17.946
32 10.135 9.4669 14.929
64 10.119 9.5384 14.06
125 9.0242 8.7628 9.5254
250 8.9341 8.511 10.213
500 8.6995 8.1579 11.978
1000 7.618 7.3804 8.5244
2000 7.2911 6.7745 11.045
4000 7.036 6.9323 11.025
8000 7.285 7.1016 12.464
16000 7.8283 7.495 11.701
32000 7.9231 7.7204 8.9824
64000 8.3557 8.198 9.2896
125000 9.5879 9.0885 10.613
250000 14.812 12.696 23.49
500000 21.262 19.929 30.795
1000000 27.593 26.039 32.185
2000000 33.562 27.885 35.508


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
