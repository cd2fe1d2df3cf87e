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
set yrange [161.47:1.2326e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
8.0000e+03 3.0983e+07 1.3928e+06 1.2326e+08 1
1.0000e+06 3.1038e+07 1.3928e+06 5.0893e+06 0
1.2500e+05 5.7141e+07 1.3928e+06 5.5564e+07 2
1.0000e+06 8.0930e+07 1.3928e+06 2.5047e+07 0
1.0000e+06 4.6338e+07 1.3928e+06 1.1290e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 237.95 236.92 269.07
32 773.93 766.51 926.07
64 2696.6 2687.5 2916.4
128 9439 9383.8 12086
256 34321 34135 34672
500 1.2437e+05 1.2355e+05 1.4437e+05
1000 4.9856e+05 4.8391e+05 6.3127e+05
2000 1.9191e+06 1.911e+06 1.9333e+06
4000 7.6182e+06 7.6035e+06 7.7891e+06
8000 3.0983e+07 3.0534e+07 3.1491e+07


16 364.41 361.04 372.51
32 735.83 724.45 742.36
64 1473.9 1468.1 1491.4
128 3000.3 2986.1 3037.1
256 5988.2 5937.1 6415
500 11614 11586 11779
1000 23659 23197 24646
2000 47810 47108 48320
4000 94933 94342 96456
8000 1.926e+05 1.9073e+05 1.9816e+05
16000 3.8596e+05 3.8168e+05 4.1395e+05
32000 7.7131e+05 7.6495e+05 7.819e+05
64000 1.5407e+06 1.524e+06 1.5878e+06
125000 3.0327e+06 3.0076e+06 3.1023e+06
250000 6.1851e+06 6.0813e+06 6.9187e+06
500000 1.2919e+07 1.267e+07 1.5889e+07
1000000 3.1038e+07 3.0403e+07 3.3357e+07


16 502.9 498.07 506.73
32 1388 1373.7 1405
64 7638.3 7598.5 7686.1
128 18275 18154 18834
256 42750 42370 43372
500 96844 95614 98575
1000 2.2452e+05 2.217e+05 2.3336e+05
2000 5.0035e+05 4.8937e+05 5.229e+05
4000 1.1288e+06 1.1024e+06 1.1842e+06
8000 2.4997e+06 2.458e+06 2.5236e+06
16000 5.568e+06 5.4873e+06 5.6444e+06
32000 1.1986e+07 1.1917e+07 1.219e+07
64000 2.6579e+07 2.6231e+07 2.7578e+07
125000 5.7141e+07 5.5868e+07 6.4789e+07


16 1801.6 1746.4 1814
32 3110.3 2890.8 3227.4
64 4639.9 4492.7 4670.9
128 7662.3 7171.9 7799.9
256 14827 13719 15088
500 29065 25476 29916
1000 50912 47186 56090
2000 97644 95930 1.029e+05
4000 2.1433e+05 2.0745e+05 2.2447e+05
8000 4.2789e+05 4.1828e+05 4.7904e+05
16000 9.6325e+05 9.4186e+05 1.0128e+06
32000 1.8973e+06 1.8128e+06 2.0547e+06
64000 4.0952e+06 3.9232e+06 4.2039e+06
125000 8.1413e+06 7.9438e+06 8.39e+06
250000 1.6704e+07 1.548e+07 1.8448e+07
500000 3.5751e+07 3.3294e+07 3.806e+07
1000000 8.093e+07 7.7339e+07 8.4012e+07


16 277.02 274.11 287.96
32 860.65 846.06 870.66
64 1614.9 1608.7 1626.9
128 3440.2 3404.3 3557.6
256 6727.1 6695.6 6851.8
500 13052 13010 13373
1000 26298 26106 28537
2000 52907 52449 54086
4000 1.0592e+05 1.0482e+05 1.0877e+05
8000 2.2036e+05 2.1859e+05 2.2694e+05
16000 4.4962e+05 4.4085e+05 6.923e+05
32000 9.0178e+05 8.8513e+05 9.2151e+05
64000 1.8195e+06 1.7959e+06 1.872e+06
125000 3.5691e+06 3.5216e+06 3.6331e+06
250000 7.3967e+06 7.2835e+06 8.131e+06
500000 1.9549e+07 1.7006e+07 2.1114e+07
1000000 4.6338e+07 4.4503e+07 4.8893e+07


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
