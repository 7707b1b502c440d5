#pragma once

#include <emscripten/val.h>

#include "io/change.hpp"
#include "io/storage.hpp"

namespace carom::platform {

/// A copy of `bytes` that JavaScript may keep: a view of our memory dies when the memory grows.
emscripten::val to_byte_array(std::string_view bytes);

/// To and from the `Change` of web/app/game.d.ts.
emscripten::val change_object(const io::Change& change);
io::Change change_from(const emscripten::val& object);

/// The browser's IndexedDB, through web/app/storage.js.
class PageStorage final : public io::Storage {
public:
    explicit PageStorage(emscripten::val store) : store_(std::move(store)) {}

    io::Result<std::optional<io::Source>> read(const std::string& name) override;
    io::Result<void> write(const std::string& name, std::string_view bytes) override;
    io::Result<void> remove(const std::string& name) override;
    std::vector<std::string> list(const std::string& folder) override;
    std::uint64_t size_of(const std::string& name) override;
    std::optional<std::uint64_t> free_bytes() override;
    bool may_be_cleared() override { return !store_["persisted"].as<bool>(); }

    /// The page answers by calling the two below, or only the second if the transaction cannot begin.
    /// It calls the first again if the transaction starts over.
    void transact(const Work& work, const Done& done) override;
    void run_transaction() { result_ = work_(); }
    void end_transaction(const emscripten::val& failure);

private:
    emscripten::val store_;
    Work work_;
    Done done_;
    io::Result<void> result_;
};

}  // namespace carom::platform
