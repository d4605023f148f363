/* Put before a C or C++ program that holds many edits. `mod.rs` describes its last argument. */
#include <stdio.h>
#include <sys/time.h>

enum { BANRYE_TRACE = -1, BANRYE_MOST_SLOTS = 1 << 20 };

/* The flag for this would cost a precompiled header of its own. */
#if defined(__cplusplus) && !defined(__clang__)
#pragma GCC optimize("O0")
#endif

static int banrye_slot, banrye_edit;

/* Its priority puts it after the fork server, and before the program's own initializers. */
__attribute__((constructor(103))) static void banrye_start(int count, char **words) {
    struct itimerval timer = {{0, 0}, {0, 0}};
    int milliseconds = 0;
    sscanf(words[count - 1], "%d:%d:%d", &banrye_edit, &banrye_slot, &milliseconds);
    timer.it_value.tv_sec = milliseconds / 1000;
    timer.it_value.tv_usec = milliseconds % 1000 * 1000;
    setitimer(ITIMER_PROF, &timer, 0);
}

/* Whether the chosen edit is in this slot. */
static inline int banrye_at(int slot, int line) {
    static char is_marked[BANRYE_MOST_SLOTS];
    if (banrye_edit == BANRYE_TRACE && !is_marked[slot]) {
        is_marked[slot] = 1;
        dprintf(1, "\001%d\002", line);
    }
    return slot == banrye_slot;
}
