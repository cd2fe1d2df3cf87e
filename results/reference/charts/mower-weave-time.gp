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
set yrange [212.93:7.9024e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
8.0000e+03 4.5322e+07 1.3928e+06 7.9024e+08 1
1.0000e+06 4.0370e+07 1.3928e+06 2.2490e+07 0
5.0000e+05 2.7375e+08 1.3928e+06 1.3331e+08 3
3.2000e+04 4.6763e+08 1.3928e+06 3.2458e+08 2
1.0000e+06 4.2939e+07 1.3928e+06 5.4756e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 339.55 326.71 443.25
32 969.67 961.72 1006.1
64 3442.6 3294.6 4926.9
128 14582 14030 20625
256 55256 52729 58458
500 1.8926e+05 1.8469e+05 3.0302e+05
1000 7.4953e+05 7.303e+05 1.1587e+06
2000 3.0151e+06 2.9648e+06 4.748e+06
4000 1.1895e+07 1.1383e+07 1.6396e+07
8000 4.5322e+07 4.4799e+07 4.8916e+07


16 449.39 431.92 487.49
32 839.91 830.56 870.83
64 1645.3 1590.7 2570.1
128 3195.7 3071.1 4967.5
256 6308.4 6039.8 10268
500 11835 11325 17971
1000 24221 23122 40837
2000 50483 48467 80894
4000 97416 93655 1.0368e+05
8000 1.9687e+05 1.8808e+05 3.2679e+05
16000 3.8074e+05 3.6311e+05 6.9317e+05
32000 7.9049e+05 7.67e+05 8.2795e+05
64000 1.8076e+06 1.6766e+06 3.0515e+06
125000 4.0798e+06 3.4374e+06 6.8585e+06
250000 7.9734e+06 7.2097e+06 8.8641e+06
500000 1.5948e+07 1.5537e+07 1.828e+07
1000000 4.037e+07 3.5985e+07 4.3577e+07


16 611.16 585.41 641.67
32 1662.7 1621.3 1719.8
64 6544.2 6276 9826.3
128 14861 14225 22805
256 33671 32678 34895
500 73942 70605 1.1668e+05
1000 1.6875e+05 1.6139e+05 2.751e+05
2000 3.8169e+05 3.6407e+05 6.0619e+05
4000 8.4653e+05 8.1846e+05 1.3533e+06
8000 1.8269e+06 1.8058e+06 1.9091e+06
16000 4.2022e+06 4.0589e+06 7.86e+06
32000 9.4966e+06 9.0612e+06 9.952e+06
64000 2.3329e+07 2.2518e+07 2.4114e+07
125000 5.1703e+07 4.6907e+07 6.1546e+07
250000 1.1472e+08 1.0286e+08 1.5208e+08
500000 2.7375e+08 2.6194e+08 3.2969e+08


16 2353.1 2276.4 2447.8
32 3149.2 2973.1 3316.2
64 5877.9 5567.2 6740.6
128 13713 13247 17736
256 42927 41186 55920
500 1.4227e+05 1.3557e+05 1.8058e+05
1000 5.2026e+05 5.0012e+05 6.5506e+05
2000 2.0419e+06 1.9656e+06 2.6843e+06
4000 7.5818e+06 7.4479e+06 7.8087e+06
8000 2.9999e+07 2.9371e+07 3.0969e+07
16000 1.1835e+08 1.1114e+08 1.2143e+08
32000 4.6763e+08 4.4208e+08 5.1503e+08


16 381.52 366.71 400.46
32 900.42 888.35 950.03
64 1775 1695.1 2834.4
128 3401.5 3259.2 5153.2
256 6666.2 6388.8 9543
500 13604 12030 19467
1000 25600 24756 39465
2000 52091 49602 80205
4000 1.0326e+05 98777 1.0462e+05
8000 1.9924e+05 1.9839e+05 2.1685e+05
16000 4.1603e+05 3.9856e+05 7.4908e+05
32000 8.2237e+05 7.8497e+05 8.919e+05
64000 1.8766e+06 1.7589e+06 2.06e+06
125000 4.3408e+06 3.7529e+06 6.8887e+06
250000 8.4607e+06 7.7675e+06 8.9386e+06
500000 1.6739e+07 1.589e+07 1.9747e+07
1000000 4.2939e+07 3.8501e+07 4.8222e+07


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
