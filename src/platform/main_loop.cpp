#include "platform/main_loop.hpp"
#include <ctime>

namespace carom::platform {

namespace {

/// The most of a core that decoration may take. With a GPU it needs far less, and gets every frame.
constexpr double decoration_share = 0.25;

}  // namespace

bool MainLoop::frame(double now_seconds) {
    const ui::Display display = host_.display();
    const DeviceHost::News news = host_.poll(display);
    for (ui::DeviceEvent& event : host_.take_raised()) app_.post(std::move(event));
    closed_ = closed_ || (news.closing && app_.request_close());
    const double seconds = now_seconds - last_seconds_.value_or(now_seconds - 1.0 / 60.0);
    const ui::PlatformState& wanted = app_.context().wanted;
    const bool due =
        seconds >= wanted.wake_seconds || (wanted.decorating && seconds >= frame_cost_ / decoration_share);
    if (closed_ || !(due || news.exposed || display != last_display_ || app_.wants_frame())) return false;
    last_seconds_ = now_seconds;
    last_display_ = display;
    const std::clock_t start = std::clock();
    app_.frame(display, static_cast<float>(seconds));
    host_.show(app_.context().list, wanted);
    frame_cost_ += 0.1 * (static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC - frame_cost_);
    return true;
}

}  // namespace carom::platform
