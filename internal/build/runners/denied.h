/* C and C++ say nothing when a file cannot be opened, so a write that we denied would look like
 * a wrong answer. On Linux the linker sends the calls that open files here, and each denial is
 * told on standard error. It is compiled as either language. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

static void tell_if_denied(int failed, const char *path) {
    static const char words[] = ": Permission denied\n";
    if (!failed || errno != EACCES || !path) return;
    syscall(SYS_write, 2, path, strlen(path));
    syscall(SYS_write, 2, words, sizeof words - 1);
    errno = EACCES;
}

FILE *__real_fopen(const char *path, const char *mode);
FILE *__real_freopen(const char *path, const char *mode, FILE *stream);

FILE *__wrap_fopen(const char *path, const char *mode) {
    FILE *file = __real_fopen(path, mode);
    tell_if_denied(!file, path);
    return file;
}

/* This is what an ofstream calls. */
FILE *__wrap_fopen64(const char *path, const char *mode) { return __wrap_fopen(path, mode); }

FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    FILE *file = __real_freopen(path, mode, stream);
    tell_if_denied(!file, path);
    return file;
}

#ifdef __cplusplus
}
#endif
