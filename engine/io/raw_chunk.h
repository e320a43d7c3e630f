// A chunk on its way from bytes to records.
//
// The reader cuts a file at line ends, and does not know where a record of several lines ends. So
// each piece is parsed, on any thread, as if it started with a record. The pieces then pass the
// file's ParseState in order. Where one ended inside a record, the next is parsed again with that
// start in front, and the reader learns where to cut. The records never depend on the cuts.
#ifndef NINEFOLD_ENGINE_IO_RAW_CHUNK_H_
#define NINEFOLD_ENGINE_IO_RAW_CHUNK_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/io/parse.h"
#include "engine/io/roles/pairs.h"

namespace ninefold {

class LabelFile;

using Parser = std::function<absl::StatusOr<std::size_t>(const TextSlice&, const Input&, Chunk&)>;

// What the chunks of one file share.
struct ParseState {
  ParseState(std::shared_ptr<const Layout> of, Input asked, Parser parser)
      : layout(std::move(of)), input(std::move(asked)), parse(std::move(parser)) {}

  std::shared_ptr<const Layout> layout;
  Input input;
  Parser parse;  // none if the reader fills the chunks itself

  // What the last piece left unfinished.
  std::string rest = {};
  std::atomic<std::uint64_t> rest_line = 0;
  std::atomic<bool> open = false;
  Pairer pairer{*layout, input};
};

std::shared_ptr<ParseState> MakeParseState(Layout layout, const Input& input, Parser parse);

class RawChunk {
 public:
  // The reader then puts the bytes in chunk.text(), and calls Cut.
  void Start(std::shared_ptr<ParseState> state);
  void Cut(std::uint64_t first_line, Pairer::Next next);

  // Optional, and on any thread: does most of the work of Finish.
  void Parse();

  // For one chunk at a time, in the order of the input.
  absl::Status Finish();

  // The file's labels are the records of another.
  void TakeLabelsFrom(std::shared_ptr<LabelFile> labels) { labels_ = std::move(labels); }

  Chunk chunk;

 private:
  absl::StatusOr<std::size_t> ParseText();

  std::shared_ptr<ParseState> state_;
  std::shared_ptr<LabelFile> labels_;
  std::uint64_t first_line_ = 0;
  Pairer::Next next_ = Pairer::kMore;
  std::optional<absl::StatusOr<std::size_t>> used_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_RAW_CHUNK_H_
