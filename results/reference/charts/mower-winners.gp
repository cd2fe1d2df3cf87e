# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower: the fastest strategy"
rows = 9
set yrange [rows + 0.5:0.5]
set ytics ("random" 1, "turns" 2, "stairs" 3, "spiral" 4, "laps" 5, "planted" 6, "long (moves)" 7, "weave (moves)" 8, "meander (moves)" 9)
x_label = "steps"
log_span = 14.488
set logscale x
set xrange [1.85:8.6488e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
height = 436
key_width = 15
array Label[7] = ["grid", "hash", "tiles", "segments", "boxes", "sweep", "no clear winner"]
array Style[7] = [3, 4, 5, 6, 7, 8, 0]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
$data << END
353.7766248 1 297.49 420.71
840.916456 1 771.09 917.06
662.5161663 2 522.02 840.83
853.3687862 4 4.899 1.4865e+05
44.72135955 5 5.6569 353.55
2180.933121 5 1414.2 3363.3
8.988661719 6 4.899 16.492


229.3233741 1 176.78 297.49
167.3746757 2 53.666 522.02


88992.11173 1 1414.2 5.6e+06
194094.4222 2 6727.3 5.6e+06


8.804109419 1 2.8571 27.129
10.41253804 2 2.8571 37.947
15.27843234 3 2.8571 81.701
62.1651181 6 25.981 148.74
18.32839387 8 11.429 29.394
43.53880593 9 11.429 165.87


23266.91696 3 96.67 5.6e+06
34321.97987 6 210.36 5.6e+06
7433.714563 7 39.472 1.4e+06
6987.107282 8 34.871 1.4e+06


912384.6217 4 1.4865e+05 5.6e+06
137239.4164 5 3363.3 5.6e+06
17.23145367 7 11.429 25.981
16618.55568 9 197.27 1.4e+06


69.25194238 1 27.129 176.78
569.5700821 1 420.71 771.09
1138.823703 1 917.06 1414.2
45.12723712 2 37.947 53.666
2378.339752 2 840.83 6727.3
88.87050416 3 81.701 96.67
3.741267732 4 2.8571 4.899
4.020253812 5 2.8571 5.6569
707.1067812 5 353.55 1414.2
3.741267732 6 2.8571 4.899
20.69989627 6 16.492 25.981
176.8883124 6 148.74 210.36
32.02342702 7 25.981 39.472
32.01561357 8 29.394 34.871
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
