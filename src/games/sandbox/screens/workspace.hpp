#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/sandbox/rules/instruments.hpp"
#include "games/sandbox/rules/session.hpp"
#include "games/sandbox/screens/library.hpp"
#include "games/sandbox/screens/poses.hpp"
#include "io/draft.hpp"
#include "scene_editor/workbench.hpp"

namespace carom::ui::scene_editor {

inline constexpr Colour accent = theme::green;
inline constexpr std::array<float, 4> speeds{1.0f, 0.5f, 0.25f, 0.1f};

enum class Tab : std::uint8_t { world, object, learn, author, lesson };
enum class GraphSize : std::uint8_t { hidden, beside, large };

/// What the parts of the Sandbox's screen share: the open scene, and how the player has set things up.
class Workspace final : public Workbench {
public:
    Workspace(io::Store& store, const Document& document, std::uint64_t seed);

    sandbox::Session session;
    sandbox::Presentation presentation;
    Tab tab = Tab::world;
    float effect_seconds = 0.0f;  ///< For how long particles may still need frames while time is paused.

    GraphSize graph_size = GraphSize::hidden;
    std::size_t chosen_graph = 0;  ///< This and the next are those that the panel sets up, if they exist.
    std::size_t chosen_instrument = 0;
    sandbox::Stopwatch stopwatch;
    Poses poses;

    bool paused = false;
    std::size_t speed = 0;       ///< A place in `speeds`.
    std::optional<int> seeking;  ///< The moment that the timeline is on its way to.
    float step_milliseconds = 0.0f;
    bool lagging = false;  ///< The machine cannot keep up, so time has slowed.

    const sandbox::View& view() const { return session.view(); }
    sandbox::Scene scene() const { return scene_of(view(), presentation); }

    /// The scene as it was opened, until anything in it is changed or set up.
    const std::optional<sandbox::Scene>& untouched() const { return untouched_; }

    /// A lesson that is being taken, and not made: only its sliders change the scene.
    bool is_handed_out() const { return handout_.has_value(); }
    /// The scene as the lesson's experiment starts.
    const sandbox::Game& experiment() const { return *handout_; }
    /// Starts the experiment again with that slider moved.
    void set_slider(const sandbox::LessonSlider& slider, float value);
    /// The moment at which a lesson stops.
    std::optional<int> last_moment() const;

    const scene::Model& model() const override { return view(); }
    Aabb arena() const override { return view().arena; }
    void begin_change() override { begin_change(false); }
    scene::Selection build(Context& context, const scene::Edit& built) override;
    bool can_undo() const override { return session.can_undo(); }
    bool can_redo() const override { return session.can_redo(); }
    void undo() override;
    void redo() override;
    std::unique_ptr<Gesture> start_gesture(Context& context, Vec2 point, float reach) override;
    StockSizes stock_sizes() const override;
    scene::SceneBody new_body(BodyDef shape) const override;
    void preview(Context& context, const scene::SceneBody& body) const override;
    void preview(Context& context, const JointDef& joint) const override;
    void inspect() override;

    /// Dragging a slider in a scene that is not the player's own is only trying it out, and starts no draft.
    void begin_change(bool by_drag);
    /// As `build`, for all that can be done in the Sandbox.
    scene::Selection edit(Context& context, const sandbox::Edit& edit);
    void spawn(Context& context, sandbox::BodyPreset kind);
    void reset();
    /// Pauses, and goes to a moment of the timeline, or one tick past its end.
    void seek(int moment);
    void play_or_pause();

    /// Call it after a change to `presentation`. To measure someone else's scene is not work that starts a
    /// draft, but to write a lesson or a puzzle is.
    void note_measuring();
    void note_authoring();
    /// A scene that gets a name of its own drops the hint of the gallery's scene that it was made from.
    void retitle(const std::string& title);
    /// In the catalogue's words, for a body that has no name.
    std::string name_of(const Context& context, int body) const;
    /// The serial numbers of the selected bodies that can move.
    std::vector<int> moving_selection() const;

    /// Writes a draft soon after an edit.
    void autosave(Context& context);
    /// Makes sure that the drafts hold all unsaved work.
    void suspend();
    void save(const std::string& name);
    const std::string& saved_as() const { return saved_as_; }

private:
    bool has_draft() const { return drafts_.contains(session.branch()); }
    void note_change();
    void keep_draft();
    void write_draft(int branch, const sandbox::Scene& work);
    /// Undoes, redoes or resets, and has the drafts follow.
    void jump(void (sandbox::Session::*how)());

    void start_experiment();

    std::optional<sandbox::Scene> untouched_;
    std::optional<sandbox::Game> handout_;
    io::Store& store_;
    std::map<int, io::Draft> drafts_;  ///< For each of the session's branches that has unsaved work.
    std::string saved_as_;
    bool saved_here_ = false;  ///< So that undo can lead away from what is saved.
    bool trying_out_ = false;
    io::AutosaveTimer autosave_{
        5.0f};  ///< A large scene takes some frames to write, so a long drag seldom does.
};

}  // namespace carom::ui::scene_editor
