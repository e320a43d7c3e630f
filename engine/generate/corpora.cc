#include "engine/generate/corpora.h"

#include "engine/core/embedded_file.h"
#include "engine/core/grid.h"

namespace ninefold {

std::span<const EmbeddedFile> CorpusFiles();

std::vector<ShippedCorpus> ShippedCorpora() {
  std::vector<ShippedCorpus> corpora;
  for (const auto& [name, bytes] : CorpusFiles()) {
    ShippedCorpus& corpus = corpora.emplace_back();
    corpus.name = name.substr(0, name.rfind('.'));
    for (std::size_t line = 0; line < bytes.size(); line += kCells + 1) {
      corpus.puzzles.push_back(ParseGrid(bytes.substr(line, kCells)).value());
    }
  }
  return corpora;
}

}  // namespace ninefold
