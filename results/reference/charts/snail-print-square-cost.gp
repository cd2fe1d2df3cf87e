# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail\055print\054 square\072 time per cell"
judge_limit = 999.0
crossovers = " 11. 19."
x_label = "N"
y_label = "time per cell \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.4683:2432]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000)
set logscale y
set yrange [0.08541:451.01]
set ytics ("\060\056\061 ns" 0.1, "\061 ns" 1, "\061\060 ns" 10, "\061\060\060 ns" 100)
key_width = 30
array Label[7] = ["buffer", "unbuffered \050too slow past \071\071\071\051", "printf \050too slow past \071\071\071\051", "digits", "simd", "fmt", "memcpy"]
array Style[7] = [14, 15, 16, 17, 18, 4, 5]
array Yardstick[7] = [0, 0, 0, 0, 0, 1, 1]
$data << END
3 43.678 43.106 45.3
15 5.6283 4.4541 6.059
63 4.9388 3.9593 5.87
251 4.7271 4.6062 6.2905
999 5.6524 5.6063 5.6786
2001 6.4901 6.3896 6.6287


3 331.63 315.77 353.86
15 305.89 284.95 314.31
63 316.33 283.46 332.12
251 281.02 279.07 339.63
999 280.87 276.17 293.64


3 88.704 81.614 92.709
15 57.737 53.819 59.038
63 54.24 39.939 55.654
251 39.908 39.28 57.409
999 39.995 39.724 40.652


3 49.012 45.832 57.324
15 5.9423 4.5826 6.3457
63 3.2782 2.5583 3.6514
251 2.7301 2.5814 4.1337
999 2.6043 2.5209 2.6268
2001 2.9947 2.96 3.0425


3 54.984 53.252 60.353
15 6.0153 5.3174 6.1519
63 1.3802 1.1579 1.4933
251 0.58165 0.57138 0.82318
999 0.53914 0.53659 0.54887
2001 0.53196 0.52052 0.54926


3 47.163 45.887 51.797
15 5.0748 3.5227 5.5463
63 3.3796 2.165 3.5245
251 2.3827 2.3211 3.8151
999 2.2116 2.1706 2.2253
2001 2.6489 2.6394 2.6802


3 36.18 34.863 39.391
15 1.6483 1.5782 1.6787
63 0.3115 0.27615 0.32907
251 0.114 0.10886 0.13536
999 0.12562 0.11913 0.12831
2001 0.1384 0.13686 0.14026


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
