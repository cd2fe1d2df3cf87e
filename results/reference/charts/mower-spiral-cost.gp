# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands.\nCut short (to save time): pairwise, pairwise-simd, std-map."
note_lines = 2
width = 540
height = 560
crossovers = " 2378. 3668."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.015032:12504]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 6.5337e+03 6.0542e+06 1.2504e+04 1
3.2000e+04 1.9236e+03 6.0542e+06 5.6080e+03 2
4.0000e+06 7.1031e+01 6.0542e+06 9.3046e+01 0
4.0000e+06 2.9506e+00 6.0542e+06 1.6886e+00 0
4.0000e+06 1.2677e+01 6.0542e+06 1.8717e+01 0
4.0000e+06 3.2389e+00 6.0542e+06 3.7649e+00 0
4.0000e+06 2.7750e+00 6.0542e+06 7.5732e-01 0
4.0000e+06 3.4138e+00 6.0542e+06 8.3944e+00 0
4.0000e+06 1.8217e-01 6.0542e+06 1.8217e-01 0
4.0000e+06 2.3843e-02 6.0542e+06 2.2446e-02 0
4.0000e+06 3.7294e-02 6.0542e+06 5.0047e-02 0
2.0000e+06 5.3870e+01 6.0542e+06 2.5152e+03 3
4.0000e+06 3.6028e+01 6.0542e+06 4.1731e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 13.112 12.541 21.432
8 11.008 10.493 17.224
16 11.053 10.403 11.762
32 13.743 13.063 15.416
64 17.971 17.371 19.244
125 29.227 27.592 58.249
250 82.825 76.627 125.86
500 158.11 147.69 165.38
1000 264.8 253.29 392.96
2000 477.96 464.87 900.56
4000 968.48 926.43 1010.9
8000 1866.1 1800.8 3060.9
16000 3483.7 3344.8 4089.1
32000 6533.7 6237.7 8501.5


4 9.7756 9.4949 17.647
8 8.3573 7.9445 16.805
16 9.7586 9.1208 10.11
32 9.3853 8.9971 9.9807
64 9.6325 9.2547 17.404
125 12.368 11.349 21.932
250 18.111 16.827 28.11
500 31.792 31.133 36.422
1000 58.96 57.453 87.426
2000 112.89 109.93 216.82
4000 222.55 210.96 232.92
8000 458.46 441.65 832.7
16000 987.29 947.98 1477.2
32000 1923.6 1919.7 3017.5


4 21.869 21.009 36.332
8 16.205 14.498 29.144
16 11.969 11.595 17.658
32 10.125 9.9711 11.042
64 8.8673 8.7914 9.7587
125 8.4247 7.8876 20.127
250 8.0953 7.9041 15.754
500 8.74 8.3064 9.1925
1000 9.6183 9.4378 10.325
2000 11.891 11.183 21.505
4000 12.257 11.916 13.429
8000 12.826 12.259 23.594
16000 12.64 12.373 21.679
32000 14.041 13.495 27.327
64000 23.158 19.064 32.06
125000 24.74 20.898 31.334
250000 27.685 23.236 38.023
500000 49.164 29.951 58.349
1000000 63.51 56.27 84.213
2000000 65.565 58.929 71.745
4000000 71.031 60.697 94.345


4 12.601 12.302 19.209
8 7.8493 7.4988 12.902
16 4.9036 4.743 5.4243
32 3.411 3.2694 3.8367
64 2.1542 2.0864 3.2846
125 1.6228 1.5733 2.8253
250 1.2646 1.2283 2.3551
500 1.0587 1.029 1.2418
1000 0.95029 0.90314 1.0215
2000 0.91712 0.88859 1.7652
4000 0.91166 0.88835 0.99513
8000 0.91925 0.89219 1.002
16000 0.86538 0.8599 0.94481
32000 0.83766 0.83514 1.6011
64000 0.839 0.80159 1.569
125000 0.84397 0.77447 1.5361
250000 0.86709 0.81234 1.4709
500000 0.92674 0.91002 1.5181
1000000 1.071 1.025 3.0578
2000000 1.9059 1.7617 3.1156
4000000 2.9506 2.7462 3.7279


4 12.602 12.039 22.763
8 8.0314 7.5372 14.988
16 5.3286 5.0874 5.9195
32 3.5983 3.3539 3.9397
64 2.6369 2.5216 4.8712
125 2.1306 1.9774 2.7394
250 1.9414 1.7786 3.4134
500 1.5284 1.478 1.6035
1000 1.484 1.3763 2.1792
2000 1.3822 1.3614 2.8058
4000 1.7553 1.7276 1.7913
8000 1.9037 1.8932 2.5518
16000 1.9777 1.9369 2.1425
32000 2.0947 2.0762 2.9862
64000 2.3438 2.1936 3.7424
125000 2.9177 2.6119 4.4933
250000 5.2164 4.1779 7.0902
500000 7.3145 6.186 9.3127
1000000 8.6264 6.9435 14.032
2000000 11.42 9.71 15.664
4000000 12.677 11.38 16.683


4 27.136 24.581 45.476
8 16.978 15.839 34.221
16 11.065 10.798 12.21
32 7.856 7.4158 8.0981
64 5.2217 5.048 5.6422
125 3.7022 3.5559 4.3304
250 2.8592 2.7348 5.0868
500 2.6547 2.5192 2.7725
1000 2.3754 2.2614 2.6406
2000 2.1782 2.1342 4.0036
4000 2.096 2.0419 2.1794
8000 2.06 1.9983 2.2225
16000 2.0827 2.0409 2.1841
32000 2.1165 2.0693 3.346
64000 2.3566 2.1076 4.8343
125000 2.1797 2.138 3.6972
250000 2.248 2.1742 2.6211
500000 2.308 2.2558 2.4898
1000000 2.6905 2.5304 4.2135
2000000 2.9386 2.6949 5.3686
4000000 3.2389 2.7939 5.6723


4 10.125 9.8445 19.067
8 7.7717 7.3583 15.962
16 5.5243 5.2097 6.4974
32 4.6519 4.5053 4.991
64 3.6031 3.4708 3.8115
125 3.5389 3.3201 8.138
250 3.1405 3.0234 5.7671
500 2.9439 2.7859 3.3164
1000 2.9925 2.8798 3.3442
2000 2.8547 2.6178 6.0838
4000 2.7653 2.7153 2.9795
8000 2.6754 2.4315 4.0119
16000 2.5142 2.3554 2.6716
32000 2.4866 2.3136 2.7959
64000 2.6351 2.2777 6.1453
125000 2.6186 2.2607 5.5321
250000 2.3575 2.236 2.7359
500000 2.5127 2.4447 2.6385
1000000 2.6173 2.5948 4.5997
2000000 2.7144 2.6287 3.0741
4000000 2.775 2.6708 5.6557


4 21.145 19.84 40.39
8 16.799 16.11 37.18
16 10.137 9.7169 11.611
32 7.7999 7.5704 8.501
64 5.5162 5.4513 6.3209
125 5.4655 5.2038 12.213
250 4.3208 4.1901 8.4807
500 3.7768 3.7186 4.1028
1000 3.7428 3.6214 4.26
2000 3.5133 3.4516 7.8553
4000 3.3677 3.2701 3.7207
8000 3.2851 3.136 3.7026
16000 3.0278 3.0226 3.331
32000 2.9984 2.9941 3.1897
64000 3.3035 2.9488 7.2303
125000 3.1088 2.9164 6.9772
250000 2.9729 2.8889 3.4067
500000 2.9141 2.8965 3.1165
1000000 3.0299 2.8973 5.5356
2000000 2.9845 2.8929 4.291
4000000 3.4138 2.8841 7.3273


4 32.231 30.541 56.501
8 20.808 19.858 29.289
16 13.143 12.74 13.54
32 10.087 9.7708 10.876
64 7.099 6.9686 10.781
125 6.7951 6.2546 13.05
250 5.2196 5.0919 8.5473
500 4.4726 4.34 4.9543
1000 5.1796 5.0043 5.5001
2000 4.179 4.0319 8.0318
4000 2.9517 2.8857 3.1176
8000 2.4238 2.3069 3.5907
16000 1.7291 1.6574 3.4391
32000 1.392 1.3146 3.0316
64000 1.0578 0.96009 1.9762
125000 0.89035 0.75776 1.6087
250000 0.57364 0.55227 0.95087
500000 0.44766 0.4315 0.47534
1000000 0.32977 0.31445 0.34713
2000000 0.24477 0.24252 0.2764
4000000 0.18217 0.17739 0.30162


4 62.888 60.963 102.05
8 39.349 36.118 63.92
16 20.979 20.242 29.037
32 13.151 12.555 13.86
64 7.9259 7.5471 8.7296
125 5.5954 5.2633 9.6197
250 3.4701 3.2815 5.744
500 2.3217 2.243 2.5474
1000 1.6198 1.581 1.7772
2000 1.0666 1.0496 1.8816
4000 0.74187 0.73411 0.79854
8000 0.54487 0.52711 0.77492
16000 0.35876 0.3546 0.40296
32000 0.25918 0.25266 0.28127
64000 0.19453 0.1772 0.33382
125000 0.12952 0.12596 0.17959
250000 0.088922 0.087401 0.10035
500000 0.063559 0.062583 0.11324
1000000 0.045872 0.04432 0.088803
2000000 0.032196 0.03158 0.055275
4000000 0.023843 0.022109 0.04075


4 4.4048 4.1807 7.9097
8 11.638 10.796 20.682
16 6.9482 6.5738 7.6896
32 4.4613 4.2464 4.7101
64 2.7345 2.6483 3.1491
125 1.9811 1.8641 3.8449
250 1.4794 1.4067 2.6239
500 1.1834 1.1508 1.2666
1000 1.0291 0.97501 1.3072
2000 0.979 0.93423 2.0149
4000 1.4808 1.4512 1.5805
8000 0.92658 0.89095 0.99266
16000 0.65425 0.60928 1.3279
32000 0.43733 0.42709 0.69048
64000 0.32205 0.30103 0.48102
125000 0.24548 0.21015 0.40809
250000 0.14339 0.14264 0.16328
500000 0.10397 0.10144 0.1135
1000000 0.073855 0.071968 0.12532
2000000 0.051939 0.050724 0.10617
4000000 0.037294 0.036087 0.076794


4 44.458 42.719 78.093
8 36.374 32.389 68.769
16 32.888 31.236 44.455
32 28.332 27.234 33.118
64 28.006 26.372 34.926
125 26.804 25.157 62.192
250 58.114 56.41 100.09
500 44.813 42.15 49.362
1000 43.034 41.601 51.439
2000 41.093 39.848 88.989
4000 39.025 38.061 41.559
8000 39.31 38.1 68.204
16000 40.087 38.041 93.777
32000 40.352 39.812 42.719
64000 43.965 40.775 95.11
125000 63.951 52.163 108.3
250000 72.844 69.228 124.04
500000 61.631 57.682 107.61
1000000 68.996 64.767 101.7
2000000 53.87 49.036 59.11


4 21.072 20.083 29.732
8 15.143 13.836 25.519
16 12.045 11.158 13.397
32 9.4028 8.6097 9.9235
64 8.6971 8.266 9.63
125 7.6312 7.1643 8.581
250 7.2053 6.7563 8.4116
500 6.905 6.6239 7.2653
1000 4.9027 4.6668 5.0818
2000 4.42 3.9638 9.1885
4000 4.0587 3.9796 4.2365
8000 4.1289 3.956 7.5452
16000 4.1458 4.0386 4.5536
32000 4.4987 4.4007 4.9048
64000 5.4732 5.18 9.6554
125000 12.278 6.6724 18.52
250000 14.027 12.592 24.534
500000 17.599 15.874 28.19
1000000 24.048 21.054 44.263
2000000 28.264 26.297 34.12
4000000 36.028 30.983 41.871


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
