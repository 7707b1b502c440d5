#pragma once

#include <fmt/format.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/label.hpp"
#include "io/embedded.hpp"
#include "io/problem.hpp"

namespace carom::io {

/// The files of data/lang. Each is named by its language's code.
const std::vector<EmbeddedFile>& language_files();

/// The languages that there is a file for, the default first.
std::vector<Language> languages(const std::vector<EmbeddedFile>& files = language_files());
/// The first of these preferred locales that there is a file for, as "zh" for "zh_CN"; else the default.
Language language_for(const std::vector<std::string>& locales,
                      const std::vector<EmbeddedFile>& files = language_files());
/// The player's choice, unless they made none or this build lacks it.
Language language_to_show(const std::optional<Language>& chosen, const Language& system);

/// The wording in one language. A key is a table's name and a member's: "menu.quit". What the file of "pt-BR"
/// lacks comes from that of "pt", and then from the default language's.
class Catalogue {
public:
    using Entries = std::map<std::string, std::string, std::less<>>;

    explicit Catalogue(Language language, const std::vector<EmbeddedFile>& files = language_files());

    const Language& language() const { return language_; }
    const Entries& entries() const { return entries_; }

    /// The text of `key` with {0}, {1} and so on replaced by `values`. Throws if there is no such key.
    template <class... Values>
    std::string operator()(std::string_view key, const Values&... values) const {
        return fill(key, fmt::make_format_args(values...));
    }
    const std::string& operator()(const Label& label) const { return label.in(language_); }
    /// "file:line: cause", less whichever of the first two it lacks.
    std::string operator()(const Problem& problem) const;
    std::string words(const Message& message) const;

private:
    void add_missing(std::string_view language, const std::vector<EmbeddedFile>& files);
    std::string fill(std::string_view key, fmt::format_args values) const;

    Language language_;
    Entries entries_;
};

/// Read once, on first use.
const Catalogue& catalogue_of(const Language& language);

}  // namespace carom::io
