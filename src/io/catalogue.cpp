#include "io/catalogue.hpp"

#include <fmt/args.h>

#include <algorithm>
#include <stdexcept>

#include "io/embedded.hpp"
#include "io/field.hpp"

namespace carom::io {

std::vector<Language> languages() {
    std::vector<Language> codes{default_language};
    for (const EmbeddedFile& file : embedded_files("lang/")) {
        const std::string_view code = file.stem().substr(0, file.stem().find('.'));
        if (std::ranges::count(codes, code) == 0) codes.emplace_back(code);
    }
    return codes;
}

Language language_for(const std::vector<std::string>& locales) {
    for (const std::string_view locale : locales) {
        for (const Language& code : languages()) {
            if (same_word(locale.substr(0, locale.find_first_of("-_")), code)) return code;
        }
    }
    return default_language;
}

Catalogue::Catalogue(Language language) : language_(std::move(language)) {
    read_embedded_toml("lang/" + language_ + ".", [this](const Field& root) {
        for (const Field& table : root.members(1000)) {
            for (const Field& entry : table.members(1000))
                entries_[table.key() + "." + entry.key()] = entry.text();
        }
    });
}

std::string Catalogue::operator()(const Problem& problem) const {
    return problem.file + (problem.line > 0 ? ":" + std::to_string(problem.line) : "") + ": " +
           words(problem.cause);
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
    return catalogue_of(default_language)(*this);
}

std::string Problem::reason() const {
    return catalogue_of(default_language).words(cause);
}

}  // namespace carom::io
