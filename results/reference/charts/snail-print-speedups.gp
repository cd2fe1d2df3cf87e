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
set label "patch is 18.7x faster than buffer" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-print: speed-up over buffer on \042square\042 at N = 999." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "[memcpy]" at screen x(92.5), y(83.8) right front font sized(14) tc rgb ink
Colour[1] = tint(grey, 0.6); Tip[1] = "memcpy on \042square\042 at N = 999: 120 µs"
set arrow from screen x(479.6), y(83.8) to screen x(503.8), y(83.8) nohead front lw 1.5 lc rgb ink
set label "44x faster" at screen x(511.8), y(83.8) left front font sized(14) tc rgb ink
set label "patch" at screen x(92.5), y(108.8) right front font sized(14) tc rgb ink
Colour[2] = tint(colour(21), 0.6); Tip[2] = "patch on \042square\042 at N = 999: 283 µs"
set arrow from screen x(263.1), y(108.8) to screen x(267.2), y(108.8) nohead front lw 1.5 lc rgb ink
set label "18.7x faster" at screen x(275.2), y(108.8) left front font sized(14) tc rgb ink
set label "simd" at screen x(92.5), y(133.8) right front font sized(14) tc rgb ink
Colour[3] = tint(colour(20), 0.6); Tip[3] = "simd on \042square\042 at N = 999: 487 µs"
set arrow from screen x(194.5), y(133.8) to screen x(197.2), y(133.8) nohead front lw 1.5 lc rgb ink
set label "10.8x faster" at screen x(205.2), y(133.8) left front font sized(14) tc rgb ink
set label "[fmt]" at screen x(92.5), y(158.8) right front font sized(14) tc rgb ink
Colour[4] = tint(grey, 0.6); Tip[4] = "fmt on \042square\042 at N = 999: 2.02 ms"
set arrow from screen x(123.1), y(158.8) to screen x(124.1), y(158.8) nohead front lw 1.5 lc rgb ink
set label "2.6x faster" at screen x(132.1), y(158.8) left front font sized(14) tc rgb ink
set label "digits" at screen x(92.5), y(183.8) right front font sized(14) tc rgb ink
Colour[5] = tint(colour(19), 0.6); Tip[5] = "digits on \042square\042 at N = 999: 2.39 ms"
set arrow from screen x(119.7), y(183.8) to screen x(120.4), y(183.8) nohead front lw 1.5 lc rgb ink
set label "2.2x faster" at screen x(128.4), y(183.8) left front font sized(14) tc rgb ink
set label "buffer" at screen x(92.5), y(208.8) right front font sized(14) tc rgb ink
Colour[6] = tint(colour(16), 0.6); Tip[6] = "buffer on \042square\042 at N = 999: 5.25 ms"
set label "5.25 ms" at screen x(117.4), y(208.8) left front font sized(14) tc rgb ink
set label "printf" at screen x(92.5), y(233.8) right front font sized(14) tc rgb ink
Colour[7] = tint(colour(18), 0.6); Tip[7] = "printf on \042square\042 at N = 999: 37.2 ms"
set arrow from screen x(101.8), y(233.8) to screen x(101.8), y(233.8) nohead front lw 1.5 lc rgb ink
set label "7x slower" at screen x(109.8), y(233.8) left front font sized(14) tc rgb ink
set label "unbuffered" at screen x(92.5), y(258.8) right front font sized(14) tc rgb ink
set label "skipped" at screen x(108.5), y(258.8) left front font sized(14) tc rgb grey

$data << END
100.5 488.0 74.8 92.8


100.5 265.2 99.8 117.8


100.5 196.0 124.8 142.8


100.5 123.7 149.8 167.8


100.5 119.9 174.8 192.8


100.5 109.4 199.8 217.8


100.5 101.8 224.8 242.8


END

# A row of $data is a box: its left, right, top and bottom.
set margins 0, 0, 0, 0
set xrange [0:width]
set yrange [height:0]
plot for [i = 1:|Tip|] $data index i - 1 using 1:3:1:2:3:4 with boxxyerror \
    fillcolor rgb Colour[i] fillstyle solid noborder title Tip[i] noenhanced
