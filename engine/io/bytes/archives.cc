// Reads zip and tar through libarchive, front to back, so that a pipe will do.
#include <sys/stat.h>

#include <clocale>
#include <utility>

#include "absl/strings/str_cat.h"
#include "archive.h"
#include "archive_entry.h"
#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/bytes/package.h"

namespace ninefold {
namespace {

// libarchive gives names in the thread's character set, and none if they do not fit it.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(kUtf8);
  }
  ~Utf8Locale() { uselocale(before_); }

 private:
  locale_t before_;
};

class Archive final : public Package {
 public:
  Archive(Stream& packed, ArchiveKind kind, std::string file)
      : packed_(packed), kind_(kind), file_(std::move(file)), archive_(archive_read_new()) {
    if (archive_ == nullptr) throw std::bad_alloc();
    if (kind == ArchiveKind::kZip) {
      archive_read_support_format_zip_streamable(archive_);
    } else {
      archive_read_support_format_tar(archive_);
      archive_read_set_format_option(archive_, "tar", "read_concatenated_archives", "1");
    }
  }
  ~Archive() override { archive_read_free(archive_); }

  absl::StatusOr<std::optional<std::string>> NextMember() override {
    const Utf8Locale locale;
    NINEFOLD_RETURN_IF_ERROR(entries_ == 0 ? Open() : Drain());
    for (;;) {
      archive_entry* entry = nullptr;
      const int result = archive_read_next_header(archive_, &entry);
      if (result == ARCHIVE_EOF) break;
      // A warning here is about the name's character set.
      if (result != ARCHIVE_OK && result != ARCHIVE_WARN) return Failure();
      ++entries_;
      if (archive_entry_filetype(entry) != AE_IFREG) continue;
      if (archive_entry_is_encrypted(entry) != 0) return Unsupported("it is encrypted");
      const char* name = archive_entry_pathname(entry);
      return std::optional(name != nullptr ? name : absl::StrCat("member ", entries_));
    }
    NINEFOLD_RETURN_IF_ERROR(kind_ == ArchiveKind::kZip ? CheckZipDirectory() : CheckTarEnd());
    return std::optional<std::string>();
  }

  absl::StatusOr<std::size_t> Read(char* to, std::size_t most) override {
    const la_ssize_t count = archive_read_data(archive_, to, most);
    if (count < 0) return Failure();
    return count;
  }

 private:
  absl::Status Open() {
    const auto supply = [](archive* /*archive*/, void* self, const void** bytes) {
      return static_cast<Archive*>(self)->Supply(bytes);
    };
    if (archive_read_open(archive_, this, nullptr, supply, nullptr) != ARCHIVE_OK) return Failure();
    return absl::OkStatus();
  }

  la_ssize_t Supply(const void** bytes) {
    constexpr std::size_t kTail = 1 << 17;  // holds a zip's last record with its longest comment
    read_status_ = packed_.Want(1);
    if (!read_status_.ok()) return -1;
    const std::string_view block = packed_.ahead();
    packed_.Skip(block.size());
    if (kind_ == ArchiveKind::kZip) {
      if (tail_.size() > 4 * kTail) tail_.erase(0, tail_.size() - kTail);
      tail_ += block;
      supplied_ += block.size();
    }
    *bytes = block.data();
    return std::ssize(block);
  }

  // Read as a stream, a zip ends where its directory starts, and a member with a damaged header is
  // passed over. The directory's last record says how many there should have been.
  absl::Status CheckZipDirectory() {
    constexpr std::size_t kRecordSize = 22;
    constexpr std::size_t kCountAt = 10;
    constexpr std::uint64_t kTooManyToSay = 0xFFFF;
    for (const void* bytes = nullptr; Supply(&bytes) > 0;) continue;
    NINEFOLD_RETURN_IF_ERROR(read_status_);
    const std::size_t at = tail_.rfind("PK\5\6");
    if (at == kNowhere || tail_.size() - at < kRecordSize) {
      return Damaged(file_, "the zip's directory ends early");
    }
    const auto number = [&](std::size_t offset, std::size_t bytes) {
      std::uint64_t value = 0;
      while (bytes-- > 0) {
        value = value << 8 | static_cast<std::uint8_t>(tail_[at + offset + bytes]);
      }
      return value;
    };

    // The record says where the directory ends, and how long its own comment is. A zip of 64 bits
    // has two more records before it.
    const std::uint64_t position = supplied_ - (tail_.size() - at);
    const bool wide = at >= 20 && tail_.compare(at - 20, 4, "PK\6\7") == 0;
    const std::size_t end = std::min(at + kRecordSize + number(20, 2), tail_.size());
    if ((!wide && number(12, 4) + number(16, 4) != position) ||
        tail_.find_first_not_of(std::string_view("\0\r\n", 3), end) != kNowhere) {
      return Damaged(file_, "more follows the zip; give each file as an argument of its own");
    }
    const std::uint64_t listed = number(kCountAt, 2);
    if (listed == kTooManyToSay || listed == entries_) return absl::OkStatus();
    return Damaged(file_, absl::StrCat("the zip lists ", listed, " members but holds ", entries_));
  }

  // libarchive takes a tar that stops between two members for whole.
  absl::Status CheckTarEnd() const {
    if (archive_filter_bytes(archive_, 0) > archive_read_header_position(archive_)) {
      return absl::OkStatus();
    }
    return Damaged(file_, "the tar has no end marker");
  }

  absl::Status Unsupported(const std::string& cause) const {
    return InFile(file_, absl::UnimplementedError(cause + "; unpack it first, with unzip or 7z"));
  }

  absl::Status Failure() const {
    if (!read_status_.ok()) return read_status_;
    const char* cause = archive_error_string(archive_);
    if (const std::string_view text = cause != nullptr ? cause : "";
        text.starts_with("Unsupported ZIP compression method")) {
      const bool deflate64 = text.find("64") != kNowhere;
      return Unsupported(deflate64 ? "it is compressed with Deflate64" : std::string(text));
    }
    return Damaged(file_, std::string(Trim(cause != nullptr ? cause : "it ends early")));
  }

  Stream& packed_;
  ArchiveKind kind_;
  std::string file_;
  archive* archive_;
  absl::Status read_status_;
  std::uint64_t entries_ = 0;
  std::string tail_;
  std::uint64_t supplied_ = 0;
};

}  // namespace

std::unique_ptr<Package> OpenArchive(Stream& packed, ArchiveKind kind, const std::string& file) {
  return std::make_unique<Archive>(packed, kind, file);
}

}  // namespace ninefold
