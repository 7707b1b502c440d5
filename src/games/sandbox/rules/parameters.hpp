#pragma once

/// Reads and sets single numbers of a scene, for the inspector and for a lesson's sliders. Angles are in
/// degrees. `part` is the serial number of a body or a joint.

#include <optional>
#include <string_view>
#include <vector>

#include "games/sandbox/rules/view.hpp"

namespace carom::sandbox {

struct ParameterRange {
    std::string_view unit;
    float low = 0.0f;  ///< Of a slider, unless a lesson says otherwise.
    float high = 1.0f;
    bool logarithmic = false;
};

ParameterRange range_of(Parameter parameter, const View& view);

/// Nothing if the part has gone, or has no such parameter.
std::optional<float> value_of(Parameter parameter, int part, const View& view);

/// What hangs from a rope, a rod or a hinge follows its length and its swing, and what lies on a fixed body
/// follows its angle. There are no edits where there is no value.
std::vector<Edit> edits_to_set(Parameter parameter, int part, float value, const View& view);

}  // namespace carom::sandbox
