# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1090. 2000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [11.129:5.8635e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 6.1102e+07 6.0542e+06 5.8635e+08 1
6.4000e+04 3.0578e+08 6.0542e+06 2.0843e+08 2
1.0000e+06 8.4168e+07 6.0542e+06 2.6332e+07 4
4.0000e+06 6.1202e+07 6.0542e+06 5.2394e+04 0
4.0000e+06 7.0942e+07 6.0542e+06 1.4807e+05 0
4.0000e+06 2.9373e+07 6.0542e+06 2.3032e+03 0
6.4000e+04 6.8516e+07 6.0542e+06 7.4090e+07 3
4.0000e+06 4.5189e+07 6.0542e+06 1.8516e+04 0
2.0000e+06 2.8476e+08 6.0542e+06 3.3221e+06 6
4.0000e+06 9.1841e+07 6.0542e+06 4.1801e+05 0
4.0000e+06 3.2787e+07 6.0542e+06 6.5350e+03 0
1.0000e+06 8.1909e+07 6.0542e+06 9.3554e+06 5
2.0000e+06 6.7644e+07 6.0542e+06 1.1789e+06 7
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 76.965 66.501 86.54
8 110.73 104.8 123.92
16 308.12 297.46 334.26
32 1104.1 1001.3 1203.3
64 3431.2 3311 3921.7
125 10030 9718.7 10154
250 31129 29197 35878
500 96624 91207 1.047e+05
1000 3.1472e+05 2.9764e+05 3.3235e+05
2000 1.1352e+06 1.0689e+06 1.4104e+06
4000 4.3146e+06 3.9584e+06 6.1899e+06
8000 1.5553e+07 1.4738e+07 1.7258e+07
16000 6.1102e+07 5.6756e+07 6.5335e+07


4 58.799 52.27 71.682
8 86.574 82.74 109.79
16 182.54 181.69 189.36
32 396.59 380.57 517.21
64 909.48 888.4 1215.9
125 2334.9 2258.5 2444.6
250 6784.3 6463.9 9389.2
500 21538 20675 22560
1000 78984 75818 83424
2000 2.9058e+05 2.7774e+05 4.2608e+05
4000 1.0508e+06 1.0122e+06 1.728e+06
8000 4.2909e+06 4.0852e+06 7.1152e+06
16000 1.8234e+07 1.7735e+07 1.9284e+07
32000 7.3282e+07 6.8912e+07 7.603e+07
64000 3.0578e+08 2.8257e+08 3.545e+08


4 106.88 105.06 140.53
8 158.88 151.92 206.25
16 281.68 276.5 291.24
32 717.41 686.06 864.12
64 1504.5 1465.1 1854.7
125 3154.9 3038.7 3543
250 6879.8 6535.3 8273.6
500 14684 14148 15057
1000 32167 30612 32660
2000 68655 64061 77380
4000 1.4895e+05 1.3848e+05 1.9005e+05
8000 3.0808e+05 2.8862e+05 3.145e+05
16000 6.5487e+05 5.9501e+05 8.6331e+05
32000 1.4223e+06 1.2394e+06 1.8435e+06
64000 3.006e+06 2.7579e+06 4.056e+06
125000 6.4816e+06 5.8906e+06 8.1108e+06
250000 1.3147e+07 1.2087e+07 1.3687e+07
500000 3.274e+07 2.8205e+07 3.9977e+07
1000000 8.4168e+07 6.9993e+07 9.4907e+07


4 61.573 56.184 77.63
8 68.031 62.896 88.421
16 121.19 117.48 136.23
32 223.73 213.8 263.05
64 373.34 362.11 448.9
125 665.44 637.24 678.67
250 1263.4 1215 1600.4
500 2538.2 2449.7 2568.1
1000 5254 5055.3 5531.9
2000 11368 10886 13092
4000 23481 22851 29794
8000 49088 46449 56176
16000 1.0316e+05 92879 1.0937e+05
32000 2.0452e+05 1.9854e+05 2.1888e+05
64000 5.6279e+05 5.0707e+05 7.5376e+05
125000 1.3048e+06 9.9757e+05 1.6591e+06
250000 2.5412e+06 2.3276e+06 3.0615e+06
500000 6.2912e+06 5.722e+06 7.2811e+06
1000000 1.3105e+07 1.1977e+07 1.903e+07
2000000 2.7909e+07 2.6573e+07 3.4927e+07
4000000 6.1202e+07 5.1678e+07 6.7009e+07


4 70.834 69.332 97.794
8 80.062 74.168 102.97
16 107.2 106.57 112.72
32 168.51 156.01 247.12
64 295.95 289.84 477.54
125 539.46 517.95 545.89
250 1100.5 1035.8 1407.7
500 2224.7 2155.7 2895.9
1000 4694.1 4552.4 4902.8
2000 11368 10810 13450
4000 25136 23646 30259
8000 52488 48893 53822
16000 1.1097e+05 1.0033e+05 1.1551e+05
32000 2.3456e+05 2.2621e+05 3.238e+05
64000 4.8183e+05 4.6116e+05 7.5043e+05
125000 1.1198e+06 1.042e+06 1.4503e+06
250000 2.3751e+06 2.1295e+06 2.7263e+06
500000 5.9662e+06 5.4683e+06 7.1926e+06
1000000 1.619e+07 1.2276e+07 2.337e+07
2000000 3.378e+07 3.2206e+07 3.9657e+07
4000000 7.0942e+07 6.3915e+07 7.7813e+07


4 99.462 97.471 132.27
8 111.15 106.44 146.85
16 162.07 157.45 171.1
32 303.78 293.39 401.76
64 487.52 469.69 683.25
125 850.84 819.65 864.9
250 1534.2 1455.2 2130.4
500 2840.9 2749.7 3023.2
1000 5459.5 5217.6 5586
2000 10911 10438 15114
4000 21258 20600 32422
8000 43901 41019 44494
16000 86925 80377 90774
32000 1.7009e+05 1.5872e+05 1.731e+05
64000 3.2385e+05 3.0948e+05 3.4462e+05
125000 6.5738e+05 6.2741e+05 9.5427e+05
250000 1.3491e+06 1.2601e+06 1.4118e+06
500000 3.1901e+06 2.8628e+06 5.2781e+06
1000000 6.9329e+06 5.9421e+06 9.9195e+06
2000000 1.4193e+07 1.2752e+07 1.521e+07
4000000 2.9373e+07 2.5692e+07 3.6154e+07


4 50.412 48.634 66.076
8 59.019 54.964 70.147
16 82.656 81.539 85.011
32 184.46 175.54 219.65
64 494.87 479.29 630.67
125 1468.4 1428.1 1624.7
250 4481.7 4101.3 5373.6
500 12835 12292 13406
1000 39058 37569 41122
2000 1.2546e+05 1.1961e+05 1.4208e+05
4000 4.0506e+05 3.8941e+05 5.294e+05
8000 1.3787e+06 1.1186e+06 1.6477e+06
16000 4.8111e+06 3.9718e+06 5.3691e+06
32000 1.8891e+07 1.6112e+07 2.3149e+07
64000 6.8516e+07 6.0865e+07 1.0954e+08


4 95.223 83.273 114.9
8 99.656 94.065 128.7
16 137.79 134.21 181.71
32 263.56 251.88 380.6
64 585.19 570.67 796.5
125 1252.2 1197.1 1262.9
250 2475.5 2328.9 3131.1
500 4665.8 4538.5 4830.7
1000 9155.9 8849.3 9303.6
2000 18199 16846 26272
4000 34612 33836 44472
8000 71181 65637 71593
16000 1.415e+05 1.2929e+05 2.1168e+05
32000 2.788e+05 2.6498e+05 4.2013e+05
64000 5.415e+05 5.1738e+05 8.713e+05
125000 1.08e+06 1.009e+06 1.5302e+06
250000 2.3471e+06 2.1618e+06 2.4558e+06
500000 4.9188e+06 4.6407e+06 7.7553e+06
1000000 1.047e+07 9.2475e+06 1.6456e+07
2000000 2.0143e+07 1.9495e+07 2.158e+07
4000000 4.5189e+07 3.8713e+07 6.0171e+07


4 164.34 123.08 180.93
8 137.71 130.2 190.65
16 165.92 164.07 171.77
32 291.54 251.95 389.64
64 488.97 462.12 757.25
125 1238.7 1181.2 1629.3
250 6603.9 6439.9 7960
500 19654 19377 21576
1000 46195 44224 48534
2000 1.1429e+05 1.0398e+05 1.485e+05
4000 3.2218e+05 2.5052e+05 3.623e+05
8000 5.7701e+05 5.341e+05 6.0282e+05
16000 1.2814e+06 1.1809e+06 1.7609e+06
32000 2.7758e+06 2.7197e+06 3.1914e+06
64000 5.9729e+06 5.7417e+06 9.5489e+06
125000 1.3029e+07 1.2101e+07 1.9336e+07
250000 2.7677e+07 2.6474e+07 3.0365e+07
500000 6.0284e+07 5.6562e+07 6.2636e+07
1000000 1.2604e+08 1.1735e+08 1.4086e+08
2000000 2.8476e+08 2.7012e+08 3.1048e+08


4 288.25 278.85 372.79
8 326.94 310.54 417.1
16 409.31 400.27 420.11
32 654.73 605.09 819.58
64 1029.9 999.97 1233.8
125 1831.2 1741.3 1853.9
250 3200.7 3058.8 3707.5
500 5629.4 5321.2 6191.6
1000 11630 11281 11965
2000 24184 23311 30280
4000 51531 46793 58322
8000 99687 92307 1.2242e+05
16000 2.0339e+05 1.7999e+05 2.1344e+05
32000 4.0659e+05 3.8863e+05 5.3792e+05
64000 8.8393e+05 8.1516e+05 1.147e+06
125000 1.7608e+06 1.6767e+06 2.392e+06
250000 3.9927e+06 3.8114e+06 4.2632e+06
500000 8.6779e+06 8.1334e+06 1.1429e+07
1000000 1.7919e+07 1.6276e+07 1.9458e+07
2000000 3.9289e+07 3.7686e+07 4.1978e+07
4000000 9.1841e+07 8.3367e+07 9.7858e+07


4 21.407 18.408 24.867
8 21.731 20.933 30.342
16 37.661 36.546 39.496
32 160.35 151.71 194.81
64 384.31 367.33 469.05
125 697.67 670.55 709.15
250 1341.9 1284 1585.3
500 2660.9 2535.6 2763.7
1000 5409.6 5209.2 5495.8
2000 11608 10616 15004
4000 23857 23333 28025
8000 50304 47912 55999
16000 1.0503e+05 93751 1.1037e+05
32000 1.8892e+05 1.7809e+05 2.8953e+05
64000 3.6474e+05 3.3958e+05 5.5019e+05
125000 7.4367e+05 6.8328e+05 1.1134e+06
250000 1.4879e+06 1.4231e+06 1.538e+06
500000 3.4001e+06 3.2259e+06 3.7406e+06
1000000 7.4833e+06 6.5087e+06 8.0835e+06
2000000 1.4976e+07 1.4225e+07 1.955e+07
4000000 3.2787e+07 3.0787e+07 3.6946e+07


4 204.78 197.97 267.16
8 328.3 306.37 444.04
16 658.5 634.46 803.19
32 1387.7 1303.5 1953.1
64 2623.8 2530.2 3624.2
125 4902.8 4735.7 4993.4
250 18745 18136 24185
500 29534 28933 31305
1000 62880 61282 65885
2000 1.1363e+05 1.0478e+05 1.5613e+05
4000 2.1083e+05 2.0402e+05 2.8601e+05
8000 4.1984e+05 4.0454e+05 4.4537e+05
16000 8.4859e+05 7.4478e+05 1.3458e+06
32000 1.6691e+06 1.4403e+06 2.2919e+06
64000 3.2295e+06 3.116e+06 3.521e+06
125000 7.5222e+06 6.7581e+06 1.394e+07
250000 1.7078e+07 1.5164e+07 1.847e+07
500000 3.8423e+07 3.6798e+07 4.1629e+07
1000000 8.1909e+07 7.1055e+07 8.6883e+07


4 95.797 95.131 122.18
8 132.56 126.6 153.22
16 221.16 217.2 226.92
32 417.81 374.01 514.52
64 692.37 669.09 931.51
125 1274.4 1255 1329.4
250 2573.9 2437.2 3513.6
500 5154.5 4975.1 5312.6
1000 10158 9744.5 10945
2000 17347 16357 24524
4000 35480 33218 45033
8000 72858 67302 1.1501e+05
16000 1.5285e+05 1.4553e+05 1.6038e+05
32000 3.147e+05 3.0717e+05 3.3986e+05
64000 6.3365e+05 5.9559e+05 9.936e+05
125000 1.3446e+06 1.2374e+06 3.0416e+06
250000 3.4734e+06 2.9616e+06 3.9122e+06
500000 9.3545e+06 8.4049e+06 1.1919e+07
1000000 3.086e+07 2.5582e+07 3.3007e+07
2000000 6.7644e+07 6.1643e+07 7.7348e+07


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
