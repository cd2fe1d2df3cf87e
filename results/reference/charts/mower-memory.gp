# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 628.000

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

array Colour[106]
array Tip[106]
set label "No strategy takes more memory than sweep on \042long\042" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower: peak memory of one call. Darker is better." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "At 1,000 steps" at screen x(14.0), y(80.0) left front font sized(14) tc rgb ink
set label "random" at screen x(159.3), y(101.5) center front font sized(14) tc rgb ink
set label "turns" at screen x(224.9), y(101.5) center front font sized(14) tc rgb ink
set label "stairs" at screen x(290.6), y(101.5) center front font sized(14) tc rgb ink
set label "spiral" at screen x(356.2), y(101.5) center front font sized(14) tc rgb ink
set label "laps" at screen x(421.9), y(101.5) center front font sized(14) tc rgb ink
set label "planted" at screen x(487.5), y(101.5) center front font sized(14) tc rgb ink
set label "periodic" at screen x(553.2), y(101.5) center front font sized(14) tc rgb ink
set label "pairwise" at screen x(118.4), y(126.8) right front font sized(14) tc rgb ink
Colour[1] = tint(blue, 0.44); Tip[1] = "pairwise on \042random\042 at 1,000 steps: 12.0 kB"
set label "12.0 kB" at screen x(158.3), y(125.8) center front font sized(14) tc rgb ink
Colour[2] = tint(blue, 0.44); Tip[2] = "pairwise on \042turns\042 at 1,000 steps: 12.0 kB"
set label "12.0 kB" at screen x(223.9), y(125.8) center front font sized(14) tc rgb ink
Colour[3] = tint(blue, 0.35); Tip[3] = "pairwise on \042stairs\042 at 1,000 steps: 12.0 kB"
set label "12.0 kB" at screen x(289.6), y(125.8) center front font sized(14) tc rgb ink
Colour[4] = tint(blue, 0.19); Tip[4] = "pairwise on \042spiral\042 at 1,000 steps: 12.0 kB"
set label "12.0 kB" at screen x(355.2), y(125.8) center front font sized(14) tc rgb ink
Colour[5] = tint(blue, 0.08); Tip[5] = "pairwise on \042laps\042 at 1,000 steps: 12.0 kB"
set label "12.0 kB" at screen x(420.9), y(125.8) center front font sized(14) tc rgb ink
Colour[6] = tint(blue, 0.44); Tip[6] = "pairwise on \042planted\042 at 1,000 steps: 12.0 kB"
set label "12.0 kB" at screen x(486.5), y(125.8) center front font sized(14) tc rgb ink
Colour[7] = tint(blue, 0.44); Tip[7] = "pairwise on \042periodic\042 at 1,000 steps: 12.0 kB"
set label "12.0 kB" at screen x(552.2), y(125.8) center front font sized(14) tc rgb ink
set label "pairwise-simd" at screen x(118.4), y(151.8) right front font sized(14) tc rgb ink
Colour[8] = tint(blue, 1.00); Tip[8] = "pairwise-simd on \042random\042 at 1,000 steps: 8.10 kB"
set label "8.10 kB" at screen x(158.3), y(150.8) center front font sized(14) tc rgb white
Colour[9] = tint(blue, 1.00); Tip[9] = "pairwise-simd on \042turns\042 at 1,000 steps: 8.10 kB"
set label "8.10 kB" at screen x(223.9), y(150.8) center front font sized(14) tc rgb white
Colour[10] = tint(blue, 0.81); Tip[10] = "pairwise-simd on \042stairs\042 at 1,000 steps: 8.10 kB"
set label "8.10 kB" at screen x(289.6), y(150.8) center front font sized(14) tc rgb white
Colour[11] = tint(blue, 0.27); Tip[11] = "pairwise-simd on \042spiral\042 at 1,000 steps: 8.10 kB"
set label "8.10 kB" at screen x(355.2), y(150.8) center front font sized(14) tc rgb ink
Colour[12] = tint(blue, 0.09); Tip[12] = "pairwise-simd on \042laps\042 at 1,000 steps: 8.10 kB"
set label "8.10 kB" at screen x(420.9), y(150.8) center front font sized(14) tc rgb ink
Colour[13] = tint(blue, 1.00); Tip[13] = "pairwise-simd on \042planted\042 at 1,000 steps: 8.10 kB"
set label "8.10 kB" at screen x(486.5), y(150.8) center front font sized(14) tc rgb white
Colour[14] = tint(blue, 1.00); Tip[14] = "pairwise-simd on \042periodic\042 at 1,000 steps: 8.10 kB"
set label "8.10 kB" at screen x(552.2), y(150.8) center front font sized(14) tc rgb white
set label "sort" at screen x(118.4), y(176.8) right front font sized(14) tc rgb ink
Colour[15] = tint(blue, 0.16); Tip[15] = "sort on \042random\042 at 1,000 steps: 40.1 kB"
set label "40.1 kB" at screen x(158.3), y(175.8) center front font sized(14) tc rgb ink
Colour[16] = tint(blue, 0.16); Tip[16] = "sort on \042turns\042 at 1,000 steps: 40.1 kB"
set label "40.1 kB" at screen x(223.9), y(175.8) center front font sized(14) tc rgb ink
Colour[17] = tint(blue, 0.13); Tip[17] = "sort on \042stairs\042 at 1,000 steps: 40.1 kB"
set label "40.1 kB" at screen x(289.6), y(175.8) center front font sized(14) tc rgb ink
Colour[18] = tint(blue, 0.09); Tip[18] = "sort on \042spiral\042 at 1,000 steps: 40.1 kB"
set label "40.1 kB" at screen x(355.2), y(175.8) center front font sized(14) tc rgb ink
Colour[19] = tint(blue, 0.05); Tip[19] = "sort on \042laps\042 at 1,000 steps: 40.1 kB"
set label "40.1 kB" at screen x(420.9), y(175.8) center front font sized(14) tc rgb ink
Colour[20] = tint(blue, 0.16); Tip[20] = "sort on \042planted\042 at 1,000 steps: 40.1 kB"
set label "40.1 kB" at screen x(486.5), y(175.8) center front font sized(14) tc rgb ink
Colour[21] = tint(blue, 0.16); Tip[21] = "sort on \042periodic\042 at 1,000 steps: 40.1 kB"
set label "40.1 kB" at screen x(552.2), y(175.8) center front font sized(14) tc rgb ink
set label "grid" at screen x(118.4), y(201.8) right front font sized(14) tc rgb ink
Colour[22] = tint(blue, 0.10); Tip[22] = "grid on \042random\042 at 1,000 steps: 88.2 kB"
set label "88.2 kB" at screen x(158.3), y(200.8) center front font sized(14) tc rgb ink
Colour[23] = tint(blue, 0.09); Tip[23] = "grid on \042turns\042 at 1,000 steps: 105 kB"
set label "105 kB" at screen x(223.9), y(200.8) center front font sized(14) tc rgb ink
Colour[24] = tint(blue, 0.04); Tip[24] = "grid on \042stairs\042 at 1,000 steps: 1.00 MB"
set label "1.00 MB" at screen x(289.6), y(200.8) center front font sized(14) tc rgb ink
Colour[25] = tint(blue, 0.49); Tip[25] = "grid on \042spiral\042 at 1,000 steps: 4.10 kB"
set label "4.10 kB" at screen x(355.2), y(200.8) center front font sized(14) tc rgb ink
Colour[26] = tint(blue, 1.00); Tip[26] = "grid on \042laps\042 at 1,000 steps: 728 B"
set label "728 B" at screen x(420.9), y(200.8) center front font sized(14) tc rgb white
Colour[27] = tint(blue, 0.04); Tip[27] = "grid on \042planted\042 at 1,000 steps: 975 kB"
set label "975 kB" at screen x(486.5), y(200.8) center front font sized(14) tc rgb ink
Colour[28] = tint(blue, 0.04); Tip[28] = "grid on \042periodic\042 at 1,000 steps: 1.00 MB"
set label "1.00 MB" at screen x(552.2), y(200.8) center front font sized(14) tc rgb ink
set label "hash" at screen x(118.4), y(226.8) right front font sized(14) tc rgb ink
Colour[29] = tint(blue, 0.21); Tip[29] = "hash on \042random\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(158.3), y(225.8) center front font sized(14) tc rgb ink
Colour[30] = tint(blue, 0.21); Tip[30] = "hash on \042turns\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(223.9), y(225.8) center front font sized(14) tc rgb ink
Colour[31] = tint(blue, 0.17); Tip[31] = "hash on \042stairs\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(289.6), y(225.8) center front font sized(14) tc rgb ink
Colour[32] = tint(blue, 0.11); Tip[32] = "hash on \042spiral\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(355.2), y(225.8) center front font sized(14) tc rgb ink
Colour[33] = tint(blue, 0.06); Tip[33] = "hash on \042laps\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(420.9), y(225.8) center front font sized(14) tc rgb ink
Colour[34] = tint(blue, 0.21); Tip[34] = "hash on \042planted\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(486.5), y(225.8) center front font sized(14) tc rgb ink
Colour[35] = tint(blue, 0.21); Tip[35] = "hash on \042periodic\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(552.2), y(225.8) center front font sized(14) tc rgb ink
set label "tiles" at screen x(118.4), y(251.8) right front font sized(14) tc rgb ink
Colour[36] = tint(blue, 0.36); Tip[36] = "tiles on \042random\042 at 1,000 steps: 15.4 kB"
set label "15.4 kB" at screen x(158.3), y(250.8) center front font sized(14) tc rgb ink
Colour[37] = tint(blue, 0.35); Tip[37] = "tiles on \042turns\042 at 1,000 steps: 15.9 kB"
set label "15.9 kB" at screen x(223.9), y(250.8) center front font sized(14) tc rgb ink
Colour[38] = tint(blue, 1.00); Tip[38] = "tiles on \042stairs\042 at 1,000 steps: 6.18 kB"
set label "6.18 kB" at screen x(289.6), y(250.8) center front font sized(14) tc rgb white
Colour[39] = tint(blue, 0.25); Tip[39] = "tiles on \042spiral\042 at 1,000 steps: 8.70 kB"
set label "8.70 kB" at screen x(355.2), y(250.8) center front font sized(14) tc rgb ink
Colour[40] = tint(blue, 0.09); Tip[40] = "tiles on \042laps\042 at 1,000 steps: 8.06 kB"
set label "8.06 kB" at screen x(420.9), y(250.8) center front font sized(14) tc rgb ink
Colour[41] = tint(blue, 0.46); Tip[41] = "tiles on \042planted\042 at 1,000 steps: 11.5 kB"
set label "11.5 kB" at screen x(486.5), y(250.8) center front font sized(14) tc rgb ink
Colour[42] = tint(blue, 0.85); Tip[42] = "tiles on \042periodic\042 at 1,000 steps: 9.91 kB"
set label "9.91 kB" at screen x(552.2), y(250.8) center front font sized(14) tc rgb white
set label "segments" at screen x(118.4), y(276.8) right front font sized(14) tc rgb ink
Colour[43] = tint(blue, 0.86); Tip[43] = "segments on \042random\042 at 1,000 steps: 9.84 kB"
set label "9.84 kB" at screen x(158.3), y(275.8) center front font sized(14) tc rgb white
Colour[44] = tint(blue, 0.88); Tip[44] = "segments on \042turns\042 at 1,000 steps: 9.60 kB"
set label "9.60 kB" at screen x(223.9), y(275.8) center front font sized(14) tc rgb white
Colour[45] = tint(blue, 0.42); Tip[45] = "segments on \042stairs\042 at 1,000 steps: 9.65 kB"
set label "9.65 kB" at screen x(289.6), y(275.8) center front font sized(14) tc rgb ink
Colour[46] = tint(blue, 1.00); Tip[46] = "segments on \042spiral\042 at 1,000 steps: 3.07 kB"
set label "3.07 kB" at screen x(355.2), y(275.8) center front font sized(14) tc rgb white
Colour[47] = tint(blue, 0.08); Tip[47] = "segments on \042laps\042 at 1,000 steps: 11.9 kB"
set label "11.9 kB" at screen x(420.9), y(275.8) center front font sized(14) tc rgb ink
Colour[48] = tint(blue, 0.93); Tip[48] = "segments on \042planted\042 at 1,000 steps: 8.83 kB"
set label "8.83 kB" at screen x(486.5), y(275.8) center front font sized(14) tc rgb white
Colour[49] = tint(blue, 0.19); Tip[49] = "segments on \042periodic\042 at 1,000 steps: 32.1 kB"
set label "32.1 kB" at screen x(552.2), y(275.8) center front font sized(14) tc rgb ink
set label "boxes" at screen x(118.4), y(301.8) right front font sized(14) tc rgb ink
Colour[50] = tint(blue, 0.42); Tip[50] = "boxes on \042random\042 at 1,000 steps: 12.8 kB"
set label "12.8 kB" at screen x(158.3), y(300.8) center front font sized(14) tc rgb ink
Colour[51] = tint(blue, 0.43); Tip[51] = "boxes on \042turns\042 at 1,000 steps: 12.4 kB"
set label "12.4 kB" at screen x(223.9), y(300.8) center front font sized(14) tc rgb ink
Colour[52] = tint(blue, 0.34); Tip[52] = "boxes on \042stairs\042 at 1,000 steps: 12.5 kB"
set label "12.5 kB" at screen x(289.6), y(300.8) center front font sized(14) tc rgb ink
Colour[53] = tint(blue, 0.47); Tip[53] = "boxes on \042spiral\042 at 1,000 steps: 4.30 kB"
set label "4.30 kB" at screen x(355.2), y(300.8) center front font sized(14) tc rgb ink
Colour[54] = tint(blue, 0.07); Tip[54] = "boxes on \042laps\042 at 1,000 steps: 15.3 kB"
set label "15.3 kB" at screen x(420.9), y(300.8) center front font sized(14) tc rgb ink
Colour[55] = tint(blue, 0.46); Tip[55] = "boxes on \042planted\042 at 1,000 steps: 11.5 kB"
set label "11.5 kB" at screen x(486.5), y(300.8) center front font sized(14) tc rgb ink
Colour[56] = tint(blue, 0.16); Tip[56] = "boxes on \042periodic\042 at 1,000 steps: 40.5 kB"
set label "40.5 kB" at screen x(552.2), y(300.8) center front font sized(14) tc rgb ink
set label "sweep" at screen x(118.4), y(326.8) right front font sized(14) tc rgb ink
Colour[57] = tint(blue, 0.21); Tip[57] = "sweep on \042random\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(158.3), y(325.8) center front font sized(14) tc rgb ink
Colour[58] = tint(blue, 0.21); Tip[58] = "sweep on \042turns\042 at 1,000 steps: 28.0 kB"
set label "28.0 kB" at screen x(223.9), y(325.8) center front font sized(14) tc rgb ink
Colour[59] = tint(blue, 0.17); Tip[59] = "sweep on \042stairs\042 at 1,000 steps: 28.0 kB"
set label "28.0 kB" at screen x(289.6), y(325.8) center front font sized(14) tc rgb ink
Colour[60] = tint(blue, 0.24); Tip[60] = "sweep on \042spiral\042 at 1,000 steps: 9.21 kB"
set label "9.21 kB" at screen x(355.2), y(325.8) center front font sized(14) tc rgb ink
Colour[61] = tint(blue, 0.06); Tip[61] = "sweep on \042laps\042 at 1,000 steps: 19.5 kB"
set label "19.5 kB" at screen x(420.9), y(325.8) center front font sized(14) tc rgb ink
Colour[62] = tint(blue, 0.23); Tip[62] = "sweep on \042planted\042 at 1,000 steps: 25.6 kB"
set label "25.6 kB" at screen x(486.5), y(325.8) center front font sized(14) tc rgb ink
Colour[63] = tint(blue, 0.09); Tip[63] = "sweep on \042periodic\042 at 1,000 steps: 92.6 kB"
set label "92.6 kB" at screen x(552.2), y(325.8) center front font sized(14) tc rgb ink
set label "crossings" at screen x(118.4), y(351.8) right front font sized(14) tc rgb ink
Colour[64] = tint(blue, 0.37); Tip[64] = "crossings on \042random\042 at 1,000 steps: 14.8 kB"
set label "14.8 kB" at screen x(158.3), y(350.8) center front font sized(14) tc rgb ink
Colour[65] = tint(blue, 0.37); Tip[65] = "crossings on \042turns\042 at 1,000 steps: 14.6 kB"
set label "14.6 kB" at screen x(223.9), y(350.8) center front font sized(14) tc rgb ink
Colour[66] = tint(blue, 0.29); Tip[66] = "crossings on \042stairs\042 at 1,000 steps: 14.7 kB"
set label "14.7 kB" at screen x(289.6), y(350.8) center front font sized(14) tc rgb ink
Colour[67] = tint(blue, 0.42); Tip[67] = "crossings on \042spiral\042 at 1,000 steps: 4.84 kB"
set label "4.84 kB" at screen x(355.2), y(350.8) center front font sized(14) tc rgb ink
Colour[68] = tint(blue, 0.07); Tip[68] = "crossings on \042laps\042 at 1,000 steps: 14.1 kB"
set label "14.1 kB" at screen x(420.9), y(350.8) center front font sized(14) tc rgb ink
Colour[69] = tint(blue, 0.40); Tip[69] = "crossings on \042planted\042 at 1,000 steps: 13.4 kB"
set label "13.4 kB" at screen x(486.5), y(350.8) center front font sized(14) tc rgb ink
Colour[70] = tint(blue, 0.14); Tip[70] = "crossings on \042periodic\042 at 1,000 steps: 48.4 kB"
set label "48.4 kB" at screen x(552.2), y(350.8) center front font sized(14) tc rgb ink
set label "auto" at screen x(118.4), y(376.8) right front font sized(14) tc rgb ink
Colour[71] = tint(blue, 1.00); Tip[71] = "auto on \042random\042 at 1,000 steps: 0 B"
set label "0 B" at screen x(158.3), y(375.8) center front font sized(14) tc rgb white
Colour[72] = tint(blue, 0.21); Tip[72] = "auto on \042turns\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(223.9), y(375.8) center front font sized(14) tc rgb ink
Colour[73] = tint(blue, 1.00); Tip[73] = "auto on \042stairs\042 at 1,000 steps: 0 B"
set label "0 B" at screen x(289.6), y(375.8) center front font sized(14) tc rgb white
Colour[74] = tint(blue, 0.49); Tip[74] = "auto on \042spiral\042 at 1,000 steps: 4.10 kB"
set label "4.10 kB" at screen x(355.2), y(375.8) center front font sized(14) tc rgb ink
Colour[75] = tint(blue, 0.20); Tip[75] = "auto on \042laps\042 at 1,000 steps: 2.70 kB"
set label "2.70 kB" at screen x(420.9), y(375.8) center front font sized(14) tc rgb ink
Colour[76] = tint(blue, 0.21); Tip[76] = "auto on \042planted\042 at 1,000 steps: 28.3 kB"
set label "28.3 kB" at screen x(486.5), y(375.8) center front font sized(14) tc rgb ink
Colour[77] = tint(blue, 1.00); Tip[77] = "auto on \042periodic\042 at 1,000 steps: 0 B"
set label "0 B" at screen x(552.2), y(375.8) center front font sized(14) tc rgb white
set label "[std-map]" at screen x(118.4), y(401.8) right front font sized(14) tc rgb ink
Colour[78] = tint(blue, 0.21); Tip[78] = "std-map on \042random\042 at 1,000 steps: 27.9 kB"
set label "27.9 kB" at screen x(158.3), y(400.8) center front font sized(14) tc rgb ink
Colour[79] = tint(blue, 0.20); Tip[79] = "std-map on \042turns\042 at 1,000 steps: 31.0 kB"
set label "31.0 kB" at screen x(223.9), y(400.8) center front font sized(14) tc rgb ink
Colour[80] = tint(blue, 0.15); Tip[80] = "std-map on \042stairs\042 at 1,000 steps: 32.3 kB"
set label "32.3 kB" at screen x(289.6), y(400.8) center front font sized(14) tc rgb ink
Colour[81] = tint(blue, 0.10); Tip[81] = "std-map on \042spiral\042 at 1,000 steps: 32.3 kB"
set label "32.3 kB" at screen x(355.2), y(400.8) center front font sized(14) tc rgb ink
Colour[82] = tint(blue, 0.09); Tip[82] = "std-map on \042laps\042 at 1,000 steps: 9.45 kB"
set label "9.45 kB" at screen x(420.9), y(400.8) center front font sized(14) tc rgb ink
Colour[83] = tint(blue, 0.19); Tip[83] = "std-map on \042planted\042 at 1,000 steps: 32.2 kB"
set label "32.2 kB" at screen x(486.5), y(400.8) center front font sized(14) tc rgb ink
Colour[84] = tint(blue, 0.19); Tip[84] = "std-map on \042periodic\042 at 1,000 steps: 32.3 kB"
set label "32.3 kB" at screen x(552.2), y(400.8) center front font sized(14) tc rgb ink
set label "[boost-map]" at screen x(118.4), y(426.8) right front font sized(14) tc rgb ink
Colour[85] = tint(blue, 0.19); Tip[85] = "boost-map on \042random\042 at 1,000 steps: 32.8 kB"
set label "32.8 kB" at screen x(158.3), y(425.8) center front font sized(14) tc rgb ink
Colour[86] = tint(blue, 0.19); Tip[86] = "boost-map on \042turns\042 at 1,000 steps: 32.8 kB"
set label "32.8 kB" at screen x(223.9), y(425.8) center front font sized(14) tc rgb ink
Colour[87] = tint(blue, 0.15); Tip[87] = "boost-map on \042stairs\042 at 1,000 steps: 32.8 kB"
set label "32.8 kB" at screen x(289.6), y(425.8) center front font sized(14) tc rgb ink
Colour[88] = tint(blue, 0.10); Tip[88] = "boost-map on \042spiral\042 at 1,000 steps: 32.8 kB"
set label "32.8 kB" at screen x(355.2), y(425.8) center front font sized(14) tc rgb ink
Colour[89] = tint(blue, 0.05); Tip[89] = "boost-map on \042laps\042 at 1,000 steps: 32.8 kB"
set label "32.8 kB" at screen x(420.9), y(425.8) center front font sized(14) tc rgb ink
Colour[90] = tint(blue, 0.19); Tip[90] = "boost-map on \042planted\042 at 1,000 steps: 32.8 kB"
set label "32.8 kB" at screen x(486.5), y(425.8) center front font sized(14) tc rgb ink
Colour[91] = tint(blue, 0.19); Tip[91] = "boost-map on \042periodic\042 at 1,000 steps: 32.8 kB"
set label "32.8 kB" at screen x(552.2), y(425.8) center front font sized(14) tc rgb ink
set label "long" at screen x(203.0), y(456.0) center front font sized(14) tc rgb ink
set label "16,000 moves" at screen x(203.0), y(473.5) center front font sized(14) tc rgb ink
set label "weave" at screen x(356.2), y(456.0) center front font sized(14) tc rgb ink
set label "8,000 moves" at screen x(356.2), y(473.5) center front font sized(14) tc rgb ink
set label "meander" at screen x(509.4), y(456.0) center front font sized(14) tc rgb ink
set label "8,000 moves" at screen x(509.4), y(473.5) center front font sized(14) tc rgb ink
set label "segments" at screen x(118.4), y(498.8) right front font sized(14) tc rgb ink
Colour[92] = tint(blue, 1.00); Tip[92] = "segments on \042long\042 at 16,000 moves: 768 kB"
set label "768 kB" at screen x(202.0), y(497.8) center front font sized(14) tc rgb white
Colour[93] = tint(blue, 1.00); Tip[93] = "segments on \042weave\042 at 8,000 moves: 384 kB"
set label "384 kB" at screen x(355.2), y(497.8) center front font sized(14) tc rgb white
Colour[94] = tint(blue, 1.00); Tip[94] = "segments on \042meander\042 at 8,000 moves: 384 kB"
set label "384 kB" at screen x(508.4), y(497.8) center front font sized(14) tc rgb white
set label "boxes" at screen x(118.4), y(523.8) right front font sized(14) tc rgb ink
Colour[95] = tint(blue, 0.84); Tip[95] = "boxes on \042long\042 at 16,000 moves: 961 kB"
set label "961 kB" at screen x(202.0), y(522.8) center front font sized(14) tc rgb white
Colour[96] = tint(blue, 0.84); Tip[96] = "boxes on \042weave\042 at 8,000 moves: 481 kB"
set label "481 kB" at screen x(355.2), y(522.8) center front font sized(14) tc rgb white
Colour[97] = tint(blue, 0.84); Tip[97] = "boxes on \042meander\042 at 8,000 moves: 481 kB"
set label "481 kB" at screen x(508.4), y(522.8) center front font sized(14) tc rgb white
set label "sweep" at screen x(118.4), y(548.8) right front font sized(14) tc rgb ink
Colour[98] = tint(blue, 0.25); Tip[98] = "sweep on \042long\042 at 16,000 moves: 2.21 MB"
set label "2.21 MB" at screen x(202.0), y(547.8) center front font sized(14) tc rgb ink
Colour[99] = tint(blue, 0.25); Tip[99] = "sweep on \042weave\042 at 8,000 moves: 1.10 MB"
set label "1.10 MB" at screen x(355.2), y(547.8) center front font sized(14) tc rgb ink
Colour[100] = tint(blue, 0.25); Tip[100] = "sweep on \042meander\042 at 8,000 moves: 1.10 MB"
set label "1.10 MB" at screen x(508.4), y(547.8) center front font sized(14) tc rgb ink
set label "crossings" at screen x(118.4), y(573.8) right front font sized(14) tc rgb ink
Colour[101] = tint(blue, 0.44); Tip[101] = "crossings on \042long\042 at 16,000 moves: 1.15 MB"
set label "1.15 MB" at screen x(202.0), y(572.8) center front font sized(14) tc rgb ink
Colour[102] = tint(blue, 0.44); Tip[102] = "crossings on \042weave\042 at 8,000 moves: 577 kB"
set label "577 kB" at screen x(355.2), y(572.8) center front font sized(14) tc rgb ink
Colour[103] = tint(blue, 0.44); Tip[103] = "crossings on \042meander\042 at 8,000 moves: 577 kB"
set label "577 kB" at screen x(508.4), y(572.8) center front font sized(14) tc rgb ink
set label "auto" at screen x(118.4), y(598.8) right front font sized(14) tc rgb ink
Colour[104] = tint(blue, 0.84); Tip[104] = "auto on \042long\042 at 16,000 moves: 961 kB"
set label "961 kB" at screen x(202.0), y(597.8) center front font sized(14) tc rgb white
Colour[105] = tint(blue, 0.84); Tip[105] = "auto on \042weave\042 at 8,000 moves: 481 kB"
set label "481 kB" at screen x(355.2), y(597.8) center front font sized(14) tc rgb white
Colour[106] = tint(blue, 0.44); Tip[106] = "auto on \042meander\042 at 8,000 moves: 577 kB"
set label "577 kB" at screen x(508.4), y(597.8) center front font sized(14) tc rgb ink

$data << END
126.4 190.1 114.2 137.2


192.1 255.7 114.2 137.2


257.7 321.4 114.2 137.2


323.4 387.0 114.2 137.2


389.0 452.7 114.2 137.2


454.7 518.3 114.2 137.2


520.3 584.0 114.2 137.2


126.4 190.1 139.2 162.2


192.1 255.7 139.2 162.2


257.7 321.4 139.2 162.2


323.4 387.0 139.2 162.2


389.0 452.7 139.2 162.2


454.7 518.3 139.2 162.2


520.3 584.0 139.2 162.2


126.4 190.1 164.2 187.2


192.1 255.7 164.2 187.2


257.7 321.4 164.2 187.2


323.4 387.0 164.2 187.2


389.0 452.7 164.2 187.2


454.7 518.3 164.2 187.2


520.3 584.0 164.2 187.2


126.4 190.1 189.2 212.2


192.1 255.7 189.2 212.2


257.7 321.4 189.2 212.2


323.4 387.0 189.2 212.2


389.0 452.7 189.2 212.2


454.7 518.3 189.2 212.2


520.3 584.0 189.2 212.2


126.4 190.1 214.2 237.2


192.1 255.7 214.2 237.2


257.7 321.4 214.2 237.2


323.4 387.0 214.2 237.2


389.0 452.7 214.2 237.2


454.7 518.3 214.2 237.2


520.3 584.0 214.2 237.2


126.4 190.1 239.2 262.2


192.1 255.7 239.2 262.2


257.7 321.4 239.2 262.2


323.4 387.0 239.2 262.2


389.0 452.7 239.2 262.2


454.7 518.3 239.2 262.2


520.3 584.0 239.2 262.2


126.4 190.1 264.2 287.2


192.1 255.7 264.2 287.2


257.7 321.4 264.2 287.2


323.4 387.0 264.2 287.2


389.0 452.7 264.2 287.2


454.7 518.3 264.2 287.2


520.3 584.0 264.2 287.2


126.4 190.1 289.2 312.2


192.1 255.7 289.2 312.2


257.7 321.4 289.2 312.2


323.4 387.0 289.2 312.2


389.0 452.7 289.2 312.2


454.7 518.3 289.2 312.2


520.3 584.0 289.2 312.2


126.4 190.1 314.2 337.2


192.1 255.7 314.2 337.2


257.7 321.4 314.2 337.2


323.4 387.0 314.2 337.2


389.0 452.7 314.2 337.2


454.7 518.3 314.2 337.2


520.3 584.0 314.2 337.2


126.4 190.1 339.2 362.2


192.1 255.7 339.2 362.2


257.7 321.4 339.2 362.2


323.4 387.0 339.2 362.2


389.0 452.7 339.2 362.2


454.7 518.3 339.2 362.2


520.3 584.0 339.2 362.2


126.4 190.1 364.2 387.2


192.1 255.7 364.2 387.2


257.7 321.4 364.2 387.2


323.4 387.0 364.2 387.2


389.0 452.7 364.2 387.2


454.7 518.3 364.2 387.2


520.3 584.0 364.2 387.2


126.4 190.1 389.2 412.2


192.1 255.7 389.2 412.2


257.7 321.4 389.2 412.2


323.4 387.0 389.2 412.2


389.0 452.7 389.2 412.2


454.7 518.3 389.2 412.2


520.3 584.0 389.2 412.2


126.4 190.1 414.2 437.2


192.1 255.7 414.2 437.2


257.7 321.4 414.2 437.2


323.4 387.0 414.2 437.2


389.0 452.7 414.2 437.2


454.7 518.3 414.2 437.2


520.3 584.0 414.2 437.2


126.4 277.6 486.2 509.2


279.6 430.8 486.2 509.2


432.8 584.0 486.2 509.2


126.4 277.6 511.2 534.2


279.6 430.8 511.2 534.2


432.8 584.0 511.2 534.2


126.4 277.6 536.2 559.2


279.6 430.8 536.2 559.2


432.8 584.0 536.2 559.2


126.4 277.6 561.2 584.2


279.6 430.8 561.2 584.2


432.8 584.0 561.2 584.2


126.4 277.6 586.2 609.2


279.6 430.8 586.2 609.2


432.8 584.0 586.2 609.2


END

# A row of $data is a box: its left, right, top and bottom.
set margins 0, 0, 0, 0
set xrange [0:width]
set yrange [height:0]
plot for [i = 1:|Tip|] $data index i - 1 using 1:3:1:2:3:4 with boxxyerror \
    fillcolor rgb Colour[i] fillstyle solid noborder title Tip[i] noenhanced
