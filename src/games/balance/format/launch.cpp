#include "games/balance/format/launch.hpp"

#include <filesystem>
#include <utility>

#include "games/balance/format/pack_file.hpp"

namespace carom::balance {

io::Result<NamedPack> load_named_pack(const io::Source& source) {
    const std::string name = std::filesystem::path(source.name).stem().string();
    return read_pack(source).map(
        [&](Pack pack) { return NamedPack{name, std::make_shared<Pack>(std::move(pack))}; });
}

io::Result<NamedPack> load_named_pack(const Launch& launch) {
    const std::string name = launch.pack.empty() ? std::string(default_balance_pack) : launch.pack;
    const io::Result<io::Source> source = io::built_in_or_file(balance_folder, name);
    return source ? load_named_pack(*source) : tl::unexpected(source.error());
}

io::Result<Setup> setup_of(const NamedPack& named, const Launch& launch) {
    const auto refuse = [&](const Message& cause) {
        return tl::unexpected(io::Problem{named.name, 0, cause});
    };
    const auto stages = std::ssize(named.pack->stages);
    if (launch.level > stages) return refuse(message("launch.no_stage", launch.level, stages));
    if (!launch.difficulty.empty()) return refuse(message("launch.stages_only"));
    Setup setup{.pack = named.pack, .seed = launch.seed.value_or(1)};
    if (launch.level > 0) setup.stage = launch.level - 1;
    return setup;
}

io::Course course_of(const Setup& setup) {
    return {.game = "balance",
            .content = io::hash_text(setup.fingerprint()),
            .level = setup.stage.value_or(-1) + 1,
            .revision = Game::revision};
}

}  // namespace carom::balance
