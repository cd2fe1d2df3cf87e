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
set yrange [185.03:8.4042e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
1.6000e+04 2.2498e+08 1.3928e+06 8.4042e+08 1
1.0000e+06 4.4639e+07 1.3928e+06 2.2808e+07 0
5.0000e+05 2.6181e+08 1.3928e+06 1.3845e+08 3
3.2000e+04 4.3744e+08 1.3928e+06 3.4111e+08 2
1.0000e+06 6.0775e+07 1.3928e+06 5.6194e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 296.45 285.53 314.48
32 998.09 960.43 1967.4
64 3583 3568.5 6157.4
128 14686 14027 15637
256 54734 54311 59742
500 2.1224e+05 2.0419e+05 2.2517e+05
1000 8.2699e+05 7.9562e+05 9.1278e+05
2000 3.4281e+06 3.313e+06 6.0137e+06
4000 1.3541e+07 1.3353e+07 1.9415e+07
8000 5.4305e+07 5.3353e+07 5.8432e+07
16000 2.2498e+08 2.1366e+08 3.0167e+08


16 367.34 361.4 383.35
32 748.18 690.92 1578.7
64 1373.5 1361.5 2421.8
128 2776.4 2698.4 5043.2
256 5403.9 5386.8 5723.7
500 10830 10367 13326
1000 21504 20483 22737
2000 41802 40597 74795
4000 86731 83995 1.4256e+05
8000 1.7202e+05 1.6768e+05 3.7831e+05
16000 3.5149e+05 3.4231e+05 7.7812e+05
32000 7.0243e+05 6.9889e+05 1.4009e+06
64000 1.5852e+06 1.4941e+06 1.7636e+06
125000 3.7839e+06 3.2538e+06 7.202e+06
250000 8.7248e+06 7.262e+06 1.1496e+07
500000 2.0346e+07 1.876e+07 3.0177e+07
1000000 4.4639e+07 4.2106e+07 5.1718e+07


16 501.93 487.51 553.47
32 1524.6 1398.5 2418
64 5364 5309.2 8581.5
128 12849 12087 13420
256 28385 27901 30140
500 64735 61876 73302
1000 1.4519e+05 1.413e+05 1.582e+05
2000 3.3456e+05 3.2071e+05 5.6764e+05
4000 7.4483e+05 7.2014e+05 1.6521e+06
8000 1.6623e+06 1.6009e+06 3.1331e+06
16000 3.7792e+06 3.6608e+06 9.5338e+06
32000 8.601e+06 8.3765e+06 1.6717e+07
64000 2.1153e+07 1.9599e+07 2.4626e+07
125000 4.4657e+07 4.2103e+07 4.7105e+07
250000 1.1171e+08 9.4024e+07 1.2416e+08
500000 2.6181e+08 2.4215e+08 2.9307e+08


16 1600.7 1532.6 1648.9
32 3038.8 2819 3547.5
64 5402.7 5332.7 6325.7
128 12610 11909 16816
256 36630 36496 38566
500 1.2732e+05 1.2214e+05 1.6132e+05
1000 4.5875e+05 4.4566e+05 5.2484e+05
2000 1.765e+06 1.7143e+06 2.3701e+06
4000 6.9713e+06 6.7516e+06 8.1321e+06
8000 2.7643e+07 2.6621e+07 2.9977e+07
16000 1.0691e+08 1.056e+08 1.1671e+08
32000 4.3744e+08 4.2345e+08 5.4461e+08


16 336.7 327.95 362.56
32 847.06 810.92 1757
64 1536.6 1515.5 2698.9
128 3221.5 3121.6 5378.6
256 6193.2 6164.3 6370
500 12195 11807 19347
1000 24114 23335 25706
2000 46634 46518 77660
4000 96528 96058 2.0308e+05
8000 2.0773e+05 1.9214e+05 3.3322e+05
16000 3.9735e+05 3.9048e+05 1.0286e+06
32000 8.2828e+05 8.0736e+05 1.5878e+06
64000 1.855e+06 1.7403e+06 2.2442e+06
125000 4.4755e+06 4.1047e+06 5.4801e+06
250000 1.1749e+07 9.776e+06 1.3568e+07
500000 2.9048e+07 2.453e+07 4.4554e+07
1000000 6.0775e+07 5.6432e+07 6.9352e+07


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
