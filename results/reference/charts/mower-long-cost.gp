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
set yrange [19.56:22850]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 1.7372e+04 5.1109e+04 1.7372e+04
1.0000e+06 4.2746e+01 1.5971e+06 5.1761e+01
2.5000e+05 5.7019e+02 3.9929e+05 5.7019e+02
1.0000e+06 8.0947e+01 1.5971e+06 8.0947e+01
1.0000e+06 4.1369e+01 1.5971e+06 3.4164e+01
END
right_characters = 19
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 31.112 29.18 32.695
32 47.703 37.732 50.941
64 67.962 56.824 78.48
128 124.98 99.969 135.94
256 204.29 152.06 217.63
500 342.39 235.13 373.42
1000 593.18 459.27 734.51
2000 1107.7 770.53 1244.4
4000 2374.4 1605.1 2705.9
8000 4441.3 2872.6 5235.6
16000 7423.2 5092.8 9353.9
32000 17372 10728 18710


16 39.788 29.254 43.421
32 43.964 30.537 48.779
64 35.746 30.573 46.478
128 44.472 33.367 48.265
256 46.482 32.19 49.218
500 44.845 31.736 46.843
1000 43.828 30.578 48.116
2000 38.878 31.367 46.655
4000 44.385 30.982 47.515
8000 42.589 36.642 46.508
16000 42.622 31.222 46.156
32000 42.685 30.849 52.072
64000 46.087 33.154 50.406
125000 35.394 33.117 55.379
250000 45.271 35.881 52.113
500000 48.827 39.126 90.848
1000000 42.746 34.468 54.346


16 36.527 29.887 37.847
32 49.409 35.758 52.576
64 124.32 104.55 142.56
128 164.11 126.59 172.12
256 191.01 152.77 202.07
500 222.52 206.34 232.74
1000 253.32 206.33 263.09
2000 274.56 219.57 299
4000 326.06 246.23 351.69
8000 354.32 279.36 414.54
16000 346.51 299.04 431.7
32000 452.05 331.46 501.94
64000 508.81 376.68 549.54
125000 505.09 405.14 618.61
250000 570.19 522.78 608.14


16 80.332 76.963 82.094
32 61.401 50.594 67.849
64 53.048 40.751 60.105
128 50.536 40.235 57.341
256 48.988 38.813 53.416
500 48.285 39.195 51.907
1000 48.286 37.76 52.413
2000 48.577 39.248 52.839
4000 50.343 41.527 53.105
8000 53.003 45.321 56.432
16000 52.046 43.586 61.156
32000 55.87 44.396 59.515
64000 65.89 52.087 86.006
125000 64.996 52.54 80.831
250000 77.638 59.517 85.981
500000 84.911 71.133 128.64
1000000 80.947 68.101 103.27


16 31.627 23.888 34.597
32 49.277 32.789 53.794
64 41.931 32.273 49.348
128 45.525 32.641 51.118
256 46.533 32.446 50.433
500 47.023 34.055 49.43
1000 44.527 33.967 49.895
2000 39.169 31.757 47.028
4000 45.458 31.378 48.713
8000 42.617 31.519 49.072
16000 42.631 32.398 45.314
32000 39.257 31.966 48.905
64000 48.404 35.112 56.703
125000 43.213 33.63 51.866
250000 45.453 35.196 51.382
500000 48.528 36.402 59.204
1000000 41.369 34.169 52.381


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
