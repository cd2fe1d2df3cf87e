# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, meander: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, boxes, sweep, auto."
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
set yrange [138.56:1.1036e+09]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.5918e+08 2.2244e+06 4.3336e+08
8.0000e+03 2.6418e+08 2.2244e+06 1.1036e+09
2.5000e+05 1.2338e+08 2.2244e+06 1.7017e+08
1.0000e+06 6.5762e+07 2.2244e+06 2.6242e+07
5.0000e+05 3.4567e+07 2.2244e+06 6.6826e+07
END
right_characters = 21
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 286.2 217.25 313.3
32 756.47 620.35 891.46
64 2445.8 2038.1 3074.5
128 11872 7664.2 13043
256 47154 39855 54554
500 1.6501e+05 1.1051e+05 1.909e+05
1000 6.6489e+05 6.0867e+05 6.8983e+05
2000 2.4655e+06 1.5133e+06 2.7101e+06
4000 1.1095e+07 6.1349e+06 1.1926e+07
8000 3.393e+07 2.62e+07 4.4844e+07
16000 1.1258e+08 9.4147e+07 1.7457e+08
32000 5.5918e+08 3.9949e+08 7.0385e+08


16 972.64 639.94 1116.2
32 3536.1 2388.4 4140.8
64 12916 9740.7 16505
128 56845 40598 64063
256 2.3338e+05 1.6125e+05 2.6712e+05
500 9.2024e+05 6.9431e+05 1.1095e+06
1000 4.2103e+06 2.8751e+06 4.4631e+06
2000 1.6381e+07 1.1107e+07 1.8443e+07
4000 6.3042e+07 4.5994e+07 7.4975e+07
8000 2.6418e+08 1.8481e+08 2.95e+08


16 531.58 416.52 614.22
32 1435.1 1105 1607.2
64 6408.4 4381 6599.4
128 15323 11786 16316
256 36077 27021 39947
500 82685 58555 97234
1000 2.0145e+05 1.8457e+05 2.1219e+05
2000 4.5389e+05 3.1e+05 4.7975e+05
4000 7.8964e+05 7.2246e+05 1.1121e+06
8000 2.3198e+06 1.7089e+06 2.8184e+06
16000 5.3229e+06 3.7283e+06 5.7547e+06
32000 1.1599e+07 8.1848e+06 1.2707e+07
64000 2.6422e+07 2.1901e+07 3.1398e+07
125000 5.5906e+07 4.007e+07 6.8124e+07
250000 1.2338e+08 9.2957e+07 1.3887e+08


16 1133.5 1067.4 1246.5
32 1466.2 1313.9 1611.9
64 2590 1943.7 2711.9
128 4617.5 3515.3 5119.2
256 8897.5 6663.1 9397.3
500 16823 11984 18225
1000 31067 23940 37302
2000 61243 45145 64919
4000 1.2455e+05 92538 1.3328e+05
8000 2.0709e+05 1.7872e+05 2.4544e+05
16000 4.2272e+05 3.6154e+05 5.0479e+05
32000 8.7401e+05 7.428e+05 1.004e+06
64000 1.8706e+06 1.5692e+06 2.4915e+06
125000 4.3145e+06 3.1021e+06 4.8802e+06
250000 8.8083e+06 7.4366e+06 1.384e+07
500000 2.9358e+07 2.0879e+07 3.4748e+07
1000000 6.5762e+07 5.5526e+07 7.8036e+07


16 333.57 239.71 363.56
32 2255.4 1885.2 2658.8
64 3694.6 2697.6 4060.9
128 7075.8 5043.7 7564.3
256 12558 9005.2 13686
500 21763 15644 22990
1000 41177 34490 43663
2000 80028 58745 84060
4000 1.3611e+05 1.1134e+05 1.7231e+05
8000 2.5783e+05 2.2026e+05 3.1297e+05
16000 4.6257e+05 4.4496e+05 6.6378e+05
32000 1.2198e+06 9.4822e+05 1.3072e+06
64000 2.5121e+06 2.0885e+06 2.806e+06
125000 5.3326e+06 3.9569e+06 6.1531e+06
250000 1.2247e+07 8.6129e+06 1.5103e+07
500000 3.4567e+07 2.4673e+07 3.7392e+07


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
