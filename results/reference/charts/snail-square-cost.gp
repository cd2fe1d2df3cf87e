# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "snail, square: time per cell as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands."
note_lines = 1
judge_limit = 999.0
judge_label = "judge's size limit:\nN = 999"
crossovers = " 125. 177."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.023976:152.08]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
# Where each line ends, and where its name stands.
$ends << END
9.9990e+03 4.4997e+00 1.4103e+04 4.4997e+00
9.9990e+03 5.5542e-01 1.4103e+04 5.5542e-01
9.9990e+03 1.9555e+00 1.4103e+04 1.9555e+00
9.9990e+03 1.4303e-01 1.4103e+04 1.9986e-01
9.9990e+03 1.1791e-01 1.4103e+04 7.9523e-02
9.9990e+03 1.1880e-01 1.4103e+04 1.2607e-01
END
right_characters = 16
left_characters = 11
height = 420
array Label[6] = ["walk, O(N²)", "formula, O(N²)", "rings, O(N²)", "rows, O(N²)", "threads, O(N²)", "memset, O(N²)"]
array Style[6] = [9, 10, 11, 12, 13, 3]
array Yardstick[6] = [0, 0, 0, 0, 0, 1]
array Faint[6] = [0, 0, 0, 0, 0, 0]
$data << END
3 3.3871 3.0381 3.7077
7 1.6001 1.5776 1.6297
15 1.5192 1.4681 1.5434
31 2.3432 2.2927 2.5229
63 2.2054 2.1954 2.297
125 1.6686 1.5846 2.0426
251 2.3013 1.5781 2.3527
499 2.8775 2.7622 2.9354
999 1.4293 1.353 1.6805
2001 2.4283 2.3414 2.6175
4999 3.9571 3.8576 4.0641
9999 4.4997 4.3693 4.5489


3 2.75 2.6727 4.4491
7 1.0411 1.0256 1.0782
15 0.63845 0.63398 0.67258
31 0.79789 0.76258 0.85163
63 0.61128 0.59229 0.62864
125 0.52361 0.50946 0.55106
251 0.74005 0.57566 0.91114
499 0.69947 0.66636 0.70929
999 0.50152 0.49344 0.51054
2001 0.54035 0.53543 0.55432
4999 0.57056 0.55643 0.59632
9999 0.55542 0.54653 0.56013


3 1.6077 1.5897 3.1179
7 0.56413 0.54641 0.58165
15 0.33575 0.3327 0.34518
31 0.36952 0.34559 0.3802
63 0.2837 0.27593 0.29345
125 0.25505 0.24581 0.2672
251 0.34702 0.28941 0.36852
499 0.41487 0.40235 0.42799
999 0.32308 0.31665 0.32796
2001 0.84112 0.59745 0.89042
4999 1.4053 1.3727 1.4538
9999 1.9555 1.9266 1.9736


3 2.3536 2.3286 4.375
7 0.84504 0.82967 0.87954
15 0.42248 0.40956 0.42626
31 0.35448 0.3452 0.3643
63 0.17277 0.16643 0.18016
125 0.072456 0.068929 0.074967
251 0.091617 0.055308 0.097453
499 0.083721 0.082329 0.0858
999 0.056516 0.055114 0.057961
2001 0.1005 0.072123 0.11822
4999 0.17312 0.17053 0.17813
9999 0.14303 0.13824 0.14652


3 114.1 110.57 118.7
7 18.161 17.996 18.324
15 4.9885 4.8872 5.1727
31 1.4988 1.4574 1.579
63 0.40541 0.39235 0.4144
125 0.12491 0.11701 0.151
251 0.069892 0.044776 0.073811
499 0.051292 0.050407 0.052506
999 0.035889 0.03395 0.03655
2001 0.048542 0.039986 0.058995
4999 0.14671 0.14298 0.15145
9999 0.11791 0.090144 0.12591


3 0.54631 0.51993 0.64731
7 0.098552 0.096351 0.10296
15 0.03488 0.034227 0.035263
31 0.056779 0.055659 0.059146
63 0.039832 0.039175 0.04085
125 0.031305 0.030718 0.034349
251 0.04423 0.032584 0.047501
499 0.043975 0.04345 0.044473
999 0.036444 0.036089 0.037434
2001 0.041045 0.040022 0.042763
4999 0.12472 0.1132 0.12978
9999 0.1188 0.11478 0.12164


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
