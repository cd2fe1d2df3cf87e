# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes\nhands. Cut short (to save time): walk, rings."
note_lines = 2
width = 540
height = 560
crossovers = " 125. 251."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [2.1778:2.7496e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
4.9990e+03 1.5201e+08 1.2754e+04 2.7496e+08 1
9.9990e+03 7.0955e+07 1.2754e+04 3.0633e+07 0
4.9990e+03 9.2420e+07 1.2754e+04 9.1777e+07 2
9.9990e+03 1.9603e+07 1.2754e+04 3.4127e+06 0
9.9990e+03 1.0981e+07 1.2754e+04 3.8020e+05 0
9.9990e+03 1.1307e+07 1.2754e+04 1.1391e+06 0
9.9990e+03 4.0904e+07 1.2754e+04 1.0225e+07 0
END
right_characters = 15
array Label[7] = ["walk, O(N²)", "formula, O(N²)", "rings", "rows, O(N²)", "threads, O(N²)", "auto, O(N²)", "memset"]
array Style[7] = [11, 12, 13, 14, 15, 10, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
array Faint[7] = [0, 0, 1, 0, 0, 0, 1]
$data << END
3 27.673 26.927 29.47
7 120.19 116.78 126.36
15 475.69 467.62 513.73
31 1931.6 1863 2122.4
63 7871.9 7647.9 8723.6
125 33662 32558 37042
251 1.2978e+05 1.2515e+05 1.3777e+05
499 5.6209e+05 4.8826e+05 1.0785e+06
999 2.3874e+06 2.2876e+06 2.6429e+06
2001 1.7812e+07 1.6707e+07 2.0279e+07
4999 1.5201e+08 1.4246e+08 1.6218e+08


3 26.428 25.65 27.269
7 71.984 69.924 76.743
15 217.66 216.46 242.73
31 784.8 746.36 848.54
63 2892.5 2791.8 2988.9
125 10811 10494 11188
251 43235 41638 45662
499 1.7279e+05 1.644e+05 3.0315e+05
999 6.7807e+05 6.4796e+05 7.5018e+05
2001 2.8372e+06 2.8008e+06 3.6681e+06
4999 1.8759e+07 1.6988e+07 2.2295e+07
9999 7.0955e+07 6.8983e+07 7.7121e+07


3 16.578 16.117 17.828
7 35.285 33.987 37.399
15 93.197 90.486 99.487
31 311.78 293.26 322.41
63 1119 1086.9 1194.1
125 4697.1 4579.4 5055.3
251 21600 20882 23026
499 1.2872e+05 1.2002e+05 2.0329e+05
999 1.418e+06 1.0022e+06 1.8162e+06
2001 1.0252e+07 9.5309e+06 1.1577e+07
4999 9.242e+07 8.9953e+07 9.5949e+07


3 27.796 27.253 29.923
7 62.978 60.795 66.029
15 145.92 141.61 157.6
31 309.61 291.26 327.61
63 713.82 673.21 762.33
125 1833.8 1759.1 2238.3
251 6171.1 5873.4 6468.5
499 24823 21327 33569
999 1.6318e+05 1.5114e+05 1.7388e+05
2001 1.5817e+06 1.4067e+06 2.1445e+06
4999 5.6874e+06 5.0957e+06 6.5328e+06
9999 1.9603e+07 1.8129e+07 2.1481e+07


3 1024.6 938 1069.2
7 1078.6 906.29 1146.3
15 1050 979.67 1237.4
31 1173.3 1058.9 1436.6
63 1467.4 1351.3 1655.9
125 2206.3 1960.5 2957.5
251 4483.7 4087.5 6139.4
499 12751 11686 18136
999 82284 75650 94436
2001 6.4741e+05 4.7967e+05 1.116e+06
4999 3.1967e+06 2.5913e+06 4.7814e+06
9999 1.0981e+07 1.0316e+07 1.2213e+07


3 27.856 27.582 30.434
7 64.585 62.886 72.148
15 144.17 142.09 161.08
31 309.46 297.03 349.22
63 683.16 667.35 719.44
125 1881.9 1768.3 2231.2
251 6081.6 5867.2 6299.5
499 13333 11544 16521
999 84642 74790 94340
2001 5.7021e+05 3.8491e+05 7.3606e+05
4999 2.8304e+06 2.4169e+06 4.7272e+06
9999 1.1307e+07 9.7122e+06 1.4001e+07


3 3.8054 3.6923 4.2037
7 4.7073 4.633 5.0916
15 8.4964 8.3504 8.9006
31 28.582 27.729 40.581
63 86.352 84.833 93.784
125 1010.1 993.81 1093.7
251 4017 3941.1 4344.7
499 17625 15940 22199
999 1.4672e+05 1.3354e+05 1.6694e+05
2001 1.1755e+06 8.4255e+05 1.5224e+06
4999 9.6761e+06 8.9047e+06 1.1892e+07
9999 4.0904e+07 3.5701e+07 4.7515e+07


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
