#include <fcntl.h>

#include "cli/command.h"
#include "compile/build.h"

extern const struct embedded_file new_problems[];

static bool write_problem(const struct arguments *arguments, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const char *const path =
        arguments->options.words.count > 0 ? arguments->options.words.at[0] : "";
    if (!is_cpp_file(path) && !has_extension(path, ".c"))
        return FAIL(error, EXIT_USAGE,
                    "name a C or C++ file to write, as in: walkbench new mine.c");
    const char *const name = basename(path), *const stem = pool_format(
                                                 pool, "%.*s", (int)(strrchr(name, '.') - name),
                                                 name);
    const char *const form =
        embedded_content(new_problems, is_cpp_file(path) ? "problem.cc" : "problem.c");
    const char *const text =
        replaced(pool, form, "NAME", *stem ? plain_file_name(pool, stem) : "mine");
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0 && errno == EEXIST)
        return FAIL(error, EXIT_USAGE, "%s exists already, and is left as it is", path);
    if (file < 0)
        return fail_on_file(error, "write", path);
    const bool is_written = write_all(file, text, strlen(text));
    if (close(file) != 0 || !is_written) {
        (void)fail_on_file(error, "write", path);
        (void)unlink(path);
        return false;
    }
    note("wrote %s; next: walkbench run --problem %s", path, shell_word(pool, path));
    return true;
}

const struct command new_command = {
    .name = "new",
    .usage = "FILE.c | FILE.cc",
    .summary = "Write a short problem to start from.",
    .example = "mine.c",
    .options = (const struct option_spec[]){{0}},
    .max_words = 1,
    .run = write_problem,
};
