# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower: how many times faster than pairwise"
heading_lines = 1
note = "Not drawn (no case at the judge's limit): long, weave, meander."
note_lines = 1
width = 540
height = 705
key_columns = 3
rows = 7
set yrange [rows + 0.5:0.5]
set ytics ("random\n1,000 steps" 1, "turns\n1,000 steps" 2, "stairs\n1,000 steps" 3, "spiral\n1,000 steps" 4, "laps\n1,000 steps" 5, "planted\n1,000 steps" 6, "periodic\n1,000 steps" 7)
left_characters = 15
x_label = "speed-up (median, 95% interval)"
set logscale x
set xrange [0.77919:5252]
set xtics ("1x" 1, "10x" 10, "100x" 100, "1,000x" 1000)
array Label[13] = ["pairwise", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
$data << END
1 0.63077 1 1
1 1.6308 1 1
1 2.6308 1 1
1 3.6308 1 1
1 4.6308 1 1
1 5.6308 1 1
1 6.6308 1 1


3.69803386 0.69231 3.0821 3.8259
4.080452442 1.6923 3.2707 4.5818
4.120648405 2.6923 3.6968 5.6171
4.978862595 3.6923 4.5773 5.645
2.199357877 4.6923 1.627 2.5013
3.932315447 5.6923 3.5716 5.5829
3.825537497 6.6923 3.5691 4.1993


11.34597686 0.75385 7.7901 13.126
11.33958786 1.7538 8.3905 12.829
17.32600447 2.7538 15.255 21.982
24.58483912 3.7538 23.604 28.472
19.26711242 4.7538 14.178 22.11
17.27189009 5.7538 14.605 29.5
20.57064579 6.7538 19.529 21.97


70.59598573 0.81538 59.953 83.455
76.16641451 1.8154 56.834 84.308
15.13157307 2.8154 12.903 17.936
255.0643622 3.8154 216.94 292.03
97.23435951 4.8154 79.892 107.37
26.90747356 5.8154 21.982 30.817
21.61031005 6.8154 17.638 24.64


59.29355271 0.87692 56.248 66.728
66.89943407 1.8769 54.807 78.143
69.04147697 2.8769 62.66 80.847
112.5279788 3.8769 102.83 127.38
63.77540131 4.8769 49.469 69.121
73.98219363 5.8769 64.373 91.783
76.79645404 6.8769 73.863 85.011


66.17443589 0.93846 44.581 78.123
65.08312455 1.9385 52.393 70.936
56.24226129 2.9385 48.987 62.98
121.8900402 3.9385 110.86 142.07
75.69869132 4.9385 59.377 79.426
65.52002711 5.9385 55.646 74.635
83.69864143 6.9385 70.673 89.824


9.59935813 1 6.5564 10.397
9.119770027 2 7.4944 10.237
13.61011233 3 13.038 15.577
116.4806927 4 105 132.52
4.572601815 5 3.8564 4.9506
22.36803792 6 19.557 23.832
70.83556707 7 67.247 86.445


33.17886315 1.0615 28.962 37.273
34.12403693 2.0615 23.732 40.425
91.07027689 3.0615 83.392 125.65
24.13751762 4.0615 21.339 27.803
11.55406561 5.0615 10.09 13.33
103.2907582 6.0615 98.796 114.76
285.7458514 7.0615 267.71 314.43


7.863200885 1.1231 5.458 8.6684
7.481826187 2.1231 6.2124 8.6048
10.90877418 3.1231 9.1519 11.962
52.39898756 4.1231 49.95 55.137
31.07984395 5.1231 24.679 35.421
15.23055776 6.1231 13.381 17.027
57.50544623 7.1231 49.726 61.855


32.02429876 1.1846 22.868 37.087
33.51394464 2.1846 23.729 37.77
47.99696549 3.1846 40.306 52.664
177.9976602 4.1846 167.67 208.65
24.51757475 5.1846 19.702 27.187
61.91681688 6.1846 51.615 72.383
156.2071136 7.1846 124.49 167.06


1421.495191 1.2462 1045.3 1626.2
69.59691105 2.2462 60.439 80.466
1400.848991 3.2462 1031.7 1561.3
253.8297871 4.2462 229.59 280.59
167.4122787 5.2462 138.65 188.87
85.47197331 6.2462 76.793 101.52
3341.949652 7.2462 2939.2 4092.3


5.713287318 1.3077 4.8876 6.4672
4.529439642 2.3077 3.319 5.2102
4.149707239 3.3077 3.3001 4.5922
5.762911075 4.3077 4.0526 6.663
39.75453957 5.3077 34.298 44.271
4.427944702 6.3077 3.3282 4.7416
4.644554345 7.3077 3.6824 4.8874


39.3190355 1.3692 30.596 42.663
36.91557457 2.3692 26.71 40.131
37.3038431 3.3692 29.063 41.995
59.47613585 4.3692 52.648 65.098
56.93211509 5.3692 45.573 63.462
41.86122248 6.3692 30.315 44.283
45.58231304 7.3692 35.677 50.728


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 4 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_width")) {
    width = canvas_width; height = canvas_height; font_size = canvas_font_size; zoom = canvas_zoom
    heading = canvas_heading; heading_lines = canvas_heading_lines
    note = canvas_note; note_lines = canvas_note_lines
}

pen = font_size / 14
sized(share) = sprintf("sans-serif,%.1f", font_size * share * (format eq "svg" ? 1 : 0.75))
if (format eq "png") {
    set terminal pngcairo size zoom * width, zoom * height font sized(1) fontscale zoom \
        linewidth zoom * pen pointscale zoom noenhanced background "white"
}
if (format eq "pdf") {
    set terminal pdfcairo size width / 96., height / 96. font sized(1) fontscale 0.75 \
        linewidth 1.5 * pen noenhanced background "white"
}
if (format eq "svg") {
    set terminal svg size width, height font sized(1) linewidth pen noenhanced background "white"
}
set pointsize pen

# Colours from the palettes of Okabe and Ito and of Paul Tol, which the colour-blind can tell
# apart. Each has its own marker as well. Yardsticks, and lines that matter less, are grey.
array Colour[11] = [0xD55E00, 0x3C9BD5, 0xB87A00, 0xCC79A7, 0x0072B2, \
                    0x009E73, 0x882255, 0x888822, 0x332288, 0x7A4A0A, 0x000000]
array Marker[10] = [7, 6, 9, 5, 13, 11, 4, 8, 12, 10]
array YardstickMarker[3] = [1, 2, 3]
colour(i) = Faint[i] ? 0xB4B4B4 : Yardstick[i] ? 0x808080 : Colour[Style[i] % 11 + 1]
ink(i) = Faint[i] || Yardstick[i] ? 0x707070 : colour(i)
marker(i) = Yardstick[i] ? YardstickMarker[Style[i] % 3 + 1] \
                         : Marker[(Style[i] + Style[i] / 10 * 3) % 10 + 1]
dashes(i) = Yardstick[i] ? 2 + Style[i] % 3 : 1

across(characters) = characters * 0.58 * font_size / width
up(lines) = lines * font_size / height
top_lines = 1.4 + 1.3 * heading_lines
foot_lines = 0.5 + 1.1 * note_lines + 1.25 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(1.1 * note_lines - 0.3) left font sized(0.9) textcolor rgb "#505050"
set tmargin at screen 1 - up(top_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 4.3 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
key_x(i) = across(2) + 0.96 * ((i - 1) % key_columns) / key_columns
key_y(i) = up(foot_lines - 0.7 - 1.25 * ((i - 1) / key_columns))
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label "" at screen key_x(i), key_y(i) \
        point pointtype marker(i) pointsize 0.85 * pen linewidth 1.5 linecolor rgb colour(i)
    set label Label[i] at screen key_x(i) + across(1.2), key_y(i) left
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: the figure, its height among the rows, and the two ends of its interval.
set grid noytics
set ytics scale 0
do for [row = 2:rows:2] {
    set object rectangle from graph 0, first row - 0.5 to graph 1, first row + 0.5 \
        behind fillcolor rgb "#F4F4F4" fillstyle solid noborder
}
plot for [i = 1:|Label|] $data index i - 1 using 3:2:($4 - $3):(0) with vectors nohead \
         linecolor rgb colour(i) linewidth 1.5, \
     for [i = 1:|Label|] $data index i - 1 using 1:2 with points linecolor rgb colour(i) \
         pointtype marker(i) pointsize 0.8 * pen linewidth 1.5
