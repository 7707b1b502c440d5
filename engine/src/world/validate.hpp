#pragma once

#include <cmath>
#include <optional>
#include <string>

#include <carom/world.hpp>

namespace carom::detail {

/// The largest mass, force or the like. Products of two of them must fit in a float.
inline constexpr float max_amount = 1.0e15f;

/// Checks the fields of a definition or a call one after another, and keeps the first error.
class Checker {
public:
    // Inline, since loading a snapshot checks thousands of definitions.
    Checker& that(bool holds, const char* field, const char* cause) {
        if (!holds) refuse(field, cause);
        return *this;
    }
    Checker& number(const char* field, float value, float bound = max_magnitude) {
        if (!(std::abs(value) <= bound)) refuse_number(field, value, bound);
        return *this;
    }
    Checker& vector(const char* field, Vec2 value, float bound = max_magnitude) {
        return number(field, value.x, bound).number(field, value.y, bound);
    }
    Checker& not_negative(const char* field, float value, float bound = max_magnitude) {
        if (!(value >= 0.0f && value <= bound)) refuse_number(field, value, bound);
        return *this;
    }
    Checker& length(const char* field, float value);

    Status status() const { return error_ ? Status{*error_} : Status{}; }

private:
    [[gnu::cold]] void refuse(const char* field, const char* cause);
    [[gnu::cold]] void refuse_number(const char* field, float value, float bound);

    std::optional<Error> error_;
};

/// All but the mass, which is known only once the shapes are measured.
Status validate(const Geometry& geometry);
Status validate(const BodyDef& body);
Status validate_mass(const BodyDef& body, float mass, float inertia);
/// All but the bodies.
Status validate(const JointDef& joint);

}  // namespace carom::detail
