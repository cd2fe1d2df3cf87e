# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower: the fastest strategy at each size"
heading_lines = 1
note = "Sized differently (in moves): long, weave, meander.\nNot ranked (it chooses among these): auto."
note_lines = 2
width = 540
height = 515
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
array Label[7] = ["grid", "tiles", "segments", "boxes", "sweep", "crossings", "no clear winner"]
array Style[7] = [3, 5, 6, 7, 8, 9, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 0]
array Faint[7] = [0, 0, 0, 0, 0, 0, 1]
$data << END
208.3348294 1 58.788 738.31
177.827941 2 89.443 353.55
91.39468501 4 5.6569 1476.6
140.9537203 5 5.6569 3512.2
9.658945611 6 5.6569 16.492


585836.3758 1 61286 5.6e+06
560997.8697 2 56200 5.6e+06


7.924151325 1 2.8571 21.977
10.61959223 2 2.8571 39.472
7.40334405 3 2.8571 19.183
48.14158872 3 27.129 85.428
52.46327592 6 36.469 75.472
13.7289777 7 11.429 16.492
16.55438056 8 11.429 23.979
24.24618606 9 11.429 51.439
4.020253812 10 2.8571 5.6569
16 10 11.314 22.627
50.21666758 10 37.947 66.453


158.8108909 3 119.9 210.36
44496.05586 3 353.55 5.6e+06
36604.78718 6 239.27 5.6e+06
6530.568841 7 30.463 1.4e+06
7433.714563 8 39.472 1.4e+06
28234.18836 10 142.35 5.6e+06


64631.27721 5 5907.5 7.0711e+05
2814177.668 5 1.4142e+06 5.6e+06


134293.2928 4 3220.5 5.6e+06
11527.44781 9 94.916 1.4e+06


35.94431538 1 21.977 58.788
6726.680013 1 738.31 61286
59.41749798 2 39.472 89.443
4457.534383 2 353.55 56200
22.81294788 3 19.183 27.129
101.2052235 3 85.428 119.9
272.7129881 3 210.36 353.55
4.020253812 4 2.8571 5.6569
2180.689111 4 1476.6 3220.5
4.020253812 5 2.8571 5.6569
4555.009487 5 3512.2 5907.5
1000000 5 7.0711e+05 1.4142e+06
4.020253812 6 2.8571 5.6569
24.52478091 6 16.492 36.469
134.3805357 6 75.472 239.27
22.41450849 7 16.492 30.463
30.76513495 8 23.979 39.472
69.87416108 9 51.439 94.916
8 10 5.6569 11.314
29.30273201 10 22.627 37.947
97.2609619 10 66.453 142.35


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

# Columns: the middle of a box, its row, and its two ends. A faint box has no clear winner.
set grid noytics
set ytics scale 0
fill(i) = Faint[i] ? 0xDDDDDD : colour(i)
# A box shows the winner's name if that fits, and its marker if not.
plot_share = 1 - across(left_characters + right_characters)
fits(i, low, high) = !Faint[i] && \
    plot_share * log(high / low) / log_span > across(strlen(Label[i]) + 0.5)
plot for [i = 1:|Label|] $data index i - 1 using 1:2:3:4:($2 - 0.42):($2 + 0.42) with boxxyerror \
         fillcolor rgb fill(i) fillstyle solid noborder, \
     for [i = 1:|Label|] $data index i - 1 using 1:2:(fits(i, $3, $4) ? Label[i] : "") \
         with labels textcolor rgb "white", \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] || fits(i, $3, $4) ? NaN : $2) \
         with points pointtype marker(i) pointsize 0.5 * pen linecolor rgb "white"
