# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: formula is 4x\nfaster than walk at N = 999"
heading_lines = 2
note = "Medians, with 95% intervals. Cut\nshort (to save time): walk, formula."
note_lines = 2
width = 540
height = 480
crossovers = ""
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [13.314:2.2056e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
4.9990e+03 1.1696e+08 1.2754e+04 2.2056e+08 1
4.9990e+03 1.5451e+07 1.2754e+04 8.2961e+07 2
9.9990e+03 2.5092e+07 1.2754e+04 3.1204e+07 0
9.9990e+03 1.7665e+07 1.2754e+04 1.1737e+07 0
END
right_characters = 18
array Label[4] = ["walk, O(N²)", "formula, O(N²)", "rows, O(N²)", "auto, O(N²)"]
array Style[4] = [11, 12, 14, 10]
array Yardstick[4] = [0, 0, 0, 0]
array Faint[4] = [0, 0, 0, 0]
$data << END
3 37.743 24.568 40.56
7 154.15 94.87 174.45
15 662.46 414.1 728.26
31 2358.6 1663.2 2861.3
63 6922.3 6561.3 11999
125 26781 25070 46897
251 1.4303e+05 99102 1.8526e+05
499 5.3161e+05 3.9517e+05 7.2878e+05
999 2.3407e+06 1.7388e+06 3.1132e+06
2001 1.7227e+07 1.2367e+07 2.2042e+07
4999 1.1696e+08 9.7199e+07 1.3779e+08


3 28.005 23.267 37.488
7 72.967 55.392 86.139
15 239.84 161.46 319.49
31 659.7 506.85 864.68
63 1942.7 1852.6 3237.2
125 7643.1 7006.9 10898
251 37992 27814 47992
499 1.3356e+05 1.1177e+05 1.6682e+05
999 5.6124e+05 4.445e+05 7.1829e+05
2001 2.2437e+06 1.8101e+06 3.0801e+06
4999 1.5451e+07 1.1086e+07 2.5057e+07


3 37.314 21.312 42.063
7 61.458 43.629 87.573
15 187.09 100.59 210.34
31 224.76 204.7 355.47
63 530.15 456.79 835.5
125 1401.4 1145.8 2008.1
251 5182.3 3360.4 6240.9
499 14215 12369 21106
999 62565 48499 80907
2001 4.1911e+05 2.3513e+05 5.3931e+05
4999 9.6142e+06 8.7774e+06 1.04e+07
9999 2.5092e+07 2.4455e+07 2.627e+07


3 30.133 21.483 41.751
7 73.382 43.705 92.753
15 177.52 102.43 215.37
31 236.61 205.64 366.42
63 525.16 452.22 890.79
125 1462 1121.9 2089.4
251 4516.7 3408.2 6135.4
499 11243 7200.7 13466
999 41794 33773 47919
2001 1.6533e+05 1.5273e+05 2.926e+05
4999 5.7747e+06 5.0628e+06 6.0454e+06
9999 1.7665e+07 1.7332e+07 1.9483e+07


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
