#pragma once

#include "shell/help.hpp"

namespace carom::ui::editor {

HelpTopic help_topic();

}  // namespace carom::ui::editor
