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
set label "tiles takes 2.60 ns per step at 4,000,000 steps, and" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "2.15 ns at best" at screen x(14.0), y(49.6) left front font sized(19) tc rgb ink
set label "mower, \042planted\042 inputs: time per step (log scale). Lower is faster." at screen x(14.0), y(74.2) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(103.8) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(210.1) to screen x(193.0), y(210.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(210.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(184.6) to screen x(193.0), y(184.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(184.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(159.1) to screen x(193.0), y(159.1) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(159.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(133.5) to screen x(193.0), y(133.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(133.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(211.5) to screen x(193.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(211.5) to screen x(87.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(211.5) to screen x(124.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(211.5) to screen x(161.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(225.5) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(103.8) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(210.1) to screen x(324.0), y(210.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(184.6) to screen x(324.0), y(184.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(159.1) to screen x(324.0), y(159.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(133.5) to screen x(324.0), y(133.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(211.5) to screen x(324.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(211.5) to screen x(218.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(211.5) to screen x(255.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(211.5) to screen x(292.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(225.5) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(103.8) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(210.1) to screen x(455.0), y(210.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(184.6) to screen x(455.0), y(184.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(159.1) to screen x(455.0), y(159.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(133.5) to screen x(455.0), y(133.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(211.5) to screen x(455.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(211.5) to screen x(349.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(211.5) to screen x(386.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(211.5) to screen x(423.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(225.5) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(103.8) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(210.1) to screen x(586.0), y(210.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(184.6) to screen x(586.0), y(184.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(159.1) to screen x(586.0), y(159.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(133.5) to screen x(586.0), y(133.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(211.5) to screen x(586.0), y(211.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(211.5) to screen x(480.5), y(215.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(211.5) to screen x(517.4), y(215.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(225.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(211.5) to screen x(554.3), y(215.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(225.5) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(252.2) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(358.6) to screen x(193.0), y(358.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(358.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(333.1) to screen x(193.0), y(333.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(333.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(307.6) to screen x(193.0), y(307.6) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(307.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(282.0) to screen x(193.0), y(282.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(282.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(360.0) to screen x(193.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(360.0) to screen x(87.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(360.0) to screen x(124.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(360.0) to screen x(161.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(374.0) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(252.2) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(358.6) to screen x(324.0), y(358.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(333.1) to screen x(324.0), y(333.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(307.6) to screen x(324.0), y(307.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(282.0) to screen x(324.0), y(282.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(360.0) to screen x(324.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(218.5), y(360.0) to screen x(218.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(218.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(360.0) to screen x(255.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(360.0) to screen x(292.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(374.0) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(252.2) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(358.6) to screen x(455.0), y(358.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(333.1) to screen x(455.0), y(333.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(307.6) to screen x(455.0), y(307.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(282.0) to screen x(455.0), y(282.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(360.0) to screen x(455.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(349.5), y(360.0) to screen x(349.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(349.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(360.0) to screen x(386.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(360.0) to screen x(423.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(374.0) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(252.2) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(358.6) to screen x(586.0), y(358.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(333.1) to screen x(586.0), y(333.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(307.6) to screen x(586.0), y(307.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(282.0) to screen x(586.0), y(282.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(360.0) to screen x(586.0), y(360.0) nohead back lc rgb grey
set arrow from screen x(480.5), y(360.0) to screen x(480.5), y(364.0) nohead back lc rgb grey
set label "10" at screen x(480.5), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(360.0) to screen x(517.4), y(364.0) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(374.0) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(360.0) to screen x(554.3), y(364.0) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(374.0) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(400.8) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(507.1) to screen x(193.0), y(507.1) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(507.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(481.6) to screen x(193.0), y(481.6) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(481.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(456.1) to screen x(193.0), y(456.1) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(456.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(430.5) to screen x(193.0), y(430.5) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(430.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(508.5) to screen x(193.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(87.5), y(508.5) to screen x(87.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(87.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(508.5) to screen x(124.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(508.5) to screen x(161.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(522.5) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(400.8) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(507.1) to screen x(324.0), y(507.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(481.6) to screen x(324.0), y(481.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(456.1) to screen x(324.0), y(456.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(430.5) to screen x(324.0), y(430.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(508.5) to screen x(324.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(218.5), y(508.5) to screen x(218.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(218.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(508.5) to screen x(255.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(508.5) to screen x(292.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(522.5) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(400.8) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(507.1) to screen x(455.0), y(507.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(481.6) to screen x(455.0), y(481.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(456.1) to screen x(455.0), y(456.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(430.5) to screen x(455.0), y(430.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(508.5) to screen x(455.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(349.5), y(508.5) to screen x(349.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(349.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(508.5) to screen x(386.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(508.5) to screen x(423.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(522.5) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(400.8) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(507.1) to screen x(586.0), y(507.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(481.6) to screen x(586.0), y(481.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(456.1) to screen x(586.0), y(456.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(430.5) to screen x(586.0), y(430.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(508.5) to screen x(586.0), y(508.5) nohead back lc rgb grey
set arrow from screen x(480.5), y(508.5) to screen x(480.5), y(512.5) nohead back lc rgb grey
set label "10" at screen x(480.5), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(508.5) to screen x(517.4), y(512.5) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(522.5) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(508.5) to screen x(554.3), y(512.5) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(522.5) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(549.2) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(655.6) to screen x(193.0), y(655.6) nohead back lc rgb rule
set label "1 ns" at screen x(70.0), y(655.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(630.1) to screen x(193.0), y(630.1) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(630.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(604.6) to screen x(193.0), y(604.6) nohead back lc rgb rule
set label "100 ns" at screen x(70.0), y(604.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(579.0) to screen x(193.0), y(579.0) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(579.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(657.0) to screen x(193.0), y(657.0) nohead back lc rgb grey
set arrow from screen x(87.5), y(657.0) to screen x(87.5), y(661.0) nohead back lc rgb grey
set label "10" at screen x(87.5), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(657.0) to screen x(124.4), y(661.0) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(671.0) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(657.0) to screen x(161.3), y(661.0) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(671.0) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(697.8) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [8.813461910e-01:4.652274471e+03]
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
Colour[1] = colour(0); Tip[1] = "pairwise: 14.3 ns at 4 steps; 11.4 ns at 8 steps; 13.2 ns at 16 steps; 20.4 ns at 32 steps; 31.3 ns at 64 steps; 53.3 ns at 125 steps; 77.0 ns at 250 steps; 124 ns at 500 steps; 245 ns at 1,000 steps; 463 ns at 2,000 steps; 754 ns at 4,000 steps; 1.53 µs at 8,000 steps; 2.75 µs at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 12.6 ns at 4 steps; 10.5 ns at 8 steps; 10.9 ns at 16 steps; 9.74 ns at 32 steps; 10.8 ns at 64 steps; 12.6 ns at 125 steps; 17.6 ns at 250 steps; 30.5 ns at 500 steps; 56.8 ns at 1,000 steps; 102 ns at 2,000 steps; 194 ns at 4,000 steps; 370 ns at 8,000 steps; 725 ns at 16,000 steps; 1.47 µs at 32,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 25.1 ns at 4 steps; 16.7 ns at 8 steps; 15.0 ns at 16 steps; 15.6 ns at 32 steps; 13.8 ns at 64 steps; 11.9 ns at 125 steps; 11.5 ns at 250 steps; 11.3 ns at 500 steps; 12.0 ns at 1,000 steps; 12.2 ns at 2,000 steps; 12.4 ns at 4,000 steps; 13.4 ns at 8,000 steps; 14.3 ns at 16,000 steps; 14.7 ns at 32,000 steps; 16.8 ns at 64,000 steps; 16.2 ns at 125,000 steps; 17.0 ns at 250,000 steps; 19.7 ns at 500,000 steps; 30.4 ns at 1,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 16.0 ns at 4 steps; 9.78 ns at 8 steps; 6.72 ns at 16 steps; 5.24 ns at 32 steps; 4.39 ns at 64 steps; 3.86 ns at 125 steps; 4.51 ns at 250 steps; 5.74 ns at 500 steps; 12.2 ns at 1,000 steps; 31.4 ns at 2,000 steps; 68.4 ns at 4,000 steps; 516 ns at 8,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 17.3 ns at 4 steps; 10.0 ns at 8 steps; 6.48 ns at 16 steps; 4.27 ns at 32 steps; 3.13 ns at 64 steps; 2.89 ns at 125 steps; 2.67 ns at 250 steps; 2.53 ns at 500 steps; 2.37 ns at 1,000 steps; 2.40 ns at 2,000 steps; 2.52 ns at 4,000 steps; 2.62 ns at 8,000 steps; 2.78 ns at 16,000 steps; 3.58 ns at 32,000 steps; 4.03 ns at 64,000 steps; 4.07 ns at 125,000 steps; 4.19 ns at 250,000 steps; 4.53 ns at 500,000 steps; 5.46 ns at 1,000,000 steps; 10.9 ns at 2,000,000 steps; 15.9 ns at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 29.6 ns at 4 steps; 15.1 ns at 8 steps; 8.50 ns at 16 steps; 5.47 ns at 32 steps; 3.86 ns at 64 steps; 3.05 ns at 125 steps; 2.63 ns at 250 steps; 2.44 ns at 500 steps; 2.28 ns at 1,000 steps; 2.22 ns at 2,000 steps; 2.16 ns at 4,000 steps; 2.15 ns at 8,000 steps; 2.26 ns at 16,000 steps; 2.39 ns at 32,000 steps; 2.28 ns at 64,000 steps; 2.30 ns at 125,000 steps; 2.37 ns at 250,000 steps; 2.50 ns at 500,000 steps; 2.50 ns at 1,000,000 steps; 2.52 ns at 2,000,000 steps; 2.60 ns at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 15.2 ns at 4 steps; 10.2 ns at 8 steps; 6.22 ns at 16 steps; 4.18 ns at 32 steps; 3.21 ns at 64 steps; 3.07 ns at 125 steps; 4.28 ns at 250 steps; 6.52 ns at 500 steps; 11.0 ns at 1,000 steps; 19.4 ns at 2,000 steps; 37.3 ns at 4,000 steps; 74.7 ns at 8,000 steps; 151 ns at 16,000 steps; 317 ns at 32,000 steps; 603 ns at 64,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 34.8 ns at 4 steps; 18.9 ns at 8 steps; 10.4 ns at 16 steps; 6.39 ns at 32 steps; 4.00 ns at 64 steps; 3.09 ns at 125 steps; 2.33 ns at 250 steps; 1.98 ns at 500 steps; 1.71 ns at 1,000 steps; 1.60 ns at 2,000 steps; 1.54 ns at 4,000 steps; 1.54 ns at 8,000 steps; 1.53 ns at 16,000 steps; 1.62 ns at 32,000 steps; 1.55 ns at 64,000 steps; 1.49 ns at 125,000 steps; 1.51 ns at 250,000 steps; 1.53 ns at 500,000 steps; 1.56 ns at 1,000,000 steps; 1.66 ns at 2,000,000 steps; 2.66 ns at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 36.1 ns at 4 steps; 21.6 ns at 8 steps; 12.2 ns at 16 steps; 7.74 ns at 32 steps; 5.90 ns at 64 steps; 5.93 ns at 125 steps; 7.72 ns at 250 steps; 12.9 ns at 500 steps; 14.1 ns at 1,000 steps; 15.1 ns at 2,000 steps; 17.3 ns at 4,000 steps; 20.2 ns at 8,000 steps; 22.7 ns at 16,000 steps; 26.2 ns at 32,000 steps; 28.5 ns at 64,000 steps; 30.7 ns at 125,000 steps; 34.6 ns at 250,000 steps; 37.7 ns at 500,000 steps; 40.1 ns at 1,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 72.9 ns at 4 steps; 42.1 ns at 8 steps; 24.4 ns at 16 steps; 17.5 ns at 32 steps; 10.7 ns at 64 steps; 7.92 ns at 125 steps; 6.04 ns at 250 steps; 4.92 ns at 500 steps; 4.33 ns at 1,000 steps; 3.95 ns at 2,000 steps; 3.78 ns at 4,000 steps; 3.50 ns at 8,000 steps; 3.39 ns at 16,000 steps; 3.70 ns at 32,000 steps; 3.76 ns at 64,000 steps; 3.30 ns at 125,000 steps; 3.39 ns at 250,000 steps; 3.50 ns at 500,000 steps; 3.56 ns at 1,000,000 steps; 3.50 ns at 2,000,000 steps; 4.92 ns at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 19.7 ns at 4 steps; 11.5 ns at 8 steps; 8.27 ns at 16 steps; 6.19 ns at 32 steps; 4.97 ns at 64 steps; 4.20 ns at 125 steps; 3.49 ns at 250 steps; 2.87 ns at 500 steps; 2.66 ns at 1,000 steps; 2.53 ns at 2,000 steps; 2.59 ns at 4,000 steps; 2.58 ns at 8,000 steps; 2.63 ns at 16,000 steps; 2.79 ns at 32,000 steps; 2.63 ns at 64,000 steps; 2.65 ns at 125,000 steps; 2.74 ns at 250,000 steps; 2.91 ns at 500,000 steps; 2.95 ns at 1,000,000 steps; 2.91 ns at 2,000,000 steps; 2.99 ns at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 41.9 ns at 4 steps; 35.2 ns at 8 steps; 37.1 ns at 16 steps; 36.9 ns at 32 steps; 37.2 ns at 64 steps; 36.0 ns at 125 steps; 58.3 ns at 250 steps; 51.2 ns at 500 steps; 50.9 ns at 1,000 steps; 50.6 ns at 2,000 steps; 51.5 ns at 4,000 steps; 46.1 ns at 8,000 steps; 54.9 ns at 16,000 steps; 56.2 ns at 32,000 steps; 60.6 ns at 64,000 steps; 60.4 ns at 125,000 steps; 60.7 ns at 250,000 steps; 100 ns at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 25.3 ns at 4 steps; 16.7 ns at 8 steps; 12.7 ns at 16 steps; 10.7 ns at 32 steps; 9.53 ns at 64 steps; 8.87 ns at 125 steps; 8.56 ns at 250 steps; 8.23 ns at 500 steps; 7.35 ns at 1,000 steps; 5.94 ns at 2,000 steps; 6.03 ns at 4,000 steps; 6.32 ns at 8,000 steps; 6.63 ns at 16,000 steps; 7.10 ns at 32,000 steps; 8.52 ns at 64,000 steps; 9.56 ns at 125,000 steps; 11.2 ns at 250,000 steps; 15.4 ns at 500,000 steps; 23.0 ns at 1,000,000 steps; 30.1 ns at 2,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(723.2) left front font sized(14) tc rgb grey
set label "grid, segments, sweep, std-map, boost-map (too slow to go on)." at screen x(14.0), y(740.8) left front font sized(14) tc rgb grey

$data << END
4 14.32 13.544 14.964
8 11.443 9.4518 12.749
16 13.157 12.934 14.035
32 20.407 19.928 23.199
64 31.252 27.869 33.698
125 53.328 41.077 63.797
250 77.045 61.409 88.606
500 124.03 98.979 148.14
1000 244.85 191.65 284.77
2000 463.09 354.18 480.96
4000 753.53 679.29 903.52
8000 1526.3 1292.2 1626.4
16000 2748.5 2573.6 4733.1


4 12.638 10.923 13.038
8 10.527 8.7816 11.042
16 10.935 9.992 12.092
32 9.7368 9.3449 11.264
64 10.816 10.134 13.211
125 12.606 12.213 22.484
250 17.605 17.18 20.85
500 30.481 30.183 32.641
1000 56.817 56.002 90.63
2000 102.32 101.12 106.24
4000 194.25 191.12 197.27
8000 369.74 366.78 398.88
16000 725.37 720.14 793.37
32000 1468 1437.4 1583


4 25.093 23.331 25.932
8 16.676 15.357 24.004
16 15.025 14.737 17.814
32 15.648 15.289 16.614
64 13.785 13.657 14.836
125 11.892 11.687 12.705
250 11.54 11.12 12.281
500 11.302 10.849 12.328
1000 11.957 11.163 13.042
2000 12.24 11.821 13.108
4000 12.389 11.48 13.992
8000 13.442 11.872 16.308
16000 14.347 13.144 21.494
32000 14.708 13.278 20.64
64000 16.755 13.077 17.942
125000 16.157 13.586 18.8
250000 16.965 13.985 18.102
500000 19.718 15.117 28.292
1000000 30.401 26.332 36.046


4 15.965 14.661 16.27
8 9.7765 8.3578 10.479
16 6.72 6.4438 7.602
32 5.2446 5.1812 5.402
64 4.3873 4.3607 4.7527
125 3.8613 3.8109 4.0376
250 4.5113 4.1271 4.8484
500 5.7448 5.4896 6.8072
1000 12.176 10.644 16.202
2000 31.43 29.373 50.349
4000 68.411 58.693 120.96
8000 515.66 452.74 565.93


4 17.323 15.952 18.918
8 10.048 8.6898 11.665
16 6.4776 5.8283 9.8788
32 4.269 3.9745 6.0043
64 3.1327 2.9198 3.4571
125 2.8861 2.8535 4.3381
250 2.6672 2.6299 3.0019
500 2.5254 2.4959 2.8886
1000 2.3708 2.3363 2.7433
2000 2.3995 2.3582 2.5204
4000 2.5238 2.4715 2.8992
8000 2.619 2.5773 2.7827
16000 2.7805 2.727 3.2286
32000 3.5787 3.3628 3.9177
64000 4.0316 3.7556 4.549
125000 4.0705 3.9984 4.367
250000 4.1892 4.0988 4.3182
500000 4.53 4.238 5.9404
1000000 5.4607 5.0245 6.4888
2000000 10.898 9.6003 17.742
4000000 15.888 14.085 18.635


4 29.614 25.864 33.959
8 15.141 13.998 17.254
16 8.4964 7.9222 9.3083
32 5.4669 5.186 8.1127
64 3.856 3.7727 4.2724
125 3.0548 3.0344 4.903
250 2.6312 2.6174 2.8322
500 2.4352 2.4057 2.4991
1000 2.2755 2.2367 3.1609
2000 2.217 2.1672 2.2429
4000 2.1615 2.1346 2.2323
8000 2.1481 2.1328 2.2267
16000 2.2642 2.1579 2.4675
32000 2.3941 2.3253 2.9013
64000 2.2826 2.1838 2.9045
125000 2.2971 2.2265 2.8152
250000 2.3651 2.2624 3.0399
500000 2.4951 2.2588 2.9587
1000000 2.4993 2.416 2.6849
2000000 2.515 2.4344 3.1528
4000000 2.5953 2.4171 4.0889


4 15.193 12.532 16.861
8 10.242 8.5831 10.866
16 6.2196 5.1564 6.8802
32 4.182 3.7685 4.7316
64 3.2101 2.948 3.623
125 3.0726 3.0507 3.66
250 4.2768 4.0896 4.7596
500 6.515 6.1816 7.0376
1000 10.97 10.709 12.385
2000 19.374 18.422 21.22
4000 37.271 35.319 45.357
8000 74.663 68.188 78.166
16000 150.52 138.48 192.61
32000 316.74 257.64 339.96
64000 603.34 496.57 668.04


4 34.76 31.244 39.103
8 18.871 18.503 31.366
16 10.374 10.235 11.33
32 6.3877 6.1717 6.7702
64 3.996 3.9518 6.8384
125 3.0914 3.0331 4.9787
250 2.3281 2.3019 4.1296
500 1.9834 1.9418 2.1108
1000 1.7113 1.6675 2.9224
2000 1.599 1.5286 1.7183
4000 1.5416 1.4809 1.6969
8000 1.5385 1.4504 1.643
16000 1.529 1.4843 1.8195
32000 1.6155 1.4615 2.6533
64000 1.5466 1.3735 1.7043
125000 1.4918 1.3472 1.7634
250000 1.5138 1.369 1.5731
500000 1.5332 1.251 1.9675
1000000 1.5564 1.4325 1.6818
2000000 1.6612 1.4518 1.8608
4000000 2.6607 1.6849 3.3527


4 36.128 35.89 40.916
8 21.606 21.29 23.386
16 12.223 12.089 17.636
32 7.7449 7.6783 8.9345
64 5.903 5.8447 9.5134
125 5.9267 5.7852 8.6537
250 7.7233 7.4524 8.0057
500 12.909 12.668 13.511
1000 14.128 13.815 16.547
2000 15.105 14.531 16.35
4000 17.314 16.69 18.839
8000 20.168 18.976 21.278
16000 22.691 21.563 28.082
32000 26.199 24.093 27.995
64000 28.535 24.423 29.95
125000 30.698 26.206 38.996
250000 34.645 29.347 53.004
500000 37.682 31.084 40.547
1000000 40.147 37.562 43.722


4 72.858 69.052 80.41
8 42.053 40.377 57.045
16 24.401 24.16 25.715
32 17.535 17.13 18.7
64 10.672 10.529 13.682
125 7.9206 7.6644 10.192
250 6.0397 5.6756 6.3231
500 4.9158 4.7226 5.0939
1000 4.3322 4.1684 5.6406
2000 3.953 3.6581 4.1528
4000 3.7806 3.3876 4.1227
8000 3.4995 3.2632 4.0994
16000 3.3941 3.2111 4.0785
32000 3.6958 3.3965 4.4189
64000 3.762 3.4015 4.2685
125000 3.2996 2.9277 3.7505
250000 3.3916 3.133 3.6113
500000 3.5037 2.8188 3.6867
1000000 3.5623 3.2747 3.987
2000000 3.4982 3.0644 3.8312
4000000 4.9231 3.5941 6.8344


4 19.736 19.417 23.13
8 11.5 11.233 12.504
16 8.2692 8.06 8.3483
32 6.1868 6.1272 6.7467
64 4.9741 4.8654 7.9649
125 4.1997 4.1471 4.3651
250 3.4912 3.3701 4.953
500 2.8657 2.774 2.9931
1000 2.6582 2.6193 3.6907
2000 2.5342 2.4716 2.6682
4000 2.5852 2.4058 2.7226
8000 2.5833 2.5172 2.8478
16000 2.6273 2.5331 2.8658
32000 2.787 2.5988 2.8902
64000 2.6331 2.5866 3.2995
125000 2.6477 2.5901 3.2219
250000 2.744 2.6518 3.4855
500000 2.9143 2.6353 3.366
1000000 2.9465 2.7972 3.045
2000000 2.9086 2.8595 3.8027
4000000 2.9873 2.8266 4.743


4 41.906 39.508 49.261
8 35.223 30.789 42.939
16 37.066 32.417 40.695
32 36.871 33.66 41.309
64 37.185 33.012 39.916
125 36.016 31.554 47.568
250 58.261 55.393 70.63
500 51.236 50.672 54.976
1000 50.897 49.773 78.08
2000 50.622 49.891 56.352
4000 51.496 50.66 53.232
8000 46.065 44.562 50.759
16000 54.866 53.24 87.327
32000 56.178 54.813 59.424
64000 60.643 59.701 63.567
125000 60.367 58.676 76.288
250000 60.734 59.423 88.462
500000 100.09 75.673 226.18


4 25.257 25.214 25.849
8 16.733 16.685 16.788
16 12.719 12.68 15.087
32 10.67 10.605 12.73
64 9.5335 9.469 10.376
125 8.866 8.8367 9.2968
250 8.5571 8.5148 9.0426
500 8.2262 8.1978 8.3262
1000 7.3513 7.3099 7.8516
2000 5.9433 5.8434 6.0338
4000 6.0308 5.9768 6.2474
8000 6.3175 6.2837 6.5203
16000 6.6337 6.5354 6.8303
32000 7.1033 6.9772 7.7627
64000 8.5216 8.1919 8.6309
125000 9.5604 9.2354 9.7428
250000 11.238 10.919 13.097
500000 15.384 12.918 24.631
1000000 23.015 20.131 26.231
2000000 30.053 25.941 36.394


4 12.638 10.923 13.038
8 9.7765 8.3578 10.479
16 6.2196 5.1564 6.8802
32 4.182 3.7685 4.7316
64 3.1327 2.9198 3.4571
125 2.8861 2.8535 4.3381
250 2.3281 2.3019 4.1296
500 1.9834 1.9418 2.1108
1000 1.7113 1.6675 2.9224
2000 1.599 1.5286 1.7183
4000 1.5416 1.4809 1.6969
8000 1.5385 1.4504 1.643
16000 1.529 1.4843 1.8195
32000 1.6155 1.4615 2.6533
64000 1.5466 1.3735 1.7043
125000 1.4918 1.3472 1.7634
250000 1.5138 1.369 1.5731
500000 1.5332 1.251 1.9675
1000000 1.5564 1.4325 1.6818
2000000 1.6612 1.4518 1.8608
4000000 2.6607 1.6849 3.3527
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
