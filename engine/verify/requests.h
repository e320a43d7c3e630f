// The questions that a solver is asked.
#ifndef NINEFOLD_ENGINE_VERIFY_REQUESTS_H_
#define NINEFOLD_ENGINE_VERIFY_REQUESTS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "engine/harness/attempt.h"
#include "engine/verify/plan.h"

namespace ninefold::verify {

// The first is the main one. None counts beyond `limit`, which is at least 2.
std::vector<Request> RequestsFor(const Plan& plan, const Contender& solver, std::uint64_t limit);

// Such as "solve --any". Empty if the solver is only ever asked one thing.
std::string DescribeRequest(const Contender& solver, const Request& request);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_REQUESTS_H_
