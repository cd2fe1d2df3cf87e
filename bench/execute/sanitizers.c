#include "execute/program_runner.h"

/* The innermost frame that is in a file of the user's, as in "#1 0x55e0 in main /home/a.cc:4". */
static const char *find_line(struct pool *pool, const char *report)
{
    const struct names places =
        names_matching(pool, report, "#[0-9]+ 0x[^/\n]* (/[^:\n]*:[0-9]+)", 1);
    for (size_t i = 0; i < places.count; i++) {
        const char *const file =
            pool_format(pool, "%.*s", (int)strcspn(places.at[i], ":"), places.at[i]);
        if (!strstr(file, "/include/c++/") && !is_within(file, "/usr/include") && path_exists(file))
            return pool_format(pool, ", at %s%s", without_private_folders(pool, file),
                               strchr(places.at[i], ':'));
    }
    return "";
}

const char *sanitizer_fault(struct pool *pool, const struct text *errors)
{
    char *const said = text_copy(pool, errors).at;
    for (char *at = said; (at = memchr(at, '\0', (size_t)(said + errors->length - at)));)
        *at = ' ';
    struct names kinds = names_matching(pool, said, ": runtime error: ([^\n]*)", 1);
    const char *report = strstr(said, ": runtime error: ");
    if (!report) {
        kinds = names_matching(pool, said, "SUMMARY: AddressSanitizer: ([[:alnum:]-]+)", 1);
        report = strstr(said, "ERROR: AddressSanitizer: ");
    }
    if (!report || kinds.count == 0 || same(*kinds.at, "stack-overflow") ||
        same(*kinds.at, "out-of-memory"))
        return NULL;
    return printable(
        pool, pool_format(pool, "undefined behaviour: %s%s", *kinds.at, find_line(pool, report)));
}
