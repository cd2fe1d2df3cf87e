# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail\054 square\072 time per cell"
judge_limit = 999.0
crossovers = " 19. 35. 211. 251."
x_label = "N"
y_label = "time per cell \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.352:12754]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000)
set logscale y
set yrange [0.018607:203.91]
set ytics ("\060\056\061 ns" 0.1, "\061 ns" 1, "\061\060 ns" 10, "\061\060\060 ns" 100)
key_width = 23
array Label[6] = ["walk \050too slow past \065k\051", "formula", "rings", "rows", "threads", "memset"]
array Style[6] = [9, 10, 11, 12, 13, 3]
array Yardstick[6] = [0, 0, 0, 0, 0, 1]
$data << END
3 4.5959 4.4658 4.9148
7 3.1804 3.0429 3.3078
15 2.6922 1.7447 2.7895
31 2.5995 2.5263 2.6829
63 1.6801 1.6463 1.7598
125 2.6158 2.5922 2.7509
251 2.5793 2.5248 2.6547
499 1.1915 1.1391 1.3655
999 1.1621 1.136 1.3747
2001 2.6066 2.4759 2.7486
4999 3.2294 3.1886 3.2612


3 4.8637 4.3683 5.0398
7 2.1022 1.8846 2.2257
15 1.2006 1.0581 1.2833
31 1.1943 1.1703 1.225
63 0.58566 0.56362 0.59992
125 0.89022 0.83546 1.0257
251 1.08 1.0688 1.0915
499 0.43356 0.42529 0.43898
999 0.42608 0.42124 0.43255
2001 0.46678 0.45863 0.47313
4999 0.46053 0.45593 0.46706
9999 0.51306 0.50746 0.52083


3 3.5664 3.3814 3.6544
7 1.1156 1.0675 1.1516
15 0.5692 0.47516 0.58789
31 0.40809 0.40081 0.41572
63 0.24011 0.23576 0.24813
125 0.34657 0.33268 0.36333
251 0.35802 0.35489 0.37206
499 0.23354 0.22806 0.23996
999 0.27831 0.27331 0.2872
2001 0.69522 0.61078 0.81968
4999 1.1233 1.117 1.1261
9999 1.7721 1.7532 1.802


3 4.896 4.4488 5.3784
7 1.8835 1.7265 1.9269
15 0.8509 0.48545 0.8744
31 0.41864 0.41056 0.4237
63 0.1194 0.11864 0.12268
125 0.13178 0.12636 0.13666
251 0.10067 0.10012 0.1041
499 0.043835 0.043033 0.044294
999 0.04748 0.047152 0.048026
2001 0.087981 0.067303 0.11348
4999 0.14329 0.14077 0.14689
9999 0.1374 0.13339 0.14342


3 148.22 142.97 156.71
7 27.81 26.552 28.626
15 5.9578 5.6947 6.0174
31 1.6724 1.667 1.7132
63 0.33523 0.32423 0.34868
125 0.27268 0.17579 0.28901
251 0.076138 0.074266 0.080152
499 0.028546 0.0283 0.029291
999 0.032931 0.028895 0.040966
2001 0.04262 0.036581 0.044474
4999 0.11322 0.11033 0.11642
9999 0.084171 0.076459 0.091005


3 0.8578 0.81626 0.93748
7 0.1652 0.1576 0.17732
15 0.081445 0.076434 0.08297
31 0.061827 0.061325 0.063062
63 0.033932 0.03316 0.035298
125 0.047475 0.043543 0.052083
251 0.04394 0.043485 0.045392
499 0.024429 0.02421 0.024528
999 0.031339 0.031125 0.03146
2001 0.035473 0.034725 0.037699
4999 0.099599 0.098134 0.10186
9999 0.11628 0.11201 0.11981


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
