# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail\054 square\072 time per call"
judge_limit = 999.0
crossovers = " 23. 37. 179. 251."
x_label = "N"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.4683:2432]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000)
set logscale y
set yrange [3.0615:2.1003e+07]
set ytics ("\061\060 ns" 10, "\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07)
key_width = 7
array Label[6] = ["walk", "formula", "rings", "rows", "threads", "memset"]
array Style[6] = [9, 10, 11, 12, 13, 3]
array Yardstick[6] = [0, 0, 0, 0, 0, 1]
$data << END
3 30.618 29.137 33.113
15 316.88 315.88 325.72
63 5740.3 5723.2 5932.8
251 1.4735e+05 1.4543e+05 1.4911e+05
999 1.6622e+06 1.6218e+06 2.2433e+06
2001 9.1412e+06 7.9723e+06 1.3452e+07


3 24.491 24.166 27.837
15 140.2 136.53 147.79
63 2010.9 1930.9 2031.1
251 40254 39097 41996
999 5.0717e+05 4.9294e+05 5.3524e+05
2001 1.9792e+06 1.9493e+06 2.0653e+06


3 15.836 14.985 19.165
15 73.919 72.579 75.477
63 831.98 814.17 859.81
251 22374 21575 23220
999 3.303e+05 3.2175e+05 3.632e+05
2001 2.0923e+06 1.8162e+06 2.7183e+06


3 21.914 21.356 29.612
15 91.774 89.158 92.79
63 408.52 405.61 420.24
251 5305.4 5145.4 5411
999 56325 55489 59800
2001 2.8002e+05 2.4879e+05 3.4455e+05


3 1051.2 1034.4 1126.6
15 1059.3 1039.6 1078.6
63 1267.3 1251.3 1281.2
251 4407 4354.4 4586.9
999 31636 30865 35984
2001 1.7529e+05 1.3085e+05 2.0396e+05


3 4.8839 4.7799 5.0262
15 7.5686 7.5046 7.7151
63 118.15 116.46 120.39
251 2520.8 2470.4 2594.7
999 37772 36770 39014
2001 1.5431e+05 1.4804e+05 1.6481e+05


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
