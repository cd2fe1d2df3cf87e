# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\072 the fastest strategy"
rows = 9
set yrange [rows + 0.5:0.5]
set ytics ("random" 1, "turns" 2, "stairs" 3, "spiral" 4, "laps" 5, "planted" 6, "long \050moves\051" 7, "weave \050moves\051" 8, "meander \050moves\051" 9)
x_label = "steps"
log_span = 14.488
set logscale x
set xrange [1.85:8.6488e+06]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000, "\061M" 1e+06)
height = 436
key_width = 15
array Label[7] = ["grid", "hash", "tiles", "segments", "boxes", "sweep", "no clear winner"]
array Style[7] = [3, 4, 5, 6, 7, 8, 0]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
$data << END
119.0038687 1 27.129 522.02
177.1376271 2 105.48 297.49
594.7687884 2 420.71 840.83
1414.106777 2 1189.1 1681.7
917.0044384 4 5.6569 1.4865e+05
63.2455532 5 5.6569 707.11
2180.933121 5 1414.2 3363.3
9.032403457 6 5.6569 14.422


52.54066701 2 46.957 58.788
89.22108495 2 75.472 105.48


1214.954193 1 1138.4 1296.6
4361.866242 1 1681.7 11314
355968.4469 1 22627 5.6e+06
251707.7027 2 11314 5.6e+06


7.40334405 1 2.8571 19.183
10.20772327 2 2.8571 36.469
17.35965072 3 2.8571 105.48
45.72148834 6 17.436 119.9
17.60821884 8 11.429 27.129
43.53880593 9 11.429 165.87


24303.511 3 105.48 5.6e+06
162.1987082 6 155.36 169.33
34321.97987 6 210.36 5.6e+06
7145.406292 7 36.469 1.4e+06
6162.876593 8 27.129 1.4e+06


912384.6217 4 1.4865e+05 5.6e+06
137239.4164 5 3363.3 5.6e+06
24.95990364 7 23.979 25.981
16618.55568 9 197.27 1.4e+06


22.81294788 1 19.183 27.129
770.8923125 1 522.02 1138.4
1476.650332 1 1296.6 1681.7
16000 1 11314 22627
41.38234134 2 36.469 46.957
66.60946241 2 58.788 75.472
353.7766248 2 297.49 420.71
999.9244914 2 840.83 1189.1
4361.866242 2 1681.7 11314
4.020253812 4 2.8571 5.6569
4.020253812 5 2.8571 5.6569
1000 5 707.11 1414.2
4.020253812 6 2.8571 5.6569
15.85748209 6 14.422 17.436
136.482599 6 119.9 155.36
188.7341063 6 169.33 210.36
16.55438056 7 11.429 23.979
30.78143437 7 25.981 36.469
180.8880177 9 165.87 197.27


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
array Colour[10] = [0xD55E00, 0xE69F00, 0x56B4E9, 0xCC79A7, 0x0072B2, \
                    0x009E73, 0x882255, 0x999933, 0x332288, 0x000000]
array Marker[10] = [7, 6, 9, 5, 13, 11, 4, 8, 12, 10]
array YardstickMarker[3] = [1, 2, 3]
colour(i) = Yardstick[i] ? 0x808080 : Colour[Style[i] % 10 + 1]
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
