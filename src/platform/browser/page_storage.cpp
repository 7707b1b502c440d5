#include "platform/browser/page_storage.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace carom::platform {

using emscripten::val;

val to_byte_array(std::string_view bytes) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return val(emscripten::typed_memory_view(bytes.size(), first)).call<val>("slice");
}

val change_object(const io::Change& change) {
    val object = val::object();
    object.set("name", change.name);
    object.set("bytes", change.bytes ? to_byte_array(*change.bytes) : val::null());
    object.set("base", to_byte_array(change.base));
    object.set("after", val::array(change.after));
    object.set("keepsReplaced", change.keeps_replaced);
    return object;
}

io::Change change_from(const val& object) {
    return {
        .name = object["name"].as<std::string>(),
        .bytes = object["bytes"].isNull() ? std::nullopt : std::optional(object["bytes"].as<std::string>()),
        .base = object["base"].as<std::string>(),
        .after = emscripten::vecFromJSArray<std::string>(object["after"]),
        .keeps_replaced = object["keepsReplaced"].as<bool>()};
}

io::Result<std::optional<io::Source>> PageStorage::read(const std::string& name) {
    const val bytes = store_.call<val>("read", name);
    if (bytes.isNull()) return std::nullopt;
    return io::Source{name, bytes.as<std::string>()};
}

io::Result<void> PageStorage::write(const std::string& name, std::string_view bytes) {
    store_.call<void>("write", name, to_byte_array(bytes));
    return {};
}

io::Result<void> PageStorage::remove(const std::string& name) {
    store_.call<void>("write", name, val::null());
    return {};
}

std::vector<std::string> PageStorage::list(const std::string& folder) {
    auto names = emscripten::vecFromJSArray<std::string>(store_.call<val>("list", folder));
    std::ranges::sort(names);
    return names;
}

std::uint64_t PageStorage::size_of(const std::string& name) {
    return store_.call<std::uint32_t>("sizeOf", name);
}

std::optional<std::uint64_t> PageStorage::free_bytes() {
    const val bytes = store_["freeBytes"];
    if (bytes.isUndefined()) return std::nullopt;
    return static_cast<std::uint64_t>(bytes.as<double>());
}

void PageStorage::transact(const Work& work, const Done& done) {
    work_ = work;
    done_ = done;
    store_.call<void>("transact");
}

void PageStorage::end_transaction(const val& failure) {
    io::Result<void> result = std::exchange(result_, {});
    if (!failure.isUndefined()) {
        result = tl::unexpected(io::Problem{.cause = message(failure["cause"].as<std::string>()),
                                            .no_room = failure["noRoom"].as<bool>()});
    }
    // It may well ask for the next transaction.
    std::exchange(done_, {})(result);
}

}  // namespace carom::platform
