#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/sandbox/screens/buttons.hpp"
#include "ui/scroller.hpp"
#include "ui/text_field.hpp"

namespace carom::ui::scene_editor {

/// Where a typed number may lie.
enum class Typed : std::uint8_t { within, or_above, anywhere };

struct Scale {
    float low = 0.0f;
    float high = 1.0f;
    std::string_view unit;
    bool logarithmic = false;
    Typed typed = Typed::within;
};

/// A column of controls, described anew each frame, that scrolls by wheel and by finger.
class Form {
public:
    /// Calls `rows`, which calls the members below. `on_change` comes once before each use of a control,
    /// and is told whether that is a drag of a slider.
    void frame(Context& context, const Aabb& area, const std::function<void()>& rows,
               std::function<void(bool)> on_change = {});

    /// The next strip of the column.
    Aabb row(float height);
    void heading(const std::string& text);
    void note(const std::string& text);
    /// Returns the place of the button that was clicked.
    std::optional<std::size_t> buttons(std::vector<Button> looks, float height = theme::target);
    /// Each of these returns the value that the player has just set. A slider's number can be typed too.
    std::optional<float> slider(const std::string& label, float value, const Scale& scale);
    std::optional<Rgb> swatches(Rgb chosen);
    std::optional<std::string> text(const std::string& label, const std::string& value);

private:
    bool is_live(const Aabb& box) const;
    void begin_change(bool by_drag = false) const;
    std::optional<std::string> entry(const std::string& label, const std::string& value, const Aabb& box);

    Context* context_ = nullptr;  ///< This and the next three last for one frame.
    Aabb area_;
    float y_ = 0.0f;
    std::function<void(bool)> on_change_;

    Scroller scroller_;
    float height_ = 0.0f;
    std::string sliding_;
    std::string editing_;
    std::string typed_;
    TextField field_;
    bool lifted_ = false;  ///< The field lies at the top of the screen, clear of a phone's keyboard.
};

/// Three digits or so, without trailing zeros.
std::string short_number(float value);

}  // namespace carom::ui::scene_editor
