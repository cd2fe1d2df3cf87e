# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 laps\072 time per step"
judge_limit = 1000.0
crossovers = " 4. 8. 2828. 4000."
x_label = "steps"
y_label = "time per step \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [0.22149:229.6]
set ytics ("\061 ns" 1, "\061\060 ns" 10, "\061\060\060 ns" 100)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid", "hash", "tiles", "segments \050too slow past \064k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 8.4749 8.387 8.6501
16 8.4848 8.3753 8.6599
64 17.049 16.937 17.292
250 57.359 56.638 58.604
1000 185.98 183.29 188.63


4 8.7648 8.6469 9.0947
16 7.1426 7.0745 7.2089
64 11.362 11.025 11.542
250 39.284 38.923 40.043
1000 72.54 71.853 73.059
4000 165.82 164.67 167.53


4 17.949 17.642 18.212
16 10.59 10.52 10.84
64 9.5824 9.3315 9.7172
250 8.4928 8.3831 8.6529
1000 10.908 10.656 11.341
4000 10.494 10.329 10.722
20000 19.363 18.902 19.731
100000 12.191 11.943 12.461


4 9.0995 8.934 9.257
16 4.8251 4.7398 4.9305
64 3.8065 3.7697 3.8617
250 2.3491 2.2712 2.3888
1000 2.8751 2.845 2.9347
4000 2.2931 2.2349 2.3603
20000 3.2582 3.1872 3.2998
100000 2.727 2.6939 2.964


4 10.368 10.204 10.5
16 6.2101 6.0723 6.4152
64 5.7797 5.7427 5.9277
250 3.684 3.6624 3.7147
1000 2.7991 2.7688 2.8883
4000 2.694 2.6573 2.7115
20000 5.7025 5.6204 5.7973
100000 2.9657 2.9361 3.1067


4 15.078 14.859 15.749
16 7.6564 7.5491 7.8291
64 5.9319 5.8627 5.9725
250 3.5755 3.5142 3.657
1000 3.3739 3.2742 3.426
4000 2.8962 2.8351 3.0015
20000 4.758 4.7044 4.8073
100000 2.811 2.7825 2.9959


4 11.04 10.948 11.31
16 14.033 13.723 14.266
64 42.383 41.982 42.733
250 48.193 47.767 49.073
1000 59.45 58.546 60.392
4000 96.774 94.168 100.56


4 24.797 24.344 25.078
16 31.953 31.154 33.102
64 34.846 34.524 35.155
250 27.274 27.052 27.583
1000 20.005 19.586 20.748
4000 16.417 16.179 16.815
20000 25.017 24.617 25.176
100000 14.99 14.753 15.291


4 23.842 23.581 24.021
16 23.949 23.737 24.627
64 63.962 63.099 64.056
250 24.909 24.707 25.264
1000 6.294 6.1444 6.4956
4000 1.6782 1.6545 1.7188
20000 0.88381 0.86485 0.90802
100000 0.27113 0.26958 0.28471


4 26.571 26.312 26.852
16 9.9319 9.5961 10.155
64 3.9219 3.8455 3.9716
250 6.1921 6.1244 6.3832
1000 5.655 5.5407 5.7827
4000 4.6569 4.5817 4.7238
20000 8.403 8.2748 8.5942
100000 4.6781 4.6431 4.8617


4 20.27 19.91 20.636
16 9.3739 9.2786 9.6089
64 5.3498 5.3007 5.4096
250 3.769 3.6988 3.8898
1000 4.0449 3.9897 4.0699
4000 3.785 3.7129 3.977
20000 7.1453 6.9499 7.321
100000 4.2388 4.146 4.3402


4 7.6231 7.5561 7.705
16 4.6178 4.5235 4.6821
64 4.4086 4.3301 4.5055
250 10.729 10.571 10.818
1000 7.0593 6.7613 7.1705
4000 7.1876 7.1269 7.2344
20000 9.7644 9.4057 9.9973
100000 9.5512 9.4721 9.8774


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
