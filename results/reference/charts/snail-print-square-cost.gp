# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper cell as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): buffer, unbuffered, printf, digits, fmt."
note_lines = 2
width = 540
height = 580
crossovers = " 89. 125."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.095901:324.58]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
2.0010e+03 7.7942e+00 1.2754e+04 1.2476e+02 3
9.9900e+02 1.7504e+02 1.2754e+04 3.2458e+02 1
2.0010e+03 4.8494e+01 1.2754e+04 2.0123e+02 2
4.9990e+03 4.3852e+00 1.2754e+04 7.7351e+01 4
9.9990e+03 8.8786e-01 1.2754e+04 8.8786e-01 0
9.9990e+03 4.7275e-01 1.2754e+04 4.7275e-01 0
4.9990e+03 3.6040e+00 1.2754e+04 4.7957e+01 5
9.9990e+03 1.8458e-01 1.2754e+04 1.8458e-01 0
END
right_characters = 17
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 1, 0, 1, 1]
$data << END
3 36.847 36.306 42.792
7 9.3762 9.1511 10.139
15 4.6656 4.6068 4.9738
31 4.0608 3.7191 7.6225
63 4.4322 4.3368 4.9164
125 4.741 4.5732 7.5293
251 5.3182 4.9896 6.572
499 6.1445 5.7457 13.434
999 6.9891 6.7832 10.511
2001 7.7942 7.6969 8.1291


3 195.71 194.89 206.86
7 185.16 178.03 196.77
15 178.42 174.8 186.84
31 187.98 174.29 257.89
63 177.41 172.63 189.15
125 178.43 173.49 190.02
251 185.53 173.67 226.21
499 177.95 173 230.42
999 175.04 173.29 184.98


3 87.421 80.445 143.47
7 56.288 54.014 58.724
15 48.701 48.03 50.135
31 48.42 46.316 53.041
63 46.351 45.517 52.477
125 46.971 45.242 50.743
251 48.882 45.343 54.509
499 46.952 45.372 68.379
999 47.28 45.525 53.931
2001 48.494 46.09 56.192


3 41.194 39.305 47.989
7 10.452 9.8322 10.911
15 5.2017 4.8844 5.3462
31 3.7093 3.5328 6.6274
63 3.2383 3.2023 3.5179
125 3.5314 3.3261 3.6626
251 3.7871 3.5567 5.8898
499 3.637 3.5767 6.835
999 3.7353 3.6073 6.9546
2001 4.4224 4.1084 5.9016
4999 4.3852 4.2544 4.5353


3 45.418 44.013 74.361
7 14.034 13.555 14.625
15 5.9301 5.9049 6.5459
31 2.348 2.2403 3.5243
63 1.5447 1.5036 1.8234
125 1.1853 1.1619 1.2854
251 0.84631 0.82607 0.9111
499 0.78491 0.76929 1.3711
999 0.71816 0.70959 0.73844
2001 0.72731 0.70483 0.77702
4999 0.84533 0.81138 0.87646
9999 0.88786 0.86432 0.97377


3 44.008 42.858 47.645
7 11.791 11.534 12.168
15 5.6532 5.5845 5.9125
31 4.0818 3.8781 6.6119
63 2.1969 2.0958 2.4762
125 1.1285 1.088 1.1729
251 0.58289 0.57353 0.69424
499 0.47562 0.46876 0.54144
999 0.42628 0.42024 0.79782
2001 0.41477 0.41019 0.44688
4999 0.46316 0.44495 0.48594
9999 0.47275 0.45431 0.51267


3 40.147 39.439 47.885
7 10.506 9.9252 11.713
15 4.5073 4.3678 4.8206
31 2.688 2.6378 2.9971
63 2.6393 2.5668 2.9088
125 2.7028 2.5484 2.8006
251 2.8357 2.7831 3.8352
499 3.0404 2.8068 6.5964
999 2.8682 2.8255 3.2008
2001 3.4327 3.3728 3.7446
4999 3.604 3.5832 3.952


3 21.725 21.256 24.847
7 4.2635 4.165 4.4566
15 0.92514 0.90562 0.97042
31 0.27883 0.26108 0.43235
63 0.15995 0.15586 0.17602
125 0.12636 0.12408 0.133
251 0.12668 0.1207 0.15461
499 0.13319 0.13152 0.19978
999 0.138 0.13697 0.14594
2001 0.15536 0.1548 0.16512
4999 0.18157 0.17317 0.18712
9999 0.18458 0.18012 0.203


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
