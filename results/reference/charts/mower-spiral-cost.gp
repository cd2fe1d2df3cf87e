# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 spiral\072 time per step"
judge_limit = 1000.0
crossovers = " 4. 6."
x_label = "steps"
y_label = "time per step \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [0.050042:333.85]
set ytics ("\060\056\061 ns" 0.1, "\061 ns" 1, "\061\060 ns" 10, "\061\060\060 ns" 100)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 8.2119 7.9472 8.7179
16 6.5377 6.2423 6.8674
64 13.499 12.432 20.628
250 47.036 46.603 47.315
1000 229.98 227.31 260.21


4 7.9965 7.8385 8.5145
16 5.502 5.4524 5.6497
64 5.6344 5.3244 10.298
250 10.007 9.837 10.333
1000 36.72 36.459 37.127
4000 132.74 129.22 139.11


4 17.68 17.268 18.691
16 8.0615 8.0023 8.222
64 6.6385 6.3561 11.335
250 6.4498 6.3526 6.6337
1000 8.0069 7.8881 8.3418
4000 9.5998 9.474 9.9498
20000 11.282 10.639 17.331
100000 21.002 20.435 21.505


4 8.6843 8.5269 9.4551
16 3.1447 3.1236 3.2215
64 1.3795 1.2986 2.2522
250 0.79658 0.76426 0.80543
1000 0.69216 0.67585 1.1974
4000 0.71091 0.66791 0.75475
20000 0.72789 0.59446 0.91049
100000 0.9352 0.9062 0.93946


4 9.4917 9.2337 10.404
16 3.9819 3.9525 4.0455
64 3.0763 2.879 4.679
250 2.2319 2.1939 2.2731
1000 1.8859 1.8588 1.9251
4000 1.8252 1.8127 1.8982
20000 2.3855 1.9009 3.0007
100000 3.1449 3.1102 3.2616


4 14.631 14.377 15.727
16 5.7111 5.6319 5.7981
64 3.0264 2.8251 4.7619
250 1.9762 1.9668 2.05
1000 1.6777 1.6531 1.7042
4000 1.5266 1.4874 1.6148
20000 2.031 1.4087 2.3387
100000 2.291 2.1261 2.3939


4 9.6222 9.5607 10.132
16 4.1832 4.13 4.2939
64 2.8056 2.5525 3.8325
250 2.0159 1.9634 2.0755
1000 2.0648 1.9879 2.2072
4000 1.7867 1.7413 1.8821
20000 2.05 1.6115 2.525
100000 2.7055 2.6078 2.8323


4 16.24 16.065 16.369
16 10.083 9.9931 10.281
64 9.0177 8.5758 13.513
250 8.1216 8.0643 8.4524
1000 7.7368 7.7026 8.0783
4000 8.0473 7.7778 8.6386
20000 10.299 8.0944 13.189
100000 15.08 14.789 15.312


4 21.035 20.646 21.946
16 9.2668 9.1859 9.3132
64 5.127 5.0161 7.4466
250 3.8725 3.8117 3.9516
1000 3.8176 3.7488 3.9387
4000 2.2814 2.2556 2.3363
20000 1.2742 1.2003 1.8071
100000 1.053 1.0055 1.0887


4 29.235 28.751 29.85
16 19.86 19.474 20.232
64 16.514 15.552 27.992
250 38.31 38.226 38.761
1000 29.659 29.256 30.882
4000 27.048 26.519 27.588
20000 28.469 27.793 48.901
100000 53.404 50.914 55.171


4 16.571 16.284 17.102
16 10.307 10.233 10.39
64 7.3997 7.1688 8.113
250 6.0808 6.0502 6.1752
1000 4.9361 4.8643 5.0047
4000 2.8142 2.7025 2.9134
20000 4.5585 3.2372 5.5374
100000 13.391 7.3363 14.168


4 7.3661 7.1011 7.9165
16 2.7463 2.695 2.7685
64 1.1233 1.1008 1.7506
250 0.58551 0.57602 0.60474
1000 0.296 0.28592 0.45714
4000 0.17797 0.17333 0.18426
20000 0.092588 0.084913 0.1275
100000 0.068714 0.064205 0.069928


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
