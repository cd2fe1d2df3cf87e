#include <sys/inotify.h>

#include "compile/job.h"

int watch_start(struct pool *pool, const struct checkout *checkout)
{
    const int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    (void)inotify_add_watch(watch, checkout->top, IN_OPEN);
    FOR_EACH (const struct changed_file, change, checkout->changes, checkout->change_count) {
        if (change->now)
            (void)inotify_add_watch(watch, folder_of(pool, change->now), IN_OPEN);
    }
    return watch;
}

const char *watch_end(struct pool *pool, int watch)
{
    _Alignas(struct inotify_event) char events[4096];
    const char *opened = NULL;
    for (ssize_t bytes; !opened && (bytes = read(watch, events, sizeof events)) > 0;) {
        for (const char *at = events; !opened && at < events + bytes;) {
            const struct inotify_event *const event = (const void *)at;
            if (event->len > 0 && !(event->mask & IN_ISDIR))
                opened = printable(pool, event->name);
            at += sizeof *event + event->len;
        }
    }
    (void)close(watch); /* only read from */
    return opened;
}
