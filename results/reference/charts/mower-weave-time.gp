# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, weave: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, sweep, crossings."
note_lines = 3
width = 540
height = 480
crossovers = ""
x_label = "moves (N)"
y_label = "time per call"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [172.85:1.3607e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
8.0000e+03 4.2572e+07 1.3928e+06 1.3607e+08 1
1.0000e+06 2.9825e+07 1.3928e+06 5.5777e+06 0
2.5000e+05 8.7544e+07 1.3928e+06 2.7549e+07 3
1.6000e+04 8.8630e+07 1.3928e+06 6.1226e+07 2
1.0000e+06 4.5013e+07 1.3928e+06 1.2396e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 254.43 253.83 283.59
32 830.96 828.94 889.63
64 3176.1 3166.2 3402.6
128 12200 12177 16417
256 45895 45806 56509
500 1.6871e+05 1.6851e+05 1.7389e+05
1000 6.7586e+05 6.659e+05 6.9811e+05
2000 2.6633e+06 2.6458e+06 2.8679e+06
4000 1.0594e+07 1.0556e+07 1.1425e+07
8000 4.2572e+07 4.2137e+07 4.2734e+07


16 353.28 350.84 355.22
32 682.7 680.8 686.7
64 1345.7 1342.8 1355.2
128 2685.5 2677.4 2701.2
256 5332.8 5313.9 5442.2
500 10046 10029 10081
1000 20774 20622 22105
2000 43974 42723 52138
4000 92251 87824 95684
8000 1.6907e+05 1.6687e+05 2.7689e+05
16000 3.4376e+05 3.4127e+05 3.5121e+05
32000 6.9064e+05 6.7654e+05 7.4672e+05
64000 1.3809e+06 1.3717e+06 1.4179e+06
125000 2.674e+06 2.6168e+06 2.8676e+06
250000 5.4693e+06 5.2145e+06 5.8112e+06
500000 1.2469e+07 1.1992e+07 1.2975e+07
1000000 2.9825e+07 2.8856e+07 3.0057e+07


16 486.22 482.16 491.04
32 1300.6 1293 1312
64 5318.8 5289.9 5347.3
128 12426 12395 12802
256 29222 29074 30708
500 66032 65069 66888
1000 1.5466e+05 1.5072e+05 1.6199e+05
2000 3.5192e+05 3.462e+05 3.6717e+05
4000 7.9445e+05 7.8498e+05 8.3302e+05
8000 1.7614e+06 1.7362e+06 1.7851e+06
16000 3.9004e+06 3.8617e+06 4.2179e+06
32000 8.7204e+06 8.5678e+06 9.5238e+06
64000 1.8812e+07 1.8614e+07 1.9289e+07
125000 3.9793e+07 3.9566e+07 4.1273e+07
250000 8.7544e+07 8.6264e+07 9.2661e+07


16 1738.2 1731.6 1754.3
32 2612.6 2474.6 2689
64 4539.5 4501.5 4602.9
128 11434 11414 11674
256 33266 33167 34014
500 1.0574e+05 1.0555e+05 1.0651e+05
1000 3.8238e+05 3.8013e+05 3.8881e+05
2000 1.4503e+06 1.4431e+06 1.4591e+06
4000 5.6667e+06 5.654e+06 5.695e+06
8000 2.2255e+07 2.2212e+07 2.2368e+07
16000 8.863e+07 8.8352e+07 9.1157e+07


16 296.82 294.29 309.02
32 779.89 772.18 793.98
64 1474.3 1467.7 1494.7
128 3083.3 3072 3113.5
256 6060.2 6044.5 6194.4
500 11428 11383 11604
1000 23364 23183 23956
2000 46643 45405 48115
4000 1.0198e+05 99552 1.0369e+05
8000 1.9331e+05 1.9194e+05 1.9545e+05
16000 4.0266e+05 3.9913e+05 4.0922e+05
32000 8.2052e+05 8.1258e+05 8.5106e+05
64000 1.651e+06 1.6394e+06 1.668e+06
125000 3.206e+06 3.163e+06 3.2833e+06
250000 6.6652e+06 6.4841e+06 8.9243e+06
500000 1.8575e+07 1.6016e+07 1.9544e+07
1000000 4.5013e+07 4.331e+07 4.6415e+07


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
