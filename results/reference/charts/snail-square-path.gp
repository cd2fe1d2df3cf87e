# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: a small input"
middle_x = 5.000000e+00
middle_y = -5.000000e+00
reach = 4.320000e+00
width = 200
height = 200
key_width = 4
array Label[1] = ["path"]
array Style[1] = [0]
array Yardstick[1] = [0]
$data << END
5 -5 0 0
5 -4 0 0
6 -4 0 0
6 -5 0 0
6 -6 0 0
5 -6 0 0
4 -6 0 0
4 -5 0 0
4 -4 0 0
4 -3 0 0
5 -3 0 0
6 -3 0 0
7 -3 0 0
7 -4 0 0
7 -5 0 0
7 -6 0 0
7 -7 0 0
6 -7 0 0
5 -7 0 0
4 -7 0 0
3 -7 0 0
3 -6 0 0
3 -5 0 0
3 -4 0 0
3 -3 0 0
3 -2 0 0
4 -2 0 0
5 -2 0 0
6 -2 0 0
7 -2 0 0
8 -2 0 0
8 -3 0 0
8 -4 0 0
8 -5 0 0
8 -6 0 0
8 -7 0 0
8 -8 0 0
7 -8 0 0
6 -8 0 0
5 -8 0 0
4 -8 0 0
3 -8 0 0
2 -8 0 0
2 -7 0 0
2 -6 0 0
2 -5 0 0
2 -4 0 0
2 -3 0 0
2 -2 0 0
2 -1 0 0
3 -1 0 0
4 -1 0 0
5 -1 0 0
6 -1 0 0
7 -1 0 0
8 -1 0 0
9 -1 0 0
9 -2 0 0
9 -3 0 0
9 -4 0 0
9 -5 0 0
9 -6 0 0
9 -7 0 0
9 -8 0 0
9 -9 0 0
8 -9 0 0
7 -9 0 0
6 -9 0 0
5 -9 0 0
4 -9 0 0
3 -9 0 0
2 -9 0 0
1 -9 0 0
1 -8 0 0
1 -7 0 0
1 -6 0 0
1 -5 0 0
1 -4 0 0
1 -3 0 0
1 -2 0 0
1 -1 0 0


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
