# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, meander: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, boxes, sweep."
note_lines = 3
width = 540
height = 480
crossovers = ""
x_label = "moves (N)"
y_label = "time per call"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [141.4:5.2075e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 1.2684e+08 1.3928e+06 2.1399e+08 2
8.0000e+03 2.4308e+08 1.3928e+06 5.2075e+08 1
5.0000e+05 2.5194e+08 1.3928e+06 8.7931e+07 3
1.0000e+06 6.1608e+07 1.3928e+06 1.4847e+07 0
1.0000e+06 6.3724e+07 1.3928e+06 3.6132e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 281.09 216.92 324.45
32 755.18 632 962.26
64 2115.7 1990.5 3126.9
128 7438.4 7186 12122
256 35280 29582 51385
500 1.5295e+05 1.0758e+05 1.8414e+05
1000 4.4256e+05 3.8569e+05 6.4778e+05
2000 2.5242e+06 1.9055e+06 2.7683e+06
4000 9.582e+06 6.4653e+06 1.1049e+07
8000 4.1257e+07 2.5133e+07 4.4832e+07
16000 1.2684e+08 9.8439e+07 1.5963e+08


16 680.34 634.54 1147.1
32 3076.5 2464.2 4324.3
64 11993 9630.6 16125
128 49155 38867 62677
256 1.7802e+05 1.5412e+05 2.6122e+05
500 8.6613e+05 6.63e+05 1.2007e+06
1000 3.0252e+06 2.7489e+06 4.3108e+06
2000 1.7686e+07 1.573e+07 1.994e+07
4000 5.6606e+07 4.651e+07 6.7649e+07
8000 2.4308e+08 1.85e+08 2.8711e+08


16 460.28 416.23 626.61
32 1377.8 1117.1 1710.8
64 4536.2 4321.5 6921.5
128 11330 10508 16777
256 29077 24370 40151
500 80038 56254 91990
1000 1.4271e+05 1.365e+05 2.1022e+05
2000 4.7459e+05 3.3587e+05 4.9898e+05
4000 1.0218e+06 6.9976e+05 1.1137e+06
8000 2.4227e+06 1.9194e+06 2.6449e+06
16000 4.5179e+06 3.6639e+06 5.9101e+06
32000 1.0365e+07 8.4492e+06 1.4137e+07
64000 2.416e+07 1.9348e+07 2.7811e+07
125000 4.6879e+07 4.1083e+07 5.8463e+07
250000 1.0548e+08 9.1106e+07 1.2783e+08
500000 2.5194e+08 2.0754e+08 3.3947e+08


16 1194.5 1145.3 1234.8
32 1630.3 1336.3 1793.6
64 2106.3 1917.3 2796.6
128 3668.6 3474.9 5054
256 6810.1 6496.9 9874.1
500 16343 11871 17801
1000 25979 22978 35502
2000 63029 49436 65659
4000 1.1692e+05 88772 1.3921e+05
8000 2.2946e+05 1.7795e+05 2.5455e+05
16000 3.9943e+05 3.599e+05 5.3133e+05
32000 9.5048e+05 7.4338e+05 1.1076e+06
64000 1.9666e+06 1.605e+06 2.1231e+06
125000 3.984e+06 3.0299e+06 4.3938e+06
250000 8.9869e+06 6.9468e+06 1.1345e+07
500000 1.9981e+07 1.506e+07 3.4028e+07
1000000 6.1608e+07 5.3727e+07 6.7662e+07


16 347.28 243.21 376.39
32 2374.6 1962.2 2869
64 2907.1 2682.9 4218
128 5421 4894.7 8157.3
256 9355.1 8595.4 12938
500 20290 15746 24424
1000 33663 29515 47603
2000 81675 61457 88131
4000 1.5581e+05 1.1057e+05 1.8788e+05
8000 3.0983e+05 2.1832e+05 3.5509e+05
16000 4.8451e+05 4.4621e+05 6.5955e+05
32000 1.0878e+06 9.3794e+05 1.4274e+06
64000 2.4089e+06 1.9793e+06 2.7228e+06
125000 4.9789e+06 3.8302e+06 5.815e+06
250000 1.2091e+07 7.7858e+06 1.2644e+07
500000 2.5596e+07 1.8919e+07 3.4908e+07
1000000 6.3724e+07 5.8934e+07 7.2857e+07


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
