#include "engine/io/detect/reading.h"

#include <algorithm>
#include <memory>

#include "engine/core/errors.h"
#include "engine/io/pairs.h"
#include "engine/io/write/record_fields.h"

namespace ninefold {

absl::StatusOr<Reading> TryLayout(const Passage& sample, const Input& input, Layout layout) {
  Chunk chunk;
  chunk.Reset(std::make_shared<Layout>(layout));
  NINEFOLD_RETURN_IF_ERROR(ParseLines(sample, input, chunk).status());
  chunk.Close();
  Reading reading = {std::move(layout)};
  if (const std::size_t size = chunk.size(); size > 1) {
    reading.layout.period =
        std::max<std::uint64_t>(chunk.record(size - 1).line - chunk.record(size - 2).line, 1);
  }
  if (chunk.size() > 0) reading.first_line = chunk.record(0).line;
  reading.doubt = SettlePairs(chunk, sample.last, input, reading.layout);
  if (reading.layout.IsJson()) SettleJsonNames(chunk, reading.layout);
  if (reading.layout.IsJson() && input.wants_every_name) AddJsonNames(chunk, reading.layout);
  std::vector<std::string>& names = reading.layout.names;
  for (const std::string& name : input.json_names) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    const bool complete = !chunk.record(i).pencil && IsComplete(chunk.puzzles()[i]);
    if (chunk.record(i).malformed) {
      ++reading.malformed;
    } else if (!complete || !reading.layout.paired) {
      ++(complete ? reading.complete : reading.puzzles);
    }
  }
  return reading;
}

}  // namespace ninefold
