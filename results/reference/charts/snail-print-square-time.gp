# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper call as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, simd,\nfmt."
note_lines = 3
width = 540
height = 600
crossovers = " 125. 211."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [208.53:6.1025e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, and where its name stands.
$ends << END
2.0010e+03 3.6662e+07 1.7989e+04 1.0587e+08
9.9900e+02 3.3317e+08 1.7989e+04 6.1025e+08
2.0010e+03 2.4370e+08 1.7989e+04 2.5418e+08
4.9990e+03 1.1768e+08 1.7989e+04 1.8366e+07
4.9990e+03 1.9175e+07 1.7989e+04 7.6499e+06
9.9990e+03 5.5615e+07 1.7989e+04 3.1863e+06
2.0010e+03 1.8945e+07 1.7989e+04 4.4096e+07
9.9990e+03 3.0010e+07 1.7989e+04 1.3271e+06
END
right_characters = 16
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 0, 0, 1, 1]
$data << END
3 538.45 406.17 604.96
7 691.33 503.61 728.81
15 1521 1065.4 1782
31 5022.2 3204.8 5489.4
63 21547 14827 22959
125 95983 64862 1.0159e+05
251 4.2287e+05 2.8982e+05 4.3653e+05
499 1.6117e+06 1.2488e+06 2.1261e+06
999 7.5926e+06 5.3551e+06 8.2798e+06
2001 3.6662e+07 2.6274e+07 4.2568e+07


3 3708.3 2906.8 3864.4
7 17786 14876 19535
15 83009 70173 90154
31 3.3943e+05 2.974e+05 3.8021e+05
63 1.422e+06 1.2373e+06 1.5253e+06
125 5.8164e+06 4.9306e+06 6.9092e+06
251 2.3635e+07 1.8616e+07 2.6771e+07
499 8.728e+07 7.2384e+07 1.0093e+08
999 3.3317e+08 3.0688e+08 4.004e+08


3 1029.7 667.22 1112.3
7 3061.1 1922.2 3293
15 12641 7864.9 14033
31 50210 31307 55745
63 2.1902e+05 1.342e+05 2.3537e+05
125 8.9406e+05 5.2712e+05 9.2106e+05
251 3.5657e+06 2.2111e+06 4.0189e+06
499 1.3837e+07 8.481e+06 1.5123e+07
999 3.9056e+07 3.4906e+07 6.1402e+07
2001 2.437e+08 1.6379e+08 2.8155e+08


3 584.18 418.9 637.86
7 709.79 537.14 816.31
15 1492.4 1077.1 1760.1
31 4428.3 2936.7 4798.6
63 14938 11140 17406
125 60832 43685 67418
251 2.5858e+05 1.8711e+05 2.923e+05
499 1.0415e+06 7.3217e+05 1.2616e+06
999 3.2773e+06 3.0275e+06 4.8429e+06
2001 2.1297e+07 1.487e+07 3.4307e+07
4999 1.1768e+08 9.4424e+07 2.0432e+08


3 636.55 462.19 694.65
7 824.31 617.77 918.69
15 1540.4 1146.8 1780.1
31 2299.9 1725.8 2546.1
63 6367.4 4681.2 6926.4
125 18114 13545 19421
251 53782 38505 61737
499 1.8237e+05 1.413e+05 2.2848e+05
999 6.0178e+05 5.4862e+05 7.9421e+05
2001 3.2096e+06 2.1762e+06 3.7833e+06
4999 1.9175e+07 1.6246e+07 2.8015e+07


3 607.48 430.69 678.08
7 791.44 573.55 869.99
15 1721.4 1217.6 1958.8
31 4675.7 3248.4 5178.3
63 10136 7874.8 11072
125 20990 15651 23166
251 46118 34562 49233
499 1.3459e+05 1.018e+05 1.6222e+05
999 4.7632e+05 3.6747e+05 5.7663e+05
2001 2.3327e+06 2.0786e+06 2.4374e+06
4999 1.0368e+07 9.7506e+06 1.5522e+07
9999 5.5615e+07 4.0269e+07 6.1965e+07


3 591.15 418.49 629.57
7 733.08 521.13 851.97
15 1398.7 920.66 1647.2
31 3253 2404.2 3442.2
63 14181 8652.1 15344
125 53632 37746 58675
251 2.1782e+05 1.613e+05 2.3697e+05
499 9.4839e+05 6.2596e+05 1.015e+06
999 3.2382e+06 2.509e+06 4.4267e+06
2001 1.8945e+07 1.2679e+07 2.2401e+07


3 410.76 328.9 435.22
7 398.19 317.82 423.8
15 424.71 339.43 477.5
31 512.33 412.6 558.79
63 1553.6 1281.9 1697.5
125 3797.7 3123.6 3998.2
251 13051 11497 13719
499 51250 46276 67140
999 2.088e+05 1.9355e+05 2.7345e+05
2001 1.0658e+06 8.8386e+05 1.2269e+06
4999 6.9485e+06 6.2308e+06 8.7249e+06
9999 3.001e+07 2.5489e+07 3.3924e+07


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
