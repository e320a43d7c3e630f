#include "engine/io/roles/roles.h"

#include <algorithm>
#include <array>

#include "absl/container/inlined_vector.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "engine/core/text.h"
#include "engine/io/text/resemblance.h"

namespace ninefold {
namespace {

// A part's claim to be the puzzle, from the weakest.
enum Claim {
  kNoClaim,
  kCompleteLabel,  // complete grids are puzzles only if nothing else could be
  kCompleteGrid,
  kUnreadable,
  kCompleteByName,
  kOpenAgainstName,
  kUnreadableAsUsual,
  kDamagedGrid,
  kOpenInWords,
  kOpenGrid,
  kOpenInWordsByName,
  kOpenByName,
  kSettled,  // added to the claim of a part whose name leaves no doubt
};

// Each symbol stands as often as the side is long, and mostly beside itself.
bool IsMapOfRegions(GridView grid) {
  const int side = grid.geometry().side();
  std::array<int, kLargestSide + 1> counts = {};
  int touching = 0;
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (++counts[grid[cell]] > side) return false;
    touching += cell > 0 && grid[cell] == grid[cell - 1] && cell % side > 0 ? 1 : 0;
    touching += cell >= side && grid[cell] == grid[cell - side] ? 1 : 0;
  }
  return touching >= side * (side - 1);  // what it takes to connect the regions
}

bool IsMapOfRegions(const Part& part) {
  return part.contents.sound && part.as_label == Part::kNoHint &&
         IsMapOfRegions(part.contents.grid->grid);
}

bool HasManyBlanks(const Find& find) {
  return std::ranges::count_if(find.text, IsBlank) > find.grid.geometry().side();
}

bool StatesRules(const Part& part) {
  if (part.role == Part::kPuzzle) {
    const Find* const beside =
        part.contents.kind == Contents::kOpen ? part.contents.Solution() : nullptr;
    return beside != nullptr && IsMapOfRegions(beside->grid);
  }
  if (part.meaning != Meaning::kRules) {
    return !MeansLabel(part.meaning) && IsMapOfRegions(part);
  }
  const std::string_view text = Trim(part.field.text);
  const bool nothing = text.find_first_not_of("[]{}\"' \r\n") == kNowhere;
  return !nothing && !IsMissing(text) && text != "0" && !EqualsIgnoringCase(text, "false");
}

class RoleAssigner {
 public:
  RoleAssigner(absl::Span<Part> parts, RoleRules rules) : parts_(parts), rules_(rules) {}

  Roles Assign() {
    for (Part& part : parts_) {
      part.role = Part::kCarried;
      part.owner = -1;
      if (const int claim = ClaimOf(part); claim > claim_) {
        claim_ = claim;
        best_ = &part;
      }
    }
    if (best_ == nullptr) return {};
    AddPuzzle(*best_);
    for (Part& part : parts_) {
      if (&part != best_ && IsAnotherPuzzle(part)) AddPuzzle(part);
    }
    AssignOthers();
    Roles roles = {IndexOf(*best_), static_cast<int>(puzzles_.size()), true, FindFault()};
    for (const Part& part : parts_) {
      const bool plain = part.contents.kind == Contents::kNothing || &part == best_ ||
                         (part.role == Part::kLabel && IsLabelByName(part));
      roles.by_name &= plain || (IsSettled(*best_) && !IsNameless(part));
    }
    return roles;
  }

 private:
  int IndexOf(const Part& part) const { return static_cast<int>(&part - parts_.data()); }

  bool IsNameless(const Part& part) const {
    return rules_.table && part.field.name.empty() &&
           (best_->as_puzzle != Part::kAsked || !best_->field.name.empty());
  }

  static bool IsSettled(const Part& part) {
    return part.as_puzzle == Part::kAsked ||
           (part.meaning == Meaning::kPuzzle && part.contents.kind != Contents::kNothing);
  }

  static bool IsLabelByName(const Part& part) {
    return part.as_label != Part::kNoHint || MeansLabel(part.meaning);
  }

  // In a table, the usual column says nothing about what another column is for.
  bool IsPuzzleByName(const Part& part) const {
    return MeansPuzzle(part.meaning) || (!rules_.table && part.as_puzzle == Part::kUsual);
  }

  int ClaimOf(const Part& part) const {
    const bool column = rules_.table && part.as_puzzle != Part::kNoHint;
    if (column || part.as_puzzle == Part::kAsked) return 2 * kSettled + ClaimByContents(part);
    if (part.field.reply || part.listed || part.as_label == Part::kAsked ||
        part.speaker == Part::kModel || part.meaning == Meaning::kRules) {
      return kNoClaim;
    }
    return (IsSettled(part) ? kSettled : 0) + ClaimByContents(part);
  }

  Claim ClaimByContents(const Part& part) const {
    const bool named = IsPuzzleByName(part);
    const bool against = MeansNoPuzzle(part.meaning) || part.speaker == Part::kSystem ||
                         part.as_label != Part::kNoHint;
    switch (part.contents.kind) {
      case Contents::kOpen:
        if (against) return kOpenAgainstName;
        if (part.contents.wordy) return named ? kOpenInWordsByName : kOpenInWords;
        return named ? kOpenByName : kOpenGrid;
      case Contents::kDamaged:
        return against ? kCompleteLabel : kDamagedGrid;
      case Contents::kComplete:
        return against ? kCompleteLabel : named ? kCompleteByName : kCompleteGrid;
      case Contents::kNothing:
        break;
    }
    if (part.as_puzzle == Part::kUsual) return kUnreadableAsUsual;
    return !against && MayHidePuzzle(part) ? kUnreadable : kNoClaim;
  }

  // Whether a field may have been the puzzle of the complete grids beside it.
  bool MayHidePuzzle(const Part& part) const {
    const std::string_view text = part.field.text;
    if (part.field.kind == Field::kCell || (IsNumber(text) && text.size() < 7)) return false;
    if (MeansPuzzle(part.meaning) || part.speaker == Part::kUser) return !text.starts_with('{');
    if (text.empty()) return rules_.table && &part == parts_.data() && part.field.name.empty();
    const bool hash = std::ranges::all_of(text, [](char c) { return absl::ascii_isxdigit(c); });
    return part.field.kind == Field::kText && text.size() >= kCells && !hash &&
           (text.size() >= 2 * kCells || std::ranges::count_if(text, IsDigit) >= 17);
  }

  void AddPuzzle(Part& part) {
    part.role = Part::kPuzzle;
    part.owner = IndexOf(part);
    puzzles_.push_back(&part);
  }

  bool IsAnotherPuzzle(const Part& part) const {
    const Contents& contents = part.contents;
    if (contents.kind == Contents::kNothing || ClaimOf(part) == kNoClaim) return false;
    if (IsSettled(*best_) && !IsNameless(part) && ClaimOf(part) / kSettled < claim_ / kSettled) {
      return false;
    }
    if (ClaimByContents(part) == kCompleteLabel) return claim_ == kCompleteLabel && !rules_.table;
    if (contents.kind == Contents::kComplete) return claim_ == ClaimOf(part) && !rules_.table;
    // That other rows have a label in its column is not enough to make a stranger this row's.
    const bool set_aside =
        ClaimByContents(part) == kOpenAgainstName && (!IsNameless(part) || PuzzleKeptBy(part));
    if (set_aside && claim_ != kOpenAgainstName) return false;
    const bool prompt = contents.wordy && !best_->contents.wordy;
    const bool column = rules_.table && !IsNameless(part) && !MeansPuzzle(part.meaning);
    if (MeansPuzzle(best_->meaning) && (prompt || column)) return false;
    if (contents.kind == Contents::kDamaged && IsDamagedPuzzle(part)) return true;
    if (IsMapOfRegions(part) || (prompt && Repeats(part, *best_))) return false;
    return std::ranges::any_of(contents.finds, [&](const Find& find) {
      const auto explains = [&](const Part* puzzle) { return IsWorking(part, find, *puzzle); };
      return find.IsPuzzle() && std::ranges::none_of(Latest(), explains);
    });
  }

  // As against a damaged label, which has no blanks, a long number, or a scrap in a model's
  // working.
  bool IsDamagedPuzzle(const Part& part) const {
    const bool peer = !rules_.table && !IsPuzzleByName(*best_);
    if (part.contents.wordy && !peer && !IsNameless(part)) return false;
    const auto is_most_of_one = [&](const Find& find) {
      const bool blanks = HasManyBlanks(find) || OneOf('n', find.text) ||
                          (peer && part.contents.wordy && best_->contents.wordy);
      return find.kind == Find::kBroken && find.SeemsMeant() &&
             (blanks ? peer || find.text.size() >= ShortestDamagedGrid(find.grid.geometry())
                     : find.other_size);
    };
    return std::ranges::any_of(part.contents.finds, is_most_of_one) && !PuzzleKeptBy(part);
  }

  static bool Repeats(const Part& part, const Part& puzzle) {
    return puzzle.contents.sound && std::ranges::any_of(part.contents.finds, [&](auto& find) {
             return find.grid == puzzle.contents.grid->grid;
           });
  }

  // Two bare grids of one form, under keys that say nothing, are two puzzles however alike.
  bool IsWorking(const Part& part, const Find& find, const Part& puzzle) const {
    if (!puzzle.contents.sound) return false;
    const GridView givens = puzzle.contents.grid->grid;
    if (IsPuzzleByName(puzzle) && !IsEmpty(find.grid) && Related(find.grid, givens)) return true;
    const bool peers = !rules_.table && !part.contents.wordy && !puzzle.contents.wordy &&
                       part.field.kind == puzzle.field.kind;
    return !peers && (find.grid == givens || IsDraft(find.grid, givens));
  }

  // Bounds the work on a record with very many puzzles.
  absl::Span<const Part* const> Latest() const {
    return absl::MakeConstSpan(puzzles_).last(std::min<std::size_t>(puzzles_.size(), 32));
  }

  // The puzzle whose givens a grid of the part keeps, or null.
  const Part* PuzzleKeptBy(const Part& part) const {
    for (const Part* const puzzle : Latest()) {
      const auto keeps = [&](const Find& find) {
        const GridView givens = puzzle->contents.grid->grid;
        return find.kind != Find::kBroken &&
               (KeepsGivens(find.grid, givens) || Related(find.grid, givens));
      };
      if (puzzle->contents.sound && std::ranges::any_of(part.contents.finds, keeps)) return puzzle;
    }
    return nullptr;
  }

  void AssignOthers() {
    const bool several = puzzles_.size() > 1;
    const auto is_solved = [&](const Part& part) {
      return part.role != Part::kPuzzle && part.contents.Solution() && PuzzleKeptBy(part);
    };
    const bool labelled = !several || std::ranges::any_of(parts_, is_solved);
    const Part* before = best_;
    Part* last_reply = nullptr;
    for (Part& part : parts_) {
      if (part.role == Part::kPuzzle) {
        before = &part;
        continue;
      }
      const bool label = IsLabel(part);
      if (!label && part.contents.kind == Contents::kNothing) continue;
      const Part* const kept = several || !label ? PuzzleKeptBy(part) : nullptr;
      part.owner = IndexOf(kept != nullptr ? *kept : *before);
      if (kept != nullptr && part.meaning != Meaning::kCanonical) part.role = Part::kWorking;
      if (label) part.role = Part::kLabel;
      // Among several puzzles of which none has a label, a complete or a damaged grid is one more.
      const bool damaged = part.contents.kind == Contents::kDamaged && kept == nullptr &&
                           !MeansNoPuzzle(part.meaning);
      if ((label || damaged) && !labelled && !IsLabelByName(part) && part.speaker != Part::kModel) {
        AddPuzzle(part);
      }
      if (label && part.speaker == Part::kModel) {
        if (last_reply && last_reply->owner == part.owner) last_reply->role = Part::kWorking;
        last_reply = &part;
      }
    }
  }

  bool IsLabel(const Part& part) const {
    if (part.field.reply) return false;
    if (rules_.label_asked) return part.as_label == Part::kAsked;
    if (part.as_label != Part::kNoHint || part.speaker == Part::kModel) return true;
    if (part.meaning >= Meaning::kCanonical || part.speaker == Part::kSystem) return false;
    const Contents& contents = part.contents;
    if (contents.kind == Contents::kComplete) return !IsMapOfRegions(part) && !HasOwnPuzzle(part);
    if (contents.kind == Contents::kNothing) {
      // A short value is something else, such as a count.
      return part.meaning == Meaning::kSolution && part.field.kind == Field::kText &&
             part.field.text.size() >= 7 && std::ranges::none_of(parts_, [](const Part& other) {
               return other.contents.kind == Contents::kComplete;
             });
    }
    if (MeansLabel(part.meaning)) return !part.listed;
    if (contents.kind == Contents::kOpen) {  // it may state the puzzle, and then its answer
      return contents.Solution() != nullptr && Repeats(part, *best_);
    }
    const std::string_view text = contents.grid->text;
    return !contents.wordy && !HasManyBlanks(*contents.grid) &&
           (text.size() >= ShortestDamagedGrid(contents.grid->grid.geometry()) ||
            IsHugeNumber(text));
  }

  // Whether a complete grid solves a second puzzle of the record, which a name has set aside.
  bool HasOwnPuzzle(const Part& part) const {
    if (!IsSettled(*best_) && !IsPuzzleByName(*best_)) return false;
    const auto near = absl::MakeConstSpan(parts_).subspan(std::max(IndexOf(part), 200) - 200, 400);
    return std::ranges::any_of(near, [&](const Part& other) {
      return other.role != Part::kPuzzle && other.contents.kind == Contents::kOpen &&
             KeepsGivens(part.contents.grid->grid, other.contents.grid->grid) &&
             !PuzzleKeptBy(part);
    });
  }

  std::string FindFault() const {
    for (const Part& part : parts_) {
      if (best_->as_puzzle != Part::kAsked && StatesRules(part)) {
        const std::string what = part.meaning == Meaning::kRules && !part.field.name.empty()
                                     ? "its field " + Excerpt(part.field.name)
                                     : "a map of regions";
        return absl::StrCat(kOtherRules, ", as ", what,
                            " says; to solve it as one, name the puzzle's field with --column");
      }
      if (rules_.table && best_->contents.kind == Contents::kComplete && best_->contents.sound &&
          part.contents.kind == Contents::kOpen &&
          Related(part.contents.grid->grid, best_->contents.grid->grid) &&
          (part.as_label != Part::kNoHint ||
           (best_->as_puzzle != Part::kAsked && part.meaning < Meaning::kWorking))) {
        return "a complete grid stands where the other rows have their puzzle";
      }
    }
    return "";
  }

  absl::Span<Part> parts_;
  RoleRules rules_;
  Part* best_ = nullptr;
  int claim_ = kNoClaim;
  absl::InlinedVector<const Part*, 4> puzzles_;
};

}  // namespace

Roles AssignRoles(absl::Span<Part> parts, RoleRules rules) {
  return RoleAssigner(parts, rules).Assign();
}

}  // namespace ninefold
