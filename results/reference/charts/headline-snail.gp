# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 400.000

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

array Colour[2]
array Tip[2]
set label "formula is 4.1x faster than walk at N = 999" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail, \042square\042 inputs: time per cell. Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(381.2), y(209.6) to screen x(381.2), y(283.4) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "walk" at screen x(522.5), y(86.7) left front font sized(16) tc rgb orange
set arrow from screen x(498.2), y(86.7) to screen x(519.5), y(86.7) nohead back lc rgb orange
set label "formula" at screen x(522.5), y(283.2) left front font sized(16) tc rgb blue
set arrow from screen x(498.2), y(283.2) to screen x(519.5), y(283.2) nohead back lc rgb blue
set label "4.1x faster" at screen x(389.2), y(246.5) left front font sized(16) tc rgb ink
set label "2.12 ns" at screen x(320.2), y(194.8) left front font sized(14) tc rgb ink
set label "0.510 ns" at screen x(311.4), y(268.6) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(306.8) to screen x(506.5), y(306.8) nohead back lc rgb rule
set label "0" at screen x(70.0), y(306.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(260.9) to screen x(506.5), y(260.9) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(260.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(215.1) to screen x(506.5), y(215.1) nohead back lc rgb rule
set label "2 ns" at screen x(70.0), y(215.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(169.3) to screen x(506.5), y(169.3) nohead back lc rgb rule
set label "3 ns" at screen x(70.0), y(169.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(123.5) to screen x(506.5), y(123.5) nohead back lc rgb rule
set label "4 ns" at screen x(70.0), y(123.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(77.7) to screen x(506.5), y(77.7) nohead back lc rgb rule
set label "5 ns" at screen x(70.0), y(77.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.8) to screen x(506.5), y(306.8) nohead back lc rgb grey
set arrow from screen x(147.4), y(306.8) to screen x(147.4), y(310.8) nohead back lc rgb grey
set label "10" at screen x(147.4), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(264.3), y(306.8) to screen x(264.3), y(310.8) nohead back lc rgb grey
set label "100" at screen x(264.3), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(381.3), y(306.8) to screen x(381.3), y(310.8) nohead back lc rgb grey
set label "1,000" at screen x(381.3), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(498.2), y(306.8) to screen x(498.2), y(310.8) nohead back lc rgb grey
set label "10,000" at screen x(486.2), y(320.8) center front font sized(14) tc rgb grey
set label "N" at screen x(300.0), y(339.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
unset logscale y; set yrange [0.000000000e+00:5.141215781e+00]
$panels << END
78.0 506.5 71.2 306.8
END
Colour[1] = orange; Tip[1] = "walk: 4.27 ns at N = 3; 2.94 ns at N = 7; 2.54 ns at N = 15; 2.48 ns at N = 31; 2.47 ns at N = 63; 2.12 ns at N = 125; 2.06 ns at N = 251; 2.11 ns at N = 499; 2.12 ns at N = 999; 3.81 ns at N = 2,001; 4.32 ns at N = 4,999; 4.80 ns at N = 9,999"
Colour[2] = blue; Tip[2] = "formula: 2.96 ns at N = 3; 1.34 ns at N = 7; 0.817 ns at N = 15; 0.603 ns at N = 31; 0.531 ns at N = 63; 0.511 ns at N = 125; 0.530 ns at N = 251; 0.526 ns at N = 499; 0.510 ns at N = 999; 0.517 ns at N = 2,001; 0.524 ns at N = 4,999; 0.514 ns at N = 9,999"
set label "walk: walk along the spiral, in O(N²). formula: compute each cell on its own," at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "in O(N²). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

$data << END
3 4.2656 3.7255 4.8531
7 2.9422 2.3932 3.6498
15 2.5371 2.3307 3.4813
31 2.4777 2.3944 2.6994
63 2.4662 2.2289 2.828
125 2.1166 2.0936 2.4367
251 2.0637 2.0031 2.3016
499 2.1089 2.0392 2.6147
999 2.1212 2.081 2.2919
2001 3.8098 2.7556 5.1968
4999 4.324 4.1423 4.8966
9999 4.8049 4.6043 5.0358


3 2.9594 2.9582 3.48
7 1.3428 1.342 1.354
15 0.81698 0.81688 0.87091
31 0.60257 0.60175 0.63605
63 0.53119 0.53039 0.53593
125 0.51135 0.51101 0.51709
251 0.52995 0.52782 0.56677
499 0.52626 0.52383 0.53807
999 0.50997 0.50851 0.53302
2001 0.51727 0.50947 0.55798
4999 0.5237 0.51123 0.56416
9999 0.51357 0.50917 0.55628


3 1.7779 1.7764 1.7816
7 0.70706 0.70677 0.71263
15 0.41297 0.3787 0.48264
31 0.29634 0.27636 0.31982
63 0.16129 0.1562 0.16571
125 0.093754 0.093024 0.098608
251 0.070495 0.069744 0.075843
499 0.062324 0.049571 0.088367
999 0.077194 0.06442 0.09828
2001 0.07002 0.066103 0.099963
4999 0.18649 0.18402 0.20225
9999 0.18727 0.1782 0.20179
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
