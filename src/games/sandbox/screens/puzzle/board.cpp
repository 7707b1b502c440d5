#include "games/sandbox/screens/puzzle/board.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/grid.hpp"

namespace carom::ui::scene_editor {
namespace {

/// Carries the chosen part or, by its knob, turns it. A part that is let go off the stage returns to the
/// tray.
class PartDrag final : public Gesture {
public:
    PartDrag(Board& board, Vec2 point, float reach, bool turns)
        : board_(board),
          from_(board.arrangement().at(*board.chosen)),
          start_(point),
          at_(point),
          slack_(drag_share * reach),
          turns_(turns) {}

    void move_to(Context& /*context*/, Vec2 point) override {
        at_ = point;
        if (!board_.chosen || (!edited_ && length(point - start_) <= slack_)) return;
        const Vec2 start = board_.camera.to_world(start_);
        const Vec2 to = board_.camera.to_world(point);
        const bool continues = std::exchange(edited_, true);
        if (!turns_) return board_.move_chosen(from_.position + to - start, continues);
        board_.turn_chosen(
            from_.angle + angle_of(unrotated(to - from_.position, normalized(start - from_.position))),
            continues);
    }
    void finish(Context& /*context*/) override {
        if (!turns_ && edited_ && !board_.stage.contains(at_)) board_.remove_chosen();
    }
    bool has_edited() const override { return edited_; }

private:
    Board& board_;
    sandbox::Placement from_;
    Vec2 start_;
    Vec2 at_;
    float slack_;
    bool turns_;
    bool edited_ = false;
};

class IdleGesture final : public Gesture {
public:
    void move_to(Context& /*context*/, Vec2 /*point*/) override {}
    bool has_edited() const override { return false; }
};

}  // namespace

Board::Board(sandbox::Scene scene) : scene_(std::move(scene)), attempt_(scene_, {}) {}

int Board::copies_left(std::size_t part) const {
    return puzzle().tray.at(part).count -
           static_cast<int>(std::ranges::count(arrangement_, part, &sandbox::Placement::part));
}

void Board::arrange(sandbox::Arrangement arrangement, bool continues) {
    constexpr std::size_t most_undos = 500;
    if (!continues) undos_.push_back(arrangement_);
    if (undos_.size() > most_undos) undos_.erase(undos_.begin());
    redos_.clear();
    arrangement_ = std::move(arrangement);
    stop();
}

void Board::add(std::size_t part, std::optional<Vec2> position) {
    if (copies_left(part) <= 0) return;
    const Aabb arena = attempt_.game().view().arena;
    sandbox::Arrangement with = arrangement_;
    with.push_back({part, scene::rounded_to(position.value_or(arena.centre()), pitch())});
    const auto is_taken = [&] {
        const auto is_near = [&](const sandbox::Placement& other) {
            return length(other.position - with.back().position) < 12 * pitch();
        };
        return std::ranges::any_of(arrangement_, is_near) || sandbox::misfits(scene_, with).back();
    };
    // Outward along a spiral.
    for (int tries = 1; !position && tries < 40 && is_taken(); ++tries) {
        const auto turn = static_cast<float>(tries);
        with.back().position = scene::rounded_to(
            arena.centre() + direction(2.4f * turn) * (0.06f * std::sqrt(turn) * arena.size().y), pitch());
    }
    arrange(std::move(with));
    chosen = arrangement_.size() - 1;
}

void Board::move_chosen(Vec2 position, bool continues) {
    const Aabb arena = attempt_.game().view().arena;
    const Vec2 to = scene::rounded_to(position, pitch());
    sandbox::Arrangement moved = arrangement_;
    moved.at(*chosen).position = {std::clamp(to.x, arena.min.x, arena.max.x),
                                  std::clamp(to.y, arena.min.y, arena.max.y)};
    arrange(std::move(moved), continues);
}

void Board::turn_chosen(float angle, bool continues) {
    sandbox::Arrangement turned = arrangement_;
    turned.at(*chosen).angle = scene::rounded_to(std::remainder(angle, 2 * pi), turn_step);
    arrange(std::move(turned), continues);
}

void Board::remove_chosen() {
    if (!chosen) return;
    sandbox::Arrangement rest = arrangement_;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(*std::exchange(chosen, std::nullopt)));
    arrange(std::move(rest));
}

std::optional<Vec2> Board::knob() const {
    if (!chosen || running_) return std::nullopt;
    const sandbox::Placement& placement = arrangement_.at(*chosen);
    const sandbox::TrayPart& part = puzzle().tray.at(placement.part);
    if (!part.turns) return std::nullopt;
    const Vec2 arm =
        Camera::mirrored(direction(placement.angle)) * (bounds_of(part.parts).max.x * camera.zoom + 24.0f);
    const Vec2 centre = camera.to_screen(placement.position);
    return stage.grown(-12).contains(centre + arm) ? centre + arm : centre - arm;
}

std::vector<BodyId> Board::bodies_of(std::size_t place) const {
    const auto count_of = [&](std::size_t i) {
        return puzzle().tray.at(arrangement_[i].part).parts.bodies.size();
    };
    std::size_t before = scene_.parts.bodies.size();
    for (std::size_t i = 0; i < place; ++i) before += count_of(i);
    std::vector<BodyId> bodies;
    for (std::size_t i = 1; i <= count_of(place); ++i)
        bodies.push_back(attempt_.game().view().body_numbered(static_cast<int>(before + i)));
    return bodies;
}

bool Board::start() {
    running_ = std::ranges::count(misfits_, true) == 0;
    if (running_) paths.assign(puzzle().goals.size(), {});
    return running_;
}

void Board::stop() {
    running_ = false;
    attempt_ = sandbox::Attempt(scene_, arrangement_);
    misfits_ = sandbox::misfits(scene_, arrangement_);
    poses.forget();
    if (chosen >= arrangement_.size()) chosen.reset();
}

void Board::tick(sandbox::Events& events) {
    poses.remember(attempt_.game().view());
    attempt_.step(events);
    if (attempt_.outcome() != Outcome::playing || attempt_.ticks() % 3 != 0) return;
    const sandbox::View& view = attempt_.game().view();
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (const auto body = view.world.state(view.body_numbered(puzzle().goals[i].body)))
            paths[i].push_back(body->centre);
    }
}

void Board::step_back(std::vector<sandbox::Arrangement>& from, std::vector<sandbox::Arrangement>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(arrangement_, std::move(from.back())));
    from.pop_back();
    stop();
}

/// The nearest, and of those under the point the last that was placed.
std::optional<std::size_t> Board::placement_at(Vec2 point, float reach) const {
    const auto near = attempt_.game().view().world.shapes_near({Circle{0.1f * reach}, point}, reach);
    std::optional<std::size_t> found;
    float nearest = reach;
    for (const NearShape& shape : near ? *near : std::vector<NearShape>{}) {
        for (std::size_t place = 0; place < arrangement_.size(); ++place) {
            const float distance = std::max(shape.closest.distance, 0.0f);
            if (distance > nearest || std::ranges::count(bodies_of(place), shape.shape.body) == 0) continue;
            found = distance < nearest ? place : std::max(place, found.value_or(0));
            nearest = distance;
        }
    }
    return found;
}

std::unique_ptr<Gesture> Board::start_gesture(Context& /*context*/, Vec2 point, float reach) {
    if (running_) return nullptr;
    if (const auto held = knob(); held && length(*held - point) < reach + 8.0f)
        return std::make_unique<PartDrag>(*this, point, reach, true);
    chosen = placement_at(camera.to_world(point), 1.3f * reach / camera.zoom);
    if (chosen) return std::make_unique<PartDrag>(*this, point, reach, false);
    // A puzzle that is shown whole stays put when a finger misses.
    return camera_fits ? std::make_unique<IdleGesture>() : nullptr;
}

}  // namespace carom::ui::scene_editor
