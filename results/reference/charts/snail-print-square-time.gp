# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail\055print\054 square\072 time per call"
judge_limit = 999.0
crossovers = " 11. 19."
x_label = "N"
y_label = "time per call \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.4683:2432]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000)
set logscale y
set yrange [207.73:4.4265e+08]
set ytics ("\061 \302\265s" 1000, "\061\060 \302\265s" 10000, "\061\060\060 \302\265s" 100000, "\061 ms" 1e+06, "\061\060 ms" 1e+07, "\061\060\060 ms" 1e+08)
key_width = 30
array Label[7] = ["buffer", "unbuffered \050too slow past \071\071\071\051", "printf \050too slow past \071\071\071\051", "digits", "simd", "fmt", "memcpy"]
array Style[7] = [14, 15, 16, 17, 18, 4, 5]
array Yardstick[7] = [0, 0, 0, 0, 0, 1, 1]
$data << END
3 393.1 387.95 407.7
15 1266.4 1002.2 1363.3
63 19602 15714 23298
251 2.9781e+05 2.9019e+05 3.9631e+05
999 5.6411e+06 5.5951e+06 5.6672e+06
2001 2.5986e+07 2.5584e+07 2.6541e+07


3 2984.7 2841.9 3184.7
15 68825 64113 70719
63 1.2555e+06 1.1251e+06 1.3182e+06
251 1.7705e+07 1.7582e+07 2.1397e+07
999 2.8031e+08 2.7561e+08 2.9305e+08


3 798.33 734.52 834.38
15 12991 12109 13284
63 2.1528e+05 1.5852e+05 2.2089e+05
251 2.5143e+06 2.4747e+06 3.6168e+06
999 3.9915e+07 3.9644e+07 4.0571e+07


3 441.1 412.49 515.92
15 1337 1031.1 1427.8
63 13011 10154 14492
251 1.72e+05 1.6263e+05 2.6043e+05
999 2.5991e+06 2.5159e+06 2.6215e+06
2001 1.1991e+07 1.1852e+07 1.2182e+07


3 494.85 479.27 543.18
15 1353.4 1196.4 1384.2
63 5478.1 4595.8 5927
251 36645 35997 51861
999 5.3806e+05 5.3551e+05 5.4777e+05
2001 2.13e+06 2.0841e+06 2.1992e+06


3 424.46 412.98 466.17
15 1141.8 792.61 1247.9
63 13414 8592.8 13989
251 1.5011e+05 1.4623e+05 2.4035e+05
999 2.2072e+06 2.1662e+06 2.2209e+06
2001 1.0606e+07 1.0568e+07 1.0731e+07


3 325.62 313.76 354.52
15 370.88 355.1 377.71
63 1236.4 1096.1 1306.1
251 7182.3 6858.3 8527.8
999 1.2537e+05 1.1889e+05 1.2806e+05
2001 5.5416e+05 5.4798e+05 5.6159e+05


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
