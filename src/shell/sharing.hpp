#pragma once

#include <string>
#include <string_view>

#include "replay/any_run.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// Hands the player a file, and says where it went or why it did not.
void offer_file(Context& context, const std::string& name, std::string_view bytes);

/// What was typed as a site's address, made one that a link's fragment can be added to. Empty if it is.
std::string site_address(std::string_view typed);

/// Whether a chat program would pass on the link that holds `bytes`.
bool fits_a_chat(const Context& context, std::string_view bytes);

/// Puts a link that holds `bytes` on the clipboard and says so. If a chat program would cut it, it also
/// offers them as the file `name`, and if they are too many for any link, only that.
void copy_link(Context& context, const std::string& name, std::string_view bytes);

/// Likewise for a challenge to beat this run. The file is its replay.
void copy_link(Context& context, const replay::AnyRun& run);

std::string replay_file_name(const io::RunInfo& run);

}  // namespace carom::ui
