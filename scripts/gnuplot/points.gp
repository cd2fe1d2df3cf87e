# A block of $data is one point: its time and its score. The last block is the line through the
# unbeaten. The one row of $panels has the plot's left, right, top and bottom.
edge(side) = word($panels[1], side) + 0
set margins at screen x(edge(1)), at screen x(edge(2)), at screen y(edge(4)), at screen y(edge(3))
plot $data index |Tip| using 1:2 with lines linecolor rgb tint(blue, 0.5) linewidth 2 \
         title "the unbeaten", \
     for [i = |Tip|:1:-1] $data index i - 1 using 1:2 with points linecolor rgb Colour[i] \
         pointtype (Colour[i] == blue ? 7 : 6) pointsize 0.9 linewidth 1.5 title Tip[i] noenhanced
