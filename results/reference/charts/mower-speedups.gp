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
set xrange [0.78041:4975.6]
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


3.653505395 0.69231 2.6809 4.2131
4.073903141 1.6923 3.4956 4.7225
3.741315537 2.6923 3.0881 4.3002
5.211487654 3.6923 3.3316 5.721
2.132131468 4.6923 1.993 2.2855
4.013719833 5.6923 3.704 4.9285
3.865030598 6.6923 3.2834 4.3782


11.79120622 0.75385 9.1581 12.943
11.22783752 1.7538 9.7651 13.006
17.29821096 2.7538 15.669 18.812
25.94435473 3.7538 21.709 30.216
18.29405777 4.7538 17.527 19.987
16.94692257 5.7538 14.973 19.662
20.08860674 6.7538 15.503 21.641


70.33376854 0.81538 59.525 78.229
76.10403986 1.8154 55.975 86.199
15.1624447 2.8154 11.731 17.138
256.9854016 3.8154 177.06 292.28
95.34790174 4.8154 81.882 119.64
24.54085999 5.8154 21.676 29.765
19.22405737 6.8154 16.56 22.422


57.64728504 0.87692 43.057 61.563
66.07545993 1.8769 43.322 72.339
67.28138285 2.8769 62.735 79.775
112.7988796 3.8769 104.29 128.57
62.0579779 4.8769 57.625 99.099
69.76926119 5.8769 59.147 77.239
74.83440032 6.8769 55.327 80.382


61.51614089 0.93846 53.669 69.847
65.55400805 1.9385 45.557 74.505
55.9115334 2.9385 42.479 61.682
119.7595721 3.9385 106.58 139.43
69.11738204 4.9385 64.94 93.326
62.06333416 5.9385 55.613 68.686
80.38963491 6.9385 61.372 95.004


9.735694901 1 7.3582 13.751
9.189695728 2 7.7657 13.579
14.03885809 3 8.2958 14.434
117.9018291 4 106.37 138.44
4.505786864 5 3.7243 4.9789
22.66652576 6 17.583 24.71
67.63113637 7 61.997 72.232


33.0554982 1.0615 25.855 36.851
35.12366644 2.0615 25.512 42.278
85.45000769 3.0615 68.117 101.63
23.9061983 4.0615 21.824 25.143
10.73640099 5.0615 9.9199 13.291
108.0125916 6.0615 99.927 140.09
285.4399967 7.0615 259.98 329.72


7.646555973 1.1231 6.0123 8.3694
7.297712431 2.1231 6.2259 8.5398
10.06708662 3.1231 9.0027 12.491
51.66430349 4.1231 48.912 57.529
30.01173074 5.1231 28.18 32.712
13.60538885 6.1231 13.158 16.525
55.48805789 7.1231 45.067 65.632


32.14838557 1.1846 25.15 36.146
30.8042877 2.1846 23.791 39.17
47.37671473 3.1846 39.478 52.484
176.137547 4.1846 167.84 194.59
23.46531086 5.1846 20.051 27.702
60.16356817 6.1846 52.194 73.885
151.9783406 7.1846 117.6 161.18


1343.852991 1.2462 955.74 1499.7
71.62440362 2.2462 54.095 77.297
1079.342878 3.2462 809.79 1337.7
237.477435 4.2462 178.06 289.53
161.1624976 5.2462 145.55 245.95
87.45931124 6.2462 78.375 114.27
3047.047455 7.2462 1950.6 3883


5.747108371 1.3077 4.481 6.377
4.640568411 2.3077 3.914 6.5518
4.050571565 3.3077 3.1036 4.3525
5.854656704 4.3077 4.2518 6.3976
38.8033736 5.3077 33.144 41.182
3.822618689 6.3077 3.4357 4.7333
4.680991152 7.3077 3.5507 5.0401


38.74234234 1.3692 31.539 43.608
33.82160792 2.3692 25.749 41.635
35.52097466 3.3692 27.446 40.597
54.98674317 4.3692 48.113 61.568
53.51471356 5.3692 45.706 63.307
36.19080486 6.3692 31.808 45.476
41.31324203 7.3692 32.719 51.196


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
