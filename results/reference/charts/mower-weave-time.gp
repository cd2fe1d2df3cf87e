# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, weave: time per call"
judge_limit = 0.0
crossovers = " 27. 38."
x_label = "moves"
y_label = "time per call (median, 95% interval)"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [101.08:1.285e+09]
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


16 192.57 185.9 316.74
32 606.98 584.81 616.66
64 2546.3 2463.7 2664.9
128 9468.4 9276.1 9633.4
256 34312 33722 36239
500 1.3498e+05 1.3402e+05 1.3553e+05
1000 4.5568e+05 4.5305e+05 4.6602e+05
2000 2.0356e+06 1.9883e+06 2.0632e+06
4000 7.7488e+06 7.5386e+06 7.8651e+06
8000 4.8921e+07 2.9061e+07 5.116e+07
16000 1.1581e+08 1.1087e+08 1.1672e+08
32000 5.5645e+08 5.2197e+08 8.0882e+08


16 307.56 293.55 448.45
32 600.49 595.14 626.94
64 1191.7 1181.1 1221.2
128 2164 2120.6 2199.5
256 4316.9 4236.1 4438.3
500 7913.4 7817 8101.2
1000 14973 14825 15135
2000 33659 33459 34105
4000 67108 65801 68633
8000 1.4393e+05 1.3465e+05 2.2534e+05
16000 2.7569e+05 2.6992e+05 2.8263e+05
32000 5.8857e+05 5.7602e+05 6.043e+05
64000 2.1113e+06 2.0763e+06 2.1474e+06
125000 2.2444e+06 2.2321e+06 2.483e+06
250000 4.7036e+06 4.6269e+06 4.7586e+06
500000 9.3722e+06 9.3262e+06 9.4408e+06
1000000 1.9941e+07 1.9446e+07 2.0815e+07


16 369.2 358.02 498.53
32 1012.6 990.09 1041
64 4039.8 3999.8 4114.5
128 9156.9 9002.1 9331.3
256 21526 21304 22120
500 51624 50783 51974
1000 1.1015e+05 1.0885e+05 1.1087e+05
2000 2.8625e+05 2.8078e+05 2.8871e+05
4000 6.1256e+05 5.9981e+05 6.2167e+05
8000 1.4052e+06 1.3799e+06 2.0843e+06
16000 3.0506e+06 3.0231e+06 3.0802e+06
32000 7.266e+06 7.1928e+06 8.0571e+06
64000 2.5597e+07 2.5518e+07 2.5681e+07
125000 3.3134e+07 3.2725e+07 3.3565e+07
250000 7.3055e+07 7.2468e+07 7.3452e+07
500000 1.7232e+08 1.6895e+08 1.7349e+08
1000000 4.2056e+08 4.0191e+08 4.3702e+08


NaN NaN NaN NaN


NaN NaN NaN NaN


16 171.1 160.6 212.87
32 573.93 564.98 584.26
64 1506.9 1469 1517.5
128 3316.6 3253.8 3370.9
256 7838.5 7700.9 7959.6
500 16619 16512 16755
1000 34924 34469 35088
2000 86985 85987 91693
4000 1.8883e+05 1.8336e+05 1.9433e+05
8000 4.1334e+05 4.0032e+05 4.5173e+05
16000 8.4964e+05 8.3617e+05 8.6382e+05
32000 1.9072e+06 1.8707e+06 2.0683e+06
64000 4.7837e+06 4.7516e+06 4.8169e+06
125000 8.5344e+06 8.3408e+06 8.7441e+06
250000 1.6934e+07 1.6848e+07 1.7232e+07
500000 3.6122e+07 3.5962e+07 3.6404e+07
1000000 8.3613e+07 8.2069e+07 8.5516e+07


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
