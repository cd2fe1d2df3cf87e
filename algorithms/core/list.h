/* Turns a list of strategies into the two look-up functions that the public headers promise. */
#ifndef WB_CORE_LIST_H
#define WB_CORE_LIST_H

#include <string.h>

#define WB_DECLARE(type, symbol) extern const struct type symbol;
#define WB_ADDRESS(type, symbol) &(symbol),

#define WB_DEFINE_LIST(type, LIST)                                           \
    LIST(WB_DECLARE)                                                         \
    static const struct type *const type##_list[] = {LIST(WB_ADDRESS) NULL}; \
                                                                             \
    const struct type *type##_at(size_t index)                               \
    {                                                                        \
        const size_t count = sizeof type##_list / sizeof(void *);            \
        return index < count ? type##_list[index] : NULL;                    \
    }                                                                        \
                                                                             \
    const struct type *type##_named(const char *name)                        \
    {                                                                        \
        const struct type *const *entry = type##_list;                       \
        while (*entry && strcmp((*entry)->info.name, name) != 0)             \
            entry++;                                                         \
        return *entry;                                                       \
    }

#endif
