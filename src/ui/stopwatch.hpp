#pragma once

#include <chrono>

namespace carom::ui {

/// For work that is spread over frames. It may decide how soon a result comes, and never what the result is.
class Stopwatch {
public:
    float milliseconds() const {
        return std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace carom::ui
