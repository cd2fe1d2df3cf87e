#include <sys/ioctl.h>

#include "cli/shared.h"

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

void progress_draw(struct progress_bar *bar, double fraction, const char *words)
{
    if (clock_now() < bar->drawn_at + REDRAW_SECONDS || !is_terminal(STDERR_FILENO))
        return;
    bar->drawn_at = clock_now();
    struct winsize window = {0};
    (void)ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    const int room = (window.ws_col ? window.ws_col : DEFAULT_COLUMNS) - BAR_WIDTH - 4;
    (void)fprintf(stderr, "\r[%-*.*s] %.*s\033[K", BAR_WIDTH, (int)(fraction * BAR_WIDTH),
                  "####################", room > 0 ? room : 0, words);
}

void progress_erase(struct progress_bar *bar)
{
    if (bar->drawn_at > 0)
        (void)fputs("\r\033[K", stderr);
    bar->drawn_at = 0;
}
