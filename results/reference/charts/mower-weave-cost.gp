# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 weave\072 time per move"
judge_limit = 0.0
crossovers = " 23. 32."
x_label = "moves"
y_label = "time per move \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000, "\061M" 1e+06)
set logscale y
set yrange [11.198:15429]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000)
key_width = 28
array Label[12] = ["pairwise \050too large\051", "pairwise\055simd \050too large\051", "sort \050too large\051", "grid \050too large\051", "hash \050too large\051", "tiles \050too large\051", "segments \050too slow past \063\062k\051", "boxes", "sweep", "std\055map \050too large\051", "boost\055map \050too large\051", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


16 24.358 22.643 25.022
32 41.931 38.086 44.41
64 71.776 66.779 76.107
128 136.84 132.26 139.04
256 244.89 238.12 261.99
500 478.04 470.23 483.45
1000 869.23 849.49 908.21
2000 1046.1 1023.2 1080
4000 3394.1 3337.4 3487.6
8000 5611.9 4195.5 6936.4
16000 6247.1 6160 6317.4
32000 12501 12296 12575


16 36.085 33.74 37.43
32 35.958 33.271 37.635
64 34.04 32.564 35.973
128 32.384 32.129 33.222
256 33.058 30.951 34.099
500 32.966 32.111 33.38
1000 29.19 28.384 31.867
2000 17.891 17.682 18.384
4000 30.816 29.181 31.87
8000 22.587 20.111 32.716
16000 14.693 14.446 14.866
32000 14.07 13.74 14.177
64000 14.401 14.128 14.573
125000 15.673 15.5 15.867
250000 15.498 15.402 15.803
500000 15.935 15.598 16.227
1000000 17.84 17.681 18.029


16 37.154 34.19 40.247
32 55.801 54.244 59.573
64 105.81 102.5 116.25
128 126.52 124.92 129.85
256 147.47 141.57 161.42
500 180.13 179.62 181.55
1000 190.96 188.34 210.38
2000 147.98 146.73 149.23
4000 249.98 247.21 255.69
8000 238.02 202.15 312.36
16000 166.69 166.02 168.82
32000 173.35 170.28 175.11
64000 193.33 192.57 196.17
125000 232.22 230.66 233.29
250000 255.47 253.74 263.57
500000 297 288.11 302.5
1000000 375.78 371.31 378.78


NaN NaN NaN NaN


NaN NaN NaN NaN


16 16.73 15.408 17.897
32 26.344 25.104 28.452
64 30.787 29.365 33.133
128 36.875 35.633 37.541
256 41.05 40.01 44.015
500 46.621 46.038 47.332
1000 47.761 46.714 50.843
2000 47.467 46.915 49.049
4000 58.001 55.303 59.658
8000 59.784 57.808 64.151
16000 46.834 45.645 47.623
32000 47.355 47.181 48.614
64000 50.885 50.397 51.472
125000 59.718 59.401 60.347
250000 62.217 61.391 62.967
500000 61.644 60.655 62.146
1000000 75.537 74.967 77.54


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
