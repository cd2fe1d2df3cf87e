# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nstd-map, boost-map. Cut short (too large): grid."
note_lines = 3
width = 540
height = 580
crossovers = " 136. 250."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [30.808:5.6501e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 5.6153e+07 6.0542e+06 5.6501e+08 1
6.4000e+04 2.9596e+08 6.0542e+06 8.0676e+07 3
1.0000e+06 7.4300e+07 6.0542e+06 4.3461e+06 6
3.2000e+04 1.5653e+08 6.0542e+06 2.1350e+08 2
4.0000e+06 7.9373e+07 6.0542e+06 2.3284e+05 0
4.0000e+06 5.4739e+07 6.0542e+06 8.7614e+04 0
1.2500e+05 1.3959e+08 6.0542e+06 3.0480e+07 4
4.0000e+06 1.2594e+07 6.0542e+06 4.6348e+03 0
4.0000e+06 3.2171e+08 6.0542e+06 6.1817e+05 0
4.0000e+06 4.5649e+07 6.0542e+06 3.2931e+04 0
4.0000e+06 1.5441e+07 6.0542e+06 1.2362e+04 0
1.0000e+06 2.2546e+08 6.0542e+06 1.1512e+07 5
2.0000e+06 7.2037e+07 6.0542e+06 1.6397e+06 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 64.051 60.756 81.252
8 114.05 108.88 136.17
16 369.91 362.1 408.63
32 1091.7 1051.3 1143.4
64 2953.5 2880 3391.1
125 7976.5 7412.4 9866.1
250 23009 21678 29569
500 73578 72237 74904
1000 2.5746e+05 2.5163e+05 3.8255e+05
2000 9.5452e+05 9.3232e+05 1.3731e+06
4000 3.6247e+06 3.5011e+06 3.8514e+06
8000 1.41e+07 1.3282e+07 1.4761e+07
16000 5.6153e+07 5.3701e+07 6.0289e+07


4 51.037 49.457 51.297
8 99.916 96.003 138.97
16 212.17 207.41 265.71
32 416.08 401.18 500.71
64 874.08 836.1 1104.6
125 1899.4 1808.5 2043.2
250 5423 4890.2 8202.9
500 17719 17268 18341
1000 70737 67295 79500
2000 2.6831e+05 2.6071e+05 2.872e+05
4000 9.8406e+05 9.4178e+05 1.1234e+06
8000 4.1523e+06 3.9505e+06 7.1064e+06
16000 1.7867e+07 1.5849e+07 1.8553e+07
32000 7.1328e+07 6.4708e+07 7.5278e+07
64000 2.9596e+08 2.7412e+08 3.0526e+08


4 125.03 122.83 156.19
8 186.89 177.71 227.14
16 359.9 350.25 385.43
32 772.52 749.87 934.98
64 1366.4 1325.9 1408.5
125 2252.8 2152.5 2382.7
250 4409.3 4090.5 5953.8
500 8476.2 8152.1 8612.9
1000 17177 16471 17439
2000 33525 32644 36107
4000 71848 68165 1.087e+05
8000 1.4472e+05 1.3802e+05 1.5807e+05
16000 2.9926e+05 2.5373e+05 3.1341e+05
32000 6.0368e+05 5.4345e+05 9.8507e+05
64000 1.6193e+06 1.1978e+06 1.7722e+06
125000 4.0555e+06 3.7467e+06 4.8778e+06
250000 8.6534e+06 8.0524e+06 9.4229e+06
500000 2.2579e+07 1.8328e+07 3.3044e+07
1000000 7.43e+07 6.3447e+07 8.157e+07


4 61.626 61.099 85.225
8 73.97 71.053 97.669
16 129.85 124.22 164.86
32 220.52 216.48 239.12
64 365 350.69 425.83
125 576.98 545.92 617.36
250 1169.9 1073.1 1545.6
500 5451.1 5204.3 5503.6
1000 19329 18468 22331
2000 1.1485e+05 1.0603e+05 1.3069e+05
4000 5.3122e+05 3.9615e+05 9.0226e+05
8000 7.3456e+06 6.3563e+06 1.1286e+07
16000 2.3202e+07 1.511e+07 3.2678e+07
32000 1.5653e+08 1.1615e+08 1.8182e+08


4 70.22 66.974 113.12
8 95.196 90.615 133.88
16 130.09 122.33 175.56
32 179.45 173.92 248.67
64 300.59 289.04 307.51
125 508.65 465.92 715.43
250 906.3 823.72 1396.6
500 1742.9 1587.7 2373.5
1000 3316.3 3167.2 4711.4
2000 7690.3 7338.2 10264
4000 16647 15552 20712
8000 36673 34403 38043
16000 80013 74019 94238
32000 1.6782e+05 1.5657e+05 1.8048e+05
64000 4.0446e+05 3.8184e+05 4.4045e+05
125000 8.7135e+05 8.0172e+05 1.0543e+06
250000 2.1715e+06 1.8847e+06 2.3839e+06
500000 6.1133e+06 4.7986e+06 7.078e+06
1000000 1.6217e+07 1.5087e+07 1.8336e+07
2000000 4.0205e+07 3.3499e+07 4.6107e+07
4000000 7.9373e+07 7.5481e+07 8.6838e+07


4 108.14 103.48 151.58
8 129.4 125.51 180.22
16 174.59 171.5 184.67
32 299.65 296.12 324.45
64 488.56 462.59 560.1
125 780.83 730 1091.1
250 1383 1284.1 2059.9
500 2563.2 2475.1 2624.2
1000 4825.5 4627.9 5928.4
2000 10337 10012 11037
4000 21123 19594 28303
8000 41359 39653 56692
16000 87118 80627 1.1807e+05
32000 1.6364e+05 1.556e+05 1.7648e+05
64000 3.8544e+05 3.6321e+05 4.0448e+05
125000 8.3695e+05 7.3936e+05 1.2864e+06
250000 1.7845e+06 1.6819e+06 2.2047e+06
500000 5.311e+06 4.7168e+06 6.5912e+06
1000000 1.2729e+07 1.2355e+07 1.6013e+07
2000000 2.8088e+07 2.3741e+07 3.4329e+07
4000000 5.4739e+07 5.0372e+07 6.2773e+07


4 72.876 69.338 96.004
8 99.313 94.834 122.97
16 123.91 120.68 131.2
32 187.94 182.51 221.55
64 322.1 310.83 390.48
125 602.25 576.88 630.75
250 1322.2 1242.1 1774.8
500 3792.8 3671.8 4181
1000 11978 11501 12043
2000 39457 37358 54340
4000 1.3093e+05 1.2545e+05 1.7447e+05
8000 5.2212e+05 4.3686e+05 5.6479e+05
16000 2.1201e+06 8.8814e+05 2.7642e+06
32000 5.0889e+06 3.4227e+06 1.2527e+07
64000 4.6238e+07 3.4643e+07 5.2497e+07
125000 1.3959e+08 1.2806e+08 1.5852e+08


4 152.42 145.98 202.13
8 218.37 209.66 308.22
16 251.96 241.16 264.54
32 297.92 285.11 423.22
64 411.36 397.53 534.2
125 578.67 540 833.88
250 847.61 787.99 1102.4
500 1335.1 1323.3 1470.8
1000 2294.5 2191.7 2314.8
2000 4113 3971.5 4241.3
4000 7499.1 7148 7883.5
8000 15189 13852 16491
16000 30291 28391 32378
32000 58112 52068 1.0868e+05
64000 1.3472e+05 1.2906e+05 1.4729e+05
125000 2.4921e+05 2.327e+05 4.2344e+05
250000 4.9846e+05 4.7307e+05 5.153e+05
500000 1.0295e+06 9.5222e+05 1.1044e+06
1000000 2.8712e+06 2.386e+06 3.2797e+06
2000000 6.7777e+06 5.6779e+06 7.9914e+06
4000000 1.2594e+07 1.1931e+07 1.5808e+07


4 168.22 160.97 255.26
8 204.59 196.92 287.87
16 231.53 225.98 313.85
32 300.85 289.3 313.18
64 464.63 443.28 485.59
125 910.79 823.29 1270
250 2390.2 2202.3 3612.8
500 8280.3 7998.7 12308
1000 17075 16357 24189
2000 36095 34566 54381
4000 77932 72879 1.1192e+05
8000 1.7722e+05 1.6494e+05 1.878e+05
16000 3.9201e+05 3.5533e+05 4.6886e+05
32000 7.0677e+05 5.5949e+05 9.9723e+05
64000 2.4768e+06 1.9357e+06 2.5638e+06
125000 4.3882e+06 4.0933e+06 8.3353e+06
250000 9.7963e+06 9.2806e+06 1.0353e+07
500000 2.4288e+07 2.3149e+07 2.6824e+07
1000000 5.6149e+07 5.2809e+07 5.8026e+07
2000000 1.2261e+08 1.1325e+08 1.465e+08
4000000 3.2171e+08 2.9791e+08 3.5196e+08


4 340.06 328.68 346.9
8 385.42 369.67 514.22
16 477.65 444.21 604.91
32 647.83 629.21 761.07
64 901.37 871.7 961.59
125 1352.4 1247.7 1435.4
250 1790.4 1470.1 2218.3
500 2613.8 2487.1 3584.8
1000 4603 4362 5301.9
2000 8444.6 8067.7 8940.1
4000 16677 15462 24392
8000 34358 31182 42022
16000 69750 64325 77003
32000 1.3415e+05 1.2141e+05 2.0472e+05
64000 3.1853e+05 3.0316e+05 3.3953e+05
125000 5.7335e+05 5.3075e+05 8.4592e+05
250000 1.1655e+06 1.1205e+06 1.251e+06
500000 3.0157e+06 2.7476e+06 3.3589e+06
1000000 8.1061e+06 7.321e+06 8.4745e+06
2000000 1.9045e+07 1.6303e+07 2.1485e+07
4000000 4.5649e+07 4.2496e+07 5.0299e+07


4 79.7 76.238 112.51
8 96.846 93.088 141.68
16 151.77 145.87 193.23
32 246.46 241.29 253.58
64 392.79 377.19 455.36
125 703.98 672.24 911.38
250 1180.3 1120.8 1922.6
500 1574.1 1508.7 1603.8
1000 2735 2634 3760.2
2000 4993.4 4820.1 7750.8
4000 9073.8 8721.2 9548.5
8000 18778 17482 20009
16000 37485 34269 66254
32000 67280 63389 1.1425e+05
64000 1.6539e+05 1.5868e+05 2.49e+05
125000 2.9165e+05 2.8028e+05 3.1974e+05
250000 5.9899e+05 5.6687e+05 9.8773e+05
500000 1.2241e+06 1.2042e+06 1.5063e+06
1000000 3.4818e+06 3.2025e+06 5.2009e+06
2000000 7.6182e+06 6.5916e+06 1.0338e+07
4000000 1.5441e+07 1.3483e+07 1.6611e+07


4 192.42 184.72 264.43
8 300.34 288.7 422.11
16 681.02 646.22 973.85
32 1352.9 1305.5 1799.5
64 2682.7 2582.2 3628.3
125 4783.4 4592.5 5184.4
250 17604 16542 23404
500 32300 31640 42674
1000 62072 60342 74698
2000 1.2422e+05 1.2045e+05 1.3171e+05
4000 2.5412e+05 2.4399e+05 3.8116e+05
8000 5.1131e+05 4.7823e+05 5.1843e+05
16000 1.0201e+06 9.3866e+05 1.6034e+06
32000 2.0234e+06 1.8138e+06 2.1022e+06
64000 4.5002e+06 4.2632e+06 4.9322e+06
125000 1.3326e+07 1.2101e+07 3.2941e+07
250000 4.3769e+07 3.9464e+07 4.6031e+07
500000 1.1081e+08 9.7513e+07 1.621e+08
1000000 2.2546e+08 2.0242e+08 2.4098e+08


4 108.26 106.66 132.15
8 144.89 141.06 174.13
16 242.03 232.89 259.88
32 374.46 358.6 485.63
64 678.2 659.99 874.08
125 1198.1 1101.9 1425.7
250 2348.4 2072 2974.2
500 4352.2 4209.5 4513
1000 8007.2 7518.3 9085.8
2000 11759 11637 12812
4000 23344 22551 27115
8000 49027 46055 50917
16000 99865 95990 1.7296e+05
32000 2.1152e+05 1.9333e+05 3.8309e+05
64000 4.351e+05 4.1732e+05 4.731e+05
125000 1.0378e+06 9.3659e+05 2.7506e+06
250000 3.6419e+06 2.8815e+06 4.2056e+06
500000 9.505e+06 8.8465e+06 1.1023e+07
1000000 3.1303e+07 2.8605e+07 3.2581e+07
2000000 7.2037e+07 6.4903e+07 7.9998e+07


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
