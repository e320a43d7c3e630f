// Packs and unpacks through libarchive, which shares no code with our own writers.
#ifndef NINEFOLD_TESTS_PIPELINE_LIBARCHIVE_H_
#define NINEFOLD_TESTS_PIPELINE_LIBARCHIVE_H_

#include <string>
#include <utility>
#include <vector>

#include "archive.h"
#include "archive_entry.h"
#include "gtest/gtest.h"

namespace ninefold {

using Members = std::vector<std::pair<std::string, std::string>>;

// `format` and `filter` are ARCHIVE_FORMAT_ and ARCHIVE_FILTER_ codes.
inline std::string Packed(int format, int filter, const Members& members) {
  std::string bytes;
  const auto append = [](archive* /*archive*/, void* to, const void* from, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(from), size);
    return static_cast<la_ssize_t>(size);
  };
  archive* const out = archive_write_new();
  EXPECT_EQ(archive_write_set_format(out, format), ARCHIVE_OK);
  EXPECT_EQ(archive_write_add_filter(out, filter), ARCHIVE_OK);
  archive_write_set_options(out, "xz:compression-level=0");
  archive_write_set_bytes_in_last_block(out, 1);
  archive_write_open(out, &bytes, nullptr, append, nullptr);
  for (const auto& [name, text] : members) {
    archive_entry* const entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, std::ssize(text));
    EXPECT_EQ(archive_write_header(out, entry), ARCHIVE_OK);
    archive_write_data(out, text.data(), text.size());
    archive_entry_free(entry);
  }
  EXPECT_EQ(archive_write_free(out), ARCHIVE_OK);
  return bytes;
}

inline std::string Decompressed(const std::string& bytes, int filter) {
  archive* const in = archive_read_new();
  archive_read_support_filter_all(in);
  archive_read_support_format_raw(in);
  archive_read_support_format_empty(in);
  EXPECT_EQ(archive_read_open_memory(in, bytes.data(), bytes.size()), ARCHIVE_OK);
  EXPECT_EQ(archive_filter_code(in, 0), filter);
  std::string text;
  if (archive_entry* entry = nullptr; archive_read_next_header(in, &entry) == ARCHIVE_OK) {
    char block[4096];
    la_ssize_t count = 0;
    while ((count = archive_read_data(in, block, sizeof block)) > 0) text.append(block, count);
    EXPECT_EQ(count, 0) << archive_error_string(in);
  }
  archive_read_free(in);
  return text;
}

}  // namespace ninefold

#endif  // NINEFOLD_TESTS_PIPELINE_LIBARCHIVE_H_
