# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: hash is 100x faster\nthan pairwise at 1,000 steps"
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
set yrange [10.371:7.8804e+07]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 4.5491e+07 6.0542e+06 7.8804e+07 1
4.0000e+06 4.7134e+07 6.0542e+06 3.1031e+07 0
4.0000e+06 1.3455e+07 6.0542e+06 1.2219e+07 0
END
right_characters = 19
array Label[3] = ["pairwise, O(T²)", "hash, O(T)", "auto"]
array Style[3] = [0, 4, 10]
array Yardstick[3] = [0, 0, 0]
array Faint[3] = [0, 0, 0]
$data << END
4 51.691 47.139 60.148
8 81.387 78.531 144.02
16 197.46 193.48 202.97
32 597.77 585.63 638.46
64 2040.1 1909.4 2195.4
125 5731.7 5605.1 6973.5
250 18711 17960 25435
500 65846 60173 74870
1000 2.4296e+05 2.2048e+05 3.2645e+05
2000 8.4008e+05 7.8911e+05 1.1003e+06
4000 3.2829e+06 2.9706e+06 3.5083e+06
8000 1.2038e+07 1.1647e+07 1.2603e+07
16000 4.5491e+07 4.3216e+07 4.6791e+07


4 58.886 57.672 73.86
8 76.749 73.813 90.198
16 90.918 89.192 107.88
32 124.01 120.5 142.83
64 191.96 189.36 195.88
125 358.99 354.96 368.35
250 668.05 662.17 686.61
500 1288.8 1275.8 1312.4
1000 2403.2 2376.3 2486.6
2000 4924.2 4885.4 4971.9
4000 10155 10096 10337
8000 22292 22086 24290
16000 46126 45365 47278
32000 1.0762e+05 1.0099e+05 1.5655e+05
64000 2.4386e+05 2.4006e+05 2.5963e+05
125000 5.0472e+05 4.9824e+05 5.6443e+05
250000 1.0402e+06 1.0281e+06 1.0552e+06
500000 2.1207e+06 2.0913e+06 2.1915e+06
1000000 4.8852e+06 4.5372e+06 5.8547e+06
2000000 1.661e+07 1.4814e+07 1.822e+07
4000000 4.7134e+07 4.5189e+07 5.0328e+07


4 18.426 16.239 21.341
8 19.576 19.034 22.013
16 41.491 40.827 43.8
32 128.75 125.24 143.96
64 285.27 281.49 295.75
125 520.04 514.48 525.05
250 962.34 956.17 974.02
500 1863.2 1852.8 1913.9
1000 3745.5 3721.4 3847.8
2000 7618 7552.9 7884.8
4000 15262 15093 15552
8000 33217 32141 33934
16000 61375 60678 65913
32000 1.1044e+05 1.0893e+05 1.1423e+05
64000 1.9231e+05 1.9061e+05 2.2969e+05
125000 3.7878e+05 3.7328e+05 3.8794e+05
250000 7.999e+05 7.9367e+05 8.082e+05
500000 1.5757e+06 1.5542e+06 1.6151e+06
1000000 3.2097e+06 3.1596e+06 3.4245e+06
2000000 6.6505e+06 6.5419e+06 6.8602e+06
4000000 1.3455e+07 1.3368e+07 1.3912e+07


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
