# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "snail-print, square: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Cut short (too slow): buffer, unbuffered,\nprintf."
note_lines = 2
judge_limit = 999.0
judge_label = "judge's size limit:\nN = 999"
crossovers = ""
x_label = "N"
y_label = "time per call"
set logscale x
set xrange [2.352:12754]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set logscale y
set yrange [193.74:1.9631e+09]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
# Where each line ends, and where its name stands.
$ends << END
4.9990e+03 1.9072e+08 7.0510e+03 6.5774e+07
2.0010e+03 1.2212e+09 2.8224e+03 1.9631e+09
4.9990e+03 1.0573e+09 7.0510e+03 8.3988e+08
9.9990e+03 3.6139e+08 1.4103e+04 3.5933e+08
9.9990e+03 7.2845e+07 1.4103e+04 2.8140e+07
9.9990e+03 3.2388e+08 1.4103e+04 1.5374e+08
9.9990e+03 2.0687e+07 1.4103e+04 1.2039e+07
END
right_characters = 13
left_characters = 11
height = 520
array Label[7] = ["buffer, O(N²)", "unbuffered", "printf", "digits", "simd, O(N²)", "fmt", "memcpy"]
array Style[7] = [14, 15, 16, 17, 18, 4, 5]
array Yardstick[7] = [0, 0, 0, 0, 0, 1, 1]
array Faint[7] = [0, 1, 1, 1, 0, 1, 1]
$data << END
3 376.75 369.15 382.47
7 476.14 472.7 694.68
15 1020.8 1005.7 1039
31 3751.1 3631.8 5285.3
63 20837 20308 22464
125 93790 74519 97238
251 3.2082e+05 3.0938e+05 3.3414e+05
499 1.5363e+06 1.4635e+06 2.0077e+06
999 5.7877e+06 5.7416e+06 5.8405e+06
2001 2.7834e+07 2.7615e+07 2.8383e+07
4999 1.9072e+08 1.8932e+08 1.9313e+08


3 2750.6 2742.4 2799.1
7 14202 14087 17604
15 65859 65301 66726
31 2.7779e+05 2.7481e+05 2.9869e+05
63 1.26e+06 1.2234e+06 1.2855e+06
125 4.9969e+06 4.8092e+06 5.2888e+06
251 1.9196e+07 1.8956e+07 1.9593e+07
499 7.6634e+07 7.5016e+07 7.7746e+07
999 2.8753e+08 2.8398e+08 2.8948e+08
2001 1.2212e+09 1.1874e+09 1.2436e+09


3 697.29 693.23 709.97
7 2381.3 2334.4 3525.5
15 9324.7 9275.3 9441
31 37528 36914 56370
63 2.035e+05 1.9527e+05 2.1178e+05
125 8.8675e+05 8.0098e+05 9.089e+05
251 2.7084e+06 2.6481e+06 2.7489e+06
499 1.1095e+07 1.0921e+07 1.6344e+07
999 4.0925e+07 4.0378e+07 4.1348e+07
2001 1.7477e+08 1.7188e+08 1.9091e+08
4999 1.0573e+09 1.046e+09 1.0969e+09


3 388.6 387.08 410.15
7 517.48 499.09 759.44
15 972.94 956.62 990.8
31 2903.3 2604.8 4302.4
63 13245 12631 13746
125 61536 57822 62924
251 1.8028e+05 1.7706e+05 1.8662e+05
499 7.5504e+05 7.1548e+05 1.0296e+06
999 2.6597e+06 2.6225e+06 2.6881e+06
2001 1.2793e+07 1.2668e+07 1.3063e+07
4999 8.1268e+07 8.0739e+07 8.2898e+07
9999 3.6139e+08 3.5781e+08 4.8713e+08


3 439.66 437.08 443.94
7 660.63 643.74 897.72
15 1189.1 1163.7 1201.1
31 1837.4 1764 2231.5
63 5490 5396.3 5668.3
125 16801 15049 17715
251 39863 39115 40877
499 1.5866e+05 1.5321e+05 2.2618e+05
999 5.4998e+05 5.4717e+05 5.5589e+05
2001 2.281e+06 2.2671e+06 2.3103e+06
4999 1.5508e+07 1.5384e+07 1.5687e+07
9999 7.2845e+07 6.9479e+07 9.2165e+07


3 406.44 394.49 412.29
7 478.35 475.36 771.08
15 804.35 787.72 823.64
31 2027.4 2002.6 3650.9
63 12249 11819 13391
125 54030 46662 56811
251 1.5381e+05 1.5019e+05 1.5747e+05
499 6.2072e+05 6.0458e+05 7.5011e+05
999 2.2478e+06 2.2044e+06 2.3042e+06
2001 1.1379e+07 1.1269e+07 1.1782e+07
4999 7.2729e+07 7.2363e+07 7.3457e+07
9999 3.2388e+08 3.1298e+08 4.6296e+08


3 306.98 305.84 312.66
7 326.09 316.81 401.86
15 337.34 333.86 346.03
31 401.62 391.33 486.58
63 1240 1202.6 1300.4
125 2690.5 2530.5 2775.3
251 8161.8 7795.6 8329.1
499 32294 31781 42979
999 1.3492e+05 1.3228e+05 1.3876e+05
2001 5.9095e+05 5.8312e+05 6.0106e+05
4999 4.0169e+06 3.9734e+06 4.0512e+06
9999 2.0687e+07 1.8193e+07 2.0897e+07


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
