# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper call as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, simd."
note_lines = 2
width = 540
height = 580
crossovers = " 125. 231."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [208.23:8.5111e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
4.9990e+03 2.2384e+08 1.2754e+04 1.4196e+08 3
9.9900e+02 3.6009e+08 1.2754e+04 8.5111e+08 1
2.0010e+03 1.8217e+08 1.2754e+04 3.4760e+08 2
4.9990e+03 1.2115e+08 1.2754e+04 5.7978e+07 4
4.9990e+03 1.8094e+07 1.2754e+04 2.3679e+07 5
9.9990e+03 5.0259e+07 1.2754e+04 3.9495e+06 0
9.9990e+03 4.5453e+08 1.2754e+04 9.6706e+06 0
9.9990e+03 3.0814e+07 1.2754e+04 1.6130e+06 0
END
right_characters = 17
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 0, 0, 1, 1]
$data << END
3 625.51 416.87 661.6
7 617.75 505.47 810.68
15 1578.8 1054.1 1860.5
31 3257.8 3063.9 5296.2
63 18714 14066 25828
125 64909 62272 1.0632e+05
251 3.309e+05 2.8385e+05 4.6735e+05
499 1.8972e+06 1.2734e+06 3.3395e+06
999 7.683e+06 5.2345e+06 9.0996e+06
2001 2.6032e+07 2.4232e+07 3.7993e+07
4999 2.2384e+08 1.7643e+08 2.7936e+08


3 3841.6 3410.9 4193.2
7 17021 14562 19582
15 76877 66825 88909
31 2.9603e+05 2.8175e+05 3.5346e+05
63 1.341e+06 1.1428e+06 1.5527e+06
125 5.0256e+06 4.5179e+06 6.2206e+06
251 2.1355e+07 1.8476e+07 2.5987e+07
499 9.3826e+07 7.2904e+07 1.0748e+08
999 3.6009e+08 2.8836e+08 4.1362e+08


3 1104.9 671.86 1190.2
7 2589.5 1934.7 3732.5
15 13366 7622.6 14737
31 33149 31135 50794
63 1.509e+05 1.2801e+05 2.4924e+05
125 5.3667e+05 5.0519e+05 9.5958e+05
251 2.4962e+06 2.0895e+06 4.0586e+06
499 1.5537e+07 8.5395e+06 1.7369e+07
999 4.742e+07 3.4695e+07 6.583e+07
2001 1.8217e+08 1.4679e+08 2.6604e+08


3 608.44 418.65 664.31
7 621.1 515.84 854.97
15 1538.4 1067.8 1796.9
31 3035.4 2903.3 4206.2
63 12602 10657 19377
125 47153 43229 73399
251 2.5818e+05 1.8394e+05 3.4939e+05
499 1.2218e+06 7.3432e+05 1.3195e+06
999 3.9009e+06 2.9885e+06 5.4633e+06
2001 1.5876e+07 1.4042e+07 2.2598e+07
4999 1.2115e+08 9.0455e+07 1.9313e+08


3 689.28 467.24 739.4
7 773.53 630.2 949.44
15 1580.8 1124 1862.4
31 1855.2 1727.8 2577.4
63 4901 4542.2 8037
125 14078 12973 24055
251 46715 37878 64251
499 2.2039e+05 1.4092e+05 2.7623e+05
999 7.7568e+05 5.3753e+05 8.5276e+05
2001 2.3397e+06 2.1554e+06 3.4498e+06
4999 1.8094e+07 1.5455e+07 2.8555e+07


3 699.62 439.9 722.87
7 846.54 570.67 1072.5
15 1393.7 1152.5 1992.6
31 3714.9 3241.1 4877.9
63 10252 7897.4 12065
125 16219 15065 25708
251 42540 32314 55468
499 1.2527e+05 1.0133e+05 1.8056e+05
999 4.3478e+05 3.5732e+05 5.4375e+05
2001 1.5956e+06 1.4714e+06 2.2449e+06
4999 1.0585e+07 9.7333e+06 1.5769e+07
9999 5.0259e+07 3.9002e+07 6.8326e+07


3 592.69 501.86 653.09
7 638.12 507.24 835.18
15 1399.8 890.53 1670.4
31 2502.6 2314.3 3718.8
63 11531 8184.7 15393
125 37938 35405 59214
251 1.983e+05 1.5896e+05 2.5181e+05
499 1.0134e+06 6.2527e+05 1.1412e+06
999 3.4196e+06 2.4858e+06 4.4754e+06
2001 1.4957e+07 1.2658e+07 1.861e+07
4999 9.1878e+07 8.2421e+07 1.3351e+08
9999 4.5453e+08 3.2091e+08 5.5318e+08


3 431.33 326.26 455.03
7 391.78 320.37 432.83
15 438.49 333.47 478.66
31 414.65 396.46 614.66
63 1349.7 1185.5 1777.6
125 3348.2 3021.7 4471.5
251 12208 10918 14475
499 60784 47133 67537
999 2.3653e+05 1.9425e+05 2.6063e+05
2001 9.7128e+05 8.6451e+05 1.1645e+06
4999 7.0593e+06 6.2602e+06 8.9172e+06
9999 3.0814e+07 2.5977e+07 3.4911e+07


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
