# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, long: a small input"
middle_x = 2.262505e+09
middle_y = -9.005601e+08
reach = 2.684750e+09
width = 200
height = 200
key_width = 4
array Label[1] = ["path"]
array Style[1] = [0]
array Yardstick[1] = [0]
$data << END
0 0 0 0
372393423 0 0 0
372393423 9.5412e+08 0 0
-223374510 9.5412e+08 0 0
-223374510 7.6817e+08 0 0
658855434 7.6817e+08 0 0
658855434 2.3456e+08 0 0
457026694 2.3456e+08 0 0
457026694 -3.1151e+08 0 0
958181900 -3.1151e+08 0 0
958181900 -7.8708e+08 0 0
1308920345 -7.8708e+08 0 0
1308920345 -1.4478e+09 0 0
2228631943 -1.4478e+09 0 0
2228631943 -1.6374e+09 0 0
2135731196 -1.6374e+09 0 0
2135731196 -1.1727e+09 0 0
1718713383 -1.1727e+09 0 0
1718713383 -1.7415e+09 0 0
2069787564 -1.7415e+09 0 0
2069787564 -2.0541e+09 0 0
2172285222 -2.0541e+09 0 0
2172285222 -2.358e+09 0 0
2583613720 -2.358e+09 0 0
2583613720 -2.5041e+09 0 0
3163958194 -2.5041e+09 0 0
3163958194 -1.8531e+09 0 0
2651446748 -1.8531e+09 0 0
2651446748 -1.3603e+09 0 0
3591727155 -1.3603e+09 0 0
3591727155 -1.6367e+09 0 0
4495357777 -1.6367e+09 0 0
4495357777 -1.98e+09 0 0
4748384038 -1.98e+09 0 0
4748384038 -2.0684e+09 0 0
3889828363 -2.0684e+09 0 0
3889828363 -2.8385e+09 0 0
2932258008 -2.8385e+09 0 0
2932258008 -2.3198e+09 0 0
2587170761 -2.3198e+09 0 0
2587170761 -1.7719e+09 0 0
1722837838 -1.7719e+09 0 0
1722837838 -1.1208e+09 0 0
2003290556 -1.1208e+09 0 0
2003290556 -7.9042e+08 0 0
2846737750 -7.9042e+08 0 0
2846737750 -6.7633e+08 0 0
1858138713 -6.7633e+08 0 0
1858138713 -1.4675e+09 0 0
1627061796 -1.4675e+09 0 0
1627061796 -6.1758e+08 0 0
1432297484 -6.1758e+08 0 0
1432297484 -4.7789e+08 0 0
2309505749 -4.7789e+08 0 0
2309505749 3.0758e+08 0 0
1544432505 3.0758e+08 0 0
1544432505 1.0373e+09 0 0
1447669784 1.0373e+09 0 0
1447669784 5.208e+08 0 0
2438911914 5.208e+08 0 0
2438911914 -1.7464e+08 0 0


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
