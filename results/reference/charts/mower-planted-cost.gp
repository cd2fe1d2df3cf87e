# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nstd-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 136. 250."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.2739:7257.4]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 3.5096e+03 6.0542e+06 7.2574e+03 1
6.4000e+04 4.6244e+03 6.0542e+06 2.6239e+03 3
1.0000e+06 7.4300e+01 6.0542e+06 5.7040e+02 6
3.2000e+04 4.8915e+03 6.0542e+06 4.3637e+03 2
4.0000e+06 1.9843e+01 6.0542e+06 2.4247e+01 0
4.0000e+06 1.3685e+01 6.0542e+06 1.4579e+01 0
1.2500e+05 1.1167e+03 6.0542e+06 1.5777e+03 4
4.0000e+06 3.1486e+00 6.0542e+06 2.7034e+00 0
4.0000e+06 8.0426e+01 6.0542e+06 8.0426e+01 0
4.0000e+06 1.1412e+01 6.0542e+06 8.7664e+00 0
4.0000e+06 3.8603e+00 6.0542e+06 4.4960e+00 0
1.0000e+06 2.2546e+02 6.0542e+06 9.4863e+02 5
2.0000e+06 3.6019e+01 6.0542e+06 3.4297e+02 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 16.013 15.189 20.313
8 14.256 13.609 17.022
16 23.119 22.631 25.539
32 34.115 32.852 35.733
64 46.148 45 52.986
125 63.812 59.299 78.929
250 92.034 86.71 118.28
500 147.16 144.47 149.81
1000 257.46 251.63 382.55
2000 477.26 466.16 686.53
4000 906.17 875.26 962.85
8000 1762.5 1660.3 1845.2
16000 3509.6 3356.3 3768.1


4 12.759 12.364 12.824
8 12.489 12 17.371
16 13.261 12.963 16.607
32 13.002 12.537 15.647
64 13.657 13.064 17.259
125 15.196 14.468 16.346
250 21.692 19.561 32.812
500 35.437 34.536 36.681
1000 70.737 67.295 79.5
2000 134.16 130.35 143.6
4000 246.01 235.45 280.85
8000 519.04 493.81 888.29
16000 1116.7 990.56 1159.6
32000 2229 2022.1 2352.4
64000 4624.4 4283.1 4769.7


4 31.259 30.709 39.048
8 23.361 22.214 28.393
16 22.494 21.89 24.09
32 24.141 23.433 29.218
64 21.35 20.717 22.008
125 18.022 17.22 19.061
250 17.637 16.362 23.815
500 16.952 16.304 17.226
1000 17.177 16.471 17.439
2000 16.762 16.322 18.054
4000 17.962 17.041 27.175
8000 18.09 17.252 19.758
16000 18.704 15.858 19.588
32000 18.865 16.983 30.783
64000 25.301 18.715 27.691
125000 32.444 29.973 39.022
250000 34.613 32.21 37.692
500000 45.158 36.656 66.088
1000000 74.3 63.447 81.57


4 15.407 15.275 21.306
8 9.2463 8.8816 12.209
16 8.1158 7.7639 10.304
32 6.8911 6.7651 7.4726
64 5.7032 5.4795 6.6536
125 4.6159 4.3673 4.9389
250 4.6794 4.2923 6.1823
500 10.902 10.409 11.007
1000 19.329 18.468 22.331
2000 57.424 53.015 65.345
4000 132.8 99.037 225.57
8000 918.21 794.54 1410.8
16000 1450.1 944.36 2042.4
32000 4891.5 3629.8 5681.8


4 17.555 16.744 28.279
8 11.9 11.327 16.735
16 8.1306 7.6458 10.973
32 5.6079 5.435 7.771
64 4.6967 4.5163 4.8048
125 4.0692 3.7274 5.7234
250 3.6252 3.2949 5.5863
500 3.4857 3.1753 4.7469
1000 3.3163 3.1673 4.7114
2000 3.8452 3.6691 5.132
4000 4.1617 3.8879 5.178
8000 4.5841 4.3004 4.7553
16000 5.0008 4.6262 5.8899
32000 5.2443 4.8929 5.6401
64000 6.3196 5.9662 6.882
125000 6.9708 6.4138 8.4341
250000 8.6862 7.5387 9.5354
500000 12.227 9.5973 14.156
1000000 16.217 15.087 18.336
2000000 20.103 16.75 23.053
4000000 19.843 18.87 21.71


4 27.035 25.87 37.896
8 16.174 15.688 22.527
16 10.912 10.719 11.542
32 9.364 9.2537 10.139
64 7.6337 7.228 8.7515
125 6.2466 5.84 8.7287
250 5.5321 5.1365 8.2397
500 5.1263 4.9502 5.2484
1000 4.8255 4.6279 5.9284
2000 5.1686 5.0062 5.5186
4000 5.2808 4.8984 7.0756
8000 5.1698 4.9566 7.0865
16000 5.4449 5.0392 7.3793
32000 5.1138 4.8626 5.5151
64000 6.0226 5.6751 6.32
125000 6.6956 5.9149 10.291
250000 7.138 6.7277 8.8187
500000 10.622 9.4336 13.182
1000000 12.729 12.355 16.013
2000000 14.044 11.87 17.165
4000000 13.685 12.593 15.693


4 18.219 17.335 24.001
8 12.414 11.854 15.371
16 7.7442 7.5424 8.2003
32 5.8732 5.7036 6.9233
64 5.0327 4.8568 6.1012
125 4.818 4.615 5.046
250 5.2888 4.9686 7.0991
500 7.5856 7.3436 8.362
1000 11.978 11.501 12.043
2000 19.729 18.679 27.17
4000 32.732 31.363 43.618
8000 65.265 54.608 70.599
16000 132.51 55.509 172.76
32000 159.03 106.96 391.47
64000 722.46 541.3 820.26
125000 1116.7 1024.4 1268.1


4 38.105 36.496 50.532
8 27.296 26.208 38.527
16 15.748 15.073 16.534
32 9.31 8.9097 13.226
64 6.4274 6.2113 8.3469
125 4.6293 4.32 6.671
250 3.3904 3.152 4.4096
500 2.6701 2.6467 2.9415
1000 2.2945 2.1917 2.3148
2000 2.0565 1.9857 2.1206
4000 1.8748 1.787 1.9709
8000 1.8986 1.7315 2.0614
16000 1.8932 1.7744 2.0236
32000 1.816 1.6271 3.3961
64000 2.105 2.0165 2.3014
125000 1.9937 1.8616 3.3875
250000 1.9939 1.8923 2.0612
500000 2.0591 1.9044 2.2089
1000000 2.8712 2.386 3.2797
2000000 3.3889 2.839 3.9957
4000000 3.1486 2.9827 3.9521


4 42.055 40.242 63.814
8 25.574 24.615 35.983
16 14.471 14.123 19.616
32 9.4017 9.0406 9.7868
64 7.2598 6.9262 7.5873
125 7.2863 6.5863 10.16
250 9.5609 8.8092 14.451
500 16.561 15.997 24.615
1000 17.075 16.357 24.189
2000 18.048 17.283 27.191
4000 19.483 18.22 27.98
8000 22.152 20.618 23.475
16000 24.5 22.208 29.304
32000 22.087 17.484 31.163
64000 38.701 30.246 40.059
125000 35.105 32.746 66.682
250000 39.185 37.122 41.413
500000 48.577 46.298 53.647
1000000 56.149 52.809 58.026
2000000 61.305 56.623 73.249
4000000 80.426 74.478 87.989


4 85.015 82.171 86.724
8 48.177 46.209 64.278
16 29.853 27.763 37.807
32 20.245 19.663 23.784
64 14.084 13.62 15.025
125 10.819 9.9815 11.483
250 7.1615 5.8804 8.8734
500 5.2276 4.9743 7.1696
1000 4.603 4.362 5.3019
2000 4.2223 4.0338 4.47
4000 4.1693 3.8654 6.0979
8000 4.2947 3.8977 5.2528
16000 4.3593 4.0203 4.8127
32000 4.1921 3.7942 6.3975
64000 4.9771 4.7368 5.3052
125000 4.5868 4.246 6.7673
250000 4.662 4.4821 5.004
500000 6.0313 5.4952 6.7177
1000000 8.1061 7.321 8.4745
2000000 9.5226 8.1515 10.743
4000000 11.412 10.624 12.575


4 19.925 19.059 28.129
8 12.106 11.636 17.71
16 9.4858 9.117 12.077
32 7.7018 7.5403 7.9242
64 6.1374 5.8936 7.1149
125 5.6318 5.3779 7.291
250 4.7211 4.4831 7.6904
500 3.1481 3.0173 3.2076
1000 2.735 2.634 3.7602
2000 2.4967 2.4101 3.8754
4000 2.2684 2.1803 2.3871
8000 2.3473 2.1852 2.5011
16000 2.3428 2.1418 4.1409
32000 2.1025 1.9809 3.5702
64000 2.5842 2.4794 3.8906
125000 2.3332 2.2422 2.5579
250000 2.396 2.2675 3.9509
500000 2.4481 2.4083 3.0127
1000000 3.4818 3.2025 5.2009
2000000 3.8091 3.2958 5.1688
4000000 3.8603 3.3708 4.1528


4 48.105 46.181 66.108
8 37.543 36.088 52.764
16 42.564 40.389 60.865
32 42.279 40.797 56.233
64 41.917 40.347 56.692
125 38.267 36.74 41.475
250 70.417 66.169 93.615
500 64.6 63.28 85.348
1000 62.072 60.342 74.698
2000 62.109 60.226 65.857
4000 63.53 60.998 95.291
8000 63.914 59.779 64.804
16000 63.759 58.666 100.21
32000 63.232 56.68 65.693
64000 70.316 66.612 77.066
125000 106.61 96.807 263.53
250000 175.07 157.86 184.12
500000 221.62 195.03 324.2
1000000 225.46 202.42 240.98


4 27.064 26.665 33.037
8 18.111 17.633 21.766
16 15.127 14.556 16.242
32 11.702 11.206 15.176
64 10.597 10.312 13.657
125 9.5847 8.8151 11.406
250 9.3937 8.2879 11.897
500 8.7044 8.419 9.026
1000 8.0073 7.5183 9.0858
2000 5.8795 5.8184 6.4059
4000 5.8359 5.6376 6.7788
8000 6.1284 5.7569 6.3646
16000 6.2416 5.9994 10.81
32000 6.6101 6.0415 11.972
64000 6.7984 6.5206 7.3922
125000 8.3025 7.4927 22.005
250000 14.568 11.526 16.822
500000 19.01 17.693 22.046
1000000 31.303 28.605 32.581
2000000 36.019 32.452 39.999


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
