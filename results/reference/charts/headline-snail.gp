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
set label "formula is 4x faster than walk at N = 999" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail, \042square\042 inputs: time per cell. Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(381.2), y(206.7) to screen x(381.2), y(282.4) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "walk" at screen x(522.5), y(86.7) left front font sized(16) tc rgb orange
set arrow from screen x(498.2), y(86.7) to screen x(519.5), y(86.7) nohead back lc rgb orange
set label "formula" at screen x(522.5), y(282.5) left front font sized(16) tc rgb blue
set arrow from screen x(498.2), y(282.5) to screen x(519.5), y(282.5) nohead back lc rgb blue
set label "4x faster" at screen x(389.2), y(244.5) left front font sized(16) tc rgb ink
set label "2.10 ns" at screen x(320.2), y(191.9) left front font sized(14) tc rgb ink
set label "0.511 ns" at screen x(350.3), y(297.1) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(306.8) to screen x(506.5), y(306.8) nohead back lc rgb rule
set label "0" at screen x(70.0), y(306.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(259.0) to screen x(506.5), y(259.0) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(259.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.3) to screen x(506.5), y(211.3) nohead back lc rgb rule
set label "2 ns" at screen x(70.0), y(211.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(163.6) to screen x(506.5), y(163.6) nohead back lc rgb rule
set label "3 ns" at screen x(70.0), y(163.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(115.8) to screen x(506.5), y(115.8) nohead back lc rgb rule
set label "4 ns" at screen x(70.0), y(115.8) right front font sized(14) tc rgb grey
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
unset logscale y; set yrange [0.000000000e+00:4.934246121e+00]
$panels << END
78.0 506.5 71.2 306.8
END
Colour[1] = orange; Tip[1] = "walk: 3.60 ns at N = 3; 2.46 ns at N = 7; 2.32 ns at N = 15; 2.41 ns at N = 31; 2.26 ns at N = 63; 2.11 ns at N = 125; 2.01 ns at N = 251; 2.09 ns at N = 499; 2.10 ns at N = 999; 2.55 ns at N = 2,001; 4.16 ns at N = 4,999; 4.61 ns at N = 9,999"
Colour[2] = blue; Tip[2] = "formula: 2.96 ns at N = 3; 1.34 ns at N = 7; 0.817 ns at N = 15; 0.602 ns at N = 31; 0.531 ns at N = 63; 0.512 ns at N = 125; 0.529 ns at N = 251; 0.525 ns at N = 499; 0.511 ns at N = 999; 0.511 ns at N = 2,001; 0.512 ns at N = 4,999; 0.509 ns at N = 9,999"
set label "walk: walk along the spiral, in O(N²). formula: compute each cell on its own," at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "in O(N²). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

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
