// A job's open outputs. One of them may be an input too, and then it is replaced only if nothing is
// lost that the command was not asked to drop.
#ifndef NINEFOLD_ENGINE_PIPELINE_SINKS_H_
#define NINEFOLD_ENGINE_PIPELINE_SINKS_H_

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "engine/io/write/output_file.h"
#include "engine/pipeline/pipeline.h"

namespace ninefold {

// For one thread at a time.
class Sinks {
 public:
  explicit Sinks(const Job& job) : job_(job) {}

  absl::Status Open();

  // Before the first Write, once the input's layout is known.
  void SetStyle(std::size_t output, const Style& style);
  const Style& style(std::size_t output) const { return sinks_[output].output.style; }

  // Fails if the output is an input, and would lose something of this chunk. Write calls it.
  absl::Status CheckInPlace(std::size_t output, const Chunk& chunk) const;

  // Writes what was printed for `chunk`, or a part of it, after the heading if that is due.
  absl::Status Write(std::size_t output, const Chunk& chunk, std::string_view text);

  // Notes in `totals` each output that it leaves as it was.
  absl::Status Commit(Totals& totals);

 private:
  struct Sink {
    Output output;
    std::unique_ptr<OutputFile> file;
    Heading heading;
    bool is_input;
    std::uint64_t bytes = 0;
  };

  const Job& job_;
  std::vector<Sink> sinks_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_PIPELINE_SINKS_H_
