# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 planted\072 time per call"
judge_limit = 1000.0
crossovers = " 4. 6. 13. 19. 126. 177."
x_label = "steps"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [22.666:5.8291e+06]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid \050too large past \062\060k\051", "hash", "tiles", "segments \050too slow past \062\060k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 53.323 34.31 59.395
16 192.21 187.03 273.89
64 2039.3 1859.5 2079.2
250 15997 15629 20238
1000 3.0519e+05 2.8072e+05 3.1907e+05


4 56.696 37.706 59.689
16 100.69 99.191 174.24
64 692.36 537.88 708.84
250 2721.5 2646.2 4511.6
1000 66270 38104 66876
4000 5.2241e+05 5.1886e+05 5.3137e+05


4 104.68 74.547 114.89
16 237.05 229.71 286.87
64 1120.8 876.08 1141.1
250 2723.3 2676.7 3501.9
1000 15747 10612 15928
4000 44687 44272 46279
20000 2.3651e+05 2.3005e+05 2.4058e+05
100000 1.0205e+06 9.9627e+05 1.0417e+06


4 60.393 41.397 64.282
16 75.384 73.304 98.625
64 318.96 274.84 334.1
250 914.76 860.6 1048.9
1000 8518 6596.2 8636.1
4000 1.0352e+05 1.0257e+05 1.0529e+05
20000 3.1298e+06 3.0854e+06 3.2039e+06


4 71.461 44.18 73.502
16 79.025 77.847 124.95
64 306.56 225.52 337.61
250 760.23 718.11 985.49
1000 3946.1 2442.4 4037.6
4000 9769 9465.4 10089
20000 54157 52524 55485
100000 3.7788e+05 3.7528e+05 3.7949e+05


4 104.13 65.205 109.74
16 109.56 107.43 143.98
64 422.53 377.36 433.92
250 908.2 863.5 1156.7
1000 4278.8 4160 4396.2
4000 11419 11088 11692
20000 57300 56113 59977
100000 3.0006e+05 2.9736e+05 3.0276e+05


4 70.473 48.626 75.599
16 77.273 73.374 99.725
64 233.17 218.02 242.65
250 1082 997.54 1273.8
1000 12421 8675.3 12861
4000 94774 84563 96988
20000 1.732e+06 1.6313e+06 1.9958e+06


4 156.87 99.863 172.17
16 181.36 170.4 234.83
64 371.22 310.82 385.07
250 609.43 574.15 810.2
1000 2459.8 2419.1 2513
4000 5422.3 5265.4 5700.8
20000 24336 23909 25015
100000 1.3102e+05 1.2971e+05 1.316e+05


4 153.96 98.215 164.44
16 142.74 137.65 195.08
64 352.85 345.2 392.64
250 1583.3 1522.5 1999.3
1000 17027 11387 17313
4000 53382 52335 54821
20000 3.3903e+05 3.3241e+05 3.4244e+05
100000 2.3266e+06 2.2967e+06 2.3386e+06


4 158.27 108.91 165.11
16 368.81 361.74 558.98
64 2014.8 1495.7 2260.9
250 10586 10395 14578
1000 58612 41562 58980
4000 1.5006e+05 1.4751e+05 1.5118e+05
20000 7.6271e+05 7.5056e+05 7.7962e+05
100000 4.0512e+06 4.0079e+06 4.0972e+06


4 79.997 76.978 81.883
16 148.59 143.99 174.27
64 589.11 483.07 598.96
250 1729.4 1653.3 1789.4
1000 6504.6 6364.3 6603.2
4000 15103 14542 15289
20000 82894 79961 86653
100000 6.7497e+05 5.5605e+05 8.8322e+05


4 46.541 32.248 48.421
16 52.19 51.114 55.868
64 188.11 177.02 196.77
250 762.56 744.23 798.41
1000 4406.7 4315.5 4448.5
4000 17454 17132 17899
20000 1.1034e+05 1.0965e+05 1.15e+05
100000 7.5693e+05 7.4891e+05 7.8124e+05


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
