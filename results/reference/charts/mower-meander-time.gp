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
set yrange [154.41:4.8571e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 1.8128e+08 1.3928e+06 2.0145e+08 2
1.6000e+04 1.9329e+08 1.3928e+06 4.8571e+08 1
5.0000e+05 2.8520e+08 1.3928e+06 8.3549e+07 3
1.0000e+06 8.0308e+07 1.3928e+06 1.4372e+07 0
1.0000e+06 1.2736e+08 1.3928e+06 3.4652e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 249.97 235.82 576.22
32 806.85 776.4 849.69
64 2991.8 2903 3284.4
128 11159 10801 12133
256 44042 42165 49373
500 1.6113e+05 1.5782e+05 1.7161e+05
1000 6.3384e+05 6.1355e+05 6.8509e+05
2000 2.6901e+06 2.6281e+06 2.811e+06
4000 1.1416e+07 1.0723e+07 1.1893e+07
8000 4.552e+07 4.2941e+07 5.1611e+07
16000 1.8128e+08 1.715e+08 1.9871e+08


16 405.21 399.12 855.09
32 1144.5 1092.9 1753.4
64 3889.2 3713.6 4727.9
128 13978 13397 14374
256 51286 50050 54518
500 1.9699e+05 1.8571e+05 2.0532e+05
1000 7.4255e+05 7.2878e+05 7.7869e+05
2000 2.9996e+06 2.9149e+06 3.323e+06
4000 1.2416e+07 1.1599e+07 1.2773e+07
8000 4.875e+07 4.6161e+07 6.1803e+07
16000 1.9329e+08 1.8447e+08 2.1752e+08


16 500.6 478.59 1054
32 1404.7 1352.6 1574.9
64 5417 5283.1 5842.8
128 12254 12187 13184
256 29317 28752 31447
500 74224 71535 81050
1000 1.7236e+05 1.6705e+05 1.8346e+05
2000 3.902e+05 3.821e+05 4.2083e+05
4000 8.8038e+05 8.4128e+05 9.4972e+05
8000 2.0181e+06 1.8773e+06 2.315e+06
16000 4.3446e+06 4.193e+06 4.798e+06
32000 1.0862e+07 9.734e+06 1.6643e+07
64000 2.3921e+07 2.2053e+07 2.6402e+07
125000 5.0967e+07 4.7715e+07 6.2934e+07
250000 1.1369e+08 1.0699e+08 1.254e+08
500000 2.852e+08 2.6868e+08 3.1804e+08


16 1575.7 1518.4 2001.9
32 2250.1 2189.5 2457.6
64 3504.6 3346.3 3657.6
128 5083.8 4916.1 5376.5
256 8996.5 8575.8 11682
500 16961 16315 17935
1000 33779 30764 35766
2000 62742 59029 70515
4000 1.2638e+05 1.2077e+05 1.3267e+05
8000 2.4954e+05 2.4199e+05 2.7468e+05
16000 5.0508e+05 4.9281e+05 7.2267e+05
32000 1.1559e+06 1.0274e+06 1.7658e+06
64000 2.3633e+06 2.2033e+06 2.6539e+06
125000 5.4642e+06 5.018e+06 7.4556e+06
250000 1.456e+07 1.2201e+07 1.7184e+07
500000 3.3567e+07 2.9928e+07 3.9489e+07
1000000 8.0308e+07 7.1391e+07 9.0676e+07


16 295.08 275.76 650.38
32 1464.1 1390.2 1777
64 4472.2 4364 5494.1
128 8438.2 8177.2 8742.8
256 13275 12846 13821
500 24611 23854 26755
1000 48599 45860 51905
2000 91044 88394 93818
4000 1.8582e+05 1.7863e+05 1.9619e+05
8000 3.811e+05 3.6142e+05 3.9536e+05
16000 7.9009e+05 7.3732e+05 8.6573e+05
32000 2.3276e+06 1.5989e+06 2.8757e+06
64000 4.0105e+06 3.7852e+06 4.5934e+06
125000 8.9145e+06 8.5315e+06 1.5143e+07
250000 2.484e+07 2.0502e+07 3.9115e+07
500000 4.9234e+07 4.6197e+07 5.9049e+07
1000000 1.2736e+08 1.1428e+08 1.3624e+08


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
