# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per call"
judge_limit = 1000.0
crossovers = " 4. 8."
x_label = "steps"
y_label = "time per call (median, 95% interval)"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [27.427:3.1073e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
key_width = 28
array Label[2] = ["pairwise (too slow past 32k)", "hash"]
array Style[2] = [0, 4]
array Yardstick[2] = [0, 0]
$data << END
4 53.292 53.051 53.708
8 54.147 52.811 55.007
16 155.51 146.64 163.23
32 583.75 568.38 591.28
64 1920.1 1874 2100.4
125 5802.9 5777.3 5827.7
250 19399 19058 20921
500 65578 64950 66112
1000 2.1935e+05 2.1208e+05 2.5033e+05
2000 8.3351e+05 8.2452e+05 8.5449e+05
4000 3.0935e+06 2.9947e+06 3.8738e+06
8000 1.0936e+07 1.0764e+07 1.1201e+07
16000 4.2491e+07 4.1392e+07 4.3181e+07
32000 1.8074e+08 1.7347e+08 1.9622e+08


4 59.258 58.032 60.236
8 43.846 43.434 45.073
16 59.68 59.191 61.299
32 116.03 114.77 121.58
64 225.63 223.61 231.5
125 430.99 425.3 443.09
250 792.13 775.36 831.38
500 1578.6 1546.2 1632.9
1000 3116.3 3042.9 3456.8
2000 7059.8 6804.7 7413.3
4000 15660 14577 16751
8000 29989 29750 31287
16000 66539 64515 69700
32000 1.6849e+05 1.6394e+05 1.779e+05
64000 3.4876e+05 3.3835e+05 3.5995e+05
125000 6.9303e+05 6.805e+05 7.265e+05
250000 1.5079e+06 1.4449e+06 1.6261e+06
500000 3.4752e+06 3.2637e+06 3.7449e+06
1000000 7.6317e+06 7.4117e+06 7.733e+06
2000000 1.556e+07 1.495e+07 1.7171e+07
4000000 3.3126e+07 3.1372e+07 3.9344e+07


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
