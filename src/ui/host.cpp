#include "ui/host.hpp"

#include <filesystem>

#include "io/text.hpp"

namespace carom::ui {

io::Result<std::string> Host::export_file(const std::string& name, std::string_view bytes) {
    const std::string wanted = "exports/" + std::filesystem::path(name).filename().string();
    for (int number = 1; number <= io::most_namesakes; ++number) {
        const std::string stored = io::numbered_name(wanted, number);
        if (const auto taken = storage().read(stored); !taken || *taken) continue;
        return storage().write(stored, bytes).map([&] { return storage().place_of(stored); });
    }
    return tl::unexpected(io::Problem{name, 0, message("file.no_free_name")});
}

}  // namespace carom::ui
