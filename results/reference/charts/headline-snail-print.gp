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
set label "patch is 12x faster than buffer at N = 999" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-print, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(466.6), y(116.6) to screen x(466.6), y(165.0) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "buffer" at screen x(536.6), y(85.7) left front font sized(16) tc rgb orange
set arrow from screen x(512.0), y(85.7) to screen x(533.6), y(85.7) nohead back lc rgb orange
set label "patch" at screen x(536.6), y(140.5) left front font sized(16) tc rgb blue
set arrow from screen x(512.0), y(140.5) to screen x(533.6), y(140.5) nohead back lc rgb blue
set label "12x" at screen x(474.6), y(131.2) left front font sized(16) tc rgb ink
set label "6.64 ms" at screen x(400.9), y(101.9) left front font sized(14) tc rgb ink
set label "549 µs" at screen x(474.6), y(179.8) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(287.6) to screen x(520.6), y(287.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(287.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(242.8) to screen x(520.6), y(242.8) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(242.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(198.1) to screen x(520.6), y(198.1) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(198.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(153.4) to screen x(520.6), y(153.4) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(153.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(108.7) to screen x(520.6), y(108.7) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(108.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.8) to screen x(520.6), y(306.8) nohead back lc rgb grey
set arrow from screen x(165.3), y(306.8) to screen x(165.3), y(310.8) nohead back lc rgb grey
set label "10" at screen x(165.3), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(316.0), y(306.8) to screen x(316.0), y(310.8) nohead back lc rgb grey
set label "100" at screen x(316.0), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(466.7), y(306.8) to screen x(466.7), y(310.8) nohead back lc rgb grey
set label "1,000" at screen x(466.7), y(320.8) center front font sized(14) tc rgb grey
set label "N" at screen x(300.0), y(339.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.634139301e+00:2.278922757e+03]
set logscale y; set yrange [3.727043938e+02:6.863141235e+07]
$panels << END
78.0 520.6 71.2 306.8
END
Colour[1] = orange; Tip[1] = "buffer: 785 ns at N = 3; 968 ns at N = 7; 1.68 µs at N = 15; 5.12 µs at N = 31; 23.7 µs at N = 63; 87.6 µs at N = 125; 343 µs at N = 251; 1.53 ms at N = 499; 6.64 ms at N = 999; 32.6 ms at N = 2,001"
Colour[2] = blue; Tip[2] = "patch: 851 ns at N = 3; 1.08 µs at N = 7; 1.78 µs at N = 15; 4.28 µs at N = 31; 10.8 µs at N = 63; 20.8 µs at N = 125; 58.5 µs at N = 251; 166 µs at N = 499; 549 µs at N = 999; 1.95 ms at N = 2,001"
set label "buffer: one big buffer, one write, in O(N²). patch: edit the previous row's text," at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "in O(N²). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

$data << END
3 784.63 762.28 798.75
7 967.66 892.09 974
15 1683.8 1541.1 1803.4
31 5122.1 4857.3 6114.8
63 23746 21520 28393
125 87609 84959 90169
251 3.4302e+05 3.3928e+05 3.6716e+05
499 1.5286e+06 1.5168e+06 1.5879e+06
999 6.6357e+06 6.4638e+06 6.8544e+06
2001 3.26e+07 3.239e+07 3.4774e+07


3 851.03 822.4 863.91
7 1080.7 1018.5 1095.1
15 1783.2 1726.6 1876.7
31 4276.8 4190.4 4632
63 10755 10506 11024
125 20771 19892 22592
251 58530 54892 66184
499 1.6559e+05 1.5901e+05 1.8662e+05
999 5.4916e+05 5.2896e+05 6.1369e+05
2001 1.9454e+06 1.9346e+06 2.0673e+06


3 784.63 762.28 798.75
7 967.66 892.09 974
15 1548.2 1518.5 1632.3
31 2379.9 2349.3 2476.3
63 6535.6 6372 6612.3
125 17427 17340 17904
251 58530 54892 66184
499 1.6559e+05 1.5901e+05 1.8662e+05
999 5.4916e+05 5.2896e+05 6.1369e+05
2001 1.9454e+06 1.9346e+06 2.0673e+06
4999 1.2755e+07 1.2449e+07 2.1227e+07
9999 5.0151e+07 4.9758e+07 5.0616e+07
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
