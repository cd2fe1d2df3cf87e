# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 turns\072 time per call"
judge_limit = 1000.0
crossovers = " 32. 54. 354. 500. 500. 595. 707. 2828."
x_label = "steps"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [12.578:1.0301e+07]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \061k\051", "sort", "grid", "hash", "tiles", "segments \050too slow past \064k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 34.966 34.335 37.193
16 176.05 173.65 185.6
64 1853.9 1835.2 1889.3
250 19193 19072 19486
1000 2.227e+05 2.2102e+05 2.2357e+05


4 28.655 28.111 31.279
16 82.045 81.585 83.838
64 431.75 417.83 461.33
250 3578.5 3514.7 3654.4
1000 42764 42499 43061


4 57.437 56.007 60.446
16 162.68 159.8 174.43
64 966.05 950.45 1012.9
250 4309.8 4237.7 4504
1000 20776 20571 21010
4000 1.1655e+05 1.1375e+05 1.1897e+05
20000 5.1478e+05 5.0767e+05 5.2197e+05
100000 2.9761e+06 2.9102e+06 3.1323e+06


4 30.863 30.33 34.132
16 63.311 61.387 67.405
64 259.37 255.7 263.7
250 871.01 846.07 881.82
1000 3736.6 3686.6 3818.1
4000 18687 18159 19377
20000 90234 88622 91356
100000 4.6523e+05 4.5105e+05 5.0369e+05


4 39.803 36.694 41.833
16 62.215 61.827 63.84
64 225.27 221.59 232.78
250 813.29 794.41 839.7
1000 3499.7 3479.6 3650.4
4000 19964 19160 20779
20000 81450 80380 82917
100000 5.0468e+05 4.8584e+05 5.4338e+05


4 53.411 51.697 55.779
16 92.503 91.037 94.231
64 309.85 305.64 329.58
250 936.72 924.8 958.34
1000 3535 3503.4 3597.4
4000 17585 16814 18030
20000 64318 63445 65671
100000 3.1858e+05 3.0983e+05 3.3834e+05


4 28.033 27.233 30.85
16 43.456 41.953 45.102
64 368.23 361.52 412.1
250 2887.7 2863.7 2961.7
1000 25291 25044 25785
4000 3.6552e+05 3.5647e+05 3.7319e+05


4 47.868 46.132 49.52
16 81.946 81.267 83.308
64 442.92 437.17 457.23
250 1888.9 1821.5 1908.8
1000 7057.4 6914.7 7326.5
4000 33911 33448 34658
20000 1.2556e+05 1.2106e+05 1.2751e+05
100000 6.4869e+05 6.2964e+05 7.0303e+05


4 67.186 66.081 72.166
16 97.365 95.205 99.535
64 320.05 314.1 334.35
250 4334.5 4271.9 4418.9
1000 30894 30672 31163
4000 2.0079e+05 1.9759e+05 2.0421e+05
20000 1.0515e+06 1.0337e+06 1.0611e+06
100000 6.5938e+06 6.5011e+06 7.0068e+06


4 109.05 102.78 125.83
16 342.27 334.59 350.24
64 1485.3 1473.3 1506.2
250 11047 10882 11248
1000 38713 38593 38946
4000 1.8679e+05 1.8167e+05 1.8928e+05
20000 6.3961e+05 6.3444e+05 6.5237e+05
100000 3.3681e+06 3.2349e+06 3.687e+06


4 60.192 57.955 62.128
16 144.74 143.14 148.62
64 505.84 494.38 526.02
250 1818.1 1790.8 1851
1000 6543.7 6512.7 6783.4
4000 32481 32212 33080
20000 1.3251e+05 1.2975e+05 1.4106e+05
100000 1.0682e+06 1.0309e+06 1.2976e+06


4 19.552 18.492 20.778
16 28.689 28.053 30.188
64 148.01 145.57 151.45
250 959.14 945.16 973.54
1000 5160.8 5113.7 5301.6
4000 29677 29098 30453
20000 1.6709e+05 1.6266e+05 1.6961e+05
100000 1.016e+06 9.9061e+05 1.056e+06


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
