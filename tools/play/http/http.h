// The boundary of the HTTP module. Debian's cpp-httplib brings OpenSSL and brotli with it, which
// take milliseconds to load, so it stays out of the program until `play` opens this module.
#ifndef NINEFOLD_TOOLS_PLAY_HTTP_HTTP_H_
#define NINEFOLD_TOOLS_PLAY_HTTP_HTTP_H_

#include <functional>
#include <string>
#include <utility>

namespace ninefold {

struct HttpReply {
  int status;
  std::string type;
  std::string body;
};

inline HttpReply PlainReply(int status, std::string text) {
  return {status, "text/plain; charset=utf-8", std::move(text)};
}

// The first two are called from several threads at once.
struct HttpSite {
  std::function<HttpReply(const std::string& path)> get;
  std::function<HttpReply(const std::string& path, const std::string& body)> post;
  std::function<void(const std::string& address)> listening;
};

// Serves on 127.0.0.1 until the process ends. Port 0 picks a free one. Returns errno on failure.
extern "C" int NinefoldServeHttp(int port, const HttpSite& site);

}  // namespace ninefold

#endif  // NINEFOLD_TOOLS_PLAY_HTTP_HTTP_H_
