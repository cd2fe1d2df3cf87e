# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail\054 square\072 time per cell"
judge_limit = 999.0
crossovers = " 23. 37. 179. 251."
x_label = "N"
y_label = "time per cell \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.4683:2432]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000)
set logscale y
set yrange [0.022835:160.86]
set ytics ("\060\056\061 ns" 0.1, "\061 ns" 1, "\061\060 ns" 10, "\061\060\060 ns" 100)
key_width = 7
array Label[6] = ["walk", "formula", "rings", "rows", "threads", "memset"]
array Style[6] = [9, 10, 11, 12, 13, 3]
array Yardstick[6] = [0, 0, 0, 0, 0, 1]
$data << END
3 3.402 3.2374 3.6793
15 1.4084 1.4039 1.4477
63 1.4463 1.442 1.4948
251 2.3388 2.3083 2.3668
999 1.6655 1.6251 2.2478
2001 2.283 1.9911 3.3597


3 2.7213 2.6851 3.093
15 0.62312 0.60679 0.65685
63 0.50665 0.48649 0.51174
251 0.63895 0.62057 0.66659
999 0.50819 0.49393 0.53631
2001 0.4943 0.48683 0.5158


3 1.7595 1.665 2.1294
15 0.32853 0.32258 0.33545
63 0.20962 0.20513 0.21663
251 0.35514 0.34246 0.36857
999 0.33096 0.32239 0.36393
2001 0.52255 0.4536 0.67888


3 2.4349 2.3729 3.2903
15 0.40788 0.39626 0.4124
63 0.10293 0.10219 0.10588
251 0.084212 0.081672 0.085888
999 0.056437 0.0556 0.05992
2001 0.069936 0.062134 0.086051


3 116.79 114.94 125.18
15 4.7078 4.6204 4.7938
63 0.31929 0.31526 0.32279
251 0.069951 0.069116 0.072807
999 0.0317 0.030926 0.036056
2001 0.043779 0.032679 0.050939


3 0.54266 0.5311 0.55847
15 0.033638 0.033354 0.034289
63 0.029769 0.029342 0.030333
251 0.040013 0.039213 0.041185
999 0.037847 0.036843 0.039092
2001 0.03854 0.036974 0.041161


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
