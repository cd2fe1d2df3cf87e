# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower\072 speed\055up"
rows = 6
set yrange [rows + 0.5:0.5]
set ytics ("random\054 \061\054\060\060\060 steps" 1, "turns\054 \061\054\060\060\060 steps" 2, "stairs\054 \061\054\060\060\060 steps" 3, "spiral\054 \061\054\060\060\060 steps" 4, "laps\054 \061\054\060\060\060 steps" 5, "planted\054 \061\054\060\060\060 steps" 6)
x_label = "times as fast as pairwise \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [0.81662:1048.6]
set xtics ("\061x" 1, "\061\060x" 10, "\061\060\060x" 100, "\061kx" 1000)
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


4.230124168 0.7 4.0172 4.2973
4.432300534 1.7 4.3037 4.5812
4.577072504 2.7 4.4611 4.7598
5.557351549 3.7 5.2572 5.9601
2.592480379 4.7 2.4115 2.7851
5.073300775 5.7 4.9719 5.1358


12.42289131 0.76667 11.894 12.879
12.06664564 1.7667 11.69 12.376
20.73656869 2.7667 19.338 21.467
26.75575556 3.7667 24.658 28.924
17.42253609 4.7667 16.181 19.283
17.80387924 5.7667 17.476 18.011


66.1715186 0.83333 62.3 67.907
64.07560706 1.8333 61.534 68.225
19.55252174 2.8333 19.104 21.445
311.7233397 3.8333 276.55 329.56
67.57432017 4.8333 65.428 73.005
28.52752797 5.8333 27.643 28.896


54.38619523 0.9 51.797 57.652
62.64134626 1.9 59.131 66.175
73.25046964 2.9 69.895 76.724
117.889552 3.9 111.84 123.09
67.74755969 4.9 62.431 72.514
75.7899242 5.9 72.562 76.808


59.49685613 0.96667 55.911 63.72
63.908871 1.9667 62.431 70.962
59.71814492 2.9667 57.026 64.504
136.6425196 3.9667 128.69 142.64
55.45655515 4.9667 52.557 63.171
62.25605142 5.9667 61.1 63.335


9.852952104 1.0333 9.4109 10.2
9.655831107 2.0333 9.3863 9.9796
16.75052941 3.0333 15.873 17.709
109.0150056 4.0333 104.85 115.94
3.147851308 5.0333 2.9738 3.4846
21.96239797 6.0333 21.198 22.525


33.22356517 1.1 29.84 34.71
31.88811337 2.1 30.176 33.14
101.024609 3.1 93.73 113.12
28.50237006 4.1 27.79 29.845
9.589074308 5.1 9.2693 10.541
118.4651936 6.1 115.59 120.39


8.191488809 1.1667 7.9906 8.5931
8.228819855 2.1667 7.9962 8.5423
14.31219499 3.1667 13.183 14.746
56.89079618 4.1667 54.594 61.214
30.16079146 5.1667 28.285 35.217
16.37945893 6.1667 16.198 16.583


6.700072673 1.2333 6.2445 6.7675
5.231500626 2.2333 4.9989 5.3811
5.108652651 3.2333 5.0141 5.186
6.877982528 4.2333 6.2393 7.7399
32.27738303 5.2333 30.97 34.491
4.889164887 6.2333 4.8194 4.9328


39.94631906 1.3 36.585 41.585
37.32889536 2.3 36.017 38.601
40.61127188 3.3 38.235 42.026
69.15549931 4.3 59.746 73.122
45.90390497 5.3 43.978 50.026
34.65967393 6.3 33.547 35.446


50.56017443 1.3667 48.572 53.275
50.3855838 2.3667 46.688 52.243
49.54396005 3.3667 45.186 52.633
774.3812324 4.3667 714.21 856.28
28.82242551 5.3667 26.75 31.882
48.34621762 6.3667 46.462 49.428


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
