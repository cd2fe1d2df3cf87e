/* Textbook algorithms, for --find-worst. -DKIND= chooses the problem, and -DDRAW= its generator:
 * 0 scales its draws, 1 takes remainders, and 2 shuffles fixed values. 3 and 4 draw as 0 and 1 do,
 * and then shuffle. */
#include <stdlib.h>
#include <string.h>

#include <walkbench/bench.h>

#ifndef DRAW
#define DRAW 0
#endif
#define SORTS 1
#define SETS 2
#define STRINGS 3
#define UNIONS 4
#define FAULTS 5

typedef uint32_t item;

static item draw(struct wb_random *random, uint64_t bound)
{
    return (item)(DRAW == 1 || DRAW == 4 ? wb_random_bits(random) % bound : wb_random_below(random, bound));
}

static void swap(item *a, item *b) { const item kept = *a; *a = *b; *b = kept; }

static void *make(size_t n, struct wb_random *random)
{
    const size_t count = KIND == UNIONS ? 2 * n : KIND == STRINGS ? n + n / 8 + 1 : n;
    const uint64_t bound = KIND == UNIONS ? n : KIND == STRINGS ? 26 : 1000000007;
    item *const a = malloc(count * sizeof *a);
    for (size_t i = 0; i < count; i++)
        a[i] = DRAW == 2 ? (item)(i % bound) : draw(random, bound);
    for (size_t i = count; DRAW >= 2 && i > 1; i--)
        swap(&a[i - 1], &a[draw(random, i)]);
    return a;
}

enum pivot { FIRST, MIDDLE, MEDIAN };

static void hoare(item *a, long n, enum pivot rule)
{
    if (n < 2)
        return;
    const item x = a[0], y = a[(n - 1) / 2], z = a[n - 1];
    if (rule == MIDDLE || (rule == MEDIAN && (x < y) == (y < z)))
        swap(a, &a[(n - 1) / 2]);
    else if (rule == MEDIAN && (x < z) == (z < y))
        swap(a, &a[n - 1]);
    long i = 0, j = n;
    for (;;) {
        while (++i < n && a[i] < a[0]) {}
        while (a[--j] > a[0]) {}
        if (i >= j)
            break;
        swap(&a[i], &a[j]);
    }
    swap(a, &a[j]);
    hoare(a, j, rule);
    hoare(a + j + 1, n - j - 1, rule);
}

static void first(void *a, size_t n, void *answer) { hoare(a, (long)n, FIRST); }
static void middle(void *a, size_t n, void *answer) { hoare(a, (long)n, MIDDLE); }
static void median(void *a, size_t n, void *answer) { hoare(a, (long)n, MEDIAN); }

/* Its pivot is scattered, so only equal keys hurt it. */
static void lomuto(void *input, size_t n, void *answer)
{
    item *const a = input;
    if (n < 2)
        return;
    swap(&a[wb_random_below(&(struct wb_random){.state = n}, n)], &a[n - 1]);
    size_t low = 0;
    for (size_t i = 0; i + 1 < n; i++)
        if (a[i] < a[n - 1])
            swap(&a[i], &a[low++]);
    swap(&a[low], &a[n - 1]);
    lomuto(a, low, answer);
    lomuto(a + low + 1, n - low - 1, answer);
}

static void sift(item *a, size_t at, size_t n)
{
    for (size_t child; (child = 2 * at + 1) < n; at = child) {
        child += child + 1 < n && a[child + 1] > a[child];
        if (a[at] >= a[child])
            return;
        swap(&a[at], &a[child]);
    }
}

static void heap(void *input, size_t n, void *answer)
{
    item *const a = input;
    for (size_t i = n / 2; i-- > 0;)
        sift(a, i, n);
    for (; n > 1; sift(a, 0, n))
        swap(a, &a[--n]);
}

static void merge(void *input, size_t n, void *answer)
{
    static item left[1 << 16];
    item *const a = input;
    if (n < 2)
        return;
    merge(a, n / 2, answer);
    merge(a + n / 2, n - n / 2, answer);
    memcpy(left, a, n / 2 * sizeof *a);
    for (size_t i = 0, j = n / 2, out = 0; i < n / 2;)
        a[out++] = j < n && a[j] < left[i] ? a[j++] : left[i++];
}

static void table(const item *a, size_t n, int rule, uint64_t *count)
{
    size_t bits = 1, capacity = 2 * n + 1;
    while ((size_t)1 << bits < 2 * n)
        bits++;
    for (size_t d = 2; d * d <= capacity; d++)
        if (capacity % d == 0)
            capacity++, d = 1;
    capacity = rule == 2 ? capacity : (size_t)1 << bits;
    item *const slots = calloc(capacity, sizeof *slots);
    *count = 0;
    for (size_t i = 0; i < n; i++) {
        size_t at = rule == 1 ? a[i] * 2654435761u >> (32 - bits) : a[i] % capacity;
        while (slots[at] && slots[at] != a[i] + 1)
            at = at + 1 == capacity ? 0 : at + 1;
        *count += !slots[at];
        slots[at] = a[i] + 1;
    }
    free(slots);
}

static void mask(void *a, size_t n, void *answer) { table(a, n, 0, answer); }
static void multiply(void *a, size_t n, void *answer) { table(a, n, 1, answer); }
static void modulo(void *a, size_t n, void *answer) { table(a, n, 2, answer); }

static void tree(void *input, size_t n, void *answer)
{
    const item *const a = input;
    item (*const below)[2] = calloc(n, sizeof *below);
    uint64_t count = 1;
    for (size_t i = 1; i < n; i++)
        for (size_t at = 0; a[at] != a[i]; at = below[at][a[i] > a[at]])
            if (!below[at][a[i] > a[at]])
                below[at][a[i] > a[at]] = (item)i, count++;
    free(below);
    *(uint64_t *)answer = count;
}

static void naive(void *input, size_t n, void *answer)
{
    const item *const text = input, *const word = text + n;
    size_t at = 0, m = n / 8 + 1;
    for (size_t j = 0; at + m <= n; at++) {
        for (j = 0; j < m && text[at + j] == word[j]; j++) {}
        if (j == m)
            break;
    }
    *(uint64_t *)answer = at + m <= n ? at : n;
}

static void kmp(void *input, size_t n, void *answer)
{
    const item *const text = input, *const word = text + n;
    size_t m = n / 8 + 1, k = 0, i = 1, *const back = calloc(m, sizeof *back);
    for (; i < m; back[i++] = k) {
        while (k && word[i] != word[k])
            k = back[k - 1];
        k += word[i] == word[k];
    }
    for (i = k = 0; i < n && k < m; i++) {
        while (k && text[i] != word[k])
            k = back[k - 1];
        k += text[i] == word[k];
    }
    free(back);
    *(uint64_t *)answer = k == m ? i - m : n;
}

static void join(const item *ends, size_t n, bool by_size, uint64_t *parts)
{
    item *const up = calloc(2 * n, sizeof *up), *const size = up + n;
    *parts = n;
    for (size_t i = 0; i < n; i++) {
        item a = ends[2 * i], b = ends[2 * i + 1];
        while (up[a])
            a = up[a] - 1;
        while (up[b])
            b = up[b] - 1;
        if (by_size && size[a] > size[b])
            swap(&a, &b);
        if (a != b)
            up[a] = b + 1, size[b] += size[a] + 1, --*parts;
    }
    free(up);
}

static void unranked(void *a, size_t n, void *answer) { join(a, n, false, answer); }
static void sized(void *a, size_t n, void *answer) { join(a, n, true, answer); }

static void largest(void *input, size_t n, void *answer)
{
    item most = 0;
    for (size_t i = 0; i < n; i++)
        most = ((item *)input)[i] > most ? ((item *)input)[i] : most;
    *(item *)answer = most;
}

static void again(void *input, size_t n, void *answer) { largest(input, n, answer); }

static void wrong(void *input, size_t n, void *answer)
{
    largest(input, n, answer);
    *(item *)answer += n > 9 && !memcmp(input, (item *)input + 1, 9 * sizeof(item));
}

static void crashes(void *input, size_t n, void *answer)
{
    largest(input, n, answer);
    if (*(item *)answer == 0)
        abort();
}

static void library(void *input, size_t n, void *answer)
{
    static char copy[1 << 18];
    *(item *)answer = *(item *)memcpy(memset(copy, (int)n, sizeof copy), input, sizeof(item));
    if (memchr(copy + 4, (int)n + 1, sizeof copy - 4) == NULL)
        largest(input, n, answer);
}

const struct wb_problem textbook = {.name = "textbook", .make = make, .in_place = KIND == SORTS, .strategies = {
#if KIND == SORTS
    {"first", first, "n log n"}, {"middle", middle, "n log n"}, {"median", median, "n log n"},
    {"lomuto", lomuto, "n log n"}, {"heap", heap, "n log n"}, {"merge", merge, "n log n"},
#elif KIND == SETS
    {"mask", mask, "n"}, {"multiply", multiply, "n"}, {"modulo", modulo, "n"}, {"tree", tree, "n log n"},
#elif KIND == STRINGS
    {"naive", naive, "n"}, {"kmp", kmp, "n"},
#elif KIND == UNIONS
    {"unranked", unranked, "n log n"}, {"sized", sized, "n log n"},
#else
    {"largest", largest}, {"again", again}, {"wrong", wrong}, {"crashes", crashes}, {"library", library},
#endif
}};
