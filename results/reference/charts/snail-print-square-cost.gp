# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail-print, square: time\nper cell as the input grows"
heading_lines = 2
note = "Medians, with 95% intervals. Shaded: the lead changes hands.\nCut short (to save time): buffer, unbuffered, printf."
note_lines = 2
width = 540
height = 580
crossovers = " 211. 299."
x_label = "N"
y_label = "time per cell"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [0.18889:855.37]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100)
left_characters = 10
judge_limit = 999.0
judge_share = 0.70
judge_label = "judge's size limit: N = 999"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
2.0010e+03 8.0835e+00 1.2754e+04 3.1772e+02 3
2.5100e+02 6.0827e+02 1.2754e+04 8.5537e+02 1
9.9900e+02 4.4064e+01 1.2754e+04 5.2131e+02 2
9.9990e+03 4.2703e+00 1.2754e+04 3.4695e+00 0
9.9990e+03 8.3193e-01 1.2754e+04 8.5687e-01 0
9.9990e+03 4.9796e-01 1.2754e+04 5.2223e-01 0
9.9990e+03 4.6253e+00 1.2754e+04 5.6928e+00 0
9.9990e+03 3.4380e-01 1.2754e+04 3.1828e-01 0
END
right_characters = 17
array Label[8] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "patch, O(N²)", "fmt", "memcpy"]
array Style[8] = [16, 17, 18, 19, 20, 21, 4, 5]
array Yardstick[8] = [0, 0, 0, 0, 0, 0, 1, 1]
array Faint[8] = [0, 1, 1, 1, 0, 0, 1, 1]
$data << END
3 84.746 83.143 93.633
7 18.764 17.984 19.815
15 6.991 6.7733 8.2851
31 5.0833 5.0371 5.224
63 5.9707 5.6712 6.245
125 5.4769 5.4341 6.0703
251 5.4056 5.3775 5.7881
499 6.1315 6.0667 6.1632
999 6.4869 6.4603 6.5367
2001 8.0835 8.0656 8.158


3 656.37 648.99 674.03
7 595.92 593.68 612.64
15 586.48 584.27 602.22
31 595.59 582.25 604.79
63 606.07 587.65 618.49
125 610.21 599.72 617.89
251 608.27 602.92 611.69


3 128.77 120.99 149.01
7 62.129 57.783 71.626
15 46.183 45.914 58.406
31 42.676 42.567 43.794
63 42.987 42.468 52.03
125 43.079 42.372 44.44
251 43.198 42.905 43.895
499 43.816 43.618 44.402
999 44.064 43.822 44.261


3 87.894 86.364 96.273
7 19.18 18.541 20.54
15 6.7847 6.6997 7.1562
31 4.2001 4.1771 4.2215
63 3.5975 3.5844 3.9067
125 3.6664 3.6196 3.8382
251 3.5281 3.5142 3.5897
499 3.5411 3.4935 3.5597
999 3.4943 3.4798 3.5214
2001 4.0923 4.0724 4.1158
4999 4.2456 4.2276 4.2621
9999 4.2703 4.2034 4.4069


3 91.791 90.787 100.95
7 21.947 21.603 22.342
15 7.2536 7.1883 7.4184
31 2.4539 2.436 2.4708
63 1.6217 1.6066 1.7265
125 1.1115 1.1092 1.1148
251 0.89293 0.87273 1.2086
499 0.77325 0.76698 0.78154
999 0.7062 0.70102 0.72224
2001 0.69549 0.69367 0.69878
4999 0.78796 0.78286 0.78958
9999 0.83193 0.83031 0.85316


3 90.818 89.089 97.8
7 20.911 20.482 22.047
15 7.6933 7.6619 7.8136
31 4.4125 4.3691 4.4516
63 2.6778 2.6379 2.7926
125 1.3173 1.2685 1.4234
251 0.90955 0.85875 0.9497
499 0.63816 0.62144 0.77064
999 0.52166 0.51431 0.54725
2001 0.4854 0.48273 0.4914
4999 0.50174 0.49748 0.50983
9999 0.49796 0.49568 0.50092


3 88.216 86.831 97.806
7 19.62 18.764 20.454
15 6.8277 6.8 7.1034
31 4.2035 4.1946 4.2196
63 4.0351 4.0104 4.1179
125 4.0838 4.0472 4.2468
251 4.0125 4.0013 4.0523
499 4.0227 4.012 4.2524
999 3.9685 3.957 4.037
2001 4.4629 4.4473 4.6436
4999 4.6181 4.5958 4.8048
9999 4.6253 4.5966 4.919


3 68.709 68.372 75.79
7 13.021 12.907 13.338
15 2.9044 2.8517 3.0996
31 0.78811 0.78276 0.80508
63 0.55848 0.55445 0.58058
125 0.29596 0.29512 0.29883
251 0.24008 0.2397 0.24241
499 0.25805 0.25578 0.25992
999 0.26405 0.26362 0.26531
2001 0.29812 0.29638 0.30185
4999 0.33097 0.32994 0.33562
9999 0.3438 0.34229 0.34819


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
