#include "app/site_screen.hpp"

#include "shell/sharing.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

class SiteScreen final : public Screen {
public:
    void frame(Context& context) override {
        const Catalogue& tr = context.tr;
        Aabb area = page(context, tr("settings.site"), 640);
        std::string& typed = context.profile.edit_settings().site_address;
        text_field(context, cut_top(area, 50), {.id = "site", .label = tr("settings.site"), .icon = "globe"},
                   typed);
        cut_top(area, 16);
        draw::TextStyle style{.size = 17, .colour = theme::ink, .max_width = area.size().x};
        cut_top(area, context.text.paragraph(tr("settings.site_note"), area.min, style) + 12);
        const std::string address =
            site_address(typed).empty() ? context.host.link_base() : site_address(typed);
        style.colour = theme::muted;
        context.text.paragraph(address.empty() ? tr("settings.no_site") : tr("settings.site_is", address),
                               area.min, style);
    }
};

}  // namespace

ScreenPtr site_screen() {
    return std::make_unique<SiteScreen>();
}

}  // namespace carom::ui
