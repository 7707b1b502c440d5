#pragma once

#include "app/games.hpp"

namespace carom::ui {

/// The page for every request, the games' own included. `games` must outlive the routes and their pages.
Routes all_routes(const Games& games);

}  // namespace carom::ui
