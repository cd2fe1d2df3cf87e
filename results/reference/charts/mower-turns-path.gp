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

set label "turns: always turns left or right, distances 1 to 10" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "The drawing is 55 cells wide and 45 high." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
top = 71.2; bottom = 371.2; left = 120.3
set xrange [-5.23999999999999844e+00:5.52399999999999949e+01]
set yrange [-3.62399999999999949e+01:1.42399999999999984e+01]
is_ruled = 0; has_cells = 0; has_loop = 0
set object circle at 0.00000000000000000e+00, 0.00000000000000000e+00 size character 0.45 front fillcolor rgb "#303030" fillstyle solid noborder
set label "" at 0.00000000000000000e+00, 0.00000000000000000e+00 left front boxed offset 0.7, -0.8 textcolor rgb "#303030"

$data << END
0 0
4 0
4 10
-2 10
-2 8
7 8
7 2
4 2
4 -4
10 -4
10 -9
14 -9
14 -16
24 -16
24 -18
23 -18
23 -13
18 -13
18 -19
22 -19
22 -23
24 -23
24 -27
29 -27
29 -29
35 -29
35 -22
29 -22
29 -17
39 -17
39 -20
49 -20
49 -24
52 -24
52 -25
43 -25
43 -33
33 -33
33 -27
29 -27
29 -21
20 -21
20 -14
23 -14
23 -10
32 -10
32 -8
22 -8
22 -16
19 -16
19 -7
17 -7
17 -5
26 -5
26 3
18 3
18 11
17 11
17 5
27 5
27 -2
25 -2
25 -3
23 -3
23 -8
15 -8
15 -4
13 -4
13 -14
6 -14
6 -23
10 -23
10 -20
12 -20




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
