#include "tools/python/interruptible.h"

#include <pthread.h>
#include <unistd.h>

#include <chrono>
#include <cstdint>
#include <future>
#include <list>
#include <mutex>
#include <stop_token>
#include <vector>

#include "pybind11/pybind11.h"

namespace ninefold {
namespace {

// Work on a thread of its own. A child of fork has none of its parent's other threads, and would
// wait for ever on a lock that one held inside oneTBB. So a fork first stops all such work, as does
// the interpreter's exit. The work never needs the GIL, which the thread that forks holds.
class RunningCall {
 public:
  explicit RunningCall(const std::function<absl::Status(std::stop_token)>& work) {
    const std::lock_guard lock(All().mutex);
    result_ = std::async(std::launch::async, work, stop_.get_token());
    All().calls.push_back(this);
  }

  ~RunningCall() {
    stop_.request_stop();
    WaitWithoutGil(std::chrono::hours(24));
    result_.wait();
    const std::lock_guard lock(All().mutex);
    All().calls.remove(this);
  }

  absl::Status Result() const {
    while (!WaitWithoutGil(std::chrono::milliseconds(50))) HeedSignals(0);
    return result_.get();
  }

 private:
  struct Registry {
    std::mutex mutex;
    std::list<RunningCall*> calls;
  };

  // Never destroyed, as a daemon thread's call may outlast the program.
  static Registry& All() {
    static Registry& registry = []() -> Registry& {
      pthread_atfork(StopAll, Resume, Resume);
      Py_AtExit([] {
        StopAll();
        Resume();
      });
      return *new Registry;
    }();
    return registry;
  }

  static void StopAll() {
    All().mutex.lock();
    for (RunningCall* call : All().calls) call->stop_.request_stop();
    for (const RunningCall* call : All().calls) call->result_.wait();
    All().calls.clear();
  }

  static void Resume() { All().mutex.unlock(); }

  bool WaitWithoutGil(std::chrono::milliseconds longest) const {
    if (result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) return true;
    PyThreadState* const thread = PyEval_SaveThread();
    const bool finished = result_.wait_for(longest) == std::future_status::ready;
    try {
      PyEval_RestoreThread(thread);
    } catch (...) {
      // The interpreter is exiting, and ends this daemon thread by unwinding its stack. That would
      // free Python's objects without the GIL, so the thread sleeps until the process is gone.
      for (;;) pause();
    }
    return finished;
  }

  std::stop_source stop_;
  std::shared_future<absl::Status> result_;
};

}  // namespace

void RunInterruptibly(int threads,
                      const std::function<absl::Status(const driver::Control&)>& work) {
  std::vector<std::uint8_t> finished;
  const auto attempt = [&](const std::stop_token& stop) {
    return work({threads, stop, &finished});
  };
  absl::Status status = absl::CancelledError();
  while (absl::IsCancelled(status)) status = RunningCall(attempt).Result();
  RaiseIfError(status);
}

void HeedSignals(std::size_t turn) {
  if (turn % 4096 == 0 && PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
}

// A message may quote a file's bytes, which need not be UTF-8. It names the program's options, and
// here they are keywords.
void RaiseIfError(const absl::Status& status) {
  if (status.ok()) return;
  PyObject* kind = absl::IsResourceExhausted(status) ? PyExc_RuntimeError : PyExc_ValueError;
  const pybind11::object message =
      pybind11::module_::import("ninefold._options")
          .attr("as_keywords")(pybind11::bytes(status.message().data(), status.message().size()));
  PyErr_SetObject(kind, message.ptr());
  throw pybind11::error_already_set();
}

}  // namespace ninefold
