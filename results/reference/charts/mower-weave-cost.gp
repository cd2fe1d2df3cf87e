# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, weave: time per move"
judge_limit = 0.0
crossovers = " 27. 38."
x_label = "moves"
y_label = "time per move (median, 95% interval)"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [7.9358:31970]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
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


16 12.036 11.619 19.796
32 18.968 18.275 19.271
64 39.786 38.496 41.64
128 73.972 72.469 75.261
256 134.03 131.73 141.56
500 269.96 268.03 271.05
1000 455.68 453.05 466.02
2000 1017.8 994.16 1031.6
4000 1937.2 1884.6 1966.3
8000 6115.2 3632.6 6395
16000 7238 6929.3 7295
32000 17389 16312 25276


16 19.223 18.347 28.028
32 18.765 18.598 19.592
64 18.62 18.455 19.082
128 16.906 16.567 17.184
256 16.863 16.547 17.337
500 15.827 15.634 16.202
1000 14.973 14.825 15.135
2000 16.829 16.73 17.053
4000 16.777 16.45 17.158
8000 17.992 16.832 28.167
16000 17.231 16.87 17.664
32000 18.393 18.001 18.884
64000 32.99 32.442 33.553
125000 17.956 17.857 19.864
250000 18.814 18.507 19.034
500000 18.744 18.652 18.882
1000000 19.941 19.446 20.815


16 23.075 22.376 31.158
32 31.645 30.94 32.531
64 63.122 62.497 64.289
128 71.539 70.329 72.901
256 84.085 83.218 86.407
500 103.25 101.57 103.95
1000 110.15 108.85 110.87
2000 143.12 140.39 144.35
4000 153.14 149.95 155.42
8000 175.65 172.49 260.53
16000 190.66 188.94 192.51
32000 227.06 224.77 251.78
64000 399.95 398.72 401.27
125000 265.07 261.8 268.52
250000 292.22 289.87 293.81
500000 344.64 337.89 346.97
1000000 420.56 401.91 437.02


NaN NaN NaN NaN


NaN NaN NaN NaN


16 10.693 10.037 13.304
32 17.935 17.656 18.258
64 23.545 22.953 23.711
128 25.911 25.42 26.335
256 30.619 30.082 31.092
500 33.238 33.023 33.511
1000 34.924 34.469 35.088
2000 43.492 42.994 45.847
4000 47.208 45.841 48.582
8000 51.667 50.04 56.466
16000 53.103 52.26 53.989
32000 59.601 58.459 64.633
64000 74.745 74.244 75.264
125000 68.275 66.727 69.953
250000 67.737 67.392 68.928
500000 72.243 71.925 72.809
1000000 83.613 82.069 85.516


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
