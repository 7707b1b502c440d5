#include "app/keys_screen.hpp"

#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

/// Binds a key, and says what became of any other action that had it.
void bind_key(Context& context, io::Binding binding, KeyCode code) {
    io::Settings& settings = context.profile.edit_settings();
    const std::optional<io::Binding> loser = settings.binding_of(code);
    settings.bind(binding, code);
    if (!loser || loser == binding) return;
    const std::string_view name = io::binding_names.at(static_cast<std::size_t>(*loser));
    context.toasts.tell(context.tr("keys.moved", context.key_name(code),
                                   context.tr(fmt::format("keys.{}", name)), context.key_name(*loser)));
}

class KeysScreen final : public Screen {
public:
    void frame(Context& context) override {
        if (waiting_) take_key(context);
        const Catalogue& tr = context.tr;
        io::Settings& settings = context.profile.edit_settings();
        std::vector<MenuItem> items;
        for (std::size_t binding = 0; binding < settings.keys.size(); ++binding) {
            const io::KeyPair& pair = settings.keys.at(binding);
            const std::string keys =
                context.key_name(pair[0]) + (pair[1] != 0 ? "  /  " + context.key_name(pair[1]) : "");
            const bool asking = waiting_ == binding;
            items.push_back({.label = tr(fmt::format("keys.{}", io::binding_names.at(binding))),
                             .value = asking ? tr("keys.press") : keys,
                             .accent = asking ? theme::amber : theme::blue,
                             .activate = [this, binding] { waiting_ = binding; }});
        }
        items.push_back(
            {.label = tr("keys.reset"), .icon = "restart", .accent = theme::amber, .activate = [&] {
                 io::Settings restored = settings;
                 restored.keys = io::Settings{}.keys;
                 context.profile.replace_settings(restored);
             }});
        menu_.frame(context, page(context, tr("settings.keys"), 640), items);
    }

private:
    /// Takes the next key. Escape, a click or a pad's button leaves the binding as it was.
    void take_key(Context& context) {
        Controls& controls = context.controls;
        for (const DeviceEvent& event : controls.events()) {
            const auto* press = std::get_if<KeyEvent>(&event);
            if (press == nullptr || !press->down || press->repeat || !waiting_) continue;
            if (io::is_shortcut_modifier(press->key)) {
                context.toasts.tell(context.tr("keys.modifier"));
                continue;
            }
            const bool usable = press->key > 0 && press->key < key::count && press->key != key::escape &&
                                press->key != key::f11;
            if (usable) bind_key(context, static_cast<io::Binding>(*waiting_), press->key);
            waiting_.reset();
        }
        if (controls.pointer().pressed || controls.pressed(Action::back) || controls.pressed(Action::accept))
            waiting_.reset();
        controls.consume();
    }

    Menu menu_;
    std::optional<std::size_t> waiting_;
};

}  // namespace

ScreenPtr keys_screen() {
    return std::make_unique<KeysScreen>();
}

}  // namespace carom::ui
