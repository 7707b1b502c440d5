#include "games/breakout/format/traits.hpp"
#include "replay/run_definition.hpp"

template class carom::replay::Run<carom::breakout::PairGame>;
