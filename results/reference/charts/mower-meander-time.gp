# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, meander: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, boxes, sweep, crossings, auto."
note_lines = 3
width = 540
height = 480
crossovers = ""
x_label = "moves (N)"
y_label = "time per call"
set logscale x
set xrange [11.729:6.8205e+05]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000)
set logscale y
set yrange [211.89:4.4189e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
8.0000e+03 4.4845e+07 6.8205e+05 1.8775e+08 2
8.0000e+03 2.5623e+08 6.8205e+05 4.4189e+08 1
1.2500e+05 5.6852e+07 6.8205e+05 7.9776e+07 3
5.0000e+05 4.8354e+07 6.8205e+05 1.4402e+07 0
5.0000e+05 5.6792e+07 6.8205e+05 3.3897e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 331.87 319.85 376.18
32 992.24 951.74 1177.6
64 3312.1 3223.1 3537.8
128 18586 17619 21544
256 64849 63127 75369
500 2.0317e+05 1.9553e+05 2.173e+05
1000 7.409e+05 7.0945e+05 8.6289e+05
2000 2.8412e+06 2.7406e+06 3.0162e+06
4000 1.147e+07 1.0808e+07 1.5625e+07
8000 4.4845e+07 3.9657e+07 4.5916e+07


16 864.57 829.05 909.61
32 3187.6 3085 4935.7
64 13067 12307 21768
128 51385 49512 81400
256 2.0625e+05 1.9892e+05 2.1074e+05
500 9.589e+05 9.3528e+05 1.0143e+06
1000 4.0669e+06 3.876e+06 6.4936e+06
2000 1.5749e+07 1.5427e+07 1.6416e+07
4000 6.2679e+07 6.0394e+07 6.4936e+07
8000 2.5623e+08 2.3282e+08 2.9273e+08


16 600.44 575.4 766.19
32 1606.3 1585.9 1726.7
64 6824.4 6258.3 10034
128 15294 14667 23206
256 35520 34950 40075
500 87078 85163 90882
1000 2.0968e+05 2.0129e+05 3.0638e+05
2000 4.684e+05 4.5725e+05 7.0511e+05
4000 1.006e+06 9.6598e+05 1.0494e+06
8000 2.2618e+06 2.0811e+06 3.3085e+06
16000 5.2189e+06 4.902e+06 8.9003e+06
32000 1.1578e+07 1.12e+07 1.2148e+07
64000 2.542e+07 2.4626e+07 2.7843e+07
125000 5.6852e+07 5.257e+07 7.6257e+07


16 2124.6 2038.1 2198.8
32 2437.9 2299.1 2512.9
64 3451.9 3194.2 4383
128 5483.2 5222.2 7001.9
256 10251 10043 12089
500 18599 17965 21762
1000 37003 35074 51270
2000 72387 70463 76206
4000 1.45e+05 1.3952e+05 1.9787e+05
8000 3.1077e+05 2.7895e+05 4.2606e+05
16000 6.1993e+05 5.9408e+05 8.4244e+05
32000 1.3427e+06 1.285e+06 1.4156e+06
64000 2.9206e+06 2.7902e+06 5.0059e+06
125000 6.4828e+06 6.0775e+06 7.6594e+06
250000 1.9655e+07 1.8144e+07 2.1724e+07
500000 4.8354e+07 3.6699e+07 5.3124e+07


16 373.27 357.85 377.16
32 3227.6 3106.2 3387.7
64 4524.9 4315 6215.9
128 7590.7 7274.5 10925
256 13349 12641 16301
500 23300 22452 26390
1000 48019 44869 63862
2000 86781 85453 97500
4000 1.7717e+05 1.6458e+05 2.5627e+05
8000 3.5164e+05 3.2988e+05 4.2221e+05
16000 8.0285e+05 6.9952e+05 1.1718e+06
32000 1.6671e+06 1.574e+06 1.7276e+06
64000 3.6786e+06 3.4111e+06 5.9364e+06
125000 8.3912e+06 7.6391e+06 1.3373e+07
250000 2.3647e+07 2.0713e+07 2.4612e+07
500000 5.6792e+07 4.1964e+07 6.3807e+07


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
