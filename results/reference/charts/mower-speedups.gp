# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower: speed-up"
rows = 6
set yrange [rows + 0.5:0.5]
set ytics ("random, 1,000 steps" 1, "turns, 1,000 steps" 2, "stairs, 1,000 steps" 3, "spiral, 1,000 steps" 4, "laps, 1,000 steps" 5, "planted, 1,000 steps" 6)
x_label = "times as fast as pairwise (median, 95% interval)"
set logscale x
set xrange [0.8179:993.63]
set xtics ("1x" 1, "10x" 10, "100x" 100)
height = 562
width = 851
key_width = 13
array Label[12] = ["pairwise", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "std-map", "boost-map", "std-sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
1 0.63333 1 1
1 1.6333 1 1
1 2.6333 1 1
1 3.6333 1 1
1 4.6333 1 1
1 5.6333 1 1


4.535222799 0.7 4.4967 4.5747
5.351406312 1.7 5.2223 5.5835
4.881383348 2.7 4.8604 4.9796
6.286473633 3.7 6.2474 6.3132
2.570104283 4.7 2.5297 2.6013
5.163446725 5.7 5.0084 5.239


10.62564706 0.76667 10.514 10.729
10.8501356 1.7667 10.621 12.586
17.76886028 2.7667 17.471 18.074
29.10285583 3.7667 28.808 29.586
17.80052759 4.7667 17.252 18.159
17.87270761 5.7667 17.589 18.518


57.00052402 0.83333 55.894 57.37
64.36701781 1.8333 61.88 68.415
18.39640078 2.8333 17.924 19.104
323.3796849 3.8333 319.07 344.16
66.14990087 4.8333 63.76 67.154
29.9347219 5.8333 29.555 30.376


59.72379037 0.9 57.803 60.293
70.79899549 1.9 68.012 79.461
71.95409578 2.9 68.392 72.793
123.1568626 3.9 121.7 124.14
66.64617627 4.9 64.491 67.567
77.12894803 5.9 72.624 78.466


62.45837791 0.96667 60.963 63.508
65.46617298 1.9667 62.726 70.055
55.28039903 2.9667 54.303 55.542
135.6177724 3.9667 134.33 138.46
56.0022612 4.9667 54.818 58.271
63.06584435 5.9667 61.17 64.487


8.645652318 1.0333 8.2247 8.824
8.767401968 2.0333 8.4742 9.7373
14.99546864 3.0333 14.285 15.832
117.9854743 4.0333 114.58 121.19
3.0932328 5.0333 3.0165 3.1661
22.40558738 6.0333 21.424 23.434


30.56934751 1.1 30.08 30.864
31.68183679 2.1 31.255 33.451
100.3128658 3.1 99.02 101.43
29.27568956 4.1 27.865 29.593
9.204508553 5.1 9.112 9.4357
120.3770169 6.1 116.87 125.21


7.088245341 1.1667 6.9414 7.1892
7.488073766 2.1667 7.2829 8.0022
12.78094522 3.1667 12.502 12.879
60.78948925 4.1667 59.263 61.626
29.44677323 5.1667 29.174 30.144
16.71666589 6.1667 16.344 17.2


6.605931883 1.2333 6.543 6.6785
5.601995204 2.2333 5.3917 6.0214
4.691584677 3.2333 4.6623 4.7376
7.754336343 4.2333 7.6288 7.7961
32.30518053 5.2333 31.142 32.915
5.010533784 6.2333 4.8878 5.1175


32.34361575 1.3 31.423 32.903
33.09734405 2.3 32.432 36.249
30.90141129 3.3 29.988 31.167
45.46541321 4.3 44.963 46.07
43.54429353 5.3 42.721 44.084
35.6266075 6.3 33.783 36.147


40.22064293 1.3667 39.286 41.148
44.41934727 2.3667 42.333 51.236
33.41864396 3.3667 32.951 33.781
802.5652417 4.3667 787.22 812.69
28.46842173 5.3667 28.141 29.158
51.22110814 6.3667 49.406 52.167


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
