// Calls a function with the JSON values on standard input, and prints what it returns.
// This goes before the user's source, out of reach of its macros.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace sharkfuzz {

inline const char *at, *start;  // in the argument being read
inline int argument;

[[noreturn]] inline void misfit(const std::string &type) {
    std::string shown(start, std::strcspn(start, "\n"));
    std::printf("\036misfit argument %d is %.60s, and the function takes %s there\n", argument, shown.c_str(), type.c_str());
    std::exit(0);
}

inline bool take(const char *text) {
    bool found = std::strncmp(at, text, std::strlen(text)) == 0;
    at += found ? std::strlen(text) : 0;
    return found;
}

template <class T, class = void> constexpr bool is_tree = false;
template <class T> constexpr bool is_tree<T, std::void_t<decltype(T()->left)>> = true;
template <class T, class = void> constexpr bool is_linked = false;
template <class T> constexpr bool is_linked<T, std::void_t<decltype(T()->next)>> = true;
template <class T> constexpr bool is_vector = false;
template <class T> constexpr bool is_vector<std::vector<T>> = true;

inline std::string read_string() {
    if (!take("\"")) misfit("a string");
    std::string text;
    while (!take("\"")) {
        if (take("\\u00")) {
            text += static_cast<char>(std::stoi(std::string(at, 2), nullptr, 16));
            at += 2;
        } else {
            take("\\");
            text += *at++;
        }
    }
    return text;
}

template <class T> T read();

template <class Node> std::vector<Node *> read_nodes() {
    std::vector<Node *> nodes;
    if (!take("[")) misfit("nodes");
    for (; !take("]"); take(",")) nodes.push_back(take("null") ? nullptr : new Node(read<decltype(Node::val)>()));
    return nodes;
}

template <class T> T read() {
    if constexpr (std::is_same_v<T, bool>) {
        if (take("true")) return true;
        if (!take("false")) misfit("a bool");
        return false;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return read_string();
    } else if constexpr (std::is_same_v<T, char>) {
        std::string text = read_string();
        if (text.size() != 1) misfit("a char");
        return text[0];
    } else if constexpr (std::is_arithmetic_v<T>) {
        char *end = nullptr;
        errno = 0;
        double value = std::is_integral_v<T> ? 0 : std::strtod(at, &end);
        long long whole = std::is_integral_v<T> ? std::strtoll(at, &end, 10) : 0;
        if (end == at || errno) misfit("a number");
        if (*end == '.' || static_cast<long long>(static_cast<T>(whole)) != whole) misfit("an integer of " + std::to_string(8 * sizeof(T)) + " bits");
        at = end;
        return std::is_integral_v<T> ? static_cast<T>(whole) : static_cast<T>(value);
    } else if constexpr (is_vector<T>) {
        T list;
        if (!take("[")) misfit("a vector");
        for (; !take("]"); take(",")) list.push_back(read<typename T::value_type>());
        return list;
    } else if constexpr (is_tree<T> || is_linked<T>) {
        auto nodes = read_nodes<std::remove_pointer_t<T>>();
        std::size_t next = 1;
        auto child = [&] { return next < nodes.size() ? nodes[next++] : nullptr; };
        for (T node : nodes) {
            if constexpr (is_linked<T>) {
                node->next = child();
            } else if (node) {
                node->left = child();
                node->right = child();
            }
        }
        return nodes.empty() ? nullptr : nodes[0];
    } else {
        misfit("a type that no argument can be converted to");
    }
}

template <class T> void write(std::string &out, const T &value) {
    char digits[32];
    if constexpr (std::is_same_v<T, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        sharkfuzz::write(out, std::string(1, value));
    } else if constexpr (std::is_same_v<T, std::string>) {
        out += '"';
        for (unsigned char c : value) {
            std::snprintf(digits, sizeof digits, c < ' ' ? "\\u%04x" : c == '"' || c == '\\' ? "\\%c" : "%c", c);
            out += digits;
        }
        out += '"';
    } else if constexpr (std::is_integral_v<T>) {
        out += std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        // The fewest digits that read back as the same number, as other languages print.
        for (int precision = 15; precision <= 17; precision++) {
            std::snprintf(digits, sizeof digits, "%.*g", precision, static_cast<double>(value));
            if (std::strtod(digits, nullptr) == static_cast<double>(value)) break;
        }
        out += digits;
    } else if constexpr (is_tree<T> || is_linked<T>) {
        std::vector<T> nodes{value};
        std::set<T> seen;
        for (std::size_t i = 0; i < nodes.size(); i++) {
            T node = nodes[i];
            if (!node) continue;
            if (!seen.insert(node).second) throw std::range_error("the returned nodes have a cycle");
            if constexpr (is_linked<T>) {
                nodes.push_back(node->next);
            } else {
                nodes.insert(nodes.end(), {node->left, node->right});
            }
        }
        while (!nodes.empty() && !nodes.back()) nodes.pop_back();
        out += '[';
        for (T node : nodes) out += (out.back() == '[' ? "" : ",") + (node ? std::to_string(node->val) : "null");
        out += ']';
    } else {
        out += '[';
        const char *comma = "";
        for (const auto &item : value) {
            out += comma;
            comma = ",";
            sharkfuzz::write<typename T::value_type>(out, item);
        }
        out += ']';
    }
}

template <class T> T read_argument() {
    argument++;
    start = at;
    T value = read<T>();
    take("\n");
    return value;
}

template <class Result, class... Parameters, class Function> int run(Function function) {
    std::string input;
    char buffer[1 << 14];
    for (std::size_t n; (n = std::fread(buffer, 1, sizeof buffer, stdin)) > 0;) input.append(buffer, n);
    std::size_t count = 0;
    for (char c : input) count += c == '\n';
    if (count != sizeof...(Parameters)) {
        std::printf("\036misfit the function takes %d arguments, and the call passes %d\n", int(sizeof...(Parameters)), int(count));
        return 0;
    }
    at = input.c_str();
    std::tuple<std::decay_t<Parameters>...> arguments{read_argument<std::decay_t<Parameters>>()...};
    std::string out;
    if constexpr (std::is_void_v<Result>) {
        std::apply(function, arguments);
        sharkfuzz::write(out, std::get<0>(arguments));
    } else {
        sharkfuzz::write<std::decay_t<Result>>(out, std::apply(function, arguments));
    }
    std::printf("\036returned %s\n", out.c_str());
    return 0;
}

template <class Result, class... Parameters> int call(Result (*function)(Parameters...)) {
    return run<Result, Parameters...>(function);
}

template <class Class, class Result, class... Parameters> int call(Result (Class::*method)(Parameters...)) {
    return run<Result, Parameters...>([method](auto &...arguments) { return ((new Class())->*method)(arguments...); });
}

template <class Class, class Result, class... Parameters> int call(Result (Class::*method)(Parameters...) const) {
    return run<Result, Parameters...>([method](auto &...arguments) { return ((new Class())->*method)(arguments...); });
}

}  // namespace sharkfuzz
