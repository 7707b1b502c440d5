#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace carom {

/// Words for a person that have no language yet: a key of data/lang, and what goes in place of {0}, {1}...
struct Message {
    std::string key;  ///< Empty for text that is the same in every language, such as a name or a number.
    std::string text;
    std::vector<Message> arguments;

    /// So that it is no aggregate, in which a bare sentence would pass for a key.
    Message() = default;

    friend bool operator==(const Message&, const Message&) = default;
};

/// A name, a number or a user's own text, which no language changes. A message stays as it is.
template <class Value>
Message verbatim(const Value& value) {
    if constexpr (std::is_same_v<Value, Message>) {
        return value;
    } else {
        Message made;
        made.text = fmt::to_string(value);
        return made;
    }
}

/// Each argument is a message, or whatever fmt can print.
template <class... Arguments>
Message message(std::string_view key, const Arguments&... arguments) {
    Message made;
    made.key = key;
    made.arguments = {verbatim(arguments)...};
    return made;
}

/// A list as one message. `key` is the wording that puts two together, such as "list.words".
template <class Items>
Message joined(std::string_view key, const Items& items) {
    Message all;
    bool first = true;
    for (const auto& item : items)
        all = std::exchange(first, false) ? verbatim(item) : message(key, all, item);
    return all;
}

}  // namespace carom
