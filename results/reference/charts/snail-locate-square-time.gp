# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-locate, square: time per call"
judge_limit = 999.0
crossovers = " 45. 63."
x_label = "N"
y_label = "time per call (median, 95% interval)"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [3.1784:1.8317e+06]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
key_width = 23
array Label[3] = ["walk (too slow past 2k)", "rings", "formula"]
array Style[3] = [9, 11, 10]
array Yardstick[3] = [0, 0, 0]
$data << END
3 5.3013 5.1818 5.3782
7 21.277 20.984 21.884
15 73.368 71.211 78.424
31 598.31 527.43 610.08
63 1761.2 1378.6 1810.7
125 5509.8 5249.9 5662.3
251 20149 19429 20946
499 78809 76392 80274
999 2.741e+05 2.6959e+05 2.8191e+05
2001 1.1918e+06 1.1434e+06 1.2584e+06


3 5.2732 5.1136 5.393
7 4.7019 4.6265 4.8082
15 5.7348 5.6978 5.7703
31 12.602 12.379 13.146
63 15.913 15.032 17.228
125 26.393 25.395 26.957
251 48.351 47.448 49.838
499 85.008 83.908 86.212
999 143.51 136.89 145.64
2001 283.63 280.39 287.91
4999 654 649.53 672.29
9999 1857.2 1793.3 1888.9


3 9.8812 9.7039 10.017
7 9.6239 9.4622 9.7698
15 10.247 10.136 10.38
31 17.153 16.865 17.532
63 12.977 9.6574 13.283
125 10.834 10.398 12.656
251 10.798 10.688 11.179
499 11.054 10.776 11.727
999 10.049 10 10.505
2001 10.739 10.467 11.055
4999 10.735 10.354 10.963
9999 22.19 21.898 22.576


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
