#include "engine/io/write/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "engine/batch/parallel.h"
#include "tests/pipeline/libarchive.h"
#include "tests/pipeline/scratch.h"

namespace ninefold {
namespace {

constexpr std::pair<const char*, int> kCompressedNames[] = {{"a.gz", ARCHIVE_FILTER_GZIP},
                                                            {"a.zst", ARCHIVE_FILTER_ZSTD},
                                                            {"a.xz", ARCHIVE_FILTER_XZ},
                                                            {"a.bz2", ARCHIVE_FILTER_BZIP2}};

class OutputFileTest : public ScratchTest {
 protected:
  std::unique_ptr<OutputFile> Start(const std::string& name, std::string_view text,
                                    const OutputOptions& options = {}) {
    std::unique_ptr<OutputFile> file = OutputFile::Open(PathOf(name), options).value();
    EXPECT_TRUE(file->Write(text).ok());
    return file;
  }

  // Returns the file's bytes.
  std::string WriteInPieces(const std::string& name, std::string_view text, int threads) {
    WithThreads(threads, [&] {
      const std::unique_ptr<OutputFile> file = Start(name, "");
      for (Random random(threads); !text.empty();) {
        const std::string_view piece = text.substr(0, random.Below(1 << random.Below(22)));
        ASSERT_TRUE(file->Write(piece).ok());
        text.remove_prefix(piece.size());
      }
      ASSERT_TRUE(file->Commit().ok());
    });
    return Get(name);
  }
};

TEST_F(OutputFileTest, ChangesNothingUntilItIsCommitted) {
  Put("a", "old");
  const std::unique_ptr<OutputFile> file = Start("a", "new");
  ASSERT_TRUE(file->Close().ok());
  EXPECT_EQ(Get("a"), "old");
  ASSERT_TRUE(file->Commit().ok());
  EXPECT_EQ(Get("a"), "new");
  EXPECT_EQ(FileCount(), 1);
}

TEST_F(OutputFileTest, LeavesNoTraceIfItIsAbandoned) {
  const std::string text = PuzzleLines(100);
  for (const char* name : {"a", "a.gz", "a.zst", "a.xz", "a.bz2"}) {
    Start(name, text);
    ASSERT_TRUE(Start(name, text)->Close().ok());
    EXPECT_EQ(FileCount(), 0) << name;
  }
}

TEST_F(OutputFileTest, KeepsALinkAndItsTargetsMode) {
  ASSERT_EQ(chmod(Put("target", "old").c_str(), 0604), 0);
  std::filesystem::create_symlink("target", PathOf("link"));
  ASSERT_TRUE(Start("link", "new")->Commit().ok());
  EXPECT_TRUE(std::filesystem::is_symlink(PathOf("link")));
  EXPECT_EQ(Get("target"), "new");
  EXPECT_EQ(std::filesystem::status(PathOf("target")).permissions(), std::filesystem::perms{0604});
}

TEST_F(OutputFileTest, ReportsAFullDeviceThroughEveryCompressor) {
  for (const auto& [name, filter] : kCompressedNames) {
    std::filesystem::create_symlink("/dev/full", PathOf(name));
    const std::unique_ptr<OutputFile> file = OutputFile::Open(PathOf(name)).value();
    EXPECT_FALSE(file->Write("text").ok() && file->Commit().ok()) << name;
  }
}

TEST_F(OutputFileTest, CompressesAnyBytes) {
  std::string noise(300'000, '\0');
  Random random(1);
  for (char& byte : noise) byte = static_cast<char>(random.Next());
  for (const auto& [name, filter] : kCompressedNames) {
    for (const std::string& text : {std::string(), std::string("x"), noise}) {
      EXPECT_TRUE(Decompressed(WriteInPieces(name, text, 2), filter) == text) << name;
    }
  }
}

TEST_F(OutputFileTest, CompressesAlikeOnAnyThreadsWhereverTheTextEnds) {
  const std::string lines = PuzzleLines(50);
  std::string text;
  while (text.size() <= 4 << 20) text += std::to_string(text.size()) + lines;
  for (const auto& [name, filter] : absl::MakeSpan(kCompressedNames).first(2)) {
    for (const int size : {256 << 10, (2 << 20) - 1, 2 << 20, (4 << 20) + 1}) {
      const std::string_view part(text.data(), size);
      const std::string packed = WriteInPieces(name, part, 1);
      EXPECT_TRUE(Decompressed(packed, filter) == part) << name << ' ' << size;
      EXPECT_TRUE(WriteInPieces(name, part, 3) == packed) << name << ' ' << size;
    }
  }
}

TEST_F(OutputFileTest, PutsALateHeaderFirst) {
  const std::string body = PuzzleLines(4000);
  ASSERT_EQ(mkfifo(PathOf("pipe").c_str(), 0600), 0);
  const int pipe = open(PathOf("pipe").c_str(), O_RDONLY | O_NONBLOCK);
  for (const std::string name : {"a.npy", "a.npy.gz", "pipe"}) {
    const auto file = Start(name, name == "pipe" ? "body" : body, {.header_bytes = 4});
    file->SetHeader("head");
    ASSERT_TRUE(file->Commit().ok()) << name;
  }
  EXPECT_TRUE(Get("a.npy") == "head" + body);
  EXPECT_TRUE(Decompressed(Get("a.npy.gz"), ARCHIVE_FILTER_GZIP) == "head" + body);
  char piped[16] = {};
  EXPECT_EQ(read(pipe, piped, sizeof piped), 8);
  EXPECT_STREQ(piped, "headbody");
  close(pipe);
}

TEST_F(OutputFileTest, IsNotCommittedWithoutItsHeader) {
  EXPECT_FALSE(Start("a.npy", "body", {.header_bytes = 4})->Commit().ok());
  EXPECT_EQ(FileCount(), 0);
}

}  // namespace
}  // namespace ninefold
