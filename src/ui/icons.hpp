#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "draw/draw_list.hpp"

namespace carom::ui {

/// The line drawings of data/icons, which stay sharp at any size.
class Icons {
public:
    Icons();

    /// Draws an icon within a square of side `size`. Throws if there is none of that name.
    void draw(draw::DrawList& list, std::string_view name, Vec2 centre, float size,
              draw::Colour colour) const;

private:
    struct Disc {
        Vec2 centre;
        float radius;
        bool filled;
    };
    struct Icon {
        std::vector<std::vector<Vec2>> strokes;
        std::vector<std::vector<Vec2>> fills;
        std::vector<Disc> discs;
    };

    std::map<std::string, Icon, std::less<>> icons_;
};

}  // namespace carom::ui
