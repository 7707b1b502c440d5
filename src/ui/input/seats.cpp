#include "ui/input/seats.hpp"

#include <algorithm>
#include <utility>

namespace carom::ui {

Seats::Seats(Device likeliest) : controls_{{{settings_[0], likeliest}, {settings_[1], likeliest}}} {
    for (std::size_t seat = 0; seat < keys.size(); ++seat) settings_.at(seat).keys = keys.at(seat);
}

std::optional<int> Seats::seat_of(const KeyEvent& event) const {
    for (int seat = 0; seat < seat_count; ++seat) {
        if (settings_.at(seat).binding_of(event.key)) return seat;
    }
    return std::nullopt;
}

std::optional<int> Seats::seat_of(PointerEvent& event, const Halves& halves, float unit) {
    using enum PointerEvent::Kind;
    if (!event.touch) {
        constexpr float joining_travel = 20.0f;
        mouse_travel_ += length(event.moved) / unit;
        // It lies to the right of most keyboards, unless the player there has taken the arrows.
        if (!mouse_ && (event.kind == down || mouse_travel_ > joining_travel))
            mouse_ = taken_[1] && !taken_[0] ? 0 : 1;
        return mouse_;
    }
    // A finger stays with the half on which it came down.
    if (event.kind == down) fingers_[event.finger] = halves.pixels[1].contains(event.position) ? 1 : 0;
    const auto finger = fingers_.find(event.finger);
    if (finger == fingers_.end()) return std::nullopt;
    const int seat = finger->second;
    if (event.kind == up) fingers_.erase(finger);
    if (seat == 1 && halves.facing) {
        event.position = halves.pixels[1].centre() * 2.0f - event.position;
        event.moved = -event.moved;
    }
    return seat;
}

std::optional<int> Seats::seat_of_pad(int pad, bool joins) {
    for (int seat = 0; seat < seat_count; ++seat) {
        if (pads_.at(seat) == pad) return seat;
    }
    if (!joins || (pads_[0] && pads_[1])) return std::nullopt;
    const int seat = pads_[0] || (!pads_[1] && taken_[0] && !taken_[1]) ? 1 : 0;
    pads_.at(seat) = pad;
    return seat;
}

void Seats::release(const Interruption& event) {
    fingers_.clear();
    for (int seat = 0; seat < seat_count; ++seat) {
        controls_.at(seat).handle(event);
        if (!event.unplugged || pads_.at(seat) != event.unplugged) continue;
        pads_.at(seat).reset();
        taken_.at(seat) = false;
    }
}

void Seats::follow(Controls& all, const std::optional<Halves>& halves, const io::Settings& settings,
                   float seconds, float unit) {
    all.reserve_keys(halves ? std::span<const io::Settings>(settings_) : std::span<const io::Settings>());
    for (int seat = 0; seat < seat_count; ++seat) {
        settings_.at(seat).pointer_sensitivity = settings.pointer_sensitivity;
        controls_.at(seat).begin_frame(seconds, unit, all.captured());
    }
    for (DeviceEvent event : all.events()) {
        if (const auto* interruption = std::get_if<Interruption>(&event)) release(*interruption);
        std::optional<int> seat;
        bool on_purpose = false;
        if (const auto* press = std::get_if<KeyEvent>(&event)) {
            seat = seat_of(*press);
            on_purpose = press->down;
        } else if (auto* pointer = std::get_if<PointerEvent>(&event)) {
            if (halves || pointer->kind == PointerEvent::Kind::up)
                seat = seat_of(*pointer, halves.value_or(Halves{}), unit);
            on_purpose = pointer->kind != PointerEvent::Kind::up;
        } else if (const auto* button = std::get_if<PadButtonEvent>(&event)) {
            on_purpose = button->down;
            seat = seat_of_pad(button->pad, halves && on_purpose);
        } else if (const auto* stick = std::get_if<PadStickEvent>(&event)) {
            on_purpose = length(stick->position) > 0.5f;
            seat = seat_of_pad(stick->pad, halves && on_purpose);
        }
        if (!seat || (on_purpose && !halves)) continue;
        taken_.at(*seat) = taken_.at(*seat) || on_purpose;
        controls_.at(*seat).handle(event);
    }
}

void Seats::swap() {
    std::swap(pads_[0], pads_[1]);
    mouse_ = 1 - mouse_.value_or(1);
    taken_ = {};
    release({});
}

}  // namespace carom::ui
