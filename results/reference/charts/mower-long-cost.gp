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
set yrange [20.742:5663.9]
set ytics ("50 ns" 50, "100 ns" 100, "200 ns" 200, "500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
8.0000e+03 3.3255e+03 1.3928e+06 5.6639e+03 1
1.0000e+06 3.9547e+01 1.3928e+06 3.4440e+01 0
2.5000e+05 5.1771e+02 1.3928e+06 4.0720e+03 2
1.0000e+06 7.9462e+01 1.3928e+06 7.9462e+01 0
1.0000e+06 4.1718e+01 1.3928e+06 4.7904e+01 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 29.58 24.664 31.246
32 51.099 37.729 55.212
64 59.582 56.996 81.213
128 114.36 93.447 132.46
256 184.49 140.4 224.74
500 272.07 220.59 380.05
1000 540.54 421.98 698.83
2000 896.94 712.58 1312.2
4000 1697 1456.6 2486.8
8000 3325.5 2802.8 4832.4


16 39.351 35.67 46.529
32 47.61 32.176 53.572
64 31.568 30.25 51.729
128 34.513 31.789 51.478
256 43.027 30.765 50.311
500 32.108 30.444 51.964
1000 38.373 29.811 49.564
2000 33.575 30.191 49.459
4000 34.695 31.92 44.89
8000 42.637 30.771 48.337
16000 33.882 31.791 47.069
32000 45.644 34.189 48.207
64000 42.469 33.065 49.334
125000 43.923 32.386 52.782
250000 44.719 33.508 54.586
500000 38.246 32.852 52.199
1000000 39.547 34.379 53.827


16 35.681 27.229 37.502
32 51.31 36.126 57.818
64 106.91 102.24 153.28
128 132.39 124.45 173.48
256 182.09 149.56 215.44
500 184.01 169.08 225.87
1000 235.93 198.01 275.23
2000 253.45 221.4 308.06
4000 288.1 258.93 344.71
8000 366.37 288.67 431.41
16000 335.19 307.8 412.27
32000 445.6 376.57 486.78
64000 476.61 389.53 512.99
125000 507.35 413.57 588.46
250000 517.71 456.72 650.54


16 81.148 76.768 83.663
32 66.536 52.388 69.549
64 44.094 41.576 60.536
128 40.824 38.842 55.84
256 51.647 38.022 56.523
500 41.233 37.248 52.102
1000 43.664 37.673 52.604
2000 46.576 38.899 53.968
4000 46.658 40.926 54.846
8000 47.117 43.612 57.784
16000 48.37 46.929 58.249
32000 55.695 48.761 59.91
64000 64.149 56.699 81.677
125000 65.041 51.939 75.331
250000 69.653 55.841 81.726
500000 71.467 59.812 83.029
1000000 79.462 68.709 103.86


16 31.946 24.31 34.803
32 50.16 34.347 56.065
64 33.436 31.762 54.765
128 33.949 31.988 50.062
256 37.327 31.59 53.971
500 33.102 31.131 49.34
1000 39.528 31.89 51.066
2000 35.899 30.794 49.882
4000 34.03 30.818 45.623
8000 34.339 32.601 49.675
16000 37.176 32.506 47.186
32000 45.515 34.015 53.867
64000 42.044 35.606 50.895
125000 41.995 33.819 66.395
250000 40.131 34.807 55.587
500000 37.899 33.889 51.312
1000000 41.718 34.449 51.5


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
