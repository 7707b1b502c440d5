#include "scene_editor/tool_gesture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "scene/building.hpp"

namespace carom::ui::scene_editor {
namespace {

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

scene::JointPreset joint_preset_of(Tool tool) {
    return static_cast<scene::JointPreset>(static_cast<int>(tool) - static_cast<int>(Tool::hinge));
}

/// A joint is drawn over its bodies and is small, so it is picked first, but must be hit more closely.
scene::Selection part_at(const scene::Model& model, Vec2 point, float reach) {
    const std::optional<BodyId> body = body_at(model, point, reach);
    if (const auto joint = joint_at(model, point, body ? 0.6f * reach : reach)) return {.joints = {*joint}};
    return body ? scene::Selection{{*body}} : scene::Selection{};
}

}  // namespace

ToolGesture::ToolGesture(Context& context, Workbench& work, Tool tool, Vec2 point, float reach)
    : work_(work),
      tool_(tool),
      reach_(reach / work.camera.zoom),
      start_(work.camera.to_world(point)),
      at_(start_),
      path_{start_} {
    if (tool_ == Tool::move || tool_ == Tool::rotate || tool_ == Tool::duplicate) take_bodies();
    if (tool_ == Tool::erase) erase_at(context, start_);
}

void ToolGesture::edit(Context& context, const scene::Edit& edit) {
    if (!std::exchange(edited_, true)) work_.begin_change();
    work_.build(context, edit);
}

void ToolGesture::take_bodies() {
    const std::optional<BodyId> body = body_at(work_.model(), start_, reach_);
    if (body && std::ranges::count(work_.selection.bodies, *body) == 0) work_.selection = {{*body}};
    bodies_ = with_attached(work_.model(), work_.selection.bodies);
    pivot_ = pivot_of(work_.model(), bodies_);
}

void ToolGesture::carry(Context& context, Vec2 to) {
    if (tool_ == Tool::duplicate && !edited_) {
        edited_ = true;
        bodies_ = work_.change(context, duplicate(work_.model(), bodies_, to - at_)).bodies;
        work_.selection = {bodies_};
        return;
    }
    edit(context, scene::Move{.bodies = bodies_, .shift = to - at_});
}

void ToolGesture::turn(Context& context, Vec2 to) {
    const Vec2 from = at_ - pivot_;
    const float before = stepped(context, turned_);
    // Right at the pivot, the smallest slip of the hand would be a large angle.
    if (std::min(length(from), length(to - pivot_)) > 0.5f * reach_)
        turned_ += angle_of(unrotated(to - pivot_, normalized(from)));
    const float change = stepped(context, turned_) - before;
    if (change != 0.0f) edit(context, scene::Move{.bodies = bodies_, .pivot = pivot_, .turn = change});
}

void ToolGesture::erase_at(Context& context, Vec2 point) {
    // A press that has just taken a hinge must not take the body under it on a tremor of the hand.
    if (edited_ && !dragged_) return;
    const scene::Selection part = part_at(work_.model(), point, reach_);
    if (part.empty()) return;
    edit(context, scene::Erase{part});
    work_.particles.sparks(Aabb::around(work_.camera.to_screen(point), {6, 6}), theme::red, 8, 160.0f);
    context.host.play(
        {.wave = sound::Wave::noise, .hertz = 1800, .seconds = 0.07f, .gain = 0.1f, .glide = 0.4f});
}

void ToolGesture::move_to(Context& context, Vec2 point) {
    const Vec2 to = work_.camera.to_world(point);
    dragged_ = dragged_ || length(to - start_) > drag_share * reach_;
    if (!dragged_) return;
    switch (tool_) {
        case Tool::pan:
            work_.camera.origin += point - work_.camera.to_screen(start_);
            work_.camera_fits = false;
            return;
        case Tool::move:
        case Tool::duplicate:
            if (!bodies_.empty()) carry(context, to);
            break;
        case Tool::rotate:
            if (!bodies_.empty()) turn(context, to);
            break;
        case Tool::erase:
            // A quick sweep leaves gaps between the points that are reported.
            for (const float share : {0.25f, 0.5f, 0.75f, 1.0f}) erase_at(context, mix(at_, to, share));
            break;
        case Tool::polygon:
            if (length(to - path_.back()) > 0.3f * reach_) path_.push_back(to);
            break;
        default: break;
    }
    at_ = to;
}

std::optional<BodyDef> ToolGesture::drawn_body(const Context& context) const {
    const StockSizes stock = work_.stock_sizes();
    const Vec2 span = at_ - start_;
    if (tool_ == Tool::ball)
        return scene::new_ball(start_, dragged_ ? std::max(length(span), stock.least) : stock.radius);
    if (tool_ == Tool::box) {
        if (!dragged_) return scene::new_box(Aabb::around(start_, stock.box * 0.5f));
        Vec2 size{std::max(std::abs(span.x), stock.least), std::max(std::abs(span.y), stock.least)};
        if (shift_held(context)) size.x = size.y = std::max(size.x, size.y);
        const Vec2 corner = start_ + Vec2{std::copysign(size.x, span.x), std::copysign(size.y, span.y)};
        return scene::new_box(Camera::spanning(start_, corner));
    }
    if (tool_ == Tool::platform) {
        const float thickness = stock.platform.y;
        const Vec2 half{0.5f * stock.platform.x, 0};
        if (!dragged_) return scene::new_platform(start_ - half, start_ + half, thickness);
        const Vec2 along = direction(stepped(context, angle_of(span))) * std::max(length(span), thickness);
        return scene::new_platform(start_, start_ + along, thickness);
    }
    if (dragged_) return scene::new_polygon(path_, 2.5f / work_.camera.zoom);
    std::vector<Vec2> pentagon;
    for (const float fifth : {0.0f, 1.0f, 2.0f, 3.0f, 4.0f})
        pentagon.push_back(start_ + direction(pi * (0.5f + 0.4f * fifth)) * (1.2f * stock.radius));
    return scene::new_polygon(pentagon, 0.0f);
}

void ToolGesture::finish_select(Context& context) {
    scene::Selection picked = dragged_
                                  ? scene::Selection{bodies_in(work_.model(), Camera::spanning(start_, at_))}
                                  : part_at(work_.model(), start_, reach_);
    // Only a click of this tool picks a fluid, so that the others can work within one.
    if (picked.empty() && !dragged_) {
        if (const auto fluid = body_or_fluid_at(work_.model(), start_)) picked.bodies = {*fluid};
    }
    if (shift_held(context) && picked.joints.empty()) {
        const scene::BodySet fresh(picked.bodies);
        for (const BodyId body : work_.selection.bodies) {
            if (!fresh.contains(body)) {
                picked.bodies.push_back(body);
            } else if (!dragged_) {
                std::erase(picked.bodies, body);
            }
        }
    }
    work_.selection = std::move(picked);
    if (!work_.selection.empty()) work_.inspect();
}

void ToolGesture::finish_joint(Context& context) {
    const bool spans = tool_ >= Tool::spring;
    const auto joint = spans && !dragged_
                           ? std::nullopt
                           : new_joint(work_.model(), joint_preset_of(tool_), start_, at_, reach_);
    if (!joint)
        return context.toasts.tell(
            context.tr(spans ? "scene_editor.nothing_to_span" : "scene_editor.nothing_to_pin"));
    work_.selection = work_.change(context, *joint);
}

void ToolGesture::finish(Context& context) {
    if (tool_ == Tool::select) return finish_select(context);
    if (tool_ >= Tool::hinge) return finish_joint(context);
    if (tool_ == Tool::pan && !dragged_) work_.selection = {};
    if (tool_ == Tool::duplicate && !dragged_ && body_at(work_.model(), start_, reach_)) {
        work_.selection = {bodies_};
        work_.duplicate_selection(context);
    }
    if (!draws()) return;
    if (auto body = drawn_body(context))
        work_.selection = work_.change(context, scene::Add{{.bodies = {work_.new_body(std::move(*body))}}});
}

void ToolGesture::draw(Context& context) const {
    draw::DrawList& list = context.list;
    const Vec2 start = work_.camera.to_screen(start_);
    const Vec2 at = work_.camera.to_screen(at_);
    if (draws()) {
        for (std::size_t i = 1; i < path_.size(); ++i)
            list.line(work_.camera.to_screen(path_[i - 1]), work_.camera.to_screen(path_[i]), 1.5f,
                      {theme::muted});
        if (const auto body = drawn_body(context)) {
            draw::Layer layer(list);
            layer.fade(0.65f);
            work_.preview(context, work_.new_body(*body));
        }
    } else if (tool_ >= Tool::hinge) {
        const auto joint = new_joint(work_.model(), joint_preset_of(tool_), start_, at_, reach_);
        if (!joint) return list.dashed_line(start, at, 1.5f, 5.0f, 0.0f, {theme::muted});
        work_.preview(context, joint->definition);
    } else if (tool_ == Tool::select && dragged_) {
        list.fill(Camera::spanning(start, at), theme::blue.faded(0.14f));
        list.box(Camera::spanning(start, at), {.colour = theme::blue.lighter(0.3f), .outline = 1.2f});
    } else if (tool_ == Tool::rotate && !bodies_.empty()) {
        const Vec2 pivot = work_.camera.to_screen(pivot_);
        list.dashed_line(pivot, at, 1.5f, 5.0f, 0.0f, {theme::ink});
        list.circle(pivot, 4.0f, {theme::ink});
        context.text.line(fmt::format("{}°", std::lround(stepped(context, turned_) * 180.0f / pi)),
                          at + Vec2{14, -22},
                          {.size = 17, .colour = theme::ink, .weight = draw::Weight::bold});
    }
}

}  // namespace carom::ui::scene_editor
