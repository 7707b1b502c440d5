#include "simd/workers.hpp"

#include <algorithm>
#include <cstdint>

#ifndef __EMSCRIPTEN__
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>
#endif

namespace carom::detail {

#ifdef __EMSCRIPTEN__

class Workers::Pool {
public:
    explicit Pool(int /*threads*/) {}
    void run(const Loop& loop, std::uint32_t blocks) {
        for (std::uint32_t i = 0; i < blocks; ++i) loop.run_block(i);
    }
    void rest() {}
};

#else

/// Each thread starts on its own stretch of every loop, so that it meets the same data in its own cache
/// again, and then takes blocks from the far end of the others'.
class Workers::Pool {
public:
    explicit Pool(int threads) : stretches_(threads) {
        try {
            for (int i = 1; i < threads; ++i) threads_.emplace_back([this, i] { serve(i); });
        } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
            // The stretches of threads that are missing are taken like any other.
        }
    }

    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    ~Pool() {
        announce(Mood::leaving);
        for (std::thread& thread : threads_) thread.join();
    }

    void run(const Loop& loop, std::uint32_t blocks) {
        loop_ = loop;
        blocks_left_.store(blocks, std::memory_order_relaxed);
        const std::uint64_t threads = stretches_.size();
        for (std::uint64_t i = 0; i < threads; ++i) {
            const std::uint64_t begin = blocks * i / threads;
            const std::uint64_t end = blocks * (i + 1) / threads;
            stretches_[i].blocks.store(begin << 32U | end, std::memory_order_release);
        }
        if (mood_.load(std::memory_order_relaxed) != Mood::working) announce(Mood::working);
        work(0);
        for (int spins = 0; blocks_left_.load(std::memory_order_acquire) != 0;) pause(spins);
    }

    void rest() { mood_.store(Mood::resting, std::memory_order_relaxed); }

private:
    enum class Mood : std::uint8_t { resting, working, leaving };

    struct alignas(64) Stretch {
        std::atomic<std::uint64_t> blocks{0};  ///< The first in the high half, the end in the low half.
    };

    /// Loops follow each other within microseconds, far sooner than a sleeping thread could wake.
    static void pause(int& spins) {
        if (++spins > 2000) {
            spins = 0;
            std::this_thread::yield();
        }
#ifdef __SSE2__
        __builtin_ia32_pause();
#endif
    }

    void announce(Mood mood) {
        const std::lock_guard lock{mutex_};
        mood_.store(mood, std::memory_order_relaxed);
        mood_changed_.notify_all();
    }

    void serve(std::size_t self) {
        for (int spins = 0; mood_.load(std::memory_order_relaxed) != Mood::leaving; pause(spins)) {
            work(self);
            if (mood_.load(std::memory_order_relaxed) != Mood::resting) continue;
            std::unique_lock lock{mutex_};
            mood_changed_.wait(lock,
                               [this] { return mood_.load(std::memory_order_relaxed) != Mood::resting; });
        }
    }

    /// A block that is claimed keeps its loop from ending, so `loop_` is safe to read after a claim.
    void work(std::size_t self) {
        for (std::size_t i = 0; i < stretches_.size(); ++i) {
            std::atomic<std::uint64_t>& stretch = stretches_[(self + i) % stretches_.size()].blocks;
            std::uint32_t done = 0;
            for (std::uint64_t seen = stretch.load(std::memory_order_relaxed);;) {
                const auto begin = static_cast<std::uint32_t>(seen >> 32U);
                const auto end = static_cast<std::uint32_t>(seen);
                if (begin == end) break;
                const std::uint64_t rest = i == 0 ? seen + (std::uint64_t{1} << 32U) : seen - 1;
                if (!stretch.compare_exchange_weak(seen, rest, std::memory_order_acquire)) continue;
                loop_.run_block(i == 0 ? begin : end - 1);
                ++done;
                seen = rest;
            }
            if (done > 0) blocks_left_.fetch_sub(done, std::memory_order_release);
        }
    }

    Loop loop_;
    std::vector<Stretch> stretches_;
    alignas(64) std::atomic<std::uint32_t> blocks_left_{0};
    alignas(64) std::atomic<Mood> mood_{Mood::resting};
    std::mutex mutex_;
    std::condition_variable mood_changed_;
    std::vector<std::thread> threads_;
};

#endif

Workers::Workers() = default;
Workers::~Workers() = default;

void Workers::Loop::run_block(std::uint32_t index) const {
    call(context, index * block, std::min(count, (index + 1) * block));
}

void Workers::resize(int count) {
    pool_.reset();
    count_ = count;
    if (count > 1) pool_ = std::make_unique<Pool>(count);
}

void Workers::rest() {
    if (pool_) pool_->rest();
}

void Workers::run(const Loop& loop) {
    const std::uint32_t blocks = (loop.count + loop.block - 1) / loop.block;
    // Handing over a few blocks costs more than it saves.
    if (pool_ && blocks >= 4) return pool_->run(loop, blocks);
    for (std::uint32_t i = 0; i < blocks; ++i) loop.run_block(i);
}

}  // namespace carom::detail
