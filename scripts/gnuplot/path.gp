# Columns: x and y of each corner. The dot is the start.
if (!exists("canvas_heading")) { unset label }
unset border
unset tics
unset grid
set margins 0, 0, 0, 0
set xrange [middle_x - reach:middle_x + reach]
set yrange [middle_y - reach:middle_y + reach]
plot $data using 1:2 with lines linecolor rgb "#0072B2" linewidth 1.3, \
     $data every ::0::0 using 1:2 with points pointtype 7 pointsize 0.8 linecolor rgb "#D55E00"
