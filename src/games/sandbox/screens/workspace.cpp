#include "games/sandbox/screens/workspace.hpp"

#include <utility>
#include <variant>

#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/rules/new_bodies.hpp"
#include "games/sandbox/screens/picture.hpp"
#include "scene/building.hpp"
#include "scene/engine_error.hpp"
#include "scene_editor/tool_gesture.hpp"

namespace carom::ui::scene_editor {
namespace {

/// Holds a body by a spring, and lets it go with the speed that it has.
class Throw final : public Gesture {
public:
    Throw(Context& context, Workspace& work, BodyId body, Vec2 point) : work_(work) {
        work.selection = {{body}};
        work.begin_change();
        work.edit(context, sandbox::Grab{body, work.camera.to_world(point)});
    }

    void move_to(Context& context, Vec2 point) override {
        work_.edit(context, sandbox::Pull{work_.camera.to_world(point)});
    }
    void finish(Context& context) override { cancel(context); }
    void cancel(Context& context) override { work_.edit(context, sandbox::Release{}); }

private:
    Workspace& work_;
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

Workspace::Workspace(io::Store& store, const Document& document, std::uint64_t seed)
    : Workbench(Tool::grab, accent),
      session(document.scene, seed),
      presentation(document.scene.presentation),
      tab(presentation.aids.plots ? Tab::learn : Tab::world),
      store_(store),
      saved_as_(document.kind == Document::Kind::saved ? document.stored.name : "") {
    if (document.kind == Document::Kind::draft) drafts_.emplace(session.branch(), io::Draft(document.stored));
}

void Workspace::begin_change(bool by_drag) {
    trying_out_ = by_drag && saved_as_.empty();
    session.begin_change();
}

void Workspace::note_change() {
    drafts_.try_emplace(session.branch());
    autosave_.note_change();
}

scene::Selection Workspace::edit(Context& context, const sandbox::Edit& edit) {
    sandbox::Events events;
    seeking.reset();
    session.apply(edit, events);
    effect_seconds = 1.0f;
    if (!sandbox::is_play(edit) && (has_draft() || !trying_out_)) note_change();
    if (std::holds_alternative<scene::Move>(edit)) forget_poses();

    scene::Selection added;
    for (const sandbox::Event& event : events) {
        if (const auto* made = std::get_if<sandbox::Added>(&event)) added = made->parts;
        if (const auto* refused = std::get_if<sandbox::Refused>(&event))
            context.toasts.tell(
                context.tr.words(message("scene_editor.refused", scene::describe(refused->error))));
        if (std::holds_alternative<sandbox::Full>(event))
            context.toasts.tell(context.tr("sandbox.full", sandbox::max_bodies, sandbox::max_joints));
    }
    return added;
}

scene::Selection Workspace::build(Context& context, const scene::Edit& built) {
    return std::visit([&](const auto& each) { return edit(context, each); }, built);
}

std::unique_ptr<Gesture> Workspace::start_gesture(Context& context, Vec2 point, float reach) {
    const auto use = [&](Tool used) {
        return std::make_unique<ToolGesture>(context, *this, used, point, reach);
    };
    if (tool == Tool::pour) return std::make_unique<Pouring>(context, *this, point, reach);
    if (tool != Tool::grab) return use(tool);
    // The hand does whatever can be done with what is under it: throw it, carry it, or pan past nothing.
    const std::optional<BodyId> body = body_at(view(), camera.to_world(point), reach / camera.zoom);
    if (!body) return use(Tool::pan);
    if (paused || view().frame_of(*body).type != BodyType::dynamic) return use(Tool::move);
    return std::make_unique<Throw>(context, *this, *body, point);
}

/// They are set in interface units, so that they suit the zoom.
StockSizes Workspace::stock_sizes() const {
    const float unit = 1.0f / camera.zoom;
    const float radius = 22.0f * unit;
    return {radius, {2 * radius, 2 * radius}, {6 * radius, 13.0f * unit}, 4.0f * unit};
}

scene::SceneBody Workspace::new_body(BodyDef shape) const {
    return sandbox::new_body(std::move(shape), view().dials);
}

void Workspace::preview(Context& context, const scene::SceneBody& body) const {
    const BodyDef& shown = body.definition;
    Painter(context.list, camera)
        .body(shown, scene::frame_at(shown.position, shown.angle), theme::ink, Pass::solid);
}

void Workspace::preview(Context& context, const JointDef& joint) const {
    Painter(context.list, camera).joint(joint, {}, pose_of(joint.a), pose_of(joint.b));
}

void Workspace::inspect() {
    if (tab != Tab::learn) tab = Tab::object;
}

void Workspace::spawn(Context& context, sandbox::BodyPreset kind) {
    const Aabb seen = camera.to_world(stage);
    const Aabb& arena = view().arena;
    const Aabb both{{std::max(seen.min.x, arena.min.x), std::max(seen.min.y, arena.min.y)},
                    {std::min(seen.max.x, arena.max.x), std::min(seen.max.y, arena.max.y)}};
    const bool arena_in_sight = std::min(both.size().x, both.size().y) * camera.zoom > 60.0f;
    begin_change();
    announce(context, edit(context, sandbox::Spawn{kind, arena_in_sight ? both : seen}));
}

void Workspace::jump(void (sandbox::Session::*how)()) {
    seeking.reset();
    forget_poses();
    const int left = session.branch();
    const std::optional<sandbox::Scene> unsaved =
        autosave_.is_running() ? std::optional(scene()) : std::nullopt;
    (session.*how)();
    if (session.branch() != left && unsaved) write_draft(left, *unsaved);
    if (has_draft() || (saved_here_ && session.branch() == left)) note_change();
}

void Workspace::undo() {
    if (session.can_undo()) jump(&sandbox::Session::undo);
}

void Workspace::redo() {
    if (session.can_redo()) jump(&sandbox::Session::redo);
}

/// What was built keeps its draft, so that a slip of one key loses nothing even if the program then ends.
void Workspace::reset() {
    jump(&sandbox::Session::reset);
    camera_fits = true;
}

void Workspace::seek(int moment) {
    // A draft is of the latest work, and never of a moment before it.
    keep_draft();
    paused = true;
    seeking = std::clamp(moment, session.timeline().first(), session.timeline().last() + 1);
}

void Workspace::remember_poses() {
    for (const scene::Piece& piece : view().pieces) {
        const BodyState body = view().frame_of(piece.id);
        if (piece.id.index >= poses_.size()) poses_.resize(piece.id.index + 1);
        poses_[piece.id.index] = {piece.id, body.centre, body.angle};
    }
}

BodyState Workspace::pose_of(BodyId body) const {
    BodyState state = view().frame_of(body);
    if (body == BodyId{} || body.index >= poses_.size() || poses_[body.index].body != body) return state;
    const Pose& before = poses_[body.index];
    const Vec2 local_centre = state.to_local(state.centre);
    state.centre = mix(before.centre, state.centre, blend);
    state.angle = mix(before.angle, state.angle, blend);
    state.turn = direction(state.angle);
    state.position = state.centre - rotated(local_centre, state.turn);
    return state;
}

void Workspace::autosave(Context& context) {
    if (autosave_.is_running()) context.wanted.animating = true;
    if (autosave_.advance(context.seconds)) keep_draft();
}

void Workspace::keep_draft() {
    if (autosave_.is_running()) write_draft(session.branch(), scene());
}

void Workspace::write_draft(int branch, const sandbox::Scene& work) {
    io::Draft& draft = drafts_.at(branch);
    draft.write(store_, draft.is_written() ? draft.name() : new_draft_name(store_),
                sandbox::write_scene(work));
    autosave_.stop();
}

void Workspace::suspend() {
    keep_draft();
    for (const auto& [branch, draft] : drafts_) draft.write_if_gone(store_);
}

void Workspace::save(const std::string& name) {
    store_.replace(name, sandbox::write_scene(scene()));
    saved_as_ = name;
    saved_here_ = true;
    session.mark_saved();
    autosave_.stop();
    // The file lacks whatever lies ahead on the timeline, so that keeps its draft.
    if (!has_draft() || session.has_work_ahead()) return;
    drafts_.at(session.branch()).retire(store_, {name});
    drafts_.erase(session.branch());
}

}  // namespace carom::ui::scene_editor
