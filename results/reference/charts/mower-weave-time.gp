# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, weave: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise, pairwise-simd,\nsort, grid, hash, tiles, std-map, boost-map. Cut short (too slow): segments."
note_lines = 2
judge_limit = 0.0
judge_label = "judge's size limit:\n0 moves"
crossovers = ""
x_label = "moves"
y_label = "time per call"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [117.52:1.2794e+09]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.5645e+08 5.1109e+04 7.4099e+08
1.0000e+06 1.9941e+07 1.5971e+06 1.9941e+07
1.0000e+06 4.2056e+08 1.5971e+06 3.1583e+08
END
right_characters = 28
left_characters = 11
height = 420
array Label[3] = ["segments, O(moves²)", "boxes, O(moves²)", "sweep, O(moves log² moves)"]
array Style[3] = [6, 7, 8]
array Yardstick[3] = [0, 0, 0]
array Faint[3] = [0, 0, 0]
$data << END
16 192.57 185.9 316.74
32 606.98 584.81 616.66
64 2546.3 2463.7 2664.9
128 9468.4 9276.1 9633.4
256 34312 33722 36239
500 1.3498e+05 1.3402e+05 1.3553e+05
1000 4.5568e+05 4.5305e+05 4.6602e+05
2000 2.0356e+06 1.9883e+06 2.0632e+06
4000 7.7488e+06 7.5386e+06 7.8651e+06
8000 4.8921e+07 2.9061e+07 5.116e+07
16000 1.1581e+08 1.1087e+08 1.1672e+08
32000 5.5645e+08 5.2197e+08 8.0882e+08


16 307.56 293.55 448.45
32 600.49 595.14 626.94
64 1191.7 1181.1 1221.2
128 2164 2120.6 2199.5
256 4316.9 4236.1 4438.3
500 7913.4 7817 8101.2
1000 14973 14825 15135
2000 33659 33459 34105
4000 67108 65801 68633
8000 1.4393e+05 1.3465e+05 2.2534e+05
16000 2.7569e+05 2.6992e+05 2.8263e+05
32000 5.8857e+05 5.7602e+05 6.043e+05
64000 2.1113e+06 2.0763e+06 2.1474e+06
125000 2.2444e+06 2.2321e+06 2.483e+06
250000 4.7036e+06 4.6269e+06 4.7586e+06
500000 9.3722e+06 9.3262e+06 9.4408e+06
1000000 1.9941e+07 1.9446e+07 2.0815e+07


16 369.2 358.02 498.53
32 1012.6 990.09 1041
64 4039.8 3999.8 4114.5
128 9156.9 9002.1 9331.3
256 21526 21304 22120
500 51624 50783 51974
1000 1.1015e+05 1.0885e+05 1.1087e+05
2000 2.8625e+05 2.8078e+05 2.8871e+05
4000 6.1256e+05 5.9981e+05 6.2167e+05
8000 1.4052e+06 1.3799e+06 2.0843e+06
16000 3.0506e+06 3.0231e+06 3.0802e+06
32000 7.266e+06 7.1928e+06 8.0571e+06
64000 2.5597e+07 2.5518e+07 2.5681e+07
125000 3.3134e+07 3.2725e+07 3.3565e+07
250000 7.3055e+07 7.2468e+07 7.3452e+07
500000 1.7232e+08 1.6895e+08 1.7349e+08
1000000 4.2056e+08 4.0191e+08 4.3702e+08


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 2 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
if (exists("x_label")) { height = height + font_size * (1.2 * key_lines + note_lines) }
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_heading")) { heading = canvas_heading; heading_lines = canvas_heading_lines }
if (exists("canvas_font_size")) { font_size = canvas_font_size }
if (exists("canvas_width")) { width = canvas_width; height = canvas_height; zoom = 1 }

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
array Colour[11] = [0xD55E00, 0xB87A00, 0x3C9BD5, 0xCC79A7, 0x0072B2, \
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
foot_lines = 0.5 + note_lines + 1.2 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(note_lines - 0.2) left font sized(0.85) textcolor rgb "#505050"
set tmargin at screen 1 - up(1.3 + 1.3 * heading_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 3.7 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label Label[i] left offset 0.6, -0.1 \
        at screen across(2) + 0.96 * ((i - 1) % key_columns) / key_columns, \
           screen up(foot_lines - 0.5 - 1.2 * ((i - 1) / key_columns)) \
        point pointtype marker(i) pointsize pen linewidth 1.5 linecolor rgb colour(i)
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: size, median, and the two ends of its interval.
set label y_label at screen across(1.6), graph 0.5 center rotate by 90
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
}
if (judge_limit > 0) {
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back linecolor rgb "#808080"
    set label judge_label at judge_limit, graph 1 right offset -0.5, -0.4 font sized(0.85) \
        textcolor rgb "#505050"
}
end(i, column) = word($ends[i], column) + 0
do for [i = 1:|Label|] {
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.5 \
        linecolor rgb colour(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
