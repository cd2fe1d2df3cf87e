# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 spiral\072 time per call"
judge_limit = 1000.0
crossovers = " 4. 6."
x_label = "steps"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [19.712:7.9498e+06]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 32.848 31.789 34.872
16 104.6 99.877 109.88
64 863.94 795.63 1320.2
250 11759 11651 11829
1000 2.2998e+05 2.2731e+05 2.6021e+05


4 31.986 31.354 34.058
16 88.033 87.238 90.395
64 360.6 340.76 659.04
250 2501.7 2459.2 2583.4
1000 36720 36459 37127
4000 5.3098e+05 5.1688e+05 5.5646e+05


4 70.722 69.072 74.764
16 128.98 128.04 131.55
64 424.86 406.79 725.45
250 1612.4 1588.1 1658.4
1000 8006.9 7888.1 8341.8
4000 38399 37896 39799
20000 2.2565e+05 2.1277e+05 3.4662e+05
100000 2.1002e+06 2.0435e+06 2.1505e+06


4 34.737 34.107 37.82
16 50.315 49.977 51.544
64 88.288 83.112 144.14
250 199.15 191.06 201.36
1000 692.16 675.85 1197.4
4000 2843.6 2671.6 3019
20000 14558 11889 18210
100000 93520 90620 93946


4 37.967 36.935 41.615
16 63.71 63.239 64.728
64 196.88 184.26 299.46
250 557.98 548.48 568.28
1000 1885.9 1858.8 1925.1
4000 7300.9 7250.9 7592.7
20000 47710 38019 60013
100000 3.1449e+05 3.1102e+05 3.2616e+05


4 58.523 57.509 62.907
16 91.377 90.111 92.77
64 193.69 180.81 304.76
250 494.06 491.69 512.5
1000 1677.7 1653.1 1704.2
4000 6106.4 5949.4 6459.1
20000 40620 28175 46773
100000 2.291e+05 2.1261e+05 2.3939e+05


4 38.489 38.243 40.526
16 66.931 66.081 68.703
64 179.56 163.36 245.28
250 503.98 490.85 518.88
1000 2064.8 1987.9 2207.2
4000 7146.7 6965.3 7528.4
20000 40999 32230 50500
100000 2.7055e+05 2.6078e+05 2.8323e+05


4 64.959 64.26 65.477
16 161.32 159.89 164.49
64 577.13 548.85 864.84
250 2030.4 2016.1 2113.1
1000 7736.8 7702.6 8078.2
4000 32189 31111 34554
20000 2.0598e+05 1.6189e+05 2.6377e+05
100000 1.508e+06 1.4789e+06 1.5312e+06


4 84.142 82.583 87.785
16 148.27 146.97 149.01
64 328.13 321.03 476.58
250 968.12 952.94 987.89
1000 3817.6 3748.8 3938.7
4000 9125.5 9022.3 9345.1
20000 25484 24006 36143
100000 1.053e+05 1.0055e+05 1.0887e+05


4 116.94 115 119.4
16 317.76 311.59 323.71
64 1056.9 995.32 1791.5
250 9577.4 9556.4 9690.3
1000 29659 29256 30882
4000 1.0819e+05 1.0607e+05 1.1035e+05
20000 5.6938e+05 5.5587e+05 9.7802e+05
100000 5.3404e+06 5.0914e+06 5.5171e+06


4 66.285 65.138 68.41
16 164.92 163.73 166.24
64 473.58 458.8 519.23
250 1520.2 1512.5 1543.8
1000 4936.1 4864.3 5004.7
4000 11257 10810 11654
20000 91171 64745 1.1075e+05
100000 1.3391e+06 7.3363e+05 1.4168e+06


4 29.465 28.405 31.666
16 43.941 43.12 44.297
64 71.89 70.454 112.04
250 146.38 144.01 151.19
1000 296 285.92 457.14
4000 711.88 693.3 737.04
20000 1851.8 1698.3 2550
100000 6871.4 6420.5 6992.8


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
