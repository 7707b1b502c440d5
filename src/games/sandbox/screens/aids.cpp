#include "games/sandbox/screens/aids.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "games/sandbox/rules/forces.hpp"
#include "games/sandbox/screens/tag.hpp"
#include "ui/form.hpp"

namespace carom::ui::scene_editor {
namespace {

/// More arrows than this only hide the scene.
constexpr std::size_t most_arrows = 1500;
constexpr std::size_t most_labelled = 3;
constexpr float longest_arrow = 120.0f;

/// The last seconds of a body's path, fading with age.
void draw_tracer(const Shot& shot, const sandbox::Readings& readings, const scene::Piece& piece, int stride) {
    constexpr int trail_ticks = 5 * sandbox::Game::ticks_per_second;
    const int now = shot.tick - readings.front().moment;
    const Colour colour = shot.colour(piece).lighter(0.1f);
    Vec2 last = shot.camera.to_screen(shot.pose_of(piece.id).centre);
    for (int i = now - 1; i >= std::max(0, now - trail_ticks) && !readings[i + 1].cut; --i) {
        if (readings[i].moment % stride != 0) continue;
        const sandbox::BodyReading* found = readings[i].find(piece.serial);
        if (found == nullptr) return;
        const Vec2 next = shot.camera.to_screen(found->centre);
        if (length(next - last) < 2.0f) continue;
        // Opaque, since translucent pieces would show a bead wherever two overlap.
        const float age = static_cast<float>(now - i) / trail_ticks;
        shot.list.line(last, next, mix(2.4f, 0.8f, age),
                       {colour.toward(Colour::of(0x101130), mix(0.15f, 1.0f, age))});
        last = next;
    }
}

void draw_strobe(const Shot& shot, const sandbox::Readings& readings, const scene::Piece& piece,
                 int interval) {
    constexpr int most_images = 40;
    const BodyDef body = *shot.view.world.definition(piece.id);
    const BodyState present = shot.view.frame_of(piece.id);
    const Vec2 local_centre = present.to_local(present.centre);
    int images = 0;
    for (int i = shot.tick - readings.front().moment; i >= 0 && images < most_images; --i) {
        const sandbox::BodyReading* then = readings[i].find(piece.serial);
        if (then != nullptr && readings[i].moment % interval == 0) {
            draw::Layer layer(shot.list);
            layer.fade(mix(0.42f, 0.08f, static_cast<float>(images++) / most_images));
            const Vec2 origin = then->centre - rotated(local_centre, direction(then->angle));
            shot.painter().body(body, scene::frame_at(origin, then->angle), shot.colour(piece), Pass::solid);
        }
        if (readings[i].cut) break;
    }
}

std::vector<const scene::Piece*> moving_pieces(const sandbox::View& view) {
    std::vector<const scene::Piece*> moving;
    for (const scene::Piece& piece : view.pieces) {
        if (view.frame_of(piece.id).type != BodyType::fixed) moving.push_back(&piece);
    }
    return moving;
}

Vec2 capped(Vec2 arrow) {
    return length(arrow) > longest_arrow ? normalized(arrow) * longest_arrow : arrow;
}

/// Draws arrows, and keeps their labels off each other.
class Quiver {
public:
    Quiver(Context& context, const Shot& shot, const Aabb& room)
        : context_(context), shot_(shot), room_(room) {}

    /// `span` is in interface units, y up.
    void add(Vec2 from, Vec2 span, Colour colour, const std::string& label) {
        span = capped(span);
        if (length(span) < 4.0f) return;
        Painter(shot_.list, shot_.camera, label.empty() ? stage_pen : 1.4f * stage_pen)
            .arrow(from, span, colour);
        if (label.empty()) return;
        const Tag tag(context_, label, colour, 13.0f);
        const Vec2 out = Camera::mirrored(normalized(span));
        Vec2 tip = shot_.camera.to_screen(from) + Camera::mirrored(span);
        const auto is_taken = [&](const auto& other) {
            return other.second.overlaps(tag.box_beside(tip, out, room_));
        };
        for (int tries = 0; tries < 6 && std::ranges::any_of(tags_, is_taken); ++tries)
            tip.y += out.y < 0.0f ? -10.0f : 10.0f;
        tags_.emplace_back(tag, tag.box_beside(tip, out, room_));
    }

    void draw_labels() const {
        for (const auto& [tag, box] : tags_) tag.draw(context_, box);
    }

private:
    Context& context_;
    const Shot& shot_;
    Aabb room_;
    std::vector<std::pair<Tag, Aabb>> tags_;
};

/// All are to one scale, which is set by the bodies that hold most of the mass, so that a few poured marbles
/// do not change it.
float units_per_newton(const sandbox::View& view, const std::vector<BodyId>& bodies) {
    double mass = 0.0;
    double squares = 0.0;
    for (const BodyId body : bodies) {
        const double own = view.frame_of(body).mass;
        mass += own;
        squares += own * own;
    }
    const float weight_length = bodies.size() > 60 ? 10.0f : bodies.size() > most_labelled ? 32.0f : 56.0f;
    return mass == 0.0 ? 0.0f : weight_length / (static_cast<float>(squares / mass) * 9.8f);
}

Colour colour_of_force(sandbox::Force::Kind kind) {
    constexpr std::array<Colour, sandbox::Force::names.size()> colours{
        theme::red,  theme::amber,         theme::green,  theme::blue, theme::blue,
        theme::blue, Colour::of(0x37c8d8), theme::violet, theme::muted};
    return colours.at(static_cast<std::size_t>(kind)).lighter(0.35f);
}

void draw_contacts(const Shot& shot) {
    const std::vector<ContactPoint> contacts = shot.view.world.contacts();
    const bool few = contacts.size() < 300;
    for (const ContactPoint& contact : contacts) {
        const Vec2 point = shot.camera.to_screen(contact.point);
        const Vec2 along = Camera::mirrored(perpendicular(contact.normal)) * 6.0f;
        if (few) shot.list.line(point - along, point + along, 1.4f, {theme::ink});
        shot.list.circle(point, few ? 3.0f : 1.5f, {theme::ink});
    }
}

}  // namespace

void draw_trails(const Shot& shot, const Workspace& work) {
    const sandbox::Readings& readings = work.session.readings();
    std::vector<const scene::Piece*> moving = moving_pieces(shot.view);
    const auto tracers =
        std::ranges::count_if(moving, [](const scene::Piece* piece) { return piece->look.tracer; });
    for (const scene::Piece* piece : moving) {
        if (piece->look.tracer) draw_tracer(shot, readings, *piece, tracers > 8 ? 3 : 1);
    }
    const float strobe = work.presentation.lab.strobe;
    if (strobe == 0.0f) return;
    constexpr std::size_t most_strobed = 8;
    const scene::BodySet selected(work.selection.bodies);
    if (moving.size() > most_strobed)
        std::erase_if(moving, [&](const scene::Piece* piece) {
            return !piece->look.tracer && !selected.contains(piece->id);
        });
    moving.resize(std::min(moving.size(), most_strobed));
    const int interval = std::max(static_cast<int>(std::lround(strobe * sandbox::Game::ticks_per_second)), 1);
    for (const scene::Piece* piece : moving) draw_strobe(shot, readings, *piece, interval);
}

void draw_arrows(Context& context, const Shot& shot, const Workspace& work) {
    const sandbox::Aids& aids = work.presentation.aids;
    if (aids.contacts) draw_contacts(shot);
    if (!aids.velocities && !aids.forces) return;
    const std::vector<const scene::Piece*> moving = moving_pieces(shot.view);
    std::vector<BodyId> bodies;
    for (std::size_t i = 0; i < moving.size(); i += 3 * moving.size() / most_arrows + 1)
        bodies.push_back(moving[i]->id);
    std::vector<BodyId> chosen = work.selection.bodies.empty() ? bodies : work.selection.bodies;
    if (chosen.size() > most_labelled) chosen.clear();
    for (const BodyId body : chosen) {
        if (std::ranges::count(bodies, body) == 0 && shot.view.world.state(body)) bodies.push_back(body);
    }
    const scene::BodySet labelled(chosen);

    Quiver quiver(context, shot, work.stage);
    const float scale = units_per_newton(shot.view, bodies);
    for (const sandbox::Force& force :
         aids.forces ? forces_on(shot.view, bodies) : std::vector<sandbox::Force>{}) {
        const auto label = [&] {
            return context.tr(fmt::format("force.{}",
                                          sandbox::Force::names.at(static_cast<std::size_t>(force.kind)))) +
                   " " + with_unit(length(force.newtons), "N");
        };
        const Vec2 lag = shot.pose_of(force.body).centre - shot.view.frame_of(force.body).centre;
        quiver.add(force.point + lag, force.newtons * scale, colour_of_force(force.kind),
                   labelled.contains(force.body) ? label() : "");
    }
    for (const BodyId body : aids.velocities ? bodies : std::vector<BodyId>{}) {
        const BodyState pose = shot.pose_of(body);
        // An arrow reaches where its body would be in a fifth of a second.
        quiver.add(pose.centre, pose.velocity * (0.2f * shot.camera.zoom), theme::ink,
                   labelled.contains(body) ? "v " + with_unit(length(pose.velocity), "m/s") : "");
    }
    quiver.draw_labels();
}

}  // namespace carom::ui::scene_editor
