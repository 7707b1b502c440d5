#include "games/sandbox/screens/scene_link.hpp"

#include <functional>

#include "games/sandbox/format/collections.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/rules/attempt.hpp"
#include "io/shortcut.hpp"
#include "io/text.hpp"
#include "shell/sharing.hpp"

namespace carom::ui::scene_editor {
namespace {

void hand_over(Context& context, const Workspace& work,
               const std::function<void(Context&, const std::string&, std::string_view)>& how) {
    const sandbox::Scene scene = work.scene();
    if (const auto fault = puzzle_fault(context, scene)) return context.toasts.tell(*fault);
    how(context, io::file_stem(context.tr(work.presentation.title)) + ".json", sandbox::write_scene(scene));
}

std::optional<std::string> name_in_gallery(const std::optional<sandbox::Scene>& scene) {
    const sandbox::Collection& gallery = sandbox::gallery();
    for (std::size_t place = 0; scene && place < gallery.scenes.size(); ++place) {
        if (sandbox::read_scene(gallery.file(place)) == *scene) return std::string(gallery.scenes[place]);
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> puzzle_fault(const Context& context, const sandbox::Scene& scene) {
    switch (scene.presentation.puzzle ? fault_of(scene) : sandbox::PuzzleFault::none) {
        using enum sandbox::PuzzleFault;
        case no_goal: return context.tr("author.no_goal");
        case empty_tray: return context.tr("author.empty_tray");
        case too_large: return context.tr("author.too_large", sandbox::Puzzle::most_bodies);
        case wins_untouched: return context.tr("author.wins_untouched");
        case unsolved: return context.tr("author.unsolved");
        case none: break;
    }
    return std::nullopt;
}

void share_scene(Context& context, const Workspace& work) {
    hand_over(context, work, [&](Context&, const std::string& name, std::string_view bytes) {
        const auto built_in = fits_a_chat(context, bytes) ? std::nullopt : name_in_gallery(work.untouched());
        copy_link(context, name,
                  built_in ? io::write_shortcut({.game = "sandbox", .pack = *built_in}) : std::string(bytes));
    });
}

void export_scene(Context& context, const Workspace& work) {
    hand_over(context, work, offer_file);
}

}  // namespace carom::ui::scene_editor
