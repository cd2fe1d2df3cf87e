# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600
heading = "mower, spiral: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut short (too\nslow): pairwise, pairwise-simd."
note_lines = 2
judge_limit = 1000.0
judge_label = "judge's size limit:\n1,000 steps"
crossovers = " 125000. 176777."
x_label = "steps"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.11724:13304]
set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 7.2492e+03 5.7484e+04 7.6501e+03
1.2500e+05 4.3752e+03 2.2455e+05 4.1459e+03
4.0000e+06 3.2946e+01 7.1855e+06 4.4236e+01
4.0000e+06 1.9588e+00 7.1855e+06 3.0164e+00
4.0000e+06 5.2988e+00 7.1855e+06 5.5660e+00
4.0000e+06 1.9263e+00 7.1855e+06 1.6347e+00
4.0000e+06 1.4884e+00 7.1855e+06 8.8594e-01
4.0000e+06 8.3923e+00 7.1855e+06 1.0270e+01
4.0000e+06 1.6765e-01 7.1855e+06 1.6765e-01
4.0000e+06 8.3044e+01 7.1855e+06 8.3044e+01
4.0000e+06 3.2189e+01 7.1855e+06 2.3973e+01
END
right_characters = 28
left_characters = 11
height = 520
array Label[11] = ["pairwise, O(steps²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles", "segments", "boxes", "sweep, O(moves log² moves)", "std-map", "boost-map"]
array Style[11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1]
array Yardstick[11] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[11] = [0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 8.2275 7.9656 12.935
8 5.9938 5.8517 6.5682
16 6.1996 6.0471 7.4524
32 7.9492 7.5813 8.3425
64 13.137 12.69 13.772
125 21.575 21.466 21.824
250 46.598 46.013 46.99
500 101.55 100.39 103
1000 228.61 224.68 237.49
2000 460.06 454.49 464.67
4000 1140.8 878.43 1306.4
8000 1841.7 1670.9 2086.2
16000 3351.2 3262.6 3586.6
32000 7249.2 6880.1 9570.1


4 7.9522 7.7338 8.4386
8 5.9836 5.9001 6.4699
16 5.6015 5.3572 6.654
32 4.9894 4.839 5.6595
64 5.4618 5.3328 5.5142
125 6.6282 6.5341 6.7844
250 10.128 9.907 10.228
500 17.088 16.828 17.315
1000 36.446 36.142 37.59
2000 73.251 72.017 77.18
4000 185.81 134 211.59
8000 381.76 253.86 423.23
16000 516.73 511.42 534.26
32000 1083.5 1041.6 1670.1
64000 2150.6 2045.4 3629.2
125000 4375.2 4301.8 4661.6


4 17.239 16.935 24.794
8 10.97 10.805 13.605
16 8.1497 7.9527 8.7829
32 7.6273 7.4099 8.2351
64 6.7803 6.6456 6.8302
125 5.8253 5.6813 5.9109
250 6.3625 6.313 6.6453
500 7.0682 6.8328 7.1484
1000 7.8791 7.6063 8.0623
2000 9.4845 9.1693 10.793
4000 13.078 10.098 16.678
8000 14.689 10.481 15.822
16000 11.073 10.567 11.491
32000 13.122 12.493 18.071
64000 19.039 13.018 21.455
125000 13.21 12.901 14.139
250000 14.59 14.291 15.001
500000 17.553 16.824 21.258
1000000 44.267 27.369 46.075
2000000 31.135 28.005 47.367
4000000 32.946 31.494 33.48


4 8.7502 8.5275 9.1638
8 4.8449 4.794 5.0534
16 3.0463 3.016 3.2128
32 1.9658 1.9335 2.0601
64 1.3889 1.3711 1.4196
125 0.98995 0.97777 1.0076
250 0.80725 0.7876 0.83227
500 0.66877 0.65382 0.6984
1000 0.70378 0.68878 0.71828
2000 0.74129 0.70972 0.7689
4000 0.89954 0.75195 1.1092
8000 0.90507 0.64931 0.97871
16000 0.61931 0.59451 0.64766
32000 0.6348 0.59523 0.73182
64000 0.90226 0.56134 0.9542
125000 0.49683 0.4793 0.5303
250000 0.56929 0.51215 0.58302
500000 0.59649 0.55366 0.89439
1000000 1.2049 0.82168 2.1002
2000000 1.6326 1.4628 2.0698
4000000 1.9588 1.886 2.0984


4 9.7502 9.3898 10.699
8 6.2675 5.953 7.5404
16 3.8635 3.8051 4.0307
32 3.4584 3.3863 3.6077
64 2.9853 2.9542 3.03
125 2.6224 2.6038 2.6605
250 2.2294 2.174 2.298
500 1.9948 1.9206 2.0084
1000 1.8509 1.8228 1.9329
2000 1.9048 1.8676 1.9233
4000 2.2379 1.8998 2.6313
8000 2.6742 1.8896 2.7815
16000 2.0151 1.9334 2.1112
32000 2.3078 2.1614 3.0984
64000 2.8536 2.1368 3.0377
125000 2.0457 2.0138 2.1452
250000 2.745 2.5995 3.1651
500000 4.2442 3.9947 4.5234
1000000 6.3495 5.4695 6.3941
2000000 6.1505 5.4587 6.2302
4000000 5.2988 5.1645 5.4661


4 14.68 14.559 15.942
8 9.0788 8.7915 9.5796
16 5.5993 5.5622 5.649
32 3.8457 3.7866 3.9384
64 2.9153 2.8877 2.9834
125 2.2276 2.1951 2.2671
250 1.9799 1.9615 1.9955
500 1.9607 1.9141 1.9836
1000 1.6836 1.6459 1.7377
2000 1.6173 1.581 1.6345
4000 1.8337 1.6139 2.2713
8000 2.1668 1.5405 2.2358
16000 1.4954 1.473 1.5438
32000 1.6365 1.5336 1.7575
64000 2.2435 1.5276 2.3599
125000 1.4279 1.3926 1.4921
250000 1.492 1.4668 1.5397
500000 1.6217 1.5631 1.9011
1000000 2.3706 1.6735 2.5437
2000000 2.7029 1.8675 2.8143
4000000 1.9263 1.8775 1.9553


4 10.271 9.6592 13.445
8 6.2131 5.9862 6.433
16 4.0668 3.9901 4.2703
32 3.2887 3.2311 3.37
64 2.5616 2.486 2.6359
125 2.2948 2.2254 2.3485
250 2.0279 1.9174 2.1279
500 1.8996 1.8832 1.9274
1000 1.9505 1.8807 2.0202
2000 1.9545 1.8638 2.4867
4000 2.2489 1.8233 2.8635
8000 2.5337 1.6797 2.7579
16000 1.6347 1.5946 1.6644
32000 1.772 1.675 2.0022
64000 2.6153 1.6136 2.732
125000 1.4401 1.3385 1.4631
250000 1.53 1.472 1.6013
500000 1.6312 1.4511 2.2402
1000000 2.4521 1.6655 2.586
2000000 2.4744 1.5519 2.6161
4000000 1.4884 1.4286 1.5665


4 16.446 16.072 22.22
8 13.873 13.672 14.31
16 10.112 9.5955 10.259
32 10.742 10.354 11.116
64 8.8236 8.7072 8.9448
125 9.5871 9.3046 9.8379
250 8.1301 8.0338 8.3693
500 8.8932 8.6272 9.2559
1000 8.0197 7.7506 8.122
2000 9.4121 8.9806 10.177
4000 8.9297 8.2896 11.802
8000 12.998 9.2824 14.061
16000 8.0846 7.9719 8.2761
32000 9.6736 9.407 10.631
64000 13.099 8.6581 13.61
125000 8.7283 8.4166 8.8496
250000 8.2587 8.0658 8.4019
500000 9.6705 8.9696 10.929
1000000 12.338 8.8817 12.536
2000000 14.898 8.8434 15.413
4000000 8.3923 8.2718 10.398


4 21.015 20.724 30.223
8 13.493 13.281 14.446
16 8.9693 8.8896 9.0714
32 7.1237 6.8992 7.2614
64 5.2857 5.2066 5.3427
125 4.5461 4.5337 4.61
250 3.7659 3.6808 3.8537
500 3.1953 3.1403 3.224
1000 3.746 3.6922 3.9301
2000 3.1223 3.0998 3.2145
4000 3.2445 2.3895 3.495
8000 2.5114 1.8205 2.6159
16000 1.39 1.3619 1.4293
32000 1.1774 1.1265 1.5385
64000 1.2113 0.83411 1.2641
125000 0.63189 0.61814 0.65096
250000 0.49917 0.476 0.50789
500000 0.38373 0.36698 0.43141
1000000 0.38824 0.28316 0.3998
2000000 0.30243 0.22017 0.31408
4000000 0.16765 0.16299 0.17789


4 28.049 27.947 29.547
8 19.749 19.345 20.612
16 19.107 18.791 20.542
32 16.555 16.211 16.924
64 16.288 15.982 16.573
125 15.314 15.194 15.546
250 37.619 37.273 37.936
500 30.735 30.107 31.019
1000 29.383 28.965 30.721
2000 29.258 29.004 29.631
4000 30.324 27.238 44.44
8000 42.837 27.779 43.44
16000 28.206 27.634 29.278
32000 32.592 31.164 42.113
64000 50.687 32.13 52.364
125000 35.798 32.903 37.516
250000 48.799 47.925 51.035
500000 45.471 41.438 49.083
1000000 77.408 51.282 87.65
2000000 42.871 40.692 60.081
4000000 83.044 80.992 90.903


4 15.987 15.649 16.701
8 12.217 11.948 12.597
16 9.5213 9.4566 10.147
32 7.6766 7.5769 7.9666
64 7.4205 7.3873 7.4695
125 6.335 6.2871 6.375
250 6.1884 6.1367 6.2776
500 5.9988 5.9172 6.0329
1000 5.0342 4.9015 5.1651
2000 2.9603 2.7122 3.3619
4000 2.9081 2.7309 3.7978
8000 4.2361 2.8268 4.4543
16000 3.0833 3.0363 3.1471
32000 5.6018 4.8584 6.762
64000 12.827 7.2753 14.583
125000 10.575 5.1455 12.403
250000 12.196 11.887 12.981
500000 13.313 12.443 16.305
1000000 24.671 15.263 27.263
2000000 28.939 19.91 34.229
4000000 32.189 30.37 38.777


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
