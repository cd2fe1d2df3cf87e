# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 laps\072 time per call"
judge_limit = 1000.0
crossovers = " 4. 8. 2828. 4000."
x_label = "steps"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [21.839:2.1162e+06]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid", "hash", "tiles", "segments \050too slow past \064k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 33.899 33.548 34.601
16 135.76 134 138.56
64 1091.2 1084 1106.7
250 14340 14160 14651
1000 1.8598e+05 1.8329e+05 1.8863e+05


4 35.059 34.588 36.379
16 114.28 113.19 115.34
64 727.19 705.61 738.66
250 9821 9730.8 10011
1000 72540 71853 73059
4000 6.6328e+05 6.5868e+05 6.7013e+05


4 71.796 70.568 72.847
16 169.45 168.33 173.45
64 613.27 597.22 621.9
250 2123.2 2095.8 2163.2
1000 10908 10656 11341
4000 41976 41316 42889
20000 3.8727e+05 3.7804e+05 3.9463e+05
100000 1.2191e+06 1.1943e+06 1.2461e+06


4 36.398 35.736 37.028
16 77.202 75.836 78.889
64 243.62 241.26 247.15
250 587.29 567.8 597.2
1000 2875.1 2845 2934.7
4000 9172.5 8939.7 9441.1
20000 65164 63744 65996
100000 2.727e+05 2.6939e+05 2.964e+05


4 41.472 40.817 41.998
16 99.361 97.157 102.64
64 369.9 367.53 379.38
250 921.01 915.6 928.68
1000 2799.1 2768.8 2888.3
4000 10776 10629 10846
20000 1.1405e+05 1.1241e+05 1.1594e+05
100000 2.9657e+05 2.9361e+05 3.1067e+05


4 60.311 59.434 62.996
16 122.5 120.79 125.27
64 379.64 375.21 382.24
250 893.88 878.54 914.25
1000 3373.9 3274.2 3426
4000 11585 11340 12006
20000 95161 94087 96146
100000 2.811e+05 2.7825e+05 2.9959e+05


4 44.158 43.793 45.239
16 224.53 219.57 228.26
64 2712.5 2686.9 2734.9
250 12048 11942 12268
1000 59450 58546 60392
4000 3.8709e+05 3.7667e+05 4.0225e+05


4 99.19 97.377 100.31
16 511.25 498.46 529.63
64 2230.2 2209.5 2249.9
250 6818.4 6763.1 6895.7
1000 20005 19586 20748
4000 65668 64714 67261
20000 5.0035e+05 4.9234e+05 5.0352e+05
100000 1.499e+06 1.4753e+06 1.5291e+06


4 95.368 94.324 96.083
16 383.18 379.8 394.04
64 4093.6 4038.3 4099.6
250 6227.3 6176.8 6316
1000 6294 6144.4 6495.6
4000 6712.9 6618.1 6875.2
20000 17676 17297 18160
100000 27113 26958 28471


4 106.28 105.25 107.41
16 158.91 153.54 162.48
64 251 246.11 254.18
250 1548 1531.1 1595.8
1000 5655 5540.7 5782.7
4000 18628 18327 18895
20000 1.6806e+05 1.655e+05 1.7188e+05
100000 4.6781e+05 4.6431e+05 4.8618e+05


4 81.081 79.641 82.544
16 149.98 148.46 153.74
64 342.39 339.24 346.21
250 942.26 924.71 972.46
1000 4044.9 3989.8 4069.9
4000 15140 14852 15908
20000 1.4291e+05 1.39e+05 1.4642e+05
100000 4.2388e+05 4.146e+05 4.3402e+05


4 30.492 30.224 30.82
16 73.885 72.376 74.914
64 282.15 277.13 288.35
250 2682.1 2642.6 2704.6
1000 7059.3 6761.3 7170.5
4000 28750 28508 28938
20000 1.9529e+05 1.8811e+05 1.9995e+05
100000 9.5512e+05 9.4721e+05 9.8774e+05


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
