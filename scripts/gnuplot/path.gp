# Columns: x and y of each corner. The dot is the start.
set size ratio -1
unset border
unset tics
unset grid
set lmargin -1
set rmargin -1
set xrange [middle_x - reach:middle_x + reach]
set yrange [middle_y - reach:middle_y + reach]
plot $data using 1:2 with lines linecolor rgb "#606060" linewidth 1.3, \
     $data every ::0::0 using 1:2 with points pointtype 7 pointsize 0.8 linecolor rgb "#303030"
