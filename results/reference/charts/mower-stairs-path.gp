# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, stairs: a small input"
middle_x = 3.350000e+01
middle_y = 2.650000e+01
reach = 3.618000e+01
width = 200
height = 200
key_width = 4
array Label[1] = ["path"]
array Style[1] = [0]
array Yardstick[1] = [0]
$data << END
0 0 0 0
4 0 0 0
4 5 0 0
14 5 0 0
14 8 0 0
20 8 0 0
20 13 0 0
22 13 0 0
22 17 0 0
31 17 0 0
31 23 0 0
37 23 0 0
37 33 0 0
40 33 0 0
40 35 0 0
46 35 0 0
46 36 0 0
52 36 0 0
52 42 0 0
57 42 0 0
57 44 0 0
61 44 0 0
61 53 0 0
67 53 0 0


END

# The look that all charts share. The white ground keeps them readable on a dark page.
if (!exists("format")) { format = "svg" }
if (!exists("width")) { width = 640 + 7 * key_width }
if (!exists("height")) { height = 440 }
if (format eq "png") {
    set terminal pngcairo size 2 * width, 2 * height font "DejaVu Sans,9" fontscale 2 \
        linewidth 2 pointscale 2 noenhanced background "white"
}
if (format eq "pdf") {
    set terminal pdfcairo size width / 96., height / 96. font "DejaVu Sans,13" noenhanced \
        background "white"
}
if (format eq "svg") {
    set terminal svg size width, height font "DejaVu Sans,12" noenhanced background "white"
}

# Colours from the palettes of Okabe and Ito and of Paul Tol, which the colour-blind can tell
# apart. Each has its own marker as well.
array Colour[11] = [0xD55E00, 0xE69F00, 0x56B4E9, 0xCC79A7, 0x0072B2, \
                    0x009E73, 0x882255, 0x999933, 0x332288, 0x000000, 0xAA4499]
array Marker[10] = [7, 6, 9, 5, 13, 11, 4, 8, 12, 10]
array YardstickMarker[3] = [1, 2, 3]
colour(i) = Yardstick[i] ? 0x808080 : Colour[Style[i] % 11 + 1]
marker(i) = Yardstick[i] ? YardstickMarker[Style[i] % 3 + 1] \
                         : Marker[(Style[i] + Style[i] / 10 * 3) % 10 + 1]
dashes(i) = Yardstick[i] ? 2 + Style[i] % 3 : 1
do for [i = 1:|Label|] {
    set style line i linecolor rgb colour(i) pointtype marker(i) pointsize 0.6 linewidth 1.5 \
        dashtype dashes(i)
}

set title heading font ",14" offset 0, -0.3
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.5 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"
set key outside right top Left reverse samplen 2.5 spacing 1.15

# Columns: x and y of each corner. The dot is the start.
unset title
unset border
unset tics
unset grid
unset key
set margins 0, 0, 0, 0
set xrange [middle_x - reach:middle_x + reach]
set yrange [middle_y - reach:middle_y + reach]
plot $data using 1:2 with lines linecolor rgb "#0072B2" linewidth 1.3, \
     $data every ::0::0 using 1:2 with points pointtype 7 pointsize 0.8 linecolor rgb "#D55E00"
