#pragma once

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/label.hpp"
#include "io/problem.hpp"

namespace carom::io {

/// The languages that data/lang has a file for, the default first.
std::vector<Language> languages();
/// The first of a system's preferred locales, such as "zh-CN", that there is a file for; else the default.
Language language_for(const std::vector<std::string>& locales);

/// The wording in one language, from data/lang. A key is a table's name and a member's: "menu.quit".
class Catalogue {
public:
    using Entries = std::map<std::string, std::string, std::less<>>;

    explicit Catalogue(Language language);

    const Language& language() const { return language_; }
    const Entries& entries() const { return entries_; }

    /// The text of `key` with {0}, {1} and so on replaced by `values`. Throws if there is no such key.
    template <class... Values>
    std::string operator()(std::string_view key, const Values&... values) const {
        return fill(key, fmt::make_format_args(values...));
    }
    const std::string& operator()(const Label& label) const { return label.in(language_); }
    std::string operator()(const Problem& problem) const;
    std::string words(const Message& message) const;

private:
    std::string fill(std::string_view key, fmt::format_args values) const;

    Language language_;
    Entries entries_;
};

/// Read once, on first use. `language` is one of `languages()`.
const Catalogue& catalogue_of(const Language& language);

}  // namespace carom::io
