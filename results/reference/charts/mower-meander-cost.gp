# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\054 meander\072 time per move"
judge_limit = 0.0
crossovers = " 152. 215."
x_label = "moves"
y_label = "time per move \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("\061\060\060" 100, "\061k" 1000, "\061\060k" 10000, "\061\060\060k" 100000, "\061M" 1e+06)
set logscale y
set yrange [12.199:48538]
set ytics ("\061\060\060 ns" 100, "\061 \302\265s" 1000, "\061\060 \302\265s" 10000)
key_width = 28
array Label[12] = ["pairwise \050too large\051", "pairwise\055simd \050too large\051", "sort \050too large\051", "grid \050too large\051", "hash \050too large\051", "tiles \050too large\051", "segments \050too slow past \063\062k\051", "boxes \050too slow past \070k\051", "sweep", "std\055map \050too large\051", "boost\055map \050too large\051", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


NaN NaN NaN NaN


16 20.763 20.335 21.222
32 32.407 30.575 34.438
64 56.367 54.769 59.623
128 114.7 103.72 120.19
256 202.29 190.87 218.46
500 249.23 235.42 395.19
1000 730.49 702.22 772.8
2000 792.49 747.83 836.56
4000 2735 2688.3 2797.1
8000 5503.1 5431.6 5542.4
16000 4299.1 4249 4386.9
32000 8643.1 8617.3 8675.9


16 72.106 71.506 74.421
32 130.74 128.75 146.32
64 261.28 253.22 281.38
128 540.72 521.98 548.51
256 1168.7 1056.2 1271.7
500 1519.5 1482 2495.1
1000 4689.9 4195.1 4911.9
2000 5828.4 5768.2 5964.5
4000 18072 18038 18142
8000 37133 36770 38388


16 39.257 38.438 41.028
32 52.103 48.957 57.559
64 109.93 101.23 114.88
128 132.9 130.18 134.79
256 174.72 161.35 181.88
500 124.21 111.85 188.51
1000 222.76 214.03 227.91
2000 168.17 164.16 171.48
4000 270.59 262.38 279.01
8000 309.12 293.52 319.07
16000 178.64 177.7 182.24
32000 192.25 191.16 194.59
64000 213.27 212.37 214.45
125000 270.44 268.84 274.9
250000 293.28 285.38 300.28
500000 335.6 330.71 341.71
1000000 453.36 445.22 463.31


NaN NaN NaN NaN


NaN NaN NaN NaN


16 16.128 15.424 17.286
32 25.989 23.76 26.907
64 31.649 30.325 33.631
128 38.309 37.525 38.838
256 42.689 39.945 43.742
500 39.221 38.565 45.919
1000 50.576 48.889 53.079
2000 47.826 46.948 49.194
4000 57.331 55.375 59.656
8000 64.127 61.998 64.825
16000 44.251 43.315 44.789
32000 45.2 44.356 46.165
64000 48.894 48.446 49.613
125000 59.409 58.81 59.8
250000 57.754 57.152 58.414
500000 63.813 62.22 65.389
1000000 79.214 76.271 80.719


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
