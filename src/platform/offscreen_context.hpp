#pragma once

namespace carom::platform {

/// An OpenGL ES 3.0 context that needs no display, current from its making. It is made through EGL, since not
/// every system's SDL has the driver "offscreen".
class OffscreenContext {
public:
    /// Throws `std::runtime_error` if no graphics device, not even one in software, gives one.
    OffscreenContext(int width, int height);
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext() { release(); }

private:
    bool create(int width, int height);
    void release();

    // EGL's handles, whose header would bring X11's macros along.
    void* display_ = nullptr;
    void* surface_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace carom::platform
