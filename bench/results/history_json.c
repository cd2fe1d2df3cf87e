#include "results/history_json.h"

#include "support/json.h"
#include "support/names.h"
#include "support/unicode.h"

const char *const commit_state_names[COMMIT_STATES] = {"untried", "measured", "passed", "no-build",
                                                       "other-answers"};

json_t *commits_write(struct commits commits)
{
    json_t *const list = commits.count ? must(json_array()) : NULL;
    for (const struct commit_record *at = commits.at; list && at && at < commits.at + commits.count;
         at++)
        json_append(list, json_pack("{ss ss ss ss ss}", "hash", at->hash, "short_hash",
                                    at->short_hash, "subject", at->subject, "state",
                                    commit_state_names[at->state], "code", at->code));
    return list;
}

struct commits commits_read(struct pool *pool, json_t *list)
{
    struct commits commits = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *hash = "", *short_hash = "", *subject = "", *state = "", *code = "";
        (void)json_unpack(json_array_get(list, i), "{ss ss ss ss ss}", "hash", &hash, "short_hash",
                          &short_hash, "subject", &subject, "code", &code, "state", &state);
        const size_t known =
            names_find((struct names){(const char **)commit_state_names, COMMIT_STATES}, state);
        if (known == SIZE_MAX)
            return (struct commits){0};
        const struct commit_record commit = {printable(pool, hash), printable(pool, short_hash),
                                             printable(pool, subject), (enum commit_state)known,
                                             printable(pool, code)};
        APPEND(pool, commits.at, commits.count, commit);
    }
    return commits;
}
