#include "games/breakout/screens/help.hpp"

#include "games/breakout/screens/look.hpp"

namespace carom::ui {
namespace {

void add_brick_help(Context& context, std::vector<HelpRow>& rows) {
    using enum breakout::BrickKind;
    const std::initializer_list<breakout::Brick> samples{
        {.kind = plain, .colour = rgb::blue},
        {.kind = hard, .colour = rgb::purple, .hits_left = 2, .full_hits = 3},
        {.kind = explosive, .colour = rgb::red},
        {.kind = bomb, .colour = rgb::amber},
        {.kind = healing, .colour = rgb::green},
        {.kind = growing, .colour = rgb::teal},
        {.kind = invisible, .colour = rgb::purple},
        {.kind = wall, .colour = 0x8088a8},
        {.kind = barrier, .colour = 0x8088a8},
        {.kind = scatter, .colour = 0x8088a8}};
    for (const breakout::Brick& sample : samples) {
        const std::string_view name = name_of(sample.kind);
        rows.push_back({context.tr(fmt::format("brick.{}", name)),
                        context.tr(fmt::format("brick_help.{}", name)), [&context, sample](Vec2 centre) {
                            breakout::Brick brick = sample;
                            brick.box = Aabb::around(centre, {27, 11});
                            brick.corner_radius = 4;
                            draw::Layer layer(context.list);
                            layer.fade(brick.kind == invisible ? 0.2f : 1.0f);
                            draw_brick(context, brick);
                        }});
    }
}

void add_power_help(Context& context, std::vector<HelpRow>& rows) {
    for (std::size_t i = 0; i < breakout::power_count; ++i) {
        const auto power = static_cast<breakout::Power>(i);
        const std::string_view name = name_of(power);
        rows.push_back({context.tr(fmt::format("power.{}", name)),
                        context.tr(fmt::format("power_help.{}", name)),
                        [&context, power](Vec2 centre) { draw_drop(context, power, centre, 13.0f); }});
    }
}

}  // namespace

std::vector<HelpRow> breakout_help(Context& context) {
    using io::Binding;
    const Catalogue& tr = context.tr;
    const auto key = [&](Binding binding) { return context.key_name(binding); };
    std::vector<HelpRow> rows{
        {tr("help.controls")},
        help_row(context, "keys", tr("help.keys"),
                 tr("breakout.help_keys", key(Binding::left), key(Binding::right), key(Binding::launch),
                    key(Binding::pause), key(Binding::restart))),
        help_row(context, "mouse", tr("help.mouse"), tr("breakout.help_mouse")),
        help_row(context, "touch", tr("help.touch"), tr("breakout.help_touch")),
        help_row(context, "pad", tr("help.pad"), tr("breakout.help_pad")),
        rewind_help_row(context),
        {tr("help.rules")},
        help_row(context, "breakout", tr("breakout.aim"), tr("breakout.help_aim")),
        help_row(context, "star", tr("breakout.combos"), tr("breakout.help_combos")),
        help_row(context, "target", tr("breakout.aid"), tr("breakout.help_aid")),
        help_row(context, "skip", tr("breakout.skip"), tr("breakout.help_skip", key(Binding::skip))),
        {tr("breakout.bricks")}};
    add_brick_help(context, rows);
    rows.push_back({tr("breakout.drops")});
    add_power_help(context, rows);
    return rows;
}

}  // namespace carom::ui
