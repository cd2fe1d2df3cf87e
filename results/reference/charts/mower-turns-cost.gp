# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, turns: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 500. 545. 1414. 2000. 500. 4362."
x_label = "steps"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [1.9602:7751.7]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.6481e+03 5.7484e+04 5.6481e+03
3.2000e+04 1.2437e+03 5.7484e+04 1.2437e+03
4.0000e+06 5.7427e+01 7.1855e+06 5.7427e+01
4.0000e+06 7.4920e+00 7.1855e+06 8.5673e+00
4.0000e+06 8.2814e+00 7.1855e+06 1.3248e+01
4.0000e+06 4.8955e+00 7.1855e+06 3.5826e+00
2.5000e+05 2.5507e+03 4.4910e+05 2.5507e+03
4.0000e+06 7.4170e+00 7.1855e+06 5.5401e+00
4.0000e+06 1.2797e+02 7.1855e+06 1.5050e+02
4.0000e+06 1.1446e+02 7.1855e+06 9.7324e+01
4.0000e+06 3.3559e+01 7.1855e+06 3.3559e+01
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid, O(area)", "hash, O(steps)", "tiles, O(steps)", "segments", "boxes", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1]
$data << END
4 13.323 13.263 13.427
8 6.7683 6.6013 6.8759
16 9.7196 9.1649 10.202
32 18.242 17.762 18.477
64 30.001 29.281 32.819
125 46.423 46.218 46.622
250 77.595 76.231 83.685
500 131.16 129.9 132.22
1000 219.35 212.08 250.33
2000 416.76 412.26 427.24
4000 773.37 748.67 968.45
8000 1367 1345.5 1400.1
16000 2655.7 2587 2698.8
32000 5648.1 5420.9 6131.8


4 11.42 11.248 11.618
8 5.4204 5.361 5.5112
16 5.0461 4.9531 5.2062
32 5.2775 5.1757 5.3995
64 6.7535 6.4781 6.9368
125 9.421 9.3509 9.5942
250 14.431 14.156 15.006
500 23.126 22.871 23.371
1000 40.387 40.026 45.296
2000 79.86 79.32 81.945
4000 158.07 141.33 179.98
8000 256.33 253.74 257.18
16000 509.14 502.49 523.54
32000 1243.7 1051.4 1691.2


4 21.212 21.085 21.776
8 10.023 9.7536 10.175
16 8.8427 8.673 9.0035
32 13.813 13.715 14.034
64 15.371 15.089 15.908
125 15.712 15.544 15.951
250 17.325 17.118 17.869
500 19.047 18.652 19.698
1000 19.913 19.771 20.241
2000 23.299 22.883 23.876
4000 26.148 23.925 28.89
8000 24.8 24.288 25.217
16000 26.183 25.803 26.762
32000 28.986 28.569 29.946
64000 32.067 31.876 33.337
125000 30.655 30.343 30.766
250000 33.108 32.383 33.399
500000 38.386 37.636 38.844
1000000 45.692 44.855 47.558
2000000 48.534 47.084 51.349
4000000 57.427 47.507 71.435


4 11.045 10.991 11.518
8 4.2121 4.1638 4.3146
16 3.7087 3.5947 3.7788
32 4.1754 4.1291 4.2408
64 4.0844 4.01 4.1472
125 3.6517 3.6136 3.786
250 3.4924 3.4096 3.5886
500 3.4173 3.3712 3.4556
1000 3.3846 3.3616 3.5414
2000 3.8736 3.8248 3.9848
4000 4.2686 4.2373 4.7732
8000 3.9978 3.9119 4.2153
16000 4.4179 4.2858 4.8233
32000 5.9218 5.5359 6.3659
64000 6.0759 5.5811 6.2937
125000 5.951 5.6242 6.2867
250000 6.4483 6.2254 6.5712
500000 7.1477 6.8395 7.2837
1000000 6.8563 6.7455 7.1976
2000000 6.7449 6.5349 7.1818
4000000 7.492 7.006 8.6584


4 14.815 14.508 15.059
8 5.4808 5.4292 5.6341
16 3.73 3.6994 3.8312
32 3.626 3.5866 3.7994
64 3.5254 3.4938 3.6172
125 3.4479 3.4024 3.5447
250 3.1685 3.1014 3.3255
500 3.1572 3.0924 3.2658
1000 3.1163 3.0429 3.4568
2000 3.5299 3.4023 3.7066
4000 3.9151 3.6442 4.1878
8000 3.7487 3.7187 3.9109
16000 4.1587 4.0322 4.3563
32000 5.2653 5.1232 5.5595
64000 5.4494 5.2868 5.6242
125000 5.5442 5.444 5.812
250000 6.0317 5.7795 6.5045
500000 6.9503 6.5274 7.4898
1000000 7.6317 7.4117 7.733
2000000 7.78 7.4752 8.5856
4000000 8.2814 7.8431 9.836


4 19.981 19.794 20.456
8 7.439 7.3861 7.6017
16 5.4555 5.3803 5.5492
32 5.6453 5.5028 5.6935
64 5.1477 5.0383 5.3103
125 4.4017 4.3487 4.5082
250 3.8009 3.7646 4.0604
500 3.629 3.6008 3.6714
1000 3.2835 3.24 3.3804
2000 3.5448 3.4736 3.6695
4000 3.5598 3.4068 4.0394
8000 3.2942 3.2401 3.3593
16000 3.2907 3.2071 3.3633
32000 3.7083 3.5898 3.9709
64000 3.7134 3.5847 3.8598
125000 3.4876 3.4092 3.5907
250000 3.596 3.5193 3.6332
500000 3.9357 3.7656 4.0816
1000000 4.1214 3.9654 4.2537
2000000 4.3052 4.1083 4.6014
4000000 4.8955 4.6276 6.8929


4 9.7459 9.6298 10.048
8 3.3448 3.3018 3.38
16 2.5988 2.478 2.7383
32 3.1247 3.0616 3.2186
64 5.8604 5.5712 6.0829
125 8.2074 7.984 8.5017
250 11.729 11.452 12.329
500 16.781 16.589 17.406
1000 25.043 24.224 26.87
2000 42.981 41.3 43.36
4000 76.132 65.401 80.899
8000 103.19 97.781 110.23
16000 174.34 168.64 180.49
32000 378.2 332.68 399.44
64000 669.6 640.14 734.51
125000 1202 1166.9 1255.4
250000 2550.7 2513.4 2567.4


4 17.12 16.948 17.394
8 6.7639 6.7302 6.9196
16 4.9601 4.8583 5.0644
32 5.1709 5.0349 5.3098
64 6.9958 6.8144 7.5349
125 7.4055 7.3121 7.6223
250 7.6466 7.3989 8.5637
500 7.1977 7.104 7.2585
1000 6.74 6.6758 7.217
2000 7.2383 7.1762 7.4144
4000 7.4124 6.9466 7.8699
8000 6.6822 6.5917 6.9042
16000 6.8276 6.595 7.4243
32000 7.1315 6.9518 7.2349
64000 7.278 7.1591 7.5995
125000 6.9376 6.7876 7.1943
250000 6.9816 6.7981 7.1669
500000 7.077 6.9439 7.1923
1000000 7.1554 7.0277 7.221
2000000 6.7548 6.6158 7.3253
4000000 7.417 7.0271 10.23


4 25.626 25.205 25.783
8 9.2524 9.0728 9.3574
16 5.7835 5.7525 5.9213
32 4.7023 4.5751 4.7375
64 4.9217 4.8275 5.1644
125 6.3482 6.274 6.3732
250 17.181 16.747 17.565
500 25.539 25.198 26.147
1000 29.195 28.918 29.793
2000 37.891 37.662 38.169
4000 46.092 42.395 50.48
8000 47.378 47.039 47.546
16000 51.983 51.219 53.251
32000 61.742 60.354 65.055
64000 68.64 67.84 69.654
125000 69.528 69.31 70.528
250000 76.944 76.281 77.848
500000 84.239 83.166 92.866
1000000 93.192 92.323 97.25
2000000 102.06 100.64 108.34
4000000 127.97 115.27 160.9


4 40.866 40.078 41.548
8 19.848 19.507 20.158
16 20.593 20.274 21.535
32 23.123 22.925 23.947
64 22.844 22.74 23.125
125 22.237 22.131 22.449
250 45.004 44.466 46.258
500 36.83 36.494 37.472
1000 39.345 38.159 41.617
2000 36.706 35.945 37.826
4000 36.305 32.91 41.152
8000 31.714 31.368 32.145
16000 31.929 31.37 32.842
32000 34.114 33.488 35.169
64000 36.465 35.797 38.503
125000 34.984 34.256 35.339
250000 37.54 35.648 42.529
500000 59.558 58.688 60.47
1000000 74.291 70.327 77.451
2000000 97.673 91.517 104.65
4000000 114.46 82.179 124.18


4 16.362 16.221 16.663
8 10.474 10.214 10.614
16 8.6382 8.3929 8.749
32 8.1397 8.0481 8.2386
64 8.1348 7.9238 8.3858
125 7.2108 7.1834 7.2737
250 7.476 7.3449 7.6182
500 7.6232 7.4975 7.8319
1000 6.6025 6.4537 6.7357
2000 6.0157 5.9448 6.2844
4000 6.6376 6.3785 7.6396
8000 6.404 6.2633 6.6316
16000 7.1739 6.8838 7.9797
32000 8.8854 7.9487 9.7084
64000 10.145 9.6492 10.635
125000 10.78 10.073 12.216
250000 12.163 11.048 13.067
500000 14.17 13.739 14.571
1000000 17.22 16.929 17.925
2000000 30.164 27.46 33.051
4000000 33.559 32.401 53.209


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
