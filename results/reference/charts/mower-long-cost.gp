# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, long: time per move as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, sweep."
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
set yrange [19.089:21346]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 1.3873e+04 5.1109e+04 1.3873e+04
1.0000e+06 3.8467e+01 1.5971e+06 3.2376e+01
5.0000e+05 6.1832e+02 7.9857e+05 6.1832e+02
1.0000e+06 7.3197e+01 1.5971e+06 7.3940e+01
1.0000e+06 4.1599e+01 1.5971e+06 4.8928e+01
END
right_characters = 19
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 24.437 23.284 30.747
32 47.331 37.478 52.173
64 77.401 59.839 84.046
128 127.41 111.93 135.02
256 206.45 163.71 213.55
500 281.32 225.2 352.67
1000 584.92 415.48 658.08
2000 1150.6 791.66 1250.7
4000 2139.4 1467.4 2429.7
8000 4307.9 2707.6 4807.5
16000 5795.4 5018.1 8988
32000 13873 10972 17500


16 30.85 29.225 39.266
32 36.142 30.242 49.918
64 44.31 32.489 50.759
128 45.092 34.061 50.475
256 42.086 33.54 47.826
500 39.611 31.559 48.051
1000 43.125 30.888 48.039
2000 40.243 32.431 45.901
4000 43.178 31.553 47.345
8000 41.575 30.535 44.477
16000 35.668 30.638 48.243
32000 35.511 30.763 46.979
64000 44.331 32.476 49.039
125000 43.875 33.799 52.011
250000 41.887 32.612 50.568
500000 37.969 33.137 47.685
1000000 38.467 33.316 46.09


16 28.967 27.711 38.512
32 40.517 35.768 53.699
64 131.96 102.81 147.98
128 166.3 138.36 175.65
256 188.53 171.38 200.1
500 213.01 184.94 235.94
1000 252.04 197.81 265.92
2000 268.28 228.84 296.56
4000 303.21 247.36 339.39
8000 353.05 286.24 379.85
16000 324.66 309.54 447.84
32000 403.29 335.17 497.94
64000 509.31 395.42 562.43
125000 517.07 437.29 582.33
250000 539.27 462.57 631.6
500000 618.32 515.69 691.65


16 82.897 79.648 87.423
32 64.681 54.49 68.253
64 55.879 42.842 59.679
128 50.27 41.325 55.728
256 47.293 41.691 51.487
500 50.304 41.323 51.543
1000 49.535 40.207 52.275
2000 48.437 41.949 51.158
4000 50.142 41.971 53.657
8000 52.151 43.365 58.009
16000 50.242 44.861 60.024
32000 51.352 44.882 61.02
64000 63.865 53.24 69.252
125000 70.476 51.184 78.273
250000 68.394 59.392 81.411
500000 70.152 59.146 91.636
1000000 73.197 66.23 97.333


16 25.173 24.164 30.28
32 41.55 32.792 53.723
64 42.948 33.024 52.569
128 48.798 46.2 54.957
256 44.231 34.424 49.864
500 39.265 32.288 49.835
1000 43.863 31.532 48.918
2000 42.959 31.934 47.983
4000 41.622 32.522 45.633
8000 42.251 31.003 51.198
16000 40.361 32.937 65.166
32000 34.7 31.269 52.438
64000 48.469 37.197 52.211
125000 51.523 32.822 54.785
250000 50.836 34.849 55.653
500000 35.2 34.022 48.757
1000000 41.599 34.548 48.223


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
