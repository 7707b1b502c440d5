#include "cli/replay.hpp"

#include "cli/games.hpp"
#include "io/run_info.hpp"

#ifdef CAROM_HAS_WINDOW
#include "cli/window_export.hpp"
#endif

namespace carom::cli {
namespace {

struct VerifyOptions {
    std::string file;
    bool json = false;
};

int run_verify(const VerifyOptions& options) {
    const auto replay = io::read_file(options.file);
    const auto info = replay.and_then(io::read_run_info);
    if (!info) return report(info.error());
    const GameCommands* game = recorded_game(info->course.game);
    if (game == nullptr) return report({options.file, 0, message("run.unknown_game", info->course.game)});
    const io::Result<io::Node> verified = game->verify(*replay);
    if (!verified) return report(verified.error());
    print_run_report(*verified, options.json);
    return exit_success;
}

Command add_verify(CLI::App& replay) {
    const auto options = std::make_shared<VerifyOptions>();
    CLI::App* parser = replay.add_subcommand(
        "verify", "Play a replay's inputs again, and check that they give what it shows");
    parser->add_option("FILE", options->file, "The replay")->required();
    parser->add_flag("--json", options->json, "Report as one line of JSON");
    return {parser, [options] { return run_verify(*options); }};
}

}  // namespace

Command add_replay(CLI::App& app) {
    CLI::App* parser = app.add_subcommand("replay", "Work with a recorded run");
    parser->require_subcommand(1);
    const Command verify = add_verify(*parser);
#ifdef CAROM_HAS_WINDOW
    const Command clip = add_export(*parser);
    return {parser, [verify, clip] { return (verify.parser->parsed() ? verify : clip).run(); }};
#else
    return {parser, verify.run};
#endif
}

}  // namespace carom::cli
