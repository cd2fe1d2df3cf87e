#include "execute/worker/profile.h"

#include <dlfcn.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <ucontext.h>

enum { TICKS = 50, TICK_NANOSECONDS = 30000, CALLS_AT_ONCE = 64 };

/* Where the code of archives and objects starts, in a worker that was linked for the run. */
extern const char walkbench_prebuilt[] __attribute__((weak));

static void *places[TICKS];
static volatile sig_atomic_t place_count, is_calling;

static void note_place(int signal_number, siginfo_t *info, void *context)
{
    (void)signal_number, (void)info;
    const mcontext_t *const machine = &((const ucontext_t *)context)->uc_mcontext;
    if (place_count == TICKS)
        return;
    if (!is_calling) {
        places[place_count++] = places;
        return;
    }
#if defined(__x86_64__)
    memcpy(&places[place_count], &machine->gregs[REG_RIP], sizeof *places);
#elif defined(__aarch64__)
    memcpy(&places[place_count], &machine->pc, sizeof *places);
#else
    (void)machine; /* every place is then unknown, and so is elsewhere */
#endif
    place_count++;
}

static const void *home_of(const void *address)
{
    Dl_info found = {0};
    return dladdr(address, &found) ? found.dli_fbase : NULL;
}

static bool is_prebuilt(const void *address)
{
    return walkbench_prebuilt && home_of(address) == home_of(walkbench_prebuilt) &&
           (uintptr_t)address > (uintptr_t)walkbench_prebuilt;
}

uint64_t percent_elsewhere(struct caller *caller)
{
    /* A slow call gets its ticks spread over it, as it may have several parts. */
    const double call = time_one_call(caller, 0);
    const bool is_brief = call * 1e9 < TICK_NANOSECONDS && !caller->inputs->problem->in_place &&
                          !caller->prepares_anew;
    const uint64_t calls = is_brief ? CALLS_AT_ONCE : 1;
    ready_inputs(caller, 0, calls);
    const struct timespec tick = {.tv_nsec = TICK_NANOSECONDS + (int64_t)(0.8e9 * call / TICKS)};
    const struct sigaction action = {.sa_sigaction = note_place,
                                     .sa_flags = SA_SIGINFO | SA_RESTART};
    timer_t timer = NULL;
    if (sigaction(SIGALRM, &action, NULL) != 0 ||
        timer_create(CLOCK_MONOTONIC, NULL, &timer) != 0 ||
        timer_settime(timer, 0, &(struct itimerspec){tick, tick}, NULL) != 0)
        return 100;
    while (place_count < TICKS) {
        is_calling = true;
        (void)caller_loop(caller, calls);
        is_calling = false;
        if (!is_brief)
            ready_inputs(caller, 0, 1);
    }
    (void)timer_delete(timer);
    uint64_t inside = 0, elsewhere = 0;
    for (size_t i = 0; i < TICKS; i++) {
        if (home_of(places[i]) == home_of(caller->calls.callee) && !is_prebuilt(places[i]))
            inside++;
        else if (home_of(places[i]) != home_of(places)) /* our own loop is neither */
            elsewhere++;
    }
    return elsewhere ? 100 * elsewhere / (inside + elsewhere) : 0;
}
