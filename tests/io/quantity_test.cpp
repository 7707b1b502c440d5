#include "io/quantity.hpp"

#include <fmt/format.h>

#include "support/property.hpp"

namespace carom::io {
namespace {

TEST(Quantity, IsConvertedToTheUnitAskedFor) {
    const std::initializer_list<std::tuple<const char*, const char*, double>> cases{
        {"100 cm", "m", 1},       {"500 g", "kg", 0.5},      {"500克", "kg", 0.5},
        {"2 KG", "kg", 2},        {"36 km/h", "m/s", 10},    {"-1.5e2", "m/s", -150},
        {"2 g", "m/s²", 19.6133}, {"9.8 m/s2", "m/s²", 9.8}, {"60 rpm", "rad/s", 6.283185307179586},
        {"3 N m", "N·m", 3},      {"2 N/cm", "N/m", 200},    {"80%", "", 0.8},
        {" 3,5 ", "m", 3.5},      {"0,500", "m", 0.5},       {"1234,567", "m", 1234.567},
        {"1,000.5", "m", 1000.5}, {"1,000,000", "N", 1e6},   {"１．５", "m", 1.5},
        {".5", "m", 0.5}};
    for (const auto& [text, unit, value] : cases)
        EXPECT_NEAR(read_quantity(text, unit).value_or(-999), value, 1e-9) << text;
}

TEST(Quantity, IsRefusedWhereItCouldBeMisread) {
    using enum QuantityFault;
    const std::initializer_list<std::pair<const char*, QuantityFault>> cases{{"1,000", ambiguous_comma},
                                                                             {"-12,345 g", ambiguous_comma},
                                                                             {"5 m", wrong_unit},
                                                                             {"1 Mg", wrong_unit},
                                                                             {"0x10", wrong_unit},
                                                                             {"1 000", wrong_unit},
                                                                             {"1/2", wrong_unit},
                                                                             {"2 kg 3", wrong_unit},
                                                                             {"", no_number},
                                                                             {"kg", no_number},
                                                                             {"nan", no_number},
                                                                             {"1e999", no_number},
                                                                             {"1.2.3", no_number},
                                                                             {"1.000,5", no_number},
                                                                             {"1-2", no_number}};
    for (const auto& [text, fault] : cases)
        EXPECT_TRUE(read_quantity(text, "kg") == tl::unexpected(fault)) << text;
}

RC_GTEST_PROP(Quantity, ReadsBackWhatAFieldShows, ()) {
    const double value = testing::any_between(-1e6f, 1e6f);
    RC_ASSERT(read_quantity(fmt::format("{} N·s/m", value), "N·s/m").value() == value);
}

}  // namespace
}  // namespace carom::io
