# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per cell as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands."
note_lines = 1
width = 540
height = 540
crossovers = " 193. 499."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.033914:266.36]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
9.9990e+03 4.6114e+00 1.2754e+04 4.6114e+00 0
9.9990e+03 5.0855e-01 1.2754e+04 6.4571e-01 0
9.9990e+03 1.9675e+00 1.2754e+04 1.9675e+00 0
9.9990e+03 1.9401e-01 1.2754e+04 3.8099e-01 0
9.9990e+03 1.7934e-01 1.2754e+04 7.8262e-02 0
9.9990e+03 1.7974e-01 1.2754e+04 1.3264e-01 0
9.9990e+03 1.8051e-01 1.2754e+04 2.2480e-01 0
END
right_characters = 15
array Label[7] = ["walk, O(N²)", "formula, O(N²)", "rings", "rows, O(N²)", "threads, O(N²)", "auto, O(N²)", "memset"]
array Style[7] = [11, 12, 13, 14, 15, 10, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
array Faint[7] = [0, 0, 1, 0, 0, 0, 1]
$data << END
3 3.6004 3.5203 4.3408
7 2.458 2.3876 3.0802
15 2.3155 2.1839 2.4987
31 2.4135 2.3335 2.4404
63 2.2596 2.2289 2.9651
125 2.1063 2.0941 2.2525
251 2.0118 1.9906 2.2811
499 2.0891 2.0248 3.1587
999 2.0964 2.0588 2.1428
2001 2.5544 2.2672 3.4029
4999 4.1606 3.9176 4.4951
9999 4.6114 4.4144 4.9554


3 2.9596 2.958 3.0653
7 1.3431 1.3425 1.3659
15 0.81709 0.81672 0.81728
31 0.60232 0.60185 0.60267
63 0.53135 0.53015 0.53223
125 0.51214 0.51128 0.52053
251 0.5294 0.52669 0.90662
499 0.52496 0.52371 0.54427
999 0.51093 0.50946 0.52962
2001 0.51107 0.50771 0.51354
4999 0.51246 0.50971 0.52385
9999 0.50855 0.50727 0.51701


3 1.7795 1.7718 1.7842
7 0.70689 0.70667 0.70767
15 0.37875 0.3785 0.42602
31 0.28722 0.2786 0.30994
63 0.25653 0.23924 0.3411
125 0.2524 0.25073 0.32983
251 0.2511 0.24504 0.44082
499 0.35382 0.34623 0.42715
999 0.37073 0.36688 0.40391
2001 0.64737 0.53814 0.7803
4999 1.4774 1.4578 1.4933
9999 1.9675 1.8864 2.0745


3 3.051 3.0436 3.0673
7 1.1878 1.1869 1.1904
15 0.57609 0.57391 0.60564
31 0.27787 0.27638 0.29957
63 0.16107 0.1507 0.16478
125 0.093152 0.092452 0.099275
251 0.070354 0.069316 0.12199
499 0.087376 0.079288 0.10288
999 0.083428 0.074519 0.092909
2001 0.08288 0.073312 0.099002
4999 0.20801 0.20478 0.21327
9999 0.19401 0.19081 0.20012


3 138.58 135.49 206.64
7 25.445 25.274 33.729
15 5.8317 5.7816 7.573
31 1.4475 1.4285 1.8904
63 0.42326 0.40584 0.61107
125 0.16111 0.13797 0.2043
251 0.078016 0.056907 0.09303
499 0.047551 0.046522 0.058114
999 0.080246 0.076787 0.092328
2001 0.072526 0.050019 0.078133
4999 0.14602 0.10696 0.18733
9999 0.17934 0.09924 0.19157


3 3.095 3.0896 3.2733
7 1.2172 1.2061 1.2299
15 0.5761 0.5748 0.60456
31 0.27832 0.2766 0.30086
63 0.16176 0.15389 0.16271
125 0.093355 0.092569 0.098054
251 0.070237 0.069513 0.11947
499 0.050187 0.047264 0.059936
999 0.082459 0.076626 0.095579
2001 0.070508 0.057198 0.079805
4999 0.14703 0.10603 0.18691
9999 0.17974 0.10023 0.18696


3 0.5524 0.51827 0.57244
7 0.12472 0.10841 0.15393
15 0.050775 0.050759 0.050787
31 0.068754 0.068733 0.068779
63 0.046048 0.046043 0.046773
125 0.044677 0.044515 0.048415
251 0.043781 0.043714 0.04816
499 0.078566 0.071298 0.091496
999 0.080677 0.071798 0.08784
2001 0.07734 0.069714 0.092226
4999 0.17545 0.1697 0.18758
9999 0.18051 0.17745 0.19235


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
