#include "results/status.h"

const char *const status_names[STATUS_UNPLANNED] = {"ok",      "wrong",   "declined",
                                                    "skipped", "timeout", "crashed"};

/* No name starts another, so a row that was cut short never looks whole. */
static const struct {
    const char *name;
    enum status status;
} causes[CAUSE_COUNT] = {
    [CAUSE_NONE] = {"none", STATUS_OK},
    [CAUSE_UNCHECKED] = {"unchecked", STATUS_OK},
    [CAUSE_GENERATOR_GLOBALS] = {"generator-globals", STATUS_OK},
    [CAUSE_ANSWERS_CHANGED] = {"answers-changed", STATUS_OK},
    [CAUSE_NOT_COMPARED] = {"not-compared", STATUS_OK},
    [CAUSE_WARM_ONLY] = {"warm-only", STATUS_OK},
    [CAUSE_WRONG_ANSWER] = {"wrong-answer", STATUS_WRONG},
    [CAUSE_STRAY_WRITE] = {"stray-write", STATUS_WRONG},
    [CAUSE_ENDLESS_OUTPUT] = {"endless-output", STATUS_WRONG},
    [CAUSE_TOO_LARGE] = {"too-large", STATUS_DECLINED},
    [CAUSE_NO_MEMORY] = {"no-memory", STATUS_DECLINED},
    [CAUSE_NO_ROOM_FOR_TEXT] = {"no-room-for-text", STATUS_DECLINED},
    [CAUSE_ABSENT] = {"absent", STATUS_DECLINED},
    [CAUSE_SELF_SKIPPED] = {"self-skipped", STATUS_SKIPPED},
    [CAUSE_TOO_SLOW] = {"too-slow", STATUS_SKIPPED},
    [CAUSE_GENERATOR_FAILED] = {"generator-failed", STATUS_SKIPPED},
    [CAUSE_GENERATOR_HUNG] = {"generator-hung", STATUS_SKIPPED},
    [CAUSE_REFERENCE_FAILED] = {"reference-failed", STATUS_SKIPPED},
    [CAUSE_CHECKER_FAILED] = {"checker-failed", STATUS_SKIPPED},
    [CAUSE_OTHER_INPUTS] = {"other-inputs", STATUS_SKIPPED},
    [CAUSE_DISAGREED] = {"disagreed", STATUS_SKIPPED},
    [CAUSE_LEAKS] = {"leaks", STATUS_SKIPPED},
    [CAUSE_HUNG] = {"hung", STATUS_TIMEOUT},
    [CAUSE_DIED] = {"died", STATUS_CRASHED},
    [CAUSE_CALL_FAILED] = {"call-failed", STATUS_CRASHED},
    [CAUSE_CANNOT_START] = {"cannot-start", STATUS_CRASHED},
    [CAUSE_BEYOND_LIMITS] = {"beyond-limits", STATUS_CRASHED},
    [CAUSE_UNRECORDED] = {"unrecorded", STATUS_CRASHED},
};

const char *cause_name(enum cause cause)
{
    return causes[cause].name;
}

enum status status_of(enum cause cause)
{
    return causes[cause].status;
}

bool status_is_failure(enum status status)
{
    return status == STATUS_WRONG || status == STATUS_TIMEOUT || status == STATUS_CRASHED;
}

bool is_setup_failure(enum cause cause)
{
    return cause == CAUSE_GENERATOR_FAILED || cause == CAUSE_GENERATOR_HUNG ||
           cause == CAUSE_REFERENCE_FAILED || cause == CAUSE_CHECKER_FAILED;
}
