#include "engine/generate/corpora.h"

#include "engine/core/embedded_file.h"
#include "engine/core/grid.h"
#include "engine/core/sizes.h"

namespace ninefold {

std::span<const EmbeddedFile> CorpusFiles();

std::vector<ShippedCorpus> ShippedCorpora(Geometry geometry) {
  std::vector<ShippedCorpus> corpora;
  for (const auto& [name, bytes] : CorpusFiles()) {
    const std::size_t cells = bytes.find('\n');
    if (GeometryOfCells(cells) != geometry) continue;
    ShippedCorpus& corpus = corpora.emplace_back();
    corpus.name = name.substr(0, name.rfind('.'));
    for (std::size_t line = 0; line < bytes.size(); line += cells + 1) {
      corpus.puzzles.push_back(ParseGrid(bytes.substr(line, cells), geometry).value());
    }
  }
  return corpora;
}

}  // namespace ninefold
