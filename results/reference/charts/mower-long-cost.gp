# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, long: time per move"
judge_limit = 0.0
crossovers = " 25. 41."
x_label = "moves"
y_label = "time per move (median, 95% interval)"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [8.384:16238]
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


16 26.549 26.02 30.198
32 49.224 45.849 54.299
64 72.253 70.561 72.888
128 133.93 129.95 136.34
256 159.59 145.04 162.67
500 242.8 236.08 258.82
1000 348.71 337.11 375.95
2000 757.91 704.93 780.23
4000 1183.9 1137.8 1247.9
8000 3746.4 3208.1 4008.5
16000 5336.6 4318 6933
32000 10610 10040 13107


16 33.255 32.629 35.055
32 39.38 37.649 48.631
64 37.987 37.398 38.619
128 51.68 49.646 52.429
256 34.879 34.104 36.228
500 37.674 36.686 38.193
1000 35.232 34.577 36.354
2000 38.337 37.882 40
4000 36.542 35.873 36.939
8000 42.613 38.224 46.648
16000 38.573 34.048 44.102
32000 41.176 38.816 45.108
64000 51.149 50.32 52.097
125000 38.138 37.384 49.104
250000 37.699 37.247 38.17
500000 36.035 35.752 36.432
1000000 39.191 38.668 40.027


16 23.431 23.206 23.797
32 36.675 34.889 46.898
64 110.58 109.48 111.2
128 167.63 162.83 170.25
256 149.71 147.88 151.5
500 180.09 178.99 181.24
1000 194.42 193.54 196.47
2000 243.84 240.5 246.24
4000 256.08 253.31 258.69
8000 341.64 324.43 369.57
16000 367.88 307.17 401.94
32000 405.7 377.5 430.74
64000 517.88 513.79 524.59
125000 559.21 459.08 573.93
250000 511.37 494.76 635.46
500000 571.68 564.28 591.65
1000000 742.63 707 787.55


NaN NaN NaN NaN


NaN NaN NaN NaN


16 10.593 10.387 11.237
32 17.854 17.266 19.728
64 23.367 22.939 23.711
128 30.538 30.248 31.012
256 30.985 30.627 31.311
500 35.421 35.118 35.688
1000 35.521 35.208 36.02
2000 44.012 43.416 46.727
4000 45.881 44.955 46.486
8000 55.639 53.911 56.835
16000 56.802 51.12 60.075
32000 62.425 59.887 67.75
64000 69.723 68.888 70.709
125000 65.733 64.518 71.3
250000 70.425 70.135 71.22
500000 67.989 67.288 68.688
1000000 84.997 82.334 85.661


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
