#include "support/lanes.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/child.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/pool.h"

void *lanes_share(size_t bytes)
{
    void *const shared =
        mmap(NULL, bytes + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return must(shared == MAP_FAILED ? NULL : shared);
}

void lanes_unshare(void *shared, size_t bytes)
{
    (void)munmap(shared, bytes + 1);
}

/* A signal to stop may have come to us alone. */
static bool await_lane(pid_t lane)
{
    int status = 0;
    while (waitpid(lane, &status, WNOHANG) == 0) {
        if (interrupted())
            (void)kill(lane, SIGTERM);
        (void)usleep(1000);
    }
    return status == 0;
}

bool lanes_run(uint32_t count, void (*work)(void *state, uint32_t lane), void *state,
               struct error *error)
{
    struct pool pool = {0};
    pid_t *const lanes = pool_array(&pool, count, sizeof *lanes);
    for (uint32_t lane = 1; lane < count; lane++) {
        lanes[lane] = fork_dependent();
        if (lanes[lane] == 0) {
            work(state, lane);
            _exit(EXIT_DONE);
        }
    }
    work(state, 0);
    bool done = true;
    for (uint32_t lane = 1; lane < count; lane++)
        done &= lanes[lane] > 0 && await_lane(lanes[lane]);
    pool_free(&pool);
    return done || FAIL(error, EXIT_FAILED,
                        "a process of walkbench was killed or could not start; "
                        "--threads 1 uses fewer");
}
