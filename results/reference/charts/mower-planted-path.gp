# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 380.000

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

set label "planted: no revisit but one loop of known length, at a" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "random place" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "The drawing is 60 cells wide and 74 high." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
top = 95.0; bottom = 372.0; left = 185.2
set xrange [-4.38000000000000256e+00:6.33800000000000026e+01]
set yrange [-4.38000000000000256e+00:7.73799999999999955e+01]
is_ruled = 0; has_cells = 0; has_loop = 0
set object circle at 0.00000000000000000e+00, 0.00000000000000000e+00 size character 0.45 front fillcolor rgb "#303030" fillstyle solid noborder
set label "" at 0.00000000000000000e+00, 0.00000000000000000e+00 left front boxed offset 0.7, -0.8 textcolor rgb "#303030"

$data << END
0 0
3 0
3 6
8 6
8 8
12 8
12 17
18 17
18 23
28 23
28 26
30 26
30 32
31 32
31 38
37 38
37 43
39 43
39 47
48 47
48 54
49 54
49 64
55 64
55 73
46 73
46 65
56 65
56 67
59 67




END

# Columns: x and y of each corner. The first block is the path, and the second is the part to mark.
set size ratio -1
set style textbox opaque noborder margins 0.3, 0.3
if (is_ruled) {
    set xtics -999.5, 1 format "" scale 0
    set ytics -999.5, 1 format "" scale 0
    set grid back linetype 1 linecolor rgb rule
    set border 15 linecolor rgb rule
}
set tmargin at screen y(top)
set bmargin at screen y(bottom)
set lmargin at screen x(left)
set rmargin at screen x(width - left)
# Grey and green keep it apart from the colours of the strategies that a report compares.
plot $data index 0 with lines linecolor rgb (has_cells ? 0xC5E0F2 : 0x707070) \
         linewidth (is_ruled ? 2 + 2 * has_cells : 1) title "the path", \
     for [i = 1:has_loop] $data index 1 with lines linecolor rgb 0x008055 linewidth 3 \
         title "the answer"
