// Turns the lines of a file into records, a run of whole lines at a time.
#ifndef NINEFOLD_ENGINE_IO_LINE_PARSER_H_
#define NINEFOLD_ENGINE_IO_LINE_PARSER_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/io/chunk.h"

namespace ninefold {

class LineParser {
 public:
  virtual ~LineParser() = default;

  virtual const std::shared_ptr<const Table>& table() const = 0;

  // Takes the next lines of the file, and returns how many bytes it used. The rest begin a row that
  // goes on past `text`, and must come again.
  virtual absl::StatusOr<std::size_t> Parse(std::string_view text, std::uint64_t first_line,
                                            bool last, Chunk& chunk) = 0;

  // Whether the next lines neither depend on earlier ones nor affect later ones. If so, ParseApart
  // may take them instead, at any time and on any thread.
  virtual bool StandsApart(std::string_view text) const = 0;
  virtual absl::Status ParseApart(std::string_view text, std::uint64_t first_line,
                                  Chunk& chunk) const = 0;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_LINE_PARSER_H_
