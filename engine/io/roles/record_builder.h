// Adds records to a chunk from parts that have their roles, with as much as the input asks for.
#ifndef NINEFOLD_ENGINE_IO_ROLES_RECORD_BUILDER_H_
#define NINEFOLD_ENGINE_IO_ROLES_RECORD_BUILDER_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/io/chunk.h"
#include "engine/io/input.h"
#include "engine/io/roles/roles.h"

namespace ninefold {

class RecordBuilder {
 public:
  RecordBuilder(const Input& input, Chunk& chunk);

  // The record of parts[puzzle], with the parts that go with it, and those that go with no puzzle.
  // It is malformed if there is a `fault`, or if that part holds no puzzle.
  void Add(absl::Span<const Part> parts, int puzzle, std::string_view row, std::uint64_t line,
           std::string fault = {});

  // Grids that stand on one line, or the one that stands on nine, in a text that has no fields.
  void AddLoose(Finds finds, std::uint64_t line);

  // A text that outlives the parser, if the chunk is to refer to it.
  std::string_view Keep(std::string_view text) {
    return keeps_fields_ ? chunk_.Keep(std::string(text)) : text;
  }

  bool keeps_labels() const { return keeps_labels_; }
  bool keeps_fields() const { return keeps_fields_; }
  bool keeps_places() const { return keeps_places_; }
  Chunk& chunk() { return chunk_; }

 private:
  void AddLabels(absl::Span<const Part> parts, int puzzle);
  void AddField(const Part& part, bool puzzle, bool malformed);
  void AddGrid(const Find& find, std::string_view field_text, bool moves);

  Chunk& chunk_;
  bool label_asked_;
  bool keeps_places_;
  bool keeps_fields_;
  bool keeps_labels_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_ROLES_RECORD_BUILDER_H_
