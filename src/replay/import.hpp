#pragma once

#include <string>
#include <vector>

#include "io/backup.hpp"
#include "io/file_names.hpp"
#include "io/trash.hpp"
#include "replay/profile.hpp"

namespace carom::replay {

/// All of a user's files as one, those that are still waiting to be stored included.
io::Result<std::string> back_up(const io::Store& store, const io::WorkFolders& works);

/// Refuses a backup that names any place outside the user's folders.
io::Result<io::Backup> open_backup(const io::Source& source, const io::WorkFolders& works);

/// The settings in a backup, if it has any that can be read.
std::optional<io::Settings> settings_in(const io::Backup& backup);

/// Adds a backup's files, but for its settings, to what is stored, and returns the names that they have
/// there. Records and progress are merged, and a file whose name is taken by other content gets a new name.
io::Result<std::vector<std::string>> import_files(const io::Backup& backup, io::Store& store,
                                                  Profile& profile, const io::WorkFolders& works);

/// Puts back the files of an item of Recently deleted in the same way. Settings, which must take the place of
/// others, change places with them.
io::Result<void> restore(const io::TrashItem& item, io::Store& store, Profile& profile,
                         const io::WorkFolders& works);

/// Stores one file in the same way, and returns its name.
io::Result<std::string> add_file(io::Store& store, const std::string& name, const std::string& bytes);

}  // namespace carom::replay
