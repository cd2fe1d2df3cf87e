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

array Colour[5]
array Tip[5]
set label "boxes is fastest from about 30 moves" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042weave\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "auto" at screen x(503.8), y(99.6) left front font sized(16) tc rgb colour(10)
set arrow from screen x(479.9), y(99.6) to screen x(500.8), y(99.6) nohead back lc rgb colour(10)
set label "boxes" at screen x(503.8), y(119.6) left front font sized(16) tc rgb colour(7)
set arrow from screen x(479.9), y(99.9) to screen x(500.8), y(119.6) nohead back lc rgb colour(7)
set label "segments" at screen x(217.4), y(76.7) left front font sized(16) tc rgb colour(6)
set label "sweep" at screen x(438.4), y(84.7) left front font sized(16) tc rgb colour(8)
set label "crossings" at screen x(340.3), y(69.4) left front font sized(16) tc rgb colour(9)
set arrow from screen x(78.0), y(287.3) to screen x(487.8), y(287.3) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(287.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(252.3) to screen x(487.8), y(252.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(252.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(217.3) to screen x(487.8), y(217.3) nohead back lc rgb rule
set label "10 µs" at screen x(70.0), y(217.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(182.4) to screen x(487.8), y(182.4) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(182.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(147.4) to screen x(487.8), y(147.4) nohead back lc rgb rule
set label "1 ms" at screen x(70.0), y(147.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(112.4) to screen x(487.8), y(112.4) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(112.4) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(77.5) to screen x(487.8), y(77.5) nohead back lc rgb rule
set label "100 ms" at screen x(70.0), y(77.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(289.8) to screen x(487.8), y(289.8) nohead back lc rgb grey
set arrow from screen x(151.3), y(289.8) to screen x(151.3), y(293.8) nohead back lc rgb grey
set label "100" at screen x(151.3), y(303.8) center front font sized(14) tc rgb grey
set arrow from screen x(233.4), y(289.8) to screen x(233.4), y(293.8) nohead back lc rgb grey
set label "1,000" at screen x(233.4), y(303.8) center front font sized(14) tc rgb grey
set arrow from screen x(315.6), y(289.8) to screen x(315.6), y(293.8) nohead back lc rgb grey
set label "10,000" at screen x(315.6), y(303.8) center front font sized(14) tc rgb grey
set arrow from screen x(397.7), y(289.8) to screen x(397.7), y(293.8) nohead back lc rgb grey
set label "100,000" at screen x(397.7), y(303.8) center front font sized(14) tc rgb grey
set arrow from screen x(479.9), y(289.8) to screen x(479.9), y(293.8) nohead back lc rgb grey
set label "1M" at screen x(479.9), y(303.8) center front font sized(14) tc rgb grey
set label "moves (N)" at screen x(300.0), y(322.5) center front font sized(14) tc rgb grey
set logscale x; set xrange [1.282928291e+01:1.247146868e+06]
set logscale y; set yrange [8.497918775e+01:1.504784549e+08]
$panels << END
78.0 487.8 71.2 289.8
END
Colour[1] = colour(6); Tip[1] = "segments: 206 ns at 16 moves; 806 ns at 32 moves; 3.01 µs at 64 moves; 10.7 µs at 128 moves; 40.8 µs at 256 moves; 147 µs at 500 moves; 578 µs at 1,000 moves; 2.32 ms at 2,000 moves; 9.29 ms at 4,000 moves; 36.7 ms at 8,000 moves"
Colour[2] = colour(7); Tip[2] = "boxes: 267 ns at 16 moves; 513 ns at 32 moves; 1.01 µs at 64 moves; 2.03 µs at 128 moves; 4.17 µs at 256 moves; 7.73 µs at 500 moves; 15.8 µs at 1,000 moves; 31.2 µs at 2,000 moves; 64.3 µs at 4,000 moves; 127 µs at 8,000 moves; 256 µs at 16,000 moves; 529 µs at 32,000 moves; 1.05 ms at 64,000 moves; 1.99 ms at 125,000 moves; 4.21 ms at 250,000 moves; 9.52 ms at 500,000 moves; 22.8 ms at 1,000,000 moves"
Colour[3] = colour(8); Tip[3] = "sweep: 357 ns at 16 moves; 938 ns at 32 moves; 3.63 µs at 64 moves; 8.69 µs at 128 moves; 20.7 µs at 256 moves; 46.9 µs at 500 moves; 108 µs at 1,000 moves; 247 µs at 2,000 moves; 555 µs at 4,000 moves; 1.23 ms at 8,000 moves; 2.71 ms at 16,000 moves; 6.42 ms at 32,000 moves; 14.0 ms at 64,000 moves; 29.2 ms at 125,000 moves; 62.2 ms at 250,000 moves"
Colour[4] = colour(9); Tip[4] = "crossings: 1.01 µs at 16 moves; 1.65 µs at 32 moves; 2.88 µs at 64 moves; 7.28 µs at 128 moves; 22.8 µs at 256 moves; 73.2 µs at 500 moves; 260 µs at 1,000 moves; 983 µs at 2,000 moves; 3.92 ms at 4,000 moves; 15.1 ms at 8,000 moves; 59.4 ms at 16,000 moves"
Colour[5] = colour(10); Tip[5] = "auto: 242 ns at 16 moves; 852 ns at 32 moves; 1.08 µs at 64 moves; 2.12 µs at 128 moves; 4.30 µs at 256 moves; 8.00 µs at 500 moves; 16.3 µs at 1,000 moves; 32.4 µs at 2,000 moves; 66.1 µs at 4,000 moves; 131 µs at 8,000 moves; 261 µs at 16,000 moves; 530 µs at 32,000 moves; 1.08 ms at 64,000 moves; 2.05 ms at 125,000 moves; 4.29 ms at 250,000 moves; 9.77 ms at 500,000 moves; 23.2 ms at 1,000,000 moves"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(348.0) left front font sized(14) tc rgb grey
set label "grid, hash, tiles, std-map, boost-map (declined); segments, sweep, crossings" at screen x(14.0), y(365.5) left front font sized(14) tc rgb grey
set label "(too slow to go on)." at screen x(14.0), y(383.0) left front font sized(14) tc rgb grey

$data << END
16 205.58 197 214.33
32 805.6 784.56 831.95
64 3010.5 2932.7 3081.3
128 10718 10459 10845
256 40768 39656 41529
500 1.472e+05 1.4543e+05 1.5028e+05
1000 5.7837e+05 5.666e+05 5.9652e+05
2000 2.3183e+06 2.2608e+06 2.3787e+06
4000 9.2906e+06 9.0821e+06 9.6452e+06
8000 3.6683e+07 3.522e+07 4.4147e+07


16 266.74 258.52 272.7
32 512.51 496.64 526.2
64 1014.7 993.4 1044
128 2028 1982.9 2061.1
256 4172.7 4047 4241.3
500 7729.9 7601.4 7953.5
1000 15784 15480 16281
2000 31197 30651 32188
4000 64285 63124 67416
8000 1.2739e+05 1.2321e+05 1.2967e+05
16000 2.5639e+05 2.4122e+05 2.6752e+05
32000 5.2934e+05 4.9875e+05 5.4853e+05
64000 1.0546e+06 1.0102e+06 1.095e+06
125000 1.9873e+06 1.968e+06 2.1424e+06
250000 4.2077e+06 3.9361e+06 4.6672e+06
500000 9.5193e+06 9.2432e+06 1.0029e+07
1000000 2.2816e+07 2.2236e+07 2.9569e+07


16 357.14 343.7 370.07
32 938.03 911.84 952.75
64 3627.3 3574.6 3723.6
128 8686.3 8554.7 8826.5
256 20686 20103 21216
500 46881 46115 47806
1000 1.0808e+05 1.0625e+05 1.1073e+05
2000 2.4652e+05 2.4295e+05 2.5489e+05
4000 5.5483e+05 5.3822e+05 5.7003e+05
8000 1.2326e+06 1.1713e+06 1.2798e+06
16000 2.7128e+06 2.5273e+06 2.8978e+06
32000 6.4169e+06 6.2007e+06 6.8564e+06
64000 1.3983e+07 1.3299e+07 1.4379e+07
125000 2.9186e+07 2.798e+07 3.2111e+07
250000 6.2204e+07 6.0017e+07 6.8785e+07


16 1013.2 965.93 1032.7
32 1652.2 1618.8 1679.6
64 2883.8 2822.5 2972
128 7278.8 7125.4 7451.6
256 22792 22418 23499
500 73224 71842 74546
1000 2.6013e+05 2.5565e+05 2.6516e+05
2000 9.8272e+05 9.6039e+05 1.0149e+06
4000 3.9203e+06 3.8391e+06 4.0951e+06
8000 1.514e+07 1.4508e+07 1.5245e+07
16000 5.9397e+07 5.6755e+07 6.1672e+07


16 242.1 234.61 252.41
32 852.05 821.94 868.53
64 1079.8 1053.8 1107
128 2123.4 2075 2148.4
256 4296.7 4178.1 4357.5
500 8004.3 7873.8 8150.2
1000 16306 16037 16649
2000 32384 31647 33100
4000 66127 64932 68402
8000 1.3098e+05 1.2343e+05 1.3343e+05
16000 2.6056e+05 2.4865e+05 2.7872e+05
32000 5.2998e+05 5.2435e+05 5.5454e+05
64000 1.079e+06 1.049e+06 1.1269e+06
125000 2.0501e+06 1.9484e+06 2.1136e+06
250000 4.291e+06 3.9842e+06 4.6232e+06
500000 9.7677e+06 9.5209e+06 1.025e+07
1000000 2.322e+07 2.2337e+07 2.744e+07


16 205.58 197 214.33
32 512.51 496.64 526.2
64 1014.7 993.4 1044
128 2028 1982.9 2061.1
256 4172.7 4047 4241.3
500 7729.9 7601.4 7953.5
1000 15784 15480 16281
2000 31197 30651 32188
4000 64285 63124 67416
8000 1.2739e+05 1.2321e+05 1.2967e+05
16000 2.5639e+05 2.4122e+05 2.6752e+05
32000 5.2934e+05 4.9875e+05 5.4853e+05
64000 1.0546e+06 1.0102e+06 1.095e+06
125000 1.9873e+06 1.968e+06 2.1424e+06
250000 4.2077e+06 3.9361e+06 4.6672e+06
500000 9.5193e+06 9.2432e+06 1.0029e+07
1000000 2.2816e+07 2.2236e+07 2.9569e+07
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
