# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map."
note_lines = 3
width = 540
height = 580
crossovers = " 707. 64000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.090428:11753]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 6.0439e+03 6.0542e+06 1.1753e+04 1
6.4000e+04 4.0785e+03 6.0542e+06 5.8796e+03 2
2.0000e+06 4.2529e+01 6.0542e+06 3.6820e+02 6
4.0000e+06 6.6949e+00 6.0542e+06 4.0832e+00 0
4.0000e+06 1.1247e+01 6.0542e+06 1.6317e+01 0
4.0000e+06 5.4854e+00 6.0542e+06 2.0426e+00 0
1.2500e+05 1.6197e+03 6.0542e+06 2.9413e+03 3
4.0000e+06 8.7002e+00 6.0542e+06 8.1624e+00 0
1.0000e+06 9.0433e+01 6.0542e+06 1.4714e+03 4
4.0000e+06 1.7513e+01 6.0542e+06 3.2617e+01 0
4.0000e+06 1.5856e-01 6.0542e+06 1.5856e-01 0
2.0000e+06 7.1001e+01 6.0542e+06 7.3604e+02 5
4.0000e+06 3.7536e+01 6.0542e+06 6.5203e+01 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 11.176 8.4703 15.265
8 11.514 7.3406 13.889
16 11.819 9.485 15.714
32 17.678 17.261 24.769
64 33.433 27.041 39.307
125 57.531 41.89 61.889
250 91.969 63.225 103.99
500 132.67 107.19 175.55
1000 280.7 185.43 318.23
2000 468.48 349.23 623.44
4000 940.82 728.28 1215.1
8000 1812.8 1304 2383.9
16000 2998.5 2541.1 4424.8
32000 6043.9 5312.4 8422.3


4 10.845 8.3511 14.275
8 10.753 7.024 12.763
16 10.72 7.9005 14.256
32 8.6444 8.3833 13.929
64 16.112 11.375 18.162
125 23.13 15.07 24.673
250 30.088 20.171 35.897
500 34.293 30.847 53.78
1000 73.44 49.926 91.578
2000 127.72 86.722 164.46
4000 239.46 165.46 281.14
8000 533.51 324.76 619.05
16000 939.91 703.03 1216.3
32000 1569 1277.5 1963.2
64000 4078.5 2429.4 4707.5


4 16.37 15.357 25.708
8 18.56 11.193 20.354
16 13.159 9.9853 16.661
32 13.404 12.797 18.381
64 16.256 14.073 21.675
125 20.778 15.389 21.527
250 19.42 15.274 22.746
500 18.321 16.505 24.345
1000 22.851 17.814 26.945
2000 22.205 19.602 29.279
4000 26.723 20.827 29.283
8000 29.79 22.549 32.409
16000 29.103 26.303 33.726
32000 25.322 23.118 30.751
64000 31.21 24.89 37.152
125000 34.519 24.597 55.494
250000 35.912 27.2 38.671
500000 38.96 35.15 48.62
1000000 44.508 37.79 50.492
2000000 42.529 39.122 59.865


4 8.9849 8.6294 12.297
8 6.6142 5.0628 7.9617
16 3.9672 3.1102 4.7493
32 3.8954 3.6992 5.1063
64 4.6236 3.6838 5.2506
125 4.399 3.3885 4.7107
250 4.0955 3.2898 4.4842
500 3.192 3.0572 4.2721
1000 3.7735 3.0455 5.0209
2000 3.8393 3.1365 4.6275
4000 4.0585 3.2287 4.3885
8000 4.1111 3.2818 4.5414
16000 4.332 3.45 4.5939
32000 3.8998 3.4961 4.4018
64000 3.9874 3.5016 4.659
125000 4.5848 3.7216 7.3156
250000 4.9619 4.092 5.5513
500000 5.4622 4.7209 6.3423
1000000 7.3043 5.7318 8.2715
2000000 5.9634 5.15 7.1782
4000000 6.6949 5.0193 7.8616


4 13.238 12.145 18.943
8 11.027 7.1774 12.415
16 4.7 4.3742 7.9216
32 4.2749 4.0738 6.7213
64 4.8443 3.8859 6.3203
125 5.6324 3.7527 5.8842
250 4.9953 3.2784 5.7327
500 3.7364 3.2932 5.2469
1000 4.5783 3.5001 5.8682
2000 5.2495 3.5324 5.9579
4000 4.9726 3.6284 5.7834
8000 5.573 3.7106 5.8102
16000 5.1883 4.0516 6.1277
32000 4.6869 4.4624 6.3813
64000 4.9528 4.357 6.7882
125000 5.8264 4.7309 9.5497
250000 6.6333 5.2748 7.3982
500000 7.857 6.1085 8.2639
1000000 8.2271 6.4791 10.7
2000000 10.791 8.9972 11.949
4000000 11.247 9.3837 12.476


4 17.261 16.669 25.298
8 13.544 8.8663 16.138
16 7.6065 5.2327 9.3462
32 5.4985 5.3386 8.4308
64 5.9245 4.6391 7.1476
125 5.5774 4.09 5.9907
250 4.729 3.5663 5.2925
500 3.62 3.432 5.4921
1000 4.1253 3.0816 5.0389
2000 3.561 3.0554 4.7776
4000 4.2398 3.3502 4.6305
8000 4.045 2.9874 4.6134
16000 3.8108 3.0013 4.7616
32000 3.4509 3.069 4.151
64000 3.2844 2.9723 4.4275
125000 3.6866 3.0505 4.9929
250000 4.2786 3.3546 4.6324
500000 4.3741 3.5057 4.8184
1000000 4.3176 3.2936 5.4794
2000000 3.89 3.687 5.8342
4000000 5.4854 3.871 6.6285


4 8.3036 7.4215 10.655
8 5.2364 4.1578 6.8895
16 3.1174 2.6426 4.2991
32 3.7457 3.5102 4.7813
64 6.0232 5.3294 6.9909
125 9.5347 7.5181 9.8226
250 12.974 9.7018 14.094
500 16.557 14.222 20.161
1000 28.303 22.208 31.92
2000 45.983 33.095 56.892
4000 78.875 60.306 91.402
8000 162.44 110.67 185.03
16000 313.48 209.4 347.33
32000 494.96 356.15 623.15
64000 1214.1 679.61 1430.7
125000 1619.7 1351.9 2287.3


4 16.086 13.327 21.226
8 10.93 7.4238 14.653
16 7.9113 4.9753 9.5528
32 5.5087 5.3508 7.0858
64 7.684 5.8339 9.0882
125 8.7421 5.9792 9.4565
250 7.8541 5.9141 9.0121
500 6.5385 6.1136 9.9294
1000 8.0788 6.117 10.111
2000 7.0386 6.3185 9.6066
4000 8.3156 6.3003 9.2532
8000 8.6282 6.3205 9.6839
16000 7.0751 6.3348 9.2735
32000 7.0647 6.3971 8.6994
64000 7.426 6.3262 9.2412
125000 7.6452 6.3214 10.693
250000 8.7674 6.9327 10.38
500000 9.2223 7.0471 9.7757
1000000 9.4167 6.8087 10.62
2000000 7.7188 6.8612 10.823
4000000 8.7002 6.8775 10.008


4 27.659 22.521 33.924
8 18.258 11.712 20.653
16 7.6151 6.837 11.609
32 5.6305 5.3456 8.7358
64 7.3737 5.7449 8.6636
125 9.9683 7.4931 10.452
250 21.905 16.375 24.091
500 26.771 24.358 31.869
1000 32.608 28.552 41.323
2000 42.42 32.218 47.595
4000 47.773 38.512 53.016
8000 55.608 44.572 63.973
16000 52.449 47.769 64.488
32000 57.41 51.082 68.631
64000 78.609 56.317 104.03
125000 75.042 61.891 95.66
250000 90.534 69.034 96.432
500000 89.788 78.221 106.92
1000000 90.433 78.66 115.39


4 65.766 49.246 70.059
8 37.642 29.595 39.906
16 23.135 21.075 24.164
32 14.86 13.905 15.499
64 10.916 10.287 12.353
125 10.049 8.3342 10.727
250 9.2943 8.3567 9.8148
500 8.0543 6.8539 9.3456
1000 7.9954 7.1259 9.5942
2000 7.9542 7.2407 9.527
4000 7.6688 7.0825 9.202
8000 8.7674 7.3166 9.5778
16000 8.2487 7.6088 9.1803
32000 8.7821 8.1611 10.59
64000 10.401 8.6364 12.395
125000 9.8482 8.1579 11.111
250000 12.221 10.024 12.71
500000 14.163 11.753 16.44
1000000 14.096 11.327 16.099
2000000 14.951 13.216 21.463
4000000 17.513 15.781 21.06


4 2.9547 2.7219 4.2079
8 2.839 1.7971 3.2462
16 1.5064 1.1021 2.0628
32 0.74899 0.73015 1.0673
64 0.66653 0.44599 0.76679
125 0.36481 0.26069 0.42658
250 0.29605 0.19621 0.3275
500 0.19451 0.1581 0.27016
1000 0.18604 0.14499 0.23175
2000 0.15137 0.13746 0.21101
4000 0.17614 0.13663 0.21911
8000 0.17257 0.13004 0.22601
16000 0.16026 0.13002 0.20642
32000 0.13198 0.12852 0.15936
64000 0.16329 0.12689 0.26813
125000 0.1733 0.12621 0.26633
250000 0.14782 0.12717 0.18222
500000 0.16319 0.12781 0.21427
1000000 0.14298 0.12668 0.20364
2000000 0.13321 0.12619 0.19571
4000000 0.15856 0.12654 0.24163


4 41.336 37.459 52.688
8 40.226 30.694 45.769
16 33.524 28.259 41.042
32 29.353 27.439 37.639
64 33.171 25.69 38.142
125 33.106 27.28 36.358
250 53.7 41.086 57.522
500 38.393 34.3 52.979
1000 44.054 34.701 51.77
2000 37.662 32.891 46.808
4000 43.782 36.691 48.556
8000 43.385 31.061 46.028
16000 41.206 30.535 45.23
32000 31.002 28.637 40.741
64000 41.372 28.709 46.914
125000 45.982 32.215 67.115
250000 48.631 40.529 77.135
500000 64.519 45.96 72.783
1000000 69.92 41.53 76.191
2000000 71.001 57.52 89.675


4 20.357 19.937 21.279
8 14.715 12.966 16.207
16 11.289 10.074 12.291
32 9.0831 8.8055 10.04
64 9.252 8.0179 10.052
125 8.3062 7.6531 8.8707
250 7.7639 7.442 8.8829
500 7.0938 6.7052 8.8295
1000 6.929 5.7197 8.7497
2000 6.0971 5.4823 8.2481
4000 7.1922 5.6129 8.3148
8000 7.6 6.0028 8.9148
16000 7.7833 6.3892 9.14
32000 7.5072 6.5656 8.3675
64000 7.8479 7.0522 10.409
125000 8.0594 7.2602 11.206
250000 12.47 10.196 15.599
500000 18.264 14.183 24.04
1000000 26.434 15.272 30.036
2000000 32.423 24.629 48.272
4000000 37.536 32.527 47.043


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
