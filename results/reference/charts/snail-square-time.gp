# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 420.000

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
set label "threads is fastest or tied from about N = 250" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "walk" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(11)
set arrow from screen x(78.0), y(178.7) to screen x(193.0), y(178.7) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(178.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(147.4) to screen x(193.0), y(147.4) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(147.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(116.0) to screen x(193.0), y(116.0) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(116.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(96.6), y(187.8) to screen x(96.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(96.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(187.8) to screen x(159.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(201.8) center front font sized(14) tc rgb grey
set label "formula" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(12)
set arrow from screen x(209.0), y(178.7) to screen x(324.0), y(178.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(147.4) to screen x(324.0), y(147.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(116.0) to screen x(324.0), y(116.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(227.6), y(187.8) to screen x(227.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(227.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(187.8) to screen x(290.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(201.8) center front font sized(14) tc rgb grey
set label "rings" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(13)
set arrow from screen x(340.0), y(178.7) to screen x(455.0), y(178.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(147.4) to screen x(455.0), y(147.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(116.0) to screen x(455.0), y(116.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(358.6), y(187.8) to screen x(358.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(358.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(187.8) to screen x(421.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(201.8) center front font sized(14) tc rgb grey
set label "rows" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(14)
set arrow from screen x(471.0), y(178.7) to screen x(586.0), y(178.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(147.4) to screen x(586.0), y(147.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(116.0) to screen x(586.0), y(116.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(489.6), y(187.8) to screen x(489.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(489.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(187.8) to screen x(552.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(201.8) center front font sized(14) tc rgb grey
set label "threads" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(15)
set arrow from screen x(78.0), y(327.2) to screen x(193.0), y(327.2) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(327.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(295.9) to screen x(193.0), y(295.9) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(295.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(264.5) to screen x(193.0), y(264.5) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(264.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(96.6), y(336.2) to screen x(96.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(96.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(336.2) to screen x(159.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(350.2) center front font sized(14) tc rgb grey
set label "auto" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(10)
set arrow from screen x(209.0), y(327.2) to screen x(324.0), y(327.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(295.9) to screen x(324.0), y(295.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(264.5) to screen x(324.0), y(264.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(227.6), y(336.2) to screen x(227.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(227.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(336.2) to screen x(290.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(350.2) center front font sized(14) tc rgb grey
set label "[memset]" at screen x(340.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(327.2) to screen x(455.0), y(327.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(295.9) to screen x(455.0), y(295.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(264.5) to screen x(455.0), y(264.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(358.6), y(336.2) to screen x(358.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(358.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(336.2) to screen x(421.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(350.2) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [1.376535926e+00:1.665167792e+09]
$panels << END
78.0 193.0 92.8 187.8
209.0 324.0 92.8 187.8
340.0 455.0 92.8 187.8
471.0 586.0 92.8 187.8
78.0 193.0 241.2 336.2
209.0 324.0 241.2 336.2
340.0 455.0 241.2 336.2
END
Colour[1] = colour(11); Tip[1] = "walk: 32.4 ns at N = 3; 120 ns at N = 7; 521 ns at N = 15; 2.32 µs at N = 31; 8.97 µs at N = 63; 32.9 µs at N = 125; 127 µs at N = 251; 520 µs at N = 499; 2.09 ms at N = 999; 10.2 ms at N = 2,001; 104 ms at N = 4,999; 461 ms at N = 9,999"
Colour[2] = colour(12); Tip[2] = "formula: 26.6 ns at N = 3; 65.8 ns at N = 7; 184 ns at N = 15; 579 ns at N = 31; 2.11 µs at N = 63; 8.00 µs at N = 125; 33.4 µs at N = 251; 131 µs at N = 499; 510 µs at N = 999; 2.05 ms at N = 2,001; 12.8 ms at N = 4,999; 50.8 ms at N = 9,999"
Colour[3] = colour(13); Tip[3] = "rings: 16.0 ns at N = 3; 34.6 ns at N = 7; 85.2 ns at N = 15; 276 ns at N = 31; 1.02 µs at N = 63; 3.94 µs at N = 125; 15.8 µs at N = 251; 88.1 µs at N = 499; 370 µs at N = 999; 2.59 ms at N = 2,001; 36.9 ms at N = 4,999; 197 ms at N = 9,999"
Colour[4] = colour(14); Tip[4] = "rows: 27.5 ns at N = 3; 58.2 ns at N = 7; 130 ns at N = 15; 267 ns at N = 31; 639 ns at N = 63; 1.46 µs at N = 125; 4.43 µs at N = 251; 21.8 µs at N = 499; 83.3 µs at N = 999; 332 µs at N = 2,001; 5.20 ms at N = 4,999; 19.4 ms at N = 9,999"
Colour[5] = colour(15); Tip[5] = "threads: 1.25 µs at N = 3; 1.25 µs at N = 7; 1.31 µs at N = 15; 1.39 µs at N = 31; 1.68 µs at N = 63; 2.52 µs at N = 125; 4.92 µs at N = 251; 11.8 µs at N = 499; 80.1 µs at N = 999; 290 µs at N = 2,001; 3.65 ms at N = 4,999; 17.9 ms at N = 9,999"
Colour[6] = colour(10); Tip[6] = "auto: 27.9 ns at N = 3; 59.6 ns at N = 7; 130 ns at N = 15; 267 ns at N = 31; 642 ns at N = 63; 1.46 µs at N = 125; 4.42 µs at N = 251; 12.5 µs at N = 499; 82.3 µs at N = 999; 282 µs at N = 2,001; 3.67 ms at N = 4,999; 18.0 ms at N = 9,999"
Colour[7] = grey; Tip[7] = "memset: 4.97 ns at N = 3; 6.11 ns at N = 7; 11.4 ns at N = 15; 66.1 ns at N = 31; 183 ns at N = 63; 698 ns at N = 125; 2.76 µs at N = 251; 19.6 µs at N = 499; 80.5 µs at N = 999; 310 µs at N = 2,001; 4.38 ms at N = 4,999; 18.0 ms at N = 9,999"
set label "Bands: 95% intervals. " at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey

$data << END
3 32.404 31.682 39.067
7 120.44 116.99 150.93
15 520.98 491.39 562.21
31 2319.3 2242.5 2345.2
63 8968.5 8846.7 11769
125 32912 32721 35196
251 1.2674e+05 1.2541e+05 1.4371e+05
499 5.2019e+05 5.0418e+05 7.8652e+05
999 2.0922e+06 2.0546e+06 2.1386e+06
2001 1.0228e+07 9.078e+06 1.3625e+07
4999 1.0397e+08 9.7901e+07 1.1233e+08
9999 4.6105e+08 4.4135e+08 4.9545e+08


3 26.636 26.622 27.588
7 65.812 65.784 66.932
15 183.85 183.76 183.89
31 578.83 578.38 579.16
63 2108.9 2104.2 2112.4
125 8002.2 7988.8 8133.3
251 33352 33182 57118
499 1.3072e+05 1.304e+05 1.3552e+05
999 5.0991e+05 5.0844e+05 5.2856e+05
2001 2.0463e+06 2.0329e+06 2.0562e+06
4999 1.2806e+07 1.2738e+07 1.3091e+07
9999 5.0845e+07 5.0717e+07 5.169e+07


3 16.016 15.946 16.058
7 34.638 34.627 34.676
15 85.218 85.163 95.854
31 276.02 267.73 297.85
63 1018.2 949.53 1353.8
125 3943.8 3917.7 5153.5
251 15820 15438 27772
499 88101 86212 1.0636e+05
999 3.6998e+05 3.6615e+05 4.0311e+05
2001 2.5921e+06 2.1547e+06 3.1243e+06
4999 3.6921e+07 3.643e+07 3.7316e+07
9999 1.9671e+08 1.886e+08 2.0741e+08


3 27.459 27.393 27.606
7 58.203 58.157 58.328
15 129.62 129.13 136.27
31 267.03 265.6 287.89
63 639.27 598.12 654
125 1455.5 1444.6 1551.2
251 4432.3 4367 7685.6
499 21757 19743 25618
999 83261 74370 92723
2001 3.3185e+05 2.9354e+05 3.964e+05
4999 5.1981e+06 5.1175e+06 5.3297e+06
9999 1.9397e+07 1.9078e+07 2.0008e+07


3 1247.3 1219.5 1859.8
7 1246.8 1238.4 1652.7
15 1312.1 1300.9 1703.9
31 1391.1 1372.8 1816.7
63 1679.9 1610.8 2425.3
125 2517.3 2155.8 3192.2
251 4915.1 3585.2 5861
499 11840 11584 14470
999 80086 76634 92143
2001 2.904e+05 2.0028e+05 3.1285e+05
4999 3.649e+06 2.6728e+06 4.6813e+06
9999 1.793e+07 9.922e+06 1.9154e+07


3 27.855 27.807 29.46
7 59.64 59.099 60.265
15 129.62 129.33 136.02
31 267.47 265.82 289.13
63 642.03 610.81 645.8
125 1458.7 1446.4 1532.1
251 4425 4379.4 7526.5
499 12497 11769 14924
999 82294 76473 95388
2001 2.8231e+05 2.2902e+05 3.1954e+05
4999 3.6742e+06 2.6497e+06 4.6709e+06
9999 1.7971e+07 1.0021e+07 1.8692e+07


3 4.9716 4.6644 5.1519
7 6.1112 5.3121 7.5428
15 11.424 11.421 11.427
31 66.073 66.053 66.097
63 182.77 182.74 185.64
125 698.08 695.55 756.49
251 2758.3 2754 3034.2
499 19563 17753 22783
999 80516 71654 87664
2001 3.0967e+05 2.7913e+05 3.6927e+05
4999 4.3844e+06 4.2407e+06 4.6877e+06
9999 1.8047e+07 1.7741e+07 1.9231e+07


3 16.016 15.946 16.058
7 34.638 34.627 34.676
15 85.218 85.163 95.854
31 267.03 265.6 287.89
63 639.27 598.12 654
125 1455.5 1444.6 1551.2
251 4915.1 3585.2 5861
499 11840 11584 14470
999 80086 76634 92143
2001 2.904e+05 2.0028e+05 3.1285e+05
4999 3.649e+06 2.6728e+06 4.6813e+06
9999 1.793e+07 9.922e+06 1.9154e+07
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
