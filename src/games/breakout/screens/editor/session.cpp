#include "games/breakout/screens/editor/session.hpp"

#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/screens/pack_cards.hpp"
#include "games/breakout/screens/requests.hpp"
#include "shell/sharing.hpp"

namespace carom::ui::editor {

void EditorSession::tend(Context& context) {
    constexpr float look_period_seconds = 0.3f;
    if (project.draft_is_due(context.seconds) || context.controls.interrupted()) keep_draft(context);
    seconds_to_look_ -= context.elapsed;
    if (seconds_to_look_ <= 0.0f && !project.bench.in_stroke()) {
        seconds_to_look_ = look_period_seconds;
        follow_file(context);
    }
    if (project.draft_is_behind()) context.wanted.animating = true;
    // No event tells of a changed file, so only a further frame can notice one.
    if (project.has_file() && breakout::is_on_disk(context.store)) context.wake_in(seconds_to_look_);
}

void EditorSession::keep_draft(Context& context) {
    if (!project.keep_draft()) context.toasts.warn(context.tr("editor.forked", project.name()));
}

void EditorSession::follow_file(Context& context) {
    const auto news = project.follow_file();
    if (!news) return context.toasts.warn(context.tr("editor.file_broken", context.tr(news.error())));
    if (*news == Project::Reload::reloaded) context.toasts.tell(context.tr("editor.reloaded"));
    if (*news == Project::Reload::merged) context.toasts.tell(context.tr("editor.merged"));
}

void EditorSession::save(Context& context) {
    project.bench.release();
    const auto place = project.save();
    if (place)
        return context.confirm_stored(*place, context.tr("editor.saved", context.store.place_of(*place)));
    context.toasts.warn(context.tr("storage.not_saved", context.tr(place.error())));
}

void EditorSession::export_as(Context& context, breakout::PackFormat format) const {
    const Pack pack = project.bench.document().pack();
    if (format == breakout::PackFormat::carom)
        return offer_file(context, project.file_stem() + ".toml", breakout::write_pack(pack));
    const breakout::LbreakoutText set = breakout::write_lbreakout_set(pack);
    offer_file(context, project.file_stem(), set.text);
    if (!set.losses.empty())
        context.toasts.warn(context.tr.words(message("editor.losses", joined("list.clauses", set.losses))));
}

void EditorSession::share_level(Context& context) const {
    const Document& document = project.bench.document();
    Pack pack = document.cover();
    pack.levels = {document.level()};
    pack.first_number = std::min<int>(pack.first_number + document.current(), breakout::max_pack_levels);
    pack.description = {};
    if (document.level().title != Label{}) pack.title = document.level().title;
    copy_link(context, project.file_stem() + ".toml", breakout::write_pack(pack));
}

breakout::Setup EditorSession::level_setup(const Context& context) const {
    const Document& document = project.bench.document();
    return {.pack = std::make_shared<const Pack>(document.pack()),
            .first_level = document.current(),
            .single_level = true,
            .difficulty = chosen_difficulty(context)};
}

void EditorSession::play_level(Context& context) const {
    breakout::Setup setup = level_setup(context);
    setup.seed = context.host.fresh_seed();
    context.ask(TryLevel{setup, project.file_stem()});
}

}  // namespace carom::ui::editor
