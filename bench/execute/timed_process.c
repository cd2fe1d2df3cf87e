#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdalign.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "execute/program_runner.h"
#include "execute/shim/shim.h"
#include "support/machine.h"

/* The kernel starts a process's peak memory at that of its parent. So where the peak is wanted, a
 * small shell starts the program and exits, which leaves the program to us. The program waits on
 * descriptor 8 until that shell has gone, or bash could reap it first. */
static const char in_background[] =
    "exec 3<&0; { exec 9>&-; read -r _ <&8; exec /bin/sh -c \"$1\" <&3 3<&- 8<&-; } &";
enum { HELD_READER = 8, HELD_WRITER = 9 };

/* Less of its processor time than this, in other threads and processes, changes little. */
static const double HELPERS_SHARE = 0.1;

struct running {
    const char *const *arguments;
    size_t processes; /* to wait for */
    int status;
    struct rusage usage; /* of the last to end */
    double first_thread_seconds, waiting;
};

__attribute__((no_sanitize("address"))) static int become_shell(void *arguments)
{
    (void)execv("/bin/sh", arguments);
    return SHELL_CANNOT_RUN;
}

static void start_waiting(void *running)
{
    ((struct running *)running)->waiting = -core_times_of(0).waiting;
}

/* As posix_spawn, but we are not woken at the exec, so our one wait for a core follows the exit. */
static const char *start_and_wait(void *state, uint64_t once)
{
    (void)once;
    static alignas(max_align_t) char stack[1 << 16];
    struct running *const running = state;
    if (clone(become_shell, stack + sizeof stack, CLONE_VM | SIGCHLD, (void *)running->arguments) <
        0)
        return strerror(errno);
    (void)close(HELD_WRITER);
    siginfo_t ended;
    while (running->processes-- > 0 && waitid(P_ALL, 0, &ended, WEXITED | WNOWAIT) == 0) {
        const struct core_times times = core_times_of(ended.si_pid);
        running->first_thread_seconds = times.running;
        running->waiting += times.waiting;
        (void)wait4(ended.si_pid, &running->status, 0, &running->usage);
    }
    running->waiting += core_times_of(0).waiting;
    return NULL;
}

/* The waits of a shell's child are lost as it ends. So a lone program takes the shell's place. */
static const char *without_shell(struct pool *pool, const char *command)
{
    const char *const program = pool_format(pool, "%.*s", (int)strcspn(command, " "), command);
    if (strpbrk(command, ";&|(\\\n") || !is_executable(pool, program))
        return command;
    return pool_format(pool, "exec %s", command);
}

static void set_time(struct timing *timing, const struct running *running, double wall)
{
    const double processor = processor_seconds_in(&running->usage);
    const bool has_helpers = running->first_thread_seconds < (1 - HELPERS_SHARE) * processor;
    timing->seconds = has_helpers ? wall : fmax(wall - running->waiting, processor);
    timing->cores = has_helpers ? processor / wall : 0;
    timing->peak_bytes = (uint64_t)running->usage.ru_maxrss * 1024;
}

/* In a process between the guard and the command, so that starting the guard is not timed. */
static void stand_in(void *state)
{
    struct timing *const timing = state;
    (void)signal(SIGXFSZ, SIG_DFL);
    (void)prctl(PR_SET_CHILD_SUBREAPER, timing->measures_memory);
    int held[2];
    if (timing->measures_memory && (pipe2(held, O_CLOEXEC) != 0 || dup2(held[0], HELD_READER) < 0 ||
                                    dup2(held[1], HELD_WRITER) < 0 || close(held[1]) != 0))
        _exit(SHELL_CANNOT_RUN);
    system_offer_to_be_killed();
    const char *const command = without_shell(&(struct pool){0}, timing->command);
    const char *const plain[] = {"sh", "-c", command, NULL};
    const char *const measured[] = {"sh", "-c", in_background, "sh", command, NULL};
    struct running running = {.arguments = timing->measures_memory ? measured : plain,
                              .processes = timing->measures_memory ? 2 : 1};
    struct shim_seconds seconds;
    const char *const failure = shim_time(start_waiting, start_and_wait, &running, 1, &seconds);
    if (failure) {
        (void)dprintf(STDERR_FILENO, "%s\n", failure);
        _exit(SHELL_CANNOT_RUN);
    }
    set_time(timing, &running, seconds.wall);
    exit_as(running.status);
}

bool timed_process_run(struct process process, struct timing *timing, struct pool *pool,
                       struct process_result *result, struct error *error)
{
    struct timing *const shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return fail_on_file(error, "start", "a program");
    *shared = *timing;
    process.arguments = WORDS("/bin/sh");
    process.stand_in = stand_in;
    process.state = shared;
    const bool done = process_run(&process, pool, result, error);
    *timing = *shared;
    (void)munmap(shared, sizeof *shared);
    return done;
}
