# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, planted: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd, segments. Cut short (too large): grid."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 125. 177."
x_label = "steps"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [19.474:1.9568e+09]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 1.7300e+08 5.7484e+04 1.5412e+07
1.2500e+05 5.5908e+08 2.2455e+05 7.4273e+08
4.0000e+06 1.4333e+08 7.1855e+06 5.8485e+06
3.2000e+04 1.0007e+07 5.7484e+04 3.1939e+05
4.0000e+06 3.1921e+07 7.1855e+06 2.2192e+06
4.0000e+06 2.4910e+07 7.1855e+06 8.4195e+05
2.5000e+05 3.2913e+08 4.4910e+05 2.8191e+08
4.0000e+06 8.2923e+06 7.1855e+06 1.2114e+05
4.0000e+06 2.4121e+08 7.1855e+06 1.0700e+08
4.0000e+06 1.1427e+09 7.1855e+06 1.9568e+09
4.0000e+06 2.2905e+08 7.1855e+06 4.0610e+07
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments, O(moves²)", "boxes, O(moves²)", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1]
$data << END
4 33.738 32.805 34.163
8 72.453 55.266 89.8
16 247.57 227.6 254.65
32 658.59 623.15 752.53
64 1568.1 1539.1 1572.6
125 4586.1 4556.6 4672.5
250 16669 16254 16897
500 52172 50847 75062
1000 2.0257e+05 1.9928e+05 2.0983e+05
2000 7.3359e+05 7.1347e+05 1.1765e+06
4000 4.3113e+06 4.2479e+06 4.4919e+06
8000 1.0256e+07 9.9494e+06 1.0487e+07
16000 3.9713e+07 3.8566e+07 4.1424e+07
32000 1.73e+08 1.712e+08 1.812e+08


4 34.219 33.673 34.749
8 67.117 58.091 90.38
16 171.94 168.49 177.56
32 181.29 177.79 304.43
64 371.97 365.88 379.12
125 921.2 903.24 965.8
250 2833.7 2804.3 2960.9
500 8809 8527.1 14807
1000 39189 39041 40341
2000 1.498e+05 1.4615e+05 2.0079e+05
4000 8.5615e+05 5.2677e+05 8.8622e+05
8000 2.1037e+06 2.0818e+06 2.1294e+06
16000 8.0345e+06 7.8363e+06 8.2301e+06
32000 3.405e+07 3.3253e+07 3.6213e+07
64000 1.3462e+08 1.3167e+08 1.3666e+08
125000 5.5908e+08 5.4453e+08 5.7512e+08


4 71.315 70.232 74.722
8 100.63 96.896 145.8
16 282.74 275.5 286.43
32 511.16 476.25 591.5
64 842.41 828.55 858.4
125 1394.3 1387 1407.3
250 2911.3 2760.8 2979.4
500 5272.8 4933.6 7011.6
1000 11373 11117 11829
2000 22364 21674 24634
4000 63740 45012 64676
8000 98977 93204 1.2744e+05
16000 1.8352e+05 1.7882e+05 1.8671e+05
32000 4.4181e+05 4.3157e+05 5.8073e+05
64000 8.4807e+05 8.3432e+05 8.8363e+05
125000 1.4633e+06 1.3792e+06 1.4995e+06
250000 3.0738e+06 2.9984e+06 3.1541e+06
500000 7.2813e+06 7.1847e+06 7.9095e+06
1000000 2.5568e+07 2.4695e+07 2.7108e+07
2000000 4.9756e+07 4.7931e+07 5.0812e+07
4000000 1.4333e+08 1.3365e+08 1.4712e+08


4 35.238 34.423 36.808
8 50.474 44.928 69.115
16 100.06 93.595 101.3
32 148.02 141.22 160.88
64 265.89 263.1 268.4
125 415.65 405.92 420.77
250 849.54 832.91 882.59
500 2172.4 2066.7 2666.3
1000 6756.7 6705.6 7473.3
2000 30046 29128 34377
4000 1.368e+05 1.0734e+05 1.4737e+05
8000 8.8789e+05 8.1265e+05 9.7333e+05
16000 2.4708e+06 2.4253e+06 2.5449e+06
32000 1.0007e+07 9.9125e+06 1.0332e+07


4 40.837 39.758 41.39
8 68.507 60.166 92.68
16 122.69 118.51 125.25
32 142.87 133.94 183.71
64 220.41 218.62 223.23
125 401.54 398.88 406.21
250 770.31 746.19 790.95
500 1271.2 1237.5 1692.5
1000 2590.2 2567.8 2905.2
2000 5276.1 4902.2 7005.7
4000 13837 9887.7 15052
8000 23214 22446 28044
16000 44319 43792 45244
32000 1.2375e+05 1.1905e+05 1.3691e+05
64000 2.6648e+05 2.6039e+05 2.7622e+05
125000 5.4488e+05 5.1609e+05 5.7634e+05
250000 1.2868e+06 1.1736e+06 1.403e+06
500000 2.844e+06 2.7175e+06 2.9752e+06
1000000 6.9458e+06 6.7528e+06 7.0832e+06
2000000 1.2886e+07 1.2759e+07 1.3018e+07
4000000 3.1921e+07 3.0389e+07 3.2917e+07


4 60.09 58.528 63.079
8 85.813 75.378 116.59
16 157.26 153.69 157.78
32 198.37 187.6 238.8
64 316.93 312.13 319.88
125 480.51 466.12 491.06
250 916.73 899.26 944.89
500 1613.2 1564.9 2034.4
1000 3245.6 3166.8 3434.1
2000 6134.6 5917 8314.2
4000 14900 11242 16051
8000 26686 25446 28429
16000 49608 49149 51502
32000 1.088e+05 1.0501e+05 1.0956e+05
64000 2.1715e+05 2.0999e+05 2.2502e+05
125000 4.1635e+05 4.1133e+05 4.3013e+05
250000 9.2519e+05 8.9296e+05 1.0719e+06
500000 2.2479e+06 2.0468e+06 2.4202e+06
1000000 4.9886e+06 4.8192e+06 5.3355e+06
2000000 9.2878e+06 8.9471e+06 9.5617e+06
4000000 2.491e+07 2.2661e+07 2.6586e+07


4 43.968 42.733 44.76
8 73.064 56.888 88.205
16 104.46 103.45 106.18
32 108.66 101.58 138.34
64 171.12 164.57 175.32
125 339.97 338.11 350
250 975.05 951.56 1008.1
500 2636 2586.5 3707.1
1000 9180.2 8881.1 9651.4
2000 28703 27351 43616
4000 1.2694e+05 97984 1.4057e+05
8000 3.7028e+05 3.422e+05 4.1393e+05
16000 1.2165e+06 1.0961e+06 1.3693e+06
32000 4.6253e+06 4.4036e+06 4.8578e+06
64000 2.2516e+07 2.1878e+07 2.4504e+07
125000 7.5175e+07 7.1355e+07 8.0789e+07
250000 3.2913e+08 3.1551e+08 3.4085e+08


4 96.529 93.155 100.48
8 148.26 139.3 214.89
16 259.92 258 264.64
32 217.31 186.2 259.36
64 305.42 302.05 312.69
125 364.82 357.9 372.9
250 607.27 595.58 622.44
500 902.02 864.17 1223.9
1000 1720.1 1672.7 1762.3
2000 3121.5 2961.8 4301.5
4000 7812.1 5442 8349.9
8000 11904 11047 15092
16000 21009 20685 21439
32000 44127 43248 47689
64000 1.0104e+05 95969 1.0217e+05
125000 1.748e+05 1.7233e+05 1.8628e+05
250000 3.4083e+05 3.3236e+05 3.5482e+05
500000 7.7826e+05 7.2481e+05 8.2343e+05
1000000 1.5742e+06 1.4901e+06 1.6631e+06
2000000 2.9358e+06 2.8974e+06 3.1816e+06
4000000 8.2923e+06 6.5296e+06 8.8031e+06


4 95.505 90.961 99.008
8 149.29 121.3 166.98
16 193.59 190.46 197.65
32 180.7 176.11 223.41
64 272.07 268.77 280.25
125 553.11 544.59 568.96
250 1573.9 1533.8 1609.8
500 5442.3 5078.7 6802.2
1000 12188 11964 12552
2000 27255 25072 36242
4000 70717 53246 78084
8000 1.3247e+05 1.287e+05 1.616e+05
16000 2.764e+05 2.7298e+05 2.7933e+05
32000 6.5934e+05 6.4936e+05 7.4325e+05
64000 1.657e+06 1.6328e+06 1.7062e+06
125000 3.2057e+06 3.1684e+06 3.2288e+06
250000 6.9554e+06 6.889e+06 7.022e+06
500000 1.5916e+07 1.5819e+07 1.6251e+07
1000000 3.4799e+07 3.4652e+07 3.6234e+07
2000000 7.5518e+07 7.4879e+07 7.6244e+07
4000000 2.4121e+08 2.1305e+08 2.4639e+08


4 104.08 100.64 105.07
8 161.42 151.14 255.48
16 583.41 573.37 600.36
32 755.12 740.13 1104.6
64 1451.7 1427.1 1478.7
125 2721.8 2699.8 2754
250 11086 10889 11375
500 19824 19348 27308
1000 40597 39670 42257
2000 81721 78370 1.1942e+05
4000 2.284e+05 1.5237e+05 2.368e+05
8000 3.1749e+05 3.1003e+05 3.8045e+05
16000 6.1319e+05 5.9681e+05 6.2172e+05
32000 1.4025e+06 1.3787e+06 1.4499e+06
64000 2.9122e+06 2.7948e+06 3.061e+06
125000 7.0373e+06 6.4852e+06 7.4196e+06
250000 1.5721e+07 1.3928e+07 1.7817e+07
500000 5.9242e+07 5.4835e+07 6.3379e+07
1000000 1.5616e+08 1.4652e+08 2.233e+08
2000000 3.6011e+08 3.4772e+08 3.6624e+08
4000000 1.1427e+09 1.015e+09 1.1616e+09


4 76.631 75.076 78.593
8 88.644 86.819 101.49
16 177.14 175.44 184.08
32 253.84 251.2 284.87
64 475.39 469.18 486.8
125 872.35 842.98 876.45
250 1793.6 1749.9 1858.7
500 3111.9 3045.3 3437.5
1000 5882.8 5795.8 6072.5
2000 8315.5 7822.3 11586
4000 24256 17556 26903
8000 32492 31821 34722
16000 66669 65764 68398
32000 1.7388e+05 1.6125e+05 1.9185e+05
64000 5.9472e+05 5.6682e+05 6.3768e+05
125000 1.0354e+06 8.3861e+05 1.533e+06
250000 2.9615e+06 2.4244e+06 3.1835e+06
500000 6.6779e+06 6.2381e+06 7.1295e+06
1000000 1.6456e+07 1.6018e+07 1.7425e+07
2000000 3.7296e+07 3.4421e+07 3.9969e+07
4000000 2.2905e+08 1.3938e+08 2.3374e+08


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
