# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per cell as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes\nhands. Cut short (to save time): walk, rings."
note_lines = 2
width = 540
height = 560
crossovers = " 137. 275."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.021448:261.73]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
2.0010e+03 5.7426e+00 1.2754e+04 2.6173e+02 1
9.9990e+03 8.5838e-01 1.2754e+04 1.1219e+00 0
4.9990e+03 3.8688e+00 1.2754e+04 1.5048e+02 2
9.9990e+03 3.9391e-01 1.2754e+04 3.7085e-01 0
9.9990e+03 2.0753e-01 1.2754e+04 1.2258e-01 0
9.9990e+03 2.0898e-01 1.2754e+04 2.1321e-01 0
9.9990e+03 4.7831e-01 1.2754e+04 6.4502e-01 0
END
right_characters = 15
array Label[7] = ["walk, O(N²)", "formula, O(N²)", "rings", "rows, O(N²)", "threads, O(N²)", "auto, O(N²)", "memset"]
array Style[7] = [11, 12, 13, 14, 15, 10, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
array Faint[7] = [0, 0, 1, 0, 0, 0, 1]
$data << END
3 4.2506 3.8928 5.2527
7 3.6896 3.0161 4.4206
15 3.4999 2.5604 3.8871
31 2.4167 2.327 3.3281
63 2.4577 2.3687 3.1385
125 2.7172 2.6809 3.8692
251 2.5437 2.4564 3.546
499 2.596 2.419 3.9549
999 4.6138 3.6519 7.2209
2001 5.7426 5.1415 6.1201


3 3.9309 3.2471 5.1343
7 1.6255 1.5567 2.4563
15 1.4707 1.0446 1.719
31 0.91149 0.87053 1.3637
63 0.87138 0.84396 1.078
125 0.87633 0.85612 1.0532
251 0.86838 0.83098 0.9694
499 0.86872 0.83957 1.4417
999 0.86564 0.83005 1.0569
2001 0.88187 0.83853 0.93184
4999 0.83125 0.7421 1.6235
9999 0.85838 0.79744 0.88688


3 2.7582 1.7985 3.1777
7 0.82288 0.78172 1.367
15 0.71896 0.485 0.79165
31 0.37891 0.36399 0.61401
63 0.32635 0.31424 0.48715
125 0.43552 0.40457 0.56936
251 0.49173 0.47866 0.59042
499 0.70969 0.68247 0.75441
999 3.4582 2.3256 4.8565
2001 3.9032 3.7049 4.7468
4999 3.8688 3.5927 4.1943


3 3.0585 2.9228 5.4478
7 1.8975 1.3381 2.3099
15 1.0591 0.75472 1.1871
31 0.34948 0.33454 0.54061
63 0.19282 0.18328 0.2683
125 0.15596 0.15316 0.19117
251 0.13629 0.12496 0.16427
499 0.1273 0.11759 0.14828
999 0.24944 0.2389 0.2809
2001 0.58118 0.50625 0.64074
4999 0.55038 0.52083 0.66655
9999 0.39391 0.38627 0.41244


3 185.83 173.88 200.54
7 37.206 32.287 40.261
15 8.317 7.3454 9.1125
31 2.0187 1.8416 2.3406
63 0.68505 0.59049 0.76924
125 0.2363 0.19894 0.28684
251 0.12922 0.11272 0.13628
499 0.082916 0.068555 0.10054
999 0.10305 0.088489 0.13182
2001 0.27538 0.14495 0.35916
4999 0.2889 0.25766 0.35754
9999 0.20753 0.20312 0.22556


3 3.1131 2.9763 5.0352
7 1.9277 1.3584 2.291
15 1.035 0.77069 1.1347
31 0.34401 0.33365 0.5083
63 0.19278 0.18429 0.28128
125 0.15497 0.15307 0.20045
251 0.13281 0.12933 0.14326
499 0.09455 0.080449 0.10785
999 0.10502 0.083536 0.13236
2001 0.27786 0.20165 0.4001
4999 0.29975 0.26133 0.33798
9999 0.20898 0.19231 0.24689


3 0.65156 0.62433 0.74871
7 0.13132 0.12161 0.1642
15 0.052607 0.04414 0.059102
31 0.040544 0.040036 0.051021
63 0.029377 0.027992 0.041012
125 0.11122 0.10756 0.11759
251 0.11042 0.10623 0.11726
499 0.11054 0.10648 0.12856
999 0.21273 0.20252 0.23024
2001 0.42892 0.36519 0.47055
4999 0.48459 0.38679 0.53854
9999 0.47831 0.40728 0.57954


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
