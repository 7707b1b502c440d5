#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/source.hpp"

namespace carom::io {

/// Where a user's files lie between runs: folders on the desktop, IndexedDB in a browser. Only `Store`
/// writes them. Names are relative paths with forward slashes, such as "scores.toml" or "scenes/bridge.json".
class Storage {
public:
    using Work = std::function<Result<void>()>;
    using Done = std::function<void(const Result<void>&)>;

    virtual ~Storage() = default;

    /// Where a user would look for the file, for messages.
    virtual std::string place_of(const std::string& name) const { return name; }
    /// Empty if nothing has that name.
    virtual Result<std::optional<Source>> read(const std::string& name) = 0;
    /// Replaces the file whole or not at all, even if the process is killed.
    virtual Result<void> write(const std::string& name, std::string_view bytes) = 0;
    /// Removing what is not there succeeds.
    virtual Result<void> remove(const std::string& name) = 0;
    /// The names directly within `folder` (as "scenes/"), folder included, in alphabetical order.
    virtual std::vector<std::string> list(const std::string& folder) = 0;
    /// 0 for a file that is not there.
    virtual std::uint64_t size_of(const std::string& name) = 0;

    /// Runs `work` on the files as they then are, while no other copy of Carom runs any, and tells `done`
    /// whether what it wrote will last. In a browser both happen after this has returned, and `work`
    /// runs again if the transaction has to start over.
    virtual void transact(const Work& work, const Done& done) { done(work()); }

    /// Empty where the system does not say.
    virtual std::optional<std::uint64_t> free_bytes() { return std::nullopt; }
    /// Whether the system may clear the files unasked, as a browser may.
    virtual bool may_be_cleared() { return false; }
};

/// Storage that lasts as long as the object, for headless commands.
class MemoryStorage : public Storage {
public:
    Result<std::optional<Source>> read(const std::string& name) override;
    Result<void> write(const std::string& name, std::string_view bytes) override;
    Result<void> remove(const std::string& name) override;
    std::vector<std::string> list(const std::string& folder) override;
    std::uint64_t size_of(const std::string& name) override;

    const std::map<std::string, std::string>& files() const { return files_; }

private:
    std::map<std::string, std::string> files_;
};

}  // namespace carom::io
