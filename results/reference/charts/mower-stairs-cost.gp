# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 4. 125. 545254. 2000000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.12994:11588]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 5.2065e+03 6.0542e+06 1.1588e+04 1
6.4000e+04 4.2032e+03 6.0542e+06 3.0313e+03 3
1.0000e+06 6.3637e+01 6.0542e+06 2.0742e+02 7
3.2000e+04 5.1226e+03 6.0542e+06 5.9267e+03 2
4.0000e+06 1.6460e+01 6.0542e+06 1.9737e+01 0
4.0000e+06 3.7609e+00 6.0542e+06 2.6406e+00 0
1.2500e+05 3.0010e+03 6.0542e+06 1.5504e+03 4
4.0000e+06 4.5135e+00 6.0542e+06 5.1629e+00 0
1.0000e+06 6.6583e+01 6.0542e+06 4.0555e+02 6
4.0000e+06 9.9711e+00 6.0542e+06 1.0095e+01 0
4.0000e+06 1.9038e-01 6.0542e+06 1.9038e-01 0
5.0000e+05 1.5016e+02 6.0542e+06 7.9294e+02 5
4.0000e+06 3.7623e+01 6.0542e+06 3.8590e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 13.032 12.664 13.971
8 11.371 10.716 13.872
16 12.31 11.655 17.909
32 16.58 15.651 18.579
64 26.225 24.416 27.783
125 40.461 39.523 43.644
250 64.134 62.349 101.85
500 103.68 102.04 197.36
1000 182.29 178.37 197.21
2000 340.37 331.52 722.22
4000 681.88 642.06 1418.3
8000 1470.4 1292.7 2833.8
16000 2671.4 2549.2 2797.8
32000 5206.5 5091.8 6437


4 10.511 10.314 11.451
8 8.8541 8.434 9.8636
16 8.9724 8.6722 16.609
32 8.9604 8.6989 9.5673
64 9.5547 9.2425 17.073
125 12.012 11.567 22.298
250 17.849 17.21 29.211
500 31.565 30.759 63.221
1000 59.239 57.813 66.458
2000 112.33 110.16 121.55
4000 214.88 210.21 406.04
8000 460.57 440.48 800.58
16000 1008.8 944.27 1639.3
32000 1985.5 1905.9 2117.2
64000 4203.2 3836.1 4490


4 20.452 19.527 21.872
8 14.991 14.305 15.998
16 12.898 12.171 19.41
32 13.349 12.645 18.329
64 12.085 11.606 14.217
125 11.088 10.867 11.534
250 11.938 11.012 18.459
500 11.38 11.097 23.041
1000 11.879 11.69 13.146
2000 12.373 12.126 19.147
4000 14.784 13.803 26.531
8000 14.617 14.121 26.154
16000 15.176 14.191 16.345
32000 18.314 15.613 22.563
64000 27.563 19.079 36.178
125000 22.624 20.135 31.188
250000 27.123 23.279 31.898
500000 41.86 28.852 57.049
1000000 63.637 57.13 69.38


4 11.463 11.226 12.292
8 7.0987 6.9718 7.6846
16 5.8132 5.4084 7.9458
32 5.3007 5.0472 5.5736
64 4.1872 3.9595 4.5003
125 3.8818 3.6985 4.7861
250 6.1816 5.961 7.2349
500 10.55 10.277 14.525
1000 20.838 18.864 24.328
2000 78.277 69.037 93.096
4000 363.62 278.42 457.97
8000 1521.4 1344.5 2017
16000 2913.4 2729.2 8392.8
32000 5122.6 4841.8 5636.4


4 15.073 14.626 16.167
8 10.203 9.7491 11.311
16 6.6074 6.0166 10.443
32 4.0445 3.7218 4.4514
64 3.0059 2.9025 5.1293
125 2.8549 2.7717 3.0585
250 2.6855 2.5445 4.7372
500 2.4306 2.3337 5.0572
1000 2.2115 2.17 2.6389
2000 2.271 2.2282 2.6991
4000 2.8129 2.6765 4.6433
8000 3.1157 2.8289 4.8558
16000 3.095 2.9999 3.2103
32000 3.4169 3.3208 3.7105
64000 3.9415 3.7875 6.0417
125000 4.234 4.0442 6.3282
250000 5.539 5.0337 7.0569
500000 8.8019 7.1802 14.632
1000000 12.463 11.229 13.878
2000000 14.205 12.994 24.474
4000000 16.46 15.165 21.085


4 22.214 21.045 23.189
8 12.432 11.62 14.302
16 7.5609 7.1696 13.295
32 5.2877 5.0247 8.189
64 3.7583 3.6297 6.5583
125 3.1468 3.0108 3.4822
250 2.9115 2.7609 4.9688
500 2.778 2.6401 6.136
1000 2.6571 2.6099 2.8668
2000 2.5536 2.527 2.7803
4000 2.6665 2.4945 3.8585
8000 2.6128 2.4815 4.916
16000 2.6433 2.5131 3.065
32000 2.5986 2.5314 2.875
64000 2.6077 2.5258 4.9751
125000 2.6373 2.5742 4.7955
250000 2.7464 2.6163 2.8551
500000 2.8071 2.693 4.0438
1000000 3.3296 3.1284 3.6608
2000000 3.6009 3.4009 3.9744
4000000 3.7609 3.5442 6.1012


4 8.4713 8.1822 9.006
8 5.1652 4.9652 5.7891
16 3.3856 3.259 5.696
32 2.759 2.6003 2.9698
64 2.9442 2.7325 3.4961
125 4.0029 3.8194 4.4374
250 6.4563 5.9942 10.833
500 11.781 11.311 28.748
1000 22.422 21.063 24.955
2000 42.736 40.28 46.896
4000 85.277 78.09 91.87
8000 177.28 165.69 376.89
16000 364.11 353.03 400.4
32000 736.27 698.49 1505.3
64000 1476 1424.2 2058
125000 3001 2811 4614.4


4 18.123 17.689 19.88
8 10.449 9.9192 11.53
16 6.5976 6.2632 12.404
32 4.2446 4.1301 4.7637
64 3.1384 3.0105 5.4452
125 2.6745 2.6332 2.8118
250 2.4165 2.3269 4.4419
500 2.0961 2.0817 5.3331
1000 2.0374 1.9963 2.2047
2000 1.9897 1.9444 3.1922
4000 1.9738 1.9092 4.5091
8000 2.083 1.9484 4.2759
16000 2.0103 1.9452 2.255
32000 2.0058 1.9353 3.7012
64000 1.9872 1.9438 2.0905
125000 2.0272 1.9858 3.7048
250000 2.1439 2.0593 2.3092
500000 2.1835 2.0842 4.7947
1000000 3.4959 3.1524 3.7466
2000000 3.9329 3.348 5.5522
4000000 4.5135 4.2786 5.8104


4 26.339 25.428 27.637
8 15.178 14.215 16.879
16 9.2602 8.7104 16.483
32 6.3603 6.1955 6.7609
64 5.7547 5.5974 9.5169
125 6.8908 6.697 7.3453
250 12.481 12.135 21.806
500 16.209 15.934 35.416
1000 18.544 18.339 20.265
2000 20.948 20.769 36.661
4000 24.938 23.475 25.93
8000 28.156 26.624 53.841
16000 30.434 29.863 31.926
32000 37.536 32.566 74.321
64000 38.043 37.004 49.417
125000 47.63 40.914 90.44
250000 51.779 49.1 69.532
500000 55.152 53.604 111.98
1000000 66.583 60.277 77.106


4 57.447 56.019 59.617
8 33.102 31.815 36.77
16 26.718 19.731 35.053
32 14.315 13.7 15.138
64 10.793 10.252 13.403
125 8.6367 8.4792 8.9455
250 6.3288 6.1439 8.8344
500 5.3975 5.2808 9.3834
1000 4.9471 4.8371 5.8215
2000 4.7068 4.5828 6.7197
4000 4.7415 4.4366 8.412
8000 4.7943 4.537 8.5288
16000 4.549 4.4555 5.2434
32000 4.6135 4.5204 6.6586
64000 4.6016 4.5592 5.0193
125000 4.6324 4.5812 7.6692
250000 5.2756 5.0124 5.8745
500000 6.1929 5.5502 8.9989
1000000 7.423 6.8961 8.1778
2000000 7.9376 7.3441 9.2835
4000000 9.9711 9.2158 11.257


4 3.2383 3.19 3.5125
8 2.0387 1.9019 2.8603
16 1.3414 1.2431 2.1065
32 0.89007 0.84549 1.3636
64 0.58043 0.54074 0.91337
125 0.37739 0.36988 0.39553
250 0.2968 0.28219 0.49135
500 0.24038 0.23601 0.48626
1000 0.21636 0.21489 0.23713
2000 0.20298 0.20199 0.28345
4000 0.20039 0.19387 0.35139
8000 0.20358 0.18909 0.37633
16000 0.19133 0.18447 0.37214
32000 0.18437 0.18256 0.20219
64000 0.18793 0.18153 0.36402
125000 0.18216 0.18022 0.32546
250000 0.184 0.17953 0.19914
500000 0.18151 0.17941 0.37041
1000000 0.19745 0.18704 0.21026
2000000 0.19596 0.1836 0.20297
4000000 0.19038 0.18387 0.50822


4 39.751 38.855 42.05
8 34.454 32.305 40.027
16 33.739 31.899 61.471
32 35.382 34.288 37.191
64 33.62 32.446 56.054
125 34.132 32.511 37.847
250 61.84 58.639 91.241
500 51.356 50.946 98.821
1000 50.05 48.992 54.033
2000 50.551 49.42 79.776
4000 53.725 51.106 99.807
8000 56.001 51.323 94.971
16000 56.434 51.234 94.861
32000 54.54 51.835 65.491
64000 59.811 55.862 114.33
125000 84.364 65.629 156.85
250000 117.87 99.492 132.78
500000 150.16 131.07 165.45


4 19.779 19.054 21.459
8 13.178 12.854 14.141
16 11.01 10.236 16.435
32 9.1716 8.7144 10.512
64 9.2733 8.6785 10.112
125 8.27 8.0055 9.7726
250 7.8921 7.4583 10.857
500 7.4446 7.1647 11.602
1000 6.2675 6.1445 6.8056
2000 5.458 5.3954 5.776
4000 5.5405 5.311 6.3957
8000 5.584 5.3594 10.212
16000 5.8454 5.5634 9.7101
32000 6.2434 5.9084 7.187
64000 6.6411 6.2445 7.2272
125000 10.908 7.41 25.469
250000 14.35 12.824 16.29
500000 17.743 15.804 33.267
1000000 27.255 24.107 29.301
2000000 30.99 26.563 38.013
4000000 37.623 33.511 71.728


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
