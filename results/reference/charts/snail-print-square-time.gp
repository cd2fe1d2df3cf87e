# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper call as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, fmt."
note_lines = 2
width = 540
height = 580
crossovers = " 137. 211."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [216.82:5.9146e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, and where its name stands.
$ends << END
2.0010e+03 2.9461e+07 1.7989e+04 1.0346e+08
9.9900e+02 3.4924e+08 1.7989e+04 5.9146e+08
9.9900e+02 5.0493e+07 1.7989e+04 2.4737e+08
4.9990e+03 1.0109e+08 1.7989e+04 4.3271e+07
9.9990e+03 7.1149e+07 1.7989e+04 7.5691e+06
9.9990e+03 4.1021e+07 1.7989e+04 3.1657e+06
4.9990e+03 1.0657e+08 1.7989e+04 1.8098e+07
9.9990e+03 2.6312e+07 1.7989e+04 1.3240e+06
END
right_characters = 16
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 0, 0, 1, 1]
$data << END
3 449.74 421.17 603.67
7 736.87 537.07 811.44
15 1389.5 1027.5 1660.5
31 4702.7 3147.2 5432.7
63 21856 14416 24118
125 90872 62648 1.0215e+05
251 3.1698e+05 2.844e+05 4.4927e+05
499 1.6581e+06 1.2657e+06 1.9299e+06
999 7.7711e+06 5.6292e+06 9.3404e+06
2001 2.9461e+07 2.4646e+07 3.7434e+07


3 3076.2 2948.9 3819.2
7 18133 15453 19462
15 76237 66645 83204
31 3.3228e+05 2.8368e+05 3.6782e+05
63 1.4463e+06 1.2567e+06 1.5073e+06
125 5.8701e+06 4.7011e+06 6.0348e+06
251 1.973e+07 1.8225e+07 2.4119e+07
499 8.5553e+07 7.1831e+07 9.6809e+07
999 3.4924e+08 3.025e+08 3.8884e+08


3 701.98 671.82 1046.8
7 3143.3 2007.1 3555.8
15 8092.4 7651.2 12569
31 51436 31380 58101
63 1.9817e+05 1.3597e+05 2.24e+05
125 6.7944e+05 5.1369e+05 9.4367e+05
251 2.4729e+06 2.158e+06 4.0527e+06
499 1.2393e+07 8.4683e+06 1.5183e+07
999 5.0493e+07 3.7757e+07 6.6255e+07


3 467.92 416.21 631.39
7 764.04 532.48 842.91
15 1135.9 1029.6 1520.4
31 4258.7 2953.1 4753.3
63 15246 11095 17749
125 53482 43059 71924
251 2.056e+05 1.8359e+05 3.0036e+05
499 8.6326e+05 7.3341e+05 1.1543e+06
999 4.1663e+06 3.1807e+06 5.5659e+06
2001 1.5567e+07 1.4225e+07 2.2136e+07
4999 1.0109e+08 9.2537e+07 1.6427e+08


3 534.32 456.41 651.52
7 854.99 647.58 969.26
15 1283.7 1108.6 1570.1
31 2444 1695.8 2744.1
63 6682 4886 7343.4
125 15387 13250 21430
251 42321 37604 56833
499 1.7817e+05 1.3986e+05 2.0967e+05
999 7.0651e+05 5.3694e+05 8.9967e+05
2001 2.4671e+06 2.2312e+06 3.1623e+06
4999 1.8908e+07 1.599e+07 2.4298e+07
9999 7.1149e+07 6.6024e+07 1.0133e+08


3 452.66 430.46 657.3
7 858.15 597.79 956.46
15 1278.9 1177.1 1719
31 4665.7 3323.4 5198.7
63 10759 7793.1 12145
125 16431 15216 24261
251 36728 32436 49011
499 1.1274e+05 1.0024e+05 1.4601e+05
999 4.9607e+05 3.7751e+05 5.9027e+05
2001 1.9012e+06 1.517e+06 2.2659e+06
4999 1.069e+07 9.6307e+06 1.4844e+07
9999 4.1021e+07 3.9085e+07 6.1309e+07


3 439.22 424.65 636.49
7 772.05 535.48 860.01
15 1277.2 905.27 1524.5
31 3493.1 2406.1 3925
63 14084 8495.8 15612
125 47967 35322 60488
251 1.7767e+05 1.5961e+05 2.3648e+05
499 7.1716e+05 6.231e+05 1.0442e+06
999 4.2033e+06 2.7004e+06 4.5262e+06
2001 1.8755e+07 1.3402e+07 2.0152e+07
4999 1.0657e+08 8.1857e+07 1.2412e+08


3 380.5 330.38 427.53
7 399.61 333.95 441.69
15 344.77 329.8 415.08
31 513.82 397.29 574.96
63 1584.8 1306 1708
125 3388.4 3124.4 4018.5
251 11859 10956 14490
499 55936 46810 64553
999 2.2514e+05 1.9331e+05 2.6003e+05
2001 1.0657e+06 8.6966e+05 1.191e+06
4999 7.0706e+06 6.1038e+06 8.0025e+06
9999 2.6312e+07 2.5363e+07 3.5771e+07


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 4 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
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
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.8 dashtype 3 \
        linecolor rgb ink(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
