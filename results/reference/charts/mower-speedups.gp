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
set xrange [0.7811:4827.4]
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


3.645179477 0.69231 3.0909 4.6602
3.902278081 1.6923 3.6135 4.9933
3.639255845 2.6923 3.0431 4.0134
5.222227889 3.6923 4.2665 6.0463
2.239411035 4.6923 2.0447 2.6747
3.60128286 5.6923 3.1058 4.1361
3.236168136 6.6923 2.9966 4.2468


11.58866704 0.75385 10.165 14.524
12.09505998 1.7538 10.87 14.833
17.94295792 2.7538 15.322 19.951
28.36990297 3.7538 23.002 33.276
19.75715098 4.7538 18.746 24.953
17.10526471 5.7538 15.226 20.798
20.20839025 6.7538 18.345 26.097


59.44953538 0.81538 50.686 75.826
66.38217444 1.8154 57.355 83.133
8.29743433 2.8154 7.409 10.148
246.558709 3.8154 183.24 280.41
85.92704891 4.8154 78.39 103.3
16.24191517 5.8154 14.612 19.174
11.0997667 6.8154 9.2496 15.909


80.08759593 0.87692 72.115 103.98
96.24414728 1.8769 91.693 113.74
87.66794625 2.8769 72.522 98.116
200.0534537 3.8769 163.32 235.36
66.9874725 4.8769 64.027 83.282
84.92400303 5.8769 72.758 98.361
84.54894296 6.8769 77.529 111.41


83.7422165 0.93846 73.173 109.27
90.67766443 1.9385 82.112 115.47
88.28980529 2.9385 74.343 100.48
138.1173467 3.9385 111.18 161.37
96.52758761 4.9385 89.003 114.35
90.17880646 5.9385 77.293 102.45
93.81813145 6.9385 87.839 124.14


11.49282678 1 10.297 13.099
12.76170609 2 11.495 15.837
11.6753858 3 10.05 13.533
122.0661938 4 99.656 138.2
4.795615042 5 4.2613 5.7048
18.09847926 6 16.4 21.26
91.20210717 7 78.822 120.66


44.42962608 1.0615 39.468 55.176
55.97168616 2.0615 49.438 65.943
101.9707977 3.0615 84.666 112.36
84.67751614 4.0615 68.506 98.499
26.52352232 5.0615 24.214 31.982
120.4112311 6.0615 102.66 135.59
330.1943066 7.0615 303.81 432.3


7.447535803 1.1231 6.0388 9.2239
7.565025838 2.1231 6.862 10.012
11.0425146 3.1231 9.1934 12.411
56.43939577 4.1231 46.296 66.145
31.40502368 5.1231 28.783 37.776
14.05866414 6.1231 12.778 16.6
64.26536195 7.1231 56.536 92.361


26.46104342 1.1846 22.653 31.896
26.65210976 2.1846 25.517 32.423
38.89749053 3.1846 32.256 42.908
193.1374393 4.1846 158.8 224.72
21.7414199 5.1846 19.843 26.188
47.14996142 6.1846 40.176 53.212
111.3053653 7.1846 103.86 135


1377.198617 1.2462 1192.1 1766.9
60.46316536 2.2462 58.182 72.758
1214.246425 3.2462 1002.4 1344.6
253.8938845 4.2462 195.53 280.9
130.2997073 5.2462 121.84 155.74
78.6785954 6.2462 67.693 87.31
2885.935066 7.2462 2649 3770.7


5.541552301 1.3077 4.9841 6.6477
5.067440108 2.3077 4.2687 6.6511
4.050732619 3.3077 3.4117 4.5968
6.304643292 4.3077 5.226 7.7709
37.54676738 5.3077 34.225 44.95
3.974194146 6.3077 3.5364 4.5791
3.994408626 7.3077 3.6728 4.852


29.58289242 1.3692 25.665 38.216
29.24246337 2.3692 25.829 39.905
27.0717984 3.3692 22.431 30.043
41.88975424 4.3692 33.957 49.161
53.40500541 5.3692 48.879 64.349
27.54296181 6.3692 23.711 31.533
26.3617518 7.3692 23.693 34.462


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
