# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, long: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise, pairwise-simd,\nsort, grid, hash, tiles, std-map, boost-map. Cut short (too slow): segments."
note_lines = 2
judge_limit = 0.0
judge_label = "judge's size limit:\n0 moves"
crossovers = ""
x_label = "moves"
y_label = "time per call"
set logscale x
set xrange [11.488:1.3928e+06]
set xtics ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [239.84:1.2192e+09]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 3.3951e+08 5.1109e+04 3.3445e+08
1.0000e+06 3.9191e+07 1.5971e+06 3.9191e+07
1.0000e+06 7.4263e+08 1.5971e+06 7.5386e+08
END
right_characters = 28
left_characters = 11
height = 420
array Label[3] = ["segments, O(moves²)", "boxes, O(moves²)", "sweep, O(moves log² moves)"]
array Style[3] = [6, 7, 8]
array Yardstick[3] = [0, 0, 0]
array Faint[3] = [0, 0, 0]
$data << END
16 424.79 416.32 483.17
32 1575.2 1467.2 1737.6
64 4624.2 4515.9 4664.8
128 17143 16633 17451
256 40854 37131 41644
500 1.214e+05 1.1804e+05 1.2941e+05
1000 3.4871e+05 3.3711e+05 3.7595e+05
2000 1.5158e+06 1.4099e+06 1.5605e+06
4000 4.7356e+06 4.5511e+06 4.9916e+06
8000 2.9971e+07 2.5665e+07 3.2068e+07
16000 8.5385e+07 6.9087e+07 1.1093e+08
32000 3.3951e+08 3.2127e+08 4.1942e+08


16 532.08 522.06 560.88
32 1260.2 1204.8 1556.2
64 2431.2 2393.5 2471.6
128 6615.1 6354.7 6710.9
256 8929 8730.6 9274.3
500 18837 18343 19096
1000 35232 34577 36354
2000 76673 75763 79999
4000 1.4617e+05 1.4349e+05 1.4776e+05
8000 3.409e+05 3.0579e+05 3.7318e+05
16000 6.1717e+05 5.4477e+05 7.0564e+05
32000 1.3176e+06 1.2421e+06 1.4435e+06
64000 3.2735e+06 3.2205e+06 3.3342e+06
125000 4.7673e+06 4.673e+06 6.138e+06
250000 9.4248e+06 9.3117e+06 9.5425e+06
500000 1.8018e+07 1.7876e+07 1.8216e+07
1000000 3.9191e+07 3.8668e+07 4.0027e+07


16 374.89 371.3 380.75
32 1173.6 1116.4 1500.7
64 7076.8 7007 7116.5
128 21456 20842 21792
256 38326 37857 38785
500 90046 89496 90619
1000 1.9442e+05 1.9354e+05 1.9647e+05
2000 4.8767e+05 4.8099e+05 4.9248e+05
4000 1.0243e+06 1.0132e+06 1.0348e+06
8000 2.7331e+06 2.5954e+06 2.9566e+06
16000 5.8861e+06 4.9147e+06 6.4311e+06
32000 1.2982e+07 1.208e+07 1.3784e+07
64000 3.3144e+07 3.2882e+07 3.3574e+07
125000 6.9901e+07 5.7384e+07 7.1741e+07
250000 1.2784e+08 1.2369e+08 1.5886e+08
500000 2.8584e+08 2.8214e+08 2.9583e+08
1000000 7.4263e+08 7.07e+08 7.8755e+08


END

# The look that all charts share. The white ground keeps them readable on a dark page, and the text
# is large enough to read on a phone. Sizes are in pixels, and margins in lines and characters of text.
if (!exists("format")) { format = "svg" }
if (!exists("left_characters")) { left_characters = 1 }
if (!exists("right_characters")) { right_characters = 2 }
if (!exists("key_columns")) { key_columns = 0 }
key_lines = key_columns ? (|Label| + key_columns - 1) / key_columns : 0
font_size = 16.
if (exists("x_label")) { height = height + font_size * (1.2 * key_lines + note_lines) }
zoom = 2  # of a PNG, for sharp text

# "walkbench plot --chart" sets these.
if (exists("canvas_heading")) { heading = canvas_heading; heading_lines = canvas_heading_lines }
if (exists("canvas_font_size")) { font_size = canvas_font_size }
if (exists("canvas_width")) { width = canvas_width; height = canvas_height; zoom = 1 }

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
array Colour[11] = [0xD55E00, 0xB87A00, 0x3C9BD5, 0xCC79A7, 0x0072B2, \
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
foot_lines = 0.5 + note_lines + 1.2 * key_lines
set label heading at screen across(1), 1 - up(1.1) left font sized(1.1)
set label note at screen across(1), up(note_lines - 0.2) left font sized(0.85) textcolor rgb "#505050"
set tmargin at screen 1 - up(1.3 + 1.3 * heading_lines)
set bmargin at screen up(foot_lines + (exists("x_label") ? 3.7 : 0))
set lmargin at screen across(left_characters)
set rmargin at screen 1 - across(right_characters)
if (exists("x_label")) { set label x_label at graph 0.5, screen up(foot_lines + 1) center }
do for [i = 1:(key_columns ? |Label| : 0)] {
    set label Label[i] left offset 0.6, -0.1 \
        at screen across(2) + 0.96 * ((i - 1) % key_columns) / key_columns, \
           screen up(foot_lines - 0.5 - 1.2 * ((i - 1) / key_columns)) \
        point pointtype marker(i) pointsize pen linewidth 1.5 linecolor rgb colour(i)
}
unset key
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.4 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"

# Columns: size, median, and the two ends of its interval.
set label y_label at screen across(1.6), graph 0.5 center rotate by 90
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
}
if (judge_limit > 0) {
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back linecolor rgb "#808080"
    set label judge_label at judge_limit, graph 1 right offset -0.5, -0.4 font sized(0.85) \
        textcolor rgb "#505050"
}
end(i, column) = word($ends[i], column) + 0
do for [i = 1:|Label|] {
    set arrow from end(i, 1), end(i, 2) to end(i, 3), end(i, 4) nohead back linewidth 0.5 \
        linecolor rgb colour(i)
    set label Label[i] at end(i, 3), end(i, 4) left offset 0.2, 0 front textcolor rgb ink(i)
}
plot for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? $2 : NaN) with lines \
         linecolor rgb colour(i) dashtype dashes(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $3):(0):($4 - $3) \
         with vectors nohead linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] ? NaN : $2) with linespoints \
         linecolor rgb colour(i) pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
