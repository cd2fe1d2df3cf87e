# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Cut short (to save time): pairwise,\npairwise-simd, sort, std-map, boost-map. Cut short (too large):\ngrid."
note_lines = 3
width = 540
height = 580
crossovers = ""
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.00038711:12108]
set ytics ("0.001 ns" 0.001, "0.01 ns" 0.01, "0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 12
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 5.1508e+03 6.0542e+06 1.2108e+04 1
3.2000e+04 1.9335e+03 6.0542e+06 1.5896e+03 3
1.0000e+06 6.3168e+01 6.0542e+06 2.0869e+02 5
3.2000e+04 4.9435e+03 6.0542e+06 4.3872e+03 2
4.0000e+06 1.7350e+01 6.0542e+06 1.7350e+01 0
4.0000e+06 3.1825e+00 6.0542e+06 3.1825e+00 0
4.0000e+06 1.0277e+00 6.0542e+06 1.0277e+00 0
4.0000e+06 6.8447e-03 6.0542e+06 6.4000e-03 0
4.0000e+06 9.5033e-02 6.0542e+06 9.5032e-02 0
4.0000e+06 1.6516e-02 6.0542e+06 1.7664e-02 0
4.0000e+06 6.3228e-04 6.0542e+06 6.4311e-04 0
5.0000e+05 1.7591e+02 6.0542e+06 5.7596e+02 4
2.0000e+06 3.0245e+01 6.0542e+06 7.5614e+01 6
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 13.848 13.679 14.746
8 12.167 11.961 17.237
16 11.452 11.112 11.977
32 14.148 13.653 15.064
64 24.573 23.157 39.263
125 38.452 37.477 60.141
250 61.919 59.793 69.098
500 104.39 98.64 166.04
1000 188.54 175.47 393.29
2000 345.35 328.97 421.44
4000 696.79 646.79 777.47
8000 1360.2 1289.4 1443.4
16000 2722.9 2632.6 2816.1
32000 5150.8 5076 7429.4


4 11.477 11.045 12.427
8 9.713 9.2107 10.449
16 9.5204 8.9199 9.822
32 9.1876 8.799 15.332
64 9.43 9.2701 19.223
125 11.75 11.306 23.335
250 17.856 16.825 36.288
500 31.115 29.602 35.254
1000 60.867 57.815 122.43
2000 115.91 110.29 183.25
4000 217.82 210.28 243.44
8000 457.83 441.65 469.6
16000 1006 952.04 1033.9
32000 1933.5 1899.8 2129.6


4 21.511 21.237 30.802
8 16.684 15.712 28.106
16 12.313 11.696 13.289
32 11.763 11.465 12.963
64 11.203 10.798 21.783
125 9.9801 9.4894 19.953
250 9.3319 9.0957 10.262
500 9.0764 8.8061 14.118
1000 9.27 8.7511 16.268
2000 9.6195 9.2695 12.021
4000 10.434 9.8986 11.25
8000 10.494 10.243 11.349
16000 10.824 10.511 11.793
32000 13.202 12.468 14.916
64000 22.377 18.156 29.901
125000 22.237 19.728 24.133
250000 25.223 23.702 32.99
500000 44.15 27.473 72.211
1000000 63.168 51.026 73.947


4 12.074 11.836 13.399
8 8.3418 7.9929 9.6241
16 5.5048 5.1198 5.9568
32 4.2451 4.0802 4.7013
64 3.1588 3.0024 5.2459
125 2.5117 2.4481 4.2484
250 3.544 3.3797 3.8719
500 6.9809 6.9055 7.767
1000 14.584 13.166 21.198
2000 66.221 49.367 74.859
4000 210.05 146.09 354.67
8000 1236.5 1068.1 1501.3
16000 2794.5 2560.6 3042.6
32000 4943.5 4683 5668.4


4 15.36 14.945 16.976
8 9.9841 9.3956 15.285
16 6.5082 6.1302 6.6974
32 3.9867 3.7702 4.2596
64 3.0469 2.8899 5.988
125 2.7189 2.6116 5.2761
250 2.4053 2.2741 4.5043
500 2.1976 2.0499 4.1033
1000 2.0991 1.9655 2.2217
2000 2.2031 2.0665 2.4582
4000 2.5808 2.3939 3.1948
8000 2.6494 2.5467 2.735
16000 3.6529 3.3216 3.9801
32000 3.7215 3.5832 4.9085
64000 3.5377 3.2843 5.3724
125000 3.3842 3.1786 3.7225
250000 5.0305 4.2526 9.4538
500000 9.4494 8.2589 16.626
1000000 17.616 14.609 26.734
2000000 14.566 12.222 17.149
4000000 17.35 15.196 22.869


4 23.5 22.548 25.43
8 14.4 13.392 19.702
16 8.0411 7.7378 8.555
32 5.2477 5.0765 5.7841
64 3.6845 3.5741 7.8889
125 2.8677 2.7569 5.6571
250 2.4982 2.3968 3.0423
500 2.2502 2.2043 2.4403
1000 2.2123 2.0888 3.32
2000 2.1022 1.9843 3.1629
4000 2.0386 1.9504 2.2533
8000 1.9812 1.8985 2.1599
16000 2.0326 1.9496 2.2365
32000 1.9539 1.9083 2.0939
64000 2.1179 1.9668 3.5814
125000 2.044 1.957 2.1695
250000 2.1105 2.0204 2.3588
500000 2.0797 2.0348 4.003
1000000 3.261 3.0646 6.4825
2000000 3.2538 2.6586 4.5791
4000000 3.1825 2.9643 5.3141


4 9.9631 9.5461 10.854
8 7.084 6.6864 7.8869
16 4.1766 3.967 4.3443
32 3.2911 3.1876 3.7629
64 2.5108 2.4328 5.508
125 2.2603 2.149 5.1582
250 2.495 2.4195 2.8314
500 2.9348 2.7446 3.0697
1000 4.5214 4.2442 7.6838
2000 2.3353 2.1727 2.7012
4000 3.2128 3.0486 3.5111
8000 5.2472 4.7895 5.7648
16000 8.7187 8.3842 10.262
32000 4.0538 3.815 4.5411
64000 8.4226 7.8121 17.186
125000 0.95595 0.87527 1.0508
250000 0.90301 0.86161 0.95065
500000 0.86361 0.85381 1.9882
1000000 0.97577 0.89221 2.2874
2000000 1.0103 0.98362 1.8222
4000000 1.0277 1.0103 2.1337


4 20.071 19.405 21.308
8 13.021 12.543 14.526
16 7.3517 7.107 7.8485
32 4.5668 4.4536 5.0473
64 2.7795 2.6541 6.45
125 1.7497 1.7049 3.8332
250 1.2531 1.1621 1.7763
500 0.88006 0.83583 1.6457
1000 0.64841 0.62247 1.0647
2000 0.36703 0.36172 0.43058
4000 0.2739 0.26511 0.3011
8000 0.2336 0.22872 0.25206
16000 0.22584 0.21404 0.25236
32000 0.11439 0.11218 0.1197
64000 0.13858 0.13157 0.28878
125000 0.037978 0.036804 0.043315
250000 0.026267 0.025892 0.028742
500000 0.018578 0.018473 0.031738
1000000 0.013899 0.013263 0.030284
2000000 0.010305 0.0093576 0.021466
4000000 0.0068447 0.006585 0.01579


4 28.875 27.712 31.85
8 18.609 17.471 28.212
16 10.207 9.8815 11.21
32 7.3048 7.0725 7.8697
64 5.3377 5.0381 9.6812
125 4.1388 4.0955 8.2912
250 3.8211 3.7474 6.3039
500 3.7882 3.5231 6.9664
1000 3.9991 3.7022 5.9989
2000 2.3864 2.3029 3.8462
4000 2.1906 2.0755 2.3781
8000 2.2843 2.206 2.4371
16000 2.4624 2.3255 2.628
32000 1.2058 1.1904 1.2401
64000 1.627 1.5962 2.8772
125000 0.39797 0.38319 0.43673
250000 0.29639 0.29517 0.33135
500000 0.21846 0.21796 0.34179
1000000 0.17353 0.16761 0.38891
2000000 0.12846 0.12413 0.22772
4000000 0.095033 0.093815 0.19683


4 59.897 59.059 62.606
8 38.357 37.453 40.362
16 22.86 21.647 24.229
32 14.896 14.368 16.591
64 9.0087 8.7506 13.608
125 6.0852 5.8781 8.8042
250 3.8738 3.7121 4.4243
500 2.4943 2.407 2.7861
1000 1.7301 1.6726 2.4349
2000 0.99741 0.95817 1.0983
4000 0.68316 0.66469 0.72622
8000 0.57913 0.55812 0.80227
16000 0.51694 0.50151 0.57863
32000 0.28292 0.26732 0.29566
64000 0.32387 0.30323 0.53748
125000 0.097753 0.090928 0.11548
250000 0.063389 0.061854 0.099368
500000 0.045861 0.044277 0.083751
1000000 0.032543 0.031085 0.059393
2000000 0.024259 0.022261 0.041828
4000000 0.016516 0.016008 0.027771


4 3.8232 3.6788 4.1258
8 2.738 2.4808 4.5941
16 1.3612 1.3327 1.534
32 0.92501 0.87728 1.2886
64 0.51499 0.49891 0.96087
125 0.29633 0.2773 0.61206
250 0.17429 0.16887 0.19811
500 0.10946 0.10702 0.12236
1000 0.078026 0.074343 0.11433
2000 0.042968 0.042229 0.048582
4000 0.031178 0.029328 0.045029
8000 0.024888 0.024323 0.026581
16000 0.022791 0.021601 0.025481
32000 0.011587 0.011389 0.020833
64000 0.01355 0.012877 0.019504
125000 0.0039894 0.0037496 0.0041324
250000 0.0026554 0.0026019 0.0029096
500000 0.0018335 0.0018263 0.0027504
1000000 0.0013265 0.0012754 0.0028415
2000000 0.00092614 0.00089701 0.0012629
4000000 0.00063228 0.00063091 0.001317


4 42.938 41.012 45.129
8 35.968 34.438 37.646
16 33.799 32.068 35.294
32 33.522 32.69 36.729
64 31.084 30.055 64.888
125 30.868 30.48 64.386
250 44.301 43.337 50.669
500 46.663 45.071 49.825
1000 44.971 43.078 76.586
2000 44.054 42.639 48.843
4000 44.072 43.11 46.852
8000 45.118 42.574 47.329
16000 44.174 42.091 49.597
32000 45.641 44.06 48.279
64000 58.526 52.525 105.53
125000 86.258 79.642 130.6
250000 123.32 105.71 155.84
500000 175.91 163.95 269.69


4 20.256 19.644 28.471
8 14.71 13.94 22.118
16 10.68 10.411 11.53
32 8.9867 8.5817 9.4874
64 8.6085 8.1884 11.805
125 7.6026 7.4443 11.367
250 7.4805 7.0253 9.0851
500 6.4332 6.2216 9.2442
1000 5.4348 4.8846 6.2662
2000 4.3282 3.9971 4.8281
4000 4.134 3.9657 4.3496
8000 4.1243 3.9922 4.6247
16000 4.4323 4.2561 5.0782
32000 4.4535 4.3915 4.7384
64000 5.4425 5.0658 9.6986
125000 6.2353 5.8295 8.5535
250000 12.536 9.4769 16.703
500000 17.136 15.607 35.225
1000000 25.563 21.116 42.713
2000000 30.245 24.718 42.815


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
