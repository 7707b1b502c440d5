#pragma once

#include <utility>
#include <vector>

#include "draw/draw_list.hpp"
#include "ui/host.hpp"
#include "ui/viewport.hpp"

namespace carom::platform {

/// A host with a picture and devices, in which a `MainLoop` runs: a window, or a page in a browser.
class DeviceHost : public ui::Host {
public:
    struct News {
        bool exposed = false;  ///< The picture must be drawn again, whatever the app thinks.
        bool closing = false;
    };

    /// The picture's size, and what of it is safe to draw on.
    virtual ui::Display display() const = 0;
    /// Raises whatever the devices have reported since the last call.
    virtual News poll(const ui::Display& display) = 0;
    /// Shows a frame, and does what screens wished for in it.
    virtual void show(const draw::DrawList& list, const ui::PlatformState& wanted) = 0;

    std::uint64_t fresh_seed() override;
    std::int64_t now() const override;

    /// Queues an event for the app's next frame.
    void raise(ui::DeviceEvent event) { raised_.push_back(std::move(event)); }
    std::vector<ui::DeviceEvent> take_raised() { return std::exchange(raised_, {}); }

private:
    std::vector<ui::DeviceEvent> raised_;
};

}  // namespace carom::platform
