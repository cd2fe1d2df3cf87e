# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower: how many times faster than pairwise"
heading_lines = 1
note = ""
note_lines = 0
key_columns = 4
rows = 6
set yrange [rows + 0.5:0.5]
set ytics ("random\n1,000 steps" 1, "turns\n1,000 steps" 2, "stairs\n1,000 steps" 3, "spiral\n1,000 steps" 4, "laps\n1,000 steps" 5, "planted\n1,000 steps" 6)
left_characters = 15
x_label = "speed-up (median, 95% interval)"
set logscale x
set xrange [0.83926:410.07]
set xtics ("1x" 1, "10x" 10, "100x" 100)
height = 465
array Label[11] = ["pairwise", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
$data << END
1 0.63636 1 1
1 1.6364 1 1
1 2.6364 1 1
1 3.6364 1 1
1 4.6364 1 1
1 5.6364 1 1


4.535222799 0.70909 4.4967 4.5747
5.351406312 1.7091 5.2223 5.5835
4.881383348 2.7091 4.8604 4.9796
6.286473633 3.7091 6.2474 6.3132
2.570104283 4.7091 2.5297 2.6013
5.163446725 5.7091 5.0084 5.239


10.62564706 0.78182 10.514 10.729
10.8501356 1.7818 10.621 12.586
17.76886028 2.7818 17.471 18.074
29.10285583 3.7818 28.808 29.586
17.80052759 4.7818 17.252 18.159
17.87270761 5.7818 17.589 18.518


57.00052402 0.85455 55.894 57.37
64.36701781 1.8545 61.88 68.415
18.39640078 2.8545 17.924 19.104
323.3796849 3.8545 319.07 344.16
66.14990087 4.8545 63.76 67.154
29.9347219 5.8545 29.555 30.376


59.72379037 0.92727 57.803 60.293
70.79899549 1.9273 68.012 79.461
71.95409578 2.9273 68.392 72.793
123.1568626 3.9273 121.7 124.14
66.64617627 4.9273 64.491 67.567
77.12894803 5.9273 72.624 78.466


62.45837791 1 60.963 63.508
65.46617298 2 62.726 70.055
55.28039903 3 54.303 55.542
135.6177724 4 134.33 138.46
56.0022612 5 54.818 58.271
63.06584435 6 61.17 64.487


8.645652318 1.0727 8.2247 8.824
8.767401968 2.0727 8.4742 9.7373
14.99546864 3.0727 14.285 15.832
117.9854743 4.0727 114.58 121.19
3.0932328 5.0727 3.0165 3.1661
22.40558738 6.0727 21.424 23.434


30.56934751 1.1455 30.08 30.864
31.68183679 2.1455 31.255 33.451
100.3128658 3.1455 99.02 101.43
29.27568956 4.1455 27.865 29.593
9.204508553 5.1455 9.112 9.4357
120.3770169 6.1455 116.87 125.21


7.088245341 1.2182 6.9414 7.1892
7.488073766 2.2182 7.2829 8.0022
12.78094522 3.2182 12.502 12.879
60.78948925 4.2182 59.263 61.626
29.44677323 5.2182 29.174 30.144
16.71666589 6.2182 16.344 17.2


6.605931883 1.2909 6.543 6.6785
5.601995204 2.2909 5.3917 6.0214
4.691584677 3.2909 4.6623 4.7376
7.754336343 4.2909 7.6288 7.7961
32.30518053 5.2909 31.142 32.915
5.010533784 6.2909 4.8878 5.1175


32.34361575 1.3636 31.423 32.903
33.09734405 2.3636 32.432 36.249
30.90141129 3.3636 29.988 31.167
45.46541321 4.3636 44.963 46.07
43.54429353 5.3636 42.721 44.084
35.6266075 6.3636 33.783 36.147


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 2 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
if (exists("x_label")) { height = height + font_size * (1.2 * key_lines + note_lines) }
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_heading")) { heading = canvas_heading; heading_lines = canvas_heading_lines }
if (exists("canvas_font_size")) { font_size = canvas_font_size }
if (exists("canvas_width")) { width = canvas_width; height = canvas_height; zoom = 1 }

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
array Colour[11] = [0xD55E00, 0xB87A00, 0x3C9BD5, 0xCC79A7, 0x0072B2, \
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
foot_lines = 0.5 + note_lines + 1.2 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(note_lines - 0.2) left font sized(0.85) textcolor rgb "#505050"
set tmargin at screen 1 - up(1.3 + 1.3 * heading_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 3.7 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label Label[i] left offset 0.6, -0.1 \
        at screen across(2) + 0.96 * ((i - 1) % key_columns) / key_columns, \
           screen up(foot_lines - 0.5 - 1.2 * ((i - 1) / key_columns)) \
        point pointtype marker(i) pointsize pen linewidth 1.5 linecolor rgb colour(i)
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
