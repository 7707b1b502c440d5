#include "scene_editor/tool_gesture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "scene/building.hpp"
#include "scene/linkage.hpp"
#include "scene/new_joints.hpp"

namespace carom::ui::scene_editor {
namespace {

bool shift_held(const Context& context) {
    constexpr KeyCode left_shift = 225;
    constexpr KeyCode right_shift = 229;
    return context.controls.held(left_shift) || context.controls.held(right_shift);
}

constexpr float angle_step = pi / 12.0f;

scene::JointPreset joint_preset_of(Tool tool) {
    return static_cast<scene::JointPreset>(static_cast<int>(tool) - static_cast<int>(Tool::hinge));
}

bool ends_on(const scene::Model& model, JointId id, BodyId body) {
    const JointDef joint = *model.world.definition(id);
    return scene::spans(joint.kind) && (joint.a == body || joint.b == body);
}

/// A joint is drawn over its bodies and is small, so it is picked first, but must be hit more closely. A line
/// is picked by what shows of it between its bodies.
scene::Selection part_at(const scene::Model& model, Vec2 point, float reach) {
    const std::optional<BodyId> body = body_at(model, point, reach);
    const auto joint = joint_at(model, point, body ? 0.6f * reach : reach);
    if (joint && !(body && ends_on(model, *joint, *body) && body_at(model, point, 0.3f * reach)))
        return {.joints = {*joint}};
    return body ? scene::Selection{{*body}} : scene::Selection{};
}

/// What the variants of the platform add to their shape.
BodyDef with_surface(BodyDef body, Tool tool, float belt_speed) {
    ShapeDef& shape = body.shapes.front();
    if (tool == Tool::conveyor) shape.surface_speed = belt_speed;
    if (tool == Tool::ledge) shape.one_way = Vec2{0, 1};
    if (tool == Tool::water) {
        body.type = BodyType::fixed;
        // Twice as dense as a new body, which so floats half under.
        shape.fluid = Fluid{.density = 2, .drag = 1.5f};
    }
    return body;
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
    grid_ = {work.model(), work.grid, tool_ == Tool::move ? bodies_ : std::vector<BodyId>{}};
}

void ToolGesture::edit(Context& context, const scene::Edit& edit) {
    if (!std::exchange(edited_, true)) work_.begin_change();
    work_.build(context, edit);
}

void ToolGesture::take_bodies() {
    const std::optional<BodyId> body = body_at(work_.model(), start_, reach_);
    if (body && std::ranges::count(work_.selection.bodies, *body) == 0) work_.selection = {{*body}};
    bodies_ = with_attached(work_.model(), work_.selection.bodies);
    // The first is the one that snaps, and a copy lists its bodies from back to front.
    if (work_.grid > 0.0f) {
        std::ranges::sort(bodies_, {}, [&](BodyId each) { return work_.model().find(each); });
    }
    pivot_ = pivot_of(work_.model(), bodies_);
    if (bodies_.empty()) return;
    if (const auto held = work_.model().world.definition(bodies_.front()))
        held_from_ = scene::bounds_of(*held);
}

Vec2 ToolGesture::shift_to(Vec2 to) const {
    const std::optional<BodyDef> held = work_.model().world.definition(bodies_.front());
    if (!grid_.is_on() || !held) return to - at_;
    const Aabb wanted{held_from_.min + to - start_, held_from_.max + to - start_};
    return wanted.min + grid_.shift_for(wanted) - scene::bounds_of(*held).min;
}

float ToolGesture::turn_so_far(const Context& context) const {
    return scene::rounded_to(turned_, shift_held(context) || grid_.is_on() ? angle_step : 0.0f);
}

void ToolGesture::carry(Context& context, Vec2 to) {
    if (tool_ == Tool::duplicate && !edited_) {
        edited_ = true;
        bodies_ = work_.change(context, duplicate(work_.model(), bodies_, shift_to(to))).bodies;
        work_.selection = {bodies_};
        grid_ = {work_.model(), work_.grid, bodies_};
        return;
    }
    edit(context, scene::Move{.bodies = bodies_, .shift = shift_to(to)});
}

void ToolGesture::turn(Context& context, Vec2 to) {
    const Vec2 from = at_ - pivot_;
    const float before = turn_so_far(context);
    // Right at the pivot, the smallest slip of the hand would be a large angle.
    if (std::min(length(from), length(to - pivot_)) > 0.5f * reach_)
        turned_ += angle_of(unrotated(to - pivot_, normalized(from)));
    const float change = turn_so_far(context) - before;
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
        case Tool::freehand:
        case Tool::pulley:
            if (length(to - path_.back()) > 0.3f * reach_) path_.push_back(to);
            break;
        default: break;
    }
    at_ = to;
}

std::optional<BodyDef> ToolGesture::stock_body() const {
    const StockSizes stock = work_.stock_sizes();
    if (tool_ == Tool::ball) return scene::new_ball(start_, stock.radius);
    if (tool_ == Tool::box) return scene::new_box(Aabb::around(start_, stock.box * 0.5f));
    if (tool_ == Tool::water) return scene::new_box(Aabb::around(start_, stock.box * 2.0f));
    const Vec2 half{0.5f * stock.platform.x, 0};
    if (family_of(tool_) == Tool::platform)
        return scene::new_platform(start_ - half, start_ + half, stock.platform.y);
    std::vector<Vec2> pentagon;
    for (const float fifth : {0.0f, 1.0f, 2.0f, 3.0f, 4.0f})
        pentagon.push_back(start_ + direction(pi * (0.5f + 0.4f * fifth)) * (1.2f * stock.radius));
    return scene::new_polygon(pentagon, 0.0f, stock.most_corners);
}

std::optional<BodyDef> ToolGesture::dragged_body(const Context& context) const {
    const StockSizes stock = work_.stock_sizes();
    const Vec2 from = grid_.snapped(start_);
    const Vec2 span = grid_.snapped(at_) - from;
    if (tool_ == Tool::ball) {
        const float pitch = 0.5f * work_.grid;
        BodyDef ball = scene::new_ball(
            from, std::max({scene::rounded_to(length(at_ - from), pitch), pitch, stock.least}));
        ball.position += grid_.landing_for(scene::bounds_of(ball), work_.grid);
        return ball;
    }
    if (tool_ == Tool::box || tool_ == Tool::water) {
        const auto side = [&](float drawn) {
            return std::abs(drawn) < stock.least ? std::max(stock.least, work_.grid) : std::abs(drawn);
        };
        Vec2 size{side(span.x), side(span.y)};
        if (shift_held(context)) size.x = size.y = std::max(size.x, size.y);
        const Vec2 corner = from + Vec2{std::copysign(size.x, span.x), std::copysign(size.y, span.y)};
        return scene::new_box(Camera::spanning(from, corner));
    }
    if (family_of(tool_) == Tool::platform) {
        const float thickness = stock.platform.y;
        const Vec2 way =
            direction(scene::rounded_to(angle_of(span), shift_held(context) ? angle_step : 0.0f));
        // On the grid the line is the platform's top, so that what stands on it is on the grid too.
        const Vec2 end =
            grid_.is_on() ? from - perpendicular(way) * std::copysign(0.5f * thickness, way.x) : from;
        return scene::new_platform(end, end + way * std::max(length(span), thickness), thickness);
    }
    std::vector<Vec2> sketch = path_;
    for (Vec2& point : sketch) point = grid_.snapped(point);
    if (tool_ == Tool::freehand) return scene::new_outline(std::move(sketch), 1.5f / work_.camera.zoom);
    return scene::new_polygon(std::move(sketch), 2.5f / work_.camera.zoom, stock.most_corners);
}

std::optional<BodyDef> ToolGesture::drawn_body(const Context& context) const {
    std::optional<BodyDef> body = dragged_ ? dragged_body(context) : stock_body();
    if (!body) return body;
    if (!dragged_) {
        const Aabb bounds = scene::bounds_of(*body);
        body->position += family_of(tool_) == Tool::platform
                              ? grid_.shift_for(bounds)
                              : grid_.landing_for(bounds, std::max(reach_, 0.5f * bounds.size().y));
    }
    // A belt runs the way that it was drawn.
    return with_surface(std::move(*body), tool_, at_.x < start_.x ? -2.0f : 2.0f);
}

std::optional<scene::Join> ToolGesture::drawn_joint() const {
    return new_joint(work_.model(), joint_preset_of(tool_),
                     {.from = start_,
                      .to = at_,
                      .top = std::ranges::max(path_, {}, &Vec2::y).y,
                      .reach = reach_,
                      .pitch = 0.5f * work_.grid});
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
    const bool is_drawn_out = scene::is_drawn_out(joint_preset_of(tool_));
    const auto joint = is_drawn_out && !dragged_ ? std::nullopt : drawn_joint();
    if (!joint) {
        const bool needs_two = tool_ == Tool::gear || tool_ == Tool::pulley;
        return context.toasts.tell(context.tr(needs_two      ? "scene_editor.needs_two"
                                              : is_drawn_out ? "scene_editor.nothing_to_span"
                                                             : "scene_editor.nothing_to_pin"));
    }
    work_.selection = work_.change(context, *joint);
}

void ToolGesture::finish(Context& context) {
    if (tool_ == Tool::select) return finish_select(context);
    if (joins()) return finish_joint(context);
    if (tool_ == Tool::pan && !dragged_) work_.selection = {};
    if (tool_ == Tool::duplicate && !dragged_ && body_at(work_.model(), start_, reach_)) {
        work_.selection = {bodies_};
        work_.duplicate_selection(context);
    }
    if (!draws()) return;
    if (auto body = drawn_body(context)) {
        work_.selection = work_.change(context, scene::Add{{.bodies = {work_.new_body(std::move(*body))}}});
    } else if (tool_ == Tool::freehand) {
        context.toasts.tell(context.tr("scene_editor.tangled"));
    }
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
    } else if (joins()) {
        const auto joint = drawn_joint();
        if (!joint || tool_ == Tool::gear)
            return list.dashed_line(start, at, 1.5f, 5.0f, 0.0f, {theme::muted});
        work_.preview(context, joint->definition);
    } else if (tool_ == Tool::select && dragged_) {
        list.fill(Camera::spanning(start, at), theme::blue.faded(0.14f));
        list.box(Camera::spanning(start, at), {.colour = theme::blue.lighter(0.3f), .outline = 1.2f});
    } else if (tool_ == Tool::rotate && !bodies_.empty()) {
        const Vec2 pivot = work_.camera.to_screen(pivot_);
        list.dashed_line(pivot, at, 1.5f, 5.0f, 0.0f, {theme::ink});
        list.circle(pivot, 4.0f, {theme::ink});
        context.text.line(fmt::format("{}°", std::lround(turn_so_far(context) * 180.0f / pi)),
                          at + Vec2{14, -22},
                          {.size = 17, .colour = theme::ink, .weight = draw::Weight::bold});
    }
}

}  // namespace carom::ui::scene_editor
