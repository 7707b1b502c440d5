#pragma once

/// "Recently deleted". Each item is a small backup of the files that went together.

#include <cstdint>
#include <string>
#include <vector>

#include "io/source.hpp"

namespace carom::io {

class Store;

inline constexpr int trash_days = 30;

enum class TrashReason : std::uint8_t { deleted, replaced };

struct TrashItem {
    std::string name;
    std::int64_t since = 0;  ///< Seconds since 1970.
    TrashReason reason = TrashReason::deleted;
};

/// The file of an item that holds `files`, named so as to sort after `others`.
Result<Source> trash_item(const std::vector<Source>& files, TrashReason reason,
                          const std::vector<std::string>& others, std::int64_t now);

/// Moves those of `names` that exist there, as one item. `parts` go into it first: they are what the caller
/// is about to take out of a file that stays. Nothing happens if a file cannot be read. Returns the item's
/// name.
Result<std::string> discard(Store& store, const std::vector<std::string>& names,
                            std::vector<Source> parts = {}, TrashReason reason = TrashReason::deleted);

/// Newest first.
std::vector<TrashItem> list_trash(const Store& store);

/// Removes the items that have lain there for more than `trash_days`.
void expire_trash(Store& store);

}  // namespace carom::io
