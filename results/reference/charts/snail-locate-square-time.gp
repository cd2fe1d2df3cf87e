# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail\055locate\054 square\072 time per call"
judge_limit = 999.0
crossovers = " 45. 63."
x_label = "N"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.352:12754]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000)
set logscale y
set yrange [4.2772:1.313e+06]
set ytics ("\061\060 ns" 10, "\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06)
key_width = 23
array Label[3] = ["walk \050too slow past \062k\051", "rings", "formula"]
array Style[3] = [9, 11, 10]
array Yardstick[3] = [0, 0, 0]
$data << END
3 6.8785 6.4665 10.285
7 41.823 38.417 43.11
15 149.59 145.5 152.17
31 608.13 561.45 645.83
63 2333.9 2247.4 2424.2
125 5487.5 4966.2 5702.7
251 33894 33317 34960
499 57606 56144 61653
999 2.2172e+05 2.1657e+05 2.236e+05
2001 8.8902e+05 8.7963e+05 9.1829e+05


3 6.6648 6.1158 8.457
7 8.9127 8.6378 9.7427
15 10.577 10.357 10.8
31 13.753 13.46 14.229
63 21.557 20.893 22.381
125 26.721 26.314 27.478
251 56.291 55.94 58.325
499 65.836 62.608 67.129
999 114.17 113.66 115.42
2001 229.28 225.75 231.81
4999 589.95 574.18 601.66
9999 1263.2 1253.9 1291


3 13.005 11.229 16.595
7 18.52 17.852 19.351
15 21.798 21.529 22.233
31 19.477 19.183 19.882
63 19.035 18.346 19.678
125 10.984 10.932 11.181
251 19.669 19.49 20.362
499 8.5146 8.3844 8.7561
999 8.372 8.3472 8.5865
2001 8.6031 8.4846 8.7149
4999 9.3526 9.1273 9.5419
9999 10.416 10.371 10.581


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
