#include "tools/python/interruptible.h"

#include <pthread.h>

#include <chrono>
#include <future>
#include <list>
#include <mutex>
#include <stop_token>

#include "pybind11/pybind11.h"

namespace ninefold {
namespace {

// Work on a thread of its own. A child of fork has none of its parent's other threads, and would
// wait for ever on a lock that one held inside oneTBB. So a fork first lets them end. They never
// need the GIL, which the thread that forks holds.
class RunningCall {
 public:
  using Result = std::shared_future<absl::Status>;

  explicit RunningCall(const std::function<absl::Status()>& work) {
    const std::lock_guard lock(All().mutex);
    result_ = All().results.insert(All().results.end(), std::async(std::launch::async, work));
  }

  ~RunningCall() {
    result_->wait();
    const std::lock_guard lock(All().mutex);
    All().results.erase(result_);
  }

  const Result& result() const { return *result_; }

 private:
  struct Calls {
    std::mutex mutex;
    std::list<Result> results;
  };

  // Never destroyed, as a daemon thread's call may outlast the program.
  static Calls& All() {
    static Calls& calls = []() -> Calls& {
      const auto before = [] {
        All().mutex.lock();
        for (const Result& result : All().results) result.wait();
      };
      const auto after = [] { All().mutex.unlock(); };
      pthread_atfork(before, after, after);
      return *new Calls;
    }();
    return calls;
  }

  std::list<Result>::iterator result_;
};

// A message may quote a file's bytes, which need not be UTF-8.
[[noreturn]] void Raise(const absl::Status& status) {
  PyObject* kind = absl::IsResourceExhausted(status) ? PyExc_RuntimeError : PyExc_ValueError;
  const auto message = pybind11::reinterpret_steal<pybind11::str>(
      PyUnicode_DecodeUTF8(status.message().data(), status.message().size(), "replace"));
  PyErr_SetObject(kind, message.ptr());
  throw pybind11::error_already_set();
}

}  // namespace

void RunInterruptibly(int threads,
                      const std::function<absl::Status(const driver::Control&)>& work) {
  std::stop_source interruption;
  const RunningCall call([&] { return work({threads, interruption.get_token()}); });
  const auto finished = [&] {
    const pybind11::gil_scoped_release released;
    return call.result().wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
  };
  while (!finished()) {
    if (!interruption.stop_requested() && PyErr_CheckSignals() != 0) interruption.request_stop();
  }
  if (interruption.stop_requested()) throw pybind11::error_already_set();
  if (const absl::Status status = call.result().get(); !status.ok()) Raise(status);
}

}  // namespace ninefold
