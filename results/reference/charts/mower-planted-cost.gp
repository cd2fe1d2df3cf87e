# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 planted\072 time per step"
judge_limit = 1000.0
crossovers = " 4. 6. 13. 19. 126. 177."
x_label = "steps"
y_label = "time per step \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [1.011:377.29]
set ytics ("\061\060 ns" 10, "\061\060\060 ns" 100)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid \050too large past \062\060k\051", "hash", "tiles", "segments \050too slow past \062\060k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 13.331 8.5776 14.849
16 12.013 11.689 17.118
64 31.864 29.054 32.488
250 63.99 62.516 80.952
1000 305.19 280.72 319.07


4 14.174 9.4265 14.922
16 6.2931 6.1994 10.89
64 10.818 8.4044 11.076
250 10.886 10.585 18.046
1000 66.27 38.104 66.876
4000 130.6 129.71 132.84


4 26.169 18.637 28.724
16 14.816 14.357 17.929
64 17.513 13.689 17.83
250 10.893 10.707 14.008
1000 15.747 10.612 15.928
4000 11.172 11.068 11.57
20000 11.826 11.502 12.029
100000 10.205 9.9627 10.417


4 15.098 10.349 16.071
16 4.7115 4.5815 6.1641
64 4.9837 4.2944 5.2204
250 3.659 3.4424 4.1958
1000 8.518 6.5962 8.6361
4000 25.88 25.642 26.322
20000 156.49 154.27 160.19


4 17.865 11.045 18.375
16 4.9391 4.8654 7.8093
64 4.79 3.5237 5.2751
250 3.0409 2.8724 3.942
1000 3.9461 2.4424 4.0376
4000 2.4423 2.3664 2.5221
20000 2.7078 2.6262 2.7743
100000 3.7788 3.7528 3.7949


4 26.034 16.301 27.436
16 6.8473 6.7146 8.9989
64 6.602 5.8963 6.78
250 3.6328 3.454 4.6269
1000 4.2788 4.16 4.3962
4000 2.8548 2.7721 2.9231
20000 2.865 2.8056 2.9988
100000 3.0006 2.9736 3.0276


4 17.618 12.157 18.9
16 4.8296 4.5858 6.2328
64 3.6434 3.4066 3.7913
250 4.3278 3.9902 5.0954
1000 12.421 8.6753 12.861
4000 23.694 21.141 24.247
20000 86.598 81.565 99.792


4 39.218 24.966 43.043
16 11.335 10.65 14.677
64 5.8003 4.8565 6.0167
250 2.4377 2.2966 3.2408
1000 2.4598 2.4191 2.513
4000 1.3556 1.3163 1.4252
20000 1.2168 1.1955 1.2507
100000 1.3102 1.2971 1.316


4 38.49 24.554 41.109
16 8.9211 8.6029 12.192
64 5.5133 5.3937 6.135
250 6.3333 6.09 7.997
1000 17.027 11.387 17.313
4000 13.345 13.084 13.705
20000 16.951 16.621 17.122
100000 23.266 22.967 23.386


4 39.567 27.227 41.279
16 23.051 22.608 34.936
64 31.481 23.37 35.327
250 42.342 41.581 58.31
1000 58.612 41.562 58.98
4000 37.515 36.878 37.794
20000 38.135 37.528 38.981
100000 40.512 40.079 40.971


4 19.999 19.245 20.471
16 9.2871 8.9995 10.892
64 9.2049 7.5479 9.3588
250 6.9178 6.6132 7.1577
1000 6.5046 6.3643 6.6032
4000 3.7757 3.6356 3.8222
20000 4.1447 3.9981 4.3327
100000 6.7497 5.5605 8.8322


4 11.635 8.062 12.105
16 3.2619 3.1946 3.4917
64 2.9393 2.766 3.0745
250 3.0502 2.9769 3.1936
1000 4.4067 4.3155 4.4485
4000 4.3635 4.2829 4.4748
20000 5.5168 5.4824 5.7499
100000 7.5693 7.4891 7.8125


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
