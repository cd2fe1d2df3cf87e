#include "cli/terminal.h"

#include <math.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "support/files.h"
#include "support/interrupt.h"
#include "support/units.h"

enum { BAR_WIDTH = 20, DEFAULT_COLUMNS = 80 };
static const double REDRAW_SECONDS = 0.2;

static bool is_terminal(int descriptor)
{
    const char *const kind = getenv("TERM");
    return isatty(descriptor) && !(kind && same(kind, "dumb"));
}

bool print_document(const struct document *document, struct error *error)
{
    const char *const no_colour = getenv("NO_COLOR");
    struct text out = {.pool = document->pool};
    render_text(&out, document, is_terminal(STDOUT_FILENO) && !(no_colour && *no_colour));
    return print_text(&out, error);
}

void progress_draw(struct progress_bar *bar, const struct case_spec *spec, uint32_t round,
                   double fraction, double seconds_left)
{
    if (clock_now() < bar->drawn_at + REDRAW_SECONDS || !is_terminal(STDERR_FILENO))
        return;
    bar->drawn_at = clock_now();
    struct pool pool = {0};
    struct winsize window = {0};
    (void)ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    const uint32_t left = (uint32_t)fmin(ceil(seconds_left), 1e6);
    const char *const line = pool_format(
        &pool, "[%-*.*s] %u:%02u left  round %u: %s, %s, size %s", BAR_WIDTH,
        (int)(fraction * BAR_WIDTH), "####################", left / 60, left % 60, round,
        spec->planned->problem->name, spec->workload->name, show_count(&pool, spec->size));
    (void)fprintf(stderr, "\r%.*s\033[K", (window.ws_col ? window.ws_col : DEFAULT_COLUMNS) - 1,
                  line);
    pool_free(&pool);
}

void progress_erase(struct progress_bar *bar)
{
    if (bar->drawn_at > 0)
        (void)fputs("\r\033[K", stderr);
    bar->drawn_at = 0;
}
