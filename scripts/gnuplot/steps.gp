# Columns: a place along the axis, the time, and the two ends of its interval.
set label y_label at screen across(1.4), graph 0.5 center rotate by 90
set bmargin at screen up(foot_lines + 3.3 + tic_lines)
set grid noxtics
if (exists("marks")) {
    do for [i = 1:words(marks)] {
        set object rectangle from word(marks, i) - 1, graph 0 to word(marks, i) + 0, graph 1 \
            behind fillcolor rgb "#FBF0D2" fillstyle solid noborder
    }
}
plot for [i = 1:|Label|] $data index i - 1 using 1:3:(0):($4 - $3) with vectors nohead \
         linecolor rgb colour(i), \
     for [i = 1:|Label|] $data index i - 1 using 1:2 with linespoints linecolor rgb colour(i) \
         pointtype marker(i) pointsize 0.5 * pen linewidth 1.6 dashtype dashes(i)
