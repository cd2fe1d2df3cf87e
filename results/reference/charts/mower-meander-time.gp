# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 meander\072 time per call"
judge_limit = 0.0
crossovers = " 152. 215."
x_label = "moves"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000, "\061M" 1e+06)
set logscale y
set yrange [160:7.1463e+08]
set ytics ("\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07, "\061\060\060 ms" 1e+08)
key_width = 28
array Label[12] = ["pairwise \050too large\051", "pairwise\055simd \050too large\051", "sort \050too large\051", "grid \050too large\051", "hash \050too large\051", "tiles \050too large\051", "segments \050too slow past \063\062k\051", "boxes \050too slow past \070k\051", "sweep", "std\055map \050too large\051", "boost\055map \050too large\051", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


16 332.2 325.36 339.55
32 1037 978.39 1102
64 3607.5 3505.2 3815.9
128 14681 13276 15384
256 51786 48863 55926
500 1.2461e+05 1.1771e+05 1.976e+05
1000 7.3049e+05 7.0222e+05 7.728e+05
2000 1.585e+06 1.4957e+06 1.6731e+06
4000 1.094e+07 1.0753e+07 1.1188e+07
8000 4.4025e+07 4.3453e+07 4.4339e+07
16000 6.8785e+07 6.7984e+07 7.019e+07
32000 2.7658e+08 2.7575e+08 2.7763e+08


16 1153.7 1144.1 1190.7
32 4183.7 4120.1 4682.4
64 16722 16206 18008
128 69212 66813 70209
256 2.9919e+05 2.7039e+05 3.2555e+05
500 7.5976e+05 7.4102e+05 1.2476e+06
1000 4.6899e+06 4.1951e+06 4.9119e+06
2000 1.1657e+07 1.1536e+07 1.1929e+07
4000 7.229e+07 7.2153e+07 7.257e+07
8000 2.9707e+08 2.9416e+08 3.0711e+08


16 628.11 615.01 656.45
32 1667.3 1566.6 1841.9
64 7035.6 6478.5 7352.3
128 17011 16663 17253
256 44728 41306 46562
500 62104 55923 94254
1000 2.2276e+05 2.1403e+05 2.2791e+05
2000 3.3634e+05 3.2832e+05 3.4296e+05
4000 1.0824e+06 1.0495e+06 1.1161e+06
8000 2.4729e+06 2.3482e+06 2.5526e+06
16000 2.8583e+06 2.8432e+06 2.9159e+06
32000 6.1521e+06 6.1172e+06 6.227e+06
64000 1.3649e+07 1.3592e+07 1.3725e+07
125000 3.3805e+07 3.3605e+07 3.4362e+07
250000 7.3321e+07 7.1346e+07 7.5071e+07
500000 1.678e+08 1.6536e+08 1.7086e+08
1000000 4.5336e+08 4.4522e+08 4.6331e+08


NaN NaN NaN NaN


NaN NaN NaN NaN


16 258.04 246.78 276.57
32 831.65 760.33 861.03
64 2025.5 1940.8 2152.4
128 4903.5 4803.2 4971.2
256 10928 10226 11198
500 19610 19283 22960
1000 50576 48889 53079
2000 95652 93897 98389
4000 2.2932e+05 2.215e+05 2.3862e+05
8000 5.1302e+05 4.9598e+05 5.186e+05
16000 7.0802e+05 6.9304e+05 7.1662e+05
32000 1.4464e+06 1.4194e+06 1.4773e+06
64000 3.1292e+06 3.1006e+06 3.1752e+06
125000 7.4262e+06 7.3512e+06 7.4749e+06
250000 1.4438e+07 1.4288e+07 1.4604e+07
500000 3.1907e+07 3.111e+07 3.2695e+07
1000000 7.9214e+07 7.6271e+07 8.0719e+07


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
