# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: formula is 5x\nfaster than walk at N = 999"
heading_lines = 2
note = "Medians, with 95% intervals. Cut short (to save time): walk."
note_lines = 1
width = 540
height = 460
crossovers = ""
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [16.758:1.3919e+08]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
2.0010e+03 2.2993e+07 1.2754e+04 1.3919e+08 1
9.9990e+03 8.5821e+07 1.2754e+04 5.4524e+07 0
9.9990e+03 3.9383e+07 1.2754e+04 2.1358e+07 0
9.9990e+03 2.0893e+07 1.2754e+04 8.3664e+06 0
END
right_characters = 15
array Label[4] = ["walk, O(N²)", "formula, O(N²)", "rows, O(N²)", "auto, O(N²)"]
array Style[4] = [11, 12, 14, 10]
array Yardstick[4] = [0, 0, 0, 0]
array Faint[4] = [0, 0, 0, 0]
$data << END
3 38.255 35.035 47.274
7 180.79 147.79 216.61
15 787.48 576.08 874.59
31 2322.4 2236.3 3198.3
63 9754.7 9401.2 12457
125 42457 41889 60456
251 1.6026e+05 1.5476e+05 2.234e+05
499 6.464e+05 6.0234e+05 9.8478e+05
999 4.6045e+06 3.6446e+06 7.2064e+06
2001 2.2993e+07 2.0586e+07 2.4505e+07


3 35.378 29.224 46.209
7 79.648 76.28 120.36
15 330.91 235.03 386.78
31 875.95 836.58 1310.6
63 3458.5 3349.7 4278.6
125 13693 13377 16456
251 54709 52353 61073
499 2.1631e+05 2.0905e+05 3.59e+05
999 8.6391e+05 8.2839e+05 1.0548e+06
2001 3.531e+06 3.3575e+06 3.7311e+06
4999 2.0773e+07 1.8545e+07 4.0571e+07
9999 8.5821e+07 7.9728e+07 8.867e+07


3 27.526 26.306 49.03
7 92.976 65.566 113.18
15 238.3 169.81 267.1
31 335.85 321.49 519.53
63 765.31 727.43 1064.9
125 2436.8 2393.1 2987
251 8586.5 7872.5 10349
499 31699 29281 36922
999 2.4894e+05 2.3842e+05 2.8034e+05
2001 2.327e+06 2.027e+06 2.5655e+06
4999 1.3754e+07 1.3016e+07 1.6657e+07
9999 3.9383e+07 3.8619e+07 4.1236e+07


3 28.018 26.787 45.317
7 94.459 66.563 112.26
15 232.88 173.41 255.31
31 330.6 320.64 488.48
63 765.15 731.46 1116.4
125 2421.4 2391.7 3132.1
251 8367.4 8148.2 9025.2
499 23543 20032 26855
999 1.0481e+05 83369 1.321e+05
2001 1.1126e+06 8.0741e+05 1.602e+06
4999 7.4907e+06 6.5307e+06 8.4462e+06
9999 2.0893e+07 1.9227e+07 2.4684e+07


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
