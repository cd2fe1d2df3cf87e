#include <dirent.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "support/process.h"

static struct children list_children(struct pool *pool)
{
    struct children children = {0};
    siginfo_t info;
    const int peek = WEXITED | WNOHANG | WNOWAIT;
    DIR *const processes = waitid(P_ALL, 0, &info, peek) == 0 ? opendir("/proc") : NULL;
    if (!processes)
        return children;
    for (const struct dirent *entry = NULL; (entry = readdir(processes));) {
        uint64_t id = 0;
        /* waitid accepts our own children only. */
        if (parse_whole(entry->d_name, &id) && waitid(P_PID, (id_t)id, &info, peek) == 0)
            APPEND(pool, children.at, children.count, (pid_t)id);
    }
    (void)closedir(processes);
    return children;
}

struct children orphans_adopt(struct pool *pool)
{
    (void)prctl(PR_SET_CHILD_SUBREAPER, 1); /* without it, the process group still ends */
    return list_children(pool);
}

static bool contains(const struct children *children, pid_t id)
{
    for (size_t i = 0; i < children->count; i++) {
        if (children->at[i] == id)
            return true;
    }
    return false;
}

void orphans_end(struct pool *pool, const struct children *spared)
{
    /* Each one that ends hands us its own children. */
    for (bool found = true; found;) {
        const struct children children = list_children(pool);
        found = false;
        for (size_t i = 0; i < children.count; i++) {
            if (!contains(spared, children.at[i]) && kill(children.at[i], SIGKILL) == 0)
                found = waitpid(children.at[i], NULL, 0) > 0;
        }
    }
}
