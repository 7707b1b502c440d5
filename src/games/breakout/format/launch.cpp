#include "games/breakout/format/launch.hpp"

#include <algorithm>
#include <filesystem>

#include "io/link.hpp"
#include "io/text.hpp"

namespace carom::breakout {
namespace {

io::Result<int> first_level_of(const NamedPack& named, int number) {
    if (number == 0) return 0;
    int last = static_cast<int>(named.pack->levels.size());
    if (named.file) {
        if (const auto level = named.file->find_level(number)) return *level;
        last = named.file->levels_in_file();
    } else if (number <= last) {
        return number - 1;
    }
    return tl::unexpected(io::Problem{named.name, 0, message("launch.no_level", number, last)});
}

}  // namespace

io::Result<NamedPack> load_named_pack(const io::Source& source) {
    return load_pack(source).map([&](LoadedPack loaded) {
        const auto file = std::make_shared<const LoadedPack>(std::move(loaded));
        const std::string name = source.name == io::linked_name
                                     ? io::file_stem(file->pack.title.in(default_language))
                                     : std::filesystem::path(source.name).stem().string();
        return NamedPack{name, {file, &file->pack}, file};
    });
}

io::Result<NamedPack> load_named_pack(const Launch& launch) {
    return io::built_in_or_file("breakout/", launch.pack.empty() ? "classic" : launch.pack)
        .and_then([](const io::Source& source) { return load_named_pack(source); });
}

io::Result<Setup> setup_of(const NamedPack& named, const Launch& launch) {
    return first_level_of(named, launch.level).map([&](int first_level) {
        return Setup{.pack = named.pack,
                     .first_level = first_level,
                     .single_level = launch.level > 0,
                     .difficulty = difficulty_named(launch.difficulty),
                     .seed = launch.seed.value_or(1)};
    });
}

Difficulty difficulty_named(std::string_view name) {
    const auto& names = difficulty_names;
    const auto index = std::ranges::find(names, name) - names.begin();
    return index < std::ssize(names) ? static_cast<Difficulty>(index) : Difficulty::normal;
}

}  // namespace carom::breakout
