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
set yrange [140.66:1.25e+09]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
left_characters = 10
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 6.2311e+08 5.1109e+04 7.5903e+08
1.0000e+06 2.4756e+07 1.5971e+06 3.8925e+07
2.5000e+05 9.9627e+07 3.9929e+05 9.9765e+07
3.2000e+04 3.6074e+08 5.1109e+04 2.9615e+08
1.0000e+06 2.3912e+07 1.5971e+06 1.5187e+07
END
right_characters = 19
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 321.15 221.22 361.13
32 716.92 637.76 1106.1
64 3030.5 2216 4083.2
128 13270 9338.4 15613
256 51500 38989 59665
500 2.0069e+05 1.3571e+05 2.2153e+05
1000 6.5868e+05 5.0935e+05 8.1411e+05
2000 3.0279e+06 2.047e+06 3.3524e+06
4000 1.2753e+07 8.1595e+06 1.3823e+07
8000 3.3861e+07 3.0998e+07 3.8414e+07
16000 1.3993e+08 1.3181e+08 2.219e+08
32000 6.2311e+08 5.2142e+08 7.9481e+08


16 460.55 337.44 547.19
32 674.89 636.61 1008
64 1613.4 1237.9 2060.1
128 3281.4 2501.6 3861.2
256 6305.1 4931.9 8002.2
500 12974 9080.3 14686
1000 25551 18335 29089
2000 50459 37257 63262
4000 88747 72089 1.3026e+05
8000 1.5082e+05 1.4464e+05 2.137e+05
16000 3.0976e+05 2.9082e+05 5.2592e+05
32000 6.6719e+05 5.829e+05 1.0365e+06
64000 1.5201e+06 1.1816e+06 2.1308e+06
125000 3.7077e+06 2.3562e+06 4.5558e+06
250000 7.7068e+06 5.1806e+06 8.6607e+06
500000 1.3101e+07 9.741e+06 1.6452e+07
1000000 2.4756e+07 1.9309e+07 3.5963e+07


16 559.62 428.47 609.94
32 1328.2 1145.7 1552.9
64 6550.5 4549.4 7085.7
128 13360 10673 15599
256 33943 25943 39442
500 79564 58239 85098
1000 1.7008e+05 1.2869e+05 1.9475e+05
2000 3.9865e+05 2.9995e+05 4.5303e+05
4000 8.8556e+05 6.5429e+05 1.0772e+06
8000 1.5807e+06 1.4695e+06 2.1443e+06
16000 4.7303e+06 3.3363e+06 5.3435e+06
32000 8.5424e+06 7.2993e+06 1.1804e+07
64000 1.8104e+07 1.6874e+07 2.5638e+07
125000 4.7682e+07 3.4744e+07 5.6356e+07
250000 9.9627e+07 7.7808e+07 1.1474e+08


16 1339.2 1270.8 1384.4
32 1917.3 1815.6 2174.6
64 4208.9 3360 4638.9
128 10663 9046.7 11873
256 30837 28228 38783
500 1.2291e+05 93397 1.2958e+05
1000 4.2153e+05 3.2411e+05 4.355e+05
2000 1.6729e+06 1.2534e+06 1.7789e+06
4000 6.6682e+06 4.7562e+06 7.4142e+06
8000 2.0465e+07 1.8935e+07 2.6087e+07
16000 9.2419e+07 7.6213e+07 1.1751e+08
32000 3.6074e+08 3.1036e+08 4.7083e+08


16 328.49 243.08 389.75
32 882.76 679.38 1114.4
64 2002.4 1276.4 2350
128 3560.4 2537.4 4022.2
256 5422.8 5035.7 8384.3
500 13222 9365.4 15179
1000 23716 18784 30553
2000 52578 37969 65986
4000 91143 75294 1.3552e+05
8000 1.6217e+05 1.505e+05 2.2009e+05
16000 4.276e+05 3.0515e+05 5.6006e+05
32000 7.4111e+05 6.0469e+05 1.1331e+06
64000 1.3413e+06 1.2546e+06 2.1793e+06
125000 3.9015e+06 2.4684e+06 4.8408e+06
250000 7.7506e+06 4.9158e+06 8.9961e+06
500000 1.2118e+07 9.9034e+06 1.8315e+07
1000000 2.3912e+07 1.975e+07 3.5327e+07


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
