#include "games/sandbox/screens/gestures.hpp"

#include <utility>

#include "scene/building.hpp"
#include "scene/linkage.hpp"
#include "scene_editor/tool_gesture.hpp"

namespace carom::ui::scene_editor {
namespace {

/// Holds a body by a spring, and lets it go with the speed that it has. A plain click only selects it.
class Throw final : public Gesture {
public:
    Throw(Workspace& work, BodyId body, Vec2 point, float reach)
        : work_(work),
          body_(body),
          held_at_(work.view().frame_of(body).to_local(work.camera.to_world(point))),
          start_(point),
          slack_(drag_share * reach) {
        work.selection = {{body}};
    }

    void move_to(Context& context, Vec2 point) override {
        if (holds_ || length(point - start_) > slack_) pull(context, point);
    }
    void tick(Context& context) override {
        constexpr int click_ticks = sandbox::Game::ticks_per_second / 4;
        if (!holds_ && ++ticks_ > click_ticks) pull(context, start_);
    }
    void finish(Context& context) override { cancel(context); }
    void cancel(Context& context) override {
        if (holds_) work_.edit(context, sandbox::Release{});
    }
    bool has_edited() const override { return holds_; }

private:
    void pull(Context& context, Vec2 point) {
        if (!std::exchange(holds_, true)) {
            work_.begin_change();
            work_.edit(context, sandbox::Grab{body_, work_.view().frame_of(body_).to_world(held_at_)});
        }
        work_.edit(context, sandbox::Pull{work_.camera.to_world(point)});
    }

    Workspace& work_;
    BodyId body_;
    Vec2 held_at_;  ///< In the body's frame.
    Vec2 start_;
    float slack_;
    int ticks_ = 0;
    bool holds_ = false;
};

/// Swings, slides or bends a mechanism while time stands still.
class Posing final : public Gesture {
public:
    Posing(Workspace& work, scene::Poser poser, Vec2 point, float reach)
        : work_(work), poser_(std::move(poser)), start_(point), slack_(drag_share * reach) {}

    void move_to(Context& context, Vec2 point) override {
        if (!edited_ && length(point - start_) <= slack_) return;
        if (!std::exchange(edited_, true)) work_.begin_change();
        for (const scene::Move& move : poser_.pull_to(work_.view(), work_.camera.to_world(point)))
            work_.edit(context, move);
    }
    bool holds_time() const override { return true; }
    bool has_edited() const override { return edited_; }

private:
    Workspace& work_;
    scene::Poser poser_;
    Vec2 start_;
    float slack_;
    bool edited_ = false;
};

class Pouring final : public Gesture {
public:
    Pouring(Context& context, Workspace& work, Vec2 point, float reach)
        : work_(work), slack_(drag_share * reach / work.camera.zoom), at_(work.camera.to_world(point)) {
        work.begin_change();
        tick(context);
    }

    void move_to(Context& /*context*/, Vec2 point) override {
        const Vec2 to = work_.camera.to_world(point);
        if (length(to - at_) <= slack_) return;
        at_ = to;
        slack_ = 0.0f;
    }

    void tick(Context& context) override {
        constexpr float radius = 6.0f;  // In interface units.
        work_.edit(context, sandbox::Pour{at_, radius / work_.camera.zoom});
    }

private:
    Workspace& work_;
    float slack_;  ///< How far the hand may tremble before the stream follows it.
    Vec2 at_;
};

}  // namespace

std::unique_ptr<Gesture> hand(Context& context, Workspace& work, Vec2 point, float reach) {
    const Vec2 place = work.camera.to_world(point);
    const std::optional<BodyId> body = body_at(work.view(), place, reach / work.camera.zoom);
    if (!body) return std::make_unique<ToolGesture>(context, work, Tool::pan, point, reach);
    if (!work.paused && work.view().frame_of(*body).type == BodyType::dynamic)
        return std::make_unique<Throw>(work, *body, point, reach);
    if (auto poser = scene::Poser::of(work.view(), *body, place)) {
        work.selection = {{*body}};
        return std::make_unique<Posing>(work, std::move(*poser), point, reach);
    }
    return std::make_unique<ToolGesture>(context, work, Tool::move, point, reach);
}

std::unique_ptr<Gesture> pouring(Context& context, Workspace& work, Vec2 point, float reach) {
    return std::make_unique<Pouring>(context, work, point, reach);
}

std::unique_ptr<Gesture> pointing(Workspace& work, Vec2 point, float reach) {
    const std::optional<BodyId> body =
        body_at(work.view(), work.camera.to_world(point), reach / work.camera.zoom);
    work.selection = body ? scene::Selection{{*body}} : scene::Selection{};
    return nullptr;
}

}  // namespace carom::ui::scene_editor
