#include "state/step.hpp"

#include "state/restraints.hpp"

namespace carom::detail {

Arrays Step::arrays() const {
    constexpr unsigned kernel_traits =
        ShapeTraits::piece | ShapeTraits::one_way | ShapeTraits::conveyor | ShapeTraits::mixes;
    return {.state = &state,
            .seconds = seconds,
            .gravity = state.definition.gravity,
            .bodies = state.bodies.data(),
            .records = state.records.data(),
            .strides = state.strides.data(),
            .paths = scratch.paths.data(),
            .shapes = state.shapes.data(),
            .traits = (state.traits_in_use & kernel_traits) != 0 ? state.shape_traits.data() : nullptr,
            .groups = state.groups.data(),
            .boxes = state.boxes.data(),
            .pairs = state.pairs.data(),
            .edges = scratch.edges.data()};
}

const Kernels& Step::kernels_for(std::size_t count) const {
    const Kernels* narrower = scratch.kernels->narrower;
    return narrower != nullptr && count <= narrower->lanes ? *narrower : *scratch.kernels;
}

void Step::run(ListKernel Kernels::* kernel, const Arrays& arrays, std::span<const Index> items,
               Verdicts& verdicts) const {
    if (items.empty()) return;
    (kernels_for(items.size()).*kernel)(arrays, items.data(), static_cast<Index>(items.size()),
                                        verdicts.data());
}

Queue Step::sift(ListKernel Kernels::* kernel, const Arrays& arrays, std::span<const Index> items) const {
    Verdicts verdicts;
    run(kernel, arrays, items, verdicts);
    Queue picked;
    for (std::size_t i = 0; i < items.size(); ++i) picked.add_if(verdicts[i] != 0, items[i]);
    return picked;
}

Queue launch(const Step& step, std::span<const Index> bodies) {
    Verdicts verdicts;
    step.run(&Kernels::launch, step.arrays(), bodies, verdicts);
    Queue outgrowing;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if ((verdicts[i] & has_restraints) != 0) launch_restraints(step, bodies[i]);
        outgrowing.add_if(verdicts[i] != 0, bodies[i]);
    }
    return outgrowing;
}

}  // namespace carom::detail
