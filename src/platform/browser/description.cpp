#include "platform/browser/description.hpp"

#include "shell/game_screen.hpp"

namespace carom::platform {
namespace {

using emscripten::val;

val box_object(const Aabb& box) {
    val object = val::object();
    object.set("x", box.centre().x);
    object.set("y", box.centre().y);
    object.set("width", box.size().x);
    object.set("height", box.size().y);
    return object;
}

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

}  // namespace

val describe(ui::App& app, const std::vector<draw::Caption>& captions) {
    const ui::Context& context = app.context();
    val toasts = val::array();
    for (const ui::Toasts::Toast& toast : context.toasts.showing()) toasts.call<void>("push", toast.text);
    val texts = val::array();
    for (const draw::Caption& caption : captions) texts.call<void>("push", caption.text);
    val targets = val::array();
    for (const ui::Widget& target : context.gui.widgets()) {
        val object = box_object(target.box);
        object.set("label", target.label);
        object.set("focused", target.focused);
        targets.call<void>("push", object);
    }
    const auto* game = dynamic_cast<const ui::GameScreen*>(&app.top());

    val description = val::object();
    description.set("language", context.tr.language());
    description.set("run", game != nullptr ? describe_run(*game, context) : val::null());
    description.set("toasts", toasts);
    description.set("texts", texts);
    description.set("targets", targets);
    return description;
}

}  // namespace carom::platform
