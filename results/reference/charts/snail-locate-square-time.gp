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

array Colour[3]
array Tip[3]
set label "formula is fastest from about N = 30" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-locate, \042square\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "walk" at screen x(522.5), y(86.8) left front font sized(16) tc rgb colour(11)
set arrow from screen x(498.2), y(86.8) to screen x(519.5), y(86.8) nohead back lc rgb colour(11)
set label "rings" at screen x(522.5), y(227.3) left front font sized(16) tc rgb colour(13)
set arrow from screen x(498.2), y(227.3) to screen x(519.5), y(227.3) nohead back lc rgb colour(13)
set label "formula" at screen x(522.5), y(302.4) left front font sized(16) tc rgb colour(12)
set arrow from screen x(498.2), y(302.4) to screen x(519.5), y(302.4) nohead back lc rgb colour(12)
set arrow from screen x(78.0), y(301.0) to screen x(506.5), y(301.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(301.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(267.9) to screen x(506.5), y(267.9) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(267.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(234.8) to screen x(506.5), y(234.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(234.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(201.6) to screen x(506.5), y(201.6) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(201.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(168.5) to screen x(506.5), y(168.5) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(168.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(135.4) to screen x(506.5), y(135.4) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(135.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(102.3) to screen x(506.5), y(102.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(102.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(324.8) to screen x(506.5), y(324.8) nohead back lc rgb grey
set arrow from screen x(147.4), y(324.8) to screen x(147.4), y(328.8) nohead back lc rgb grey
set label "10" at screen x(147.4), y(338.8) center front font sized(14) tc rgb grey
set arrow from screen x(264.3), y(324.8) to screen x(264.3), y(328.8) nohead back lc rgb grey
set label "100" at screen x(264.3), y(338.8) center front font sized(14) tc rgb grey
set arrow from screen x(381.3), y(324.8) to screen x(381.3), y(328.8) nohead back lc rgb grey
set label "1,000" at screen x(381.3), y(338.8) center front font sized(14) tc rgb grey
set arrow from screen x(498.2), y(324.8) to screen x(498.2), y(328.8) nohead back lc rgb grey
set label "10,000" at screen x(486.2), y(338.8) center front font sized(14) tc rgb grey
set label "N" at screen x(300.0), y(357.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [1.913828437e+00:8.681280767e+07]
$panels << END
78.0 506.5 71.2 324.8
END
Colour[1] = colour(11); Tip[1] = "walk: 13.7 ns at N = 3; 35.4 ns at N = 7; 125 ns at N = 15; 536 ns at N = 31; 2.10 µs at N = 63; 7.83 µs at N = 125; 32.0 µs at N = 251; 122 µs at N = 499; 492 µs at N = 999; 1.78 ms at N = 2,001; 12.0 ms at N = 4,999; 29.4 ms at N = 9,999"
Colour[2] = colour(13); Tip[2] = "rings: 5.65 ns at N = 3; 6.30 ns at N = 7; 7.95 ns at N = 15; 17.8 ns at N = 31; 23.2 ns at N = 63; 30.6 ns at N = 125; 55.3 ns at N = 251; 105 ns at N = 499; 182 ns at N = 999; 353 ns at N = 2,001; 872 ns at N = 4,999; 1.68 µs at N = 9,999"
Colour[3] = colour(12); Tip[3] = "formula: 9.05 ns at N = 3; 9.04 ns at N = 7; 9.05 ns at N = 15; 9.05 ns at N = 31; 9.05 ns at N = 63; 9.07 ns at N = 125; 9.06 ns at N = 251; 9.06 ns at N = 499; 9.06 ns at N = 999; 9.07 ns at N = 2,001; 9.08 ns at N = 4,999; 9.07 ns at N = 9,999"
set label "Bands: 95% intervals. " at screen x(14.0), y(383.0) left front font sized(14) tc rgb grey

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


3 5.65 5.0702 8.8439
7 6.3008 5.4268 9.3828
15 7.9456 6.3483 11.724
31 17.823 16.062 21.255
63 23.227 20.502 25.935
125 30.636 24.5 38.772
251 55.292 43.535 63.817
499 105.25 84.814 119.15
999 181.64 155.33 195.56
2001 352.86 252.38 404.68
4999 872 748.75 962.05
9999 1682.6 1509.2 1932.9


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
