// The rows of the panel for a lesson: a student's, and its author's.

#include <algorithm>

#include "games/sandbox/rules/parameters.hpp"
#include "games/sandbox/screens/panel.hpp"
#include "games/sandbox/screens/requests.hpp"
#include "games/sandbox/screens/scene_link.hpp"

namespace carom::ui::scene_editor {
namespace {

using sandbox::LessonSlider;
using sandbox::Parameter;

std::string label_of(const Context& context, const LessonSlider& slider) {
    return slider.label == Label{} ? name_of(context, slider.sets) : context.tr(slider.label);
}

/// It starts with room either side of the present value.
LessonSlider slider_for(Parameter parameter, int part, const sandbox::View& view) {
    const float value =
        std::clamp(*value_of(parameter, part, view), -0.5f * max_magnitude, 0.5f * max_magnitude);
    const sandbox::ParameterRange range = range_of(parameter, view);
    if (range.logarithmic && value > 0.0f) return {parameter, part, 0.5f * value, 2.0f * value};
    const float room = 0.15f * (range.high - range.low);
    return {parameter, part, std::min(std::max(value - room, range.low), value),
            std::max(std::min(value + room, range.high), value)};
}

void new_slider_row(Context& context, Workspace& work, Form& form) {
    const sandbox::View& view = work.view();
    const scene::Selection& selection = work.selection;
    std::vector<LessonSlider> offered;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < sandbox::parameter_names.size(); ++i) {
        const auto parameter = static_cast<Parameter>(i);
        int part = 0;
        if (is_of_body(parameter) && !selection.bodies.empty())
            part = view.find(selection.bodies.front())->serial;
        if (is_of_joint(parameter) && !selection.joints.empty())
            part = view.find(selection.joints.front())->serial;
        if (!value_of(parameter, part, view)) continue;
        offered.push_back(slider_for(parameter, part, view));
        names.push_back(name_of(context, parameter));
    }
    if (selection.empty()) form.note(context.tr("author.select_for_slider"));
    if (const auto chosen = form.choice(context.tr("author.add_slider"), names))
        work.presentation.lesson->sliders.push_back(offered[*chosen]);
}

/// Returns whether to keep it.
bool slider_rows(Context& context, const Workspace& work, Form& form, LessonSlider& slider) {
    const Catalogue& tr = context.tr;
    const std::string name = name_of(context, slider.sets);
    form.heading(is_of_body(slider.sets) ? fmt::format("{} · {}", name, work.name_of(context, slider.part))
                                         : name);
    label_row(context, form, tr("author.slider_label"), slider.label);
    const Scale scale = scale_of(slider.sets, work.view());
    if (const auto low = form.slider(tr("author.from"), slider.low, scale); low && *low < slider.high)
        slider.low = *low;
    if (const auto high = form.slider(tr("author.to"), slider.high, scale); high > slider.low)
        slider.high = *high;
    return !form.buttons({{tr("author.remove_slider"), "edit_delete", theme::red}});
}

}  // namespace

void lesson_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    const sandbox::Lesson lesson = *work.presentation.lesson;
    if (lesson.question != Label{}) form.note(tr(lesson.question), theme::ink, 16.5f);
    for (const LessonSlider& slider : lesson.sliders) {
        const sandbox::View& start = work.experiment().view();
        const std::optional<float> value = value_of(slider.sets, slider.part, start);
        const Scale scale{slider.low, slider.high, range_of(slider.sets, start).unit};
        if (!value) continue;
        if (const auto set = form.slider(label_of(context, slider), std::round(*value * 1e4f) / 1e4f, scale))
            work.set_slider(slider, std::clamp(*set, slider.low, slider.high));
    }
    if (lesson.formula != Label{}) {
        form.heading(tr("lesson.compare"));
        form.note(tr(lesson.formula), theme::amber.lighter(0.45f), 18.0f);
    }
    if (lesson.open && form.buttons({{tr("lesson.take_apart"), "sandbox"}}))
        context.ask_instead(
            OpenScene{{scene_of(work.experiment().view(), work.presentation), Document::Kind::copy}});
}

void lesson_author_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    sandbox::Lesson& lesson = *work.presentation.lesson;
    label_row(context, form, tr("author.question"), lesson.question);
    label_row(context, form, tr("author.formula"), lesson.formula);
    lesson.seconds =
        form.slider(tr("author.stops_after"), lesson.seconds, {0, sandbox::Graph::most_seconds, "s"})
            .value_or(lesson.seconds);
    if (form.buttons({{.label = tr("author.open"), .on = lesson.open}})) lesson.open = !lesson.open;
    for (auto slider = lesson.sliders.begin(); slider != lesson.sliders.end();) {
        // One whose part has gone comes back with an undo.
        const bool is_kept =
            !value_of(slider->sets, slider->part, work.view()) || slider_rows(context, work, form, *slider);
        slider = is_kept ? slider + 1 : lesson.sliders.erase(slider);
    }
    if (lesson.sliders.size() < sandbox::Lesson::most_sliders) new_slider_row(context, work, form);
    form.note(tr("author.lesson_note"));
    const auto action = form.buttons({{tr("author.preview"), "play"}, {tr("share.copy_link"), "chain"}});
    if (action == 0U) context.ask(OpenScene{{work.scene(), Document::Kind::file}});
    if (action == 1U) share_scene(context, work);
}

}  // namespace carom::ui::scene_editor
