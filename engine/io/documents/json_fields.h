// The members of a JSON object as a record's fields, and text as a JSON string.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_FIELDS_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_FIELDS_H_

#include <string_view>
#include <vector>

#include "engine/io/bytes/buffer.h"
#include "engine/io/documents/json_walker.h"

namespace ninefold {

struct JsonMember {
  std::string_view name;
  std::string_view raw;      // the value as it came
  std::string_view text;     // what it means if it is a string, and otherwise empty
  std::optional<Grid> grid;  // the puzzle that it holds, or else its complete grid
  std::optional<Grid> solution;
};

class JsonMembers final : private JsonVisitor {
 public:
  // Of the object that `text` starts with, or none. With `nested`, those of the objects in it
  // too. They last until the next call.
  const std::vector<JsonMember>& Of(std::string_view text, bool nested = false);

 private:
  void Open(char bracket) override;
  void Visit(const JsonValue& value) override;

  JsonWalker walker_;
  std::vector<JsonMember> members_;
  int depth_ = 0;
  bool nested_ = false;
};

// With quotes. Bytes that are not UTF-8 become U+FFFD.
void AppendJsonString(std::string_view text, Text& out);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_FIELDS_H_
