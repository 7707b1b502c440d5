// One libFuzzer program for every parser. CAROM_FUZZ_PARSER chooses which; `run` beside this file sets it.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

#include "games/balance/format/pack_file.hpp"
#include "games/balance/format/traits.hpp"
#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/format/traits.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "games/topple/format/level_file.hpp"
#include "games/topple/format/traits.hpp"
#include "games/topple/rules/trial.hpp"
#include "io/container.hpp"
#include "io/link.hpp"
#include "io/progress.hpp"
#include "io/shortcut.hpp"
#include "replay/import.hpp"
#include "replay/run.hpp"
#include "replay/verify.hpp"
#include "support/folders.hpp"
#include "support/snapshots.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace carom {
namespace {

using io::Source;

template <Game G>
void step_briefly(replay::Run<G>& run) {
    typename G::Input input;
    if constexpr (requires { input.launch; }) input.launch = true;
    typename G::Events events;
    for (int tick = 0; tick < 60; ++tick) run.step(input, events);
}

template <Game G>
void use_replay(const Source& source) {
    auto run = replay::Run<G>::watch(source);
    if (!run) return;
    if (!run->trace().empty()) (void)run->trace().place_at(1e3), (void)run->trace().score_at(1000);
    step_briefly(*run);
    run->seek(run->length());
    if (run->take_over()) step_briefly(*run);
    (void)replay::verify<G>(source);
}

template <Game G>
void use_save(const Source& source) {
    auto run = replay::Run<G>::resume(source);
    if (!run) return;
    step_briefly(*run);
    run->seek(run->length() - 90);
    (void)run->save_bytes();
}

void use_topple_level(const Source& source) {
    const auto level = topple::read_level(source);
    if (!level) return;
    if (!topple::read_level({"written", topple::write_level(*level)})) std::abort();
    topple::Trial(*level, PilotKind::expert, 1).play(3);
}

void use_scene(const Source& source) {
    const auto scene = sandbox::read_scene(source);
    if (scene && !sandbox::read_scene({"written", sandbox::write_scene(*scene)})) std::abort();
}

void use_backup(const Source& source) {
    struct GuardedStorage : io::MemoryStorage {
        io::Result<void> write(const std::string& name, std::string_view bytes) override {
            if (name.starts_with('/') || name.starts_with('.') || name.find("/.") != std::string::npos)
                std::abort();
            return MemoryStorage::write(name, bytes);
        }
    } storage;
    io::Store store(storage);
    replay::Profile profile(store);
    const auto backup = replay::open_backup(source, testing::work_folders());
    if (!backup) return;
    (void)replay::import_files(*backup, store, profile, testing::work_folders());
    (void)replay::settings_in(*backup);
}

void use_snapshot(const Source& source) {
    testing::SnapshotBytes bytes(source.bytes.begin(), source.bytes.end());
    (void)World::load(bytes);
    // No blind change gets past the checksum.
    testing::repair_checksum(bytes);
    Result<World> loaded = World::load(bytes);
    if (!loaded) return;
    World world = *std::move(loaded);
    testing::exercise(world);
}

using Parser = void (*)(const Source&);

Parser chosen_parser() {
    const std::map<std::string, Parser> parsers{
        {"replay",
         [](const Source& file) { use_replay<breakout::Game>(file), use_replay<balance::Game>(file); }},
        {"save", [](const Source& file) { use_save<breakout::Game>(file), use_save<balance::Game>(file); }},
        {"topple", use_topple_level},
        {"topple_run",
         [](const Source& file) { use_replay<topple::Game>(file), use_save<topple::Game>(file); }},
        {"pair",
         [](const Source& file) {
             use_replay<breakout::PairGame>(file), use_replay<balance::PairGame>(file),
                 use_replay<topple::PairGame>(file);
             use_save<breakout::PairGame>(file), use_save<balance::PairGame>(file),
                 use_save<topple::PairGame>(file);
         }},
        {"link", [](const Source& file) { (void)io::read_link(file.bytes), (void)io::read_shortcut(file); }},
        {"backup", use_backup},
        {"breakout", [](const Source& file) { (void)breakout::load_carom_pack(file); }},
        {"lbreakout", [](const Source& file) { (void)breakout::load_lbreakout_set(file); }},
        {"balance", [](const Source& file) { (void)balance::read_pack(file); }},
        {"scene", use_scene},
        {"snapshot", use_snapshot},
        {"settings", [](const Source& file) { (void)io::read_settings(file); }},
        {"scores", [](const Source& file) { (void)io::read_scores(file); }},
        {"progress", [](const Source& file) { (void)io::read_progress(file).map(io::write_progress); }},
    };
    const char* name = std::getenv("CAROM_FUZZ_PARSER");
    if (name != nullptr && parsers.contains(name)) return parsers.at(name);
    std::fputs("CAROM_FUZZ_PARSER must name a parser\n", stderr);
    std::_Exit(2);
}

/// Changes what one record holds and packs it again, since no blind change gets past the checksums.
/// Empty if the file has no such record.
std::string with_record_mutated(const Source& source, unsigned choice) {
    const auto file = read_container(source);
    if (!file || file->records.empty()) return {};
    const std::string_view record = file->records[choice % file->records.size()];
    const io::Tag tag = io::tag_of(record);
    auto content = catch_problem(source, [&] { return unpack_record(record, tag, 1U << 20U); });
    if (!content || content->empty()) return {};
    content->resize(
        LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(content->data()), content->size(), content->size()));
    return std::string(source.bytes)
        .replace(record.data() - source.bytes.data(), record.size(), pack_record(tag, *content));
}

Source source_of(const std::uint8_t* data, std::size_t size) {
    return {"fuzzed", {data, data + size}};
}

}  // namespace
}  // namespace carom

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const carom::Parser parse = carom::chosen_parser();
    parse(carom::source_of(data, size));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    // A snapshot's columns are not packed, but a change of size would break all that follow.
    if (seed % 8 != 0 && size > 8 && data[6] == 'W') {
        const std::size_t start = seed / 8 % size;
        const std::size_t length = std::min<std::size_t>(16, size - start);
        LLVMFuzzerMutate(data + start, length, length);
        return size;
    }
    // One change in eight is left blind, for the frame itself.
    const std::string mutated =
        seed % 8 == 0 ? "" : carom::with_record_mutated(carom::source_of(data, size), seed / 8);
    if (mutated.empty() || mutated.size() > most) return LLVMFuzzerMutate(data, size, most);
    return mutated.copy(reinterpret_cast<char*>(data), most);
}
