# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 380
heading = "The shortest gap is 10, between times\n3 and 13"
heading_lines = 2
note = ""
note_lines = 0
set label "start" at 0.00000000000000000e+00, 0.00000000000000000e+00 left front boxed offset 0.7, -0.5 textcolor rgb "#303030" point pointtype 7 pointsize 1.1 linecolor rgb "#303030"
set label "times 3 and 13" at 0.00000000000000000e+00, 3.00000000000000000e+00 left front boxed offset 0.7, 0.5 textcolor rgb "#C05000" point pointtype 7 pointsize 1.1 linecolor rgb "#C05000"
set xrange [-3.50000000000000000e+00:6.50000000000000000e+00]
set yrange [-1.50000000000000000e+00:6.50000000000000000e+00]
height = 364
is_ruled = 1
has_cells = 0
has_loop = 1
array Label[2] = ["", ""]
array Style[2] = [0, 0]
array Yardstick[2] = [0, 0]
array Faint[2] = [0, 0]
$data << END
0 0
0 5
3 5
3 3
-2 3
-2 1
5 1


0 3
0 5
3 5
3 3
0 3


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 4 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
if (exists("x_label")) { height = height + font_size * (1.2 * key_lines + note_lines) }
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_heading")) { heading = canvas_heading; heading_lines = canvas_heading_lines }
if (exists("canvas_font_size")) { font_size = canvas_font_size }
if (exists("canvas_width")) { width = canvas_width; height = canvas_height; zoom = 1 }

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
array Colour[11] = [0xD55E00, 0xB87A00, 0x3C9BD5, 0xCC79A7, 0x0072B2, \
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
foot_lines = 0.5 + note_lines + 1.2 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(note_lines - 0.2) left font sized(0.85) textcolor rgb "#505050"
set tmargin at screen 1 - up(1.3 + 1.3 * heading_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 4.3 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label Label[i] left offset 0.6, -0.1 \
        at screen across(2) + 0.96 * ((i - 1) % key_columns) / key_columns, \
           screen up(foot_lines - 0.5 - 1.2 * ((i - 1) / key_columns)) \
        point pointtype marker(i) pointsize pen linewidth 1.5 linecolor rgb colour(i)
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: x and y of each corner. The first block is the path, and the second is the part to mark.
set size ratio -1
set style textbox opaque noborder margins 0.3, 0.3
unset border
unset tics
unset grid
if (is_ruled) {
    set xtics -999.5, 1 format "" scale 0
    set ytics -999.5, 1 format "" scale 0
    set grid back linetype 1 linecolor rgb "#DDDDDD"
    set border 15 linecolor rgb "#DDDDDD"
}
plot $data index 0 with lines linecolor rgb (has_cells ? 0xC5E0F2 : 0x0072B2) \
         linewidth (has_cells ? 5 : is_ruled ? 2 : 0.8), \
     for [i = 1:has_loop] $data index 1 with lines linecolor rgb "#D55E00" linewidth 3
