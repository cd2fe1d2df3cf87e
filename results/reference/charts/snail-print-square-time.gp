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
set label "patch is fastest or tied from about N = 130" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-print, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "buffer" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(16)
set arrow from screen x(78.0), y(174.4) to screen x(193.0), y(174.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(174.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(146.4) to screen x(193.0), y(146.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(146.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(118.5) to screen x(193.0), y(118.5) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(118.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(96.6), y(187.8) to screen x(96.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(96.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(187.8) to screen x(159.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(201.8) center front font sized(14) tc rgb grey
set label "unbuffered" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(17)
set arrow from screen x(209.0), y(174.4) to screen x(324.0), y(174.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(146.4) to screen x(324.0), y(146.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(118.5) to screen x(324.0), y(118.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(227.6), y(187.8) to screen x(227.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(227.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(187.8) to screen x(290.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(201.8) center front font sized(14) tc rgb grey
set label "printf" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(18)
set arrow from screen x(340.0), y(174.4) to screen x(455.0), y(174.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(146.4) to screen x(455.0), y(146.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(118.5) to screen x(455.0), y(118.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(358.6), y(187.8) to screen x(358.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(358.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(187.8) to screen x(421.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(201.8) center front font sized(14) tc rgb grey
set label "digits" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(19)
set arrow from screen x(471.0), y(174.4) to screen x(586.0), y(174.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(146.4) to screen x(586.0), y(146.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(118.5) to screen x(586.0), y(118.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(489.6), y(187.8) to screen x(489.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(489.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(187.8) to screen x(552.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(201.8) center front font sized(14) tc rgb grey
set label "simd" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(20)
set arrow from screen x(78.0), y(322.9) to screen x(193.0), y(322.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(322.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(294.9) to screen x(193.0), y(294.9) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(294.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(267.0) to screen x(193.0), y(267.0) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(267.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(96.6), y(336.2) to screen x(96.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(96.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(336.2) to screen x(159.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(350.2) center front font sized(14) tc rgb grey
set label "patch" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(21)
set arrow from screen x(209.0), y(322.9) to screen x(324.0), y(322.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(294.9) to screen x(324.0), y(294.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(267.0) to screen x(324.0), y(267.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(227.6), y(336.2) to screen x(227.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(227.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(336.2) to screen x(290.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(350.2) center front font sized(14) tc rgb grey
set label "[fmt]" at screen x(340.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(322.9) to screen x(455.0), y(322.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(294.9) to screen x(455.0), y(294.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(267.0) to screen x(455.0), y(267.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(358.6), y(336.2) to screen x(358.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(358.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(336.2) to screen x(421.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(350.2) center front font sized(14) tc rgb grey
set label "[memcpy]" at screen x(471.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(322.9) to screen x(586.0), y(322.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(294.9) to screen x(586.0), y(294.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(267.0) to screen x(586.0), y(267.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(489.6), y(336.2) to screen x(489.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(489.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(336.2) to screen x(552.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(350.2) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [1.112132710e+02:6.879293320e+08]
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
Colour[1] = colour(16); Tip[1] = "buffer: 371 ns at N = 3; 454 ns at N = 7; 937 ns at N = 15; 3.47 µs at N = 31; 15.1 µs at N = 63; 62.5 µs at N = 125; 273 µs at N = 251; 1.21 ms at N = 499; 5.25 ms at N = 999; 24.2 ms at N = 2,001"
Colour[2] = colour(17); Tip[2] = "unbuffered: 2.69 µs at N = 3; 13.3 µs at N = 7; 60.2 µs at N = 15; 252 µs at N = 31; 1.05 ms at N = 63; 4.19 ms at N = 125; 16.7 ms at N = 251"
Colour[3] = colour(18); Tip[3] = "printf: 686 ns at N = 3; 2.19 µs at N = 7; 8.67 µs at N = 15; 35.0 µs at N = 31; 145 µs at N = 63; 575 µs at N = 125; 2.34 ms at N = 251; 9.31 ms at N = 499; 37.2 ms at N = 999"
Colour[4] = colour(19); Tip[4] = "digits: 382 ns at N = 3; 472 ns at N = 7; 909 ns at N = 15; 2.47 µs at N = 31; 9.14 µs at N = 63; 36.7 µs at N = 125; 154 µs at N = 251; 600 µs at N = 499; 2.39 ms at N = 999; 11.1 ms at N = 2,001; 71.8 ms at N = 4,999"
Colour[5] = colour(20); Tip[5] = "simd: 422 ns at N = 3; 631 ns at N = 7; 1.09 µs at N = 15; 1.66 µs at N = 31; 4.37 µs at N = 63; 12.6 µs at N = 125; 34.1 µs at N = 251; 129 µs at N = 499; 487 µs at N = 999; 1.94 ms at N = 2,001; 13.7 ms at N = 4,999; 56.6 ms at N = 9,999"
Colour[6] = colour(21); Tip[6] = "patch: 390 ns at N = 3; 518 ns at N = 7; 1.01 µs at N = 15; 2.73 µs at N = 31; 6.65 µs at N = 63; 12.8 µs at N = 125; 25.4 µs at N = 251; 77.7 µs at N = 499; 283 µs at N = 999; 1.12 ms at N = 2,001; 7.23 ms at N = 4,999; 27.4 ms at N = 9,999"
Colour[7] = grey; Tip[7] = "fmt: 380 ns at N = 3; 447 ns at N = 7; 744 ns at N = 15; 1.92 µs at N = 31; 7.84 µs at N = 63; 32.6 µs at N = 125; 132 µs at N = 251; 510 µs at N = 499; 2.02 ms at N = 999; 9.97 ms at N = 2,001; 64.1 ms at N = 4,999; 263 ms at N = 9,999"
Colour[8] = grey; Tip[8] = "memcpy: 291 ns at N = 3; 297 ns at N = 7; 297 ns at N = 15; 359 ns at N = 31; 1.02 µs at N = 63; 2.14 µs at N = 125; 6.84 µs at N = 251; 29.0 µs at N = 499; 120 µs at N = 999; 535 µs at N = 2,001; 3.74 ms at N = 4,999; 15.5 ms at N = 9,999"
set label "Bands: 95% intervals. Cut short or missing: buffer, unbuffered, printf, digits" at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey
set label "(too slow to go on)." at screen x(14.0), y(420.0) left front font sized(14) tc rgb grey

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


3 2691.3 2606.2 2875.4
7 13321 12860 13479
15 60177 58284 60647
31 2.5209e+05 2.4566e+05 2.5983e+05
63 1.0538e+06 1.022e+06 1.0775e+06
125 4.1949e+06 4.0617e+06 4.3237e+06
251 1.6738e+07 1.5334e+07 1.7561e+07


3 686.12 663.03 842.94
7 2194.8 2161.5 2235
15 8666.3 8372.5 8828.2
31 34955 34046 35658
63 1.4527e+05 1.4196e+05 1.4744e+05
125 5.7451e+05 5.6103e+05 5.8789e+05
251 2.335e+06 2.1911e+06 2.4115e+06
499 9.3077e+06 8.9321e+06 9.4769e+06
999 3.7238e+07 3.5491e+07 3.8619e+07


3 382.27 370.32 447.62
7 471.63 457.76 507.7
15 909.32 880.39 932.05
31 2471.2 2419.4 2523.8
63 9142.2 8936.7 9267
125 36730 36353 38337
251 1.5356e+05 1.4335e+05 1.573e+05
499 6.0048e+05 5.7508e+05 6.5629e+05
999 2.3887e+06 2.2916e+06 2.472e+06
2001 1.1092e+07 1.0693e+07 1.1652e+07
4999 7.1767e+07 6.9905e+07 9.3318e+07


3 422.02 415.91 488.69
7 631.48 615.16 640.97
15 1090 1049.1 1105.3
31 1659.5 1634.9 1695.8
63 4372.3 4270.6 4490.5
125 12595 12233 12840
251 34120 31857 35202
499 1.2873e+05 1.2328e+05 1.3396e+05
999 4.872e+05 4.7081e+05 5.0449e+05
2001 1.9425e+06 1.8691e+06 1.9969e+06
4999 1.3741e+07 1.3281e+07 1.6117e+07
9999 5.6569e+07 5.5391e+07 5.97e+07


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
4999 7.2291e+06 6.9214e+06 7.7524e+06
9999 2.7412e+07 2.5582e+07 3.3601e+07


3 380.01 368.5 466.31
7 446.95 439.96 455.01
15 743.6 717.2 753.39
31 1917.1 1882 1962.8
63 7843.3 7615 7953.4
125 32588 31687 33539
251 1.3232e+05 1.2364e+05 1.3553e+05
499 5.1013e+05 4.8802e+05 5.2016e+05
999 2.0199e+06 1.9008e+06 2.0677e+06
2001 9.9726e+06 9.5266e+06 1.0272e+07
4999 6.4111e+07 6.2814e+07 6.9792e+07
9999 2.6335e+08 2.5536e+08 2.7365e+08


3 290.52 282.36 313.43
7 296.72 287.15 305.05
15 297 288.2 302.24
31 359.27 346.77 369.82
63 1015.1 991.09 1034.7
125 2140.9 2049.6 2202.3
251 6842.5 6440.8 7142.2
499 28963 27982 29995
999 1.1996e+05 1.1516e+05 1.2378e+05
2001 5.348e+05 5.0489e+05 5.6548e+05
4999 3.7373e+06 3.6012e+06 3.9164e+06
9999 1.5485e+07 1.4947e+07 1.62e+07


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
