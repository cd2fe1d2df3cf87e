#include "plan/steps.h"

static const char *find_conflict_of_commands(const struct options *options)
{
    if (!has_commands(options) || has_plain_commands(options))
        return options->reference || options->checker || options->tolerance > 0
                   ? "--reference, --checker and --tolerance go with --gen, --tests or --input, "
                     "and no operation"
                   : NULL;
    if (options->programs.count == 0)
        return "--gen and --tests need a --program to try";
    if (options->words.count + options->problems.count + options->strategies.count > 0 ||
        options->no_limits)
        return "--gen and --tests make a problem of their own, so they take no operation, "
               "--problem, --strategy or --no-limits";
    if (options->checker && options->tolerance > 0)
        return "--checker and --tolerance both say what is right; give one of them";
    return NULL;
}

static const char *find_conflict_of_suites(const struct options *options)
{
    const size_t other_builds = options->revisions.count + options->compilers.count;
    const size_t other_code = options->problems.count + options->added.count +
                              options->programs.count + options->cflags.count;
    if (other_code + options->inputs.count + options->tunes.count + options->params.count > 0 ||
        options->find_worst || options->worst_from || options->threads || options->no_simd)
        return "a suite brings its own code and inputs, so --suite takes no --problem, --add, "
               "--program, --cflags, --input, --tune, --param, --threads, --no-simd or worst "
               "inputs";
    if (options->suites.count > 1 && (other_builds > 0 || options->build))
        return "several --suite are ready-made versions of one, the newest last, so they take no "
               "--against, --against-cc or --build; for different suites, run once for each";
    if (other_builds > 0 && !options->build)
        return "the other side of --suite needs --build, with the command that makes it";
    return NULL;
}

const char *find_conflict(const struct options *options, enum purpose purpose)
{
    const bool has_files =
        options->problems.count + options->added.count + options->suites.count > 0;
    if (options->suites.count > 0 && find_conflict_of_suites(options))
        return find_conflict_of_suites(options);
    if (find_conflict_of_commands(options))
        return find_conflict_of_commands(options);
    if (options->programs.count > 0 && (options->find_worst || options->worst_from))
        return "--find-worst and --worst-from are for functions, whose work can be counted, and "
               "not for programs";
    if (options->full && options->sizes.count > 0)
        return "--full and --size both choose the sizes; give one of them";
    if (options->inputs.count > 0 && options->workloads.count + options->generators.count == 0 &&
        options->sizes.count > 0)
        return "--size is for workloads; a file of --input has its own";
    if (!has_files &&
        (options->build || (options->cflags.count > 0 && options->programs.count == 0)))
        return "--cflags and --build are for the files of --problem and --add; --cflags also for a "
               "--program, and --build for a --suite";
    if (options->tunes.count > 0 &&
        (!has_files || options->revisions.count + options->compilers.count > 0))
        return "--tune is for the files of --problem and --add, and does not go with --against or "
               "--against-cc";
    if (range_of(options) &&
        (purpose != FOR_RUN || options->revisions.count + options->compilers.count > 1 ||
         options->find_worst || strstr(range_of(options), "...")))
        return "a range is two revisions with two dots between them. It is for run, with no other "
               "--against, --against-cc or --find-worst";
    if (options->problems.count > 0 && options->added.count > 0)
        return "--add does not go with --problem, whose file lists its own strategies";
    if (has_plain_commands(options) && (purpose != FOR_RUN || options->strategies.count > 0))
        return "name an operation for a --program, or give it inputs with --gen or --tests";
    if (options->programs.count == 0 && options->files)
        return "--files goes with --program";
    if (options->programs.count == 0 && (has_limits(limits_of(options)) || options->no_sanitize))
        return "--time-limit, --memory-limit and --no-sanitize go with --program";
    if (purpose == FOR_CHECK && options->budget >= 0 && options->generators.count == 0)
        return "in a check, --budget goes with --gen";
    if (options->programs.count == 0)
        return options->no_limits ? "--no-limits goes with --program" : NULL;
    if (options->added.count > 0)
        return "--program does not go with --add, since programs race only programs";
    if (options->revisions.count + options->compilers.count > 0)
        return "a program has no other build; give each version its own --program";
    if (purpose == FOR_CHECK && options->strategies.count > 0)
        return "check takes either --program or --strategy";
    if (options->files && (!*options->files || strchr(options->files, '/')))
        return "--files takes a plain name, such as the \"mowing\" of mowing.in";
    return NULL;
}
