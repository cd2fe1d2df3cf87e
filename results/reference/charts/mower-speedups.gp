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
set xrange [0.77999:5069.5]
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


3.263463495 0.69231 3.1205 3.4512
3.65820253 1.6923 3.3698 3.7508
3.07957907 2.6923 2.9674 3.2932
4.375997417 3.6923 4.0327 4.5881
1.930009596 4.6923 1.7712 2.1707
3.198880524 5.6923 3.0625 3.4526
3.0712123 6.6923 2.9482 4.0001


10.17084915 0.75385 9.5197 10.84
10.73505812 1.7538 9.749 11.827
15.2560546 2.7538 14.919 16.062
26.91983068 3.7538 26.203 28.442
17.27475677 4.7538 16.287 20.584
15.38539485 5.7538 14.345 16.002
20.11598306 6.7538 19.061 31.372


54.73652794 0.81538 51.284 57.307
59.22057831 1.8154 53.773 74.66
8.678516535 2.8154 7.6832 10.508
281.8023916 3.8154 264.6 285.82
75.01113763 4.8154 71.971 132.25
15.81606211 5.8154 15.014 16.954
13.35671514 6.8154 12.653 18.553


83.33627796 0.87692 76.13 84.903
101.3018344 1.8769 95.112 106.41
82.2286157 2.8769 75.34 85.302
180.612518 3.8769 160.88 184.51
56.30853531 4.8769 52.188 99.444
84.84011725 5.8769 80.591 90.509
88.67850095 6.8769 85.461 169.33


77.34194078 0.93846 68.997 81.081
79.83259873 1.9385 74.216 87.252
68.87053915 2.9385 66.962 70.311
111.7157222 3.9385 104.83 114.94
76.86865722 4.9385 72.798 92.668
73.69940875 5.9385 69.794 75.994
84.21742335 6.9385 79.376 141


9.303695121 1 7.3932 9.7022
10.12348523 2 9.4904 10.804
8.10549506 3 7.9063 8.6703
86.6641997 4 81.206 93.695
3.610074227 5 3.4242 4.8714
13.5342635 6 12.495 13.849
39.10137189 7 38.419 51.563


42.63886305 1.0615 38.975 44.762
53.74629873 2.0615 50.746 55.837
89.36718965 3.0615 87.87 90.888
69.93853202 4.0615 64.146 73.769
21.70398664 5.0615 20.059 28.541
108.3892285 6.0615 95.676 120.33
283.5452231 7.0615 248.84 477.42


6.443298991 1.1231 6.1779 6.8453
6.652455041 2.1231 6.2501 6.9725
9.792824824 3.1231 9.5038 10.132
50.64691255 4.1231 49.093 52.199
27.66092178 5.1231 26.735 32.255
13.3375691 6.1231 12.853 14.16
47.52540488 7.1231 44.03 75.334


24.95349128 1.1846 23.438 25.961
26.77288377 2.1846 25.205 31.277
36.92382417 3.1846 35.433 39.755
160.388665 4.1846 149.67 170.91
17.17962845 5.1846 16.534 23.19
48.20460425 6.1846 45.494 52.973
106.8258634 7.1846 102.56 176.38


1063.248269 1.2462 860.53 1097.3
57.66629294 2.2462 55.36 61.638
834.7416766 3.2462 789.66 852.94
261.948005 4.2462 245.09 263.81
116.4429024 5.2462 107.82 200.75
65.63793326 6.2462 62.439 67.952
2356.206409 7.2462 2224.7 3954.2


5.561362469 1.3077 5.2761 5.7619
4.729353298 2.3077 4.3916 4.9953
3.625494282 3.3077 3.5883 3.7665
6.121671019 4.3077 5.6917 6.3629
32.69463682 5.3077 31.783 40.588
3.866024982 6.3077 3.6519 4.0887
4.094702445 7.3077 3.9682 6.6432


30.93935831 1.3692 29.959 33.02
31.93960356 2.3692 29.159 35.66
29.14814711 3.3692 28.886 30.373
54.1749309 4.3692 52.415 55.294
45.09844287 5.3692 40.745 56.54
32.11544403 6.3692 31.025 35.357
35.7150688 7.3692 32.962 68.143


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
