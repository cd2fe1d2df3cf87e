# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per cell as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes\nhands. Cut short (to save time): walk, formula, rings."
note_lines = 2
width = 540
height = 560
crossovers = " 125. 499."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.022261:211.12]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
4.9990e+03 4.6804e+00 1.2754e+04 2.1112e+02 1
4.9990e+03 6.1829e-01 1.2754e+04 7.1887e+01 3
4.9990e+03 1.9966e+00 1.2754e+04 1.2319e+02 2
9.9990e+03 2.5097e-01 1.2754e+04 4.2199e-01 0
9.9990e+03 1.7833e-01 1.2754e+04 2.4624e-01 0
9.9990e+03 1.7668e-01 1.2754e+04 1.4369e-01 0
9.9990e+03 1.5831e-01 1.2754e+04 8.3845e-02 0
END
right_characters = 18
array Label[7] = ["walk, O(N²)", "formula, O(N²)", "rings", "rows, O(N²)", "threads, O(N²)", "auto, O(N²)", "memset"]
array Style[7] = [11, 12, 13, 14, 15, 10, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
array Faint[7] = [0, 0, 1, 0, 0, 0, 1]
$data << END
3 4.1937 2.7298 4.5067
7 3.1459 1.9361 3.5603
15 2.9443 1.8404 3.2367
31 2.4543 1.7307 2.9774
63 1.7441 1.6531 3.0231
125 1.714 1.6045 3.0014
251 2.2702 1.573 2.9406
499 2.135 1.587 2.9268
999 2.3454 1.7422 3.1195
2001 4.3024 3.0888 5.505
4999 4.6804 3.8895 5.5138


3 3.1117 2.5852 4.1653
7 1.4891 1.1304 1.7579
15 1.0659 0.71762 1.4199
31 0.68647 0.52742 0.89977
63 0.48947 0.46677 0.81563
125 0.48916 0.44844 0.69749
251 0.60303 0.44148 0.76176
499 0.5364 0.44886 0.66995
999 0.56236 0.44539 0.71973
2001 0.56036 0.45208 0.76924
4999 0.61829 0.44361 1.0027


3 2.5165 1.6397 2.9238
7 0.82392 0.54883 0.96244
15 0.50075 0.31635 0.58531
31 0.23838 0.2305 0.40266
63 0.21763 0.20355 0.41188
125 0.27471 0.18962 0.37878
251 0.32763 0.19643 0.38074
499 0.33323 0.30921 0.40874
999 0.42107 0.334 0.46905
2001 1.5597 1.1003 1.9096
4999 1.9966 1.5637 2.3657


3 4.146 2.368 4.6736
7 1.2542 0.8904 1.7872
15 0.83153 0.44707 0.93486
31 0.23388 0.213 0.36989
63 0.13357 0.11509 0.21051
125 0.089686 0.073333 0.12852
251 0.082257 0.053339 0.09906
499 0.057089 0.049675 0.084764
999 0.06269 0.048596 0.081069
2001 0.10467 0.058724 0.13469
4999 0.38472 0.35124 0.41615
9999 0.25097 0.2446 0.26275


3 91.123 76.832 162.92
7 15.593 13.957 17.588
15 3.893 3.2188 7.3538
31 1.0138 0.78653 2.1556
63 0.29417 0.25722 0.39241
125 0.11726 0.10647 0.2616
251 0.067469 0.04057 0.087915
499 0.046166 0.028847 0.054748
999 0.043631 0.03935 0.04889
2001 0.052932 0.031758 0.10951
4999 0.22488 0.19697 0.26543
9999 0.17833 0.13049 0.18248


3 3.3481 2.387 4.6389
7 1.4976 0.89195 1.8929
15 0.78897 0.45525 0.9572
31 0.24621 0.21399 0.38129
63 0.13231 0.11394 0.22444
125 0.093569 0.071802 0.13372
251 0.071693 0.054097 0.097385
499 0.045154 0.028918 0.054082
999 0.041878 0.03384 0.048015
2001 0.04129 0.038144 0.073076
4999 0.23108 0.20259 0.24191
9999 0.17668 0.17335 0.19487


3 0.77148 0.70683 0.88751
7 0.14488 0.12954 0.16254
15 0.064021 0.045172 0.076943
31 0.048002 0.041386 0.059516
63 0.037799 0.035811 0.04479
125 0.040347 0.03584 0.052096
251 0.043887 0.034727 0.054935
499 0.04534 0.04187 0.05884
999 0.043602 0.040486 0.058588
2001 0.070716 0.047993 0.13642
4999 0.16005 0.14729 0.18301
9999 0.15831 0.15214 0.17967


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
