// A regression corpus: a puzzle a line, under a comment that says what once failed on it.
#ifndef NINEFOLD_ENGINE_VERIFY_REGRESSIONS_H_
#define NINEFOLD_ENGINE_VERIFY_REGRESSIONS_H_

#include <string>

#include "engine/verify/verify.h"

namespace ninefold::verify {

// Fails if the file exists and is laid out in another way, which appending would spoil.
absl::Status CheckRegressionFile(const std::string& path, Geometry geometry);

// Appends the puzzles of each finding, unless they are there already.
absl::Status SaveRegressions(const std::string& path, const Plan& plan, const Report& report);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_REGRESSIONS_H_
