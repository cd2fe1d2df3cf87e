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
set label "patch is 12.5x faster than buffer at N = 999" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-print, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(466.6), y(116.9) to screen x(466.6), y(165.8) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "buffer" at screen x(536.6), y(85.7) left front font sized(16) tc rgb orange
set arrow from screen x(512.0), y(85.7) to screen x(533.6), y(85.7) nohead back lc rgb orange
set label "patch" at screen x(536.6), y(140.2) left front font sized(16) tc rgb blue
set arrow from screen x(512.0), y(140.2) to screen x(533.6), y(140.2) nohead back lc rgb blue
set label "12.5x" at screen x(474.6), y(126.7) left front font sized(16) tc rgb ink
set label "6.47 ms" at screen x(400.9), y(102.2) left front font sized(14) tc rgb ink
set label "521 µs" at screen x(474.6), y(180.5) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(287.0) to screen x(520.6), y(287.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(287.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(242.4) to screen x(520.6), y(242.4) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(242.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(197.8) to screen x(520.6), y(197.8) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(197.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(153.1) to screen x(520.6), y(153.1) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(153.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(108.5) to screen x(520.6), y(108.5) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(108.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.8) to screen x(520.6), y(306.8) nohead back lc rgb grey
set arrow from screen x(165.3), y(306.8) to screen x(165.3), y(310.8) nohead back lc rgb grey
set label "10" at screen x(165.3), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(316.0), y(306.8) to screen x(316.0), y(310.8) nohead back lc rgb grey
set label "100" at screen x(316.0), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(466.7), y(306.8) to screen x(466.7), y(310.8) nohead back lc rgb grey
set label "1,000" at screen x(466.7), y(320.8) center front font sized(14) tc rgb grey
set label "N" at screen x(300.0), y(339.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.634139301e+00:2.278922757e+03]
set logscale y; set yrange [3.617593387e+02:6.823975049e+07]
$panels << END
78.0 520.6 71.2 306.8
END
Colour[1] = orange; Tip[1] = "buffer: 763 ns at N = 3; 919 ns at N = 7; 1.57 µs at N = 15; 4.89 µs at N = 31; 23.7 µs at N = 63; 85.6 µs at N = 125; 341 µs at N = 251; 1.53 ms at N = 499; 6.47 ms at N = 999; 32.4 ms at N = 2,001"
Colour[2] = blue; Tip[2] = "patch: 817 ns at N = 3; 1.02 µs at N = 7; 1.73 µs at N = 15; 4.24 µs at N = 31; 10.6 µs at N = 63; 20.6 µs at N = 125; 57.3 µs at N = 251; 159 µs at N = 499; 521 µs at N = 999; 1.94 ms at N = 2,001"
set label "buffer: one big buffer, one write, in O(N²). patch: edit the previous row's text," at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "in O(N²). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

$data << END
3 762.71 748.28 842.69
7 919.45 881.23 970.96
15 1573 1524 1864.1
31 4885 4840.7 5020.2
63 23698 22509 24786
125 85576 84908 94848
251 3.4056e+05 3.3878e+05 3.6465e+05
499 1.5267e+06 1.5106e+06 1.5346e+06
999 6.4739e+06 6.4473e+06 6.5237e+06
2001 3.2367e+07 3.2295e+07 3.2665e+07


3 817.36 801.8 880.2
7 1024.6 1003.6 1080.3
15 1731 1723.9 1758.1
31 4240.4 4198.7 4278
63 10628 10470 11084
125 20584 19820 22241
251 57302 54102 59832
499 1.589e+05 1.5474e+05 1.9189e+05
999 5.2062e+05 5.1328e+05 5.4615e+05
2001 1.9435e+06 1.9328e+06 1.9676e+06


3 762.71 748.28 842.69
7 919.45 881.23 970.96
15 1526.6 1507.4 1610.1
31 2358.2 2341 2374.4
63 6436.7 6376.6 6852.7
125 17368 17331 17419
251 56256 54983 76142
499 1.589e+05 1.5474e+05 1.9189e+05
999 5.2062e+05 5.1328e+05 5.4615e+05
2001 1.9435e+06 1.9328e+06 1.9676e+06
4999 1.2539e+07 1.2432e+07 1.2741e+07
9999 4.9786e+07 4.9558e+07 5.0082e+07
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
