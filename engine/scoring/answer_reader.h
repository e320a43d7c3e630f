// Finds the final answer in a model's reply.
//
//   drop the thinking -> keep the last answer block -> remove markup and prose -> find the grids
//
// The answer is the last thing that was meant as a grid, other than an echo of the puzzle. If that
// is damaged there is no answer, since a model that is paid for its drafts learns to hedge.
#ifndef NINEFOLD_ENGINE_SCORING_ANSWER_READER_H_
#define NINEFOLD_ENGINE_SCORING_ANSWER_READER_H_

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "engine/io/grid_finder.h"
#include "engine/scoring/prose.h"
#include "ninefold/types.h"

namespace ninefold {

inline constexpr const char* kDefaultAnswerTag = "answer";

// Fails unless it can stand between "<" and ">".
absl::Status CheckAnswerTag(std::string_view name);

// Whether the grid only repeats a puzzle that has blanks.
bool IsEcho(GridView grid, GridView puzzle);

// Holds working memory, so each thread needs its own.
class AnswerReader {
 public:
  explicit AnswerReader(const std::string& tag)
      : open_("<" + tag + ">"), close_("</" + tag + ">") {}

  // Nothing if there is none. It lasts until the next call. `notation` is that of the puzzle's
  // file.
  std::optional<GridView> AnswerIn(std::string_view reply, GridView puzzle,
                                   const Notation& notation);

 private:
  std::string_view AnswerPart(std::string_view reply) const;

  // Nothing if the block holds no attempt at a grid, and null if its last attempt is damaged.
  std::optional<const AnyGrid*> AnswerIn(const CellBlock& block, GridView puzzle,
                                         const CellCounter& counter);

  std::string open_;
  std::string close_;
  std::string plain_;
  Grid bare_;
  GridFinder finder_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_SCORING_ANSWER_READER_H_
