#pragma once

#include <string>
#include <string_view>

#include "ui/context.hpp"

namespace carom::ui {

/// Hands the player a file, and says where it went or why it did not.
void offer_file(Context& context, const std::string& name, std::string_view bytes);

/// Puts a link that holds `bytes` on the clipboard and says so. If they are too many for a link, it
/// offers them as the file `name`.
void copy_link(Context& context, const std::string& name, std::string_view bytes);

}  // namespace carom::ui
