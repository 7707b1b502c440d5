#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

namespace carom::detail {

/// Threads that share loops. The caller takes part and can finish a loop alone, so a worker that the
/// system has not scheduled delays nothing unless it is in the middle of a block.
class Workers {
public:
    Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// `count` includes the caller. If the system refuses a thread, there are fewer.
    void resize(int count);

    /// Including the caller.
    int count() const { return has_threads ? count_ : 1; }

    /// Calls `work(begin, end)` for each block of `block` numbers below `count`, in any order.
    template <class Work>
    void share(std::uint32_t count, std::uint32_t block, const Work& work) {
        if (!has_threads || count <= block) {
            for (std::uint32_t begin = 0; begin < count; begin += block)
                work(begin, std::min(count, begin + block));
            return;
        }
        const Call call = [](const void* context, std::uint32_t begin, std::uint32_t end) {
            (*static_cast<const Work*>(context))(begin, end);
        };
        run({call, &work, count, block});
    }

    /// Lets the workers sleep. The next loop that is shared wakes them.
    void rest();

private:
#ifdef __EMSCRIPTEN__
    static constexpr bool has_threads = false;
#else
    static constexpr bool has_threads = true;
#endif

    using Call = void (*)(const void*, std::uint32_t, std::uint32_t);

    struct Loop {
        Call call = nullptr;
        const void* context = nullptr;
        std::uint32_t count = 0;
        std::uint32_t block = 1;

        void run_block(std::uint32_t index) const;
    };

    void run(const Loop& loop);

    class Pool;
    std::unique_ptr<Pool> pool_;
    int count_ = 1;
};

}  // namespace carom::detail
