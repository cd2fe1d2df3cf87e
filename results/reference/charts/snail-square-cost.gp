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
set label "threads takes 0.179 ns per cell at N = 9,999, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "0.0476 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "snail, \042square\042 inputs: time per cell (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "walk" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(11)
set arrow from screen x(78.0), y(197.1) to screen x(193.0), y(197.1) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(197.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(173.3) to screen x(193.0), y(173.3) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(173.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(149.5) to screen x(193.0), y(149.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(149.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(125.7) to screen x(193.0), y(125.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(125.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(96.6), y(211.5) to screen x(96.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(96.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(211.5) to screen x(159.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(225.5) center front font sized(14) tc rgb grey
set label "formula" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(12)
set arrow from screen x(209.0), y(197.1) to screen x(324.0), y(197.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(173.3) to screen x(324.0), y(173.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(149.5) to screen x(324.0), y(149.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(125.7) to screen x(324.0), y(125.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(227.6), y(211.5) to screen x(227.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(227.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(211.5) to screen x(290.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(225.5) center front font sized(14) tc rgb grey
set label "rings" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(13)
set arrow from screen x(340.0), y(197.1) to screen x(455.0), y(197.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(173.3) to screen x(455.0), y(173.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(149.5) to screen x(455.0), y(149.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(125.7) to screen x(455.0), y(125.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(358.6), y(211.5) to screen x(358.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(358.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(211.5) to screen x(421.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(225.5) center front font sized(14) tc rgb grey
set label "rows" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(14)
set arrow from screen x(471.0), y(197.1) to screen x(586.0), y(197.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(173.3) to screen x(586.0), y(173.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(149.5) to screen x(586.0), y(149.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(125.7) to screen x(586.0), y(125.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(489.6), y(211.5) to screen x(489.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(489.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(211.5) to screen x(552.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(225.5) center front font sized(14) tc rgb grey
set label "threads" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(15)
set arrow from screen x(78.0), y(345.6) to screen x(193.0), y(345.6) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(345.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(321.8) to screen x(193.0), y(321.8) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(321.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(298.0) to screen x(193.0), y(298.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(298.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(274.2) to screen x(193.0), y(274.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(274.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(96.6), y(360.0) to screen x(96.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(96.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(360.0) to screen x(159.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(374.0) center front font sized(14) tc rgb grey
set label "auto" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(10)
set arrow from screen x(209.0), y(345.6) to screen x(324.0), y(345.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(321.8) to screen x(324.0), y(321.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(298.0) to screen x(324.0), y(298.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(274.2) to screen x(324.0), y(274.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(227.6), y(360.0) to screen x(227.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(227.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(360.0) to screen x(290.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(374.0) center front font sized(14) tc rgb grey
set label "[memset]" at screen x(340.0), y(252.2) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(345.6) to screen x(455.0), y(345.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(321.8) to screen x(455.0), y(321.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(298.0) to screen x(455.0), y(298.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(274.2) to screen x(455.0), y(274.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(358.6), y(360.0) to screen x(358.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(358.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(360.0) to screen x(421.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(374.0) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(400.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [2.490347756e-02:2.436360569e+02]
$panels << END
78.0 193.0 116.5 211.5
209.0 324.0 116.5 211.5
340.0 455.0 116.5 211.5
471.0 586.0 116.5 211.5
78.0 193.0 265.0 360.0
209.0 324.0 265.0 360.0
340.0 455.0 265.0 360.0
END
Colour[1] = colour(11); Tip[1] = "walk: 3.60 ns at N = 3; 2.46 ns at N = 7; 2.32 ns at N = 15; 2.41 ns at N = 31; 2.26 ns at N = 63; 2.11 ns at N = 125; 2.01 ns at N = 251; 2.09 ns at N = 499; 2.10 ns at N = 999; 2.55 ns at N = 2,001; 4.16 ns at N = 4,999; 4.61 ns at N = 9,999"
Colour[2] = colour(12); Tip[2] = "formula: 2.96 ns at N = 3; 1.34 ns at N = 7; 0.817 ns at N = 15; 0.602 ns at N = 31; 0.531 ns at N = 63; 0.512 ns at N = 125; 0.529 ns at N = 251; 0.525 ns at N = 499; 0.511 ns at N = 999; 0.511 ns at N = 2,001; 0.512 ns at N = 4,999; 0.509 ns at N = 9,999"
Colour[3] = colour(13); Tip[3] = "rings: 1.78 ns at N = 3; 0.707 ns at N = 7; 0.379 ns at N = 15; 0.287 ns at N = 31; 0.257 ns at N = 63; 0.252 ns at N = 125; 0.251 ns at N = 251; 0.354 ns at N = 499; 0.371 ns at N = 999; 0.647 ns at N = 2,001; 1.48 ns at N = 4,999; 1.97 ns at N = 9,999"
Colour[4] = colour(14); Tip[4] = "rows: 3.05 ns at N = 3; 1.19 ns at N = 7; 0.576 ns at N = 15; 0.278 ns at N = 31; 0.161 ns at N = 63; 0.0932 ns at N = 125; 0.0704 ns at N = 251; 0.0874 ns at N = 499; 0.0834 ns at N = 999; 0.0829 ns at N = 2,001; 0.208 ns at N = 4,999; 0.194 ns at N = 9,999"
Colour[5] = colour(15); Tip[5] = "threads: 139 ns at N = 3; 25.4 ns at N = 7; 5.83 ns at N = 15; 1.45 ns at N = 31; 0.423 ns at N = 63; 0.161 ns at N = 125; 0.0780 ns at N = 251; 0.0476 ns at N = 499; 0.0802 ns at N = 999; 0.0725 ns at N = 2,001; 0.146 ns at N = 4,999; 0.179 ns at N = 9,999"
Colour[6] = colour(10); Tip[6] = "auto: 3.09 ns at N = 3; 1.22 ns at N = 7; 0.576 ns at N = 15; 0.278 ns at N = 31; 0.162 ns at N = 63; 0.0934 ns at N = 125; 0.0702 ns at N = 251; 0.0502 ns at N = 499; 0.0825 ns at N = 999; 0.0705 ns at N = 2,001; 0.147 ns at N = 4,999; 0.180 ns at N = 9,999"
Colour[7] = grey; Tip[7] = "memset: 0.552 ns at N = 3; 0.125 ns at N = 7; 0.0508 ns at N = 15; 0.0688 ns at N = 31; 0.0460 ns at N = 63; 0.0447 ns at N = 125; 0.0438 ns at N = 251; 0.0786 ns at N = 499; 0.0807 ns at N = 999; 0.0773 ns at N = 2,001; 0.175 ns at N = 4,999; 0.181 ns at N = 9,999"
set label "Bands: 95% intervals. " at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey

$data << END
3 3.6004 3.5203 4.3408
7 2.458 2.3876 3.0802
15 2.3155 2.1839 2.4987
31 2.4135 2.3335 2.4404
63 2.2596 2.2289 2.9651
125 2.1063 2.0941 2.2525
251 2.0118 1.9906 2.2811
499 2.0891 2.0248 3.1587
999 2.0964 2.0588 2.1428
2001 2.5544 2.2672 3.4029
4999 4.1606 3.9176 4.4951
9999 4.6114 4.4144 4.9554


3 2.9596 2.958 3.0653
7 1.3431 1.3425 1.3659
15 0.81709 0.81672 0.81728
31 0.60232 0.60185 0.60267
63 0.53135 0.53015 0.53223
125 0.51214 0.51128 0.52053
251 0.5294 0.52669 0.90662
499 0.52496 0.52371 0.54427
999 0.51093 0.50946 0.52962
2001 0.51107 0.50771 0.51354
4999 0.51246 0.50971 0.52385
9999 0.50855 0.50727 0.51701


3 1.7795 1.7718 1.7842
7 0.70689 0.70667 0.70767
15 0.37875 0.3785 0.42602
31 0.28722 0.2786 0.30994
63 0.25653 0.23924 0.3411
125 0.2524 0.25073 0.32983
251 0.2511 0.24504 0.44082
499 0.35382 0.34623 0.42715
999 0.37073 0.36688 0.40391
2001 0.64737 0.53814 0.7803
4999 1.4774 1.4578 1.4933
9999 1.9675 1.8864 2.0745


3 3.051 3.0436 3.0673
7 1.1878 1.1869 1.1904
15 0.57609 0.57391 0.60564
31 0.27787 0.27638 0.29957
63 0.16107 0.1507 0.16478
125 0.093152 0.092452 0.099275
251 0.070354 0.069316 0.12199
499 0.087376 0.079288 0.10288
999 0.083428 0.074519 0.092909
2001 0.08288 0.073312 0.099002
4999 0.20801 0.20478 0.21327
9999 0.19401 0.19081 0.20012


3 138.58 135.49 206.64
7 25.445 25.274 33.729
15 5.8317 5.7816 7.573
31 1.4475 1.4285 1.8904
63 0.42326 0.40584 0.61107
125 0.16111 0.13797 0.2043
251 0.078016 0.056907 0.09303
499 0.047551 0.046522 0.058114
999 0.080246 0.076787 0.092328
2001 0.072526 0.050019 0.078133
4999 0.14602 0.10696 0.18733
9999 0.17934 0.09924 0.19157


3 3.095 3.0896 3.2733
7 1.2172 1.2061 1.2299
15 0.5761 0.5748 0.60456
31 0.27832 0.2766 0.30086
63 0.16176 0.15389 0.16271
125 0.093355 0.092569 0.098054
251 0.070237 0.069513 0.11947
499 0.050187 0.047264 0.059936
999 0.082459 0.076626 0.095579
2001 0.070508 0.057198 0.079805
4999 0.14703 0.10603 0.18691
9999 0.17974 0.10023 0.18696


3 0.5524 0.51827 0.57244
7 0.12472 0.10841 0.15393
15 0.050775 0.050759 0.050787
31 0.068754 0.068733 0.068779
63 0.046048 0.046043 0.046773
125 0.044677 0.044515 0.048415
251 0.043781 0.043714 0.04816
499 0.078566 0.071298 0.091496
999 0.080677 0.071798 0.08784
2001 0.07734 0.069714 0.092226
4999 0.17545 0.1697 0.18758
9999 0.18051 0.17745 0.19235


3 1.7795 1.7718 1.7842
7 0.70689 0.70667 0.70767
15 0.37875 0.3785 0.42602
31 0.27787 0.27638 0.29957
63 0.16107 0.1507 0.16478
125 0.093152 0.092452 0.099275
251 0.078016 0.056907 0.09303
499 0.047551 0.046522 0.058114
999 0.080246 0.076787 0.092328
2001 0.072526 0.050019 0.078133
4999 0.14602 0.10696 0.18733
9999 0.17934 0.09924 0.19157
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
