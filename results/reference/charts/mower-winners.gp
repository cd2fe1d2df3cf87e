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
4.949232004 3.664 4.4721 5.4772 0.168
5.957892136 3.685 5.4772 6.4807 0.21
6.96400909 3.664 6.4807 7.4833 0.168
5.957892136 4.664 5.4772 6.4807 0.168
6.96400909 4.72 6.4807 7.4833 0.28


4.020253812 0.79 2.8571 5.6569 0.42
4.020253812 1.79 2.8571 5.6569 0.42
3.574567288 4 2.8571 4.4721 0.84
4.949232004 3.832 4.4721 5.4772 0.168
5.957892136 3.895 5.4772 6.4807 0.21
6.96400909 3.832 6.4807 7.4833 0.168
3.955908989 5 2.8571 5.4772 0.84
5.957892136 4.832 5.4772 6.4807 0.168
3.574567288 6 2.8571 4.4721 0.84
4.949232004 5.79 4.4721 5.4772 0.42
4.020253812 9.79 2.8571 5.6569 0.42


24.95990364 0.72 23.979 25.981 0.28
27.63467611 0.664 25.981 29.394 0.168
31.36410805 0.72 29.394 33.466 0.28
34.93553641 0.664 33.466 36.469 0.168
37.94065058 0.72 36.469 39.472 0.28
76.62362305 0.79 39.472 148.74 0.42
176.8883124 0.72 148.74 210.36 0.28
361.5503068 0.79 210.36 621.41 0.42
1067.589792 0.72 621.41 1834.1 0.28
3363.689491 0.79 1834.1 6168.8 0.42
6874.470126 0.72 6168.8 7660.8 0.28
24.95990364 1.72 23.979 25.981 0.28
37.10011511 1.72 34.871 39.472 0.28
707.0533886 1.79 594.56 840.83 0.42
1090.206363 1.79 1044 1138.4 0.42
1476.58829 1.72 1138.4 1915.2 0.28
2327.447152 1.79 1915.2 2828.4 0.42
88.87050416 2.685 81.701 96.67 0.21
114.7819895 2.685 109.89 119.9 0.21
4.949232004 4 4.4721 5.4772 0.168
5.957892136 4.105 5.4772 6.4807 0.21
6.96400909 4 6.4807 7.4833 0.168
125.0168126 4 7.4833 2088.5 0.84
2708.385399 3.79 2088.5 3512.2 0.42
5.957892136 5 5.4772 6.4807 0.168
6.96400909 5 6.4807 7.4833 0.28
51.43686724 5 7.4833 353.55 0.84
648.3952962 4.79 353.55 1189.1 0.42
1999.848983 5 1189.1 3363.3 0.84
4.949232004 6.21 4.4721 5.4772 0.42
8.596034714 6 5.4772 13.491 0.84
20.27238479 5.72 13.491 30.463 0.28
45.12723712 5.72 37.947 53.666 0.28
136.2365147 5.79 130.38 142.35 0.42
152.0446621 5.685 142.35 162.4 0.21
205.6183333 5.72 192.8 219.29 0.28
229.0643833 5.664 219.29 239.27 0.168
8 9.79 5.6569 11.314 0.42
92.82988713 9.72 81.701 105.48 0.28
136.2365147 9.72 130.38 142.35 0.28


19.88653813 0.79 16.492 23.979 0.42
24.95990364 1 23.979 25.981 0.28
27.63467611 0.832 25.981 29.394 0.168
31.36410805 1 29.394 33.466 0.28
34.93553641 0.832 33.466 36.469 0.168
37.94065058 1 36.469 39.472 0.28
76.62362305 1.21 39.472 148.74 0.42
176.8883124 1 148.74 210.36 0.28
361.5503068 1.21 210.36 621.41 0.42
1067.589792 1 621.41 1834.1 0.28
6874.470126 1 6168.8 7660.8 0.28
24.95990364 2 23.979 25.981 0.28
30.09950385 1.79 25.981 34.871 0.42
37.10011511 2 34.871 39.472 0.28
153.1931047 2 39.472 594.56 0.84
707.0533886 2.21 594.56 840.83 0.42
936.9393476 2 840.83 1044 0.84
1090.206363 2.21 1044 1138.4 0.42
1476.58829 2 1138.4 1915.2 0.28
88.87050416 2.895 81.701 96.67 0.21
114.7819895 2.895 109.89 119.9 0.21
4.949232004 4.168 4.4721 5.4772 0.168
6.96400909 4.168 6.4807 7.4833 0.168
5.957892136 5.168 5.4772 6.4807 0.168
6.96400909 5.28 6.4807 7.4833 0.28
648.3952962 5.21 353.55 1189.1 0.42
20.27238479 6 13.491 30.463 0.28
33.99989823 5.79 30.463 37.947 0.42
45.12723712 6 37.947 53.666 0.28
83.64892273 6 53.666 130.38 0.84
136.2365147 6.21 130.38 142.35 0.42
152.0446621 5.895 142.35 162.4 0.21
176.9448895 5.79 162.4 192.8 0.42
205.6183333 6 192.8 219.29 0.28
229.0643833 5.832 219.29 239.27 0.168


176.8883124 1.28 148.74 210.36 0.28
1067.589792 1.28 621.41 1834.1 0.28
3363.689491 1.21 1834.1 6168.8 0.42
6874.470126 1.28 6168.8 7660.8 0.28
207124.437 1 7660.8 5.6e+06 0.84
1476.58829 2.28 1138.4 1915.2 0.28
2327.447152 2.21 1915.2 2828.4 0.42
125853.8513 2 2828.4 5.6e+06 0.84
229.0643833 6 219.29 239.27 0.168


4.020253812 1.21 2.8571 5.6569 0.42
9.658945611 1 5.6569 16.492 0.84
19.88653813 1.21 16.492 23.979 0.42
24.95990364 1.28 23.979 25.981 0.28
27.63467611 1 25.981 29.394 0.168
31.36410805 1.28 29.394 33.466 0.28
34.93553641 1 33.466 36.469 0.168
37.94065058 1.28 36.469 39.472 0.28
4.020253812 2.21 2.8571 5.6569 0.42
11.64674202 2 5.6569 23.979 0.84
24.95990364 2.28 23.979 25.981 0.28
30.09950385 2.21 25.981 34.871 0.42
37.10011511 2.28 34.871 39.472 0.28
14.33651411 3 2.8571 71.937 0.84
76.66381128 2.79 71.937 81.701 0.42
88.87050416 3.105 81.701 96.67 0.21
103.0662824 2.79 96.67 109.89 0.42
114.7819895 3.105 109.89 119.9 0.21
4.949232004 4.336 4.4721 5.4772 0.168
5.957892136 4.315 5.4772 6.4807 0.21
6.96400909 4.336 6.4807 7.4833 0.168
5.957892136 5.336 5.4772 6.4807 0.168
20.27238479 6.28 13.491 30.463 0.28
33.99989823 6.21 30.463 37.947 0.42
45.12723712 6.28 37.947 53.666 0.28
152.0446621 6.105 142.35 162.4 0.21
229.0643833 6.168 219.29 239.27 0.168
17.21642031 6.79 16.492 17.972 0.42
19.38299974 6.72 17.972 20.905 0.28
17.60821884 8 11.429 27.129 0.84
25.92026319 9 11.429 58.788 0.84
64.03122714 8.79 58.788 69.742 0.42
5.685497465 10.21 2.8571 11.314 0.42
28.52857511 10 11.314 71.937 0.84
76.66381128 9.79 71.937 81.701 0.42
92.82988713 10 81.701 105.48 0.28
117.2700837 9.79 105.48 130.38 0.42
136.2365147 10 130.38 142.35 0.28


27.63467611 1.168 25.981 29.394 0.168
34.93553641 1.168 33.466 36.469 0.168
76.66381128 3.21 71.937 81.701 0.42
88.87050416 3.315 81.701 96.67 0.21
103.0662824 3.21 96.67 109.89 0.42
114.7819895 3.315 109.89 119.9 0.21
25911.70418 3 119.9 5.6e+06 0.84
152.0446621 6.315 142.35 162.4 0.21
176.9448895 6.21 162.4 192.8 0.42
205.6183333 6.28 192.8 219.29 0.28
229.0643833 6.336 219.29 239.27 0.168
36604.78718 6 239.27 5.6e+06 0.84
19.38299974 7 17.972 20.905 0.28
23.30484949 6.79 20.905 25.981 0.42
6031.008785 7 25.981 1.4e+06 0.84
6162.876593 8 27.129 1.4e+06 0.84
76.66381128 10.21 71.937 81.701 0.42
92.82988713 10.28 81.701 105.48 0.28
117.2700837 10.21 105.48 130.38 0.42
136.2365147 10.28 130.38 142.35 0.28
28234.18836 10 142.35 5.6e+06 0.84


27.63467611 1.336 25.981 29.394 0.168
34.93553641 1.336 33.466 36.469 0.168
34483.58044 5 3363.3 3.5355e+05 0.84
1407088.834 4.79 3.5355e+05 5.6e+06 0.42
13.7289777 7 11.429 16.492 0.84
17.21642031 7.21 16.492 17.972 0.42
19.38299974 7.28 17.972 20.905 0.28
23.30484949 7.21 20.905 25.981 0.42


2708.385399 4.21 2088.5 3512.2 0.42
140243.6034 4 3512.2 5.6e+06 0.84
1407088.834 5.21 3.5355e+05 5.6e+06 0.42
64.03122714 9.21 58.788 69.742 0.42
6987.107282 9 69.742 7e+05 0.84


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
