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
5.634626495 4.79 4.899 6.4807 0.42
6.96400909 4.72 6.4807 7.4833 0.28
6.96400909 5.664 6.4807 7.4833 0.168


4.449142206 3.79 2.8571 6.9282 0.42
3.741267732 5 2.8571 4.899 0.84
5.634626495 5.21 4.899 6.4807 0.42
6.96400909 5 6.4807 7.4833 0.28
8.425731861 4.79 7.4833 9.4868 0.42
3.574567288 6 2.8571 4.4721 0.84
5.383563271 5.72 4.4721 6.4807 0.28
6.96400909 5.832 6.4807 7.4833 0.168


210.1783441 0.685 192.8 229.13 0.21
2828.213554 0.72 2378.2 3363.3 0.28
9.873624504 3.72 8.4853 11.489 0.28
12.87239377 3.79 11.489 14.422 0.42
139.7536567 4 14.422 1354.2 0.84
1874.002475 3.79 1354.2 2593.3 0.42
6.96400909 5.28 6.4807 7.4833 0.28
8.425731861 5.21 7.4833 9.4868 0.42
9.974905699 4.79 9.4868 10.488 0.42
66.42651801 5 10.488 420.71 0.84
3018.211571 4.79 2378.2 3830.4 0.42
5.383563271 6 4.4721 6.4807 0.28
6.96400909 6 6.4807 7.4833 0.168
9.201306535 5.72 7.4833 11.314 0.28
47.10826935 5.685 41.352 53.666 0.21
91.06768151 5.685 75.472 109.89 0.21


101.7176369 1 53.666 192.8 0.84
210.1783441 0.895 192.8 229.13 0.21
648.266863 0.79 229.13 1834.1 0.42
2828.213554 1 2378.2 3363.3 0.28
78.7441752 1.79 58.788 105.48 0.42
439.8342062 2 105.48 1834.1 0.84
3589.501874 1.79 1834.1 7024.9 0.42
23.81440926 2.79 20.905 27.129 0.42
76.66381128 2.685 71.937 81.701 0.21
87.12709876 2.72 81.701 92.914 0.28
96.83462913 2.685 92.914 100.92 0.21
145.7030279 2.72 100.92 210.36 0.28
9.873624504 4 8.4853 11.489 0.28
13.42137415 4.21 12.49 14.422 0.42
9.974905699 5.21 9.4868 10.488 0.42
6.96400909 6.168 6.4807 7.4833 0.168
9.201306535 6 7.4833 11.314 0.28
37.97365683 5.79 34.871 41.352 0.42
47.10826935 5.895 41.352 53.666 0.21
63.64153076 5.79 53.666 75.472 0.42
91.06768151 5.895 75.472 109.89 0.21
114.7819895 5.72 109.89 119.9 0.28
130.6421315 6 119.9 142.35 0.84
152.0446621 5.685 142.35 162.4 0.21
192.8988815 5.72 162.4 229.13 0.28
45.12723712 9.72 37.947 53.666 0.28


210.1783441 1.105 192.8 229.13 0.21
648.266863 1.21 229.13 1834.1 0.42
2088.533025 1 1834.1 2378.2 0.84
2828.213554 1.28 2378.2 3363.3 0.28
137239.4164 1 3363.3 5.6e+06 0.84
90.94813209 2.21 78.422 105.48 0.42
3589.501874 2.21 1834.1 7024.9 0.42
198341.7776 2 7024.9 5.6e+06 0.84
76.66381128 2.895 71.937 81.701 0.21
96.83462913 2.895 92.914 100.92 0.21
145.7030279 3 100.92 210.36 0.28
2708511.029 2.79 2.2776e+06 3.221e+06 0.42
4247057.057 3 3.221e+06 5.6e+06 0.84
1000.277884 5 420.71 2378.2 0.84
3018.211571 5.21 2378.2 3830.4 0.42
4860.984443 4.79 3830.4 6168.8 0.42
47.10826935 6.105 41.352 53.666 0.21
103.0662824 6.105 96.67 109.89 0.21
114.7819895 6 109.89 119.9 0.28
152.0446621 5.895 142.35 162.4 0.21
192.8988815 6 162.4 229.13 0.28
4340055.217 6 3.3636e+06 5.6e+06 0.84


12.38266432 1 2.8571 53.666 0.84
12.96013159 2 2.8571 58.788 0.84
67.89881774 2.21 58.788 78.422 0.42
7.728342081 3 2.8571 20.905 0.84
23.81440926 3.21 20.905 27.129 0.42
44.17708361 3 27.129 71.937 0.84
76.66381128 3.105 71.937 81.701 0.21
87.12709876 3 81.701 92.914 0.28
96.83462913 3.105 92.914 100.92 0.21
4.449142206 4.21 2.8571 6.9282 0.42
7.667317251 4 6.9282 8.4853 0.84
9.873624504 4.28 8.4853 11.489 0.28
11.97911219 4.21 11.489 12.49 0.42
5.383563271 6.28 4.4721 6.4807 0.28
6.96400909 6.336 6.4807 7.4833 0.168
9.201306535 6.28 7.4833 11.314 0.28
19.86259037 6 11.314 34.871 0.84
37.97365683 6.21 34.871 41.352 0.42
47.10826935 6.315 41.352 53.666 0.21
63.64153076 6.21 53.666 75.472 0.42
85.41562471 6.105 75.472 96.67 0.21
103.0662824 6.315 96.67 109.89 0.21
114.7819895 6.28 109.89 119.9 0.28
152.0446621 6.105 142.35 162.4 0.21
14.33166355 7 11.429 17.972 0.84
23.39847885 6.79 17.972 30.463 0.42
17.60821884 8 11.429 27.129 0.84
29.53257497 9 11.429 76.315 0.84
10.41253804 10 2.8571 37.947 0.84
45.12723712 10 37.947 53.666 0.28
60.97592978 10 53.666 69.282 0.84
89.09126744 9.79 69.282 114.56 0.42


210.1783441 1.315 192.8 229.13 0.21
76.66381128 3.315 71.937 81.701 0.21
87.12709876 3.28 81.701 92.914 0.28
96.83462913 3.315 92.914 100.92 0.21
145.7030279 3.28 100.92 210.36 0.28
21888.44175 3 210.36 2.2776e+06 0.84
2708511.029 3.21 2.2776e+06 3.221e+06 0.42
85.41562471 6.315 75.472 96.67 0.21
152.0446621 6.315 142.35 162.4 0.21
192.8988815 6.28 162.4 229.13 0.28
27761.38105 6 229.13 3.3636e+06 0.84
23.39847885 7.21 17.972 30.463 0.42
6530.568841 7 30.463 1.4e+06 0.84
6162.876593 8 27.129 1.4e+06 0.84
45.12723712 10.28 37.947 53.666 0.28
89.09126744 10.21 69.282 114.56 0.42
25329.04651 10 114.56 5.6e+06 0.84


4860.984443 5.21 3830.4 6168.8 0.42
24493.18355 5 6168.8 97249 0.84
298626.9758 4.79 97249 9.17e+05 0.42


1874.002475 4.21 1354.2 2593.3 0.42
120508.2632 4 2593.3 5.6e+06 0.84
298626.9758 5.21 97249 9.17e+05 0.42
2266103.358 5 9.17e+05 5.6e+06 0.84
10336.40124 9 76.315 1.4e+06 0.84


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
