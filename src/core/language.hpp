#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace carom {

/// A language's code (BCP 47), such as "en", "zh" or "pt-BR". It is also the name of its file in data/lang.
using Language = std::string;

/// The language of the commands and the manual, and the one that stands in for wording that another lacks.
inline constexpr const char* default_language = "en";

/// A code in its usual spelling, as "pt-BR" for "PT_br". Nothing if the text is not shaped like a code.
std::optional<Language> language_code(std::string_view text);

/// A code without its last part: "pt" for "pt-BR", and empty for "pt".
std::string_view broader_language(std::string_view code);

}  // namespace carom
