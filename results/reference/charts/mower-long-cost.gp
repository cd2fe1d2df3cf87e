# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 long\072 time per move"
judge_limit = 0.0
crossovers = " 25. 38."
x_label = "moves"
y_label = "time per move \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000, "\061M" 1e+06)
set logscale y
set yrange [12.653:20534]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000)
key_width = 28
array Label[12] = ["pairwise \050too large\051", "pairwise\055simd \050too large\051", "sort \050too large\051", "grid \050too large\051", "hash \050too large\051", "tiles \050too large\051", "segments \050too slow past \066\064k\051", "boxes", "sweep", "std\055map \050too large\051", "boost\055map \050too large\051", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


16 42.903 40.367 45.827
32 72.265 70.283 76.114
64 103 97.652 107
128 162.34 120.79 179.17
256 254.67 249.31 262.38
500 379.55 371.1 398.51
1000 719.5 707.76 739.37
2000 704.93 690.28 742.99
4000 2348.4 2315.5 2396.2
8000 4495 4432.6 4548.4
16000 3845.6 3781.1 4214.7
32000 7422.6 7361.6 7734.4
64000 15884 15722 16657


16 52.926 50.212 58.861
32 63.862 60.278 67.212
64 59.436 57.331 65.336
128 62.281 43.439 63.631
256 59.408 58.169 61.131
500 55.221 54.28 56.194
1000 56.103 55.446 58.789
2000 40.329 39.681 41.164
4000 56.342 54.091 57.762
8000 59.16 53.193 63.117
16000 31.347 30.148 31.95
32000 29.589 28.497 29.805
64000 29.53 28.733 29.876
125000 31.781 31.213 32.148
250000 31.547 31.106 31.995
500000 31.584 31.195 31.782
1000000 36.549 36.103 37.865


16 39.995 36.83 43.571
32 61.265 55.948 63.97
64 161.51 158.73 168.3
128 202.72 152.76 209.7
256 230.73 227.63 232.39
500 247.08 242.13 269.82
1000 299.81 297.22 301.74
2000 253.11 252.25 254.69
4000 372.88 368.7 375.4
8000 432.95 419.18 438.73
16000 279.49 272.96 283.43
32000 283.67 282.31 284.78
64000 320.54 317.22 324.65
125000 388.56 383.79 391.24
250000 433.01 430.59 443.66
500000 486.71 477.82 491.76
1000000 658.43 653.51 714.46


NaN NaN NaN NaN


NaN NaN NaN NaN


16 16.444 15.597 17.246
32 27.175 26.511 28.01
64 30.83 29.777 33.288
128 37.781 33.617 38.786
256 40.967 40.664 42.866
500 43.134 42.271 44.995
1000 50.901 49.672 51.963
2000 45.022 44.711 46.035
4000 59.611 58.222 60.747
8000 65.851 63.039 68.672
16000 45.723 45.191 48.495
32000 45.641 45.28 46.152
64000 49.046 47.837 49.888
125000 55.622 55.495 56.244
250000 62.864 62.325 63.314
500000 60.936 60.012 61.425
1000000 78.575 77.744 89.636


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
