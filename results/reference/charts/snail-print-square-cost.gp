# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper cell as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, fmt."
note_lines = 2
width = 540
height = 580
crossovers = " 137. 211."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.13761:536.23]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, and where its name stands.
$ends << END
2.0010e+03 7.3578e+00 1.7989e+04 7.6299e+00
9.9900e+02 3.4994e+02 1.7989e+04 3.7426e+02
9.9900e+02 5.0594e+01 1.7989e+04 5.3726e+01
4.9990e+03 4.0452e+00 1.7989e+04 4.6914e+00
9.9990e+03 7.1163e-01 1.7989e+04 6.9648e-01
9.9990e+03 4.1030e-01 1.7989e+04 4.1075e-01
4.9990e+03 4.2646e+00 1.7989e+04 2.8846e+00
9.9990e+03 2.6318e-01 1.7989e+04 2.5256e-01
END
right_characters = 16
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 0, 0, 1, 1]
$data << END
3 49.971 46.797 67.074
7 15.038 10.961 16.56
15 6.1757 4.5667 7.38
31 4.8935 3.2749 5.6531
63 5.5068 3.6323 6.0767
125 5.8158 4.0095 6.5377
251 5.0314 4.5143 7.1311
499 6.659 5.0833 7.7505
999 7.7867 5.6405 9.3591
2001 7.3578 6.1554 9.3491


3 341.8 327.65 424.35
7 370.06 315.37 397.19
15 338.83 296.2 369.8
31 345.76 295.19 382.75
63 364.4 316.62 379.76
125 375.69 300.87 386.23
251 313.18 289.28 382.83
499 343.59 288.48 388.79
999 349.94 303.1 389.62


3 77.997 74.646 116.31
7 64.149 40.962 72.567
15 35.966 34.005 55.86
31 53.523 32.654 60.459
63 49.929 34.257 56.438
125 43.484 32.876 60.395
251 39.252 34.254 64.327
499 49.773 34.009 60.975
999 50.594 37.833 66.388


3 51.992 46.246 70.155
7 15.593 10.867 17.202
15 5.0483 4.5759 6.7571
31 4.4316 3.073 4.9462
63 3.8413 2.7954 4.4719
125 3.4229 2.7558 4.6032
251 3.2634 2.9141 4.7675
499 3.4669 2.9454 4.6357
999 4.1746 3.1871 5.5771
2001 3.8879 3.5527 5.5285
4999 4.0452 3.7029 6.5734


3 59.369 50.712 72.391
7 17.449 13.216 19.781
15 5.7053 4.9271 6.9784
31 2.5432 1.7646 2.8554
63 1.6835 1.231 1.8502
125 0.9848 0.84798 1.3715
251 0.67176 0.59687 0.90209
499 0.71555 0.56168 0.84205
999 0.70793 0.53801 0.90147
2001 0.61615 0.55725 0.78979
4999 0.75662 0.63987 0.97232
9999 0.71163 0.66037 1.0135


3 50.296 47.829 73.033
7 17.513 12.2 19.52
15 5.684 5.2316 7.6399
31 4.855 3.4582 5.4097
63 2.7108 1.9635 3.0599
125 1.0516 0.9738 1.5527
251 0.58297 0.51485 0.77794
499 0.45279 0.40256 0.58637
999 0.49706 0.37827 0.59145
2001 0.47482 0.37886 0.5659
4999 0.42777 0.38538 0.594
9999 0.4103 0.39093 0.61321


3 48.802 47.184 70.721
7 15.756 10.928 17.551
15 5.6766 4.0234 6.7754
31 3.6349 2.5037 4.0843
63 3.5484 2.1405 3.9336
125 3.0699 2.2606 3.8712
251 2.8202 2.5334 3.7536
499 2.8801 2.5024 4.1935
999 4.2117 2.7059 4.5352
2001 4.684 3.3471 5.033
4999 4.2646 3.2756 4.9669


3 42.278 36.709 47.503
7 8.1553 6.8152 9.014
15 1.5323 1.4658 1.8448
31 0.53467 0.41341 0.59829
63 0.39929 0.32906 0.43033
125 0.21686 0.19996 0.25718
251 0.18824 0.1739 0.22999
499 0.22464 0.18799 0.25925
999 0.22559 0.1937 0.26055
2001 0.26617 0.2172 0.29745
4999 0.28294 0.24425 0.32023
9999 0.26318 0.25368 0.35779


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
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.8 dashtype 3 \
        linecolor rgb ink(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
