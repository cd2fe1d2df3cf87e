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
set label "patch takes 0.502 ns per cell at N = 9,999, and 0.486 ns" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "snail-print, \042square\042 inputs: time per cell (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "buffer" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(16)
set arrow from screen x(78.0), y(190.7) to screen x(193.0), y(190.7) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(190.7) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(190.7) to screen x(324.0), y(190.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(166.4) to screen x(324.0), y(166.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(142.1) to screen x(324.0), y(142.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(117.9) to screen x(324.0), y(117.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(227.6), y(211.5) to screen x(227.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(227.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(211.5) to screen x(290.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(225.5) center front font sized(14) tc rgb grey
set label "printf" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(18)
set arrow from screen x(340.0), y(190.7) to screen x(455.0), y(190.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(166.4) to screen x(455.0), y(166.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(142.1) to screen x(455.0), y(142.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(117.9) to screen x(455.0), y(117.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(358.6), y(211.5) to screen x(358.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(358.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(211.5) to screen x(421.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(225.5) center front font sized(14) tc rgb grey
set label "digits" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(19)
set arrow from screen x(471.0), y(190.7) to screen x(586.0), y(190.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(166.4) to screen x(586.0), y(166.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(142.1) to screen x(586.0), y(142.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(117.9) to screen x(586.0), y(117.9) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(489.6), y(211.5) to screen x(489.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(489.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(211.5) to screen x(552.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(225.5) center front font sized(14) tc rgb grey
set label "simd" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(20)
set arrow from screen x(78.0), y(339.2) to screen x(193.0), y(339.2) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(339.2) right front font sized(14) tc rgb grey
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
set arrow from screen x(209.0), y(339.2) to screen x(324.0), y(339.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(314.9) to screen x(324.0), y(314.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(290.6) to screen x(324.0), y(290.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(266.4) to screen x(324.0), y(266.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(227.6), y(360.0) to screen x(227.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(227.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(360.0) to screen x(290.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(374.0) center front font sized(14) tc rgb grey
set label "[fmt]" at screen x(340.0), y(252.2) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(339.2) to screen x(455.0), y(339.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(314.9) to screen x(455.0), y(314.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(290.6) to screen x(455.0), y(290.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(266.4) to screen x(455.0), y(266.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(358.6), y(360.0) to screen x(358.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(358.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(360.0) to screen x(421.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(374.0) center front font sized(14) tc rgb grey
set label "[memcpy]" at screen x(471.0), y(252.2) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(339.2) to screen x(586.0), y(339.2) nohead back lc rgb rule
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
set logscale y; set yrange [1.388056278e-01:1.138021907e+03]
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
Colour[1] = colour(16); Tip[1] = "buffer: 87.2 ns at N = 3; 19.7 ns at N = 7; 7.48 ns at N = 15; 5.33 ns at N = 31; 5.98 ns at N = 63; 5.61 ns at N = 125; 5.44 ns at N = 251; 6.14 ns at N = 499; 6.65 ns at N = 999; 8.14 ns at N = 2,001"
Colour[2] = colour(17); Tip[2] = "unbuffered: 654 ns at N = 3; 598 ns at N = 7; 588 ns at N = 15; 590 ns at N = 31; 608 ns at N = 63; 613 ns at N = 125; 612 ns at N = 251"
Colour[3] = colour(18); Tip[3] = "printf: 135 ns at N = 3; 71.0 ns at N = 7; 50.4 ns at N = 15; 45.3 ns at N = 31; 45.1 ns at N = 63; 43.8 ns at N = 125; 43.5 ns at N = 251; 44.6 ns at N = 499; 45.3 ns at N = 999"
Colour[4] = colour(19); Tip[4] = "digits: 90.0 ns at N = 3; 19.5 ns at N = 7; 6.88 ns at N = 15; 4.23 ns at N = 31; 3.67 ns at N = 63; 3.77 ns at N = 125; 3.56 ns at N = 251; 3.57 ns at N = 499; 3.50 ns at N = 999; 4.10 ns at N = 2,001; 4.30 ns at N = 4,999; 4.26 ns at N = 9,999"
Colour[5] = colour(20); Tip[5] = "simd: 93.1 ns at N = 3; 22.6 ns at N = 7; 7.30 ns at N = 15; 2.48 ns at N = 31; 1.65 ns at N = 63; 1.12 ns at N = 125; 0.902 ns at N = 251; 0.781 ns at N = 499; 0.717 ns at N = 999; 0.699 ns at N = 2,001; 0.799 ns at N = 4,999; 0.832 ns at N = 9,999"
Colour[6] = colour(21); Tip[6] = "patch: 94.6 ns at N = 3; 22.1 ns at N = 7; 7.93 ns at N = 15; 4.45 ns at N = 31; 2.71 ns at N = 63; 1.33 ns at N = 125; 0.929 ns at N = 251; 0.665 ns at N = 499; 0.550 ns at N = 999; 0.486 ns at N = 2,001; 0.510 ns at N = 4,999; 0.502 ns at N = 9,999"
Colour[7] = grey; Tip[7] = "fmt: 91.1 ns at N = 3; 20.4 ns at N = 7; 7.09 ns at N = 15; 4.23 ns at N = 31; 4.10 ns at N = 63; 4.20 ns at N = 125; 4.05 ns at N = 251; 4.05 ns at N = 499; 4.02 ns at N = 999; 4.54 ns at N = 2,001; 4.80 ns at N = 4,999; 4.65 ns at N = 9,999"
Colour[8] = grey; Tip[8] = "memcpy: 69.0 ns at N = 3; 13.0 ns at N = 7; 2.93 ns at N = 15; 0.794 ns at N = 31; 0.560 ns at N = 63; 0.296 ns at N = 125; 0.241 ns at N = 251; 0.260 ns at N = 499; 0.265 ns at N = 999; 0.298 ns at N = 2,001; 0.339 ns at N = 4,999; 0.345 ns at N = 9,999"
set label "Bands: 95% intervals. Cut short or missing: buffer, unbuffered, printf (too" at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey
set label "slow to go on)." at screen x(14.0), y(443.8) left front font sized(14) tc rgb grey

$data << END
3 87.181 84.698 88.75
7 19.748 18.206 19.878
15 7.4836 6.8493 8.0152
31 5.33 5.0545 6.363
63 5.9827 5.422 7.1537
125 5.607 5.4374 5.7708
251 5.4447 5.3852 5.8278
499 6.1389 6.0915 6.3772
999 6.649 6.4767 6.8682
2001 8.142 8.0895 8.6848


3 654.38 650.29 663.08
7 597.86 593.27 612.34
15 587.67 584.6 608.74
31 590.03 582.43 612.67
63 607.59 586.5 625.96
125 613.32 592.54 627.55
251 612.34 590.88 631.98


3 135.28 128.21 142.33
7 71.032 62.025 76.852
15 50.38 46.031 55.689
31 45.274 42.614 51.585
63 45.119 42.606 52.913
125 43.841 42.339 46.611
251 43.475 43.025 45.166
499 44.57 43.85 45.572
999 45.315 44.167 47.611


3 89.962 88.006 92.616
7 19.484 19.109 20.18
15 6.8809 6.7487 7.2548
31 4.2304 4.1936 4.5064
63 3.6671 3.5999 4.5493
125 3.7686 3.6087 3.8851
251 3.557 3.5266 3.8837
499 3.568 3.5262 3.6776
999 3.4976 3.4812 3.6693
2001 4.0986 4.084 4.3858
4999 4.2972 4.2343 4.4987
9999 4.2581 4.2384 4.6574


3 93.095 91.374 95.831
7 22.611 22.212 23.132
15 7.2973 7.2343 7.3917
31 2.4765 2.4447 2.5768
63 1.6467 1.6054 1.666
125 1.1153 1.1098 1.1458
251 0.90199 0.87876 0.93492
499 0.78094 0.76947 0.78842
999 0.71676 0.7052 0.73924
2001 0.699 0.69204 0.74615
4999 0.799 0.78533 0.85526
9999 0.83164 0.824 0.88349


3 94.559 91.378 95.991
7 22.055 20.785 22.349
15 7.9255 7.6737 8.341
31 4.4504 4.3605 4.82
63 2.7098 2.6471 2.7774
125 1.3293 1.2731 1.4459
251 0.92902 0.87129 1.0505
499 0.665 0.63859 0.74947
999 0.55025 0.53002 0.61492
2001 0.48586 0.48317 0.51631
4999 0.51039 0.49817 0.84942
9999 0.50161 0.49768 0.50626


3 91.142 88.641 92.333
7 20.353 19.237 20.763
15 7.087 6.8187 7.4006
31 4.2253 4.198 4.3395
63 4.1027 4.0263 4.8257
125 4.2008 4.0582 4.3544
251 4.0495 4.0016 4.361
499 4.0541 4.0181 4.2993
999 4.0212 3.9632 4.2437
2001 4.5367 4.4629 4.8371
4999 4.8041 4.6293 4.9876
9999 4.6528 4.6209 4.7978


3 69.022 68.423 71.612
7 13.015 12.881 13.163
15 2.9323 2.87 2.9571
31 0.79357 0.78039 0.83005
63 0.55967 0.55646 0.58172
125 0.29625 0.29486 0.31168
251 0.24139 0.23953 0.26026
499 0.25956 0.2559 0.27336
999 0.26487 0.26349 0.27589
2001 0.29817 0.29689 0.31122
4999 0.33892 0.33244 0.45657
9999 0.34484 0.34154 0.34906


3 87.181 84.698 88.75
7 19.748 18.206 19.878
15 6.8809 6.7487 7.2548
31 2.4765 2.4447 2.5768
63 1.6467 1.6054 1.666
125 1.1153 1.1098 1.1458
251 0.92902 0.87129 1.0505
499 0.665 0.63859 0.74947
999 0.55025 0.53002 0.61492
2001 0.48586 0.48317 0.51631
4999 0.51039 0.49817 0.84942
9999 0.50161 0.49768 0.50626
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
