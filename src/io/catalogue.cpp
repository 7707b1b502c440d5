#include "io/catalogue.hpp"

#include <fmt/args.h>

#include <algorithm>
#include <stdexcept>

#include "io/field.hpp"
#include "io/link.hpp"

namespace carom::io {

const std::vector<EmbeddedFile>& language_files() {
    static const std::vector<EmbeddedFile> files = embedded_files("lang/");
    return files;
}

std::vector<Language> languages(const std::vector<EmbeddedFile>& files) {
    std::vector<Language> codes{default_language};
    for (const EmbeddedFile& file : files) {
        if (std::ranges::count(codes, file.stem()) == 0) codes.emplace_back(file.stem());
    }
    return codes;
}

Language language_for(const std::vector<std::string>& locales, const std::vector<EmbeddedFile>& files) {
    const std::vector<Language> known = languages(files);
    for (const std::string& locale : locales) {
        // A POSIX locale may go on to name an encoding, as "zh_CN.UTF-8" does.
        const Language wanted = language_code(locale.substr(0, locale.find_first_of(".@"))).value_or("");
        for (std::string_view code = wanted; !code.empty(); code = broader_language(code)) {
            // Another region's wording is better than another language's.
            auto found = std::ranges::find(known, code);
            if (found == known.end()) found = std::ranges::find(known, code, broader_language);
            if (found != known.end()) return *found;
        }
    }
    return default_language;
}

Language language_to_show(const std::optional<Language>& chosen, const Language& system) {
    return language_for({chosen.value_or(system), system});
}

Catalogue::Catalogue(Language language, const std::vector<EmbeddedFile>& files)
    : language_(std::move(language)) {
    for (std::string_view code = language_; !code.empty(); code = broader_language(code))
        add_missing(code, files);
    if (language_ != default_language) add_missing(default_language, files);
}

void Catalogue::add_missing(std::string_view language, const std::vector<EmbeddedFile>& files) {
    for (const EmbeddedFile& file : files) {
        if (file.stem() != language) continue;
        read_embedded_toml(file, [this](const Field& root) {
            for (const Field& table : root.members(1000)) {
                for (const Field& entry : table.members(1000))
                    entries_.try_emplace(table.key() + "." + entry.key(), entry.text());
            }
        });
    }
}

std::string Catalogue::operator()(const Problem& problem) const {
    std::string place = problem.file == linked_name ? (*this)("link.name") : problem.file;
    if (problem.line > 0) place += ":" + std::to_string(problem.line);
    return (place.empty() ? "" : place + ": ") + words(problem.cause);
}

std::string Catalogue::words(const Message& message) const {
    if (message.key.empty()) return message.text;
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Message& argument : message.arguments) values.push_back(words(argument));
    return fill(message.key, values);
}

std::string Catalogue::fill(std::string_view key, fmt::format_args values) const {
    const auto entry = entries_.find(key);
    if (entry == entries_.end()) throw std::logic_error(fmt::format("the catalogue has no text for {}", key));
    return fmt::vformat(entry->second, values);
}

const Catalogue& catalogue_of(const Language& language) {
    static std::map<Language, Catalogue> read;
    return read.try_emplace(language, language).first->second;
}

std::string Problem::message() const {
    return catalogue_of(default_language)(*this) + (column.empty() ? "" : " (" + column + ")");
}

std::string Problem::reason() const {
    return Problem{.cause = cause, .column = column}.message();
}

}  // namespace carom::io
