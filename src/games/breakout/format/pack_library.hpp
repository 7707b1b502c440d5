#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/breakout/format/launch.hpp"
#include "io/file_names.hpp"
#include "io/store.hpp"

namespace carom::breakout {

enum class PackOrigin : std::uint8_t {
    built_in,
    own,
    received,  ///< From a file or a link that was opened.
    community,
};

/// A Breakout pack that is known by its place, and read only when it is first needed.
class ListedPack {
public:
    /// `place` is a built-in name, a name in storage or a path, as the origin says.
    ListedPack(PackOrigin origin, std::string place) : origin_(origin), place_(std::move(place)) {}

    PackOrigin origin() const { return origin_; }
    const std::string& place() const { return place_; }
    std::string file_name() const;

    bool is_loaded() const { return loaded_.has_value(); }
    const io::Result<NamedPack>& load(io::Store& store);

private:
    io::Result<io::Source> read(io::Store& store) const;

    PackOrigin origin_;
    std::string place_;
    std::optional<io::Result<NamedPack>> loaded_;
};

/// Whether storage is a folder of the machine, whose files other programs see and change.
bool is_on_disk(const io::Store& store);

/// Where LBreakoutHD and LBreakout2 keep their sets, the user's before the system's. There are none beside
/// storage that is not on disk, so neither a browser nor a headless command looks at the machine's folders.
std::vector<std::string> community_folders(const io::Store& store);

/// Lists the user's own and received packs, then the built-in ones from `classic` on, and then the sets. It
/// opens no file. Of the sets that have one name, that of the first folder is taken.
std::vector<ListedPack> list_packs(io::Store& store, const std::vector<std::string>& folders);

/// Keeps a pack that was opened from outside, so that it can be found again. Returns its name in the store.
io::Result<std::string> keep_received(io::Store& store, const io::Source& source, const NamedPack& named);

/// A pack of the user's own, and the editor's draft of it.
std::vector<std::string> files_of_pack(const std::string& file_name);

/// Whether each word of `query` is somewhere in `text`. ASCII letters match in either case.
bool matches_search(std::string_view text, std::string_view query);

}  // namespace carom::breakout
