# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1090. 2000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.8079:6998.1]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 3.8188e+03 6.0542e+06 6.9981e+03 1
6.4000e+04 4.7779e+03 6.0542e+06 4.3046e+03 2
1.0000e+06 8.4168e+01 6.0542e+06 1.6287e+03 4
4.0000e+06 1.5300e+01 6.0542e+06 1.6219e+01 0
4.0000e+06 1.7736e+01 6.0542e+06 2.6368e+01 0
4.0000e+06 7.3433e+00 6.0542e+06 3.7748e+00 0
6.4000e+04 1.0706e+03 6.0542e+06 2.6478e+03 3
4.0000e+06 1.1297e+01 6.0542e+06 9.9766e+00 0
2.0000e+06 1.4238e+02 6.0542e+06 6.1624e+02 6
4.0000e+06 2.2960e+01 6.0542e+06 4.2867e+01 0
4.0000e+06 8.1968e+00 6.0542e+06 6.1367e+00 0
1.0000e+06 8.1909e+01 6.0542e+06 1.0018e+03 5
2.0000e+06 3.3822e+01 6.0542e+06 3.7905e+02 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 19.241 16.625 21.635
8 13.841 13.101 15.49
16 19.258 18.591 20.891
32 34.504 31.291 37.603
64 53.613 51.735 61.276
125 80.244 77.75 81.234
250 124.52 116.79 143.51
500 193.25 182.41 209.4
1000 314.72 297.64 332.35
2000 567.61 534.43 705.22
4000 1078.7 989.6 1547.5
8000 1944.1 1842.3 2157.2
16000 3818.8 3547.3 4083.5


4 14.7 13.067 17.92
8 10.822 10.342 13.724
16 11.409 11.356 11.835
32 12.394 11.893 16.163
64 14.211 13.881 18.999
125 18.679 18.068 19.557
250 27.137 25.855 37.557
500 43.076 41.349 45.119
1000 78.984 75.818 83.424
2000 145.29 138.87 213.04
4000 262.69 253.04 432.01
8000 536.36 510.65 889.4
16000 1139.6 1108.5 1205.2
32000 2290.1 2153.5 2375.9
64000 4777.9 4415.2 5539.1


4 26.719 26.264 35.134
8 19.859 18.989 25.781
16 17.605 17.281 18.203
32 22.419 21.439 27.004
64 23.508 22.892 28.98
125 25.239 24.309 28.344
250 27.519 26.141 33.094
500 29.367 28.296 30.114
1000 32.167 30.612 32.66
2000 34.328 32.031 38.69
4000 37.238 34.62 47.513
8000 38.51 36.077 39.313
16000 40.929 37.188 53.957
32000 44.447 38.731 57.61
64000 46.969 43.092 63.375
125000 51.853 47.125 64.886
250000 52.587 48.347 54.749
500000 65.481 56.41 79.954
1000000 84.168 69.993 94.907


4 15.393 14.046 19.408
8 8.5039 7.862 11.053
16 7.5746 7.3427 8.5141
32 6.9916 6.6814 8.2203
64 5.8335 5.6579 7.0141
125 5.3235 5.0979 5.4294
250 5.0537 4.86 6.4018
500 5.0763 4.8995 5.1362
1000 5.254 5.0553 5.5319
2000 5.6842 5.4428 6.5458
4000 5.8704 5.7128 7.4484
8000 6.136 5.8061 7.022
16000 6.4473 5.8049 6.8357
32000 6.3914 6.2043 6.84
64000 8.7936 7.923 11.778
125000 10.438 7.9806 13.273
250000 10.165 9.3102 12.246
500000 12.582 11.444 14.562
1000000 13.105 11.977 19.03
2000000 13.955 13.286 17.463
4000000 15.3 12.919 16.752


4 17.709 17.333 24.449
8 10.008 9.271 12.872
16 6.7003 6.6608 7.0448
32 5.266 4.8752 7.7226
64 4.6243 4.5287 7.4615
125 4.3157 4.1436 4.3671
250 4.402 4.143 5.6307
500 4.4494 4.3114 5.7917
1000 4.6941 4.5524 4.9028
2000 5.6842 5.4049 6.7252
4000 6.284 5.9116 7.5647
8000 6.561 6.1116 6.7278
16000 6.9355 6.2708 7.2195
32000 7.3299 7.0692 10.119
64000 7.5286 7.2056 11.725
125000 8.9583 8.3358 11.603
250000 9.5005 8.5181 10.905
500000 11.932 10.937 14.385
1000000 16.19 12.276 23.37
2000000 16.89 16.103 19.828
4000000 17.736 15.979 19.453


4 24.866 24.368 33.066
8 13.894 13.305 18.357
16 10.13 9.8408 10.694
32 9.4931 9.1684 12.555
64 7.6175 7.339 10.676
125 6.8067 6.5572 6.9192
250 6.1369 5.8209 8.5215
500 5.6819 5.4994 6.0463
1000 5.4595 5.2176 5.586
2000 5.4555 5.2188 7.5572
4000 5.3144 5.1499 8.1056
8000 5.4877 5.1274 5.5618
16000 5.4328 5.0236 5.6734
32000 5.3154 4.96 5.4093
64000 5.0601 4.8357 5.3847
125000 5.259 5.0193 7.6341
250000 5.3966 5.0402 5.6471
500000 6.3803 5.7255 10.556
1000000 6.9329 5.9421 9.9195
2000000 7.0965 6.376 7.6048
4000000 7.3433 6.423 9.0385


4 12.603 12.158 16.519
8 7.3774 6.8705 8.7684
16 5.166 5.0962 5.3132
32 5.7645 5.4858 6.8642
64 7.7324 7.4889 9.8543
125 11.748 11.425 12.998
250 17.927 16.405 21.495
500 25.67 24.583 26.812
1000 39.058 37.569 41.122
2000 62.732 59.803 71.039
4000 101.27 97.352 132.35
8000 172.34 139.82 205.97
16000 300.69 248.24 335.57
32000 590.35 503.52 723.4
64000 1070.6 951.02 1711.6


4 23.806 20.818 28.725
8 12.457 11.758 16.088
16 8.612 8.3883 11.357
32 8.2362 7.8712 11.894
64 9.1436 8.9167 12.445
125 10.017 9.5765 10.103
250 9.902 9.3155 12.524
500 9.3316 9.0771 9.6615
1000 9.1559 8.8493 9.3036
2000 9.0996 8.4229 13.136
4000 8.653 8.4589 11.118
8000 8.8976 8.2046 8.9491
16000 8.844 8.0806 13.23
32000 8.7126 8.2807 13.129
64000 8.461 8.084 13.614
125000 8.6402 8.0721 12.242
250000 9.3882 8.6473 9.8231
500000 9.8377 9.2815 15.511
1000000 10.47 9.2475 16.456
2000000 10.072 9.7473 10.79
4000000 11.297 9.6782 15.043


4 41.085 30.77 45.233
8 17.214 16.275 23.831
16 10.37 10.255 10.735
32 9.1105 7.8734 12.176
64 7.6401 7.2207 11.832
125 9.9092 9.4495 13.034
250 26.416 25.76 31.84
500 39.307 38.754 43.151
1000 46.195 44.224 48.535
2000 57.146 51.988 74.249
4000 80.545 62.63 90.576
8000 72.126 66.763 75.352
16000 80.086 73.805 110.06
32000 86.743 84.991 99.73
64000 93.326 89.713 149.2
125000 104.23 96.809 154.68
250000 110.71 105.9 121.46
500000 120.57 113.12 125.27
1000000 126.04 117.35 140.86
2000000 142.38 135.06 155.24


4 72.063 69.713 93.198
8 40.868 38.817 52.138
16 25.582 25.017 26.257
32 20.46 18.909 25.612
64 16.092 15.625 19.279
125 14.649 13.931 14.831
250 12.803 12.235 14.83
500 11.259 10.642 12.383
1000 11.63 11.281 11.965
2000 12.092 11.656 15.14
4000 12.883 11.698 14.58
8000 12.461 11.538 15.302
16000 12.712 11.249 13.34
32000 12.706 12.145 16.81
64000 13.811 12.737 17.922
125000 14.086 13.414 19.136
250000 15.971 15.246 17.053
500000 17.356 16.267 22.858
1000000 17.919 16.276 19.458
2000000 19.644 18.843 20.989
4000000 22.96 20.842 24.465


4 5.3517 4.6019 6.2168
8 2.7163 2.6167 3.7928
16 2.3538 2.2841 2.4685
32 5.0108 4.7409 6.0879
64 6.0048 5.7395 7.3289
125 5.5814 5.3644 5.6732
250 5.3675 5.1361 6.3413
500 5.3219 5.0713 5.5274
1000 5.4096 5.2092 5.4958
2000 5.804 5.308 7.5018
4000 5.9644 5.8332 7.0063
8000 6.288 5.989 6.9998
16000 6.5646 5.8594 6.8982
32000 5.9037 5.5652 9.0477
64000 5.6991 5.3059 8.5967
125000 5.9493 5.4662 8.9074
250000 5.9514 5.6925 6.1521
500000 6.8003 6.4518 7.4812
1000000 7.4833 6.5087 8.0835
2000000 7.4882 7.1127 9.7748
4000000 8.1968 7.6969 9.2364


4 51.195 49.493 66.791
8 41.037 38.296 55.505
16 41.156 39.654 50.199
32 43.364 40.736 61.035
64 40.996 39.535 56.629
125 39.222 37.886 39.948
250 74.98 72.543 96.742
500 59.067 57.867 62.611
1000 62.88 61.282 65.885
2000 56.817 52.392 78.063
4000 52.708 51.006 71.502
8000 52.48 50.568 55.671
16000 53.037 46.548 84.113
32000 52.159 45.01 71.621
64000 50.461 48.687 55.016
125000 60.178 54.065 111.52
250000 68.313 60.656 73.88
500000 76.845 73.596 83.258
1000000 81.909 71.055 86.883


4 23.949 23.783 30.544
8 16.57 15.825 19.153
16 13.823 13.575 14.182
32 13.056 11.688 16.079
64 10.818 10.455 14.555
125 10.195 10.04 10.635
250 10.296 9.7488 14.054
500 10.309 9.9501 10.625
1000 10.158 9.7445 10.945
2000 8.6737 8.1784 12.262
4000 8.8699 8.3046 11.258
8000 9.1073 8.4128 14.376
16000 9.553 9.0959 10.024
32000 9.8342 9.5989 10.621
64000 9.9008 9.3061 15.525
125000 10.757 9.8992 24.333
250000 13.893 11.846 15.649
500000 18.709 16.81 23.837
1000000 30.86 25.582 33.007
2000000 33.822 30.822 38.674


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
