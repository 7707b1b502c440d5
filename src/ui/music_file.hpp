#pragma once

#include "io/field.hpp"
#include "sound/score.hpp"

namespace carom::ui {

/// Writes out every note of a "carom-music" file, which docs/music.md describes. Call it within
/// `io::read_document`. Only built-in files are read, so the faults of notation are worded in English alone.
sound::Score read_score(const io::Field& root);

}  // namespace carom::ui
