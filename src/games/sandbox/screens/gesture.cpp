#include "games/sandbox/screens/gesture.hpp"

#include "games/sandbox/rules/building.hpp"
#include "games/sandbox/screens/picture.hpp"

namespace carom::ui::scene_editor {
namespace {

/// Sizes of what a plain click makes, in interface units, so that they suit the zoom.
constexpr float click_radius = 22.0f;
constexpr float platform_thickness = 13.0f;
constexpr float poured_radius = 6.0f;
constexpr float least_size = 4.0f;

bool shift_held(const Context& context) {
    constexpr KeyCode left_shift = 225;
    constexpr KeyCode right_shift = 229;
    return context.controls.held(left_shift) || context.controls.held(right_shift);
}

/// With Shift, an angle goes in steps of 15 degrees.
float stepped(const Context& context, float angle) {
    constexpr float step = pi / 12.0f;
    return shift_held(context) ? std::round(angle / step) * step : angle;
}

sandbox::JointPreset joint_preset_of(Tool tool) {
    return static_cast<sandbox::JointPreset>(static_cast<int>(tool) - static_cast<int>(Tool::hinge));
}

/// A joint is drawn over its bodies and is small, so it is picked first, but must be hit more closely.
sandbox::Selection part_at(const sandbox::View& view, Vec2 point, float reach) {
    const std::optional<BodyId> body = body_at(view, point, reach);
    if (const auto joint = joint_at(view, point, body ? 0.6f * reach : reach)) return {.joints = {*joint}};
    return body ? sandbox::Selection{{*body}} : sandbox::Selection{};
}

}  // namespace

Gesture::Gesture(Context& context, Workspace& work, Vec2 point, float reach)
    : tool_(work.tool),
      reach_(reach / work.camera.zoom),
      start_(work.camera.to_world(point)),
      at_(start_),
      path_{start_} {
    if (tool_ == Tool::grab) begin_grab(context, work);
    if (tool_ == Tool::move || tool_ == Tool::rotate || tool_ == Tool::duplicate) take_bodies(work);
    if (tool_ == Tool::erase) erase_at(context, work, start_);
    if (tool_ == Tool::pour) tick(context, work);
}

void Gesture::edit(Context& context, Workspace& work, const sandbox::Edit& edit) {
    if (!std::exchange(edited_, true)) work.begin_change();
    work.edit(context, edit);
}

/// The hand does whatever can be done with what is under it: throw it, carry it, or pan past nothing.
void Gesture::begin_grab(Context& context, Workspace& work) {
    const std::optional<BodyId> body = body_at(work.view(), start_, reach_);
    if (!body) {
        tool_ = Tool::pan;
    } else if (work.paused || work.view().frame_of(*body).type != BodyType::dynamic) {
        tool_ = Tool::move;
    } else {
        work.selection = {{*body}};
        edit(context, work, sandbox::Grab{*body, start_});
    }
}

void Gesture::take_bodies(Workspace& work) {
    const std::optional<BodyId> body = body_at(work.view(), start_, reach_);
    if (body && std::ranges::count(work.selection.bodies, *body) == 0) work.selection = {{*body}};
    bodies_ = with_attached(work.view(), work.selection.bodies);
    pivot_ = pivot_of(work.view(), bodies_);
}

void Gesture::carry(Context& context, Workspace& work, Vec2 to) {
    if (tool_ == Tool::duplicate && !edited_) {
        edited_ = true;
        bodies_ = work.change(context, duplicate(work.view(), bodies_, to - at_)).bodies;
        work.selection = {bodies_};
        return;
    }
    edit(context, work, sandbox::Move{.bodies = bodies_, .shift = to - at_});
}

void Gesture::turn(Context& context, Workspace& work, Vec2 to) {
    const Vec2 from = at_ - pivot_;
    const float before = stepped(context, turned_);
    // Right at the pivot, the smallest slip of the hand would be a large angle.
    if (std::min(length(from), length(to - pivot_)) > 0.5f * reach_)
        turned_ += angle_of(unrotated(to - pivot_, normalized(from)));
    const float change = stepped(context, turned_) - before;
    if (change != 0.0f)
        edit(context, work, sandbox::Move{.bodies = bodies_, .pivot = pivot_, .turn = change});
}

void Gesture::erase_at(Context& context, Workspace& work, Vec2 point) {
    // A press that has just taken a hinge must not take the body under it on a tremor of the hand.
    if (edited_ && !dragged_) return;
    const sandbox::Selection part = part_at(work.view(), point, reach_);
    if (part.empty()) return;
    edit(context, work, sandbox::Erase{part});
    work.particles.sparks(Aabb::around(work.camera.to_screen(point), {6, 6}), theme::red, 8, 160.0f);
    context.host.play(
        {.wave = sound::Wave::noise, .hertz = 1800, .seconds = 0.07f, .gain = 0.1f, .glide = 0.4f});
}

void Gesture::move_to(Context& context, Workspace& work, Vec2 point) {
    const Vec2 to = work.camera.to_world(point);
    dragged_ = dragged_ || length(to - start_) > 0.6f * reach_;
    if (!dragged_ && tool_ != Tool::grab) return;
    switch (tool_) {
        case Tool::pan:
            work.camera.origin += point - work.camera.to_screen(start_);
            work.camera_fits = false;
            return;
        case Tool::grab: edit(context, work, sandbox::Pull{to}); break;
        case Tool::move:
        case Tool::duplicate:
            if (!bodies_.empty()) carry(context, work, to);
            break;
        case Tool::rotate:
            if (!bodies_.empty()) turn(context, work, to);
            break;
        case Tool::erase:
            // A quick sweep leaves gaps between the points that are reported.
            for (const float share : {0.25f, 0.5f, 0.75f, 1.0f}) erase_at(context, work, mix(at_, to, share));
            break;
        case Tool::polygon:
            if (length(to - path_.back()) > 0.3f * reach_) path_.push_back(to);
            break;
        default: break;
    }
    at_ = to;
}

void Gesture::tick(Context& context, Workspace& work) {
    if (tool_ == Tool::pour) edit(context, work, sandbox::Pour{at_, poured_radius / work.camera.zoom});
}

std::optional<sandbox::SceneBody> Gesture::drawn_body(const Context& context, const Workspace& work) const {
    const sandbox::Dials& dials = work.view().dials;
    const float unit = 1.0f / work.camera.zoom;
    const float usual = click_radius * unit;
    const float least = least_size * unit;
    const Vec2 span = at_ - start_;
    if (tool_ == Tool::ball) return new_ball(start_, dragged_ ? std::max(length(span), least) : usual, dials);
    if (tool_ == Tool::box) {
        if (!dragged_) return new_box(Aabb::around(start_, {usual, usual}), dials);
        Vec2 size{std::max(std::abs(span.x), least), std::max(std::abs(span.y), least)};
        if (shift_held(context)) size.x = size.y = std::max(size.x, size.y);
        const Vec2 corner = start_ + Vec2{std::copysign(size.x, span.x), std::copysign(size.y, span.y)};
        return new_box(Camera::spanning(start_, corner), dials);
    }
    if (tool_ == Tool::platform) {
        const float thickness = platform_thickness * unit;
        if (!dragged_)
            return new_platform(start_ - Vec2{3 * usual, 0}, start_ + Vec2{3 * usual, 0}, thickness, dials);
        const Vec2 along = direction(stepped(context, angle_of(span))) * std::max(length(span), thickness);
        return new_platform(start_, start_ + along, thickness, dials);
    }
    if (dragged_) return new_polygon(path_, 2.5f * unit, dials);
    std::vector<Vec2> pentagon;
    for (const float fifth : {0.0f, 1.0f, 2.0f, 3.0f, 4.0f})
        pentagon.push_back(start_ + direction(pi * (0.5f + 0.4f * fifth)) * (1.2f * usual));
    return new_polygon(pentagon, 0.0f, dials);
}

void Gesture::finish_select(Context& context, Workspace& work) const {
    sandbox::Selection picked =
        dragged_ ? sandbox::Selection{bodies_in(work.view(), Camera::spanning(start_, at_))}
                 : part_at(work.view(), start_, reach_);
    // Only a click of this tool picks a fluid, so that the others can work within one.
    if (picked.empty() && !dragged_) {
        if (const auto fluid = body_or_fluid_at(work.view(), start_)) picked.bodies = {*fluid};
    }
    if (shift_held(context) && picked.joints.empty()) {
        const sandbox::BodySet fresh(picked.bodies);
        for (const BodyId body : work.selection.bodies) {
            if (!fresh.contains(body)) {
                picked.bodies.push_back(body);
            } else if (!dragged_) {
                std::erase(picked.bodies, body);
            }
        }
    }
    work.selection = std::move(picked);
    if (work.selection.empty() || work.tab == Tab::learn) return;
    work.tab = Tab::object;
}

void Gesture::finish_joint(Context& context, Workspace& work) const {
    const bool spans = tool_ >= Tool::spring;
    const auto joint = spans && !dragged_
                           ? std::nullopt
                           : new_joint(work.view(), joint_preset_of(tool_), start_, at_, reach_);
    if (!joint)
        return context.toasts.tell(context.tr(spans ? "sandbox.nothing_to_span" : "sandbox.nothing_to_pin"));
    work.selection = work.change(context, *joint);
}

void Gesture::finish(Context& context, Workspace& work) {
    if (tool_ == Tool::grab) return edit(context, work, sandbox::Release{});
    if (tool_ == Tool::select) return finish_select(context, work);
    if (tool_ >= Tool::hinge) return finish_joint(context, work);
    if (tool_ == Tool::pan && !dragged_) work.selection = {};
    if (tool_ == Tool::duplicate && !dragged_ && body_at(work.view(), start_, reach_)) {
        work.selection = {bodies_};
        work.duplicate_selection(context);
    }
    if (!draws()) return;
    if (auto body = drawn_body(context, work))
        work.selection = work.change(context, sandbox::Add{{.bodies = {std::move(*body)}}});
}

void Gesture::cancel(Context& context, Workspace& work) const {
    if (tool_ == Tool::grab) work.edit(context, sandbox::Release{});
}

void Gesture::draw(Context& context, const Workspace& work) const {
    draw::DrawList& list = context.list;
    const Painter painter(list, work.camera);
    const Vec2 start = work.camera.to_screen(start_);
    const Vec2 at = work.camera.to_screen(at_);
    if (draws()) {
        for (std::size_t i = 1; i < path_.size(); ++i)
            list.line(work.camera.to_screen(path_[i - 1]), work.camera.to_screen(path_[i]), 1.5f,
                      {theme::muted});
        if (const auto body = drawn_body(context, work)) {
            draw::Layer layer(list);
            layer.fade(0.65f);
            const BodyDef& shown = body->definition;
            painter.body(shown, sandbox::frame_at(shown.position, shown.angle), theme::ink, Pass::solid);
        }
    } else if (tool_ >= Tool::hinge) {
        const auto joint = new_joint(work.view(), joint_preset_of(tool_), start_, at_, reach_);
        if (!joint) return list.dashed_line(start, at, 1.5f, 5.0f, 0.0f, {theme::muted});
        const JointDef& shown = joint->definition;
        painter.joint(shown, {}, work.pose_of(shown.a), work.pose_of(shown.b));
    } else if (tool_ == Tool::select && dragged_) {
        list.fill(Camera::spanning(start, at), theme::blue.faded(0.14f));
        list.box(Camera::spanning(start, at), {.colour = theme::blue.lighter(0.3f), .outline = 1.2f});
    } else if (tool_ == Tool::rotate && !bodies_.empty()) {
        const Vec2 pivot = work.camera.to_screen(pivot_);
        list.dashed_line(pivot, at, 1.5f, 5.0f, 0.0f, {theme::ink});
        list.circle(pivot, 4.0f, {theme::ink});
        context.text.line(fmt::format("{}°", std::lround(stepped(context, turned_) * 180.0f / pi)),
                          at + Vec2{14, -22},
                          {.size = 17, .colour = theme::ink, .weight = draw::Weight::bold});
    }
}

}  // namespace carom::ui::scene_editor
