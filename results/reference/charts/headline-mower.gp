# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: hash is 67x faster\nthan pairwise at 1,000 steps"
heading_lines = 2
note = "Medians, with 95% intervals. Cut short (to save time): pairwise."
note_lines = 1
width = 540
height = 460
crossovers = ""
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [11.647:1.2298e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 6.1102e+07 6.0542e+06 1.2298e+08 1
4.0000e+06 7.0942e+07 6.0542e+06 4.7498e+07 0
4.0000e+06 3.2787e+07 6.0542e+06 1.8345e+07 0
END
right_characters = 19
array Label[3] = ["pairwise, O(T²)", "hash, O(T)", "auto"]
array Style[3] = [0, 4, 10]
array Yardstick[3] = [0, 0, 0]
array Faint[3] = [0, 0, 0]
$data << END
4 76.965 66.501 86.54
8 110.73 104.8 123.92
16 308.12 297.46 334.26
32 1104.1 1001.3 1203.3
64 3431.2 3311 3921.7
125 10030 9718.7 10154
250 31129 29197 35878
500 96624 91207 1.047e+05
1000 3.1472e+05 2.9764e+05 3.3235e+05
2000 1.1352e+06 1.0689e+06 1.4104e+06
4000 4.3146e+06 3.9584e+06 6.1899e+06
8000 1.5553e+07 1.4738e+07 1.7258e+07
16000 6.1102e+07 5.6756e+07 6.5335e+07


4 70.834 69.332 97.794
8 80.062 74.168 102.97
16 107.2 106.57 112.72
32 168.51 156.01 247.12
64 295.95 289.84 477.54
125 539.46 517.95 545.89
250 1100.5 1035.8 1407.7
500 2224.7 2155.7 2895.9
1000 4694.1 4552.4 4902.8
2000 11368 10810 13450
4000 25136 23646 30259
8000 52488 48893 53822
16000 1.1097e+05 1.0033e+05 1.1551e+05
32000 2.3456e+05 2.2621e+05 3.238e+05
64000 4.8183e+05 4.6116e+05 7.5043e+05
125000 1.1198e+06 1.042e+06 1.4503e+06
250000 2.3751e+06 2.1295e+06 2.7263e+06
500000 5.9662e+06 5.4683e+06 7.1926e+06
1000000 1.619e+07 1.2276e+07 2.337e+07
2000000 3.378e+07 3.2206e+07 3.9657e+07
4000000 7.0942e+07 6.3915e+07 7.7813e+07


4 21.407 18.408 24.867
8 21.731 20.933 30.342
16 37.661 36.546 39.496
32 160.35 151.71 194.81
64 384.31 367.33 469.05
125 697.67 670.55 709.15
250 1341.9 1284 1585.3
500 2660.9 2535.6 2763.7
1000 5409.6 5209.2 5495.8
2000 11608 10616 15004
4000 23857 23333 28025
8000 50304 47912 55999
16000 1.0503e+05 93751 1.1037e+05
32000 1.8892e+05 1.7809e+05 2.8953e+05
64000 3.6474e+05 3.3958e+05 5.5019e+05
125000 7.4367e+05 6.8328e+05 1.1134e+06
250000 1.4879e+06 1.4231e+06 1.538e+06
500000 3.4001e+06 3.2259e+06 3.7406e+06
1000000 7.4833e+06 6.5087e+06 8.0835e+06
2000000 1.4976e+07 1.4225e+07 1.955e+07
4000000 3.2787e+07 3.0787e+07 3.6946e+07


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
