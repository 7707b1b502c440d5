#pragma once

#include "app/app.hpp"
#include "platform/device_host.hpp"

namespace carom::platform {

/// The app in a window or a page. It never blocks: whoever owns the loop, we or a browser, calls `frame`.
class MainLoop {
public:
    explicit MainLoop(DeviceHost& host) : host_(host), app_(host) {}

    ui::App& app() { return app_; }

    /// Handles the waiting events, then runs and shows a frame unless it would be the same as the last.
    /// Returns whether it showed one.
    bool frame(double now_seconds);
    /// True once the window has been asked to close, and everything is saved or given up.
    bool closed() const { return closed_; }

private:
    DeviceHost& host_;
    ui::App app_;
    ui::Display last_display_;
    std::optional<double> last_seconds_;
    double frame_cost_ = 0.0;  ///< Processor seconds, as a running mean.
    bool closed_ = false;
};

}  // namespace carom::platform
