#include "app/lobby_screen.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "app/requests.hpp"
#include "shell/pair_picture.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

/// A stepper over a list, whose choice the settings keep by its name.
struct Chooser {
    Context& context;
    std::string setting;
    std::vector<std::string> names;

    std::size_t place() const {
        const auto found = std::ranges::find(names, context.choice(setting, ""));
        return found == names.end() ? 0 : static_cast<std::size_t>(found - names.begin());
    }

    MenuItem item(std::string label, std::string value, std::string_view icon, Colour accent) const {
        return {.label = std::move(label),
                .value = std::move(value),
                .icon = icon,
                .accent = accent,
                .step = [*this](int way) {
                    context.choose(setting, names.at((place() + names.size() + way) % names.size()));
                }};
    }
};

void draw_seat(Context& context, const Seating& seating, int seat, Aabb box) {
    constexpr std::array device_icons{"keys", "mouse", "touch", "pad"};
    const Controls& controls = seating.partner ? context.controls : context.seats.controls(seat);
    const bool is_pilot = seat == 1 && seating.partner;
    const bool is_taken = seating.partner || context.seats.is_taken(seat);
    const Colour colour = seat_colours.at(seat);
    const Device device = controls.last_device();
    draw_plate(context, box, colour, is_taken ? 0.7f : 0.0f);

    box = box.grown(-8.0f);
    // It leans as its player steers, which shows whose is whose.
    const Vec2 lean{is_pilot ? 0.0f : 8.0f * controls.steering().axis, 0.0f};
    context.icon(is_pilot ? "edit_pilots" : device_icons.at(static_cast<std::size_t>(device)),
                 cut_left(box, std::min(52.0f, 0.24f * box.size().x)).centre() + lean, 28.0f,
                 is_taken ? colour.lighter(0.3f) : theme::muted);
    context.text.line(seat_name(context, seating, seat), {box.min.x + 4.0f, box.centre().y - 11.0f},
                      {.size = 20,
                       .colour = colour.lighter(0.3f),
                       .weight = draw::Weight::bold,
                       .max_width = box.size().x - 4.0f});
    const std::optional<int> own = seating.partner ? std::nullopt : std::optional(seat);
    const Catalogue& tr = context.tr;
    const std::string keys = !own ? tr("help.keys")
                             : seat == 1
                                 ? tr("pair.arrows")
                                 : fmt::format("{} · {} · {}", seat_key(context, own, io::Binding::left),
                                               seat_key(context, own, io::Binding::launch),
                                               seat_key(context, own, io::Binding::right));
    const std::string words =
        is_pilot ? tr(fmt::format("pair.{}", pilot_names.at(static_cast<std::size_t>(*seating.partner))))
        : device == Device::keys  ? keys
        : device == Device::mouse ? tr("help.mouse")
        : device == Device::pad   ? tr("help.pad")
                                  : tr(own ? "pair.own_half" : "help.touch");
    context.text.line(words, {box.min.x + 4.0f, box.centre().y + 12.0f},
                      {.size = 15, .colour = theme::ink.faded(0.85f), .max_width = box.size().x - 4.0f});
}

class LobbyScreen final : public Screen {
public:
    explicit LobbyScreen(const Games& games) {
        for (const GameEntry& game : games) {
            if (game.for_two) games_.push_back(&game);
        }
    }

    void frame(Context& context) override {
        const Catalogue& tr = context.tr;
        Chooser games{context, "pair_game"};
        for (const GameEntry* each : games_) games.names.emplace_back(each->name);
        const GameEntry& game = *games_.at(games.place());
        const Chooser modes{context, "pair_mode", {mode_names.begin(), mode_names.end()}};
        const Chooser partners{context, "pair_partner", {"person", "casual", "expert"}};
        constexpr std::array<std::optional<PilotKind>, 3> pilots{std::nullopt, PilotKind::casual,
                                                                 PilotKind::expert};
        const Seating seating{static_cast<Mode>(modes.place()), pilots.at(partners.place())};
        if (std::exchange(listed_, {&game, seating.mode}) != std::pair(&game, seating.mode))
            courses_ = game.for_two->courses(context, seating.mode);
        Chooser courses{context, fmt::format("pair_{}_{}", game.name, modes.names.at(modes.place()))};
        for (const PairCourse& each : courses_)
            courses.names.push_back(fmt::format("{}/{}", each.launch.pack, each.launch.level));

        Launch launch = courses_.at(courses.place()).launch;
        launch.game = game.name;
        launch.players = 2;
        launch.seating = seating;
        const std::vector<MenuItem> items{
            {.label = tr("pair.start"),
             .icon = "play",
             .accent = theme::green,
             .activate = [&] { context.ask(StartGame{launch}); }},
            games.item(tr("pair.game"), tr.words(game.title), game.icon, game.accent),
            modes.item(tr("pair.mode"), tr("pair." + modes.names.at(modes.place())), "two_players",
                       theme::violet),
            courses.item(tr("pair.course"), tr(courses_.at(courses.place()).title), "flag", theme::amber),
            partners.item(tr("pair.player", 2), tr("pair." + partners.names.at(partners.place())),
                          "edit_pilots", seat_colours[1]),
            {.label = tr("pair.swap"), .icon = "edit_mirror", .enabled = !seating.partner, .activate = [&] {
                 context.seats.swap();
             }}};
        lay_out(context, seating, items, tr.words(game.for_two->notes.at(modes.place())));
    }

private:
    void lay_out(Context& context, const Seating& seating, const std::vector<MenuItem>& items,
                 const std::string& note) {
        const bool beside = !context.viewport.portrait();
        if (!seating.partner) context.wanted.halves = PairLayout(context.viewport, Mode::coop, false).halves;
        Aabb area = page(context, context.tr("pair.title"), beside ? 900.0f : 520.0f);
        Aabb side = beside ? cut_left(area, 0.42f * area.size().x) : area;
        if (beside) cut_left(area, 14.0f);
        const bool tight = area.size().y < (beside ? 330.0f : 520.0f);
        const float height = tight ? 58.0f : 72.0f;
        const Aabb row = cut_top(side, beside ? 2 * height + 8.0f : height);
        for (int seat = 0; seat < seat_count; ++seat) {
            Aabb box = beside ? row : column({row.min - Vec2{4, 0}, row.max + Vec2{4, 0}}, seat, seat_count);
            box = !beside     ? Aabb{box.min + Vec2{4, 0}, box.max - Vec2{4, 0}}
                  : seat == 0 ? cut_top(box, height)
                              : cut_bottom(box, height);
            draw_seat(context, seating, seat, box);
        }
        cut_top(side, tight ? 8.0f : 16.0f);
        draw::TextStyle style{
            .size = tight ? 14.0f : 18.0f, .colour = theme::ink, .max_width = side.size().x};
        cut_top(side, context.text.paragraph(note, side.min, style) + 10.0f);
        if (!tight && !seating.partner && !context.host.touch_first()) {
            style = {.size = 15, .colour = theme::muted, .max_width = side.size().x};
            cut_top(side, context.text.paragraph(context.tr("pair.joining"), side.min, style) + 12.0f);
        }
        menu_.frame(context, beside ? area : side, items,
                    {.row_height = tight ? theme::target : 54.0f, .gap = tight ? 5.0f : 9.0f});
    }

    std::vector<const GameEntry*> games_;
    std::pair<const GameEntry*, Mode> listed_;
    std::vector<PairCourse> courses_;  ///< Of that game and mode.
    Menu menu_;
};

}  // namespace

ScreenPtr lobby_screen(const Games& games) {
    return std::make_unique<LobbyScreen>(games);
}

}  // namespace carom::ui
