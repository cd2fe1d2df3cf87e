# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 195.000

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
set label "No strategy is fastest on every input" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "snail-print: each box names the fastest at its sizes, or one that ties." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "square" at screen x(63.7), y(84.2) right front font sized(14) tc rgb ink
Colour[1] = tint(colour(21), 0.3); Tip[1] = "square: patch is fastest or tied from about N = 130"
set label "patch" at screen x(445.7), y(84.2) center front font sized(14) tc rgb ink
Colour[2] = tint(colour(20), 0.3); Tip[2] = "square: simd is fastest from about N = 23 to 120"
set label "simd" at screen x(251.7), y(84.2) center front font sized(14) tc rgb ink
Colour[3] = tint(grey, 0.3); Tip[3] = "square: buffer or digits is fastest up to about N = 15"
set label "buffer or digits" at screen x(133.9), y(84.2) center front font sized(14) tc rgb ink
set arrow from screen x(71.7), y(105.2) to screen x(586.0), y(105.2) nohead back lc rgb grey
set arrow from screen x(161.9), y(105.2) to screen x(161.9), y(109.2) nohead back lc rgb grey
set label "10" at screen x(161.9), y(119.2) center front font sized(14) tc rgb grey
set arrow from screen x(296.7), y(105.2) to screen x(296.7), y(109.2) nohead back lc rgb grey
set label "100" at screen x(296.7), y(119.2) center front font sized(14) tc rgb grey
set arrow from screen x(431.5), y(105.2) to screen x(431.5), y(109.2) nohead back lc rgb grey
set label "1,000" at screen x(431.5), y(119.2) center front font sized(14) tc rgb grey
set arrow from screen x(566.3), y(105.2) to screen x(566.3), y(109.2) nohead back lc rgb grey
set label "10,000" at screen x(565.7), y(119.2) center front font sized(14) tc rgb grey
set label "N" at screen x(328.8), y(138.0) center front font sized(14) tc rgb grey
set label "Not ranked: fmt, memcpy." at screen x(14.0), y(177.5) left front font sized(14) tc rgb grey

$data << END
307.3 584.0 71.2 97.2


198.1 305.3 71.2 97.2


71.7 196.1 71.2 97.2


END

# A row of $data is a box: its left, right, top and bottom.
set margins 0, 0, 0, 0
set xrange [0:width]
set yrange [height:0]
plot for [i = 1:|Tip|] $data index i - 1 using 1:3:1:2:3:4 with boxxyerror \
    fillcolor rgb Colour[i] fillstyle solid noborder title Tip[i] noenhanced
