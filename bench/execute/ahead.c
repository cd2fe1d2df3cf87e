#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>

#include "execute/program_runner.h"

enum { LOOK_MILLISECONDS = 100 };

void ahead_start(struct ahead *ahead, const struct case_spec *spec, const char *kept)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return;
    *ahead = (struct ahead){fork_dependent(), ends[0]};
    if (ahead->child == 0) {
        static struct reply reply;
        struct pool pool = {0};
        struct text input = {.pool = &pool}, errors = {.pool = &pool};
        if (program_input_make(spec, kept, &input, &errors, &reply))
            (void)program_input_keep(spec, kept, &input, &(struct error){0});
        _exit(EXIT_DONE);
    }
    (void)close(ends[1]);
}

void ahead_end(struct ahead *ahead, bool is_wanted)
{
    if (ahead->child == 0)
        return;
    struct pollfd end = {.fd = ahead->pipe, .events = POLLIN};
    while (is_wanted && !interrupted() && poll(&end, 1, LOOK_MILLISECONDS) <= 0)
        continue;
    if (ahead->child > 0) {
        (void)kill(ahead->child, SIGTERM);
        (void)waitpid(ahead->child, NULL, 0);
    }
    (void)close(ahead->pipe);
    *ahead = (struct ahead){0};
}
