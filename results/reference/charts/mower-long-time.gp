# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, long: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, sweep."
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
set yrange [243.14:8.5803e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 4.4393e+08 2.2244e+06 8.5803e+08
1.0000e+06 3.8467e+07 2.2244e+06 2.4711e+07
5.0000e+05 3.0916e+08 2.2244e+06 3.5347e+08
1.0000e+06 7.3197e+07 2.2244e+06 1.4561e+08
1.0000e+06 4.1599e+07 2.2244e+06 5.9984e+07
END
right_characters = 21
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 390.99 372.54 491.95
32 1514.6 1199.3 1669.5
64 4953.6 3829.7 5378.9
128 16308 14327 17283
256 52850 41911 54670
500 1.4066e+05 1.126e+05 1.7633e+05
1000 5.8492e+05 4.1548e+05 6.5808e+05
2000 2.3012e+06 1.5833e+06 2.5013e+06
4000 8.5575e+06 5.8696e+06 9.7187e+06
8000 3.4463e+07 2.1661e+07 3.846e+07
16000 9.2726e+07 8.0289e+07 1.4381e+08
32000 4.4393e+08 3.5112e+08 5.6001e+08


16 493.6 467.6 628.26
32 1156.5 967.75 1597.4
64 2835.9 2079.3 3248.6
128 5771.8 4359.8 6460.8
256 10774 8586.3 12244
500 19806 15780 24025
1000 43125 30888 48039
2000 80487 64861 91801
4000 1.7271e+05 1.2621e+05 1.8938e+05
8000 3.326e+05 2.4428e+05 3.5582e+05
16000 5.7069e+05 4.9021e+05 7.7188e+05
32000 1.1364e+06 9.8442e+05 1.5033e+06
64000 2.8372e+06 2.0785e+06 3.1385e+06
125000 5.4844e+06 4.2249e+06 6.5013e+06
250000 1.0472e+07 8.1531e+06 1.2642e+07
500000 1.8984e+07 1.6568e+07 2.3842e+07
1000000 3.8467e+07 3.3316e+07 4.609e+07


16 463.47 443.38 616.19
32 1296.5 1144.6 1718.4
64 8445.5 6579.6 9471
128 21286 17711 22483
256 48263 43872 51227
500 1.0651e+05 92472 1.1797e+05
1000 2.5204e+05 1.9781e+05 2.6592e+05
2000 5.3657e+05 4.5768e+05 5.9312e+05
4000 1.2129e+06 9.8945e+05 1.3576e+06
8000 2.8244e+06 2.2899e+06 3.0388e+06
16000 5.1945e+06 4.9526e+06 7.1655e+06
32000 1.2905e+07 1.0725e+07 1.5934e+07
64000 3.2596e+07 2.5307e+07 3.5996e+07
125000 6.4634e+07 5.4662e+07 7.2791e+07
250000 1.3482e+08 1.1564e+08 1.579e+08
500000 3.0916e+08 2.5785e+08 3.4582e+08


16 1326.4 1274.4 1398.8
32 2069.8 1743.7 2184.1
64 3576.3 2741.9 3819.4
128 6434.5 5289.6 7133.2
256 12107 10673 13181
500 25152 20661 25771
1000 49535 40207 52275
2000 96875 83897 1.0232e+05
4000 2.0057e+05 1.6788e+05 2.1463e+05
8000 4.172e+05 3.4692e+05 4.6407e+05
16000 8.0387e+05 7.1777e+05 9.6039e+05
32000 1.6433e+06 1.4362e+06 1.9526e+06
64000 4.0873e+06 3.4074e+06 4.4321e+06
125000 8.8095e+06 6.398e+06 9.7841e+06
250000 1.7099e+07 1.4848e+07 2.0353e+07
500000 3.5076e+07 2.9573e+07 4.5818e+07
1000000 7.3197e+07 6.623e+07 9.7333e+07


16 402.77 386.62 484.48
32 1329.6 1049.3 1719.1
64 2748.7 2113.6 3364.4
128 6246.1 5913.6 7034.5
256 11323 8812.5 12765
500 19632 16144 24917
1000 43863 31532 48918
2000 85919 63868 95966
4000 1.6649e+05 1.3009e+05 1.8253e+05
8000 3.3801e+05 2.4802e+05 4.0959e+05
16000 6.4577e+05 5.2699e+05 1.0427e+06
32000 1.1104e+06 1.0006e+06 1.678e+06
64000 3.102e+06 2.3806e+06 3.3415e+06
125000 6.4403e+06 4.1028e+06 6.8482e+06
250000 1.2709e+07 8.7122e+06 1.3913e+07
500000 1.76e+07 1.7011e+07 2.4378e+07
1000000 4.1599e+07 3.4548e+07 4.8223e+07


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
