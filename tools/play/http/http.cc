#include "tools/play/http/http.h"

#include <cerrno>
#include <optional>

#include "httplib.h"

namespace ninefold {
namespace {

using Handled = httplib::Server::HandlerResponse;

constexpr char kLoopback[] = "127.0.0.1";
constexpr std::size_t kMostBodyBytes = 64 << 10;

// Through a provider, because httplib would put a plain body through brotli at its slowest level.
void Send(const HttpReply& reply, httplib::Response& response) {
  response.status = reply.status;
  response.set_content_provider(
      reply.body.size(), reply.type,
      [body = reply.body](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return sink.write(body.data() + offset, length);
      });
}

bool IsOwnHost(const std::string& host, int port) {
  const std::string suffix = ":" + std::to_string(port);
  const std::string full = host.find(':') == std::string::npos ? host + ":80" : host;
  return full == kLoopback + suffix || full == "localhost" + suffix;
}

// Another site can make a browser send requests here, under its own name or ours. Host gives away
// the first, and Origin the second.
std::optional<HttpReply> Refusal(const httplib::Request& request, int port) {
  const std::string host = request.get_header_value("Host");
  if (!IsOwnHost(host, port)) return PlainReply(403, "the Host is not this server");
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
    return PlainReply(403, "the Origin is not this server");
  }
  if (request.method != "GET" && request.method != "HEAD" && request.method != "POST") {
    return PlainReply(405, "the method must be GET or POST");
  }
  // httplib holds only Content-Length to its limit, not what arrives in chunks or compressed.
  if (request.has_header("Transfer-Encoding") ||
      (request.method == "POST" && !request.has_header("Content-Length"))) {
    return PlainReply(411, "a body needs a Content-Length");
  }
  if (request.has_header("Content-Encoding")) {
    return PlainReply(415, "a body must not be compressed");
  }
  return std::nullopt;
}

// Adds the cause to the errors that httplib answers itself.
Handled ExplainError(const httplib::Request& /*request*/, httplib::Response& response) {
  if (response.has_header("Content-Type")) return Handled::Unhandled;
  response.set_content(response.status == 413 ? "the request is too large; the limit is 64 KiB"
                                              : "the request is not well-formed HTTP",
                       "text/plain");
  return Handled::Handled;
}

void Configure(httplib::Server& server) {
  server.set_payload_max_length(kMostBodyBytes);
  server.set_error_handler(httplib::Server::HandlerWithResponse(ExplainError));
  server.set_tcp_nodelay(true);
  // On a connection kept open, the unread body of a refused request would be read as the next one.
  server.set_keep_alive_max_count(1);
  // The default, SO_REUSEPORT, would let a second server share a port that is in use.
  server.set_socket_options([](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  server.set_default_headers(
      {{"Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-cache"}});
}

}  // namespace

int NinefoldServeHttp(int port, const HttpSite& site) {
  httplib::Server server;
  Configure(server);
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    // Replies are always whole. httplib has no switch for that, and checks no range's bounds.
    const_cast<httplib::Request&>(request).ranges.clear();
    const std::optional<HttpReply> refusal = Refusal(request, port);
    if (!refusal && request.method == "POST") return Handled::Unhandled;  // to read the body
    Send(refusal ? *refusal : site.get(request.path), response);
    return Handled::Handled;
  });
  server.Post(".{0,200}", [&](const httplib::Request& request, httplib::Response& response) {
    Send(site.post(request.path, request.body), response);
  });

  if (port == 0) {
    port = server.bind_to_any_port(kLoopback);
    if (port < 0) return errno;
  } else if (!server.bind_to_port(kLoopback, port)) {
    return errno;
  }
  site.listening(std::string("http://") + kLoopback + ":" + std::to_string(port) + "/");
  return server.listen_after_bind() ? 0 : errno;
}

}  // namespace ninefold
