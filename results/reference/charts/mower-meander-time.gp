# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, meander: time per call"
judge_limit = 0.0
crossovers = " 152. 215."
x_label = "moves"
y_label = "time per call (median, 95% interval)"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [127.32:8.2576e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
key_width = 28
array Label[12] = ["pairwise (too large)", "pairwise-simd (too large)", "sort (too large)", "grid (too large)", "hash (too large)", "tiles (too large)", "segments (too slow past 32k)", "boxes (too slow past 8k)", "sweep", "std-map (too large)", "boost-map (too large)", "std-sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


16 287.64 283.23 292.57
32 519.89 493.64 836.32
64 1750.2 1659.7 1839.2
128 7151 6931.1 7400.4
256 31167 30531 31346
500 1.051e+05 1.03e+05 1.0758e+05
1000 3.6672e+05 3.5106e+05 3.7435e+05
2000 1.5228e+06 1.4211e+06 1.57e+06
4000 5.4319e+06 5.2908e+06 5.6705e+06
8000 2.1346e+07 2.0929e+07 2.1633e+07
16000 8.3619e+07 8.1705e+07 9.9755e+07
32000 3.8733e+08 3.6548e+08 4.3562e+08


16 995.7 976.23 1006.3
32 2256.9 2168.9 3484.1
64 9322.8 9086.3 9440.1
128 34275 33969 34790
256 1.3361e+05 1.3269e+05 1.3462e+05
500 6.6504e+05 6.5921e+05 6.785e+05
1000 2.5615e+06 2.4559e+06 2.6114e+06
2000 1.1067e+07 1.0915e+07 1.1151e+07
4000 4.0922e+07 4.0513e+07 4.1972e+07
8000 1.7236e+08 1.6445e+08 1.8327e+08


16 519.78 514.97 537.44
32 990.2 955.59 1389.3
64 4043.2 3967.1 4116.9
128 9075.4 9019.8 9216.3
256 21253 21061 21553
500 54106 50547 55566
1000 1.2436e+05 1.2162e+05 1.2869e+05
2000 3.114e+05 3.0168e+05 3.2386e+05
4000 6.7221e+05 6.6076e+05 6.842e+05
8000 1.5663e+06 1.5316e+06 1.6165e+06
16000 3.4048e+06 3.3738e+06 3.4956e+06
32000 7.918e+06 7.7533e+06 8.3717e+06
64000 2.5952e+07 2.5627e+07 2.6171e+07
125000 4.0332e+07 3.8912e+07 4.2888e+07
250000 8.9627e+07 8.821e+07 9.2465e+07
500000 2.0761e+08 1.9914e+08 2.6655e+08
1000000 5.0128e+08 4.8552e+08 5.2974e+08


NaN NaN NaN NaN


NaN NaN NaN NaN


16 204.42 198.47 209.25
32 562.92 531.42 669.44
64 1492.4 1457.8 1536
128 3224.7 3183.6 3237.2
256 7651.2 7556.3 7718.5
500 17005 16594 17277
1000 35757 35215 36090
2000 89073 87388 93230
4000 1.7696e+05 1.7455e+05 1.7883e+05
8000 3.9965e+05 3.8822e+05 4.064e+05
16000 8.7401e+05 8.6095e+05 8.87e+05
32000 1.922e+06 1.8836e+06 2.0209e+06
64000 4.5229e+06 4.4967e+06 4.5435e+06
125000 8.3067e+06 8.1525e+06 8.4688e+06
250000 1.7038e+07 1.6803e+07 1.7148e+07
500000 3.7593e+07 3.659e+07 3.8221e+07
1000000 8.2708e+07 8.0068e+07 8.6236e+07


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
array Colour[11] = [0xD55E00, 0xE69F00, 0x56B4E9, 0xCC79A7, 0x0072B2, \
                    0x009E73, 0x882255, 0x999933, 0x332288, 0x000000, 0xAA4499]
array Marker[10] = [7, 6, 9, 5, 13, 11, 4, 8, 12, 10]
array YardstickMarker[3] = [1, 2, 3]
colour(i) = Yardstick[i] ? 0x808080 : Colour[Style[i] % 11 + 1]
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
