#pragma once

#include <memory>
#include <utility>

#include "io/archive.hpp"

namespace carom::io {

/// A setup's shared pack.
template <class Pack>
void pack_fields(Archive& archive, std::shared_ptr<const Pack>& shared) {
    if (!archive.reading()) return archive.write("pack", *shared);
    Pack pack;
    archive("pack", pack);
    shared = std::make_shared<const Pack>(std::move(pack));
}

}  // namespace carom::io
