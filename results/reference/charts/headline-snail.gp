# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail\054 square\072 time per call"
judge_limit = 999.0
crossovers = ""
x_label = "N"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.352:12754]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000)
set logscale y
set yrange [25.413:1.2608e+08]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07, "\061\060\060 ms" 1e+08)
key_width = 23
array Label[3] = ["walk \050too slow past \065k\051", "formula", "rows"]
array Style[3] = [9, 10, 12]
array Yardstick[3] = [0, 0, 0]
$data << END
3 41.363 40.192 44.233
7 155.84 149.1 162.08
15 605.74 392.55 627.64
31 2498.1 2427.7 2578.2
63 6668.2 6534.1 6984.7
125 40871 40504 42983
251 1.625e+05 1.5907e+05 1.6725e+05
499 2.9668e+05 2.8365e+05 3.4e+05
999 1.1597e+06 1.1337e+06 1.3719e+06
2001 1.0437e+07 9.9136e+06 1.1005e+07
4999 8.0702e+07 7.9683e+07 8.1497e+07


3 43.773 39.314 45.358
7 103.01 92.347 109.06
15 270.14 238.07 288.74
31 1147.7 1124.7 1177.3
63 2324.5 2237 2381.1
125 13910 13054 16026
251 68041 67337 68768
499 1.0796e+05 1.059e+05 1.0931e+05
999 4.2523e+05 4.204e+05 4.3168e+05
2001 1.869e+06 1.8363e+06 1.8944e+06
4999 1.1509e+07 1.1394e+07 1.1672e+07
9999 5.1295e+07 5.0736e+07 5.2072e+07


3 44.064 40.039 48.405
7 92.289 84.597 94.418
15 191.45 109.23 196.74
31 402.31 394.54 407.18
63 473.88 470.88 486.94
125 2059 1974.4 2135.2
251 6342.6 6307.8 6558.3
499 10915 10715 11029
999 47385 47058 47930
2001 3.5228e+05 2.6948e+05 4.5437e+05
4999 3.5808e+06 3.5179e+06 3.6709e+06
9999 1.3738e+07 1.3336e+07 1.4339e+07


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

# Columns: size, median, and the two ends of its interval.
set xlabel x_label
set ylabel y_label
band = "#FBF0D2"
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb band fillstyle solid noborder
}
if (judge_limit > 0) {
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back \
        linecolor rgb "#606060"
}
plot for [i = 1:|Label|] $data index i - 1 using 1:3:(0):($4 - $3) with vectors nohead \
         linecolor rgb colour(i) notitle, \
     for [i = 1:|Label|] $data index i - 1 using 1:2 with linespoints linestyle i title Label[i], \
     for [i = 1:(judge_limit > 0)] keyentry with lines linecolor rgb "#606060" \
         title "judge's limit", \
     for [i = 1:(words(crossovers) > 0)] keyentry with boxes fillcolor rgb band \
         fillstyle solid noborder title "lead changes"
