# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail: speed-up on square, N = 999"
set label "1.00x" at first 1, first 1 offset 1.3, 0 front
set label "2.87x" at first 3.2916, first 2 offset 1.3, 0 front
set label "4.45x" at first 5.0584, first 3 offset 1.3, 0 front
set label "25.7x" at first 29.71, first 4 offset 1.3, 0 front
set label "40.8x" at first 47.63, first 5 offset 1.3, 0 front
set label "39.0x" at first 46.485, first 6 offset 1.3, 0 front
rows = 6
set yrange [rows + 0.5:0.5]
set ytics ("walk" 1, "formula" 2, "rings" 3, "rows" 4, "threads" 5, "memset" 6)
x_label = "times as fast as walk (median, 95% interval)"
set logscale x
set xrange [0.86957:87.081]
set xtics ("1x" 1, "2x" 2, "5x" 5, "10x" 10, "20x" 20, "50x" 50)
height = 310
width = 760
key_width = 0
array Label[6] = ["walk", "formula", "rings", "rows", "threads", "memset"]
array Style[6] = [9, 10, 11, 12, 13, 3]
array Yardstick[6] = [0, 0, 0, 0, 0, 1]
$data << END
1 1 1 1


2.87140976 2 2.7096 3.2916


4.449476852 3 4.3169 5.0584


25.65635636 4 24.423 29.71


40.76010077 5 38.526 47.63


39.01325871 6 37.001 46.485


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

# Columns: the figure, its height among the rows, and the two ends of its interval.
set xlabel x_label
set grid noytics
set ytics scale 0
if (key_width == 0) { unset key }
do for [row = 2:rows:2] {
    set object rectangle from graph 0, first row - 0.5 to graph 1, first row + 0.5 \
        behind fillcolor rgb "#F4F4F4" fillstyle solid noborder
}
plot for [i = 1:|Label|] $data index i - 1 using 3:2:($4 - $3):(0) with vectors nohead \
         linecolor rgb colour(i) linewidth 1.5 notitle, \
     for [i = 1:|Label|] $data index i - 1 using 1:2 with points linecolor rgb colour(i) \
         pointtype marker(i) pointsize 0.8 linewidth 1.5 title Label[i]
