# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower: peak memory"
rows = 9
set yrange [rows + 0.5:0.5]
set ytics ("random, 1,000 steps" 1, "turns, 1,000 steps" 2, "stairs, 1,000 steps" 3, "spiral, 1,000 steps" 4, "laps, 1,000 steps" 5, "planted, 1,000 steps" 6, "long, 1,000,000 moves" 7, "weave, 1,000,000 moves" 8, "meander, 1,000,000 moves" 9)
x_label = "peak heap of one call"
set logscale x
set xrange [346.18:2.0091e+08]
set xtics ("1 kB" 1000, "10 kB" 10000, "100 kB" 100000, "1 MB" 1e+06, "10 MB" 1e+07, "100 MB" 1e+08)
height = 778
width = 851
key_width = 13
array Label[12] = ["pairwise", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "std-map", "boost-map", "std-sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
12012 0.63333 12012 12012
12012 1.6333 12012 12012
12012 2.6333 12012 12012
12012 3.6333 12012 12012
12012 4.6333 12012 12012
12012 5.6333 12012 12012


8104 0.7 8104 8104
8104 1.7 8104 8104
8104 2.7 8104 8104
8104 3.7 8104 8104
8104 4.7 8104 8104
8104 5.7 8104 8104


40136 0.76667 40136 40136
40136 1.7667 40136 40136
40136 2.7667 40136 40136
40136 3.7667 40136 40136
40136 4.7667 40136 40136
40136 5.7667 40136 40136


88236 0.83333 88236 88236
104520 1.8333 1.0452e+05 1.0452e+05
1004004 2.8333 1.004e+06 1.004e+06
4096 3.8333 4096 4096
728 4.8333 728 728
975476 5.8333 9.7548e+05 9.7548e+05


40136 0.9 40136 40136
40136 1.9 40136 40136
40136 2.9 40136 40136
40136 3.9 40136 40136
40136 4.9 40136 40136
40136 5.9 40136 40136


24424 0.96667 24424 24424
25992 1.9667 25992 25992
37104 2.9667 37104 37104
9176 3.9667 9176 9176
7560 4.9667 7560 7560
36896 5.9667 36896 36896


9840 1.0333 9840 9840
9600 2.0333 9600 9600
9648 3.0333 9648 9648
3072 4.0333 3072 3072
11904 5.0333 11904 11904
8832 6.0333 8832 8832


16400 1.1 16400 16400
16000 2.1 16000 16000
16080 3.1 16080 16080
5120 4.1 5120 5120
19840 5.1 19840 19840
14720 6.1 14720 14720
80000080 7.1 8e+07 8e+07
80000080 8.1 8e+07 8e+07


28328 1.1667 28328 28328
27980 2.1667 27980 27980
28028 3.1667 28028 28028
9212 4.1667 9212 9212
19484 5.1667 19484 19484
25592 6.1667 25592 25592
138000428 7.1667 1.38e+08 1.38e+08
138000428 8.1667 1.38e+08 1.38e+08
138000428 9.1667 1.38e+08 1.38e+08


27856 1.2333 27856 27856
30976 2.2333 30976 30976
32272 3.2333 32272 32272
32272 4.2333 32272 32272
9448 5.2333 9448 9448
32248 6.2333 32248 32248


32768 1.3 32768 32768
32768 2.3 32768 32768
32768 3.3 32768 32768
32768 4.3 32768 32768
32768 5.3 32768 32768
32768 6.3 32768 32768


1632 1.3667 1632 1632
1592 2.3667 1592 1592
1600 3.3667 1600 1600
504 4.3667 504 504
1976 5.3667 1976 1976
1464 6.3667 1464 1464
8000000 7.3667 8e+06 8e+06
8000000 8.3667 8e+06 8e+06
8000000 9.3667 8e+06 8e+06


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

# Columns: the figure, its height among the rows, and the two ends of its interval.
set xlabel x_label
set grid noytics
set ytics scale 0
if (key_width == 0) { unset key }
do for [row = 2:rows:2] {
    set object rectangle from graph 0, first row - 0.5 to graph 1, first row + 0.5 \
        behind fillcolor rgb "#F4F4F4" fillstyle solid noborder
}
plot for [i = 1:|Label|] $data index i - 1 using 3:2:($4 - $3):(0) with vectors nohead \
         linecolor rgb colour(i) linewidth 1.5 notitle, \
     for [i = 1:|Label|] $data index i - 1 using 1:2 with points linecolor rgb colour(i) \
         pointtype marker(i) pointsize 0.8 linewidth 1.5 title Label[i]
