#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace carom {

/// A language's code, such as "en" or "zh". It is also the name of its file in data/lang.
using Language = std::string;

/// The language of the commands and the manual, and the one that stands in for wording that another lacks.
inline constexpr const char* default_language = "en";

/// Text that an author wrote, such as a level's title. Simulations carry it and never read it.
struct Label {
    std::string text;  ///< In English, or given without a language, in whatever script.
    std::map<Language, std::string, std::less<>> translations;  ///< None of them is empty.

    /// The text for a language, or else whichever the author gave.
    const std::string& in(std::string_view language) const {
        const auto found = translations.find(language);
        if (found != translations.end()) return found->second;
        return text.empty() && !translations.empty() ? translations.begin()->second : text;
    }

    /// Changes the text that `in` gives for this language.
    void replace(std::string_view language, const std::string& changed) {
        const_cast<std::string&>(in(language)) = changed;
        std::erase_if(translations, [](const auto& each) { return each.second.empty(); });
    }

    friend bool operator==(const Label&, const Label&) = default;
};

}  // namespace carom
