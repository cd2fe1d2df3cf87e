# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail: the fastest strategy"
rows = 1
set yrange [rows + 0.5:0.5]
set ytics ("square" 1)
x_label = "N"
log_span = 8.785
set logscale x
set xrange [1.6464:18220]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
height = 218
key_width = 15
array Label[4] = ["rings", "rows", "threads", "no clear winner"]
array Style[4] = [11, 12, 13, 0]
array Yardstick[4] = [0, 0, 0, 1]
$data << END
7.168257053 1 2.1429 23.979


71.09946223 1 33.985 148.74


1442.989337 1 148.74 13999


28.54713029 1 23.979 33.985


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

# Columns: the middle of a box, its row, and its two ends. A "yardstick" here is a tie.
set xlabel x_label
set grid noytics
set ytics scale 0
fill(i) = Yardstick[i] ? 0xD8D8D8 : colour(i)
# A box shows the winner's name if that fits, and its marker if not.
fits(i, low, high) = 440 * log(high / low) / log_span > 8 * strlen(Label[i]) + 6
is_pale(rgb) = 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255) > 1350
ink(i) = is_pale(fill(i)) ? "black" : "white"
plot for [i = 1:|Label|] $data index i - 1 using 1:2:3:4:($2 - 0.4):($2 + 0.4) with boxxyerror \
         fillcolor rgb fill(i) fillstyle solid noborder notitle, \
     for [i = 1:|Label|] $data index i - 1 using 1:2:(fits(i, $3, $4) ? Label[i] : "") \
         with labels textcolor rgb ink(i) notitle, \
     for [i = 1:|Label|] $data index i - 1 using 1:(Yardstick[i] || fits(i, $3, $4) ? NaN : $2) \
         with points pointtype marker(i) pointsize 0.6 linecolor rgb ink(i) notitle, \
     for [i = 1:|Label|] keyentry with points pointtype (Yardstick[i] ? 5 : marker(i)) \
         pointsize 1 linewidth 2 linecolor rgb fill(i) title Label[i]
