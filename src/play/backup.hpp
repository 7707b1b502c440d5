#pragma once

#include <string>
#include <vector>

#include "formats/backup.hpp"
#include "play/profile.hpp"

namespace carom::play {

/// All of a user's files as one, those that are still waiting to be stored included.
formats::Result<std::string> back_up(const Store& store);

/// Refuses a backup that names any place outside the user's folders.
formats::Result<formats::Backup> open_backup(const formats::Source& source);

/// The settings in a backup, if it has any that can be read.
std::optional<formats::Settings> settings_in(const formats::Backup& backup);

/// Adds a backup's files, but for its settings, to what is stored, and returns the names that they have
/// there. Records are merged, and a file whose name is taken by other content gets a new name.
formats::Result<std::vector<std::string>> import_files(const formats::Backup& backup, Store& store,
                                                       Profile& profile);

/// Stores one file in the same way, and returns its name.
formats::Result<std::string> add_file(Store& store, const std::string& name, const std::string& bytes);

}  // namespace carom::play
