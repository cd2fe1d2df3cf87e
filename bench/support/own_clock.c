#include <fcntl.h>
#include <sys/single_threaded.h>
#include <sys/sysinfo.h>
#include <time.h>

#include "support/files.h"
#include "support/machine.h"
#include "support/process.h"

enum { LOOKS_PER_DEADLINE = 8 };
static const double SHORTEST_STEP = 2e-3, LONGEST_STEP = 0.05, SHORTEST_WAIT = 100e-6;

struct core_times core_times_of(pid_t process)
{
    char path[40] = "/proc/thread-self/schedstat", line[80] = "", *rest = NULL;
    if (process > 0)
        (void)snprintf(path, sizeof path, "/proc/%d/schedstat", process);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const bool is_known = read(file, line, sizeof line - 1) > 0;
    (void)close(file);
    if (!is_known)
        return (struct core_times){0};
    const double running = 1e-9 * (double)strtoull(line, &rest, 10);
    return (struct core_times){running, 1e-9 * (double)strtoull(rest, NULL, 10)};
}

double processor_seconds_in(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           1e-6 * (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec);
}

double clock_own(void)
{
    static double read_at, waiting;
    double now = clock_now();
    /* Only a long gap can hold a wait. Another may come while the last is being read. */
    for (bool is_stale = now - read_at > SHORTEST_WAIT; is_stale;) {
        const double before = waiting;
        now = clock_now();
        waiting = core_times_of(0).waiting;
        is_stale = waiting != before;
    }
    read_at = now;
    return now - waiting;
}

bool has_started_helpers(void)
{
    struct rusage children = {0};
    (void)getrusage(RUSAGE_CHILDREN, &children);
    return !__libc_single_threaded || children.ru_minflt > 0;
}

/* Of a process and its descendants, at one moment. */
struct activity {
    double processor_seconds;
    uint32_t ready_threads;
};

/* The fields of a "stat" file, from the state on. The name before that may hold anything. */
static struct names stat_fields(struct pool *pool, const char *folder)
{
    struct names fields = {0};
    const char *field = system_field(pool, pool_format(pool, "%s/stat", folder), "");
    for (const char *at = field; *at; at++)
        field = *at == ')' ? at + 1 : field;
    names_add_words(pool, &fields, field);
    return fields;
}

static void add_activity(struct pool *pool, pid_t process, struct activity *activity)
{
    enum { CHILDREN_USER = 13, CHILDREN_SYSTEM };
    const char *const folder = pool_format(pool, "/proc/%d", process);
    const struct names fields = stat_fields(pool, folder);
    clockid_t clock = 0;
    struct timespec used;
    if (fields.count <= CHILDREN_SYSTEM || clock_getcpuclockid(process, &clock) != 0 ||
        clock_gettime(clock, &used) != 0)
        return; /* it has just ended */
    const double reaped_ticks =
        strtod(fields.at[CHILDREN_USER], NULL) + strtod(fields.at[CHILDREN_SYSTEM], NULL);
    activity->processor_seconds += (double)used.tv_sec + 1e-9 * (double)used.tv_nsec +
                                   reaped_ticks / (double)sysconf(_SC_CLK_TCK);
    const struct names threads = files_matching(pool, folder, "task/*");
    for (size_t t = 0; t < threads.count; t++) {
        const struct names state = stat_fields(pool, threads.at[t]);
        activity->ready_threads += state.count > 0 && same(state.at[0], "R");
        struct names children = {0};
        names_add_words(pool, &children,
                        system_field(pool, pool_format(pool, "%s/children", threads.at[t]), ""));
        for (size_t c = 0; c < children.count; c++)
            add_activity(pool, (pid_t)strtol(children.at[c], NULL, 10), activity);
    }
}

double deadline_step(const struct deadline *deadline)
{
    return fmin(fmax(deadline->seconds / LOOKS_PER_DEADLINE, SHORTEST_STEP), LONGEST_STEP);
}

/* A step counts whole if every thread is asleep. Otherwise it counts for as long as its processor
 * time would have taken on an idle machine. So neither other processes nor Ctrl-Z use it up. */
bool deadline_has_passed(struct deadline *deadline)
{
    const double now = clock_now(), step = deadline_step(deadline);
    if (deadline->looked_at == 0) {
        deadline->looked_at = now;
        deadline->processor_seconds = INFINITY; /* most work ends before it is worth a look */
    }
    if (now < deadline->looked_at + step)
        return false;
    struct pool pool = {0};
    struct activity activity = {0};
    add_activity(&pool, deadline->process, &activity);
    pool_free(&pool);
    const double used = fmax(activity.processor_seconds - deadline->processor_seconds, 0);
    if (activity.ready_threads > 0)
        deadline->spent += used / fmin(activity.ready_threads, get_nprocs());
    else
        deadline->spent += fmin(now - deadline->looked_at, 2 * step);
    deadline->looked_at = now;
    deadline->processor_seconds = activity.processor_seconds;
    return deadline->spent >= deadline->seconds;
}

bool deadline_poll(const struct deadline *deadline, struct pollfd *watched, nfds_t count)
{
    return poll(watched, count, (int)(1e3 * deadline_step(deadline))) > 0;
}
