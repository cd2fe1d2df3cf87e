# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print: speed-up on square, N = 999"
set label "1.00x" at first 1, first 1 offset 1.3, 0 front
set label "0.0201x" at first 0.020285, first 2 offset 1.3, 0 front
set label "0.142x" at first 0.14307, first 3 offset 1.3, 0 front
set label "2.18x" at first 2.1983, first 4 offset 1.3, 0 front
set label "10.5x" at first 10.599, first 5 offset 1.3, 0 front
set label "2.58x" at first 2.6292, first 6 offset 1.3, 0 front
set label "43.2x" at first 44.015, first 7 offset 1.3, 0 front
rows = 7
set yrange [rows + 0.5:0.5]
set ytics ("buffer" 1, "unbuffered" 2, "printf" 3, "digits" 4, "simd" 5, "fmt" 6, "memcpy" 7)
x_label = "times as fast as buffer (median, 95% interval)"
set logscale x
set xrange [0.015267:143.8]
set xtics ("0.1x" 0.1, "1x" 1, "10x" 10, "100x" 100)
height = 340
width = 760
key_width = 0
array Label[7] = ["buffer", "unbuffered", "printf", "digits", "simd", "fmt", "memcpy"]
array Style[7] = [14, 15, 16, 17, 18, 4, 5]
array Yardstick[7] = [0, 0, 0, 0, 0, 1, 1]
$data << END
1 1 1 1


0.02010593582 2 0.019781 0.020285


0.1423168522 3 0.13805 0.14307


2.178753148 4 2.1487 2.1983


10.51570324 5 10.363 10.599


2.584856881 6 2.5127 2.6292


43.20149715 7 42.365 44.015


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
