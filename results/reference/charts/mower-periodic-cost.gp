# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 75. 162."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.00026376:14736]
set ytics ("0.001 ns" 0.001, "0.01 ns" 0.01, "0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 12
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.5244e+03 1.0876e+07 1.8070e+03
6.4000e+04 2.8889e+03 1.0876e+07 1.4736e+04
2.0000e+06 3.0124e+01 1.0876e+07 3.4348e+01
3.2000e+04 5.1142e+02 1.0876e+07 5.1602e+03
4.0000e+06 1.4757e+01 1.0876e+07 1.2028e+01
4.0000e+06 4.5240e+00 1.0876e+07 4.2118e+00
4.0000e+06 5.8542e-01 1.0876e+07 4.9327e-01
4.0000e+06 8.3157e-03 1.0876e+07 5.1950e-03
4.0000e+06 1.2372e-01 1.0876e+07 1.0328e-01
4.0000e+06 1.6045e-02 1.0876e+07 1.4836e-02
4.0000e+06 5.5849e-04 1.0876e+07 4.4573e-04
5.0000e+05 1.9685e+02 1.0876e+07 6.3275e+02
2.0000e+06 4.4839e+01 1.0876e+07 9.8088e+01
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 14.665 9.0277 16.076
8 11.242 7.2563 12.892
16 11.265 8.1414 12.54
32 15.85 10.133 17.734
64 25.834 20.644 28.762
125 44.278 29.025 48.745
250 71.74 45.018 85.28
500 138.64 85.331 160.16
1000 264.73 158.14 281.46
2000 490.12 299.29 536.08
4000 828.22 569.41 1178.5
8000 1974.5 1147.4 2393.7
16000 4055 2333.8 4679.4
32000 5524.4 4738.7 8894.5


4 14.207 8.639 14.641
8 12.295 7.4696 13.082
16 11.943 7.8336 12.675
32 13.119 7.4427 13.695
64 13.197 8.0431 14.59
125 16.893 9.2409 18.902
250 23.577 13.342 25.535
500 38.268 21.928 43.416
1000 69.059 40.718 73.523
2000 133.61 84.72 146.5
4000 260.02 151.23 274.86
8000 523.91 320.36 578.46
16000 1046.2 627.37 1163.3
32000 1408.2 1255.2 2030.5
64000 2888.9 2463.4 3304.5


4 25.753 16.559 27.406
8 18.64 11.822 19.943
16 13.65 8.8841 14.685
32 14.25 8.0195 14.813
64 13.739 8.3617 15.018
125 12.681 7.5817 13.766
250 12.206 7.5488 13.7
500 11.858 7.3647 14.239
1000 12.883 7.4239 14.113
2000 13.413 8.2017 13.995
4000 14.698 8.0756 15.593
8000 14.56 8.5305 15.962
16000 14.92 8.3622 16.027
32000 13.236 9.1511 17.074
64000 10.126 9.69 18.381
125000 17.845 9.9958 18.368
250000 18.68 11.665 19.441
500000 23.374 14.017 32.73
1000000 30.865 23.691 41.212
2000000 30.124 25.19 48.374


4 12.956 11.814 13.985
8 7.4129 5.2486 8.2508
16 4.4585 3.1576 5.22
32 4.0287 2.9434 4.5706
64 3.2723 2.4812 3.6058
125 3.1537 2.352 3.5993
250 4.0192 2.8239 4.3981
500 5.6052 4.2687 6.4821
1000 11.565 8.904 12.977
2000 21.442 19.351 23.105
4000 57.77 47.065 73.355
8000 145.58 88.181 179.28
16000 228.06 83.91 327.71
32000 511.42 456.84 594.62


4 19.42 12.168 20.529
8 11.489 7.2248 12.317
16 5.9751 4.3779 7.8168
32 6.1585 3.5713 6.5319
64 4.8852 3.154 5.3798
125 4.2487 2.6971 4.655
250 3.3924 2.2237 4.1371
500 3.3862 2.1266 4.0512
1000 3.3346 2.0998 3.6977
2000 3.3333 2.2238 3.6327
4000 2.7986 2.0399 3.7229
8000 3.2484 2.1144 3.6623
16000 3.4705 2.3721 3.8957
32000 3.0824 2.7613 4.0694
64000 3.777 3.0441 5.1194
125000 3.6101 2.4143 3.8102
250000 3.6597 3.197 3.9785
500000 3.8656 2.9825 4.4756
1000000 17.266 10.883 20.798
2000000 13.028 11.922 16.612
4000000 14.757 12.456 22.84


4 26.462 17.912 27.389
8 14.916 9.3817 16.368
16 8.8702 5.707 9.7004
32 7.0317 4.3913 7.5706
64 5.0685 3.4984 5.7419
125 4.1547 2.8111 4.5369
250 3.285 2.3764 3.6783
500 3.0056 2.3541 3.6768
1000 3.0136 2.2791 3.2893
2000 2.8367 2.178 3.0323
4000 2.7662 2.0806 2.9507
8000 2.6757 2.1208 2.7813
16000 2.7006 2.0652 2.9331
32000 2.1506 2.0893 2.8008
64000 2.2973 2.0505 3.0703
125000 2.6953 2.0552 2.8486
250000 2.8502 2.173 3.0059
500000 3.6266 2.7802 4.5953
1000000 4.3853 3.7348 4.7682
2000000 4.1657 3.0146 4.749
4000000 4.524 3.3267 6.5239


4 11.337 7.8999 11.778
8 7.3737 4.8546 8.4583
16 4.2691 2.905 4.9304
32 3.7982 2.2328 4.0739
64 2.5652 1.6633 3.0233
125 2.3266 1.5425 2.5616
250 2.2598 1.3848 2.6367
500 2.4785 1.6077 2.8225
1000 3.5974 2.2479 3.9928
2000 1.9416 1.198 2.0985
4000 2.6592 1.5655 2.9566
8000 4.2742 2.5096 4.8687
16000 6.9876 4.047 7.6438
32000 2.0192 1.9192 3.5067
64000 3.9104 3.7566 7.1081
125000 0.77039 0.44696 0.84344
250000 0.74172 0.4465 0.82835
500000 0.76283 0.43555 0.86991
1000000 0.74964 0.4265 0.80358
2000000 0.77958 0.44399 0.8354
4000000 0.58542 0.42471 0.81133


4 20.708 14.281 23.375
8 14.087 8.3309 16.252
16 6.8434 4.9271 8.4803
32 5.3815 3.2929 5.8576
64 3.3319 1.9694 3.7039
125 2.2506 1.4511 2.3991
250 1.5992 0.99528 1.7822
500 1.1214 0.72113 1.3124
1000 0.90597 0.56399 0.95546
2000 0.52188 0.33079 0.54443
4000 0.31058 0.23267 0.39137
8000 0.32593 0.21224 0.36514
16000 0.27554 0.198 0.32409
32000 0.13478 0.10775 0.1602
64000 0.15405 0.12016 0.22116
125000 0.053058 0.035471 0.059508
250000 0.035995 0.025899 0.04018
500000 0.026192 0.017332 0.031829
1000000 0.017603 0.012332 0.020704
2000000 0.013389 0.0086341 0.014999
4000000 0.0083157 0.0061654 0.0090415


4 35.044 23.696 37.256
8 21.436 14.722 22.73
16 10.989 7.899 12.491
32 8.4336 8.0194 9.1047
64 6.0946 4.3502 6.5111
125 5.004 3.5493 5.2555
250 4.3038 3.1877 4.7321
500 4.2439 3.0182 4.9422
1000 4.5321 3.2756 4.7755
2000 2.8399 1.9864 3.1252
4000 2.6405 1.8422 2.933
8000 2.7317 1.9349 2.9342
16000 2.5548 2.0534 3.0218
32000 1.4253 1.0489 1.6587
64000 1.8097 1.3874 2.395
125000 0.49774 0.34778 0.56144
250000 0.3887 0.2674 0.40615
500000 0.28003 0.1996 0.34223
1000000 0.21467 0.1494 0.22737
2000000 0.16734 0.12569 0.18193
4000000 0.12372 0.084331 0.14373


4 67.601 57.588 70.823
8 40.114 35.417 42.571
16 22.46 20.838 23.775
32 14.284 13.746 15.177
64 8.0036 7.6164 8.6358
125 5.3856 4.7005 5.6541
250 3.2044 2.8111 3.5644
500 2.2375 1.8085 2.4243
1000 1.6261 1.2896 1.7711
2000 0.97317 0.74461 1.018
4000 0.69445 0.52499 0.75738
8000 0.60483 0.44473 0.64025
16000 0.50692 0.40494 0.57177
32000 0.21692 0.21018 0.31576
64000 0.25363 0.2395 0.36426
125000 0.095219 0.074056 0.1069
250000 0.071246 0.053469 0.073434
500000 0.048527 0.035759 0.055551
1000000 0.032914 0.025631 0.036696
2000000 0.024951 0.017934 0.027555
4000000 0.016045 0.012993 0.017721


4 4.0711 2.6331 4.5054
8 2.921 1.8151 3.2199
16 1.2571 0.98352 1.686
32 0.86837 0.5862 0.99753
64 0.45917 0.33739 0.57007
125 0.3056 0.19442 0.34939
250 0.18443 0.11849 0.1994
500 0.10586 0.073528 0.12459
1000 0.074746 0.05277 0.083039
2000 0.041047 0.029508 0.048901
4000 0.027623 0.019889 0.033386
8000 0.023495 0.016427 0.027637
16000 0.01907 0.014847 0.021708
32000 0.010416 0.0079223 0.011666
64000 0.0093021 0.0086075 0.014457
125000 0.0037853 0.002539 0.0043815
250000 0.0024285 0.0018397 0.0026333
500000 0.001788 0.0012588 0.0031013
1000000 0.001101 0.00088895 0.0013262
2000000 0.00086373 0.00062427 0.00090248
4000000 0.00055849 0.00043699 0.00068027


4 52.157 40.182 55.516
8 41.459 33.65 46.101
16 37.767 28.987 40.358
32 41.336 28.267 44.183
64 36.325 27.735 40.674
125 39.158 27.344 41.976
250 56.708 45.3 62.487
500 57.15 43.111 63.44
1000 56.299 44.233 58.096
2000 57.477 50.068 60.449
4000 56.754 40.239 58.802
8000 57.097 39.853 63.094
16000 53.292 39.085 57.333
32000 56.128 41.172 62.215
64000 49.594 41.141 83.637
125000 72.059 45.406 108
250000 98.925 66.618 126.31
500000 196.85 132.76 212.76


4 21.047 19.718 21.702
8 14.641 14.268 15.351
16 11.163 10.035 11.54
32 8.8283 8.4608 9.346
64 7.8965 7.5371 8.1557
125 7.5152 6.7886 7.8089
250 6.6064 6.2227 7.1013
500 6.314 5.7591 6.7931
1000 5.682 4.3473 5.9063
2000 5.3882 5.1048 5.7736
4000 5.4335 3.5997 5.8417
8000 5.5793 3.6065 6.1885
16000 6.0931 3.919 6.6389
32000 4.0097 3.7654 6.4705
64000 4.556 4.2214 7.4479
125000 8.0361 4.6989 9.4046
250000 12.285 8.392 18.802
500000 27.811 17.354 31.1
1000000 31.722 19.113 34.328
2000000 44.839 30.628 57.24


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
