#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "io/catalogue.hpp"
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

TEST(Wording, EveryLanguageHasTheSameKeysAndValues) {
    const Catalogue english(default_language);
    std::vector<io::EmbeddedFile> others = io::language_files();
    std::erase_if(others, [](const io::EmbeddedFile& file) { return file.path.starts_with("lang/en."); });
    for (const Language& language : io::languages()) {
        EXPECT_EQ(language_code(language), language) << "is not how a language's file is named";
        // A region's English may lean on the default's as any region's wording may on its language's.
        if (language.substr(0, language.find('-')) == default_language) continue;
        const Catalogue own(language, others);
        for (const auto& [key, text] : own.entries())
            EXPECT_TRUE(english.entries().contains(key)) << language << " has " << key;
        for (const auto& [key, text] : english.entries()) {
            const auto found = own.entries().find(key);
            if (found == own.entries().end()) {
                ADD_FAILURE() << language << " lacks " << key;
            } else {
                EXPECT_EQ(between(text, "{", '}'), between(found->second, "{", '}'))
                    << language << ": " << key;
            }
        }
    }
}

TEST(Wording, TheBuiltInFontsHaveEveryLetterOfEveryLanguage) {
    testing::FakeHost host;
    testing::Rig rig(host);
    for (const Language& language : io::languages()) {
        for (const auto& [key, text] : io::catalogue_of(language).entries()) {
            rig.context().text.width(text, {});
            ASSERT_FALSE(rig.context().glyphs.wants_full_font()) << language << ": " << text;
        }
    }
}

TEST(Wording, EveryKeyThatTheSourceNamesExists) {
    const Catalogue english(default_language);
    std::set<std::string> tables;
    for (const auto& [key, text] : english.entries()) tables.insert(key.substr(0, key.find('.')));
    // Keys also stand in lists and pass through helpers, so any literal that starts with a table's name
    // counts.
    const auto looks_like_key = [&](const std::string& text) {
        const std::size_t dot = text.find('.');
        const std::set<std::string> endings{".hpp",  ".toml",   ".json", ".replay",
                                            ".save", ".backup", ".csv",  ".png"};
        return dot != std::string::npos && tables.contains(text.substr(0, dot)) &&
               !endings.contains(text.substr(dot)) &&
               text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", dot + 1) == std::string::npos;
    };
    int seen = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(CAROM_SOURCE_DIR "/src")) {
        const std::string source = testing::contents(file.path().string());
        std::set<std::string> keys = between(source, "\"", '"');
        std::erase_if(keys, [&](const std::string& text) { return !looks_like_key(text); });
        for (const char* call : {" tr(\"", ".tr(\"", "(tr(\"", "{tr(\"", "message(\""})
            keys.merge(between(source, call, '"'));
        for (const std::string& key : keys) {
            EXPECT_TRUE(english.entries().contains(key) || key.ends_with('.') || key.ends_with('_'))
                << key << " in " << file;
            ++seen;
        }
    }
    EXPECT_GT(seen, 400);
}

TEST(SlowWording, EveryScreenFitsEverySizeInEveryLanguageWithTheBuiltInFonts) {
    for (const std::string& name : App::screen_names()) {
        for (const Language& language : io::languages()) {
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
