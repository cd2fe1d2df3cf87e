# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, random: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 250. 354. 841. 1000."
x_label = "steps"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [2.4785:6974.3]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.2831e+03 5.7484e+04 5.8741e+03
1.2500e+05 4.2999e+03 2.2455e+05 3.8672e+03
4.0000e+06 4.6603e+01 7.1855e+06 4.1579e+01
4.0000e+06 6.3437e+00 7.1855e+06 5.2008e+00
4.0000e+06 7.7788e+00 7.1855e+06 1.1999e+01
4.0000e+06 4.4885e+00 7.1855e+06 3.4240e+00
2.5000e+05 2.3283e+03 4.4910e+05 2.3283e+03
4.0000e+06 7.6211e+00 7.1855e+06 7.8998e+00
4.0000e+06 1.0905e+02 7.1855e+06 1.0905e+02
4.0000e+06 5.4377e+01 7.1855e+06 6.3156e+01
4.0000e+06 2.8365e+01 7.1855e+06 2.7374e+01
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles, O(steps)", "segments", "boxes", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 8.9316 8.6688 9.4391
8 7.023 6.9519 7.286
16 11.052 10.437 14.726
32 20.65 19.803 21.924
64 30.401 30.051 31.436
125 48.654 46.273 50.139
250 77.371 76.288 78.761
500 126.37 125.05 127.43
1000 213.6 206.99 219.04
2000 489.8 419.44 559.19
4000 1188.9 1077.9 1266.7
8000 1377.6 1346.8 1450.4
16000 2705.2 2642.2 3046.9
32000 5283.1 5191.9 5570.3


4 7.4222 7.1377 8.3027
8 5.7453 5.6358 5.8167
16 5.8583 5.64 9.8875
32 7.5332 7.1386 8.1601
64 9.3516 9.0483 10.1
125 13.453 13.077 14.041
250 19.732 19.059 20.396
500 28.895 27.912 29.647
1000 47.186 45.93 48.848
2000 87.744 85.673 109.72
4000 213.67 153.3 248.39
8000 276.83 269.17 284.27
16000 547.12 536.41 562.95
32000 1026.2 996.08 1173.1
64000 2232.8 2124.5 3368.9
125000 4299.9 4217.9 4663.4


4 14.252 13.944 14.9
8 10.051 9.8656 10.249
16 9.558 9.0072 13.372
32 16.071 15.098 16.363
64 15.54 15.321 16.061
125 16.621 15.97 17.167
250 17.429 17.206 17.739
500 18.889 18.486 19.178
1000 20.302 19.429 20.619
2000 23.819 23.287 24.682
4000 29.169 27.7 30.562
8000 25.169 24.354 25.469
16000 26.652 26.335 27.64
32000 27.657 26.833 28.13
64000 32.356 31.259 33.854
125000 31.014 30.143 32.399
250000 32.74 32.245 33.238
500000 51.808 42.657 53.498
1000000 46.137 45.843 46.501
2000000 46.864 45.31 49.933
4000000 46.603 45.278 51.941


4 7.6137 7.4557 7.7876
8 4.4498 4.3059 4.5124
16 4.8219 4.7301 6.4899
32 5.0113 4.8297 5.3841
64 4.3929 4.3252 4.5847
125 4.3016 4.1046 4.3919
250 3.9237 3.9057 4.0473
500 3.744 3.6638 3.8247
1000 3.7654 3.6743 3.9419
2000 4.4479 4.3434 4.9014
4000 4.9801 4.7271 5.0773
8000 4.4437 4.32 4.5485
16000 4.4447 4.3136 4.778
32000 4.5595 4.4505 4.8492
64000 4.8955 4.7814 5.0086
125000 5.4436 5.2244 6.0488
250000 5.9393 5.3267 6.8345
500000 7.4089 6.8197 8.0325
1000000 7.1357 6.9318 7.4108
2000000 6.7533 6.482 7.9823
4000000 6.3437 6.2339 7.5043


4 10.513 10.375 10.912
8 6.0032 5.8856 6.1227
16 4.3541 4.2138 6.5613
32 4.8877 4.6568 5.0396
64 4.2822 4.2031 4.4405
125 4.3243 4.1199 4.4787
250 3.7015 3.6303 3.8906
500 3.5331 3.4863 3.5964
1000 3.5628 3.4661 3.674
2000 4.0162 3.9237 4.4037
4000 5.4012 4.4182 5.6209
8000 4.4132 4.218 4.5424
16000 4.477 4.308 4.681
32000 4.6747 4.55 4.9525
64000 5.2076 5.1047 5.3849
125000 5.4707 5.3629 5.7844
250000 6.297 6.1378 6.6982
500000 8.2384 7.1305 8.6258
1000000 8.3206 8.2135 8.4036
2000000 8.0139 7.4414 9.47
4000000 7.7788 7.0739 9.4689


4 13.222 13.059 13.61
8 7.5225 7.4778 7.5741
16 5.931 5.8271 9.0186
32 6.1241 6.0393 6.3735
64 5.0617 4.9324 5.2634
125 4.4385 4.3417 4.5389
250 4.0316 3.9055 4.1565
500 3.6315 3.6051 3.7221
1000 3.3838 3.2898 3.4995
2000 3.7671 3.5814 4.7408
4000 4.651 3.515 4.8252
8000 3.4234 3.2931 3.4795
16000 3.4019 3.3022 3.5775
32000 3.456 3.3729 3.5665
64000 3.5221 3.4665 3.6779
125000 3.424 3.3724 3.5334
250000 3.7374 3.5132 3.831
500000 4.997 3.8782 5.2925
1000000 4.1229 4.0213 4.3027
2000000 4.3808 4.0963 5.8261
4000000 4.4885 4.3047 6.9623


4 6.6426 6.5282 6.9473
8 3.3643 3.3164 3.5404
16 3.3367 3.1032 4.6556
32 5.637 5.3814 5.7515
64 7.1993 6.5819 7.43
125 10.209 9.6595 10.595
250 12.21 11.953 13.058
500 16.657 16.497 16.888
1000 24.893 23.821 25.366
2000 43.095 41.831 47.847
4000 86.758 67.604 91.118
8000 101.97 99.978 109.13
16000 212.63 199.92 239.44
32000 331.84 328.37 343.35
64000 665.31 639.23 1122.4
125000 1063.7 1030.2 1098.6
250000 2328.3 2253.9 2394.5


4 12.171 11.812 12.699
8 7.333 7.2536 7.5241
16 5.886 5.8168 8.7597
32 7.1475 6.7723 7.5618
64 6.6415 6.4215 6.9196
125 7.2671 7.0509 7.4002
250 7.131 7.0081 7.2808
500 6.9889 6.8821 7.0699
1000 6.9239 6.7541 7.2096
2000 7.9852 7.811 8.749
4000 9.7188 8.7564 10.089
8000 7.6235 7.4228 7.7924
16000 7.5525 7.3931 7.7668
32000 7.5145 7.4542 7.6728
64000 8.0411 7.9206 8.5601
125000 7.8485 7.554 8.0574
250000 7.886 7.6386 8.1715
500000 10.783 9.2279 10.898
1000000 7.9631 7.9001 8.0724
2000000 7.7783 7.4207 10.446
4000000 7.6211 7.4457 11.001


4 17.49 17.188 21.369
8 9.4553 9.4249 9.761
16 6.4674 6.265 9.5235
32 6.2186 6.024 6.4646
64 6.1678 6.0559 6.9074
125 8.1935 7.8522 8.3313
250 18.379 17.808 18.832
500 25.835 25.483 26.219
1000 29.927 29.276 31.107
2000 38.896 37.741 40.742
4000 48.64 42.862 50.288
8000 46.849 45.821 47.94
16000 53.084 52.216 54.547
32000 56.91 56.268 57.98
64000 66.68 65.964 69.326
125000 68.3 67.725 68.918
250000 75.014 74.056 75.888
500000 101.81 82.638 105.47
1000000 89.683 89.055 90.845
2000000 99.349 94.99 113.44
4000000 109.05 104.37 132.14


4 25.451 25.082 26.328
8 19.487 19.407 19.979
16 20.636 19.785 33.84
32 22.376 21.579 23.053
64 20.237 19.842 22.33
125 19.887 19.128 20.45
250 37.679 36.723 39.126
500 30.395 29.941 30.692
1000 31.931 31.341 33.36
2000 32.243 31.486 43.415
4000 40.539 35.246 41.7
8000 26.636 26.303 27.445
16000 26.763 26.154 27.458
32000 26.241 26.044 26.499
64000 28.075 27.739 30.354
125000 31.145 30.101 32.851
250000 33.111 30.954 34.756
500000 68.137 57.74 71.118
1000000 58.609 56.824 61.031
2000000 67.548 64.285 85.377
4000000 54.377 52.483 64.729


4 14.759 14.586 14.973
8 10.534 10.461 10.893
16 9.6047 9.2575 10.329
32 9.3927 8.9923 9.796
64 8.6233 8.418 8.8968
125 8.0297 7.9128 8.2571
250 7.8049 7.5645 8.0402
500 7.6967 7.5498 7.7507
1000 6.5998 6.3875 6.6742
2000 6.6173 6.4194 7.4659
4000 7.9899 6.714 8.2561
8000 6.8569 6.506 7.0346
16000 7.3637 6.9136 8.0131
32000 8.1178 7.359 9.2481
64000 10.739 10.109 11.085
125000 13.429 12.432 14.254
250000 13.909 11.504 14.727
500000 20.569 16.324 21.243
1000000 19.963 19.09 20.353
2000000 25.392 23.579 30.3
4000000 28.365 27.181 29.517


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 2 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
if (exists("x_label")) { height = height + font_size * (1.2 * key_lines + note_lines) }
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_heading")) { heading = canvas_heading; heading_lines = canvas_heading_lines }
if (exists("canvas_font_size")) { font_size = canvas_font_size }
if (exists("canvas_width")) { width = canvas_width; height = canvas_height; zoom = 1 }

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
array Colour[11] = [0xD55E00, 0xB87A00, 0x3C9BD5, 0xCC79A7, 0x0072B2, \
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
foot_lines = 0.5 + note_lines + 1.2 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(note_lines - 0.2) left font sized(0.85) textcolor rgb "#505050"
set tmargin at screen 1 - up(1.3 + 1.3 * heading_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 3.7 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label Label[i] left offset 0.6, -0.1 \
        at screen across(2) + 0.96 * ((i - 1) % key_columns) / key_columns, \
           screen up(foot_lines - 0.5 - 1.2 * ((i - 1) / key_columns)) \
        point pointtype marker(i) pointsize pen linewidth 1.5 linecolor rgb colour(i)
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: size, median, and the two ends of its interval.
set label y_label at screen across(1.6), graph 0.5 center rotate by 90
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
}
if (judge_limit > 0) {
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back linecolor rgb "#808080"
    set label judge_label at judge_limit, graph 1 right offset -0.5, -0.4 font sized(0.85) \
        textcolor rgb "#505050"
}
end(i, column) = word($ends[i], column) + 0
do for [i = 1:|Label|] {
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.5 \
        linecolor rgb colour(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
