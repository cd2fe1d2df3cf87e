/* Passes on to odd-suite, and notes in $PLACES where in its page it was linked. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifndef CHANGE
#define CHANGE "same"
#endif

int main(int argc, char **argv)
{
    FILE *places = getenv("PLACES") ? fopen(getenv("PLACES"), "a") : NULL;
    if (places && (fprintf(places, "%d\n", (int)((uintptr_t)main % 4096)) < 0 || fclose(places)))
        return 1;
    setenv("NEW", CHANGE, 1);
    return execvp("odd-suite", argv);
}
