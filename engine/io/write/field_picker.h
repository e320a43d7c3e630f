// Gives the text of one field of each record, for an option such as --by.
#ifndef NINEFOLD_ENGINE_IO_WRITE_FIELD_PICKER_H_
#define NINEFOLD_ENGINE_IO_WRITE_FIELD_PICKER_H_

#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "engine/io/write/record_fields.h"

namespace ninefold {

class FieldPicker {
 public:
  // A name, or a number from 1. `flag` is for messages.
  FieldPicker(std::string field, std::string flag)
      : field_(std::move(field)), flag_(std::move(flag)) {}

  // Before each chunk's records. Fails if its file has no such field.
  absl::Status Start(const Chunk& chunk);

  // Without quotes or escapes; other JSON as it came, from any depth. Empty if the record lacks it.
  // It lasts until the next call.
  std::string_view Of(std::size_t i);

 private:
  const JsonMember* MemberOf(std::size_t i);

  std::string field_;
  std::string flag_;
  const Chunk* chunk_ = nullptr;
  std::shared_ptr<const Layout> layout_;
  Column column_;
  Fields fields_;
  std::string text_;
  JsonMembers members_;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_WRITE_FIELD_PICKER_H_
