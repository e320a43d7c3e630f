// One set of columns for rows from files of any layouts. After the puzzle come `solution` if a row
// has a label, the rows' other fields by name, their computed group, and `source`.
#ifndef NINEFOLD_ENGINE_DATASETS_SAMPLING_MIXED_TABLE_H_
#define NINEFOLD_ENGINE_DATASETS_SAMPLING_MIXED_TABLE_H_

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/types/span.h"
#include "engine/datasets/sampling/sampler.h"
#include "engine/io/write/splicer.h"

namespace ninefold {

class MixedTable {
 public:
  // `by` names the column of computed groups.
  MixedTable(absl::Span<const DrawnRow* const> rows, const std::string& by);

  const std::vector<std::string>& names() const { return names_; }

  // One for each name, until the next call.
  absl::Span<const Value> ValuesOf(const DrawnRow& row);

 private:
  // The fields that are not empty, and say more than the puzzle and its label.
  void ListOthers(const DrawnRow& row, absl::FunctionRef<void(const std::string&, Value)> take);

  std::vector<std::string> names_;
  std::map<std::string, std::size_t> places_;
  std::string by_;  // empty unless a group is computed

  Splicer splicer_;
  std::deque<std::string> texts_;
  std::vector<Value> values_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_DATASETS_SAMPLING_MIXED_TABLE_H_
