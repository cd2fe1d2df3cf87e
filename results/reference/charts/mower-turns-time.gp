# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, turns: time per call as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep."
note_lines = 3
width = 540
height = 580
crossovers = " 2000. 58688."
x_label = "steps (T)"
y_label = "time per call"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [5.3535:7.7037e+08]
set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, where its name stands, and its number if it has one.
$ends << END
3.2000e+04 2.4463e+08 6.0542e+06 7.7037e+08 1
6.4000e+04 2.4215e+08 6.0542e+06 2.5808e+08 2
2.0000e+06 9.1774e+07 6.0542e+06 9.6973e+06 5
4.0000e+06 2.5565e+07 6.0542e+06 1.3453e+04 0
4.0000e+06 5.2525e+07 6.0542e+06 1.2110e+05 0
4.0000e+06 2.2337e+07 6.0542e+06 1.4867e+03 0
1.2500e+05 2.0064e+08 6.0542e+06 8.6461e+07 3
4.0000e+06 3.4813e+07 6.0542e+06 4.0388e+04 0
1.0000e+06 8.7923e+07 6.0542e+06 2.8961e+07 4
4.0000e+06 6.2112e+07 6.0542e+06 3.6274e+05 0
4.0000e+06 2.3457e+07 6.0542e+06 4.4753e+03 0
4.0000e+06 3.5563e+08 6.0542e+06 3.2454e+06 0
4.0000e+06 1.4000e+08 6.0542e+06 1.0855e+06 0
END
right_characters = 19
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid", "hash, O(T)", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1]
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


4 38.131 35.566 56.748
8 89.979 57.468 94.401
16 130.47 119.14 205.6
32 274.65 241.07 427.85
64 923.79 605.44 1043.6
125 2344.3 1512 2582.9
250 5487.7 4165.1 8859.2
500 18415 13496 25366
1000 61585 45825 77533
2000 2.6765e+05 1.6792e+05 3.1412e+05
4000 9.9787e+05 6.532e+05 1.1942e+06
8000 3.9649e+06 2.5859e+06 4.3725e+06
16000 1.442e+07 1.0715e+07 1.9223e+07
32000 5.1513e+07 3.8612e+07 7.5916e+07
64000 2.4215e+08 1.6634e+08 3.0685e+08


4 68.887 60.39 102.24
8 97.154 90.868 150.58
16 168.53 155.99 252
32 495.46 385.39 608.76
64 1244.2 903.62 1312.5
125 2170.3 1842.4 2604.8
250 5149.4 3808.5 5444.8
500 10537 8636.8 12370
1000 21534 17968 25952
2000 48718 40617 55753
4000 99179 82558 1.189e+05
8000 2.2523e+05 1.791e+05 2.4673e+05
16000 3.9161e+05 3.6004e+05 5.3199e+05
32000 8.988e+05 7.2151e+05 1.1143e+06
64000 2.2039e+06 1.5502e+06 3.3159e+06
125000 4.2587e+06 3.1912e+06 4.569e+06
250000 9.013e+06 6.7887e+06 9.8194e+06
500000 2.0183e+07 1.8268e+07 2.306e+07
1000000 4.5801e+07 3.6804e+07 5.4895e+07
2000000 9.1774e+07 7.7537e+07 1.0323e+08


4 40.831 34.825 52.119
8 54.193 41.495 60.554
16 52.248 49.776 71.033
32 133.75 109.63 163.77
64 278.81 206.58 290.08
125 450.45 351.64 504.25
250 814.45 677.56 1061.4
500 1532.6 1365.9 2028.9
1000 3162.6 2772.5 4102
2000 7048.2 6176.6 8317.6
4000 15477 12169 17463
8000 29393 24719 35244
16000 54456 52213 71758
32000 1.4304e+05 1.107e+05 1.5282e+05
64000 3.1499e+05 2.5032e+05 3.3652e+05
125000 5.4377e+05 4.6881e+05 6.9204e+05
250000 1.3085e+06 1.0677e+06 1.5176e+06
500000 3.3302e+06 2.9473e+06 4.2559e+06
1000000 6.6674e+06 5.4162e+06 7.4896e+06
2000000 1.3986e+07 1.0809e+07 1.5282e+07
4000000 2.5565e+07 2.2266e+07 3.2415e+07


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


4 78.198 68.124 102.59
8 112 75.982 121.92
16 115.17 85.885 146.47
32 245.81 170.99 278.27
64 436.47 308.02 467.14
125 677.92 491.91 727.2
250 1044.7 884.37 1475
500 1993.4 1720.5 2655.1
1000 4338.5 3077.2 4888.3
2000 8493.3 6060.2 9543.4
4000 14637 11760 17802
8000 31406 24980 35724
16000 49109 47114 71363
32000 1.1804e+05 95835 1.4523e+05
64000 2.6175e+05 2.0011e+05 3.2634e+05
125000 4.3572e+05 3.7172e+05 6.0532e+05
250000 1.112e+06 8.5249e+05 1.1642e+06
500000 2.3033e+06 1.7662e+06 2.5646e+06
1000000 4.4971e+06 3.7993e+06 5.7357e+06
2000000 1.0033e+07 7.2888e+06 1.3136e+07
4000000 2.2337e+07 1.5463e+07 2.639e+07


4 33.715 29.21 42.073
8 43.37 34.558 48.955
16 54.292 39.566 60.847
32 98.666 73.205 133.68
64 338.6 283.44 359.39
125 884.22 819.43 1085.3
250 2905.9 2418.6 3216.3
500 8039.7 7208.5 9774.9
1000 23592 21865 33690
2000 1.0375e+05 76611 1.0966e+05
4000 3.0169e+05 2.3336e+05 3.8587e+05
8000 1.0973e+06 8.5098e+05 1.4004e+06
16000 3.5835e+06 2.9386e+06 5.3138e+06
32000 1.3612e+07 1.0616e+07 2.1222e+07
64000 7.1914e+07 4.4816e+07 8.0543e+07
125000 2.0064e+08 1.7327e+08 2.7589e+08


4 59.676 52.441 83.237
8 82.928 61.263 97.237
16 90.728 69.909 124.88
32 190.92 153.48 277.42
64 477.48 363.89 542.32
125 961.16 810.36 1184.7
250 1935 1497 2466.8
500 3416.2 2947.2 4665.2
1000 7355.1 5739.8 9585.4
2000 14551 11594 18165
4000 30283 22766 34167
8000 55755 45332 65366
16000 90373 87041 1.3439e+05
32000 2.5882e+05 1.7456e+05 2.752e+05
64000 5.0219e+05 3.4966e+05 6.0353e+05
125000 7.2885e+05 6.653e+05 1.0311e+06
250000 2.0736e+06 1.8031e+06 2.2835e+06
500000 4.3758e+06 3.6964e+06 4.501e+06
1000000 6.8257e+06 6.0076e+06 8.8331e+06
2000000 1.5928e+07 1.2008e+07 1.7764e+07
4000000 3.4813e+07 2.6385e+07 3.8335e+07


4 95.677 87.439 139.81
8 122.34 94.228 157.92
16 116.8 111.99 172.38
32 202.38 166.38 269.19
64 453.18 313.04 474.42
125 983.39 819.83 1148.9
250 5293.2 4074.4 5957.7
500 13786 11873 16456
1000 33059 28263 39596
2000 85444 72028 95213
4000 1.9903e+05 1.6036e+05 2.1332e+05
8000 4.217e+05 3.6182e+05 4.8752e+05
16000 9.1768e+05 7.6574e+05 1.0689e+06
32000 2.1531e+06 1.6577e+06 2.3946e+06
64000 5.1374e+06 3.748e+06 7.5868e+06
125000 9.8281e+06 8.4289e+06 1.1497e+07
250000 2.3294e+07 1.9133e+07 2.4324e+07
500000 4.9163e+07 3.9325e+07 5.3402e+07
1000000 8.7923e+07 8.2504e+07 1.1642e+08


4 224.78 202.41 271.05
8 280.12 251.57 326.87
16 349.87 324.16 368.49
32 461.77 439.9 480.11
64 692.92 597.88 717.2
125 1040.1 943.8 1229.1
250 1860.7 1676.8 2263.8
500 3594.3 3275.9 4207.8
1000 7239.7 7037.7 9102.6
2000 16731 14190 17881
4000 31932 28913 36646
8000 64296 57008 68697
16000 1.3071e+05 1.1566e+05 1.5459e+05
32000 2.8614e+05 2.4307e+05 3.2224e+05
64000 5.98e+05 5.0341e+05 6.8193e+05
125000 1.1596e+06 1.0306e+06 1.3661e+06
250000 3.0003e+06 2.5159e+06 3.2291e+06
500000 6.3624e+06 5.2852e+06 6.7943e+06
1000000 1.2024e+07 1.0964e+07 1.6227e+07
2000000 2.9193e+07 2.4865e+07 3.2674e+07
4000000 6.2112e+07 5.2492e+07 7.5055e+07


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


4 173.27 153.67 218.36
8 327.51 251.93 364.51
16 523.05 475.95 672.76
32 1064.8 990.86 1396.4
64 2539.4 1904.2 2723.4
125 4547.6 3706.4 5119.5
250 13553 12533 17553
500 23671 20715 29638
1000 45748 43394 63964
2000 1.0321e+05 77385 1.1691e+05
4000 2.0612e+05 1.5329e+05 2.297e+05
8000 3.9174e+05 3.031e+05 4.3533e+05
16000 6.1659e+05 5.7907e+05 8.48e+05
32000 1.5374e+06 1.2185e+06 1.7899e+06
64000 3.2573e+06 2.4393e+06 6.4141e+06
125000 6.6363e+06 4.384e+06 9.3024e+06
250000 1.4086e+07 1.0506e+07 1.7336e+07
500000 3.9894e+07 3.3496e+07 4.4638e+07
1000000 8.3428e+07 5.3293e+07 9.388e+07
2000000 1.7165e+08 1.5078e+08 2.5404e+08
4000000 3.5563e+08 2.9461e+08 4.527e+08


4 82.55 80.926 89.802
8 113 107.47 117.69
16 177.77 162.25 186.37
32 304.51 285.81 335.55
64 589.57 524.19 620.55
125 1006.9 916.61 1156.7
250 1931.7 1800.6 2135.9
500 3620.4 3421.8 4236.6
1000 6727.3 5981 8590.2
2000 14710 11135 16104
4000 30720 21925 31950
8000 64374 49406 72070
16000 1.0574e+05 95820 1.4784e+05
32000 2.6115e+05 2.1156e+05 3.1953e+05
64000 5.4446e+05 4.3591e+05 7.4363e+05
125000 1.1627e+06 8.8437e+05 1.4237e+06
250000 3.1278e+06 2.4274e+06 3.9707e+06
500000 1.1349e+07 7.5336e+06 1.2227e+07
1000000 2.3323e+07 1.6992e+07 3.2791e+07
2000000 5.769e+07 4.496e+07 8.1876e+07
4000000 1.4e+08 1.2479e+08 2.3346e+08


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
