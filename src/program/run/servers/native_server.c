/* A fork server that stops before the program's own static initializers. Each run is a child
 * that returns from here and goes on to main as if it had just been started. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
/* Programs often define their own `read`, `write` or `kill`, which would win at link time. */
#define CALL(name, ...) syscall(SYS_##name, __VA_ARGS__)
#else
#define CALL(name, ...) name(__VA_ARGS__)
#endif

enum { REQUEST_BYTES = 32 };

static int next_number(const char **text) {
    int number = 0;
    while (**text == ' ') ++*text;
    while (**text >= '0' && **text <= '9') number = number * 10 + (*(*text)++ - '0');
    return number;
}

__attribute__((constructor(101))) static void serve(int argc, char **argv) {
    static char argument[REQUEST_BYTES];
    const char *pipes = getenv("BANRYE_SERVER");
    if (!pipes) return;
    long requests = next_number(&pipes), replies = next_number(&pipes);
    unsetenv("BANRYE_SERVER");

    int reply[4] = {0, 0, 0, 0};
    while (CALL(write, replies, reply, sizeof reply) == sizeof reply &&
           CALL(read, requests, argument, sizeof argument) == sizeof argument) {
        long child = fork();
        if (child < 0) break;
        if (child == 0) {
            CALL(setpgid, 0L, 0L);
#ifdef __linux__
            CALL(prctl, (long)PR_SET_PDEATHSIG, (long)SIGKILL);
#endif
            CALL(close, requests);
            CALL(close, replies);
            for (int at = 1; at < argc && argument[0]; at++)
                if (strcmp(argv[at], "{seed}") == 0) argv[at] = argument;
            return;
        }
        struct rusage usage;
        if (CALL(wait4, child, &reply[0], 0L, &usage) != child) break;
        CALL(kill, -child, (long)SIGKILL);
        reply[1] = (int)usage.ru_maxrss;
        reply[3] = (int)((usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
                         usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    }
    _exit(0);
}

/* A generator that never calls srand would print one input for every seed. */
__attribute__((constructor(102))) static void seed(int argc, char **argv) {
    if (!getenv("BANRYE_GENERATOR")) return;
    unsigned hash = 0;
    for (int at = 1; at < argc; at++)
        for (const char *letter = argv[at]; *letter; letter++) hash = hash * 131 + *letter;
    srand(hash);
}

/* One that calls srand(time(0)) would print one for a whole second. It is linked to this. */
time_t __wrap_time(time_t *also) {
    static long lead;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (!lead) lead = now.tv_nsec;
    time_t seconds = now.tv_sec - lead;
    return also ? *also = seconds : seconds;
}
