# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, meander: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, boxes, sweep."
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
set yrange [138.64:9.8937e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 4.8275e+08 2.2244e+06 3.9103e+08
8.0000e+03 1.9161e+08 2.2244e+06 9.8937e+08
2.5000e+05 1.0311e+08 2.2244e+06 1.5455e+08
1.0000e+06 5.4467e+07 2.2244e+06 2.4142e+07
1.0000e+06 5.9658e+07 2.2244e+06 6.1084e+07
END
right_characters = 21
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 271.08 216.7 316.43
32 928.57 646.47 961.01
64 2256.5 2025 3186.3
128 10481 7366.5 12518
256 47748 32415 53132
500 1.5661e+05 1.1346e+05 1.8445e+05
1000 4.2498e+05 3.8792e+05 7.1095e+05
2000 2.4217e+06 1.5123e+06 2.8284e+06
4000 6.6684e+06 5.9526e+06 1.0866e+07
8000 3.2375e+07 2.3755e+07 4.4598e+07
16000 1.1779e+08 9.914e+07 1.7317e+08
32000 4.8275e+08 4.2205e+08 6.3298e+08


16 851.8 642.86 1238.3
32 4101.5 2524.5 4394.2
64 12317 10059 17400
128 56960 39692 65542
256 2.1019e+05 1.5654e+05 2.8069e+05
500 9.6886e+05 8.3485e+05 1.1037e+06
1000 3.4933e+06 2.8642e+06 4.9365e+06
2000 1.5431e+07 1.0904e+07 1.8039e+07
4000 4.8989e+07 4.3956e+07 6.8704e+07
8000 1.9161e+08 1.7448e+08 2.6999e+08


16 538.54 421.77 637.56
32 1630.4 1144.2 1698
64 5396.2 4423.4 6781.7
128 14732 10672 16684
256 31375 25089 41636
500 85657 68356 92546
1000 1.8771e+05 1.3117e+05 2.2557e+05
2000 4.4704e+05 3.1948e+05 4.9626e+05
4000 7.403e+05 6.9684e+05 9.9136e+05
8000 1.7266e+06 1.5748e+06 2.4816e+06
16000 3.9488e+06 3.6213e+06 5.7204e+06
32000 1.1238e+07 8.0438e+06 1.242e+07
64000 2.6536e+07 2.1589e+07 2.9709e+07
125000 4.4462e+07 3.9439e+07 5.9273e+07
250000 1.0311e+08 8.9889e+07 1.2362e+08


16 1199.6 1111.1 1285.9
32 1625.2 1343.1 1709.2
64 2254.4 1974.5 2852.9
128 4676.4 3489.6 4981.6
256 8702.8 6795.7 9804.6
500 17078 13420 18247
1000 26871 23245 35625
2000 59009 45580 67174
4000 96169 88347 1.3282e+05
8000 2.3002e+05 1.741e+05 2.6153e+05
16000 3.9549e+05 3.5792e+05 5.0698e+05
32000 9.3107e+05 8.2352e+05 1.0496e+06
64000 2.0845e+06 1.7341e+06 2.1943e+06
125000 3.5567e+06 3.0498e+06 4.6629e+06
250000 7.7389e+06 6.6162e+06 9.9463e+06
500000 2.4008e+07 1.9494e+07 2.8092e+07
1000000 5.4467e+07 5.2392e+07 6.5858e+07


16 326.37 242.11 396.59
32 2757.5 2033.1 2893.9
64 3875.4 2860.2 4244
128 6755.5 5021.1 7762.2
256 10569 8571.4 13851
500 22515 21386 24146
1000 36623 29914 44222
2000 75087 56199 86944
4000 1.16e+05 1.1083e+05 1.545e+05
8000 2.7385e+05 2.1591e+05 3.3001e+05
16000 4.6549e+05 4.4516e+05 6.5001e+05
32000 9.9244e+05 9.1495e+05 1.32e+06
64000 2.6331e+06 2.0102e+06 2.8057e+06
125000 4.8787e+06 3.8622e+06 5.6594e+06
250000 9.5823e+06 8.3402e+06 1.149e+07
500000 2.6703e+07 2.0821e+07 3.4167e+07
1000000 5.9658e+07 5.5421e+07 7.5369e+07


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
