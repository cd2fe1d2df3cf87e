# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, std-map,\nboost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 2000. 3668."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [12.1:6.2088e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.6141e+08 6.0542e+06 6.2088e+08 1
6.4000e+04 2.9392e+08 6.0542e+06 2.1998e+08 2
4.0000e+06 3.1230e+08 6.0542e+06 9.7803e+06 0
4.0000e+06 1.1182e+07 6.0542e+06 1.5334e+05 0
4.0000e+06 7.7173e+07 6.0542e+06 3.4632e+06 0
4.0000e+06 1.4324e+07 6.0542e+06 4.3368e+05 0
4.0000e+06 8.7876e+06 6.0542e+06 5.4185e+04 0
4.0000e+06 4.3845e+07 6.0542e+06 1.2258e+06 0
4.0000e+06 8.0460e+05 6.0542e+06 1.9133e+04 0
4.0000e+06 1.1112e+05 6.0542e+06 2.3800e+03 0
4.0000e+06 1.3810e+05 6.0542e+06 6.7509e+03 0
1.0000e+06 8.4483e+07 6.0542e+06 7.7941e+07 3
2.0000e+06 7.1438e+07 6.0542e+06 2.7612e+07 4
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 62.943 59.75 65.613
8 104.79 99.47 134.39
16 206.97 197.95 217.92
32 530.06 506.85 540.99
64 1553 1366.1 1705.1
125 4988.2 4718.9 5180.4
250 29470 27532 33992
500 1.1599e+05 1.0932e+05 1.3022e+05
1000 3.858e+05 3.5802e+05 4.9724e+05
2000 1.4231e+06 1.3383e+06 1.7964e+06
4000 5.4268e+06 5.2184e+06 5.5498e+06
8000 1.9638e+07 1.868e+07 2.4694e+07
16000 7.2127e+07 6.5328e+07 7.5929e+07
32000 2.6141e+08 2.4235e+08 3.5483e+08


4 49.39 47.754 51.481
8 85.613 82.612 113.49
16 187.74 181.8 196.19
32 387.74 376.55 403.94
64 799.8 740.69 847.03
125 1873.1 1780.7 1968.5
250 4993.3 4672.6 7373.7
500 17527 16555 24945
1000 70133 67663 1.0926e+05
2000 2.7035e+05 2.5868e+05 4.3054e+05
4000 1.0252e+06 9.8651e+05 1.0335e+06
8000 4.2387e+06 4.0146e+06 7.0634e+06
16000 1.7702e+07 1.6774e+07 1.9064e+07
32000 7.0245e+07 6.7336e+07 7.8215e+07
64000 2.9392e+08 2.7721e+08 3.208e+08


4 117.68 113.06 124.43
8 170.67 163.61 209.59
16 270.69 262.06 283.56
32 494.06 474.3 515.05
64 878.55 811.1 1061.7
125 1673.2 1605 1745.8
250 3438 3212.3 4447.9
500 7338.8 6968.3 9872.9
1000 15678 15007 21342
2000 34707 33305 51279
4000 71954 69704 73899
8000 1.498e+05 1.3781e+05 2.2221e+05
16000 2.9595e+05 2.7492e+05 4.5847e+05
32000 5.9241e+05 5.3967e+05 1.008e+06
64000 1.3404e+06 1.301e+06 2.1602e+06
125000 4.0109e+06 3.7273e+06 5.1314e+06
250000 8.2752e+06 7.7477e+06 9.4714e+06
500000 2.5516e+07 1.881e+07 3.4562e+07
1000000 7.4143e+07 6.7953e+07 8.5463e+07
4000000 3.123e+08 2.9172e+08 3.7566e+08


4 61.128 58.558 62.193
8 72.147 71.573 96.093
16 87.899 85.345 91.72
32 120.04 114.96 125.07
64 161.1 148.99 170.05
125 251.32 240.32 264.43
250 382.43 364.38 432.62
500 683.07 652.98 738.47
1000 1215.2 1168.1 1428.1
2000 2465.2 2295.9 3159.9
4000 4986.5 4804.7 5097.9
8000 9372.9 9114.8 12557
16000 18284 16891 23105
32000 31813 29772 44412
64000 62076 52292 94842
125000 1.0307e+05 94094 1.1934e+05
250000 2.4446e+05 2.2664e+05 2.7526e+05
500000 5.877e+05 5.7758e+05 7.447e+05
1000000 1.4826e+06 1.3442e+06 1.5811e+06
2000000 4.8802e+06 4.0427e+06 6.1758e+06
4000000 1.1182e+07 1.064e+07 1.3289e+07


4 63.457 60.836 64.406
8 77.866 74.388 120.92
16 108.26 105.15 147.35
32 154.59 147.2 158.85
64 220.32 210.24 230.61
125 373.41 360.47 393.77
250 617.75 578.24 977.5
500 1131.9 1081.6 1944.6
1000 2229.1 2068.3 3462.7
2000 5955.9 5466.9 9119.1
4000 12170 11578 15530
8000 24711 23182 38972
16000 48839 46652 53260
32000 1.0723e+05 96122 1.4618e+05
64000 2.0259e+05 1.9679e+05 3.1177e+05
125000 4.677e+05 4.4763e+05 7.8778e+05
250000 1.4876e+06 1.2839e+06 2.3956e+06
500000 6.0942e+06 4.3445e+06 8.0318e+06
1000000 1.5381e+07 1.4316e+07 1.9287e+07
2000000 3.4946e+07 3.1862e+07 5.0123e+07
4000000 7.7173e+07 6.8834e+07 8.303e+07


4 107.77 101.22 118.26
8 124.68 119.91 190.25
16 157.29 151.54 164.86
32 218.78 210.67 225.92
64 300.02 288.15 312.46
125 489.32 472.57 514.61
250 838.27 775.78 1029.7
500 1503.6 1439.7 2228.5
1000 2747.9 2623.4 3944.7
2000 5180.5 4964.2 6503.3
4000 9904 9626.9 10293
8000 19650 18762 30683
16000 40022 37594 59139
32000 80054 72043 1.1996e+05
64000 1.5957e+05 1.5195e+05 2.4336e+05
125000 3.0728e+05 2.8754e+05 4.6071e+05
250000 6.4157e+05 6.0467e+05 9.5721e+05
500000 1.408e+06 1.3051e+06 1.4921e+06
1000000 3.4615e+06 3.1613e+06 4.0268e+06
2000000 7.591e+06 6.8768e+06 1.0501e+07
4000000 1.4324e+07 1.3757e+07 1.6497e+07


4 59.75 58.515 62.163
8 84.529 82.885 107.48
16 119.05 114.51 124.49
32 190.33 182.31 199.09
64 268.52 257.35 280.77
125 489.04 474.33 521.3
250 790.61 755.81 1068.5
500 1459.1 1388.9 1902.5
1000 2853.5 2755.3 4070.8
2000 5782.2 5180 7563.2
4000 10337 9902 10586
8000 19771 17592 26372
16000 35069 34149 52068
32000 66539 62171 85053
64000 1.2693e+05 1.1873e+05 1.3063e+05
125000 2.3921e+05 2.2318e+05 3.4554e+05
250000 4.7472e+05 4.3414e+05 5.1363e+05
500000 1.0303e+06 1.006e+06 1.0502e+06
1000000 2.2027e+06 2.1038e+06 2.2261e+06
2000000 4.5021e+06 3.9289e+06 5.1967e+06
4000000 8.7876e+06 8.4859e+06 1.1032e+07


4 108.62 103.92 116.96
8 186.53 179.39 278.19
16 245.72 235 267.91
32 542.78 518.09 566.26
64 801.01 741.02 820.96
125 1782 1712.7 1815.2
250 3019.6 2832.5 4456.4
500 6596.2 6300.2 11941
1000 11591 11083 19176
2000 25573 24568 41377
4000 45345 44290 46271
8000 96697 93240 1.178e+05
16000 1.8158e+05 1.6679e+05 2.5047e+05
32000 4.0271e+05 3.5529e+05 6.9021e+05
64000 7.5766e+05 6.9011e+05 1.1825e+06
125000 1.4957e+06 1.4251e+06 2.7016e+06
250000 2.8579e+06 2.7352e+06 4.3563e+06
500000 6.1538e+06 5.9822e+06 6.5441e+06
1000000 1.0948e+07 1.0527e+07 1.1454e+07
2000000 2.4307e+07 2.2019e+07 2.5201e+07
4000000 4.3845e+07 4.0238e+07 4.562e+07


4 144.81 139.09 199.62
8 194.2 185.86 284.49
16 252.94 242.23 264.89
32 393.91 379.15 412.16
64 535.7 496.98 556.52
125 946.27 910.05 994.89
250 1544.4 1454.6 2159.1
500 2650.4 2542.2 3991.9
1000 6133 5885.8 10360
2000 9926.9 9480.7 14335
4000 14088 13704 14280
8000 22092 20867 33513
16000 30986 29442 32904
32000 49170 45313 51148
64000 72304 70438 1.1462e+05
125000 1.1252e+05 1.0522e+05 1.7983e+05
250000 1.645e+05 1.5304e+05 2.5728e+05
500000 2.4829e+05 2.4635e+05 2.5859e+05
1000000 3.7223e+05 3.5588e+05 3.7571e+05
2000000 5.6204e+05 5.0917e+05 5.8143e+05
4000000 8.046e+05 7.6724e+05 8.4374e+05


4 288.51 278.44 301.65
8 337.11 326.92 457.17
16 385.11 370.16 403.33
32 484.35 465.56 497.08
64 568.77 541.23 817.38
125 787.79 768.97 840.62
250 1062.7 975.87 1405.8
500 1429.9 1365.5 1888.7
1000 1937.6 1849.5 2942.5
2000 2646.6 2514.2 3582.2
4000 3659.4 3514.1 4111.2
8000 5192.9 4866.5 7730.8
16000 7347.6 6676 10783
32000 10309 9016.2 15104
64000 14324 13582 19860
125000 19588 19057 27500
250000 28058 25887 30749
500000 39536 39198 42609
1000000 58065 53312 73156
2000000 79100 78165 83674
4000000 1.1112e+05 1.0643e+05 1.4882e+05


4 20.837 19.999 20.941
8 92.107 89.32 131.06
16 110.11 106.06 115.25
32 145.59 139.72 147.67
64 189.91 183.86 193
125 282.64 270.43 297.61
250 430.8 404.99 663.7
500 736.25 702.73 871.02
1000 1293.2 1237 1312.3
2000 2618.8 2389.2 3443.4
4000 5415.9 5183 5679
8000 7369.3 7006.2 11697
16000 9998.3 9357.2 14545
32000 13350 11945 17748
64000 18276 17412 18994
125000 25643 24832 27665
250000 36063 33332 39512
500000 50558 48027 54575
1000000 70749 67996 74574
2000000 98317 90723 1.0388e+05
4000000 1.381e+05 1.3282e+05 1.4431e+05


4 216.69 208.94 229.2
8 318.74 302.01 439.6
16 606.55 584.11 636.87
32 1026.3 986.61 1073.2
64 1872.2 1727.6 1961
125 3620.7 3503.7 3830.3
250 17543 16949 18563
500 26454 24854 40424
1000 51738 49187 82412
2000 1.0039e+05 95224 1.6096e+05
4000 1.7881e+05 1.7232e+05 1.8124e+05
8000 3.5315e+05 3.4221e+05 5.8631e+05
16000 7.0619e+05 6.7946e+05 1.0753e+06
32000 1.422e+06 1.3223e+06 1.5498e+06
64000 3.3716e+06 2.8236e+06 5.1201e+06
125000 8.1213e+06 7.6246e+06 9.2954e+06
250000 2.2566e+07 2.0595e+07 2.5003e+07
500000 3.539e+07 3.2766e+07 4.0298e+07
1000000 8.4483e+07 7.7482e+07 8.835e+07


4 104.63 99.686 108.69
8 160.53 153.01 200.2
16 249.75 240.98 254.63
32 364.2 355.29 371.19
64 633.33 608.01 748.54
125 1074.2 1028.6 1090
250 1994.7 1841.7 2103.6
500 4155.4 3963.5 4658.4
1000 7111.3 6807.8 8915.6
2000 9877.6 9265.3 14472
4000 18911 17877 20419
8000 38180 37035 66774
16000 80880 73332 1.1354e+05
32000 1.7226e+05 1.6154e+05 3.3434e+05
64000 3.5272e+05 3.3475e+05 9.0621e+05
125000 9.7269e+05 8.9889e+05 1.6664e+06
250000 3.8814e+06 3.3699e+06 8.1917e+06
500000 1.0276e+07 9.4032e+06 1.0998e+07
1000000 3.2026e+07 2.9039e+07 3.495e+07
2000000 7.1438e+07 6.3274e+07 8.5906e+07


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
