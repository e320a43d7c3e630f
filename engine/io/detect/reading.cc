#include "engine/io/detect/reading.h"

#include <algorithm>
#include <memory>

#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/columns.h"
#include "engine/io/roles/pairs.h"
#include "engine/io/roles/roles.h"

namespace ninefold {

absl::StatusOr<Reading> TryLayout(const TextSlice& sample, const Input& input, Layout layout) {
  Input everything = input;
  everything.wants_fields = true;
  Chunk chunk;
  chunk.Reset(std::make_shared<Layout>(layout));
  NINEFOLD_RETURN_IF_ERROR(ParseLines(sample, everything, chunk).status());
  chunk.Close();
  Reading reading = {std::move(layout)};
  if (const std::size_t size = chunk.size(); size > 1) {
    reading.layout.period =
        std::max<std::uint64_t>(chunk.record(size - 1).line - chunk.record(size - 2).line, 1);
  }
  if (chunk.size() > 0) reading.first_line = chunk.record(0).line;

  // Whether the file has pairs is for its records to show. Here they only describe the layout.
  Pairer pairer(reading.layout, everything);
  if (pairer.Pair(chunk, sample.last ? Pairer::kEnd : Pairer::kPause).ok()) {
    reading.layout.paired = pairer.paired();
  }
  NoteColumns(chunk, reading.layout);
  if (!reading.layout.notation().IsClassic()) reading.fit = NotationFit::Of(chunk);
  const auto has_two = [](const Malformed& fault) {
    return fault.cause.starts_with(kSecondPuzzle);
  };
  const std::size_t twos = chunk.size() > 1 ? std::ranges::count_if(chunk.faults(), has_two) : 0;
  if (2 * twos > chunk.size() && chunk.record(0).malformed) {
    const Malformed& fault = *std::ranges::find_if(chunk.faults(), has_two);
    reading.doubt = AtLine(fault.file, fault.line, absl::InvalidArgumentError(fault.cause));
  }
  reading.needs_column = twos > 0 || std::ranges::any_of(chunk.faults(), [](auto& fault) {
                           return fault.cause.starts_with(kOtherRules);
                         });
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    const bool complete = !chunk.record(i).pencil && IsComplete(chunk.puzzle(i));
    if (chunk.record(i).malformed) {
      ++reading.malformed;
    } else {
      ++(complete ? reading.complete : reading.puzzles);
    }
  }
  return reading;
}

}  // namespace ninefold
