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
set yrange [13.936:14031]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 1.1097e+04 1.3928e+06 1.4031e+04 1
1.0000e+06 4.0908e+01 1.3928e+06 3.9511e+01 0
5.0000e+05 7.2486e+02 1.3928e+06 9.3424e+03 2
5.0000e+05 1.0006e+02 1.3928e+06 6.2203e+03 3
1.0000e+06 5.7314e+01 1.3928e+06 5.9341e+01 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 17.442 16.949 33.511
32 28.563 27.983 29.926
64 53.397 50.383 82.911
128 96.405 92.218 104.04
256 177.54 172.25 344.37
500 331.5 320.75 352.6
1000 651.23 628.4 687.78
2000 1349.7 1329.4 1506
4000 2769 2691.2 3175.1
8000 5652.3 5384.9 8327
16000 11097 10746 11538


16 22.995 22.643 24.663
32 23.022 22.33 24.834
64 24.212 22.862 45.977
128 23.69 22.979 36.987
256 24.026 23.036 42.825
500 24.033 23.002 25.968
1000 23.684 23.158 26.193
2000 24.118 23.463 26.004
4000 24.161 23.655 26.037
8000 24.202 23.877 25.603
16000 25.117 24.064 53.446
32000 25.719 24.93 28.394
64000 26.872 26.085 33.296
125000 37.477 30.84 54.377
250000 36.142 34.064 50.927
500000 35.259 33.928 37.976
1000000 40.908 37.683 44.521


16 32.076 30.897 55.194
32 45.088 44.697 48.1
64 136.57 129.05 175.53
128 158.79 152.66 170.92
256 185.08 179.51 223.43
500 220.93 208.78 244.57
1000 250.97 236.84 268.55
2000 274.13 268.41 299.74
4000 307.34 290.96 338.24
8000 361.05 339.6 393.01
16000 384.98 367.04 429.94
32000 449.85 414.66 614.79
64000 489.99 465.98 665.35
125000 514.38 495.48 784.03
250000 646.35 575.36 704.1
500000 724.86 673.85 757.14


16 114.21 110.13 118.9
32 95.194 92.666 98.68
64 76.185 73.12 88.017
128 58.497 55.426 60.896
256 55.417 52.562 72.661
500 56.687 52.805 69.996
1000 53.068 50.485 66.637
2000 52.974 51.706 58.217
4000 55.037 53.65 58.876
8000 59.605 58.025 65.937
16000 61.39 60.222 78.055
32000 65.252 63.186 83.954
64000 79.94 75.024 128.66
125000 83.597 78.933 110.27
250000 88.01 83.304 99.782
500000 100.06 93.894 115.54


16 19.655 19.249 41.795
32 27.849 26.271 29.007
64 26.188 25.337 46.105
128 27.767 26.357 30.14
256 26.806 26.164 44.842
500 26.825 25.854 28.885
1000 26.995 25.95 28.507
2000 27.159 26.463 29.171
4000 27.655 26.655 29.429
8000 27.441 27.086 29.826
16000 28.753 27.186 61.04
32000 28.671 28.476 33.513
64000 31.375 30.614 53.538
125000 40.611 36.011 71.096
250000 45.81 44.949 52.166
500000 50.813 48.146 67.971
1000000 57.314 51.728 61.266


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
