/* contestant PROBLEM [FLAW]: a solution as a contestant writes it, with one deliberate flaw. */
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *flaw = "";

static bool has(const char *name)
{
    return strcmp(flaw, name) == 0;
}

static const char *word(void)
{
    static char text[32];
    if (scanf("%31s", text) != 1)
        exit(3);
    return text;
}

/* Crashes outside the judge's limits, which a check must therefore never leave. */
static int number(int least, int most)
{
    const long value = strtol(word(), NULL, 10);
    if (value < least || value > most)
        abort();
    return (int)value;
}

static int key_of(int x, int y)
{
    if ((has("short-north") && y >= 1000) || (has("short-east") && x >= 1000) ||
        (has("short-south") && y <= -1000) || (has("short-west") && x <= -1000))
        (void)raise(SIGSEGV);
    return has("narrow-key") ? x * 500 + y : has("no-sign") ? abs(x) * 4000 + abs(y) : x * 4000 + y;
}

static void mower(void)
{
    static int keys[1001];
    int count = 1, x = 0, y = 0, best = has("small-infinity") ? 1000 : 9999;
    const int none = best, moves = number(1, 100);
    for (int move = 0; move < moves; move++) {
        const char direction = *word();
        for (int left = number(1, 10); left > 0; left--) {
            x += (direction == 'E') - (direction == 'W');
            y += (direction == 'N') - (direction == 'S');
            keys[count++] = key_of(x, y);
        }
    }
    for (int late = 1; late < count - has("no-last-cell"); late++) {
        int gap = 0;
        for (int early = has("no-start"); early < late && !(gap && has("first-visit")); early++)
            gap = keys[early] == keys[late] ? late - early : gap;
        if (gap && (has("latest-gap") || (gap < best && (best == none || !has("earliest-gap")))))
            best = gap;
    }
    if (has("mid-sized") && moves > 12 && best > 2 && best < 30)
        best++;
    printf("%d", best == none ? (has("zero-for-none") ? 0 : -1) : best);
}

static void snail(void)
{
    static int table[999][999];
    const int side = number(3, 999), target = number(1, side * side);
    int row = side / 2, column = side / 2, found[2] = {0, 0};
    for (int cell = 1, leg = 0, left = 1; cell <= side * side; cell++) {
        table[row][column] = has("short-cells") ? (short)cell : cell;
        const bool missed = (has("no-centre") && cell == 1) ||
                            (has("no-corner") && cell == side * side) ||
                            (has("no-left-leg") && leg == 7);
        if (cell == target && !missed) {
            found[has("swapped")] = row + 1;
            found[!has("swapped")] = column + 1;
        }
        row += (leg % 4 == 2) - (leg % 4 == 0);
        column += (leg % 4 == 1) - (leg % 4 == 3);
        if (--left == 0)
            left = ++leg / 2 + 1;
    }
    for (int i = 0; i < side * side; i++)
        printf((i + 1) % side ? "%d " : "%d \r\n", table[i / side][i % side]);
    printf(has("one-more") ? "%d %d 0" : "%d %d", found[0], found[1]);
}

static void *idle(void *unused)
{
    (void)pause();
    return unused;
}

int main(int argc, char **argv)
{
    flaw = argc > 2 ? argv[2] : "";
    for (int i = 0; has("many-threads") && i < 48; i++) { /* as NumPy does on a large machine */
        if (pthread_create(&(pthread_t){0}, NULL, idle, NULL) != 0)
            abort();
    }
    (strcmp(argv[1], "mower") == 0 ? mower : snail)();
    return 0;
}
