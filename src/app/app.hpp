#pragma once

#include <any>
#include <deque>
#include <string_view>
#include <vector>

#include "app/games.hpp"
#include "app/storage_watch.hpp"
#include "core/launch.hpp"
#include "shell/routes.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// The whole program but for the platform: events go in, and a picture and sounds come out.
class App {
public:
    /// Starts at the title screen. `host` must outlive it.
    explicit App(Host& host, Games games = game_entries());

    /// Each of these lays a screen over the title.
    io::Result<void> start(const Launch& launch);
    io::Result<void> open_file(const io::Source& source);
    /// `name` is one of `screen_names()`. Where it shows a game, `launch` says which run.
    io::Result<void> show(std::string_view name, Launch launch);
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

    const Games& games() const { return games_; }
    Context& context() { return context_; }
    Screen& top() { return *stack_.back(); }

private:
    io::Result<void> push(io::Result<ScreenPtr> screen);
    io::Result<void> open(const std::any& request) { return push(routes_.answer(context_, request)); }
    void deliver_events();
    void follow_settings();
    void change_screens();

    Games games_;
    Context context_;
    Routes routes_;
    std::vector<ScreenPtr> stack_;
    std::deque<DeviceEvent> events_;
    StorageWatch storage_watch_;
    Display display_;
    float entered_ = 1.0f;  ///< The top screen's fade-in, from 0 to 1.
    int frames_owed_ = 1;
    bool started_ = false;
    bool fullscreen_ = false;  ///< As the host was in the last frame.
    bool asked_for_font_ = false;
};

}  // namespace carom::ui
