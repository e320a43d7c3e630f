// Recognises the JSON values that are grids, or were meant to be, from the inside out.
#ifndef NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_SHAPE_H_
#define NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_SHAPE_H_

#include <string_view>

namespace ninefold {

struct JsonShape {
  enum Kind { kOther, kCell, kRow, kBrokenRow, kGrid, kBrokenGrid };

  Kind kind = kOther;
  bool blanks = false;

  static JsonShape OfScalar(std::string_view token, std::string_view text);
};

// Takes the shapes of an array's items, and gives the array's.
class ArrayShape {
 public:
  void Add(JsonShape item, bool scalar);
  JsonShape Result() const;

 private:
  int items_ = 0;
  int scalars_ = 0;
  int cells_ = 0;
  int rows_ = 0;
  int broken_rows_ = 0;
  bool blanks_ = false;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_DOCUMENTS_JSON_SHAPE_H_
