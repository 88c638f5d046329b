/* A warm runner for C and C++. It is linked into the program, and runs before any of its code.
 * Each case is a fork, which then goes on to main as if it had just been started. It is
 * compiled as either language. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
/* Many solutions define a read or a write of their own, which the linker would give us. */
#include <sys/syscall.h>
#define read(...) syscall(SYS_read, __VA_ARGS__)
#define write(...) syscall(SYS_write, __VA_ARGS__)
#define close(...) syscall(SYS_close, __VA_ARGS__)
#define PEAK_UNIT 1024L
#else
#define PEAK_UNIT 1L
#endif

enum { REQUESTS = 3, REPLIES = 4 };

static void reply(int status, const struct rusage *used) {
    char line[80];
    long micros = (used->ru_utime.tv_sec + used->ru_stime.tv_sec) * 1000000L + used->ru_utime.tv_usec + used->ru_stime.tv_usec;
    int code = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    int length = snprintf(line, sizeof line, "%d %ld %ld clean\n", code, micros, used->ru_maxrss * PEAK_UNIT);
    if (write(REPLIES, line, length) != length) _exit(1);
}

__attribute__((constructor(101))) static void serve(void) {
    static struct rusage used;
    int status = 0;
    char request;
    if (!getenv("SHARKFUZZ_FORK_SERVER")) return;
    unsetenv("SHARKFUZZ_FORK_SERVER");
    for (;;) { /* until a reply cannot be written */
        reply(status, &used);
        /* The fork is made ahead of its request, while the last case is being judged. */
        pid_t child = fork();
        if (child == 0) {
            if (read(REQUESTS, &request, 1) != 1) _exit(0);
            close(REQUESTS);
            close(REPLIES);
            return;
        }
        if (child < 0 || wait4(child, &status, 0, &used) != child) _exit(1);
    }
}
