# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper call as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, fmt."
note_lines = 2
width = 540
height = 580
crossovers = " 69. 193."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [157.74:4.2233e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
4.9990e+03 2.4513e+08 1.2754e+04 7.4038e+07 3
9.9900e+02 2.1801e+08 1.2754e+04 4.2233e+08 1
9.9900e+02 5.9695e+07 1.2754e+04 1.7683e+08 2
4.9990e+03 1.2006e+08 1.2754e+04 3.1000e+07 4
9.9990e+03 1.0586e+08 1.2754e+04 5.4345e+06 0
9.9990e+03 7.8380e+07 1.2754e+04 2.2754e+06 0
4.9990e+03 1.0416e+08 1.2754e+04 1.2980e+07 5
9.9990e+03 2.7568e+07 1.2754e+04 9.5272e+05 0
END
right_characters = 17
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 1, 0, 1, 1]
$data << END
3 516.66 367.4 583.49
7 502.77 475.11 715.94
15 1591.3 1098 1848.4
31 4033.6 3839.9 6293.5
63 23461 19021 31549
125 81998 77971 1.3094e+05
251 3.5254e+05 3.3559e+05 5.3146e+05
499 1.5978e+06 1.4672e+06 1.6532e+06
999 7.1299e+06 6.8335e+06 1.2907e+07
2001 3.287e+07 2.9424e+07 3.614e+07
4999 2.4513e+08 2.2422e+08 2.5453e+08


3 2577.3 2222.7 2788.7
7 11795 10909 13677
15 58882 49185 63388
31 2.1432e+05 2.0027e+05 2.5015e+05
63 9.5181e+05 8.124e+05 1.1099e+06
125 3.667e+06 3.4124e+06 4.2571e+06
251 1.4203e+07 1.2966e+07 1.6209e+07
499 5.6391e+07 4.9759e+07 5.993e+07
999 2.1801e+08 2.025e+08 2.778e+08


3 1147.2 857.4 1314.5
7 3444.1 3304.9 4549
15 20083 13774 21664
31 59757 56615 79486
63 2.4956e+05 2.389e+05 3.4469e+05
125 9.7036e+05 9.3184e+05 1.4281e+06
251 3.8963e+06 3.7875e+06 4.1345e+06
499 1.525e+07 1.4708e+07 1.7085e+07
999 5.9695e+07 5.6296e+07 9.3291e+07


3 527.72 377.27 640.22
7 533.19 513.93 848.97
15 1748.8 1134.9 1890.1
31 3814.1 3628.9 5804
63 14535 13930 22621
125 59858 57357 86949
251 2.6071e+05 2.4968e+05 4.2668e+05
499 1.0496e+06 9.9755e+05 1.1251e+06
999 4.047e+06 3.729e+06 4.4233e+06
2001 1.839e+07 1.7081e+07 2.0046e+07
4999 1.2006e+08 1.1151e+08 1.2451e+08


3 622.48 452.35 711.14
7 837.73 812.4 1069.7
15 1769.2 1602 2407.9
31 2624.9 2443 3259.6
63 7272.7 6947.5 9629.4
125 22402 21401 30429
251 62585 60127 73579
499 2.2679e+05 2.1823e+05 3.3382e+05
999 8.309e+05 7.9298e+05 8.7248e+05
2001 3.2861e+06 3.0491e+06 3.5645e+06
4999 2.4405e+07 2.1959e+07 2.5653e+07
9999 1.0586e+08 9.5065e+07 1.1377e+08


3 586.57 402.11 699.9
7 636.47 614.64 993.15
15 2077.3 1323.3 2365.4
31 4148.3 3984.4 6191.7
63 10145 9587.4 15162
125 22473 21106 32973
251 51666 49780 53441
499 1.8745e+05 1.5999e+05 2.38e+05
999 6.2372e+05 5.6871e+05 1.1979e+06
2001 2.721e+06 2.6114e+06 2.9644e+06
4999 1.9476e+07 1.6189e+07 2.2349e+07
9999 7.838e+07 7.5273e+07 8.193e+07


3 519.53 395.11 609.81
7 584.27 560.82 801.43
15 1600.8 1149.1 1823.5
31 3066.8 2933.8 4756.9
63 13052 12827 18944
125 50705 48362 83722
251 2.0926e+05 2.0005e+05 2.1948e+05
499 8.2672e+05 8.0344e+05 1.3491e+06
999 3.3778e+06 3.0646e+06 3.6259e+06
2001 1.5605e+07 1.483e+07 1.7808e+07
4999 1.0416e+08 9.0451e+07 1.1024e+08


3 258.97 239.81 298.56
7 277.16 251.19 309.96
15 281.82 246.53 329.92
31 300.74 281.95 370.53
63 735.79 701.16 845.13
125 2843.8 2675.7 3204.2
251 11745 11215 13045
499 49710 48383 53843
999 2.0987e+05 1.9537e+05 2.7512e+05
2001 9.4207e+05 8.4977e+05 1.0704e+06
4999 6.4361e+06 5.4391e+06 6.7642e+06
9999 2.7568e+07 2.5311e+07 2.8731e+07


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
