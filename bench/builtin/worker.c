/* The worker of the built-in problems. */
#include "execute/worker/worker.h"

int main(int argc, char **argv)
{
    (void)argc;
    return walkbench_serve(built_in_problems, argv);
}
