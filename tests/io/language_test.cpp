#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "io/archive.hpp"
#include "io/catalogue.hpp"
#include "io/settings.hpp"

namespace carom::io {
namespace {

/// The built-in English and Chinese, with two more files dropped in beside them.
std::vector<EmbeddedFile> files_with_portuguese() {
    std::vector<EmbeddedFile> files = embedded_files("lang/en.");
    std::ranges::copy(embedded_files("lang/zh."), std::back_inserter(files));
    files.push_back(
        {"lang/pt.toml", "[menu]\nquit = 'Sair'\nopen = 'Abrir ficheiro'\n[file]\nempty = 'está vazio'"});
    files.push_back({"lang/pt-BR.toml", "[menu]\nopen = 'Abrir arquivo'"});
    return files;
}

TEST(ThirdLanguage, IsOfferedAndChosenOnceItHasAFile) {
    const std::vector<EmbeddedFile> files = files_with_portuguese();
    EXPECT_THAT(languages(files), ::testing::ElementsAre("en", "zh", "pt", "pt-BR"));
    EXPECT_EQ(language_for({"fr", "pt_br.UTF-8", "zh"}, files), "pt-BR");
    EXPECT_EQ(language_for({"pt-PT"}, files), "pt");
    EXPECT_EQ(language_for({"pt-PT"}, {files.back()}), "pt-BR");
    EXPECT_EQ(language_for({"zh-Hans-CN"}, files), "zh");
    EXPECT_EQ(language_for({"en-GB", "zh"}, files), "en");
    EXPECT_EQ(language_for({"C", "", "fr"}, files), "en");
}

TEST(ThirdLanguage, TakesWhatItLacksFromTheBroaderLanguageAndThenFromEnglish) {
    const Catalogue brazilian("pt-BR", files_with_portuguese());
    EXPECT_EQ(brazilian("menu.open"), "Abrir arquivo");
    EXPECT_EQ(brazilian("menu.quit"), "Sair");
    EXPECT_EQ(brazilian("menu.help"), "Help");
    EXPECT_EQ(brazilian(Problem{"a", 2, message("file.empty")}), "a:2: está vazio");
}

TEST(ThirdLanguage, StaysInTheSettingsOfABuildThatLacksIt) {
    const std::string head = "format = 'carom-settings'\nversion = 1\nlanguage = ";
    const Settings settings = read_settings({"s", head + "'qaa_br'"}).value();
    EXPECT_EQ(read_settings({"s", write_settings(settings)})->language, "qaa-BR");
    EXPECT_EQ(language_to_show(settings.language, "zh"), "zh");
    EXPECT_EQ(language_to_show("en", "zh"), "en");
    EXPECT_EQ(read_settings({"s", head + "'System'"})->language, std::nullopt);
    EXPECT_THAT(read_settings({"s", head + "'../zh'"}).error().message(),
                ::testing::HasSubstr("s:3: language: must be"));
}

TEST(ThirdLanguage, SurvivesAnArchiveAmongLabelsThatLackIt) {
    const std::vector<Label> labels{
        {"a"}, {"b", {{"zh", "乙"}}}, {"", {{"fr", "ç"}, {"ru", "в"}, {"zh", "丙"}}}, {"d"}};
    const auto bytes_of = [](std::vector<Label> list) {
        Archive archive;
        archive.list("t", list, 9);
        return archive.bytes();
    };
    std::vector<Label> read(4, {"old", {{"de", "alt"}}});
    Archive(bytes_of(labels)).list("t", read, 9);
    EXPECT_EQ(read, labels);

    // English and Chinese alone keep the three columns that they had in the first version.
    using namespace std::string_literals;
    EXPECT_EQ(bytes_of({labels[0], labels[1]}),
              "\x15t.count\0\1t.en\0\1t.zh\0\1"s + "\1\4" + "\4\2a\2b" + "\5\0\6乙"s);
}

}  // namespace
}  // namespace carom::io
