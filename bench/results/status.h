/* How a strategy fared in a case, and why. */
#pragma once

#include <stdbool.h>

enum status {
    STATUS_OK,
    STATUS_WRONG,
    STATUS_DECLINED,
    STATUS_SKIPPED,
    STATUS_TIMEOUT,
    STATUS_CRASHED,
    STATUS_UNPLANNED, /* no row at all; never written */
};

extern const char *const status_names[STATUS_UNPLANNED];

/* README.md says what each means. */
enum cause {
    CAUSE_NONE,
    CAUSE_UNCHECKED,
    CAUSE_GENERATOR_GLOBALS,
    CAUSE_ANSWERS_CHANGED,
    CAUSE_NOT_COMPARED,
    CAUSE_WARM_ONLY, /* only in formats 3 and 4 */
    CAUSE_WRONG_ANSWER,
    CAUSE_STRAY_WRITE,
    CAUSE_ENDLESS_OUTPUT,
    CAUSE_TOO_LARGE,
    CAUSE_NO_MEMORY,
    CAUSE_NO_ROOM_FOR_TEXT,
    CAUSE_ABSENT,
    CAUSE_SELF_SKIPPED,
    CAUSE_TOO_SLOW,
    CAUSE_GENERATOR_FAILED,
    CAUSE_GENERATOR_HUNG,
    CAUSE_REFERENCE_FAILED,
    CAUSE_CHECKER_FAILED,
    CAUSE_OTHER_INPUTS,
    CAUSE_DISAGREED,
    CAUSE_LEAKS,
    CAUSE_HUNG,
    CAUSE_DIED,
    CAUSE_CALL_FAILED,
    CAUSE_CANNOT_START,
    /* These two go with several statuses. */
    CAUSE_BEYOND_LIMITS,
    CAUSE_UNRECORDED,
    CAUSE_COUNT,
};

const char *cause_name(enum cause cause);

/* The status that a cause leads to. */
enum status status_of(enum cause cause);

/* Wrong, timed out or crashed. */
bool status_is_failure(enum status status);

/* Whether what makes or judges the inputs has failed, through no fault of a strategy. */
bool is_setup_failure(enum cause cause);
