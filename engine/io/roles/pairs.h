// Roles across records: where each puzzle is followed by its solution, that is its label.
//
// Pairs begin where a second puzzle is solved soon after a first, or where a file is one pair. A
// lone solution among puzzles is a puzzle. The records alone decide, so the result is the same
// wherever the pairs start and however the chunks are cut.
#ifndef NINEFOLD_ENGINE_IO_ROLES_PAIRS_H_
#define NINEFOLD_ENGINE_IO_ROLES_PAIRS_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "engine/io/chunk.h"
#include "engine/io/input.h"

namespace ninefold {

// Takes the chunks of one file, in order.
class Pairer {
 public:
  enum Next {
    kMore,
    kPause,  // the writer of a pipe may be waiting for the answers so far
    kEnd,
  };

  Pairer(const Layout& layout, const Input& input);

  // Records whose roles are still open wait for the next chunk. At a pause they go out on a guess,
  // and it is an error if that proves wrong.
  absl::Status Pair(Chunk& chunk, Next next);

  // Whether pairs have begun, or seem to.
  bool paired() const { return paired_ || guessed_; }

 private:
  struct Item {
    bool MayGetLabel() const { return kind == kOpen || kind == kMalformed; }

    enum Kind { kOpen, kComplete, kMalformed, kWithColumns } kind;
    AnyGrid grid;
    std::uint64_t line;
    const Chunk* chunk;  // null once it has gone out
    std::size_t index;
    bool went_paired = false;
  };
  struct Census {
    int pairs = 0;
    int solved = 0;
    int alone = 0;
  };

  static Item ItemOf(const Chunk& chunk, std::size_t i);
  absl::Status Take(const Item& item);
  absl::Status Settle(bool ended);
  Census Count() const;
  absl::Status Release(std::size_t count, bool paired);
  void Send(std::size_t count, bool paired);
  void Wait(Next next);
  absl::Status Doubt(const Item& item, const char* cause) const;

  bool searches_;
  bool paired_;
  bool asked_;
  bool wants_labels_;
  bool guessed_ = false;
  bool at_start_ = true;
  bool passed_pair_ = false;   // a solution went out as a puzzle
  bool last_labelled_ = true;  // the last puzzle that went out had a label
  std::optional<AnyGrid>
      unclaimed_;  // the last record, if it is complete and solves none before it
  int solved_backwards_ = 0;
  std::vector<Item> window_;
  Chunk out_;
  Chunk waiting_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_ROLES_PAIRS_H_
