# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower: peak memory"
heading_lines = 1
note = "A strategy has no dot where it did not run, or took no heap."
note_lines = 1
width = 540
height = 900
key_columns = 3
key_lines = 5
rows = 10
set yrange [rows + 0.5:0.5]
set ytics ("random\n1,000 steps" 1, "turns\n1,000 steps" 2, "stairs\n1,000 steps" 3, "spiral\n1,000 steps" 4, "laps\n1,000 steps" 5, "planted\n1,000 steps" 6, "long\n1,000,000 moves" 7, "weave\n1,000,000 moves" 8, "meander\n1,000,000 moves" 9, "periodic\n1,000 steps" 10)
left_characters = 19
x_label = "peak memory of one call"
set logscale x
set xrange [515.54:1.0176e+08]
set xtics ("1 kB" 1000, "10 kB" 10000, "100 kB" 100000, "1 MB" 1e+06, "10 MB" 1e+07, "100 MB" 1e+08)
array Label[13] = ["pairwise", "pairwise-simd", "sort", "grid", "hash", "tiles", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
$data << END
12012 0.63077 12012 12012
12012 1.6308 12012 12012
12012 2.6308 12012 12012
12012 3.6308 12012 12012
12012 4.6308 12012 12012
12012 5.6308 12012 12012
12012 9.6308 12012 12012


8104 0.69231 8104 8104
8104 1.6923 8104 8104
8104 2.6923 8104 8104
8104 3.6923 8104 8104
8104 4.6923 8104 8104
8104 5.6923 8104 8104
8104 9.6923 8104 8104


40136 0.75385 40136 40136
40136 1.7538 40136 40136
40136 2.7538 40136 40136
40136 3.7538 40136 40136
40136 4.7538 40136 40136
40136 5.7538 40136 40136
40136 9.7538 40136 40136


88236 0.81538 88236 88236
104520 1.8154 1.0452e+05 1.0452e+05
1004004 2.8154 1.004e+06 1.004e+06
4096 3.8154 4096 4096
728 4.8154 728 728
975476 5.8154 9.7548e+05 9.7548e+05
1004004 9.8154 1.004e+06 1.004e+06


28308 0.87692 28308 28308
28308 1.8769 28308 28308
28308 2.8769 28308 28308
28308 3.8769 28308 28308
28308 4.8769 28308 28308
28308 5.8769 28308 28308
28308 9.8769 28308 28308


15416 0.93846 15416 15416
15880 1.9385 15880 15880
6184 2.9385 6184 6184
8696 3.9385 8696 8696
8056 4.9385 8056 8056
11496 5.9385 11496 11496
9932 9.9385 9932 9932


9840 1 9840 9840
9600 2 9600 9600
9648 3 9648 9648
3072 4 3072 3072
11904 5 11904 11904
8832 6 8832 8832
32064 10 32064 32064


12756 1.0615 12756 12756
12444 2.0615 12444 12444
12528 3.0615 12528 12528
4296 4.0615 4296 4296
15324 5.0615 15324 15324
11496 6.0615 11496 11496
60000504 7.0615 6.0001e+07 6.0001e+07
60000504 8.0615 6.0001e+07 6.0001e+07
40524 10.062 40524 40524


28328 1.1231 28328 28328
27980 2.1231 27980 27980
28028 3.1231 28028 28028
9212 4.1231 9212 9212
19484 5.1231 19484 19484
25592 6.1231 25592 25592
92564 10.123 92564 92564


14832 1.1846 14832 14832
14640 2.1846 14640 14640
14688 3.1846 14688 14688
4840 4.1846 4840 4840
14056 5.1846 14056 14056
13440 6.1846 13440 13440
72063768 7.1846 7.2064e+07 7.2064e+07
72063768 9.1846 7.2064e+07 7.2064e+07
48368 10.185 48368 48368


46812 2.2462 46812 46812
4096 4.2462 4096 4096
2704 5.2462 2704 2704
11496 6.2462 11496 11496
60000504 7.2462 6.0001e+07 6.0001e+07
60000504 8.2462 6.0001e+07 6.0001e+07
72063768 9.2462 7.2064e+07 7.2064e+07


27856 1.3077 27856 27856
30976 2.3077 30976 30976
32272 3.3077 32272 32272
32272 4.3077 32272 32272
9448 5.3077 9448 9448
32248 6.3077 32248 32248
32272 10.308 32272 32272


32768 1.3692 32768 32768
32768 2.3692 32768 32768
32768 3.3692 32768 32768
32768 4.3692 32768 32768
32768 5.3692 32768 32768
32768 6.3692 32768 32768
32768 10.369 32768 32768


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
