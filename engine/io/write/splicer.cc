#include "engine/io/write/splicer.h"

#include <algorithm>
#include <bit>
#include <functional>

#include "engine/core/pencil.h"
#include "engine/core/text.h"
#include "nlohmann/json.hpp"

namespace ninefold {

void AppendCells(GridView grid, char blank, const Notation& notation, Text& out) {
  char* const text = out.Extend(grid.size());
  if (grid.geometry().IsClassic() && notation.has_usual_symbols()) {
    return WriteCells(grid.classic(), blank, text);
  }
  const std::string_view symbols = notation.symbols();
  std::ranges::transform(grid, text,
                         [&](int digit) { return digit == 0 ? blank : symbols[digit - 1]; });
}

void AppendJsonString(std::string_view text, Text& out) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), plain)) {
    out.Push('"');
    out.Append(text);
    out.Push('"');
  } else {
    out.Append(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
}

void AppendCsvString(std::string_view text, Text& out) {
  out.Push('"');
  for (const char c : text) {
    if (c == '"') out.Push('"');
    out.Push(c);
  }
  out.Push('"');
}

void Splicer::Start(const Chunk& chunk, std::size_t i, const Transform* change,
                    std::optional<char> blank) {
  chunk_ = &chunk;
  record_ = i;
  change_ = change;
  blank_ = blank;

  if (chunk.record(i).pencil) {
    marks_ =
        change != nullptr ? Transformed(chunk.candidates()[i], *change) : chunk.candidates()[i];
  }
  edits_.clear();
  texts_.Clear();
  if (change == nullptr && !blank) return;
  const absl::Span<const PlacedGrid> grids = chunk.grids(i);
  const auto sort = [&] {
    std::ranges::sort(edits_, std::less(), [](auto& edit) { return edit.at.data(); });
  };
  for (const PlacedGrid& grid : grids) {
    if (grid.moves) EditGrid(grid, chunk.fields(i)[grid.field]);
  }
  sort();

  // A text with escapes is not in its row. A number may not start with a zero.
  std::vector<Edit> requoted;
  for (std::size_t k = 0; k < grids.size(); ++k) {
    const Field& field = chunk.fields(i)[grids[k].field];
    const bool number = chunk.layout().IsJson() && !field.raw.empty() && IsDigit(field.raw[0]);
    if (!grids[k].moves || (k > 0 && grids[k - 1].field == grids[k].field)) continue;
    if (!number && (LiesIn(field.text, field.raw) || field.kind == Field::kCell)) continue;
    text_.Clear();
    AppendRaw(field.text, text_);
    const std::size_t start = texts_.size();
    (chunk.layout().IsJson() ? AppendJsonString : AppendCsvString)(text_.view(), texts_);
    requoted.push_back({field.raw, start, texts_.size() - start});
  }
  if (requoted.empty()) return;
  std::erase_if(edits_, [&](const Edit& edit) {
    return std::ranges::any_of(requoted,
                               [&](const Edit& whole) { return LiesIn(edit.at, whole.at); });
  });
  edits_.insert(edits_.end(), requoted.begin(), requoted.end());
  sort();
}

void Splicer::AddEdit(std::string_view at, std::size_t start) {
  edits_.push_back({at, start, texts_.size() - start});
}

void Splicer::EditGrid(const PlacedGrid& placed, const Field& field) {
  if (placed.kind == PlacedGrid::kCellByCell) return EditCells(placed, field);
  const std::string_view at(field.text.data() + placed.extent.offset, placed.extent.size);
  const std::size_t start = texts_.size();
  if (placed.kind == PlacedGrid::kWhole) {
    const std::size_t own = std::countr_zero(placed.blanks);
    const char blank =
        blank_.value_or(own < kBlanks.size() ? kBlanks[own] : chunk_->layout().blank);
    AppendCells(Changed(placed.grid), blank, chunk_->layout().notation(), texts_);
  } else if (change_ != nullptr) {
    const bool zeros = blank_ ? blank_ == '0' : at.size() == 9 * kCells && OneOf('0', at);
    texts_.Append(ToString(Transformed(chunk_->marks(placed), *change_), zeros ? '0' : '.'));
  } else {
    return;
  }
  AddEdit(at, start);
}

// In an array, only a cell in quotes may be any text.
void Splicer::EditCells(const PlacedGrid& placed, const Field& field) {
  const bool array = chunk_->layout().IsJson() && field.raw.starts_with('[');
  const auto place = [&](std::size_t cell) {
    const PlacedGrid::Extent extent = chunk_->cells(placed)[cell];
    return std::string_view(field.text.data() + extent.offset, extent.size);
  };
  const bool quotes = array && OneOf('"', field.raw);
  const auto is_text = [&](std::string_view at) {
    return !array || (quotes && CountOf('"', {field.raw.data(), at.data()}) % 2 == 1);
  };
  const Notation& notation = chunk_->layout().notation();
  const AnyGrid grid = Changed(placed.grid);
  const std::size_t own = std::ranges::find(placed.grid, 0) - placed.grid.begin();
  for (int cell = 0; cell < grid.size(); ++cell) {
    const std::string_view at = place(cell);
    const std::size_t start = texts_.size();
    if (grid[cell] != 0) {
      const std::string number = std::to_string(grid[cell] - (notation.CountsFromZero() ? 1 : 0));
      texts_.Append(placed.numbers ? number : notation.symbols().substr(grid[cell] - 1, 1));
      if (!at.empty() && IsDigit(at[0]))
        texts_.Append(at.substr(std::min(at.find('.'), at.size())));  // ".0"
    } else if (blank_ && is_text(at)) {
      texts_.Push(*blank_);
    } else {
      texts_.Append(is_text(place(own)) == is_text(at) ? place(own)
                    : notation.CountsFromZero()        ? "null"
                                                       : "0");
    }
    AddEdit(at, start);
  }
}

void Splicer::AppendRaw(std::string_view raw, Text& out) const {
  auto edit = std::ranges::lower_bound(edits_, raw.data(), std::less(),
                                       [](const Edit& each) { return each.at.data(); });
  for (; edit != edits_.end() && LiesIn(edit->at, raw); ++edit) {
    out.Append({raw.begin(), edit->at.begin()});
    out.Append(texts_.view().substr(edit->start, edit->size));
    raw = {edit->at.end(), raw.end()};
  }
  out.Append(raw);
}

std::string_view Splicer::TextOf(const Field& field) {
  if (field.kind != Field::kJoined && edits_.empty()) return field.text;
  if (chunk_->record(record_).malformed) return field.text;
  text_.Clear();
  if (field.kind != Field::kJoined) {
    AppendRaw(field.text, text_);
  } else if (field.puzzle && marks() != nullptr) {
    text_.Append(ToString(marks_, blank_ == '0' ? '0' : '.'));
  } else {
    AnyGrid grid = field.puzzle ? puzzle() : field.raw.empty() ? label() : AnyGrid();
    for (const PlacedGrid& placed : chunk_->grids(record_)) {
      if (field.raw.empty() ||
          chunk_->fields(record_)[placed.field].raw.data() != field.raw.data()) {
        continue;
      }
      grid = placed.moves ? Changed(placed.grid) : AnyGrid(placed.grid);
    }
    AppendCells(grid, blank_.value_or('.'), chunk_->layout().notation(), text_);
  }
  return text_.view();
}

}  // namespace ninefold
