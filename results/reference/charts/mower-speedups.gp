# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\072 speed\055up"
rows = 6
set yrange [rows + 0.5:0.5]
set ytics ("random\054 \061\054\060\060\060 steps" 1, "turns\054 \061\054\060\060\060 steps" 2, "stairs\054 \061\054\060\060\060 steps" 3, "spiral\054 \061\054\060\060\060 steps" 4, "laps\054 \061\054\060\060\060 steps" 5, "planted\054 \061\054\060\060\060 steps" 6)
x_label = "times as fast as pairwise \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [0.81807:986.81]
set xtics ("\061x" 1, "\061\060x" 10, "\061\060\060x" 100)
height = 562
width = 851
key_width = 13
array Label[12] = ["pairwise", "pairwise\055simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "std\055map", "boost\055map", "std\055sort"]
array Style[12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2]
array Yardstick[12] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
$data << END
1 0.63333 1 1
1 1.6333 1 1
1 2.6333 1 1
1 3.6333 1 1
1 4.6333 1 1
1 5.6333 1 1


4.533566986 0.7 4.4939 4.6354
5.181968564 1.7 5.1433 5.2513
4.855572932 2.7 4.788 4.9569
6.236039455 3.7 6.1541 6.3067
2.572115269 4.7 2.5254 2.5888
4.801233212 5.7 4.6993 5.0366


10.66870441 0.76667 10.376 10.745
10.72324998 1.7667 10.613 10.831
17.84179153 2.7667 17.247 18.348
28.82298287 3.7667 27.522 29.355
16.97721119 4.7667 16.467 17.652
19.25757851 5.7667 18.291 20.187


56.80260228 0.83333 55.688 57.503
59.41018441 1.8333 58.687 60.702
18.38922617 2.8333 17.746 18.882
328.498146 3.8333 279.18 344.17
64.81237855 4.8333 63.503 66.337
36.19569739 5.8333 33.081 37.569


58.7124682 0.9 56.098 59.93
63.43685851 1.9 60.693 64.071
71.44284928 2.9 69.105 73.623
123.91588 3.9 118.95 124.51
66.27261085 4.9 64.71 66.841
78.1982177 5.9 76.215 80.361


62.11793981 0.96667 61.078 64.28
62.93704993 1.9667 62.429 63.341
54.92220232 2.9667 54.348 56.013
135.7695528 3.9667 133.25 138.73
55.33496295 4.9667 54.308 57.073
71.71146852 5.9667 63.706 73.659


8.67221441 1.0333 8.5027 9.1058
8.786288839 2.0333 8.6687 8.9163
14.26630722 3.0333 13.954 14.456
111.324417 4.0333 107.76 119.08
3.141109881 5.0333 3.086 3.1789
24.45832909 6.0333 22.672 25.46


30.83239517 1.1 29.264 31.264
31.40533068 2.1 30.229 32.23
99.09405348 3.1 93.8 101.71
29.46896115 4.1 28.555 29.779
9.353186282 5.1 9.1796 9.5195
123.281214 6.1 118.63 126.42


7.041165347 1.1667 6.9877 7.2165
7.199242771 2.1667 7.1593 7.266
12.76274341 3.1667 12.557 12.848
60.73366818 4.1667 57.573 61.076
29.54800396 5.1667 28.361 30.38
18.13830882 6.1667 17.04 18.508


6.771577653 1.2333 6.6842 6.85
5.709637059 2.2333 5.6973 5.7593
4.784508265 3.2333 4.7118 4.8499
7.742245441 4.2333 7.3655 7.8431
32.95634286 5.2333 32.483 33.712
5.299262339 6.2333 4.9627 5.3774


32.80731137 1.3 32.258 33.16
33.84590286 2.3 32.666 34.276
33.52652471 3.3 32.986 33.982
47.3003519 4.3 46.483 51.631
46.18966913 5.3 45.705 46.716
45.85670541 6.3 44.089 48.593


39.85184766 1.3667 39.298 40.96
43.13097695 2.3667 41.613 43.366
33.62599915 3.3667 32.869 35.337
778.4172619 4.3667 723.63 807.28
27.01317317 5.3667 26.154 27.56
69.81715672 6.3667 59.481 71.275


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
