#include <dirent.h>

#include "execute/program_runner.h"

static bool link_entries(struct pool *pool, const char *real, const char *copy,
                         const char *const left_out[2], struct error *error)
{
    if (!make_folders(copy, error))
        return false;
    DIR *const folder = opendir(real);
    if (!folder)
        return true;
    bool done = true;
    for (const struct dirent *entry = readdir(folder); done && entry; entry = readdir(folder)) {
        const char *const name = entry->d_name;
        if (same(name, ".") || same(name, "..") || same(name, left_out[0]) ||
            same(name, left_out[1]))
            continue;
        const char *const link = pool_format(pool, "%s/%s", copy, name);
        if (symlink(pool_format(pool, "%s/%s", real, name), link) != 0)
            done = fail_on_file(error, "make the link", link);
    }
    (void)closedir(folder);
    return done;
}

bool stage_open(struct pool *pool, struct strategies programs, const char *files,
                struct stage *stage, struct error *error)
{
    *stage = (struct stage){.files = files};
    if (!make_scratch_folder(pool, &stage->scratch, error))
        return false;
    if (!files)
        return true;
    const char *const scratch = stage->scratch;
    size_t levels = 1; /* each ".." in a command adds the folder above */
    for (size_t i = 0; i < programs.count; i++) {
        for (const char *at = programs.at[i].command; (at = strstr(at, "..")); at += 2)
            levels++;
    }
    const char *real = physical_path(pool, ".");
    const char *left_out[] = {pool_format(pool, "%s.in", files),
                              pool_format(pool, "%s.out", files)};
    stage->folder = pool_format(pool, "%s/root%s", scratch, real);
    for (; levels > 0; levels--) {
        if (!link_entries(pool, real, pool_format(pool, "%s/root%s", scratch, real), left_out,
                          error))
            return false;
        if (same(real, "/"))
            break;
        left_out[0] = left_out[1] = basename(real); /* the folder below has its copy already */
        real = folder_of(pool, real);
    }
    return true;
}
