#pragma once

#include "core/label.hpp"
#include "core/message.hpp"

namespace carom::platform {

/// The first of the system's preferred languages that Carom has.
Language preferred_language();

/// Throws `std::runtime_error` in that language, for what goes wrong before there is a screen to say it on.
[[noreturn]] void fail_to_start(const Message& why);

}  // namespace carom::platform
