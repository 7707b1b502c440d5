#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/button.hpp"
#include "ui/scroller.hpp"

namespace carom::ui {

/// Where a typed number may lie.
enum class Typed : std::uint8_t { within, or_above, anywhere };

struct Scale {
    float low = 0.0f;
    float high = 1.0f;
    std::string_view unit;
    bool logarithmic = false;
    Typed typed = Typed::within;
    int digits = 3;     ///< That its number shows.
    float step = 0.0f;  ///< Unless 0, the slider goes from one multiple of this to the next.
};

/// A column of controls, described anew each frame, that scrolls.
class Form {
public:
    /// Calls `rows`, which calls the members below. `on_change` comes once before each use of a control,
    /// and is told whether that is a movement of a slider.
    void frame(Context& context, const Aabb& area, const std::function<void()>& rows,
               std::function<void(bool)> on_change = {});

    /// The next strip of the column.
    Aabb row(float height);
    void heading(const std::string& text);
    void note(const std::string& text, Colour colour = theme::muted, float size = 15.0f);
    /// Returns the place of the button that was chosen.
    std::optional<std::size_t> buttons(std::vector<Button> specs, float height = theme::target);
    /// Each of these returns the value that the player has just set. A slider's number can be typed too.
    std::optional<float> slider(const std::string& label, float value, const Scale& scale);
    /// Each colour has its name under [colour] in the catalogue.
    std::optional<Rgb> swatches(std::span<const std::pair<std::string_view, Rgb>> colours, Rgb chosen);
    std::optional<std::string> text(const std::string& label, const std::string& value,
                                    std::size_t most_bytes = Widget{}.most_bytes);
    /// A button that unfolds into one for each name. Returns the place of the name that was chosen.
    std::optional<std::size_t> choice(const std::string& label, const std::vector<std::string>& names,
                                      std::optional<std::size_t> chosen = {});

private:
    void begin_change(bool by_slider = false) const;

    Context* context_ = nullptr;  ///< This and the next two last for one frame.
    Aabb rest_;
    std::function<void(bool)> on_change_;
    Scroller scroller_;
    float height_ = 0.0f;
    std::string open_choice_;  ///< Its label.
};

/// About so many digits, without trailing zeros.
std::string short_number(float value, int digits = 3);
std::string with_unit(float value, std::string_view unit, int digits = 3);

}  // namespace carom::ui
