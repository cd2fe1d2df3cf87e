# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands."
note_lines = 1
width = 540
height = 540
crossovers = " 193. 499."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [2.6792:8.6254e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
9.9990e+03 4.6105e+08 1.2754e+04 8.6254e+08 0
9.9990e+03 5.0845e+07 1.2754e+04 8.6073e+07 0
9.9990e+03 1.9671e+08 1.2754e+04 2.7247e+08 0
9.9990e+03 1.9397e+07 1.2754e+04 2.7190e+07 0
9.9990e+03 1.7930e+07 1.2754e+04 8.5712e+05 0
9.9990e+03 1.7971e+07 1.2754e+04 2.7133e+06 0
9.9990e+03 1.8047e+07 1.2754e+04 8.5892e+06 0
END
right_characters = 15
array Label[7] = ["walk, O(N²)", "formula, O(N²)", "rings", "rows, O(N²)", "threads, O(N²)", "auto, O(N²)", "memset"]
array Style[7] = [11, 12, 13, 14, 15, 10, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
array Faint[7] = [0, 0, 1, 0, 0, 0, 1]
$data << END
3 32.404 31.682 39.067
7 120.44 116.99 150.93
15 520.98 491.39 562.21
31 2319.3 2242.5 2345.2
63 8968.5 8846.7 11769
125 32912 32721 35196
251 1.2674e+05 1.2541e+05 1.4371e+05
499 5.2019e+05 5.0418e+05 7.8652e+05
999 2.0922e+06 2.0546e+06 2.1386e+06
2001 1.0228e+07 9.078e+06 1.3625e+07
4999 1.0397e+08 9.7901e+07 1.1233e+08
9999 4.6105e+08 4.4135e+08 4.9545e+08


3 26.636 26.622 27.588
7 65.812 65.784 66.932
15 183.85 183.76 183.89
31 578.83 578.38 579.16
63 2108.9 2104.2 2112.4
125 8002.2 7988.8 8133.3
251 33352 33182 57118
499 1.3072e+05 1.304e+05 1.3552e+05
999 5.0991e+05 5.0844e+05 5.2856e+05
2001 2.0463e+06 2.0329e+06 2.0562e+06
4999 1.2806e+07 1.2738e+07 1.3091e+07
9999 5.0845e+07 5.0717e+07 5.169e+07


3 16.016 15.946 16.058
7 34.638 34.627 34.676
15 85.218 85.163 95.854
31 276.02 267.73 297.85
63 1018.2 949.53 1353.8
125 3943.8 3917.7 5153.5
251 15820 15438 27772
499 88101 86212 1.0636e+05
999 3.6998e+05 3.6615e+05 4.0311e+05
2001 2.5921e+06 2.1547e+06 3.1243e+06
4999 3.6921e+07 3.643e+07 3.7316e+07
9999 1.9671e+08 1.886e+08 2.0741e+08


3 27.459 27.393 27.606
7 58.203 58.157 58.328
15 129.62 129.13 136.27
31 267.03 265.6 287.89
63 639.27 598.12 654
125 1455.5 1444.6 1551.2
251 4432.3 4367 7685.6
499 21757 19743 25618
999 83261 74370 92723
2001 3.3185e+05 2.9354e+05 3.964e+05
4999 5.1981e+06 5.1175e+06 5.3297e+06
9999 1.9397e+07 1.9078e+07 2.0008e+07


3 1247.3 1219.5 1859.8
7 1246.8 1238.4 1652.7
15 1312.1 1300.9 1703.9
31 1391.1 1372.8 1816.7
63 1679.9 1610.8 2425.3
125 2517.3 2155.8 3192.2
251 4915.1 3585.2 5861
499 11840 11584 14470
999 80086 76634 92143
2001 2.904e+05 2.0028e+05 3.1285e+05
4999 3.649e+06 2.6728e+06 4.6813e+06
9999 1.793e+07 9.922e+06 1.9154e+07


3 27.855 27.807 29.46
7 59.64 59.099 60.265
15 129.62 129.33 136.02
31 267.47 265.82 289.13
63 642.03 610.81 645.8
125 1458.7 1446.4 1532.1
251 4425 4379.4 7526.5
499 12497 11769 14924
999 82294 76473 95388
2001 2.8231e+05 2.2902e+05 3.1954e+05
4999 3.6742e+06 2.6497e+06 4.6709e+06
9999 1.7971e+07 1.0021e+07 1.8692e+07


3 4.9716 4.6644 5.1519
7 6.1112 5.3121 7.5428
15 11.424 11.421 11.427
31 66.073 66.053 66.097
63 182.77 182.74 185.64
125 698.08 695.55 756.49
251 2758.3 2754 3034.2
499 19563 17753 22783
999 80516 71654 87664
2001 3.0967e+05 2.7913e+05 3.6927e+05
4999 4.3844e+06 4.2407e+06 4.6877e+06
9999 1.8047e+07 1.7741e+07 1.9231e+07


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
