# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 random\072 time per call"
judge_limit = 1000.0
crossovers = " 19. 27. 27. 45. 45. 64. 64. 126. 177. 1000."
x_label = "steps"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.952:1.355e+05]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000)
set logscale y
set yrange [12.675:9.326e+06]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06)
key_width = 32
array Label[12] = ["pairwise \050too slow past \061k\051", "pairwise\055simd \050too slow past \064k\051", "sort", "grid", "hash", "tiles", "segments \050too slow past \064k\051", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
4 35.025 34.808 35.776
16 187.69 185.41 196.34
64 1943.4 1932.6 1964.4
250 19298 18692 23899
1000 2.1946e+05 2.188e+05 2.2081e+05


4 29.309 28.941 29.891
16 93.815 91.75 96.726
64 616.86 607.02 638.5
250 5458.7 4812.9 7209
1000 48333 47750 48556
4000 5.6161e+05 5.5633e+05 5.6572e+05


4 56.865 56.045 57.506
16 175.83 165.98 183.59
64 1023.2 1012.8 1035.5
250 4437.8 4314.3 5280.2
1000 20622 20347 21003
4000 92194 89919 95088
20000 5.2699e+05 5.1524e+05 5.5301e+05
100000 2.8283e+06 2.758e+06 2.9124e+06


4 31.238 30.426 32.144
16 80.977 79.778 84.918
64 291.92 287.56 300.99
250 1125 996.19 1179.8
1000 3874.9 3816.1 3943.4
4000 16666 16361 16971
20000 85088 82122 89012
100000 4.6998e+05 4.6011e+05 4.7795e+05


4 38.935 38.662 40.746
16 70.244 69.864 73.905
64 266.19 261.59 272.84
250 1248 988.71 1372.9
1000 3760.1 3663.8 3927.3
4000 16066 15699 16347
20000 87003 84846 1.0704e+05
100000 5.0418e+05 4.954e+05 5.0826e+05


4 53.273 52.606 55.258
16 101.6 99.088 109.36
64 316.49 316.03 320.01
250 1004.1 962.74 1331.5
1000 3562.3 3474.2 3603.6
4000 13424 13217 13649
20000 65689 64262 73818
100000 3.1003e+05 3.0406e+05 3.218e+05


4 26.397 25.897 26.583
16 54.078 50.381 57.025
64 450.77 441.47 458.07
250 3139.6 2884.7 3421.8
1000 25235 24573 25635
4000 2.4186e+05 2.315e+05 2.529e+05


4 48.492 47.698 49.664
16 99.64 97.724 105.63
64 439.03 436.46 450.52
250 1808.1 1726.2 2128.6
1000 7122.1 6988.6 7497.4
4000 28613 28073 30132
20000 1.4789e+05 1.4388e+05 1.575e+05
100000 7.3037e+05 7.1823e+05 7.6456e+05


4 70.01 67.081 72.63
16 103.39 102.8 111.36
64 408.66 401.83 430.93
250 4833.6 4416.4 5574.3
1000 31235 30809 31543
4000 1.621e+05 1.6009e+05 1.6415e+05
20000 1.0368e+06 1.0198e+06 1.1684e+06
100000 6.3137e+06 6.2737e+06 6.3629e+06


4 104.61 103.03 107.68
16 325.74 318 338.51
64 1292.6 1273.5 1308.7
250 10863 8983.1 12742
1000 32482 31857 32935
4000 1.0554e+05 1.0394e+05 1.0671e+05
20000 5.4522e+05 5.3191e+05 5.6519e+05
100000 2.662e+06 2.6426e+06 2.7008e+06


4 60.192 59.326 61.755
16 152.74 149.45 156.73
64 537.56 528.16 546.86
250 1963 1867.4 2143.6
1000 6681.1 6620.1 6916.1
4000 24167 23524 24617
20000 1.4319e+05 1.3939e+05 1.5724e+05
100000 8.7642e+05 7.968e+05 1.0753e+06


4 19.128 18.578 19.735
16 29.194 28.567 30.726
64 154.42 152.08 156.06
250 1001 975.88 1048.5
1000 5478.3 5418.4 5533.7
4000 26684 26214 27346
20000 1.7048e+05 1.6757e+05 1.7478e+05
100000 9.919e+05 9.71e+05 1.0123e+06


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
