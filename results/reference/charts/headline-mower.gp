# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: hash is 100x faster\nthan pairwise at 1,000 steps"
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
set yrange [7.7696:3.8915e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 1.8298e+08 6.0542e+06 3.8915e+08 1
4.0000e+06 6.0331e+07 6.0542e+06 6.0331e+07 0
4.0000e+06 1.8879e+07 6.0542e+06 1.8879e+07 0
END
right_characters = 19
array Label[3] = ["pairwise, O(T²)", "hash, O(T)", "auto"]
array Style[3] = [0, 4, 10]
array Yardstick[3] = [0, 0, 0]
array Faint[3] = [0, 0, 0]
$data << END
4 52.764 51.228 74.553
8 95.419 85.975 142.95
16 224.54 217.9 239.64
32 914.68 758.42 975.63
64 2612.7 2502.2 3263.1
125 7625 7230.4 8449.6
250 24880 22217 33541
500 72270 69838 1.0402e+05
1000 2.4637e+05 2.256e+05 3.8899e+05
2000 8.6752e+05 8.096e+05 1.5536e+06
4000 3.2693e+06 3.1283e+06 5.8419e+06
8000 1.2097e+07 1.1552e+07 2.1648e+07
16000 4.6859e+07 4.5159e+07 9.039e+07
32000 1.8298e+08 1.7342e+08 2.3561e+08


4 60.724 58.075 86.416
8 84.932 77.41 142.46
16 100.08 94.606 104.29
32 144.78 122.16 201.5
64 205.61 191.96 362.24
125 374.1 357.46 387.51
250 707.47 650.06 1322.8
500 1298.8 1191.4 1372.9
1000 2355.6 2271.7 3182.4
2000 5018.9 4816.3 5404.2
4000 11712 11098 18299
8000 25959 24794 28228
16000 60814 51823 83873
32000 1.1232e+05 1.0659e+05 1.1574e+05
64000 2.4529e+05 2.3841e+05 3.9172e+05
125000 5.5345e+05 5.3383e+05 6.8643e+05
250000 1.6943e+06 1.4828e+06 3.0155e+06
500000 4.9525e+06 4.3955e+06 5.5001e+06
1000000 1.1631e+07 1.0328e+07 1.4073e+07
2000000 2.963e+07 2.4164e+07 3.9634e+07
4000000 6.0331e+07 5.6321e+07 7.3517e+07


4 13.301 12.833 19.083
8 18.422 16.035 32.635
16 33.269 31.998 33.846
32 153.31 134.68 193.59
64 317.28 310.44 466.94
125 587.94 549.45 617.19
250 1123.2 1042.6 1494.9
500 2149.2 2010.9 2510.6
1000 4115 4056 5502.7
2000 8773.8 8347.2 9289.1
4000 17759 17071 22961
8000 35898 35567 38689
16000 75346 65581 1.0521e+05
32000 1.2632e+05 1.1564e+05 2.0588e+05
64000 2.0911e+05 2.0748e+05 2.2222e+05
125000 4.0906e+05 4.0323e+05 4.5054e+05
250000 8.5518e+05 8.4685e+05 1.0511e+06
500000 1.9311e+06 1.8215e+06 2.2341e+06
1000000 4.1603e+06 3.9335e+06 4.4189e+06
2000000 8.6183e+06 8.1324e+06 1.0091e+07
4000000 1.8879e+07 1.7824e+07 2.963e+07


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
