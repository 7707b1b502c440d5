#include "call.hpp"

#include <string>

namespace carom::js {

constinit Stream stream;

const double* refuse(const Error& error) {
    const std::string message = error.message();
    std::size_t length = message.size();
    stream.begin_reply();
    stream(length);
    for (char letter : message) stream(letter);
    return stream.reply();
}

const double* refuse_destroyed(const char* field) {
    return refuse({field, "was destroyed"});
}

CAROM_EXPORT(begin_request) double* begin_request(std::size_t count) {
    return stream.begin_request(count);
}

}  // namespace carom::js
