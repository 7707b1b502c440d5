#pragma once

/// Ties a hash that is written out by hand to the list of fields that an archive walks.

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "io/archive.hpp"
#include "io/problem.hpp"

namespace carom::testing {

/// Where each column's first value lies in an archive's bytes. docs/formats.md gives the layout.
inline std::map<std::string, std::size_t> first_values(const std::string& bytes) {
    const auto number = [&](std::size_t& at) {
        std::size_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<std::uint8_t>(bytes.at(at++));
            value |= std::size_t{byte & 127U} << shift;
            if (byte < 128) return value;
        }
    };
    std::map<std::string, std::size_t> places;
    std::size_t entry = 0;
    const std::size_t directory_size = number(entry);
    const std::size_t directory_end = entry + directory_size;
    for (std::size_t lane = directory_end; entry < directory_end;) {
        const std::string name = bytes.c_str() + entry;
        entry += name.size() + 1;
        for (std::size_t lanes = number(entry); lanes > 0; --lanes) {
            const std::size_t size = number(lane);
            places.try_emplace(name, lane);
            lane += size;
        }
    }
    return places;
}

/// The columns of `value` that can be changed a little, and still be read, without changing its `hash`.
/// `blank` is what an archive of it is read into. A text cannot be changed so, nor a previous position
/// without the present one, and those are never listed.
template <class Value, class Hash>
std::set<std::string> unhashed_columns(const Value& value, const Value& blank, const Hash& hash) {
    io::Archive archive;
    archive.write("x", value);
    const std::string bytes = archive.bytes();
    const auto hash_in = [&](const std::string& stored) {
        Value read = blank;
        io::Archive reader(stored);
        reader("x", read);
        return hash(read);
    };
    if (hash_in(bytes) != hash(value)) return {"(the hash takes in something that is not stored)"};

    std::set<std::string> unhashed;
    for (const auto& [name, place] : first_values(bytes)) {
        // The lowest bit is the sign, so these change the value by 1 or by 2.
        for (const unsigned bit : {2U, 4U}) {
            std::string changed = bytes;
            changed[place] = static_cast<char>(static_cast<std::uint8_t>(bytes[place]) ^ bit);
            try {
                if (hash_in(changed) == hash(value)) unhashed.insert(name.substr(2));
                break;
            } catch (const io::Problem&) {
                // A value that is refused cannot differ unseen either.
                continue;
            }
        }
    }
    return unhashed;
}

}  // namespace carom::testing
