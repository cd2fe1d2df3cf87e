# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail, square: time per cell as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes\nhands. Cut short (to save time): walk, rings."
note_lines = 2
width = 540
height = 560
crossovers = " 177. 251. 251. 649."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.02178:228.11]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, and where its name stands.
$ends << END
2.0010e+03 4.9994e+00 1.7989e+04 2.1959e+01
9.9990e+03 6.1170e-01 1.7989e+04 6.6905e-01
4.9990e+03 2.1208e+00 1.7989e+04 2.7064e+00
9.9990e+03 2.5571e-01 1.7989e+04 3.8813e-01
9.9990e+03 1.8536e-01 1.7989e+04 2.2517e-01
9.9990e+03 1.7826e-01 1.7989e+04 1.3063e-01
9.9990e+03 1.5705e-01 1.7989e+04 7.5780e-02
END
right_characters = 17
array Label[7] = ["walk, O(N²)", "formula, O(N²)", "rings", "rows, O(N²)", "threads, O(N²)", "auto, O(N²)", "memset"]
array Style[7] = [11, 12, 13, 14, 15, 10, 3]
array Yardstick[7] = [0, 0, 0, 0, 0, 0, 1]
array Faint[7] = [0, 0, 1, 0, 0, 0, 1]
$data << END
3 4.2001 2.7051 4.3734
7 3.0431 1.9434 3.3075
15 2.76 1.8499 2.9537
31 2.7099 1.7233 2.996
63 2.6232 1.6942 2.8747
125 2.7276 1.6628 2.9239
251 2.5232 1.585 2.7351
499 2.6534 1.6068 2.8533
999 2.87 1.9424 3.5383
2001 4.9994 4.0125 6.3885


3 3.7784 2.5464 4.0916
7 1.7286 1.1286 1.9513
15 1.109 0.71361 1.2495
31 0.89461 0.53083 0.94916
63 0.65266 0.47908 0.74142
125 0.61441 0.46328 0.66627
251 0.59053 0.44051 0.63007
499 0.61418 0.44745 0.705
999 0.5962 0.45107 0.67956
2001 0.65078 0.45958 0.74052
4999 0.52189 0.46261 0.7033
9999 0.6117 0.45138 0.70058


3 2.6488 1.6453 2.7587
7 0.79973 0.55926 0.97021
15 0.501 0.31391 0.55985
31 0.38548 0.23353 0.42039
63 0.34137 0.21016 0.37148
125 0.3278 0.18959 0.35784
251 0.32342 0.19941 0.37123
499 0.39073 0.32108 0.46038
999 0.4274 0.38244 0.45257
2001 1.671 1.059 2.1788
4999 2.1208 1.5701 2.5911


3 4.3281 2.371 4.595
7 1.5332 0.88717 1.6958
15 0.80531 0.45074 0.84099
31 0.36493 0.21379 0.39272
63 0.1713 0.11699 0.2029
125 0.11651 0.073704 0.12615
251 0.084476 0.054322 0.092448
499 0.074106 0.052228 0.088633
999 0.070497 0.051466 0.078005
2001 0.095225 0.068369 0.18633
4999 0.39453 0.3846 0.43297
9999 0.25571 0.24059 0.29126


3 84.414 77.084 175.53
7 14.502 13.84 18.021
15 3.8024 3.2443 8.3221
31 0.99193 0.82039 2.2499
63 0.32338 0.2874 0.62899
125 0.11725 0.10604 0.14262
251 0.0607 0.048587 0.070119
499 0.048608 0.028303 2.3006
999 0.039398 0.034806 0.65207
2001 0.0837 0.03997 0.29386
4999 0.26559 0.21674 0.4612
9999 0.18536 0.13538 0.32623


3 4.277 2.3975 4.6164
7 1.5878 0.88909 1.7045
15 0.8131 0.45032 0.91843
31 0.35962 0.21283 0.39212
63 0.18444 0.11758 0.2158
125 0.12384 0.073216 0.13063
251 0.085658 0.055027 0.096072
499 0.04816 0.035329 2.4201
999 0.040116 0.034287 0.65356
2001 0.045725 0.039922 0.29745
4999 0.23846 0.22105 0.45608
9999 0.17826 0.13475 0.25386


3 0.79611 0.68859 0.84287
7 0.14838 0.13121 0.16165
15 0.060062 0.047981 0.064252
31 0.0541 0.041127 0.059675
63 0.042685 0.03732 0.046633
125 0.043389 0.037135 0.050466
251 0.044829 0.035096 0.048211
499 0.049932 0.042096 0.06128
999 0.048024 0.04132 0.05275
2001 0.060001 0.050542 0.091497
4999 0.16315 0.15273 0.16743
9999 0.15705 0.15214 0.18685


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
