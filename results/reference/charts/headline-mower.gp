# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: hash is 70x faster\nthan pairwise at 1,000 steps"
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
set yrange [5.5847:4.6569e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 2.2768e+08 5.7484e+04 2.2768e+08
4.0000e+06 4.8999e+07 7.1855e+06 5.6332e+07
4.0000e+06 2.2150e+07 7.1855e+06 1.9267e+07
END
right_characters = 19
array Label[3] = ["pairwise, O(T²)", "hash, O(T)", "auto, O(N log² N)"]
array Style[3] = [0, 4, 10]
array Yardstick[3] = [0, 0, 0]
array Faint[3] = [0, 0, 0]
$data << END
4 36.337 34.341 59.004
8 86.864 55.715 96.887
16 196.89 154.43 218.74
32 716.15 520.55 753.95
64 2162.9 1644.9 2435.8
125 7422.4 4885.6 8109.4
250 18040 15869 27249
500 76875 52472 91281
1000 2.4546e+05 1.8235e+05 3.2775e+05
2000 8.2239e+05 6.6408e+05 1.2229e+06
4000 3.7613e+06 2.7322e+06 4.8827e+06
8000 1.4691e+07 1.0544e+07 1.8541e+07
16000 4.1329e+07 3.7899e+07 7.1731e+07
32000 2.2768e+08 1.5194e+08 2.7792e+08


4 61.404 48.377 77.097
8 83.401 55.752 91.899
16 118.54 80.79 122.04
32 184.3 109.88 204.68
64 310.05 204.33 352.16
125 568.93 399.14 656.78
250 729.86 672.83 1158
500 2173.9 1353 2366.7
1000 4363.2 2804.8 4693.6
2000 6705 5842.1 9882.7
4000 15653 12460 19985
8000 27576 26370 40859
16000 61055 57830 90878
32000 1.6172e+05 1.3492e+05 2.129e+05
64000 3.5554e+05 2.9718e+05 4.4785e+05
125000 8.2344e+05 6.1978e+05 9.8008e+05
250000 1.3749e+06 1.2569e+06 1.779e+06
500000 3.4821e+06 2.7597e+06 3.9178e+06
1000000 7.8158e+06 6.1132e+06 1.1107e+07
2000000 2.1495e+07 1.5282e+07 2.8661e+07
4000000 4.8999e+07 4.451e+07 5.4331e+07


4 14.297 9.358 16.139
8 17.758 11.382 19.543
16 32.139 21.611 35.254
32 94.101 53.233 112.21
64 271.62 205.58 312.9
125 530.33 371.15 580.09
250 765.75 695.11 1061.4
500 1590.4 1432.8 2061.6
1000 3751 2881.7 4261.2
2000 7468.8 5950.3 8856.4
4000 15043 12239 17524
8000 31389 25647 34416
16000 65608 53598 74750
32000 1.2505e+05 1.0834e+05 1.524e+05
64000 2.8236e+05 2.1937e+05 3.4339e+05
125000 5.5935e+05 4.234e+05 6.8443e+05
250000 9.2478e+05 8.8418e+05 1.312e+06
500000 2.428e+06 1.8202e+06 2.9218e+06
1000000 4.092e+06 3.8543e+06 6.2836e+06
2000000 9.3341e+06 8.198e+06 1.26e+07
4000000 2.215e+07 1.8095e+07 2.7766e+07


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
