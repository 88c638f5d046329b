/* Included before a C or C++ program whose paths go through redirect.c. It
 * includes nothing, so the program's own macros and pragmas still come first. */
const char *sharkfuzz_input(const char *path);
const char *sharkfuzz_output(const char *path);

#ifdef __cplusplus
template <class Path> auto sharkfuzz_input(const Path &path) -> decltype(sharkfuzz_input(path.c_str())) {
    return sharkfuzz_input(path.c_str());
}
template <class Path> auto sharkfuzz_output(const Path &path) -> decltype(sharkfuzz_output(path.c_str())) {
    return sharkfuzz_output(path.c_str());
}
#endif
