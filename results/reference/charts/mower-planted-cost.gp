# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, segments, sweep,\nstd-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 89. 229."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.0003:11495]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 7.0512e+03 6.0542e+06 6.6321e+03 2
1.6000e+04 6.5622e+02 6.0542e+06 1.1495e+04 1
4.0000e+06 3.7125e+01 6.0542e+06 3.1262e+01 0
3.2000e+04 2.5698e+02 6.0542e+06 3.8265e+03 3
4.0000e+06 1.4344e+01 6.0542e+06 1.4344e+01 0
4.0000e+06 5.0193e+00 6.0542e+06 7.7722e+00 0
6.4000e+04 7.2034e+02 6.0542e+06 2.2078e+03 4
4.0000e+06 1.9285e+00 6.0542e+06 1.4928e+00 0
2.0000e+06 4.5462e+01 6.0542e+06 7.3497e+02 6
4.0000e+06 4.9899e+00 6.0542e+06 4.4844e+00 0
4.0000e+06 2.7872e+00 6.0542e+06 2.5874e+00 0
5.0000e+05 1.6466e+02 6.0542e+06 1.2738e+03 5
4.0000e+06 4.5626e+01 6.0542e+06 5.4183e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 14.947 10.815 17.677
8 11.114 7.664 13.277
16 10.458 9.308 14.536
32 19.889 17.189 24.798
64 28.25 23.726 33.629
125 46.506 37.169 53.702
250 69.245 50.758 90.833
500 115.59 90.156 161.78
1000 176.67 157.3 305.47
2000 502.34 304.24 585.43
4000 1075.6 625.29 1206.8
8000 1992.1 1293.3 2124.7
16000 3426.6 2268.9 4383.4
32000 7051.2 4533.6 8822.2


4 10.915 9.7472 17.453
8 13.992 8.5093 14.306
16 8.6163 8.2823 14.015
32 8.3669 7.8683 14.22
64 11.409 8.3992 14.768
125 18.684 10.168 19.658
250 19.775 13.934 26.222
500 23.916 21.855 43.978
1000 55.713 39.427 77.721
2000 125.61 79.339 148.43
4000 198.29 158.01 277.3
8000 506.01 314.69 618.91
16000 656.22 575.26 1685.4


4 28.239 18.56 31.613
8 19.161 13.777 22.768
16 11.88 11.452 16.365
32 14.1 13.125 20.748
64 14.238 12.011 19.263
125 15.112 10.564 17.772
250 10.863 9.6821 14.585
500 10.631 9.4453 16.835
1000 12.583 9.7116 16.365
2000 14.609 9.9156 17.867
4000 16.601 10.374 17.961
8000 16.809 11.134 18.124
16000 11.099 10.189 19.199
32000 18.207 12.569 21.632
64000 17.752 10.547 22.162
125000 16.961 10.873 19.41
250000 18.399 11.011 27.319
500000 17.132 12.864 22.431
1000000 27.855 22.339 39.124
2000000 28.103 26.357 37.185
4000000 37.125 31.194 41.992


4 15.257 9.6127 15.963
8 8.3186 5.7633 9.4217
16 3.7406 3.341 5.6071
32 3.9227 3.6712 5.6754
64 3.3872 3.249 4.6109
125 3.4309 2.8341 4.1084
250 3.2845 3.0835 4.6216
500 4.3521 4.1601 6.1524
1000 9.1516 7.2526 11.247
2000 17.511 13.819 20.974
4000 33.928 29.366 41.984
8000 118.56 88.638 153.3
16000 191.06 92.704 393.18
32000 256.98 168.87 425.4


4 20.62 13.137 22.215
8 13.591 8.6224 14.598
16 5.2383 4.8446 8.5844
32 4.1507 3.8311 6.645
64 3.7127 3.4114 5.1994
125 4.7852 2.9849 5.3587
250 3.4886 2.493 4.3576
500 3.0434 2.4052 4.5541
1000 2.5149 2.3824 3.9206
2000 2.8887 2.2856 4.0857
4000 3.4504 2.3672 4.003
8000 3.7873 2.402 4.2075
16000 2.8798 2.4377 4.1119
32000 4.0528 3.1336 5.0573
64000 5.0754 3.654 5.5943
125000 4.4655 3.6937 5.4476
250000 5.2646 4.2914 5.827
500000 5.8971 4.5354 6.5608
1000000 7.6463 6.5355 8.4109
2000000 12.023 9.9856 14.798
4000000 14.344 13.463 18.87


4 28.94 18.69 31.872
8 16.066 10.936 18.61
16 6.4618 5.9115 9.3746
32 5.8155 5.4269 8.9044
64 5.7179 4.5299 6.7684
125 5.1761 3.8544 5.8566
250 3.8365 3.232 5.2225
500 3.2185 3.0424 4.9925
1000 3.0695 2.8825 4.6649
2000 3.5832 2.765 4.3856
4000 3.1975 2.5867 4.0621
8000 3.8034 3.4491 4.215
16000 3.4024 2.6593 4.9128
32000 3.6611 2.9439 5.1328
64000 3.4601 3.1286 4.4975
125000 3.712 2.9864 4.2644
250000 3.9985 3.1718 4.6154
500000 5.0206 3.5433 5.3294
1000000 6.003 4.5069 7.2503
2000000 5.2909 4.7062 6.0979
4000000 5.0193 3.9074 6.4953


4 16.465 10.027 18.27
8 11.304 8.7911 12.346
16 4.3066 4.003 7.5037
32 3.6169 3.2834 4.9997
64 3.4967 2.6775 4.1792
125 3.9544 2.6924 4.3231
250 3.1286 2.8149 5.3815
500 4.3174 4.0837 8.3213
1000 9.9872 7.1692 12.862
2000 19.63 12.754 23.109
4000 31.309 23.207 45.064
8000 75.062 47.988 89.48
16000 108.77 47.668 157.39
32000 197.11 173.17 318.73
64000 720.34 435.64 1050.8


4 40.708 27.882 47.617
8 27.852 19.221 33.78
16 10.935 10.707 18.576
32 6.3603 5.8223 9.7537
64 4.8394 3.8094 6.7204
125 3.2886 2.5843 4.8831
250 2.1815 2.0421 4.004
500 1.8995 1.7451 2.8598
1000 1.6138 1.5442 2.7378
2000 1.9799 1.4202 2.5707
4000 1.7107 1.4168 2.3316
8000 2.2612 1.398 2.5386
16000 1.4377 1.3535 2.5379
32000 1.5963 1.3033 2.5033
64000 2.0184 1.5516 2.6478
125000 2.0078 1.4992 2.2348
250000 1.5223 1.4228 2.2644
500000 2.2445 1.4329 2.7017
1000000 1.634 1.4686 2.5334
2000000 1.6679 1.5308 2.4394
4000000 1.9285 1.5291 2.6699


4 43.253 28.948 49.043
8 26.699 18.101 28.321
16 10.249 9.804 16.077
32 6.7502 6.3064 10.093
64 5.2733 4.9799 7.1585
125 6.6833 5.2908 7.4803
250 6.7075 6.2559 9.7339
500 11.661 10.988 17.716
1000 13.054 12.136 19.647
2000 15.71 12.788 20.867
4000 20.239 15.241 23.602
8000 24.24 16.302 27.22
16000 22.084 20.606 29.705
32000 24.349 15.011 33.695
64000 37.486 30.241 48.188
125000 38.62 28.18 42.947
250000 38.866 32.065 48.787
500000 49.204 32.989 56.967
1000000 44.449 38.564 55.041
2000000 45.462 39.99 64.209


4 79.145 65.557 85.018
8 45.307 38.393 49.325
16 20.607 19.629 26.075
32 15.056 14.29 16.467
64 9.6941 8.6102 10.1
125 7.0268 5.4984 7.6899
250 4.3512 4.0717 5.5995
500 3.6899 3.3545 4.901
1000 3.6775 3.016 4.5901
2000 3.7797 2.779 4.4881
4000 3.7035 2.7514 3.9002
8000 3.6304 2.735 4.0843
16000 2.9936 2.6815 4.1117
32000 3.2836 2.5834 4.3391
64000 3.8119 3.0977 4.4795
125000 3.3738 2.8402 3.8999
250000 3.2471 2.8399 4.0637
500000 3.5949 2.8723 4.6903
1000000 3.8117 3.2438 4.5198
2000000 4.1558 3.1318 5.9056
4000000 4.9899 3.7585 5.8005


4 18.202 12.471 21.079
8 9.6928 7.2972 12.705
16 4.178 4.003 6.5822
32 4.4765 4.1653 6.702
64 3.658 3.5444 4.9509
125 4.1978 3.0516 5.4108
250 2.844 2.601 4.6487
500 2.3688 2.2323 3.3484
1000 2.0086 1.8988 3.3201
2000 2.6188 1.7195 3.2098
4000 2.3127 1.6746 2.9902
8000 2.4204 1.6927 2.9757
16000 1.8874 1.6458 3.1152
32000 1.9062 1.5872 2.9857
64000 2.6322 1.8888 3.1865
125000 2.3745 1.75 2.7345
250000 2.2912 1.7318 3.2426
500000 2.6156 1.7357 3.0378
1000000 2.3682 1.8304 3.3221
2000000 2.1893 1.9141 2.9606
4000000 2.7872 1.9244 3.9587


4 47.337 34.341 50.544
8 38.299 30.548 44.128
16 32.405 29.778 45.015
32 34.49 30.878 45.041
64 38.697 31.296 44.331
125 39.164 31.325 43.361
250 57.246 51.187 70.975
500 52.09 45.548 70.128
1000 54.555 43.507 66.314
2000 57.666 43.418 67.439
4000 61.625 45.12 67.896
8000 61.87 44.017 69.195
16000 50.552 41.7 65.695
32000 57.321 45.1 72.289
64000 65.131 49.501 88.116
125000 65.031 51.023 76.746
250000 87.732 56.663 148.89
500000 164.66 120.2 219.87


4 24.334 23.348 25.09
8 14.966 13.914 15.963
16 10.973 10.519 11.981
32 9.3895 8.9307 11.147
64 8.5327 7.9514 8.7865
125 8.1012 7.6337 9.0909
250 7.3534 6.7841 8
500 6.5276 6.0647 7.556
1000 5.0673 4.8892 6.9799
2000 5.5323 4.1571 7.1545
4000 5.6429 4.2744 7.2545
8000 6.6498 4.8086 7.2391
16000 5.5457 4.6739 7.4637
32000 7.1404 4.7335 9.163
64000 7.2782 5.4152 9.3852
125000 7.8351 5.6866 10.076
250000 14.501 8.1445 17.539
500000 19.731 15.691 29.789
1000000 23.141 19.442 35.23
2000000 40.485 29.613 54.774
4000000 45.626 35.943 64.941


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
