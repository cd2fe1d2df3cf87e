# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower: the fastest strategy at each size"
heading_lines = 1
note = "Strategies that tie share the height of a row. Sized differently\n(in moves): long, weave, meander. Not shown (it picks one of\nthese): auto."
note_lines = 3
width = 540
height = 595
rows = 10
set yrange [rows + 0.5:0.5]
set ytics ("random" 1, "turns" 2, "stairs" 3, "spiral" 4, "laps" 5, "planted" 6, "long" 7, "weave" 8, "meander" 9, "periodic" 10)
left_characters = 11
key_columns = 3
key_lines = 3
x_label = "size (steps)"
set logscale x
set xrange [1.85:8.6488e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
log_span = 15.358
array Label[9] = ["pairwise", "pairwise-simd", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings"]
array Style[9] = [0, 1, 3, 4, 5, 6, 7, 8, 9]
array Yardstick[9] = [0, 0, 0, 0, 0, 0, 0, 0, 0]
array Faint[9] = [0, 0, 0, 0, 0, 0, 0, 0, 0]
$data << END
4.020253812 3.685 2.8571 5.6569 0.21
4.020253812 4.72 2.8571 5.6569 0.28
4.020253812 5.72 2.8571 5.6569 0.28


4.020253812 3.895 2.8571 5.6569 0.21
4.020253812 5 2.8571 5.6569 0.28
4.020253812 6 2.8571 5.6569 0.28


24.41778336 0.72 21.977 27.129 0.28
32.08559347 0.79 27.129 37.947 0.42
42.21266503 0.685 37.947 46.957 0.21
52.54066701 0.79 46.957 58.788 0.42
208.3348294 1 58.788 738.31 0.84
771.0473368 0.79 738.31 805.24 0.42
859.333203 0.72 805.24 917.06 0.28
1138.823703 0.79 917.06 1414.2 0.42
2000 0.72 1414.2 2828.4 0.28
13166.02931 0.79 2828.4 61286 0.42
41.17569667 1.79 39.472 42.953 0.42
46.01513082 1.72 42.953 49.295 0.28
52.74885187 1.685 49.295 56.445 0.21
71.05324871 1.79 56.445 89.443 0.42
177.827941 2 89.443 353.55 0.84
648.3952962 1.79 353.55 1189.1 0.42
1414.106777 1.72 1189.1 1681.7 0.28
1874.093553 1.79 1681.7 2088.5 0.42
2180.912764 1.72 2088.5 2277.4 0.28
2430.186997 1.79 2277.4 2593.3 0.42
2953.300663 1.72 2593.3 3363.3 0.28
13748.39647 1.79 3363.3 56200 0.42
4.020253812 4.105 2.8571 5.6569 0.21
91.39468501 4 5.6569 1476.6 0.84
2180.689111 3.79 1476.6 3220.5 0.42
4.020253812 5.28 2.8571 5.6569 0.28
140.9537203 5 5.6569 3512.2 0.84
4087.432475 4.79 3512.2 4756.9 0.42
5301.048526 4.72 4756.9 5907.5 0.28
4.020253812 6.28 2.8571 5.6569 0.28
9.658945611 6 5.6569 16.492 0.84
17.21642031 5.72 16.492 17.972 0.28
24.52478091 5.79 17.972 33.466 0.42
34.93553641 5.72 33.466 36.469 0.28
83.73999495 5.79 75.472 92.914 0.42
103.172811 5.664 92.914 114.56 0.168
130.540613 5.72 114.56 148.74 0.28
180.6069731 5.685 148.74 219.29 0.21
8 9.79 5.6569 11.314 0.42
29.30273201 9.79 22.627 37.947 0.42
73.68347232 9.685 66.453 81.701 0.21


24.41778336 1 21.977 27.129 0.28
42.21266503 0.895 37.947 46.957 0.21
52.54066701 1.21 46.957 58.788 0.42
859.333203 1 805.24 917.06 0.28
2000 1 1414.2 2828.4 0.28
46.01513082 2 42.953 49.295 0.28
52.74885187 1.895 49.295 56.445 0.21
71.05324871 2.21 56.445 89.443 0.42
648.3952962 2.21 353.55 1189.1 0.42
1414.106777 2 1189.1 1681.7 0.28
1874.093553 2.21 1681.7 2088.5 0.42
2180.912764 2 2088.5 2277.4 0.28
2953.300663 2 2593.3 3363.3 0.28
272.7129881 2.79 210.36 353.55 0.42
17.21642031 6 16.492 17.972 0.28
34.93553641 6 33.466 36.469 0.28
103.172811 5.832 92.914 114.56 0.168
180.6069731 5.895 148.74 219.29 0.21
229.0643833 5.79 219.29 239.27 0.42
73.68347232 9.895 66.453 81.701 0.21


42.21266503 1.105 37.947 46.957 0.21
771.0473368 1.21 738.31 805.24 0.42
859.333203 1.28 805.24 917.06 0.28
1138.823703 1.21 917.06 1414.2 0.42
2000 1.28 1414.2 2828.4 0.28
13166.02931 1.21 2828.4 61286 0.42
585836.3758 1 61286 5.6e+06 0.84
52.74885187 2.105 49.295 56.445 0.21
1414.106777 2.28 1189.1 1681.7 0.28
2180.912764 2.28 2088.5 2277.4 0.28
2430.186997 2.21 2277.4 2593.3 0.42
2953.300663 2.28 2593.3 3363.3 0.28
13748.39647 2.21 3363.3 56200 0.42
560997.8697 2 56200 5.6e+06 0.84
103.172811 6 92.914 114.56 0.168


7.924151325 1 2.8571 21.977 0.84
24.41778336 1.28 21.977 27.129 0.28
32.08559347 1.21 27.129 37.947 0.42
42.21266503 1.315 37.947 46.957 0.21
10.61959223 2 2.8571 39.472 0.84
41.17569667 2.21 39.472 42.953 0.42
46.01513082 2.28 42.953 49.295 0.28
52.74885187 2.315 49.295 56.445 0.21
7.40334405 3 2.8571 19.183 0.84
22.81294788 2.79 19.183 27.129 0.42
48.14158872 3 27.129 85.428 0.84
101.2052235 2.79 85.428 119.9 0.42
4.020253812 4.315 2.8571 5.6569 0.21
17.21642031 6.28 16.492 17.972 0.28
24.52478091 6.21 17.972 33.466 0.42
34.93553641 6.28 33.466 36.469 0.28
52.46327592 6 36.469 75.472 0.84
83.73999495 6.21 75.472 92.914 0.42
103.172811 6.168 92.914 114.56 0.168
130.540613 6 114.56 148.74 0.28
180.6069731 6.105 148.74 219.29 0.21
13.7289777 7 11.429 16.492 0.84
17.21642031 6.79 16.492 17.972 0.42
23.39847885 6.72 17.972 30.463 0.28
16.55438056 8 11.429 23.979 0.84
30.76513495 7.79 23.979 39.472 0.42
24.24618606 9 11.429 51.439 0.84
69.87416108 8.79 51.439 94.916 0.42
4.020253812 10 2.8571 5.6569 0.84
8 10.21 5.6569 11.314 0.42
16 10 11.314 22.627 0.84
29.30273201 10.21 22.627 37.947 0.42
50.21666758 10 37.947 66.453 0.84
73.68347232 10.105 66.453 81.701 0.21
107.8435341 9.79 81.701 142.35 0.42


22.81294788 3.21 19.183 27.129 0.42
101.2052235 3.21 85.428 119.9 0.42
158.8108909 3 119.9 210.36 0.84
272.7129881 3.21 210.36 353.55 0.42
44496.05586 3 353.55 5.6e+06 0.84
103.172811 6.336 92.914 114.56 0.168
130.540613 6.28 114.56 148.74 0.28
180.6069731 6.315 148.74 219.29 0.21
229.0643833 6.21 219.29 239.27 0.42
36604.78718 6 239.27 5.6e+06 0.84
23.39847885 7 17.972 30.463 0.28
6530.568841 7 30.463 1.4e+06 0.84
30.76513495 8.21 23.979 39.472 0.42
7433.714563 8 39.472 1.4e+06 0.84
73.68347232 10.315 66.453 81.701 0.21
107.8435341 10.21 81.701 142.35 0.42
28234.18836 10 142.35 5.6e+06 0.84


4087.432475 5.21 3512.2 4756.9 0.42
5301.048526 5 4756.9 5907.5 0.28
64631.27721 5 5907.5 7.0711e+05 0.84
1000000 4.79 7.0711e+05 1.4142e+06 0.42
2814177.668 5 1.4142e+06 5.6e+06 0.84
17.21642031 7.21 16.492 17.972 0.42
23.39847885 7.28 17.972 30.463 0.28


2180.689111 4.21 1476.6 3220.5 0.42
134293.2928 4 3220.5 5.6e+06 0.84
5301.048526 5.28 4756.9 5907.5 0.28
1000000 5.21 7.0711e+05 1.4142e+06 0.42
69.87416108 9.21 51.439 94.916 0.42
11527.44781 9 94.916 1.4e+06 0.84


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

# Columns: the middle of a box, its place among the rows, its two ends, and its height.
set grid noytics
set ytics scale 0
# A box shows its strategy's name if that fits, and otherwise its marker if that does.
plot_share = 1 - across(left_characters + right_characters)
fits(i, low, high, tall) = tall > 0.4 && \
    plot_share * log(high / low) / log_span > across(0.85 * strlen(Label[i]) + 0.5)
plot for [i = 1:|Label|] $data index i - 1 using 1:2:3:4:($2 - $5 / 2):($2 + $5 / 2) with boxxyerror \
         fillcolor rgb colour(i) fillstyle solid noborder, \
     for [i = 1:|Label|] $data index i - 1 using 1:2:(fits(i, $3, $4, $5) ? Label[i] : "") \
         with labels font sized(0.85) textcolor rgb "white", \
     for [i = 1:|Label|] $data index i - 1 using 1:(fits(i, $3, $4, $5) || $5 < 0.2 ? NaN : $2) \
         with points pointtype marker(i) pointsize 0.4 * pen linecolor rgb "white"
