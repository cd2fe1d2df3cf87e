# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, periodic: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 69. 149."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.00048727:11694]
set ytics ("0.001 ns" 0.001, "0.01 ns" 0.01, "0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 12
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 7.0159e+03 6.0542e+06 1.1694e+04 1
6.4000e+04 4.6361e+03 6.0542e+06 1.5838e+03 3
1.0000e+06 7.2477e+01 6.0542e+06 2.1451e+02 5
3.2000e+04 5.8632e+03 6.0542e+06 4.3037e+03 2
4.0000e+06 2.0153e+01 6.0542e+06 2.7140e+01 0
4.0000e+06 1.3451e+01 6.0542e+06 9.9881e+00 0
4.0000e+06 6.4609e-01 6.0542e+06 6.4609e-01 0
4.0000e+06 8.3347e-03 6.0542e+06 7.7982e-03 0
4.0000e+06 1.0784e-01 6.0542e+06 1.0784e-01 0
4.0000e+06 1.9826e-02 6.0542e+06 2.1190e-02 0
4.0000e+06 8.2081e-04 6.0542e+06 8.2081e-04 0
1.0000e+06 2.1866e+02 6.0542e+06 5.8288e+02 4
2.0000e+06 3.4681e+01 6.0542e+06 7.8945e+01 6
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 17.269 16.872 18.714
8 14.477 13.941 17.497
16 15.243 14.7 17.846
32 19.087 18.608 23.202
64 33.539 30.995 43.624
125 50.786 50.014 55.006
250 84.404 76.686 118.07
500 143.3 131.66 193.78
1000 252.17 243.49 260.99
2000 471.29 456.24 484.73
4000 926.27 899.47 960.02
8000 1748.1 1666 2556.5
16000 3535.2 3285.4 3703.5
32000 7015.9 6667 7229.3


4 14.118 13.547 19.224
8 11.593 11.25 15.123
16 12.127 11.963 15.133
32 11.653 11.498 12.281
64 12.742 12.149 16.296
125 14.494 13.935 15.095
250 20.753 19.397 28.884
500 35.665 34.176 48.534
1000 70.499 69.253 73.733
2000 135.97 130.23 145.03
4000 256.95 245.72 348.1
8000 521.29 482.82 908.39
16000 1103.1 1028.1 1154.9
32000 2139.2 2084.4 2531.8
64000 4636.1 4469.6 4784.4


4 28.198 27.06 28.472
8 21.223 20.468 23.247
16 16.714 16.081 22.31
32 16.394 15.47 21.556
64 14.988 14.256 20.294
125 13.429 13.02 14.077
250 13.868 12.699 20.808
500 13.502 12.733 18.267
1000 13.125 12.675 13.385
2000 13.242 12.855 13.824
4000 14.04 13.47 15.544
8000 14.297 13.652 19.953
16000 14.595 13.454 21.471
32000 16.229 14.41 25.819
64000 20.031 17.392 21.91
125000 31.559 29.775 33.672
250000 33.129 30.779 39.36
500000 45.071 34.283 80.127
1000000 72.477 66.414 84.32


4 14.903 14.691 15.562
8 9.6905 9.488 12.542
16 6.5387 6.4485 8.2881
32 5.2041 4.964 6.1533
64 3.9341 3.7742 4.7508
125 3.1886 3.0789 3.3485
250 5.0516 4.7704 7.4309
500 12.3 11.35 13.279
1000 22.91 22.111 23.95
2000 86.944 76.578 97.965
4000 348.71 204.16 419.14
8000 1435.9 234.1 1816.4
16000 2824.1 2537.4 3555.4
32000 5863.2 5053.8 6148


4 18.042 17.552 19.229
8 10.492 9.9732 10.888
16 7.2887 7.001 9.4213
32 4.9214 4.7074 7.3288
64 4.2921 3.958 6.561
125 3.5053 3.3629 3.8203
250 3.2407 3.0615 4.8463
500 3.1825 2.8291 4.4214
1000 2.9382 2.8392 4.0662
2000 3.4423 3.257 3.5567
4000 3.7892 3.5842 4.8205
8000 3.7057 3.4585 3.9436
16000 4.1415 3.949 4.3015
32000 4.4936 4.2028 6.5464
64000 5.9358 5.2562 9.2902
125000 4.5147 4.3632 4.6983
250000 6.5061 5.9185 12.46
500000 9.8833 7.4443 18.09
1000000 21.7 19.007 31.049
2000000 17.971 16.477 20.51
4000000 20.153 17.865 24.384


4 26.285 25.162 27.283
8 15.884 15.359 20.434
16 9.9756 9.5735 14.335
32 7.0985 6.7652 9.7721
64 5.2942 5.0038 7.8187
125 4.4476 4.2712 4.6682
250 4.0589 3.6893 6.224
500 3.4379 3.265 5.164
1000 3.0338 3.0052 3.3397
2000 3.4602 3.3211 3.5728
4000 3.4914 3.3094 3.5849
8000 3.6035 3.333 5.2522
16000 3.4246 3.2622 3.8007
32000 3.498 3.1455 5.0387
64000 4.0666 3.6976 4.2415
125000 4.5696 4.4542 4.921
250000 5.2514 4.7249 8.235
500000 10.709 7.9676 12.871
1000000 12.435 10.203 13.567
2000000 13.039 10.958 15.386
4000000 13.451 11.557 16.873


4 14.06 13.644 17.092
8 9.4532 9.0049 9.7013
16 5.4982 5.3313 6.8371
32 4.004 3.8932 4.0962
64 2.9284 2.6629 3.9164
125 2.245 2.1317 2.3171
250 2.2663 2.0686 2.9642
500 2.4427 2.3429 2.8418
1000 3.5934 3.4616 4.7235
2000 1.9083 1.8071 2.1582
4000 2.4371 2.2926 2.8075
8000 3.5675 3.2966 4.7386
16000 5.2487 4.8404 8.4573
32000 2.4455 2.2741 3.7964
64000 4.5291 4.1213 5.263
125000 0.66013 0.61314 0.69698
250000 0.61964 0.56074 0.88252
500000 0.60019 0.54479 0.64163
1000000 0.63069 0.57144 0.90232
2000000 0.61771 0.58635 0.65299
4000000 0.64609 0.61207 1.1677


4 23.642 22.681 27.71
8 15.392 15.082 20.485
16 8.5735 8.2249 12.594
32 5.5017 5.2628 7.9916
64 3.4152 3.0731 4.8808
125 2.0816 2.0278 2.236
250 1.4515 1.3044 2.1815
500 1.0157 0.96045 1.4843
1000 0.78039 0.74278 0.78729
2000 0.45522 0.43679 0.46358
4000 0.33627 0.32278 0.35257
8000 0.29588 0.28334 0.45385
16000 0.26993 0.26298 0.43335
32000 0.14715 0.12827 0.21816
64000 0.16865 0.15651 0.17788
125000 0.048893 0.047104 0.069167
250000 0.033005 0.031586 0.038256
500000 0.023903 0.022908 0.0446
1000000 0.016331 0.015122 0.027646
2000000 0.011935 0.011419 0.020537
4000000 0.0083347 0.0078194 0.013826


4 33.771 33.316 45.01
8 21.38 20.546 30.03
16 12.228 11.759 18.322
32 8.5479 8.4759 12.296
64 6.3019 5.8268 9.1705
125 4.9328 4.7111 5.1181
250 4.6135 4.2603 7.2274
500 4.3597 4.1444 6.1074
1000 4.4642 4.3306 4.5512
2000 2.8364 2.7262 4.1358
4000 2.531 2.4179 2.6811
8000 2.678 2.4693 4.5959
16000 2.7732 2.5449 2.8124
32000 1.3608 1.2553 1.4437
64000 1.8977 1.745 3.292
125000 0.44707 0.42503 0.4883
250000 0.34102 0.32732 0.38046
500000 0.26189 0.23914 0.46093
1000000 0.19343 0.17852 0.21208
2000000 0.13985 0.13492 0.1468
4000000 0.10784 0.10316 0.19937


4 74.47 73.373 86.241
8 47.418 46.882 51.908
16 27.262 25.982 36.044
32 18.372 17.597 22.785
64 10.955 10.168 14.402
125 7.315 7.0993 7.7161
250 5.0337 4.4734 5.5668
500 3.3205 3.0956 3.623
1000 2.0366 2.0147 2.1421
2000 1.1833 1.1409 1.2497
4000 0.81248 0.76615 1.0057
8000 0.67322 0.61823 0.84201
16000 0.61978 0.58379 0.91503
32000 0.32183 0.29257 0.33029
64000 0.3841 0.33462 0.49761
125000 0.11119 0.10466 0.16131
250000 0.075979 0.073195 0.10927
500000 0.056841 0.048582 0.083781
1000000 0.03938 0.036162 0.057465
2000000 0.02747 0.025744 0.028854
4000000 0.019826 0.018654 0.030953


4 5.2166 4.9804 7.0811
8 3.4167 3.2246 4.9703
16 1.688 1.6247 2.6371
32 1.0775 1.039 1.3861
64 0.61113 0.5796 0.90347
125 0.31448 0.30488 0.33274
250 0.19843 0.18314 0.40894
500 0.12582 0.11868 0.17051
1000 0.088293 0.084595 0.088932
2000 0.050701 0.048428 0.066765
4000 0.036397 0.034898 0.046602
8000 0.030353 0.028452 0.049848
16000 0.027254 0.026145 0.033563
32000 0.014678 0.013254 0.018979
64000 0.017212 0.015231 0.017229
125000 0.0047359 0.0046354 0.0051655
250000 0.0033594 0.0031846 0.0049602
500000 0.0023707 0.0022645 0.002464
1000000 0.0017282 0.0016543 0.0027149
2000000 0.0011675 0.0011179 0.0012158
4000000 0.00082081 0.00078821 0.0010279


4 52.845 50.805 68.484
8 42.766 41.279 61.026
16 40.725 37.909 55.796
32 40.41 38.467 52.323
64 37.346 33.789 55.86
125 36.998 35.316 40.705
250 52.226 48.994 86.203
500 58.103 55.11 83.756
1000 52.842 51.837 57.934
2000 53.19 50.801 54.198
4000 52.836 50.459 82.458
8000 50.862 48.113 84.628
16000 49.503 47.804 52.246
32000 52.011 47.199 54.547
64000 61.382 54.125 166.64
125000 116.71 92.489 149.89
250000 150.99 140.81 171.68
500000 243.84 215.07 269.04
1000000 218.66 199.84 236.58


4 24.766 23.732 31.275
8 18.364 17.581 20.058
16 14.242 13.743 17.038
32 10.834 10.333 13.059
64 10.048 9.4895 12.7
125 9.0466 8.8314 9.689
250 8.9517 8.0106 10.634
500 8.1516 7.654 10.124
1000 6.9558 6.7027 7.3153
2000 4.7712 4.6385 4.9843
4000 4.853 4.559 5.2254
8000 4.8363 4.5597 8.3495
16000 5.0703 4.9342 9.8588
32000 5.2942 4.8464 5.5015
64000 5.5551 4.9819 11.629
125000 7.8601 7.3253 8.4683
250000 14.871 12.801 16.243
500000 22.698 18.288 39.362
1000000 28.083 23.533 54.383
2000000 34.681 31.808 50.604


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
