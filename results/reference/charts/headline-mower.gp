# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 turns\072 time per call"
judge_limit = 1000.0
crossovers = " 4. 8."
x_label = "steps"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000, "\061M" 1e+06)
set logscale y
set yrange [38.061:8.5135e+08]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07, "\061\060\060 ms" 1e+08)
key_width = 28
array Label[2] = ["pairwise \050too slow past \066\064k\051", "hash"]
array Style[2] = [0, 4]
array Yardstick[2] = [0, 0]
$data << END
4 62.94 61.446 69.863
8 103.44 96.89 110.24
16 297.1 282.46 316
32 887.18 867.53 946.28
64 2881.1 2809.2 2973.8
125 9571 9293.2 9735
250 28330 27637 30502
500 1.042e+05 1.017e+05 1.0845e+05
1000 3.5185e+05 3.4845e+05 3.6031e+05
2000 8.8096e+05 8.7738e+05 8.8603e+05
4000 5.2864e+06 4.8833e+06 5.402e+06
8000 2.0281e+07 2.0033e+07 2.0499e+07
16000 8.0272e+07 5.1987e+07 8.0784e+07
32000 1.3781e+08 1.3564e+08 1.395e+08
64000 5.2387e+08 5.2252e+08 5.2735e+08


4 73.068 69.991 78.057
8 85.499 81.701 89.901
16 118.94 111.58 126.4
32 227.53 212.27 242.84
64 407.61 358.31 430.96
125 826.76 805.06 848.04
250 1501.7 1461.3 1546.5
500 2761 2636.7 2876.1
1000 5631.2 5489.8 5953.3
2000 7517.3 7424.5 7761.4
4000 23449 22387 24867
8000 50619 48782 51591
16000 1.0018e+05 89140 1.0743e+05
32000 1.1497e+05 1.1292e+05 1.191e+05
64000 2.5575e+05 2.5203e+05 2.6201e+05
125000 5.6373e+05 5.4739e+05 5.7585e+05
250000 1.1233e+06 1.0985e+06 1.1622e+06
500000 2.7958e+06 2.7292e+06 2.9036e+06
1000000 5.3635e+06 5.1708e+06 5.5092e+06
2000000 1.2522e+07 1.2339e+07 1.2861e+07
4000000 2.9426e+07 2.8797e+07 3.0308e+07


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
