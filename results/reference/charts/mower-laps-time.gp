# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nboxes. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 3363. 6169."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [23.425:5.9665e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.8783e+08 6.0542e+06 5.9665e+08 1
3.2000e+04 6.7975e+07 6.0542e+06 2.2068e+08 2
2.0000e+06 7.1299e+07 6.0542e+06 1.1161e+07 5
1.0000e+06 1.5182e+07 6.0542e+06 3.0187e+07 4
4.0000e+06 3.7873e+07 6.0542e+06 2.0754e+05 0
4.0000e+06 1.7772e+07 6.0542e+06 7.6504e+04 0
1.2500e+05 3.0985e+08 6.0542e+06 8.1625e+07 3
2.0000e+06 5.0274e+07 6.0542e+06 4.1250e+06 6
4.0000e+06 1.3365e+06 6.0542e+06 1.0367e+04 0
4.0000e+06 1.7452e+06 6.0542e+06 2.8176e+04 0
4.0000e+06 1.1879e+06 6.0542e+06 3.8102e+03 0
4.0000e+06 8.0804e+07 6.0542e+06 5.6257e+05 0
4.0000e+06 1.5203e+08 6.0542e+06 1.5238e+06 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1]
$data << END
4 56.341 42.204 69.324
8 102.54 64.5 113.01
16 142.11 134.92 247.37
32 594.26 363.69 668.79
64 1689.4 1165.6 2119.3
125 6460.8 3747.8 7290.5
250 15587 13412 23699
500 64047 54772 92442
1000 2.8476e+05 1.9474e+05 3.6712e+05
2000 1.0221e+06 7.2282e+05 1.358e+06
4000 4.7326e+06 2.8286e+06 5.8982e+06
8000 1.4216e+07 1.2017e+07 2.1836e+07
16000 6.1698e+07 4.5865e+07 8.5733e+07
32000 2.8783e+08 1.7975e+08 3.6823e+08


4 60.05 39.209 71.451
8 112.46 66.847 121.62
16 151.1 142.24 256.92
32 540.98 347.64 656.85
64 1109 1016.2 1796.4
125 5576.8 3158.8 5986.1
250 12974 11229 22176
500 47828 33283 64086
1000 1.4624e+05 88036 1.6559e+05
2000 3.7012e+05 2.4773e+05 4.4697e+05
4000 1.281e+06 7.5364e+05 1.4449e+06
8000 3.292e+06 2.7111e+06 5.1912e+06
16000 1.6778e+07 1.0848e+07 2.2746e+07
32000 6.7975e+07 4.2693e+07 8.8188e+07


4 109.78 77.851 132.76
8 172.51 113.26 195.16
16 203.95 177.35 324.11
32 529.48 322.27 617.85
64 661.29 624.58 1192
125 2043.1 1163.7 2177.7
250 2420.3 2198.5 4230.8
500 6320.8 4376.2 8982.2
1000 17368 10043 19889
2000 32488 20579 36551
4000 64973 40428 75953
8000 91796 77809 1.5378e+05
16000 2.9419e+05 1.6077e+05 3.1496e+05
32000 5.7383e+05 3.4235e+05 6.7482e+05
64000 1.1495e+06 7.5989e+05 1.4689e+06
125000 2.2017e+06 1.4591e+06 2.6724e+06
250000 5.5937e+06 3.769e+06 6.1428e+06
500000 1.1468e+07 7.7897e+06 1.5264e+07
1000000 3.2473e+07 2.5729e+07 4.012e+07
2000000 7.1299e+07 5.5848e+07 7.9989e+07


4 54.996 37.957 67.165
8 80.315 51.693 91.381
16 81.586 78.398 120.12
32 180.48 128.51 214.82
64 243.89 234.35 353.53
125 528.26 377.85 576.16
250 572.59 536.58 837.32
500 1450.9 1124 1686.4
1000 3064.5 2330.8 3415.6
2000 5506.3 4000.8 6011.5
4000 10382 7307.3 10876
8000 16664 14099 22735
16000 36442 29017 46419
32000 86007 64994 92758
64000 2.1272e+05 1.5195e+05 2.2518e+05
125000 4.5737e+05 3.3868e+05 6.2265e+05
250000 1.5661e+06 1.2959e+06 1.8778e+06
500000 4.7022e+06 3.6691e+06 5.9154e+06
1000000 1.5182e+07 1.2176e+07 1.8038e+07


4 84.832 53.385 92.624
8 116.63 71.918 124.22
16 128.17 110.83 186.22
32 302.56 189.35 377.48
64 402.4 371.49 636.55
125 963.85 589.38 1075.8
250 1008.6 938.37 1743.9
500 2557 1576.9 2859.2
1000 5157.4 3163.6 5569.2
2000 9801.9 5845.5 10816
4000 19807 11349 21595
8000 32280 24600 44205
16000 70053 55382 85190
32000 1.6412e+05 1.1931e+05 1.8609e+05
64000 3.2232e+05 2.2977e+05 3.7632e+05
125000 6.6923e+05 4.731e+05 7.7025e+05
250000 1.3924e+06 9.4525e+05 1.5263e+06
500000 2.9548e+06 2.0113e+06 3.6165e+06
1000000 6.5356e+06 5.4702e+06 8.9058e+06
2000000 1.5661e+07 1.174e+07 2.1399e+07
4000000 3.7873e+07 2.3527e+07 4.9299e+07


4 115.02 79.063 133
8 143.96 94.472 170.05
16 141.83 134.6 223.12
32 268.93 222.66 380.06
64 427.78 411.28 703.02
125 955.18 640.19 1070.9
250 1036.1 830.13 1347.4
500 1968.7 1298.6 2277.1
1000 3997.1 3003.1 4541.2
2000 7530.3 5221.8 8322.2
4000 14122 10223 15851
8000 22071 19497 30595
16000 55212 40164 65301
32000 1.0979e+05 83727 1.2677e+05
64000 2.4419e+05 1.6892e+05 2.781e+05
125000 4.5399e+05 3.2564e+05 5.0653e+05
250000 8.2927e+05 7.0033e+05 1.0448e+06
500000 1.9675e+06 1.4473e+06 2.1307e+06
1000000 3.2384e+06 3.0131e+06 4.5064e+06
2000000 8.669e+06 5.9823e+06 1.0417e+07
4000000 1.7772e+07 1.2267e+07 2.9129e+07


4 64.845 40.255 75.42
8 137.9 86.956 154.51
16 233 220.65 361.87
32 1087.4 705.86 1267.5
64 3014.9 2564.3 4403.5
125 9543.7 6314.2 10290
250 11943 10776 16036
500 26742 22930 29380
1000 62205 50392 70275
2000 1.7038e+05 1.2831e+05 1.9162e+05
4000 4.9709e+05 3.5185e+05 5.7417e+05
8000 1.3667e+06 1.0758e+06 1.7958e+06
16000 5.6825e+06 3.5971e+06 6.4837e+06
32000 1.8278e+07 1.2711e+07 2.7149e+07
64000 7.295e+07 4.8513e+07 9.6288e+07
125000 3.0985e+08 1.9716e+08 3.4255e+08


4 164.49 106.55 198.58
8 390.47 273.59 487.22
16 631.44 582.12 889.23
32 1730.2 1261.5 2144.5
64 2905.4 2607.8 4473.2
125 6822.2 4734 8694
250 8259.8 6983.8 10254
500 15107 11046 17081
1000 26242 18920 30019
2000 45572 35714 53950
4000 84233 64264 1.0027e+05
8000 1.5438e+05 1.2849e+05 1.9003e+05
16000 3.3163e+05 2.3382e+05 4.0367e+05
32000 6.9348e+05 4.5479e+05 7.7173e+05
64000 1.3549e+06 9.0069e+05 1.5996e+06
125000 2.5462e+06 1.9104e+06 2.7791e+06
250000 5.1542e+06 3.7498e+06 6.8078e+06
500000 1.0525e+07 7.6054e+06 1.4743e+07
1000000 2.2031e+07 1.7491e+07 2.7067e+07
2000000 5.0274e+07 3.726e+07 6.0587e+07


4 165.88 118.24 195.64
8 297.88 208.63 328.78
16 479.16 450.25 603.7
32 1627.3 1247.9 1884.7
64 5188.4 4798.9 7573.6
125 10552 7035.6 11805
250 7560.8 6988.4 10965
500 8627.9 7108.8 11258
1000 7950.1 6798.8 10412
2000 10142 7016.8 11367
4000 9237.6 7723.5 11914
8000 10462 8456.8 13158
16000 13029 10556 17716
32000 22696 14818 25954
64000 35996 23482 41352
125000 60646 39849 66108
250000 1.0915e+05 75157 1.2474e+05
500000 1.6746e+05 1.4205e+05 2.217e+05
1000000 3.6914e+05 2.8329e+05 4.2132e+05
2000000 6.2456e+05 5.5724e+05 9.8989e+05
4000000 1.3365e+06 1.1022e+06 2.361e+06


4 320.09 251.17 346.86
8 478.72 393.59 508.54
16 803.36 757.68 1021
32 2619 1941.7 2856
64 6518.7 6139.6 8510.5
125 12609 10002 14385
250 10890 9860.7 14276
500 11697 10049 15388
1000 12286 9678 13726
2000 13197 9599.1 13992
4000 13880 10576 14663
8000 13875 11992 18447
16000 17096 14474 22023
32000 26609 19472 28959
64000 41810 29601 49085
125000 67487 52832 75122
250000 1.3306e+05 90119 1.4266e+05
500000 2.0942e+05 1.7006e+05 2.6466e+05
1000000 3.4728e+05 3.2865e+05 5.1681e+05
2000000 7.0781e+05 6.4211e+05 9.8282e+05
4000000 1.7452e+06 1.3091e+06 2.2823e+06


4 76.765 49.996 89.64
8 100.81 67.649 112.49
16 99.631 96.907 141.29
32 186.1 155.93 266.27
64 285.4 273.04 447.01
125 604.97 423.82 696.26
250 674.08 573.73 869.35
500 1513.6 1255.2 1869.9
1000 1779.5 1265.3 2313.5
2000 3165.3 2003.2 3880.2
4000 11451 8143.3 14248
8000 11580 8985.7 15841
16000 17156 10926 19937
32000 21021 14905 26467
64000 27242 22182 41299
125000 49481 37336 65043
250000 1.0027e+05 64987 1.1073e+05
500000 1.7789e+05 1.2159e+05 2.1067e+05
1000000 2.9248e+05 2.3668e+05 3.8809e+05
2000000 6.3736e+05 4.6093e+05 8.883e+05
4000000 1.1879e+06 9.3573e+05 2.6375e+06


4 189.34 136.6 207.2
8 202.18 145.16 214.24
16 199.43 185.82 273.83
32 253.08 208.45 345.37
64 344.16 321.86 492.99
125 716.73 565.3 893.43
250 1726.1 1448.3 2281.9
500 3345.9 2417.9 3932.3
1000 7317.6 5883.2 8448.4
2000 14433 10085 15531
4000 26636 20049 28689
8000 55808 39983 64045
16000 98195 79237 1.2248e+05
32000 2.2963e+05 1.6315e+05 2.6253e+05
64000 4.863e+05 3.3485e+05 5.1591e+05
125000 9.3052e+05 7.5418e+05 1.0239e+06
250000 1.98e+06 1.3881e+06 2.1232e+06
500000 5.4524e+06 3.8101e+06 7.6121e+06
1000000 8.2652e+06 7.413e+06 1.074e+07
2000000 2.6889e+07 1.7731e+07 3.3134e+07
4000000 8.0804e+07 3.5668e+07 1.1716e+08


4 98.508 91.655 101.8
8 124.32 119.25 129.75
16 166.65 153.7 189.26
32 271.1 220.32 301.98
64 414.73 386.69 509.48
125 888.82 598.62 942.68
250 1229 1016.2 1501.3
500 2404.8 1863.1 3384.4
1000 4830.7 3923.2 5949.1
2000 10999 7596.1 12576
4000 18205 14596 25326
8000 34162 28818 47029
16000 91344 62462 1.0467e+05
32000 1.873e+05 1.2787e+05 2.0023e+05
64000 3.6248e+05 2.6016e+05 4.1597e+05
125000 8.4222e+05 5.5697e+05 9.839e+05
250000 2.1647e+06 1.3705e+06 2.293e+06
500000 5.0577e+06 3.253e+06 5.7639e+06
1000000 9.8092e+06 7.8434e+06 1.4592e+07
2000000 3.9398e+07 2.522e+07 8.6718e+07
4000000 1.5203e+08 1.0431e+08 2.7662e+08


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
