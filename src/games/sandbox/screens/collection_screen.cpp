#include "games/sandbox/screens/collection_screen.hpp"

#include <vector>

#include "games/sandbox/screens/requests.hpp"
#include "games/sandbox/screens/thumbnail.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::scene_editor {
namespace {

class CollectionScreen final : public Screen {
public:
    explicit CollectionScreen(const sandbox::Collection& collection)
        : of_puzzles_(&collection == &sandbox::puzzles()) {
        for (std::size_t place = 0; place < collection.scenes.size(); ++place)
            documents_.push_back(read_document(collection.file(place), Document::Kind::gallery).value());
    }

    void frame(Context& context) override {
        const Catalogue& tr = context.tr;
        std::vector<MenuItem> items;
        int solved = 0;
        int medals = 0;
        std::optional<int> first_open;
        for (std::size_t place = 0; place < documents_.size(); ++place) {
            const sandbox::PuzzleRecord record =
                of_puzzles_ ? sandbox::record_at(context.profile.progress(), place) : sandbox::PuzzleRecord{};
            items.push_back(card(context, place, record));
            solved += record.solved ? 1 : 0;
            medals += record.medal ? 1 : 0;
            if (!record.solved && !first_open) first_open = static_cast<int>(place);
        }
        if (std::exchange(arrived_, false) && of_puzzles_) menu_.focus(first_open.value_or(0));
        Aabb area = page(context, tr(of_puzzles_ ? "puzzle.title" : "lesson.title"), 1080);
        const Aabb line = cut_top(area, 28);
        context.text.line(
            of_puzzles_ ? tr("puzzle.tally", solved, documents_.size(), medals) : tr("lesson.tagline"),
            {line.min.x + 2, line.min.y + 8},
            {.size = 16, .colour = theme::muted, .max_width = line.size().x});
        const bool is_small = context.viewport.low() || area.size().x < 480;
        const MenuLayout tiles{
            .card_width = is_small ? 138.0f : 195.0f, .card_height = is_small ? 178.0f : 228.0f, .gap = 10};
        const MenuLayout cards{.card_width = is_small ? 190.0f : 240.0f, .card_height = 220.0f, .gap = 12};
        menu_.frame(context, area, items, of_puzzles_ ? tiles : cards);
    }

    void suspend(Context& /*context*/) override { arrived_ = true; }

private:
    MenuItem card(Context& context, std::size_t place, const sandbox::PuzzleRecord& record) const {
        const sandbox::Scene& scene = documents_[place].scene;
        return {.label = context.tr(scene.presentation.title),
                .detail = of_puzzles_ ? "" : context.tr(scene.presentation.lesson->question),
                .accent = record.medal    ? theme::amber
                          : record.solved ? accent
                                          : theme::blue,
                .activate =
                    [this, &context, place] {
                        if (of_puzzles_) return context.ask(OpenPuzzle{place});
                        context.ask(OpenScene{documents_[place]});
                    },
                .picture =
                    [&context, &scene, place, record](const Aabb& box) {
                        draw_thumbnail(context, scene, box);
                        context.list.circle(box.min + Vec2{15, 15}, 12, {theme::night.faded(0.85f)});
                        context.text.line(std::to_string(place + 1), box.min + Vec2{15, 15},
                                          {.size = 15,
                                           .colour = theme::muted,
                                           .align = draw::Align::centre,
                                           .weight = draw::Weight::bold});
                        if (!record.solved) return;
                        const Vec2 badge{box.max.x - 17, box.min.y + 17};
                        context.list.circle(badge, 13, {record.medal ? theme::amber : accent});
                        context.icon(record.medal ? "star" : "edit_done", badge, 16, theme::night);
                    }};
    }

    bool of_puzzles_;
    bool arrived_ = true;
    std::vector<Document> documents_;
    Menu menu_;
};

}  // namespace

ScreenPtr collection_screen(const sandbox::Collection& collection) {
    return std::make_unique<CollectionScreen>(collection);
}

}  // namespace carom::ui::scene_editor
