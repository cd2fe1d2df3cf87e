# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes\nhands. Cut short (to save time): walk, rings."
note_lines = 2
width = 540
height = 560
crossovers = " 125. 355."
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [3.7445:1.1018e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, and where its name stands.
$ends << END
2.0010e+03 1.4670e+07 1.7989e+04 1.1018e+08
9.9990e+03 5.1623e+07 1.7989e+04 1.4569e+07
4.9990e+03 4.2919e+07 1.7989e+04 4.0065e+07
9.9990e+03 2.5279e+07 1.7989e+04 5.2978e+06
9.9990e+03 1.7823e+07 1.7989e+04 7.0052e+05
9.9990e+03 1.7831e+07 1.7989e+04 1.9265e+06
9.9990e+03 1.5216e+07 1.7989e+04 2.5473e+05
END
right_characters = 17
array Label[7] = ["walk, O(N²)", "formula, O(N²)", "rings", "rows, O(N²)", "threads, O(N²)", "auto, O(N²)", "memset"]
array Style[7] = [11, 12, 13, 14, 15, 10, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
array Faint[7] = [0, 0, 1, 0, 0, 0, 1]
$data << END
3 30.602 24.392 41.159
7 159.05 93.417 176.14
15 633.4 414.44 703.68
31 2655.1 1627.9 2827.4
63 6993.6 6477.1 10882
125 42032 25209 44461
251 1.6271e+05 1.2341e+05 1.8004e+05
499 4.3409e+05 4.0421e+05 6.5586e+05
999 2.7145e+06 2.4089e+06 3.0193e+06
2001 1.467e+07 1.0362e+07 1.9075e+07


3 28.323 23.057 33.746
7 88.635 55.601 102.71
15 191.13 162.86 269.66
31 768.7 511.75 886.79
63 1975.4 1848.6 2526.4
125 9447.7 7103.7 12062
251 38109 29061 44046
499 1.5693e+05 1.1377e+05 1.7434e+05
999 6.1601e+05 4.8889e+05 8.0256e+05
2001 2.2062e+06 1.784e+06 2.6546e+06
4999 1.2344e+07 1.123e+07 1.726e+07
9999 5.1623e+07 4.4841e+07 6.7721e+07


3 21.122 15.013 24.596
7 43.792 26.746 49.36
15 94.893 71.575 122.58
31 388.8 222.16 412.62
63 863.09 810.39 1479
125 5250.1 3001.2 5650.1
251 20138 12632 22299
499 92688 78001 1.027e+05
999 4.2467e+05 3.862e+05 4.9652e+05
2001 4.832e+06 3.863e+06 6.8959e+06
4999 4.2919e+07 3.7967e+07 5.6411e+07


3 27.872 21.471 38.325
7 83.656 43.758 90.091
15 142.32 102.87 199.05
31 335.36 204.01 385.33
63 496.05 458.59 739.33
125 1872.2 1177.5 2040.5
251 5438.7 3579.2 5854.7
499 17492 12914 21074
999 73328 61865 84366
2001 2.8196e+05 2.2783e+05 4.5692e+05
4999 9.8456e+06 9.0836e+06 1.0289e+07
9999 2.5279e+07 2.2714e+07 2.6925e+07


3 749.15 665.88 848.99
7 861.77 705.77 937.27
15 907.4 763.34 1715.2
31 1052.1 832.19 2056.1
63 1081 990.74 1485.3
125 2068.2 1750.7 2209.2
251 3872.5 3503.2 4178.6
499 11113 10543 11714
999 41189 38360 56990
2001 1.5758e+05 1.1697e+05 2.1229e+05
4999 5.7688e+06 5.4841e+06 6.1158e+06
9999 1.7823e+07 1.6637e+07 1.8091e+07


3 27.591 21.368 39.049
7 83.856 43.327 92.12
15 145.31 102.66 187.95
31 278.51 202.4 381.99
63 488.35 451.72 784.7
125 1913.3 1186.5 2000.6
251 5459.2 3601.1 5849.5
499 11107 9824.6 12942
999 41049 39244 48735
2001 1.6012e+05 1.047e+05 2.32e+05
4999 5.524e+06 5.0026e+06 6.325e+06
9999 1.7831e+07 1.6836e+07 2.0355e+07


3 6.4742 6.0922 7.7571
7 7.4211 6.2995 8.3661
15 13.461 10.565 14.747
31 51.021 39.292 57.235
63 155.29 142.69 169.96
125 705.87 567.12 776.92
251 2771.2 2353.8 3191.1
499 11932 10711 14402
999 48759 42597 56221
2001 2.352e+05 1.9507e+05 3.1878e+05
4999 4.0493e+06 3.6067e+06 4.3588e+06
9999 1.5216e+07 1.4804e+07 1.6269e+07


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
