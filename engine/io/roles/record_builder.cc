#include "engine/io/roles/record_builder.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace ninefold {

RecordBuilder::RecordBuilder(const Input& input, Chunk& chunk)
    : chunk_(chunk),
      label_asked_(!input.label_column.empty()),
      keeps_places_(input.wants_places),
      keeps_fields_(input.wants_fields || keeps_places_ ||
                    (input.wants_rows && chunk.layout().kind != Layout::kRows)),
      keeps_labels_(input.wants_labels || keeps_fields_) {}

void RecordBuilder::Add(absl::Span<const Part> parts, int puzzle, std::string_view row,
                        std::uint64_t line, std::string fault) {
  if (fault.empty() && !parts[puzzle].contents.sound) {
    fault =
        PuzzleIn(parts[puzzle].field.text, parts[puzzle].contents.finds, chunk_.layout().notation())
            .fault;
  }
  if (fault.empty()) {
    parts[puzzle].contents.grid->AddTo(chunk_, row, line);
  } else {
    chunk_.AddMalformed(row, line, std::move(fault));
  }
  const bool malformed = chunk_.record(chunk_.size() - 1).malformed;
  if (keeps_labels_ && !malformed) AddLabels(parts, puzzle);
  if (!keeps_fields_) return;

  // A nested puzzle may be stated in one of the record's own fields too.
  const auto* shown = std::ranges::find_if(parts, [&](const Part& part) {
    return parts[puzzle].field.depth > 0 && part.field.depth == 0 && part.contents.sound &&
           !malformed && part.contents.grid->grid == parts[puzzle].contents.grid->grid;
  });
  if (shown == parts.end()) shown = &parts[puzzle];
  for (int i = 0; i < std::ssize(parts); ++i) {
    const Part& part = parts[i];
    const bool own =
        part.owner == puzzle || part.owner < 0 || chunk_.layout().kind == Layout::kRows;
    if (own && !part.absent) AddField(part, &part == shown, malformed);
  }
}

void RecordBuilder::AddLoose(Finds finds, std::uint64_t line) {
  if (finds.size() == 1) return finds[0].AddTo(chunk_, {}, line);
  std::vector<Part> parts;
  for (const Find& find : finds) {
    const Contents::Kind kind = find.IsComplete() ? Contents::kComplete
                                : find.IsPuzzle() ? Contents::kOpen
                                                  : Contents::kDamaged;
    parts.push_back({{}, {{&find, 1}, &find, kind, kind != Contents::kDamaged}});
  }
  AssignRoles(absl::MakeSpan(parts), {});
  for (int i = 0; i < std::ssize(parts); ++i) {
    if (parts[i].role == Part::kLabel && parts[i].contents.sound) continue;
    finds[i].AddTo(chunk_, {}, line);
    if (keeps_labels_ && parts[i].contents.sound) AddLabels(parts, i);
  }
}

void RecordBuilder::AddLabels(absl::Span<const Part> parts, int puzzle) {
  const Part& own = parts[puzzle];
  const Find* const solution =
      own.contents.kind == Contents::kOpen ? own.contents.Solution() : nullptr;
  for (const bool grid : {true, false}) {  // a grid goes first, as the label that is written
    for (const Part& part : parts) {
      if (part.role != Part::kLabel || part.owner != puzzle ||
          grid == part.contents.finds.empty()) {
        continue;
      }
      if (part.absent && solution != nullptr && !label_asked_) continue;
      chunk_.AddLabel(LabelIn(part.field.text, part.contents.finds).Named(part.field.name));
    }
  }
  // The puzzle's own field may go on to its solution.
  if (own.contents.kind != Contents::kOpen || (label_asked_ && own.as_label != Part::kAsked)) {
    return;
  }
  if (solution != nullptr) {
    chunk_.AddLabel(Label{Label::kGrid, solution->grid}.Named(own.field.name));
  } else if (own.as_label != Part::kNoHint) {
    chunk_.AddLabel(Label().Named(own.field.name));
  }
}

void RecordBuilder::AddField(const Part& part, bool puzzle, bool malformed) {
  Field field = part.field;
  // A line of text is no column of puzzles, even if it holds one.
  field.puzzle =
      puzzle && !field.reply && (field.place < 0 || field.place == chunk_.layout().puzzle_place);
  field.label = part.role == Part::kLabel || part.contents.Solution() != nullptr;
  const bool joined = field.kind == Field::kJoined && !malformed && part.contents.sound &&
                      (puzzle || field.place >= 0 || part.contents.kind == Contents::kComplete);
  if (field.kind == Field::kJoined && !joined) {
    field.kind = chunk_.layout().IsJson() ? Field::kJson : Field::kText;
  }
  chunk_.AddField(field);
  if (malformed || !(joined || (keeps_places_ && part.role != Part::kCarried))) return;
  for (const Find& find : part.contents.finds) {
    if (find.kind != Find::kBroken) AddGrid(find, field.text, part.role != Part::kCarried);
  }
}

void RecordBuilder::AddGrid(const Find& find, std::string_view field_text, bool moves) {
  const auto extent = [&](std::string_view text) {
    return PlacedGrid::Extent{static_cast<std::uint32_t>(text.data() - field_text.data()),
                              static_cast<std::uint32_t>(text.size())};
  };
  const PlacedGrid grid = {
      find.grid, PlacedGrid::kWhole, find.numbers, moves, find.blanks, 0, extent(find.text), 0};
  if (find.kind == Find::kPencilMarks) return chunk_.AddGrid(grid, *find.marks);
  const bool unbroken =
      std::ssize(find.text) == find.grid.size() && (find.blanks & kEmptyBlank) == 0;
  if (!keeps_places_ || unbroken || find.places.empty()) return chunk_.AddGrid(grid);
  std::vector<PlacedGrid::Extent> cells(find.places.size());
  std::ranges::transform(find.places, cells.begin(), extent);
  chunk_.AddGrid(grid, cells);
}

}  // namespace ninefold
