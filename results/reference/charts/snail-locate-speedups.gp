# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 155.000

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
set label "formula is 28,000x faster than walk" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-locate: speed-up over walk on \042square\042 at N = 999." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "formula" at screen x(69.6), y(83.8) right front font sized(14) tc rgb ink
Colour[1] = tint(colour(12), 0.6); Tip[1] = "formula on \042square\042 at N = 999: 9.13 ns"
set arrow from screen x(394.0), y(83.8) to screen x(472.9), y(83.8) nohead front lw 1.5 lc rgb ink
set label "28,000x faster" at screen x(480.9), y(83.8) left front font sized(14) tc rgb ink
set label "rings" at screen x(69.6), y(108.8) right front font sized(14) tc rgb ink
Colour[2] = tint(colour(13), 0.6); Tip[2] = "rings on \042square\042 at N = 999: 131 ns"
set arrow from screen x(100.6), y(108.8) to screen x(107.2), y(108.8) nohead front lw 1.5 lc rgb ink
set label "2,000x faster" at screen x(115.2), y(108.8) left front font sized(14) tc rgb ink
set label "walk" at screen x(69.6), y(133.8) right front font sized(14) tc rgb ink
Colour[3] = tint(colour(11), 0.6); Tip[3] = "walk on \042square\042 at N = 999: 261 µs"
set label "261 µs" at screen x(85.6), y(133.8) left front font sized(14) tc rgb ink

$data << END
77.6 440.7 74.8 92.8


77.6 102.7 99.8 117.8


77.6 78.6 124.8 142.8


END

# A row of $data is a box: its left, right, top and bottom.
set margins 0, 0, 0, 0
set xrange [0:width]
set yrange [height:0]
plot for [i = 1:|Tip|] $data index i - 1 using 1:3:1:2:3:4 with boxxyerror \
    fillcolor rgb Colour[i] fillstyle solid noborder title Tip[i] noenhanced
