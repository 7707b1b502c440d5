#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "support/rig.hpp"
#include "support/scratch.hpp"

namespace carom::testing {

/// Sends random events from every device. Half of its presses go to things that the screen offers, so it gets
/// deep into menus.
class Monkey {
public:
    Monkey(Rig& rig, std::uint64_t seed) : rig_(rig), random_(seed) {
        for (const auto& file : std::filesystem::directory_iterator(CAROM_SOURCE_DIR "/tests/corpus"))
            files_.push_back({file.path().filename().string(), contents(file.path().string())});
        std::ranges::sort(files_, {}, &io::Source::name);
    }

    int events() const { return events_; }

    /// Sends an event or two, and as often as not runs a frame.
    void act() {
        const int roll = random_.below(1000);
        if (roll < 300) {
            use_key();
        } else if (roll < 800) {
            use_pointer();
        } else if (roll < 900) {
            use_pad();
        } else if (roll < 930) {
            post(ui::WheelEvent{random_.between(-4, 4)});
        } else if (roll < 950) {
            post(ui::TiltEvent{random_.between(-pi, pi)});
        } else if (roll < 985) {
            post(ui::TextEvent{pick(texts)});
        } else if (roll < 990) {
            post(ui::PasteEvent{random_.chance(0.7f) ? pick(texts) : pick(files_).bytes});
        } else if (roll < 993) {
            post(ui::Interruption{});
        } else if (roll < 996) {
            drop_file();
        } else {
            rig_.display = pick(displays);
        }
        if (random_.chance(0.6f)) rig_.frame(random_.chance(0.9f) ? 1.0f / 60 : random_.between(0, 0.3f));
    }

private:
    static constexpr std::array texts{"a",  "7",     "-",    ".",      "e9", "nan",
                                      "球", "{0}%s", "../x", "\"'<b>", " ",  "é"};
    static constexpr std::array<ui::Display, 6> displays{{{{1280, 720}, 1},
                                                          {{1170, 2532}, 3, {0, 141}, {0, 102}},
                                                          {{1688, 780}, 2, {94, 0}, {94, 42}},
                                                          {{320, 480}, 1},
                                                          {{2560, 1080}, 1.25f},
                                                          {{40, 30}, 0.75f}}};

    template <class Items>
    const typename Items::value_type& pick(const Items& items) {
        return items[static_cast<std::size_t>(random_.below(static_cast<int>(items.size())))];
    }

    void post(ui::DeviceEvent event) {
        rig_.app.post(std::move(event));
        ++events_;
    }

    void use_key() {
        namespace key = ui::key;
        static constexpr std::array common{key::enter, key::space, key::left, key::right, key::up, key::down};
        ui::KeyEvent event;
        event.key = random_.chance(0.4f) ? pick(common) : key::letter('a') + random_.below(key::up - 3);
        event.control = random_.chance(0.1f);
        event.letter = random_.chance(0.1f) ? static_cast<char>('a' + random_.below(26)) : '\0';
        event.shift = random_.chance(0.1f);
        event.repeat = random_.chance(0.05f);
        post(event);
        // A key that stays down is let go when it is next drawn.
        event.down = event.repeat = false;
        if (random_.chance(0.9f)) post(event);
    }

    Vec2 somewhere() {
        const auto& targets = rig_.widgets();
        if (!targets.empty() && random_.chance(0.4f)) return pick(targets).box.centre();
        const float x = random_.between(-0.05f, 1.05f);
        const float y = random_.between(-0.05f, 1.05f);
        return {x * rig_.display.pixels.x, y * rig_.display.pixels.y};
    }

    void use_pointer() {
        using Pointer = ui::PointerEvent;
        if (random_.chance(0.01f)) touch_ = !touch_;
        Pointer event{.position = somewhere(), .touch = touch_};
        event.moved = event.position - std::exchange(last_point_, event.position);
        if (random_.chance(0.1f)) {
            event.finger = touch_ ? 1 : 0;
            event.button = static_cast<Pointer::Button>(touch_ ? 0 : random_.below(3));
        }
        // A move, a press, a release or a whole click.
        const int gesture = random_.below(5);
        event.kind = static_cast<Pointer::Kind>(gesture < 3 ? gesture : 1);
        post(event);
        event.kind = Pointer::Kind::up;
        event.moved = {};
        if (gesture >= 3) post(event);
    }

    void use_pad() {
        if (random_.chance(0.3f)) {
            const Vec2 lean = direction(random_.between(-pi, pi));
            return post(ui::PadStickEvent{random_.chance(0.5f) ? lean : Vec2{}});
        }
        const auto button = static_cast<ui::PadButton>(random_.below(10));
        post(ui::PadButtonEvent{button, true});
        if (random_.chance(0.9f)) post(ui::PadButtonEvent{button, false});
    }

    void drop_file() {
        io::Source file = pick(files_);
        if (random_.chance(0.3f)) file.bytes.resize(random_.below(static_cast<int>(file.bytes.size())));
        post(ui::FileEvent{std::move(file)});
    }

    Rig& rig_;
    Random random_;
    std::vector<io::Source> files_;
    Vec2 last_point_;
    bool touch_ = false;
    int events_ = 0;
};

}  // namespace carom::testing
