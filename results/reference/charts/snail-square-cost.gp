# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 443.000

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

array Colour[7]
array Tip[7]
set label "threads takes 0.108 ns per cell at N = 9,999, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "0.0301 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "snail, \042square\042 inputs: time per cell (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "walk" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(11)
set arrow from screen x(78.0), y(190.5) to screen x(193.0), y(190.5) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(190.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(166.3) to screen x(193.0), y(166.3) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(166.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(142.2) to screen x(193.0), y(142.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(142.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(118.0) to screen x(193.0), y(118.0) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(118.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(96.6), y(211.5) to screen x(96.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(96.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(211.5) to screen x(159.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(225.5) center front font sized(14) tc rgb grey
set label "formula" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(12)
set arrow from screen x(209.0), y(190.5) to screen x(324.0), y(190.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(166.3) to screen x(324.0), y(166.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(142.2) to screen x(324.0), y(142.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(118.0) to screen x(324.0), y(118.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(227.6), y(211.5) to screen x(227.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(227.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(211.5) to screen x(290.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(225.5) center front font sized(14) tc rgb grey
set label "rings" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(13)
set arrow from screen x(340.0), y(190.5) to screen x(455.0), y(190.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(166.3) to screen x(455.0), y(166.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(142.2) to screen x(455.0), y(142.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(118.0) to screen x(455.0), y(118.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(358.6), y(211.5) to screen x(358.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(358.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(211.5) to screen x(421.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(225.5) center front font sized(14) tc rgb grey
set label "rows" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(14)
set arrow from screen x(471.0), y(190.5) to screen x(586.0), y(190.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(166.3) to screen x(586.0), y(166.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(142.2) to screen x(586.0), y(142.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(118.0) to screen x(586.0), y(118.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(489.6), y(211.5) to screen x(489.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(489.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(211.5) to screen x(552.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(225.5) center front font sized(14) tc rgb grey
set label "threads" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(15)
set arrow from screen x(78.0), y(339.0) to screen x(193.0), y(339.0) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(339.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(314.8) to screen x(193.0), y(314.8) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(314.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(290.7) to screen x(193.0), y(290.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(290.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(266.5) to screen x(193.0), y(266.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(266.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(96.6), y(360.0) to screen x(96.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(96.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(360.0) to screen x(159.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(374.0) center front font sized(14) tc rgb grey
set label "auto" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(10)
set arrow from screen x(209.0), y(339.0) to screen x(324.0), y(339.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(314.8) to screen x(324.0), y(314.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(290.7) to screen x(324.0), y(290.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(266.5) to screen x(324.0), y(266.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(227.6), y(360.0) to screen x(227.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(227.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(360.0) to screen x(290.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(374.0) center front font sized(14) tc rgb grey
set label "[memset]" at screen x(340.0), y(252.2) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(339.0) to screen x(455.0), y(339.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(314.8) to screen x(455.0), y(314.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(290.7) to screen x(455.0), y(290.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(266.5) to screen x(455.0), y(266.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(358.6), y(360.0) to screen x(358.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(358.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(360.0) to screen x(421.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(374.0) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(400.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [1.346709110e-02:1.157013779e+02]
$panels << END
78.0 193.0 116.5 211.5
209.0 324.0 116.5 211.5
340.0 455.0 116.5 211.5
471.0 586.0 116.5 211.5
78.0 193.0 265.0 360.0
209.0 324.0 265.0 360.0
340.0 455.0 265.0 360.0
END
Colour[1] = colour(11); Tip[1] = "walk: 2.44 ns at N = 3; 1.55 ns at N = 7; 1.35 ns at N = 15; 1.26 ns at N = 31; 1.39 ns at N = 63; 1.41 ns at N = 125; 1.28 ns at N = 251; 1.47 ns at N = 499; 1.31 ns at N = 999; 2.93 ns at N = 2,001; 3.46 ns at N = 4,999; 3.78 ns at N = 9,999"
Colour[2] = colour(12); Tip[2] = "formula: 2.52 ns at N = 3; 1.03 ns at N = 7; 0.576 ns at N = 15; 0.483 ns at N = 31; 0.468 ns at N = 63; 0.462 ns at N = 125; 0.476 ns at N = 251; 0.490 ns at N = 499; 0.465 ns at N = 999; 0.454 ns at N = 2,001; 0.456 ns at N = 4,999; 0.457 ns at N = 9,999"
Colour[3] = colour(13); Tip[3] = "rings: 1.47 ns at N = 3; 0.544 ns at N = 7; 0.306 ns at N = 15; 0.227 ns at N = 31; 0.198 ns at N = 63; 0.220 ns at N = 125; 0.248 ns at N = 251; 0.263 ns at N = 499; 0.304 ns at N = 999; 0.782 ns at N = 2,001; 1.15 ns at N = 4,999; 1.65 ns at N = 9,999"
Colour[4] = colour(14); Tip[4] = "rows: 2.26 ns at N = 3; 0.837 ns at N = 7; 0.378 ns at N = 15; 0.185 ns at N = 31; 0.0998 ns at N = 63; 0.0596 ns at N = 125; 0.0404 ns at N = 251; 0.0416 ns at N = 499; 0.0449 ns at N = 999; 0.0768 ns at N = 2,001; 0.127 ns at N = 4,999; 0.123 ns at N = 9,999"
Colour[5] = colour(15); Tip[5] = "threads: 66.3 ns at N = 3; 12.6 ns at N = 7; 2.91 ns at N = 15; 0.726 ns at N = 31; 0.210 ns at N = 63; 0.0872 ns at N = 125; 0.0350 ns at N = 251; 0.0301 ns at N = 499; 0.0333 ns at N = 999; 0.0496 ns at N = 2,001; 0.112 ns at N = 4,999; 0.108 ns at N = 9,999"
Colour[6] = colour(10); Tip[6] = "auto: 2.27 ns at N = 3; 0.839 ns at N = 7; 0.379 ns at N = 15; 0.187 ns at N = 31; 0.0995 ns at N = 63; 0.0600 ns at N = 125; 0.0402 ns at N = 251; 0.0298 ns at N = 499; 0.0396 ns at N = 999; 0.0459 ns at N = 2,001; 0.112 ns at N = 4,999; 0.110 ns at N = 9,999"
Colour[7] = grey; Tip[7] = "memset: 0.351 ns at N = 3; 0.0700 ns at N = 7; 0.0235 ns at N = 15; 0.0333 ns at N = 31; 0.0280 ns at N = 63; 0.0270 ns at N = 125; 0.0272 ns at N = 251; 0.0276 ns at N = 499; 0.0345 ns at N = 999; 0.0347 ns at N = 2,001; 0.101 ns at N = 4,999; 0.114 ns at N = 9,999"
set label "Bands: 95% intervals. " at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey

$data << END
3 2.4437 2.3387 2.5099
7 1.5479 1.5188 1.5817
15 1.3453 1.3062 1.5853
31 1.2643 1.2052 1.6942
63 1.3861 1.3543 1.5618
125 1.4069 1.3627 1.4602
251 1.2802 1.2504 1.9812
499 1.4734 1.2513 2.1534
999 1.3091 1.2429 1.4801
2001 2.9293 2.2651 3.4475
4999 3.4596 3.262 3.5405
9999 3.7833 3.6836 4.0365


3 2.5196 2.4287 2.541
7 1.0343 1.005 1.0448
15 0.57571 0.56664 0.59338
31 0.48326 0.4756 0.49907
63 0.46818 0.45811 0.47918
125 0.46162 0.44967 0.47625
251 0.47593 0.46323 0.56004
499 0.48977 0.47026 0.54897
999 0.46523 0.45551 0.486
2001 0.45401 0.43302 0.46977
4999 0.45561 0.44257 0.4882
9999 0.45743 0.45121 0.48774


3 1.4699 1.4283 1.4938
7 0.54363 0.53021 0.55157
15 0.30555 0.30133 0.31383
31 0.22711 0.22304 0.23674
63 0.19752 0.19421 0.2027
125 0.21972 0.21604 0.22478
251 0.24803 0.2374 0.2984
499 0.26349 0.2521 0.29956
999 0.30379 0.29641 0.32752
2001 0.78162 0.55552 0.85765
4999 1.1502 1.1094 1.2169
9999 1.647 1.5971 1.7364


3 2.2567 2.191 2.2889
7 0.83688 0.81031 0.85154
15 0.37839 0.37077 0.39543
31 0.18493 0.17706 0.18974
63 0.099844 0.097214 0.10382
125 0.059626 0.057983 0.061447
251 0.040434 0.039392 0.06791
499 0.041634 0.03811 0.053107
999 0.044931 0.042678 0.04867
2001 0.076838 0.056861 0.10034
4999 0.1267 0.11967 0.14457
9999 0.12284 0.10745 0.1572


3 66.34 64.628 69.244
7 12.562 11.849 13.28
15 2.907 2.8092 3.3736
31 0.7258 0.70316 0.77405
63 0.2099 0.20088 0.27691
125 0.087234 0.072491 0.14671
251 0.034967 0.03068 0.059942
499 0.030056 0.022759 0.032914
999 0.033297 0.028078 0.045368
2001 0.049622 0.030188 0.084784
4999 0.11228 0.07867 0.1232
9999 0.10821 0.062294 0.13585


3 2.2724 2.202 2.2943
7 0.83891 0.81605 0.85684
15 0.37907 0.36867 0.39749
31 0.18672 0.18078 0.1921
63 0.099458 0.096741 0.1027
125 0.059995 0.057548 0.061613
251 0.040217 0.039433 0.064277
499 0.029828 0.022665 0.040406
999 0.039638 0.027226 0.046904
2001 0.045923 0.027946 0.086395
4999 0.11233 0.078056 0.11564
9999 0.11019 0.066769 0.12395


3 0.35105 0.33972 0.41207
7 0.069971 0.068915 0.074501
15 0.023488 0.023143 0.024087
31 0.03328 0.032129 0.034112
63 0.028044 0.027496 0.028603
125 0.026981 0.026558 0.02776
251 0.027222 0.026248 0.037274
499 0.027594 0.026401 0.036903
999 0.034475 0.034048 0.036568
2001 0.034676 0.032886 0.036038
4999 0.10075 0.094548 0.13724
9999 0.11406 0.10469 0.13136


3 1.4699 1.4283 1.4938
7 0.54363 0.53021 0.55157
15 0.30555 0.30133 0.31383
31 0.18493 0.17706 0.18974
63 0.099844 0.097214 0.10382
125 0.059626 0.057983 0.061447
251 0.034967 0.03068 0.059942
499 0.030056 0.022759 0.032914
999 0.033297 0.028078 0.045368
2001 0.049622 0.030188 0.084784
4999 0.11228 0.07867 0.1232
9999 0.10821 0.062294 0.13585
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
