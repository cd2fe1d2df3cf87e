# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, stairs: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments, std-map. Cut short (too large):\ngrid."
note_lines = 3
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 75. 105."
x_label = "steps"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.2946:11121]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 7.0276e+03 5.7484e+04 7.5957e+03
6.4000e+04 2.0736e+03 1.1497e+05 2.0736e+03
4.0000e+06 2.9632e+01 7.1855e+06 2.5021e+01
3.2000e+04 5.6909e+02 5.7484e+04 5.6909e+02
4.0000e+06 7.4857e+00 7.1855e+06 7.7185e+00
4.0000e+06 4.9406e+00 7.1855e+06 4.7916e+00
5.0000e+05 5.0965e+03 8.9819e+05 4.7154e+03
4.0000e+06 2.0194e+00 7.1855e+06 2.0194e+00
4.0000e+06 6.2031e+01 7.1855e+06 6.4924e+01
2.0000e+06 2.0811e+02 3.5928e+06 2.0811e+02
4.0000e+06 3.5621e+01 7.1855e+06 4.0305e+01
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(moves²)", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 12.395 9.137 13.378
8 6.7223 6.5653 6.9619
16 12.94 8.6971 13.866
32 12.73 12.568 13.064
64 18.169 17.863 18.347
125 33.149 33.063 33.49
250 60.689 57.98 78.867
500 106.25 104.22 144.18
1000 171.74 170.85 173.75
2000 346.87 342.45 359.73
4000 1090.7 677.07 1123.9
8000 1237.5 1217 1321.2
16000 2466 2412.7 2474.5
32000 7027.6 5287.2 8605.7


4 11.391 7.454 11.952
8 5.4074 5.3353 5.5562
16 7.3743 5.1234 10.348
32 5.0307 4.9362 5.2925
64 5.1619 5.0758 5.3368
125 6.9201 6.8634 7.0507
250 10.082 9.5899 18.165
500 17.823 17.364 34.134
1000 35.092 34.834 35.413
2000 73.653 72.293 76.334
4000 218.99 217.58 222.56
8000 251.76 250.57 252.68
16000 496.15 489.67 497.88
32000 1527.3 1048.5 1915.5
64000 2073.6 2027.5 2234.4


4 20.376 14.608 22.462
8 9.6552 9.5886 9.7893
16 13.165 9.3363 13.566
32 10.151 9.9848 11.02
64 9.302 9.217 9.5007
125 9.029 8.9228 9.2352
250 9.221 8.7183 12.576
500 9.9493 9.7478 10.533
1000 9.6721 9.6133 9.7614
2000 10.839 10.49 11.046
4000 16.701 15.598 17.295
8000 11.569 11.386 11.72
16000 11.855 11.534 12.215
32000 21.461 20.194 21.966
64000 13.468 13.197 13.865
125000 15.835 15.588 16.371
250000 10.962 10.711 11.464
500000 13.9 13.331 14.604
1000000 18.727 18.425 19.088
2000000 28.918 24.724 32.678
4000000 29.632 28.788 30.191


4 11.35 8.247 12.018
8 4.2244 4.1683 4.2701
16 4.0611 3.3777 5.2346
32 4.177 4.0418 4.3071
64 3.8882 3.8466 3.9425
125 3.6525 3.5817 3.7157
250 4.1063 4.0504 5.1238
500 5.9959 5.8771 7.0588
1000 9.3538 9.0235 9.6013
2000 23.236 22.433 24.325
4000 60.841 50.679 64.983
8000 132.07 130.13 137.26
16000 236.47 231.66 237.97
32000 569.09 538.42 622.48


4 14.08 10.242 15.588
8 5.5709 5.4683 5.6836
16 6.4413 3.8363 6.6839
32 3.5286 3.4913 3.7367
64 3.2123 3.1336 3.4392
125 3.1898 3.1514 3.2877
250 2.8415 2.6949 3.9302
500 2.6988 2.5973 3.2244
1000 2.3871 2.3655 2.5086
2000 2.5278 2.4534 2.6795
4000 3.7689 3.5161 3.9547
8000 2.7119 2.6423 2.8348
16000 2.8075 2.7729 2.8448
32000 4.7497 3.6454 4.9782
64000 4.9608 4.8645 5.1392
125000 5.8449 5.6779 6.3196
250000 5.2127 4.8174 5.6194
500000 6.2221 5.4048 6.7005
1000000 6.1106 6.0014 6.2261
2000000 7.5036 7.1362 7.8501
4000000 7.4857 7.4266 7.6648


4 19.708 14.003 21.872
8 7.3912 7.296 7.6026
16 8.7402 5.5923 8.8978
32 5.3812 5.3054 5.6168
64 4.7932 4.6699 4.874
125 3.9898 3.9366 4.0769
250 3.7342 3.5899 4.6265
500 3.4679 3.4254 4.9368
1000 3.1211 3.1003 3.1595
2000 3.3976 3.337 3.4678
4000 4.5981 4.514 4.6752
8000 3.2413 3.1993 3.3616
16000 3.3159 3.2733 3.3423
32000 5.1784 5.1047 5.4571
64000 3.9504 3.837 4.1332
125000 5.277 5.1055 5.8112
250000 4.4363 4.12 4.7936
500000 4.7652 4.3872 6.5075
1000000 4.7108 4.6613 4.7667
2000000 4.9275 4.7165 5.1603
4000000 4.9406 4.8117 5.0696


4 9.5019 7.1355 10.195
8 3.4296 3.3623 3.4917
16 3.7578 2.4886 3.9631
32 1.9282 1.8753 1.9983
64 1.883 1.8451 1.9472
125 2.5269 2.4709 2.5762
250 4.339 4.0781 6.1272
500 7.6257 7.419 9.8169
1000 11.445 10.971 12.046
2000 23.662 23.312 24.23
4000 57.93 54.773 61.373
8000 76.633 72.615 80.645
16000 137.29 115.66 145.13
32000 394.42 265.48 454.85
64000 478.56 452.4 536.01
125000 1785.3 1569.9 1825.5
250000 2168.5 2146 2206.4
500000 5096.5 4886.9 7321


4 16.339 13.285 17.599
8 6.7211 6.6696 6.9337
16 6.9012 4.5571 7.1139
32 3.0279 3.0126 3.0614
64 2.2966 2.2716 2.3134
125 2.2514 2.2156 2.262
250 2.0677 2.007 3.1471
500 2.0447 1.9252 3.0539
1000 1.7167 1.6944 1.7346
2000 1.8262 1.7714 1.8845
4000 2.6515 2.5171 2.7742
8000 1.6899 1.6729 1.6994
16000 1.7055 1.692 1.7384
32000 2.8284 2.0033 2.9393
64000 1.8043 1.7702 1.9627
125000 2.6995 2.6104 2.7999
250000 1.749 1.7237 1.7598
500000 1.9617 1.8731 2.2179
1000000 1.8319 1.7893 1.893
2000000 1.9039 1.8921 1.9677
4000000 2.0194 1.9499 2.0661


4 24.798 19.07 26.5
8 9.1532 9.0734 9.3737
16 8.2384 6.056 9.4955
32 4.3857 4.3369 4.4524
64 4.0072 3.983 4.0291
125 5.2227 5.2029 5.2874
250 9.1492 8.8918 12.408
500 12.707 12.489 19.06
1000 13.453 13.349 13.868
2000 17.234 16.977 17.781
4000 27.213 26.472 28.036
8000 21.155 20.819 21.477
16000 24.171 23.704 24.495
32000 43.591 28.729 44.622
64000 31.38 31.167 31.71
125000 49.984 49.283 50.869
250000 37.746 37.358 37.967
500000 41.784 41.119 45.87
1000000 43.649 43.35 43.941
2000000 51.483 49.423 53.191
4000000 62.031 61.118 63.055


4 37.69 26.726 41.565
8 19.963 19.708 20.252
16 27.276 20.413 35.991
32 22.539 22.408 22.89
64 20.874 20.513 21.13
125 22.715 22.607 22.931
250 44.05 42.579 57.193
500 40.772 40.299 62.341
1000 36.668 36.431 36.732
2000 41.36 40.403 43.071
4000 60.259 58.07 60.738
8000 37.948 37.68 38.333
16000 39.575 39.117 39.822
32000 76.16 71.631 78.636
64000 46.3 45.117 48.659
125000 80.617 73.857 85.139
250000 60.803 56.527 62.103
500000 144.68 123.61 237.22
1000000 108.81 105.14 113.11
2000000 208.11 187.31 212.31


4 16.974 14.564 17.737
8 10.531 10.249 10.592
16 10.078 8.6726 11
32 7.6835 7.5408 7.8066
64 7.0815 6.9866 7.1555
125 6.7025 6.6474 6.9251
250 6.3506 6.24 7.5446
500 6.3791 6.3201 7.9345
1000 5.6089 5.5552 5.8092
2000 4.5403 4.4572 4.7128
4000 6.2829 5.5604 6.6791
8000 4.2679 4.1696 4.378
16000 5.8637 5.149 6.0868
32000 13.446 10.311 14.604
64000 9.8322 9.3059 10.603
125000 16.81 13.609 20.522
250000 12.65 10.114 13.008
500000 14.199 13.582 15.596
1000000 14.164 13.763 14.613
2000000 28.31 22.111 32.932
4000000 35.621 33.303 36.492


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
