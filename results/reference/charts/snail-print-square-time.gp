# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper call as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, fmt."
note_lines = 2
width = 540
height = 580
crossovers = " 89. 125."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [125.78:3.422e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
2.0010e+03 3.1208e+07 1.2754e+04 5.9878e+07 3
9.9900e+02 1.7469e+08 1.2754e+04 3.4220e+08 1
2.0010e+03 1.9417e+08 1.2754e+04 1.4315e+08 2
4.9990e+03 1.0959e+08 1.2754e+04 2.5047e+07 4
9.9990e+03 8.8769e+07 1.2754e+04 4.3827e+06 0
9.9990e+03 4.7265e+07 1.2754e+04 1.8333e+06 0
4.9990e+03 9.0065e+07 1.2754e+04 1.0477e+07 5
9.9990e+03 1.8455e+07 1.2754e+04 7.6688e+05 0
END
right_characters = 17
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 1, 0, 1, 1]
$data << END
3 331.62 326.75 385.13
7 459.44 448.4 496.8
15 1049.8 1036.5 1119.1
31 3902.5 3574 7325.2
63 17591 17213 19513
125 74078 71456 1.1765e+05
251 3.3505e+05 3.1435e+05 4.1404e+05
499 1.53e+06 1.4307e+06 3.345e+06
999 6.9751e+06 6.7697e+06 1.049e+07
2001 3.1208e+07 3.0818e+07 3.2549e+07


3 1761.4 1754 1861.7
7 9072.7 8723.6 9641.9
15 40144 39329 42038
31 1.8065e+05 1.6749e+05 2.4783e+05
63 7.0416e+05 6.8516e+05 7.5073e+05
125 2.788e+06 2.7108e+06 2.9691e+06
251 1.1689e+07 1.0941e+07 1.4252e+07
499 4.4309e+07 4.3077e+07 5.7374e+07
999 1.7469e+08 1.7295e+08 1.8461e+08


3 786.79 724 1291.2
7 2758.1 2646.7 2877.5
15 10958 10807 11280
31 46531 44509 50972
63 1.8397e+05 1.8066e+05 2.0828e+05
125 7.3392e+05 7.0691e+05 7.9286e+05
251 3.0796e+06 2.8567e+06 3.4341e+06
499 1.1691e+07 1.1298e+07 1.7026e+07
999 4.7185e+07 4.5434e+07 5.3823e+07
2001 1.9417e+08 1.8454e+08 2.2499e+08


3 370.75 353.75 431.9
7 512.16 481.78 534.64
15 1170.4 1099 1202.9
31 3564.7 3395 6369
63 12853 12710 13963
125 55178 51970 57228
251 2.3859e+05 2.2408e+05 3.7106e+05
499 9.0562e+05 8.9059e+05 1.7019e+06
999 3.7278e+06 3.6001e+06 6.9407e+06
2001 1.7707e+07 1.645e+07 2.363e+07
4999 1.0959e+08 1.0632e+08 1.1334e+08


3 408.76 396.12 669.25
7 687.68 664.22 716.63
15 1334.3 1328.6 1472.8
31 2256.5 2152.9 3386.8
63 6130.9 5967.9 7237.2
125 18521 18155 20084
251 53318 52043 57400
499 1.9544e+05 1.9155e+05 3.414e+05
999 7.1672e+05 7.0817e+05 7.3696e+05
2001 2.9121e+06 2.8221e+06 3.1112e+06
4999 2.1125e+07 2.0276e+07 2.1903e+07
9999 8.8769e+07 8.6415e+07 9.7357e+07


3 396.07 385.73 428.81
7 577.74 565.15 596.25
15 1272 1256.5 1330.3
31 3922.6 3726.9 6354.1
63 8719.5 8318.3 9828
125 17633 17000 18327
251 36723 36133 43738
499 1.1843e+05 1.1672e+05 1.3482e+05
999 4.2542e+05 4.194e+05 7.9622e+05
2001 1.6607e+06 1.6424e+06 1.7893e+06
4999 1.1574e+07 1.1119e+07 1.2144e+07
9999 4.7265e+07 4.5422e+07 5.1256e+07


3 361.32 354.95 430.97
7 514.79 486.34 573.95
15 1014.1 982.74 1084.6
31 2583.2 2534.9 2880.2
63 10475 10188 11545
125 42232 39818 43760
251 1.7865e+05 1.7534e+05 2.4162e+05
499 7.5707e+05 6.9891e+05 1.6425e+06
999 2.8625e+06 2.8199e+06 3.1944e+06
2001 1.3744e+07 1.3505e+07 1.4993e+07
4999 9.0065e+07 8.9544e+07 9.8761e+07


3 195.53 191.3 223.62
7 208.91 204.09 218.37
15 208.16 203.76 218.34
31 267.96 250.9 415.49
63 634.83 618.61 698.62
125 1974.3 1938.8 2078.1
251 7981.1 7604.3 9740.6
499 33165 32748 49744
999 1.3772e+05 1.367e+05 1.4565e+05
2001 6.2206e+05 6.1982e+05 6.6115e+05
4999 4.5375e+06 4.3275e+06 4.6762e+06
9999 1.8455e+07 1.8009e+07 2.0296e+07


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
