#pragma once

// A call takes its arguments from the stream, and returns the address of its reply. That begins with 0, or
// else with the length of an error, whose letters follow: the field, a space and the cause.

#include <cstdint>
#include <vector>

#include "fields.hpp"

#ifdef __wasm__
#define CAROM_EXPORT(name) extern "C" [[clang::export_name(#name)]]
#else
#define CAROM_EXPORT(name) extern "C"
#endif

// A null world is passed to the calls that need none.
#define CAROM_CALL(name) CAROM_EXPORT(name) const double* name([[maybe_unused]] World* world)

namespace carom::js {

/// An instance of the module serves one call at a time.
extern Stream stream;

/// The next argument. What JavaScript leaves out of it is as in `value`.
template <class Value>
Value take(Value value = {}) {
    stream(value);
    return value;
}

template <class... Values>
const double* reply(Values... values) {
    std::uint32_t no_error = 0;
    stream.begin_reply();
    stream(no_error, values...);
    return stream.reply();
}

const double* refuse(const Error& error);

template <class Value>
const double* reply_or_refuse(Result<Value> result) {
    return result ? reply(*std::move(result)) : refuse(result.error());
}

/// For a handle that has gone stale.
const double* refuse_destroyed(const char* field);

}  // namespace carom::js
