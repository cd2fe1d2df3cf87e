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
set label "patch is fastest or tied from about N = 250" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-print, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "buffer" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(16)
set arrow from screen x(78.0), y(179.0) to screen x(193.0), y(179.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(179.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(150.6) to screen x(193.0), y(150.6) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(150.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(122.2) to screen x(193.0), y(122.2) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(122.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(93.9) to screen x(193.0), y(93.9) nohead back lc rgb rule
set label "1 s" at screen x(70.0), y(93.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(96.6), y(187.8) to screen x(96.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(96.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(187.8) to screen x(159.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(201.8) center front font sized(14) tc rgb grey
set label "unbuffered" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(17)
set arrow from screen x(209.0), y(179.0) to screen x(324.0), y(179.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(150.6) to screen x(324.0), y(150.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(122.2) to screen x(324.0), y(122.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(93.9) to screen x(324.0), y(93.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(227.6), y(187.8) to screen x(227.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(227.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(187.8) to screen x(290.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(201.8) center front font sized(14) tc rgb grey
set label "printf" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(18)
set arrow from screen x(340.0), y(179.0) to screen x(455.0), y(179.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(150.6) to screen x(455.0), y(150.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(122.2) to screen x(455.0), y(122.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(93.9) to screen x(455.0), y(93.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(358.6), y(187.8) to screen x(358.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(358.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(187.8) to screen x(421.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(201.8) center front font sized(14) tc rgb grey
set label "digits" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(19)
set arrow from screen x(471.0), y(179.0) to screen x(586.0), y(179.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(150.6) to screen x(586.0), y(150.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(122.2) to screen x(586.0), y(122.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(93.9) to screen x(586.0), y(93.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(489.6), y(187.8) to screen x(489.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(489.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(187.8) to screen x(552.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(201.8) center front font sized(14) tc rgb grey
set label "simd" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(20)
set arrow from screen x(78.0), y(327.5) to screen x(193.0), y(327.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(327.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(299.1) to screen x(193.0), y(299.1) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(299.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(270.7) to screen x(193.0), y(270.7) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(270.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(242.4) to screen x(193.0), y(242.4) nohead back lc rgb rule
set label "1 s" at screen x(70.0), y(242.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(96.6), y(336.2) to screen x(96.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(96.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(336.2) to screen x(159.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(350.2) center front font sized(14) tc rgb grey
set label "patch" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(21)
set arrow from screen x(209.0), y(327.5) to screen x(324.0), y(327.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(299.1) to screen x(324.0), y(299.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(270.7) to screen x(324.0), y(270.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(242.4) to screen x(324.0), y(242.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(227.6), y(336.2) to screen x(227.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(227.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(336.2) to screen x(290.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(350.2) center front font sized(14) tc rgb grey
set label "[fmt]" at screen x(340.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(327.5) to screen x(455.0), y(327.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(299.1) to screen x(455.0), y(299.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(270.7) to screen x(455.0), y(270.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(242.4) to screen x(455.0), y(242.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(358.6), y(336.2) to screen x(358.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(358.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(336.2) to screen x(421.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(350.2) center front font sized(14) tc rgb grey
set label "[memcpy]" at screen x(471.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(327.5) to screen x(586.0), y(327.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(299.1) to screen x(586.0), y(299.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(270.7) to screen x(586.0), y(270.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(242.4) to screen x(586.0), y(242.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(489.6), y(336.2) to screen x(489.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(489.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(336.2) to screen x(552.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(350.2) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [2.410032524e+02:1.199043165e+09]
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
Colour[1] = colour(16); Tip[1] = "buffer: 785 ns at N = 3; 968 ns at N = 7; 1.68 µs at N = 15; 5.12 µs at N = 31; 23.7 µs at N = 63; 87.6 µs at N = 125; 343 µs at N = 251; 1.53 ms at N = 499; 6.64 ms at N = 999; 32.6 ms at N = 2,001"
Colour[2] = colour(17); Tip[2] = "unbuffered: 5.89 µs at N = 3; 29.3 µs at N = 7; 132 µs at N = 15; 567 µs at N = 31; 2.41 ms at N = 63; 9.58 ms at N = 125; 38.6 ms at N = 251"
Colour[3] = colour(18); Tip[3] = "printf: 1.22 µs at N = 3; 3.48 µs at N = 7; 11.3 µs at N = 15; 43.5 µs at N = 31; 179 µs at N = 63; 685 µs at N = 125; 2.74 ms at N = 251; 11.1 ms at N = 499; 45.2 ms at N = 999"
Colour[4] = colour(19); Tip[4] = "digits: 810 ns at N = 3; 955 ns at N = 7; 1.55 µs at N = 15; 4.07 µs at N = 31; 14.6 µs at N = 63; 58.9 µs at N = 125; 224 µs at N = 251; 888 µs at N = 499; 3.49 ms at N = 999; 16.4 ms at N = 2,001; 107 ms at N = 4,999; 426 ms at N = 9,999"
Colour[5] = colour(20); Tip[5] = "simd: 838 ns at N = 3; 1.11 µs at N = 7; 1.64 µs at N = 15; 2.38 µs at N = 31; 6.54 µs at N = 63; 17.4 µs at N = 125; 56.8 µs at N = 251; 194 µs at N = 499; 715 µs at N = 999; 2.80 ms at N = 2,001; 20.0 ms at N = 4,999; 83.1 ms at N = 9,999"
Colour[6] = colour(21); Tip[6] = "patch: 851 ns at N = 3; 1.08 µs at N = 7; 1.78 µs at N = 15; 4.28 µs at N = 31; 10.8 µs at N = 63; 20.8 µs at N = 125; 58.5 µs at N = 251; 166 µs at N = 499; 549 µs at N = 999; 1.95 ms at N = 2,001; 12.8 ms at N = 4,999; 50.2 ms at N = 9,999"
Colour[7] = grey; Tip[7] = "fmt: 820 ns at N = 3; 997 ns at N = 7; 1.59 µs at N = 15; 4.06 µs at N = 31; 16.3 µs at N = 63; 65.6 µs at N = 125; 255 µs at N = 251; 1.01 ms at N = 499; 4.01 ms at N = 999; 18.2 ms at N = 2,001; 120 ms at N = 4,999; 465 ms at N = 9,999"
Colour[8] = grey; Tip[8] = "memcpy: 621 ns at N = 3; 638 ns at N = 7; 660 ns at N = 15; 763 ns at N = 31; 2.22 µs at N = 63; 4.63 µs at N = 125; 15.2 µs at N = 251; 64.6 µs at N = 499; 264 µs at N = 999; 1.19 ms at N = 2,001; 8.47 ms at N = 4,999; 34.5 ms at N = 9,999"
set label "Bands: 95% intervals. Cut short or missing: buffer, unbuffered, printf (too" at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey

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


3 5889.5 5852.6 5967.7
7 29295 29070 30005
15 1.3223e+05 1.3154e+05 1.3697e+05
31 5.6702e+05 5.5972e+05 5.8877e+05
63 2.4115e+06 2.3278e+06 2.4844e+06
125 9.5831e+06 9.2584e+06 9.8054e+06
251 3.8578e+07 3.7226e+07 3.9815e+07


3 1217.5 1153.9 1281
7 3480.6 3039.2 3765.7
15 11336 10357 12530
31 43508 40952 49574
63 1.7908e+05 1.691e+05 2.1001e+05
125 6.8501e+05 6.6154e+05 7.283e+05
251 2.739e+06 2.7106e+06 2.8455e+06
499 1.1098e+07 1.0919e+07 1.1348e+07
999 4.5225e+07 4.4079e+07 4.7515e+07


3 809.66 792.06 833.55
7 954.71 936.32 988.82
15 1548.2 1518.5 1632.3
31 4065.5 4030.1 4330.7
63 14555 14288 18056
125 58885 56386 60704
251 2.241e+05 2.2218e+05 2.4468e+05
499 8.8845e+05 8.7804e+05 9.1574e+05
999 3.4906e+06 3.4742e+06 3.662e+06
2001 1.6411e+07 1.6352e+07 1.7561e+07
4999 1.0739e+08 1.0581e+08 1.1242e+08
9999 4.2573e+08 4.2376e+08 4.6565e+08


3 837.86 822.36 862.48
7 1107.9 1088.4 1133.5
15 1641.9 1627.7 1663.1
31 2379.9 2349.3 2476.3
63 6535.6 6372 6612.3
125 17427 17340 17904
251 56826 55363 58901
499 1.9446e+05 1.916e+05 1.9632e+05
999 7.1533e+05 7.0379e+05 7.3776e+05
2001 2.7988e+06 2.7709e+06 2.9876e+06
4999 1.9967e+07 1.9625e+07 2.1373e+07
9999 8.3148e+07 8.2383e+07 8.8332e+07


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
4999 1.2755e+07 1.2449e+07 2.1227e+07
9999 5.0151e+07 4.9758e+07 5.0616e+07


3 820.28 797.77 831
7 997.32 942.61 1017.4
15 1594.6 1534.2 1665.1
31 4060.5 4034.2 4170.2
63 16284 15980 19153
125 65638 63409 68038
251 2.5512e+05 2.521e+05 2.7474e+05
499 1.0095e+06 1.0005e+06 1.0705e+06
999 4.0131e+06 3.9552e+06 4.2352e+06
2001 1.8165e+07 1.7869e+07 1.9368e+07
4999 1.2005e+08 1.1569e+08 1.2464e+08
9999 4.6519e+08 4.6199e+08 4.7968e+08


3 621.2 615.81 644.51
7 637.73 631.16 644.97
15 659.77 645.75 665.34
31 762.62 749.95 797.68
63 2221.3 2208.6 2308.8
125 4628.9 4607.1 4870
251 15208 15091 16396
499 64631 63719 68067
999 2.6434e+05 2.6296e+05 2.7534e+05
2001 1.1939e+06 1.1887e+06 1.2461e+06
4999 8.4695e+06 8.3078e+06 1.141e+07
9999 3.4477e+07 3.4147e+07 3.4899e+07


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
