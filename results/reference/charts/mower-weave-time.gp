# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, weave: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, sweep, crossings."
note_lines = 3
width = 540
height = 480
crossovers = ""
x_label = "moves (N)"
y_label = "time per call"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [138.4:7.2203e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 1.7497e+08 1.3928e+06 7.2203e+08 1
1.0000e+06 2.6800e+07 1.3928e+06 4.1153e+07 0
1.2500e+05 4.2518e+07 1.3928e+06 1.1702e+08 3
3.2000e+04 4.0089e+08 1.3928e+06 2.9068e+08 2
1.0000e+06 2.5441e+07 1.3928e+06 1.6568e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 266.11 214.42 350.18
32 996.93 633.46 1146.1
64 2380 2185.4 3872.9
128 9867.1 8715 14428
256 42848 35018 61013
500 1.4698e+05 1.3094e+05 1.9691e+05
1000 6.2717e+05 5.1586e+05 8.7408e+05
2000 3.2615e+06 1.9909e+06 4.1597e+06
4000 1.1432e+07 8.5656e+06 1.349e+07
8000 5.3284e+07 3.3153e+07 5.9991e+07
16000 1.7497e+08 1.2566e+08 2.1987e+08


16 450.53 329.68 629.04
32 994.69 643.26 1163.6
64 1247.4 1206.9 2247.3
128 3010.4 2457.3 3694.3
256 5733.1 4727.9 8254.7
500 9376.6 8786.9 12969
1000 24958 17889 32018
2000 42652 36016 59052
4000 1.0402e+05 77289 1.2174e+05
8000 1.8245e+05 1.4517e+05 2.9294e+05
16000 3.8086e+05 2.9157e+05 4.7613e+05
32000 7.2967e+05 5.8478e+05 9.8056e+05
64000 1.3698e+06 1.2153e+06 1.9085e+06
125000 2.5318e+06 2.3256e+06 3.9625e+06
250000 6.6984e+06 4.8925e+06 8.7967e+06
500000 1.2615e+07 1.0178e+07 1.61e+07
1000000 2.68e+07 2.1112e+07 3.4984e+07


16 563.24 427.77 615.98
32 1412.1 1157.8 1795.4
64 4645.4 4463.9 7177.9
128 11139 10466 14693
256 31670 25533 40146
500 67863 57317 81656
1000 1.7806e+05 1.2719e+05 2.1109e+05
2000 4.1399e+05 2.9791e+05 4.6537e+05
4000 8.8346e+05 6.9407e+05 1.0097e+06
8000 2.1944e+06 1.4628e+06 2.615e+06
16000 4.3933e+06 3.394e+06 6.0577e+06
32000 9.7824e+06 7.3235e+06 1.2581e+07
64000 1.882e+07 1.6676e+07 2.4878e+07
125000 4.2518e+07 3.6263e+07 5.4133e+07


16 1321.4 1249.7 1435.1
32 2005.3 1833 2263.6
64 3396.4 3247.3 4049
128 10477 8713 12480
256 29826 26969 39760
500 99310 88887 1.2559e+05
1000 3.9561e+05 3.1997e+05 5.4341e+05
2000 1.6315e+06 1.2146e+06 1.7836e+06
4000 6.4052e+06 4.989e+06 7.0498e+06
8000 2.4086e+07 1.9569e+07 3.6429e+07
16000 8.9061e+07 7.5451e+07 1.1504e+08
32000 4.0089e+08 3.0527e+08 4.6606e+08


16 350.6 239.43 435.14
32 908.97 672.69 1267.5
64 1312.7 1263.1 2365.9
128 2806.6 2531.5 4039.2
256 6017.5 4902.4 9075
500 10622 9166 13502
1000 23066 18695 30603
2000 54933 37491 61289
4000 1.0639e+05 80251 1.3479e+05
8000 2.4547e+05 1.5056e+05 2.796e+05
16000 4.1694e+05 3.0436e+05 5.4955e+05
32000 8.7403e+05 6.0563e+05 1.1622e+06
64000 1.349e+06 1.2802e+06 1.8385e+06
125000 3.0838e+06 2.4422e+06 4.8543e+06
250000 6.8269e+06 5.0017e+06 9.12e+06
500000 1.2683e+07 1.0177e+07 1.6872e+07
1000000 2.5441e+07 2.1058e+07 3.5268e+07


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
