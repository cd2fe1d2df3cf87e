# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per cell as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes\nhands. Cut short (to save time): walk, rings."
note_lines = 2
width = 540
height = 560
crossovers = " 125. 251."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.016502:153.88]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
4.9990e+03 6.0827e+00 1.2754e+04 1.5388e+02 1
9.9990e+03 7.0969e-01 1.2754e+04 7.0969e-01 0
4.9990e+03 3.6983e+00 1.2754e+04 8.9882e+01 2
9.9990e+03 1.9606e-01 1.2754e+04 2.3034e-01 0
9.9990e+03 1.0984e-01 1.2754e+04 7.8587e-02 0
9.9990e+03 1.1309e-01 1.2754e+04 1.3454e-01 0
9.9990e+03 4.0913e-01 1.2754e+04 4.0913e-01 0
END
right_characters = 15
array Label[7] = ["walk, O(N²)", "formula, O(N²)", "rings", "rows, O(N²)", "threads, O(N²)", "auto, O(N²)", "memset"]
array Style[7] = [11, 12, 13, 14, 15, 10, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
array Faint[7] = [0, 0, 1, 0, 0, 0, 1]
$data << END
3 3.0748 2.9919 3.2744
7 2.4528 2.3833 2.5788
15 2.1142 2.0783 2.2833
31 2.01 1.9386 2.2086
63 1.9833 1.9269 2.1979
125 2.1544 2.0837 2.3707
251 2.06 1.9865 2.1868
499 2.2574 1.9609 4.3313
999 2.3922 2.2922 2.6482
2001 4.4487 4.1725 5.0647
4999 6.0827 5.7006 6.4898


3 2.9364 2.85 3.0299
7 1.4691 1.427 1.5662
15 0.96737 0.96206 1.0788
31 0.81665 0.77665 0.88298
63 0.72876 0.7034 0.75306
125 0.6919 0.6716 0.71604
251 0.68626 0.66091 0.72479
499 0.69393 0.66023 1.2175
999 0.67943 0.64926 0.75169
2001 0.70859 0.69949 0.91611
4999 0.75065 0.6798 0.89215
9999 0.70969 0.68997 0.77136


3 1.842 1.7908 1.9809
7 0.72009 0.69361 0.76324
15 0.41421 0.40216 0.44216
31 0.32443 0.30516 0.33549
63 0.28193 0.27385 0.30086
125 0.30061 0.29308 0.32354
251 0.34285 0.33146 0.36549
499 0.51695 0.48202 0.81642
999 1.4209 1.0042 1.8198
2001 2.5603 2.3803 2.8913
4999 3.6983 3.5996 3.8395


3 3.0885 3.0281 3.3247
7 1.2853 1.2407 1.3475
15 0.64855 0.62939 0.70044
31 0.32217 0.30308 0.3409
63 0.17985 0.16962 0.19207
125 0.11736 0.11258 0.14325
251 0.097952 0.093227 0.10267
499 0.099691 0.085649 0.13482
999 0.16351 0.15144 0.17423
2001 0.39502 0.35132 0.53559
4999 0.22759 0.20391 0.26142
9999 0.19606 0.18133 0.21486


3 113.84 104.22 118.81
7 22.012 18.496 23.393
15 4.6666 4.3541 5.4995
31 1.2209 1.1019 1.4949
63 0.36971 0.34046 0.41721
125 0.14121 0.12547 0.18928
251 0.071169 0.064879 0.097449
499 0.051209 0.046934 0.072834
999 0.082449 0.075802 0.094626
2001 0.16169 0.1198 0.27871
4999 0.12792 0.10369 0.19133
9999 0.10984 0.10318 0.12216


3 3.0951 3.0647 3.3816
7 1.3181 1.2834 1.4724
15 0.64075 0.6315 0.71593
31 0.32202 0.30908 0.36339
63 0.17212 0.16814 0.18126
125 0.12044 0.11317 0.1428
251 0.096532 0.093128 0.09999
499 0.053547 0.046359 0.066347
999 0.084812 0.07494 0.094529
2001 0.14241 0.096132 0.18383
4999 0.11326 0.096713 0.18916
9999 0.11309 0.097141 0.14003


3 0.42282 0.41026 0.46708
7 0.096068 0.09455 0.10391
15 0.037762 0.037113 0.039558
31 0.029742 0.028854 0.042228
63 0.021757 0.021374 0.023629
125 0.064644 0.063604 0.069998
251 0.063761 0.062557 0.068962
499 0.070781 0.064015 0.089151
999 0.14701 0.13381 0.16727
2001 0.29357 0.21043 0.38022
4999 0.3872 0.35633 0.47586
9999 0.40913 0.35708 0.47524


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
