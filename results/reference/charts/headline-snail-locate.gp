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
set label "formula is 54,000x faster than walk at N = 999" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-locate, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(381.2), y(142.1) to screen x(381.2), y(292.3) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "walk" at screen x(522.5), y(85.7) left front font sized(16) tc rgb orange
set arrow from screen x(498.2), y(85.7) to screen x(519.5), y(85.7) nohead back lc rgb orange
set label "formula" at screen x(522.5), y(292.3) left front font sized(16) tc rgb blue
set arrow from screen x(498.2), y(292.3) to screen x(519.5), y(292.3) nohead back lc rgb blue
set label "54,000x faster" at screen x(389.2), y(217.2) left front font sized(16) tc rgb ink
set label "492 µs" at screen x(323.4), y(127.3) left front font sized(14) tc rgb ink
set label "9.06 ns" at screen x(320.2), y(277.5) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(290.9) to screen x(506.5), y(290.9) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(290.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(259.2) to screen x(506.5), y(259.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(259.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(227.5) to screen x(506.5), y(227.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(227.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(195.7) to screen x(506.5), y(195.7) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(195.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(164.0) to screen x(506.5), y(164.0) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(164.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(132.3) to screen x(506.5), y(132.3) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(132.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(100.6) to screen x(506.5), y(100.6) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(100.6) right front font sized(14) tc rgb grey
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
set logscale y; set yrange [3.166129297e+00:8.400036827e+07]
$panels << END
78.0 506.5 71.2 306.8
END
Colour[1] = orange; Tip[1] = "walk: 13.7 ns at N = 3; 35.4 ns at N = 7; 125 ns at N = 15; 536 ns at N = 31; 2.10 µs at N = 63; 7.83 µs at N = 125; 32.0 µs at N = 251; 122 µs at N = 499; 492 µs at N = 999; 1.78 ms at N = 2,001; 12.0 ms at N = 4,999; 29.4 ms at N = 9,999"
Colour[2] = blue; Tip[2] = "formula: 9.05 ns at N = 3; 9.04 ns at N = 7; 9.05 ns at N = 15; 9.05 ns at N = 31; 9.05 ns at N = 63; 9.07 ns at N = 125; 9.06 ns at N = 251; 9.06 ns at N = 499; 9.06 ns at N = 999; 9.07 ns at N = 2,001; 9.08 ns at N = 4,999; 9.07 ns at N = 9,999"
set label "walk: walk inwards until M, in O(N²). formula: the ring from a square root, in" at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "O(1). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

$data << END
3 13.701 7.3276 18.16
7 35.351 33.451 40.907
15 124.61 115.5 212.45
31 536.08 501.83 901.15
63 2096.1 2031.2 2846.2
125 7833 7328.6 8718.8
251 31991 27321 35369
499 1.2155e+05 1.0943e+05 1.3845e+05
999 4.9212e+05 4.4718e+05 5.0206e+05
2001 1.7773e+06 1.5942e+06 2.0544e+06
4999 1.198e+07 1.0945e+07 1.372e+07
9999 2.9406e+07 7.4154e+06 7.1025e+07


3 9.051 9.0432 14.875
7 9.0443 9.0401 9.525
15 9.0521 9.0395 11.478
31 9.0484 9.038 15.035
63 9.0517 9.0395 13.442
125 9.0663 9.0445 9.4857
251 9.0553 9.0419 9.4372
499 9.0628 9.0365 9.2104
999 9.0645 9.0464 9.1137
2001 9.0655 9.0381 15.023
4999 9.0778 9.048 9.6671
9999 9.0652 9.0411 14.964


3 5.65 5.0702 8.8439
7 6.3008 5.4268 9.3828
15 7.9456 6.3483 11.724
31 9.0484 9.038 15.035
63 9.0517 9.0395 13.442
125 9.0663 9.0445 9.4857
251 9.0553 9.0419 9.4372
499 9.0628 9.0365 9.2104
999 9.0645 9.0464 9.1137
2001 9.0655 9.0381 15.023
4999 9.0778 9.048 9.6671
9999 9.0652 9.0411 14.964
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
