#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "play/launch.hpp"
#include "screens/shell/storage_watch.hpp"
#include "screens/ui/context.hpp"

namespace carom::screens {

/// The whole program but for the platform: events go in, and a picture and sounds come out.
class App {
public:
    /// Starts at the title screen. `host` must outlive it.
    explicit App(Host& host);

    /// Each of these lays a screen over the title.
    formats::Result<void> start(const play::Launch& launch);
    formats::Result<void> open_file(const formats::Source& source);
    /// `name` is one of `screen_names()`. Where it shows a game, `launch` says which run.
    formats::Result<void> show(std::string_view name, play::Launch launch);
    static std::vector<std::string> screen_names();

    /// Queues an event for a coming frame.
    void post(DeviceEvent event) { events_.push_back(std::move(event)); }
    /// Runs the top screen, `seconds` after the last frame.
    void frame(const Display& display, float seconds);
    /// Whether the next frame would differ from the last with no further event.
    bool wants_frame() const;
    /// Saves whatever is unsaved. Call it before the program ends or may be ended.
    void suspend();
    /// Suspends, and returns whether the program may end. If that would lose work, it is not so the first
    /// time.
    bool request_close();

    Context& context() { return context_; }
    Screen& top() { return *stack_.back(); }

private:
    formats::Result<void> push(formats::Result<ScreenPtr> screen);
    void deliver_events();
    void follow_settings();
    void change_screens();

    Context context_;
    std::vector<ScreenPtr> stack_;
    std::deque<DeviceEvent> events_;
    StorageWatch storage_watch_;
    Display display_;
    float entered_ = 1.0f;  ///< The top screen's fade-in, from 0 to 1.
    int frames_owed_ = 1;
    bool started_ = false;
    bool asked_for_font_ = false;
};

}  // namespace carom::screens
