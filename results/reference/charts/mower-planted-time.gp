# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, planted: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, grid,\nsegments, sweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 32. 125. 136. 250. 2828427. 4000000."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [25.8:1.0662e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 4.1945e+07 6.0542e+06 1.0662e+08 1
3.2000e+04 4.6400e+07 6.0542e+06 1.8132e+07 3
2.0000e+06 6.2017e+07 6.0542e+06 5.2281e+05 7
1.6000e+04 3.2439e+07 6.0542e+06 4.3968e+07 2
4.0000e+06 5.5126e+07 6.0542e+06 8.8434e+04 0
4.0000e+06 1.0156e+07 6.0542e+06 2.4985e+03 0
6.4000e+04 4.1202e+07 6.0542e+06 7.4763e+06 4
4.0000e+06 1.1747e+07 6.0542e+06 6.1053e+03 0
1.0000e+06 4.1872e+07 6.0542e+06 1.2697e+06 6
4.0000e+06 1.9823e+07 6.0542e+06 3.6319e+04 0
4.0000e+06 1.1939e+07 6.0542e+06 1.4900e+04 0
2.5000e+05 1.5058e+07 6.0542e+06 3.0817e+06 5
2.0000e+06 5.5363e+07 6.0542e+06 2.1512e+05 8
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]
$data << END
4 50.284 47.527 59.281
8 77.792 73.319 103.79
16 208.27 206.41 220.32
32 646.92 631.03 736.65
64 1763.7 1736.1 2008.7
125 4885.6 4657.2 6037.1
250 16679 14086 18774
500 59769 48540 72502
1000 2.0323e+05 1.744e+05 2.3153e+05
2000 7.6074e+05 6.637e+05 9.2848e+05
4000 2.7045e+06 2.5832e+06 3.2238e+06
8000 1.1753e+07 1.0224e+07 1.3974e+07
16000 4.1945e+07 4.0516e+07 4.5428e+07


4 41.368 39.707 55.689
8 73.646 68.945 85.558
16 158.8 156.79 183.85
32 298.8 297.39 342.29
64 648.56 640.33 676.54
125 1543.3 1517.2 1582.1
250 4303.1 4263.7 4598.2
500 15189 15088 15295
1000 56184 56008 56807
2000 2.0521e+05 2.0216e+05 2.0962e+05
4000 7.6702e+05 7.5949e+05 7.8337e+05
8000 2.9518e+06 2.9374e+06 2.9908e+06
16000 1.1584e+07 1.154e+07 1.9503e+07
32000 4.64e+07 4.5489e+07 4.8e+07


4 88.841 85.711 103.85
8 125.91 118.48 142.26
16 235.26 234.1 252.91
32 493.32 487.68 532.46
64 879.06 867.34 908.73
125 1481.6 1445.7 1501.8
250 2801 2755 2872.4
500 5640.2 5415.2 7856
1000 11425 10928 11847
2000 24512 22809 25937
4000 52306 50535 57200
8000 1.1245e+05 1.0313e+05 1.1788e+05
16000 2.1455e+05 1.9666e+05 2.388e+05
32000 4.9644e+05 4.5081e+05 5.673e+05
64000 8.3483e+05 7.8423e+05 8.7498e+05
125000 1.5859e+06 1.5407e+06 1.6456e+06
250000 3.3287e+06 3.2626e+06 3.4252e+06
500000 8.0515e+06 7.7305e+06 8.7188e+06
1000000 2.5326e+07 2.4064e+07 3.0383e+07
2000000 6.2017e+07 5.8188e+07 6.7661e+07


4 54.103 52.269 59.306
8 67.973 65.566 79.174
16 102.98 101.71 111.55
32 165.69 163.79 167.62
64 278.46 276.84 281.45
125 480.55 477.55 482.07
250 1033.9 1019.6 1075.3
500 2841.9 2804.7 3074.2
1000 12528 11415 13664
2000 57392 46328 87109
4000 2.6869e+05 1.8904e+05 3.3762e+05
8000 3.7568e+06 3.302e+06 4.2793e+06
16000 3.2439e+07 1.7888e+07 4.7647e+07


4 59.38 55.104 73.051
8 75.893 68.939 94.703
16 94.222 92.918 113.38
32 125.89 124.64 146.59
64 186.03 183.06 203.66
125 356.49 351.99 380.24
250 659.99 650.75 681.28
500 1264.1 1253.3 1290.2
1000 2398.9 2359.4 2421.4
2000 4730.1 4685 4856.6
4000 9996.4 9838.5 10362
8000 21147 20925 21456
16000 44228 43151 45455
32000 1.083e+05 1.0528e+05 1.1422e+05
64000 2.3373e+05 2.3119e+05 2.481e+05
125000 4.8785e+05 4.7277e+05 5.0499e+05
250000 1.0231e+06 9.9824e+05 1.0493e+06
500000 2.1709e+06 2.1121e+06 2.2847e+06
1000000 5.2107e+06 4.9989e+06 7.0301e+06
2000000 1.8771e+07 1.736e+07 2.2757e+07
4000000 5.5126e+07 4.8585e+07 6.0769e+07


4 100.74 99.759 123.13
8 116.66 109.54 133.34
16 124.35 123.19 138.89
32 165.73 164.22 188.55
64 244.22 242.94 253.88
125 379.58 375.86 384.7
250 654.2 647.94 657.48
500 1214.8 1203.2 1271.1
1000 2257.4 2249.8 2276.8
2000 4360.7 4341.9 4400.8
4000 8668.9 8626.2 8801.5
8000 17241 17120 17322
16000 34996 34590 35748
32000 75495 70862 81313
64000 1.3946e+05 1.3852e+05 1.4692e+05
125000 2.7654e+05 2.7345e+05 2.7931e+05
250000 6.0582e+05 5.9823e+05 6.1755e+05
500000 1.2501e+06 1.2339e+06 1.33e+06
1000000 2.4377e+06 2.3928e+06 2.467e+06
2000000 4.9103e+06 4.8138e+06 5.1966e+06
4000000 1.0156e+07 9.8524e+06 1.0726e+07


4 49.984 47.916 55.918
8 69.031 68.263 82.503
16 83.163 82.358 101.53
32 114.68 112.62 134.12
64 189.05 188.27 200.78
125 379.82 377.73 458.2
250 1026.7 1006.9 1103
500 3326.5 3231.7 3839.7
1000 11129 10654 11392
2000 36825 35036 42004
4000 1.5283e+05 1.47e+05 1.5911e+05
8000 6.0618e+05 5.5432e+05 6.6749e+05
16000 2.263e+06 2.2531e+06 2.2726e+06
32000 1.038e+07 1.0323e+07 1.0951e+07
64000 4.1202e+07 4.0999e+07 4.1585e+07


4 124.18 124.01 142.19
8 148.69 147.83 164.58
16 164.34 163.08 183.76
32 198.05 196.18 224.23
64 252.99 251.84 259.33
125 381.26 377.2 384.39
250 578.12 572.48 581.41
500 982.78 977.47 1041.9
1000 1698.5 1675 1744.6
2000 3044.1 3008 3167.1
4000 6284.2 6144 6574.8
8000 12380 12314 13204
16000 23547 23115 24187
32000 51817 50488 54947
64000 1.0275e+05 99126 1.0718e+05
125000 1.9721e+05 1.9398e+05 2.0054e+05
250000 3.9131e+05 3.8579e+05 4.0433e+05
500000 7.9763e+05 7.9085e+05 8.1214e+05
1000000 1.6033e+06 1.5693e+06 1.6531e+06
2000000 3.4149e+06 3.2469e+06 3.5754e+06
4000000 1.1747e+07 1.0572e+07 1.3096e+07


4 144.94 143.47 150.56
8 172.72 169.86 180.4
16 195.08 193.27 197.87
32 246.9 244.99 250.8
64 378.57 374.38 390.01
125 749.8 725.41 760.48
250 1885.2 1837.2 1967.6
500 6460.5 6359.2 6902.6
1000 14157 13673 14485
2000 29479 28672 32325
4000 67418 64421 70402
8000 1.6606e+05 1.5155e+05 1.7225e+05
16000 3.5037e+05 3.4294e+05 3.5949e+05
32000 8.4175e+05 8.3363e+05 8.6917e+05
64000 1.8755e+06 1.8621e+06 1.9563e+06
125000 4.0288e+06 3.9799e+06 4.103e+06
250000 8.8637e+06 8.7626e+06 9.0928e+06
500000 1.9286e+07 1.9064e+07 1.9621e+07
1000000 4.1872e+07 4.13e+07 4.2421e+07


4 292.23 278.2 298.85
8 335.89 321.74 346.5
16 393.71 384.45 408.12
32 555.76 545.85 579.1
64 684.83 673.36 702
125 982.66 964.31 1002.5
250 1499.3 1443.8 1563.6
500 2487.9 2467.8 2532.9
1000 4352.8 4242.9 4631.2
2000 7660.1 7363.8 7829.8
4000 15193 13185 15991
8000 28784 27463 31780
16000 54849 52310 75467
32000 1.2241e+05 1.1938e+05 1.2701e+05
64000 2.6633e+05 2.6254e+05 2.7816e+05
125000 4.3429e+05 4.2761e+05 4.4738e+05
250000 8.8039e+05 8.7003e+05 8.9714e+05
500000 1.7971e+06 1.7784e+06 1.8356e+06
1000000 3.598e+06 3.5612e+06 3.7536e+06
2000000 7.4161e+06 7.2337e+06 7.8599e+06
4000000 1.9823e+07 1.784e+07 2.1388e+07


4 74.729 74.085 81.043
8 90.675 87.936 100.62
16 130.03 128.4 136.13
32 196.16 193.5 199.34
64 312.86 311.62 315.39
125 524.46 521.84 528.1
250 849.56 843.47 889.02
500 1434.1 1419.2 1491.6
1000 2597.1 2541.1 2651.8
2000 5021.9 5004.4 5107
4000 10378 9502.8 10467
8000 20564 20384 21034
16000 39913 39298 40406
32000 89979 85440 95495
64000 1.6671e+05 1.652e+05 1.9546e+05
125000 3.2894e+05 3.2618e+05 3.3118e+05
250000 7.1856e+05 7.0313e+05 7.2155e+05
500000 1.4645e+06 1.4459e+06 1.4785e+06
1000000 2.8811e+06 2.8328e+06 2.9281e+06
2000000 5.8764e+06 5.6707e+06 6.1178e+06
4000000 1.1939e+07 1.1511e+07 1.4297e+07


4 153.16 151.35 183.12
8 258.21 245.37 307.46
16 536.47 517.02 640.33
32 1079.1 1037.3 1295.5
64 2173.5 2113.2 2371.2
125 3980.6 3933.4 4217.5
250 14572 13804 14883
500 25793 25312 29332
1000 50318 49280 53227
2000 1.0143e+05 1.0003e+05 1.0642e+05
4000 2.0334e+05 1.9972e+05 2.1283e+05
8000 3.6847e+05 3.5705e+05 3.9257e+05
16000 8.694e+05 8.5735e+05 8.8507e+05
32000 1.7756e+06 1.7499e+06 1.8581e+06
64000 3.8463e+06 3.8039e+06 3.9404e+06
125000 7.3248e+06 7.2312e+06 7.6596e+06
250000 1.5058e+07 1.4705e+07 1.6123e+07


4 101.07 100.71 102.17
8 133.85 133.61 136.04
16 203.8 203.26 206.01
32 340.48 339.72 341.95
64 608.24 605.58 610.78
125 1104.9 1101.6 1114
250 2133.5 2128.7 2146.6
500 4104.1 4097.7 4124.3
1000 7354.2 7303.1 7419.5
2000 11750 11664 11825
4000 24173 23912 25017
8000 50580 50334 50926
16000 1.051e+05 1.0411e+05 1.0788e+05
32000 2.3014e+05 2.2349e+05 3.2381e+05
64000 5.1754e+05 5.0475e+05 5.3217e+05
125000 1.1867e+06 1.1221e+06 1.2078e+06
250000 2.6984e+06 2.5559e+06 2.7549e+06
500000 7.2598e+06 6.3432e+06 8.6807e+06
1000000 2.0277e+07 1.8539e+07 2.3697e+07
2000000 5.5363e+07 4.8415e+07 6.9276e+07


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
