# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "snail, square: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands."
note_lines = 1
judge_limit = 999.0
judge_label = "judge's size limit:\nN = 999"
crossovers = " 125. 177."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [2.695:7.8968e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
# Where each line ends, and where its name stands.
$ends << END
9.9990e+03 4.4988e+08 1.4103e+04 6.0135e+08
9.9990e+03 5.5530e+07 1.4103e+04 7.7246e+07
9.9990e+03 1.9551e+08 1.4103e+04 2.1553e+08
9.9990e+03 1.4301e+07 1.4103e+04 2.7685e+07
9.9990e+03 1.1789e+07 1.4103e+04 3.5563e+06
9.9990e+03 1.1878e+07 1.4103e+04 9.9226e+06
END
right_characters = 16
left_characters = 11
height = 420
array Label[6] = ["walk, O(N²)", "formula, O(N²)", "rings, O(N²)", "rows, O(N²)", "threads, O(N²)", "memset, O(N²)"]
array Style[6] = [9, 10, 11, 12, 13, 3]
array Yardstick[6] = [0, 0, 0, 0, 0, 1]
array Faint[6] = [0, 0, 0, 0, 0, 0]
$data << END
3 30.484 27.343 33.369
7 78.405 77.305 79.854
15 341.83 330.31 347.25
31 2251.8 2203.3 2424.5
63 8753.1 8713.6 9116.7
125 26071 24760 31915
251 1.4499e+05 99420 1.4822e+05
499 7.1649e+05 6.878e+05 7.3091e+05
999 1.4265e+06 1.3503e+06 1.6771e+06
2001 9.7231e+06 9.3748e+06 1.0481e+07
4999 9.8888e+07 9.6403e+07 1.0156e+08
9999 4.4988e+08 4.3684e+08 4.548e+08


3 24.75 24.054 40.042
7 51.013 50.253 52.832
15 143.65 142.65 151.33
31 766.78 732.84 818.41
63 2426.2 2350.8 2495.1
125 8181.5 7960.4 8610.3
251 46624 36267 57403
499 1.7417e+05 1.6592e+05 1.7662e+05
999 5.0051e+05 4.9245e+05 5.0952e+05
2001 2.1636e+06 2.1439e+06 2.2195e+06
4999 1.4258e+07 1.3905e+07 1.4902e+07
9999 5.553e+07 5.4642e+07 5.6002e+07


3 14.469 14.307 28.061
7 27.642 26.774 28.501
15 75.545 74.857 77.666
31 355.11 332.11 365.37
63 1126 1095.2 1164.7
125 3985.2 3840.7 4175
251 21862 18233 23217
499 1.033e+05 1.0019e+05 1.0657e+05
999 3.2243e+05 3.1602e+05 3.273e+05
2001 3.3678e+06 2.3922e+06 3.5652e+06
4999 3.5119e+07 3.4304e+07 3.6331e+07
9999 1.9551e+08 1.9262e+08 1.9732e+08


3 21.182 20.957 39.375
7 41.407 40.654 43.097
15 95.059 92.151 95.908
31 340.65 331.74 350.09
63 685.74 660.55 715.06
125 1132.1 1077 1171.4
251 5771.9 3484.4 6139.6
499 20847 20500 21364
999 56403 55004 57845
2001 4.0239e+05 2.8878e+05 4.7335e+05
4999 4.3264e+06 4.2614e+06 4.4516e+06
9999 1.4301e+07 1.3821e+07 1.4649e+07


3 1026.9 995.13 1068.3
7 889.91 881.81 897.9
15 1122.4 1099.6 1163.9
31 1440.3 1400.5 1517.5
63 1609.1 1557.2 1644.7
125 1951.7 1828.3 2359.4
251 4403.3 2820.9 4650.1
499 12772 12551 13074
999 35818 33882 36477
2001 1.9436e+05 1.601e+05 2.3622e+05
4999 3.6664e+06 3.5731e+06 3.7848e+06
9999 1.1789e+07 9.0126e+06 1.2588e+07


3 4.9168 4.6793 5.8258
7 4.829 4.7212 5.0451
15 7.8481 7.701 7.9342
31 54.565 53.488 56.839
63 158.09 155.48 162.13
125 489.15 479.96 536.7
251 2786.5 2052.8 2992.6
499 10950 10819 11074
999 36371 36017 37359
2001 1.6434e+05 1.6025e+05 1.7122e+05
4999 3.1168e+06 2.8288e+06 3.2433e+06
9999 1.1878e+07 1.1475e+07 1.2162e+07


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 2 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
if (exists("x_label")) { height = height + font_size * (1.2 * key_lines + note_lines) }
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_heading")) { heading = canvas_heading; heading_lines = canvas_heading_lines }
if (exists("canvas_font_size")) { font_size = canvas_font_size }
if (exists("canvas_width")) { width = canvas_width; height = canvas_height; zoom = 1 }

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
array Colour[11] = [0xD55E00, 0xB87A00, 0x3C9BD5, 0xCC79A7, 0x0072B2, \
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
foot_lines = 0.5 + note_lines + 1.2 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(note_lines - 0.2) left font sized(0.85) textcolor rgb "#505050"
set tmargin at screen 1 - up(1.3 + 1.3 * heading_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 3.7 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label Label[i] left offset 0.6, -0.1 \
        at screen across(2) + 0.96 * ((i - 1) % key_columns) / key_columns, \
           screen up(foot_lines - 0.5 - 1.2 * ((i - 1) / key_columns)) \
        point pointtype marker(i) pointsize pen linewidth 1.5 linecolor rgb colour(i)
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: size, median, and the two ends of its interval.
set label y_label at screen across(1.6), graph 0.5 center rotate by 90
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
}
if (judge_limit > 0) {
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back linecolor rgb "#808080"
    set label judge_label at judge_limit, graph 1 right offset -0.5, -0.4 font sized(0.85) \
        textcolor rgb "#505050"
}
end(i, column) = word($ends[i], column) + 0
do for [i = 1:|Label|] {
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.5 \
        linecolor rgb colour(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
