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
set arrow from screen x(78.0), y(93.8) to screen x(193.0), y(93.8) nohead back lc rgb rule
set label "1 s" at screen x(70.0), y(93.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(96.6), y(187.8) to screen x(96.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(96.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(187.8) to screen x(159.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(201.8) center front font sized(14) tc rgb grey
set label "unbuffered" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(17)
set arrow from screen x(209.0), y(179.0) to screen x(324.0), y(179.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(150.6) to screen x(324.0), y(150.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(122.2) to screen x(324.0), y(122.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(93.8) to screen x(324.0), y(93.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(227.6), y(187.8) to screen x(227.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(227.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(187.8) to screen x(290.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(201.8) center front font sized(14) tc rgb grey
set label "printf" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(18)
set arrow from screen x(340.0), y(179.0) to screen x(455.0), y(179.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(150.6) to screen x(455.0), y(150.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(122.2) to screen x(455.0), y(122.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(93.8) to screen x(455.0), y(93.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(358.6), y(187.8) to screen x(358.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(358.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(187.8) to screen x(421.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(201.8) center front font sized(14) tc rgb grey
set label "digits" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(19)
set arrow from screen x(471.0), y(179.0) to screen x(586.0), y(179.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(150.6) to screen x(586.0), y(150.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(122.2) to screen x(586.0), y(122.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(93.8) to screen x(586.0), y(93.8) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(242.3) to screen x(193.0), y(242.3) nohead back lc rgb rule
set label "1 s" at screen x(70.0), y(242.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(96.6), y(336.2) to screen x(96.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(96.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(336.2) to screen x(159.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(350.2) center front font sized(14) tc rgb grey
set label "patch" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(21)
set arrow from screen x(209.0), y(327.5) to screen x(324.0), y(327.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(299.1) to screen x(324.0), y(299.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(270.7) to screen x(324.0), y(270.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(242.3) to screen x(324.0), y(242.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(227.6), y(336.2) to screen x(227.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(227.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(336.2) to screen x(290.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(350.2) center front font sized(14) tc rgb grey
set label "[fmt]" at screen x(340.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(327.5) to screen x(455.0), y(327.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(299.1) to screen x(455.0), y(299.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(270.7) to screen x(455.0), y(270.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(242.3) to screen x(455.0), y(242.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(358.6), y(336.2) to screen x(358.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(358.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(336.2) to screen x(421.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(350.2) center front font sized(14) tc rgb grey
set label "[memcpy]" at screen x(471.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(327.5) to screen x(586.0), y(327.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(299.1) to screen x(586.0), y(299.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(270.7) to screen x(586.0), y(270.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(242.3) to screen x(586.0), y(242.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(489.6), y(336.2) to screen x(489.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(489.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(336.2) to screen x(552.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(350.2) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [2.399343795e+02:1.191832332e+09]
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
Colour[1] = colour(16); Tip[1] = "buffer: 763 ns at N = 3; 919 ns at N = 7; 1.57 µs at N = 15; 4.89 µs at N = 31; 23.7 µs at N = 63; 85.6 µs at N = 125; 341 µs at N = 251; 1.53 ms at N = 499; 6.47 ms at N = 999; 32.4 ms at N = 2,001"
Colour[2] = colour(17); Tip[2] = "unbuffered: 5.91 µs at N = 3; 29.2 µs at N = 7; 132 µs at N = 15; 572 µs at N = 31; 2.41 ms at N = 63; 9.53 ms at N = 125; 38.3 ms at N = 251"
Colour[3] = colour(18); Tip[3] = "printf: 1.16 µs at N = 3; 3.04 µs at N = 7; 10.4 µs at N = 15; 41.0 µs at N = 31; 171 µs at N = 63; 673 µs at N = 125; 2.72 ms at N = 251; 10.9 ms at N = 499; 44.0 ms at N = 999"
Colour[4] = colour(19); Tip[4] = "digits: 791 ns at N = 3; 940 ns at N = 7; 1.53 µs at N = 15; 4.04 µs at N = 31; 14.3 µs at N = 63; 57.3 µs at N = 125; 222 µs at N = 251; 882 µs at N = 499; 3.49 ms at N = 999; 16.4 ms at N = 2,001; 106 ms at N = 4,999; 427 ms at N = 9,999"
Colour[5] = colour(20); Tip[5] = "simd: 826 ns at N = 3; 1.08 µs at N = 7; 1.63 µs at N = 15; 2.36 µs at N = 31; 6.44 µs at N = 63; 17.4 µs at N = 125; 56.3 µs at N = 251; 193 µs at N = 499; 705 µs at N = 999; 2.78 ms at N = 2,001; 19.7 ms at N = 4,999; 83.2 ms at N = 9,999"
Colour[6] = colour(21); Tip[6] = "patch: 817 ns at N = 3; 1.02 µs at N = 7; 1.73 µs at N = 15; 4.24 µs at N = 31; 10.6 µs at N = 63; 20.6 µs at N = 125; 57.3 µs at N = 251; 159 µs at N = 499; 521 µs at N = 999; 1.94 ms at N = 2,001; 12.5 ms at N = 4,999; 49.8 ms at N = 9,999"
Colour[7] = grey; Tip[7] = "fmt: 794 ns at N = 3; 961 ns at N = 7; 1.54 µs at N = 15; 4.04 µs at N = 31; 16.0 µs at N = 63; 63.8 µs at N = 125; 253 µs at N = 251; 1.00 ms at N = 499; 3.96 ms at N = 999; 17.9 ms at N = 2,001; 115 ms at N = 4,999; 462 ms at N = 9,999"
Colour[8] = grey; Tip[8] = "memcpy: 618 ns at N = 3; 638 ns at N = 7; 654 ns at N = 15; 757 ns at N = 31; 2.22 µs at N = 63; 4.62 µs at N = 125; 15.1 µs at N = 251; 64.3 µs at N = 499; 264 µs at N = 999; 1.19 ms at N = 2,001; 8.27 ms at N = 4,999; 34.4 ms at N = 9,999"
set label "Bands: 95% intervals. Cut short or missing: buffer, unbuffered, printf (too" at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey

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


3 5907.3 5840.9 6066.3
7 29200 29090 30019
15 1.3196e+05 1.3146e+05 1.355e+05
31 5.7236e+05 5.5954e+05 5.812e+05
63 2.4055e+06 2.3324e+06 2.4548e+06
125 9.5345e+06 9.3706e+06 9.6546e+06
251 3.8322e+07 3.7985e+07 3.8537e+07


3 1158.9 1088.9 1341.1
7 3044.3 2831.4 3509.7
15 10391 10331 13141
31 41012 40906 42086
63 1.7061e+05 1.6856e+05 2.0651e+05
125 6.7312e+05 6.6206e+05 6.9438e+05
251 2.7215e+06 2.703e+06 2.7654e+06
499 1.091e+07 1.0861e+07 1.1056e+07
999 4.3976e+07 4.3734e+07 4.4173e+07


3 791.04 777.28 866.45
7 939.84 908.5 1006.5
15 1526.6 1507.4 1610.1
31 4036.3 4014.2 4056.8
63 14278 14227 15506
125 57288 56556 59972
251 2.2227e+05 2.214e+05 2.2615e+05
499 8.8174e+05 8.6989e+05 8.8636e+05
999 3.4873e+06 3.4728e+06 3.5144e+06
2001 1.6386e+07 1.6306e+07 1.6479e+07
4999 1.061e+08 1.0565e+08 1.0651e+08
9999 4.2695e+08 4.2025e+08 4.4061e+08


3 826.12 817.09 908.57
7 1075.4 1058.6 1094.8
15 1632.1 1617.4 1669.1
31 2358.2 2341 2374.4
63 6436.7 6376.6 6852.7
125 17368 17331 17419
251 56256 54983 76142
499 1.9254e+05 1.9098e+05 1.946e+05
999 7.0479e+05 6.9962e+05 7.2079e+05
2001 2.7848e+06 2.7775e+06 2.7979e+06
4999 1.9691e+07 1.9564e+07 1.9732e+07
9999 8.3176e+07 8.3014e+07 8.5299e+07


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
4999 1.2539e+07 1.2432e+07 1.2741e+07
9999 4.9786e+07 4.9558e+07 5.0082e+07


3 793.95 781.48 880.25
7 961.37 919.43 1002.2
15 1536.2 1530 1598.3
31 4039.6 4031 4055
63 16015 15917 16344
125 63810 63238 66356
251 2.5279e+05 2.5208e+05 2.553e+05
499 1.0016e+06 9.9898e+05 1.0588e+06
999 3.9606e+06 3.9491e+06 4.0289e+06
2001 1.7869e+07 1.7807e+07 1.8593e+07
4999 1.1541e+08 1.1485e+08 1.2007e+08
9999 4.6243e+08 4.5957e+08 4.918e+08


3 618.38 615.35 682.11
7 638.04 632.44 653.58
15 653.5 641.64 697.41
31 757.37 752.23 773.68
63 2216.6 2200.6 2304.3
125 4624.4 4611.3 4669.2
251 15126 15101 15272
499 64256 63689 64721
999 2.6352e+05 2.6309e+05 2.6478e+05
2001 1.1937e+06 1.1867e+06 1.2086e+06
4999 8.2709e+06 8.2453e+06 8.387e+06
9999 3.4373e+07 3.4222e+07 3.4812e+07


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
