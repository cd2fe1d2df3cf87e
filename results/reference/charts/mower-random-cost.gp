# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "mower, random: time per step as the input grows"
heading_lines = 1
note = "Medians, with 95% intervals. Shaded: the lead changes hands. Cut\nshort (to save time): pairwise, pairwise-simd, sort, segments,\nsweep, std-map, boost-map."
note_lines = 3
width = 540
height = 580
crossovers = " 1189. 125000."
x_label = "steps (T)"
y_label = "time per step"
set logscale x
set xrange [2.6428:6.0542e+06]
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "1M" 1e+06)
set logscale y
set yrange [0.090138:12541]
set ytics ("0.1 ns" 0.1, "1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
left_characters = 10
judge_limit = 1000.0
judge_share = 0.41
judge_label = "judge's size limit: 1,000 steps"
# Where each line ends, and where its name stands.
$ends << END
3.2000e+04 5.6621e+03 1.0876e+07 3.1133e+03
6.4000e+04 3.2476e+03 1.0876e+07 1.2541e+04
2.0000e+06 4.9882e+01 1.0876e+07 4.7684e+01
4.0000e+06 6.6235e+00 1.0876e+07 2.9387e+00
4.0000e+06 1.1700e+01 1.0876e+07 1.1838e+01
4.0000e+06 5.5573e+00 1.0876e+07 1.4642e+00
6.4000e+04 1.0621e+03 1.0876e+07 6.2484e+03
4.0000e+06 9.0947e+00 1.0876e+07 5.8980e+00
1.0000e+06 1.0214e+02 1.0876e+07 3.8551e+02
4.0000e+06 1.8071e+01 1.0876e+07 2.3758e+01
4.0000e+06 1.6124e-01 1.0876e+07 1.4819e-01
1.0000e+06 7.1120e+01 1.0876e+07 9.5702e+01
2.0000e+06 4.0046e+01 1.0876e+07 1.9208e+02
END
right_characters = 20
array Label[13] = ["pairwise, O(T²)", "pairwise-simd", "sort", "grid, O(area)", "hash", "tiles, O(T)", "segments", "boxes", "sweep", "crossings", "auto, O(N log² N)", "std-map", "boost-map"]
array Style[13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 1]
array Yardstick[13] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
array Faint[13] = [0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1]
$data << END
4 13.997 10.577 16.153
8 11.062 7.2367 11.711
16 11.657 9.4278 15.186
32 22.648 19.667 25.7
64 35.273 26.647 42.409
125 56.092 41.263 63.152
250 99.229 66.183 106.16
500 162.27 110.67 179.17
1000 284.62 192.61 331.51
2000 523.89 341.55 574.5
4000 1155.3 697.81 1847.2
8000 1862 1412.6 2418
16000 3494 2424.3 4657.3
32000 5662.1 4831.3 8969.3


4 13.066 11.906 14.418
8 10.559 6.8697 11.444
16 9.8928 7.7657 12.866
32 13.154 9.2157 14.423
64 16.5 11.512 19.632
125 22.228 14.766 24.672
250 32.133 21.287 35.361
500 47.307 30.923 51.242
1000 78.101 50.902 87.052
2000 135.4 86.858 154.39
4000 265.5 169.95 288.27
8000 449.71 323.48 569.44
16000 1003.9 659.4 1140.5
32000 1443.5 1224.9 2141.1
64000 3247.6 2688 4683.8


4 23.739 16.445 26.563
8 17.298 11.114 19.01
16 13.921 9.9853 17.033
32 18.172 12.7 19.02
64 18.579 14.077 20.199
125 19.261 15.253 21.044
250 22.523 16.921 23.696
500 20.289 16.878 24.829
1000 24.654 19.718 26.202
2000 24.744 20.123 27.414
4000 28.514 20.931 28.902
8000 24.755 21.81 30.601
16000 29.058 22.058 35.335
32000 27.839 22.944 32.958
64000 33.433 24.993 34.594
125000 31.799 25.255 37.389
250000 37.826 29.944 46.966
500000 44.67 36.725 49.488
1000000 44.573 38.802 53.15
2000000 49.882 39.794 55.61


4 11.619 8.9623 14.648
8 6.849 5.0536 7.3247
16 4.1109 3.135 5.1063
32 5.074 4.1297 5.4486
64 4.5968 3.7682 5.1921
125 4.0768 3.2861 4.515
250 3.9791 2.9993 4.3699
500 3.7695 3.0832 4.4067
1000 3.8119 3.1585 4.2885
2000 3.8873 3.1026 4.202
4000 4.1533 3.2266 4.5208
8000 3.7339 3.2776 4.411
16000 3.7142 3.3302 4.183
32000 3.6148 3.4814 4.5864
64000 4.1965 3.6012 4.5141
125000 4.5076 3.773 4.964
250000 5.5551 4.2169 6.4393
500000 6.9195 5.596 7.9106
1000000 7.3843 6.1105 8.0219
2000000 6.9222 5.347 7.8821
4000000 6.6235 5.9063 6.9063


4 17.87 14.448 19.987
8 10.264 6.7435 11.364
16 6.2259 4.3564 7.9128
32 6.5883 4.3448 6.952
64 5.7738 3.8993 6.1423
125 5.4021 3.8443 5.6221
250 5.0796 3.3234 5.4597
500 4.7278 3.3637 5.5407
1000 4.67 3.3854 5.2035
2000 4.866 3.5162 5.3798
4000 5.4265 3.9142 5.7139
8000 5.1367 3.7605 5.9283
16000 5.6977 4.0029 6.1357
32000 4.7336 4.3504 6.5371
64000 5.8164 4.4229 6.5011
125000 5.891 4.8063 6.8435
250000 6.9311 5.3164 7.7978
500000 7.8057 6.3768 9.2747
1000000 8.9355 7.4265 10.35
2000000 11.286 9.1805 13.116
4000000 11.7 9.6942 13.844


4 24.164 18.499 26.872
8 12.603 8.8388 13.969
16 8.0443 5.6187 10.112
32 7.9323 5.6612 8.2369
64 6.26 4.6267 6.8695
125 5.4795 4.0262 5.9675
250 5.0957 3.5015 5.5335
500 4.589 3.4802 4.9581
1000 4.3062 3.1786 4.6373
2000 3.8045 3.1043 4.4361
4000 4.1146 2.9983 4.5354
8000 3.6766 2.971 4.2855
16000 3.9419 3.0172 4.5782
32000 3.2797 3.0395 4.547
64000 3.9903 2.997 4.2962
125000 4.1857 3.0514 4.4074
250000 4.3151 3.1644 5.1922
500000 4.5431 3.9405 5.303
1000000 4.6711 4.0957 5.0728
2000000 5.5906 3.7616 6.4306
4000000 5.5573 4.2163 6.8798


4 10.193 7.5032 11.963
8 5.7984 4.1462 6.2116
16 3.9833 2.7082 4.2717
32 4.8574 3.6187 5.5322
64 6.2819 5.6131 7.199
125 8.8825 7.3996 9.7563
250 12.453 9.6726 14.157
500 17.969 14.235 19.591
1000 29.479 21.698 33.012
2000 47.724 31.029 51.293
4000 89.759 59.57 98.106
8000 107.7 97.085 168.11
16000 276.7 208.17 348.38
32000 460.19 332.06 633.12
64000 1062.1 709.7 1314


4 19.426 16.521 22.655
8 10.935 7.3456 11.634
16 7.299 4.9424 9.3875
32 7.8471 6.8877 8.4299
64 7.6283 5.9402 8.4711
125 8.2875 6.201 8.962
250 8.6936 5.994 9.4345
500 8.1595 6.2389 8.9543
1000 8.0134 6.1685 8.9443
2000 6.7948 6.109 8.8921
4000 8.4909 6.5825 9.3928
8000 8.5962 6.2719 9.3202
16000 8.5763 6.3274 9.7033
32000 6.8547 6.4189 9.6429
64000 8.3405 6.4991 9.621
125000 8.3304 6.416 9.4628
250000 9.8307 8.1572 11.047
500000 9.8067 7.2722 11.001
1000000 9.1971 6.8574 10.372
2000000 9.3461 7.5059 12.523
4000000 9.0947 7.3326 10.342


4 30.604 22.004 33.827
8 16.872 11.61 18.042
16 10.343 6.8999 11.317
32 7.8966 7.2292 8.7638
64 7.7469 5.8013 8.3152
125 9.6203 7.7007 10.163
250 22.359 17.011 23.652
500 31.251 24.697 33.503
1000 36.69 29.078 38.243
2000 40.111 33.868 44.151
4000 48.289 39.468 51.52
8000 50.874 42.907 56.16
16000 61.957 48.989 64.652
32000 60.436 51.096 71.662
64000 69.913 61.221 80.016
125000 81.349 63.803 87.373
250000 93.77 69.496 121.09
500000 101.06 96.745 117.44
1000000 102.14 83.644 112.85


4 63.646 61.206 67.933
8 35.691 29.438 38.253
16 21.501 19.639 23.376
32 14.834 14.125 16.093
64 11.14 10.58 12.379
125 9.6673 8.8701 10.812
250 9.2387 7.254 9.9589
500 8.0868 6.9527 8.7977
1000 8.627 7.3191 9.2944
2000 7.6616 7.2138 8.7578
4000 8.786 7.3311 9.0366
8000 8.4001 7.4186 9.1361
16000 9.1239 7.803 9.664
32000 8.3111 7.7838 9.849
64000 10.29 8.7124 11.113
125000 9.8126 8.4377 10.539
250000 12.279 9.5878 15.224
500000 14.27 12.751 17.411
1000000 15.187 12.81 17.455
2000000 16.134 12.773 18.245
4000000 18.071 14.436 19.672


4 4.0323 2.8599 4.7757
8 2.6112 1.7158 2.8612
16 1.3884 1.1117 1.9484
32 1.1069 0.84853 1.3133
64 0.67623 0.4436 0.75561
125 0.34037 0.25862 0.42013
250 0.29075 0.19691 0.31569
500 0.22927 0.15934 0.26899
1000 0.18813 0.14636 0.23759
2000 0.14335 0.13722 0.22636
4000 0.17729 0.13539 0.2134
8000 0.14441 0.12993 0.21206
16000 0.16736 0.12864 0.19368
32000 0.15195 0.12839 0.19374
64000 0.14097 0.12699 0.17834
125000 0.15631 0.1268 0.1835
250000 0.16533 0.12913 0.21248
500000 0.17451 0.13145 0.20948
1000000 0.18126 0.1287 0.21279
2000000 0.18569 0.12619 0.20904
4000000 0.16124 0.12603 0.21295


4 47.595 40.823 52.054
8 37.934 30.508 39.966
16 33.547 27.675 39.712
32 35.369 31.994 38.8
64 33.06 27.175 37.671
125 32.228 26.777 35.223
250 56.432 39.892 61.063
500 45.327 35.444 50.803
1000 45.634 36.78 54.064
2000 40.921 33.451 45.853
4000 44.021 31.797 47.812
8000 39.292 30.365 46.075
16000 43.032 30.157 45.011
32000 31.687 29.397 43.379
64000 37.738 29.897 46.238
125000 40.605 33.47 52.87
250000 54.108 33.702 103.04
500000 74.102 50.049 88.685
1000000 71.12 54.859 87.831


4 21.13 19.109 22.009
8 14.288 12.942 14.906
16 10.859 9.8291 12.007
32 9.5293 8.8462 9.837
64 8.9978 8.2912 9.3247
125 8.3056 7.4389 8.6586
250 8.2532 6.9256 8.6325
500 7.4017 6.9175 7.9839
1000 7.312 5.7822 7.7976
2000 6.6347 5.3458 7.3832
4000 7.8091 5.648 8.3582
8000 6.9705 5.7357 8.1812
16000 7.8729 6.2959 8.5406
32000 6.6995 6.3889 9.2021
64000 7.6796 7.1302 9.6808
125000 9.6837 7.3957 12.119
250000 14.874 11.728 21.408
500000 23.056 17.087 32.993
1000000 25.68 21.266 28.05
2000000 40.046 21.189 49.144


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
