/* sum [FLAW]: adds the numbers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **words)
{
    const char *const flaw = count > 1 ? words[1] : "";
    long n = 0, sum = 0, rare = 0;
    for (long i = 0, number = 0; i == 0 ? scanf("%ld", &n) == 1 && n > 0 : i < n; i++) {
        if (scanf("%ld", &number) != 1)
            return 3;
        sum += number;
        rare |= i >= 2 && number < 5;
    }
    if (!strcmp(flaw, "small-only") && n > 20)
        pause();
    if (!strcmp(flaw, "real"))
        return printf("%ld.0000004\n", sum) < 0;
    printf("%ld\n", sum + (!strcmp(flaw, "rare") && rare) + (!strcmp(flaw, "off") && n > 1));
}
