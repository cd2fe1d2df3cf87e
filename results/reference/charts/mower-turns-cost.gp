# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 turns\072 time per step"
judge_limit = 1000.0
crossovers = " 32. 54. 354. 500. 500. 595. 707. 2828."
x_label = "steps"
y_label = "time per step \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [1.516:258.58]
set ytics ("\062 ns" 2, "\065 ns" 5, "\061\060 ns" 10, "\062\060 ns" 20, "\065\060 ns" 50, "\061\060\060 ns" 100, "\062\060\060 ns" 200)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \061k\051", "sort", "grid", "hash", "tiles", "segments \050too slow past \064k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 8.7414 8.5838 9.2982
16 11.003 10.853 11.6
64 28.967 28.675 29.52
250 76.774 76.287 77.945
1000 222.7 221.02 223.57


4 7.1637 7.0276 7.8197
16 5.1278 5.0991 5.2399
64 6.7461 6.5286 7.2083
250 14.314 14.059 14.617
1000 42.764 42.499 43.061


4 14.359 14.002 15.111
16 10.167 9.9873 10.902
64 15.094 14.851 15.826
250 17.239 16.951 18.016
1000 20.776 20.571 21.01
4000 29.136 28.439 29.743
20000 25.739 25.384 26.098
100000 29.761 29.102 31.323


4 7.7157 7.5824 8.5331
16 3.957 3.8367 4.2128
64 4.0527 3.9954 4.1204
250 3.484 3.3843 3.5273
1000 3.7366 3.6866 3.8181
4000 4.6717 4.5397 4.8443
20000 4.5117 4.4311 4.5678
100000 4.6523 4.5105 5.0369


4 9.9508 9.1735 10.458
16 3.8885 3.8642 3.99
64 3.5198 3.4624 3.6372
250 3.2532 3.1776 3.3588
1000 3.4997 3.4796 3.6504
4000 4.9911 4.79 5.1947
20000 4.0725 4.019 4.1458
100000 5.0468 4.8584 5.4338


4 13.353 12.924 13.945
16 5.7814 5.6898 5.8894
64 4.8415 4.7757 5.1497
250 3.7469 3.6992 3.8334
1000 3.535 3.5034 3.5974
4000 4.3962 4.2035 4.5076
20000 3.2159 3.1722 3.2835
100000 3.1858 3.0983 3.3834


4 7.0083 6.8082 7.7124
16 2.716 2.6221 2.8189
64 5.7535 5.6487 6.439
250 11.551 11.455 11.847
1000 25.291 25.044 25.785
4000 91.38 89.118 93.297


4 11.967 11.533 12.38
16 5.1216 5.0792 5.2067
64 6.9206 6.8307 7.1443
250 7.5557 7.2861 7.6351
1000 7.0574 6.9147 7.3265
4000 8.4777 8.3621 8.6645
20000 6.2779 6.0529 6.3756
100000 6.4869 6.2964 7.0303


4 16.796 16.52 18.041
16 6.0853 5.9503 6.2209
64 5.0007 4.9078 5.2242
250 17.338 17.088 17.675
1000 30.894 30.672 31.163
4000 50.197 49.398 51.053
20000 52.573 51.684 53.054
100000 65.938 65.011 70.068


4 27.263 25.694 31.458
16 21.392 20.912 21.89
64 23.208 23.02 23.534
250 44.187 43.529 44.991
1000 38.713 38.593 38.946
4000 46.696 45.417 47.319
20000 31.98 31.722 32.618
100000 33.681 32.349 36.87


4 15.048 14.489 15.532
16 9.046 8.9462 9.2886
64 7.9038 7.7247 8.2191
250 7.2725 7.1633 7.404
1000 6.5437 6.5127 6.7834
4000 8.1203 8.053 8.2699
20000 6.6256 6.4875 7.0531
100000 10.682 10.309 12.976


4 4.8879 4.6229 5.1945
16 1.7931 1.7533 1.8867
64 2.3126 2.2745 2.3663
250 3.8365 3.7806 3.8942
1000 5.1608 5.1137 5.3016
4000 7.4192 7.2744 7.6134
20000 8.3544 8.1328 8.4803
100000 10.16 9.9061 10.56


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
