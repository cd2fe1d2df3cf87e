/* libFuzzer's target for a results folder: run.json, a zero byte, then samples.csv. Whatever opens
 * goes on through the findings and the renderers. */
#include <stdlib.h>
#include <string.h>

#include "report/charts/catalogue.h"
#include "report/parts.h"
#include "report/views.h"
#include "results/folder.h"

static void render(struct results *results)
{
    struct pool *pool = &results->pool;
    const struct findings *findings = findings_of(pool, results, &(struct question){0});
    struct document document = {.pool = pool};
    struct text out = {.pool = pool};
    add_times_view(&document, findings, false);
    add_crossovers_view(&document, findings);
    add_causes_view(&document, findings);
    add_reach_view(&document, findings);
    add_growth_view(&document, findings);
    render_text(&out, &document, false);
    add_appendix(&document, findings);
    render_comment(&out, &document);
    render_html(&out, &document);
    for (enum view view = VIEW_TIMES; view < VIEW_COUNT; view++) {
        render_csv(&out, findings, view);
        render_json(&out, findings, view);
    }
    for (enum chart_kind kind = 0;
         findings->operations->record->workload_count && kind < CHART_KINDS; kind++)
        chart_of(pool, (struct subject){kind, findings->operations->workloads});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *bytes = memcpy(must(calloc(size + 2, 1)), data, size);
    const size_t json_length = strlen(bytes);
    struct results results = {0};
    struct error error;
    json_t *description = json_loads(bytes, 0, NULL);
    if (description && results_describe(&results, description, &error) &&
        samples_csv_parse(&results, bytes + json_length + 1,
                          size - json_length - (json_length < size), "", &error))
        render(&results);
    results_free(&results);
    free(bytes);
    return 0;
}
