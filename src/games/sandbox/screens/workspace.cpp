#include "games/sandbox/screens/workspace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/rules/new_bodies.hpp"
#include "games/sandbox/rules/parameters.hpp"
#include "games/sandbox/screens/gestures.hpp"
#include "games/sandbox/screens/handles.hpp"
#include "games/sandbox/screens/picture.hpp"
#include "scene/engine_error.hpp"
#include "scene_editor/tool_gesture.hpp"

namespace carom::ui::scene_editor {
namespace {

/// For a scene that asks for graphs and lists none.
std::vector<sandbox::Graph> usual_graphs(const sandbox::View& view) {
    using sandbox::Quantity;
    std::vector<sandbox::Graph> graphs{{.bars = true}, {.plot = Quantity::momentum_x, .total = true}};
    sandbox::Graph speeds_of_traced{.plot = Quantity::speed};
    for (const scene::Piece& piece : view.pieces) {
        if (piece.look.tracer && speeds_of_traced.bodies.size() < sandbox::Graph::most_bodies)
            speeds_of_traced.bodies.push_back(piece.serial);
    }
    if (!speeds_of_traced.bodies.empty()) graphs.insert(graphs.begin() + 1, speeds_of_traced);
    return graphs;
}

}  // namespace

Workspace::Workspace(io::Store& store, const Document& document, std::uint64_t seed)
    : Workbench(Tool::grab, accent),
      session(document.scene, seed),
      presentation(document.scene.presentation),
      tab(presentation.aids.plots ? Tab::learn : Tab::world),
      untouched_(document.scene),
      store_(store),
      saved_as_(document.kind == Document::Kind::saved ? document.stored.name : "") {
    if (document.kind == Document::Kind::draft) drafts_.emplace(session.branch(), io::Draft(document.stored));
    const bool is_own = document.kind == Document::Kind::saved || document.kind == Document::Kind::draft;
    sandbox::Lab& lab = presentation.lab;
    if (presentation.aids.plots && lab.graphs.empty()) lab.graphs = usual_graphs(view());
    if (presentation.aids.plots) graph_size = GraphSize::beside;
    // What is to be handed out is saved as it stands, so it must not have run on by itself.
    paused = presentation.lesson || presentation.puzzle || document.kind == Document::Kind::blank;
    if (presentation.lesson || presentation.puzzle) tab = Tab::author;
    if (!presentation.lesson || is_own || document.kind == Document::Kind::copy) return;
    handout_.emplace(document.scene);
    tab = Tab::lesson;
    panel_open = true;
}

void Workspace::start_experiment() {
    session = sandbox::Session(scene_of(handout_->view(), {.view = view().arena}));
    seeking.reset();
    poses.forget();
    stopwatch = {};
    paused = true;
}

void Workspace::set_slider(const sandbox::LessonSlider& slider, float value) {
    sandbox::Events unheard;
    handout_->step({edits_to_set(slider.sets, slider.part, value, handout_->view()), false}, unheard);
    start_experiment();
}

std::optional<int> Workspace::last_moment() const {
    if (!handout_ || presentation.lesson->seconds == 0.0f) return std::nullopt;
    return static_cast<int>(std::lround(presentation.lesson->seconds * sandbox::Game::ticks_per_second));
}

void Workspace::play_or_pause() {
    if (paused && last_moment() && session.timeline().now() >= *last_moment()) start_experiment();
    paused = !paused;
}

void Workspace::note_measuring() {
    untouched_.reset();
    if ((has_draft() || !saved_as_.empty()) && !session.has_work_ahead()) note_authoring();
}

/// A draft is of the present moment, so work that lies further along the timeline keeps a draft of its own.
void Workspace::note_authoring() {
    untouched_.reset();
    if (handout_) return;
    if (session.has_work_ahead()) session.branch_off();
    note_change();
}

void Workspace::retitle(const std::string& title) {
    presentation.title = {title};
    if (is_gallery_hint(presentation.hint)) presentation.hint = {};
}

std::string Workspace::name_of(const Context& context, int body) const {
    const scene::Piece* piece = view().find(view().body_numbered(body));
    return piece != nullptr && !piece->look.name.empty() ? piece->look.name : context.tr("lab.body", body);
}

std::vector<int> Workspace::moving_selection() const {
    const scene::BodySet selected(selection.bodies);
    std::vector<int> serials;
    for (const scene::Piece& piece : view().pieces) {
        if (selected.contains(piece.id) && view().frame_of(piece.id).type != BodyType::fixed)
            serials.push_back(piece.serial);
    }
    return serials;
}

void Workspace::begin_change(bool by_drag) {
    untouched_.reset();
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
    if (std::holds_alternative<scene::Move>(edit)) poses.forget();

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
    const bool is_pointing = tool == Tool::grab || tool == Tool::select || tool == Tool::move;
    if (auto drag = is_pointing ? drag_handle(*this, point, reach) : nullptr) return drag;
    if (is_handed_out()) return pointing(*this, point, reach);
    if (tool == Tool::pour) return pouring(context, *this, point, reach);
    if (tool == Tool::grab) return hand(context, *this, point, reach);
    return std::make_unique<ToolGesture>(context, *this, tool, point, reach);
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
    Painter(context.list, camera).joint(joint, {}, poses.of(view(), joint.a), poses.of(view(), joint.b));
}

void Workspace::inspect() {
    if (tab == Tab::world) tab = Tab::object;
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
    poses.forget();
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
    if (handout_) return start_experiment();
    jump(&sandbox::Session::reset);
    camera_fits = true;
}

void Workspace::seek(int moment) {
    // A draft is of the latest work, and never of a moment before it.
    keep_draft();
    paused = true;
    seeking =
        std::clamp(moment, session.timeline().first(), last_moment().value_or(session.timeline().last() + 1));
    seeking = std::min(*seeking, session.timeline().last() + 1);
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
