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
set yrange [263.8:2.398e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
8.0000e+03 2.6604e+07 1.3928e+06 2.3980e+08 1
1.0000e+06 3.9547e+07 1.3928e+06 9.5024e+06 0
2.5000e+05 1.2943e+08 1.3928e+06 1.0699e+08 2
1.0000e+06 7.9462e+07 1.3928e+06 4.7736e+07 0
1.0000e+06 4.1718e+07 1.3928e+06 2.1298e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 473.29 394.62 499.94
32 1635.2 1207.3 1766.8
64 3813.3 3647.7 5197.6
128 14638 11961 16955
256 47229 35943 57533
500 1.3603e+05 1.103e+05 1.9002e+05
1000 5.4054e+05 4.2198e+05 6.9882e+05
2000 1.7939e+06 1.4252e+06 2.6245e+06
4000 6.788e+06 5.8262e+06 9.9472e+06
8000 2.6604e+07 2.2423e+07 3.8659e+07


16 629.62 570.71 744.47
32 1523.5 1029.6 1714.3
64 2020.4 1936 3310.6
128 4417.7 4069 6589.2
256 11015 7875.8 12880
500 16054 15222 25982
1000 38373 29811 49564
2000 67150 60382 98917
4000 1.3878e+05 1.2768e+05 1.7956e+05
8000 3.411e+05 2.4617e+05 3.8669e+05
16000 5.4211e+05 5.0866e+05 7.5311e+05
32000 1.4606e+06 1.094e+06 1.5426e+06
64000 2.718e+06 2.1161e+06 3.1574e+06
125000 5.4903e+06 4.0482e+06 6.5978e+06
250000 1.118e+07 8.377e+06 1.3647e+07
500000 1.9123e+07 1.6426e+07 2.61e+07
1000000 3.9547e+07 3.4379e+07 5.3827e+07


16 570.89 435.67 600.03
32 1641.9 1156 1850.2
64 6842.3 6543.4 9809.7
128 16945 15929 22206
256 46615 38289 55152
500 92005 84540 1.1294e+05
1000 2.3593e+05 1.9801e+05 2.7523e+05
2000 5.0689e+05 4.4279e+05 6.1612e+05
4000 1.1524e+06 1.0357e+06 1.3788e+06
8000 2.931e+06 2.3093e+06 3.4512e+06
16000 5.363e+06 4.9248e+06 6.5962e+06
32000 1.4259e+07 1.205e+07 1.5577e+07
64000 3.0503e+07 2.493e+07 3.2831e+07
125000 6.3419e+07 5.1696e+07 7.3557e+07
250000 1.2943e+08 1.1418e+08 1.6263e+08


16 1298.4 1228.3 1338.6
32 2129.1 1676.4 2225.6
64 2822 2660.9 3874.3
128 5225.5 4971.8 7147.6
256 13222 9733.7 14470
500 20617 18624 26051
1000 43664 37673 52604
2000 93152 77798 1.0794e+05
4000 1.8663e+05 1.637e+05 2.1938e+05
8000 3.7694e+05 3.489e+05 4.6227e+05
16000 7.7392e+05 7.5086e+05 9.3198e+05
32000 1.7822e+06 1.5603e+06 1.9171e+06
64000 4.1055e+06 3.6287e+06 5.2273e+06
125000 8.1301e+06 6.4923e+06 9.4164e+06
250000 1.7413e+07 1.396e+07 2.0431e+07
500000 3.5733e+07 2.9906e+07 4.1515e+07
1000000 7.9462e+07 6.8709e+07 1.0386e+08


16 511.14 388.97 556.85
32 1605.1 1099.1 1794.1
64 2139.9 2032.8 3505
128 4345.5 4094.4 6407.9
256 9555.6 8087 13817
500 16551 15566 24670
1000 39528 31890 51066
2000 71797 61588 99763
4000 1.3612e+05 1.2327e+05 1.8249e+05
8000 2.7471e+05 2.6081e+05 3.974e+05
16000 5.9481e+05 5.2009e+05 7.5497e+05
32000 1.4565e+06 1.0885e+06 1.7237e+06
64000 2.6908e+06 2.2788e+06 3.2573e+06
125000 5.2494e+06 4.2274e+06 8.2993e+06
250000 1.0033e+07 8.7019e+06 1.3897e+07
500000 1.895e+07 1.6944e+07 2.5656e+07
1000000 4.1718e+07 3.4449e+07 5.15e+07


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
