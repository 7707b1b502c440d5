#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "io/node.hpp"
#include "io/text.hpp"

namespace carom::io {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view blanks = " \t\r\n";

/// Why the parser stopped at the byte `place`, in the words of someone who typed the file.
Message plain_cause(std::string_view text, std::size_t place, const std::string& parser_says) {
    const auto says = [&](std::string_view words) { return parser_says.find(words) != std::string::npos; };
    if (says("number overflow")) return message("syntax.large_number");
    if (place >= text.size()) return message("syntax.cut_off");
    if (says("invalid string: control")) return message("syntax.open_text_or_tab");
    if (says("invalid string")) return message("syntax.backslash");
    if (says("invalid number")) return message("syntax.bad_number");

    const char letter = text[place];
    const std::size_t before = place == 0 ? std::string_view::npos : text.find_last_not_of(blanks, place - 1);
    const bool after_comma = before != std::string_view::npos && text[before] == ',';
    if (letter == '/' || letter == '#') return message("syntax.comment");
    if (after_comma && (letter == ']' || letter == '}')) return message("syntax.last_comma");
    if (letter == '\'') return message("syntax.single_quotes");
    if (says("expected end of input")) return message("syntax.after_end");
    if (says("parsing object key")) return message("syntax.no_quoted_key");
    if (says("expected ':'")) return message("syntax.no_colon");
    if (says("expected ']'") || says("expected '}'")) return message("syntax.no_comma");
    return message("syntax.no_value");
}

/// Builds the tree straight from the parser's events, which lets it stop at the first level too deep.
class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit TreeBuilder(std::string_view text) : text_(text) {}

    Node root = Node::of_list();
    Message cause;
    int line = 0;

    bool null() override { return refuse(message("value.at", path_of_next(), message("syntax.null"))); }
    bool boolean(bool value) override { return add(Node::of_flag(value)); }
    bool number_integer(std::int64_t value) override {
        return add(Node::of_number(static_cast<double>(value)));
    }
    bool number_unsigned(std::uint64_t value) override {
        return add(Node::of_number(static_cast<double>(value)));
    }
    bool number_float(double value, const std::string&) override { return add(Node::of_number(value)); }
    bool string(std::string& value) override { return add(Node::of_text(value)); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open({}); }
    bool start_array(std::size_t) override { return open(Node::of_list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        key_ = name;
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string&,
                     const nlohmann::detail::exception& error) override {
        // The parser has read the byte that it stopped at.
        const std::size_t place = std::max<std::size_t>(bytes_read, 1) - 1;
        line = line_at(text_, std::min(place, text_.find_last_not_of(blanks)));
        return refuse(plain_cause(text_, place, error.what()));
    }

private:
    /// Such as "bodies[1].name".
    Message path_of_next() const {
        std::string path;
        for (std::size_t i = 1; i < open_.size(); ++i) {
            const bool innermost = i + 1 == open_.size();
            if (open_[i]->kind == Node::Kind::list) {
                path += "[" + std::to_string(open_[i]->children.size() - (innermost ? 0 : 1)) + "]";
            } else {
                path += (path.empty() ? "" : ".") + (innermost ? key_ : open_[i + 1]->key);
            }
        }
        return path.empty() ? message("syntax.whole_file") : verbatim(path);
    }

    bool refuse(Message why) {
        cause = std::move(why);
        return false;
    }

    bool add(Node node) {
        Node& parent = *open_.back();
        if (parent.kind == Node::Kind::table) node.key = key_;
        parent.children.push_back(std::move(node));
        return true;
    }

    bool open(Node node) {
        if (std::ssize(open_) > max_nesting) return refuse(message("syntax.too_deep", max_nesting));
        add(std::move(node));
        open_.push_back(&open_.back()->children.back());
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    std::vector<Node*> open_{&root};
    std::string key_;
};

Json to_json(const Node& node) {
    if (node.kind == Node::Kind::flag) return node.number != 0.0;
    if (node.kind == Node::Kind::text) return node.text;
    if (node.kind == Node::Kind::number) {
        const bool minus_zero = node.number == 0.0 && std::signbit(node.number);
        const bool whole = std::trunc(node.number) == node.number && std::abs(node.number) <= 0x1p53;
        return whole && !minus_zero ? Json(static_cast<std::int64_t>(node.number)) : Json(node.number);
    }
    Json json = node.kind == Node::Kind::list ? Json::array() : Json::object();
    for (const Node& child : node.children) {
        if (node.kind == Node::Kind::list) {
            json.push_back(to_json(child));
        } else {
            json[child.key] = to_json(child);
        }
    }
    return json;
}

}  // namespace

Result<Node> parse_json(std::string_view text, const std::string& file) {
    if (const auto encoding = check_utf8(text, file); !encoding) return tl::unexpected(encoding.error());
    if (text.find_first_not_of(blanks, text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0) ==
        std::string_view::npos)
        return tl::unexpected(Problem{file, 0, message("file.empty")});
    TreeBuilder builder(text);
    if (!Json::sax_parse(text, &builder)) return tl::unexpected(Problem{file, builder.line, builder.cause});
    return std::move(builder.root.children.front());
}

std::string write_json(const Node& node) {
    return to_json(node).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace carom::io
