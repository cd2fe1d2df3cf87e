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
set yrange [12.524:4654.1]
set ytics ("100 ns" 100, "1 µs" 1000)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
8.0000e+03 3.8729e+03 1.3928e+06 4.6541e+03 1
1.0000e+06 3.1038e+01 1.3928e+06 3.1038e+01 0
1.2500e+05 4.5712e+02 1.3928e+06 3.2859e+03 2
1.0000e+06 8.0930e+01 1.3928e+06 8.0930e+01 0
1.0000e+06 4.6338e+01 1.3928e+06 4.6338e+01 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 14.872 14.807 16.817
32 24.185 23.953 28.94
64 42.134 41.992 45.569
128 73.742 73.311 94.419
256 134.07 133.34 135.44
500 248.75 247.1 288.74
1000 498.56 483.91 631.27
2000 959.54 955.49 966.66
4000 1904.5 1900.9 1947.3
8000 3872.9 3816.7 3936.4


16 22.776 22.565 23.282
32 22.995 22.639 23.199
64 23.029 22.939 23.302
128 23.44 23.329 23.727
256 23.391 23.192 25.059
500 23.228 23.172 23.557
1000 23.659 23.197 24.646
2000 23.905 23.554 24.16
4000 23.733 23.585 24.114
8000 24.075 23.841 24.77
16000 24.122 23.855 25.872
32000 24.103 23.905 24.434
64000 24.073 23.812 24.809
125000 24.262 24.061 24.818
250000 24.741 24.325 27.675
500000 25.838 25.341 31.779
1000000 31.038 30.403 33.357


16 31.431 31.129 31.671
32 43.377 42.927 43.908
64 119.35 118.73 120.09
128 142.77 141.83 147.14
256 166.99 165.51 169.42
500 193.69 191.23 197.15
1000 224.52 221.7 233.36
2000 250.17 244.68 261.45
4000 282.19 275.61 296.06
8000 312.46 307.25 315.45
16000 348 342.96 352.77
32000 374.57 372.42 380.95
64000 415.29 409.86 430.91
125000 457.12 446.94 518.31


16 112.6 109.15 113.37
32 97.198 90.338 100.86
64 72.498 70.198 72.983
128 59.861 56.031 60.936
256 57.918 53.59 58.939
500 58.131 50.952 59.832
1000 50.912 47.186 56.09
2000 48.822 47.965 51.452
4000 53.582 51.862 56.117
8000 53.486 52.285 59.88
16000 60.203 58.866 63.303
32000 59.29 56.652 64.209
64000 63.988 61.299 65.686
125000 65.13 63.551 67.12
250000 66.815 61.918 73.792
500000 71.501 66.587 76.12
1000000 80.93 77.339 84.012


16 17.314 17.132 17.998
32 26.895 26.439 27.208
64 25.232 25.137 25.42
128 26.877 26.596 27.794
256 26.278 26.155 26.765
500 26.104 26.021 26.746
1000 26.298 26.106 28.537
2000 26.453 26.224 27.043
4000 26.48 26.204 27.192
8000 27.545 27.324 28.367
16000 28.101 27.553 43.269
32000 28.181 27.66 28.797
64000 28.43 28.061 29.251
125000 28.553 28.173 29.065
250000 29.587 29.134 32.524
500000 39.099 34.011 42.228
1000000 46.338 44.503 48.893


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
