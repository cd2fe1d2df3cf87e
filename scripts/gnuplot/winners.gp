# Columns: the middle of a box, its row, and its two ends. A "yardstick" here is a tie.
set xlabel x_label
set grid noytics
set ytics scale 0
fill(i) = Yardstick[i] ? 0xD8D8D8 : colour(i)
# A box shows the winner's name if that fits, and its marker if not.
fits(i, low, high) = 440 * log(high / low) / log_span > 8 * strlen(Label[i]) + 6
is_pale(rgb) = 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255) > 1350
ink(i) = is_pale(fill(i)) ? "black" : "white"
plot for [i = 1:|Label|] $data index i - 1 using 1:2:3:4:($2 - 0.4):($2 + 0.4) with boxxyerror \
         fillcolor rgb fill(i) fillstyle solid noborder notitle, \
     for [i = 1:|Label|] $data index i - 1 using 1:2:(fits(i, $3, $4) ? Label[i] : "") \
         with labels textcolor rgb ink(i) notitle, \
     for [i = 1:|Label|] $data index i - 1 using 1:(Yardstick[i] || fits(i, $3, $4) ? NaN : $2) \
         with points pointtype marker(i) pointsize 0.6 linecolor rgb ink(i) notitle, \
     for [i = 1:|Label|] keyentry with points pointtype (Yardstick[i] ? 5 : marker(i)) \
         pointsize 1 linewidth 2 linecolor rgb fill(i) title Label[i]
