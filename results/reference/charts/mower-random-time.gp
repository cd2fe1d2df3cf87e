# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 177. 2000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [10.031:1.5916e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 4.5728e+07 6.0542e+06 1.5916e+08 1
3.2000e+04 4.6840e+07 6.0542e+06 6.0658e+07 2
2.0000e+06 8.9271e+07 6.0542e+06 1.2776e+06 6
4.0000e+06 3.2459e+07 6.0542e+06 2.6648e+04 0
4.0000e+06 4.9596e+07 6.0542e+06 7.0218e+04 0
4.0000e+06 1.2002e+07 6.0542e+06 3.8246e+03 0
6.4000e+04 6.6482e+07 6.0542e+06 2.3117e+07 3
4.0000e+06 2.6285e+07 6.0542e+06 1.0102e+04 0
1.0000e+06 8.7216e+07 6.0542e+06 8.8086e+06 4
4.0000e+06 6.4097e+07 6.0542e+06 1.8484e+05 0
4.0000e+06 6.0946e+05 6.0542e+06 1.4462e+03 0
1.0000e+06 4.3678e+07 6.0542e+06 3.3554e+06 5
2.0000e+06 5.1572e+07 6.0542e+06 4.8613e+05 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 52.223 49.178 64.106
8 85.932 82.717 92.743
16 212.72 208.93 226.43
32 640.44 629.86 686.9
64 1961 1910 2175.4
125 5892.1 5510.7 6777.1
250 20030 17287 25668
500 63033 58159 85266
1000 2.3511e+05 2.0379e+05 3.0216e+05
2000 8.6961e+05 7.6763e+05 1.0209e+06
4000 3.0478e+06 2.9462e+06 3.1672e+06
8000 1.3097e+07 1.075e+07 1.4602e+07
16000 4.5728e+07 4.3756e+07 4.7441e+07


4 49.009 42.093 58.535
8 70.346 67.857 85.003
16 156.71 153.67 193.26
32 342.54 337.83 368.71
64 840.5 829.6 857.41
125 2232.7 2174.9 2467.2
250 6235.2 6163.8 6419
500 19499 19281 20819
1000 65470 64478 66772
2000 2.2459e+05 2.2091e+05 2.2994e+05
4000 8.0554e+05 8.0134e+05 8.1173e+05
8000 3.0454e+06 3.0094e+06 3.0796e+06
16000 1.1764e+07 1.1718e+07 1.2087e+07
32000 4.684e+07 4.5982e+07 5.0146e+07


4 86.798 80.332 105.92
8 116.48 114.41 133.05
16 210.01 206.96 213
32 490.22 482.47 500.74
64 1011.1 1000.3 1018.8
125 1991.8 1983.8 2016.6
250 4323.9 4305.7 4585.9
500 9438.2 9184.8 9625.8
1000 20325 19955 20804
2000 44429 42913 44707
4000 91586 90024 93396
8000 1.9618e+05 1.8882e+05 2.1268e+05
16000 4.1326e+05 4.0821e+05 4.2398e+05
32000 8.6735e+05 8.4616e+05 9.2739e+05
64000 1.8189e+06 1.799e+06 1.9459e+06
125000 3.5053e+06 3.4801e+06 3.5404e+06
250000 7.4954e+06 7.3942e+06 7.8625e+06
500000 1.5809e+07 1.5601e+07 1.7123e+07
1000000 3.9179e+07 3.7045e+07 4.2289e+07
2000000 8.9271e+07 8.1197e+07 9.9553e+07


4 51.919 50.121 56.222
8 65.594 63.33 76.444
16 104.57 102.3 108.28
32 168.79 166.07 181.07
64 293.29 290.1 296
125 543.6 537.49 556.27
250 1000.4 988.41 1025.2
500 1957.9 1927.7 1999.7
1000 4018.2 3943 4076.4
2000 8100.2 7939.9 8847.8
4000 16507 16296 16618
8000 35438 34115 36825
16000 70182 69334 73055
32000 1.4888e+05 1.4416e+05 1.831e+05
64000 2.876e+05 2.8474e+05 3.3174e+05
125000 1.2718e+06 6.9454e+05 1.6942e+06
250000 1.8896e+06 1.2627e+06 2.1739e+06
500000 3.2149e+06 2.4046e+06 3.4085e+06
1000000 1.0465e+07 1.0179e+07 1.1225e+07
2000000 1.8336e+07 1.7451e+07 1.9095e+07
4000000 3.2459e+07 3.1558e+07 3.3977e+07


4 67.271 59.714 73.372
8 81.618 79.54 92.247
16 101.53 99.3 115.6
32 139.36 136.89 150.4
64 217.19 213.56 224.54
125 412.37 407.79 419.3
250 781.77 761.75 829.38
500 1464 1449.3 1482.8
1000 2819.4 2756.4 3033.8
2000 5722 5628.1 6127.9
4000 11896 11704 12246
8000 24551 23880 26129
16000 52524 49433 54953
32000 1.2127e+05 1.1715e+05 1.2438e+05
64000 2.5058e+05 2.427e+05 2.6992e+05
125000 5.3841e+05 5.2423e+05 5.5336e+05
250000 1.0463e+06 1.0299e+06 1.0875e+06
500000 2.2726e+06 2.1425e+06 2.3308e+06
1000000 5.7704e+06 5.4359e+06 6.447e+06
2000000 1.8225e+07 1.565e+07 2.1299e+07
4000000 4.9596e+07 4.5361e+07 5.6141e+07


4 89.022 83.174 103.03
8 96.399 92.701 120.68
16 126.29 121.57 155.03
32 169.37 167.63 178.93
64 271.11 267.74 278.76
125 460.48 455.15 470.88
250 794.22 788.05 820.89
500 1496.4 1467.8 1525.1
1000 2807.5 2777.8 2881.1
2000 5426.6 5326.1 5659.4
4000 10606 10505 10810
8000 21604 21292 22282
16000 42776 42213 45733
32000 84854 81783 1.238e+05
64000 1.7011e+05 1.6635e+05 1.8237e+05
125000 3.2778e+05 3.2428e+05 3.3178e+05
250000 6.7929e+05 6.7472e+05 6.9127e+05
500000 1.3856e+06 1.3798e+06 1.4078e+06
1000000 2.8396e+06 2.7935e+06 2.8739e+06
2000000 5.8377e+06 5.6405e+06 6.0682e+06
4000000 1.2002e+07 1.1885e+07 1.3057e+07


4 37.952 32.992 42.051
8 43.599 40.797 50.297
16 61.801 60.43 72.147
32 107.19 105 121.54
64 242.15 238.73 250.95
125 618 610.29 667.03
250 1801.3 1791.3 2089.5
500 5755.3 5692.7 6316.5
1000 19661 19428 22040
2000 72625 68725 75885
4000 2.652e+05 2.5888e+05 2.7816e+05
8000 1.0634e+06 1.0407e+06 1.1685e+06
16000 4.1627e+06 4.0729e+06 4.2849e+06
32000 1.6655e+07 1.6144e+07 2.4622e+07
64000 6.6482e+07 6.5006e+07 6.7845e+07


4 79.279 78.347 87.268
8 88.627 88.122 100.07
16 120.19 118.42 130.73
32 186.57 184.46 203.31
64 324.43 320.8 328.78
125 642.22 633.69 717.67
250 1274.3 1262.4 1290.2
500 2554.5 2535.1 2581.4
1000 5165 5131.5 5472.1
2000 10299 10183 10425
4000 20688 20594 20974
8000 41941 41603 43071
16000 84378 83687 85170
32000 1.7001e+05 1.6821e+05 1.8354e+05
64000 3.4216e+05 3.3555e+05 3.5638e+05
125000 6.546e+05 6.4816e+05 6.7109e+05
250000 1.3136e+06 1.3034e+06 1.3374e+06
500000 2.6287e+06 2.609e+06 2.6731e+06
1000000 5.3183e+06 5.2585e+06 7.1633e+06
2000000 1.108e+07 1.0685e+07 1.1479e+07
4000000 2.6285e+07 2.5631e+07 2.882e+07


4 105.53 101.84 141.39
8 119.44 114.15 139.81
16 151.79 149.49 163.63
32 234.12 228.78 250.29
64 447.12 442.43 453.06
125 1115 1100.7 1246.4
250 4751.9 4626.3 4874.6
500 13768 13238 14098
1000 32795 32341 33947
2000 76525 71727 84776
4000 1.7143e+05 1.6615e+05 1.7706e+05
8000 3.9256e+05 3.8076e+05 4.0837e+05
16000 8.8862e+05 8.7602e+05 9.114e+05
32000 1.9655e+06 1.8861e+06 2.0714e+06
64000 4.1501e+06 4.1109e+06 4.3095e+06
125000 8.7079e+06 8.6191e+06 8.8004e+06
250000 1.8743e+07 1.8632e+07 1.9249e+07
500000 4.1142e+07 4.0678e+07 4.1533e+07
1000000 8.7216e+07 8.6985e+07 9.0059e+07


4 249.2 228.66 260.4
8 284.77 272.04 299.71
16 369.15 362.72 380.41
32 547.06 542.25 558.39
64 790.58 777.59 807.85
125 1363.1 1341.1 1465.3
250 2411.4 2384.6 2442.2
500 4384 4358.2 4458
1000 8992.1 8851.2 9278.1
2000 17977 17878 18217
4000 36306 35837 36642
8000 73618 71850 77616
16000 1.5218e+05 1.5112e+05 1.5872e+05
32000 3.2215e+05 3.0977e+05 3.3648e+05
64000 6.3809e+05 6.3285e+05 6.7832e+05
125000 1.2921e+06 1.2849e+06 1.3191e+06
250000 2.8026e+06 2.777e+06 2.8471e+06
500000 6.0473e+06 5.9616e+06 6.1569e+06
1000000 1.2946e+07 1.2498e+07 1.3379e+07
2000000 2.8373e+07 2.6816e+07 2.958e+07
4000000 6.4097e+07 6.2811e+07 6.6626e+07


4 18.083 16.038 19.732
8 24.864 24.252 28.449
16 36.304 34.075 38.496
32 52.233 50.919 54.382
64 50.863 48.916 53.373
125 49.405 47.275 52.786
250 56.932 56.608 62.619
500 93.679 93.288 94.269
1000 170.97 170.35 171.76
2000 324.77 324.48 326.6
4000 627.09 626.46 628.35
8000 1230.1 1228.7 1258.4
16000 2416.2 2414.3 2417.8
32000 4791.5 4785.7 4946.6
64000 9479.3 9459.3 9781.6
125000 18444 18423 18461
250000 37260 37099 37461
500000 74158 74058 74501
1000000 1.4852e+05 1.4798e+05 1.6127e+05
2000000 2.9662e+05 2.96e+05 3.0554e+05
4000000 6.0946e+05 5.9307e+05 6.6237e+05


4 170.2 158.53 195.8
8 271.29 260.34 326.86
16 501.39 484.17 558.17
32 952.88 937.78 1059.8
64 1785.3 1763.5 1830.1
125 3354.3 3287.1 3593.8
250 12019 11353 12752
500 20166 19209 20760
1000 41445 39558 45691
2000 74475 71078 77506
4000 1.4129e+05 1.3387e+05 1.4569e+05
8000 2.7149e+05 2.4964e+05 3.0225e+05
16000 5.9277e+05 5.3836e+05 6.4556e+05
32000 1.1428e+06 1.0952e+06 1.2e+06
64000 2.366e+06 2.3469e+06 2.6281e+06
125000 4.8772e+06 4.7958e+06 5.0573e+06
250000 9.3419e+06 9.1356e+06 9.5758e+06
500000 1.8077e+07 1.7594e+07 2.0542e+07
1000000 4.3678e+07 3.9766e+07 4.7388e+07


4 88.072 87.546 100.83
8 129.02 128.23 129.36
16 208.39 207.22 209.97
32 348.36 347.1 357.77
64 636.7 635.19 641.59
125 1162.5 1157 1240.1
250 2260.1 2252.8 2283.2
500 4426 4403.7 4482.6
1000 7928 7864.7 8005.6
2000 14390 14227 14617
4000 29048 28887 29368
8000 59832 59582 60454
16000 1.272e+05 1.251e+05 1.2786e+05
32000 2.7593e+05 2.6772e+05 3.683e+05
64000 5.9097e+05 5.7298e+05 6.2322e+05
125000 1.2474e+06 1.23e+06 1.272e+06
250000 2.6493e+06 2.6096e+06 2.6792e+06
500000 6.3477e+06 6.0406e+06 7.0432e+06
1000000 1.8246e+07 1.7264e+07 1.9798e+07
2000000 5.1572e+07 4.5197e+07 6.9861e+07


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
