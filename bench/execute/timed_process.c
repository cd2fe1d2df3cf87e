#include "execute/timed_process.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "execute/shim/shim.h"
#include "support/child.h"
#include "support/files.h"
#include "support/system.h"

/* The kernel starts a process's peak memory at that of its parent. So where the peak is wanted, a
 * small shell starts the program and exits, which leaves the program to us. */
static const char in_background[] = "exec 3<&0; /bin/sh -c \"$1\" <&3 3<&- &";

static int status;

static const char *start_and_wait(void *state, uint64_t once)
{
    (void)once;
    struct timing *const timing = state;
    const char *const plain[] = {"sh", "-c", timing->command, NULL};
    const char *const measured[] = {"sh", "-c", in_background, "sh", timing->command, NULL};
    pid_t shell = 0;
    const int cause =
        posix_spawn(&shell, "/bin/sh", NULL, NULL,
                    (char *const *)(timing->measures_memory ? measured : plain), environ);
    if (cause != 0)
        return strerror(cause);
    (void)waitpid(shell, &status, 0);
    struct rusage usage = {0};
    if (timing->measures_memory)
        (void)wait4(-1, &status, 0, &usage);
    timing->peak_bytes = (uint64_t)usage.ru_maxrss * 1024;
    return NULL;
}

/* In a process between the guard and the command, so that starting the guard is not timed. */
static void stand_in(void *state)
{
    struct timing *const timing = state;
    (void)signal(SIGXFSZ, SIG_DFL);
    (void)prctl(PR_SET_CHILD_SUBREAPER, timing->measures_memory);
    system_allow_large_stack();
    system_offer_to_be_killed();
    const char *const failure = shim_time(NULL, start_and_wait, timing, 1, &timing->seconds);
    if (failure) {
        (void)dprintf(STDERR_FILENO, "%s\n", failure);
        _exit(SHELL_CANNOT_RUN);
    }
    exit_as(status);
}

bool timed_process_run(struct process process, struct timing *timing, struct pool *pool,
                       struct process_result *result, struct error *error)
{
    struct timing *const shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return fail_on_file(error, "start", "a program");
    *shared = *timing;
    process.arguments = (const char *const[]){"/bin/sh", NULL};
    process.stand_in = stand_in;
    process.state = shared;
    const bool done = process_run(&process, pool, result, error);
    *timing = *shared;
    (void)munmap(shared, sizeof *shared);
    return done;
}
