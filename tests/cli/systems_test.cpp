// What a system that is too old is told. Stand-ins take the place of its tools.

#include <gmock/gmock.h>

#include "support/process.hpp"

namespace carom::testing {
namespace {

using ::testing::HasSubstr;

std::string put_program(const Scratch& folder, const std::string& name, const std::string& script) {
    std::string path = folder.put(name, "#!/bin/sh\n" + script + "\n");
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
}

TEST(OldSystems, AreToldWhichPackagesTheyLackBeforeAnyIsInstalled) {
    const Scratch tools;
    put_program(tools, "dpkg-query", "exit 1");
    put_program(tools, "sudo", R"(exec "$@")");
    put_program(tools, "apt-get", R"([ "$1" = update ] || echo "apt-get $*" >&2)");
    put_program(tools, "apt-cache", R"([ "$2" = libcli11-dev ] || echo "  Candidate: 1.0")");
    Process play({"sh", "-c", R"(PATH=$0:$PATH exec "$1" --version)", tools / "",
                  std::string(CAROM_SOURCE_DIR) + "/scripts/play"},
                 {"HOME=" + tools / ""});
    EXPECT_EQ(play.wait(), 1);
    EXPECT_THAT(play.err(), HasSubstr("this needs libcli11-dev, which this system's package sources lack"));
    EXPECT_THAT(play.err(), ::testing::Not(HasSubstr("apt-get install")));
}

TEST(SlowOldSystems, AreToldWhichLibraryIsTooOld) {
    const Scratch system;
    system.put("sdl2.pc", "Name: sdl2\nDescription: old\nVersion: 2.0.10\n");
    system.put("fmt/format.h", "");
    system.put("fmt/core.h", "#define FMT_VERSION 60102\n");
    const auto configure = [&](const std::string& build, const std::string& option) {
        Process cmake({"cmake", "-G", "Ninja", "-S", CAROM_SOURCE_DIR, "-B", system / build, option,
                       "-DCAROM_toml_INCLUDE_DIR=" + system / ""},
                      {"PKG_CONFIG_PATH=" + system / ""});
        EXPECT_NE(cmake.wait(), 0);
        return cmake.err();
    };
    EXPECT_THAT(configure("a", "-DCAROM_BUILD_WINDOW=ON"),
                HasSubstr("needs SDL 2.0.18 or later, and this system has 2.0.10"));
    EXPECT_THAT(configure("b", "-DCAROM_fmt_INCLUDE_DIR=" + system / ""),
                HasSubstr("needs fmt 8.1 or later"));
}

}  // namespace
}  // namespace carom::testing
