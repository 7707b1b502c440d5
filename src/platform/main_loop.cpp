#include "platform/main_loop.hpp"

namespace carom::platform {

bool MainLoop::frame(double now_seconds) {
    const ui::Display display = host_.display();
    const DeviceHost::News news = host_.poll(display);
    for (ui::DeviceEvent& event : host_.take_raised()) app_.post(std::move(event));
    closed_ = closed_ || (news.closing && app_.request_close());
    if (closed_ || !(news.exposed || display != last_display_ || app_.wants_frame())) {
        last_seconds_.reset();
        return false;
    }

    const double seconds = last_seconds_ ? now_seconds - *last_seconds_ : 1.0 / 60.0;
    last_seconds_ = now_seconds;
    last_display_ = display;
    app_.frame(display, static_cast<float>(seconds));
    host_.show(app_.context().list, app_.context().wanted);
    return true;
}

}  // namespace carom::platform
