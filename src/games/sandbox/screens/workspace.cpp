#include "games/sandbox/screens/workspace.hpp"

#include "games/sandbox/format/engine_error.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/rules/building.hpp"

namespace carom::ui::scene_editor {

Workspace::Workspace(io::Store& store, const Document& document, std::uint64_t seed)
    : session(document.scene, seed),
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

sandbox::Selection Workspace::edit(Context& context, const sandbox::Edit& edit) {
    sandbox::Events events;
    seeking.reset();
    session.apply(edit, events);
    effect_seconds = 1.0f;
    if (!sandbox::is_play(edit) && (has_draft() || !trying_out_)) note_change();
    if (std::holds_alternative<sandbox::Move>(edit)) forget_poses();

    sandbox::Selection added;
    for (const sandbox::Event& event : events) {
        if (const auto* made = std::get_if<sandbox::Added>(&event)) added = made->parts;
        if (const auto* refused = std::get_if<sandbox::Refused>(&event))
            context.toasts.tell(
                context.tr.words(message("sandbox.refused", sandbox::describe(refused->error))));
        if (std::holds_alternative<sandbox::Full>(event))
            context.toasts.tell(context.tr("sandbox.full", sandbox::max_bodies, sandbox::max_joints));
    }
    return added;
}

sandbox::Selection Workspace::change(Context& context, const sandbox::Edit& edit) {
    begin_change();
    sandbox::Selection added = this->edit(context, edit);
    if (added.empty()) return added;
    const Vec2 place = added.bodies.empty()
                           ? view()
                                 .frame_of(view().world.definition(added.joints[0])->b)
                                 .to_world(view().world.definition(added.joints[0])->anchor_b)
                           : view().frame_of(added.bodies[0]).centre;
    particles.ring(camera.to_screen(place), 44.0f, added.bodies.empty() ? theme::amber : accent);
    context.host.play(
        {.wave = sound::Wave::bell, .hertz = 520, .seconds = 0.1f, .gain = 0.14f, .glide = 1.6f});
    return added;
}

void Workspace::spawn(Context& context, sandbox::BodyPreset kind) {
    const Aabb seen = camera.to_world(stage);
    const Aabb& arena = view().arena;
    const Aabb both{{std::max(seen.min.x, arena.min.x), std::max(seen.min.y, arena.min.y)},
                    {std::min(seen.max.x, arena.max.x), std::min(seen.max.y, arena.max.y)}};
    const bool arena_in_sight = std::min(both.size().x, both.size().y) * camera.zoom > 60.0f;
    change(context, sandbox::Spawn{kind, arena_in_sight ? both : seen});
}

void Workspace::duplicate_selection(Context& context) {
    if (selection.bodies.empty()) return;
    const float width = bounds_of(extract(view(), selection.bodies)).size().x;
    const float side = sandbox::pivot_of(view(), selection.bodies).x > view().arena.centre().x ? -1.0f : 1.0f;
    const Vec2 shift{side * std::min(width * 1.05f, view().arena.size().x * 0.25f), 0.0f};
    selection = {change(context, duplicate(view(), selection.bodies, shift)).bodies};
}

void Workspace::erase_selection(Context& context) {
    if (!selection.empty()) change(context, sandbox::Erase{std::exchange(selection, {})});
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
    for (const sandbox::Piece& piece : view().pieces) {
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
