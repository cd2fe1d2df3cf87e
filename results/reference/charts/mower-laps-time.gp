# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, laps: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, grid,\nsegments, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 354. 500. 3668. 6727. 89443. 1000000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [26.014:1.0601e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 5.4721e+07 6.0542e+06 1.0601e+08 1
3.2000e+04 5.3880e+07 6.0542e+06 4.3689e+07 2
1.0000e+06 2.6750e+07 6.0542e+06 3.0563e+06 5
5.0000e+05 4.3491e+07 6.0542e+06 7.4190e+06 4
4.0000e+06 4.3476e+07 6.0542e+06 2.1306e+05 0
4.0000e+06 1.5405e+07 6.0542e+06 3.5961e+04 0
6.4000e+04 6.7851e+07 6.0542e+06 1.8005e+07 3
4.0000e+06 3.3001e+07 6.0542e+06 8.7568e+04 0
4.0000e+06 1.7109e+06 6.0542e+06 1.4754e+04 0
4.0000e+06 1.4607e+06 6.0542e+06 6.0471e+03 0
4.0000e+06 1.0842e+06 6.0542e+06 2.4758e+03 0
4.0000e+06 4.6013e+07 6.0542e+06 5.1799e+05 0
2.0000e+06 3.0031e+07 6.0542e+06 1.2585e+06 6
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1]
$data << END
4 54.567 47.727 65.428
8 81.25 74.575 95.759
16 167.87 161.61 207.52
32 472.21 459.89 646.18
64 1718 1530.3 1976.2
125 5030.4 4636.4 6398.4
250 17980 15423 21612
500 67944 62179 83122
1000 2.5489e+05 2.3224e+05 3.07e+05
2000 1.0463e+06 9.5499e+05 1.2416e+06
4000 3.881e+06 3.5765e+06 4.5985e+06
8000 1.434e+07 1.3412e+07 1.6428e+07
16000 5.4721e+07 4.7853e+07 6.152e+07


4 42.772 40.02 50.993
8 68.278 65.244 89.375
16 147.33 145 157.89
32 383.86 379.31 482.37
64 1147.1 1108.5 1157.9
125 4150.9 3998.9 4362.7
250 15882 15689 16265
500 44139 43815 47142
1000 1.1401e+05 1.1192e+05 1.1464e+05
2000 3.1592e+05 3.1394e+05 3.2238e+05
4000 9.9232e+05 9.8558e+05 9.9866e+05
8000 3.4187e+06 3.3914e+06 3.4601e+06
16000 1.2793e+07 1.2747e+07 1.3612e+07
32000 5.388e+07 5.2829e+07 5.637e+07


4 89.026 86.808 104.13
8 123.87 117.35 142.98
16 190.14 187.09 205.43
32 354.95 346.94 386.79
64 689.54 680.74 768.42
125 1251.2 1230.9 1261.1
250 2673.5 2515.5 2685.1
500 5495.5 5374.1 5810.9
1000 12338 11917 12448
2000 24928 23940 26116
4000 50609 47942 52278
8000 1.0222e+05 99962 1.0987e+05
16000 2.0887e+05 1.9122e+05 2.2017e+05
32000 4.3807e+05 4.0965e+05 7.4321e+05
64000 8.9237e+05 8.3553e+05 9.4196e+05
125000 1.7101e+06 1.656e+06 1.7566e+06
250000 3.5839e+06 3.5353e+06 3.6782e+06
500000 8.5426e+06 7.8006e+06 9.0199e+06
1000000 2.675e+07 2.5844e+07 2.7946e+07


4 53.99 52.372 69.568
8 67.386 66.718 80.821
16 97.635 97.347 107.55
32 157.42 156.88 173.14
64 292.45 291.38 293.51
125 463.99 457.73 469.09
250 712.27 707.58 723.53
500 1577.5 1551.7 2002.8
1000 2963.7 2941.8 2981.2
2000 5252.4 5217.4 5298.8
4000 9704.5 9643 9755.8
8000 18893 18770 19111
16000 39046 38853 57406
32000 92188 87955 1.249e+05
64000 4.2918e+05 3.3955e+05 5.0224e+05
125000 1.1619e+06 5.2885e+05 1.4248e+06
250000 4.0994e+06 3.9297e+06 4.2786e+06
500000 4.3491e+07 4.3101e+07 4.419e+07


4 59.295 54.905 70.253
8 85.408 83.116 95.546
16 109.33 108.59 113.45
32 173.93 173.1 207.22
64 314.91 312.87 319.04
125 671.8 667.2 678.92
250 1144.1 1132.1 1168.3
500 1951 1944 1964.2
1000 3615.9 3601.8 3654.3
2000 7095.8 7059.6 7160.9
4000 14154 14066 14256
8000 30788 30312 31492
16000 65958 63680 93896
32000 1.3464e+05 1.3146e+05 1.9895e+05
64000 3.1036e+05 3.0745e+05 3.2535e+05
125000 6.3219e+05 6.1797e+05 6.4297e+05
250000 1.2947e+06 1.2826e+06 1.3194e+06
500000 2.711e+06 2.6104e+06 2.8275e+06
1000000 6.6517e+06 6.4188e+06 7.0022e+06
2000000 1.8321e+07 1.6746e+07 1.8916e+07
4000000 4.3476e+07 4.1055e+07 5.2784e+07


4 102.48 99.518 121.45
8 140.61 137.42 148.42
16 217.46 216.26 222.28
32 310.69 308.66 342.78
64 515.52 511.08 524.46
125 713.57 703.98 724.8
250 913.59 906.08 926.42
500 1397.3 1387.3 1548.8
1000 2635.6 2619.9 2703.8
2000 4866.7 4821.5 4998
4000 9283.6 9242.2 9382.8
8000 18442 18360 18534
16000 39188 38733 42740
32000 81252 79420 87876
64000 1.6302e+05 1.6072e+05 1.7148e+05
125000 3.5466e+05 3.3779e+05 3.7292e+05
250000 7.5632e+05 7.5119e+05 7.6668e+05
500000 1.6185e+06 1.5956e+06 1.6584e+06
1000000 3.3017e+06 3.2158e+06 3.3355e+06
2000000 7.0262e+06 6.6015e+06 7.7795e+06
4000000 1.5405e+07 1.4894e+07 1.7685e+07


4 50.287 47.987 66.425
8 101.26 100.74 122.77
16 285.51 284.95 317.42
32 979.17 977.26 1165.1
64 3820.9 3796.5 4109.6
125 8343.6 8246.7 8607.7
250 12718 12454 13023
500 23942 23370 24907
1000 53779 52906 56863
2000 1.3936e+05 1.3778e+05 1.429e+05
4000 4.1023e+05 4.0264e+05 4.1697e+05
8000 1.3084e+06 1.2938e+06 1.3473e+06
16000 4.6571e+06 4.6158e+06 4.7702e+06
32000 1.75e+07 1.7393e+07 1.8197e+07
64000 6.7851e+07 6.7397e+07 6.8909e+07


4 124.31 124.02 141.64
8 201.39 200.77 204.44
16 386.33 385.02 388.2
32 787.65 784.71 870.9
64 1608.4 1603.9 1619.1
125 2390.5 2380 2398.4
250 3396.9 3383.4 3417.8
500 5248.1 5211.3 5332.3
1000 9604.1 9512 9690.6
2000 16766 16678 16830
4000 31057 30910 31145
8000 58876 58646 59376
16000 1.1516e+05 1.1406e+05 1.157e+05
32000 2.328e+05 2.2546e+05 3.7481e+05
64000 4.5669e+05 4.4655e+05 4.8069e+05
125000 8.8563e+05 8.6983e+05 8.9157e+05
250000 1.7658e+06 1.754e+06 1.7735e+06
500000 3.5525e+06 3.5272e+06 3.5996e+06
1000000 7.2034e+06 7.0745e+06 7.2563e+06
2000000 1.4806e+07 1.4423e+07 1.5426e+07
4000000 3.3001e+07 3.2579e+07 3.3757e+07


4 145.34 143.47 164.99
8 241.07 239.99 248.35
16 522.18 520.2 525.47
32 1417 1409.9 1433.7
64 5778.3 5735.4 6102.2
125 8495.1 8463.5 8533.7
250 8476 8410 8644.7
500 8553.3 8522.1 8605.3
1000 8097.1 8064.5 8150.9
2000 8574.2 8475.9 8638.8
4000 9365.2 9312.5 9427.8
8000 11092 11025 11201
16000 14207 14122 14421
32000 20833 20459 26901
64000 37220 36929 41268
125000 61120 60774 63589
250000 1.1084e+05 1.1054e+05 1.1434e+05
500000 2.086e+05 2.0783e+05 2.1527e+05
1000000 4.0717e+05 4.0437e+05 4.1755e+05
2000000 8.0862e+05 7.9452e+05 8.4143e+05
4000000 1.7109e+06 1.6757e+06 1.8923e+06


4 291.02 274.89 297.3
8 472.51 460.71 506.35
16 927.93 921.2 939.86
32 2379.7 2373.5 2393.5
64 7626.8 7607.8 7649.3
125 12131 12111 12163
250 12167 12137 12212
500 12238 12209 12350
1000 11703 11668 11733
2000 12168 12132 12388
4000 13036 12952 13202
8000 15008 14483 15278
16000 18475 17096 28151
32000 27547 23583 41317
64000 41417 38953 50025
125000 59737 59181 64421
250000 1.0634e+05 1.0254e+05 1.2315e+05
500000 1.8762e+05 1.8452e+05 2.1769e+05
1000000 3.4987e+05 3.4446e+05 3.6256e+05
2000000 6.9902e+05 6.7852e+05 7.3459e+05
4000000 1.4607e+06 1.4147e+06 1.5655e+06


4 74.682 74.043 85.236
8 93.407 92.979 96.572
16 126.93 126.44 134.82
32 200.96 199.79 204.62
64 349.9 348.09 352.98
125 536.16 534.45 540.78
250 802.44 792.58 830.94
500 1678.6 1660 1702.2
1000 1913.6 1889.8 2030.1
2000 3089.6 3023.2 3227.4
4000 4229.3 4209.1 4260.9
8000 5175.8 5161.7 5403.9
16000 7307.7 7285.6 13179
32000 11628 11411 12630
64000 19861 19604 20595
125000 40851 39885 42529
250000 69111 68860 72757
500000 1.3531e+05 1.3389e+05 1.3841e+05
1000000 2.6946e+05 2.6837e+05 2.711e+05
2000000 5.383e+05 5.31e+05 6.0229e+05
4000000 1.0842e+06 1.0686e+06 1.1681e+06


4 154.25 151.84 183.58
8 174.06 172.95 196.13
16 254.31 251.48 263.59
32 351.97 347.11 478.76
64 589.61 586.58 596.29
125 843.93 836.41 856.29
250 1849.4 1828.2 1900
500 3092.5 3054.8 3170.9
1000 6813.4 6706.9 6897.9
2000 12061 11861 12212
4000 23131 22830 23489
8000 47299 46572 49593
16000 97644 96321 1.0075e+05
32000 1.9654e+05 1.9481e+05 2.1515e+05
64000 4.1842e+05 4.0328e+05 4.4966e+05
125000 8.7719e+05 8.6235e+05 8.9568e+05
250000 1.6825e+06 1.6594e+06 1.728e+06
500000 3.8966e+06 3.6782e+06 6.1681e+06
1000000 8.9812e+06 7.784e+06 9.8187e+06
2000000 1.9824e+07 1.9292e+07 2.2706e+07
4000000 4.6013e+07 4.2051e+07 5.0801e+07


4 101.09 100.77 102.3
8 136.74 136.33 137.42
16 203.98 203.52 204.53
32 341.74 340.76 342.5
64 615.63 614.19 616.81
125 893.27 890.97 896.13
250 1324.8 1318.9 1329.7
500 2516.9 2507.8 2564.5
1000 4764.9 4737 4778.3
2000 9092.8 9054.5 13673
4000 17760 17688 18084
8000 36458 36058 36909
16000 76469 74781 1.1879e+05
32000 1.6576e+05 1.561e+05 2.5802e+05
64000 3.4419e+05 3.2041e+05 5.7572e+05
125000 8.4831e+05 8.3036e+05 8.7593e+05
250000 1.9222e+06 1.8887e+06 1.9526e+06
500000 4.2595e+06 4.1611e+06 4.4285e+06
1000000 1.1955e+07 1.1634e+07 1.2828e+07
2000000 3.0031e+07 2.8762e+07 3.8182e+07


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
