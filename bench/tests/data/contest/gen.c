/* gen N SEED: n, and n numbers below 1000. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words)
{
    const int n = count > 2 ? atoi(words[1]) : 1 + atoi(words[1]) % 9;
    unsigned long long state = strtoull(words[count - 1], NULL, 10);
    printf("%d\n", n);
    for (int i = 0; i < n; i++) {
        state = (state ^ state >> 29 ^ 0x5bd1e995) * 0x9E3779B97F4A7C15u;
        printf("%d\n", (int)(state >> 40) % 1000);
    }
}
