#include "screens/sandbox/gesture.hpp"

#include "games/sandbox/building.hpp"
#include "screens/sandbox/picture.hpp"

namespace carom::screens::workshop {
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

sandbox::Fastener fastener_of(Tool tool) {
    return static_cast<sandbox::Fastener>(static_cast<int>(tool) - static_cast<int>(Tool::hinge));
}

/// A joint is drawn over its bodies and is small, so it is picked first, but must be hit more closely.
sandbox::Selection part_at(const sandbox::View& view, Vec2 point, float reach) {
    const std::optional<BodyId> body = body_at(view, point, reach);
    if (const auto joint = joint_at(view, point, body ? 0.6f * reach : reach)) return {.joints = {*joint}};
    return body ? sandbox::Selection{{*body}} : sandbox::Selection{};
}

}  // namespace

Gesture::Gesture(Context& context, Desk& desk, Vec2 point, float reach)
    : tool_(desk.tool),
      reach_(reach / desk.camera.zoom),
      start_(desk.camera.to_world(point)),
      at_(start_),
      path_{start_} {
    if (tool_ == Tool::grab) begin_grab(context, desk);
    if (tool_ == Tool::move || tool_ == Tool::rotate || tool_ == Tool::duplicate) take_bodies(desk);
    if (tool_ == Tool::erase) erase_at(context, desk, start_);
    if (tool_ == Tool::pour) tick(context, desk);
}

void Gesture::edit(Context& context, Desk& desk, const sandbox::Edit& edit) {
    if (!std::exchange(edited_, true)) desk.begin_change();
    desk.edit(context, edit);
}

/// The hand does whatever can be done with what is under it: throw it, carry it, or pan past nothing.
void Gesture::begin_grab(Context& context, Desk& desk) {
    const std::optional<BodyId> body = body_at(desk.view(), start_, reach_);
    if (!body) {
        tool_ = Tool::pan;
    } else if (desk.paused || desk.view().frame_of(*body).type != BodyType::dynamic) {
        tool_ = Tool::move;
    } else {
        desk.selection = {{*body}};
        edit(context, desk, sandbox::Grab{*body, start_});
    }
}

void Gesture::take_bodies(Desk& desk) {
    const std::optional<BodyId> body = body_at(desk.view(), start_, reach_);
    if (body && std::ranges::count(desk.selection.bodies, *body) == 0) desk.selection = {{*body}};
    bodies_ = with_attached(desk.view(), desk.selection.bodies);
    pivot_ = pivot_of(desk.view(), bodies_);
}

void Gesture::carry(Context& context, Desk& desk, Vec2 to) {
    if (tool_ == Tool::duplicate && !edited_) {
        edited_ = true;
        bodies_ = desk.change(context, duplicate(desk.view(), bodies_, to - at_)).bodies;
        desk.selection = {bodies_};
        return;
    }
    edit(context, desk, sandbox::Move{.bodies = bodies_, .shift = to - at_});
}

void Gesture::turn(Context& context, Desk& desk, Vec2 to) {
    const Vec2 from = at_ - pivot_;
    const float before = stepped(context, turned_);
    // Right at the pivot, the smallest slip of the hand would be a large angle.
    if (std::min(length(from), length(to - pivot_)) > 0.5f * reach_)
        turned_ += angle_of(unrotated(to - pivot_, normalized(from)));
    const float change = stepped(context, turned_) - before;
    if (change != 0.0f)
        edit(context, desk, sandbox::Move{.bodies = bodies_, .pivot = pivot_, .turn = change});
}

void Gesture::erase_at(Context& context, Desk& desk, Vec2 point) {
    // A press that has just taken a hinge must not take the body under it on a tremor of the hand.
    if (edited_ && !dragged_) return;
    const sandbox::Selection part = part_at(desk.view(), point, reach_);
    if (part.empty()) return;
    edit(context, desk, sandbox::Erase{part});
    desk.particles.sparks(Aabb::around(desk.camera.to_screen(point), {6, 6}), theme::red, 8, 160.0f);
    context.host.play(
        {.wave = sound::Wave::noise, .hertz = 1800, .seconds = 0.07f, .gain = 0.1f, .glide = 0.4f});
}

void Gesture::move_to(Context& context, Desk& desk, Vec2 point) {
    const Vec2 to = desk.camera.to_world(point);
    dragged_ = dragged_ || length(to - start_) > 0.6f * reach_;
    if (!dragged_ && tool_ != Tool::grab) return;
    switch (tool_) {
        case Tool::pan:
            desk.camera.origin += point - desk.camera.to_screen(start_);
            desk.camera_fits = false;
            return;
        case Tool::grab: edit(context, desk, sandbox::Pull{to}); break;
        case Tool::move:
        case Tool::duplicate:
            if (!bodies_.empty()) carry(context, desk, to);
            break;
        case Tool::rotate:
            if (!bodies_.empty()) turn(context, desk, to);
            break;
        case Tool::erase:
            // A quick sweep leaves gaps between the points that are reported.
            for (const float share : {0.25f, 0.5f, 0.75f, 1.0f}) erase_at(context, desk, mix(at_, to, share));
            break;
        case Tool::polygon:
            if (length(to - path_.back()) > 0.3f * reach_) path_.push_back(to);
            break;
        default: break;
    }
    at_ = to;
}

void Gesture::tick(Context& context, Desk& desk) {
    if (tool_ == Tool::pour) edit(context, desk, sandbox::Pour{at_, poured_radius / desk.camera.zoom});
}

std::optional<sandbox::SceneBody> Gesture::drawn_body(const Context& context, const Desk& desk) const {
    const sandbox::Dials& dials = desk.view().dials;
    const float unit = 1.0f / desk.camera.zoom;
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

void Gesture::finish_select(Context& context, Desk& desk) const {
    sandbox::Selection picked =
        dragged_ ? sandbox::Selection{bodies_in(desk.view(), Camera::spanning(start_, at_))}
                 : part_at(desk.view(), start_, reach_);
    if (shift_held(context) && picked.joints.empty()) {
        const sandbox::BodySet fresh(picked.bodies);
        for (const BodyId body : desk.selection.bodies) {
            if (!fresh.contains(body)) {
                picked.bodies.push_back(body);
            } else if (!dragged_) {
                std::erase(picked.bodies, body);
            }
        }
    }
    desk.selection = std::move(picked);
    if (desk.selection.empty() || desk.tab == Tab::learn) return;
    desk.tab = Tab::object;
}

void Gesture::finish_joint(Context& context, Desk& desk) const {
    const bool spans = tool_ >= Tool::spring;
    const auto joint =
        spans && !dragged_ ? std::nullopt : new_joint(desk.view(), fastener_of(tool_), start_, at_, reach_);
    if (!joint)
        return context.toasts.tell(context.tr(spans ? "sandbox.nothing_to_span" : "sandbox.nothing_to_pin"));
    desk.selection = desk.change(context, *joint);
}

void Gesture::finish(Context& context, Desk& desk) {
    if (tool_ == Tool::grab) return edit(context, desk, sandbox::Release{});
    if (tool_ == Tool::select) return finish_select(context, desk);
    if (tool_ >= Tool::hinge) return finish_joint(context, desk);
    if (tool_ == Tool::pan && !dragged_) desk.selection = {};
    if (tool_ == Tool::duplicate && !dragged_ && body_at(desk.view(), start_, reach_)) {
        desk.selection = {bodies_};
        desk.duplicate_selection(context);
    }
    if (!draws()) return;
    if (auto body = drawn_body(context, desk))
        desk.selection = desk.change(context, sandbox::Add{{.bodies = {std::move(*body)}}});
}

void Gesture::cancel(Context& context, Desk& desk) const {
    if (tool_ == Tool::grab) desk.edit(context, sandbox::Release{});
}

void Gesture::draw(Context& context, const Desk& desk) const {
    draw::DrawList& list = context.list;
    const Painter painter(list, desk.camera);
    const Vec2 start = desk.camera.to_screen(start_);
    const Vec2 at = desk.camera.to_screen(at_);
    if (draws()) {
        for (std::size_t i = 1; i < path_.size(); ++i)
            list.line(desk.camera.to_screen(path_[i - 1]), desk.camera.to_screen(path_[i]), 1.5f,
                      {theme::muted});
        if (const auto body = drawn_body(context, desk)) {
            draw::Layer layer(list);
            layer.fade(0.65f);
            const BodyDef& shown = body->definition;
            painter.body(shown, sandbox::frame_at(shown.position, shown.angle), theme::ink, Coat::solid);
        }
    } else if (tool_ >= Tool::hinge) {
        const auto joint = new_joint(desk.view(), fastener_of(tool_), start_, at_, reach_);
        if (!joint) return list.dashed_line(start, at, 1.5f, 5.0f, 0.0f, {theme::muted});
        const JointDef& shown = joint->definition;
        painter.joint(shown, {}, desk.pose_of(shown.a), desk.pose_of(shown.b));
    } else if (tool_ == Tool::select && dragged_) {
        list.fill(Camera::spanning(start, at), theme::blue.faded(0.14f));
        list.box(Camera::spanning(start, at), {.colour = theme::blue.lighter(0.3f), .outline = 1.2f});
    } else if (tool_ == Tool::rotate && !bodies_.empty()) {
        const Vec2 pivot = desk.camera.to_screen(pivot_);
        list.dashed_line(pivot, at, 1.5f, 5.0f, 0.0f, {theme::ink});
        list.circle(pivot, 4.0f, {theme::ink});
        context.text.line(fmt::format("{}°", std::lround(stepped(context, turned_) * 180.0f / pi)),
                          at + Vec2{14, -22},
                          {.size = 17, .colour = theme::ink, .weight = draw::Weight::bold});
    }
}

}  // namespace carom::screens::workshop
