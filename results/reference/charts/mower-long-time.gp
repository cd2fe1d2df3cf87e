# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, long: time per call"
judge_limit = 0.0
crossovers = " 25. 41."
x_label = "moves"
y_label = "time per call (median, 95% interval)"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [104.79:1.249e+09]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
key_width = 28
array Label[12] = ["pairwise (too large)", "pairwise-simd (too large)", "sort (too large)", "grid (too large)", "hash (too large)", "tiles (too large)", "segments (too slow past 32k)", "boxes", "sweep", "std-map (too large)", "boost-map (too large)", "std-sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


16 424.79 416.32 483.17
32 1575.2 1467.2 1737.6
64 4624.2 4515.9 4664.8
128 17143 16633 17451
256 40854 37131 41644
500 1.214e+05 1.1804e+05 1.2941e+05
1000 3.4871e+05 3.3711e+05 3.7595e+05
2000 1.5158e+06 1.4099e+06 1.5605e+06
4000 4.7356e+06 4.5511e+06 4.9916e+06
8000 2.9971e+07 2.5665e+07 3.2068e+07
16000 8.5385e+07 6.9087e+07 1.1093e+08
32000 3.3951e+08 3.2127e+08 4.1942e+08


16 532.08 522.06 560.88
32 1260.2 1204.8 1556.2
64 2431.2 2393.5 2471.6
128 6615.1 6354.7 6710.9
256 8929 8730.6 9274.3
500 18837 18343 19096
1000 35232 34577 36354
2000 76673 75763 79999
4000 1.4617e+05 1.4349e+05 1.4776e+05
8000 3.409e+05 3.0579e+05 3.7318e+05
16000 6.1717e+05 5.4477e+05 7.0564e+05
32000 1.3176e+06 1.2421e+06 1.4435e+06
64000 3.2735e+06 3.2205e+06 3.3342e+06
125000 4.7673e+06 4.673e+06 6.138e+06
250000 9.4248e+06 9.3117e+06 9.5425e+06
500000 1.8018e+07 1.7876e+07 1.8216e+07
1000000 3.9191e+07 3.8668e+07 4.0027e+07


16 374.89 371.3 380.75
32 1173.6 1116.4 1500.7
64 7076.8 7007 7116.5
128 21456 20842 21792
256 38326 37857 38785
500 90046 89496 90619
1000 1.9442e+05 1.9354e+05 1.9647e+05
2000 4.8767e+05 4.8099e+05 4.9248e+05
4000 1.0243e+06 1.0132e+06 1.0348e+06
8000 2.7331e+06 2.5954e+06 2.9566e+06
16000 5.8861e+06 4.9147e+06 6.4311e+06
32000 1.2982e+07 1.208e+07 1.3784e+07
64000 3.3144e+07 3.2882e+07 3.3574e+07
125000 6.9901e+07 5.7384e+07 7.1741e+07
250000 1.2784e+08 1.2369e+08 1.5886e+08
500000 2.8584e+08 2.8214e+08 2.9583e+08
1000000 7.4263e+08 7.07e+08 7.8755e+08


NaN NaN NaN NaN


NaN NaN NaN NaN


16 169.48 166.19 179.79
32 571.33 552.51 631.28
64 1495.5 1468.1 1517.5
128 3908.8 3871.7 3969.6
256 7932.2 7840.5 8015.6
500 17711 17559 17844
1000 35521 35208 36020
2000 88024 86832 93455
4000 1.8352e+05 1.7982e+05 1.8595e+05
8000 4.4511e+05 4.3129e+05 4.5468e+05
16000 9.0883e+05 8.1792e+05 9.612e+05
32000 1.9976e+06 1.9164e+06 2.168e+06
64000 4.4623e+06 4.4088e+06 4.5254e+06
125000 8.2166e+06 8.0648e+06 8.9125e+06
250000 1.7606e+07 1.7534e+07 1.7805e+07
500000 3.3995e+07 3.3644e+07 3.4344e+07
1000000 8.4997e+07 8.2334e+07 8.5661e+07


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
