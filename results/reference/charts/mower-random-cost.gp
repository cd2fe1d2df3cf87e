# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 random\072 time per step"
judge_limit = 1000.0
crossovers = " 19. 27. 27. 45. 45. 64. 64. 126. 177. 1000."
x_label = "steps"
y_label = "time per step \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [1.5452:255.15]
set ytics ("\062 ns" 2, "\065 ns" 5, "\061\060 ns" 10, "\062\060 ns" 20, "\065\060 ns" 50, "\061\060\060 ns" 100, "\062\060\060 ns" 200)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid", "hash", "tiles", "segments \050too slow past \064k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 8.7562 8.702 8.9441
16 11.73 11.588 12.271
64 30.365 30.197 30.693
250 77.193 74.77 95.597
1000 219.46 218.8 220.81


4 7.3274 7.2353 7.4727
16 5.8634 5.7344 6.0454
64 9.6384 9.4847 9.9765
250 21.835 19.251 28.836
1000 48.333 47.75 48.556
4000 140.4 139.08 141.43


4 14.216 14.011 14.377
16 10.989 10.374 11.474
64 15.988 15.825 16.18
250 17.751 17.257 21.121
1000 20.622 20.347 21.003
4000 23.048 22.48 23.772
20000 26.35 25.762 27.65
100000 28.283 27.58 29.124


4 7.8096 7.6065 8.036
16 5.0611 4.9862 5.3074
64 4.5613 4.4931 4.703
250 4.4999 3.9847 4.7192
1000 3.8749 3.8161 3.9434
4000 4.1665 4.0903 4.2428
20000 4.2544 4.1061 4.4506
100000 4.6998 4.6011 4.7795


4 9.7337 9.6655 10.187
16 4.3902 4.3665 4.6191
64 4.1592 4.0873 4.2631
250 4.9918 3.9548 5.4916
1000 3.7601 3.6638 3.9273
4000 4.0166 3.9248 4.0867
20000 4.3502 4.2423 5.3519
100000 5.0418 4.954 5.0826


4 13.318 13.152 13.815
16 6.3502 6.193 6.835
64 4.9451 4.938 5.0002
250 4.0164 3.8509 5.3261
1000 3.5623 3.4742 3.6036
4000 3.3559 3.3041 3.4121
20000 3.2845 3.2131 3.6909
100000 3.1003 3.0406 3.218


4 6.5992 6.4742 6.6458
16 3.3799 3.1488 3.564
64 7.0433 6.898 7.1573
250 12.558 11.539 13.687
1000 25.235 24.573 25.635
4000 60.466 57.875 63.224


4 12.123 11.925 12.416
16 6.2275 6.1077 6.6021
64 6.8598 6.8197 7.0394
250 7.2325 6.9047 8.5144
1000 7.1221 6.9886 7.4974
4000 7.1534 7.0182 7.533
20000 7.3947 7.1942 7.8751
100000 7.3037 7.1823 7.6456


4 17.503 16.77 18.157
16 6.4621 6.4249 6.9598
64 6.3854 6.2786 6.7333
250 19.334 17.665 22.297
1000 31.235 30.809 31.543
4000 40.525 40.022 41.037
20000 51.84 50.989 58.422
100000 63.137 62.737 63.629


4 26.151 25.758 26.92
16 20.359 19.875 21.157
64 20.197 19.898 20.448
250 43.453 35.932 50.969
1000 32.482 31.857 32.935
4000 26.385 25.985 26.678
20000 27.261 26.595 28.259
100000 26.62 26.426 27.008


4 15.048 14.831 15.439
16 9.5465 9.3409 9.7956
64 8.3994 8.2526 8.5447
250 7.852 7.4694 8.5745
1000 6.6811 6.6201 6.9161
4000 6.0418 5.881 6.1543
20000 7.1596 6.9694 7.8619
100000 8.7642 7.968 10.753


4 4.7819 4.6445 4.9338
16 1.8246 1.7855 1.9204
64 2.4129 2.3762 2.4384
250 4.0041 3.9035 4.1939
1000 5.4783 5.4184 5.5337
4000 6.6709 6.5535 6.8366
20000 8.5239 8.3784 8.7392
100000 9.919 9.71 10.123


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
