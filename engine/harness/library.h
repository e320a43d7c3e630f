// Calls somebody else's shared library, in the calling process. It has the interface of
// ninefold/plugin.h, or a function with tdoku's signature.
#ifndef NINEFOLD_ENGINE_HARNESS_LIBRARY_H_
#define NINEFOLD_ENGINE_HARNESS_LIBRARY_H_

#include <cstddef>
#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "engine/harness/contender.h"
#include "engine/harness/work.h"
#include "ninefold/plugin.h"

namespace ninefold {

// A count that no search reaches, so that an answer shows whether it has been written.
inline constexpr std::uint64_t kUnanswered = 0xFEEDFACECAFEF00D;

// Where a plugin answers. For any size but 9x9, the same memory holds just the counts.
struct PluginAnswers {
  std::uint64_t& CountOf(std::size_t i) const {
    return geometry.IsClassic() ? all[i].solutions
                                : reinterpret_cast<std::uint64_t*>(all.data())[i];
  }

  absl::Span<NinefoldAnswer> all;
  Geometry geometry;
};

class Library {
 public:
  // It stays loaded for as long as the process lives.
  static absl::StatusOr<Library> Open(const Contender& contender);

  // What it calls itself, if anything.
  std::string Name() const;

  absl::Status CheckTakes(Geometry geometry) const;

  // A plugin writes to `answers`, which has room for each puzzle.
  void Run(const Work& work, const PluginAnswers& answers) const;

 private:
  using Function = std::size_t(const char* puzzle, std::size_t limit, std::uint32_t configuration,
                               char* solution, std::size_t* guesses);

  void RunPlugin(const Work& work, const PluginAnswers& answers) const;
  void RunFunction(const Work& work) const;
  Reply ReplyOf(std::uint64_t solutions, GridView solution, const Work& work) const;

  const NinefoldPlugin* plugin_ = nullptr;
  Function* function_ = nullptr;
  bool gives_solution_ = true;
  std::size_t loaded_bytes_ = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_HARNESS_LIBRARY_H_
