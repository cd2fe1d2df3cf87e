#include "cli/shared.h"
#include "report/charts/catalogue.h"

static bool draw(const struct arguments *arguments, struct error *error)
{
    const char *const path = arguments->options.out;
    const struct problem *const problem = named_problem(arguments, error);
    if (!problem)
        return false;
    if (!problem->draw)
        return FAIL(error, EXIT_USAGE, "%s has no drawing", problem->name);
    if (!path)
        return FAIL(error, EXIT_USAGE, "draw needs --out, such as --out path.svg");
    if (!expect_picture_name(path, error))
        return false;
    void *const input = named_input(arguments, problem, error);
    if (!input)
        return false;
    struct drawing drawing;
    const bool is_drawn = problem->draw(arguments->pool, input, &drawing);
    free(input);
    if (!is_drawn)
        return FAIL(error, EXIT_FAILED, "out of memory");
    interrupt_defers();
    const struct chart chart = chart_drawing(arguments->pool, &drawing);
    return chart_save(arguments->pool, &chart, path, error);
}

const struct command draw_command = {
    .name = "draw",
    .usage = "OPERATION [FILE] --out PICTURE",
    .summary = "Draw one input, from a file or standard input, with its answer marked.",
    .example = "mower path.txt --out path.png",
    .options =
        (const struct option_spec[]){
            {"out", "PICTURE", "the file to write; its name ends in .svg, .png or .pdf",
             INTO(TEXT, out)},
            {0},
        },
    .max_words = 2,
    .run = draw,
};
