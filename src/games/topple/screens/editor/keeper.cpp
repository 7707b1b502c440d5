#include "games/topple/screens/editor/keeper.hpp"

#include <utility>

#include "games/topple/format/level_file.hpp"
#include "io/text.hpp"
#include "shell/sharing.hpp"

namespace carom::ui::level_editor {
namespace {

std::string export_name(const Context& context, const topple::Level& level) {
    return io::file_stem(context.tr(level.title)) + ".toml";
}

}  // namespace

Keeper::Keeper(io::Store& store, const topple::LevelDocument& document)
    : store_(store), saved_as_(saved_name_of(store, document)) {
    if (document.kind == topple::LevelDocument::Kind::draft) {
        draft_ = io::Draft(document.stored);
    } else {
        safe_ = document.level;
    }
}

void Keeper::frame(Context& context, const topple::Level& level) {
    if (autosave_.is_running()) context.wanted.animating = true;
    if (autosave_.advance(context.seconds)) write_draft(level);
}

void Keeper::write_draft(const topple::Level& level) {
    autosave_.stop();
    if (!has_unsaved(level)) return draft_.retire(store_, {});
    draft_.write(store_,
                 draft_.is_written() ? draft_.name() : topple::new_level_draft_name(store_, saved_as_),
                 write_level(level));
}

void Keeper::suspend(const topple::Level& level) {
    if (autosave_.is_running()) write_draft(level);
    draft_.write_if_gone(store_);
}

void Keeper::save(Context& context, const topple::Level& level) {
    // Until the storage has taken the file, the draft is all that there is.
    if (autosave_.is_running() && draft_.is_written()) write_draft(level);
    if (saved_as_.empty()) saved_as_ = topple::free_level_name(store_, context.tr(level.title));
    std::string text = write_level(level);
    if (!store_.holds(saved_as_, text)) store_.replace(saved_as_, std::move(text));
    safe_ = level;
    autosave_.stop();
    draft_.retire(store_, {saved_as_});
    context.confirm_stored(saved_as_, context.tr("topple_editor.saved", context.tr(level.title)));
}

void copy_level_link(Context& context, const topple::Level& level) {
    copy_link(context, export_name(context, level), write_level(level));
}

void export_level(Context& context, const topple::Level& level) {
    offer_file(context, export_name(context, level), write_level(level));
}

}  // namespace carom::ui::level_editor
