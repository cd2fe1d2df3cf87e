# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, laps: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments. Cut short (too large): grid."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 2828. 4000."
x_label = "steps"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [20.34:1.093e+09]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.2332e+08 5.7484e+04 4.2871e+08
6.4000e+04 1.4988e+08 1.1497e+05 1.6816e+08
4.0000e+06 1.3941e+08 7.1855e+06 2.5869e+07
1.0000e+06 1.3768e+07 1.7964e+06 2.3982e+05
4.0000e+06 2.6315e+07 7.1855e+06 1.5602e+06
4.0000e+06 1.9543e+07 7.1855e+06 6.1174e+05
2.5000e+05 6.1899e+08 4.4910e+05 1.0930e+09
4.0000e+06 1.0443e+08 7.1855e+06 1.0146e+07
4.0000e+06 1.3336e+06 7.1855e+06 9.4008e+04
4.0000e+06 7.2417e+07 7.1855e+06 3.9788e+06
4.0000e+06 1.4153e+08 7.1855e+06 6.5956e+07
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 33.888 33.662 35.074
8 54.997 54.433 57.1
16 123.62 121.35 126.19
32 343.08 335.6 363.07
64 1155.4 1122.8 1200
125 4050.9 3997.9 4076.7
250 14362 14242 14734
500 51082 50900 51494
1000 2.0277e+05 1.9624e+05 2.0766e+05
2000 8.6056e+05 8.2423e+05 1.0311e+06
4000 5.6767e+06 3.6863e+06 5.9735e+06
8000 1.6066e+07 1.4803e+07 2.0938e+07
16000 5.4746e+07 5.3707e+07 5.7907e+07
32000 2.2332e+08 2.1944e+08 2.2921e+08


4 34.681 34.572 35.009
8 58.569 57.835 59.891
16 110.55 109.17 113.02
32 271.51 265.78 283.18
64 764.39 736.4 791.88
125 2138.5 2102.3 2188.5
250 10027 9888.6 10256
500 26859 26487 27230
1000 78621 77445 79773
2000 2.4283e+05 2.2506e+05 2.5606e+05
4000 1.1585e+06 1.1429e+06 1.1751e+06
8000 2.4348e+06 2.3944e+06 2.6187e+06
16000 9.1374e+06 8.6732e+06 9.5271e+06
32000 3.5547e+07 3.5211e+07 3.8737e+07
64000 1.4988e+08 1.4448e+08 1.6412e+08


4 71.993 71.425 74.573
8 103.28 102.24 104.19
16 159.82 158.06 162.77
32 319.6 309.47 326.59
64 628.12 620.79 642.26
125 1089.7 1071.4 1102.5
250 2203.7 2159.4 2253.1
500 4619.2 4494.4 4709
1000 11576 11158 11789
2000 21818 21335 24703
4000 67042 62235 69753
8000 94340 86249 1.1521e+05
16000 1.7812e+05 1.688e+05 1.8262e+05
32000 4.108e+05 3.912e+05 6.3432e+05
64000 1.101e+06 8.4954e+05 1.2522e+06
125000 1.6319e+06 1.5897e+06 1.7374e+06
250000 3.9925e+06 3.5191e+06 5.3569e+06
500000 7.643e+06 7.5636e+06 7.9727e+06
1000000 2.5647e+07 2.4258e+07 2.8488e+07
2000000 7.3836e+07 5.7199e+07 8.3353e+07
4000000 1.3941e+08 1.3471e+08 1.4932e+08


4 36.226 35.886 37.757
8 47.024 46.594 47.238
16 72.621 71.804 74.332
32 123.68 122.4 129.02
64 251.74 247.62 253.49
125 378.96 373.67 381.56
250 586.73 569.62 600.75
500 1520.4 1469.3 1561.3
1000 3078.5 3036.3 3098.2
2000 5265.7 5140.9 5850.5
4000 11892 11494 12435
8000 18717 17835 20359
16000 34530 34312 35984
32000 80145 79092 95910
64000 2.2349e+05 1.9418e+05 2.2964e+05
125000 4.6967e+05 4.4791e+05 6.1992e+05
250000 1.3842e+06 1.2849e+06 1.5503e+06
500000 3.9768e+06 3.8538e+06 4.1117e+06
1000000 1.3768e+07 1.3513e+07 1.4068e+07


4 41.564 41.187 42.384
8 64.354 63.26 65.791
16 94.269 92.974 98.667
32 203.21 197.56 211.13
64 381.17 379 392.51
125 626.71 610.8 636.81
250 915.87 908.08 947
500 1543.5 1522.9 1549.4
1000 3015.8 2947.4 3302.4
2000 5991.6 5600.6 7077.5
4000 17494 16375 17891
8000 23299 22570 25862
16000 48749 47317 49872
32000 1.1685e+05 1.0418e+05 1.6481e+05
64000 2.788e+05 2.1094e+05 3.0441e+05
125000 4.0547e+05 3.8787e+05 4.548e+05
250000 1.1585e+06 9.1653e+05 1.3006e+06
500000 2.173e+06 2.0952e+06 2.2428e+06
1000000 4.3332e+06 4.1472e+06 4.5902e+06
2000000 1.1965e+07 1.0804e+07 1.476e+07
4000000 2.6315e+07 2.1653e+07 2.721e+07


4 60.433 60.279 63.47
8 79.509 78.382 81.64
16 119.39 117.93 120.98
32 210.4 206.23 215.51
64 398.59 383.25 407.09
125 609.92 602.43 623.79
250 915.92 907.8 941.79
500 1844.3 1830.5 1878
1000 3599.6 3559.6 3652.2
2000 6667.3 6507 7993.3
4000 17122 15772 17567
8000 24406 23836 25299
16000 46143 45233 47632
32000 1.0236e+05 99603 1.4037e+05
64000 2.3054e+05 1.9865e+05 2.6188e+05
125000 3.8844e+05 3.6917e+05 3.9365e+05
250000 1.0124e+06 7.9743e+05 1.0584e+06
500000 1.6279e+06 1.5642e+06 1.6368e+06
1000000 3.377e+06 3.3207e+06 3.6217e+06
2000000 8.4046e+06 6.7289e+06 9.6685e+06
4000000 1.9543e+07 1.5737e+07 2.0642e+07


4 44.249 43.59 45.811
8 79.949 78.532 83.685
16 217.58 209.78 227.47
32 709.3 701.29 718.09
64 2825.6 2801.1 2862.9
125 6675.3 6578 6739.1
250 12266 12162 12524
500 25939 25565 26467
1000 65058 63560 73038
2000 1.6214e+05 1.5653e+05 1.69e+05
4000 5.6943e+05 5.3183e+05 5.9391e+05
8000 1.2736e+06 1.207e+06 1.3319e+06
16000 3.648e+06 3.4683e+06 3.8223e+06
32000 1.3415e+07 1.2866e+07 1.372e+07
64000 4.5888e+07 4.3717e+07 5.4776e+07
125000 1.9252e+08 1.5272e+08 2.7043e+08
250000 6.1899e+08 6.0565e+08 6.6043e+08


4 97.84 96.617 102.24
8 235.61 231.67 238.41
16 500.95 482.25 513.99
32 1112.7 1099.1 1136.2
64 2304.9 2284.6 2341.8
125 4353.1 4289.7 4447.5
250 6982.5 6849.4 7156.1
500 11848 11681 11910
1000 21811 21598 22032
2000 39741 39061 41105
4000 93679 88397 98553
8000 1.3251e+05 1.3044e+05 1.3831e+05
16000 2.5301e+05 2.4579e+05 2.5819e+05
32000 5.6186e+05 5.3446e+05 7.5634e+05
64000 1.2126e+06 1.0261e+06 1.3943e+06
125000 2.0097e+06 1.9497e+06 2.1759e+06
250000 4.8686e+06 3.959e+06 5.603e+06
500000 8.0782e+06 7.9337e+06 8.1468e+06
1000000 1.8119e+07 1.7543e+07 1.9182e+07
2000000 5.8598e+07 4.4121e+07 6.1687e+07
4000000 1.0443e+08 9.6055e+07 1.3601e+08


4 98.717 94.993 99.91
8 168.43 166.35 169.97
16 378.54 376.15 383.41
32 1100.2 1090.8 1129.6
64 4258.3 4200.7 4363.1
125 6057.6 6004.9 6120.6
250 6328.5 6250.9 6417.2
500 6540.9 6483.8 6592
1000 6884.4 6712.2 6969.5
2000 6865 6660.3 7263.2
4000 10093 9681.1 10678
8000 8442.2 8268.3 8768.9
16000 9713.9 9632.8 10206
32000 14834 14543 20334
64000 27644 22096 31638
125000 36122 36040 39204
250000 86479 69785 96173
500000 1.32e+05 1.2999e+05 1.3381e+05
1000000 2.5754e+05 2.549e+05 2.7132e+05
2000000 6.2992e+05 5.2582e+05 7.6639e+05
4000000 1.3336e+06 1.1197e+06 1.4386e+06


4 106.9 106.28 109.36
8 104.98 101.79 106.86
16 151.93 148.52 153.96
32 161.2 159.17 168.31
64 279.15 272.85 284.26
125 490.05 484.63 498.32
250 1672.8 1618.8 1773.5
500 2577.2 2528.6 2648.9
1000 6258.6 6112.6 6565.2
2000 10759 10263 12330
4000 32163 29298 33559
8000 42480 40577 47595
16000 80882 79285 84817
32000 1.7457e+05 1.6881e+05 1.8673e+05
64000 4.7147e+05 3.3544e+05 5.275e+05
125000 6.8302e+05 6.4362e+05 7.9803e+05
250000 1.8925e+06 1.3752e+06 2.1155e+06
500000 2.9836e+06 2.9472e+06 3.047e+06
1000000 7.063e+06 6.8195e+06 7.7912e+06
2000000 2.6079e+07 1.6844e+07 3.3106e+07
4000000 7.2417e+07 6.4397e+07 1.1879e+08


4 77.533 77.276 77.904
8 101.91 101.1 104.04
16 144.04 142.91 147.62
32 217.41 213.59 226.28
64 360.52 356.17 367.76
125 547.88 539.82 553.11
250 1030.9 1024.6 1054
500 2321.7 2275.6 2336.8
1000 4677.3 4509.4 4775.2
2000 8708.4 8566.4 10206
4000 22536 21397 23317
8000 33785 31020 41458
16000 64500 62571 66845
32000 1.5484e+05 1.5073e+05 1.6914e+05
64000 3.9738e+05 3.081e+05 4.5365e+05
125000 6.6647e+05 6.3901e+05 7.3839e+05
250000 2.0831e+06 1.5685e+06 2.4807e+06
500000 3.5987e+06 3.5091e+06 3.7056e+06
1000000 9.9531e+06 7.6447e+06 1.1032e+07
2000000 7.4965e+07 5.6243e+07 8.028e+07
4000000 1.4153e+08 1.3747e+08 2.3516e+08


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
