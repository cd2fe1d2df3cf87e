/* Tells the draws of a shuffle from a generator's other draws. A shuffle would destroy any pattern
 * in the values, so a search must be able to undo it. */
#ifndef EXECUTE_SEARCH_SWAPS_H
#define EXECUTE_SEARCH_SWAPS_H

#include "execute/search/board.h"

/* `bounds` has the bound of each draw of a usual input of size n, or 0 for one of 64 bits. It keeps
 * those of the swaps, and gives every other draw a 0. Returns how many swaps there are. One less
 * than its bound is then the draw that swaps an item with itself. */
size_t keep_swaps(struct draw_list *bounds, uint64_t n);

#endif
