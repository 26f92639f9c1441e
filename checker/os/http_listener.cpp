#include "os/http_listener.hpp"

#include <utility>  // Boost 1.74 needs it first under C++20

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "os/interrupt.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/units.hpp"

namespace stress::os {
namespace {

namespace http = boost::beast::http;
using boost::asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Request = http::request<http::string_body>;

constexpr Bytes kLargestBody = 16 * kMegabyte;
constexpr auto kPatience = std::chrono::seconds(5);
constexpr long kMostVisitors = 16;

struct Refusal {
  http::status status;
  std::string why;
};

std::string field(const Request& request, http::field name) {
  return lowercase({request[name].data(), request[name].size()});
}

// A browser names the page in Origin on every POST; a page that reaches us through DNS shows in Host.
std::optional<Refusal> screen(const Request& request) {
  const std::string origin = field(request, http::field::origin);
  const std::string address = field(request, http::field::host);
  const std::string host = address.substr(0, address.rfind(':'));
  const bool from_extension = origin.substr(0, origin.find(':')).ends_with("-extension");
  if ((!origin.empty() && !from_extension) || (host != "localhost" && host != "127.0.0.1")) {
    return Refusal{http::status::forbidden, "a request from a web page"};
  }
  if (request.method() != http::verb::post)
    return Refusal{http::status::method_not_allowed, "a request that is no POST"};
  return std::nullopt;
}

struct Visitor {
  explicit Visitor(tcp::socket socket) : stream(std::move(socket)) {}

  boost::beast::tcp_stream stream;
  boost::beast::flat_buffer buffer;
  http::request_parser<http::string_body> parser;
};

}  // namespace

struct HttpListener::Server {
  void accept() {
    acceptor.async_accept([this](ErrorCode error, tcp::socket socket) {
      if (!error && visitors < kMostVisitors) receive(std::make_shared<Visitor>(std::move(socket)));
      accept();
    });
  }

  void receive(const std::shared_ptr<Visitor>& visitor) {
    ++visitors;
    visitor->parser.body_limit(kLargestBody);
    visitor->stream.expires_after(kPatience);
    http::async_read(
        visitor->stream, visitor->buffer, visitor->parser, [this, visitor](ErrorCode error, std::size_t) {
          --visitors;
          if (error && error != http::error::body_limit) return;
          const auto refusal = error ? Refusal{http::status::payload_too_large,
                                               "a body of more than " + format_size(kLargestBody)}
                                     : handle(visitor->parser.get());
          if (refusal) refused(refusal->why);
          http::response<http::string_body> response(refusal ? refusal->status : http::status::ok, 11);
          response.keep_alive(false);
          response.prepare_payload();
          http::write(visitor->stream.socket(), response, error);  // a few bytes, which never block
        });
  }

  [[nodiscard]] std::optional<Refusal> handle(const Request& request) const {
    if (auto refusal = screen(request)) return refusal;
    try {
      take(request.body());
      return std::nullopt;
    } catch (const std::exception& error) {
      return Refusal{http::status::bad_request, error.what()};
    }
  }

  boost::asio::io_context events;
  tcp::acceptor acceptor{events};
  long visitors = 0;
  std::function<void(const std::string&)> take;
  std::function<void(const std::string&)> refused;
};

HttpListener::HttpListener(std::uint16_t port) : server_(std::make_unique<Server>()) {
  try {
    server_->acceptor = tcp::acceptor(server_->events, {boost::asio::ip::address_v4::loopback(), port});
  } catch (const boost::system::system_error& error) {
    throw UsageError("cannot listen on port {}: {}; choose another with --port", port,
                     error.code().message());
  }
}

HttpListener::~HttpListener() = default;

std::uint16_t HttpListener::port() const { return server_->acceptor.local_endpoint().port(); }

void HttpListener::serve(const std::function<void(const std::string&)>& take,
                         const std::function<void(const std::string&)>& refused) {
  server_->take = take;
  server_->refused = refused;
  server_->accept();
  while (!interrupted()) server_->events.run_for(std::chrono::milliseconds(50));
}

}  // namespace stress::os
