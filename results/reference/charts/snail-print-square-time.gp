# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper call as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands.\nCut short (to save time): buffer, unbuffered, printf."
note_lines = 2
width = 540
height = 580
crossovers = " 211. 299."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [409.3:7.3939e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
2.0010e+03 3.2367e+07 1.2754e+04 1.3576e+08 3
2.5100e+02 3.8322e+07 1.2754e+04 7.3939e+08 1
9.9900e+02 4.3976e+07 1.2754e+04 3.1683e+08 2
9.9990e+03 4.2695e+08 1.2754e+04 2.4928e+07 0
9.9990e+03 8.3176e+07 1.2754e+04 1.0682e+07 0
9.9990e+03 4.9786e+07 1.2754e+04 4.5771e+06 0
9.9990e+03 4.6243e+08 1.2754e+04 5.8174e+07 0
9.9990e+03 3.4373e+07 1.2754e+04 1.9613e+06 0
END
right_characters = 17
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 0, 0, 1, 1]
$data << END
3 762.71 748.28 842.69
7 919.45 881.23 970.96
15 1573 1524 1864.1
31 4885 4840.7 5020.2
63 23698 22509 24786
125 85576 84908 94848
251 3.4056e+05 3.3878e+05 3.6465e+05
499 1.5267e+06 1.5106e+06 1.5346e+06
999 6.4739e+06 6.4473e+06 6.5237e+06
2001 3.2367e+07 3.2295e+07 3.2665e+07


3 5907.3 5840.9 6066.3
7 29200 29090 30019
15 1.3196e+05 1.3146e+05 1.355e+05
31 5.7236e+05 5.5954e+05 5.812e+05
63 2.4055e+06 2.3324e+06 2.4548e+06
125 9.5345e+06 9.3706e+06 9.6546e+06
251 3.8322e+07 3.7985e+07 3.8537e+07


3 1158.9 1088.9 1341.1
7 3044.3 2831.4 3509.7
15 10391 10331 13141
31 41012 40906 42086
63 1.7061e+05 1.6856e+05 2.0651e+05
125 6.7312e+05 6.6206e+05 6.9438e+05
251 2.7215e+06 2.703e+06 2.7654e+06
499 1.091e+07 1.0861e+07 1.1056e+07
999 4.3976e+07 4.3734e+07 4.4173e+07


3 791.04 777.28 866.45
7 939.84 908.5 1006.5
15 1526.6 1507.4 1610.1
31 4036.3 4014.2 4056.8
63 14278 14227 15506
125 57288 56556 59972
251 2.2227e+05 2.214e+05 2.2615e+05
499 8.8174e+05 8.6989e+05 8.8636e+05
999 3.4873e+06 3.4728e+06 3.5144e+06
2001 1.6386e+07 1.6306e+07 1.6479e+07
4999 1.061e+08 1.0565e+08 1.0651e+08
9999 4.2695e+08 4.2025e+08 4.4061e+08


3 826.12 817.09 908.57
7 1075.4 1058.6 1094.8
15 1632.1 1617.4 1669.1
31 2358.2 2341 2374.4
63 6436.7 6376.6 6852.7
125 17368 17331 17419
251 56256 54983 76142
499 1.9254e+05 1.9098e+05 1.946e+05
999 7.0479e+05 6.9962e+05 7.2079e+05
2001 2.7848e+06 2.7775e+06 2.7979e+06
4999 1.9691e+07 1.9564e+07 1.9732e+07
9999 8.3176e+07 8.3014e+07 8.5299e+07


3 817.36 801.8 880.2
7 1024.6 1003.6 1080.3
15 1731 1723.9 1758.1
31 4240.4 4198.7 4278
63 10628 10470 11084
125 20584 19820 22241
251 57302 54102 59832
499 1.589e+05 1.5474e+05 1.9189e+05
999 5.2062e+05 5.1328e+05 5.4615e+05
2001 1.9435e+06 1.9328e+06 1.9676e+06
4999 1.2539e+07 1.2432e+07 1.2741e+07
9999 4.9786e+07 4.9558e+07 5.0082e+07


3 793.95 781.48 880.25
7 961.37 919.43 1002.2
15 1536.2 1530 1598.3
31 4039.6 4031 4055
63 16015 15917 16344
125 63810 63238 66356
251 2.5279e+05 2.5208e+05 2.553e+05
499 1.0016e+06 9.9898e+05 1.0588e+06
999 3.9606e+06 3.9491e+06 4.0289e+06
2001 1.7869e+07 1.7807e+07 1.8593e+07
4999 1.1541e+08 1.1485e+08 1.2007e+08
9999 4.6243e+08 4.5957e+08 4.918e+08


3 618.38 615.35 682.11
7 638.04 632.44 653.58
15 653.5 641.64 697.41
31 757.37 752.23 773.68
63 2216.6 2200.6 2304.3
125 4624.4 4611.3 4669.2
251 15126 15101 15272
499 64256 63689 64721
999 2.6352e+05 2.6309e+05 2.6478e+05
2001 1.1937e+06 1.1867e+06 1.2086e+06
4999 8.2709e+06 8.2453e+06 8.387e+06
9999 3.4373e+07 3.4222e+07 3.4812e+07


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
