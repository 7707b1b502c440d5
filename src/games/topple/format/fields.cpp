#include "games/topple/format/fields.hpp"

#include <utility>

namespace carom::topple {

void fields(io::Archive& archive, Setup& setup) {
    Levels levels = archive.reading() ? Levels() : *setup.levels;
    archive.list("levels", levels, static_cast<std::size_t>(stored::level.high));
    if (archive.reading()) setup.levels = std::make_shared<const Levels>(std::move(levels));
    archive("fingerprint", setup.fingerprint);
    choice_fields(archive, setup);
}

void choice_fields(io::Archive& archive, Setup& setup) {
    archive("single", setup.single, stored::level);
    archive("seed", setup.seed);
    archive("open_perks", setup.open_perks);
    archive.list("given", setup.given, perk_count, stored::last_perk);
    archive("teaches", setup.teaches);
    archive.check(setup.single.value_or(0) < std::ssize(*setup.levels));
}

}  // namespace carom::topple
