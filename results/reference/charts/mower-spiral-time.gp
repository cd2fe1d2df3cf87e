# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands.\nCut short (to save time): pairwise, pairwise-simd, std-map."
note_lines = 2
width = 540
height = 560
crossovers = " 2378. 3668."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [10.063:6.2717e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.0908e+08 6.0542e+06 6.2717e+08 1
3.2000e+04 6.1557e+07 6.0542e+06 2.1963e+08 2
4.0000e+06 2.8412e+08 6.0542e+06 2.6933e+07 0
4.0000e+06 1.1802e+07 6.0542e+06 1.4113e+05 0
4.0000e+06 5.0710e+07 6.0542e+06 3.3003e+06 0
4.0000e+06 1.2956e+07 6.0542e+06 4.0379e+05 0
4.0000e+06 1.1100e+07 6.0542e+06 4.9296e+04 0
4.0000e+06 1.3655e+07 6.0542e+06 1.1547e+06 0
4.0000e+06 7.2868e+05 6.0542e+06 1.7207e+04 0
4.0000e+06 9.5374e+04 6.0542e+06 2.0917e+03 0
4.0000e+06 1.4918e+05 6.0542e+06 6.0017e+03 0
2.0000e+06 1.0774e+08 6.0542e+06 7.6916e+07 3
4.0000e+06 1.4411e+08 6.0542e+06 9.4294e+06 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 52.449 50.164 85.728
8 88.064 83.947 137.79
16 176.85 166.45 188.18
32 439.77 418 493.31
64 1150.2 1111.7 1231.6
125 3653.4 3449 7281.2
250 20706 19157 31466
500 79053 73846 82689
1000 2.648e+05 2.5329e+05 3.9296e+05
2000 9.5593e+05 9.2975e+05 1.8011e+06
4000 3.8739e+06 3.7057e+06 4.0435e+06
8000 1.4929e+07 1.4406e+07 2.4487e+07
16000 5.574e+07 5.3517e+07 6.5426e+07
32000 2.0908e+08 1.9961e+08 2.7205e+08


4 39.103 37.979 70.587
8 66.859 63.556 134.44
16 156.14 145.93 161.77
32 300.33 287.91 319.38
64 616.48 592.3 1113.9
125 1546 1418.6 2741.5
250 4527.6 4206.8 7027.5
500 15896 15567 18211
1000 58960 57453 87426
2000 2.2579e+05 2.1987e+05 4.3363e+05
4000 8.9022e+05 8.4382e+05 9.3169e+05
8000 3.6677e+06 3.5332e+06 6.6616e+06
16000 1.5797e+07 1.5168e+07 2.3635e+07
32000 6.1557e+07 6.143e+07 9.6559e+07


4 87.475 84.035 145.33
8 129.64 115.99 233.15
16 191.51 185.53 282.52
32 324.02 319.07 353.34
64 567.51 562.65 624.56
125 1053.1 985.96 2515.9
250 2023.8 1976 3938.4
500 4370 4153.2 4596.3
1000 9618.3 9437.8 10325
2000 23781 22367 43011
4000 49030 47662 53715
8000 1.0261e+05 98073 1.8875e+05
16000 2.0224e+05 1.9797e+05 3.4687e+05
32000 4.4933e+05 4.3183e+05 8.7445e+05
64000 1.4821e+06 1.2201e+06 2.0518e+06
125000 3.0925e+06 2.6123e+06 3.9167e+06
250000 6.9212e+06 5.8089e+06 9.5056e+06
500000 2.4582e+07 1.4975e+07 2.9174e+07
1000000 6.351e+07 5.627e+07 8.4213e+07
2000000 1.3113e+08 1.1786e+08 1.4349e+08
4000000 2.8412e+08 2.4279e+08 3.7738e+08


4 50.406 49.208 76.837
8 62.794 59.99 103.22
16 78.458 75.887 86.789
32 109.15 104.62 122.78
64 137.87 133.53 210.21
125 202.85 196.66 353.16
250 316.16 307.08 588.77
500 529.35 514.48 620.91
1000 950.29 903.14 1021.5
2000 1834.2 1777.2 3530.4
4000 3646.7 3553.4 3980.5
8000 7354 7137.5 8016.2
16000 13846 13758 15117
32000 26805 26724 51234
64000 53696 51302 1.0041e+05
125000 1.055e+05 96808 1.9201e+05
250000 2.1677e+05 2.0308e+05 3.6772e+05
500000 4.6337e+05 4.5501e+05 7.5906e+05
1000000 1.071e+06 1.025e+06 3.0578e+06
2000000 3.8118e+06 3.5234e+06 6.2312e+06
4000000 1.1802e+07 1.0985e+07 1.4912e+07


4 50.409 48.155 91.051
8 64.251 60.298 119.9
16 85.257 81.398 94.712
32 115.15 107.33 126.07
64 168.76 161.38 311.76
125 266.33 247.18 342.43
250 485.35 444.66 853.35
500 764.21 739.02 801.73
1000 1484 1376.3 2179.2
2000 2764.4 2722.8 5611.5
4000 7021.4 6910.5 7165
8000 15230 15145 20415
16000 31644 30991 34280
32000 67031 66440 95557
64000 1.5e+05 1.4039e+05 2.3951e+05
125000 3.6472e+05 3.2649e+05 5.6166e+05
250000 1.3041e+06 1.0445e+06 1.7725e+06
500000 3.6573e+06 3.093e+06 4.6563e+06
1000000 8.6264e+06 6.9435e+06 1.4032e+07
2000000 2.284e+07 1.942e+07 3.1328e+07
4000000 5.071e+07 4.5519e+07 6.673e+07


4 108.55 98.325 181.9
8 135.82 126.71 273.77
16 177.04 172.77 195.36
32 251.39 237.3 259.14
64 334.19 323.07 361.1
125 462.78 444.49 541.3
250 714.8 683.69 1271.7
500 1327.3 1259.6 1386.3
1000 2375.4 2261.4 2640.6
2000 4356.4 4268.4 8007.1
4000 8384 8167.5 8717.6
8000 16480 15986 17780
16000 33324 32655 34945
32000 67727 66217 1.0707e+05
64000 1.5082e+05 1.3489e+05 3.094e+05
125000 2.7246e+05 2.6725e+05 4.6215e+05
250000 5.6201e+05 5.4354e+05 6.5527e+05
500000 1.154e+06 1.1279e+06 1.2449e+06
1000000 2.6905e+06 2.5304e+06 4.2135e+06
2000000 5.8772e+06 5.3897e+06 1.0737e+07
4000000 1.2956e+07 1.1176e+07 2.2689e+07


4 40.5 39.378 76.268
8 62.173 58.867 127.7
16 88.389 83.355 103.96
32 148.86 144.17 159.71
64 230.6 222.13 243.94
125 442.37 415.01 1017.2
250 785.12 755.85 1441.8
500 1472 1392.9 1658.2
1000 2992.5 2879.8 3344.2
2000 5709.5 5235.5 12168
4000 11061 10861 11918
8000 21403 19452 32095
16000 40228 37686 42745
32000 79572 74036 89470
64000 1.6865e+05 1.4577e+05 3.933e+05
125000 3.2733e+05 2.8258e+05 6.9151e+05
250000 5.8938e+05 5.59e+05 6.8399e+05
500000 1.2563e+06 1.2224e+06 1.3193e+06
1000000 2.6173e+06 2.5948e+06 4.5997e+06
2000000 5.4289e+06 5.2574e+06 6.1482e+06
4000000 1.11e+07 1.0683e+07 2.2623e+07


4 84.578 79.359 161.56
8 134.39 128.88 297.44
16 162.2 155.47 185.77
32 249.6 242.25 272.03
64 353.04 348.88 404.54
125 683.18 650.48 1526.6
250 1080.2 1047.5 2120.2
500 1888.4 1859.3 2051.4
1000 3742.8 3621.4 4260
2000 7026.5 6903.2 15711
4000 13471 13080 14883
8000 26281 25088 29621
16000 48444 48361 53296
32000 95950 95810 1.0207e+05
64000 2.1143e+05 1.8872e+05 4.6274e+05
125000 3.886e+05 3.6455e+05 8.7215e+05
250000 7.4323e+05 7.2222e+05 8.5168e+05
500000 1.4571e+06 1.4483e+06 1.5582e+06
1000000 3.0299e+06 2.8973e+06 5.5356e+06
2000000 5.9689e+06 5.7857e+06 8.5821e+06
4000000 1.3655e+07 1.1536e+07 2.9309e+07


4 128.92 122.16 226.01
8 166.46 158.86 234.31
16 210.29 203.84 216.64
32 322.79 312.67 348.04
64 454.34 445.99 690
125 849.39 781.83 1631.3
250 1304.9 1273 2136.8
500 2236.3 2170 2477.1
1000 5179.6 5004.3 5500.1
2000 8358.1 8063.8 16064
4000 11807 11543 12470
8000 19391 18455 28726
16000 27665 26519 55025
32000 44545 42068 97011
64000 67701 61446 1.2648e+05
125000 1.1129e+05 94720 2.0109e+05
250000 1.4341e+05 1.3807e+05 2.3772e+05
500000 2.2383e+05 2.1575e+05 2.3767e+05
1000000 3.2977e+05 3.1445e+05 3.4713e+05
2000000 4.8953e+05 4.8505e+05 5.5279e+05
4000000 7.2868e+05 7.0958e+05 1.2065e+06


4 251.55 243.85 408.18
8 314.79 288.94 511.36
16 335.66 323.87 464.6
32 420.83 401.74 443.53
64 507.26 483.02 558.69
125 699.42 657.92 1202.5
250 867.52 820.37 1436
500 1160.9 1121.5 1273.7
1000 1619.8 1581 1777.2
2000 2133.1 2099.3 3763.2
4000 2967.5 2936.5 3194.2
8000 4359 4216.9 6199.4
16000 5740.1 5673.5 6447.4
32000 8293.6 8085.1 9000.6
64000 12450 11341 21365
125000 16190 15745 22449
250000 22231 21850 25087
500000 31780 31291 56622
1000000 45872 44320 88803
2000000 64393 63159 1.1055e+05
4000000 95374 88436 1.63e+05


4 17.619 16.723 31.639
8 93.104 86.369 165.46
16 111.17 105.18 123.03
32 142.76 135.88 150.72
64 175.01 169.49 201.54
125 247.64 233.02 480.61
250 369.84 351.67 655.97
500 591.68 575.4 633.32
1000 1029.1 975 1307.2
2000 1958 1868.5 4029.8
4000 5923.1 5804.7 6321.9
8000 7412.6 7127.6 7941.3
16000 10468 9748.5 21246
32000 13995 13667 22096
64000 20611 19266 30785
125000 30685 26268 51011
250000 35848 35660 40819
500000 51986 50721 56749
1000000 73854 71968 1.2532e+05
2000000 1.0388e+05 1.0145e+05 2.1234e+05
4000000 1.4918e+05 1.4435e+05 3.0717e+05


4 177.83 170.88 312.37
8 290.99 259.11 550.15
16 526.2 499.77 711.28
32 906.64 871.5 1059.8
64 1792.4 1687.8 2235.3
125 3350.5 3144.7 7774
250 14528 14102 25024
500 22406 21075 24681
1000 43034 41601 51439
2000 82186 79695 1.7798e+05
4000 1.561e+05 1.5224e+05 1.6624e+05
8000 3.1448e+05 3.048e+05 5.4563e+05
16000 6.414e+05 6.0866e+05 1.5004e+06
32000 1.2913e+06 1.274e+06 1.367e+06
64000 2.8138e+06 2.6096e+06 6.087e+06
125000 7.9939e+06 6.5204e+06 1.3538e+07
250000 1.8211e+07 1.7307e+07 3.101e+07
500000 3.0815e+07 2.8841e+07 5.3806e+07
1000000 6.8996e+07 6.4767e+07 1.017e+08
2000000 1.0774e+08 9.8071e+07 1.1822e+08


4 84.289 80.333 118.93
8 121.14 110.69 204.16
16 192.72 178.53 214.35
32 300.89 275.51 317.55
64 556.61 529.02 616.32
125 953.91 895.54 1072.6
250 1801.3 1689.1 2102.9
500 3452.5 3311.9 3632.6
1000 4902.7 4666.8 5081.8
2000 8840 7927.7 18377
4000 16235 15919 16946
8000 33031 31648 60362
16000 66334 64617 72858
32000 1.4396e+05 1.4082e+05 1.5695e+05
64000 3.5028e+05 3.3152e+05 6.1794e+05
125000 1.5347e+06 8.3405e+05 2.315e+06
250000 3.5067e+06 3.148e+06 6.1335e+06
500000 8.7997e+06 7.9368e+06 1.4095e+07
1000000 2.4048e+07 2.1054e+07 4.4263e+07
2000000 5.6528e+07 5.2593e+07 6.8239e+07
4000000 1.4411e+08 1.2393e+08 1.6749e+08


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
