# Columns: the middle of a box, its place among the rows, its two ends, and its height.
set grid noytics
set ytics scale 0
# A box shows its strategy's name if that fits, and otherwise its marker if that does.
plot_share = 1 - across(left_characters + right_characters)
fits(i, low, high, tall) = tall > 0.4 && \
    plot_share * log(high / low) / log_span > across(0.85 * strlen(Label[i]) + 0.5)
plot for [i = 1:|Label|] $data index i - 1 using 1:2:3:4:($2 - $5 / 2):($2 + $5 / 2) with boxxyerror \
         fillcolor rgb colour(i) fillstyle solid noborder, \
     for [i = 1:|Label|] $data index i - 1 using 1:2:(fits(i, $3, $4, $5) ? Label[i] : "") \
         with labels font sized(0.85) textcolor rgb "white", \
     for [i = 1:|Label|] $data index i - 1 using 1:(fits(i, $3, $4, $5) || $5 < 0.2 ? NaN : $2) \
         with points pointtype marker(i) pointsize 0.4 * pen linecolor rgb "white"
