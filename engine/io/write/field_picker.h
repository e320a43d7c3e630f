// Gives the text of one field of each record, for an option such as --by.
#ifndef NINEFOLD_ENGINE_IO_WRITE_FIELD_PICKER_H_
#define NINEFOLD_ENGINE_IO_WRITE_FIELD_PICKER_H_

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "engine/io/chunk.h"

namespace ninefold {

// The input must keep fields.
class FieldPicker {
 public:
  // A name, or a number from 1. `flag` is for messages.
  FieldPicker(std::string field, std::string flag)
      : field_(std::move(field)), flag_(std::move(flag)) {}

  // Before each chunk's records. Fails if its file has no such field.
  absl::Status Start(const Chunk& chunk);

  // Every field of that name, until the next call. A record's own go before nested ones.
  absl::Span<const Field* const> All(std::size_t i);

  // The text of the first, or an empty one.
  std::string_view Of(std::size_t i);

 private:
  std::string field_;
  std::string flag_;
  const Chunk* chunk_ = nullptr;
  std::shared_ptr<const Layout> layout_;
  std::string name_;
  int place_ = -1;
  std::vector<const Field*> found_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_FIELD_PICKER_H_
