# Redraw with: gnuplot THIS.gp > THIS.svg
# or: gnuplot -e "format='png'" THIS.gp > THIS.png
set encoding utf8
heading = "snail\055print\054 square\072 time per cell"
judge_limit = 999.0
crossovers = " 11. 15."
x_label = "N"
y_label = "time per cell \050median\054 \071\065\045 interval\051"
set logscale x
set xrange [2.352:12754]
set xtics ("\061\060" 10, "\061\060\060" 100, "\061k" 1000, "\061\060k" 10000)
set logscale y
set yrange [0.076543:590.58]
set ytics ("\060\056\061 ns" 0.1, "\061 ns" 1, "\061\060 ns" 10, "\061\060\060 ns" 100)
key_width = 29
array Label[7] = ["buffer \050too slow past \065k\051", "unbuffered \050too slow past \062k\051", "printf \050too slow past \065k\051", "digits \050too slow past \065k\051", "simd", "fmt", "memcpy"]
array Style[7] = [14, 15, 16, 17, 18, 4, 5]
array Yardstick[7] = [0, 0, 0, 0, 0, 1, 1]
$data << END
3 64.424 62.932 68.514
7 15.897 15.374 16.394
15 7.6147 7.3835 8.0368
31 6.5217 6.4198 6.721
63 8.2159 7.7636 8.5757
125 4.7115 4.5963 4.8434
251 7.7338 7.1932 8.2784
499 4.4879 4.4308 4.5504
999 4.7558 4.711 4.7888
2001 6.2894 5.9812 6.3347
4999 6.8502 6.7533 6.9074


3 454.66 437.1 458.42
7 403.48 399.17 410.37
15 371.8 356.62 384.88
31 394.97 391.77 397.55
63 387.55 372.78 394.72
125 312.48 311.63 313.77
251 394.47 392.05 397.94
499 240.35 239.39 240.77
999 245.24 243.54 247.87
2001 270.18 255.6 280.67


3 133.97 122.05 140.04
7 79.732 78.221 83.39
15 69.035 66.467 71.011
31 65.684 65.091 67.501
63 69.653 67.861 70.595
125 43.618 42.93 44.161
251 70.068 67.449 70.886
499 33.628 33.466 34.261
999 33.805 33.618 33.919
2001 37.938 36.431 39.327
4999 38.625 38.29 39.498


3 70.235 66.208 73.996
7 16.431 16.253 16.887
15 7.3685 6.8844 7.4983
31 4.9521 4.9328 5.1345
63 5.3174 5.151 5.5056
125 2.714 2.6974 2.8538
251 4.8808 4.6737 5.11
499 2.2273 2.186 2.2567
999 2.1767 2.1593 2.1852
2001 2.9003 2.7827 2.9313
4999 2.942 2.9241 2.9771


3 78.262 72.216 82.548
7 18.85 18.29 19.517
15 7.1054 6.9423 7.4161
31 2.8891 2.8409 2.9351
63 1.7917 1.7031 1.8322
125 0.92579 0.92218 0.96987
251 1.1255 1.0381 1.1721
499 0.47577 0.46994 0.48249
999 0.45247 0.44918 0.45867
2001 0.51875 0.50583 0.52702
4999 0.5637 0.5557 0.57014
9999 0.78144 0.64127 0.79047


3 68.505 64.815 75.056
7 16.553 15.94 16.864
15 6.4545 6.2794 6.8309
31 4.3823 4.3352 4.4609
63 4.6822 4.3331 4.8551
125 2.4041 2.3475 2.438
251 4.518 3.8432 4.6478
499 1.8543 1.8462 1.8752
999 1.8336 1.8162 1.8558
2001 2.6078 2.4661 2.6633
4999 2.6312 2.6025 2.6674
9999 4.1138 3.0325 4.7737


3 47.432 45.565 51.782
7 9.1063 8.9876 9.2659
15 1.9446 1.8662 2.0216
31 0.59228 0.58527 0.61255
63 0.36847 0.36062 0.37919
125 0.15993 0.15735 0.16311
251 0.17439 0.1694 0.17982
499 0.099904 0.098611 0.10117
999 0.10404 0.10292 0.10535
2001 0.13515 0.12876 0.13695
4999 0.14422 0.14251 0.14936
9999 0.17419 0.1692 0.18534


END

# The look that all charts share. The white ground keeps them readable on a dark page.
if (!exists("format")) { format = "svg" }
if (!exists("width")) { width = 640 + 7 * key_width }
if (!exists("height")) { height = 440 }
if (format eq "png") {
    set terminal pngcairo size 2 * width, 2 * height font "DejaVu Sans,9" fontscale 2 \
        linewidth 2 pointscale 2 noenhanced background "white"
}
if (format eq "pdf") {
    set terminal pdfcairo size width / 96., height / 96. font "DejaVu Sans,13" noenhanced \
        background "white"
}
if (format eq "svg") {
    set terminal svg size width, height font "DejaVu Sans,12" noenhanced background "white"
}

# Colours from the palettes of Okabe and Ito and of Paul Tol, which the colour-blind can tell
# apart. Each has its own marker as well.
array Colour[10] = [0xD55E00, 0xE69F00, 0x56B4E9, 0xCC79A7, 0x0072B2, \
                    0x009E73, 0x882255, 0x999933, 0x332288, 0x000000]
array Marker[10] = [7, 6, 9, 5, 13, 11, 4, 8, 12, 10]
array YardstickMarker[3] = [1, 2, 3]
colour(i) = Yardstick[i] ? 0x808080 : Colour[Style[i] % 10 + 1]
marker(i) = Yardstick[i] ? YardstickMarker[Style[i] % 3 + 1] \
                         : Marker[(Style[i] + Style[i] / 10 * 3) % 10 + 1]
dashes(i) = Yardstick[i] ? 2 + Style[i] % 3 : 1
do for [i = 1:|Label|] {
    set style line i linecolor rgb colour(i) pointtype marker(i) pointsize 0.6 linewidth 1.5 \
        dashtype dashes(i)
}

set title heading font ",14" offset 0, -0.3
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.5 textcolor rgb "#303030"
set grid back linetype 1 linecolor rgb "#E6E6E6"
set key outside right top Left reverse samplen 2.5 spacing 1.15

# Columns: size, median, and the two ends of its interval.
set xlabel x_label
set ylabel y_label
band = "#FBF0D2"
do for [i = 1:words(crossovers):2] {
    set object rectangle from word(crossovers, i) + 0, graph 0 \
        to word(crossovers, i + 1) + 0, graph 1 \
        behind fillcolor rgb band fillstyle solid noborder
}
if (judge_limit > 0) {
    set arrow from judge_limit, graph 0 to judge_limit, graph 1 nohead back \
        linecolor rgb "#606060"
}
plot for [i = 1:|Label|] $data index i - 1 using 1:3:(0):($4 - $3) with vectors nohead \
         linecolor rgb colour(i) notitle, \
     for [i = 1:|Label|] $data index i - 1 using 1:2 with linespoints linestyle i title Label[i], \
     for [i = 1:(judge_limit > 0)] keyentry with lines linecolor rgb "#606060" \
         title "judge's limit", \
     for [i = 1:(words(crossovers) > 0)] keyentry with boxes fillcolor rgb band \
         fillstyle solid noborder title "lead changes"
