# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper cell as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, simd,\nfmt."
note_lines = 3
width = 540
height = 600
crossovers = " 125. 211."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.14445:558.65]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, and where its name stands.
$ends << END
2.0010e+03 9.1564e+00 1.7989e+04 1.7765e+01
9.9900e+02 3.3383e+02 1.7989e+04 2.9944e+02
2.0010e+03 6.0864e+01 1.7989e+04 1.8420e+02
4.9990e+03 4.7092e+00 1.7989e+04 4.1578e+00
4.9990e+03 7.6730e-01 1.7989e+04 8.5757e-01
9.9990e+03 5.5626e-01 1.7989e+04 5.2753e-01
2.0010e+03 4.7316e+00 1.7989e+04 1.0928e+01
9.9990e+03 3.0016e-01 1.7989e+04 3.0833e-01
END
right_characters = 16
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 0, 0, 1, 1]
$data << END
3 59.828 45.13 67.218
7 14.109 10.278 14.874
15 6.7601 4.7352 7.92
31 5.226 3.3348 5.7122
63 5.4287 3.7357 5.7846
125 6.1429 4.1512 6.5019
251 6.7121 4.6003 6.9289
499 6.4727 5.0154 8.5386
999 7.6078 5.3658 8.2964
2001 9.1564 6.5619 10.631


3 412.04 322.98 429.38
7 362.97 303.6 398.68
15 368.93 311.88 400.68
31 353.21 309.47 395.64
63 358.29 311.73 384.3
125 372.25 315.56 442.19
251 375.15 295.5 424.93
499 350.52 290.7 405.33
999 333.83 307.49 401.2


3 114.41 74.135 123.59
7 62.472 39.229 67.204
15 56.181 34.955 62.37
31 52.247 32.577 58.007
63 55.184 33.811 59.303
125 57.22 33.736 58.948
251 56.597 35.096 63.791
499 55.569 34.06 60.733
999 39.135 34.976 61.525
2001 60.864 40.906 70.318


3 64.908 46.544 70.873
7 14.485 10.962 16.659
15 6.6329 4.7873 7.8225
31 4.608 3.0558 4.9933
63 3.7637 2.8068 4.3855
125 3.8932 2.7958 4.3147
251 4.1045 2.9699 4.6395
499 4.1828 2.9404 5.0668
999 3.2839 3.0336 4.8526
2001 5.3189 3.7139 8.5681
4999 4.7092 3.7785 8.1759


3 70.728 51.354 77.183
7 16.823 12.608 18.749
15 6.8461 5.0969 7.9115
31 2.3932 1.7959 2.6494
63 1.6043 1.1795 1.7451
125 1.1593 0.86689 1.2429
251 0.85368 0.61118 0.97993
499 0.73239 0.56747 0.91759
999 0.60298 0.54972 0.7958
2001 0.8016 0.54352 0.94487
4999 0.7673 0.65011 1.121


3 67.498 47.854 75.342
7 16.152 11.705 17.755
15 7.6505 5.4116 8.7058
31 4.8655 3.3802 5.3885
63 2.5538 1.9841 2.7895
125 1.3434 1.0017 1.4827
251 0.73201 0.54859 0.78147
499 0.5405 0.40884 0.65147
999 0.47727 0.3682 0.57778
2001 0.5826 0.51913 0.60873
4999 0.41489 0.39018 0.62114
9999 0.55626 0.40277 0.61977


3 65.684 46.498 69.953
7 14.961 10.635 17.387
15 6.2166 4.0918 7.3209
31 3.3851 2.5018 3.5819
63 3.573 2.1799 3.866
125 3.4325 2.4157 3.7552
251 3.4574 2.5603 3.7614
499 3.8088 2.5139 4.0763
999 3.2447 2.514 4.4356
2001 4.7316 3.1665 5.5946


3 45.64 36.544 48.358
7 8.1262 6.486 8.649
15 1.8876 1.5086 2.1222
31 0.53313 0.42934 0.58147
63 0.39143 0.32298 0.42769
125 0.24306 0.19991 0.25588
251 0.20715 0.18249 0.21775
499 0.20582 0.18585 0.26964
999 0.20922 0.19394 0.27399
2001 0.26619 0.22075 0.30642
4999 0.27805 0.24933 0.34914
9999 0.30016 0.25494 0.3393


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
