/* Prints the number that it reads, after whatever its argument asks for. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words)
{
    const char fault = count > 1 ? *words[1] : 0;
    int n = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    volatile int *const numbers = calloc((size_t)n, sizeof *numbers);
    volatile int sink = 0;
    if (fault == 'p')
        sink = numbers[n];
    if (fault == 'o')
        sink = INT_MAX + n;
    if (fault == 'l' && words[1][1] == 'a') {
        volatile char *const large = malloc(64 << 20);
        for (int i = 0; i < 64 << 20; i += 4096)
            large[i] = 1;
    }
    printf("%d\n", n);
}
