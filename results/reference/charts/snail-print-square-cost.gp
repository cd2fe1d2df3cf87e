# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 437.000

# The look that all charts share. Sizes are in pixels, from the top left corner. The white ground
# keeps a chart readable on a dark page.
if (!exists("format")) { format = "svg" }
if (!exists("zoom")) { zoom = format eq "png" ? 2. : 1. }  # doubled for sharp text

x(pixels) = pixels / width
y(pixels) = 1 - pixels / height
sized(pixels) = sprintf("sans-serif,%.2f", pixels * (format eq "svg" ? zoom : 0.75))
wide = floor(zoom * width + 0.5)
high = floor(zoom * height + 0.5)
if (format eq "png") {
    set terminal pngcairo size wide, high font sized(16) fontscale zoom linewidth zoom \
        pointscale zoom noenhanced background "white"
}
if (format eq "pdf") {
    set terminal pdfcairo size wide / 96., high / 96. font sized(16) fontscale 0.75 * zoom \
        linewidth 1.5 * zoom pointscale 0.75 * zoom noenhanced background "white"
}
if (format eq "svg") {
    set terminal svg size wide, high font sized(16) linewidth zoom noenhanced background "white"
}

# From the palettes of Okabe and Ito and of Paul Tol, which the colour-blind can tell apart. No
# chart needs them, since each line and box has its name.
array Palette[11] = [0xC85200, 0x2A7FBA, 0x00805D, 0xB0558A, 0x08519C, \
                     0x9C6800, 0x882255, 0x74741A, 0x332288, 0x7A4A0A, 0x222222]
colour(style) = Palette[style % 11 + 1]
ink = 0x1C1C1C; grey = 0x5C5C5C; rule = 0xE4E4E4; white = 0xFFFFFF
blue = 0x08519C; orange = 0xC85200

# That share of a colour, on white.
channel(rgb, unit, share) = unit * floor(255 - share * (255 - rgb / unit % 256))
tint(rgb, share) = channel(rgb, 65536, share) + channel(rgb, 256, share) + channel(rgb, 1, share)

unset key
unset tics
unset border

array Colour[8]
array Tip[8]
set label "patch takes 0.274 ns per cell at N = 9,999" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-print, \042square\042 inputs: time per cell (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "buffer" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(16)
set arrow from screen x(78.0), y(182.8) to screen x(193.0), y(182.8) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(182.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(158.6) to screen x(193.0), y(158.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(158.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(134.3) to screen x(193.0), y(134.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(134.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(110.1) to screen x(193.0), y(110.1) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(110.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(96.6), y(187.8) to screen x(96.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(96.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(187.8) to screen x(159.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(201.8) center front font sized(14) tc rgb grey
set label "unbuffered" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(17)
set arrow from screen x(209.0), y(182.8) to screen x(324.0), y(182.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(158.6) to screen x(324.0), y(158.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(134.3) to screen x(324.0), y(134.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(110.1) to screen x(324.0), y(110.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(227.6), y(187.8) to screen x(227.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(227.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(187.8) to screen x(290.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(201.8) center front font sized(14) tc rgb grey
set label "printf" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(18)
set arrow from screen x(340.0), y(182.8) to screen x(455.0), y(182.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(158.6) to screen x(455.0), y(158.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(134.3) to screen x(455.0), y(134.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(110.1) to screen x(455.0), y(110.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(358.6), y(187.8) to screen x(358.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(358.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(187.8) to screen x(421.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(201.8) center front font sized(14) tc rgb grey
set label "digits" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(19)
set arrow from screen x(471.0), y(182.8) to screen x(586.0), y(182.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(158.6) to screen x(586.0), y(158.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(134.3) to screen x(586.0), y(134.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(110.1) to screen x(586.0), y(110.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(489.6), y(187.8) to screen x(489.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(489.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(187.8) to screen x(552.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(201.8) center front font sized(14) tc rgb grey
set label "simd" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(20)
set arrow from screen x(78.0), y(331.3) to screen x(193.0), y(331.3) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(331.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(307.1) to screen x(193.0), y(307.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(307.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(282.8) to screen x(193.0), y(282.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(282.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(258.6) to screen x(193.0), y(258.6) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(258.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(96.6), y(336.2) to screen x(96.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(96.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(336.2) to screen x(159.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(350.2) center front font sized(14) tc rgb grey
set label "patch" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(21)
set arrow from screen x(209.0), y(331.3) to screen x(324.0), y(331.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(307.1) to screen x(324.0), y(307.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(282.8) to screen x(324.0), y(282.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(258.6) to screen x(324.0), y(258.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(227.6), y(336.2) to screen x(227.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(227.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(336.2) to screen x(290.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(350.2) center front font sized(14) tc rgb grey
set label "[fmt]" at screen x(340.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(331.3) to screen x(455.0), y(331.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(307.1) to screen x(455.0), y(307.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(282.8) to screen x(455.0), y(282.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(258.6) to screen x(455.0), y(258.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(358.6), y(336.2) to screen x(358.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(358.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(336.2) to screen x(421.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(350.2) center front font sized(14) tc rgb grey
set label "[memcpy]" at screen x(471.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(331.3) to screen x(586.0), y(331.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(307.1) to screen x(586.0), y(307.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(282.8) to screen x(586.0), y(282.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(258.6) to screen x(586.0), y(258.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(489.6), y(336.2) to screen x(489.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(489.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(336.2) to screen x(552.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(350.2) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [6.238484728e-02:5.206044746e+02]
$panels << END
78.0 193.0 92.8 187.8
209.0 324.0 92.8 187.8
340.0 455.0 92.8 187.8
471.0 586.0 92.8 187.8
78.0 193.0 241.2 336.2
209.0 324.0 241.2 336.2
340.0 455.0 241.2 336.2
471.0 586.0 241.2 336.2
END
Colour[1] = colour(16); Tip[1] = "buffer: 41.2 ns at N = 3; 9.27 ns at N = 7; 4.16 ns at N = 15; 3.61 ns at N = 31; 3.81 ns at N = 63; 4.00 ns at N = 125; 4.33 ns at N = 251; 4.87 ns at N = 499; 5.26 ns at N = 999; 6.04 ns at N = 2,001"
Colour[2] = colour(17); Tip[2] = "unbuffered: 299 ns at N = 3; 272 ns at N = 7; 267 ns at N = 15; 262 ns at N = 31; 265 ns at N = 63; 268 ns at N = 125; 266 ns at N = 251"
Colour[3] = colour(18); Tip[3] = "printf: 76.2 ns at N = 3; 44.8 ns at N = 7; 38.5 ns at N = 15; 36.4 ns at N = 31; 36.6 ns at N = 63; 36.8 ns at N = 125; 37.1 ns at N = 251; 37.4 ns at N = 499; 37.3 ns at N = 999"
Colour[4] = colour(19); Tip[4] = "digits: 42.5 ns at N = 3; 9.63 ns at N = 7; 4.04 ns at N = 15; 2.57 ns at N = 31; 2.30 ns at N = 63; 2.35 ns at N = 125; 2.44 ns at N = 251; 2.41 ns at N = 499; 2.39 ns at N = 999; 2.77 ns at N = 2,001; 2.87 ns at N = 4,999"
Colour[5] = colour(20); Tip[5] = "simd: 46.9 ns at N = 3; 12.9 ns at N = 7; 4.84 ns at N = 15; 1.73 ns at N = 31; 1.10 ns at N = 63; 0.806 ns at N = 125; 0.542 ns at N = 251; 0.517 ns at N = 499; 0.488 ns at N = 999; 0.485 ns at N = 2,001; 0.550 ns at N = 4,999; 0.566 ns at N = 9,999"
Colour[6] = colour(21); Tip[6] = "patch: 43.4 ns at N = 3; 10.6 ns at N = 7; 4.48 ns at N = 15; 2.84 ns at N = 31; 1.68 ns at N = 63; 0.820 ns at N = 125; 0.403 ns at N = 251; 0.312 ns at N = 499; 0.283 ns at N = 999; 0.279 ns at N = 2,001; 0.289 ns at N = 4,999; 0.274 ns at N = 9,999"
Colour[7] = grey; Tip[7] = "fmt: 42.2 ns at N = 3; 9.12 ns at N = 7; 3.30 ns at N = 15; 1.99 ns at N = 31; 1.98 ns at N = 63; 2.09 ns at N = 125; 2.10 ns at N = 251; 2.05 ns at N = 499; 2.02 ns at N = 999; 2.49 ns at N = 2,001; 2.57 ns at N = 4,999; 2.63 ns at N = 9,999"
Colour[8] = grey; Tip[8] = "memcpy: 32.3 ns at N = 3; 6.06 ns at N = 7; 1.32 ns at N = 15; 0.374 ns at N = 31; 0.256 ns at N = 63; 0.137 ns at N = 125; 0.109 ns at N = 251; 0.116 ns at N = 499; 0.120 ns at N = 999; 0.134 ns at N = 2,001; 0.150 ns at N = 4,999; 0.155 ns at N = 9,999"
set label "Bands: 95% intervals. Cut short or missing: buffer, unbuffered, printf, digits" at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "(too slow to go on)." at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey

$data << END
3 41.248 39.853 48.301
7 9.2679 9.0618 9.4219
15 4.1637 4.0241 4.2184
31 3.6128 3.5493 3.7241
63 3.8083 3.7034 3.9521
125 4.0002 3.9278 4.1418
251 4.327 4.132 4.4316
499 4.8742 4.8029 5.0181
999 5.2603 5.1333 5.4897
2001 6.0351 5.7813 6.287


3 299.03 289.58 319.49
7 271.86 262.45 275.09
15 267.45 259.04 269.54
31 262.32 255.63 270.37
63 265.5 257.5 271.49
125 268.48 259.95 276.72
251 265.69 243.4 278.74


3 76.235 73.67 93.66
7 44.792 44.112 45.613
15 38.517 37.211 39.237
31 36.373 35.428 37.106
63 36.6 35.768 37.148
125 36.769 35.906 37.625
251 37.064 34.779 38.277
499 37.38 35.872 38.06
999 37.312 35.562 38.696


3 42.474 41.146 49.736
7 9.6252 9.3421 10.361
15 4.0414 3.9128 4.1424
31 2.5715 2.5176 2.6262
63 2.3034 2.2516 2.3348
125 2.3507 2.3266 2.4536
251 2.4375 2.2754 2.4969
499 2.4115 2.3095 2.6357
999 2.3935 2.2962 2.477
2001 2.7703 2.6706 2.9101
4999 2.8718 2.7973 3.7342


3 46.891 46.213 54.299
7 12.887 12.554 13.081
15 4.8446 4.6625 4.9125
31 1.7269 1.7013 1.7647
63 1.1016 1.076 1.1314
125 0.80605 0.78291 0.82176
251 0.54159 0.50566 0.55875
499 0.51698 0.49508 0.53799
999 0.48817 0.47176 0.5055
2001 0.48515 0.46681 0.49872
4999 0.54987 0.53144 0.64496
9999 0.5658 0.55402 0.59712


3 43.362 41.988 54.847
7 10.579 10.375 10.829
15 4.4796 4.3519 4.5785
31 2.8359 2.7939 2.9214
63 1.6752 1.6334 1.7048
125 0.82045 0.80451 0.84217
251 0.40347 0.37612 0.4176
499 0.31195 0.2955 0.31782
999 0.2831 0.27521 0.29437
2001 0.27873 0.26256 0.29526
4999 0.28928 0.27697 0.31022
9999 0.27418 0.25587 0.33608


3 42.223 40.944 51.812
7 9.1215 8.9787 9.2859
15 3.3049 3.1876 3.3484
31 1.9949 1.9584 2.0425
63 1.9761 1.9186 2.0039
125 2.0856 2.028 2.1465
251 2.1002 1.9626 2.1513
499 2.0487 1.9599 2.089
999 2.024 1.9046 2.0718
2001 2.4907 2.3793 2.5653
4999 2.5655 2.5136 2.7928
9999 2.634 2.5541 2.737


3 32.28 31.373 34.825
7 6.0555 5.8602 6.2256
15 1.32 1.2809 1.3433
31 0.37385 0.36084 0.38483
63 0.25575 0.24971 0.26069
125 0.13702 0.13118 0.14095
251 0.10861 0.10223 0.11337
499 0.11632 0.11238 0.12046
999 0.1202 0.11539 0.12402
2001 0.13357 0.1261 0.14123
4999 0.14955 0.14411 0.15672
9999 0.15488 0.1495 0.16203


3 41.248 39.853 48.301
7 9.2679 9.0618 9.4219
15 4.0414 3.9128 4.1424
31 1.7269 1.7013 1.7647
63 1.1016 1.076 1.1314
125 0.80605 0.78291 0.82176
251 0.40347 0.37612 0.4176
499 0.31195 0.2955 0.31782
999 0.2831 0.27521 0.29437
2001 0.27873 0.26256 0.29526
4999 0.28928 0.27697 0.31022
9999 0.27418 0.25587 0.33608
END

# A block of $data is a line: the size, the median, and the two ends of its interval. The last
# block is the grey line behind each panel. A row of $panels has its left, right, top and bottom.
array Marker[5] = [7, 5, 9, 13, 11]
marker(i) = Marker[(i - 1) % 5 * alone + 1]
edge(panel, side) = word($panels[panel], side) + 0
lines = |Tip|; panels = |$panels|; alone = panels == 1
set multiplot
do for [p = 1:panels] {
    set margins at screen x(edge(p, 1)), at screen x(edge(p, 2)), \
        at screen y(edge(p, 4)), at screen y(edge(p, 3))
    first = alone ? 1 : p
    last = alone ? lines : p
    # A browser shows a title under the pointer. The wide, clear stroke is there to be pointed at.
    plot for [i = 1:1 - alone] $data index lines using 1:2 with lines linecolor rgb 0xB0B0B0 \
             title "the fastest", \
         for [i = first:last] $data index i - 1 using 1:3:4 with filledcurves \
             fillcolor rgb Colour[i] fillstyle transparent solid 0.2 noborder title "95% interval", \
         for [i = first:last] $data index i - 1 using 1:2 with linespoints linecolor rgb Colour[i] \
             linewidth 2.2 pointtype marker(i) \
             pointsize (alone ? 0.55 : 0.2) title "median", \
         for [i = first:last] $data index i - 1 using 1:2 with lines linewidth 12 \
             linecolor rgb 0xFF000000 + Colour[i] title Tip[i] noenhanced
    unset label
    unset arrow
}
unset multiplot
