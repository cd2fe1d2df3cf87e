# Columns: the middle of a box, its row, and its two ends. A faint box has no clear winner.
set grid noytics
set ytics scale 0
fill(i) = Faint[i] ? 0xDDDDDD : colour(i)
# A box shows the winner's name if that fits, and its marker if not.
plot_share = 1 - across(left_characters + right_characters)
fits(i, low, high) = !Faint[i] && \
    plot_share * log(high / low) / log_span > across(strlen(Label[i]) + 0.5)
plot for [i = 1:|Label|] $data index i - 1 using 1:2:3:4:($2 - 0.42):($2 + 0.42) with boxxyerror \
         fillcolor rgb fill(i) fillstyle solid noborder, \
     for [i = 1:|Label|] $data index i - 1 using 1:2:(fits(i, $3, $4) ? Label[i] : "") \
         with labels textcolor rgb "white", \
     for [i = 1:|Label|] $data index i - 1 using 1:(Faint[i] || fits(i, $3, $4) ? NaN : $2) \
         with points pointtype marker(i) pointsize 0.5 * pen linecolor rgb "white"
