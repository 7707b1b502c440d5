#include "games/sandbox/screens/handles.hpp"

#include <functional>
#include <vector>

#include "scene/building.hpp"
#include "scene/grid.hpp"

namespace carom::ui::scene_editor {
namespace {

struct Handle {
    Vec2 at;
    std::function<void(Vec2)> move_to;
    std::function<void()> tap;  ///< It may be unset.
    float size = 0.0f;          ///< In interface units, beyond a point's.
};

/// A mark holds on to the centre of a body that can move. Failing that it goes to a joint, or to the grid.
sandbox::Mark mark_near(const Workspace& work, Vec2 point, bool follows) {
    const sandbox::View& view = work.view();
    const float reach = mouse_reach / work.camera.zoom;
    for (const BodyId body : follows ? bodies_near(view, point, reach) : std::vector<BodyId>{}) {
        const BodyState state = view.frame_of(body);
        if (state.type != BodyType::fixed && length(state.centre - point) < 1.5f * reach)
            return {state.centre, view.find(body)->serial};
    }
    for (const scene::Link& link : view.links) {
        const JointDef joint = *view.world.definition(link.id);
        const Vec2 anchor = view.frame_of(joint.a).to_world(joint.anchor_a);
        if (length(anchor - point) < reach) return {anchor};
    }
    return {scene::rounded_to(point, work.grid)};
}

void add_instrument_handles(Workspace& work, std::size_t place, std::vector<Handle>& handles) {
    using Kind = sandbox::Instrument::Kind;
    sandbox::Instrument& instrument = work.presentation.lab.instruments[place];
    const auto moved = [&work, place] {
        work.chosen_instrument = place;
        work.note_measuring();
    };
    const bool is_watch = instrument.kind == Kind::stopwatch;
    Vec2 middle;
    bool is_free = true;
    for (sandbox::Mark& mark : instrument.marks) {
        middle += mark.at / static_cast<float>(instrument.marks.size());
        is_free = is_free && mark.body == 0;
        if (is_watch) continue;
        handles.push_back({place_of(mark, work.view()), [&, moved](Vec2 to) {
                               mark = mark_near(work, to, instrument.kind != Kind::light_gate);
                               moved();
                           }});
    }
    if (!is_free) return;
    const auto carry = [&, middle, moved](Vec2 to) {
        const Vec2 first = instrument.marks.front().at;
        const Vec2 shift = scene::rounded_to(first + to - middle, work.grid) - first;
        for (sandbox::Mark& mark : instrument.marks) mark.at += shift;
        moved();
    };
    handles.push_back({middle, carry});
    if (!is_watch) return;
    handles.back().tap = [&work] { work.stopwatch.press(work.session.timeline().now()); };
    handles.back().size = 26.0f;
}

void add_goal_handles(Workspace& work, sandbox::Goal& goal, std::vector<Handle>& handles) {
    const auto add = [&](Vec2 at, const std::function<void(Vec2)>& set) {
        handles.push_back({at, [&work, set](Vec2 to) {
                               set(sandbox::within_range(scene::rounded_to(to, work.grid)));
                               work.note_authoring();
                           }});
    };
    for (Vec2& bell : goal.bells) add(bell, [&](Vec2 to) { bell = to; });
    if (goal.kind == sandbox::Goal::Kind::ring) return;
    Aabb& zone = goal.zone;
    const float least = 0.02f * work.view().arena.size().x;
    add(zone.min, [&zone, least](Vec2 to) {
        zone.min = {std::min(to.x, zone.max.x - least), std::min(to.y, zone.max.y - least)};
    });
    add(zone.max, [&zone, least](Vec2 to) {
        zone.max = {std::max(to.x, zone.min.x + least), std::max(to.y, zone.min.y + least)};
    });
    add({zone.centre().x, zone.max.y}, [&zone](Vec2 to) {
        const Vec2 half = zone.size() * 0.5f;
        zone = Aabb::around(to - Vec2{0, half.y}, half);
    });
}

/// They refer to the workspace's lists, and so last until those change.
std::vector<Handle> handles_of(Workspace& work) {
    std::vector<Handle> handles;
    for (std::size_t place = 0; place < work.presentation.lab.instruments.size(); ++place)
        add_instrument_handles(work, place, handles);
    if (!work.presentation.puzzle) return handles;
    for (sandbox::Goal& goal : work.presentation.puzzle->goals) add_goal_handles(work, goal, handles);
    return handles;
}

class HandleDrag final : public Gesture {
public:
    HandleDrag(Workspace& work, std::size_t place, Vec2 offset, Vec2 point, float reach)
        : work_(work), place_(place), offset_(offset), start_(point), slack_(drag_share * reach) {}

    void move_to(Context& /*context*/, Vec2 point) override {
        dragged_ = dragged_ || length(point - start_) > slack_;
        const std::vector<Handle> handles = handles_of(work_);
        if (dragged_ && place_ < handles.size())
            handles[place_].move_to(work_.camera.to_world(point + offset_));
    }
    void finish(Context& /*context*/) override {
        const std::vector<Handle> handles = handles_of(work_);
        if (!dragged_ && place_ < handles.size() && handles[place_].tap) handles[place_].tap();
    }
    bool has_edited() const override { return false; }

private:
    Workspace& work_;
    std::size_t place_;
    Vec2 offset_;
    Vec2 start_;
    float slack_;
    bool dragged_ = false;
};

/// A mark on a body would take every press that is meant for the body, so it waits for the Measure tab.
bool yields_to_body(const Workspace& work, Vec2 at) {
    return work.tab != Tab::learn &&
           std::ranges::any_of(work.presentation.lab.instruments, [&](const auto& each) {
               return std::ranges::any_of(each.marks, [&](const sandbox::Mark& mark) {
                   return mark.body != 0 && place_of(mark, work.view()) == at;
               });
           });
}

}  // namespace

std::unique_ptr<Gesture> drag_handle(Workspace& work, Vec2 point, float reach) {
    const std::vector<Handle> handles = handles_of(work);
    std::unique_ptr<Gesture> drag;
    float nearest = 1.3f * reach;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        const Vec2 offset = work.camera.to_screen(handles[i].at) - point;
        if (length(offset) - handles[i].size > nearest || yields_to_body(work, handles[i].at)) continue;
        nearest = std::max(length(offset) - handles[i].size, 0.0f);
        drag = std::make_unique<HandleDrag>(work, i, offset, point, reach);
    }
    return drag;
}

void draw_handle(draw::DrawList& list, Vec2 at, Colour colour) {
    list.circle(at, 6.0f, {theme::night.faded(0.7f)});
    list.circle(at, 6.0f, {.colour = colour, .outline = 1.8f});
}

void draw_goal_handles(Context& context, const Workspace& work) {
    if (!work.presentation.puzzle) return;
    for (const sandbox::Goal& goal : work.presentation.puzzle->goals) {
        if (goal.kind == sandbox::Goal::Kind::ring) continue;
        for (const Vec2 at : {goal.zone.min, goal.zone.max, Vec2{goal.zone.centre().x, goal.zone.max.y}})
            draw_handle(context.list, work.camera.to_screen(at), theme::ink);
    }
}

}  // namespace carom::ui::scene_editor
