# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 758.000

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

array Colour[13]
array Tip[13]
set label "tiles takes 2.54 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "2.16 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042planted\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(210.0) to screen x(193.0), y(210.0) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(210.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(184.3) to screen x(193.0), y(184.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(184.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(158.7) to screen x(193.0), y(158.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(158.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(133.1) to screen x(193.0), y(133.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(133.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(210.0) to screen x(324.0), y(210.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(184.3) to screen x(324.0), y(184.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(158.7) to screen x(324.0), y(158.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(133.1) to screen x(324.0), y(133.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(210.0) to screen x(455.0), y(210.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(184.3) to screen x(455.0), y(184.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(158.7) to screen x(455.0), y(158.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(133.1) to screen x(455.0), y(133.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(210.0) to screen x(586.0), y(210.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(184.3) to screen x(586.0), y(184.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(158.7) to screen x(586.0), y(158.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(133.1) to screen x(586.0), y(133.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(358.5) to screen x(193.0), y(358.5) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(358.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(332.8) to screen x(193.0), y(332.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(332.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(307.2) to screen x(193.0), y(307.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(307.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(281.6) to screen x(193.0), y(281.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(281.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(358.5) to screen x(324.0), y(358.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(332.8) to screen x(324.0), y(332.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(307.2) to screen x(324.0), y(307.2) nohead back lc rgb rule
set arrow from screen x(209.0), y(281.6) to screen x(324.0), y(281.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(358.5) to screen x(455.0), y(358.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(332.8) to screen x(455.0), y(332.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(307.2) to screen x(455.0), y(307.2) nohead back lc rgb rule
set arrow from screen x(340.0), y(281.6) to screen x(455.0), y(281.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(358.5) to screen x(586.0), y(358.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(332.8) to screen x(586.0), y(332.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(307.2) to screen x(586.0), y(307.2) nohead back lc rgb rule
set arrow from screen x(471.0), y(281.6) to screen x(586.0), y(281.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(507.0) to screen x(193.0), y(507.0) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(507.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(481.3) to screen x(193.0), y(481.3) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(481.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(455.7) to screen x(193.0), y(455.7) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(455.7) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(430.1) to screen x(193.0), y(430.1) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(430.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(507.0) to screen x(324.0), y(507.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(481.3) to screen x(324.0), y(481.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(455.7) to screen x(324.0), y(455.7) nohead back lc rgb rule
set arrow from screen x(209.0), y(430.1) to screen x(324.0), y(430.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(507.0) to screen x(455.0), y(507.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(481.3) to screen x(455.0), y(481.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(455.7) to screen x(455.0), y(455.7) nohead back lc rgb rule
set arrow from screen x(340.0), y(430.1) to screen x(455.0), y(430.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(507.0) to screen x(586.0), y(507.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(481.3) to screen x(586.0), y(481.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(455.7) to screen x(586.0), y(455.7) nohead back lc rgb rule
set arrow from screen x(471.0), y(430.1) to screen x(586.0), y(430.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(655.5) to screen x(193.0), y(655.5) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(655.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(629.8) to screen x(193.0), y(629.8) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(629.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(604.2) to screen x(193.0), y(604.2) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(604.2) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(578.6) to screen x(193.0), y(578.6) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(578.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [8.714961298e-01:4.427025650e+03]
$panels << END
78.0 193.0 116.5 211.5
209.0 324.0 116.5 211.5
340.0 455.0 116.5 211.5
471.0 586.0 116.5 211.5
78.0 193.0 265.0 360.0
209.0 324.0 265.0 360.0
340.0 455.0 265.0 360.0
471.0 586.0 265.0 360.0
78.0 193.0 413.5 508.5
209.0 324.0 413.5 508.5
340.0 455.0 413.5 508.5
471.0 586.0 413.5 508.5
78.0 193.0 562.0 657.0
END
Colour[1] = colour(0); Tip[1] = "pairwise: 12.6 ns at 4 steps; 9.72 ns at 8 steps; 13.0 ns at 16 steps; 20.2 ns at 32 steps; 27.6 ns at 64 steps; 39.1 ns at 125 steps; 66.7 ns at 250 steps; 120 ns at 500 steps; 203 ns at 1,000 steps; 380 ns at 2,000 steps; 676 ns at 4,000 steps; 1.47 µs at 8,000 steps; 2.62 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 10.3 ns at 4 steps; 9.21 ns at 8 steps; 9.93 ns at 16 steps; 9.34 ns at 32 steps; 10.1 ns at 64 steps; 12.3 ns at 125 steps; 17.2 ns at 250 steps; 30.4 ns at 500 steps; 56.2 ns at 1,000 steps; 103 ns at 2,000 steps; 192 ns at 4,000 steps; 369 ns at 8,000 steps; 724 ns at 16,000 steps; 1.45 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 22.2 ns at 4 steps; 15.7 ns at 8 steps; 14.7 ns at 16 steps; 15.4 ns at 32 steps; 13.7 ns at 64 steps; 11.9 ns at 125 steps; 11.2 ns at 250 steps; 11.3 ns at 500 steps; 11.4 ns at 1,000 steps; 12.3 ns at 2,000 steps; 13.1 ns at 4,000 steps; 14.1 ns at 8,000 steps; 13.4 ns at 16,000 steps; 15.5 ns at 32,000 steps; 13.0 ns at 64,000 steps; 12.7 ns at 125,000 steps; 13.3 ns at 250,000 steps; 16.1 ns at 500,000 steps; 25.3 ns at 1,000,000 steps; 31.0 ns at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 13.5 ns at 4 steps; 8.50 ns at 8 steps; 6.44 ns at 16 steps; 5.18 ns at 32 steps; 4.35 ns at 64 steps; 3.84 ns at 125 steps; 4.14 ns at 250 steps; 5.68 ns at 500 steps; 12.5 ns at 1,000 steps; 28.7 ns at 2,000 steps; 67.2 ns at 4,000 steps; 470 ns at 8,000 steps; 2.03 µs at 16,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 14.8 ns at 4 steps; 9.49 ns at 8 steps; 5.89 ns at 16 steps; 3.93 ns at 32 steps; 2.91 ns at 64 steps; 2.85 ns at 125 steps; 2.64 ns at 250 steps; 2.53 ns at 500 steps; 2.40 ns at 1,000 steps; 2.37 ns at 2,000 steps; 2.50 ns at 4,000 steps; 2.64 ns at 8,000 steps; 2.76 ns at 16,000 steps; 3.38 ns at 32,000 steps; 3.65 ns at 64,000 steps; 3.90 ns at 125,000 steps; 4.09 ns at 250,000 steps; 4.34 ns at 500,000 steps; 5.21 ns at 1,000,000 steps; 9.39 ns at 2,000,000 steps; 13.8 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 25.2 ns at 4 steps; 14.6 ns at 8 steps; 7.77 ns at 16 steps; 5.18 ns at 32 steps; 3.82 ns at 64 steps; 3.04 ns at 125 steps; 2.62 ns at 250 steps; 2.43 ns at 500 steps; 2.26 ns at 1,000 steps; 2.18 ns at 2,000 steps; 2.17 ns at 4,000 steps; 2.16 ns at 8,000 steps; 2.19 ns at 16,000 steps; 2.36 ns at 32,000 steps; 2.18 ns at 64,000 steps; 2.21 ns at 125,000 steps; 2.42 ns at 250,000 steps; 2.50 ns at 500,000 steps; 2.44 ns at 1,000,000 steps; 2.46 ns at 2,000,000 steps; 2.54 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 12.5 ns at 4 steps; 8.63 ns at 8 steps; 5.20 ns at 16 steps; 3.58 ns at 32 steps; 2.95 ns at 64 steps; 3.04 ns at 125 steps; 4.11 ns at 250 steps; 6.65 ns at 500 steps; 11.1 ns at 1,000 steps; 18.4 ns at 2,000 steps; 38.2 ns at 4,000 steps; 75.8 ns at 8,000 steps; 141 ns at 16,000 steps; 324 ns at 32,000 steps; 644 ns at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 31.0 ns at 4 steps; 18.6 ns at 8 steps; 10.3 ns at 16 steps; 6.19 ns at 32 steps; 3.95 ns at 64 steps; 3.05 ns at 125 steps; 2.31 ns at 250 steps; 1.97 ns at 500 steps; 1.70 ns at 1,000 steps; 1.52 ns at 2,000 steps; 1.57 ns at 4,000 steps; 1.55 ns at 8,000 steps; 1.47 ns at 16,000 steps; 1.62 ns at 32,000 steps; 1.61 ns at 64,000 steps; 1.58 ns at 125,000 steps; 1.57 ns at 250,000 steps; 1.60 ns at 500,000 steps; 1.60 ns at 1,000,000 steps; 1.71 ns at 2,000,000 steps; 2.94 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 36.2 ns at 4 steps; 21.6 ns at 8 steps; 12.2 ns at 16 steps; 7.72 ns at 32 steps; 5.92 ns at 64 steps; 6.00 ns at 125 steps; 7.54 ns at 250 steps; 12.9 ns at 500 steps; 14.2 ns at 1,000 steps; 14.7 ns at 2,000 steps; 16.9 ns at 4,000 steps; 20.8 ns at 8,000 steps; 21.9 ns at 16,000 steps; 26.3 ns at 32,000 steps; 29.3 ns at 64,000 steps; 32.2 ns at 125,000 steps; 35.5 ns at 250,000 steps; 38.6 ns at 500,000 steps; 41.9 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 73.1 ns at 4 steps; 42.0 ns at 8 steps; 24.6 ns at 16 steps; 17.4 ns at 32 steps; 10.7 ns at 64 steps; 7.86 ns at 125 steps; 6.00 ns at 250 steps; 4.98 ns at 500 steps; 4.35 ns at 1,000 steps; 3.83 ns at 2,000 steps; 3.80 ns at 4,000 steps; 3.60 ns at 8,000 steps; 3.43 ns at 16,000 steps; 3.83 ns at 32,000 steps; 4.16 ns at 64,000 steps; 3.47 ns at 125,000 steps; 3.52 ns at 250,000 steps; 3.59 ns at 500,000 steps; 3.60 ns at 1,000,000 steps; 3.71 ns at 2,000,000 steps; 4.96 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 18.7 ns at 4 steps; 11.3 ns at 8 steps; 8.13 ns at 16 steps; 6.13 ns at 32 steps; 4.89 ns at 64 steps; 4.20 ns at 125 steps; 3.40 ns at 250 steps; 2.87 ns at 500 steps; 2.60 ns at 1,000 steps; 2.51 ns at 2,000 steps; 2.59 ns at 4,000 steps; 2.57 ns at 8,000 steps; 2.49 ns at 16,000 steps; 2.81 ns at 32,000 steps; 2.60 ns at 64,000 steps; 2.63 ns at 125,000 steps; 2.87 ns at 250,000 steps; 2.93 ns at 500,000 steps; 2.88 ns at 1,000,000 steps; 2.94 ns at 2,000,000 steps; 2.98 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 38.3 ns at 4 steps; 32.3 ns at 8 steps; 33.5 ns at 16 steps; 33.7 ns at 32 steps; 34.0 ns at 64 steps; 31.8 ns at 125 steps; 58.3 ns at 250 steps; 51.6 ns at 500 steps; 50.3 ns at 1,000 steps; 50.7 ns at 2,000 steps; 50.8 ns at 4,000 steps; 46.1 ns at 8,000 steps; 54.3 ns at 16,000 steps; 55.5 ns at 32,000 steps; 60.1 ns at 64,000 steps; 58.6 ns at 125,000 steps; 60.2 ns at 250,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 25.3 ns at 4 steps; 16.7 ns at 8 steps; 12.7 ns at 16 steps; 10.6 ns at 32 steps; 9.50 ns at 64 steps; 8.84 ns at 125 steps; 8.53 ns at 250 steps; 8.21 ns at 500 steps; 7.35 ns at 1,000 steps; 5.87 ns at 2,000 steps; 6.04 ns at 4,000 steps; 6.32 ns at 8,000 steps; 6.57 ns at 16,000 steps; 7.19 ns at 32,000 steps; 8.09 ns at 64,000 steps; 9.49 ns at 125,000 steps; 10.8 ns at 250,000 steps; 14.5 ns at 500,000 steps; 20.3 ns at 1,000,000 steps; 27.7 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 12.571 11.882 14.82
8 9.724 9.1649 12.974
16 13.017 12.901 13.77
32 20.216 19.72 23.02
64 27.558 27.127 31.386
125 39.085 37.257 48.297
250 66.715 56.346 75.094
500 119.54 97.079 145
1000 203.23 174.4 231.53
2000 380.37 331.85 464.24
4000 676.13 645.81 805.96
8000 1469.1 1278 1746.7
16000 2621.6 2532.2 2839.2


4 10.342 9.9267 13.922
8 9.2058 8.6181 10.695
16 9.9253 9.7991 11.491
32 9.3377 9.2933 10.697
64 10.134 10.005 10.571
125 12.347 12.137 12.657
250 17.212 17.055 18.393
500 30.379 30.175 30.591
1000 56.184 56.008 56.807
2000 102.6 101.08 104.81
4000 191.76 189.87 195.84
8000 368.97 367.17 373.85
16000 723.98 721.24 1218.9
32000 1450 1421.5 1500


4 22.21 21.428 25.963
8 15.739 14.81 17.782
16 14.704 14.631 15.807
32 15.416 15.24 16.639
64 13.735 13.552 14.199
125 11.852 11.565 12.015
250 11.204 11.02 11.49
500 11.28 10.83 15.712
1000 11.425 10.928 11.847
2000 12.256 11.405 12.969
4000 13.077 12.634 14.3
8000 14.057 12.891 14.735
16000 13.41 12.291 14.925
32000 15.514 14.088 17.728
64000 13.044 12.254 13.672
125000 12.687 12.326 13.165
250000 13.315 13.051 13.701
500000 16.103 15.461 17.438
1000000 25.326 24.064 30.383
2000000 31.008 29.094 33.83


4 13.526 13.067 14.826
8 8.4966 8.1957 9.8967
16 6.4365 6.3569 6.9722
32 5.1779 5.1183 5.2382
64 4.351 4.3256 4.3976
125 3.8444 3.8204 3.8566
250 4.1356 4.0783 4.3012
500 5.6838 5.6093 6.1484
1000 12.529 11.415 13.664
2000 28.696 23.164 43.554
4000 67.172 47.26 84.405
8000 469.6 412.75 534.92
16000 2027.4 1118 2977.9


4 14.845 13.776 18.263
8 9.4866 8.6174 11.838
16 5.8889 5.8073 7.0865
32 3.9342 3.895 4.5808
64 2.9067 2.8604 3.1822
125 2.8519 2.8159 3.0419
250 2.64 2.603 2.7251
500 2.5282 2.5066 2.5805
1000 2.3989 2.3594 2.4214
2000 2.3651 2.3425 2.4283
4000 2.4991 2.4596 2.5904
8000 2.6433 2.6156 2.6819
16000 2.7642 2.6969 2.8409
32000 3.3845 3.2899 3.5695
64000 3.652 3.6124 3.8766
125000 3.9028 3.7821 4.0399
250000 4.0923 3.993 4.1973
500000 4.3417 4.2243 4.5694
1000000 5.2107 4.9989 7.0301
2000000 9.3853 8.6802 11.378
4000000 13.781 12.146 15.192


4 25.185 24.94 30.782
8 14.583 13.692 16.667
16 7.7721 7.6991 8.6804
32 5.1791 5.132 5.8921
64 3.8159 3.7959 3.9668
125 3.0366 3.0069 3.0776
250 2.6168 2.5918 2.6299
500 2.4296 2.4064 2.5423
1000 2.2574 2.2498 2.2767
2000 2.1803 2.1709 2.2004
4000 2.1672 2.1566 2.2004
8000 2.1552 2.14 2.1652
16000 2.1872 2.1619 2.2343
32000 2.3592 2.2144 2.541
64000 2.179 2.1644 2.2955
125000 2.2123 2.1876 2.2345
250000 2.4233 2.3929 2.4702
500000 2.5001 2.4678 2.66
1000000 2.4377 2.3928 2.467
2000000 2.4551 2.4069 2.5983
4000000 2.539 2.4631 2.6815


4 12.496 11.979 13.979
8 8.6288 8.5329 10.313
16 5.1977 5.1474 6.3458
32 3.5838 3.5194 4.1913
64 2.954 2.9417 3.1371
125 3.0385 3.0219 3.6656
250 4.1068 4.0276 4.412
500 6.6531 6.4634 7.6793
1000 11.129 10.654 11.392
2000 18.413 17.518 21.002
4000 38.208 36.75 39.777
8000 75.772 69.289 83.436
16000 141.44 140.82 142.04
32000 324.38 322.59 342.21
64000 643.78 640.6 649.77


4 31.046 31.003 35.548
8 18.586 18.479 20.572
16 10.271 10.192 11.485
32 6.1892 6.1306 7.0072
64 3.953 3.9349 4.052
125 3.0501 3.0176 3.0751
250 2.3125 2.2899 2.3256
500 1.9656 1.9549 2.0838
1000 1.6985 1.675 1.7446
2000 1.522 1.504 1.5836
4000 1.5711 1.536 1.6437
8000 1.5475 1.5393 1.6505
16000 1.4717 1.4447 1.5117
32000 1.6193 1.5778 1.7171
64000 1.6054 1.5488 1.6747
125000 1.5777 1.5519 1.6043
250000 1.5652 1.5432 1.6173
500000 1.5953 1.5817 1.6243
1000000 1.6033 1.5693 1.6531
2000000 1.7074 1.6235 1.7877
4000000 2.9369 2.643 3.2741


4 36.234 35.867 37.639
8 21.59 21.232 22.55
16 12.192 12.08 12.367
32 7.7155 7.6559 7.8376
64 5.9152 5.8497 6.0939
125 5.9984 5.8033 6.0839
250 7.5406 7.3487 7.8704
500 12.921 12.718 13.805
1000 14.157 13.673 14.485
2000 14.739 14.336 16.163
4000 16.854 16.105 17.601
8000 20.757 18.944 21.531
16000 21.898 21.434 22.468
32000 26.305 26.051 27.161
64000 29.305 29.095 30.567
125000 32.23 31.839 32.824
250000 35.455 35.051 36.371
500000 38.573 38.128 39.241
1000000 41.872 41.3 42.421


4 73.058 69.55 74.712
8 41.986 40.217 43.313
16 24.607 24.028 25.507
32 17.368 17.058 18.097
64 10.7 10.521 10.969
125 7.8613 7.7145 8.0198
250 5.9972 5.7752 6.2542
500 4.9759 4.9355 5.0658
1000 4.3528 4.2429 4.6312
2000 3.83 3.6819 3.9149
4000 3.7981 3.2962 3.9977
8000 3.5979 3.4328 3.9726
16000 3.4281 3.2694 4.7167
32000 3.8255 3.7305 3.969
64000 4.1614 4.1022 4.3463
125000 3.4743 3.4209 3.579
250000 3.5215 3.4801 3.5886
500000 3.5943 3.5567 3.6712
1000000 3.598 3.5612 3.7536
2000000 3.708 3.6169 3.93
4000000 4.9557 4.4601 5.347


4 18.682 18.521 20.261
8 11.334 10.992 12.577
16 8.1269 8.0252 8.5078
32 6.1299 6.047 6.2293
64 4.8885 4.8691 4.928
125 4.1957 4.1747 4.2248
250 3.3982 3.3739 3.5561
500 2.8682 2.8384 2.9831
1000 2.5971 2.5411 2.6518
2000 2.5109 2.5022 2.5535
4000 2.5946 2.3757 2.6168
8000 2.5704 2.5479 2.6293
16000 2.4946 2.4561 2.5253
32000 2.8118 2.67 2.9842
64000 2.6048 2.5812 3.054
125000 2.6315 2.6095 2.6495
250000 2.8742 2.8125 2.8862
500000 2.929 2.8917 2.957
1000000 2.8811 2.8328 2.9281
2000000 2.9382 2.8353 3.0589
4000000 2.9848 2.8778 3.5743


4 38.29 37.837 45.779
8 32.276 30.671 38.432
16 33.529 32.314 40.02
32 33.721 32.414 40.483
64 33.961 33.019 37.05
125 31.845 31.468 33.74
250 58.286 55.218 59.53
500 51.587 50.625 58.664
1000 50.318 49.28 53.227
2000 50.715 50.016 53.212
4000 50.834 49.93 53.207
8000 46.059 44.631 49.071
16000 54.338 53.585 55.317
32000 55.488 54.684 58.065
64000 60.099 59.436 61.569
125000 58.598 57.849 61.277
250000 60.233 58.818 64.494


4 25.269 25.178 25.543
8 16.731 16.702 17.005
16 12.738 12.704 12.876
32 10.64 10.616 10.686
64 9.5037 9.4621 9.5435
125 8.8391 8.8127 8.9124
250 8.5342 8.5148 8.5863
500 8.2082 8.1954 8.2486
1000 7.3542 7.3031 7.4195
2000 5.8748 5.8322 5.9123
4000 6.0433 5.9781 6.2542
8000 6.3225 6.2918 6.3657
16000 6.5689 6.5071 6.7423
32000 7.1919 6.984 10.119
64000 8.0866 7.8867 8.3151
125000 9.4932 8.9764 9.6627
250000 10.794 10.224 11.02
500000 14.52 12.686 17.361
1000000 20.277 18.539 23.697
2000000 27.682 24.207 34.638


4 10.342 9.9267 13.922
8 8.4966 8.1957 9.8967
16 5.1977 5.1474 6.3458
32 3.5838 3.5194 4.1913
64 2.9067 2.8604 3.1822
125 2.8519 2.8159 3.0419
250 2.3125 2.2899 2.3256
500 1.9656 1.9549 2.0838
1000 1.6985 1.675 1.7446
2000 1.522 1.504 1.5836
4000 1.5711 1.536 1.6437
8000 1.5475 1.5393 1.6505
16000 1.4717 1.4447 1.5117
32000 1.6193 1.5778 1.7171
64000 1.6054 1.5488 1.6747
125000 1.5777 1.5519 1.6043
250000 1.5652 1.5432 1.6173
500000 1.5953 1.5817 1.6243
1000000 1.6033 1.5693 1.6531
2000000 1.7074 1.6235 1.7877
4000000 2.539 2.4631 2.6815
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
