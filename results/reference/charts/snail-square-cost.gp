# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per cell as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes\nhands. Cut short (to save time): walk, rings."
note_lines = 2
width = 540
height = 560
crossovers = " 125. 355."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.020451:120.61]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, and where its name stands.
$ends << END
2.0010e+03 3.6639e+00 1.7989e+04 8.1081e+00
9.9990e+03 5.1634e-01 1.7989e+04 5.9593e-01
4.9990e+03 1.7174e+00 1.7989e+04 2.4640e+00
9.9990e+03 2.5284e-01 1.7989e+04 3.5760e-01
9.9990e+03 1.7827e-01 1.7989e+04 1.2876e-01
9.9990e+03 1.7835e-01 1.7989e+04 2.1458e-01
9.9990e+03 1.5219e-01 1.7989e+04 7.7265e-02
END
right_characters = 17
array Label[7] = ["walk, O(N²)", "formula, O(N²)", "rings", "rows, O(N²)", "threads, O(N²)", "auto, O(N²)", "memset"]
array Style[7] = [11, 12, 13, 14, 15, 10, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
array Faint[7] = [0, 0, 1, 0, 0, 0, 1]
$data << END
3 3.4002 2.7102 4.5732
7 3.246 1.9065 3.5947
15 2.8151 1.842 3.1275
31 2.7628 1.694 2.9422
63 1.762 1.6319 2.7417
125 2.6901 1.6134 2.8455
251 2.5826 1.9588 2.8577
499 1.7433 1.6233 2.6339
999 2.72 2.4137 3.0254
2001 3.6639 2.5878 4.764


3 3.147 2.5619 3.7495
7 1.8089 1.1347 2.096
15 0.84949 0.7238 1.1985
31 0.7999 0.53251 0.92278
63 0.4977 0.46577 0.63653
125 0.60465 0.45464 0.772
251 0.6049 0.46128 0.69913
499 0.63023 0.4569 0.70016
999 0.61725 0.48987 0.80417
2001 0.55101 0.44555 0.66299
4999 0.49396 0.44939 0.69068
9999 0.51634 0.4485 0.67735


3 2.3469 1.6681 2.7329
7 0.8937 0.54583 1.0073
15 0.42175 0.31811 0.54482
31 0.40458 0.23118 0.42937
63 0.21746 0.20418 0.37263
125 0.33601 0.19208 0.36161
251 0.31964 0.20051 0.35395
499 0.37224 0.31326 0.41246
999 0.42552 0.38698 0.49751
2001 1.2068 0.96477 1.7223
4999 1.7174 1.5193 2.2573


3 3.0969 2.3857 4.2583
7 1.7073 0.89302 1.8386
15 0.63255 0.45719 0.88468
31 0.34897 0.21229 0.40097
63 0.12498 0.11554 0.18628
125 0.11982 0.075362 0.13059
251 0.086327 0.056811 0.092931
499 0.070249 0.051862 0.084634
999 0.073475 0.061989 0.084535
2001 0.070421 0.0569 0.11412
4999 0.39398 0.36349 0.41174
9999 0.25284 0.22719 0.2693


3 83.239 73.986 94.332
7 17.587 14.403 19.128
15 4.0329 3.3926 7.623
31 1.0948 0.86596 2.1395
63 0.27237 0.24962 0.37423
125 0.13237 0.11204 0.14139
251 0.061467 0.055606 0.066326
499 0.044631 0.042343 0.047045
999 0.041271 0.038437 0.057104
2001 0.039356 0.029214 0.053018
4999 0.23084 0.21945 0.24473
9999 0.17827 0.1664 0.18095


3 3.0657 2.3742 4.3387
7 1.7113 0.88423 1.88
15 0.64583 0.45628 0.83531
31 0.28981 0.21061 0.39749
63 0.12304 0.11381 0.19771
125 0.12245 0.075939 0.12804
251 0.086653 0.05716 0.092848
499 0.044608 0.039456 0.051974
999 0.041131 0.039323 0.048833
2001 0.039991 0.026148 0.057943
4999 0.22105 0.20018 0.2531
9999 0.17835 0.1684 0.20359


3 0.71936 0.67691 0.8619
7 0.15145 0.12856 0.17074
15 0.059826 0.046953 0.065542
31 0.053092 0.040886 0.059558
63 0.039126 0.035951 0.042821
125 0.045176 0.036296 0.049723
251 0.043987 0.037362 0.050651
499 0.047918 0.043014 0.05784
999 0.048856 0.042682 0.056334
2001 0.058741 0.048719 0.079617
4999 0.16204 0.14433 0.17442
9999 0.15219 0.14807 0.16272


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
