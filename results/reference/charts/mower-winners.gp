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
5.566315367 3.664 4.4721 6.9282 0.168


3.574567288 3.79 2.8571 4.4721 0.42
5.566315367 3.832 4.4721 6.9282 0.168
4.303068904 5 2.8571 6.4807 0.84
6.96400909 4.79 6.4807 7.4833 0.42
3.955908989 6 2.8571 5.4772 0.84
5.957892136 5.72 5.4772 6.4807 0.28


184.8281866 0.72 162.4 210.36 0.28
83.73999495 1.664 75.472 92.914 0.168
5.566315367 4 4.4721 6.9282 0.168
8.524295191 3.72 6.9282 10.488 0.28
11.79577115 3.79 10.488 13.266 0.42
17.32589417 4 13.266 22.627 0.84
32 3.79 22.627 45.255 0.42
335.2247533 4 45.255 2483.2 0.84
2953.198508 3.79 2483.2 3512.2 0.42
6.96400909 5.21 6.4807 7.4833 0.42
51.43686724 5 7.4833 353.55 0.84
1090.466561 4.79 353.55 3363.3 0.42
5.957892136 6 5.4772 6.4807 0.28
9.272364372 6 6.4807 13.266 0.84
21.44761059 5.79 19.183 23.979 0.42


93.35509079 1 53.666 162.4 0.84
184.8281866 1 162.4 210.36 0.28
582.0441252 1 210.36 1610.5 0.84
2180.851202 0.79 1610.5 2953.2 0.42
68.10052995 1.79 61.449 75.472 0.42
83.73999495 1.832 75.472 92.914 0.168
523.828205 2 92.914 2953.2 0.84
4176.848094 1.79 2953.2 5907.5 0.42
11313.85425 1.79 9513.8 13455 0.42
53.83255612 2.685 49.295 58.788 0.21
75.23555462 2.72 69.282 81.701 0.28
98.97255478 2.79 81.701 119.9 0.42
5.566315367 4.168 4.4721 6.9282 0.168
8.524295191 4 6.9282 10.488 0.28
11.79577115 4.21 10.488 13.266 0.42
32 4.21 22.627 45.255 0.42
39.95617804 5.79 25.981 61.449 0.42
102.0070215 6 61.449 169.33 0.84
180.6842139 5.72 169.33 192.8 0.28
214.7790974 5.79 192.8 239.27 0.42
353.7766248 5.79 297.49 420.71 0.42


184.8281866 1.28 162.4 210.36 0.28
2180.851202 1.21 1610.5 2953.2 0.42
128600.4408 1 2953.2 5.6e+06 0.84
83.73999495 2 75.472 92.914 0.168
4176.848094 2.21 2953.2 5907.5 0.42
7496.81472 2 5907.5 9513.8 0.84
11313.85425 2.21 9513.8 13455 0.42
274490.9642 2 13455 5.6e+06 0.84
53.83255612 2.895 49.295 58.788 0.21
1044274.028 2.79 5.6939e+05 1.9152e+06 0.42
2134280.753 3 1.9152e+06 2.3784e+06 0.84
2828427.062 2.79 2.3784e+06 3.3636e+06 0.42
4340055.217 3 3.3636e+06 5.6e+06 0.84
1090.466561 5.21 353.55 3363.3 0.42
180.6842139 6 169.33 192.8 0.28


12.38266432 1 2.8571 53.666 0.84
13.250247 2 2.8571 61.449 0.84
68.10052995 2.21 61.449 75.472 0.42
83.73999495 2.168 75.472 92.914 0.168
11.86772697 3 2.8571 49.295 0.84
53.83255612 3.105 49.295 58.788 0.21
63.81955076 3 58.788 69.282 0.84
75.23555462 3 69.282 81.701 0.28
3.574567288 4.21 2.8571 4.4721 0.42
5.566315367 4.336 4.4721 6.9282 0.168
8.524295191 4.28 6.9282 10.488 0.28
5.957892136 6.28 5.4772 6.4807 0.28
15.95291759 6 13.266 19.183 0.84
21.44761059 6.21 19.183 23.979 0.42
24.95990364 6 23.979 25.981 0.84
39.95617804 6.21 25.981 61.449 0.42
15.45668416 7 11.429 20.905 0.84
22.82407886 6.79 20.905 24.92 0.42
17.60821884 8 11.429 27.129 0.84
29.53257497 9 11.429 76.315 0.84
14.68447665 10 2.8571 75.472 0.84


83.73999495 2.336 75.472 92.914 0.168
53.83255612 3.315 49.295 58.788 0.21
75.23555462 3.28 69.282 81.701 0.28
98.97255478 3.21 81.701 119.9 0.42
8262.446017 3 119.9 5.6939e+05 0.84
1044274.028 3.21 5.6939e+05 1.9152e+06 0.42
2828427.062 3.21 2.3784e+06 3.3636e+06 0.42
180.6842139 6.28 169.33 192.8 0.28
214.7790974 6.21 192.8 239.27 0.42
266.7962312 6 239.27 297.49 0.84
353.7766248 6.21 297.49 420.71 0.42
48538.60942 6 420.71 5.6e+06 0.84
22.82407886 7.21 20.905 24.92 0.42
5906.591253 7 24.92 1.4e+06 0.84
6162.876593 8 27.129 1.4e+06 0.84
20558.26731 10 75.472 5.6e+06 0.84


34483.58044 5 3363.3 3.5355e+05 0.84
1407088.834 4.79 3.5355e+05 5.6e+06 0.42


2953.198508 4.21 2483.2 3512.2 0.42
140243.6034 4 3512.2 5.6e+06 0.84
1407088.834 5.21 3.5355e+05 5.6e+06 0.42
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
