#pragma once

#include <array>
#include <initializer_list>
#include <string>

#include "games/sandbox/screens/workspace.hpp"
#include "ui/form.hpp"

namespace carom::ui::scene_editor {

/// The tab in which a scene is made a lesson or a puzzle.
class AuthorTab {
public:
    void rows(Context& context, Workspace& work, Form& form);

private:
    /// What was switched off comes back whole when it is switched on again.
    sandbox::Lesson lesson_;
    sandbox::Puzzle puzzle_;
};

/// The tabs beside the stage.
class Panel {
public:
    void frame(Context& context, Workspace& work, Aabb area);

private:
    std::array<Form, 5> forms_;  ///< By `Tab`.
    AuthorTab author_;
};

/// The properties of the selected bodies or joint.
void inspector_rows(Context& context, Workspace& work, Form& form);
void joint_rows(Context& context, Workspace& work, Form& form);
/// A slider for each of these that the body or joint has.
void parameter_rows(Context& context, Workspace& work, Form& form, int part,
                    std::initializer_list<sandbox::Parameter> parameters);
/// The arrows, the instruments and the graphs.
void measuring_rows(Context& context, Workspace& work, Form& form);
/// A lesson as a student has it, and as its author does.
void lesson_rows(Context& context, Workspace& work, Form& form);
void lesson_author_rows(Context& context, Workspace& work, Form& form);
/// A field for an author's text. What is typed replaces it in every language.
void label_row(Context& context, Form& form, const std::string& name, Label& label);

Scale scale_of(sandbox::Parameter parameter, const sandbox::View& view);
std::string name_of(const Context& context, sandbox::Parameter parameter);

}  // namespace carom::ui::scene_editor
