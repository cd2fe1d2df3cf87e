# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, long: time per move as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, sweep, crossings."
note_lines = 3
width = 540
height = 480
crossovers = ""
x_label = "moves (N)"
y_label = "time per move"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [31.422:19482]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.5855e+04 1.3928e+06 1.9482e+04 1
1.0000e+06 6.6095e+01 1.3928e+06 5.6158e+01 0
1.2500e+05 6.4623e+02 1.3928e+06 1.3347e+04 2
5.0000e+05 1.6009e+02 1.3928e+06 9.1436e+03 3
1.0000e+06 6.9648e+01 1.3928e+06 8.1973e+01 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 43.35 42.035 47.585
32 73.069 69.943 87.499
64 108.36 104.15 127
128 163.19 160.53 185.25
256 252.7 237.02 294.11
500 403.66 380.3 484.99
1000 659.28 637.48 840.45
2000 1231.1 1175.8 1375.2
4000 2232.6 2020.7 3357.1
8000 4167.8 3859.7 4448.4
16000 7692.8 7248.9 8002.6
32000 15855 14445 16241


16 46.443 45.081 61.172
32 50.691 49.246 69.468
64 51.466 50.366 52.523
128 51.398 49.644 65.113
256 49.801 48.516 57.84
500 50.575 48.195 66.352
1000 50.292 48.068 68.336
2000 49.625 48.283 59.022
4000 49.643 47.35 67.197
8000 49.468 45.507 74.653
16000 50.616 45.318 74.824
32000 49.941 46.177 77.377
64000 55.451 52.173 82.448
125000 56.78 51.598 80.685
250000 58.172 56.33 72.591
500000 58.998 51.625 76.046
1000000 66.095 62.017 69.145


16 39.211 37.693 39.612
32 55.508 53.404 57.52
64 167.25 164.13 170.41
128 205.36 197.84 270.02
256 237.86 229.33 244.9
500 279.61 258.56 356.95
1000 316.68 305.77 411.29
2000 366.86 352.05 446.9
4000 408.57 385.17 421.91
8000 447.48 425.08 471.03
16000 483.29 456.25 690.21
32000 535.24 506.89 835.61
64000 610.52 590.92 813.39
125000 646.23 612.8 766.48


16 153.11 140.82 157.18
32 104.7 100.91 111.28
64 74.743 71.97 91.14
128 65.643 63.236 88.026
256 64.687 59.863 70.263
500 66.192 62.85 83.957
1000 65.584 65.018 68.098
2000 70.662 66.838 84.778
4000 73.15 69.078 93.481
8000 78.725 73.456 104.32
16000 81.552 73.541 112.88
32000 84.142 80.067 108.96
64000 104.63 92.123 145.64
125000 106.02 97.875 157.4
250000 124.99 115.88 130
500000 160.09 143.67 170.8


16 45.713 43.863 53.628
32 54.508 52.29 74.914
64 52.816 51.894 55.267
128 53.256 51.019 69.533
256 52.157 50.271 66.554
500 52.169 49.749 72.086
1000 51.491 49.214 59.011
2000 50.873 50.261 67.029
4000 51.827 49.177 76.292
8000 50.486 46.198 74.378
16000 51.44 45.986 86.216
32000 51.879 48.599 81.353
64000 58.996 52.644 91.217
125000 59.788 53.355 87.624
250000 60.546 57.202 76.377
500000 60.355 54.089 89.506
1000000 69.648 62.014 100.01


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
