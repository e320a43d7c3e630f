// Makes each grid of a record its puzzle, a label, or something that is carried along. Names go
// first, and then the relations between the grids. A grid that gets none of these roles is a puzzle
// too, so that it is either read or reported.
#ifndef NINEFOLD_ENGINE_IO_ROLES_ROLES_H_
#define NINEFOLD_ENGINE_IO_ROLES_ROLES_H_

#include <cstdint>
#include <string>

#include "absl/types/span.h"
#include "engine/io/roles/contents.h"
#include "engine/io/roles/names.h"

namespace ninefold {

// A field of a record, with all that is known about it. Every format is split into these.
struct Part {
  // Why a field is expected to be the puzzle, or a label.
  enum Hint : std::uint8_t {
    kNoHint,
    kUsual,  // it is in the file's other records
    kAsked,  // the user said so
  };
  enum Speaker : std::uint8_t { kNobody, kSystem, kUser, kModel };
  enum Role : std::uint8_t {
    kCarried,  // text, or a grid that has nothing to do with the puzzle
    kWorking,  // a grid that goes with the puzzle, such as a draft
    kLabel,
    kPuzzle,
  };

  Field field;
  Contents contents = {};
  Meaning meaning = Meaning::kNone;
  Hint as_puzzle = kNoHint;
  Hint as_label = kNoHint;
  Speaker speaker = kNobody;  // in a chat
  bool listed = false;        // it is an item of a list within the record
  bool holds_grids = false;   // in parts that are nested in it
  bool absent = false;        // the record should have it, and does not

  // What AssignRoles decides.
  Role role = kCarried;
  int owner = -1;  // the part with the puzzle that it goes with
};

struct RoleRules {
  bool table = false;        // the record is a row, in which one puzzle belongs
  bool label_asked = false;  // only the field that the user named is a label
};

// How the faults start that no other layout would mend.
inline constexpr const char* kOtherRules = "it is no classic Sudoku";
inline constexpr const char* kSecondPuzzle = "there is a second puzzle";

struct Roles {
  int puzzle = -1;  // the part with the best claim, which may hold no grid; -1 if none has any
  int puzzles = 0;
  bool by_name = false;    // no grid's role rests on its relation to another
  std::string fault = {};  // why the record cannot be read, whatever its puzzle
};

Roles AssignRoles(absl::Span<Part> parts, RoleRules rules);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_ROLES_ROLES_H_
