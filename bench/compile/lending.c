#include "compile/job.h"

static bool has_deleted_like(const struct checkout *checkout, const char *path)
{
    const char *const extension = strrchr(basename(path), '.');
    for (size_t i = 0; extension && i < checkout->change_count; i++) {
        if (!checkout->changes[i].now && has_extension(checkout->changes[i].before, extension))
            return true;
    }
    return false;
}

static bool is_beside_a_word(const struct job *job, const char *path)
{
    struct pool *const pool = job->build->pool;
    for (size_t i = 0; i < job->words.count; i++) {
        if (is_compiled_file(job->words.at[i]) &&
            is_within(path, folder_of(pool, physical_path(pool, job->words.at[i]))))
            return true;
    }
    return false;
}

bool add_missing_files(struct job *job, bool *has_added, struct error *error)
{
    const struct build *const build = job->build;
    const struct checkout *const checkout = &build->checkout;
    const char *const present = build->present->checkout.prefix;
    for (size_t i = 0; i < checkout->change_count; i++) {
        const struct changed_file change = checkout->changes[i];
        if (!change.now && is_compiled_file(change.before) &&
            is_beside_a_word(job, change.before)) {
            names_add(build->pool, &job->words, change.before);
            *has_added = true;
        }
        if (change.before || !change.now || has_deleted_like(checkout, change.now) ||
            path_exists(checkout_path(build->pool, checkout, change.now)) ||
            !names_have(build->present->sources,
                        pool_format(build->pool, "%s%s", present ? present : "", change.now)))
            continue;
        if (!checkout_lend(build->pool, checkout, change.now, error))
            return false;
        note("%s has no %s, so it gets today's", build->record->label, basename(change.now));
        *has_added = true;
    }
    return true;
}

bool place_file(struct job *job, const char *file, bool *is_lent, struct error *error)
{
    struct build *const build = job->build;
    struct pool *const pool = build->pool;
    if (!read_file(file, &(struct text){.pool = pool}, error) || !build_open_compiler(build, error))
        return false;
    const char *const today = physical_path(pool, file);
    *job->unit = (struct unit){0};
    names_add_all(pool, &job->words, build->words);
    job->path = checkout_path(pool, &build->checkout, today);
    *is_lent = build->checkout.prefix && (same(job->path, today) || !path_exists(job->path));
    if (*is_lent) {
        job->path = checkout_lend(pool, &build->checkout, today, error);
        if (!job->path)
            return false;
    }
    if (*is_lent && !is_within(today, build->checkout.top))
        names_add(pool, &job->before, pool_format(pool, "-iquote%s", folder_of(pool, today)));
    job->unit->is_changed = !files_are_equal(job->path, today);
    return true;
}

bool uses_revision(const struct job *job)
{
    const struct names sources = job->build->sources;
    const struct checkout *const checkout = &job->build->checkout;
    for (size_t i = 0; i < sources.count; i++) {
        bool is_old = is_within(sources.at[i], checkout->prefix) && !same(sources.at[i], job->path);
        for (size_t c = 0; is_old && c < checkout->change_count; c++)
            is_old = checkout->changes[c].before ||
                     !same(checkout->changes[c].now, sources.at[i] + strlen(checkout->prefix));
        if (is_old)
            return true;
    }
    return false;
}
