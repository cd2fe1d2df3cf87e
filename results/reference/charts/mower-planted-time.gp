# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, hash,\nsegments, sweep, std-map, boost-map. Cut short (too large):\ngrid."
note_lines = 4
width = 540
height = 600
crossovers = " 125. 210."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [23.454:1.4976e+09]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 1.7786e+08 1.0876e+07 1.4976e+09
6.4000e+04 1.8482e+08 1.0876e+07 5.2576e+08
2.0000e+06 6.6332e+07 1.0876e+07 3.4258e+05
3.2000e+04 7.8402e+06 1.0876e+07 6.4785e+07
2.0000e+06 2.9947e+07 1.0876e+07 9.7891e+05
4.0000e+06 2.4551e+07 1.0876e+07 1.1977e+05
2.5000e+05 5.9436e+08 1.0876e+07 1.8457e+08
4.0000e+06 9.8716e+06 1.0876e+07 5.0825e+03
2.0000e+06 1.1173e+08 1.0876e+07 2.7948e+06
4.0000e+06 2.0829e+07 1.0876e+07 4.1826e+04
4.0000e+06 1.1912e+07 1.0876e+07 1.4590e+04
1.0000e+06 1.9134e+08 1.0876e+07 2.2733e+07
2.0000e+06 8.7519e+07 1.0876e+07 7.9731e+06
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes, O(N²)", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 58.273 43.314 64.689
8 72.998 60.738 100.74
16 203.4 150.45 245.9
32 766.38 590.3 835.2
64 2046.9 1471.5 2318.9
125 6291.2 4048.9 6767.3
250 20127 12510 21519
500 70759 48731 75685
1000 2.6264e+05 1.583e+05 2.9611e+05
2000 1.0005e+06 6.0318e+05 1.1197e+06
4000 4.3909e+06 2.6102e+06 4.6158e+06
8000 1.6667e+07 9.5919e+06 1.8772e+07
16000 5.1568e+07 3.9935e+07 7.0805e+07
32000 1.7786e+08 1.4599e+08 2.9013e+08


4 60.912 39.121 66.962
8 102.68 68.305 107.81
16 169.8 131.48 229.58
32 428.47 260 444.04
64 881.5 561.84 1074
125 2127.1 1257.9 2548.1
250 5974.7 3426.6 6621.8
500 19087 11276 20543
1000 60436 40198 72830
2000 2.5815e+05 1.5734e+05 2.9357e+05
4000 1.0528e+06 6.6476e+05 1.1695e+06
8000 4.3807e+06 4.0307e+06 4.6932e+06
16000 1.2933e+07 9.649e+06 1.6725e+07
32000 4.987e+07 3.9235e+07 7.0005e+07
64000 1.8482e+08 1.6572e+08 2.5545e+08


4 111.97 76.031 121.74
8 158.74 107.45 166.11
16 233.08 182.78 270.39
32 620.04 494.74 688.38
64 1094.2 820.68 1247.7
125 1911.6 1302.2 2184.5
250 3646.3 2497.8 4062.8
500 7130.2 5018.2 7727.1
1000 14753 9535.3 16348
2000 30038 19343 32243
4000 69400 46836 73246
8000 1.4183e+05 83511 1.4739e+05
16000 2.2336e+05 1.5245e+05 3.059e+05
32000 5.8557e+05 3.4903e+05 6.4505e+05
64000 7.8891e+05 6.6542e+05 9.5355e+05
125000 2.1545e+06 1.2612e+06 2.4966e+06
250000 4.6699e+06 2.9813e+06 5.2282e+06
500000 1.185e+07 7.618e+06 2.6616e+07
1000000 3.3453e+07 2.2758e+07 3.6432e+07
2000000 6.6332e+07 4.9548e+07 7.6346e+07


4 54.659 41.402 63.916
8 64.479 44.615 69.161
16 74.354 52.089 93.259
32 160.07 119.91 180.6
64 283.38 220.03 307.84
125 460.29 355.37 538.9
250 1017.2 770.9 1215.2
500 2915.6 2172.6 3136.9
1000 9443.4 7326 10508
2000 35431 28472 40660
4000 1.4182e+05 1.1804e+05 1.9144e+05
8000 9.1543e+05 7.8503e+05 1.3465e+06
16000 2.7909e+06 1.3928e+06 4.7127e+06
32000 7.8402e+06 5.7684e+06 1.5772e+07


4 80.024 51.478 84.848
8 101.48 66.725 106.85
16 129.64 81.053 142.24
32 198.35 138.13 226.15
64 319.9 220.09 347.89
125 565.62 361.41 672.35
250 944.08 608.73 1157.9
500 1882.1 1280.7 2109.1
1000 3532.7 2335.9 3960.2
2000 6994.7 4701.6 7668
4000 14960 14056 16129
8000 29999 18826 33397
16000 55012 40095 72109
32000 1.2927e+05 98975 1.6264e+05
64000 2.7176e+05 2.4159e+05 3.8139e+05
125000 5.2493e+05 4.4357e+05 6.751e+05
250000 1.3855e+06 9.9743e+05 1.4814e+06
500000 3.067e+06 2.2262e+06 3.3107e+06
1000000 7.7724e+06 7.07e+06 1.1665e+07
2000000 2.9947e+07 2.4624e+07 3.1902e+07


4 111.94 76.007 120.84
8 127.29 87.708 135.43
16 124.67 99.02 166.02
32 257.56 179.19 299.89
64 409.82 322.14 449.21
125 640.51 452.27 731.93
250 1103.8 801.45 1255.2
500 2105.3 1661.8 2253.4
1000 3855.8 2801.2 4217
2000 7301.3 5588.9 8409.9
4000 14934 10154 16518
8000 29752 20691 33888
16000 58739 44080 65282
32000 1.184e+05 90019 1.3382e+05
64000 2.1092e+05 1.9802e+05 2.7212e+05
125000 4.902e+05 3.649e+05 6.7777e+05
250000 1.1205e+06 8.2431e+05 1.1876e+06
500000 2.7595e+06 2.0066e+06 5.184e+06
1000000 5.9434e+06 4.4407e+06 6.2001e+06
2000000 1.2125e+07 9.709e+06 1.4473e+07
4000000 2.4551e+07 1.9599e+07 2.9798e+07


4 62.455 39.006 74.733
8 80.392 51.796 89.662
16 88.215 62.422 120.06
32 160.96 122.68 174.8
64 237.44 172.48 257.03
125 450.15 303.68 516.79
250 1174.1 697.97 1302.2
500 3360.6 2149.8 3755.9
1000 12013 6934.9 12816
2000 40608 26037 45780
4000 1.566e+05 1.0218e+05 1.8365e+05
8000 6.1929e+05 4.0469e+05 8.0184e+05
16000 2.4883e+06 7.4126e+05 4.3982e+06
32000 6.5961e+06 3.1788e+06 8.7501e+06
64000 3.8364e+07 2.3897e+07 6.6811e+07
125000 1.2379e+08 9.2646e+07 1.8169e+08
250000 5.9436e+08 4.0861e+08 9.0055e+08


4 166.39 106.18 186.04
8 227.92 157.64 249.09
16 229.34 168.46 287.56
32 301.17 198.95 352.91
64 382.69 249.25 438.15
125 571.01 319.45 626.18
250 845.46 504.78 928.78
500 1465.1 971.04 1553.5
1000 2473.9 1571.7 2628.5
2000 4282.9 2818 4947.6
4000 8449.2 5474.6 9379.6
8000 16778 11502 18639
16000 29980 21874 38454
32000 53873 41777 68650
64000 1.0603e+05 99704 1.5941e+05
125000 2.4066e+05 1.7774e+05 3.056e+05
250000 4.8595e+05 3.6145e+05 6.0322e+05
500000 9.8485e+05 7.5187e+05 1.2801e+06
1000000 1.9036e+06 1.4481e+06 2.5936e+06
2000000 4.7287e+06 3.2783e+06 1.0494e+07
4000000 9.8716e+06 6.5311e+06 1.2599e+07


4 167.59 130.85 181.38
8 204.87 142.55 217.77
16 205.1 157.5 240.76
32 281.48 210.33 316.89
64 443.75 323.62 463.41
125 874.53 612.92 913.06
250 2193.1 1570.5 2351.7
500 7811 5605.8 8308.2
1000 17421 11684 17761
2000 37770 26345 39478
4000 88623 74516 97025
8000 1.9709e+05 1.3648e+05 2.0956e+05
16000 4.0423e+05 2.8855e+05 5.0568e+05
32000 7.0849e+05 5.5012e+05 9.1747e+05
64000 2.0346e+06 1.5762e+06 2.9572e+06
125000 4.7202e+06 3.4245e+06 6.6958e+06
250000 1.0856e+07 7.6295e+06 1.3443e+07
500000 2.5319e+07 1.9695e+07 2.7336e+07
1000000 5.1762e+07 3.6439e+07 5.5607e+07
2000000 1.1173e+08 8.7767e+07 1.1815e+08


4 303.86 249.74 339.67
8 334.85 284.38 356.32
16 361.18 313.92 395.04
32 487.23 461.84 537.38
64 606.37 552.22 641.45
125 883.06 659.98 961.64
250 1299.4 960.63 1365.6
500 2205.6 1742.5 2409.2
1000 4155.8 3008.5 4304.5
2000 7616.6 5732.7 8099.3
4000 15112 14558 16384
8000 29686 21819 31243
16000 48793 43124 59616
32000 98226 82596 1.1915e+05
64000 2.103e+05 1.9696e+05 2.7861e+05
125000 3.9235e+05 3.5008e+05 5.0406e+05
250000 9.7905e+05 7.2796e+05 1.1748e+06
500000 1.9354e+06 1.499e+06 2.2497e+06
1000000 4.321e+06 3.1035e+06 6.2937e+06
2000000 8.787e+06 7.0809e+06 9.8281e+06
4000000 2.0829e+07 1.5331e+07 2.3529e+07


4 72.773 48.368 81.997
8 82.067 58.564 94.303
16 98.367 63.458 116.1
32 187.65 166.2 210.86
64 309.9 231.61 340.22
125 584.02 372.47 648.15
250 1013.1 656.9 1208.7
500 1536.3 1091.1 1867.7
1000 3095 1897.7 3238
2000 5292.9 3583.7 5956.1
4000 10087 6559.8 11830
8000 20493 13656 22069
16000 35694 26823 44038
32000 60538 50638 85860
64000 1.2671e+05 1.2069e+05 1.9248e+05
125000 2.3179e+05 2.1684e+05 4.4312e+05
250000 5.817e+05 4.315e+05 7.0766e+05
500000 1.3322e+06 8.9963e+05 1.599e+06
1000000 2.6585e+06 1.7739e+06 3.0289e+06
2000000 5.5375e+06 3.9201e+06 6.5644e+06
4000000 1.1912e+07 7.9094e+06 1.5479e+07


4 180.63 132.5 194.34
8 299.43 236.96 312.01
16 573.32 465.07 666.57
32 1353.5 1126.4 1429.8
64 2646.5 2021.3 2882.2
125 4895.6 3702.8 5443.5
250 15894 12789 18660
500 30098 22785 33218
1000 58926 46423 63759
2000 1.2439e+05 88045 1.2937e+05
4000 2.5061e+05 1.7856e+05 2.8317e+05
8000 5.1078e+05 4.3521e+05 5.5043e+05
16000 9.4799e+05 7.0455e+05 1.1142e+06
32000 1.8165e+06 1.3892e+06 2.2142e+06
64000 3.9114e+06 3.123e+06 5.9727e+06
125000 8.6797e+06 6.0359e+06 1.6303e+07
250000 2.6776e+07 1.3081e+07 4.1043e+07
500000 9.7225e+07 6.7045e+07 1.3113e+08
1000000 1.9134e+08 1.405e+08 2.1083e+08


4 91.225 87.997 96.579
8 112.84 110.1 119.89
16 177.48 167.79 191.77
32 311.02 292.33 333.61
64 556.51 523.99 586.97
125 971.49 943.75 1029.3
250 1855 1698.3 2047.5
500 3383.9 3174.7 3544.5
1000 6276.4 5013.8 6602.5
2000 12144 8578.6 13091
4000 26098 17724 28678
8000 52386 36500 59422
16000 1.1071e+05 73758 1.2167e+05
32000 1.7261e+05 1.5077e+05 2.5617e+05
64000 4.579e+05 3.4225e+05 5.6349e+05
125000 1.0334e+06 7.0125e+05 1.6131e+06
250000 3.546e+06 2.5798e+06 6.5971e+06
500000 1.4929e+07 8.6565e+06 2.6061e+07
1000000 3.46e+07 1.9877e+07 4.7977e+07
2000000 8.7519e+07 6.7168e+07 1.0728e+08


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
