#include "games/topple/format/launch.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "games/topple/format/level_file.hpp"
#include "games/topple/rules/game.hpp"
#include "io/embedded.hpp"
#include "io/field.hpp"
#include "io/link.hpp"
#include "io/text.hpp"

namespace carom::topple {
namespace {

constexpr std::string_view levels_folder = "topple/levels/";

NamedLevels read_campaign() {
    NamedLevels named{.name = std::string(campaign_name)};
    Levels levels;
    io::read_embedded_toml("topple/campaign.toml", [&](const io::Field& root) {
        for (const io::Field& id : root["levels"].items(1000)) {
            const io::EmbeddedFile file = io::embedded_file(levels_folder, id.text()).value();
            levels.push_back(read_level({std::string(file.path), std::string(file.bytes)}).value());
            named.ids.push_back(id.text());
        }
    });
    named.levels = std::make_shared<const Levels>(std::move(levels));
    return named;
}

}  // namespace

const NamedLevels& campaign() {
    static const NamedLevels named = read_campaign();
    return named;
}

io::Result<NamedLevels> load_level(const io::Source& source) {
    return read_level(source).and_then([&](const Level& level) -> io::Result<NamedLevels> {
        if (std::ranges::none_of(level.pieces, counts))
            return tl::unexpected(io::Problem{source.name, 0, message("topple_file.nothing")});
        const std::string name = source.name == io::linked_name
                                     ? io::file_stem(level.title.in(default_language))
                                     : std::filesystem::path(source.name).stem().string();
        return NamedLevels{name, std::make_shared<const Levels>(1, level), {name}};
    });
}

io::Result<NamedLevels> load_levels(const Launch& launch) {
    if (launch.pack.empty() || io::same_word(launch.pack, campaign_name)) return campaign();
    return io::built_in_or_file(levels_folder, launch.pack).and_then(load_level);
}

io::Result<Setup> setup_of(const NamedLevels& named, const Launch& launch) {
    const auto refuse = [&](const Message& cause) {
        return tl::unexpected(io::Problem{named.name, 0, cause});
    };
    const auto last = std::ssize(*named.levels);
    if (launch.level > last) return refuse(message("launch.no_level", launch.level, last));
    if (!launch.difficulty.empty()) return refuse(message("topple_file.no_difficulties"));
    const auto single =
        launch.level > 0 || last == 1 ? std::optional(std::max(launch.level - 1, 0)) : std::nullopt;
    return setup_for(named.levels, single, launch.seed.value_or(1));
}

io::Course course_of(const Setup& setup) {
    return {.game = "topple",
            .content = io::hash_text(setup.fingerprint),
            .level = setup.single.value_or(-1) + 1,
            .revision = Game::revision};
}

}  // namespace carom::topple
