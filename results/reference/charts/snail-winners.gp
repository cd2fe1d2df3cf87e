# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail: the fastest strategy at each size"
heading_lines = 1
note = "Strategies that tie share the height of a\nrow. Not shown (it picks one of these): auto."
note_lines = 2
width = 540
height = 211
rows = 1
set yrange [rows + 0.5:0.5]
set ytics ("square" 1)
left_characters = 9
key_columns = 5
key_lines = 1
x_label = "size (N)"
set logscale x
set xrange [1.6464:18220]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
log_span = 9.312
array Label[3] = ["rings", "rows", "threads"]
array Style[3] = [13, 14, 15]
array Yardstick[3] = [0, 0, 0]
array Faint[3] = [0, 0, 0]
$data << END
6.54244128 1 2.1429 19.975 0.84
26.00962426 0.79 19.975 33.867 0.42


26.00962426 1.21 19.975 33.867 0.42
82.67054402 1 33.867 201.8 0.84
304.1274366 0.79 201.8 458.34 0.42
999.1246013 0.79 706.05 1413.9 0.42


304.1274366 1.21 201.8 458.34 0.42
568.8688702 1 458.34 706.05 0.84
999.1246013 1.21 706.05 1413.9 0.42
4448.826267 1 1413.9 13999 0.84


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
