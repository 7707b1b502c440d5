#include "platform/offscreen_context.hpp"

#include <array>
#include <span>
#include <utility>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "platform/locale.hpp"

namespace carom::platform {

OffscreenContext::OffscreenContext(int width, int height) {
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (query_devices != nullptr) query_devices(devices.size(), devices.data(), &count);
    for (EGLDeviceEXT device : std::span(devices).first(count)) {
        display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        if (create(width, height)) return;
        release();
    }
    fail_to_start(message("platform.no_opengl"));
}

bool OffscreenContext::create(int width, int height) {
    // clang-format off
    const std::array<EGLint, 11> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT,
                                        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_NONE};
    // clang-format on
    // The deepest colours come first, and a picture must not depend on which those are.
    std::array<EGLConfig, 64> configs{};
    EGLint count = 0;
    if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) return false;
    eglChooseConfig(display_, wanted.data(), configs.data(), configs.size(), &count);
    for (EGLConfig config : std::span(configs).first(count)) {
        EGLint red_bits = 0;
        eglGetConfigAttrib(display_, config, EGL_RED_SIZE, &red_bits);
        if (red_bits != 8) continue;
        const std::array<EGLint, 5> size{EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
        const std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
        surface_ = eglCreatePbufferSurface(display_, config, size.data());
        context_ = eglCreateContext(display_, config, EGL_NO_CONTEXT, version.data());
        return surface_ != nullptr && context_ != nullptr &&
               eglMakeCurrent(display_, surface_, surface_, context_) == EGL_TRUE;
    }
    return false;
}

void OffscreenContext::release() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, std::exchange(context_, nullptr));
    eglDestroySurface(display_, std::exchange(surface_, nullptr));
}

}  // namespace carom::platform
