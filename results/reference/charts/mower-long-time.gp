# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 long\072 time per call"
judge_limit = 0.0
crossovers = " 25. 38."
x_label = "moves"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000, "\061M" 1e+06)
set logscale y
set yrange [157.85:1.6854e+09]
set ytics ("\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07, "\061\060\060 ms" 1e+08, "\061 s" 1e+09)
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


16 686.45 645.87 733.23
32 2312.5 2249.1 2435.6
64 6592 6249.7 6847.7
128 20780 15461 22934
256 65196 63824 67170
500 1.8978e+05 1.8555e+05 1.9926e+05
1000 7.195e+05 7.0776e+05 7.3937e+05
2000 1.4099e+06 1.3806e+06 1.486e+06
4000 9.3937e+06 9.262e+06 9.5846e+06
8000 3.596e+07 3.5461e+07 3.6387e+07
16000 6.153e+07 6.0498e+07 6.7435e+07
32000 2.3752e+08 2.3557e+08 2.475e+08
64000 1.0166e+09 1.0062e+09 1.0661e+09


16 846.82 803.39 941.77
32 2043.6 1928.9 2150.8
64 3803.9 3669.2 4181.5
128 7971.9 5560.2 8144.8
256 15208 14891 15649
500 27610 27140 28097
1000 56103 55446 58789
2000 80658 79363 82328
4000 2.2537e+05 2.1636e+05 2.3105e+05
8000 4.7328e+05 4.2554e+05 5.0494e+05
16000 5.0156e+05 4.8237e+05 5.112e+05
32000 9.4685e+05 9.1192e+05 9.5377e+05
64000 1.8899e+06 1.8389e+06 1.9121e+06
125000 3.9726e+06 3.9016e+06 4.0185e+06
250000 7.8868e+06 7.7765e+06 7.9988e+06
500000 1.5792e+07 1.5597e+07 1.5891e+07
1000000 3.6549e+07 3.6103e+07 3.7865e+07


16 639.93 589.28 697.13
32 1960.5 1790.3 2047
64 10336 10159 10771
128 25948 19554 26842
256 59068 58274 59491
500 1.2354e+05 1.2107e+05 1.3491e+05
1000 2.9981e+05 2.9722e+05 3.0174e+05
2000 5.0622e+05 5.0451e+05 5.0939e+05
4000 1.4915e+06 1.4748e+06 1.5016e+06
8000 3.4636e+06 3.3534e+06 3.5098e+06
16000 4.4719e+06 4.3674e+06 4.5349e+06
32000 9.0774e+06 9.0341e+06 9.1131e+06
64000 2.0515e+07 2.0302e+07 2.0777e+07
125000 4.857e+07 4.7974e+07 4.8904e+07
250000 1.0825e+08 1.0765e+08 1.1091e+08
500000 2.4336e+08 2.3891e+08 2.4588e+08
1000000 6.5843e+08 6.5351e+08 7.1446e+08


NaN NaN NaN NaN


NaN NaN NaN NaN


16 263.1 249.55 275.93
32 869.6 848.37 896.32
64 1973.1 1905.8 2130.5
128 4836 4303 4964.6
256 10488 10410 10974
500 21567 21135 22497
1000 50901 49672 51963
2000 90043 89421 92070
4000 2.3844e+05 2.3289e+05 2.4299e+05
8000 5.268e+05 5.0432e+05 5.4937e+05
16000 7.3157e+05 7.2306e+05 7.7591e+05
32000 1.4605e+06 1.449e+06 1.4769e+06
64000 3.139e+06 3.0616e+06 3.1928e+06
125000 6.9527e+06 6.9368e+06 7.0305e+06
250000 1.5716e+07 1.5581e+07 1.5829e+07
500000 3.0468e+07 3.0006e+07 3.0712e+07
1000000 7.8575e+07 7.7744e+07 8.9636e+07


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
