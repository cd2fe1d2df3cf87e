# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, spiral: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, std-map,\nboost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1297. 2828."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [10.985:1.0452e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 4.8875e+07 6.0542e+06 1.0452e+08 1
3.2000e+04 4.6108e+07 6.0542e+06 4.0921e+07 2
2.0000e+06 6.4593e+07 6.0542e+06 6.2717e+06 4
4.0000e+06 5.6542e+06 6.0542e+06 2.2385e+04 0
4.0000e+06 3.2415e+07 6.0542e+06 9.6036e+05 0
4.0000e+06 9.2889e+06 6.0542e+06 1.4680e+05 0
4.0000e+06 7.6276e+06 6.0542e+06 5.7346e+04 0
4.0000e+06 1.0937e+07 6.0542e+06 3.7558e+05 0
4.0000e+06 7.7966e+05 6.0542e+06 8.7311e+03 0
4.0000e+06 9.9431e+04 6.0542e+06 1.3248e+03 0
4.0000e+06 1.4975e+05 6.0542e+06 3.4026e+03 0
5.0000e+05 2.5282e+07 6.0542e+06 1.6021e+07 3
2.0000e+06 4.6584e+07 6.0542e+06 2.4546e+06 5
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1]
$data << END
4 48.355 45.524 57.546
8 68.859 65.576 86.625
16 134.93 133.18 157.64
32 378.27 375.3 405.5
64 1188 1182.1 1343.2
125 4507 4466 5236.7
250 18271 18179 22122
500 69269 66411 89959
1000 2.9365e+05 2.3801e+05 3.4194e+05
2000 9.0736e+05 8.5028e+05 1.0098e+06
4000 3.602e+06 3.2224e+06 4.131e+06
8000 1.3285e+07 1.2487e+07 1.5599e+07
16000 4.8875e+07 4.6867e+07 5.2963e+07


4 41.57 38.478 49.418
8 65.416 61.703 77.711
16 153.82 149.06 173.28
32 286.08 284.74 326.93
64 617.59 612.08 661.19
125 1469.4 1451 1509.4
250 4204.8 4163.6 4273.8
500 15121 15035 15182
1000 55886 55737 56554
2000 2.0333e+05 2.0172e+05 2.0582e+05
4000 7.7381e+05 7.5952e+05 7.8506e+05
8000 2.9474e+06 2.9334e+06 2.9628e+06
16000 1.1556e+07 1.1511e+07 1.1616e+07
32000 4.6108e+07 4.5496e+07 4.844e+07


4 88.361 84.899 105.49
8 112.88 109.93 132.57
16 180.22 176.98 216.56
32 317.85 311.81 349.62
64 574.85 570.88 586.58
125 1044.4 1016.5 1082.5
250 2191.3 2181 2218.3
500 4714.9 4468.8 4764.1
1000 10286 10020 10460
2000 22710 21890 23712
4000 47693 46978 51470
8000 99447 98480 1.0294e+05
16000 2.0452e+05 1.8773e+05 2.2057e+05
32000 4.203e+05 4.0267e+05 4.3103e+05
64000 8.717e+05 8.3632e+05 9.2516e+05
125000 1.6812e+06 1.6586e+06 1.7365e+06
250000 3.4923e+06 3.4213e+06 3.5399e+06
500000 8.0392e+06 7.705e+06 9.1541e+06
1000000 2.6731e+07 2.5598e+07 3.044e+07
2000000 6.4593e+07 6.0696e+07 6.6329e+07


4 56.016 50.844 64.792
8 61.519 60.024 66.758
16 72.335 70.466 78.747
32 95.569 93.905 103.56
64 131.27 129 154.25
125 198.11 195.68 208.67
250 320.57 317.78 342.27
500 558.29 556.05 581.49
1000 1169.4 1098.3 1402.9
2000 2101.2 2084.4 2365.4
4000 3830.1 3818.6 3964.6
8000 7108 7063.2 7717.7
16000 13540 13144 19371
32000 31308 25407 45716
64000 58434 53230 73128
125000 1.0896e+05 1.0196e+05 1.4067e+05
250000 2.1381e+05 2.0836e+05 2.3998e+05
500000 4.2442e+05 4.1084e+05 4.4114e+05
1000000 8.9451e+05 8.6794e+05 1.0799e+06
2000000 1.8146e+06 1.7337e+06 2.0868e+06
4000000 5.6542e+06 4.5486e+06 7.7209e+06


4 56.595 52.24 69.495
8 64.6 59.104 74.341
16 87.099 85.037 103.34
32 113.92 112.8 127.16
64 165.75 164.43 180.42
125 259.9 258.84 294.85
250 441.6 439.89 462.75
500 789.14 787.75 794
1000 1447.4 1443.2 1489.1
2000 2825.9 2806.5 2841.8
4000 5889.8 5863.5 5958.3
8000 12972 12874 14843
16000 27877 27461 28503
32000 66420 64842 70171
64000 1.5996e+05 1.5854e+05 1.786e+05
125000 3.4699e+05 3.2913e+05 3.6191e+05
250000 6.5989e+05 6.4677e+05 6.7071e+05
500000 1.4227e+06 1.4009e+06 1.4858e+06
1000000 3.6774e+06 3.4334e+06 3.83e+06
2000000 1.1866e+07 1.0873e+07 1.3513e+07
4000000 3.2415e+07 2.8893e+07 3.7667e+07


4 100.36 93.835 117.25
8 122.52 119.74 132.14
16 171.23 164.58 185.58
32 226.99 226.1 236.54
64 270.35 268.18 283.61
125 384.32 382.59 389.87
250 613.49 611.14 628.52
500 1213 1207.9 1217.6
1000 2121.8 2118.4 2142.8
2000 4000.6 3986.2 4035
4000 7728.1 7657 7767.2
8000 15381 15118 18760
16000 30582 29565 31248
32000 59992 59311 86281
64000 1.2432e+05 1.203e+05 1.3663e+05
125000 2.4368e+05 2.3874e+05 2.5407e+05
250000 4.9473e+05 4.9008e+05 5.1759e+05
500000 1.0213e+06 1.0154e+06 1.0267e+06
1000000 2.127e+06 2.1124e+06 2.2786e+06
2000000 4.2624e+06 4.1858e+06 4.7825e+06
4000000 9.2889e+06 8.9306e+06 9.5515e+06


4 41.928 38.933 50.826
8 55.871 55.251 66.877
16 77.31 76.382 97.927
32 127.4 127.19 137.63
64 193.12 192.6 227.87
125 354.77 354.1 374.23
250 624.69 623.67 719.16
500 1254.9 1245.5 1291.5
1000 2392 2386.4 2487.1
2000 4502.2 4498.4 4524.8
4000 8608.8 8601 8826.8
8000 16521 16496 18194
16000 32110 32080 36619
32000 63908 63870 75121
64000 1.268e+05 1.2669e+05 1.4948e+05
125000 2.4243e+05 2.4228e+05 2.4424e+05
250000 4.7718e+05 4.7693e+05 4.8715e+05
500000 9.6114e+05 9.4897e+05 9.643e+05
1000000 1.9049e+06 1.8981e+06 1.9148e+06
2000000 3.8127e+06 3.7938e+06 3.8345e+06
4000000 7.6276e+06 7.5862e+06 9.2082e+06


4 88.765 88.643 97.067
8 133.51 133.27 146.55
16 158.94 158.41 179.11
32 240.27 239.93 242.04
64 342.76 342.04 343.96
125 618.3 616.32 621.4
250 1024 1018.9 1042.1
500 1810.7 1807.2 1816.5
1000 3464 3458.3 3477.8
2000 6529.7 6520.9 6542.2
4000 12348 12341 12381
8000 24104 23964 24262
16000 45666 45605 45726
32000 90440 90189 93846
64000 1.809e+05 1.8041e+05 1.9037e+05
125000 3.4786e+05 3.4697e+05 3.5818e+05
250000 6.88e+05 6.8432e+05 7.02e+05
500000 1.3743e+06 1.3692e+06 1.3856e+06
1000000 2.7329e+06 2.7236e+06 2.7563e+06
2000000 5.4803e+06 5.4439e+06 5.5014e+06
4000000 1.0937e+07 1.0914e+07 1.099e+07


4 125.63 124.38 136.07
8 165.97 164.87 169.46
16 212.61 210.98 218.18
32 316.82 314.52 333.16
64 445.4 443.99 448.4
125 738.22 735.44 743.89
250 1208.4 1204 1215.2
500 2070.9 2055.8 2079.5
1000 5134.6 5095.1 5283.1
2000 8316.2 8258 8387.1
4000 12103 12058 12150
8000 19216 19091 19887
16000 28423 28303 28534
32000 45020 44353 70131
64000 70608 69129 78527
125000 1.0574e+05 1.0377e+05 1.0732e+05
250000 1.5466e+05 1.5262e+05 1.5847e+05
500000 2.3244e+05 2.3102e+05 2.3605e+05
1000000 3.534e+05 3.4346e+05 3.7046e+05
2000000 5.3172e+05 5.2036e+05 5.6836e+05
4000000 7.7966e+05 7.6241e+05 8.298e+05


4 249.67 236.99 268.76
8 302.91 285.59 307.76
16 362.9 337.77 388.95
32 439.57 428.3 500.88
64 531.92 514.82 552.8
125 631.18 617.1 676.19
250 834.54 802.3 907.34
500 1112.6 1094.6 1132.1
1000 1505.3 1485.9 1524
2000 2143.2 2127.1 2191
4000 2927.5 2903.9 3061.2
8000 4238 4195.9 4818
16000 5825 5766.8 6402
32000 8170 8049.3 8863.3
64000 11090 11041 12350
125000 15714 15643 16177
250000 30228 27943 32601
500000 40527 39835 43012
1000000 53170 52198 55855
2000000 72376 70603 75592
4000000 99431 96290 1.0539e+05


4 17.609 17.31 18.955
8 83.321 81.954 93.653
16 98.828 95.241 173.49
32 124.7 123.34 139.02
64 161.62 160.74 179.21
125 233.6 231.69 239.98
250 358.38 355.83 362.39
500 609.26 606.16 673.88
1000 1166.1 1151.7 1255.1
2000 2171.4 2157.8 2839.9
4000 5992.5 5953.8 6141.5
8000 7053.8 7003.3 7627.3
16000 9818.9 9744.4 10312
32000 13993 13826 14915
64000 19126 18963 30824
125000 33238 30998 35376
250000 42410 39684 44373
500000 57047 56666 59732
1000000 77891 76433 78958
2000000 1.072e+05 1.0563e+05 1.0983e+05
4000000 1.4975e+05 1.4705e+05 1.5132e+05


4 179.96 170.23 207.73
8 264.54 261.65 298.42
16 511.01 501.58 588.14
32 892.99 871.05 942.6
64 1712.6 1693 1804.5
125 3256.1 3225.4 3299.5
250 14965 14756 15467
500 22727 22484 24105
1000 44796 44086 47489
2000 87044 86246 91592
4000 1.6747e+05 1.6321e+05 1.7285e+05
8000 3.0224e+05 2.9122e+05 3.4274e+05
16000 7.1114e+05 6.9816e+05 7.5754e+05
32000 1.445e+06 1.4187e+06 1.5231e+06
64000 2.8428e+06 2.7956e+06 2.9861e+06
125000 5.7332e+06 5.677e+06 6.4518e+06
250000 1.2093e+07 1.1593e+07 1.5308e+07
500000 2.5282e+07 2.4479e+07 2.8292e+07


4 96.841 96.639 97.982
8 144.5 144.33 145.96
16 222.87 222.4 228.41
32 356.71 356.52 357.1
64 624.27 623.27 625.09
125 1056.5 1055.7 1077.2
250 1995.3 1988.1 2012.1
500 3870.6 3862.8 3877.9
1000 6990.9 6955.6 7066.5
2000 10603 10586 10711
4000 21653 21528 22082
8000 45041 44249 50267
16000 91657 91391 93976
32000 1.9555e+05 1.9384e+05 2.0178e+05
64000 4.5238e+05 4.3298e+05 4.6712e+05
125000 1.0407e+06 9.9585e+05 1.0786e+06
250000 2.359e+06 2.2367e+06 2.3955e+06
500000 6.2773e+06 5.7895e+06 7.3256e+06
1000000 1.8132e+07 1.6728e+07 1.9947e+07
2000000 4.6584e+07 4.5909e+07 5.3299e+07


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
