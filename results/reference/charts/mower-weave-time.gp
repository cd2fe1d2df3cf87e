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
set yrange [139.72:1.3224e+09]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 7.2074e+08 5.1109e+04 8.1438e+08
1.0000e+06 2.6606e+07 1.5971e+06 1.7250e+07
2.5000e+05 1.0819e+08 3.9929e+05 1.1416e+08
3.2000e+04 3.5770e+08 5.1109e+04 3.1657e+08
1.0000e+06 3.0360e+07 1.5971e+06 4.4377e+07
END
right_characters = 19
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 333.75 220.14 346.66
32 1029.2 637.59 1134.9
64 3122.2 2496.9 3959
128 15047 14108 16306
256 57134 36606 62987
500 2.0447e+05 1.2574e+05 2.1008e+05
1000 8.0553e+05 4.9421e+05 8.9003e+05
2000 2.9365e+06 1.9419e+06 3.2923e+06
4000 1.2684e+07 8.3954e+06 1.5704e+07
8000 5.2504e+07 3.2877e+07 6.0893e+07
16000 1.854e+08 1.2123e+08 2.247e+08
32000 7.2074e+08 6.1522e+08 8.3934e+08


16 502.02 337.95 554.34
32 804.62 633.44 1086.7
64 1536.3 1203.4 2127.1
128 3833.3 3260.9 4082.3
256 7901.8 4704.9 8314.8
500 13197 8928.9 14804
1000 26963 18237 30110
2000 51501 36764 60707
4000 86600 72542 1.2157e+05
8000 2.0385e+05 1.5003e+05 2.5702e+05
16000 3.3967e+05 2.9241e+05 5.2297e+05
32000 8.4587e+05 5.8475e+05 1.0764e+06
64000 1.5058e+06 1.1973e+06 1.9206e+06
125000 3.897e+06 3.4286e+06 6.5572e+06
250000 6.6714e+06 4.7146e+06 8.1703e+06
500000 1.5611e+07 1.0026e+07 2.2849e+07
1000000 2.6606e+07 2.0418e+07 3.5317e+07


16 564.16 421.33 616.93
32 1586.6 1158.8 1632.4
64 6695.8 4441.1 6873.1
128 15283 14803 16719
256 36871 25878 39449
500 79650 55676 84139
1000 1.8561e+05 1.3552e+05 2.0039e+05
2000 4.0182e+05 2.9821e+05 4.3543e+05
4000 9.2676e+05 6.5759e+05 9.8564e+05
8000 2.0521e+06 1.5417e+06 2.236e+06
16000 4.4449e+06 3.3123e+06 5.6034e+06
32000 1.0746e+07 7.563e+06 1.1807e+07
64000 2.2712e+07 1.6911e+07 2.766e+07
125000 5.0223e+07 4.0966e+07 6.1265e+07
250000 1.0819e+08 8.1752e+07 1.1809e+08


16 1281.7 1214.6 1453.2
32 2000.3 1725.8 2104.7
64 3830.5 3250.3 4343.2
128 11921 11489 12550
256 36552 26657 39164
500 1.1837e+05 89615 1.2987e+05
1000 4.3111e+05 3.2084e+05 4.6702e+05
2000 1.6238e+06 1.2784e+06 1.6983e+06
4000 6.6902e+06 4.8889e+06 7.3722e+06
8000 2.7023e+07 2.1016e+07 5.1686e+07
16000 9.4456e+07 7.5868e+07 1.1759e+08
32000 3.577e+08 3.0186e+08 4.4116e+08


16 367.49 248.08 391.6
32 872.05 668.23 1213.1
64 2062.8 1278.9 2206
128 4029.2 3493.1 4331.4
256 8255.5 4901.7 8717.7
500 13853 9231.1 15538
1000 28208 18799 31532
2000 53341 37712 62314
4000 98273 75683 1.2569e+05
8000 2.2376e+05 1.5453e+05 2.5687e+05
16000 4.6671e+05 3.03e+05 5.3476e+05
32000 9.0139e+05 6.2674e+05 1.0065e+06
64000 2.0817e+06 1.2515e+06 2.2409e+06
125000 4.1303e+06 3.4928e+06 7.1192e+06
250000 6.9401e+06 5.5027e+06 8.6027e+06
500000 1.627e+07 1.0113e+07 1.9951e+07
1000000 3.036e+07 2.0848e+07 3.8961e+07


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
