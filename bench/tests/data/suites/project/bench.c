/* Passes on to odd-suite, and notes in $PLACES where in its page one function lies, and how far
 * another is from it. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifndef CHANGE
#define CHANGE "same"
#endif

int note_place(intptr_t other)
{
    const intptr_t own = (intptr_t)note_place;
    FILE *places = fopen(getenv("PLACES"), "a");
    return !places || fprintf(places, "%d %d\n", (int)(own % 4096), (int)(other - own)) < 0 ||
           fclose(places);
}

int main(int argc, char **argv)
{
    if (getenv("PLACES") && note_place((intptr_t)main))
        return 1;
    setenv("NEW", CHANGE, 1);
    return execvp("odd-suite", argv);
}
