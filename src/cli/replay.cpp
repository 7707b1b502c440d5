#include "cli/replay.hpp"

#include "cli/run_report.hpp"
#include "io/run_info.hpp"
#include "replay/verify.hpp"

#ifdef CAROM_HAS_WINDOW
#include "cli/window_export.hpp"
#endif

namespace carom::cli {
namespace {

struct VerifyOptions {
    std::string file;
    bool json = false;
};

template <Game G>
int verify_as(const io::Source& replay, bool json) {
    const auto verified = replay::verify<G>(replay);
    if (!verified) return report(verified.error());
    print_run(verified->game, verified->ticks, json);
    return exit_success;
}

int run_verify(const VerifyOptions& options) {
    const auto replay = io::read_file(options.file);
    const auto info = replay.and_then(io::read_run_info);
    if (!info) return report(info.error());
    return info->course.game == "balance" ? verify_as<balance::Game>(*replay, options.json)
                                          : verify_as<breakout::Game>(*replay, options.json);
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
