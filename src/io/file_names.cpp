#include "io/file_names.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>

#include <fmt/format.h>

#include <carom/hasher.hpp>

#include "io/scores.hpp"

namespace carom::io {

bool is_merged(std::string_view name) {
    return std::ranges::any_of(merged_names, [name](std::string_view each) { return each == name; });
}

std::vector<std::string> user_folders(const WorkFolders& works) {
    std::vector<std::string> all{saves_folder, replays_folder};
    for (const std::vector<std::string>& group : works) all.insert(all.end(), group.begin(), group.end());
    return all;
}

std::string folder_of(const std::string& name) {
    return name.substr(0, name.rfind('/') + 1);
}

std::string content_hash(std::string_view bytes) {
    Hasher hasher;
    for (const char letter : bytes) hasher.add(static_cast<unsigned char>(letter));
    return hash_text(hasher.value());
}

std::string hashed_replay_name(std::string_view prefix, std::string_view text) {
    return fmt::format("{}{}.replay", prefix, content_hash(text));
}

std::uint64_t highest_number(const std::vector<std::string>& names, std::string_view prefix) {
    std::uint64_t highest = 0;
    for (const std::string& name : names) {
        if (name.starts_with(prefix))
            highest =
                std::max<std::uint64_t>(highest, std::strtoull(name.c_str() + prefix.size(), nullptr, 10));
    }
    return highest;
}

std::string unique_stem(std::uint64_t number) {
    return fmt::format("{:08}-{:08x}", number, std::random_device{}());
}

}  // namespace carom::io
