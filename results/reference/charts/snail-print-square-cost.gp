# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "snail-print, square: time per cell as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Cut short (too slow): buffer, unbuffered,\nprintf."
note_lines = 2
judge_limit = 999.0
judge_label = "judge's size limit:\nN = 999"
crossovers = ""
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.097413:456.35]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100)
# Where each line ends, and where its name stands.
$ends << END
4.9990e+03 7.6319e+00 7.0510e+03 7.6319e+00
2.0010e+03 3.0500e+02 2.8224e+03 3.0500e+02
4.9990e+03 4.2309e+01 7.0510e+03 4.2309e+01
9.9990e+03 3.6146e+00 1.4103e+04 4.2743e+00
9.9990e+03 7.2860e-01 1.4103e+04 7.2860e-01
9.9990e+03 3.2395e+00 1.4103e+04 2.7395e+00
9.9990e+03 2.0691e-01 1.4103e+04 2.0691e-01
END
right_characters = 13
left_characters = 11
height = 520
array Label[7] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "fmt", "memcpy"]
array Style[7] = [14, 15, 16, 17, 18, 4, 5]
array Yardstick[7] = [0, 0, 0, 0, 0, 1, 1]
array Faint[7] = [0, 1, 1, 1, 0, 1, 1]
$data << END
3 41.862 41.017 42.497
7 9.7171 9.6469 14.177
15 4.5369 4.4696 4.6177
31 3.9033 3.7792 5.4998
63 5.25 5.1166 5.6598
125 6.0026 4.7692 6.2232
251 5.0923 4.9107 5.3036
499 6.1697 5.8775 8.0632
999 5.7993 5.7531 5.8522
2001 6.9516 6.897 7.0886
4999 7.6319 7.5757 7.7284


3 305.63 304.71 311.01
7 289.84 287.49 359.27
15 292.71 290.23 296.56
31 289.06 285.96 310.81
63 317.46 308.25 323.87
125 319.8 307.79 338.48
251 304.69 300.89 311
499 307.76 301.27 312.23
999 288.1 284.55 290.06
2001 305 296.54 310.58


3 77.476 77.026 78.885
7 48.598 47.641 71.95
15 41.443 41.224 41.96
31 39.051 38.413 58.657
63 51.272 49.2 53.359
125 56.752 51.263 58.17
251 42.99 42.033 43.632
499 44.559 43.861 65.639
999 41.007 40.459 41.43
2001 43.649 42.926 47.68
4999 42.309 41.858 43.894


3 43.177 43.009 45.572
7 10.561 10.186 15.499
15 4.3242 4.2516 4.4036
31 3.0212 2.7105 4.477
63 3.3371 3.1824 3.4633
125 3.9383 3.7006 4.0272
251 2.8616 2.8104 2.9622
499 3.0323 2.8734 4.1348
999 2.6651 2.6277 2.6935
2001 3.195 3.1638 3.2624
4999 3.252 3.2308 3.3172
9999 3.6146 3.5788 4.8723


3 48.851 48.564 49.327
7 13.482 13.138 18.321
15 5.2849 5.1722 5.338
31 1.912 1.8356 2.3221
63 1.3832 1.3596 1.4281
125 1.0753 0.96315 1.1338
251 0.63273 0.62086 0.64882
499 0.63717 0.61528 0.90835
999 0.55108 0.54827 0.55701
2001 0.56969 0.5662 0.57701
4999 0.62055 0.61562 0.62773
9999 0.7286 0.69493 0.92184


3 45.16 43.832 45.81
7 9.7622 9.7012 15.736
15 3.5749 3.501 3.6606
31 2.1097 2.0839 3.799
63 3.0862 2.9777 3.3738
125 3.4579 2.9863 3.6359
251 2.4414 2.3839 2.4995
499 2.4928 2.428 3.0125
999 2.2523 2.2088 2.3088
2001 2.8418 2.8144 2.9426
4999 2.9103 2.8957 2.9395
9999 3.2395 3.1304 4.6305


3 34.109 33.982 34.74
7 6.655 6.4655 8.2012
15 1.4993 1.4838 1.5379
31 0.41792 0.40721 0.50632
63 0.31242 0.303 0.32765
125 0.17219 0.16195 0.17762
251 0.12955 0.12374 0.13221
499 0.12969 0.12763 0.17261
999 0.13519 0.13254 0.13903
2001 0.14759 0.14564 0.15011
4999 0.16074 0.159 0.16211
9999 0.20691 0.18197 0.20901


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
