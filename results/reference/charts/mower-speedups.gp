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
set xrange [0.78659:3796.4]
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


3.503759085 0.69231 2.8615 3.6666
3.878877705 1.6923 3.7211 4.2173
3.479916338 2.6923 3.2366 3.7758
5.389947845 3.6923 4.5511 5.5647
2.106300937 4.6923 1.8654 2.3273
3.722103831 5.6923 3.5773 4.8714
3.602832464 6.6923 3.4421 3.7154


9.782811216 0.75385 9.0822 10.154
9.843323269 1.7538 9.6788 10.277
15.00206116 2.7538 14.515 15.69
24.36070202 3.7538 20.314 32.063
16.32203889 4.7538 15.144 19.074
15.29236477 5.7538 14.83 22.207
19.2853535 6.7538 18.288 19.715


57.15325894 0.81538 55.237 60.1
60.13298336 1.8154 56.722 63.415
8.261981787 2.8154 7.8464 10.803
313.6826149 3.8154 306.19 354.92
86.27599338 4.8154 81.107 99.687
13.59710561 5.8154 12.715 19.73
11.06848223 6.8154 10.633 11.496


57.58184808 0.87692 50.68 58.917
66.7940795 1.8769 61.332 68.672
70.95443232 2.8769 61.11 74.964
171.2743011 3.8769 112.81 178.69
84.3957449 4.8769 82.543 99.478
78.73449791 5.8769 74.935 114.45
86.25291188 6.8769 82.272 89.058


56.25063355 0.93846 53.609 57.643
58.17059022 1.9385 54.495 60.252
46.7660672 2.9385 45.03 48.902
137.5753122 3.9385 107.39 141.65
64.34204896 4.9385 58.644 72.093
53.14371288 5.9385 51.376 65.325
80.98467624 6.9385 77.589 83.24


8.262076379 1 7.6353 8.7683
8.100457989 2 7.8872 8.3728
14.37439356 3 13.866 16.718
134.0819915 4 118.27 139.84
3.523707192 5 3.3512 4.1269
21.99151001 6 21.171 31.705
70.67650887 7 67.577 73.24


32.96452432 1.0615 31.346 33.599
34.98689807 2.0615 32.396 35.759
93.08043332 3.0615 86.487 99.758
32.9934186 4.0615 25.931 33.552
11.35695764 5.0615 10.624 13.822
112.6413369 6.0615 110.91 174.91
326.4992255 7.0615 314.96 331.81


6.663714601 1.1231 6.4308 7.1976
6.720736519 2.1231 6.23 6.9553
11.00550627 3.1231 10.25 16.258
61.44332713 4.1231 47.283 63.157
33.96507976 5.1231 31.404 39.201
15.44713992 6.1231 14.937 22.343
55.85995645 7.1231 54.626 57.594


26.16239648 1.1846 24.765 26.556
27.33513775 2.1846 25.885 28.128
43.21394191 3.1846 42.767 45.493
196.9887461 4.1846 168.98 200.4
22.10413269 5.1846 20.229 24.75
56.94955245 6.1846 54.593 84.341
123.3860408 7.1846 117.51 134.14


1164.325122 1.2462 1109.9 1229.6
58.59365503 2.2462 56.413 60.477
920.128169 3.2462 726.36 971.66
295.7241454 4.2462 287.52 392.55
134.7629269 5.2462 129.39 163.5
95.83547192 6.2462 88.788 137.88
2895.942579 7.2462 2791.9 2986.2


5.889563165 1.3077 5.4947 6.1874
4.92243353 2.3077 4.773 5.1299
3.931664558 3.3077 3.8382 4.1815
7.361822268 4.3077 6.0335 7.5008
38.04754909 5.3077 34.574 43.748
4.179360932 6.3077 3.9736 6.1452
4.746060876 7.3077 4.5171 4.7969


31.06125284 1.3692 29.788 32.896
31.1714864 2.3692 28.779 32.571
30.38653723 3.3692 27.33 35.217
54.31184713 4.3692 50.789 55.771
53.29321898 5.3692 49.799 62.233
33.06633181 6.3692 30.693 47.959
36.46436551 7.3692 35.644 38.543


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
