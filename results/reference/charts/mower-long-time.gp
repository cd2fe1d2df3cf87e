# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, long: time per call as the input grows"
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
set yrange [177.38:5.7875e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 1.7755e+08 1.3928e+06 5.7875e+08 1
1.0000e+06 4.0908e+07 1.3928e+06 1.6978e+07 0
5.0000e+05 3.6243e+08 1.3928e+06 2.3952e+08 2
5.0000e+05 5.0030e+07 1.3928e+06 9.9127e+07 3
1.0000e+06 5.7314e+07 1.3928e+06 4.1024e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 279.06 271.18 536.18
32 914 895.45 957.64
64 3417.4 3224.5 5306.3
128 12340 11804 13317
256 45451 44095 88158
500 1.6575e+05 1.6037e+05 1.763e+05
1000 6.5122e+05 6.284e+05 6.8778e+05
2000 2.6994e+06 2.6588e+06 3.012e+06
4000 1.1076e+07 1.0765e+07 1.27e+07
8000 4.5219e+07 4.3079e+07 6.6616e+07
16000 1.7755e+08 1.7194e+08 1.846e+08


16 367.93 362.3 394.61
32 736.71 714.55 794.69
64 1549.6 1463.2 2942.5
128 3032.3 2941.3 4734.4
256 6150.7 5897.3 10963
500 12017 11501 12984
1000 23684 23158 26193
2000 48235 46927 52008
4000 96645 94622 1.0415e+05
8000 1.9362e+05 1.9102e+05 2.0482e+05
16000 4.0187e+05 3.8503e+05 8.5514e+05
32000 8.23e+05 7.9775e+05 9.086e+05
64000 1.7198e+06 1.6695e+06 2.1309e+06
125000 4.6846e+06 3.855e+06 6.7971e+06
250000 9.0354e+06 8.516e+06 1.2732e+07
500000 1.763e+07 1.6964e+07 1.8988e+07
1000000 4.0908e+07 3.7683e+07 4.4521e+07


16 513.22 494.35 883.1
32 1442.8 1430.3 1539.2
64 8740.3 8259.3 11234
128 20326 19540 21878
256 47381 45955 57198
500 1.1046e+05 1.0439e+05 1.2229e+05
1000 2.5097e+05 2.3684e+05 2.6855e+05
2000 5.4826e+05 5.3681e+05 5.9948e+05
4000 1.2294e+06 1.1638e+06 1.353e+06
8000 2.8884e+06 2.7168e+06 3.1441e+06
16000 6.1596e+06 5.8726e+06 6.879e+06
32000 1.4395e+07 1.3269e+07 1.9673e+07
64000 3.1359e+07 2.9823e+07 4.2582e+07
125000 6.4298e+07 6.1934e+07 9.8003e+07
250000 1.6159e+08 1.4384e+08 1.7602e+08
500000 3.6243e+08 3.3692e+08 3.7857e+08


16 1827.4 1762 1902.4
32 3046.2 2965.3 3157.8
64 4875.9 4679.7 5633.1
128 7487.7 7094.5 7794.7
256 14187 13456 18601
500 28344 26403 34998
1000 53068 50485 66637
2000 1.0595e+05 1.0341e+05 1.1643e+05
4000 2.2015e+05 2.146e+05 2.355e+05
8000 4.7684e+05 4.642e+05 5.2749e+05
16000 9.8224e+05 9.6355e+05 1.2489e+06
32000 2.0881e+06 2.0219e+06 2.6865e+06
64000 5.1162e+06 4.8016e+06 8.234e+06
125000 1.045e+07 9.8666e+06 1.3783e+07
250000 2.2003e+07 2.0826e+07 2.4946e+07
500000 5.003e+07 4.6947e+07 5.777e+07


16 314.48 307.98 668.72
32 891.18 840.67 928.22
64 1676.1 1621.6 2950.7
128 3554.1 3373.7 3858
256 6862.5 6698.1 11480
500 13412 12927 14442
1000 26995 25950 28507
2000 54317 52927 58341
4000 1.1062e+05 1.0662e+05 1.1772e+05
8000 2.1953e+05 2.1669e+05 2.3861e+05
16000 4.6005e+05 4.3498e+05 9.7664e+05
32000 9.1748e+05 9.1123e+05 1.0724e+06
64000 2.008e+06 1.9593e+06 3.4264e+06
125000 5.0763e+06 4.5014e+06 8.887e+06
250000 1.1453e+07 1.1237e+07 1.3041e+07
500000 2.5406e+07 2.4073e+07 3.3986e+07
1000000 5.7314e+07 5.1728e+07 6.1266e+07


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
