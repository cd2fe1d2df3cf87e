#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "support/files.h"
#include "support/process.h"

/* Tells walkbench why the program did not start. */
_Noreturn static void fail_with_errno(int report)
{
    const int cause = errno;
    (void)write_all(report, (const char *)&cause, sizeof cause);
    _exit(EXIT_FAILED);
}

_Noreturn static void become_program(const struct launch *launch, int report)
{
    /* Any of ours may have the number that another is to get. */
    int moved[MAX_LAUNCH_DESCRIPTORS];
    report = fcntl(report, F_DUPFD_CLOEXEC, MAX_LAUNCH_DESCRIPTORS);
    for (int target = 0; target < launch->descriptor_count; target++)
        moved[target] = fcntl(launch->descriptors[target], F_DUPFD_CLOEXEC, MAX_LAUNCH_DESCRIPTORS);
    for (int target = 0; target < launch->descriptor_count; target++) {
        if (dup2(moved[target], target) < 0)
            fail_with_errno(report);
    }
    for (const char *const *at = launch->environment; at && *at; at++) {
        if (putenv((char *)*at) != 0)
            fail_with_errno(report);
    }
    if (setpgid(0, 0) != 0 || (launch->folder && chdir(launch->folder) != 0))
        fail_with_errno(report);
    if (launch->stand_in) {
        closefrom(launch->descriptor_count);
        launch->stand_in(launch->state);
    }
    (void)execvp(launch->program, (char *const *)launch->arguments);
    fail_with_errno(report);
}

/* SIGTERM, which is among the blocked `events`, means that the program is to end now. */
_Noreturn static void watch_over(pid_t program, const sigset_t *events)
{
    closefrom(0); /* or a lock or a pipe would stay open for as long as the guard lives */
    int status = 0;
    while (waitpid(program, &status, WNOHANG) == 0) {
        if (sigwaitinfo(events, NULL) == SIGTERM)
            (void)kill(program, SIGKILL);
    }
    (void)kill(-program, SIGKILL);
    orphans_end(&(struct pool){0}, &(struct children){0});
    exit_as(status);
}

_Noreturn static void become_guard(const struct launch *launch, pid_t parent, int report,
                                   const sigset_t *events, const sigset_t *usual_mask)
{
    (void)setpgid(0, 0);
    (void)prctl(PR_SET_NAME, "guard"); /* so that "killall -9 walkbench" leaves it to its work */
    (void)prctl(PR_SET_PDEATHSIG, SIGTERM);
    (void)prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (getppid() != parent)
        _exit(EXIT_FAILED);
    const pid_t program = fork_dependent();
    if (program < 0)
        fail_with_errno(report);
    if (program > 0)
        watch_over(program, events);
    (void)sigprocmask(SIG_SETMASK, usual_mask, NULL);
    become_program(launch, report);
}

int guard_start(const struct launch *launch, pid_t *guard)
{
    int report[2];
    if (pipe2(report, O_CLOEXEC) != 0)
        return errno;
    sigset_t events, usual_mask;
    (void)sigemptyset(&events);
    (void)sigaddset(&events, SIGCHLD);
    (void)sigaddset(&events, SIGTERM);
    (void)sigprocmask(SIG_BLOCK, &events, &usual_mask);
    const pid_t parent = getpid();
    *guard = fork();
    if (*guard == 0)
        become_guard(launch, parent, report[1], &events, &usual_mask);
    int cause = *guard < 0 ? errno : 0;
    (void)sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    (void)close(report[1]);
    if (*guard > 0 && read(report[0], &cause, sizeof cause) > 0)
        (void)guard_stop(*guard);
    (void)close(report[0]);
    return cause;
}

int guard_stop(pid_t guard)
{
    int status = 0;
    (void)kill(guard, SIGTERM);
    (void)kill(guard, SIGCONT);
    (void)waitpid(guard, &status, 0);
    return status;
}
