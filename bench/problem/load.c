/* The problems of --problem. */
#include "problem/load.h"

#include "compile/unit.h"
#include "problem/description.h"
#include "problem/file.h"

const struct operation *load_problem(struct build *build, double timeout, const char *file,
                                     struct error *error)
{
    struct unit unit;
    if (!compile_problem(build, file, &unit, error))
        return NULL;
    const struct description *const found =
        description_ask(build->pool, &(struct code){.worker = unit.timed}, timeout, file, error);
    if (!found)
        return NULL;
    struct operation *operation = NULL;
    if (found->problem.extension)
        error_set(error, EXIT_USAGE, ".extension is only for walkbench's own problems");
    else
        operation = operation_load(build->pool, &found->problem, error);
    if (!operation) {
        error_set(error, EXIT_USAGE, "%s: %s", file, error->message);
        return NULL;
    }
    operation->file = file;
    operation->unit = unit;
    return operation;
}
