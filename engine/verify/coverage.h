// Sentences on what a solver with no failure was and was not tested on.
#ifndef NINEFOLD_ENGINE_VERIFY_COVERAGE_H_
#define NINEFOLD_ENGINE_VERIFY_COVERAGE_H_

#include <string>
#include <vector>

#include "engine/verify/verify.h"

namespace ninefold::verify {

// The cases that followed the random ones.
std::vector<std::string> AlsoPassed(const Plan& plan, const Report& report, std::size_t solver);

// The cases that were made for it, but on which its answer is not known to be right.
std::vector<std::string> NotChecked(const Plan& plan, const Report& report, std::size_t solver);

// What it was never asked.
std::vector<std::string> LeftOut(const Plan& plan, const Report& report, std::size_t solver);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_COVERAGE_H_
