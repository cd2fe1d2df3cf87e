# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, meander: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, boxes, sweep."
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
set yrange [141.61:1.7342e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
8.0000e+03 3.0642e+07 1.3928e+06 7.6030e+07 2
8.0000e+03 4.3902e+07 1.3928e+06 1.7342e+08 1
2.5000e+05 1.0006e+08 1.3928e+06 3.3332e+07 3
1.0000e+06 5.0598e+07 1.3928e+06 6.4067e+06 0
1.0000e+06 8.7669e+07 1.3928e+06 1.4613e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 210.94 210.58 254.21
32 675.47 668.36 755.76
64 2455.4 2453.4 2994.2
128 8840.6 8833.7 10741
256 33008 32988 33927
500 1.2112e+05 1.2107e+05 1.2454e+05
1000 4.8753e+05 4.779e+05 5.6528e+05
2000 1.9089e+06 1.8936e+06 3.3478e+06
4000 7.5998e+06 7.5622e+06 8.3356e+06
8000 3.0642e+07 3.0453e+07 3.0917e+07


16 392.86 391.7 394.36
32 1060.5 1056.2 1067.1
64 3523.1 3518 3658.3
128 12516 12506 12530
256 46893 46848 47118
500 1.7367e+05 1.7355e+05 1.7416e+05
1000 6.8922e+05 6.8626e+05 7.0635e+05
2000 2.7409e+06 2.7287e+06 2.7488e+06
4000 1.093e+07 1.0888e+07 1.1359e+07
8000 4.3902e+07 4.3539e+07 4.4714e+07


16 476.9 473.88 482.88
32 1261.4 1256.7 1268.2
64 5292.3 5273.7 5620.2
128 12493 12436 12894
256 29949 29809 32880
500 71924 69721 76982
1000 1.6831e+05 1.6492e+05 1.743e+05
2000 3.9365e+05 3.8173e+05 4.1808e+05
4000 8.6703e+05 8.5853e+05 9.1688e+05
8000 1.9462e+06 1.9091e+06 1.971e+06
16000 4.3276e+06 4.2824e+06 4.577e+06
32000 9.6249e+06 9.5204e+06 1.057e+07
64000 2.1004e+07 2.0813e+07 2.1301e+07
125000 4.4724e+07 4.4635e+07 4.5973e+07
250000 1.0006e+08 9.7985e+07 1.1663e+08


16 1582.6 1575.9 1606.8
32 2444.4 2423.7 2453.6
64 3336.8 3297.9 3470.2
128 5460.9 5425.9 5654.4
256 9934.1 9878.5 10296
500 18445 18296 19511
1000 36562 35857 37426
2000 68796 67701 73013
4000 1.33e+05 1.3139e+05 1.3739e+05
8000 2.67e+05 2.6496e+05 2.8274e+05
16000 5.5447e+05 5.4563e+05 5.9488e+05
32000 1.1297e+06 1.1082e+06 1.2305e+06
64000 2.2684e+06 2.238e+06 2.3072e+06
125000 4.4505e+06 4.39e+06 4.5956e+06
250000 9.1639e+06 8.7497e+06 9.4659e+06
500000 2.0725e+07 1.9589e+07 2.3484e+07
1000000 5.0598e+07 4.8112e+07 5.3098e+07


16 251.37 250.77 279.02
32 1250.3 1241.2 1393.1
64 3833.8 3812.8 4399.8
128 8489.8 8462 8690.9
256 13910 13874 14259
500 26195 25939 26876
1000 50913 50144 51642
2000 95514 92694 1.0007e+05
4000 1.9172e+05 1.871e+05 2.0173e+05
8000 3.8451e+05 3.7624e+05 3.9628e+05
16000 7.9939e+05 7.8365e+05 8.1689e+05
32000 1.62e+06 1.6029e+06 1.6767e+06
64000 3.296e+06 3.2774e+06 3.3324e+06
125000 6.5497e+06 6.4661e+06 6.8277e+06
250000 1.4001e+07 1.3653e+07 1.778e+07
500000 3.3633e+07 3.1162e+07 3.5769e+07
1000000 8.7669e+07 8.1092e+07 1.0772e+08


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
