#pragma once

#include "shell/help.hpp"

namespace carom::ui::level_editor {

HelpTopic editor_help();

}  // namespace carom::ui::level_editor
