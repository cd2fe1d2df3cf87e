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
set yrange [249.15:9.1848e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.5592e+08 2.2244e+06 9.1848e+08
1.0000e+06 4.2746e+07 2.2244e+06 6.3717e+07
2.5000e+05 1.4255e+08 2.2244e+06 3.7740e+08
1.0000e+06 8.0947e+07 2.2244e+06 1.5507e+08
1.0000e+06 4.1369e+07 2.2244e+06 2.6181e+07
END
right_characters = 21
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 497.8 466.88 523.12
32 1526.5 1207.4 1630.1
64 4349.5 3636.7 5022.7
128 15997 12796 17401
256 52298 38928 55714
500 1.7119e+05 1.1757e+05 1.8671e+05
1000 5.9318e+05 4.5927e+05 7.3451e+05
2000 2.2153e+06 1.5411e+06 2.4888e+06
4000 9.4977e+06 6.4202e+06 1.0824e+07
8000 3.5531e+07 2.2981e+07 4.1885e+07
16000 1.1877e+08 8.1485e+07 1.4966e+08
32000 5.5592e+08 3.4331e+08 5.9872e+08


16 636.61 468.06 694.74
32 1406.8 977.17 1560.9
64 2287.8 1956.7 2974.6
128 5692.4 4271 6178
256 11899 8240.6 12600
500 22423 15868 23422
1000 43828 30578 48116
2000 77756 62733 93310
4000 1.7754e+05 1.2393e+05 1.9006e+05
8000 3.4071e+05 2.9314e+05 3.7206e+05
16000 6.8196e+05 4.9955e+05 7.3849e+05
32000 1.3659e+06 9.8718e+05 1.6663e+06
64000 2.9496e+06 2.1219e+06 3.226e+06
125000 4.4242e+06 4.1396e+06 6.9224e+06
250000 1.1318e+07 8.9704e+06 1.3028e+07
500000 2.4414e+07 1.9563e+07 4.5424e+07
1000000 4.2746e+07 3.4468e+07 5.4346e+07


16 584.44 478.2 605.55
32 1581.1 1144.3 1682.4
64 7956.6 6691.5 9123.6
128 21006 16204 22032
256 48897 39110 51730
500 1.1126e+05 1.0317e+05 1.1637e+05
1000 2.5332e+05 2.0633e+05 2.6309e+05
2000 5.4912e+05 4.3914e+05 5.98e+05
4000 1.3043e+06 9.8492e+05 1.4068e+06
8000 2.8345e+06 2.2349e+06 3.3163e+06
16000 5.5442e+06 4.7846e+06 6.9072e+06
32000 1.4466e+07 1.0607e+07 1.6062e+07
64000 3.2564e+07 2.4107e+07 3.5171e+07
125000 6.3136e+07 5.0642e+07 7.7326e+07
250000 1.4255e+08 1.307e+08 1.5203e+08


16 1285.3 1231.4 1313.5
32 1964.8 1619 2171.2
64 3395.1 2608.1 3846.7
128 6468.6 5150 7339.7
256 12541 9936 13674
500 24143 19597 25953
1000 48286 37760 52413
2000 97154 78497 1.0568e+05
4000 2.0137e+05 1.6611e+05 2.1242e+05
8000 4.2403e+05 3.6257e+05 4.5146e+05
16000 8.3273e+05 6.9737e+05 9.785e+05
32000 1.7878e+06 1.4207e+06 1.9045e+06
64000 4.217e+06 3.3336e+06 5.5044e+06
125000 8.1244e+06 6.5675e+06 1.0104e+07
250000 1.941e+07 1.4879e+07 2.1495e+07
500000 4.2456e+07 3.5566e+07 6.4319e+07
1000000 8.0947e+07 6.8101e+07 1.0327e+08


16 506.03 382.21 553.55
32 1576.9 1049.3 1721.4
64 2683.6 2065.5 3158.3
128 5827.2 4178 6543.1
256 11912 8306.3 12911
500 23512 17028 24715
1000 44527 33967 49895
2000 78338 63513 94057
4000 1.8183e+05 1.2551e+05 1.9485e+05
8000 3.4094e+05 2.5215e+05 3.9257e+05
16000 6.821e+05 5.1837e+05 7.2502e+05
32000 1.2562e+06 1.0229e+06 1.565e+06
64000 3.0979e+06 2.2472e+06 3.629e+06
125000 5.4016e+06 4.2037e+06 6.4832e+06
250000 1.1363e+07 8.7991e+06 1.2846e+07
500000 2.4264e+07 1.8201e+07 2.9602e+07
1000000 4.1369e+07 3.4169e+07 5.2381e+07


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
