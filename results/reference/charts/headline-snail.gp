# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per call"
judge_limit = 999.0
crossovers = ""
x_label = "N"
y_label = "time per call (median, 95% interval)"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [12.625:7.5495e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
key_width = 7
array Label[3] = ["walk", "formula", "rows"]
array Style[3] = [9, 10, 12]
array Yardstick[3] = [0, 0, 0]
$data << END
3 30.484 27.343 33.369
7 78.405 77.305 79.854
15 341.83 330.31 347.25
31 2251.8 2203.3 2424.5
63 8753.1 8713.6 9116.7
125 26071 24760 31915
251 1.4499e+05 99420 1.4822e+05
499 7.1649e+05 6.878e+05 7.3091e+05
999 1.4265e+06 1.3503e+06 1.6771e+06
2001 9.7231e+06 9.3748e+06 1.0481e+07
4999 9.8888e+07 9.6403e+07 1.0156e+08
9999 4.4988e+08 4.3684e+08 4.548e+08


3 24.75 24.054 40.042
7 51.013 50.253 52.832
15 143.65 142.65 151.33
31 766.78 732.84 818.41
63 2426.2 2350.8 2495.1
125 8181.5 7960.4 8610.3
251 46624 36267 57403
499 1.7417e+05 1.6592e+05 1.7662e+05
999 5.0051e+05 4.9245e+05 5.0952e+05
2001 2.1636e+06 2.1439e+06 2.2195e+06
4999 1.4258e+07 1.3905e+07 1.4902e+07
9999 5.553e+07 5.4642e+07 5.6002e+07


3 21.182 20.957 39.375
7 41.407 40.654 43.097
15 95.059 92.151 95.908
31 340.65 331.74 350.09
63 685.74 660.55 715.06
125 1132.1 1077 1171.4
251 5771.9 3484.4 6139.6
499 20847 20500 21364
999 56403 55004 57845
2001 4.0239e+05 2.8878e+05 4.7335e+05
4999 4.3264e+06 4.2614e+06 4.4516e+06
9999 1.4301e+07 1.3821e+07 1.4649e+07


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
