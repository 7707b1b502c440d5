// Keeps docs/scene.schema.json true to the reader. It walks the schema beside the files that use every key,
// changes one value at a time, and asks the reader whether it agrees.

#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "games/sandbox/scenes.hpp"
#include "io/node.hpp"

namespace carom::sandbox {
namespace {

using io::Node;

const Node* member_of(const Node& table, std::string_view key) {
    const auto found = std::ranges::find(table.children, key, &Node::key);
    return found == table.children.end() ? nullptr : &*found;
}

class SchemaWalk {
public:
    void run() {
        for (const char* name :
             {"scene-v1-mechanisms.json", "scene-v2-lesson.json", "scene-v2-puzzle.json"}) {
            scene_ = *io::parse_json(corpus_scene(name).bytes, "");
            visit(scene_, schema_);
        }
        for (const auto& [table, unused] : unused_keys_) {
            for (const std::string& key : unused) ADD_FAILURE() << "the corpus never uses " << key;
        }
        EXPECT_GT(checks_, 800);
    }

private:
    io::Result<Scene> read() {
        ++checks_;
        return read_scene({"", io::write_json(scene_)});
    }

    /// What the reader makes of the scene with `value` in the place of `place`.
    io::Result<Scene> read_with(Node& place, Node value) {
        value.key = place.key;
        std::swap(place, value);
        io::Result<Scene> result = read();
        std::swap(place, value);
        return result;
    }

    io::Result<Scene> read_without(Node& table, const std::string& key) {
        Node rest = table;
        std::erase_if(rest.children, [&](const Node& member) { return member.key == key; });
        return read_with(table, rest);
    }

    const Node& resolved(const Node& rule, const Node& value) const {
        if (const Node* ref = member_of(rule, "$ref"))
            return resolved(
                *member_of(*member_of(schema_, "$defs"), ref->text.substr(ref->text.rfind('/') + 1)), value);
        // The one choice in the schema is a label's: text, or a table.
        if (const Node* choices = member_of(rule, "anyOf"))
            return value.kind == Node::Kind::text ? choices->children.front() : choices->children.back();
        return rule;  // NOLINT(bugprone-return-const-ref-from-parameter): it is part of `schema_`.
    }

    void visit(Node& value, const Node& given_rule) {
        SCOPED_TRACE(value.key);
        const Node& rule = resolved(given_rule, value);
        if (const Node* type = member_of(rule, "type")) {
            constexpr std::array names{"boolean", "number", "string", "array", "object"};
            EXPECT_EQ(type->text == "integer" ? "number" : type->text,
                      names.at(static_cast<std::size_t>(value.kind)));
            if (type->text == "integer") {
                EXPECT_FALSE(read_with(value, Node::of_number(value.number + 0.5)));
            }
        }
        if (const Node* choices = member_of(rule, "enum")) visit_choice(value, *choices);
        if (value.kind == Node::Kind::number) visit_number(value, rule);
        if (value.kind == Node::Kind::table) visit_table(value, rule);
        if (value.kind != Node::Kind::list) return;
        EXPECT_GE(value.children.size(), member_of(rule, "minItems")->number);
        EXPECT_LE(value.children.size(), member_of(rule, "maxItems")->number);
        for (Node& item : value.children) visit(item, *member_of(rule, "items"));
    }

    /// The reader lists what it takes when it is given something else.
    void visit_choice(Node& value, const Node& choices) {
        std::string listed;
        for (const Node& choice : choices.children) listed += (listed.empty() ? "" : ", ") + choice.text;
        const std::string expected = choices.children.size() == 1 ? '"' + listed + '"' : "one of " + listed;
        EXPECT_NE(read_with(value, Node::of_text("?")).error().reason().find("must be " + expected + ", not"),
                  std::string::npos);
    }

    /// Just past a limit the reader refuses the number; at the limit it finds no fault with its range.
    void visit_number(Node& value, const Node& rule) {
        for (const auto& [key, way] : {std::pair{"minimum", -1.0}, {"maximum", 1.0}}) {
            const Node* limit = member_of(rule, key);
            if (limit == nullptr) continue;
            const double past = limit->number + way * std::max(1.0, 1e-6 * std::abs(limit->number));
            EXPECT_FALSE(read_with(value, Node::of_number(past))) << key;
            const auto at = read_with(value, *limit);
            const std::string cause = at ? "" : at.error().reason();
            EXPECT_THAT(cause, ::testing::Not(::testing::ContainsRegex("from .* to .*, not")));
        }
        if (const Node* limit = member_of(rule, "exclusiveMinimum")) {
            EXPECT_FALSE(read_with(value, *limit));
        }
    }

    void visit_label(Node& table, const Node& pattern) {
        for (const char* key : {"fr", "pt-BR", "zh-Hant-TW", "es-419", "f", "french", "fr-", "12"}) {
            EXPECT_EQ(read_with(table, Node(table).set(key, Node::of_text("text"))).has_value(),
                      ::testing::Value(key, ::testing::MatchesRegex(pattern.key)))
                << key;
        }
        for (Node& member : table.children) visit(member, pattern);
    }

    void visit_table(Node& table, const Node& rule) {
        if (const Node* patterns = member_of(rule, "patternProperties"))
            return visit_label(table, patterns->children.at(0));
        const Node& properties = *member_of(rule, "properties");
        const auto [unused, first_time] = unused_keys_.try_emplace(&properties);
        for (const Node& property : properties.children) {
            if (first_time) unused->second.insert(property.key);
        }
        EXPECT_EQ(member_of(rule, "additionalProperties")->number, 0);
        EXPECT_FALSE(read_with(table, Node(table).set("unheard_of", Node::of_flag(true))));
        if (const Node* required = member_of(rule, "required")) {
            for (const Node& key : required->children)
                EXPECT_FALSE(read_without(table, key.text)) << key.text;
        }
        for (Node& member : table.children) {
            const Node* property = member_of(properties, member.key);
            ASSERT_NE(property, nullptr) << "the schema lacks " << member.key;
            unused->second.erase(member.key);
            if (const Node* usual = member_of(*property, "default")) {
                EXPECT_TRUE(read_without(table, member.key).value() == read_with(member, *usual).value())
                    << member.key;
            }
            visit(member, *property);
        }
    }

    Node schema_ = *io::parse_json(io::read_file(CAROM_SOURCE_DIR "/docs/scene.schema.json")->bytes, "");
    Node scene_;
    std::map<const Node*, std::set<std::string>> unused_keys_;
    int checks_ = 0;
};

TEST(SlowSceneSchema, AgreesWithTheReaderOnKeysTypesRangesAndDefaults) {
    SchemaWalk().run();
}

}  // namespace
}  // namespace carom::sandbox
