# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map."
note_lines = 2
width = 540
height = 560
crossovers = " 1542. 4000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [8.2734:5.4829e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.1497e+08 1.0876e+07 5.4829e+08
6.4000e+04 2.1195e+08 1.0876e+07 1.9144e+08
2.0000e+06 6.4205e+07 1.0876e+07 8.1461e+06
4.0000e+06 8.9596e+06 1.0876e+07 3.4565e+05
4.0000e+06 4.9697e+07 1.0876e+07 2.8425e+06
4.0000e+06 1.0169e+07 1.0876e+07 1.2043e+05
4.0000e+06 6.4087e+06 1.0876e+07 4.1929e+04
4.0000e+06 4.0797e+07 1.0876e+07 9.9147e+05
4.0000e+06 6.5870e+05 1.0876e+07 1.4588e+04
4.0000e+06 7.3895e+04 1.0876e+07 1.7612e+03
4.0000e+06 9.6136e+04 1.0876e+07 5.0710e+03
1.0000e+06 8.1397e+07 1.0876e+07 6.6846e+07
4.0000e+06 1.7324e+08 1.0876e+07 2.3338e+07
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep", "crossings, O(N²)", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 40.946 38.517 64.192
8 86.149 56.818 101
16 190.86 112.31 199.28
32 477.74 321.25 526.73
64 1475.1 1033.5 1571.2
125 4046.8 3104 5212.5
250 17143 11028 20061
500 74953 53557 86125
1000 2.694e+05 2.0773e+05 3.4745e+05
2000 1.2465e+06 8.333e+05 1.472e+06
4000 5.3031e+06 3.6555e+06 6.2745e+06
8000 1.5227e+07 1.359e+07 2.201e+07
16000 5.4143e+07 4.7524e+07 8.3214e+07
32000 2.1497e+08 1.6853e+08 3.2935e+08


4 37.35 35.111 66.466
8 89.083 57.336 108.59
16 206.28 124.83 222.18
32 331.79 236.81 459.53
64 871.36 526.95 933.6
125 1531.7 1187.1 2340.1
250 5814.9 3225.3 6424.8
500 13616 10592 19729
1000 58619 39902 75039
2000 1.7588e+05 1.5806e+05 2.9286e+05
4000 7.8119e+05 5.9372e+05 1.1628e+06
8000 2.974e+06 2.4472e+06 4.579e+06
16000 1.1255e+07 9.8164e+06 1.7246e+07
32000 5.0936e+07 3.8412e+07 7.1982e+07
64000 2.1195e+08 1.706e+08 2.7454e+08


4 84.347 64.446 109.42
8 125.1 94.33 165.8
16 244.08 146.01 256.89
32 450.81 262.04 499.78
64 842.57 496.48 908.95
125 967.75 876.33 1582.4
250 3095.2 1806.7 3426.7
500 4926.2 3617.6 6580.9
1000 10998 7522.2 14382
2000 18036 15949 32612
4000 60797 36920 68859
8000 81378 76155 1.3874e+05
16000 1.6406e+05 1.5502e+05 2.9615e+05
32000 3.6913e+05 3.3144e+05 6.1592e+05
64000 1.001e+06 7.0979e+05 1.2697e+06
125000 1.5709e+06 1.4082e+06 2.554e+06
250000 4.4301e+06 3.1961e+06 6.3048e+06
500000 1.0654e+07 7.7017e+06 1.4066e+07
1000000 3.2183e+07 2.8813e+07 5.4072e+07
2000000 6.4205e+07 5.8941e+07 8.3308e+07


4 39.017 35.485 64.686
8 63.566 41.654 74.036
16 80.671 56.642 94.755
32 96.97 73.997 126.59
64 169.67 106.07 183.92
125 199.47 158.77 285.59
250 339.07 260.45 446.48
500 462.51 430.24 729.62
1000 1185.5 776 1396
2000 1927.2 1425.5 2774.7
4000 2963 2670 5119.8
8000 5739.3 5287.9 9707.8
16000 10760 10594 21332
32000 22517 21109 40254
64000 66041 41304 75397
125000 80642 78106 1.3859e+05
250000 1.7243e+05 1.5614e+05 3.0934e+05
500000 5.0702e+05 3.1327e+05 5.682e+05
1000000 9.255e+05 6.618e+05 1.7814e+06
2000000 1.9828e+06 1.722e+06 4.8508e+06
4000000 8.9596e+06 4.6775e+06 1.3897e+07


4 50.883 47.625 81.202
8 93.574 58.031 103.54
16 124.84 73.019 135.98
32 189.6 109.16 206.25
64 307.83 177.96 324.01
125 374.19 285.38 535.12
250 832.6 520.7 912.03
500 1220.9 952.97 1597.8
1000 2019.6 1859.6 3198.6
2000 4750.9 3633.4 6359.9
4000 10873 7258 11949
8000 15395 14491 23670
16000 32033 29880 48116
32000 73998 72112 1.0943e+05
64000 1.5703e+05 1.2975e+05 2.0717e+05
125000 2.6876e+05 2.5997e+05 4.0663e+05
250000 5.8587e+05 5.1725e+05 7.8676e+05
500000 1.1978e+06 1.0874e+06 1.7469e+06
1000000 7.4416e+06 4.0432e+06 1.1757e+07
2000000 2.2624e+07 1.9958e+07 2.6728e+07
4000000 4.9697e+07 4.3227e+07 5.8418e+07


4 89.909 71.708 122.09
8 133.78 82.765 155.44
16 169.86 105.64 187.96
32 226.42 144.18 251.45
64 330.74 210.83 354.14
125 341.24 324.01 552.74
250 776.17 554.45 897.34
500 1227.6 1023.1 1590.4
1000 2131 1856 2909.9
2000 4466.8 3582.7 5601.3
4000 9142.8 7215.2 10434
8000 14256 13535 20178
16000 27286 26622 42722
32000 57877 52796 79536
64000 1.2616e+05 1.0545e+05 1.6292e+05
125000 2.1943e+05 2.0657e+05 3.2139e+05
250000 5.2031e+05 4.1899e+05 6.3436e+05
500000 9.3178e+05 8.4338e+05 1.2185e+06
1000000 2.4376e+06 1.8421e+06 3.0676e+06
2000000 4.7416e+06 3.8523e+06 6.4843e+06
4000000 1.0169e+07 8.1115e+06 1.6812e+07


4 34.209 32.713 61.087
8 72.596 47.287 91.907
16 103.19 70.77 121.22
32 178.63 123.42 198.45
64 283.44 184.11 294.85
125 326.69 310.35 543.23
250 814.85 526.41 909.73
500 1403.8 906.35 1543.7
1000 2421.9 1689.9 3068.4
2000 4386.1 3246.2 6382.9
4000 9802 6350.7 11112
8000 12996 12267 23093
16000 29877 23790 45578
32000 59029 46524 91867
64000 1.5186e+05 92773 1.6627e+05
125000 1.8574e+05 1.764e+05 3.3883e+05
250000 5.075e+05 3.5299e+05 7.0884e+05
500000 7.5714e+05 7.021e+05 1.2816e+06
1000000 2.6369e+06 1.4312e+06 2.7703e+06
2000000 3.0646e+06 2.8633e+06 5.125e+06
4000000 6.4087e+06 5.7568e+06 1.0801e+07


4 65.024 59.967 113.48
8 187.57 124.48 232.02
16 258.72 176.56 314.13
32 498.06 396.1 655.71
64 1001.9 682.03 1150.3
125 1508.8 1311.5 2425.7
250 3588.3 2352.5 4261.2
500 7297.2 5199.9 7932.6
1000 10733 8737.7 15405
2000 21973 19221 33807
4000 54567 35870 64194
8000 82436 75910 1.3621e+05
16000 1.4751e+05 1.383e+05 2.2066e+05
32000 3.4704e+05 3.016e+05 5.2002e+05
64000 8.3165e+05 5.6255e+05 8.915e+05
125000 1.4637e+06 1.1757e+06 2.173e+06
250000 3.2666e+06 2.2381e+06 4.0038e+06
500000 6.0959e+06 4.8874e+06 8.0156e+06
1000000 1.3893e+07 8.8054e+06 1.6845e+07
2000000 2.07e+07 1.9442e+07 2.9971e+07
4000000 4.0797e+07 3.528e+07 5.3213e+07


4 108.2 99.851 152.52
8 190.45 131.43 218.65
16 250.75 174 273.98
32 341.79 273.32 398.08
64 530.04 396.64 585.07
125 739.98 649.79 1002
250 1397 1067.9 1651.6
500 2184 1796.5 2566.5
1000 5119.4 4139.5 6667.3
2000 9743.5 6685.8 10777
4000 12141 9831.4 15358
8000 16455 15596 24666
16000 23508 23253 34750
32000 44558 36273 59458
64000 73958 54914 92422
125000 91038 82392 1.4141e+05
250000 1.4623e+05 1.2281e+05 2.0183e+05
500000 2.028e+05 1.9069e+05 2.9836e+05
1000000 4.1588e+05 2.8244e+05 4.5804e+05
2000000 4.513e+05 4.351e+05 6.2474e+05
4000000 6.587e+05 6.3695e+05 9.0187e+05


4 222.2 206.55 298.03
8 307.86 246.01 351.87
16 380.6 283.62 403.13
32 465.26 335.88 502.27
64 588.07 417.33 615.46
125 585.17 546.39 852.11
250 975.33 694.91 1041.2
500 1236.5 937.7 1349.5
1000 1456.2 1233.9 1930.9
2000 2153.7 1692.1 2724.8
4000 3229.3 2396.6 3644.2
8000 4052.9 3378.3 5018.7
16000 4655.5 4605.7 7494.3
32000 8457.9 6636.9 10065
64000 12530 9440.7 13782
125000 13436 13137 19189
250000 18678 18088 26978
500000 31662 26066 39028
1000000 43564 36101 51962
2000000 53555 51632 61422
4000000 73895 71690 97862


4 14.65 13.773 20.056
8 84.119 54.588 99.936
16 109.04 66.231 119.94
32 124.77 89.938 156.84
64 200.94 122.58 206.94
125 218.43 176.85 302.38
250 430.38 283.3 499.61
500 750.87 464.34 809.61
1000 1239.1 809.8 1489
2000 1939.4 1473.1 2810.1
4000 4504.1 3600.2 5834.9
8000 5931.3 4841 7672.7
16000 6916.3 6656 9862.2
32000 11262 9002.1 13319
64000 17461 12826 19266
125000 18725 17732 28505
250000 25049 23884 37374
500000 40721 34331 50027
1000000 54945 47658 69967
2000000 71064 67414 98099
4000000 96136 93750 1.2971e+05


4 166.67 156.62 209.56
8 324.73 241.59 359.25
16 645.19 462.05 690.2
32 1112.4 827.27 1236.8
64 2315.2 1614.4 2411.5
125 3301.4 2978.7 4463.8
250 16424 11920 18447
500 24534 20612 27180
1000 47814 38808 58133
2000 85417 74569 1.1703e+05
4000 2.0866e+05 1.4789e+05 2.2734e+05
8000 3.1732e+05 2.9339e+05 4.4851e+05
16000 5.9872e+05 5.722e+05 8.8909e+05
32000 1.2976e+06 1.2215e+06 1.8476e+06
64000 3.4317e+06 2.6865e+06 3.7152e+06
125000 6.5268e+06 5.0467e+06 8.0463e+06
250000 2.0084e+07 1.5398e+07 2.3123e+07
500000 3.447e+07 2.3542e+07 3.5746e+07
1000000 8.1397e+07 6.2057e+07 9.2021e+07


4 90.949 86.721 100.98
8 131.75 121.02 138.05
16 203.66 184.19 211.29
32 310.96 297.74 323.8
64 545.62 531.39 562.72
125 770.13 748.46 958.13
250 1513.1 1336.8 1600.7
500 2905.4 2762 3082.3
1000 4720.6 4053.1 5926.9
2000 8644.6 6781.5 12325
4000 19579 13755 24111
8000 33412 28002 48707
16000 61334 57407 1.0231e+05
32000 1.8926e+05 1.1788e+05 2.1529e+05
64000 4.4188e+05 2.8406e+05 5.0128e+05
125000 7.3069e+05 5.7018e+05 1.0076e+06
250000 3.8711e+06 2.0801e+06 5.0964e+06
500000 9.5932e+06 7.4749e+06 1.234e+07
1000000 2.8397e+07 1.7982e+07 3.5275e+07
2000000 6.1047e+07 4.4495e+07 8.321e+07
4000000 1.7324e+08 1.1231e+08 2.742e+08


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
