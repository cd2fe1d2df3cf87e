# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map."
note_lines = 2
width = 540
height = 560
crossovers = " 1542. 4000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.01204:15321]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 6.7177e+03 1.0876e+07 1.5321e+04
6.4000e+04 3.3117e+03 1.0876e+07 6.7016e+03
2.0000e+06 3.2103e+01 1.0876e+07 4.1740e+01
4.0000e+06 2.2399e+00 1.0876e+07 3.4935e+00
4.0000e+06 1.2424e+01 1.0876e+07 1.8258e+01
4.0000e+06 2.5423e+00 1.0876e+07 1.5281e+00
4.0000e+06 1.6022e+00 1.0876e+07 6.6844e-01
4.0000e+06 1.0199e+01 1.0876e+07 7.9865e+00
4.0000e+06 1.6467e-01 1.0876e+07 1.3640e-01
4.0000e+06 1.8474e-02 1.0876e+07 1.8204e-02
4.0000e+06 2.4034e-02 1.0876e+07 4.1617e-02
1.0000e+06 8.1397e+01 1.0876e+07 2.1814e+02
4.0000e+06 4.3310e+01 1.0876e+07 9.5421e+01
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep", "crossings, O(N²)", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 10.236 9.6292 16.048
8 10.769 7.1022 12.625
16 11.929 7.0194 12.455
32 14.929 10.039 16.46
64 23.048 16.148 24.55
125 32.375 24.832 41.7
250 68.572 44.112 80.245
500 149.91 107.11 172.25
1000 269.4 207.73 347.45
2000 623.26 416.65 736.01
4000 1325.8 913.88 1568.6
8000 1903.3 1698.7 2751.2
16000 3383.9 2970.2 5200.9
32000 6717.7 5266.6 10292


4 9.3374 8.7777 16.617
8 11.135 7.1671 13.574
16 12.893 7.8018 13.886
32 10.369 7.4002 14.36
64 13.615 8.2335 14.587
125 12.254 9.4969 18.721
250 23.26 12.901 25.699
500 27.232 21.184 39.457
1000 58.619 39.902 75.039
2000 87.939 79.029 146.43
4000 195.3 148.43 290.71
8000 371.75 305.9 572.37
16000 703.46 613.52 1077.9
32000 1591.8 1200.4 2249.5
64000 3311.7 2665.7 4289.7


4 21.087 16.112 27.354
8 15.637 11.791 20.725
16 15.255 9.1255 16.056
32 14.088 8.1888 15.618
64 13.165 7.7576 14.202
125 7.742 7.0106 12.66
250 12.381 7.2269 13.707
500 9.8524 7.2352 13.162
1000 10.998 7.5222 14.382
2000 9.0181 7.9744 16.306
4000 15.199 9.23 17.215
8000 10.172 9.5194 17.343
16000 10.254 9.6887 18.51
32000 11.535 10.357 19.247
64000 15.641 11.09 19.84
125000 12.567 11.266 20.432
250000 17.72 12.784 25.219
500000 21.307 15.403 28.132
1000000 32.183 28.813 54.072
2000000 32.103 29.471 41.654


4 9.7542 8.8712 16.172
8 7.9458 5.2067 9.2545
16 5.0419 3.5401 5.9222
32 3.0303 2.3124 3.9559
64 2.6511 1.6573 2.8738
125 1.5957 1.2702 2.2847
250 1.3563 1.0418 1.7859
500 0.92503 0.86048 1.4592
1000 1.1855 0.776 1.396
2000 0.96359 0.71273 1.3873
4000 0.74075 0.66749 1.28
8000 0.71741 0.66099 1.2135
16000 0.67249 0.6621 1.3333
32000 0.70364 0.65965 1.2579
64000 1.0319 0.64538 1.1781
125000 0.64513 0.62485 1.1087
250000 0.68971 0.62457 1.2373
500000 1.014 0.62653 1.1364
1000000 0.9255 0.6618 1.7814
2000000 0.9914 0.86102 2.4254
4000000 2.2399 1.1694 3.4742


4 12.721 11.906 20.301
8 11.697 7.2538 12.943
16 7.8023 4.5637 8.4987
32 5.9249 3.4113 6.4453
64 4.8099 2.7806 5.0626
125 2.9935 2.283 4.281
250 3.3304 2.0828 3.6481
500 2.4417 1.9059 3.1956
1000 2.0196 1.8596 3.1986
2000 2.3754 1.8167 3.1799
4000 2.7182 1.8145 2.9872
8000 1.9244 1.8113 2.9587
16000 2.002 1.8675 3.0072
32000 2.3124 2.2535 3.4198
64000 2.4537 2.0274 3.2371
125000 2.15 2.0797 3.253
250000 2.3435 2.069 3.147
500000 2.3956 2.1749 3.4938
1000000 7.4416 4.0432 11.757
2000000 11.312 9.9789 13.364
4000000 12.424 10.807 14.605


4 22.477 17.927 30.521
8 16.722 10.346 19.43
16 10.616 6.6025 11.748
32 7.0755 4.5058 7.8578
64 5.1677 3.2942 5.5335
125 2.7299 2.5921 4.4219
250 3.1047 2.2178 3.5893
500 2.4551 2.0463 3.1808
1000 2.131 1.856 2.9099
2000 2.2334 1.7914 2.8007
4000 2.2857 1.8038 2.6084
8000 1.7819 1.6918 2.5223
16000 1.7054 1.6639 2.6701
32000 1.8087 1.6499 2.4855
64000 1.9713 1.6476 2.5456
125000 1.7554 1.6525 2.5711
250000 2.0813 1.676 2.5375
500000 1.8636 1.6868 2.437
1000000 2.4376 1.8421 3.0676
2000000 2.3708 1.9262 3.2422
4000000 2.5423 2.0279 4.203


4 8.5523 8.1783 15.272
8 9.0745 5.9109 11.488
16 6.4491 4.4231 7.5763
32 5.5821 3.8569 6.2016
64 4.4287 2.8767 4.6071
125 2.6135 2.4828 4.3459
250 3.2594 2.1056 3.6389
500 2.8076 1.8127 3.0875
1000 2.4219 1.6899 3.0684
2000 2.1931 1.6231 3.1914
4000 2.4505 1.5877 2.7779
8000 1.6245 1.5333 2.8866
16000 1.8673 1.4869 2.8486
32000 1.8447 1.4539 2.8708
64000 2.3728 1.4496 2.598
125000 1.4859 1.4112 2.7107
250000 2.03 1.4119 2.8354
500000 1.5143 1.4042 2.5632
1000000 2.6369 1.4312 2.7703
2000000 1.5323 1.4316 2.5625
4000000 1.6022 1.4392 2.7002


4 16.256 14.992 28.37
8 23.446 15.56 29.002
16 16.17 11.035 19.633
32 15.564 12.378 20.491
64 15.655 10.657 17.973
125 12.07 10.492 19.406
250 14.353 9.4098 17.045
500 14.594 10.4 15.865
1000 10.733 8.7377 15.405
2000 10.987 9.6103 16.903
4000 13.642 8.9675 16.048
8000 10.305 9.4887 17.027
16000 9.2193 8.6438 13.791
32000 10.845 9.4251 16.251
64000 12.994 8.7898 13.93
125000 11.71 9.4059 17.384
250000 13.066 8.9524 16.015
500000 12.192 9.7748 16.031
1000000 13.893 8.8054 16.845
2000000 10.35 9.7209 14.985
4000000 10.199 8.8199 13.303


4 27.05 24.963 38.129
8 23.806 16.428 27.331
16 15.672 10.875 17.124
32 10.681 8.5413 12.44
64 8.2818 6.1975 9.1417
125 5.9198 5.1983 8.0159
250 5.5879 4.2718 6.6062
500 4.368 3.5931 5.1329
1000 5.1194 4.1395 6.6673
2000 4.8717 3.3429 5.3885
4000 3.0353 2.4579 3.8395
8000 2.0569 1.9494 3.0832
16000 1.4693 1.4533 2.1719
32000 1.3924 1.1335 1.8581
64000 1.1556 0.85804 1.4441
125000 0.72831 0.65914 1.1313
250000 0.58493 0.49123 0.8073
500000 0.4056 0.38139 0.59673
1000000 0.41588 0.28244 0.45804
2000000 0.22565 0.21755 0.31237
4000000 0.16467 0.15924 0.22547


4 55.55 51.638 74.507
8 38.482 30.751 43.983
16 23.788 17.726 25.196
32 14.539 10.496 15.696
64 9.1886 6.5207 9.6165
125 4.6814 4.3711 6.8169
250 3.9013 2.7796 4.1647
500 2.4731 1.8754 2.699
1000 1.4562 1.2339 1.9309
2000 1.0768 0.84606 1.3624
4000 0.80733 0.59914 0.91106
8000 0.50661 0.42229 0.62734
16000 0.29097 0.28785 0.46839
32000 0.26431 0.2074 0.31453
64000 0.19578 0.14751 0.21534
125000 0.10749 0.1051 0.15351
250000 0.07471 0.072353 0.10791
500000 0.063323 0.052132 0.078056
1000000 0.043564 0.036101 0.051963
2000000 0.026778 0.025816 0.030711
4000000 0.018474 0.017923 0.024466


4 3.6625 3.4434 5.0141
8 10.515 6.8235 12.492
16 6.8149 4.1395 7.4962
32 3.8991 2.8106 4.9013
64 3.1396 1.9153 3.2335
125 1.7474 1.4148 2.419
250 1.7215 1.1332 1.9984
500 1.5017 0.92868 1.6192
1000 1.2391 0.8098 1.489
2000 0.96972 0.73655 1.405
4000 1.126 0.90004 1.4587
8000 0.74142 0.60513 0.95909
16000 0.43227 0.416 0.61639
32000 0.35195 0.28132 0.41622
64000 0.27283 0.20041 0.30102
125000 0.1498 0.14186 0.22804
250000 0.1002 0.095537 0.1495
500000 0.081441 0.068663 0.10005
1000000 0.054945 0.047658 0.069967
2000000 0.035532 0.033707 0.04905
4000000 0.024034 0.023437 0.032428


4 41.668 39.155 52.389
8 40.591 30.198 44.906
16 40.324 28.878 43.138
32 34.762 25.852 38.65
64 36.174 25.225 37.68
125 26.411 23.83 35.711
250 65.697 47.678 73.788
500 49.067 41.224 54.36
1000 47.814 38.808 58.133
2000 42.708 37.285 58.513
4000 52.165 36.972 56.835
8000 39.665 36.674 56.064
16000 37.42 35.762 55.568
32000 40.55 38.171 57.739
64000 53.62 41.977 58.05
125000 52.214 40.374 64.37
250000 80.337 61.591 92.491
500000 68.939 47.084 71.491
1000000 81.397 62.057 92.021


4 22.737 21.68 25.245
8 16.468 15.128 17.257
16 12.729 11.512 13.205
32 9.7176 9.3043 10.119
64 8.5253 8.303 8.7925
125 6.1611 5.9877 7.665
250 6.0524 5.3472 6.4027
500 5.8107 5.524 6.1646
1000 4.7206 4.0531 5.9269
2000 4.3223 3.3908 6.1623
4000 4.8948 3.4387 6.0278
8000 4.1765 3.5002 6.0884
16000 3.8334 3.5879 6.3942
32000 5.9142 3.6837 6.7278
64000 6.9043 4.4385 7.8324
125000 5.8455 4.5614 8.0612
250000 15.485 8.3202 20.386
500000 19.186 14.95 24.681
1000000 28.397 17.982 35.275
2000000 30.523 22.248 41.605
4000000 43.31 28.076 68.551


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
