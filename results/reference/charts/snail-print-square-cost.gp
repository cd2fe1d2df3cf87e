# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper cell as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, fmt."
note_lines = 2
width = 540
height = 580
crossovers = " 69. 193."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.13674:388.04]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
4.9990e+03 9.8090e+00 1.2754e+04 1.5228e+02 3
9.9900e+02 2.1844e+02 1.2754e+04 3.8804e+02 1
9.9900e+02 5.9815e+01 1.2754e+04 2.4309e+02 2
4.9990e+03 4.8042e+00 1.2754e+04 9.5396e+01 4
9.9990e+03 1.0588e+00 1.2754e+04 1.1511e+00 0
9.9990e+03 7.8396e-01 1.2754e+04 7.2110e-01 0
4.9990e+03 4.1682e+00 1.2754e+04 5.9761e+01 5
9.9990e+03 2.7574e-01 1.2754e+04 2.7574e-01 0
END
right_characters = 17
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 1, 0, 1, 1]
$data << END
3 57.407 40.822 64.832
7 10.261 9.6962 14.611
15 7.0724 4.8802 8.2152
31 4.1973 3.9958 6.5489
63 5.911 4.7923 7.9488
125 5.2479 4.9901 8.38
251 5.5957 5.3267 8.4357
499 6.4168 5.8924 6.6394
999 7.1442 6.8472 12.933
2001 8.2093 7.3487 9.0259
4999 9.809 8.9723 10.185


3 286.37 246.96 309.85
7 240.71 222.62 279.12
15 261.7 218.6 281.73
31 223.02 208.4 260.3
63 239.81 204.69 279.65
125 234.69 218.39 272.45
251 225.44 205.81 257.28
499 226.47 199.84 240.68
999 218.44 202.9 278.36


3 127.46 95.267 146.05
7 70.288 67.447 92.838
15 89.259 61.219 96.284
31 62.182 58.912 82.712
63 62.878 60.191 86.844
125 62.103 59.638 91.398
251 61.845 60.118 65.626
499 61.246 59.07 68.614
999 59.815 56.409 93.477


3 58.636 41.919 71.136
7 10.881 10.488 17.326
15 7.7726 5.0442 8.4003
31 3.9689 3.7761 6.0396
63 3.6622 3.5098 5.6993
125 3.8309 3.6708 5.5648
251 4.1383 3.9631 6.7725
499 4.2153 4.0062 4.5186
999 4.0552 3.7365 4.4321
2001 4.593 4.266 5.0066
4999 4.8042 4.4623 4.9823


3 69.165 50.261 79.016
7 17.097 16.58 21.831
15 7.863 7.1199 10.702
31 2.7314 2.5422 3.3919
63 1.8324 1.7504 2.4262
125 1.4337 1.3697 1.9474
251 0.99339 0.95438 1.1679
499 0.91081 0.87641 1.3407
999 0.83256 0.79457 0.87423
2001 0.8207 0.7615 0.89023
4999 0.9766 0.87872 1.0265
9999 1.0588 0.95084 1.1379


3 65.174 44.679 77.767
7 12.989 12.544 20.268
15 9.2327 5.8812 10.513
31 4.3166 4.1461 6.4429
63 2.556 2.4156 3.8202
125 1.4383 1.3508 2.1103
251 0.82008 0.79015 0.84826
499 0.75281 0.64254 0.95583
999 0.62497 0.56985 1.2003
2001 0.67957 0.65221 0.74035
4999 0.77936 0.64783 0.89432
9999 0.78396 0.75288 0.81946


3 57.726 43.902 67.757
7 11.924 11.445 16.356
15 7.1145 5.107 8.1044
31 3.1913 3.0528 4.95
63 3.2884 3.2319 4.7731
125 3.2451 3.0951 5.3582
251 3.3215 3.1754 3.4837
499 3.3201 3.2266 5.4181
999 3.3845 3.0707 3.6332
2001 3.8975 3.7038 4.4475
4999 4.1682 3.6195 4.4113


3 28.775 26.645 33.174
7 5.6563 5.1262 6.3257
15 1.2525 1.0957 1.4663
31 0.31295 0.29339 0.38557
63 0.18538 0.17666 0.21293
125 0.182 0.17125 0.20507
251 0.18642 0.17802 0.20706
499 0.19964 0.19431 0.21624
999 0.21029 0.19576 0.27567
2001 0.23528 0.21223 0.26733
4999 0.25755 0.21765 0.27067
9999 0.27574 0.25316 0.28736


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
