#include "engine/process/host.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>

#include "engine/core/errors.h"
#include "engine/core/stopwatch.h"

namespace ninefold {

Host::Host(Serve serve) : work_([serve = std::move(serve)] { ServeCalls(serve); }) {}

void Host::Unmap::operator()(std::byte* block) const { munmap(block, size); }

// Populated, so that no page fault lands in a timing.
Host::Mapping Host::Map(int fd, std::size_t size) {
  void* block = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, fd, 0);
  if (block == MAP_FAILED) return {nullptr, Unmap{0}};
  return {static_cast<std::byte*>(block), Unmap{size}};
}

absl::StatusOr<std::byte*> Host::Reserve(std::size_t size) {
  if (size <= block_.get_deleter().size) return block_.get();
  if (memory_.get() < 0) memory_ = Descriptor(memfd_create("ninefold", MFD_CLOEXEC));
  if (memory_.get() >= 0 && ftruncate(memory_.get(), size) == 0) {
    block_ = Map(memory_.get(), size);
    if (block_) return block_.get();
  }
  return absl::ErrnoToStatus(errno, "cannot share memory with a solver");
}

absl::Status Host::Start() {
  if (process_) return absl::OkStatus();
  NINEFOLD_RETURN_IF_ERROR(Reserve(1).status());
  NINEFOLD_ASSIGN_OR_RETURN(Link channel, MakeChannel());
  NINEFOLD_ASSIGN_OR_RETURN(
      process_, Process::Start({.work = work_,
                                .descriptors = {Process::kNoInput, Process::kLog, Process::kLog,
                                                channel.theirs.get(), memory_.get()}}));
  channel_ = std::move(channel.ours);
  return absl::OkStatus();
}

absl::Status Host::Finish() {
  channel_.Close();
  while (process_ && !process_->ending()) NINEFOLD_RETURN_IF_ERROR(process_->Wait(-1, 1).status());
  process_.reset();
  return absl::OkStatus();
}

// Each message is the size of the block.
void Host::ServeCalls(const Serve& serve) {
  constexpr int kChannel = 3;
  constexpr int kMemory = 4;
  Mapping view(nullptr, Unmap{0});
  for (std::size_t size = 0; Receive(kChannel, size); Send(kChannel, size)) {
    if (size != view.get_deleter().size) view = Map(kMemory, size);
    if (!view) std::abort();
    serve(view.get());
  }
}

absl::StatusOr<std::optional<Fault>> Host::Call(double timeout,
                                                const std::function<std::size_t()>& progress) {
  NINEFOLD_RETURN_IF_ERROR(Start());
  Send(channel_.get(), block_.get_deleter().size);
  absl::StatusOr<std::optional<Fault>> fault = Await(timeout, progress);
  if (!fault.ok() || *fault) process_.reset();
  return fault;
}

absl::StatusOr<std::optional<Fault>> Host::Await(double timeout,
                                                 const std::function<std::size_t()>& progress) {
  constexpr int kLooksPerTimeout = 8;
  std::size_t done = 0;
  for (Stopwatch silence; !process_->ending();) {
    NINEFOLD_ASSIGN_OR_RETURN(const bool ready,
                              process_->Wait(channel_.get(), timeout / kLooksPerTimeout));
    if (ready) {
      if (std::size_t size = 0; Receive(channel_.get(), size)) return std::nullopt;
      channel_.Close();
    } else if (const std::size_t now = progress ? progress() : 0; now != done) {
      done = now;
      silence = {};
    } else if (silence.Seconds() >= timeout && !process_->ending()) {
      return Hang(timeout);
    }
  }
  return process_->Crash();
}

}  // namespace ninefold
