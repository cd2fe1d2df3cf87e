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
set yrange [10.969:32900]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.2523e+04 5.1109e+04 2.2523e+04
1.0000e+06 2.6606e+01 1.5971e+06 2.2458e+01
2.5000e+05 4.3277e+02 3.9929e+05 4.3277e+02
3.2000e+04 1.1178e+04 5.1109e+04 1.1178e+04
1.0000e+06 3.0360e+01 1.5971e+06 3.5967e+01
END
right_characters = 19
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 20.859 13.758 21.666
32 32.164 19.925 35.466
64 48.784 39.013 61.86
128 117.56 110.22 127.39
256 223.18 142.99 246.04
500 408.94 251.47 420.15
1000 805.53 494.21 890.03
2000 1468.3 970.93 1646.1
4000 3171 2098.9 3926.1
8000 6563 4109.6 7611.6
16000 11588 7576.8 14044
32000 22523 19226 26229


16 31.376 21.122 34.646
32 25.144 19.795 33.958
64 24.005 18.803 33.236
128 29.948 25.476 31.893
256 30.866 18.378 32.48
500 26.395 17.858 29.607
1000 26.963 18.237 30.11
2000 25.75 18.382 30.354
4000 21.65 18.136 30.393
8000 25.481 18.754 32.128
16000 21.229 18.275 32.686
32000 26.434 18.273 33.639
64000 23.527 18.708 30.009
125000 31.176 27.429 52.457
250000 26.686 18.858 32.681
500000 31.223 20.052 45.698
1000000 26.606 20.418 35.317


16 35.26 26.333 38.558
32 49.581 36.211 51.012
64 104.62 69.393 107.39
128 119.4 115.65 130.62
256 144.03 101.08 154.1
500 159.3 111.35 168.28
1000 185.61 135.52 200.39
2000 200.91 149.11 217.71
4000 231.69 164.4 246.41
8000 256.51 192.72 279.51
16000 277.81 207.02 350.22
32000 335.82 236.34 368.98
64000 354.87 264.24 432.19
125000 401.78 327.73 490.12
250000 432.77 327.01 472.36


16 80.109 75.913 90.825
32 62.509 53.93 65.771
64 59.851 50.786 67.863
128 93.133 89.761 98.045
256 142.78 104.13 152.98
500 236.75 179.23 259.75
1000 431.11 320.84 467.01
2000 811.88 639.21 849.15
4000 1672.5 1222.2 1843.1
8000 3377.9 2627.1 6460.8
16000 5903.5 4741.7 7349.4
32000 11178 9433.2 13786


16 22.968 15.505 24.475
32 27.251 20.882 37.908
64 32.231 19.982 34.469
128 31.478 27.29 33.839
256 32.248 19.147 34.053
500 27.706 18.462 31.076
1000 28.208 18.799 31.532
2000 26.671 18.856 31.157
4000 24.568 18.921 31.422
8000 27.97 19.317 32.109
16000 29.169 18.938 33.422
32000 28.168 19.586 31.452
64000 32.526 19.554 35.013
125000 33.042 27.943 56.953
250000 27.761 22.011 34.411
500000 32.539 20.225 39.901
1000000 30.36 20.848 38.961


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
