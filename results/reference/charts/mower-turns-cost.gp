# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, hash,\nsegments, sweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 2828. 64000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.0532:6215.9]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 4.2992e+03 1.0876e+07 6.2159e+03
3.2000e+04 1.9179e+03 1.0876e+07 3.7297e+03
2.0000e+06 4.6772e+01 1.0876e+07 5.7355e+01
4.0000e+06 7.4853e+00 1.0876e+07 7.4350e+00
2.0000e+06 1.3167e+01 1.0876e+07 3.4415e+01
4.0000e+06 4.9269e+00 1.0876e+07 2.6769e+00
1.2500e+05 1.9757e+03 1.0876e+07 2.2380e+03
4.0000e+06 8.5253e+00 1.0876e+07 1.2391e+01
2.0000e+06 1.1437e+02 1.0876e+07 9.7886e+01
4.0000e+06 1.6687e+01 1.0876e+07 2.0650e+01
4.0000e+06 6.3546e+00 1.0876e+07 4.4613e+00
5.0000e+05 9.4971e+01 1.0876e+07 2.7187e+02
2.0000e+06 4.7624e+01 1.0876e+07 1.6313e+02
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 13.758 8.6005 15.313
8 10.768 7.0491 12.24
16 13.239 9.6258 14.547
32 19.757 16.633 23.6
64 35.498 31.551 38.174
125 57.241 45.204 59.018
250 79.495 63.515 114.92
500 164.29 107.76 180.44
1000 259.36 193.05 332.56
2000 582.44 340.1 628.72
4000 909.52 644.38 1520.1
8000 2054.5 1483.5 2533.6
16000 4299.2 2652.1 4861.6


4 13.094 8.5703 14.409
8 10.947 6.9552 12.168
16 12.319 7.6319 13.509
32 12.554 7.6777 13.887
64 15.809 13.812 16.774
125 19.208 13.021 21.695
250 27.089 16.994 31.626
500 42.572 26.172 46.147
1000 68.487 46.807 79.01
2000 125.03 85.331 155.63
4000 213.62 156.4 284.57
8000 534.24 335.56 563.33
16000 987.93 616.99 1161.8
32000 1917.9 1366.8 2290.6


4 24.763 15.618 27.672
8 18.103 11.211 19.922
16 15.766 9.7774 17.005
32 17.081 11.913 19.15
64 20.629 15.183 21.567
125 19.252 17.767 20.165
250 20.274 15.178 22.088
500 22.243 17.405 24.536
1000 23.577 18.394 26.275
2000 25.635 19.288 27.601
4000 24.581 20.251 32.512
8000 28.852 21.744 30.228
16000 28.779 21.913 31.184
32000 31.454 25.972 32.984
64000 33.497 24.086 37.355
125000 34.885 26.072 36.626
250000 38.315 27.819 41.833
500000 43.672 34.371 54.579
1000000 48.085 39.575 68.677
2000000 46.772 41.315 56.928


4 12.032 8.7673 14.118
8 6.749 5.0251 7.2331
16 4.7105 3.0539 5.6716
32 4.6856 3.4555 5.1901
64 4.4235 4.0776 4.7489
125 3.7943 3.4598 4.1269
250 3.4649 2.6293 3.8664
500 3.506 2.7312 3.9887
1000 3.4722 2.8894 3.9514
2000 3.7492 2.9011 4.1762
4000 3.5745 2.9927 4.1427
8000 3.9032 3.0765 4.2123
16000 4.2203 3.3092 4.4912
32000 4.2795 3.5452 4.5842
64000 4.8737 3.712 5.3786
125000 4.4342 3.7186 5.2545
250000 5.3352 4.4109 5.8981
500000 7.9876 6.632 10.871
1000000 6.7113 6.1629 8.5042
2000000 7.5582 5.7858 9.0344
4000000 7.4853 5.8986 7.8661


4 18.263 12.101 19.309
8 10.323 7.2306 11.68
16 7.3734 4.8342 7.8064
32 5.908 3.7538 6.5356
64 5.2656 3.3299 5.7036
125 4.6386 3.2343 5.0525
250 4.3455 2.6771 4.9341
500 4.1986 2.8588 4.902
1000 3.6412 2.9143 4.7841
2000 4.3912 3.0482 4.8944
4000 4.153 3.1395 4.931
8000 4.788 3.4974 5.3812
16000 5.4848 3.6396 6.0866
32000 5.99 4.3477 6.3329
64000 5.969 4.463 6.5581
125000 6.6466 4.8495 7.0382
250000 7.02 5.1218 7.2737
500000 7.7183 7.311 12.926
1000000 8.7277 7.3007 10.752
2000000 13.167 11.065 16.088


4 23.575 16.561 25.977
8 13.749 8.9654 14.237
16 9.514 6.0289 9.996
32 7.4817 5.3739 8.6761
64 6.7747 4.9988 7.1191
125 5.5242 4.246 5.8369
250 4.8941 3.4617 5.3313
500 4.8062 3.4138 5.2785
1000 4.2474 3.1977 4.6494
2000 4.2304 2.9835 4.4206
4000 3.6003 2.9773 4.4684
8000 4.0067 3.0312 4.264
16000 3.8915 2.9455 4.3974
32000 4.174 3.0266 4.5831
64000 4.1689 3.078 4.5073
125000 4.1417 3.0307 4.7598
250000 4.3787 3.2325 5.102
500000 4.586 4.4019 5.0206
1000000 5.2155 4.0221 6.3617
2000000 4.4118 4.1206 9.8461
4000000 4.9269 3.9179 7.1551


4 10.266 7.5197 11.059
8 5.5686 4.4673 5.9211
16 3.8243 2.4695 4.6075
32 3.4503 2.7386 4.1161
64 5.5438 4.431 5.9312
125 8.0254 6.8232 8.7367
250 12.034 9.5332 13.049
500 18.581 13.974 20.572
1000 29.369 21.531 33.029
2000 48.37 38.566 52.424
4000 79.779 64.043 106.39
8000 152.08 114.82 186.66
16000 324.74 201.73 354.21
32000 582.45 389.09 759.12
64000 1111.1 702.04 1317.7
125000 1975.7 1363 2420.1


4 19.025 13.329 21.563
8 10.612 7.1432 11.566
16 7.5826 4.5802 8.929
32 7.2609 5.0848 7.9762
64 8.5182 7.598 9.02
125 9.0763 8.1134 9.3065
250 8.5995 5.9995 9.329
500 8.4694 5.9804 8.8923
1000 8.018 5.7845 8.8326
2000 7.6104 5.6274 8.8138
4000 6.6022 5.442 8.1461
8000 7.7478 5.5263 8.3365
16000 7.751 5.4064 8.2816
32000 7.7536 5.6479 8.3925
64000 7.6123 5.5551 8.7655
125000 6.5471 5.3959 8.4202
250000 8.5515 6.1808 9.8299
500000 8.9745 6.274 9.4173
1000000 7.7362 6.3025 11.546
2000000 7.7611 6.5187 10.822
4000000 8.5253 6.5174 9.7274


4 32.541 22.158 36.231
8 17.46 11.72 18.492
16 10.913 6.9925 11.403
32 7.8194 5.2967 8.1681
64 6.8301 6.5257 7.3547
125 8.6817 7.1514 9.3812
250 21.38 16.447 23.576
500 30.45 24.926 33.462
1000 33.602 28.188 38.475
2000 42.097 34.335 46.381
4000 41.424 38.588 52.242
8000 55.427 43.007 60.022
16000 61.811 47.889 69.104
32000 66.293 61.892 71.306
64000 76.113 62.28 84.378
125000 83.025 63.717 87.963
250000 95.431 74.224 103.58
500000 99.423 87.51 107.78
1000000 102.82 83.953 120.54
2000000 114.37 91.848 144.84


4 64.974 53.715 70.885
8 37.424 30.694 38.912
16 22.342 21.035 23.609
32 14.231 13.863 14.986
64 11.152 10.526 11.351
125 8.6827 7.7617 9.3914
250 8.0908 6.6529 9.0172
500 8.0219 6.5634 8.691
1000 8.4771 7.0521 8.8049
2000 8.2613 7.0717 8.6165
4000 7.8235 7.0889 8.9379
8000 8.3348 7.2991 8.7427
16000 8.8876 7.552 9.2538
32000 9.0155 7.5529 9.261
64000 9.4941 8.102 10.375
125000 10.155 8.4527 10.431
250000 11.567 9.1959 15.144
500000 13.446 12.232 15.656
1000000 14.231 12.288 17.922
2000000 16.132 12.696 17.81
4000000 16.687 13.85 17.714


4 3.8 2.3692 4.0038
8 2.1832 1.4484 2.49
16 2.0151 1.3466 2.1989
32 2.7984 2.1578 3.3136
64 4.3806 3.6501 4.8762
125 3.9849 3.5294 4.1479
250 3.301 2.8453 4.3346
500 3.7533 2.933 4.2973
1000 3.5768 2.8974 4.3359
2000 3.5064 3.0231 4.3392
4000 4.08 3.0751 4.3589
8000 4.1161 3.1689 4.3497
16000 4.3802 3.3672 4.6027
32000 4.6534 3.5348 4.9834
64000 4.6203 3.4992 5.3321
125000 4.0723 3.3684 5.4606
250000 4.8374 3.615 5.6667
500000 5.1843 3.9038 5.5389
1000000 5.3437 4.3087 6.9965
2000000 6.026 4.5746 6.7405
4000000 6.3546 4.4894 8.2884


4 49.736 37.709 53.806
8 40.748 31.334 44.502
16 43.027 30.934 45.318
32 39.963 31.076 43.25
64 40.92 37.906 43.774
125 38.901 30.613 41.817
250 66.206 50.532 70.857
500 58.245 42.23 60.431
1000 59.194 44.553 63.828
2000 53.246 39.118 58.952
4000 38.61 36.988 54.313
8000 51.824 36.325 55.652
16000 51.267 35.44 54.318
32000 48.624 35.98 54.164
64000 52.975 37.76 55.098
125000 52.858 40.31 63.631
250000 73.973 46.079 93.734
500000 94.971 74.339 116.67


4 20.734 19.772 22.029
8 14.573 13.107 14.862
16 11.569 10.663 12.288
32 9.2661 8.9356 9.6564
64 9.1339 8.5571 9.5024
125 8.1031 7.5206 8.5834
250 7.5305 7.0884 8.4624
500 7.8144 7.4196 8.4651
1000 7.5288 5.9122 8.2868
2000 7.3442 5.1643 8.0718
4000 6.1383 5.4868 8.0207
8000 8.0225 5.8293 8.704
16000 8.3242 5.9625 9.1185
32000 8.9323 6.8287 9.4059
64000 9.9404 9.4663 10.537
125000 10.332 7.2199 10.997
250000 18.481 10.689 27.384
500000 23.487 17.231 27.61
1000000 24.561 19.304 36.205
2000000 47.624 29.818 51.295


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
