#include "io/quantity.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <optional>

#include "io/field.hpp"
#include "io/text.hpp"

namespace carom::io {
namespace {

struct Unit {
    std::string_view base;
    std::string_view symbol;
    double size;                           ///< In the base unit.
    std::array<std::string_view, 2> also;  ///< Other ways to write it.
};

constexpr double degree = std::numbers::pi / 180;
constexpr auto known_units = std::to_array<Unit>({
    {"", "%", 0.01},
    {"m", "m", 1, {"米"}},
    {"m", "cm", 0.01, {"厘米"}},
    {"m", "mm", 0.001, {"毫米"}},
    {"m", "km", 1000, {"千米", "公里"}},
    {"m", "in", 0.0254},
    {"m", "ft", 0.3048},
    {"kg", "kg", 1, {"千克", "公斤"}},
    {"kg", "g", 0.001, {"克"}},
    {"kg", "mg", 1e-6, {"毫克"}},
    {"kg", "t", 1000, {"吨"}},
    {"kg", "lb", 0.45359237},
    {"m/s", "m/s", 1, {"米/秒"}},
    {"m/s", "cm/s", 0.01, {"厘米/秒"}},
    {"m/s", "km/h", 1 / 3.6, {"千米/时", "公里/小时"}},
    {"m/s", "mph", 0.44704},
    {"m/s²", "m/s²", 1, {"N/kg", "米/秒²"}},
    {"m/s²", "cm/s²", 0.01},
    {"m/s²", "g", 9.80665},
    {"°", "°", 1, {"deg", "度"}},
    {"°", "rad", 1 / degree, {"弧度"}},
    {"rad/s", "rad/s", 1, {"弧度/秒"}},
    {"rad/s", "°/s", degree, {"deg/s", "度/秒"}},
    {"rad/s", "rpm", 6 * degree, {"r/min", "转/分"}},
    {"/s", "/s", 1, {"/秒"}},
    {"s", "s", 1, {"sec", "秒"}},
    {"s", "ms", 0.001, {"毫秒"}},
    {"s", "min", 60, {"分钟"}},
    {"kg/m²", "kg/m²", 1, {"千克/米²"}},
    {"N", "N", 1, {"牛"}},
    {"N", "kN", 1000, {"千牛"}},
    {"N·m", "N·m", 1, {"牛·米"}},
    {"N·m", "kN·m", 1000},
    {"N/m", "N/m", 1, {"牛/米"}},
    {"N/m", "N/cm", 100, {"牛/厘米"}},
    {"N/m", "kN/m", 1000},
    {"N·s/m", "N·s/m", 1, {"kg/s"}},
});

/// In the signs of a plain keyboard.
std::string plain_signs(std::string_view typed) {
    static constexpr auto swaps = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"。", "."}, {"．", "."}, {"，", ","}, {"−", "-"},  {"－", "-"}, {"％", "%"}, {"／", "/"},
         {"²", "^2"}, {"·", "*"},  {"　", " "}, {"０", "0"}, {"１", "1"}, {"２", "2"}, {"３", "3"},
         {"４", "4"}, {"５", "5"}, {"６", "6"}, {"７", "7"}, {"８", "8"}, {"９", "9"}});
    std::string text(typed);
    for (const auto& [from, to] : swaps) {
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at))
            text.replace(at, from.size(), to);
    }
    return text;
}

/// So that "N·m" is "N m" and "Nm", and "m/s²" is "m/s2".
std::string plain_spelling(std::string_view unit) {
    std::string text = plain_signs(unit);
    std::erase_if(text, [](char sign) { return sign == ' ' || sign == '*' || sign == '^'; });
    return text;
}

std::optional<double> size_of_unit(const std::string& typed, std::string_view base) {
    if (typed.empty()) return 1.0;
    // "KG" can mean only one thing, but "Mg" and "mg" are a thousand million apart.
    const bool case_matters = typed.size() > 1 && typed[0] == 'M' && typed[1] != '/';
    const auto is_typed = [&](std::string_view spelling) {
        return case_matters ? plain_spelling(spelling) == typed : same_word(plain_spelling(spelling), typed);
    };
    for (const Unit& unit : known_units) {
        if (unit.base == base && (is_typed(unit.symbol) || std::ranges::any_of(unit.also, is_typed)))
            return unit.size;
    }
    return std::nullopt;
}

/// Whether `digits` is grouped in threes by commas, as "1,000" and "12,345,678" are and "0,500" is not.
bool is_grouped(std::string_view digits) {
    if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == '0') return false;
    for (std::size_t from_end = 1; from_end <= digits.size(); ++from_end) {
        if ((digits[digits.size() - from_end] == ',') != (from_end % 4 == 0)) return false;
    }
    return true;
}

}  // namespace

tl::expected<double, QuantityFault> read_quantity(std::string_view typed, std::string_view unit) {
    const std::string text(without_margins(plain_signs(typed)));
    const std::size_t start = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::size_t end = std::min(text.find_first_not_of("0123456789.,", start), text.size());
    std::string digits = text.substr(start, end - start);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    if (std::string whole = digits.substr(0, point); is_grouped(whole)) {
        if (std::erase(whole, ',') == 1 && point == digits.size())
            return tl::unexpected(QuantityFault::ambiguous_comma);
        digits.replace(0, point, whole);
    }
    std::ranges::replace(digits, ',', '.');

    // An exponent may follow, but not the x of a hexadecimal number.
    const std::size_t unit_start = std::min(text.find_first_not_of("eE+-0123456789", end), text.size());
    const std::string number = text.substr(0, start) + digits + text.substr(end, unit_start - end);
    char* rest = nullptr;
    const double value = std::strtod(number.c_str(), &rest);
    if (digits.empty() || *rest != '\0' || !std::isfinite(value))
        return tl::unexpected(QuantityFault::no_number);
    const auto size = size_of_unit(plain_spelling(text.substr(unit_start)), unit);
    if (!size) return tl::unexpected(QuantityFault::wrong_unit);
    return value * *size;
}

std::vector<std::string_view> units_like(std::string_view unit) {
    std::vector<std::string_view> symbols;
    for (const Unit& each : known_units) {
        if (each.base == unit) symbols.push_back(each.symbol);
    }
    return symbols;
}

}  // namespace carom::io
