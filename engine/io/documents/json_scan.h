// JSON as a series of events that say where each token stands in the text. No tree is built, so a
// large document costs little memory and a field can be copied exactly as it came.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_SCAN_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_SCAN_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/io/bytes/buffer.h"

namespace ninefold {

// Each token is a part of the scanned text.
class JsonVisitor {
 public:
  virtual ~JsonVisitor() = default;
  virtual void Open(std::string_view /*bracket*/) {}
  virtual void Close(std::string_view /*bracket*/) {}
  virtual void Key(std::string& /*name*/) {}

  // `text` is what a string means, or the token itself if that is not a string.
  virtual void Scalar(std::string_view /*token*/, std::string_view /*text*/) {}
};

// Scans the value that `text` starts with. `end` is then where it ends, or where the fault is.
absl::Status ScanJson(std::string_view text, JsonVisitor& visitor, std::size_t& end);

// Whether `text` is one whole value.
bool IsJson(std::string_view text);

struct JsonMember {
  std::string name;
  std::string_view raw;  // the value as it came
  std::string text;      // what it means if it is a string, and otherwise empty
};

// None unless `text` is a valid object.
std::vector<JsonMember> JsonMembers(std::string_view text);

// With quotes. Bytes that are not UTF-8 become U+FFFD.
void AppendJsonString(std::string_view text, Text& out);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_SCAN_H_
