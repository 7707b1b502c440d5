#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "draw/draw_list.hpp"
#include "ui/text_edit.hpp"
#include "ui/viewport.hpp"
#include "ui/widget.hpp"

namespace carom::ui {

/// How an edit of a text field ended.
enum class EditEnd : std::uint8_t {
    left,       ///< The focus went elsewhere, and the text stands.
    entered,    ///< By Enter or the pad's A.
    cancelled,  ///< By Escape or the pad's B.
};

/// What the player did with one widget in this frame, by whichever device.
struct Response {
    bool activated = false;  ///< Never while it is disabled.
    bool focused = false;
    bool hovered = false;
    bool held = false;                ///< By a pointer, or by the accept button.
    int step = 0;                     ///< -1 or 1 for a slider or a stepper.
    std::optional<float> level;       ///< That a slider was set to.
    bool grabbed = false;             ///< This is the first `level` or `step` of one movement.
    std::optional<Vec2> clicked_at;   ///< In interface units.
    std::optional<std::string> text;  ///< Of a field, during an edit and as it ends.
    std::optional<EditEnd> edit_end;
    bool edited = false;  ///< The edit has ended with other text than it began with.

    explicit operator bool() const { return activated; }
};

/// The core of the widget kit. Screens declare their widgets anew each frame, and the last frame's list
/// decides whose a press is. A press that is a widget's reaches nothing else, and neither does its release.
class Gui {
public:
    /// One pointer, from going down on a widget or in a scroll area until the frame in which it comes up.
    struct Press {
        std::int64_t pointer = 0;
        bool touch = false;
        std::string owner;
        const void* scroll_area = nullptr;
        Vec2 start;  ///< Pixels, as are the next two.
        Vec2 at;
        Vec2 moved;  ///< In this frame.
        bool sliding = false;
        bool scrolling = false;
        bool released = false;
    };

    /// All three must outlive this.
    Gui(Controls& controls, const Viewport& viewport, const draw::DrawList& list)
        : controls_(controls), viewport_(viewport), list_(list) {}

    // For the app.

    /// Call it before a frame's events, with the time since the last frame.
    void pass_time(float seconds);
    /// Gives an event to its widget, or else to the controls.
    void handle(const DeviceEvent& event);
    /// Takes the keys and buttons that are meant for widgets out of the controls.
    void begin_frame();
    void end_frame();
    /// Forgets the screen that was showing.
    void reset();
    /// False for one frame after the widgets may have changed, in which a press has to wait.
    bool takes_presses() const { return !stale_; }
    /// In the order of Tab.
    const std::vector<Widget>& widgets() const { return widgets_; }
    /// Whether the player has moved the focus in this frame.
    bool focus_moved() const { return focus_moved_; }
    bool typing() const { return edit_.has_value(); }

    // For widgets.

    /// Declares a widget, clipped as drawing now is. A slider's knob runs the width of `track`, and a press
    /// further to the left of that than a finger's half does not move it.
    Response add(Widget widget, const Aabb& track = {});
    /// The widgets so far lie under something, and cannot be used.
    void cover();
    /// A part of an id that nothing else has had.
    std::string unique_id() { return "#" + std::to_string(++ids_given_); }
    void focus(const std::string& id);
    /// Gives a text field the keys as soon as it is declared.
    void start_edit(const std::string& id) { to_edit_ = scoped(id); }
    const TextEdit& edit() const { return *edit_; }

    // For scroll areas.

    /// The widgets declared from now on move with `area`; null ends it. Presses in `window` can scroll it.
    void set_scroll_area(const void* area, const Aabb& window = {}, bool scrolls = false);
    const std::optional<Press>& press() const { return press_; }
    /// Where the widget of this area lay, in pixels, that the focus has just come to.
    std::optional<Aabb> to_reveal(const void* area) const;
    /// The wheel's turn. On a screen with a canvas it counts only while the mouse is over `window`.
    float wheel(const Aabb& window) const;

private:
    struct Click {
        std::string id;
        Vec2 at;
        float seconds_ago = 0.0f;
    };
    /// What this frame's input asks of one widget.
    struct Order {
        std::string id;
        Response response;
    };

    std::string scoped(const std::string& id) const { return std::to_string(screen_) + "/" + id; }
    const Widget* find(const std::string& id) const;
    const Widget* widget_at(Vec2 pixel) const;
    /// The last widget that asks for the focus.
    const Widget* home() const;
    Response& order(const std::string& id);
    void move_focus(const Widget* widget);
    void activate(const Widget& widget);
    void end_edit(EditEnd how);

    // Each of these returns whether the kit has taken the event, or the frame's press.
    bool follow_pointer(const PointerEvent& event);
    bool begin_press(const PointerEvent& event, std::int64_t pointer);
    bool follow_edit(const DeviceEvent& event);
    bool follow_keys();
    void continue_press(const PointerEvent& event);
    void follow_element(const WidgetEvent& event);
    void follow_slide(const Aabb& track, Response& response);

    Controls& controls_;
    const Viewport& viewport_;
    const draw::DrawList& list_;

    std::vector<Widget> widgets_;
    std::unordered_set<std::string> ids_;
    std::vector<std::pair<const void*, Aabb>> scroll_windows_;
    const void* scroll_area_ = nullptr;
    int screen_ = 0;
    int ids_given_ = 0;
    bool stale_ = true;

    std::string focus_;
    std::string hovered_;
    std::string held_by_key_;
    bool focus_moved_ = false;
    std::optional<Widget> revealed_;
    std::vector<Order> orders_;
    std::optional<Press> press_;
    std::unordered_set<std::int64_t> ignored_;  ///< Pointers that are down, and belong to nothing.
    std::optional<Click> click_;                ///< For as long as another would make it a double click.
    std::optional<TextEdit> edit_;              ///< Of the widget in focus.
    std::string to_edit_;
};

}  // namespace carom::ui
