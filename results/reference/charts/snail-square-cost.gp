# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per cell"
judge_limit = 999.0
crossovers = " 23. 35. 125. 177."
x_label = "N"
y_label = "time per cell (median, 95% interval)"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.023976:152.08]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
key_width = 7
array Label[6] = ["walk", "formula", "rings", "rows", "threads", "memset"]
array Style[6] = [9, 10, 11, 12, 13, 3]
array Yardstick[6] = [0, 0, 0, 0, 0, 1]
$data << END
3 3.3871 3.0381 3.7077
7 1.6001 1.5776 1.6297
15 1.5192 1.4681 1.5434
31 2.3432 2.2927 2.5229
63 2.2054 2.1954 2.297
125 1.6686 1.5846 2.0426
251 2.3013 1.5781 2.3527
499 2.8775 2.7622 2.9354
999 1.4293 1.353 1.6805
2001 2.4283 2.3414 2.6175
4999 3.9571 3.8576 4.0641
9999 4.4997 4.3693 4.5489


3 2.75 2.6727 4.4491
7 1.0411 1.0256 1.0782
15 0.63845 0.63398 0.67258
31 0.79789 0.76258 0.85163
63 0.61128 0.59229 0.62864
125 0.52361 0.50946 0.55106
251 0.74005 0.57566 0.91114
499 0.69947 0.66636 0.70929
999 0.50152 0.49344 0.51054
2001 0.54035 0.53543 0.55432
4999 0.57056 0.55643 0.59632
9999 0.55542 0.54653 0.56013


3 1.6077 1.5897 3.1179
7 0.56413 0.54641 0.58165
15 0.33575 0.3327 0.34518
31 0.36952 0.34559 0.3802
63 0.2837 0.27593 0.29345
125 0.25505 0.24581 0.2672
251 0.34702 0.28941 0.36852
499 0.41487 0.40235 0.42799
999 0.32308 0.31665 0.32796
2001 0.84112 0.59745 0.89042
4999 1.4053 1.3727 1.4538
9999 1.9555 1.9266 1.9736


3 2.3536 2.3286 4.375
7 0.84504 0.82967 0.87954
15 0.42248 0.40956 0.42626
31 0.35448 0.3452 0.3643
63 0.17277 0.16643 0.18016
125 0.072456 0.068929 0.074967
251 0.091617 0.055308 0.097453
499 0.083721 0.082329 0.0858
999 0.056516 0.055114 0.057961
2001 0.1005 0.072123 0.11822
4999 0.17312 0.17053 0.17813
9999 0.14303 0.13824 0.14652


3 114.1 110.57 118.7
7 18.161 17.996 18.324
15 4.9885 4.8872 5.1727
31 1.4988 1.4574 1.579
63 0.40541 0.39235 0.4144
125 0.12491 0.11701 0.151
251 0.069892 0.044776 0.073811
499 0.051292 0.050407 0.052506
999 0.035889 0.03395 0.03655
2001 0.048542 0.039986 0.058995
4999 0.14671 0.14298 0.15145
9999 0.11791 0.090144 0.12591


3 0.54631 0.51993 0.64731
7 0.098552 0.096351 0.10296
15 0.03488 0.034227 0.035263
31 0.056779 0.055659 0.059146
63 0.039832 0.039175 0.04085
125 0.031305 0.030718 0.034349
251 0.04423 0.032584 0.047501
499 0.043975 0.04345 0.044473
999 0.036444 0.036089 0.037434
2001 0.041045 0.040022 0.042763
4999 0.12472 0.1132 0.12978
9999 0.1188 0.11478 0.12164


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
