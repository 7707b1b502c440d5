#pragma once

#include <any>
#include <functional>
#include <map>
#include <type_traits>
#include <typeindex>
#include <utility>

#include "ui/context.hpp"

namespace carom::ui {

/// Which page answers each type of request. A page asks, and so needs to know of no other page.
class Routes {
public:
    /// `open` takes the context and the request, or nothing. It gives the page, or the reason why there is
    /// none.
    template <class Request, class Open>
    void add(Open open) {
        routes_[typeid(Request)] = [open]([[maybe_unused]] Context& context,
                                          [[maybe_unused]] const std::any& request) -> io::Result<ScreenPtr> {
            if constexpr (std::is_invocable_v<Open>) {
                return open();
            } else {
                return open(context, std::any_cast<const Request&>(request));
            }
        };
    }

    /// The request must have a route.
    io::Result<ScreenPtr> answer(Context& context, const std::any& request) const {
        return routes_.at(request.type())(context, request);
    }

private:
    std::map<std::type_index, std::function<io::Result<ScreenPtr>(Context&, const std::any&)>> routes_;
};

}  // namespace carom::ui
