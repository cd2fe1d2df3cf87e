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
set arrow from screen x(78.0), y(116.1) to screen x(193.0), y(116.1) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(116.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(96.6), y(187.8) to screen x(96.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(96.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(187.8) to screen x(159.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(201.8) center front font sized(14) tc rgb grey
set label "formula" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(12)
set arrow from screen x(209.0), y(178.7) to screen x(324.0), y(178.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(147.4) to screen x(324.0), y(147.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(116.1) to screen x(324.0), y(116.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(227.6), y(187.8) to screen x(227.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(227.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(187.8) to screen x(290.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(201.8) center front font sized(14) tc rgb grey
set label "rings" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(13)
set arrow from screen x(340.0), y(178.7) to screen x(455.0), y(178.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(147.4) to screen x(455.0), y(147.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(116.1) to screen x(455.0), y(116.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(358.6), y(187.8) to screen x(358.6), y(191.8) nohead back lc rgb grey
set label "10" at screen x(358.6), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(187.8) to screen x(421.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(201.8) center front font sized(14) tc rgb grey
set label "rows" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(14)
set arrow from screen x(471.0), y(178.7) to screen x(586.0), y(178.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(147.4) to screen x(586.0), y(147.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(116.1) to screen x(586.0), y(116.1) nohead back lc rgb rule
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
set arrow from screen x(78.0), y(264.6) to screen x(193.0), y(264.6) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(264.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(96.6), y(336.2) to screen x(96.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(96.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(336.2) to screen x(159.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(350.2) center front font sized(14) tc rgb grey
set label "auto" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(10)
set arrow from screen x(209.0), y(327.2) to screen x(324.0), y(327.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(295.9) to screen x(324.0), y(295.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(264.6) to screen x(324.0), y(264.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(227.6), y(336.2) to screen x(227.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(227.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(336.2) to screen x(290.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(350.2) center front font sized(14) tc rgb grey
set label "[memset]" at screen x(340.0), y(228.5) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(327.2) to screen x(455.0), y(327.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(295.9) to screen x(455.0), y(295.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(264.6) to screen x(455.0), y(264.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(358.6), y(336.2) to screen x(358.6), y(340.2) nohead back lc rgb grey
set label "10" at screen x(358.6), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(336.2) to screen x(421.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(350.2) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(377.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [1.366733825e+00:1.740497873e+09]
$panels << END
78.0 193.0 92.8 187.8
209.0 324.0 92.8 187.8
340.0 455.0 92.8 187.8
471.0 586.0 92.8 187.8
78.0 193.0 241.2 336.2
209.0 324.0 241.2 336.2
340.0 455.0 241.2 336.2
END
Colour[1] = colour(11); Tip[1] = "walk: 38.4 ns at N = 3; 144 ns at N = 7; 571 ns at N = 15; 2.38 µs at N = 31; 9.79 µs at N = 63; 33.1 µs at N = 125; 130 µs at N = 251; 525 µs at N = 499; 2.12 ms at N = 999; 15.3 ms at N = 2,001; 108 ms at N = 4,999; 480 ms at N = 9,999"
Colour[2] = colour(12); Tip[2] = "formula: 26.6 ns at N = 3; 65.8 ns at N = 7; 184 ns at N = 15; 579 ns at N = 31; 2.11 µs at N = 63; 7.99 µs at N = 125; 33.4 µs at N = 251; 131 µs at N = 499; 509 µs at N = 999; 2.07 ms at N = 2,001; 13.1 ms at N = 4,999; 51.3 ms at N = 9,999"
Colour[3] = colour(13); Tip[3] = "rings: 16.0 ns at N = 3; 34.6 ns at N = 7; 92.9 ns at N = 15; 339 ns at N = 31; 1.23 µs at N = 63; 4.44 µs at N = 125; 15.8 µs at N = 251; 126 µs at N = 499; 388 µs at N = 999; 3.60 ms at N = 2,001; 39.2 ms at N = 4,999; 201 ms at N = 9,999"
Colour[4] = colour(14); Tip[4] = "rows: 27.4 ns at N = 3; 58.2 ns at N = 7; 132 ns at N = 15; 285 ns at N = 31; 640 ns at N = 63; 1.46 µs at N = 125; 4.44 µs at N = 251; 23.9 µs at N = 499; 80.3 µs at N = 999; 390 µs at N = 2,001; 5.30 ms at N = 4,999; 20.1 ms at N = 9,999"
Colour[5] = colour(15); Tip[5] = "threads: 1.25 µs at N = 3; 1.26 µs at N = 7; 1.36 µs at N = 15; 1.69 µs at N = 31; 1.73 µs at N = 63; 2.95 µs at N = 125; 5.76 µs at N = 251; 15.5 µs at N = 499; 77.0 µs at N = 999; 280 µs at N = 2,001; 4.66 ms at N = 4,999; 18.7 ms at N = 9,999"
Colour[6] = colour(10); Tip[6] = "auto: 27.9 ns at N = 3; 60.0 ns at N = 7; 133 ns at N = 15; 290 ns at N = 31; 638 ns at N = 63; 1.48 µs at N = 125; 4.41 µs at N = 251; 17.4 µs at N = 499; 76.7 µs at N = 999; 300 µs at N = 2,001; 4.65 ms at N = 4,999; 18.6 ms at N = 9,999"
Colour[7] = grey; Tip[7] = "memset: 4.95 ns at N = 3; 6.19 ns at N = 7; 11.4 ns at N = 15; 66.1 ns at N = 31; 183 ns at N = 63; 702 ns at N = 125; 2.77 µs at N = 251; 20.7 µs at N = 499; 74.7 µs at N = 999; 411 µs at N = 2,001; 4.61 ms at N = 4,999; 19.3 ms at N = 9,999"
set label "Bands: 95% intervals. " at screen x(14.0), y(402.5) left front font sized(14) tc rgb grey

$data << END
3 38.39 33.529 43.678
7 144.17 117.27 178.84
15 570.85 524.41 783.3
31 2381.1 2301 2594.1
63 9788.3 8846.3 11224
125 33072 32712 38073
251 1.3001e+05 1.262e+05 1.45e+05
499 5.2511e+05 5.0775e+05 6.5105e+05
999 2.1169e+06 2.0768e+06 2.2873e+06
2001 1.5255e+07 1.1033e+07 2.0808e+07
4999 1.0806e+08 1.0352e+08 1.2237e+08
9999 4.8039e+08 4.6034e+08 5.0348e+08


3 26.635 26.624 31.32
7 65.799 65.759 66.344
15 183.82 183.8 195.95
31 579.07 578.28 611.24
63 2108.3 2105.1 2127.1
125 7989.8 7984.6 8079.5
251 33388 33253 35707
499 1.3104e+05 1.3043e+05 1.3398e+05
999 5.0895e+05 5.0749e+05 5.3196e+05
2001 2.0711e+06 2.0399e+06 2.2342e+06
4999 1.3087e+07 1.2776e+07 1.4098e+07
9999 5.1347e+07 5.0906e+07 5.5616e+07


3 16.001 15.988 16.034
7 34.646 34.632 34.919
15 92.919 85.208 108.59
31 338.59 276.61 535.8
63 1229.3 954.99 1632.4
125 4442.6 3940.3 5651.4
251 15816 15401 22162
499 1.2625e+05 87173 1.5022e+05
999 3.8823e+05 3.6957e+05 4.776e+05
2001 3.6039e+06 2.3664e+06 4.8286e+06
4999 3.9222e+07 3.7242e+07 4.2338e+07
9999 2.0092e+08 1.9536e+08 2.1373e+08


3 27.443 27.324 31.196
7 58.246 58.18 62.598
15 131.79 129.23 139.03
31 284.78 265.58 307.35
63 640.15 619.95 657.72
125 1464.9 1453.5 1540.7
251 4441.2 4393.9 4778.2
499 23884 19858 25768
999 80291 75492 93455
2001 3.8958e+05 3.516e+05 5.9637e+05
4999 5.3034e+06 5.189e+06 9.5269e+06
9999 2.0083e+07 1.9416e+07 2.2257e+07


3 1251.3 1227.2 1814.3
7 1259 1241 1895.7
15 1356.5 1304 1971.7
31 1686.1 1395.5 2254.2
63 1730.5 1685.8 2582.8
125 2951.4 2306.7 3555.3
251 5760.7 3597.1 6758.4
499 15519 12343 22003
999 77040 64291 98084
2001 2.8036e+05 2.6468e+05 4.0025e+05
4999 4.6604e+06 4.5986e+06 5.0543e+06
9999 1.8723e+07 1.7816e+07 2.0175e+07


3 27.868 27.846 29.521
7 59.974 58.801 105.72
15 132.92 128.35 278.19
31 289.58 268.1 302.96
63 638.35 612.51 660.56
125 1475.9 1447.3 1605.3
251 4414.4 4381.7 4790.2
499 17449 12376 22058
999 76734 65042 93816
2001 3.0017e+05 2.5123e+05 4.1888e+05
4999 4.6505e+06 4.6056e+06 4.8728e+06
9999 1.8639e+07 1.7824e+07 1.9229e+07


3 4.9518 4.6652 5.4988
7 6.1853 5.3839 8.3017
15 11.424 11.42 15.518
31 66.086 66.057 69.312
63 182.79 182.72 184.16
125 701.88 694.18 766.66
251 2765.7 2754.8 2855.9
499 20723 17633 24346
999 74730 65613 87695
2001 4.1106e+05 3.1547e+05 6.8034e+05
4999 4.6079e+06 4.3511e+06 5.1237e+06
9999 1.9309e+07 1.8828e+07 2.0906e+07


3 16.001 15.988 16.034
7 34.646 34.632 34.919
15 92.919 85.208 108.59
31 284.78 265.58 307.35
63 640.15 619.95 657.72
125 1464.9 1453.5 1540.7
251 4441.2 4393.9 4778.2
499 15519 12343 22003
999 77040 64291 98084
2001 2.8036e+05 2.6468e+05 4.0025e+05
4999 4.6604e+06 4.5986e+06 5.0543e+06
9999 1.8723e+07 1.7816e+07 2.0175e+07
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
