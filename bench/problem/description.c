#include <dlfcn.h>
#include <sys/mman.h>

#include "problem/inputs.h"
#include "problem/load.h"
#include "support/machine.h"
#include "support/process.h"

enum { MAX_TEXT = 1 << 16, MAX_PRINTED = 1 << 24 };

/* The file that goes to the worker and back. */
struct form {
    struct code code;
    bool is_filled;
    struct error error;
    struct description description;
    char text[MAX_TEXT]; /* its strings, one after another */

    /* For a trial call. The text is then its workload's name, or empty if a file's bytes follow. */
    bool is_trial;
    struct trial_call call;
    size_t length;
};

/* Every field that holds a string, in one order for the worker and for us. */
static size_t list_strings(struct description *description, const char ***strings)
{
    struct wb_problem *const problem = &description->problem;
    size_t count = 0;
    strings[count++] = &problem->name;
    strings[count++] = &problem->summary;
    strings[count++] = &problem->score.name;
    for (size_t i = 0; i < WB_LIST_LENGTH; i++) {
        struct wb_info *const info = &description->strategies[i];
        const char **const fields[] = {&problem->strategies[i].name,
                                       &problem->strategies[i].summary,
                                       &problem->strategies[i].claim,
                                       &problem->workloads[i].name,
                                       &problem->workloads[i].summary,
                                       &info->name,
                                       &info->summary,
                                       &info->time.variable,
                                       &info->space.variable};
        memcpy(&strings[count], fields, sizeof fields);
        count += COUNT_OF(fields);
    }
    return count;
}

enum { MAX_STRINGS = 10 * WB_LIST_LENGTH };

static bool pack_strings(struct form *form)
{
    const char **strings[MAX_STRINGS];
    size_t used = 0;
    for (size_t i = 0, count = list_strings(&form->description, strings); i < count; i++) {
        if (!*strings[i])
            continue;
        const size_t bytes = strlen(*strings[i]) + 1;
        if (used + bytes > MAX_TEXT)
            return FAIL(&form->error, EXIT_USAGE, "its names and summaries are over %d bytes",
                        MAX_TEXT);
        memcpy(form->text + used, *strings[i], bytes);
        used += bytes;
    }
    return true;
}

static void unpack_strings(struct pool *pool, struct form *form)
{
    const char **strings[MAX_STRINGS];
    const char *next = form->text;
    for (size_t i = 0, count = list_strings(&form->description, strings); i < count; i++) {
        if (*strings[i]) {
            *strings[i] = printable(pool, next);
            next += strlen(next) + 1;
        }
    }
}

/* A compiler only warns of one in a field for a function, and it is an easy mistake. */
static bool is_number(const void *field)
{
    void *const function = *(void *const *)field;
    return function && !dladdr(function, &(Dl_info){0});
}

static bool fill_in(struct form *form, const struct wb_problem *problem)
{
    struct description *const description = &form->description;
    if (problem) {
        description->problem = *problem;
        if (is_number(&problem->answer_bytes))
            return FAIL(&form->error, EXIT_USAGE, ".answer_bytes must be a function of n");
        if (is_number(&problem->items) || is_number(&problem->bytes))
            return FAIL(&form->error, EXIT_USAGE,
                        ".items and .bytes must be functions of the input and n");
    }
    for (; form->code.module.count > 0 && form->code.index < WB_LIST_LENGTH; form->code.index++) {
        const void *strategy = NULL;
        const char *const failure = module_load(&form->code, 0, &strategy);
        if (failure)
            return FAIL(&form->error, EXIT_USAGE, "cannot load it: %s", failure);
        if (!strategy)
            break;
        description->strategies[description->strategy_count++] = *(const struct wb_info *)strategy;
    }
    return pack_strings(form);
}

static bool make_trial_call(struct form *form, const struct wb_problem *given)
{
    const struct problem *const problem = problem_from_file(&(struct pool){0}, given, &form->error);
    params_use(&form->call.params);
    if (*form->text)
        return workload_named(problem, form->text)->make(form->call.size, &(struct wb_random){0});
    return input_read(problem->read, (const char *)(form + 1), form->length, &form->call.size);
}

void description_serve(const struct wb_problem *problem, const char *argument)
{
    const int file = (int)strtol(argument, NULL, 10);
    struct form *const form =
        mmap(NULL, (size_t)lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (form == MAP_FAILED)
        _exit(EXIT_FAILED);
    form->is_filled = form->is_trial ? make_trial_call(form, problem) : fill_in(form, problem);
    _exit(EXIT_DONE);
}

static bool send_form(struct pool *pool, struct form *form, const char *bytes, double timeout,
                      struct process_result *result, struct error *error)
{
    const int file = memfd_create("walkbench-description", 0);
    const int kept = file < 0 ? -1 : dup(file); /* above the worker's standard streams */
    const struct process process = {.arguments =
                                        WORDS(worker_path(pool, linked_for(&form->code.worker, 0)),
                                              pool_format(pool, "%d", kept)),
                                    .environment = WORDS(worker_variable(pool)),
                                    .timeout = timeout,
                                    .max_output = MAX_PRINTED};
    bool done = (write_all(kept, (const char *)form, sizeof *form) &&
                 write_all(kept, bytes, form->length)) ||
                fail_on_file(error, "keep", "a description in memory");
    if (done)
        done = process_run(&process, pool, result, error);
    if (done && pread(kept, form, sizeof *form, 0) != sizeof *form)
        done = fail_on_file(error, "read", "a description in memory");
    (void)close(file);
    (void)close(kept);
    return done;
}

const struct description *description_ask(struct pool *pool, const struct code *code,
                                          double timeout, const char *name, struct error *error)
{
    struct form *const form = pool_array(pool, 1, sizeof *form);
    struct process_result result;
    form->code = *code;
    if (!send_form(pool, form, "", timeout, &result, error))
        return NULL;
    if (form->is_filled) {
        unpack_strings(pool, form);
        return &form->description;
    }
    (void)fputs(text_string(&result.errors), stderr);
    if (form->error.status != EXIT_DONE)
        error_set(error, EXIT_USAGE, "%s: %s", name, printable(pool, form->error.message));
    else
        error_set(error, EXIT_USAGE, "%s fails as it is loaded, before any call: %s", name,
                  process_ending(pool, &result, timeout));
    return NULL;
}

bool description_try(struct pool *pool, const struct problem *problem,
                     const struct workload *workload, double timeout, struct trial_call *call,
                     struct error *error)
{
    struct form *const form = pool_array(pool, 1, sizeof *form);
    struct process_result result;
    form->code = problem->code;
    form->is_trial = true;
    form->call = *call;
    form->length = workload->length;
    (void)snprintf(form->text, MAX_TEXT, "%s", workload->make ? workload->name : "");
    system_allow_large_stack();
    if (!send_form(pool, form, workload->text, timeout, &result, error))
        return false;
    *call = form->call;
    if (form->is_filled)
        return true;
    const char *const said = printable(pool, first_line(pool, &result.errors));
    return FAIL(error, EXIT_USAGE, "%s%s%.300s",
                process_succeeded(&result) ? "it gave no input"
                                           : process_ending(pool, &result, timeout),
                *said ? ", and said: " : "", said);
}
