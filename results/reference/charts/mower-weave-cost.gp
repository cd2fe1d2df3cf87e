# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, weave: time per move as the input grows"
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
set yrange [16.717:19660]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
8.0000e+03 5.6652e+03 1.3928e+06 1.9660e+04 1
1.0000e+06 4.0370e+01 1.3928e+06 3.3818e+01 0
5.0000e+05 5.4749e+02 1.3928e+06 8.5576e+03 3
3.2000e+04 1.4614e+04 1.3928e+06 1.2971e+04 2
1.0000e+06 4.2939e+01 1.3928e+06 5.1258e+01 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 21.222 20.42 27.703
32 30.302 30.054 31.441
64 53.791 51.478 76.983
128 113.92 109.61 161.13
256 215.85 205.97 228.35
500 378.51 369.38 606.03
1000 749.53 730.3 1158.7
2000 1507.5 1482.4 2374
4000 2973.8 2845.8 4099.1
8000 5665.2 5599.8 6114.5


16 28.087 26.995 30.468
32 26.247 25.955 27.213
64 25.708 24.854 40.158
128 24.966 23.993 38.809
256 24.642 23.593 40.111
500 23.67 22.65 35.942
1000 24.221 23.122 40.837
2000 25.242 24.234 40.447
4000 24.354 23.414 25.921
8000 24.609 23.51 40.849
16000 23.796 22.694 43.323
32000 24.703 23.969 25.873
64000 28.244 26.196 47.68
125000 32.639 27.499 54.868
250000 31.894 28.839 35.457
500000 31.895 31.074 36.561
1000000 40.37 35.985 43.577


16 38.198 36.588 40.105
32 51.96 50.664 53.744
64 102.25 98.063 153.54
128 116.1 111.13 178.17
256 131.53 127.65 136.31
500 147.88 141.21 233.37
1000 168.75 161.39 275.1
2000 190.84 182.03 303.1
4000 211.63 204.61 338.33
8000 228.36 225.72 238.64
16000 262.64 253.68 491.25
32000 296.77 283.16 311
64000 364.52 351.84 376.78
125000 413.62 375.26 492.37
250000 458.87 411.45 608.34
500000 547.49 523.88 659.38


16 147.07 142.28 152.99
32 98.411 92.909 103.63
64 91.842 86.987 105.32
128 107.13 103.49 138.56
256 167.68 160.88 218.44
500 284.55 271.14 361.15
1000 520.26 500.12 655.06
2000 1020.9 982.79 1342.2
4000 1895.4 1862 1952.2
8000 3749.9 3671.4 3871.2
16000 7396.6 6946.5 7589.4
32000 14614 13815 16095


16 23.845 22.919 25.029
32 28.138 27.761 29.689
64 27.734 26.486 44.288
128 26.574 25.463 40.259
256 26.04 24.956 37.278
500 27.209 24.06 38.935
1000 25.6 24.756 39.465
2000 26.045 24.801 40.102
4000 25.816 24.694 26.156
8000 24.905 24.799 27.107
16000 26.002 24.91 46.818
32000 25.699 24.53 27.872
64000 29.322 27.483 32.188
125000 34.726 30.024 55.109
250000 33.843 31.07 35.754
500000 33.477 31.779 39.493
1000000 42.939 38.501 48.222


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
