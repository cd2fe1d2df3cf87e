# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 stairs\072 time per step"
judge_limit = 1000.0
crossovers = " 90. 126."
x_label = "steps"
y_label = "time per step \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [1.5305:289.84]
set ytics ("\062 ns" 2, "\065 ns" 5, "\061\060 ns" 10, "\062\060 ns" 20, "\065\060 ns" 50, "\061\060\060 ns" 100, "\062\060\060 ns" 200)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid \050too slow past \064k\051", "hash", "tiles", "segments \050too slow past \064k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 9.197 8.6896 12.071
16 9.3068 9.1266 13.01
64 18.198 17.984 18.556
250 59.085 58.741 59.471
1000 183.62 181.15 187.2


4 7.7431 7.1739 11.382
16 5.5383 5.1788 10.4
64 5.2841 5.1847 5.4321
250 9.876 9.7887 10.112
1000 37.607 37.14 38.228
4000 197.15 131.72 249.87


4 15.318 14.076 21.342
16 9.2385 8.9162 14.731
64 9.5396 9.3916 9.5932
250 9.1534 9.0014 9.3201
1000 10.403 10.214 10.581
4000 15.293 11.916 18.561
20000 11.825 11.583 12.066
100000 16.321 15.868 17.229


4 8.7096 7.7245 10.953
16 3.7667 3.6166 5.315
64 3.8046 3.7715 3.9469
250 4.1763 4.1114 4.2926
1000 10.18 9.7482 10.521
4000 50.801 45.343 55.789


4 10.313 9.3008 13.476
16 4.0537 3.9874 4.4858
64 3.1451 3.0574 3.2847
250 2.7348 2.6981 2.7829
1000 2.5974 2.5093 2.6887
4000 4.0051 2.5571 4.2051
20000 2.6665 2.6015 2.7562
100000 6.1714 6.0143 6.3675


4 13.873 13.112 18.276
16 6.0269 5.6295 8.8652
64 4.401 4.3324 4.5521
250 3.6127 3.5648 3.6597
1000 3.3023 3.2536 3.4333
4000 4.8192 3.2867 5.0508
20000 3.261 3.1679 3.3365
100000 5.872 5.5698 6.2796


4 7.5722 6.843 9.6234
16 2.7311 2.6322 4.1632
64 1.9929 1.9379 2.0429
250 4.5209 4.4703 4.6333
1000 12.938 12.771 13.094
4000 52.587 42.91 68.047


4 12.871 11.749 17.244
16 4.5808 4.4893 7.0983
64 2.4256 2.3658 2.4994
250 2.0498 2.0302 2.0888
1000 1.8873 1.81 1.9627
4000 2.8919 1.7814 2.9493
20000 1.8127 1.7764 1.8666
100000 3.0073 2.9287 3.0551


4 17.018 16.385 22.62
16 6.106 5.9858 9.6864
64 4.1592 4.1096 4.2304
250 9.0426 9.0001 9.3767
1000 14.482 14.313 14.723
4000 24.64 18.83 30.912
20000 23.672 23.392 23.87
100000 54.713 53.495 55.675


4 32.835 26.927 39.631
16 21.557 20.822 22.6
64 21.382 21.155 21.534
250 43.522 42.853 43.992
1000 38.427 38.089 38.599
4000 59.094 38.807 61.537
20000 37.902 37.036 38.445
100000 119.45 90.947 130.07


4 15.196 14.401 18.557
16 9.3217 9.1149 9.5529
64 7.1244 7.0427 7.3284
250 6.3426 6.2879 6.4443
1000 5.5214 5.4202 5.5842
4000 5.704 4.7197 7.446
20000 4.7209 4.6369 5.61
100000 16.504 13.187 16.848


4 5.4143 4.7235 7.2905
16 1.8087 1.7753 2.5072
64 2.1865 2.1301 2.2303
250 3.7739 3.7016 3.8143
1000 5.5268 5.3006 5.607
4000 7.5914 6.9835 8.1281
20000 8.3641 8.2651 8.5704
100000 11.048 10.565 11.265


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
