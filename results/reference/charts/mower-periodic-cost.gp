# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 64. 149."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.00026217:14428]
set ytics ("0.001 ns" 0.001, "0.01 ns" 0.01, "0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 12
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 5.4744e+03 6.0542e+06 1.4428e+04 1
6.4000e+04 3.8716e+03 6.0542e+06 1.7723e+03 3
2.0000e+06 2.7219e+01 6.0542e+06 7.6305e+01 6
3.2000e+04 5.3797e+02 6.0542e+06 5.0568e+03 2
4.0000e+06 1.4252e+01 6.0542e+06 1.4252e+01 0
4.0000e+06 3.9971e+00 6.0542e+06 3.9971e+00 0
4.0000e+06 7.2050e-01 6.0542e+06 7.2050e-01 0
4.0000e+06 8.9297e-03 6.0542e+06 7.2404e-03 0
4.0000e+06 1.0833e-01 6.0542e+06 1.0832e-01 0
4.0000e+06 1.6750e-02 6.0542e+06 2.0658e-02 0
4.0000e+06 5.0550e-04 6.0542e+06 5.0550e-04 0
5.0000e+05 1.4567e+02 6.0542e+06 6.2118e+02 4
2.0000e+06 3.7184e+01 6.0542e+06 2.1771e+02 5
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 15.021 11.871 17.498
8 11.516 7.3779 13.077
16 11.092 8.1931 13.876
32 13.823 10.274 17.979
64 20.333 15.751 26.582
125 29.684 26.852 46.192
250 58.718 45.935 79.972
500 121.43 78.993 151
1000 181.58 152.6 292.63
2000 489.71 317.4 579.44
4000 670.35 601.71 1115.5
8000 1865.5 1290.7 2100.3
16000 3448.9 2289 4280
32000 5474.4 4543.1 8712.3


4 14.513 9.5858 16.207
8 12.335 7.3535 13.651
16 10.25 7.5769 13.649
32 11.756 7.2795 13.564
64 12.336 7.8866 15.954
125 16.067 9.4591 18.701
250 14.662 12.965 22.054
500 28.872 22.929 38.005
1000 41.538 39.809 68.826
2000 124.72 84.782 150.52
4000 172.82 152.32 262.56
8000 501.59 327.04 690.83
16000 914.45 636.96 1159.6
32000 1465.4 1201.3 2205.8
64000 3871.6 2535.7 5046.9


4 25.796 22.553 27.721
8 16.489 11.804 20.977
16 12.256 9.0531 15.889
32 10.603 8.1623 14.947
64 8.9574 8.0734 14.594
125 11.775 7.3732 13.535
250 10.392 7.5818 12.777
500 9.6531 7.2568 13.636
1000 7.6604 7.4356 13.173
2000 13.649 8.185 14.795
4000 9.1582 7.9659 15.728
8000 12.338 8.3048 15.827
16000 13.327 8.645 15.486
32000 16.713 9.1651 18.928
64000 13.962 9.8375 24.207
125000 15.067 10.447 19.443
250000 13.218 10.32 20.625
500000 19.622 13.995 28.337
1000000 24.239 22.309 29.634
2000000 27.219 24.175 36.28


4 13.342 11.647 14.503
8 6.895 5.152 8.3095
16 3.9862 3.2217 4.9653
32 3.7355 2.2313 4.0558
64 2.7463 2.3442 3.8659
125 2.8844 2.1393 3.4198
250 3.5695 2.781 4.1384
500 4.9126 4.1944 6.562
1000 9.2419 8.6234 13.129
2000 20.642 17.415 24.743
4000 49.481 44.439 63.693
8000 121.97 84.521 174.65
16000 250.96 70.864 299.33
32000 537.97 457.72 668.24


4 19.346 16.854 20.358
8 11.461 7.4941 12.838
16 6.507 4.6165 8.2477
32 5.5234 3.483 6.6252
64 4.8686 3.0742 5.5472
125 3.2764 2.5307 4.5777
250 3.2742 2.1992 4.1657
500 3.3367 2.0955 4.0304
1000 2.3858 2.0543 3.7274
2000 3.1571 2.1907 3.6368
4000 2.3876 2.0581 3.4764
8000 3.3152 2.2635 3.6579
16000 3.6658 2.3295 4.1098
32000 3.9325 2.7266 4.6475
64000 4.9308 3.0739 6.041
125000 3.0892 2.442 3.714
250000 2.926 2.7648 4.1384
500000 3.7271 2.6356 4.7855
1000000 12.27 9.6246 17.036
2000000 12.159 11.105 15.27
4000000 14.252 12.342 15.391


4 26.769 20.576 28.134
8 14.009 9.6537 17.628
16 8.5424 5.4656 10.201
32 5.5059 4.2597 7.2979
64 3.9632 3.3697 6.1053
125 3.4271 2.7825 4.6829
250 3.0315 2.3583 3.6301
500 2.8586 2.2302 3.5561
1000 2.4333 2.2044 3.8519
2000 2.8733 2.3249 3.1403
4000 2.3738 2.1266 3.0139
8000 2.6953 2.0596 2.8111
16000 2.6918 2.0459 3.0162
32000 2.1882 2.0678 2.9804
64000 2.3806 2.0926 3.0365
125000 2.4803 2.0436 2.9304
250000 2.5579 2.1304 3.2686
500000 3.2493 2.3972 5.7569
1000000 4.4202 3.3382 5.3198
2000000 3.9659 2.8907 4.6693
4000000 3.9971 3.305 4.6593


4 11.069 8.5699 13.412
8 7.791 4.7574 8.4274
16 4.007 2.7984 5.0198
32 3.2585 2.1348 4.1937
64 2.4445 1.6567 2.838
125 1.9402 1.3507 2.4098
250 1.8114 1.3717 2.5152
500 2.4275 1.5579 2.8044
1000 2.6596 2.2331 4.5182
2000 1.865 1.243 2.1923
4000 1.7512 1.5862 2.8876
8000 4.0569 2.455 4.5322
16000 5.7881 4.0064 7.8809
32000 2.6393 1.9195 4.0936
64000 4.9772 3.6864 7.2732
125000 0.58841 0.44819 0.82567
250000 0.73814 0.43998 0.83556
500000 0.43708 0.42972 0.80151
1000000 0.6268 0.44191 0.73006
2000000 0.45867 0.42617 0.86843
4000000 0.7205 0.41945 0.84368


4 22.036 17.156 25.667
8 11.927 8.4073 16.269
16 5.9636 4.5261 8.7802
32 4.3393 3.126 5.6422
64 2.3989 1.9667 3.5029
125 1.6994 1.32 2.4252
250 1.2691 0.94566 1.621
500 0.90067 0.70665 1.2299
1000 0.67593 0.55317 0.89129
2000 0.44961 0.31909 0.54566
4000 0.2518 0.23813 0.43748
8000 0.26229 0.20613 0.38912
16000 0.26308 0.19461 0.35489
32000 0.11015 0.10244 0.18543
64000 0.13697 0.12049 0.21901
125000 0.047327 0.036548 0.057818
250000 0.026185 0.024784 0.043189
500000 0.020927 0.017271 0.03181
1000000 0.013364 0.012511 0.020667
2000000 0.0090925 0.0087499 0.014244
4000000 0.0089297 0.006223 0.01145


4 33.258 24.203 37.055
8 21.162 14.019 24.202
16 11.417 7.9901 13.366
32 8.2551 5.9049 9.4134
64 4.6765 4.2224 6.4509
125 4.5931 3.4433 5.4751
250 4.041 3.1447 4.6237
500 3.9175 2.9802 4.7305
1000 3.3397 3.1685 4.8394
2000 2.6838 2.0467 3.1533
4000 2.1489 1.7845 2.9361
8000 2.9309 1.9536 3.0776
16000 2.6126 2.0346 3.3034
32000 1.3154 1.0405 1.8251
64000 2.1856 1.3903 2.3939
125000 0.36824 0.34828 0.55798
250000 0.31288 0.26718 0.44556
500000 0.2903 0.19518 0.34171
1000000 0.17358 0.15689 0.24186
2000000 0.12076 0.11211 0.18265
4000000 0.10833 0.085029 0.13812


4 68.841 62.888 74.435
8 38.774 35.382 45.803
16 23.472 21.039 24.463
32 14.26 13.427 15.738
64 7.7535 7.4098 9.1043
125 4.8965 4.5536 5.5779
250 3.0211 2.7229 3.3103
500 1.9817 1.7208 2.3323
1000 1.3281 1.2187 1.8389
2000 0.96093 0.74331 1.0622
4000 0.64225 0.5123 0.77178
8000 0.60671 0.47526 0.66143
16000 0.49236 0.39472 0.5806
32000 0.26099 0.20936 0.33564
64000 0.33957 0.24221 0.39383
125000 0.090413 0.07746 0.10723
250000 0.05595 0.050575 0.07695
500000 0.042897 0.035643 0.057065
1000000 0.026898 0.026155 0.035805
2000000 0.019339 0.017922 0.02569
4000000 0.01675 0.012933 0.019205


4 4.3379 2.9461 4.982
8 2.4365 1.7951 3.284
16 1.1842 0.98163 1.7862
32 0.9398 0.59163 1.1225
64 0.37515 0.32816 0.52321
125 0.20557 0.19262 0.36726
250 0.13413 0.11718 0.19092
500 0.083438 0.073899 0.11253
1000 0.053622 0.051343 0.083436
2000 0.04041 0.029969 0.044829
4000 0.027279 0.020168 0.038836
8000 0.023877 0.016343 0.032908
16000 0.019619 0.014641 0.02632
32000 0.0082081 0.0075986 0.015067
64000 0.0104 0.0087781 0.013758
125000 0.0031222 0.0025749 0.0036746
250000 0.0018785 0.0017934 0.0029751
500000 0.0017743 0.0012415 0.0031844
1000000 0.00092584 0.00088047 0.0014236
2000000 0.00065695 0.00063699 0.00094313
4000000 0.0005055 0.00043417 0.00077091


4 51.692 45.764 56.576
8 37.232 32.001 47.845
16 38.545 30.168 44.114
32 36.117 29.148 43.307
64 30.926 26.969 40.162
125 34.618 27.255 40.889
250 59.866 44.243 62.45
500 51.292 43.227 64.417
1000 43.413 39.402 58.254
2000 57.235 40.792 60.707
4000 44.378 39.673 61.59
8000 54.642 39.928 59.665
16000 51.064 38.274 60.606
32000 46.759 39.259 71.2
64000 62.796 41.735 87.744
125000 66.428 45.457 108.86
250000 77.655 56.255 123.41
500000 145.67 100.9 229.51


4 22.372 20.3 23.188
8 14.708 13.591 16.455
16 10.83 10.023 11.674
32 8.7941 8.5396 9.3729
64 7.5021 7.3828 8.151
125 7.1817 6.6524 8.0437
250 6.4756 6.2138 7.1566
500 6.0749 5.5643 6.8471
1000 4.5405 4.1994 6.6601
2000 5.3203 3.4253 5.9034
4000 4.5821 3.4564 6.14
8000 5.5409 3.6031 6.1417
16000 5.3449 3.7857 6.6866
32000 6.1639 3.7326 6.9849
64000 6.9264 4.0865 8.3708
125000 6.6466 4.6975 9.86
250000 11.913 7.3157 14.526
500000 19.896 14.215 30.975
1000000 26.827 17.223 31.75
2000000 37.184 22.983 41.947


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
