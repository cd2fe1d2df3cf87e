# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, meander: time per move as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, boxes, sweep."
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
set yrange [12.009:16685]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 1.1330e+04 1.3928e+06 1.0901e+04 2
1.6000e+04 1.2081e+04 1.3928e+06 1.6685e+04 1
5.0000e+05 5.7041e+02 1.3928e+06 7.1217e+03 3
1.0000e+06 8.0308e+01 1.3928e+06 8.0308e+01 0
1.0000e+06 1.2736e+02 1.3928e+06 1.2736e+02 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 15.623 14.739 36.014
32 25.214 24.262 26.553
64 46.747 45.359 51.319
128 87.181 84.38 94.786
256 172.04 164.71 192.86
500 322.26 315.63 343.22
1000 633.84 613.55 685.09
2000 1345 1314.1 1405.5
4000 2854 2680.6 2973.2
8000 5690 5367.7 6451.3
16000 11330 10719 12419


16 25.325 24.945 53.443
32 35.766 34.153 54.794
64 60.768 58.026 73.873
128 109.2 104.67 112.29
256 200.34 195.51 212.96
500 393.98 371.42 410.64
1000 742.55 728.78 778.69
2000 1499.8 1457.4 1661.5
4000 3103.9 2899.7 3193.2
8000 6093.8 5770.2 7725.3
16000 12081 11529 13595


16 31.288 29.912 65.878
32 43.896 42.268 49.216
64 84.641 82.548 91.293
128 95.736 95.214 103
256 114.52 112.31 122.84
500 148.45 143.07 162.1
1000 172.36 167.05 183.46
2000 195.1 191.05 210.42
4000 220.1 210.32 237.43
8000 252.27 234.66 289.38
16000 271.54 262.06 299.88
32000 339.44 304.19 520.1
64000 373.77 344.58 412.53
125000 407.74 381.72 503.47
250000 454.77 427.95 501.59
500000 570.41 537.36 636.08


16 98.478 94.901 125.12
32 70.315 68.421 76.799
64 54.759 52.286 57.151
128 39.717 38.407 42.004
256 35.143 33.499 45.633
500 33.923 32.631 35.87
1000 33.779 30.764 35.766
2000 31.371 29.514 35.258
4000 31.595 30.192 33.167
8000 31.193 30.249 34.336
16000 31.568 30.801 45.167
32000 36.12 32.108 55.183
64000 36.926 34.426 41.468
125000 43.714 40.144 59.645
250000 58.238 48.805 68.737
500000 67.134 59.855 78.977
1000000 80.308 71.391 90.676


16 18.442 17.235 40.649
32 45.752 43.444 55.531
64 69.878 68.188 85.845
128 65.923 63.884 68.303
256 51.854 50.181 53.988
500 49.223 47.708 53.51
1000 48.599 45.86 51.905
2000 45.522 44.197 46.909
4000 46.456 44.656 49.047
8000 47.638 45.178 49.42
16000 49.381 46.083 54.108
32000 72.737 49.967 89.866
64000 62.664 59.144 71.772
125000 71.316 68.252 121.14
250000 99.361 82.008 156.46
500000 98.468 92.394 118.1
1000000 127.36 114.28 136.24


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
