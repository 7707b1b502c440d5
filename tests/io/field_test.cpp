#include "io/field.hpp"

#include <bit>
#include <cfloat>

#include <gmock/gmock.h>

#include "support/property.hpp"

namespace carom::io {
namespace {

using ::testing::HasSubstr;

/// The speed in a small format of the test's own, or else the message.
std::string speed_in(const Result<Node>& parsed) {
    const auto speed = read_document(parsed, "f", [](const Field& root) {
        root.version_of("test", 2);
        return root["ball"]["speed"].number(0.3f, 10, 5);
    });
    return speed ? std::to_string(*speed).substr(0, 3) : speed.error().message();
}

std::string speed_in_toml(const std::string& rest) {
    return speed_in(parse_toml("format = 'test'\nversion = 1\n" + rest, "f"));
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

TEST(Fields, ReadAFileAsPeopleSaveIt) {
    const std::string mark = "\xef\xbb\xbf";
    EXPECT_EQ(speed_in_toml(""), "5.0");
    EXPECT_EQ(speed_in_toml("ball.speed = 0.3"), "0.3");
    EXPECT_EQ(speed_in(parse_toml(mark + "FORMAT = 'Test'\r\n\r\nVersion = 2\r\n[Ball]\r\nSpeed = 7", "f")),
              "7.0");
    EXPECT_EQ(
        speed_in(parse_json(mark + "{\"format\":\"test\",\r\n\"version\":1,\"ball\":{\"speed\":7}}", "f")),
        "7.0");
}

TEST(Fields, NameTheLineThePathAndTheCause) {
    EXPECT_EQ(speed_in_toml("[ball]\nspeed = 11"), "f:4: ball.speed: must be from 0.3 to 10, not 11");
    EXPECT_EQ(speed_in_toml("[ball]\nspeed = nan"), "f:4: ball.speed: must be from 0.3 to 10, not nan");
    EXPECT_EQ(speed_in_toml("[ball]\n\nsped = 1"), "f:5: ball.sped: unknown key");
    EXPECT_EQ(speed_in_toml("ball = 3"), "f:3: ball: must be a table of keys, not a number");
    EXPECT_EQ(speed_in_toml("[ball]\nspeed = 1\nSpeed = 2"), "f:5: ball.Speed: is given twice");
    EXPECT_EQ(speed_in(parse_toml("format = 'test'\nversion = 3", "f")),
              "f:2: version: 3 needs a newer Carom; this one reads up to 2");
    EXPECT_THAT(speed_in(parse_json("{\n\"format\": ", "f")), HasSubstr("f:2: ends too early"));
}

TEST(Fields, ATableWithNoNameIsRefusedWithItsLine) {
    for (const char* header : {"[\n", "[[\n", "[=]", "[[,]]"})
        EXPECT_THAT(speed_in_toml(header), HasSubstr("f:3: ")) << header;
}

TEST(Fields, ANullIsRefusedWithItsPath) {
    EXPECT_THAT(speed_in(parse_json(R"({"a": [1, {"b": [2, 3, null]}]})", "f")),
                HasSubstr("f: a[1].b[2]: is null"));
    EXPECT_THAT(speed_in(parse_json(R"({"a": {"c": 1, "b": null}})", "f")), HasSubstr("f: a.b: is null"));
}

TEST(Fields, ALetterOutsideQuotesIsRefusedWithItsLine) {
    for (const char* line : {"a = é", "ключ = 1", "a = 1、", "a = [1，2]"})
        EXPECT_THAT(speed_in_toml(line), HasSubstr("f:3: ")) << line;
}

TEST(Fields, DeepNestingIsRefusedAndDoesNotOverflowTheStack) {
    EXPECT_EQ(speed_in(parse_json(repeated("[", 200000), "f")), "f: nested more than 32 deep");
    EXPECT_THAT(speed_in_toml("a = " + repeated("[", 200000)),
                HasSubstr("f:3: tables are nested too deeply"));
    EXPECT_THAT(speed_in_toml(repeated("a.", 200000) + "a = 1"),
                HasSubstr("f:3: tables are nested too deeply"));
    EXPECT_THAT(speed_in_toml(repeated("a.", 100) + "a = 1"), HasSubstr("nested too deeply"));
}

Result<Label> label_in(const std::string& toml) {
    return read_document(parse_toml("t = " + toml, "f"), "f",
                         [](const Field& root) { return root["t"].label(); });
}

TEST(Fields, ALabelTakesAnyLanguage) {
    const Label label = label_in("{ EN = 'Hi', pt = 'Olá', PT_br = 'Oi', zh-hant = '嗨', fr = '' }").value();
    EXPECT_EQ(label, (Label{"Hi", {{"pt", "Olá"}, {"pt-BR", "Oi"}, {"zh-Hant", "嗨"}}}));
    EXPECT_EQ(label.in("pt-BR"), "Oi");
    EXPECT_EQ(label.in("pt-PT"), "Olá");
    EXPECT_EQ(label.in("fr"), "Hi");
    EXPECT_THAT(label_in("{ english = 'Hi' }").error().message(),
                HasSubstr("t.english: must be named by a language"));
    EXPECT_THAT(label_in("{ pt-BR = 'a', pt_br = 'b' }").error().message(), HasSubstr("is given twice"));
    EXPECT_THAT(label_in("{ fr = '" + repeated("a", 1001) + "' }").error().message(),
                HasSubstr("t.fr: is over 1000 bytes"));
}

TEST(Fields, BracesInAUsersTextStayAsTheyAre) {
    EXPECT_EQ(speed_in_toml("'{0}{' = 1"), "f:3: {0}{: unknown key");
    EXPECT_EQ(speed_in(parse_toml("format = '{1}}'", "{}")), R"(f:1: format: must be "test", not "{1}}")");
}

RC_GTEST_PROP(Fields, TextSurvivesBothFormatsAndEveryFloatSurvivesJson, (std::uint32_t bits)) {
    const auto number = std::bit_cast<float>(bits);
    RC_PRE(std::isfinite(number));
    std::string text = "中";
    for (int i = testing::any_whole(0, 12); i > 0; --i)
        text += static_cast<char>(testing::any_whole(32, 126));
    const Node table = Node().set("n", Node::of_float(number)).set("t", Node::of_text(text));
    Node json = *parse_json(write_json(table), "f");
    Node toml = *parse_toml(write_toml(table), "f");
    RC_ASSERT(Field(json)["n"].number(-FLT_MAX, FLT_MAX) == number);
    RC_ASSERT(Field(json)["t"].text() == text);
    RC_ASSERT(Field(toml)["t"].text() == text);
}

}  // namespace
}  // namespace carom::io
