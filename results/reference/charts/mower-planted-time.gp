# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 162. 250."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [24.862:4.8594e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.6442e+08 6.0542e+06 4.8594e+08 1
6.4000e+04 2.4944e+08 6.0542e+06 6.8857e+07 3
2.0000e+06 1.3733e+08 6.0542e+06 3.6671e+06 6
3.2000e+04 1.1180e+08 6.0542e+06 1.8292e+08 2
4.0000e+06 6.9196e+07 6.0542e+06 1.9424e+05 0
4.0000e+06 1.5115e+07 6.0542e+06 1.0196e+04 0
6.4000e+04 8.4943e+07 6.0542e+06 2.5916e+07 4
4.0000e+06 1.3018e+07 6.0542e+06 3.8084e+03 0
2.0000e+06 1.2460e+08 6.0542e+06 1.3783e+06 7
4.0000e+06 3.0229e+07 6.0542e+06 7.2811e+04 0
4.0000e+06 1.7165e+07 6.0542e+06 2.7263e+04 0
5.0000e+05 8.3697e+07 6.0542e+06 9.7509e+06 5
2.0000e+06 6.0853e+07 6.0542e+06 5.1764e+05 8
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 53.424 50.498 76.044
8 94.597 91.184 102.38
16 282.31 270.25 317.73
32 854.44 807.72 1084.6
64 2201.3 2120.7 2348.7
125 5885.8 5758.1 6500.1
250 17110 16617 26893
500 54637 52692 72443
1000 1.9042e+05 1.8304e+05 2.1222e+05
2000 7.1045e+05 6.6961e+05 1.4904e+06
4000 2.797e+06 2.6176e+06 2.9681e+06
8000 1.0739e+07 1.0339e+07 2.1211e+07
16000 4.3105e+07 4.1026e+07 4.8739e+07
32000 1.6442e+08 1.6297e+08 1.781e+08


4 41.466 39.985 68.154
8 76.868 74.633 85.539
16 168.98 163.17 180.47
32 308.79 300.9 579.22
64 656.73 634.2 863.91
125 1526.9 1492.5 1673.9
250 4684.9 4265.1 7554
500 15906 15113 23140
1000 59344 58330 62475
2000 2.3516e+05 2.2176e+05 4.3677e+05
4000 9.0562e+05 8.4595e+05 9.4041e+05
8000 3.6831e+06 3.5558e+06 6.5269e+06
16000 1.6118e+07 1.5085e+07 1.6711e+07
32000 6.2208e+07 6.1229e+07 7.0212e+07
64000 2.4944e+08 2.4561e+08 3.0216e+08


4 91.601 86.893 165.19
8 132.92 126.39 138.48
16 284.71 270.24 304.34
32 569.23 562.08 882.23
64 1021.9 998.2 1272.9
125 1749.7 1664.7 2542.6
250 3252.2 3086.3 4635.1
500 6469.4 5982.5 10236
1000 12643 11882 13251
2000 26037 24128 52092
4000 55665 53307 58441
8000 1.1213e+05 1.095e+05 1.9029e+05
16000 2.2941e+05 2.1995e+05 3.1923e+05
32000 5.2774e+05 4.569e+05 5.6766e+05
64000 1.5849e+06 1.3333e+06 2.2674e+06
125000 2.8315e+06 2.6037e+06 3.7867e+06
250000 6.578e+06 5.3295e+06 9.1875e+06
500000 2.3794e+07 1.8508e+07 3.5285e+07
1000000 6.5101e+07 5.3123e+07 7.3495e+07
2000000 1.3733e+08 1.2462e+08 1.7522e+08


4 52.426 51.455 106.39
8 64.598 62.169 68.12
16 109.47 103.66 115.25
32 192.51 180.65 260.63
64 287.76 278.32 315.21
125 448.73 442.67 505.58
250 921.65 857.14 1104.6
500 3400.3 3365.7 3867.5
1000 12096 11603 14372
2000 88349 78764 1.1557e+05
4000 4.72e+05 3.3235e+05 7.0007e+05
8000 7.0731e+06 4.9158e+06 1.0419e+07
16000 3.3845e+07 2.9809e+07 4.184e+07
32000 1.118e+08 1.0022e+08 1.413e+08


4 56.553 53.524 109.83
8 70.034 66.745 73.151
16 107.21 100.4 118.58
32 131.83 123.35 260.16
64 196.31 186.93 240.94
125 370.59 356.02 668.24
250 652.52 628.66 1095
500 1173.9 1124.9 1293.6
1000 2265.9 2117.3 3646.2
2000 4508.8 4265.1 9654.4
4000 10952 10176 11622
8000 23693 22741 32267
16000 48186 46578 53278
32000 1.0782e+05 1.0534e+05 1.1195e+05
64000 2.319e+05 2.2149e+05 3.9792e+05
125000 5.1488e+05 4.9231e+05 6.2352e+05
250000 1.6325e+06 1.2847e+06 2.0702e+06
500000 4.727e+06 4.0259e+06 8.8787e+06
1000000 1.2326e+07 1.1331e+07 1.71e+07
2000000 3.0155e+07 2.7424e+07 3.5461e+07
4000000 6.9196e+07 6.2653e+07 7.8673e+07


4 106.96 100.89 159.19
8 127.16 121.18 138.41
16 144.53 136.03 153.16
32 185.62 180.76 375.21
64 270.34 266 287.39
125 434.59 413.05 661.09
250 737.49 698.38 1251
500 1339.6 1284.7 2106.9
1000 2589.2 2463.3 4791
2000 4942.6 4715.9 9868.2
4000 9647 9261.4 10268
8000 19638 18995 29581
16000 39383 38098 42035
32000 76713 75422 78660
64000 1.6449e+05 1.5848e+05 2.7647e+05
125000 3.1252e+05 3.0558e+05 3.605e+05
250000 7.6568e+05 6.2693e+05 1.2289e+06
500000 1.7026e+06 1.3144e+06 3.5061e+06
1000000 3.0922e+06 2.8895e+06 3.2647e+06
2000000 7.1177e+06 6.7979e+06 8.9006e+06
4000000 1.5115e+07 1.3893e+07 1.6596e+07


4 52.397 50.819 66.382
8 77.084 74.499 81.643
16 95.999 90.23 100.45
32 131.23 127.39 207.63
64 215.37 210.23 267.04
125 459.35 449.6 481.95
250 1241.7 1167.4 1999.4
500 3970.8 3908.7 4294.5
1000 14185 13318 15963
2000 53713 48775 1.1502e+05
4000 1.91e+05 1.6691e+05 2.1537e+05
8000 8.4635e+05 7.0014e+05 1.275e+06
16000 3.4303e+06 1.7705e+06 5.7606e+06
32000 9.8652e+06 7.0094e+06 2.0763e+07
64000 8.4943e+07 5.8304e+07 1.1665e+08


4 123.39 118.54 129.54
8 155.48 147.16 160.71
16 170.03 165.62 260.23
32 209.15 195.58 426.69
64 255.83 248.43 282.75
125 385.93 373.55 420.79
250 626.57 578.04 991.04
500 1046.9 965.43 1763.4
1000 1775.1 1684.6 1915.1
2000 3178 3082.5 7339.3
4000 6005.1 5794.9 6384.7
8000 12305 12094 13323
16000 24321 23848 25894
32000 45813 45628 73741
64000 1.1442e+05 1.0911e+05 3.017e+05
125000 2.0104e+05 1.9629e+05 2.3202e+05
250000 4.3318e+05 4.0736e+05 8.3118e+05
500000 9.0712e+05 8.3646e+05 1.7701e+06
1000000 2.2439e+06 1.826e+06 2.8804e+06
2000000 6.4485e+06 5.8033e+06 7.685e+06
4000000 1.3018e+07 1.1824e+07 1.5097e+07


4 147.52 140.01 152.48
8 176.98 167.08 183.74
16 200.19 190.74 208.58
32 248.76 239.31 474.49
64 373.71 366.11 400.21
125 763.3 736.49 782.25
250 1999.6 1887.8 3201
500 6695.4 6484.3 7190.2
1000 14195 13660 15628
2000 30739 28976 65364
4000 67506 64055 71486
8000 1.5995e+05 1.5184e+05 2.0846e+05
16000 3.5541e+05 3.3359e+05 4.0313e+05
32000 6.9881e+05 5.1595e+05 1.203e+06
64000 2.2612e+06 1.7716e+06 4.7764e+06
125000 4.0001e+06 3.8443e+06 5.0146e+06
250000 1.0067e+07 9.0565e+06 1.5785e+07
500000 2.4048e+07 2.1356e+07 3.9459e+07
1000000 4.8073e+07 4.5034e+07 5.0457e+07
2000000 1.246e+08 1.0231e+08 2.0364e+08


4 300.67 293.33 516.13
8 330.95 321.56 342.12
16 382.76 372.71 429.89
32 536.48 514.49 790.65
64 711.48 697.54 863.98
125 1043.9 1016.8 1089.4
250 1453.8 1401.2 1853.6
500 2256.4 2222.7 2398.1
1000 4014.4 3824.6 4436.2
2000 7380.7 6980.1 13945
4000 13985 13282 14876
8000 28582 27156 39151
16000 58418 56001 92742
32000 1.0699e+05 1.0522e+05 1.55e+05
64000 2.5931e+05 2.5273e+05 5.0626e+05
125000 4.7464e+05 4.5687e+05 4.9729e+05
250000 1.0256e+06 9.6894e+05 1.6262e+06
500000 2.3857e+06 2.1275e+06 3.7706e+06
1000000 5.5222e+06 4.8042e+06 5.9117e+06
2000000 1.2849e+07 1.1472e+07 2.2467e+07
4000000 3.0229e+07 2.7277e+07 3.8248e+07


4 79.335 75.098 158.6
8 97.218 91.771 105.85
16 145.61 136.25 158.1
32 216.4 210.05 321.64
64 328.41 319.57 347.83
125 506.48 484.37 536.66
250 861.18 800.92 1334.5
500 1561.6 1459.2 2507.3
1000 2961.7 2775.2 3194.4
2000 5768.6 5290.2 11897
4000 10239 9932.5 10964
8000 22083 20792 41323
16000 44900 41795 50105
32000 79860 79178 85258
64000 1.9541e+05 1.8427e+05 3.1329e+05
125000 3.6282e+05 3.5612e+05 4.0309e+05
250000 9.1889e+05 7.2544e+05 1.2602e+06
500000 1.6447e+06 1.5492e+06 2.8258e+06
1000000 3.6428e+06 3.2479e+06 4.1635e+06
2000000 8.0153e+06 7.4285e+06 8.6945e+06
4000000 1.7165e+07 1.5637e+07 1.8445e+07


4 165.87 158.54 297.75
8 261.8 249.57 430.9
16 581.45 551.08 652.03
32 1159 1070.8 2057.5
64 2243.4 2143.2 3562.6
125 4233 4049.3 6318.2
250 14503 13927 15247
500 27036 25103 46222
1000 49846 48744 52027
2000 1.026e+05 97896 1.7085e+05
4000 2.1087e+05 1.9983e+05 2.2212e+05
8000 4.2671e+05 4.0284e+05 7.6837e+05
16000 8.5178e+05 7.9892e+05 1.5739e+06
32000 1.6708e+06 1.5968e+06 1.8131e+06
64000 3.9504e+06 3.7523e+06 7.2257e+06
125000 1.021e+07 9.0392e+06 1.181e+07
250000 3.3415e+07 3.0956e+07 5.7376e+07
500000 8.3697e+07 7.6235e+07 1.395e+08


4 87.103 81.718 132.78
8 119.01 114.08 128.65
16 177.69 170.15 205.83
32 348.6 295.72 476.72
64 572.01 565.43 706.63
125 1055.6 1014.9 1125
250 1955.1 1866.4 2426.4
500 3560.4 3484.2 4048
1000 5973.2 5675.8 6324.2
2000 10116 9816.7 20262
4000 21139 19463 21718
8000 40940 40459 71712
16000 86949 83328 93721
32000 1.7641e+05 1.7465e+05 1.8579e+05
64000 4.0475e+05 3.9434e+05 8.0652e+05
125000 9.0519e+05 8.4639e+05 1.8044e+06
250000 4.3584e+06 3.5115e+06 7.6364e+06
500000 9.8103e+06 8.4063e+06 1.9108e+07
1000000 2.5759e+07 2.3515e+07 3.7883e+07
2000000 6.0853e+07 5.5758e+07 7.862e+07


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
