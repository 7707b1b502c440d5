#include "screens/ui/host.hpp"

#include <filesystem>

#include "formats/text.hpp"

namespace carom::screens {

formats::Result<std::string> Host::export_file(const std::string& name, std::string_view bytes) {
    const std::string wanted = "exports/" + std::filesystem::path(name).filename().string();
    for (int number = 1; number <= formats::most_namesakes; ++number) {
        const std::string stored = formats::numbered_name(wanted, number);
        if (const auto taken = storage().read(stored); !taken || *taken) continue;
        return storage().write(stored, bytes).map([&] { return storage().place_of(stored); });
    }
    return tl::unexpected(formats::Problem{name, 0, "too many exports have this name"});
}

}  // namespace carom::screens
