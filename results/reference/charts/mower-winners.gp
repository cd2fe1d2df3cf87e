# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\072 the fastest strategy"
rows = 9
set yrange [rows + 0.5:0.5]
set ytics ("random" 1, "turns" 2, "stairs" 3, "spiral" 4, "laps" 5, "planted" 6, "long \050moves\051" 7, "weave \050moves\051" 8, "meander \050moves\051" 9)
x_label = "steps"
log_span = 10.800
set logscale x
set xrange [2.0665:1.9357e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
height = 436
key_width = 15
array Label[7] = ["grid", "hash", "tiles", "segments", "boxes", "sweep", "no clear winner"]
array Style[7] = [3, 4, 5, 6, 7, 8, 0]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
$data << END
47.10826935 1 41.352 53.666
149.2681818 1 115.57 192.8
479.0325882 2 420.71 545.44
828.1649159 4 4.899 1.4e+05
58.85661913 5 6.9282 500
2180.933121 5 1414.2 3363.3
8.405598547 6 4.899 14.422


27.06458273 1 24.92 29.394
61.17817444 1 53.666 69.742
93.53608899 2 49.295 177.48
353.7766248 2 297.49 420.71
594.779289 2 545.44 648.59


11330.86374 1 917.06 1.4e+05
19054.02943 2 2593.3 1.4e+05


7.728342081 1 2.8571 20.905
16.70238104 2 8 34.871
17.44292211 3 2.8571 106.49
19.091443 6 17.436 20.905
66.25434861 6 29.394 149.34
18.32839387 8 11.429 29.394
35.12034827 9 11.429 107.93
152.105154 9 139.48 165.87


3861.155404 3 106.49 1.4e+05
4572.460587 6 149.34 1.4e+05
988.126188 7 34.871 28000
988.126188 8 34.871 28000


21699.45703 5 3363.3 1.4e+05
16.87597501 7 11.429 24.92
2155.060944 9 165.87 28000


22.82407886 1 20.905 24.92
34.86402009 1 29.394 41.352
89.77749722 1 69.742 115.57
420.4817386 1 192.8 917.06
4.780914437 2 2.8571 8
41.46054075 2 34.871 49.295
229.7806513 2 177.48 297.49
1296.90125 2 648.59 2593.3
3.741267732 4 2.8571 4.899
4.449142206 5 2.8571 6.9282
840.8964153 5 500 1414.2
3.741267732 6 2.8571 4.899
15.85748209 6 14.422 17.436
24.78841708 6 20.905 29.394
29.47856197 7 24.92 34.871
32.01561357 8 29.394 34.871
122.6948206 9 107.93 139.48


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
