# Columns: x and y of each corner. The first block is the path, and the second is the part to mark.
set size ratio -1
set style textbox opaque noborder margins 0.3, 0.3
if (is_ruled) {
    set xtics -999.5, 1 format "" scale 0
    set ytics -999.5, 1 format "" scale 0
    set grid back linetype 1 linecolor rgb rule
    set border 15 linecolor rgb rule
}
set tmargin at screen y(top)
set bmargin at screen y(bottom)
set lmargin at screen x(left)
set rmargin at screen x(width - left)
# Grey and green keep it apart from the colours of the strategies that a report compares.
plot $data index 0 with lines linecolor rgb (has_cells ? 0xC5E0F2 : 0x707070) \
         linewidth (is_ruled ? 2 + 2 * has_cells : 1) title "the path", \
     for [i = 1:has_loop] $data index 1 with lines linecolor rgb 0x008055 linewidth 3 \
         title "the answer"
