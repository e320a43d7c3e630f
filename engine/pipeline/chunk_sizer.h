// Decides how many records go into the next chunk.
//
// Quick puzzles want short chunks, which stay in the cache from reading to writing. Slow ones want
// long chunks, since a batch solver's lanes fall idle at the end of each. And the last records of a
// file are shared out, so that the threads finish together.
#ifndef NINEFOLD_ENGINE_PIPELINE_CHUNK_SIZER_H_
#define NINEFOLD_ENGINE_PIPELINE_CHUNK_SIZER_H_

#include <atomic>
#include <cstddef>

namespace ninefold {

class ChunkSizer {
 public:
  ChunkSizer(int threads, std::size_t longest) : threads_(threads), longest_(longest) {}

  // How far ahead the end of a file should be seen coming.
  std::size_t Lookahead() const;

  // `left` is about how many records the file still has.
  std::size_t Next(std::size_t left);

  // Reports the time that a chunk took to work on, and to parse. Any thread may call it.
  void Observe(std::size_t records, double seconds, double parsing_seconds);

 private:
  std::size_t Usual() const;

  std::size_t threads_;
  std::size_t longest_;
  std::atomic<double> seconds_each_ = 0;  // 0 until a chunk is done
  std::atomic<double> parsing_each_ = 0;
  std::size_t share_ = 0;  // of a file that ends before anything is known of its puzzles
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PIPELINE_CHUNK_SIZER_H_
