# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 stairs\072 time per call"
judge_limit = 1000.0
crossovers = " 90. 126."
x_label = "steps"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [12.624:1.9467e+07]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid \050too slow past \064k\051", "hash", "tiles", "segments \050too slow past \064k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 36.788 34.758 48.283
16 148.91 146.03 208.16
64 1164.7 1151 1187.6
250 14771 14685 14868
1000 1.8362e+05 1.8115e+05 1.872e+05


4 30.972 28.696 45.529
16 88.613 82.861 166.4
64 338.18 331.82 347.65
250 2469 2447.2 2528
1000 37607 37140 38228
4000 7.886e+05 5.2686e+05 9.9948e+05


4 61.272 56.305 85.367
16 147.82 142.66 235.7
64 610.53 601.06 613.97
250 2288.3 2250.4 2330
1000 10403 10214 10581
4000 61172 47663 74243
20000 2.3651e+05 2.3166e+05 2.4131e+05
100000 1.6321e+06 1.5868e+06 1.7229e+06


4 34.838 30.898 43.811
16 60.267 57.866 85.04
64 243.49 241.38 252.6
250 1044.1 1027.9 1073.2
1000 10180 9748.2 10521
4000 2.032e+05 1.8137e+05 2.2316e+05


4 41.251 37.203 53.906
16 64.86 63.798 71.773
64 201.28 195.67 210.22
250 683.69 674.53 695.71
1000 2597.4 2509.3 2688.7
4000 16021 10229 16820
20000 53330 52030 55124
100000 6.1714e+05 6.0143e+05 6.3675e+05


4 55.492 52.446 73.105
16 96.43 90.073 141.84
64 281.66 277.27 291.34
250 903.18 891.2 914.93
1000 3302.3 3253.6 3433.3
4000 19277 13147 20203
20000 65220 63358 66730
100000 5.872e+05 5.5698e+05 6.2796e+05


4 30.289 27.372 38.494
16 43.698 42.115 66.611
64 127.55 124.03 130.75
250 1130.2 1117.6 1158.3
1000 12938 12771 13094
4000 2.1035e+05 1.7164e+05 2.7219e+05


4 51.485 46.998 68.977
16 73.293 71.828 113.57
64 155.24 151.41 159.96
250 512.45 507.56 522.21
1000 1887.3 1810 1962.7
4000 11568 7125.7 11797
20000 36255 35528 37332
100000 3.0073e+05 2.9287e+05 3.0551e+05


4 68.073 65.539 90.478
16 97.696 95.773 154.98
64 266.19 263.01 270.75
250 2260.6 2250 2344.2
1000 14482 14313 14723
4000 98562 75320 1.2365e+05
20000 4.7344e+05 4.6785e+05 4.774e+05
100000 5.4713e+06 5.3495e+06 5.5675e+06


4 131.34 107.71 158.52
16 344.9 333.15 361.6
64 1368.4 1353.9 1378.2
250 10880 10713 10998
1000 38427 38089 38599
4000 2.3638e+05 1.5523e+05 2.4615e+05
20000 7.5803e+05 7.4072e+05 7.6889e+05
100000 1.1945e+07 9.0947e+06 1.3007e+07


4 60.783 57.605 74.227
16 149.15 145.84 152.85
64 455.96 450.73 469.02
250 1585.6 1572 1611.1
1000 5521.4 5420.2 5584.2
4000 22816 18879 29784
20000 94418 92738 1.122e+05
100000 1.6504e+06 1.3187e+06 1.6848e+06


4 21.657 18.894 29.162
16 28.939 28.406 40.115
64 139.94 136.32 142.74
250 943.49 925.4 953.56
1000 5526.8 5300.6 5607
4000 30365 27934 32512
20000 1.6728e+05 1.653e+05 1.7141e+05
100000 1.1048e+06 1.0565e+06 1.1265e+06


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
