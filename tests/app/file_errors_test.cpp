// Spoils a file of every format in many ways, and reads what a Chinese player would be told.

#include <cerrno>
#include <functional>
#include <regex>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "games/balance/format/pack_file.hpp"
#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "io/backup.hpp"
#include "io/catalogue.hpp"
#include "io/container.hpp"
#include "io/link.hpp"
#include "io/run_info.hpp"
#include "io/scores.hpp"
#include "io/settings.hpp"
#include "scene/engine_error.hpp"

namespace carom::io {
namespace {

Source corpus_file(const std::string& name) {
    return {"f", read_file(CAROM_SOURCE_DIR "/tests/corpus/" + name).value().bytes};
}

class FileErrors : public ::testing::Test {
protected:
    /// The keys and values that an author typed may show, but they never make three English words in a row.
    void expect_chinese(const Message& cause) {
        note_keys(cause);
        const std::string words = catalogue_of("zh").words(cause);
        if (!heard_.insert(words).second) return;
        static const std::regex sentence("[A-Za-z]{2,} [A-Za-z]+ [A-Za-z]{2,}");
        EXPECT_FALSE(std::regex_search(words, sentence)) << words;
        EXPECT_NE(words.find_first_of("\xe4\xe5\xe6\xe7\xe8\xe9"), std::string::npos) << words;
    }

    template <class T>
    void expect_chinese(const Result<T>& result) {
        if (!result) expect_chinese(result.error().cause);
    }

    /// At about a hundred places, cuts the file off, drops a byte, and puts each of `insertions` in.
    void spoil(const Source& sound, const std::function<void(const Source&)>& read) {
        const std::string& bytes = sound.bytes;
        for (std::size_t at = 0; at < bytes.size(); at += bytes.size() / 101 + 1) {
            read({"f", bytes.substr(0, at)});
            read({"f", std::string(bytes).erase(at, 1)});
            for (const char* insertion : {"99999", "-", "，", "\xff", "\"", "\\q", "\n", "{0}"})
                read({"f", std::string(bytes).insert(at, insertion)});
        }
    }

    void note_keys(const Message& cause) {
        if (!cause.key.empty()) keys_.insert(cause.key);
        for (const Message& argument : cause.arguments) note_keys(argument);
    }

    std::set<std::string> keys_;
    std::set<std::string> heard_;
};

using SlowFileErrors = FileErrors;
using ::testing::IsSupersetOf;

TEST_F(SlowFileErrors, OfBreakoutPacksAndSetsAreInChinese) {
    const auto read = [&](const Source& source) {
        const auto loaded = breakout::load_levels(source);
        if (!loaded) return expect_chinese(loaded);
        for (const breakout::LevelProblem& each : loaded->problems) expect_chinese(each.problem.cause);
    };
    const Source pack = corpus_file("breakout-v1.toml");
    const breakout::LbreakoutText set = breakout::write_lbreakout_set(breakout::read_pack(pack).value());
    spoil(pack, read);
    spoil({"f", set.text}, read);
    for (const Message& loss : set.losses) expect_chinese(loss);
    const Source walled{
        "f",
        "format = 'carom-breakout'\nversion = 1\n[[levels]]\nrows = \"EEE\\nEdE\\nEEE\"\nbonuses = 'LL'"};
    for (const breakout::LevelProblem& each :
         breakout::design_warnings(breakout::load_pack(walled).value(), "f"))
        expect_chinese(each.problem.cause);
    EXPECT_THAT(keys_, IsSupersetOf({"syntax.open_text", "value.unknown", "breakout_file.no_brick_letter",
                                     "level_set.short_row", "loss.kind", "design.unreachable_brick",
                                     "design.sealed_bonuses"}));
}

TEST_F(SlowFileErrors, OfStagesScenesSettingsAndScoresAreInChinese) {
    spoil(corpus_file("balance-v1.toml"),
          [&](const Source& each) { expect_chinese(balance::read_pack(each)); });
    spoil(corpus_file("scene-v1.json"),
          [&](const Source& each) { expect_chinese(sandbox::read_scene(each)); });
    spoil(corpus_file("settings-v1.toml"), [&](const Source& each) { expect_chinese(read_settings(each)); });
    spoil(corpus_file("scores-v1.toml"), [&](const Source& each) { expect_chinese(read_scores(each)); });
    EXPECT_THAT(keys_,
                IsSupersetOf({"file.not_utf8", "syntax.cut_off", "syntax.stray_character", "syntax.no_comma",
                              "value.out_of_range", "value.no_whole_number", "value.missing"}));
}

TEST_F(FileErrors, OfRunsBackupsAndLinksAreInChinese) {
    const Source backup{"f", write_backup({{"scores.toml", "a"}}).value()};
    spoil({"f", container_head(FileKind::replay) + pack_run_info({})},
          [&](const Source& each) { expect_chinese(read_run_info(each)); });
    spoil(backup, [&](const Source& each) { expect_chinese(read_backup(each)); });
    spoil({"f", *write_link("a pack")}, [&](const Source& each) { expect_chinese(read_link(each.bytes)); });
    expect_chinese(read_run_info(backup));
    EXPECT_THAT(keys_, IsSupersetOf({"stored.not_ours", "stored.no_head", "stored.no_start", "backup.not_one",
                                     "link.damaged"}));
    EXPECT_EQ(catalogue_of("zh")(read_link("#carom9-").error()), "链接: 由更新版本的 Carom 生成");
}

TEST_F(FileErrors, NameAStoredFieldOnlyInTheCommands) {
    const Problem problem =
        read_run_info({"f", container_head(FileKind::replay) + pack_run_info({.score = -1})}).error();
    EXPECT_EQ(catalogue_of("zh")(problem), "f: 已损坏：其中有数值超出范围");
    EXPECT_EQ(catalogue_of("en")(problem), "f: is damaged: a value in it is out of range");
    EXPECT_EQ(problem.message(), "f: is damaged: a value in it is out of range (run.score)");
}

TEST_F(FileErrors, OfTheSystemAreInChinese) {
    for (int error = 1; error < 134; ++error) expect_chinese(system_problem("f", error).cause);
    EXPECT_EQ(catalogue_of("zh")(system_problem("f", ENOSPC)), "f: 磁盘空间不足");
    EXPECT_EQ(catalogue_of("zh")(read_file(CAROM_SOURCE_DIR "/none").error()),
              CAROM_SOURCE_DIR "/none: 找不到该文件或文件夹");
}

TEST_F(FileErrors, OfTheEngineAreInChineseWithoutItsNames) {
    World world;
    const auto refusal = [&](const BodyDef& body) {
        return catalogue_of("zh").words(scene::describe(world.create(body).error()));
    };
    EXPECT_EQ(refusal({.shapes = {{.geometry = Circle{0}}}}), "半径必须在 0.0001 到 1e6 之间");
    EXPECT_EQ(refusal({.shapes = {{.geometry = Segment{}}}}), "两端必须至少相距 0.0001");
    EXPECT_EQ(refusal({.shapes = {{.geometry = Circle{1}}}, .linear_drag = -1}), "有数值超出范围");
    EXPECT_THAT(refusal({.shapes = {{.geometry = Polygon{}}}}),
                ::testing::StartsWith("顶点必须有 3 到 64 个"));
}

}  // namespace
}  // namespace carom::io
