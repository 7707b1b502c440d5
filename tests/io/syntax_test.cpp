#include <gmock/gmock.h>

#include <fmt/format.h>

#include "games/breakout/format/pack_file.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "io/node.hpp"

namespace carom::io {
namespace {

using namespace std::string_literals;

TEST(JsonSyntax, AFaultIsSaidInPlainWordsWithItsLine) {
    const std::initializer_list<std::pair<std::string, std::string>> cases{
        {"", "s: is empty"},
        {"\xef\xbb\xbf \r\n", "s: is empty"},
        {"{\n// gravity\n}", "s:2: has a comment"},
        {"{\"a\": 1 /* m */}", "s:1: has a comment"},
        {"{\n\"title\": \"caf\xe9\"}", "s:2: is not UTF-8"},
        {"\xff\xfe{\0}\0"s, "s:1: is not UTF-8"},
        {"{\0}\0"s, "s:1: is not UTF-8"},
        {"{\"a\": [1,\n2,\n]}", "s:3: has a comma with nothing after it"},
        {"{\"a\": 1,}", "s:1: has a comma with nothing after it"},
        {"{\"a\": [1\n", "s:1: ends too early"},
        {"{\"a\": 1\n\"b\": 2}", "s:2: needs a comma"},
        {"{a: 1}", "s:1: needs a key in double quotes"},
        {"{'a': 1}", "s:1: has text in single quotes"},
        {"{\"a\" 1}", "s:1: needs a colon"},
        {"{\"a\": \"b\n}", "s:1: has text in quotes that is not closed"},
        {R"({"a": "c:\x"})", "s:1: has a backslash"},
        {"{\"a\": 1.}", "s:1: has a malformed number"},
        {"{\"a\": 1e999}", "s:1: has a number that is too large"},
        {"{\"a\": NaN}", "s:1: needs a value"},
        {"{} {}", "s:1: goes on after"}};
    for (const auto& [text, message] : cases)
        EXPECT_THAT(sandbox::read_scene({"s", text}).error().message(), ::testing::StartsWith(message))
            << text;
}

TEST(TomlSyntax, AFaultIsSaidInPlainWordsWithItsLine) {
    const std::initializer_list<std::pair<std::string, std::string>> cases{
        {"a = 1\na = 2", "t:2: gives a key or table that was given before"},
        {"[a]\n[a]", "t:2: gives a key or table that was given before"},
        {"a = [1,\n2", "t:2: ends too early"},
        {"a = \"\"\"b\nc", "t:2: ends too early"},
        {"a = \"b\nc = 1", "t:1: has text in quotes that is not closed"},
        {"a = 'b\nc = 1", "t:1: has text in quotes that is not closed"},
        {R"(a = "c:\q")", "t:1: has a backslash"},
        {R"(a = "c:\Users")", "t:1: has a backslash"},
        {"a = [1，2]", "t:1: has a character that may stand only in quotes"},
        {"a = “b”", "t:1: has a character that may stand only in quotes"},
        {"a ＝ 1", "t:1: has a character that may stand only in quotes"},
        {"标题 = 1", "t:1: has a character that may stand only in quotes"},
        {"[a\nb = 1", "t:1: has a malformed heading"},
        {"a = 2024-01-02", "t:1: a date or time"},
        {"a = 2024-13-45", "t:1: a date or time"},
        {"a = 99999999999999999999", "t:1: has a number that is too large"},
        {"a = .5\n", "t:1: has a malformed number"},
        {"a = 1.\n", "t:1: has a malformed number"},
        {"a = 007\n", "t:1: has a malformed number"},
        {"# a\rb = 1\r", "t:1: ends its lines with CR alone"},
        {"a: 1", "t:1: needs = after the key"},
        {"a = 1,5", "t:1: goes on after a value"},
        {"a = { b = 1\n}", "t:1: has a malformed table; write it as { a = 1, b = 2 }"},
        {"a = [1 2]", "t:1: needs a comma"},
        {"// a", "t:1: needs a key"},
        {"a = \nb = 1", "t:1: needs a value"},
        {"a = red\n", "t:1: needs a value"},
        {"a = teal\n", "t:1: needs a value"},
        {"a = ice\n", "t:1: needs a value"},
        {"a = True\n", "t:1: needs a value"}};
    for (const auto& [text, message] : cases)
        EXPECT_THAT(parse_toml(text, "t").error().message(), ::testing::StartsWith(message)) << text;
}

TEST(TomlSyntax, DotsCountOnlyWithinAKey) {
    std::string bricks;
    for (int i = 0; i < 150; ++i)
        bricks += fmt::format("{{at = [{}.5, {}.5], size = [20.5, 10.5]}}, ", i % 15 * 40, 60 + i / 15 * 20);
    std::string dotted;
    for (int i = 0; i < 300; ++i) dotted += "a.";
    const std::string head = "format = 'carom-breakout'\nversion = 1\n";
    const auto pack = breakout::read_pack(
        {"p",
         fmt::format("{0}title = \"\\\"{1}\" # {1}\ndescription = '''{1}''''\n[[levels]]\nbricks = [{2}]",
                     head, dotted, bricks)});
    ASSERT_TRUE(pack) << pack.error().message();
    EXPECT_EQ(pack->levels.at(0).bricks.size(), 150U);

    for (const char* part : {"a.", "\"=,\".", "'#' . "}) {
        std::string key;
        for (int i = 0; i < 200'000; ++i) key += part;
        EXPECT_EQ(breakout::read_pack({"p", head + key + "z = 1"}).error().message(),
                  "p:3: tables are nested too deeply");
    }
}

TEST(TomlSyntax, ALetterOutsideQuotesIsAFaultAndNoCrash) {
    for (const char* text : {"é = 1", "a = é", "[", "a = 1 饕"})
        EXPECT_EQ(breakout::read_pack({"p", text}).error().line, 1) << text;
}

}  // namespace
}  // namespace carom::io
