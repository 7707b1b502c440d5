#include "platform/device_host.hpp"

#include <chrono>
#include <random>

namespace carom::platform {

std::uint64_t DeviceHost::fresh_seed() {
    return std::random_device{}();
}

std::int64_t DeviceHost::now() const {
    using namespace std::chrono;
    return duration_cast<seconds>(system_clock::now().time_since_epoch()).count();
}

}  // namespace carom::platform
