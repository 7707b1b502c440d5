#include "platform/browser/description.hpp"

#include <algorithm>

#include "platform/browser/page_widgets.hpp"
#include "shell/game_screen.hpp"

namespace carom::platform {
namespace {

using emscripten::val;

val fact_value(const ui::Fact& fact) {
    if (const auto* box = std::get_if<Aabb>(&fact.value)) return box_object(*box);
    if (const auto* text = std::get_if<std::string>(&fact.value)) return val(*text);
    if (const auto* flag = std::get_if<bool>(&fact.value)) return val(*flag);
    return val(std::get<double>(fact.value));
}

val describe_run(const ui::GameScreen& screen, const ui::Context& context) {
    const ui::Match& match = screen.match();
    const ui::Summary summary = match.summary(context);
    const io::Record* best = context.profile.record(summary.record.course);
    const bool over = match.outcome() != Outcome::playing;
    const std::string title = context.tr.words(ui::find_game(ui::game_entries(), match.game())->title);
    const std::string score = summary.score_caption + " " + match.score_text(summary.record.score);

    val run = val::object();
    run.set("game", std::string(match.game()));
    run.set("state", over ? (summary.record.won ? "won" : "lost") : screen.paused() ? "paused" : "playing");
    run.set("score", static_cast<double>(summary.record.score));
    run.set("best", best != nullptr ? static_cast<double>(best->score) : 0.0);
    // A score that is read out as it runs would drown everything else.
    run.set("words", over              ? summary.heading + ". " + score
                     : screen.paused() ? context.tr("game.paused") + ". " + score
                                       : title);
    for (const ui::Fact& fact : match.describe()) run.set(std::string(fact.name), fact_value(fact));
    return run;
}

val describe_top_run(ui::App& app) {
    const auto* game = dynamic_cast<const ui::GameScreen*>(&app.top());
    return game != nullptr ? describe_run(*game, app.context()) : val::null();
}

val toast_texts(const ui::Context& context) {
    val toasts = val::array();
    for (const ui::Toasts::Toast& toast : context.toasts.showing()) toasts.call<void>("push", toast.text);
    return toasts;
}

bool speaks_for(const ui::Widget& widget, const draw::Caption& caption) {
    const auto holds = [&](const std::string& words) {
        return words.find(caption.text) != std::string::npos;
    };
    // What is on a canvas may be pages long, and a description cannot be read line by line.
    return widget.role != ui::Role::canvas && widget.box.contains(caption.pixels.centre()) &&
           (holds(widget.label) || holds(widget.value) || holds(widget.detail));
}

}  // namespace

val describe(ui::App& app, const std::vector<draw::Caption>& captions) {
    const ui::Context& context = app.context();
    val texts = val::array();
    for (const draw::Caption& caption : captions) texts.call<void>("push", caption.text);
    val targets = val::array();
    for (const ui::Widget& widget : context.gui.widgets()) {
        targets.call<void>(
            "push", val::global("Object").call<val>("assign", box_object(widget.box), widget_object(widget)));
    }

    val description = val::object();
    description.set("language", context.tr.language());
    description.set("run", describe_top_run(app));
    description.set("toasts", toast_texts(context));
    description.set("texts", texts);
    description.set("targets", targets);
    return description;
}

val narrate(ui::App& app, const std::vector<draw::Caption>& captions) {
    const ui::Context& context = app.context();
    val texts = val::array();
    for (const draw::Caption& caption : captions) {
        const auto speaks = [&](const ui::Widget& widget) { return speaks_for(widget, caption); };
        if (std::ranges::none_of(context.gui.widgets(), speaks)) texts.call<void>("push", caption.text);
    }
    const val run = describe_top_run(app);

    val narration = val::object();
    narration.set("language", context.tr.language());
    narration.set("status", run.isNull() ? val("") : run["words"]);
    narration.set("toasts", toast_texts(context));
    narration.set("texts", texts);
    return narration;
}

}  // namespace carom::platform
