# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper cell as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, simd."
note_lines = 2
width = 540
height = 580
crossovers = " 125. 231."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.13674:590.46]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
4.9990e+03 8.9570e+00 1.2754e+04 2.2055e+02 3
9.9900e+02 3.6081e+02 1.2754e+04 5.9046e+02 1
2.0010e+03 4.5497e+01 1.2754e+04 3.6087e+02 2
4.9990e+03 4.8480e+00 1.2754e+04 1.3479e+02 4
4.9990e+03 7.2406e-01 1.2754e+04 8.2381e+01 5
9.9990e+03 5.0269e-01 1.2754e+04 5.0348e-01 0
9.9990e+03 4.5462e+00 1.2754e+04 4.5462e+00 0
9.9990e+03 3.0820e-01 1.2754e+04 3.0771e-01 0
END
right_characters = 17
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 0, 0, 1, 1]
$data << END
3 69.501 46.319 73.511
7 12.607 10.316 16.544
15 7.0167 4.6848 8.269
31 3.39 3.1883 5.5111
63 4.7151 3.5439 6.5076
125 4.1542 3.9854 6.8042
251 5.2523 4.5055 7.4181
499 7.6192 5.114 13.412
999 7.6984 5.245 9.1178
2001 6.5014 6.052 9.4887
4999 8.957 7.06 11.179


3 426.84 378.99 465.91
7 347.36 297.18 399.64
15 341.68 297 395.15
31 308.05 293.18 367.81
63 337.86 287.92 391.21
125 321.64 289.15 398.12
251 338.96 293.26 412.49
499 376.81 292.79 431.64
999 360.81 288.94 414.44


3 122.77 74.652 132.24
7 52.847 39.484 76.174
15 59.406 33.878 65.5
31 34.494 32.399 52.855
63 38.019 32.253 62.798
125 34.347 32.332 61.413
251 39.621 33.166 64.422
499 62.397 34.295 69.756
999 47.515 34.765 65.961
2001 45.497 36.661 66.444


3 67.604 46.516 73.812
7 12.676 10.527 17.448
15 6.8374 4.746 7.9861
31 3.1586 3.0211 4.377
63 3.1752 2.6851 4.8821
125 3.0178 2.7667 4.6976
251 4.098 2.9197 5.5458
499 4.9068 2.9491 5.2994
999 3.9087 2.9945 5.4742
2001 3.9651 3.5069 5.6438
4999 4.848 3.6196 7.7285


3 76.586 51.916 82.155
7 15.786 12.861 19.376
15 7.0258 4.9956 8.2774
31 1.9305 1.7979 2.682
63 1.2348 1.1444 2.0249
125 0.90098 0.83025 1.5395
251 0.7415 0.60123 1.0198
499 0.8851 0.56594 1.1094
999 0.77723 0.53861 0.85447
2001 0.58433 0.53831 0.86158
4999 0.72406 0.61845 1.1426


3 77.736 48.878 80.319
7 17.276 11.646 21.887
15 6.1943 5.1223 8.8561
31 3.8657 3.3726 5.0758
63 2.583 1.9898 3.0398
125 1.038 0.96416 1.6453
251 0.67523 0.51292 0.88042
499 0.50311 0.40693 0.72515
999 0.43565 0.35804 0.54484
2001 0.39849 0.36747 0.56065
4999 0.42358 0.38949 0.631
9999 0.50269 0.3901 0.6834


3 65.854 55.762 72.565
7 13.023 10.352 17.045
15 6.2214 3.9579 7.4241
31 2.6042 2.4082 3.8697
63 2.9052 2.0621 3.8783
125 2.4281 2.2659 3.7897
251 3.1476 2.5231 3.9969
499 4.07 2.5111 4.583
999 3.4264 2.4907 4.4843
2001 3.7355 3.1614 4.6478
4999 3.6766 3.2981 5.3426
9999 4.5462 3.2098 5.5329


3 47.926 36.251 50.558
7 7.9955 6.5382 8.8332
15 1.9488 1.4821 2.1274
31 0.43147 0.41255 0.6396
63 0.34007 0.29868 0.44788
125 0.21429 0.19339 0.28618
251 0.19377 0.1733 0.22975
499 0.24411 0.18929 0.27123
999 0.237 0.19464 0.26115
2001 0.24258 0.21591 0.29083
4999 0.28249 0.25051 0.35683
9999 0.3082 0.25982 0.34918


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

# Columns: size, median, and the two ends of its interval.
set label y_label at screen across(1.4), graph 0.5 center rotate by 90
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
}
if (exists("judge_limit")) {
    set tmargin at screen 1 - up(top_lines + 1)
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back linecolor rgb "#808080"
    # The label slides along its line's top, so that it stays above the plot.
    set label judge_label at judge_limit, graph 1 center font sized(0.9) textcolor rgb "#505050" \
        offset (0.5 - judge_share) * 0.7 * strlen(judge_label), 0.5
}
end(i, column) = word($ends[i], column) + 0
do for [i = 1:|Label|] {
    number = end(i, 5) ? word($ends[i], 5) : ""
    set label number at end(i, 1), end(i, 2) center offset 0, 0.6 front font sized(0.8) textcolor rgb ink(i)
    set label (end(i, 5) ? number . ". " : "") . Label[i] at end(i, 3), end(i, 4) left offset 0.4, 0 \
        front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
