#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "core/language.hpp"

namespace carom {

/// Text that an author wrote, such as a level's title. Simulations carry it and never read it.
struct Label {
    static constexpr std::size_t most_languages = 100;  ///< English is always one.
    static constexpr std::size_t most_bytes = 1000;     ///< In each.

    std::string text;  ///< In English, or given without a language, in whatever script.
    std::map<Language, std::string, std::less<>> translations;  ///< None of them is empty.

    /// The text for a language such as "pt-BR", or for "pt", or else whichever the author gave.
    const std::string& in(std::string_view language) const {
        for (; !language.empty(); language = broader_language(language)) {
            if (const auto found = translations.find(language); found != translations.end())
                return found->second;
        }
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
