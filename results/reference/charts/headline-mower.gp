# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: hash is 70x faster\nthan pairwise at 1,000 steps"
heading_lines = 2
note = "Medians, with 95% intervals. Cut short (to save time): pairwise."
note_lines = 1
width = 540
height = 460
crossovers = ""
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [5.4292:4.7566e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.4463e+08 6.0542e+06 4.7566e+08 1
4.0000e+06 5.2525e+07 6.0542e+06 6.0108e+07 0
4.0000e+06 2.3457e+07 6.0542e+06 2.0498e+07 0
END
right_characters = 19
array Label[3] = ["pairwise, O(T²)", "hash, O(T)", "auto"]
array Style[3] = [0, 4, 10]
array Yardstick[3] = [0, 0, 0]
array Faint[3] = [0, 0, 0]
$data << END
4 42.18 34.426 61.296
8 77.143 58.568 90.173
16 168.09 142.05 209.8
32 654.38 517.32 785.57
64 2347.3 1608.5 2519.2
125 6791.1 5095.6 7670.5
250 22632 17608 26391
500 61196 53302 84048
1000 2.1132e+05 1.8523e+05 3.5818e+05
2000 1.0841e+06 7.1509e+05 1.3062e+06
4000 4.4384e+06 2.7458e+06 4.8778e+06
8000 1.6192e+07 1.2839e+07 1.7884e+07
16000 4.4414e+07 3.9877e+07 7.4074e+07
32000 2.4463e+08 1.6247e+08 2.8347e+08


4 51.999 47.847 78.102
8 67.206 59.06 90.689
16 72.855 69.009 117.75
32 159.86 109.38 216.25
64 316.55 207.12 347.81
125 583.95 398.2 638.95
250 1008.2 709.38 1205.4
500 1510.2 1388.3 2274.3
1000 3090 2822.8 4844
2000 7544.8 5905.2 10095
4000 18016 12794 19687
8000 38829 28256 43119
16000 64984 57474 94336
32000 1.8637e+05 1.3664e+05 2.1662e+05
64000 3.4324e+05 2.8226e+05 4.2943e+05
125000 7.2651e+05 6.1953e+05 9.3833e+05
250000 1.6836e+06 1.3494e+06 1.7851e+06
500000 3.6446e+06 2.9981e+06 4.1035e+06
1000000 7.7427e+06 6.8419e+06 1.0286e+07
2000000 2.2796e+07 1.7432e+07 2.7722e+07
4000000 5.2525e+07 4.2104e+07 6.1626e+07


4 10.056 9.1102 15.812
8 17.296 11.726 21.808
16 21.401 20.098 29.569
32 79.413 54.535 105.86
64 289.31 219.09 329.6
125 488.41 385.32 547
250 798.24 692.75 1221.4
500 1791.4 1420.8 2186.7
1000 3270.5 2847.3 4251.7
2000 7882.8 6125.9 8880.2
4000 15699 12504 17218
8000 31626 27043 35306
16000 66327 53089 73259
32000 1.1846e+05 1.0797e+05 1.8088e+05
64000 2.8179e+05 2.169e+05 3.3673e+05
125000 5.0891e+05 4.2016e+05 6.7556e+05
250000 1.309e+06 1.0423e+06 1.4715e+06
500000 2.5924e+06 1.9159e+06 2.7811e+06
1000000 5.0469e+06 3.9836e+06 6.0889e+06
2000000 1.1353e+07 8.0293e+06 1.6255e+07
4000000 2.3457e+07 1.8659e+07 2.8773e+07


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
