// The families of pencil-mark puzzles. They are grown from a solution by adding candidates, so a
// cell may hold any set of digits, and most have few givens or none.
#ifndef NINEFOLD_ENGINE_VERIFY_PENCIL_FAMILIES_H_
#define NINEFOLD_ENGINE_VERIFY_PENCIL_FAMILIES_H_

#include "engine/verify/families.h"

namespace ninefold::verify {

Candidates PencilUnique(const Materials& from);
Candidates PencilMany(const Materials& from);
Candidates PencilUnsolvable(const Materials& from);  // at times with a cell that allows nothing
Candidates PencilConflict(const Materials& from);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_PENCIL_FAMILIES_H_
