#include "engine/io/text/common_rows.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <tuple>
#include <utility>

#include "engine/core/fetch_ahead.h"
#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

// A number as JSON has them, without a sign or an exponent.
std::size_t PlainNumber(std::string_view text) {
  const auto digits_from = [text](std::size_t at) {
    while (at < text.size() && IsDigit(text[at])) ++at;
    return at;
  };
  const std::size_t whole = text.starts_with('0') ? 1 : digits_from(0);
  if (whole == 0 || !text.substr(whole).starts_with('.')) return whole;
  return digits_from(whole + 1) > whole + 1 ? digits_from(whole + 1) : whole;
}

// Up to the first byte that could end the text, or that needs a second look.
std::size_t PlainText(std::string_view text, std::uint8_t separator) {
  const auto is_plain = [=](auto c) {
    return (c - ' ' <= '~' - ' ') & (c != '"') & (c != '\\') & (c != separator);
  };
  std::size_t at = 0;
  for (; at + sizeof(Bytes16) <= text.size(); at += sizeof(Bytes16)) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(is_plain(LoadBytes(&text[at])));
    if (~halves[0] != 0) return at + std::countr_one(halves[0]) / 8;
    if (~halves[1] != 0) return at + 8 + std::countr_one(halves[1]) / 8;
  }
  while (at < text.size() && is_plain(static_cast<unsigned>(text[at]))) ++at;
  return at;
}

// Moves past `expected` if it comes next. These texts are too short to repay a call to memcmp.
bool Skip(std::string_view expected, const char*& at, const char* end) {
  if (end - at < std::ssize(expected)) return false;
  std::size_t i = 0;
  for (; i + 8 <= expected.size(); i += 8) {
    if (std::memcmp(at + i, &expected[i], 8) != 0) return false;
  }
  for (; i < expected.size(); ++i) {
    if (at[i] != expected[i]) return false;
  }
  at += i;
  return true;
}

}  // namespace

// A lesson costs as much as several rows, so they grow rare where no pattern lasts.
bool CommonRows::WantsLesson() {
  if (!builder_.chunk().layout().notation().IsClassic()) return false;
  if (std::exchange(hits_, 0) >= 8) misses_ = 0;
  return std::has_single_bit(++misses_);
}

// A text stays as it is where its value bears on the roles.
CommonRows::Slot::Kind CommonRows::KindOf(const Part& part) const {
  const Field& field = part.field;
  if (part.contents.kind != Contents::kNothing) return Slot::kGrid;
  const bool bears = part.role == Part::kLabel || part.speaker != Part::kNobody ||
                     part.meaning == Meaning::kSolution || part.meaning == Meaning::kRules ||
                     field.name == "role" || field.name == "from";
  if (bears && !field.reply) return Slot::kFixed;
  if (field.kind == Field::kJson) {
    return PlainNumber(field.raw) == field.raw.size() ? Slot::kNumber : Slot::kFixed;
  }
  const bool quoted = field.raw.size() > field.text.size() && field.raw.starts_with('"');
  const bool plain = PlainText(field.text, '"') == field.text.size() &&
                     (field.reply || field.text.size() < kShortestDamagedGrid);
  return !plain ? Slot::kFixed : quoted ? Slot::kQuoted : Slot::kText;
}

void CommonRows::Learn(std::string_view row, char separator, absl::Span<const Part> parts,
                       const Roles& roles) {
  const bool is_line = row_end_ == '\n';
  if (!roles.by_name || parts[roles.puzzle].contents.grid->IsComplete() ||
      (is_line && OneOf('\n', row)) || OneOf(row[0], "#/\xEF")) {
    return;
  }
  std::vector<Slot> slots;
  const char* passed = row.data();
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Part& part = parts[i];
    if (part.absent) continue;
    const bool own_text = part.field.depth == 0 && part.field.kind != Field::kCell;
    const bool in_row = LiesIn(part.field.text, row);
    if (builder_.keeps_fields() && !own_text) return;
    if (builder_.keeps_places() && part.contents.sound && part.role <= Part::kWorking) return;
    Slot slot = {in_row ? KindOf(part) : Slot::kFixed, {}, Trim(part.field.text), i};
    if (slot.kind == Slot::kFixed) slot.text = part.field.raw.substr(0, 0);
    if (part.contents.kind != Contents::kNothing) {
      const Find& find = *part.contents.grid;
      slot.text = find.text;
      // Whether a row of dashes is a rule depends on the other rows.
      const bool doubtful = (find.blanks & kRuleBlanks & ~kEmptyBlank) != 0 &&
                            find.text.size() > kCells && part.field.kind == Field::kText;
      if (!in_row || part.contents.finds.size() > 1 || doubtful ||
          !slot.stencil.Learn(find.text, find)) {
        return;
      }
    }
    if (slot.text.data() < passed) continue;  // a cell of the grid before
    slot.before = {std::exchange(passed, slot.text.end()), slot.text.data()};
    slots.push_back(std::move(slot));
  }
  slots_ = std::move(slots);
  end_ = {passed, row.end()};
  lines_ = is_line ? 1 : CountOf('\n', row);
  lines_before_ = CountOf('\n', {row.begin(), Trim(row).begin()});
  separator_ = separator;
  puzzle_ = roles.puzzle;
  lesson_.assign(parts.begin(), parts.end());
  // What a parser has unescaped lasts only until its next row, unless fields are kept.
  for (Part& part : lesson_) {
    for (std::string_view* text : {&part.field.name, &part.field.text}) {
      if (!builder_.keeps_fields() && !LiesIn(*text, row)) {
        *text = builder_.chunk().Keep(std::string(*text));
      }
    }
  }
  parts_ = lesson_;
  for (Slot& slot : slots_) {
    if (slot.kind != Slot::kGrid) continue;
    parts_[slot.part].contents.finds = {&slot.find, 1};
    parts_[slot.part].contents.grid = &slot.find;
  }
  puzzle_find_ = parts_[puzzle_].contents.grid;
}

void CommonRows::Take(std::string_view& text, std::uint64_t& line) {
  if (puzzle_find_ == nullptr) return;
  Chunk& chunk = builder_.chunk();
  const std::size_t before = chunk.size();

  const auto match = [&](auto /*width*/) { return Match(text.begin(), text.end()); };
  for (const char* end; (end = AtWidest(match)); line += lines_) {
    const std::string_view row = row_end_ == '\n' ? std::string_view(text.begin(), end) : "";
    if (builder_.keeps_labels()) {
      builder_.Add(parts_, puzzle_, row, line + lines_before_);
    } else {
      chunk.Add(puzzle_find_->grid.classic(), row, line + lines_before_);
    }
    text = {end + 1, text.end()};
  }
  hits_ += chunk.size() - before;
}

// The end of a row that fits, or null.
const char* CommonRows::Match(const char* at, const char* end) {
  const char* const first = std::find_if_not(at, end, IsSpace);
  if (first == end || *first == '#' || *first == '/') return nullptr;  // it may be a comment
  FetchAhead(at);
  for (Slot& slot : slots_) {
    if (!Skip(slot.before, at, end)) return nullptr;
    const std::size_t length = LengthOf(slot, {at, end});
    if (length == kNowhere) return nullptr;
    if (builder_.keeps_labels()) Follow(slot, {at, length});
    at += length;
  }
  return Skip(end_, at, end) && at != end && *at == row_end_ ? at : nullptr;
}

std::size_t CommonRows::LengthOf(Slot& slot, std::string_view rest) const {
  if (slot.kind == Slot::kFixed) return 0;
  if (slot.kind == Slot::kGrid) {
    const std::size_t length = slot.stencil.Read(rest, builder_.keeps_places(), slot.find);
    const bool open = lesson_[slot.part].contents.kind == Contents::kOpen;
    const bool rule = (slot.find.blanks & kRuleBlanks) != 0 && IsEmpty(slot.find.grid);
    return length > 0 && open == (slot.find.blanks != 0) && !rule ? length : kNowhere;
  }
  const std::size_t length = slot.kind == Slot::kNumber
                                 ? PlainNumber(rest)
                                 : PlainText(rest, slot.kind == Slot::kText ? separator_ : '"');
  if (length == 0) {
    return slot.kind == Slot::kNumber || (slot.kind == Slot::kText && separator_ == ' ') ? kNowhere
                                                                                         : 0;
  }
  const bool padded = slot.kind == Slot::kText && (rest[0] == ' ' || rest[length - 1] == ' ');
  const bool grid = !lesson_[slot.part].field.reply &&
                    (length >= kShortestDamagedGrid ||
                     (builder_.keeps_labels() && IsHugeNumber(rest.substr(0, length))));
  return padded || grid ? kNowhere : length;
}

// A part's text starts and ends as far from its slot as it did in the lesson.
void CommonRows::Follow(const Slot& slot, std::string_view now) {
  const auto moved = [&](std::string_view text) {
    return std::string_view(now.data() + (text.data() - slot.text.data()),
                            text.size() + now.size() - slot.text.size());
  };
  const Field& was = lesson_[slot.part].field;
  Field& field = parts_[slot.part].field;
  field.raw = moved(was.raw);
  if (LiesIn(was.text, was.raw)) field.text = moved(was.text);
}

void TakeBareLines(RecordBuilder& builder, std::string_view& text, std::uint64_t& line) {
  Chunk& chunk = builder.chunk();
  const Layout& layout = chunk.layout();
  if (builder.keeps_fields() || layout.separator != '\0' || !layout.labels.empty() ||
      !layout.notation().IsClassic() || text.size() <= kCells) {
    return;
  }
  // Whether a line of dashes is a rule depends on the other lines.
  char usual = layout.blank;
  if (Grid first; !ReadCells(text.data(), usual, first) || (BlankOf(usual) & kRuleBlanks) != 0) {
    return;
  }

  const auto [count, rest, dense] = AtWidest([&]<class Width>(Width) {
    // The loop has its own copies, which no store to a grid could change.
    const auto [grids, records] = chunk.Room(text.size() / kCells);
    const char* at = text.begin();
    const char* const end = text.end();
    const char blank = usual;
    const std::uint64_t first_line = line;
    std::size_t i = 0;
    bool any_dense = false;
    for (; end - at > kCells; ++i) {
      FetchAhead(at);
      FetchAhead(&grids[i]);
      const char* row_end = at + kCells;
      if (*row_end != '\n' && (*row_end != '\r' || ++row_end == end || *row_end != '\n')) break;
      any_dense |= StartsWithGivens(at, blank);
      if (!ReadCellsQuickly<Width>(at, blank, grids[i])) break;
      new (&records[i]) Record{{at, row_end}, first_line + i};
      at = row_end + 1;
    }
    return std::tuple(i, at, any_dense);
  });
  chunk.Extend(count, dense);
  line += count;
  text = {rest, text.end()};
}

}  // namespace ninefold
