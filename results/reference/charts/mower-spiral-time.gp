# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
width = 600.000
height = 734.000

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
set label "crossings is fastest from about 3,000 steps" at screen x(14.0), y(25.9) left front font sized(19) tc rgb ink
set label "mower, \042spiral\042 inputs: time of one call (log scale). Lower is faster." at screen x(14.0), y(50.5) left front font sized(14) tc rgb grey
set label "pairwise" at screen x(78.0), y(80.0) left front font sized(14) tc rgb colour(0)
set arrow from screen x(78.0), y(184.0) to screen x(193.0), y(184.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(184.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(159.8) to screen x(193.0), y(159.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(159.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(135.6) to screen x(193.0), y(135.6) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(135.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(111.3) to screen x(193.0), y(111.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(111.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(187.8) to screen x(193.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(187.8) to screen x(87.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(187.8) to screen x(124.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(187.8) to screen x(161.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(201.8) center front font sized(14) tc rgb grey
set label "pairwise-simd" at screen x(209.0), y(80.0) left front font sized(14) tc rgb colour(1)
set arrow from screen x(209.0), y(184.0) to screen x(324.0), y(184.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(159.8) to screen x(324.0), y(159.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(135.6) to screen x(324.0), y(135.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(111.3) to screen x(324.0), y(111.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(187.8) to screen x(324.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(187.8) to screen x(218.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(187.8) to screen x(255.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(187.8) to screen x(292.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(201.8) center front font sized(14) tc rgb grey
set label "sort" at screen x(340.0), y(80.0) left front font sized(14) tc rgb colour(2)
set arrow from screen x(340.0), y(184.0) to screen x(455.0), y(184.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(159.8) to screen x(455.0), y(159.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(135.6) to screen x(455.0), y(135.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(111.3) to screen x(455.0), y(111.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(187.8) to screen x(455.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(187.8) to screen x(349.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(187.8) to screen x(386.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(187.8) to screen x(423.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(201.8) center front font sized(14) tc rgb grey
set label "grid" at screen x(471.0), y(80.0) left front font sized(14) tc rgb colour(3)
set arrow from screen x(471.0), y(184.0) to screen x(586.0), y(184.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(159.8) to screen x(586.0), y(159.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(135.6) to screen x(586.0), y(135.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(111.3) to screen x(586.0), y(111.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(187.8) to screen x(586.0), y(187.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(187.8) to screen x(480.5), y(191.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(187.8) to screen x(517.4), y(191.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(201.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(187.8) to screen x(554.3), y(191.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(201.8) center front font sized(14) tc rgb grey
set label "hash" at screen x(78.0), y(228.5) left front font sized(14) tc rgb colour(4)
set arrow from screen x(78.0), y(332.5) to screen x(193.0), y(332.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(332.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(308.3) to screen x(193.0), y(308.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(308.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(284.1) to screen x(193.0), y(284.1) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(284.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(259.8) to screen x(193.0), y(259.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(259.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(336.2) to screen x(193.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(336.2) to screen x(87.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(336.2) to screen x(124.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(336.2) to screen x(161.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(350.2) center front font sized(14) tc rgb grey
set label "tiles" at screen x(209.0), y(228.5) left front font sized(14) tc rgb colour(5)
set arrow from screen x(209.0), y(332.5) to screen x(324.0), y(332.5) nohead back lc rgb rule
set arrow from screen x(209.0), y(308.3) to screen x(324.0), y(308.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(284.1) to screen x(324.0), y(284.1) nohead back lc rgb rule
set arrow from screen x(209.0), y(259.8) to screen x(324.0), y(259.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(336.2) to screen x(324.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(218.5), y(336.2) to screen x(218.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(218.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(336.2) to screen x(255.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(336.2) to screen x(292.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(350.2) center front font sized(14) tc rgb grey
set label "segments" at screen x(340.0), y(228.5) left front font sized(14) tc rgb colour(6)
set arrow from screen x(340.0), y(332.5) to screen x(455.0), y(332.5) nohead back lc rgb rule
set arrow from screen x(340.0), y(308.3) to screen x(455.0), y(308.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(284.1) to screen x(455.0), y(284.1) nohead back lc rgb rule
set arrow from screen x(340.0), y(259.8) to screen x(455.0), y(259.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(336.2) to screen x(455.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(349.5), y(336.2) to screen x(349.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(349.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(336.2) to screen x(386.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(336.2) to screen x(423.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(350.2) center front font sized(14) tc rgb grey
set label "boxes" at screen x(471.0), y(228.5) left front font sized(14) tc rgb colour(7)
set arrow from screen x(471.0), y(332.5) to screen x(586.0), y(332.5) nohead back lc rgb rule
set arrow from screen x(471.0), y(308.3) to screen x(586.0), y(308.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(284.1) to screen x(586.0), y(284.1) nohead back lc rgb rule
set arrow from screen x(471.0), y(259.8) to screen x(586.0), y(259.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(336.2) to screen x(586.0), y(336.2) nohead back lc rgb grey
set arrow from screen x(480.5), y(336.2) to screen x(480.5), y(340.2) nohead back lc rgb grey
set label "10" at screen x(480.5), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(336.2) to screen x(517.4), y(340.2) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(350.2) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(336.2) to screen x(554.3), y(340.2) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(350.2) center front font sized(14) tc rgb grey
set label "sweep" at screen x(78.0), y(377.0) left front font sized(14) tc rgb colour(8)
set arrow from screen x(78.0), y(481.0) to screen x(193.0), y(481.0) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(481.0) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(456.8) to screen x(193.0), y(456.8) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(456.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(432.6) to screen x(193.0), y(432.6) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(432.6) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(408.3) to screen x(193.0), y(408.3) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(408.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(484.8) to screen x(193.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(87.5), y(484.8) to screen x(87.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(87.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(484.8) to screen x(124.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(484.8) to screen x(161.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(498.8) center front font sized(14) tc rgb grey
set label "crossings" at screen x(209.0), y(377.0) left front font sized(14) tc rgb colour(9)
set arrow from screen x(209.0), y(481.0) to screen x(324.0), y(481.0) nohead back lc rgb rule
set arrow from screen x(209.0), y(456.8) to screen x(324.0), y(456.8) nohead back lc rgb rule
set arrow from screen x(209.0), y(432.6) to screen x(324.0), y(432.6) nohead back lc rgb rule
set arrow from screen x(209.0), y(408.3) to screen x(324.0), y(408.3) nohead back lc rgb rule
set arrow from screen x(209.0), y(484.8) to screen x(324.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(218.5), y(484.8) to screen x(218.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(218.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(255.4), y(484.8) to screen x(255.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(255.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(292.3), y(484.8) to screen x(292.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(292.3), y(498.8) center front font sized(14) tc rgb grey
set label "auto" at screen x(340.0), y(377.0) left front font sized(14) tc rgb colour(10)
set arrow from screen x(340.0), y(481.0) to screen x(455.0), y(481.0) nohead back lc rgb rule
set arrow from screen x(340.0), y(456.8) to screen x(455.0), y(456.8) nohead back lc rgb rule
set arrow from screen x(340.0), y(432.6) to screen x(455.0), y(432.6) nohead back lc rgb rule
set arrow from screen x(340.0), y(408.3) to screen x(455.0), y(408.3) nohead back lc rgb rule
set arrow from screen x(340.0), y(484.8) to screen x(455.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(349.5), y(484.8) to screen x(349.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(349.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(386.4), y(484.8) to screen x(386.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(386.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(423.3), y(484.8) to screen x(423.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(423.3), y(498.8) center front font sized(14) tc rgb grey
set label "[std-map]" at screen x(471.0), y(377.0) left front font sized(14) tc rgb grey
set arrow from screen x(471.0), y(481.0) to screen x(586.0), y(481.0) nohead back lc rgb rule
set arrow from screen x(471.0), y(456.8) to screen x(586.0), y(456.8) nohead back lc rgb rule
set arrow from screen x(471.0), y(432.6) to screen x(586.0), y(432.6) nohead back lc rgb rule
set arrow from screen x(471.0), y(408.3) to screen x(586.0), y(408.3) nohead back lc rgb rule
set arrow from screen x(471.0), y(484.8) to screen x(586.0), y(484.8) nohead back lc rgb grey
set arrow from screen x(480.5), y(484.8) to screen x(480.5), y(488.8) nohead back lc rgb grey
set label "10" at screen x(480.5), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(517.4), y(484.8) to screen x(517.4), y(488.8) nohead back lc rgb grey
set label "1k" at screen x(517.4), y(498.8) center front font sized(14) tc rgb grey
set arrow from screen x(554.3), y(484.8) to screen x(554.3), y(488.8) nohead back lc rgb grey
set label "100k" at screen x(554.3), y(498.8) center front font sized(14) tc rgb grey
set label "[boost-map]" at screen x(78.0), y(525.5) left front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(629.5) to screen x(193.0), y(629.5) nohead back lc rgb rule
set label "10 ns" at screen x(70.0), y(629.5) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(605.3) to screen x(193.0), y(605.3) nohead back lc rgb rule
set label "1 µs" at screen x(70.0), y(605.3) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(581.1) to screen x(193.0), y(581.1) nohead back lc rgb rule
set label "100 µs" at screen x(70.0), y(581.1) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(556.8) to screen x(193.0), y(556.8) nohead back lc rgb rule
set label "10 ms" at screen x(70.0), y(556.8) right front font sized(14) tc rgb grey
set arrow from screen x(78.0), y(633.2) to screen x(193.0), y(633.2) nohead back lc rgb grey
set arrow from screen x(87.5), y(633.2) to screen x(87.5), y(637.2) nohead back lc rgb grey
set label "10" at screen x(87.5), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(124.4), y(633.2) to screen x(124.4), y(637.2) nohead back lc rgb grey
set label "1k" at screen x(124.4), y(647.2) center front font sized(14) tc rgb grey
set arrow from screen x(161.3), y(633.2) to screen x(161.3), y(637.2) nohead back lc rgb grey
set label "100k" at screen x(161.3), y(647.2) center front font sized(14) tc rgb grey
set label "steps (T); the grey line is the fastest" at screen x(300.0), y(674.0) center front font sized(14) tc rgb grey
set logscale x; set xrange [3.034310300e+00:5.273026954e+06]
set logscale y; set yrange [4.941440927e+00:3.414434907e+08]
$panels << END
78.0 193.0 92.8 187.8
209.0 324.0 92.8 187.8
340.0 455.0 92.8 187.8
471.0 586.0 92.8 187.8
78.0 193.0 241.2 336.2
209.0 324.0 241.2 336.2
340.0 455.0 241.2 336.2
471.0 586.0 241.2 336.2
78.0 193.0 389.8 484.8
209.0 324.0 389.8 484.8
340.0 455.0 389.8 484.8
471.0 586.0 389.8 484.8
78.0 193.0 538.2 633.2
END
Colour[1] = colour(0); Tip[1] = "pairwise: 33.5 ns at 4 steps; 48.1 ns at 8 steps; 96.0 ns at 16 steps; 251 ns at 32 steps; 768 ns at 64 steps; 2.56 µs at 125 steps; 11.0 µs at 250 steps; 49.2 µs at 500 steps; 218 µs at 1,000 steps; 841 µs at 2,000 steps; 3.19 ms at 4,000 steps; 12.3 ms at 8,000 steps; 46.8 ms at 16,000 steps"
Colour[2] = colour(1); Tip[2] = "pairwise-simd: 25.9 ns at 4 steps; 40.0 ns at 8 steps; 85.2 ns at 16 steps; 164 ns at 32 steps; 331 ns at 64 steps; 796 ns at 125 steps; 2.34 µs at 250 steps; 7.91 µs at 500 steps; 32.4 µs at 1,000 steps; 129 µs at 2,000 steps; 471 µs at 4,000 steps; 1.80 ms at 8,000 steps; 7.28 ms at 16,000 steps; 28.5 ms at 32,000 steps; 113 ms at 64,000 steps"
Colour[3] = colour(2); Tip[3] = "sort: 65.1 ns at 4 steps; 82.2 ns at 8 steps; 123 ns at 16 steps; 205 ns at 32 steps; 362 ns at 64 steps; 626 ns at 125 steps; 1.31 µs at 250 steps; 2.82 µs at 500 steps; 6.25 µs at 1,000 steps; 13.9 µs at 2,000 steps; 30.0 µs at 4,000 steps; 63.6 µs at 8,000 steps; 130 µs at 16,000 steps; 280 µs at 32,000 steps; 577 µs at 64,000 steps; 1.16 ms at 125,000 steps; 2.42 ms at 250,000 steps; 6.13 ms at 500,000 steps; 22.9 ms at 1,000,000 steps; 53.5 ms at 2,000,000 steps"
Colour[4] = colour(3); Tip[4] = "grid: 38.0 ns at 4 steps; 43.7 ns at 8 steps; 51.0 ns at 16 steps; 66.4 ns at 32 steps; 86.8 ns at 64 steps; 126 ns at 125 steps; 199 ns at 250 steps; 313 ns at 500 steps; 616 ns at 1,000 steps; 1.30 µs at 2,000 steps; 2.42 µs at 4,000 steps; 4.40 µs at 8,000 steps; 8.40 µs at 16,000 steps; 16.0 µs at 32,000 steps; 29.9 µs at 64,000 steps; 55.3 µs at 125,000 steps; 115 µs at 250,000 steps; 236 µs at 500,000 steps; 478 µs at 1,000,000 steps; 940 µs at 2,000,000 steps; 2.91 ms at 4,000,000 steps"
Colour[5] = colour(4); Tip[5] = "hash: 37.3 ns at 4 steps; 41.7 ns at 8 steps; 60.3 ns at 16 steps; 81.6 ns at 32 steps; 119 ns at 64 steps; 189 ns at 125 steps; 326 ns at 250 steps; 612 ns at 500 steps; 1.12 µs at 1,000 steps; 2.12 µs at 2,000 steps; 4.21 µs at 4,000 steps; 9.37 µs at 8,000 steps; 19.6 µs at 16,000 steps; 42.0 µs at 32,000 steps; 105 µs at 64,000 steps; 234 µs at 125,000 steps; 434 µs at 250,000 steps; 1.07 ms at 500,000 steps; 3.16 ms at 1,000,000 steps; 9.77 ms at 2,000,000 steps; 21.2 ms at 4,000,000 steps"
Colour[6] = colour(5); Tip[6] = "tiles: 79.7 ns at 4 steps; 93.9 ns at 8 steps; 120 ns at 16 steps; 170 ns at 32 steps; 202 ns at 64 steps; 289 ns at 125 steps; 463 ns at 250 steps; 899 ns at 500 steps; 1.63 µs at 1,000 steps; 3.05 µs at 2,000 steps; 5.80 µs at 4,000 steps; 11.3 µs at 8,000 steps; 22.5 µs at 16,000 steps; 44.5 µs at 32,000 steps; 88.0 µs at 64,000 steps; 178 µs at 125,000 steps; 357 µs at 250,000 steps; 763 µs at 500,000 steps; 1.58 ms at 1,000,000 steps; 3.21 ms at 2,000,000 steps; 7.14 ms at 4,000,000 steps"
Colour[7] = colour(6); Tip[7] = "segments: 27.0 ns at 4 steps; 38.2 ns at 8 steps; 53.2 ns at 16 steps; 93.9 ns at 32 steps; 193 ns at 64 steps; 379 ns at 125 steps; 666 ns at 250 steps; 1.20 µs at 500 steps; 2.22 µs at 1,000 steps; 4.11 µs at 2,000 steps; 7.64 µs at 4,000 steps; 14.7 µs at 8,000 steps; 28.3 µs at 16,000 steps; 55.2 µs at 32,000 steps; 108 µs at 64,000 steps; 207 µs at 125,000 steps; 408 µs at 250,000 steps; 836 µs at 500,000 steps; 1.62 ms at 1,000,000 steps; 3.28 ms at 2,000,000 steps; 6.52 ms at 4,000,000 steps"
Colour[8] = colour(7); Tip[8] = "boxes: 63.4 ns at 4 steps; 94.9 ns at 8 steps; 119 ns at 16 steps; 190 ns at 32 steps; 279 ns at 64 steps; 517 ns at 125 steps; 878 ns at 250 steps; 1.61 µs at 500 steps; 3.18 µs at 1,000 steps; 6.09 µs at 2,000 steps; 11.5 µs at 4,000 steps; 22.4 µs at 8,000 steps; 43.2 µs at 16,000 steps; 85.2 µs at 32,000 steps; 167 µs at 64,000 steps; 322 µs at 125,000 steps; 637 µs at 250,000 steps; 1.30 ms at 500,000 steps; 2.56 ms at 1,000,000 steps; 5.15 ms at 2,000,000 steps; 10.2 ms at 4,000,000 steps"
Colour[9] = colour(8); Tip[9] = "sweep: 88.0 ns at 4 steps; 116 ns at 8 steps; 151 ns at 16 steps; 229 ns at 32 steps; 326 ns at 64 steps; 536 ns at 125 steps; 857 ns at 250 steps; 1.48 µs at 500 steps; 3.53 µs at 1,000 steps; 5.70 µs at 2,000 steps; 8.41 µs at 4,000 steps; 13.4 µs at 8,000 steps; 20.2 µs at 16,000 steps; 31.6 µs at 32,000 steps; 47.2 µs at 64,000 steps; 70.7 µs at 125,000 steps; 104 µs at 250,000 steps; 163 µs at 500,000 steps; 239 µs at 1,000,000 steps; 361 µs at 2,000,000 steps; 531 µs at 4,000,000 steps"
Colour[10] = colour(9); Tip[10] = "crossings: 173 ns at 4 steps; 206 ns at 8 steps; 236 ns at 16 steps; 289 ns at 32 steps; 349 ns at 64 steps; 458 ns at 125 steps; 576 ns at 250 steps; 805 ns at 500 steps; 1.08 µs at 1,000 steps; 1.54 µs at 2,000 steps; 2.08 µs at 4,000 steps; 3.12 µs at 8,000 steps; 4.12 µs at 16,000 steps; 5.92 µs at 32,000 steps; 7.93 µs at 64,000 steps; 11.1 µs at 125,000 steps; 15.1 µs at 250,000 steps; 28.5 µs at 500,000 steps; 32.4 µs at 1,000,000 steps; 45.5 µs at 2,000,000 steps; 62.7 µs at 4,000,000 steps"
Colour[11] = colour(10); Tip[11] = "auto: 15.0 ns at 4 steps; 65.8 ns at 8 steps; 72.5 ns at 16 steps; 91.9 ns at 32 steps; 120 ns at 64 steps; 163 ns at 125 steps; 239 ns at 250 steps; 367 ns at 500 steps; 681 ns at 1,000 steps; 1.36 µs at 2,000 steps; 4.30 µs at 4,000 steps; 6.53 µs at 8,000 steps; 8.70 µs at 16,000 steps; 12.8 µs at 32,000 steps; 13.8 µs at 64,000 steps; 19.9 µs at 125,000 steps; 27.9 µs at 250,000 steps; 40.0 µs at 500,000 steps; 55.2 µs at 1,000,000 steps; 78.3 µs at 2,000,000 steps; 110 µs at 4,000,000 steps"
Colour[12] = grey; Tip[12] = "std-map: 123 ns at 4 steps; 175 ns at 8 steps; 344 ns at 16 steps; 601 ns at 32 steps; 1.11 µs at 64 steps; 2.18 µs at 125 steps; 10.1 µs at 250 steps; 15.7 µs at 500 steps; 30.2 µs at 1,000 steps; 55.5 µs at 2,000 steps; 106 µs at 4,000 steps; 210 µs at 8,000 steps; 437 µs at 16,000 steps; 902 µs at 32,000 steps; 1.78 ms at 64,000 steps; 3.61 ms at 125,000 steps; 13.7 ms at 250,000 steps; 23.0 ms at 500,000 steps"
Colour[13] = grey; Tip[13] = "boost-map: 67.4 ns at 4 steps; 97.9 ns at 8 steps; 159 ns at 16 steps; 247 ns at 32 steps; 437 ns at 64 steps; 743 ns at 125 steps; 1.44 µs at 250 steps; 2.84 µs at 500 steps; 5.19 µs at 1,000 steps; 5.00 µs at 2,000 steps; 9.80 µs at 4,000 steps; 20.5 µs at 8,000 steps; 45.2 µs at 16,000 steps; 95.3 µs at 32,000 steps; 207 µs at 64,000 steps; 449 µs at 125,000 steps; 1.22 ms at 250,000 steps; 5.07 ms at 500,000 steps; 14.1 ms at 1,000,000 steps; 35.2 ms at 2,000,000 steps; 101 ms at 4,000,000 steps"
set label "Bands: 95% intervals. Cut short or missing: pairwise, pairwise-simd, sort," at screen x(14.0), y(699.5) left front font sized(14) tc rgb grey
set label "std-map (too slow to go on)." at screen x(14.0), y(717.0) left front font sized(14) tc rgb grey

$data << END
4 33.496 32.759 34.207
8 48.122 46.894 49.658
16 96.043 92.027 100.21
32 250.82 240.54 254.59
64 767.8 748.43 773.98
125 2562.7 2469.4 2643.9
250 11029 10805 11493
500 49218 48073 51419
1000 2.1788e+05 2.1058e+05 2.2197e+05
2000 8.408e+05 8.1888e+05 8.701e+05
4000 3.1923e+06 3.046e+06 3.296e+06
8000 1.2291e+07 1.1633e+07 1.2701e+07
16000 4.6771e+07 4.4811e+07 5.86e+07


4 25.863 25.381 27.11
8 39.995 39.174 40.792
16 85.216 82.653 86.428
32 164.01 162.14 169.27
64 330.57 323.88 339.27
125 796.34 774.35 826.93
250 2337.9 2277.7 2456.3
500 7906.2 7713.8 8111.3
1000 32419 31467 33837
2000 1.2893e+05 1.2584e+05 1.3783e+05
4000 4.7073e+05 4.5594e+05 4.8041e+05
8000 1.8017e+06 1.7422e+06 1.8812e+06
16000 7.279e+06 6.9918e+06 7.5204e+06
32000 2.8481e+07 2.7553e+07 2.9657e+07
64000 1.1271e+08 1.061e+08 1.1794e+08


4 65.133 62.324 66.153
8 82.184 79.753 83.921
16 122.96 119.84 125.51
32 204.84 200.42 208.23
64 361.92 353.57 368.23
125 626.48 604.42 653.95
250 1313.6 1274.6 1358
500 2818.4 2731.9 2907.4
1000 6253.2 5994.6 6517.2
2000 13893 13244 14842
4000 30026 28808 30911
8000 63618 60851 91301
16000 1.2952e+05 1.2311e+05 1.3786e+05
32000 2.802e+05 2.6195e+05 4.314e+05
64000 5.77e+05 5.476e+05 7.0368e+05
125000 1.1644e+06 1.1126e+06 1.2565e+06
250000 2.4206e+06 2.2901e+06 2.5723e+06
500000 6.131e+06 5.2516e+06 9.7071e+06
1000000 2.2942e+07 2.1846e+07 2.4918e+07
2000000 5.3537e+07 5.1088e+07 5.912e+07


4 38.015 36.374 38.756
8 43.741 41.686 44.189
16 51.027 49.745 52.447
32 66.389 64.493 67.853
64 86.752 84.947 89.046
125 125.79 120.28 130.61
250 198.99 189.19 207.97
500 312.88 307.66 334.62
1000 616.09 605.4 641.84
2000 1301.6 1258.9 1349.8
4000 2416.6 2325.1 2526.8
8000 4402.7 4109.2 4703.2
16000 8396 7972.8 9291.8
32000 16046 15441 16545
64000 29940 28342 31046
125000 55333 53119 58287
250000 1.1451e+05 1.0964e+05 1.2208e+05
500000 2.3586e+05 2.1927e+05 2.6454e+05
1000000 4.7774e+05 4.4558e+05 6.807e+05
2000000 9.4041e+05 8.8578e+05 1.2586e+06
4000000 2.9097e+06 2.383e+06 3.4334e+06


4 37.272 35.499 38.561
8 41.695 40.537 43.049
16 60.265 58.378 61.585
32 81.589 79.235 82.469
64 119.3 115.65 120.9
125 189.3 184.37 196.17
250 325.64 316.73 335.66
500 611.54 603.44 628.75
1000 1115.4 1097.2 1143.5
2000 2120.4 2074.6 2184.6
4000 4213.2 4028.2 4267.5
8000 9369.5 8809.7 12491
16000 19638 18603 20511
32000 41958 40000 43155
64000 1.0498e+05 1.0015e+05 1.4666e+05
125000 2.3367e+05 2.1288e+05 2.4485e+05
250000 4.3421e+05 4.0752e+05 5.2391e+05
500000 1.0724e+06 8.7466e+05 1.3672e+06
1000000 3.1579e+06 2.9485e+06 3.8763e+06
2000000 9.7677e+06 9.1435e+06 1.1026e+07
4000000 2.1229e+07 2.0748e+07 2.7324e+07


4 79.723 76.393 82.388
8 93.943 90.439 96.076
16 120.23 116.99 121.4
32 169.84 166.21 174.26
64 202.38 192.08 238.48
125 289.02 279.41 422.35
250 462.72 445.34 493.86
500 899.16 887.25 922.62
1000 1632.2 1605.6 1691.9
2000 3045.8 3014.6 3169.8
4000 5803.6 5633.2 5964.2
8000 11314 10981 15752
16000 22462 21523 23345
32000 44522 42644 64447
64000 88016 84015 1.4063e+05
125000 1.7825e+05 1.7053e+05 1.8402e+05
250000 3.5749e+05 3.4396e+05 3.7495e+05
500000 7.6274e+05 6.9125e+05 9.6992e+05
1000000 1.5826e+06 1.5244e+06 1.7655e+06
2000000 3.2068e+06 2.9444e+06 5.1839e+06
4000000 7.1409e+06 6.4285e+06 1.2055e+07


4 27.033 26.462 28.014
8 38.235 37.383 38.868
16 53.172 51.817 54.366
32 93.85 91.205 95.37
64 193.17 187.84 200.06
125 378.65 367.27 388.55
250 665.59 654.25 689.64
500 1203.5 1182.4 1245.3
1000 2224.3 2193.9 2319.7
2000 4109.8 4004.8 4241.2
4000 7641.4 7345.8 7821.5
8000 14667 14031 14817
16000 28287 27180 28892
32000 55227 53650 56606
64000 1.0801e+05 1.0075e+05 1.4857e+05
125000 2.0746e+05 1.9609e+05 2.1467e+05
250000 4.0841e+05 4.0001e+05 4.3404e+05
500000 8.3642e+05 7.7686e+05 8.8421e+05
1000000 1.6247e+06 1.5881e+06 1.7188e+06
2000000 3.2758e+06 3.1604e+06 3.4018e+06
4000000 6.5237e+06 6.2297e+06 9.9426e+06


4 63.423 61.299 64.576
8 94.873 91.479 96.446
16 118.61 115.48 121.13
32 189.72 184.49 201.43
64 279.22 274.93 288.87
125 516.51 501.93 532.98
250 878.34 853 921.53
500 1607.4 1581.1 1658.4
1000 3181.7 3150.9 3272.4
2000 6091.6 5903.9 6286.8
4000 11462 11089 11782
8000 22423 21517 27166
16000 43204 41282 45288
32000 85248 82583 87671
64000 1.6698e+05 1.5862e+05 2.1729e+05
125000 3.2198e+05 3.052e+05 3.358e+05
250000 6.367e+05 6.2507e+05 6.7018e+05
500000 1.3008e+06 1.2128e+06 1.3815e+06
1000000 2.563e+06 2.4629e+06 2.6577e+06
2000000 5.1527e+06 4.9755e+06 5.4562e+06
4000000 1.018e+07 9.6708e+06 1.3723e+07


4 88.024 86.061 89.399
8 115.82 111.54 118.99
16 150.58 146.34 152.18
32 229.38 225.32 235.39
64 325.99 315.88 331.77
125 536.27 519.22 549.73
250 856.59 843.59 892.27
500 1479.1 1461.9 1526.7
1000 3534 3449.6 3637.3
2000 5701.7 5543.4 5873.8
4000 8412.6 8079.5 8525.2
8000 13375 13134 17160
16000 20215 18923 20931
32000 31606 30446 32692
64000 47200 44107 49113
125000 70665 68191 72888
250000 1.0367e+05 1.023e+05 1.0831e+05
500000 1.6317e+05 1.5282e+05 1.7444e+05
1000000 2.392e+05 2.3281e+05 2.4349e+05
2000000 3.6122e+05 3.5048e+05 3.8232e+05
4000000 5.3099e+05 5.0154e+05 5.7132e+05


4 173.43 167.72 182.26
8 206.08 203.05 219.72
16 235.83 230.07 239.93
32 289.49 282.74 293.1
64 348.86 344.39 361.5
125 458.5 446.91 473.13
250 575.78 562.72 592.28
500 804.95 788.69 834.34
1000 1080 1053.1 1111.3
2000 1540.7 1509.2 1561.5
4000 2077.4 2031 2134.1
8000 3118.6 3003.4 3188.8
16000 4123.2 3899.1 4278.4
32000 5918.8 5770.1 6100.2
64000 7926.8 7489.5 10726
125000 11127 10728 11673
250000 15108 14754 15900
500000 28457 22703 32147
1000000 32418 31988 34212
2000000 45484 43706 46780
4000000 62734 57906 67892


4 14.97 14.692 15.745
8 65.795 63.908 67.022
16 72.526 69.737 73.037
32 91.879 89.064 92.676
64 119.66 117.42 123.22
125 163.25 157.66 171.41
250 238.57 231.96 246.81
500 367.11 354.32 388.3
1000 681.03 672.36 697.41
2000 1363.7 1330 1466.7
4000 4299.4 4161.2 4425.1
8000 6527.8 6356 7940
16000 8695.1 8387.4 8997.4
32000 12762 12308 13457
64000 13805 13097 18275
125000 19878 18944 21321
250000 27886 27091 29634
500000 40040 37004 52658
1000000 55243 53429 56765
2000000 78252 75223 81762
4000000 1.0974e+05 1.0063e+05 1.4348e+05


4 122.93 119.05 127.84
8 174.58 169.64 181.7
16 344.2 334.31 356.87
32 600.55 581.46 608.65
64 1105.3 1070 1133.6
125 2183.6 2102.7 2236
250 10145 9908.6 10635
500 15654 15368 16147
1000 30234 29611 31400
2000 55531 54379 57045
4000 1.0632e+05 1.0239e+05 1.0962e+05
8000 2.1028e+05 1.9935e+05 2.1588e+05
16000 4.3746e+05 4.1883e+05 4.6719e+05
32000 9.0244e+05 8.6258e+05 9.2488e+05
64000 1.7815e+06 1.6545e+06 1.8602e+06
125000 3.6149e+06 3.5029e+06 3.9694e+06
250000 1.3713e+07 1.0778e+07 1.7373e+07
500000 2.3022e+07 1.9177e+07 2.8033e+07


4 67.387 61.317 73.56
8 97.857 93.905 108.15
16 159.47 151.35 167.77
32 246.65 239.78 260.97
64 436.91 425.04 444.06
125 742.68 727.66 765.44
250 1437.1 1421.7 1476.3
500 2840.5 2817 2914.7
1000 5189.3 4980.5 5371.8
2000 5004.9 4911.1 5231.6
4000 9803.4 9474.2 10170
8000 20485 19634 20906
16000 45202 43215 46609
32000 95292 91887 98757
64000 2.0678e+05 1.9506e+05 3.4867e+05
125000 4.4896e+05 4.2766e+05 4.7614e+05
250000 1.224e+06 1.0782e+06 1.39e+06
500000 5.0685e+06 4.5122e+06 5.8267e+06
1000000 1.4055e+07 1.3201e+07 1.9084e+07
2000000 3.516e+07 3.3546e+07 4.5116e+07
4000000 1.0119e+08 8.5826e+07 1.1982e+08


4 25.863 25.381 27.11
8 38.235 37.383 38.868
16 51.027 49.745 52.447
32 66.389 64.493 67.853
64 86.752 84.947 89.046
125 125.79 120.28 130.61
250 198.99 189.19 207.97
500 312.88 307.66 334.62
1000 616.09 605.4 641.84
2000 1301.6 1258.9 1349.8
4000 2077.4 2031 2134.1
8000 3118.6 3003.4 3188.8
16000 4123.2 3899.1 4278.4
32000 5918.8 5770.1 6100.2
64000 7926.8 7489.5 10726
125000 11127 10728 11673
250000 15108 14754 15900
500000 28457 22703 32147
1000000 32418 31988 34212
2000000 45484 43706 46780
4000000 62734 57906 67892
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
