#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "games/sandbox/rules/attempt.hpp"
#include "games/sandbox/screens/stage.hpp"

namespace carom::ui::scene_editor {

/// A puzzle, the parts that the player has placed in it, and their attempt while one runs.
class Board final : public Surface {
public:
    explicit Board(sandbox::Scene scene);

    const sandbox::Scene& scene() const { return scene_; }
    const sandbox::Puzzle& puzzle() const { return *scene_.presentation.puzzle; }
    const sandbox::Arrangement& arrangement() const { return arrangement_; }
    /// For each placement.
    const std::vector<bool>& misfits() const { return misfits_; }
    /// The attempt as it stands, or else as it would start.
    const sandbox::Attempt& attempt() const { return attempt_; }
    bool is_running() const { return running_; }
    int copies_left(std::size_t part) const;

    std::optional<std::size_t> chosen;  ///< A place in the arrangement.
    Poses poses;
    /// Of each goal's body in the last attempt, to aim the next one by.
    std::vector<std::vector<Vec2>> paths;

    /// Each of these is a step of undo, unless it `continues` the last one. They end an attempt.
    void arrange(sandbox::Arrangement arrangement, bool continues = false);
    /// With no position, it goes to a free place near the middle.
    void add(std::size_t part, std::optional<Vec2> position = {});
    void move_chosen(Vec2 position, bool continues);
    void turn_chosen(float angle, bool continues);
    void remove_chosen();

    /// The steps by which parts are placed and turned.
    float pitch() const { return attempt_.game().view().arena.size().x / 160; }
    static constexpr float turn_step = pi / 36;
    /// Where the chosen part is held to turn it, in interface units, if it can be turned.
    std::optional<Vec2> knob() const;
    /// The bodies of a placement, in the attempt's world.
    std::vector<BodyId> bodies_of(std::size_t place) const;

    /// Returns false if a part does not fit.
    bool start();
    void stop();
    void tick(sandbox::Events& events);

    bool can_undo() const override { return !undos_.empty(); }
    bool can_redo() const override { return !redos_.empty(); }
    void undo() override { step_back(undos_, redos_); }
    void redo() override { step_back(redos_, undos_); }
    std::unique_ptr<Gesture> start_gesture(Context& context, Vec2 point, float reach) override;

private:
    void step_back(std::vector<sandbox::Arrangement>& from, std::vector<sandbox::Arrangement>& to);
    std::optional<std::size_t> placement_at(Vec2 point, float reach) const;

    sandbox::Scene scene_;
    sandbox::Arrangement arrangement_;
    std::vector<sandbox::Arrangement> undos_;
    std::vector<sandbox::Arrangement> redos_;
    std::vector<bool> misfits_;
    sandbox::Attempt attempt_;
    bool running_ = false;
};

}  // namespace carom::ui::scene_editor
