#include "scene/engine_error.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace carom::scene {
namespace {

struct ErrorWording {
    std::string_view member;  ///< The last part of `Error::field`.
    std::string_view subject;
    std::string_view requirement;
};

/// It goes by the member alone, since the engine may reword its causes. So a requirement states all that the
/// member must meet.
ErrorWording wording_of(const Error& error) {
    static constexpr auto wordings = std::to_array<ErrorWording>({
        {"radius", "engine.radius", "engine.must_be_length"},
        {"size", "engine.sides", "engine.must_be_length"},
        {"length", "engine.length", "engine.must_be_length"},
        {"to", "engine.ends", "engine.must_be_apart"},
        {"corners", "engine.corners", "engine.must_be_convex"},
        {"shapes", "engine.shapes", "engine.must_have_shapes"},
        {"mass", "engine.mass", "engine.must_have_mass"},
        {"inertia", "engine.inertia", "engine.must_have_inertia"},
        {"axis", "engine.axis", "engine.must_not_be_zero"},
        {"one_way", "engine.one_way", "engine.must_not_be_zero"},
        {"fluid", "engine.fluid", "engine.must_have_area"},
        {"max_speed", "engine.max_speed", "engine.must_be_length"},
        {"ratio", "engine.ratio", "engine.must_be_ratio"},
        {"pulley_a", "engine.pulley", "engine.out_of_range"},
        {"pulley_b", "engine.pulley", "engine.out_of_range"},
        {"position", "engine.position", "engine.out_of_range"},
        {"anchor_a", "engine.anchor", "engine.out_of_range"},
        {"anchor_b", "engine.anchor", "engine.out_of_range"},
        {"velocity", "engine.speed", "engine.out_of_range"},
        {"impulse", "engine.speed", "engine.out_of_range"},
        {"body", "engine.body", "engine.gone"},
        {"joint", "engine.joint", "engine.gone"},
        {"a", "engine.joint", "engine.must_join_two"},
        {"b", "engine.joint", "engine.must_join_two"},
    });
    const std::string_view member = std::string_view(error.field).substr(error.field.rfind('.') + 1);
    const auto found = std::ranges::find(wordings, member, &ErrorWording::member);
    return found != wordings.end() ? *found : ErrorWording{"", "engine.value", "engine.out_of_range"};
}

}  // namespace

Message describe(const Error& error) {
    return message("engine.refusal", message(wording_of(error).subject), requirement_of(error));
}

Message requirement_of(const Error& error) {
    return message(wording_of(error).requirement);
}

}  // namespace carom::scene
