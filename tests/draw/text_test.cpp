#include <gmock/gmock.h>

#include "draw/typesetter.hpp"
#include "ui/fonts.hpp"

namespace carom::draw {
namespace {

using ::testing::ElementsAre;

struct Text : ::testing::Test {
    GlyphAtlas atlas{ui::font_bytes("regular"), ui::font_bytes("bold"), ui::font_bytes("chinese")};
    DrawList list;
    Typesetter text{atlas, list};

    Text() { list.reset({2000, 2000}, {}); }
};

TEST_F(Text, GlyphsLieOnWholePixelsAtTheirOwnSizeAtEveryRatio) {
    for (const float ratio : {0.75f, 1.25f, 2.0f, 3.0f}) {
        list.reset({2000, 2000}, {});
        Layer layer(list);
        layer.use({{0.3f, 0.7f}, ratio});
        text.line("Sharp 得分", {100.2f, 50.4f}, {.align = Align::centre});
        ASSERT_EQ(list.quads().size(), 7U);
        for (const Quad& quad : list.quads()) {
            const Vec2 corner = quad.centre - quad.half_size;
            EXPECT_EQ(corner, (Vec2{std::round(corner.x), std::round(corner.y)}));
            EXPECT_EQ(quad.half_size * 2,
                      (Vec2{quad.detail[2] - quad.detail[0], quad.detail[3] - quad.detail[1]}));
        }
    }
}

TEST_F(Text, WrapsAtSpacesAndBetweenHanziButNotBeforeTheirStops) {
    EXPECT_THAT(text.wrap("one two three\nfour", {.max_width = text.width("one two t", {})}),
                ElementsAre("one two", "three", "four"));
    EXPECT_THAT(text.wrap("挡板变宽。球", {.max_width = text.width("挡板变宽", {}) + 1}),
                ElementsAre("挡板变", "宽。球"));
    EXPECT_THAT(text.wrap("abc", {.max_width = 1}), ElementsAre("a", "b", "c"));
}

TEST_F(Text, ALongLineStaysWithinItsWidth) {
    text.line(std::string(300, 'W'), {0, 50}, {.max_width = 120});
    ASSERT_FALSE(list.quads().empty());
    EXPECT_LE(list.quads().back().centre.x + list.quads().back().half_size.x, 122);
}

TEST_F(Text, BadBytesCostOnlyThemselves) {
    EXPECT_EQ(decode_text("caf\xe9 ok \xe4\xb8"), U"caf\ufffd ok \ufffd");
}

TEST_F(Text, AsksForTheFullFontOnlyWhenACharacterIsMissing) {
    text.line("Score 得分 ×3 …", {0, 50}, {});
    EXPECT_FALSE(atlas.wants_full_font());
    text.line("龘", {0, 50}, {});
    EXPECT_TRUE(atlas.wants_full_font());
}

TEST_F(Text, AFullAtlasStartsAfresh) {
    for (int size = 150; size < 220; ++size)
        text.line("ABCDEFGH", {0, 200}, {.size = static_cast<float>(size)});
    EXPECT_EQ(atlas.glyph(U'Z', Weight::bold, 220, 0).source, Aabb{});
    atlas.recycle();
    EXPECT_GT(atlas.glyph(U'Z', Weight::bold, 220, 0).source.size().y, 100);
}

TEST(DrawLists, JoinLikeShapesIntoOneBatchAndDropWhatIsOutOfSight) {
    DrawList list;
    list.reset({100, 100}, {});
    for (int i = 0; i < 50; ++i) list.circle({static_cast<float>(i), 50}, 3, {});
    list.circle({500, 50}, 3, {});
    list.fill({{0, 0}, {10, 10}}, {});
    ASSERT_EQ(list.batches().size(), 2U);
    EXPECT_EQ(list.batches()[0].count, 50);
}

TEST(Spaces, FitContentWholeAndCentred) {
    const Space space = Space::fitting({{0, 0}, {800, 600}}, {{0, 0}, {1280, 720}});
    EXPECT_NEAR(length(space.to_pixels(Vec2{0, 0}) - Vec2{160, 0}), 0, 1e-3);
    EXPECT_NEAR(length(space.from_pixels(Vec2{1120, 720}) - Vec2{800, 600}), 0, 1e-3);
}

}  // namespace
}  // namespace carom::draw
