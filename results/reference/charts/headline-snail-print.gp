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
set label "patch is 18.7x faster than buffer at N = 999" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-print, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(466.6), y(114.2) to screen x(466.6), y(168.6) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "buffer" at screen x(536.6), y(85.7) left front font sized(16) tc rgb orange
set arrow from screen x(512.0), y(85.7) to screen x(533.6), y(85.7) nohead back lc rgb orange
set label "patch" at screen x(536.6), y(143.0) left front font sized(16) tc rgb blue
set arrow from screen x(512.0), y(143.0) to screen x(533.6), y(143.0) nohead back lc rgb blue
set label "18.7x" at screen x(474.6), y(130.5) left front font sized(16) tc rgb ink
set label "5.25 ms" at screen x(400.9), y(99.4) left front font sized(14) tc rgb ink
set label "283 µs" at screen x(474.6), y(183.4) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(273.8) to screen x(520.6), y(273.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(273.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(230.9) to screen x(520.6), y(230.9) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(230.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(188.0) to screen x(520.6), y(188.0) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(188.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(145.1) to screen x(520.6), y(145.1) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(145.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(102.2) to screen x(520.6), y(102.2) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(102.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.8) to screen x(520.6), y(306.8) nohead back lc rgb grey
set arrow from screen x(165.3), y(306.8) to screen x(165.3), y(310.8) nohead back lc rgb grey
set label "10" at screen x(165.3), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(316.0), y(306.8) to screen x(316.0), y(310.8) nohead back lc rgb grey
set label "100" at screen x(316.0), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(466.7), y(306.8) to screen x(466.7), y(310.8) nohead back lc rgb grey
set label "1,000" at screen x(466.7), y(320.8) center front font sized(14) tc rgb grey
set label "N" at screen x(300.0), y(339.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.634139301e+00:2.278922757e+03]
set logscale y; set yrange [1.708845591e+02:5.249594658e+07]
$panels << END
78.0 520.6 71.2 306.8
END
Colour[1] = orange; Tip[1] = "buffer: 371 ns at N = 3; 454 ns at N = 7; 937 ns at N = 15; 3.47 µs at N = 31; 15.1 µs at N = 63; 62.5 µs at N = 125; 273 µs at N = 251; 1.21 ms at N = 499; 5.25 ms at N = 999; 24.2 ms at N = 2,001"
Colour[2] = blue; Tip[2] = "patch: 390 ns at N = 3; 518 ns at N = 7; 1.01 µs at N = 15; 2.73 µs at N = 31; 6.65 µs at N = 63; 12.8 µs at N = 125; 25.4 µs at N = 251; 77.7 µs at N = 499; 283 µs at N = 999; 1.12 ms at N = 2,001"
set label "buffer: one big buffer, one write, in O(N²). patch: edit the previous row's text," at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "in O(N²). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

$data << END
3 371.24 358.68 434.71
7 454.13 444.03 461.67
15 936.84 905.43 949.14
31 3471.9 3410.8 3578.8
63 15115 14699 15686
125 62503 61372 64716
251 2.7261e+05 2.6032e+05 2.792e+05
499 1.2137e+06 1.1959e+06 1.2495e+06
999 5.2497e+06 5.1231e+06 5.4787e+06
2001 2.4165e+07 2.3148e+07 2.5173e+07


3 390.26 377.89 493.62
7 518.38 508.37 530.63
15 1007.9 979.18 1030.2
31 2725.3 2684.9 2807.5
63 6648.7 6482.9 6766.5
125 12820 12570 13159
251 25419 23696 26309
499 77676 73581 79138
999 2.8254e+05 2.7466e+05 2.9378e+05
2001 1.116e+06 1.0513e+06 1.1822e+06


3 371.24 358.68 434.71
7 454.13 444.03 461.67
15 909.32 880.39 932.05
31 1659.5 1634.9 1695.8
63 4372.3 4270.6 4490.5
125 12595 12233 12840
251 25419 23696 26309
499 77676 73581 79138
999 2.8254e+05 2.7466e+05 2.9378e+05
2001 1.116e+06 1.0513e+06 1.1822e+06
4999 7.2291e+06 6.9214e+06 7.7524e+06
9999 2.7412e+07 2.5582e+07 3.3601e+07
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
