#include "games/topple/format/fields.hpp"

#include <utility>

namespace carom::topple {

void fields(io::Archive& archive, Setup& setup) {
    Levels levels = archive.reading() ? Levels() : *setup.levels;
    archive.list("levels", levels, static_cast<std::size_t>(stored::level.high));
    archive("single", setup.single, stored::level);
    archive("seed", setup.seed);
    archive("fingerprint", setup.fingerprint);
    archive("open_perks", setup.open_perks);
    archive.list("given", setup.given, perk_count, stored::last_perk);
    archive("teaches", setup.teaches);
    if (!archive.reading()) return;
    archive.check(setup.single.value_or(0) < std::ssize(levels));
    setup.levels = std::make_shared<const Levels>(std::move(levels));
}

}  // namespace carom::topple
