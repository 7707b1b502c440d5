#pragma once

/// What a scene is measured with, and how it is handed out as a lesson.
///
/// Bodies and joints go by their serial numbers. In a `Scene` those count its lists from 1, as a game that
/// starts from it does.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <carom/math.hpp>

#include "core/label.hpp"

namespace carom::sandbox {

/// What a graph can show.
enum class Quantity : std::uint8_t {
    time,
    x,
    y,
    velocity_x,
    velocity_y,
    speed,
    acceleration_x,
    acceleration_y,
    acceleration,
    angle,
    spin,
    momentum_x,
    momentum_y,
    kinetic,
    potential,
    energy,
    normal,
    friction,
    tension,
    buoyancy
};

/// In files, and in the catalogue's table `quantity`.
inline constexpr auto quantity_names = std::to_array<std::string_view>({"time",
                                                                        "x",
                                                                        "y",
                                                                        "velocity_x",
                                                                        "velocity_y",
                                                                        "speed",
                                                                        "acceleration_x",
                                                                        "acceleration_y",
                                                                        "acceleration",
                                                                        "angle",
                                                                        "spin",
                                                                        "momentum_x",
                                                                        "momentum_y",
                                                                        "kinetic",
                                                                        "potential",
                                                                        "energy",
                                                                        "normal",
                                                                        "friction",
                                                                        "tension",
                                                                        "buoyancy"});

enum class Fit : std::uint8_t { none, line, parabola, period };
inline constexpr std::array<std::string_view, 4> fit_names{"none", "line", "parabola", "period"};

struct Graph {
    static constexpr std::size_t most_bodies = 6;
    static constexpr float least_seconds = 0.1f;
    static constexpr float most_seconds = 60.0f;

    Quantity plot = Quantity::y;
    Quantity against = Quantity::time;
    std::vector<int> bodies;
    bool total = false;  ///< It shows the sum over the scene too, of a quantity that adds up.
    Fit fit = Fit::none;
    bool bars = false;      ///< It shows the scene's energy as stacked bars, and none of the above.
    float seconds = 10.0f;  ///< Up to the present moment.

    friend bool operator==(const Graph&, const Graph&) = default;
};

/// A point of an instrument.
struct Mark {
    Vec2 at;
    int body = 0;  ///< Unless 0, it follows the centre of this body.

    friend bool operator==(const Mark&, const Mark&) = default;
};

struct Instrument {
    enum class Kind : std::uint8_t { ruler, protractor, stopwatch, light_gate };
    static constexpr std::array<std::string_view, 4> names{"ruler", "protractor", "stopwatch", "light_gate"};
    /// A protractor's are its vertex and then its arms.
    static constexpr std::array<std::size_t, 4> mark_counts{2, 3, 1, 2};

    Kind kind = Kind::ruler;
    std::vector<Mark> marks;

    friend bool operator==(const Instrument&, const Instrument&) = default;
};

struct Lab {
    static constexpr std::size_t most_graphs = 4;
    static constexpr std::size_t most_instruments = 12;
    static constexpr float most_pitch = 100.0f;
    static constexpr float most_strobe_seconds = 10.0f;

    std::vector<Graph> graphs;
    std::vector<Instrument> instruments;
    float grid = 0.0f;    ///< The pitch, in metres, to which things snap; 0 for none.
    float strobe = 0.0f;  ///< Seconds between the images that a moving body leaves; 0 for none.

    friend bool operator==(const Lab&, const Lab&) = default;
};

/// What a slider can set: of the world, then of a body from `x` on, then of a joint from `length` on.
enum class Parameter : std::uint8_t {
    gravity,
    x,
    y,
    angle,
    radius,
    width,
    height,
    mass,
    density,
    speed,
    heading,
    friction,
    bounce,
    drag,
    fluid_density,
    length,
    swing,
    stiffness,
    damping,
    motor_speed
};

/// In files, and in the catalogue's table `parameter`.
inline constexpr auto parameter_names = std::to_array<std::string_view>(
    {"gravity",       "x",       "y",     "angle",     "radius",   "width",      "height",
     "mass",          "density", "speed", "heading",   "friction", "bounce",     "drag",
     "fluid_density", "length",  "swing", "stiffness", "damping",  "motor_speed"});

constexpr bool is_of_joint(Parameter parameter) {
    return parameter >= Parameter::length;
}
constexpr bool is_of_body(Parameter parameter) {
    return parameter != Parameter::gravity && !is_of_joint(parameter);
}

struct LessonSlider {
    Parameter sets = Parameter::gravity;
    int part = 0;  ///< The body or joint.
    float low = 0.0f;
    float high = 1.0f;
    Label label;  ///< If it is empty, the parameter's name stands in.

    friend bool operator==(const LessonSlider&, const LessonSlider&) = default;
};

/// A student can run the scene, measure it and move these sliders, and change nothing else.
struct Lesson {
    static constexpr std::size_t most_sliders = 8;

    Label question;
    Label formula;
    std::vector<LessonSlider> sliders;
    float seconds = 0.0f;  ///< After which the experiment stops; 0 for never.
    bool open = false;     ///< A student may take it into the Sandbox.

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

}  // namespace carom::sandbox
