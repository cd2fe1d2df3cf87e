#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <signal.h>
#include <time.h>
#include <ucontext.h>

#include "execute/worker/caller.h"
#include "support/machine.h"
#include "support/process.h"

enum { FIRST_TICKS = 16, PROFILE_TICKS = 50 };
enum { TICK_NANOSECONDS = 30000, CALLS_AT_ONCE = 64, MAX_FRAMES = 64 };
enum { TRACE_PATIENCE = 4 }; /* most ticks may fall between calls, as inputs are made ready */
static const double LONG_CALL = 0.02;

/* Where the code of archives and objects starts, in a worker that was linked for the run. */
extern const char walkbench_prebuilt[] __attribute__((weak));

static struct tick {
    void *place;
    void *frames[MAX_FRAMES]; /* the handler's, then the place, and then its callers' */
    int depth;
} ticks[MAX_STACKS];
static volatile sig_atomic_t tick_count, all_ticks, is_calling, unwinds;
static timer_t timer;
static struct itimerspec next_tick;

static void note_place(const mcontext_t *machine)
{
    struct tick *const tick = &ticks[tick_count++];
#if defined(__x86_64__)
    memcpy(&tick->place, &machine->gregs[REG_RIP], sizeof tick->place);
#elif defined(__aarch64__)
    memcpy(&tick->place, &machine->pc, sizeof tick->place);
#else
    (void)machine; /* every place is then unknown, and so is elsewhere */
#endif
    if (unwinds)
        tick->depth = backtrace(tick->frames, MAX_FRAMES);
}

/* The timer starts anew, or a deep stack could take so long that the call never moved on. */
static void note_tick(int signal_number, siginfo_t *info, void *context)
{
    (void)signal_number, (void)info;
    all_ticks++;
    if (is_calling && tick_count < MAX_STACKS)
        note_place(&((const ucontext_t *)context)->uc_mcontext);
    (void)timer_settime(timer, 0, &next_tick, NULL);
}

/* A slow call gets its ticks spread over it, as it may have several parts. */
static bool take_ticks(struct caller *caller, double call, int32_t wanted, int32_t most)
{
    const bool is_brief = call * 1e9 < TICK_NANOSECONDS && !caller->inputs->problem->in_place &&
                          !caller->inputs->problem->prepare;
    const uint32_t calls = is_brief ? CALLS_AT_ONCE : 1;
    const int64_t period = TICK_NANOSECONDS + (int64_t)(0.8e9 * call / wanted);
    next_tick.it_value = (struct timespec){period / 1000000000, period % 1000000000};
    const struct sigaction action = {.sa_sigaction = note_tick,
                                     .sa_flags = SA_SIGINFO | SA_RESTART};
    tick_count = all_ticks = 0;
    ready_inputs(caller, 0, 1);
    if (sigaction(SIGALRM, &action, NULL) != 0 ||
        timer_create(CLOCK_MONOTONIC, NULL, &timer) != 0 ||
        timer_settime(timer, 0, &next_tick, NULL) != 0)
        return false;
    for (uint32_t done = calls; tick_count < wanted && all_ticks < most; done += calls) {
        is_calling = true;
        (void)caller_loop(caller, calls);
        is_calling = false;
        /* A set-up is slow, and is done again only if it must be. */
        const bool stays = caller->inputs->problem->prepare && !caller->prepares_anew;
        ready_inputs(caller, stays ? 0 : done % caller->calls.input_count, !is_brief);
    }
    (void)timer_delete(timer);
    return true;
}

/* The program or library that the address lies in. */
static const struct link_map *home_of(const void *address)
{
    void *home = NULL;
    return dladdr1(address, &(Dl_info){0}, &home, RTLD_DL_LINKMAP) ? home : NULL;
}

static bool is_prebuilt(const void *address)
{
    return walkbench_prebuilt && home_of(address) == home_of(walkbench_prebuilt) &&
           (uintptr_t)address > (uintptr_t)walkbench_prebuilt;
}

static uint64_t percent_after(struct caller *caller, double call, int32_t all)
{
    if (!take_ticks(caller, call, all, all))
        return 100;
    uint64_t inside = 0, elsewhere = 0;
    FOR_EACH (const struct tick, at, ticks, tick_count) {
        if (home_of(at->place) == home_of(caller->calls.callee) && !is_prebuilt(at->place))
            inside++;
        else if (home_of(at->place) != home_of(ticks)) /* our own loop is neither */
            elsewhere++;
    }
    return elsewhere ? 100 * elsewhere / (inside + elsewhere) : 0;
}

/* Most strategies never leave their own code, which a few ticks show. */
uint64_t percent_elsewhere(struct caller *caller)
{
    const double call = time_one_call(caller, 0);
    if (percent_after(caller, call, FIRST_TICKS) == 0)
        return 0;
    return percent_after(caller, call, PROFILE_TICKS);
}

/* The frames from the place out to `end`. False if they are all of our own loop. */
static bool read_stack(const struct caller *caller, const struct tick *tick, const void *end,
                       struct stack *stack)
{
    const struct link_map *const own = home_of(caller->calls.callee);
    const struct link_map *const loop = home_of(*(void *const *)&caller->inputs->problem->call);
    const void *library = NULL, *inner = NULL;
    int32_t first = 0;
    while (first < tick->depth && tick->frames[first] != tick->place)
        first++;
    for (int32_t i = first; i < tick->depth && tick->frames[i] != end; i++) {
        /* Each address is just past a call, or past the instruction that held the processor up. */
        const char *const place = (const char *)tick->frames[i] - 1;
        const struct link_map *const home = home_of(place);
        const uint64_t address = (uintptr_t)place - own->l_addr;
        if (home == own && stack->count == 0)
            library = inner;
        else if (stack->count == 0 && home != loop && home != home_of(ticks))
            library = place; /* which the strategy may have jumped to, leaving no frame */
        const bool is_new = stack->count == 0 || stack->addresses[stack->count - 1] != address;
        if (home == own && is_new && stack->count < COUNT_OF(stack->addresses))
            stack->addresses[stack->count++] = address;
        inner = place;
    }
    stack->has_jumped = stack->count == 0 && library && caller->inputs->problem->entry_of;
    if (stack->has_jumped)
        stack->addresses[stack->count++] =
            caller->inputs->problem->entry_of(caller->calls.callee) - own->l_addr;
    Dl_info found = {0};
    stack->is_in_library = library && dladdr(library, &found);
    if (found.dli_sname)
        (void)snprintf(stack->symbol, sizeof stack->symbol, "%s", found.dli_sname);
    return stack->count > 0 || library;
}

static double processor_seconds(clockid_t clock)
{
    struct timespec now = {0};
    (void)clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

__attribute__((noinline)) void trace_calls(struct caller *caller, const struct request *request,
                                           struct reply *reply)
{
    (void)backtrace(ticks->frames, 1); /* the first loads a library, which a handler may not */
    unwinds = true;
    if (request->call_seconds < LONG_CALL)
        (void)time_one_call(caller, 0);
    (void)cores_spread_threads();
    const double start = clock_now(), own = processor_seconds(CLOCK_THREAD_CPUTIME_ID),
                 all = processor_seconds(CLOCK_PROCESS_CPUTIME_ID);
    (void)take_ticks(caller, request->call_seconds, MAX_STACKS, TRACE_PATIENCE * MAX_STACKS);
    const double processor = processor_seconds(CLOCK_PROCESS_CPUTIME_ID) - all;
    reply->traced.cores = processor / (clock_now() - start);
    /* Only this thread gets the ticks. If it just waits for others, they tell nothing. */
    if (processor_seconds(CLOCK_THREAD_CPUTIME_ID) - own <
        processor / (2 * fmax(1, reply->traced.cores)))
        return;
    FOR_EACH (const struct tick, tick, ticks, tick_count) {
        struct stack stack;
        memset(&stack, 0, sizeof stack);
        if (!read_stack(caller, tick, __builtin_return_address(0), &stack))
            continue;
        uint32_t i = 0;
        while (i < reply->traced.count &&
               memcmp(&reply->trace.stacks[i], &stack, sizeof stack) != 0)
            i++;
        reply->traced.count += i == reply->traced.count;
        reply->trace.stacks[i] = stack;
        reply->trace.ticks[i]++;
    }
    reply->inputs = TRACE_ANSWERS;
}
