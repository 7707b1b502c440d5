#pragma once

#include <memory>
#include <string>

#include "games/breakout/screens/editor/session.hpp"
#include "games/breakout/screens/requests.hpp"

namespace carom::ui::editor {

struct EditProject {
    Project project;
};

struct ShowMenu {
    std::shared_ptr<EditorSession> session;
};

struct ShowOrder {
    std::shared_ptr<EditorSession> session;
};

struct EditText {
    /// Puts the finished text where it belongs.
    using Place = void (*)(Pack&, int level, const Language&, const std::string& text);

    std::shared_ptr<EditorSession> session;
    std::string heading;
    Place place;
    std::string text;
};

}  // namespace carom::ui::editor
