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
key_lines = 5
rows = 7
set yrange [rows + 0.5:0.5]
set ytics ("random\n1,000 steps" 1, "turns\n1,000 steps" 2, "stairs\n1,000 steps" 3, "spiral\n1,000 steps" 4, "laps\n1,000 steps" 5, "planted\n1,000 steps" 6, "periodic\n1,000 steps" 7)
left_characters = 15
x_label = "speed-up (median, 95% interval)"
set logscale x
set xrange [0.77882:5337.3]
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


3.76401329 0.69231 3.538 3.955
4.165799126 1.6923 2.6331 4.822
3.769840581 2.6923 3.4779 6.035
5.251388474 3.6923 3.0303 6.3745
2.154627793 4.6923 1.3055 2.4302
3.810525818 5.6923 3.4147 4.0786
3.929639451 6.6923 3.7274 5.3229


11.929281 0.75385 9.8561 12.991
10.87197216 1.7538 9.4923 13.802
16.52011718 2.7538 15.574 18.228
26.96393547 3.7538 15.306 29.378
18.40757179 4.7538 11.629 21.132
16.25556186 5.7538 15.502 19.236
21.50400862 6.7538 19.868 27.822


68.40969477 0.81538 56.474 75.576
72.31994351 1.8154 65.041 87.319
13.10306752 2.8154 10.868 17.412
261.5919344 3.8154 156.63 329.5
96.42924916 4.8154 58.813 115.85
22.7415695 5.8154 17.97 29.956
20.46354606 6.8154 15.45 23.721


59.04328781 0.87692 49.946 61.699
67.38853445 1.8769 60.431 77.232
69.14617893 2.8769 61.674 71.57
114.0123254 3.8769 106.82 128.5
60.92999408 4.8769 55.654 77.114
68.50190773 5.8769 49.9 113.4
77.06603527 6.8769 66.454 101.87


64.78643146 0.93846 56.81 75.178
64.08102966 1.9385 42.74 70.361
52.9482533 2.9385 48.186 89.085
116.2026022 3.9385 81.019 147.79
70.69347503 4.9385 60.578 87.11
56.55268213 5.9385 45.958 81.228
70.8757173 6.9385 61.882 91.203


9.799442143 1 8.1317 10.803
9.112293687 2 8.2052 11.261
13.99613094 3 11.389 20.293
124.9579993 4 80.247 144.67
4.521105859 5 3.8213 5.4583
22.00711096 6 14.422 24.403
64.59073837 7 43.293 77.074


33.17745578 1.0615 28.619 36.979
33.33117789 2.0615 31.437 37.368
85.74620291 3.0615 81.78 107.87
24.22881294 4.0615 16.198 27.636
11.44572274 5.0615 9.2388 13.084
104.6542235 6.0615 97.047 158.71
289.1151613 7.0615 207.49 366.19


7.527185511 1.1231 6.258 9.8618
7.063974118 2.1231 5.9862 8.8234
9.85351635 3.1231 6.9325 14.522
51.82777518 4.1231 48.947 62.052
32.4996435 5.1231 27.86 37.064
13.68903004 6.1231 12.831 16.624
52.76896832 7.1231 46.437 64.005


32.0227785 1.1846 24.71 40.514
29.52846793 2.1846 26.381 39.873
43.34844448 3.1846 39.137 72.128
172.9742952 4.1846 123.44 206.71
23.6725221 5.1846 20.122 27.104
54.58753367 6.1846 44.508 77.56
134.386543 7.1846 117.7 164.39


1426.681917 1.2462 1194.6 1626.1
72.30163247 2.2462 62.9 81.639
1114.117529 3.2462 1011.7 1931.8
254.79522 4.2462 245.82 317.33
162.0176204 5.2462 130.47 211.78
83.18822159 6.2462 67.637 106.03
3166.127298 7.2462 2329.1 4156.8


5.960572293 1.3077 4.9873 7.4651
4.662818496 2.3077 4.162 5.7274
3.368831353 3.3077 3.0409 6.141
5.989314669 4.3077 3.7426 6.7956
39.36329402 5.3077 33.102 43.455
3.809219677 6.3077 3.3926 4.7222
4.139775929 7.3077 3.564 5.1165


37.80935556 1.3692 30.607 41.38
32.39843786 2.3692 30.158 42.251
31.00509432 3.3692 28.441 39.768
54.8029693 4.3692 39.47 68.48
53.73807158 5.3692 48.8 62.81
34.1424819 6.3692 30.937 52.21
38.33199879 7.3692 34.894 49.111


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 4 }
if (!exists("key_columns")) { key_columns = 0; key_lines = 0 }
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
