// Appends many short pieces to a string. An explanation is mostly text, so the pieces gather in a
// small buffer, where one of known length is a plain store.
#ifndef NINEFOLD_ENGINE_EXPLAIN_STRING_APPENDER_H_
#define NINEFOLD_ENGINE_EXPLAIN_STRING_APPENDER_H_

#include <charconv>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <string>
#include <string_view>

namespace ninefold {

// The string is complete once the appender is gone.
class StringAppender {
 public:
  explicit StringAppender(std::string& out) : out_(out) {}
  StringAppender(const StringAppender&) = delete;
  ~StringAppender() { Flush(); }

  // A piece is far shorter than the buffer.
  [[gnu::always_inline]] StringAppender& operator<<(std::string_view piece) {
    if (size_ + piece.size() > sizeof buffer_) Flush();
    const std::size_t at = size_;
    std::memcpy(buffer_ + at, piece.data(), piece.size());
    size_ = at + piece.size();
    return *this;
  }
  template <std::size_t kSize>
  [[gnu::always_inline]] StringAppender& operator<<(const char (&literal)[kSize]) {
    return *this << std::string_view(literal, kSize - 1);
  }
  [[gnu::always_inline]] StringAppender& operator<<(int number) {
    if (number < 10) return *this << std::string_view(&"0123456789"[number], 1);
    return Number(number);
  }

 private:
  [[gnu::noinline]] StringAppender& Number(int number) {
    char digits[16];
    return *this << std::string_view(digits, std::to_chars(digits, std::end(digits), number).ptr);
  }
  [[gnu::noinline]] void Flush() {
    out_.append(buffer_, size_);
    size_ = 0;
  }

  std::string& out_;
  std::size_t size_ = 0;
  char buffer_[4096];
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_EXPLAIN_STRING_APPENDER_H_
