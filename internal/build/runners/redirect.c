/* Redirects the paths that a C or C++ program opens; valid as either language.
 * README.md has the rules. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 4096 };

static const char *in_worker(char *buffer, const char *folder, const char *name) {
    snprintf(buffer, PATH_SIZE, "%s/%s%s", getenv("SHARKFUZZ_WORKER"), folder, name);
    return buffer;
}

static int is_device(const char *path) {
    return !path || !strncmp(path, "/dev/", 5) || !strncmp(path, "/proc/", 6);
}

const char *sharkfuzz_output(const char *path) {
    static char buffer[PATH_SIZE];
    const char *name = path;
    if (is_device(path)) return path;
    for (; *path; path++) {
        if (*path == '/' || *path == '\\') name = path + 1;
    }
    return in_worker(buffer, "work/", name);
}

const char *sharkfuzz_input(const char *path) {
    static char buffer[PATH_SIZE];
    const char *own;
    FILE *file;
    if (path && !strcmp(path, "/dev/stdin")) return in_worker(buffer, "", "input");
    if (is_device(path)) return path;
    own = sharkfuzz_output(path);
    if ((file = fopen(own, "r"))) {
        fclose(file);
        return own;
    }
    if ((file = fopen(in_worker(buffer, "", "opened"), "w"))) {
        fputs(path, file);
        fclose(file);
    }
    return in_worker(buffer, "", "input");
}
