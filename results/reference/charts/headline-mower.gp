# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: hash is 70x faster\nthan pairwise at 1,000 steps"
heading_lines = 2
note = "Medians, with 95% intervals. Cut\nshort (to save time): pairwise, hash."
note_lines = 2
width = 540
height = 480
crossovers = ""
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [5.8782:1.2541e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
1.6000e+04 6.8788e+07 1.0876e+07 1.2541e+08
2.0000e+06 2.6335e+07 1.0876e+07 4.6473e+07
4.0000e+06 2.5419e+07 1.0876e+07 1.7222e+07
END
right_characters = 20
array Label[3] = ["pairwise, O(T²)", "hash, O(T)", "auto, O(N log² N)"]
array Style[3] = [0, 4, 10]
array Yardstick[3] = [0, 0, 0]
array Faint[3] = [0, 0, 0]
$data << END
4 55.031 34.402 61.252
8 86.146 56.393 97.922
16 211.82 154.01 232.75
32 632.22 532.24 755.21
64 2271.9 2019.3 2443.1
125 7155.2 5650.5 7377.2
250 19874 15879 28731
500 82144 53882 90222
1000 2.5936e+05 1.9305e+05 3.3256e+05
2000 1.1649e+06 6.8019e+05 1.2574e+06
4000 3.6381e+06 2.5775e+06 6.0804e+06
8000 1.6436e+07 1.1868e+07 2.0269e+07
16000 6.8788e+07 4.2434e+07 7.7785e+07


4 73.052 48.402 77.237
8 82.585 57.845 93.44
16 117.97 77.347 124.9
32 189.06 120.12 209.14
64 337 213.11 365.03
125 579.83 404.29 631.57
250 1086.4 669.27 1233.5
500 2099.3 1429.4 2451
1000 3641.2 2914.3 4784.1
2000 8782.5 6096.5 9788.8
4000 16612 12558 19724
8000 38304 27979 43049
16000 87756 58234 97385
32000 1.9168e+05 1.3913e+05 2.0265e+05
64000 3.8202e+05 2.8563e+05 4.1972e+05
125000 8.3083e+05 6.0619e+05 8.7978e+05
250000 1.755e+06 1.2804e+06 1.8184e+06
500000 3.8591e+06 3.6555e+06 6.463e+06
1000000 8.7277e+06 7.3007e+06 1.0752e+07
2000000 2.6335e+07 2.2131e+07 3.2175e+07


4 15.2 9.477 16.015
8 17.465 11.587 19.92
16 32.242 21.546 35.183
32 89.547 69.048 106.04
64 280.36 233.6 312.08
125 498.11 441.18 518.48
250 825.25 711.33 1083.6
500 1876.7 1466.5 2148.7
1000 3576.8 2897.4 4335.9
2000 7012.7 6046.2 8678.3
4000 16320 12300 17436
8000 32929 25351 34798
16000 70084 53875 73644
32000 1.4891e+05 1.1311e+05 1.5947e+05
64000 2.957e+05 2.2395e+05 3.4126e+05
125000 5.0904e+05 4.2105e+05 6.8258e+05
250000 1.2094e+06 9.0374e+05 1.4167e+06
500000 2.5921e+06 1.9519e+06 2.7695e+06
1000000 5.3437e+06 4.3087e+06 6.9965e+06
2000000 1.2052e+07 9.1493e+06 1.3481e+07
4000000 2.5419e+07 1.7958e+07 3.3154e+07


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
