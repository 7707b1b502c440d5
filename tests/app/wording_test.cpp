#include <filesystem>
#include <set>

#include <gtest/gtest.h>

#include "support/rig.hpp"
#include "support/scratch.hpp"

namespace carom::ui {
namespace {

/// What stands between each `open` and the next `close`.
std::set<std::string> between(const std::string& text, const std::string& open, char close) {
    std::set<std::string> found;
    for (auto at = text.find(open); at != std::string::npos; at = text.find(open, at + 1)) {
        found.insert(text.substr(at + open.size(), text.find(close, at + open.size()) - at - open.size()));
    }
    return found;
}

TEST(Wording, BothLanguagesHaveTheSameKeysAndValues) {
    const Catalogue english(default_language);
    const Catalogue chinese("zh");
    EXPECT_EQ(english.entries().size(), chinese.entries().size());
    for (const auto& [key, text] : english.entries()) {
        ASSERT_TRUE(chinese.entries().contains(key)) << key;
        EXPECT_EQ(between(text, "{", '}'), between(chinese.entries().at(key), "{", '}')) << key;
    }
}

TEST(Wording, EveryKeyThatTheSourceNamesExists) {
    const Catalogue english(default_language);
    int seen = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(CAROM_SOURCE_DIR "/src")) {
        const std::string source = testing::contents(file.path().string());
        for (const char* call : {" tr(\"", ".tr(\"", "(tr(\"", "{tr(\""}) {
            for (const std::string& key : between(source, call, '"')) {
                EXPECT_TRUE(english.entries().contains(key) || key.ends_with('.') || key.ends_with('_'))
                    << key << " in " << file;
                ++seen;
            }
        }
    }
    EXPECT_GT(seen, 50);
}

TEST(Wording, EachTranslatedCauseIsOneThatTheSourceGives) {
    std::string source;
    for (const char* folder : {CAROM_SOURCE_DIR "/src", CAROM_SOURCE_DIR "/web"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder))
            source += testing::contents(file.path().string());
    }
    const Catalogue english(default_language);
    for (const auto& [key, text] : english.entries())
        EXPECT_TRUE(!key.starts_with("cause.") || source.find(text) != std::string::npos) << key;
    const Catalogue chinese("zh");
    EXPECT_EQ(chinese(io::Problem{"a", 0, "is no longer there"}), "a: 已不存在");
    EXPECT_EQ(chinese(io::Problem{"a", 2, "unknown key"}), "a:2: unknown key");
}

TEST(SlowWording, EveryScreenFitsEverySizeInBothLanguagesWithTheBuiltInFonts) {
    for (const std::string& name : App::screen_names()) {
        for (const Language language : {default_language, "zh"}) {
            testing::FakeHost host;
            host.language = language;
            testing::Rig rig(host);
            ASSERT_TRUE(rig.app.show(name, {.seed = 1})) << name;
            for (const Vec2 size : {Vec2{1280, 720}, Vec2{360, 640}, Vec2{844, 390}}) {
                rig.display = {.pixels = size};
                rig.run(0.1f);
                for (const draw::Caption& caption : rig.captions) {
                    EXPECT_TRUE(!caption.cut && caption.pixels.min.x >= 0 && caption.pixels.max.x <= size.x)
                        << name << " at " << size.x << ": " << caption.text;
                }
            }
            EXPECT_FALSE(rig.context().glyphs.wants_full_font()) << name;
        }
    }
}

}  // namespace
}  // namespace carom::ui
