# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 280.000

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
set label "patch is 12x faster than buffer" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-print: speed-up over buffer on \042square\042 at N = 999." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "[memcpy]" at screen x(92.5), y(83.8) right front font sized(14) tc rgb ink
Colour[1] = tint(grey, 0.6); Tip[1] = "memcpy on \042square\042 at N = 999: 264 µs"
set arrow from screen x(485.6), y(83.8) to screen x(503.8), y(83.8) nohead front lw 1.5 lc rgb ink
set label "25x faster" at screen x(511.8), y(83.8) left front font sized(14) tc rgb ink
set label "patch" at screen x(92.5), y(108.8) right front font sized(14) tc rgb ink
Colour[2] = tint(colour(21), 0.6); Tip[2] = "patch on \042square\042 at N = 999: 549 µs"
set arrow from screen x(282.8), y(108.8) to screen x(295.6), y(108.8) nohead front lw 1.5 lc rgb ink
set label "12x faster" at screen x(303.6), y(108.8) left front font sized(14) tc rgb ink
set label "simd" at screen x(92.5), y(133.8) right front font sized(14) tc rgb ink
Colour[3] = tint(colour(20), 0.6); Tip[3] = "simd on \042square\042 at N = 999: 715 µs"
set arrow from screen x(243.0), y(133.8) to screen x(246.6), y(133.8) nohead front lw 1.5 lc rgb ink
set label "9.2x faster" at screen x(254.6), y(133.8) left front font sized(14) tc rgb ink
set label "digits" at screen x(92.5), y(158.8) right front font sized(14) tc rgb ink
Colour[4] = tint(colour(19), 0.6); Tip[4] = "digits on \042square\042 at N = 999: 3.49 ms"
set arrow from screen x(129.4), y(158.8) to screen x(131.4), y(158.8) nohead front lw 1.5 lc rgb ink
set label "1.9x faster" at screen x(139.4), y(158.8) left front font sized(14) tc rgb ink
set label "[fmt]" at screen x(92.5), y(183.8) right front font sized(14) tc rgb ink
Colour[5] = tint(grey, 0.6); Tip[5] = "fmt on \042square\042 at N = 999: 4.01 ms"
set arrow from screen x(125.4), y(183.8) to screen x(127.3), y(183.8) nohead front lw 1.5 lc rgb ink
set label "1.6x faster" at screen x(135.3), y(183.8) left front font sized(14) tc rgb ink
set label "buffer" at screen x(92.5), y(208.8) right front font sized(14) tc rgb ink
Colour[6] = tint(colour(16), 0.6); Tip[6] = "buffer on \042square\042 at N = 999: 6.64 ms"
set label "6.64 ms" at screen x(124.3), y(208.8) left front font sized(14) tc rgb ink
set label "printf" at screen x(92.5), y(233.8) right front font sized(14) tc rgb ink
Colour[7] = tint(colour(18), 0.6); Tip[7] = "printf on \042square\042 at N = 999: 45.2 ms"
set arrow from screen x(102.8), y(233.8) to screen x(102.9), y(233.8) nohead front lw 1.5 lc rgb ink
set label "7x slower" at screen x(110.9), y(233.8) left front font sized(14) tc rgb ink
set label "unbuffered" at screen x(92.5), y(258.8) right front font sized(14) tc rgb ink
set label "skipped" at screen x(108.5), y(258.8) left front font sized(14) tc rgb grey

$data << END
100.5 490.3 74.8 92.8


100.5 289.7 99.8 117.8


100.5 244.6 124.8 142.8


100.5 130.0 149.8 167.8


100.5 126.3 174.8 192.8


100.5 116.3 199.8 217.8


100.5 102.9 224.8 242.8


END

# A row of $data is a box: its left, right, top and bottom.
set margins 0, 0, 0, 0
set xrange [0:width]
set yrange [height:0]
plot for [i = 1:|Tip|] $data index i - 1 using 1:3:1:2:3:4 with boxxyerror \
    fillcolor rgb Colour[i] fillstyle solid noborder title Tip[i] noenhanced
