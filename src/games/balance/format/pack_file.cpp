#include "games/balance/format/pack_file.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <utility>

#include "games/balance/format/pack_stage.hpp"
#include "io/embedded.hpp"
#include "io/field.hpp"

namespace carom::balance {
namespace {

Controls read_balance_controls(const io::Field& table) {
    const Controls usual;
    return {.key_turn = table["key_turn"].number(0.2f, 10.0f, usual.key_turn),
            .key_return = table["key_return"].number(0.2f, 20.0f, usual.key_return),
            .touch_response = table["touch_response"].number(0.25f, 1.0f, usual.touch_response)};
}

Theme read_balance_theme(const io::Field& table) {
    static constexpr std::array<std::string_view, 2> figures{"ball", "walker"};
    static constexpr std::array<std::string_view, 2> beams{"rod", "log"};
    static constexpr std::array<std::string_view, 2> sceneries{"grid", "river"};
    const Theme usual;
    Theme theme{.name = table["name"].text(),
                .title = table["title"].label(),
                .figure = table["figure"].choice<Figure>(figures, usual.figure),
                .beam = table["beam"].choice<Beam>(beams, usual.beam),
                .scenery = table["scenery"].choice<Scenery>(sceneries, usual.scenery),
                .figure_colour = table["figure_colour"].colour(usual.figure_colour),
                .beam_colour = table["beam_colour"].colour(usual.beam_colour),
                .accent_colour = table["accent_colour"].colour(usual.accent_colour),
                .sky_colour = table["sky_colour"].colour(usual.sky_colour),
                .danger_colour = table["danger_colour"].colour(usual.danger_colour)};
    if (theme.name.empty() || theme.name.size() > 40)
        table["name"].refuse(message("balance_file.theme_name"));
    if (theme.title == Label{}) theme.title.text = theme.name;
    return theme;
}

std::vector<Theme> read_balance_themes(const io::Field& list) {
    std::vector<Theme> themes;
    for (const io::Field& table : list.items(16)) {
        Theme theme = read_balance_theme(table);
        for (const Theme& other : themes) {
            if (io::same_word(other.name, theme.name))
                table["name"].refuse(message("balance_file.theme_twice"));
        }
        themes.push_back(std::move(theme));
    }
    return themes;
}

Pack read_balance_root(const io::Field& root) {
    root.version_of("carom-balance", 1);
    Pack pack{.title = root["title"].label(),
              .author = root["author"].text(""),
              .controls = read_balance_controls(root["controls"])};
    const Tuning tuning = read_balance_tuning(root["tuning"], {});
    for (const io::Field& table : root["stage"].items(200)) {
        pack.stages.push_back(read_balance_stage(table, tuning));
        pack.stages.back().seconds = table["seconds"].number(1.0f, 3600.0f);
    }
    pack.themes = read_balance_themes(root["theme"]);
    const io::Field endless = root["endless"];
    if (endless) pack.endless = read_balance_stage(endless, tuning);
    if (!endless && pack.stages.empty()) {
        root.refuse_unknown_keys();
        root.refuse(message("balance_file.nothing"));
    }
    if (endless && !pack.themes.empty()) return pack;

    const io::EmbeddedFile file = *io::embedded_file(balance_folder, default_balance_pack);
    io::Node built_in = *io::parse_toml(file.bytes, std::string(file.path));
    if (!endless) pack.endless = read_balance_stage(io::Field(built_in)["endless"], tuning);
    if (pack.themes.empty()) pack.themes = read_balance_themes(io::Field(built_in)["theme"]);
    return pack;
}

}  // namespace

io::Result<Pack> read_pack(const io::Source& source) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20U;
    return io::check_size(source, most_bytes).and_then([&] {
        return io::read_document(io::parse_toml(source.bytes, source.name), source.name, read_balance_root);
    });
}

}  // namespace carom::balance
