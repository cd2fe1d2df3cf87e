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
set yrange [14.482:23234]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 1.4061e+04 1.3928e+06 2.3234e+04 1
1.0000e+06 4.4639e+01 1.3928e+06 4.1922e+01 0
5.0000e+05 5.2362e+02 1.3928e+06 9.7506e+03 3
3.2000e+04 1.3670e+04 1.3928e+06 1.5052e+04 2
1.0000e+06 6.0775e+01 1.3928e+06 6.4713e+01 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 18.528 17.846 19.655
32 31.19 30.013 61.481
64 55.984 55.758 96.21
128 114.73 109.59 122.16
256 213.81 212.15 233.37
500 424.48 408.38 450.34
1000 826.99 795.62 912.78
2000 1714.1 1656.5 3006.9
4000 3385.3 3338.3 4853.7
8000 6788.1 6669.1 7304
16000 14061 13354 18854


16 22.959 22.588 23.959
32 23.38 21.591 49.334
64 21.461 21.274 37.841
128 21.691 21.081 39.4
256 21.109 21.042 22.358
500 21.659 20.733 26.652
1000 21.504 20.483 22.737
2000 20.901 20.298 37.398
4000 21.683 20.999 35.639
8000 21.502 20.961 47.289
16000 21.968 21.395 48.632
32000 21.951 21.84 43.779
64000 24.769 23.346 27.557
125000 30.272 26.031 57.616
250000 34.899 29.048 45.986
500000 40.692 37.52 60.353
1000000 44.639 42.106 51.718


16 31.371 30.47 34.592
32 47.645 43.703 75.563
64 83.812 82.957 134.09
128 100.38 94.431 104.85
256 110.88 108.99 117.73
500 129.47 123.75 146.6
1000 145.19 141.3 158.2
2000 167.28 160.36 283.82
4000 186.21 180.04 413.02
8000 207.79 200.12 391.63
16000 236.2 228.8 595.86
32000 268.78 261.76 522.41
64000 330.52 306.23 384.78
125000 357.25 336.82 376.84
250000 446.84 376.1 496.63
500000 523.62 484.3 586.14


16 100.04 95.785 103.06
32 94.962 88.094 110.86
64 84.418 83.324 98.839
128 98.514 93.035 131.37
256 143.09 142.56 150.65
500 254.64 244.28 322.64
1000 458.75 445.66 524.84
2000 882.51 857.16 1185
4000 1742.8 1687.9 2033
8000 3455.3 3327.6 3747.1
16000 6681.7 6600 7294.6
32000 13670 13233 17019


16 21.043 20.497 22.66
32 26.471 25.341 54.905
64 24.01 23.68 42.17
128 25.168 24.388 42.02
256 24.192 24.079 24.883
500 24.39 23.614 38.695
1000 24.114 23.335 25.706
2000 23.317 23.259 38.83
4000 24.132 24.015 50.77
8000 25.966 24.017 41.652
16000 24.834 24.405 64.29
32000 25.884 25.23 49.62
64000 28.985 27.193 35.065
125000 35.804 32.837 43.841
250000 46.997 39.104 54.271
500000 58.097 49.06 89.107
1000000 60.775 56.432 69.352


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
