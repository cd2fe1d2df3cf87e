# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, meander: time per move"
judge_limit = 0.0
crossovers = " 152. 215."
x_label = "moves"
y_label = "time per move (median, 95% interval)"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [9.8986:28708]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
key_width = 28
array Label[12] = ["pairwise (too large)", "pairwise-simd (too large)", "sort (too large)", "grid (too large)", "hash (too large)", "tiles (too large)", "segments (too slow past 32k)", "boxes (too slow past 8k)", "sweep", "std-map (too large)", "boost-map (too large)", "std-sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


16 17.978 17.702 18.286
32 16.247 15.426 26.135
64 27.347 25.932 28.737
128 55.867 54.149 57.816
256 121.75 119.26 122.45
500 210.2 206.01 215.16
1000 366.72 351.06 374.35
2000 761.38 710.53 784.98
4000 1358 1322.7 1417.6
8000 2668.3 2616.1 2704.2
16000 5226.2 5106.6 6234.7
32000 12104 11421 13613


16 62.231 61.014 62.894
32 70.528 67.779 108.88
64 145.67 141.97 147.5
128 267.77 265.38 271.8
256 521.93 518.32 525.85
500 1330.1 1318.4 1357
1000 2561.5 2455.9 2611.4
2000 5533.5 5457.3 5575.5
4000 10230 10128 10493
8000 21545 20556 22909


16 32.486 32.186 33.59
32 30.944 29.862 43.416
64 63.175 61.986 64.326
128 70.901 70.467 72.002
256 83.018 82.269 84.19
500 108.21 101.09 111.13
1000 124.36 121.62 128.69
2000 155.7 150.84 161.93
4000 168.05 165.19 171.05
8000 195.79 191.45 202.07
16000 212.8 210.86 218.48
32000 247.44 242.29 261.62
64000 405.51 400.43 408.92
125000 322.66 311.3 343.1
250000 358.51 352.84 369.86
500000 415.22 398.28 533.11
1000000 501.28 485.52 529.74


NaN NaN NaN NaN


NaN NaN NaN NaN


16 12.776 12.404 13.078
32 17.591 16.607 20.92
64 23.318 22.777 24
128 25.193 24.872 25.291
256 29.887 29.517 30.15
500 34.011 33.188 34.555
1000 35.757 35.215 36.09
2000 44.537 43.694 46.615
4000 44.24 43.638 44.708
8000 49.956 48.527 50.8
16000 54.626 53.809 55.438
32000 60.062 58.863 63.152
64000 70.671 70.26 70.992
125000 66.454 65.22 67.751
250000 68.152 67.211 68.592
500000 75.185 73.18 76.442
1000000 82.708 80.068 86.236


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
