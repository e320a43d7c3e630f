#include "engine/io/bytes/unpacker.h"

#include <algorithm>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/io/text/text.h"

namespace ninefold {
namespace {

// Null if the stream is plain.
absl::StatusOr<std::unique_ptr<Package>> OpenPackage(Stream& stream, const std::string& file) {
  constexpr std::size_t kLongestMagic = 10;
  constexpr std::size_t kTarMagicAt = 257;
  NINEFOLD_RETURN_IF_ERROR(stream.Want(kLongestMagic));
  NINEFOLD_RETURN_IF_ERROR(stream.Gather(2 * kTarMagicAt));
  const std::string_view head = stream.ahead();
  const auto has = [head](std::size_t at, std::string_view magic) {
    return head.substr(std::min(at, head.size())).starts_with(magic);
  };
  if (has(0, "\x1F\x8B")) return OpenGzip(stream, file);
  if (has(0, "PK\3\4") || has(0, "PK\5\6")) return OpenArchive(stream, ArchiveKind::kZip, file);
  const bool zstd = has(0, "\x28\xB5\x2F\xFD") || has(1, "\x2A\x4D\x18");
  const bool bzip2 = has(0, "BZh") && (has(4, "1AY&SY") || has(4, "\x17rE8P"));
  if (zstd || has(0, "\3757zXZ") || bzip2) {
    return OpenArchive(stream, ArchiveKind::kCompressed, file);
  }
  if (has(kTarMagicAt, "ustar") && head.find('\0') < kTarMagicAt) {
    return OpenArchive(stream, ArchiveKind::kTar, file);
  }
  return nullptr;
}

}  // namespace

absl::Status Package::Drain() {
  constexpr std::size_t kBlock = 64 << 10;
  Text unwanted;
  for (;;) {
    const absl::StatusOr<std::size_t> count = Read(unwanted.Room(kBlock), kBlock);
    if (!count.ok() || *count == 0) return count.status();
  }
}

absl::Status Damaged(const std::string& file, const std::string& cause) {
  return absl::DataLossError(absl::StrCat(file, ": cut short or corrupt: ", cause));
}

Unpacker::Unpacker(Source& source, std::string name) {
  layers_.push_back({std::move(name), false, std::make_unique<Stream>(source)});
}

Unpacker::~Unpacker() {
  while (!layers_.empty()) layers_.pop_back();
}

absl::StatusOr<std::optional<PlainFile>> Unpacker::Next() {
  constexpr std::size_t kMostLayers = 4;
  while (!layers_.empty()) {
    Layer& layer = layers_.back();
    if (!std::exchange(layer.examined, true)) {
      NINEFOLD_ASSIGN_OR_RETURN(layer.package, OpenPackage(*layer.stream, layer.name));
      if (!layer.package) {
        return std::optional(PlainFile{layer.name, layer.stream.get(), layer.archived});
      }
      if (layers_.size() > kMostLayers) {
        return absl::ResourceExhaustedError(
            absl::StrCat(layer.name, ": packed more often than the limit of ", kMostLayers));
      }
    }
    std::optional<std::string> member;
    if (layer.package) {
      NINEFOLD_ASSIGN_OR_RETURN(member, layer.package->NextMember());
    }
    if (!member) {
      layers_.pop_back();
      continue;
    }
    const std::string suffix = member->empty() ? "" : ":" + absl::Utf8SafeCHexEscape(*member);
    layers_.push_back({layer.name + suffix, layer.archived || !member->empty(),
                       std::make_unique<Stream>(*layer.package)});
  }
  return std::optional<PlainFile>();
}

}  // namespace ninefold
