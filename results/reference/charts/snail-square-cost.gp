# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 443.000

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
set label "threads takes 0.187 ns per cell at N = 9,999, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "0.0623 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "snail, \042square\042 inputs: time per cell (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "walk" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(11)
set arrow from screen x(78.0), y(197.2) to screen x(193.0), y(197.2) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(197.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(173.4) to screen x(193.0), y(173.4) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(173.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(149.5) to screen x(193.0), y(149.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(149.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(125.7) to screen x(193.0), y(125.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(125.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(96.6), y(211.5) to screen x(96.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(96.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(211.5) to screen x(159.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(225.5) center front font sized(14) tc rgb grey
set label "formula" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(12)
set arrow from screen x(209.0), y(197.2) to screen x(324.0), y(197.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(173.4) to screen x(324.0), y(173.4) nohead back lc rgb rule
set arrow from screen x(209.0), y(149.5) to screen x(324.0), y(149.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(125.7) to screen x(324.0), y(125.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(227.6), y(211.5) to screen x(227.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(227.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(211.5) to screen x(290.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(225.5) center front font sized(14) tc rgb grey
set label "rings" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(13)
set arrow from screen x(340.0), y(197.2) to screen x(455.0), y(197.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(173.4) to screen x(455.0), y(173.4) nohead back lc rgb rule
set arrow from screen x(340.0), y(149.5) to screen x(455.0), y(149.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(125.7) to screen x(455.0), y(125.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(358.6), y(211.5) to screen x(358.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(358.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(211.5) to screen x(421.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(225.5) center front font sized(14) tc rgb grey
set label "rows" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(14)
set arrow from screen x(471.0), y(197.2) to screen x(586.0), y(197.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(173.4) to screen x(586.0), y(173.4) nohead back lc rgb rule
set arrow from screen x(471.0), y(149.5) to screen x(586.0), y(149.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(125.7) to screen x(586.0), y(125.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(489.6), y(211.5) to screen x(489.6), y(215.5) nohead back lc rgb grey
set label "10" at screen x(489.6), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(552.4), y(211.5) to screen x(552.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(552.4), y(225.5) center front font sized(14) tc rgb grey
set label "threads" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(15)
set arrow from screen x(78.0), y(345.7) to screen x(193.0), y(345.7) nohead back lc rgb rule
set label "0.1 ns" at screen x(70.0), y(345.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(321.9) to screen x(193.0), y(321.9) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(321.9) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(298.0) to screen x(193.0), y(298.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(298.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(274.2) to screen x(193.0), y(274.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(274.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(96.6), y(360.0) to screen x(96.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(96.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(159.4), y(360.0) to screen x(159.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(159.4), y(374.0) center front font sized(14) tc rgb grey
set label "auto" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(10)
set arrow from screen x(209.0), y(345.7) to screen x(324.0), y(345.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(321.9) to screen x(324.0), y(321.9) nohead back lc rgb rule
set arrow from screen x(209.0), y(298.0) to screen x(324.0), y(298.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(274.2) to screen x(324.0), y(274.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(227.6), y(360.0) to screen x(227.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(227.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(290.4), y(360.0) to screen x(290.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(290.4), y(374.0) center front font sized(14) tc rgb grey
set label "[memset]" at screen x(340.0), y(252.2) left front font sized(14) tc rgb grey
set arrow from screen x(340.0), y(345.7) to screen x(455.0), y(345.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(321.9) to screen x(455.0), y(321.9) nohead back lc rgb rule
set arrow from screen x(340.0), y(298.0) to screen x(455.0), y(298.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(274.2) to screen x(455.0), y(274.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(358.6), y(360.0) to screen x(358.6), y(364.0) nohead back lc rgb grey
set label "10" at screen x(358.6), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(421.4), y(360.0) to screen x(421.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(421.4), y(374.0) center front font sized(14) tc rgb grey
set label "N; the grey line is the fastest" at screen x(300.0), y(400.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [2.550730343e+00:1.176016120e+04]
set logscale y; set yrange [2.496921508e-02:2.444453757e+02]
$panels << END
78.0 193.0 116.5 211.5
209.0 324.0 116.5 211.5
340.0 455.0 116.5 211.5
471.0 586.0 116.5 211.5
78.0 193.0 265.0 360.0
209.0 324.0 265.0 360.0
340.0 455.0 265.0 360.0
END
Colour[1] = colour(11); Tip[1] = "walk: 4.27 ns at N = 3; 2.94 ns at N = 7; 2.54 ns at N = 15; 2.48 ns at N = 31; 2.47 ns at N = 63; 2.12 ns at N = 125; 2.06 ns at N = 251; 2.11 ns at N = 499; 2.12 ns at N = 999; 3.81 ns at N = 2,001; 4.32 ns at N = 4,999; 4.80 ns at N = 9,999"
Colour[2] = colour(12); Tip[2] = "formula: 2.96 ns at N = 3; 1.34 ns at N = 7; 0.817 ns at N = 15; 0.603 ns at N = 31; 0.531 ns at N = 63; 0.511 ns at N = 125; 0.530 ns at N = 251; 0.526 ns at N = 499; 0.510 ns at N = 999; 0.517 ns at N = 2,001; 0.524 ns at N = 4,999; 0.514 ns at N = 9,999"
Colour[3] = colour(13); Tip[3] = "rings: 1.78 ns at N = 3; 0.707 ns at N = 7; 0.413 ns at N = 15; 0.352 ns at N = 31; 0.310 ns at N = 63; 0.284 ns at N = 125; 0.251 ns at N = 251; 0.507 ns at N = 499; 0.389 ns at N = 999; 0.900 ns at N = 2,001; 1.57 ns at N = 4,999; 2.01 ns at N = 9,999"
Colour[4] = colour(14); Tip[4] = "rows: 3.05 ns at N = 3; 1.19 ns at N = 7; 0.586 ns at N = 15; 0.296 ns at N = 31; 0.161 ns at N = 63; 0.0938 ns at N = 125; 0.0705 ns at N = 251; 0.0959 ns at N = 499; 0.0805 ns at N = 999; 0.0973 ns at N = 2,001; 0.212 ns at N = 4,999; 0.201 ns at N = 9,999"
Colour[5] = colour(15); Tip[5] = "threads: 139 ns at N = 3; 25.7 ns at N = 7; 6.03 ns at N = 15; 1.75 ns at N = 31; 0.436 ns at N = 63; 0.189 ns at N = 125; 0.0914 ns at N = 251; 0.0623 ns at N = 499; 0.0772 ns at N = 999; 0.0700 ns at N = 2,001; 0.186 ns at N = 4,999; 0.187 ns at N = 9,999"
Colour[6] = colour(10); Tip[6] = "auto: 3.10 ns at N = 3; 1.22 ns at N = 7; 0.591 ns at N = 15; 0.301 ns at N = 31; 0.161 ns at N = 63; 0.0945 ns at N = 125; 0.0701 ns at N = 251; 0.0701 ns at N = 499; 0.0769 ns at N = 999; 0.0750 ns at N = 2,001; 0.186 ns at N = 4,999; 0.186 ns at N = 9,999"
Colour[7] = grey; Tip[7] = "memset: 0.550 ns at N = 3; 0.126 ns at N = 7; 0.0508 ns at N = 15; 0.0688 ns at N = 31; 0.0461 ns at N = 63; 0.0449 ns at N = 125; 0.0439 ns at N = 251; 0.0832 ns at N = 499; 0.0749 ns at N = 999; 0.103 ns at N = 2,001; 0.184 ns at N = 4,999; 0.193 ns at N = 9,999"
set label "Bands: 95% intervals. " at screen x(14.0), y(426.2) left front font sized(14) tc rgb grey

$data << END
3 4.2656 3.7255 4.8531
7 2.9422 2.3932 3.6498
15 2.5371 2.3307 3.4813
31 2.4777 2.3944 2.6994
63 2.4662 2.2289 2.828
125 2.1166 2.0936 2.4367
251 2.0637 2.0031 2.3016
499 2.1089 2.0392 2.6147
999 2.1212 2.081 2.2919
2001 3.8098 2.7556 5.1968
4999 4.324 4.1423 4.8966
9999 4.8049 4.6043 5.0358


3 2.9594 2.9582 3.48
7 1.3428 1.342 1.354
15 0.81698 0.81688 0.87091
31 0.60257 0.60175 0.63605
63 0.53119 0.53039 0.53593
125 0.51135 0.51101 0.51709
251 0.52995 0.52782 0.56677
499 0.52626 0.52383 0.53807
999 0.50997 0.50851 0.53302
2001 0.51727 0.50947 0.55798
4999 0.5237 0.51123 0.56416
9999 0.51357 0.50917 0.55628


3 1.7779 1.7764 1.7816
7 0.70706 0.70677 0.71263
15 0.41297 0.3787 0.48264
31 0.35233 0.28784 0.55754
63 0.30974 0.24061 0.41128
125 0.28432 0.25218 0.36169
251 0.25104 0.24446 0.35177
499 0.50701 0.35009 0.6033
999 0.38901 0.37031 0.47855
2001 0.90008 0.59101 1.206
4999 1.5695 1.4903 1.6942
9999 2.0096 1.954 2.1377


3 3.0492 3.036 3.4663
7 1.1887 1.1874 1.2775
15 0.58573 0.57434 0.6179
31 0.29634 0.27636 0.31982
63 0.16129 0.1562 0.16571
125 0.093754 0.093024 0.098608
251 0.070495 0.069744 0.075843
499 0.095921 0.079751 0.10349
999 0.080452 0.075643 0.093642
2001 0.097298 0.087812 0.14894
4999 0.21222 0.20764 0.38123
9999 0.20087 0.1942 0.22262


3 139.04 136.35 201.58
7 25.693 25.327 38.688
15 6.0287 5.7957 8.7629
31 1.7545 1.4522 2.3457
63 0.43599 0.42474 0.65074
125 0.18889 0.14763 0.22754
251 0.091438 0.057096 0.10727
499 0.062324 0.049571 0.088367
999 0.077194 0.06442 0.09828
2001 0.07002 0.066103 0.099963
4999 0.18649 0.18402 0.20225
9999 0.18727 0.1782 0.20179


3 3.0964 3.094 3.2801
7 1.224 1.2 2.1576
15 0.59074 0.57046 1.2364
31 0.30133 0.27898 0.31525
63 0.16083 0.15432 0.16643
125 0.094458 0.092626 0.10274
251 0.070069 0.06955 0.076034
499 0.070075 0.049705 0.088588
999 0.076887 0.065172 0.094004
2001 0.074967 0.062745 0.10461
4999 0.18609 0.1843 0.19499
9999 0.18643 0.17828 0.19233


3 0.5502 0.51835 0.61098
7 0.12623 0.10988 0.16942
15 0.050773 0.050756 0.068969
31 0.068768 0.068738 0.072125
63 0.046054 0.046037 0.0464
125 0.04492 0.044428 0.049066
251 0.043899 0.043726 0.045332
499 0.083225 0.070815 0.097775
999 0.07488 0.065744 0.087871
2001 0.10266 0.078789 0.16992
4999 0.18439 0.17411 0.20503
9999 0.19313 0.18832 0.2091


3 1.7779 1.7764 1.7816
7 0.70706 0.70677 0.71263
15 0.41297 0.3787 0.48264
31 0.29634 0.27636 0.31982
63 0.16129 0.1562 0.16571
125 0.093754 0.093024 0.098608
251 0.070495 0.069744 0.075843
499 0.062324 0.049571 0.088367
999 0.077194 0.06442 0.09828
2001 0.07002 0.066103 0.099963
4999 0.18649 0.18402 0.20225
9999 0.18727 0.1782 0.20179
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
