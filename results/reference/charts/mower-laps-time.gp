# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nboxes, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 3363. 5657."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [23.376:2.3431e+09]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.9963e+08 1.0876e+07 2.3431e+09
6.4000e+04 1.8163e+08 1.0876e+07 2.7272e+08
2.0000e+06 7.4723e+07 1.0876e+07 3.6856e+06
1.0000e+06 1.6022e+07 1.0876e+07 3.1727e+07
4.0000e+06 4.4634e+07 1.0876e+07 4.2713e+05
4.0000e+06 1.9517e+07 1.0876e+07 1.4524e+05
2.5000e+05 1.0284e+09 1.0876e+07 7.9939e+08
2.0000e+06 5.6703e+07 1.0876e+07 1.2551e+06
4.0000e+06 1.6126e+06 1.0876e+07 1.6748e+04
4.0000e+06 1.9237e+06 1.0876e+07 4.9343e+04
4.0000e+06 1.3640e+06 1.0876e+07 5.6786e+03
4.0000e+06 1.1078e+08 1.0876e+07 1.0816e+07
2.0000e+06 1.0264e+08 1.0876e+07 9.3031e+07
END
right_characters = 21
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep, O(N log² N)", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1]
$data << END
4 62.239 43.387 67.853
8 98.101 65.285 108.62
16 221.53 138.27 236
32 612.78 376.7 661.01
64 1997.9 1669.2 2230.3
125 6786.4 3923.5 7243.7
250 24274 21351 26240
500 78345 53199 87826
1000 2.7657e+05 2.0251e+05 3.475e+05
2000 1.0178e+06 7.0249e+05 1.287e+06
4000 4.2979e+06 2.9517e+06 5.5043e+06
8000 1.6354e+07 1.1691e+07 2.3544e+07
16000 5.7019e+07 4.2188e+07 9.024e+07
32000 2.9963e+08 1.7488e+08 3.4579e+08


4 63.081 40.179 67.241
8 108.63 66.569 113.84
16 185.58 142.38 243.57
32 567.17 356.58 601.38
64 1755.7 1444.9 1884
125 5583.8 3072.8 6096.5
250 20542 12312 25065
500 45767 33990 62356
1000 1.4352e+05 86944 1.6288e+05
2000 2.6816e+05 2.5044e+05 4.1656e+05
4000 9.1137e+05 7.6394e+05 1.4942e+06
8000 3.7724e+06 2.7556e+06 7.9436e+06
16000 1.5552e+07 1.0752e+07 1.9141e+07
32000 6.7007e+07 4.3863e+07 7.1509e+07
64000 1.8163e+08 1.6669e+08 2.7386e+08


4 114.1 82.222 124.81
8 169.97 108.36 175.75
16 232.76 173.42 318.71
32 550.83 325.72 629.92
64 1160.4 1020.6 1261.4
125 1893.5 1176.5 2153.4
250 4083.4 2535.8 4327.7
500 7613.3 4425 8132.7
1000 17142 9890.8 18663
2000 33050 19928 35507
4000 67656 41218 79705
8000 1.4079e+05 78910 1.5567e+05
16000 1.7074e+05 1.6329e+05 3.204e+05
32000 6.1962e+05 3.5783e+05 6.4596e+05
64000 9.5771e+05 7.4017e+05 1.4147e+06
125000 2.5817e+06 1.574e+06 2.795e+06
250000 4.6941e+06 3.1269e+06 6.0154e+06
500000 1.4857e+07 1.202e+07 2.2863e+07
1000000 3.6955e+07 3.0983e+07 6.0448e+07
2000000 7.4723e+07 6.4492e+07 8.9985e+07


4 58.96 39.375 63.283
8 75.889 50.466 81.647
16 114.69 77.009 127.59
32 178.08 128.84 197.27
64 330.21 249.99 346.59
125 535.66 371.38 564.74
250 775.68 558.23 871.85
500 1456.8 1186.2 1662.7
1000 3101.6 2369.6 3347.1
2000 5088.4 4060.6 5490.2
4000 9814.2 7379.4 11130
8000 17669 14411 22737
16000 34334 29126 41113
32000 90366 66722 96301
64000 1.6377e+05 1.4743e+05 2.1348e+05
125000 4.3899e+05 3.4818e+05 7.2973e+05
250000 1.4937e+06 1.1863e+06 1.9063e+06
500000 4.5415e+06 3.9589e+06 4.9667e+06
1000000 1.6022e+07 1.3565e+07 1.7755e+07


4 82.206 55.253 89.635
8 112.72 72.236 120.74
16 144.79 108.7 193.7
32 316.35 191.85 336.71
64 587.83 555.73 638.58
125 973.19 578.57 1065.1
250 1665.6 983.39 1701.5
500 2631.8 1555.3 2858.4
1000 4995.9 3122.2 5421.9
2000 7682 5859.3 10399
4000 15869 11421 21568
8000 31898 24971 42487
16000 65967 55521 85423
32000 1.5938e+05 1.1633e+05 1.7132e+05
64000 2.4252e+05 2.2752e+05 3.6638e+05
125000 6.331e+05 4.6712e+05 8.0365e+05
250000 1.2089e+06 9.4066e+05 1.4692e+06
500000 3.1446e+06 2.1092e+06 3.8604e+06
1000000 8.0331e+06 7.6237e+06 8.9254e+06
2000000 1.5047e+07 1.1395e+07 2.003e+07
4000000 4.4634e+07 3.6235e+07 6.0653e+07


4 117.82 101.97 127.69
8 150.61 92.403 157.58
16 220.52 135.49 240.65
32 325.93 224.38 353.05
64 650.36 588.4 682.88
125 974.51 649.24 1042.5
250 1310.2 1207.5 1482.8
500 1958.9 1316.5 2317.1
1000 4169.9 2885.7 4375.1
2000 6986.5 5393.6 8078.8
4000 13585 10021 16581
8000 22397 20115 30779
16000 42386 39746 59735
32000 1.1164e+05 83424 1.1807e+05
64000 1.8513e+05 1.6818e+05 2.61e+05
125000 3.9525e+05 3.2679e+05 5.3587e+05
250000 7.9796e+05 7.0401e+05 1.0191e+06
500000 2.062e+06 1.5782e+06 2.1756e+06
1000000 4.2663e+06 3.7782e+06 4.4681e+06
2000000 8.984e+06 6.0555e+06 1.1138e+07
4000000 1.9517e+07 1.3777e+07 2.2702e+07


4 65.382 42.671 73.576
8 109.36 85.591 143.46
16 347.64 221.13 395.66
32 1157.9 721.83 1318.5
64 4399.7 3844.5 4830.8
125 9345 6450.8 10156
250 15040 10761 16712
500 26912 22345 29937
1000 63910 51460 70321
2000 1.5807e+05 1.2825e+05 1.8082e+05
4000 5.0384e+05 3.7233e+05 5.5978e+05
8000 1.2734e+06 1.0445e+06 1.7561e+06
16000 4.4203e+06 3.342e+06 6.4219e+06
32000 2.0064e+07 1.2784e+07 2.3527e+07
64000 5.48e+07 4.869e+07 8.2411e+07
125000 2.2818e+08 1.7884e+08 3.0303e+08
250000 1.0284e+09 7.1384e+08 1.3911e+09


4 176.83 153.68 189.69
8 406.8 268.75 436.74
16 861.36 577.96 1031.8
32 1863 1546.5 2013.2
64 4035.8 3691.5 4305.6
125 7660.7 4904.9 8096.6
250 10127 6783.5 12023
500 14984 11097 16154
1000 26021 19594 27496
2000 40050 36043 52002
4000 82955 65788 99152
8000 1.4354e+05 1.2154e+05 1.8431e+05
16000 2.6296e+05 2.3627e+05 3.3906e+05
32000 6.5002e+05 4.6763e+05 7.2107e+05
64000 9.9959e+05 8.8666e+05 1.4693e+06
125000 2.2846e+06 1.8695e+06 3.0462e+06
250000 5.3279e+06 3.7394e+06 7.7276e+06
500000 1.1955e+07 1.0227e+07 1.3296e+07
1000000 2.5844e+07 2.3556e+07 3.0285e+07
2000000 5.6703e+07 3.7079e+07 6.5125e+07


4 182.63 120.83 199.72
8 284.58 207.43 298.56
16 477.93 444.91 645.35
32 1702.1 1255.2 1743.6
64 7305.4 6909.3 7666.2
125 10897 7241.6 11070
250 10409 7217.3 11650
500 10215 7635.6 10723
1000 9668.4 6893.2 10225
2000 8579.6 7091.6 10261
4000 9394.2 7730.7 11697
8000 11536 8474.9 13230
16000 10848 10471 16368
32000 21886 15011 24063
64000 25625 23513 41026
125000 57565 42013 68893
250000 84815 73643 1.1525e+05
500000 2.1538e+05 1.5229e+05 2.3834e+05
1000000 3.989e+05 2.8202e+05 4.5961e+05
2000000 6.9204e+05 5.4301e+05 8.0499e+05
4000000 1.6126e+06 1.1296e+06 1.8597e+06


4 309.76 275.29 337.2
8 466.96 397.36 492.03
16 957.2 754.64 1045.2
32 2595.9 1932.9 2660.3
64 8525.6 8054.8 8683.9
125 13346 9883.5 14040
250 13909 10776 14285
500 13241 9943.1 14073
1000 12597 9639.8 12945
2000 11115 9734.5 13321
4000 12319 10657 16064
8000 14215 12064 17181
16000 17348 14635 20718
32000 26878 20289 28909
64000 37755 29584 47220
125000 67440 51043 77125
250000 96436 89418 1.3759e+05
500000 2.47e+05 1.8125e+05 2.6102e+05
1000000 4.7018e+05 3.4407e+05 4.9347e+05
2000000 9.2537e+05 6.4473e+05 1.0099e+06
4000000 1.9237e+06 1.3525e+06 2.1828e+06


4 78.802 70.818 83.545
8 98.476 67.175 105.36
16 118.06 94.887 153.6
32 214.47 187 238.74
64 399.98 366.23 420.4
125 619.99 431.58 690.72
250 872.47 788.35 942.05
500 1644.3 1262.7 1828
1000 1813.2 1210.5 2103.4
2000 3096.9 2016.7 3597.3
4000 11296 8080.8 13994
8000 10836 9284.6 14340
16000 12288 10964 18380
32000 22502 21248 24793
64000 33744 22186 41259
125000 52740 37382 64641
250000 84219 64109 1.0668e+05
500000 1.895e+05 1.2375e+05 2.0828e+05
1000000 3.7024e+05 2.4724e+05 3.9696e+05
2000000 6.6941e+05 4.6046e+05 7.8938e+05
4000000 1.364e+06 9.5879e+05 1.5654e+06


4 185.07 149.2 203.09
8 174.14 133.86 195.21
16 262.26 177.63 289.66
32 305.74 209.14 327.27
64 459.53 445.66 503.6
125 805.49 579.24 868.8
250 2235.6 1711 2288.1
500 3344.1 2472.1 3597.9
1000 7478.6 5832.4 7956.6
2000 13535 10369 15447
4000 26717 19888 30336
8000 51249 39418 60800
16000 85155 78724 1.1798e+05
32000 2.2512e+05 1.6372e+05 2.404e+05
64000 4.2268e+05 3.4019e+05 5.1835e+05
125000 7.3177e+05 6.7185e+05 9.9589e+05
250000 1.747e+06 1.4088e+06 2.1332e+06
500000 5.4236e+06 3.8767e+06 7.8442e+06
1000000 9.5139e+06 8.0993e+06 1.0638e+07
2000000 2.7377e+07 1.6862e+07 3.7422e+07
4000000 1.1078e+08 6.9511e+07 1.1568e+08


4 93.291 86.97 97.167
8 120.35 118.65 124.27
16 167.66 157.96 182.09
32 268.47 221.94 277.04
64 488.6 445.36 516.37
125 842.69 610.88 898.16
250 1497.7 1132.8 1552.4
500 2570.3 1926.9 2948.2
1000 5347 3924.3 5716
2000 10348 7570.1 10905
4000 18781 14564 22902
8000 38888 28509 44652
16000 65900 61075 99186
32000 1.8775e+05 1.7744e+05 1.9273e+05
64000 2.7213e+05 2.5478e+05 4.2767e+05
125000 8.0061e+05 5.5806e+05 9.337e+05
250000 1.9108e+06 1.2138e+06 2.365e+06
500000 5.5259e+06 3.7366e+06 6.4755e+06
1000000 1.303e+07 7.7807e+06 2.2344e+07
2000000 1.0264e+08 3.5457e+07 1.1345e+08


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 4 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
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
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.8 dashtype 3 \
        linecolor rgb ink(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
