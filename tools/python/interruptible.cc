#include "tools/python/interruptible.h"

#include <algorithm>
#include <chrono>
#include <future>

#include "engine/batch/parallel.h"
#include "pybind11/pybind11.h"
#include "tbb/task_group.h"

namespace ninefold {
namespace {

// A message may quote a file's bytes, which need not be UTF-8.
[[noreturn]] void Raise(const absl::Status& status) {
  PyObject* kind = absl::IsResourceExhausted(status) ? PyExc_RuntimeError : PyExc_ValueError;
  const auto message = pybind11::reinterpret_steal<pybind11::str>(
      PyUnicode_DecodeUTF8(status.message().data(), status.message().size(), "replace"));
  PyErr_SetObject(kind, message.ptr());
  throw pybind11::error_already_set();
}

}  // namespace

void RunInterruptibly(int threads, const std::function<absl::Status(const Interrupted&)>& work) {
  Interrupted interrupted = false;
  tbb::task_group group;  // cancelling it stops a long count in the middle of a puzzle
  absl::Status status;
  std::future<void> done = std::async(std::launch::async, [&] {
    WithThreads(threads, [&] { group.run_and_wait([&] { status = work(interrupted); }); });
  });
  const auto finished = [&] {
    const pybind11::gil_scoped_release released;
    return done.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
  };
  while (!finished()) {
    if (interrupted || PyErr_CheckSignals() == 0) continue;
    interrupted = true;
    group.cancel();
  }
  if (interrupted) throw pybind11::error_already_set();
  done.get();
  if (!status.ok()) Raise(status);
}

void ForStretches(std::size_t size, int threads, const std::function<StretchWork()>& make_work) {
  constexpr std::size_t kLongest = 16384;
  RunInterruptibly(threads, [&](const Interrupted& interrupted) {
    ShareOut(size, [&](const NextSlice& next) {
      const StretchWork work = make_work();
      std::size_t stride = 256;
      for (std::size_t begin = 0, end = 0; !interrupted && (begin < end || next(begin, end));) {
        const std::size_t length = std::min(stride, end - begin);
        const auto start = std::chrono::steady_clock::now();
        work(begin, length);
        begin += length;
        const bool quick =
            std::chrono::steady_clock::now() - start < std::chrono::milliseconds(100);
        stride = quick ? std::min(4 * stride, kLongest) : stride / 2 + 1;
      }
    });
    return absl::OkStatus();
  });
}

}  // namespace ninefold
