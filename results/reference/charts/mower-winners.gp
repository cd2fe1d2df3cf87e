# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 728.000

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

array Colour[31]
array Tip[31]
set label "No strategy is fastest on every input" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower: each box names the fastest at its sizes, or one that ties." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "random" at screen x(77.1), y(84.2) right front font sized(14) tc rgb ink
Colour[1] = tint(colour(5), 0.3); Tip[1] = "random: tiles is fastest or tied from about 500 steps"
set label "tiles" at screen x(420.9), y(84.2) center front font sized(14) tc rgb ink
Colour[2] = tint(colour(4), 0.3); Tip[2] = "random: hash is fastest from about 50 to 400 steps"
set label "hash" at screen x(217.5), y(84.2) center front font sized(14) tc rgb ink
Colour[3] = tint(colour(6), 0.3); Tip[3] = "random: segments is fastest up to about 40 steps"
set label "segments" at screen x(131.2), y(84.2) center front font sized(14) tc rgb ink
set label "turns" at screen x(77.1), y(118.2) right front font sized(14) tc rgb ink
Colour[4] = tint(colour(5), 0.3); Tip[4] = "turns: tiles is fastest or tied from about 8,000 steps"
set label "tiles" at screen x(467.3), y(118.2) center front font sized(14) tc rgb ink
Colour[5] = tint(colour(4), 0.3); Tip[5] = "turns: hash is fastest from about 60 to 5,000 steps"
set label "hash" at screen x(267.5), y(118.2) center front font sized(14) tc rgb ink
Colour[6] = tint(colour(6), 0.3); Tip[6] = "turns: segments is fastest up to about 50 steps"
set label "segments" at screen x(134.8), y(118.2) center front font sized(14) tc rgb ink
set label "stairs" at screen x(77.1), y(152.2) right front font sized(14) tc rgb ink
Colour[7] = tint(colour(5), 0.3); Tip[7] = "stairs: tiles is fastest at 4,000,000 steps"
set arrow from screen x(576.2), y(157.2) to screen x(576.2), y(169.2) nohead front lc rgb grey
set label "tiles" at screen x(553.8), y(176.0) left front font sized(14) tc rgb ink
Colour[8] = tint(colour(7), 0.3); Tip[8] = "stairs: boxes is fastest or tied from about 130 to 2,800,000 steps"
set label "boxes" at screen x(385.3), y(152.2) center front font sized(14) tc rgb ink
Colour[9] = tint(grey, 0.3); Tip[9] = "stairs: hash or segments is fastest at 64 steps"
set arrow from screen x(195.9), y(157.2) to screen x(195.9), y(169.2) nohead front lc rgb grey
set label "hash or segments" at screen x(187.9), y(176.0) left front font sized(14) tc rgb ink
Colour[10] = tint(colour(6), 0.3); Tip[10] = "stairs: segments is fastest up to about 50 steps"
set label "segments" at screen x(136.4), y(152.2) center front font sized(14) tc rgb ink
set label "spiral" at screen x(77.1), y(205.8) right front font sized(14) tc rgb ink
Colour[11] = tint(colour(9), 0.3); Tip[11] = "spiral: crossings is fastest from about 3,000 steps"
set label "crossings" at screen x(451.5), y(205.8) center front font sized(14) tc rgb ink
Colour[12] = tint(colour(3), 0.3); Tip[12] = "spiral: grid is fastest from about 16 to 2,000 steps"
set label "grid" at screen x(225.9), y(205.8) center front font sized(14) tc rgb ink
Colour[13] = tint(colour(6), 0.3); Tip[13] = "spiral: segments is fastest from about 8 to 9 steps"
set arrow from screen x(120.8), y(210.8) to screen x(120.8), y(222.8) nohead front lc rgb grey
set label "segments" at screen x(112.8), y(229.5) left front font sized(14) tc rgb ink
Colour[14] = tint(colour(1), 0.3); Tip[14] = "spiral: pairwise-simd is fastest at 4 steps"
set arrow from screen x(95.9), y(210.8) to screen x(95.9), y(240.2) nohead front lc rgb grey
set label "pairwise-simd" at screen x(87.9), y(247.0) left front font sized(14) tc rgb ink
set label "laps" at screen x(77.1), y(276.8) right front font sized(14) tc rgb ink
Colour[15] = tint(colour(8), 0.3); Tip[15] = "laps: sweep is fastest from about 4,000 steps"
set label "sweep" at screen x(456.8), y(276.8) center front font sized(14) tc rgb ink
Colour[16] = tint(colour(5), 0.3); Tip[16] = "laps: tiles is fastest from about 500 to 2,800 steps"
set label "tiles" at screen x(291.1), y(276.8) center front font sized(14) tc rgb ink
Colour[17] = tint(colour(3), 0.3); Tip[17] = "laps: grid is fastest or tied from about 16 to 300 steps"
set label "grid" at screen x(192.7), y(276.8) center front font sized(14) tc rgb ink
Colour[18] = tint(colour(1), 0.3); Tip[18] = "laps: pairwise-simd is fastest up to about 8 steps"
set arrow from screen x(107.9), y(281.8) to screen x(107.9), y(293.8) nohead front lc rgb grey
set label "pairwise-simd" at screen x(99.9), y(300.5) left front font sized(14) tc rgb ink
set label "planted" at screen x(77.1), y(330.2) right front font sized(14) tc rgb ink
Colour[19] = tint(colour(7), 0.3); Tip[19] = "planted: boxes is fastest from about 250 steps"
set label "boxes" at screen x(408.9), y(330.2) center front font sized(14) tc rgb ink
Colour[20] = tint(colour(4), 0.3); Tip[20] = "planted: hash is fastest from about 60 to 180 steps"
set label "hash" at screen x(206.2), y(330.2) center front font sized(14) tc rgb ink
Colour[21] = tint(colour(6), 0.3); Tip[21] = "planted: segments is fastest from about 16 to 30 steps"
set arrow from screen x(158.4), y(335.2) to screen x(158.4), y(347.2) nohead front lc rgb grey
set label "segments" at screen x(150.4), y(354.0) left front font sized(14) tc rgb ink
Colour[22] = tint(colour(3), 0.3); Tip[22] = "planted: grid is fastest or tied from about 8 to 11 steps"
set arrow from screen x(122.5), y(335.2) to screen x(122.5), y(347.2) nohead front lc rgb grey
set label "grid" at screen x(114.5), y(354.0) left front font sized(14) tc rgb ink
Colour[23] = tint(colour(1), 0.3); Tip[23] = "planted: pairwise-simd is fastest at 4 steps"
set arrow from screen x(95.9), y(335.2) to screen x(95.9), y(364.8) nohead front lc rgb grey
set label "pairwise-simd" at screen x(87.9), y(371.5) left front font sized(14) tc rgb ink
set label "periodic" at screen x(77.1), y(401.2) right front font sized(14) tc rgb ink
Colour[24] = tint(colour(7), 0.3); Tip[24] = "periodic: boxes is fastest from about 90 steps"
set label "boxes" at screen x(391.2), y(401.2) center front font sized(14) tc rgb ink
Colour[25] = tint(colour(6), 0.3); Tip[25] = "periodic: segments is fastest up to about 60 steps"
set label "segments" at screen x(140.7), y(401.2) center front font sized(14) tc rgb ink
set arrow from screen x(85.1), y(422.2) to screen x(586.0), y(422.2) nohead back lc rgb grey
set arrow from screen x(128.4), y(422.2) to screen x(128.4), y(426.2) nohead back lc rgb grey
set label "10" at screen x(128.4), y(436.2) center front font sized(14) tc rgb grey
set arrow from screen x(208.0), y(422.2) to screen x(208.0), y(426.2) nohead back lc rgb grey
set label "100" at screen x(208.0), y(436.2) center front font sized(14) tc rgb grey
set arrow from screen x(287.6), y(422.2) to screen x(287.6), y(426.2) nohead back lc rgb grey
set label "1,000" at screen x(287.6), y(436.2) center front font sized(14) tc rgb grey
set arrow from screen x(367.2), y(422.2) to screen x(367.2), y(426.2) nohead back lc rgb grey
set label "10,000" at screen x(367.2), y(436.2) center front font sized(14) tc rgb grey
set arrow from screen x(446.8), y(422.2) to screen x(446.8), y(426.2) nohead back lc rgb grey
set label "100,000" at screen x(446.8), y(436.2) center front font sized(14) tc rgb grey
set arrow from screen x(526.4), y(422.2) to screen x(526.4), y(426.2) nohead back lc rgb grey
set label "1M" at screen x(526.4), y(436.2) center front font sized(14) tc rgb grey
set label "steps (T)" at screen x(335.6), y(455.0) center front font sized(14) tc rgb grey
set label "long" at screen x(77.1), y(490.8) right front font sized(14) tc rgb ink
Colour[26] = tint(colour(7), 0.3); Tip[26] = "long: boxes is fastest from about 23 moves"
set label "boxes" at screen x(345.6), y(490.8) center front font sized(14) tc rgb ink
Colour[27] = tint(colour(6), 0.3); Tip[27] = "long: segments is fastest at 16 moves"
set arrow from screen x(95.2), y(495.8) to screen x(95.2), y(507.8) nohead front lc rgb grey
set label "segments" at screen x(87.2), y(514.5) left front font sized(14) tc rgb ink
set label "weave" at screen x(77.1), y(544.2) right front font sized(14) tc rgb ink
Colour[28] = tint(colour(7), 0.3); Tip[28] = "weave: boxes is fastest from about 30 moves"
set label "boxes" at screen x(353.0), y(544.2) center front font sized(14) tc rgb ink
Colour[29] = tint(colour(6), 0.3); Tip[29] = "weave: segments is fastest up to about 23 moves"
set arrow from screen x(102.6), y(549.2) to screen x(102.6), y(561.2) nohead front lc rgb grey
set label "segments" at screen x(94.6), y(568.0) left front font sized(14) tc rgb ink
set label "meander" at screen x(77.1), y(597.8) right front font sized(14) tc rgb ink
Colour[30] = tint(colour(9), 0.3); Tip[30] = "meander: crossings is fastest from about 60 moves"
set label "crossings" at screen x(367.6), y(597.8) center front font sized(14) tc rgb ink
Colour[31] = tint(colour(6), 0.3); Tip[31] = "meander: segments is fastest up to about 50 moves"
set arrow from screen x(117.2), y(602.8) to screen x(117.2), y(614.8) nohead front lc rgb grey
set label "segments" at screen x(109.2), y(621.5) left front font sized(14) tc rgb ink
set arrow from screen x(85.1), y(638.2) to screen x(586.0), y(638.2) nohead back lc rgb grey
set arrow from screen x(177.9), y(638.2) to screen x(177.9), y(642.2) nohead back lc rgb grey
set label "100" at screen x(177.9), y(652.2) center front font sized(14) tc rgb grey
set arrow from screen x(276.3), y(638.2) to screen x(276.3), y(642.2) nohead back lc rgb grey
set label "1,000" at screen x(276.3), y(652.2) center front font sized(14) tc rgb grey
set arrow from screen x(374.7), y(638.2) to screen x(374.7), y(642.2) nohead back lc rgb grey
set label "10,000" at screen x(374.7), y(652.2) center front font sized(14) tc rgb grey
set arrow from screen x(473.2), y(638.2) to screen x(473.2), y(642.2) nohead back lc rgb grey
set label "100,000" at screen x(473.2), y(652.2) center front font sized(14) tc rgb grey
set arrow from screen x(571.6), y(638.2) to screen x(571.6), y(642.2) nohead back lc rgb grey
set label "1M" at screen x(571.6), y(652.2) center front font sized(14) tc rgb grey
set label "moves (N)" at screen x(335.6), y(671.0) center front font sized(14) tc rgb grey
set label "Not ranked: auto, std-map, boost-map." at screen x(14.0), y(710.5) left front font sized(14) tc rgb grey

$data << END
257.7 584.0 71.2 97.2


179.3 255.7 71.2 97.2


85.1 177.3 71.2 97.2


350.5 584.0 105.2 131.2


186.5 348.5 105.2 131.2


85.1 184.5 105.2 131.2


568.4 584.0 139.2 165.2


204.2 566.4 139.2 165.2


189.7 202.2 139.2 165.2


85.1 187.7 139.2 165.2


319.1 584.0 192.8 218.8


134.8 317.1 192.8 218.8


108.8 132.8 192.8 218.8


85.1 106.8 192.8 218.8


329.6 584.0 263.8 289.8


254.7 327.6 263.8 289.8


132.7 252.7 263.8 289.8


85.1 130.7 263.8 289.8


233.8 584.0 317.2 343.2


180.6 231.8 317.2 343.2


138.2 178.6 317.2 343.2


108.8 136.2 317.2 343.2


85.1 106.8 317.2 343.2


198.3 584.0 388.2 414.2


85.1 196.3 388.2 414.2


107.3 584.0 477.8 503.8


85.1 105.3 477.8 503.8


122.1 584.0 531.2 557.2


85.1 120.1 531.2 557.2


151.3 584.0 584.8 610.8


85.1 149.3 584.8 610.8


END

# A row of $data is a box: its left, right, top and bottom.
set margins 0, 0, 0, 0
set xrange [0:width]
set yrange [height:0]
plot for [i = 1:|Tip|] $data index i - 1 using 1:3:1:2:3:4 with boxxyerror \
    fillcolor rgb Colour[i] fillstyle solid noborder title Tip[i] noenhanced
