# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 461.000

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
set label "patch takes 0.498 ns per cell at N = 9,999, and 0.485 ns" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "snail-print, \042square\042 inputs: time per cell (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "buffer" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(16)
set arrow from screen x(78.0), y(190.6) to screen x(193.0), y(190.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(190.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(166.4) to screen x(193.0), y(166.4) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(166.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(142.1) to screen x(193.0), y(142.1) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(142.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(117.9) to screen x(193.0), y(117.9) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(117.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(96.6), y(211.5) to screen x(96.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(96.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(211.5) to screen x(159.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(225.5) center front font sized(14) tc rgb grey
set label "unbuffered" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(17)
set arrow from screen x(209.0), y(190.6) to screen x(324.0), y(190.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(166.4) to screen x(324.0), y(166.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(142.1) to screen x(324.0), y(142.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(117.9) to screen x(324.0), y(117.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(227.6), y(211.5) to screen x(227.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(227.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(211.5) to screen x(290.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(225.5) center front font sized(14) tc rgb grey
set label "printf" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(18)
set arrow from screen x(340.0), y(190.6) to screen x(455.0), y(190.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(166.4) to screen x(455.0), y(166.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(142.1) to screen x(455.0), y(142.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(117.9) to screen x(455.0), y(117.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(358.6), y(211.5) to screen x(358.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(358.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(211.5) to screen x(421.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(225.5) center front font sized(14) tc rgb grey
set label "digits" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(19)
set arrow from screen x(471.0), y(190.6) to screen x(586.0), y(190.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(166.4) to screen x(586.0), y(166.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(142.1) to screen x(586.0), y(142.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(117.9) to screen x(586.0), y(117.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(489.6), y(211.5) to screen x(489.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(489.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(211.5) to screen x(552.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(225.5) center front font sized(14) tc rgb grey
set label "simd" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(20)
set arrow from screen x(78.0), y(339.1) to screen x(193.0), y(339.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(339.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(314.9) to screen x(193.0), y(314.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(314.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(290.6) to screen x(193.0), y(290.6) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(290.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(266.4) to screen x(193.0), y(266.4) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(266.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(96.6), y(360.0) to screen x(96.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(96.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(360.0) to screen x(159.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(374.0) center front font sized(14) tc rgb grey
set label "patch" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(21)
set arrow from screen x(209.0), y(339.1) to screen x(324.0), y(339.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(314.9) to screen x(324.0), y(314.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(290.6) to screen x(324.0), y(290.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(266.4) to screen x(324.0), y(266.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(227.6), y(360.0) to screen x(227.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(227.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(360.0) to screen x(290.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(374.0) center front font sized(14) tc rgb grey
set label "[fmt]" at screen x(340.0), y(252.2) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(339.1) to screen x(455.0), y(339.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(314.9) to screen x(455.0), y(314.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(290.6) to screen x(455.0), y(290.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(266.4) to screen x(455.0), y(266.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(358.6), y(360.0) to screen x(358.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(358.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(360.0) to screen x(421.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(374.0) center front font sized(14) tc rgb grey
set label "[memcpy]" at screen x(471.0), y(252.2) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(339.1) to screen x(586.0), y(339.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(314.9) to screen x(586.0), y(314.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(290.6) to screen x(586.0), y(290.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(266.4) to screen x(586.0), y(266.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(489.6), y(360.0) to screen x(489.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(489.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(360.0) to screen x(552.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(374.0) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(400.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [1.379710080e-01:1.142147142e+03]
$panels << END
78.0 193.0 116.5 211.5
209.0 324.0 116.5 211.5
340.0 455.0 116.5 211.5
471.0 586.0 116.5 211.5
78.0 193.0 265.0 360.0
209.0 324.0 265.0 360.0
340.0 455.0 265.0 360.0
471.0 586.0 265.0 360.0
END
Colour[1] = colour(16); Tip[1] = "buffer: 84.7 ns at N = 3; 18.8 ns at N = 7; 6.99 ns at N = 15; 5.08 ns at N = 31; 5.97 ns at N = 63; 5.48 ns at N = 125; 5.41 ns at N = 251; 6.13 ns at N = 499; 6.49 ns at N = 999; 8.08 ns at N = 2,001"
Colour[2] = colour(17); Tip[2] = "unbuffered: 656 ns at N = 3; 596 ns at N = 7; 586 ns at N = 15; 596 ns at N = 31; 606 ns at N = 63; 610 ns at N = 125; 608 ns at N = 251"
Colour[3] = colour(18); Tip[3] = "printf: 129 ns at N = 3; 62.1 ns at N = 7; 46.2 ns at N = 15; 42.7 ns at N = 31; 43.0 ns at N = 63; 43.1 ns at N = 125; 43.2 ns at N = 251; 43.8 ns at N = 499; 44.1 ns at N = 999"
Colour[4] = colour(19); Tip[4] = "digits: 87.9 ns at N = 3; 19.2 ns at N = 7; 6.78 ns at N = 15; 4.20 ns at N = 31; 3.60 ns at N = 63; 3.67 ns at N = 125; 3.53 ns at N = 251; 3.54 ns at N = 499; 3.49 ns at N = 999; 4.09 ns at N = 2,001; 4.25 ns at N = 4,999; 4.27 ns at N = 9,999"
Colour[5] = colour(20); Tip[5] = "simd: 91.8 ns at N = 3; 21.9 ns at N = 7; 7.25 ns at N = 15; 2.45 ns at N = 31; 1.62 ns at N = 63; 1.11 ns at N = 125; 0.893 ns at N = 251; 0.773 ns at N = 499; 0.706 ns at N = 999; 0.695 ns at N = 2,001; 0.788 ns at N = 4,999; 0.832 ns at N = 9,999"
Colour[6] = colour(21); Tip[6] = "patch: 90.8 ns at N = 3; 20.9 ns at N = 7; 7.69 ns at N = 15; 4.41 ns at N = 31; 2.68 ns at N = 63; 1.32 ns at N = 125; 0.910 ns at N = 251; 0.638 ns at N = 499; 0.522 ns at N = 999; 0.485 ns at N = 2,001; 0.502 ns at N = 4,999; 0.498 ns at N = 9,999"
Colour[7] = grey; Tip[7] = "fmt: 88.2 ns at N = 3; 19.6 ns at N = 7; 6.83 ns at N = 15; 4.20 ns at N = 31; 4.04 ns at N = 63; 4.08 ns at N = 125; 4.01 ns at N = 251; 4.02 ns at N = 499; 3.97 ns at N = 999; 4.46 ns at N = 2,001; 4.62 ns at N = 4,999; 4.63 ns at N = 9,999"
Colour[8] = grey; Tip[8] = "memcpy: 68.7 ns at N = 3; 13.0 ns at N = 7; 2.90 ns at N = 15; 0.788 ns at N = 31; 0.558 ns at N = 63; 0.296 ns at N = 125; 0.240 ns at N = 251; 0.258 ns at N = 499; 0.264 ns at N = 999; 0.298 ns at N = 2,001; 0.331 ns at N = 4,999; 0.344 ns at N = 9,999"
set label "Bands: 95% intervals. Cut short or missing: buffer, unbuffered, printf (too" at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(443.8) left front font sized(14) tc rgb grey

$data << END
3 84.746 83.143 93.633
7 18.764 17.984 19.815
15 6.991 6.7733 8.2851
31 5.0833 5.0371 5.224
63 5.9707 5.6712 6.245
125 5.4769 5.4341 6.0703
251 5.4056 5.3775 5.7881
499 6.1315 6.0667 6.1632
999 6.4869 6.4603 6.5367
2001 8.0835 8.0656 8.158


3 656.37 648.99 674.03
7 595.92 593.68 612.64
15 586.48 584.27 602.22
31 595.59 582.25 604.79
63 606.07 587.65 618.49
125 610.21 599.72 617.89
251 608.27 602.92 611.69


3 128.77 120.99 149.01
7 62.129 57.783 71.626
15 46.183 45.914 58.406
31 42.676 42.567 43.794
63 42.987 42.468 52.03
125 43.079 42.372 44.44
251 43.198 42.905 43.895
499 43.816 43.618 44.402
999 44.064 43.822 44.261


3 87.894 86.364 96.273
7 19.18 18.541 20.54
15 6.7847 6.6997 7.1562
31 4.2001 4.1771 4.2215
63 3.5975 3.5844 3.9067
125 3.6664 3.6196 3.8382
251 3.5281 3.5142 3.5897
499 3.5411 3.4935 3.5597
999 3.4943 3.4798 3.5214
2001 4.0923 4.0724 4.1158
4999 4.2456 4.2276 4.2621
9999 4.2703 4.2034 4.4069


3 91.791 90.787 100.95
7 21.947 21.603 22.342
15 7.2536 7.1883 7.4184
31 2.4539 2.436 2.4708
63 1.6217 1.6066 1.7265
125 1.1115 1.1092 1.1148
251 0.89293 0.87273 1.2086
499 0.77325 0.76698 0.78154
999 0.7062 0.70102 0.72224
2001 0.69549 0.69367 0.69878
4999 0.78796 0.78286 0.78958
9999 0.83193 0.83031 0.85316


3 90.818 89.089 97.8
7 20.911 20.482 22.047
15 7.6933 7.6619 7.8136
31 4.4125 4.3691 4.4516
63 2.6778 2.6379 2.7926
125 1.3173 1.2685 1.4234
251 0.90955 0.85875 0.9497
499 0.63816 0.62144 0.77064
999 0.52166 0.51431 0.54725
2001 0.4854 0.48273 0.4914
4999 0.50174 0.49748 0.50983
9999 0.49796 0.49568 0.50092


3 88.216 86.831 97.806
7 19.62 18.764 20.454
15 6.8277 6.8 7.1034
31 4.2035 4.1946 4.2196
63 4.0351 4.0104 4.1179
125 4.0838 4.0472 4.2468
251 4.0125 4.0013 4.0523
499 4.0227 4.012 4.2524
999 3.9685 3.957 4.037
2001 4.4629 4.4473 4.6436
4999 4.6181 4.5958 4.8048
9999 4.6253 4.5966 4.919


3 68.709 68.372 75.79
7 13.021 12.907 13.338
15 2.9044 2.8517 3.0996
31 0.78811 0.78276 0.80508
63 0.55848 0.55445 0.58058
125 0.29596 0.29512 0.29883
251 0.24008 0.2397 0.24241
499 0.25805 0.25578 0.25992
999 0.26405 0.26362 0.26531
2001 0.29812 0.29638 0.30185
4999 0.33097 0.32994 0.33562
9999 0.3438 0.34229 0.34819


3 84.746 83.143 93.633
7 18.764 17.984 19.815
15 6.7847 6.6997 7.1562
31 2.4539 2.436 2.4708
63 1.6217 1.6066 1.7265
125 1.1115 1.1092 1.1148
251 0.89293 0.87273 1.2086
499 0.63816 0.62144 0.77064
999 0.52166 0.51431 0.54725
2001 0.4854 0.48273 0.4914
4999 0.50174 0.49748 0.50983
9999 0.49796 0.49568 0.50092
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
