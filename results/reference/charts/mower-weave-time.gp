# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 weave\072 time per call"
judge_limit = 0.0
crossovers = " 23. 32."
x_label = "moves"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000, "\061M" 1e+06)
set logscale y
set yrange [160.51:6.1807e+08]
set ytics ("\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07, "\061\060\060 ms" 1e+08)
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


16 389.72 362.28 400.35
32 1341.8 1218.8 1421.1
64 4593.7 4273.9 4870.8
128 17515 16930 17797
256 62692 60959 67071
500 2.3902e+05 2.3511e+05 2.4172e+05
1000 8.6923e+05 8.4949e+05 9.0821e+05
2000 2.0922e+06 2.0464e+06 2.16e+06
4000 1.3576e+07 1.335e+07 1.395e+07
8000 4.4895e+07 3.3564e+07 5.5491e+07
16000 9.9953e+07 9.8561e+07 1.0108e+08
32000 4.0002e+08 3.9348e+08 4.024e+08


16 577.35 539.85 598.88
32 1150.7 1064.7 1204.3
64 2178.6 2084.1 2302.3
128 4145.2 4112.5 4252.4
256 8462.8 7923.5 8729.2
500 16483 16055 16690
1000 29190 28384 31867
2000 35782 35363 36769
4000 1.2327e+05 1.1672e+05 1.2748e+05
8000 1.8069e+05 1.6089e+05 2.6173e+05
16000 2.3509e+05 2.3113e+05 2.3785e+05
32000 4.5024e+05 4.3968e+05 4.5367e+05
64000 9.2166e+05 9.0418e+05 9.3266e+05
125000 1.9591e+06 1.9375e+06 1.9834e+06
250000 3.8746e+06 3.8506e+06 3.9508e+06
500000 7.9674e+06 7.7989e+06 8.1136e+06
1000000 1.784e+07 1.7681e+07 1.8029e+07


16 594.47 547.04 643.95
32 1785.6 1735.8 1906.3
64 6771.6 6559.9 7440.3
128 16194 15990 16621
256 37753 36242 41323
500 90066 89808 90776
1000 1.9096e+05 1.8834e+05 2.1038e+05
2000 2.9597e+05 2.9347e+05 2.9846e+05
4000 9.999e+05 9.8886e+05 1.0228e+06
8000 1.9041e+06 1.6172e+06 2.4988e+06
16000 2.667e+06 2.6564e+06 2.7011e+06
32000 5.5471e+06 5.4488e+06 5.6034e+06
64000 1.2373e+07 1.2325e+07 1.2555e+07
125000 2.9028e+07 2.8833e+07 2.9162e+07
250000 6.3867e+07 6.3435e+07 6.5894e+07
500000 1.485e+08 1.4405e+08 1.5125e+08
1000000 3.7578e+08 3.7131e+08 3.7878e+08


NaN NaN NaN NaN


NaN NaN NaN NaN


16 267.69 246.53 286.36
32 843.02 803.33 910.47
64 1970.4 1879.3 2120.5
128 4720 4561 4805.2
256 10509 10243 11268
500 23311 23019 23666
1000 47761 46714 50843
2000 94934 93830 98099
4000 2.32e+05 2.2121e+05 2.3863e+05
8000 4.7827e+05 4.6247e+05 5.1321e+05
16000 7.4934e+05 7.3031e+05 7.6196e+05
32000 1.5154e+06 1.5098e+06 1.5557e+06
64000 3.2566e+06 3.2254e+06 3.2942e+06
125000 7.4648e+06 7.4252e+06 7.5434e+06
250000 1.5554e+07 1.5348e+07 1.5742e+07
500000 3.0822e+07 3.0327e+07 3.1073e+07
1000000 7.5537e+07 7.4967e+07 7.754e+07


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
