# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, segments,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 2828. 4000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.25995:10255]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 6.3197e+03 6.0542e+06 1.0255e+04 1
6.4000e+04 4.5558e+03 6.0542e+06 5.5029e+03 2
4.0000e+06 7.0949e+01 6.0542e+06 7.0949e+01 0
1.0000e+06 1.1661e+02 6.0542e+06 1.5844e+03 4
4.0000e+06 2.0575e+01 6.0542e+06 3.5142e+01 0
4.0000e+06 7.5814e+00 6.0542e+06 5.4295e+00 0
6.4000e+04 1.5402e+03 6.0542e+06 2.9528e+03 3
4.0000e+06 1.1493e+01 6.0542e+06 1.0118e+01 0
4.0000e+06 5.9328e-01 6.0542e+06 6.6134e-01 0
4.0000e+06 6.1546e-01 6.0542e+06 1.2325e+00 0
4.0000e+06 4.0731e-01 6.0542e+06 3.5487e-01 0
4.0000e+06 2.0307e+01 6.0542e+06 1.8857e+01 0
2.0000e+06 3.0595e+01 6.0542e+06 8.5020e+02 5
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1]
$data << END
4 13.011 12.67 19.883
8 11.553 10.857 12.484
16 13.44 13.007 18.735
32 20.971 19.945 29.319
64 34.292 33.375 42.366
125 55.424 54.503 74.935
250 98.226 95.869 125.82
500 134.77 132.89 152.2
1000 234.89 222.63 438.44
2000 433.31 412.74 464.56
4000 813.59 784.96 970.9
8000 1923.8 1744.7 2654.5
16000 3617.1 3100.2 4696.6
32000 6319.7 6241.4 7600.9


4 10.259 9.9921 18.242
8 9.3369 9.1516 10.077
16 11.306 10.805 17.708
32 15.249 14.389 24.037
64 22.22 21.84 35.609
125 36.357 35.77 43.72
250 67.875 66.892 121.55
500 97.623 93.305 104.11
1000 123.26 116.12 201.98
2000 168.66 159.87 182.07
4000 265.95 256.31 289.48
8000 494.71 484.22 856.9
16000 1052.8 981.89 1881.1
32000 1985.6 1952 2568.6
64000 4555.8 4059.7 5699


4 22.896 21.701 30.091
8 16.205 15.287 24.949
16 13.213 11.929 20.487
32 11.189 11.026 11.806
64 10.755 10.423 19.29
125 10.244 9.7708 12.167
250 10.505 10.236 16.032
500 11.865 11.489 16.964
1000 13.287 12.906 21.3
2000 12.498 12.256 12.993
4000 12.594 12.164 13.049
8000 13.115 12.364 24.11
16000 12.908 12.395 30.135
32000 13.963 13.515 25.931
64000 20.005 18.609 22.845
125000 23.235 21.233 28.596
250000 27.407 23.24 31.446
500000 44.8 36.562 58.373
1000000 65.211 56.379 78.405
2000000 69.537 62.049 77.602
4000000 70.949 62.569 81.304


4 13.322 12.828 20.245
8 8.2938 8.146 8.9109
16 6.4201 5.9705 9.9912
32 4.8998 4.8777 5.3571
64 4.5018 4.3362 9.0323
125 3.7298 3.6224 3.8624
250 2.9537 2.8647 4.5812
500 3.3382 3.1769 3.5602
1000 3.1398 3.0127 3.3585
2000 2.7752 2.6518 3.1622
4000 2.6049 2.5032 2.6873
8000 2.5777 2.4726 2.813
16000 2.6027 2.5165 4.4304
32000 2.7227 2.6624 3.8956
64000 3.8695 3.7224 4.2587
125000 6.1951 5.4541 10.701
250000 35.03 29.036 53.302
500000 62.648 52.898 72.038
1000000 116.61 102.09 128.74


4 13.86 13.271 22.181
8 10.593 10.009 11.147
16 9.8938 9.2492 14.242
32 6.4082 6.243 13.14
64 6.0992 5.7881 7.5086
125 5.1081 5.0077 5.4532
250 4.8867 4.8327 8.436
500 4.6803 4.446 4.9117
1000 4.1579 4.0337 4.4693
2000 4.5232 4.3731 7.1528
4000 4.6462 4.5801 4.8768
8000 4.7059 4.6715 5.3266
16000 5.0794 4.9512 9.0162
32000 5.1255 5.0184 7.8028
64000 5.3598 5.2941 5.5977
125000 5.6962 5.4736 8.0346
250000 10.039 8.3448 11.838
500000 12.421 11.536 15.756
1000000 13.708 12.531 18.657
2000000 17.547 16.241 26.39
4000000 20.575 18.098 23.7


4 26.788 25.116 31.857
8 18.685 17.868 32.101
16 14.417 13.829 20.448
32 10.856 10.553 14.871
64 10.567 10.192 17.475
125 6.8239 6.5397 13.896
250 4.3364 4.1262 7.8033
500 3.2828 3.1484 3.6862
1000 2.9829 2.912 4.7313
2000 2.8261 2.7297 3.1276
4000 2.7675 2.6732 2.9669
8000 2.7278 2.6746 2.8583
16000 2.7746 2.7137 3.2141
32000 2.8381 2.8269 3.3493
64000 2.8825 2.8737 2.9508
125000 3.0878 2.9426 4.655
250000 3.0597 2.9832 3.4929
500000 3.6857 3.5044 3.9054
1000000 4.6129 4.4746 7.9506
2000000 5.3467 4.777 9.7755
4000000 7.5814 5.4948 9.4456


4 13.153 12.771 20.562
8 14.027 13.668 15.966
16 20.46 19.898 21.87
32 35.481 34.579 81.012
64 66.967 64.81 71.655
125 80.068 76.345 125.62
250 63.813 60.786 92.188
500 57.09 54.718 61.105
1000 63.862 61.906 84.409
2000 84.051 82.179 93.125
4000 127.34 122.61 133.22
8000 220.98 214.75 350.1
16000 423.93 400.05 444.79
32000 764.64 749.12 1458.8
64000 1540.2 1460.5 1923.8


4 31.292 29.508 58.141
8 26.5 25.37 48.583
16 27.909 25.397 48.467
32 26.161 25.421 42.98
64 26.792 26.113 28.717
125 20.681 19.897 37.969
250 14.827 14.218 23.997
500 11.317 11.174 15.044
1000 10.504 10.438 15.361
2000 9.1664 9.0567 9.82
4000 8.5858 8.367 8.9814
8000 8.1066 7.8308 13.747
16000 7.897 7.6561 9.4193
32000 7.8581 7.6909 13.796
64000 7.7089 7.684 8.4624
125000 7.8309 7.7009 11.934
250000 8.4249 8.0393 10.245
500000 9.5727 8.8627 13.768
1000000 9.7499 9.0764 16.258
2000000 9.7762 9.3218 10.747
4000000 11.493 10.299 16.644


4 35.365 34.993 39.455
8 30.147 29.388 32.202
16 34.087 32.276 42.293
32 48.289 47.327 78.467
64 93.165 90.134 133.23
125 69.117 67.423 109.07
250 34.889 33.939 69.183
500 18.015 17.152 19.578
1000 8.2351 8.1666 13.593
2000 4.3522 4.2767 4.8026
4000 2.4264 2.3498 2.6125
8000 1.4053 1.3791 1.5324
16000 0.91039 0.89088 1.5709
32000 0.64613 0.64426 0.98462
64000 0.52281 0.52177 0.59477
125000 0.46206 0.45965 0.79894
250000 0.42895 0.428 0.47066
500000 0.43951 0.4129 0.74124
1000000 0.44674 0.41555 0.70012
2000000 0.43434 0.41223 0.63162
4000000 0.59328 0.48503 0.72181


4 75.516 73.405 87.349
8 62.345 58.932 74.76
16 64.599 60.915 68.505
32 81.894 80.046 86.426
64 134.54 132.94 221.44
125 114.47 110.63 122.23
250 57.189 55.458 86.653
500 29.352 27.93 42.785
1000 13.374 13.285 18.906
2000 6.9791 6.8808 7.5976
4000 3.7392 3.6614 3.8857
8000 2.0827 2.0437 2.2027
16000 1.2889 1.2217 2.0589
32000 0.81567 0.80741 1.1318
64000 0.60566 0.60422 0.60694
125000 0.50421 0.50209 0.53464
250000 0.45345 0.44975 0.49705
500000 0.43354 0.4261 0.58159
1000000 0.4347 0.42059 0.70471
2000000 0.42582 0.41597 0.65602
4000000 0.61546 0.50902 0.85355


4 20.182 18.793 30.592
8 12.762 12.169 20.613
16 8.8186 8.2624 9.7191
32 6.5291 6.3741 12.793
64 5.4514 5.4193 6.0314
125 4.4431 4.3244 7.4507
250 3.4532 3.2595 5.2632
500 3.6125 3.4288 3.8102
1000 2.0083 1.9312 2.184
2000 1.5595 1.4772 1.7183
4000 1.1253 1.1004 1.2211
8000 0.73117 0.71492 0.79844
16000 0.54168 0.5358 0.85405
32000 0.45749 0.45205 0.73731
64000 0.40726 0.40564 0.43331
125000 0.37908 0.3761 0.70053
250000 0.36396 0.36116 0.41093
500000 0.36414 0.35483 0.44505
1000000 0.37644 0.35703 0.76557
2000000 0.37219 0.35073 0.5259
4000000 0.40731 0.35627 0.75607


4 41.757 39.746 67.914
8 21.038 20.138 22.327
16 15.61 14.613 23.834
32 8.4956 7.7761 16.79
64 6.4701 6.2263 12.301
125 6.0138 5.7723 10.625
250 8.7414 8.365 14.1
500 6.7886 6.4266 8.2376
1000 7.2528 6.8906 10.131
2000 6.0951 5.9643 9.1211
4000 5.883 5.6865 6.8301
8000 5.9238 5.8548 6.4245
16000 6.2837 5.8106 11.28
32000 6.0304 5.9267 7.1612
64000 6.2833 6.1703 6.5025
125000 6.6216 6.3339 10.309
250000 7.8218 6.9997 9.2197
500000 12.556 9.7861 14.563
1000000 12.315 10.296 21.1
2000000 13.293 13.102 17.179
4000000 20.307 18.032 24.065


4 21.023 20.3 22.35
8 15.177 14.403 16.562
16 11.921 10.993 14.063
32 8.4486 8.163 14.158
64 8.3012 8.0426 8.8247
125 6.8695 6.5439 7.2141
250 5.7114 5.4469 9.8338
500 5.55 5.3358 5.8866
1000 5.1581 4.9511 7.7545
2000 4.8182 4.6797 5.5641
4000 4.6465 4.5617 4.9891
8000 4.7448 4.5654 7.6325
16000 4.9941 4.7972 7.7749
32000 5.1344 4.9291 9.4565
64000 5.1324 5.0283 5.6531
125000 5.2914 5.1776 8.0762
250000 7.7663 6.7535 8.6288
500000 9.6929 9.007 15.552
1000000 21.109 14.778 51.135
2000000 30.595 25.594 42.53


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
