#include "report/parts.h"
#include "report/phrases.h"

const char *yardstick_note(const struct findings *findings)
{
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_finding *const operation = &findings->operations[o];
        for (size_t i = 0; i < operation->record->strategy_count; i++) {
            if (operation->chosen[i] && operation->record->strategies[i].yardstick &&
                operation->record->workload_count > 0)
                return YARDSTICK_NOTE;
        }
    }
    return "";
}

static void add_failure(struct document *document, const struct results *results,
                        const struct operation_record *operation, size_t strategy,
                        enum status status, const char *what_happened)
{
    struct pool *const pool = document->pool;
    const char *first = NULL, *command = NULL;
    size_t count = 0;
    bool is_only_beyond = true;
    const struct workload_record *place = NULL;
    for (size_t w = 0; w < operation->workload_count; w++) {
        const struct workload_record *const workload = &operation->workloads[w];
        for (size_t c = 0; c < workload->case_count; c++) {
            const struct cell *const cell = &workload->cases[c].cells[strategy];
            if (cell->status != status)
                continue;
            count++;
            is_only_beyond &= cell->cause == CAUSE_BEYOND_LIMITS;
            if (first)
                continue;
            place = workload;
            first = pool_format(pool, "%s: %s", show_place(pool, workload, workload->cases[c].size),
                                cell->detail);
            command = command_for_fault(pool, results, operation, workload, &workload->cases[c],
                                        strategy);
        }
    }
    if (!first)
        return;
    const char *const name = operation->strategies[strategy].name;
    struct text out = {.pool = pool};
    if (is_only_beyond)
        text_add(&out, "%s: %s keeps its rank within the judge's limits, but fails, first %s",
                 operation->name, name, first);
    else
        text_add(&out, "%s: %s %s in %zu case%s, first %s", operation->name, name, what_happened,
                 count, plural(count), first);
    const bool is_program = operation->strategies[strategy].is_program;
    const bool has_check =
        operation->strategies[strategy].is_users && !is_program && !operation->times_itself;
    if (place->is_command)
        text_add(&out,
                 ". The results folder has the input, in %s. \"walkbench check\" with the same "
                 "--gen finds a small one.",
                 KEPT_INPUTS);
    else if (place->is_test || !has_sizes(place))
        text_add(&out, ".");
    else if (is_program)
        text_add(&out,
                 ". \"walkbench check %s --program COMMAND%s\" finds a small input that shows it.",
                 operation->name, is_only_beyond ? " --no-limits" : "");
    else if (has_check)
        text_add(&out, ". To repeat it:");
    add_item(document, TONE_BAD, "%s", out.at);
    if (has_check)
        document_add(document, BLOCK_COMMAND, command);
}

struct placed_cell {
    const struct cell *cell; /* NULL: there is none */
    const char *place;
};

/* The strategy's first cell that passes the test. */
static struct placed_cell find_cell(struct pool *pool, const struct operation_record *operation,
                                    size_t strategy, bool (*test)(const struct cell *))
{
    FOR_EACH (const struct workload_record, at, operation->workloads, operation->workload_count) {
        for (size_t c = 0; c < at->case_count; c++) {
            if (test(&at->cases[c].cells[strategy]))
                return (struct placed_cell){&at->cases[c].cells[strategy],
                                            show_place(pool, at, at->cases[c].size)};
        }
    }
    return (struct placed_cell){0};
}

static bool has_disagreed(const struct cell *cell)
{
    return cell->cause == CAUSE_DISAGREED;
}

static bool is_left_out(const struct cell *cell)
{
    return cell->cause == CAUSE_LEAKS || cell->cause == CAUSE_WARM_ONLY;
}

static bool is_timed(const struct cell *cell)
{
    return cell->taken > 0;
}

static bool is_too_slow(const struct cell *cell)
{
    return cell->cause == CAUSE_TOO_SLOW;
}

static bool skips_itself(const struct cell *cell)
{
    return cell->cause == CAUSE_SELF_SKIPPED;
}

static bool has_costly_first_call(const struct cell *cell)
{
    /* Any first call is slow for a while, as the kernel supplies the pages that it touches. */
    static const double TIMES_LATER_CALLS = 10, COLD_NS = 200e3, NS_PER_NEW_BYTE = 1;
    return cell->status == STATUS_OK &&
           (double)cell->first_ns > TIMES_LATER_CALLS * time_of(cell).value + COLD_NS +
                                        NS_PER_NEW_BYTE * (double)cell->peak_bytes;
}

static void add_disagreement(struct document *document, const struct operation_record *operation)
{
    struct placed_cell first = {0};
    for (size_t i = 0; i < operation->strategy_count && !first.cell; i++)
        first = find_cell(document->pool, operation, i, has_disagreed);
    if (first.cell)
        add_item(document, TONE_BAD,
                 "%s: the strategies disagree with no majority, and so are not ranked. First %s: "
                 "%s. If right answers can differ, as with rounding, give %s.",
                 operation->name, first.place, first.cell->detail,
                 operation->strategies->is_program
                     ? "--tolerance or --checker; if not, a --reference"
                     : "the problem an .is_right");
}

/* What a reader must know of the times of a strategy that has not failed. */
static void add_doubts(struct document *document, const struct operation_record *operation,
                       size_t strategy)
{
    struct pool *const pool = document->pool;
    const char *const name = operation->strategies[strategy].name;
    struct placed_cell first = find_cell(pool, operation, strategy, is_left_out);
    if (first.cell)
        add_item(document, TONE_BAD, "%s: %s is not %s, first %s: %s.", operation->name, name,
                 first.cell->taken ? "ranked, as it reused the work of earlier calls" : "timed",
                 first.place, first.cell->detail);
    first = find_cell(pool, operation, strategy, is_too_slow);
    if (first.cell && !find_cell(pool, operation, strategy, is_timed).cell)
        add_item(document, TONE_PLAIN, "%s: %s has no times. Even %s it is %s.", operation->name,
                 name, first.place, first.cell->detail);
    first = find_cell(pool, operation, strategy, skips_itself);
    if (first.cell && !is_other_build(operation->strategies[strategy].build))
        add_item(document, TONE_PLAIN, "%s has no time %s, as %s.", name, first.place,
                 first.cell->detail);
}

/* Once for the run, as a busy machine may disturb hundreds alike. */
static void add_noisy_times(struct document *document, const struct results *results)
{
    struct pool *const pool = document->pool;
    struct names noisy = {0};
    const char *first = NULL;
    FOR_EACH (const struct operation_record, at, results->operations, results->operation_count) {
        for (size_t i = 0; i < at->strategy_count; i++) {
            const struct placed_cell found = find_cell(pool, at, i, cell_is_noisy);
            if (found.cell)
                names_add_once(pool, &noisy, at->strategies[i].plain_name);
            if (found.cell && !first)
                first = pool_format(pool, "%s: the time of %s is noisy, first %s", at->name,
                                    at->strategies[i].plain_name, found.place);
        }
    }
    if (!first)
        return;
    const struct names others = {noisy.at + 1, noisy.count - 1};
    add_item(document, TONE_BAD,
             "%s, since other programs held the cores that its threads or processes needed. There "
             "it is not ranked against another strategy, as it may be much faster on an idle "
             "machine.%s",
             first,
             others.count ? pool_format(pool, " Noisy too: %s.", show_some(pool, others)) : "");
}

void add_first_calls(struct document *document, const struct operation_record *operation)
{
    struct pool *const pool = document->pool;
    for (size_t i = 0; i < operation->strategy_count; i++) {
        const struct placed_cell first = find_cell(pool, operation, i, has_costly_first_call);
        if (first.cell)
            add_item(
                document, TONE_PLAIN,
                "%s: the first call of %s takes %s %s. It is ranked by its later calls, of %s.",
                operation->name, operation->strategies[i].name,
                show_time(pool, (double)first.cell->first_ns), first.place,
                show_time(pool, time_of(first.cell).value));
    }
}

static void add_setup_failure(struct document *document, const struct operation_record *operation,
                              const struct workload_record *workload)
{
    for (size_t c = 0; c < workload->case_count; c++) {
        for (size_t i = 0; i < operation->strategy_count; i++) {
            const struct cell *const cell = &workload->cases[c].cells[i];
            if (!is_setup_failure(cell->cause) || is_other_build(operation->strategies[i].build))
                continue;
            add_item(document, TONE_BAD, "%s: the workload %s could not be used, first at %s: %s",
                     operation->name, workload->name,
                     show_size(document->pool, workload, workload->cases[c].size), cell->detail);
            return;
        }
    }
}

static void add_broken_claims(struct document *document, const struct workload_finding *workload)
{
    const struct operation_record *const record = workload->operation->record;
    for (size_t i = 0; i < record->strategy_count; i++) {
        const struct worst_record *const worst = &workload->record->worst;
        const struct strategy_record *const strategy = &record->strategies[i];
        const bool is_told = worst->outcome == WORST_FOUND && same(worst->strategy, strategy->name);
        if (workload->growth[i].exceeds_claim && !is_told)
            add_item(
                document, TONE_BAD, "%s: %s claims %s, but its %s.",
                show_workload(document->pool, workload), strategy->name,
                show_class(document->pool, strategy->time.growth, strategy->symbol),
                show_growth(document->pool, &workload->growth[i], strategy->symbol, " grows as "));
    }
}

void add_failures(struct document *document, const struct findings *findings)
{
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_record *const operation = findings->operations[o].whole;
        add_disagreement(document, operation);
        for (size_t i = 0; i < operation->strategy_count; i++) {
            add_doubts(document, operation, i);
            add_failure(document, findings->results, operation, i, STATUS_WRONG,
                        "is WRONG, and is not ranked. It failed");
            add_failure(document, findings->results, operation, i, STATUS_CRASHED, "crashed");
            add_failure(document, findings->results, operation, i, STATUS_TIMEOUT, "hung");
        }
        for (size_t w = 0; w < operation->workload_count; w++)
            add_setup_failure(document, operation, &operation->workloads[w]);
        for (size_t w = 0; w < findings->operations[o].record->workload_count; w++)
            add_broken_claims(document, &findings->operations[o].workloads[w]);
    }
    add_noisy_times(document, findings->results);
}

static const char *against(struct pool *pool, const struct operation_record *operation, size_t one,
                           size_t other)
{
    return pool_format(pool, "%s against %s, for %s", operation->strategies[one].name,
                       operation->strategies[other].name, operation->name);
}

/* The first statement of the summary that noise may have made or hidden, or NULL. */
static const char *find_blurred(struct pool *pool, const struct findings *findings)
{
    static const double CLOSE = 1.15;
    FOR_EACH (const struct operation_finding, at, findings->operations,
              findings->results->operation_count) {
        const struct advice *const advice = &at->advice;
        FOR_EACH (const struct change, change, at->changes.at, at->changes.count) {
            if (change->slower + change->faster + change->equal < change->case_count &&
                !change->is_same_code)
                return against(pool, at->record, change->present, change->other);
        }
        if (findings->has_other_builds)
            continue;
        if (advice->pair.workload && advice->pair.verdict != VERDICT_SAME &&
            advice->pair.speedup.low < CLOSE)
            return against(pool, at->record, advice->pair.fast, advice->pair.slow);
        if (has_advice(at) && advice->equal != NO_INDEX)
            return against(pool, at->record, advice->best, advice->equal);
    }
    return NULL;
}

static void add_startups(struct document *document, const struct operation_finding *operation)
{
    struct text list = {.pool = document->pool};
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (!isnan(operation->startup_ns[i]))
            text_add(&list, "%s %s %s", list.length ? "," : ":",
                     operation->record->strategies[i].name,
                     show_time(list.pool, operation->startup_ns[i]));
    }
    add_paragraph(
        document, TONE_PLAIN, "Each time is that of a whole process, and includes its start-up.%s",
        operation->has_small_input && list.at
            ? pool_format(list.pool, " That is the time on the smallest input%s.", list.at)
            : "");
}

static void add_machine_caveats(struct document *document, const struct results *results)
{
    const json_t *const machine = json_object_get(results->description, "machine");
    const char *const governor = json_text(machine, "governor");
    if (*governor && !same(governor, "performance"))
        add_paragraph(document, TONE_BAD,
                      "Warning: frequency scaling was on (the governor was \"%s\"), so "
                      "the processor's pace followed its load. For steadier times, run "
                      "\"sudo cpupower frequency-set --governor performance\" first.",
                      printable(document->pool, governor));
    if (same(json_text(machine, "vector_code"), PORTABLE_CODE))
        add_paragraph(document, TONE_PLAIN,
                      "AVX2 was not used: the built-in strategies ran their portable code.");
}

static const char *why_unchecked(const struct operation_record *operation)
{
    if (operation->strategies->is_program)
        return "The programs' outputs were not compared.";
    if (operation->answers_differ && !operation->times_itself)
        return "No answer was checked, as they differ by design.";
    return "No answer was checked, as there was none to compare.";
}

void add_caveats(struct document *document, const struct findings *findings)
{
    struct pool *const pool = document->pool;
    if (!findings->noise.cells)
        add_paragraph(document, TONE_PLAIN,
                      "There are too few rounds for an interval, so every verdict is unclear.");
    add_machine_caveats(document, findings->results);
    if (findings->results->format == 1)
        add_paragraph(
            document, TONE_PLAIN,
            "This folder is in format 1, where each size was timed at one moment. A second "
            "run may fall outside its intervals, and a kink that all lines of a chart share is the "
            "machine changing pace.");
    const char *const blurred = findings->noise.too_noisy ? find_blurred(pool, findings) : NULL;
    if (blurred)
        add_paragraph(document, TONE_BAD,
                      "Warning: the machine was too noisy to be sure about %s. Stop other "
                      "programs, or give more --rounds.",
                      blurred);
    if (findings->is_unfinished)
        add_paragraph(
            document, TONE_BAD,
            "The run is unfinished. \"walkbench run --resume\" with its folder continues it.");
    if (findings->operations->record->strategies->is_program)
        add_startups(document, findings->operations);
    if (findings->generator_changes_globals)
        add_paragraph(document, TONE_BAD, "%s", GLOBALS_WARNING);
    if (findings->operations->record->times_itself)
        add_paragraph(
            document, TONE_PLAIN,
            "Each time is the CPU time of the benchmark's own thread, unless its workload "
            "names another measure.");
    if (are_of_kind(findings->operations->record->builds, BUILD_READY_MADE))
        add_paragraph(
            document, TONE_PLAIN,
            "These are ready-made programs. Where they differ, their source need not be "
            "why: code that has only moved can differ by 20%%. With --build and --against, "
            "both sides are built alike.");
    if (findings->unchecked_cells > 0 && findings->unchecked_cells == findings->timed_cells)
        add_paragraph(document, TONE_PLAIN, "%s", why_unchecked(findings->operations->record));
    else if (findings->unchecked_cells)
        add_paragraph(
            document, TONE_PLAIN,
            "In %zu measurement%s the answer is unchecked, as there was none to compare it with.",
            findings->unchecked_cells, plural(findings->unchecked_cells));
}
