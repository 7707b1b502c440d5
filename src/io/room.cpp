#include "io/room.hpp"

namespace carom::io {

RoomUsed room_used(Storage& storage, const WorkFolders& works) {
    RoomUsed room;
    for (const char* name : merged_names) room.own += storage.size_of(name);
    for (const std::string& folder : user_folders(works)) {
        for (const std::string& name : storage.list(folder))
            (name.starts_with(automatic_prefix) ? room.automatic : room.own) += storage.size_of(name);
    }
    for (const std::string& name : storage.list(trash_folder)) room.deleted += storage.size_of(name);
    return room;
}

}  // namespace carom::io
