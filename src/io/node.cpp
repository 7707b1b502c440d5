#include "io/node.hpp"

#include <cstdlib>

#include <fmt/format.h>

namespace carom::io {

Node Node::of_float(float value) {
    const double shortest = std::strtod(fmt::to_string(value).c_str(), nullptr);
    // Rounding twice, to a double and then to a float, can in rare cases land on the neighbour.
    return of_number(static_cast<float>(shortest) == value ? shortest : value);
}

Node Node::of_format(std::string_view format, int version) {
    Node table;
    table.set("format", of_text(format)).set("version", of_number(version));
    return table;
}

}  // namespace carom::io
