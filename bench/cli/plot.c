#include "cli/reading.h"
#include "report/publish.h"
#include "support/interrupt.h"

static bool plot(const struct arguments *arguments, struct error *error)
{
    const char *folder = NULL;
    struct results results;
    interrupt_defers();
    const bool done =
        open_results(arguments, &folder, &results, error) && publish(&results, folder, error);
    if (done)
        note("the charts are in %s/charts", folder);
    results_free(&results);
    return done;
}

const struct command plot_command = {
    .name = "plot",
    .usage = "[DIR]",
    .summary = "Draw the charts again, from a results folder (default: the newest).",
    .example = "results/reference",
    .most_words = 1,
    .run = plot,
};
