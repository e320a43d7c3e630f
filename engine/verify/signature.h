// One number for each variant, which changes if its search does.
#ifndef NINEFOLD_ENGINE_VERIFY_SIGNATURE_H_
#define NINEFOLD_ENGINE_VERIFY_SIGNATURE_H_

#include <cstdint>
#include <vector>

#include "engine/solvers/registry.h"

namespace ninefold::verify {

// Made from a fixed seed by steps whose results no change to a correct solver can alter.
std::vector<Grid> SignatureCorpus();

// Its search steps on that corpus. It is the portable build that runs, on one thread, so every
// machine gets the same number.
std::uint64_t Signature(const Variant& variant, absl::Span<const Grid> corpus);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_SIGNATURE_H_
