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
set label "hash is 114x faster than pairwise at 1,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042turns\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set arrow from screen x(354.7), y(163.5) to screen x(354.7), y(234.2) heads filled size screen x(8.0), 22 fixed front lw 1.5 lc rgb ink
set label "pairwise" at screen x(513.7), y(85.7) left front font sized(16) tc rgb orange
set arrow from screen x(489.6), y(85.7) to screen x(510.7), y(85.7) nohead back lc rgb orange
set label "hash" at screen x(513.7), y(191.1) left front font sized(16) tc rgb blue
set arrow from screen x(489.6), y(191.1) to screen x(510.7), y(191.1) nohead back lc rgb blue
set label "114x faster" at screen x(362.7), y(184.7) left front font sized(16) tc rgb ink
set label "210 µs" at screen x(296.9), y(148.8) left front font sized(14) tc rgb ink
set label "1.83 µs" at screen x(362.7), y(249.0) left front font sized(14) tc rgb ink
set arrow from screen x(78.0), y(277.5) to screen x(497.7), y(277.5) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(277.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(243.2) to screen x(497.7), y(243.2) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(243.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(208.9) to screen x(497.7), y(208.9) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(208.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(174.6) to screen x(497.7), y(174.6) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(174.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(140.3) to screen x(497.7), y(140.3) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(140.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(106.0) to screen x(497.7), y(106.0) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(106.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(71.7) to screen x(497.7), y(71.7) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(71.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(306.8) to screen x(497.7), y(306.8) nohead back lc rgb grey
set arrow from screen x(130.7), y(306.8) to screen x(130.7), y(310.8) nohead back lc rgb grey
set label "10" at screen x(130.7), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(242.7), y(306.8) to screen x(242.7), y(310.8) nohead back lc rgb grey
set label "100" at screen x(242.7), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(354.7), y(306.8) to screen x(354.7), y(310.8) nohead back lc rgb grey
set label "1,000" at screen x(354.7), y(320.8) center front font sized(14) tc rgb grey
set arrow from screen x(466.7), y(306.8) to screen x(466.7), y(310.8) nohead back lc rgb grey
set label "10,000" at screen x(466.7), y(320.8) center front font sized(14) tc rgb grey
set label "steps (T)" at screen x(300.0), y(339.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.388588179e+00:1.888692181e+04]
set logscale y; set yrange [1.402745468e+01:1.028494018e+08]
$panels << END
78.0 497.7 71.2 306.8
END
Colour[1] = orange; Tip[1] = "pairwise: 37.0 ns at 4 steps; 59.4 ns at 8 steps; 155 ns at 16 steps; 506 ns at 32 steps; 1.70 µs at 64 steps; 5.47 µs at 125 steps; 18.0 µs at 250 steps; 58.6 µs at 500 steps; 210 µs at 1,000 steps; 733 µs at 2,000 steps; 2.68 ms at 4,000 steps; 10.6 ms at 8,000 steps; 39.0 ms at 16,000 steps"
Colour[2] = blue; Tip[2] = "hash: 41.8 ns at 4 steps; 57.7 ns at 8 steps; 67.6 ns at 16 steps; 92.2 ns at 32 steps; 144 ns at 64 steps; 263 ns at 125 steps; 487 ns at 250 steps; 950 ns at 500 steps; 1.83 µs at 1,000 steps; 3.58 µs at 2,000 steps; 7.14 µs at 4,000 steps; 16.0 µs at 8,000 steps; 32.9 µs at 16,000 steps"
set label "pairwise: compare every pair of steps, in O(T²). hash: hash table of last" at screen x(14.0), y(365.0) left front font sized(14) tc rgb grey
set label "visits, in O(T). Bands: 95% intervals. The arrow is at the contest's limit." at screen x(14.0), y(382.5) left front font sized(14) tc rgb grey

$data << END
4 37.028 35.603 38.923
8 59.449 57.387 86.073
16 154.56 145.52 162.13
32 506.35 494.76 516.23
64 1696.1 1661.9 1735
125 5469.9 5202.2 5945.2
250 17983 17366 18454
500 58590 56870 73109
1000 2.0984e+05 1.9774e+05 2.1551e+05
2000 7.3257e+05 6.9627e+05 7.598e+05
4000 2.6849e+06 2.5991e+06 2.9453e+06
8000 1.0584e+07 9.8813e+06 1.2654e+07
16000 3.8963e+07 3.7491e+07 4.1868e+07


4 41.77 40.136 44.828
8 57.691 54.286 73.993
16 67.564 65.405 68.694
32 92.242 90.104 94.531
64 143.69 139.61 145.06
125 262.7 254.75 382.05
250 486.9 469.3 539.42
500 950.48 901.66 1046.8
1000 1826.8 1731.3 1920.4
2000 3580.4 3456.2 3794.4
4000 7144.4 7115.5 7451
8000 16042 15098 16740
16000 32884 31898 34643


4 23.362 22.604 34.466
8 28.442 27.74 29.918
16 39.158 38.111 40.005
32 62.063 60.607 63.484
64 143.69 139.61 145.06
125 262.7 254.75 382.05
250 486.9 469.3 539.42
500 950.48 901.66 1046.8
1000 1826.8 1731.3 1920.4
2000 3580.4 3456.2 3794.4
4000 7144.4 7115.5 7451
8000 14990 14707 15474
16000 30476 28554 31046
32000 60819 58300 84262
64000 1.1573e+05 1.0872e+05 1.339e+05
125000 2.3523e+05 2.1924e+05 2.8062e+05
250000 4.7621e+05 4.5248e+05 5.6301e+05
500000 1.0014e+06 9.5785e+05 1.0497e+06
1000000 2.1006e+06 1.9968e+06 2.2646e+06
2000000 4.2997e+06 4.1638e+06 4.5892e+06
4000000 9.2698e+06 8.4994e+06 1.0132e+07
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
