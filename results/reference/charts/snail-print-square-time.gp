# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail\055print\054 square\072 time per call"
judge_limit = 999.0
crossovers = " 11. 15."
x_label = "N"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.352:12754]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000)
set logscale y
set yrange [262.87:1.7532e+09]
set ytics ("\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07, "\061\060\060 ms" 1e+08, "\061 s" 1e+09)
key_width = 29
array Label[7] = ["buffer \050too slow past \065k\051", "unbuffered \050too slow past \062k\051", "printf \050too slow past \065k\051", "digits \050too slow past \065k\051", "simd", "fmt", "memcpy"]
array Style[7] = [14, 15, 16, 17, 18, 4, 5]
array Yardstick[7] = [0, 0, 0, 0, 0, 1, 1]
$data << END
3 579.82 566.38 616.62
7 778.96 753.34 803.3
15 1713.3 1661.3 1808.3
31 6267.3 6169.4 6458.9
63 32609 30814 34037
125 73618 71817 75679
251 4.8724e+05 4.5318e+05 5.2155e+05
499 1.1175e+06 1.1033e+06 1.1331e+06
999 4.7463e+06 4.7016e+06 4.7792e+06
2001 2.5183e+07 2.3949e+07 2.5364e+07
4999 1.7119e+08 1.6876e+08 1.7262e+08


3 4091.9 3933.9 4125.7
7 19770 19559 20108
15 83654 80239 86597
31 3.7957e+05 3.765e+05 3.8205e+05
63 1.5382e+06 1.4795e+06 1.5666e+06
125 4.8825e+06 4.8693e+06 4.9026e+06
251 2.4852e+07 2.4699e+07 2.507e+07
499 5.9848e+07 5.9609e+07 5.9953e+07
999 2.4475e+08 2.4305e+08 2.4737e+08
2001 1.0818e+09 1.0234e+09 1.1238e+09


3 1205.7 1098.5 1260.4
7 3906.9 3832.8 4086.1
15 15533 14955 15977
31 63122 62552 64869
63 2.7645e+05 2.6934e+05 2.8019e+05
125 6.8153e+05 6.7078e+05 6.9001e+05
251 4.4143e+06 4.2493e+06 4.4659e+06
499 8.3735e+06 8.3331e+06 8.531e+06
999 3.3737e+07 3.355e+07 3.3851e+07
2001 1.519e+08 1.4587e+08 1.5747e+08
4999 9.6523e+08 9.5686e+08 9.8706e+08


3 632.11 595.87 665.96
7 805.11 796.4 827.47
15 1657.9 1549 1687.1
31 4759 4740.4 4934.2
63 21105 20444 21852
125 42406 42147 44591
251 3.075e+05 2.9445e+05 3.2193e+05
499 5.5461e+05 5.4431e+05 5.6192e+05
999 2.1723e+06 2.155e+06 2.1808e+06
2001 1.1613e+07 1.1142e+07 1.1737e+07
4999 7.3521e+07 7.3073e+07 7.4397e+07


3 704.36 649.95 742.93
7 923.63 896.23 956.32
15 1598.7 1562 1668.6
31 2776.5 2730.1 2820.6
63 7111.4 6759.5 7272.1
125 14465 14409 15154
251 70908 65403 73846
499 1.1847e+05 1.1701e+05 1.2014e+05
999 4.5157e+05 4.4828e+05 4.5776e+05
2001 2.0771e+06 2.0253e+06 2.1102e+06
4999 1.4087e+07 1.3887e+07 1.4248e+07
9999 7.8128e+07 6.4114e+07 7.9031e+07


3 616.54 583.33 675.51
7 811.08 781.05 826.33
15 1452.3 1412.9 1537
31 4211.4 4166.2 4286.9
63 18584 17198 19270
125 37564 36679 38094
251 2.8464e+05 2.4212e+05 2.9282e+05
499 4.6171e+05 4.597e+05 4.6693e+05
999 1.83e+06 1.8126e+06 1.8521e+06
2001 1.0442e+07 9.8743e+06 1.0664e+07
4999 6.5755e+07 6.5037e+07 6.6658e+07
9999 4.1129e+08 3.0319e+08 4.7727e+08


3 426.89 410.09 466.04
7 446.21 440.39 454.03
15 437.54 419.89 454.85
31 569.18 562.44 588.66
63 1462.5 1431.3 1505
125 2498.9 2458.7 2548.6
251 10987 10672 11329
499 24876 24554 25191
999 1.0384e+05 1.0271e+05 1.0514e+05
2001 5.4112e+05 5.1556e+05 5.4834e+05
4999 3.604e+06 3.5613e+06 3.7325e+06
9999 1.7415e+07 1.6917e+07 1.8531e+07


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
