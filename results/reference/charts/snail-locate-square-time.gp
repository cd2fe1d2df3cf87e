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

array Colour[3]
array Tip[3]
set label "formula is fastest from about N = 27" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-locate, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "walk" at screen x(522.5), y(86.8) left front font sized(16) tc rgb colour(11)
set arrow from screen x(498.2), y(86.8) to screen x(519.5), y(86.8) nohead back lc rgb colour(11)
set label "rings" at screen x(522.5), y(231.0) left front font sized(16) tc rgb colour(13)
set arrow from screen x(498.2), y(231.0) to screen x(519.5), y(231.0) nohead back lc rgb colour(13)
set label "formula" at screen x(522.5), y(301.1) left front font sized(16) tc rgb colour(12)
set arrow from screen x(498.2), y(301.1) to screen x(519.5), y(301.1) nohead back lc rgb colour(12)
set arrow from screen x(78.0), y(299.8) to screen x(506.5), y(299.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(299.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(267.9) to screen x(506.5), y(267.9) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(267.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(236.1) to screen x(506.5), y(236.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(236.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(204.2) to screen x(506.5), y(204.2) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(204.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(172.4) to screen x(506.5), y(172.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(172.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(140.5) to screen x(506.5), y(140.5) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(140.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(108.7) to screen x(506.5), y(108.7) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(108.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(76.8) to screen x(506.5), y(76.8) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(76.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(324.8) to screen x(506.5), y(324.8) nohead back lc rgb grey
set arrow from screen x(147.4), y(324.8) to screen x(147.4), y(328.8) nohead back lc rgb grey
set label "10" at screen x(147.4), y(338.8) center front font sized(14) tc rgb grey
set arrow from screen x(264.3), y(324.8) to screen x(264.3), y(328.8) nohead back lc rgb grey
set label "100" at screen x(264.3), y(338.8) center front font sized(14) tc rgb grey
set arrow from screen x(381.3), y(324.8) to screen x(381.3), y(328.8) nohead back lc rgb grey
set label "1,000" at screen x(381.3), y(338.8) center front font sized(14) tc rgb grey
set arrow from screen x(498.2), y(324.8) to screen x(498.2), y(328.8) nohead back lc rgb grey
set label "10,000" at screen x(486.2), y(338.8) center front font sized(14) tc rgb grey
set label "N" at screen x(300.0), y(357.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [1.641505007e+00:1.495077275e+08]
$panels << END
78.0 506.5 71.2 324.8
END
Colour[1] = colour(11); Tip[1] = "walk: 7.38 ns at N = 3; 34.0 ns at N = 7; 117 ns at N = 15; 498 ns at N = 31; 2.08 µs at N = 63; 7.81 µs at N = 125; 29.6 µs at N = 251; 116 µs at N = 499; 475 µs at N = 999; 1.98 ms at N = 2,001; 12.0 ms at N = 4,999; 48.5 ms at N = 9,999"
Colour[2] = colour(13); Tip[2] = "rings: 5.06 ns at N = 3; 5.46 ns at N = 7; 6.27 ns at N = 15; 15.3 ns at N = 31; 22.2 ns at N = 63; 28.5 ns at N = 125; 53.4 ns at N = 251; 83.5 ns at N = 499; 141 ns at N = 999; 288 ns at N = 2,001; 720 ns at N = 4,999; 1.44 µs at N = 9,999"
Colour[3] = colour(12); Tip[3] = "formula: 9.05 ns at N = 3; 9.04 ns at N = 7; 9.05 ns at N = 15; 9.05 ns at N = 31; 9.05 ns at N = 63; 9.06 ns at N = 125; 9.06 ns at N = 251; 9.06 ns at N = 499; 9.06 ns at N = 999; 9.06 ns at N = 2,001; 9.06 ns at N = 4,999; 9.06 ns at N = 9,999"
set label "Bands: 95% intervals. " at screen x(14.0), y(383.0) left front font sized(14) tc rgb grey

$data << END
3 7.3778 7.1031 12.136
7 34.035 33.304 40.051
15 116.99 115.28 118.97
31 498.43 491.2 507.86
63 2082.4 2011.2 2173.8
125 7810.1 7422.7 8298.4
251 29635 23681 35561
499 1.165e+05 96510 1.3785e+05
999 4.7461e+05 3.8969e+05 4.9897e+05
2001 1.9759e+06 1.901e+06 2.1585e+06
4999 1.204e+07 1.2024e+07 1.2136e+07
9999 4.8521e+07 2.344e+07 4.9685e+07


3 5.058 5.0181 6.7784
7 5.4597 5.1087 8.0195
15 6.2724 6.0402 7.9025
31 15.273 8.8448 15.756
63 22.19 19.04 26.386
125 28.54 23.993 35.368
251 53.419 42.749 61.177
499 83.522 69.005 106.08
999 141.25 129.17 161.77
2001 288.34 221.6 395.13
4999 719.64 673 846.47
9999 1442.8 1264.6 1623.8


3 9.0473 9.0394 9.566
7 9.045 9.0386 9.4316
15 9.0484 9.0409 9.0575
31 9.0476 9.0424 9.0916
63 9.051 9.0387 9.3523
125 9.0628 9.0572 9.0731
251 9.0566 9.0397 9.0763
499 9.0572 9.0487 9.0884
999 9.0609 9.0511 9.0693
2001 9.0621 9.0563 9.573
4999 9.0589 9.048 9.0944
9999 9.0632 9.0525 9.0792


3 5.058 5.0181 6.7784
7 5.4597 5.1087 8.0195
15 6.2724 6.0402 7.9025
31 9.0476 9.0424 9.0916
63 9.051 9.0387 9.3523
125 9.0628 9.0572 9.0731
251 9.0566 9.0397 9.0763
499 9.0572 9.0487 9.0884
999 9.0609 9.0511 9.0693
2001 9.0621 9.0563 9.573
4999 9.0589 9.048 9.0944
9999 9.0632 9.0525 9.0792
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
