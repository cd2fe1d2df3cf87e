# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, long: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Not drawn (too large): pairwise,\npairwise-simd, sort, grid, hash, tiles, std-map, boost-map. Cut\nshort (to save time): segments, sweep, crossings."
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
set yrange [400.24:7.831e+08]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 5.0736e+08 1.3928e+06 7.8310e+08 1
1.0000e+06 6.6095e+07 1.3928e+06 2.5910e+07 0
1.2500e+05 8.0779e+07 1.3928e+06 3.3399e+08 2
5.0000e+05 8.0047e+07 1.3928e+06 1.4244e+08 3
1.0000e+06 6.9648e+07 1.3928e+06 6.0751e+07 0
END
right_characters = 22
array Label[5] = ["segments, O(N²)", "boxes, O(N²)", "sweep, O(N log² N)", "crossings, O(N²)", "auto, O(N log² N)"]
array Style[5] = [6, 7, 8, 9, 10]
array Yardstick[5] = [0, 0, 0, 0, 0]
array Faint[5] = [0, 0, 0, 0, 0]
$data << END
16 693.6 672.56 761.36
32 2338.2 2238.2 2800
64 6935.2 6665.5 8128
128 20889 20548 23712
256 64691 60677 75291
500 2.0183e+05 1.9015e+05 2.425e+05
1000 6.5928e+05 6.3748e+05 8.4045e+05
2000 2.4622e+06 2.3517e+06 2.7505e+06
4000 8.9305e+06 8.083e+06 1.3429e+07
8000 3.3343e+07 3.0878e+07 3.5587e+07
16000 1.2309e+08 1.1598e+08 1.2804e+08
32000 5.0736e+08 4.6223e+08 5.197e+08


16 743.09 721.3 978.76
32 1622.1 1575.9 2223
64 3293.8 3223.4 3361.5
128 6578.9 6354.4 8334.5
256 12749 12420 14807
500 25287 24098 33176
1000 50292 48068 68336
2000 99250 96566 1.1804e+05
4000 1.9857e+05 1.894e+05 2.6879e+05
8000 3.9574e+05 3.6405e+05 5.9722e+05
16000 8.0986e+05 7.2509e+05 1.1972e+06
32000 1.5981e+06 1.4777e+06 2.4761e+06
64000 3.5489e+06 3.3391e+06 5.2767e+06
125000 7.0975e+06 6.4498e+06 1.0086e+07
250000 1.4543e+07 1.4082e+07 1.8148e+07
500000 2.9499e+07 2.5812e+07 3.8023e+07
1000000 6.6095e+07 6.2017e+07 6.9145e+07


16 627.38 603.1 633.79
32 1776.2 1708.9 1840.6
64 10704 10504 10906
128 26286 25323 34563
256 60893 58709 62695
500 1.398e+05 1.2928e+05 1.7848e+05
1000 3.1668e+05 3.0577e+05 4.1129e+05
2000 7.3372e+05 7.0409e+05 8.938e+05
4000 1.6343e+06 1.5407e+06 1.6876e+06
8000 3.5798e+06 3.4006e+06 3.7682e+06
16000 7.7327e+06 7.3e+06 1.1043e+07
32000 1.7128e+07 1.6221e+07 2.6739e+07
64000 3.9073e+07 3.7819e+07 5.2057e+07
125000 8.0779e+07 7.66e+07 9.581e+07


16 2449.8 2253.2 2514.9
32 3350.6 3229.1 3561.1
64 4783.6 4606.1 5833
128 8402.3 8094.3 11267
256 16560 15325 17987
500 33096 31425 41978
1000 65584 65018 68098
2000 1.4132e+05 1.3368e+05 1.6956e+05
4000 2.926e+05 2.7631e+05 3.7392e+05
8000 6.298e+05 5.8765e+05 8.3453e+05
16000 1.3048e+06 1.1766e+06 1.8061e+06
32000 2.6925e+06 2.5621e+06 3.4867e+06
64000 6.696e+06 5.8959e+06 9.321e+06
125000 1.3252e+07 1.2234e+07 1.9675e+07
250000 3.1248e+07 2.8969e+07 3.2501e+07
500000 8.0047e+07 7.1837e+07 8.54e+07


16 731.41 701.81 858.04
32 1744.3 1673.3 2397.3
64 3380.2 3321.2 3537.1
128 6816.8 6530.5 8900.3
256 13352 12869 17038
500 26084 24875 36043
1000 51491 49214 59011
2000 1.0175e+05 1.0052e+05 1.3406e+05
4000 2.0731e+05 1.9671e+05 3.0517e+05
8000 4.0389e+05 3.6958e+05 5.9503e+05
16000 8.2303e+05 7.3578e+05 1.3795e+06
32000 1.6601e+06 1.5552e+06 2.6033e+06
64000 3.7758e+06 3.3692e+06 5.8379e+06
125000 7.4734e+06 6.6694e+06 1.0953e+07
250000 1.5136e+07 1.43e+07 1.9094e+07
500000 3.0177e+07 2.7045e+07 4.4753e+07
1000000 6.9648e+07 6.2014e+07 1.0001e+08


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
